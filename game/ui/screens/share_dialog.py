"""The dialog that takes a board elsewhere: as a picture, as text, or as its puzzle's code."""

from functools import lru_cache, partial
from pathlib import Path

from game.formats.files import write_file
from game.formats.grid_text.copying import write_table
from game.formats.paper.document import answer_alone
from game.formats.paper.options import Options
from game.formats.picture import picture
from game.model.geometry import Rect
from game.model.grid import Grid
from game.model.message import say
from game.text.phrases import kind_title
from game.text.sentences import plain
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.keymap import Shortcuts
from game.ui.raster import png_of
from game.ui.screens.dialogs import Dialog
from game.ui.screens.share_actions import copy_code, copy_table, file_stem
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pictures import draw_svg
from game.ui.toolkit.theme import TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_picture = lru_cache(maxsize=2)(picture)


class ShareDialog(Dialog):
    first_focus = "png"

    def __init__(self, app: App, route: routes.Share) -> None:
        super().__init__(app)
        self._puzzle, grid, self._name, self._key, self._deal = route
        self._position = None if grid == self._puzzle.clues else grid
        self.has_entries = self._position is not None
        if self._deal:  # whose answer has to be asked for
            self._position = self._deal.solution
        self.colour = True

    @property
    def _grid(self) -> Grid:
        return self._position if self._position and self.has_entries else self._puzzle.clues

    @property
    def _options(self) -> Options:
        paper, shapes = self.app.settings.paper, self.app.settings.pieces == "shapes"
        return Options(paper, colour=self.colour, language=self.app.language, shapes=shapes)

    @property
    def _svg(self) -> bytes:
        key = plain(self._key, self.app.language)
        return _picture(self._puzzle, self._grid, self._options, key)

    def shortcuts(self) -> Shortcuts:
        return {keymap.COPY: self._copy_text}

    def draw(self, canvas: Canvas) -> None:
        heading, room = self.card(canvas, canvas.grown(700), 410).cut_top(40, 12)
        close, heading = heading.cut_right(40)
        canvas.text(say("share.title"), heading, TITLE)
        preview, side = room.cut_left(min(room.height, room.width * 0.46), 24)
        draw_svg(canvas, preview, self._svg)
        self._draw_buttons(canvas, self._draw_choices(canvas, side))
        back = Button("close", say("ui.close"), self.back, icon="x", chords=keymap.BACK)
        widgets.icon_button(canvas, close, back)

    def _draw_choices(self, canvas: Canvas, room: Rect) -> Rect:
        rows = {"colour": {True: say("printing.colour"), False: say("printing.black")}}
        if self._deal:
            rows["has_entries"] = {False: say("share.clues"), True: say("share.answer")}
        elif self._position:
            rows["has_entries"] = {True: say("share.position"), False: say("share.clues")}
        for name, choices in rows.items():
            row, room = room.cut_top(BUTTON_HEIGHT, 8)
            choose = partial(setattr, self, name)
            widgets.options(canvas, row, name, choices, getattr(self, name), choose)
        return room

    def _draw_buttons(self, canvas: Canvas, room: Rect) -> None:
        code = self.then(partial(copy_code, self.app, self._puzzle))
        buttons = [
            Button("png", say("share.png"), partial(self._save, "png"), "primary", "image"),
            Button("svg", say("share.svg"), partial(self._save, "svg"), icon="download"),
            self.button("text", say("share.text"), "table", keymap.COPY),
        ]
        if self._deal and self.has_entries:
            pdf = Button("pdf", say("printing.save"), partial(self._save, "pdf"), icon="printer")
            buttons.insert(2, pdf)
        elif None in self._puzzle.clues:
            buttons.append(Button("code", say("play.copy_code"), code, icon="copy"))
        strip = room.cut_bottom(len(buttons) * (BUTTON_HEIGHT + 12) - 8)[0]
        for button, rect in zip(buttons, strip.rows(len(buttons), 8), strict=True):
            widgets.button(canvas, rect, button)

    def _save(self, suffix: str) -> None:
        app, svg, rules = self.app, self._svg, self._puzzle.rules

        def write(path: Path, replacing: bool) -> Path:
            if self._deal and suffix == "pdf":
                return write_file(path, answer_alone(self._deal, self._options), replacing)
            return write_file(path, png_of(svg) if suffix == "png" else svg, replacing)

        def save(path: Path, replacing: bool) -> None:
            self.task.run(partial(write, path, replacing), self.then(self._tell_saved))

        name = plain(self._name or kind_title(self._puzzle), app.language)
        stem = file_stem(name.lower()) or "cuadrados"
        stem += f"-{rules.size}x{rules.size}"
        if self._deal and self.has_entries:
            stem += "-" + plain(say("share.answer"), app.language).lower()
        app.go(routes.ChooseFile(say("share.where"), f"{stem}.{suffix}", save))

    def _tell_saved(self, path: Path) -> None:
        self.app.toast(say("share.saved", name=path.name[:60]))

    def _copy_text(self) -> None:
        self.task.run(partial(write_table, self._puzzle._replace(clues=self._grid)), self._copy)

    def _copy(self, text: str) -> None:
        copy_table(text)
        self.app.pop()
        self.app.toast(say("share.copied"))
