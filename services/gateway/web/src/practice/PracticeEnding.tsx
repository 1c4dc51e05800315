import { useMemo } from "preact/hooks";
import { newRequestId } from "../api/clients";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { Sign } from "../game/art/Sign";
import { Ending, type MatchInfo } from "../gen/otys/rules/v1/match_pb";
import type { View } from "../gen/otys/rules/v1/view_pb";
import { t } from "../i18n";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { ErrorNote, Loaded } from "../ui/Status";
import { useDaily } from "./daily";
import { DailyFigures, DailyShare } from "./DailyResult";
import { practice } from "./status";
import { takeBack } from "./TakeBack";

/** Why a practice game was stopped, if it was. */
export function stoppedText({ info, result }: View): string | undefined {
  if (!info?.practice || result?.ending !== Ending.ABORTED || result.calledOff) return undefined;
  return info.practice.day ? t().daily.stopped : t().practice.stopped;
}

function DailyEnding({ day }: { day: string }) {
  return (
    <Loaded from={useDaily(day)}>
      {(daily) => (
        <div class="daily-ending">
          <div class="stack">
            <DailyFigures daily={daily} />
            <a class="button primary" href={`/daily?day=${day}`}>
              {t().daily.table}
            </a>
          </div>
          {daily.own && daily.own.rank > 0 && <DailyShare own={daily.own} streak={daily.streak} />}
        </div>
      )}
    </Loaded>
  );
}

function TryAgain({ info, canTakeBack }: { info: MatchInfo; canTakeBack: boolean }) {
  const words = t().practice;
  const { matchId, players } = info;
  const requestId = useMemo(newRequestId, []);
  const back = useAction(() => takeBack(matchId));
  const again = useAction(async () => {
    const seat = players.findIndex(({ accountId }) => accountId === me.value?.id) + 1;
    const bot = players[seat % players.length]?.accountId;
    const next = await practice.playFrom({ matchId, seq: info.practice?.startSeq, seat, bot, requestId });
    navigate(`/match/${next.matchId}`);
  });
  return (
    <div class="row">
      <Button kind="primary" busy={again.busy} onClick={again.run}>
        <Sign name="restart" />
        {info.practice?.startSeq ? words.startOver : words.retry}
      </Button>
      {canTakeBack && (
        <Button busy={back.busy} onClick={back.run}>
          <Sign name="rewind" />
          {words.takeBack}
        </Button>
      )}
      <ErrorNote error={again.error ?? back.error} />
    </div>
  );
}

/** What the end of a practice game offers its player, in the place of a rematch. open says that its record is no secret. */
export function PracticeEnding({ view: { info, canTakeBack }, open }: { view: View; open: boolean }) {
  if (!info?.practice) return null;
  return (
    <>
      {info.practice.day && <DailyEnding day={info.practice.day} />}
      {open && <TryAgain info={info} canTakeBack={canTakeBack} />}
    </>
  );
}
