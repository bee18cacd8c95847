"""Picks the course's puzzles, and writes them to course.json as share codes.

From the top of the checkout: `python -m assets.course.pick [CHAPTER ...]`. It picks the chapters
that are named or that the file lacks, and puzzles for practice in any kind that has none. It keeps
the rest: progress is stored under a chapter's name, and a saved game belongs to the course by its
puzzle, so neither may change after a release. With no file it takes about 20 minutes.
"""

import json
import sys
from collections.abc import Iterator
from itertools import chain, count, cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.course.chapters import FIRST_STEPS, deal_of
from game.course.guide import plain_steps
from game.formats.share_code import decode, encode
from game.kinds.cutting import Cutter
from game.kinds.fields.cages import Cages
from game.kinds.killer import KILLER
from game.kinds.kind import Variety
from game.kinds.registry import KINDS
from game.kinds.towers import TOWERS
from game.making.disguise import disguised
from game.making.generator import Request, generate
from game.making.walkthrough import next_steps, techniques_of, walkthrough
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import Grid, blanks, with_values
from game.model.puzzle import Deal, Level, Puzzle
from game.model.step import Technique
from game.play.game import Game
from game.solving.colour.cages.killer import KILLER_RUNGS
from game.solving.colour.climbing import climb
from game.solving.colour.digging import Digging
from game.solving.colour.ladder import ColourLadder
from game.solving.colour.layout import layout_of
from game.solving.colour.techniques.rungs import Rungs

# The first path, for children. Each chapter has a title, `course.first.title.<name>`, and here its
# kind, size and technique, and the gaps of each board. The finger plays the first board.
CHILDREN = {
    "three_colours": ("latin", 3, "last_cell", (2, 1, 2, 2, 3)),
    "more_gaps": ("latin", 3, "last_cell", (3, 3, 4, 4, 5)),
    "four_colours": ("latin", 4, "last_cell", (2, 2, 3, 4, 6)),
    "boxes": ("sudoku", 4, "last_cell", (2, 3, 4, 6, 7)),
    "corner_to_corner": ("diagonal", 4, "last_cell", (2, 3, 4, 6, 7)),
    "two_lines": ("latin", 4, "only_colour", (6, 6, 7, 8, 9)),
}
# The other paths, in the map's order. Each needs a name, `course.path.<path>`, in the catalogues.
# A line is a chapter: its technique, and the kind and size of each of its puzzles. It is named
# after its technique, unless another name comes first.
PLAN = {
    "colours": """
        latin last_cell: latin 3, latin 3, latin 4, latin 4
        sudoku last_cell: sudoku 4, sudoku 6
        jigsaw last_cell: jigsaw 5, jigsaw 6
        diagonal last_cell: diagonal 4, diagonal 6
        last_piece: latin 4, jigsaw 5, sudoku 6
        only_colour: latin 4, latin 5, latin 6
        place_in_box: sudoku 6, sudoku 9
        place_in_region: jigsaw 6, jigsaw 7
        place_in_line: latin 6, jigsaw 6, sudoku 9
        only_colour_again only_colour: jigsaw 7, sudoku 9
        locked: jigsaw 6, sudoku 9
        two_places: jigsaw 6, jigsaw 7
        diagonal_places two_places: diagonal 6, diagonal 9
        naked_pair: latin 6, jigsaw 7, sudoku 9
        hidden_pair: latin 7, jigsaw 8, sudoku 9
        naked_triple: latin 9, jigsaw 8, sudoku 9
        hidden_triple: latin 10, jigsaw 8, sudoku 9
        x_wing: latin 7, jigsaw 8, sudoku 9
        swordfish: latin 9, jigsaw 8, sudoku 9
        skyscraper: jigsaw 8, sudoku 9
        kite: jigsaw 8, sudoku 9
        turbot_fish: jigsaw 8, sudoku 9
        xy_wing: jigsaw 8, sudoku 9
        w_wing: latin 7, jigsaw 8, sudoku 9
        short_chain: latin 8, jigsaw 8, sudoku 9
        xy_chain: latin 8, jigsaw 8, sudoku 9
        long_chain: latin 9, jigsaw 9, sudoku 9
    """,
    "sums": """
        magic last_cell: magic 3, magic 3, magic 4
        missing last_cell: missing 3, missing 4
        full_line: missing 3, missing 4
        devil last_cell: devil 4, devil 5
        centre: magic 3, missing 3
        one_pair: magic 3, magic 4, devil 4
        few_pairs: magic 4, devil 5
        crossing_lines: missing 3, missing 4
        four_cells: missing 4, missing 4
        corner: missing 3, missing 3
        sieve: magic 4, devil 5
        no_pair: magic 5, devil 5
        partner: magic 5, devil 5
        reserved: magic 5, devil 5
        few_lines: missing 4, missing 5
        what_if: magic 5, devil 5
        long_what_if: magic 5, devil 5
        many_lines: missing 5, missing 5
    """,
    "euler": """
        euler last_cell: euler 3, euler 4
        only_half: euler 4, euler 5
        pair_used: euler 4, euler 5
        euler_line place_in_line: euler 4, euler 5
        place_for_pair: euler 5, euler 7
    """,
    "clues": """
        cages cage_gap: cages 3, cages 4
        cage_sets: cages 4, cages 5
        killer cage_sets: killer 4, killer 6
        signs sign_beside: signs 3, signs 4
        sign_ends: signs 4, signs 5
        towers tower_ends: towers 3, towers 4
        tower_facing: towers 4, towers 5
        two_gaps: towers 4, towers 5
        tower_near: towers 4, towers 5
        cage_fit: cages 4, cages 5
        cage_claims: cages 5, cages 6
        left_over: killer 6, killer 6
        sign_run: signs 4, signs 5
        tower_front: towers 4, towers 5
        three_gaps: towers 4, towers 5
        cage_reach: cages 5, cages 6
        cage_sift: cages 5, cages 6
        every_set: cages 5, cages 6
        line_needs: cages 5, cages 6
        line_total: cages 5, cages 6
        few_orders: towers 5, towers 6
        spoiler: cages 5, cages 6
        many_totals: cages 5, cages 6
        many_orders: towers 5, towers 6
    """,
}
FILE = Path(__file__).with_name("course.json")
_EXAMPLES = 4  # one to show, and three to try
_FEWEST, _MOST = 3, 8  # puzzles to choose from; the most only where they come quickly
_QUICK_TRIES = 150
_SPARES = 3
_WITH_THE_SUM_HIDDEN = ("full_line", "crossing_lines")  # a told sum leaves them nothing to do
_NEED_FILLED_CELLS = ("last_cell", "last_piece", "place_in_box", "only_colour")  # if used alone
_LEAST_SIZES = {"naked_triple": 9, "hidden_triple": 9, "swordfish": 8}  # where they are not rare


