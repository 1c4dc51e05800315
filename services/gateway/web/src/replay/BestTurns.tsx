import type { Loading } from "../api/hooks";
import { reasonsText } from "../game/words/reasons";
import type { AnalysePositionResponse } from "../gen/otys/bots/v1/analysis_service_pb";
import { percent } from "../i18n/format";
import { ErrorNote, Spinner } from "../ui/Status";
import type { Game } from "./game";
import { turnText } from "./turnText";
import { t } from "./texts";

interface Props {
  game: Game;
  names: string[];
  /** The name of the player to move, or undefined at the end of the game. */
  mover: string | undefined;
  on: boolean;
  onSwitch: (on: boolean) => void;
  /** Why the turns are not shown here, or "". */
  withheld: string;
  opinion: Loading<AnalysePositionResponse>;
  onPlay: (moves: string[]) => void;
}

function Suggestions({ game, names, withheld, opinion: { data, error }, onPlay }: Props) {
  if (withheld) return <p class="soft">{withheld}</p>;
  if (!data) return error ? <ErrorNote error={error} /> : <Spinner />;
  return (
    <ol>
      {data.suggestions.map(({ steps, chance, reasons }, index) => (
        <li key={index}>
          <button type="button" onClick={() => onPlay(steps.map(({ move }) => move))}>
            <b>{percent(chance)}</b>
            <span>{turnText(game, names, steps)}</span>
            <small>{reasonsText(reasons, names)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The bot's best few turns in the position on the board. A press plays one. */
export function BestTurns(props: Props) {
  const { mover, on, onSwitch } = props;
  const words = t().analysis.best;
  return (
    <section class="study-best" aria-label={words.title}>
      <label>
        <input type="checkbox" checked={on} onChange={(event) => onSwitch(event.currentTarget.checked)} />
        <span>{on && mover ? words.titleFor(mover) : words.title}</span>
      </label>
      {on && (
        <div class="study-suggestions">
          <Suggestions {...props} />
        </div>
      )}
    </section>
  );
}
