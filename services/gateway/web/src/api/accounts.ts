// Matches and results hold account ids. This turns them into names, fetching those of one redraw together.
import { effect, signal, type Signal } from "@preact/signals";
import houseBotList from "../../../../../internal/housebot/housebots.json";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import type { WatchAccountChangesResponse } from "../gen/otys/lobby/v1/account_service_pb";
import { AccountKind, type Player } from "../gen/otys/rules/v1/match_pb";
import { language, t } from "../i18n";
import { accounts } from "./clients";
import { isBusy } from "./errors";
import { backoffMs, online } from "./socket";

export type HouseBot = keyof typeof houseBotList;
export const houseBots = Object.keys(houseBotList) as HouseBot[];

const maxIdsInOneCall = 200;
// When the server cannot list the changes, it says so to every open tab at once.
const refetchWithinMs = 3000;

const known = new Map<string, Signal<Account | undefined>>();
const wanted = new Set<string>();

/** Whether this tab has asked for any name, and so must follow the changes to accounts. */
export const namesInUse = signal(false);

/** Whether it is a built-in bot, or one that the operator added. */
export function isHouseBotId(accountId: string): boolean {
  return accountId.startsWith("house-");
}

/** The built-in bot with this id. */
export function houseBotOf(accountId: string): HouseBot | undefined {
  return houseBots.find((bot) => accountId === `house-${bot}`);
}

/** The house bot that has this name, or this title in any language. */
export function houseBotNamed(text: string): HouseBot | undefined {
  const isText = (name: string) => name.toLowerCase() === text.trim().toLowerCase();
  return houseBots.find((bot) => [bot, ...Object.values(houseBotList[bot].titles)].some(isText));
}

function slotOf(id: string): Signal<Account | undefined> {
  const slot = known.get(id) ?? signal(undefined);
  known.set(id, slot);
  return slot;
}

export function learnAccount(account: Account): void {
  slotOf(account.id).value = account;
}

/** Spares a fetch of an account that came with other data. It may be called while drawing. */
export function offerAccount(account: Account | undefined): void {
  if (!account || known.has(account.id)) return;
  known.set(account.id, signal(account));
  setTimeout(() => (namesInUse.value = true));
}

function fetchWanted(refusals = 0): void {
  const all = [...wanted];
  wanted.clear();
  for (let from = 0; from < all.length; from += maxIdsInOneCall) {
    namesInUse.value = true;
    const ids = all.slice(from, from + maxIdsInOneCall);
    const before = new Map(ids.map((id) => [id, slotOf(id).peek()]));
    accounts.getAccounts({ ids }).then(
      // A change that arrived meanwhile may be newer than this reply.
      (reply) => reply.accounts.filter(({ id }) => slotOf(id).peek() === before.get(id)).forEach(learnAccount),
      (error: unknown) => {
        ids.forEach((id) => wanted.add(id));
        if (isBusy(error)) setTimeout(() => fetchWanted(refusals + 1), backoffMs(refusals + 3, false));
      },
    );
  }
}

effect(() => {
  if (online.value) fetchWanted();
});

/** Updates the accounts that this tab knows. */
export function applyAccountChanges({ accounts: changed, missed }: WatchAccountChangesResponse): void {
  changed.filter(({ id }) => known.has(id)).forEach(learnAccount);
  if (!missed) return;
  for (const id of known.keys()) if (id) wanted.add(id);
  setTimeout(fetchWanted, refetchWithinMs * Math.random());
}

/** The account, once it has been fetched. A component that calls this is redrawn then, and whenever it changes. */
export function accountOf(id: string): Account | undefined {
  if (id && !known.has(id)) {
    wanted.add(id);
    setTimeout(fetchWanted);
  }
  return slotOf(id).value;
}

/** What to call an account. A name that came with other data serves until the account itself has been fetched. */
export function nameOf(id: string, storedName?: string): string {
  const houseBot = houseBotOf(id);
  if (houseBot) return houseBotList[houseBot].titles[language.value];
  const account = accountOf(id);
  const hidden = account?.banned && !account.deleted;
  return (account?.name ?? storedName ?? "…") || (hidden ? t().peace.bannedPlayer : t().common.deletedPlayer);
}

function playerName(player: Player): string {
  const name = player.label || nameOf(player.accountId);
  return player.kind === AccountKind.BOT || player.fixedRating ? t().common.markedBot(name) : name;
}

/** The names by seat. Seats that would be called the same, such as two of one bot, get a number. */
export function playerNames(players: Player[]): string[] {
  const names = players.map(playerName);
  const count = (name: string, among: string[]) => among.filter((other) => other === name).length;
  return names.map((name, index) =>
    count(name, names) > 1 ? `${name} ${count(name, names.slice(0, index + 1))}` : name,
  );
}
