"""The one path from pages to verdicts, shared by `check`, `update`, the build and pytest."""

import atexit
import gc
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any, Self, TypeVar

import click

from geomsan.assets.typesetter import Typesetter
from geomsan.checking import claims, for_readers, labs, quizzes, verify
from geomsan.checking.apparatus import BIBLIOGRAPHY_PAGE, Apparatus
from geomsan.checking.document import Document, prepare
from geomsan.checking.links import broken_links
from geomsan.checking.names import asked_names
from geomsan.checking.references import write_references
from geomsan.checking.verify import Finding, Run
from geomsan.model.book import Book, is_page, nfc
from geomsan.model.cache import Cache
from geomsan.model.fingerprints import code_digest, digest, installed_versions, tooling_digest
from geomsan.model.nodes import Block, Formula
from geomsan.model.page import Page
from geomsan.model.problems import Problem, Refusal
from geomsan.model.run import Result
from geomsan.reading.bibliography import BIBLIOGRAPHY, read_bibliography
from geomsan.reading.glossary import GLOSSARY, Glossary, read_glossary
from geomsan.reading.page import page_lines, read_page
from geomsan.running.program import Program, build_program, chains
from geomsan.running.runner import Runner
from geomsan.running.snapshot import Snapshot

T = TypeVar("T")
PARSERS = "mdit-py-plugins", "nbformat", "pygments", "pyyaml"


@dataclass
class Checked:
    """A page and all that is known about it. `page` is None if it could not be read."""

    path: str
    page: Page | None = None
    document: Document | None = None
    runs: list[Run] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    linked: dict[str, Page | None] = field(default_factory=dict)  # as its links found them

    @property
    def problems(self) -> list[Problem]:
        problems = {finding.problem for finding in self.findings}
        return sorted(map(self.page.located, problems) if self.page else problems)

    @property
    def programs(self) -> list[list[Run]]:
        """The runs of each program that ran to its end."""
        chains = (
            (program, list(runs)) for program, runs in groupby(self.runs, lambda r: r.program)
        )
        return [
            runs
            for program, runs in chains
            if len(runs) == len(program.cells) and not any(run.result.failure for run in runs)
        ]

    @property
    def runs_with_markings(self) -> list[Run]:
        return [*self.runs, *(run.marking for run in self.runs if run.marking)]

    @property
    def all_ran(self) -> bool:
        ran = sum(not run.result.failure for run in self.runs)
        return self.page is not None and ran == len(self.page.snippets)

    @property
    def all_marked(self) -> bool:
        return all(run.starter for run in self.runs if run.block.marked_by)

    def add(self, *problems: Problem) -> None:
        self.findings += map(Finding, problems)


Running = tuple[Program, Future[list[Result]]]
Started = tuple[Program, Future[list[Result]], for_readers.Rehearsal]


