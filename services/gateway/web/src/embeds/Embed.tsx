import { useEffect } from "preact/hooks";
import { useAccountChanges } from "../accounts/useAccountChanges";
import { namesInUse } from "../api/accounts";
import { ConnectionNote } from "../ui/ConnectionNote";
import { Empty } from "../ui/Page";
import { Frame } from "./Frame";
import { LeaderboardEmbed } from "./LeaderboardEmbed";
import { MatchEmbed } from "./MatchEmbed";
import { t } from "./texts";

function Content() {
  const path = location.pathname.replace(/\/$/, "");
  if (path === "/embed/leaderboard") return <LeaderboardEmbed />;
  const [, matchId] = /^\/embed\/match\/([^/]+)$/.exec(path) ?? [];
  if (matchId) return <MatchEmbed matchId={matchId} />;
  return (
    <Frame title={t().shell.notFound} path="/">
      <Empty text={t().shell.notFoundText} />
    </Frame>
  );
}

export function Embed() {
  // The stream of names also brings the site's own.
  useEffect(() => void (namesInUse.value = true), []);
  useAccountChanges();
  return (
    <>
      <Content />
      <ConnectionNote />
    </>
  );
}
