"""Choosing a file to open, or a folder and a name to write."""

import os
import stat
import sys
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from platformdirs import user_documents_path

from game.formats.files import require_allowed_name, require_format
from game.model.geometry import Rect
from game.model.message import Argument, UserError, say
from game.ui.app import App
from game.ui.routes import ChooseFile, LastFolder
from game.ui.screens.dialogs import Confirm, Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import BODY, LABEL, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_ROW = 40
_OTHER_FORMATS = {
    ".pdf": say("files.for_a_pdf"),
    **dict.fromkeys((".png", ".svg"), say("files.for_a_picture")),
}


class _Item(NamedTuple):
    is_file: bool
    name: str


class _Listing(NamedTuple):
    items: list[_Item]
    if_empty: Argument = say("files.empty")


class FileChooser(Dialog):
    """A whole path may be typed, too."""

    first_focus = "name"

    def __init__(self, app: App, route: ChooseFile, last_folder: LastFolder) -> None:
        super().__init__(app)
        self._title, self._suggested, self._done, folder = route
        self._last_folder = last_folder
        self._field = self._field_with(self._suggested or "")
        self._listing: _Listing | None = None
        documents = user_documents_path()
        usual = documents if documents.is_dir() else Path.home()
        self._folder = folder or last_folder.path or usual

    def on_show(self) -> None:
        if self._listing is None:
            self._go_to(self._folder)

    def draw(self, canvas: Canvas) -> None:
        heading, room = self.card(canvas, 680, 560).cut_top(34, 8)
        canvas.text(self._title, heading, TITLE)
        place, room = room.cut_top(40, 6)
        self._draw_place(canvas, place)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, 14)
        field, listing = room.cut_bottom(46, 12)
        self._draw_items(canvas, listing)
        self._field.draw(canvas, field, say("files.name"))
        label = say("files.open" if self._suggested is None else "files.save")
        accept = Button("ok", label, self._accept if self._field.text.strip() else None, "primary")
        widgets.button_row(canvas, buttons, [self.cancel(), accept], "right")

    def _draw_place(self, canvas: Canvas, row: Rect) -> None:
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

    def _draw_items(self, canvas: Canvas, view: Rect) -> None:
        theme, (items, if_empty) = canvas.theme, self._listing or _Listing([], "")
        canvas.rounded(view, theme.page, 12)
        if not items:
            canvas.text(if_empty, view.inset(12), BODY, theme.quiet, "centre")
        for index, row in self._scroll.items(canvas, view.inset(8), len(items), _ROW):
            item = items[index]
            pick = partial(self._pick, item)
            control = Control(f"entry.{index}", "option", item.name, row.inset(0, 3), pick, 8)
            if canvas.add(control) or item.name == self._field.text:
                canvas.rounded(row, theme.band, 8)
            icon, name = row.inset(10, 0).cut_left(22, 10)
            canvas.icon("file-text" if item.is_file else "folder", icon.centre, 20, theme.accent)
            canvas.text(item.name, name, BODY, elide=True)

    def _field_with(self, text: str) -> TextField:
        return TextField("name", text, limit=1024, on_enter=self._accept)

    def _go_to(self, folder: Path) -> None:
        self._folder, self._scroll, self._listing = folder, Scroll(), None
        self.task.run(partial(_items_in, folder), partial(setattr, self, "_listing"))

    def _pick(self, item: _Item) -> None:
        if not item.is_file:
            self._go_to(self._folder / item.name)
        elif self._suggested is None:
            self._finish(self._folder / item.name, replacing=False)
        else:
            self._field = self._field_with(item.name)

    def _accept(self) -> None:
        typed = self._field.text.strip()
        if typed[:1] == typed[-1:] == '"':  # as Windows copies a path
            typed = typed[1:-1]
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
            suffix = Path(self._suggested).suffix
            require_format(path, (suffix,), _OTHER_FORMATS)
            self._write(path if path.suffix.lower() == suffix else Path(f"{path}{suffix}"))

    def _write(self, path: Path) -> None:
        require_allowed_name(path)  # now, while it can still be corrected
        if not os.path.lexists(path):
            self._finish(path, replacing=False)
            return
        overwrite = partial(self._finish, path, replacing=True)
        replace = Button("replace", say("files.replace"), overwrite, "primary")
        warning = say("files.exists", name=path.name[:80])
        self.app.push(Confirm(self.app, say("files.replace_title"), warning, [replace]))

    def _finish(self, path: Path, replacing: bool) -> None:
        self._last_folder.path = self._folder
        self.app.pop()
        self._done(path, replacing)


def _items_in(folder: Path) -> _Listing:
    """Folders first; hidden files are left out."""
    try:
        with os.scandir(folder) as found:
            items = [_Item(not e.is_dir(), e.name) for e in found if not _is_hidden(e)]
    except OSError as error:
        why = "files.forbidden" if isinstance(error, PermissionError) else "files.unreadable"
        return _Listing(_other_drives(folder), say(why))
    items.sort(key=lambda item: (item.is_file, item.name.casefold()))
    return _Listing(_other_drives(folder) + items)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    attributes = 0
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
    return entry.name.startswith(".") or bool(attributes & stat.FILE_ATTRIBUTE_HIDDEN)


def _other_drives(folder: Path) -> list[_Item]:
    """Windows has no folder above its drives, so the top of each lists the others."""
    letters = ascii_uppercase if sys.platform == "win32" and folder == folder.parent else ""
    roots = [f"{letter}:\\" for letter in letters if f"{letter}:" != folder.drive.upper()]
    return [_Item(False, root) for root in roots if os.path.isdir(root)]  # noqa: PTH112
