import { accountLink } from "../accounts/accountLink";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { ErrorNote } from "../ui/Status";
import { ownEditions } from "./client";
import type { DraftKeeper } from "./DraftKeeper";
import { t } from "./texts";

export function SharePanel({ keeper }: { keeper: DraftKeeper }) {
  const words = t().editions.share;
  const { id, playName, sharedPlayName } = keeper.stored.value;
  const share = useAction(async (shared: boolean) => {
    await keeper.save();
    const { edition } = await ownEditions.shareOwnEdition({ id, shared });
    if (edition) keeper.learn(edition);
  });
  if (me.value?.kind === AccountKind.GUEST) {
    return (
      <Panel title={words.title}>
        <p>{words.guest}</p>
        <p>
          <a class="button" href={accountLink()}>
            {words.setPassword}
          </a>
        </p>
      </Panel>
    );
  }
  const behind = playName !== sharedPlayName;
  return (
    <Panel title={words.title}>
      <p>{words.lead}</p>
      {sharedPlayName && <ShareLink label={words.link} path={`/edition/${id}`} />}
      {sharedPlayName && behind && <p class="note warn">{words.behind}</p>}
      <div class="row">
        {(behind || !sharedPlayName) && (
          <Button busy={share.busy} onClick={() => share.run(true)}>
            {sharedPlayName ? words.update : words.start}
          </Button>
        )}
        {sharedPlayName && <Button onClick={() => share.run(false)}>{words.stop}</Button>}
      </div>
      <ErrorNote error={share.error} />
    </Panel>
  );
}
