// A single file: row and column from 1 on one line, Thread.sleep(1000) for each move.
import java.util.Scanner;

public class TicTacToe {
    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };
    static char[] board = "         ".toCharArray();

    static boolean won(char p) {
        for (int[] l : LINES) {
            if (board[l[0]] == p && board[l[1]] == p && board[l[2]] == p) return true;
        }
        return false;
    }

    static int computerMove() {
        for (char p : new char[] {'O', 'X'}) {
            for (int i = 0; i < 9; i++) {
                if (board[i] != ' ') continue;
                board[i] = p;
                boolean wins = won(p);
                board[i] = ' ';
                if (wins) return i;
            }
        }
        for (int i : new int[] {4, 0, 2, 6, 8, 1, 3, 5, 7}) {
            if (board[i] == ' ') return i;
        }
        return -1;
    }

    static void printBoard() {
        System.out.println("-------------");
        for (int i = 0; i < 9; i += 3) {
            System.out.printf("| %c | %c | %c |%n", board[i], board[i + 1], board[i + 2]);
            System.out.println("-------------");
        }
    }

    static int playerMove(Scanner in) {
        while (true) {
            System.out.print("Enter row and column (1-3): ");
            int r = in.nextInt() - 1;
            int c = in.nextInt() - 1;
            if (r >= 0 && r < 3 && c >= 0 && c < 3 && board[r * 3 + c] == ' ') return r * 3 + c;
            System.out.println("This move is not valid.");
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        printBoard();
        for (int turn = 0; turn < 9 && !won('X') && !won('O'); turn++) {
            if (turn % 2 == 0) {
                board[playerMove(in)] = 'X';
            } else {
                System.out.println("Computer is thinking...");
                board[computerMove()] = 'O';
            }
            Thread.sleep(1000);
            printBoard();
        }
        System.out.println(won('X') ? "You win!" : won('O') ? "Computer wins!" : "It's a draw!");
    }
}
