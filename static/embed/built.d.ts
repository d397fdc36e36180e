// What maze/write/html/player.py writes into the embed's two scripts.

export const STYLES: string;
/** False in a self-contained file. */
export const ON_SITE: boolean;
export const ENGINE: import("../engine/engine.js").EngineFiles;
