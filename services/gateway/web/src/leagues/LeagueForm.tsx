import { timestampFromDate } from "@bufbuild/protobuf/wkt";
import { useMemo, useState } from "preact/hooks";
import { newRequestId } from "../api/clients";
import { useAction, useLoad } from "../api/hooks";
import { me } from "../api/session";
import { LeagueState, type League, type LeagueSettings } from "../gen/otys/lobby/v1/league_pb";
import { navigate } from "../router";
import { allCourtesies, courtesiesOf, CourtesyPicker } from "../slow/settings";
import { TurnTimePicker } from "../tables/ClockPicker";
import { canBeRated, RatedSwitch } from "../tables/RatedSwitch";
import { rulesOf, RulesPicker, standardRules } from "../tables/RulesPicker";
import { runs } from "../tournaments/describe";
import { Choice, Field, Form, playerCounts, Select, Switch, TextArea } from "../ui/forms";
import { Empty, Page, Panel } from "../ui/Page";
import { ErrorNote, LoadedPage } from "../ui/Status";
import { leagues } from "./client";
import { t } from "../tournaments/texts";

const allGames = 0;

const blankDraft = {
  name: "",
  description: "",
  tableSize: 4,
  divisionSize: 7,
  promoted: 2,
  gamesPerPairing: 1,
  gamesAtOnce: allGames,
  start: "",
  seasonDays: "56",
  breakDays: "7",
  maxMembers: "",
  invitationOnly: false,
  rated: true,
  turnSeconds: 86_400,
  rules: standardRules,
  courtesies: allCourtesies,
};

type Draft = typeof blankDraft;

function draftOf({ options, seasonDays, breakDays, maxMembers, ...same }: LeagueSettings): Draft {
  return {
    ...same,
    start: "",
    seasonDays: String(seasonDays),
    breakDays: String(breakDays),
    maxMembers: String(maxMembers),
    turnSeconds: options?.timeControl?.turnSeconds ?? blankDraft.turnSeconds,
    rules: rulesOf(options),
    courtesies: courtesiesOf(options),
  };
}

/** Brings the choices that depend on the table's size, or the division's, within their bounds. */
function fitted(draft: Draft): Draft {
  const divisionSize = Math.max(draft.divisionSize, draft.tableSize);
  return { ...draft, divisionSize, promoted: Math.min(draft.promoted, Math.floor(divisionSize / 2)) };
}

function settingsOf(draft: Draft) {
  const { name, description, tableSize, divisionSize, promoted, gamesPerPairing, gamesAtOnce } = draft;
  return {
    ...{ name, description, tableSize, divisionSize, promoted, gamesPerPairing, gamesAtOnce },
    seasonDays: Number(draft.seasonDays),
    breakDays: Number(draft.breakDays),
    maxMembers: Number(draft.maxMembers),
    invitationOnly: draft.invitationOnly,
    rated: draft.rated && canBeRated(draft.rules),
    options: { ...draft.rules, ...draft.courtesies, timeControl: { turnSeconds: draft.turnSeconds } },
  };
}

type Bind = <Key extends keyof Draft>(key: Key) => { value: Draft[Key]; onChange: (value: Draft[Key]) => void };

const upTo = (most: number, label: (value: number) => string = String) =>
  Array.from({ length: most }, (_, index) => ({ value: index + 1, label: label(index + 1) }));

