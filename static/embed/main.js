// perfect-maze.js: the element, and in embed.html one such element that fills the document.
import { PerfectMaze } from "./element.js";
import { fillPage } from "./page.js";
import { IS_PAGE } from "./script.js";

// Each snippet on a page brings the script again.
if (!customElements.get("perfect-maze")) customElements.define("perfect-maze", PerfectMaze);
if (IS_PAGE) fillPage();
