import "./lessons.css";
import figures from "../../../../../internal/ai/lessons/figures.json";
import { nameOf } from "../api/accounts";
import { builtInName, useEdition } from "../api/editions";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { ClimbTile } from "../home/ClimbTile";
import { decimal } from "../i18n/format";
import { Page } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { pictures } from "./pictures";
import { t } from "./texts";

const lessons = ["tokens", "twice", "deep", "leftovers", "hand"] as const;
type Name = (typeof lessons)[number];

/** What the strong bot and the beginner do, as two bars. */
function Figure({ name }: { name: Name }) {
  const { strong, beginner } = figures.lessons[name];
  const bar = (botId: string, value: number) => (
    <div>
      <dt>{nameOf(botId)}</dt>
      <dd style={{ "--share": value / Math.max(strong, beginner) }}>{decimal(value, 1)}</dd>
    </div>
  );
  return (
    <figure class="lesson-figure">
      <figcaption>{t().lessons.each[name].measure}</figcaption>
      <dl>
        {bar("house-hard", strong)}
        {bar("house-easy", beginner)}
      </dl>
    </figure>
  );
}

function Lesson({ name, number, edition }: { name: Name; number: number; edition: Edition }) {
  const { title, text, picture } = t().lessons.each[name];
  const Picture = pictures[name];
  return (
    <li class="panel lesson">
      <h2>
        <span>{number}</span> {title}
      </h2>
      <div class="lesson-picture" role="img" aria-label={picture}>
        <Picture edition={edition} />
      </div>
      <p>{text}</p>
      <Figure name={name} />
    </li>
  );
}

export function LessonsPage() {
  const words = t().lessons;
  const tutorial = (
    <a class="button small" href="/learn">
      {t().home.learn}
    </a>
  );
  return (
    <Page title={t().climb.lessons} lead={words.lead} actions={tutorial}>
      <Loaded from={useEdition({ name: builtInName })}>
        {(edition) => (
          <>
            <ol class="lessons">
              {lessons.map((name, index) => (
                <Lesson key={name} name={name} number={index + 1} edition={edition} />
              ))}
            </ol>
            <p class="soft">{words.method(figures.games)}</p>
            <ul class="ways">
              <ClimbTile />
            </ul>
          </>
        )}
      </Loaded>
    </Page>
  );
}
