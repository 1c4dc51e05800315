// Finds things in an edition or a position. What is missing reads as empty, so that drawing never fails.
import { create } from "@bufbuild/protobuf";
import {
  ContractSchema,
  RewardBackSchema,
  RewardSchema,
  type Amounts,
  type Edition,
  type Resources,
} from "../gen/otys/rules/v1/edition_pb";
import { BoardSchema, type Position } from "../gen/otys/rules/v1/position_pb";

export const kinds = ["metal", "plant", "fuel", "tech"] as const;
export type Kind = (typeof kinds)[number];

const amountNames = ["prestige", "credits", "batteries", "neutralKeys"] as const;
export type AmountName = (typeof amountNames)[number];

/** How many positions of the diver column are above level 1. */
export const surfacePositions = 3;

/** The numbers 1 to count. */
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export function amountsIn(amounts: Amounts | undefined): [AmountName, number][] {
  return amountNames.flatMap((name) => (amounts?.[name] ? [[name, amounts[name]]] : []));
}

export function resourcesIn(resources: Resources | undefined): [Kind, number][] {
  return kinds.flatMap((kind) => (resources?.[kind] ? [[kind, resources[kind]]] : []));
}

/** Every resource on its own, each numbered within its kind. */
export function eachResource(resources: Resources | undefined): { kind: Kind; id: string }[] {
  return resourcesIn(resources).flatMap(([kind, count]) => upTo(count).map((n) => ({ kind, id: `${kind}${n}` })));
}

export function boardOf(position: Position, seat: number) {
  return position.boards[seat - 1] ?? create(BoardSchema);
}

export function diverOn(position: Position, seat: number, level: number): string {
  return boardOf(position, seat).column[level + surfacePositions - 1] ?? "";
}

export function contractOf(edition: Edition, id: string) {
  return edition.contracts.find((contract) => contract.id === id) ?? create(ContractSchema);
}

export function rewardOf(edition: Edition, id: string) {
  return edition.rewards.find((reward) => reward.id === id) ?? create(RewardSchema);
}

export function backOf(edition: Edition, rewardId: string) {
  const { back } = rewardOf(edition, rewardId);
  return edition.rewardBacks.find(({ name }) => name === back) ?? create(RewardBackSchema);
}

export function diverEffects(edition: Edition, diver: string, upgraded: boolean) {
  return edition.divers.find(({ name }) => name === diver)?.[upgraded ? "upgraded" : "basic"] ?? [];
}

export function sponsorEffects(edition: Edition, sponsor: number, advanced: boolean) {
  return edition.sponsors[sponsor - 1]?.[advanced ? "advanced" : "standard"] ?? [];
}
