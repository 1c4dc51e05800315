import { accounts } from "./accounts";
import { courtesies } from "./courtesies";
import { friends } from "./friends";
import { general } from "./general";
import { matches } from "./matches";
import { moves } from "./moves";
import { notices } from "./notices";
import { ratings } from "./ratings";
import { tables } from "./tables";
import { talk } from "./talk";
import { tournaments } from "./tournaments";

export const refusals = {
  ...general,
  ...accounts,
  ...friends,
  ...tables,
  ...talk,
  ...matches,
  ...courtesies,
  ...moves,
  ...notices,
  ...ratings,
  ...tournaments,
};
