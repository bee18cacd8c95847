"""The file chooser. The tests that need Windows run under Wine, too."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.formats import files
from game.model.message import UserError
from game.ui import routes

only_on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@pytest.fixture
def choose(ui, tmp_path):
    """Opens the chooser in `tmp_path`, and returns the list of what it chooses."""

    def open_chooser(suggested=None):
        chosen = []
        ui.app.navigate.last_folder.path = tmp_path
        ui.app.go(routes.ChooseFile("Title", suggested, lambda path, _: chosen.append(path)))
        ui.settle()
        return chosen

    return open_chooser


def listed(ui):
    return [control.label for control in ui.app.input.controls if control.role == "option"]


def test_a_file_gets_its_suffix_whatever_dots_its_name_has(ui, choose):
    names = {"Tema 3.1": "Tema 3.1.pdf", "Sr.Gil": "Sr.Gil.pdf", "a.PDF": "a.PDF", '"b"': "b.pdf"}
    for typed, name in names.items():
        chosen = choose("sheet.pdf")
        ui.write(typed)
        ui.press("return")
        assert [path.name for path in chosen] == [name]


def test_a_path_may_be_in_quotes(ui, choose, tmp_path):
    path = tmp_path / "my puzzle.txt"
    path.touch()
    chosen = choose()
    ui.write(f'"{path}"')
    ui.press("return")
    assert chosen == [path]


def test_a_name_that_windows_forbids_is_explained_and_can_be_corrected(
    ui, choose, tmp_path, monkeypatch
):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    chosen = choose("sheet.pdf")
    ui.write("Who?")
    ui.press("return")
    assert "Windows does not allow “?”" in ui.text()
    ui.press("escape", "backspace", "return")
    assert chosen == [tmp_path / "Who.pdf"]
    for name, part in {"Tema: 3.pdf": ":", "con.pdf": "con"}.items():
        with pytest.raises(UserError) as refusal:
            files.write_file(tmp_path / name, b"")
        assert dict(refusal.value.message.arguments) == {"part": part}


def test_hidden_files_are_left_out(ui, choose, tmp_path):
    hidden = tmp_path / ("desktop.ini" if sys.platform == "win32" else ".directory")
    for path in (hidden, tmp_path / "seen.txt"):
        path.touch()
    if sys.platform == "win32":
        subprocess.run(["attrib", "+h", hidden], check=True)
    choose()
    assert [name for name in listed(ui) if name in (hidden.name, "seen.txt")] == ["seen.txt"]


@only_on_windows
def test_the_top_of_a_drive_leads_to_the_others(ui, choose, tmp_path):
    drives = [f"{letter}:\\" for letter in "CDEFGHIJKLMNOPQRSTUVWXYZ"]
    others = [root for root in drives if root != tmp_path.anchor and Path(root).is_dir()]
    if not others:
        pytest.skip("there is only one drive")
    choose()
    for _ in tmp_path.parents:
        ui.click("up")
    assert listed(ui)[0] == others[0]
    ui.click("entry.0")
    assert tmp_path.anchor in listed(ui)


@pytest.mark.parametrize(
    ("error", "told"), [(PermissionError, "not allowed to look"), (OSError, "cannot be read")]
)
def test_a_folder_that_cannot_be_listed_is_not_shown_as_empty(ui, choose, monkeypatch, error, told):
    def refuse(folder):
        raise error

    monkeypatch.setattr("os.scandir", refuse)
    choose()
    assert told in ui.text()
