"""Gives each job a process of its own, so that no job sees another's state.

`once FOLDER` does that job. `fork FONT` stays warm: for each folder on standard input it forks
a child and answers with the child's process id.
"""

import gc
import json
import os
import pickle
import signal
import sys
from pathlib import Path

from geomsan.model.run import Job
from geomsan.running import sandbox


def load_drawing(font: str | None) -> None:
    if font:
        from geomsan.running import figures

        figures.warm_up(font)


def prepared(folder: Path) -> Job:
    job: Job = pickle.loads((folder / "job").read_bytes())
    load_drawing(job.font)
    if job.notebook:
        import IPython.lib.pretty  # noqa: F401
    return job


def fork_for_each(font: str) -> None:
    load_drawing(font)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # the pool waits for the children, not we
    for line in sys.stdin:
        job = prepared(folder := Path(json.loads(line)))
        gc.freeze()  # or the child's collector would touch, and so copy, every page it shares
        if child := os.fork():
            print(child, flush=True)
        else:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setpgid(0, 0)
            sandbox.run_and_exit(job, folder)


if __name__ == "__main__":
    mode, argument = sys.argv[1:]
    if mode == "fork":
        fork_for_each(argument)
    else:
        sandbox.run_and_exit(prepared(Path(argument)), Path(argument))
