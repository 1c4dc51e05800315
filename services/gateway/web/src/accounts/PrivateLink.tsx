import { timestampMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { accounts } from "../api/clients";
import { useAction, useRefresh } from "../api/hooks";
import { checkSession, me, privateLinkEnd, setPrivateLinkEnd } from "../api/session";
import type { CreateDeviceLinkResponse } from "../gen/otys/lobby/v1/account_service_pb";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { Button } from "../ui/Button";
import { ShareLink } from "../ui/ShareLink";
import { ErrorNote } from "../ui/Status";

// An account has one link, so a panel and a dialog must show the same one.
const made = signal<{ accountId?: string; link: CreateDeviceLinkResponse } | undefined>(undefined);
let shownIn = 0;

function WorkingLink({ link }: { link: CreateDeviceLinkResponse }) {
  const words = t().account;
  useRefresh({ reload: checkSession }); // Another device may replace the link.
  return (
    <>
      <ShareLink label={words.privateLink} path={`/link#${link.code}`} />
      <p class="soft">{words.linkExpires(dayAndTime(link.expireTime))}</p>
    </>
  );
}

/** Makes the visitor's private link, and shows it for as long as it works. */
export function PrivateLink() {
  const words = t().account;
  useEffect(() => {
    shownIn++;
    return () => {
      if (--shownIn === 0) made.value = undefined;
    };
  }, []);
  const create = useAction(async () => {
    const link = await accounts.createDeviceLink({});
    setPrivateLinkEnd(link.expireTime);
    made.value = { accountId: me.value?.id, link };
  });
  const link = made.value?.accountId === me.value?.id ? made.value?.link : undefined;
  if (link?.expireTime && timestampMs(link.expireTime) === privateLinkEnd.value) return <WorkingLink link={link} />;
  return (
    <>
      {link && (
        <p class="note warn" role="status">
          {words.linkEnded}
        </p>
      )}
      {privateLinkEnd.value !== undefined && <p class="soft">{words.linkExists}</p>}
      <ErrorNote error={create.error} />
      <div class="row">
        <Button busy={create.busy} onClick={create.run}>
          {words.makeLink}
        </Button>
      </div>
    </>
  );
}
