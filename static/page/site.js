// What the build has written into the page: see maze/site/page.py and maze/web/menus.py.
import { part } from "../dom.js";

/**
 * @typedef {object} Menus
 * @property {Record<string, Record<string, {title: string, character: string, purpose: string, mixes: boolean, listed: boolean}>>} carvers
 * @property {Record<string, Texts>} defaults the settings of an empty link, by shape
 * @property {Record<string, {title: string, options: string[]}>} formats
 * @property {Texts} solvers
 * @property {Texts} kinds
 * @property {Texts} shapes
 * @property {Texts} pieces
 * @property {string[]} outlines
 * @property {string[]} endpoints
 * @property {number} levels how many there are
 * @property {number} maxFileBytes
 *
 * @typedef {{engine: import("../engine/engine.js").EngineFiles, menus: Menus, sample: MazeReply}} Site
 */

/** @type {Site} */
export const site = JSON.parse(part("site").textContent);
