// Read the maze that a snippet carries, as maze/links/payload.py writes it.
import { HEADER_DEFAULTS, KINDS, SHAPES } from "../constants.js";
import { Refusal } from "../engine/refusal.js";
import { Board, tilingOf } from "../viewer/board.js";

const DAMAGED = "The maze in this embed is damaged or cut short. Its author needs to copy the snippet again.";
const OVERSIZED = "The maze in this embed is larger than a snippet may carry.";
const MOST_RINGS = 2500;

/**
 * @param {string} packed
 * @param {number} limit bytes; inflating stops past it
 */
export async function inflate(packed, limit) {
  if (packed.length > limit) throw new Refusal(OVERSIZED);
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  let total = 0;
  /** @type {Refusal | undefined} */
  let refusal;
  const guard = new TransformStream({
    transform(chunk, stream) {
      total += chunk.length;
      if (total > limit) refusal = new Refusal(OVERSIZED);
      if (refusal) throw refusal;
      stream.enqueue(chunk);
    },
  });
  // In small pieces, since each piece is inflated whole.
  const pieces = new ReadableStream({
    start(stream) {
      for (let at = 0; at < bytes.length; at += 4096) stream.enqueue(bytes.subarray(at, at + 4096));
      stream.close();
    },
  });
  const inflated = pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(guard);
  try {
    return new Uint8Array(await new Response(inflated).arrayBuffer());
  } catch (error) {
    throw refusal ?? error;
  }
}

/** @param {unknown} holds */
function need(holds) {
  if (!holds) throw new Refusal(DAMAGED);
}

/**
 * @param {string} packed
 * @param {number} limit the most bytes that it may unpack to
 */
export async function boardOf(packed, limit) {
  try {
    const bytes = await inflate(packed, limit);
    const body = bytes.subarray(bytes.indexOf(0x0a) + 1);
    const line = new TextDecoder().decode(bytes.subarray(0, bytes.length - body.length));
    const header = { ...HEADER_DEFAULTS, ...JSON.parse(line) };
    const { kind, shape, rows, cols, start, goal, gaps, fingerprint, link = "#" } = header;
    need(KINDS.includes(kind) && SHAPES.includes(shape) && /^[0-9a-f]+$/.test(fingerprint));
    need([rows, cols, start, goal].every(Number.isInteger) && rows > 0 && cols > 0 && link.startsWith("#"));
    need(gaps.length <= 2 && gaps.every(Array.isArray) && (shape !== "polar" || rows <= MOST_RINGS));
    const { size } = tilingOf(header);
    need(size <= body.length && [start, goal].every((cell) => cell >= 0 && cell < size));
    const sides = body.subarray(size);
    const route = new Int32Array(sides.length && sides.length + 1).fill(start);
    const board = new Board({
      moves: route.length ? route.length - 1 : null,
      ...header,
      codes: body.subarray(0, size),
      route,
    });
    need(board.items.all.every(({ kind, shape, cell }) => board.isOpen(cell) && (shape || kind === "gem")));
    sides.forEach((side, move) => {
      need(side < board.tiling.sides(route[move]) && board.leadsOn(route[move], side));
      route[move + 1] = board.through(route[move], side);
    });
    return board;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}
