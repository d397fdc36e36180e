// The shapes of what maze/web/ sends. There is no code here.

/**
 * @typedef {object} Shown A maze as the page shows it.
 * @property {import("../viewer/board.js").Scene & {link: string}} scene
 * @property {Record<string, string>} settings
 * @property {boolean} carved from a recipe, rather than opened or edited
 * @property {string[]} algorithms those that take its grid
 * @property {boolean} perfect
 * @property {string} verdict
 * @property {string[][]} figures each a label, a value and a remark
 * @property {string[]} notes
 *
 * @typedef {[mark: number, label: string][]} Legend
 *
 * @typedef {object} Run A film, as in maze/replay/film.py, and the words that go with it.
 * @property {Uint8Array} first
 * @property {Int32Array} cells
 * @property {Uint8Array} codes
 * @property {Uint8Array} marks
 * @property {Int32Array} ends
 * @property {Int32Array} focus
 * @property {Int32Array} visited
 * @property {number} stride
 * @property {string} title
 * @property {string} rule
 * @property {string} outcome
 * @property {Int32Array} [route]
 * @property {Legend} legend
 *
 * @typedef {object} Menus
 * @property {Record<string, Record<string, {title: string, character: string, grows: boolean, mixes: boolean}>>} carvers
 * @property {Record<string, Record<string, string>>} defaults the settings of an empty link, by shape
 * @property {Record<string, string>} solvers
 * @property {Record<string, string>} shapes
 * @property {Record<string, string>} pieces
 * @property {string[]} outlines
 * @property {string[]} endpoints
 * @property {string[]} presets
 * @property {number} maxFileBytes
 */

export {};
