// PyScript's worker loads this in Pyodide's place. It starts Pyodide from the packs that the page has downloaded,
// and puts their files where Python finds them.
import { keepIndexedDbInMemory } from "./storage.js";

const told = new URL(import.meta.url).searchParams;
const runtime = new URL(`../${told.get("runtime")}/`, import.meta.url).href;
// The package `pyscript` would be compiled at every start, and offers a worker that has no `window` nothing.
const PREPARE = `
import gc, sys
sys.modules["pyscript"] = type(sys)("pyscript")
import maze.web.worker
gc.freeze()
gc.enable()`;
const LIBRARY = "/packs";

/**
 * Pyodide only logs some failures and then waits for ever, so they go straight to the page.
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
  postMessage({ engineFailed: String(error) });
  throw error;
}

/** @type {(name: string) => Promise<any>} */
function fromPage(name) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ engineWants: name }, { transfer: [port2] });
  return new Promise((resolve) => Object.assign(port1, { onmessage: resolve })).then(({ data }) => data);
}

/**
 * Write the files of a pack: a line of JSON with names and sizes, then the contents.
 * @type {(files: any, pack: ArrayBuffer) => void}
 */
function unpack(files, pack) {
  const bytes = new Uint8Array(pack);
  let start = bytes.indexOf(0x0a) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${LIBRARY}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

function holdLockForLife() {
  const name = `perfect-maze ${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ engineHolds: name }));
  navigator.locks?.request(name, hold).catch(() => {}); // there are none where storage is denied
}

holdLockForLife();
const [wasm, stdlib] = ["wasm", "stdlib"].map(fromPage);
const packs = ["maze", "numpy"].map((name) => wasm.then(() => fromPage(name))); // inflated while Python starts
const [pyodide, glue] = await Promise.all([
  import(`${runtime}pyodide.js`),
  import(`${runtime}pyodide.asm.js`),
  told.get("storage") === "denied" && keepIndexedDbInMemory(runtime),
]).catch(fail);

export const version = pyodide.version;

/** @param {object} options PyScript's own */
export async function loadPyodide(options) {
  // Pyodide has no options for files that are at hand already, so its calls for them are met here.
  const plainFetch = fetch.bind(globalThis);
  globalThis.fetch = async (address, init) =>
    /\.(wasm|zip)$/.test(String(address)) ? new Response() : plainFetch(address, init);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = /** @type {WebAssembly.Module} */ (await wasm);
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(fail) };
  };
  try {
    const python = await pyodide.loadPyodide({
      ...options,
      indexURL: runtime,
      createPyodideModule: glue.default,
      fsInit: async (/** @type {any} */ files) => unpack(files, await stdlib),
      env: { PYTHONPATH: LIBRARY, PYTHONOPTIMIZE: "2" }, // as the bytecode was compiled
    });
    for (const pack of packs) unpack(python.FS, await pack);
    const installPack = async (/** @type {string} */ name) => unpack(python.FS, await fromPage(name));
    Object.assign(globalThis, { installPack });
    python.runPython(PREPARE);
    return python;
  } catch (error) {
    fail(error);
  }
}
