import { create } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../game/art/Icon";
import { eachResource, kinds } from "../../game/lookup";
import { kindName } from "../../game/words/tiles";
import { ResourcesSchema, type Contract } from "../../gen/otys/rules/v1/edition_pb";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/forms";
import { AmountSteppers, gainNames } from "./Stepper";
import { t } from "../texts";

export const mostResources = 8;
const letters = ["A", "B", "C", "D"];

const largestFirst = (quantities: number[]) => quantities.filter((quantity) => quantity > 0).sort((a, b) => b - a);

interface PileProps {
  name: string;
  count: number;
  canAdd: boolean;
  onChange: (count: number) => void;
  children: ComponentChildren;
}

/** A resource to tap onto the card, and a button that takes one off again. */
function Pile({ name, count, canAdd, onChange, children }: PileProps) {
  const words = t().editions.forms;
  return (
    <div class="pile">
      <button
        type="button"
        aria-label={words.add(name)}
        aria-disabled={!canAdd}
        onClick={() => canAdd && onChange(count + 1)}
      >
        {children}
        {count > 0 && <b>{count}</b>}
      </button>
      <button
        type="button"
        aria-label={words.takeOff(name)}
        aria-disabled={count === 0}
        onClick={() => count > 0 && onChange(count - 1)}
      >
        −
      </button>
    </div>
  );
}

export function ContractForm({ value, onChange }: { value: Contract; onChange: (contract: Contract) => void }) {
  const words = t().editions.forms;
  const [free, setFree] = useState(value.free.length > 0);
  // The card lists its largest group first, but a pile must keep its own count while it is being tapped.
  const [tapped, setTapped] = useState(value.free);
  const piles = largestFirst(tapped).join() === value.free.join() ? tapped : value.free;
  const nothing = create(ResourcesSchema);
  const total = value.free.reduce((sum, quantity) => sum + quantity, eachResource(value.fixed).length);
  // A card that asks for nothing has no kind in a file, and is kept as a fixed one.
  const setQuantities = (quantities: number[]) => {
    const sorted = largestFirst(quantities);
    setTapped(quantities);
    onChange({ ...value, free: sorted, fixed: sorted.length > 0 ? undefined : nothing });
  };
  const chooseKind = (isFree: boolean) => {
    setFree(isFree);
    setQuantities([]);
  };
  const isFree = total > 0 ? value.free.length > 0 : free;
  const quantities = letters.map((_, group) => piles[group] ?? 0);
  return (
    <>
      <Choice
        label={words.asks}
        value={isFree}
        onChange={chooseKind}
        options={[
          { value: false, label: words.fixed },
          { value: true, label: words.free },
        ]}
      />
      <div class="piles">
        {isFree
          ? letters.map((letter, group) => (
              <Pile
                key={letter}
                name={words.kindLetter(letter)}
                count={quantities[group] ?? 0}
                canAdd={total < mostResources}
                onChange={(count) => setQuantities(quantities.with(group, count))}
              >
                <span class="ot-group" data-group={group}>
                  <i>{letter}</i>
                </span>
              </Pile>
            ))
          : kinds.map((kind) => (
              <Pile
                key={kind}
                name={kindName(kind)}
                count={value.fixed?.[kind] ?? 0}
                canAdd={total < mostResources}
                onChange={(count) => onChange({ ...value, fixed: { ...(value.fixed ?? nothing), [kind]: count } })}
              >
                <Icon name={kind} />
              </Pile>
            ))}
        <Button size="small" onClick={() => chooseKind(isFree)}>
          {words.clear}
        </Button>
      </div>
      {isFree && <small class="soft">{words.freeHint}</small>}
      <AmountSteppers
        label={words.gives}
        names={gainNames}
        value={value.gain}
        onChange={(gain) => onChange({ ...value, gain })}
      />
    </>
  );
}
