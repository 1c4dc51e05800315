import { nameOf } from "../api/accounts";
import { DeclineReason, type TableSeat } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";

export function declineText({ account, declineReason }: TableSeat): string {
  const { declined, reasons } = t().challenges;
  const why = {
    [DeclineReason.UNSPECIFIED]: "",
    [DeclineReason.BUSY]: reasons.busy,
    [DeclineReason.CLOCK]: reasons.clock,
    [DeclineReason.OPTIONS]: reasons.options,
    [DeclineReason.PLAYERS]: reasons.players,
    [DeclineReason.RATED]: reasons.rated,
    [DeclineReason.NO_ANSWER]: reasons.noAnswer,
  };
  return `${declined(nameOf(account?.id ?? "", account?.name))} ${why[declineReason]}`;
}
