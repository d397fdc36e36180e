// The page's first script: all that it takes to show and play a maze. The rest is in tools.js, and comes after.

import { SETTINGS } from "../constants.js";
import { part } from "../dom.js";
import { keysOf } from "../embed/keys.js";
import { keepOffline } from "../engine/engine.js";
import { lookOf } from "../viewer/look.js";
import { linkInBar } from "./address.js";
import { carriedBy } from "./at-hand.js";
import { language, learn, namesAnotherLanguage, offerLanguages, say } from "./language.js";
import { withoutLevel } from "./levels.js";
import { showMessages } from "./messages.js";
import { offerPlay, viewMode } from "./modes/play.js";
import { Page } from "./page.js";
import { site } from "./site.js";
import { showStage } from "./stage.js";

const OPENED_LATE = ["watch", "step", "sheets", "book"];
const OF_THE_MAZE = ["v", "cells", "whole", "maze", "level", "difficulty", ...SETTINGS];
const ownKeys = (/** @type {Texts} */ keys) =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => !OF_THE_MAZE.includes(key)));

const page = new Page(site);
const { menus, sample } = site;
const blank = page.state;
/** @type {Promise<void> | undefined} */
let tools;
/** @type {((keys: Texts) => Promise<void>) | undefined} */
let daily;
const isDailyShown = () => "daily" in document.documentElement.dataset;
offerLanguages(page);
showMessages(page);
showStage(page);
const play = offerPlay(page);
page.viewMode = viewMode(page, play);
page.watch(["python"], ({ python }) => python === "started" && keepOffline(language.name));

async function addTools() {
  try {
    const words = learn();
    const { offerTools } = await import("./tools.js");
    await words;
    page.catchUp(blank, () => offerTools(page, play));
    part("panel").inert = false;
  } catch (error) {
    console.warn(error);
    page.update({
      error: { text: say("Part of the page did not load. Check the connection."), canRetry: true },
    });
  }
}

/** Fetch what the maze on screen did not have to wait for. Whoever has come only to play is spared Python. */
function loadTheRest() {
  if (!page.state.isGuest) page.tasks.start();
  tools ??= addTools();
  return tools;
}

/** @param {Texts} keys */
async function openDaily(keys) {
  page.update({ isGuest: true, expected: keys, look: lookOf(keys) });
  const isLoaded = await page.tasks.run("maze", async () => {
    const { offerDaily } = await import("../daily/daily.js");
    daily ??= offerDaily(page, play);
  });
  if (isLoaded) await daily?.(keys);
  if (!isDailyShown() && page.state.expected === keys) showSample();
}

/** Show the maze that the address names, and do with it what the address says. */
async function followAddress() {
  if (namesAnotherLanguage()) return location.reload();
  if (!page.address.arrive()) return;
  const link = linkInBar();
  const keys = keysOf(link);
  const isDaily = "daily" in keys && !("kind" in keys);
  await learn(isDaily ? "daily" : keys.play === "1" && keys.maze ? "play" : "all");
  if (isDaily) return openDaily(keys);
  const [isGuest, { playing: wasPlaying, hasOwnSize }] = [keys.play === "1", history.state ?? {}];
  // A maze on screen keeps its look until the link has given another.
  const [look, { hasMaze }] = [lookOf(keys), page.state];
  page.update({ isGuest, expected: keys, ...(!hasMaze && { look }) });
  const arrived = await page.request(async (ask) => {
    /** @type {Ask} */
    const askPython = (request, given) => {
      loadTheRest();
      return ask(request, given);
    };
    const atHand = link ? await carriedBy(keys, menus) : { ...sample };
    const shown = atHand ?? (await askPython("show", { link }));
    if (hasMaze && page.state.expected === keys) page.update({ look });
    return link && hasOwnSize ? withoutLevel(shown) : shown;
  }, "replace");
  if (page.state.expected !== keys) return;
  if (!arrived) return showSample();
  if (isGuest || wasPlaying) play(keys.beat);
  // A replay or a book takes a while to open, and a reload meanwhile must still find it.
  else if (OPENED_LATE.some((key) => key in keys)) page.address.annotate(ownKeys(keys));
  if (!isGuest) await loadTheRest();
  else requestAnimationFrame(() => setTimeout(loadTheRest));
  page.update({ followed: keys });
}

/** Where a link gave no maze, and no other is on its way. */
function showSample() {
  if (page.state.isBusy) return;
  page.update({ isGuest: false });
  const notes = [say("The link was not opened, so this is a sample maze.")];
  if (!page.state.hasMaze || isDailyShown()) page.present({ ...sample, notes }, "keep");
}

page.watch(["isGuest"], ({ isGuest, hasMaze }) => hasMaze && !isGuest && loadTheRest());
// Unlike "hashchange", this also tells of a step between two entries with one address, as a refused value leaves.
addEventListener("popstate", followAddress);
followAddress();
