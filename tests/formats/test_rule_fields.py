import json
import re

import pytest

from game.formats.grid_text.writing import write_puzzle
from game.formats.rule_fields import FieldError, fields_of, rules_from
from game.kinds.registry import KINDS
from game.model.puzzle import Puzzle

UNUSUAL = [
    ("sudoku", 6, {"box": (3, 2)}, "boxes: 3x2"),
    ("magic", 3, {"numbers": tuple(range(-4, 5))}, "numbers: -4..4"),
    ("diagonal", 6, {"box": (3, 2), "diagonals": True}, "boxes: 3x2"),
]


def header_lines(kind, rules):
    empty = Puzzle(kind.name, rules, (None,) * rules.cell_count)
    return re.findall(r"(?m)^\w+:.*", write_puzzle(empty))[1:]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_usual_rules_come_back_through_json_and_need_no_header(kind):
    for size in kind.offers:
        rules = kind.rules(size)
        assert rules_from(kind, size, json.loads(json.dumps(fields_of(rules)))) == rules
        assert [line[:8] for line in header_lines(kind, rules)] == ["regions:"] * kind.takes_regions


@pytest.mark.parametrize(("name", "size", "fields", "header"), UNUSUAL)
def test_unusual_rules_come_back_and_are_stated(name, size, fields, header):
    kind = KINDS[name]
    rules = rules_from(kind, size, json.loads(json.dumps(fields)))
    assert rules != kind.rules(size)
    assert fields.items() <= fields_of(rules).items()
    assert header_lines(kind, rules) == [header]


@pytest.mark.parametrize(
    ("name", "size", "fields", "culprit"),
    [
        ("latin", 4, {"box": [2, 2]}, "box"),
        ("sudoku", 6, {"box": [2, 2]}, "box"),
        ("sudoku", 6, {"box": [-2, -3]}, "box"),
        ("sudoku", 6, {"box": [1, 6]}, "box"),
        ("sudoku", 6, {"box": [6, 1]}, "box"),
        ("sudoku", 7, {}, "size"),
        ("sudoku", 4, {"diagonals": True}, "diagonals"),
        ("diagonal", 4, {"diagonals": False}, "diagonals"),
        ("magic", 3, {"sum": 0}, "sum"),
        ("magic", 3, {"numbers": [True] * 9}, "numbers"),
        ("magic", 3, {"numbers": [*range(8), 9]}, "numbers"),
        ("magic", 3, {"numbers": "123456789"}, "numbers"),
    ],
)
def test_a_field_that_makes_no_rules_is_named(name, size, fields, culprit):
    with pytest.raises(FieldError) as caught:
        rules_from(KINDS[name], size, fields)
    assert caught.value.name == culprit


def test_each_kind_has_its_own_number_in_share_codes():
    codes = [kind.code for kind in KINDS.values()]
    assert len(set(codes)) == len(codes)
