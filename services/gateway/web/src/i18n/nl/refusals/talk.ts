import type { TalkRefusals } from "../../../api/refusals/talk.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const talk: RefusalTexts<TalkRefusals> = {
  BAD_REMARK: ({ most }) => `Een bericht is één regel van hoogstens ${most} tekens, zonder verborgen tekens.`,
  FREE_TEXT_OFF: "Op deze server kun je alleen de vaste zinnen zeggen.",
  NO_TALK_WITH_STRANGER: "Alleen vrienden kunnen elkaar schrijven.",
  PHRASES_ONLY:
    "Hier kun je alleen de vaste zinnen zeggen. Zelf schrijven kan aan privétafels, onder vrienden en in toernooien.",
};
