import { EntryKind } from "../gen/otys/rules/v1/view_pb";
import { t } from "../i18n";

/** Whether an entry is about more time, an offer, a pause or a holiday. The turn goes on after it. */
export function isCourtesy({ kind }: { kind: EntryKind }): boolean {
  return kind >= EntryKind.TIME_GIVEN;
}

/** The log's line for each such entry. */
export function courtesyLines(): Partial<Record<EntryKind, string>> {
  const words = t().courtesies.log;
  return {
    [EntryKind.TIME_GIVEN]: words.timeGiven,
    [EntryKind.PAUSE_OFFERED]: words.pauseOffered,
    [EntryKind.CALL_OFF_OFFERED]: words.callOffOffered,
    [EntryKind.OFFER_ACCEPTED]: words.accepted,
    [EntryKind.OFFER_DECLINED]: words.declined,
    [EntryKind.OFFER_WITHDRAWN]: words.withdrawn,
    [EntryKind.PAUSED]: words.paused,
    [EntryKind.RESUMED]: words.resumed,
    [EntryKind.RESUME_OFFERED]: words.resumeOffered,
    [EntryKind.CALLED_OFF]: words.calledOff,
    [EntryKind.HOLIDAY_BEGAN]: words.holidayBegan,
    [EntryKind.HOLIDAY_ENDED]: words.holidayEnded,
  };
}
