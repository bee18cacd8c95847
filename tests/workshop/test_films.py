"""Each film ends in its construction, and each caption is true of the picture beside it."""

import re
from itertools import islice, pairwise, product
from math import prod
from random import Random

import pytest

from game.model.grid import from_rows, to_rows
from game.text.sentences import plain
from game.workshop.constructions.registry import CUBE_METHODS, METHODS
from game.workshop.constructions.walks import WALKS
from game.workshop.films import inspector
from game.workshop.films.field import field_film
from game.workshop.films.registry import FILMS
from game.workshop.films.search import REMEMBERED, Search
from game.workshop.films.tiling import tiling_film
from game.workshop.films.tours import tour
from game.workshop.gallery import GALLERY
from tests.workshop.checker import by_colour, cube_sums, verdicts
from tests.workshop.pupil import known, layers

EVERY_METHOD = METHODS | CUBE_METHODS
EQUATION = re.compile(r"(\d+(?: [+×] \d+)+) = (\d+)")
DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "to the right": (0, 1), "to the left": (0, -1)}


def films(name):
    return [(order, list(FILMS[name](order))) for order in EVERY_METHOD[name].orders.up_to(16)]


def steps(film, *keys):
    """The panel before, the panel after, and the caption's arguments, at each such caption."""
    found = [
        (film[index - 1].panels[0], frame.panels[0], frame.caption.arguments)
        for index, frame in enumerate(film)
        if frame.caption.key.removeprefix("workshop.") in keys
    ]
    assert found or film[-1].panels[0].size <= 4, keys
    return found


def rows(panel):
    return [[panel.values.get((i, j)) for j in range(panel.size)] for i in range(panel.size)]


def columns(panel):
    return [list(column) for column in zip(*rows(panel), strict=True)]


def diagonal_sums(panel):
    return {sum(row[i] for i, row in enumerate(way)) for way in (rows(panel), rows(panel)[::-1])}


def changes(before, after):
    return {site: value for site, value in after.values.items() if before.values.get(site) != value}


def lit_values(frame):
    return sorted(panel.values[site] for panel in frame.panels for site in panel.lit)


def english(frame):
    return plain(frame.caption, "en").replace("\N{NO-BREAK SPACE}", " ")


def check_words(frame):
    check_sums(frame.caption)


def check_sums(message):
    """It can be said in both languages, and any sum in it is right."""
    assert plain(message, "es") != plain(message, "en")
    for left, right in EQUATION.findall(plain(message, "en").replace("\N{NO-BREAK SPACE}", " ")):
        assert sum(prod(map(int, term.split("×"))) for term in left.split("+")) == int(right)


def spoken_move(caption):
    """The move as a reader of the caption would make it."""
    words = re.findall(rf"(one|two|\d+ cells) ({'|'.join(DIRECTIONS)})", caption)
    lengths = [{"one": 1, "two": 2}.get(count) or int(count.split()[0]) for count, _ in words]
    moves = [DIRECTIONS[way] for _, way in words]
    return tuple(
        sum(n * move[axis] for n, move in zip(lengths, moves, strict=True)) for axis in (0, 1)
    )


@pytest.mark.parametrize("name", EVERY_METHOD)
def test_every_film_ends_in_its_construction(name):
    for order, film in films(name):
        built, last = EVERY_METHOD[name].build(order).tolist(), film[-1]
        total = last.caption.arguments["total"]
        if name in CUBE_METHODS:
            assert [rows(layer) for layer in last.panels] == built
            assert cube_sums(built) == {total}
        else:
            # The steps got there themselves: the last frame only adds the totals.
            assert rows(last.panels[0]) == rows(film[-2 if order > 1 else -1].panels[0]) == built
            assert verdicts(built)["constant"] == total == last.panels[0].line_sum
        # A long film says the same few things hundreds of times.
        for frame in film if order < 9 else {f.caption.key: f for f in film}.values():
            check_words(frame)


@pytest.mark.parametrize("name", METHODS)
def test_a_piece_that_travels_keeps_its_value(name):
    for _, film in films(name):
        for before, after in pairwise(film):
            raised = after.caption.arguments.get("raised", int(name in WALKS))
            for start, *_, end in after.panels[0].journeys:
                assert after.panels[0].values[end] == before.panels[0].values[start] + raised


