import { houseBotOf, isHouseBotId, nameOf } from "../api/accounts";
import { botAccounts } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import type { ListedBot, OwnBot } from "../gen/otys/lobby/v1/bot_account_service_pb";
import { t } from "../i18n";
import type { Option } from "../ui/forms";
import { choiceOf } from "./seating";

const largestPage = 200;

/** The house bots, and then the connected ones. */
export async function listSeatableBots(): Promise<ListedBot[]> {
  return (await botAccounts.listBots({ pageSize: largestPage })).bots;
}

function labelOf({ id, name }: Account, rating: number | undefined): string {
  const label = houseBotOf(id) ? nameOf(id) : t().common.markedBot(name);
  return rating && isHouseBotId(id) ? `${label} (${rating})` : label;
}

export interface BotOption extends Option<string> {
  /** Whether it is somebody's own bot, which may decline. */
  remote: boolean;
}

/** The same as options. A house bot's rating says where it stands among the others. */
export function useSeatableBots(): BotOption[] {
  return (useLoad(listSeatableBots, []).data ?? []).flatMap(({ account, author, ratings }) =>
    account ? { value: choiceOf(account), label: labelOf(account, ratings[0]?.rating), remote: Boolean(author) } : [],
  );
}

/** The visitor's own bots. */
export async function listMyBots(): Promise<OwnBot[]> {
  return me.value ? (await botAccounts.listMyBots({})).bots : [];
}
