import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.algebra import is_algebra, parse_expression
from game.model.arithmetic import root
from game.model.message import UserError
from tests.formats.samples import refusal_of


@pytest.mark.parametrize(
    ("typed", "at_six"),
    [
        ("2x", 12),
        ("n + 3", 9),
        ("x/2", 3),
        ("3 − a", -3),
        ("2(x+1)", 14),
        ("(x+1)2", 14),
        ("-x", -6),
        ("2·X", 12),
        ("x : 4", Fraction(3, 2)),
        ("½x+1", 4),
        ("0,5x", 3),
        ("2x/3", 4),
        ("10-(x-1)", 5),
        ("x+1/2", Fraction(13, 2)),
        ("(x)", 6),
    ],
)
def test_a_formula_is_read_as_people_type_it(typed, at_six):
    expression = parse_expression(typed)
    assert is_algebra(typed)
    assert (expression.at(6), expression.solved(at_six)) == (at_six, 6)
    assert parse_expression(expression.text) == expression


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("not linear", ["x²", "x^2", "x·y", "xy", "1/x", "x(x+1)", "6/(x+1)", "√x", "2^x"]),
        ("more than one unknown: x and y", ["x+y"]),
        ("more than one way", ["1/2x", "x/2(3)", "1.000x", "x+1 1/2", "x+1½", "2x3"]),
        ("a decimal or a multiplication", ["2·3x", "x+2·3", "2 · 3x", "2·3·x"]),
        ("cancels out", ["x-x", "0x"]),
        ("neither a number nor", ["1O", "2(x", "x/0", "x+" + "1+" * 20 + "1", "(x,x)"]),
    ],
)
def test_what_is_no_linear_formula_is_refused_by_name(cause, texts):
    for text in texts:
        assert cause in refusal_of(parse_expression, text), text


@given(st.text("x23+-*/()", max_size=9))
def test_whatever_is_accepted_has_the_value_that_python_gives_it(text):
    try:
        expression = parse_expression(text)
    except UserError:
        return
    source = re.sub(r"\d+", r"F(\g<0>)", re.sub(r"(?<=[\dx)])(?=[x(])|(?<=\))(?=\d)", "*", text))
    for x in Fraction(1), Fraction(-7, 3):
        assert expression.at(x) == eval(source, {"F": Fraction, "x": x})


@given(st.integers(1, 10**20), st.integers(2, 7))
def test_roots_are_exact(number, degree):
    assert root(number**degree, degree) == number
    assert root(number**degree + 1, degree) is None
