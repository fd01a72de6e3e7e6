import { beforeEach } from "vitest";
import { seedSystemRandom } from "./support/dice";

// Afresh for each test, so that one run alone gets the dice that it gets among the rest.
beforeEach(() => seedSystemRandom(1));
