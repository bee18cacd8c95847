"""Checks that what a step draws is true, and forces its conclusion with nothing else known."""

from itertools import combinations, pairwise, product

from game.model.message import At, Colour, Message, Series
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain
from tests.solving.colour.pencil import Pencil

LONGEST_PAGE = 200
FROM_CELLS = {"naked_pair", "naked_triple"}
CHAINS = {
    *("skyscraper", "kite", "turbot_fish", "xy_wing", "w_wing"),
    *("short_chain", "xy_chain", "long_chain", "two_places"),
}


def check_step(step, pencil, crossed_out):
    """`pencil` holds the notes that are left once the earlier steps have `crossed_out` theirs."""
    check_pages((step.look, *step.why))
    assert not step.look.marks.notes + step.look.marks.trials
    assert set(step.why[0].marks.earlier) <= crossed_out
    if step.place:
        check_placement(step, pencil)
    else:
        check_elimination(step, pencil)


def check_pages(pages):
    for page in pages:
        for language in LANGUAGES:
            text = " ".join(plain(paragraph, language) for paragraph in page.paragraphs)
            assert len(text) <= LONGEST_PAGE, text
            assert text[0].isupper() or text[0] == "¿", text
            assert "  " not in text, text


def check_placement(step, pencil):
    ((cell, colour),) = step.place
    name, marks = step.technique.name, step.why[-1].marks
    told = [item for message in step.look.paragraphs for item in named(message)]
    assert not (Colour(colour) in told and At(cell, pencil.size) in told)
    assert marks.targets == (cell,)
    assert all(pencil.grid[witness] for witness in marks.witnesses)

    shown = set(marks.witnesses).union(() if name == "only_colour" else marks.units[0].cells)
    bare = Pencil([v if c in shown else None for c, v in enumerate(pencil.grid)], pencil.rules)
    assert all(blank in bare.notes and not bare.has(blank, colour) for blank in marks.crossed)
    bare.cross_out(marks.earlier)
    if name == "last_piece":
        assert pencil.grid.count(colour) == pencil.size - 1
    if name in ("only_colour", "last_cell"):
        assert bare.notes[cell] == {colour}
    if name != "only_colour":
        assert bare.places(marks.units[0].cells, colour) == {cell}
    for page in step.why:
        for message in page.paragraphs:
            check_claim(message, pencil.grid, colour)


def check_claim(message, grid, answer):
    words = message.arguments
    if message.key == "colour.only_colour.has":
        held = {Colour(grid[cell]) for cell in words["unit"].cells}
        assert set(named(words["colours"])) <= held
    elif message.key == "colour.only_colour.many":
        held = {grid[cell] for unit in named(words["units"]) for cell in unit.cells}
        assert len(held - {None}) == words["seen"]
    elif message.key == "colour.only_place.blocked":
        assert all(answer in [grid[cell] for cell in unit.cells] for unit in named(words["units"]))


def check_elimination(step, pencil):
    marks = step.why[0].marks
    if step.technique.name in CHAINS:
        needs = chain_of(step, pencil)
    elif step.technique.name in FROM_CELLS:
        needs = [[(cell, c) for c in pencil.notes[cell]] for cell in marks.witnesses]
    else:
        needs = [
            [(cell, colour) for cell in pencil.places(unit.cells, colour)]
            for unit in marks.units
            for colour in marks.tray
        ]
    assert set(marks.options) == {option for need in needs for option in need}
    assert step.remove
    assert step.why[-1].marks.struck == step.remove
    assert all(pencil.has(*option) for option in step.remove)

    def clash(first, second):
        if first[0] == second[0]:
            return first[1] != second[1]
        return first[1] == second[1] and first[0] in pencil.peers[second[0]]

    ways = [way for way in product(*needs) if not any(clash(*two) for two in combinations(way, 2))]
    assert ways
    for option in step.remove:
        assert all(any(clash(option, chosen) for chosen in way) for way in ways)


def chain_of(step, pencil):
    """Its links, once each is seen to be one, to follow from the last, and to be told as drawn."""
    marks = step.why[-2].marks
    links = list(zip(marks.denied, marks.supposed, strict=True))
    assert len(links) in ([1] if step.technique.name == "two_places" else [2, 3, 4])
    assert set(map(frozenset, links)) <= pencil.links()
    assert all(denied in pencil.rivals(*right) for (_, right), (denied, _) in pairwise(links))
    told = [sentence for page in step.why[1:-1] for sentence in page.paragraphs]
    for sentence, ((cell, colour), right) in zip(told, links, strict=True):
        assert named(sentence)[:2] == [At(cell, pencil.size), Colour(colour)]
        if right[0] == cell:
            assert named(sentence)[2:] == [Colour(right[1])]
        else:
            unit, place = named(sentence)[2:]
            assert pencil.places(unit.cells, colour) == {cell, place.cell} == {cell, right[0]}
    return links


def named(argument):
    """The colours, cells, units and numbers in a message."""
    if isinstance(argument, Message | Series):
        parts = argument.items if isinstance(argument, Series) else argument.arguments.values()
        return [item for part in parts for item in named(part)]
    return [argument]
