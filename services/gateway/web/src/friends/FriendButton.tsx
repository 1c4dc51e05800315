import type { ComponentChildren } from "preact";
import { ensureName } from "../accounts/NameDialog";
import { accountOf, isHouseBotId, nameOf } from "../api/accounts";
import { friends } from "../api/clients";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { t } from "../i18n";
import { ReportButton } from "../reports/ReportButton";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Badge } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { BlockButton, UnblockButton } from "./BlockButton";
import { relationTo, useCircle, type Relation } from "./circle";

interface ActionsProps {
  accountId: string;
  relation: Relation;
  onChanged?: () => void;
}

/** The next steps with one person: asking, answering, taking a request back, or ending the friendship. */
export function FriendActions({ accountId, relation, onChanged }: ActionsProps) {
  const words = t().friends;
  const action = useAction((act: () => Promise<unknown>) => act().then(onChanged));
  const named = (act: () => Promise<unknown>) => () => ensureName().then(act);
  const button = (label: string, act: () => Promise<unknown>, kind?: "primary") => (
    <Button size="small" kind={kind} busy={action.busy} onClick={() => action.run(act)}>
      {label}
      <span class="visually-hidden">: {nameOf(accountId)}</span>
    </Button>
  );
  const ask = named(() => friends.requestFriend({ account: `id:${accountId}` }));
  const accept = named(() => friends.acceptFriend({ accountId }));
  if (relation === "friend") {
    const remove = () => friends.removeFriend({ accountId }).then(onChanged);
    return <ConfirmButton label={words.remove} warning={words.removeText(nameOf(accountId))} act={remove} />;
  }
  return (
    <>
      {relation === "incoming" && button(words.accept, accept, "primary")}
      {relation === "incoming" && button(words.decline, () => friends.declineFriend({ accountId }))}
      {relation !== "incoming" &&
        (relation === "none"
          ? button(words.add, ask)
          : button(words.withdraw, () => friends.withdrawFriendRequest({ accountId })))}
      <ErrorNote error={action.error} />
    </>
  );
}

function WithPlayer({ account, how, children }: { account: Account } & Omit<Props, "accountId">) {
  const { data: circle, error, reload } = useCircle(how);
  if (me.value && !circle && !error) return null;
  const shared = { accountId: account.id, onChanged: how === "fetch" ? reload : undefined };
  const blocked = circle?.blocked.some(({ id }) => id === account.id || id === account.authorId);
  const relation = circle ? relationTo(circle, account.id) : "none";
  return (
    <span class="row">
      {!blocked && children}
      <span role="status">
        {blocked && <Badge tone="bad">{t().blocks.blocked}</Badge>}
        {relation !== "none" && (
          <Badge tone={relation === "friend" ? "good" : "lit"}>{t().friends.relations[relation]}</Badge>
        )}
      </span>
      {!blocked && !error && !account.bot && !account.banned && <FriendActions relation={relation} {...shared} />}
      {circle && (blocked ? <UnblockButton {...shared} /> : <BlockButton {...shared} />)}
      <ReportButton accountId={account.id} />
      {Boolean(me.value?.role) && (
        <a class="button small" href={`/moderate/${account.id}`}>
          {t().peace.moderate}
        </a>
      )}
    </span>
  );
}

interface Props {
  accountId: string;
  /** A match's page fetches, so that it needs no further stream. */
  how: "watch" | "fetch";
  /** What to offer first, unless the player is blocked. */
  children?: ComponentChildren;
}

/** How the visitor stands with another person or their bot, and what they can do about that: befriend, block or report. */
export function FriendButton({ accountId, ...rest }: Props) {
  const account = accountOf(accountId);
  const myId = me.value?.id;
  if (!account || isHouseBotId(accountId) || account.deleted || account.id === myId || account.authorId === myId)
    return <>{rest.children}</>;
  return <WithPlayer account={account} {...rest} />;
}
