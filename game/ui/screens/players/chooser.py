"""Who is playing? A card for each player, to be told apart by its picture."""

from functools import partial
from math import ceil

from game.model.geometry import Rect
from game.model.message import say
from game.storage.players import PICTURE_NAMES, Player
from game.ui import routes
from game.ui.app import App
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.players.form import PlayerForm
from game.ui.screens.players.picture import draw_picture
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import BODY, LABEL, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button

_LARGEST_CARD = 250
_CHIP, _CHIPS_ACROSS = 48, 4


class PlayerChooser(Screen):
    widest = MENU_WIDTH

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroll = Scroll()
        self.first_focus = f"player.{app.store.player.number}"

    def on_show(self) -> None:
        everyone = self.app.store.players.everyone()
        self._present = [player for player in everyone if not player.removed]
        self._removed = [player for player in everyone if player.removed]

    def _open_form(self, player: Player | None) -> None:
        self.app.push(PlayerForm(self.app, player))

    def _bring_back(self, player: Player) -> None:
        self.app.store.players.bring_back(player)
        self.on_show()
        self.app.focus(f"player.{player.number}")

    def draw(self, canvas: Canvas) -> None:
        foot, view = self.page(canvas, say("players.who")).cut_bottom(BUTTON_HEIGHT, GAP)
        count = len(self._present)
        columns = count if count <= 4 else min(6, ceil(count / 2))
        side = min(_LARGEST_CARD, (view.width - 20 + GAP) / columns - GAP)
        rows, chip_rows = ceil(count / columns), ceil(len(self._removed) / _CHIPS_ACROSS)
        cards_height = rows * (side + GAP) - GAP
        removed_height = 56 + chip_rows * (_CHIP + 8) if chip_rows else 0
        height = max(view.height, cards_height + removed_height)
        with self._scroll.region(canvas, view, height) as content:
            below, above = content.cut_bottom(removed_height)
            cards = above.centred(columns * (side + GAP) - GAP, cards_height)
            for player, rect in zip(self._present, cards.divided(columns, rows, GAP), strict=False):
                self._draw_card(canvas, rect, player)
            if chip_rows:
                heading, chips = below.cut_top(GAP)[1].cut_top(32, 8)
                canvas.text(say("players.removed"), heading, LABEL, canvas.theme.quiet)
                places = chips.divided(_CHIPS_ACROSS, chip_rows, 8)
                for player, rect in zip(self._removed, places, strict=False):
                    self._draw_removed(canvas, rect.cut_top(_CHIP)[0], player)
        add = Button("add", say("players.add"), partial(self._open_form, None), icon="user-plus")
        place, words = foot.cut_right(widgets.button_width(canvas, add), GAP)
        canvas.text(say("players.about"), words, BODY, canvas.theme.quiet)
        widgets.button(canvas, place, add)

    def _draw_card(self, canvas: Canvas, rect: Rect, player: Player) -> None:
        picture = PICTURE_NAMES[player.picture]
        label = say("players.with_picture", name=player.title, picture=picture)
        play = self.app.link(routes.PlayAs(player))
        widgets.panel(canvas, rect, Button(f"player.{player.number}", label, play))
        if player.id == self.app.store.player.id:
            canvas.rounded(rect, canvas.theme.accent, widgets.CARD_RADIUS, 2)
        name, above = rect.inset(10).cut_bottom(rect.height * 0.22)
        draw_picture(canvas, above.centred(rect.width * 0.54).moved(0, 6), player.picture)
        style = TITLE._replace(size=rect.width * 0.04 + 12)
        canvas.text(player.title, name, style, align="centre", elide=True)
        edit = partial(self._open_form, player)
        spec = Button(f"edit.{player.number}", say("players.edit", name=player.title), edit)
        corner = Rect(rect.right - 40, rect.y + 4, 36, 36)
        widgets.icon_button(canvas, corner, spec._replace(icon="pencil"))

    def _draw_removed(self, canvas: Canvas, rect: Rect, player: Player) -> None:
        label = say("players.bring_back", name=player.title)
        spec = Button(f"removed.{player.number}", label, partial(self._bring_back, player))
        widgets.panel(canvas, rect, spec, _CHIP, canvas.theme.cell)
        picture, rest = rect.inset(7).cut_left(_CHIP - 14, 10)
        arrow, name = rest.cut_right(30)
        draw_picture(canvas, picture, player.picture)
        canvas.text(player.title, name, LABEL, elide=True)
        canvas.icon("undo-2", arrow.centre, 18, canvas.theme.quiet)
