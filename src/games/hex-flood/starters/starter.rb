# Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
$stdout.sync = true # send each line at once

def read_line
  line = $stdin.gets
  exit if line.nil? # the match is over
  line.chomp
end

def read_numbers
  read_line.split.map(&:to_i)
end

WIDTH, HEIGHT, PLAYER = read_numbers # player 1 starts bottom left, 2 top right

# The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
def neighbours(x, y)
  left = x - 1 + y % 2
  around = [[x - 1, y], [x + 1, y]] + [left, left + 1].product([y - 1, y + 1])
  around.select { |nx, ny| ny >= 0 && ny < HEIGHT && nx >= 0 && nx < WIDTH - ny % 2 }
end

loop do
  # board[y][x] is "1" to "9" for an unowned cell, "A" for yours, "B" for theirs, "#" for a wall.
  board = Array.new(HEIGHT) { read_line }
  my_colour, opponent_colour, my_cells, opponent_cells = read_numbers
  legal_colours = read_line.split # as text, like the board

  # Your answer goes to stdout, so print anything else to stderr.
  warn "Cells: #{my_cells} to #{opponent_cells}"

  # This takes the first legal colour. Use neighbours to find the one that gains most cells.
  puts legal_colours.first
end
