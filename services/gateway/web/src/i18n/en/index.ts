// The English texts. Their shape is the type that every other language must fill.
import { accounts } from "./accounts";
import { climb } from "./climb";
import { common } from "./common";
import { dashboard } from "./dashboard";
import { friends } from "./friends";
import { game } from "./game";
import { leagues } from "./leagues";
import { notices } from "./notices";
import { planning } from "./planning";
import { peace } from "./peace";
import { practice } from "./practice";
import { ratings } from "./ratings";
import { reasons } from "./reasons";
import { refusals } from "./refusals";
import { replay } from "./replay";
import { rules } from "./rules";
import { slow } from "./slow";
import { tables } from "./tables";
import { talk } from "./talk";
import { tournaments } from "./tournaments";

export const en = {
  ...common,
  ...dashboard,
  ...tables,
  ...talk,
  ...accounts,
  ...notices,
  ...friends,
  ...peace,
  ...practice,
  ...climb,
  ...ratings,
  ...tournaments,
  ...leagues,
  ...replay,
  ...reasons,
  ...slow,
  ...rules,
  ...game,
  ...planning,
  refusals,
};

export type Messages = typeof en;
