import { Finding, type JudgedGame, type TurnComparison } from "../../gen/otys/scoring/v1/fair_play_pb";
import { dayAndTime, percent } from "../../i18n/format";
import { agreement, Doubts, FindingBadge, isCompared, isMeasuring, Progress } from "./findings";
import { t } from "./texts";

/** The finding, and the few sentences that it rests on. */
export function Summary({ comparison }: { comparison: TurnComparison }) {
  const words = t().fairPlay;
  const { finding, tally, leastGames, leastTurns, leastPeers, peers, usualAgreement, usualRating } = comparison;
  const { games = 0, turns = 0 } = tally ?? {};
  const own = words.own(percent(agreement(tally)), turns, games);
  return (
    <div class="list-lines evidence">
      <FindingBadge finding={finding} />
      {isMeasuring(comparison) && (
        <>
          <Progress comparison={comparison} />
          <small class="soft">{words.patience}</small>
        </>
      )}
      {finding === Finding.TOO_FEW_GAMES && <p>{words.needsGames(leastGames, leastTurns, games, turns)}</p>}
      {finding === Finding.TOO_FEW_PEERS && <p>{`${own} ${words.needsPeers(leastPeers, peers.length)}`}</p>}
      {isCompared(comparison) && <p>{`${own} ${words.usual(percent(usualAgreement), usualRating)}`}</p>}
      <Doubts comparison={comparison} />
    </div>
  );
}

/** Puts the player and each peer on a line from never to always. The summary says the same in words. */
function Scale({ comparison: { tally, peers } }: { comparison: TurnComparison }) {
  const words = t().fairPlay;
  const at = (share: number) => `${100 * share}%`;
  return (
    <div class="agreement" aria-hidden="true">
      <svg>
        <line x1="0" x2="100%" y1="50%" y2="50%" />
        {peers.map((peer, index) => (
          <circle key={index} cx={at(agreement(peer.tally))} cy="50%" r="6" />
        ))}
        <circle class="own" cx={at(agreement(tally))} cy="50%" r="9" />
      </svg>
      <small class="ends soft">
        {[0, 0.5, 1].map((share) => (
          <span key={share}>{percent(share)}</span>
        ))}
      </small>
      <small class="row">
        <span class="key own">{words.thisPlayer}</span>
        <span class="key">{words.others(peers.length)}</span>
      </small>
    </div>
  );
}

function GameRow({ game: { matchId, finishTime, place, tally } }: { game: JudgedGame }) {
  const words = t().fairPlay;
  const when = dayAndTime(finishTime);
  return (
    <li>
      <div class="grow list-lines">
        {matchId ? <a href={`/replay/${matchId}`}>{when}</a> : <span>{when}</span>}
        <small class="soft">{[words.place(place), !matchId && words.privateGame].filter(Boolean).join(" · ")}</small>
      </div>
      <b>{words.agreed(tally?.agreed ?? 0, tally?.turns ?? 0)}</b>
    </li>
  );
}

export function Details({ comparison }: { comparison: TurnComparison }) {
  const words = t().fairPlay;
  const { finding, tally, usualAccuracy, games } = comparison;
  return (
    <>
      {isCompared(comparison) && (
        <>
          <Scale comparison={comparison} />
          <p>{words.accuracy(percent(tally?.accuracy ?? 0), percent(usualAccuracy))}</p>
        </>
      )}
      {games.length > 0 && (
        <details>
          <summary>{words.byGame}</summary>
          <ul class="list">
            {games.map((game, index) => (
              <GameRow key={index} game={game} />
            ))}
          </ul>
        </details>
      )}
      <small class="soft">
        {words.leftOut} {finding === Finding.ORDINARY && words.notCleared}
      </small>
    </>
  );
}
