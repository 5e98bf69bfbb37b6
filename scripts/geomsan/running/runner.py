"""The one runner: a program goes in, and its results come from the cache or from a fresh run."""

import ast
import os
import re
import sys
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from geomsan.assets import toolbox
from geomsan.model.book import Book
from geomsan.model.cache import Cache
from geomsan.model.fingerprints import code_digest, digest, fingerprint, installed_versions
from geomsan.model.problems import SetupError
from geomsan.model.run import Expression, Job, Result
from geomsan.portable.sources import parsed
from geomsan.running import repeatability
from geomsan.running.pool import Pool
from geomsan.running.program import Program
from geomsan.running.snapshot import Snapshot

BOOK_STYLE = "figures.mplstyle"
DEFAULT_SECONDS = 30
Trees = dict[str, ast.Module]


def _time_limit() -> float:
    seconds = os.environ.get("GEOMSAN_SECONDS", str(DEFAULT_SECONDS))
    if not re.fullmatch(r"\d{1,6}(\.\d+)?", seconds) or not float(seconds):
        raise SetupError(f"GEOMSAN_SECONDS must be a positive number of seconds, not `{seconds}`.")
    return float(seconds)


class Runner:
    def __init__(self, book: Book, cache: Cache) -> None:
        self.book, self.cache = book, cache
        self._job = Job(str(book.root), _time_limit())
        self._pool = Pool()
        self._running: dict[str, Future[list[Result]]] = {}

    def run(
        self,
        program: Program,
        snapshot: Snapshot,
        asked: tuple[tuple[str, ...], ...] = (),
        absent: tuple[str, ...] = (),
    ) -> Future[list[Result]]:
        """A result for each cell, up to the first that fails. The arguments are those of `Job`."""
        job = replace(
            self._job,
            cells=program.cells,
            files=program.files,
            asked=asked,
            notebook=program.notebook,
            folder=program.folder,
            absent=absent,
        )
        inputs: list[object] = [job.cells, job.files, asked, job.notebook, job.folder, absent]
        packages = {"numpy" if name == "geomsan" else name for name in program.packages}
        if packages - {"numpy", *absent}:  # other packages may draw with matplotlib too
            style = self.book.root / BOOK_STYLE
            job = replace(
                job, font=str(toolbox.font()), style=str(style) if style.exists() else None
            )
            packages.add("matplotlib")
            inputs += [
                fingerprint(style),
                toolbox.pinned_version("pretendard"),
            ]
        if program.may_read_unseen:
            inputs.append(snapshot.data)
        packages.update(["ipython"] if program.notebook else [])
        return self._submit(job, inputs, packages, program.trees)

    def evaluate(
        self, expressions: list[tuple[str, dict[str, Result]]], buttons: dict[str, dict[str, str]]
    ) -> Future[list[Result]]:
        """Each expression comes with the run that each of its names is taken from.

        A name in `buttons` stands for that run's widget, at that setting.
        """
        jobs = tuple(
            Expression(
                text,
                {n: run.value("widget" if n in buttons else n) for n, run in runs.items()},
                {n: buttons[n] for n in runs if n in buttons},
            )
            for text, runs in expressions
        )
        keys = [(text, [(n, run.key) for n, run in runs.items()]) for text, runs in expressions]
        inputs = keys, buttons
        return self._submit(
            replace(self._job, expressions=jobs),
            inputs,
            {"numpy"},
            lambda: {"": parsed("\n".join(f"({text}\n)" for text, _ in expressions))},
        )

    def is_current(self, result: Result) -> bool:
        """Whether every file that the run opened is still as it found it."""
        reads = result.reads.items()
        return all(fingerprint(self.book.root / path) == found for path, found in reads)

    def _submit(
        self, job: Job, inputs: object, packages: set[str], trees: Callable[[], Trees]
    ) -> Future[list[Result]]:
        versions = [installed_versions(package) for package in sorted({*packages, "cloudpickle"})]
        tooling = code_digest()
        key = digest(inputs, versions, sys.version, tooling)
        if running := self._running.get(key):
            return running
        cached: list[Result] | None = self.cache.get(key)
        if cached and self.is_current(cached[-1]):
            done: Future[list[Result]] = Future()
            done.set_result(cached)
            return done
        self._pool.forker(job.font)
        job = replace(job, forbidden=repeatability.forbidden_lines(trees()))
        suspected = None if job.absent else repeatability.suspicion(trees())
        future = self._running[key] = self._pool.schedule(
            lambda: self._compute(job, suspected, key), urgent=bool(job.expressions)
        )
        future.add_done_callback(lambda _: self._running.pop(key, None))
        return future

    def _compute(
        self, job: Job, suspected: repeatability.Suspicion | None, key: str
    ) -> list[Result]:
        if job.expressions and job.forbidden:
            return [Result(failure=next(iter(job.forbidden.values())))]
        results = self._pool.run(job)
        repeatability.fail_if_unsteady(self._pool, job, suspected, results)
        for index, result in enumerate(results):
            result.key = digest(key, index, result.reads)
        is_whole = len(results) == max(1, len(job.cells))
        if is_whole and (job.absent or not any(result.failure for result in results)):
            self.cache.put(key, results)
        return results

    def warm_up(self) -> None:
        for font in (None, str(toolbox.font())):
            self._pool.forker(font)

    def close(self) -> None:
        self._pool.close()
