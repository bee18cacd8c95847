"""A hint gives the reason that decides it, and no other."""

from dataclasses import replace

import pytest

from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.making.walkthrough import walkthrough
from game.model.grid import with_values
from game.model.puzzle import Level
from game.model.signs import Sign
from game.model.towers import View
from game.text.sentences import plain
from tests.solving.colour.evidence import check_pages
from tests.solving.colour.test_cage_techniques import at, outcome, position

CAGES, KILLER, SIGNS, TOWERS = (KINDS[name] for name in ("cages", "killer", "signs", "towers"))
EMPTY = (None,) * 25


def said(pages):
    check_pages(pages)
    return " ".join(plain(text, "en", in_digits=True) for page in pages for text in page.paragraphs)


def test_a_clue_that_the_filled_cells_break_is_cited_alone():
    row = View((0, 1, 2, 3, 4), 2)
    others = View((4, 9, 14, 19, 24), 2), View((21, 16, 11, 6, 1), 3), View((22, 17, 12, 7, 2), 4)
    rules = replace(TOWERS.rules(5), constraints=(*others, row))
    grid = with_values(EMPTY, [(5 * index, index + 1) for index in range(5)])
    (page,) = TOWERS.ladder.refute(rules, grid, 1, 3)
    assert page.marks.constraints == (row,)
    assert "follows from" not in said([page])


def test_a_sign_that_only_touches_the_cells_is_not_cited():
    broken = Sign((0, 5))
    rules = replace(SIGNS.rules(5), constraints=(Sign((1, 6)), Sign((5, 6)), Sign((1, 0)), broken))
    (page,) = SIGNS.ladder.refute(rules, EMPTY, 0, 5)
    assert page.marks.constraints == (broken,)


def test_too_tall_argues_each_cell_that_it_rules_out_of():
    rules = replace(TOWERS.rules(5), constraints=(View((0, 1, 2, 3, 4), 4),))
    ((step,),) = TOWERS.ladder.uses(rules, EMPTY, "tower_near")
    for case in "3 or taller in A1", "4 or taller in B1", "5 in C1":
        assert f"With {case}, it would see 3 at most." in said(step.why)


def test_a_cage_claims_a_number_once_its_cell_outside_the_line_cannot_take_it():
    _, text = outcome("cage_claims", "6+ A1 B1 A2", "F2=1", KILLER)
    assert "Row 2 already has 1. So A2, which is outside row 1, cannot be 1." in text


@pytest.mark.parametrize(
    ("cages", "cells", "trial", "words"),
    [
        ("3+ A1 B1", "", 2, "needs 1 + 2, but 2 cannot go in A1 or B1."),
        ("25* B1 B2 C2", "", 5, "needs 1 × 5 × 5, but 5 cannot go in B1, and a number cannot"),
    ],
)
def test_a_cage_that_refutes_names_its_set_and_what_keeps_it_out(cages, cells, trial, words):
    rules, grid, _ = position(cages, cells)
    assert words in said(CAGES.ladder.refute(rules, grid, at("F1"), trial))


def test_spanish_joins_the_cells_that_a_number_cannot_go_in_with_ni():
    rules, grid, _ = position("3+ A1 B1", "")
    *_, page = CAGES.ladder.refute(rules, grid, at("F1"), 2)
    assert "no cabe en A1 ni B1" in plain(page.paragraphs[-1], "es")


@pytest.mark.parametrize("kind", ["signs", "towers"])
def test_a_step_has_the_words_of_its_heading(kind):
    for step in walkthrough(generate(Request(kind, 5, Level.HARD), 7)):
        is_told_so = ".last_piece." in step.look.paragraphs[0].key
        assert is_told_so == (step.technique.name == "last_piece")


def test_the_rule_of_cages_speaks_only_of_adding_where_they_only_add():
    adding, mixed = (position(cages, "")[0] for cages in ("3+ A1 B1", "3+ A1 B1; 2/ A2 B2"))
    assert "add up to" in plain(CAGES.rule_for(adding), "en")
    assert all("divide" in plain(rule, "en") for rule in (CAGES.rule, CAGES.rule_for(mixed)))
    assert "÷" not in plain(KILLER.lesson(KILLER.technique("cage_gap")), "en")


@pytest.mark.parametrize(("kind", "may_repeat"), [(KILLER, False), (CAGES, True)])
def test_notes_leave_out_a_repeat_in_a_killer_cage_and_do_not_work_out_its_sum(kind, may_repeat):
    rules, grid, _ = position("8+ C2 C3 D3", "C2=1", kind)
    assert (1 in rules.candidates(grid, at("D3"))) == may_repeat
    assert (at("D3") not in rules.shut_out(grid, at("C2"))) == may_repeat
    assert rules.candidates(grid, at("D3")) >= {2, 3, 4, 5, 6}
