"""The preview: it survives errors, redoes little, and equals a cold build."""

import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from unittest.mock import Mock
from urllib.request import urlopen

import psutil
import pytest
from support import CONFIG, PAGE, snippet

from geomsan.assets.python_pack import python_pack
from geomsan.assets.typesetter import Typesetter
from geomsan.emitting.search.index import INDEX
from geomsan.emitting.site import Site
from geomsan.hosts.preview import Preview
from geomsan.model.problems import SetupError
from geomsan.running.pool import Pool

INCLUDE = '--8<-- "snippets/a.py"'
PLOT = "import matplotlib.pyplot as plt\nfrom snippets.a import k\nplt.plot([0, k])"


def wait_for(url, text, absent="\0"):
    page = ""
    for _ in range(600):
        with suppress(OSError), urlopen(url) as response:
            if text in (page := response.read().decode()) and absent not in page:
                return page
        time.sleep(0.1)
    raise AssertionError(f"{text} never appeared in {page}")


@contextmanager
def preview(book, *options):
    """Gives the address and the folder that is served. Killed outright, it leaves no process."""
    python_pack()  # slow the first time, and its size is in the pages once it is known
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--strict", "-a", address, *options]
    temporary = book.root.with_name("temporary")
    temporary.mkdir()
    with subprocess.Popen(
        command, cwd=book.root, env=os.environ | {"TMPDIR": str(temporary)}
    ) as server:
        try:
            wait_for(f"http://{address}/", "</html>")
            yield f"http://{address}/", next(temporary.glob("mkdocs_*"))
        finally:
            children = psutil.Process(server.pid).children(recursive=True)
            server.kill()
    for _ in range(600):  # a worker that is still loading matplotlib ends after that
        if not any(map(is_alive, children)):
            return
        time.sleep(0.1)
    raise AssertionError("the server left processes behind")


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def test_the_server_shows_an_error_on_the_page_and_lives_on(book):
    book.write(PAGE, snippet(INCLUDE, "first"))
    book.write("snippets/a.py", "print('first')\n")
    with preview(book) as (url, _):
        book.write("snippets/a.py", "1 / 0\n")
        wait_for(url, "ZeroDivisionError")
        book.write(PAGE, "글".encode("cp949"))
        wait_for(url, "not UTF-8")
        book.write(PAGE, snippet(INCLUDE, "second") + "\n고쳤다")
        wait_for(url, "고쳤다")
        book.write("snippets/a.py", "print('second')  # mended\n")
        assert "검산에 실패했다" not in wait_for(url, "# mended")


def test_a_page_is_served_while_another_still_runs_and_the_rest_follows(book):
    gate = book.root.with_name("gate")
    waits = f"import os, time\nwhile not os.access({str(gate)!r}, os.F_OK):\n    time.sleep(0.05)"
    book.write("mkdocs.yml", CONFIG.replace("[geomsan]", "[geomsan, search]"))
    book.write(PAGE, "# 처음\n\n" + snippet("print('first')", "first"))
    book.write("docs/slow.md", "# 느린 $x$\n\n기다림\n\n" + snippet(waits + "\nprint(1 + 1)", "3"))
    with preview(book) as (url, folder):
        assert "느린" in wait_for(url, "first")
        wait_for(url + INDEX, "기다림")
        book.write(PAGE, "# 처음\n\n고쳤다\n\n" + snippet("print('first')", "first"))
        wait_for(url, "고쳤다")
        assert "기다림" not in (folder / "slow/index.html").read_text("utf-8")
        gate.touch()
        wait_for((folder / "slow/index.html").as_uri(), "output has changed")


