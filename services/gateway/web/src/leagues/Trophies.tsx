import { createClient } from "@connectrpc/connect";
import { accountOf } from "../api/accounts";
import { useLoad } from "../api/hooks";
import { transport } from "../api/transport";
import { TrophyService, type Trophy } from "../gen/otys/lobby/v1/trophy_service_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { Badge, Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { Cup } from "./Cup";

const trophies = createClient(TrophyService, transport);
const pageSize = 6;

function placeText({ rank, entrants, division }: Trophy): string {
  const words = t().trophies;
  if (!division) return words.place(rank, entrants);
  const isTitle = rank === 1 && division.division === 1;
  return isTitle ? words.title(division.season) : words.divisionPlace(rank, division.division, division.season);
}

/** An account's podium places and titles. Without any, it takes no room. */
export function Trophies({ accountId }: { accountId: string }) {
  const list = (pageToken: string) => trophies.listTrophies({ accountId, pageSize, pageToken });
  const first = useLoad(() => list(""), [accountId]).data;
  if (!first?.trophies.length) return null;
  const banned = (accountOf(accountId) ?? first.account)?.banned;
  const load = async (pageToken: string) => {
    const reply = pageToken ? await list(pageToken) : first;
    return { items: reply.trophies, nextPageToken: reply.nextPageToken };
  };
  return (
    <Panel title={t().trophies.heading} actions={banned && <Badge tone="bad">{t().profile.banned}</Badge>}>
      <Paged key={accountId} load={load} empty="">
        {(trophy) => (
          <li key={trophy.tournamentId}>
            <Cup rank={banned ? 0 : trophy.rank} />
            <div class="grow list-lines">
              <a class="list-link" href={`/tournament/${trophy.tournamentId}`}>
                <bdi>{trophy.name}</bdi>
              </a>
              <small class="soft">
                {placeText(trophy)} · {day(trophy.time)}
              </small>
            </div>
          </li>
        )}
      </Paged>
    </Panel>
  );
}
