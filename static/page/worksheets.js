// Share › Worksheets: a set of mazes like the one on screen, previewed, printed or saved.
import { button, byId, fillIn, make, part, select, textsOf } from "../dom.js";
import { copy, save } from "./handing-over.js";

/** @typedef {{key: string, file: {name: string, data: Uint8Array<ArrayBuffer>}, frame: HTMLIFrameElement}} Made */

export class Worksheets {
  #form = byId("sheets-options", HTMLFormElement);
  /** @type {Made | undefined} */
  #made;
  /** A link's options, which Python should judge as they stand, whatever the form can hold. */
  #linked = {};

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.#form.addEventListener("change", () => this.preview());
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      (await this.preview())?.frame.contentWindow?.print();
    });
    button("save-sheets").addEventListener("click", async () => {
      const made = await this.preview();
      if (made) save(made.file);
    });
    button("copy-sheets").addEventListener("click", () =>
      copy(page.tasks, page.address.hrefWith(this.#keys), "Link"),
    );
  }

  /** In a link the count is called `sheets`, and its presence asks for the set. */
  get #keys() {
    const { count, ...others } = textsOf(this.#form);
    return { sheets: count, ...others };
  }

  /** @param {Record<string, string>} keys of a link */
  adopt(keys) {
    this.#form.reset();
    const texts = textsOf(this.#form);
    const given = Object.entries({ ...keys, count: keys.sheets }).filter(([name]) => name in texts);
    this.#linked = Object.fromEntries(given);
    fillIn(this.#form, this.#linked);
    for (const menu of this.#form.querySelectorAll("select"))
      menu.selectedIndex = Math.max(0, menu.selectedIndex);
  }

  /** @returns {Promise<Made | undefined>} */
  async preview() {
    const { page } = this;
    const options = { ...textsOf(this.#form), ...this.#linked, blocks: select("blocks").value };
    this.#linked = {};
    const key = page.link + JSON.stringify(options);
    page.address.annotate(this.#keys);
    if (this.#made?.key === key) return this.#made;
    this.#made = undefined;
    part("sheets-preview").replaceChildren();
    page.tasks.forgive();
    await page.tasks.run("share", async (ask) => {
      const file = await ask("export", { link: page.link, format: "sheets", options });
      const frame = make("iframe", { title: "The worksheets", srcdoc: new TextDecoder().decode(file.data) });
      frame.sandbox.value = "allow-same-origin allow-modals"; // printing counts as a modal
      await new Promise((loaded) =>
        part("sheets-preview").replaceChildren(Object.assign(frame, { onload: loaded })),
      );
      this.#made = { key, file, frame };
    });
    return this.#made;
  }
}
