// The courtesies that an organiser can turn off.
import type { MatchOptions } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { Switch } from "../ui/forms";
import { Badge } from "../ui/Page";

export const allCourtesies = { noHolidays: false, noMoreTime: false, noPauses: false, noCallingOff: false };

type Courtesies = typeof allCourtesies;

export function courtesiesOf(options: MatchOptions | undefined): Courtesies {
  const { noHolidays, noMoreTime, noPauses, noCallingOff } = options ?? allCourtesies;
  return { noHolidays, noMoreTime, noPauses, noCallingOff };
}

interface Props {
  value: Courtesies;
  onChange: (value: Courtesies) => void;
  /** Whether the clock is one that a holiday would stop. */
  slow: boolean;
  /** Whether the games are settled at a date, rather than waited for. */
  endDate?: boolean;
}

export function CourtesyPicker({ value, onChange, slow, endDate }: Props) {
  const words = t().courtesies.settings;
  const delay = endDate ? words.endDateStands : words.roundWaits;
  const bind = (key: keyof Courtesies) => ({
    value: !value[key],
    onChange: (allowed: boolean) => onChange({ ...value, [key]: !allowed }),
  });
  return (
    <>
      {slow && <Switch label={words.holidays} hint={delay} {...bind("noHolidays")} />}
      <Switch label={words.moreTime} {...bind("noMoreTime")} />
      <Switch label={words.pauses} hint={slow ? delay : undefined} {...bind("noPauses")} />
      <Switch label={words.callingOff} hint={words.callingOffHint} {...bind("noCallingOff")} />
    </>
  );
}

/** A badge for each courtesy that is off. */
export function CourtesyTerms({ options }: { options: MatchOptions | undefined }) {
  const words = t().courtesies.off;
  return (
    <>
      {options?.noHolidays && !options.timeControl?.bankSeconds && <Badge>{words.holidays}</Badge>}{" "}
      {options?.noMoreTime && <Badge>{words.moreTime}</Badge>} {options?.noPauses && <Badge>{words.pauses}</Badge>}{" "}
      {options?.noCallingOff && <Badge>{words.callingOff}</Badge>}
    </>
  );
}