class Place(NamedTuple):
    """One puzzle of the plan."""

    kind: str
    size: int
    technique: Technique
    is_spare: bool = False  # its hints use the technique, though another might do
    models: tuple[Deal, ...] = ()  # sudokus that need it, for a killer


def chapter(name: str, technique: str, wanted: list[tuple[str, int]]) -> dict[str, object]:
    rng = Random(name)
    places = [Place(kind, size, KINDS[kind].technique(technique)) for kind, size in wanted]
    pools = {place: _pool(place, rng) for place in dict.fromkeys(places)}
    # The puzzle that uses the technique most often teaches it best.
    chosen = [_take_best(pools[place], place.technique) for place in places]
    puzzles = sorted(chosen, key=lambda deal: (deal.puzzle.rules.size, len(_blanks(deal))))
    largest = {place.kind: place for place in places}
    first = {place.kind: place for place in reversed(places)}
    kinds = list(largest)
    positions = {kind: _positions(pools[place], place) for kind, place in first.items()}
    if name == "latin":  # one gap, then two, and so on
        positions[name] = (_with_gaps(deal, gaps) for gaps, deal in enumerate(pools[places[0]], 1))
    return {
        "name": name,
        "technique": technique,
        "kinds": kinds,
        "examples": _codes([next(positions[kind]) for kind in islice(cycle(kinds), _EXAMPLES)]),
        "puzzles": _codes(puzzles),
        "spares": _codes([deal for place in largest.values() for deal in pools[place][:_SPARES]]),
    }


def childs_chapter(name: str) -> dict[str, object]:
    (kind, size, technique, counts), rng = CHILDREN[name], Random(name)
    place = Place(kind, size, KINDS[kind].technique(technique))
    first, *others = _codes([_childs_board(place, gaps, rng) for gaps in counts])
    boards = {"examples": [first], "puzzles": others, "spares": []}
    return {"name": name, "technique": technique, "kinds": [kind], **boards}


