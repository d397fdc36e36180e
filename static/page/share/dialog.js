// The Share dialog: its tabs, and the buttons that open them.
import { button, byId, part } from "../../dom.js";

const TABS = ["link", "embed", "download", "sheets"];
const OPENERS = { share: "link", "open-download": "download", "open-print": "sheets" };

/** @param {import("../page.js").Page} page */
export function offerSharing(page) {
  const { address, tasks } = page;
  const dialog = byId("sharing", HTMLDialogElement);
  let lastTab = "";
  for (const [id, sharing] of Object.entries(OPENERS)) page.onClick(id, () => page.update({ sharing }));
  button("close-sharing").addEventListener("click", () => page.update({ sharing: "" }));
  dialog.addEventListener("close", () => dialog.open || page.update({ sharing: "" }));
  TABS.forEach((tab, index) => {
    button(`${tab}-tab`).addEventListener("click", () => page.update({ sharing: tab }));
    button(`${tab}-tab`).addEventListener("keydown", ({ key }) => {
      const shift = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[key];
      if (shift) page.update({ sharing: TABS[(index + shift) % TABS.length] });
    });
  });

  page.watch(["sharing"], ({ sharing }) => {
    tasks.cancel("share");
    if (sharing || dialog.contains(part("messages"))) tasks.clearError();
    if (lastTab === "sheets") address.annotate({});
    // A modal dialog hides the rest of the page from screen readers, so the messages move into it.
    part(sharing ? "sharing-messages" : "views").append(part("progress"), part("messages"));
    lastTab = sharing;
    if (!sharing) return dialog.close();
    if (!dialog.open) dialog.showModal();
    for (const tab of TABS) {
      Object.assign(button(`${tab}-tab`), {
        ariaSelected: String(tab === sharing),
        tabIndex: tab === sharing ? 0 : -1,
      });
      part(`${tab}-form`).hidden = tab !== sharing;
    }
    button(`${sharing}-tab`).focus();
    part("sharing-title").textContent = sharing === "link" ? "Share" : button(`${sharing}-tab`).textContent;
  });
}
