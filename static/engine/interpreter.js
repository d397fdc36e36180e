// PyScript's worker loads this in Pyodide's place. It downloads everything at once, reports how far that is,
// and puts numpy and the maze package where Python finds them.
import { keepIndexedDbInMemory } from "./storage.js";

const told = new URL(import.meta.url).searchParams;
const runtime = new URL(`../${told.get("runtime")}/`, import.meta.url).href;
const REPORT_EVERY = 400_000; // bytes
const plainFetch = fetch.bind(globalThis);
let loaded = 0;

/**
 * Pyodide only logs a failed download and then waits for ever, so failures go straight to the page.
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
  postMessage({ engineFailed: String(error) });
  throw error;
}

/**
 * @param {string} address
 * @param {string} type
 */
async function download(address, type = "application/octet-stream") {
  const response = await plainFetch(address).catch(fail);
  if (!response.ok || !response.body) fail(new Error(`${address} gave ${response.status}`));
  const counter = new TransformStream({
    transform(chunk, stream) {
      loaded += chunk.length;
      if (loaded % REPORT_EVERY < chunk.length) postMessage({ engineLoaded: loaded });
      stream.enqueue(chunk);
    },
  });
  response.body.pipeTo(counter.writable).catch(fail);
  return new Response(counter.readable, { headers: { "Content-Type": type } });
}

/**
 * The files of a pack, as maze/site/folders.py writes it.
 * @param {string} address
 */
async function unpack(address) {
  const inflated = (await download(address)).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = bytes.indexOf(0x0a) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return { name, content: bytes.subarray(end - size, end) };
  });
}

const wasm = WebAssembly.compileStreaming(download(`${runtime}pyodide.asm.wasm`, "application/wasm")).catch(
  fail,
);
const stdlib = unpack(`${runtime}stdlib.pack`).then(([zip]) => new Blob([zip.content]));
const packs = Promise.all([`${runtime}numpy.pack`, new URL("maze.pack", import.meta.url).href].map(unpack));
const [pyodide, glue] = await Promise.all([
  import(`${runtime}pyodide.js`),
  import(`${runtime}pyodide.asm.js`),
  told.get("storage") === "denied" && keepIndexedDbInMemory(runtime),
]).catch(fail);

export const version = pyodide.version;

/** @param {object} options PyScript's own */
export async function loadPyodide(options) {
  // Pyodide has no option for a module that is already being compiled, so its two calls for one are met here.
  globalThis.fetch = async (address, init) =>
    String(address).endsWith(".wasm") ? new Response() : plainFetch(address, init);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(fail) };
  };
  try {
    const python = await pyodide.loadPyodide({
      ...options,
      indexURL: runtime,
      createPyodideModule: glue.default,
      stdLibURL: URL.createObjectURL(await stdlib),
      env: { PYTHONOPTIMIZE: "2" }, // as the bytecode was compiled
    });
    const write = (/** @type {Awaited<ReturnType<typeof unpack>>} */ files) => {
      for (const { name, content } of files) {
        const path = `${python.FS.cwd()}/${name}`;
        python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        python.FS.writeFile(path, content, { canOwn: true });
      }
    };
    write((await packs).flat());
    Object.assign(globalThis, {
      installPack: (/** @type {string} */ name) => unpack(runtime + name).then(write),
    });
    // Importing makes many objects and no garbage, so looking for any would only take time.
    python.runPython("import gc; gc.disable(); import maze.web.worker; gc.freeze(); gc.enable()");
    return python;
  } catch (error) {
    fail(error);
  }
}
