import json

import pytest

from game.formats.paper.options import Options
from game.formats.paper.worksheet import Group
from game.kinds.kind import Variety
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.making.sets import SetRequest, Withheld
from game.model.puzzle import Level, OpenTask
from game.storage.folder import DataFolder
from game.storage.pack import PackFile
from tests.deals import deal

PAGE = Options(per_page=4, colour=False, title="5.º “B” \\ {x}", steps=True, codes=False)
SUMS = Request("missing", 3, Level.EASY, variety=Variety("like-fraction", up_to=10, blanks=3))
TWOS = Request("magic", 3, Level.EASY, tuple(range(2, 19, 2)))
PACK = (
    Group(PAGE._replace(group="../Búhos"), wanted=SetRequest(SUMS, (Level.EASY,), 4)),
    Group(
        PAGE._replace(withheld=Withheld(sum=True), cut_outs=True),
        (deal("magic", 3, "easy"),),
        SetRequest(TWOS, (Level.EASY, Level.MEDIUM), 6, vary_sums=True),
    ),
)


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path)


def test_every_choice_and_every_kind_of_puzzle_comes_back(folder):
    own = [deal(name, 4, "easy") for name in KINDS]
    own += [deal("missing", 3, "easy", values="like-fraction"), OpenTask(*own[0][:2], None)]
    pack = (*PACK, Group(PAGE._replace(copies=3), tuple(own)))
    assert PackFile(folder, Options()).read() == ()
    PackFile(folder, Options()).write(pack)
    again = PackFile(folder, Options()).read()
    assert (again, again[2].own[-1].is_open, folder.take_notices()) == (pack, True, [])


@pytest.mark.parametrize(("chosen", "later"), [("en", "de"), ("es", "es")])
def test_it_follows_the_games_language_unless_another_was_chosen(
    folder, monkeypatch, chosen, later
):
    monkeypatch.setattr("game.storage.pack.LANGUAGES", ("en", "es", "de"))
    PackFile(folder, Options()).write((PACK[0]._replace(options=Options(language=chosen)),))
    (group,) = PackFile(folder, Options("legal", language="de")).read()
    assert (group.options.language, group.options.paper) == (later, "legal")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"per_page": 4', '"per_page": 3'),
        ('"size":3', '"size":30'),
        ('"up_to":10', '"up_to":"10"'),
        ('"blanks":3', '"blanks":-3'),
        ('"total":4', '"total":0'),
        ('["easy"]', "[]"),
        (' easy"', '2 easy"'),
        ('"groups": [', '"groups": [7,'),
        ("}", ""),
    ],
)
def test_a_damaged_pack_gives_way_to_its_backup(folder, old, new):
    file, path = PackFile(folder, Options()), folder.root / "pack.json"
    file.write(PACK)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    assert file.read() == PACK
    assert [notice.key for notice in folder.take_notices()] == ["storage.notice.fell_back"]


def test_a_later_versions_pack_is_left_alone(folder):
    path, text = folder.root / "pack.json", json.dumps({"format": "cuadrados-pack", "version": 9})
    path.write_text(text)
    file = PackFile(folder, Options())
    assert file.read() == ()
    file.write(PACK)
    assert (path.read_text(), folder.take_notices()[-1].key) == (text, "printing.not_remembered")
