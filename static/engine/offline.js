// Ask for the offline copy of the site, which static/offline.js keeps.

const DELAY = 300; // milliseconds, so that the first maze comes first

/** Call it once Python has started: the copy holds Python, which someone who only plays should not pay for. */
export async function keepOffline() {
  await new Promise((resolve) => setTimeout(resolve, DELAY));
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // No service workers here, and so no offline use.
  }
}
