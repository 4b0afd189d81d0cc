/** In bytes. A long game with comments and variations takes a few thousand. */
export const LARGEST_FILE = 2 ** 20;
