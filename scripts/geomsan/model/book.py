"""A book's folder: where its files are, and their text."""

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from geomsan.model.problems import Refusal, SetupError

MAX_FILE_BYTES = 1_000_000
MAX_NOTEBOOK_BYTES = 20_000_000  # with its saved figures
LABS = "docs/labs/"
OTHER_MARKDOWN = (".markdown", ".mdown", ".mkdn", ".mkd")
LINE_END = re.compile(r"\r\n|\r|\n")


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def is_page(path: str) -> bool:
    is_notebook = path.startswith(LABS) and path.endswith(".ipynb")
    return is_notebook or path.endswith((".md", *OTHER_MARKDOWN))


def clean_code(text: str) -> str:
    """Spaces at the ends of lines stay, as they may lie in a string."""
    return LINE_END.sub("\n", nfc(text.removeprefix("\ufeff"))).rstrip() + "\n"


@dataclass(frozen=True)
class Book:
    """Paths are POSIX strings relative to `root`, as they appear in messages."""

    root: Path

    @classmethod
    def around(cls, start: Path) -> "Book":
        start = start.resolve()
        for folder in (start, *start.parents):
            if (folder / "mkdocs.yml").is_file():
                return cls(folder)
        raise SetupError(f"No mkdocs.yml in {start} or above it. Run this inside a book.")

    def files(self, folder: str) -> list[str]:
        """Hidden files, editors' backups and Python's bytecode do not count."""
        found = []
        for parent, folders, names in os.walk(self.root / folder):
            folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
            prefix = self.name(Path(parent)) + "/"
            found += [prefix + name for name in names if name[0] != "." and name[-1] != "~"]
        return sorted(path.removeprefix("./") for path in found)

    def pages(self) -> list[str]:
        return [path for path in self.files("docs") if is_page(path)]

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def locate(self, path: str) -> Path:
        """Text is always composed, but macOS may have saved the file's name decomposed."""
        file = self.root / path
        return (
            file
            if path.isascii() or file.exists()
            else self.root / unicodedata.normalize("NFD", path)
        )

    def read(self, path: str) -> str:
        """The file's text exactly as saved, with its BOM and line ends."""
        file = self.locate(path)
        if path.endswith(OTHER_MARKDOWN):
            raise Refusal(path, 1, "a page's name must end in .md", "rename the file")
        limit = MAX_NOTEBOOK_BYTES if path.endswith(".ipynb") else MAX_FILE_BYTES
        try:
            if file.stat().st_size > limit:
                raise Refusal(path, 1, f"larger than {limit:,} bytes", "split the file")
            data = file.read_bytes()
        except OSError as error:  # as when Git switches branches under a preview
            message = f"the file cannot be read: {error.strerror}"
            raise Refusal(path, 1, message, "restore it, or allow reading it") from None
        try:
            return data.decode("utf-8")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise Refusal(path, line, "the file is not UTF-8", "save it as UTF-8") from None


def is_overview(path: str) -> bool:
    """The home page, or the first page of a part."""
    return path.endswith(("/index.md", "/README.md"))
