"""Opening whatever a player brings: pasted text, a dropped file, or the source of `open`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.formats.errors import (
    AmbiguousKindError,
    NotUnderstoodError,
    PictureError,
    WhichNumbersError,
)
from game.formats.grid_text.puzzle_list import Batch, Doubt, Item, first_batch, read_batches
from game.formats.grid_text.reading import Reading, flags_of
from game.formats.grid_text.table import Stated
from game.formats.sources import LIMIT, read_file, too_big
from game.kinds.kind import LARGEST_TO_SOLVE
from game.kinds.registry import KINDS
from game.making.diagnosis import Diagnosis, at_a_glance, diagnose
from game.model.message import Message, UserError, quoted, say
from game.play.game import Game
from game.storage.store import Store, looks_like_save
from game.text.phrases import as_read, kind_and_size
from game.ui import routes
from game.ui.app import App
from game.ui.screens.dialogs import Notice
from game.ui.screens.editor.live_check import start_diagnosis
from game.ui.screens.opening.chooser import Chooser
from game.ui.screens.opening.questions import WhichKind, which_numbers, without_words
from game.ui.screens.waiting import Waiting, Working
from game.ui.toolkit.widgets import Button

_LARGEST = max(size for kind in KINDS.values() for size in kind.offers)
_LONGEST_IN_A_THREAD = 20_000  # characters
_SECONDS_BEFORE_THE_WINDOW = 1.0
_LINES_SHOWN = 4  # of those that were passed over


def open_brought(app: App, route: routes.OpenText | routes.OpenFile) -> None:
    if isinstance(route, routes.OpenFile):
        app.tasks.new().run(partial(_text_or_picture, route.path), partial(_open_either, app))
    elif route.text.strip():
        _open(app, route.text)
    else:
        app.tasks.new().run(_pasted_picture, partial(_open_either, app))


def _text_or_picture(path: Path) -> str | Path:
    try:
        return read_file(path)
    except PictureError:
        return path


def _pasted_picture() -> str | bytes | Path | None:
    from game.photo.clipboard import pasted_picture

    pasted = pasted_picture()
    return _text_or_picture(pasted) if isinstance(pasted, Path) else pasted


def _open_either(app: App, brought: str | bytes | Path | None) -> None:
    if brought is None:
        app.toast(say("editor.nothing_to_paste"))
    elif isinstance(brought, str):
        _open(app, brought)
    else:
        app.go(routes.OpenPicture(brought))


def prepare_source(start: routes.OpenSource, store: Store) -> Callable[[App], object]:
    """Raises UserError for whatever the command line can put right, a missing --kind included."""
    if looks_like_save(start.text):
        return partial(_play_copy, game=store.import_copy(start.text))
    stated = flags_of(start.kind, start.numbers, start.sum)
    first = first_batch(start.text, stated)
    if _is_a_list(first):
        return partial(_offer, text=start.text, stated=stated, first=first)
    (item,) = first.unpack()
    reading = _playable(item)
    diagnosis = diagnose(reading.puzzle, _SECONDS_BEFORE_THE_WINDOW)
    if not diagnosis.is_settled:
        return partial(_take, item=item)
    return partial(_arrive, diagnosis=diagnosis, reading=reading)


def _open(app: App, text: str) -> None:
    if len(text) > LIMIT:
        raise too_big(LIMIT)
    if looks_like_save(text):
        read = partial(app.store.read_copy, text)
        app.tasks.new().run(read, lambda copy: _play_copy(app, app.store.keep_copy(copy)))
    else:
        first, offer = partial(first_batch, text, Stated()), partial(_offer, app, text, Stated())
        is_short = len(text) <= _LONGEST_IN_A_THREAD
        app.visit(Working(app, say("editor.reading"), first, offer, is_short))


def _play_copy(app: App, game: Game) -> None:
    app.go(routes.Play(game))
    app.toast(say("editor.copy_opened"))


def _is_a_list(first: Batch) -> bool:
    """Raises a fault that leaves no puzzle. After one puzzle, a list has room to tell of it."""
    if first.fault and not first.size:
        raise first.fault
    return first.size > 1 or first.fault is not None


def _offer(app: App, text: str, stated: Stated, first: Batch) -> None:
    if _is_a_list(first):
        app.visit(Chooser(app, first, partial(read_batches, text, stated), partial(_take, app)))
    else:
        _take(app, first.unpack()[0])


def _take(app: App, item: Item) -> None:
    take = partial(_take, app)
    match item:
        case Doubt(table, error=WhichNumbersError() as error) if table.size <= _LARGEST:
            app.visit(which_numbers(app, item, error.kinds, take))
        case Doubt(table, error=AmbiguousKindError() as error) if table.size <= _LARGEST:
            app.visit(WhichKind(app, item, error.kinds, take))
        case Doubt(table, error=NotUnderstoodError() as error) if table.size <= _LARGEST:
            app.visit(without_words(app, item, error.words, take))
        case _:
            app.visit(_Checking(app, _playable(item)))


def _playable(item: Item) -> Reading:
    if isinstance(item, Doubt):
        _require_at_most(item.table.size, _LARGEST)
        raise item.error
    kind, size = KINDS[item.puzzle.kind], item.puzzle.rules.size
    _require_at_most(size, max(kind.sizes))
    kind.require_playable(size)
    return item


def _require_at_most(size: int, largest: int) -> None:
    if size > largest:
        refusal = say("editor.too_large", size=size, largest=largest, solvable=LARGEST_TO_SOLVE)
        raise UserError(refusal)


def _arrive(app: App, diagnosis: Diagnosis, reading: Reading) -> None:
    if diagnosis.deal:
        app.go(routes.Play(Game(diagnosis.deal)))
    else:
        app.go(routes.Editor(diagnosis))
    if reading.was_interpreted or reading.passed_over:
        _tell_how_it_was_read(app, diagnosis, reading)


def _tell_how_it_was_read(app: App, diagnosis: Diagnosis, reading: Reading) -> None:
    """A toast has room for one remark, so any others wait behind its button."""
    first = say("formats.read.as", what=as_read(reading.puzzle))
    remarks = [*about_passed_over(reading.passed_over), *reading.notes]
    if len(remarks) > 1 or not diagnosis.deal:
        details = Notice(app, first, *remarks)
        button = Button("details", say("editor.details"), partial(app.push, details))
    else:
        button = Button("edit", say("editor.change"), partial(_edit, app, diagnosis))
    message = say("editor.and_then", first=first, second=remarks[0]) if remarks else first
    app.toast(message, button if remarks or diagnosis.deal else None)


def about_passed_over(lines: Sequence[str]) -> list[Message]:
    shown = [quoted(line.strip(",;"), 60) for line in lines[:_LINES_SHOWN]]
    remarks = [say("formats.read.passed_over", text=text) for text in shown]
    if len(lines) > _LINES_SHOWN:
        remarks.append(say("editor.more_passed_over", count=len(lines) - _LINES_SHOWN))
    return remarks


def _edit(app: App, diagnosis: Diagnosis) -> None:
    app.go(routes.Editor(diagnosis))
    app.toast(say("editor.choose_kind"))


class _Checking(Waiting):
    def __init__(self, app: App, reading: Reading) -> None:
        super().__init__(app, say("editor.searching.title"), kind_and_size(reading.puzzle))
        self._puzzle = reading.puzzle
        self._finish = self.then(lambda diagnosis: _arrive(app, diagnosis, reading))

    def on_show(self) -> None:
        start_diagnosis(self.task, self._puzzle, self._finish, self.fail)

    def buttons(self) -> Sequence[Button]:
        edit = partial(self._finish, at_a_glance(self._puzzle))
        return [self.cancel(), Button("edit", say("editor.open_in_editor"), edit)]
