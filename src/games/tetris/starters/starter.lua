-- Tetris: steer each piece so that rows fill up and vanish.
for line in io.lines() do
  if line == "0" then
    break -- the game is over
  end

  -- In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
  -- From Wood 1 on, the piece's letter comes first: "T 4".
  local letter = line:match("%a") or "O"
  local position = tonumber(line:match("%d+")) -- the column of the piece's left edge, from 1

  -- Your commands go to stdout, so print anything else to stderr.
  io.stderr:write("Piece " .. letter .. " at " .. position .. "\n")

  -- This piles everything up against the left wall. Try a different column for each piece.
  local column = 1

  -- One line of commands: shift_left, shift_right and rotate.
  local shift = column < position and "shift_left" or "shift_right"
  print(shift:rep(math.abs(column - position), " "))
  io.flush()
end
