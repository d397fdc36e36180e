// What the script's own tag tells. That can be read only while the script first runs.

const tag = /** @type {HTMLScriptElement | null} */ (document.currentScript);

/** The site's address, ending in a slash. It is "" in a playable file, and in a module, which has no tag. */
export const BASE = tag?.src ? new URL(".", tag.src).href : "";

/** Defined where the player is the whole document: the keys, or "" if the address holds them. */
export const PAGE_KEYS = tag?.dataset.page;

export const IS_PAGE = PAGE_KEYS !== undefined;
