# Tetris: steer each piece so that rows fill up and vanish.
$stdout.sync = true # send each line at once

$stdin.each_line do |line|
  words = line.split
  break if words == ["0"] # the game is over

  # In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
  # From Wood 1 on, the piece's letter comes first: "T 4".
  letter = words.size == 2 ? words.first : "O"
  position = words.last.to_i # the column of the piece's left edge, from 1

  # Your commands go to stdout, so print anything else to stderr.
  warn "Piece #{letter} at #{position}"

  # This piles everything up against the left wall. Try a different column for each piece.
  column = 1

  # One line of commands: shift_left, shift_right and rotate.
  shift = column < position ? "shift_left" : "shift_right"
  puts Array.new((column - position).abs, shift).join(" ")
end
