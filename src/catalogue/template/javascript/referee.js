// The referee holds the rules. botladder runs the bots, keeps the clock, and talks to this program
// in JSON, one message a line. Only messages may go to stdout, so debug with console.error.
const [WIDTH, HEIGHT, TURNS, SPEED, FULL_LOAD] = [15, 9, 40, 2, 6];
const range = (length) => [...Array(length).keys()];
const CELLS = range(HEIGHT).flatMap((y) => range(WIDTH).map((x) => ({ x, y })));
const CORNERS = [1, HEIGHT - 2].flatMap((y) => [1, WIDTH - 2].map((x) => ({ x, y })));
const isOn = (a, b) => a.x === b.x && a.y === b.y;

// botladder speaks first. The options are the league's, from game.json.
const setup = JSON.parse(readline());
const [seats, options] = [range(setup.seats), setup.options];
let dice = Math.abs(Number(BigInt(setup.seed) % 2147483646n)) + 1;

/** Removes a random item. All chance comes from the seed, so that a match can be repeated. */
function takeAny(items) {
  dice = (dice * 48271) % 2147483647;
  return items.splice(dice % items.length, 1)[0];
}

// The corners are dealt at random, so that no seat is better than another.
const freeCorners = [...CORNERS];
const hives = seats.map(() => takeAny(freeCorners));
const bees = hives.map((hive) => range(options.bees).map(() => ({ ...hive, load: 0 })));
const flowers = new Set(); // the oldest first
const honey = seats.map(() => 0);
let playing = seats;

function openFlowers() {
  const free = CELLS.filter((cell) => ![...flowers, ...CORNERS].some((each) => isOn(each, cell)));
  while (flowers.size < options.flowers) {
    flowers.add({ ...takeAny(free), nectar: takeAny([1, 1, 2, 3]) });
  }
}

/** What one bot is sent, as stub.txt describes it, and how many lines it must answer with. */
function ask(seat, turn) {
  const rivals = playing.flatMap((other) => (other === seat ? [] : bees[other]));
  const rows = turn === 1 ? [[WIDTH, HEIGHT], [hives[seat].x, hives[seat].y], [options.bees]] : [];
  rows.push([flowers.size], ...[...flowers].map(({ x, y, nectar }) => [x, y, nectar]));
  rows.push([rivals.length], ...rivals.map(({ x, y }) => [x, y]));
  rows.push(...bees[seat].map(({ x, y, load }) => [x, y, load]));
  return { seat, input: rows.map((row) => `${row.join(" ")}\n`).join(""), lines: options.bees };
}

/** The cell that a line names, or null. A bot may print anything at all. */
function parseMove(line) {
  const [, x, y] = /^ *MOVE +(\d{1,2}) +(\d{1,2}) *$/.exec(line)?.map(Number) ?? [];
  return x < WIDTH && y < HEIGHT ? { x, y } : null;
}

/** Moves one bot's bees. A reply has either "lines" or a "fault", such as a timeout. */
function fly({ seat, lines = [], fault }, report) {
  const targets = lines.map(parseMove);
  if (targets.includes(null)) {
    const expected = `MOVE x y, with x from 0 to ${WIDTH - 1} and y from 0 to ${HEIGHT - 1}`;
    report.invalid.push({ seat, expected });
  }
  if (targets.includes(null) || fault) {
    playing = playing.filter((other) => other !== seat);
    honey[seat] = -1;
    return;
  }
  for (const [number, bee] of bees[seat].entries()) {
    bee.x += Math.max(-SPEED, Math.min(SPEED, targets[number].x - bee.x));
    bee.y += Math.max(-SPEED, Math.min(SPEED, targets[number].y - bee.y));
  }
}

/** Comes after every bee has flown, so that the order of the seats does not matter. */
function gather() {
  for (const flower of flowers) {
    const visitors = playing.flatMap((seat) => bees[seat]).filter((bee) => isOn(bee, flower));
    for (const bee of visitors) {
      bee.load = Math.min(FULL_LOAD, bee.load + Math.ceil(flower.nectar / visitors.length));
    }
    if (visitors.length > 0) flowers.delete(flower);
  }
}

/** The viewer shows "log" beside each turn and marks "events". $0 is the name of seat 0. */
function unload(seat, report) {
  for (const bee of bees[seat].filter((each) => isOn(each, hives[seat]) && each.load > 0)) {
    report.log += `$${seat} makes ${bee.load} honey.\n`;
    if (bee.load === FULL_LOAD) {
      report.events.push({ seat, text: "brings a full load home" });
    }
    honey[seat] += bee.load;
    bee.load = 0;
  }
}

