import "./puzzles.css";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import { Sign } from "../game/art/Sign";
import type { GetPuzzleOverviewResponse, PuzzleTheme, PuzzleTry } from "../gen/otys/practice/v1/puzzle_service_pb";
import { day } from "../i18n/format";
import { Button } from "../ui/Button";
import { LineChart, ticksFor } from "../ui/LineChart";
import { Page, Panel } from "../ui/Page";
import { ErrorNote, LoadedPage } from "../ui/Status";
import { puzzlePath, puzzles, useNextPuzzle } from "./calls";
import { OwnPuzzles } from "./OwnPuzzles";
import { PuzzleCard, ThemeArt } from "./PuzzleCard";
import { changeText, ratingText, themeWords } from "./words";
import { t } from "./texts";

const triesLinked = 10;

function History({ tries }: { tries: PuzzleTry[] }) {
  const words = t().puzzles;
  const [first, last] = [tries[0], tries.at(-1)];
  if (!first || !last) return null;
  const ratings = [first.rating - first.change, ...tries.map(({ rating }) => rating)];
  return (
    <Panel title={words.latest}>
      <LineChart
        summary={words.chartSummary(first.rating - first.change, last.rating)}
        lines={[ratings]}
        ticks={ticksFor(ratings)}
        tickText={String}
        captions={[day(first.time), day(last.time)]}
      />
      <ul class="puzzle-tries">
        {tries.slice(-triesLinked).map(({ puzzleId, solved, change }) => (
          <li key={puzzleId}>
            <a class={solved ? "is-up" : "is-down"} href={puzzlePath(puzzleId)}>
              <Sign name={solved ? "check" : "close"} />
              <span class="visually-hidden">{words.result(solved)}</span>
              {changeText(change)}
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Standing({ overview: { solver } }: { overview: GetPuzzleOverviewResponse }) {
  const words = t().puzzles;
  const next = useNextPuzzle();
  if (!solver) return null;
  return (
    <Panel title={words.atYourLevel}>
      <dl class="puzzle-figures">
        <div>
          <dt>{words.yourRating}</dt>
          <dd>{ratingText(solver)}</dd>
        </div>
        <div>
          <dt>{words.result(true)}</dt>
          <dd>{words.outOf(solver.solved, solver.tried)}</dd>
        </div>
      </dl>
      <Button kind="primary" size="large" busy={next.busy} onClick={() => next.run("")}>
        {words.start}
      </Button>
      <ErrorNote error={next.error} />
      <p class="soft">
        {words.terms} {solver.provisional && words.provisional}
      </p>
    </Panel>
  );
}

function Themes({ themes }: { themes: PuzzleTheme[] }) {
  const words = t().puzzles;
  const next = useNextPuzzle();
  return (
    <Panel title={words.byTheme}>
      <ErrorNote error={next.error} />
      <ul class="cards">
        {themes.map(({ name, puzzles: count, tried, solved }) => (
          <li key={name}>
            <button type="button" class="card puzzle-card" onClick={() => next.run(name)}>
              <ThemeArt theme={name} />
              <b>{themeWords(name).title}</b>
              <span class="soft">{themeWords(name).text}</span>
              <small>{tried > 0 ? words.solvedOf(solved, count) : words.count(count)}</small>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** PuzzlesPage leads to the puzzle of the day, and to the others by rating, by theme and from the visitor's games. */
export function PuzzlesPage() {
  const words = t().puzzles;
  const overview = useLoad(() => puzzles.getPuzzleOverview({}), [me.value?.id]);
  return (
    <LoadedPage from={overview}>
      {(shown) => (
        <Page title={words.title} lead={words.lead}>
          <div class="columns">
            <Standing overview={shown} />
            <Panel title={words.daily}>
              {shown.daily && <PuzzleCard puzzle={shown.daily} />}
              <p class="soft">{words.dailyText}</p>
            </Panel>
          </div>
          <History tries={shown.tries} />
          <OwnPuzzles own={shown.own} onFound={overview.reload} />
          <Themes themes={shown.themes} />
        </Page>
      )}
    </LoadedPage>
  );
}
