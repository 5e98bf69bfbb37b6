"""The contributor's manual, followed in a small book. Every example comes from its pages."""

import re
import shlex

import pytest
from support import ROOT, snippet

from geomsan import cli
from geomsan.assets import diagram_layout, diagram_source
from geomsan.model import cache
from geomsan.model import run as jobs
from geomsan.model.book import MAX_FILE_BYTES, MAX_NOTEBOOK_BYTES, Book
from geomsan.reading.bibliography import read_bibliography
from geomsan.reading.page import read_page
from geomsan.running import pool, runner, tabulate, values

FOLDER = ROOT / "docs/contributing"
MANUAL = {
    name: read_page(path, Book(ROOT).read(path))
    for name in ("index", "writing", "exercises", "reference")
    for path in [Book(ROOT).name(FOLDER / f"{name}.md")]
}
REFERENCE = MANUAL["reference"].saved


def fences(page, language):
    return [b.fence for b in MANUAL[page].blocks if b.fence.language == language]


def save_examples(book, page):
    """A block's title is the name under which the reader is told to save it."""
    assert all("title" in fence.attributes for fence in fences(page, "markdown"))
    for block in MANUAL[page].blocks:
        if title := block.fence.attributes.get("title"):
            book.write(title, block.fence.text)


def arguments(page, command):
    [line] = [f.text for f in fences(page, "sh") if f.text.startswith(f"geomsan {command} ")]
    return shlex.split(line.splitlines()[0])[1:]


def table(heading):
    """The rows of the reference's table whose first column has this heading."""
    [body] = re.findall(rf"(?m)^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", REFERENCE)
    return [row.strip("| ").split(" | ") for row in body.splitlines()]


def quoted(heading):
    """The first stretch of code in each cell."""
    return [[cell.split("`")[1] for cell in row] for row in table(heading)]


def test_the_examples_pass_and_give_what_they_promise(book):
    save_examples(book, "writing")
    result = book.geomsan("check")
    assert result.output == "6 pages, 5 snippets, 4 marks, 1 examples and definitions: 0 problems\n"
    figure, widget = book.pipeline.check(["docs/counts.md", "docs/play.md"])
    assert len(figure.runs[0].result.figures) == 1
    assert book.checked(path="docs/grow.md").runs[0].last_scene
    assert len(book.checked(path="docs/flow.md").document.diagrams) == 1
    assert widget.runs[0].result.widget.controls[0]["start"] == 30


def test_the_exercises_pass_and_can_be_marked(book):
    save_examples(book, "exercises")
    assert book.html(path="docs/ask.md").count(">채점<") == 2
    assert "raise NotImplementedError" in book.checked(path="docs/write.md").runs[0].starter
    assert book.geomsan("check").exit_code == 0


def test_the_example_file_passes_the_linter(book):
    save_examples(book, "writing")
    save_examples(book, "exercises")
    for command in (["check"], ["format", "--check"]):
        done = book.python(
            "-m", "ruff", *command, "--config", ROOT / "snippets/ruff.toml", "snippets"
        )
        assert done.returncode == 0, done.stdout


def test_update_fills_in_the_output_and_the_placeholder(book):
    save_examples(book, "writing")
    output, number = book.read("docs/dice.md"), book.read("docs/six.md")
    placeholder = re.search(r"`(\[0\.0%\].*?)`", MANUAL["writing"].saved)[1]
    book.write("docs/dice.md", output[: output.index("\n<!--")])
    book.write("docs/six.md", re.sub(r"\[[\d.]+%\]\{=.*?\}", placeholder, number))
    assert book.read("docs/six.md") != number
    assert book.geomsan(*arguments("writing", "update"), "docs/six.md").exit_code == 0
    assert (book.read("docs/dice.md"), book.read("docs/six.md")) == (output, number)


def test_new_prints_what_is_shown_and_its_section_passes(book):
    book.write("mkdocs.yml", (ROOT / "mkdocs.yml").read_bytes())
    [shown] = fences("writing", "console")
    assert book.geomsan(*arguments("writing", "new")).output == shown.text
    assert book.geomsan("check").exit_code == 0


