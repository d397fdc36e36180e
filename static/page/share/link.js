// Share › Link: an address to play, and its QR code.

import { button, byId, form, input, part } from "../../dom.js";
import { say } from "../language.js";
import { copy, send, TOO_LARGE } from "./hand-over.js";

const MOST_IN_QR = 900; // characters; a camera cannot read a finer code off a screen

/** @param {Page} page */
export function offerLink(page) {
  const { address, tasks } = page;
  const isGame = () => page.state.linkOptions.play === "1" && page.state.mode.name !== "watch";
  const replay = () => (page.state.mode.name === "watch" ? address.extras : {});
  const linkOf = (isShort = page.state.linkOptions.short === "1") =>
    address.hrefWith(isGame() ? { play: "1" } : replay(), isShort);
  const invitation = () =>
    say(isGame() && page.state.board.isSolvable ? "Can you solve this maze?" : "Look at this maze.");
  const copyLink = () =>
    address.fits ? copy(tasks, linkOf(), "Link copied") : tasks.showError(say(TOO_LARGE));

  async function showCode() {
    const link = [linkOf(), linkOf(true)].find(({ length }) => length <= MOST_IN_QR);
    part("qr").hidden = !link;
    if (!link) return;
    const { generate } = await import(new URL(`${page.site.engine.runtime}/qr.js`, location.href).href);
    const colours = { on: [0, 0, 0, 255], off: [255, 255, 255, 255] };
    generate(link).toCanvas(byId("qr-code", HTMLCanvasElement), colours);
  }

  page.bindForm("linkOptions", form("link-options"));
  button("copy-address").addEventListener("click", copyLink);
  button("send-address").addEventListener("click", () => send(page, linkOf(), invitation()));
  button("send-address").hidden = !navigator.share;
  button("copy-address").classList.toggle("primary", !navigator.share);
  input("address").addEventListener("focus", () => input("address").select());
  page.watch(["screen", "linkOptions"], ({ screen }) => {
    if (screen !== "link") return;
    input("address").value = address.fits ? linkOf() : say(TOO_LARGE);
    showCode().catch(() => Object.assign(part("qr"), { hidden: true }));
  });
}
