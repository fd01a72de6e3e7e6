import { expect, test } from "vitest";
import { choicesOf } from "../../src/core/quiz/choices";
import EXPECTED from "../cases/question-files/expected.json";
import { updown } from "./updown";

/** The files that are refused, each with the cause that must be named. All others must be read. */
const REFUSALS = {
  "anki-deck-columns.txt": /no headings/,
  "anki-html.txt": /Anki has exported this with HTML/,
  "blooket-no-headings.csv": /no headings/,
  "blooket-spare-top-row.csv": /no headings/,
  "first-is-correct.csv": /No column is headed Answer/,
  "gift.txt": /GIFT/,
  "kahoot-one-several.xlsx": /H13: “1,3” names several options/,
  "kahoot-several-right.xlsx": /H10: “1,3” names several options/,
  "quizizz-help-row.xlsx": /H2: .* names no option/,
  "quizlet-comma.txt": /commas have split/,
  "quizlet-dash.txt": /Each line is one cell/,
  "quizlet-semicolon-rows.txt": /no headings/,
  "socrative-pasted.csv": /No column is headed Answer/,
  "socrative.xlsx": /no sheet called "Questions"/,
  "zero-based-key.csv": /count the options from 0/,
};

test.each(Object.entries(EXPECTED))(
  "%s is read rightly, or refused with its cause",
  async (file, expected) => {
    const path = `test/cases/question-files/${file}`;
    const { code, err, json } = await updown("check", "--questions", path, "--json");
    if (file in REFUSALS) {
      expect(expected.mayAsk ?? expected.problem).toBeTruthy();
      return expect([code, err]).toEqual([2, expect.stringMatching(REFUSALS[file])]);
    }
    const { questions } = json();
    expect([code, err, questions]).toMatchObject([0, "", expected.questions]);
    for (let roll = 0; roll < 10; roll++) {
      const choices = choicesOf(questions[0], roll);
      if (expected.choicesInOrder) expect(choices).toEqual(expected.choicesInOrder);
      if (expected.lastChoice) expect(choices.at(-1)).toBe(expected.lastChoice);
    }
  },
);
