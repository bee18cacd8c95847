"""Rules and grids in JSON, for saves and the commands."""

from collections.abc import Mapping
from typing import Any

from game.kinds.kind import Kind
from game.kinds.registry import FIELDS
from game.model.grid import Grid, to_rows
from game.model.message import UserError
from game.model.rules import Rules


class FieldError(Exception):
    """The field of this name is missing, or makes no rules."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def json_rows(grid: Grid, rules: Rules) -> list[list[object]]:
    return to_rows(list(map(rules.pieces.to_json, rules.pieces.joined(grid))), rules.size)


def fields_of(rules: Rules) -> dict[str, Any]:
    """Every field, with None for those that these rules do not have."""
    values = ((field, field.of(rules)) for field in FIELDS.values())
    return {f.name: None if value is None else f.to_json(value, rules) for f, value in values}


def rules_from(kind: Kind, size: int, members: Mapping[str, Any]) -> Rules:
    """From untrusted JSON, where null is the kind's usual. Raises FieldError."""
    given: dict[str, Any] = {}
    for name, field in FIELDS.items():
        if members.get(name) is not None:
            given[name] = field.from_json(members[name], size)
        is_wanted = name in given or (field.is_required and kind.takes(name))
        if is_wanted and given.get(name) is None:
            raise FieldError(name)
    try:
        rules = kind.rules(size, **given)
    except UserError:
        raise FieldError(next(iter(given), "size")) from None
    if lost := kind.lacking(rules, {FIELDS[name]: value for name, value in given.items()}):
        raise FieldError(lost.name)
    return rules
