import { Phrase, type Remark } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";

export function phrases(): Map<Phrase, string> {
  const words = t().talk.phrases;
  return new Map([
    [Phrase.HELLO, words.hello],
    [Phrase.GOOD_LUCK, words.goodLuck],
    [Phrase.NICE_MOVE, words.niceMove],
    [Phrase.THANKS, words.thanks],
    [Phrase.OOPS, words.oops],
    [Phrase.THINKING, words.thinking],
    [Phrase.RIGHT_BACK, words.rightBack],
    [Phrase.HAVE_TO_GO, words.haveToGo],
    [Phrase.GOOD_GAME, words.goodGame],
    [Phrase.ANOTHER_ONE, words.anotherOne],
  ]);
}

export function remarkText({ text, phrase }: Remark): string {
  return text || (phrases().get(phrase) ?? "");
}
