import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { site } from "../api/site";
import { dayAndTime } from "../i18n/format";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { operator } from "./client";
import { HoursChoice, hoursInDay } from "./controls";
import { t } from "./texts";

function Banner() {
  const { site: words, until } = t().operator;
  const { announcement = "", announcementEndTime: end } = site.value ?? {};
  const showing = announcement !== "" && (!end || timestampMs(end) > Date.now());
  const [text, setText] = useState(showing ? announcement : "");
  const [hours, setHours] = useState(hoursInDay);
  const announce = async (text: string) => (site.value = (await operator.setAnnouncement({ text, hours })).site);
  const putUp = useAction(() => announce(text));
  const takeDown = useAction(() => announce(""));
  return (
    <Panel title={words.banner}>
      {showing && (
        <div class="note">
          <p>
            {words.showing}
            {end && ` ${until(dayAndTime(end))}`}.
          </p>
          <Button size="small" busy={takeDown.busy} onClick={takeDown.run}>
            {words.takeDown}
          </Button>
        </div>
      )}
      <ErrorNote error={takeDown.error} />
      <Form action={putUp} submit={words.putUp}>
        <Field label={words.text} hint={words.textHint} required maxLength={300} value={text} onChange={setText} />
        <HoursChoice
          hours={[1, hoursInDay, 7 * hoursInDay]}
          endless={words.untilRemoved}
          value={hours}
          onChange={setHours}
        />
      </Form>
    </Panel>
  );
}

function Identity() {
  const words = t().operator.site;
  const [name, setName] = useState(site.value?.name ?? "");
  const [contact, setContact] = useState(site.value?.contact ?? "");
  const [sent, setSent] = useState(false);
  const save = useAction(async () => {
    site.value = (await operator.setSite({ name, contact })).site;
    setSent(true);
  });
  const saved = sent && name.trim() === site.value?.name && contact.trim() === site.value.contact;
  return (
    <Panel title={words.identity}>
      <Form
        action={save}
        submit={t().common.save}
        kind="plain"
        beside={<span role="status">{saved && t().common.saved}</span>}
      >
        <Field label={words.name} placeholder="Otys" maxLength={40} value={name} onChange={setName} />
        <Field
          label={t().peace.contact}
          hint={words.contactHint}
          maxLength={200}
          value={contact}
          onChange={setContact}
        />
      </Form>
    </Panel>
  );
}

export function SiteSection() {
  return (
    <>
      <Banner />
      <Identity />
    </>
  );
}
