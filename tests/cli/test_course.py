from game.storage.store import Store


def test_the_course_is_listed_in_order_with_what_is_done(run):
    store = Store()
    store.progress.add("three_colours-puzzle-2")
    store.close()
    listed = run("course --json").records
    assert [each["done"] for each in listed] == [False, True, *[False] * (len(listed) - 2)]
    taught = {(each["kind"], each["technique"]) for each in listed}
    every = {(each["kind"], each["technique"]) for each in run("techniques --json").records}
    assert taught <= every
    assert [set(names) for names in zip(*taught, strict=True)] == [
        set(names) for names in zip(*every, strict=True)
    ]
    (solved,) = run(f"solve {listed[-1]['code']} --steps --json").records
    assert listed[-1]["technique"] in {step["technique"] for step in solved["steps"]}
    lines = run("course --lang es").out.splitlines()
    assert (len(lines), lines[2].split()[-2:]) == (len(listed) + 1, ["sí", listed[1]["code"]])
