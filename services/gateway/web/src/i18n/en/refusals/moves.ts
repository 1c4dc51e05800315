import type { MovesRefusals } from "../../../api/refusals/moves.gen";
import type { RefusalTexts } from "../../refusalTexts";

// The server names a contract by its id, which the page never shows.
export const moves: Partial<RefusalTexts<MovesRefusals>> = {
  CONTRACT_NOT_AVAILABLE: "This contract is neither public nor in your hand.",
  CONTRACT_NOT_DRAWN: "This contract is not among those that you drew.",
  KIND_REPEATED: "Each quantity of this contract needs a different kind.",
  NOT_ENOUGH_RESOURCES: ({ need, kind, level, have }) =>
    `This contract needs ${need} ${kind}, and level ${level} has ${have}.`,
};
