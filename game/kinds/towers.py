"""Towers: a Latin square of heights, with clues round it that count the towers in sight."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random

from game.kinds.fields.towers import TOWERS as FIELD
from game.kinds.fields.towers import Views, checked, require_order
from game.kinds.kind import Kind, Variety
from game.kinds.latin import LATIN, cyclic
from game.kinds.loosening import cells_then_constraints
from game.model.budget import Budget
from game.model.grid import Cell, Square, with_values
from game.model.pieces import Heights
from game.model.puzzle import Deal, Level, Puzzle
from game.model.rules import Rules
from game.model.towers import ROOM_FOR_VIEWS, views_of
from game.model.units import all_different, rows_and_columns
from game.solving.colour.climbing import climb
from game.solving.colour.ladder import ColourLadder
from game.solving.colour.layout import layout_of
from game.solving.colour.techniques.rungs import LATIN_RUNGS
from game.solving.colour.towers.rungs import LONG_LIST, TOWER_RUNGS
from game.solving.ladder import AnyGrid

_RUNGS = LATIN_RUNGS._replace(beyond=(LONG_LIST, *LATIN_RUNGS.beyond))
_RUNGS = _RUNGS.deferring("swordfish", "xy_chain").plus(*TOWER_RUNGS)


def _rules(size: int, views: Views | None) -> Rules:
    """Where no clues are stated it has those of an example, for the pictures."""
    require_order(size)
    views = views_of(cyclic(size)) if views is None else checked(views, size)
    return Rules(size, Heights(size), all_different(rows_and_columns(size)), views, ROOM_FOR_VIEWS)


def _sample(usual: Rules, variety: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    _, square = LATIN.sample(usual, variety, rng, budget)
    return replace(usual, constraints=views_of(square)), square


def _dig(
    ladder: ColourLadder, deal: Deal, cells: Sequence[Cell], rng: Random, budget: Budget
) -> Puzzle | None:
    """An easy puzzle keeps every clue round its edge, and gets a tower wherever it would stick."""
    if deal.level is not Level.EASY:
        return cells_then_constraints(views_of)(ladder, deal, cells, rng, budget)
    rules = replace(deal.puzzle.rules, constraints=views_of(deal.solution))
    layout, rungs = layout_of(rules), ladder.rungs.up_to(Level.EASY)
    clues: AnyGrid = with_values(deal.puzzle.clues, [(cell, None) for cell in cells])
    state = layout.state_of(clues) or 0
    for cell in reversed(cells):
        if len(clues) - clues.count(None) >= ladder.easy_clues(rules.size):
            state = climb(layout, state, rungs, layout.flags_of([cell]), budget)
        if layout.field(state, cell):
            height = int(deal.solution[cell])
            clues = with_values(clues, [(cell, height)])
            state &= layout.after(layout.option(cell, height))
    is_easy = not layout.unmet(climb(layout, state, rungs, layout.cell_needs, budget))
    return Puzzle(deal.puzzle.kind, rules, clues) if is_easy and None in clues else None


TOWERS = Kind(
    name="towers",
    code=11,
    offers={3: (Level.EASY, Level.MEDIUM)} | dict.fromkeys(range(4, 8), tuple(Level)),
    default_size=5,
    daily_sizes={Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 5, Level.EXPERT: 6},
    first_daily=date(2027, 1, 4),
    emblem=cyclic(3),
    make_rules=_rules,
    fields=(FIELD,),
    sample=_sample,
    ladder=ColourLadder(_RUNGS, lambda size: size // 2),
    digger=_dig,
    family="clues",
    board_style="soft",
    depths={Level.HARD: {6: 2}, Level.EXPERT: {6: 2}},
)
