import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { siteName } from "../api/site";
import { ColonyArt } from "../game/art/Scenery";

export function useTitle(title: string): void {
  const name = siteName();
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
}

interface PageProps {
  title: string;
  lead?: ComponentChildren;
  /** A picture before the title. */
  art?: ComponentChildren;
  actions?: ComponentChildren;
  narrow?: boolean;
  children?: ComponentChildren;
}

/** A page: its heading in the sky, and its content under the waves. */
export function Page({ title, lead, art, actions, narrow, children }: PageProps) {
  useTitle(title);
  const width = narrow ? "page narrow" : "page";
  return (
    <>
      <div class="horizon">
        <div class={`${width} page-head`}>
          {art}
          <div class="page-title">
            <h1>
              <bdi>{title}</bdi>
            </h1>
            {lead && <div>{lead}</div>}
          </div>
          {actions && <div class="row">{actions}</div>}
          <ColonyArt />
        </div>
      </div>
      <div class="depths">
        <div class={width}>{children}</div>
      </div>
    </>
  );
}

export function Panel(props: { title?: string; actions?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      {props.title && (
        <div class="panel-head">
          <h2>{props.title}</h2>
          {props.actions}
        </div>
      )}
      {props.children}
    </section>
  );
}

/** What a list shows while it has nothing in it. */
export function Empty({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <svg viewBox="0 0 96 48" aria-hidden="true">
        <path d="M24 28c10-15 30-14 41-2l13-9v22l-13-9c-11 12-31 13-41-2z" />
        <circle cx="36" cy="25" r="1" />
        <circle cx="16" cy="18" r="3" />
        <circle cx="10" cy="7" r="4.5" />
      </svg>
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Badge({ tone = "", children }: { tone?: "" | "lit" | "good" | "bad"; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** A table that scrolls sideways by itself where the window is too narrow for it. */
export function DataTable({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="data-table" role="region" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

/** A place, as a medal if it is among the first few. 0 is no place. */
export function Rank({ rank, medals = 3 }: { rank: number; medals?: number }) {
  return <span class={rank <= medals ? `rank rank-${rank}` : "rank"}>{rank || "–"}</span>;
}
