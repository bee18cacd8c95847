"""The workshop, with its longest titles and captions on its largest squares."""

from functools import cache

from game.ui import routes
from game.ui.screens.workshop.screen import WorkshopScreen
from game.workshop.constructions.registry import CUBE_METHODS, METHODS
from game.workshop.gallery import GALLERY
from game.workshop.subjects import Construction, Cube, Famous, FieldTrial, LatinSearch
from game.workshop.turn import Place

# Each with its order, and a step.
_STEPS = [
    ("siamese-side", 15, 15),
    ("terraces", 9, 9),
    ("strachey-centre-run", 14, 6),
    ("exchange-keep", 16, 2),
    ("pandiagonal-odd", 9, 20),
    ("cube-exchange", 8, 16),
    ("cube-odd", 3, 15),
    ("exchange-keep", 2, 0),
    ("strachey", 15, 0),
]


@cache
def _subject(name, order):
    return (
        Cube(CUBE_METHODS[name], order)
        if name in CUBE_METHODS
        else Construction(METHODS[name], order)
    )


def _show(ui, subject, step=0):
    ui.app.visit(WorkshopScreen(ui.app, subject))
    ui.screen.playback.index = step


def scenes(ui):
    ui.app.go(routes.Workshop())
    ui.settle()
    yield "magic squares"
    for tab in "more", "gallery":
        ui.control(f"tab.{tab}").action()
        yield tab
    for name, order, step in _STEPS:
        _show(ui, _subject(name, order), step)
        ui.settle()
        yield f"{name} {order}"
    _show(ui, LatinSearch(5), 10)
    yield "stuck"
    _show(ui, _subject("de-la-hire", 6))
    ui.press("t", "return", "return", "return")
    yield "a wrong try"
    ui.press("f5", "f11")  # the tour chooses the window's size
    yield "on the projector"
    ui.press("f1")
    yield "help"
    ui.press("escape", "f5")
    _show(ui, _subject("siamese", 5))
    ui.press("t", "h", "h", "h", "h", "h")
    ui.screen.pupil.turn.choose(Place(0, (2, 1)))
    yield "a right answer"
    _show(ui, FieldTrial(seed=1))
    yield "the field"
    ui.screen.playback.index = 8
    yield "the field's plots"
    _show(ui, Famous(GALLERY["sagrada_familia"]))
    yield "a famous square"
    _show(ui, _subject("chequered", 16))
    ui.press("i")
    ui.control("ask.pandiagonal").action()
    yield "a long sum"
    ui.control("play").action()
    yield "too large to play"