@cache
def _collect_garbage_less() -> None:
    """Pages' trees live as long as the process, and searching them is slow, most of all at exit."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


class Pipeline:
    def __init__(self, book: Book, cache_folder: Path | None = None) -> None:
        _collect_garbage_less()
        self.book = book
        self.cache = Cache(cache_folder or book.root / ".cache" / "geomsan")
        self.runner = Runner(book, self.cache)
        self.typesetter = Typesetter()
        self.apparatus = Apparatus()  # as of the last check
        self.section_numbers: dict[str, str] = {}  # by path; the host knows the order
        self._pages: dict[str, Page] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.runner.close()
        self.typesetter.close()
        self.cache.drop_old_entries()

    def check(self, paths: list[str], publishing: bool = False) -> list[Checked]:
        return list(self.checking(paths, publishing))

    def checking(self, paths: list[str], publishing: bool = False) -> Iterator[Checked]:
        """Snippets start first, so that typesetting, and the caller's work, overlap with their runs.

        When `publishing`, each run also learns what readers can do with it.
        """
        pages, snapshot = [Checked(path) for path in paths], Snapshot(self.book)
        started = [list(self._start(checked, snapshot, publishing)) for checked in pages]
        markings = [self._start_markings(checked, snapshot) for checked in pages]
        self.prepare(pages)
        is_quiet = len(pages) < 2 or not sys.stderr.isatty()
        with click.progressbar(pages, label="Checking", file=sys.stderr, hidden=is_quiet) as shown:
            for checked, programs, tasks in zip(shown, started, markings):
                if checked.page:
                    self._verify_runs(checked, checked.page, programs)
                    self._verify_answers(checked, checked.page, tasks)
                    rehearsals = {program: rehearsal for program, _, rehearsal in programs}
                    for runs in checked.programs if publishing else ():
                        for_readers.offer(runs, rehearsals[runs[0].program], self.cache)
                yield checked

    def outline(self, path: str) -> Checked:
        """A page read just far enough to give its title. Nothing runs and nothing is reported."""
        checked = Checked(path)
        with suppress(Refusal):
            page = checked.page = self.read(path)
            write_references(page, self.section_numbers, lambda _: None)
            checked.document = Document(page, self.apparatus)
            if any(isinstance(node, Formula) for h in page.headings[:1] for node in h.walk()):
                self.prepare([checked])
        return checked

    def running(self, path: str) -> Iterator[Future[list[Result]]]:
        """Starts a page's programs, one each time it is asked. A later check finds them cached."""
        for _, results, rehearsal in self._start(Checked(path), Snapshot(self.book), True):
            yield results
            yield from [rehearsal] if rehearsal else []

    def warm_up(self) -> None:
        """Starts what the first edit would otherwise wait for."""
        self.runner.warm_up()
        self.typesetter.formulas([("x", False)])

    def unused_snippets(self, pages: list[Checked]) -> list[Problem]:
        """Code that nothing runs. Meaningful only when `pages` is the whole book."""
        strays = labs.stray_files(self.book)
        if not all(checked.all_ran and checked.all_marked for checked in pages):
            return strays
        runs = (run for checked in pages for run in checked.runs_with_markings)
        used = {path for run in runs for path in (*run.program.paths, *run.result.reads)}
        return strays + [
            Problem(path, 1, "no page uses this snippet", "include it in a page, or delete it")
            for path in self.book.files("snippets")
            if path.endswith(".py") and nfc(path) not in used and not path.endswith("/__init__.py")
        ]

    def read(self, path: str) -> Page:
        saved = self.book.read(path)
        if path not in self._pages or self._pages[path].saved != saved:
            key = digest("page", path, saved, code_digest(), installed_versions(*PARSERS))
            self._pages[path] = self.cache.remember(key, lambda: read_page(path, saved))
        return self._pages[path]

    def _start(self, checked: Checked, snapshot: Snapshot, publishing: bool) -> Iterator[Started]:
        try:
            page = checked.page = self.read(checked.path)
        except Refusal as refusal:
            checked.add(refusal.problem)
            return
        checked.add(
            *page.problems,
            *verify.undrawn_pictures(page),
            *(labs.lab_problems(page) if page.is_lab else ()),
        )
        for chain in chains(page):
            try:
                program = build_program(snapshot, page, chain)
            except Refusal as refusal:
                checked.add(refusal.problem)
                continue
            results = self.runner.run(program, snapshot, asked_names(page, chain))
            rehearsal = for_readers.rehearse(self.runner, program, snapshot) if publishing else None
            yield program, results, rehearsal

    def _start_markings(self, checked: Checked, snapshot: Snapshot) -> dict[Block, Running]:
        """The file that marks a task runs like a block that the page does not show."""
        page, started = checked.page, {}
        for block in (b for b in (page.snippets if page else ()) if b.marked_by):
            assert page
            try:
                program = build_program(snapshot, page, [replace(block, include=block.marked_by)])
            except Refusal as refusal:
                checked.add(refusal.problem)
                continue
            started[block] = program, self.runner.run(program, snapshot)
        return started

    def _verify_answers(self, checked: Checked, page: Page, tasks: dict[Block, Running]) -> None:
        """Of marks and of questions."""
        for run in (run for run in checked.runs if run.block in tasks):
            program, results = tasks[run.block]
            run.marking = Run(program, 0, results.result()[0])
            checked.add(*quizzes.task_problems(page, run))
        if checked.all_ran:
            values = checked.document.values if checked.document else {}
            checked.findings += claims.verify_marks(page, checked.runs, self.runner, values)
            checked.add(*quizzes.number_problems(page, values))

    def _verify_runs(self, checked: Checked, page: Page, started: list[Started]) -> None:
        for program, results, _ in started:
            checked.runs += [Run(program, *numbered) for numbered in enumerate(results.result())]
        for run in checked.runs:
            checked.findings += verify.verify_run(page, run)
            if widget := run.result.widget:
                run.still = self._drawn("widget", [widget.start, widget.controls, widget.timed])
            if run.result.scene:
                run.last_scene = self._drawn("scene", run.result.scene)

    def _drawn(self, what: str, data: object) -> Any:
        key = digest(what, data, tooling_digest())
        return self.cache.remember(key, lambda: self.typesetter.ask(what, data))

    def prepare(self, pages: list[Checked]) -> None:
        """All that needs no run: formulas, diagrams, references and links."""
        try:
            self.apparatus = self._read_apparatus()
        except Refusal as refusal:
            for checked in pages:
                checked.add(refusal.problem)
            return

        files = {nfc(path): path for path in self.book.files("docs")}

        @cache
        def page_at(path: str) -> Page | None:
            try:
                return self.read(files[path]) if path in files and is_page(path) else None
            except Refusal:
                return None

        @cache
        def anchors_at(path: str) -> set[str] | None:
            return Document(page, self.apparatus).anchors if (page := page_at(path)) else None

        def follow(checked: Checked, look_up: Callable[[str], T], path: str) -> T:
            checked.linked[path] = page_at(path)
            return look_up(path)

        for checked in pages:
            if checked.page:
                page_of = partial(follow, checked, page_at)
                anchors_of = partial(follow, checked, anchors_at)
                write_references(checked.page, self.section_numbers, page_of)
                document = prepare(checked.page, self.apparatus, self.typesetter, self.cache)
                checked.document = document
                checked.add(*document.problems, *broken_links(document, files, anchors_of))

    def _read_apparatus(self) -> Apparatus:
        def read(path: str, reader: Callable[[str], T], absent: T) -> T:
            if not (self.book.root / path).exists():
                return absent
            text = "\n".join(page_lines(self.book.read(path)))
            key = digest(path, text, tooling_digest(), installed_versions("pybtex", "pylatexenc"))
            return self.cache.remember(key, lambda: reader(text))

        return Apparatus(
            works=read(BIBLIOGRAPHY, read_bibliography, {}),
            glossary=read(GLOSSARY, read_glossary, Glossary()),
            lists_works=(self.book.root / BIBLIOGRAPHY_PAGE).exists(),
        )
