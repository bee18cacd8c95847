"""Closing the window, or changing player. With anything unsaved it asks, and offers to export."""

from functools import partial

from game.model.message import Series, say
from game.play.summary import Summary
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.screens.share_actions import export_game
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.widgets import Button

_SECONDS_TO_SAVE = 2


class Leaving(Dialog):
    first_focus = "cancel"

    def __init__(self, app: App, leave: Action) -> None:
        super().__init__(app)
        self._leave = leave
        self._exported: set[str] = set()
        self._has_tried = False

    @property
    def _at_risk(self) -> list[Summary]:
        return [game for game in self.app.store.unsaved() if game.id not in self._exported]

    def on_show(self) -> None:
        """The screen below has just been hidden, and so has handed over all that it had."""
        if not self._has_tried:
            self._has_tried = True
            self.app.store.flush(_SECONDS_TO_SAVE)
        self.tick()

    def tick(self) -> None:
        store = self.app.store
        is_rescued = self._exported and not (self._at_risk or store.unsaved_records())
        if is_rescued or not store.saving:
            self._leave()

    def draw(self, canvas: Canvas) -> None:
        if not self.app.running:
            return
        buttons = [self.cancel(), Button("quit", say("quit.anyway"), self._leave)]
        games, about = self._at_risk, []
        if games:
            about.append(say("quit.games", count=len(games)))
            export = partial(export_game, self.app, games[0], self._exported.add)
            buttons.append(Button("export", say("saves.export"), export, "primary", "download"))
        if records := tuple(self.app.store.unsaved_records()):
            key = "quit.more_records" if games else "quit.records"
            about.append(say(key, records=Series(records)))
        self.ask(canvas, say("quit.title"), about or [say("quit.details")], buttons)
