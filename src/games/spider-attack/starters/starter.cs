// Spider Attack: keep the spiders away from your base.
using System;
using System.Collections.Generic;

enum EntityType { Spider = 0, MyHero = 1, OpponentHero = 2 }
enum Threat { NoBase = 0, MyBase = 1, OpponentBase = 2 }

// For a hero, the last five values are -1.
record Entity(
    int Id, EntityType Type, int X, int Y, int ShieldLife, int IsControlled,
    int Health, int Vx, int Vy, int NearBase, Threat ThreatFor);

class Player
{
    static void Main()
    {
        int[] corner = ReadNumbers();
        int baseX = corner[0], baseY = corner[1];
        int heroCount = ReadNumbers()[0];

        while (true)
        {
            int[] mine = ReadNumbers(), theirs = ReadNumbers();
            int myHealth = mine[0], myMana = mine[1];
            int opponentHealth = theirs[0], opponentMana = theirs[1];

            int entityCount = ReadNumbers()[0];
            var entities = new List<Entity>();
            for (int i = 0; i < entityCount; i++) entities.Add(ReadEntity());
            List<Entity> spiders = entities.FindAll(entity => entity.Type == EntityType.Spider);
            List<Entity> myHeroes = entities.FindAll(entity => entity.Type == EntityType.MyHero);

            // Your commands go to stdout, so print anything else to stderr.
            Console.Error.WriteLine($"Spiders in sight: {spiders.Count}");

            // One line for each of your three heroes: WAIT or MOVE x y.
            // Spells come in later leagues.
            foreach (Entity hero in myHeroes)
            {
                // A hero hits the spiders near it by itself.
                // Try a MOVE to one that threatens your base.
                Console.WriteLine("WAIT");
            }
        }
    }

    static Entity ReadEntity()
    {
        int[] n = ReadNumbers();
        return new Entity(
            n[0], (EntityType)n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], (Threat)n[10]);
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine();
        if (line == null) Environment.Exit(0); // the match is over
        return Array.ConvertAll(line.Split(' '), int.Parse);
    }
}
