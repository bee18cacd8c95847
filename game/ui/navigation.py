"""Follows routes to their screens, and keeps what must outlive a screen.

All screens but the first are imported when first asked for, to keep them out of the launch.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, assert_never

from game.course.chapters import deal_of, part_with
from game.making.generator import generate
from game.model.message import UserError, say
from game.model.puzzle import Deal
from game.play.game import Game
from game.storage.store import Store
from game.ui import routes
from game.ui.app import App
from game.ui.screens.home import HomeScreen
from game.ui.window import open_display

if TYPE_CHECKING:
    from game.play.draft import Draft


def open_app(store: Store, language: str | None = None) -> App:
    """The window, on the home screen."""
    app = App(store, Navigator(), language)
    app.push(HomeScreen(app))
    store.players.note_playing(store.player)
    return app


def prepare(
    start: routes.Start, store: Store, may_ask_who: bool = False
) -> Callable[[App], object]:
    """All that can be refused before a window opens. Returns the rest. Raises UserError."""
    match start:
        case None if may_ask_who and len(store.players.present()) > 1:
            return partial(App.go, route=routes.ChoosePlayer())
        case None:
            return App.redraw
        case routes.NewGame(request, seed):
            open_display()  # with no display, say so before making anything
            game = Game(generate(request, seed))
            game.limits = request.variety.limits
            return partial(App.go, route=routes.Play(game, dealt=True))
        case routes.Resume(game_id):
            return partial(App.go, route=routes.Play(_saved_game(store, game_id)))
        case routes.OpenSource():
            from game.ui.screens.opening.steps import prepare_source

            return prepare_source(start, store)
        case routes.OpenPicture():
            from game.ui.screens.opening.pictures import prepare_picture

            return prepare_picture(start)


class Navigator:
    def __init__(self) -> None:
        self.last_folder = routes.LastFolder()
        self._draft: Draft | None = None  # the editor's, with all that can be undone

    def __call__(self, app: App, route: routes.Route) -> None:
        match route:
            case routes.Play(game, dealt):
                from game.course.practice import practice
                from game.ui.screens.play.screen import PlayScreen

                part = part_with(game.deal.puzzle)
                needs = game.practising
                again = practice(game.deal.puzzle.kind, needs) if needs else None
                screen = PlayScreen(app, game, again, part)
                if part or again:  # Back then leads to the map
                    app.go_home()
                    app.go(routes.Course())
                    app.push(screen)
                else:
                    app.go_home(then=screen)
                if dealt:
                    app.store.note_dealt(game)
            case routes.Resume(game_id):
                app.go_home()  # a game that is open saves itself first
                app.go(routes.Play(_saved_game(app.store, game_id)))
            case routes.StepThrough(deal, square):
                from game.ui.screens.replay.solving import Solving

                app.push(Solving(app, deal, square))
            case routes.NewGame():
                from game.ui.screens import dealing

                dealing.deal(app, route)
            case routes.Course():
                from game.ui.screens.course.map import CourseMap

                app.visit(CourseMap(app))
            case routes.CoursePart(part) if part.chapter.is_for_children:
                from game.ui.screens.course.guided import GuidedScreen

                app.visit(GuidedScreen(app, part))
            case routes.CoursePart(part) if part.is_puzzle:
                app.go_home()
                app.go(_playing(app.store, deal_of(part.code)))
            case routes.CoursePart(part):
                from game.ui.screens.course.chapter import ChapterScreen

                app.visit(ChapterScreen(app, part))
            case routes.Practise(kind, technique):
                from game.course.drill import Drill
                from game.ui.screens.course.marked_drill import screen_for

                drill = Drill(kind, technique, app.store.drills.done(), Random())
                app.visit(screen_for(app, drill))
            case routes.ChooseGame(kind):
                from game.ui.screens.new_game import NewGameScreen

                app.visit(NewGameScreen(app, kind))
            case routes.Help(kind, technique):
                from game.ui.screens.help import HelpScreen

                app.visit(HelpScreen(app, kind, technique))
            case routes.ChangeSettings():
                from game.ui.screens.settings import SettingsScreen

                app.visit(SettingsScreen(app))
            case routes.Saves():
                from game.ui.screens.saves import SavesScreen

                app.visit(SavesScreen(app))
            case routes.Calendar():
                from game.ui.screens.calendar import CalendarScreen

                app.visit(CalendarScreen(app))
            case routes.Statistics():
                from game.ui.screens.statistics import StatisticsScreen

                app.visit(StatisticsScreen(app))
            case routes.ChooseFile():
                from game.ui.screens.files import FileChooser

                app.push(FileChooser(app, route, self.last_folder))
            case routes.Complaint(message):
                from game.ui.screens.dialogs import Notice

                app.push(Notice(app, message))
            case routes.Quit():
                _leave(app, app.stop)
            case routes.ChoosePlayer():
                from game.ui.screens.players.chooser import PlayerChooser

                app.visit(PlayerChooser(app))
            case routes.PlayAs(player) if player.id == app.store.player.id:
                app.go_home()
            case routes.PlayAs():
                _leave(app, partial(_change_player, app, route))
            case routes.Editor(brought):
                from game.ui.screens.editor.screen import EditorScreen
                from game.ui.screens.editor.stored import last_draft

                self._draft = self._draft or last_draft(app.settings)
                app.visit(EditorScreen(app, self._draft, brought))
            case routes.OpenText() | routes.OpenFile():
                from game.ui.screens.opening.steps import open_brought

                open_brought(app, route)
            case routes.OpenPicture():
                from game.ui.screens.opening.pictures import open_picture

                open_picture(app, route)
            case routes.CheckPhoto():
                from game.ui.screens.editor.photo import PhotoEditor

                self._draft = None  # it has a draft of its own, and stores that once confirmed
                app.push(PhotoEditor(app, route))
            case routes.Print(deal):
                from game.ui.screens.printing.screen import PrintScreen

                app.visit(PrintScreen(app, deal))
            case routes.Share():
                from game.ui.screens.share_dialog import ShareDialog

                app.visit(ShareDialog(app, route))
            case routes.Workshop():
                from game.ui.screens.workshop.menu import WorkshopMenu

                app.visit(WorkshopMenu(app))
            case _:
                assert_never(route)


def _leave(app: App, then: Callable[[], object]) -> None:
    from game.ui.screens.leaving import Leaving

    app.visit(Leaving(app, then))


def _change_player(app: App, route: routes.PlayAs) -> None:
    app.navigate = Navigator()
    app.start_again(Store(app.store.players.root, route.player), HomeScreen)
    app.store.players.note_playing(route.player)
    if route.keeps_choosing:
        app.go(routes.ChoosePlayer())


def _playing(store: Store, deal: Deal) -> routes.Play:
    """The unfinished game of this puzzle, or else a new one."""
    for game in store.summaries():
        if game.outcome == "playing" and game.deal.puzzle == deal.puzzle:
            return routes.Play(store.open(game.id))
    return routes.Play(Game(deal), dealt=True)


def _saved_game(store: Store, game_id: str | None) -> Game:
    if game_id is not None:
        return store.open(game_id)
    if last := store.last_unfinished() or next(
        (game for game in store.summaries() if game.outcome == "playing"), None
    ):
        return store.open(last.id)
    raise UserError(say("ui.nothing_to_resume"))
