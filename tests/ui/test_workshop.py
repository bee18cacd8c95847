"""The workshop, by mouse and by keyboard."""

from itertools import chain
from types import SimpleNamespace

import pygame
import pytest

from game.text.sentences import plain
from game.ui.screens.play.screen import PlayScreen
from game.ui.screens.printing.screen import PrintScreen
from game.ui.screens.workshop.menu import TABS, WorkshopMenu
from game.ui.screens.workshop.panel import PanelView
from game.ui.screens.workshop.screen import WorkshopScreen
from game.ui.toolkit import clipboard
from game.workshop import playback
from game.workshop.constructions.registry import CUBE_METHODS, METHODS
from game.workshop.films.registry import FILMS
from game.workshop.gallery import GALLERY
from game.workshop.subjects import Construction
from tests.formats.test_picture import labels_of
from tests.rules import colour_rules
from tests.ui.driver import without_pixels
from tests.workshop.checker import by_colour, verdicts
from tests.workshop.pupil import known
from tests.workshop.test_films import rows

SIAMESE_THREE = (8, 1, 6, 3, 5, 7, 4, 9, 2)


@pytest.fixture
def clock(monkeypatch):
    """The film's own clock, which moves only when the test moves it."""
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(playback, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    return clock


def visit(ui, name, order=None):
    subjects = chain(map(Construction, METHODS.values()), *TABS.values())
    subject = next(each for each in subjects if each.name == name)
    ui.app.visit(WorkshopScreen(ui.app, subject.at(order or subject.order)))
    ui.settle()


def step(ui):
    return ui.screen.playback.index


def picture(ui):
    return pygame.image.tobytes(ui.app.paint().surface, "RGB")


def test_every_method_opens_from_one_of_seven_families(ui):
    ui.click("workshop")
    assert len(TABS["squares"]) == 7
    for name, method in METHODS.items():
        control = ui.control(f"open.{name}")
        words = plain(control.tooltip, "en") if control.tooltip else ui.text()
        assert plain(method.title, "en") in words and plain(method.other_names, "en") in words
        ui.click(control.key)
        assert ui.screen.subject.name == name
        ui.press("escape")


def test_every_cube_and_famous_square_is_on_a_shelf_with_its_words(ui):
    ui.click("workshop")
    said = ""
    for tab in "more", "gallery":
        ui.click(f"tab.{tab}")
        said += ui.text()
    for method in CUBE_METHODS.values():
        assert plain(method.title, "en") in said and plain(method.other_names, "en") in said
    assert all(plain(exhibit.story, "en") in said for exhibit in GALLERY.values())


@pytest.mark.parametrize("name", ["siamese", "knight", "terraces"])
def test_letters_and_numbers_stay_on_show_clear_of_the_pieces(ui, name):
    visit(ui, name, 5)
    for frame in ui.screen.playback.frames:
        canvas, (panel,) = ui.app.canvas(), frame.panels
        view = PanelView(canvas, canvas.bounds, panel, labelled=True)
        with without_pixels(ui.app.window):
            view.draw()
        labels = canvas.inscriptions[:10]
        assert sorted(label.text for label in labels) == list("12345ABCDE")
        pieces = [canvas.to_pixels(view.cell(site)) for site in (*panel.values, *panel.ghosts)]
        assert all(label.pixels.collidelist(pieces) < 0 for label in labels)


def test_the_field_is_shared_with_the_names_of_its_fertilisers(ui):
    visit(ui, "field")
    ui.press("end", "ctrl+e")
    said = " ".join(labels_of(ui.screen._svg))
    assert "1 = manure, 2 = seaweed, 3 = guano, 4 = compost" in said


def test_the_buttons_and_the_timeline_move_through_the_film(ui):
    visit(ui, "siamese", 3)
    for key, expected in ("next", 1), ("next", 2), ("previous", 1), ("last", 11), ("first", 0):
        ui.click(key)
        assert step(ui) == expected
    timeline = ui.control("timeline").rect
    ui.drag((timeline.x + 2, timeline.centre[1]), (timeline.x + timeline.width * 0.28, 0))
    assert "Step 4 of 12" in ui.text() and "blocked by 1" in ui.text()


def test_the_keyboard_alone_gets_from_the_shelf_to_a_game(ui):
    ui.click("workshop")
    ui.press("return", "right", "right", "pagedown", "left")
    assert step(ui) == 2
    ui.press("end", "right")
    assert "make 65" in ui.text()
    ui.press("home", "left", "escape")
    assert isinstance(ui.screen, WorkshopMenu)
    ui.press("return")
    for _ in range(40):
        if ui.app.input.focused.key != "play":
            ui.press("tab")
    ui.press("return")
    assert ui.game.deal.solution[:5] == (17, 24, 1, 8, 15)


def test_the_film_plays_at_its_speed_and_stops_at_its_end(ui, clock):
    def wait(seconds):
        for _ in range(round(seconds * 10)):
            clock.now += 0.1
            ui.screen.playback.tick()
        return step(ui)

    visit(ui, "siamese", 5)
    ui.press("space")
    usual = wait(12)
    ui.press("p")
    assert wait(5) == usual > 2
    ui.press("home", "f", "p")
    assert wait(12) > 1.8 * usual
    assert wait(30) == 27 and not ui.screen.playback.playing
    ui.click("toggle")
    assert step(ui) == 0 and ui.screen.playback.playing
    ui.press("f1", "escape")
    assert wait(5) == 0


@pytest.mark.parametrize("animations", [True, False])
def test_pieces_travel_only_with_animations_on_and_then_the_screen_rests(launch, clock, animations):
    ui = launch(animations=animations)
    visit(ui, "terraces")
    ui.screen.playback.go_to(5)
    ui.press("right")
    clock.now += 0.2
    on_the_way = picture(ui)
    clock.now += 1
    assert (picture(ui) != on_the_way) == animations
    ui.app.moving_until = 0
    ui.app.paint()
    assert not ui.app.stale


def test_every_kind_of_step_can_be_drawn_half_way(launch, clock):
    ui = launch((800, 600), animations=True)
    drawn = set()
    for name in [*METHODS, *CUBE_METHODS, "latin-by-colour", "field", "tiling"]:
        visit(ui, name)
        film = ui.screen.playback
        kinds = {frame.caption.key: i for i, frame in enumerate(film.frames)}
        fresh, drawn = kinds.keys() - drawn, drawn | kinds.keys()
        for index in map(kinds.get, fresh):
            film.go_to(index - 1)
            film.go_to(index)
            clock.now += 0.3
            assert ui.app.paint().inscriptions, (name, index)


def test_a_wrong_order_says_what_fits_and_leads_there(ui):
    visit(ui, "siamese")
    ui.click("order.6")
    assert "is for odd orders (3, 5, 7…), so it cannot build order 6" in ui.text()
    offered = {c.key.removeprefix("instead.") for c in ui.app.input.controls if "instead" in c.key}
    assert offered == {"5", "7", "strachey", "strachey-centre-run", "de-la-hire", "bordered"}
    ui.press("i", "p", "end")
    ui.click("instead.bordered")
    ui.press("right", "end")
    assert "Bordered square" in ui.text() and "make 111" in ui.text()


@pytest.mark.parametrize(
    ("name", "order", "reason"),
    [
        ("bordered", 2, "There is no magic square of order 2"),
        ("cube-odd", 2, "There is no magic cube of order 2"),
        ("cube-odd", 6, "No method here builds a cube of order 6"),
    ],
)
def test_an_order_that_nothing_builds_gets_the_reason(ui, name, order, reason):
    visit(ui, name, order)
    assert reason in ui.text()
    assert ui.control("play").action is None


def test_the_inspector_answers_and_the_film_keeps_its_place(ui):
    visit(ui, "knight", 5)
    ui.click("next")
    ui.click("inspect")
    assert "Magic constant: 65" in ui.text() and "5 × (25 + 1) ÷ 2" in ui.text()
    answers = {"pandiagonal": "Pandiagonal: yes", "most_perfect": "Most-perfect: no"}
    for question, answer in {**answers, "digits": "Both layers are Latin"}.items():
        before = picture(ui)
        ui.click(f"ask.{question}")
        assert answer in ui.text() and picture(ui) != before
    ui.press("w")
    assert step(ui) == 1


def test_the_search_goes_on_to_the_next_square_and_back(ui):
    first, second = by_colour(2)
    visit(ui, "latin-by-colour", 2)
    ui.click("square.next")
    assert "Back up" in ui.text()
    ui.press("end", "n")
    assert ui.screen.playback.frame.panels[0].square == second
    assert "the last of the 2" in ui.text()
    ui.press("b")
    assert ui.screen.playback.frame.panels[0].square == first


@pytest.mark.parametrize(
    ("name", "order", "solution"),
    [
        ("siamese", 3, SIAMESE_THREE),
        ("sagrada_familia", None, GALLERY["sagrada_familia"].square),
        ("latin-by-colour", 4, next(by_colour(4))),
    ],
)
def test_play_this_square_deals_a_puzzle_that_ends_in_it(ui, name, order, solution):
    visit(ui, name, order)
    ui.click("play")
    assert isinstance(ui.screen, PlayScreen)
    assert ui.game.deal.solution == solution
    assert ui.game.deal.puzzle.clues.count(None) > len(solution) / 3


def test_a_latin_digit_layer_is_played_as_a_colour_square(ui):
    visit(ui, "siamese", 11)
    ui.click("inspect")
    ui.click("ask.digits")
    ui.click("next")
    ui.click("play")
    high = (METHODS["siamese"].build(11) - 1) // 11 + 1
    assert ui.game.deal.puzzle.rules == colour_rules(11)
    assert ui.game.deal.solution == tuple(high.ravel()) and verdicts(high.tolist())["latin"]


@pytest.mark.parametrize(
    ("name", "order", "reason"),
    [
        ("franklin", None, "in this square some do not"),
        ("siamese", 11, "up to 9 × 9, and this one is 11 × 11"),
        ("siamese", 1, "Choose order 3 or more"),
        ("latin-by-colour", 2, "Choose order 3 or more"),
        ("cube-odd", 3, "this is a cube"),
    ],
)
def test_a_square_that_cannot_be_played_says_why(ui, name, order, reason):
    visit(ui, name, order)
    ui.click("play")
    assert reason in ui.text()
    ui.press("return")
    assert isinstance(ui.screen, WorkshopScreen)


@pytest.mark.parametrize(
    ("name", "caption", "order"), [("bordered", "ring", 6), ("de-la-hire", "balanced", 8)]
)
def test_an_inner_magic_square_is_played_but_a_table_of_digits_is_not(ui, name, caption, order):
    visit(ui, name, 8)
    while not ui.screen.playback.frame.caption.key.endswith(caption):
        ui.screen.playback.step(1)
    ui.app.paint()
    ui.click("play")
    assert ui.game.deal.solution == tuple(METHODS[name].build(order).ravel())


def test_leaving_before_the_puzzle_is_dug_starts_no_game(ui):
    ui.click("workshop")
    ui.click("open.siamese")
    ui.control("play").action()
    ui.app.pop()
    ui.settle()
    assert isinstance(ui.screen, WorkshopMenu)


@pytest.mark.parametrize(("name", "order"), [("bordered", 5), ("knight", 7), ("exchange", 12)])
def test_arrows_leave_every_number_as_it_was(ui, name, order):
    def pixels(panel):
        canvas = ui.app.canvas()
        canvas.surface.fill(canvas.theme.card)
        PanelView(canvas, canvas.bounds.at_most(420, 420), panel, labelled=False).draw()
        return pygame.surfarray.array3d(canvas.surface.subsurface(350, 170, 420, 420)).sum(axis=2)

    panels = [frame.panels[0] for frame in FILMS[name](order) if frame.panels[0].arrows]
    for panel in panels[-5:]:
        panel = panel._replace(crossed=frozenset(), line_sum=None)
        bare = pixels(panel._replace(arrows=()))
        crossed = pixels(panel) != bare
        assert crossed.sum() > 20 and (bare == 0).any()
        assert not crossed[bare == 0].any()  # nothing but a number is pure black


def test_the_projector_shows_one_large_caption_and_follows_a_clicker(ui):
    visit(ui, "siamese", 3)
    usual = max(each.pixels.height for each in ui.app.paint().inscriptions)
    ui.press("f5", "f11", "pagedown", "pagedown", "pagedown", "pagedown", "pageup")
    caption = "The way is blocked by 1. From 3, go one down instead, and write 4."
    assert ui.text() == f"A 1 B 2 C 3 {caption}"
    assert min(each.pixels.height for each in ui.app.paint().inscriptions[6:]) > 1.3 * usual
    ui.press("escape")
    assert "Step 4 of 12" in ui.text()


def test_the_window_on_a_devils_tiling_follows_the_mouse_and_the_keys(ui):
    visit(ui, "siamese")
    assert not ui.app.input.find("tiling")
    visit(ui, "most-perfect", 4)
    ui.click("tiling")
    floor = ui.control("window").rect
    ui.drag(floor.centre, (floor.right, floor.y))
    assert rows(ui.screen.shown.panels[0])[0] == [6, 15, 10, 3]
    ui.press("right", "down")
    assert rows(ui.screen.shown.panels[0])[0] == known("Devil's square 4")[1]


def test_new_lots_give_the_field_another_layout(ui):
    visit(ui, "field")
    layouts = set()
    for key in "end", "n", "n", "n", "n":
        ui.press(key)
        layouts.add(ui.screen.shown.panels[0].square)
    assert len(layouts) > 1 and "All four start level" in ui.text()


def test_help_copy_share_and_print_are_about_what_is_on_show(ui, tmp_path):
    ui.app.navigate.last_folder.path = tmp_path
    visit(ui, "siamese", 3)
    ui.press("f1")
    assert "Books differ" in ui.text() and "Projector view" in ui.text()
    ui.press("f1", "right", "ctrl+c")
    assert clipboard.paste().endswith(".\t1\t.\n.\t.\t.\n.\t.\t2\n")
    ui.press("end", "ctrl+e")
    for key in "svg", "ok":
        ui.click(key)
    drawn = labels_of((tmp_path / "siamese-walk-3x3.svg").read_bytes())
    assert drawn[-9:] == [str(number) for number in SIAMESE_THREE]
    ui.press("ctrl+p")
    assert isinstance(ui.screen, PrintScreen) and ui.screen.pack[0].own[0].solution == SIAMESE_THREE
    visit(ui, "franklin")
    ui.press("ctrl+p", "return", "ctrl+c")
    assert tuple(map(int, clipboard.paste().split())) == GALLERY["franklin"].square
