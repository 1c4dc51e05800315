import type { ComponentChild } from "preact";
import { AccountPage } from "./accounts/AccountPage";
import { DeviceLinkPage } from "./accounts/DeviceLinkPage";
import { BotsPage } from "./bots/BotsPage";
import { FriendLinkPage } from "./friends/FriendLinkPage";
import { FriendsPage } from "./friends/FriendsPage";
import { HomePage } from "./home/HomePage";
import { InboxPage } from "./notices/InboxPage";
import { NoticeSettingsPage } from "./notices/SettingsPage";
import { ForgotPage } from "./mail/ForgotPage";
import { ConfirmAddressPage, ResetPasswordPage, UnsubscribePage } from "./mail/LinkPages";
import { QuickMatchPage } from "./queue/QuickMatchPage";
import { LeaderboardsPage } from "./ratings/LeaderboardsPage";
import { ProfilePage } from "./ratings/ProfilePage";
import { OpenRecordPage } from "./replay/OpenRecordPage";
import { ReplayPage } from "./replay/ReplayPage";
import { ReviewPage } from "./replay/ReviewPage";
import { DifferencesPage } from "./rules/DifferencesPage";
import { RulesPage } from "./rules/RulesPage";
import { MatchPage } from "./game/match/MatchPage";
import { TutorialPage } from "./game/tutorial/TutorialPage";
import { NewTablePage } from "./tables/NewTablePage";
import { TablePage } from "./tables/TablePage";
import { FriendTalkPage } from "./talk/FriendTalkPage";
import { NewTournamentPage } from "./tournaments/NewTournamentPage";
import { TournamentPage } from "./tournaments/TournamentPage";
import { TournamentsPage } from "./tournaments/TournamentsPage";

export interface Route {
  /** A path whose last part may be ":id". */
  path: string;
  page: (id: string) => ComponentChild;
  /** Whether the page fills the window, without the site's header and footer. */
  bare?: boolean;
}

const routes: Route[] = [
  { path: "/", page: () => <HomePage /> },
  { path: "/new", page: () => <NewTablePage /> },
  { path: "/quick", page: () => <QuickMatchPage /> },
  { path: "/table/:id", page: (id) => <TablePage tableId={id} /> },
  { path: "/talk/:id", page: (id) => <FriendTalkPage friendId={id} /> },
  { path: "/match/:id", page: (id) => <MatchPage matchId={id} />, bare: true },
  { path: "/learn", page: () => <TutorialPage />, bare: true },
  { path: "/rules", page: () => <RulesPage /> },
  { path: "/differences", page: () => <DifferencesPage /> },
  { path: "/replay", page: () => <OpenRecordPage /> },
  { path: "/replay/:id", page: (id) => <ReplayPage id={id} /> },
  { path: "/review/:id", page: (id) => <ReviewPage id={id} /> },
  { path: "/friends", page: () => <FriendsPage /> },
  { path: "/friend", page: () => <FriendLinkPage /> },
  { path: "/leaderboards", page: () => <LeaderboardsPage /> },
  { path: "/player/:id", page: (id) => <ProfilePage accountId={id} /> },
  { path: "/tournaments", page: () => <TournamentsPage /> },
  { path: "/tournaments/new", page: () => <NewTournamentPage /> },
  { path: "/tournament/:id", page: (id) => <TournamentPage tournamentId={id} /> },
  { path: "/inbox", page: () => <InboxPage /> },
  { path: "/notices/settings", page: () => <NoticeSettingsPage /> },
  { path: "/bots", page: () => <BotsPage /> },
  { path: "/account", page: () => <AccountPage /> },
  { path: "/link", page: () => <DeviceLinkPage /> },
  { path: "/forgot", page: () => <ForgotPage /> },
  { path: "/reset", page: () => <ResetPasswordPage /> },
  { path: "/confirm", page: () => <ConfirmAddressPage /> },
  { path: "/unsubscribe/:id", page: (id) => <UnsubscribePage code={id} /> },
];

export function findRoute(pathname: string): { route: Route; id: string } | undefined {
  const path = pathname.replace(/(.)\/$/, "$1");
  const id = path.slice(path.lastIndexOf("/") + 1);
  const withId = `${path.slice(0, path.length - id.length)}:id`;
  const route = routes.find((each) => each.path === path) ?? routes.find((each) => each.path === withId);
  return route && { route, id };
}
