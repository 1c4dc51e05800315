import { accountOf, nameOf } from "../api/accounts";
import { friends } from "../api/clients";
import { useAction } from "../api/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { ErrorNote } from "../ui/Status";

interface Props {
  accountId: string;
  onChanged?: () => void;
}

/** Blocks a player, after asking. For a bot, that is its author. */
export function BlockButton({ accountId, onChanged }: Props) {
  const words = t().blocks;
  const authorId = accountOf(accountId)?.authorId;
  const block = () => friends.block({ accountId }).then(onChanged);
  return (
    <ConfirmButton label={words.block} warning={words.blockText(nameOf(authorId ? authorId : accountId))} act={block}>
      <p class="soft">{words.blockLimits}</p>
    </ConfirmButton>
  );
}

export function UnblockButton({ accountId, onChanged }: Props) {
  const unblock = useAction(() => friends.unblock({ accountId }).then(onChanged));
  return (
    <>
      <Button size="small" busy={unblock.busy} onClick={unblock.run}>
        {t().blocks.unblock}
        <span class="visually-hidden">: {nameOf(accountId)}</span>
      </Button>
      <ErrorNote error={unblock.error} />
    </>
  );
}
