"""`solve`: the verdict on every puzzle in a source, and how a person could solve it."""

from argparse import Namespace
from collections.abc import Collection, Iterable, Iterator

from game.cli.console import Console
from game.cli.grids import grid_lines, pointing_at
from game.cli.parameters import JSON, SOURCE, TIMEOUT
from game.cli.parsing import Command, Parameter
from game.formats.grid_text.reading import Reading, read_puzzles
from game.formats.grid_text.writing import in_its_form
from game.formats.rule_fields import fields_of, json_rows
from game.formats.sources import read_source
from game.kinds.kind import level_name
from game.kinds.registry import KINDS
from game.making.appraisal import Appraisal, appraise
from game.making.depth import depth_of
from game.making.suspects import Suspects, find_suspects
from game.making.walkthrough import walkthrough
from game.model.algebra import Formula
from game.model.budget import Budget
from game.model.grid import Cell, Grid, Placement, spots
from game.model.message import Message, say
from game.model.puzzle import Puzzle
from game.model.rules import Rules
from game.model.step import Step
from game.text.phrases import as_read, some_cells
from game.text.sentences import step_text
from game.text.slips import about_suspects


def _solve(arguments: Namespace, console: Console) -> int:
    all_unique = True
    for number, reading in enumerate(readings_in(arguments.source, arguments), start=1):
        doing = say("cli.progress.solving", number=number)
        budget = console.budget(doing, arguments.timeout)
        appraisal = appraise(reading.puzzle, budget)
        suspects = _suspects(appraisal, budget)
        steps = _steps(appraisal, doing, console) if arguments.steps else None
        console.progress(doing)
        if arguments.json:
            console.record(**_fields(reading, appraisal, suspects, steps, console))
        else:
            _introduce(number, reading, console)
            if appraisal.verdict.status == "none":
                _report_none(appraisal, suspects, console)
            else:
                _report(appraisal, steps, arguments.timeout, console)
        console.flush()
        all_unique &= appraisal.verdict.status == "unique"
    return 0 if all_unique else 1


def readings_in(source: str, arguments: Namespace) -> Iterator[Reading]:
    return read_puzzles(read_source(source), arguments.kind, arguments.numbers, arguments.sum)


def _suspects(appraisal: Appraisal, budget: Budget) -> Suspects:
    (_, rules, clues), verdict, _ = appraisal
    if verdict.status == "none":
        return find_suspects(rules, clues, budget)
    return Suspects((), is_whole=verdict.solution is not None)


def suspect_fields(suspects: Suspects, size: int) -> dict[str, object]:
    """None unless they are all known, since a program would take a part for all of them."""
    fields: dict[str, object] = {
        "suspects": [divmod(cell, size) for cell in _cells_of(suspects)],
        "suspect_clues": [[divmod(c, size) for c in each.cells] for each in suspects.constraints],
    }
    return fields if suspects.is_whole else dict.fromkeys(fields)


def _cells_of(suspects: Suspects) -> list[Cell]:
    """A formula fills its cell too."""
    formulas = (each.cell for each in suspects.constraints if isinstance(each, Formula))
    return sorted([*suspects.cells, *formulas])


def _steps(appraisal: Appraisal, doing: Message, console: Console) -> Iterator[Step]:
    for step in walkthrough(appraisal.deal) if appraisal.deal else ():
        yield step
        console.progress(doing)


def _fields(
    reading: Reading,
    appraisal: Appraisal,
    suspects: Suspects,
    steps: Iterator[Step] | None,
    console: Console,
) -> dict[str, object]:
    (kind, rules, clues), verdict, level = appraisal
    notes = [*reading.notes, *verdict.remarks]
    if verdict.status == "none":
        notes.append(about_suspects(appraisal.puzzle, suspects))
    constant = rules.constant(verdict.solution) if verdict.solution else None
    unknown = rules.unknown_in(verdict.solution) if verdict.solution and appraisal.deal else None
    fields: dict[str, object] = {
        "kind": kind,
        "status": verdict.status,
        "solution": verdict.solution and json_rows(verdict.solution, rules),
        "other_solution": verdict.other_solution and json_rows(verdict.other_solution, rules),
        "constant": None if constant is None else rules.pieces.to_json(constant),
        "unknown": None if unknown is None else {rules.letter: rules.pieces.to_json(unknown)},
        "level": level and level.key,
        "depth": appraisal.deal and depth_of(appraisal.deal),
        "size": rules.size,
        **fields_of(rules),
        "line": reading.line,
        "title": reading.title,
        "rows": json_rows(clues, rules),
        "inferred": reading.inferred,
        "passed_over": reading.passed_over,
        "notes": list(map(console.text, notes)),
        "clashes": [divmod(cell, rules.size) for cell in spots(rules.clashes(clues), rules.size)],
        **suspect_fields(suspects, rules.size),
    }
    if steps is not None:
        fields["steps"] = [_step_fields(step, rules, console) for step in steps]
    return fields


