"""Remakes every picture in docs/pictures, and docs/techniques.md, from the real game.

Run it from the top of the checkout: `python -m docs.make_pictures`.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from game.course.chapters import chapters
from game.course.practice import example
from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.grid import blanks
from game.model.message import say
from game.model.puzzle import Level
from game.model.step import Technique
from game.play.game import Game
from game.storage.store import Store
from game.text.sentences import plain
from game.ui import routes
from game.ui.loop import Loop
from game.ui.navigation import open_app
from game.ui.screens.play.screen import PlayScreen
from game.ui.screens.workshop.screen import WorkshopScreen

DOCS = Path(__file__).parent
_INTRODUCTION = """# Techniques

A puzzle's level is the hardest technique that it needs: it can be solved with that level's
techniques and not with those below, and never needs a guess. A hint uses the simplest technique
that applies: at the cell nearest the cursor or, from hard up, where it is shortest to tell. Each
picture is one page of a real hint. [The course](course.md) teaches them in turn.

| On the board | Means |
| --- | --- |
| Tinted line or box | The hint speaks of it |
| Yellow line, outlined | It could no longer be completed |
| Thick frame | The cell in question |
| Thin ring | A piece that the argument rests on |
| Cross | A gap that is out |
| Note on a filled disc | One that the hint is about. In a chain or what-if, taken to be right |
| Note in a ring | In a chain or a what-if, it is taken to be wrong |
| Note in a red ring, struck through | This step rules it out |
| Faint note, struck through | An earlier step ruled it out, and your notes do not show that yet |
| Solid arrow | If not this, then that |
| Double arrow | If this, then that, in a what-if. Those of earlier pages are paler |
| Dashed arrow | If this, then not that |
| Piece or note in a dashed ring | Only supposed, in a what-if |

## Past expert

A puzzle from elsewhere may need more than the four levels. In the colour kinds, hints and worked
solutions then go on with these techniques, which belong to no level and have no chapter.

| Technique | In `solve --steps` | Is |
| --- | --- | --- |
| Long list of orders | `long_list` | In towers, up to 24 orders of a line |
| Longer chain | `longer_chain` | The shortest chain of five links or more |
| Short what-if | `what_if` | A colour is tried, and up to ten forced cells lead to a dead end |

Cages count chains of four links among these, and towers the swordfish and the XY-chain.
Where these fill no cell either, its value comes from search, and the hint says so.
[Performance](performance.md) has the share of rated sudokus that they finish.

## Depth

A *sticking point* is a moment in a solve, with notes kept, when the levels below the puzzle's own
can fill no cell; past expert, the levels below expert.
A puzzle's *depth* is their number along `solve --steps`; in an easy puzzle, with
no level below it, every blank counts. New puzzles have at least the depth in this table, and
otherwise 1. Where it is 2 or more, the last comes after a third of the blanks are filled,
or a fifth in expert cages, killer, signs and towers.
`--depth` asks for another.

| Kind | Level | Depth |
| --- | --- | --- |
{depths}

The exact rules are in [colour-solving.md](internals/colour-solving.md) and
[magic-solving.md](internals/magic-solving.md). `python -m docs.make_pictures` writes this page
from the game's own strings.
"""


class Studio:
    def __init__(self, folder: Path) -> None:
        self.app = open_app(Store(folder), "en")
        self.loop = Loop(self.app)
        self.app.change(animations=False, sounds=False)

    def settle(self) -> None:
        self.loop.step()
        while self.app.tasks.busy_in_threads:
            self.loop.step()

    def click(self, *keys: str) -> None:
        for key in keys:
            self.app.paint()
            control = self.app.input.find(key)
            assert control and control.action, key
            control.action()
            self.settle()

    def shoot(self, name: str, size: tuple[int, int] = (1120, 760)) -> None:
        self.app.window.native.size = size
        self.settle()
        self.settle()  # for what a screen reads only after its first frame
        pygame.image.save(self.app.paint().surface, DOCS / "pictures" / f"{name}.png")

    def play(self, game: Game, cursor: int) -> PlayScreen:
        game.clock.seconds = 40 + 23 * len(game.moves)
        screen = PlayScreen(self.app, game)
        self.app.go_home(then=screen)
        screen.hand.cursor = cursor
        return screen

    def hint(self, kind: Kind, technique: Technique) -> None:
        """The course's example of the technique, on the page that says most about it."""
        shown = example(kind.name, technique.name)
        screen = self.play(shown.game, 0)
        self.click("hint", "hint")
        assert screen.hints.hint
        pages = [card.page for card in screen.hints.hint.why]
        screen.hints.turn(pages.index(shown.picture) if shown.picture in pages else len(pages))


def _screens(studio: Studio) -> None:
    app, magic, cages = studio.app, KINDS["magic"], KINDS["cages"]
    sudoku = Game(generate(Request("sudoku", 9, Level.HARD, depth=1), 4))
    for cell in blanks(sudoku.grid)[::4]:
        sudoku.enter(cell, sudoku.deal.solution[cell])
    sudoku.fill_notes()
    app.change(pieces="shapes")
    studio.play(sudoku, blanks(sudoku.grid)[20])
    studio.shoot("shapes")
    app.change(pieces="digits", theme="dark")
    studio.hint(magic, magic.technique("few_pairs"))
    studio.click("hint.earlier")
    studio.shoot("magic")
    app.change(theme="light")
    studio.hint(cages, cages.technique("cage_fit"))
    studio.shoot("cages")
    for part in (part for chapter in chapters()[:4] for part in chapter.parts):
        app.store.progress.add(part.name)
    app.go_home()
    studio.shoot("home")
    studio.click("course")
    studio.shoot("course")
    app.go(routes.Workshop())
    studio.settle()
    studio.click("open.siamese")
    assert isinstance(app.screen, WorkshopScreen)
    app.screen.playback.index = 9
    studio.shoot("workshop")


def _techniques(studio: Studio) -> Iterator[str]:
    depths = [
        f"| {plain(kind.title, 'en')} | {level.key} | "
        + "; ".join(f"{depth} from order {size}" for size, depth in from_size.items())
        + " |"
        for kind in KINDS.values()
        for level, from_size in kind.depths.items()
    ]
    yield _INTRODUCTION.format(depths="\n".join(depths))
    pictured: set[str] = set()
    for kind in KINDS.values():
        yield f"## {plain(kind.title, 'en')}\n"
        yield "| Level | Techniques |\n| --- | --- |"
        titles = {t: plain(say(f"{t.key}.title"), "en") for t in kind.ladder.techniques}
        for level in Level:
            if names := "; ".join(title for t, title in titles.items() if t.level == level):
                yield f"| {level.key} | {names} |"
        yield ""
        for technique, title in titles.items():
            if technique.key not in pictured:
                pictured.add(technique.key)
                studio.hint(kind, technique)
                studio.shoot(technique.key, (900, 612))
                yield f"### {title}\n\n{plain(kind.lesson(technique), 'en')}\n"
                yield f"![{title}](pictures/{technique.key}.png)\n"


def main() -> None:
    (DOCS / "pictures").mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        studio = Studio(Path(folder))
        _screens(studio)
        (DOCS / "techniques.md").write_text("\n".join(_techniques(studio)), encoding="utf-8")
        studio.app.close()
        studio.app.store.close()


if __name__ == "__main__":
    main()
