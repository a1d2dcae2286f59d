# A house bot for Bronze. Each bee takes the flower that gives the most nectar for its flight.
TURNS, SPEED, FULL_LOAD = 40, 2, 6


def read_numbers():
    return [int(word) for word in input().split()]


def turns_between(a, b):
    cells = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
    return max(1, (cells + SPEED - 1) // SPEED)


width, height = read_numbers()
hive = read_numbers()
bee_count = int(input())

for turns_left in range(TURNS, 0, -1):
    flowers = [read_numbers() for _ in range(int(input()))]
    rivals = [read_numbers() for _ in range(int(input()))]
    for _ in range(bee_count):
        bee = read_numbers()
        best, best_worth = hive, 0
        for flower in flowers:
            flight = turns_between(bee, flower)
            worth = min(flower[2], FULL_LOAD - bee[2]) / flight
            if worth > best_worth and flight + turns_between(flower, hive) <= turns_left:
                best, best_worth = flower, worth
        flowers = [flower for flower in flowers if flower is not best]
        print("MOVE", best[0], best[1], flush=True)
