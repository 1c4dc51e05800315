// The English texts. Their shape is the type that every other language must fill.
import { accounts } from "./accounts";
import { analysis } from "./analysis";
import { climb } from "./climb";
import { common } from "./common";
import { competition } from "./competition";
import { dashboard } from "./dashboard";
import { editions } from "./editions";
import { fairPlay } from "./fairPlay";
import { friends } from "./friends";
import { game } from "./game";
import { leagues } from "./leagues";
import { lessons } from "./lessons";
import { notices } from "./notices";
import { mail } from "./mail";
import { planning } from "./planning";
import { operator } from "./operator";
import { peace } from "./peace";
import { practice } from "./practice";
import { puzzles } from "./puzzles";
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
  ...mail,
  ...peace,
  ...operator,
  ...fairPlay,
  ...practice,
  ...puzzles,
  ...climb,
  ...lessons,
  ...ratings,
  ...tournaments,
  ...competition,
  ...leagues,
  ...replay,
  ...analysis,
  ...reasons,
  ...slow,
  ...rules,
  ...editions,
  ...game,
  ...planning,
  refusals,
};

export type Messages = typeof en;
