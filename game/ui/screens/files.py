"""Choosing a file to open, or a folder and a name to write."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from platformdirs import user_documents_path

from game.model.message import Argument, UserError, say
from game.ui.screens.dialogs import Dialog, Question
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.keys import Key
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import BODY, LABEL, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 40


class _Entry(NamedTuple):
    is_file: bool
    name: str


def choose_file_to_open(app: "App", done: Callable[[Path], object]) -> None:
    app.push(FileChooser(app, say("files.open_title"), None, lambda path, _: done(path)))


def choose_file_to_write(
    app: "App", title: Argument, suggested_name: str, done: Callable[[Path, bool], object]
) -> None:
    """`done` is also told whether the player agreed to replace a file."""
    app.push(FileChooser(app, title, suggested_name, done))


class FileChooser(Dialog):
    """With a suggested name it chooses a file to write. A whole path may be typed, too."""

    first_focus = "name"

    def __init__(
        self,
        app: "App",
        title: Argument,
        suggested_name: str | None,
        done: Callable[[Path, bool], object],
    ) -> None:
        super().__init__(app)
        self._title, self._suggested, self._done = title, suggested_name, done
        self._field = self._field_with(suggested_name or "")
        self._entries: list[_Entry] | None = None
        documents = user_documents_path()
        self._go_to(app.last_folder or (documents if documents.is_dir() else Path.home()))

    def on_key(self, key: Key) -> bool:
        return self._scroll.on_key(key)

    def draw(self, canvas: Canvas) -> None:
        heading, room = self.card(canvas, 680, 560).cut_top(34, 8)
        canvas.text(self._title, heading, TITLE)
        place, room = room.cut_top(40, 6)
        self._draw_place(canvas, place)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, 14)
        field, listing = room.cut_bottom(46, 12)
        self._draw_entries(canvas, listing)
        self._field.draw(canvas, field, say("files.name"))
        label = say("files.open" if self._suggested is None else "files.save")
        accept = Button("ok", label, self._accept if self._field.text.strip() else None, "primary")
        widgets.button_row(canvas, buttons, [self.cancel(), accept], "right")

    def _draw_place(self, canvas: Canvas, row: Box) -> None:
        parent = self._folder.parent
        up = partial(self._go_to, parent) if parent != self._folder else None
        home = partial(self._go_to, Path.home())
        icons, path = row.cut_left(80, 8)
        first, second = icons.columns(2)
        widgets.icon_button(canvas, first, Button("up", say("files.up"), up, icon="corner-left-up"))
        widgets.icon_button(canvas, second, Button("home", say("files.home"), home, icon="house"))
        parts = self._folder.parts
        shown = str(self._folder if len(parts) < 6 else Path("…", *parts[-3:]))
        canvas.text(shown, path, LABEL, canvas.theme.quiet, elide=True)

    def _draw_entries(self, canvas: Canvas, view: Box) -> None:
        theme, entries = canvas.theme, self._entries or []
        canvas.rounded(view, theme.page, 12)
        if self._entries == []:
            canvas.text(say("files.empty"), view, BODY, theme.quiet, "centre")
        with self._scroll.region(canvas, view.inset(8), len(entries) * _ROW) as content:
            for index, row in self._scroll.rows(content, len(entries), _ROW):
                entry = entries[index]
                pick = partial(self._pick, entry)
                hovered = canvas.add(
                    Control(f"entry.{index}", "option", entry.name, row.inset(0, 3), pick, 8)
                )
                if hovered or entry.name == self._field.text:
                    canvas.rounded(row, theme.band, 8)
                icon, name = row.inset(10, 0).cut_left(22, 10)
                canvas.icon(
                    "file-text" if entry.is_file else "folder", icon.centre, 20, theme.accent
                )
                canvas.text(entry.name, name, BODY, elide=True)

    def _field_with(self, text: str) -> TextField:
        return TextField("name", text, limit=1024, on_enter=self._accept)

    def _go_to(self, folder: Path) -> None:
        self._folder, self._scroll, self._entries = folder, Scroll(), None
        self.app.jobs.in_thread(partial(_entries_of, folder), partial(self._show, folder))

    def _show(self, folder: Path, entries: list[_Entry]) -> None:
        if folder == self._folder:
            self._entries = entries

    def _pick(self, entry: _Entry) -> None:
        if not entry.is_file:
            self._go_to(self._folder / entry.name)
        elif self._suggested is None:
            self._finish(self._folder / entry.name, replacing=False)
        else:
            self._field = self._field_with(entry.name)

    def _accept(self) -> None:
        typed = self._field.text.strip()
        if not typed:
            return
        path = self._folder / os.path.expanduser(typed)  # noqa: PTH111 (Path's own can raise)
        if os.path.isdir(path):  # noqa: PTH112
            self._field = self._field_with(self._suggested or "")
            self._go_to(path.resolve())
        elif self._suggested is None:
            if not os.path.lexists(path):
                raise UserError(say("files.missing", name=typed[:80]))
            self._finish(path, replacing=False)
        else:
            self._write(path if path.suffix else Path(f"{path}{Path(self._suggested).suffix}"))

    def _write(self, path: Path) -> None:
        if not os.path.lexists(path):
            self._finish(path, replacing=False)
            return
        replace = Button(
            "replace", say("files.replace"), partial(self._finish, path, True), "primary"
        )
        warning = say("files.exists", name=path.name[:80])
        self.app.push(Question(self.app, say("files.replace_title"), warning, [replace]))

    def _finish(self, path: Path, replacing: bool) -> None:
        self.app.last_folder = self._folder
        self.app.pop()
        self._done(path, replacing)


def _entries_of(folder: Path) -> list[_Entry]:
    """Folders first; hidden files are left out. A folder that cannot be read looks empty."""
    try:
        with os.scandir(folder) as found:
            entries = [_Entry(not e.is_dir(), e.name) for e in found if not e.name.startswith(".")]
    except OSError:
        return []
    return sorted(entries, key=lambda entry: (entry.is_file, entry.name.casefold()))