@pytest.mark.parametrize("name", WALKS)
def test_following_the_captions_makes_the_walk(name):
    for order, film in films(name):
        (here,) = film[0].panels[0].values
        for number, frame in enumerate(film[1 : order**2], start=2):
            caption, panel = english(frame), frame.panels[0]
            ahead = tuple(a + b for a, b in zip(here, spoken_move(caption), strict=True))
            landing = ahead[0] % order, ahead[1] % order
            assert caption.endswith(f"write {number}.")
            assert changes(film[number - 2].panels[0], panel) == {landing: number}
            assert ("far side" in caption or "round the edge" in caption) == (ahead != landing)
            assert panel.ghosts == ({} if ahead == landing else {ahead: number})
            assert ("blocked" in caption) == (number % order == 1) == bool(panel.crossed)
            for blocked in panel.crossed:
                step = WALKS[name](order).step
                assert blocked == ((here[0] + step[0]) % order, (here[1] + step[1]) % order)
                assert f"blocked by {panel.values[blocked]}." in caption
            assert panel.arrows[-1].end == landing
            here = landing


@pytest.mark.parametrize("name", [*WALKS, "terraces"])
def test_each_run_and_each_place_in_a_run_meets_every_row_and_column_once(name):
    for order, film in films(name)[1:]:
        assert all(verdicts(layer)["latin"] for layer in layers(rows(film[-1].panels[0])))
        assert lit_values(film[-3]) == [*range(1, order + 1)]
        assert lit_values(film[-2]) == [*range(1, order**2, order)]


def test_the_terraces_slide_as_far_as_they_say_into_empty_cells():
    for order, film in islice(films("terraces"), 1, None):
        [(_, diamond, said)] = steps(film, "terraces.outside")
        assert said["outside"] == len(diamond.lit) == from_rows(rows(diamond)).count(None)
        for before, frame in pairwise(film[-8:-3]):
            down, right = spoken_move(english(frame))
            assert abs(down + right) == order
            for (i, j), end in frame.panels[0].journeys:
                assert end == (i + down, j + right) and end not in before.panels[0].values


@pytest.mark.parametrize("name", ["exchange", "exchange-keep", "chequered"])
def test_exchanges_swap_each_marked_pair_once_through_the_centre(name):
    for order, film in films(name):
        counted, marked = film[0].panels[0], film[2].panels[0].marked
        total, gap = (film[1].caption.arguments[name] for name in ("total", "gap"))
        assert (sum(rows(counted)[0]), sum(rows(counted)[-1])) == (total - gap, total + gap)
        assert diagonal_sums(counted) == {total}
        assert total not in map(sum, rows(counted) + columns(counted))
        for axis, line in product((0, 1), range(order)):
            assert sum(site[axis] == line for site in marked) == order // 2
        swapped = []
        for before, after, said in steps(film, "exchange.swap"):
            ((i, j), first), (other, second) = sorted(changes(before, after).items())
            assert other == (order - 1 - i, order - 1 - j)
            assert (said["second"], said["first"]) == (first, second)
            swapped += [(i, j), other]
        assert sorted(swapped) == sorted(marked)


@pytest.mark.parametrize("name", ["strachey", "strachey-centre-run"])
def test_stracheys_quarters_have_right_columns_and_each_swap_mends_two_rows(name):
    for order, film in films(name):
        half = order // 2
        siamese = METHODS["siamese"].build(half).tolist()
        assert [row[:half] for row in rows(film[0].panels[0])[:half]] == siamese
        for before, after, said in steps(film, "strachey.copy"):
            assert sorted(changes(before, after).values()) == [
                *range(said["first"], said["last"] + 1)
            ]
        [(_, full, said)] = steps(film, "strachey.columns")
        total, sums = said["total"], [sum(row) for row in rows(full)]
        assert set(map(sum, columns(full))) == {total}
        assert sums == [total - said["gap"]] * half + [total + said["gap"]] * half
        [(_, _, said)] = steps(film, "strachey.why", "strachey.why_left")
        top, bottom = rows(full)[0], rows(full)[half]
        assert (bottom[0] - top[0], top[-1] - bottom[-1]) == (said["gain"], said["loss"])
        assert said["left"] * said["gain"] - said["right"] * said["loss"] == said["gap"]
        [(panel, _, why)] = steps(film, "strachey.why_diagonal")
        assert diagonal_sums(full) == {total - why["gap"], total + why["gap"]}
        for diagonal in range(half), range(order - 1, half - 1, -1):
            assert (
                len(panel.marked.intersection(zip(diagonal, range(half), strict=True)))
                == why["met"]
            )
        for row in range(order):
            sides = [j < half for i, j in panel.marked if i == row]
            assert (sides.count(True), sides.count(False)) == (said["left"], said["right"])
        for before, after, said in steps(film, "strachey.swap"):
            named = {said["upper"].position, said["lower"].position}
            assert {i for i, _ in changes(before, after)} == named
            assert {sum(rows(after)[i]) for i in named} == {total}


