import { me } from "../api/session";
import type { BracketPairing, TournamentDetails } from "../gen/otys/lobby/v1/tournament_pb";
import { decimal } from "../i18n/format";
import { Badge, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { isUnderWay } from "./pairings";
import { roundName } from "./roundName";
import { t } from "./texts";

function Contest({ details, round, pairing }: { details: TournamentDetails; round: number; pairing: BracketPairing }) {
  const words = t().competition;
  const { seats, decided, bye } = pairing;
  const games = details.rounds[round - 1]?.tables.filter((table) => table.pairing === pairing.number) ?? [];
  const live = games.find(isUnderWay);
  const scored = !bye && games.some(({ finished }) => finished);
  const out = seats.find(({ advances }) => !advances);
  const tieBroken = decided && seats.some(({ advances, score }) => advances && score === out?.score);
  const byPrestige = seats.every(({ advances, prestige }) => !advances || prestige !== out?.prestige);
  return (
    <div class={seats.some(({ accountId }) => accountId === me.value?.id) ? "contest own" : "contest"}>
      {seats.map(({ accountId, score, advances }) => {
        const standing = details.standings.find(({ account }) => account?.id === accountId);
        return (
          <span key={accountId} class={decided && !advances ? "card-line out" : "card-line"}>
            <small class="seed" title={words.seed}>
              {standing?.seed}
            </small>
            <span class="grow">
              <PlayerLink id={accountId} name={standing?.account?.name} />{" "}
              {standing?.account?.banned && <Badge tone="bad">{t().tournaments.banned}</Badge>}
            </span>
            {advances && (
              <span class="through" role="img" aria-label={words.through}>
                ✓
              </span>
            )}
            {scored && <b>{decimal(score)}</b>}
          </span>
        );
      })}
      {bye && <small class="soft">{t().tournaments.bye}</small>}
      {games.length === 0 && <small class="soft">{decided ? words.nobodyLeft : words.toBeDecided}</small>}
      {tieBroken && <small class="soft">{byPrestige ? words.byPrestige : words.bySeed}</small>}
      {live && <a href={`/match/${live.matchId}`}>{t().tournaments.watchLive}</a>}
    </div>
  );
}

export function Bracket({ details }: { details: TournamentDetails }) {
  const title = t().tournaments.knockout;
  if (details.bracket.length === 0) return null;
  const feeders = details.tournament?.settings?.tableSize === 3 ? 3 : 2;
  return (
    <Panel title={title}>
      <div class="bracket" style={{ "--feeders": feeders }} role="region" aria-label={title} tabIndex={0}>
        {details.bracket.map(({ round, pairings }) => (
          <div key={round}>
            <h3>{roundName(details, round)}</h3>
            <ol>
              {pairings.map((pairing) => (
                <li key={pairing.number}>
                  <Contest details={details} round={round} pairing={pairing} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Panel>
  );
}
