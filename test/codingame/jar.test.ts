import { expect, test } from "vitest";
import { packFromUpload } from "@/catalogue/packs/reading";
import { zipOf } from "../support/zips";

const SDK = { "com/codingame/gameengine/core/RefereeMain.class": "" };
const GAME = { "com/codingame/game/Referee.class": "" };

test.each([
  ["a text file", async () => Buffer.from("<html>404</html>"), "The referee is not a jar."],
  ["half a jar", async () => (await zipOf(SDK)).subarray(0, 60), "The jar is damaged"],
  ["another program", () => zipOf({ "Main.class": "" }), "no CodinGame SDK in it. Only the"],
  ["a game alone", () => zipOf(GAME), "no CodinGame SDK in it. Build it with its dependencies"],
  ["the SDK alone", () => zipOf(SDK), "there is no class com.codingame.game.Referee"],
  ["a jar that lists too much", claimingTooMuch, "lists 65000 files, and the limit is 60000"],
])("%s is refused", async (_, bytes, message) => {
  const reading = await packFromUpload({ name: "game.jar", bytes: await bytes() });
  expect(reading.message).toContain(message);
});

async function claimingTooMuch() {
  const zip = await zipOf({ ...SDK, ...GAME });
  zip.writeUInt16LE(65_000, zip.length - 12);
  return zip;
}
