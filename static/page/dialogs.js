// The dialogs: each is open while the state says so. And the tabs of Share, with the buttons that open them.

import { button, byId, part } from "../dom.js";
import { say } from "./language.js";

/** @type {Record<ShareTab, string>} */
const TITLES = { link: "Share", gift: "Gift", embed: "Embed", download: "Download", sheets: "Print" };
const TABS = /** @type {ShareTab[]} */ (Object.keys(TITLES));

/** @param {PageState["screen"]} screen */
const dialogOf = (screen) => (screen in TITLES ? "sharing" : screen === "comparison" ? screen : "");

/** @param {Page} page */
export function offerDialogs(page) {
  /** @type {(id: string, isOpen: () => boolean, closed: Partial<PageState>) => void} */
  const bind = (id, isOpen, closed) => {
    const dialog = byId(id, HTMLDialogElement);
    const close = () => isOpen() && page.update(closed);
    button(`close-${id}`).addEventListener("click", close);
    // This tells of Escape. It comes late, perhaps when the dialog is open again.
    dialog.addEventListener("close", () => dialog.open || close());
    page.watch(["screen", "isAboutOpen"], () =>
      isOpen() ? dialog.open || dialog.showModal() : dialog.close(),
    );
  };
  for (const id of ["sharing", "comparison"])
    bind(id, () => dialogOf(page.state.screen) === id, { screen: "maze" });
  bind("about", () => page.state.isAboutOpen, { isAboutOpen: false });
  button("open-about").addEventListener("click", () => {
    byId("about-picture", HTMLImageElement).src = `${page.site.engine.app}/about.svg`;
    page.update({ isAboutOpen: true });
  });

  page.watch(["screen"], ({ screen }, before) => {
    document.documentElement.dataset.screen = screen;
    const dialog = dialogOf(screen);
    if (!dialog && !dialogOf(before.screen)) return;
    page.tasks.cancel("dialog");
    page.tasks.clearError();
    if (before.screen === "sheets") page.address.annotate({});
    // A modal dialog hides the rest of the page from screen readers, so the messages move into it.
    part(dialog ? `${dialog}-messages` : "views").append(part("progress"), part("messages"));
  });

  page.watch(["screen", "downloadOptions"], ({ screen, board, downloadOptions }) => {
    const isGame = screen === "download" ? downloadOptions.format === "html" : screen !== "sheets";
    part("no-solution").hidden = board.isSolvable || !isGame;
  });

  for (const id of ["share", "share-replay"]) page.onClick(id, () => page.update({ screen: "link" }));
  TABS.forEach((tab, index) => {
    const control = button(`${tab}-tab`);
    control.addEventListener("click", () => page.update({ screen: tab }));
    control.addEventListener("keydown", ({ key }) => {
      const shift = { ArrowRight: 1, ArrowLeft: -1 }[key];
      const onward = document.dir === "rtl" ? -1 : 1;
      if (shift) page.update({ screen: TABS.at((index + shift * onward) % TABS.length) });
    });
    page.watch(["screen"], ({ screen }) => {
      const isOpen = tab === screen;
      Object.assign(control, { ariaSelected: String(isOpen), tabIndex: isOpen ? 0 : -1 });
      part(`${tab}-form`).hidden = !isOpen;
      if (!isOpen) return;
      control.focus();
      part("sharing-title").textContent = say(TITLES[tab]);
    });
  });
}
