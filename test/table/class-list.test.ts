import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readClassList } from "../../src/core/table/class-list/read";
import EXPECTED from "../cases/class-lists/expected.json";

const WHOLE = ["Amira Khan", "Ben de la Cruz", "Chloë O’Neil"];

test.each([
  ["one a line", "Amira Khan\nBen de la Cruz\nChloë O’Neil"],
  [
    "blank lines and stray spaces",
    "\r\n Amira  Khan \r\n\r\nBen de la Cruz\u00a0\r\nChloë O’Neil\r\n",
  ],
  ["commas", "Amira Khan, Ben de la Cruz,Chloë O’Neil,"],
  ["a sentence", "Amira Khan, Ben de la Cruz and Chloë O’Neil"],
  ["commas over two lines", "Amira Khan, Ben de la Cruz,\nChloë O’Neil"],
  ["surnames first", "Khan, Amira\nde la Cruz, Ben\nO’Neil,Chloë"],
  ["semicolons", "Khan, Amira; de la Cruz, Ben; O’Neil, Chloë"],
  ["quoted", '"Khan, Amira"\n"de la Cruz, Ben"\n"O’Neil, Chloë"'],
  ["two columns", "Amira\tKhan\nBen\tde la Cruz\nChloë\tO’Neil"],
  ["one row", "Amira Khan\tBen de la Cruz\tChloë O’Neil"],
  ["two columns of whole names", "Amira Khan\tBen de la Cruz\nChloë O’Neil\t"],
  ["numbering", "1. Amira Khan\n2) Ben de la Cruz\n10 Chloë O’Neil"],
  ["numbered surnames", "1. Khan, Amira\n2. de la Cruz, Ben\n3. O’Neil, Chloë"],
  ["bullets", "• Amira Khan\n- Ben de la Cruz\n*\tChloë O’Neil"],
  ["a header", "Name\nAmira Khan\nBen de la Cruz\nChloë O’Neil"],
  ["a title", "Class 4B\n\nPupils:\nKhan, Amira\nde la Cruz, Ben\nO’Neil, Chloë"],
  ["a title alone", "Year 5 register\nAmira Khan\nBen de la Cruz\nChloë O’Neil"],
  [
    "a register",
    "No.\tSurname\tFirst name\tHouse\n1\tKhan\tAmira\tOak\n2\tde la Cruz\tBen\tAsh\n3\tO’Neil\tChloë\tOak",
  ],
  [
    "a register with no header",
    "1\tKhan, Amira\tF\t4B\t01/02/2017\n2\tde la Cruz, Ben\tM\t4B\t\n3\tO’Neil, Chloë\tF\t4B\tc@example.org",
  ],
  ["a .csv", "First Name,Last Name,Age\nAmira,Khan,9\nBen,de la Cruz,8\nChloë,O’Neil,9"],
  ["a .csv with quotes", 'Student,Age\n"Khan, Amira",9\n"de la Cruz, Ben",8\nChloë O’Neil,9'],
  ["a .csv with semicolons", "Surname;Forename\nKhan;Amira\nde la Cruz;Ben\nO’Neil;Chloë"],
])("%s", (_, text) => expect(readClassList(text).names).toEqual(WHOLE));

const ASKS = ["no-headings-with-class.txt", "teams-joined-left.txt"];

test.each(Object.entries(EXPECTED))("%s gives its names, or asks", (file, expected) => {
  const { names, problem } = readClassList(readFileSync(`test/cases/class-lists/${file}`, "utf8"));
  if (!ASKS.includes(file)) return expect([names, problem]).toEqual([expected.names, null]);
  expect([expected.mayAsk, names, problem]).toEqual([true, [], expect.stringMatching(/^Say /)]);
});

test.each([
  ["the surname Child", "Child\tAmy\nKhan\tBen", ["Child Amy", "Khan Ben"]],
  [
    "the surname Child, further down",
    "Khan, Ben\nChild, Amy\nLi, Mo",
    ["Ben Khan", "Amy Child", "Mo Li"],
  ],
  ["the name Christian", "Christian\nAmy", ["Christian", "Amy"]],
  ["a class's name", "5B Maths\nAmy Li\nBen Khan", ["Amy Li", "Ben Khan"]],
  ["joiners", "علی\u200cرضا\n\u200fශ්\u200dරී", ["علی\u200cرضا", "ශ්\u200dරී"]],
  [
    "nicknames",
    'Robert "Bo" Li\n"Jo" Khan\n"Ed ""T"" Wu"',
    ['Robert "Bo" Li', '"Jo" Khan', 'Ed "T" Wu'],
  ],
  [
    "more than a name on a line",
    "Amy Li amy@school.example 5B\nBen Khan (41001) 10/03/2015 5B",
    ["Amy Li", "Ben Khan"],
  ],
  ["ids under Student", "Student\tName\nU100\tAmy Li\nU101\tBen Khan", ["Amy Li", "Ben Khan"]],
  [
    "a parent's name",
    "Parent name\tName\nMo Li\tAmy Li\nJo Khan\tBen Khan",
    ["Amy Li", "Ben Khan"],
  ],
  ["Name beside Surname", "Surname\tName\nLi\tAmy\nKhan\tBen", ["Amy Li", "Ben Khan"]],
])("a list with %s keeps the names alone", (_, text, names) =>
  expect(readClassList(text).names).toEqual(names),
);

test.each([
  "amy@school.example\nben@school.example",
  "Amy Li\tOak\nBen Khan\tAsh",
  "Amy Li\tMo Li\nBen Khan\tJo Khan",
  "Amy\tLi\tOak\nBen\tKhan\tAsh",
  "Name,House\nLi, Amy,Oak\nKhan, Ben,Ash",
])("%j is unclear", (text) => {
  expect(readClassList(text)).toMatchObject({
    names: [],
    problem: "Say which columns hold the names.",
  });
});

test("the user's word settles the columns, and names that come again", () => {
  const text = "Amira, Ben\nChloe, Dev";
  expect(readClassList(text).names).toEqual(["Ben Amira", "Dev Chloe"]);
  const columns = { firstRow: 0, roles: { 0: "name", 1: "name" } };
  expect(readClassList(text, { columns }).names).toEqual(["Amira", "Ben", "Chloe", "Dev"]);
  expect(readClassList("Amira, Ben").names).toEqual(["Amira", "Ben"]);
  const visits = "Name\tAction\nSam\tJoined\nSam\tLeft";
  expect(readClassList(visits, { repeats: "same" }).names).toEqual(["Sam"]);
  expect(readClassList(visits, { repeats: "other" }).names).toEqual(["Sam", "Sam 2"]);
});

test("twins with one name both play, and what was changed is said", () => {
  expect(readClassList("Names\nSam\nsam\nSam 2\n李明\nليلى")).toMatchObject({
    names: ["Sam", "sam 3", "Sam 2", "李明", "ليلى"],
    notes: ["“Names” is left out, as a heading.", "“sam” is there again, so that one is “sam 3”."],
  });
});

test("past a limit, the list is refused with the limit", () => {
  const pupils = (count) => Array.from({ length: count }, (_, n) => `Pupil ${n}`).join("\n");
  expect(readClassList(pupils(200)).names).toHaveLength(200);
  expect(readClassList(pupils(201)).problem).toBe(
    "That is 201 names. Teams can take up to 200 names.",
  );
  expect(readClassList("a,".repeat(1e6)).problem).toMatch(/too much text/);
  expect(readClassList("Amira Ben ".repeat(9)).problem).toMatch(/over 60 characters/);
  expect(readClassList(" \n12\n")).toMatchObject({ names: [], problem: null });
});
