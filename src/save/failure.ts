/**
 * `lost` is a store that did not answer, or answered with an error, on several new connections.
 * `stale` is a change made over a record that another tab has since written.
 */
export type FailureCause = 'full' | 'forbidden' | 'lost' | 'stale';

/** A read or a write that did not happen. */
export class StoreFailure extends Error {
  constructor(
    readonly reason: FailureCause,
    options?: ErrorOptions,
  ) {
    super(`The store is ${reason}`, options);
  }
}

/** The cause of a failure of the store. Any other error is the game's own, and is thrown on. */
export function causeOf(error: unknown): FailureCause {
  if (error instanceof StoreFailure) return error.reason;
  throw error;
}
