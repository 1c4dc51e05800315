import { useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { useAction } from "../api/hooks";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { LeagueState, type League, type LeagueDetails, type LeagueMember } from "../gen/otys/lobby/v1/league_pb";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Select } from "../ui/forms";
import { ShareLink } from "../ui/ShareLink";
import { ErrorNote } from "../ui/Status";
import { leagues } from "./client";
import { Entrant } from "./Entrant";
import { newcomersAmong } from "./NextSeason";
import { HandOver } from "../tournaments/HandOver";
import { t } from "../tournaments/texts";

function Controls({ league }: { league: League }) {
  const words = t().runLeague;
  const { id: leagueId, paused } = league;
  const season = league.season + 1;
  const pause = useAction(() => leagues.pauseLeague({ leagueId, paused: !paused }));
  return (
    <>
      <div class="row">
        {league.state !== LeagueState.RUNNING && !paused && (
          <ConfirmButton
            label={words.start(season)}
            warning={words.startText}
            act={() => leagues.startLeagueSeason({ leagueId, season })}
          />
        )}
        <a class="button small" href={`/leagues/edit/${leagueId}`}>
          {words.edit}
        </a>
        <Button size="small" busy={pause.busy} onClick={pause.run}>
          {paused ? t().organising.resume : words.pause}
        </Button>
        <HandOver
          words={words}
          from={league.organiser}
          act={(account) => leagues.handOverLeague({ leagueId, account })}
        />
        <ConfirmButton label={words.close} warning={words.closeText} act={() => leagues.closeLeague({ leagueId })} />
      </div>
      <ErrorNote error={pause.error} />
    </>
  );
}

function Seeding({ leagueId, members }: { leagueId: string; members: LeagueMember[] }) {
  const words = t().runLeague;
  const newcomers = newcomersAmong(members).flatMap(({ account }) => account ?? []);
  const raise = useAction((index: number) => {
    const accountIds = newcomers.map(({ id }) => id);
    accountIds.splice(index - 1, 0, ...accountIds.splice(index, 1));
    return leagues.orderLeagueNewcomers({ leagueId, accountIds });
  });
  if (newcomers.length < 2) return null;
  return (
    <>
      <h3>{words.seeding}</h3>
      <small class="soft">{words.seedingHint}</small>
      <ol class="list">
        {newcomers.map((account, index) => (
          <li key={account.id}>
            <span class="grow">
              <Entrant account={account} />
            </span>
            <Button
              size="small"
              disabled={index === 0}
              aria-label={words.raise(nameOf(account.id, account.name))}
              onClick={() => raise.run(index)}
            >
              ↑
            </Button>
          </li>
        ))}
      </ol>
      <ErrorNote error={raise.error} />
    </>
  );
}

function Barring({ leagueId, details }: { leagueId: string; details: LeagueDetails }) {
  const words = t().runLeague;
  const [chosen, setChosen] = useState("");
  const options = details.members.flatMap(({ account }) =>
    account ? { value: account.id, label: nameOf(account.id, account.name) } : [],
  );
  const accountId = (options.find(({ value }) => value === chosen) ?? options[0])?.value;
  const lift = useAction(({ id }: Account) => leagues.barFromLeague({ leagueId, accountId: id }));
  return (
    <>
      {accountId && (
        <div>
          <ConfirmButton
            label={words.bar}
            warning={words.barText}
            act={() => leagues.barFromLeague({ leagueId, accountId, barred: true })}
          >
            <Select label={t().common.player} value={accountId} onChange={setChosen} options={options} />
          </ConfirmButton>
        </div>
      )}
      <ul class="list">
        {details.barred.map((account) => (
          <li key={account.id}>
            <span class="grow">
              <Entrant account={account} />
            </span>
            <Button size="small" onClick={() => lift.run(account)}>
              {words.lift}
            </Button>
          </li>
        ))}
      </ul>
      <ErrorNote error={lift.error} />
    </>
  );
}

/** What only the organiser can do. Once the league runs by itself, it is folded away. */
export function Organising({ league, details }: { league: League; details: LeagueDetails }) {
  const code = league.settings?.invitationOnly ? `#${league.invitationCode}` : "";
  return (
    <details class="panel league-tools" open={league.season === 0}>
      <summary>{t().runLeague.title}</summary>
      <div class="stack">
        <Controls league={league} />
        <ShareLink label={t().waiting.link} path={`/league/${league.id}${code}`} />
        <Seeding leagueId={league.id} members={details.members} />
        <Barring leagueId={league.id} details={details} />
      </div>
    </details>
  );
}
