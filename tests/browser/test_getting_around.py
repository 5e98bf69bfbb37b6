"""Finding a passage and keeping one's place, in a book as it is deployed."""

import json
import re
from urllib.parse import unquote, urlsplit

import pytest
from browser_support import (
    PHONE,
    SAMPLE_AND_WEEKLY_REAL,
    Snippet,
    build,
    expect_in_view,
    press,
    settle,
)
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from sample_book import AFTER, LESSON

from benchmark.search import DIALOG
from benchmark.static_host import served

TOP = "(element) => Math.round(element.getBoundingClientRect().top)"


def search(tab, query):
    press(tab.locator(".search-button"))
    tab.get_by_label("검색어").fill(query)
    tab.locator(".search mark").first.wait_for()
    return tab.locator(".search a")


def read_a_solution(tab):
    """Gives a line in the last solution, with another open above it."""
    settle(tab)
    solutions = tab.locator("details.solution")
    for solution in (solutions.first, solutions.last):
        press(solution.locator("> summary"))
    line = solutions.last.locator(".turn").nth(2)
    line.evaluate("(element) => element.scrollIntoView({ block: 'center' })")
    settle(tab)
    return line, line.evaluate(TOP)


def expect_place(line, top):
    settle(line.page)
    expect(line.page.locator("details.solution[open]")).to_have_count(2)
    line.page.wait_for_function(
        f"(element) => Math.abs(({TOP})(element) - {top}) <= 2", arg=line.element_handle()
    )


@pytest.mark.parametrize("words, mark", [("백트래킹", ":target"), ("조기 수렴", "mark.found")])
def test_a_result_opens_at_the_very_words(reader, words, mark):
    tab = reader(LESSON)
    settle(tab)
    tab.evaluate("scrollTo(0, 4000)")
    press(search(tab, words).first)
    found = tab.locator(f"article {mark}").first
    expect(found).to_contain_text(words)
    settle(tab)
    expect_in_view(found)
    tab.go_back()
    settle(tab)
    tab.wait_for_function("Math.abs(scrollY - 4000) <= 2")
    expect(tab.locator("dialog.search")).to_be_hidden()


@pytest.mark.parametrize("either_book", SAMPLE_AND_WEEKLY_REAL, indirect=True)
def test_every_result_is_marked_and_in_view(open_tab, either_book):
    site, _ = either_book
    tab, by_page = open_tab(site, **PHONE), {}
    settle(tab)
    DIALOG.open(tab)
    for query in ["분산", "σ 갱신", "default_rng", "KL", "1/5", "무한대", "Williams"]:
        links, _ = DIALOG.ask(tab, query)  # which waits for this query's answer, not the last one's
        assert links, query
        for address in tab.locator(".search a").evaluate_all("all => all.map((a) => a.href)"):
            by_page.setdefault(address.partition("#")[0], []).append(address)
    tab.keyboard.press("Escape")
    passages = [address for found in by_page.values() for address in found if "find=" in address]
    assert len(passages) > 40
    for address in passages:
        tab.goto(address)
        tab.wait_for_function("history.state")
        assert tab.locator(".found").count(), unquote(address)
        tab.wait_for_function(
            """[...document.querySelectorAll(".found")].some((mark) => {
              const { top, bottom, left } = mark.getBoundingClientRect();
              return top > 48 && bottom < innerHeight && left >= 0 && left < innerWidth;
            })""",
            timeout=5000,
        )


def test_a_result_on_this_page_keeps_the_page_and_can_be_followed_twice(reader):
    tab = reader(f"{AFTER}?ratio.z=0")
    settle(tab)
    tab.evaluate("window.stayed = true")
    for _ in range(2):
        tab.evaluate("scrollTo(0, 0)")
        press(search(tab, "조기 수렴").first)
        tab.wait_for_function("scrollY")
        expect_in_view(tab.locator("article mark.found"))
    assert tab.evaluate("window.stayed")