def _childs_board(place: Place, gaps: int, rng: Random) -> Deal:
    """Plain steps fill it, and the first of them shows what the chapter brings."""
    kind = KINDS[place.kind]
    while True:
        rules, square = kind.sample(kind.rules(place.size), Variety(), rng, Budget())
        clues = with_values(square, [(c, None) for c in shuffled(range(len(square)), rng)[:gaps]])
        deal = Deal(Puzzle(kind.name, rules, clues), square, Level.EASY)
        game, steps = Game(deal), []
        while found := plain_steps(game):
            steps.append(found[0])
            game.enter(*found[0].place[0])
        if (
            game.is_over
            and techniques_of(deal)[-1] == steps[0].technique == place.technique
            and steps[0].look.marks.units[0] in (rules.special_units or rules.units)
        ):
            return deal


def _codes(deals: list[Deal]) -> list[str]:
    return [encode(deal.puzzle) for deal in deals]


def _blanks(deal: Deal) -> list[int]:
    return blanks(deal.puzzle.clues)


def _with_clues(deal: Deal, clues: Grid) -> Deal:
    return deal._replace(puzzle=deal.puzzle._replace(clues=clues))


def _with_gaps(deal: Deal, gaps: int) -> Deal:
    late = [step.place[0][0] for step in walkthrough(deal)][-gaps:]
    return _with_clues(deal, with_values(deal.solution, [(cell, None) for cell in late]))


def _take_best(pool: list[Deal], technique: Technique) -> Deal:
    best = max(pool, key=lambda deal: sum(s.technique == technique for s in walkthrough(deal)))
    pool.remove(best)
    return best


def _pool(place: Place, rng: Random, most: int = _MOST) -> list[Deal]:
    """Different puzzles that need the technique, and none that comes after it."""
    found: dict[Puzzle, Deal] = {}
    fewest = 1 if place.is_spare else _FEWEST
    for tries in count():
        if len(found) >= (most if tries < _QUICK_TRIES else fewest):
            break
        deal = _candidate(place, rng)
        if deal and techniques_of(deal)[-1:] == [place.technique]:
            _, rules, clues = deal.puzzle
            if KINDS[place.kind].ladder.grade(rules, clues, Budget()) is place.technique.level:
                found[deal.puzzle] = deal
    return list(found.values())


def _candidate(place: Place, rng: Random) -> Deal | None:
    kind, level = KINDS[place.kind], place.technique.level or Level.EXPERT
    name = place.technique.name
    if place.models:
        return _with_some_cages(pick(place.models, rng), place.technique, rng)
    if kind is KILLER and place.is_spare and name not in _NEED_FILLED_CELLS:
        deal = generate(Request(kind.name, place.size, level, depth=1), rng.getrandbits(32))
        return _past_the_later(deal, place.technique)
    if kind is TOWERS and place.is_spare and level >= Level.HARD:  # seldom used in shorter lines
        return generate(Request(kind.name, max(kind.offers), level, depth=1), rng.getrandbits(32))
    if (
        isinstance(kind.ladder, ColourLadder)
        and kind.solver.digger
        and name not in _NEED_FILLED_CELLS
    ):
        if place.is_spare and name in _LEAST_SIZES:  # hints use these far oftener than they must
            return generate(Request(kind.name, place.size, level, depth=1), rng.getrandbits(32))
        return _from_its_digger(place, kind.ladder, rng)
    if isinstance(kind.ladder, ColourLadder) and level >= Level.HARD:
        return _needing_an_elimination(place, kind.ladder, rng)
    hide_sum = name in _WITH_THE_SUM_HIDDEN
    request = Request(kind.name, place.size, level, None, Variety(hide_sum=hide_sum), depth=1)
    return _without_later(generate(request, rng.getrandbits(32)), place.technique, rng)


