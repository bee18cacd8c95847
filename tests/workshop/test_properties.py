import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.grid import from_rows, to_rows
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain
from game.workshop.constructions.registry import METHODS
from game.workshop.films.inspector import latin_report
from game.workshop.gallery import GALLERY
from game.workshop.inspection import digit_layers, inspect
from game.workshop.properties import intended_sum, properties
from tests.workshop.checker import CASES, verdicts

LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]


@st.composite
def squares(draw):
    """Reference tables, stretched to any size of number, and often slightly spoilt."""
    rows = draw(st.sampled_from([[[1]], [[1, 2], [2, 1]], *(case["rows"] for case in CASES)]))
    scale = draw(st.sampled_from([1, 1, 1, -1, 0, 2**58, 2**62, 10**30]))
    flat = [value * scale for value in from_rows(rows)]
    cells = st.integers(0, len(flat) - 1)
    for first, second, change in draw(
        st.lists(st.tuples(cells, cells, st.integers(0, 1)), max_size=2)
    ):
        flat[first], flat[second] = flat[second], flat[first] + change
    return to_rows(flat, len(rows))


def assert_evidence_agrees(rows):
    found = verdicts(rows)
    for name, evidence in inspect(from_rows(rows)).items():
        assert evidence.holds == found[name] == (not evidence.breaking), name


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_reference_verdicts(case):
    found = properties(case["rows"])._asdict()
    assert found.pop("latin") == (case["method"] == "latin-by-colour")
    assert found == {key: case[key] for key in found}
    assert_evidence_agrees(case["rows"])


@given(squares())
def test_verdicts_and_evidence_agree_with_the_definitions(rows):
    assert properties(rows)._asdict() == verdicts(rows)
    assert_evidence_agrees(rows)


def test_sums_that_agree_only_by_overflow_are_not_magic():
    high, low = 2**62, -(2**62)
    assert properties([[high] * 4, [low] * 4, [high] * 4, [low] * 4]).constant is None
    assert properties([[high] * 4] * 4).constant == 2**64
    assert properties([[2**63, -1], [-1, 2**63]]).constant == 2**63 - 1


def test_right_rows_do_not_hide_wrong_columns():
    rows = [[4, 9, 2], [7, 5, 3], [8, 1, 6]]
    assert not properties(rows).magic
    breaking = inspect(from_rows(rows))["magic"].breaking
    assert [(group.cells, group.total) for group in breaking] == [((0, 3, 6), 19), ((2, 5, 8), 11)]


def test_right_sums_do_not_hide_repeated_numbers():
    square = GALLERY["sagrada_familia"].square
    evidence = inspect(square)
    assert evidence["magic"].holds
    assert [group.cells for group in evidence["normal"].breaking] == [(9, 10), (1, 2)]
    assert intended_sum(to_rows(square, 4)) == 33


@pytest.mark.parametrize("cell", range(9))
def test_one_mistyped_number_does_not_change_the_intended_sum(cell):
    square = list(from_rows(LO_SHU))
    square[cell] += 3
    assert intended_sum(to_rows(square, 3)) == 15


def test_digit_layers_rebuild_the_square():
    for name, size, latin in [("siamese", 5, True), ("exchange", 4, False), ("knight", 7, True)]:
        square = from_rows(METHODS[name].build(size).tolist())
        high, low = digit_layers(square)
        digits = zip(high.colours, low.colours, strict=True)
        assert tuple(size * (a - 1) + b for a, b in digits) == square
        assert high.latin == low.latin == verdicts(to_rows(low.colours, size))["latin"] == latin


def test_digit_layers_need_numbers_close_together():
    square = from_rows(LO_SHU)
    assert digit_layers(tuple(value - 5 for value in square)) == digit_layers(square)
    assert digit_layers(tuple(value * 2 for value in square)) is None


def test_the_gallery_holds_the_reference_squares_and_its_stories_are_true():
    tables = {from_rows(case["rows"]) for case in CASES}
    assert all(exhibit.square in tables for exhibit in GALLERY.values())
    assert GALLERY["durer"].square[13:15] == (15, 14)
    assert inspect(GALLERY["khajuraho"].square)["most_perfect"].holds
    rows = to_rows(GALLERY["franklin"].square, 8)
    assert {sum(line[:4]) for line in [*rows, *zip(*rows, strict=True)]} == {130}
    assert (properties(rows).constant, properties(rows).magic) == (260, False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_exhibits_and_properties_have_words_of_their_own(language):
    messages = [part for exhibit in GALLERY.values() for part in (exhibit.title, exhibit.story)]
    messages += [part for found in inspect((1,)).values() for part in (found.title, found.meaning)]
    messages += latin_report((1,)).questions[0][1:3]
    assert len({plain(message, language) for message in messages}) == len(messages)
