"""A group's own puzzles: the ways to bring them, and a picture of each."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.formats.paper.worksheet import MOST_PUZZLES
from game.formats.puzzle_file import deals_in
from game.formats.sources import LIMIT, read_file, too_big
from game.model.geometry import Rect
from game.model.message import UserError, say
from game.model.puzzle import Deal
from game.play.summary import Summary
from game.storage.store import looks_like_save
from game.text.phrases import about_game, as_read, kind_and_size
from game.ui import routes
from game.ui.app import App
from game.ui.board.thumbnail import draw_thumbnail
from game.ui.screens.dialogs import Dialog, Notice
from game.ui.screens.opening.steps import about_passed_over
from game.ui.screens.waiting import Working
from game.ui.toolkit import clipboard, paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.scroll import BAR_ROOM, Scroll
from game.ui.toolkit.theme import BODY, HEADING, SMALL, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_PICTURE, _CROSS, _GAME = 100, 34, 68


class OwnPuzzles:
    def __init__(self, app: App, deals: tuple[Deal, ...]) -> None:
        self._app, self.deals, self._scroll = app, deals, Scroll()

    def add(self, deals: Sequence[Deal], passed_over: Sequence[str] = ()) -> None:
        """It says how they were read, since nothing else would show a misreading."""
        if len(self.deals) + len(deals) > MOST_PUZZLES:
            raise UserError(say("worksheet.refusal.too_many", most=MOST_PUZZLES))
        self.deals = (*self.deals, *deals)
        added = say("printing.own.added", count=len(deals), what=as_read(deals[0].puzzle))
        if passed_over:
            self._app.push(Notice(self._app, added, *about_passed_over(passed_over)))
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
            read = partial(deals_in, text)
            app.push(Working(app, say("editor.reading"), read, lambda found: self.add(*found)))

    def _remove(self, index: int) -> None:
        undo = partial(setattr, self, "deals", self.deals)
        self.deals = self.deals[:index] + self.deals[index + 1 :]
        button = Button("toast.undo", say("printing.undo"), undo)
        self._app.toast(say("printing.own.removed"), button)

    def draw_ways(self, to_editor: Action, canvas: Canvas, row: Rect) -> None:
        app = self._app
        choose_file = app.link(routes.ChooseFile(say("files.open_title"), None, self._open))
        ways = [
            Button("own.type", say("printing.own.type"), to_editor),
            Button("own.paste", say("editor.paste"), self.paste),
            Button("own.file", say("printing.own.file"), choose_file),
            Button("own.game", say("printing.own.game"), lambda: app.push(_SavedGames(app, self))),
        ]
        widgets.button_row(canvas, row, ways)

    def draw(self, canvas: Canvas, view: Rect) -> None:
        if not self.deals:
            quiet = canvas.theme.quiet
            paragraphs.write(canvas, [say("printing.own.none")], view.inset(4), BODY, quiet)
        across = int((view.width - BAR_ROOM) // (_PICTURE + _CROSS + 8))
        for index, rect in self._scroll.items(canvas, view, len(self.deals), _PICTURE, 8, across):
            puzzle, (picture, rest) = self.deals[index].puzzle, rect.cut_left(_PICTURE)
            draw_thumbnail(canvas, picture, puzzle, puzzle.clues)
            label = say("printing.own.remove", what=kind_and_size(puzzle))
            spec = Button(f"own.{index}", label, partial(self._remove, index), icon="x")
            widgets.icon_button(canvas, rest.cut_left(_CROSS)[0], spec)


class _SavedGames(Dialog):
    def __init__(self, app: App, own: OwnPuzzles) -> None:
        super().__init__(app)
        self._add, self._scroll = self.then(own.add), Scroll()
        self._games: list[Summary] | None = None

    def on_show(self) -> None:
        self.task.run(self.app.store.summaries, self._list)

    def _list(self, games: list[Summary]) -> None:
        self._games = games
        if games:
            self.app.focus("game.0")

    def draw(self, canvas: Canvas) -> None:
        heading, room = self.card(canvas, 560, 480).cut_top(34, 8)
        canvas.text(say("home.saves"), heading, TITLE)
        footer, view = room.cut_bottom(BUTTON_HEIGHT, 12)
        games, quiet = self._games or [], canvas.theme.quiet
        if self._games == []:
            canvas.text(say("printing.own.no_games"), view, BODY, quiet, "centre")
        for index, row in self._scroll.items(canvas, view, len(games), _GAME):
            deal, (name, about) = games[index].deal, about_game(games[index])
            spec = Button(f"game.{index}", name, partial(self._add, [deal]))
            widgets.panel(canvas, row, spec, 12)
            picture, words = row.inset(6).cut_left(_GAME - 12, 14)
            draw_thumbnail(canvas, picture, deal.puzzle, deal.puzzle.clues)
            title, facts = words.rows(2)
            canvas.text(name, title, HEADING, elide=True)
            canvas.text(about, facts, SMALL, quiet, elide=True)
        widgets.button_row(canvas, footer, [self.cancel()], "right")
