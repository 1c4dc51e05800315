import { useState } from "preact/hooks";
import { ensureName } from "../accounts/NameDialog";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { LeagueState, type League } from "../gen/otys/lobby/v1/league_pb";
import { t } from "../i18n";
import { invitationCodeFor } from "../tournaments/invitationCode";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { leagues } from "./client";
import { partText } from "./describe";

function SignUp({ league }: { league: League }) {
  const words = t().leagues;
  const [name, setName] = useState("");
  const [typedCode, setCode] = useState<string>();
  const invitationCode = typedCode ?? (invitationCodeFor(league.id) || league.invitationCode);
  const join = useAction(async () => {
    await ensureName(name);
    await leagues.joinLeague({ leagueId: league.id, invitationCode });
  });
  return (
    <Form action={join} submit={words.join}>
      <p>{league.season > 0 ? words.joinLater(league.season + 1) : words.joinFirst}</p>
      {!me.value && (
        <Field label={t().account.yourName} placeholder={t().common.optional} value={name} onChange={setName} />
      )}
      {league.settings?.invitationOnly && (
        <Field label={t().account.invitationCode} value={invitationCode} onChange={setCode} required />
      )}
    </Form>
  );
}

function Staying({ league, member }: { league: League; member: boolean }) {
  const words = t().leagues;
  const leagueId = league.id;
  const stay = useAction(() => leagues.joinLeague({ leagueId }));
  return member ? (
    <div class="note good">
      <p>{league.yourPart?.division ? words.staying(league.season + 1) : words.youAreIn}</p>
      <ConfirmButton label={words.leave} warning={words.leaveText} act={() => leagues.leaveLeague({ leagueId })} />
    </div>
  ) : (
    <>
      <div class="note warn">
        <p>{words.notStaying(league.season + 1)}</p>
        <Button size="small" kind="primary" busy={stay.busy} onClick={stay.run}>
          {words.sameAgain}
        </Button>
      </div>
      <ErrorNote error={stay.error} />
    </>
  );
}

/** The visitor's part in a league: joining, their division, and whether they stay. */
export function Membership({ league }: { league: League }) {
  const { yourPart, closed, state } = league;
  if (closed && !yourPart) return null;
  return (
    <Panel title={t().tournaments.takingPart}>
      {yourPart && (
        <div class="row">
          <p class="grow">{partText(league)}</p>
          {state === LeagueState.RUNNING && yourPart.tournamentId && (
            <a class="button primary" href={`/tournament/${yourPart.tournamentId}`}>
              {t().leagues.yourGames}
            </a>
          )}
        </div>
      )}
      {!closed && (yourPart ? <Staying league={league} member={yourPart.member} /> : <SignUp league={league} />)}
    </Panel>
  );
}
