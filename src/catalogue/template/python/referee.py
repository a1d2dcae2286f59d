# The referee holds the rules. botladder runs the bots, keeps the clock, and talks to this program
# in JSON, one message a line. Only messages may go to stdout, so debug with file=sys.stderr.
import json
import math
import re

WIDTH, HEIGHT, TURNS, SPEED, FULL_LOAD = 15, 9, 40, 2, 6
CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
CORNERS = [(1, 1), (WIDTH - 2, 1), (1, HEIGHT - 2), (WIDTH - 2, HEIGHT - 2)]

# botladder speaks first. The options are the league's, from game.json.
setup = json.loads(input())
seats, options = range(setup["seats"]), setup["options"]
dice = abs(int(setup["seed"])) % 2147483646 + 1


def take_any(items):
    """Removes a random item. All chance comes from the seed, so that a match can be repeated."""
    global dice
    dice = dice * 48271 % 2147483647
    return items.pop(dice % len(items))


# The corners are dealt at random, so that no seat is better than another.
free_corners = list(CORNERS)
hives = [take_any(free_corners) for seat in seats]
bees = [[{"cell": hive, "load": 0} for _ in range(options["bees"])] for hive in hives]
flowers = {}  # the nectar on each cell, the oldest flower first
honey = [0 for seat in seats]
playing = list(seats)


def open_flowers():
    free = [cell for cell in CELLS if cell not in flowers and cell not in CORNERS]
    while len(flowers) < options["flowers"]:
        cell = take_any(free)
        flowers[cell] = take_any([1, 1, 2, 3])


def ask(seat, turn):
    """What one bot is sent, as stub.txt describes it, and how many lines it must answer with."""
    rivals = [bee["cell"] for other in playing if other != seat for bee in bees[other]]
    rows = [(WIDTH, HEIGHT), hives[seat], [options["bees"]]] if turn == 1 else []
    rows += [[len(flowers)], *[(*cell, nectar) for cell, nectar in flowers.items()]]
    rows += [[len(rivals)], *rivals]
    rows += [(*bee["cell"], bee["load"]) for bee in bees[seat]]
    text = "".join(" ".join(map(str, row)) + "\n" for row in rows)
    return {"seat": seat, "input": text, "lines": options["bees"]}


def parse_move(line):
    """The cell that a line names, or None. A bot may print anything at all."""
    found = re.fullmatch(r" *MOVE +([0-9]{1,2}) +([0-9]{1,2}) *", line)
    if found and int(found[1]) < WIDTH and int(found[2]) < HEIGHT:
        return int(found[1]), int(found[2])


def fly(reply, report):
    """Moves one bot's bees. A reply has either "lines" or a "fault", such as a timeout."""
    seat, targets = reply["seat"], [parse_move(line) for line in reply.get("lines", [])]
    if None in targets:
        expected = f"MOVE x y, with x from 0 to {WIDTH - 1} and y from 0 to {HEIGHT - 1}"
        report["invalid"].append({"seat": seat, "expected": expected})
    if None in targets or "fault" in reply:
        playing.remove(seat)
        honey[seat] = -1
        return
    for bee, target in zip(bees[seat], targets):
        bee["cell"] = tuple(a + max(-SPEED, min(SPEED, b - a)) for a, b in zip(bee["cell"], target))


def gather():
    """Comes after every bee has flown, so that the order of the seats does not matter."""
    for cell, nectar in list(flowers.items()):
        visitors = [bee for seat in playing for bee in bees[seat] if bee["cell"] == cell]
        for bee in visitors:
            bee["load"] = min(FULL_LOAD, bee["load"] + math.ceil(nectar / len(visitors)))
        if visitors:
            del flowers[cell]


def unload(seat, report):
    """The viewer shows "log" beside each turn and marks "events". $0 is the name of seat 0."""
    for bee in bees[seat]:
        if bee["cell"] == hives[seat] and bee["load"] > 0:
            report["log"] += f"${seat} makes {bee['load']} honey.\n"
            if bee["load"] == FULL_LOAD:
                report["events"].append({"seat": seat, "text": "brings a full load home"})
            honey[seat] += bee["load"]
            bee["load"] = 0


