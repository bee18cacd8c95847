"""The first steps, as a child who cannot read plays them: with the mouse, and by the finger."""

from game.course.chapters import FIRST_STEPS, Part, first_chapter_of, paths
from game.model.grid import blanks
from game.ui import routes
from game.ui.screens.course.map import CourseMap

RUN = paths()[FIRST_STEPS]


def visit(ui, part):
    ui.app.go(routes.CoursePart(part))
    ui.settle()
    return ui.screen.guide


def click_piece(ui, past_the_right_one=0):
    right = ui.game.deal.solution[ui.screen.hand.cursor]
    ui.click(f"tray.{(right - 1 + past_the_right_one) % ui.game.rules.size}")


def test_the_tray_and_the_finger_lead_from_the_home_screen_to_the_end(launch):
    ui = launch((800, 600), language="es")
    ui.click("finger")
    for part in (part for chapter in RUN for part in chapter.parts):
        assert (ui.screen.part, len(ui.app.screens)) == (part, 2)
        for _ in blanks(ui.game.clues):
            click_piece(ui) if part.is_puzzle else ui.click("finger")
        assert ui.game.grid == ui.game.deal.solution
        ui.click("finger")
    assert isinstance(ui.screen, CourseMap)
    ui = launch()
    assert all(chapter.is_done(ui.store.progress.done()) for chapter in RUN)
    assert (ui.app.input.find("finger"), ui.store.summaries()) == (None, [])
    ui.click("learn")
    assert ui.screen.part == Part(first_chapter_of("latin"))


def test_the_home_screen_and_the_map_go_on_where_the_child_stopped(launch):
    ui = launch()
    for _ in range(4):
        ui.click("finger")
    click_piece(ui)
    ui = launch()
    ui.click("finger")
    assert ui.screen.part == RUN[0].puzzle_parts[1]
    for key in "back", "course", f"chapter.{RUN[0].name}":
        ui.click(key)
    assert ui.screen.part == RUN[0].puzzle_parts[1]


def test_there_is_one_tool_and_the_move_is_shown_only_after_two_different_wrong_pieces(ui):
    guide = visit(ui, RUN[2].puzzle_parts[3])
    assert {each.key for each in ui.lay_out().controls if each.role == "button"} == {"back", "hint"}
    for wrong, help in (1, "where"), (1, "where"), (2, "move"):
        click_piece(ui, wrong)
        assert (ui.game.grid, guide.help, "already has" in ui.text()) == (ui.game.clues, help, True)
    gap = guide.gap
    ui.click("finger")
    assert (ui.game.grid[gap], guide.help) == (ui.game.deal.solution[gap], "none")


def test_a_click_on_anything_else_brings_the_finger_and_gives_nothing_away(launch):
    ui = launch((800, 600))
    for x in range(30, 1000, 130):
        for y in range(100, 700, 190):
            guide = visit(ui, RUN[2].puzzle_parts[3])
            gap = guide.gap
            ui.drag((x, y), None)
            is_answered = ui.app.input.find("finger") or guide.gap != gap
            assert is_answered and guide.help != "move", (x, y)
            assert ui.game.grid[ui.screen.hand.cursor] is None


def test_a_piece_that_is_dropped_short_of_the_board_still_goes_in(ui):
    gap = visit(ui, RUN[0].puzzle_parts[1]).gap
    x, y = ui.control(f"tray.{ui.game.deal.solution[gap] - 1}").rect.centre
    ui.drag((x, y), (x, y + 90))
    assert ui.game.grid[gap] == ui.game.deal.solution[gap]


def test_a_guess_in_a_gap_that_cannot_be_known_yet_leads_to_one_that_can(ui):
    guide = visit(ui, RUN[1].puzzle_parts[3])
    ui.click_cell(0)
    click_piece(ui, 1)
    assert ("too soon" in ui.text(), guide.gap != 0, guide.help) == (True, True, "where")
    ui.press("h")
    ui.click("finger")
    assert ui.game.grid.count(None) == ui.game.clues.count(None) - 1


def test_a_double_click_on_the_right_piece_is_no_wrong_answer(ui, monkeypatch):
    monkeypatch.setattr("game.ui.screens.course.guided._DOUBLE_CLICK", float("inf"))
    guide = visit(ui, Part(RUN[0]))
    right = ui.game.deal.solution[guide.gap]
    ui.click(f"tray.{right - 1}")
    assert ui.game.deal.solution[guide.gap] != right
    ui.click(f"tray.{right - 1}")
    assert guide.refusal is None
