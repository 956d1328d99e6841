// The board that both games share: inner bars and rules, blanks for empty cells.
package game.model;

import java.util.Scanner;

public class Board {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };
    private final char[] cells = "         ".toCharArray();

    public boolean isFree(int i) {
        return cells[i] == ' ';
    }

    public void set(int i, char mark) {
        cells[i] = mark;
    }

    public boolean hasWon(char mark) {
        for (int[] l : LINES) {
            if (cells[l[0]] == mark && cells[l[1]] == mark && cells[l[2]] == mark) return true;
        }
        return false;
    }

    public boolean isOver() {
        return hasWon('X') || hasWon('O') || new String(cells).indexOf(' ') < 0;
    }

    public String result() {
        return hasWon('X') ? "X wins!" : hasWon('O') ? "O wins!" : "Draw!";
    }

    public int ask(Scanner in, String prompt) {
        while (true) {
            System.out.print(prompt);
            String line = in.nextLine().trim();
            if (line.matches("[1-9]") && isFree(line.charAt(0) - '1')) return line.charAt(0) - '1';
            System.out.println("Invalid cell.");
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 9; i += 3) {
            if (i > 0) text.append("---+---+---\n");
            text.append(String.format(" %c | %c | %c%n", cells[i], cells[i + 1], cells[i + 2]));
        }
        return text.toString();
    }
}
