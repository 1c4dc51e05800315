import type { MovesRefusals } from "../../../api/refusals/moves.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const moves: Partial<RefusalTexts<MovesRefusals>> = {};
