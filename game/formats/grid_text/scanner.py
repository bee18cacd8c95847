"""One pass down a text, which sorts its lines and hands on each table as soon as it is whole."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from math import inf

from game.formats import share_code
from game.formats.grid_text import brackets, lines, one_line, pairs, variants
from game.formats.grid_text.algebra import require_no_dotted_formula
from game.formats.grid_text.forms.registry import FORMS, joined_as_mixture, read_form
from game.formats.grid_text.headers import read_header
from game.formats.grid_text.products import require_no_raised_dot
from game.formats.grid_text.regions import joined_as_jigsaw, rows_below
from game.formats.grid_text.sentences import is_magic, states_something
from game.formats.grid_text.squares import Cut, Cutter, Paragraph, require_no_lost_row
from game.formats.grid_text.surroundings import Surroundings
from game.formats.grid_text.table import Stated, Table, TextLine, contradiction, refusal, too_large
from game.model.algebra import RAISED_DOT
from game.model.message import UserError, say

_NEXT_LINE = re.compile(r"^ *+[^ \n].*", re.MULTILINE)
_LONG_ROW = re.compile(r"(?:[ \t,;]*+-?[0-9]{1,15}+\b){100,}+\s*")
_BARE_REGIONS = re.compile(r"""[\s"']*+regione?s[ "']*+[:=][\s,;"']*+""", re.I)
_ANYTHING = re.compile(r"[^\W_]|\[")
_EMPTY_LINE = re.compile(r"\n[ \t,;]*+\n")
_SAVED_STATE = "[state]"  # an .sdk file's second grid is somebody's progress, not a puzzle
_LONGEST_LINE = 50_000
_LONGEST_PARAGRAPH = 5000
_MOST_PROSE = 10_000


def scan(text: str, largest: int, flags: Stated) -> Iterator[Table]:
    """At least one table, or a UserError. Each waits for the next, or for the lines below it."""
    if len(text) < _LONGEST_LINE and share_code.is_intact(text):
        text = "".join(text.split())  # a code copied from a worksheet keeps its line breaks
    for end in range(_LONGEST_LINE, len(text), _LONGEST_LINE):
        if not _ANYTHING.search(text, end - _LONGEST_LINE, end):
            raise refusal(text.count("\n", 0, end) + 1, say("formats.grid.only_blanks"))
    require_no_raised_dot(text)
    scanner = _Scanner(text, largest, flags)
    try:
        yield from scanner.tables()
    except UserError:
        if scanner.held:
            yield scanner.held
        raise


class _Scanner:
    def __init__(self, text: str, largest: int, flags: Stated) -> None:
        self._text = brackets.without_latex(lines.normalised(text))
        self._dotted = set(RAISED_DOT.findall(text) if "·" in text else ())
        self._largest, self._flags = largest, flags
        self._position = self._found = self._last_row = 0
        self._header = Stated()
        self._unused_header: int | None = None  # its line, until a grid comes under it
        self._paragraphs: deque[Paragraph] = deque()
        self._words = Surroundings()
        self.held: Table | None = None  # the last grid, until it is known what follows it

    def tables(self) -> Iterator[Table]:
        number, counted = 1, 0
        while match := _NEXT_LINE.search(self._text, self._position):
            number += self._text.count("\n", counted, match.start())
            counted, self._position = match.span()
            yield from self._take(TextLine(number, match[0]), match.start())
            if len(self._words.asides) > _MOST_PROSE:
                yield from self._flush()
                raise refusal(number, say("formats.grid.only_prose", most=_MOST_PROSE))
        yield from self._flush()
        yield self._with_the_rest()

    def _with_the_rest(self) -> Table:
        """The last table, with the lines below it. A sum or regions may follow the only grid."""
        if self._unused_header is not None:
            below = self._header._replace(kind=None, numbers=None, box=None)
            last = self.held
            if self._found == 1:
                self.held = None  # the line may be meant for it
            if not last or self.held or self._header != below or _contradicts(below, last.stated):
                raise refusal(self._unused_header, say("formats.header.no_grid"))
            self.held = last._replace(stated=last.stated.over(below))
        if not self.held:
            if share_code.looks_like_code(self._text):
                one_line.from_code(self._text, 1)  # which says how it is mistyped
            self._require_no_variant(1)
            has_words = self._words.prose or not self._words.asides
            raise UserError(say("formats.grid.nothing" if has_words else "formats.grid.comments"))
        return self._words.with_lines_to(self.held, inf)

    def _take(self, line: TextLine, start: int) -> Iterator[Table]:
        number, text = line
        if lines.COMMENT.match(text):
            self._set_aside(line)
            return
        if comment := lines.end_comment(text):
            self._words.remarks.append(TextLine(number, comment))
        if (opening := brackets.OPENING.match(self._text, start)) and brackets.is_whole(text):
            yield from self._flush()
            found, self._position = brackets.read(self._text, opening.end(), number, self._largest)
            after = self._text[self._position : self._position + 200].partition("\n")[0]
            self._words.remarks.append(TextLine(number, opening[0] + after))
            yield from self._finish(found)
        elif len(text) > max(400 * self._largest, _LONGEST_LINE) and lines.is_row(text):
            raise too_large(number, self._largest)
        elif header := read_header(self._with_regions_below(text), number):
            yield from self._flush()
            if self._unused_header and _contradicts(header, self._header):
                raise contradiction(number, text)
            self._header = header.over(self._header) if self._unused_header else header
            self._unused_header = number
        elif own := self._in_its_own_form(start, number):
            yield from self._flush()
            self._position = own[1]
            yield from self._finish(own[:1])
        else:
            yield from self._take_other(line, lines.bare(text))

    def _in_its_own_form(self, start: int, line: int) -> tuple[Table, int] | None:
        """No such form begins in the middle of another grid."""
        kind = self._flags.over(self._header).kind
        is_inside = self._continues(line) and len(self._paragraphs[-1]) > 1
        own = None if is_inside else read_form(self._text, start, line, kind)
        return own or pairs.read(self._text, start, line, kind)

    def _continues(self, line: int) -> bool:
        return bool(self._paragraphs) and line == self._last_row + 1

    def _set_aside(self, line: TextLine) -> None:
        self._words.asides.append(line)
        if _EMPTY_LINE.match(self._text, self._position):
            self._words.above_gaps.add(line.number)

    def _with_regions_below(self, text: str) -> str:
        """A bare `regions:` takes the lines under it for its own."""
        below = rows_below(self._text, self._position) if _BARE_REGIONS.fullmatch(text) else ""
        self._position += len(below)
        return f"regions: {below}" if below else text

    def _take_other(self, line: TextLine, text: str) -> Iterator[Table]:
        formats = () if len(text) > _LONGEST_LINE or _LONG_ROW.fullmatch(text) else one_line.FORMATS
        marked = Stated(variants.kind_marked(line._replace(text=text)) if formats else None)
        if whole := next(filter(None, (read(text, line.number) for read in formats)), None):
            yield from self._flush()
            beside = re.sub(r"[-\w.*?]{36,}|[\d.]+", "", text)
            self._words.remarks.append(TextLine(line.number, beside))
            yield from self._finish(t._replace(stated=marked.over(t.stated)) for t in whole)
        elif not (states := states_something(text)) and (
            lines.is_ruled(text) or lines.is_row(text)
        ):
            yield from self._take_row(TextLine(line.number, text))
        else:
            self._set_aside(line)
            yield from self._flush()
            one_line.require_no_data("" if states else text[:_LONGEST_LINE], line.number)

    def _take_row(self, line: TextLine) -> Iterator[Table]:
        continues = self._continues(line.number)
        self._last_row = line.number
        if continues and _is_spare(line.text, self._paragraphs[-1]):
            return
        if continues and len(self._paragraphs[-1]) < _LONGEST_PARAGRAPH:
            self._paragraphs[-1].append(line)
            return
        # No grid has more paragraphs than this, so the first can be settled before reading on.
        while len(self._paragraphs) > 2 * self._largest + 4 or (continues and self._paragraphs):
            yield from self._cut()
        self._paragraphs.append([line])

    def _flush(self) -> Iterator[Table]:
        while self._paragraphs:
            yield from self._cut()

    def _cut(self) -> Iterator[Table]:
        cutter = Cutter(self._largest, is_magic(self._flags.over(self._header)))
        first = self._paragraphs[0]
        cut = cutter.cut(self._paragraphs)
        if cut and cut.tables[0].size == 1 and not self._expects_one_cell():
            cut = None
        is_one_line = cut is None or cut.tables[0].line == cut.tables[0].rows[-1].line
        if is_one_line and all(lines.is_ruled(t) or not t.strip(' \t,;"*_') for _, t in first):
            cut = Cut([], 1)  # an underline, a row of stars, or a spreadsheet's empty rows
        if cut is None and lines.NUMBERING.fullmatch(first[0].text):
            cut = self._cut_below_numbering(cutter)
            self._words.asides += first[:1] if cut else []
        if cut is None:
            self._require_no_variant(first[0].number)
            raise cutter.fault(self._paragraphs, self._words.prose[-2:])
        require_no_lost_row(first, self._words.prose[-2:])
        for _ in range(cut.taken):
            self._paragraphs.popleft()
        yield from self._finish(cut.tables)

    def _require_no_variant(self, line: int) -> None:
        """A title above what is no grid, or a mark below it, tells the likelier cause."""
        kinds = [self._flags.over(self._header).kind]
        kinds += [kind for aside in self._words.asides for kind in variants.kinds_named(aside)]
        below = self._text[self._position : self._position + 2000].split("\n\n")[0].split("\n")
        rows = [text for paragraph in islice(self._paragraphs, 1) for _, text in paragraph]
        kinds += [variants.kind_marked(TextLine(line, text)) for text in rows + below]
        for kind in kinds:
            if kind in FORMS:
                raise refusal(line, say(f"formats.lacking.{kind}"))

    def _expects_one_cell(self) -> bool:
        """A lone number is more often a page number or the order than a grid of order 1."""
        is_everything = not self._found and not _NEXT_LINE.search(self._text, self._position)
        is_alone = len(self._paragraphs) == 1
        return is_alone and (is_everything or self._unused_header is not None)

    def _cut_below_numbering(self, cutter: Cutter) -> Cut | None:
        """A line such as "12." or "9x9" is no row, if a larger grid follows it."""
        (title, *rest), *others = self._paragraphs
        if not rest and not others:
            return Cut([], 1) if len(title.text.strip()) <= 2 else None
        cut = cutter.cut([rest, *others] if rest else others)
        width = len(title.text.strip(" \t,;"))
        if cut is None or (cut.tables[0].run_together and cut.tables[0].size == width):
            return None
        return Cut(cut.tables, cut.taken + (not rest)) if cut.tables[0].size > 2 else None

    def _finish(self, tables: Iterable[Table]) -> Iterator[Table]:
        for table in tables:
            if table.size > self._largest:
                raise too_large(table.line, self._largest)
            require_no_dotted_formula(table, self._dotted)
            above = self._words.above(table)
            is_headed, self._unused_header = self._unused_header is not None, None
            if self._found and above and above[-1].text.strip().lower() == _SAVED_STATE:
                continue
            last, self.held = self.held, None
            if last and not is_headed and (joined := _joined(last, table, bool(above))):
                self.held = self._words.with_lines_to(joined, table.rows[-1].line)
                continue
            if last:
                yield self._words.with_caption(last)
            is_complete = table.stated.kind is not None or table.boxes_are_sure
            is_alike = last and last.size == table.size and not (is_headed or table.stated.kind)
            stated = table.stated if is_complete else table.stated.over(self._header)
            if is_headed and table.stated.kind:  # the lines right above it speak of it all the same
                if _contradicts(self._header, table.stated):
                    raise contradiction(table.line, self._text.split("\n")[table.line - 1])
                stated = stated.over(self._header)
            table = table._replace(stated=stated, flags=self._flags)
            self.held = self._words.with_heading(table, starts_anew=not is_alike)
            self._found += 1


def _joined(first: Table, second: Table, has_title: bool) -> Table | None:
    mixture = None if has_title else joined_as_mixture(first, second)
    return mixture or joined_as_jigsaw(first, second)


def _is_spare(text: str, above: Paragraph) -> bool:
    """An empty row of a sheet, below as many as a grid of its width could have."""
    if text.strip(" \t,;"):
        return False
    width = len(text) + 1
    return len(above) >= width and all(line.text == text for line in above[-width:])


def _contradicts(new: Stated, old: Stated) -> bool:
    said, before = ({"kind": each.kind, **each.fields} for each in (new, old))
    both = (name for name in said if None not in (said[name], before.get(name)))
    return any(said[name] != before[name] for name in both)
