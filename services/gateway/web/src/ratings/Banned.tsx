import { accountOf } from "../api/accounts";
import type { Player } from "../gen/otys/scoring/v1/rating_pb";
import { t } from "../i18n";
import { Badge } from "../ui/Page";

export function Banned({ player }: { player: Player }) {
  return (accountOf(player.accountId) ?? player).banned ? <Badge tone="bad">{t().profile.banned}</Badge> : null;
}
