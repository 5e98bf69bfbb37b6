"""The checks can fail: a seeded sample of scripts/mutate.py, and all of mutate_answers.py."""

from support import ROOT, run_python, snippet

from geomsan.model.book import Book
from scripts.mutate import mutate


def test_changing_a_computed_number_fails_the_check():
    verdicts = mutate(Book(ROOT), {"number": 40, "output": 20}, seed=1)
    assert [len(v) for v in verdicts.values()] == [40, 20]
    assert [m for kind in verdicts.values() for m, caught in kind.items() if not caught] == []


def test_a_constant_is_caught_exactly_when_a_result_depends_on_it(book):
    book.write("snippets/a.py", "printed, bound, idle = 3, 0.5, 7\nprint(printed)\n")
    book.write("docs/index.md", snippet('--8<-- "snippets/a.py"', "3") + "\n[0.25]{= bound**2}")
    verdicts = mutate(book.pipeline.book, {"constant": None}, seed=1)["constant"]
    assert {m.old: caught for m, caught in verdicts.items()} == {"3": True, "0.5": True, "7": False}


def test_the_marking_catches_changed_answers():
    done = run_python(ROOT, "scripts/mutate_answers.py")
    assert done.returncode == 0 and " of 0 caught" not in done.stdout, done.stdout + done.stderr
