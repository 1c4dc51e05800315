import type { ComponentChild } from "preact";
import { MatchPage, TutorialPage } from "./table";

export interface Route {
  /** A path whose last part may be ":id". */
  path: string;
  page: (id: string) => ComponentChild;
  /** Whether the page fills the window, without the site's header and footer. */
  bare?: boolean;
}

const routes: Route[] = [
  { path: "/match/:id", page: (id) => <MatchPage matchId={id} />, bare: true },
  { path: "/learn", page: () => <TutorialPage />, bare: true },
];

export function findRoute(pathname: string): { route: Route; id: string } | undefined {
  const path = pathname.replace(/(.)\/$/, "$1");
  const id = path.slice(path.lastIndexOf("/") + 1);
  const withId = `${path.slice(0, path.length - id.length)}:id`;
  const route = routes.find((each) => each.path === path) ?? routes.find((each) => each.path === withId);
  return route && { route, id };
}
