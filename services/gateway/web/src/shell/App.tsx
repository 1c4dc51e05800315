import { Fragment } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { AccountOverlays } from "../accounts/AccountOverlays";
import { useLoad } from "../api/hooks";
import { me, refreshSession } from "../api/session";
import { Notices } from "../notices/Notices";
import { address } from "../router";
import { findRoute } from "../routes";
import { TournamentNotices } from "../tournaments/TournamentNotices";
import { ConnectionNote } from "../ui/ConnectionNote";
import { Loaded } from "../ui/Status";
import { Announcement } from "./Announcement";
import { keepBadge } from "./badge";
import { DeclinedNote } from "./DeclinedNote";
import { Layout } from "./Layout";
import { Crashed, NotFound } from "./troubles";
import { Upgrade } from "./Upgrade";

function CurrentPage() {
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  if (crash) return <Crashed />;
  const { pathname } = address.value;
  const found = findRoute(pathname);
  const page = <Fragment key={pathname}>{found ? found.route.page(found.id) : <NotFound />}</Fragment>;
  return found?.route.bare ? page : <Layout>{page}</Layout>;
}

export function App() {
  const session = useLoad(() => refreshSession().then(() => true), []);
  useEffect(() => (session.data ? keepBadge() : undefined), [session.data]);
  const bare = findRoute(address.value.pathname)?.route.bare ?? false;
  return (
    <>
      <Announcement />
      <Upgrade floating={bare} />
      <TournamentNotices key={me.value?.id} floating={bare}>
        {bare && <DeclinedNote />}
      </TournamentNotices>
      <Loaded from={session}>{() => <CurrentPage />}</Loaded>
      {session.data && <Notices />}
      <AccountOverlays />
      <ConnectionNote />
    </>
  );
}
