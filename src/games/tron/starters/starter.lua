-- Tron: keep moving for longer than your opponent.
local SIDE = 100
local STEPS = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }

local occupied = {} -- occupied[row][column], both counted from 0 as in the game
for row = 0, SIDE - 1 do
  occupied[row] = {}
end

local function read_pair()
  local first, second = io.read("n", "n")
  if not second then
    os.exit(0) -- the match is over
  end
  return first, second
end

-- Reads a cell, and marks it as occupied.
local function read_cell()
  local row, column = read_pair()
  occupied[row][column] = true
  return { row = row, column = column }
end

local function is_free(cell)
  local is_on_board = cell.row >= 0 and cell.row < SIDE and cell.column >= 0 and cell.column < SIDE
  return is_on_board and not occupied[cell.row][cell.column]
end

local function free_neighbours(cell)
  local cells = {}
  for _, step in ipairs(STEPS) do
    local neighbour = { row = cell.row + step[1], column = cell.column + step[2] }
    if is_free(neighbour) then
      table.insert(cells, neighbour)
    end
  end
  return cells
end

local me = read_cell()
local opponent = read_cell()
local wall_count = read_pair()
for _ = 1, wall_count do
  read_cell()
end

math.randomseed(me.row * SIDE + me.column) -- the same start then gives the same match

-- Your moves go to stdout, so print anything else to stderr.
io.stderr:write("The opponent starts at " .. opponent.row .. " " .. opponent.column .. "\n")

while true do
  local choices = free_neighbours(me)

  -- A random walk soon traps itself. Try choosing better.
  if #choices > 0 then
    me = choices[math.random(#choices)]
    occupied[me.row][me.column] = true
  else
    me.column = me.column + 1 -- with nowhere to go, it crashes to the right
  end

  -- You speak first, and then hear where your opponent went.
  print(me.row .. " " .. me.column)
  io.flush()
  opponent = read_cell()
end
