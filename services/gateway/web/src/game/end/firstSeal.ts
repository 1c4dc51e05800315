import type { View } from "../../gen/otys/rules/v1/view_pb";
import { recall, remember } from "../../storage";

/** A match's seal, and how far the match had come when this browser first saw it. */
export interface FirstSeal {
  hash: string;
  /** 0 if no move had been made. */
  round: number;
}

const maxKeptSeals = 100;

/** The seal that this browser first saw while the match was running, if it did. A running match's is stored. */
export function firstSealOf({ matchId, info, seq, position, result }: View): FirstSeal | undefined {
  const lines = recall("seals")?.split("\n") ?? [];
  const [, hash, round] = lines.find((line) => line.startsWith(`${matchId} `))?.split(" ") ?? [];
  if (hash) return { hash, round: Number(round) };
  if (result || !info || !position) return undefined;
  const seal = { hash: info.dealHash, round: seq === 0 ? 0 : position.round };
  remember("seals", [`${matchId} ${seal.hash} ${seal.round}`, ...lines].slice(0, maxKeptSeals).join("\n"));
  return seal;
}
