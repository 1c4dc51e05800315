import "./practice.css";
import { timestampMs, type Timestamp } from "@bufbuild/protobuf/wkt";
import { useAction } from "../api/hooks";
import { ensureAccount, me } from "../api/session";
import { DailyOutcome, type GetDailyResponse } from "../gen/otys/practice/v1/practice_service_pb";
import { language, t } from "../i18n";
import { roughDuration } from "../i18n/format";
import { waitText } from "../i18n/wait";
import { navigate, queryValue } from "../router";
import { Button } from "../ui/Button";
import { Page, Panel } from "../ui/Page";
import { PlayerName } from "../ui/players";
import { ErrorNote, LoadedPage } from "../ui/Status";
import { useNow } from "../ui/useNow";
import { dateText, outcomeText, useDaily } from "./daily";
import { DailyFigures, DailyShare } from "./DailyResult";
import { DailyTable } from "./DailyTable";
import { practice } from "./status";

const dayMs = 86_400_000;

function secondsUntil(time: Timestamp | undefined, now: number): number {
  return time ? Math.max((timestampMs(time) - now) / 1000, 0) : 0;
}

function OwnTry({ daily, today }: { daily: GetDailyResponse; today: boolean }) {
  const words = t().daily;
  const { own, streak } = daily;
  const now = useNow();
  const untilClose = secondsUntil(daily.closeTime, now);
  const playing = own?.outcome === DailyOutcome.UNSPECIFIED;
  // Today's try is always asked for, since a start that failed half way has left it without its match.
  const start = useAction(async () => {
    await ensureAccount();
    navigate(`/match/${own && !today ? own.matchId : (await practice.startDaily({})).matchId}`);
  });
  return (
    <Panel
      title={dateText(daily.day)}
      actions={
        <span class="player">
          <PlayerName id={daily.botId} />
        </span>
      }
    >
      {own && !playing ? (
        <p class="daily-outcome">{outcomeText(own)}</p>
      ) : today || playing ? (
        <>
          <Button kind="primary" size="large" busy={start.busy} onClick={start.run}>
            {playing ? words.goOn : words.play}
          </Button>
          <ErrorNote error={start.error} />
          <p class="soft">{playing ? words.finishWithin(roughDuration(untilClose)) : words.terms}</p>
        </>
      ) : (
        <p class="soft">{words.notPlayed}</p>
      )}
      {me.value && <DailyFigures daily={daily} />}
      {own && own.rank > 0 && (
        <>
          <DailyShare own={own} streak={today ? streak : 0} />
          <div class="row">
            <a class="button" href={`/match/${own.matchId}`}>
              {words.yourGame}
            </a>
            {untilClose === 0 && (
              <a class="button" href={`/review/${own.matchId}`}>
                {t().game.end.review}
              </a>
            )}
          </div>
          {untilClose > 0 && <p class="soft">{words.opensIn(waitText(untilClose, language.value))}</p>}
        </>
      )}
      {today && <p class="soft">{words.nextIn(waitText(secondsUntil(daily.endTime, now), language.value))}</p>}
    </Panel>
  );
}

/** The daily deal of today, or of the day in the address. */
export function DailyPage() {
  const words = t().daily;
  const asked = queryValue("day");
  const daily = useDaily(asked);
  return (
    <LoadedPage from={daily}>
      {(shown) => {
        const began = Date.parse(shown.day);
        const today = !asked || (began <= Date.now() && Date.now() < began + dayMs);
        const before = new Date(began - dayMs).toISOString().slice(0, 10);
        const days = (
          <>
            <a class="button small" href={`/daily?day=${before}`}>
              {today ? words.yesterday : words.dayBefore}
            </a>
            {!today && (
              <a class="button small" href="/daily">
                {words.today}
              </a>
            )}
          </>
        );
        return (
          <Page title={words.title} lead={words.lead} actions={days}>
            <div class="columns">
              <OwnTry daily={shown} today={today} />
              <DailyTable daily={shown} />
            </div>
          </Page>
        );
      }}
    </LoadedPage>
  );
}
