/** An error whose message is for the user. */
export class Refusal extends Error {}

/** Python could not be started. */
export class EngineFailure extends Refusal {}
