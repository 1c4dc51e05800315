import type { Contract } from "../../gen/otys/rules/v1/edition_pb";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { CardArt } from "../art/Scenery";
import { amountsIn, eachResource, upTo } from "../lookup";
import { Count } from "./Glyphs";

/** What a contract takes: named resources, or a letter for each kind that the player chooses. */
function ContractCost({ contract: { fixed, free } }: { contract: Contract }) {
  const resources = eachResource(fixed);
  const count = free.reduce((sum, quantity) => sum + quantity, resources.length);
  return (
    <span class="ot-card-cost" data-count={count > 6 ? "most" : count > 4 ? "many" : count}>
      {resources.map(({ kind, id }) => (
        <Icon key={id} name={kind} />
      ))}
      {free.map((quantity, group) => (
        <span key={group} class="ot-group" data-group={group}>
          {upTo(quantity).map((n) => (
            <i key={n}>{"ABCD"[group]}</i>
          ))}
        </span>
      ))}
    </span>
  );
}

export function ContractCard({ contract }: { contract: Contract }) {
  const prestige = contract.gain?.prestige ?? 0;
  const extras = amountsIn(contract.gain).filter(([name]) => name !== "prestige");
  const scene = contract.id.charCodeAt(contract.id.length - 1) || 0;
  return (
    <span class="ot-card" data-worth={Math.min(prestige, 5)} aria-hidden="true">
      <span class="ot-card-head">
        <CardArt scene={scene} />
        <Count icon="prestige" count={prestige} />
      </span>
      <ContractCost contract={contract} />
      {extras.length > 0 && (
        <span class="ot-card-extras">
          {extras.map(([name, count]) => (
            <Count key={name} icon={name} count={count} sign="+" />
          ))}
        </span>
      )}
    </span>
  );
}

export function CardBack({ count }: { count?: number }) {
  return (
    <span class="ot-card is-back" aria-hidden="true">
      <Emblem sponsor={2} />
      {count !== undefined && <b>{count}</b>}
    </span>
  );
}
