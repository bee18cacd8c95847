"""Reads the steps as a teacher would mark them."""

import re
from fractions import Fraction
from functools import cache

from game.making.walkthrough import walkthrough
from game.text.sentences import step_text

_NUMBER = r"\d+ \d+/\d+|\d+/\d+|\d+[.,]\d+|\d+"
_TERM = rf"\(*−?(?:{_NUMBER})\)*"
_SUM = rf"{_TERM}(?: [+−×÷] {_TERM})*"
_CHAIN = re.compile(rf"(?<![A-Za-z\d/.,(−])(?<![+−×÷] ){_SUM}(?: = {_SUM})*(?![a-z\d]| [+−×÷])")


@cache
def worked_out(text):
    def exact(found):
        return "(" + " + ".join(f"F('{part}')" for part in found[0].replace(",", ".").split()) + ")"

    return eval(
        re.sub(_NUMBER, exact, text).translate(str.maketrans("−×÷", "-*/")), {"F": Fraction}
    )


def chains(text):
    """Each run of sums with equals signs between them."""
    found = (chain.split(" = ") for chain in _CHAIN.findall(text))
    return [chain for chain in found if len(chain) > 1 or re.search(" [+−×÷] ", chain[0])]


def check_steps(deal):
    """Every cell is placed rightly, none by search, and all the arithmetic is true.

    The last sum is left for the player to work out, and it comes to the answer.
    """
    rules, grid = deal.puzzle.rules, list(deal.puzzle.clues)
    steps = list(walkthrough(deal))
    for step in steps:
        text = step_text(step, rules, "en")
        for chain in chains(text) if step.technique.area != "algebra" else ():
            assert len(set(map(worked_out, chain))) == 1, text
        assert not re.search("[+−×] −", text), text
        assert step.technique.level <= deal.level
        for cell, value in step.place:
            assert grid[cell] is None
            grid[cell] = value
            if root := re.search(rf"Which number makes (.*) = ({_NUMBER})\?", text):
                assert value ** len(root[1].split(" × ")) == worked_out(root[2]), text
            elif step.technique.area != "algebra":
                (asked,) = chains(text)[-1]
                assert worked_out(asked) == value, text
    assert tuple(grid) == deal.solution
    return steps
