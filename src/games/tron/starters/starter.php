<?php
// Tron: keep moving for longer than your opponent. A cell is [row, column].

const SIDE = 100;
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function readPair(): array
{
    $line = fgets(STDIN);
    if ($line === false) {
        exit(0); // the match is over
    }
    return array_map('intval', explode(' ', trim($line)));
}

function isFree(array $cell, array $occupied): bool
{
    [$row, $column] = $cell;
    $isOnBoard = $row >= 0 && $row < SIDE && $column >= 0 && $column < SIDE;
    return $isOnBoard && !$occupied[$row][$column];
}

function freeNeighbours(array $cell, array $occupied): array
{
    $cells = [];
    foreach (STEPS as [$down, $right]) {
        $next = [$cell[0] + $down, $cell[1] + $right];
        if (isFree($next, $occupied)) {
            $cells[] = $next;
        }
    }
    return $cells;
}

$me = readPair();
$opponent = readPair();
[$wallCount] = readPair();
$occupied = array_fill(0, SIDE, array_fill(0, SIDE, false));
for ($wall = 0; $wall < $wallCount; $wall++) {
    [$row, $column] = readPair();
    $occupied[$row][$column] = true;
}

mt_srand($me[0] * SIDE + $me[1]); // the same start then gives the same match

// Your moves go to stdout, so print anything else to stderr.
fwrite(STDERR, "The opponent starts at $opponent[0] $opponent[1]\n");

while (true) {
    $occupied[$me[0]][$me[1]] = true;
    $occupied[$opponent[0]][$opponent[1]] = true;
    $choices = freeNeighbours($me, $occupied);

    // A random walk soon traps itself. Try choosing better.
    // With nowhere to go, it crashes to the right.
    $me = $choices ? $choices[mt_rand(0, count($choices) - 1)] : [$me[0], $me[1] + 1];

    // You speak first, and then hear where your opponent went.
    echo "$me[0] $me[1]\n";
    flush();
    $opponent = readPair();
}
