# Spider Attack: keep the spiders away from your base.
$stdout.sync = true # send each line at once

SPIDER, MY_HERO, OPPONENT_HERO = 0, 1, 2 # an entity's type
NO_BASE, MY_BASE, OPPONENT_BASE = 0, 1, 2 # the base that a spider is a threat for

Entity = Struct.new(
  :id, :type, :x, :y, :shield_life, :is_controlled,
  :health, :vx, :vy, :near_base, :threat_for # all -1 for a hero
)

def read_numbers
  line = $stdin.gets
  exit if line.nil? # the match is over
  line.split.map(&:to_i)
end

base_x, base_y = read_numbers
hero_count = read_numbers.first

loop do
  my_health, my_mana = read_numbers
  opponent_health, opponent_mana = read_numbers
  entity_count = read_numbers.first
  entities = Array.new(entity_count) { Entity.new(*read_numbers) }
  spiders = entities.select { |entity| entity.type == SPIDER }
  my_heroes = entities.select { |entity| entity.type == MY_HERO }

  # Your commands go to stdout, so print anything else to stderr.
  warn "Spiders in sight: #{spiders.size}"

  # One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
  my_heroes.each do |hero|
    # A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
    puts "WAIT"
  end
end