def test_the_quoted_failure_is_the_real_one_and_its_fix_works(book):
    save_examples(book, "index")
    [shown] = fences("index", "console")
    result = book.geomsan("check")
    assert (result.exit_code, result.output.partition("\n\n")[0] + "\n") == (1, shown.text)
    assert book.geomsan(*shown.text.partition("fix: geomsan ")[2].split()).exit_code == 0


@pytest.mark.parametrize(("text", "right", "wrong"), quoted("쓴 수"))
def test_number_forms(book, text, right, wrong):
    page = f"{snippet(right)}\n{text}\n\n## 틀린 값\n\n{snippet(wrong)}\n{text}\n"
    problem = book.problem(page)
    assert (problem.line, problem.message[:13]) == (page.count("\n"), "the text says")


@pytest.mark.parametrize(
    "text", [text for _, cell in table("없어도 되는 수") for text in cell.split("`")[1::2]]
)
def test_exempt_numbers(book, text):
    assert not book.problems(text)


@pytest.mark.parametrize(("field", "cited"), quoted("저자"))
def test_author_forms(field, cited):
    entry = f"@book{{key, {field}, title = {{제목}}, year = 2020}}"
    assert read_bibliography(entry)["key"].authors == cited


@pytest.mark.parametrize(("text", "message"), quoted("글에 쓴 것"))
def test_refused_prose(book, text, message):
    assert message in "\n".join(problem.message for problem in book.problems(text))


@pytest.mark.parametrize(("code", "message"), quoted("코드에 쓴 것"))
def test_refused_code(book, code, message):
    assert message in book.problem(snippet(f"import numpy as np\n{code}")).message


def test_the_opt_out_and_the_figure_style_work_in_a_new_book(book):
    *_, folder = command = arguments("reference", "init")
    assert book.geomsan(*command).exit_code == 0
    other = type(book)(book.root / folder)
    with other.pipeline:
        save_examples(other, "reference")
        index, sketch = other.pipeline.check(other.pipeline.book.pages())
    assert (index.problems, sketch.problems, sketch.runs) == ([], [], [])
    [figure] = index.runs[1].result.figures
    assert figure.width / figure.height == pytest.approx(5 / 3)


def test_the_stated_limits_are_the_real_ones():
    limits = {what: re.sub(r"\[(.*)\]\{definition\}", r"\1", cell) for what, cell in table("대상")}
    assert limits == {
        "블록 하나의 실행 시간": f"{runner.DEFAULT_SECONDS}초",
        "블록 하나의 메모리": f"{pool.MAX_MEMORY_BYTES / 1e9:g} GB",
        "블록 하나의 출력": f"{jobs.MAX_OUTPUT_BYTES / 1e3:g} kB",
        "식에 쓰는 변수 하나": f"{values.MAX_VALUE_BYTES / 1e6:g} MB",
        "쪽이나 코드 파일 하나": f"{MAX_FILE_BYTES / 1e6:g} MB",
        "`.ipynb` 파일 하나": f"{MAX_NOTEBOOK_BYTES / 1e6:g} MB",
        "실험 하나의 값 조합": f"{tabulate.MAX_SETTINGS:,}개",
        "실험 하나의 데이터": f"{tabulate.MAX_BYTES / 1e6:g} MB",
        "도식 하나": f"{diagram_source.MAX_CHARACTERS:,}자, 노드 {diagram_layout.MAX_NODES}개, "
        f"간선 {diagram_layout.MAX_EDGES}개",
    }
    assert f"{cache.KEEP_SECONDS / 86400:g}일이 지났거나" in REFERENCE
    assert f"{cache.KEEP_BYTES / 1e9:g} GB를 넘긴 결과" in REFERENCE


def test_the_named_variable_sets_the_time_limit(book, monkeypatch):
    monkeypatch.setenv(re.search(r"(\w+)=\d+ geomsan check", REFERENCE)[1], "0.2")
    book.write("docs/index.md", snippet("while True: pass"))
    assert "stopped after 0.2 seconds" in book.geomsan("check").output


def test_every_command_is_listed():
    assert set(re.findall(r"(?m)^\| `geomsan (\w+)", REFERENCE)) == set(cli.main.commands)


def test_contributing_links_to_pages_that_exist():
    links = re.findall(r"\]\((.*?)\)", Book(ROOT).read("CONTRIBUTING.md"))
    assert set(links) >= {page.path for page in MANUAL.values()}
    assert [link for link in links if not (ROOT / link).is_file()] == []
