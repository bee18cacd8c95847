from random import Random

import pytest

from game.formats.grid_text.reading import read_puzzles
from game.kinds.registry import KINDS
from game.making.appraisal import appraise
from game.making.generator import Request, generate
from game.model.budget import Budget
from game.model.grid import blanks, with_values
from game.model.puzzle import LEVELS, Level
from game.play.game import Game
from game.play.hints import (
    LAST_NOTE,
    CrossOut,
    NextStep,
    WrongEntry,
    WrongNotes,
    find_hint,
    is_all_but_finished,
    situation,
)
from game.text.sentences import plain
from tests.deals import LISTED, deal


def words(*cards):
    return " ".join(plain(text, "en") for card in cards for text in card.page.paragraphs)


def follow_hints(game, rng):
    hints = []
    while not game.is_over:
        hints.append(find_hint(situation(game, rng.randrange(len(game.cells)))))
        assert game.enter(hints[-1].cell, hints[-1].value)
        assert not game.wrong_entries()
    return hints


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_hints_alone_finish_from_any_correct_position(kind, level):
    game, rng = Game(deal(kind, 9, level)), Random(level)
    for cell in rng.sample(blanks(game.grid), 3):
        game.enter(cell, game.deal.solution[cell])
    hints = follow_hints(game, rng)
    assert game.outcome == "won"
    assert not any("search" in words(*hint.why) for hint in hints)


def test_a_value_from_search_says_so(beyond_the_ladder):
    hints = follow_hints(Game(beyond_the_ladder), Random(1))
    assert any("computer search" in words(*hint.why) for hint in hints)


@pytest.mark.parametrize("kind", LISTED)
def test_a_wrong_entry_comes_first_even_if_it_breaks_no_rule(kind):
    game = Game(deal(kind, 6, "medium"))
    cell, value = next(
        (cell, value)
        for cell in reversed(blanks(game.grid))
        for value in game.rules.candidates(game.grid, cell) - {game.deal.solution[cell]}
        if not game.rules.clashes(with_values(game.grid, [(cell, value)]))
    )
    game.enter(cell, value)
    assert not game.rules.clashes(game.grid)
    later = blanks(game.grid)[0]
    game.enter(later, game.deal.solution[later] % 6 + 1)
    hint = find_hint(situation(game, later))
    assert isinstance(hint, WrongEntry)
    assert "2 of your entries are wrong" in words(hint.look)
    assert (hint.cell, hint.correct) == (cell, game.clues)


@pytest.mark.parametrize("kind", LISTED)
def test_only_a_value_that_was_crossed_out_can_be_wrong(kind):
    game = Game(deal(kind, 6, "medium"))
    unaided = find_hint(situation(game, 0))
    cell = max(blanks(game.grid), key=lambda cell: len(game.rules.candidates(game.grid, cell)))
    right = game.deal.solution[cell]
    game.toggle_notes([cell], min(game.rules.candidates(game.grid, cell) - {right}))
    assert find_hint(situation(game, 0)) == unaided
    game.fill_notes()
    game.toggle_notes([cell], right)
    hint = find_hint(situation(game, 0))
    assert isinstance(hint, WrongNotes)
    assert hint.cells == (cell,)
    assert find_hint(situation(game, 0, check_notes=False)) == unaided
    game.undo()
    assert not isinstance(find_hint(situation(game, 0)), WrongNotes)


@pytest.mark.parametrize("kind", LISTED)
def test_notes_that_are_only_some_of_what_fits_change_no_hint(kind):
    rng = Random(kind)
    game, bare = (Game(deal(kind, 6, "hard")) for _ in range(2))
    for _ in range(8):
        game.clear(blanks(game.grid))
        for cell in blanks(game.grid):
            fitting = sorted(game.rules.candidates(game.grid, cell))
            for value in rng.sample(fitting, rng.randrange(len(fitting))):
                game.toggle_notes([cell], value)
        hint = find_hint(situation(game, 0))
        assert hint == find_hint(situation(bare, 0))
        for each in (game, bare):
            each.enter(hint.cell, hint.value, tidy=True)


def test_notes_filled_in_round_a_wrong_entry_are_no_mistake_once_it_has_gone():
    game = Game(deal("sudoku", 9, "medium"))
    cell = max(blanks(game.grid), key=lambda cell: len(game.rules.candidates(game.grid, cell)))
    game.enter(cell, min(game.rules.candidates(game.grid, cell) - {game.deal.solution[cell]}))
    game.fill_notes()
    game.clear([cell])
    noted = {cell: each.notes for cell, each in enumerate(game.cells) if each.notes}
    assert any(game.deal.solution[cell] not in notes for cell, notes in noted.items())
    follow_hints(game, Random(1))


