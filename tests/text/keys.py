"""Every catalogue key that the code can ask for, whether it is written out or built."""

import ast
import re
from functools import cache
from itertools import product
from pathlib import Path
from typing import get_args

import game
from game.cli import check, course, dispatch, generate, parsing, saves
from game.course.chapters import chapters, paths
from game.formats.grid_text.variants import VARIANTS
from game.formats.paper.options import PAPERS
from game.formats.sources import OTHER_FILES
from game.kinds.kind import VALUES
from game.kinds.registry import FAMILIES, FIELDS, KINDS
from game.making.walkthrough import CHOICE, SEARCH
from game.model import towers
from game.model.palette import COLOUR_NAMES
from game.model.puzzle import LEVELS
from game.model.step import Link
from game.play.dailies import State
from game.play.game import Outcome
from game.play.hints import LAST_NOTE
from game.solving.colour.techniques.rungs import PAST_EXPERT
from game.solving.colour.towers import LONG_LIST
from game.solving.linear.unknown import FINDING, PUTTING_IN
from game.text.catalogue import TRANSLATIONS, area
from game.ui.board.hand import Mode
from game.ui.screens import help as help_screen
from game.ui.screens import saves as saves_screen
from game.ui.screens import settings
from game.ui.screens.workshop import menu
from game.ui.toolkit import keys
from game.workshop.constructions.exchanges import MARKS
from game.workshop.constructions.registry import CUBE_METHODS, METHODS
from game.workshop.constructions.strachey import SWAPS
from game.workshop.constructions.walks import WALKS
from game.workshop.films import inspector, tours
from game.workshop.gallery import GALLERY
from game.workshop.inspection import inspect

_KEY = re.compile(rf"({'|'.join(path.stem for path in TRANSLATIONS.glob('en/*.toml'))})\.[\w.]*\w")
_METHODS = METHODS | CUBE_METHODS
_TECHNIQUES = [SEARCH.key, CHOICE.key, LAST_NOTE.key] + [
    technique.key for kind in KINDS.values() for technique in kind.ladder.techniques
]
_TECHNIQUES += [rung.technique.key for rung in (*PAST_EXPERT, LONG_LIST)]
_SHAPES = ("row", "column", "box", "region", "diagonal")
_PARAMETERS = [
    *parsing.COMMON,
    *(each for name in dispatch.MODULES for each in dispatch.command_named(name).parameters),
]
_PROPERTIES = [*check.YES_OR_NO, *inspect(GALLERY["lo_shu"].square)]
_QUESTIONS = [
    question.name
    for report in (
        inspector.cube_report(next(iter(CUBE_METHODS.values())).build(3)),
        inspector.latin_report((1, 2, 2, 1)),
    )
    for question in report.questions
    if question.holds is None
]

