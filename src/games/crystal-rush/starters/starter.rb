# Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
$stdout.sync = true # send each line at once

MY_ROBOT, OPPONENT_ROBOT, MY_RADAR, MY_TRAP = 0, 1, 2, 3 # an entity's type
NOTHING, RADAR, TRAP, ORE = -1, 2, 3, 4 # a robot's cargo

Cell = Struct.new(:ore, :hole) # ore is nil where none of your radars reaches
Entity = Struct.new(:id, :type, :x, :y, :cargo) # a destroyed robot is at -1 -1

def read_words
  line = $stdin.gets
  exit if line.nil? # the match is over
  line.split
end

def read_numbers
  read_words.map(&:to_i)
end

def read_row
  read_words.each_slice(2).map { |ore, hole| Cell.new(ore == "?" ? nil : ore.to_i, hole == "1") }
end

width, height = read_numbers

loop do
  my_score, opponent_score = read_numbers
  grid = Array.new(height) { read_row } # grid[y][x]
  entity_count, radar_cooldown, trap_cooldown = read_numbers
  entities = Array.new(entity_count) { Entity.new(*read_numbers) }
  my_robots = entities.select { |entity| entity.type == MY_ROBOT }

  # Your commands go to stdout, so print anything else to stderr.
  warn "Score: #{my_score}"

  # One line for each of your five robots, even a destroyed one:
  # WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
  my_robots.each do |robot|
    if robot.cargo == ORE
      puts "MOVE 0 #{robot.y}"
    else
      # This only goes for a walk. Try DIG.
      puts "MOVE 8 #{robot.y}"
    end
  end
end
