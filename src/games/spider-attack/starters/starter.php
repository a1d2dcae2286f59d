<?php
// Spider Attack: keep the spiders away from your base.

const SPIDER = 0, MY_HERO = 1, OPPONENT_HERO = 2; // an entity's type
const NO_BASE = 0, MY_BASE = 1, OPPONENT_BASE = 2; // the base that a spider is a threat for

class Entity
{
    public int $id, $type, $x, $y, $shieldLife, $isControlled;
    public int $health, $vx, $vy, $nearBase, $threatFor; // all -1 for a hero

    public function __construct(array $numbers)
    {
        [
            $this->id, $this->type, $this->x, $this->y, $this->shieldLife, $this->isControlled,
            $this->health, $this->vx, $this->vy, $this->nearBase, $this->threatFor,
        ] = $numbers;
    }
}

function readNumbers(): array
{
    $line = fgets(STDIN);
    if ($line === false) {
        exit(0); // the match is over
    }
    return array_map('intval', explode(' ', trim($line)));
}

function ofType(array $entities, int $type): array
{
    return array_values(array_filter($entities, fn($entity) => $entity->type === $type));
}

[$baseX, $baseY] = readNumbers();
[$heroCount] = readNumbers();

while (true) {
    [$myHealth, $myMana] = readNumbers();
    [$opponentHealth, $opponentMana] = readNumbers();
    [$entityCount] = readNumbers();
    $entities = [];
    for ($i = 0; $i < $entityCount; $i++) {
        $entities[] = new Entity(readNumbers());
    }
    $spiders = ofType($entities, SPIDER);
    $myHeroes = ofType($entities, MY_HERO);

    // Your commands go to stdout, so print anything else to stderr.
    fwrite(STDERR, 'Spiders in sight: ' . count($spiders) . "\n");

    // One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
    foreach ($myHeroes as $hero) {
        // A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
        echo "WAIT\n";
    }
    flush();
}
