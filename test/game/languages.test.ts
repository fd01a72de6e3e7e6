import { FluentResource } from "@fluent/bundle";
import { afterEach, describe, expect, test, vi } from "vitest";
import { plainEntrants, shownName } from "../../src/core/game/players";
import { directionOf } from "../../src/core/text/direction";
import { listWords as englishList } from "../../src/core/text/english";
import { LANGUAGE_TAGS, LANGUAGES, languageFor } from "../../src/core/text/languages";
import { changeLanguage, inEnglish, language, listWords, say } from "../../src/core/text/say";
import { EN, patternsOf } from "../support/messages";

afterEach(() => changeLanguage("en"));

/** Another language may have no use for these: "’s", and a verb for a team. */
const ENGLISH_GRAMMAR = ["lastLetter", "who"];

/** What a pattern shows, and the keys of each of its selectors. Null if it is not valid Fluent. */
function partsOf(pattern: string) {
  const { body } = new FluentResource(`one = ${pattern}\nnext = line`);
  if (body.map(({ id }) => id).join() !== "one,next") return null;
  const shown = new Set<string>();
  const selectors: { name: string; keys: string[] }[] = [];
  const visit = (value): void => {
    for (const part of Array.isArray(value) ? value : []) {
      if (part.type === "var") shown.add(part.name);
      else if (part.type === "select") {
        const keys = part.variants.map(({ key }) => String(key.value));
        selectors.push({ name: part.selector.name, keys });
        for (const variant of part.variants) visit(variant.value);
      } else if (part.type && part.type !== "str") shown.add(`a ${part.type}`);
    }
  };
  visit(body[0]!.value);
  return { shown, selectors };
}

/** The plural categories that a game can reach. */
function pluralsOf(locale: string): string[] {
  const rules = new Intl.PluralRules(locale);
  return [...new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)))];
}

function faultsOf(pattern: string, english: string, locale: string): string[] {
  const [own, model] = [partsOf(pattern), partsOf(english)!];
  if (!own) return ["is not valid Fluent"];
  const faults = [
    ...[...model.shown].filter((name) => !own.shown.has(name)).map((name) => `lacks ${name}`),
    ...[...own.shown].filter((name) => !model.shown.has(name)).map((name) => `has ${name}`),
  ];
  const plurals = pluralsOf(locale);
  const choicesOf = (name: string) =>
    model.selectors
      .flatMap((each) => (each.name === name ? each.keys : []))
      .filter((key) => key !== "one" && key !== "other");
  for (const { name, keys } of own.selectors) {
    const choices = choicesOf(name);
    const isCount =
      model.shown.has(name) && keys.some((key) => key !== "other" && plurals.includes(key));
    const counts = plurals.filter((key) => key !== "zero" || !choices.includes("0"));
    const wanted = new Set([...choices, ...(isCount ? counts : [])]);
    const given = keys.filter((key) => isCount || key !== "other");
    if (given.length === 0 || given.toSorted().join() !== [...wanted].sort().join()) {
      faults.push(`has the keys ${keys} for ${name}`);
    }
  }
  for (const { name } of model.selectors) {
    const isNeeded = choicesOf(name).length > 0 && !ENGLISH_GRAMMAR.includes(name);
    if (isNeeded && !own.selectors.some((each) => each.name === name)) {
      faults.push(`does not choose by ${name}`);
    }
  }
  return faults;
}

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== "en"))("%s", (tag) => {
  const messages = patternsOf(tag);
  const { locale, direction } = LANGUAGES[tag];

  test("has every message and no other, with the right placeholders, keys and plurals", () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(EN).sort());
    const faults = Object.entries(EN).flatMap(([id, english]) =>
      faultsOf(messages[id], english, locale).map((fault) => `${id} ${fault}`),
    );
    expect(faults).toEqual([]);
  });

  test("starts each message in its own direction, for a box that goes by the first letter", async () => {
    await changeLanguage(tag);
    const astray = Object.entries(messages).filter(([id, pattern]) => {
      const values = Object.fromEntries([...partsOf(pattern)!.shown].map((name) => [name, 3]));
      for (const { name } of partsOf(pattern)!.selectors) values[name] = 3;
      const text = say(id as "turn", values as never);
      return /[^\P{L}\p{sc=Latin}]/u.test(text) && directionOf(text) !== direction;
    });
    expect(astray).toEqual([]);
  });
});

