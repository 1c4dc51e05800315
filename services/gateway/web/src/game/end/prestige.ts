import { HappeningCode } from "../../gen/otys/rules/v1/happening_pb";
import { SourceType } from "../../gen/otys/rules/v1/position_pb";
import type { Entry } from "../../gen/otys/rules/v1/view_pb";
import { upTo } from "../lookup";

export const origins = ["contracts", "rewards", "sponsors", "store", "divers"] as const;
type Origin = (typeof origins)[number];

const originOf: Partial<Record<SourceType, Origin>> = {
  [SourceType.CONTRACT]: "contracts",
  [SourceType.REWARD]: "rewards",
  [SourceType.REWARD_BACK]: "rewards",
  [SourceType.SPONSOR]: "sponsors",
  [SourceType.STORE]: "store",
};

export interface PrestigeHistory {
  seat: number;
  total: number;
  /** The prestige at the start, and then after each round. */
  byRound: number[];
  byOrigin: Record<Origin, number>;
}

/** Where each seat's prestige came from, and when. */
export function prestigeHistories(entries: Entry[], players: number): PrestigeHistory[] {
  const histories = upTo(players).map((seat) => ({
    seat,
    total: 0,
    byRound: [0],
    byOrigin: { contracts: 0, rewards: 0, sponsors: 0, store: 0, divers: 0 },
  }));
  const closeRound = () => histories.forEach((history) => history.byRound.push(history.total));
  for (const { code, seat, amounts, source } of entries.flatMap(({ steps }) =>
    steps.flatMap((step) => step.happenings),
  )) {
    const history = histories[seat - 1];
    if (code === HappeningCode.ROUND_BEGAN) closeRound();
    if (code !== HappeningCode.GAINED || !history || !amounts || !source) continue;
    history.total += amounts.prestige;
    history.byOrigin[originOf[source.type] ?? "divers"] += amounts.prestige;
  }
  closeRound();
  return histories;
}
