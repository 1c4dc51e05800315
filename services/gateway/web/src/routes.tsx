import type { ComponentChild } from "preact";
import { Pending } from "./shell/Pending";
import { onDemand } from "./onDemand";

export interface Route {
  /** A path whose last part may be ":id". */
  path: string;
  /** Fetches the page's code, which drawing it also does. */
  load: () => void;
  page: (id: string) => ComponentChild;
  /** Whether the page fills the window, without the site's header and footer. */
  bare?: boolean;
}

const bare = { bare: true };

function route<Pages>(
  path: string,
  file: () => Promise<Pages>,
  draw: (pages: Pages, id: string) => ComponentChild,
  look: Pick<Route, "bare"> = {},
): Route {
  const { load, module, failed } = onDemand(file);
  const page = (id: string) => (module.value ? draw(module.value, id) : <Pending load={load} failed={failed.value} />);
  return { path, load, page, ...look };
}

// prettier-ignore
const routes: Route[] = [
  route("/", () => import("./home/HomePage"), (pages) => <pages.HomePage />),
  route("/new", () => import("./tables/NewTablePage"), (pages) => <pages.NewTablePage />),
  route("/quick", () => import("./queue/QuickMatchPage"), (pages) => <pages.QuickMatchPage />),
  route("/table/:id", () => import("./tables/TablePage"), (pages, id) => <pages.TablePage tableId={id} />),
  route("/talk/:id", () => import("./talk/FriendTalkPage"), (pages, id) => <pages.FriendTalkPage friendId={id} />),
  route("/match/:id", () => import("./game/match/MatchPage"), (pages, id) => <pages.MatchPage matchId={id} />, bare),
  route("/learn", () => import("./game/tutorial/TutorialPage"), (pages) => <pages.TutorialPage />, bare),
  route("/lessons", () => import("./lessons/LessonsPage"), (pages) => <pages.LessonsPage />),
  route("/rules", () => import("./rules/RulesPage"), (pages) => <pages.RulesPage />),
  route("/differences", () => import("./rules/DifferencesPage"), (pages) => <pages.DifferencesPage />),
  route("/editions", () => import("./editions/EditionsPage"), (pages) => <pages.EditionsPage />),
  route("/edition/:id", () => import("./editions/EditionPage"), (pages, id) => <pages.EditionPage id={id} />),
  route("/replay", () => import("./replay/OpenRecordPage"), (pages) => <pages.OpenRecordPage />),
  route("/replay/:id", () => import("./replay/StudyPage"), (pages, id) => <pages.StudyPage id={id} />, bare),
  route("/review/:id", () => import("./replay/StudyPage"), (pages, id) => <pages.StudyPage id={id} />, bare),
  route("/daily", () => import("./practice/DailyPage"), (pages) => <pages.DailyPage />),
  route("/puzzles", () => import("./puzzles/PuzzlesPage"), (pages) => <pages.PuzzlesPage />),
  route("/puzzle/:id", () => import("./puzzles/PuzzlePage"), (pages, id) => <pages.PuzzlePage id={id} />, bare),
  route("/friends", () => import("./friends/FriendsPage"), (pages) => <pages.FriendsPage />),
  route("/friend", () => import("./friends/FriendLinkPage"), (pages) => <pages.FriendLinkPage />),
  route("/leaderboards", () => import("./ratings/LeaderboardsPage"), (pages) => <pages.LeaderboardsPage />),
  route("/player/:id", () => import("./ratings/ProfilePage"), (pages, id) => <pages.ProfilePage accountId={id} />),
  route("/tournaments", () => import("./tournaments/TournamentsPage"), (pages) => <pages.TournamentsPage />),
  route("/tournaments/new", () => import("./tournaments/NewTournamentPage"), (pages) => <pages.NewTournamentPage />),
  route("/tournaments/edit/:id", () => import("./tournaments/EditTournamentPage"), (pages, id) => <pages.EditTournamentPage tournamentId={id} />),
  route("/tournament/:id", () => import("./tournaments/TournamentPage"), (pages, id) => <pages.TournamentPage tournamentId={id} />),
  route("/leagues", () => import("./leagues/LeaguesPage"), (pages) => <pages.LeaguesPage />),
  route("/leagues/new", () => import("./leagues/LeagueForm"), (pages) => <pages.NewLeaguePage />),
  route("/leagues/edit/:id", () => import("./leagues/LeagueForm"), (pages, id) => <pages.EditLeaguePage leagueId={id} />),
  route("/league/:id", () => import("./leagues/LeaguePage"), (pages, id) => <pages.LeaguePage leagueId={id} />),
  route("/inbox", () => import("./notices/InboxPage"), (pages) => <pages.InboxPage />),
  route("/notices/settings", () => import("./notices/SettingsPage"), (pages) => <pages.NoticeSettingsPage />),
  route("/bots", () => import("./bots/BotsPage"), (pages) => <pages.BotsPage />),
  route("/account", () => import("./accounts/AccountPage"), (pages) => <pages.AccountPage />),
  route("/operator", () => import("./operator/OperatorPage"), (pages) => <pages.OperatorPage />),
  route("/operator/:id", () => import("./operator/OperatorPage"), (pages, id) => <pages.SectionPage name={id} />),
  route("/moderate/:id", () => import("./operator/AccountPage"), (pages, id) => <pages.AccountPage accountId={id} />),
  route("/claim", () => import("./operator/ClaimPage"), (pages) => <pages.ClaimPage />),
  route("/link", () => import("./accounts/DeviceLinkPage"), (pages) => <pages.DeviceLinkPage />),
  route("/forgot", () => import("./mail/ForgotPage"), (pages) => <pages.ForgotPage />),
  route("/reset", () => import("./mail/LinkPages"), (pages) => <pages.ResetPasswordPage />),
  route("/confirm", () => import("./mail/LinkPages"), (pages) => <pages.ConfirmAddressPage />),
  route("/unsubscribe/:id", () => import("./mail/LinkPages"), (pages, id) => <pages.UnsubscribePage code={id} />),
];

export function findRoute(pathname: string): { route: Route; id: string } | undefined {
  const path = pathname.replace(/(.)\/$/, "$1");
  const id = path.slice(path.lastIndexOf("/") + 1);
  const withId = `${path.slice(0, path.length - id.length)}:id`;
  const route = routes.find((each) => each.path === path) ?? routes.find((each) => each.path === withId);
  return route && { route, id };
}