@pytest.mark.parametrize("option", ["--no-livereload", "--clean"])
def test_mkdocs_own_options_serve_whole_pages(book, option):
    book.write(PAGE, snippet("print('fir' + 'st')", "first"))
    with preview(book, option) as (url, _):
        assert "first" in wait_for(url, "</html>")
        wait_for(url + "licenses.html", "KaTeX")


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_after_any_edits_the_preview_is_byte_for_byte_a_cold_build(book):
    def first(k, word):
        return f"# 하나\n\n{word} $x^{k}$ [가기](two.md#곳)\n\n" + snippet(INCLUDE, k)

    def second(title, heading):
        return (
            f"# {title}\n\n## {heading}\n\n" + snippet(PLOT) + "\n![선](#fig:a)\n[오른다]{? k > 0}."
        )

    book.write(
        "mkdocs.yml", CONFIG.replace("[geomsan]", "[geomsan, search]") + "site_url: !ENV SITE_URL\n"
    )
    book.write("snippets/a.py", "k = 1\nif __name__ == '__main__':\n    print(k)\n")
    book.write(PAGE, first(1, "처음"))
    book.write("docs/two.md", second("둘", "곳"))
    with preview(book) as (url, folder):
        for path, text, sign in [
            ("docs/three.md", "# 셋째", "셋째"),
            ("docs/two.md", second("둘째", "곳"), "둘째"),
            ("docs/two.md", second("둘째", "딴 데"), "broken anchor"),
            ("docs/two.md", second("둘째", "곳"), "</html>"),
            ("snippets/a.py", book.read("snippets/a.py").replace("1", "2"), "output has changed"),
            (PAGE, first(2, "마지막"), "마지막"),
        ]:
            book.write(path, text)
            wait_for(url, sign, absent="\0" if sign == "broken anchor" else "broken anchor")
        wait_for((folder / "licenses.html").as_uri(), "</html>")  # the last to be written
        previewed = contents(folder)
    shutil.rmtree(book.root / ".cache")
    assert book.python("-m", "mkdocs", "build", "--strict", SITE_URL=url).returncode == 0
    built = contents(book.root / "site")
    assert previewed.keys() == built.keys()
    assert [name for name in built if built[name] != previewed[name]] == []


def test_a_prose_edit_runs_nothing_and_a_snippet_edit_only_its_users(book, monkeypatch):
    pages = {PAGE: snippet(INCLUDE), "docs/two.md": snippet("other = 1")}
    for path, text in (pages | {"snippets/a.py": "k = 1\n"}).items():
        book.write(path, text)
    site = Site(book.pipeline, list(pages))
    untouched, ran, run = site.pages["docs/two.md"], [], Pool.run
    monkeypatch.setattr(
        Pool, "run", lambda self, job: ran.extend(cell.text for cell in job.cells) or run(self, job)
    )
    book.write(PAGE, "새 글\n\n" + pages[PAGE])
    assert site.refresh({PAGE}) and "새 글" in site.pages[PAGE].html and ran == []
    book.write("snippets/a.py", "k = 2\n")
    assert site.refresh({"snippets/a.py"}) and ran == ["k = 2\n"]
    assert site.pages["docs/two.md"] is untouched


def test_a_page_that_opens_a_file_is_redone_only_when_that_file_changes(book):
    reader = "docs/reader.md"
    book.write(PAGE, "처음")
    book.write("docs/two.md", "first")
    book.write(reader, snippet("print(open('docs/two.md').read())", "first"))
    site = Site(book.pipeline, [PAGE, "docs/two.md", reader])
    untouched = site.pages[reader]
    book.write(PAGE, "새 글")
    assert site.refresh({PAGE}) and site.pages[reader] is untouched
    book.write("docs/two.md", "second")
    assert site.refresh({"docs/two.md"}) and "output has changed" in site.pages[reader].html


def test_a_save_that_the_background_reads_first_still_reaches_the_pages_that_link_to_it(book):
    book.write(PAGE, "[가기](two.md#곳)")
    book.write("docs/two.md", "# 둘\n\n## 곳")
    site = Site(book.pipeline, [PAGE, "docs/two.md"], lazily=True)
    site.complete(PAGE)
    book.write("docs/two.md", "# 둘\n\n## 딴 데")
    site.complete("docs/two.md")
    assert site.refresh({"docs/two.md"}) and "broken anchor" in site.pages[PAGE].html


