import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def wins(board, cell, mark):
    return any(cell in line and all(i == cell or board[i] == mark for i in line) for line in LINES)

def choose(board, mark, legal):
    winning = [cell for cell in legal if wins(board, cell, mark)]
    return (winning or legal)[0]

for question in sys.stdin:
    board, mark, *legal = question.split()
    print(choose(board, mark, [int(cell) for cell in legal]), flush=True)
