import errno
from pathlib import Path

from game.model.grid import blanks
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui import navigation, routes
from game.ui.screens.home import HomeScreen
from game.ui.screens.players.chooser import PlayerChooser
from tests.deals import deal


def add(ui, name, picture="dog"):
    ui.click("players")
    ui.click("add")
    ui.write(name)
    ui.click(f"picture.{picture}")
    ui.press("return", "escape")
    return ui.store.players.called(name)


def begin_a_game(ui):
    game = ui.play(deal("latin", 4, "easy"))
    cell = blanks(game.grid)[0]
    ui.enter(cell, game.deal.solution[cell])
    return game


def test_launch_asks_only_when_there_is_a_choice(ui):
    def arrive(may_ask_who):
        navigation.prepare(None, ui.store, may_ask_who)(ui.app)
        return type(ui.screen)

    assert arrive(True) is HomeScreen
    assert "Player" not in ui.text()
    add(ui, "Luis")
    assert (arrive(False), arrive(True)) == (HomeScreen, PlayerChooser)


def test_one_click_changes_player_and_nothing_comes_along(launch):
    ui = launch(language="es", theme="dark")
    game = begin_a_game(ui)
    ui.store.progress.add("latin-try-1")
    ui.press("ctrl+o", "1", "escape", "escape")
    ui.app.go_home()
    ui.settle()
    luis = add(ui, "Luis")
    ui.app.next_puzzle._outcome = game.deal
    ui.app.toast("For the first player")
    place = ui.control("player.2").rect.centre
    for _ in range(2):  # as children do
        ui.drag(place, None)
    assert (ui.store.player, ui.app.settings.language) == (luis, "es")
    assert (ui.store.summaries(), ui.store.progress.done()) == ([], [])
    assert (ui.app.settings.theme, ui.app.next_puzzle._outcome) == ("light", None)
    assert "For the first player" not in ui.text()
    ui.press("ctrl+o")
    assert set(ui.screen.board.grid) == {None}
    assert launch().store.player == luis
    ui = launch()
    ui.click("player.1")
    ui.click("continue")
    assert ui.game.cells == game.cells
    assert ui.app.settings.draft


def test_a_game_that_is_open_is_saved_for_its_own_player(ui, home):
    first, luis = ui.store.player, add(ui, "Luis")
    begin_a_game(ui).clock.seconds = 20
    ui.app.go(routes.PlayAs(luis))
    (saved,) = Store(home, first).summaries()
    assert (saved.moves, saved.seconds >= 20) == (1, True)
    assert Store(home, luis).summaries() == []


def test_changing_player_asks_before_it_loses_moves(ui, monkeypatch):
    first, luis = ui.store.player, add(ui, "Luis")

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("game.storage.autosave.RETRY_SECONDS", 0.1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        begin_a_game(ui)
        ui.press("escape")
        ui.click("player.2")
        assert "Not everything is saved" in ui.text()
        assert ui.store.player == first
    ui.until(lambda: ui.store.player == luis)
    assert [game.moves for game in Store(player=first).summaries()] == [1]


def test_renaming_removing_and_bringing_back(ui):
    add(ui, "Luis")
    game = begin_a_game(ui)
    ui.press("escape")
    ui.click("players")
    ui.click("edit.1")
    assert not ui.control("picture.dog").is_enabled
    ui.write("LUIS")
    ui.press("return")
    assert "already a player called “Luis”" in ui.text()
    ui.press("ctrl+a")
    ui.write("Ana")
    ui.click("picture.cat")
    ui.click("ok")
    ui.click("edit.1")
    ui.click("remove")
    assert (ui.store.player.name, type(ui.screen)) == ("Luis", PlayerChooser)
    ui.click("removed.1")
    ui.press("return")
    assert (ui.store.player.name, ui.store.player.picture) == ("Ana", "cat")
    assert ui.store.last_unfinished().id == game.id


def test_whoever_closes_a_window_last_played_last(launch):
    ui = launch()
    luis = ui.store.add_player("Luis", "dog", Settings())
    ui.store.players.note_playing(luis)  # as a second window does
    assert launch().store.player.number == 1
