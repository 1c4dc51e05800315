import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import { t } from "../i18n";
import { queryValue, setQuery } from "../router";
import { Choice, Field, playerCounts, Select, Switch } from "../ui/forms";
import { seasonDates } from "./board";

const typingPauseMs = 250;
const largestPage = 200;

/** Whether the board shows only the visitor and their friends. Those are few, so provisional ones are listed too. */
export function amongFriends(): boolean {
  return queryValue("of") === "friends" && Boolean(me.value);
}

/** Shows another board, from its top. */
function showBoard(values: Record<string, string>): void {
  setQuery({ ...values, page: "" });
}

function Search() {
  const searched = queryValue("search");
  const [typed, setTyped] = useState(searched);
  const written = useRef(searched);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // The address lags behind the typing, so the field follows it only when something else has changed it.
  useLayoutEffect(() => {
    if (searched === written.current) return;
    clearTimeout(timer.current);
    written.current = searched;
    setTyped(searched);
  }, [searched]);
  useLayoutEffect(() => () => clearTimeout(timer.current), []);
  const onChange = (text: string) => {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      written.current = text;
      showBoard({ search: text, around: "" });
    }, typingPauseMs);
  };
  return <Field type="search" label={t().leaderboards.search} value={typed} onChange={onChange} />;
}

/** The choice of board. It lives in the address, so that every board has a link. */
export function LeaderboardFilters({ players }: { players: number }) {
  const words = t().leaderboards;
  const seasons = useLoad(() => scoring.listSeasons({ pageSize: largestPage }), []).data?.seasons ?? [];
  return (
    <div class="panel board-filters">
      <Choice
        label={words.of}
        value={queryValue("of") === "friends" && !me.value ? "" : queryValue("of")}
        onChange={(of) => showBoard({ of })}
        options={[
          { value: "", label: words.people },
          ...(me.value ? [{ value: "friends", label: t().friends.title }] : []),
          { value: "bots", label: t().bots.title },
        ]}
      />
      <Choice
        label={t().common.players}
        value={players}
        onChange={(count) => showBoard({ players: String(count) })}
        options={playerCounts}
      />
      <Select
        label={words.period}
        value={queryValue("season")}
        onChange={(season) => showBoard({ season })}
        options={[
          { value: "", label: words.allTime },
          ...seasons.map((season) =>
            season.current
              ? { value: "current", label: words.thisSeason }
              : { value: season.id, label: seasonDates(season) },
          ),
        ]}
      />
      <Search />
      {!amongFriends() && (
        <Switch
          label={words.showAll}
          hint={words.showAllHint}
          value={Boolean(queryValue("all"))}
          onChange={(all) => showBoard({ all: all ? "1" : "" })}
        />
      )}
    </div>
  );
}
