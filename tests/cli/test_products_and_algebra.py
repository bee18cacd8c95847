import pytest

PRODUCTS = [[2, 9, 12], [36, 6, 1], [3, 4, 18]]
LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
TWO_CLUES, THREE_CLUES = "2 9 .\n. . .\n. . .", "2 9 12\n. . .\n. . ."
IN_X = "2x 1 6\n. 5 .\nx . ."


def solved(run, text):
    outcome = run("solve - --json", stdin=text)
    assert len(outcome.records) == 1, outcome.err
    return outcome.records[0]


@pytest.mark.parametrize(
    ("text", "product"),
    [
        (f"product: 216\n{TWO_CLUES}", 216),
        (f"{TWO_CLUES}\nProducto = 216", 216),
        (f"Cuadrado mágico multiplicativo\nEl producto de cada fila es 216\n{TWO_CLUES}", 216),
        (f"Multiplication square\nEvery line makes 216\n{TWO_CLUES}", 216),
        (f"Multiply the three numbers in each line to get 216.\n{TWO_CLUES}", 216),
        ("product: 216\n2 9 0\n0 0 0\n0 0 0", 216),
        (f"product: 216\nnumbers: 1,2,3,4,6,9,12,18,36\n{TWO_CLUES}", 216),
        (f"product: ?\n{THREE_CLUES}", None),
        (f"Square of products 3\n{THREE_CLUES}", None),
        (f"# Multiply the lines\n{THREE_CLUES}", None),
    ],
)
def test_products_as_people_write_them(run, text, product):
    record = solved(run, text)
    assert (record["solution"], record["product"], record["sum"]) == (PRODUCTS, product, None)
    assert (record["constant"], record["unknown"], record["passed_over"]) == (216, None, [])


@pytest.mark.parametrize(
    ("text", "unknown"),
    [
        (IN_X, {"x": 4}),
        ("Find the value of n.\nn + 3  1  6\n.  n  .\n4  .  .", {"n": 5}),
        ("Halla el valor de a\n11 - a,1,2a\n,5,\n,,", {"a": 3}),
        ("sum: 15\n2(x+1) 1 ?\n? x+2 ?\n? ? x-1", {"x": 3}),
        ("sum: 15\n| x/2 | 1 | 6 |\n| a | b | c |\n| d | e | f |", {"x": 16}),
        ("sum: 15\n2n 1 6\nx x x\nx x x", {"n": 4}),
        ('{"rows": [["2x", 1, 6], [null, 5, null], ["x", null, null]]}', {"x": 4}),
        ("sum: 15\n2×x 1 6\n. 5 .\n. . .", {"x": 4}),
        ("sum: 15\n2×(n+1) 1 6\n. 5 n·2+1\n. n×3 .", {"n": 3}),
        ("8 1 6\nx x x\nx x x", None),
        ("8 1 6\na b c\n. . x", None),
    ],
)
def test_an_unknown_as_people_write_it(run, text, unknown):
    outcome = run("solve - --json --kind magic", stdin=text)
    (record,) = outcome.records
    assert (record["solution"], record["unknown"]) == (LO_SHU, unknown)
    assert solved(run, outcome.out)["unknown"] == unknown


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("product: 216\n2 0 .\n. . .\n. . .", "above 0, so it cannot have 0"),
        ("product: 216\n2 -9 .\n. . .\n. . .", "cannot have -9"),
        (f"product: 0\n{TWO_CLUES}", "cannot have 0"),
        (f"product: 216\nsum: 15\n{TWO_CLUES}", "add up or multiply"),
        (f"Products\nEach line adds up to 15\n{TWO_CLUES}", "add up or multiply"),
        (f"product: 216\nEach line multiplies to 64\n{TWO_CLUES}", "64 and 216"),
        (f"Each line multiplies to 1.728\n{TWO_CLUES}", "thousands"),
        (f"product: 216\nnumbers: 1..9\n{TWO_CLUES}", "The list that is given"),
        ("kind: devil\nproduct: ?\n" + "1 . . .\n" * 4, "product"),
        ("kind: latin\nproduct: 6\n1 2 .\n. . .\n. . .", "product"),
        (f"product: 216\n{IN_X}", "not linear"),
        (f"Each line multiplies to 6³\n{TWO_CLUES}", "not understood"),
        (f"Each line adds up to 3²\n{TWO_CLUES}", "not understood"),
        (f"product: 6·36\n{TWO_CLUES}", "“6·36” could be a decimal or a multiplication"),
        ("Productos\n2 3·3 12\n. . .\n. . .", "Line 2: “3·3” could be"),
        ("8 1 6\n. 2·3x .\n. . .", "Line 2: “2·3x” could be"),
        ("8 1 6\n. x + 2·3 .\n. . .", "Line 2: “x + 2·3” could be"),
        ("8;1;6\n;2 · 3x;\n;;", "Line 2: “2 · 3x” could be"),
        ("8 1 6\n. x·2·3 .\n. . .", "could be a decimal or a multiplication"),
        (f"sum: 3{'0' * 36}\n{TWO_CLUES}", "too long to write down"),
        (f"product: 1{'0' * 39}\n1/999999937 1 .\n. . .\n. . .", "too long to write down"),
        ("x/999999937 x/999999929 x/999999893\n. 5 .\n. . .", "too unlike"),
        ("x² 1 6\n. 5 .\nx . .", "“x²” is not linear"),
        ("x·y 1 6\n. 5 .\n. . .", "not linear"),
        ("1/x 1 6\n. 5 .\n. . .", "“1/x” is not linear"),
        ("2x 1 6\n. 5 .\ny+1 . .", "more than one unknown: x and y"),
        ("2x 1 6\ny 5 .\ny . .", "more than one unknown: x and y"),
        ("2x3 1 6\n. 5 .\n. . .", "“2x3”"),
        ("2x 1 6\nx 5 x\nx x x", "may be the unknown or a blank"),
        (f"Each line makes 3x\n{IN_X}", "not understood"),
        (f"We know that x = 5\n{IN_X}", "not understood"),
        ("kind: latin\n2x . .\n. . .\n. . 1", "“2x” is not"),
        ("1 2 . .\n. 3t . .\n. . . .\n. . . 1", "“3t” is not"),
    ],
)
def test_what_cannot_be_solved_rightly_is_refused_by_name(run, text, cause):
    status, out, err = run("solve -", stdin=text)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_raised_dot_outside_a_formula_is_still_a_point(run):
    assert solved(run, "sum: 1·5\n0·8 0.1x 0·6\n. 0·5 .\n. . .")["unknown"] == {"x": 1}


