// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
import core.stdc.stdlib : exit;
import std.algorithm, std.array, std.conv, std.stdio;

enum Type { myRobot = 0, opponentRobot = 1, myRadar = 2, myTrap = 3 }
enum Cargo { nothing = -1, radar = 2, trap = 3, ore = 4 }
enum unknown = -1;

struct Cell
{
    int ore; // unknown where none of your radars reaches
    bool hole;
}

struct Entity
{
    int id, type, x, y, cargo; // a destroyed robot is at -1 -1
}

string[] readWords()
{
    string line = readln();
    if (line is null)
        exit(0); // the match is over
    return line.split;
}

// Fills each target from the next line of the input.
void readNumbers(Targets...)(ref Targets targets)
{
    string[] words = readWords();
    foreach (i, ref target; targets)
        target = words[i].to!int;
}

void main()
{
    int width, height;
    readNumbers(width, height);

    while (true)
    {
        int myScore, opponentScore;
        readNumbers(myScore, opponentScore);

        auto grid = new Cell[][](height, width); // grid[y][x]
        foreach (row; grid)
        {
            string[] words = readWords();
            foreach (x, ref cell; row)
            {
                cell.ore = words[2 * x] == "?" ? unknown : words[2 * x].to!int;
                cell.hole = words[2 * x + 1] == "1";
            }
        }

        int entityCount, radarCooldown, trapCooldown;
        readNumbers(entityCount, radarCooldown, trapCooldown);
        auto entities = new Entity[entityCount];
        foreach (ref entity; entities)
            readNumbers(entity.id, entity.type, entity.x, entity.y, entity.cargo);
        Entity[] myRobots = entities.filter!(entity => entity.type == Type.myRobot).array;

        // Your commands go to stdout, so print anything else to stderr.
        stderr.writeln("Score: ", myScore);

        // One line for each of your five robots, even a destroyed one:
        // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
        foreach (robot; myRobots)
        {
            if (robot.cargo == Cargo.ore)
                writeln("MOVE 0 ", robot.y);
            else
                writeln("MOVE 8 ", robot.y); // This only goes for a walk. Try DIG.
        }
        stdout.flush();
    }
}
