import type { NoticesRefusals } from "../../../api/refusals/notices.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const notices: Partial<RefusalTexts<NoticesRefusals>> = {
  PUSH_ADDRESS_REFUSED: "This server cannot reach this browser’s push service.",
};
