"""The words and marks by which a text names a variant. One that no kind plays is refused."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.formats.grid_text.table import TextLine, refusal
from game.formats.grid_text.words import folded
from game.model.message import quoted, say

LONGEST_SENTENCE = 2000


class Variant(NamedTuple):
    words: str  # a pattern for lower case with no accents, in which "-", "_" and "/" are spaces
    mark: str = ""  # a pattern for a line of data
    kind: str | None = None  # the kind that plays it


def _beside(noun: str, words: str) -> str:
    """For words that are no variant's name by themselves, such as "arrow" and "consecutive"."""
    return rf"(?:{words}) ?(?:{noun})s?|(?:{noun})s? ?(?:de |con |en |with )?(?:{words})"


_LATIN = "(?:cuadrados? )?latino?(?: square)?|sudoku"
_WITH_CLUES = "sky ?scrapers?|rascacielos|towers|torres|futoshiki|ken ?ken|calcudoku|killer"
_TATHAM = r"(?:^|#)\d\d?(?:d[a-z])?m?(?::|%3A)"
_SIGN = "[v^\u2227\u2228]"

# Each name is a key under `formats.variant`.
VARIANTS = {
    "other_clues": Variant(  # before the kinds whose names it holds
        _beside(
            "sky ?scrapers?|rascacielos|towers|torres|futoshiki",
            "sum(?:s|as?)?|producto?s?|parks?|parques?|gaps?|huecos?|diagonal(?:es)?",
        )
        + "|"
        + _beside(_WITH_CLUES, "little|mystery|misterioso|liar|mentiroso|mirrors?|espejos?")
    ),
    "jigsaw": Variant(
        "jigsaw|nonomino|^mosaico$|" + _beside("sudoku", "irregular|squiggly|mosaico"),
        kind="jigsaw",
    ),
    "euler": Variant(
        "gra?eco ?latino?s?|" + _beside("squares?|cuadrados?", "euler(?:'?s)?") + "|^euler$",
        kind="euler",
    ),
    "pandiagonal_latin": Variant("knut vik|" + _beside(_LATIN, "pan ?diagonal(?:es)?")),
    "devil": Variant(
        r"^(?:devil|diablo)$|(?:devil(?:'?s)?|diabolic) (?:magic )?squares?"
        r"|pan ?(?:diagonal(?:es)?|magic(?:os?)?)(?!.*(?:latin|sudoku))"
        r"|cuadrados? (?:magicos? )?(?:diabolicos?|del diablo)",
        kind="devil",
    ),
    "diagonal_latin": Variant(_beside("latino?(?: square)?", "diagonal(?:es)?")),
    "diagonal": Variant(
        _beside("sudoku", "x|diagonal(?:es)?") + "|(?<=killer )x|(?<=killer sudoku )x|x(?= killer)",
        r"[\w.]{36}[|,;\t ]+X\W*$",
        "diagonal",
    ),
    "killer": Variant("killer(?: ?sudoku)?|sum ?doku|sudoku asesino", r"\dx\d:d?:k:", "killer"),
    "cages": Variant(
        "ken ?ken|(?:calcu|math|ken) ?doku|^keen$|cages?|jaulas?",
        rf"^(?!.*[^\W\d]{{2}}).*(?<![^\s|,;])\d+[+/÷](?![^\s|,;])|{_TATHAM}\w+,[asmd]\d",
        "cages",
    ),
    "signs": Variant(
        "futoshiki|^(?:unequal|signs|signos)$",
        rf"^(?!.*[^\W\d]{{2}}).*[\d._] *[<>] *[\d._]|^[ |]*{_SIGN}(?:[ |]+{_SIGN})*[ |]*$"
        rf"|{_TATHAM}(?:\d+[URDL]*,){{9}}",
        "signs",
    ),
    "greater_than": Variant(_beside("sudoku", "greater than|inequality|desigualdades|mayor que")),
    "towers": Variant(
        "sky ?scrapers?|rascacielos|^(?:towers|torres)$", rf"{_TATHAM}(?:\d*/){{11}}", "towers"
    ),
    "adjacent": Variant("^adjacent$", r"(?:^|#)\d\d?a(?:d[a-z])?:(?:\d+[URDL]*,){9}"),
    "windoku": Variant("windoku|" + _beside("sudoku", "h[yi]per|nrc|window"), r"[\w.]{36}\|+H$"),
    "chess": Variant(
        "anti ?(?:knights?|kings?|queens?|caballo|rey|reina)|(?:knight|king)'?s move (?:apart|away)"
        "|a (?:un )?(?:salto|movimiento) del? (?:caballo|rey)|"
        + _beside("sudoku", "chess|ajedrez|miracle|(?:knight|king)'?s move")
    ),
    "consecutive": Variant(
        "non? ?consecutiv[eoa]s?|kropki|" + _beside("sudoku", "consecutiv[eo]s?")
    ),
    "thermo": Variant("th?ermo(?: ?sudoku)?|" + _beside("sudoku", "thermometers?|termometros?")),
    "even_odd": Variant(
        "^(?:even odd|odd even|par impar)$|"
        + _beside("sudoku", "(?:even|odd) (?:and )?(?:even|odd)|par(?:es)? (?:e )?impar(?:es)?")
    ),
    "samurai": Variant("samurai|gattai"),
    "other": Variant(
        "kakuro|hidato|str8ts|suguru|renban|german whispers|disjoint groups|girandola|toroidal"
        "|(?:anti|bi|tri|semi) ?magic(?:os?)?|heterosquare|^constraints$"
        "|magico?(?: square)?,? (?:with )?(?:no|without|sin) diagonale?s|"
        + _beside(
            "sudoku",
            "arrows?|flechas?|sandwich|xv|palindromes?|argyle|asterisk|cent(?:er|re) dot|percent"
            "|anti ?diagonal",
        ),
        r"[\w.]{36}\|(?![|]?[XH]$)(?:[A-Z]|\|[A-Z]+)$",
    ),
}
_NOT = r"(?<!\bnot )(?<!\bnot a )(?<!\bno es )(?<!\bsin )(?<!\bwithout )"
_WORDS = re.compile(
    rf"\b{_NOT}(?:" + "|".join(f"(?P<{n}>{v.words})" for n, v in VARIANTS.items()) + r")\b"
)
_MARKS = re.compile("|".join(f"(?P<{n}>{v.mark})" for n, v in VARIANTS.items() if v.mark))
_UNMARKED = re.compile(r"[0-9a-f. ]*+")  # most lines of a long file, for speed
# An X that is no name: "Sudoku X-Wing", "Sudoku x 2".
_OTHER_X = re.compile(r"(?i: x(?:-(?!sudoku)[a-z]| ?wing))|(?<=\d) ?x\b|\bx(?= ?\d)")


def kind_for(name: str, line: int, words: str = "") -> str:
    """The kind that plays a variant, or a refusal that names it and any words that showed it."""
    if kind := VARIANTS[name].kind:
        return kind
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
    found = _MARKS.search(line.text[:LONGEST_SENTENCE].strip())
    return kind_for(str(found.lastgroup), line.number) if found else None


def _plain(text: str) -> str:
    text = _OTHER_X.sub(",", text[:LONGEST_SENTENCE])
    return re.sub(r"[-_/\s]+", " ", folded(text)).strip("#% ,;:.\"'")
