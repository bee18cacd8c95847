"""Cages, and clues between the cells or round them, typed into the editor."""

from functools import partial

import pygame
import pytest

from game.kinds.registry import KINDS
from game.making.diagnosis import diagnose, with_blanks, with_enough_clues
from game.play.draft import Draft, clue_count
from game.ui.screens.editor.stored import last_draft
from game.ui.screens.play.screen import PlayScreen
from game.ui.toolkit.keys import Key
from tests.deals import deal
from tests.ui import test_editor

WITH_CLUES = [name for name, kind in KINDS.items() if kind.family == "clues"]
WITH_SLOTS = [name for name in WITH_CLUES if KINDS[name].field_of_constraints(4).slots(4)]


def edit(ui, kind, size=4):
    test_editor.edit(ui, kind, size)
    return ui.screen.draft


def keys(ui, *pressed):
    """Each is a Key, or characters as some layout types them."""
    for each in pressed:
        for key in [each] if isinstance(each, Key) else [Key(c, text=c) for c in each]:
            assert ui.screen.on_key(key)
    ui.app.redraw()
    ui.settle()


def choose(ui, cells):
    ui.screen.hand.move_to(cells[0])
    for cell in cells[1:]:
        ui.screen.hand.extend_to(cell)


def cages(ui):
    return {cage.cells: cage.label for cage in ui.screen.draft.rules.constraints}


def copy_in(ui, puzzle):
    field = KINDS[puzzle.kind].field_of_constraints(4)
    for each in puzzle.rules.constraints:
        if slots := field.slots(4):
            index = next(i for i, slot in enumerate(slots) if each in slot.choices.values())
            ui.click(f"slot.{index}")
        else:
            choose(ui, each.cells)
        keys(ui, field.to_typed(each, 4))
        ui.screen.finish_typing()
    if not field.slots(4):
        ui.click("givens")
    for cell, value in enumerate(puzzle.clues):
        if value:
            ui.enter(cell, value)


@pytest.mark.parametrize("kind", WITH_CLUES)
def test_a_puzzle_is_copied_in_and_played(ui, kind):
    puzzle, draft = deal(kind, 4, "medium").puzzle, edit(ui, kind)
    assert not draft.rules.constraints and "Enter the" in ui.text()
    copy_in(ui, puzzle)
    assert draft.puzzle == puzzle == last_draft(ui.app.settings).puzzle
    ui.until(lambda: ui.screen.diagnosis.state == "unique")
    ui.click("size.more")
    assert len(draft.rules.constraints) + draft.set_aside == len(puzzle.rules.constraints)
    ui.press("ctrl+z")
    ui.click("clear")
    assert not draft.rules.constraints and not ui.app.settings.draft
    ui.press("ctrl+z")
    ui.until(lambda: ui.screen.diagnosis.state == "unique")
    ui.press("ctrl+return")
    assert isinstance(ui.screen, PlayScreen) and ui.game.deal.puzzle == puzzle


@pytest.mark.parametrize("kind", WITH_CLUES)
def test_what_the_editor_makes_has_one_solution(kind):
    puzzle, solution, *_ = deal(kind, 4, "medium")
    made = with_blanks(diagnose(puzzle._replace(clues=solution))).puzzle
    assert None in made.clues and diagnose(made).deal.solution == solution
    draft = Draft(KINDS[kind], 4)
    draft.constrain((), puzzle.rules.constraints[:1])
    if not draft.is_unfinished:
        mended = with_enough_clues(diagnose(draft.puzzle)).puzzle
        assert mended.rules == draft.rules and diagnose(mended).state == "unique"


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        *(([f"2{sign}"], "2×") for sign in "xX*×"),
        *(([f"2{sign}"], "2÷") for sign in ":/÷"),
        *(([f"2{sign}"], "2−") for sign in "-−"),
        (["+3", Key("return")], "3+"),
        (["2", Key("7", shift=True, text="/", digit="7")], "2÷"),  # Spanish and German
        ([Key("é", shift=True, text="2", digit="2"), Key("-", text="-", digit="6")], "2−"),
        ([Key("-", text="-", digit="6"), "x"], "6×"),  # French, with no Shift
        ([Key("3", shift=True, text="#", digit="3"), "+"], "3+"),  # Shift is still down
    ],
)
def test_every_way_to_write_a_target(ui, typed, label):
    edit(ui, "cages")
    ui.press("shift+right")
    keys(ui, *typed)
    assert cages(ui) == {(0, 1): label} and ui.screen.hand.chosen == {2}


def test_half_finished_cages_are_kept_changed_and_erased(ui):
    edit(ui, "cages")
    ui.press("shift+down", "shift+right")
    for key in ("1", "2", "*"):
        ui.click(f"keypad.{key}")
    assert "13 cells to go, from B1" in ui.text()
    assert last_draft(ui.app.settings).puzzle == ui.screen.puzzle
    ui.press("ctrl+c", "ctrl+return")
    assert "not finished" in ui.text()
    ui.click_cell(5)
    keys(ui, "40+")
    assert cages(ui) == {(0, 4, 5): "40+"}
    assert "No solution" in ui.text() and "meet the cage 40+" in ui.text()
    assert ui.screen._drawn.broken == ui.screen.draft.rules.constraints
    ui.click_cell(4)
    ui.click("erase")
    assert cages(ui) == {}
    ui.press("u", "u")
    assert cages(ui) == {(0, 4, 5): "12×"}


