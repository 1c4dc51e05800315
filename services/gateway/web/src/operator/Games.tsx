import { useState } from "preact/hooks";
import { playerNames } from "../api/accounts";
import { matches, scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import { Ending, type MatchInfo, type Result } from "../gen/otys/rules/v1/match_pb";
import { UnratedReason } from "../gen/otys/scoring/v1/rating_pb";
import { dayAndTime } from "../i18n/format";
import { Field, Switch } from "../ui/forms";
import { Badge, Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { Loaded } from "../ui/Status";
import { isOperator, operator, patiently } from "./client";
import { LoggedAction } from "./controls";
import { t } from "./texts";

function VoidAction({ matchId }: { matchId: string }) {
  const words = t().operator.games;
  const rating = useLoad(() => scoring.getMatchRating({ matchId, wait: true }), [matchId]);
  if (rating.data?.match?.unratedReason === UnratedReason.VOIDED) return <Badge>{words.voided}</Badge>;
  const act = (reason: string) => operator.voidResult({ matchId, reason }, patiently).then(rating.reload);
  return <LoggedAction label={words.void} text={words.voidText} act={act} />;
}

function AbortOrVoid({ matchId, result }: { matchId: string; result?: Result }) {
  const words = t().operator.games;
  const [aborted, setAborted] = useState(false);
  if (aborted || result?.ending === Ending.ABORTED) return <Badge>{words.aborted}</Badge>;
  if (result) return <VoidAction matchId={matchId} />;
  const act = (reason: string) => operator.abortMatch({ matchId, reason }).then(() => setAborted(true));
  return <LoggedAction label={words.abort} text={words.abortText} act={act} />;
}

/** Aborts a match if it is running, and otherwise voids it. */
export function GameAction({ matchId }: { matchId: string }) {
  const loaded = useLoad(() => matches.getMatch({ matchId }), [matchId]);
  return <Loaded from={loaded}>{({ view }) => <AbortOrVoid matchId={matchId} result={view?.result} />}</Loaded>;
}

function GameRow({ info, result }: { info?: MatchInfo; result?: Result }) {
  if (!info) return null;
  return (
    <li>
      <div class="grow list-lines">
        <a class="list-link" href={`/match/${info.matchId}`}>
          {playerNames(info.players).join(" – ")}
        </a>
        <small class="soft">
          {[dayAndTime(info.startTime), result?.prestige.join(" – ")].filter(Boolean).join(" · ")}
        </small>
      </div>
      <AbortOrVoid matchId={info.matchId} result={result} />
    </li>
  );
}

/** An account's public games, or everybody's running ones. */
export function GameList({ accountId }: { accountId?: string }) {
  const load = async (pageToken: string) => {
    const page = await matches.listMatches({ accountId, pageSize: 10, pageToken });
    return { items: page.matches, nextPageToken: page.nextPageToken };
  };
  return (
    <Paged load={load} empty={t().operator.games.none}>
      {({ info, result }) => <GameRow key={info?.matchId} info={info} result={result} />}
    </Paged>
  );
}

function LinkedGame({ matchId }: { matchId: string }) {
  const loaded = useLoad(() => matches.getMatch({ matchId }), [matchId]);
  return (
    <Loaded from={loaded}>
      {({ view }) => (
        <ul class="list">
          <GameRow key={matchId} info={view?.info} result={view?.result} />
        </ul>
      )}
    </Loaded>
  );
}

function Rebuild() {
  const words = t().operator.games;
  const [useCurrentSettings, setCurrent] = useState(false);
  const [done, setDone] = useState(false);
  const act = (reason: string) =>
    operator.rebuildRatings({ useCurrentSettings, reason }, patiently).then(() => setDone(true));
  return (
    <div class="row">
      <LoggedAction label={words.rebuild} text={words.rebuildText} act={act}>
        <Switch label={words.currentSettings} value={useCurrentSettings} onChange={setCurrent} />
      </LoggedAction>
      <span role="status">{done && words.rebuilt}</span>
    </div>
  );
}

export function GamesSection() {
  const words = t().operator.games;
  const [link, setLink] = useState("");
  const matchId = /\/(?:match|replay|review)\/([\w-]+)/.exec(link)?.[1] ?? link.trim();
  return (
    <>
      <Panel>
        <Field label={words.link} hint={words.linkHint} value={link} onChange={setLink} />
        {matchId && <LinkedGame matchId={matchId} />}
      </Panel>
      <Panel title={words.running}>
        <GameList />
      </Panel>
      {isOperator() && <Rebuild />}
    </>
  );
}
