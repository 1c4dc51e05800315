// Plain HTTP pages have no crypto.subtle, so the hash comes from a library.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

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
