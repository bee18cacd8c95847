"""Players: one, a few, and a class with the longest names."""

from game.storage.players import LONGEST_NAME, PICTURES


def scenes(ui):
    ui.click("players")
    yield "one player"
    ui.click("add")
    ui.write("W" * 50)
    ui.press("return")
    yield "a name that is too long"
    ui.press("ctrl+a")
    ui.write("W" * LONGEST_NAME)
    ui.press("return")
    yield "two players"
    ui.click("edit.2")
    yield "changing a player"
    ui.press("escape")
    players = ui.store.players
    for picture in PICTURES[2:6]:
        players.add("", picture)
    ui.click("player.2")
    yield "home with six players"
    for picture in PICTURES[6:] + PICTURES[:12]:
        players.add("", picture)
    for player in players.present()[-2:]:
        players.remove(player)
    ui.click("players")
    yield "a class"
    ui.press("end")
    yield "the removed"
