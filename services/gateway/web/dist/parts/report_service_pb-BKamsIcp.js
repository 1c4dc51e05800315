import{Gi as e,Ii as t,Pr as n,Wi as r,hr as i,rr as a}from"../app.js";var o=e(btoa(`
"otys/lobby/v1/report_service.proto\rotys.lobby.v1"ü
Report

id (	/
\vcreate_time (\v2.google.protobuf.Timestamp
\vreporter_id (	

account_id (	'
kind (2.otys.lobby.v1.ReportKind+
reason (2\x1B.otys.lobby.v1.ReportReason
\x07comment\x07 (	)
\bevidence\b (\v2.otys.lobby.v1.Evidence)
state	 (2.otys.lobby.v1.ReportState
	closer_id
 (	.

close_time\v (\v2.google.protobuf.Timestamp\f
note\f (	"ò
\bEvidence1
names (\v2".otys.lobby.v1.Evidence.NamesEntry&
\x07remarks (\v2.otys.lobby.v1.Remark'
match (\v2.otys.rules.v1.MatchInfo\r
round (%
result (\v2.otys.rules.v1.Result,

NamesEntry\v
key (	\r
value (	:8"â
CreateReportRequest

account_id (	'
kind (2.otys.lobby.v1.ReportKind+
reason (2\x1B.otys.lobby.v1.ReportReason
\x07comment (	'
place (\v2.otys.lobby.v1.TalkPlace
\rremark_number (
\bmatch_id\x07 (	")
CreateReportResponse
	report_id (	"\\
ListReportsRequest
closed (\b
\x07account (	
	page_size (

page_token (	"V
ListReportsResponse&
\x07reports (\v2.otys.lobby.v1.Report
next_page_token (	"G
CloseReportRequest
	report_id (	
upheld (\b
reason (	"
CloseReportResponse*n

ReportKind\x1B
REPORT_KIND_UNSPECIFIED\0
REPORT_KIND_NAME
REPORT_KIND_MESSAGE
REPORT_KIND_GAME*º
\fReportReason
REPORT_REASON_UNSPECIFIED\0\x1B
REPORT_REASON_OFFENSIVE
REPORT_REASON_HARASSMENT
REPORT_REASON_SPAM
REPORT_REASON_CHEATING
REPORT_REASON_UNSPORTING*w
\vReportState
REPORT_STATE_UNSPECIFIED\0
REPORT_STATE_OPEN
REPORT_STATE_UPHELD
REPORT_STATE_DISMISSED2m
\rReportService\\
\fCreateReport".otys.lobby.v1.CreateReportRequest#.otys.lobby.v1.CreateReportResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[r,i,a,n]),s=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.NAME=1]=`NAME`,e[e.MESSAGE=2]=`MESSAGE`,e[e.GAME=3]=`GAME`,e}({}),c=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OFFENSIVE=1]=`OFFENSIVE`,e[e.HARASSMENT=2]=`HARASSMENT`,e[e.SPAM=3]=`SPAM`,e[e.CHEATING=4]=`CHEATING`,e[e.UNSPORTING=5]=`UNSPORTING`,e}({}),l=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.UPHELD=2]=`UPHELD`,e[e.DISMISSED=3]=`DISMISSED`,e}({}),u=t(o,0);export{o as a,l as i,c as n,u as r,s as t};