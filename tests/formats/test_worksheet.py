import errno
import os
import re
from functools import cache

import pytest
from pypdf import PdfReader

from game.formats.errors import FileExistsUserError
from game.formats.files import require_writable, write_file
from game.formats.grid_text.reading import read_puzzles
from game.formats.paper.document import first_page
from game.formats.paper.lettering import CAPITAL_HEIGHT
from game.formats.paper.options import PAPERS, Options
from game.formats.paper.pdf_pen import PdfPen
from game.formats.paper.worksheet import Group, make_pack, named
from game.formats.share_code import decode
from game.kinds.registry import KINDS
from game.making.generator import Request, generate_distinct
from game.making.sets import SetRequest, Withheld
from game.making.walkthrough import walkthrough
from game.model.geometry import Rect
from game.model.palette import COLOUR_NAMES
from game.model.puzzle import Deal, Level, Puzzle
from game.text.sentences import step_text
from tests import brute_force
from tests.deals import deal, keys_for
from tests.formats.samples import refusal_of
from tests.formats.test_picture import labels_of

CODE = re.compile(r"\bC[0-9A-Z]{3}(?:-\n?[0-9A-Z]{1,4})+$", re.MULTILINE)

FRACTIONS = deal("missing", 4, "easy", values="fraction")


def write_pack(groups, path, overwrite=False):
    require_writable(path, overwrite)
    *_, (data, remarks) = make_pack(named(tuple(groups)))
    write_file(path, data, overwrite)
    return remarks


def write_worksheet(deals, path, options, overwrite=False):
    return write_pack([Group(options, tuple(deals))], path, overwrite)


@cache
def dealt(kind, count=1):
    return list(
        generate_distinct(Request(kind, KINDS[kind].nearest_size(4), Level.EASY), count, seed=1)
    )


def crowded(kind, size, numbers=None):
    """Only its looks matter: half of the pieces make a long code and a full tray."""
    rules = KINDS[kind].rules(size, numbers)
    clues = tuple(value if cell % 2 else None for cell, value in enumerate(rules.pieces.every))
    return Deal(Puzzle(kind, rules, clues), rules.pieces.every, None)


def pages_of(path):
    return [page.extract_text() for page in PdfReader(path).pages]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sheet.pdf"


@pytest.mark.parametrize("kind", KINDS)
def test_the_printed_codes_solve_to_the_printed_answers(path, kind):
    deals = dealt(kind, 3)
    write_worksheet(deals, path, Options(per_page=2))
    first, second, answers = pages_of(path)
    found = [decode(code) for code in CODE.findall(f"{first}\n{second}")]
    assert found == [each.puzzle for each in deals]
    assert "Answers" in answers
    assert "Answers" not in first + second
    for each in found:
        (solution,) = brute_force.solutions(*each)
        words = (
            keys_for(each.rules, half)
            for spot in range(each.rules.size**2)
            for half in solution[spot :: each.rules.size**2]
        )
        assert " ".join(words) in " ".join(answers.split())


def test_a_sheet_asks_for_its_unknown_and_the_answers_give_it(path):
    (reading,) = read_puzzles("2x 1 6\n. x+1 .\nx . .")
    write_worksheet([Deal(reading.puzzle, (8, 1, 6, 3, 5, 7, 4, 9, 2), None)], path, Options())
    sheet, answers = (" ".join(page.split()) for page in pages_of(path))
    assert "Find x first" in sheet and "x = 4" in answers and "x = 4" not in sheet


def test_a_sheet_says_all_that_a_pupil_needs(path):
    write_worksheet(dealt("magic"), path, Options(language="es", paper="letter"))
    text = pages_of(path)[0]
    for words in (
        "Nombre",
        "Fecha",
        "Usa cada número",
        "suma 34",
        "por colocar",
        "Código",
    ):
        assert words in text
    assert list(PdfReader(path).pages[0].mediabox) == [0, 0, 612, 792]


def test_each_group_has_its_own_pages_and_only_the_answers_tell_a_level(path):
    page = Options(per_page=4, title="Week 3", steps=True)
    wanted = SetRequest(Request("missing", 3, Level.MEDIUM), (Level.MEDIUM,), 3, seed=1)
    groups = [
        Group(page._replace(group="<b>Owls</b> {1}", cut_outs=True), tuple(dealt("latin", 2))),
        Group(page, wanted=wanted),
    ]
    write_pack(groups, path)
    pages, titles = pages_of(path), [mark.title for mark in PdfReader(path).outline]
    assert titles == [
        "Puzzles · <b>Owls</b> {1}",
        "Pieces to cut out · <b>Owls</b> {1}",
        "Puzzles · Group 2",
        "Answers · <b>Owls</b> {1}",
        "Answers · Group 2",
        "Worked solutions · <b>Owls</b> {1}",
        "Worked solutions · Group 2",
    ]
    assert pages[0].startswith("Week 3 · <b>Owls") and pages[2].startswith("Week 3 · Group 2")
    numbers = [re.findall(r"(\d)\s(?:Colour square|Missing numbers)", text) for text in pages[:5]]
    assert ["".join(found) for found in numbers] == ["12", "12", "345", "12", "345"]
    levels = [re.findall("Easy|Medium", text) for text in pages[:5]]
    assert levels == [[], [], [], ["Easy"] * 2, ["Medium"] * 3]


