/** How a game stands. Player 1 is X and player 2 is O. */
export enum GameState {
  PLAYER1_WIN = "PLAYER1_WIN",
  PLAYER2_WIN = "PLAYER2_WIN",
  TIE = "TIE",
  ONGOING = "ONGOING",
}
