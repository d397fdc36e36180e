// What the build, in Python, has written into this document.

/**
 * @typedef {{centre: number[], corners: number[][], moves: number[][]}} Tile
 * @typedef {{pitch: number[], overhang: number[], tiles: Tile[]}} Pattern
 * @typedef {{app: string, runtime: string, bytes: number}} EngineFiles
 * @typedef {object} Site
 * @property {Record<string, Pattern>} patterns
 * @property {number[][]} ringSizes from which ring on a polar grid has how many cells
 * @property {EngineFiles} [engine] absent from a self-contained file
 * @property {string} [fragment] a self-contained file's maze
 * @property {import("./page/replies.js").Menus} menus on the full page only
 * @property {import("./page/replies.js").Shown} first on the full page only
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
