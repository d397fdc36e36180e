// All that the page knows. The document shows it and never holds it.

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

interface PageState {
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
  error: { text: string; canRetry: boolean } | null;
  toast: string;

  /** The form. It runs ahead of `shown.settings` while a maze is on its way or a value is refused. */
  settings: Texts;
  algorithms: import("./site.js").Menus["carvers"][string];
  /** Where the mask comes from: `source`, `text`, `threshold`, `invert`, and the `original` of own cells. */
  masking: Texts;
  maskPicture?: File;

  solved: boolean;
  route: ArrayLike<number>;
  tints: Tints | null;
  solver: string;
  rival: string;
  tint: string;

  comparison: Awaited<Reply<"compare">> | null;
  comparesRoutes: boolean;

  speed: string;
  brush: string;
  wall: string;

  /** The open tab of the Share dialog, or "". */
  sharing: string;
  linkOptions: Texts;
  embedOptions: Texts;
  downloadOptions: Texts;
  sheetOptions: Texts;
}

type KeyOf<Value> = {
  [Key in keyof PageState]-?: PageState[Key] extends Value ? Key : never;
}[keyof PageState];
