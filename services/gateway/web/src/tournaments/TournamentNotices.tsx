import "./tournaments.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ensureName } from "../accounts/NameDialog";
import { tournaments } from "../api/clients";
import { useAction, useWatch } from "../api/hooks";
import { me } from "../api/session";
import type { TournamentCheckIn, TournamentGame, TournamentInvitation } from "../gen/otys/lobby/v1/tournament_pb";
import { TournamentService } from "../gen/otys/lobby/v1/tournament_service_pb";
import { t } from "../i18n";
import { timeOrDay } from "../i18n/format";
import { address } from "../router";
import { Button } from "../ui/Button";
import { urgentNotice } from "../ui/Dialog";
import { ErrorNote } from "../ui/Status";
import { useLeadToGame, wasReached } from "./useLeadToGame";

const maxShown = 2;

/** Of several slow games in one tournament, none is more pressing than the others. They wait on the home page. */
function isOnlyGame({ tournamentId }: TournamentGame, games: TournamentGame[]): boolean {
  return games.filter((game) => game.tournamentId === tournamentId).length === 1;
}

interface NoticeProps {
  tournament: TournamentGame | TournamentInvitation | TournamentCheckIn;
  text: string;
  /** Whether it lies over the page, and so can be put away. */
  floating: boolean;
  children: ComponentChildren;
}

function Notice({ tournament, text, floating, children }: NoticeProps) {
  const [dismissed, setDismissed] = useState(false);
  if (floating && dismissed) return null;
  return (
    <div class="note warn">
      <p>
        <a href={`/tournament/${tournament.tournamentId}`}>
          <bdi>{tournament.tournamentName}</bdi>
        </a>
        : {text}
      </p>
      <div class="row">
        {children}
        {floating && (
          <Button size="small" kind="quiet" onClick={() => setDismissed(true)}>
            {t().tournaments.later}
          </Button>
        )}
      </div>
    </div>
  );
}

function Game({ game, floating }: { game: TournamentGame; floating: boolean }) {
  const words = t().tournaments;
  return (
    <Notice tournament={game} text={words.yourMatch} floating={floating}>
      <a class="button small primary" href={`/match/${game.matchId}`}>
        {words.toYourMatch}
      </a>
    </Notice>
  );
}

function Invitation({ invitation, floating }: { invitation: TournamentInvitation; floating: boolean }) {
  const words = t().tournaments;
  const { tournamentId, rated } = invitation;
  const answer = useAction((accepted: boolean) =>
    accepted
      ? ensureName().then(() => tournaments.joinTournament({ tournamentId }))
      : tournaments.withdrawFromTournament({ tournamentId }),
  );
  return (
    <Notice tournament={invitation} text={words.entered(rated)} floating={floating}>
      <Button size="small" kind="primary" busy={answer.busy} onClick={() => answer.run(true)}>
        {words.accept}
      </Button>
      <Button size="small" onClick={() => answer.run(false)}>
        {words.withdraw}
      </Button>
      <ErrorNote error={answer.error} />
    </Notice>
  );
}

function CheckIn({ checkIn, floating }: { checkIn: TournamentCheckIn; floating: boolean }) {
  const words = t().tournaments;
  const answer = useAction(() => tournaments.checkIn({ tournamentId: checkIn.tournamentId }));
  return (
    <Notice tournament={checkIn} text={words.checkInBefore(timeOrDay(checkIn.startTime))} floating={floating}>
      <Button size="small" kind="primary" busy={answer.busy} onClick={answer.run}>
        {words.checkIn}
      </Button>
      <ErrorNote error={answer.error} />
    </Notice>
  );
}

/**
 * On every page: the visitor's tournament games that have begun, open check-ins, and the entries that an organiser made for them.
 * The children are less urgent notes, which queue behind these.
 */
export function TournamentNotices({ floating, children }: { floating: boolean; children: ComponentChildren }) {
  const words = t().tournaments;
  const { data } = useWatch(TournamentService.method.watchMyTournaments, me.value && {});
  const { games = [], invitations = [], checkIns = [] } = data ?? {};
  useLeadToGame(games);
  const { pathname } = address.value;
  const presses = (game: TournamentGame) => game.live || (isOnlyGame(game, games) && !wasReached(game.matchId));
  const elsewhere = games.filter((game) => pathname !== `/match/${game.matchId}` && presses(game));
  // A tournament's own page begins with the visitor's games.
  const shown = elsewhere.filter(({ tournamentId }) => pathname !== `/tournament/${tournamentId}`);
  shown.sort((a, b) => Number(b.live) - Number(a.live));
  const live = elsewhere.find((game) => game.live);
  useEffect(() => {
    urgentNotice.value = live && <Game game={live} floating={false} />;
    return () => {
      urgentNotice.value = undefined;
    };
  }, [live]);
  return (
    <aside
      class={floating ? "tournament-notices floating" : "tournament-notices"}
      aria-label={words.yours}
      aria-live="polite"
    >
      {shown.slice(0, maxShown).map((game) => (
        <Game key={game.matchId} game={game} floating={floating} />
      ))}
      {checkIns.slice(0, maxShown).map((checkIn) => (
        <CheckIn key={checkIn.tournamentId} checkIn={checkIn} floating={floating} />
      ))}
      {invitations.slice(0, maxShown).map((invitation) => (
        <Invitation key={invitation.tournamentId} invitation={invitation} floating={floating} />
      ))}
      {children}
    </aside>
  );
}
