"""The bridge to the system's readers, through accesskit: AT-SPI, UI Automation, NSAccessibility."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

import accesskit
import pygame
from accesskit import Action, Node, Role

from game import __version__
from game.ui.reader.listening import ReaderRequest, View
from game.ui.reader.outline import Item, Part

_ROLES: dict[Part, Any] = {
    "page": Role.GROUP,
    "dialog": Role.DIALOG,
    "card": Role.GROUP,
    "heading": Role.HEADING,
    "line": Role.LABEL,
    "paragraph": Role.LABEL,
    "button": Role.BUTTON,
    "piece": Role.BUTTON,
    "choice": Role.RADIO_GROUP,
    "option": Role.RADIO_BUTTON,
    "switch": Role.CHECK_BOX,
    "field": Role.TEXT_INPUT,
    "slider": Role.SLIDER,
    "grid": Role.GRID,
    "row": Role.ROW,
    "cell": Role.CELL,
}
_WINDOW = 0


class SystemBridge:
    def __init__(self, window: pygame.Window) -> None:
        """The window must not have been shown yet."""
        self._window, self._driver = window, pygame.display.get_driver()
        self._inbox: deque[Any] = deque()
        self._view: View | None = None
        self._keys: dict[int, str] = {}
        self._announcement = 0, ""
        self._window_state: object = None
        # accesskit calls these on its own thread, holding a lock. Python code there could hand
        # the interpreter to the game, which would then wait for that lock for ever.
        act = self._inbox.append
        listen, leave = partial(act, ReaderRequest("listen")), partial(act, ReaderRequest("leave"))
        if self._driver == "windows":
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, listen, act)
        elif self._driver == "cocoa":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(
                window.handle, listen, act
            )
        else:
            self._adapter = accesskit.unix.Adapter(listen, act, leave)

    def requests(self) -> Iterator[ReaderRequest]:
        while self._inbox:
            request = self._inbox.popleft()
            if isinstance(request, ReaderRequest):
                self._view = None
                yield request
            elif key := self._keys.get(request.target):
                is_click, is_focus = request.action == Action.CLICK, request.action == Action.FOCUS
                yield ReaderRequest("click" if is_click else "focus" if is_focus else "reveal", key)
        if self._view:
            self._follow_window()

    def show(self, view: View) -> None:
        self._view = view
        self._keys = {_id(view, item.key): item.key for item in view.page.walk()}
        self._send(view)
        self._follow_window()

    def announce(self, text: str) -> None:
        """In an update of its own: a move of the focus in the same one would cut it short."""
        self._announcement = self._announcement[0] + 1, text
        if self._view:
            self._send(self._view)

    def _send(self, view: View) -> None:
        window = Node(Role.WINDOW)
        window.set_label(self._window.title)
        window.set_language(view.language)
        window.set_children([_id(view, view.page.key)])
        nodes = [(_WINDOW, window)]
        for item in view.page.walk():
            nodes += _nodes(view, item)
        count, text = self._announcement
        if text:  # a new node each time, so that the same words can be said twice
            announcement = Node(Role.LABEL)
            announcement.set_value(text)
            announcement.set_live(accesskit.Live.POLITE)
            window.push_child(count)
            nodes.append((count, announcement))
        update = accesskit.TreeUpdate(_id(view, view.focus))
        update.tree, update.nodes = _tree(), nodes
        _raise(self._adapter.update_if_active(lambda: update))

    def _follow_window(self) -> None:
        """Windows tells accesskit by itself where the window is and whether it has the focus."""
        window = self._window
        state = focused, (x, y), (width, height) = window.focused, window.position, window.size
        if state == self._window_state or self._driver == "windows":
            return
        self._window_state = state
        if self._driver == "cocoa":
            _raise(self._adapter.update_view_focus_state(focused))
        else:
            bounds = accesskit.Rect(x, y, x + width, y + height)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(focused)


def _id(view: View, key: str) -> int:
    return hash((view.visit, key)) % 2**64


def _tree() -> Any:
    tree = accesskit.Tree(_WINDOW)
    tree.toolkit_name, tree.toolkit_version = "Cuadrados", __version__
    return tree


def _raise(events: Any) -> None:
    if events:
        events.raise_events()


def _nodes(view: View, item: Item) -> Iterator[tuple[int, Any]]:
    node, rect = Node(_ROLES[item.role]), item.rect
    bounds = accesskit.Rect(*(at * view.scale for at in (rect.x, rect.y, rect.right, rect.bottom)))
    node.set_bounds(bounds)
    node.set_children([_id(view, child.key) for child in item.children])
    if item.name:
        (node.set_value if node.role == Role.LABEL else node.set_label)(item.name)
    if item.about:
        node.set_description(item.about)
    if item.role == "cell":
        node.set_selected(bool(item.on))
    elif item.on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if item.on else accesskit.Toggled.FALSE)
    if item.role == "dialog":
        node.set_modal()
    if item.focusable:
        node.add_action(Action.FOCUS)
    if not item.enabled:
        node.set_disabled()
    # Even if it is disabled: AT-SPI asks only once whether an item can be clicked.
    if item.control and item.role not in ("grid", "row"):
        node.add_action(Action.CLICK)
        node.add_action(Action.SCROLL_INTO_VIEW)
    if item.role == "field":
        run, run_id = Node(Role.TEXT_RUN), _id(view, f"text of {item.key}")
        run.set_value(item.text)
        run.set_character_lengths([len(character.encode()) for character in item.text])
        run.set_word_lengths([1] * len(item.text))
        run.set_bounds(bounds)
        node.push_child(run_id)
        ends = (accesskit.TextPosition(run_id, min(at, len(item.text))) for at in item.selection)
        node.set_text_selection(accesskit.TextSelection(*ends))
        yield run_id, run
    yield _id(view, item.key), node
