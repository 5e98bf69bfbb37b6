"""Every 실행 button of the real book prints what its page shows, and every 채점 button marks."""

import importlib
import os
import re
from difflib import unified_diff

from browser_support import SLOW, Snippet, unfold
from playwright.sync_api import expect

from geomsan.model.addresses import address
from geomsan.portable.printed import TABLE_RULE
from geomsan.portable.sources import module_name

# The build ran the book's answers, so they first take the place of the starters.
RUN_PAGE = """async () => {
  const results = [];
  for (const take of document.querySelectorAll("[data-action=take]")) take.click();
  for (const snippet of document.querySelectorAll(".snippet:not([data-widget]):has([data-action=run])")) {
    const outcome = await new Promise((resolve) => {
      snippet.addEventListener("ran", (event) => resolve(event.detail));
      snippet.querySelector("[data-action=run]").click();
      setTimeout(() => snippet.querySelector("[data-state=running] button")?.click(), 120000);
    });
    const line = (row) => [...row.cells].map((cell) => cell.textContent).join("|") + "\\n";
    const parts = [...(snippet.querySelector("output")?.childNodes ?? [])];
    const printed = parts.flatMap((part) => (part.rows ? [...part.rows].map(line) : part.textContent)).join("");
    results.push(outcome.type === "done" ? printed : printed + (outcome.traceback ?? outcome.type));
  }
  return results;
}"""


def without_rules(text):
    """A printed table's cells, as RUN_PAGE reads them from the table that the browser makes."""
    lines = (line for line in text.split("\n") if not TABLE_RULE.fullmatch(line))
    cells = lambda line: "|".join(map(str.strip, re.split(r"(?<= )\|(?= )", line[1:-1])))  # noqa: E731
    return "\n".join(cells(line) if line.startswith("| ") else line for line in lines)


def mark_a_mistake_and_the_answer(tab, run):
    task = importlib.import_module(module_name(run.block.marked_by)).task
    old, new, message = task.mistakes[0]
    step = Snippet(tab, run.source.file)
    for code, verdict in ((task.changed(old, new), message), (task.source, "맞다. 입력")):
        step.write(code)
        step.press("채점")
        expect(step.status).to_contain_text(verdict, timeout=SLOW)


def test_every_snippet_prints_what_its_page_shows_and_every_task_is_marked(
    open_tab, real_site, real_pages
):
    """In one visit to each page, as starting its Python takes longer than most of its code."""
    pages = {}
    for checked in real_pages:
        runs = [r for r in checked.runs if not checked.page.pictures_of(r.block, "widget")]
        if runs := [run for run in runs if run.in_browser]:
            pages[real_site + address(checked.path)] = checked.path, runs
    assert sum(len(runs) for _, runs in pages.values()) > 20
    assert [
        r.block.line
        for c in real_pages
        for r in c.runs
        if not (r.in_browser or r.result.figures or "matplotlib" in r.program.packages)
    ] == []

    urls, printed, marked = list(pages), {}, 0
    tabs = [open_tab("") for _ in range(min(os.cpu_count(), 4))]
    for start in range(0, len(urls), len(tabs)):
        side_by_side = list(zip(urls[start:], tabs))
        for url, tab in side_by_side:
            tab.goto(url)
            tab.evaluate(f"() => {{ window.results = ({RUN_PAGE})(); }}")
        printed |= {url: tab.evaluate("results") for url, tab in side_by_side}
        for url, tab in side_by_side:
            for run in (run for run in pages[url][1] if run.starter):
                unfold(tab)
                mark_a_mistake_and_the_answer(tab, run)
                marked += 1
    assert marked == sum(bool(run.starter) for c in real_pages for run in c.runs) > 20

    faults = []
    for url, (path, runs) in pages.items():
        for run, text in zip(runs, printed[url], strict=True):
            shown = without_rules(run.block.output.text if run.block.output else "")
            lines = shown.rstrip().split("\n"), text.rstrip().split("\n")
            if diff := "\n".join(unified_diff(*lines, "page", "Chromium", lineterm="")):
                faults.append(f"{path}:{run.block.fence.line} ({run.source.file})\n{diff}")
    assert not faults, "\n\n".join(faults)
