"""A player's picture, and the players' corner of the home screen."""

from game.model.geometry import Rect
from game.model.message import say
from game.model.palette import colour_of, contrast, ink_on
from game.storage.players import PICTURES, Player
from game.ui import routes
from game.ui.app import App
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.theme import HEADING
from game.ui.toolkit.widgets import Button

_MOST_OTHERS = 5
_WIDEST_NAME = 170


def draw_picture(canvas: Canvas, rect: Rect, picture: str) -> None:
    colour = colour_of(PICTURES.index(picture) + 1)
    canvas.disc(rect, colour)
    if contrast(colour, canvas.theme.card) < 1.15:
        canvas.disc(rect, canvas.theme.quiet, 1.5)
    canvas.icon(f"players/{picture}", rect.centre, rect.width * 0.62, ink_on(colour))


def draw_corner(canvas: Canvas, header: Rect, app: App, present: list[Player]) -> Rect:
    """Who is playing, and the others if they are few. Returns what is left of the header."""
    player, choose = app.store.player, app.link(routes.ChoosePlayer())
    player = next((each for each in present if each.id == player.id), player)
    others = [each for each in present if each != player]
    label = say("players.title")
    if not (others or player.name):
        place, header = header.moved(4, 0).cut_right(40)
        widgets.icon_button(
            canvas, place.moved(8, 0), Button("players", label, choose, icon="users")
        )
        return header
    width = min(canvas.measure(player.title, HEADING), _WIDEST_NAME)
    place, header = header.cut_right(width + 70, 8)
    pill = place.centred(place.width, 52)
    control = Control("players", "button", label, pill, choose, 26, label, value=player.title)
    canvas.add(control)
    canvas.disc(pill, widgets.shade(canvas, control.key, canvas.theme.card))
    picture, name = pill.inset(5).cut_left(42, 9)
    draw_picture(canvas, picture, player.picture)
    canvas.text(player.title, name.cut_left(width)[0], HEADING, elide=True)
    if len(others) <= _MOST_OTHERS:
        row, header = header.cut_right(42 * len(others), 8)
        for other in others:
            place, row = row.cut_left(42)
            label, rect = say("players.play_as", name=other.title), place.centred(36)
            switch = app.link(routes.PlayAs(other))
            control = Control(f"player.{other.number}", "button", label, rect, switch, 18, label)
            draw_picture(canvas, rect.inset(-2) if canvas.add(control) else rect, other.picture)
    return header
