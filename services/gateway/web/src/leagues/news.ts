import { LeagueMove, type LeagueNews } from "../gen/otys/lobby/v1/league_news_pb";
import { t } from "../i18n";

/** A notice of a season's start or end, in the present language. */
export function leagueNews(league: string, news: LeagueNews | undefined): [title: string, detail?: string] {
  const words = t().leagues.news;
  if (!news?.division) return [league];
  const { rank, move, lapsed } = news;
  const { season, division } = news.division;
  const moved = move === LeagueMove.UP ? "up" : move === LeagueMove.DOWN ? "down" : "stay";
  if (rank === 0) return [words.started(league, season), words.placed[moved](division)];
  const result = rank === 1 && division === 1 ? words.champion : words.ranked(rank, division);
  return [words.ended(league, season), `${result} ${lapsed ? words.lapsed : words.next[moved]}`.trim()];
}
