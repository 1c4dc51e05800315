// The texts of flows that run in both languages.
import { en as english } from "../../src/i18n/en";
import { lessons as englishLessons } from "../../src/i18n/en/lessons";
import { puzzles as englishPuzzles } from "../../src/i18n/en/puzzles";
import { nl as dutch } from "../../src/i18n/nl";
import { lessons as dutchLessons } from "../../src/i18n/nl/lessons";
import { puzzles as dutchPuzzles } from "../../src/i18n/nl/puzzles";

export const en = { ...english, ...englishLessons, ...englishPuzzles };
export const nl = { ...dutch, ...dutchLessons, ...dutchPuzzles };
