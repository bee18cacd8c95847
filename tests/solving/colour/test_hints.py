from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.making.generator import Request
from game.model.grid import blanks, distance, with_values
from game.model.puzzle import Level
from game.text.catalogue import LANGUAGES, template
from tests.solving.colour.evidence import check_pages, check_step, check_what_if, earlier_in
from tests.solving.colour.pencil import Pencil
from tests.solving.colour.puzzles import COLOUR_KINDS, OFFERS, dealt, label

SMALL = [offer for offer in OFFERS if offer.size in (4, 6, 7, 9)]


def check_hint(steps, ladder, rules, grid, solution, near, notes):
    *eliminations, last = steps
    pencil = Pencil(grid, rules)
    crossed_out = set(pencil.keep_to(notes))
    for step in eliminations:
        assert not any(pencil.singles().values()), "a cell could have been filled already"
        assert all(solution[cell] != colour for cell, colour in step.remove)
        check_step(step, pencil, crossed_out)
        crossed_out.update(pencil.cross_out(step.remove))
    check_step(last, pencil, crossed_out)
    ((cell, colour),) = last.place
    assert solution[cell] == colour

    singles = pencil.singles()
    simplest = next(t for t in ladder.techniques if singles[t.name] and t.name != "last_piece")
    offered = singles[simplest.name]
    if simplest.name != "last_cell" and singles["last_piece"]:
        reached = pencil.solve(simplest.level)
        if in_reach := {(at, piece) for at, piece in singles["last_piece"] if reached[at]}:
            offered = in_reach
            simplest = simplest._replace(name="last_piece") if simplest.level == 1 else simplest
    assert last.technique == simplest
    assert (".last_piece." in last.look.paragraphs[0].key) == (simplest.name == "last_piece")
    nearest = min(distance(other, near, rules.size) for other, _ in offered)
    assert distance(cell, near, rules.size) == nearest

    for index, step in enumerate(eliminations):
        relied_on = {option for later in steps[index + 1 :] for option in earlier_in(later)}
        assert relied_on & set(step.remove), "nothing depends on this step"


def follow_hints(offer, extra, check_share, seed=None, noted=0):
    """Returns the hardest level used. At each turn, a share of the blanks has sound notes."""
    ladder, rules, grid, solution = dealt(offer, seed)
    rng = Random(f"{seed} {extra}")
    grid = with_values(grid, [(cell, solution[cell]) for cell in rng.sample(blanks(grid), extra)])
    hardest = Level.EASY
    while None in grid:
        near = rng.randrange(len(grid))
        notes = {
            cell: frozenset({solution[cell], *(v for v in rules.values if rng.random() < 0.85)})
            for cell in blanks(grid)
            if rng.random() < noted
        }
        steps = ladder.next_steps(rules, grid, near, notes)
        if len(steps) > 1 or rng.random() < check_share:
            check_hint(steps, ladder, rules, grid, solution, near, notes)
        hardest = max(hardest, *(step.technique.level for step in steps))
        grid = with_values(grid, steps[-1].place)
    assert grid == solution
    assert ladder.next_steps(rules, grid, 0) == ()
    return hardest


@pytest.mark.parametrize("offer", [o for o in OFFERS if o.size <= 9 or o.size % 4 == 0], ids=label)
def test_hints_finish_a_puzzle_at_just_its_level(offer):
    assert follow_hints(offer, 0, check_share=12 / offer.size**2) is offer.level


@given(st.sampled_from(SMALL), st.integers(1, 5))
def test_correct_entries_never_make_hints_wrong_or_harder(offer, extra):
    assert follow_hints(offer, extra, check_share=0.2) <= offer.level


@pytest.mark.parametrize(("seed", "extra"), [(0, 3), (1, 0), (2, 1)])
@pytest.mark.parametrize("kind", COLOUR_KINDS, ids=lambda kind: kind.name)
def test_expert_eliminations_are_sound_and_needed(kind, seed, extra):
    assert follow_hints(Request(kind.name, 9, Level.EXPERT), extra, 0, seed) <= Level.EXPERT


@pytest.mark.parametrize("noted", [0.1, 0.4, 1])
@pytest.mark.parametrize("offer", [o for o in SMALL if o.level > Level.MEDIUM], ids=label)
def test_hints_from_sound_notes_are_sound_new_and_no_harder(offer, noted):
    assert follow_hints(offer, 0, check_share=0.2, noted=noted) <= offer.level


def test_the_last_piece_of_a_colour_is_seen_before_fifteen_colours_are_checked():
    ladder, rules, _, solution = dealt(Request("latin", 16, Level.EASY))
    cell = solution.index(5)
    # Two more rows and columns, so that no line has just one gap.
    block = [c for c in range(256) if c // 16 in (0, 1, 2) and (c - cell) % 16 in (0, 1, 2)]
    grid = with_values(solution, [(c, None) for c in block if c == cell or solution[c] != 5])
    (step,) = ladder.next_steps(rules, grid, cell)
    assert (step.technique.name, step.place) == ("last_piece", ((cell, 5),))


@pytest.mark.parametrize("kind", COLOUR_KINDS, ids=lambda kind: kind.name)
def test_every_technique_has_a_title_and_a_lesson(kind):
    techniques = kind.ladder.techniques
    assert [t.level for t in techniques] == sorted(t.level for t in techniques)
    for language in LANGUAGES:
        assert len({template(language, f"{t.key}.title") for t in techniques}) == len(techniques)
        assert all(template(language, f"{t.key}.lesson").endswith(".") for t in techniques)


def check_refutation(pages, rules, grid, cell, colour):
    check_pages(pages)
    assert check_what_if(pages, Pencil(grid, rules)) == (cell, colour)
    assert len(pages[-1].marks.supposed) <= 4


@pytest.mark.parametrize("size", [6, 9, 16])
@pytest.mark.parametrize("kind", COLOUR_KINDS, ids=lambda kind: kind.name)
def test_refutations_are_true_at_every_page(kind, size):
    ladder, rules, grid, solution = dealt(Request(kind.name, kind.nearest_size(size), Level.HARD))
    rng, lengths = Random(size), set()
    for entry in rng.sample(blanks(grid), len(blanks(grid))):
        assert ladder.refute(rules, grid, entry, solution[entry]) == ()
        for colour in sorted(rules.candidates(grid, entry) - {solution[entry]})[:1]:
            if pages := ladder.refute(rules, grid, entry, colour):
                check_refutation(pages, rules, grid, entry, colour)
                lengths.add(len(pages[-1].marks.supposed))
        grid = with_values(grid, [(entry, solution[entry])])
    assert len(lengths) > 1


@pytest.mark.parametrize("kind", COLOUR_KINDS, ids=lambda kind: kind.name)
def test_a_clash_is_refuted_by_the_piece_that_it_clashes_with(kind):
    ladder, rules, grid, _ = dealt(Request(kind.name, 6, Level.EASY))
    for cell in blanks(grid):
        for colour in set(rules.values) - rules.candidates(grid, cell):
            (page,) = ladder.refute(rules, grid, cell, colour)
            check_pages([page])
            ((unit,), (witness,)) = page.marks.units, page.marks.witnesses
            assert grid[witness] == colour
            assert {cell, witness} <= set(unit.cells)
