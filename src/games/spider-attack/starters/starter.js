// Spider Attack: keep the spiders away from your base.
// readline() gives the next line of input.

const Type = { SPIDER: 0, MY_HERO: 1, OPPONENT_HERO: 2 };
const ThreatFor = { NO_BASE: 0, MY_BASE: 1, OPPONENT_BASE: 2 };

const readNumbers = () => readline().split(" ").map(Number);

function readEntity() {
  const [id, type, x, y, shieldLife, isControlled, ...rest] = readNumbers();
  const [health, vx, vy, nearBase, threatFor] = rest; // all -1 for a hero
  return { id, type, x, y, shieldLife, isControlled, health, vx, vy, nearBase, threatFor };
}

function readPlayer() {
  const [health, mana] = readNumbers();
  return { health, mana };
}

function readTurn() {
  const me = readPlayer();
  const opponent = readPlayer();
  const entities = Array.from({ length: Number(readline()) }, readEntity);
  return { me, opponent, entities };
}

const [baseX, baseY] = readNumbers();
const heroCount = Number(readline());

while (true) {
  const { entities } = readTurn();
  const spiders = entities.filter((entity) => entity.type === Type.SPIDER);
  const threats = spiders.filter((spider) => spider.threatFor === ThreatFor.MY_BASE);

  // Your commands go to stdout, so print anything else to stderr.
  console.error(`Spiders heading for ${baseX} ${baseY}:`, threats.length);

  // One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
  for (let hero = 0; hero < heroCount; hero++) {
    // A hero hits the spiders near it by itself. Try a MOVE to one of the threats.
    console.log("WAIT");
  }
}
