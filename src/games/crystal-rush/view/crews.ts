import {
  at,
  drawSpeech,
  easeInOut,
  lerp,
  lerpPoint,
  type Point,
  phase,
  type Scene,
  seatStyle,
} from "@/engine";
import type { RobotFrame } from "../frame";
import type { KnownFrame } from "./knowledge";
import { ARRIVAL, BOARD, centreOf, offset, polar, STRIKE } from "./layout";
import { type Context, drawAt, drawLabel, stroke, traceLine } from "./paint";
import { drawRobot, drawWreck } from "./robot-sprite";
import { drawPick, ORIGIN } from "./sprites";

interface Pose {
  centre: Point;
  scale: number;
}

export function drawCrews(context: Context, scene: Scene<KnownFrame>): void {
  const { robots } = scene.progress < STRIKE ? scene.previous : scene.frame;
  for (const { id, seat } of robots.filter(({ isAlive }) => !isAlive)) {
    const { centre, scale } = poseAmongPeers(scene.frame, id);
    drawAt(context, centre, scale, () => drawWreck(context, seat));
  }
  const living = robots
    .filter(({ isAlive }) => isAlive)
    .map(({ id }) => ({ robot: at(scene.frame.robots, id), pose: poseOf(scene, id) }))
    .sort((first, second) => first.pose.centre.y - second.pose.centre.y);
  for (const { robot, pose } of living) drawTrail(context, scene, robot, pose);
  for (const { robot, pose } of living) {
    drawAt(context, pose.centre, pose.scale, () => drawWorker(context, scene, robot));
  }
}

export function drawMessages(context: Context, scene: Scene<KnownFrame>): void {
  for (const { id, seat, message } of scene.frame.robots) {
    if (message === "") continue;
    const above = offset(poseOf(scene, id).centre, 0, -22);
    drawSpeech(context, { text: message, seat, above, size: 13, boardWidth: BOARD.width });
  }
}

function poseOf({ previous, frame, progress }: Scene<KnownFrame>, id: number): Pose {
  const [from, to] = [poseAmongPeers(previous, id), poseAmongPeers(frame, id)];
  const travelled = easeInOut(phase(progress, 0, ARRIVAL));
  return {
    centre: lerpPoint(from.centre, to.centre, travelled),
    scale: lerp(from.scale, to.scale, travelled),
  };
}

/** Robots that share a cell shrink and stand in a ring, and so do wrecks. */
function poseAmongPeers({ robots }: KnownFrame, id: number): Pose {
  const robot = at(robots, id);
  const peers = robots.filter(
    ({ cell, isAlive }) => cell === robot.cell && isAlive === robot.isAlive,
  );
  const centre = centreOf(robot.cell);
  if (peers.length === 1) return { centre, scale: 1.1 };
  const angle = Math.PI * (1.2 + (2 * peers.indexOf(robot)) / peers.length);
  const { x, y } = polar(angle, 9 + peers.length);
  return { centre: offset(centre, x, y), scale: Math.max(0.55, 0.94 - 0.06 * peers.length) };
}

/** The way that it came, which tells a paused turn's story. */
function drawTrail(
  context: Context,
  scene: Scene<KnownFrame>,
  robot: RobotFrame,
  pose: Pose,
): void {
  if (at(scene.previous.robots, robot.id).cell === robot.cell) return;
  const from = poseAmongPeers(scene.previous, robot.id).centre;
  const { colour } = seatStyle(robot.seat);
  const fade = context.createLinearGradient(from.x, from.y, pose.centre.x, pose.centre.y);
  fade.addColorStop(0, `${colour}00`);
  fade.addColorStop(1, `${colour}80`);
  traceLine(context, from, pose.centre);
  stroke(context, fade, 7);
}

function drawWorker(context: Context, scene: Scene<KnownFrame>, robot: RobotFrame): void {
  const { previous, frame, progress } = scene;
  const { id, seat, cell } = robot;
  const before = at(previous.robots, id);
  const dug = frame.log.digs.find((dig) => dig.robot === id)?.cell;
  const facing = Math.sign(dug ? dug.x - cell.x : cell.x - before.cell.x);
  const { cargo } = progress < (dug ? STRIKE : ARRIVAL) ? before : robot;

  if (before.cell !== cell) context.rotate(facing * 0.16 * Math.sin(progress * Math.PI));
  drawRobot(context, { seat, cargo, facing });
  if (dug) drawSwing(context, { x: dug.x - cell.x, y: dug.y - cell.y }, progress);
  drawLabel(context, `${id}`, { x: 14, y: 13 }, 11, seatStyle(seat).colour);
}

/** The pick is raised, and comes down towards the dug cell as the ground breaks. */
function drawSwing(context: Context, towards: Point, progress: number): void {
  const aim = towards.x === 0 && towards.y === 0 ? Math.PI / 3 : Math.atan2(towards.y, towards.x);
  const raised = 1 - phase(progress, 0, STRIKE) ** 3;
  drawAt(context, ORIGIN, 1, () => {
    context.rotate(aim + raised * (towards.x < 0 ? 1.5 : -1.5));
    drawPick(context);
  });
}
