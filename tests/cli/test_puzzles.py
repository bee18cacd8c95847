"""`levels`, `generate`, `solve` and `print`."""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.puzzle import Level
from tests import brute_force
from tests.deals import flat

CASES = [
    (kind, case)
    for kind in ("latin", "magic")
    for case in json.loads((Path(__file__).parents[1] / "cases" / f"{kind}.json").read_bytes())
]
TWO_WAYS = "kind: latin\n1 2 3\n. . .\n. . .\n"


def test_levels_lists_every_offer(run):
    listed = {(r["kind"], r["size"]): r["levels"] for r in run("levels --json --lang es").records}
    assert listed["latin", 3] == ["easy"]
    assert set(listed) == {(kind.name, size) for kind in KINDS.values() for size in kind.offers}
    assert len(run("levels").out.splitlines()) == len(listed) + 1


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "what", [*KINDS, "sudoku --size 4", "magic --numbers -4..4", "magic --numbers=4..64/4"]
)
def test_solve_reads_back_every_form_of_what_generate_makes(run, what, language):
    line = f"generate {what} --count 2 --seed 5 --lang {language}"
    made = run(f"{line} --json")
    wanted = [(r["kind"], "unique", r["solution"], r["level"]) for r in made.records]
    for text in (run(line).out, made.out, "\n".join(r["code"] for r in made.records)):
        solved = run("solve - --json", stdin=text)
        assert solved.status == 0
        found = [(r["kind"], r["status"], r["solution"], r["level"]) for r in solved.records]
        assert found == wanted
    assert made.records[0]["code"] != made.records[1]["code"]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_generate_deals_what_play_would(run, kind):
    (made,) = run(f"generate {kind.name} --seed 3 --json").records
    deal = generate(Request(kind.name, kind.default_size, Level.EASY), 3)
    assert flat(made["rows"]) == deal.puzzle.clues
    solutions = brute_force.solutions(*deal.puzzle)
    assert solutions == [flat(made["solution"])]
    assert run("solve --json", made["code"]).records[0]["solution"] == made["solution"]


@pytest.mark.parametrize(("kind", "case"), CASES)
def test_solve_gives_the_reference_verdict(run, kind, case):
    numbers = ["--numbers", ",".join(map(str, case["numbers"]))] if case.get("numbers") else []
    outcome = run(f"solve - --kind {kind} --json", *numbers, stdin=json.dumps(case["rows"]))
    (record,) = outcome.records
    assert record["status"] == ("none", "unique", "multiple")[case["solutions"]]
    assert outcome.status == (case["solutions"] != 1)
    assert (record["solution"] is None) == (case["solutions"] == 0)
    assert (record["other_solution"] is None) == (case["solutions"] < 2)


@pytest.mark.parametrize("kind", KINDS)
def test_the_steps_lead_to_the_solution_and_only_their_text_translates(run, kind):
    size = KINDS[kind].nearest_size(6)
    (made,) = run(f"generate {kind} --size {size} --level hard --seed 1 --json").records
    english, spanish = (
        run(f"solve --steps --json --lang {language}", made["code"]).records[0]
        for language in ("en", "es")
    )
    rows = made["rows"]
    for step, paso in zip(english["steps"], spanish["steps"], strict=True):
        assert step.pop("text") != paso.pop("text")
        assert all(made["solution"][row][column] != value for row, column, value in step["remove"])
        for row, column, value in step["place"]:
            if isinstance(value, list):  # half of a pair
                value = [new or old for new, old in zip(value, rows[row][column], strict=True)]
            rows[row][column] = value
    assert rows == made["solution"]
    assert english == spanish
    assert "hard" in {step["level"] for step in english["steps"]}
    worked = run("solve --steps", made["code"]).out
    assert f"\n{len(english['steps'])}. " in worked
    assert "Level: hard." in worked


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        (TWO_WAYS, "differ at A2, B2, C2, A3, B3 and C3."),
        ("kind: latin\n1 . 1\n. . .\n. . .", "These clues break a rule: A1 and C1."),
        ("kind: latin\n1 . .\n. 1 .\n. . 2", "break no rule yet"),
    ],
)
def test_a_negative_answer_says_where(run, grid, words):
    status, out, err = run("solve -", stdin=grid)
    assert (status, err) == (1, "")
    assert words in out
    assert "read as" not in out


