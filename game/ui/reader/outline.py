"""A frame as a screen reader meets it: a tree of named items, in reading order.

It is worked out from what was drawn and where, so a screen has nothing to declare.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain
from typing import Literal

from game.model.geometry import Rect
from game.model.message import say
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.contents import Content, Form, Passage, Scrolled, Section, SpokenGrid
from game.ui.toolkit.controls import Control, Role

Part = Role | Form | Literal["page", "dialog", "card", "choice", "row", "cell"]
_LINE = 44  # the most of a tall item's top that counts as its first line
_FEW = 3
_NEAR = 16  # how far a label may be from what it names


@dataclass
class Item:
    role: Part
    name: str
    rect: Rect
    key: str = ""  # unique in the outline, and the same from frame to frame
    about: str = ""
    text: str = ""  # of a field
    selection: tuple[int, int] = 0, 0
    on: bool | None = None
    enabled: bool = True
    focusable: bool = False
    control: str | None = None  # the key of the control that takes its clicks
    cell: int | None = None
    is_cursor: bool = False
    children: list["Item"] = field(default_factory=list)

    @property
    def is_text(self) -> bool:
        return self.role in ("heading", "line", "paragraph")

    def walk(self) -> Iterator["Item"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def focus(self, key: str | None) -> "Item":
        """The item that stands for the focused control: on a board, the cursor's cell."""
        items = [item for item in self.walk() if key and item.control == key]
        return next((item for item in items if item.is_cursor), items[0] if items else self)


def outline(canvas: Canvas, floats: bool) -> Item:
    page = Item("dialog" if floats else "page", "", canvas.bounds)
    _gather(canvas, canvas.contents, page, page)
    cards = [item for item in page.children if item.role == "card"]
    for card in [*cards, page]:
        card.children = _in_reading_order(_labelled(_with_choices(card.children)))
        card.name = next((item.name for item in card.walk() if item.role == "heading"), "")
    for card in cards:
        _describe(card, page)
    page.about = next((item.name for item in page.children if item.role == "line"), "")
    page.children = [item for item in page.children if item.children or item.role != "card"]
    _give_keys(page)
    return page


def _gather(canvas: Canvas, contents: list[Content], page: Item, ground: Item) -> None:
    """Puts each on the card that it lies on, or else on the `ground`."""
    drawn: list[Item] = []  # whatever can have something drawn on it, from the bottom up
    nested: list[tuple[Item, Item]] = []  # a control, and the large button that it lies on
    for content in contents:
        under = [item for item in drawn if item.rect.contains(content.rect.centre)]
        card = next((item for item in reversed(under) if item.role == "card"), ground)
        owner = under[-1] if under and under[-1].control and under[-1].role != "region" else None
        match content:
            case Section(rect):
                drawn.append(Item("card", "", rect))
                page.children.append(drawn[-1])
            case Scrolled(_, inside):
                _gather(canvas, inside, page, card)
            case SpokenGrid():
                card.children.append(_grid(canvas, content))
            case Passage(text, _, _) if owner:
                _add_words(owner, canvas.say(text))
            case Passage(text, rect, form) if any(map(str.isalnum, words := canvas.say(text))):
                card.children.append(Item(form, words, rect))
            case Control():
                drawn.append(_place(canvas, content, card))
                if owner and owner.role == "button":
                    nested.append((drawn[-1], owner))
    for item, owner in nested:
        _add_words(item, owner.name)
        _add_words(item, owner.about)


def _describe(card: Item, page: Item) -> None:
    """A reader says this as the focus enters the card, and so tells the rows of a list apart."""
    card.key = next((f"card {item.control}" for item in card.walk() if item.control), "")
    if card.name == page.name:
        card.name = ""
    texts = [item for item in card.children if item.role in ("line", "paragraph")]
    if card.name and len(texts) <= _FEW and all(item.role == "line" for item in texts):
        card.about = sentences([item.name for item in texts])


