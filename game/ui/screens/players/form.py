"""Adding a player, or changing one: a name and a picture."""

from functools import partial

from game.model.geometry import Rect
from game.model.message import Argument, UserError, say
from game.storage.players import PICTURE_NAMES, PICTURES, Player
from game.ui import routes
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.screens.players.picture import draw_picture
from game.ui.screens.prompts import Remark
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import Button

_FIELD, _ROW = 46, 64


class PlayerForm(Dialog):
    first_focus = "name"

    def __init__(self, app: App, player: Player | None) -> None:
        """With no `player`, it adds one."""
        super().__init__(app)
        self._player, self._players = player, app.store.players
        everyone = self._players.everyone()
        others = [other for other in everyone if not player or other.id != player.id]
        self._can_be_removed = any(not other.removed for other in others)
        # Nobody can take another's picture, until there are more players than pictures.
        self._owners = {other.picture: other for other in others}
        if len(self._owners) == len(PICTURES):
            self._owners = {}
        used = [other.picture for other in others if not other.removed]
        free = (picture for picture in PICTURES if picture not in self._owners)
        self._picture = player.picture if player else min(free, key=used.count)
        self._field = TextField("name", player.name if player else "", on_enter=self._accept)
        self._refusal: tuple[str, Argument] | None = None  # with the text that it is about

    def _accept(self) -> None:
        app, name = self.app, self._field.text
        try:
            if self._player:
                self._players.change(self._player, name, self._picture)
            else:
                app.store.add_player(name, self._picture, app.settings)
        except UserError as error:
            self._refusal = name, error.message
            app.focus("name")
        else:
            app.pop()

    def _remove(self, player: Player) -> None:
        self._players.remove(player)
        self.app.pop()
        if player.id == self.app.store.player.id:
            self.app.go(routes.PlayAs(self._players.last(), keeps_choosing=True))

    def draw(self, canvas: Canvas) -> None:
        buttons = [self.cancel(), Button("ok", say("ui.ok"), self._accept, "primary")]
        if self._player and self._can_be_removed:
            remove = partial(self._remove, self._player)
            buttons.insert(0, Button("remove", say("players.remove"), remove, "quiet", "trash-2"))
        title = say("players.editing" if self._player else "players.new")
        text, refusal = self._refusal or ("", "")
        remarks = [refusal] if refusal and text == self._field.text else []
        words = paragraphs.height_of(canvas, remarks, canvas.grown(470), LABEL)
        height = _FIELD + 16 + words + 2 * canvas.grown(_ROW)
        self.ask(canvas, title, [], buttons, height, partial(self._fill, canvas, remarks))

    def _fill(self, canvas: Canvas, remarks: list[Argument], room: Rect) -> None:
        field, room = room.cut_top(_FIELD, 8)
        pictures, room = room.cut_bottom(2 * canvas.grown(_ROW))
        self._field.draw(canvas, field, say("players.name"))
        if remarks:
            Remark(remarks[0], is_warning=True).draw(canvas, room)
        for picture, place in zip(PICTURES, pictures.divided(len(PICTURES) // 2, 2), strict=True):
            self._draw_option(canvas, place.centred(place.width - 4), picture)

    def _draw_option(self, canvas: Canvas, rect: Rect, picture: str) -> None:
        name, is_chosen = PICTURE_NAMES[picture], picture == self._picture
        control = Control(f"picture.{picture}", "option", name, rect, radius=rect.width / 2)
        canvas.add(control)
        if (owner := self._owners.get(picture)) and not is_chosen:
            control.tooltip = say("players.taken", picture=name, name=owner.title)
            canvas.icon(f"players/{picture}", rect.centre, rect.width * 0.5, canvas.theme.hairline)
            return
        control.action, control.on = partial(setattr, self, "_picture", picture), is_chosen or None
        if is_chosen:
            canvas.disc(rect, canvas.theme.accent, 3)
        draw_picture(canvas, rect.inset(5.5), picture)
