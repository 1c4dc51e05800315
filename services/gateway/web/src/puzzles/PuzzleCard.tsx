import { DiverArt } from "../game/art/DiverArt";
import type { Puzzle } from "../gen/otys/practice/v1/puzzle_service_pb";
import { Badge } from "../ui/Page";
import { puzzlePath } from "./calls";
import { kindName, themeWords } from "./words";
import { t } from "./texts";

const divers: Partial<Record<string, string>> = {
  win: "metal",
  "two-turns": "plant",
  stop: "fuel",
  propellers: "engineer",
  store: "trader",
  spy: "spy",
  rewards: "explorer",
  twice: "plant",
  contracts: "metal",
  haul: "fuel",
};

export function ThemeArt({ theme }: { theme: string }) {
  return <DiverArt diver={divers[theme] ?? "tech"} upgraded={theme === "upgrade"} />;
}

/** A link to one puzzle, with how the visitor did. */
export function PuzzleCard({ puzzle, theme }: { puzzle: Puzzle; theme?: string }) {
  const words = t().puzzles;
  const { countedTry } = puzzle;
  const { title, text } = themeWords(kindName(puzzle));
  return (
    <a class={countedTry ? "card puzzle-card" : "card puzzle-card lit"} href={puzzlePath(puzzle.id, theme)}>
      <ThemeArt theme={kindName(puzzle)} />
      <b>{title}</b>
      <span class="soft">{text}</span>
      <span>
        <Badge tone={!countedTry ? "lit" : countedTry.solved ? "good" : "bad"}>
          {countedTry ? words.result(countedTry.solved) : words.untried}
        </Badge>
      </span>
    </a>
  );
}
