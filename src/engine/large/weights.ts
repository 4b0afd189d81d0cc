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
    alone: [0, 0.8, 0.1, 1.2, 3.9, 5.3, 4.2, 8.8, 18.3, 17.2, 22.7, 20, 0],
    together: [0, 0, 0.2, 0.6, 1.7, 3.4, 3.4, 2.7, 4, 7.1, 7.4, 0, 0],
    threats: [0, 0, 11.7, -66.6, 18.6, 26.9, -4.9, 0, 0],
  },
  waiter: {
    alone: [0, 0.8, 0.1, 1.1, 3.1, 4.2, 4.5, 7.9, 16, 10.4, 20.9, 46.1, 0],
    together: [0, -0.1, 0.1, 0.9, 1.7, 3.3, 3.2, 3.1, 4.3, 6.1, 6.3, 3.5, 0],
    threats: [0, 0, 10.2, -0.6, 21.9, 36.3, 76.3, 42.2, 0],
  },
  make: {
    alone: [0, -36.8, -30.1, 11.5, 99.5, 185.6, 301.3, 171.7, 333.4, 508.3, 358.8, 2000, 4000],
    together: [0, 3.9, 9.1, 5.3, 11, 13.3, 13.3, 12.6, 15.7, 19.3, 18.3, 0, 0],
    threats: [0, 0, 155, 144.6, 351.7, 151.9, 121.1, 2000, 0],
  },
  spoil: {
    alone: [0, -26.4, -94.9, -38.4, -1.8, 97.4, 165, 150.8, 245.9, 484.9, 353.4, 751, 3000],
    together: [0, 1.7, 7.7, 5.1, 10.5, 11.1, 11.8, 9.3, 16.4, 20, 17.2, 18.8, 0],
    threats: [0, 0, 211.4, 277.8, 228, 342.6, 525.7, 542.1, 0],
  },
  moverHas: [0, 60, 7, 51, 11, 9, 95, 0, 0],
  waiterHas: [0, 0, 0, 15, -18, -8, 18, 50, 0],
};
