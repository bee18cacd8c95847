"""What is in sight, as pages. Arithmetic is written as the clues are, and as a teacher would."""

from collections.abc import Iterable, Sequence

from game.model.grid import Cell, Grid, Value
from game.model.message import Argument, At, Message, Series, say
from game.model.rules import Rules
from game.model.step import Marks, Page, Step
from game.model.units import Adding
from game.solving.linear import techniques
from game.solving.linear.equations import Combination
from game.solving.linear.techniques import CENTRE, FOURS, Sight

_Pages = list[Page]  # where to look, and then why
_Side = tuple[tuple[Adding, int], ...]
_LINES_A_PAGE = 4
_FOUR_NAMES = {
    FOURS["corners"]: say("missing.four_cells.corners"),
    FOURS["centre"]: say("missing.four_cells.centre"),
    FOURS["top_and_bottom"]: say("missing.four_cells.top_and_bottom"),
    FOURS["sides"]: say("missing.four_cells.sides"),
}
_FOUR_PROOFS = {
    FOURS["corners"]: say("missing.four_cells.why_corners"),
    FOURS["centre"]: say("missing.four_cells.why_centre"),
    FOURS["top_and_bottom"]: say("missing.four_cells.why_top_and_bottom"),
    FOURS["sides"]: say("missing.four_cells.why_sides"),
}


