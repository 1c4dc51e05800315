import { accountOf, offerAccount } from "../api/accounts";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { LeagueMove } from "../gen/otys/lobby/v1/league_news_pb";
import { t } from "../i18n";
import { Badge } from "../ui/Page";
import { PlayerLink } from "../ui/players";

/** A player's name, and the ban if there is one. */
export function Entrant({ account }: { account: Account | undefined }) {
  if (!account) return null;
  offerAccount(account);
  return (
    <>
      <PlayerLink id={account.id} name={account.name} />{" "}
      {(accountOf(account.id) ?? account).banned && <Badge tone="bad">{t().tournaments.banned}</Badge>}
    </>
  );
}

/** An arrow for one who goes up or down. */
export function MoveMark({ move }: { move: LeagueMove }) {
  if (move !== LeagueMove.UP && move !== LeagueMove.DOWN) return null;
  const way = move === LeagueMove.UP ? "up" : "down";
  return <span class={`league-move ${way}`} role="img" aria-label={t().leagues[way]} title={t().leagues[way]} />;
}
