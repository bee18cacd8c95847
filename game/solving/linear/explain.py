"""What is in sight, as pages. They stop short of the answer, which the player is to work out."""

from collections.abc import Iterable, Sequence

from game.model.grid import Cell, Grid, Value, cell_name
from game.model.message import OF_PRODUCTS, Argument, At, Message, Series, say
from game.model.rules import Rules
from game.model.step import Marks, Page, Step
from game.model.units import Adding
from game.solving.linear import techniques
from game.solving.linear.equations import Combination
from game.solving.linear.techniques import Deduction
from game.solving.sums.position import CENTRE, FOURS
from game.solving.working import Working

_Pages = list[Page]  # where to look, and then why
_Side = tuple[tuple[Adding, int], ...]
_LINES_A_PAGE = 4
# The name of each of the `FOURS`, and why it makes the sum.
FOUR_WORDS = {
    FOURS[0]: (say("missing.four_cells.corners"), say("missing.four_cells.why_corners")),
    FOURS[1]: (say("missing.four_cells.centre"), say("missing.four_cells.why_centre")),
    FOURS[2]: (
        say("missing.four_cells.top_and_bottom"),
        say("missing.four_cells.why_top_and_bottom"),
    ),
    FOURS[3]: (say("missing.four_cells.sides"), say("missing.four_cells.why_sides")),
}


