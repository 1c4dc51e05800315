import { Pawn, seatColour } from "../game/art/Pawn";
import { StepLines } from "../game/match/Log";
import { seatName } from "../game/words/happenings";
import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import { Badge } from "../ui/Page";
import { taskOf, type Props } from "./docks";
import { ratingText, themeWords } from "./words";
import { t } from "./texts";

/** The moves that the board has shown, turn by turn. */
function Turns({ edition, names, attempt: { line, frame } }: Props) {
  const turns: MoveStep[][] = [];
  for (const step of [...line.steps, ...line.refutation].slice(0, frame.seq)) {
    if (turns.at(-1)?.at(-1)?.endsTurn === false) turns.at(-1)?.push(step);
    else turns.push([step]);
  }
  return (
    <div role="log" aria-label={t().game.log.title}>
      {turns.map((steps, turn) => {
        const seat = steps[0]?.seat ?? 0;
        return (
          <div key={turn} class="ot-log-block" style={{ "--seat": seatColour(seat) }}>
            <p class="ot-log-name">
              <Pawn seat={seat} />
              {seatName(names, seat)}
            </p>
            {steps.map((step, index) => (
              <StepLines key={index} edition={edition} step={step} names={names} />
            ))}
          </div>
        );
      })}
    </div>
  );
}

/** The task and the ratings. What would give the answer away comes after the counted try. */
export function PuzzleSide(props: Props) {
  const words = t().puzzles;
  const { puzzle, attempt } = props;
  const { countedTry, matchId } = puzzle;
  const task = taskOf(props);
  const revealed = countedTry !== undefined || attempt.ended;
  return (
    <div class="ot-log puzzle-side" tabIndex={0} role="region" aria-label={words.one}>
      <section class="puzzle-brief">
        <h2>{task.title}</h2>
        <p>{words.closed}</p>
        <dl class="puzzle-figures">
          <div>
            <dt>{matchId ? words.unrated : words.yourRating}</dt>
            <dd>{matchId || !attempt.solver ? "–" : ratingText(attempt.solver)}</dd>
          </div>
          <div>
            <dt>{words.itsRating}</dt>
            <dd>{revealed ? puzzle.rating : "?"}</dd>
          </div>
        </dl>
        {revealed && (
          <p class="puzzle-badges">
            {countedTry && <Badge tone={countedTry.solved ? "good" : "bad"}>{words.result(countedTry.solved)}</Badge>}
            {puzzle.themes.slice(1).map((theme) => (
              <Badge key={theme}>{themeWords(theme).title}</Badge>
            ))}
          </p>
        )}
        <p class="puzzle-links">
          <a href="/puzzles">{words.all}</a>
          {matchId && <a href={`/replay/${matchId}?move=${puzzle.seq}`}>{words.toGame}</a>}
        </p>
      </section>
      <Turns {...props} />
    </div>
  );
}
