// The record's dialog: statistics, a month of days to play, and the ways to another device.

import { FIRST_DAY } from "../constants.js";
import { make, part } from "../dom.js";
import { keysOf, textOfKeys } from "../embed/keys.js";
import { dayText, learn, linkedLanguage, say } from "../page/language.js";
import { copy, save } from "../page/share/hand-over.js";
import { control } from "../play/controls.js";
import { figuresOf } from "../play/finish.js";
import { today } from "../play/stock.js";
import { clock } from "../words.js";
import { dateText, daysFrom, initialOf, linkTo, numberOf, weekdayOf, weekOf } from "./days.js";
import { merge, packedRecord, record, recordText, statistics } from "./record.js";

/** @type {Texts} */
const FIGURES = { played: "Solved", flawless: "Perfect", streak: "Streak", longest: "Longest" };

export const dialog = make("dialog", { className: "record" });
dialog.onclose = () => dialog.open || part("views").append(part("messages"));
dialog.onclick = ({ target }) => (target instanceof HTMLAnchorElement ? dialog.close() : undefined);

/** The address of a day, with the look and the language of this one. @param {string} day */
export function addressOf(day) {
  const { daily, record, ...others } = keysOf(location.hash);
  return `#daily${day === today() ? "" : `=${day}`}${textOfKeys({ ...linkedLanguage(), ...others })}`;
}

/** A link, if the day can be played, that shows how it went. @type {(day: string, label: string) => HTMLElement} */
export function dayLink(day, label) {
  const solved = record.get(day);
  if (!solved && (day < FIRST_DAY || day > today())) return make("span", { className: "day" }, label);
  const [date, how] = [dateText(day), solved ? (solved.isLate ? "late" : "won") : ""];
  const said = solved?.isLate ? "{date}: solved late, in {time}" : "{date}: solved in {time}";
  const title = solved ? say(said, { date, time: clock(solved.seconds) }) : date;
  const link = make("a", { href: addressOf(day), className: `day ${how}`, title, ariaLabel: title }, label);
  return Object.assign(link, { ariaCurrent: day === today() ? "date" : null });
}

/** @param {string} first the first day of a month */
function monthFrom(first) {
  const days = daysFrom(first, 31).filter((day) => day.slice(0, 7) === first.slice(0, 7));
  const links = days.map((day, k) => dayLink(day, String(k + 1)));
  links[0].style.gridColumn = String(weekdayOf(first) + 1);
  return [...weekOf(first).map((day) => make("small", { ariaHidden: "true" }, initialOf(day))), ...links];
}

/** @param {Page["tasks"]} tasks */
export async function showRecord(tasks) {
  await learn();
  const firsts = daysFrom(FIRST_DAY, Math.max(1, numberOf(today()))).filter((day) => day.endsWith("-01"));
  const months = firsts.map((day) => new Option(dayText(day, { month: "long", year: "numeric" }), day));
  const menu = make("select", { ariaLabel: say("Month") }, ...months.reverse());
  const days = make("div", { className: "days" }, ...monthFrom(menu.value));
  menu.onchange = () => days.replaceChildren(...monthFrom(menu.value));
  const picker = make("input", { type: "file", accept: ".json" });
  picker.onchange = () => picker.files?.[0] && bringRecord(tasks, picker.files[0]);
  const copyLink = async () =>
    copy(tasks, linkTo(textOfKeys({ record: await packedRecord() })), "Link copied");
  const ways = [
    control("", copyLink, say("Copy a link")),
    control("", () => save({ name: `daily-mazes-${today()}.json`, data: recordText() }), say("Save a file")),
    control("", () => picker.click(), say("Open a file")),
  ];
  const close = control("quiet", () => dialog.close(), "×");
  dialog.replaceChildren(
    make("div", { className: "dialog-title" }, make("h2", {}, say("Your record")), close),
    figuresOf((name) => say(FIGURES[`${name}`]), Object.entries(statistics())),
    ...[
      menu,
      days,
      make(
        "p",
        { className: "help" },
        say("Pick a day to play it. Only this browser has your record, unless you carry it to another:"),
      ),
    ],
    make("div", { className: "play-buttons" }, ...ways),
    make("a", { href: "#" }, say("Make your own")),
    part("messages"), // a modal dialog hides the rest of the page
  );
  [close.ariaLabel, dialog.ariaLabel] = [say("Close"), say("Your record")];
  if (!dialog.open) document.body.appendChild(dialog).showModal();
}

/** Add a record from elsewhere, and show the two as one. @type {(tasks: Page["tasks"], file: Blob | string) => Promise<void>} */
export async function bringRecord(tasks, file) {
  await learn();
  tasks.clearError();
  try {
    tasks.showToast(say("Days added to your record: {n}.", { n: await merge(file) }));
    dialog.dispatchEvent(new Event("merged"));
  } catch {
    tasks.showError(say("That is not a whole record of daily mazes, so nothing was added."));
  }
  await showRecord(tasks);
}
