"""A player's picture, and the players' corner of the home screen."""

from game.model.geometry import Rect
from game.model.message import say
from game.model.palette import colour_of, contrast, ink_on
from game.storage.players import PICTURES, Player
from game.ui import routes
from game.ui.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.theme import HEADING

_MOST_ON_SHOW = 6
_PITCH = 48
_WIDEST_NAME = 0.36  # of what the header has left


def draw_picture(canvas: Canvas, rect: Rect, picture: str) -> None:
    colour = colour_of(PICTURES.index(picture) + 1)
    canvas.disc(rect, colour)
    if contrast(colour, canvas.theme.card) < 1.15:
        canvas.disc(rect, canvas.theme.quiet, 1.5)
    canvas.icon(f"players/{picture}", rect.centre, rect.width * 0.62, ink_on(colour))


def draw_corner(canvas: Canvas, header: Rect, app: App, present: list[Player]) -> Rect:
    """Who is playing, among the others if they are few. Returns what is left of the header.

    Each picture keeps its place, so that a double click cannot land on another player.
    """
    own_id = app.store.player.id
    player = next((each for each in present if each.id == own_id), app.store.player)
    if present == [player] and not player.name:
        return header
    shown = present if len(present) <= _MOST_ON_SHOW and player in present else [player]
    row, header = header.cut_right(_PITCH * len(shown), 10)
    for each, place in zip(shown, row.columns(len(shown)), strict=True):
        label, rect = say("players.play_as", name=each.title), place.centred(_PITCH)
        go = app.link(routes.PlayAs(each) if len(shown) > 1 else routes.ChoosePlayer())
        control = Control(f"player.{each.number}", "option", label, rect, go, _PITCH / 2, label)
        is_hovered, control.on = canvas.add(control), each == player or None
        if control.on:
            canvas.disc(rect, canvas.theme.accent, 3)
        draw_picture(canvas, rect.inset(5 if control.on or is_hovered else 7), each.picture)
    width = min(canvas.measure(player.title, HEADING), header.width * _WIDEST_NAME)
    name, header = header.cut_right(width, 16)
    canvas.text(player.title, name, HEADING, elide=True)
    return header
