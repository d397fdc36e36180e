// The days that this visitor has solved, their streaks, and their way to another device.
import { inflate } from "../embed/payload.js";
import { helpIn } from "../play/finish.js";
import { Shelf } from "../play/saved.js";
import { today } from "../play/stock.js";
import { isDay, shifted } from "./days.js";

/** @typedef {import("../play/finish.js").Outcome & {marks: string, isLate: boolean}} Solved */

const MOST_BYTES = 4_000_000; // of a record that is brought here

const isCount = (/** @type {unknown} */ n) => typeof n === "number" && n >= 0 && n < 1e9;
const isSolved = (/** @type {any} */ { moves, fewest, seconds, hints = 0, marks, isLate }) =>
  [moves, fewest, seconds, hints].every(isCount) && marks.match(/^[0-3]{5}$/) && typeof isLate === "boolean";

/** By day. @type {Shelf<Solved>} */
export const record = new Shelf("days", Infinity, isSolved);

/** A day's first result stands, unless it was late and this one is not. Says whether it was added. @type {(day: string, solved: Solved) => boolean} */
export function add(day, solved) {
  const isNew = (record.get(day)?.isLate && !solved.isLate) ?? true;
  if (isNew) record.set(day, solved);
  return isNew;
}

export function statistics() {
  const { entries } = record;
  const onTime = new Set(entries.filter(([, { isLate }]) => !isLate).map(([day]) => day));
  /** The length of the streak that ends on each day. */
  const streaks = new Map();
  for (const day of [...onTime].sort()) streaks.set(day, (streaks.get(shifted(day, -1)) ?? 0) + 1);
  return {
    played: entries.length,
    flawless: entries.filter(([, solved]) => solved.moves === solved.fewest && !helpIn(solved)).length,
    // Today may be still to play, and after a flight westwards tomorrow may have been played.
    streak: Math.max(...[-1, 0, 1].map((days) => streaks.get(shifted(today(), days)) ?? 0)),
    longest: Math.max(0, ...streaks.values()),
  };
}

export const recordText = () => JSON.stringify({ version: 1, days: Object.fromEntries(record.entries) });

/** For a link. Deflate's checksum tells if that is cut short. */
export async function packedRecord() {
  const packed = new Blob([recordText()]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Add all of another record, or throw and add none. Gives the number of days added. @param {Blob | string} given */
export async function merge(given) {
  const file = typeof given === "string" ? new Blob([await inflate(given, MOST_BYTES)]) : given;
  const { version, days } = JSON.parse(await file.slice(0, MOST_BYTES).text());
  const entries = Object.entries(days);
  if (version !== 1 || !entries.every(([day, solved]) => isDay(day) && isSolved(solved)))
    throw new TypeError("not a record");
  return entries.filter(([day, solved]) => add(day, solved)).length;
}
