// Tetris: steer each piece so that rows fill up and vanish.
#include <cctype>
#include <iostream>
#include <string>

int main() {
    std::string word;
    while (std::cin >> word && word != "0") {  // "0" says that the game is over
        // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
        // From Wood 1 on, the piece's letter comes first: "T 4".
        char letter = 'O';
        if (std::isalpha(word[0])) {
            letter = word[0];
            std::cin >> word;
        }
        int position = std::stoi(word);  // the column of the piece's left edge, from 1

        // Your commands go to stdout, so print anything else to stderr.
        std::cerr << "Piece " << letter << " at " << position << '\n';

        // This piles everything up against the left wall. Try a different column for each piece.
        int column = 1;

        // One line of commands: shift_left, shift_right and rotate.
        for (; position > column; position--) std::cout << "shift_left ";
        for (; position < column; position++) std::cout << "shift_right ";
        std::cout << std::endl;  // ends the line and flushes it
    }
}