def test_back_and_reload_restore_the_place_and_the_folds(reader):
    tab = reader(LESSON)
    line, top = read_a_solution(tab)
    tab.locator(".md-footer__link--next").dispatch_event("click")
    expect(tab.locator("h1")).to_contain_text("뒤 절")
    tab.go_back()
    expect_place(line, top)
    tab.reload()
    expect_place(line, top)


# Firefox restores the place as the page is parsed, and when busy gives up at the height it has then.
STOP_SHORT = """
Object.defineProperty(navigator, "vendor", { value: "" });
history.scrollRestoration = "manual";
addEventListener("DOMContentLoaded", () => scrollTo(0, %d));
"""


@pytest.mark.parametrize("stops_at", [0, 700])
def test_the_place_is_restored_where_the_browser_stops_short(open_tab, site, stops_at):
    tab = open_tab("glossary/", **PHONE)
    tab.add_init_script(STOP_SHORT % stops_at)
    tab.goto(site + LESSON)
    line, top = read_a_solution(tab)
    tab.locator(".md-footer__link--next").dispatch_event("click")
    expect(tab.locator("h1")).to_contain_text("뒤 절")
    tab.go_back()
    expect_place(line, top)


def test_a_reader_who_scrolls_before_the_page_has_loaded_is_left_there(open_tab, site):
    tab, held = open_tab("glossary/", **PHONE), []
    tab.add_init_script(STOP_SHORT % 700)
    tab.goto(site + LESSON)
    read_a_solution(tab)
    tab.route("**/late.png", lambda route: held.append(route))
    tab.add_init_script("new Image().src = 'late.png'")  # which holds back the load event
    tab.reload(wait_until="domcontentloaded")
    tab.mouse.wheel(0, 300)
    tab.wait_for_function("scrollY > 700 && document.readyState !== 'complete'")
    held[0].abort()
    tab.wait_for_load_state()
    settle(tab)
    assert tab.evaluate("scrollY") < 2000


def test_a_link_within_the_page_closes_nothing_and_back_undoes_what_followed(reader):
    tab = reader(LESSON)
    line, top = read_a_solution(tab)
    tab.locator("article a.ref").first.dispatch_event("click")
    expect_in_view(tab.locator(":target"))
    expect(tab.locator("details.solution[open]")).to_have_count(2)
    press(tab.locator("details.drawing > summary").first)
    tab.go_back()
    expect_place(line, top)


def test_scrolling_while_the_next_page_loads_stays_on_the_old_page(open_tab, slow_site):
    tab = open_tab(slow_site + LESSON, **PHONE)
    settle(tab)
    tab.evaluate("setInterval(() => scrollBy(0, 20), 10)")
    tab.locator(".md-footer__link--prev").dispatch_event("click")
    expect(tab.locator("h1")).to_contain_text("앞 절")
    settle(tab)
    assert tab.evaluate("scrollY") == 0


def test_the_glossary_leads_to_the_marked_term(reader):
    tab = reader("glossary/")
    press(tab.get_by_role("link", name="ㅈ", exact=True))
    expect_in_view(tab.locator(".letter:target"))
    press(tab.locator("dt:has-text('조기 수렴') + dd a"))
    expect(tab.locator(".lesson:target")).to_have_text("조기 수렴")
    settle(tab)
    expect_in_view(tab.locator(":target"))


def test_every_link_of_the_glossary_has_its_passage(real_folder):
    def page(address):
        return BeautifulSoup((real_folder / address / "index.html").read_bytes(), "html.parser")

    links = [urlsplit(unquote(a["href"])) for a in page("glossary").select(".glossary a")]
    pages = {path: page(f"glossary/{path}") for path in {link.path for link in links}}
    assert len(links) > 100
    assert [link.fragment for link in links if not pages[link.path].find(id=link.fragment)] == []


HIDDEN = """# 처음

{filler}

??? note "접은 것"

    === "하나"

        첫 탭.

    === "둘"

        둘째 탭의 낱말.

        $$a$$ {{#eq:a}}

{filler}
""".format(filler="채우는 글.\n\n" * 60)


