export { Board } from "./rowcol/board.js";
export { GameState } from "./rowcol/game-state.js";
export { Location } from "./rowcol/location.js";