# For each key that is built, what can fill its holes. A new one must be added here.
BUILT = {
    "{}.title": [*_TECHNIQUES, FINDING.key, PUTTING_IN.key],
    "{}.lesson": _TECHNIQUES,
    "{}.how_to_enter": [name for name, field in FIELDS.items() if field.slots(4)],
    "cli.column.{}": (
        saves.COLUMNS + course.COLUMNS + generate.LEVEL_COLUMNS + generate.TECHNIQUE_COLUMNS
    ),
    "cli.command.{}.about": dispatch.MODULES,
    "cli.command.{}.example": dispatch.MODULES,
    "cli.command.{}.summary": dispatch.MODULES,
    "cli.parameter.{}.help": [each.topic or each.name for each in _PARAMETERS],
    "cli.parameter.{}.value": [each.topic or each.name for each in _PARAMETERS if each.read],
    "cli.saves.state.{}": get_args(Outcome),
    "daily.month.{}": range(1, 13),
    "daily.state.{}": get_args(State),
    "daily.weekday.{}.name": range(7),
    "daily.weekday.{}.short": range(7),
    "course.first.title.{}": [each.name for each in chapters() if each.is_for_children],
    "course.part.{}": {part.sort for part in chapters()[-1].parts},
    "course.path.{}": paths(),
    "formats.field.{}": FIELDS,
    "formats.lacking.{}": [name for name, field in FIELDS.items() if field.is_required],
    "help.about.{}": KINDS,
    "towers.edge.{}": towers.SIDES,
    "help.pieces.{}": ("tiles", "soft", "ink"),
    "hint.key.{}": (*get_args(Link.__annotations__["sort"]), "supposed", "denied"),
    "formats.colour_synonyms.{}": COLOUR_NAMES,
    "formats.file.other.{}": OTHER_FILES,
    "formats.variant.{}": [name for name in VARIANTS if name not in KINDS],
    "help.gesture.{}.how": help_screen.GESTURES,
    "help.gesture.{}.title": help_screen.GESTURES,
    "marks.mode.{}": get_args(Mode),
    "new.values.{}": VALUES,
    "printing.paper.{}": PAPERS,
    "reader.link.{}": get_args(Link.__annotations__["sort"]),
    "saves.outcome.{}": get_args(Outcome),
    "saves.{}.none": saves_screen.TABS,
    "saves.{}.title": saves_screen.TABS,
    "settings.{}.about_{}": [(n, v) for n in settings.EXPLAINED for v in settings.CHOICES[n]],
    "settings.{}": settings.SWITCHES,
    "settings.{}.title": ["language", "board_style", *settings.CHOICES],
    "settings.board_style.{}": settings.STYLES,
    "settings.{}.{}": [(name, v) for name, values in settings.CHOICES.items() for v in values],
    "squares.gallery.{}.story": GALLERY,
    "squares.gallery.{}.title": GALLERY,
    "squares.method.{}.other_names": _METHODS,
    "squares.method.{}.summary": _METHODS,
    "squares.method.{}.title": _METHODS,
    "squares.orders.{}": [method.orders.name for method in _METHODS.values()],
    "squares.property.{}.meaning": _PROPERTIES,
    "squares.property.{}.title": _PROPERTIES,
    "terms.any_unit.{}": _SHAPES,
    "terms.every.{}": _SHAPES,
    "terms.colour.{}": COLOUR_NAMES,
    "terms.joint.{}{}": list(product(("and", "or", "nor"), ("", "_before_vowel"))),
    "terms.kind.{}.rules": KINDS,
    "terms.kind.{}.rules{}": [*product(KINDS, [""]), ("cages", "_adding")],
    "terms.kind.{}.title": KINDS,
    "terms.kind.{}.short": KINDS,
    "home.family.{}": FAMILIES,
    "terms.kind.{}.{}": list(product(KINDS, LEVELS)),
    "terms.level.{}": LEVELS,
    "terms.wrapped_from.{}": ["diagonal", "antidiagonal"],
    "terms.unit.{}": [
        unit.shape
        for kind in KINDS.values()
        for unit in kind.rules(kind.default_size).units
        if not unit.is_slanting
    ],
    "ui.key.{}": keys.TRANSLATED,
    "ui.month.{}": range(1, 13),
    "workshop.exchange.mark.{}": MARKS,
    "workshop.question.{}.meaning": _QUESTIONS,
    "workshop.question.{}.title": _QUESTIONS,
    "workshop.rule.mark.{}": MARKS,
    "workshop.strachey.mark.{}": [*SWAPS, "left"],
    "workshop.strachey.quarter.{}": range(4),
    "workshop.walk.start.{}": WALKS,
    "workshop.tab.{}": menu.TABS,
    "workshop.tour.{}.whole": GALLERY,
    "workshop.tour.{}.{}": [(name, sight) for name in GALLERY for sight in tours.SIGHTS[name]],
}


@cache
def keys_in_use():
    """Each key, with the names of the arguments that it is given, or None if those are unknown."""
    uses = list(_uses())
    in_digits = [(f"digits.instead.{key}", given) for key, given in uses]
    of_products = [(f"products.{key}", given) for key, given in uses]
    others = area("en", "digits") | area("en", "products")
    return uses + [use for use in in_digits + of_products if use[0] in others]


def _uses():
    for path in Path(game.__file__).parent.rglob("*.py"):
        module = ast.parse(path.read_text(encoding="utf-8"))
        for call in ast.walk(module):
            name = getattr(getattr(call, "func", None), "id", "")
            if name == "say":
                given = {keyword.arg for keyword in call.keywords}
                is_known = None not in given and not isinstance(call.args[0], ast.Name)
                yield from ((k, given if is_known else None) for k in _keys(call.args[0], module))
            elif name == "template" and not isinstance(call.args[1], ast.Attribute):
                yield from ((key, None) for key in _keys(call.args[1], module))


def _keys(node, module):
    match node:
        case ast.Constant(key):
            return [key]
        case ast.IfExp(_, first, second):
            return _keys(first, module) + _keys(second, module)
        case ast.JoinedStr(parts):
            pattern = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
            return [pattern.format(*v if type(v) is tuple else [v]) for v in BUILT[pattern]]
        case ast.Name():  # then whatever looks like a key in that file must be one
            texts = [each.value for each in ast.walk(module) if isinstance(each, ast.Constant)]
            return [text for text in texts if _KEY.fullmatch(str(text))]
    raise AssertionError(f"a key that cannot be checked: {ast.unparse(node)}")
