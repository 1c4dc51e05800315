import { nameOf } from "../api/accounts";
import { resourcesText } from "../game/words/tiles";
import { DeedKind, NoticeKind, Proposal, type Deed, type Notice } from "../gen/otys/notify/v1/notice_pb";
import { Ending } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { dayAndTime, listOf } from "../i18n/format";
import { leagueNews } from "../leagues/news";

const namesOf = (ids: string[]) => listOf(ids.map((id) => nameOf(id)));

function deedText({ kind, accountId, level, resources, prestige }: Deed): string {
  const words = t().notices.deeds;
  switch (kind) {
    case DeedKind.PLAYED:
      return words.played(nameOf(accountId), level);
    case DeedKind.FULFILLED:
      return words.fulfilled(nameOf(accountId), resourcesText(resources), prestige);
    case DeedKind.TIMED_OUT:
      return words.timedOut(nameOf(accountId));
    case DeedKind.LEFT:
      return words.left(nameOf(accountId));
    case DeedKind.LAST_ROUND:
      return words.lastRound;
    default:
      return "";
  }
}

function outcomeText({ outcome }: Notice): string {
  const words = t().notices.outcomes;
  if (outcome?.calledOff) return words.calledOff;
  if (!outcome?.place) return outcome?.ending === Ending.NO_SHOW ? words.noShow : words.stopped;
  const { place, prestige, winnerIds } = outcome;
  if (place > 1) return words.placed(place, prestige, namesOf(winnerIds));
  return winnerIds.length > 1 ? words.shared(prestige) : words.won(prestige);
}

/** A notice in the present language: what it is about, and maybe more. */
export function describe(notice: Notice): [title: string, detail?: string] {
  const words = t().notices.titles;
  const others = namesOf(notice.playerIds);
  const actor = nameOf(notice.actorId);
  switch (notice.kind) {
    case NoticeKind.YOUR_TURN:
      return [words.yourTurn(others), notice.deeds.map(deedText).join(" ")];
    case NoticeKind.TIME_SHORT:
      return [words.timeShort(others), words.deadline(dayAndTime(notice.deadline))];
    case NoticeKind.GAME_STARTED:
      return [words.started(others)];
    case NoticeKind.GAME_ENDED:
      return [words.ended(others), outcomeText(notice)];
    case NoticeKind.CHALLENGE:
      return [words.challenge(actor)];
    case NoticeKind.REMATCH:
      return [words.rematch(actor)];
    case NoticeKind.FRIEND_REQUEST:
      return [words.friendRequest(actor)];
    case NoticeKind.FRIEND_ACCEPTED:
      return [words.friendAccepted(actor)];
    case NoticeKind.MESSAGE:
      return [words.message(actor, notice.count), notice.text];
    case NoticeKind.TOURNAMENT_GAME:
      return [words.tournamentGame(others), notice.text];
    case NoticeKind.TOURNAMENT_NEWS:
      return [words.tournamentNews, notice.text];
    case NoticeKind.TOURNAMENT_CHECK_IN:
      return [words.checkIn(notice.text)];
    case NoticeKind.LEAGUE:
      return leagueNews(notice.text, notice.league);
    case NoticeKind.REPORT:
      return [words.report];
    case NoticeKind.CHALLENGE_DECLINED:
      return [words.declined(actor)];
    case NoticeKind.WAIT_EXPIRED:
      return [words.waitExpired];
    case NoticeKind.PROPOSAL:
      if (notice.proposal === Proposal.RESUME) return [words.resume(actor)];
      return [(notice.proposal === Proposal.PAUSE ? words.pause : words.callOff)(actor)];
    default:
      return [words.unknown];
  }
}
