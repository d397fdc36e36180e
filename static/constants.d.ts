// What both languages need. Python owns the values: maze/write/html/constants.py writes this module.

export type Kind = "block" | "wall";
export type Shape = "square" | "hex" | "triangle" | "polar";
export type Tile = { centre: number[]; corners: number[][]; moves: number[][] };
export type Pattern = { pitch: number[]; overhang: number[]; tiles: Tile[] };

export const LINK_VERSIONS: string[], KINDS: Kind[], SHAPES: Shape[];
export const OPEN: number, MISSING: number, EAST: number, SOUTH: number;
export const TUNNEL_ACROSS: number, TUNNEL_DOWN: number, DIVE: number;
export const HALF: number, EDGE: number, SHADOW: number, BANK_SHADE: number, SHADOW_SHADE: number;
export const PATTERNS: Record<string, Pattern>;
/** From which ring on a polar grid has how many cells. */
export const RING_SIZES: number[][];
export const INWARD: number, CLOCKWISE: number, ANTICLOCKWISE: number, OUTWARD: number, FIRST_RING: number;
export const LONGEST_RUN: number;
export const OPEN_ENDED: string;
export const SINCE_VERSION: Record<string, string>, BESIDE_A_LEVEL: string[], SEED_LETTERS: string;
export const SETTINGS: string[], FREE_TEXTS: string[], PUNCTUATION: string;
export const MAX_LINKED_CELLS: number, HEADER_DEFAULTS: object, LONGEST_WITH_PAYLOAD: number;
export const FOR_PLAY: string, FIRST_DAY: string, WEEK: string[];
export const MARKS: Record<string, number>, HEAT_LEVELS: number;
export const LOOK_KEYS: string[], BLOCKS: Record<string, string>, LINE_WIDTHS: number[], NO_PAPER: string;
export const MAX_MARK_LENGTH: number, NOT_IN_MARKS: string;
export const WALL: number, SPREAD: number, FRAME: number, CORNER: number, BLOCK_OUTLINE: number;
export const SOLUTION: number, MIN_SOLUTION_PIXELS: number, UNCARVED_OPACITY: number;
export const START_RADIUS: number, GOAL_RADII: number[], MIN_MARK_SCALE: number, PAD: number, ROOMY: number;
export const LABEL: number, TRAILING: string, SOFTENING: number, REACH: number, LEAST_CONTRAST: number;
/** Each part as SVG path data, and whether it is cut out of those before it. */
export const PICTURES: Record<string, [path: string, isHole: boolean][]>;
export const ITEM_PICTURES: Record<string, [path: string, paint: string, pen: number, isFilled: boolean][]>;
export const ITEM_COLORS: Record<string, string[]>, ITEM_UNITS: Record<Kind, Record<Shape, number>>;
export const LOCKS: string[], MIN_ITEM_SCALE: number, ROOM_SHADE: number;
export const LIGHT: Record<string, string>, DARK: Record<string, string>;
export const LIT: { ink: string; dimming: number };
export const THEMES: Record<string, Record<string, string>>;
/** On light paper and on dark. */
export const TINTS: Record<string, string[]>;
export const WORDS: Record<string, string>, LANGUAGES: Record<string, string>, RIGHT_TO_LEFT: string[];
