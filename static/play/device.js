// Which inputs the device has, so that help names no others.

const has = (/** @type {string} */ pointer) => matchMedia(`(any-pointer: ${pointer})`).matches;

export const hasTouch = () => has("coarse");

/** No browser tells of a keyboard, but one comes with a mouse. */
export const hasKeys = () => has("fine") || !hasTouch();
