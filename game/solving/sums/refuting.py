"""Why numbers are wrong in a cell: one with all its working, or several in a sentence a reason."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.grid import Cell, Grid, Value
from game.model.message import Argument, At, Message, Series, name_cells, say
from game.model.notation import exact
from game.model.rules import Rules
from game.model.step import Link, Marks, Page
from game.solving.sums.position import Failure, Position, Way, numbers_in
from game.solving.wording import Pages


class _Flaw(NamedTuple):
    """A broken line, and the whole board, once the trials of a failure are in it."""

    gaps: tuple[Cell, ...]
    tried: list[Value]  # in this line
    rest: Value  # what it then needs
    smallest: list[Value]  # as many of the numbers left as it has gaps
    largest: list[Value]
    holders: tuple[Cell, ...]  # of the number that its one gap needs
    pairs: tuple[Way, ...]  # which could finish it, where the trials lie elsewhere

    @classmethod
    def of(cls, position: Position, failure: Failure) -> "_Flaw":
        line, left = failure.broken, position.left
        tried = [number for cell, number in failure.trials if cell in position.gaps[line]]
        pairs = tuple(position.ways(line)) if len(position.gaps[line]) == 2 and not tried else ()
        position.place_all(failure.trials)
        gaps, rest = tuple(position.gaps[line]), position.needs[line]
        holders = _holders(position.grid, rest) if len(gaps) == 1 else ()
        flaw = cls(gaps, tried, rest, left[: len(gaps)], left[::-1][: len(gaps)], holders, pairs)
        position.lift_all(failure.trials)
        return flaw

    @property
    def reason(self) -> str:
        """As coarse as is still plain, so that many numbers share one."""
        if not self.gaps:
            return "wrong_sum"
        if self.pairs:
            return "reserved"
        if len(self.gaps) == 1:
            return "too_much" if self.rest <= 0 < self.smallest[0] else "no_number"
        if self.rest < sum(self.smallest):
            return "too_much"
        return "too_little" if self.rest > sum(self.largest) else "no_pair"


def is_against_notes(position: Position, failure: Failure) -> bool:
    """Whether it forces into a cell a number that the player's notes there leave out."""
    return any(not position.still_open(link.cell, [link.number]) for link in failure.chain)


def up_to_the_notes(position: Position, failure: Failure) -> Failure:
    """It need go no further than the first such cell."""
    cuts = (
        failure._replace(chain=failure.chain[:length], broken=link.line)
        for length, link in enumerate(failure.chain, 1)
    )
    return next((cut for cut in cuts if is_against_notes(position, cut)), failure)


def grouped_pages(position: Position, failures: Sequence[Failure]) -> Pages:
    """A page for each set of numbers that force the same cells and break a line the same way."""
    groups: dict[object, list[Failure]] = {}
    for failure in sorted(failures, key=lambda failure: (len(failure.chain), failure.number)):
        reason = is_against_notes(position, failure) or _Flaw.of(position, failure).reason
        groups.setdefault((failure.route, reason), []).append(failure)
    return tuple(page for group in groups.values() for page in _group_pages(position, group))


def _group_pages(position: Position, group: list[Failure]) -> Pages:
    first, units, size = group[0], position.rules.sums, position.rules.size
    if is_against_notes(position, first):
        last = first.chain[-1].cell
        verdict, marks = say("sums.group.not_noted", cell=At(last, size)), Marks(witnesses=(last,))
    else:
        verdict, marks = _verdict(position, first, [_Flaw.of(position, each) for each in group])
        marks = marks._replace(broken=(units[first.broken],))
    links = _links(position, group)
    at, numbers = At(first.cell, size), _either(position, [failure.number for failure in group])
    marks = _followed(position, first, marks)
    if len(group) > 1:
        struck = tuple((first.cell, failure.number) for failure in group)
        forced = tuple((link.cell, link.number) for failure in group for link in failure.chain)
        arrows = tuple(link for each in group for link in _followed(position, each, marks).links)
        marks = marks._replace(trials=(), struck=struck, options=forced, links=arrows)
    if not links:
        direct = say("sums.group.direct", cell=at, numbers=numbers, verdict=verdict)
        return (Page((direct,), marks),)
    story = say("sums.group.chain", cell=at, numbers=numbers, links=Series(links))
    ending = say("sums.group.but", verdict=verdict)
    if len(links) * len(group) <= 2:
        return (Page((story, ending), marks),)
    return Page((story,), marks._replace(broken=(), witnesses=(), tray=())), Page((ending,), marks)


def _verdict(position: Position, failure: Failure, flaws: list[_Flaw]) -> tuple[Message, Marks]:
    unit, need = position.rules.sums[failure.broken], position.name(position.needs[failure.broken])
    rests = _either(position, [flaw.rest for flaw in flaws])
    gaps = name_cells(flaws[0].gaps, position.rules.size)
    match flaws[0].reason:
        case "wrong_sum":
            totals = _either(position, [sum(flaw.tried) for flaw in flaws])
            return say("sums.group.wrong_sum", unit=unit, need=need, totals=totals), Marks()
        case "reserved":
            marks = Marks(tray=tuple(map(exact, numbers_in(flaws[0].pairs))))
            return say("sums.group.reserved", unit=unit, need=need), marks
        case "too_much":
            flaw = min(flaws, key=lambda flaw: sum(flaw.tried + flaw.smallest))
            least = position.name(sum(flaw.tried + flaw.smallest))
            marks = Marks(tray=tuple(flaw.smallest))
            return say("sums.group.too_much", unit=unit, need=need, least=least), marks
        case "too_little":
            flaw = max(flaws, key=lambda flaw: sum(flaw.tried + flaw.largest))
            most = position.name(sum(flaw.tried + flaw.largest))
            marks = Marks(tray=tuple(flaw.largest))
            return say("sums.group.too_little", unit=unit, need=need, most=most), marks
        case "no_number":
            used = tuple(cell for flaw in flaws for cell in _holders(position.grid, flaw.rest))
            count = len(rests.items)
            verdict = say("sums.group.no_number", unit=unit, rests=rests, gaps=gaps, count=count)
            return verdict, Marks(witnesses=used)
    return say("sums.group.no_pair", unit=unit, rests=rests, gaps=gaps), Marks()


