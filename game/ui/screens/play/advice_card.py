"""Under the tools while no hint shows: a word on the position, and the rarer actions."""

from functools import partial

from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import blanks, spots
from game.model.message import Argument, At, say
from game.ui import keymap
from game.ui.board.game_screen import GameScreen
from game.ui.board.pieces import sprite_of
from game.ui.board.tray import arrange
from game.ui.screens.dialogs import Confirm
from game.ui.screens.play.line_list import Listing, draw_ways
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, HEADING
from game.ui.toolkit.widgets import Button

_TEXT = BODY._replace(size=16)
_Advice = tuple[Argument, list[Argument]]  # a title and its paragraphs


def draw_advice(canvas: Canvas, room: Rect, screen: GameScreen, listing: Listing | None) -> None:
    game, hand = screen.game, screen.hand
    heading, room = room.cut_top(24, 6)
    notes = screen.notes_at(hand.cursor)
    if advice := listing or _on_the_hand(screen) or (None if notes else _on_the_game(screen)):
        canvas.text(advice[0], heading.moved(0, -2), HEADING)
        ink = canvas.theme.text if listing else canvas.theme.quiet
        room = room.inset(0, -3).moved(0, 3)
        height = paragraphs.write(canvas, advice[1], room, _TEXT, ink)
        if listing and listing.ways:
            draw_ways(canvas, room.cut_top(height, 6)[1], listing.ways)
    elif notes:
        title = say("play.notes_in", cell=At(hand.cursor, game.rules.size))
        canvas.text(title, heading.moved(0, -2), HEADING)
        room = room.cut_top(min(room.height, 20 + 40 * (1 + len(notes) // 7)))[0]
        for value, rect in zip(sorted(notes), arrange(room, len(notes)), strict=True):
            size = canvas.px(min(44, rect.height - 4))
            canvas.stamp(sprite_of(canvas.look, game.rules.pieces, value, size), rect.centre)
    else:
        left, gaps = game.grid.count(None), spots(blanks(game.grid), game.rules.size)
        canvas.text(say("play.advice.left", count=len(gaps)), heading.moved(0, -2), HEADING)
        bar = room.moved(0, 8).cut_top(10)[0]
        widgets.progress_bar(canvas, bar, 0, 1 - left / game.clues.count(None))


def _on_the_hand(screen: GameScreen) -> _Advice | None:
    hand, rules = screen.hand, screen.game.rules
    if typed := screen.typing.text:
        return say("play.advice.typing_title", typed=typed), [say("play.advice.typing")]
    if hand.has_several:
        text = say("play.advice.several" if rules.values else "play.advice.several_to_erase")
        return say("play.advice.several_title", count=len(hand.chosen)), [text]
    if hand.held is not None:
        text = say("play.advice.held", value=rules.pieces.name(hand.held))
        return say("play.advice.held_title"), [text]
    return None


def _on_the_game(screen: GameScreen) -> _Advice | None:
    game = screen.game
    if None not in game.grid:
        return say("play.advice.full_title"), [say("play.advice.full")]
    if screen.hand.noting:
        return say("play.advice.noting_title"), [say("play.advice.noting")]
    if not game.moves:
        rule = KINDS[game.deal.puzzle.kind].rule_for(game.rules)
        return say("play.advice.title"), [rule, game.rules.pieces.how_to_play]
    return None


def draw_actions(canvas: Canvas, row: Rect, screen: GameScreen) -> None:
    fill = screen.button("fill", say("play.fill_notes"), "pencil-line", keymap.FILL_NOTES)
    specs = [
        Button("restart", say("play.short.restart"), partial(_restart, screen), icon="rotate-ccw"),
        screen.button("share", say("share.short"), "share-2", keymap.SHARE),
        screen.button("print", say("play.print"), "printer", keymap.PRINT),
        Button("reveal", say("play.short.reveal"), partial(_ask_to_reveal, screen), icon="eye"),
    ]
    widgets.tool_row(canvas, row, [fill, *specs] if fill.action else specs, gap=6)


def _restart(screen: GameScreen) -> None:
    screen.apply(screen.game.restart)
    screen.app.toast(say("play.restarted"))


def _ask_to_reveal(screen: GameScreen) -> None:
    app, title = screen.app, say("play.reveal.title")
    reveal = Button("reveal", title, partial(screen.apply, screen.game.reveal), "primary")
    app.push(Confirm(app, say("play.reveal.question"), say("play.reveal.warning"), [reveal]))
