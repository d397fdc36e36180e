/** An error whose message is for the user. */
export class Refusal extends Error {
  /** @param {string | import("../words.js").Message} said to be worded by whoever shows it */
  constructor(said) {
    super(typeof said === "string" ? said : (said.text ?? said.code));
    this.said = said;
  }
}

/** Python could not be started. */
export class EngineFailure extends Refusal {}
