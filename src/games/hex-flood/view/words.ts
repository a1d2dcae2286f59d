import { at, type Point, type Scene } from "@/engine";
import type { Frame } from "../frame";
import { type Cell, cellName, ringsAround } from "../grid";
import { type Colour, colourName, opponentOf, ownerOf, SEATS, WALL } from "../tiles";
import { cellUnder } from "./geometry";
import { chipUnder } from "./panels";

function cells(count: number): string {
  return count === 1 ? "1 cell" : `${count} cells`;
}

function nameOf({ names }: Scene<Frame>, seat: number): string {
  return names[seat] ?? `Player ${seat + 1}`;
}

function holding(scene: Scene<Frame>, seat: number): string {
  const { cellCount, colour } = at(scene.frame.position.players, seat);
  return `${nameOf(scene, seat)} owns ${cells(cellCount)} and holds ${colourName(colour)}`;
}

export function describe(scene: Scene<Frame>): string {
  const { move } = scene.frame;
  const standing = `${SEATS.map((seat) => holding(scene, seat)).join("; ")}.`;
  if (!move) return standing;
  return `${nameOf(scene, move.seat)} floods ${cells(move.waves.flat().length)}. ${standing}`;
}

export function inspect(scene: Scene<Frame>, point: Point): string[] {
  const chip = chipUnder(point);
  if (chip) return [`Colour: ${colourName(chip.colour)}`, prospect(scene, chip.seat, chip.colour)];
  const cell = cellUnder(point);
  return cell === undefined ? [] : [`Cell ${cellName(cell)}`, ...cellDetails(scene, cell)];
}

function cellDetails(scene: Scene<Frame>, cell: Cell): string[] {
  const { tiles, players } = scene.frame.position;
  const tile = at(tiles, cell);
  if (tile === WALL) return ["Wall"];
  const owner = ownerOf(tile);
  if (owner !== null) return [holding(scene, owner)];
  const patch = patchAt(tiles, cell);
  const touching = SEATS.filter((seat) =>
    at(players, seat).shore.some((other) => patch.includes(other)),
  );
  return [
    `Colour: ${colourName(tile)}, in a patch of ${cells(patch.length)}`,
    ...touching.map((seat) => prospect(scene, seat, tile)),
  ];
}

/** The cell, and all that are joined to it by cells like it. */
export function patchAt(tiles: Uint8Array, cell: Cell): Cell[] {
  return ringsAround([cell], (other) => tiles[other] === tiles[cell]).flat();
}

/** What a colour offers a player, or why it offers nothing. */
function prospect(scene: Scene<Frame>, seat: number, colour: Colour): string {
  const { gains, position } = scene.frame;
  const name = nameOf(scene, seat);
  const gain = at(gains, seat).get(colour);
  if (gain) return `${name} would gain ${cells(gain)} with it`;
  if (at(position.players, seat).colour === colour) return `${name} holds it`;
  const isBlocked = at(position.players, opponentOf(seat)).colour === colour;
  return isBlocked ? `${name} can't take the opponent's colour` : `${name} touches none of it`;
}
