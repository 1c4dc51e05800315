import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { Role } from "../gen/otys/lobby/v1/account_pb";
import type { AccountFile } from "../gen/otys/lobby/v1/operator_accounts_pb";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { dayAndTime } from "../i18n/format";
import { Badge } from "../ui/Page";
import { Avatar } from "../ui/players";
import { t } from "./texts";

const until = (end: Timestamp | undefined) => (end ? ` ${t().operator.until(dayAndTime(end))}` : "");

/** What an account is, and what has been put on it. */
export function Standing({ file: { account, nameHidden, muteEndTime, warning } }: { file: AccountFile }) {
  const { accounts: words, roles } = t().operator;
  if (!account) return null;
  return (
    <span class="terms standing">
      {account.deleted && <Badge>{words.deleted}</Badge>}
      {account.kind === AccountKind.GUEST && <Badge>{t().profile.guest}</Badge>}
      {account.bot && <Badge>{t().common.bot}</Badge>}
      {account.role === Role.OPERATOR && <Badge tone="lit">{roles.operator}</Badge>}
      {account.role === Role.MODERATOR && <Badge tone="lit">{roles.moderator}</Badge>}
      {account.organiser && account.role !== Role.OPERATOR && <Badge>{t().tournaments.organiser}</Badge>}
      {account.banned && <Badge tone="bad">{words.banned + until(account.banEndTime)}</Badge>}
      {nameHidden && <Badge>{words.nameHidden}</Badge>}
      {muteEndTime && <Badge tone="bad">{words.muted + until(muteEndTime)}</Badge>}
      {warning && <Badge tone="bad">{words.warned}</Badge>}
    </span>
  );
}

/** Leads to an account's file. It takes the name, since the public one may be hidden. */
export function FileLink({ id, name }: { id: string; name?: string }) {
  return (
    <a class="player" href={`/moderate/${id}`}>
      <Avatar id={id} />
      <bdi>{name || t().common.deletedPlayer}</bdi>
    </a>
  );
}

export function AccountRow({ file }: { file: AccountFile }) {
  const { id = "", name } = file.account ?? {};
  return (
    <li class="account-row">
      <FileLink id={id} name={name} />
      <Standing file={file} />
    </li>
  );
}