def _needing_an_elimination(place: Place, ladder: ColourLadder, rng: Random) -> Deal | None:
    """Dug with the techniques up to this one, and beyond those before it."""
    kind, every = KINDS[place.kind], ladder.rungs.eliminating
    rank = [rung.name for rung in every].index(place.technique.name)
    before, up_to = (ladder.rungs._replace(eliminating=every[:end]) for end in (rank, rank + 1))
    rules, square = kind.sample(kind.rules(place.size), Variety(), rng, Budget())
    cells = shuffled(range(len(square)), rng)
    full = tuple(map(int, square))
    clues = Digging(layout_of(rules), full, up_to).dig(full, 0, cells, Budget())
    if ladder._replace(rungs=before).grade(rules, clues, Budget()):
        return None
    return Deal(Puzzle(kind.name, rules, clues), square, place.technique.level)


def _from_its_digger(place: Place, ladder: ColourLadder, rng: Random) -> Deal | None:
    """By a ladder that ends at the technique, which has its level to itself.

    The others of that level move down one. For a spare they are left out, which is far quicker.
    """
    level, every = place.technique.level or Level.EXPERT, ladder.techniques
    before = every[: every.index(place.technique)]
    is_alone = place.is_spare and level >= Level.HARD
    earlier = [each.name for each in before if not (is_alone and each.level is level)]

    def cut_short(rungs: tuple[Any, ...]) -> tuple[Any, ...]:
        below = Level(max(level - 1, Level.EASY))
        simpler = (r._replace(level=min(r.level, below)) for r in rungs if r.name in earlier)
        return *simpler, *(rung for rung in rungs if rung.name == place.technique.name)

    rungs = Rungs(cut_short(ladder.rungs.placing), cut_short(ladder.rungs.eliminating))
    solver = KINDS[place.kind].solver._replace(ladder=ladder._replace(rungs=rungs))
    kind = KINDS[place.kind]._replace(load_solver=lambda: solver)
    rules, square = kind.sample(kind.rules(place.size), Variety(level=level), rng, Budget())
    full = Deal(Puzzle(kind.name, rules, square), square, level)
    puzzle = kind.dig(full, shuffled(range(len(square)), rng), rng, Budget())
    return puzzle and full._replace(puzzle=puzzle)


def _with_some_cages(model: Deal, technique: Technique, rng: Random) -> Deal | None:
    """A killer seldom needs a sudoku's pattern. So a sudoku gets the cages that leave it needed."""
    _, sudoku, clues = model.puzzle
    square, kept, found = tuple(map(int, model.solution)), Cages(), None
    cut = Cutter(square, sudoku.size, (0, 2, 1), "add", True, rng).whole()
    for cage in shuffled(cut, rng):
        puzzle = Puzzle(KILLER.name, KILLER.rules(sudoku.size, cages=(*kept, cage)), clues)
        if _still_needs(deal := Deal(puzzle, square, technique.level), technique):
            kept, found = (*kept, cage), deal
    return found


def _still_needs(deal: Deal, technique: Technique) -> bool:
    _, rules, clues = deal.puzzle
    if technique.level is Level.EASY:
        return techniques_of(deal)[-1:] == [technique]
    rank = [rung.name for rung in KILLER_RUNGS.eliminating].index(technique.name)
    before = KILLER_RUNGS._replace(eliminating=KILLER_RUNGS.eliminating[:rank])
    layout, givens = layout_of(rules), tuple(int(clue) if clue else None for clue in clues)
    end = climb(layout, layout.state_of(givens) or 0, before, layout.cell_needs, Budget())
    return bool(layout.unmet(end))


def _past_the_later(deal: Deal, technique: Technique) -> Deal:
    """With its cells filled as far as the last that takes a later technique."""
    every = KINDS[deal.puzzle.kind].ladder.techniques
    grid = clues = deal.puzzle.clues
    is_later = False
    for step in walkthrough(deal):
        is_later |= step.technique not in every[: every.index(technique) + 1]
        grid = with_values(grid, step.place)
        if is_later and step.place:
            clues, is_later = grid, False
    return _with_clues(deal, clues)


def _without_later(deal: Deal, technique: Technique, rng: Random) -> Deal:
    """Each cell that takes a later technique becomes a clue. An easy one is then dug again."""
    every = KINDS[deal.puzzle.kind].ladder.techniques
    allowed = every[: every.index(technique) + 1]
    while later := next((s for s in walkthrough(deal) if s.technique not in allowed), None):
        if not later.place:
            return deal
        deal = _with_clues(deal, with_values(deal.puzzle.clues, later.place))
    wanted = len(deal.solution) * (0.5 if technique.level is Level.EASY else 0)
    for cell in shuffled(range(len(deal.solution)), rng):
        fewer = _with_clues(deal, with_values(deal.puzzle.clues, [(cell, None)]))
        if len(_blanks(fewer)) <= wanted and all(
            s.technique in allowed for s in walkthrough(fewer)
        ):
            deal = fewer
    return deal


