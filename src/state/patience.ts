/** A request that takes longer is offered again, and still counts if it arrives after all. */
export const STALLED_MS = 12_000;
