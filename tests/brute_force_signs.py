"""Signs by plain trying, sharing nothing with the game."""

from math import isqrt


def is_met(sign, values):
    lesser, greater = values
    return lesser < greater


def sign_solutions(clues, pairs, units, limit=2):
    """`pairs` are the lesser and the greater cell of each sign."""
    numbers, found = set(range(1, isqrt(len(clues)) + 1)), []

    def narrowed(can):
        """None if some cell has nothing left."""
        before, can = None, [set(own) for own in can]
        while before != (before := sum(map(len, can))):
            for a, b in pairs:
                can[a] = {x for x in can[a] if any(x < y for y in can[b])}
                can[b] = {y for y in can[b] if any(x < y for x in can[a])}
            for unit in units:
                for number in numbers:
                    places = [cell for cell in unit if number in can[cell]]
                    sure = [cell for cell in places if len(can[cell]) == 1]
                    if not places or len(sure) > 1:
                        return None
                    for cell in places:
                        if len(places) == 1:
                            can[cell] = {number}
                        elif sure and cell not in sure:
                            can[cell].remove(number)
        return can if all(can) else None

    def search(can):
        if len(found) == limit or not (can := narrowed(can)):
            return
        undecided = [cell for cell, own in enumerate(can) if len(own) > 1]
        if not undecided:
            found.append(tuple(min(own) for own in can))
            return
        cell = min(undecided, key=lambda cell: len(can[cell]))
        for number in sorted(can[cell]):
            search([*can[:cell], {number}, *can[cell + 1 :]])

    search([{clue} if clue else numbers for clue in clues])
    return found
