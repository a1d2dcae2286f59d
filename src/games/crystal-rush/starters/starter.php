<?php
// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.

const MY_ROBOT = 0, OPPONENT_ROBOT = 1, MY_RADAR = 2, MY_TRAP = 3; // an entity's type
const NOTHING = -1, RADAR = 2, TRAP = 3, ORE = 4; // a robot's cargo

class Cell
{
    public ?int $ore; // null where none of your radars reaches
    public bool $hole;

    public function __construct(string $ore, string $hole)
    {
        $this->ore = $ore === '?' ? null : (int) $ore;
        $this->hole = $hole === '1';
    }
}

class Entity
{
    public int $id, $type, $x, $y, $cargo; // a destroyed robot is at -1 -1

    public function __construct(array $numbers)
    {
        [$this->id, $this->type, $this->x, $this->y, $this->cargo] = $numbers;
    }
}

function readWords(): array
{
    $line = fgets(STDIN);
    if ($line === false) {
        exit(0); // the match is over
    }
    return explode(' ', trim($line));
}

function readNumbers(): array
{
    return array_map('intval', readWords());
}

[$width, $height] = readNumbers();

while (true) {
    [$myScore, $opponentScore] = readNumbers();

    $grid = []; // $grid[$y][$x]
    for ($y = 0; $y < $height; $y++) {
        $words = readWords();
        for ($x = 0; $x < $width; $x++) {
            $grid[$y][$x] = new Cell($words[2 * $x], $words[2 * $x + 1]);
        }
    }

    [$entityCount, $radarCooldown, $trapCooldown] = readNumbers();
    $entities = [];
    for ($i = 0; $i < $entityCount; $i++) {
        $entities[] = new Entity(readNumbers());
    }
    $myRobots = array_values(array_filter($entities, fn($entity) => $entity->type === MY_ROBOT));

    // Your commands go to stdout, so print anything else to stderr.
    fwrite(STDERR, "Score: $myScore\n");

    // One line for each of your five robots, even a destroyed one:
    // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
    foreach ($myRobots as $robot) {
        if ($robot->cargo === ORE) {
            echo "MOVE 0 {$robot->y}\n";
        } else {
            // This only goes for a walk. Try DIG.
            echo "MOVE 8 {$robot->y}\n";
        }
    }
    flush();
}
