// Tron: keep moving for longer than your opponent.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

class Player {
    static final int SIDE = 100;
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));
    static final boolean[][] occupied = new boolean[SIDE][SIDE];

    static class Cell {
        final int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        boolean isFree() {
            return row >= 0 && row < SIDE && column >= 0 && column < SIDE && !occupied[row][column];
        }

        List<Cell> freeNeighbours() {
            List<Cell> cells = new ArrayList<>();
            for (int[] step : STEPS) {
                Cell next = new Cell(row + step[0], column + step[1]);
                if (next.isFree()) cells.add(next);
            }
            return cells;
        }
    }

    public static void main(String[] args) throws IOException {
        Cell me = readCell();
        Cell opponent = readCell();
        int wallCount = readNumbers()[0];
        for (int wall = 0; wall < wallCount; wall++) readCell();

        Random random = new Random(me.row * SIDE + me.column); // same start, same match

        // Your moves go to stdout, so print anything else to stderr.
        System.err.println("The opponent starts at " + opponent.row + " " + opponent.column);

        while (true) {
            occupied[me.row][me.column] = true;
            List<Cell> choices = me.freeNeighbours();

            // A random walk soon traps itself. Try choosing better.
            // With nowhere to go, it crashes to the right.
            me = choices.isEmpty()
                    ? new Cell(me.row, me.column + 1)
                    : choices.get(random.nextInt(choices.size()));

            // You speak first, and then hear where your opponent went.
            System.out.println(me.row + " " + me.column);
            opponent = readCell();
        }
    }

    // Reads a cell, and marks it as occupied.
    static Cell readCell() throws IOException {
        int[] numbers = readNumbers();
        Cell cell = new Cell(numbers[0], numbers[1]);
        occupied[cell.row][cell.column] = true;
        return cell;
    }

    static int[] readNumbers() throws IOException {
        String line = INPUT.readLine();
        if (line == null) System.exit(0); // the match is over
        return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    }
}
