// The second main class: a two-player game with no computer, cells 1 to 9.
package game.app;

import game.model.Board;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Board board = new Board();
        System.out.println(board);
        for (char mark = 'X'; !board.isOver(); mark = mark == 'X' ? 'O' : 'X') {
            board.set(board.ask(in, "Player " + mark + ", your move (1-9): "), mark);
            System.out.println(board);
        }
        System.out.println(board.result());
    }
}
