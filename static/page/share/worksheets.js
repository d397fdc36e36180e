// Share › Worksheets: a set of mazes like the one on screen, previewed, printed or saved.
import { button, form, make, part } from "../../dom.js";
import { copy } from "../clipboard.js";
import { save } from "./save.js";

/**
 * Returns the function that opens a link's set. In a link the count is called `sheets`.
 * @param {import("../page.js").Page} page
 */
export function offerWorksheets(page) {
  /** @type {{key: string, file: FileReply, frame: HTMLIFrameElement} | undefined} */
  let made;
  page.bindForm("sheetOptions", form("sheets-options"));
  const defaults = page.state.sheetOptions;
  const linkKeys = () => {
    const { count, ...others } = page.state.sheetOptions;
    return { sheets: count, ...others };
  };

  const preview = async () => {
    const options = { ...page.state.sheetOptions, blocks: page.viewer.palette.blocks };
    const key = page.link + JSON.stringify(options);
    page.address.annotate(linkKeys());
    if (made?.key === key) return made;
    made = undefined;
    part("sheets-preview").replaceChildren();
    page.tasks.clearError();
    await page.tasks.run("share", async (ask) => {
      const file = await ask("worksheets", { link: page.link, options });
      const frame = make("iframe", { title: "The worksheets", srcdoc: new TextDecoder().decode(file.data) });
      frame.sandbox.value = "allow-same-origin allow-modals"; // printing counts as a modal
      await new Promise((onload) => part("sheets-preview").replaceChildren(Object.assign(frame, { onload })));
      made = { key, file, frame };
    });
    return made;
  };

  page.watch(["sharing"], ({ sharing }) => sharing === "sheets" && preview());
  form("sheets-options").addEventListener("change", preview);
  form("sheets-options").addEventListener("submit", async (event) => {
    event.preventDefault();
    (await preview())?.frame.contentWindow?.print();
  });
  button("save-sheets").addEventListener("click", () => preview().then((set) => set && save(set.file)));
  button("copy-sheets").addEventListener("click", () =>
    copy(page.tasks, page.address.hrefWith(linkKeys()), "Link"),
  );

  return (/** @type {Texts} */ keys) => {
    const given = Object.entries({ ...keys, count: keys.sheets }).filter(([name]) => name in defaults);
    page.update({ sheetOptions: { ...defaults, ...Object.fromEntries(given) }, sharing: "sheets" });
  };
}
