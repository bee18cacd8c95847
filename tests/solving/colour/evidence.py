"""Checks that what a step draws is true, and forces its conclusion with nothing else known."""

from itertools import pairwise, product

from game.model.message import At, Colour, Message, Series
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain
from tests.solving.colour.pencil import Pencil

LONGEST_PAGE = 300
FROM_CELLS = {"naked_pair", "naked_triple"}
CHAINS = {
    *("skyscraper", "kite", "turbot_fish", "xy_wing", "w_wing"),
    *("short_chain", "xy_chain", "long_chain", "longer_chain", "two_places"),
}


def check_step(step, pencil, crossed_out):
    """`pencil` holds the notes that are left once the earlier steps have `crossed_out` theirs."""
    check_pages((step.look, *step.why))
    assert not step.look.marks.notes + step.look.marks.trials
    assert earlier_in(step) <= crossed_out
    if step.place:
        check_placement(step, pencil)
    else:
        check_elimination(step, pencil)


def earlier_in(step):
    return {option for page in step.why for option in page.marks.earlier}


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
    assert step.remove
    assert step.why[-1].marks.struck == step.remove
    assert not any(page.marks.struck for page in step.why[:-1])
    assert all(pencil.has(*option) for option in step.remove)
    if step.technique.name == "what_if":
        assert (check_what_if(step.why, pencil),) == step.remove
    else:
        check_pattern(step, pencil)


def check_pattern(step, pencil):
    """Every way to meet its needs clashes with what it rules out."""
    marks = step.why[0].marks
    if step.technique.name in CHAINS:
        marks = step.why[-1].marks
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

    ways = [()]
    for need in needs:
        ways = [
            (*way, option)
            for way, option in product(ways, need)
            if not any(option in pencil.rivals(*chosen) for chosen in way)
        ]
    assert ways
    for option in step.remove:
        assert all(any(option in pencil.rivals(*chosen) for chosen in way) for way in ways)


def chain_of(step, pencil):
    """Its strong links, once every arrow is seen to be what it claims, and told as it is drawn."""
    name, marks = step.technique.name, step.why[-1].marks
    strong = [(start, end) for start, end, sort in marks.links if sort == "strong"]
    assert set(map(frozenset, strong)) <= pencil.links()
    for start, end, sort in marks.links:
        if sort == "weak":
            assert end in pencil.rivals(*start)
        right, wrong = (start, end) if sort == "weak" else (end, start)
        assert (right in marks.supposed, wrong in marks.denied) == (True, True)
    assert not set(marks.supposed) & set(marks.denied)
    if name == "xy_wing":
        return wings_of(step, pencil, strong)

    assert len(strong) in {"two_places": [1], "longer_chain": range(5, 99)}.get(name, [2, 3, 4])
    assert [link.sort for link in marks.links] == (["strong", "weak"] * len(strong))[:-1]
    assert all(one.end == other.start for one, other in pairwise(marks.links))
    links, right = iter(strong), None
    for page in step.why:
        for sentence in sentences(page):
            key, words = sentence.key.removeprefix("colour.chain."), sentence.arguments
            if key == "brief.premise":
                places = [
                    pencil.places(u.cells, words["colour"].value) for u in named(words["units"])
                ]
                assert sorted(map(sorted, places)) == sorted(
                    sorted([a[0], b[0]]) for a, b in strong
                )
            elif key in ("one_colour", "one_cell", "mixed"):
                assert (note(words), note(words, "end", "other")) == (strong[0][0], strong[-1][1])
            else:
                before, (wrong, right) = right, next(links)
                check_link(words, before, wrong, right, pencil)
        assert page.marks.links == marks.links[: len(page.marks.links)]
        assert page.marks.links[-1].end == right
    assert next(links, None) is None
    return strong


def check_link(words, before, wrong, right, pencil):
    assert words["cell"].cell == wrong[0]
    assert words.get("colour", Colour(wrong[1])) == Colour(wrong[1])
    if "shape" in words:
        assert "last" not in words or words["last"].cell == before[0]
        shape = words["shape"].key.rpartition(".")[2]
        by_shape = {"row": pencil.rows, "column": pencil.columns}
        units = by_shape.get(shape, pencil.boxes if shape in ("box", "region") else pencil.lines)
        assert any({before[0], wrong[0]} <= unit for unit in units)
    elif before:
        assert before[0] == wrong[0]
    if "end" in words:
        assert (words["end"].cell, wrong[1]) == right
    elif right[0] == wrong[0]:
        assert named(words["so"]) == [Colour(right[1])]
    else:
        unit, place = named(words["so"])
        assert pencil.places(unit.cells, wrong[1]) == {wrong[0], place.cell} == {wrong[0], right[0]}


