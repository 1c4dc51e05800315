import { useState } from "preact/hooks";
import { ensureName } from "../accounts/NameDialog";
import { tournaments } from "../api/clients";
import { useAction, useLoad } from "../api/hooks";
import { me } from "../api/session";
import { listMyBots } from "../bots/seatable";
import { TournamentField, TournamentState, type Tournament } from "../gen/otys/lobby/v1/tournament_pb";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form, Select, type Option } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { invitationCodeFor } from "./invitationCode";
import type { StandingsProps } from "./Standings";
import { t } from "./texts";

/** The candidates are the visitor, whose value is empty, and their bots by id. */
function SignUp({ tournament, candidates }: { tournament: Tournament; candidates: Option<string>[] }) {
  const words = t().tournaments;
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState("");
  const [typedCode, setCode] = useState<string>();
  const invitationCode = typedCode ?? (invitationCodeFor(tournament.id) || tournament.invitationCode);
  const botId = (candidates.find(({ value }) => value === chosen) ?? candidates[0])?.value ?? "";
  const join = useAction(async () => {
    if (!botId) await ensureName(name);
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
  const entryOf = ({ value }: Option<string>) =>
    standings.find(({ account, withdrawn }) => account?.id === (value || me.value?.id) && !withdrawn);
  // The notice above every page asks a visitor whom the organiser has entered, or who must check in.
  const entered = own.filter((each) => entryOf(each) && (each.value || !entryOf(each)?.unconfirmed));
  const candidates = own.filter((each) => !entryOf(each));
  const accept = useAction((botId: string) => tournaments.joinTournament({ tournamentId: tournament.id, botId }));
  const checkIn = useAction((accountId: string) => tournaments.checkIn({ tournamentId: tournament.id, accountId }));
  const youAreIn = tournament.settings?.options?.timeControl?.turnSeconds ? words.youAreInSlow : words.youAreIn;
  const open = tournament.state === TournamentState.SIGN_UP;
  if (entered.length === 0 && (!open || (own.length > 0 && candidates.length === 0))) return null;
  return (
    <Panel title={words.takingPart}>
      {entered.map(({ value: accountId, label }) => (
        <div key={accountId} class="note good">
          <p>{accountId ? words.botIsIn(label) : youAreIn}</p>
          {accountId && tournament.checkInOpen && !entryOf({ value: accountId, label })?.checkedIn && (
            <Button size="small" kind="primary" busy={checkIn.busy} onClick={() => checkIn.run(accountId)}>
              {words.checkIn}
            </Button>
          )}
          {entryOf({ value: accountId, label })?.unconfirmed && (
            <Button size="small" kind="primary" busy={accept.busy} onClick={() => accept.run(accountId)}>
              {words.accept}
            </Button>
          )}
          <ConfirmButton
            label={words.withdraw}
            warning={tournament.leagueId ? t().competition.leaveDivision : words.withdrawText}
            act={() => tournaments.withdrawFromTournament({ tournamentId: tournament.id, accountId })}
          />
        </div>
      ))}
      <ErrorNote error={accept.error ?? checkIn.error} />
      {open && candidates.length > 0 && <SignUp tournament={tournament} candidates={candidates} />}
      {own.length === 0 && <a href="/bots">{words.needBot}</a>}
    </Panel>
  );
}
