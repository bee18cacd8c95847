"""The card that shows a hint: its title, its sentences and what to do next."""

from functools import partial

from game.model.geometry import Rect
from game.model.message import say
from game.play.hints import Card, CrossOut, NextStep, WrongEntry, WrongNotes
from game.ui import keymap
from game.ui.board.explanation import Pager, draw_card, draw_page
from game.ui.board.view import BoardView
from game.ui.screens.play.hint_state import ANSWER, LOOK, WHY, HintState
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_FOR_THE_BACK_ROW = BODY._replace(size=22)


def draw_hint(canvas: Canvas, rect: Rect, hints: HintState, card: Card) -> None:
    pages = len(hints.hint.why) if hints.hint and hints.stage == WHY else 1
    close = Button("hint.close", say("ui.close"), hints.dismiss, icon="x", chords=keymap.BACK)
    pager = Pager(hints.page, pages, hints.turn)
    room = draw_card(canvas, rect, card.title, _buttons(hints), pager, close)
    height = draw_page(canvas, room, card.page)
    if hints.wait:
        hints.wait.draw(canvas, room.moved(0, height + 14).cut_top(8)[0])


def needs_more_room(canvas: Canvas, room: Rect, card: Card, view: BoardView) -> bool:
    """Whether the back row needs the tray's room too. Numbers that a hint rings there stay."""
    words = paragraphs.height_of(canvas, card.page.paragraphs, room.width, _FOR_THE_BACK_ROW)
    needs_tray = card.page.marks.tray and not view.rules.pieces.are_stacked
    return words > room.height - 2 * BUTTON_HEIGHT and not needs_tray


def _buttons(hints: HintState) -> list[Button]:
    hint = hints.hint
    onward = partial(Button, "hint.on", action=hints.advance, tone="primary", chords=keymap.HINT)
    finish = Button("hint.finish", say("hint.finish.accept"), hints.finish)
    if hints.wait:
        return [Button("hint.cancel", say("ui.cancel"), hints.close)]
    if hint is None:
        decline = Button("hint.other", say("hint.finish.decline"), hints.dismiss)
        return [finish._replace(tone="primary"), decline]
    if hints.stage == ANSWER:
        another = onward(say("play.hint.another"))
        return [another, finish] if hints.can_finish else [another]
    if hints.stage == LOOK and isinstance(hint, NextStep) and hint.is_long:
        notes = Button("hint.other", say("hint.take_notes"), hints.take_notes)
        return [onward(say("play.hint.why")), notes]
    if hints.stage == WHY and not hints.on_last_page:
        turn, chords = partial(hints.turn, 1), keymap.READ_ON + keymap.NEXT_PAGE
        return [onward(say("play.hint.next"), action=turn, chords=chords)]
    if isinstance(hint, CrossOut) and hints.stage == WHY:
        return [onward(say("hint.cross_out", count=len(hint.options)))]
    if isinstance(hint, WrongNotes):
        label = say("play.hint.show_me" if hints.stage == LOOK else "play.hint.refill")
        return [onward(label), Button("hint.other", say("play.hint.ignore"), hints.excuse_notes)]
    if isinstance(hint, WrongEntry):
        if hints.stage == LOOK:
            return [onward(say("play.hint.show_me"))]
        back = Button("hint.other", say("play.hint.go_back"), hints.go_back)
        back = back._replace(about=say("play.hint.go_back_about"))
        clear = onward(say("play.hint.clear"))
        return [clear, back] if hints.can_go_back else [clear]
    return [onward(say("play.hint.why" if hints.stage == LOOK else "play.hint.answer"))]
