"""The rules for pages, snippets and exercises that the manual states."""

import ast

from mkdocs.utils.yaml import yaml_load
from support import ROOT, run_python

from geomsan.checking.buttons import buttons_of
from geomsan.checking.names import expression_names
from geomsan.model.nodes import HEADINGS, Quiz

LIB = sorted(path.stem for path in (ROOT / "snippets/lib").glob("*.py"))
LONGEST_MARK = 40
HELP = ["hint", "answer", "solution"]
FOLDERS = {"docs/index.md": "home", "docs/contributing/speed.md": "contributing"}


def paths_in(nav):
    if isinstance(nav, str):
        return [] if "://" in nav else [f"docs/{nav}"]
    entries = nav.values() if isinstance(nav, dict) else nav
    return [path for entry in entries for path in paths_in(entry)]


def test_a_page_uses_only_lib_and_its_own_folder(real_pages):
    strays = []
    for checked in real_pages:
        folder = FOLDERS.get(checked.path) or checked.path[5:].partition(".")[0].replace("-", "_")
        allowed = ("snippets/lib/", "snippets/table.py", f"snippets/{folder}/")
        paths = {path for run in checked.runs for path in run.program.paths}
        strays += [(checked.path, path) for path in paths if not path.startswith(allowed)]
    assert strays == []


def test_the_nav_of_mkdocs_yml_lists_every_page_and_no_other(real_pages):
    nav = yaml_load((ROOT / "mkdocs.yml").read_text("utf-8"))["nav"]
    assert set(paths_in(nav)) == {checked.path for checked in real_pages}


def test_lib_imports_nothing_of_a_page_and_prints_nothing():
    code = f"import sys; from snippets.lib import {', '.join(LIB)}; print(*sys.modules, sep=';', end='')"
    done = run_python(ROOT, "-c", code)
    ours = {name.split(".")[1] for name in done.stdout.split(";") if name.startswith("snippets.")}
    assert "\n" not in done.stdout and "matplotlib" not in done.stdout
    assert "lib" in ours and ours <= {"lib", "table"}


def test_each_file_says_what_it_is():
    files = (ROOT / "snippets").rglob("*.py")
    assert [f.name for f in files if not ast.get_docstring(ast.parse(f.read_bytes()))] == []


def test_a_mark_names_a_value_rather_than_computing_it(real_pages):
    marks = [(c.path, mark) for c in real_pages for mark in c.page.marks]
    assert len(marks) > 100
    assert [(path, m.line) for path, m in marks if len(m.argument) > LONGEST_MARK] == []


def test_what_the_text_says_of_each_button_is_checked(real_pages):
    unchecked, count = [], 0
    for page in (checked.page for checked in real_pages):
        used = {name for mark in page.marks for name in expression_names(mark.argument) or ()}
        unchecked += [(page.path, b.line) for b in buttons_of(page) if b.name not in used]
        count += len(buttons_of(page))
    assert count > 40 and unchecked == []


def test_every_exercise_is_marked_and_then_helped_with(real_pages):
    parts = {}
    for checked in real_pages:
        current = []
        for node in checked.page.root.children:
            if node.kind in HEADINGS:
                current = parts[checked.path, node.attributes["id"]] = []
            elif isinstance(node, Quiz):
                current.append("quiz")
            elif node.kind == "task-answer" or node.attributes.get("class") in HELP:
                current.append(node.attributes.get("class", "answer"))
    exercises = {key: kinds for key, kinds in parts.items() if key[1].startswith("ex:")}
    assert len(exercises) > 57
    orders = {key: list(dict.fromkeys(kinds)) for key, kinds in exercises.items()}
    assert {key: order for key, order in orders.items() if order != ["quiz", *HELP]} == {}
