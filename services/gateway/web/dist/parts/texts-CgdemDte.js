import{Fn as e,Gi as t,Ii as n,Jn as r,Li as i,Sr as a,Vi as o,Wi as s,br as c,ea as l,on as u,ta as d,xr as f,yr as p}from"../app.js";import{a as m}from"./report_service_pb-BKamsIcp.js";var h=t(btoa(`
%otys/lobby/v1/operator_accounts.proto\rotys.lobby.v1"Ñ
\vAccountFile'
\x07account (\v2.otys.lobby.v1.Account
\vname_hidden (\b,
\buse_time (\v2.google.protobuf.Timestamp1
\rmute_end_time (\v2.google.protobuf.Timestamp
\x07warning (	

actionable (\b"y
ListAccountsRequest\r
query (	,
filter (2.otys.lobby.v1.AccountFilter
	page_size (

page_token (	"]
ListAccountsResponse,
\baccounts (\v2.otys.lobby.v1.AccountFile
next_page_token (	"(
InspectAccountRequest
\x07account (	"l
InspectAccountResponse(
file (\v2.otys.lobby.v1.AccountFile(
bots (\v2.otys.lobby.v1.AccountFile"5
WarnAccountRequest
\x07account (	
reason (	">
WarnAccountResponse'
\x07account (\v2.otys.lobby.v1.Account"P
SetMutedRequest
\x07account (	\r
muted (\b\r
hours (
reason (	";
SetMutedResponse'
\x07account (\v2.otys.lobby.v1.Account"T
SetRoleRequest
\x07account (	!
role (2.otys.lobby.v1.Role
reason (	":
SetRoleResponse'
\x07account (\v2.otys.lobby.v1.Account"\x1B
CreateOperatorLinkRequest"[
CreateOperatorLinkResponse\f
code (	/
\vexpire_time (\v2.google.protobuf.Timestamp"$
ClaimOperatorRequest\f
code (	"@
ClaimOperatorResponse'
\x07account (\v2.otys.lobby.v1.Account*
\rAccountFilter
ACCOUNT_FILTER_UNSPECIFIED\0
ACCOUNT_FILTER_BANNED
ACCOUNT_FILTER_MUTED
ACCOUNT_FILTER_APPOINTEDB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[s,a]),g=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.BANNED=1]=`BANNED`,e[e.MUTED=2]=`MUTED`,e[e.APPOINTED=3]=`APPOINTED`,e}({}),_=t(btoa(`
%otys/lobby/v1/operator_editions.proto\rotys.lobby.v1"
GetCatalogRequest"}
GetCatalogResponse/
\beditions (\v2.otys.rules.v1.EditionSummary6
\ffaulty_files (\v2 .otys.rules.v1.FaultyEditionFile"
OfferEditionRequest
source (	)
file (\v2\x1B.google.protobuf.BytesValue\f
name (	
\x07replace (\b
reason (	"F
OfferEditionResponse.
\x07edition (\v2.otys.rules.v1.EditionSummary"^
ChangeOfferRequest\f
name (	*
change (2.otys.rules.v1.OfferChange
reason (	"
ChangeOfferResponse"6
WithdrawEditionRequest\f
name (	
reason (	"
WithdrawEditionResponseB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[o,r]),v=t(btoa(`
otys/scoring/v1/fair_play.protootys.scoring.v1"K
	TurnTally\r
games (\r
turns (
agreed (
\baccuracy ("

JudgedGame
\bmatch_id (	/
\vfinish_time (\v2.google.protobuf.Timestamp\r
place ()
tally (\v2.otys.scoring.v1.TurnTally"A
Peer
rating ()
tally (\v2.otys.scoring.v1.TurnTally"Î
TurnComparison

account_id (	
\x07players (
rating (
\vprovisional (\b)
\x07finding (2.otys.scoring.v1.Finding
\fgames_judged (
\fgames_needed\x07 ()
tally\b (\v2.otys.scoring.v1.TurnTally
usual_agreement	 (
usual_accuracy
 (
\fusual_rating\v (
peers_are_weaker\f (\b$
peers\r (\v2.otys.scoring.v1.Peer*
games (\v2\x1B.otys.scoring.v1.JudgedGame
\vleast_games (
\vleast_turns (
\vleast_peers ("
\vFeedingPair
\bgiver_id (	
\btaker_id (	+
signs (2.otys.scoring.v1.FeedingSign\r
games (\f
lost (\f
left (
\rexpected_lost\x07 (
\vother_games\b (

other_left	 (
points
 (-
	last_time\v (\v2.google.protobuf.Timestamp
mutual\f (\b*®
\x07Finding
FINDING_UNSPECIFIED\0
FINDING_MEASURING
FINDING_TOO_FEW_GAMES
FINDING_TOO_FEW_PEERS
FINDING_ORDINARY
\fFINDING_HIGH
FINDING_VERY_HIGH*{
\vFeedingSign
FEEDING_SIGN_UNSPECIFIED\0
FEEDING_SIGN_LOPSIDED
FEEDING_SIGN_DEVOTED
FEEDING_SIGN_QUITTINGB:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[s]),y=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.MEASURING=1]=`MEASURING`,e[e.TOO_FEW_GAMES=2]=`TOO_FEW_GAMES`,e[e.TOO_FEW_PEERS=3]=`TOO_FEW_PEERS`,e[e.ORDINARY=4]=`ORDINARY`,e[e.HIGH=5]=`HIGH`,e[e.VERY_HIGH=6]=`VERY_HIGH`,e}({}),b=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.LOPSIDED=1]=`LOPSIDED`,e[e.DEVOTED=2]=`DEVOTED`,e[e.QUITTING=3]=`QUITTING`,e}({}),x=t(btoa(`
&otys/lobby/v1/operator_fair_play.proto\rotys.lobby.v1"7
CompareTurnsRequest
\x07account (	
\x07players ("t
CompareTurnsResponse'
\x07account (\v2.otys.lobby.v1.Account3

comparison (\v2.otys.scoring.v1.TurnComparison"+
CompareTopPlayersRequest
\x07players ("ä
CompareTopPlayersResponse4
\vcomparisons (\v2.otys.scoring.v1.TurnComparisonH
\baccounts (\v26.otys.lobby.v1.CompareTopPlayersResponse.AccountsEntryG
\rAccountsEntry\v
key (	%
value (\v2.otys.lobby.v1.Account:8"*
ListFeedingPairsRequest
\x07account (	"ë
ListFeedingPairsResponse+
pairs (\v2.otys.scoring.v1.FeedingPair
\bexamined (G
\baccounts (\v25.otys.lobby.v1.ListFeedingPairsResponse.AccountsEntryG
\rAccountsEntry\v
key (	%
value (\v2.otys.lobby.v1.Account:8B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[a,v]),S=t(btoa(`
'otys/lobby/v1/operator_house_bots.proto\rotys.lobby.v1"
\rAddedHouseBot'
\x07account (\v2.otys.lobby.v1.Account'
tokens (\v2.otys.lobby.v1.BotToken
\x07workers (
\x07playing ("l
AddHouseBotRequest\f
name (	
rating (
\vdescription (	
\vtoken_label (	
reason (	"_
AddHouseBotResponse\r
token (	
\btoken_id (	'
\x07account (\v2.otys.lobby.v1.Account"
ListHouseBotsRequest"C
ListHouseBotsResponse*
bots (\v2.otys.lobby.v1.AddedHouseBot"Ä
UpdateHouseBotRequest
\x07account (	*
name (\v2.google.protobuf.StringValue+
rating (\v2\x1B.google.protobuf.Int32Value1
\vdescription (\v2.google.protobuf.StringValue
reason (	"A
UpdateHouseBotResponse'
\x07account (\v2.otys.lobby.v1.Account"L
CreateHouseBotTokenRequest
\x07account (	\r
label (	
reason (	">
\x1BCreateHouseBotTokenResponse\r
token (	
\btoken_id (	"\\
RevokeHouseBotTokenRequest
\x07account (	
\btoken_id (	\v
all (\b
reason (	"
\x1BRevokeHouseBotTokenResponse"8
RemoveHouseBotRequest
\x07account (	
reason (	"
RemoveHouseBotResponseB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[o,a,p]),C=t(btoa(`
!otys/lobby/v1/operator_site.proto\rotys.lobby.v1"k
SetSiteRequest*
name (\v2.google.protobuf.StringValue-
\x07contact (\v2.google.protobuf.StringValue"4
SetSiteResponse!
site (\v2.otys.lobby.v1.Site"5
SetAnnouncementRequest\f
text (	\r
hours ("<
SetAnnouncementResponse!
site (\v2.otys.lobby.v1.Site"
GetHealthRequest"
GetHealthResponse
\x07version (	.

start_time (\v2.google.protobuf.Timestamp
unreachable_services (	
events_connected (\b
\bstrained (\b
\vconnections (
\x07members\x07 (
guests\b (\f
bots	 (
\ractive_people
 (
playing_tables\v (
\fopen_reports\f (4
free_disk_bytes\r (\v2\x1B.google.protobuf.Int64Value/
\vbackup_time (\v2.google.protobuf.Timestamp"
DownloadBackupRequest";
DownloadBackupResponse\f
data (\f
\vtotal_bytes (B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[s,o,c]),w=t(btoa(`
%otys/lobby/v1/operator_webhooks.proto\rotys.lobby.v1"\xA0
WebhookSettings(
form (2.otys.lobby.v1.WebhookForm
\blanguage (	
\x07records (\b

rated_only (\b
tournaments_only (\b

min_people ("
WebhookFailure(
time (\v2.google.protobuf.Timestamp.
\x07problem (2.otys.lobby.v1.WebhookProblem
status (
cursor (	"Ù
\x07Webhook\f
name (	\f
host (	0
\bsettings (\v2.otys.lobby.v1.WebhookSettings*
state (2\x1B.otys.lobby.v1.WebhookState
cursor (	
delivered_cursor (	0
\fdeliver_time\x07 (\v2.google.protobuf.Timestamp3
\flast_failure\b (\v2.otys.lobby.v1.WebhookFailure
\battempts	 (1
\rnext_try_time
 (\v2.google.protobuf.Timestamp"
AddWebhookRequest\f
name (	\v
url (	0
\bsettings (\v2.otys.lobby.v1.WebhookSettings\r
after (	
\bsite_url (	
reason (	"M
AddWebhookResponse'
\x07webhook (\v2.otys.lobby.v1.Webhook
secret (	"
ListWebhooksRequest"@
ListWebhooksResponse(
\bwebhooks (\v2.otys.lobby.v1.Webhook"s
UpdateWebhookRequest\f
name (	\v
url (	0
\bsettings (\v2.otys.lobby.v1.WebhookSettings
reason (	"@
UpdateWebhookResponse'
\x07webhook (\v2.otys.lobby.v1.Webhook""
TestWebhookRequest\f
name (	"E
TestWebhookResponse.
\x07failure (\v2.otys.lobby.v1.WebhookFailure"3
PauseWebhookRequest\f
name (	
reason (	"?
PauseWebhookResponse'
\x07webhook (\v2.otys.lobby.v1.Webhook"C
ResumeWebhookRequest\f
name (	\r
after (	
reason (	"@
ResumeWebhookResponse'
\x07webhook (\v2.otys.lobby.v1.Webhook"9
RenewWebhookSecretRequest\f
name (	
reason (	",
RenewWebhookSecretResponse
secret (	"4
RemoveWebhookRequest\f
name (	
reason (	"
RemoveWebhookResponse*t
\vWebhookForm
WEBHOOK_FORM_UNSPECIFIED\0
WEBHOOK_FORM_JSON
WEBHOOK_FORM_DISCORD
WEBHOOK_FORM_SLACK*
\fWebhookState
WEBHOOK_STATE_UNSPECIFIED\0
WEBHOOK_STATE_RUNNING
WEBHOOK_STATE_RETRYING
WEBHOOK_STATE_PAUSED
WEBHOOK_STATE_STOPPED*â
WebhookProblem
\x1BWEBHOOK_PROBLEM_UNSPECIFIED\0
WEBHOOK_PROBLEM_STATUS\x1B
WEBHOOK_PROBLEM_TIMEOUT
WEBHOOK_PROBLEM_HOST
\x1BWEBHOOK_PROBLEM_CERTIFICATE
WEBHOOK_PROBLEM_CONNECTION\x1B
WEBHOOK_PROBLEM_PRIVATEB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[s]),T=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.JSON=1]=`JSON`,e[e.DISCORD=2]=`DISCORD`,e[e.SLACK=3]=`SLACK`,e}({}),E=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.RUNNING=1]=`RUNNING`,e[e.RETRYING=2]=`RETRYING`,e[e.PAUSED=3]=`PAUSED`,e[e.STOPPED=4]=`STOPPED`,e}({}),D=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.STATUS=1]=`STATUS`,e[e.TIMEOUT=2]=`TIMEOUT`,e[e.HOST=3]=`HOST`,e[e.CERTIFICATE=4]=`CERTIFICATE`,e[e.CONNECTION=5]=`CONNECTION`,e[e.PRIVATE=6]=`PRIVATE`,e}({}),O=i(n(t(btoa(`
$otys/lobby/v1/operator_service.proto\rotys.lobby.v1"j

Invitation

id (	\f
note (	
	uses_left (/
\vexpire_time (\v2.google.protobuf.Timestamp"»
OperatorAction(
time (\v2.google.protobuf.Timestamp
action (	
\x07subject (	
reason (	
\bactor_id (	
detail (	,
\bend_time\x07 (\v2.google.protobuf.Timestamp"e
SetBannedRequest
\x07account (	
banned (\b
reason (	\r
hours (
	hide_name (\b"<
SetBannedResponse'
\x07account (\v2.otys.lobby.v1.Account"E
RenameAccountRequest
\x07account (	\f
name (	
reason (	"@
RenameAccountResponse'
\x07account (\v2.otys.lobby.v1.Account"7
ResetPasswordRequest
\x07account (	
reason (	"W
ResetPasswordResponse'
\x07account (\v2.otys.lobby.v1.Account
\rrecovery_code (	"I
SetOrganiserRequest
\x07account (	
	organiser (\b
reason (	"?
SetOrganiserResponse'
\x07account (\v2.otys.lobby.v1.Account"5
AbortMatchRequest
\bmatch_id (	
reason (	"
AbortMatchResponse"5
VoidResultRequest
\bmatch_id (	
reason (	"
VoidResultResponse"E
RebuildRatingsRequest
reason (	
use_current_settings (\b")
RebuildRatingsResponse
\x07results ("C
CreateInvitationRequest\f
uses (\f
days (\f
note (	"W
CreateInvitationResponse-

invitation (\v2.otys.lobby.v1.Invitation\f
code (	"?
ListInvitationsRequest
	page_size (

page_token (	"b
ListInvitationsResponse.
\vinvitations (\v2.otys.lobby.v1.Invitation
next_page_token (	"0
RevokeInvitationRequest
\rinvitation_id (	"
RevokeInvitationResponse"L
ListActionsRequest
	page_size (

page_token (	
\x07subject (	"Ê
ListActionsResponse.
\x07actions (\v2.otys.lobby.v1.OperatorAction
next_page_token (	<
names (\v2-.otys.lobby.v1.ListActionsResponse.NamesEntry,

NamesEntry\v
key (	\r
value (	:82Ú 
OperatorServiceN
	SetBanned.otys.lobby.v1.SetBannedRequest .otys.lobby.v1.SetBannedResponseT
\vWarnAccount!.otys.lobby.v1.WarnAccountRequest".otys.lobby.v1.WarnAccountResponseK
\bSetMuted.otys.lobby.v1.SetMutedRequest.otys.lobby.v1.SetMutedResponseZ
\rRenameAccount#.otys.lobby.v1.RenameAccountRequest$.otys.lobby.v1.RenameAccountResponseZ
\rResetPassword#.otys.lobby.v1.ResetPasswordRequest$.otys.lobby.v1.ResetPasswordResponseW
\fSetOrganiser".otys.lobby.v1.SetOrganiserRequest#.otys.lobby.v1.SetOrganiserResponseH
\x07SetRole.otys.lobby.v1.SetRoleRequest.otys.lobby.v1.SetRoleResponsei
CreateOperatorLink(.otys.lobby.v1.CreateOperatorLinkRequest).otys.lobby.v1.CreateOperatorLinkResponseZ
\rClaimOperator#.otys.lobby.v1.ClaimOperatorRequest$.otys.lobby.v1.ClaimOperatorResponse\\
\fListAccounts".otys.lobby.v1.ListAccountsRequest#.otys.lobby.v1.ListAccountsResponse"b
InspectAccount$.otys.lobby.v1.InspectAccountRequest%.otys.lobby.v1.InspectAccountResponse"Y
\vListReports!.otys.lobby.v1.ListReportsRequest".otys.lobby.v1.ListReportsResponse"T
\vCloseReport!.otys.lobby.v1.CloseReportRequest".otys.lobby.v1.CloseReportResponse\\
\fCompareTurns".otys.lobby.v1.CompareTurnsRequest#.otys.lobby.v1.CompareTurnsResponse"k
CompareTopPlayers'.otys.lobby.v1.CompareTopPlayersRequest(.otys.lobby.v1.CompareTopPlayersResponse"h
ListFeedingPairs&.otys.lobby.v1.ListFeedingPairsRequest'.otys.lobby.v1.ListFeedingPairsResponse"Q

AbortMatch .otys.lobby.v1.AbortMatchRequest!.otys.lobby.v1.AbortMatchResponseQ

VoidResult .otys.lobby.v1.VoidResultRequest!.otys.lobby.v1.VoidResultResponse]
RebuildRatings$.otys.lobby.v1.RebuildRatingsRequest%.otys.lobby.v1.RebuildRatingsResponseV

GetCatalog .otys.lobby.v1.GetCatalogRequest!.otys.lobby.v1.GetCatalogResponse"W
\fOfferEdition".otys.lobby.v1.OfferEditionRequest#.otys.lobby.v1.OfferEditionResponseT
\vChangeOffer!.otys.lobby.v1.ChangeOfferRequest".otys.lobby.v1.ChangeOfferResponse\`
WithdrawEdition%.otys.lobby.v1.WithdrawEditionRequest&.otys.lobby.v1.WithdrawEditionResponseT
\vAddHouseBot!.otys.lobby.v1.AddHouseBotRequest".otys.lobby.v1.AddHouseBotResponse_
\rListHouseBots#.otys.lobby.v1.ListHouseBotsRequest$.otys.lobby.v1.ListHouseBotsResponse"]
UpdateHouseBot$.otys.lobby.v1.UpdateHouseBotRequest%.otys.lobby.v1.UpdateHouseBotResponsel
CreateHouseBotToken).otys.lobby.v1.CreateHouseBotTokenRequest*.otys.lobby.v1.CreateHouseBotTokenResponsel
RevokeHouseBotToken).otys.lobby.v1.RevokeHouseBotTokenRequest*.otys.lobby.v1.RevokeHouseBotTokenResponse]
RemoveHouseBot$.otys.lobby.v1.RemoveHouseBotRequest%.otys.lobby.v1.RemoveHouseBotResponsec
CreateInvitation&.otys.lobby.v1.CreateInvitationRequest'.otys.lobby.v1.CreateInvitationResponsee
ListInvitations%.otys.lobby.v1.ListInvitationsRequest&.otys.lobby.v1.ListInvitationsResponse"c
RevokeInvitation&.otys.lobby.v1.RevokeInvitationRequest'.otys.lobby.v1.RevokeInvitationResponseH
\x07SetSite.otys.lobby.v1.SetSiteRequest.otys.lobby.v1.SetSiteResponse\`
SetAnnouncement%.otys.lobby.v1.SetAnnouncementRequest&.otys.lobby.v1.SetAnnouncementResponseQ

AddWebhook .otys.lobby.v1.AddWebhookRequest!.otys.lobby.v1.AddWebhookResponse\\
\fListWebhooks".otys.lobby.v1.ListWebhooksRequest#.otys.lobby.v1.ListWebhooksResponse"Z
\rUpdateWebhook#.otys.lobby.v1.UpdateWebhookRequest$.otys.lobby.v1.UpdateWebhookResponseT
\vTestWebhook!.otys.lobby.v1.TestWebhookRequest".otys.lobby.v1.TestWebhookResponseW
\fPauseWebhook".otys.lobby.v1.PauseWebhookRequest#.otys.lobby.v1.PauseWebhookResponseZ
\rResumeWebhook#.otys.lobby.v1.ResumeWebhookRequest$.otys.lobby.v1.ResumeWebhookResponsei
RenewWebhookSecret(.otys.lobby.v1.RenewWebhookSecretRequest).otys.lobby.v1.RenewWebhookSecretResponseZ
\rRemoveWebhook#.otys.lobby.v1.RemoveWebhookRequest$.otys.lobby.v1.RemoveWebhookResponseS
	GetHealth.otys.lobby.v1.GetHealthRequest .otys.lobby.v1.GetHealthResponse"_
DownloadBackup$.otys.lobby.v1.DownloadBackupRequest%.otys.lobby.v1.DownloadBackupResponse0Y
\vListActions!.otys.lobby.v1.ListActionsRequest".otys.lobby.v1.ListActionsResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[s,a,h,_,x,S,C,w,m]),0),e),k=()=>u.value?.role===f.OPERATOR,A={timeoutMs:0},j=l({en:async()=>(await d(async()=>{let{operator:e}=await import(`./operator-BcCE5IMH.js`);return{operator:e}},[])).operator,nl:async()=>(await d(async()=>{let{operator:e}=await import(`./operator-CjqvnMae.js`);return{operator:e}},[])).operator});export{T as a,b as c,A as i,y as l,k as n,D as o,O as r,E as s,j as t,g as u};