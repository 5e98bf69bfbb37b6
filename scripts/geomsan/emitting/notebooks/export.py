"""A page as a notebook that runs on its own, and the links that lead to it."""

import posixpath
import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Any
from urllib.parse import quote

from geomsan.checking.document import Document
from geomsan.checking.saved_outputs import Json, as_png, outputs_of
from geomsan.checking.verify import Run, imported_files
from geomsan.emitting.ipynb import notebook_text
from geomsan.emitting.notebooks.fonts import font_pieces
from geomsan.emitting.notebooks.prose import Writer
from geomsan.emitting.pages.snippet import edit_key
from geomsan.model.addresses import relative_url
from geomsan.model.book import nfc
from geomsan.model.cache import Cache
from geomsan.model.fingerprints import bytes_digest, code_digest, digest, installed_versions
from geomsan.model.page import Page
from geomsan.model.run import Figure
from geomsan.portable.joining import DRAWING
from geomsan.portable.notebook import block_cell, files_cell
from geomsan.reading.fences import ticks_around

COLAB_BRANCH = "notebooks"  # Colab opens notebooks from repositories, not from a site
GITHUB_REPOSITORY = re.compile(r"https?://(?:www\.)?github\.com/([\w.-]+/[\w.-]+?)(?:\.git)?/?")
LAB_BUTTONS = (
    '<button type="button" data-action="run-all">모두 실행</button> '
    '<button type="button" data-action="restart">다시 시작</button> '
)
IN_ORDER = "셀은 앞 셀에서 정의한 것을 이어 쓰므로 위에서부터 차례로 실행한다."
ABOUT_FILES = "다음 셀은 이 노트북이 가져다 쓰는 책의 파일을 담고 있다."
ABOUT_SNIPPETS = (
    " `%%snippet`으로 시작하는 셀은 스크립트 하나다."
    " 그 셀을 고쳐서 실행하면 그 파일을 가져다 쓰는 셀도 고친 코드를 쓴다."
)


def notebook_address(path: str) -> str:
    return nfc(path).removeprefix("docs/").rpartition(".")[0] + ".ipynb"


def notebook(document: Document, runs: list[Run], site_url: str, cache: Cache) -> bytes:
    page, results = document.page, [run.result.key for run in runs]
    works = [document.apparatus.works.get(key) for key, _ in document.cited]
    results += [run.starter for run in runs]
    generated = [node.text for node in page.root.walk() if node.kind == "generated"]
    shown = (
        page.path,
        page.saved,
        generated,
        results,
        works,
        list(document.diagrams.values()),
        site_url,
    )
    tooling = code_digest(), installed_versions("resvg-py")

    def image(figure: Figure) -> Json:
        """Kept apart from the notebook, so that an edit to the prose draws nothing again."""
        key = digest("png", bytes_digest(figure.light), tooling)
        return cache.remember(key, lambda: as_png(figure))

    def written() -> bytes:
        return notebook_text(_cells(Writer(document, site_url, image), runs)).encode()

    return cache.remember(digest(shown, document.apparatus.lists_works, tooling), written)


def notebook_links(path: str, repo_url: str, runs_as_lab: bool) -> str:
    target = notebook_address(path)
    name = escape(posixpath.basename(target))
    link = f'data-action="notebook" href="{relative_url(path, target)}" download="{name}"'
    links = f"{LAB_BUTTONS * runs_as_lab}<a {link}>노트북(.ipynb) 받기</a>"
    if repository := GITHUB_REPOSITORY.fullmatch(repo_url):
        copy = f"github/{repository[1]}/blob/{COLAB_BRANCH}/{quote(target)}"
        links += (
            f' <a class="colab" href="https://colab.research.google.com/{copy}">Colab에서 열기</a>'
        )
    return f'<div class="notebook-links" data-search-exclude>{links}</div>'


def _cells(writer: Writer, runs: list[Run]) -> list[Json]:
    pieces = list(_with_code(writer, runs))
    source = f"[웹 페이지]({writer.url('')})에서 만든 노트북이다. " if writer.site_url else ""
    pieces.insert(str(pieces[0]).startswith("# ") if pieces else 0, f"> {source}{IN_ORDER}")
    cells: list[Json] = []
    for is_text, group in groupby(pieces, lambda piece: isinstance(piece, str)):
        found: list[Any] = list(group)
        cells += [{"cell_type": "markdown", "source": "\n\n".join(found)}] if is_text else found
    return cells


def _with_code(writer: Writer, runs: list[Run]) -> Iterator[str | Json]:
    page = writer.document.page
    # A section's widget is a program of its own, which only the page can show.
    runs = [
        run for run in runs if page.is_lab or len(run.program.cells) > 1 or not run.result.widget
    ]
    run_of = {run.block: run for run in runs}
    starters = {run.block: run.starter for run in runs if run.starter}
    for piece in writer.page():
        if isinstance(piece, str):
            yield piece
        elif starter := starters.pop(piece, None):  # a task comes again, as its answer
            yield _fenced(starter, "python")
        elif run := run_of.get(piece):
            yield from _preparing(page, runs, writer.site_url) if run is runs[0] else ()
            if names := ", ".join(f"`{path}`" for path in run.data_files):
                yield f"다음 셀을 실행하려면 저장소의 파일이 필요하다: {names}"
            cell = block_cell(run.source, edit_key(run), not (page.is_lab or piece.continues))
            yield cell | {"outputs": outputs_of(run.result, image=writer.image)}
        elif not piece.runs:
            yield from [f"실행하지 않은 코드: {piece.skip_reason}"] * bool(piece.skip_reason)
            yield _fenced(piece.fence.text, piece.fence.language)


def _fenced(code: str, language: str) -> str:
    ticks = ticks_around(code)
    return f"{ticks}{language}\n{code}{ticks}"


def _preparing(page: Page, runs: list[Run], site_url: str) -> Iterator[str | Json]:
    """The cells that come before the page's own, each with what to say above it."""
    sources = [run.source for run in runs]
    files = imported_files(runs)
    if (cell := files_cell(sources, files.get, page.is_lab))["source"]:
        yield ABOUT_FILES + ABOUT_SNIPPETS * (not page.is_lab)
        yield cell
    if any(DRAWING & run.program.modules for run in runs):
        texts = [*(source.text for source in sources), *files.values()]
        yield from font_pieces(texts, site_url)
