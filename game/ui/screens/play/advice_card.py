"""Under the tools while no hint shows: a card only where there is something to say or to offer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import blanks, spots
from game.model.message import Argument, At, say
from game.model.notation import stacked
from game.model.puzzle import Level
from game.ui import keymap
from game.ui.board.paint import PAINT_LOOKS, note_shape, painted
from game.ui.screens.play.cage_card import LEAST_HEIGHT, CageCard, total_of
from game.ui.screens.play.modes import Modes, is_for_beginners
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, BUTTON, HEADING
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_TEXT = BODY._replace(size=16)
_HOW_TO_PLAY = say("play.advice.title")
_PADDING, _HEADING_ROOM, _GAP = 18, 28, 12


class Advice(NamedTuple):
    title: Argument
    texts: Sequence[Argument] = ()
    draw_tools: Callable[[Canvas, Rect], object] | None = None  # a row at its foot
    tools_height: float = BUTTON_HEIGHT


def draw_advice(canvas: Canvas, room: Rect, modes: Modes, sets: CageCard) -> None:
    """The most pressing card, and under it, if both fit, a cage's sets or else the next."""
    screen = modes.screen
    cards = [*_on_the_hand(modes), *_on_the_game(modes)]
    if cage := sets.cage:
        cards = [card for card in cards if card.texts]  # the bar of progress would move the sets
        if screen.hand.cursor not in blanks(screen.game.grid)[:1]:  # the player chose this cage
            cards = [card for card in cards if card.title != _HOW_TO_PLAY]
        rest = _draw_cards(canvas, room, [] if sets.has_focus else cards[:1])
        if rest.height >= canvas.grown(LEAST_HEIGHT):
            sets.draw(canvas, rest, cage)
    else:
        _draw_cards(canvas, room, cards[:2])


def draw_mode_card(canvas: Canvas, room: Rect, modes: Modes) -> None:
    """Only the tools of the mode, for a board that is not a whole game."""
    _draw_cards(canvas, room, list(_on_the_hand(modes)))


def _draw_cards(canvas: Canvas, room: Rect, cards: Sequence[Advice]) -> Rect:
    """Returns the room that is left."""
    for turn, (title, texts, draw_tools, tools_height) in enumerate(cards):
        foot = tools_height + (8 if texts else 0) if draw_tools else 0
        words = paragraphs.height_of(canvas, texts, room.width - 2 * _PADDING, _TEXT)
        height = _HEADING_ROOM + words + foot + 2 * _PADDING - 2
        if turn and height > room.height:
            break
        card, room = room.cut_top(min(height, room.height), _GAP)
        heading, inside = widgets.card(canvas, card, _PADDING).cut_top(_HEADING_ROOM - 2)
        canvas.text(title, heading.moved(0, -3), HEADING)
        paragraphs.write(canvas, texts, inside.cut_bottom(foot)[1], _TEXT, canvas.theme.quiet)
        if draw_tools:
            draw_tools(canvas, inside.cut_bottom(tools_height)[0])
    return room


def _on_the_hand(modes: Modes) -> Iterator[Advice]:
    screen, hand, game = modes.screen, modes.screen.hand, modes.screen.game
    if typed := screen.typing.text:
        yield Advice(say("play.advice.typing_title", typed=typed), [say("play.advice.typing")])
    elif hand.mode == "paint":
        swatches = partial(_draw_swatches, modes)
        how = "marks.paint.how_lit" if modes.note_to_paint is not None else "marks.paint.how"
        if hand.lit is not None and modes.note_to_paint is None:
            how = "marks.paint.not_noted"
        yield Advice(_what_is_painted(modes), [say(how)], swatches)
    elif hand.mode == "light":
        spec = screen.button("two_notes", say("marks.light.two_notes"), None, keymap.TWO_NOTES)
        switch = partial(widgets.switch, spec=spec, on=modes.lights_two_notes)
        yield Advice(say("marks.mode.light"), [say("marks.light.how")], switch, 32)
    elif hand.held is not None:
        text = say("play.advice.held", value=game.rules.pieces.name(hand.held))
        yield Advice(say("play.advice.held_title"), [text])
    elif hand.has_several and (total := total_of(game.rules, game.grid, hand.chosen)):
        yield Advice(say("play.advice.several_title", count=len(hand.chosen)), [total])
    elif hand.mode == "place" and hand.has_several:
        text = say("play.advice.several" if game.rules.values else "play.advice.several_to_erase")
        yield Advice(say("play.advice.several_title", count=len(hand.chosen)), [text])
    elif hand.mode == "note" and not any(each.notes for each in game.cells):
        fill = screen.button("fill", say("play.fill_notes"), "pencil-line", keymap.FILL_NOTES)
        offer = partial(widgets.button_row, specs=[fill])
        yield Advice(say("play.advice.noting_title"), [say("play.advice.noting")], offer)
    elif hand.mode == "corner" and not any(each.corners for each in game.cells):
        yield Advice(say("marks.corner.title"), [say("marks.corner.how")])


def _on_the_game(modes: Modes) -> Iterator[Advice]:
    screen, game = modes.screen, modes.screen.game
    if None not in game.grid:
        yield Advice(say("play.advice.full_title"), [say("play.advice.full")])
    if modes.checkpoints:
        specs = [
            screen.button("go_back", say("marks.checkpoint.back"), None, keymap.TO_CHECKPOINT),
            screen.button("drop", say("marks.checkpoint.keep"), None, keymap.DROP_CHECKPOINT),
        ]
        title = say("marks.checkpoint.title", count=modes.checkpoints)
        yield Advice(title, [say("marks.checkpoint.how")], partial(widgets.button_row, specs=specs))
    elif screen.hand.mode != "place" or None not in game.grid:
        return
    elif not game.moves and (game.deal.level or Level.EXPERT) <= Level.MEDIUM:
        rule = KINDS[game.deal.puzzle.kind].rule_for(game.rules)
        yield Advice(_HOW_TO_PLAY, [rule, game.rules.pieces.how_to_play])
    elif is_for_beginners(game):
        gaps = spots(blanks(game.grid), game.rules.size)
        done = 1 - game.grid.count(None) / game.clues.count(None)
        bar = partial(widgets.progress_bar, start=0, end=done)
        yield Advice(say("play.advice.left", count=len(gaps)), (), bar, 10)


def _what_is_painted(modes: Modes) -> Argument:
    hand, rules = modes.screen.hand, modes.screen.game.rules
    where = At(hand.cursor, rules.size)
    if (note := modes.note_to_paint) is None:
        return say("marks.paint.cells", count=len(hand.chosen), cell=where)
    written = stacked(rules.pieces.write(note))
    return say("marks.paint.notes", count=len(hand.chosen), value=written, cell=where)


def _draw_swatches(modes: Modes, canvas: Canvas, row: Rect) -> None:
    """Each shows a cell's pattern, and its key on a note's shape."""
    rects = row.columns(len(PAINT_LOOKS), 8)
    for (paint, (name, colour, _, _)), rect in zip(PAINT_LOOKS.items(), rects, strict=True):
        spec = Button(f"paint.{paint}", name, partial(modes.paint, paint), chords=(str(paint),))
        pixels = canvas.to_pixels(rect)
        canvas.surface.blit(painted(canvas.theme, paint, pixels.size, canvas.px(12)), pixels)
        canvas.rounded(rect, colour, 12, 3 if canvas.add(spec.control(rect)) else 1.2)
        canvas.stamp(note_shape(canvas.theme, paint, (canvas.px(28),) * 2), rect.centre)
        canvas.text(str(paint), rect, BUTTON._replace(grows=False), align="centre")
