import type { ComponentChildren } from "preact";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { t } from "../../i18n";
import { contractOf } from "../lookup";
import { ContractCard } from "../pieces/ContractCard";
import { RewardToken } from "../pieces/RewardToken";
import { contractText, rewardText } from "../words/tiles";

export function Card({ edition, id }: { edition: Edition; id: string }) {
  const contract = contractOf(edition, id);
  return (
    <span
      class="ot-pile-card"
      role="img"
      aria-label={contractText(contract)}
      title={contractText(contract)}
      data-id={id}
    >
      <ContractCard contract={contract} />
    </span>
  );
}

interface SectionProps {
  title: string;
  /** How many pieces it lists. Without any it says so, in place of its hint. */
  count?: number;
  hint: string;
  children: ComponentChildren;
}

export function Section({ title, count, hint, children }: SectionProps) {
  return (
    <section aria-label={title}>
      <h2>
        {title} {count !== undefined && <span>{count}</span>}
      </h2>
      <p>{count === 0 ? t().planning.none : hint}</p>
      {count !== 0 && children}
    </section>
  );
}

/** Cards in a row. A numbered pile shows each card's place, and leaves out those that are not known (""). */
export function Pile({ edition, ids, numbered }: { edition: Edition; ids: string[]; numbered?: boolean }) {
  return (
    <ol class="ot-pile">
      {ids.map(
        (id, index) =>
          id && (
            <li key={id}>
              <Card edition={edition} id={id} />
              {numbered && <b>{index + 1}</b>}
            </li>
          ),
      )}
    </ol>
  );
}

/** Reward tokens, with the equal ones in one heap. */
export function Heaps({ edition, ids }: { edition: Edition; ids: string[] }) {
  const heaps = new Map<string, { id: string; count: number }>();
  for (const id of ids) {
    const text = rewardText(edition, id);
    heaps.set(text, { id, count: (heaps.get(text)?.count ?? 0) + 1 });
  }
  return (
    <ul class="ot-pile">
      {[...heaps].map(([text, { id, count }]) => (
        <li key={text}>
          <span class="ot-heap" role="img" aria-label={text} title={text}>
            <RewardToken edition={edition} id={id} />
          </span>
          <b>×{count}</b>
        </li>
      ))}
    </ul>
  );
}
