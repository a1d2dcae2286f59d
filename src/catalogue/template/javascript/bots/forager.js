// A house bot for Bronze. Each bee takes the flower that gives the most nectar for its flight.
const [TURNS, SPEED, FULL_LOAD] = [40, 2, 6];

const readNumbers = () => readline().split(" ").map(Number);
const readList = () => Array.from({ length: Number(readline()) }, readNumbers);

function turnsBetween(a, b) {
  const cells = Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  return Math.max(1, Math.ceil(cells / SPEED));
}

readNumbers(); // the size of the meadow
const hive = readNumbers();
const beeCount = Number(readline());

for (let turnsLeft = TURNS; turnsLeft > 0; turnsLeft--) {
  let flowers = readList();
  readList(); // the other players' bees
  for (let number = 0; number < beeCount; number++) {
    const bee = readNumbers();
    let [best, bestWorth] = [hive, 0];
    for (const flower of flowers) {
      const flight = turnsBetween(bee, flower);
      const worth = Math.min(flower[2], FULL_LOAD - bee[2]) / flight;
      if (worth > bestWorth && flight + turnsBetween(flower, hive) <= turnsLeft) {
        [best, bestWorth] = [flower, worth];
      }
    }
    flowers = flowers.filter((flower) => flower !== best);
    console.log(`MOVE ${best[0]} ${best[1]}`);
  }
}
