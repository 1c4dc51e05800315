import { create } from "@bufbuild/protobuf";
import { useId, useState } from "preact/hooks";
import { Icon } from "../../game/art/Icon";
import { kinds } from "../../game/lookup";
import { EffectGlyphs } from "../../game/pieces/Glyphs";
import { capitalised, kindName } from "../../game/words/tiles";
import { EffectSchema, type Effect } from "../../gen/otys/rules/v1/edition_pb";
import { Button } from "../../ui/Button";
import { AmountSteppers, costNames, gainNames, Group } from "./Stepper";
import { t } from "../texts";

type Tile = "diver" | "sponsor" | "reward";
type Action = keyof ReturnType<typeof t>["editions"]["actions"];

const mostEffects = 3;

const anywhere: Action[] = ["trade", "improve", "draw", "upgrade", "upgrade-any", "recall", "haul"];
const actionsOn: Record<Tile, Action[]> = {
  diver: [...anywhere, "explore", "claim", "spy"],
  sponsor: [...anywhere, "explore", "claim", "twice"],
  reward: anywhere,
};

interface EffectProps {
  tile: Tile;
  value: Effect;
  onChange: (effect: Effect) => void;
}

function ActionPictures({ tile, value, onChange }: EffectProps) {
  const words = t().editions;
  const group = useId();
  const choices = [
    { action: "", kind: "", icon: "", label: words.forms.noAction },
    { action: "take", kind: "", icon: "any", label: words.actions.take },
    ...kinds.map((kind) => ({ action: "take", kind, icon: kind, label: capitalised(kindName(kind)) })),
    ...actionsOn[tile].map((action) => ({ action, kind: "", icon: action, label: words.actions[action] })),
  ];
  return (
    <Group label={words.forms.action}>
      <div class="choice pictures">
        {choices.map(({ action, kind, icon, label }) => (
          <label key={label}>
            <input
              type="radio"
              name={group}
              checked={action === value.action && kind === value.kind}
              onChange={() => onChange({ ...value, action, kind })}
            />
            {icon ? <Icon name={icon} /> : <span aria-hidden="true">–</span>}
            <small>{label}</small>
          </label>
        ))}
      </div>
    </Group>
  );
}

interface Props {
  tile: Tile;
  value: Effect[];
  onChange: (effects: Effect[]) => void;
}

/** The effects of one side of a tile or token, one at a time. */
export function EffectsForm({ tile, value, onChange }: Props) {
  const words = t().editions.forms;
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, value.length - 1);
  const effect = value[index];
  const set = (changed: Effect) => onChange(value.with(index, changed));
  const add = () => {
    choose(value.length);
    onChange([...value, create(EffectSchema)]);
  };
  return (
    <>
      {value.length > 1 && (
        <div class="effect-tabs">
          {value.map((each, i) => (
            <Button key={i} aria-label={words.effect(i + 1)} aria-pressed={i === index} onClick={() => choose(i)}>
              {i + 1}. <EffectGlyphs effects={[each]} />
            </Button>
          ))}
        </div>
      )}
      {effect && (
        <>
          <AmountSteppers
            label={words.gives}
            names={gainNames}
            value={effect.gain}
            onChange={(gain) => set({ ...effect, gain })}
          />
          <ActionPictures tile={tile} value={effect} onChange={set} />
          <AmountSteppers
            label={words.costs}
            names={costNames}
            value={effect.cost}
            onChange={(cost) => set({ ...effect, cost })}
          />
        </>
      )}
      <div class="row">
        {value.length < mostEffects && (
          <Button size="small" onClick={add}>
            {words.addEffect}
          </Button>
        )}
        {value.length > 1 && (
          <Button size="small" onClick={() => onChange(value.toSpliced(index, 1))}>
            {words.removeEffect(index + 1)}
          </Button>
        )}
      </div>
    </>
  );
}
