import { expect, test } from "vitest";
import { mixedRandom, range } from "@/engine";
import { playScripted } from "../../../../test/support/scripted";
import { hexFlood } from "..";
import { stateWith } from "../fixtures/boards";
import { legalColours } from "../position";
import { headForTheCentre, headForTheOpponent } from "./heading";
import { planTwoMoves, winTheRace } from "./lookahead";
import { answerer } from "./play";
import { raceLead } from "./race";
import { rehearsed } from "./rehearsal";
import { searchTheRace } from "./search";
import {
  anyColour,
  fewestCells,
  longestShore,
  mostCells,
  mostCellsDenied,
  nextColourUp,
} from "./simple";

function choiceOf(strategy, rows, colours, seed = 1) {
  const { position } = stateWith(rows, colours);
  return strategy({ position, legal: legalColours(position, 0), random: mixedRandom(seed) });
}

function inProcess(strategy) {
  const answer = answerer(strategy);
  return (input) => {
    const lines = input.split("\n");
    return [answer(() => lines.shift())];
  };
}

test("the first boss takes any legal colour", () => {
  const choices = range(30).map((seed) => choiceOf(anyColour, ["1A2", "39"], [8, 9], seed));
  expect(new Set(choices)).toEqual(new Set([1, 2, 3]));
});

test("the first boss is seeded by its first board, so a match repeats", async () => {
  const play = () => playScripted(hexFlood, [anyColour, anyColour].map(inProcess));
  expect(await play()).toEqual(await play());
});

test.each([
  ["the second boss takes the colour that gains most cells", mostCells, ["1A22"], 2],
  ["monsoon races for open ground", winTheRace, ["11A23456743B"], 2],
  ["monsoon stops the game when it is ahead", winTheRace, ["222AAA1B"], 1],
  ["monsoon does not stop the game when it is behind", winTheRace, ["2A11BBBBB"], 2],
  ["plughole takes the cell that is nearer the centre", headForTheCentre, ["1A2"], 2],
  ["plughole goes away from the centre for a much larger gain", headForTheCentre, ["111A2"], 1],
  ["floodtide leaves what the opponent can't reach", headForTheOpponent, ["111A234B"], 2],
  ["floodtide counts the shore that a move opens", headForTheOpponent, ["B31A23B", "####4"], 2],
  ["floodtide collects its largest gain once it is walled off", headForTheOpponent, ["1A22#3B"], 2],
  ["the champion stops the game when it is ahead", searchTheRace, ["322AA1#B1444444"], 1],
  ["the champion does not stop the game when it is behind", searchTheRace, ["44442A1#BBB1"], 2],
  ["trickle takes the colour that gains fewest cells", fewestCells, ["11A2"], 2],
  ["rainbow takes the next colour up", nextColourUp, ["1A7", "6"], 6],
  ["beaver holds the colour that the opponent wants", mostCellsDenied, ["11A2#B222"], 2],
  ["delta prefers a long shore to a large gain", longestShore, ["11A23", "###4"], 2],
])("%s", (_rule, strategy, rows, colour) => {
  expect(choiceOf(strategy, rows, [5, 9])).toBe(colour);
});

test.each([
  ["a cell that both reach together counts for neither", "A123B", 0],
  ["a patch of one colour is a single step of the race", "A11123B", 2],
  ["a cell that only one can reach is theirs, and one that none can is nobody's", "A#1#23B", -2],
])("%s", (_rule, row, lead) => {
  expect(raceLead(stateWith([row]).position)).toBe(lead);
});

test.each([
  ["rainbow and guzzler", nextColourUp, mostCells],
  ["beaver and delta", mostCellsDenied, longestShore],
  ["trickle and plughole", fewestCells, headForTheCentre],
  ["floodtide and inundator", headForTheOpponent, searchTheRace],
  ["monsoon and undertow", winTheRace, planTwoMoves],
])("%s play a whole match legally", async (_names, ...strategies) => {
  const { result } = await playScripted(hexFlood, strategies.map(inProcess));
  expect(result.faults).toEqual([null, null]);
});

test("a rehearsal changes no move, even when it runs out of cells", () => {
  expect(choiceOf(rehearsed(winTheRace), ["11A23456743B"], [5, 9])).toBe(2);
});