class Teller:
    """`line_sum` is None while it is not known."""

    def __init__(self, rules: Rules, grid: Grid, line_sum: Value | None) -> None:
        self._rules, self._grid, self._sum = rules, grid, line_sum

    def step(self, sight: Sight) -> Step:
        look, *why = {
            techniques.FULL_LINE: self._full_line,
            techniques.LAST_GAP: self._last_gap,
            techniques.THE_CENTRE: self._centre,
            techniques.CROSSING: self._crossing,
            techniques.FOUR_CELLS: self._four_cells,
            techniques.CORNER: self._corner,
            techniques.FEW_LINES: self._combination,
            techniques.MANY_LINES: self._combination,
        }[sight.technique](sight)
        place = () if sight.cell is None else ((sight.cell, sight.value),)
        return Step(sight.technique, look, tuple(why), place)

    def disagreement(self, lines: Combination) -> Message:
        """Why no square has these numbers."""
        added, taken = sorted(lines, key=len, reverse=True)
        if not taken:
            ((unit, _),) = added
            made = self._addition(unit.cells)
            return say("missing.none.line", unit=unit, sum=made, goal=self._number(self._sum or 0))
        names = {"first": self._names(added), "second": self._names(taken)}
        if not any(unit.gaps(self._grid) for unit in lines.units):
            one, other = (self._addition(unit.cells) for unit, _ in added + taken)
            return say("missing.none.full_lines", one=one, other=other, **names)
        one, other = (self._number(self._side_total(side)) for side in (added, taken))
        key = "missing.none.have" if self._sum is None else "missing.none.need"
        return say(key, one=one, other=other, **names)

    # Techniques

    def _full_line(self, sight: Sight) -> _Pages:
        (unit,), marks = sight.units, Marks(units=sight.units)
        why = say("missing.full_line.why", unit=unit, sum=self._addition(unit.cells))
        so = say("missing.so_the_sum", goal=self._number(sight.value))
        return [Page((say("missing.full_line.look"),), marks), Page((why, so), marks)]

    def _last_gap(self, sight: Sight) -> _Pages:
        (unit,), marks = sight.units, self._marks(sight)
        goal = self._number(self._sum or 0)
        why = [say("sums.last_cell.goal", unit=unit, goal=goal)]
        if len(unit.cells) > 1:
            so_far = say(
                "sums.last_cell.so_far", unit=unit, goal=goal, sum=self._addition(unit.cells)
            )
            why = [so_far, self._what_is_missing(unit.cells)]
        return [Page((say("sums.last_cell.look", unit=unit),), marks), Page(tuple(why), marks)]

    def _centre(self, sight: Sight) -> _Pages:
        """The rule as a fact, with its proof one page further."""
        marks, centre = self._marks(sight), self._grid[CENTRE]
        if sight.cells:
            fact, working = say("missing.centre.midway"), self._halving(sight.cells[1:], sight)
        elif centre is None:
            fact = say("missing.centre.third")
            working = f"{self._number(self._sum or 0)} ÷ 3 = {self._number(sight.value)}"
        else:
            fact = say("missing.centre.thrice")
            working = f"3 × {self._term(centre)} = {self._number(sight.value)}"
            marks = Marks(witnesses=(CENTRE,))
        proof = [say("missing.centre.why_four"), say("missing.centre.why_third")]
        proof += [say("missing.centre.why_midway")] * bool(sight.cells)
        return [
            Page((say("missing.centre.look", cell=self._at(CENTRE)),), marks),
            Page((fact, say("missing.here", working=working)), marks),
            Page(tuple(proof), marks._replace(units=self._rules.units_of[CENTRE])),
        ]

    def _crossing(self, sight: Sight) -> _Pages:
        (fuller, other), marks = sight.units, self._marks(sight)._replace(witnesses=sight.cells)
        names: dict[str, Argument] = {
            "first": fuller,
            "second": other,
            "shared": self._at(sight.cells[0]),
        }
        whole, part = fuller.so_far(self._grid), other.so_far(self._grid)
        rest = say(
            "missing.crossing_lines.rest",
            first=fuller,
            second=other,
            one=self._addition(fuller.cells),
            other=self._addition(other.cells),
        )
        missing = say("sums.last_cell.missing", difference=self._subtraction(whole, part))
        return [
            Page((say("missing.crossing_lines.look", **names),), marks),
            Page((say("missing.crossing_lines.why", **names),), marks),
            Page((rest, missing), marks),
        ]

    def _four_cells(self, sight: Sight) -> _Pages:
        marks, group = self._marks(sight), _FOUR_NAMES[sight.cells]
        fact = say("missing.four_cells.fact", group=group)
        if sight.cell is None:
            working = [say("missing.here", working=self._addition(sight.cells))]
        else:
            goal, made = self._number(self._sum or 0), self._addition(sight.cells)
            working = [
                say("missing.four_cells.so_far", goal=goal, sum=made),
                self._what_is_missing(sight.cells),
            ]
        return [
            Page((say("missing.four_cells.look", group=group),), marks),
            Page((fact, *working), marks),
            Page((_FOUR_PROOFS[sight.cells],), marks),
        ]

    def _corner(self, sight: Sight) -> _Pages:
        (corner, *edges), marks = sight.cells, self._marks(sight)
        names = {
            "corner": self._at(corner),
            "first": self._at(edges[0]),
            "second": self._at(edges[1]),
        }
        working = self._halving(edges, sight)
        if (middle := self._grid[corner]) is not None:
            (edge,) = self._values(edges)
            working = f"2 × {self._term(middle)} − {self._term(edge)} = {self._number(sight.value)}"
        return [
            Page((say("missing.corner.look", **names),), marks),
            Page(
                (say("missing.corner.fact", **names), say("missing.here", working=working)), marks
            ),
            Page((say("missing.corner.why", opposite=self._at(8 - corner), **names),), marks),
        ]

    def _combination(self, sight: Sight) -> _Pages:
        assert sight.cell is not None
        lines, at = sight.combination, self._at(sight.cell)
        times, marks = lines.count(sight.cell), self._marks(sight)._replace(units=lines.units)
        names = {"first": self._names(lines.added), "second": self._names(lines.taken)}
        left = say("missing.lines.left", cell=at, count=times)
        # Without the sum it is the lines' numbers that count, and they come in the other way round.
        plus, minus = lines if self._sum is not None else reversed(lines)
        if self._sum is None:
            plan = say("missing.lines.compare", **names)
        else:
            plan = say("missing.lines.add_and_take" if minus else "missing.lines.add", **names)
        pages = [
            Page(
                (
                    say(
                        "missing.lines.look",
                        cell=at,
                        units=self._names(tuple((u, 1) for u in lines.units)),
                    ),
                ),
                marks,
            ),
            Page((plan, left), marks),
        ]
        for start in range(0, len(lines.units), _LINES_A_PAGE):
            units = [unit for unit, _ in plus + minus][start : start + _LINES_A_PAGE]
            pages.append(Page(tuple(map(self._figure, units)), marks._replace(units=tuple(units))))
        total = self._number(times * sight.value)
        terms = " − ".join([" + ".join(self._terms(plus)), *self._terms(minus)])
        result = [say("missing.lines.total", working=f"{terms} = {total}")]
        if times > 1:
            working = f"{total} ÷ {times} = {self._number(sight.value)}"
            result.append(say("missing.lines.share", cell=at, count=times, working=working))
        return [*pages, Page(tuple(result), marks)]

    # Lines

    def _share(self, unit: Adding) -> Value:
        """What a line needs, or where the sum is not known, what it has."""
        has = unit.so_far(self._grid)
        return has if self._sum is None else self._sum - has

    def _side_total(self, side: _Side) -> Value:
        return sum(times * self._share(unit) for unit, times in side)

    def _figure(self, unit: Adding) -> Message:
        if self._sum is None:
            return say("missing.lines.has", unit=unit, sum=self._addition(unit.cells))
        need = self._subtraction(self._sum, *self._values(unit.cells))
        return say("missing.lines.needs", unit=unit, need=need)

    def _terms(self, side: _Side) -> list[str]:
        return [f"{n} × " * (n > 1) + self._term(self._share(unit)) for unit, n in side]

    def _names(self, side: _Side) -> Series:
        """As in "rows 1 and 3 and column B twice"."""
        groups: dict[tuple[object, int], list[Adding]] = {}
        for unit, times in side:
            groups.setdefault((unit if unit.is_slanting else unit.shape, times), []).append(unit)
        named = ((Series(tuple(units)), times) for (_, times), units in groups.items())
        return Series(
            tuple(
                say("missing.lines.times", units=units, times=n) if n > 1 else units
                for units, n in named
            )
        )

    def _marks(self, sight: Sight) -> Marks:
        witnesses = tuple(cell for cell in sight.cells if self._grid[cell] is not None)
        targets = () if sight.cell is None else (sight.cell,)
        return Marks(units=sight.units, targets=targets, witnesses=witnesses)

    # Arithmetic

    def _at(self, cell: Cell) -> At:
        return At(cell, self._rules.size)

    def _values(self, cells: Iterable[Cell]) -> list[Value]:
        return [value for cell in cells if (value := self._grid[cell]) is not None]

    def _number(self, value: Value) -> str:
        return str(self._rules.pieces.name(value)).replace("-", "−")

    def _term(self, value: Value) -> str:
        """After a sign, a negative number goes in brackets."""
        return f"({self._number(value)})" if value < 0 else self._number(value)

    def _working(self, values: Sequence[Value], sign: str, result: Value) -> str:
        if len(values) < 2:
            return self._number(result)
        terms = [self._number(values[0]), *map(self._term, values[1:])]
        return f"{f' {sign} '.join(terms)} = {self._number(result)}"

    def _addition(self, cells: Iterable[Cell]) -> str:
        values = self._values(cells)
        return self._working(values, "+", sum(values))

    def _subtraction(self, start: Value, *values: Value) -> str:
        return self._working([start, *values], "−", start - sum(values))

    def _what_is_missing(self, cells: Iterable[Cell]) -> Message:
        difference = self._subtraction(self._sum or 0, sum(self._values(cells)))
        return say("sums.last_cell.missing", difference=difference)

    def _halving(self, ends: Sequence[Cell], sight: Sight) -> str:
        terms = self._addition(ends).partition(" = ")[0]
        return f"({terms}) ÷ 2 = {self._number(sight.value)}"
