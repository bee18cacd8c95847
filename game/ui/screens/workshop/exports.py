"""Taking the square on show elsewhere: to the clipboard, into a picture, or onto paper."""

from functools import partial

from game.formats.grid_text.copying import write_table
from game.model.grid import WholeSquare
from game.model.message import Series, say
from game.ui import routes
from game.ui.app import App
from game.ui.screens.dialogs import Confirm
from game.ui.screens.share_actions import copy_table
from game.ui.toolkit.widgets import Button
from game.workshop.films.frame import Frame
from game.workshop.playable import Playable, as_puzzle, offer_to_play
from game.workshop.subjects import Subject


def copy_text(app: App, frame: Frame) -> None:
    """The layers of a cube come one after another."""
    copy_table("\n".join(write_table(as_puzzle(panel)) for panel in frame.panels))
    app.toast(say("share.copied"))


def share(app: App, frame: Frame, subject: Subject) -> None:
    panel = frame.panels[0]
    numbered = enumerate(panel.names, 1)
    names = (say("workshop.field.key", number=number, name=name) for number, name in numbered)
    key = Series(tuple(names), "comma") if panel.names else ""
    app.go(routes.Share(as_puzzle(panel), name=subject.title, key=key))


def print_square(app: App, frame: Frame, subject: Subject, finished: WholeSquare) -> None:
    """As a puzzle with the square for its answer. One that makes no puzzle can be a picture."""
    offer = offer_to_play(frame, finished)
    if isinstance(offer, Playable):
        app.screen.task.run(offer.dig, lambda deal: app.go(routes.Print(deal)))
        return
    save = partial(share, app, frame, subject)
    picture = Button("picture", say("workshop.play.picture"), save, "primary")
    title, message = say("workshop.help.print"), say("workshop.play.no_sheet")
    app.push(Confirm(app, title, message, [picture], focus="picture"))
