import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Otys` : "Otys";
  }, [title]);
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

/** A page's heading and its column of content. */
export function Page({ title, lead, art, actions, narrow, children }: PageProps) {
  useTitle(title);
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <div class="page-head">
        {art}
        <div class="page-title">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {lead && <div class="soft">{lead}</div>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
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

/** A place, as a medal if it is one of the first three. 0 is no place. */
export function Rank({ rank }: { rank: number }) {
  return <span class={`rank rank-${rank}`}>{rank || "–"}</span>;
}
