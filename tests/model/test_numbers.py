from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.message import UserError
from game.model.notation import STYLES, Notation, exact
from game.model.numbers import completed, parse_numbers, spelled_out, write_numbers
from game.text.sentences import plain


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("0,1; 0,2; … 0,5", "0,1|0,2|0,3|0,4|0,5"),
        ("0,1, 0,2, ..., 0,4.", "0,1|0,2|0,3|0,4"),
        ("0,5, 1, 1,5, …, 3", "0,5|1|1,5|2|2,5|3"),
        ("0,5; 1; 1,5 y 2", "0,5|1|1,5|2"),
        ("0,5 1 1,5", "0,5|1|1,5"),
        ("0,1, 0,2 y 0,7", "0,1|0,2|0,7"),
        ("0.1,0.2,.7", "0.1|0.2|.7"),
        ("de 0,1 a 0,4", "0,1|0,2|0,3|0,4"),
        ("0,1..0,3", "0,1|0,2|0,3"),
        ("0,5..1,5/0,5", "0,5|1|1,5"),
        ("0.5..2/0.5", "0.5|1|1.5|2"),
        ("2, 4, 6, …, 12", "2|4|6|8|10|12"),
        ("2,4,6...12", "2|4|6|8|10|12"),
        ("1,2,...,5", "1|2|3|4|5"),
        ("1,2,…,4,5", "1|2|3|4|5"),
        ("9, 7, ..., 1", "9|7|5|3|1"),
        ("1, …, 4", "1|2|3|4"),
        ("5/8, 6/8, ..., 9/8", "5/8|6/8|7/8|8/8|9/8"),
        ("1/8..4/8", "1/8|2/8|3/8|4/8"),
        ("1/4, 1/2, …, 1 1/2", "1/4|1/2|3/4|1|1 1/4|1 1/2"),
        ("1/8,2/8,7/8", "1/8|2/8|7/8"),
        ("½ 1 1½", "½|1|1½"),
        ("1/2 1 3/2", "1/2|1|3/2"),
        ("1, 1 1/2, and 2", "1|1 1/2|2"),
        ("1,2,2 y 5", "1|2|2|5"),
        ("1,2,3; 4,5,6", "1|2|3|4|5|6"),
        ("1..2,6..7", "1|2|6|7"),
        ("1,3..5,11", "1|3|4|5|11"),
        ("4..12/4", "4|8|12"),
    ],
)
def test_lists_as_books_print_them(text, words):
    assert "|".join(spelled_out(text)) == words


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("0,5, 1, 1,5", "“0,5” could be one number or two. Put a semicolon"),
        ("1,5", "“1,5” could be one number or two"),
        ("0,1; 0,2,0,3; 0,4", "“0,1” could be one number or two"),
        ("1/4 1 1/2", "“1 1/2” could be one number or two"),
        ("1,000; 2,000; 3,000", "thousands"),
        ("1, 2, 4, …, 256", "equal steps"),
        ("2, 4, 6, …", "end with the last"),
        ("2, 4, 6 … 19", "Steps of 2 do not lead from 6 to 19"),
        ("1, 2, …, 999999999", "too many"),
        ("0.0000001; 1", "too fine"),
        ("1/0; 2", "not a set of numbers"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(text, said):
    with pytest.raises(UserError) as caught:
        parse_numbers(text)
    assert said in plain(caught.value.message, "en")


@given(
    st.lists(st.integers(-30, 30), min_size=1, max_size=9)
    | st.builds(range, st.integers(-9, 9), st.integers(10, 30), st.integers(1, 3)),
    st.sampled_from([1, 3, 8, 10]),
    st.sampled_from(STYLES),
)
def test_a_list_that_is_written_reads_back(counts, below, style):
    numbers = tuple(exact(Fraction(count, below)) for count in sorted(counts))
    if len(numbers) > 2:
        assert parse_numbers(write_numbers(numbers, Notation(style, below))) == numbers


def test_the_clues_complete_a_list_of_the_numbers_still_to_place():
    clues = (8, 1, 6, *[None] * 6)
    assert (
        completed((2, 3, 4, 5, 7, 9), clues) == completed(range(1, 10), clues) == (*range(1, 10),)
    )
    with pytest.raises(UserError) as caught:
        completed((2, 3, 4, 5, 7), clues)
    assert "all its 9 numbers, or of the 6 still to place" in plain(caught.value.message, "en")
