"""Notes, dark pieces, diagonals and small text, judged by their pixels."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.formats.paper.lettering import REGULAR, Lettering
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.palette import contrast
from game.model.pieces import Colours
from game.ui.board import thumbnail
from game.ui.board.notes import NONE, notes_sprite
from game.ui.board.pieces import sprite_of
from game.ui.toolkit import paragraphs, sprites
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.theme import THEMES
from tests.deals import deal

LIGHT, DARK = Look(THEMES["light"]), Look(THEMES["dark"])
pytestmark = pytest.mark.usefixtures("fonts")


@pytest.fixture
def fonts(launch):
    """For drawing with no window."""
    pygame.font.init()


def pixels(sprite, wanted=lambda colour: colour.a > 128):
    places = ((x, y) for x in range(sprite.width) for y in range(sprite.height))
    return {at: tuple(colour) for at in places if wanted(colour := sprite.get_at(at))}


@pytest.mark.parametrize(
    ("colours", "side"),
    [(4, 110), (6, 70), (9, 42), (9, 52), (12, 50), (16, 90)],
)
def test_a_colours_note_is_the_same_whatever_else_is_noted(colours, side):
    pieces, room = Colours(colours), (side, side)
    alone = [pixels(notes_sprite(LIGHT, pieces, frozenset([v]), room)) for v in pieces.values]
    assert all(alone)
    assert not any(first.keys() & second.keys() for first, second in combinations(alone, 2))
    for values in (pieces.values, pieces.values[::2], pieces.values[-3:]):
        together = {at: colour for v in values for at, colour in alone[v - 1].items()}
        assert pixels(notes_sprite(LIGHT, pieces, frozenset(values), room)) == together


@pytest.mark.parametrize(("colours", "side"), [(9, 48), (16, 90)])
def test_only_a_lit_note_has_much_of_its_full_colour(colours, side):
    pieces = Colours(colours)
    for value in pieces.values:
        fill, notes = (*pieces.fill(value), 255), frozenset([value])
        quiet, lit = (
            list(pixels(notes_sprite(LIGHT, pieces, notes, (side, side), lit)).values()).count(fill)
            for lit in (NONE, notes)
        )
        assert quiet < 25 < lit


def test_choosing_a_colour_lights_its_notes_and_no_others(ui):
    game = ui.play(deal("latin", 6, "medium"))
    ui.app.change(piece_first=True)
    ui.press("m")

    def cells():
        canvas, geometry = ui.app.paint(), ui.screen.hand.geometry
        rects = (canvas.to_pixels(geometry.cell(cell).inset(3)) for cell in range(36))
        return [pygame.image.tobytes(canvas.surface.subsurface(rect), "RGB") for rect in rects]

    before = cells()
    ui.click("tray.2")
    ui.app.input.attention.hovered = None
    changed = {c for c, now in enumerate(cells()) if now != before[c] and game.grid[c] is None}
    assert changed == {cell for cell in range(36) if 3 in game.cells[cell].notes} != set()


def test_in_the_dark_no_piece_passes_for_an_empty_cell():
    for value in (10, 16):
        sprite = sprite_of(DARK._replace(pieces="plain"), Colours(16), value, 30, square=True)
        seen = [c for c in pixels(sprite).values() if contrast(c[:3], DARK.theme.cell) > 1.8]
        assert len(seen) > 30 * 30 / 4


@pytest.mark.parametrize("size", range(10, 16))
def test_small_words_keep_their_spaces(size):
    sprite = sprites.words("Space turns the page", "Regular", size, (0, 0, 0))
    inked = sorted({x for x, _ in pixels(sprite, lambda colour: colour.a > 60)})
    assert sum(right - left > 3 for left, right in pairwise(inked)) == 3


def test_a_sum_stays_on_one_line_unless_it_is_longer_than_one(ui):
    text = "So far it has 2 + 7 = 9, and then 10 + 20 + 30 + 40 + 50 + 60 + 70 = 280 ÷ 1 in all."
    for width in range(100, 400, 13):
        canvas = ui.app.canvas()
        paragraphs.write(canvas, [text], Rect(0, 0, width, 700))
        in_the_window = [inscription.text for inscription in canvas.inscriptions]
        for lines in (in_the_window, Lettering(REGULAR, 17).wrap(text, width)):
            assert " ".join(lines) == text
            assert any("2 + 7 = 9" in line for line in lines)
            assert not any(line[-1] in "+=÷" for line in lines)


def test_the_new_game_preview_has_the_size_that_is_chosen(ui, monkeypatch):
    grids = []
    monkeypatch.setattr(thumbnail, "draw_thumbnail", lambda *a: grids.append((a[2].rules, a[3])))
    ui.press("ctrl+n")
    for kind in KINDS.values():
        ui.choose_kind(kind.name)
        for size in (min(kind.offers), max(kind.offers)):
            ui.click(f"size.{size}")
            rules, square = grids[-1]
            assert (len(rules.pieces.joined(square)), rules.is_solved(square)) == (
                size * size,
                True,
            )


@pytest.mark.parametrize("side", [40, 58, 80, 96])
def test_a_towers_digit_keeps_off_its_outline(side):
    pieces = KINDS["towers"].emblem_rules.pieces
    sprite = sprite_of(LIGHT._replace(board="ink"), pieces, 2, side, square=True)
    dark = pixels(sprite, lambda colour: colour.a > 128 and colour.g < 150)
    rows = {y for x, y in dark if abs(x - side / 2) < side / 6}
    assert sum(not rows & {y - 1, y - 2} for y in rows) == 3  # the roof, the digit and the floor


def test_the_caret_of_an_empty_field_keeps_off_its_label(ui):
    ui.click("print")
    ui.click("add_group")
    canvas = ui.app.paint()
    label = next(each.pixels for each in canvas.inscriptions if each.text.startswith("Its name"))
    assert canvas.theme.accent not in [
        canvas.surface.get_at((x, label.centery))[:3] for x in range(label.left - 1, label.right)
    ]
