import errno
import re

import pytest
from pypdf import PdfReader

from game.formats.files import write_file
from game.formats.paper.document import first_page
from game.formats.paper.options import Options
from game.formats.share_code import ALPHABET, decode, encode
from game.model.message import UserError
from game.text.sentences import plain
from game.ui.screens.dialogs import Notice
from game.ui.screens.printing import dialogs
from game.ui.screens.printing.preview import Preview
from game.ui.screens.printing.screen import PrintScreen
from game.ui.screens.waiting import Waiting
from game.ui.toolkit import clipboard
from game.ui.worker import Worker
from tests import brute_force
from tests.deals import deal
from tests.formats.test_picture import labels_of


@pytest.fixture(autouse=True)
def previews_if_asked_for(request, monkeypatch):
    """A preview starts a process, so only the tests that use `previews` get one."""
    if "previews" not in request.fixturenames:
        monkeypatch.setattr(Preview, "follow", lambda *_: False)


@pytest.fixture
def previews():
    pass


@pytest.fixture
def in_a_thread(monkeypatch):
    """For tests that print pack after pack. The others see that packs cross to a process."""

    def calling(worker, work, each):
        return lambda: [each(item) for item in work()]

    monkeypatch.setattr(Worker, "calling", calling)


@pytest.fixture
def folder(ui, tmp_path):
    ui.app.navigate.last_folder.path = tmp_path / "sheets"
    ui.app.navigate.last_folder.path.mkdir()
    return ui.app.navigate.last_folder.path


def choose(ui, *keys):
    for key in keys:
        ui.click(key)


def finish(ui):
    ui.until(lambda: not isinstance(ui.screen, Waiting) and not ui.app.tasks.busy_in_threads)
    return ui.text()


def text_of(path, pages=None):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages[:pages])


def codes_in(text):
    return re.findall(rf"C[{ALPHABET}]{{3}}(?:-\s*[{ALPHABET}]{{1,4}}\b)+", text)


def test_a_class_set_starts_with_the_page_in_the_preview(ui, folder, previews, monkeypatch):
    viewed = []
    monkeypatch.setattr(dialogs, "open_in_viewer", viewed.append)
    choose(ui, "print", "kind", "kind.magic", "size.3", "mix", "count.12")
    choose(ui, "details", "sums.True", "told.2", "ok", "tab.page", "per_page.6")
    ui.until(lambda: not ui.screen.preview._pulse)
    previewed = "".join(labels_of(ui.screen.preview.svg))
    choose(ui, "save", "ok")
    assert "The worksheet is ready" in finish(ui)
    (path,) = folder.iterdir()
    assert path.name == "magic-square-3x3.pdf"
    assert "".join(previewed.split()) == "".join(PdfReader(path).pages[0].extract_text().split())
    text = text_of(path)
    puzzles = set(map(decode, codes_in(text)))
    assert len({puzzle.rules.sum for puzzle in puzzles}) == 12
    assert all(len(brute_force.solutions(*puzzle)) == 1 for puzzle in puzzles)
    assert re.findall("Easy|Medium", text)[:12] == ["Easy"] * 6 + ["Medium"] * 6
    ui.press("return")
    assert viewed == [path.resolve()]


def test_the_same_puzzles_are_saved_again_until_others_are_asked_for(ui, folder, in_a_thread):
    def save(name):
        choose(ui, "save" if name == "first" else "save_as")
        ui.write(name)
        ui.press("return")
        finish(ui)
        ui.click("close")
        return codes_in(text_of(folder / f"{name}.pdf", pages=3))[:6]

    choose(ui, "print", "size.less")
    first = save("first")
    choose(ui, "tab.page", "steps.True", "title")
    ui.write("Year 3")
    assert len(first) == 6 and save("with steps") == first
    choose(ui, "others")
    assert set(save("others")).isdisjoint(first)


def set_up_three_groups(ui):
    choose(ui, "print", "count.1", "add_group")
    ui.write("Owls")
    choose(ui, "kind", "kind.missing", "details", "up_to.1000", "blanks.3", "ok", "add_group")
    choose(ui, "new.False")
    ui.screen.chosen.own.add([deal("magic", 3, "easy")])


