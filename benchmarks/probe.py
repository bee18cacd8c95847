"""Runs inside a game's own process: `python -m benchmarks.probe NAME` prints its times as JSON.

A frame is our share of one turn of the real loop: all but the display's time to take the picture.
"""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import cycle, product
from random import Random
from typing import get_args

import pygame

from game.making.generator import Request, generate
from game.model.grid import blanks
from game.model.palette import BoardStyle
from game.model.puzzle import Level
from game.play.game import Game
from game.play.moves import Content
from game.storage.store import Store
from game.ui import launch, routes  # noqa: F401 (it tunes the interpreter, as in the game)
from game.ui.loop import Loop
from game.ui.navigation import open_app
from game.ui.routes import NewGame
from game.ui.screens.play.screen import PlayScreen
from game.ui.toolkit import sprites

Times = dict[str, list[float]]


class _TimedWindow(pygame.Window):
    seconds_in_display = 0.0

    def flip(self) -> None:
        started = time.perf_counter()
        super().flip()
        _TimedWindow.seconds_in_display += time.perf_counter() - started


class Probe:
    def __init__(self) -> None:
        self.app = open_app(Store())
        self.loop = Loop(self.app)
        self.rest()

    def frame(self, action: Callable[[], object] = lambda: None) -> float:
        """Timed, and then the loop sleeps out the sixtieth of a second as it would."""
        started, _TimedWindow.seconds_in_display = time.perf_counter(), 0.0
        action()
        self.loop.step()
        taken = time.perf_counter() - started
        time.sleep(max(0.0, 1 / 60 - taken))
        return taken - _TimedWindow.seconds_in_display

    def rest(self) -> None:
        for _ in range(3):
            self.frame()
            while self.app.tasks.busy or self.app.store.saving:
                self.frame()

    def play(self, game: Game) -> PlayScreen:
        self.app.go(routes.Play(game))
        self.rest()
        return self.board

    @property
    def board(self) -> PlayScreen:
        assert isinstance(self.app.screen, PlayScreen)
        return self.app.screen

    def painting(self) -> Times:
        """The processor's time to draw a frame, which leaves out putting it on the screen.

        Other work slows even that, so each frame counts at its best of five rounds.
        """
        game = _largest_game()
        game.fill_notes()
        every = frozenset(game.rules.values)
        fullest = [Content(None, every) if cell.notes else cell for cell in game.cells]
        boards = {"filled": list(game.cells), "fullest": fullest}
        rounds = defaultdict(list)
        self.play(game)
        for _, style, notes in product(range(5), get_args(BoardStyle), boards):
            sprites.forget()  # or only the first round would pay for lighting a value
            self.app.change(board_style=style)
            game.cells[:] = boards[notes]
            self.rest()
            rounds[f"{style} {notes}"].append([self._paint(cell) for cell in range(256)])
        return {name: list(map(min, *each)) for name, each in rounds.items()}

    def _paint(self, cursor: int) -> float:
        """With the cursor on the move, so that other values and their notes light up."""
        self.board.hand.cursor = cursor
        started = time.thread_time()
        self.app.paint()
        return time.thread_time() - started

    def drawing(self) -> Times:
        game = _largest_game()
        screen, window = self.play(game), self.app.window.native
        times: Times = {"resize": []}
        screen.fill_notes()
        self.rest()
        sizes = [(1120 + 6 * step, 760 + 4 * step) for step in (*range(50), *range(50, -40, -1), 5)]
        for size in sizes:
            window.size = size  # the window manager's work, so not timed
            times["resize"].append(self.frame())
        times["sharpen"] = [max(self.frame() for _ in range(12))]
        times["animate"] = []
        for cell in blanks(game.grid):
            times["animate"].append(
                self.frame(partial(screen.enter, cell, game.deal.solution[cell]))
            )
        while self.app.stale:
            times["animate"].append(self.frame())
        return times

    def next_puzzle(self) -> Times:
        times = []
        for kind, size in (("latin", 16), ("magic", 9), ("sudoku", 16)) * 3:
            new = NewGame(Request(kind, size, Level.HARD))
            finished = self.play(Game(generate(new.request._replace(depth=1)))).game
            times.append(self.frame(self.app.link(new)))
            assert self.board.game is not finished
        return {"next": times}

    def long_game(self) -> Times:
        game, rng = _largest_game(), Random(1)
        gaps = blanks(game.grid)[1:]
        while len(game.moves) < 10_000:
            is_entry, cell, value = rng.choice((True, False)), rng.choice(gaps), rng.randint(1, 16)
            if is_entry:
                game.enter(cell, value)
            else:
                game.toggle_notes([cell], value)
            if len(game.moves) % 100 == 0:
                game.restart()
                game.fill_notes()
        self.app.store.save(game)
        self.rest()
        self.app.store.close()
        self.app.store, game_id = Store(), game.id
        del game
        opening = self.frame(lambda: self.app.go(routes.Resume(game_id)))
        frames = [self.frame() for _ in range(120)]  # two seconds to look at the board
        for _ in range(60):
            frames.append(
                self.frame(lambda: self.board.enter(rng.choice(gaps), rng.randint(1, 16)))
            )
            frames += [self.frame() for _ in range(5)]
        return {"open": [opening], "frames": frames}

    def scrolling(self) -> Times:
        self.app.go(routes.Saves())
        self.rest()
        wheel = pygame.Event(pygame.MOUSEWHEEL, y=-1)
        return {"frames": [self.frame(lambda: pygame.event.post(wheel)) for _ in range(300)]}

    def many_games(self) -> Times:
        """Win 200 games, and wait to be weighed after each hundred."""
        kinds = cycle([("latin", 7), ("magic", 5), ("sudoku", 9), ("latin", 16), ("magic", 9)])
        for played in range(1, 201):
            screen = self.play(Game(generate(Request(*next(kinds), Level.MEDIUM), played)))
            screen.fill_notes()
            screen.ask_for_hint()
            for turn, cell in enumerate(blanks(screen.game.grid)):
                screen.enter(cell, screen.game.deal.solution[cell])
                if turn % 8 == 0:
                    self.loop.step()
            self.rest()
            if played % 100 == 0:
                print(flush=True)
                input()
        return {}


def _largest_game() -> Game:
    return Game(generate(Request("sudoku", 16, Level.MEDIUM), 1))


if __name__ == "__main__":
    pygame.Window = _TimedWindow  # type: ignore[misc]
    probe = Probe()
    print(json.dumps(getattr(probe, sys.argv[1])()))
    probe.app.close()