@pytest.mark.parametrize(
    ("kind", "cells", "typed", "why"),
    [
        ("cages", (0, 1), "12", "not a cage’s target"),
        ("cages", (0, 1, 2), "2-", "must have two"),
        ("cages", (0, 5), "3+", "not in one piece"),
        ("cages", (0, 1), "0+", "must lie between"),
        ("killer", (0, 1), "6x", "not a cage’s sum"),
    ],
)
def test_what_is_no_cage_stays_on_show_with_its_reason(ui, kind, cells, typed, why):
    edit(ui, kind)
    choose(ui, cells)
    keys(ui, typed)
    ui.press("return")
    assert cages(ui) == {} and why in ui.text()
    assert [each.text for each in ui.screen.hand.refused.values()] == [typed]


def test_ctrl_and_the_arrows_choose_cells_that_lie_apart(ui):
    edit(ui, "latin")
    for way in (("right", "right"), ("down", "down")):
        ui.press(*(f"ctrl+{arrow}" for arrow in way))
        ui.send(pygame.KEYUP, key=pygame.K_LCTRL, scancode=pygame.KSCAN_LCTRL, mod=0)
    assert ui.screen.hand.chosen == {0, 2, 10}


@pytest.mark.parametrize("kind", WITH_SLOTS)
def test_a_slot_is_filled_by_keys_alone_and_by_clicks_alone(ui, kind):
    draft, slots = edit(ui, kind), KINDS[kind].field_of_constraints(4).slots(4)
    index = min(range(len(slots)), key=lambda i: abs(slots[i].row) * 9 + abs(slots[i].column))
    (key, first), (_, second), *others = slots[index].choices.items()
    ui.press("left" if slots[index].column < 0 else "right")
    keys(ui, "q")
    assert "cannot go there" in ui.text()
    keys(ui, key)
    assert draft.rules.constraints == (first,) and not any(draft.grid)
    ui.click(f"slot.{index}")
    if others:
        ui.click("tray.1")
    assert draft.rules.constraints == (second,)
    ui.click(f"slot.{index}")
    if others:
        ui.click("erase")
    assert draft.is_blank
    ui.press("ctrl+z")
    assert last_draft(ui.app.settings).rules.constraints == (second,)


@pytest.mark.parametrize("accent", [Key(""), Key("`", shift=True), Key("space", text="^")])
def test_signs_are_typed_among_the_numbers(ui, accent):
    draft = edit(ui, "signs")
    keys(ui, "3<4", accent)
    assert draft.grid[:2] == (3, 4)
    assert [sign.cells for sign in draft.rules.constraints] == [(0, 1), (1, 5)]


def test_cages_keep_their_places_at_another_size_and_come_back_whole(ui):
    draft = edit(ui, "cages", 6)
    for cells, target in ((0, 6), "3/"), ((1, 2), "6x"), ((4, 5), "7+"):
        choose(ui, cells)
        keys(ui, target)
    typed = cages(ui)
    ui.click("size.less")
    assert cages(ui) == {(0, 5): "3÷", (1, 2): "6×"} and "1 clue does not fit" in ui.text()
    ui.click("size.more")
    assert cages(ui) == typed
    ui.click("size.less")
    choose(ui, (3, 4))
    keys(ui, "9+")
    assert len(last_draft(ui.app.settings).rules.constraints) == 3 and not draft.set_aside
    ui.click("size.more")
    assert cages(ui) == {(0, 6): "3÷", (1, 2): "6×", (3, 4): "9+"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_change_of_size_or_kind_loses_nothing_even_if_the_game_is_closed(ui, kind):
    puzzle, draft = deal(kind, 4, "easy").puzzle, edit(ui, kind)
    ui.screen.apply(lambda: draft.put(puzzle))
    count = len(puzzle.rules.constraints) + clue_count(puzzle.clues)
    changes = [partial(draft.choose_size, size) for size in KINDS[kind].sizes]
    changes.append(partial(draft.choose_size, puzzle.rules.size))
    for change in changes + [partial(draft.choose_kind, other) for other in KINDS]:
        ui.screen.apply(change)
        stored = last_draft(ui.app.settings)
        assert len(stored.rules.constraints) + clue_count(stored.grid) == count
    draft.choose_kind("latin" if kind == "towers" else "towers")
    draft.choose_kind(kind)
    assert (draft.rules.constraints, draft.grid) == (puzzle.rules.constraints, puzzle.clues)


def test_a_refused_target_goes_once_it_is_put_right(ui):
    edit(ui, "cages")
    choose(ui, (8, 9, 10))
    keys(ui, "2/")
    choose(ui, (8, 9))
    keys(ui, "2/")
    choose(ui, (0, 1))
    keys(ui, "2", Key("return"), "-")
    assert cages(ui) == {(8, 9): "2÷", (0, 1): "2−"} and not ui.screen.hand.refused


def test_painted_regions_outlast_a_change_of_size_and_closing_the_game(ui):
    puzzle, draft = deal("jigsaw", 5, "easy").puzzle, edit(ui, "jigsaw", 5)
    ui.screen.apply(lambda: draft.put(puzzle))
    ui.click("size.more")
    assert last_draft(ui.app.settings).puzzle == puzzle
    ui.enter(35, 1)
    assert last_draft(ui.app.settings).rules.size == 6


def test_another_kind_keeps_the_size_that_was_chosen_last(ui):
    draft = edit(ui, "latin", 8)
    ui.enter(0, 1)
    ui.click("size.less")
    for kind in "magic", "sudoku", "latin":
        draft.choose_kind(kind)
    assert draft.rules.size == 7
