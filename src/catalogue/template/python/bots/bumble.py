# The first boss is meant to be beaten: it flies to the oldest flower, and then straight home.


def read_numbers():
    return [int(word) for word in input().split()]


width, height = read_numbers()
hive = read_numbers()
bee_count = int(input())

while True:
    flowers = [read_numbers() for _ in range(int(input()))]
    rivals = [read_numbers() for _ in range(int(input()))]
    for number in range(bee_count):
        x, y, load = read_numbers()
        target = hive if load > 0 else flowers[number % len(flowers)]
        print("MOVE", target[0], target[1], flush=True)
