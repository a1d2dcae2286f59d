# The starter of the game that `game init` writes, improved as the hint on its boss says.
width, height = map(int, input().split())
hive_x, hive_y = map(int, input().split())
bee_count = int(input())

while True:
    flowers = []
    flower_count = int(input())
    for i in range(flower_count):
        flower_x, flower_y, nectar = map(int, input().split())
        flowers.append((flower_x, flower_y))

    rival_count = int(input())
    for i in range(rival_count):
        rival_x, rival_y = map(int, input().split())

    for i in range(bee_count):
        x, y, load = map(int, input().split())
        nearest = min(flowers, key=lambda flower: abs(flower[0] - x) + abs(flower[1] - y))
        target = (hive_x, hive_y) if load >= 4 else nearest
        print("MOVE", target[0], target[1], flush=True)
