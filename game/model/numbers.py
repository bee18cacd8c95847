"""The numbers of a magic square as people list them: `5..29`, `1,2,2,5` or `0,1; 0,2; … 0,9`."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm

from game.model.grid import Grid, Value, order_of
from game.model.message import UserError, say
from game.model.notation import (
    RAISED_COMMA,
    THOUSAND,
    VULGAR,
    WHOLE,
    Notation,
    exact,
    notation_of,
    parse_number,
    unlike_thousands,
)

LARGEST_NUMBER = 999_999_999
_FINEST = 1_000_000  # the largest common denominator
_MOST_NUMBERS = 32 * 32
_DIGITS = "[0-9]{1,30}"
_INTEGER = f"[-+]?{_DIGITS}"
_WITH_COMMA = f"{_INTEGER},{_DIGITS}"
_NUMBER = (
    rf"[-+]?(?:(?:{_DIGITS} ?)?{VULGAR}|(?:{_DIGITS} )?{_DIGITS}/{_DIGITS}"
    rf"|(?:{_DIGITS})?[.,]{_DIGITS}|{_DIGITS})"
)
_UP_TO = r"(?:[ ;]{0,3}(?:\.{2,3}|…)[ ;]{0,3}|-| (?:-|to|al?) )"
_AND = " (?:and|y) "
# After a whole number `36/4` is an end and a step, and after any other it is a fraction.
_ITEMS = (
    rf"({_INTEGER}){_UP_TO}({_INTEGER})(?: ?/ ?({_DIGITS}))?",
    rf"({_NUMBER}){_UP_TO}({_NUMBER})(?: ?/ ?({_NUMBER}))?",
    rf"({_NUMBER})()()",
)
_AFTER_AN_ITEM = "(?:[ ;]+(?!/)|$)"
_ELLIPSIS = r"…|\.{3,}|(?<=[,;])\.\.|(?<=[,;] )\.\."


def parse_numbers(text: str) -> tuple[Value, ...]:
    """The sorted multiset that `text` names. Raises UserError."""
    return values_in(spelled_out(text))


def values_in(words: Iterable[str]) -> tuple[Value, ...]:
    return tuple(sorted(map(_value, words)))


def spelled_out(text: str) -> tuple[str, ...]:
    """Each number that `text` names, as its writer would put it, for `notation_of`.

    `a..b/s` counts from a to b in steps of s, and an ellipsis goes on as the list began.
    """
    plain = " ".join(text.translate(str.maketrans("−–\N{FRACTION SLASH}", "--/")).split())
    plain = re.sub(r"(?<=[^.])\.$|^(?:from|del?) ", "", plain).strip("[]{}() ")
    if RAISED_COMMA.search(plain):  # then no comma is a decimal one, as beside a point
        plain = re.sub(
            r"(?<=[0-9])\.(?=[0-9])", ",", _with_semicolons(RAISED_COMMA.sub(".", plain))
        )
    else:
        plain = _with_semicolons(plain)
    before, *after = re.split(_ELLIPSIS, plain)
    if len(after) == 1 and len(start := _words(before, text)) > 1:
        words = _continued(start, _words(after[0], text))
    else:
        words = _words(plain, text)
    if not words:
        raise _unreadable(text)
    require_within_limits(values_in(words))
    return tuple(words)


def completed(numbers: Sequence[Value], clues: Grid) -> tuple[Value, ...]:
    """All the numbers of a square, from a list of them all or of those still to place."""
    given = [clue for clue in clues if clue is not None]
    if len(numbers) == len(clues) - len(given):
        return tuple(sorted([*numbers, *given]))
    if len(numbers) != len(clues) and 0 < len(given) < len(clues):
        counts = {"every": len(clues), "gaps": len(clues) - len(given), "given": len(numbers)}
        raise UserError(say("sums.refusal.count_or_gaps", size=order_of(clues), **counts))
    return tuple(sorted(numbers))


def require_within_limits(numbers: Sequence[Value]) -> None:
    if max(-min(numbers), max(numbers)) > LARGEST_NUMBER:
        raise UserError(say("terms.numbers.too_large", largest=LARGEST_NUMBER))
    if common_denominator(numbers) > _FINEST:
        raise UserError(say("sums.list.too_fine", finest=_FINEST))


def common_denominator(numbers: Iterable[Value]) -> int:
    return lcm(*(number.denominator for number in numbers))


def spacing(numbers: Sequence[Value]) -> Value | None:
    """The gap between evenly spaced, distinct numbers; None for any other set."""
    gaps = {second - first for first, second in pairwise(numbers)} or {1}
    return exact(gaps.pop()) or None if len(gaps) == 1 else None


def write_numbers(numbers: Sequence[Value], notation: Notation | None = None) -> str:
    """The short form that `parse_numbers` reads back."""
    words = [(notation or WHOLE).write(number) for number in numbers]
    if len(words) != 2 and all(re.fullmatch(_INTEGER, word) for word in words):  # 1,5 is in doubt
        return f"{words[0]}..{words[-1]}" if spacing(numbers) == 1 else ",".join(words)
    if len(words) > 4 and spacing(numbers):
        short = [*words[:3], "…", words[-1]]
        words = short if notation_of(short) == notation_of(words) else words
    return unlike_thousands("; ".join(words))


def _with_semicolons(text: str) -> str:
    """With a semicolon for each comma or "and" between numbers, so that any other is decimal."""
    runs = re.findall(r"[-+]?[0-9](?:[0-9/]|[.,][-+]?[0-9])*", text)
    joined = [run for run in runs if "," in run]
    decimals = [run for run in joined if re.fullmatch(_WITH_COMMA, run)]
    are_decimal = bool(decimals) and _are_decimal(text, runs, decimals, joined)
    between = r"(?<![0-9]),|,(?![0-9])" if are_decimal else ","
    return re.sub(between, ";", re.sub(_AND, ";", text))


def _are_decimal(text: str, runs: list[str], decimals: list[str], joined: list[str]) -> bool:
    """Whether the runs of digits with one comma are decimals. Raises UserError in doubt."""
    if span := re.fullmatch(rf"{_INTEGER},([0-9]+){_UP_TO}({_INTEGER}),[0-9]+(/.*)?", text):
        return bool(span[3]) or int(span[1][:30]) >= int(span[2])  # 0,1..0,9 but not 1,3..9,11
    doubt = UserError(say("sums.list.comma", word=decimals[0]))
    if decimals != joined or re.search(r"(?<!\.)\.[0-9]", text):  # as in 1,2,3 or beside 0.5
        if ";" in text:
            raise doubt
        return False
    if ";" in text:
        return True
    if dots := re.search(_ELLIPSIS, text):
        return text[: dots.start()].strip(", ") != runs[0]  # 0,5, 1, … 4,5 but not 1,2, … 9
    if re.search(f"[0-9]{_UP_TO}[-+]?[0-9]", text):
        return False
    if len(runs) == 1 or (decimals != runs and (", " in text or re.search(_AND, text))):
        raise doubt
    return True


def _words(part: str, text: str) -> list[str]:
    """Of a part of `text` that has no ellipsis."""
    words: list[str] = []
    rest = part.strip(" ;")
    while rest:
        item = next(filter(None, (re.match(each + _AFTER_AN_ITEM, rest) for each in _ITEMS)), None)
        if item is None:
            raise _unreadable(text)
        first, last, step = item.groups()
        if last:
            words += _range(first, last, step)
        elif " " in first and parse_number(first) is None:  # as in "1 9/8"
            words += first.split()
        elif " " in first and ";" not in part and first != part:
            raise UserError(say("sums.list.mixed", word=first))
        else:
            words.append(first)
        _require_few(len(words))
        rest = rest[item.end() :]
    decimals = [word for word in words if re.search("[.,]", word)]
    if decimals and all(map(THOUSAND.fullmatch, decimals)):
        raise UserError(say("formats.value.thousand", word=decimals[0]))
    return words


def _range(first: str, last: str, stride: str | None) -> list[str]:
    """Unless the step is told, it is one of what the ends count: units, tenths or eighths."""
    ends = sorted((first, last), key=_value)
    parts = (
        int(word.partition("/")[2] or 10 ** len(word.replace(",", ".").partition(".")[2]))
        for word in ends
    )
    finest = lcm(common_denominator(map(_value, ends)), *parts)
    step = _value(stride) if stride else Fraction(1, finest)
    return _counted(ends[0], ends[1], step, notation_of([*ends, stride or ""]))


def _continued(start: list[str], end: list[str]) -> list[str]:
    step = spacing([_value(word) for word in start])
    if step is None or not end:
        raise UserError(say("sums.list.ellipsis"))
    between = _counted(start[-1], end[0], step, notation_of(start + end))
    words = [*start[:-1], *between, *end[1:]]
    _require_few(len(words))
    if spacing([_value(word) for word in words]) is None:
        raise UserError(say("sums.list.ellipsis"))
    return words


def _counted(first: str, last: str, step: Value, notation: Notation) -> list[str]:
    start, way = _value(first), _value(last) - _value(first)
    if not step or way % step or way * step < 0:
        stride = notation.write(max(step, -step))
        raise UserError(say("terms.numbers.uneven", low=first, high=last, step=stride))
    _require_few(way // step + 1)
    between = (notation.write(start + index * step) for index in range(1, way // step))
    return [first, *between, last] if way else [first]


def _value(word: str) -> Value:
    if (value := parse_number(word)) is None:
        raise _unreadable(word)
    return value


def _require_few(count: int) -> None:
    if count > _MOST_NUMBERS:
        raise UserError(say("terms.numbers.too_many", most=_MOST_NUMBERS))


def _unreadable(text: str) -> UserError:
    return UserError(say("terms.numbers.unreadable", text=text[:40]))
