"""Rules as named fields, for saves, JSON and grid text: what a kind and a size leave open."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.kinds.kind import Kind
from game.model.grid import Grid, Value, column_name, from_rows, to_rows
from game.model.message import UserError
from game.model.notation import WHOLE, parse_notation, parse_number, unlike_thousands
from game.model.numbers import LARGEST_NUMBER, write_numbers
from game.model.pieces import NUMBER
from game.model.rules import Rules


class FieldError(Exception):
    """The field of this name is missing, or makes no rules."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class _Field(NamedTuple):
    """`name` is its JSON key, its attribute of `Rules` and its argument of `Kind.rules`."""

    name: str
    read: Callable[[Any, int], object]  # from JSON, at a size; None if that is no such thing
    header: Callable[[Rules], str | None]  # its line in grid text


def json_value(value: Value | None, rules: Rules) -> int | str | None:
    """A value that is not whole is a string, exact: "2/7" or "1.5"."""
    if value is None or value.denominator == 1:
        return None if value is None else int(value)
    return (rules.notation or WHOLE).for_programs(value)


def json_cell(value: Value | None, rules: Rules) -> object:
    """In an Euler square, a pair or a half of one is `[colour, number]`."""
    if rules.pieces.layers == 1:
        return json_value(value, rules)
    return [half or None for half in reversed(divmod(int(value or 0), NUMBER))]


def json_rows(grid: Grid, rules: Rules) -> list[list[object]]:
    return to_rows([json_cell(value, rules) for value in rules.pieces.joined(grid)], rules.size)


def in_layers(members: tuple[Any, ...], rules: Rules) -> tuple[Any, ...] | None:
    """A member for each cell, from untrusted rows with one for each spot; None if they are not."""
    if rules.pieces.layers == 1:
        return members
    if any(type(pair) is not list or len(pair) != 2 for pair in members):
        return None
    colours, numbers = zip(*members, strict=True)
    return (*colours, *(k * NUMBER if type(k) is int else k for k in numbers))


def value_from(member: object) -> Value | None:
    """The reverse of `json_value`, with None for anything else."""
    return parse_number(str(member)) if type(member) in (int, str) else None


def _integers(member: Any, count: int) -> tuple[int, ...] | None:
    """By exact type, because True would pass for an int."""
    is_list = type(member) in (list, tuple) and len(member) == count
    fits = is_list and all(type(each) is int and abs(each) <= LARGEST_NUMBER for each in member)
    return tuple(member) if fits else None


def _numbers(member: Any, size: int) -> tuple[Value, ...] | None:
    members = member if type(member) in (list, tuple) else ()
    values = tuple(value for each in members if (value := value_from(each)) is not None)
    return values if len(values) == len(members) == size**2 else None


def _box(member: Any, size: int) -> tuple[int, ...] | None:
    box = _integers(member, 2)
    return box if box and min(box) > 0 and box[0] * box[1] == size else None


def _regions(member: Any, size: int) -> tuple[int, ...] | None:
    rows = [_integers(row, size) or () for row in member] if type(member) is list else []
    return from_rows(rows) if len(rows) == size and all(rows) else None


def _regions_header(rules: Rules) -> str:
    rows = to_rows([column_name(number - 1) for number in rules.regions or ()], rules.size)
    return "\n  ".join(["regions:", *map(" ".join, rows)])


_FIELDS = (
    _Field("box", _box, lambda rules: "boxes: {}x{}".format(*rules.box or ())),
    _Field("regions", _regions, _regions_header),
    _Field(
        "numbers",
        _numbers,
        lambda rules: f"numbers: {write_numbers(rules.pieces.every, rules.notation)}",
    ),
    _Field(
        "sum",
        lambda member, _: value_from(member),
        lambda rules: f"sum: {unlike_thousands(rules.written_sum)}",
    ),
    # Grid text states it only where its numbers do not show it.
    _Field(
        "notation",
        lambda member, _: parse_notation(member) if type(member) is str else None,
        lambda _: None,
    ),
)


def fields_of(rules: Rules) -> dict[str, Any]:
    """Every field, for JSON, with None for those that these rules do not have."""
    fields = {field.name: getattr(rules, field.name) for field in _FIELDS}
    regions = rules.regions and to_rows(rules.regions, rules.size)
    return fields | {
        "regions": regions,
        "numbers": tuple(json_value(number, rules) for number in rules.numbers or ()) or None,
        "sum": json_value(rules.sum, rules),
        "notation": rules.notation and str(rules.notation),
    }


def header_lines(kind: Kind, rules: Rules) -> list[str]:
    """The lines of grid text that state what is unusual in these rules."""
    unusual = kind.unusual(rules)
    return [line for field in _FIELDS if field.name in unusual and (line := field.header(rules))]


def rules_from(kind: Kind, size: int, fields: Mapping[str, Any]) -> Rules:
    """From untrusted JSON, where null is the kind's usual. Raises FieldError."""
    given: dict[str, Any] = {}
    for name, read, _ in _FIELDS:
        if fields.get(name) is not None:
            given[name] = read(fields[name], size)
            if given[name] is None or name not in kind.fields:
                raise FieldError(name)
    if kind.takes_regions and "regions" not in given:
        raise FieldError("regions")
    try:
        return kind.rules(size, **given)
    except UserError:
        raise FieldError(next(iter(given), "size")) from None
