import { at } from "@/engine";
import { COOLDOWN, ITEMS, type Item } from "../constants";
import { isBase } from "../grid";
import type { Player, State } from "./state";

export function serveRequests({ players }: State): void {
  for (const player of players) {
    for (const item of ITEMS) {
      if (player.cooldowns[item] === 0) handOut(player, item);
    }
  }
}

function handOut({ robots, cooldowns }: Player, item: Item): void {
  const asking = robots.filter(({ order }) => order?.kind === "request" && order.item === item);
  const served = asking.find(({ cargo }) => cargo === "nothing") ?? asking[0];
  if (!served) return;
  served.cargo = item;
  cooldowns[item] = COOLDOWN;
}

export function lowerCooldowns({ players }: State): void {
  for (const { cooldowns } of players) {
    for (const item of ITEMS) cooldowns[item] = Math.max(0, cooldowns[item] - 1);
  }
}

export function deliverOre({ robots, players, log }: State): void {
  for (const robot of robots) {
    if (!robot.isAlive || robot.cargo !== "ore" || !isBase(robot.cell)) continue;
    robot.cargo = "nothing";
    at(players, robot.seat).score++;
    log.deliveries.push(robot.id);
  }
}
