"""Your turn: a pupil makes each step of a film, one cell at a time.

Nothing here knows a method. The answers are what changes from one frame to the next, and the board
is the next frame with the answers that are still to come undone.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.model.message import Message, say
from game.workshop.films.frame import Action, Block, Frame, Panel, Site, earlier, whole
from game.workshop.playback import Playback

Outcome = Literal["right", "wrong", "shown"]
_NOWHERE: frozenset[Site] = frozenset()
_QUESTIONS = {
    ("write", "numbers"): "workshop.turn.where_number",
    ("write", "digits"): "workshop.turn.where_digit",
    ("write", "colours"): "workshop.turn.where_colour",
    ("swap", "numbers"): "workshop.turn.swap",
    ("swap", "digits"): "workshop.turn.swap",
    ("lift", "colours"): "workshop.turn.lift",
}


class Place(NamedTuple):
    panel: int
    site: Site


class _Answer(NamedTuple):
    """The cell to choose, the value that is asked about, and where that value comes from."""

    place: Place
    value: int = 0
    source: Place | None = None


class Turn(Playback):
    """A film that waits at each step that asks something, until its answers have been given."""

    def __init__(self, frames: Iterable[Frame]) -> None:
        super().__init__(frames)
        panels = [panel for frame in self.frames for panel in frame.panels]
        self._spills = any(not whole(p.size).holds(site) for p in panels for site in p.values)
        self.tally: Counter[Outcome] = Counter()
        self._begin()

    def _show(self, index: int, now: float) -> None:
        super()._show(index, now)
        self._begin()
        if index == 0:
            self.tally.clear()

    def _begin(self) -> None:
        self._before = self.frames[self.index - 1] if self.index else None
        self._pending = list(_answers(self._before, self.frame))
        self._latest: Place | None = None
        self.missed: Place | None = None  # the last try, if it was wrong
        self.objections: list[Message] = []  # to that try
        self.made: Message | None = None  # the caption of the step just made
        self.was_right = False  # the last answer was the pupil's own

    def toggle(self) -> None:
        """It never plays by itself: this goes on from a step that asks nothing."""
        if not self._pending and self.index < self.last:
            self.step(1)

    def reach(self, panel: Panel) -> Block:
        """Where an answer might lie: the square, or all its view if the method writes outside."""
        return panel.view if panel.view and self._spills else whole(panel.size)

    @property
    def question(self) -> Message | None:
        ask = self.frame.ask
        if not ask or not self._pending:
            return None
        if ask.action == "mark":
            return say("workshop.turn.mark", count=len(self._pending))
        panel = self.frame.panels[0]
        key = _QUESTIONS[ask.action, panel.holds]
        return say(key, value=panel.name(self._pending[0].value))

    @property
    def board(self) -> Frame:
        """What the pupil sees, which gives nothing away."""
        frame = self.frame
        if not frame.ask or not self._pending:
            return frame
        panels = [_unmarked(panel) for panel in frame.panels]
        for answer in self._pending:
            _undo(frame.ask.action, answer, panels)
        if self.made and self._before and frame.ask.action == "write":
            panels = [_with_trail(panel, earlier(panel, self._before)) for panel in panels]
        if ringed := self._pending[0].source or self._latest:
            panels[ringed.panel] = panels[ringed.panel]._replace(lit=frozenset([ringed.site]))
        return Frame(frame.caption, tuple(panels), tuple(map(_unmarked, frame.asides)))

    def choose(self, place: Place) -> Outcome | None:
        """None if it was no try: nothing is asked, or it is the ringed cell."""
        ask = self.frame.ask
        if not ask or not self._pending or place == self._pending[0].source:
            return None
        value = self._pending[0].value
        for answer in self._pending:
            if (answer.place, answer.value) == (place, value):
                return self._accept(answer, "right")
        panel = self.board.panels[place.panel]
        if ask.action == "mark" and place.site in panel.marked:
            return None
        rule = ask.rule if isinstance(ask.rule, Message) else ask.rule(value, place.site)
        self.missed, self.objections, self.was_right = place, [rule], False
        if not self.reach(panel).holds(place.site):
            self.objections.insert(0, say("workshop.turn.outside"))
        elif ask.action == "write" and place.site in panel.values:
            there = panel.name(panel.values[place.site])
            self.objections.insert(0, say("workshop.turn.taken", value=there))
        self.tally["wrong"] += 1
        return "wrong"

    def reveal(self) -> Outcome | None:
        return self._accept(self._pending[0], "shown") if self._pending else None

    def _accept(self, answer: _Answer, outcome: Outcome) -> Outcome:
        self.tally[outcome] += 1
        self._pending.remove(answer)
        self._latest, self.missed, self.objections, self.made = answer.place, None, [], None
        if not self._pending:
            made = self.frame.caption
            self.step(1)
            self.made = made
        self.was_right = outcome == "right"
        return outcome


def _answers(before: Frame | None, after: Frame) -> Iterator[_Answer]:
    old = [earlier(panel, before) if before else None for panel in after.panels]
    was, now = _values(old), _values(after.panels)
    match after.ask and after.ask.action:
        case "write":
            journeys = after.panels[0].journeys
            sources = {Place(0, journey[-1]): Place(0, journey[0]) for journey in journeys}
            for place in sorted(now.keys() - was.keys(), key=lambda place: (now[place], place)):
                source = sources.get(place)
                yield _Answer(place, now[place], source if source in was else None)
        case "lift":
            yield from (_Answer(place, was[place]) for place in was.keys() - now.keys())
        case "mark":
            for index, panel in enumerate(after.panels):
                yield from (_Answer(Place(index, site)) for site in sorted(panel.marked))
        case "swap":
            moved = {now[place]: place for place in now if now[place] != was[place]}
            for source in sorted(moved.values()):
                if source < moved[was[source]]:
                    yield _Answer(moved[was[source]], was[source], source)


def _values(panels: Iterable[Panel | None]) -> dict[Place, int]:
    return {
        Place(index, site): value
        for index, panel in enumerate(panels)
        if panel
        for site, value in panel.values.items()
    }


def _undo(action: Action, answer: _Answer, panels: list[Panel]) -> None:
    def put(place: Place, value: int | None, marked: bool = False) -> None:
        panel = panels[place.panel]
        values = {site: there for site, there in panel.values.items() if site != place.site}
        panels[place.panel] = panel._replace(
            values=values if value is None else values | {place.site: value},
            marked=panel.marked | {place.site} if marked else panel.marked - {place.site},
        )

    place, value, source = answer
    there = panels[place.panel].values.get(place.site)
    if action == "swap" and source:
        put(place, panels[source.panel].values[source.site], marked=True)
        put(source, value, marked=True)
    elif action == "write":
        put(place, None)
        if source and source.site not in panels[source.panel].values:  # it moves, and is no copy
            put(source, value)
    else:
        put(place, value if action == "lift" else there)


def _unmarked(panel: Panel) -> Panel:
    return panel._replace(lit=_NOWHERE, crossed=_NOWHERE, ghosts={}, arrows=(), journeys=())


def _with_trail(panel: Panel, made: Panel | None) -> Panel:
    """The marks of the step just made stay, to show how it went."""
    if made is None:
        return panel
    return panel._replace(
        lit=made.lit, ghosts=made.ghosts, arrows=made.arrows, journeys=made.journeys
    )
