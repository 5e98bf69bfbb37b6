"""Questions: how they are written, and that the build proves their marking."""

import json

import pytest
from bs4 import BeautifulSoup
from practice_support import NUMBER, PAGE, PROJECT, TASK, TASK_FILES
from support import run_python, snippet

from geomsan.emitting.practice import EXERCISES
from geomsan.emitting.site import Site
from geomsan.portable.joining import join
from geomsan.portable.sources import Source


@pytest.fixture
def tasks(book):
    for path, text in TASK_FILES.items():
        book.write(path, text)
    return book


def site_of(book):
    site = Site(book.pipeline, book.pipeline.book.pages())
    assert site.problems == []
    return site


def test_a_number_is_marked_against_its_full_value_at_a_stated_tolerance(book):
    page = BeautifulSoup(book.html(PAGE), "html.parser")
    first, second = page.select(".number-quiz")
    assert float(first.select_one("[data-right]")["data-value"]) == 1 / 3
    assert (first["data-tolerance"], first.small.text) == ("0.005", "허용 오차 ±0.005")
    assert (second["data-tolerance"], second.small.text) == ("0.05", "허용 오차 ±5%p")
    assert [s.text for s in page.select(".hint > summary")] == ["힌트 1", "힌트 2"]


def test_hints_are_numbered_across_a_comment_and_anew_after_prose(book):
    hint = "??? hint\n\n    글\n\n"
    html = book.html(f"{hint}<!-- 메모 -->\n\n{hint}글\n\n{hint}")
    titles = BeautifulSoup(html, "html.parser").select(".hint > summary")
    assert [title.text for title in titles] == ["힌트 1", "힌트 2", "힌트 1"]


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("[0.25]{= 1 / G}", "[0.26]{= 1 / G}", "the text says 0.26"),
        ("[0.33]{=", "[0.3]{=", "cannot tell 0.3 from 0.25"),
        ("- [ ] [0.25]", "- [x] [0.25]", "one right answer"),
        (" $G$로 나누었다.", "", "does not say what went wrong"),
        ("[0.25]{= 1 / G}", "넷 중 하나", "`number` box is not understood"),
        ("{? G < 3}", "{? G < 5}", "the wrong choice “작다” holds"),
        ("{? G > 3}", "{? G > 5}", "does not hold"),
        ("$G$로 나누었다.", "0.75로 나누었다.", "0.75 is not checked"),
    ],
)
def test_a_question_that_could_mark_wrongly_is_refused(book, old, new, message):
    assert old in PAGE
    assert message in book.problem(PAGE.replace(old, new)).message


def test_update_mends_the_answers(book):
    book.write("docs/index.md", snippet("G = 6") + "\n" + NUMBER)
    assert book.geomsan("update").exit_code == 0
    assert "[x] [0.20]" in book.read() and "[ ] [0.17]" in book.read()


def test_an_answer_stays_under_its_key_when_the_page_is_reworded(book):
    def exercises(text):
        book.write("docs/index.md", text)
        return json.loads(site_of(book).files[EXERCISES])[""]["exercises"]

    before = exercises(PAGE)
    assert [len(keys) for keys in before.values()] == [2, 1]
    assert exercises(PAGE.replace("비율", "몫").replace("0.33", "0.333")) == before


def test_search_and_notebooks_give_the_question_and_not_the_foreseen_answers(tasks):
    tasks.write("docs/index.md", PAGE + PROJECT)
    files = site_of(tasks).files
    for text in (files["assets/book/search-index.json"].decode(), files["index.ipynb"].decode()):
        assert "작다" in text and "나누었다" not in text and "0.25" not in text
    notebook = files["index.ipynb"].decode()
    places = [
        notebook.index(part) for part in ("raise NotImplementedError", "빼 본다", "책의 답안")
    ]
    assert places == sorted(places)


def test_the_page_shows_the_starter_and_folds_the_answer_below_the_hints(tasks):
    page = BeautifulSoup(tasks.html(TASK), "html.parser")
    starter, answer = (code.text for code in page.select("pre code"))
    assert "평균을 뺀다" in starter and "mean" not in starter and "x - x.mean()" in answer
    assert [fold["class"] for fold in page.select("details")] == [["hint"], ["answer"]]


@pytest.mark.parametrize(
    "old, new, message",
    [
        ('"x.mean()", "x.min()"', '"x.mean()", "x.sum() / len(x)"', "`x.sum() / len(x)` passes"),
        ('"x.mean()", "x.min()"', '"x.max()", "x.min()"', "must stand once"),
        ("mistakes=[", 'mistakes=[Mistake("mean", "min", "같다."), ', "gets another's message"),
        ("mistakes=[", "mistakes=[] and [", "lists no mistake"),
        ("mistakes=[", 'bug=("x.mean()", "np.mean(x)"), mistakes=[', "the starter passes"),
        ("mistakes=[", 'also_right=[("x.mean()", "x[0]")], mistakes=[', "with `x[0]` fails"),
        ("최솟값을", "0.75를", "0.75 in a message"),
        ("task =", "other =", "does not mark a function of snippets/centred.py"),
    ],
)
def test_a_task_whose_marking_does_not_work_is_refused(tasks, old, new, message):
    marking = TASK_FILES["snippets/centred_task.py"]
    assert old in marking and tasks.problems(TASK) == []
    tasks.write("snippets/centred_task.py", marking.replace(old, new))
    assert message in tasks.problem(TASK).message


def test_a_task_needs_its_two_files(tasks):
    assert "not understood" in tasks.problem(TASK.replace("--8<-- ", "")).message
    (tasks.root / "snippets/centred_task.py").unlink()
    assert "no snippet file `snippets/centred_task.py`" in tasks.problem(TASK).message


def test_a_project_can_be_done_in_ones_own_editor(tasks, tmp_path):
    tasks.write("docs/projects/z-score.md", PROJECT)
    files = site_of(tasks).files
    for name in ("my_z_score.py", "check_z_score.py"):
        (tmp_path / name).write_bytes(files[f"projects/z-score/{name}"])
    mine = tmp_path / "my_z_score.py"

    def check():
        done = run_python(tmp_path, "check_z_score.py")
        return done.returncode, done.stdout

    assert check()[0] == 1 and check()[1].startswith("가운데로: 아직 쓰지 않았다")
    mine.write_text(
        mine.read_text("utf-8").replace("raise NotImplementedError", "return x - min(x)"), "utf-8"
    )
    assert "최솟값을 뺐다" in check()[1] and "[기대한 값]" in check()[1]
    answer = Source(TASK_FILES["snippets/scaled.py"], "snippets/scaled.py")
    mine.write_text(join([answer], TASK_FILES.get, False).whole(), "utf-8")
    assert check()[0] == 0 and check()[1].count("맞다") == 2
