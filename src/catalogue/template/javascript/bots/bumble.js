// The first boss is meant to be beaten: it flies to the oldest flower, and then straight home.
const readNumbers = () => readline().split(" ").map(Number);
const readList = () => Array.from({ length: Number(readline()) }, readNumbers);

readNumbers(); // the size of the meadow
const hive = readNumbers();
const beeCount = Number(readline());

while (true) {
  const flowers = readList();
  readList(); // the other players' bees
  for (let number = 0; number < beeCount; number++) {
    const [, , load] = readNumbers();
    const [x, y] = load > 0 ? hive : flowers[number % flowers.length];
    console.log(`MOVE ${x} ${y}`);
  }
}
