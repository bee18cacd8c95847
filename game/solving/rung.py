"""One technique on a ladder."""

from typing import Generic, NamedTuple, TypeVar

from game.model.puzzle import Level
from game.model.step import Technique

_Find_co = TypeVar("_Find_co", covariant=True)
_Explain_co = TypeVar("_Explain_co", covariant=True)


class Rung(NamedTuple, Generic[_Find_co, _Explain_co]):
    """`find` is quick and has no words. `explain` says where to look, and then why."""

    name: str
    level: Level
    find: _Find_co
    explain: _Explain_co
    area: str = "colour"  # of its strings
    # Finds at once all that it and the rungs before it do, where nothing is to be explained.
    sweep: _Find_co | None = None
    is_past_expert: bool = False  # only hints use it, so it changes no grade

    @property
    def technique(self) -> Technique:
        return Technique(self.area, self.name, None if self.is_past_expert else self.level)
