"""What stands round the puzzles on a page: its title, name and date lines, rules and footer."""

from collections.abc import Callable, Iterable, Sequence

from game.formats.paper.lettering import BOLD, REGULAR, SEMIBOLD, SMALLEST, Lettering
from game.formats.paper.options import PAPERS, Options
from game.formats.paper.pen import Pen
from game.formats.paper.pieces import has_shapes
from game.kinds.registry import KINDS
from game.model.figures import Figure
from game.model.geometry import Rect
from game.model.message import Message, say
from game.model.pieces import Colours, Digits, Pairs
from game.model.puzzle import Deal
from game.text.phrases import kind_title
from game.text.sentences import plain

GAP = 12
_MARGIN = 36
_NAME_SHARE = 0.4  # of the page's width
_PICTURE_HEIGHT = 52
_NAME_HEIGHT = 21
_FOOTER = Lettering(SEMIBOLD, SMALLEST)
_RULES = Lettering(REGULAR, 10.5)
_LABEL = Lettering(SEMIBOLD, 10)


class Header:
    """Measured before it is drawn: `room` is what it leaves of the page."""

    def __init__(
        self,
        pen: Pen,
        title: str,
        texts: Sequence[str],
        has_name: bool,
        pictures: Iterable[Callable[[Rect], Iterable[Figure]]] = (),
    ) -> None:
        self._pen, body = pen, body_of(pen.options)
        self._name = body.cut_right(body.width * _NAME_SHARE)[0] if has_name else None
        width = body.width - (self._name.width + GAP if self._name else 0)
        self._style, self._title = _set_title(title, width)
        height = len(self._title) * self._style.leading
        self._height = max(height, 2 * _NAME_HEIGHT) if has_name else height
        self._title_top = body.y + (self._height - height) / 2
        self._lines = [line for text in texts for line in _RULES.wrap(text, body.width)]
        self._top = body.y + self._height + 3
        self.room = body.below(self._top + len(self._lines) * _RULES.leading + 8)
        self._figures: list[Figure] = []
        for picture in pictures:
            strip, self.room = self.room.cut_top(_PICTURE_HEIGHT, 10)
            self._figures += picture(strip)

    def draw(self) -> None:
        pen = self._pen
        pen.lines(self._title, self.room.x, self._title_top, self._style, pen.inks.text)
        pen.lines(self._lines, self.room.x, self._top, _RULES, pen.inks.text)
        for figure in self._figures:
            pen.figure(figure)
        if name := self._name:
            labels = pen.words(say("worksheet.name")), pen.words(say("worksheet.date"))
            start = name.x + max(map(_LABEL.width, labels)) + 6
            for index, label in enumerate(labels):
                y = name.y + 8 + index * _NAME_HEIGHT
                pen.text(label, name.x, y, _LABEL, pen.inks.quiet)
                pen.line(Rect(start, y + 5, name.right - start, 0), pen.inks.quiet, 0.6)


def puzzle_header(pen: Pen, deals: Sequence[Deal]) -> Header:
    rules = [pen.words(_rule(pen, deal)) for deal in deals]
    if len(set(rules)) > 1:
        titles = (pen.words(kind_title(deal.puzzle)) for deal in deals)
        rules = [f"{title}: {rule}" for title, rule in zip(titles, rules, strict=True)]
    has_key = not pen.options.colour and any(has_shapes(pen, deal.puzzle.rules) for deal in deals)
    tasks = [say("worksheet.rules.cut_out")] if pen.options.cut_outs else []
    if has_key:
        tasks.append(say("worksheet.rules.with_key"))
    texts = list(dict.fromkeys(rules))
    if tasks:
        texts.append(" ".join(map(pen.words, tasks)))
    puzzles = (deal.puzzle for deal in deals)
    pictures = (KINDS[kind].rule_pictures.get(rules.size) for kind, rules, _ in puzzles)
    title = title_of(pen.options, deals)
    return Header(pen, title, texts, has_name=True, pictures=filter(None, dict.fromkeys(pictures)))


def back_header(pen: Pen, heading: Message) -> Header:
    """For the pages that follow the puzzles."""
    texts = [pen.options.title] if pen.options.title else []
    return Header(pen, pen.options.with_group(pen.words(heading)), texts, has_name=False)


def draw_footer(pen: Pen, page_number: int | None, has_codes: bool = False) -> None:
    body = body_of(pen.options)
    middle = body.bottom + 13
    words = pen.words(say("worksheet.footer")) if has_codes else "Cuadrados"
    pen.text(words, body.x, middle, _FOOTER, pen.inks.quiet)
    pen.text(str(page_number or ""), body.right, middle, _FOOTER, pen.inks.quiet, at=1)


def body_of(options: Options) -> Rect:
    page = Rect(0, 0, *PAPERS[options.paper]).inset(_MARGIN)
    return page._replace(height=page.height - 10)


def title_of(options: Options, deals: Sequence[Deal]) -> str:
    titles = {plain(kind_title(deal.puzzle), options.language) for deal in deals}
    usual = titles.pop() if len(titles) == 1 else plain(say("worksheet.puzzles"), options.language)
    return options.with_group(options.title) or usual


def _set_title(title: str, width: float) -> tuple[Lettering, list[str]]:
    """In the largest type that keeps it to about the height of two lines."""
    for size in range(22, int(SMALLEST) - 1, -1):
        style = Lettering(BOLD, size)
        lines = style.wrap(title, width)
        if len(lines) * style.leading <= 2 * _NAME_HEIGHT:
            break
    return style, lines


def _rule(pen: Pen, deal: Deal) -> Message:
    kind, rules, _ = deal.puzzle
    rule, is_drawn = KINDS[kind].rule_for(rules), has_shapes(pen, rules)
    match rules.pieces:
        case Pairs():
            return say("worksheet.rules.shape_pairs" if is_drawn else "pairs.worksheet")
        case Digits():
            return KINDS[kind].rule_for(rules, say("worksheet.rules.number", size=rules.size))
        case Colours() if is_drawn or not pen.options.colour:
            key = "worksheet.rules.shape" if is_drawn else "worksheet.rules.number"
            return KINDS[kind].rule_for(rules, say(key, size=rules.size))
        case Colours() if not pen.options.cut_outs:
            return say("worksheet.rules.in_colour", rule=rule)
    for example in rules.examples:
        rule = say("worksheet.rules.with_example", rule=rule, example=example)
    return rule
