import "./fairplay.css";
import { useEffect } from "preact/hooks";
import type { Loading } from "../../api/hooks";
import { Finding, type TurnComparison, type TurnTally } from "../../gen/otys/scoring/v1/fair_play_pb";
import { Choice } from "../../ui/forms";
import { Badge } from "../../ui/Page";
import { t } from "./texts";

const measuringMs = 2000;

export const agreement = (tally?: TurnTally) => (tally?.turns ? tally.agreed / tally.turns : 0);

export const isMeasuring = ({ finding }: TurnComparison) => finding === Finding.MEASURING;
export const isCompared = ({ finding }: TurnComparison) => finding >= Finding.ORDINARY;
export const standsOut = ({ finding }: TurnComparison) => finding > Finding.ORDINARY;

/** Asks again after each answer, for as long as games are being judged. */
export function useUntilMeasured(loaded: Loading<unknown>, measuring: boolean): void {
  useEffect(() => {
    if (!measuring) return;
    const timer = setTimeout(loaded.reload, measuringMs);
    return () => clearTimeout(timer);
  }, [measuring, loaded.data, loaded.error]);
}

export function FindingBadge({ finding }: { finding: Finding }) {
  const words = t().fairPlay.findings;
  switch (finding) {
    case Finding.VERY_HIGH:
      return <Badge tone="bad">{words.veryHigh}</Badge>;
    case Finding.HIGH:
      return <Badge tone="lit">{words.high}</Badge>;
    case Finding.ORDINARY:
      return <Badge tone="good">{words.ordinary}</Badge>;
    case Finding.TOO_FEW_PEERS:
      return <Badge>{words.tooFewPeers}</Badge>;
    case Finding.TOO_FEW_GAMES:
      return <Badge>{words.tooFewGames}</Badge>;
    default:
      return <Badge>{words.measuring}</Badge>;
  }
}

export function Progress({ comparison: { gamesJudged, gamesNeeded } }: { comparison: TurnComparison }) {
  const text = t().fairPlay.progress(gamesJudged, gamesNeeded);
  return (
    <>
      <progress class="judging" aria-label={text} value={gamesJudged} max={gamesNeeded} />
      <small class="soft">{text}</small>
    </>
  );
}

/** What else could explain that a player stands out. */
export function Doubts({ comparison }: { comparison: TurnComparison }) {
  const words = t().fairPlay;
  if (!standsOut(comparison)) return null;
  return (
    <>
      {comparison.peersAreWeaker && <small>{words.weakerPeers}</small>}
      {comparison.provisional && <small>{words.provisional}</small>}
    </>
  );
}

export function PlayerCount(control: { value: number; onChange: (players: number) => void }) {
  const options = [2, 3, 4].map((value) => ({ value, label: t().common.playerCount(value) }));
  return <Choice label={t().fairPlay.gamesWith} options={options} {...control} />;
}
