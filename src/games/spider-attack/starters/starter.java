// Spider Attack: keep the spiders away from your base.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Player {
    static final int SPIDER = 0, MY_HERO = 1, OPPONENT_HERO = 2; // an entity's type
    static final int NO_BASE = 0, MY_BASE = 1, OPPONENT_BASE = 2; // what a spider is a threat for

    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    static class Entity {
        final int id, type, x, y, shieldLife, isControlled;
        final int health, vx, vy, nearBase, threatFor; // all -1 for a hero

        Entity(int[] numbers) {
            id = numbers[0];
            type = numbers[1];
            x = numbers[2];
            y = numbers[3];
            shieldLife = numbers[4];
            isControlled = numbers[5];
            health = numbers[6];
            vx = numbers[7];
            vy = numbers[8];
            nearBase = numbers[9];
            threatFor = numbers[10];
        }
    }

    public static void main(String[] args) throws IOException {
        int[] base = readNumbers();
        int baseX = base[0], baseY = base[1];
        int heroCount = readNumbers()[0];

        while (true) {
            int[] mine = readNumbers(), theirs = readNumbers();
            int myHealth = mine[0], myMana = mine[1];
            int opponentHealth = theirs[0], opponentMana = theirs[1];

            int entityCount = readNumbers()[0];
            List<Entity> spiders = new ArrayList<>();
            List<Entity> myHeroes = new ArrayList<>();
            List<Entity> opponentHeroes = new ArrayList<>();
            for (int i = 0; i < entityCount; i++) {
                Entity entity = new Entity(readNumbers());
                if (entity.type == SPIDER) spiders.add(entity);
                if (entity.type == MY_HERO) myHeroes.add(entity);
                if (entity.type == OPPONENT_HERO) opponentHeroes.add(entity);
            }

            // Your commands go to stdout, so print anything else to stderr.
            System.err.println("Spiders in sight: " + spiders.size());

            // One line for each of your three heroes: WAIT or MOVE x y.
            // Spells come in later leagues.
            for (Entity hero : myHeroes) {
                // A hero hits the spiders near it by itself.
                // Try a MOVE to one that threatens your base.
                System.out.println("WAIT");
            }
        }
    }

    static int[] readNumbers() throws IOException {
        String line = INPUT.readLine();
        if (line == null) System.exit(0); // the match is over
        return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    }
}
