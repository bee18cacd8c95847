import json
import re
from functools import partial
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.share_code import decode, encode
from game.kinds.registry import KINDS
from game.making import diagnosis
from game.making.diagnosis import at_a_glance, diagnose, with_enough_clues
from game.model.grid import blanks, from_rows, with_values
from game.model.message import say
from game.model.puzzle import Puzzle
from game.play.draft import Draft
from game.ui import routes
from game.ui.screens.editor import live_check
from game.ui.screens.editor.screen import EditorScreen
from game.ui.screens.play.screen import PlayScreen
from game.ui.toolkit.keys import Key
from tests import brute_force
from tests.deals import deal, keys_for


def puzzle(kind, size, clues):
    rules = KINDS[kind].rules(size)
    return Puzzle(kind, rules, with_values((None,) * rules.cell_count, clues.items()))


def given_clues(ui):
    return {cell: clue for cell, clue in enumerate(ui.screen.puzzle.clues) if clue is not None}


def refused(ui):
    return {cell: entry.text for cell, entry in ui.screen.hand.refused.items()}


def edit(ui, kind, size, clues=()):
    """The editor takes the keys of the clues with no frame drawn between them."""
    ui.app.go(routes.Editor())
    editor = ui.screen
    editor.apply(partial(editor.draft.choose_kind, kind))
    editor.apply(partial(editor.draft.choose_size, size))
    for cell, value in dict(clues).items():
        editor.hand.move_to(cell)
        for character in keys_for(editor.hand.rules, value):
            editor.on_key(Key("space" if character == " " else character, text=character))
        if editor.typing.text:
            editor.on_key(Key("return"))
    return verdict(ui)


def verdict(ui):
    ui.until(lambda: not ui.screen.check.wait)
    return ui.text()


@pytest.mark.parametrize("kind", [name for name in KINDS if KINDS[name].family != "clues"])
def test_typed_clues_get_their_level_and_are_played(ui, kind):
    wanted = deal(kind, 4, "easy")
    size = wanted.puzzle.rules.size
    ui.click("editor")
    ui.choose_kind(kind)
    while ui.screen.puzzle.rules.size != size:
        ui.click("size.less" if ui.screen.puzzle.rules.size > size else "size.more")
    for cell, clue in enumerate(wanted.puzzle.clues):
        if clue is not None:
            ui.enter(cell, clue)
    if regions := wanted.puzzle.rules.regions:
        ui.click("regions")
        for cell, region in enumerate(regions):
            ui.screen.note([cell], region)
        ui.click("done")
    if wanted.puzzle.rules.constraints:
        ui.screen.apply(partial(ui.screen.draft.put, wanted.puzzle))
    if wanted.puzzle.rules.sum:
        ui.click("sum")
        ui.write(str(wanted.puzzle.rules.sum))
    assert re.search(
        r"One solution ((It uses|Any numbers) .*?\. )?Its level is easy\.", verdict(ui)
    )
    ui.click("next")
    assert isinstance(ui.screen, PlayScreen)
    assert ui.game.deal == wanted


def test_the_tray_enters_clues_too(ui):
    edit(ui, "latin", 3)
    ui.click_cell(4)
    ui.click("tray.2")
    assert given_clues(ui) == {4: 3}


def test_a_run_of_digits_fills_the_rows_in_turn(ui):
    edit(ui, "sudoku", 9)
    ui.press(*"530070000", "6", ".", "space", *"195")
    assert given_clues(ui) == {0: 5, 1: 3, 4: 7, 9: 6, 12: 1, 13: 9, 14: 5}
    ui.press("backspace", "8")
    assert (given_clues(ui)[14], ui.screen.hand.cursor) == (8, 15)
    ui.click_cell(80)
    ui.press("2", "space", "0")
    assert ui.screen.puzzle.clues[80::-80] == (2, 5)
    assert (ui.screen.puzzle.clues[1], ui.screen.hand.cursor) == (None, 2)


def test_a_key_that_is_no_clue_keeps_its_cell_and_its_turn_to_be_undone(ui):
    edit(ui, "latin", 4)
    ui.press("1", "7", "3")
    assert (given_clues(ui), refused(ui)) == ({0: 1, 2: 3}, {1: "7"})
    assert "Check B1 This puzzle has no 7." in verdict(ui)
    ui.press("ctrl+z")
    assert (given_clues(ui), refused(ui)) == ({0: 1}, {1: "7"})
    ui.press("ctrl+z")
    assert (given_clues(ui), refused(ui)) == ({0: 1}, {})