def _positions(pool: list[Deal], place: Place) -> Iterator[Deal]:
    """From each puzzle, the moment when the technique is plainest. Then again, in disguise."""
    moments = (min(_moments(deal, place), key=lambda moment: moment[0]) for deal in pool)
    plainest = [deal for _, deal in sorted(moments, key=lambda moment: moment[0])]
    rng, seen = Random(0), set[Puzzle]()
    disguises = (disguised(deal, rng) for deal in cycle(plainest))
    for deal in chain(plainest, (each for each in disguises if _effort(each, place))):
        if deal.puzzle not in seen:
            seen.add(deal.puzzle)
            yield deal


def _moments(deal: Deal, place: Place) -> Iterator[tuple[tuple[int, ...], Deal]]:
    for step in walkthrough(deal):
        if step.technique == place.technique and (effort := _effort(deal, place)):
            yield effort, deal
        deal = _with_clues(deal, with_values(deal.puzzle.clues, step.place))
    yield (99,), deal


def _effort(deal: Deal, place: Place) -> tuple[int, ...]:
    """How much there is to take in, or nothing if the next steps do not use the technique."""
    steps = next_steps(deal, deal.puzzle.clues, 0)
    new = deal.puzzle.rules.special_units
    for earlier, step in enumerate(steps):
        if step.technique == place.technique:
            is_trivial = len(_blanks(deal)) < place.size
            # Where a kind is new, its last gap should be in the unit that is new.
            is_plain = not any(unit in new for unit in step.look.marks.units)
            is_plain &= place.technique.name == "last_cell"
            return earlier, is_trivial, is_plain, len(step.why), len(_blanks(deal))
    return ()


def _add_spares(chapters: list[dict[str, Any]]) -> None:
    """For practice in a kind that has a technique, though its chapter shows it on others."""
    for kind in KINDS.values():
        for technique in kind.ladder.techniques:
            taught = [(c, KINDS[c["kinds"][0]].technique(c["technique"])) for c in chapters]
            teaching = [each for each, own in taught if own == technique]
            spares = (decode(code) for each in teaching for code in each["spares"])
            if teaching and all(puzzle.kind != kind.name for puzzle in spares):
                size = max(kind.default_size, _LEAST_SIZES.get(technique.name, 0))
                place = Place(kind.name, kind.nearest_size(size), technique, is_spare=True)
                if kind is KILLER:
                    place = _for_a_killer(technique, chapters)
                pool = _pool(place, Random(f"{kind.name} {technique.name}"), _SPARES)
                teaching[0]["spares"] += _codes(pool)
                print(kind.name, technique.name, flush=True)


def _for_a_killer(technique: Technique, chapters: list[dict[str, Any]]) -> Place:
    teaching = (each for each in chapters if each["technique"] == technique.name)
    codes = (code for each in teaching for code in each["puzzles"] + each["spares"])
    models = [deal_of(code) for code in codes if decode(code).kind == "sudoku"]
    is_rare = (technique.level or Level.EXPERT) >= Level.HARD or technique.name == "only_colour"
    size = 9 if technique.name in ("cage_sift", "cage_reach") else 6  # which need large cages
    return Place(KILLER.name, size, technique, True, tuple(models) if is_rare else ())


def main(only: list[str]) -> None:
    course = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}
    kept = {each["name"]: each for path in course.values() for each in path}
    course = {}
    for name in CHILDREN:
        if name in only or name not in kept:
            kept[name] = childs_chapter(name)
    for path, lines in PLAN.items():
        for line in lines.strip().splitlines():
            names, puzzles = line.split(":")
            name, technique = names.split()[0], names.split()[-1]
            if name in only or name not in kept:
                wanted = [(kind, int(size)) for kind, size in map(str.split, puzzles.split(","))]
                kept[name] = chapter(name, technique, wanted)
                print(name, flush=True)
            course.setdefault(path, []).append(kept[name])
    _add_spares([each for path in course.values() for each in path])
    course = {FIRST_STEPS: [kept[name] for name in CHILDREN], **course}
    FILE.write_text(json.dumps(course, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