@pytest.mark.parametrize(
    "link, slip, sign",
    [
        ("[가기](two.md#곳)", "# 둘\n\n## 딴 데", "broken anchor"),
        ("[@two.md]", "# 딴 제목", "딴 제목"),
    ],
)
def test_a_save_that_is_undone_at_once_leaves_no_trace_on_a_page_that_saw_it(
    book, link, slip, sign
):
    book.write(PAGE, link)
    book.write("docs/two.md", "# 둘\n\n## 곳")
    site = Site(book.pipeline, [PAGE, "docs/two.md"], lazily=True)
    book.write("docs/two.md", slip)
    site.complete(PAGE)
    assert sign in site.pages[PAGE].html
    book.write("docs/two.md", "# 둘\n\n## 곳")
    assert site.refresh({"docs/two.md"}) and sign not in site.pages[PAGE].html


def test_a_title_that_was_shown_between_two_saves_redoes_the_menu(book):
    book.write(PAGE, "# 하나")
    site = Site(book.pipeline, [PAGE], lazily=True)
    book.write(PAGE, "# 딴 제목")
    site.complete(PAGE)
    book.write(PAGE, "# 하나")
    assert not site.refresh({PAGE})


def test_a_prose_edit_leaves_the_pages_that_link_to_it(book):
    book.write(PAGE, "[가기](two.md#곳) [@two.md]")
    book.write("docs/two.md", "# 둘\n\n## 곳")
    site = Site(book.pipeline, [PAGE, "docs/two.md"])
    untouched = site.pages[PAGE]
    book.write("docs/two.md", "# 둘\n\n## 곳\n\n새 글")
    assert site.refresh({"docs/two.md"}) and site.pages[PAGE] is untouched


def test_a_page_that_is_deleted_before_its_turn_is_reported_until_the_rebuild(book):
    book.write(PAGE, "처음")
    book.write("docs/two.md", "# 둘")
    site = Site(book.pipeline, [PAGE, "docs/two.md"], lazily=True)
    (book.root / "docs/two.md").unlink()
    site.complete("docs/two.md")
    assert "cannot be read" in site.pages["docs/two.md"].html
    assert not site.refresh({"docs/two.md"})


def test_a_missing_tool_is_named_in_the_browser_and_the_page_waits_for_it(book, monkeypatch):
    book.write(PAGE, "$x$")
    site, statuses = Site(book.pipeline, [PAGE], lazily=True), []
    folder = SimpleNamespace(site=site, unwritten={}, complete=False)
    answer = Preview(book.pipeline, None, lambda: folder, print).before(None, "/")
    monkeypatch.setattr(Typesetter, "ask", Mock(side_effect=SetupError("Node.js is missing.")))
    body = answer({"PATH_INFO": "/"}, lambda status, _: statuses.append(status[:3]))
    assert (statuses, body, site.pending) == (["500"], [b"Node.js is missing."], [PAGE])


def test_formulas_are_typeset_after_node_was_killed(book):
    book.html("$x$")
    node = book.pipeline.typesetter._process
    node.kill()
    node.wait()
    assert "<mi>y</mi>" in book.html("$y$")


def test_a_written_file_is_served_while_the_background_has_its_turn(tmp_path):
    (tmp_path / "book.css").touch()
    folder = SimpleNamespace(path=tmp_path, unwritten={}, complete=True)
    served = Preview(None, None, lambda: folder, print)
    answer = served.before(lambda *_: [b"styles"], "/")
    with ThreadPoolExecutor() as browser, served._turn:
        assert browser.submit(answer, {"PATH_INFO": "/book.css"}, None).result(30) == [b"styles"]


def test_the_server_outlives_its_cache(book):
    book.write(PAGE, snippet("print('first')", "first"))
    with preview(book) as (url, _):
        shutil.rmtree(book.root / ".cache")
        book.write(PAGE, snippet("print('sec' + 'ond')", "second"))
        assert "검산에 실패했다" not in wait_for(url, "second")


def test_a_data_file_anywhere_in_the_book_is_watched(book):
    book.write("data/x.txt", "first")
    book.write(PAGE, snippet("print(open('data/x.txt').read())", "first"))
    with preview(book) as (url, _):
        book.write("data/x.txt", "second")
        assert "output has changed" in wait_for(url, "+second")
