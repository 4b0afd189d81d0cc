/**
 * The margins of the alpha-beta search. Depth is in quarter plies. Each Elo figure is the worth of that change alone, over 300 games
 * at 3,000 nodes a move (± 39), against `BASELINE`. Together they measured +61 ± 34. A counter-move table measured -38, and is left out.
 */
export const TUNING = {
  /** By depth: a position is not searched if its static evaluation lies so far above the window. +12 */
  futilityMargin: 24,
  /** Late move reduction, times the logarithms of the depth and the move's rank. +9 */
  reduction: 3,
  /** Move-count pruning: so many moves are tried, and so many more by depth. Wider measured +5, and narrower -89. */
  leastMoves: 4,
  movesByDepth: 0.75,
  /** History heuristic: the bonus that a cell approaches as it keeps causing cut-offs. +28 */
  mostHistory: 400,
  /** The bonus for a move in line with its player's last. +30 */
  continuation: 220,
  /** How far past the horizon an open three is still answered. +12 */
  threatExtension: 4,
};

export type Tuning = typeof TUNING;

/** What `TUNING` was measured against, and what the trainer's games are played with. @public */
export const BASELINE: Tuning = {
  futilityMargin: 12,
  reduction: 2,
  leastMoves: 3,
  movesByDepth: 0.5,
  mostHistory: 0,
  continuation: 0,
  threatExtension: 0,
};
