"""A game at a glance: what lists, thumbnails and statistics need, without its history."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.model.grid import Grid
from game.model.puzzle import Deal
from game.play.game import Game, Outcome


class Summary(NamedTuple):
    id: str
    path: Path
    name: str
    deal: Deal
    grid: Grid  # clues and entries
    moves: int  # those on the board, not those that can be redone
    begun: bool  # a move has been made, even if it was undone
    hints: int
    seconds: float
    outcome: Outcome
    daily: str | None
    started: float
    last_played: float
    practising: str | None = None
    limits: Mapping[str, int] = {}

    @property
    def progress(self) -> float:
        """The share of the blanks that are filled, rightly or not, from 0 to 1."""
        blanks = self.deal.puzzle.clues.count(None)
        return 1 - self.grid.count(None) / blanks if blanks else 1.0


def summarise(game: Game, path: Path) -> Summary:
    return Summary(
        game.id,
        path,
        game.name,
        game.deal,
        game.grid,
        game.cursor,
        bool(game.moves),
        game.hints,
        game.clock.seconds,
        game.outcome,
        game.daily,
        game.started,
        game.last_played,
        game.practising,
        game.limits,
    )
