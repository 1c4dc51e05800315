import type { TalkRefusals } from "../../../api/refusals/talk.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const talk: Partial<RefusalTexts<TalkRefusals>> = {
  BAD_REMARK: ({ most }) => `A message is one line of at most ${most} characters, without hidden ones.`,
};
