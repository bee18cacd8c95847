"""The draft as the settings keep it.

That is its share code. No code holds unfinished constraints, so those follow an example's code,
each as its cells and what was typed: `CODE;0,1=12+;2=3`.
"""

import re
from contextlib import suppress

from game.formats.share_code import decode, encode
from game.kinds.registry import KINDS
from game.model.message import UserError
from game.play.draft import Draft
from game.storage.settings import Settings
from game.ui.screens.request_form import RequestForm

_CONSTRAINT = re.compile(r";([0-9]{1,3}(?:,[0-9]{1,3})*)=([^;]+)")


def to_text(draft: Draft) -> str:
    kind, rules = draft.kind, draft.rules
    field = kind.field_of_constraints(rules.size)
    if draft.is_blank:
        return ""
    if not (field and draft.is_unfinished):
        return encode(draft.puzzle)
    example = kind.rules(rules.size, **kind.unusual(rules.without_constraints))
    typed = (
        f"{','.join(map(str, each.cells))}={field.to_typed(each, rules.size)}"
        for each in rules.constraints
    )
    return f"{encode(draft.puzzle._replace(rules=example))};{';'.join(typed)}"


def last_draft(settings: Settings) -> Draft:
    last = RequestForm(settings)
    draft = Draft(last.kind, last.size)
    code, goes_on, _ = settings.draft.partition(";")
    with suppress(UserError):  # there is none, or it was edited into nonsense
        puzzle = decode(code)
        kind, rules = KINDS[puzzle.kind], puzzle.rules
        kind.require_playable(rules.size)
        if goes_on and (field := kind.field_of_constraints(rules.size)):
            constraints = []
            for numbers, text in _CONSTRAINT.findall(settings.draft):
                cells = [int(number) % rules.size**2 for number in numbers.split(",")]
                constraints.append(field.from_typed(cells, text, rules))
            puzzle = puzzle._replace(rules=rules.with_constraints(constraints))
        draft.put(puzzle)
    return draft
