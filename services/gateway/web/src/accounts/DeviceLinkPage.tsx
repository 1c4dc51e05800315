import { accounts } from "../api/clients";
import { useAction } from "../api/hooks";
import { me, setMe } from "../api/session";
import { t } from "../i18n";
import { address, navigate } from "../router";
import { Form } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { confirmLeavingGuest } from "./LeaveGuestDialog";

/** Where a private link leads. It waits for a click, because it replaces whoever is signed in here. */
export function DeviceLinkPage() {
  const words = t().account;
  const redeem = useAction(async () => {
    await confirmLeavingGuest();
    setMe((await accounts.redeemDeviceLink({ code: address.value.hash.slice(1) })).account);
    navigate("/", { replace: true });
  });
  return (
    <Page title={words.privateLink} narrow>
      <Panel>
        <Form action={redeem} submit={words.useLink}>
          <p>{words.useLinkText}</p>
          {me.value && <p class="note warn">{words.replaces(me.value.name)}</p>}
        </Form>
      </Panel>
    </Page>
  );
}
