"""The print screen: a pack's groups, how its pages look, and where its PDF goes."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from game.formats.files import require_writable
from game.formats.paper.options import LONGEST_TITLE, PAPERS, PER_PAGE, Options
from game.formats.paper.worksheet import (
    MOST_GROUPS,
    Group,
    Pack,
    named,
    require_printable,
    total_of,
)
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.message import Argument, Message, UserError, say
from game.model.puzzle import Deal
from game.storage.pack import PackFile
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.keymap import Shortcuts
from game.ui.screen import Screen
from game.ui.screens.details import Detail, Row
from game.ui.screens.printing.dialogs import Printing, WhichGroup
from game.ui.screens.printing.group_form import GroupForm
from game.ui.screens.printing.preview import Preview
from game.ui.screens.share_actions import file_stem
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import BUTTON, LABEL, SMALL
from game.ui.toolkit.widgets import GAP, Button

_PADDING = 16
_SUMMARY = SMALL._replace(size=15)
_USUAL_PER_PAGE = 2
_MOST_ROWS = 8
_FEWEST_LETTERS = 4  # of a name in a tab, which otherwise shows the group's number


class PrintScreen(Screen):
    """A puzzle that is brought is printed `alone`, which leaves the pack's groups as they are."""

    first_focus = "save"

    def __init__(self, app: App, deal: Deal | None = None) -> None:
        super().__init__(app)
        self.preview = Preview(self.task)
        stored = self._file.read()
        self._page = self._usual.on_page_of(stored[0].options) if stored else self._usual
        self._title = TextField("title", self._page.title, LONGEST_TITLE)
        self.forms = [GroupForm(app, group) for group in stored or [Group(self._usual)]]
        self._is_set_up, self._kept = bool(stored), self._to_remember
        self.chosen, self._shows_page, self._only_chosen = self.forms[0], False, False
        self._is_typing = False  # the editor is open, for a puzzle of the chosen group
        self._typed: Deal | None = None
        self.alone = GroupForm(app, Group(self._usual, (deal,))) if deal else None
        self._alone_per_page = 1
        earlier = next((each for each in app.screens if isinstance(each, PrintScreen)), None)
        if deal and earlier and earlier._is_typing:
            self.forms, self.chosen = earlier.forms, earlier.chosen
            self.alone, self._typed = None, deal

    @property
    def _usual(self) -> Options:
        return Options(self.app.settings.paper, _USUAL_PER_PAGE, language=self.app.language)

    @property
    def _file(self) -> PackFile:
        return PackFile(self.app.store.files, self._usual)

    @property
    def _options(self) -> Options:
        return self._page._replace(title=self._title.text.strip())

    @property
    def _groups(self) -> Pack:
        return tuple(form.group(self._options) for form in self.forms)

    @property
    def _to_remember(self) -> Pack:
        return tuple(
            group._replace(wanted=group.wanted and group.wanted._replace(seed=None))
            for group in self._groups
        )

    @property
    def pack(self) -> Pack:
        """What is to be printed."""
        if self.alone:
            return (self.alone.group(self._options._replace(per_page=self._alone_per_page)),)
        groups = named(self._groups)
        return (groups[self.forms.index(self.chosen)],) if self._only_chosen else groups

    def shortcuts(self) -> Shortcuts:
        if self.alone or self.chosen.is_new:
            return {keymap.PRINT: self._save}
        return {keymap.PRINT: self._save, keymap.PASTE: self.chosen.own.paste}

    def tick(self) -> None:
        pack = self.pack
        index = self.forms.index(self.chosen) if len(pack) > 1 else 0
        first = 1 + total_of(pack[:index])
        if self.preview.follow(pack[index], first, self.app.settings.animations):
            self.app.redraw()

    def on_show(self) -> None:
        deal, self._typed, self._is_typing = self._typed, None, False
        if deal:
            self.chosen.own.add([deal])

    def on_hide(self) -> None:
        if (pack := self._to_remember) != self._kept:
            self._remember(pack)

    def _remember(self, pack: Pack) -> None:
        self._file.write(pack)
        self._kept = pack

    # Changes

    def _set(self, option: str, value: Any) -> None:
        if option == "per_page" and self.alone:
            self._alone_per_page = value
            return
        self._page = self._page._replace(**{option: value})
        if option == "paper":
            self.app.change(paper=value)

    def _choose(self, form: GroupForm) -> None:
        self.chosen, self._shows_page = form, False

    def _add_group(self) -> None:
        """Like the chosen one, since groups mostly differ in a thing or two."""
        like = self.chosen.group(self._options)
        self._insert(len(self.forms), GroupForm(self.app, Group(self._usual, wanted=like.wanted)))
        self.app.focus("group")

    def _insert(self, index: int, form: GroupForm) -> None:
        if len(self.forms) == MOST_GROUPS:
            raise UserError(say("printing.too_many_groups", most=MOST_GROUPS))
        self.forms.insert(index, form)
        self._choose(form)

    def _remove_group(self) -> None:
        index = self.forms.index(self.chosen)
        undo = partial(self._insert, index, self.forms.pop(index))
        self._choose(self.forms[max(0, index - 1)])
        self._only_chosen = False
        button = Button("toast.undo", say("printing.undo"), undo)
        self.app.toast(say("printing.group_removed"), button)

    def _to_editor(self) -> None:
        self.app.go(routes.Editor())
        self._is_typing = True
        self.app.toast(say("printing.own.how_to_type"))

    def _ask_which_group(self, alone: GroupForm) -> None:
        def take(form: GroupForm | None) -> None:
            if form:
                self._choose(form)
                form.own.add(alone.own.deals)
            else:
                if not self._is_set_up:  # its one group is only what the screen starts with
                    self.forms.clear()
                self._insert(len(self.forms), alone)
            self.alone = None

        names = zip(self._names, self.forms, strict=True)
        if takers := [(name, partial(take, form)) for name, form in names if not form.is_new]:
            choices = [*takers, (say("printing.new_group"), partial(take, None))]
            self.app.push(WhichGroup(self.app, choices))
        else:
            take(None)

    @property
    def _folder(self) -> Path | None:
        """Where the pack was last saved, if that is still there."""
        folder = self.app.settings.pack_folder
        return Path(folder) if not self.alone and os.path.isdir(folder) else None  # noqa: PTH112

    @property
    def _stem(self) -> str:
        pack = self.pack
        options, own, wanted = pack[0]
        name: Argument = say("printing.pack_name", day=date.today().isoformat())
        if len(pack) == 1 and options.group:
            name = f"{date.today()} {options.group}"
        elif len(pack) == 1 and (wanted or len(own) == 1):
            kind = wanted.request.kind if wanted else own[0].puzzle.kind
            size = wanted.request.size if wanted else own[0].puzzle.rules.size
            name = say("printing.file_name", kind=KINDS[kind].title, size=size)
        return file_stem(plain(name, self.app.language).lower())

    def _save(self) -> None:
        if folder := self._folder:
            paths = (folder / f"{self._stem}{f'-{n}' if n > 1 else ''}.pdf" for n in count(1))
            self._print(next(path for path in paths if not os.path.lexists(path)), overwrite=False)
        else:
            self._ask_where()

    def _ask_where(self) -> None:
        require_printable(self.pack)
        name = f"{self._stem}.pdf"
        self.app.go(routes.ChooseFile(say("printing.where"), name, self._print, self._folder))

    def _print(self, path: Path, overwrite: bool) -> None:
        require_printable(self.pack)
        require_writable(path, overwrite)
        if not self.alone:  # even if nothing was changed
            self._remember(self._to_remember)
            self.app.change(pack_folder=str(path.parent))
        self.app.push(Printing(self.app, self.pack, path, overwrite))

    # Drawing

    @property
    def _names(self) -> list[Argument]:
        return [
            form.name.text.strip() or say("worksheet.group", number=number)
            for number, form in enumerate(self.forms, start=1)
        ]

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        body = body.at_most(1200, 720)
        side, form = body.cut_right(max(236, (body.width - 500) * 0.66), GAP)
        tabs, form = form.cut_top(46, 12)
        self._draw_tabs(canvas, tabs)
        room = widgets.card(canvas, form, _PADDING)
        if self._shows_page:
            _draw_rows(canvas, room, self._page_rows())
        else:
            self._draw_group(canvas, room)
        self._draw_side(canvas, widgets.card(canvas, side, _PADDING))
        header = self.tools(canvas, header, self.usual_tools())
        self.heading(canvas, header, say("printing.title"), say("printing.subtitle"))

    def _draw_tabs(self, canvas: Canvas, row: Rect) -> None:
        last, row = row.cut_right(canvas.grown(96), 14)
        show_page = partial(setattr, self, "_shows_page", True)
        page = Button("tab.page", say("printing.tab.page"), show_page)
        adding = Button("add_group", say("printing.add_group"), self._add_group, "quiet", "plus")
        names, forms = self._names, self.forms
        if self.alone:
            names, forms = [say("printing.tab.this")], [self.chosen]
            action = partial(self._ask_which_group, self.alone)
            adding = Button("to_pack", say("printing.to_pack"), action, "quiet", "plus")
        elif len(forms) == 1:
            names = [self.chosen.name.text.strip() or say("printing.tab.puzzles")]
        end, row = row.cut_right(widgets.button_width(canvas, adding) if len(forms) == 1 else 40, 6)
        for number, rect in enumerate(row.columns(len(forms), 4), start=1):
            form, name = forms[number - 1], canvas.say(names[number - 1])
            label = _shortened(canvas, name, rect.width - 10) or str(number)
            about = None if label == name else name
            tab = Button(f"tab.{number}", label, partial(self._choose, form), about=about)
            widgets.option(canvas, rect, tab, form is self.chosen and not self._shows_page)
        (widgets.button if len(forms) == 1 else widgets.icon_button)(canvas, end, adding)
        widgets.option(canvas, last, page, self._shows_page)

    def _draw_group(self, canvas: Canvas, room: Rect) -> None:
        form = self.alone or self.chosen
        rows = form.rows(None if self.alone else self._to_editor)
        if not self.alone and (len(self.forms) > 1 or form.name.text or canvas.has_focus("group")):
            rows.insert(0, (say("printing.group"), self._draw_name))
        room = _draw_rows(canvas, room, rows)
        if not (form.is_new or self.alone):
            form.own.draw(canvas, room)

    def _draw_name(self, canvas: Canvas, row: Rect) -> None:
        end, row = row.cut_right(40, 6)
        self.chosen.name.draw(canvas, row, say("printing.group_name"))
        action = self._remove_group if len(self.forms) > 1 else None
        spec = Button("remove_group", say("printing.remove_group"), action, icon="trash-2")
        widgets.icon_button(canvas, end, spec)

    def _page_rows(self) -> list[Row]:
        options = self.pack[0].options

        def choice(name: str, title: Message, labels: Mapping[Any, Argument]) -> Row:
            return Detail(name, title, labels, getattr(options, name), partial(self._set, name)).row

        papers = {name: say(f"printing.paper.{name}") for name in PAPERS}
        inks = {True: say("printing.colour"), False: say("printing.black")}
        steps = {False: say("printing.answers"), True: say("printing.steps")}
        codes = {True: say("printing.codes.small"), False: say("printing.codes.none")}
        return [
            (say("printing.heading"), partial(self._title.draw, label=say("printing.optional"))),
            choice("per_page", say("printing.per_page"), {n: n for n in PER_PAGE}),
            choice("paper", say("printing.paper.label"), papers),
            choice("colour", say("printing.ink"), inks),
            choice("language", say("printing.language"), LANGUAGES),
            choice("steps", say("printing.solutions"), steps),
            choice("codes", say("worksheet.code"), codes),
        ]

    def _draw_side(self, canvas: Canvas, room: Rect) -> None:
        button, room = room.cut_bottom(50, 8)
        if not self.alone and self.chosen.is_new:
            row, room = room.cut_bottom(42, 6)
            others = Button("others", say("printing.others"), self.chosen.shuffle, icon="dices")
            widgets.button(canvas, row, others)
        if not self.alone and len(self.forms) > 1:
            row, room = room.cut_bottom(36, 4)
            toggle = partial(setattr, self, "_only_chosen", not self._only_chosen)
            only = Button("only", say("printing.only"), toggle)
            widgets.switch(canvas, row, only, self._only_chosen)
        texts = self.preview.remarks or [_summary_of(self.pack)]
        height = paragraphs.height_of(canvas, texts, room.width, _SUMMARY)
        words, page = room.cut_bottom(max(height, canvas.grown(42)), 4)
        self.preview.draw(canvas, page, self._page.paper)
        ink = canvas.theme.text if self.preview.remarks else canvas.theme.quiet
        paragraphs.write(canvas, texts, words, _SUMMARY, ink, "centre")
        save = Button("save", say("printing.save"), self._save, "primary", "printer")
        if self.app.settings.pack_folder and not self.alone:
            end, button = button.cut_right(40, 4)
            save_as = Button("save_as", say("printing.save_as"), self._ask_where, icon="folder")
            widgets.icon_button(canvas, end, save_as)
            save = save._replace(label=say("printing.save_now"))
        widgets.button(canvas, button, save._replace(chords=keymap.PRINT))


def _draw_rows(canvas: Canvas, room: Rect, rows: Sequence[Row]) -> Rect:
    """Each keeps its place as others come and go. Returns the room below."""
    pitch = min(62, room.height / max(_MOST_ROWS - 0.2, len(rows) - 0.2))
    for label, draw in rows:
        row, room = room.cut_top(min(48, pitch * 0.8), pitch - min(48, pitch * 0.8))
        name, rest = row.cut_left(canvas.grown(92), 8)
        canvas.text(label, name.cut_left(4)[1], LABEL, canvas.theme.quiet)
        draw(canvas, rest)
    return room


def _summary_of(pack: Pack) -> Message:
    total, copies = total_of(pack), pack[0].options.copies
    if len(pack) > 1:
        return say("printing.of_groups", count=total, groups=len(pack))
    if copies > 1:
        return say("printing.with_copies", count=total, copies=copies)
    return say("printing.summary", count=total)


def _shortened(canvas: Canvas, name: str, width: float) -> str:
    """Empty if too little of it would be left."""
    lengths = reversed(range(_FEWEST_LETTERS, len(name)))
    starts = (name[:length].rstrip() + "…" for length in lengths)
    return next((text for text in (name, *starts) if canvas.measure(text, BUTTON) <= width), "")