class Teller:
    """`line_sum` is None while it is not known."""

    def __init__(self, rules: Rules, grid: Grid, line_sum: Value | None) -> None:
        self._rules, self._grid, self._sum = rules, grid, line_sum
        self._by, self._write = rules.arithmetic, Working(rules)

    def step(self, found: Deduction) -> Step:
        look, *why = {
            techniques.FULL_LINE: self._full_line,
            techniques.LAST_GAP: self._last_gap,
            techniques.THE_CENTRE: self._centre,
            techniques.CROSSING: self._crossing,
            techniques.FOUR_CELLS: self._four_cells,
            techniques.CORNER: self._corner,
            techniques.FEW_LINES: self._combination,
            techniques.MANY_LINES: self._combination,
        }[found.technique](found)
        if found.cell is None:
            so = say("missing.so_the_sum", goal=self._write.number(found.value))
            why.append(Page((so,), why[0].marks))
        place = () if found.cell is None else ((found.cell, found.value),)
        technique = found.technique
        if self._rules.products:  # so that its title speaks of them too
            technique = technique._replace(area=OF_PRODUCTS + technique.area)
        return Step(technique, self._worded(look), tuple(map(self._worded, why)), place)

    def disagreement(self, lines: Combination) -> Message:
        """Why no square has these numbers."""
        return self._rules.pieces.worded(self._disagreement(*sorted(lines, key=len, reverse=True)))

    def _disagreement(self, added: _Side, taken: _Side) -> Message:
        if not taken:
            ((unit, _),) = added
            return say("missing.none.line", unit=unit, sum=self._made(unit.cells), goal=self._goal)
        names = {"first": line_names(added), "second": line_names(taken)}
        if not any(unit.gaps(self._grid) for unit, _ in added + taken):
            one, other = (self._made(unit.cells) for unit, _ in added + taken)
            return say("missing.none.full_lines", one=one, other=other, **names)
        one, other = (self._write.number(self._by.total(self._shares(s))) for s in (added, taken))
        key = "missing.none.have" if self._sum is None else "missing.none.need"
        return say(key, one=one, other=other, **names)

    def _worded(self, page: Page) -> Page:
        return page._replace(paragraphs=tuple(map(self._rules.pieces.worded, page.paragraphs)))

    # Techniques

    def _full_line(self, found: Deduction) -> _Pages:
        (unit,), marks = found.units, Marks(units=found.units)
        values = self._values(unit.cells)
        why = say("missing.full_line.why", unit=unit, sum=self._write.terms(values))
        look = Page((say("missing.full_line.look"),), marks)
        return [look, Page((why, *self._write.asked(values)), marks)]

    def _last_gap(self, found: Deduction) -> _Pages:
        (unit,), marks = found.units, self._marks(found)
        look = Page((say("sums.last_cell.look", unit=unit),), marks)
        if len(unit.cells) == 1:
            return [look, Page((say("sums.last_cell.goal", unit=unit, goal=self._goal),), marks)]
        has = say("sums.last_cell.so_far", unit=unit, goal=self._goal, sum=self._made(unit.cells))
        return [look, *self._then_missing([has], self._sum or 0, unit.cells, marks)]

    def _centre(self, found: Deduction) -> _Pages:
        """The rule as a fact, with its proof one page further."""
        marks, centre = self._marks(found), self._grid[CENTRE]
        proof = [say("missing.centre.why_four"), say("missing.centre.why_third")]
        if found.cells:
            fact, working = say("missing.centre.midway"), self._halving(found.cells)
            proof.append(say("missing.centre.why_midway"))
        elif centre is None:
            fact, working = say("missing.centre.third"), [self._sharing(CENTRE, 3, self._goal)]
        else:
            fact, marks = say("missing.centre.thrice"), Marks(witnesses=(CENTRE,))
            thrice = self._by.write_repeated(self._write.term(centre), 3)
            working = [say("missing.here", working=thrice)]
        return [
            Page((say("missing.centre.look", cell=self._at(CENTRE)),), marks),
            Page((fact, *working), marks),
            Page(tuple(proof), marks._replace(units=self._rules.units_of[CENTRE])),
        ]

    def _crossing(self, found: Deduction) -> _Pages:
        (fuller, other), marks = found.units, self._marks(found)._replace(witnesses=found.cells)
        names: dict[str, Argument] = {"first": fuller, "second": other}
        made = {"one": self._made(fuller.cells), "other": self._made(other.cells)}
        rest = say("missing.crossing_lines.rest", **names, **made)
        names["shared"] = self._at(found.cells[0])
        return [
            Page((say("missing.crossing_lines.look", **names),), marks),
            Page((say("missing.crossing_lines.why", **names),), marks),
            *self._then_missing([rest], fuller.so_far(self._grid), other.cells, marks),
        ]

    def _four_cells(self, found: Deduction) -> _Pages:
        marks, (group, proof) = self._marks(found), FOUR_WORDS[found.cells]
        fact, values = say("missing.four_cells.fact", group=group), self._values(found.cells)
        if found.cell is None:
            here = say("missing.here", working=self._write.terms(values))
            pages = [Page((fact, here, *self._write.asked(values)), marks)]
        else:
            has = say("missing.four_cells.so_far", goal=self._goal, sum=self._made(found.cells))
            pages = self._then_missing([fact, has], self._sum or 0, found.cells, marks)
        look = Page((say("missing.four_cells.look", group=group),), marks)
        return [look, *pages, Page((proof,), marks)]

    def _corner(self, found: Deduction) -> _Pages:
        (corner, *edges), marks = found.cells, self._marks(found)
        names = dict(zip(("corner", "first", "second"), map(self._at, found.cells), strict=True))
        fact = say("missing.corner.fact", **names)
        if (middle := self._grid[corner]) is None:
            pages = [Page((fact, *self._halving(found.cells)), marks)]
        else:
            twice = self._by.total([middle] * 2)
            working = self._by.write_repeated(self._write.term(middle), 2)
            here = say("missing.here", working=f"{working} = {self._write.number(twice)}")
            pages = self._then_missing([fact, here], twice, edges, marks)
        return [
            Page((say("missing.corner.look", **names),), marks),
            *pages,
            Page((say("missing.corner.why", opposite=self._at(8 - corner), **names),), marks),
        ]

    def _combination(self, found: Deduction) -> _Pages:
        assert found.cell is not None
        lines, at = found.combination, self._at(found.cell)
        times, marks = lines.count(found.cell), self._marks(found)._replace(units=lines.units)
        names = {"first": line_names(lines.added), "second": line_names(lines.taken)}
        left = say("missing.lines.left", cell=at, count=times)
        # Without the sum it is the lines' numbers that count, and they come in the other way round.
        plus, minus = lines if self._sum is not None else reversed(lines)
        if self._sum is None:
            plan = say("missing.lines.compare", **names)
        else:
            plan = say("missing.lines.add_and_take" if minus else "missing.lines.add", **names)
        every = line_names(tuple((unit, 1) for unit in lines.units))
        pages = [
            Page((say("missing.lines.look", cell=at, units=every),), marks),
            Page((plan, left), marks),
        ]
        figures = {unit: self._figure(unit) for unit, _ in plus + minus}
        a_page = _LINES_A_PAGE // (2 if self._rules.pieces.notation.has_fractions else 1)
        for start in range(0, len(figures), a_page):
            units = tuple(figures)[start : start + a_page]
            pages.append(Page(tuple(figures[unit] for unit in units), marks._replace(units=units)))
        shares, write = (self._shares(plus), self._shares(minus)), self._write
        if times == 1:
            result = say("missing.lines.total", working=write.terms(*shares)), *write.asked(*shares)
        else:
            total = write.number(self._by.total([found.value] * times))
            result = (
                say("missing.lines.total", working=write.worked(*shares)),
                say("missing.lines.share", cell=at, count=times),
                self._sharing(found.cell, times, total),
            )
        return [*pages, Page(result, marks)]

    # Lines

    def _shares(self, side: _Side) -> list[Value]:
        """What each line needs, or with no sum what it has, as often as it counts."""
        has = [unit.so_far(self._grid) for unit, times in side for _ in range(times)]
        return has if self._sum is None else [self._by.rest(self._sum, each) for each in has]

    def _figure(self, unit: Adding) -> Message:
        if self._sum is None:
            return say("missing.lines.has", unit=unit, sum=self._made(unit.cells))
        need = self._write.worked([self._sum], self._values(unit.cells))
        return say("missing.lines.needs", unit=unit, need=need)

    def _marks(self, found: Deduction) -> Marks:
        witnesses = tuple(cell for cell in found.cells if self._grid[cell] is not None)
        targets = () if found.cell is None else (found.cell,)
        return Marks(units=found.units, targets=targets, witnesses=witnesses)

    # Arithmetic

    def _at(self, cell: Cell) -> At:
        return At(cell, self._rules.size)

    def _values(self, cells: Iterable[Cell]) -> list[Value]:
        return [value for cell in cells if (value := self._grid[cell]) is not None]

    @property
    def _goal(self) -> str:
        return self._write.number(self._sum or 0)

    def _made(self, cells: Iterable[Cell]) -> str:
        return self._write.worked(self._values(cells))

    def _then_missing(
        self, before: list[Message], goal: Value, cells: Iterable[Cell], marks: Marks
    ) -> _Pages:
        """What those cells lack. Fractions that must be made alike take a page of their own."""
        terms = [goal], [self._by.total(self._values(cells))]
        missing = say("sums.last_cell.missing", difference=self._write.terms(*terms))
        if alike := self._write.asked(*terms):
            return [Page(tuple(before), marks), Page((missing, *alike), marks)]
        return [Page((*before, missing), marks)]

    def _halving(self, cells: Sequence[Cell]) -> list[Message]:
        """The first of them, from the two that it lies between."""
        total = self._write.number(self._by.total(self._values(cells[1:])))
        ends = say("missing.ends", working=self._made(cells[1:]))
        return [ends, self._sharing(cells[0], 2, total)]

    def _sharing(self, cell: Cell, count: int, total: str) -> Message:
        at = self._at(cell)
        repeated = self._by.write_repeated(cell_name(cell, self._rules.size), count)
        return say("missing.share", cell=at, total=total, parts=count, repeated=repeated)


def line_names(side: _Side) -> Series:
    """As in "rows 1 and 3 and column B twice"."""
    groups: dict[tuple[object, int], list[Adding]] = {}
    for unit, times in side:
        groups.setdefault((unit if unit.is_slanting else unit.shape, times), []).append(unit)
    named = ((Series(tuple(units)), times) for (_, times), units in groups.items())
    said = (say("missing.lines.times", units=own, times=n) if n > 1 else own for own, n in named)
    return Series(tuple(said))
