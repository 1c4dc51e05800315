import { tournaments } from "../api/clients";
import type { TournamentAnnouncement, TournamentDetails } from "../gen/otys/lobby/v1/tournament_pb";
import { timeOrDay } from "../i18n/format";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Panel } from "../ui/Page";
import { t } from "./texts";

/** The organiser's latest word, and the earlier ones folded away. */
export function Announcements({ details, organising }: { details: TournamentDetails; organising: boolean }) {
  const words = t().competition;
  const [latest, ...earlier] = details.announcements;
  if (!latest) return null;
  const show = ({ number, text, time }: TournamentAnnouncement) => (
    <li key={number}>
      <div class="grow">
        <small class="soft">{timeOrDay(time)}</small>
        <p class="written" dir="auto">
          {text}
        </p>
      </div>
      {organising && (
        <ConfirmButton
          label={t().organising.unannounce}
          warning={t().organising.unannounceText}
          act={() => tournaments.deleteAnnouncement({ tournamentId: details.tournament?.id, number })}
        />
      )}
    </li>
  );
  return (
    <Panel title={words.announcements}>
      <ul class="list">{show(latest)}</ul>
      {earlier.length > 0 && (
        <details class="folded">
          <summary>{words.earlier(earlier.length)}</summary>
          <ul class="list">{earlier.map(show)}</ul>
        </details>
      )}
    </Panel>
  );
}
