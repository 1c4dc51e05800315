import { scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import { SeatState, type Admission, type Table } from "../gen/otys/lobby/v1/table_pb";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { Field, Switch } from "../ui/forms";
import { Badge } from "../ui/Page";

const newcomersRating = 1200;
const highestBound = 4000;

/** What a table asks of those who seat themselves. A bound of 0 is none. */
export type Asked = Pick<Admission, "minRating" | "maxRating" | "membersOnly">;

export const askNothing: Asked = { minRating: 0, maxRating: 0, membersOnly: false };

export function AdmissionPicker({ value, onChange }: { value: Asked; onChange: (value: Asked) => void }) {
  const words = t().admission;
  const bound = (name: "minRating" | "maxRating", min: number) => (
    <Field
      type="number"
      label={words[name]}
      placeholder={t().common.optional}
      min={min}
      max={highestBound}
      value={String(value[name] || "")}
      onChange={(text) => onChange({ ...value, [name]: Math.trunc(Number(text)) })}
    />
  );
  return (
    // A field that the browser finds fault with must be in view.
    <details class="admission" onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>
        {words.title} <AdmissionBadges admission={value} />
      </summary>
      <div class="stack">
        <Switch
          label={words.membersOnly}
          hint={words.membersHint}
          value={value.membersOnly}
          onChange={(membersOnly) => onChange({ ...value, membersOnly })}
        />
        <div class="field-grid">
          {bound("minRating", 0)}
          {bound("maxRating", value.minRating)}
        </div>
        <small class="soft">{words.hint(newcomersRating)}</small>
      </div>
    </details>
  );
}

function rangeText({ minRating, maxRating }: Asked): string {
  const words = t().admission;
  if (minRating && maxRating) return words.between(minRating, maxRating);
  return minRating ? words.from(minRating) : words.upTo(maxRating);
}

function asksRating(admission: Asked | undefined): boolean {
  return Boolean(admission && admission.minRating + admission.maxRating > 0);
}

export function AdmissionBadges({ admission }: { admission: Asked }) {
  return (
    <>
      {admission.membersOnly && <Badge>{t().admission.membersOnly}</Badge>}{" "}
      {asksRating(admission) && <Badge>{rangeText(admission)}</Badge>}
    </>
  );
}

/**
 * Returns what tells why the visitor may not sit down at one of the tables, if that is so. Their ratings are fetched
 * only if a table asks for one. Until those have come, the server has the say.
 */
export function useBar(tables: Table[]): (table: Table) => string | undefined {
  const accountId = me.value?.id;
  const needed = tables.some(({ admission }) => asksRating(admission));
  const ratings = useLoad(async () => {
    if (!needed) return undefined;
    return accountId ? (await scoring.getProfile({ accountId })).profile?.ratings : [];
  }, [accountId, needed]).data;
  return ({ admission, seats, players }) => {
    const chosen = seats.some(({ state, account }) => state !== SeatState.FREE && account?.id === accountId);
    if (!admission || chosen) return undefined;
    const words = t().admission;
    if (admission.membersOnly && me.value?.kind !== AccountKind.MEMBER) return words.notMember;
    if (!ratings) return undefined;
    const rating = ratings.find((each) => each.players === players)?.rating ?? newcomersRating;
    if (admission.minRating && rating < admission.minRating) return words.tooLow(rating, players);
    return admission.maxRating && rating > admission.maxRating ? words.tooHigh(rating, players) : undefined;
  };
}
