import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { invitationRequired } from "../api/session";
import type { Invitation } from "../gen/otys/lobby/v1/operator_service_pb";
import { dayAndTime } from "../i18n/format";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { ShareLink } from "../ui/ShareLink";
import { operator } from "./client";
import { HoursChoice, hoursInDay, maxReason } from "./controls";
import { t } from "./texts";

function NewInvitation({ onMade }: { onMade: () => void }) {
  const words = t().operator.invitations;
  const [note, setNote] = useState("");
  const [uses, setUses] = useState("1");
  const [hours, setHours] = useState(14 * hoursInDay);
  const [code, setCode] = useState("");
  const make = useAction(async () => {
    setCode(
      (await operator.createInvitation({ note: note.trim(), uses: Number(uses), days: hours / hoursInDay })).code,
    );
    onMade();
  });
  return (
    <Panel>
      {!invitationRequired.value && <p class="note">{words.notNeeded}</p>}
      <Form action={make} submit={words.make}>
        <Field label={words.note} maxLength={maxReason} value={note} onChange={setNote} />
        <Field type="number" label={words.uses} required min={1} max={10_000} value={uses} onChange={setUses} />
        <HoursChoice hours={[hoursInDay, 14 * hoursInDay, 90 * hoursInDay]} value={hours} onChange={setHours} />
      </Form>
      {code && <ShareLink label={words.link} path={`/?invitation=${code}`} />}
    </Panel>
  );
}

function Line({ invitation, onEnded }: { invitation: Invitation; onEnded: () => void }) {
  const { invitations: words, until } = t().operator;
  const end = () => operator.revokeInvitation({ invitationId: invitation.id }).then(onEnded);
  return (
    <li>
      <div class="grow list-lines">
        <bdi>{invitation.note || words.unnamed}</bdi>
        <small class="soft">
          {words.left(invitation.usesLeft)} · {until(dayAndTime(invitation.expireTime))}
        </small>
      </div>
      <ConfirmButton label={words.end} warning={words.endText} act={end} />
    </li>
  );
}

async function load(pageToken: string) {
  const { invitations, nextPageToken } = await operator.listInvitations({ pageToken });
  return { items: invitations, nextPageToken };
}

export function InvitationsSection() {
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  return (
    <>
      <NewInvitation onMade={changed} />
      <Panel>
        <Paged key={changes} load={load} empty={t().operator.invitations.none}>
          {(invitation) => <Line key={invitation.id} invitation={invitation} onEnded={changed} />}
        </Paged>
      </Panel>
    </>
  );
}
