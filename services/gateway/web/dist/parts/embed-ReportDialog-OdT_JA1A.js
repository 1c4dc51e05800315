import{_ as e,a as t,b as n,c as r,d as i,f as a,g as o,h as s,i as c,l,m as u,n as d,o as f,p,r as m,s as h,t as g,u as _,v,y}from"./embed-DQo9bDhy.js";var b=o(btoa(`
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
\fCreateReport".otys.lobby.v1.CreateReportRequest#.otys.lobby.v1.CreateReportResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[u,i,_,p]),x=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.NAME=1]=`NAME`,e[e.MESSAGE=2]=`MESSAGE`,e[e.GAME=3]=`GAME`,e}({}),S=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OFFENSIVE=1]=`OFFENSIVE`,e[e.HARASSMENT=2]=`HARASSMENT`,e[e.SPAM=3]=`SPAM`,e[e.CHEATING=4]=`CHEATING`,e[e.UNSPORTING=5]=`UNSPORTING`,e}({}),C=s(b,0);function w({action:e,submit:t,kind:n=`primary`,beside:r,long:i,barred:a,children:o}){let s=y();return f(`form`,{class:`stack`,onSubmit:t=>{t.preventDefault(),e.run()},children:[o,f(`div`,{class:i?`stack form-end`:`stack`,children:[a&&f(`p`,{id:s,class:`note warn`,children:a}),f(m,{error:e.error}),f(`div`,{class:`row`,children:[f(c,{type:`submit`,kind:n===`plain`?void 0:n,size:i?`large`:void 0,busy:e.busy,disabled:!!a,"aria-describedby":a?s:void 0,children:t}),r]})]})]})}function T({id:e,text:t}){return t?f(`small`,{id:e,children:t}):null}function E({label:e,hint:t,onChange:n,type:r=`text`,autocomplete:i=`off`,...a}){let o=y();return f(`div`,{class:`field`,children:[f(`label`,{for:o,children:e}),f(`input`,{id:o,type:r,autocomplete:i,spellcheck:!1,"aria-describedby":t&&`${o}-hint`,onInput:e=>n(e.currentTarget.value),...a}),f(T,{id:`${o}-hint`,text:t})]})}var D=3;function O({label:e,hint:t,value:n,onChange:r,options:i}){let a=y();return f(`fieldset`,{class:`field`,"aria-describedby":t&&`${a}-hint`,children:[f(`legend`,{children:e}),f(`div`,{class:i.length>D?`choice many`:`choice`,children:i.map(e=>f(`label`,{children:[f(`input`,{type:`radio`,name:a,checked:e.value===n,onChange:()=>r(e.value)}),e.label,` `,e.detail&&f(`small`,{children:e.detail})]},String(e.value)))}),f(T,{id:`${a}-hint`,text:t})]})}[2,3,4].map(e=>({value:e,label:String(e)}));var k=a(C,l),{OFFENSIVE:A,HARASSMENT:j,SPAM:M,CHEATING:N,UNSPORTING:P,UNSPECIFIED:F}=S,I={[x.NAME]:[A,j,M,F],[x.MESSAGE]:[A,j,M,F],[x.GAME]:[N,P,F]};function L({accountId:i,message:a,onClose:o}){let s=v().report,l=/^\/match\/([^/]+)/.exec(e.value.pathname)?.[1],[u,p]=n(a?x.MESSAGE:l?x.GAME:x.NAME),[m,_]=n(),[y,b]=n(``),[C,T]=n(!1),D=I[u],A=D.find(e=>e===m)??D[0],j=t(async()=>{await h();let e=a?.place??(l?{matchId:l}:{friendId:i});await k.createReport({accountId:i,kind:u,reason:A,comment:y.trim(),...u===x.MESSAGE&&{place:e,remarkNumber:a?.remark.number},...u===x.GAME&&{matchId:l}}),T(!0)}),M=[{value:x.NAME,label:s.name},{value:x.MESSAGE,label:s.messages}];l&&M.push({value:x.GAME,label:s.game});let N={[x.NAME]:s.sharesName,[x.MESSAGE]:s.sharesMessage,[x.GAME]:s.sharesGame};return f(g,{title:s.title(r(i)),onClose:o,children:C?f(`div`,{class:`stack`,children:[f(`p`,{role:`status`,children:s.sent}),f(c,{kind:`primary`,onClick:o,children:v().common.done})]}):f(w,{action:j,submit:s.send,beside:f(c,{onClick:o,children:v().common.cancel}),children:[a?f(`p`,{class:`note`,children:f(`bdi`,{children:d(a.remark)})}):f(O,{label:s.what,hint:l?void 0:s.gameElsewhere,options:M,value:u,onChange:p}),f(O,{label:s.why,options:D.map(e=>({value:e,label:function(e){let t=v().report.reasons;return{[S.OFFENSIVE]:t.offensive,[S.HARASSMENT]:t.harassment,[S.SPAM]:t.spam,[S.CHEATING]:t.cheating,[S.UNSPORTING]:t.unsporting,[S.UNSPECIFIED]:t.other}[e]}(e)})),value:A,onChange:_}),f(E,{label:s.comment,maxLength:500,value:y,onChange:b}),f(`p`,{class:`soft`,children:[N[u],` `,s.notTold]})]})})}export{L as ReportDialog};