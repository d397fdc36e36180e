// Small helpers for the document.

/**
 * The element with this id, checked to be of this type.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`#${id} is not a ${type.name}`);
  return found;
}

export const part = (/** @type {string} */ id) => byId(id, HTMLElement);
export const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);
export const input = (/** @type {string} */ id) => byId(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => byId(id, HTMLSelectElement);
export const form = (/** @type {string} */ id) => byId(id, HTMLFormElement);

/**
 * A new element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {Iterable<[string, string]>} choices values and their labels
 */
export function options(choices) {
  return Array.from(choices, ([value, label]) => new Option(label, value));
}

/** @param {unknown} target */
const isField = (target) =>
  target instanceof HTMLInputElement ||
  target instanceof HTMLSelectElement ||
  target instanceof HTMLTextAreaElement;

/**
 * A named field as its name and its text. A checkbox is "1" or "0".
 * @param {EventTarget | null} field
 * @returns {Texts}
 */
export function textOf(field) {
  if (!isField(field) || !field.name) return {};
  const checked = field instanceof HTMLInputElement && field.checked;
  if (field.type === "checkbox") return { [field.name]: checked ? "1" : "0" };
  return field.type !== "radio" || checked ? { [field.name]: field.value } : {};
}

/** @type {(form: HTMLFormElement) => Texts} */
export const textsOf = (form) => Object.assign({}, ...Array.from(form.elements, textOf));

/**
 * Put texts into the fields of those names.
 * @param {HTMLFormElement} form
 * @param {Texts} texts
 */
export function fillIn(form, texts) {
  for (const field of form.elements) {
    if (!isField(field) || !Object.hasOwn(texts, field.name)) continue;
    const text = texts[field.name];
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = text === "1";
    else if (field instanceof HTMLInputElement && field.type === "radio")
      field.checked = field.value === text;
    else if (field.value !== text) field.value = text;
  }
}

/**
 * Of the elements with this attribute, show those whose list of words in it has the word.
 * @param {string} attribute
 * @param {string} word
 */
export function showOnly(attribute, word) {
  for (const element of document.querySelectorAll(`[${attribute}]`)) {
    element.toggleAttribute("hidden", !element.getAttribute(attribute)?.split(" ").includes(word));
  }
}

/**
 * @param {HTMLElement} toggle
 * @param {boolean} pressed
 */
export function press(toggle, pressed) {
  toggle.setAttribute("aria-pressed", String(pressed));
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
