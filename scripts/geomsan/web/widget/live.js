// Keeps a widget's picture true to its controls and its code, or says that it is not.
import { hasPython } from "../python/client.js";
import { reveal } from "../snippet/editing.js";
import { markFigure, showNotices } from "../snippet/notices.js";
import { Status, button, make, panel } from "../snippet/panels.js";
import { computeScene } from "../snippet/run.js";
import { reportInterruption } from "../snippet/tasks.js";
import { Controls } from "./controls.js";
import { Scenes } from "./data.js";
import { Player } from "./player.js";
import { addressOf, readQuery, readSetting } from "./setting.js";

const ADDRESS_DELAY = 150; // Safari refuses more than a few changes a second
const keyOf = (setting, signature) => JSON.stringify([setting, signature]);

export class LiveWidget {
  constructor(figure, block, prefix) {
    const form = figure.querySelector("form");
    const spec = JSON.parse(form.dataset.spec);
    Object.assign(this, { figure, block, form, spec, host: form.querySelector(".status") });
    this.prefix = prefix;
    this.scenes = new Scenes(spec);
    this.controls = new Controls(form, spec.controls, (control, value) => this.#choose(control, value));
    this.player = new Player(form, spec.timed, () => this.#remember());
    this.drawn = keyOf(readSetting(spec.controls, {}).setting, "");

    block.element.addEventListener("codechange", () => this.#refresh({ asked: false }));
    form.querySelector("[data-action=reset]").addEventListener("click", () => this.#reset());
    addEventListener("popstate", () => this.#followAddress());
    this.#followAddress();
    form.querySelector("fieldset").disabled = false;
  }

  /** Loads the setting of a button in the text. Back returns to the button. */
  load(query, origin) {
    const { chosen, step } = readQuery(query);
    clearTimeout(this.saving);
    history.pushState(history.state, "", addressOf(this.figure, this.prefix, chosen, step));
    this.#set(chosen, step, { asked: true });

    const back = button("글로 돌아가기", () => {
      this.origin.remove();
      origin.scrollIntoView({ block: "center" });
      origin.focus();
    });
    const caveat = this.#signature ? " · 글의 설명은 책의 코드로 그린 그림에 맞다." : "";
    this.origin = make("div", { className: "run-line origin" }, make("span", {}, origin.textContent + caveat), back);
    this.form.prepend(this.origin);
    this.figure.scrollIntoView();
    back.focus({ preventScroll: true });
  }

  /** Takes over the controls of the code that Python has run, and gives a setting that suits them. */
  settingFor(controls, signature) {
    if (signature !== this.#signature) return readSetting(controls, this.chosen).setting;
    if (signature) this.controls.replace(controls);
    this.#showControls();
    return this.setting;
  }

  /** Takes a scene, unless the setting or the code has changed since it was asked for. */
  accept({ scene, setting, signature }) {
    if (keyOf(setting, signature) !== this.#wanted) return;
    this.drawn = this.#wanted;
    this.player.show(scene);
    this.form.classList.add("live");
    this.#markStale();
  }

  /** Code that the browser cannot run leaves the book's pictures. */
  get #signature() {
    return this.block.runs ? this.block.signature : "";
  }

  get #wanted() {
    return keyOf(this.setting, this.#signature);
  }

  #followAddress() {
    const { chosen, step } = readQuery(location.search, this.prefix);
    clearTimeout(this.saving);
    this.#set(chosen, step, { asked: false });
  }

  #reset() {
    this.#set({}, Infinity, { asked: true });
    this.#remember();
  }

  #choose({ name }, value) {
    const setting = { ...this.setting, [name]: value };
    const moved = this.controls.list.filter((control) => setting[control.name] !== control.start);
    this.chosen = Object.fromEntries(moved.map((control) => [control.name, String(setting[control.name])]));
    this.#refresh({ asked: true });
    this.#remember();
  }

  #set(chosen, step, how) {
    this.origin?.remove();
    this.chosen = chosen;
    this.player.goTo(step);
    this.#refresh(how);
  }

  #remember() {
    clearTimeout(this.saving);
    const write = () => history.replaceState(history.state, "", addressOf(this.figure, this.prefix, this.chosen, this.player.step));
    this.saving = setTimeout(write, ADDRESS_DELAY);
  }

  #showControls() {
    const { setting, refusals } = readSetting(this.controls.list, this.chosen);
    this.setting = setting;
    this.controls.show(setting, refusals);
    this.#markStale();
  }

  /** The picture that the page came with is of the last step. */
  #markStale() {
    const { scene, step } = this.player;
    this.form.classList.toggle("stale", this.drawn !== this.#wanted || (!scene && step !== Infinity));
    if (!this.form.matches(".stale") && !this.busy) this.host.replaceChildren();
  }

  #say(state, text, ...buttons) {
    if (!this.busy) new Status(this.host).show(state, text, ...buttons);
  }

  // Python is only ever downloaded because the reader asked for something that needs it.
  async #refresh({ asked }) {
    const signature = this.#signature;
    if (!signature) this.controls.replace(this.spec.controls);
    this.#showControls();
    const notes = panel(this.form, "note-panel", (made) => this.form.querySelector(".stage").before(made));
    if (this.block.runs) showNotices(notes, this.block, (id) => reveal(id, this.block), false);
    else markFigure(this.figure, this.block);

    const wanted = this.#wanted;
    if (!signature && this.scenes.has(this.setting)) return this.#fetch();
    if (wanted === this.drawn) return;
    if (!this.block.runs) return this.#say("warning", "이 값의 그림은 미리 계산해 두지 않았다.", button("초기화", () => this.#reset()));
    if (asked) return this.#compute();
    const [text, remedy] = signature ? ["코드가 바뀌기 전의 그림이다.", "고친 코드로 다시 그리기"] : ["다른 값으로 그린 그림이다.", "파이썬으로 계산해 그리기"];
    this.#say("offer", text, button(remedy, () => this.#refresh({ asked: true })));
    if (!signature && (await hasPython()) && wanted === this.#wanted) this.#compute();
  }

  async #fetch() {
    const { setting } = this;
    if (this.form.matches(".stale")) this.#say("downloading-scene", "바뀐 값의 그림을 받는 중이다.");
    try {
      this.accept({ scene: await this.scenes.get(setting), setting, signature: "" });
      this.scenes.prefetch(setting);
    } catch (error) {
      if (keyOf(setting, "") !== this.#wanted || this.busy) return;
      reportInterruption(new Status(this.host), error, () => this.#refresh({ asked: true }));
    }
  }

  // A drag asks faster than Python answers, so only the latest setting is computed next.
  async #compute() {
    if (this.busy) return;
    this.busy = true;
    const { chosen } = this;
    const outcome = await computeScene(this.block, this.host, this, () => this.#refresh({ asked: true }));
    this.busy = false;
    if (outcome?.scene) this.accept(outcome);
    if (outcome?.type === "done" && outcome.scene) this.host.replaceChildren();
    if (chosen !== this.chosen || outcome?.type === "overtaken") this.#refresh({ asked: chosen !== this.chosen && outcome?.type !== "stopped" });
  }
}
