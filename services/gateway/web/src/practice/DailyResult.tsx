import "./practice.css";
import { useLoad } from "../api/hooks";
import { DailyOutcome, type DailyTry, type GetDailyResponse } from "../gen/otys/practice/v1/practice_service_pb";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { loadSiteInfo } from "../ui/ShareLink";
import { dateText, outcomeText } from "./daily";

export function DailyFigures({ daily: { own, players, streak, bestStreak } }: { daily: GetDailyResponse }) {
  const words = t().daily;
  const figures = [
    own?.rank ? [words.place, words.placeOf(own.rank, players)] : [words.finished, players],
    [words.streak, streak],
    [words.bestStreak, bestStreak],
  ];
  return (
    <dl class="daily-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A result to pass on. It links to the daily deal, and never to the match. */
export function DailyShare({ own, streak }: { own: DailyTry; streak: number }) {
  const words = t().daily;
  const publicUrl = useLoad(loadSiteInfo, []).data?.publicUrl ?? "";
  const text = [
    words.shareTitle(dateText(own.day)),
    `${own.outcome === DailyOutcome.WON ? "🏆" : "🤿"} ${outcomeText(own)}`,
    ...(streak > 1 ? [`🔥 ${words.inARow(streak)}`] : []),
    new URL("/daily", publicUrl || location.origin).href,
  ].join("\n");
  // Closing the device's own dialog counts as a failure.
  const send = () => void navigator.share({ text }).catch(() => undefined);
  return (
    <div class="daily-share stack">
      <CopyField label={words.share} value={text} />
      {"share" in navigator && <Button onClick={send}>{words.send}</Button>}
    </div>
  );
}
