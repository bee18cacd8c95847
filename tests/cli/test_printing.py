import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.formats.paper.options import Options
from game.formats.paper.worksheet import Group
from game.making.generator import Request
from game.making.sets import SetRequest
from game.model.puzzle import Level
from game.storage.pack import PackFile
from game.storage.store import Store
from tests.formats.test_picture import labels_of
from tests.formats.test_worksheet import CODE

LO_SHU = "C33K-MDH5-C6J9-W"


def test_a_picture_is_of_the_format_that_its_name_gives(run):
    assert run(f"picture {LO_SHU} --solution --black-and-white -o a.svg").status == 0
    assert labels_of(Path("a.svg").read_bytes())[6:] == list("276951438")
    assert run(f"picture {LO_SHU} -o a.PNG").status == 0
    assert Path("a.PNG").read_bytes().startswith(b"\x89PNG")
    assert "--force" in run(f"picture {LO_SHU} -o a.svg").err
    assert ".svg or .png" in run(f"picture {LO_SHU} -o a.jpg").err
    outcome = run("picture - --kind latin --solution -o b.svg", stdin="1 1\n. .")
    assert (outcome.status, "no solution" in outcome.err) == (1, True)
    assert not Path("b.svg").exists()


def text_of(name):
    return [page.extract_text() for page in PdfReader(name).pages]


def test_levels_share_the_count_easiest_first(run):
    assert run("print magic --size 3 --level medium,easy --count 3 --per-page 4 -o a.pdf")[0] == 0
    assert re.findall("Easy|Medium", text_of("a.pdf")[1]) == ["Easy", "Easy", "Medium"]


def test_without_its_list_a_magic_square_is_still_of_the_level_asked_for(run):
    run("print magic --size 4 --level hard --hide-numbers --count 6 --per-page 6 --seed 1 -o a.pdf")
    assert re.findall("Easy|Medium|Hard", text_of("a.pdf")[1]) == ["Hard"] * 6


def test_the_remembered_pack_is_printed_with_new_puzzles_and_any_flags_for_its_pages(run):
    assert "no class pack" in run("print --pack -o a.pdf").err
    page = Options(per_page=4, title="Week 3")
    wanted = SetRequest(Request("latin", 5, Level.EASY), (Level.EASY,), 2)
    groups = (Group(page._replace(group=name), wanted=wanted) for name in ("Owls", "Foxes"))
    PackFile(Store().files, Options()).write(tuple(groups))
    (seed,) = re.findall(r"--seed \d+", run("print --pack -o a.pdf").out)
    run("print --pack --title Again -o b.pdf")
    run(f"print --pack {seed} -o c.pdf")
    first, second = text_of("a.pdf"), text_of("b.pdf")
    assert [text.splitlines()[0] for text in first[:2]] == ["Week 3 · Owls", "Week 3 · Foxes"]
    assert second[0].startswith("Again · Owls") and text_of("c.pdf") == first
    assert len(set(CODE.findall("\n".join(first + second)))) == 8


def test_a_sheet_made_with_no_seed_can_be_made_again(run):
    asked = "print latin --size 5 --count 2 --per-page 2"
    (seed,) = re.findall(r"--seed \d+", run(f"{asked} -o a.pdf").out)
    assert "--seed" not in run(f"{asked} {seed} --steps -o b.pdf").out
    assert text_of("b.pdf")[:2] == text_of("a.pdf")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("print latin -o x.png", "End the name in .pdf. For a picture of one board, use “cuadr"),
        (f"print {LO_SHU} -o x.SVG", "cuadrados picture"),
        ("print latin -o x.docx", "ends in .docx, which is another format"),
        (f"picture {LO_SHU} -o x.pdf", "cuadrados print"),
        (f"picture {LO_SHU} -o x", ".svg or .png"),
        ("export 123 x.pdf", "cuadrados print"),
        ("export 123 x.csv", "End the name in .json"),
    ],
)
def test_the_ending_of_another_format_is_refused(run, words, advice):
    status, _, err = run(words)
    assert (status, advice in err, list(Path().glob("x*"))) == (2, True, []), err


