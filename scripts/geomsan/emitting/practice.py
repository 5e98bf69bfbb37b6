"""What practice needs beside the pages: the list of exercises, and each project's files to take away."""

import json
import posixpath
from collections.abc import Iterable
from dataclasses import replace
from html import escape
from urllib.parse import quote

from geomsan.checking.document import Document
from geomsan.checking.verify import Run, imported_files
from geomsan.emitting.search.sections import plain_text
from geomsan.model.addresses import address
from geomsan.model.fingerprints import PACKAGE
from geomsan.model.nodes import Quiz
from geomsan.model.page import Page
from geomsan.portable.joining import join
from geomsan.portable.preambles import carried
from geomsan.portable.sources import module_name

EXERCISES = "assets/book/exercises.json"  # web/practice/contents.js fetches it
PROJECTS = "docs/projects/"
CHECKS = '''"""{mine}.py를 단계마다 채점한다. 두 파일을 한 폴더에 두고 `python {checker}.py`로 실행한다.
다른 파일을 채점하려면 그 이름을 뒤에 적는다.

아래에는 채점 코드와 함께 책의 답안이 들어 있다.
"""

STEPS = {steps}

{carried}


if __name__ == "__main__":
    import importlib
    import runpy
    import sys
    import traceback

    mine = runpy.run_path(sys.argv[1] if sys.argv[1:] else "{mine}.py", run_name="{mine}")
    for title, module in STEPS:
        task = importlib.import_module(module).task
        verdict = task.mark(mine.get(task.name))
        print(f"{{title}}: {{verdict.message}}")
        if not verdict.passed:
            print(verdict.evidence)
            if verdict.error:
                traceback.print_exception(verdict.error)
            raise SystemExit(1)
'''


def exercise_list(documents: Iterable[Document]) -> dict[str, bytes]:
    """For each page, its title and the questions under each heading."""
    pages = {}
    for document in documents:
        page, exercises = document.page, dict[str, list[str]]()
        for quiz in page.all(Quiz):
            exercises.setdefault(quiz.exercise, []).append(quiz.key)
        if exercises:
            title = plain_text(document, page.headings[0]) if page.headings else page.path
            pages[quote(address(page.path))] = {"title": title, "exercises": exercises}
    return {EXERCISES: json.dumps(pages, ensure_ascii=False).encode()}


def project_files(document: Document, runs: list[Run]) -> dict[str, bytes]:
    """The starter, which is the last step with all that it imports, and the checks."""
    page, steps = document.page, [run for run in runs if run.starter]
    if not (steps and page.path.startswith(PROJECTS)):
        return {}
    mine, checker = _names(page)
    markings = [run.marking for run in steps if run.marking]
    files = imported_files(markings)
    starters = files | {run.source.file: run.starter for run in steps}
    last = replace(steps[-1].source, text=steps[-1].starter)
    starter = join([last], starters.get, False, steps=[run.source.file for run in steps])

    files |= {run.source.file: run.source.text for run in markings}
    for file in sorted((PACKAGE / "marking").glob("*.py")):
        files[f"geomsan/marking/{file.name}"] = file.read_text("utf-8")
    titles = {quiz.key: plain_text(document, quiz.children[0]) for quiz in page.all(Quiz)}
    modules = (module_name(run.source.file) for run in markings)
    listed = [(titles.get(run.source.file), module) for run, module in zip(steps, modules)]
    checks = CHECKS.format(mine=mine, checker=checker, steps=listed, carried=carried(files))
    texts = {mine: starter.whole(), checker: checks}
    return {f"{address(page.path)}{name}.py": text.encode() for name, text in texts.items()}


def project_links(page: Page) -> str:
    mine, checker = (escape(f"{name}.py") for name in _names(page))
    return (
        f'<div class="notebook-links" data-search-exclude><button type="button" data-action="project" '
        f'data-name="{mine[:-3]}_done.py">내 코드를 한 파일로 받기</button> <a href="{mine}" download>시작 파일</a> '
        f'<a href="{checker}" download>채점 파일</a></div>'
    )


def _names(page: Page) -> tuple[str, str]:
    """Of the reader's module, and of the one that checks it."""
    stem = posixpath.splitext(posixpath.basename(page.path))[0]
    name = "".join(character if character.isalnum() else "_" for character in stem)
    return f"my_{name}", f"check_{name}"
