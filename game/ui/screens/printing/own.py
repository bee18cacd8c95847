"""A group's own puzzles: the ways to bring them, and a picture of each."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from game.formats.paper.worksheet import MOST_PUZZLES
from game.formats.puzzle_file import deals_in
from game.formats.sources import LIMIT, read_file, too_big
from game.model.geometry import Rect
from game.model.message import UserError, quoted, say
from game.model.puzzle import Deal
from game.play.summary import Summary
from game.storage.store import looks_like_save
from game.text.phrases import about_game, as_read, kind_and_size
from game.ui import routes
from game.ui.app import App
from game.ui.board.thumbnail import draw_thumbnail
from game.ui.screens.dialogs import Dialog, Notice
from game.ui.screens.waiting import Waiting
from game.ui.toolkit import clipboard, paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import Key
from game.ui.toolkit.scroll import BAR_ROOM, Scroll
from game.ui.toolkit.theme import BODY, HEADING, SMALL, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_PICTURE, _CROSS, _GAME = 100, 34, 68
_LINES_SHOWN = 4  # of those that were passed over


class OwnPuzzles:
    def __init__(self, app: App, deals: tuple[Deal, ...]) -> None:
        self._app, self.deals, self._scroll = app, deals, Scroll()

    def add(self, deals: Sequence[Deal], passed_over: Sequence[str] = ()) -> None:
        """It says how they were read, since nothing else would show a misreading."""
        if len(self.deals) + len(deals) > MOST_PUZZLES:
            raise UserError(say("worksheet.refusal.too_many", most=MOST_PUZZLES))
        self.deals = (*self.deals, *deals)
        added = say("printing.own.added", count=len(deals), what=as_read(deals[0].puzzle))
        lines = [say("formats.read.passed_over", text=quoted(line, 60)) for line in passed_over]
        if len(lines) > _LINES_SHOWN:
            lines[_LINES_SHOWN:] = [say("editor.more_passed_over", count=len(lines) - _LINES_SHOWN)]
        if lines:
            self._app.push(Notice(self._app, added, *lines))
        else:
            self._app.toast(added)

    def paste(self) -> None:
        if (text := clipboard.paste()).strip():
            self._read(text)
        else:
            self._app.toast(say("editor.nothing_to_paste"))

    def _open(self, path: Path, _: bool) -> None:
        self._app.tasks.new().run(partial(read_file, path), self._read)

    def _read(self, text: str) -> None:
        app = self._app
        if len(text) > LIMIT:
            raise too_big(LIMIT)
        if looks_like_save(text):
            app.tasks.new().run(partial(app.store.read_copy, text), lambda g: self.add([g.deal]))
        else:
            app.push(_Reading(app, text, self.add))

    def _remove(self, index: int) -> None:
        undo = Button(
            "toast.undo", say("printing.undo"), partial(setattr, self, "deals", self.deals)
        )
        self.deals = self.deals[:index] + self.deals[index + 1 :]
        self._app.toast(say("printing.own.removed"), undo)

    def draw_ways(self, to_editor: Action, canvas: Canvas, row: Rect) -> None:
        app = self._app
        ways = {
            "type": (say("printing.own.type"), to_editor),
            "paste": (say("editor.paste"), self.paste),
            "file": (
                say("printing.own.file"),
                app.link(routes.ChooseFile(say("files.open_title"), None, self._open)),
            ),
            "game": (say("printing.own.game"), lambda: app.push(_SavedGames(app, self.add))),
        }
        widgets.button_row(canvas, row, [Button(f"own.{k}", *way) for k, way in ways.items()])

    def draw(self, canvas: Canvas, view: Rect) -> None:
        if not self.deals:
            quiet = canvas.theme.quiet
            paragraphs.write(canvas, [say("printing.own.none")], view.inset(4), BODY, quiet)
        across = int((view.width - BAR_ROOM) // (_PICTURE + _CROSS + 8))
        count = ceil(len(self.deals) / across)
        with self._scroll.region(canvas, view, count * (_PICTURE + 8)) as content:
            for line, row in self._scroll.rows(content, count, _PICTURE, 8):
                places = range(line * across, len(self.deals))
                for index, rect in zip(places, row.columns(across), strict=False):
                    puzzle, (picture, rest) = self.deals[index].puzzle, rect.cut_left(_PICTURE)
                    draw_thumbnail(canvas, picture, puzzle, puzzle.clues)
                    label = say("printing.own.remove", what=kind_and_size(puzzle))
                    spec = Button(f"own.{index}", label, partial(self._remove, index), icon="x")
                    widgets.icon_button(canvas, rest.cut_left(_CROSS)[0], spec)


class _Reading(Waiting):
    def __init__(self, app: App, text: str, done: Callable[..., object]) -> None:
        super().__init__(app, say("editor.reading"))
        self._text, self._done = text, done

    def on_show(self) -> None:
        self.task.run_apart(partial(deals_in, self._text), self._finish, self.fail)

    def _finish(self, found: tuple[tuple[Deal, ...], list[str]]) -> None:
        self.app.pop()
        self._done(*found)


class _SavedGames(Dialog):
    def __init__(self, app: App, done: Callable[[list[Deal]], object]) -> None:
        super().__init__(app)
        self._done, self._scroll = done, Scroll()
        self._games: list[Summary] | None = None

    def on_show(self) -> None:
        self.task.run(self.app.store.summaries, partial(setattr, self, "_games"))

    def on_key(self, key: Key) -> bool:
        return self._scroll.on_key(key)

    def draw(self, canvas: Canvas) -> None:
        heading, room = self.card(canvas, 560, 480).cut_top(34, 8)
        canvas.text(say("home.saves"), heading, TITLE)
        footer, view = room.cut_bottom(BUTTON_HEIGHT, 12)
        games, quiet = self._games or [], canvas.theme.quiet
        if self._games == []:
            canvas.text(say("printing.own.no_games"), view, BODY, quiet, "centre")
        with self._scroll.region(canvas, view, len(games) * _GAME) as content:
            for index, row in self._scroll.rows(content, len(games), _GAME):
                deal, (name, about) = games[index].deal, about_game(games[index])
                take = self.then(partial(self._done, [deal]))
                widgets.panel(canvas, row, Button(f"game.{index}", name, take), 12)
                picture, words = row.inset(6).cut_left(_GAME - 12, 14)
                draw_thumbnail(canvas, picture, deal.puzzle, deal.puzzle.clues)
                title, facts = words.rows(2)
                canvas.text(name, title, HEADING, elide=True)
                canvas.text(about, facts, SMALL, quiet, elide=True)
        widgets.button_row(canvas, footer, [self.cancel()], "right")
