"""Runs one job on each core, and holds each to its limits."""

import os
import pickle
import re
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from geomsan.model.run import FLOODING, MAX_OUTPUT_BYTES, Failure, Job, Result
from geomsan.running.failures import name_in_book
from geomsan.running.processes import Forker, end, family, start_afresh

MAX_MEMORY_BYTES = 2_000_000_000
CAN_FORK = sys.platform == "linux"  # on macOS, a fork after NumPy has loaded may crash
WATCH_SECONDS = 0.25


class Pool:
    def __init__(self) -> None:
        # By font, as a fork is quicker without matplotlib.
        self._forkers: dict[str | None, Forker] = {}
        self._running: set[psutil.Process] = set()
        self._lock, self._is_closed = threading.Lock(), False
        self._threads = ThreadPoolExecutor(_usable_cores())
        self._waiting: deque[tuple[Callable[[], list[Result]], Future[list[Result]]]] = deque()

    def schedule(
        self, work: Callable[[], list[Result]], urgent: bool = False
    ) -> Future[list[Result]]:
        """One piece of work runs on each core. Urgent work, which a page waits for, goes first."""
        future: Future[list[Result]] = Future()
        (self._waiting.appendleft if urgent else self._waiting.append)((work, future))
        self._threads.submit(self._do_next)
        return future

    def _do_next(self) -> None:
        work, future = self._waiting.popleft()
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    def forker(self, font: str | None) -> Forker | None:
        """For jobs with this font. The first call starts it, so an early one saves waiting."""
        with self._lock:
            if font in self._forkers and self._forkers[font].process.poll() is not None:
                self._forkers.pop(font).close()
            if font not in self._forkers and CAN_FORK and not self._is_closed:
                self._forkers[font] = Forker(font)
            return self._forkers.get(font)

    def run(self, job: Job, hash_seed: int = 0) -> list[Result]:
        with tempfile.TemporaryDirectory(prefix="geomsan-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            (folder / "job").write_bytes(pickle.dumps(job))
            forker = None if hash_seed else self.forker(job.font)
            process = forker.start(folder) if forker else start_afresh(folder, hash_seed)
            return _collect(job, folder, self._watch(process, job, folder) if process else None)

    def _watch(self, process: psutil.Process, job: Job, folder: Path) -> Failure | None:
        """Until the job is over, or goes past a limit."""
        self._running.add(process)
        excess = None
        while not (excess or self._is_closed or _is_over(process)):
            excess = _flooding(job, folder) or _hoarding(process)
        end(process)
        process.wait()
        self._running.discard(process)
        return excess

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_closed = True
            for process in list(self._running):
                end(process)
            while self._forkers:
                self._forkers.popitem()[1].close()


def _usable_cores() -> int:
    """A container or a cluster's job may have a few cores of a large machine."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _is_over(process: psutil.Process) -> bool:
    with suppress(psutil.TimeoutExpired):
        process.wait(WATCH_SECONDS)
        return True
    return False


def _hoarding(process: psutil.Process) -> Failure | None:
    with suppress(psutil.Error):
        if sum(member.memory_info().rss for member in family(process)) > MAX_MEMORY_BYTES:
            message = f"the snippet uses more than {MAX_MEMORY_BYTES // 10**9} GB of memory"
            return Failure(message, "use smaller arrays")
    return None


def _flooding(job: Job, folder: Path) -> Failure | None:
    """Stops an endless loop early. The sandbox holds each cell to the limit exactly."""
    with suppress(OSError):
        if (folder / "output").stat().st_size > MAX_OUTPUT_BYTES * max(1, len(job.cells)):
            return FLOODING
    return None


def _collect(job: Job, folder: Path, excess: Failure | None) -> list[Result]:
    if not (folder / "results").exists():
        message = "the worker process did not start"
        return [Result(failure=Failure(message, "reinstall: pip install -r requirements.txt"))]
    results: list[Result] = []
    with open(folder / "results", "rb") as file, suppress(EOFError, pickle.UnpicklingError):
        while True:
            results.append(pickle.load(file))
    has_failed = results and results[-1].failure and not job.absent
    if len(results) < max(1, len(job.cells)) and not has_failed:
        results.append(Result(failure=excess or _crash(job, folder)))
    return results


def _crash(job: Job, folder: Path) -> Failure:
    report = (folder / "crash").read_text("utf-8", "replace")
    root = job.root.encode("ascii", "backslashreplace").decode()  # as faulthandler writes it
    calls = reversed(re.findall(r'File "(.*)", line (\d+)', report))
    frames = tuple((name, int(line)) for file, line in calls if (name := name_in_book(file, root)))
    if report.startswith("Timeout"):
        message = f"the snippet was stopped after {job.seconds:g} seconds"
        return Failure(message, "end the loop, or compute less", frames)
    cause = report.partition("\n")[0] or (folder / "output").read_text("utf-8", "replace")[-2000:]
    return Failure(f"the snippet ended the interpreter. {cause}", frames=frames)
