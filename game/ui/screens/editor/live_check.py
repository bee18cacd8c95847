"""Keeps the verdict in step with the draft, and offers whatever comes next."""

from collections.abc import Callable
from functools import cache, partial

from game.making.diagnosis import Diagnosis, at_a_glance, diagnose, with_blanks, with_enough_clues
from game.model.geometry import Rect
from game.model.message import Message, UserError, say
from game.model.puzzle import Puzzle
from game.play.draft import Draft, clue_count
from game.ui import keymap
from game.ui.screens.editor.typing import Apply
from game.ui.screens.editor.verdict import Words, draw_words, words_for
from game.ui.screens.waiting import Pulse
from game.ui.tasks import Failed, Task
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.widgets import Button

# Most puzzles take less than this, which is less than a process takes to start.
_SECONDS_IN_A_THREAD = 0.1
_STEP = "next"  # one key for every step, so that the focus stays on it
_SEARCHING = Words("hourglass", say("editor.searching.title"), [say("editor.searching.text")])
_MENDING = Words("hourglass", say("editor.mending.title"), [say("editor.mending.text")])
_OFFERS = {
    "any": (say("editor.none.or_any"), say("editor.none.use_any")),
    "products": (say("editor.none.or_products"), say("editor.none.use_products")),
}


def start_diagnosis(
    task: Task, puzzle: Puzzle, done: Callable[[Diagnosis], object], failed: Failed
) -> None:
    def after_a_try(found: Diagnosis) -> None:
        if found.is_settled:
            done(found)
        else:
            task.run_apart(partial(diagnose, puzzle), done, failed)

    task.run(partial(diagnose, puzzle, _SECONDS_IN_A_THREAD), after_a_try)


class LiveCheck:
    def __init__(self, task: Task, draft: Draft, tell: Callable[[Message], object]) -> None:
        self.diagnosis = at_a_glance(draft.puzzle)
        self.wait: Pulse | None = None
        self._task, self._draft, self._tell = task, draft, tell
        self._doing = _SEARCHING
        self._other_choice = cache(draft.choice_that_works)
        self._last_drawn: tuple[Words, list[Button]] | None = None

    def look_again(self) -> None:
        self.diagnosis = at_a_glance(self._draft.puzzle)
        self.search()

    def search(self) -> None:
        self._stop()
        self._other_choice.cache_clear()
        if not self.diagnosis.is_settled and not self._draft.is_unfinished:
            self.wait, self._doing = Pulse(), _SEARCHING
            start_diagnosis(self._task, self._draft.puzzle, self._receive, self._fail)

    def _mend(self, mend: Callable[[Diagnosis], Diagnosis]) -> None:
        self.wait, self._doing = Pulse(), _MENDING
        self._task.run_apart(partial(mend, self.diagnosis), self._receive, self._fail)

    def _stop(self) -> None:
        self.wait = None
        self._task.cancel()

    def _receive(self, diagnosis: Diagnosis) -> None:
        added = clue_count(diagnosis.puzzle.clues) - clue_count(self._draft.puzzle.clues)
        if added > 0:
            self._tell(say("editor.multiple.added", count=added))
        if diagnosis.puzzle != self._draft.puzzle:
            self._draft.put(diagnosis.puzzle)
        self.diagnosis, self.wait = diagnosis, None

    def _fail(self, error: UserError) -> None:
        self.wait = None
        self._tell(error.message)

    def draw(self, canvas: Canvas, room: Rect, row: Rect, play: Action, apply: Apply) -> None:
        has_none = self.diagnosis.appraisal.verdict.status == "none"  # though suspects may follow
        if not self.wait or (has_none and self.wait.is_noticeable):
            words, steps = words_for(self.diagnosis, self._draft), self._next_steps(play)
            if has_none and (choice := self._other_choice()):
                about, label = _OFFERS[choice]
                words.texts.append(about)
                choose = partial(apply, partial(self._draft.choose_numbers, choice))
                steps = [Button(_STEP, label, choose)]
            self._last_drawn = words, steps
        elif self._last_drawn and not self.wait.is_noticeable:  # or each clue would flash the card
            words, steps = self._last_drawn
            steps = [step._replace(action=step.action and (lambda: None)) for step in steps]
        else:
            words, steps = self._doing, [Button(_STEP, say("ui.cancel"), self._stop)]
            self._last_drawn = None
            bar, room = room.cut_bottom(8, 6)
            self.wait.draw(canvas, bar.moved(0, -4))
        draw_words(canvas, room, words)
        widgets.button_row(canvas, row, steps)

    def _next_steps(self, play: Action) -> list[Button]:
        action = play if self.diagnosis.playable else None
        start = Button(_STEP, say("new.start"), action, "primary", "play", keymap.START)
        match self.diagnosis.state:
            case "multiple":
                label = say("editor.multiple.add_short" if action else "editor.multiple.add")
                mend = partial(self._mend, with_enough_clues)
                add = Button(_STEP, label, mend, about=say("editor.multiple.about"))
                if action:
                    return [add, start._replace(key="play", icon=None)]
                return [add._replace(icon="plus")]
            case "full":
                dig = partial(self._mend, with_blanks)
                return [Button(_STEP, say("editor.full.dig"), dig, icon="wand-sparkles")]
            case "unknown":
                return [Button(_STEP, say("editor.stopped.retry"), self.search, icon="search")]
        return [start]