test("the check finds each kind of fault", () => {
  const check = (pattern: string, id: keyof typeof EN, locale = "es") =>
    faultsOf(pattern, EN[id], locale);
  expect(check("{ $nombre } tira", "rolling")).toEqual(["lacks name", "has nombre"]);
  expect(check("{ $name tira", "rolling")).toEqual(["is not valid Fluent"]);
  expect(check("Baja", "downExample")).toEqual(["does not choose by down"]);
  expect(check("{ $down ->\n [tobogan] a\n *[snake] b\n }", "downExample")).toHaveLength(1);
  const twoPlurals = "{ $moves ->\n [one] a\n *[other] { $moves }\n }";
  expect(check(twoPlurals, "bannerMoves")).toEqual([]);
  expect(check(twoPlurals, "bannerMoves", "ar")).toEqual(["has the keys one,other for moves"]);
});

test("the first locale that is spoken counts, whatever its country", () => {
  const asked = [["ar-SA"], ["de-DE", "FR-ca", "es"], ["en-US", "hi"], ["fil-PH"], [""], []];
  expect(asked.map(languageFor)).toEqual(["ar", "fr", "en", "en", "en", "en"]);
});

test("plurals, lists and numbers follow the language, in the board's digits", async () => {
  await changeLanguage("ar");
  expect([1, 2, 3, 11, 100].map((moves) => say("bannerMoves", { moves }))).toEqual([
    "في حركة واحدة",
    "في حركتين",
    "في 3 حركات",
    "في 11 حركة",
    "في 100 حركة",
  ]);
  await changeLanguage("hi");
  expect(say("botsStopped", { rolls: 100_000 })).toMatch(/^1,00,000 /);
  await changeLanguage("fr");
  expect(say("coachBetter", { other: 5, face: 2, turns: 1.5 })).toContain("1,5 tour sur");
  expect(listWords([1, 2, 6], "or")).toBe("1, 2 ou 6");
  expect(englishList([1, 2, 6], "or")).toBe("1, 2 or 6");
});

test("plain names are stored in English and shown in the language", async () => {
  await changeLanguage("es");
  const names = plainEntrants(3, 1).map(({ name }) => name);
  expect(names).toEqual(["Player 1", "Player 2", "BOT"]);
  expect([...names, "Owls", "Sam"].map(shownName)).toEqual([
    "Jugador 1",
    "Jugador 2",
    "Robot",
    "Búhos",
    "Sam",
  ]);
  expect([inEnglish(() => say("roll")), say("roll")]).toEqual(["Roll", "Tirar"]);
});

test("the last choice wins, and one that cannot be fetched changes nothing", async () => {
  await Promise.all([changeLanguage("hi"), changeLanguage("en")]);
  expect(language.value.tag).toBe("en");
  vi.spyOn(LANGUAGES.fr, "fetch").mockRejectedValueOnce(new Error("offline"));
  await expect(changeLanguage("fr")).rejects.toThrow("offline");
  expect(say("roll")).toBe("Roll");
});

test("a message that a translation lacks is said in English", async () => {
  vi.spyOn(LANGUAGES.ar, "fetch").mockResolvedValueOnce({ default: "roll = ارمِ" });
  await changeLanguage("ar");
  expect([say("roll"), say("turn", { name: "Sam", lastLetter: "m" })]).toEqual([
    "ارمِ",
    "Sam’s turn",
  ]);
});