def failure_pages(position: Position, failure: Failure) -> Pages:
    """A number tried, what follows from it, and the line that breaks."""
    units, size = position.rules.sums, position.rules.size
    number, at = position.name(failure.number), At(failure.cell, size)
    story = say("sums.try.opening", number=number, cell=at)
    if links := _links(position, [failure]):
        story = say("sums.try.chain", number=number, cell=at, links=Series(links))
    (verdict,), evidence = _broken_line(position, failure)
    ending = _followed(position, failure, evidence._replace(broken=(units[failure.broken],)))
    if len(links) <= 1:
        return (Page((story, verdict), ending),)
    closing = say("sums.try.closing", number=number, cell=at)
    followed = _followed(position, failure, Marks())
    return Page((story,), followed), Page((verdict, closing), ending._replace(units=()))


def none_left(rules: Rules, grid: Grid, cell: Cell, value: Value) -> Page:
    """Why a number that is not in the tray cannot go in a cell."""
    holders = _holders(grid, value)
    at, number = At(cell, rules.size), rules.pieces.name(value)
    if holders:
        users = name_cells(holders, rules.size)
        reason = say("sums.try.twice", number=number, cell=at, holders=users)
    else:
        reason = say("sums.try.stranger", number=number, cell=at)
    return Page((reason,), Marks(targets=(cell,), witnesses=holders, trials=((cell, value),)))


def _broken_line(position: Position, failure: Failure) -> Page:
    """The plainest reason why a line cannot be completed once the trials are in it."""
    unit, need = position.rules.sums[failure.broken], position.needs[failure.broken]
    gaps, tried, rest, smallest, largest, holders, pairs = _Flaw.of(position, failure)

    def page(key: str, marks: Marks, **details: Argument) -> Page:
        return Page((say(key, unit=unit, need=position.name(need), **details),), marks)

    working, where = position.write.worked([need], tried), name_cells(gaps, position.rules.size)
    if not gaps:
        line = [position.grid[cell] or dict(failure.trials).get(cell, 0) for cell in unit.cells]
        goal = position.name(unit.total)
        return page("sums.broken.wrong_sum", Marks(), sum=position.write.worked(line), goal=goal)
    if pairs:
        taken = {number for _, number in failure.trials}.intersection(numbers_in(pairs))
        lost = position.names(sorted(taken))
        marks, ways = Marks(tray=tuple(map(exact, numbers_in(pairs)))), position.name_ways(pairs)
        return page("sums.broken.reserved", marks, count=len(pairs), ways=ways, lost=lost)
    if holders:
        real = _holders(position.grid, rest)
        key = "sums.broken.gone" if real == holders else "sums.broken.taken"
        marks, users = Marks(witnesses=real), name_cells(holders, position.rules.size)
        return page(key, marks, gap=where, sum=working, number=position.name(rest), holders=users)
    if rest < 0 <= smallest[0] and len(tried) == 1:
        return page("sums.broken.overshoot", Marks(), number=position.name(tried[0]))
    if rest < sum(smallest):
        marks, total = Marks(tray=tuple(smallest)), position.write.worked(tried + smallest)
        return page("sums.broken.too_much", marks, count=len(gaps), sum=total)
    if rest > sum(largest):
        marks, total = Marks(tray=tuple(largest)), position.write.worked(tried + largest)
        return page("sums.broken.too_little", marks, count=len(gaps), sum=total)
    key = ("sums.broken.stranger", "sums.broken.no_pair", "sums.broken.no_triple")[len(gaps) - 1]
    return page(key, Marks(), gap=where, sum=working, number=position.name(rest))


def _links(position: Position, group: list[Failure]) -> tuple[Message, ...]:
    """What is forced at each turn, for failures that go by one route."""
    told = []
    for links in zip(*(failure.chain for failure in group), strict=True):
        unit, at = position.rules.sums[links[0].line], At(links[0].cell, position.rules.size)
        number = _either(position, [link.number for link in links])
        told.append(say("sums.try.link", unit=unit, number=number, cell=at))
    return tuple(told)


def _followed(position: Position, failure: Failure, marks: Marks) -> Marks:
    """Each forced cell is joined to the latest trial in the line that forces it."""
    links, trials = [], failure.trials
    for turn, link in enumerate(failure.chain, 1):
        causes = [trial for trial in trials[:turn] if link.line in position.through[trial[0]]]
        links += [Link(cause, trials[turn], "forces") for cause in causes[-1:]]
    units = tuple(position.rules.sums[link.line] for link in failure.chain)
    return marks._replace(units=units, targets=(failure.cell,), trials=trials, links=tuple(links))


def _either(position: Position, numbers: list[Value]) -> Series:
    return position.names(numbers[:1] if len(set(numbers)) == 1 else numbers, "or")


def _holders(grid: Sequence[Value | None], number: Value) -> tuple[Cell, ...]:
    return tuple(cell for cell, value in enumerate(grid) if value == number)
