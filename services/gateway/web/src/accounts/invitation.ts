import { queryValue } from "../router";

/** The code of the link by which the visitor came, such as /?invitation=CODE. */
export const invitationFromLink = queryValue("invitation");
