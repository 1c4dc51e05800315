import type { ComponentChild, ComponentType } from "preact";
import { EditionsSection } from "../editions/EditionsSection";
import { AccountsSection } from "./Accounts";
import { BackupSection } from "./Backup";
import { FairPlaySection } from "./fairplay/FairPlaySection";
import { GamesSection } from "./Games";
import { HouseBotsCard, HouseBotsSection } from "./HouseBots";
import { InvitationsSection } from "./Invitations";
import { LogSection } from "./Log";
import { ReportsSection } from "./Reports";
import type { CardProps } from "./SectionCard";
import { SiteSection } from "./SiteSettings";
import { TeamSection } from "./Team";
import { WebhooksCard, WebhooksSection } from "./webhooks/WebhooksSection";
import { t } from "./texts";
import { t as editionTexts } from "../editions/texts";
import { t as fairPlayTexts } from "./fairplay/texts";
import { t as webhookTexts } from "./webhooks/texts";

export interface Section {
  /** Its address is /operator/NAME. */
  name: string;
  words: () => { title: string; hint: string };
  content: () => ComponentChild;
  operatorOnly?: boolean;
  /** Its card in the overview, if that is not the plain one. */
  card?: ComponentType<CardProps>;
}

// prettier-ignore
export const sections: Section[] = [
  { name: "reports", words: () => t().operator.reports, content: () => <ReportsSection /> },
  { name: "players", words: () => t().operator.accounts, content: () => <AccountsSection /> },
  { name: "fair-play", words: () => fairPlayTexts().fairPlay, content: () => <FairPlaySection /> },
  { name: "games", words: () => t().operator.games, content: () => <GamesSection /> },
  { name: "site", words: () => t().operator.site, content: () => <SiteSection /> },
  { name: "editions", words: () => editionTexts().editions.offers, content: () => <EditionsSection />, operatorOnly: true },
  { name: "house-bots", words: () => t().operator.houseBots, content: () => <HouseBotsSection />, operatorOnly: true, card: HouseBotsCard },
  { name: "invitations", words: () => t().operator.invitations, content: () => <InvitationsSection /> },
  { name: "team", words: () => t().operator.team, content: () => <TeamSection /> },
  { name: "log", words: () => t().operator.log, content: () => <LogSection /> },
  { name: "backup", words: () => t().operator.backup, content: () => <BackupSection />, operatorOnly: true },
  { name: "webhooks", words: () => webhookTexts().webhooks, content: () => <WebhooksSection />, operatorOnly: true, card: WebhooksCard },
];
