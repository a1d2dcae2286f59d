-- Spider Attack: keep the spiders away from your base.
local SPIDER, MY_HERO, OPPONENT_HERO = 0, 1, 2 -- an entity's type
local NO_BASE, MY_BASE, OPPONENT_BASE = 0, 1, 2 -- the base that a spider is a threat for

local function read_number()
  return io.read("n") or os.exit(0) -- the match is over
end

local function read_entity()
  local entity = {}
  entity.id = read_number()
  entity.type = read_number()
  entity.x, entity.y = read_number(), read_number()
  entity.shield_life = read_number()
  entity.is_controlled = read_number()

  -- These five are -1 for a hero.
  entity.health = read_number()
  entity.vx, entity.vy = read_number(), read_number()
  entity.near_base = read_number()
  entity.threat_for = read_number()
  return entity
end

local base_x, base_y = read_number(), read_number()
local hero_count = read_number()

while true do
  local my_health, my_mana = read_number(), read_number()
  local opponent_health, opponent_mana = read_number(), read_number()

  local entity_count = read_number()
  local spiders, my_heroes, opponent_heroes = {}, {}, {}
  for _ = 1, entity_count do
    local entity = read_entity()
    if entity.type == SPIDER then
      table.insert(spiders, entity)
    elseif entity.type == MY_HERO then
      table.insert(my_heroes, entity)
    else
      table.insert(opponent_heroes, entity)
    end
  end

  -- Your commands go to stdout, so print anything else to stderr.
  io.stderr:write("Spiders in sight: " .. #spiders .. "\n")

  -- One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
  for _, hero in ipairs(my_heroes) do
    -- A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
    print("WAIT")
  end
  io.flush()
end
