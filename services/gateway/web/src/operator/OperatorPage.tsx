import { useLoad, useRefresh } from "../api/hooks";
import { NotFound } from "../shell/troubles";
import { Page } from "../ui/Page";
import { isOperator, operator } from "./client";
import { BackLink, Gate } from "./Gate";
import { HealthBadge, HealthPanel } from "./Health";
import { SectionCard } from "./SectionCard";
import { sections } from "./sections";
import { t } from "./texts";

function Overview() {
  const words = t().operator;
  const health = useLoad(() => operator.getHealth({}), []);
  useRefresh(health);
  const waiting = Number(health.data?.openReports ?? 0);
  return (
    <Page
      title={words.title}
      lead={isOperator() ? words.leadOperator : words.leadModerator}
      actions={<HealthBadge loaded={health} />}
    >
      <ul class="cards">
        {sections
          .filter(({ operatorOnly }) => !operatorOnly || isOperator())
          .map((section) => {
            const Card = section.card ?? SectionCard;
            const badge = section.name === "reports" && waiting > 0 ? String(waiting) : undefined;
            return <Card key={section.name} section={section} badge={badge} />;
          })}
      </ul>
      <HealthPanel loaded={health} />
    </Page>
  );
}

export function OperatorPage() {
  return (
    <Gate>
      <Overview />
    </Gate>
  );
}

export function SectionPage({ name }: { name: string }) {
  const section = sections.find((each) => each.name === name);
  if (!section) return <NotFound />;
  return (
    <Gate operatorOnly={section.operatorOnly}>
      <Page title={section.words().title} lead={<BackLink />} narrow>
        {section.content()}
      </Page>
    </Gate>
  );
}
