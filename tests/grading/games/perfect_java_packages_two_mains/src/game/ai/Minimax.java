// The computer's play: a full alpha-beta search for O.
package game.ai;

import game.model.Board;

public class Minimax {
    public static int choose(Board board) {
        int best = -1;
        int alpha = -2;
        for (int i = 0; i < 9; i++) {
            if (!board.isFree(i)) continue;
            board.set(i, 'O');
            int value = -score(board, 'X', 'O', -2, -alpha);
            board.set(i, ' ');
            if (value > alpha) {
                alpha = value;
                best = i;
            }
        }
        return best;
    }

    private static int score(Board board, char mover, char other, int alpha, int beta) {
        if (board.isOver()) return board.hasWon(other) ? -1 : 0;
        for (int i = 0; i < 9 && alpha < beta; i++) {
            if (!board.isFree(i)) continue;
            board.set(i, mover);
            alpha = Math.max(alpha, -score(board, other, mover, -beta, -alpha));
            board.set(i, ' ');
        }
        return alpha;
    }
}
