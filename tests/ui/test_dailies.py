"""The daily puzzles, their calendar, and games that are left without a move."""

from datetime import date

import pytest

from game.making.generator import Request, generate
from game.model.grid import blanks
from game.model.puzzle import Level
from game.ui import navigation, routes
from game.ui.screens import calendar, dailies
from game.ui.screens.play.screen import PlayScreen
from tests.deals import deal
from tests.ui.scenes_play import won


class Today(date):
    now = date(2027, 3, 1)  # a Monday

    @classmethod
    def today(cls):
        return cls.now


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    for module in (calendar, dailies):
        monkeypatch.setattr(module, "date", Today)


def board(ui):
    ui.until(lambda: isinstance(ui.screen, PlayScreen))
    return ui.game


def says(ui, key):
    ui.settle()
    return ui.app.paint().say(ui.control(key).label)


def win_on(ui, day, kind="latin"):
    game = won(deal(kind, 4, "easy"))
    game.daily = day
    ui.store.save(game)
    return game


def test_a_daily_goes_from_new_to_begun_to_won_and_is_dealt_only_once(ui):
    assert says(ui, "daily.sums") == "Magic square · 4 × 4 · Easy · New"
    ui.click("daily.sums")
    game = board(ui)
    assert game.deal == generate(Request("magic", 4, Level.EASY), "daily magic 2027-03-01")
    ui.press("escape")
    assert says(ui, "daily.sums").endswith("New")
    ui.click("daily.sums")
    first, *others = blanks(game.clues)
    ui.screen.enter(first, game.deal.solution[first])
    ui.press("escape")
    assert says(ui, "daily.sums").endswith("Begun")
    assert "Daily, 1 Mar 2027" in ui.text()
    ui.click("daily.sums")
    for cell in others:
        ui.screen.enter(cell, game.deal.solution[cell])
    ui.press("escape")
    assert (says(ui, "daily.sums")[-3:], says(ui, "streak")) == ("Won", "Daily streak · 1 day")
    assert [summary.id for summary in ui.store.summaries()] == [game.id]
    ui.click("saves")
    ui.click("tab.finished")
    assert "Daily, 1 Mar 2027" in ui.text()


def test_the_card_turns_over_at_midnight(ui, monkeypatch):
    assert "Easy" in says(ui, "daily.colours")
    monkeypatch.setattr(Today, "now", date(2027, 3, 2))
    assert "Medium" in says(ui, "daily.colours")


def test_the_calendar_goes_to_any_past_day_and_no_further(ui):
    ui.click("calendar")
    assert not ui.app.input.find("day.2027-03-02")
    for key, day in [
        ("right", "2027-03-01"),
        ("left", "2027-02-28"),
        ("up", "2027-02-21"),
        ("pageup", "2027-01-21"),
        ("pageup", "2026-12-21"),
        ("home", "2027-03-01"),
        ("pagedown", "2027-03-01"),
    ]:
        ui.press(key)
        assert ui.screen.day.isoformat() == day
    ui.click("earlier")
    ui.click("day.2027-02-22")
    ui.press("return", "return")
    assert (board(ui).daily, ui.game.deal.level) == ("2027-02-22", Level.EASY)


def test_a_day_won_late_mends_the_streak(ui):
    for day in ("2027-02-26", "2027-02-28"):
        win_on(ui, day)
    ui.click("calendar")
    assert "1 Daily streak 1 Longest streak" in ui.text()
    win_on(ui, "2027-02-27", "magic")
    ui.press("escape")
    assert says(ui, "streak") == "Daily streak · 3 days"


def test_a_won_daily_that_is_deleted_stays_won_and_can_be_played_again(ui):
    win_on(ui, "2027-02-28")
    game = win_on(ui, "2027-03-01", "magic")
    ui.store.delete(game.id)
    ui.click("calendar")
    assert "2 Daily streak 2 Longest streak" in ui.text()
    assert says(ui, "daily.1") == "Magic square · 4 × 4 · Easy · Won"
    ui.click("daily.1")
    assert (board(ui).daily, ui.game.moves) == ("2027-03-01", [])


def test_a_daily_of_a_kind_whose_turn_it_was_not_is_shown_and_opens(ui):
    game = win_on(ui, "2027-02-28", "sudoku")
    ui.click("calendar")
    ui.press("left")
    assert says(ui, "daily.2") == "Colour sudoku · 4 × 4 · Easy · Won"
    ui.click("daily.2")
    assert ui.game.id == game.id


def test_games_left_without_a_move_give_way_but_the_last_can_be_resumed(launch):
    new = routes.NewGame(Request("latin", 4, Level.EASY))
    for _ in range(2):
        ui = launch()
        navigation.prepare(new, ui.store)(ui.app)
    left, ui = ui.game, launch()
    assert not ui.app.input.find("continue")
    navigation.prepare(routes.Resume(), ui.store)(ui.app)
    assert [summary.id for summary in ui.store.summaries()] == [ui.game.id] == [left.id]
    ui.app.go(new)
    ui.until(lambda: isinstance(ui.screen, PlayScreen) and ui.game.id != left.id)
    assert ui.store.flush()
    assert [summary.id for summary in ui.store.summaries()] == [ui.game.id]
