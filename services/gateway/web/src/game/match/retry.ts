import { isUnreachable } from "../../api/errors";

const retryMs = 1000;

/** Repeats a call for as long as the server is out of reach. Once it is cancelled, it throws whatever the outcome. */
export async function retryWhileUnreachable<T>(
  call: () => Promise<T>,
  cancelled: AbortSignal,
  onWait: () => void,
): Promise<T> {
  for (;;) {
    try {
      const reply = await call();
      cancelled.throwIfAborted();
      return reply;
    } catch (error) {
      if (cancelled.aborted || !isUnreachable(error)) throw error;
    }
    onWait();
    await new Promise((resolve) => setTimeout(resolve, retryMs));
    cancelled.throwIfAborted();
  }
}
