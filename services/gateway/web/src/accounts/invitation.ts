import { queryValue } from "../router";

/** The code of the link by which the visitor came, such as /?invitation=CODE. */
export const invitationFromLink = queryValue("invitation");

/** The code in what a person typed or pasted, which may be the whole link. */
export function invitationCodeIn(text: string): string {
  return /[?&]invitation=([\w-]+)/.exec(text)?.[1] ?? text.trim();
}
