import { useMemo, useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { newRequestId, tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import { useCircle } from "../friends/circle";
import { PlayerPicker } from "../friends/PlayerPicker";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { TournamentField, TournamentState, type Tournament } from "../gen/otys/lobby/v1/tournament_pb";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Form, Select, TextArea } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { ErrorNote } from "../ui/Status";
import { isOver } from "./describe";
import { HandOver } from "./HandOver";
import type { StandingsProps } from "./Standings";
import { t } from "./texts";

function EditLink({ tournament }: { tournament: Tournament }) {
  return (
    <a class="button small" href={`/tournaments/edit/${tournament.id}`}>
      {t().organising.edit}
    </a>
  );
}

function Controls({ tournament, standings }: StandingsProps) {
  const words = t().organising;
  const { id: tournamentId, state, nextRoundTime } = tournament;
  const paused = state === TournamentState.PAUSED;
  const signUp = state === TournamentState.SIGN_UP;
  const start = useAction(() => tournaments.startTournament({ tournamentId }));
  const pause = useAction(() => tournaments.pauseTournament({ tournamentId, paused: !paused }));
  return (
    <>
      <div class="row">
        {(signUp || (nextRoundTime && !paused)) && (
          <Button size="small" kind="primary" busy={start.busy} onClick={start.run}>
            {signUp ? words.start : words.startRound}
          </Button>
        )}
        {!signUp && (
          <Button size="small" busy={pause.busy} onClick={pause.run}>
            {paused ? words.resume : words.pause}
          </Button>
        )}
        <EditLink tournament={tournament} />
        <RemoveEntrant tournament={tournament} standings={standings} />
        {!tournament.leagueId && (
          <HandOver
            words={words}
            from={tournament.organiser}
            act={(account) => tournaments.handOverTournament({ tournamentId, account })}
          />
        )}
        <ConfirmButton
          label={words.cancel}
          warning={words.cancelText}
          act={() => tournaments.cancelTournament({ tournamentId })}
        />
      </div>
      <ErrorNote error={start.error ?? pause.error} />
    </>
  );
}

function RemoveEntrant({ tournament, standings }: StandingsProps) {
  const words = t().organising;
  const [chosen, setChosen] = useState("");
  const options = standings.flatMap(({ account, withdrawn }) =>
    account && !withdrawn ? { value: account.id, label: nameOf(account.id, account.name) } : [],
  );
  const accountId = (options.find(({ value }) => value === chosen) ?? options[0])?.value;
  if (!accountId) return null;
  const remove = () => tournaments.withdrawFromTournament({ tournamentId: tournament.id, accountId });
  return (
    <ConfirmButton label={words.remove} warning={words.removeText} act={remove}>
      <Select label={t().common.player} value={accountId} onChange={setChosen} options={options} />
    </ConfirmButton>
  );
}

function Announce({ tournament }: { tournament: Tournament }) {
  const words = t().organising;
  const [text, setText] = useState("");
  const requestId = useMemo(newRequestId, [text]);
  const announce = useAction(async () => {
    await tournaments.postAnnouncement({ tournamentId: tournament.id, text, requestId });
    setText("");
  });
  return (
    <Form action={announce} submit={words.announce} kind="plain">
      <TextArea
        label={words.announcement}
        hint={words.announcementHint}
        value={text}
        onChange={setText}
        maxLength={1000}
        required
      />
    </Form>
  );
}

function AddEntrant({ tournament, standings }: StandingsProps) {
  const words = t().organising;
  const [account, setAccount] = useState("");
  const add = useAction(async () => {
    await tournaments.addEntrant({ tournamentId: tournament.id, account: account.trim() });
    setAccount("");
  });
  const circle = useCircle("fetch").data;
  // A league's division takes nobody new, but can have a player back.
  if (tournament.leagueId && !standings.some(({ withdrawn }) => withdrawn)) return null;
  const fits = ({ id, bot }: Account) =>
    tournament.settings?.field !== (bot ? TournamentField.PEOPLE : TournamentField.BOTS) &&
    !standings.some((entry) => entry.account?.id === id && !entry.withdrawn);
  return (
    <Form action={add} submit={words.add} kind="plain">
      <PlayerPicker
        label={words.entrant}
        hint={words.entrantHint}
        value={account}
        onChange={setAccount}
        circle={circle}
        fits={fits}
      />
    </Form>
  );
}

/** What only the organiser can do. */
export function Organising({ tournament, standings }: StandingsProps) {
  const words = t().organising;
  const over = isOver(tournament);
  const code = tournament.settings?.invitationOnly ? `#${tournament.invitationCode}` : "";
  return (
    <Panel title={words.title} actions={over && <EditLink tournament={tournament} />}>
      {!over && <Controls tournament={tournament} standings={standings} />}
      <div class="columns">
        <div class="stack">
          {tournament.state === TournamentState.SIGN_UP && (
            <ShareLink label={t().waiting.link} path={`/tournament/${tournament.id}${code}`} />
          )}
          {!over && !standings.some(({ seed }) => seed > 0) && (
            <AddEntrant tournament={tournament} standings={standings} />
          )}
        </div>
        <Announce tournament={tournament} />
      </div>
      {tournament.currentRound > 0 && <small class="soft">{words.correctBelow}</small>}
    </Panel>
  );
}
