"""Games to save, and a way to compare them that owes nothing to the format."""

import json
from fractions import Fraction
from functools import cache
from random import Random

from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.grid import blanks
from game.model.puzzle import Level
from game.play.game import Game
from game.play.moves import PAINTS
from game.storage.store import Store
from game.text.sentences import plain

ANY = (0, 7, -12, 10**20, Fraction(2, 7), Fraction(-5, 2))


@cache
def deal_of(kind="latin", size=None, numbers=None):
    size = size or sorted(KINDS[kind].offers)[1]
    return generate(Request(kind, size, Level.EASY, numbers), seed=1)


def act(game, rng):
    """Exactly one move, undo or redo, which never ends the game."""
    while True:
        cell, value = rng.choice(blanks(game.clues)), rng.choice(game.rules.values or ANY)
        anywhere, paint = rng.randrange(game.rules.size**2), rng.choice(PAINTS)
        actions = {
            "enter": lambda c=cell, v=value: game.grid.count(None) > 1 and game.enter(c, v, True),
            "note": lambda c=cell, v=value: game.toggle_notes([c], v),
            "clear": lambda c=cell: game.clear([c]),
            "undo": game.undo,
            "redo": game.redo,
            "fill": game.fill_notes,
            "corner": lambda c=cell, v=value: game.toggle_notes([c], v, "corners"),
            "paint": lambda c=anywhere, p=paint: game.paint([c], p),
            "paint notes": lambda v=value, p=paint: game.paint(blanks(game.grid), p, v),
            "checkpoint": game.set_checkpoint,
            "end it": rng.choice([game.go_back_to_checkpoint, game.drop_checkpoint]),
        }
        if actions[rng.choice([*actions, *["enter", "note", "undo"] * 3])]():
            return


def played(steps=12, seed=0, deal=None):
    game, rng = Game(deal or deal_of()), Random(seed)
    for _ in range(steps):
        act(game, rng)
    return game


def note(game, blank=0):
    """One new move, which differs from blank to blank."""
    assert game.toggle_notes([blanks(game.grid)[blank]], game.rules.values[0])


def win(game):
    for cell in blanks(game.clues):
        game.enter(cell, game.deal.solution[cell])
    assert game.outcome == "won"
    return game


def position(game):
    return list(game.cells), list(game.moves), game.cursor, game.outcome


def everything(game):
    """Every attribute but the id, so that one added to Game and not saved is noticed."""
    steps = [getattr(move, "step", 0) for move in game.moves]
    return vars(game) | {"clock": game.clock.seconds, "id": None, "_lost": None, "steps": steps}


def saved(store, game):
    store.save(game)
    assert store.flush()
    return store.folder / "games" / f"{game.id}.json"


def reopened(store, game_id):
    return Store(store.folder).open(game_id)


def edited(path, **changes):
    return json.dumps(json.loads(path.read_bytes()) | changes)


def told(store):
    """The keys of the notices, each of which must read as a sentence in both languages."""
    notices = store.take_notices()
    assert all(plain(notice, "en") != plain(notice, "es") for notice in notices)
    return [notice.key.rpartition(".")[2] for notice in notices]
