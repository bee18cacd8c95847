"""From a picture to the editor, by way of a choice if it holds several grids."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import ceil, sqrt

from game.formats.errors import AmbiguousKindError
from game.formats.grid_text.reading import read_puzzles
from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.message import UserError, say
from game.model.notation import THOUSAND
from game.model.puzzle import Puzzle
from game.photo.grid import PhotoGrid
from game.photo.reading import read_picture
from game.text.catalogue import DECIMAL_COMMA
from game.ui import routes
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.screens.waiting import Working
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pictures import draw_photo
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import GAP, Button


def prepare_picture(start: routes.OpenPicture) -> Callable[[App], object]:
    """Raises UserError for whatever the command line can put right."""
    grids = read_picture(start.source, Budget(), start.kind)
    if len(grids) == 1:
        _confirming(start, grids[0])  # for its refusal of a kind that does not fit
    return partial(_arrive, start, grids)


def open_picture(app: App, route: routes.OpenPicture) -> None:
    read = partial(read_picture, route.source, Budget())
    app.visit(Working(app, say("photo.reading"), read, lambda grids: _arrive(route, grids, app)))


def _arrive(route: routes.OpenPicture, grids: list[PhotoGrid], app: App) -> None:
    if len(grids) == 1:
        confirming = _confirming(route, grids[0], app.language)
        app.go_home()
        app.go(confirming)
    else:
        app.visit(WhichGrid(app, route, grids))
    if left_out := grids[0].left_out:
        app.go(routes.Complaint(say("photo.left_out", count=left_out)))


def _confirming(
    route: routes.OpenPicture, grid: PhotoGrid, language: str = ""
) -> routes.CheckPhoto:
    """Where the reading makes no puzzle, 1.200 is taken for 1200, and then cells are left blank."""
    mark = "," if language in DECIMAL_COMMA else "."
    read = [text and text.replace(".", mark) for row in grid.rows for text in row]
    whole = [text.replace(mark, "") if text and THOUSAND.fullmatch(text) else text for text in read]
    sure = [None if cell in grid.doubtful else text for cell, text in enumerate(whole)]

    def holding(texts: Sequence[str | None]) -> routes.CheckPhoto:
        puzzle = _puzzle_of(grid.holding(texts), route)
        KINDS[route.kind or puzzle.kind].require_playable(grid.size)
        changed = (cell for cell, text in enumerate(texts) if text != read[cell])
        doubtful = tuple(sorted({*grid.doubtful, *changed}))
        return routes.CheckPhoto(grid._replace(doubtful=doubtful), puzzle, route.kind)

    for texts in read, whole, sure:
        with suppress(UserError):
            return holding(texts)
    return holding([None] * len(read))


def _puzzle_of(grid: PhotoGrid, route: routes.OpenPicture) -> Puzzle:
    """Where the kind is in doubt it takes the first, since the editor shows it and asks."""
    _, kind, numbers, total = route
    kind = kind or ("sudoku" if grid.box else None)
    if kind and any(field.is_required for field in KINDS[kind].fields):
        kind, grid = "latin", grid._replace(box=None)  # its cages or regions are yet to be added
    try:
        return next(read_puzzles(grid.text(kind), kind, numbers, total)).puzzle
    except AmbiguousKindError as doubt:
        played = [kind for kind in doubt.kinds if grid.size in KINDS[kind].sizes]
        return _puzzle_of(grid, route._replace(kind=(*played, *doubt.kinds)[0]))


class WhichGrid(Screen):
    first_focus = "grid.0"

    def __init__(self, app: App, route: routes.OpenPicture, grids: Sequence[PhotoGrid]) -> None:
        super().__init__(app)
        self._route, self._grids = route, grids

    def draw(self, canvas: Canvas) -> None:
        count = len(self._grids)
        body = self.page(canvas, say("confirming.which"))
        across = min(count, ceil(sqrt(count * body.width / body.height)))
        cards = body.divided(across, ceil(count / across), GAP)
        for index, (grid, card) in enumerate(zip(self._grids, cards, strict=False)):
            name = say("confirming.numbered", number=index + 1, size=grid.size)
            card = card.at_most(card.width, card.width + 30)
            widgets.panel(canvas, card, Button(f"grid.{index}", name, partial(self._take, grid)))
            label, picture = card.inset(12).cut_bottom(24, 6)
            draw_photo(canvas, picture, grid.picture, grid.picture_size)
            canvas.text(name, label, LABEL, align="centre")

    def _take(self, grid: PhotoGrid) -> None:
        confirming = _confirming(self._route, grid, self.app.language)
        self.app.go_home(then=self)  # an editor below would keep the draft that this replaces
        self.app.go(confirming)
