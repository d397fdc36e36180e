// What is on screen, and what the visitor has chosen. The document shows it and never holds it.

type Page = import("./page.js").Page;
type ShareTab = "link" | "gift" | "embed" | "download" | "sheets";

/** What a mode hands over while it has the canvas. */
interface Mode {
  name: "view" | "play" | "edit" | "place" | "paint" | "watch";
  tool: import("../viewer/gestures.js").Tool;
  help: string;
  overlay?: import("../viewer/viewer.js").Overlay;
  /** Shown in place of the page's maze, with a legend of its own. */
  own?: { content: () => Omit<import("../viewer/picture.js").Content, "squares">; legend: Legend };
  /** Called once the document shows the mode. */
  onShown?: () => void;
  /** Whether it goes on with another maze. Without this, it ends. */
  keeps?: (shown: MazeReply) => boolean;
}

/** A field that is being typed in. Its half-typed values give mazes, but must leave no trace. */
interface Typing {
  field: string;
  /** The settings that each value builds on, and the maze to go back to. */
  others: Texts;
  before: MazeReply;
  /** The latest value waits for the hand to pause. */
  isUnsent?: boolean;
  hasAsked?: boolean;
  /** A value has given a maze, whose entry in the history the next one takes over. */
  isInHistory?: boolean;
}

interface PageState {
  /** "original" is a file with no maze beside it, such as a traced photograph. */
  screen: "maze" | "original" | "comparison" | ShareTab;
  isAboutOpen: boolean;
  /** Until `hasMaze`, these two are the sample maze, unseen. */
  shown: MazeReply;
  board: import("../viewer/board.js").Board;
  hasMaze: boolean;
  mode: Mode;

  /** The keys of the address that is being followed, and of the last one whose maze arrived. */
  expected: Texts;
  followed: Texts;
  /** Came by a link to play, and has not asked for the full page. */
  isGuest: boolean;
  look: Texts;
  isLookOpen: boolean;
  isMarkRefused: boolean;

  python: "absent" | "loading" | "started" | "failed";
  /** How far a download has got, in words. */
  loading: string;
  /** Work that the visitor has asked for is under way. */
  isBusy: boolean;
  /** No work is, not even on the figures. */
  isIdle: boolean;
  /** Work that has taken long enough to offer Stop. */
  wait: { secondsLeft: number | null } | null;
  progress: number;
  error: { text: string; canRetry: boolean; lane?: string } | null;
  toast: string;

  /** The form. It runs ahead of `shown.settings` while a maze is on its way or a value is refused. */
  settings: Texts;
  /** 0 for a size of the visitor's own. It runs ahead of `shown.standing` in the same way. */
  level: number;
  /** A goal that nobody chose is the shape's default, and changes with the shape. */
  isGoalChosen: boolean;
  algorithms: import("./site.js").Menus["carvers"][string];
  typing: Typing | null;
  /** What has been changed since the maze on screen was made. */
  changed: string[];
  wantsFreshSeed: boolean;
  /** The settings last asked for or shown, and the maze to go back to if they are refused or stopped. */
  asked: { settings?: Texts; fallback?: MazeReply };
  /** The last maze that the form gave, as opposed to a link or a file. */
  answer?: MazeReply;

  /** Where the mask comes from: `source`, `text`, `threshold` and `invert`. */
  masking: Texts;
  maskPicture?: File;
  /** The settings that a mask of own cells came with, and the mask that the source last gave. */
  maskOriginal: Texts;
  fittedMask: string;
  /** Text sizes the grid to suit its letters: from the size last `wanted`, and back to the one `before`. */
  textSizes?: { before: Texts; wanted: Texts };
  /** Text has been typed that no maze shows yet. Any other change takes it along. */
  hasNewText: boolean;

  solved: boolean;
  route: ArrayLike<number>;
  tints: Tints | null;
  solver: string;
  rival: string;
  /** "" shows the flaws of an opened or edited maze, and "none" does not. */
  tint: string;

  comparison: Awaited<Reply<"compare">> | null;
  comparesRoutes: boolean;

  speed: string;
  brush: string;
  wall: string;
  pasted: string;
  original?: Original;
  /** What a tap on it names: "wall", "start" or "goal". */
  naming: string;

  linkOptions: Texts;
  giftOptions: Texts;
  embedOptions: Texts;
  downloadOptions: Texts;
  sheetOptions: Texts;
  hasOwnPaper: boolean;
  wantsQr: boolean;
}

type KeyOf<Value> = {
  [Key in keyof PageState]-?: PageState[Key] extends Value ? Key : never;
}[keyof PageState];