def test_a_toast_leaves_the_kinds_in_sight(launch):
    ui = launch((800, 600), language="es")
    ui.press("ctrl+o")
    ui.app.toast(say("formats.value.thousand", word="1.250"))
    ui.settle()
    assert ui.control("toast").rect.bottom < ui.control("kind").rect.y


def test_clashing_clues_are_named_and_cannot_be_played(ui):
    words = edit(ui, "latin", 3, {0: 2, 2: 2, 4: 1})
    assert "No solution Check A1 and C1: changing just one of them" in words
    assert "The clues in A1 and C1 clash" in words
    ui.click("next")
    ui.press("ctrl+return", "ctrl+p")
    assert isinstance(ui.screen, EditorScreen)
    assert "is not ready" in ui.text()


def test_several_solutions_are_mended_in_one_move_that_can_be_undone(ui):
    assert "Several solutions" in edit(ui, "latin", 4, {0: 1, 5: 3})
    ui.click("next")
    assert "One solution" in verdict(ui)
    assert given_clues(ui).items() > {0: 1, 5: 3}.items()
    assert len(brute_force.solutions(*ui.screen.puzzle)) == 1
    ui.press("ctrl+z")
    assert given_clues(ui) == {0: 1, 5: 3}


def test_a_full_square_is_not_played_but_can_be_dug(ui):
    square = KINDS["magic"].emblem
    assert "Nothing left to solve" in edit(ui, "magic", 3, enumerate(square))
    ui.press("ctrl+return")
    ui.click("next")
    assert "One solution" in verdict(ui)
    assert None in ui.screen.puzzle.clues
    assert list(map(tuple, brute_force.solutions(*ui.screen.puzzle))) == [square]


def test_erasing_and_clearing_can_be_undone_and_redone(ui):
    edit(ui, "latin", 3, {0: 1, 4: 2})
    ui.click_cell(4)
    ui.click("erase")
    assert given_clues(ui) == {0: 1}
    ui.click("clear")
    assert given_clues(ui) == {}
    ui.click("undo")
    ui.click("undo")
    assert given_clues(ui) == {0: 1, 4: 2}
    ui.click("redo")
    assert given_clues(ui) == {0: 1}


def test_clues_that_do_not_fit_are_set_aside_and_come_back(ui):
    edit(ui, "latin", 4, {0: 4, 5: 2, 15: 1})
    ui.click("size.less")
    assert given_clues(ui) == {4: 2}
    assert "2 clues do not fit" in ui.text()
    ui.choose_kind("magic")
    assert given_clues(ui) == {0: 4, 4: 2}
    ui.click("size.more")
    assert given_clues(ui) == {0: 4, 5: 2, 15: 1}


def test_leaving_keeps_the_clues_and_their_history(ui):
    edit(ui, "magic", 4, {3: 12})
    ui.click_cell(0)
    ui.press("1")  # which could still become 10 to 16
    ui.click("back")
    ui.click("editor")
    assert given_clues(ui) == {0: 1, 3: 12}
    ui.press("ctrl+z")
    assert given_clues(ui) == {3: 12}


def test_any_set_of_numbers_can_be_given_and_a_bad_one_is_explained(ui):
    edit(ui, "magic", 3)
    ui.click("numbers.list")
    ui.write("1..10")
    ui.press("return")
    assert "takes 9 numbers, but this set has 10" in ui.text()
    ui.press("ctrl+a")
    ui.write("1..11,10,13..15,14")
    assert "4 × 4 square, every line makes 33" in ui.text()
    ui.press("return")
    ui.click("size.more")
    ui.click("size.less")
    assert ui.screen.puzzle.rules.numbers == (*range(1, 11), 10, 11, 13, 14, 14, 15)
    ui.enter(0, 12)
    assert "The clue in A1 is not among the square’s numbers." in ui.text()


