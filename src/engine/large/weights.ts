/** A score of this much means odds of e to 1. */
export const LOG_ODDS = 256;

/** What a crossing counts for. */
export interface Weights {
  /** By pattern: each of the four counts this much. */
  readonly alone: readonly number[];
  /** By pattern: each pair of them counts the product. */
  readonly together: readonly number[];
  /** By threat. */
  readonly threats: readonly number[];
}

// Fitted to games of the engine against itself, by `node bench/tune.js`.
// biome-ignore format: a table
export const WEIGHTS = {
  mover: {
    alone: [0, 0.2, 0.1, 0.9, 3.2, 4.7, 3.1, 7.6, 17.8, 15.3, 21.2, 20, 0],
    together: [0, 0, 0.1, 0.5, 1.8, 3.4, 3.3, 2.9, 4.2, 6.5, 6.1, 0, 0],
    threats: [0, 0, 9, -50.4, 15.6, 23.8, 7.2, 0, 0],
  },
  waiter: {
    alone: [0, 0.2, 0, 0.8, 2.1, 3.8, 3.2, 6.8, 14.6, 9.8, 19.5, 39.4, 0],
    together: [0, -0.1, 0, 0.8, 1.8, 3, 2.9, 3, 4.1, 5.9, 5.5, 2.4, 0],
    threats: [0, 0, 7.8, -11.5, 16.2, 34.2, 46, 35.5, 0],
  },
  make: {
    alone: [0, -50.5, -17, 0.9, 68.4, 172.1, 275.3, 130.4, 351.2, 479.6, 342.4, 2000, 4000],
    together: [0, 4.7, 7.1, 4.9, 11.1, 12.5, 12.7, 12.2, 14.5, 17.6, 20.9, 0, 0],
    threats: [0, 0, 106.8, 221, 328.3, 111.4, 352.4, 2000, 0],
  },
  spoil: {
    alone: [0, -46.4, -55.2, -21.5, 12.1, 73.1, 162.2, 101.3, 261.9, 454.9, 351.4, 684.5, 3000],
    together: [0, 2.2, 6.5, 4.1, 8.6, 11.4, 11.1, 10, 13.7, 19.2, 16.4, 11.6, 0],
    threats: [0, 0, 182.7, 287.7, 156.8, 252, 459.6, 499.5, 0],
  },
  moverHas: [0, 60, 6, 32, 14, 14, 107, 0, 0],
  waiterHas: [0, 0, 5, 16, -8, -6, 46, 57, 0],
};
