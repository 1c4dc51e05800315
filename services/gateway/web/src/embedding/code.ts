// The addresses of the embeds and the badge, and the code that puts them in another page.

export type Framed = { board: Record<string, string> } | { matchId: string; move?: number };

export interface Rated {
  accountId: string;
  players: number;
}

export type Subject = Framed | Rated;

/** Empty values are left out. */
function address(origin: string, path: string, query: Record<string, string>): string {
  const url = new URL(path, origin);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url.href;
}

export function frameAddress(origin: string, subject: Framed, look: { lang: string; theme: string }): string {
  return "board" in subject
    ? address(origin, "/embed/leaderboard", { ...subject.board, ...look })
    : address(origin, `/embed/match/${subject.matchId}`, { move: String(subject.move ?? ""), ...look });
}

export function badgeAddress(origin: string, { accountId, players }: Rated, lang: string): string {
  return address(origin, `/badge/${accountId}.svg`, { players: String(players), lang });
}

function element(tag: string, attributes: Record<string, string>, child?: Node): HTMLElement {
  // Nothing is fetched for the elements of a document that is not shown.
  const made = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  if (child) made.append(child);
  return made;
}

export function frameCode(src: string, title: string, subject: Framed): string {
  const size = "board" in subject ? { width: "420", height: "600" } : { width: "800", height: "600" };
  const { outerHTML } = element("iframe", { src, title, ...size, loading: "lazy" });
  // Our own policy would refuse a style attribute even on that element.
  return outerHTML.replace("></iframe>", ' style="border:0;max-width:100%"></iframe>');
}

export function badgeCodes(origin: string, subject: Rated, lang: string, alt: string) {
  const src = badgeAddress(origin, subject, lang);
  const href = address(origin, `/player/${subject.accountId}`, {});
  return {
    markdown: `[![${alt}](${src})](${href})`,
    html: element("a", { href }, element("img", { src, alt })).outerHTML,
  };
}