def test_each_border_uses_the_numbers_it_freed_and_closes_a_magic_square():
    for _, film in films("bordered"):
        for before, after, said in steps(film, "bordered.raise"):
            assert after.values == {
                (i + 1, j + 1): value + said["raised"] for (i, j), value in before.values.items()
            }
            free = set(range(1, after.size**2 + 1)).difference(after.values.values())
            assert free == {*range(1, said["raised"] + 1), *range(said["high"], said["last"] + 1)}
        for before, after, said in steps(film, "bordered.corner", "bordered.facing"):
            assert list(changes(before, after).values()) == [said["large"]]
            assert said["small"] + said["large"] == said["pair"] == after.size**2 + 1
            (i, j), (k, m) = sorted(after.lit)
            last = after.size - 1
            line = [(i + t * (k - i) // last, j + t * (m - j) // last) for t in range(1, last)]
            assert sum(after.values[site] for site in line) == said["inner"]
        for _, panel, said in steps(film, "bordered.why_odd", "bordered.why_even"):
            lines = rows(panel) if "top" in plain(said["near"], "en") else columns(panel)
            near, far = (sum(filter(None, lines[side])) for side in (0, -1))
            assert (near - far, lines[0].count(None)) == (said["gap"], said["pairs"])
            assert said["pairs"] * said["pair"] + said["gap"] == said["total"]
        for before, frame in pairwise(film):
            if frame.caption.key.endswith("ring"):
                found = verdicts(rows(before.panels[0]))
                assert found["magic"] and found["normal"]
                assert found["constant"] == frame.caption.arguments["total"]


def test_de_la_hires_first_square_gets_its_columns_right_by_the_swaps():
    for order, film in films("de-la-hire"):
        start, total = film[1].panels[0], film[1].caption.arguments["total"]
        assert set(map(sum, rows(start))) == diagonal_sums(start) == {total}
        assert total not in map(sum, columns(start))
        marked = film[2].panels[0].marked
        assert all(sum(j == column for _, j in marked) == order // 2 for column in range(order))
        [(flipped, low, _)] = steps(film, "hire.balanced")
        assert rows(flipped) == rows(low)
        assert set(map(sum, rows(low) + columns(low))) == diagonal_sums(low) == {total}
        [(_, high, _)] = steps(film, "hire.mirror")
        assert rows(high) == columns(low)


def test_the_pandiagonal_columns_move_two_cells_the_way_they_say():
    for order, film in films("pandiagonal-odd"):
        first = columns(film[1].panels[0])[0]
        assert columns(steps(film, "devil.again")[0][1])[0] == first
        if order % 3:
            assert first == list(range(order))
        else:
            assert sum(first[::3]) == sum(first[1::3]) == sum(first[2::3])
        for key, cut in ("devil.up", 2), ("devil.down", -2):
            for j, (_, after, _) in enumerate(steps(film, key)):
                previous = columns(after)[j]
                assert columns(after)[j + 1] == previous[cut:] + previous[:cut]


def test_the_most_perfect_lines_fold_and_then_balance_their_neighbours():
    for order, film in films("most-perfect"):
        [(_, high, said)] = steps(film, "perfect.first_row")
        [(_, low, _)] = steps(film, "perfect.first_column")
        fold = [*range(said["below"] + 1), *range(said["top"], said["half"] - 1, -1)]
        assert rows(high)[-1] == columns(low)[0][::-1] == fold
        for key, (down, right) in ("perfect.row", (1, 0)), ("perfect.column", (0, -1)):
            for before, after, said in steps(film, key):
                fresh = changes(before, after).items()
                sums = [value + before.values[i + down, j + right] for (i, j), value in fresh]
                assert sums == [said["top"]] * order


@pytest.mark.parametrize("name", ["de-la-hire", "pandiagonal-odd", "most-perfect"])
def test_each_number_is_joined_from_the_digits_lit_beside_it(name):
    for order, film in films(name):
        for frame in film[-1 - order**2 : -1]:
            (site,) = frame.panels[0].lit
            high, low = (aside.values[site] for aside in frame.asides if aside.lit == {site})
            assert f"{order} × {high} + {low} + 1 = {frame.panels[0].values[site]}." in english(
                frame
            )


def test_the_odd_cubes_digits_are_latin_and_move_on_by_one():
    for order, film in films("cube-odd"):
        starts = [frame.asides for frame in film if frame.caption.key.endswith("digits")]
        assert len(starts) == order
        assert all(verdicts(rows(digits))["latin"] for layer in starts for digits in layer)
        for layer, following in pairwise(starts):
            for old, new in zip(layer, following, strict=True):
                assert new.values == {site: (d + 1) % order for site, d in old.values.items()}


def test_the_exchange_cube_swaps_the_marked_cells_through_its_centre():
    for order, film in films("cube-exchange"):
        for marks, swaps in islice(pairwise(film), order, 2 * order, 2):
            for near, far, after in zip(
                marks.panels, marks.panels[::-1], swaps.panels, strict=True
            ):
                opposite = {
                    (i, j): far.values[order - 1 - i, order - 1 - j] for i, j in near.marked
                }
                assert changes(near, after) == opposite
                assert len(opposite) == order**2 // 2


@pytest.mark.parametrize("name", CUBE_METHODS)
def test_the_lines_of_a_cube_light_cells_that_make_its_constant(name):
    order = CUBE_METHODS[name].orders.up_to(5)[-1]
    cube = CUBE_METHODS[name].build(order)
    _, pillars, diagonals = (list(q.film()) for q in inspector.cube_report(cube).questions)
    assert len({tuple(lit_values(frame)) for frame in pillars + diagonals}) == order**2 + 4
    for frame in pillars + diagonals:
        check_words(frame)
        assert {sum(lit_values(frame))} == cube_sums(cube.tolist())


def test_the_search_visits_every_square_in_order_and_says_which_is_the_last():
    search, seen = Search(3), []
    while True:
        film = search.film()
        assert film[0].panels[0].square == (seen[-1] if seen else None)
        seen.append(film[-1].panels[0].square)
        assert seen[-1] == search.square
        if not search.can_move(1):
            break
        assert english(film[-1]).endswith(f"number {len(seen)}.")
        search.move(1)
    assert seen == list(by_colour(3))
    assert "the last of the 12" in english(film[-1])
    assert "the only" in english(Search(1).film()[-1])


@pytest.mark.parametrize("order", range(1, 17))
def test_the_search_changes_one_piece_a_step_and_is_truly_stuck_when_it_says_so(order):
    search = Search(order)
    search.move(search.can_move(1))
    for film in Search(order).film(), search.film():
        for before, frame in pairwise(film[:-1]):
            old, new, said = before.panels[0], frame.panels[0], frame.caption.arguments
            colour, caption = said["colour"].value, english(frame)
            if caption.startswith("Stuck"):
                taken = {j for (_, j), value in new.values.items() if value == colour}
                stuck = [row.position for row in said["rows"].items]
                free = {j for i in stuck for j in range(order) if (i, j) not in new.values} - taken
                assert free == {j for _, j in new.marked} and len(free) < len(stuck)
            else:
                fewer, more = (new, old) if caption.startswith("Back up") else (old, new)
                assert changes(fewer, more) == {divmod(said["cell"].cell, order): colour}
        assert verdicts(rows(film[-1].panels[0]))["latin"]


def test_the_search_remembers_only_so_many_squares():
    search = Search(5)
    for _ in range(3 * REMEMBERED):
        search.move(1)
    while search.can_move(-1):
        search.move(-1)
    assert search.number == 2 * REMEMBERED + 1
    assert search.square == next(islice(by_colour(5), 2 * REMEMBERED, None))


def inspected():
    built = (m.build(n).ravel().tolist() for m in METHODS.values() for n in m.orders.up_to(8))
    for square in {*map(tuple, built), *(exhibit.square for exhibit in GALLERY.values())}:
        report = inspector.square_report(square)
        yield square, report, {question.name: question for question in report.questions}


def test_the_inspector_lights_the_cells_that_prove_its_verdicts():
    for square, report, questions in inspected():
        truth = verdicts(to_rows(square, round(len(square) ** 0.5)))
        assert report.constant.arguments["total"] == truth["constant"]
        for name in questions.keys() & truth.keys():
            film = list(questions[name].film())
            assert questions[name].holds == truth[name] and film
            for frame in film:
                check_words(frame)
                said = frame.caption.arguments
                if "terms" in said:
                    assert set(said["terms"].items) == set(lit_values(frame))
                    assert (said["total"] == said["wanted"]) == truth[name]
                    assert bool(frame.panels[0].crossed) != truth[name]
                elif "number" in said:
                    assert lit_values(frame) == [said["number"]] * square.count(said["number"])


def test_each_line_of_a_single_cell_has_its_own_name():
    magic, *_ = inspector.square_report((1,)).questions
    assert [english(frame).split()[0] for frame in magic.film()][:3] == [
        "Row",
        "Column",
        "Diagonal",
    ]


def test_digit_layers_are_called_latin_just_when_they_are():
    outcomes = set()
    for square, _, questions in inspected():
        whole, *alone = film = list(questions["digits"].film())
        high, low = whole.asides
        latin = tuple(verdicts(rows(layer))["latin"] for layer in (high, low))
        outcomes.add(latin)
        assert [high.size * high.values[s] + low.values[s] + 1 for s in high.values] == [*square]
        assert ("Both" in english(whole), "Neither" in english(whole)) == (
            all(latin),
            not any(latin),
        )
        assert tuple(" is a Latin" in english(frame) for frame in alone[:2]) == latin
        for frame in film:
            check_words(frame)
    assert {(True, True), (False, False)} <= outcomes


def test_the_sagrada_familia_square_shows_what_is_missing_and_what_repeats():
    report = inspector.square_report(GALLERY["sagrada_familia"].square)
    assert "132 ÷ 4 = 33" in plain(report.formula, "en")
    assert [english(frame) for frame in report.questions[1].film()] == [
        "12 and 16 are missing, and other numbers take their places.",
        "10 comes 2 times, in B3 and C3.",
        "14 comes 2 times, in B1 and C1.",
    ]


def test_the_tours_light_what_they_speak_of():
    films = {name: list(tour(exhibit)) for name, exhibit in GALLERY.items()}
    assert {
        name: [sum(lit_values(frame)) for frame in film[1:]] for name, film in films.items()
    } == {
        "lo_shu": [5, 2 + 4 + 6 + 8, 10],
        "durer": [15 + 14, 34, 34, 34],
        "khajuraho": [34, 34, 17],
        "sagrada_familia": [2 * (10 + 14), 33, 33],
        "franklin": [130, 228, 260],
    }
    for film in films.values():
        for frame in film:
            check_words(frame)


@pytest.mark.parametrize("name", ["Devil's square 4", "Pandiagonal 5"])
def test_the_window_stops_everywhere_on_the_tiling_and_always_frames_a_magic_square(name):
    square = known(name)
    n, floor = len(square), [row * 2 for row in square] * 2
    film = list(tiling_film(from_rows(square)))
    for frame in film:
        (top, left), framed = frame.panels[0].window, rows(frame.panels[0])
        assert framed == [row[left : left + n] for row in floor[top : top + n]]
        assert verdicts(framed)["magic"]
        check_words(frame)
    assert len({frame.panels[0].square for frame in film}) == n * n


def test_the_field_trial_is_level_however_the_lots_fall_and_any_plot_can_get_anything():
    seen = set()
    for seed in range(30):
        film = list(field_film(Random(seed)))
        field, soil = film[-1].panels[0], film[0].panels[0].values
        assert verdicts(rows(field))["latin"]
        seen.update(field.values.items())
        shares = [sum(soil[site] for site in frame.panels[0].lit) for frame in film[-5:-1]]
        assert shares == [sum(soil.values()) // 4] * 4
    assert len(seen) == 16 * 4
    assert "48 kilos in the row for manure, and 84 in the row for compost" in english(film[1])
    for frame in film:
        check_words(frame)
