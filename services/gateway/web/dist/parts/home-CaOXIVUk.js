import{$n as e,$t as t,An as n,B as r,Bi as i,Bn as a,Dt as o,Fi as s,Fr as c,G as l,Hi as u,In as d,It as f,J as p,Ln as m,Mn as ee,Mt as h,Nr as g,O as te,On as ne,Pi as re,Pn as _,Qt as v,R as ie,Rn as y,Vi as b,Vr as ae,Xn as x,Y as oe,Zi as S,Zn as C,Zr as se,_n as w,an as T,b as ce,bi as le,bn as ue,br as de,ct as et,dr as E,er as tt,fa as D,fi as nt,fr as rt,gi as O,gn as it,ht as k,ia as at,j as A,jn as j,jr as ot,lt as st,ma as M,mn as N,mt as P,oa as ct,or as F,pa as I,pi as L,pn as lt,pt as ut,q as dt,rn as en,s as R,sa as tn,st as nn,vi as rn,vn as an,vt as on,wt as sn,x as cn,xn as ln,xr as un,yn as dn,z as er,zn as tr}from"../app.js";import{E as nr}from"./common-CuIjIYUO.js";import{C as rr,b as ir,g as z,h as ar,v as or}from"./company-DeDxy7XZ.js";var B=ct([]),sr=at(()=>c.value&&(ie.value?.notices.flatMap(({kind:e,id:t})=>e===m.MESSAGE?t:[]).join()??``)),V=0,H;function cr(){let e=0,t=()=>{let t=++e;T.peek()&&!document.hidden&&ee.listUnreadTalks({}).then(n=>t===e&&(B.value=n.talks),()=>void 0)},n=sr.subscribe(e=>e!==!1&&t());return document.addEventListener(`visibilitychange`,t),()=>{e++,B.value=[],n(),document.removeEventListener(`visibilitychange`,t)}}function U(){I(()=>(V++===0&&(H=cr()),()=>{--V===0&&H?.()}),[]);let e=B.value;return t=>e.find(({place:e})=>[e?.tableId,e?.matchId,e?.friendId].includes(t))?.remarks??0}function W({id:e}){let n=U()(e);return n>0?t(h,{tone:`good`,children:S().talk.unread(n)}):null}function lr({id:e}){return t(`a`,{class:`button small`,href:`/talk/${e}`,children:[S().talk.write,t(`span`,{class:`visually-hidden`,children:[`: `,w(e)]}),t(W,{id:e})]})}function G(e){return t(`li`,{children:[t(`span`,{class:`person`,children:[t(dt,{id:e.id}),` `,e.note]}),t(`div`,{class:`row`,children:e.children})]})}function K({id:e}){return t(`a`,{class:`button small`,href:or(w(e)),children:[S().challenges.challenge,t(`span`,{class:`visually-hidden`,children:[`: `,w(e)]})]})}function ur({accounts:e,relation:n}){let r=t(`small`,{class:`soft`,children:S().friends.relations[n]});return t(`ul`,{class:`list people`,children:e.map(({id:e})=>t(G,{id:e,note:r,children:t(z,{accountId:e,relation:n})},e))})}function dr({friend:{account:e,presence:n,matchId:r},removable:i}){let a=S().friends,o=e?.id??``,s=n!==F.OFFLINE&&t(h,{tone:`good`,children:n===F.PLAYING?a.playing:a.online});return t(G,{id:o,note:s,children:[r&&t(`a`,{class:`button small`,href:`/match/${r}`,children:[a.watch,t(`span`,{class:`visually-hidden`,children:[`: `,w(o)]})]}),t(lr,{id:o}),t(K,{id:o}),i&&t(z,{accountId:o,relation:`friend`})]})}function ei({friends:e,most:n,removable:r=!1}){let i=U(),a=({account:e})=>Math.sign(i(e?.id??``)),o=e.toSorted((e,t)=>a(t)-a(e)).slice(0,n);return t(`ul`,{class:`list people`,children:o.map(e=>t(dr,{friend:e,removable:r},e.account?.id))})}function ti({lineUp:{tableId:e,others:n,rated:r,options:i}}){let a=P(async()=>cn(await j.rematch({tableId:e}))),s=n.map(({id:e})=>w(e));return t(`li`,{children:[t(`div`,{class:`list-lines person`,children:[t(`span`,{class:`row`,children:n.map(({id:e},n)=>t(dt,{id:e},n))}),t(R,{rated:r,options:i})]}),t(v,{size:`small`,kind:`primary`,busy:a.busy,onClick:a.run,children:[S().friends.again(n.length),t(`span`,{class:`visually-hidden`,children:[`: `,O(s)]})]}),t(o,{error:a.error})]})}function ni({lineUps:e}){return t(`ul`,{class:`list people`,children:e.map(e=>t(ti,{lineUp:e},e.tableId))})}function ri(){let e=T.value?.id;return k(()=>n.getClimb({accountId:e}),[e])}function ii({id:e,name:t}){return N(e)??(lt(t)?e:t)}function ai(e){let t=lt(e);return t?`house-${t}`:e}var oi=200;async function si(){return(await ln.listBots({pageSize:oi})).bots}function ci({id:e,name:t},n){let r=N(e)?w(e):S().common.markedBot(t);return n&&it(e)?`${r} (${n})`:r}function li(){return(k(si,[]).data??[]).flatMap(({account:e,author:t,ratings:n})=>e?{value:ii(e),label:ci(e,n[0]?.rating),remote:!!t}:[])}async function ui(){return T.value?(await ln.listMyBots({})).bots:[]}var di=8,ea=200;function ta({label:e,players:n,circle:r,isChosen:i,onPress:a}){let o=({id:e})=>r?.friends.some(({account:t,presence:n})=>t?.id===e&&n!==F.OFFLINE);return n.length===0?null:t(`div`,{class:`player-buttons`,role:`group`,"aria-label":e,children:n.slice(0,di).map(e=>t(`button`,{type:`button`,class:`player`,"aria-pressed":i(e),onClick:()=>a(e),children:[t(p,{id:e.id,name:e.name}),o(e)&&t(`i`,{role:`img`,"aria-label":S().friends.online})]},e.id))})}function na(e){let[t,n]=D([]);return I(()=>{if(!e){n([]);return}let t=!0,r=async()=>{let r=await ue.searchPlayers({query:e,limit:24}).catch(()=>void 0);r?.accounts.forEach(an),t&&n(r?.accounts??[])},i=setTimeout(()=>void r(),ea);return()=>{t=!1,clearTimeout(i)}},[e]),t}var ra=e=>e.normalize(`NFKD`).replace(/\p{M}/gu,``).toLowerCase(),ia=({id:e,name:t})=>N(e)?e:t;function q({id:e,bot:t}){return!t&&e!==T.value?.id}function aa({label:e,hint:n,value:r,onChange:i,circle:a,fits:o=q}){let s=S().friends,[c,l]=D(``),u=r?c.trim():``,d=ir(a).filter(({name:e})=>ra(e).includes(ra(u))),f=na(u).filter(({id:e})=>!d.some(t=>t.id===e)),p=e=>ia(e)===r.trim(),m=[...d,...f].filter(e=>o(e)&&(u||!r||p(e)));return t(`div`,{class:`player-picker`,children:[t(nn,{label:e,hint:n,value:r,onChange:e=>{l(e),i(e)},required:!0}),t(ta,{label:u?s.suggestions:s.known,players:m,circle:a,isChosen:p,onPress:e=>{p(e)&&!u?i(``):i(ia(e)),l(``)}}),t(`span`,{class:`visually-hidden`,role:`status`,children:u&&m[0]&&s.suggested(Math.min(m.length,di),w(m[0].id))})]})}function oa({circle:{shield:e}}){let n=S().blocks;return e?t(`p`,{class:`note`,children:t(`span`,{children:[n.shieldNote(nt(e.sinceTime)),` `,t(`a`,{href:`/account`,children:n.changeShield})]})}):null}var sa=u(btoa(`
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
LEAGUE_STATE_CLOSEDB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[b,un,a,tt,g]),J=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SIGN_UP=1]=`SIGN_UP`,e[e.RUNNING=2]=`RUNNING`,e[e.BREAK=3]=`BREAK`,e[e.CLOSED=4]=`CLOSED`,e}({}),ca=re(u(btoa(`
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
\vCloseLeague!.otys.lobby.v1.CloseLeagueRequest".otys.lobby.v1.CloseLeagueResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[b,sa]),0),la=s(ca,_);function ua({league:e}){let n=S().leagues;switch(e.state){case J.SIGN_UP:return t(h,{tone:`lit`,children:S().tournaments.states.signUp});case J.RUNNING:return t(h,{tone:`good`,children:n.season(e.season)});case J.BREAK:return t(h,{tone:`lit`,children:n.between});default:return t(h,{children:n.closed})}}function da({league:e}){let{settings:n}=e;return n?t(`span`,{class:`terms`,children:[t(ua,{league:e}),` `,t(h,{children:S().leagues.divisionsOf(n.divisionSize)}),` `,t(h,{children:S().tournaments.tablesOf(n.tableSize)}),` `,n.invitationOnly&&t(h,{children:S().tournaments.invitationOnly}),` `,t(R,{rated:n.rated,options:n.options})]}):null}function eo({state:e,season:t,closed:n,paused:r,nextSeasonTime:i}){let a=S().leagues;return n?e===J.RUNNING?a.lastSeason:``:r?a.paused(t+1):i?a.startsAt(t+1,L(i)):e===J.SIGN_UP?a.startsByHand:``}function to({yourPart:e,season:t,state:n}){let r=S().leagues;if(!e?.division)return e?r.startsIn(t+1):``;let{division:i,rank:a}=e;return n===J.RUNNING?r.playing(i,a):r.finished(t,i,a)}function no({league:e,children:n}){let r=[!e.closed&&S().leagues.members(e.members),eo(e)];return t(`li`,{children:t(`div`,{class:`grow list-lines`,children:[t(`a`,{class:`list-link`,href:`/league/${e.id}`,children:t(`bdi`,{children:e.settings?.name})}),e.yourPart&&t(`span`,{children:to(e)}),t(`small`,{class:`soft`,children:r.filter(Boolean).join(` · `)}),n??t(da,{league:e})]})})}var ro=u(btoa(`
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

AcceptBots .otys.lobby.v1.AcceptBotsRequest!.otys.lobby.v1.AcceptBotsResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[b,g]),io=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.FAST=1]=`FAST`,e[e.NORMAL=2]=`NORMAL`,e[e.RELAXED=3]=`RELAXED`,e[e.SLOW=4]=`SLOW`,e}({}),Y=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.WAITING=1]=`WAITING`,e[e.MATCHED=2]=`MATCHED`,e[e.CANCELLED=3]=`CANCELLED`,e[e.DROPPED=4]=`DROPPED`,e}({}),X=re(ro,0),Z=s(X,_);function Q({ticket:{state:e,players:n,pace:r,rated:i,expireTime:a},onTicket:s}){let c=S().slowTicket,l=P(async()=>s((await Z.leaveQueue({slow:!0})).ticket)),u=P(async()=>s((await Z.joinQueue({players:n,pace:r,rated:i})).ticket)),d=e===Y.WAITING;return!d&&e!==Y.DROPPED?null:t(f,{title:d?c.title:c.nobodyFound,children:[t(`span`,{class:`terms`,children:[t(h,{children:c.players(rn(n.map(String)))}),` `,t(h,{tone:i?`good`:``,children:i?S().options.rated:S().options.friendly})]}),d&&t(`p`,{role:`status`,children:[c.mayLeave,` `,!er.value&&c.notice,` `,t(`span`,{class:`soft`,children:c.until(L(a))})]}),d&&t(ar,{}),t(o,{error:l.error??u.error}),t(`div`,{class:`row`,children:[!d&&t(v,{size:`small`,kind:`primary`,busy:u.busy,onClick:u.run,children:c.again}),t(v,{size:`small`,busy:l.busy,onClick:l.run,children:d?c.stop:S().common.close})]})]})}function ao(){let e=te.value?.data?.map(({info:e})=>e?.matchId).sort(),{data:n,reload:r}=k(async()=>e&&(await Z.getTicket({slow:!0})).ticket,[T.value?.id,e]);return I(()=>{let e=()=>document.hidden||r();return document.addEventListener(`visibilitychange`,e),()=>document.removeEventListener(`visibilitychange`,e)},[]),n?t(Q,{ticket:n,onTicket:r}):null}function oo({ticket:e,onTicket:n,leadsOn:r}){let i=e.state===Y.WAITING||e.state===Y.MATCHED&&!e.matchId,a=on(X.method.watchTicket,i?{slow:!0}:void 0);return I(()=>{a.data?n(a.data.ticket):a.error&&ae(a.error)?.reason===`NO_TICKET`&&n(void 0)},[a.data,a.error]),I(()=>{e.matchId&&r&&sn(`/match/${e.matchId}`)},[e.matchId]),e.matchId?t(`p`,{class:`note`,role:`status`,children:t(`a`,{href:`/match/${e.matchId}`,children:S().slowTicket.begun})}):t(Q,{ticket:e,onTicket:n})}function so(e,t){let n=S().leagues.news;if(!t?.division)return[e];let{rank:r,move:i,lapsed:a}=t,{season:o,division:s}=t.division,c=i===tr.UP?`up`:i===tr.DOWN?`down`:`stay`;if(r===0)return[n.started(e,o),n.placed[c](s)];let l=r===1&&s===1?n.champion:n.ranked(r,s);return[n.ended(e,o),`${l} ${a?n.lapsed:n.next[c]}`.trim()]}var co=e=>O(e.map(e=>w(e)));function lo({kind:e,accountId:t,level:n,resources:r,prestige:i}){let a=S().notices.deeds;switch(e){case d.PLAYED:return a.played(w(t),n);case d.FULFILLED:return a.fulfilled(w(t),se(r),i);case d.TIMED_OUT:return a.timedOut(w(t));case d.LEFT:return a.left(w(t));case d.LAST_ROUND:return a.lastRound;default:return``}}function uo({outcome:e}){let t=S().notices.outcomes;if(e?.calledOff)return t.calledOff;if(!e?.place)return e?.ending===ot.NO_SHOW?t.noShow:t.stopped;let{place:n,prestige:r,winnerIds:i}=e;return n>1?t.placed(n,r,co(i)):i.length>1?t.shared(r):t.won(r)}function es(e){let t=S().notices.titles,n=co(e.playerIds),r=w(e.actorId);switch(e.kind){case m.YOUR_TURN:return[t.yourTurn(n),e.deeds.map(lo).join(` `)];case m.TIME_SHORT:return[t.timeShort(n),t.deadline(L(e.deadline))];case m.GAME_STARTED:return[t.started(n)];case m.GAME_ENDED:return[t.ended(n),uo(e)];case m.CHALLENGE:return[t.challenge(r)];case m.REMATCH:return[t.rematch(r)];case m.FRIEND_REQUEST:return[t.friendRequest(r)];case m.FRIEND_ACCEPTED:return[t.friendAccepted(r)];case m.MESSAGE:return[t.message(r,e.count),e.text];case m.TOURNAMENT_GAME:return[t.tournamentGame(n),e.text];case m.TOURNAMENT_NEWS:return[t.tournamentNews,e.text];case m.TOURNAMENT_CHECK_IN:return[t.checkIn(e.text)];case m.LEAGUE:return so(e.text,e.league);case m.REPORT:return[t.report];case m.CHALLENGE_DECLINED:return[t.declined(r)];case m.WAIT_EXPIRED:return[t.waitExpired];case m.PROPOSAL:return e.proposal===y.RESUME?[t.resume(r)]:[(e.proposal===y.PAUSE?t.pause:t.callOff)(r)];default:return[t.unknown]}}function ts({notice:e}){let[n,i]=es(e);return t(`li`,{class:e.read?`notice`:`notice unread`,children:[t(l,{id:e.actorId||e.playerIds[0]}),t(`div`,{class:`grow list-lines`,children:[t(`a`,{class:`list-link`,href:e.url,onClick:()=>e.read||void r.markRead({ids:[e.id]}).catch(()=>void 0),children:[!e.read&&t(`span`,{class:`visually-hidden`,children:[S().notices.unread,`: `]}),n]}),i&&t(`bdi`,{children:i}),t(`small`,{class:`soft`,children:L(e.time)})]})]})}function ns({match:{info:e,seats:n,offer:r,pausedUntil:i},names:a}){let o=S().courtesies,s=a.filter((e,t)=>n[t]?.holidayUntil),c=[r?.awaitedSeats.some(t=>e?.players[t-1]?.accountId===T.value?.id)&&o.offerWaits,i&&o.paused,s.length>0&&o.onHoliday(O(s))].filter(Boolean);return c.length>0?t(`small`,{children:c.join(` · `)}):null}function rs(){let[e,t]=D(Date.now());return I(()=>{let e=setInterval(()=>t(Date.now()),1e3);return()=>clearInterval(e)},[]),e}function is({seats:e,seatToMove:t}){let n=e[t-1];return n?.clockRunning?n.timeLeftMs/1e3:1/0}function as({match:e,receivedAt:n}){let r=tn(()=>Date.now(),[e]),i=Math.max(rs()-(n??r),0)/1e3;return t(`small`,{children:S().home.timeLeft(le(Math.max(is(e)-i,0)))})}function os({match:e,receivedAt:n}){if(!e.info)return null;let{matchId:r,tableId:i,players:a,rated:o,options:s,practice:c}=e.info,u=dn(a),d=a.some(({accountId:e})=>e===T.value?.id),f=d&&!A(e)&&u[e.seatToMove-1];return t(`li`,{children:t(`a`,{class:A(e)?`card lit`:`card`,href:`/match/${r}`,children:[t(`span`,{class:`card-head`,children:[S().common.round(e.round),` `,d&&t(W,{id:i||r}),` `,A(e)&&t(h,{tone:`lit`,children:S().shell.yourTurn(1)})]}),a.map((n,r)=>t(`span`,{class:`player`,children:[t(l,{id:n.accountId}),t(`bdi`,{class:`grow`,children:u[r]}),` `,t(`b`,{class:`score`,children:[e.prestige[r],` `,t(nr,{name:`prestige`}),` `,t(`span`,{class:`visually-hidden`,children:[S().common.prestige,`,`]})]})]},r)),A(e)&&is(e)<1/0&&t(as,{match:e,receivedAt:n}),f&&t(`small`,{class:`soft`,children:S().home.turnOf(f)}),t(ns,{match:e,names:u}),t(R,{rated:o,options:s,practice:c})]})})}function $(e){return e.state===E.FREE||e.state===E.DECLINED}function ss({seats:e,holdsDeclinedSeats:t}){return e.some(({state:e,account:n})=>e===E.FREE||e===E.DECLINED&&(!t||n?.id===T.value?.id))}function cs(e,t){return e.seats.some(e=>e.state===t&&e.account?.id===T.value?.id)}function ls({table:e,onClose:n}){let r=S().waiting,i=li(),[a,o]=D(`medium`),[s,c]=D(``),[l]=D(ne),u=t=>j.fillTable({tableId:e.id,requestId:l,...t}).then(n),d=P(()=>u({bots:[ai(a)]})),f=P(()=>u({opponents:[s.trim()]})),p=rr(`fetch`).data;return t(ut,{title:r.fill,onClose:n,children:t(`div`,{class:`stack`,children:[t(et,{action:d,submit:r.seatBot,children:t(st,{label:r.whichBot,value:a,onChange:o,options:i})}),t(`hr`,{}),t(et,{action:f,submit:S().challenges.challenge,kind:`plain`,children:t(aa,{label:r.whichPlayer,value:s,onChange:c,circle:p,fits:t=>q(t)&&!e.seats.some(e=>!$(e)&&e.account?.id===t.id)})})]})})}function us({seat:{account:e,label:n}}){return e?n?t(M,{children:[t(l,{id:e.id}),t(`bdi`,{children:n})]}):t(p,{id:e.id,name:e.name}):null}function ds({seat:e,hostId:n}){let r=S().waiting;return $(e)||!e.account?t(`span`,{class:`player soft`,children:[t(l,{}),` `,e.state===E.DECLINED?ce(e):r.freeSeat]}):t(M,{children:[t(`a`,{class:`player`,href:`/player/${e.account.id}`,children:t(us,{seat:e})}),e.account.id===n&&t(h,{children:r.host}),e.state===E.INVITED&&t(h,{tone:`lit`,children:r.invited})]})}function ec({table:e}){let n=S().waiting,r=e.hostId===T.value?.id,i=r&&e.origin!==rt.REMATCH,[a,s]=D(!1),c=P(t=>j.clearSeat({tableId:e.id,number:t}));return t(M,{children:[r&&e.seats.some(e=>e.state===E.DECLINED)&&t(`p`,{class:`note warn`,children:n.decide}),t(`ul`,{class:`seats`,"aria-live":`polite`,children:e.seats.map(a=>t(`li`,{children:[t(ds,{seat:a,hostId:e.hostId}),r&&$(a)&&t(v,{size:`small`,onClick:()=>s(!0),children:n.fill}),i&&a.state!==E.FREE&&a.account?.id!==e.hostId&&t(v,{size:`small`,kind:`quiet`,onClick:()=>c.run(a.number),children:a.state===E.DECLINED&&!e.private?n.openToAll:n.clear})]},a.number))}),t(o,{error:c.error}),a&&t(ls,{table:e,onClose:()=>s(!1)})]})}function tc(){let e=S().tournaments;return[{value:C.SWISS,label:e.swiss},{value:C.ROUND_ROBIN,label:e.roundRobin},{value:C.KNOCKOUT,label:e.knockout}]}function nc(){return[{value:x.PEOPLE,label:S().leaderboards.people},{value:x.BOTS,label:S().bots.title},{value:x.MIXED,label:S().tournaments.mixed}]}function rc({state:t}){return t===e.FINISHED||t===e.CANCELLED}function ic({organiser:e}){return T.value?.role===de.OPERATOR||T.value?.organiser===!0&&e?.id===T.value.id}function ac({tournament:n}){let{states:r,roundOf:i}=S().tournaments;switch(n.state){case e.SIGN_UP:return t(h,{tone:`lit`,children:n.checkInOpen?r.checkIn:r.signUp});case e.RUNNING:return n.settings?.allAtOnce?t(h,{tone:`good`,children:r.underWay}):t(h,{tone:`good`,children:i(n.currentRound,n.plannedRounds)});case e.PAUSED:return t(h,{children:r.paused});case e.CANCELLED:return t(h,{tone:`bad`,children:r.cancelled});default:return t(h,{children:r.finished})}}function oc({tournament:e}){let{settings:n}=e;if(!n)return null;let r=S().tournaments;return t(`span`,{class:`terms`,children:[t(ac,{tournament:e}),` `,t(h,{children:tc().find(({value:e})=>e===n.format)?.label}),` `,n.knockoutSize>0&&t(h,{children:r.thenKnockout(n.knockoutSize)}),` `,n.gamesPerPairing>1&&t(h,{children:r.gamesPerPairing(n.gamesPerPairing)}),` `,t(h,{children:r.tablesOf(n.tableSize)}),` `,t(h,{children:nc().find(({value:e})=>e===n.field)?.label}),` `,n.invitationOnly&&t(h,{children:r.invitationOnly}),` `,t(R,{rated:n.rated,options:n.options})]})}function sc(t){let n=S().tournaments,{settings:r,state:a,nextRoundTime:o,currentRound:s}=t;return a===e.SIGN_UP?r?.startTime?n.startsAt(L(r.startTime)):n.startsByHand:o?n.roundAt(s+1,L(o)):r?.endTime&&i(r.endTime)>Date.now()&&!rc(t)?n.endsAt(L(r.endTime)):L(r?.startTime)}function cc({tournament:e}){return t(`li`,{children:t(`div`,{class:`grow list-lines`,children:[t(`a`,{class:`list-link`,href:`/tournament/${e.id}`,children:t(`bdi`,{children:e.settings?.name})}),t(`small`,{class:`soft`,children:[S().tournaments.entrants(e.entrants),sc(e)].filter(Boolean).join(` · `)}),t(oc,{tournament:e})]})})}function lc({href:e,onPress:n,busy:r,divers:i,title:a,lit:o,below:s,children:c}){return t(`li`,{children:t(e?`a`:`div`,{class:o?`card lit`:`card`,href:e,children:[t(`span`,{class:`ways-art`,children:i.map(e=>t(oe,{diver:e},e))}),t(`h2`,{children:n?t(`button`,{type:`button`,"aria-busy":r,onClick:n,children:a}):a}),t(`p`,{class:`soft`,children:c}),s]})})}var uc=[`explorer`,`tech`];function dc({bots:e,next:n}){let r=S().climb.progress(e.filter(({wins:e})=>e>0).length,e.length);return t(`span`,{class:`climb`,role:`img`,"aria-label":r,title:r,children:e.map(({accountId:r,wins:i},a)=>t(`i`,{class:i>0?`beaten`:r===n?.accountId?`next`:void 0,style:{"--height":(a+2)/(e.length+1)}},r))})}function el(){let e=S().climb,{bots:n=[],next:r}=ri().data??{},i=r??n.at(-1),a=tn(ne,[i?.accountId]),s=P(async e=>{await en(),cn(await j.createTable({players:2,bots:[e],rated:!0,requestId:a}))});if(!i)return null;let c=w(i.accountId);return t(lc,{divers:uc,title:r?e.next(c):e.done,onPress:()=>s.run(i.accountId),busy:s.busy,below:t(o,{error:s.error}),children:[r?e.offer(i.rating):e.again,` `,t(dc,{bots:n,next:r})]})}export{oa as A,K as B,no as C,la as D,to as E,si as F,W as G,ni as H,li as I,ai as L,aa as M,q as N,ca as O,ui as P,ii as R,Y as S,eo as T,G as U,ei as V,ur as W,oo as _,sc as a,io as b,rc as c,ec as d,cs as f,ts as g,rs as h,oc as i,ta as j,J as k,ic as l,os as m,lc as n,nc as o,ss as p,cc as r,tc as s,el as t,us as u,ao as v,da as w,X as x,Z as y,ri as z};