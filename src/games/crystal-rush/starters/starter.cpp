// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
#include <iostream>
#include <string>
#include <vector>

enum Type { MY_ROBOT = 0, OPPONENT_ROBOT = 1, MY_RADAR = 2, MY_TRAP = 3 };
enum Cargo { NOTHING = -1, RADAR = 2, TRAP = 3, ORE = 4 };
const int UNKNOWN = -1;

struct Cell {
    int ore;  // UNKNOWN where none of your radars reaches
    bool hole;
};

struct Entity {
    int id, type, x, y, cargo;  // a destroyed robot is at -1 -1
};

int main() {
    int width, height;
    std::cin >> width >> height;

    int myScore, opponentScore;
    while (std::cin >> myScore >> opponentScore) {
        std::vector<std::vector<Cell>> grid(height, std::vector<Cell>(width));  // grid[y][x]
        for (auto& row : grid) {
            for (Cell& cell : row) {
                std::string ore;
                std::cin >> ore >> cell.hole;
                cell.ore = ore == "?" ? UNKNOWN : std::stoi(ore);
            }
        }

        int entityCount, radarCooldown, trapCooldown;
        std::cin >> entityCount >> radarCooldown >> trapCooldown;
        std::vector<Entity> myRobots, others;
        for (int i = 0; i < entityCount; i++) {
            Entity entity;
            std::cin >> entity.id >> entity.type >> entity.x >> entity.y >> entity.cargo;
            (entity.type == MY_ROBOT ? myRobots : others).push_back(entity);
        }

        // Your commands go to stdout, so print anything else to stderr.
        std::cerr << "Score: " << myScore << std::endl;

        // One line for each of your five robots, even a destroyed one:
        // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
        for (const Entity& robot : myRobots) {
            if (robot.cargo == ORE) {
                std::cout << "MOVE 0 " << robot.y << std::endl;
            } else {
                // This only goes for a walk. Try DIG.
                std::cout << "MOVE 8 " << robot.y << std::endl;
            }
        }
    }
}
