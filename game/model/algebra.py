"""Cells that hold an expression in one unknown, as people type it: `2x`, `n + 3`, `2(x+1)`."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from game.model.constraint import Constraint, Masks
from game.model.figures import Figure, Label
from game.model.geometry import BoardGeometry
from game.model.grid import Cell, Grid, Value
from game.model.message import At, Message, Series, UserError, quoted, say
from game.model.notation import THOUSAND, VULGAR, exact, parse_number
from game.model.numbers import LARGEST_NUMBER

ALPHABET = "0123456789.,+-*/()abcdefghijklmnopqrstuvwxyz"  # of an expression's text
LONGEST = 24
RAISED_DOT = re.compile(r"(?<![0-9])[0-9]++ ?· ?[0-9]++")  # 2·5 may be 10, or two and a half

_NUMBER = r"[0-9]+(?:[.,][0-9]+)?"
_LOOKS = (
    rf"(?i)(?=.*[a-z])(?=..)(?![.,])(?:[-+*/:^()a-z0-9., ²³√·×÷−–]|{VULGAR}){{1,60}}(?<![-+*/:., ])"
)
# Words, a measure such as "9 m", and a label such as "1a", "p.12" or "2x3".
_OTHER = r"(?i)[a-z]{3}|(?![abxy]{2})[a-z]{2}|\w +\w|^1[a-z]$|[a-z]\.?[0-9]"
_SIGNS = str.maketrans("·×÷:−–", "**//--")
_SIDE_BY_SIDE = r"(?<=[0-9a-z)])(?=[a-z(])|(?<=\))(?=[0-9])"
_LIKE_DIGITS = "ilo"
_LABEL_HEIGHT, _LABEL_WIDTH = 0.22, 1.4  # of a cell's side: of the type, and of it times the length

_Line = tuple[Value, Value]  # so many times the unknown, plus so much


class Expression(NamedTuple):
    """It is worth `times` the unknown, which is never 0 times, and `plus` more."""

    text: str  # as it was typed, without spaces
    letter: str
    times: Value
    plus: Value

    @property
    def is_bare(self) -> bool:
        return self.text == self.letter

    @property
    def written(self) -> str:
        """For a sentence."""
        return _spaced(self.text)

    def at(self, unknown: Value) -> Value:
        return exact(self.times * unknown + self.plus)

    def solved(self, value: Value) -> Value:
        """The unknown at which it has that value."""
        return exact(Fraction(value - self.plus, self.times))

    def written_with(self, term: str) -> str:
        """As a sum to work out, with that in the place of the unknown."""
        text = re.sub(r"(?<=[a-z)])/", " ÷ ", re.sub(_SIDE_BY_SIDE, "*", self.text))
        return _spaced(text).replace(self.letter, term)


@dataclass(frozen=True)
class Formula(Constraint):
    """Its one cell is worth an expression, at the same unknown as those of `every` other."""

    expression: Expression
    every: tuple[tuple[Cell, Expression], ...] = field(compare=False, repr=False)

    @property
    def cell(self) -> Cell:
        return self.cells[0]

    def unknown_in(self, grid: Grid) -> Value | None:
        """What its cell makes the unknown, once it is filled."""
        value = grid[self.cell]
        return None if value is None else self.expression.solved(value)

    def is_broken(self, grid: Grid) -> bool:
        unknown = self.unknown_in(grid)
        return unknown is not None and any(
            grid[cell] not in (None, each.at(unknown)) for cell, each in self.every
        )

    def narrow(self, masks: Masks) -> Masks:
        return masks

    def name(self, size: int) -> Message:
        return say("algebra.name", text=self.expression.written, cell=At(self.cell, size))

    def figures(self, at: BoardGeometry) -> Iterator[Figure]:
        text, corner = self.expression.written.replace(" ", ""), at.cell(self.cell)
        height = at.side * min(_LABEL_HEIGHT, _LABEL_WIDTH / len(text))
        place = corner.x + at.side * 0.08, corner.y + at.side * 0.03 + height / 2
        yield Label(text, place, height, align=0)


def formulas(expressions: Mapping[Cell, Expression]) -> tuple[Formula, ...]:
    """Raises UserError unless they share their unknown."""
    _require_one({each.letter for each in expressions.values()})
    every = tuple(sorted(expressions.items()))
    return tuple(Formula((cell,), expression, every) for cell, expression in every)


def is_algebra(text: str) -> bool:
    """Whether it looks like more than a letter, linear or not."""
    is_closed = text.count("(") == text.count(")")
    return is_closed and re.fullmatch(_LOOKS, text) is not None and not re.search(_OTHER, text)


def parse_expression(typed: str) -> Expression:
    """Raises UserError, which names the text and the cause."""

    def refusal(key: str) -> UserError:
        return UserError(say(key, word=quoted(typed)))

    if RAISED_DOT.search(typed):
        raise refusal("missing.products.dot")
    text = typed.lower().translate(_SIGNS)
    text = re.sub(VULGAR, lambda found: f"({parse_number(found[0])})", text)
    text = re.sub(r"(?<![0-9])\.|\.(?![0-9])", "*", "".join(text.split()))  # a raised dot, lowered
    text = re.sub(r"\A\(([^()]*)\)\Z", r"\1", text).removeprefix("+")
    letters = set(re.findall("[a-z]", text))
    if re.search(r"[\^²³√]|\*\*", text):
        raise refusal("algebra.not_linear")
    # 1/2x may be half of x or 1 over 2x, and 1 1/2 or 1½ must not lose its space.
    is_doubtful = re.search(r"/[0-9.,]+[a-z(]|[a-z][0-9]", text) or THOUSAND.search(text)
    if is_doubtful or re.search(rf"[0-9](?: +[0-9]| *{VULGAR})", typed):
        raise refusal("algebra.doubtful")
    if len(text) > LONGEST or text.strip(ALPHABET) or not letters or letters & {*_LIKE_DIGITS}:
        raise refusal("algebra.unreadable")
    try:
        times, plus = _line_of(_tree(text))
    except _NotLinearError:
        raise refusal("algebra.not_linear") from None
    except (SyntaxError, ValueError, ZeroDivisionError):
        raise refusal("algebra.unreadable") from None
    _require_one(letters)
    parts = (abs(part) for each in (times, plus) for part in each.as_integer_ratio())
    if max(parts) > LARGEST_NUMBER:
        raise UserError(say("terms.numbers.too_large", largest=LARGEST_NUMBER))
    if not times:
        raise refusal("algebra.cancels")
    return Expression(text, letters.pop(), exact(times), exact(plus))


def _require_one(letters: set[str]) -> None:
    if len(letters) > 1:
        raise UserError(say("algebra.two_unknowns", letters=Series(tuple(sorted(letters)))))


def _spaced(text: str) -> str:
    return re.sub(r"(?<=[0-9a-z)])([-+*])", r" \1 ", text).replace("-", "−").replace("*", "×")


class _NotLinearError(Exception):
    pass


def _tree(text: str) -> ast.expr:
    """Python parses it, with each number in quotes so that it stays exact. Nothing is run."""
    source = re.sub(_NUMBER, r"'\g<0>'", re.sub(_SIDE_BY_SIDE, "*", text))
    return ast.parse(source, mode="eval").body


def _line_of(node: ast.expr) -> _Line:
    match node:
        case ast.Name():
            return 1, 0
        case ast.Constant(str(word)):
            return 0, Fraction(word.replace(",", "."))
        case ast.UnaryOp(ast.USub(), operand):
            a, b = _line_of(operand)
            return -a, -b
        case ast.BinOp(left, sign, right):
            (a, b), (c, d) = _line_of(left), _line_of(right)
            match sign:
                case ast.Add():
                    return a + c, b + d
                case ast.Sub():
                    return a - c, b - d
                case ast.Mult() if not (a and c):
                    return a * d + b * c, b * d
                case ast.Div() if not c:
                    return Fraction(a, d), Fraction(b, d)
                case ast.Mult() | ast.Div():
                    raise _NotLinearError
    raise ValueError(node)
