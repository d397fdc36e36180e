// Types for <perfect-maze>. Put this file anywhere that your tsconfig.json includes.

export interface MazeReady {
  fingerprint: string;
  /** Null if the goal cannot be reached. */
  fewest: number | null;
}

export interface MazeMove {
  fingerprint: string;
  moves: number;
  seconds: number;
  /** Where the player now is, counted from 0. In a round maze, the ring and the cell. */
  row: number;
  col: number;
  /** Only in a maze with gems or locks: the gems held and left, and the shapes of the keys held. */
  gems?: number;
  gemsLeft?: number;
  keys?: ("circle" | "triangle" | "square" | "star")[];
}

export interface MazeSolved {
  fingerprint: string;
  moves: number;
  seconds: number;
  fewest: number;
  hints?: number;
  sawSolution?: true;
}

export interface PerfectMazeEvents {
  "maze:ready": CustomEvent<MazeReady>;
  "maze:move": CustomEvent<MazeMove>;
  "maze:solved": CustomEvent<MazeSolved>;
  "maze:error": CustomEvent<{ message: string }>;
}

export interface PerfectMazeElement extends HTMLElement {
  /** Put the player back at the start, with no moves and no time. */
  restart(): void;
}

/** "0" and "false" are off. */
type Switch = boolean | "" | "0" | "1" | "true" | "false";

export interface PerfectMazeAttributes {
  /** The maze itself, as `maze embed --as element` prints it. */
  maze?: string;
  /** A maze's link. This loads Python. */
  link?: string;
  daily?: Switch;
  theme?: "auto" | "light" | "dark";
  ink?: string;
  /** A colour, or "none". */
  paper?: string;
  "solution-color"?: string;
  "start-color"?: string;
  "goal-color"?: string;
  "start-mark"?: string;
  "goal-mark"?: string;
  blocks?: "joined" | "squares";
  "line-width"?: number | string;
  /** "0" withholds the solution and the hints. */
  solution?: "0" | "1";
  "new-maze"?: Switch;
  /** Any of score, hint, restart, run, solution, help and link, between commas. */
  hide?: string;
  message?: string;
  [word: `word-${string}`]: string | undefined;
}

type Handlers = {
  [Name in keyof PerfectMazeEvents as `on${Name}`]?: (event: PerfectMazeEvents[Name]) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    "perfect-maze": PerfectMazeElement;
  }
  interface GlobalEventHandlersEventMap extends PerfectMazeEvents {}
}

/** Written out, since this file must also compile where React's own types are missing. */
interface ReactProps {
  key?: string | number;
  ref?: { current: PerfectMazeElement | null } | ((element: PerfectMazeElement | null) => void) | null;
  id?: string;
  className?: string;
  style?: object;
  lang?: string;
  hidden?: boolean;
  children?: unknown;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "perfect-maze": PerfectMazeAttributes & ReactProps & Handlers;
    }
  }
}
