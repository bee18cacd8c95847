"""The card under the tools while no hint shows: a word on the position, and the rarer actions."""

from functools import partial
from typing import TYPE_CHECKING

from game.model.message import Argument, At, say
from game.model.step import piece
from game.ui import navigation
from game.ui.board.pieces import sprite_of
from game.ui.board.tray import arrange
from game.ui.screens.dialogs import Question
from game.ui.screens.sharing import copy_code
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import BODY, HEADING
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.ui.screens.play.screen import PlayScreen


def draw(canvas: Canvas, room: Box, screen: "PlayScreen") -> None:
    game, hand = screen.game, screen.hand
    actions, room = room.cut_bottom(40, 8)
    heading, room = room.moved(0, -4).cut_top(28, 8)
    notes = game.cells[hand.cursor].notes
    if notes and hand.held is None:
        canvas.text(say("play.notes_in", cell=At(hand.cursor, game.rules.size)), heading, HEADING)
        room = room.cut_top(min(room.height, 20 + 40 * (1 + len(notes) // 7)))[0]
        for value, box in zip(sorted(notes), arrange(room, len(notes)), strict=True):
            size = canvas.px(min(44, box.height - 4))
            canvas.stamp(sprite_of(canvas.look, game.rules, value, size), box.centre)
    else:
        title, texts = _advice(screen)
        canvas.text(title, heading, HEADING)
        paragraphs.write(canvas, texts, room, BODY._replace(size=16), canvas.theme.quiet)
    _draw_actions(canvas, actions, screen)


def _advice(screen: "PlayScreen") -> tuple[Argument, list[Argument]]:
    game, hand = screen.game, screen.hand
    if None not in game.grid:
        return say("play.advice.full_title"), [say("play.advice.full")]
    if hand.held is not None:
        return say("play.advice.held_title"), [
            say("play.advice.held", value=piece(game.rules, hand.held))
        ]
    if hand.noting:
        return say("play.advice.noting_title"), [say("play.advice.noting")]
    rules = say(f"terms.kind.{game.deal.puzzle.kind}.rules")
    return say("play.advice.title"), [rules, say("play.advice.how")]


def _draw_actions(canvas: Canvas, row: Box, screen: "PlayScreen") -> None:
    app, game = screen.app, screen.game
    printing = partial(navigation.show_printing, app, game.deal)
    fill = Button("fill", say("play.fill_notes"), screen.fill_notes, chords=("m",))
    icons = [
        Button("restart", say("play.restart"), partial(_restart, screen), icon="rotate-ccw"),
        Button(
            "copy",
            say("play.copy_code"),
            partial(copy_code, app, game.deal.puzzle),
            icon="copy",
            chords=("ctrl+c",),
        ),
        Button("print", say("play.print"), printing, icon="printer", chords=("ctrl+p",)),
        Button("reveal", say("play.reveal.title"), partial(_ask_to_reveal, screen), icon="eye"),
    ]
    strip, rest = row.cut_right(36 * len(icons), 4)
    widgets.button_row(canvas, rest, [fill])
    for spec, box in zip(icons, strip.moved(4, 0).columns(len(icons)), strict=True):
        widgets.icon_button(canvas, box, spec)


def _restart(screen: "PlayScreen") -> None:
    screen.apply(screen.game.restart)
    screen.app.toast(say("play.restarted"))


def _ask_to_reveal(screen: "PlayScreen") -> None:
    app, title = screen.app, say("play.reveal.title")
    reveal = Button("reveal", title, partial(screen.apply, screen.game.reveal), "primary")
    app.push(Question(app, say("play.reveal.question"), say("play.reveal.warning"), [reveal]))
