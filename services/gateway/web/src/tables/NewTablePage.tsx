import "./tables.css";
import { useMemo, useState } from "preact/hooks";
import { ensureName } from "../accounts/NameDialog";
import { houseBots, nameOf } from "../api/accounts";
import { newRequestId, tables } from "../api/clients";
import { useAction, useLoad } from "../api/hooks";
import { ensureAccount, me } from "../api/session";
import { useSeatableBots } from "../bots/seatable";
import { knownPlayers, useCircle } from "../friends/circle";
import { PlayerButtons, PlayerPicker } from "../friends/PlayerPicker";
import type { Circle } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { Outlook } from "../ratings/Outlook";
import { queryValue } from "../router";
import { Choice, Field, Form, playerCounts, Select, Switch, type Option } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { Avatar, Face } from "../ui/players";
import { AdmissionPicker, askNothing } from "./admission";
import { ClockPicker, type Clock } from "./ClockPicker";
import { goToTable } from "./goToTable";
import { canBeRated, RatedSwitch } from "./RatedSwitch";
import { RulesPicker, standardRules } from "./RulesPicker";
import { isChallenged, openSeat, seatFromAddress, seatingOf, toggleChallenge, type PlannedSeat } from "./seatPlan";

interface SeatProps {
  number: number;
  seat: PlannedSeat;
  bots: Option<string>[];
  circle: Circle | undefined;
  onChange: (seat: PlannedSeat) => void;
}

// No name has a line break, so these values never clash with a bot's.
const kindValue = (kind: PlannedSeat["kind"]) => `\n${kind}`;

function PlannedAvatar({ number, seat, circle }: Pick<SeatProps, "number" | "seat" | "circle">) {
  const known = knownPlayers(circle).find(({ name }) => isChallenged(seat, name));
  if (seat.kind === "open" || known) return <Avatar id={known?.id} />;
  const houseBot = houseBots.find((name) => seat.kind === "bot" && name === seat.name);
  return houseBot ? <Avatar id={`house-${houseBot}`} /> : <Face look={number} robot={seat.kind === "bot"} />;
}

function SeatPicker({ number, seat, bots, circle, onChange }: SeatProps) {
  const words = t().newTable;
  const kinds = ["open", "shared", "challenge"] as const;
  const choose = (value: string) => {
    const kind = kinds.find((each) => kindValue(each) === value);
    onChange(kind ? { kind, name: "" } : { kind: "bot", name: value });
  };
  // A link may name a bot that is not in the list, or the list may not have come.
  const unlisted = seat.kind === "bot" && !bots.some(({ value }) => value === seat.name);
  const label = houseBots.some((bot) => bot === seat.name) ? nameOf(`house-${seat.name}`) : seat.name;
  const options = [
    ...kinds.map((kind) => ({ value: kindValue(kind), label: words.seatKinds[kind] })),
    ...bots,
    ...(unlisted ? [{ value: seat.name, label }] : []),
  ];
  const rename = (name: string) => onChange({ ...seat, name });
  return (
    <li>
      <PlannedAvatar number={number} seat={seat} circle={circle} />
      <div class="field-grid">
        <Select
          label={words.player(number)}
          value={seat.kind === "bot" ? seat.name : kindValue(seat.kind)}
          onChange={choose}
          options={options}
        />
        {seat.kind === "shared" && <Field label={words.nameOf(number)} value={seat.name} onChange={rename} />}
        {seat.kind === "challenge" && (
          <PlayerPicker circle={circle} label={words.nameOf(number)} value={seat.name} onChange={rename} />
        )}
      </div>
    </li>
  );
}

/** Friends and recent opponents, each a tap away from a seat. */
function Invite({ circle, others, onOthers }: Pick<SeatsProps, "others" | "onOthers"> & Pick<SeatProps, "circle">) {
  const players = knownPlayers(circle);
  if (players.length === 0) return null;
  return (
    <div class="field">
      <small aria-hidden="true">{t().friends.invite}</small>
      <PlayerButtons
        label={t().friends.invite}
        players={players}
        circle={circle}
        isChosen={({ name }) => others.some((seat) => isChallenged(seat, name))}
        onPress={({ name }) => onOthers(toggleChallenge(others, name))}
      />
    </div>
  );
}

