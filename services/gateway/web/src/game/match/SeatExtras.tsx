import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useEffect, useState } from "preact/hooks";
import { useWatch } from "../../api/hooks";
import type { Remark } from "../../gen/otys/lobby/v1/table_pb";
import { TableService } from "../../gen/otys/lobby/v1/table_service_pb";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import type { SeatStatus, View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { duration, minutesAndSeconds } from "../../i18n/format";
import { Sign } from "../art/Sign";
import { classes } from "../classes";
import { Bubble } from "./Talk";

const hour = 3600;
const day = 24 * hour;
const lowSeconds = 20;
const tickMs = 250;

/** Rounds down, so that it never promises more time than there is. */
function clockText(seconds: number): string {
  if (seconds < 2 * hour) return minutesAndSeconds(seconds);
  const unit = seconds >= 4 * day ? day : hour;
  return duration(seconds - (seconds % unit));
}

/** Counts down from what the server said was left. Only the server decides that time is up. */
function Clock({ status: { timeLeftMs, clockRunning }, since }: { status: SeatStatus; since: number }) {
  const secondsLeft = () => Math.max(0, Math.ceil((timeLeftMs - (clockRunning ? Date.now() - since : 0)) / 1000));
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!clockRunning) return;
    const timer = setInterval(() => redraw(secondsLeft()), tickMs);
    return () => clearInterval(timer);
  }, [clockRunning, since]);
  const seconds = secondsLeft();
  return (
    <span
      class={classes("ot-clock", { running: clockRunning, low: clockRunning && seconds <= lowSeconds })}
      role="timer"
    >
      <span class="visually-hidden">{t().game.status.timeLeft}</span>
      {clockText(seconds)}
    </span>
  );
}

/** The seats whose remote or added bot has no worker connected. */
export function useDisconnectedSeats({ info, result, seats }: View): number[] {
  const players = info?.players ?? [];
  const botIds = players
    .filter(({ kind, fixedRating }, index) => kind === AccountKind.BOT || (fixedRating && !seats[index]?.replaced))
    .map(({ accountId }) => accountId);
  const request = botIds.length > 0 && !result ? { botIds } : undefined;
  const offline = useWatch(TableService.method.watchBotConnections, request).data?.disconnectedIds ?? [];
  return players.flatMap(({ accountId }, index) =>
    botIds.includes(accountId) && offline.includes(accountId) && !seats[index]?.left ? index + 1 : [],
  );
}

/** Says what becomes of a game whose bot to move is disconnected. */
export function disconnectedText({ info, seatToMove }: View, name: string): string {
  const words = t().game.status;
  return info?.players[seatToMove - 1]?.fixedRating ? words.houseBotAway : words.botDisconnected(name);
}

interface Props {
  view: View;
  seat: number;
  /** When the view came. */
  since: number;
  remarks: Remark[];
  disconnected: boolean;
}

/** What a seat's name plate shows in a match: the clock, time-outs, absence, and the latest remark. */
export function SeatExtras({ view: { seats, info, result }, seat, since, remarks, disconnected }: Props) {
  const words = t().game.status;
  const [openedAt] = useState(Date.now());
  const status = seats[seat - 1];
  const player = info?.players[seat - 1];
  if (!status || !player) return null;
  const timed = info.options?.timeControl && !result && player.kind !== AccountKind.HOUSE_BOT;
  const remark = remarks.findLast(({ accountId }) => accountId === player.accountId);
  const fresh = remark?.time && timestampMs(remark.time) > openedAt;
  return (
    <>
      <span class="ot-status">
        {disconnected && <span class="ot-clock is-low">{words.disconnected}</span>}
        {status.timeOuts > 0 && !status.left && (
          <span
            class="ot-time-outs"
            role="img"
            aria-label={words.timeOuts(status.timeOuts)}
            title={words.timeOuts(status.timeOuts)}
          >
            <Sign name="warning" />
            {status.timeOuts}
          </span>
        )}
        {status.left || status.replaced ? (
          <span class="ot-clock is-low">{status.left ? words.left : words.replaced}</span>
        ) : status.holidayUntil ? (
          <span class="ot-clock">{t().courtesies.holidayMark}</span>
        ) : (
          timed && <Clock status={status} since={since} />
        )}
      </span>
      {fresh && <Bubble key={remark.number} remark={remark} />}
    </>
  );
}