function Divisions({ draft, bind }: { draft: Draft; bind: Bind }) {
  const words = t().leagueForm;
  const loaded = useLoad(() => leagues.listDivisionPlans({}), []);
  const plans = loaded.data?.plans.filter(({ tableSize }) => tableSize === draft.tableSize) ?? [];
  const chosen = plans.find(({ divisionSize }) => divisionSize === draft.divisionSize);
  const repeats = draft.gamesPerPairing;
  const sizes = plans.map(({ divisionSize, games, fewestMeetings, mostMeetings }) => ({
    value: divisionSize,
    label: words.sizeOption(divisionSize, games * repeats, fewestMeetings === mostMeetings),
  }));
  const limits = [{ value: allGames, label: words.allGames }, ...upTo(Math.max(8, draft.gamesAtOnce))];
  return (
    <Panel title={words.divisions}>
      <Choice label={t().newTournament.tableSize} options={playerCounts} {...bind("tableSize")} />
      <Select label={words.divisionSize} options={sizes} {...bind("divisionSize")} />
      <ErrorNote error={loaded.error} onRetry={loaded.reload} />
      {chosen && (
        <small class="soft" role="status">
          {words.meetings(chosen.fewestMeetings * repeats, chosen.mostMeetings * repeats)} {words.lowest}
        </small>
      )}
      <Select label={words.promoted} options={upTo(Math.floor(draft.divisionSize / 2))} {...bind("promoted")} />
      <div class="field-grid">
        <Select label={words.gamesPerPairing} options={upTo(4, words.times)} {...bind("gamesPerPairing")} />
        <Select label={words.gamesAtOnce} options={limits} {...bind("gamesAtOnce")} />
      </div>
    </Panel>
  );
}

/** Makes a league, or changes the one given. */
function LeagueForm({ league }: { league?: League }) {
  const words = t().leagueForm;
  const [draft, setDraft] = useState(league?.settings ? draftOf(league.settings) : blankDraft);
  const bind: Bind = (key) => ({
    value: draft[key],
    onChange: (value) => setDraft((old) => fitted({ ...old, [key]: value })),
  });
  const requestId = useMemo(newRequestId, [draft]);
  const save = useAction(async () => {
    const settings = settingsOf(draft);
    const startTime = draft.start ? timestampFromDate(new Date(draft.start)) : undefined;
    const { details } = await (league
      ? leagues.updateLeague({ leagueId: league.id, settings, nextSeasonTime: startTime })
      : leagues.createLeague({ settings, startTime, requestId }));
    navigate(`/league/${details?.league?.id ?? ""}`, { replace: true });
  });
  const running = league?.state === LeagueState.RUNNING;
  const days = { type: "number", min: 1, max: 365, required: true } as const;
  return (
    <Form action={save} submit={league ? t().common.save : t().leagues.create} long>
      {running && <p class="note">{words.fromNextSeason}</p>}
      <Panel>
        <Field label={words.name} required {...bind("name")} />
        <TextArea label={words.description} maxLength={2000} {...bind("description")} />
      </Panel>
      <Divisions draft={draft} bind={bind} />
      <Panel title={words.seasons}>
        {!running && (
          <Field
            type="datetime-local"
            label={words.start((league?.season ?? 0) + 1)}
            hint={league ? words.moveHint : t().newTournament.startHint}
            {...bind("start")}
          />
        )}
        <Field {...days} label={words.seasonDays} hint={words.seasonHint} {...bind("seasonDays")} />
        <Field {...days} label={words.breakDays} {...bind("breakDays")} />
      </Panel>
      <Panel title={t().newTable.who}>
        <Field
          type="number"
          min={draft.tableSize}
          max={200}
          label={words.maxMembers}
          placeholder={t().common.optional}
          {...bind("maxMembers")}
        />
        <Switch label={t().tournaments.invitationOnly} hint={words.invitationHint} {...bind("invitationOnly")} />
      </Panel>
      <Panel title={t().leaderboards.games}>
        <TurnTimePicker {...bind("turnSeconds")} />
        <RatedSwitch rules={draft.rules} hint={t().newTournament.ratedHint} {...bind("rated")} />
        <CourtesyPicker slow endDate {...bind("courtesies")} />
        <RulesPicker {...bind("rules")} />
      </Panel>
    </Form>
  );
}

export function NewLeaguePage() {
  return (
    <Page title={t().leagues.create} narrow>
      {me.value?.organiser ? <LeagueForm /> : <Empty text={t().tournaments.becomeOrganiser} />}
    </Page>
  );
}

export function EditLeaguePage({ leagueId }: { leagueId: string }) {
  const loaded = useLoad(() => leagues.getLeague({ leagueId }), [leagueId]);
  return (
    <LoadedPage from={loaded}>
      {({ details }) => (
        <Page title={t().runLeague.edit} narrow>
          {details?.league && runs(details.league) ? (
            <LeagueForm league={details.league} />
          ) : (
            <Empty text={t().runLeague.notYours} />
          )}
        </Page>
      )}
    </LoadedPage>
  );
}