def test_a_refusal_names_its_group(path):
    first = Group(Options(), tuple(dealt("latin")))
    assert "Group 2: There are no puzzles" in refusal_of(
        write_pack, [first, Group(Options())], path
    )
    assert "U+6570" in refusal_of(write_pack, [first._replace(options=Options(group="数"))], path)


def test_codes_can_be_left_off(path):
    write_worksheet(dealt("latin"), path, Options(codes=False))
    assert "code" not in pages_of(path)[0].lower()


@pytest.mark.parametrize(
    ("kind", "size", "rows"), [("towers", 4, 3), ("towers", 5, 0), ("signs", 4, 0)]
)
def test_small_towers_have_their_rule_as_a_picture(kind, size, rows):
    svg, _ = first_page([deal(kind, size, "easy")], Options())
    drawn = re.findall("3123|2213|1312", "".join(labels_of(svg)).partition("Name")[0])
    assert len(drawn) == rows  # each is a clue, and then the heights that it looks along


def test_it_is_vector_art_with_its_fonts_embedded(path):
    write_worksheet(dealt("latin"), path, Options())
    for page in PdfReader(path).pages:
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "Nunito" in font["/BaseFont"]
            assert "/FontFile2" in font["/FontDescriptor"]


@pytest.mark.parametrize("colour", [True, False])
def test_black_and_white_has_only_greys(path, colour):
    write_worksheet(dealt("sudoku") + dealt("magic"), path, Options(colour=colour))
    operations = [each for page in PdfReader(path).pages for each in page.get_contents().operations]
    inks = [shares for shares, operator in operations if operator in (b"rg", b"RG")]
    assert any(len(set(shares)) > 1 for shares in inks) == colour


@pytest.mark.parametrize("kind", KINDS)
def test_worked_steps_follow_the_answers(path, kind):
    (one,) = dealt(kind)
    write_worksheet([one], path, Options(steps=True))
    text = " ".join(" ".join(pages_of(path)[2:]).split())
    assert all(step_text(step, one.puzzle.rules, "en") in text for step in walkthrough(one))


def test_a_long_sum_in_the_steps_stays_on_one_line(path):
    long = deal("magic", 5, "easy", numbers=tuple(range(100_001, 100_026)))
    write_worksheet([long], path, Options(steps=True, withheld=Withheld(sum=True)))
    puzzle, _, *steps = pages_of(path)
    lines = "\n".join(steps).splitlines()
    assert "500065" not in puzzle
    assert any("2500325 ÷ 5 = 500065" in line for line in lines)
    assert sum(bool(re.search(r"(\d{6} \+ ){3}\d{6} = \d{6}", line)) for line in lines) > 3
    assert not [line for line in lines if re.search(r"^[+−=] |[+−=]$", line.strip())]


@pytest.mark.parametrize(
    ("paper", "make"),
    [
        ("a4", lambda: [crowded("sudoku", 16)]),
        ("a5", lambda: [crowded("magic", 9)]),
        ("a5", lambda: [FRACTIONS] * 2),
        ("a5", lambda: [crowded("euler", 7)]),
    ],
)
def test_fewer_go_on_a_page_rather_than_type_under_nine_points(path, paper, make):
    (remark,) = write_worksheet(make(), path, Options(paper, 6, language="es", codes=False))
    assert (remark.key, remark.arguments["count"] < 6) == ("worksheet.remark.fewer", True)
    streams = b"".join(page.get_contents().get_data() for page in PdfReader(path).pages)
    assert min(map(float, re.findall(rb"([\d.]+) Tf", streams))) == 9


