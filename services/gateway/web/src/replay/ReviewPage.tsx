import { useState } from "preact/hooks";
import { hints } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { GetReviewResponse, Mistake } from "../gen/otys/bots/v1/hint_service_pb";
import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import { t } from "../i18n";
import { percent } from "../i18n/format";
import { Board } from "../game/board/Board";
import { StepLines } from "../game/match/Log";
import { Choice, Select, type Option } from "../ui/forms";
import { Empty } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { ChanceChart } from "./ChanceChart";
import { fileId, namesOf, positionAt, type Game } from "./game";
import { Outcome } from "./Outcome";
import { RecordFrame } from "./RecordFrame";

// A review is queued behind the bots' other work, and then takes some seconds.
const reviewTimeoutMs = 120_000;

const sides = ["before", "played", "better"] as const;
type Side = (typeof sides)[number];

function Turn({ game, title, tone, steps }: { game: Game; title: string; tone: string; steps: MoveStep[] }) {
  return (
    <div>
      <h3 class={tone}>{title}</h3>
      {steps.map((step, index) => (
        <StepLines key={index} edition={game.edition} step={step} names={namesOf(game)} />
      ))}
    </div>
  );
}

const stopsShort = (steps: MoveStep[]) => !steps.some(({ endsTurn }) => endsTurn);

function mistakeOption({ seq, round, playedChance, betterChance }: Mistake): Option<number> {
  return { value: seq, label: t().common.round(round), detail: `−${percent(betterChance - playedChance)}` };
}

function Review({ id, game, review }: { id: string; game: Game; review: GetReviewResponse }) {
  const words = t().review;
  const names = namesOf(game);
  const [seat, setSeat] = useState(game.players.findIndex((player) => player.accountId === me.value?.id) + 1 || 1);
  const [chosen, setChosen] = useState<number>();
  const [side, setSide] = useState<Side>("better");
  const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat);
  const mistake = mistakes.find(({ seq }) => seq === chosen) ?? mistakes[0];
  const steps = mistake && side !== "before" ? mistake[side] : [];
  return (
    <>
      <ChanceChart id={id} chances={review.chances} names={names} turn={mistake?.turn ?? 0} />
      <div class="viewer-body review">
        <div class="panel stack">
          <h2>{words.costliest}</h2>
          <Select
            label={t().common.player}
            value={seat}
            onChange={setSeat}
            options={names.map((label, index) => ({ value: index + 1, label }))}
          />
          {mistake ? (
            <>
              <Choice
                label={words.cost}
                value={mistake.seq}
                onChange={setChosen}
                options={mistakes.map(mistakeOption)}
              />
              <Turn
                game={game}
                title={words.playedTurn(percent(mistake.playedChance))}
                tone="bad"
                steps={mistake.played}
              />
              <Turn
                game={game}
                title={words.betterTurn(percent(mistake.betterChance))}
                tone="good"
                steps={mistake.better}
              />
              {[mistake.played, mistake.better].some(stopsShort) && <small class="soft">{words.untilReveal}</small>}
              <Choice
                label={words.onBoard}
                value={side}
                onChange={setSide}
                options={sides.map((value) => ({ value, label: words[value] }))}
              />
            </>
          ) : (
            <Empty text={words.flawless} />
          )}
        </div>
        <Board
          edition={game.edition}
          position={steps.at(-1)?.position ?? positionAt(game, mistake?.seq ?? game.steps.length)}
          names={names}
          happenings={steps.flatMap((step) => step.happenings)}
          focus={seat}
        />
      </div>
    </>
  );
}

function Reviewing({ id, game }: { id: string; game: Game }) {
  const named =
    id === fileId ? ({ case: "record", value: game.record } as const) : ({ case: "matchId", value: id } as const);
  const review = useLoad(() => hints.getReview({ game: named }, { timeoutMs: reviewTimeoutMs }), [id]);
  return (
    <>
      <Outcome game={game} />
      <Loaded from={review}>{(data) => <Review id={id} game={game} review={data} />}</Loaded>
      {!review.data && !review.error && <p class="soft centred">{t().review.thinking}</p>}
    </>
  );
}

export function ReviewPage({ id }: { id: string }) {
  return (
    <RecordFrame id={id} tab="review">
      {(game) => <Reviewing id={id} game={game} />}
    </RecordFrame>
  );
}
