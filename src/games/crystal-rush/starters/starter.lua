-- Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
local MY_ROBOT, OPPONENT_ROBOT, MY_RADAR, MY_TRAP = 0, 1, 2, 3 -- an entity's type
local NOTHING, RADAR, TRAP, ORE = -1, 2, 3, 4 -- a robot's cargo

local function read_line()
  return io.read() or os.exit(0) -- the match is over
end

local function read_numbers()
  local numbers = {}
  for word in read_line():gmatch("%S+") do
    table.insert(numbers, tonumber(word))
  end
  return table.unpack(numbers)
end

-- A cell's ore is nil where none of your radars reaches.
local function read_row()
  local row, x = {}, 0
  for ore, hole in read_line():gmatch("(%S+) (%S+)") do
    row[x] = { ore = tonumber(ore), hole = hole == "1" }
    x = x + 1
  end
  return row
end

-- A destroyed robot is at -1 -1.
local function read_entity()
  local entity = {}
  entity.id, entity.type, entity.x, entity.y, entity.cargo = read_numbers()
  return entity
end

local width, height = read_numbers()

while true do
  local my_score, opponent_score = read_numbers()

  local grid = {} -- grid[y][x], both counted from 0 as in the game
  for y = 0, height - 1 do
    grid[y] = read_row()
  end

  local entity_count, radar_cooldown, trap_cooldown = read_numbers()
  local my_robots, others = {}, {}
  for _ = 1, entity_count do
    local entity = read_entity()
    table.insert(entity.type == MY_ROBOT and my_robots or others, entity)
  end

  -- Your commands go to stdout, so print anything else to stderr.
  io.stderr:write("Score: " .. my_score .. "\n")

  -- One line for each of your five robots, even a destroyed one:
  -- WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
  for _, robot in ipairs(my_robots) do
    if robot.cargo == ORE then
      print("MOVE 0 " .. robot.y)
    else
      -- This only goes for a walk. Try DIG.
      print("MOVE 8 " .. robot.y)
    end
  end
  io.flush()
end
