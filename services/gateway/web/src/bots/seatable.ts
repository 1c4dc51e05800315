import { houseBotOf, nameOf } from "../api/accounts";
import { botAccounts } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { ListedBot, OwnBot } from "../gen/otys/lobby/v1/bot_account_service_pb";
import { t } from "../i18n";
import type { Option } from "../ui/forms";

const largestPage = 200;

/** The house bots, and then the connected ones. */
export async function listSeatableBots(): Promise<ListedBot[]> {
  return (await botAccounts.listBots({ pageSize: largestPage })).bots;
}

/** The same as options, each by the name that seats it. */
export function useSeatableBots(): Option<string>[] {
  return (useLoad(listSeatableBots, []).data ?? [])
    .flatMap(({ account }) => account ?? [])
    .map(({ id, name }) => ({ value: name, label: houseBotOf(id) ? nameOf(id) : t().common.markedBot(name) }));
}

/** The visitor's own bots. */
export async function listMyBots(): Promise<OwnBot[]> {
  return me.value ? (await botAccounts.listMyBots({})).bots : [];
}
