// Share › Print › A book: its chapters, each a copy of one template, kept as the one text that Python takes.

import { PICTURES } from "../../constants.js";
import { button, byId, options, part } from "../../dom.js";
import { term } from "../../words.js";
import { nameTyped, say } from "../language.js";

/** @type {(page: Page, outlines: () => [string, string][], choose: (choices: Texts) => void) => void} */
export function offerChapters(page, outlines, choose) {
  const list = part("chapters");
  const chapters = () => page.state.sheetOptions.book_chapters.split("|").filter(Boolean);
  const keep = (/** @type {string[]} */ all) => choose({ book_chapters: all.join("|") });
  const keepAndShow = (/** @type {string[]} */ all) => {
    keep(all);
    list.dispatchEvent(new Event("change", { bubbles: true }));
    (list.lastElementChild?.querySelector("input") ?? part("add-chapter")).focus();
  };
  button("add-chapter").onclick = () =>
    keepAndShow([
      ...chapters(),
      String(new URLSearchParams({ title: say("Chapter {n}", { n: chapters().length + 1 }) })),
    ]);

  page.watch(["sheetOptions"], () => {
    while (list.children.length > chapters().length) list.lastElementChild?.remove();
    for (const [index, text] of chapters().entries()) {
      if (!list.children[index]) list.append(byId("chapter", HTMLTemplateElement).content.cloneNode(true));
      const [row, own] = [list.children[index], new URLSearchParams(text)];
      for (const field of [...row.querySelectorAll("input"), ...row.querySelectorAll("select")]) {
        const key = field.dataset.key ?? "";
        if (key === "outlines") field.append(...options(outlines().slice(field.children.length - 1)));
        const [value, names] = [own.get(key) ?? "", key.endsWith("_mark") ? Object.keys(PICTURES) : []];
        field.value = names.includes(value) ? say(term(value)) : value;
        field.oninput = () => {
          own.set(key, nameTyped(field.value, names));
          keep(chapters().with(index, String(own)));
        };
      }
      for (const remove of row.querySelectorAll("button"))
        remove.onclick = () => keepAndShow(chapters().toSpliced(index, 1));
    }
  });
}
