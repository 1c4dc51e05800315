import{$i as e,$r as t,$t as n,B as r,Bn as i,Fn as a,Gi as o,Ii as s,J as c,K as l,Li as u,Ln as d,Lr as f,Lt as p,M as m,Mn as h,Mr as ee,Nn as te,Nt as g,Ot as _,Pr as ne,Qn as v,Rn as y,Si as re,Sn as ie,Sr as ae,Tt as oe,Ui as se,Ur as ce,V as le,Vn as ue,Wi as b,X as de,Y as x,Zn as S,_n as et,b as tt,bi as nt,bn as rt,bt as it,ca as at,ct as ot,en as C,er as w,fr as T,ga as E,gt as D,ha as O,hi as k,hn as A,ht as j,in as st,jn as ct,k as lt,kn as ut,la as dt,lt as en,ma as M,mi as tn,mn as N,mt as nn,oa as rn,on as P,pr as an,s as F,sr as I,tr as on,ut as sn,vi as L,vn as R,x as cn,xn as ln,xr as un,yn as dn,z as er,zn as tr}from"../app.js";import{E as nr}from"./common-BXee5_d3.js";import{C as rr,b as ir,g as ar,h as or,v as sr}from"./company-ZRy1zWDi.js";var z=at([]),cr=rn(()=>f.value&&(er.value?.notices.flatMap(({kind:e,id:t})=>e===y.MESSAGE?t:[]).join()??``)),lr=0,B;function ur(){let e=0,t=()=>{let t=++e;P.peek()&&!document.hidden&&te.listUnreadTalks({}).then(n=>t===e&&(z.value=n.talks),()=>void 0)},n=cr.subscribe(e=>e!==!1&&t());return document.addEventListener(`visibilitychange`,t),()=>{e++,z.value=[],n(),document.removeEventListener(`visibilitychange`,t)}}function V(){O(()=>(lr++===0&&(B=ur()),()=>{--lr===0&&B?.()}),[]);let e=z.value;return t=>e.find(({place:e})=>[e?.tableId,e?.matchId,e?.friendId].includes(t))?.remarks??0}function H({id:t}){let n=V()(t);return n>0?C(g,{tone:`good`,children:e().talk.unread(n)}):null}function dr({id:t}){return C(`a`,{class:`button small`,href:`/talk/${t}`,children:[e().talk.write,C(`span`,{class:`visually-hidden`,children:[`: `,R(t)]}),C(H,{id:t})]})}function U(e){return C(`li`,{children:[C(`span`,{class:`person`,children:[C(c,{id:e.id}),` `,e.note]}),C(`div`,{class:`row`,children:e.children})]})}function W({id:t}){return C(`a`,{class:`button small`,href:sr(R(t)),children:[e().challenges.challenge,C(`span`,{class:`visually-hidden`,children:[`: `,R(t)]})]})}function ei({accounts:t,relation:n}){let r=C(`small`,{class:`soft`,children:e().friends.relations[n]});return C(`ul`,{class:`list people`,children:t.map(({id:e})=>C(U,{id:e,note:r,children:C(ar,{accountId:e,relation:n})},e))})}function ti({friend:{account:t,presence:n,matchId:r},removable:i}){let a=e().friends,o=t?.id??``,s=n!==I.OFFLINE&&C(g,{tone:`good`,children:n===I.PLAYING?a.playing:a.online});return C(U,{id:o,note:s,children:[r&&C(`a`,{class:`button small`,href:`/match/${r}`,children:[a.watch,C(`span`,{class:`visually-hidden`,children:[`: `,R(o)]})]}),C(dr,{id:o}),C(W,{id:o}),i&&C(ar,{accountId:o,relation:`friend`})]})}function ni({friends:e,most:t,removable:n=!1}){let r=V(),i=({account:e})=>Math.sign(r(e?.id??``)),a=e.toSorted((e,t)=>i(t)-i(e)).slice(0,t);return C(`ul`,{class:`list people`,children:a.map(e=>C(ti,{friend:e,removable:n},e.account?.id))})}function ri({lineUp:{tableId:t,others:r,rated:i,options:a}}){let o=j(async()=>cn(await h.rematch({tableId:t}))),s=r.map(({id:e})=>R(e));return C(`li`,{children:[C(`div`,{class:`list-lines person`,children:[C(`span`,{class:`row`,children:r.map(({id:e},t)=>C(c,{id:e},t))}),C(F,{rated:i,options:a})]}),C(n,{size:`small`,kind:`primary`,busy:o.busy,onClick:o.run,children:[e().friends.again(r.length),C(`span`,{class:`visually-hidden`,children:[`: `,L(s)]})]}),C(_,{error:o.error})]})}function ii({lineUps:e}){return C(`ul`,{class:`list people`,children:e.map(e=>C(ri,{lineUp:e},e.tableId))})}function G(){let e=P.value?.id;return D(()=>ct.getClimb({accountId:e}),[e])}function K({id:e,name:t}){return A(e)??(N(t)?e:t)}function ai(e){let t=N(e);return t?`house-${t}`:e}var oi=200;async function si(){return(await ie.listBots({pageSize:oi})).bots}function ci({id:t,name:n},r){let i=A(t)?R(t):e().common.markedBot(n);return r&&et(t)?`${i} (${r})`:i}function li(){return(D(si,[]).data??[]).flatMap(({account:e,author:t,ratings:n})=>e?{value:K(e),label:ci(e,n[0]?.rating),remote:!!t}:[])}async function ui(){return P.value?(await ie.listMyBots({})).bots:[]}var di=8,ea=200;function ta({label:t,players:n,circle:r,isChosen:i,onPress:a}){let o=({id:e})=>r?.friends.some(({account:t,presence:n})=>t?.id===e&&n!==I.OFFLINE);return n.length===0?null:C(`div`,{class:`player-buttons`,role:`group`,"aria-label":t,children:n.slice(0,di).map(t=>C(`button`,{type:`button`,class:`player`,"aria-pressed":i(t),onClick:()=>a(t),children:[C(x,{id:t.id,name:t.name}),o(t)&&C(`i`,{role:`img`,"aria-label":e().friends.online})]},t.id))})}function na(e){let[t,n]=M([]);return O(()=>{if(!e){n([]);return}let t=!0,r=async()=>{let r=await ln.searchPlayers({query:e,limit:24}).catch(()=>void 0);r?.accounts.forEach(dn),t&&n(r?.accounts??[])},i=setTimeout(()=>void r(),ea);return()=>{t=!1,clearTimeout(i)}},[e]),t}var ra=e=>e.normalize(`NFKD`).replace(/\p{M}/gu,``).toLowerCase(),ia=({id:e,name:t})=>A(e)?e:t;function q({id:e,bot:t}){return!t&&e!==P.value?.id}function aa({label:t,hint:n,value:r,onChange:i,circle:a,fits:o=q}){let s=e().friends,[c,l]=M(``),u=r?c.trim():``,d=ir(a).filter(({name:e})=>ra(e).includes(ra(u))),f=na(u).filter(({id:e})=>!d.some(t=>t.id===e)),p=e=>ia(e)===r.trim(),m=[...d,...f].filter(e=>o(e)&&(u||!r||p(e)));return C(`div`,{class:`player-picker`,children:[C(ot,{label:t,hint:n,value:r,onChange:e=>{l(e),i(e)},required:!0}),C(ta,{label:u?s.suggestions:s.known,players:m,circle:a,isChosen:p,onPress:e=>{p(e)&&!u?i(``):i(ia(e)),l(``)}}),C(`span`,{class:`visually-hidden`,role:`status`,children:u&&m[0]&&s.suggested(Math.min(m.length,di),R(m[0].id))})]})}function oa({circle:{shield:t}}){let n=e().blocks;return t?C(`p`,{class:`note`,children:C(`span`,{children:[n.shieldNote(tn(t.sinceTime)),` `,C(`a`,{href:`/account`,children:n.changeShield})]})}):null}var sa=o(btoa(`
otys/lobby/v1/league.proto\rotys.lobby.v1"¶
LeagueSettings\f
name (	
\vdescription (	

table_size (
\rdivision_size (
\bpromoted (
\vseason_days (

break_days\x07 (
invitation_only\b (\b
\vmax_members	 (\r
rated
 (\b,
\x07options\v (\v2\x1B.otys.rules.v1.MatchOptions
games_per_pairing\f (
\rgames_at_once\r ("ê
League

id (	/
\bsettings (\v2.otys.lobby.v1.LeagueSettings)
	organiser (\v2.otys.lobby.v1.Account)
state (2.otys.lobby.v1.LeagueState
season (4
next_season_time (\v2.google.protobuf.Timestamp
paused\x07 (\b
closed\b (\b
\x07members	 (
invitation_code
 (	
\x07version\v (,
	your_part\f (\v2.otys.lobby.v1.LeaguePart"S

LeaguePart
member (\b
\bdivision (
\rtournament_id (	\f
rank ("¾
\rLeagueDetails%
league (\v2.otys.lobby.v1.League0
	divisions (\v2.otys.lobby.v1.LeagueDivision,
\x07members (\v2\x1B.otys.lobby.v1.LeagueMember&
barred (\v2.otys.lobby.v1.Account"ª
LeagueDivision
number (-

tournament (\v2.otys.lobby.v1.Tournament4
	standings (\v2!.otys.lobby.v1.TournamentStanding
\bpromoted (
	relegated ("r
\fLeagueMember'
\x07account (\v2.otys.lobby.v1.Account
\bdivision ('
move (2.otys.lobby.v1.LeagueMove"´
\fLeagueSeason
number (.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp6
	divisions (\v2#.otys.lobby.v1.LeagueSeasonDivision"f
LeagueSeasonDivision
number (
\rtournament_id (	'
\x07winners (\v2.otys.lobby.v1.Account"x
\fDivisionPlan

table_size (
\rdivision_size (\r
games (
fewest_meetings (
\rmost_meetings (*
\vLeagueState
LEAGUE_STATE_UNSPECIFIED\0
LEAGUE_STATE_SIGN_UP
LEAGUE_STATE_RUNNING
LEAGUE_STATE_BREAK
LEAGUE_STATE_CLOSEDB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[b,ae,ue,on,ne]),J=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SIGN_UP=1]=`SIGN_UP`,e[e.RUNNING=2]=`RUNNING`,e[e.BREAK=3]=`BREAK`,e[e.CLOSED=4]=`CLOSED`,e}({}),ca=s(o(btoa(`
"otys/lobby/v1/league_service.proto\rotys.lobby.v1"
CreateLeagueRequest/
\bsettings (\v2.otys.lobby.v1.LeagueSettings.

start_time (\v2.google.protobuf.Timestamp

request_id (	"E
CreateLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"
ListDivisionPlansRequest"G
ListDivisionPlansResponse*
plans (\v2\x1B.otys.lobby.v1.DivisionPlan"Y
ListLeaguesRequest
closed (\b\f
mine (\b
	page_size (

page_token (	"V
ListLeaguesResponse&
\x07leagues (\v2.otys.lobby.v1.League
next_page_token (	"%
GetLeagueRequest
	league_id (	"B
GetLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"'
WatchLeagueRequest
	league_id (	"D
WatchLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"T
ListLeagueSeasonsRequest
	league_id (	
	page_size (

page_token (	"b
ListLeagueSeasonsResponse,
\x07seasons (\v2\x1B.otys.lobby.v1.LeagueSeason
next_page_token (	"?
JoinLeagueRequest
	league_id (	
invitation_code (	"C
JoinLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"'
LeaveLeagueRequest
	league_id (	"D
LeaveLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"
UpdateLeagueRequest
	league_id (	/
\bsettings (\v2.otys.lobby.v1.LeagueSettings4
next_season_time (\v2.google.protobuf.Timestamp"E
UpdateLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"E
\x1BOrderLeagueNewcomersRequest
	league_id (	
\vaccount_ids (	"M
OrderLeagueNewcomersResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"M
BarFromLeagueRequest
	league_id (	

account_id (	
barred (\b"F
BarFromLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"=
StartLeagueSeasonRequest
	league_id (	
season ("J
StartLeagueSeasonResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"7
PauseLeagueRequest
	league_id (	
paused (\b"D
PauseLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails"'
CloseLeagueRequest
	league_id (	"D
CloseLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails";
HandOverLeagueRequest
	league_id (	
\x07account (	"G
HandOverLeagueResponse-
\x07details (\v2.otys.lobby.v1.LeagueDetails2´\v
\rLeagueServiceW
\fCreateLeague".otys.lobby.v1.CreateLeagueRequest#.otys.lobby.v1.CreateLeagueResponsek
ListDivisionPlans'.otys.lobby.v1.ListDivisionPlansRequest(.otys.lobby.v1.ListDivisionPlansResponse"Y
\vListLeagues!.otys.lobby.v1.ListLeaguesRequest".otys.lobby.v1.ListLeaguesResponse"S
	GetLeague.otys.lobby.v1.GetLeagueRequest .otys.lobby.v1.GetLeagueResponse"[
\vWatchLeague!.otys.lobby.v1.WatchLeagueRequest".otys.lobby.v1.WatchLeagueResponse"0k
ListLeagueSeasons'.otys.lobby.v1.ListLeagueSeasonsRequest(.otys.lobby.v1.ListLeagueSeasonsResponse"V

JoinLeague .otys.lobby.v1.JoinLeagueRequest!.otys.lobby.v1.JoinLeagueResponse"Y
\vLeaveLeague!.otys.lobby.v1.LeaveLeagueRequest".otys.lobby.v1.LeaveLeagueResponse"\\
\fUpdateLeague".otys.lobby.v1.UpdateLeagueRequest#.otys.lobby.v1.UpdateLeagueResponse"t
OrderLeagueNewcomers*.otys.lobby.v1.OrderLeagueNewcomersRequest+.otys.lobby.v1.OrderLeagueNewcomersResponse"_
\rBarFromLeague#.otys.lobby.v1.BarFromLeagueRequest$.otys.lobby.v1.BarFromLeagueResponse"f
StartLeagueSeason'.otys.lobby.v1.StartLeagueSeasonRequest(.otys.lobby.v1.StartLeagueSeasonResponseY
\vPauseLeague!.otys.lobby.v1.PauseLeagueRequest".otys.lobby.v1.PauseLeagueResponse"]
HandOverLeague$.otys.lobby.v1.HandOverLeagueRequest%.otys.lobby.v1.HandOverLeagueResponseY
\vCloseLeague!.otys.lobby.v1.CloseLeagueRequest".otys.lobby.v1.CloseLeagueResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[b,sa]),0),la=u(ca,a);function ua({league:t}){let n=e().leagues;switch(t.state){case J.SIGN_UP:return C(g,{tone:`lit`,children:e().tournaments.states.signUp});case J.RUNNING:return C(g,{tone:`good`,children:n.season(t.season)});case J.BREAK:return C(g,{tone:`lit`,children:n.between});default:return C(g,{children:n.closed})}}function da({league:t}){let{settings:n}=t;return n?C(`span`,{class:`terms`,children:[C(ua,{league:t}),` `,C(g,{children:e().leagues.divisionsOf(n.divisionSize)}),` `,C(g,{children:e().tournaments.tablesOf(n.tableSize)}),` `,n.invitationOnly&&C(g,{children:e().tournaments.invitationOnly}),` `,C(F,{rated:n.rated,options:n.options})]}):null}function eo({state:t,season:n,closed:r,paused:i,nextSeasonTime:a}){let o=e().leagues;return r?t===J.RUNNING?o.lastSeason:``:i?o.paused(n+1):a?o.startsAt(n+1,k(a)):t===J.SIGN_UP?o.startsByHand:``}function to({yourPart:t,season:n,state:r}){let i=e().leagues;if(!t?.division)return t?i.startsIn(n+1):``;let{division:a,rank:o}=t;return r===J.RUNNING?i.playing(a,o):i.finished(n,a,o)}function no({league:t,children:n}){let r=[!t.closed&&e().leagues.members(t.members),eo(t)];return C(`li`,{children:C(`div`,{class:`grow list-lines`,children:[C(`a`,{class:`list-link`,href:`/league/${t.id}`,children:C(`bdi`,{children:t.settings?.name})}),t.yourPart&&C(`span`,{children:to(t)}),C(`small`,{class:`soft`,children:r.filter(Boolean).join(` · `)}),n??C(da,{league:t})]})})}var ro=o(btoa(`
!otys/lobby/v1/queue_service.proto\rotys.lobby.v1"r

PacePreset!
pace (2.otys.lobby.v1.Pace0
\ftime_control (\v2.otys.rules.v1.TimeControl
\x07waiting ("ê
Ticket)
state (2.otys.lobby.v1.TicketState
\x07players (!
pace (2.otys.lobby.v1.Pace\r
rated (\b-
	join_time (\v2.google.protobuf.Timestamp
waited_seconds (
others_waiting\x07 (
\fbots_offered\b (\b
\btable_id	 (	
\bmatch_id
 (	
repeat\v (\b
other_game_began\f (\b/
\vexpire_time\r (\v2.google.protobuf.Timestamp"
ListPacesRequest"=
ListPacesResponse(
paces (\v2.otys.lobby.v1.PacePreset"e
JoinQueueRequest
\x07players (!
pace (2.otys.lobby.v1.Pace\r
rated (\b
repeat (\b":
JoinQueueResponse%
ticket (\v2.otys.lobby.v1.Ticket" 
GetTicketRequest\f
slow (\b":
GetTicketResponse%
ticket (\v2.otys.lobby.v1.Ticket""
WatchTicketRequest\f
slow (\b"<
WatchTicketResponse%
ticket (\v2.otys.lobby.v1.Ticket"!
LeaveQueueRequest\f
slow (\b";
LeaveQueueResponse%
ticket (\v2.otys.lobby.v1.Ticket"!
AcceptBotsRequest\f
slow (\b";
AcceptBotsResponse%
ticket (\v2.otys.lobby.v1.Ticket*]
Pace
PACE_UNSPECIFIED\0\r
	PACE_FAST
\vPACE_NORMAL
\fPACE_RELAXED\r
	PACE_SLOW*
\vTicketState
TICKET_STATE_UNSPECIFIED\0
TICKET_STATE_WAITING
TICKET_STATE_MATCHED
TICKET_STATE_CANCELLED
TICKET_STATE_DROPPED2
\fQueueServiceS
	ListPaces.otys.lobby.v1.ListPacesRequest .otys.lobby.v1.ListPacesResponse"S
	JoinQueue.otys.lobby.v1.JoinQueueRequest .otys.lobby.v1.JoinQueueResponse"S
	GetTicket.otys.lobby.v1.GetTicketRequest .otys.lobby.v1.GetTicketResponse"V
\vWatchTicket!.otys.lobby.v1.WatchTicketRequest".otys.lobby.v1.WatchTicketResponse0V

LeaveQueue .otys.lobby.v1.LeaveQueueRequest!.otys.lobby.v1.LeaveQueueResponse"V

AcceptBots .otys.lobby.v1.AcceptBotsRequest!.otys.lobby.v1.AcceptBotsResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[b,ne]),io=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.FAST=1]=`FAST`,e[e.NORMAL=2]=`NORMAL`,e[e.RELAXED=3]=`RELAXED`,e[e.SLOW=4]=`SLOW`,e}({}),Y=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.WAITING=1]=`WAITING`,e[e.MATCHED=2]=`MATCHED`,e[e.CANCELLED=3]=`CANCELLED`,e[e.DROPPED=4]=`DROPPED`,e}({}),X=s(ro,0),Z=u(X,a);function ao({ticket:{state:t,players:i,pace:a,rated:o,expireTime:s},onTicket:c}){let l=e().slowTicket,u=j(async()=>c((await Z.leaveQueue({slow:!0})).ticket)),d=j(async()=>c((await Z.joinQueue({players:i,pace:a,rated:o})).ticket)),f=t===Y.WAITING;return!f&&t!==Y.DROPPED?null:C(p,{title:f?l.title:l.nobodyFound,children:[C(`span`,{class:`terms`,children:[C(g,{children:l.players(nt(i.map(String)))}),` `,C(g,{tone:o?`good`:``,children:o?e().options.rated:e().options.friendly})]}),f&&C(`p`,{role:`status`,children:[l.mayLeave,` `,!r.value&&l.notice,` `,C(`span`,{class:`soft`,children:l.until(k(s))})]}),f&&C(or,{}),C(_,{error:u.error??d.error}),C(`div`,{class:`row`,children:[!f&&C(n,{size:`small`,kind:`primary`,busy:d.busy,onClick:d.run,children:l.again}),C(n,{size:`small`,busy:u.busy,onClick:u.run,children:f?l.stop:e().common.close})]})]})}function oo(){let e=lt.value?.data?.map(({info:e})=>e?.matchId).sort(),{data:t,reload:n}=D(async()=>e&&(await Z.getTicket({slow:!0})).ticket,[P.value?.id,e]);return O(()=>{let e=()=>document.hidden||n();return document.addEventListener(`visibilitychange`,e),()=>document.removeEventListener(`visibilitychange`,e)},[]),t?C(ao,{ticket:t,onTicket:n}):null}function so({ticket:t,onTicket:n,leadsOn:r}){let i=t.state===Y.WAITING||t.state===Y.MATCHED&&!t.matchId,a=it(X.method.watchTicket,i?{slow:!0}:void 0);return O(()=>{a.data?n(a.data.ticket):a.error&&ce(a.error)?.reason===`NO_TICKET`&&n(void 0)},[a.data,a.error]),O(()=>{t.matchId&&r&&oe(`/match/${t.matchId}`)},[t.matchId]),t.matchId?C(`p`,{class:`note`,role:`status`,children:C(`a`,{href:`/match/${t.matchId}`,children:e().slowTicket.begun})}):C(ao,{ticket:t,onTicket:n})}function co(t,n){let r=e().leagues.news;if(!n?.division)return[t];let{rank:a,move:o,lapsed:s}=n,{season:c,division:l}=n.division,u=o===i.UP?`up`:o===i.DOWN?`down`:`stay`;if(a===0)return[r.started(t,c),r.placed[u](l)];let d=a===1&&l===1?r.champion:r.ranked(a,l);return[r.ended(t,c),`${d} ${s?r.lapsed:r.next[u]}`.trim()]}var lo=e=>L(e.map(e=>R(e)));function uo({kind:n,accountId:r,level:i,resources:a,prestige:o}){let s=e().notices.deeds;switch(n){case d.PLAYED:return s.played(R(r),i);case d.FULFILLED:return s.fulfilled(R(r),t(a),o);case d.TIMED_OUT:return s.timedOut(R(r));case d.LEFT:return s.left(R(r));case d.LAST_ROUND:return s.lastRound;default:return``}}function es({outcome:t}){let n=e().notices.outcomes;if(t?.calledOff)return n.calledOff;if(!t?.place)return t?.ending===ee.NO_SHOW?n.noShow:n.stopped;let{place:r,prestige:i,winnerIds:a}=t;return r>1?n.placed(r,i,lo(a)):a.length>1?n.shared(i):n.won(i)}function ts(t){let n=e().notices.titles,r=lo(t.playerIds),i=R(t.actorId);switch(t.kind){case y.YOUR_TURN:return[n.yourTurn(r),t.deeds.map(uo).join(` `)];case y.TIME_SHORT:return[n.timeShort(r),n.deadline(k(t.deadline))];case y.GAME_STARTED:return[n.started(r)];case y.GAME_ENDED:return[n.ended(r),es(t)];case y.CHALLENGE:return[n.challenge(i)];case y.REMATCH:return[n.rematch(i)];case y.FRIEND_REQUEST:return[n.friendRequest(i)];case y.FRIEND_ACCEPTED:return[n.friendAccepted(i)];case y.MESSAGE:return[n.message(i,t.count),t.text];case y.TOURNAMENT_GAME:return[n.tournamentGame(r),t.text];case y.TOURNAMENT_NEWS:return[n.tournamentNews,t.text];case y.TOURNAMENT_CHECK_IN:return[n.checkIn(t.text)];case y.LEAGUE:return co(t.text,t.league);case y.REPORT:return[n.report];case y.CHALLENGE_DECLINED:return[n.declined(i)];case y.WAIT_EXPIRED:return[n.waitExpired];case y.PROPOSAL:return t.proposal===tr.RESUME?[n.resume(i)]:[(t.proposal===tr.PAUSE?n.pause:n.callOff)(i)];default:return[n.unknown]}}function ns({notice:t}){let[n,r]=ts(t);return C(`li`,{class:t.read?`notice`:`notice unread`,children:[C(l,{id:t.actorId||t.playerIds[0]}),C(`div`,{class:`grow list-lines`,children:[C(`a`,{class:`list-link`,href:t.url,onClick:()=>t.read||void le.markRead({ids:[t.id]}).catch(()=>void 0),children:[!t.read&&C(`span`,{class:`visually-hidden`,children:[e().notices.unread,`: `]}),n]}),r&&C(`bdi`,{children:r}),C(`small`,{class:`soft`,children:k(t.time)})]})]})}function rs({match:{info:t,seats:n,offer:r,pausedUntil:i},names:a}){let o=e().courtesies,s=a.filter((e,t)=>n[t]?.holidayUntil),c=[r?.awaitedSeats.some(e=>t?.players[e-1]?.accountId===P.value?.id)&&o.offerWaits,i&&o.paused,s.length>0&&o.onHoliday(L(s))].filter(Boolean);return c.length>0?C(`small`,{children:c.join(` · `)}):null}function is(){let[e,t]=M(Date.now());return O(()=>{let e=setInterval(()=>t(Date.now()),1e3);return()=>clearInterval(e)},[]),e}function as({seats:e,seatToMove:t}){let n=e[t-1];return n?.clockRunning?n.timeLeftMs/1e3:1/0}function os({match:t,receivedAt:n}){let r=dt(()=>Date.now(),[t]),i=Math.max(is()-(n??r),0)/1e3;return C(`small`,{children:e().home.timeLeft(re(Math.max(as(t)-i,0)))})}function ss({match:t,receivedAt:n}){if(!t.info)return null;let{matchId:r,tableId:i,players:a,rated:o,options:s,practice:c}=t.info,u=rt(a),d=a.some(({accountId:e})=>e===P.value?.id),f=d&&!m(t)&&u[t.seatToMove-1];return C(`li`,{children:C(`a`,{class:m(t)?`card lit`:`card`,href:`/match/${r}`,children:[C(`span`,{class:`card-head`,children:[e().common.round(t.round),` `,d&&C(H,{id:i||r}),` `,m(t)&&C(g,{tone:`lit`,children:e().shell.yourTurn(1)})]}),a.map((n,r)=>C(`span`,{class:`player`,children:[C(l,{id:n.accountId}),C(`bdi`,{class:`grow`,children:u[r]}),` `,C(`b`,{class:`score`,children:[t.prestige[r],` `,C(nr,{name:`prestige`}),` `,C(`span`,{class:`visually-hidden`,children:[e().common.prestige,`,`]})]})]},r)),m(t)&&as(t)<1/0&&C(os,{match:t,receivedAt:n}),f&&C(`small`,{class:`soft`,children:e().home.turnOf(f)}),C(rs,{match:t,names:u}),C(F,{rated:o,options:s,practice:c})]})})}function Q(e){return e.state===T.FREE||e.state===T.DECLINED}function cs({seats:e,holdsDeclinedSeats:t}){return e.some(({state:e,account:n})=>e===T.FREE||e===T.DECLINED&&(!t||n?.id===P.value?.id))}function ls(e,t){return e.seats.some(e=>e.state===t&&e.account?.id===P.value?.id)}function us({table:t,onClose:n}){let r=e().waiting,i=li(),[a,o]=M(`medium`),[s,c]=M(``),[l]=M(ut),u=e=>h.fillTable({tableId:t.id,requestId:l,...e}).then(n),d=j(()=>u({bots:[ai(a)]})),f=j(()=>u({opponents:[s.trim()]})),p=rr(`fetch`).data;return C(nn,{title:r.fill,onClose:n,children:C(`div`,{class:`stack`,children:[C(en,{action:d,submit:r.seatBot,children:C(sn,{label:r.whichBot,value:a,onChange:o,options:i})}),C(`hr`,{}),C(en,{action:f,submit:e().challenges.challenge,kind:`plain`,children:C(aa,{label:r.whichPlayer,value:s,onChange:c,circle:p,fits:e=>q(e)&&!t.seats.some(t=>!Q(t)&&t.account?.id===e.id)})})]})})}function $({seat:{account:e,label:t}}){return e?t?C(E,{children:[C(l,{id:e.id}),C(`bdi`,{children:t})]}):C(x,{id:e.id,name:e.name}):null}function ds({seat:t,hostId:n}){let r=e().waiting;return Q(t)||!t.account?C(`span`,{class:`player soft`,children:[C(l,{}),` `,t.state===T.DECLINED?tt(t):r.freeSeat]}):C(E,{children:[C(`a`,{class:`player`,href:`/player/${t.account.id}`,children:C($,{seat:t})}),t.account.id===n&&C(g,{children:r.host}),t.state===T.INVITED&&C(g,{tone:`lit`,children:r.invited})]})}function ec({table:t}){let r=e().waiting,i=t.hostId===P.value?.id,a=i&&t.origin!==an.REMATCH,[o,s]=M(!1),c=j(e=>h.clearSeat({tableId:t.id,number:e}));return C(E,{children:[i&&t.seats.some(e=>e.state===T.DECLINED)&&C(`p`,{class:`note warn`,children:r.decide}),C(`ul`,{class:`seats`,"aria-live":`polite`,children:t.seats.map(e=>C(`li`,{children:[C(ds,{seat:e,hostId:t.hostId}),i&&Q(e)&&C(n,{size:`small`,onClick:()=>s(!0),children:r.fill}),a&&e.state!==T.FREE&&e.account?.id!==t.hostId&&C(n,{size:`small`,kind:`quiet`,onClick:()=>c.run(e.number),children:e.state===T.DECLINED&&!t.private?r.openToAll:r.clear})]},e.number))}),C(_,{error:c.error}),o&&C(us,{table:t,onClose:()=>s(!1)})]})}function tc(){let t=e().tournaments;return[{value:v.SWISS,label:t.swiss},{value:v.ROUND_ROBIN,label:t.roundRobin},{value:v.KNOCKOUT,label:t.knockout}]}function nc(){return[{value:S.PEOPLE,label:e().leaderboards.people},{value:S.BOTS,label:e().bots.title},{value:S.MIXED,label:e().tournaments.mixed}]}function rc({state:e}){return e===w.FINISHED||e===w.CANCELLED}function ic({organiser:e}){return P.value?.role===un.OPERATOR||P.value?.organiser===!0&&e?.id===P.value.id}function ac({tournament:t}){let{states:n,roundOf:r}=e().tournaments;switch(t.state){case w.SIGN_UP:return C(g,{tone:`lit`,children:t.checkInOpen?n.checkIn:n.signUp});case w.RUNNING:return t.settings?.allAtOnce?C(g,{tone:`good`,children:n.underWay}):C(g,{tone:`good`,children:r(t.currentRound,t.plannedRounds)});case w.PAUSED:return C(g,{children:n.paused});case w.CANCELLED:return C(g,{tone:`bad`,children:n.cancelled});default:return C(g,{children:n.finished})}}function oc({tournament:t}){let{settings:n}=t;if(!n)return null;let r=e().tournaments;return C(`span`,{class:`terms`,children:[C(ac,{tournament:t}),` `,C(g,{children:tc().find(({value:e})=>e===n.format)?.label}),` `,n.knockoutSize>0&&C(g,{children:r.thenKnockout(n.knockoutSize)}),` `,n.gamesPerPairing>1&&C(g,{children:r.gamesPerPairing(n.gamesPerPairing)}),` `,C(g,{children:r.tablesOf(n.tableSize)}),` `,C(g,{children:nc().find(({value:e})=>e===n.field)?.label}),` `,n.invitationOnly&&C(g,{children:r.invitationOnly}),` `,C(F,{rated:n.rated,options:n.options})]})}function sc(t){let n=e().tournaments,{settings:r,state:i,nextRoundTime:a,currentRound:o}=t;return i===w.SIGN_UP?r?.startTime?n.startsAt(k(r.startTime)):n.startsByHand:a?n.roundAt(o+1,k(a)):r?.endTime&&se(r.endTime)>Date.now()&&!rc(t)?n.endsAt(k(r.endTime)):k(r?.startTime)}function cc({tournament:t}){return C(`li`,{children:C(`div`,{class:`grow list-lines`,children:[C(`a`,{class:`list-link`,href:`/tournament/${t.id}`,children:C(`bdi`,{children:t.settings?.name})}),C(`small`,{class:`soft`,children:[e().tournaments.entrants(t.entrants),sc(t)].filter(Boolean).join(` · `)}),C(oc,{tournament:t})]})})}function lc({href:e,onPress:t,busy:n,divers:r,title:i,lit:a,below:o,children:s}){return C(`li`,{children:C(e?`a`:`div`,{class:a?`card lit`:`card`,href:e,children:[C(`span`,{class:`ways-art`,children:r.map(e=>C(de,{diver:e},e))}),C(`h2`,{children:t?C(`button`,{type:`button`,"aria-busy":n,onClick:t,children:i}):i}),C(`p`,{class:`soft`,children:s}),o]})})}var uc=[`explorer`,`tech`];function dc({bots:t,next:n}){let r=e().climb.progress(t.filter(({wins:e})=>e>0).length,t.length);return C(`span`,{class:`climb`,role:`img`,"aria-label":r,title:r,children:t.map(({accountId:e,wins:r},i)=>C(`i`,{class:r>0?`beaten`:e===n?.accountId?`next`:void 0,style:{"--height":(i+2)/(t.length+1)}},e))})}function el(){let t=e().climb,{bots:n=[],next:r}=G().data??{},i=r??n.at(-1),a=dt(ut,[i?.accountId]),o=j(async e=>{await st(),cn(await h.createTable({players:2,bots:[e],rated:!0,requestId:a}))});if(!i)return null;let s=R(i.accountId);return C(lc,{divers:uc,title:r?t.next(s):t.done,onPress:()=>o.run(i.accountId),busy:o.busy,below:C(_,{error:o.error}),children:[r?t.offer(i.rating):t.again,` `,C(dc,{bots:n,next:r})]})}export{oa as A,W as B,no as C,la as D,to as E,si as F,H as G,ii as H,li as I,ai as L,aa as M,q as N,ca as O,ui as P,K as R,Y as S,eo as T,U,ni as V,ei as W,so as _,sc as a,io as b,rc as c,ec as d,ls as f,ns as g,is as h,oc as i,ta as j,J as k,ic as l,ss as m,lc as n,nc as o,cs as p,cc as r,tc as s,el as t,$ as u,oo as v,da as w,X as x,Z as y,G as z};