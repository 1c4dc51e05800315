import { houseBotNamed } from "../api/accounts";
import { me } from "../api/session";
import { botToSeat } from "../bots/seating";
import { t } from "../i18n";
import { queryValue } from "../router";

/** Who is meant to sit in a seat of a table that is being set up. */
export interface PlannedSeat {
  kind: "open" | "shared" | "challenge" | "bot";
  /** The label of someone at this screen, or the name of the player or bot. */
  name: string;
}

export const openSeat: PlannedSeat = { kind: "open", name: "" };

/** Links from other pages say whom the second seat is for. */
export function seatFromAddress(): PlannedSeat {
  const bot = queryValue("bot");
  if (bot) return { kind: "bot", name: houseBotNamed(bot) ?? bot };
  if (queryValue("challenge")) return { kind: "challenge", name: queryValue("challenge") };
  return queryValue("shared") ? { kind: "shared", name: "" } : openSeat;
}

export function isChallenged(seat: PlannedSeat, name: string): boolean {
  return seat.kind === "challenge" && seat.name.trim() === name;
}

const mostOthers = 3;

/** Frees a player's seat, or gives them one: an unused seat, else a further one, else the last. */
export function toggleChallenge(others: PlannedSeat[], name: string): PlannedSeat[] {
  const own = others.findIndex((seat) => isChallenged(seat, name));
  if (own >= 0) return others.length > 1 ? others.toSpliced(own, 1) : [openSeat];
  const unused = others.findIndex((seat) => seat.kind === "open" || isChallenged(seat, ""));
  const at = unused >= 0 ? unused : Math.min(others.length, mostOthers - 1);
  return others.toSpliced(at, 1, { kind: "challenge", name });
}

/** The fields of a CreateTable request that say who plays. */
export function seatingOf(ownLabel: string, others: PlannedSeat[]) {
  const namesOf = (kind: PlannedSeat["kind"]) =>
    others.filter((seat) => seat.kind === kind).map(({ name }) => name.trim());
  const labels = others.flatMap(({ kind, name }, index) =>
    kind === "shared" ? name.trim() || t().newTable.player(index + 2) : [],
  );
  // A seat without a label shows its account's name, which so follows a rename and goes with a deletion.
  const firstLabel = ownLabel.trim() || (me.value ? "" : t().newTable.player(1));
  return {
    players: others.length + 1,
    bots: namesOf("bot").map(botToSeat),
    opponents: namesOf("challenge"),
    seatLabels: labels.length > 0 ? [firstLabel, ...labels] : [],
  };
}
