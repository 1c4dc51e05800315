package admin

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) reports() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "reports [ACCOUNT]",
		Short:   "Print the open reports with their evidence, newest first",
		Example: "  otys admin reports\n  otys admin reports diver7 --closed",
		Args:    cobra.MaximumNArgs(1),
	}
	limit := withLimit(cmd)
	request := &lobbyv1.ListReportsRequest{}
	cmd.Flags().BoolVar(&request.Closed, "closed", false, "print the closed ones instead")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.ListReportsResponse, error) {
		if len(args) > 0 {
			request.Account = args[0]
		}
		return gather(*limit, (*lobbyv1.ListReportsResponse).GetReports, func(size int32, token string) (*lobbyv1.ListReportsResponse, error) {
			request.PageSize, request.PageToken = size, token
			return operator.ListReports(ctx, request)
		})
	}, func(out io.Writer, reply *lobbyv1.ListReportsResponse) {
		if len(reply.GetReports()) == 0 {
			fmt.Fprintln(out, "There are no reports.")
		}
		for _, report := range reply.GetReports() {
			printReport(out, report)
		}
	})
	return cmd
}

func printReport(out io.Writer, report *lobbyv1.Report) {
	line := func(format string, args ...any) { fmt.Fprintln(out, printable.Line(fmt.Sprintf(format, args...))) }
	evidence := report.GetEvidence()
	names := evidence.GetNames()
	reason := "other"
	if report.GetReason() != lobbyv1.ReportReason_REPORT_REASON_UNSPECIFIED {
		reason = enumWord(report.GetReason())
	}
	line("%s  %s  %s, %s", report.GetId(), moment(report.GetCreateTime()), enumWord(report.GetKind()), reason)
	line("  about %s (%s), by %s (%s)", names[report.GetAccountId()], report.GetAccountId(), names[report.GetReporterId()], report.GetReporterId())
	if report.GetComment() != "" {
		line("  comment: %s", report.GetComment())
	}
	for _, remark := range evidence.GetRemarks() {
		line("  > %s: %s", names[remark.GetAccountId()], cmp.Or(remark.GetText(), remark.GetPhrase().String()))
	}
	if evidence.GetMatch() != nil {
		line("  match %s, in round %d", evidence.GetMatch().GetMatchId(), evidence.GetRound())
	}
	if report.GetCloseTime() != nil {
		line("  %s %s %s", enumWord(report.GetState()), moment(report.GetCloseTime()), report.GetNote())
	}
}

func (a *admin) upholdReport() *cobra.Command {
	return a.closeReport(true, &cobra.Command{
		Use: "uphold-report ID", Short: "Close a report as justified", Example: `  otys admin uphold-report k7q2m4x6a3b5c7d2 --reason "muted for a day"`,
	})
}

func (a *admin) rejectReport() *cobra.Command {
	return a.closeReport(false, &cobra.Command{
		Use: "reject-report ID", Short: "Close a report with nothing to do", Example: "  otys admin reject-report k7q2m4x6a3b5c7d2",
	})
}

func (a *admin) closeReport(upheld bool, cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.CloseReportResponse, error) {
		return operator.CloseReport(ctx, &lobbyv1.CloseReportRequest{ReportId: args[0], Upheld: upheld, Reason: a.reason})
	}, say[*lobbyv1.CloseReportResponse]("The report is closed."))
	return a.withReason(cmd)
}
