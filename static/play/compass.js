// Which key leads to which neighbour, on any shape, judged by where the neighbours lie on screen.

/**
 * @typedef {import("../viewer/board.js").Tiling} Tiling
 * @typedef {{name: string, x: number, y: number, keys: string[]}} Heading
 */

const SLANT = Math.SQRT1_2;
const CLEARLY = 0.6; // the cosine of the widest angle that still counts as "that way"
const VAGUELY = 0.2;

/** @type {Heading[]} */
const STRAIGHT = [
  { name: "up", x: 0, y: -1, keys: ["ArrowUp", "KeyW", "Numpad8"] },
  { name: "right", x: 1, y: 0, keys: ["ArrowRight", "KeyD", "Numpad6"] },
  { name: "down", x: 0, y: 1, keys: ["ArrowDown", "KeyS", "Numpad2"] },
  { name: "left", x: -1, y: 0, keys: ["ArrowLeft", "KeyA", "Numpad4"] },
];

/** @type {Heading[]} */
const SLANTED = [
  { name: "up left", x: -SLANT, y: -SLANT, keys: ["KeyQ", "Numpad7", "Home"] },
  { name: "up right", x: SLANT, y: -SLANT, keys: ["KeyE", "Numpad9", "PageUp"] },
  { name: "down left", x: -SLANT, y: SLANT, keys: ["KeyZ", "Numpad1", "End"] },
  { name: "down right", x: SLANT, y: SLANT, keys: ["KeyC", "Numpad3", "PageDown"] },
];

/** @param {string} shape */
export const hasSlants = (shape) => shape === "hex" || shape === "polar";

/**
 * Letters go by their place on the keyboard, so that WASD is a cross on any layout.
 * @param {KeyboardEvent} event
 * @param {string} shape
 */
export function headingOf({ code, key }, shape) {
  const headings = hasSlants(shape) ? [...STRAIGHT, ...SLANTED] : STRAIGHT;
  return headings.find(({ keys }) => keys.includes(code) || keys.includes(key));
}

export class Compass {
  /**
   * @param {Tiling} tiling
   * @param {number} here
   * @param {number[]} ways the neighbours that one can go to
   */
  constructor(tiling, here, ways) {
    this.ways = ways.map((cell) => {
      const [x, y] = [tiling.x(cell) - tiling.x(here), tiling.y(cell) - tiling.y(here)];
      return { cell, x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
    });
  }

  /**
   * How well each way agrees with each direction, best first.
   * @template {{x: number, y: number}} D
   * @param {D[]} directions
   */
  #fits(directions) {
    const pairs = directions.flatMap((to) =>
      this.ways.map(({ cell, x, y }) => ({ to, cell, fit: x * to.x + y * to.y })),
    );
    return pairs.sort((a, b) => Math.round((b.fit - a.fit) * 1000));
  }

  /**
   * The way that clearly lies in a direction, or -1.
   * @param {number} x
   * @param {number} y
   */
  toward(x, y) {
    const [best] = this.#fits([{ x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) }]);
    return best?.fit > CLEARLY ? best.cell : -1;
  }

  /**
   * Where a key leads, or -1. Ways are dealt out to keys, best fit first, so that of two ways that both lie
   * upwards the second gets a key too.
   * @param {Heading} heading
   */
  follow(heading) {
    /** @type {Map<Heading, number>} */
    const dealt = new Map();
    for (const { to, cell, fit } of this.#fits(STRAIGHT.includes(heading) ? STRAIGHT : SLANTED)) {
      if (fit > VAGUELY && !dealt.has(to) && ![...dealt.values()].includes(cell)) dealt.set(to, cell);
    }
    return dealt.get(heading) ?? this.toward(heading.x, heading.y);
  }

  /**
   * A way's name: that of the best-fitting key that leads to it.
   * @param {number} cell
   * @param {string} shape
   */
  name(cell, shape) {
    const fits = this.#fits(hasSlants(shape) ? [...STRAIGHT, ...SLANTED] : STRAIGHT).filter(
      (f) => f.cell === cell,
    );
    // On hexagons "up" fits two ways equally, so the slanted names are the telling ones.
    const telling = fits.filter(({ to }) => shape !== "hex" || to.x !== 0);
    return telling.find(({ to }) => this.follow(to) === cell)?.to.name ?? "";
  }
}
