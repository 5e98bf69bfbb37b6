// Wakes a widget when it comes into view, or when a button asks for one of its settings.
import { blockOf } from "../snippet/blocks.js";
import { Status, button } from "../snippet/panels.js";

const blockFor = (figure) => blockOf(document.querySelector(`.snippet[data-widget="${figure.id}"]`));
const prefixOf = (figure) => `${figure.id.slice("widget:".length)}.`; // of its names in the address
const awake = new WeakMap();

/** Resolves to nothing if its script does not arrive. */
function wake(figure) {
  if (!awake.has(figure)) {
    const loading = import("./live.js").then(
      ({ LiveWidget }) => new LiveWidget(figure, blockFor(figure), prefixOf(figure)),
      // A browser does not ask again for a module that failed, until the page is reloaded.
      () => new Status(figure.querySelector(".status")).show("unreachable", "조작하는 데 필요한 파일을 받지 못했다.", button("새로 고침", () => location.reload())),
    );
    awake.set(figure, loading);
  }
  return awake.get(figure);
}

export function enhanceWidgets() {
  const watcher = new IntersectionObserver(
    (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => wake(entry.target)),
    { rootMargin: "300px" },
  );
  for (const figure of document.querySelectorAll("figure.widget:has(form)")) {
    figure.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
    watcher.observe(figure);
    const block = blockFor(figure);
    block.wakeWidget = () => wake(figure);
    // Its picture is not the one that the page came with, even if it is only printed.
    if (block.signature || location.search.includes(prefixOf(figure))) wake(figure);
    block.element.addEventListener("codechange", block.wakeWidget, { once: true });
  }
  for (const preset of document.querySelectorAll("button.preset")) {
    preset.addEventListener("click", async () => {
      const figure = document.getElementById(preset.dataset.for);
      const widget = await wake(figure);
      if (widget) widget.load(preset.dataset.setting, preset);
      else figure.scrollIntoView();
    });
  }
}
