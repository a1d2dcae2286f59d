import type { Prompt } from "@/engine";
import { CARGO_CODES, ITEMS, TEAM_SIZE } from "../constants";
import { HEIGHT, WIDTH } from "../grid";
import { opponentOf, type Player, type Robot, type State } from "./state";

export function prompts(state: State): Prompt[] {
  const greeting = state.turn === 0 ? `${WIDTH} ${HEIGHT}\n` : "";
  return state.players.map((reader) => ({
    seat: reader.seat,
    input: greeting + turnInput(state, reader),
    answerLines: TEAM_SIZE,
  }));
}

function turnInput(state: State, reader: Player): string {
  const entities = state.robots.map((robot) => robotLine(robot, reader));
  for (const item of ITEMS) {
    const code = CARGO_CODES[item];
    for (const [{ x, y }, id] of reader.buried[item].entries()) {
      entities.push(`${id} ${code} ${x} ${y} ${code}\n`);
    }
  }
  const scores = `${reader.score} ${opponentOf(state, reader.seat).score}\n`;
  const counts = `${entities.length} ${reader.cooldowns.radar} ${reader.cooldowns.trap}\n`;
  return scores + reader.sight.text(state) + counts + entities.join("");
}

function robotLine({ id, seat, cell, cargo, isAlive }: Robot, reader: Player): string {
  const place = isAlive ? `${cell.x} ${cell.y}` : "-1 -1";
  return seat === reader.seat
    ? `${id} 0 ${place} ${CARGO_CODES[cargo]}\n`
    : `${id} 1 ${place} ${CARGO_CODES.nothing}\n`;
}
