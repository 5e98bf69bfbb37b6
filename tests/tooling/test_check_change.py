"""Which tests `run.py check` picks for a change."""

import subprocess

import pytest
from support import PAGE, snippet

import check_change


@pytest.fixture
def picked(book, monkeypatch):
    monkeypatch.setattr(check_change, "ROOT", book.root)
    for path, text in {
        PAGE: "# 글\n",
        "docs/a.md": snippet('--8<-- "snippets/a/run.py"'),
        "docs/b.md": snippet("x = 1"),
        "snippets/a/run.py": "from snippets.lib.step import k\n",
        "snippets/lib/step.py": "k = 1\n",
        "tests/book/test_a.py": "from snippets.a import run\n",
        "tests/helper.py": "from snippets.lib import step\n",
        "tests/book/test_step.py": "import helper\n",
        "tests/book/test_b.py": 'PAGE = ROOT / "docs/b.md"\n',
        "tests/book/test_reads_a.py": 'PAGE = ROOT / "docs/a.md"\n',
        "tests/book/test_mentions.py": '"""docs/b.md, snippets.lib.step"""\n',
        "docs/part/c.md": "# 글\n",
        "tests/book/test_part.py": 'PART = ROOT / "docs/part"\n',
    }.items():
        book.write(path, text)
    pages = book.pipeline.check(book.pipeline.book.pages())
    return lambda path: {
        test.removeprefix("tests/book/")
        for test in check_change.tests_for({path}, pages)
        if test != check_change.FOR_EVERY_PAGE
    }


def test_a_snippet_brings_its_pages_and_the_tests_of_what_imports_it(picked):
    of_the_page = {"docs/a.md::line 1", "test_a.py", "test_reads_a.py"}
    assert picked("snippets/a/run.py") == of_the_page
    assert picked("snippets/lib/step.py") == of_the_page | {"test_step.py"}


def test_a_page_brings_only_what_reads_it(picked):
    assert picked(PAGE) == set()
    assert picked("docs/a.md") == {"test_reads_a.py"}
    assert picked("docs/part/c.md") == {"test_part.py"}
    assert picked("docs/b.md") == {"docs/b.md::line 1", "test_b.py"}
    assert picked("tests/book/test_a.py") == {"test_a.py"}


@pytest.mark.parametrize("is_clone", [False, True])
def test_without_a_main_branch_it_asks_for_the_files(tmp_path, monkeypatch, is_clone):
    monkeypatch.setattr(check_change, "ROOT", tmp_path)
    if is_clone:
        subprocess.run(["git", "init", "--initial-branch", "mine"], cwd=tmp_path, check=True)
    with pytest.raises(SystemExit, match="Name the files"):
        check_change.changed_files()
