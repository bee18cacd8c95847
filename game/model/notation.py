"""One number as people write it: `-3`, `2.5`, `2,5`, `2'5`, `1/4` or `1½`. All are exact."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, get_args

from game.model.grid import Value

# `whole` is for clues that show no other. An answer that is not whole is then as with `point`.
# `like` is as `fraction`, but whole numbers take the denominator too: 8/8.
Style = Literal["whole", "point", "comma", "fraction", "mixed", "like"]
STYLES: tuple[Style, ...] = get_args(Style)

BAR = "\N{FRACTION SLASH}"
VULGAR = "[¼-¾⅐-⅞]"
_RAISED = "'’\N{ACUTE ACCENT}"
RAISED_COMMA = re.compile(f"(?<=[0-9])[{_RAISED}](?=[0-9])")  # 2'5, as Spain often writes 2,5
# Or else it is a decimal.
THOUSAND = re.compile(rf"(?<![0-9])-?[1-9][0-9]{{0,2}}[.,{_RAISED}][0-9]{{3}}(?![0-9])")
_DIGITS = "[0-9]{1,40}"
_DECIMAL = re.compile(rf"[-+]?(?:{_DIGITS}|(?:{_DIGITS})?[.,]{_DIGITS})")
_FRACTION = re.compile(rf"([-+]?)(?:({_DIGITS}) +)?({_DIGITS}) ?/ ?({_DIGITS})")
_NAME = re.compile(r"(whole|point|comma)|(fraction|mixed|like(?=/))(?:/([1-9][0-9]{0,39}))?")
_MOST_PLACES = 12


@dataclass(frozen=True)
class Notation:
    """How a book writes its numbers. As text it is `comma`, `like/8` or `fraction; 2/8; 6/8`."""

    style: Style = "whole"
    denominator: int = 1  # of every fraction that can have it; the others are in lowest terms
    exceptions: tuple[str, ...] = ()  # numbers that the book writes in some other way

    def __str__(self) -> str:
        has_denominator = self.denominator > 1 or self.style == "like"
        name = f"{self.style}/{self.denominator}" if has_denominator else self.style
        return "; ".join([name, *self.exceptions])

    @property
    def has_fractions(self) -> bool:
        return self.style in ("fraction", "mixed", "like")

    @property
    def has_decimals(self) -> bool:
        return self.style in ("point", "comma")

    @cached_property
    def _spellings(self) -> dict[Value | None, str]:
        return {parse_number(word): word for word in self.exceptions}

    def write(self, value: Value) -> str:
        """A decimal that would not end is written as a fraction."""
        if value in self._spellings:
            return self._spellings[value]
        if value.denominator == 1 and not (value and self.style == "like"):
            return str(value)
        sign = "-" if value < 0 else ""
        whole, part = divmod(abs(Fraction(value)), 1)
        if not self.has_fractions and 10**_MOST_PLACES % value.denominator == 0:
            places = f"{int(part * 10**_MOST_PLACES):0{_MOST_PLACES}}".rstrip("0")
            return f"{sign}{whole}{',' if self.style == 'comma' else '.'}{places}"
        below = value.denominator if self.denominator % value.denominator else self.denominator
        if self.style == "mixed" and whole:
            return f"{sign}{whole} {part * below}/{below}"
        return f"{value * below}/{below}"

    def for_programs(self, value: Value) -> str:
        """With a decimal point, and no mixed number."""
        before, _, below = fraction_parts(word := self.write(value))
        return f"{value * int(below)}/{below}" if before and below else word.replace(",", ".")


WHOLE = Notation()


def exact(number: Value) -> Value:
    """A whole value is always an int."""
    return number.numerator if number.denominator == 1 else number


def parse_number(text: str) -> Value | None:
    text = _plain(text)
    if _DECIMAL.fullmatch(text):
        return exact(Fraction(text.replace(",", ".")))
    match = _FRACTION.fullmatch(text)
    if match is None:
        return None
    whole, above, below = (int(part or 0) for part in match.groups()[1:])
    if not below or (match[2] and above >= below):  # "3 9/7" is two numbers
        return None
    return exact((whole + Fraction(above, below)) * (-1 if match[1] == "-" else 1))


def number_from_json(member: object) -> Value | None:
    """None for anything but a whole number, or a number in a string."""
    return parse_number(str(member)) if type(member) in (int, str) else None


def parse_notation(text: str) -> Notation | None:
    """The reverse of `str`."""
    name, *exceptions = (part.strip() for part in text.split(";"))
    match, values = _NAME.fullmatch(name), map(parse_number, exceptions)
    if match is None or any(
        value is None or _tidy(word, value) != word
        for word, value in zip(exceptions, values, strict=True)
    ):
        return None
    style = next(style for style in STYLES if style in match.groups())
    return Notation(style, int(match[3] or 1), tuple(exceptions))


def notation_of(words: Iterable[str]) -> Notation:
    """That which writes the numbers among the words as they stand.

    Of two ways to write one value, such as 1/2 and 2/4, the first is kept.
    """
    texts = [_plain(word) for word in dict.fromkeys(words)]
    values = {text: value for text in texts if (value := parse_number(text)) is not None}
    fractions = [text for text in values if "/" in text]
    decimals = [text for text, value in values.items() if "/" not in text and value % 1]
    if not fractions:
        return Notation("whole" if not decimals else "comma" if "," in decimals[0] else "point")
    denominators = {int(text.partition("/")[2]) for text in fractions}
    shared = denominators.pop() if len(denominators) == 1 and not decimals else 1
    style: Style = "fraction"
    if any(re.search("[0-9] +[0-9]", text) for text in fractions):
        style = "mixed"
    elif shared > 1 and all("/" in text for text, value in values.items() if value):
        style = "like"
    usual = Notation(style, shared)
    first = {value: _tidy(text, value) for text, value in reversed(values.items())}
    others = (word for value, word in sorted(first.items()) if word != usual.write(value))
    return Notation(style, shared, tuple(others))


def unlike_thousands(text: str) -> str:
    """1.125 as 1.1250, which nobody takes for a whole number."""
    return THOUSAND.sub(r"\g<0>0", text)


def stacked(written: str) -> str:
    """Its fractions take the BAR, which is drawn between one number above and one below.

    A plain slash is never drawn so, and a user's "1/2 term" stays as it was typed.
    """
    return re.sub(r"(?<=\d)/(?=\d)", BAR, written) if "/" in written else written


def flat(text: str) -> str:
    """The reverse of `stacked`, for a terminal, a file or a screen reader."""
    return text.replace(BAR, "/")


def fraction_parts(text: str) -> tuple[str, str, str]:
    """Of a written number: what stands before its fraction, and what above and below the bar."""
    match = re.fullmatch(r"([-−]?)(?:(\d+) )?(\d+)/(\d+)", text)
    return (match[1] + (match[2] or ""), match[3], match[4]) if match else (text, "", "")


def _tidy(text: str, value: Value) -> str:
    """A number in the form that it was written in, less needless signs, spaces and zeros."""
    match = _FRACTION.fullmatch(text)
    if match is None:
        return Notation("comma" if "," in text else "point").write(value)
    whole, above, below = (int(part or 0) for part in match.groups()[1:])
    return ("-" if value < 0 else "") + (f"{whole} " if whole else "") + f"{above}/{below}"


def _plain(text: str) -> str:
    if text.isascii() and text.isdigit():  # for speed
        return text
    text = re.sub(VULGAR, lambda found: " " + unicodedata.normalize("NFKD", found[0]), text)
    text = text.translate(str.maketrans("−–\N{FRACTION SLASH}\N{NO-BREAK SPACE}", "--/ "))
    return re.sub(r"\A([-+]?) +", r"\1", RAISED_COMMA.sub(",", text.strip()))
