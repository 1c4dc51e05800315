import { tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import { download } from "../download";
import { TournamentFormat, type Tournament, type TournamentSettings } from "../gen/otys/lobby/v1/tournament_pb";
import { dayAndTime, duration } from "../i18n/format";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { t } from "./texts";

/** The rules that follow from the settings, a sentence or two for each. */
function rulesOf(settings: TournamentSettings): string[] {
  const words = t().competition.rules;
  const { format, gamesAtOnce, gamesPerPairing, endTime, knockoutSize, checkInSeconds, noShowLimit } = settings;
  const knockout = format === TournamentFormat.KNOCKOUT;
  return [
    checkInSeconds > 0 && words.checkIn(duration(checkInSeconds)),
    settings.onePerAuthor && words.onePerAuthor,
    settings.allAtOnce && words.allAtOnce,
    gamesAtOnce > 0 && words.gamesAtOnce(gamesAtOnce),
    gamesPerPairing > 1 && words.series(gamesPerPairing),
    words.scoring,
    !knockout && words.tieBreaks,
    endTime && words.settling(dayAndTime(endTime)),
    knockout ? words.byLot : knockoutSize > 0 && words.finalStage(knockoutSize),
    (knockout || knockoutSize > 0) && words.knockout(settings.tableSize === 4),
    noShowLimit > 0 && words.noShowLimit(noShowLimit),
  ].filter((rule) => typeof rule === "string");
}

/** The organiser's description, the rules, and the files to take away. */
export function About({ tournament }: { tournament: Tournament }) {
  const words = t().competition;
  const { id: tournamentId, settings, currentRound, nextRoundTime } = tournament;
  const csv = useAction(async () => {
    const file = await tournaments.exportTournament({ tournamentId });
    download(file.fileName, file.csv, "text/csv");
  });
  const calendar = useAction(async () => {
    const file = await tournaments.exportCalendar({ tournamentId, siteUrl: location.origin });
    download(file.fileName, file.ics, "text/calendar");
  });
  if (!settings) return null;
  return (
    <Panel title={words.about}>
      {settings.description && (
        <p class="written" dir="auto">
          {settings.description}
        </p>
      )}
      <ul class="tournament-rules soft">
        {rulesOf(settings).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <div class="row">
        {(settings.startTime ?? settings.endTime ?? nextRoundTime) && (
          <Button size="small" busy={calendar.busy} onClick={calendar.run}>
            {words.calendar}
          </Button>
        )}
        {currentRound > 0 && (
          <Button size="small" busy={csv.busy} onClick={csv.run}>
            {t().tournaments.csv}
          </Button>
        )}
      </div>
      <ErrorNote error={csv.error ?? calendar.error} />
    </Panel>
  );
}
