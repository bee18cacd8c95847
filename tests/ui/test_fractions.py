"""Our fractions are stacked wherever they are drawn. A user's slash, and plain text, stay flat."""

import re
from fractions import Fraction

import pygame
import pytest
from pypdf import PdfReader

from game.formats.paper.options import Options
from game.making.generator import Request, generate
from game.making.walkthrough import walkthrough
from game.model.grid import blanks
from game.model.notation import BAR, Notation, stacked
from game.model.puzzle import Level
from game.play.game import Game
from game.text.sentences import step_text
from game.text.stacking import lay_out
from game.ui import routes
from game.ui.toolkit import sprites
from tests.deals import deal
from tests.formats.test_worksheet import write_worksheet

FLAT = re.compile(rf"\d[/{BAR}]\d")
MIXED = deal("missing", 4, "hard", values="fraction")
NUMBERS = tuple(Fraction(above, 8) for above in range(1, 18, 2))
EIGHTHS = generate(Request("magic", 3, Level.MEDIUM, NUMBERS, notation=Notation("fraction")), 1)


def test_a_sentence_is_split_into_words_and_fractions():
    words, bars, width = lay_out(
        stacked("so 1 3/4 + 12/5."), 10, lambda text, size: len(text) * size
    )
    level = [(each.text, (each.middle > 0) - (each.middle < 0)) for each in words]
    assert level == [("so 1", 0), ("3", -1), ("4", 1), (" + ", 0), ("12", -1), ("5", 1), (".", 0)]
    twelve, five = words[4:6]
    assert twelve.left + twelve.size == pytest.approx(five.left + five.size / 2)
    assert bars[1].x < twelve.left < bars[1].right < words[-1].left < width


@pytest.mark.parametrize("puzzle", [MIXED, EIGHTHS], ids=["missing", "magic"])
def test_only_a_users_slash_reaches_the_font(launch, monkeypatch, puzzle):
    ui, drawn, words = launch((800, 600), language="es"), set(), sprites.words
    monkeypatch.setattr(sprites, "words", lambda text, *rest: drawn.add(text) or words(text, *rest))
    sprites.forget()
    game = Game(puzzle)
    game.name = "1/2 term"
    ui.play(game)
    if game.rules.values:
        ui.screen.fill_notes()
    for _ in range(9):
        ui.press("h")
        assert ui.faults() == []
    assert any(BAR in each.text for each in ui.lay_out().inscriptions)
    ui.app.go(routes.StepThrough(puzzle, puzzle.solution))
    ui.settle()
    assert set(filter(FLAT.search, drawn)) == {"1/2 term"}


def test_the_sum_is_large_and_a_hidden_one_is_left_for_the_player_to_add_up(ui):
    def largest_with(words):
        return max(each.pixels.height for each in ui.lay_out().inscriptions if words in each.text)

    ui.play(deal("magic", 4, "easy"))
    assert largest_with("makes 34") > largest_with("Magic square")
    hidden = deal("missing", 3, "easy", hide_sum=True)
    total, game = str(sum(hidden.solution[:3])), ui.play(hidden)
    ui.press("h")
    assert "makes the same" in ui.text() and total not in ui.text().split()
    for cell in blanks(game.grid):
        ui.enter(cell, hidden.solution[cell])
    assert f"makes {total}" in ui.text()


def test_a_fraction_has_ink_above_its_bar_and_below_it(ui):
    surface = sprites.blank(60, 60)
    sprites.write(surface, stacked("7/8"), (5, 30), "Regular", 24, (0, 0, 0))
    blots = sorted(pygame.mask.from_surface(surface).get_bounding_rects(), key=lambda each: each.y)
    above, bar, below = blots
    assert above.bottom < bar.top < 30 < bar.bottom < below.top


def test_on_paper_only_the_title_has_a_slash_and_plain_text_keeps_its_own(tmp_path):
    path = tmp_path / "sheet.pdf"
    write_worksheet([MIXED, EIGHTHS], path, Options(title="1/2 term", steps=True, cut_outs=True))
    text = "\n".join(page.extract_text() for page in PdfReader(path).pages)
    assert "1/2 term" in text and not FLAT.search(text.replace("1/2 term", ""))
    steps = " ".join(step_text(step, MIXED.puzzle.rules, "en") for step in walkthrough(MIXED))
    assert re.search(r"\d \d/\d", steps) and BAR not in steps
