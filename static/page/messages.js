// Progress, errors and toasts, and the document's `data-state`.
import { button, byId, part } from "../dom.js";

/** @param {import("./page.js").Page} page */
export function showMessages(page) {
  const bar = byId("progress", HTMLProgressElement);
  button("retry").addEventListener("click", () => location.reload());
  button("dismiss").addEventListener("click", () => page.update({ error: null }));
  page.watch(["progress"], ({ progress }) => Object.assign(bar, { value: progress }));
  page.watch(["toast"], ({ toast }) => Object.assign(part("toast"), { textContent: toast }));
  page.watch(["error"], ({ error }) => {
    part("alert").textContent = error?.text ?? "";
    button("retry").hidden = !error?.canRetry;
  });
  page.watch(["python", "isBusy", "error"], ({ python, isBusy, error }) => {
    const idle = error || python === "failed" ? "error" : "ready";
    document.documentElement.dataset.state = python === "loading" ? python : isBusy ? "working" : idle;
    if (python === "started") part("waiting").textContent = "Carving…";
  });
}
