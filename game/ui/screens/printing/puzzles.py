"""Which puzzles are printed: the one in hand, a file's, or new ones."""

from functools import partial
from pathlib import Path
from random import Random

from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.making.sets import SetRequest
from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.puzzle import Deal, Level
from game.text.phrases import about_deal
from game.ui import routes
from game.ui.app import App
from game.ui.board.thumbnail import draw_thumbnail
from game.ui.screens.details import draw_details
from game.ui.screens.kinds import draw_chooser
from game.ui.screens.printing.dialogs import ReadingFile
from game.ui.screens.printing.rows import Row, draw_rows
from game.ui.screens.request_form import RequestForm
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, HEADING
from game.ui.toolkit.widgets import Button, stepper

_MOST_SIZES_IN_A_ROW = 9
_COUNTS = range(1, 201)
_USUAL_COUNTS = (1, 6, 12, 30, 60)


class PuzzleChoice:
    def __init__(self, app: App, deal: Deal | None) -> None:
        self._app = app
        self._brought: dict[str, tuple[Deal, ...]] = {"this": (deal,)} if deal else {}
        self._file_name = ""
        self.source = "this" if deal else "new"
        self.form = RequestForm(app.settings, deal.puzzle.kind if deal else None, app.language)
        if deal and deal.puzzle.rules.size in self.form.kind.offers:
            self.form.size = deal.puzzle.rules.size
            self.form.choose_level(deal.level or max(Level))
        self._mix: set[Level] = set()  # empty unless levels are mixed
        self.varies_sums = False
        self.count, self._copies = 6, 1
        self.shuffle()

    def shuffle(self) -> None:
        """Until the next call, the same choices give the same puzzles: those of the preview."""
        self._seed = Random().getrandbits(48)

    @property
    def puzzles(self) -> tuple[Deal, ...] | SetRequest:
        if self.source != "new":
            return self._brought[self.source]
        varies = self.varies_sums and self.form.kind.takes_numbers
        return SetRequest(self.form.request, self._levels, self.count, varies, self._seed)

    @property
    def copies(self) -> int:
        return 1 if self.source == "new" else self._copies

    @property
    def kinds(self) -> list[Kind]:
        if self.source == "new":
            return [self.form.kind]
        return [KINDS[name] for name in {deal.puzzle.kind for deal in self._brought[self.source]}]

    @property
    def name(self) -> Argument:
        """For the PDF."""
        if self.source == "file":
            return Path(self._file_name).stem
        size = (
            self.form.size if self.source == "new" else self._brought["this"][0].puzzle.rules.size
        )
        return say("printing.file_name", kind=self.kinds[0].title, size=size)

    @property
    def _levels(self) -> tuple[Level, ...]:
        offered = self.form.levels
        return tuple(level for level in offered if level in self._mix) or (self.form.level,)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        form = self.form
        rows: list[Row] = [(say("printing.source.label"), self._draw_source)]
        if self.source != "new":
            rows.append((say("printing.copies"), partial(self._draw_number, "_copies")))
            self._draw_brought(canvas, draw_rows(canvas, room, rows))
            return
        rows += [
            (say("printing.kind"), self._draw_kind),
            (say("new.size"), self._draw_size),
            (say("new.level"), self._draw_levels),
            (say("printing.count"), partial(self._draw_number, "count")),
        ]
        rows.append((form.details()[0].title, partial(draw_details, self._app, form.details)))
        if form.kind.takes_numbers:
            rows.append((say("printing.sums.label"), self._draw_sums))
        draw_rows(canvas, room, rows)

    def _draw_source(self, canvas: Canvas, row: Rect) -> None:
        choices = [("new", say("printing.source.new")), ("file", say("printing.source.file"))]
        if "this" in self._brought:
            choices.insert(0, ("this", say("printing.source.this")))
        widgets.options(canvas, row, "source", choices, self.source, self._choose_source)

    def _choose_source(self, source: str) -> None:
        def take(name: str, deals: tuple[Deal, ...]) -> None:
            self.source, self._file_name, self._brought["file"] = "file", name, deals

        def read(path: Path, _: bool) -> None:
            self._app.push(ReadingFile(self._app, path, partial(take, path.name)))

        if source == "file":
            self._app.go(routes.ChooseFile(say("files.open_title"), None, read))
        else:
            self.source = source

    def _draw_kind(self, canvas: Canvas, row: Rect) -> None:
        draw_chooser(canvas, row, self._app, self.form.kind, self.form.choose_kind)

    def _draw_size(self, canvas: Canvas, row: Rect) -> None:
        form, sizes = self.form, tuple(self.form.kind.offers)
        if len(sizes) <= _MOST_SIZES_IN_A_ROW:
            form.draw_sizes(self._app, canvas, row)
            return
        labels = say("editor.smaller"), f"{form.size} × {form.size}", say("editor.larger")
        choose = partial(setattr, form, "size")
        stepper(canvas, row.cut_left(200)[0], "size", labels, sizes, form.size, choose)

    def _draw_levels(self, canvas: Canvas, row: Rect) -> None:
        mixing, row = row.cut_right(row.width * 0.2, 14)
        toggles = []
        for level in Level:
            button = self.form.level_button(level)
            if self._mix and button.action:
                button = button._replace(action=partial(self._toggle_level, level))
            toggles.append((button, level in self._levels))
        widgets.option_row(canvas, row, toggles)
        mix = Button("mix", say("printing.mix"), self._toggle_mix, about=say("printing.mix_about"))
        widgets.option(canvas, mixing, mix, bool(self._mix))

    def _toggle_mix(self) -> None:
        offered = self.form.levels
        nearest = sorted(offered, key=lambda level: abs(level - self.form.level))
        self._mix = set() if self._mix else set(nearest[:2])

    def _toggle_level(self, level: Level) -> None:
        self._mix = {*self._levels} ^ {level} or {level}

    def _draw_sums(self, canvas: Canvas, row: Rect) -> None:
        choices = [(False, say("printing.sums.same")), (True, say("printing.sums.varied"))]
        choose = partial(setattr, self, "varies_sums")
        widgets.options(canvas, row, "sums", choices, self.varies_sums, choose)

    def _draw_number(self, name: str, canvas: Canvas, row: Rect) -> None:
        key, value, choose = name.lstrip("_"), getattr(self, name), partial(setattr, self, name)
        exact, usual = row.cut_right(140, 8)
        numbers = _USUAL_COUNTS if self.source == "new" else (1, 2, 4, 6, 30)
        widgets.options(canvas, usual, key, [(n, n) for n in numbers], value, choose)
        labels = say("printing.fewer"), value, say("printing.more")
        stepper(canvas, exact, key, labels, _COUNTS, value, choose)

    def _draw_brought(self, canvas: Canvas, room: Rect) -> None:
        deals = self._brought[self.source]
        puzzle = deals[0].puzzle
        title: Argument = KINDS[puzzle.kind].title
        facts = about_deal(deals[0])
        if self.source == "file":
            title, facts = self._file_name, say("printing.in_file", count=len(deals))
        picture, words = room.moved(0, 8).cut_top(120)[0].cut_left(120, 18)
        draw_thumbnail(canvas, picture, puzzle, puzzle.clues)
        first, second = words.centred(words.width, 64).rows(2)
        canvas.text(title, first, HEADING, elide=True)
        canvas.text(facts, second, BODY, canvas.theme.quiet)
