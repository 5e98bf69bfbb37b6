"""Keeps a served folder up to date: what a browser asks for comes first, and the rest behind it."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import wait
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from geomsan.checking.pipeline import Pipeline
from geomsan.emitting.notebooks.export import notebook_address
from geomsan.emitting.search.index import INDEX
from geomsan.emitting.site import Site
from geomsan.hosts.watcher import Watcher
from geomsan.model.addresses import address
from geomsan.model.problems import SetupError

log = logging.getLogger("mkdocs.plugins.geomsan")
FINISHED = "Every page is checked."
TURN_SECONDS = 0.01  # a lock is not fair, so the background steps aside between pages
Application = Callable[[dict[str, Any], Any], Iterable[bytes]]


class Folder(Protocol):
    site: Site
    path: Path
    complete: bool
    unwritten: dict[str, Callable[[], object]]  # by address, what makes each asset

    def write_changes(self) -> None: ...
    def write_asset(self, address: str) -> None: ...


class Preview:
    """Requests, saves and the background take turns. None keeps its turn while snippets run ahead."""

    def __init__(
        self,
        pipeline: Pipeline,
        watcher: Watcher,
        folder: Callable[[], Folder],  # which a whole rebuild replaces
        report: Callable[[], None],
    ) -> None:
        self._pipeline, self._watcher = pipeline, watcher
        self._folder, self._report = folder, report
        self._turn, self._has_work, self._is_stopped = threading.Lock(), threading.Event(), False

    def start(self) -> None:
        self._has_work.set()
        threading.Thread(target=self._work, daemon=True).start()

    def stop(self) -> None:
        self._is_stopped = True

    def rebuild(self, build_all: Callable[[], None]) -> None:
        with self._turn:
            folder = self._folder()
            changed, was_complete = self._watcher.take(), folder.complete
            folder.complete = False  # if this fails half-way, the next rebuild is whole
            if changed and was_complete and folder.site.refresh(changed):
                self._report()
                folder.write_changes()
            else:
                build_all()
                self._has_work.set()
            self._watcher.data_paths = self._folder().site.data_paths()

    def before(self, application: Application, mount_path: str) -> Application:
        def answer(environment: dict[str, Any], respond: Any) -> Iterable[bytes]:
            path = environment["PATH_INFO"].encode("latin-1").decode("utf-8", "replace")
            try:
                if not path.startswith("/livereload/"):
                    self._provide(path.removeprefix(mount_path).removesuffix("index.html"))
            except SetupError as error:
                respond(
                    "500 Internal Server Error", [("Content-Type", "text/plain; charset=utf-8")]
                )
                return [str(error).encode()]
            return application(environment, respond)

        return answer

    def _provide(self, wanted: str) -> None:
        if self._is_written(wanted):
            return
        with self._turn:  # a rebuild that is under way may leave more to do
            folder = self._folder()
            assets = [name for name in folder.unwritten if wanted.startswith(name)]
            pages = [p for p in folder.site.pending if wanted in (address(p), notebook_address(p))]
            if wanted == INDEX and folder.site.pending:
                folder.site.index_pending_prose()
                folder.write_changes()
        for name in assets:
            self._write_asset(name)
        for path in pages:
            self._complete(path, at_once=True)

    def _is_written(self, wanted: str) -> bool:
        """A style, font or picture that is there need not wait for the background's turn to end."""
        folder = self._folder()
        is_made_on_request = wanted == INDEX or wanted.endswith(".ipynb")
        is_being_copied = wanted.startswith(tuple(folder.unwritten))
        is_there = folder.complete and os.path.isfile(folder.path / wanted)
        return is_there and not (is_made_on_request or is_being_copied)

    def _write_asset(self, name: str) -> None:
        if make := self._folder().unwritten.get(name):
            make()
        with self._turn:
            if name in self._folder().unwritten:
                self._folder().write_asset(name)

    def _complete(self, path: str, at_once: bool) -> None:
        """In the background one program runs at a time, which leaves cores for the contributor."""
        running = self._pipeline.running(path)
        while True:
            with self._turn:
                started = list(running if at_once else islice(running, 1))
            if not started:
                break
            wait(started)
        with self._turn:
            folder = self._folder()
            if path in folder.site.pending and not self._is_stopped:
                folder.site.complete(path)
                folder.write_changes()
                self._watcher.data_paths = folder.site.data_paths()

    def _work(self) -> None:
        while self._has_work.wait():
            self._has_work.clear()
            try:
                self._finish()
            except SetupError as error:
                log.error(error)
            except Exception:
                if not self._is_stopped:
                    log.exception("Pages will now be checked only as they are opened.")

    def _finish(self) -> None:
        while pending := self._folder().site.pending:
            time.sleep(TURN_SECONDS)
            self._complete(pending[0], at_once=False)
            if self._is_stopped:
                return
        with self._turn:
            self._report()
            self._pipeline.warm_up()
        for name in list(self._folder().unwritten):
            self._write_asset(name)
        log.info(FINISHED)
