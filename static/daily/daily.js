// The daily maze at its own address: a cover, then the page's own game, then the result.

import { byId, make, part } from "../dom.js";
import { keysOf } from "../embed/keys.js";
import { keepOffline } from "../engine/engine.js";
import { writeHistory } from "../page/address.js";
import { carriedBy } from "../page/at-hand.js";
import { language, say } from "../page/language.js";
import { control } from "../play/controls.js";
import { games } from "../play/saved.js";
import { dailyEntry, today } from "../play/stock.js";
import { addressOf, bringRecord, dayLink, dialog, showRecord } from "./calendar.js";
import {
  aboutPuzzle,
  dateText,
  initialOf,
  isDay,
  numberOf,
  puzzleOf,
  shifted,
  timeLeft,
  weekOf,
} from "./days.js";
import { add, record, statistics } from "./record.js";
import { marksOf, resultParts } from "./result.js";

/** @typedef {import("../play/player.js").PlayOptions} PlayOptions */

const EVERYTHING = 0xffff; // every gem and key
const EARLY = "This day is yet to come, so the result is not kept.";
const LATE = "A late game does not count toward your streak.";

/**
 * Returns the function that opens what an address names.
 * @type {(page: Page, play: (beat: string, options: PlayOptions) => void) => (keys: Texts) => Promise<void>}
 */
export function offerDaily(page, play) {
  const [{ tasks, site }, root] = [page, document.documentElement];
  const [manifest, usualTitle] = [byId("manifest", HTMLLinkElement), document.title];
  const [cover, countdown] = [make("div", { className: "cover" }), make("span", { role: "timer" })];
  const toToday = control("primary", () => open({ daily: "" }), say("Today’s maze"));
  const toRecord = (className = "") => control(className, () => showRecord(tasks), say("Your record"));
  const buttons = make("div", { className: "daily-buttons leave" }, toToday, toRecord());
  /** The day on screen, if any, and what today was when that was opened. */
  let [day, openedOn] = ["", ""];

  /** @param {Texts} keys */
  async function open({ daily: named, record: brought }) {
    const date = isDay(named) ? named : today();
    openedOn = today();
    const arrived = await page.request(async (ask) => {
      const entry = await dailyEntry("", date);
      const stocked = entry && (await carriedBy({ ...keysOf(entry.link), maze: entry.packed }, site.menus));
      return stocked ?? ask("daily", { date });
    }, "keep");
    if (!arrived) return;
    tasks.recover();
    // A record does not stay in the address, where it would be passed on unawares.
    if (!named) writeHistory(history.state, addressOf(date));
    [day, root.dataset.daily, manifest.href] = [date, puzzleOf(date), "daily.webmanifest.json"];
    document.title = say(numberOf(day) > 0 ? "Daily maze No. {n}" : "daily", { n: numberOf(day) });
    [part("maze-name").textContent, part("maze-detail").textContent] = [document.title, dateText(day)];
    part("guest-note").before(buttons);
    part("views").after(cover);
    show();
    if (!["", "1", day].includes(named))
      tasks.showError(say("A day is written like 2027-01-31, so this is today’s maze."));
    if (brought) await bringRecord(tasks, brought);
  }

  /** The result, if there is one, or else the cover. A game under way goes on. */
  function show() {
    const [outcome, { route }] = [record.get(day), page.state.board.scene];
    if (outcome) begin({ ...outcome, trail: Array.from(route), held: EVERYTHING, outcome });
    else if (cover.isConnected) showCover();
    tick();
  }

  function showCover() {
    const [puzzle, [name, rule], { streak }] = [puzzleOf(day), aboutPuzzle(day), statistics()];
    const isBegun = games.get(page.state.board.scene.fingerprint)?.seconds;
    const start = control("start primary", () => begin(), say(isBegun ? "Continue" : "Play"));
    const week = weekOf(day).map((each) => dayLink(each, initialOf(each)));
    cover.style.setProperty("--weekday", String(weekOf(day).indexOf(day)));
    cover.replaceChildren(
      make("img", { src: `${site.engine.app}/day-${puzzle}.svg`, alt: "" }),
      make("small", {}, make("b", {}, document.title), make("br", {}), dateText(day)),
      ...[make("h2", {}, name), make("p", {}, rule), start],
      make("small", {}, streak ? say("Streak: {n}.", { n: streak }) : say("The clock starts when you do.")),
      make("nav", { className: "days", ariaLabel: say("This week") }, ...week),
      make("div", {}, toRecord("link"), " · ", make("a", { href: "#" }, say("Make your own"))),
    );
    page.enter(() => ({ name: "play", tool: {}, help: "" }));
    start.focus();
  }

  /** @param {PlayOptions["ended"]} [ended] */
  function begin(ended) {
    cover.remove();
    play("", { ended, isTimedAtOnce: true, ending });
  }

  /** Keep a result, and give what goes under it. @type {NonNullable<PlayOptions["ending"]>} */
  function ending({ earlierBest, ...outcome }, game) {
    // A game that ran past midnight is on time, and so is tomorrow's from a friend further east.
    const [isLate, isEarly] = [day < today(outcome.seconds), day > shifted(today(), 1)];
    const own = { marks: marksOf(game, outcome.fewest), isLate, ...outcome };
    if (!isEarly) add(day, own);
    const solved = record.get(day) ?? own;
    const said = say(isEarly ? EARLY : solved.isLate ? LATE : "Streak: {n}.", { n: statistics().streak });
    tick();
    return [...resultParts(tasks, day, solved), make("p", {}, make("b", {}, said), " ", countdown)];
  }

  function tick() {
    const [isNewDay, isWaiting] = [openedOn < today(), Boolean(record.get(today()))];
    if (isNewDay && cover.isConnected) open(keysOf(location.hash));
    countdown.textContent = isWaiting ? say("Next maze in {time}.", { time: timeLeft() }) : "";
    toToday.hidden = isWaiting || day === today() || !(isNewDay || record.get(day));
  }

  page.watch(["shown"], () => {
    [day, document.title, manifest.href] = ["", usualTitle, "webmanifest.json"];
    delete root.dataset.daily;
    dialog.close();
    for (const own of [cover, buttons]) own.remove();
  });
  setInterval(() => day && tick(), 1000);
  // Another tab may have solved this day.
  addEventListener("storage", ({ key }) => day && key === record.key && show());
  dialog.addEventListener("merged", show);
  if (matchMedia("(display-mode: standalone)").matches) keepOffline(language.name);
  return open;
}
