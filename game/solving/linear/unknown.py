"""A square with formulas in its cells: first the equation that gives the letter, then each cell."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.model.algebra import Formula
from game.model.grid import Cell, Grid, Value, distance
from game.model.message import At, Message, name_cells, say
from game.model.notation import BAR, exact
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.step import Marks, Page, Step, Technique
from game.model.units import Adding
from game.solving.linear.equations import LETTER, Combination, System
from game.solving.linear.explain import FOUR_WORDS, line_names
from game.solving.linear.techniques import FAR_EDGES, OPPOSITES
from game.solving.sums.position import CENTRE
from game.solving.working import Working

# They are on no ladder, since no new puzzle needs them.
FINDING = Technique("algebra", "unknown", Level.MEDIUM)
PUTTING_IN = Technique("algebra", "substitute", Level.EASY)


class Balance(NamedTuple):
    """Some cells that make as much as others and so many line sums. Their gaps cancel out."""

    reason: Message
    left: Counter[Cell]
    right: Counter[Cell]
    sums: int = 0
    units: tuple[Adding, ...] = ()
    level: Level = Level.MEDIUM


def next_step(rules: Rules, grid: Grid, near: Cell) -> Step | None:
    """None once every formula has its number, and while the lines leave the letter open."""
    blank = [formula for formula in rules.formulas if grid[formula.cell] is None]
    if not blank:
        return None
    if (letter := rules.unknown_in(grid)) is not None:
        nearest = min(blank, key=lambda formula: distance(formula.cell, near, rules.size))
        return _putting_in(rules, grid, nearest, letter)
    system = System(rules, grid, rules.sum)
    if (letter := system.value_of(LETTER)) is None:
        return None
    balance = _simplest(rules, grid, system.fewest_lines([LETTER])[LETTER])
    simplest = min(blank, key=lambda formula: len(formula.expression.text))
    return _finding(rules, grid, balance, simplest, letter)


def disagreement(rules: Rules, grid: Grid, cell: Cell) -> Message:
    """Why a formula's cell cannot have its number, where the others are right."""
    letters = ((each.cell, each.unknown_in(grid)) for each in rules.formulas)
    found = {at: value for at, value in letters if value is not None}
    other = next(each for each in found if found[each] != found[cell])
    one, right = (Working(rules).number(found[each]) for each in (cell, other))
    at = At(other, rules.size)
    return say("algebra.disagree", letter=rules.letter, one=one, cell=at, other=right)


def _simplest(rules: Rules, grid: Grid, lines: Combination) -> Balance:
    """One line or two; or else a pattern that a child is taught; or else the fewest lines."""
    if len(lines.units) <= 2:
        return _of_lines(lines)
    for balance in _patterns(rules):
        net = balance.left.copy()
        net.subtract(balance.right)
        cells = (cell for cell, times in net.items() if times)
        is_known = all(grid[cell] is not None or rules.constraints_of(cell) for cell in cells)
        if is_known and _collected(rules, grid, net)[0]:
            return balance
    return _of_lines(lines)


def _of_lines(lines: Combination) -> Balance:
    added, taken = sorted(lines, key=lambda side: -sum(times for _, times in side))
    left, right = (
        Counter(cell for unit, times in side for cell in unit.cells * times)
        for side in (added, taken)
    )
    sums = sum(times for _, times in added) - sum(times for _, times in taken)
    first, second = line_names(added), line_names(taken)
    if len(lines.units) == 1:
        return Balance(say("algebra.one_line", unit=first), left, right, sums, lines.units)
    if len(lines.units) == 2 and not sums:
        reason = say("algebra.two_lines", first=first, second=second)
        return Balance(reason, left, right, sums, lines.units)
    if not taken:
        reason = say("algebra.all_lines", first=first, sums=sums)
    else:
        key = "algebra.more_lines" if sums else "algebra.many_lines"
        reason = say(key, first=first, second=second, count=sums)
    level = Level.HARD if len(lines.units) <= 3 else Level.EXPERT
    return Balance(reason, left - right, right - left, sums, lines.units, level)


def _patterns(rules: Rules) -> Iterator[Balance]:
    """Facts that hold of every square of its size."""
    groups: dict[tuple[Cell, ...], Message] = {}
    if rules.size == 3:
        groups = {(CENTRE,) * 3: say("missing.centre.thrice")}
    elif rules.size == 4:
        for cells, (name, _) in FOUR_WORDS.items():
            groups[cells] = say("missing.four_cells.fact", group=name)
    for cells, fact in groups.items():
        if rules.sum is not None:
            yield Balance(fact, Counter(cells), Counter(), sums=1)
        for unit in rules.adding:
            reason = say("algebra.like_a_line", fact=fact, unit=unit)
            yield Balance(reason, Counter(cells), Counter(unit.cells), units=(unit,))
    if rules.size != 3:
        return
    for ends in OPPOSITES:
        yield Balance(say("missing.centre.midway"), Counter([CENTRE] * 2), Counter(ends))
    for corner, edges in FAR_EDGES.items():
        at, first, second = (At(cell, rules.size) for cell in (corner, *edges))
        fact = say("missing.corner.fact", corner=at, first=first, second=second)
        yield Balance(fact, Counter([corner] * 2), Counter(edges), level=Level.HARD)


