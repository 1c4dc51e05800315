import { useState } from "preact/hooks";
import { hints } from "../api/clients";
import { refusalOf } from "../api/errors";
import { useWatch } from "../api/hooks";
import type { GetReviewResponse } from "../gen/otys/bots/v1/hint_service_pb";
import { ReviewService, type ReviewStatus } from "../gen/otys/practice/v1/review_service_pb";
import { reviews, useAnswer } from "./calls";
import type { Game } from "./game";

// Without the practice service, a review is one call that waits behind the bots' other work.
const unstoredTimeoutMs = 120_000;

export interface Reviewing {
  /** Whether the game can have a review at all. */
  possible: boolean;
  review?: GetReviewResponse;
  /** Undefined until the server has told how far it is. */
  progress?: Pick<ReviewStatus, "ahead" | "percent">;
  error?: unknown;
  retry: () => void;
}

async function request({ named }: Game, signal: AbortSignal): Promise<Partial<ReviewStatus>> {
  try {
    return (await reviews.requestReview({ game: named }, { signal })).status ?? {};
  } catch (error) {
    if (refusalOf(error)?.reason !== "PRACTICE_OFF") throw error;
    return { review: await hints.getReview({ game: named }, { signal, timeoutMs: unstoredTimeoutMs }) };
  }
}

/** Asks for a game's review, and follows it until it is there. */
export function useReview(game: Game): Reviewing {
  const [attempt, setAttempt] = useState(0);
  const possible = game.result !== undefined && game.steps.length > 0;
  const asked = useAnswer(possible ? String(attempt) : undefined, (signal) => request(game, signal));
  const { reviewId, review } = asked.data ?? {};
  const watched = useWatch(ReviewService.method.watchReview, reviewId && !review ? { reviewId } : undefined);
  const status = watched.data?.status;
  return {
    possible,
    review: review ?? status?.review,
    progress: status,
    error: asked.error ?? watched.error,
    retry: () => setAttempt(attempt + 1),
  };
}
