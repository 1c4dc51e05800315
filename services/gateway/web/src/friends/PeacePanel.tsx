import { friends } from "../api/clients";
import { Challengers, type Circle, type Shield } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { Choice, Switch } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ErrorNote, Loaded } from "../ui/Status";
import { UnblockButton } from "./BlockButton";
import { useCircle } from "./circle";
import { PersonRow } from "./lists";
import { useSetting } from "./useSetting";

function WhoMayChallenge({ stored }: { stored: Challengers }) {
  const words = t().blocks;
  const { error, ...control } = useSetting(stored, (challengers) => friends.setChallengers({ challengers }));
  const options = [
    { value: Challengers.ANYONE, label: words.anyone },
    { value: Challengers.MEMBERS, label: words.members },
    { value: Challengers.FRIENDS, label: t().friends.title },
  ];
  return (
    <>
      <Choice label={words.challengers} hint={words.challengersHint} options={options} {...control} />
      <ErrorNote error={error} />
    </>
  );
}

function ShieldSwitch({ shield }: { shield: Shield | undefined }) {
  const words = t().blocks;
  const { error, ...control } = useSetting(Boolean(shield), (raised) => friends.setShield({ raised }));
  const hint = shield ? words.shieldUp(day(shield.sinceTime), day(shield.endTime)) : words.shieldDown;
  return (
    <>
      <Switch label={words.shield} hint={hint} {...control} />
      <ErrorNote error={error} />
    </>
  );
}

function Settings({ circle: { challengers, shield, blocked } }: { circle: Circle }) {
  const words = t().blocks;
  return (
    <>
      <WhoMayChallenge stored={challengers} />
      <ShieldSwitch shield={shield} />
      <h3>{words.list}</h3>
      {blocked.length === 0 ? (
        <p class="soft">{words.none}</p>
      ) : (
        <ul class="list people">
          {blocked.map(({ id }) => (
            <PersonRow key={id} id={id}>
              <UnblockButton accountId={id} />
            </PersonRow>
          ))}
        </ul>
      )}
    </>
  );
}

/** For the settings: who may challenge the visitor, their shield, and whom they have blocked. */
export function PeacePanel() {
  const circle = useCircle("watch");
  return (
    <Panel title={t().blocks.title}>
      <Loaded from={circle}>{(data) => <Settings circle={data} />}</Loaded>
    </Panel>
  );
}
