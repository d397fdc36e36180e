// The Share dialog: its tabs, the link and the embed.
import { button, byId, input, part, select, textsOf } from "../dom.js";
import { Downloads } from "./downloads.js";
import { copy } from "./handing-over.js";
import { Worksheets } from "./worksheets.js";

const TABS = ["link", "embed", "download", "sheets"];
const TOO_LARGE = "This maze is too large for a link: download it as a file instead.";

export class Sharing {
  #dialog = byId("sharing", HTMLDialogElement);
  #embed = byId("embed-options", HTMLFormElement);
  #snippet = byId("snippet", HTMLTextAreaElement);
  #tab = TABS[0];

  /**
   * @param {import("./page.js").Page} page
   * @param {import("./viewing.js").Viewing} viewing
   */
  constructor(page, viewing) {
    this.page = page;
    this.viewing = viewing;
    this.downloads = new Downloads(page);
    this.worksheets = new Worksheets(page);
    const copyLink = () =>
      page.address.fits ? copy(page.tasks, page.address.href, "Link") : page.tasks.complain(TOO_LARGE);
    page.onClick("share", () => this.open(this.#tab));
    page.onClick("copy-link", copyLink);
    page.addEventListener("maze", () => this.#dialog.close());
    button("copy-address").addEventListener("click", copyLink);
    button("copy-snippet").addEventListener(
      "click",
      () => this.#snippet.value && copy(page.tasks, this.#snippet.value, "Snippet"),
    );
    button("close-sharing").addEventListener("click", () => this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#closed());
    this.#embed.addEventListener("change", () => this.#showEmbed());
    for (const field of [input("address"), this.#snippet])
      field.addEventListener("focus", () => field.select());
    TABS.forEach((tab, index) => {
      button(`${tab}-tab`).addEventListener("click", () => this.#select(tab));
      button(`${tab}-tab`).addEventListener("keydown", ({ key }) => {
        const shift = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[key];
        if (shift) this.#select(TABS[(index + shift) % TABS.length]);
      });
    });
  }

  /** @param {string} tab */
  open(tab) {
    this.downloads.prepare(this.viewing.solved);
    // A modal dialog hides the rest of the page from screen readers, so the messages move into it.
    part("sharing-messages").append(part("progress"), part("messages"));
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#select(tab);
  }

  #closed() {
    this.#leaveTab();
    part("views").append(part("progress"), part("messages"));
  }

  #leaveTab() {
    const { page } = this;
    page.tasks.cancel("share");
    page.tasks.forgive();
    part("embed-preview").replaceChildren();
    if (this.#tab === "sheets") page.address.annotate({});
  }

  /** @param {string} chosen */
  #select(chosen) {
    const { address } = this.page;
    this.#leaveTab();
    this.#tab = chosen;
    for (const tab of TABS) {
      Object.assign(button(`${tab}-tab`), {
        ariaSelected: String(tab === chosen),
        tabIndex: tab === chosen ? 0 : -1,
      });
      part(`${tab}-form`).hidden = tab !== chosen;
    }
    button(`${chosen}-tab`).focus();
    if (chosen === "link") input("address").value = address.fits ? address.href : TOO_LARGE;
    if (chosen === "embed") this.#showEmbed();
    if (chosen === "sheets") this.worksheets.preview();
  }

  #showEmbed() {
    const { page } = this;
    const options = { ...textsOf(this.#embed), blocks: select("blocks").value };
    this.#snippet.value = "";
    page.tasks.run("share", async (ask) => {
      const { snippet } = await ask("snippet", {
        link: page.link,
        base: new URL(".", location.href).href,
        options,
      });
      this.#snippet.value = snippet;
      part("embed-preview").innerHTML = snippet; // the very markup that is handed out; Python has escaped it
    });
  }
}
