import { useState } from "preact/hooks";
import { accountLink } from "../accounts/accountLink";
import { ensureName } from "../accounts/NameDialog";
import { friends } from "../api/clients";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import type { Circle, RequestFriendResponse } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Form, Switch } from "../ui/forms";
import { Empty, Page, Panel } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { ErrorNote, Loaded } from "../ui/Status";
import { relationTo, useCircle } from "./circle";
import { FriendActions } from "./FriendButton";
import { ChallengeLink, FriendList, LineUps, PersonRow, Requests } from "./lists";
import { isOtherPerson, PlayerPicker } from "./PlayerPicker";
import { ShieldNote } from "./ShieldNote";
import { useSetting } from "./useSetting";

function AddByName({ circle }: { circle: Circle | undefined }) {
  const words = t().friends;
  const [name, setName] = useState("");
  const [sent, setSent] = useState<RequestFriendResponse>();
  const ask = useAction(async () => {
    setSent(undefined);
    await ensureName();
    setSent(await friends.requestFriend({ account: name.trim() }));
    setName("");
  });
  const isNew = (id: string) => !circle || ["none", "incoming"].includes(relationTo(circle, id));
  const outcome = (
    <span role="status">{sent?.account && (sent.friends ? words.nowFriends : words.asked)(sent.account.name)}</span>
  );
  return (
    <Form action={ask} submit={words.send} beside={outcome}>
      <PlayerPicker
        label={words.theirName}
        value={name}
        onChange={setName}
        circle={circle}
        fits={(player) => isOtherPerson(player) && isNew(player.id)}
      />
    </Form>
  );
}

function OwnLink() {
  const words = t().friends;
  const [link, setLink] = useState<{ code: string; ownerId?: string }>();
  const keep = ({ code }: { code: string }) => setLink({ code, ownerId: me.value?.id });
  const show = useAction(async () => {
    await ensureName();
    keep(await friends.getFriendLink({}));
  });
  const renew = () => friends.renewFriendLink({}).then(keep);
  const code = link?.ownerId === me.value?.id ? link?.code : undefined;
  return (
    <>
      <p class="soft">{words.linkText}</p>
      {code && <ShareLink label={words.link} path={`/friend#${code}`} />}
      <ErrorNote error={show.error} />
      <div class="row">
        {code ? (
          <ConfirmButton label={words.renew} warning={words.renewText} act={renew} />
        ) : (
          <Button busy={show.busy} onClick={show.run}>
            {words.showLink}
          </Button>
        )}
      </div>
    </>
  );
}

function Visibility({ hidden }: { hidden: boolean }) {
  const words = t().friends;
  const { error, ...control } = useSetting(!hidden, (shown) => friends.setPresenceHidden({ hidden: !shown }));
  return (
    <>
      <Switch label={words.show} hint={words.showHint} {...control} />
      <ErrorNote error={error} />
    </>
  );
}

function People({ circle }: { circle: Circle }) {
  const words = t().friends;
  const { incoming, outgoing, lineUps } = circle;
  const opponents = circle.recentOpponents.filter(({ id }) => relationTo(circle, id) !== "friend");
  return (
    <>
      {incoming.length + outgoing.length > 0 && (
        <Panel title={words.requests}>
          <Requests accounts={incoming} relation="incoming" />
          <Requests accounts={outgoing} relation="outgoing" />
        </Panel>
      )}
      {lineUps.length > 0 && (
        <Panel title={words.playAgain}>
          <LineUps lineUps={lineUps} />
        </Panel>
      )}
      <Panel title={words.yours}>
        {circle.friends.length > 0 ? <FriendList friends={circle.friends} removable /> : <Empty text={words.none} />}
        <Visibility hidden={circle.presenceHidden} />
      </Panel>
      {opponents.length > 0 && (
        <Panel title={words.recent}>
          <ul class="list people">
            {opponents.map(({ id }) => (
              <PersonRow key={id} id={id}>
                <ChallengeLink id={id} />
                {relationTo(circle, id) === "none" && <FriendActions accountId={id} relation="none" />}
              </PersonRow>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

export function FriendsPage() {
  const words = t().friends;
  const circle = useCircle("watch");
  return (
    <Page title={words.title} lead={words.lead}>
      <div class="columns">
        <div class="stack">
          {me.value ? (
            <Loaded from={circle}>{(data) => <People circle={data} />}</Loaded>
          ) : (
            <Panel title={words.yours}>
              <Empty text={words.none}>
                <a href={accountLink()}>{t().account.haveAccount}</a>
              </Empty>
            </Panel>
          )}
        </div>
        <div class="stack">
          <Panel title={words.addTitle}>
            {circle.data && <ShieldNote circle={circle.data} />}
            <AddByName circle={circle.data} />
            <hr />
            <OwnLink />
          </Panel>
        </div>
      </div>
    </Page>
  );
}