def test_next_week_the_pack_is_as_it_was_left_and_has_new_puzzles(launch, ui, folder, in_a_thread):
    set_up_three_groups(ui)
    choose(ui, "tab.page", "per_page.4", "title")
    ui.write("Year 3")
    choose(ui, "save", "ok")
    finish(ui)
    ui = launch()
    choose(ui, "print", "save")
    finish(ui)
    second, first = map(text_of, sorted(folder.iterdir()))
    for text in first, second:
        assert re.findall("Year 3 · (.*)", text) == ["Group 1", "Owls", "Group 3"]
        assert decode(codes_in(text)[1]).clues.count(None) == 3
    same = [old == new for old, new in zip(codes_in(first), codes_in(second), strict=True)]
    assert same == [False, False, True]


def test_it_asks_where_again_if_the_folder_has_gone(ui, folder):
    ui.app.change(pack_folder=str(folder / "memory stick"))
    choose(ui, "print", "save")
    assert ui.control("name").value.endswith(".pdf")


def test_a_later_groups_preview_does_not_claim_to_be_page_one():
    deals = [deal("latin", 4, "easy")]
    first, later = (labels_of(first_page(deals, Options(), number)[0]) for number in (1, 7))
    assert (first[-1], later[-1]) == ("1", first[-2])


def test_a_limit_for_whole_numbers_is_not_kept_for_fractions(ui):
    choose(ui, "print", "kind", "kind.missing", "details", "up_to.20", "values.like-fraction")
    assert ui.app.screens[-2].pack[0].wanted.request.variety.up_to is None


def test_a_puzzle_printed_alone_leaves_the_pack_alone_until_it_is_added(ui):
    set_up_three_groups(ui)
    game = ui.play(deal("latin", 4, "easy"))
    ui.press("ctrl+p")
    assert [group.own for group in ui.screen.pack] == [(game.deal,)]
    ui.press("escape", "ctrl+p")
    choose(ui, "to_pack", "group.0")
    ui.app.go_home()
    ui.settle()
    choose(ui, "print")
    assert [group.total for group in ui.screen.pack] == [1, 1, 2]
    assert ui.screen.pack[2].own[1] == game.deal


def test_a_group_takes_a_typed_puzzle_a_pasted_one_and_a_saved_game(ui, monkeypatch):
    saved, typed = ui.play(deal("latin", 4, "easy")).deal, deal("magic", 3, "easy")
    ui.enter(saved.puzzle.clues.index(None), 1)
    ui.app.go_home()
    ui.settle()
    choose(ui, "print", "new.False", "own.game", "game.0", "own.type")
    ui.screen.apply(lambda: ui.screen.draft.put(typed.puzzle))
    ui.until(lambda: ui.screen.diagnosis.playable)
    ui.press("ctrl+p")
    monkeypatch.setattr(clipboard, "paste", lambda: "8 1 6\n3 . .\n. . .\nsee overleaf\n")
    ui.press("ctrl+v")
    assert "see overleaf" in finish(ui)
    ui.click("ok")
    (group,) = ui.screen.pack
    assert group.own[:2] == (saved, typed)
    assert group.own[2].solution == (8, 1, 6, 3, 5, 7, 4, 9, 2)


def test_a_removed_group_or_puzzle_comes_back_and_one_group_can_be_printed(ui):
    set_up_three_groups(ui)
    ui.lay_out()
    whole = ui.screen.pack
    choose(ui, "own.0")
    assert ui.screen.pack[2].own == ()
    choose(ui, "toast.undo", "tab.2", "remove_group")
    assert len(ui.screen.pack) == 2
    choose(ui, "toast.undo")
    assert ui.screen.pack == whole
    choose(ui, "only")
    assert ui.screen.pack == whole[1:2]


def test_a_name_for_a_picture_is_refused_and_can_be_corrected(ui, folder):
    choose(ui, "print", "save")
    ui.write("sheet.png")
    ui.press("return")
    assert "End the name in .pdf. For a picture" in ui.text()
    ui.press("escape")
    assert ui.control("name") and not list(folder.iterdir())