def _place(canvas: Canvas, control: Control, card: Item) -> Item:
    """Puts it on its card, unless it is only for the mouse."""
    rect, name = control.rect, canvas.say(control.label)
    grids = (i for i in card.children if i.role == "grid" and i.rect.contains(rect.centre))
    if control.role == "grid" and (grid := next(grids, None)):
        for item in grid.walk():
            item.control = control.key
            item.focusable = item is grid or (item.role == "cell" and bool(control.on_cell))
        return grid
    item = Item(control.role, name, rect, on=control.on, control=control.key)
    item.enabled, item.focusable = control.is_enabled, control.takes_focus
    if control.role == "field":
        item.text, item.selection = canvas.say(control.value or ""), control.selection
    elif control.value is not None:
        item.name += f", {canvas.say(control.value)}"
    if control.role == "region":
        if control.tooltip:  # which is all that a mere place has to say
            card.children.append(Item("line", canvas.say(control.tooltip), rect))
        return item
    if control.role == "slider" and not item.focusable:
        return item
    _add_words(item, canvas.say(control.tooltip or "").removeprefix(name).strip())
    if not item.enabled:  # accesskit tells AT-SPI nothing of a button that is disabled
        _add_words(item, canvas.say(say("reader.unavailable")))
    card.children.append(item)
    return item


def _add_words(item: Item, words: str) -> None:
    """Those that are drawn on a control describe it, unless they only repeat its name."""
    is_new = words not in item.name and words not in item.about
    if is_new and item.role not in ("grid", "piece", "field"):
        item.about = sentences([item.about, words])


def sentences(texts: Sequence[str]) -> str:
    """As one text, with a pause between them."""
    *first, last = [text for text in texts if text] or [""]
    return " ".join([*(t if t[-1] in ".?!:…" else f"{t}." for t in first), last])


def _grid(canvas: Canvas, grid: SpokenGrid) -> Item:
    rows = [
        [
            Item("cell", canvas.say(name), rect, about=canvas.say(about), on=chosen)
            for name, about, rect, chosen in row
        ]
        for row in grid.rows
    ]
    for index, cell in enumerate(chain(*rows)):
        cell.cell, cell.is_cursor = index, index == grid.cursor
        cell.key = cell.name  # Orca ignores a cell's new name, but reads a new cell
    children = [_group("row", row) for row in rows]
    return Item("grid", canvas.say(grid.label), grid.rect, children=children)


def _group(role: Part, items: list[Item]) -> Item:
    return Item(role, "", reduce(Rect.union, (item.rect for item in items)), children=items)


def _with_choices(items: list[Item]) -> list[Item]:
    """Options whose keys start alike are a choice, if one is chosen. The others are buttons."""
    choices: dict[str, list[Item]] = {}
    for item in items:
        if item.role == "option":
            choices.setdefault(str(item.control).partition(".")[0], []).append(item)
    rest = [item for item in items if item.role != "option"]
    for key, options in choices.items():
        if len(options) == 1 or not any(option.on for option in options):
            for option in options:
                option.role = "button"
            rest += options
            continue
        for option in options:
            option.on = bool(option.on)
        rest.append(_group("choice", options))
        rest[-1].key = f"choice {key}"
    return rest


def _labelled(items: list[Item]) -> list[Item]:
    """A line just above a choice or a field, or before it, is its name."""
    for item in [item for item in items if item.role in ("choice", "field")]:
        x, y, _, height = item.rect
        above, before = (x + 8, y - _NEAR), (x - _NEAR, y + min(height, _LINE) / 2)
        lines = (line for line in items if line.role == "line")
        if label := next((i for i in lines if any(map(i.rect.contains, (above, before)))), None):
            items.remove(label)
            item.name, item.about = label.name, item.name
    return items


def _in_reading_order(items: list[Item]) -> list[Item]:
    lines: list[list[Item]] = []
    for item in sorted(items, key=lambda item: item.rect.y):
        first = lines[-1][0].rect if lines else None
        if first and item.rect.y < first.y + min(first.height, _LINE) / 2:
            lines[-1].append(item)
        else:
            lines.append([item])
    return [item for line in lines for item in sorted(line, key=lambda item: item.rect.x)]


def _give_keys(page: Item) -> None:
    seen: Counter[str] = Counter()
    for item in page.walk():
        key = item.key or f"{item.role} {item.name if item.is_text else item.control}"
        seen[key] += 1
        item.key = f"{key} {seen[key]}"