@pytest.mark.parametrize("kind", ["latin", "sudoku", "jigsaw"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_six_of_order_nine_fit_on_a_page(kind, paper):
    options = Options(paper, 6, language="es", copies=6)
    assert first_page([deal(kind, 9, "easy")], options)[1] == []


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize(("kind", "size"), [("killer", 9), ("cages", 9), ("signs", 7)])
def test_fewer_go_on_a_page_rather_than_a_rules_labels_under_seven_points(path, kind, size, colour):
    options = Options(per_page=6, colour=colour)
    (remark,) = write_worksheet([deal(kind, size, "easy")], path, options)
    assert (remark.key, remark.arguments["count"] < 6) == ("worksheet.remark.fewer", True)
    streams = b"".join(page.get_contents().get_data() for page in PdfReader(path).pages)
    assert min(map(float, re.findall(rb"([\d.]+) Tf", streams))) >= 7


@pytest.mark.parametrize(("per_page", "has_code"), [(1, True), (2, False)])
def test_a_code_too_long_to_type_gives_its_room_to_the_board(path, per_page, has_code):
    write_worksheet([deal("killer", 9, "easy")], path, Options(per_page=per_page))
    page = pages_of(path)[0]
    assert bool(CODE.search(page)) == ("Type a puzzle’s code" in page) == has_code


def test_small_children_get_shapes_a_key_and_the_missing_pieces_at_their_size(path, monkeypatch):
    drawn = {1: [], 2: [], 3: []}
    monkeypatch.setattr(
        PdfPen, "symbol", lambda pen, n, rect, *_: drawn[pen.page_number].append((n, rect.width))
    )
    ((puzzle, solution, _),) = dealt("latin")
    write_worksheet(dealt("latin"), path, Options(colour=False, shapes=True, cut_outs=True))
    assert " ".join(COLOUR_NAMES[:4]) in " ".join(pages_of(path)[0].split())
    assert [n for n, _ in drawn[1]] == [*filter(None, puzzle.clues), 1, 2, 3, 4]
    missing = [value for value, clue in zip(solution, puzzle.clues, strict=True) if not clue]
    assert drawn[2] == [(n, pytest.approx(drawn[1][0][1], rel=0.11)) for n in sorted(missing)]


def test_markup_in_a_title_stays_text(path):
    title = r"<b>5ºB</b> & {size} (50%) \n ñ"
    write_worksheet(dealt("latin"), path, Options(title=title))
    assert title in pages_of(path)[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (Options(title="数独"), "U+6570"),
        (Options(title="Well done 🎉"), "U+1F389"),
        (Options(title="a\x1b[2J"), "U+001B"),
        (Options(title="long " * 99), "300"),
        (Options(per_page=3), "1, 2, 4 or 6"),
        (Options(paper="a3"), "a4, a5, letter or legal"),
    ],
)
def test_what_cannot_be_printed_is_refused(path, options, cause):
    assert cause in refusal_of(write_worksheet, dealt("latin"), path, options)
    assert not path.exists()


@pytest.mark.parametrize(
    "options",
    [
        Options("letter", 6, True, "es"),
        Options("a4", 4, False, "es", withheld=Withheld(sum=True)),
        Options("a5", 6, False, "es", "W" * 300, shapes=True, cut_outs=True),
    ],
    ids=lambda options: options.paper,
)
def test_no_text_is_clipped_or_overlaps(path, monkeypatch, options):
    pages, (right, bottom) = {}, PAPERS[options.paper]

    def record(pen, text, x, baseline, style, ink):
        height = style.size * CAPITAL_HEIGHT
        rect = Rect(x, baseline - height, style.width(text.rstrip()), height)
        pages.setdefault(pen.page_number, []).append((rect, text))
        assert 35 < rect.x <= rect.right < right - 35, text
        assert 30 < rect.y < rect.bottom < bottom - 28, text

    monkeypatch.setattr(PdfPen, "write", record)
    monkeypatch.setattr(PdfPen, "draw", lambda *_: None)
    huge = [index**2 * 300_006 - 999_999_999 for index in range(81)]
    deals = [crowded("latin", 3), crowded("magic", 3), crowded("sudoku", 6), *dealt("devil")]
    deals += [*dealt("euler"), FRACTIONS, crowded("sudoku", 16), crowded("magic", 9)]
    if options.paper == "a5":  # which refuses what needs small type
        write_worksheet(deals[:-2], path, options)
    else:
        remarks = write_worksheet([*deals, crowded("magic", 9, huge)], path, options)
        assert "worksheet.remark.small" in [remark.key for remark in remarks]
    assert len(pages) == len(PdfReader(path).pages)
    for texts in pages.values():
        level = []
        for a, first in sorted(texts, key=lambda each: each[0].y):
            level = [(b, second) for b, second in level if a.y < b.bottom]
            assert not [second for b, second in level if a.x < b.right and b.x < a.right], first
            level.append((a, first))


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_is_replaced_only_when_asked(path, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    write_worksheet(dealt("latin"), path, Options())
    before = path.read_bytes()
    with pytest.raises(FileExistsUserError):
        write_worksheet(dealt("magic"), path, Options())
    assert path.read_bytes() == before
    write_worksheet(dealt("magic"), path, Options(), overwrite=True)
    assert "Magic square" in pages_of(path)[0]
    assert list(path.parent.iterdir()) == [path]


def test_a_file_that_appears_meanwhile_is_kept(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text("theirs"))
    with pytest.raises(FileExistsUserError):
        write_worksheet(dealt("latin"), path, Options())
    assert path.read_text() == "theirs"


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "space"), (errno.EACCES, "permission")])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(path, monkeypatch, code, cause):
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", failing(code))
    assert cause in refusal_of(write_worksheet, dealt("latin"), path, Options(), True)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "old"


def test_paths_that_cannot_be_written(tmp_path, path):
    deals = dealt("latin")
    assert "no folder" in refusal_of(write_worksheet, deals, tmp_path / "no" / "a.pdf", Options())
    assert "is a folder" in refusal_of(write_worksheet, deals, tmp_path, Options(), True)
    assert "no puzzles" in refusal_of(write_worksheet, [], path, Options())
