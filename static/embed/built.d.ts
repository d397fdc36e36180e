// What maze/write/html/player.py writes into the embed's two scripts.

export const STYLES: string;
export const ENGINE: import("../engine/engine.js").EngineFiles;
