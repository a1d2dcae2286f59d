// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Player {
    static final int MY_ROBOT = 0, OPPONENT_ROBOT = 1, MY_RADAR = 2, MY_TRAP = 3; // types
    static final int NOTHING = -1, RADAR = 2, TRAP = 3, ORE = 4; // a robot's cargo
    static final int UNKNOWN = -1;

    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    static class Cell {
        final int ore; // UNKNOWN where none of your radars reaches
        final boolean hole;

        Cell(String ore, String hole) {
            this.ore = ore.equals("?") ? UNKNOWN : Integer.parseInt(ore);
            this.hole = hole.equals("1");
        }
    }

    static class Entity {
        final int id, type, x, y, cargo; // a destroyed robot is at -1 -1

        Entity(int[] numbers) {
            id = numbers[0];
            type = numbers[1];
            x = numbers[2];
            y = numbers[3];
            cargo = numbers[4];
        }
    }

    public static void main(String[] args) throws IOException {
        int[] size = readNumbers();
        int width = size[0], height = size[1];

        while (true) {
            int[] scores = readNumbers();
            int myScore = scores[0], opponentScore = scores[1];

            Cell[][] grid = new Cell[height][width]; // grid[y][x]
            for (Cell[] row : grid) {
                String[] words = readLine().split(" ");
                for (int x = 0; x < width; x++) row[x] = new Cell(words[2 * x], words[2 * x + 1]);
            }

            int[] counts = readNumbers();
            int entityCount = counts[0], radarCooldown = counts[1], trapCooldown = counts[2];
            List<Entity> myRobots = new ArrayList<>(), others = new ArrayList<>();
            for (int i = 0; i < entityCount; i++) {
                Entity entity = new Entity(readNumbers());
                (entity.type == MY_ROBOT ? myRobots : others).add(entity);
            }

            // Your commands go to stdout, so print anything else to stderr.
            System.err.println("Score: " + myScore);

            // One line for each of your five robots, even a destroyed one:
            // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
            for (Entity robot : myRobots) {
                if (robot.cargo == ORE) {
                    System.out.println("MOVE 0 " + robot.y);
                } else {
                    // This only goes for a walk. Try DIG.
                    System.out.println("MOVE 8 " + robot.y);
                }
            }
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
