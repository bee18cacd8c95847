"""Checks of a hint that use only what a player is shown: its marks and its sentences."""

import re
from math import prod

from game.model.grid import cell_name
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain, runs
from tests.solving.sums.reference_ladder import Board

LONGEST_PAGE = 200
MARK_LENGTH = 6  # the room that a diagonal's mark takes on the card, in letters
_TERM = r"\(?-?\d+\)?"


def check_step(rules, grid, step, notes=None):
    board = Board(grid, rules.numbers)
    ((cell, number),) = step.place
    assert step.look.marks.targets == (cell,)
    assert not (step.look.marks.trials or step.look.marks.tray)
    noted = (notes or {}).get(cell, set()) & set(board.left)
    assert {option for _, option in step.look.marks.options} in (set(), noted)
    if step.technique.name == "centre":
        assert rules.size == 3 and cell == 4 and 9 * number == sum(rules.numbers)
    else:
        noted = noted or set(board.left)
        refuted = [number for at, number in _refuted(board, step.why, notes) if at == cell]
        assert set(refuted) <= noted, "the player has done this already"
        assert _offered(board, cell, step.why[0], noted) - set(refuted) == {number}
    assert all(page.marks.targets == (cell,) for page in step.why)
    _check_conclusions(step, number)
    check_sentences(rules, grid, (step.look, *step.why))


def check_refutation(rules, grid, cell, number, pages):
    board = Board(grid, rules.numbers)
    assert number not in board.left or set(_refuted(board, pages)) == {(cell, number)}
    check_sentences(rules, grid, pages)


def _check_conclusions(step, number):
    """The sentences that lead up to the answer agree with it, and with the marks."""
    offered = [option for _, option in step.why[0].marks.options]
    for paragraph in (paragraph for page in step.why for paragraph in page.paragraphs):
        if paragraph.key == "sums.last_cell.missing":
            assert _work_out(paragraph.arguments["difference"]) == number
        elif paragraph.key in ("sums.ways.choice", "sums.ways.noted", "sums.ways.some_noted"):
            assert list(paragraph.arguments["numbers"].items) == offered
        elif paragraph.key == "sums.ways.summary":
            assert sorted([*(n for _, n in step.why[-1].marks.struck), number]) == offered


def _offered(board, cell, page, noted):
    if page.paragraphs[0].key == "sums.ways.noted":
        return noted
    (line,) = page.marks.units
    assert cell in board.gaps(line.cells)
    return noted & {number for way in board.ways(line.cells) for number in way}


def _refuted(board, pages, notes=None):
    """The first trial of each page whose other trials are forced and whose line is dead."""
    tinted = ()
    for page in pages:
        tinted = page.marks.units or tinted
        if page.paragraphs[0].key in ("sums.group.direct", "sums.group.chain"):
            sentence = page.paragraphs[0]
        if page.paragraphs[0].key.startswith("sums.group."):
            if verdict := page.paragraphs[-1].arguments.get("verdict"):
                yield from _refuted_together(board, sentence, page, verdict, notes)
            continue
        for broken in page.marks.broken:
            first, *forced = page.marks.trials
            tried = board.put(*first)
            for (cell, number), line in zip(forced, tinted, strict=False):
                assert tried.gaps(line.cells) == [cell] and tried.need(line.cells) == number
                tried = tried.put(cell, number)
            assert len(forced) <= min(4, len(tinted))
            assert tried.is_dead(broken.cells, exact_up_to=3)
            yield first


def _refuted_together(board, sentence, page, verdict, notes):
    """Play out the sentence for each of its numbers. A list of one stands for them all."""
    (cell,), numbers, said = (
        page.marks.targets,
        sentence.arguments["numbers"].items,
        verdict.arguments,
    )
    links = sentence.arguments["links"].items if "links" in sentence.arguments else ()
    assert (page.marks.struck or page.marks.trials[:1]) == tuple((cell, n) for n in numbers)
    got, in_order = [], []
    for index, number in enumerate(numbers):
        tried = board.put(cell, number)
        for link in (link.arguments for link in links):
            at, forced = link["cell"].cell, (link["number"].items * len(numbers))[index]
            assert tried.gaps(link["unit"].cells) == [at]
            assert tried.need(link["unit"].cells) == forced
            assert forced in (notes or {}).get(at, [forced]) or said.get("cell") == link["cell"]
            tried = tried.put(at, forced)
            in_order.append((at, forced))
        yield cell, number
        if verdict.key == "sums.group.not_noted":
            assert said["cell"].cell == at and forced not in notes[at]
            continue
        line = said["unit"].cells
        assert page.marks.broken == (said["unit"],)
        assert said.get("need", board.need(line)) == board.need(line)
        assert tried.is_dead(line, exact_up_to=3)
        gaps, added = tried.gaps(line), board.need(line) - tried.need(line)
        if "rests" in said:
            assert (said["rests"].items * len(numbers))[index] == tried.need(line)
            assert [at.cell for at in said["gaps"].items] == gaps
        if "totals" in said:
            assert not gaps and (said["totals"].items * len(numbers))[index] == added
        got += [added + sum(tried.left[: len(gaps)]), added + sum(tried.left[-len(gaps) :])]
    assert list(page.marks.options or page.marks.trials[1:]) == in_order
    assert "least" not in said or said["least"] == min(got) > said["need"]
    assert "most" not in said or said["most"] == max(got) < said["need"]


