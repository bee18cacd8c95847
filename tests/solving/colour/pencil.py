"""The ladders again, slowly and with sets, sharing nothing with the game: a second opinion."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product
from math import isqrt

from tests.brute_force import lines


@cache
def geometry(size, box, regions, diagonals):
    units = [set(line) for line in lines(size, box, diagonals, regions=regions)]
    cells = range(size * size)
    return units, [set().union(*(u for u in units if cell in u)) - {cell} for cell in cells]


class Pencil:
    def __init__(self, grid, rules):
        """Of the rules it reads only the box, the regions and the diagonals, never the units."""
        self.size = size = isqrt(len(grid))
        self.rules = rules
        self.units, self.peers = geometry(size, rules.box, rules.regions or (), rules.diagonals)
        self.rows, self.columns = self.units[:size], self.units[size : 2 * size]
        self.boxes = self.units[2 * size : 3 * size]
        self.lines = self.rows + self.columns + self.units[3 * size :]
        self.colours = set(range(1, size + 1))
        self.grid = list(grid)
        self.notes = {
            cell: self.colours - {grid[peer] for peer in self.peers[cell]}
            for cell, colour in enumerate(grid)
            if colour is None
        }

    def places(self, unit, colour):
        return {cell for cell in unit if colour in self.notes.get(cell, ())}

    def places_by_colour(self, unit):
        places = defaultdict(set)
        for cell in unit & self.notes.keys():
            for colour in self.notes[cell]:
                places[colour].add(cell)
        return places

    def has(self, cell, colour):
        return colour in self.notes.get(cell, ())

    def singles(self):
        """The placements of each technique, by its name."""

        def only_places(units):
            spots = (spot for unit in units for spot in self.places_by_colour(unit).items())
            return {(*cells, colour) for colour, cells in spots if len(cells) == 1}

        in_rows, in_boxes = only_places(self.rows), only_places(self.boxes)
        gaps = (unit & self.notes.keys() for unit in self.units)
        only = {(cell, *notes) for cell, notes in self.notes.items() if len(notes) == 1}
        last = {cell for cells in gaps if len(cells) == 1 for cell in cells}
        return {
            "last_cell": {(cell, colour) for cell, colour in only if cell in last},
            "last_piece": {
                (cell, colour)
                for cell, colour in in_rows
                if self.grid.count(colour) == self.size - 1
            },
            "only_colour": only,
            "place_in_box": in_boxes,
            "place_in_region": in_boxes,
            "place_in_line": only_places(self.lines),
        }

    def solve(self, level):
        """Go as far as the techniques of a level from 1 to 4 allow, and return the grid."""
        easy = ("last_cell", "place_in_box" if self.boxes else "only_colour")
        harder = [self.locked, self.subsets, self.two_places] * (level >= 3)
        harder += [self.fish, self.chains] * (level > 3)
        while self.notes:
            singles = self.singles()
            moves = set().union(*(singles[name] for name in (easy if level == 1 else singles)))
            for cell, colour in moves:
                self.place(cell, colour)
            if not moves and not any(self.cross_out(list(find())) for find in harder):
                break
        return tuple(self.grid)

    def copy(self):
        other = Pencil(self.grid, self.rules)
        other.keep_to(self.notes)
        return other

    def place(self, cell, colour):
        self.grid[cell] = colour
        del self.notes[cell]
        self.cross_out((peer, colour) for peer in self.peers[cell])

    def narrow(self, constraints):
        """Cross out all that they leave no room for. False if one of them cannot be met."""
        for each in constraints:
            open_to = (self.notes.get(cell, [self.grid[cell]]) for cell in each.cells)
            masks = each.narrow(tuple(sum(1 << v - 1 for v in values) for values in open_to))
            if not all(masks):
                return False
            kept = zip(each.cells, masks, strict=True)
            if self.cross_out((c, v) for c, m in kept for v in self.colours if not m >> v - 1 & 1):
                return self.narrow(constraints)
        return True

    def cross_out(self, options):
        wrong = [(cell, colour) for cell, colour in options if self.has(cell, colour)]
        for cell, colour in wrong:
            self.notes[cell].discard(colour)
        return wrong

    def keep_to(self, notes):
        """Cross out, and return, whatever a player's notes leave out."""
        return self.cross_out((c, v) for c, own in notes.items() for v in self.colours - own)

    def locked(self):
        boxes, lines = (
            [(u, self.places_by_colour(u)) for u in us] for us in (self.boxes, self.lines)
        )
        for box, line in product(boxes, lines):
            for (inside, spots), (other, _) in ((box, line), (line, box)):
                for colour in (colour for colour, cells in spots.items() if cells <= other):
                    yield from ((cell, colour) for cell in other - inside)

    def two_places(self):
        for first, second in self.links() if self.rules.regions or self.rules.diagonals else ():
            yield from self.rivals(*first) & self.rivals(*second)

    def subsets(self):
        for unit in self.units:
            for cells, colours in closed({cell: self.notes.get(cell, ()) for cell in unit}):
                yield from ((cell, colour) for cell in unit - cells for colour in colours)
            for colours, cells in closed(self.places_by_colour(unit)):
                yield from ((cell, colour) for cell in cells for colour in self.colours - colours)

    def fish(self):
        for colour in self.colours:
            for base, cover in ((self.rows, self.columns), (self.columns, self.rows)):
                spots = [self.places(line, colour) for line in base]
                across = [{j for j, line in enumerate(cover) if line & cells} for cells in spots]
                for chosen, taken in closed(dict(enumerate(across))):
                    own = set().union(*(base[i] for i in chosen))
                    yield from ((cell, colour) for j in taken for cell in cover[j] - own)

    def links(self):
        """Each two options of which one must be right."""
        needs = [{(cell, colour) for colour in notes} for cell, notes in self.notes.items()]
        needs += [{(c, v) for c in self.places(u, v)} for u in self.units for v in self.colours]
        return {frozenset(need) for need in needs if len(need) == 2}

    def rivals(self, cell, colour):
        others = {(cell, other) for other in self.notes[cell] - {colour}}
        return others | {(peer, colour) for peer in self.places(self.peers[cell], colour)}

    def chains(self):
        partners = defaultdict(set)
        for link in self.links():
            for option in link:
                partners[option] |= link - {option}
        rivals = {option: self.rivals(*option) for option in partners}
        for start in partners:
            wrong = {start}
            for _ in range(4):
                right = set().union(*(partners[option] for option in wrong & partners.keys()))
                wrong = set().union(*(rivals[option] for option in right))
                yield from wrong & rivals[start]


def closed(choices):
    """Each two or three keys that have just as many choices between them."""
    short = [key for key, values in choices.items() if 0 < len(values) <= 3]
    for count in (2, 3):
        for keys in combinations(short, count):
            values = set().union(*(choices[key] for key in keys))
            if len(values) == count:
                yield set(keys), values
