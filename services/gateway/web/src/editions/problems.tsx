import type { EditionProblem } from "../gen/otys/rules/v1/edition_service_pb";
import { t } from "./texts";

/** A problem of a draft, for somebody who is looking at its piece. */
export function problemText({ field, code, value, least, most, reason }: EditionProblem): string {
  const { problems: words, amounts } = t().editions;
  const index = Number(/\[(\d+)\](\.action)?$/.exec(field)?.[1] ?? 0);
  const subjects: Record<string, string | undefined> = { ...amounts, neutral_keys: amounts.neutralKeys };
  switch (code) {
    case "size":
      return value < least ? words.asksNothing : words.asksTooMuch(value, most);
    case "range":
      if (field.startsWith("start.") && value > most) return words.startsAboveLimit(value, most);
      return words.range(subjects[field.split(".").at(-1) ?? ""], value, least, most);
    case "length":
      if (field === "contracts" || field === "rewards") return words.tooFew[field](value, least);
      return field.includes(".") ? words.noEffect : words.noSpace;
    case "empty":
      return words.emptyEffect(index + 1);
    case "misplaced":
      return words.misplaced(index + 1);
    case "label":
      return words.name;
    case "taken":
      return words.nameTaken;
    default:
      return reason;
  }
}

export function Problems({ problems = [] }: { problems?: EditionProblem[] }) {
  if (problems.length === 0) return null;
  return (
    <div class="note bad" role="status">
      {problems.map((problem, index) => (
        <p key={index}>{problemText(problem)}</p>
      ))}
    </div>
  );
}

/** What is wrong with a file, for somebody who will mend it in a text editor. */
export function FileProblems({ title, problems }: { title: string; problems: EditionProblem[] }) {
  const words = t().editions.file;
  if (problems.length === 0) return null;
  return (
    <div class="note bad file-problems" role="alert">
      <b>
        <bdi>{title}</bdi>
      </b>
      <ul>
        {problems.map((problem, index) => (
          <li key={index}>
            {problem.line > 0 && `${words.line(problem.line)}: `}
            {problem.field && <code>{problem.field}</code>} {words.problem(problem)}
          </li>
        ))}
      </ul>
    </div>
  );
}
