import type { TablesRefusals } from "../../../api/refusals/tables.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const tables: Partial<RefusalTexts<TablesRefusals>> = {};
