import { useState } from "preact/hooks";
import { Pawn } from "../game/art/Pawn";
import type { GetReviewResponse } from "../gen/otys/bots/v1/hint_service_pb";
import { Ending } from "../gen/otys/rules/v1/match_pb";
import { percent } from "../i18n/format";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Status";
import type { Cursor } from "./cursor";
import type { Reviewing } from "./useReview";
import { t } from "./texts";

// Less than this share of a win is within the noise of the bot's judgement.
const leastEdge = 0.05;

const figures = ["chance", "accuracy", "skill", "luck"] as const;

function points(chance: number): string {
  const rounded = Math.round(100 * chance);
  return rounded < 0 ? `−${-rounded}` : `${rounded > 0 ? "+" : ""}${rounded}`;
}

/** Whether the winner of a game that was played out owes more to their play or to the cards. */
function verdictOf({ result, performances }: GetReviewResponse, names: string[]): string {
  const words = t().analysis.review;
  const winner = result?.places.indexOf(1) ?? -1;
  const { skill = 0, luck = 0 } = performances[winner] ?? {};
  if (result?.ending !== Ending.PLAYED_OUT || result.leavers.length > 0 || result.places.lastIndexOf(1) !== winner)
    return "";
  if (Math.max(skill, luck) < leastEdge) return words.closeGame;
  return (skill >= luck ? words.wonBySkill : words.wonByLuck)(names[winner] ?? "");
}

function Method({ onClose }: { onClose: () => void }) {
  const words = t().analysis;
  return (
    <Dialog title={words.review.method} onClose={onClose}>
      <dl class="study-method">
        {figures.map((figure) => (
          <div key={figure}>
            <dt>{words.figures[figure]}</dt>
            <dd>{words.methods[figure]}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

interface Props {
  names: string[];
  cursor: Cursor;
  reviewing: Reviewing;
  /** The winning chances of the position on the board, by seat. */
  chances: number[] | undefined;
}

/** Each player's present chance, and how they played and fared. A name puts that seat in view. */
export function Players({ names, cursor, reviewing: { possible, review, error, retry }, chances }: Props) {
  const words = t().analysis;
  const [explaining, explain] = useState(false);
  return (
    <section class="study-players">
      <table>
        <thead>
          <tr>
            <th scope="col">{t().common.player}</th>
            {figures.map((figure) => (
              <th key={figure} scope="col">
                {words.figures[figure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name, index) => {
            const played = review?.performances[index];
            const chance = chances?.[index];
            return (
              <tr key={index}>
                <th scope="row">
                  <button
                    type="button"
                    aria-pressed={cursor.seat === index + 1}
                    onClick={() => cursor.setSeat(index + 1)}
                  >
                    <Pawn seat={index + 1} />
                    <bdi>{name}</bdi>
                  </button>
                </th>
                <td>
                  <b>{chance === undefined ? "–" : percent(chance)}</b>
                </td>
                <td>{played?.turns ? percent(played.accuracy) : "–"}</td>
                <td>{played ? points(played.skill) : "–"}</td>
                <td>{played ? points(played.luck) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="soft">
        {review ? verdictOf(review, names) : !possible && words.review.impossible}{" "}
        <button type="button" class="study-link" onClick={() => explain(true)}>
          {words.review.method}
        </button>
      </p>
      <ErrorNote error={error} onRetry={retry} />
      {explaining && <Method onClose={() => explain(false)} />}
    </section>
  );
}
