import type { Loading } from "../api/hooks";
import type { GetHealthResponse } from "../gen/otys/lobby/v1/operator_site_pb";
import { dayAndTime, decimal, listOf } from "../i18n/format";
import { Badge, Panel } from "../ui/Page";
import { ErrorNote, Loaded } from "../ui/Status";
import { sizeText } from "./size";
import { t } from "./texts";

const lowDiskBytes = 500e6;

function troublesOf({ unreachableServices, strained, eventsConnected, freeDiskBytes }: GetHealthResponse): string[] {
  const words = t().operator.health;
  return [
    unreachableServices.length > 0 && words.unreachable(listOf(unreachableServices)),
    freeDiskBytes !== undefined && freeDiskBytes < lowDiskBytes && words.diskLow,
    strained && words.strained,
    !eventsConnected && words.noEvents,
  ].filter((trouble) => trouble !== false);
}

function Figures({ health }: { health: GetHealthResponse }) {
  const words = t().operator.health;
  const figures: [string, bigint][] = [
    [words.connections, health.connections],
    [words.tables, health.playingTables],
    [words.active, health.activePeople],
    [words.members, health.members],
    [words.guests, health.guests],
    [words.bots, health.bots],
  ];
  const facts = [
    words.since(dayAndTime(health.startTime)),
    health.version && words.version(health.version),
    health.freeDiskBytes !== undefined && words.disk(sizeText(Number(health.freeDiskBytes))),
    health.backupTime ? words.backup(dayAndTime(health.backupTime)) : words.noBackup,
  ];
  return (
    <>
      <dl class="health-figures">
        {figures.map(([label, value]) => (
          <div key={label} class="inset">
            <dt class="soft">{label}</dt>
            <dd>{decimal(Number(value))}</dd>
          </div>
        ))}
      </dl>
      <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
    </>
  );
}

/** The verdict in two words. */
export function HealthBadge({ loaded: { data, error } }: { loaded: Loading<GetHealthResponse> }) {
  const words = t().operator.health;
  if (!data) return null;
  const well = troublesOf(data).length === 0 && !error;
  return (
    <Badge tone={well ? "good" : "bad"}>
      {words.title}: {well ? words.good : words.attention}
    </Badge>
  );
}

export function HealthPanel({ loaded }: { loaded: Loading<GetHealthResponse> }) {
  const troubles = loaded.data ? troublesOf(loaded.data) : [];
  return (
    <Panel title={t().operator.health.title}>
      {loaded.data && <ErrorNote error={loaded.error} />}
      {troubles.map((trouble) => (
        <p key={trouble} class="note warn">
          {trouble}
        </p>
      ))}
      <Loaded from={loaded}>{(health) => <Figures health={health} />}</Loaded>
    </Panel>
  );
}
