import "./accounts.css";
import { useId, useState } from "preact/hooks";
import { accounts } from "../api/clients";
import { useAction } from "../api/hooks";
import { setMe } from "../api/session";
import { diverName } from "../game/words/tiles";
import { t } from "../i18n";
import { Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { faces, lookOf, Portrait, type Look } from "../ui/players";

const hues = { red: 0, orange: 28, yellow: 55, green: 125, teal: 175, blue: 215, purple: 270, pink: 320 };

interface RowProps {
  label: string;
  options: { name: string; look: Look; checked: boolean }[];
  onChange: (look: Look) => void;
}

function Row({ label, options, onChange }: RowProps) {
  const id = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="avatar-choice">
        {options.map(({ name, look, checked }) => (
          <label key={name} title={name}>
            <input type="radio" name={id} aria-label={name} checked={checked} onChange={() => onChange(look)} />
            <Portrait {...look} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function AvatarPicker({ value, onChange }: { value: Look; onChange: (look: Look) => void }) {
  const words = t().identity;
  const divers = faces.map((diver) => ({
    name: diverName(diver),
    look: { ...value, diver },
    checked: diver === value.diver,
  }));
  const colours = (Object.keys(hues) as (keyof typeof hues)[]).map((colour) => ({
    name: words.colours[colour],
    look: { ...value, hue: hues[colour] },
    checked: hues[colour] === value.hue,
  }));
  return (
    <>
      <Row label={words.diver} options={divers} onChange={onChange} />
      <Row label={words.colour} options={colours} onChange={onChange} />
    </>
  );
}

export async function saveAvatar(avatar: Look): Promise<void> {
  setMe((await accounts.setAvatar({ avatar })).account);
}

export function ChangeAvatar({ accountId }: { accountId: string }) {
  const [chosen, setChosen] = useState<Look>();
  const [saved, setSaved] = useState(false);
  const look = chosen ?? lookOf(accountId);
  const save = useAction(async () => {
    await saveAvatar(look);
    setChosen(undefined);
    setSaved(true);
  });
  const status = <span role="status">{saved && !chosen && t().common.saved}</span>;
  return (
    <Panel title={t().identity.picture}>
      <Form action={save} submit={t().identity.savePicture} kind="plain" beside={status}>
        <AvatarPicker value={look} onChange={setChosen} />
      </Form>
    </Panel>
  );
}
