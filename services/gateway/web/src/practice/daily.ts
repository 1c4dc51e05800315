import { timestampFromDate, timestampMs } from "@bufbuild/protobuf/wkt";
import { useEffect } from "preact/hooks";
import { useLoad, type Loading } from "../api/hooks";
import { me } from "../api/session";
import { DailyOutcome, type DailyTry, type GetDailyResponse } from "../gen/otys/practice/v1/practice_service_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { practice } from "./status";

// If this device's clock runs ahead, it asks this often until the server's day has ended too.
const earlyClockMs = 60_000;

/** A day of the daily deal, or today. It is fetched again when the visitor comes back to the tab, and at midnight. */
export function useDaily(date = ""): Loading<GetDailyResponse> {
  const daily = useLoad(() => practice.getDaily({ day: date }), [date, me.value?.id]);
  const { data, reload } = daily;
  useEffect(() => {
    if (!data?.endTime) return;
    const refresh = () => document.hidden || reload();
    const untilEnd = timestampMs(data.endTime) - Date.now();
    const timer = date ? undefined : setTimeout(refresh, untilEnd > 0 ? untilEnd + 1000 : earlyClockMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [data]);
  return daily;
}

export function dateText(date: string): string {
  return day(timestampFromDate(new Date(date)), "UTC");
}

/** How a try went, which tells nothing of the deal. */
export function outcomeText({ outcome, prestige, botPrestige, rounds }: DailyTry): string {
  const words = t().daily.outcomes;
  const score = `${prestige}–${botPrestige}`;
  const texts: Record<DailyOutcome, string> = {
    [DailyOutcome.UNSPECIFIED]: words.inProgress,
    [DailyOutcome.WON]: words.won(score, rounds),
    [DailyOutcome.DRAWN]: words.drawn(score, rounds),
    [DailyOutcome.LOST]: words.lost(score, rounds),
    [DailyOutcome.RESIGNED]: words.resigned,
    [DailyOutcome.UNFINISHED]: words.unfinished,
  };
  return texts[outcome];
}
