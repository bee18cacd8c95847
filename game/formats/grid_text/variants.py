"""The words and marks by which a text names a variant. One that no kind plays is refused."""

import re
from collections.abc import Iterator

from game.formats.grid_text.table import TextLine, refusal
from game.formats.grid_text.words import folded
from game.kinds.registry import KINDS
from game.model.message import quoted, say

LONGEST_SENTENCE = 2000


def _beside(noun: str, words: str) -> str:
    """For words that are no variant's name by themselves, such as "arrow" and "consecutive"."""
    return rf"(?:{words}) ?(?:{noun})s?|(?:{noun})s? ?(?:de |con |en |with )?(?:{words})"


def _any_of(patterns: dict[str, str]) -> str:
    return "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())


_LATIN = "(?:cuadrados? )?latino?(?: square)?|sudoku"
_WITH_CLUES = "sky ?scrapers?|rascacielos|towers|torres|futoshiki|ken ?ken|calcudoku|killer"
_TATHAM = r"(?:^|#)\d\d?(?:d[a-z])?m?(?::|%3A)"
_SIGN = "[v^\u2227\u2228]"

# Patterns for lower case with no accents, in which "-", "_" and "/" are spaces. Each name is that
# of the kind that plays it, or else a key under `formats.variant`.
VARIANTS = {
    "other_clues": _beside(  # before the kinds whose names it holds
        "sky ?scrapers?|rascacielos|towers|torres|futoshiki",
        "sum(?:s|as?)?|producto?s?|parks?|parques?|gaps?|huecos?|diagonal(?:es)?",
    )
    + "|"
    + _beside(_WITH_CLUES, "little|mystery|misterioso|liar|mentiroso|mirrors?|espejos?"),
    "jigsaw": "jigsaw|nonomino|^mosaico$|" + _beside("sudoku", "irregular|squiggly|mosaico"),
    "euler": "gra?eco ?latino?s?|" + _beside("squares?|cuadrados?", "euler(?:'?s)?") + "|^euler$",
    "pandiagonal_latin": "knut vik|" + _beside(_LATIN, "pan ?diagonal(?:es)?"),
    "devil": (
        r"^(?:devil|diablo)$|(?:devil(?:'?s)?|diabolic) (?:magic )?squares?"
        r"|pan ?(?:diagonal(?:es)?|magic(?:os?)?)(?!.*(?:latin|sudoku))"
        r"|cuadrados? (?:magicos? )?(?:diabolicos?|del diablo)"
    ),
    "diagonal_latin": _beside("latino?(?: square)?", "diagonal(?:es)?"),
    "diagonal": (
        _beside("sudoku", "x|diagonal(?:es)?") + "|(?<=killer )x|(?<=killer sudoku )x|x(?= killer)"
    ),
    "killer": "killer(?: ?sudoku)?|sum ?doku|sudoku asesino",
    "cages": "ken ?ken|(?:calcu|math|ken) ?doku|^keen$|cages?|jaulas?",
    "signs": "futoshiki|^(?:unequal|signs|signos)$",
    "greater_than": _beside("sudoku", "greater than|inequality|desigualdades|mayor que"),
    "towers": "sky ?scrapers?|rascacielos|^(?:towers|torres)$",
    "adjacent": "^adjacent$",
    "windoku": "windoku|" + _beside("sudoku", "h[yi]per|nrc|window"),
    "chess": (
        "anti ?(?:knights?|kings?|queens?|caballo|rey|reina)|(?:knight|king)'?s move (?:apart|away)"
        "|a (?:un )?(?:salto|movimiento) del? (?:caballo|rey)|"
        + _beside("sudoku", "chess|ajedrez|miracle|(?:knight|king)'?s move")
    ),
    "consecutive": "non? ?consecutiv[eoa]s?|kropki|" + _beside("sudoku", "consecutiv[eo]s?"),
    "thermo": "th?ermo(?: ?sudoku)?|" + _beside("sudoku", "thermometers?|termometros?"),
    "even_odd": (
        "^(?:even odd|odd even|par impar)$|"
        + _beside("sudoku", "(?:even|odd) (?:and )?(?:even|odd)|par(?:es)? (?:e )?impar(?:es)?")
    ),
    "samurai": "samurai|gattai",
    "other": (
        "kakuro|hidato|str8ts|suguru|renban|german whispers|disjoint groups|girandola|toroidal"
        "|(?:anti|bi|tri|semi) ?magic(?:os?)?|heterosquare|^constraints$"
        "|magico?(?: square)?,? (?:with )?(?:no|without|sin) diagonale?s|"
        + _beside(
            "sudoku",
            "arrows?|flechas?|sandwich|xv|palindromes?|argyle|asterisk|cent(?:er|re) dot|percent"
            "|anti ?diagonal",
        )
    ),
}
# Patterns for a line of data.
_MARKS = {
    "diagonal": r"[\w.]{36}[|,;\t ]+X\W*$",
    "killer": r"\dx\d:d?:k:",
    "cages": rf"^(?!.*[^\W\d]{{2}}).*(?<![^\s|,;])\d+[+/÷](?![^\s|,;])|{_TATHAM}\w+,[asmd]\d",
    "signs": (
        rf"^(?!.*[^\W\d]{{2}}).*[\d._] *[<>] *[\d._]|^[ |]*{_SIGN}(?:[ |]+{_SIGN})*[ |]*$"
        rf"|{_TATHAM}(?:\d+[URDL]*,){{9}}"
    ),
    "towers": rf"{_TATHAM}(?:\d*/){{11}}",
    "adjacent": r"(?:^|#)\d\d?a(?:d[a-z])?:(?:\d+[URDL]*,){9}",
    "windoku": r"[\w.]{36}\|+H$",
    "other": r"[\w.]{36}\|(?![|]?[XH]$)(?:[A-Z]|\|[A-Z]+)$",
}
_NOT = r"(?<!\bnot )(?<!\bnot a )(?<!\bno es )(?<!\bsin )(?<!\bwithout )"
_WORDS = re.compile(rf"\b{_NOT}(?:{_any_of(VARIANTS)})\b")
_MARK = re.compile(_any_of(_MARKS))
_UNMARKED = re.compile(r"[0-9a-f. ]*+")  # most lines of a long file, for speed
# An X that is no name: "Sudoku X-Wing", "Sudoku x 2".
_OTHER_X = re.compile(r"(?i: x(?:-(?!sudoku)[a-z]| ?wing))|(?<=\d) ?x\b|\bx(?= ?\d)")


