"""A runaway snippet is stopped and named, the rest are still reported, and nothing is left behind."""

import os
import sys
import threading
import time

import psutil
import pytest
from support import LAB, PAGE, lab, snippet

from geomsan.running import pool


@pytest.mark.parametrize("fork", sorted({pool.CAN_FORK, False}))
@pytest.mark.parametrize(
    "code, message",
    [
        ("while True:\n    pass", "stopped after 2 seconds"),
        ("input()", "waits for input"),
        ("import sys\nsys.exit(3)", "exits with `3`"),
        ("import os\nos._exit(0)", "ended the interpreter"),
        ("import ctypes\nctypes.string_at(0)", "Segmentation fault"),
        ("while True:\n    print('x' * 99)", "prints more than 100,000 bytes"),
        ("import time\nx = b'x' * 10**9\ntime.sleep(9)", "of memory"),
        ("import subprocess\nsubprocess.Popen(['sleep', '99'])", "starts another program"),
        ("open('out.txt', 'w')", "writes to out.txt"),
        ("import os\nos.remove('mkdocs.yml')", "writes to mkdocs.yml"),
        ("import shutil\nshutil.rmtree('docs')", "writes to docs"),
    ],
)
def test_a_runaway_snippet(book, monkeypatch, code, message, fork):
    monkeypatch.setenv("GEOMSAN_SECONDS", "2" if "seconds" in message else "30")
    monkeypatch.setattr(pool, "CAN_FORK", fork)
    monkeypatch.setattr(pool, "MAX_MEMORY_BYTES", 500_000_000)
    before = set(psutil.Process().children(recursive=True))
    book.write(PAGE, snippet(code) + "\n" + snippet("print(1)", "2"))
    checked = book.geomsan("check")
    assert checked.exit_code == 1
    assert message in checked.output and "-2\n    +1" in checked.output
    assert set(psutil.Process().children(recursive=True)) <= before


@pytest.mark.parametrize(
    "code, message",
    [
        ("while True:\n    pass", "stopped after 1 seconds"),
        ("import os\nos._exit(0)", "ended the interpreter"),
        ("print('x' * 150_000)", "prints more than 100,000 bytes"),
        ("raise SystemExit", "exits before the cells below"),
    ],
)
def test_each_cell_of_a_lab_has_the_limits_to_itself(book, monkeypatch, code, message):
    monkeypatch.setenv("GEOMSAN_SECONDS", "1")
    slow = "import time\ntime.sleep(0.4)"
    text = lab(slow, slow, slow, code, "x = 1")
    book.write(LAB, text)
    first, *_ = output = book.geomsan("check").output.split("\n")
    line = int(first.split(":")[1]) - text[: text.index(code)].count("\n")
    assert message in first and 0 <= line <= 2 and output[-2].endswith("1 problems")


def test_a_huge_page_is_refused(book):
    assert "larger than 1,000,000 bytes" in book.problem("글" * 400_000).message


@pytest.mark.skipif(sys.platform != "linux", reason="needs sched_setaffinity")
def test_no_more_jobs_run_at_once_than_the_cores_that_may_be_used():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        jobs = pool.Pool()
    finally:
        os.sched_setaffinity(0, allowed)
    started = [jobs.schedule(lambda: time.sleep(0.1) or threading.get_ident()) for _ in range(4)]
    assert len({job.result() for job in started}) == 1
    jobs.close()
