// Share › Gift: a maze whose solution draws a word or a picture. The maze on screen is left as it is.

import { THEMES } from "../../constants.js";
import { button, byId, form, input, options, part, select, showOnly } from "../../dom.js";
import { textOfKeys, wrapped } from "../../embed/keys.js";
import { Refusal } from "../../engine/refusal.js";
import { Board } from "../../viewer/board.js";
import { lookOf } from "../../viewer/look.js";
import { readPalette } from "../../viewer/palette.js";
import { portraitOf } from "../../viewer/portrait.js";
import { term } from "../../words.js";
import { language, say } from "../language.js";
import { pixelsOfPicture } from "../pixels.js";
import { pixelsOfText } from "../settings/lettering.js";
import { save, send } from "./hand-over.js";

const MOVES_A_MINUTE = 80; // a guess, wrong turns included

/** @param {Page} page */
export function offerGift(page) {
  const { tasks } = page;
  const look = () => lookOf({ solution_color: "e0245e", ...THEMES[page.state.giftOptions.theme] });
  /** @type {MazeReply | undefined} */
  let gift;
  const { outlines } = page.site.menus;
  select("gift-source").append(
    ...options(outlines.map((name) => [name, say("A {name}", { name: term(name) })])),
  );
  input("gift-title").value = say("A maze for you");
  select("gift-theme").append(...options(Object.keys(THEMES).map((name) => [name, say(term(name))])));
  page.bindForm("giftOptions", form("gift-form"));

  /** @type {(made?: MazeReply, about?: string) => void} */
  function show(made, about = "") {
    gift = made;
    byId("gift-ready", HTMLFieldSetElement).disabled = !made;
    part("gift-about").textContent = about;
    if (!made) return part("gift-preview").replaceChildren();
    const board = new Board(made.scene);
    const palette = readPalette(page.viewer.canvas, look(), board);
    const portraits = [[], made.scene.route].map((route) =>
      portraitOf({ board, route, marks: null }, palette, 200 / board.tiling.width, { density: 2 }),
    );
    part("gift-preview").replaceChildren(...portraits.map(({ canvas }) => canvas));
  }

  /** @param {Ask} ask */
  async function make(ask) {
    const { source, text } = page.state.giftOptions;
    const [word, file] = [source ? "" : text.trim(), source === "file" && input("gift-file").files?.[0]];
    const outline = source === "file" ? "" : source;
    if (!word && !file && !outline)
      return show(undefined, say("It looks like any maze, until it is solved."));
    try {
      const { data, width } = file ? await pixelsOfPicture(file, 400) : pixelsOfText(word, 1);
      const made = await ask("gift", { text: word, outline, data, width });
      const [moves, minutes] = [made.scene.moves ?? 0, Math.ceil(made.scene.route.length / MOVES_A_MINUTE)];
      show(made, say("Before and after. {moves} moves, about {minutes} min.", { moves, minutes }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      show(undefined, say(error.said));
    }
  }

  page.watch(["screen", "giftOptions"], ({ screen, giftOptions }, before) => {
    showOnly("data-gift", giftOptions.source || "word");
    const isReworded = ["message", "title"].some((key) => giftOptions[key] !== before.giftOptions?.[key]);
    if (screen !== "gift" || (isReworded && gift)) return;
    byId("gift-ready", HTMLFieldSetElement).disabled = true;
    tasks.run("dialog", make);
  });

  function link() {
    const { title, message } = page.state.giftOptions;
    const keys = { ...look(), play: "1", title, wrapped: wrapped(message), maze: gift?.packed ?? "" };
    return location.origin + location.pathname + gift?.scene.link + textOfKeys(keys);
  }
  button("gift-send").addEventListener("click", () => send(page, link(), page.state.giftOptions.title));
  button("gift-try").addEventListener("click", () => open(link()));
  for (const paper of ["a4", "letter"])
    button(`gift-${paper}`).addEventListener("click", () => {
      const options = {
        ...look(),
        page: paper,
        lang: language.name,
        message: page.state.giftOptions.message,
      };
      const request = { link: gift?.scene.link ?? "", format: "card", options };
      tasks.run("file card", async (ask) => save(await ask("export", request)));
    });
}