def _collected(rules: Rules, grid: Grid, cells: Counter[Cell]) -> tuple[Value, Value]:
    """How many times the letter they make, and how much more."""
    plain = rules.with_unknown(grid, 0)
    times = sum(cells[each.cell] * each.expression.times for each in rules.formulas)
    return exact(times), exact(sum(n * (plain[cell] or 0) for cell, n in cells.items()))


def _finding(rules: Rules, grid: Grid, balance: Balance, formula: Formula, value: Value) -> Step:
    write, letter, told = Working(rules), formula.expression.letter, rules.sum or 0
    cells = list(balance.left | balance.right)
    gaps = [cell for cell in cells if grid[cell] is None and not rules.constraints_of(cell)]
    shown = tuple(each for each in rules.formulas if each.cell in cells)
    witnesses = () if balance.units else tuple(cells)
    marks = Marks(units=balance.units, witnesses=witnesses, constraints=shown)
    where = line_names(tuple((unit, 1) for unit in balance.units)) if balance.units else None
    look = say("algebra.unknown.look", letter=letter, where=where or name_cells(cells, rules.size))

    sums = [rules.arithmetic.write_repeated(write.term(told), balance.sums)] if balance.sums else []
    sides = _terms(rules, grid, balance.left), _terms(rules, grid, balance.right) + sums
    equation = " = ".join(" + ".join(side) or "0" for side in sides)
    why = [balance.reason]
    if gaps:
        why.append(say("algebra.shared", count=len(gaps), cells=name_cells(gaps, rules.size)))
    why.append(say("algebra.equation", equation=equation))

    (a, b), (c, d) = _collected(rules, grid, balance.left), _collected(rules, grid, balance.right)
    d += balance.sums * told
    collected = f"{_linear(write, letter, a, b)} = {_linear(write, letter, c, d)}"
    solving = [] if collected == equation else [say("algebra.collect", equation=collected)]
    if a < c:
        (a, b), (c, d) = (c, d), (a, b)
    letters = _linear(write, letter, a - c, 0)
    terms = ([d, -b], []) if b < 0 else ([d], [b] if b else [])
    if b or c:
        working = write.terms(*terms) if a - c == 1 else write.worked(*terms)
        solving.append(say("algebra.apart", letter=letter, equation=f"{letters} = {working}"))
        solving += write.asked(*terms) if a - c == 1 else []
    if a - c != 1:
        share = f"{write.number(d - b)} ÷ {_factor(write, a - c)}"
        solving.append(say("algebra.divide", equation=f"{letter} = {share}"))

    last = [_holding(rules, formula, value)]
    if not formula.expression.is_bare:
        last.insert(0, say("algebra.found", letter=letter, value=write.number(value)))
    pages = [Page(tuple(each), marks) for each in (why, solving) if each]
    pages.append(Page(tuple(last), Marks(targets=(formula.cell,), constraints=(formula,))))
    place = ((formula.cell, formula.expression.at(value)),)
    return Step(FINDING._replace(level=balance.level), Page((look,), marks), tuple(pages), place)


def _putting_in(rules: Rules, grid: Grid, formula: Formula, value: Value) -> Step:
    letter, at = formula.expression.letter, At(formula.cell, rules.size)
    filled = (each for each in rules.formulas if grid[each.cell] is not None)
    known = min(filled, key=lambda each: len(each.expression.text))
    marks = Marks(targets=(formula.cell,), witnesses=known.cells, constraints=(formula, known))
    shown, number = At(known.cell, rules.size), Working(rules).number(value)
    told = say("algebra.substitute.why", cell=shown, letter=letter, value=number)
    look = Page((say("algebra.substitute.look", letter=letter, cell=at),), marks)
    place = ((formula.cell, formula.expression.at(value)),)
    return Step(PUTTING_IN, look, (Page((told, _holding(rules, formula, value)), marks),), place)


def _holding(rules: Rules, formula: Formula, value: Value) -> Message:
    expression, at = formula.expression, At(formula.cell, rules.size)
    if expression.is_bare:
        return say("algebra.holds", cell=at, text=expression.written)
    working = expression.written_with(_factor(Working(rules), value))
    return say("algebra.holds_this", cell=at, text=expression.written, working=working)


def _terms(rules: Rules, grid: Grid, cells: Counter[Cell]) -> list[str]:
    """What each cell holds, with a formula of several terms in brackets. Gaps are left out."""
    expressions, terms = {each.cell: each.expression for each in rules.formulas}, []
    for cell, count in cells.items():
        if expression := expressions.get(cell):
            has_terms = re.search("[-+]", re.sub(r"\(.*?\)", "", expression.text))
            term = f"({expression.written})" if has_terms else expression.written
        elif (value := grid[cell]) is not None:
            term = Working(rules).term(value)
        else:
            continue
        terms.append(rules.arithmetic.write_repeated(term, count))
    return terms


def _linear(write: Working, letter: str, times: Value, plus: Value) -> str:
    """As in 2x − 3."""
    if not times:
        return write.number(plus)
    size = "" if abs(times) == 1 else _factor(write, max(times, -times))
    text = f"{'−' if times < 0 else ''}{size}{letter}"
    return f"{text} {'−' if plus < 0 else '+'} {write.number(max(plus, -plus))}" if plus else text


def _factor(write: Working, value: Value) -> str:
    """Beside a letter or a sign of division, a fraction goes in brackets too."""
    number = str(value) if value.denominator == 1 else write.number(value)
    return f"({number})" if value < 0 or BAR in number else number
