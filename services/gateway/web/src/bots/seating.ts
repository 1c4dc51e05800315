// The page chooses a house bot by its name. An account from before that bot may have the same one, so ids tell them apart.
import { houseBotNamed, houseBotOf } from "../api/accounts";

/** What stands for a bot in a picker or a link. */
export function choiceOf({ id, name }: { id: string; name: string }): string {
  return houseBotOf(id) ?? (houseBotNamed(name) ? id : name);
}

/** What a request must say to seat that choice. */
export function botToSeat(choice: string): string {
  const houseBot = houseBotNamed(choice);
  return houseBot ? `house-${houseBot}` : choice;
}
