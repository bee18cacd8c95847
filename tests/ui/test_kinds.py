"""The kinds on the home screen, and the chooser that the other screens share."""

import pytest

from game.kinds.registry import FAMILIES, KINDS
from game.ui import routes
from game.ui.reader.outline import outline
from game.ui.screens import kinds
from tests.deals import deal
from tests.ui.scenes_play import won

ROUTES = [routes.ChooseGame(), routes.Editor(), routes.Print(), routes.Help(None)]


def chosen(ui):
    return ui.lay_out().say(ui.control("kind").value)


@pytest.mark.parametrize("in_list", [False, True])
def test_every_name_is_whole_and_of_one_size_where_there_is_least_room(launch, in_list):
    ui = launch((800, 600), language="es", large_text=True)
    if in_list:
        ui.press("ctrl+n")
        ui.click("kind")
    canvas, heights = ui.lay_out(), set()
    for kind in KINDS.values():
        row = canvas.to_pixels(ui.control(f"kind.{kind.name}").rect)
        (name,) = [each for each in canvas.inscriptions if row.contains(each.pixels)]
        assert name.text == canvas.say(kind.title)
        heights.add(name.pixels.height)
    assert len(heights) == 1


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: type(route).__name__)
def test_the_keyboard_chooses_a_kind_and_escape_keeps_it(ui, route):
    ui.app.go(route)
    ui.settle()
    ui.app.focus("kind")
    ui.press("return", "right", "down", "return")
    assert chosen(ui) == "Missing numbers"
    ui.press("return", "left", "escape")
    assert (chosen(ui), ui.app.input.focused.key) == ("Missing numbers", "kind")


def test_choosing_the_same_kind_again_keeps_the_size(ui):
    ui.click("kind.magic")
    ui.click("size.7")
    ui.choose_kind("magic")
    assert ui.screen.form.size == 7


def test_help_goes_back_from_the_keys_to_the_kind_that_it_showed(ui):
    ui.press("f1")
    ui.click("topic.controls")
    ui.choose_kind("latin")
    assert "Put each colour once" in ui.text()


def test_a_reader_meets_each_family_with_its_kinds_and_hears_which_is_chosen(ui):
    ui.click("kind.magic")
    ui.click("kind")
    ui.app.reader.listening = True
    ui.app.redraw()
    canvas = ui.lay_out()
    cards = {
        card.name: [item.control for item in card.walk() if item.control]
        for card in outline(canvas, floats=True).children
    }
    for family, members in FAMILIES.items():
        assert cards[canvas.say(kinds.family_name(family))] == [f"kind.{k.name}" for k in members]
    assert [control.key for control in canvas.controls if control.on] == ["kind.magic"]


def test_a_kind_with_no_icon_is_shown_by_its_emblem(ui, monkeypatch):
    drawn = set()
    monkeypatch.setattr(kinds, "_WITH_ICONS", set(KINDS) - {"magic"})
    monkeypatch.setattr(kinds, "draw_emblem", lambda _, __, kind: drawn.add(kind.name))
    ui.lay_out()
    assert drawn == {"magic"}


def test_the_level_under_the_pointer_is_explained_though_it_does_not_exist(ui):
    ui.click("kind.latin")
    ui.click("size.5")
    assert "no such puzzles" not in ui.text()
    ui.click("level.hard")
    assert "There are no such puzzles at 5 × 5" in ui.text()


def test_statistics_name_a_kind_once_and_its_times_lead_to_the_others(ui):
    for kind, size in ("latin", 4), ("latin", 5), ("magic", 4):
        ui.store.save(won(deal(kind, size, "easy"), seconds=size))
    ui.click("statistics")
    assert ui.text().count("Colour square") == 1
    ui.click("latin.5.easy")
    ui.choose_kind("magic")
    assert "Without hints 1 0:04" in ui.text()