// The picture is a list of shapes. One that keeps its "id" glides from turn to turn, and one with a
// "seat" takes that player's colour.
const CELL = 64;
const GRASS = ["#1c3b2c", "#204332"];
const DARK = "#241c14";
const RINGS = [28, 50, 62, 64];
const PETALS = { 1: "#e9e6f7", 2: "#ffc2dd", 3: "#c9a0ff" };

function rect(x, y, width, height, look) {
  const [left, top] = [(x + 0.5) * CELL - width / 2, (y + 0.5) * CELL - height / 2];
  return { kind: "rect", x: left, y: top, width, height, ...look };
}

function circle(x, y, radius, look) {
  return { kind: "circle", x: (x + 0.5) * CELL, y: (y + 0.5) * CELL, radius, ...look };
}

function drawHive({ x, y }, seat) {
  const plot = { radius: 18, seat, fill: "#0005", strokeWidth: 4, tooltip: `$${seat}'s hive` };
  const straw = { radius: 9, fill: "#e3b04b", stroke: "#8a5f17" };
  const rings = RINGS.map((width, row) => rect(x, y + (row - 1.5) / 4, width, 18, straw));
  return [rect(x, y, 84, 84, plot), ...rings, circle(x, y + 0.25, 13, { seat })];
}

function drawFlower({ x, y, nectar }) {
  const size = 32 + 8 * nectar;
  const look = { radius: size / 6, fill: PETALS[nectar], tooltip: `${nectar} nectar at ${x} ${y}` };
  const petals = [30, 90, 150].map((rotation) => rect(x, y, size, size / 3, { rotation, ...look }));
  return [...petals, circle(x, y, size / 4, { fill: "#ffd23f", label: String(nectar) })];
}

function drawBee(seat, number) {
  const { y, load } = bees[seat][number];
  const x = bees[seat][number].x + (seat - 1.5) / 8; // so that bees on one cell can all be seen
  const wing = { radius: 8, fill: "#dff3ffcc" };
  const tooltip = `$${seat}'s bee, with ${load} nectar`;
  const parts = [
    rect(x - 0.28, y - 0.05, 30, 16, { rotation: -25, ...wing }),
    rect(x + 0.28, y - 0.05, 30, 16, { rotation: 25, ...wing }),
    circle(x, y - 0.33, 9, { fill: DARK, stroke: "#dff3ff88" }),
    rect(x, y + 0.05, 26, 42, { radius: 13, seat, tooltip }),
    rect(x, y - 0.12, 24, 4, { fill: DARK }),
    rect(x, y + 0.22, 24, 4, { fill: DARK }),
    circle(x + 0.28, y + 0.3, load ? 9 + load : 0, { fill: "#ffd23f", label: String(load) }),
  ];
  return parts.map((part, index) => ({ ...part, id: `bee ${seat} ${number} ${index}` }));
}

function draw() {
  const swarm = playing.flatMap((seat) => range(options.bees).flatMap((n) => drawBee(seat, n)));
  const shapes = [...[...flowers].flatMap(drawFlower), ...swarm];
  return { width: WIDTH * CELL, height: HEIGHT * CELL, shapes };
}

// A background is sent once, and stays.
const grass = CELLS.map(({ x, y }) => rect(x, y, CELL, CELL, { fill: GRASS[(x + y) % 2] }));
const background = [...grass, ...hives.flatMap(drawHive)];

// Each message reports on the turn just played, and either asks for the next or ends the match.
openFlowers();
let report = { scores: honey, draw: { ...draw(), background } };
// Players can split their results by what "map" tells.
report.map = { nectar: [...flowers].reduce((total, { nectar }) => total + nectar, 0) };
for (let turn = 1; turn <= TURNS && playing.length > 0; turn++) {
  console.log(JSON.stringify({ ...report, ask: playing.map((seat) => ask(seat, turn)) }));
  report = { scores: honey, invalid: [], log: "", events: [] };
  for (const reply of JSON.parse(readline()).replies) fly(reply, report);
  gather();
  for (const seat of playing) unload(seat, report);
  openFlowers();
  report.draw = draw();
}
const reason = playing.length > 0 ? "The sun has set." : "Every bot is out.";
console.log(JSON.stringify({ ...report, end: { scores: honey, reason } }));