# The picture is a list of shapes. One that keeps its "id" glides from turn to turn, and one with a
# "seat" takes that player's colour.
CELL = 64
GRASS = ["#1c3b2c", "#204332"]
DARK = "#241c14"
RINGS = [28, 50, 62, 64]
PETALS = {1: "#e9e6f7", 2: "#ffc2dd", 3: "#c9a0ff"}


def rect(x, y, width, height, **look):
    left, top = (x + 0.5) * CELL - width / 2, (y + 0.5) * CELL - height / 2
    return {"kind": "rect", "x": left, "y": top, "width": width, "height": height, **look}


def circle(x, y, radius, **look):
    return {"kind": "circle", "x": (x + 0.5) * CELL, "y": (y + 0.5) * CELL, "radius": radius, **look}


def draw_hive(seat):
    (x, y), tooltip = hives[seat], f"${seat}'s hive"
    plot = rect(x, y, 84, 84, radius=18, seat=seat, fill="#0005", strokeWidth=4, tooltip=tooltip)
    straw = {"radius": 9, "fill": "#e3b04b", "stroke": "#8a5f17"}
    rings = [rect(x, y + (row - 1.5) / 4, width, 18, **straw) for row, width in enumerate(RINGS)]
    return [plot, *rings, circle(x, y + 0.25, 13, seat=seat)]


def draw_flower(x, y, nectar):
    size = 32 + 8 * nectar
    look = {"radius": size / 6, "fill": PETALS[nectar], "tooltip": f"{nectar} nectar at {x} {y}"}
    petals = [rect(x, y, size, size / 3, rotation=angle, **look) for angle in (30, 90, 150)]
    return [*petals, circle(x, y, size / 4, fill="#ffd23f", label=str(nectar))]


def draw_bee(seat, number):
    (x, y), load = bees[seat][number]["cell"], bees[seat][number]["load"]
    x += (seat - 1.5) / 8  # so that bees on one cell can all be seen
    wing = {"radius": 8, "fill": "#dff3ffcc"}
    parts = [
        rect(x - 0.28, y - 0.05, 30, 16, rotation=-25, **wing),
        rect(x + 0.28, y - 0.05, 30, 16, rotation=25, **wing),
        circle(x, y - 0.33, 9, fill=DARK, stroke="#dff3ff88"),
        rect(x, y + 0.05, 26, 42, radius=13, seat=seat, tooltip=f"${seat}'s bee, with {load} nectar"),
        rect(x, y - 0.12, 24, 4, fill=DARK),
        rect(x, y + 0.22, 24, 4, fill=DARK),
        circle(x + 0.28, y + 0.3, 9 + load if load else 0, fill="#ffd23f", label=str(load)),
    ]
    return [{**part, "id": f"bee {seat} {number} {index}"} for index, part in enumerate(parts)]


def draw():
    shapes = [shape for cell, nectar in flowers.items() for shape in draw_flower(*cell, nectar)]
    for seat in playing:
        shapes += [shape for number in range(options["bees"]) for shape in draw_bee(seat, number)]
    return {"width": WIDTH * CELL, "height": HEIGHT * CELL, "shapes": shapes}


# A background is sent once, and stays.
background = [rect(x, y, CELL, CELL, fill=GRASS[(x + y) % 2]) for x, y in CELLS]
background += [shape for seat in seats for shape in draw_hive(seat)]

# Each message reports on the turn just played, and either asks for the next or ends the match.
open_flowers()
report = {"scores": honey, "draw": {**draw(), "background": background}}
# Players can split their results by what "map" tells.
report["map"] = {"nectar": sum(flowers.values())}
for turn in range(1, TURNS + 1):
    print(json.dumps({**report, "ask": [ask(seat, turn) for seat in playing]}), flush=True)
    report = {"scores": honey, "invalid": [], "log": "", "events": []}
    for reply in json.loads(input())["replies"]:
        fly(reply, report)
    gather()
    for seat in playing:
        unload(seat, report)
    open_flowers()
    report["draw"] = draw()
    if not playing:
        break
reason = "The sun has set." if playing else "Every bot is out."
print(json.dumps({**report, "end": {"scores": honey, "reason": reason}}), flush=True)
