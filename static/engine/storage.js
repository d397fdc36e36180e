// PyScript opens IndexedDB as it starts, and dies where storage is denied, as in many third-party frames.

/**
 * Give this thread an IndexedDB that works: the browser's, or else one in memory.
 * @param {string} runtime the address of the runtime's folder
 */
export async function ensureIndexedDb(runtime) {
  try {
    await new Promise((resolve, reject) => {
      const request = indexedDB.open("perfect-maze");
      request.onerror = reject;
      request.onsuccess = () => resolve(request.result.close());
    });
  } catch {
    const { default: inMemory } = await import(`${runtime}indexeddb/fakeIndexedDB.js`);
    Object.defineProperty(globalThis, "indexedDB", { value: inMemory, configurable: true });
  }
}
