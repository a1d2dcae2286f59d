import { easeInOut, lerp, lerpPoint, minBy, type Point, phase, type Scene } from "@/engine";
import type { Departure, EntityFrame, Frame, HeroFrame, MonsterFrame } from "../frame";
import { distance, isOnMap } from "../geometry";
import { IMPACT, toBoard } from "./layout";

/** An entity at one moment of a turn. */
export interface Actor<Entity extends EntityFrame = EntityFrame> {
  before: Entity;
  /** The same as `before` for a spider that does not outlast the turn. */
  after: Entity;
  /** On the board. */
  point: Point;
  /** 0 while the fog hides it. */
  opacity: number;
}

export interface SpiderActor extends Actor<MonsterFrame> {
  fate: Departure["cause"] | undefined;
}

export interface Stage {
  heroes: Actor<HeroFrame>[];
  spiders: SpiderActor[];
}

const POINTER_REACH = 28;
const OFF_MAP_OPACITY = 0.45;

/** Works out where everything stands in a scene. */
export function stageOf(scene: Scene<Frame>): Stage {
  const { previous, frame, progress } = scene;
  const heroes = frame.heroes.map((hero) => actor(scene, previous.heroes[hero.id] ?? hero, hero));
  const living = frame.monsters.map((after) => {
    const before = previous.monsters.find(({ id }) => id === after.id);
    const spider = actor(scene, before ?? after, after);
    return { ...spider, opacity: spider.opacity * (before ? 1 : progress), fate: undefined };
  });
  const departing = frame.log.departures.flatMap(({ monster, position, cause }) => {
    const before = previous.monsters.find(({ id }) => id === monster);
    return before ? { ...actor(scene, before, before, position), fate: cause } : [];
  });
  return { heroes, spiders: [...departing, ...living] };
}

function actor<Entity extends EntityFrame>(
  { frame, progress, perspective }: Scene<Frame>,
  before: Entity,
  after: Entity,
  end = after.position,
): Actor<Entity> {
  const caughtAt = frame.log.blown.find(({ entity }) => entity === after.id)?.from;
  const position = caughtAt
    ? blownPosition(before.position, caughtAt, end, progress)
    : lerpPoint(before.position, end, progress);
  const opacity = lerp(opacityOf(before, perspective), opacityOf(after, perspective), progress);
  return { before, after, point: toBoard(position), opacity };
}

/** A hero may walk before the wind catches it. */
function blownPosition(start: Point, caughtAt: Point, end: Point, progress: number): Point {
  const caught = 0.3;
  return progress < caught
    ? lerpPoint(start, caughtAt, progress / caught)
    : lerpPoint(caughtAt, end, easeInOut(phase(progress, caught, 1)));
}

function opacityOf({ position, isSeenBy }: EntityFrame, perspective: number | null): number {
  if (perspective !== null) return isSeenBy[perspective] ? 1 : 0;
  return isOnMap(position) ? 1 : OFF_MAP_OPACITY;
}

/** Numbers change at the moment that the blows land. */
export function shownAt<Value>(progress: number, before: Value, after: Value): Value {
  return progress < IMPACT ? before : after;
}

export function actorWithId({ heroes, spiders }: Stage, id: number): Actor | undefined {
  return heroes[id] ?? spiders.find(({ after }) => after.id === id);
}

/** The visible heroes and living spiders under a point: the nearest of each kind. */
export function actorsAt(
  { heroes, spiders }: Stage,
  pointer: Point,
): { hero?: Actor<HeroFrame>; spider?: SpiderActor } {
  const nearest = <Kind extends Actor>(actors: Kind[]): Kind | undefined =>
    minBy(
      actors.filter(
        ({ point, opacity }) => opacity > 0 && distance(point, pointer) < POINTER_REACH,
      ),
      ({ point }) => distance(point, pointer),
    );
  return { hero: nearest(heroes), spider: nearest(spiders.filter(({ fate }) => !fate)) };
}