@pytest.mark.parametrize("kind", ["latin", "sudoku"])
def test_with_full_notes_a_hint_is_one_deduction_and_is_never_given_twice(kind):
    game, crossed_out = Game(deal(kind, 9, "expert")), set()
    while not isinstance(hint := find_hint(situation(game, 0)), NextStep) or len(hint.why) < 3:
        game.enter(hint.cell, hint.value)
    game.fill_notes()
    while not game.is_over:
        hint, moves = find_hint(situation(game, 0)), len(game.moves)
        assert len({card.title.key for card in (hint.look, *hint.why)}) == 1
        assert len(hint.why) <= 2
        if isinstance(hint, CrossOut):
            assert crossed_out.isdisjoint(hint.options)
            crossed_out.update(hint.options)
            game.cross_out(hint.options)
            assert all(value not in game.cells[cell].notes for cell, value in hint.options)
            assert all(
                game.deal.solution[cell] in game.cells[cell].notes for cell, _ in hint.options
            )
        else:
            game.enter(hint.cell, hint.value, tidy=True)
        assert len(game.moves) == moves + 1
    assert crossed_out and game.outcome == "won"


def test_a_magic_hint_leaves_out_the_numbers_that_the_player_has_ruled_out():
    game = Game(deal("magic", 5, "hard"))
    while len((hint := find_hint(situation(game, 0))).why) < 4:
        game.enter(hint.cell, hint.value)
    rival = hint.why[-1].page.marks.struck[0][1]
    game.fill_notes([hint.cell])
    game.cross_out((hint.cell, value) for value in game.rules.values if value != hint.value)
    assert f"they leave only {hint.value}" in words(*find_hint(situation(game, 0)).why)
    game.toggle_notes([hint.cell], rival)
    shorter = find_hint(situation(game, hint.cell))
    assert (shorter.cell, len(shorter.why)) == (hint.cell, 2)
    assert words(*shorter.why).startswith("Your notes leave")


@pytest.mark.parametrize("kind", ["latin", "sudoku", "magic"])
def test_a_game_is_all_but_finished_just_when_every_hint_left_is_a_last_gap(kind):
    game, moments = Game(deal(kind, 6, "hard")), []
    while not game.is_over:
        hint = find_hint(situation(game, 0))
        moments.append((is_all_but_finished(game), hint.look.title.key.endswith("last_cell.title")))
        game.enter(hint.cell, hint.value)
    for turn, (is_offered, _) in enumerate(moments[:-1]):
        assert is_offered == all(is_last_gap for _, is_last_gap in moments[turn:])


@pytest.mark.parametrize(("level", "wrong"), [("medium", False), ("hard", True)])
def test_an_easier_or_a_spoilt_game_is_not_all_but_finished(level, wrong):
    game = Game(deal("latin", 6, level))
    *others, first, _, _ = blanks(game.grid)
    for cell in others:
        game.enter(cell, game.deal.solution[cell])
    game.enter(first, (game.deal.solution[first] - 1 + wrong) % 6 + 1)
    assert not is_all_but_finished(game)


def test_last_gaps_do_not_finish_a_square_whose_sum_is_still_unknown():
    text = "kind: missing\n. . . 57 19\n35 29 . 43 61\n. 49 59 23 21\n41 . 37 15 .\n. . 27 . 31"
    game = Game(appraise(next(read_puzzles(text)).puzzle, Budget()).deal)
    assert not is_all_but_finished(game)
    game.enter(7, game.deal.solution[7])
    assert is_all_but_finished(game)


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if name != "missing"])
def test_a_cell_with_one_note_never_waits(kind):
    game, taken = Game(deal(kind, KINDS[kind].nearest_size(5), "medium")), 0
    while not game.is_over:
        game.fill_notes()
        alone = [cell for cell, content in enumerate(game.cells) if len(content.notes) == 1]
        hint = find_hint(situation(game, alone[-1] if alone else 0))
        if alone:
            assert hint.techniques == {LAST_NOTE}
            assert hint.cell in set(alone) & set(game.rules.halves(alone[-1]))
            assert hint.value == game.deal.solution[hint.cell]
            taken += 1
        if isinstance(hint, CrossOut):
            game.cross_out(hint.options)
        else:
            game.enter(hint.cell, hint.value)
    assert taken


def test_a_magic_hint_rests_on_the_notes_and_lists_a_pair_rather_than_triples():
    game, cursor, told = Game(generate(Request("magic", 5, Level.HARD), 7)), 0, []
    game.fill_notes()
    while not game.is_over:
        hint = find_hint(situation(game, cursor))
        told.append(words(*hint.why))
        game.enter(cursor := hint.cell, hint.value, tidy=True)
    assert any("into B4. But then B4 would go against your notes" in text for text in told)
    assert any("only 2 + 25 makes that" in text for text in told)
    assert not any("from three cells" in text for text in told)
