"""Has pytest-codeblocks run each file that a reader can copy, and compare it with the page.

Left to itself it skips includes and fences with attributes, never enters a main guard, shares
state between blocks, and runs shell examples. So it is given one command for each file.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest
from pytest_codeblocks.main import CodeBlock
from pytest_codeblocks.plugin import TestBlock

from geomsan.model.book import Book, is_page
from geomsan.model.fingerprints import PACKAGE
from geomsan.model.problems import Refusal, SetupError

if TYPE_CHECKING:
    from geomsan.checking.pipeline import Checked, Pipeline
    from geomsan.checking.verify import Run
    from geomsan.model.nodes import Block
    from geomsan.model.page import Page

PIPELINES = pytest.StashKey[dict[Path, "Pipeline"]]()
# Python runs this as it starts. A reader has neither the book nor its tooling.
AS_A_READER = """import os, sys
sys.path[:] = [
    entry for entry in sys.path
    if not os.path.exists(os.path.join(entry, "mkdocs.yml"))
    and (entry != {tooling!r} or entry.endswith("-packages"))
]
"""


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, Any, Any]:
    collectors = yield
    if not (parent.config.getoption("codeblocks", False) and file_path.suffix in {".md", ".ipynb"}):
        return collectors
    try:
        book = Book.around(file_path.parent)
    except SetupError:
        return collectors
    path = book.name(file_path.parent.resolve() / file_path.name)
    if not (path.startswith("docs/") and is_page(path)):
        return []  # a README's shell examples are not to be run
    return [BookPage.from_parent(parent, path=file_path, book=book, page_path=path)]


def _pipeline(config: pytest.Config, book: Book) -> "Pipeline":
    from geomsan.checking.pipeline import Pipeline

    pipelines = config.stash.setdefault(PIPELINES, {})
    if book.root not in pipelines:
        pipelines[book.root] = Pipeline(book)
        config.add_cleanup(pipelines[book.root].close)
    return pipelines[book.root]


def copy_test_names(page: "Page", first_blocks: list["Block"]) -> dict[str, int]:
    """Of the programs that start with these blocks, each with its line. A widget has no file to copy."""
    copied = (b for b in first_blocks if page.is_lab or not page.pictures_of(b, "widget"))
    return {f"line {page.saved_line(block.fence.line)}": block.fence.line for block in copied}


class BookPage(pytest.File):
    def __init__(self, *, book: Book, page_path: str, **rest: Any) -> None:
        super().__init__(**rest)
        self.pipeline, self.page_path = _pipeline(self.config, book), page_path
        self.checked: Checked

    def collect(self) -> Iterator[pytest.Item]:
        from geomsan.running.program import chains

        try:
            page = self.pipeline.read(self.page_path)
        except Refusal as refusal:
            raise self.CollectError(str(refusal)) from None
        for name, line in copy_test_names(page, [chain[0] for chain in chains(page)]).items():
            yield CopiedFile.from_parent(self, name=name, obj=CodeBlock("", line, "sh"))
        yield Text.from_parent(self, name="text")

    def setup(self) -> None:
        [self.checked] = self.pipeline.check([self.page_path])


class CopiedFile(TestBlock):
    """A block's file, or the file of a whole lab or `cont` chain, in a process of its own."""

    def runtest(self) -> None:
        from geomsan.checking import for_readers, verify

        checked: Checked = self.parent.checked
        pipeline: Pipeline = self.parent.pipeline
        runs = next((p for p in checked.programs if p[0].block.fence.line == self.obj.lineno), None)
        if not (runs and checked.page):
            raise RuntimeError("\n\n".join(map(str, checked.problems)))
        self.obj.expected_output = "".join(_expected(checked.page, run) for run in runs)
        # A script cannot know that a displayed value has to start a new line.
        self.obj.expected_output_ignore_whitespace = any(
            kind in {"value", "display"} for run in runs for kind, _ in run.result.outputs
        )
        with _as_a_reader(pipeline.book, runs[-1]) as file:
            file.write_text(for_readers.single_file(runs, pipeline.cache).whole(), "utf-8")
            quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
            self.obj.code = quote([sys.executable, str(file)])
            try:
                super().runtest()
            except subprocess.CalledProcessError as error:
                report = error.stderr.decode(errors="replace")
                message = f"{checked.path}, {self.name}: the copied file fails\n{report}"
                raise RuntimeError(message) from None
            except RuntimeError as error:
                fix = verify.update_command(checked.page)
                raise RuntimeError(f"{checked.path}, {error}\nfix: {fix}") from None


@contextmanager
def _as_a_reader(book: Book, run: "Run") -> Iterator[Path]:
    """Where to save the file. It runs in an empty folder, or in a copy of the book if it reads any."""
    from geomsan.running.processes import ENVIRONMENT
    from geomsan.running.snapshot import Snapshot

    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        copy, paths = Path(name, "book"), run.data_files
        if paths or run.program.may_read_unseen:
            paths = [*Snapshot(book).paths, *paths]
        for path in paths:
            is_file = (book.root / path).is_file()
            ((copy / path).parent if is_file else copy / path).mkdir(parents=True, exist_ok=True)
            if is_file:
                shutil.copy(book.root / path, copy / path)
        (copy / run.program.folder).mkdir(parents=True, exist_ok=True)
        start = AS_A_READER.format(tooling=str(PACKAGE.parent))
        Path(name, "sitecustomize.py").write_text(start, "utf-8")
        for variable, value in (ENVIRONMENT | {"PYTHONPATH": name}).items():
            patch.setenv(variable, value)
        patch.chdir(copy / run.program.folder)
        # Modules that are not in the file, as the page says, are found beside it.
        needs_modules = any(path.endswith(".py") for path in run.data_files)
        yield Path(copy if needs_modules else name, "copied.py")


def _expected(page: "Page", run: "Run") -> str:
    """What the page shows, with the spaces that it cannot show and without stderr."""
    from geomsan.checking.verify import compared

    on_page, computed = compared(page, run)
    outputs = [o for o in run.result.outputs if o.kind != "stderr"]
    outputs = [o for o in outputs if o.kind != "value" or run.shows_value]
    text = "".join(o.text for o in outputs) if on_page == computed else "\n".join([*on_page, ""])
    return text.replace("\n", os.linesep)


class Text(pytest.Item):
    """All else that `geomsan check` verifies: numbers, claims, formulas, links."""

    def runtest(self) -> None:
        assert isinstance(self.parent, BookPage)
        if problems := self.parent.checked.problems:
            pytest.fail("\n\n".join(map(str, problems)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"text of {self.path.name}"
