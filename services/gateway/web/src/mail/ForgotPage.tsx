import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { t } from "./texts";
import { Form } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { AddressField } from "./AddressField";
import "./mail.css";
import { mail, useMailSettings } from "./settings";

/** Leads from the form for a recovery code to the page below, where the server sends e-mail. */
export function ForgotLink() {
  return useMailSettings().data?.enabled ? <a href="/forgot">{t().mail.forgotLink}</a> : null;
}

function ForgotForm() {
  const words = t().mail;
  const [address, setAddress] = useState("");
  const [asked, setAsked] = useState("");
  const ask = useAction(async () => {
    await mail.requestPasswordReset({ address });
    setAsked(address);
  });
  return (
    <Form action={ask} submit={words.sendLink}>
      <p>{words.forgotText}</p>
      <AddressField value={address} onChange={setAddress} />
      <div class="mail" role="status">
        {asked && <p class="note">{words.asked(asked)}</p>}
      </div>
    </Form>
  );
}

export function ForgotPage() {
  const loaded = useMailSettings();
  return (
    <Page title={t().account.forgot} narrow>
      <Panel>
        <Loaded from={loaded}>{({ enabled }) => (enabled ? <ForgotForm /> : <p>{t().mail.off}</p>)}</Loaded>
        <a href="/account">{t().mail.toSignIn}</a>
      </Panel>
    </Page>
  );
}
