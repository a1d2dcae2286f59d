// Spider Attack: keep the spiders away from your base.
import core.stdc.stdlib : exit;
import std.algorithm, std.array, std.conv, std.stdio;

enum Type { spider = 0, myHero = 1, opponentHero = 2 }
enum ThreatFor { noBase = 0, myBase = 1, opponentBase = 2 }

struct Entity
{
    int id, type, x, y, shieldLife, isControlled;
    int health, vx, vy, nearBase, threatFor; // all -1 for a hero
}

// Fills each target from the next line of the input.
void readNumbers(Targets...)(ref Targets targets)
{
    string line = readln();
    if (line is null)
        exit(0); // the match is over
    string[] words = line.split;
    foreach (i, ref target; targets)
        target = words[i].to!int;
}

void main()
{
    int baseX, baseY, heroCount;
    readNumbers(baseX, baseY);
    readNumbers(heroCount);

    while (true)
    {
        int myHealth, myMana, opponentHealth, opponentMana, entityCount;
        readNumbers(myHealth, myMana);
        readNumbers(opponentHealth, opponentMana);
        readNumbers(entityCount);

        auto entities = new Entity[entityCount];
        foreach (ref entity; entities)
            readNumbers(entity.tupleof); // every field, in order
        Entity[] spiders = entities.filter!(entity => entity.type == Type.spider).array;
        Entity[] myHeroes = entities.filter!(entity => entity.type == Type.myHero).array;

        // Your commands go to stdout, so print anything else to stderr.
        stderr.writeln("Spiders in sight: ", spiders.length);

        // One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
        foreach (hero; myHeroes)
        {
            // A hero hits the spiders near it by itself.
            // Try a MOVE to one that threatens your base.
            writeln("WAIT");
        }
        stdout.flush();
    }
}
