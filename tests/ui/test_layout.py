"""Every screen, at its fullest: nothing clipped, overlapping or faint, and all within reach."""

import importlib
from dataclasses import replace
from itertools import combinations
from math import inf
from pathlib import Path

import pygame
import pytest

from game.model.geometry import Rect
from game.model.message import say
from game.ui.board.pieces import sprite_of
from game.ui.reader.outline import outline
from game.ui.screen import Screen
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.theme import THEMES
from game.ui.window import sizes_on
from tests.rules import colour_rules

TOURS = sorted(path.stem for path in Path(__file__).parent.glob("scenes_*.py"))


def scenes(tour, ui):
    return importlib.import_module(f"tests.ui.{tour}").scenes(ui)


WALKED_AT, LARGE = (800, 600), (2560, 1440)
# Large Spanish is the longest text, so it is what tests the room.
LOOKS = {
    LARGE: [("es", True)],
    sizes_on((910, 512), None, "x11", 1).opening: [("es", True)],
    WALKED_AT: [("en", False), ("es", True)],
}


@pytest.mark.parametrize("tour", TOURS)
def test_no_text_is_clipped_overlapping_or_faint_and_all_is_within_reach(launch, tour):
    ui, faults = launch(WALKED_AT), {}
    ui.app.window.native.minimum_size = 1, 1  # as a small desktop lowers it
    for stop, name in enumerate(scenes(tour, ui)):
        if ui.app._toast:  # the tour may want it, however slow the machine
            ui.app._toast = ui.app._toast._replace(until=inf)
        chosen = ui.app.settings
        for size, looks in LOOKS.items():
            if size == LARGE and stop % 3:  # it costs as much as all the others
                continue
            ui.app.window.native.size = size
            for language, large_text in looks:
                theme = "dark" if large_text else "light"
                ui.app.settings = replace(
                    chosen, language=language, large_text=large_text, theme=theme
                )
                faults[name, size, language, theme] = ui.faults()
            assert ui.app.window.surface.size == size
        check_focus_and_tooltips(ui, name)
        ui.app.settings = chosen
        pygame.event.clear()  # the window ends at the size that it began with
        ui.lay_out()
    assert len({name for name, *_ in faults}) > 5
    assert {name: found for name, found in faults.items() if found} == {}


def check_focus_and_tooltips(ui, name):
    ui.app.reader.listening = True
    ui.app.redraw()
    canvas = ui.lay_out()
    ui.app.reader.listening = False
    assert ui.app.input.focused, name
    check_what_a_reader_meets(canvas, ui.app.input.focused, name)
    for control in canvas.controls:
        assert canvas.say(control.label), (name, control.key)
        pixels = canvas.to_pixels(control.rect)
        worded = any(pixels.colliderect(text.pixels) for text in canvas.inscriptions)
        if control.role == "button" and not control.clip:
            assert worded or control.tooltip, (name, control.key)


def check_what_a_reader_meets(canvas, focused, name):
    page = outline(canvas, floats=False)
    items = [item for item in page.walk() if item.control and item.role != "row"]
    assert [item.key for item in items if not item.name.strip()] == [], name
    stops = {control.key for control in canvas.controls if control.takes_focus}
    assert stops <= {item.control for item in items if item.focusable}, name
    assert page.focus(focused.key) is not page, name


def test_the_check_sees_each_kind_of_fault(ui):
    class Faulty(Screen):
        def draw(self, canvas):
            canvas.text("much too long for its box", Rect(10, 10, 60, 20))
            paragraphs.write(canvas, [say("ui.no_display")], Rect(10, 300, 900, 5))
            canvas.text("one", Rect(10, 50, 60, 20))
            canvas.text("two", Rect(20, 55, 60, 20))
            canvas.text("pale", Rect(10, 90, 60, 20), colour=(170, 170, 170))

    ui.app.push(Faulty(ui.app))
    kinds = [fault.partition(":")[0] for fault in ui.faults()]
    assert (kinds.count("cut") >= 2, kinds.count("overlap"), kinds.count("faint")) == (True, 1, 1)


def test_tab_goes_round_every_button_and_shows_where_it_is(ui):
    plain = pygame.image.tobytes(ui.app.paint().surface, "RGB")
    stops = {control.key for control in ui.app.input.controls if control.takes_focus}
    visited = set()
    for _ in stops:
        ui.press("tab")
        visited.add(ui.app.input.focused.key)
        assert pygame.image.tobytes(ui.app.paint().surface, "RGB") != plain
    assert visited == stops


@pytest.mark.parametrize("pieces", ["digits", "shapes"])
def test_without_colour_the_pieces_still_differ(ui, pieces):
    look, rules = Look(THEMES["light"], pieces=pieces), colour_rules(16)

    def face(value):
        """The pixels that differ from the fill, which leaves nothing of the colour itself."""
        grey = pygame.transform.grayscale(sprite_of(look, rules.pieces, value, 40, square=True))
        inner = [(x, y) for x in range(4, 36) for y in range(4, 36)]
        return {at for at in inner if abs(grey.get_at(at).r - grey.get_at((20, 4)).r) > 50}

    faces = [face(value) for value in rules.values]
    assert min(len(first ^ second) for first, second in combinations(faces, 2)) > 20
