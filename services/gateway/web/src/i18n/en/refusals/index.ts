import { accounts } from "./accounts";
import { analysis } from "./analysis";
import { courtesies } from "./courtesies";
import { friends } from "./friends";
import { general } from "./general";
import { leagues } from "./leagues";
import { mail } from "./mail";
import { matches } from "./matches";
import { moderation } from "./moderation";
import { moves } from "./moves";
import { notices } from "./notices";
import { practice } from "./practice";
import { puzzles } from "./puzzles";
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
  ...mail,
  ...matches,
  ...analysis,
  ...courtesies,
  ...moderation,
  ...moves,
  ...notices,
  ...practice,
  ...puzzles,
  ...ratings,
  ...tournaments,
  ...leagues,
};
