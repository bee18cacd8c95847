from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.notation import STYLES, Notation, notation_of, parse_notation, parse_number


@pytest.mark.parametrize(
    ("text", "value", "notation"),
    [
        ("12", 12, "whole"),
        ("−3", -3, "whole"),
        ("4.0", 4, "whole"),
        ("2.5", Fraction(5, 2), "point"),
        ("-.05", Fraction(-1, 20), "point"),
        ("2,5", Fraction(5, 2), "comma"),
        ("1/4", Fraction(1, 4), "fraction"),
        ("-¾", Fraction(-3, 4), "fraction"),
        ("1½", Fraction(3, 2), "mixed"),
        ("-2 1/3", Fraction(-7, 3), "mixed"),
    ],
)
def test_numbers_are_read_exactly(text, value, notation):
    assert (parse_number(text), type(parse_number(text))) == (value, type(value))
    assert notation_of(["7", text, "."]).style == notation


@pytest.mark.parametrize(
    "text", ["", "-", "2x", "1/0", "3 9/7", "1 2", "1.2.3", "1e5", "٣", "9" * 99]
)
def test_other_text_is_no_number(text):
    assert parse_number(text) is None


@given(st.fractions(-999, 999, max_denominator=40), st.sampled_from(STYLES), st.integers(1, 40))
def test_what_is_written_reads_back(value, style, denominator):
    notation = Notation(style, denominator)
    assert parse_number(notation.write(value)) == Fraction(notation.for_programs(value)) == value


def test_the_five_plain_names_write_in_lowest_terms():
    notations = [parse_notation(name) for name in ("whole", "point", "comma", "fraction", "mixed")]
    written = [notation.write(Fraction(-5, 4)) for notation in notations]
    assert written == ["-1.25", "-1.25", "-1,25", "-5/4", "-1 1/4"]
    assert Notation("comma").write(Fraction(20, 3)) == "20/3"


@pytest.mark.parametrize(
    ("book", "name", "answers"),
    [
        ("2/8, 6/8, 8/8", "like/8", "4/8, 8/8, 10/8, 1/3, 0"),
        ("2/8, 8/8, 3", "fraction/8; 8/8", "4/8, 8/8, 10/8, 1/3, 0"),
        ("2/8, 3", "fraction/8", "4/8, 1, 10/8, 1/3, 0"),
        ("2/8, 1 4/8, 9/8", "mixed/8; 9/8", "4/8, 1, 1 2/8, 1/3, 0"),
        ("1/2, 2/8, 3/4", "fraction; 2/8", "1/2, 1, 5/4, 1/3, 0"),
        ("0,5, 1/4", "fraction; 0,5", "0,5, 1, 5/4, 1/3, 0"),
    ],
)
def test_answers_take_the_books_denominator(book, name, answers):
    notation = notation_of(book.split(", "))
    assert str(notation) == name
    assert ", ".join(notation.write(Fraction(n, 12)) for n in (6, 12, 15, 4, 0)) == answers


WORDS = st.one_of(
    st.builds("{}/{}".format, st.integers(-20, 20), st.sampled_from([1, 2, 8])),
    st.builds("{} {}/8".format, st.integers(1, 3), st.integers(0, 7)),
    st.sampled_from(["3", "0", "-1", "0.5", "1.75"]),
)


@given(st.lists(WORDS, unique_by=parse_number, max_size=6))
def test_no_clue_changes_from_how_it_was_typed(words):
    notation = notation_of(words)
    assert [notation.write(parse_number(word)) for word in words] == words
    assert parse_notation(str(notation)) == notation


@pytest.mark.parametrize("text", ["", "roman", "like", "point/8", "mixed/0", "fraction; two"])
def test_other_text_is_no_notation(text):
    assert parse_notation(text) is None
