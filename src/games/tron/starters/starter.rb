# Tron: keep moving for longer than your opponent. A cell is [row, column].
require "set"

$stdout.sync = true # send each line at once

SIDE = 100

def read_pair
  line = $stdin.gets
  exit if line.nil? # the match is over
  line.split.map(&:to_i)
end

def on_board?(cell)
  cell.all? { |number| number.between?(0, SIDE - 1) }
end

def free_neighbours(cell, occupied)
  row, column = cell
  around = [[row, column + 1], [row + 1, column], [row, column - 1], [row - 1, column]]
  around.select { |neighbour| on_board?(neighbour) && !occupied.include?(neighbour) }
end

me = read_pair
opponent = read_pair
wall_count = read_pair.first
occupied = Array.new(wall_count) { read_pair }.to_set

srand(me[0] * SIDE + me[1]) # the same start then gives the same match

# Your moves go to stdout, so print anything else to stderr.
warn "The opponent starts at #{opponent.join(" ")}"

loop do
  occupied << me << opponent
  choices = free_neighbours(me, occupied)

  # A random walk soon traps itself. Try choosing better.
  # With nowhere to go, it crashes to the right.
  me = choices.sample || [me[0], me[1] + 1]

  # You speak first, and then hear where your opponent went.
  puts me.join(" ")
  opponent = read_pair
end
