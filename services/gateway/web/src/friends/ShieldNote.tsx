import type { Circle } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";

/** A shield can rise by itself, and its holder must know why a newcomer cannot reach them. */
export function ShieldNote({ circle: { shield } }: { circle: Circle }) {
  const words = t().blocks;
  if (!shield) return null;
  return (
    <p class="note">
      <span>
        {words.shieldNote(day(shield.sinceTime))} <a href="/account">{words.changeShield}</a>
      </span>
    </p>
  );
}
