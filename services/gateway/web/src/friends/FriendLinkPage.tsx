import { useState } from "preact/hooks";
import { accountLink } from "../accounts/accountLink";
import { ensureName } from "../accounts/NameDialog";
import { nameOf } from "../api/accounts";
import { friends } from "../api/clients";
import { useAction, useLoad } from "../api/hooks";
import { me } from "../api/session";
import { t } from "../i18n";
import { address } from "../router";
import { Field, Form } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { Avatar } from "../ui/players";
import { LoadedPage } from "../ui/Status";
import { challengeLink } from "./circle";

function Offer({ code, name, onAccepted }: { code: string; name: string; onAccepted: () => void }) {
  const words = t().friends;
  const [ownName, setOwnName] = useState("");
  const accept = useAction(async () => {
    await ensureName(ownName);
    await friends.acceptFriendLink({ code });
    onAccepted();
  });
  const otherWay = me.value ? <a href="/">{words.notNow}</a> : <a href={accountLink()}>{t().account.haveAccount}</a>;
  return (
    <Form action={accept} submit={words.become} beside={otherWay}>
      <p>{words.offerText(name)}</p>
      {!me.value && (
        <Field
          label={t().account.yourName}
          hint={t().waiting.nameHint}
          placeholder={t().common.optional}
          value={ownName}
          onChange={setOwnName}
        />
      )}
    </Form>
  );
}

/** Where a friend link leads. Its code is after the "#", which stays out of logs and outlasts signing in. */
export function FriendLinkPage() {
  const words = t().friends;
  const code = address.value.hash.slice(1);
  const link = useLoad(() => friends.previewFriendLink({ code }), [code]);
  return (
    <LoadedPage from={link}>
      {({ account, friends: already }) => {
        const id = account?.id ?? "";
        const name = nameOf(id, account?.name);
        const own = id === me.value?.id;
        return (
          <Page title={own ? words.link : words.invites(name)} art={<Avatar id={id} large />} narrow>
            <Panel>
              {own || (already && me.value) ? (
                <>
                  <p role="status">{own ? words.ownLink : words.nowFriends(name)}</p>
                  <div class="row">
                    {!own && (
                      <a class="button primary" href={challengeLink(name)}>
                        {t().challenges.challenge}
                      </a>
                    )}
                    <a class="button" href="/friends">
                      {words.all}
                    </a>
                  </div>
                </>
              ) : (
                <Offer code={code} name={name} onAccepted={link.reload} />
              )}
            </Panel>
          </Page>
        );
      }}
    </LoadedPage>
  );
}
