"""Every kind of puzzle, in the order that the game shows them."""

from game.kinds.cages import CAGES
from game.kinds.devil import DEVIL
from game.kinds.diagonal import DIAGONAL
from game.kinds.euler import EULER
from game.kinds.jigsaw import JIGSAW
from game.kinds.killer import KILLER
from game.kinds.latin import LATIN
from game.kinds.magic import MAGIC
from game.kinds.missing import MISSING
from game.kinds.signs import SIGNS
from game.kinds.sudoku import SUDOKU
from game.kinds.towers import TOWERS

KINDS = {
    kind.name: kind
    for kind in (
        LATIN,
        MAGIC,
        SUDOKU,
        MISSING,
        DEVIL,
        JIGSAW,
        EULER,
        DIAGONAL,
        CAGES,
        KILLER,
        SIGNS,
        TOWERS,
    )
}
FAMILIES = {
    family: [kind for kind in KINDS.values() if kind.family == family]
    for family in dict.fromkeys(kind.family for kind in KINDS.values())
}
FIELDS = {field.name: field for kind in KINDS.values() for field in kind.fields}
