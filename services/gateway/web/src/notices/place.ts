// The server words a push and times the quiet hours, so it must know the player's language and time zone.
import { Code } from "@connectrpc/connect";
import { codeOf } from "../api/errors";
import { me } from "../api/session";
import { language } from "../i18n";
import { recall, remember } from "../storage";
import { notify } from "./inbox";

const toldKey = "place";

function ownPlace() {
  return { language: language.value, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
}

const toTell = () => [me.value?.id, ...Object.values(ownPlace())].join(" ");

/** Whether this browser has told the server before, and has since moved or changed its language. */
export function placeChanged(): boolean {
  const told = recall(toldKey);
  return told !== toTell() && told?.split(" ")[0] === me.value?.id;
}

export const placeTold = () => recall(toldKey) === toTell();

/** Tells the server, and returns all the preferences. */
export async function tellPlace() {
  const told = toTell();
  const preferences = ownPlace();
  const reply = await notify.updatePreferences({ preferences }).catch((error: unknown) => {
    // A browser may name a zone that the server does not know.
    if (codeOf(error) !== Code.InvalidArgument) throw error;
    return notify.updatePreferences({ preferences: { language: preferences.language } });
  });
  remember(toldKey, told);
  return reply.preferences;
}
