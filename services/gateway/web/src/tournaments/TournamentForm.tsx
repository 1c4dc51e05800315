import { useMemo, useState } from "preact/hooks";
import { newRequestId } from "../api/clients";
import { useAction } from "../api/hooks";
import { TournamentField, TournamentFormat } from "../gen/otys/lobby/v1/tournament_pb";
import { duration } from "../i18n/format";
import { CourtesyPicker } from "../slow/settings";
import { ClockPicker } from "../tables/ClockPicker";
import { RatedSwitch } from "../tables/RatedSwitch";
import { RulesPicker } from "../tables/RulesPicker";
import { Choice, Field, Form, playerCounts, Select, Switch, TextArea } from "../ui/forms";
import { Panel } from "../ui/Page";
import { fieldOptions, formatOptions } from "./describe";
import { isAllAtOnce, type Draft } from "./draft";
import { t } from "./texts";

/** How far a tournament has come. At each stage fewer settings can change. */
export type Stage = "signUp" | "running" | "knockout" | "over";

interface PartProps {
  draft: Draft;
  stage: Stage;
  bind: <Key extends keyof Draft>(key: Key) => { value: Draft[Key]; onChange: (value: Draft[Key]) => void };
}

/** The usual lengths, and the present one, which a program may have set to any. */
function lengths(usual: number[], present: number) {
  return [...new Set([0, ...usual, present])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: value > 0 ? duration(value) : t().newTournament.none }));
}

function Format({ draft, stage, bind }: PartProps) {
  const words = t().newTournament;
  const { SWISS, ROUND_ROBIN, KNOCKOUT } = TournamentFormat;
  const hint =
    draft.format === SWISS ? words.swissHint : draft.format === KNOCKOUT ? words.knockoutHint : words.roundRobinHint;
  return (
    <Panel title={words.play}>
      {stage === "signUp" && (
        <>
          <Choice label={words.format} hint={hint} options={formatOptions()} {...bind("format")} />
          {draft.format === ROUND_ROBIN && (
            <Switch label={words.allAtOnce} hint={words.allAtOnceHint} {...bind("allAtOnce")} />
          )}
          <Choice label={words.tableSize} options={playerCounts} {...bind("tableSize")} />
        </>
      )}
      {stage !== "knockout" && isAllAtOnce(draft) && (
        <Field type="datetime-local" label={words.end} hint={words.endHint} {...bind("end")} />
      )}
      <div class="field-grid">
        {stage !== "knockout" && draft.format === SWISS && (
          <Field type="number" min={1} max={30} label={words.rounds} hint={words.roundsHint} {...bind("rounds")} />
        )}
        {stage === "signUp" && (
          <Field
            type="number"
            min={1}
            max={100}
            label={words.gamesPerPairing}
            hint={words.gamesPerPairingHint}
            {...bind("gamesPerPairing")}
          />
        )}
        {(isAllAtOnce(draft) || Number(draft.gamesPerPairing) > 1 || draft.gamesAtOnce) && (
          <Field
            type="number"
            min={1}
            max={64}
            label={words.gamesAtOnce}
            hint={words.gamesAtOnceHint}
            {...bind("gamesAtOnce")}
          />
        )}
        {stage !== "knockout" && draft.format !== KNOCKOUT && (
          <Field
            type="number"
            min={2}
            max={512}
            label={words.knockoutSize}
            hint={words.knockoutSizeHint}
            {...bind("knockoutSize")}
          />
        )}
        {(!isAllAtOnce(draft) || draft.knockoutSize) && (
          <Select
            label={words.break}
            options={lengths([30, 60, 300, 900, 3600, 86_400, 604_800], draft.breakSeconds)}
            {...bind("breakSeconds")}
          />
        )}
      </div>
    </Panel>
  );
}

function Start({ draft, bind }: PartProps) {
  const words = t().newTournament;
  return (
    <div class="field-grid">
      <Field type="datetime-local" label={words.start} hint={words.startHint} {...bind("start")} />
      {draft.start && (
        <Select
          label={words.checkIn}
          options={lengths([300, 900, 1800, 3600, 86_400, 259_200], draft.checkInSeconds)}
          {...bind("checkInSeconds")}
        />
      )}
    </div>
  );
}

function Entry({ draft, stage, bind }: PartProps) {
  const words = t().newTournament;
  const optional = t().common.optional;
  return (
    <Panel title={t().newTable.who}>
      {stage === "signUp" && <Choice label={words.field} options={fieldOptions()} {...bind("field")} />}
      <div class="field-grid">
        <Field
          type="number"
          min={2}
          max={512}
          label={words.maxEntrants}
          placeholder={optional}
          {...bind("maxEntrants")}
        />
        <Field
          type="number"
          min={1}
          max={100}
          label={words.noShowLimit}
          placeholder={optional}
          {...bind("noShowLimit")}
        />
      </div>
      {stage === "signUp" && (
        <Switch label={t().tournaments.invitationOnly} hint={words.invitationHint} {...bind("invitationOnly")} />
      )}
      {stage === "signUp" && draft.field !== TournamentField.PEOPLE && (
        <Switch label={words.onePerAuthor} hint={words.onePerAuthorHint} {...bind("onePerAuthor")} />
      )}
    </Panel>
  );
}

interface Props {
  initial: Draft;
  stage: Stage;
  submit: string;
  save: (draft: Draft, requestId: string) => Promise<void>;
}

/** The settings that can still change. */
export function TournamentForm({ initial, stage, submit, save }: Props) {
  const words = t().newTournament;
  const [draft, setDraft] = useState(initial);
  const bind: PartProps["bind"] = (key) => ({
    value: draft[key],
    onChange: (value) => setDraft((old) => ({ ...old, [key]: value })),
  });
  const requestId = useMemo(newRequestId, [draft]);
  const action = useAction(() => save(draft, requestId));
  const parts = { draft, stage, bind };
  const liveTogether =
    isAllAtOnce(draft) && !draft.gamesAtOnce && draft.field !== TournamentField.BOTS && !draft.timeControl.turnSeconds;
  return (
    <Form action={action} submit={submit} long barred={stage === "signUp" && liveTogether && words.liveTogether}>
      {stage !== "signUp" && <p class="note">{words.othersFixed}</p>}
      <Panel title={words.schedule}>
        <Field label={words.name} required {...bind("name")} />
        <TextArea label={words.description} maxLength={2000} {...bind("description")} />
        {stage === "signUp" && <Start {...parts} />}
      </Panel>
      {stage !== "over" && <Format {...parts} />}
      {stage !== "over" && <Entry {...parts} />}
      {stage === "signUp" && (
        <Panel title={t().leaderboards.games}>
          <ClockPicker required {...bind("timeControl")} />
          <RatedSwitch rules={draft.rules} hint={words.ratedHint} {...bind("rated")} />
          <CourtesyPicker
            slow={Boolean(draft.timeControl.turnSeconds)}
            endDate={isAllAtOnce(draft) && draft.end !== ""}
            {...bind("courtesies")}
          />
          <RulesPicker {...bind("rules")} />
        </Panel>
      )}
    </Form>
  );
}