def test_solve_names_the_kind_that_it_inferred(run):
    status, out, _ = run("solve -", stdin="4 9 .\n. 5 .\n8 . .")
    assert status == 0
    assert "read as magic" in out
    assert out.endswith("4 9 2\n3 5 7\n8 1 6\n")


def test_one_bad_puzzle_among_good_ones_sets_the_status(run):
    outcome = run("solve - --json", stdin=f"{TWO_WAYS}\nkind: latin\n1 2 3\n2 . .\n. . .")
    assert [record["status"] for record in outcome.records] == ["multiple", "unique"]
    assert outcome.status == 1


def test_running_out_of_time_is_unknown(run):
    empty = "kind: latin\n" + (". " * 9 + "\n") * 9
    assert run("solve - --timeout 1e-9 --json", stdin=empty).records[0]["status"] == "unknown"
    status, out, _ = run("solve - --timeout 1e-9", stdin=empty)
    assert status == 1
    assert "--timeout" in out


def test_print_holds_the_puzzles_of_generate(run):
    line = "magic --size 3 --count 3 --seed 2"
    options = "--per-page 2 --paper letter --black-and-white --steps --lang es -o sheet.pdf"
    assert run(f"print {line} {options} --title", "Deberes del lunes").status == 0
    pages = PdfReader("sheet.pdf").pages
    text = "".join(page.extract_text() for page in pages)
    assert all(record["code"] in text for record in run(f"generate {line} --json").records)
    assert "Deberes del lunes" in text
    assert pages[0].mediabox.width == 612


def test_print_refuses_an_existing_file_before_it_generates(run, monkeypatch):
    sheet = Path("sheet.pdf")
    sheet.write_text("mine")
    with monkeypatch.context() as patch:
        patch.delattr("game.making.sets.generate_distinct")
        status, _, err = run("print latin -o sheet.pdf")
    assert (status, sheet.read_text()) == (2, "mine")
    assert "--force" in err
    assert run("print latin -o sheet.pdf --force").status == 0
    assert sheet.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("typed", ["c33k mdh5 c6j9 w", "C33K-MDH5-C6J9-W.", "“C33K-MDH5-C6J9-W”"])
def test_a_code_may_be_typed_as_it_stands_on_paper(run, typed):
    assert run(f"solve {typed} --json").records[0]["solution"] == [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
    assert run(f"count {typed}").out == "1\n"


def test_a_solo_id_is_a_source(run):
    (record,) = run("solve 2x2:2f1_4f4 --json").records
    assert (record["kind"], record["box"]) == ("sudoku", [2, 2])


def test_a_magic_square_with_no_solution_says_which_numbers_were_assumed(run):
    grid = "3 8 .\n. . .\n. . ."
    assert "1 to 9, so each line makes 15" in run("solve -", stdin=grid).out
    outcome = run("solve - --numbers 2..10", stdin=grid)
    assert outcome.status == 0
    assert "--numbers" not in outcome.out


def test_solve_reads_the_listed_saves_with_their_own_numbers(run, tmp_path, monkeypatch):
    monkeypatch.setenv("CUADRADOS_HOME", str(tmp_path))
    shutil.copytree(Path(__file__).parents[2] / "saves", tmp_path / "games")
    listed = run("saves --json")
    solved = run("solve - --json", stdin=listed.out)
    assert solved.status == 0
    assert [each["level"] for each in solved.records] == [each["level"] for each in listed.records]


@pytest.mark.parametrize(
    ("kind", "technique"),
    [("sudoku", "kite"), ("latin", "hidden_pair"), ("magic", "centre"), ("missing", "full_line")],
)
def test_a_puzzle_can_be_asked_to_need_a_listed_technique(run, kind, technique):
    (made,) = run(f"generate {kind} --needs {technique} --seed 1 --json").records
    listed = {"kind": kind, "technique": technique, "level": made["level"]}
    assert listed in run("techniques --json").records
    (solved,) = run(f"solve {made['code']} --steps --json").records
    assert technique in {step["technique"] for step in solved["steps"]}
    assert solved["depth"] == made["depth"]


def test_a_depth_can_be_asked_for(run):
    (made,) = run("generate magic --size 5 --level hard --depth 4 --seed 1 --json").records
    (solved,) = run(f"solve {made['code']} --steps --json").records
    assert made["depth"] == [step["level"] for step in solved["steps"]].count("hard") >= 4