def test_a_long_search_can_be_cancelled_and_tried_again(ui, monkeypatch):
    monkeypatch.setattr(live_check, "_SECONDS_IN_A_THREAD", 0)
    edit(ui, "latin", 4)
    ui.enter(0, 1)
    check = ui.screen.check
    assert ui.works_apart
    ui.screen.task.close()  # so that it takes for ever
    ui.until(lambda: check.wait.is_noticeable)
    assert "Counting solutions" in ui.text()
    ui.click("next")
    assert "Search stopped" in ui.text()
    ui.click("next")
    assert "Several solutions" in verdict(ui)
    ui.enter(1, 2)
    ui.click("back")
    assert not ui.works_apart


def test_the_code_is_copied_and_can_be_typed_back(ui, monkeypatch):
    copied = []
    monkeypatch.setattr("game.ui.toolkit.clipboard.copy", copied.append)
    edit(ui, "magic", 3, {0: 2, 1: 7})
    ui.click("share")
    ui.click("code")
    assert decode(copied[0]) == puzzle("magic", 3, {0: 2, 1: 7})
    wanted = deal("sudoku", 6, "medium")
    code = encode(wanted.puzzle).lower().replace("-", " ")
    ui.press("escape", "ctrl+k")
    ui.write(code[:-1])
    ui.press("return")
    assert "mistyped" in ui.text()
    ui.write(code[-1])
    ui.press("return")
    ui.until(lambda: isinstance(ui.screen, PlayScreen))
    assert ui.game.deal == wanted


def cases():
    for kind in ("latin", "magic"):
        for case in json.loads((Path(__file__).parents[1] / "cases" / f"{kind}.json").read_text()):
            if case["size"] <= 4 and case["size"] in KINDS[kind].offers:
                rules = KINDS[kind].rules(case["size"], case.get("numbers"))
                yield Puzzle(kind, rules, from_rows(case["rows"])), case["solutions"]


def test_findings_agree_with_the_known_cases():
    counts = {"unique": 1, "full": 1, "multiple": 2}
    for case, solutions in cases():
        found = diagnose(case)
        if found.state != "empty":
            assert counts.get(found.state, 0) == solutions, case


def test_a_fault_that_needs_no_search_is_pointed_at():
    assert at_a_glance(puzzle("latin", 3, {0: 1, 1: 2, 5: 3})).cells == (2,)
    dead = at_a_glance(puzzle("magic", 4, {0: 1, 1: 2, 2: 3})).lines
    assert [(line.shape, line.position) for line in dead] == [("row", 0)]


@pytest.mark.parametrize("kind", KINDS)
def test_clues_are_added_even_where_counting_runs_out_of_time(kind, monkeypatch):
    monkeypatch.setattr(diagnosis, "_SECONDS_TO_CHOOSE", 0)
    size = KINDS[kind].nearest_size(4)
    clues, empty = {0: 1, size + 1: 4}, puzzle(kind, size, {})
    if empty.rules.constraints:  # which are clues already, and may allow no such values
        clues = {0: brute_force.solutions(*empty)[0][0]}
    mended = with_enough_clues(diagnose(puzzle(kind, size, clues))).deal
    (only,) = brute_force.solutions(*mended.puzzle)
    assert (tuple(only), {cell: only[cell] for cell in clues}) == (mended.solution, clues)
    assert blanks(mended.puzzle.clues)


@given(st.lists(st.tuples(st.sampled_from("ksw"), st.integers(0, 999)), max_size=12))
def test_undo_walks_back_through_every_change(changes):
    draft = Draft(KINDS["latin"], 5)
    seen = [(draft.kind, draft.puzzle)]

    def pick(number, choices):
        return list(choices)[number % len(choices)]

    for change, number in changes:
        one_of, (_, rules, clues) = partial(pick, number), draft.puzzle
        if change == "k":
            draft.choose_kind(one_of(KINDS))
        elif change == "s":
            draft.choose_size(one_of(draft.kind.offers))
        else:
            draft.enter(number % len(clues), one_of(rules.values or range(-9, 99)))
        assert all(clue is None or draft.rules.pieces.takes(clue) for clue in draft.grid)
        seen += [(draft.kind, draft.puzzle)] * ((draft.kind, draft.puzzle) != seen[-1])
    for earlier in reversed(seen):
        assert (draft.kind, draft.puzzle) == earlier
        draft.undo()


