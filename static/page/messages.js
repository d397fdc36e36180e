// Progress, Stop, errors and toasts, and the document's `data-state`.

import { button, byId, part } from "../dom.js";
import { say } from "./language.js";

/** @param {Page} page */
export function showMessages(page) {
  const bar = byId("progress", HTMLProgressElement);
  button("retry").addEventListener("click", () => location.reload());
  button("dismiss").addEventListener("click", () => page.update({ error: null }));
  button("stop").addEventListener("click", () => page.tasks.stop());
  page.addEventListener("stopped", () => page.tasks.showToast(say("Stopped")));
  addEventListener("keydown", (event) => stopsWork(page, event) && event.preventDefault(), { capture: true });
  page.watch(["progress"], ({ progress }) => Object.assign(bar, { value: progress }));
  page.watch(["toast"], ({ toast }) => Object.assign(part("toast"), { textContent: toast }));
  page.watch(["error"], ({ error }) => {
    part("alert").textContent = error?.text ?? "";
    button("retry").hidden = !error?.canRetry;
  });
  page.watch(["wait", "loading"], ({ wait, loading }) => {
    part("waiting").hidden = !wait;
    part("waiting-for").textContent = loading || working(wait?.secondsLeft ?? null);
    part("loading").textContent = wait ? "" : loading;
  });
  page.watch(["python", "isIdle", "error", "hasMaze"], ({ python, isIdle, error, hasMaze }) => {
    const idle = error || python === "failed" ? "error" : "ready";
    const isLoading = python === "loading" || (python === "absent" && !hasMaze && !error);
    document.documentElement.dataset.state = isLoading ? "loading" : isIdle ? idle : "working";
  });
}

/**
 * Escape stops work. Where it could also close something, it does that unless Stop is showing.
 * @type {(page: Page, event: KeyboardEvent) => boolean}
 */
function stopsWork({ state, tasks, hasDialog }, { key }) {
  const couldClose = state.mode.name !== "view" || hasDialog;
  return key === "Escape" && Boolean(state.wait || !couldClose) && tasks.stop();
}

/** @param {number | null} seconds */
function working(seconds) {
  if (seconds === null) return say("Working…");
  return seconds < 90
    ? say("Working: about {n, plural, one {# second} other {# seconds}} left", { n: Math.ceil(seconds) })
    : say("Working: about {n, plural, one {# minute} other {# minutes}} left", {
        n: Math.round(seconds / 60),
      });
}
