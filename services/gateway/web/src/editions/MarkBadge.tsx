import { Badge } from "../ui/Page";
import type { Mark } from "./box";
import { t } from "./texts";

const tones = { problem: "bad", confirmed: "good", house: "lit", changed: "", reviews: "", rulebook: "" } as const;

export function MarkBadge({ mark }: { mark: Mark }) {
  return <Badge tone={tones[mark]}>{t().editions.marks[mark]}</Badge>;
}
