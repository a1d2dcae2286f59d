// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
using System;
using System.Collections.Generic;
using System.Linq;

enum EntityType { MyRobot = 0, OpponentRobot = 1, MyRadar = 2, MyTrap = 3 }
enum Cargo { Nothing = -1, Radar = 2, Trap = 3, Ore = 4 }

// Ore is null where none of your radars reaches.
record struct Cell(int? Ore, bool Hole);

// A destroyed robot is at -1 -1.
record Entity(int Id, EntityType Type, int X, int Y, Cargo Cargo);

class Player
{
    static void Main()
    {
        int[] size = ReadNumbers();
        int width = size[0], height = size[1];

        while (true)
        {
            int[] scores = ReadNumbers();
            int myScore = scores[0], opponentScore = scores[1];

            var grid = new Cell[height, width]; // grid[y, x]
            for (int y = 0; y < height; y++)
            {
                string[] words = ReadWords();
                for (int x = 0; x < width; x++)
                {
                    int? ore = words[2 * x] == "?" ? null : int.Parse(words[2 * x]);
                    grid[y, x] = new Cell(ore, words[2 * x + 1] == "1");
                }
            }

            int[] counts = ReadNumbers();
            int entityCount = counts[0], radarCooldown = counts[1], trapCooldown = counts[2];
            var entities = new List<Entity>();
            for (int i = 0; i < entityCount; i++)
            {
                int[] n = ReadNumbers();
                entities.Add(new Entity(n[0], (EntityType)n[1], n[2], n[3], (Cargo)n[4]));
            }

            // Your commands go to stdout, so print anything else to stderr.
            Console.Error.WriteLine($"Score: {myScore}");

            // One line for each of your five robots, even a destroyed one:
            // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
            foreach (Entity robot in entities.Where(entity => entity.Type == EntityType.MyRobot))
            {
                if (robot.Cargo == Cargo.Ore)
                {
                    Console.WriteLine($"MOVE 0 {robot.Y}");
                }
                else
                {
                    // This only goes for a walk. Try DIG.
                    Console.WriteLine($"MOVE 8 {robot.Y}");
                }
            }
        }
    }

    static int[] ReadNumbers() => Array.ConvertAll(ReadWords(), int.Parse);

    static string[] ReadWords()
    {
        string line = Console.ReadLine();
        if (line == null) Environment.Exit(0); // the match is over
        return line.Split(' ');
    }
}
