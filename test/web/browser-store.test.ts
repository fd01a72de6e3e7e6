import { expect, it } from "vitest";
import { PREFERENCES_KEY } from "../../src/core/storage/preferences";
import { HostError } from "../../src/session/host-error";
import { BrowserStore } from "../../src/hosts/web/browser-store";
import { BoardStorage } from "../../src/hosts/web/board-storage";

/** A browser's storage with room for so many characters of text. */
function storageOf(room = Infinity) {
  const items = new Map([["another page's", ""]]);
  const storage = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key),
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if ([...new Map([...items, [key, text]]).values()].join("").length > room)
        throw new Error("Full");
      items.set(key, text);
    },
  };
  return { items, boards: new BoardStorage(() => storage as unknown as Storage) };
}

const game = (key, text, replaces: string[] = []) => ({
  key,
  text: Promise.resolve(text),
  replaces,
});
const contents = async (store) => Object.fromEntries(await store.read());

it("keeps each board's games apart, and shares the preferences", async () => {
  const { boards, items } = storageOf();
  const [one, other] = ["one", "other"].map((boardId) => new BrowserStore(boards, boardId));
  await one.change([
    ["save", "1"],
    [PREFERENCES_KEY, "fast"],
  ]);
  await other.change([["save", "2"]]);
  expect(await contents(one)).toEqual({ save: "1", [PREFERENCES_KEY]: "fast" });
  boards.remove("one");
  expect(await contents(other)).toEqual({ save: "2", [PREFERENCES_KEY]: "fast" });
  expect([...items.values()]).toEqual(["", "fast", "2"]);
});

it("never lets a slow autosave land on a newer one, and still deletes what it replaced", async () => {
  const store = new BrowserStore(storageOf().boards, "one");
  await store.change([["old game", "old"]]);
  let finish;
  store.autosave({
    ...game("game", "", ["old game"]),
    text: new Promise((done) => (finish = done)),
  });
  store.autosave(game("game", "roll 2"));
  await store.flush();
  finish("roll 1");
  await new Promise((done) => setTimeout(done));
  expect(await contents(store)).toEqual({ game: "roll 2" });
});

it("loses nothing when it is full, and stores the game as soon as there is room", async () => {
  const { boards } = storageOf(10);
  const store = new BrowserStore(boards, "one");
  await store.change([["save", "123456"]]);
  await expect(
    store.change([
      ["newer", "1234567"],
      ["save", null],
    ]),
  ).rejects.toThrow(HostError);
  store.autosave(game("game", "12345"));
  await expect(store.flush()).rejects.toThrow("full");
  expect(store.autosaveState.value).toBe("no-room");
  expect(await contents(store)).toEqual({ save: "123456", game: "12345" });

  await store.change([["save", null]]);
  expect(store.autosaveState.value).toBe("stored");
  expect([...boards.read("one")]).toEqual([["game", "12345"]]);
});

it("keeps the board that it has where there is no room for that among the earlier ones", () => {
  const { boards } = storageOf(100);
  const own = "x".repeat(60);
  expect(boards.keep({ boardId: "one", link: own }, ["first"])).toBe(true);
  expect(boards.keep({ boardId: "one", link: "next" }, [own])).toBe(false);
  expect([boards.lastVisit(), boards.earlierOn("one")]).toEqual([
    { boardId: "one", link: own },
    ["first"],
  ]);
});
