"""Answering, being marked and keeping one's work, in a small book under a sub-path."""

import json

import pytest
from browser_support import SLOW, Snippet, build, downloaded, expect_in_view, press, settle
from playwright.sync_api import expect
from practice_support import PAGE, PROJECT, TASK_FILES
from support import ROOT, SmallBook, run_alone

from benchmark.static_host import served

FILES = TASK_FILES | {
    "docs/index.md": "# 책\n\n- [수업](lesson.md)\n- [프로젝트](projects/z.md)\n",
    "docs/lesson.md": PAGE,
    "docs/projects/z.md": PROJECT,
}
BLANK = "raise NotImplementedError"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    book = SmallBook(tmp_path_factory.mktemp("book"))
    with book.pipeline, served(build(book, FILES)) as origin:
        yield f"{origin}book/"


def answer(tab, index, text):
    quiz = tab.locator("form.quiz").nth(index)
    if quiz.get_by_role("textbox").count():
        quiz.get_by_role("textbox").fill(text)
    else:
        press(quiz.get_by_text(text))
    press(quiz.get_by_role("button", name="채점"))
    return quiz.get_by_role("status")


def mark(step, body=None):
    if body:
        step.write(step.code().rpartition('"""')[0] + f'"""\n    {body}\n')
    press(step.root.get_by_role("button", name="채점"))
    step.root.locator(
        ".run-status:is([data-state=done], [data-state=error], [data-state=wrong])"
    ).wait_for(timeout=SLOW)
    return step.status


def test_numbers_and_choices_are_marked_with_no_python(open_tab, device):
    tab = open_tab("lesson/", **device)
    for index, text, verdict in [
        *[(0, text, "맞다") for text in ("0,33", "33%", "1/3", "3.3e-1", "약 0.333", "p = 0.33")],
        (0, "1/4", "로 나누었다"),
        (0, "−0.33", "부호가 반대다"),
        (0, "0.34", "가깝다"),
        (0, "33", "%를 붙이자"),
        (0, "0.3", "자릿수가 모자란다"),
        (0, "7", "아니다"),
        *[
            (0, text, "맞다")
            for text in ("1 − 2/3", "1/√9", "2÷3÷2", "9^(-1/2)", "0.333...", "0.33 m", "exp(-ln 3)")
        ],
        *[(0, text, "읽을 수 없다") for text in ("1/2π", "(1/3", "1 3", "alert(1)", "constructor")],
        (0, " ", "먼저 적자"),
        (1, "작다", "하나를 빠뜨렸다"),
        (1, "크다", "맞다. 넷이다."),
        *[(2, text, "맞다") for text in ("0.7", "79 %", "72", "75퍼센트")],
        (2, "0.69", "아니다"),
    ]:
        expect(shown := answer(tab, index, text)).to_contain_text(verdict)
        expect_in_view(shown)
    assert not any("python" in url for url in tab.requested)


def test_hints_come_one_at_a_time_and_it_all_works_by_keyboard(open_tab):
    tab = open_tab("lesson/")
    settle(tab)
    expect(tab.get_by_text("힌트 2")).to_be_hidden()
    tab.get_by_role("textbox").first.focus()
    tab.keyboard.type("1/3")
    for key in ("Enter", "Tab", "Tab", "ArrowDown", "Tab", "Enter", "Tab", "Enter", "Tab", "Enter"):
        tab.keyboard.press(key)
    expect(tab.locator("[data-verdict=right]")).to_have_count(2)
    expect(tab.get_by_text("둘째 힌트.")).to_be_visible()


def test_progress_is_kept_shown_and_continued(open_tab, site):
    tab = open_tab("lesson/", height=300)
    other = tab.context.new_page()
    other.goto(site + "lesson/")
    answer(tab, 0, "0.33"), answer(tab, 1, "크다"), answer(tab, 2, "0.1")
    expect(other.locator("[data-verdict]")).to_have_count(3)
    other.close()
    tab.reload()
    expect(tab.get_by_role("textbox").last).to_have_value("0.1")
    expect(tab.locator(".md-sidebar--secondary [data-progress]")).to_contain_text(["첫 문제"])
    tab.evaluate("document.getElementById('ex:second').scrollIntoView()")
    tab.goto(site)
    expect(tab.locator("article [data-progress='1/2']")).to_have_text("수업")
    tab.get_by_role("link", name="이어서 하기").click()
    expect(tab.locator(":target")).to_contain_text("둘째 문제")


def test_a_project_is_built_on_ones_own_code_and_can_be_taken_away(open_tab, device, tmp_path):
    tab = open_tab("projects/z/", **device)
    first, second = Snippet(tab, "centred.py"), Snippet(tab, "scaled.py")
    use = Snippet(tab, tab.locator(".snippet[data-key]").last)
    use.run(until="error")
    expect(use.status).to_contain_text("아직 쓰지 않은 함수다")
    expect(mark(second, "return centred(x) / np.std(x)")).to_contain_text("‘가운데로’부터")
    expect(mark(first)).to_contain_text("아직 쓰지 않았다")
    expect(mark(first, "return x -")).to_contain_text("6번째 줄에서 오류")
    expect(mark(first, "return x - y")).to_contain_text("오류가 났다")
    expect(first.root.locator(".traceback")).to_contain_text("return x - y")
    expect(mark(first, "return x - min(x)")).to_contain_text("최솟값을 뺐다")
    expect(first.output).to_contain_text("[기대한 값]")
    expect_in_view(first.status)

    press(tab.get_by_text("책의 답안", exact=True).first)
    press(tab.get_by_role("button", name="이 답안으로 바꾸기").first)
    expect(mark(first)).to_contain_text("세지는 않는다")
    expect(mark(second)).to_contain_text("맞다")
    expect(tab.locator(".quiz.solved")).to_contain_text(["크기를 맞춰"])
    first.press("내 코드로")
    assert "min(x)" in first.code()

    expect(mark(first, "print('내 것')\n    return x - sum(x) / len(x)")).to_contain_text("맞다")
    assert use.run() == "내 것\n[-1.  1.]\n"
    name, text = downloaded(tab, tab.get_by_role("button", name="내 코드를 한 파일로 받기"))
    done = run_alone(tmp_path, text + "print(scaled(np.array([1.0, 5.0])))")
    assert (name, done.stdout) == ("my_z_done.py", "내 것\n[-1.  1.]\n")