@given(st.lists(st.tuples(st.sampled_from("cccslaudk"), st.integers(0, 999)), max_size=14))
def test_no_puzzle_drops_a_clue_or_the_sum_or_the_list_that_was_given(changes):
    draft, clues = Draft(KINDS["magic"], 3), {}
    for change, number in changes:
        cell, value = number % 9, number % 13
        if change == "c":
            clues[cell] = value
            draft.enter(cell, value)
        elif change == "d":
            clues.pop(cell, None)
            draft.clear([cell])
        elif change == "s":
            draft.choose_sum(12 + 3 * (number % 3))
        elif change == "l":
            draft.choose_list([str(number % 2 + step) for step in range(9 - number % 3)])
        elif change == "k":
            draft.choose_kind(["magic", "missing"][number % 2])
        else:
            draft.choose_numbers("any" if change == "a" else "usual")
        assert draft.grid == with_values((None,) * 9, clues.items())
        assert decode(encode(draft.puzzle)) == draft.puzzle
        if not draft.conflict:
            assert draft.sum in (None, draft.rules.line_sum)
            assert all(map(draft.rules.pieces.takes, clues.values()))
            if draft.kind.name == "magic":
                assert set(draft.listed) <= set(draft.rules.values)


def test_the_clues_are_still_there_after_closing_the_game(launch):
    ui = launch()
    ui.press("ctrl+o", "1", "1")
    written = ui.screen.puzzle
    ui = launch()
    ui.press("ctrl+o")
    assert ui.screen.puzzle == written
    assert written.clues[:3] == (1, 1, None)


def test_clues_that_were_pasted_or_added_are_still_there_too(launch):
    ui = launch()
    ui.app.go(routes.OpenText(encode(puzzle("latin", 4, {0: 1}))))
    ui.until(lambda: isinstance(ui.screen, EditorScreen))
    pasted = ui.screen.puzzle
    ui = launch()
    ui.press("ctrl+o")
    assert ui.screen.puzzle == pasted
    ui.until(lambda: ui.screen.diagnosis.state == "multiple")
    ui.click("next")
    ui.until(lambda: ui.screen.diagnosis.deal)
    mended = ui.screen.puzzle
    ui = launch()
    ui.press("ctrl+o")
    assert ui.screen.puzzle == mended != pasted


def test_a_paste_with_a_rule_that_is_not_understood_can_be_opened_without_it(ui):
    ui.app.go(routes.OpenText("Each row must come to 18\n8 1 .\n. . .\n. . ."))
    ui.until(lambda: "Each row must come to 18" in ui.text())
    ui.click("open")
    ui.until(lambda: isinstance(ui.screen, PlayScreen))
    assert ui.game.deal.puzzle == puzzle("magic", 3, {0: 8, 1: 1})


def test_a_jigsaws_diagonals_are_switched_on_and_off(ui):
    edit(ui, "jigsaw", 6)
    before = ui.screen.puzzle
    ui.click("diagonals")
    assert (ui.screen.puzzle.rules.diagonals, ui.screen.puzzle.rules.regions) == (
        True,
        before.rules.regions,
    )
    ui.click("diagonals")
    assert ui.screen.puzzle == before


def test_easy_is_described_in_words_that_hold_with_the_sum_and_without(ui):
    assert "Once you know the sum" in edit(ui, "missing", 3, {0: 16, 1: 2, 2: 12, 4: 10})
    ui.click("sum")
    ui.write("30")
    assert "Once you know the sum" in verdict(ui)


def test_a_drag_ends_when_undo_brings_back_another_board(ui):
    edit(ui, "magic", 3)
    edit(ui, "magic", 5)
    start = ui.control("tray.24").rect
    end = ui.pixel(ui.screen.hand.geometry.cell(6).centre)
    ui.send(pygame.MOUSEBUTTONDOWN, pos=ui.pixel(start.centre), button=1)
    ui.send(pygame.MOUSEMOTION, pos=end)
    ui.press("ctrl+z")
    assert ui.screen.puzzle.rules.size == 3
    ui.send(pygame.MOUSEMOTION, pos=end)
    ui.send(pygame.MOUSEBUTTONUP, pos=end, button=1)
    assert given_clues(ui) == {}
