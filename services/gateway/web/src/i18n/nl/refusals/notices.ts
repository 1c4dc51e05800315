import type { NoticesRefusals } from "../../../api/refusals/notices.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const notices: RefusalTexts<NoticesRefusals> = {
  NOTICES_OFF: "Meldingen staan uit op deze server.",
  PUSH_ADDRESS_REFUSED: "Deze server kan de pushdienst van deze browser niet bereiken.",
};
