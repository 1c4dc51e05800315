import type { VersionRecord } from "../gen/otys/scoring/v1/profile_pb";
import { t } from "../i18n";
import { day, decimal, percent } from "../i18n/format";
import { Badge, Panel } from "../ui/Page";

/** The server's label for a seat whose moves came from several versions. */
const mixed = "(mixed)";

export const versionName = (label: string) => (label === mixed ? t().profile.mixedVersions : label);

function Version({ record }: { record: VersionRecord }) {
  const words = t().profile;
  const days = new Set([day(record.firstTime), day(record.lastTime)]);
  return (
    <li>
      <div class="grow list-lines">
        <span class="row">
          <strong>{versionName(record.version)}</strong>
          {record.ratedGames > 0 && (
            <Badge>
              {t().leaderboards.rating} {record.rating}
            </Badge>
          )}
        </span>
        <span>{words.versionWins(record.wins, record.games, percent(record.wins / record.games))}</span>
        <small class="soft">
          {words.averagePlace}: {decimal(record.averagePlace)} · {words.averagePrestige}:{" "}
          {decimal(record.averagePrestige, 1)}
          {record.left > 0 && ` · ${words.left}: ${record.left}`}
        </small>
        <small class="soft">
          {record.ratedGames > 0 && `${words.versionOpponents(record.ratedGames, record.averageOpponentRating)} · `}
          {[...days].join(" – ")}
        </small>
      </div>
    </li>
  );
}

/** A bot's results under each of its version labels, at one player count. */
export function Versions({ records, players }: { records: VersionRecord[]; players: number }) {
  const shown = records.filter((record) => record.players === players);
  if (shown.length === 0) return null;
  return (
    <Panel title={t().profile.versions}>
      <p class="soft">{t().profile.versionsCover(players)}</p>
      <ul class="list">
        {shown.map((record) => (
          <Version key={record.version} record={record} />
        ))}
      </ul>
    </Panel>
  );
}