def wings_of(step, pencil, strong):
    (page,) = step.why
    premise, *cases, _ = (sentence.arguments for sentence in sentences(page))
    pivot = premise["pivot"].cell
    assert page.marks.witnesses == (pivot,)
    assert {colour.value for colour in named(premise["colours"])} == pencil.notes[pivot]
    assert [case["choice"] for case in cases] == named(premise["colours"])
    assert [case["cell"] for case in cases] == named(premise["wings"])
    assert [note(case) for case in cases] == [right for _, right in strong]
    for case in cases:
        assert pencil.notes[case["cell"].cell] == {case["choice"].value, case["colour"].value}
        assert case["cell"].cell in pencil.peers[pivot]
    return [*strong, [(pivot, colour) for colour in pencil.notes[pivot]]]


def check_what_if(pages, pencil):
    """Plays out its sentences on a copy of the notes. A constraint counts only once it is named.

    Returns the trial.
    """
    trying, supposed, keys, links = pencil.copy(), [], [], ()
    for page in pages:
        told = list(sentences(page))
        keys += [sort_of(each) for each in told if "rules" not in each.arguments]
        for sentence, following in pairwise([*told, told[0]]):
            key, words = sort_of(sentence), sentence.arguments
            if key == "heeding":
                names = [each.name(pencil.size) for each in page.marks.constraints]
                assert all(name in names for name in words["rules"].items)
                continue
            if key in ("so", "still"):
                assert note(words) == supposed[0]
                continue
            heeds = key == "unmet" or (following is not told[0] and "rules" in following.arguments)
            is_possible = trying.narrow(page.marks.constraints if heeds else ())
            if key == "unmet":
                assert not is_possible
            elif key == "no_colour":
                assert not is_possible or not trying.notes[words["cell"].cell]
            elif key == "no_place":
                cells, colour = words["unit"].cells, words["colour"].value
                assert colour not in [trying.grid[cell] for cell in cells]
                assert not is_possible or not trying.places(cells, colour)
            else:
                cell, colour = note(words)
                assert pencil.has(cell, colour)
                if key == "only_colour":
                    assert trying.notes[cell] <= {colour}
                elif key == "only_place":
                    assert colour not in [trying.grid[other] for other in words["unit"].cells]
                    assert trying.places(words["unit"].cells, colour) <= {cell}
                else:
                    assert (key, supposed) == ("suppose", [])
                trying.place(cell, colour)
                supposed.append((cell, colour))
        assert note(told[0].arguments) == supposed[0]
        if page.marks.struck:
            assert not page.marks.links
            continue
        assert [*page.marks.trials, *page.marks.supposed] == supposed
        assert page.marks.links[: page.marks.links_told] == links
        links = page.marks.links
        assert all(pencil.has(*option) for option in page.marks.denied)
        for start, end, _ in page.marks.links:
            assert supposed.index(start) < supposed.index(end)
    assert keys[-2:] in (["unmet", "so"], ["no_colour", "so"], ["no_place", "so"])
    assert len(supposed) <= 11
    return supposed[0]


def sort_of(sentence):
    """Each constraint has its own ways to say that it is unmet."""
    return "unmet" if ".unmet" in sentence.key else sentence.key.rpartition(".")[2]


def sentences(page):
    """Those of its paragraphs, one by one."""

    def parts(message):
        if message.key != "colour.both":
            return [message]
        return [part for half in message.arguments.values() for part in parts(half)]

    return (part for paragraph in page.paragraphs for part in parts(paragraph))


def note(words, cell="cell", colour="colour"):
    return words[cell].cell, words[colour].value


def named(argument):
    """The colours, cells, units and numbers in a message."""
    if isinstance(argument, Message | Series):
        parts = argument.items if isinstance(argument, Series) else argument.arguments.values()
        return [item for part in parts for item in named(part)]
    return [argument]