def test_the_puzzles_of_a_file_can_be_printed_several_times(ui, folder):
    codes = [encode(deal(kind, 4, "easy").puzzle) for kind in ("latin", "magic")]
    (folder / "week.txt").write_text("\n".join(codes))
    choose(ui, "print", "new.False", "own.file", "entry.0")
    ui.until(lambda: "Added 2 puzzles" in ui.text())
    choose(ui, "copies.2", "save", "ok")
    finish(ui)
    (path,) = folder.glob("worksheets-*.pdf")
    assert codes_in(text_of(path)) == [codes[0], codes[0], codes[1], codes[1]]


def test_this_puzzle_is_printed_as_asked_and_replaces_a_file_only_if_told(launch, ui, folder):
    game = ui.play(deal("magic", 3, "easy"))
    path = folder / "magic-square-3x3.pdf"
    path.write_text("homework")
    ui.press("ctrl+p")
    choose(ui, "tab.page", "paper.legal", "language.es", "steps.True", "colour.False", "title")
    ui.write("Clase {3} <b>")
    choose(ui, "save", "ok")
    ui.press("return")  # Cancel has the focus
    assert (path.read_text(), ui.works_apart) == ("homework", False)
    choose(ui, "ok", "replace")
    finish(ui)
    text = text_of(path)
    for part in ("Clase {3} <b>", "Nombre", encode(game.deal.puzzle), "Soluciones paso a paso"):
        assert part in text
    assert PdfReader(path).pages[0].mediabox.upper_right == (612, 1008)
    assert launch().app.settings.paper == "legal"


def test_asking_for_more_than_exist_gets_a_message_and_no_file(ui, folder):
    choose(ui, "print", "kind", "kind.magic", "size.3", "level.medium")
    ui.screen.chosen.count = 200
    choose(ui, "save", "ok")
    assert "Ask for fewer" in finish(ui)
    assert not list(folder.iterdir())


@pytest.mark.parametrize("is_remembered", [False, True])
def test_a_group_with_no_puzzles_is_refused_before_a_file_is_asked_for(ui, folder, is_remembered):
    ui.app.change(pack_folder=str(folder) if is_remembered else "")
    choose(ui, "print", "new.False", "save")
    assert isinstance(ui.screen, Notice) and "There are no puzzles to print" in ui.text()


def test_enter_takes_the_first_saved_game_and_the_refusal_goes_at_once(ui, previews):
    ui.play(deal("latin", 4, "easy"))
    ui.press("escape")
    choose(ui, "print", "new.False")
    ui.until(lambda: "no puzzles to print" in ui.text())
    ui.control("own.game").action()
    ui.lay_out()  # before the games have been read
    ui.settle()
    ui.press("return")
    assert ui.screen.chosen.own.deals and "no puzzles to print" not in ui.text()


def test_cancelling_leaves_no_file_and_no_worker(ui, folder, previews):
    choose(ui, "print", "kind", "kind.sudoku", "size.9", "level.expert", "count.30", "save", "ok")
    ui.until(lambda: "of 30" in ui.text() and "Puzzle 1 of" not in ui.text())
    ui.click("cancel")
    assert isinstance(ui.screen, PrintScreen)
    ui.press("escape")  # which ends the preview's work too
    assert (ui.works_apart, list(folder.iterdir())) == (False, [])


def test_the_count_stops_at_one_and_keeps_the_focus(ui):
    choose(ui, "print", "count.1", "count.more")
    ui.app.focus("count.less")
    ui.press("return", "return", "return")
    assert (ui.screen.chosen.count, ui.app.input.focused.key) == (1, "count.less")


def test_a_file_that_appears_meanwhile_or_a_full_disk_loses_nothing(tmp_path, monkeypatch):
    path = tmp_path / "sheet.pdf"
    path.write_text("homework")
    with pytest.raises(UserError) as refusal:
        write_file(path, b"%PDF")
    assert "already exists" in plain(refusal.value.message, "en")

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(UserError) as refusal:
        write_file(path, b"%PDF", overwrite=True)
    assert "No space left" in plain(refusal.value.message, "en")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "homework")]


def test_with_no_viewer_it_says_where_the_file_is(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError) as refusal:
        dialogs.open_in_viewer(tmp_path / "sheet.pdf")
    assert "sheet.pdf" in plain(refusal.value.message, "en")
