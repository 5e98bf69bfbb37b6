"""Starts the process that does a job, and ends it with all that it has started."""

import json
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

import psutil

ENVIRONMENT = {
    "PYTHONUTF8": "1",
    "PYTHONIOENCODING": "utf-8",
    "MPLBACKEND": "svg",
    # Jobs already fill the cores, and a forked child cannot use its parent's threads.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}


def _worker(mode: str, argument: str, streams: int, hash_seed: int = 0) -> psutil.Popen:
    return psutil.Popen(
        [sys.executable, "-P", "-m", "geomsan.running.worker", mode, argument],
        stdin=streams,
        stdout=streams,
        stderr=DEVNULL,
        env=os.environ | ENVIRONMENT | {"PYTHONHASHSEED": str(hash_seed)},
        text=True,
    )


def start_afresh(folder: Path, hash_seed: int = 0) -> psutil.Process:
    return _worker("once", str(folder), DEVNULL, hash_seed)


class Forker:
    """A warm interpreter. Given a font, it has matplotlib loaded too."""

    def __init__(self, font: str | None) -> None:
        self.process, self._turn = _worker("fork", font or "", PIPE), threading.Lock()

    def start(self, folder: Path) -> psutil.Process | None:
        """None if the job is already over, or could not start."""
        assert self.process.stdin and self.process.stdout
        with self._turn, suppress(OSError, ValueError, psutil.NoSuchProcess):
            print(json.dumps(str(folder)), file=self.process.stdin, flush=True)
            return psutil.Process(int(self.process.stdout.readline()))
        return None

    def close(self) -> None:
        end(self.process)
        with suppress(OSError), self.process:
            pass


def family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def end(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for member in family(process) if process.is_running() else ():
            with suppress(psutil.Error):
                member.kill()
    if sys.platform == "linux":  # a forked job leads a group, which holds its orphans too
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
