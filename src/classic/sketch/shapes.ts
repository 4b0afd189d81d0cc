import type p5 from "p5";
import {
  CANVAS_SIZE,
  GRID_COLOUR,
  GRID_WEIGHT,
  MARK_RADIUS,
  MARK_WEIGHT,
  O_COLOUR,
  SQUARE_SIZE,
  SQUARES_PER_SIDE,
  X_COLOUR,
} from "./constants.js";

export function drawGrid(p: p5): void {
  p.stroke(GRID_COLOUR);
  p.strokeWeight(GRID_WEIGHT);
  for (let line = 1; line < SQUARES_PER_SIDE; line++) {
    const offset = line * SQUARE_SIZE;
    p.line(offset, 0, offset, CANVAS_SIZE);
    p.line(0, offset, CANVAS_SIZE, offset);
  }
}

export function drawX(p: p5, squareNumber: number): void {
  const { x, y } = centreOf(squareNumber);
  p.stroke(X_COLOUR);
  p.strokeWeight(MARK_WEIGHT);
  p.line(x - MARK_RADIUS, y - MARK_RADIUS, x + MARK_RADIUS, y + MARK_RADIUS);
  p.line(x + MARK_RADIUS, y - MARK_RADIUS, x - MARK_RADIUS, y + MARK_RADIUS);
}

export function drawO(p: p5, squareNumber: number): void {
  const { x, y } = centreOf(squareNumber);
  p.stroke(O_COLOUR);
  p.strokeWeight(MARK_WEIGHT);
  p.noFill();
  p.circle(x, y, 2 * MARK_RADIUS);
}

/** Squares are numbered from 0 at the top left, across and then down. */
function centreOf(squareNumber: number): { x: number; y: number } {
  const column = squareNumber % SQUARES_PER_SIDE;
  const row = Math.floor(squareNumber / SQUARES_PER_SIDE);
  return { x: (column + 0.5) * SQUARE_SIZE, y: (row + 0.5) * SQUARE_SIZE };
}
