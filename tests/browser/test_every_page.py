"""What holds for every page of the real book, whatever it says. One tab visits them all."""

import pytest
from browser_support import LAYOUT_FAULTS, UNFOLD, addresses_in, unfold

from geomsan.assets import toolbox

PHONE, DESKTOP = 360, 1280
# A formula's drawn half is most of a page's elements. It is hidden from screen readers.
DROP_GLYPHS = "document.querySelectorAll('.katex-html').forEach((e) => e.replaceChildren('x'))"
# The header's buttons fade in, and axe could measure their contrast halfway.
FINISH_FADES = "document.getAnimations().forEach((animation) => animation.finish())"
AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes.length} like ${nodes[0].html.slice(0, 150)}`)"""


@pytest.fixture
def visit(real_site, real_folder):
    def each_page(tab):
        for address in addresses_in(real_folder):
            tab.goto(real_site + address)
            yield address

    return each_page


@pytest.mark.parametrize("theme, width", [("light", PHONE), ("dark", DESKTOP)])
def test_pages_are_accessible_and_fit_and_log_no_error(open_tab, visit, theme, width):
    tab, faults = open_tab("", width=width, color_scheme=theme), []
    tab.add_init_script(path=toolbox.node_modules() / "axe-core/axe.min.js")
    tab.on("console", lambda log: log.type == "error" and faults.append((tab.url, log.text)))
    for address in visit(tab):
        unfold(tab)
        found = tab.evaluate(LAYOUT_FAULTS)
        tab.evaluate(DROP_GLYPHS)
        tab.evaluate(FINISH_FADES)
        faults += [(address, fault) for fault in found + tab.evaluate(AXE)]
    assert faults == []


def test_everything_is_there_without_javascript(open_tab, visit):
    tab, seen = open_tab("", width=PHONE, java_script_enabled=False), set()
    for address in visit(tab):
        tab.evaluate(UNFOLD)
        for part in ("h1", ".katex-html", ".output", "img.on-light", ".scene svg", ".turn"):
            found = tab.locator(f"article {part}")
            assert found.filter(visible=False).count() == 0, (address, part)
            seen |= {part} if found.count() else set()
        assert tab.locator("article :is(button, input):visible").count() == 0, address
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE, address
    assert len(seen) == 6
