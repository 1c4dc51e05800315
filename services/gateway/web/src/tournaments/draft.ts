// A tournament's settings as its form holds them.
import { create, toJson } from "@bufbuild/protobuf";
import { timestampFromDate, timestampMs, type Timestamp } from "@bufbuild/protobuf/wkt";
import {
  TournamentField,
  TournamentFormat,
  TournamentSettingsSchema,
  type TournamentSettings,
} from "../gen/otys/lobby/v1/tournament_pb";
import { allCourtesies, courtesiesOf } from "../slow/settings";
import { usualClock } from "../tables/ClockPicker";
import { canBeRated } from "../tables/RatedSwitch";
import { rulesOf, standardRules } from "../tables/RulesPicker";

export const blankDraft = {
  name: "",
  description: "",
  format: TournamentFormat.SWISS,
  tableSize: 2,
  rounds: "",
  allAtOnce: false,
  gamesAtOnce: "",
  gamesPerPairing: "1",
  knockoutSize: "",
  start: "",
  end: "",
  breakSeconds: 60,
  checkInSeconds: 0,
  noShowLimit: "",
  field: TournamentField.PEOPLE,
  invitationOnly: false,
  onePerAuthor: false,
  maxEntrants: "",
  rated: true,
  timeControl: usualClock,
  rules: standardRules,
  courtesies: allCourtesies,
};

export type Draft = typeof blankDraft;

export const isAllAtOnce = ({ format, allAtOnce }: Draft) => allAtOnce && format === TournamentFormat.ROUND_ROBIN;

const timeOf = (typed: string) => (typed ? timestampFromDate(new Date(typed)) : undefined);

/** A time as a datetime-local field has it. */
function typedTime(time: Timestamp | undefined): string {
  if (!time) return "";
  const ms = timestampMs(time);
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** It leaves out what the form hides, since that does not go with the other choices. */
export function settingsOf(draft: Draft): TournamentSettings {
  const { start, end, timeControl, rules, courtesies, ...same } = draft;
  const allAtOnce = isAllAtOnce(draft);
  return create(TournamentSettingsSchema, {
    ...same,
    rounds: draft.format === TournamentFormat.SWISS ? Number(draft.rounds) : 0,
    allAtOnce,
    gamesAtOnce: Number(draft.gamesAtOnce),
    gamesPerPairing: Number(draft.gamesPerPairing),
    knockoutSize: draft.format === TournamentFormat.KNOCKOUT ? 0 : Number(draft.knockoutSize),
    startTime: timeOf(start),
    endTime: allAtOnce ? timeOf(end) : undefined,
    checkInSeconds: start ? draft.checkInSeconds : 0,
    noShowLimit: Number(draft.noShowLimit),
    onePerAuthor: draft.field !== TournamentField.PEOPLE && draft.onePerAuthor,
    maxEntrants: Number(draft.maxEntrants),
    rated: draft.rated && canBeRated(rules),
    options: { ...rules, ...courtesies, timeControl },
  });
}

export function draftOf(settings: TournamentSettings): Draft {
  const { options, startTime, endTime } = settings;
  const timeControl = options?.timeControl;
  const typed = (count: number) => (count > 0 ? String(count) : "");
  return {
    name: settings.name,
    description: settings.description,
    format: settings.format,
    tableSize: settings.tableSize,
    rounds: typed(settings.rounds),
    allAtOnce: settings.allAtOnce,
    gamesAtOnce: typed(settings.gamesAtOnce),
    gamesPerPairing: typed(settings.gamesPerPairing || 1),
    knockoutSize: typed(settings.knockoutSize),
    start: typedTime(startTime),
    end: typedTime(endTime),
    breakSeconds: settings.breakSeconds,
    checkInSeconds: settings.checkInSeconds,
    noShowLimit: typed(settings.noShowLimit),
    field: settings.field,
    invitationOnly: settings.invitationOnly,
    onePerAuthor: settings.onePerAuthor,
    maxEntrants: typed(settings.maxEntrants),
    rated: settings.rated,
    timeControl: {
      bankSeconds: timeControl?.bankSeconds,
      incrementSeconds: timeControl?.incrementSeconds,
      turnSeconds: timeControl?.turnSeconds,
    },
    rules: rulesOf(options),
    courtesies: courtesiesOf(options),
  };
}

/** The settings in which two drafts differ, by their names in the contract. */
export function differences(a: Draft, b: Draft): string[] {
  const [one, other] = [a, b].map(
    (draft) => toJson(TournamentSettingsSchema, settingsOf(draft)) as Record<string, unknown>,
  );
  return TournamentSettingsSchema.fields.flatMap(({ name, jsonName }) =>
    JSON.stringify(one?.[jsonName]) === JSON.stringify(other?.[jsonName]) ? [] : name,
  );
}
