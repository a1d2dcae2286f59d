import { expect, test } from "vitest";
import { Drafts } from "./drafts";
import { TabMemory } from "./tab-memory";

function shelfWithRoomFor(longest = 100) {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (value.length > longest) throw new Error("The quota is exceeded.");
      items.set(key, value);
    },
  };
}

const LANGUAGES = ["c", "go", "java", "python", "rust"];

test("a draft belongs to one player, game and language", () => {
  const shelf = shelfWithRoomFor();
  new Drafts(shelf, "chess", 1, LANGUAGES).save({ language: "go", source: "mine" });
  expect(new Drafts(shelf, "chess", 1, LANGUAGES).sourceIn("go")).toBe("mine");
  expect(new Drafts(shelf, "chess", 1, LANGUAGES).sourceIn("c")).toBeNull();
  expect(new Drafts(shelf, "chess", 2, LANGUAGES).sourceIn("go")).toBeNull();
  expect(new Drafts(shelf, "draughts", 1, LANGUAGES).sourceIn("go")).toBeNull();
});

test.each([
  ["full", shelfWithRoomFor(3)],
  ["blocked", undefined],
])("a draft that a %s storage refuses is kept in memory, and known to be unsaved", (_, shelf) => {
  const drafts = new Drafts(shelf, "chess", 1, LANGUAGES);
  drafts.save({ language: "go", source: "too long" });
  expect(drafts.sourceIn("go")).toBe("too long");
  expect(drafts.isSaved("go")).toBe(false);
});

test("a visitor's drafts move to the player who signs in, but never over the player's own", () => {
  const shelf = shelfWithRoomFor();
  const [visitor, player] = [null, 1].map((id) => new Drafts(shelf, "chess", id, LANGUAGES));
  player.save({ language: "c", source: "older" });
  player.open("c");
  visitor.save({ language: "c", source: "newer" });
  visitor.save({ language: "go", source: "first" });
  visitor.open("go");

  expect(player.inherit(visitor)).toEqual([{ language: "c", source: "newer" }]);
  expect(player.language).toBe("go");
  expect([player.sourceIn("c"), player.sourceIn("go")]).toEqual(["older", "first"]);
  expect([visitor.sourceIn("c"), visitor.sourceIn("go")]).toEqual(["newer", null]);
});

test("each tab keeps its own language over a reload, and a new tab takes the last one used", () => {
  const [shelf, first, second, third] = [1, 2, 3, 4].map(() => shelfWithRoomFor());
  const load = (tab) => new Drafts(shelf, "chess", 1, LANGUAGES, new TabMemory(tab));
  load(first).holdOpen("python");
  load(second).open("go");
  expect([first, second, third].map((tab) => load(tab).language)).toEqual(["python", "go", "go"]);
});

test("what a tab's full storage refuses is kept in memory, and no older value comes back", () => {
  const shelf = shelfWithRoomFor(5);
  const tab = new TabMemory(shelf);
  tab.write("seed", "1");
  tab.write("seed", "too long");
  expect([tab.read("seed"), new TabMemory(shelf).read("seed")]).toEqual(["too long", null]);
});
