"""The same puzzle, turned and recoloured, so that it takes the same steps and looks new."""

from random import Random

from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.model.chance import pick
from game.model.grid import Cell, turns_and_mirrors
from game.model.puzzle import Deal, Puzzle
from game.model.rules import Rules


def disguised(deal: Deal, rng: Random) -> Deal:
    (name, rules, clues), size = deal.puzzle, deal.puzzle.rules.size
    turns = turns_and_mirrors(tuple(range(size**2)), size)
    turned = {turn: _turned(KINDS[name], rules, turn) for turn in turns}
    turn = pick([turn for turn in turns if turned[turn].box == rules.box], rng)
    sources = [first + cell for first in rules.halves(0) for cell in turn]
    other = {} if rules.constraints else rules.pieces.exchanged(rng)
    solution = tuple(other.get(deal.solution[cell], deal.solution[cell]) for cell in sources)
    pairs = zip(sources, solution, strict=True)
    clues = tuple(None if clues[cell] is None else value for cell, value in pairs)
    return Deal(Puzzle(name, turned[turn], clues), solution, deal.level)


def _turned(kind: Kind, rules: Rules, turn: tuple[Cell, ...]) -> Rules:
    destination = [turn.index(cell) for cell in range(len(turn))]
    values = ((field, field.of(rules)) for field in kind.fields)
    fields = {f.name: f.turned(value, destination) for f, value in values if value is not None}
    return kind.rules(rules.size, **fields)
