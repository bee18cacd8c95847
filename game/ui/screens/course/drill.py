"""One position of a drill. Unlike a chapter's try, it says where to look only when asked."""

from functools import partial

from game.course.chapters import Part
from game.course.drill import Drill
from game.course.exercise import Exercise
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.message import say
from game.model.step import Marks, Page
from game.play.hints import Card
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.screens.course.exercise import ExerciseScreen, onward
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button


class DrillScreen(ExerciseScreen):
    def __init__(self, app: App, drill: Drill) -> None:
        super().__init__(app, Exercise(drill.next_position(), drill.technique))
        self.drill = drill
        self._knows_where = self._was_told = False
        self._ask()

    def on_show(self) -> None:
        """While the player looks, the next position is made."""
        super().on_show()
        making = partial(self.drill.upcoming, self.drill.rng.random())
        self.task.stream(making, self.drill.offer, lambda _: None)

    def _ask(self) -> None:
        if self._knows_where:
            super()._ask()
        else:
            lesson = KINDS[self.kind].lesson(self.exercise.technique)
            search = Card(say("course.drill.find"), Page((lesson, self._how_to_answer)))
            self._tell("question", [search])

    def _turn(self, by: int) -> None:
        super()._turn(by)
        self._knows_where |= self.card.page.marks == self.exercise.look.marks != Marks()
        self._was_told |= self._stage != "right" and self.card.page in self.exercise.why

    def _give_reasons(self) -> None:
        """First, only where to look."""
        if self._knows_where:
            super()._give_reasons()
        elif self.takes_moves:
            self._knows_where = True
            self._ask()

    def _on_found(self) -> None:
        tally = say("course.drill.told")
        if not self._was_told:
            self.app.store.drills.add(self.drill.count_in(self.game.deal))
            tally = say("course.drill.tally", count=self.drill.count)
        self._praise(tally)

    def _go_on(self) -> None:
        self.app.visit(type(self)(self.app, self.drill))

    def _way_on(self) -> Button:
        return onward(say("course.drill.next"), self._go_on)

    def _buttons(self) -> list[Button]:
        if self._stage != "question":
            return super()._buttons()
        label = say("course.show_me" if self._knows_where else "course.drill.where")
        return [
            Button("show", label, self._give_reasons, chords=keymap.HINT),
            Button("skip", say("course.drill.skip"), self._go_on, "quiet"),
        ]

    def draw_header(self, canvas: Canvas, header: Rect) -> None:
        drill, link = self.drill, self.app.link
        play = link(routes.NewGame(drill.puzzle))
        puzzle = Button("puzzle", say("course.drill.puzzle"), play, icon="puzzle")
        learn = link(routes.CoursePart(Part(drill.chapter)))
        place, header = header.cut_right(widgets.button_width(canvas, puzzle), 4)
        tools = [Button("learn", say("course.learn"), learn, icon="graduation-cap")]
        header = self.tools(canvas, header, tools)
        widgets.button(canvas, place.centred(place.width, BUTTON_HEIGHT), puzzle)
        found = say("course.drill.found", count=drill.count)
        self.heading(canvas, header, self.exercise.technique.title, found)
