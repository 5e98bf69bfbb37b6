"""Check the whole book, lint and types, and run the tests that a change to a page or snippet can break."""

import argparse
import ast
import posixpath
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from geomsan.checking.pipeline import Checked, Pipeline
from geomsan.checking.verify import Run
from geomsan.cli import report
from geomsan.hosts.pytest import copy_test_names
from geomsan.model.book import Book
from geomsan.portable.sources import Source, imports_of, parsed

ROOT = Path(__file__).resolve().parents[1]
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
FOR_EVERY_PAGE = "tests/book/test_house_rules.py"
NO_MAIN = (
    "Git cannot compare this folder with a branch named main."
    " Name the files that you changed: run.py check docs/index.md"
)
THE_BOOK = ("docs/", "snippets/", "tests/book/")


def changed_files() -> list[str]:
    """What differs from main: on this branch, staged, edited or new."""

    def git(*arguments: str) -> list[str]:
        try:
            listed = subprocess.check_output(
                ["git", *arguments, "-z"], cwd=ROOT, encoding="utf-8", stderr=subprocess.DEVNULL
            )
        except (FileNotFoundError, subprocess.CalledProcessError):
            sys.exit(NO_MAIN)
        return [name for name in listed.split("\0") if name]

    edited = git("diff", "--name-only", "--merge-base", "main")
    return edited + git("ls-files", "--others", "--exclude-standard")


def tests_for(changed: set[str], pages: list[Checked]) -> list[str]:
    """pytest-codeblocks' tests of the copied files that changed, and the tests that need a change."""
    reached, copies = set(changed), []
    for checked in pages:
        for runs in checked.programs:
            if checked.page and changed & _files_of(runs, checked.path):
                reached.add(checked.path)
                names = copy_test_names(checked.page, [runs[0].block])
                copies += [f"{checked.path}::{name}" for name in names]
    reached |= {posixpath.dirname(path) for path in reached}
    files = sorted(f"tests/book/{file.name}" for file in (ROOT / "tests/book").glob("test_*.py"))
    return [*(f for f in files if f == FOR_EVERY_PAGE or reached & _needed_by(f)), *copies]


def _files_of(runs: list[Run], page: str) -> set[str]:
    written_in = (run.source.file or page for run in runs)
    read = (path for run in runs for path in run.result.reads)
    return {*written_in, *runs[0].program.paths, *read}


def _needed_by(test: str) -> set[str]:
    """Itself, all that it imports, and each file or folder that it names as `ROOT / "path"`."""

    def read(path: str) -> str | None:
        found = (folder / path for folder in (ROOT, ROOT / "tests"))  # pytest's `pythonpath`
        return next((file.read_text("utf-8") for file in found if file.is_file()), None)

    source = Source(read(test) or "", test)
    needed = {test, *imports_of(source, read).files}
    for node in ast.walk(parsed(source.text, test)):
        match node:
            case ast.BinOp(ast.Name("ROOT"), ast.Div(), ast.Constant(str(path))):
                needed.add(path)
    return needed


def lint(command: list[str]) -> str:
    """What it has to say, if it fails."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    return f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}" if done.returncode else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: what differs from main")
    parser.add_argument("--no-tests", action="store_true")
    options, book = parser.parse_args(), Book(ROOT)
    files = [file.resolve() for file in options.files]
    if missing := [file for file in files if not (file.is_file() and file.is_relative_to(ROOT))]:
        parser.error(f"{missing[0]} is not a file of this book")
    with ThreadPoolExecutor(1) as aside, Pipeline(book) as pipeline:
        complaints = aside.map(lint, LINTERS)
        pages = pipeline.check(book.pages())
        has_problems = report(pages, pipeline.unused_snippets(pages))
        if (complaint := "".join(complaints)) or has_problems:
            sys.exit(complaint or 1)
    if options.no_tests:
        return
    changed = {book.name(file) for file in files} or set(changed_files())
    if others := sorted(path for path in changed if not path.startswith(THE_BOOK)):
        print(f"{others[0]} is not a page or a snippet. Only `run.py test` covers it.", flush=True)
    pytest = [sys.executable, "-m", "pytest", "--codeblocks", "-q", "-n", "auto"]
    sys.exit(subprocess.call([*pytest, *tests_for(changed, pages)], cwd=ROOT))


if __name__ == "__main__":
    main()
