// Tetris: steer each piece so that rows fill up and vanish.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char word[8];
    while (scanf("%7s", word) == 1 && strcmp(word, "0") != 0) {  // "0" says that the game is over
        // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
        // From Wood 1 on, the piece's letter comes first: "T 4".
        char letter = 'O';
        if (isalpha(word[0])) {
            letter = word[0];
            scanf("%7s", word);
        }
        int position = atoi(word);  // the column of the piece's left edge, from 1

        // Your commands go to stdout, so print anything else to stderr.
        fprintf(stderr, "Piece %c at %d\n", letter, position);

        // This piles everything up against the left wall. Try a different column for each piece.
        int column = 1;

        // One line of commands: shift_left, shift_right and rotate.
        for (; position > column; position--) printf("shift_left ");
        for (; position < column; position++) printf("shift_right ");
        printf("\n");
        fflush(stdout);
    }
}