interface SeatsProps {
  name: string;
  onName: (name: string) => void;
  others: PlannedSeat[];
  onOthers: (others: PlannedSeat[]) => void;
}

function Seats({ name, onName, others, onOthers }: SeatsProps) {
  const words = t().newTable;
  const bots = useSeatableBots();
  const circle = useCircle("fetch").data;
  const sharing = others.some((seat) => seat.kind === "shared");
  const withRemoteBot = others.some(
    ({ kind, name }) => kind === "bot" && bots.some(({ value, remote }) => remote && value === name),
  );
  const resize = (players: number) => {
    const added = sharing ? ({ kind: "shared", name: "" } as const) : openSeat;
    onOthers(Array.from({ length: players - 1 }, (_, index) => others[index] ?? added));
  };
  return (
    <Panel title={words.who}>
      <Choice label={t().common.players} value={others.length + 1} onChange={resize} options={playerCounts} />
      {!sharing && <Invite circle={circle} others={others} onOthers={onOthers} />}
      <ul class="seat-plan">
        <li>
          {me.value ? <Avatar id={me.value.id} /> : <Face look={1} />}
          {me.value && !sharing ? (
            <p>
              <bdi>{me.value.name}</bdi> <span class="soft">({t().common.you})</span>
            </p>
          ) : (
            <Field
              label={t().account.yourName}
              placeholder={me.value?.name ?? t().common.optional}
              value={name}
              onChange={onName}
            />
          )}
        </li>
        {others.map((seat, index) => (
          <SeatPicker
            key={index}
            number={index + 2}
            seat={seat}
            bots={bots}
            circle={circle}
            onChange={(next) => onOthers(others.with(index, next))}
          />
        ))}
      </ul>
      {sharing && <p class="soft">{words.sharingHint}</p>}
      {withRemoteBot && <p class="soft">{words.remoteBotHint}</p>}
    </Panel>
  );
}

export function NewTablePage() {
  const words = t().newTable;
  const [name, setName] = useState("");
  const [others, setOthers] = useState([seatFromAddress()]);
  const [timeControl, setClock] = useState<Clock>({});
  const [rules, setRules] = useState({ ...standardRules, edition: queryValue("edition") });
  const [wantsRated, setRated] = useState(Boolean(queryValue("rated")));
  const [isPrivate, setPrivate] = useState(Boolean(queryValue("private")));
  const [asked, setAsked] = useState(askNothing);

  const seating = seatingOf(name, others);
  const sharing = seating.seatLabels.length > 0;
  const hasOpenSeat = others.some((seat) => seat.kind === "open");
  const rated = wantsRated && !sharing && canBeRated(rules);
  const admission = hasOpenSeat ? asked : undefined;
  const table = {
    ...seating,
    rated,
    admission,
    private: isPrivate,
    holdDeclinedSeats: true,
    options: { ...rules, timeControl },
  };
  // The same settings keep the same id, so that trying again after a lost reply makes no second table.
  const requestId = useMemo(newRequestId, [JSON.stringify([name, others, rated, isPrivate, admission, table.options])]);
  const preview = useLoad(
    async () => (rated ? (await tables.previewTable({ table })).outlook : undefined),
    [rated && table],
  );
  const create = useAction(async () => {
    const withPeople = hasOpenSeat || seating.opponents.length > 0;
    await (withPeople ? ensureName : ensureAccount)(sharing ? "" : name);
    goToTable(await tables.createTable({ ...table, requestId }));
  });

  return (
    <Page title={words.title} lead={words.lead}>
      <Form action={create} submit={hasOpenSeat || seating.opponents.length > 0 ? words.create : words.start} long>
        <div class="table-setup">
          <Seats name={name} onName={setName} others={others} onOthers={setOthers} />
          <Panel title={words.how}>
            <ClockPicker value={timeControl} onChange={setClock} />
            <Switch label={words.private} hint={words.privateHint} value={isPrivate} onChange={setPrivate} />
            {!sharing && <RatedSwitch rules={rules} hint={words.ratedHint} value={rated} onChange={setRated} />}
            <Outlook outlook={preview.data} />
            {admission && <AdmissionPicker value={admission} onChange={setAsked} />}
          </Panel>
          <Panel title={t().shell.rules}>
            <RulesPicker value={rules} onChange={setRules} />
          </Panel>
        </div>
      </Form>
    </Page>
  );
}
