// The Share dialog: its tabs, and the link.
import { button, byId, input, part } from "../../dom.js";
import { copy } from "../clipboard.js";

const TABS = ["link", "embed", "download", "sheets"];
const TOO_LARGE = "This maze is too large for a link: download it as a file instead.";

/** @param {import("../page.js").Page} page */
export function offerSharing(page) {
  const { address, tasks } = page;
  const dialog = byId("sharing", HTMLDialogElement);
  let lastTab = TABS[0];
  const copyLink = () => (address.fits ? copy(tasks, address.href, "Link") : tasks.showError(TOO_LARGE));
  page.onClick("share", () => page.update({ sharing: lastTab }));
  page.onClick("copy-link", copyLink);
  button("copy-address").addEventListener("click", copyLink);
  input("address").addEventListener("focus", () => input("address").select());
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
    if (!sharing) return dialog.close();
    lastTab = sharing;
    if (!dialog.open) dialog.showModal();
    for (const tab of TABS) {
      Object.assign(button(`${tab}-tab`), {
        ariaSelected: String(tab === sharing),
        tabIndex: tab === sharing ? 0 : -1,
      });
      part(`${tab}-form`).hidden = tab !== sharing;
    }
    button(`${sharing}-tab`).focus();
    input("address").value = address.fits ? address.href : TOO_LARGE;
  });
}
