"""Which of the three styles a board is drawn in."""

from game.kinds.kind import Kind
from game.model.rules import Rules
from game.ui.toolkit.canvas import Look

_CROWDED_FROM = 8


def styled_for(look: Look, kind: Kind, rules: Rules) -> Look:
    """The player's choice, or else the kind's, or else what suits the puzzle.

    Only tiles show shapes or plain colour, so whoever chose those keeps tiles on a large board.
    """
    has_extra_clues = rules.constraints or kind.emblem_rules.constraints
    is_crowded = rules.size >= _CROWDED_FROM and (
        look.pieces == "digits" or not rules.pieces.are_colours
    )
    suited = kind.board_style or ("soft" if has_extra_clues or is_crowded else "tiles")
    style = look.chosen_board or suited
    if style == "ink" and rules.pieces.need_colour:
        style = "soft"
    return look._replace(board=style, in_digits=style == "ink" or rules.pieces.in_digits)
