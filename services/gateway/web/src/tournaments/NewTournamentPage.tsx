import { timestampFromDate } from "@bufbuild/protobuf/wkt";
import { useMemo, useState } from "preact/hooks";
import { newRequestId, tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { TournamentField, TournamentFormat } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { duration } from "../i18n/format";
import { navigate } from "../router";
import { allCourtesies, CourtesyPicker } from "../slow/settings";
import { ClockPicker, usualClock } from "../tables/ClockPicker";
import { RulesPicker, standardRules } from "../tables/RulesPicker";
import { Choice, Field, Form, playerCounts, Select, Switch } from "../ui/forms";
import { Empty, Page, Panel } from "../ui/Page";
import { fieldOptions, formatOptions } from "./describe";

const breakLengths = [0, 30, 60, 300, 900, 3600, 86_400, 604_800];

const blankDraft = {
  name: "",
  format: TournamentFormat.SWISS,
  tableSize: 2,
  rounds: "",
  start: "",
  breakSeconds: 60,
  field: TournamentField.PEOPLE,
  invitationOnly: false,
  maxEntrants: "",
  rated: true,
  timeControl: usualClock,
  rules: standardRules,
  courtesies: allCourtesies,
};

type Draft = typeof blankDraft;

function settingsOf({ rounds, start, maxEntrants, timeControl, rules, courtesies, ...same }: Draft) {
  return {
    ...same,
    rounds: same.format === TournamentFormat.SWISS ? Number(rounds) : 0,
    startTime: start ? timestampFromDate(new Date(start)) : undefined,
    maxEntrants: Number(maxEntrants),
    options: { ...rules, ...courtesies, timeControl },
  };
}

function TournamentForm() {
  const words = t().newTournament;
  const [draft, setDraft] = useState(blankDraft);
  const bind = <Key extends keyof Draft>(key: Key) => ({
    value: draft[key],
    onChange: (value: Draft[Key]) => setDraft((old) => ({ ...old, [key]: value })),
  });
  const requestId = useMemo(newRequestId, [draft]);
  const create = useAction(async () => {
    const { details } = await tournaments.createTournament({ settings: settingsOf(draft), requestId });
    navigate(`/tournament/${details?.tournament?.id ?? ""}`, { replace: true });
  });
  const swiss = draft.format === TournamentFormat.SWISS;
  const breaks = breakLengths.map((value) => ({ value, label: value > 0 ? duration(value) : words.noBreak }));
  return (
    <Form action={create} submit={t().tournaments.create} long>
      <Panel title={words.schedule}>
        <Field label={words.name} required {...bind("name")} />
        <Choice
          label={words.format}
          hint={swiss ? words.swissHint : words.roundRobinHint}
          options={formatOptions()}
          {...bind("format")}
        />
        <Choice label={words.tableSize} options={playerCounts} {...bind("tableSize")} />
        <div class="field-grid">
          <Field type="datetime-local" label={words.start} hint={words.startHint} {...bind("start")} />
          <Select label={words.break} options={breaks} {...bind("breakSeconds")} />
        </div>
        {swiss && (
          <Field type="number" min={1} max={30} label={words.rounds} hint={words.roundsHint} {...bind("rounds")} />
        )}
      </Panel>
      <Panel title={t().newTable.who}>
        <Choice label={words.field} options={fieldOptions()} {...bind("field")} />
        <Field
          type="number"
          min={2}
          max={512}
          label={words.maxEntrants}
          placeholder={t().common.optional}
          {...bind("maxEntrants")}
        />
        <Switch label={t().tournaments.invitationOnly} hint={words.invitationHint} {...bind("invitationOnly")} />
      </Panel>
      <Panel title={t().leaderboards.games}>
        <ClockPicker required {...bind("timeControl")} />
        <Switch label={t().options.rated} hint={words.ratedHint} {...bind("rated")} />
        <CourtesyPicker slow={Boolean(draft.timeControl.turnSeconds)} {...bind("courtesies")} />
        <RulesPicker {...bind("rules")} />
      </Panel>
    </Form>
  );
}

export function NewTournamentPage() {
  return (
    <Page title={t().tournaments.create} narrow>
      {me.value?.organiser ? <TournamentForm /> : <Empty text={t().tournaments.becomeOrganiser} />}
    </Page>
  );
}
