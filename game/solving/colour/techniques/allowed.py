"""What one constraint allows: the technique that serves any of them."""

from collections.abc import Iterator

from game.model.message import At, Series, say
from game.model.step import Marks, Page
from game.solving.colour.narrowing import ruled_out
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.wording import Pages, cells_of, conclusion, name_colours


def find(short: ShortNeeds) -> Iterator[Elimination]:
    """The `cover` of each is the place of its constraint in the rules."""
    for index, constraint in enumerate(short.layout.rules.constraints):
        if wrong := ruled_out(short.layout, short.state, constraint):
            yield Elimination(constraint.cells, (index,), short.state, wrong)


def explain(scene: Scene, found: Elimination) -> Pages:
    size, constraint = scene.layout.size, scene.layout.rules.constraints[found.cover[0]]
    struck, name = scene.placements(scene.state & found.removes), constraint.name(size)
    choices = tuple(
        say(
            "colour.allowed.choice",
            cell=At(cell, size),
            colours=name_colours((colour for at, colour in struck if at == cell), "or"),
        )
        for cell in cells_of(struck)
    )
    marks = Marks(constraints=(constraint,))
    claim = say("colour.allowed.conclusion", rule=name, choices=Series(choices, "or"))
    return (
        Page((say("colour.allowed.look", rule=name),), marks),
        conclusion(scene, found, claim, marks._replace(earlier=scene.crossed_out(found.base))),
    )
