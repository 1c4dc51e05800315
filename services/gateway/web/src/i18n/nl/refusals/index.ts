import { accounts } from "./accounts";
import { general } from "./general";
import { matches } from "./matches";
import { moves } from "./moves";
import { ratings } from "./ratings";
import { tables } from "./tables";
import { tournaments } from "./tournaments";

export const refusals = { ...general, ...accounts, ...tables, ...matches, ...moves, ...ratings, ...tournaments };