def test_a_word_of_products_leaves_a_latin_square_alone(run):
    assert solved(run, "kind: latin\nProduct: soap\n1 2 .\n. . .\n. . 2")["kind"] == "latin"


@pytest.mark.parametrize("total", ["6³", "6^3", "6*36"])
def test_no_part_of_a_calculation_is_taken_for_the_total(run, total):
    assert solved(run, f"# Each line multiplies to {total}\n{THREE_CLUES}")["product"] is None
    assert solved(run, f"# Each line makes {total}\n8 1 6\n. 5 .\n. . .")["solution"] == LO_SHU


def test_a_raised_dot_is_a_decimal_point_among_sums(run):
    assert solved(run, "sum: 1·5\n0·8 0·1 .\n. . .\n. . .")["solution"][1] == ["0.3", "0.5", "0.7"]


def test_a_formula_may_be_the_slip(run):
    record = solved(run, "sum: 15\n2x 1 6\n3 5 7\nx+1 9 2")
    assert (record["status"], record["suspects"]) == ("none", [[0, 0], [2, 0]])


@pytest.mark.parametrize("heading", ["product: 216", "Magic square of products"])
def test_check_multiplies(run, heading):
    right = run("check - --json", stdin=f"{heading}\n2 9 12\n36 6 1\n3 4 18")
    assert (right.status, right.records[0]["product"]) == (0, 216)
    wrong = run("check - --json", stdin=f"{heading}\n2 9 12\n36 6 2\n3 4 18")
    assert (wrong.status, wrong.records[0]["suspects"]) == (1, [[1, 2]])
    assert wrong.records[0]["faults"][0] == "Row 2 multiplies to 432, not 216."


@pytest.mark.parametrize(
    "flags", ["", "--hide-sum --lang es", "--values decimal", "--values fraction"]
)
def test_new_squares_of_products_read_back(run, flags):
    line = f"generate missing --products --count 3 --seed 1 {flags}"
    made, keys = run(f"{line} --json"), ("products", "product", "sum", "rows", "solution")
    for text in run(line).out, made.out, "\n".join(each["code"] for each in made.records):
        again = run("solve - --json", stdin=text).records
        assert [[r[k] for k in keys] for r in again] == [[r[k] for k in keys] for r in made.records]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("latin --products", "only for missing numbers"),
        ("missing --products --values negative", "above 0"),
        ("missing --products --up-to 7", "from 8"),
    ],
)
def test_products_that_cannot_be_made(run, line, cause):
    status, _, err = run(f"generate {line}")
    assert (status, cause in err) == (2, True)


def test_share_codes_keep_their_meaning(run):
    assert solved(run, "C92H-VA55-XCYM-23GJ-ECY")["solution"] == PRODUCTS
    assert solved(run, "CF4E-HRV5-QG6N-N93D-6NJ2-PY7")["unknown"] == {"x": 4}
