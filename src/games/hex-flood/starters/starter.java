// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Player {
    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));
    static int width, height;

    static class Point {
        final int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    // The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
    static List<Point> neighbours(int x, int y) {
        int left = x - 1 + y % 2;
        Point[] around = {
            new Point(x - 1, y), new Point(x + 1, y),
            new Point(left, y - 1), new Point(left + 1, y - 1),
            new Point(left, y + 1), new Point(left + 1, y + 1),
        };
        List<Point> onBoard = new ArrayList<>();
        for (Point p : around) {
            if (p.y >= 0 && p.y < height && p.x >= 0 && p.x < width - p.y % 2) onBoard.add(p);
        }
        return onBoard;
    }

    public static void main(String[] args) throws IOException {
        int[] setup = readNumbers();
        width = setup[0];
        height = setup[1];
        int player = setup[2]; // player 1 starts bottom left, 2 top right

        while (true) {
            // board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
            // and '#' for a wall.
            char[][] board = new char[height][];
            for (int y = 0; y < height; y++) board[y] = readLine().toCharArray();

            int[] state = readNumbers();
            int myColour = state[0], opponentColour = state[1];
            int myCells = state[2], opponentCells = state[3];
            char[] legalColours = readLine().replace(" ", "").toCharArray(); // like the board

            // Your answer goes to stdout, so print anything else to stderr.
            System.err.println("Cells: " + myCells + " to " + opponentCells);

            // This takes the first legal colour. Use neighbours() to find the one that gains most.
            System.out.println(legalColours[0]);
        }
    }

    static int[] readNumbers() throws IOException {
        return Arrays.stream(readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    static String readLine() throws IOException {
        String line = INPUT.readLine();
        if (line == null) System.exit(0); // the match is over
        return line;
    }
}
