from random import Random

import pytest

from game.kinds.euler import EULER
from game.kinds.kind import Variety
from game.making.walkthrough import walkthrough
from game.model.budget import Budget
from game.model.grid import blanks, with_values
from game.model.puzzle import LEVELS, Level, Puzzle
from game.play.game import Game
from game.solving.search import solutions, solve
from game.text.sentences import plain
from game.workshop.counts import count_completions
from tests import brute_force
from tests.brute_force_euler import euler_solutions, every_euler_square, is_euler
from tests.deals import deal

OFFERS = [(size, level.key) for size, levels in EULER.offers.items() for level in levels]


def sampled(size, seed):
    return EULER.sample(EULER.rules(size), Variety(), Random(seed), Budget())


@pytest.mark.parametrize(("size", "published"), [(3, 72), (4, 6912)])
def test_the_squares_are_as_many_as_is_published(size, published):
    rules, every = EULER.rules(size), every_euler_square(size)
    empty = (None,) * rules.cell_count
    assert count_completions(Puzzle("euler", rules, empty), Budget()) == len(every) == published
    # The search lists all of order 3, and those of order 4 that begin a1, b2, c, d.
    given = {0: 1, 1: 2, 2: 3, 3: 4, 16: 100, 17: 200} if size == 4 else {}
    clues = with_values(empty, given.items())
    wanted = [square for square in every if with_values(square, given.items()) == square]
    assert sorted(solutions(rules, clues, Budget())) == sorted(wanted)


@pytest.mark.parametrize("seed", range(30))
def test_the_verdict_on_random_clues_is_that_of_brute_force(seed):
    rng = Random(seed)
    rules, square = sampled(rng.choice([3, 4, 4, 5]), seed)
    cells = rng.sample(range(len(square)), len(square) // 4 + 1)
    given = {cell: square[cell] for cell in cells}
    given[cells[0]] = rng.choice([square[cells[0]], rng.choice(rules.values_at(cells[0]))])
    clues = with_values((None,) * len(square), given.items())
    verdict, found = solve(rules, clues, Budget()), euler_solutions(clues)
    assert verdict.status == ("none", "unique", "multiple")[len(found)]
    assert all(map(is_euler, filter(None, verdict[1:3])))


@pytest.mark.parametrize("size", [4, 5, 7])
def test_a_new_square_has_full_diagonals_and_so_hides_a_magic_square(size):
    area = size * size
    for rules, square in (sampled(size, seed) for seed in range(20)):
        assert is_euler(square)
        for line in brute_force.lines(size, diagonals=True)[-2:]:
            assert len({square[half + cell] for half in (0, area) for cell in line}) == 2 * size
        assert rules.pieces.hides_magic(square)
        assert brute_force.is_magic(rules.pieces.numbered(square), range(1, area + 1))


def test_a_square_is_said_to_hide_a_magic_square_just_when_it_does():
    pieces, squares = EULER.rules(3).pieces, every_euler_square(3)
    magic = {each for each in squares if brute_force.is_magic(pieces.numbered(each), range(1, 10))}
    assert set(filter(pieces.hides_magic, squares)) == magic
    assert len(magic) == 8


def by_pencil(grid, size, level):
    """What the level's techniques fill, worked with sets from their definitions."""
    area, lines, grid = size * size, brute_force.lines(size), list(grid)
    layers = [range(1, size + 1), range(100, 100 * size + 1, 100)]

    def could(cell):
        first, spot = cell - cell % area, cell % area
        if grid[cell]:
            return {grid[cell]}
        seen = {grid[first + other] for line in lines if spot in line for other in line}
        if level > Level.EASY and (mate := grid[cell - area]):
            seen |= {grid[other - area] for other, value in enumerate(grid) if value == mate}
        return set(layers[first > 0]) - seen

    while True:
        able = list(map(could, range(2 * area)))
        ways = [[{cell: value} for value in values] for cell, values in enumerate(able)]
        for line in lines if level > Level.EASY else ():
            for first, values in zip((0, area), layers, strict=True):
                ways += [[{first + s: v} for s in line if v in able[first + s]] for v in values]
        for c in layers[0] if level > Level.MEDIUM else ():
            for k in layers[1]:
                fitting = (s for s in range(area) if c in able[s] and k in able[area + s])
                ways.append([{s: c, area + s: k} for s in fitting])
        sure = {cell: v for way in ways if len(way) == 1 for cell, v in way[0].items()}
        if all(grid[cell] for cell in sure):
            return tuple(grid)
        grid = [sure.get(cell, value) for cell, value in enumerate(grid)]


@pytest.mark.parametrize(("size", "name"), OFFERS)
def test_a_level_is_enough_and_is_needed(size, name):
    made, level = deal("euler", size, name), LEVELS[name]
    clues = made.puzzle.clues
    assert by_pencil(clues, size, level) == made.solution
    assert level is Level.EASY or None in by_pencil(clues, size, level - 1)
    steps = list(walkthrough(made))
    assert max(step.technique.level for step in steps) is level
    assert with_values(clues, [half for step in steps for half in step.place]) == made.solution


def test_each_wrong_half_that_is_refuted_is_shown_where_it_was_tried():
    (_, rules, clues), solution, _ = deal("euler", 4, "medium")
    grid = with_values(clues, [(cell, solution[cell]) for cell in blanks(clues)[::3]])
    words = ""
    for cell in blanks(grid):
        assert not EULER.ladder.refute(rules, grid, cell, solution[cell])
        for value in set(rules.values_at(cell)) - {solution[cell]}:
            pages = EULER.ladder.refute(rules, grid, cell, value)
            assert pages or value in rules.candidates(grid, cell)
            assert all(page.marks.trials == ((cell, value),) for page in pages)
            words += " ".join(plain(text, "en") for page in pages for text in page.paragraphs)
    assert all(each in words for each in ("already has", "would repeat the pair", "Suppose"))


@pytest.mark.parametrize("size", [4, 5])
def test_tidied_notes_are_those_that_filling_gives_and_erasing_brings_them_back(size):
    game, rng = Game(deal("euler", size, "medium")), Random(size)

    def notes():
        return {cell: game.cells[cell].notes for cell in blanks(game.grid)}

    game.fill_notes()
    for cell in rng.sample(blanks(game.clues), game.clues.count(None) - 1):
        before = notes()
        game.enter(cell, game.deal.solution[cell], tidy=True)
        game.clear([cell])
        assert notes() == before
        game.enter(cell, game.deal.solution[cell], tidy=True)
        assert notes() == {cell: game.rules.candidates(game.grid, cell) for cell in notes()}


def test_a_pair_in_plain_text_cannot_be_taken_for_a_cell():
    pair = EULER.rules(4).pieces.name(103)
    assert (plain(pair, "en"), plain(pair, "es")) == ("yellow (c) with 1", "amarillo (c) con 1")
