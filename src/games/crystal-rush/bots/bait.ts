import type { Shift } from "./shift";
import type { Robot, Turn } from "./turn";

/** A trap buried later than this is unlikely to pay for the turn that it costs. */
const LAST_TRAP_TURN = 140;
const FEWEST_VEINS_TO_SPARE_ONE = 4;

/** The robot that is to fetch a trap on this turn, if any is. */
export function chooseTrapFetcher(turn: Turn, shift: Shift): Robot | undefined {
  const wantsTrap =
    turn.cooldowns.trap === 0 &&
    turn.number <= LAST_TRAP_TURN &&
    turn.opponents.length > 0 &&
    shift.richVeins().length >= FEWEST_VEINS_TO_SPARE_ONE;
  return wantsTrap ? turn.robots.find((robot) => shift.isFreeInBase(robot)) : undefined;
}

/** The dig that buries a trap takes one ore, and leaves the rest of the vein as bait. */
export function layBait(shift: Shift, robot: Robot): string | undefined {
  return robot.cargo === "trap" ? shift.mine(robot, shift.richVeins()) : undefined;
}
