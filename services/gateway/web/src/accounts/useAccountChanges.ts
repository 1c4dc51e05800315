import { useEffect, useRef, useState } from "preact/hooks";
import { applyAccountChanges, namesInUse } from "../api/accounts";
import { checkSession, me } from "../api/session";
import { site } from "../api/site";
import { reconnect } from "../api/socket";
import { watch } from "../api/stream";
import { AccountService } from "../gen/otys/lobby/v1/account_service_pb";

const reopenAfterMs = 2000;

/** Keeps names current. The gateway ends the stream when the visitor's token is revoked, so it also notices that. */
export function useAccountChanges(): void {
  const cursor = useRef(0n);
  const [attempt, setAttempt] = useState(0);
  const myId = me.value?.id;
  const needed = namesInUse.value || myId !== undefined;
  useEffect(() => {
    if (!needed) return;
    let timer: number | undefined;
    const stop = watch(AccountService.method.watchAccountChanges, {
      request: () => ({ cursor: cursor.current }),
      onMessage: (changes) => {
        cursor.current = changes.cursor;
        applyAccountChanges(changes);
        if (changes.site) site.value = changes.site;
        if (myId && (changes.missed || changes.accounts.some(({ id }) => id === myId))) checkSession();
      },
      onEnd: () => {
        checkSession();
        // If the account stays the same, another tab has signed in again, and the socket holds the old cookie.
        timer = window.setTimeout(() => {
          if (myId) reconnect();
          setAttempt(attempt + 1);
        }, reopenAfterMs);
      },
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [needed, myId, attempt]);
}