def test_an_address_opens_what_hides_its_target_even_after_a_redeploy(open_tab, book, device):
    with served(build(book, {"docs/index.md": HIDDEN})) as origin:
        expect_in_view(open_tab(f"{origin}book/#eq:a", **device).locator(".equation"))
        tab = open_tab(f"{origin}book/", **device)
        address = search(tab, "낱말").first.evaluate("(link) => link.href")
        build(book, {"docs/index.md": HIDDEN.replace("???", "## 새 제목\n\n???")})
        expect_in_view(open_tab(address, **device).locator("mark.found"))
        for nonsense in ("#%E0%A4%A", "#?find=", "#?find=<img+src=x>&then=%", "#없는-곳?find=뷁"):
            settle(tab := open_tab(f"{origin}book/{nonsense}", **device))
            assert tab.evaluate("scrollY") == 0


def test_python_is_ready_on_the_next_page_for_a_reader_who_has_used_it(open_tab, device):
    tab = open_tab(LESSON, **device)
    settle(tab)
    assert tab.workers == []
    Snippet(tab, "ratio.py").run()
    tab.requested.clear()
    with tab.expect_worker() as started:
        press(tab.locator(".md-footer__link--next"))
    assert "python-worker" in started.value.url
    assert [url for url in tab.requested if "/assets/python/" in url] == []


def test_the_next_page_is_fetched_ahead(open_tab, site):
    tab = open_tab("glossary/")
    with tab.expect_request(site + AFTER):
        tab.goto(site + LESSON)


def test_the_phones_menu_closes_on_a_link_and_its_repository_link_is_legible(open_tab):
    tab = open_tab(LESSON, color_scheme="dark", **PHONE)
    settle(tab)
    for part in (".md-header [for=__drawer]", ".md-nav--primary .md-nav__link[for=__toc]"):
        press(tab.locator(part))
    press(tab.locator(".md-nav--primary .md-nav--secondary a").nth(1))
    expect(tab.locator("#__drawer")).not_to_be_checked()
    expect_in_view(tab.locator("h2:target"))
    expect(tab.locator(".md-nav__source")).to_have_css("color", "rgb(226, 229, 233)")


def test_tab_enters_the_phones_menu_only_while_it_is_open(open_tab):
    tab = open_tab(LESSON, **PHONE)
    link = tab.locator(".md-nav--primary > .md-nav__title a")
    link.focus()
    expect(link).not_to_be_focused()
    press(tab.locator(".md-header [for=__drawer]"))
    expect(link).to_be_visible()
    link.focus()
    expect(link).to_be_focused()


def test_the_frame_on_a_desktop(open_tab):
    tab = open_tab(LESSON)
    settle(tab)
    name = tab.locator(".md-header .md-source__repository")
    assert name.evaluate("(e) => e.scrollWidth <= e.clientWidth")
    expect(tab.locator("h1")).to_contain_text(re.compile(r"^1\.2 "))
    entry = tab.locator(".md-sidebar--secondary a").nth(2)
    entry.click()
    expect(entry).to_have_class(re.compile("--active"))
    term, card = tab.locator(".term").first, "(e) => getComputedStyle(e, '::after').display"
    term.click()
    assert term.evaluate(card) == "block"
    tab.keyboard.press("Escape")
    assert term.evaluate(card) == "none"


def test_the_theme_is_kept_and_one_saved_by_material_still_holds(open_tab):
    tab = open_tab(LESSON)
    saved = {"index": 1, "color": {"media": "(prefers-color-scheme: dark)", "scheme": "slate"}}
    tab.evaluate("(saved) => localStorage.setItem('/book/.__palette', saved)", json.dumps(saved))
    tab.reload()
    expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    tab.get_by_title("밝은 화면으로 바꾸기").click()
    tab.locator(".md-footer__link--next").click()
    expect(tab.get_by_title("어두운 화면으로 바꾸기")).to_be_visible()
