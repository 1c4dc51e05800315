import { Badge } from "../ui/Page";

export interface CardProps {
  section: { name: string; words: () => { title: string; hint: string } };
  /** What waits there for a look. */
  badge?: string;
}

/** The overview's link to a section. */
export function SectionCard({ section: { name, words }, badge }: CardProps) {
  return (
    <li>
      <a class={badge ? "card lit" : "card"} href={`/operator/${name}`}>
        <span class="card-line">
          <b>{words().title}</b> {badge && <Badge tone="lit">{badge}</Badge>}
        </span>
        <small class="soft">{words().hint}</small>
      </a>
    </li>
  );
}
