import { useState } from "preact/hooks";
import { tournaments } from "../api/clients";
import { useAction, useLoad } from "../api/hooks";
import { ensureAccount, me } from "../api/session";
import { listMyBots } from "../bots/seatable";
import { TournamentField, TournamentState, type Tournament } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { address } from "../router";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form, Select, type Option } from "../ui/forms";
import { Panel } from "../ui/Page";
import type { StandingsProps } from "./Standings";

/** The candidates are the visitor, whose value is empty, and their bots by id. */
function SignUp({ tournament, candidates }: { tournament: Tournament; candidates: Option<string>[] }) {
  const words = t().tournaments;
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState("");
  const [invitationCode, setCode] = useState(address.value.hash.slice(1) || tournament.invitationCode);
  const botId = (candidates.find(({ value }) => value === chosen) ?? candidates[0])?.value ?? "";
  const join = useAction(async () => {
    await ensureAccount(name);
    await tournaments.joinTournament({ tournamentId: tournament.id, invitationCode: invitationCode.trim(), botId });
  });
  return (
    <Form action={join} submit={words.enter}>
      {!me.value && (
        <Field label={t().account.yourName} placeholder={t().common.optional} value={name} onChange={setName} />
      )}
      {candidates.some(({ value }) => value) && (
        <Select label={t().common.player} value={botId} onChange={setChosen} options={candidates} />
      )}
      {tournament.settings?.invitationOnly && (
        <Field label={t().account.invitationCode} value={invitationCode} onChange={setCode} required />
      )}
    </Form>
  );
}

/** Entering and withdrawing, for the visitor and their bots. */
export function Entering({ tournament, standings }: StandingsProps) {
  const words = t().tournaments;
  const field = tournament.settings?.field;
  const bots = useLoad(async () => (field === TournamentField.PEOPLE ? [] : listMyBots()), [me.value?.id]).data ?? [];
  const own = [
    ...(field === TournamentField.BOTS ? [] : [{ value: "", label: me.value?.name ?? "" }]),
    ...bots.map(({ account }) => ({ value: account?.id ?? "", label: account?.name ?? "" })),
  ];
  const isIn = ({ value }: Option<string>) =>
    standings.some(({ account, withdrawn }) => account?.id === (value || me.value?.id) && !withdrawn);
  const entered = own.filter(isIn);
  const candidates = own.filter((each) => !isIn(each));
  const open = tournament.state === TournamentState.SIGN_UP;
  if (!open && entered.length === 0) return null;
  return (
    <Panel title={words.takingPart}>
      {entered.map(({ value: accountId, label }) => (
        <div key={accountId} class="note good">
          <p>{accountId ? words.botIsIn(label) : words.youAreIn}</p>
          <ConfirmButton
            label={words.withdraw}
            warning={words.withdrawText}
            act={() => tournaments.withdrawFromTournament({ tournamentId: tournament.id, accountId })}
          />
        </div>
      ))}
      {open && candidates.length > 0 && <SignUp tournament={tournament} candidates={candidates} />}
      {own.length === 0 && <a href="/bots">{words.needBot}</a>}
    </Panel>
  );
}
