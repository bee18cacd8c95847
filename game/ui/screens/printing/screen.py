"""The print screen: which puzzles, how the sheet looks, and where its PDF goes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.formats.files import require_writable
from game.formats.paper.options import LONGEST_TITLE, PAPERS, PER_PAGE, Options
from game.formats.paper.worksheet import Worksheet
from game.making.sets import Withheld
from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.puzzle import Deal
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.keymap import Shortcuts
from game.ui.screen import Screen
from game.ui.screens.printing.dialogs import Printing
from game.ui.screens.printing.preview import Preview
from game.ui.screens.printing.puzzles import PuzzleChoice
from game.ui.screens.printing.rows import Draw, Row, draw_rows
from game.ui.screens.share_actions import file_stem
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import SMALL
from game.ui.toolkit.widgets import GAP, Button

_PADDING = 16
_SUMMARY = SMALL._replace(size=15)


class PrintScreen(Screen):
    first_focus = "save"

    def __init__(self, app: App, deal: Deal | None = None) -> None:
        super().__init__(app)
        self.choice = PuzzleChoice(app, deal)
        self.preview = Preview(self.task, app.redraw)
        self.tab = "puzzles"
        self._options = Options(app.settings.paper, 1 if deal else 2, language=app.language)
        self._title = TextField("title", limit=LONGEST_TITLE)

    @property
    def sheet(self) -> Worksheet:
        """What is not on offer for these puzzles has no effect on them."""
        options = self._options._replace(title=self._title.text.strip(), copies=self.choice.copies)
        withheld = options.withheld if self._can_withhold else Withheld()
        return Worksheet(self.choice.puzzles, options._replace(withheld=withheld))

    @property
    def _can_withhold(self) -> bool:
        """New missing numbers have no list, and the choice of their sum is among their numbers."""
        if self.choice.source == "new":
            return self.choice.form.kind.takes_numbers
        return any(kind.has_line_sums for kind in self.choice.kinds)

    def shortcuts(self) -> Shortcuts:
        return {keymap.PRINT: self._ask_where}

    def tick(self) -> None:
        if self.app.screen is self:
            self.preview.follow(self.sheet, self.app.settings.animations)

    def _set(self, option: str, value: Any) -> None:
        self._options = self._options._replace(**{option: value})
        if option == "paper":
            self.app.change(paper=value)

    def _ask_where(self) -> None:
        stem = file_stem(plain(self.choice.name, self.app.language).lower()) or "cuadrados"
        self.app.go(routes.ChooseFile(say("printing.where"), f"{stem}.pdf", self._print))

    def _print(self, path: Path, overwrite: bool) -> None:
        require_writable(path, overwrite)
        self.app.push(Printing(self.app, self.sheet, path, overwrite))

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        body = body.at_most(1200, 720)
        side, form = body.cut_right(max(236, (body.width - 500) * 0.66), GAP)
        tabs, form = form.cut_top(46, 12)
        names = [("puzzles", say("printing.tab.puzzles")), ("page", say("printing.tab.page"))]
        widgets.options(canvas, tabs, "tab", names, self.tab, partial(setattr, self, "tab"))
        room = widgets.card(canvas, form, _PADDING)
        if self.tab == "puzzles":
            self.choice.draw(canvas, room)
        else:
            draw_rows(canvas, room, self._page_rows())
        self._draw_side(canvas, widgets.card(canvas, side, _PADDING))
        header = self.tools(canvas, header, self.usual_tools())
        self.heading(canvas, header, say("printing.title"), say("printing.subtitle"))

    def _page_rows(self) -> list[Row]:
        papers = [(name, say(f"printing.paper.{name}")) for name in PAPERS]
        inks = [(True, say("printing.colour")), (False, say("printing.black"))]
        steps = [(False, say("printing.answers")), (True, say("printing.steps"))]
        rows: list[Row] = [
            (say("printing.heading"), partial(self._title.draw, label=say("printing.optional"))),
            (say("printing.per_page"), self._choice("per_page", [(n, n) for n in PER_PAGE])),
            (say("printing.paper.label"), self._choice("paper", papers)),
            (say("printing.ink"), self._choice("colour", inks)),
            (say("printing.language"), self._choice("language", list(LANGUAGES.items()))),
            (say("printing.solutions"), self._choice("steps", steps)),
            (say("printing.add.label"), self._draw_additions),
        ]
        if self._can_withhold:
            rows.append((say("printing.leave_out.label"), self._draw_withheld))
        return rows

    def _choice(self, option: str, choices: Sequence[tuple[Any, Argument]]) -> Draw:
        chosen, choose = getattr(self._options, option), partial(self._set, option)
        return lambda canvas, row: widgets.options(canvas, row, option, choices, chosen, choose)

    def _draw_additions(self, canvas: Canvas, row: Rect) -> None:
        shapes, cut_outs = self._options.shapes, self._options.cut_outs
        has_colours = any(kind.has_colours for kind in self.choice.kinds)
        toggle_shapes = partial(self._set, "shapes", not shapes) if has_colours else None
        toggle_cut_outs = partial(self._set, "cut_outs", not cut_outs)
        toggles = [
            (Button("shapes", say("printing.add.shapes"), toggle_shapes), shapes and has_colours),
            (Button("cut_outs", say("printing.add.cut_outs"), toggle_cut_outs), cut_outs),
        ]
        widgets.option_row(canvas, row, toggles)

    def _draw_withheld(self, canvas: Canvas, row: Rect) -> None:
        total, numbers = self._options.withheld
        toggle_sum = partial(self._set, "withheld", Withheld(not total, numbers))
        toggle_numbers = partial(self._set, "withheld", Withheld(total, not numbers))
        toggles = [
            (Button("no_sum", say("printing.leave_out.sum"), toggle_sum), total),
            (Button("no_numbers", say("printing.leave_out.numbers"), toggle_numbers), numbers),
        ]
        widgets.option_row(canvas, row, toggles)

    def _draw_side(self, canvas: Canvas, room: Rect) -> None:
        button, room = room.cut_bottom(50, 12)
        if self.choice.source == "new":
            row, room = room.cut_bottom(42, 8)
            others = Button("others", say("printing.others"), self.choice.shuffle, icon="dices")
            widgets.button(canvas, row, others)
        sheet = self.sheet
        summary = say("printing.summary", count=sheet.total)
        if sheet.options.copies > 1:
            summary = say("printing.with_copies", count=sheet.total, copies=sheet.options.copies)
        texts = self.preview.remarks or [summary]
        height = paragraphs.height_of(canvas, texts, room.width, _SUMMARY)
        words, page = room.cut_bottom(max(height, canvas.grown(42)), 4)
        self.preview.draw(canvas, page, sheet.options.paper)
        ink = canvas.theme.text if self.preview.remarks else canvas.theme.quiet
        paragraphs.write(canvas, texts, words, _SUMMARY, ink, "centre")
        save = Button("save", say("printing.save"), self._ask_where, "primary", "printer")
        widgets.button(canvas, button, save._replace(chords=keymap.PRINT))
