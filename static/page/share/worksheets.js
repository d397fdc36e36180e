// Share › Print: worksheets or a book, previewed page by page, and saved or printed.

import { button, make, part } from "../../dom.js";
import { directionOf } from "../../words.js";
import { say } from "../language.js";
import { copy, save } from "./hand-over.js";
import { PrintForm } from "./worksheets-form.js";

const BEFORE_THE_CHANGE = "That was made as you asked for it, without the changes that you have made since.";
const FORMATS = {
  "save-pdf": "pdf",
  "save-sheets": "html",
  "save-svgs": "svg",
  "save-pngs": "png",
  "save-cover": "cover",
};

/**
 * Returns the function that opens a link's set.
 * @param {Page} page
 */
export function offerWorksheets(page) {
  const form = new PrintForm(page);
  const pages = part("sheets-preview");
  /** What the preview is of, and how far it has got. */
  let shown = { key: "", done: 0, total: 0, progress: 0 };
  /** Files are made one after another, and the preview waits for them. @type {Promise<boolean> | undefined} */
  let making;

  /** Add the pages that are missing. Old ones stay until they are replaced, so the scroll position does too. */
  const preview = () => {
    if (page.state.screen !== "sheets") return;
    const { given, isBook } = form;
    const key = JSON.stringify(given);
    if (shown.key !== key) {
      shown = { key, done: 0, total: 1, progress: 0 };
      pages.ariaBusy = "true";
      for (const picture of pages.children) picture.classList.add("stale");
      part("sheets-count").textContent = "";
    }
    page.address.annotate(form.linkKeys);
    if (making) return;
    page.tasks.clearError();
    page.tasks.run("dialog", async (ask) => {
      while (shown.done < shown.total) {
        const asked = ask("print_page", { ...given, index: shown.done });
        page.update({ progress: shown.progress }); // of all the pages, where a request begins at 0
        const { svg, pages: total, progress, advice } = await asked;
        part("book-advice").textContent = advice.join(" ");
        pages.classList.toggle("spreads", isBook);
        pages.dir = directionOf(given.options.lang);
        showPage(pages, shown.done, total, svg);
        shown = { key, done: shown.done + 1, total, progress };
        const all = say("{n, plural, one {# page} other {# pages}}", { n: total });
        part("sheets-count").textContent =
          shown.done < total ? say("{n} of {all}", { n: shown.done, all }) : all;
      }
      pages.ariaBusy = "false";
    });
  };

  /**
   * Only Stop ends this: the file is made as it was asked for, whatever is changed or closed meanwhile.
   * @type {(format: string, use: (file: FileReply) => void) => Promise<void>}
   */
  const withFile = async (format, use) => {
    page.address.annotate(form.linkKeys);
    page.tasks.cancel("dialog");
    page.tasks.clearError();
    const [{ given }, earlier] = [form, making];
    const key = JSON.stringify(given);
    const made = page.tasks.run(`file ${format} ${key}`, async (ask) => {
      await earlier;
      use(await ask("print_file", { ...given, format }));
      if (key !== JSON.stringify(form.given)) page.tasks.showToast(say(BEFORE_THE_CHANGE));
    });
    making = made;
    const isMade = await made;
    if (making !== made) return;
    making = undefined;
    if (isMade) preview();
  };

  page.watch(["screen"], preview);
  part("sheets-options").addEventListener("change", preview);
  addEventListener("beforeprint", preview); // a field that still has the focus has told of no change
  for (const [id, format] of Object.entries(FORMATS))
    button(id).addEventListener("click", () => withFile(format, save));
  button("print-sheets").addEventListener("click", () => withFile("html", print));
  addEventListener("keydown", (event) => {
    if (
      page.state.screen !== "sheets" ||
      event.key.toLowerCase() !== "p" ||
      !(event.ctrlKey || event.metaKey)
    )
      return;
    event.preventDefault();
    withFile("html", print);
  });
  button("copy-sheets").addEventListener("click", () =>
    copy(page.tasks, page.address.hrefWith(form.linkKeys), "Link copied"),
  );

  return (/** @type {Texts} */ keys) => {
    form.open(keys);
    if (page.state.screen === "sheets") preview();
    else page.update({ screen: "sheets" });
  };
}

/** @type {(pages: HTMLElement, index: number, total: number, svg: string) => void} */
function showPage(pages, index, total, svg) {
  const pictures = [...pages.querySelectorAll("img")];
  for (const picture of [...pictures.slice(index, index + 1), ...pictures.slice(total)])
    URL.revokeObjectURL(picture.src);
  for (const picture of pictures.slice(total)) picture.remove();
  const [, width, height] = svg.match(/viewBox="0 0 (\S+) (\S+)"/) ?? [];
  const picture =
    pictures[index] ??
    pages.appendChild(make("img", { alt: say("Page {n}", { n: index + 1 }), loading: "lazy" }));
  Object.assign(picture, {
    className: "",
    src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
  });
  picture.style.aspectRatio = `${width} / ${height}`;
}

/** @param {FileReply} file */
function print({ data }) {
  const frame = make("iframe", {
    id: "printed",
    title: say("The pages to print"),
    className: "unseen",
    tabIndex: -1,
  });
  frame.sandbox.value = "allow-same-origin allow-modals"; // printing counts as a modal
  frame.srcdoc = new TextDecoder().decode(data);
  frame.onload = () => frame.contentDocument?.fonts.ready.then(() => frame.contentWindow?.print());
  document.getElementById("printed")?.remove();
  document.body.append(frame);
}
