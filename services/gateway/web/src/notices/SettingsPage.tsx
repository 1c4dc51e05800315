import "./notices.css";
import { useRef, useState } from "preact/hooks";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { Preferences } from "../gen/otys/notify/v1/preferences_pb";
import { t } from "../i18n";
import { MailSection } from "../mail/MailSection";
import { Page, Panel } from "../ui/Page";
import { ErrorNote, Loaded } from "../ui/Status";
import { DeviceSwitch } from "./DeviceSwitch";
import { notify } from "./inbox";
import { tellPlace } from "./place";
import { KindSwitches, QuietHours, type Chosen } from "./preferences";
import { SignInFirst } from "./SignInFirst";

/** Shows each change at once, and sends them in order. One that fails is taken back. */
function usePreferences(first: Preferences) {
  const [stored, setStored] = useState({ since: first, latest: first });
  const [pending, setPending] = useState<Partial<Chosen>[]>([]);
  const [error, setError] = useState<unknown>();
  const lastSent = useRef(Promise.resolve());
  const onChange = (change: Partial<Chosen>) => {
    setPending((all) => [...all, change]);
    setError(undefined);
    lastSent.current = lastSent.current
      .then(() => notify.updatePreferences({ preferences: change }))
      .then(({ preferences = first }) => setStored({ since: first, latest: preferences }), setError)
      .finally(() => setPending((all) => all.slice(1)));
  };
  const chosen = pending.reduce<Chosen>(
    (sum, change) => ({ ...sum, ...change, switches: [...sum.switches, ...(change.switches ?? [])] }),
    stored.since === first ? stored.latest : first,
  );
  return { chosen, onChange, error };
}

function Settings({ preferences, mail }: { preferences: Preferences; mail: boolean }) {
  const { error, ...controls } = usePreferences(preferences);
  return (
    <>
      <div class="notice-failure">
        <ErrorNote error={error} />
      </div>
      <div class="columns">
        <div class="stack">
          <Panel title={t().notices.device.title}>
            <DeviceSwitch />
          </Panel>
          {mail && <MailSection />}
          <QuietHours {...controls} timeZone={preferences.timeZone} />
        </div>
        <KindSwitches {...controls} mail={mail} />
      </div>
    </>
  );
}

async function load() {
  const { enabled, mail } = await notify.getStatus({});
  return { mail, preferences: enabled && me.value ? await tellPlace() : undefined };
}

export function NoticeSettingsPage() {
  const words = t().notices;
  const loaded = useLoad(load, [me.value?.id]);
  if (!me.value) return <SignInFirst title={words.settings} />;
  return (
    <Page title={words.settings} lead={words.lead}>
      <Loaded from={loaded}>
        {({ preferences, mail }) =>
          preferences ? <Settings preferences={preferences} mail={mail} /> : <p class="note">{words.off}</p>
        }
      </Loaded>
    </Page>
  );
}
