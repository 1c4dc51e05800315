// A server that hangs closes no connection, so only its silence gives it away.
import { computed, signal } from "@preact/signals";

export const usualAnswerMs = 2500;

const overdueAnswers = signal(0);

/** Whether the page is waiting for an answer that should have come by now. */
export const stalled = computed(() => overdueAnswers.value > 0);

/** Notes that an answer is due within a time. It returns what to call when the wait is over. */
export function expectAnswer(withinMs: number): () => void {
  let overdue = false;
  const timer = setTimeout(() => {
    overdue = true;
    overdueAnswers.value++;
  }, withinMs);
  return () => {
    clearTimeout(timer);
    if (overdue) overdueAnswers.value--;
    overdue = false;
  };
}
