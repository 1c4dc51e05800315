import { isUnreachable } from "../../api/errors";

const retryMs = 1000;

/** Repeats a call for as long as the server is out of reach. Once it is abandoned, it throws whatever the outcome. */
export async function persist<T>(call: () => Promise<T>, abandoned: AbortSignal, onWait: () => void): Promise<T> {
  for (;;) {
    try {
      const reply = await call();
      abandoned.throwIfAborted();
      return reply;
    } catch (error) {
      if (abandoned.aborted || !isUnreachable(error)) throw error;
    }
    onWait();
    await new Promise((resolve) => setTimeout(resolve, retryMs));
    abandoned.throwIfAborted();
  }
}
