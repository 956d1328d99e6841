// In packages, one of two main classes: a person against the computer, cells 1 to 9.
package game.app;

import game.ai.Minimax;
import game.model.Board;
import java.util.Scanner;

public class SinglePlayer {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Board board = new Board();
        System.out.println(board);
        while (!board.isOver()) {
            board.set(board.ask(in, "Your move (1-9): "), 'X');
            if (!board.isOver()) board.set(Minimax.choose(board), 'O');
            System.out.println(board);
        }
        System.out.println(board.result());
    }
}
