"""Opens the window onto what the command line asked for. All interpreter tuning is here."""

import gc
import sys

gc.disable()  # importing makes no garbage, and looking for it delays the first frame

import pygame

from game.storage.players import Player
from game.storage.store import Store
from game.text.sentences import plain
from game.ui import navigation
from game.ui.loop import Loop
from game.ui.routes import Start

gc.freeze()
gc.enable()
# Each blit lets go of the interpreter, and a thread that is saving would keep it for 5 ms.
sys.setswitchinterval(0.0003)


def run(start: Start, language: str | None = None, player: Player | None = None) -> int:
    """Raises UserError, before any window opens, where `start` cannot be done."""
    store = Store(player=player)
    try:
        arrive = navigation.prepare(start, store, may_ask_who=player is None)
        app = navigation.open_app(store, language)
        try:
            arrive(app)
            Loop(app).run()
        finally:
            store = app.store  # which is another's, if the player has changed
            app.close()
    finally:
        store.close()
        pygame.quit()
    for notice in filter(None, [*store.take_notices(), store.trouble]):
        print(plain(notice, app.language), file=sys.stderr)
    return 0
