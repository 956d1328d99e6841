import java.util.Scanner;

/**
 * A bot of rules of thumb. It looks unbeatable, and the audit shows that it is not:
 * python main.py audit --bot "java examples/Bot.java"
 *
 * For each move the game sends a line such as "X...O...X O": nine cells, then the bot's mark.
 * The bot answers with one line: a cell from 1 to 9.
 */
public class Bot {
    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };
    static final int[] CENTRE_CORNERS_EDGES = {4, 0, 2, 6, 8, 1, 3, 5, 7};

    /** The free cell that gives this mark three in a row, or -1. */
    static int completing(String board, char mark) {
        for (int[] line : LINES) {
            int owned = 0;
            int free = -1;
            for (int cell : line) {
                if (board.charAt(cell) == mark) owned++;
                if (board.charAt(cell) == '.') free = cell;
            }
            if (owned == 2 && free >= 0) return free;
        }
        return -1;
    }

    static int choose(String board, char mark) {
        int win = completing(board, mark);
        if (win >= 0) return win;
        int block = completing(board, mark == 'X' ? 'O' : 'X');
        if (block >= 0) return block;
        for (int cell : CENTRE_CORNERS_EDGES) {
            if (board.charAt(cell) == '.') return cell;
        }
        throw new IllegalArgumentException("no free cell in " + board);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            String board = input.next();
            char mark = input.next().charAt(0);
            System.out.println(choose(board, mark) + 1);
            System.out.flush();
        }
    }
}
