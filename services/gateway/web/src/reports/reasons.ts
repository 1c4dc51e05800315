import { ReportReason } from "../gen/otys/lobby/v1/report_service_pb";
import { t } from "../i18n";

export function reasonText(reason: ReportReason): string {
  const words = t().report.reasons;
  return {
    [ReportReason.OFFENSIVE]: words.offensive,
    [ReportReason.HARASSMENT]: words.harassment,
    [ReportReason.SPAM]: words.spam,
    [ReportReason.CHEATING]: words.cheating,
    [ReportReason.UNSPORTING]: words.unsporting,
    [ReportReason.UNSPECIFIED]: words.other,
  }[reason];
}