def _step_fields(step: Step, rules: Rules, console: Console) -> dict[str, object]:
    def triples(placements: tuple[Placement, ...]) -> list[tuple[int, int, object]]:
        return [
            (*divmod(cell % rules.size**2, rules.size), rules.pieces.to_json(value))
            for cell, value in placements
        ]

    return {
        "technique": step.technique.name,
        "level": step.technique.level and step.technique.level.key,
        "text": step_text(step, rules, console.language),
        "place": triples(step.place),
        "remove": triples(step.remove),
    }


def remarks(reading: Reading) -> Iterator[Message]:
    """Whatever was assumed, chosen or left out in reading it."""
    if reading.inferred:
        yield say("cli.solve.inferred", kind=reading.puzzle.kind)
    yield from reading.notes
    yield from (say("formats.read.passed_over", text=text) for text in reading.passed_over)


def _introduce(number: int, reading: Reading, console: Console) -> None:
    if number > 1:
        console.write("")
    what = as_read(reading.puzzle)
    console.say(say("cli.solve.titled", number=number, title=reading.title or what))
    if reading.title:
        console.say(say("formats.read.as", what=what))
    for remark in remarks(reading):
        console.paragraph(remark)


def _report(
    appraisal: Appraisal, steps: Iterator[Step] | None, seconds: float, console: Console
) -> None:
    (_, rules, clues), verdict, level = appraisal

    def show(message: Message, *grids: Grid | None, lit: Collection[Cell] = ()) -> None:
        console.say(message)
        for index, grid in enumerate(filter(None, grids)):
            gap = [""] if index else []
            console.write(*gap, *grid_lines(rules, grid, console.colour, lit))

    if verdict.status == "unique":
        for number, step in enumerate(steps or (), start=1):
            title = rules.pieces.worded(step.technique.title)
            text = step_text(step, rules, console.language)
            console.paragraph(say("cli.solve.step", number=number, technique=title, text=text))
        show(say("cli.solve.unique", level=level_name(level)), verdict.solution)
        if (unknown := rules.unknown_in(verdict.solution or clues)) is not None:
            show(say("algebra.solved", letter=rules.letter, value=rules.pieces.name(unknown)))
    elif verdict.status == "multiple":
        cells = appraisal.differences
        _show_as_read(appraisal.puzzle, grid_lines(rules, clues, console.colour), console)
        message = say("cli.solve.multiple", cells=some_cells(cells, rules.size))
        show(message, verdict.solution, verdict.other_solution, lit=set(cells))
    else:
        key = "cli.solve.unproved" if verdict.solution else "cli.solve.unknown"
        show(say(key, seconds=f"{seconds:g}"), verdict.solution)
    for remark in verdict.remarks:
        console.paragraph(remark)


def _show_as_read(puzzle: Puzzle, grid: Iterable[str], console: Console) -> None:
    console.say(say("cli.solve.as_read"))
    console.write(*in_its_form(puzzle, "\n".join(grid)).splitlines())


def _report_none(appraisal: Appraisal, suspects: Suspects, console: Console) -> None:
    (kind, rules, clues), verdict, _ = appraisal
    clashes = rules.clashes(clues)
    lines = grid_lines(rules, clues, console.colour, suspects.cells or clashes)
    _show_as_read(appraisal.puzzle, pointing_at(_cells_of(suspects), lines, rules.size), console)
    if clashes:
        console.paragraph(say("cli.solve.clash", cells=some_cells(sorted(clashes), rules.size)))
    else:
        console.say(say("cli.solve.none"))
    for sentence in (*verdict.remarks, about_suspects(appraisal.puzzle, suspects)):
        console.paragraph(sentence)
    # A magic square with no solution was often set with other numbers than 1 to n².
    if rules.numbers and not KINDS[kind].unusual(rules):
        highest, total = rules.size**2, rules.written_sum
        console.paragraph(say("cli.solve.usual_numbers", highest=highest, total=total))


SOLVE = Command((*SOURCE, Parameter("--steps"), TIMEOUT, JSON), _solve)
