"""Every way to write a grid that the manual promises, as functions from rows of words to text."""

import json

from game.model.grid import column_name, to_rows


def rows_of(puzzle):
    words = ["." if value is None else str(value) for value in puzzle.clues]
    return to_rows(words, puzzle.rules.size)


def joined(rows, between=" ", blank=".", line="{}", end="\n"):
    cells = ([blank if word == "." else word for word in row] for row in rows)
    return "".join(line.format(between.join(row)) + end for row in cells)


def values(rows):
    return [[None if word == "." else int(word) for word in row] for row in rows]


def letters(rows):
    return [column_name(column) for column in range(len(rows))]


def labelled(rows):
    return [["", *letters(rows)], *([str(i), *row] for i, row in enumerate(rows, start=1))]


def markdown(rows, blank="", dashes="---"):
    table = [rows[0], [dashes] * len(rows[0]), *rows[1:]]
    return joined(table, " | ", blank, "| {} |")


def drawn(rows, corners="┌┬┐├┼┤└┴┘", level="─", upright="│"):
    top, middle, bottom = (
        corners[i] + corners[i + 1].join([level * 4] * len(rows)) + corners[i + 2] + "\n"
        for i in (0, 3, 6)
    )
    lines = [joined([row], f" {upright} ", " ", f"{upright} {{}} {upright}") for row in rows]
    return top + middle.join(lines) + bottom


FORMS = {
    "clean": joined,
    **{f"blank {mark}": lambda rows, m=mark: joined(rows, blank=m) for mark in "_-?*xX"},
    **{f"apart by {mark!r}": lambda rows, m=mark: joined(rows, m) for mark in (*",;\t|", ", ")},
    **{f"empty between {mark!r}": lambda rows, m=mark: joined(rows, m, "") for mark in ",;\t"},
    **{f"ending {end!r}": lambda rows, e=end: joined(rows, end=e) for end in ("\r\n", "\r")},
    "double spaced": lambda rows: joined(rows, end="\n\n"),
    "double spaced csv": lambda rows: joined(rows, ",", "", end="\n\n"),
    "indented": lambda rows: joined(rows, "   ", line="\t {} \t"),
    "no-break spaces": lambda rows: joined(rows, "\u00a0"),
    "typographic minus": lambda rows: joined(rows).replace("-", "−"),
    "quoted csv": lambda rows: joined(rows, '","', "", '"{}"'),
    "decimal csv": lambda rows: joined(
        [[w if w == "." else f"{w}.0" for w in r] for r in rows], ","
    ),
    "exponents": lambda rows: joined(
        [[w if len(w) > 9 or w == "." else f"{int(w):.18e}" for w in r] for r in rows]
    ),
    "numpy floats": lambda rows: (
        "["
        + joined([[w.strip(".") + "." for w in r] for r in rows], " ", "nan", " [{}]").strip()
        + "]"
    ),
    "cells in brackets": lambda rows: joined(rows, "][", " ", "[{}]"),
    "border of underscores": lambda rows: (
        "_" * 20 + "\n" + joined([*rows, ["___"] * len(rows)], "|", " ", "|{}|")
    ),
    "blank --": lambda rows: joined(rows, blank="--"),
    "latex": lambda rows: (
        "\\[\n\\begin{bmatrix}\n" + joined(rows, " & ", "", end=" \\\\\n") + "\\end{bmatrix}\n\\]"
    ),
    "matlab": lambda rows: "M = [" + joined(rows, " ", "NaN", end="; ")[:-2] + "];",
    "r": lambda rows: joined([[f"[{i},]", *r] for i, r in enumerate(rows, start=1)], " ", "NA"),
    "trailing commas": lambda rows: joined(rows, ",", ".", "{},"),
    "padded title": lambda rows: "Homework" + "," * (len(rows) - 1) + "\n" + joined(rows, ",", ""),
    "empty rows round dots": lambda rows: joined([[""] * len(rows), *rows, [""] * len(rows)], ";"),
    "column headings": lambda rows: joined([letters(rows), *rows], ",", ""),
    "headings in a wider sheet": lambda rows: joined([letters(rows), *rows], ",", "", ",{},"),
    "headings under an empty row": lambda rows: joined(
        [[""] * len(rows), letters(rows), *rows], ","
    ),
    "size in the title": lambda rows: f"A {len(rows)} x {len(rows)} puzzle\n{joined(rows)}",
    "stars and a name line": lambda rows: f"{'*' * 16}\n\n{joined(rows)}\nName\n{'_' * 25}\n",
    "worded headings": lambda rows: joined([[f"Col {c}" for c in letters(rows)], *rows], ",", ""),
    "headings and labels": lambda rows: joined(labelled(rows), "\t", ""),
    "aligned labels": lambda rows: joined(labelled(rows)),
    "worded labels": lambda rows: joined([[f"Row {i}", *r] for i, r in enumerate(rows)], ",", ""),
    "pandas": lambda rows: joined(
        [["", *map(str, range(len(rows)))], *([str(i), *r] for i, r in enumerate(rows))], ",", ""
    ),
    "markdown": markdown,
    "markdown with dashes": lambda rows: markdown(rows, "-", "-"),
    "markdown with headings": lambda rows: markdown([letters(rows), *rows], dashes=":-:"),
    "markdown with an empty heading": lambda rows: markdown([[""] * len(rows), *rows], "."),
    "markdown with an empty heading and cells": lambda rows: markdown([[""] * len(rows), *rows]),
    "markdown with labels": lambda rows: markdown(labelled(rows)),
    "code fence": lambda rows: f"```text\n{joined(rows)}```\n",
    "box drawing": drawn,
    "ascii drawing": lambda rows: drawn(rows, "+" * 9, "-", "|"),
    "python": lambda rows: repr(values(rows)),
    "python tuples": lambda rows: repr(tuple(map(tuple, values(rows)))),
    "python variable": lambda rows: "grid = [\n" + joined(rows, ", ", "None", "  [{}],  # a") + "]",
    "numpy": lambda rows: "[" + joined(rows, " ", "nan", " [{}]").strip() + "]",
    "a list a line": lambda rows: joined(rows, ", ", "null", "[{}]"),
    "a list of strings a line": lambda rows: joined(rows, '", "', ".", '["{}"]'),
    "json": lambda rows: json.dumps(values(rows), indent=2),
    "json object": lambda rows: json.dumps({"rows": values(rows)}),
    "slashes": lambda rows: joined(rows, end=" / "),
    "all on one line": lambda rows: joined(rows, end=" "),
    "title": lambda rows: f"Puzzle 12, easy\n======\n\n{joined(rows)}\nFrom the paper, page 3\n",
    "date and number": lambda rows: f"2026-03-14\n\n7.\n{joined(rows)}",
    "order first": lambda rows: f"{len(rows)}\n{joined(rows)}",
    "comments": lambda rows: "# 1 2 3\n" + joined(rows, line="{}  # 4 5\n// 6"),
    "terminal colours": lambda rows: joined(rows, line="\x1b[1;31m{}\x1b[0m"),
}

# For values of one digit.
SHORT_FORMS = {
    **{f"rows with {mark}": lambda rows, m=mark: joined(rows, "", m) for mark in ".0_-?*x"},
    **{f"line with {mark}": lambda rows, m=mark: joined(rows, "", m, end="") for mark in ".0-x"},
    "zeros": lambda rows: joined(rows, " ", "0"),
    "list of strings": lambda rows: repr(["".join(row) for row in rows]),
    "ellipses": lambda rows: joined(rows, "").replace("...", "…"),
}
