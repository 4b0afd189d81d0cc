/** A row and a column, counted from 0,0 at the top left. Only a board knows whether it has such a square. */
export class Location {
  // A name that starts with # is private: code outside this class cannot see it.
  readonly #row: number;
  readonly #column: number;

  constructor(row: number, column: number) {
    this.#row = row;
    this.#column = column;
  }

  getRow(): number {
    return this.#row;
  }

  getColumn(): number {
    return this.#column;
  }
}
