// What the page may ask of Python, as in maze/web/requests.py. A part of the page adds its own requests to
// `Requests` in a file of this name. A test holds both sides to the same names.

type Texts = Record<string, string>;
type Legend = [mark: number, label: string][];
type Tints = { marks: Uint8Array; legend: Legend };

interface MazeReply {
  scene: import("../viewer/board.js").Scene & { link: string };
  /** The payload that follows its link, or "". */
  packed: string;
  standing: { level?: number; daily?: number };
  settings: Texts;
  /** From a recipe, rather than opened or edited. */
  carved: boolean;
  /** Those that take its grid. */
  algorithms: string[];
  /** Why a switch, an option or a format does not go with it, by the names of maze/model/clashes.py. */
  refused: Texts;
  /** An optimum whose solution follows the border. */
  runsStraight: boolean;
  perfect: boolean;
  headline: string;
  remark: string;
  verdict: string;
  figures: [label: string, value: string, remark: string][];
  notes: string[];
  looksCut: boolean;
  /** It came in a link, and Python has yet to measure it. */
  lacksFigures?: boolean;
}

/** A film, as in maze/replay/film.py, and the words that go with it. */
interface RunReply extends Record<"cells" | "ends" | "focus" | "visited", Int32Array> {
  first: Uint8Array;
  codes: Uint8Array;
  marks: Uint8Array;
  stride: number;
  steps: number;
  title: string;
  rule: string;
  outcome: string;
  route?: Int32Array;
  legend: Legend;
}

interface Requests {
  show(given: { link: string }): MazeReply;
  daily(given: { date: string }): MazeReply;
  change(given: { settings: Texts; changed: string[] }): MazeReply;
  move(given: { link: string; start: string; goal: string }): MazeReply;
  toggle(given: { link: string; cell: number; side: number }): MazeReply;
  solve(given: { link: string; solver: string }): { route: Int32Array; reason?: string };
  tint(given: { link: string; by: string }): Tints;
  replay(given: { link: string; subjects: string[] }): { runs: RunReply[] };
}

type Given<Name extends keyof Requests> = Parameters<Requests[Name]>[0];
type Reply<Name extends keyof Requests> = Promise<ReturnType<Requests[Name]>>;
type Ask = <Name extends keyof Requests>(request: Name, given: Given<Name>) => Reply<Name>;
