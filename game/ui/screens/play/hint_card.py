"""The card that shows a hint: its title, its stage, its sentences and what to do next."""

from functools import partial

from game.model.message import say
from game.play.hints import Card, WrongEntry, WrongNotes
from game.ui.screens.play.coach import ANSWER, LOOK, STAGES, WHY, Coach
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import HEADING, SMALL
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button


def draw_hint(canvas: Canvas, room: Box, coach: Coach, card: Card) -> None:
    theme = canvas.theme
    header, room = room.moved(0, -4).cut_top(28, 8)
    close, header = header.cut_right(24, 8)
    dots, title = header.cut_right(40, 8)
    canvas.text(card.title, title, HEADING._replace(grows=False))
    for stage, dot in zip(STAGES, dots.columns(len(STAGES)), strict=True):
        canvas.disc(dot.centred(9), theme.accent, 0 if stage <= coach.stage else 1.2)
    footer, room = room.moved(0, 4).cut_bottom(BUTTON_HEIGHT, 6)
    height = paragraphs.write(canvas, card.page.paragraphs, room.moved(0, -4))
    pages = len(coach.hint.why) if coach.hint and coach.stage == WHY else 1
    if pages > 1 and not coach.on_last_page and room.height - height > 24:
        keys = room.cut_bottom(22)[0].moved(0, -2)
        canvas.text(say("play.hint.keys"), keys, SMALL._replace(size=13, grows=False), theme.quiet)
    buttons = _buttons(coach)
    if pages > 1:
        pager, footer = footer.cut_right(112 if len(buttons) == 1 else 32, 4)
        _draw_pager(canvas, pager, coach, pages)
    widgets.button_row(canvas, footer, buttons)
    closing = Button("hint.close", say("ui.close"), coach.close, icon="x", chords=("escape",))
    widgets.icon_button(canvas, close.centred(34), closing)


def _buttons(coach: Coach) -> list[Button]:
    hint = coach.hint
    onward = partial(Button, "hint.on", action=coach.advance, tone="primary", chords=("h",))
    if coach.stage == ANSWER:
        return [onward(say("play.hint.another"))]
    if coach.stage == WHY and not coach.on_last_page:
        turn = partial(coach.turn, 1)
        return [onward(say("play.hint.next"), action=turn, chords=("space", "pagedown"))]
    if isinstance(hint, WrongNotes):
        label = say("play.hint.show_me" if coach.stage == LOOK else "play.hint.refill")
        return [onward(label), Button("hint.other", say("play.hint.ignore"), coach.excuse_notes)]
    if isinstance(hint, WrongEntry):
        if coach.stage == LOOK:
            return [onward(say("play.hint.show_me"))]
        back = Button("hint.other", say("play.hint.go_back"), coach.go_back)
        return [onward(say("play.hint.clear")), back._replace(about=say("play.hint.go_back_about"))]
    return [onward(say("play.hint.why" if coach.stage == LOOK else "play.hint.answer"))]


def _draw_pager(canvas: Canvas, box: Box, coach: Coach, pages: int) -> None:
    """Where two buttons need the row, only the way back is shown."""
    earlier, count = box.cut_left(32)
    action = partial(coach.turn, -1) if coach.page else None
    spec = Button(
        "hint.earlier", say("play.hint.earlier"), action, icon="chevron-left", chords=("pageup",)
    )
    widgets.icon_button(canvas, earlier, spec)
    if count.width:
        text = say("play.hint.page", page=coach.page + 1, pages=pages)
        canvas.text(text, count, SMALL, canvas.theme.quiet, "centre")
