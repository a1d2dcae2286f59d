import { at, type Outcome, type Replies, ranksByScore, type TurnReport } from "@/engine";
import { CAUSES, type Crash, type Cycle } from "../frame";
import { cellAt, FREE, isOnBoard, manhattan, positionOf, TRAIL, WALL } from "../grid";
import { noticeCutOff } from "./cut-off";
import { type Answer, readAnswer } from "./protocol";
import type { State } from "./state";

export function playTurn(state: State, replies: Replies): TurnReport {
  state.turn++;
  const answers = state.cycles.map((_, seat) => readAnswer(replies[seat], state.turn));
  const moved = answers.map((answer, seat) => move(state, seat, answer));
  state.cycles = haveMet(moved) ? crashHeadOn(state.cycles, answers) : moved;
  for (const [seat, { trail }] of state.cycles.entries()) state.grid[trail.cell] = TRAIL + seat;

  if (state.cycles.every(({ crash }) => !crash)) return { events: noticeCutOff(state) };
  const causes = state.cycles.map(({ crash }) => crash && CAUSES[crash.cause]);
  return {
    events: causes.flatMap((text, seat) => (text ? [{ seat, text }] : [])),
    outcome: { ...resultOf(state, answers), causes },
  };
}

export function scoresOf({ cycles }: State): number[] {
  return cycles.map(({ trail }) => trail.turn);
}

/** Judges one answer against the board as it stood before the turn. */
function move({ grid, cycles, turn }: State, seat: number, { target, fault }: Answer): Cycle {
  const { trail } = at(cycles, seat);
  const crashed = (cause: Crash["cause"]): Cycle => ({ trail, crash: { cause, target } });
  if (fault) return crashed(fault.kind);
  if (!isOnBoard(target)) return crashed("edge");
  if (manhattan(positionOf(trail.cell), target) !== 1) return crashed("jump");

  const cell = cellAt(target.row, target.column);
  if (grid[cell] === FREE) return { trail: { cell, turn, before: trail }, crash: null };
  if (grid[cell] === WALL) return crashed("wall");
  return crashed(grid[cell] === TRAIL + seat ? "ownTrail" : "otherTrail");
}

function haveMet(cycles: readonly Cycle[]): boolean {
  return at(cycles, 0).trail.cell === at(cycles, 1).trail.cell;
}

function crashHeadOn(cycles: readonly Cycle[], answers: readonly Answer[]): Cycle[] {
  return cycles.map(({ trail }, seat) => ({
    trail,
    crash: { cause: "headOn", target: at(answers, seat).target },
  }));
}

/** A survivor has made one move more than the bot that crashed, so the scores give the ranks. */
function resultOf(state: State, answers: readonly Answer[]): Outcome {
  const scores = scoresOf(state);
  const faults = answers.map(({ fault }) => fault);
  return { scores, ranks: ranksByScore(scores), faults, reason: reasonOf(state) };
}

function reasonOf({ cycles }: State): string {
  const crashes = cycles.flatMap(({ crash }) => crash ?? []);
  const { cause } = at(crashes, 0);
  if (cause === "headOn") return "Both cycles entered the same cell.";
  return crashes.length > 1 ? "Both cycles crashed on the same turn." : `One bot ${CAUSES[cause]}.`;
}
