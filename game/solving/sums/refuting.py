"""Why numbers are wrong in a cell: one with all its working, or several in a sentence a reason."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.grid import Cell, Grid, Value
from game.model.message import Argument, At, Message, Series, name_cells, say
from game.model.rules import Rules
from game.model.step import Link, Marks, Page
from game.solving.sums.position import Failure, Position, Way, numbers_in
from game.solving.sums.wording import addition, name_numbers, name_ways, subtraction

_Pages = tuple[Page, ...]


class _Flaw(NamedTuple):
    """A broken line, and the whole board, once the trials of a failure are in it."""

    gaps: tuple[Cell, ...]
    tried: list[int]  # in this line
    rest: int  # what it then needs
    smallest: list[int]  # as many of the numbers left as it has gaps
    largest: list[int]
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


def grouped_pages(position: Position, failures: Sequence[Failure]) -> _Pages:
    """A page for each set of numbers that force the same cells and break a line the same way."""
    groups: dict[object, list[Failure]] = {}
    for failure in sorted(failures, key=lambda failure: (len(failure.chain), failure.number)):
        reason = is_against_notes(position, failure) or _Flaw.of(position, failure).reason
        groups.setdefault((failure.route, reason), []).append(failure)
    return tuple(page for group in groups.values() for page in _group_pages(position, group))


def _group_pages(position: Position, group: list[Failure]) -> _Pages:
    first, units, size = group[0], position.rules.sums, position.rules.size
    if is_against_notes(position, first):
        last = first.chain[-1].cell
        verdict, marks = say("sums.group.not_noted", cell=At(last, size)), Marks(witnesses=(last,))
    else:
        verdict, marks = _verdict(position, first, [_Flaw.of(position, each) for each in group])
        marks = marks._replace(broken=(units[first.broken],))
    links = tuple(
        say(
            "sums.try.link",
            unit=units[link.line],
            number=_either(position, [failure.chain[index].number for failure in group]),
            cell=At(link.cell, size),
        )
        for index, link in enumerate(first.chain)
    )
    at, numbers = At(first.cell, size), _either(position, [failure.number for failure in group])
    marks = _followed(position, first)._replace(
        broken=marks.broken, witnesses=marks.witnesses, tray=marks.tray
    )
    if len(group) > 1:
        struck = tuple((first.cell, failure.number) for failure in group)
        forced = tuple((link.cell, link.number) for failure in group for link in failure.chain)
        arrows = tuple(link for failure in group for link in _followed(position, failure).links)
        marks = marks._replace(trials=(), struck=struck, options=forced, links=arrows)
    if not links:
        return (
            Page((say("sums.group.direct", cell=at, numbers=numbers, verdict=verdict),), marks),
        )
    story = say("sums.group.chain", cell=at, numbers=numbers, links=Series(links))
    ending = say("sums.group.but", verdict=verdict)
    if len(links) * len(group) <= 2:
        return (Page((story, ending), marks),)
    return Page((story,), marks._replace(broken=(), witnesses=(), tray=())), Page((ending,), marks)


def _verdict(position: Position, failure: Failure, flaws: list[_Flaw]) -> tuple[Message, Marks]:
    unit, need = position.rules.sums[failure.broken], position.name(position.needs[failure.broken])
    rests, gaps = (
        _either(position, [flaw.rest for flaw in flaws]),
        name_cells(flaws[0].gaps, position.rules.size),
    )
    match flaws[0].reason:
        case "wrong_sum":
            totals = _either(position, [sum(flaw.tried) for flaw in flaws])
            return say("sums.group.wrong_sum", unit=unit, need=need, totals=totals), Marks()
        case "reserved":
            marks = Marks(tray=tuple(numbers_in(flaws[0].pairs)))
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
            count, marks = len(rests.items), Marks(witnesses=used)
            return say(
                "sums.group.no_number", unit=unit, rests=rests, gaps=gaps, count=count
            ), marks
    return say("sums.group.no_pair", unit=unit, rests=rests, gaps=gaps), Marks()


def failure_pages(position: Position, failure: Failure) -> _Pages:
    """A number tried, what follows from it, and the line that breaks."""
    units, size = position.rules.sums, position.rules.size
    number, at = position.name(failure.number), At(failure.cell, size)
    story = say("sums.try.opening", number=number, cell=at)
    if links := tuple(
        say(
            "sums.try.link",
            unit=units[link.line],
            number=position.name(link.number),
            cell=At(link.cell, size),
        )
        for link in failure.chain
    ):
        story = say("sums.try.chain", number=number, cell=at, links=Series(links))
    followed = _followed(position, failure)
    (verdict,), evidence = _broken_line(position, failure)
    ending = followed._replace(
        broken=(units[failure.broken],), witnesses=evidence.witnesses, tray=evidence.tray
    )
    if len(links) <= 1:
        return (Page((story, verdict), ending),)
    closing = say("sums.try.closing", number=number, cell=at)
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

    working, where = subtraction(position, need, tried), name_cells(gaps, position.rules.size)
    if not gaps:
        line = [position.grid[cell] or dict(failure.trials).get(cell, 0) for cell in unit.cells]
        goal = position.name(int(unit.total))
        return page("sums.broken.wrong_sum", Marks(), sum=addition(position, line), goal=goal)
    if pairs:
        taken = {number for _, number in failure.trials}.intersection(numbers_in(pairs))
        lost = name_numbers(position, sorted(taken))
        marks, ways = Marks(tray=tuple(numbers_in(pairs))), name_ways(position, pairs)
        return page("sums.broken.reserved", marks, count=len(pairs), ways=ways, lost=lost)
    if holders:
        real = _holders(position.grid, rest)
        key = "sums.broken.gone" if real == holders else "sums.broken.taken"
        users = name_cells(holders, position.rules.size)
        return page(
            key,
            Marks(witnesses=real),
            gap=where,
            sum=working,
            number=position.name(rest),
            holders=users,
        )
    if rest < 0 <= smallest[0] and len(tried) == 1:
        return page("sums.broken.overshoot", Marks(), number=position.name(tried[0]))
    if rest < sum(smallest):
        marks, total = Marks(tray=tuple(smallest)), addition(position, tried + smallest)
        return page("sums.broken.too_much", marks, count=len(gaps), sum=total)
    if rest > sum(largest):
        marks, total = Marks(tray=tuple(largest)), addition(position, tried + largest)
        return page("sums.broken.too_little", marks, count=len(gaps), sum=total)
    key = ("sums.broken.stranger", "sums.broken.no_pair", "sums.broken.no_triple")[len(gaps) - 1]
    return page(key, Marks(), gap=where, sum=working, number=position.name(rest))


def _followed(position: Position, failure: Failure) -> Marks:
    """Each forced cell is joined to the latest trial in the line that forces it."""
    links, trials = [], failure.trials
    for turn, link in enumerate(failure.chain, 1):
        causes = [trial for trial in trials[:turn] if link.line in position.through[trial[0]]]
        links += [Link(cause, trials[turn], "forces") for cause in causes[-1:]]
    units = tuple(position.rules.sums[link.line] for link in failure.chain)
    return Marks(units, targets=(failure.cell,), trials=failure.trials, links=tuple(links))


def _either(position: Position, numbers: list[int]) -> Series:
    return name_numbers(position, numbers[:1] if len(set(numbers)) == 1 else numbers, "or")


def _holders(grid: Sequence[Value | None], number: Value) -> tuple[Cell, ...]:
    return tuple(cell for cell, value in enumerate(grid) if value == number)
