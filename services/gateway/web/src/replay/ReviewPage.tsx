import { useState } from "preact/hooks";
import { hints } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { GetReviewResponse, Mistake } from "../gen/otys/bots/v1/hint_service_pb";
import { t } from "../i18n";
import { percent } from "../i18n/format";
import { Board } from "../table";
import { Choice } from "../ui/forms";
import { Empty, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { ChanceChart } from "./ChanceChart";
import { fileId, namesOf, positionAt, type Game } from "./game";
import { GameFrame } from "./GameFrame";
import { Moves } from "./Moves";

// A review waits for its turn among the bots' work, and then takes some seconds.
const reviewTimeoutMs = 120_000;

function Comparison({ game, mistake }: { game: Game; mistake: Mistake }) {
  const words = t().review;
  const [shown, setShown] = useState<"before" | "played" | "better">("better");
  const steps = shown === "before" ? [] : mistake[shown];
  return (
    <div class="viewer-body">
      <Board
        edition={game.edition}
        position={steps.at(-1)?.position ?? positionAt(game, mistake.seq)}
        names={namesOf(game)}
        happenings={steps.flatMap((step) => step.happenings)}
        focus={mistake.seat}
      />
      <div class="panel stack">
        <Choice
          label={words.onBoard}
          value={shown}
          onChange={setShown}
          options={(["before", "played", "better"] as const).map((value) => ({ value, label: words[value] }))}
        />
        <h2 class="good">{words.betterTurn(percent(mistake.betterChance))}</h2>
        <Moves game={game} steps={mistake.better} />
        <h2 class="bad">{words.playedTurn(percent(mistake.playedChance))}</h2>
        <Moves game={game} steps={mistake.played} />
      </div>
    </div>
  );
}

function Review({ id, game, review }: { id: string; game: Game; review: GetReviewResponse }) {
  const words = t().review;
  const names = namesOf(game);
  const [seat, setSeat] = useState(game.players.findIndex((player) => player.accountId === me.value?.id) + 1 || 1);
  const [chosen, setChosen] = useState<number>();
  const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat);
  const mistake = mistakes.find(({ seq }) => seq === chosen) ?? mistakes[0];
  const options = mistakes.map(({ seq, round, playedChance, betterChance }) => ({
    value: seq,
    label: t().common.round(round),
    detail: `−${percent(betterChance - playedChance)}`,
  }));
  return (
    <>
      <div class="columns">
        <ChanceChart id={id} chances={review.chances} names={names} turn={mistake?.turn ?? 0} />
        <Panel title={words.costliest}>
          <Choice
            label={t().common.player}
            value={seat}
            onChange={setSeat}
            options={names.map((label, index) => ({ value: index + 1, label }))}
          />
          {mistake ? (
            <Choice
              label={words.turn}
              hint={words.costHint}
              value={mistake.seq}
              onChange={setChosen}
              options={options}
            />
          ) : (
            <Empty text={words.flawless} />
          )}
        </Panel>
      </div>
      {mistake && <Comparison game={game} mistake={mistake} />}
    </>
  );
}

function Reviewing({ id, game }: { id: string; game: Game }) {
  const named =
    id === fileId ? ({ case: "record", value: game.record } as const) : ({ case: "matchId", value: id } as const);
  const review = useLoad(() => hints.getReview({ game: named }, { timeoutMs: reviewTimeoutMs }), [id]);
  return (
    <>
      <Loaded from={review}>{(data) => <Review id={id} game={game} review={data} />}</Loaded>
      {!review.data && !review.error && <p class="soft centred">{t().review.thinking}</p>}
    </>
  );
}

export function ReviewPage({ id }: { id: string }) {
  return (
    <GameFrame id={id} tab="review">
      {(game) => <Reviewing id={id} game={game} />}
    </GameFrame>
  );
}
