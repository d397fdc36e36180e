// PyScript opens IndexedDB as it starts, and dies where storage is denied, as in many third-party frames.

export async function hasIndexedDb() {
  try {
    // Listing the databases fails in the same cases as opening one, and writes nothing. A sandbox is not
    // asked, since there Chromium also reports a rejection that nothing can catch.
    return origin !== "null" && Boolean(await indexedDB.databases());
  } catch {
    return false;
  }
}

/**
 * Give this thread an IndexedDB that lives in memory.
 * @param {string} runtime the address of the runtime's folder
 */
export async function keepIndexedDbInMemory(runtime) {
  const { default: inMemory } = await import(`${runtime}indexeddb/fakeIndexedDB.js`);
  Object.defineProperty(globalThis, "indexedDB", { value: inMemory, configurable: true });
}