def kind_for(name: str, line: int, words: str = "") -> str:
    """The kind that plays a variant, or a refusal that names it and any words that showed it."""
    if name in KINDS:
        return name
    cause = say("formats.kind.not_played", variant=say(f"formats.variant.{name}"))
    if words:
        cause = say("formats.kind.named_by", cause=cause, words=quoted(words.strip("#% \t,;"), 60))
    raise refusal(line, cause)


def names_in(text: str) -> Iterator[tuple[str, str]]:
    """Each variant that some words name, with the words that do."""
    return ((str(found.lastgroup), found[0]) for found in _WORDS.finditer(_plain(text)))


def without_names(text: str) -> str:
    return _WORDS.sub("", _plain(text))


def kinds_named(line: TextLine) -> list[str]:
    return [kind_for(name, line.number, words) for name, words in names_in(line.text)]


def kind_marked(line: TextLine) -> str | None:
    if _UNMARKED.fullmatch(line.text):
        return None
    found = _MARK.search(line.text[:LONGEST_SENTENCE].strip())
    return kind_for(str(found.lastgroup), line.number) if found else None


def _plain(text: str) -> str:
    text = _OTHER_X.sub(",", text[:LONGEST_SENTENCE])
    return re.sub(r"[-_/\s]+", " ", folded(text)).strip("#% ,;:.\"'")
