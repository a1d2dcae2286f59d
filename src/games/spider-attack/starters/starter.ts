// Spider Attack: keep the spiders away from your base.

/** Gives the next line of input. */
declare function readline(): string;

const Type = { SPIDER: 0, MY_HERO: 1, OPPONENT_HERO: 2 };
const ThreatFor = { NO_BASE: 0, MY_BASE: 1, OPPONENT_BASE: 2 };

interface Player {
  health: number;
  mana: number;
}

interface Entity {
  id: number;
  type: number;
  x: number;
  y: number;
  shieldLife: number;
  isControlled: number;
  // For a hero, these five are -1.
  health: number;
  vx: number;
  vy: number;
  nearBase: number;
  threatFor: number;
}

const readNumbers = (): number[] => readline().split(" ").map(Number);

function readEntity(): Entity {
  const [id = 0, type = 0, x = 0, y = 0, shieldLife = 0, isControlled = 0, ...rest] = readNumbers();
  const [health = 0, vx = 0, vy = 0, nearBase = 0, threatFor = 0] = rest;
  return { id, type, x, y, shieldLife, isControlled, health, vx, vy, nearBase, threatFor };
}

function readPlayer(): Player {
  const [health = 0, mana = 0] = readNumbers();
  return { health, mana };
}

function readTurn(): { me: Player; opponent: Player; entities: Entity[] } {
  const me = readPlayer();
  const opponent = readPlayer();
  const entities = Array.from({ length: Number(readline()) }, readEntity);
  return { me, opponent, entities };
}

const [baseX = 0, baseY = 0] = readNumbers();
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
