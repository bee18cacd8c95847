"""Files as people type them: homework, lists and spreadsheets, through the commands."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

TYPED = Path(__file__).parents[1] / "cases" / "typed"
CASES = json.loads((TYPED / "expected.json").read_bytes())
# The cases that are refused, each with words of the cause.
REFUSED = {
    "pencil-marks.sdx": "pencil marks",
    "spaces-as-blanks.txt": "If the spaces are blanks",
    "opensudoku-export.opensudoku": "OpenSudoku",
    "ksudoku-save.xml": "KSudoku",
    "minizinc-array.dzn": "“]” is not",
    "magic-as-triples.dat": "9 rows of 3 cells",
    "r-pairs.txt": "“d p” is not",
    "r-treatment-names.txt": "only comments",
    "bulleted-rows.md": "bullet",
    "one-bad-cell.csv": "“about 8” is not",
    "slip-with-nothing-stated.txt": "--kind missing",
    "pandiagonal-latin.txt": "pandiagonal Latin square",
    "unplayed-variant.txt": "anti knight",
}


def exactly(value):
    if isinstance(value, list):
        return list(map(exactly, value))
    is_number = type(value) in (int, float) or (isinstance(value, str) and value[-1].isdigit())
    return Fraction(str(value)) if is_number else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_typed_cases(run, case):
    path = TYPED / case["file"]
    source = path.read_text("utf-8").strip() if case.get("as_argument") else str(path)
    kind = ["--kind", case["kind"]] if "kind" in case else []
    outcome = run(f"{case['command']} --json", source, *kind)
    if case["file"] in REFUSED:
        assert case.get("or") == "refuse" or case["topic"] == "variants"
        assert (outcome.status, outcome.out) == (2, "")
        assert REFUSED[case["file"]] in outcome.err
    else:
        assert len(outcome.records) == len(case["expect"]), outcome.err
        assert outcome.status == case.get("exit", outcome.status)
        for record, wanted in zip(outcome.records, case["expect"], strict=True):
            assert exactly([record[key] for key in wanted]) == exactly([*wanted.values()])


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("4 9 .\n. 5 .\n. . .", "", "Magic square 3 × 3, with the numbers 1 to 9 and the sum 15"),
        ("sum: 21\n6 7 .\n. . .\n. . .", "--sum 24", "Missing numbers 3 × 3, with the sum 24"),
        ("6 7 .\n. . .\n. . .", "--sum 24", "cannot be made of 1 to 9"),
        ("3 8 .\n. . .\n. . .", "", "as it was read:\n3 8 .\n. . .\n. . .\n"),
        ("3 8 .\n. . .\n. . .", "", "--kind missing"),
        ("kind: latin\n1 . .\n. . .\n. . .", "", "as it was read:\n1 . .\n. . .\n. . .\n"),
        ("Monday\n2x2:2f1_4f4", "", "Colour sudoku 4 × 4, with 2 × 2 boxes"),
        ("Monday\n2x2:2f1_4f4", "", "Passed over: “Monday”"),
        ("12 . .\n. . .\n. . .", "", "2 more clues"),
        ("1,2 2,7 0,6\n. 1,5 .\n. . .", "", "2,4"),
        ("1 2 .\n. . .\n. . .", "--sum 7/2", "7/6"),
    ],
)
def test_a_verdict_says_what_it_is_a_verdict_on(run, text, flags, words):
    assert words in run(f"solve - {flags}", stdin=text).out


@pytest.mark.parametrize(
    "command", ["solve", "count", "check", "open", "print -o out.pdf", "picture -o out.svg"]
)
def test_every_command_refuses_a_variant(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(command, str(TYPED / "unplayed-variant.txt"))
    assert (status, out, list(tmp_path.glob("out.*"))) == (2, "", [])
    assert "anti knight" in err


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("values", ["whole", "negative", "decimal", "fraction"])
@pytest.mark.parametrize("hide", ["", "--hide-sum"])
def test_generated_missing_numbers_read_back(run, values, hide, language):
    line = f"generate missing --values {values} {hide} --count 4 --seed 1 --lang {language}"
    made = run(f"{line} --json")
    keys = ("kind", "sum", "rows", "solution")
    for text in (run(line).out, made.out, "\n".join(each["code"] for each in made.records)):
        solved = run("solve - --json", stdin=text).records
        assert [[r[key] for key in keys] for r in solved] == [
            [r[key] for key in keys] for r in made.records
        ]
        assert not any(record["passed_over"] for record in solved)


@pytest.mark.parametrize(
    ("text", "constant", "faults"),
    [
        ("1.2 2.7 0.6\n0.9 1.5 2.1\n2.4 0.3 1.8", "4.5", []),
        ("2/7 9/7 4/7\n1 5/7 3/7\n6/7 1/7 8/7", "15/7", []),
        ("0.4 0.9 0.2\n0.3 0.5 0.7\n0.8 0.1 0.6", "1.5", []),
        (
            "1,2 2,8 0,6\n0,9 1,5 2,1\n2,4 0,3 1,8",
            None,
            ["Row 1 makes 4,6, not 4,5.", "Column B makes 4,6, not 4,5."],
        ),
        (
            "2 4 1/2 1\n1 1/2 2 1/2 3 1/2\n4 1 3",
            None,
            ["Row 3 makes 8, not 7 1/2.", "Column B makes 8, not 7 1/2."],
        ),
        ("6 19 14\n21 13 5\n12 8 20", None, ["Row 3 makes 40, not 39.", "Column B makes 40"]),
        (
            "numbers: 2..10\n6 6 6\n6 6 6\n6 6 6",
            18,
            ["6 is repeated", "2, 3, 4, 5, 7, 8, 9 and 10"],
        ),
    ],
)
def test_check_takes_homework(run, text, constant, faults):
    outcome = run("check - --json", stdin=text)
    (record,) = outcome.records
    assert (outcome.status, record["constant"], record["normal"]) == (bool(faults), constant, False)
    assert all(part in fault for part, fault in zip(faults, record["faults"], strict=True))


def test_check_holds_a_square_to_its_stated_sum(run):
    status, out, _ = run("check -", stdin="Every line makes 21\n4 9 2\n3 5 7\n8 1 6")
    assert status == 1
    assert "Row 1 makes 15, not 21." in out


def test_check_reads_a_large_square_in_each_plain_form(run):
    text = run("construct 251").out
    rows = [line.split() for line in text.splitlines() if not line.startswith("#")]
    forms = [text, run("construct 251 --json").out, "\r\n".join(map(",".join, rows))]
    for form in forms:
        (record,) = run("check - --json", stdin=form).records
        assert (record["size"], record["magic"], record["normal"]) == (251, True, True)


def test_limits_are_plain_messages(run, monkeypatch):
    assert "at most 1000" in run("print latin --count 100000 -o many.pdf").err
    assert "must be a number" in run("solve - --sum lots").err

    def exhaust(*_):
        raise MemoryError

    monkeypatch.setattr("game.formats.checking.properties", exhaust)
    status, _, err = run("check -", stdin="1 2\n2 1")
    assert (status, err) == (2, "cuadrados: There is not enough memory to finish this command.\n")
