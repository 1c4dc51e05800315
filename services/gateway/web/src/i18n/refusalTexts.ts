/** A refusal's text, or how to make it from the refusal's arguments. */
export type RefusalText<Argument extends string> = string | ((args: Record<Argument, string>) => string);

/**
 * A text for each reason of one file in proto/otys/refusals. English may leave one out, and then the page shows the
 * server's own sentence.
 */
export type RefusalTexts<Reasons extends Record<keyof Reasons, string>> = {
  [Reason in keyof Reasons]: RefusalText<Reasons[Reason]>;
};
