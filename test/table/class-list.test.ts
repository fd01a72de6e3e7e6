import { expect, test } from "vitest";
import { readClassList } from "../../src/core/table/class-list";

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

test("lines that could be one pupil or two say so, and can be read the other way", () => {
  const text = "Amira, Ben\nChloe, Dev";
  expect(readClassList(text)).toMatchObject({ names: ["Ben Amira", "Dev Chloe"], lines: "one" });
  expect(readClassList(text, "several").names).toEqual(["Amira", "Ben", "Chloe", "Dev"]);
  expect(readClassList("Amira, Ben")).toMatchObject({ names: ["Amira", "Ben"], lines: null });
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
