// An embed has the reader's touches, keys and clock only while they have taken it up.

/**
 * The maze is taken up by a tap, by the keyboard or by dragging the player, and put down by leaving it.
 * @param {ShadowRoot} root
 * @param {import("../play/player.js").Player} player
 * @param {AbortSignal} signal
 */
export function followAttention(root, player, signal) {
  const { viewer } = player;
  const { canvas } = viewer;
  const { document, IntersectionObserver } = viewer.window;
  const putDown = () => {
    canvas.blur();
    player.keepTime(false);
  };

  const isTakenUp = () => document.hasFocus() && root.activeElement === canvas;
  const claim = (/** @type {TouchEvent} */ event) => {
    if (!viewer.board || player.game.finished || !event.cancelable) return;
    if (!isTakenUp() && !viewer.touches(viewer.pointAt(event.touches[0]), player.game.here)) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  };
  canvas.addEventListener("touchstart", claim, { passive: false });
  canvas.addEventListener("focus", () => viewer.board && player.begin());
  canvas.addEventListener("keydown", ({ key }) => key === "Escape" && putDown());
  // A host may turn its page on an arrow key or a swipe, so it does not hear those that the game has used.
  for (const type of ["keydown", "touchstart"])
    root.addEventListener(type, (event) => event.defaultPrevented && event.stopPropagation(), { signal });

  // Pressing a control neither takes the maze up nor puts it down.
  const keepFocus = (/** @type {Event} */ event) =>
    event.target instanceof Element && event.target.closest("button, label, a") && event.preventDefault();
  root.addEventListener("mousedown", keepFocus, { signal });

  player.keepTime(false);
  root.host.addEventListener("focusin", () => player.keepTime(true), { signal });
  root.host.addEventListener("focusout", () => player.keepTime(false), { signal });
  const onPress = (/** @type {Event} */ event) => event.composedPath().includes(root.host) || putDown();
  document.addEventListener("pointerdown", onPress, { signal, capture: true });
  const inView = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || putDown());
  inView.observe(canvas);
  signal.addEventListener("abort", () => inView.disconnect());
}
