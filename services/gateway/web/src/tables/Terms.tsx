import "./tables.css";
import { editionTitle, isBuiltIn } from "../api/editions";
import {
  EditionRating,
  SponsorSide,
  type MatchOptions,
  type Practice,
  type TimeControl,
} from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { duration } from "../i18n/format";
import { CourtesyTerms } from "../slow/settings";
import { Badge } from "../ui/Page";
import { AdmissionBadges, type Asked } from "./admission";

export function clockText(clock: Partial<TimeControl> | undefined): string {
  if (clock?.turnSeconds) return t().options.perTurn(duration(clock.turnSeconds));
  if (clock?.bankSeconds) return `${duration(clock.bankSeconds)} + ${duration(clock.incrementSeconds ?? 0)}`;
  return t().options.noClock;
}

interface Props {
  players?: number;
  rated: boolean;
  options?: MatchOptions;
  admission?: Asked;
  practice?: Practice;
}

/** What kind of game it is, in a row of badges. */
export function Terms({ players, rated, options, admission, practice }: Props) {
  const words = t().options;
  const unrated = !practice ? words.friendly : practice.day ? t().daily.badge : t().practice.badge;
  const sides = options?.sponsorSides ?? [];
  const counts = rated && options?.editionRating !== EditionRating.UNRATED;
  return (
    <span class="terms">
      {players && <Badge>{t().common.playerCount(players)}</Badge>}{" "}
      <Badge tone={counts ? "good" : ""}>{counts ? words.rated : unrated}</Badge>{" "}
      <Badge>{clockText(options?.timeControl)}</Badge>{" "}
      {sides.includes(SponsorSide.ADVANCED) && <Badge>{words.advancedSponsors}</Badge>}{" "}
      {sides.includes(SponsorSide.RANDOM) && <Badge>{words.randomSponsors}</Badge>}{" "}
      {options?.designerVariant && <Badge>{words.variant}</Badge>}{" "}
      {!isBuiltIn(options?.edition) && <Badge>{editionTitle(options?.edition)}</Badge>}{" "}
      {admission && <AdmissionBadges admission={admission} />}{" "}
      {practice?.dealtAgain && <Badge>{t().practice.dealtAgain}</Badge>}{" "}
      {!practice && <CourtesyTerms options={options} />}
    </span>
  );
}
