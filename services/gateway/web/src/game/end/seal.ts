// Plain HTTP pages have no crypto.subtle, so the hash comes from a library.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { recall, remember } from "../../storage";

interface SealedRecord {
  seal: { salt: string };
  deal: {
    sponsors: string[];
    contracts: string[];
    rewards: string[];
    seats: { divers: string[]; resources: string[] }[];
  };
}

/** The salted hash of a record's deal, which must be the one that was public from the start. */
export function sealOf(record: string): string {
  const { seal, deal } = JSON.parse(record) as SealedRecord;
  const lists = [
    deal.sponsors,
    deal.contracts,
    deal.rewards,
    ...deal.seats.flatMap((seat) => [seat.divers, seat.resources]),
  ];
  const lines = ["otys-deal-1", seal.salt, ...lists.map((list) => list.join(" "))];
  return bytesToHex(sha256(utf8ToBytes(lines.map((line) => `${line}\n`).join(""))));
}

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