def check_sentences(rules, grid, pages):
    board = Board(grid, rules.numbers)
    for page in pages:
        for language in LANGUAGES:
            text = " ".join(plain(paragraph, language) for paragraph in page.paragraphs)
            said = (run for paragraph in page.paragraphs for run in runs(paragraph, language))
            length = sum(MARK_LENGTH if run.slant else len(run.text) for run in said)
            assert length <= LONGEST_PAGE or max(map(abs, rules.numbers)) > 99, text
            for working, result in re.findall(rf"({_TERM}(?: [-+−×] {_TERM})+) = (-?\d+)", text):
                assert _work_out(working) == int(result), text
        tried = board
        for trial in page.marks.trials:
            tried = tried.put(*trial)
        for paragraph in page.paragraphs:
            said = {name: plain(value, "en") for name, value in paragraph.arguments.items()}
            unit = paragraph.arguments.get("unit")
            assert _is_true(paragraph.key, said, unit and unit.cells, board, tried), paragraph


def _is_true(key, said, line, board, tried):
    """`board` is the real board, and `tried` has the page's trials on it too."""
    numbers = {name: _numbers(text) for name, text in said.items()}
    if "need" in said and numbers["need"] != [board.need(line)]:
        return False
    if "goal" in said and numbers["goal"] != [sum(board.numbers) // board.size]:
        return False
    if "gap" in said and _cells(said["gap"], board) != tried.gaps(line):
        return False
    if "gap" in said and not numbers["sum"][-1:] == numbers["number"] == [tried.need(line)]:
        return False
    if "ways" in said:
        ways = {tuple(_numbers(way)) for way in re.split(", | and ", said["ways"])}
        return ways == board.ways(line) and numbers["count"] == [len(ways)]
    added = [tried.grid[c] for c in board.gaps(line or ()) if tried.grid[c] is not None]
    count = len(tried.gaps(line or ()))
    terms = sorted(_numbers(said.get("sum", "").partition("=")[0]))
    match key.removeprefix("sums."):
        case "last_cell.so_far":
            return terms == sorted(board.grid[c] for c in line if board.grid[c] is not None)
        case "broken.gone" | "try.twice" | "broken.taken":
            shown = tried if key.endswith("taken") else board
            holders = [cell for cell, n in enumerate(shown.grid) if [n] == numbers["number"]]
            return (
                _cells(said["holders"], board) == holders and int(said["number"]) not in shown.left
            )
        case "broken.stranger" | "try.stranger":
            return int(said["number"]) not in board.numbers
        case "broken.overshoot":
            return added == numbers["number"] and added[0] > board.need(line) and tried.left[0] >= 0
        case "broken.too_much":
            return terms == sorted(added + tried.left[:count]) and sum(terms) > board.need(line)
        case "broken.too_little":
            return terms == sorted(added + tried.left[-count:]) and sum(terms) < board.need(line)
        case "broken.wrong_sum":
            return terms == sorted(tried.grid[cell] for cell in line) and tried.need(line) != 0
        case "broken.no_pair" | "broken.no_triple":
            return count == (2 if key.endswith("pair") else 3) and not tried.ways(line)
    return True


def _numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text)]


def _cells(text, board):
    names = [cell_name(cell, board.size) for cell in range(len(board.grid))]
    return [names.index(name) for name in re.findall(r"[A-Z]\d+", text)]


def _work_out(working):
    first, *others = _numbers(working)
    if "×" in working:
        return first * prod(others)
    return first - sum(others) if "−" in working else first + sum(others)
