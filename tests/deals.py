from functools import cache

from game.making.generator import Request, generate
from game.model.puzzle import LEVELS


@cache
def deal(kind, size, level, seed=1, numbers=None):
    return generate(Request(kind, size, LEVELS[level], numbers), seed)
