// Matches and results hold account ids. This turns them into names, fetching those of one redraw together.
import { effect, signal, type Signal } from "@preact/signals";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { AccountKind, type Player } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { accounts } from "./clients";
import { online } from "./socket";

export const houseBots = ["random", "easy", "medium", "hard"] as const;
export type HouseBot = (typeof houseBots)[number];

const maxIdsInOneCall = 200;

const known = new Map<string, Signal<Account | undefined>>();
const wanted = new Set<string>();

export function houseBotOf(accountId: string): HouseBot | undefined {
  return houseBots.find((bot) => accountId === `house-${bot}`);
}

function slotOf(id: string): Signal<Account | undefined> {
  const slot = known.get(id) ?? signal(undefined);
  known.set(id, slot);
  return slot;
}

export function learnAccount(account: Account): void {
  slotOf(account.id).value = account;
}

function fetchWanted(): void {
  const all = [...wanted];
  wanted.clear();
  for (let from = 0; from < all.length; from += maxIdsInOneCall) {
    const ids = all.slice(from, from + maxIdsInOneCall);
    accounts.getAccounts({ ids }).then(
      (reply) => reply.accounts.forEach(learnAccount),
      () => ids.forEach((id) => wanted.add(id)),
    );
  }
}

effect(() => {
  if (online.value) fetchWanted();
});

/** The account, once it has been fetched. A component that calls this is then redrawn. */
export function accountOf(id: string): Account | undefined {
  if (id && !known.has(id)) {
    wanted.add(id);
    setTimeout(fetchWanted);
  }
  return slotOf(id).value;
}

/** What to call an account, given its stored name if that is at hand. */
export function nameOf(id: string, storedName?: string): string {
  const houseBot = houseBotOf(id);
  if (houseBot) return t().common.houseBots[houseBot];
  return (storedName ?? accountOf(id)?.name ?? "…") || t().common.deletedPlayer;
}

function playerName(player: Player): string {
  const name = player.label || nameOf(player.accountId);
  return player.kind === AccountKind.BOT ? t().common.markedBot(name) : name;
}

/** The names by seat. Seats that would be called the same, such as two of one bot, get a number. */
export function playerNames(players: Player[]): string[] {
  const names = players.map(playerName);
  const count = (name: string, among: string[]) => among.filter((other) => other === name).length;
  return names.map((name, index) =>
    count(name, names) > 1 ? `${name} ${count(name, names.slice(0, index + 1))}` : name,
  );
}