def test_an_endless_answer_can_be_stopped_and_mended(open_tab):
    step = Snippet(open_tab("projects/z/"), "centred.py")
    step.change(BLANK, "while True: pass")
    step.press("채점")
    step.reaches("running")
    step.press("멈춤")
    step.reaches("stopped")
    expect(mark(step, "return x - x.mean()")).to_contain_text("맞다")


def import_file(tab, content):
    if not tab.locator("dialog.record").count():
        press(tab.get_by_title("내 기록"))
    file = {"name": "a.json", "mimeType": "application/json", "buffer": content}
    tab.locator("dialog.record [role=status]").evaluate("(status) => status.replaceChildren()")
    tab.locator("dialog.record input").set_input_files(file)
    return tab.locator("dialog.record [role=status]")


def test_work_moves_to_another_browser_and_nothing_there_is_lost(open_tab, site, device):
    tab = open_tab("lesson/", **device)
    answer(tab, 0, "1/3"), answer(tab, 2, "1")
    tab.goto(site + "projects/z/")
    Snippet(tab, "centred.py").change(BLANK, "return '내보낸 것'")
    press(tab.get_by_title("내 기록"))
    _, text = downloaded(tab, tab.get_by_role("button", name="파일로 내보내기"))

    there = open_tab("lesson/", **device)
    answer(there, 2, "75%")
    there.goto(site + "projects/z/")
    (step := Snippet(there, "centred.py")).change(BLANK, "return '있던 것'")
    for _ in range(2):
        saved_by_an_editor = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
        expect(import_file(there, saved_by_an_editor)).to_contain_text("답 2개와 코드 1개")
    press(there.get_by_role("button", name="닫기"))
    assert "내보낸 것" in step.code()
    step.press("되돌리기"), step.press("되살리기")
    assert "있던 것" in step.code()
    there.goto(site + "lesson/")
    expect(there.locator("[data-verdict=right]")).to_have_count(2)


def test_a_bad_file_is_named_and_destroys_nothing(open_tab):
    tab = open_tab("lesson/")
    answer(tab, 0, "1/3")
    before = tab.evaluate("({ ...localStorage })")
    good = {"format": "geomsan-work", "version": 1, "edits": {}}
    good["answers"] = {"lesson/#new": {"answer": "1", "solved": True}}
    for content, message in [
        (b"", "파일이 아니거나"),
        (b"\x89PNG\xff", "파일이 아니거나"),
        (json.dumps(good).encode()[:-9], "잘린 파일"),
        (b"null", "파일이 아니거나"),
        (good | {"version": 2}, "새로운 판"),
        (good | {"edits": {"a.py": {"code": 3}}}, "손상"),
        (good | {"edits": {"a.py": {"code": "", "discarded": [None]}}}, "손상"),
        (good | {"edits": []}, "손상"),
        (b" " * 20_000_001, "20 MB"),
    ]:
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        expect(import_file(tab, content)).to_contain_text(message)
        assert tab.evaluate("({ ...localStorage })") == before


def test_with_storage_blocked_marking_works_and_says_that_nothing_is_kept(open_tab):
    tab = open_tab("lesson/")
    tab.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })"
    )
    tab.reload()
    expect(answer(tab, 0, "1/3")).to_contain_text("저장할 수 없다")
    tab.get_by_title("내 기록").click()
    assert '"1/3"' in downloaded(tab, tab.get_by_role("button", name="파일로 내보내기"))[1]


def test_work_saved_in_format_1_opens_whole(open_tab, site):
    saved = json.loads((ROOT / "tests/browser/saved_work_format_1.json").read_bytes())
    stored, imported = open_tab(""), open_tab("")
    stored.evaluate("(items) => Object.assign(localStorage, items)", saved["storage"])
    expect(import_file(imported, json.dumps(saved["file"]).encode())).to_contain_text("가져왔다")
    for tab in (stored, imported):
        tab.reload()
        expect(tab.get_by_role("link", name="이어서 하기")).to_be_visible()
        tab.goto(site + "lesson/")
        expect(tab.locator("[data-verdict=right]")).to_have_count(2)
        tab.goto(site + "projects/z/")
        assert "np.mean(x)" in Snippet(tab, "centred.py").code()
        expect(tab.locator(".quiz.solved")).to_have_count(1)


def test_without_javascript_the_questions_read_as_on_paper(open_tab):
    tab = open_tab("lesson/", java_script_enabled=False)
    expect(tab.locator("article :is(button, input):visible")).to_have_count(0)
    text = tab.locator("article").inner_text()
    assert "(a) 비율" in text and "작다" in text and "나누었다" not in text
