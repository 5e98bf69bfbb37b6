"""Everything that a build publishes, in terms that no site generator owns."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from geomsan.assets import web_fonts
from geomsan.assets.bundles import bundles, version
from geomsan.assets.notices import notices
from geomsan.assets.python_pack import pack_bytes, pack_name, python_pack
from geomsan.checking.pipeline import Checked, Pipeline
from geomsan.emitting.code_files import CodeFiles
from geomsan.emitting.notebooks.export import notebook, notebook_address, notebook_links
from geomsan.emitting.pages.assemble import Published, assemble, contents, problems_html
from geomsan.emitting.pages.highlight import highlighted
from geomsan.emitting.pages.lab_cells import render_cells
from geomsan.emitting.practice import exercise_list, project_files, project_links
from geomsan.emitting.search.index import index_entry, search_files
from geomsan.model.book import nfc
from geomsan.model.fingerprints import code_digest, installed_versions
from geomsan.model.page import Page
from geomsan.model.problems import Problem
from geomsan.running.snapshot import Snapshot


class Site:
    """A page with problems is published too, with the problems on top, for `serve` to show.

    Made `lazily`, its pages are `pending`: they have a title and no body until they are completed.
    """

    problems: list[Problem]
    pages: dict[str, Published]  # by path in the book
    files: dict[str, bytes]  # by address

    def __init__(
        self,
        pipeline: Pipeline,
        paths: list[str],
        site_url: str = "",
        repo_url: str = "",
        lazily: bool = False,
    ) -> None:
        self._pipeline, self._site_url, self._repo_url = pipeline, site_url, repo_url
        self._checked: dict[str, Checked] = {}
        self._published: dict[str, Published] = {}
        highlighting = code_digest(), installed_versions("pygments")
        self._highlight = pipeline.cache.memoized(highlighted, highlighting)
        self._searched = dict.fromkeys(paths, b"")
        self._code = CodeFiles(pipeline.book)
        self.pending = list(paths)
        if lazily:
            self._outline()
        else:
            self._check(paths)
        self._gather()
        self._refreshed = dict(self._checked)  # `complete` may read a save before `refresh` is told
        self.has_python = any(map(_needs_python, self._checked.values()))
        # By address, what makes each folder of assets. The first time on a machine, that is slow.
        self.assets: dict[str, Callable[[], Path]] = {
            "assets/book": lambda: bundles() / "site",
            web_fonts.ADDRESS: web_fonts.font_folder,
        }
        self.extra: dict[str, Any] = {"web_version": version()}  # for the theme's templates
        if self.has_python:
            self.assets[f"assets/python/{pack_name()}"] = python_pack
            if not lazily:
                python_pack()
            self.extra["python_pack"] = {"name": pack_name(), "bytes": pack_bytes()}

    def notices(self) -> dict[str, list[dict[str, Any]]]:
        return notices(python_pack() if self.has_python else None)

    def complete(self, path: str) -> None:
        self._check([path])
        self._gather()

    def index_pending_prose(self) -> None:
        """So that the search finds pages whose code has yet to run."""
        unindexed = [self._checked[path] for path in self.pending if not self._searched[path]]
        prepared = [Checked(checked.path, checked.page) for checked in unindexed]
        self._pipeline.prepare(prepared)
        self._searched |= {c.path: index_entry(c.document, []) for c in prepared if c.document}
        self._gather()

    def refresh(self, changed: set[str]) -> bool:
        """Redoes what depends on these files. False if every page does, and a new Site is needed."""
        code = {nfc(path) for path in changed if path.startswith("snippets/")}
        edited = {path for path in changed if not path.startswith("snippets/")}
        if not all(p in self._checked and (self._pipeline.book.root / p).is_file() for p in edited):
            return False
        if not code <= self._code.paths or not all(
            self._pipeline.book.locate(p).exists() for p in code
        ):
            return False  # a new or deleted module can change what any import finds
        self._code.read_again(code)
        before = self._refreshed
        done = {path: page for path, page in self._checked.items() if path not in self.pending}
        stale = [p for p in before if p in edited or (p in done and self._is_stale(done[p], code))]
        self._check(stale)
        shown = [pages[path] for pages in (before, done) for path in stale if path in pages]
        if any(_frame(old) != _frame(self._checked[old.path]) for old in shown):
            return False
        anchors = {nfc(path): _anchors(self._checked[path].page) for path in edited}
        if linking := [path for path in done if _saw_other(self._checked[path], anchors)]:
            self._check(linking)
        self._gather()
        self._refreshed = dict(self._checked)
        return True

    def data_paths(self) -> set[str]:
        """The book's files that snippets read or looked for, wherever they lie."""
        runs = [run for checked in self._checked.values() for run in checked.runs_with_markings]
        paths = {path for run in runs for path in (*run.result.book_reads, *run.program.files)}
        if any(map(_reads_unseen, self._checked.values())):
            paths.update(Snapshot(self._pipeline.book).paths)
        return paths

    def _is_stale(self, checked: Checked, code: set[str]) -> bool:
        """A failed page may need a file that was missing, and a data file may lie anywhere."""
        if (code and not (checked.all_ran and checked.all_marked)) or _reads_unseen(checked):
            return True
        runner, runs = self._pipeline.runner, checked.runs_with_markings
        return any(run.program.paths & code or not runner.is_current(run.result) for run in runs)

    def _outline(self) -> None:
        for path in self.pending:
            checked = self._checked[path] = self._pipeline.outline(path)
            self._published[path] = Published("")
            if checked.page and checked.document:
                title = contents(checked.document, 1)
                self._published[path] = Published("", title, checked.page.meta)

    def _check(self, paths: list[str]) -> None:
        for checked in self._pipeline.checking(paths, publishing=True):
            self._checked[checked.path] = checked
            self._published[checked.path] = self._publish(checked)
        self.pending = [path for path in self.pending if path not in paths]

    def _publish(self, checked: Checked) -> Published:
        pipeline, page, runs = self._pipeline, checked.page, checked.runs
        self._searched[checked.path] = b""
        if not (page and (document := checked.document)):
            return Published("")
        self._searched[page.path] = index_entry(document, runs)
        cells = render_cells(page, runs, pipeline.cache) if page.is_lab and runs else None
        has_notebook = bool(runs) and not checked.problems
        runs_as_lab = page.is_lab and any(run.in_browser for run in runs)
        links = notebook_links(page.path, self._repo_url, runs_as_lab) if has_notebook else ""
        if project := project_files(document, runs) if has_notebook else {}:
            links = project_links(page) + links
        published = assemble(document, runs, cells, self._highlight, links)
        published.html += self._code.add(page, checked.runs_with_markings)
        published.files |= project
        if has_notebook:
            content = notebook(document, runs, self._site_url, pipeline.cache)
            published.files[notebook_address(page.path)] = content
        return published

    def _gather(self) -> None:
        whole = list(self._checked.values())
        unused = [] if self.pending else self._pipeline.unused_snippets(whole)
        self.pages, self.files, found = {}, {}, set(unused)
        for path, published in self._published.items():
            if path not in self.pending and (problems := self._checked[path].problems + unused):
                published = replace(published, html=problems_html(problems) + published.html)
                found.update(problems)
            self.pages[path] = published
            self.files |= published.files
        self.problems = sorted(found)
        self.files |= self._code.published()
        self.files |= exercise_list(c.document for c in self._checked.values() if c.document)
        self.files |= search_files(self._searched.values(), self._pipeline.apparatus.glossary)


def _reads_unseen(checked: Checked) -> bool:
    return any(run.program.may_read_unseen for run in checked.runs)


def _needs_python(checked: Checked) -> bool:
    return bool(checked.page and checked.page.snippets)


def _frame(checked: Checked) -> object:
    """What shows on other pages too: the navigation entry, and whether Python is offered."""
    first = contents(checked.document, 1) if checked.document else []
    return (
        checked.page and checked.page.meta,
        [entry["name"] for entry in first],
        _needs_python(checked),
    )


def _anchors(page: Page | None) -> object:
    """With the names that references on other pages show."""
    return page and ({node.attributes.get("id") for node in page.nodes}, page.names)


def _saw_other(checked: Checked, anchors: dict[str, object]) -> bool:
    """A page that was completed between two saves has seen a version that no refresh knows of."""
    linked = checked.linked
    return any(_anchors(linked[path]) != anchors[path] for path in anchors.keys() & linked.keys())
