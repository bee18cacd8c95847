"""What to look for in each famous square."""

from collections.abc import Iterator

from game.model.grid import cell_name
from game.model.message import Series, say
from game.workshop.films.frame import Frame, shot, sites_at
from game.workshop.films.inspector import summed_panel
from game.workshop.gallery import Exhibit

# The captions are under `workshop.tour.<exhibit>.<sight>`.
SIGHTS = {
    "lo_shu": {"centre": "B2", "corners": "A1 C1 A3 C3", "pair": "A1 C3"},
    "durer": {
        "year": "B4 C4",
        "corners": "A1 D1 A4 D4",
        "centre": "B2 C2 B3 C3",
        "quarter": "A1 B1 A2 B2",
    },
    "khajuraho": {"block": "B1 C1 B2 C2", "wrapped": "B1 C2 D3 A4", "pair": "A1 C3"},
    "sagrada_familia": {"twice": "B1 C1 B3 C3", "corners": "A1 D1 A4 D4", "quarter": "A1 B1 A2 B2"},
    "franklin": {
        "half": "A1 B1 C1 D1",
        "diagonal": "A1 B2 C3 D4 E5 F6 G7 H8",
        "bent": "A1 B2 C3 D4 E4 F3 G2 H1",
    },
}


def tour(exhibit: Exhibit) -> Iterator[Frame]:
    size, square = exhibit.size, exhibit.square
    panel = summed_panel(square)
    yield shot(say(f"workshop.tour.{exhibit.name}.whole", total=sum(square[:size])), panel)
    cell_called = {cell_name(cell, size): cell for cell in range(len(square))}
    for sight, names in SIGHTS[exhibit.name].items():
        cells = [cell_called[name] for name in names.split()]
        terms = tuple(square[cell] for cell in cells)
        added = Series(terms, "plus")
        caption = say(f"workshop.tour.{exhibit.name}.{sight}", terms=added, total=sum(terms))
        yield shot(caption, panel._replace(lit=sites_at(cells, size), spotlight=True))
