import { Fragment } from "preact";
import type { Amounts, Effect } from "../../gen/otys/rules/v1/edition_pb";
import { Icon } from "../art/Icon";
import { amountsIn } from "../lookup";

/** An amount as a number and its icon. */
export function Count({ icon, count, sign = "" }: { icon: string; count: number; sign?: string }) {
  return (
    <span class="ot-count">
      {sign}
      {count}
      <Icon name={icon} />
    </span>
  );
}

export function AmountGlyphs({ amounts, sign }: { amounts: Amounts | undefined; sign?: string }) {
  return (
    <>
      {amountsIn(amounts).map(([name, count]) => (
        <Count key={name} icon={name} count={count} sign={sign} />
      ))}
    </>
  );
}

/** A tile's effects as icons: what it costs, an arrow, and what it does. Crowded tiles draw it smaller. */
export function EffectGlyphs({ effects }: { effects: Effect[] }) {
  const count = effects.reduce(
    (sum, { cost, gain, action }) => sum + amountsIn(cost).length + amountsIn(gain).length + (action ? 1 : 0),
    0,
  );
  return (
    <span class="ot-glyphs" data-count={count > 3 ? "many" : count} aria-hidden="true">
      {effects.map(({ cost, gain, action, kind }, index) => (
        <Fragment key={index}>
          {cost && (
            <span class="ot-cost">
              <AmountGlyphs amounts={cost} />
            </span>
          )}
          {action && <Icon name={kind || (action === "take" ? "any" : action)} />}
          {amountsIn(gain).map(([name, amount]) =>
            amount === 1 ? <Icon key={name} name={name} /> : <Count key={name} icon={name} count={amount} />,
          )}
        </Fragment>
      ))}
    </span>
  );
}
