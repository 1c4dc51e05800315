import { useEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import type { Puzzle } from "../gen/otys/practice/v1/puzzle_service_pb";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { ownTheme, puzzles } from "./calls";
import { PuzzleCard } from "./PuzzleCard";
import { t } from "./texts";

const shownAtFirst = 6;

/** The puzzles from the visitor's games, and the search for more. It stops when the page is left. */
export function OwnPuzzles({ own, onFound }: { own: Puzzle[]; onFound: () => void }) {
  const words = t().puzzles.own;
  const [all, setAll] = useState(false);
  const [progress, setProgress] = useState<{ found: number; left: number }>();
  const shown = useRef(true);
  useEffect(() => () => void (shown.current = false), []);
  const search = useAction(async () => {
    for (let found = 0, left = 1; left > 0 && shown.current;) {
      const reply = await puzzles.findOwnPuzzles({});
      found += reply.found;
      left = reply.gamesLeft;
      setProgress({ found, left });
      if (reply.found > 0 || left === 0) onFound();
    }
  });
  return (
    <Panel
      title={words.title}
      actions={
        me.value && (
          <Button size="small" busy={search.busy} onClick={search.run}>
            {words.search}
          </Button>
        )
      }
    >
      <p class="soft" role="status">
        {!progress ? words.lead : progress.left > 0 ? words.searching(progress.left) : words.found(progress.found)}
      </p>
      <ErrorNote error={search.error} />
      <ul class="cards">
        {(all ? own : own.slice(0, shownAtFirst)).map((puzzle) => (
          <li key={puzzle.id}>
            <PuzzleCard puzzle={puzzle} theme={ownTheme} />
          </li>
        ))}
      </ul>
      {!all && own.length > shownAtFirst && <Button onClick={() => setAll(true)}>{t().common.more}</Button>}
    </Panel>
  );
}
