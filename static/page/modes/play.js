// Play mode: the embed's own player, on the page's viewer.

/**
 * @param {import("../page.js").Page} page
 * @param {import("../../play/player.js").Player} player
 * @param {AbortSignal} signal
 * @returns {Mode}
 */
export function playMode({ state, viewer, address }, player, signal) {
  // After a click on a control, the arrow keys must still move the player and not scroll the page.
  const keepKeys = (/** @type {Event} */ { target }) => {
    const isControl = target instanceof Element && target.matches(".stage button, #solve, #copy-link");
    if (isControl) viewer.canvas.focus({ preventScroll: true });
  };
  document.addEventListener("click", keepKeys, { signal, capture: true });
  const onShown = () => {
    address.annotate({}, { playing: true });
    viewer.canvas.focus();
    viewer.resize(); // the bar of controls has just taken some of its room
    player.begin();
  };
  return { name: "play", ...player.play(state.board, signal), onShown };
}
