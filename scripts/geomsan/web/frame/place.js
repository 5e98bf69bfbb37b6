// The browser restores the scroll position. Each entry of its history also notes which folds were open.
import { land, markPassage } from "./landing.js";

const folds = () => [...document.querySelectorAll("article details")];

function note() {
  const open = folds().flatMap((fold, index) => (fold.open ? [index] : []));
  if (JSON.stringify(open) !== JSON.stringify(history.state?.open)) history.replaceState({ entry: Math.random(), ...history.state, open }, "");
}

const restore = () => folds().forEach((fold, index) => (fold.open = history.state.open.includes(index)));

/** An entry with no state is new. On any other, the reader is back where they were. */
function arrive() {
  if (history.state?.open) markPassage();
  else land();
  note();
}

/** On a reload WebKit goes to the address's anchor, and a busy Firefox stops anywhere short of the place. */
async function helpRestoreScroll() {
  const key = () => `geomsan:scroll:${history.state.entry}:${location.href}`; // an address may be in the history twice
  const withStorage = (use) => {
    try {
      return use(sessionStorage);
    } catch {} // the reader has turned it off
  };
  const saved = withStorage((storage) => storage.getItem(key()));
  addEventListener("pagehide", () => withStorage((storage) => storage.setItem(key(), scrollY)));
  if (!saved || performance.getEntriesByType("navigation")[0].type === "navigate") return;

  let hasMoved = false;
  for (const input of ["wheel", "pointerdown", "keydown"]) addEventListener(input, () => (hasMoved = true), { once: true, passive: true });
  await new Promise((resolve) => addEventListener("load", () => setTimeout(resolve)));
  await document.fonts.ready; // the place was measured in them
  if (!hasMoved) scrollTo(0, saved);
}

export function keepPlace() {
  let printing = false;
  arrive();
  if (!navigator.vendor.startsWith("Google")) helpRestoreScroll();
  addEventListener("popstate", () => {
    if (history.state?.open) restore();
    arrive();
  });
  document.addEventListener("toggle", () => printing || note(), { capture: true });
  // A link to the address that is already shown makes no new entry.
  document.addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && setTimeout(land));

  addEventListener("beforeprint", () => {
    printing = true;
    for (const fold of folds()) fold.open ||= !fold.matches(".drawing");
  });
  addEventListener("afterprint", () => {
    printing = false;
    if (history.state?.open) restore();
  });
}
