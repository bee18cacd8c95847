"""The class pack that was last set up, and its file. No seed is kept: its puzzles are to be new."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.formats.paper.options import PER_PAGE, SHARED, Options
from game.formats.paper.worksheet import MOST_GROUPS, MOST_PUZZLES, Group, Pack
from game.formats.share_code import decode, encode
from game.kinds.cutting import OPERATION_SETS
from game.kinds.kind import VALUES, Variety
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.making.sets import SetRequest, Withheld
from game.model.message import UserError, say
from game.model.puzzle import LEVELS, Deal, OpenTask
from game.storage.folder import DataFolder, reason_for
from game.storage.json_file import Fields, Format, NewerError, UnusableError, bad, require
from game.text.catalogue import LANGUAGES

PACK = Format("cuadrados-pack", migrations=())
_OWN = ("group", "shapes", "cut_outs", "copies")
_BEYOND, _OPEN = "beyond", "open"  # in place of a level


class PackFile:
    """The paper is always the `usual` one, and so is the language unless another was chosen."""

    def __init__(self, folder: DataFolder, usual: Options) -> None:
        self._folder, self._usual = folder, usual
        self._path = folder.root / "pack.json"

    def read(self) -> Pack:
        """Empty if there is none. One that cannot be used is told of, as a notice."""
        return self._folder.read_if_usable(self._path, self._parse) or ()

    def write(self, pack: Pack) -> None:
        """A failure is told of, as a notice."""
        page = _members(pack[0].options, (name for name in SHARED if name != "paper"))
        if page["language"] == self._usual.language:
            del page["language"]
        folder, data = self._folder, PACK.encode({**page, "groups": list(map(_of_group, pack))})
        try:
            with folder.locked(self._path):
                folder.read_to_replace(self._path, self._parse)
                for path in (self._path, folder.backup_of(self._path)):
                    folder.write(path, data, sync=True)
        except (OSError, UnusableError) as error:
            folder.tell(say("printing.not_remembered", reason=reason_for(error)))

    def _parse(self, data: bytes, _: Path) -> Pack:
        fields = PACK.read(data)
        page = _changed(self._usual, fields, (name for name in SHARED if name != "paper"))
        require(page.per_page in PER_PAGE, "per_page")
        require(page.language in LANGUAGES, "language")
        groups = _list(fields, "groups", dict)
        require(1 <= len(groups) <= MOST_GROUPS, "groups")
        try:
            return tuple(_group(each, page) for each in groups)
        except UserError:
            raise bad("groups") from None


def _of_group(group: Group) -> Fields:
    fields = {**_members(group.options, _OWN), "withheld": group.options.withheld._asdict()}
    if wanted := group.wanted:
        usual = Variety()._asdict().items()
        fields["new"] = {
            **_members(wanted.request, ("kind", "size", "numbers")),
            **{k: v for k, v in wanted.request.variety._asdict().items() if (k, v) not in usual},
            **_members(wanted, ("total", "vary_sums")),
            "levels": [level.key for level in wanted.levels],
        }
    return {**fields, "own": list(map(_of_deal, group.own))}


def _of_deal(deal: Deal) -> str:
    """With its answer, so that it need not be solved again."""
    level = _OPEN if deal.is_open else deal.level.key if deal.level else _BEYOND
    return f"{encode(deal.puzzle)} {encode(deal.puzzle._replace(clues=deal.solution))} {level}"


def _group(fields: Fields, page: Options) -> Group:
    withheld = _changed(Withheld(), fields.get("withheld", {}), Withheld._fields)
    options = _changed(page, fields, _OWN)._replace(withheld=withheld)
    require(1 <= options.copies <= MOST_PUZZLES, "copies")
    own = tuple(map(_deal, _list(fields, "own", str)))
    return Group(options, own, _wanted(fields["new"]) if "new" in fields else None)


def _wanted(fields: Fields) -> SetRequest:
    variety = _changed(Variety(), fields, Variety._fields)
    require(variety.values in VALUES and variety.operations in OPERATION_SETS, "new")
    require(all(limit > 0 for limit in variety.limits.values()), "new")
    names = _list(fields, "levels", str)
    require(names and set(names) <= set(LEVELS), "levels")
    levels = tuple(LEVELS[name] for name in names)
    numbers = tuple(_list(fields, "numbers", int)) if fields.get("numbers") else None
    request = _changed(Request("", 0, levels[0], numbers, variety), fields, ("kind", "size"))
    if request.kind not in KINDS:
        raise NewerError(say("storage.reason.newer")) if request.kind else bad("kind")
    for level in levels:
        request._replace(level=level).rules()
    wanted: SetRequest = _changed(SetRequest(request, levels, 1), fields, ("total", "vary_sums"))
    require(1 <= wanted.total <= MOST_PUZZLES, "total")
    return wanted


def _deal(text: str) -> Deal:
    *codes, level = text.split(" ")
    require(len(codes) == 2 and level in (*LEVELS, _BEYOND, _OPEN), "own")
    puzzle, answer = map(decode, codes)
    require(answer.rules == puzzle.rules and puzzle.rules.is_solved(answer.clues), "own")
    solution = tuple(value for value in answer.clues if value is not None)
    require(all(c in (None, v) for c, v in zip(puzzle.clues, solution, strict=True)), "own")
    return (OpenTask if level == _OPEN else Deal)(puzzle, solution, LEVELS.get(level))


def _members(record: object, names: Iterable[str]) -> Fields:
    return {name: getattr(record, name) for name in names}


def _changed(usual: Any, fields: Fields, names: Iterable[str]) -> Any:
    """A named tuple, with those members that are there. Each is of the usual one's exact type."""
    require(type(fields) is dict, "groups")
    changes = {name: fields[name] for name in names if fields.get(name) is not None}
    for name, value in changes.items():
        old = getattr(usual, name)
        require(type(value) is (int if old is None else type(old)), name)
    return usual._replace(**changes)


def _list(fields: Fields, name: str, of: type) -> list[Any]:
    members = fields.get(name, [])
    require(type(members) is list and all(type(each) is of for each in members), name)
    return list(members)