@pytest.mark.parametrize("name", ["sheet", "Tema 3.1", "Sr.Gil", "a.PDF"])
def test_a_name_that_claims_no_other_format_is_written_as_given(run, name):
    assert run(f"print {LO_SHU} -o", name).status == 0
    assert Path(name).read_bytes().startswith(b"%PDF")


def test_a_source_of_mixed_kinds_is_printed_and_owns_up_to_many_answers(run):
    source = "kind: latin\n1 . .\n. . .\n. . .\n\nkind: magic\n8 1 .\n. . .\n. . .\n"
    assert "1 puzzle has many" in run("print - --per-page 2 -o a.pdf", stdin=source).err
    puzzles, answers = text_of("a.pdf")
    assert (puzzles.count("many right answers"), answers.count("One of many")) == (1, 1)
    assert "Colour square: Put" in puzzles
    run("print - --per-page 2 --hide-sum --hide-numbers -o b.pdf", stdin=source)
    puzzles, answers = text_of("b.pdf")
    assert (puzzles.count("many right answers"), answers.count("One of many")) == (2, 2)
    assert "to place" not in puzzles
    assert "makes 15" not in puzzles


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "KIND|SOURCE"),
        ("--pack latin", "cannot go with “latin”"),
        ("--pack --count 3", "cannot go with “--count”"),
        (f"{LO_SHU} --blanks 2", "--blanks is for new puzzles"),
        ("latn", "neither a file nor a kind"),
        ("latin --level easy,tough", "hard or expert, not"),
        ("magic --size 3 --level easy,expert", "expert"),
        ("latin --hide-sum", "does not apply"),
        ("magic --size 5 --level medium --hide-numbers", "cannot be made at the medium level"),
        (f"latin --size 16 --shapes --paper a5 --title {'W' * 300}", "Choose a larger paper"),
        ("magic --sum 30", "how to read a file"),
        (f"{LO_SHU} --count 6", "--copies"),
        (f"{LO_SHU} --copies 1001", "at most 1000"),
        (f"{LO_SHU} --shapes", "--shapes does not apply"),
        ("- --kind latin --hide-numbers", "--hide-numbers does not apply"),
        ("missing --numbers 1..9", "“Missing numbers” takes no set"),
        ("magic --needs One-Pair --hide-numbers", "takes other steps"),
        ("magic --size 4 --level medium --depth 2 --hide-numbers", "takes other steps"),
        ("- --kind latin", "Puzzle 2, at line 4, has no solution"),
        ("-", "It was read as: Colour square 2 × 2"),
    ],
)
def test_what_cannot_be_printed_says_why_and_leaves_no_file(run, words, cause):
    status, _, err = run(f"print {words} -o a.pdf", stdin="1 .\n. .\n\n1 1\n. .")
    assert (status, cause in err, Path("a.pdf").exists()) == (2, True, False), err
    assert err.count("cuadrados:") == 1


@pytest.mark.parametrize("command", ["print", "picture"])
def test_a_source_is_never_written_over_and_what_it_leaves_unused_is_told(run, command):
    text = "8 1 6\n3 . .\n. . .\nsee overleaf\n"
    Path("mine.svg").write_text(text)
    status, _, err = run(f"{command} mine.svg --force -o ./mine.svg")
    assert (status, "are read from" in err, Path("mine.svg").read_text()) == (2, True, text)
    ending = "pdf" if command == "print" else "svg"
    assert "see overleaf" in run(f"{command} mine.svg -o other.{ending}").err


def test_a_remark_on_a_file_names_the_puzzles_and_pages_that_it_is_about(run):
    small, large = "8 1 6\n3 . .\n. . .\n\n", "kind: latin\n" + (". " * 12 + "\n") * 12
    source = small * 2 + f"{LO_SHU}\n\n" * 2 + large
    err = run("print - --paper a5 --per-page 4 -o a.pdf", stdin=source).err
    assert "Puzzles 1 and 2: No kind was given" in err
    assert "some pages hold only 1" in err
