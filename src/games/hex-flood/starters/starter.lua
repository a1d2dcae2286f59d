-- Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
local function read_line()
  return io.read() or os.exit(0) -- the match is over
end

local function read_words()
  local words = {}
  for word in read_line():gmatch("%S+") do
    table.insert(words, word)
  end
  return words
end

local function read_numbers()
  local numbers = {}
  for i, word in ipairs(read_words()) do
    numbers[i] = tonumber(word)
  end
  return table.unpack(numbers)
end

local function read_row()
  local line, row = read_line(), {}
  for x = 0, #line - 1 do
    row[x] = line:sub(x + 1, x + 1)
  end
  return row
end

local width, height, player = read_numbers() -- player 1 starts bottom left, 2 top right

-- The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
local function neighbours(x, y)
  local left = x - 1 + y % 2
  local around = {
    { x = x - 1, y = y }, { x = x + 1, y = y },
    { x = left, y = y - 1 }, { x = left + 1, y = y - 1 },
    { x = left, y = y + 1 }, { x = left + 1, y = y + 1 },
  }
  local on_board = {}
  for _, point in ipairs(around) do
    if point.y >= 0 and point.y < height and point.x >= 0 and point.x < width - point.y % 2 then
      table.insert(on_board, point)
    end
  end
  return on_board
end

while true do
  -- board[y][x] is "1" to "9" for an unowned cell, "A" for yours, "B" for theirs, "#" for a wall.
  -- Both x and y are counted from 0, as in the game.
  local board = {}
  for y = 0, height - 1 do
    board[y] = read_row()
  end
  local my_colour, opponent_colour, my_cells, opponent_cells = read_numbers()
  local legal_colours = read_words() -- as text, like the board

  -- Your answer goes to stdout, so print anything else to stderr.
  io.stderr:write("Cells: " .. my_cells .. " to " .. opponent_cells .. "\n")

  -- This takes the first legal colour. Use neighbours() to find the one that gains most cells.
  print(legal_colours[1])
  io.flush()
end
