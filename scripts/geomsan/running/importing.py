"""Lets Python's own import system load the book's files."""

import os
import sys
from importlib import machinery
from pathlib import Path
from types import CodeType, ModuleType

from geomsan.model.book import clean_code, nfc
from geomsan.model.run import Job
from geomsan.running.failures import name_in_book


def path_without_books() -> list[str]:
    """A development install puts its own book on every interpreter's path."""
    return [entry for entry in sys.path if entry and not Path(entry, "mkdocs.yml").exists()]


def import_from_book(job: Job) -> None:
    class Loader(machinery.SourceFileLoader):
        """Bytecode is never used: Python trusts it after an edit within the same second."""

        def get_code(self, name: str) -> CodeType:
            return compile(self.get_source(name), self.path, "exec", dont_inherit=True)

        def get_source(self, name: str) -> str:
            """As the job has it, even if the file has been saved again since."""
            text = job.files.get(nfc(name_in_book(self.path, job.root) or ""))
            return clean_code(self.get_data(self.path).decode()) if text is None else text

    def finder_in_book(folder: str) -> machinery.FileFinder:
        if name_in_book(folder + os.sep, job.root) is None:
            raise ImportError("not a folder of the book")
        return machinery.FileFinder(folder, (Loader, [".py"]))

    sys.path[:] = path_without_books()
    sys.path_hooks.insert(0, finder_in_book)
    sys.path_importer_cache.pop(job.root, None)
    sys.dont_write_bytecode = True


def book_modules(root: str) -> list[ModuleType]:
    modules = [module for name, module in list(sys.modules.items()) if name != "__main__"]
    files = (getattr(module, "__dict__", {}).get("__file__") or "" for module in modules)
    return [module for module, file in zip(modules, files) if name_in_book(file, root)]
