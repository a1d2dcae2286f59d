<?php
// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.

// The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
function neighbours(array $board, int $x, int $y): array
{
    $left = $x - 1 + $y % 2;
    $around = [
        [$x - 1, $y], [$x + 1, $y],
        [$left, $y - 1], [$left + 1, $y - 1],
        [$left, $y + 1], [$left + 1, $y + 1],
    ];
    $onBoard = [];
    foreach ($around as [$column, $row]) {
        if ($row >= 0 && $row < count($board) && $column >= 0 && $column < strlen($board[$row])) {
            $onBoard[] = [$column, $row];
        }
    }
    return $onBoard;
}

function readText(): string
{
    $line = fgets(STDIN);
    if ($line === false) {
        exit(0); // the match is over
    }
    return trim($line);
}

function readNumbers(): array
{
    return array_map('intval', explode(' ', readText()));
}

[$width, $height, $player] = readNumbers(); // player 1 starts bottom left, 2 top right

while (true) {
    // $board[$y][$x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
    // and '#' for a wall.
    $board = [];
    for ($y = 0; $y < $height; $y++) {
        $board[] = readText();
    }
    [$myColour, $opponentColour, $myCells, $opponentCells] = readNumbers();
    $legalColours = explode(' ', readText()); // as text, like the board

    // Your answer goes to stdout, so print anything else to stderr.
    fwrite(STDERR, "Cells: $myCells to $opponentCells\n");

    // This takes the first legal colour. Use neighbours() to find the one that gains most cells.
    echo "$legalColours[0]\n";
    flush();
}
