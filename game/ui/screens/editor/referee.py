"""Keeps the verdict in step with the draft, and offers whatever comes next."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.model.message import UserError, say
from game.ui.screens.editor.draft import Draft, clue_count
from game.ui.screens.editor.examiner import Examiner
from game.ui.screens.editor.findings import Findings, at_a_glance, with_blanks, with_enough_clues
from game.ui.screens.editor.verdict import Words, draw_words, words_for
from game.ui.screens.waiting import Pulse
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_STEP = "next"  # one key for every step, so that the focus stays on it
_SEARCHING = Words("hourglass", say("editor.searching.title"), [say("editor.searching.text")])
_MENDING = Words("hourglass", say("editor.mending.title"), [say("editor.mending.text")])


class Referee:
    def __init__(self, app: "App", draft: Draft) -> None:
        self.findings = at_a_glance(draft.puzzle)
        self.wait: Pulse | None = None
        self._app, self._draft = app, draft
        self._examiner = Examiner(app, self._receive, self._fail)
        self._doing = _SEARCHING
        self._last_drawn: tuple[Words, Button] | None = None

    def look_again(self) -> None:
        self.findings = at_a_glance(self._draft.puzzle)
        self.search()

    def search(self) -> None:
        self._stop()
        if self.findings.state == "unknown":
            self.wait, self._doing = Pulse(self._app), _SEARCHING
            self._examiner.examine(self._draft.puzzle)

    def tick(self) -> None:
        if self.wait:
            self.wait.tick()

    def close(self) -> None:
        self._examiner.close()

    def _mend(self, mend: Callable[[Findings], Findings]) -> None:
        self.wait, self._doing = Pulse(self._app), _MENDING
        self._examiner.run(partial(mend, self.findings))

    def _stop(self) -> None:
        self.wait = None
        self._examiner.cancel()

    def _receive(self, findings: Findings) -> None:
        added = clue_count(findings.puzzle.clues) - clue_count(self._draft.puzzle.clues)
        if added > 0:
            self._app.toast(say("editor.multiple.added", count=added))
        self._draft.put(findings.puzzle)
        self.findings, self.wait = findings, None

    def _fail(self, error: UserError) -> None:
        self.wait = None
        self._app.toast(error.message)

    def draw(self, canvas: Canvas, room: Box, row: Box, play: Action) -> None:
        if not self.wait:
            words, step = self._last_drawn = words_for(self.findings), self._next_step(play)
        elif self._last_drawn and not self.wait.is_noticeable:  # or each clue would flash the card
            words, step = self._last_drawn
            step = step._replace(action=step.action and (lambda: None))
        else:
            words, step = self._doing, Button(_STEP, say("ui.cancel"), self._stop)
            self._last_drawn = None
            bar, room = room.cut_bottom(8, 6)
            self.wait.draw(canvas, bar.moved(0, -4))
        draw_words(canvas, room, words)
        widgets.button_row(canvas, row, [step])

    def _next_step(self, play: Action) -> Button:
        match self.findings.state:
            case "multiple":
                add, about = partial(self._mend, with_enough_clues), say("editor.multiple.about")
                return Button(_STEP, say("editor.multiple.add"), add, icon="plus", about=about)
            case "full":
                dig = partial(self._mend, with_blanks)
                return Button(_STEP, say("editor.full.dig"), dig, icon="wand-sparkles")
            case "unknown":
                return Button(_STEP, say("editor.stopped.retry"), self.search, icon="search")
        action = play if self.findings.deal else None
        return Button(_STEP, say("new.start"), action, "primary", "play", ("ctrl+return",))
