// perfect-maze.js: the element, and in embed.html or a playable file one such element that fills the document.
import { make } from "../dom.js";
import { tellParent } from "../play/player.js";
import { attributeOf, KEYS, PerfectMaze } from "./element.js";
import { keysOf } from "./keys.js";
import { IS_PAGE, PAGE_KEYS } from "./script.js";

const SCREENFUL = 0.9;
const LOW_SCREEN = 500; // pixels: a phone held sideways

function fillPage() {
  const [root, keys] = [document.documentElement, keysOf(PAGE_KEYS || location.hash)];
  if ((keys.whole ?? "1") !== "1") delete keys.link; // cut short, it may name another maze
  const element = document.createElement("perfect-maze");
  for (const key of KEYS) if (key in keys) element.setAttribute(attributeOf(key), keys[key]);
  document.body.style.cssText = "margin: 0; font-family: system-ui, sans-serif";
  element.style.cssText = "height: 100dvh; max-width: none; max-height: none";
  const heading = make("h1", {}, document.title);
  heading.style.cssText = "position: absolute; margin: 0; clip-path: inset(50%)";

  // A frame that its host has made taller than a phone's screen keeps the game within one screen.
  const fitScreen = () => {
    // Some phones give the screen's sides as if it were upright, and WebKitGTK gives no orientation.
    const isSideways = screen.orientation?.type.startsWith("landscape");
    const tall = isSideways ? Math.min(screen.width, screen.height) : screen.height;
    element.style.maxHeight = tall < LOW_SCREEN && innerHeight > tall ? `${SCREENFUL * tall}px` : "none";
  };
  if (parent !== window) {
    fitScreen();
    addEventListener("resize", fitScreen);
    screen.orientation?.addEventListener("change", fitScreen);
  }

  const mirror = new MutationObserver(() => Object.assign(root.dataset, element.dataset));
  mirror.observe(element, { attributeFilter: ["data-state", "data-fingerprint"] });
  addEventListener("maze:solved", tellParent);
  addEventListener("hashchange", () => location.reload());
  document.body.append(make("main", {}, heading, element));
}

// Each snippet on a page brings the script again.
if (!customElements.get("perfect-maze")) customElements.define("perfect-maze", PerfectMaze);
if (IS_PAGE) fillPage();
