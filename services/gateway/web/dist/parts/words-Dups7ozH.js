import{Er as e,Fn as t,Gi as n,Ii as r,Li as i,Tt as a,Wi as o,ea as s,ht as c,ta as l}from"../app.js";var u=n(btoa(`
%otys/practice/v1/puzzle_service.protootys.practice.v1"¿
Puzzle

id (	*
kind (2.otys.practice.v1.PuzzleKind\f
goal (
rating (
themes (	
\bmatch_id (	\v
seq\x07 (0
\vcounted_try\b (\v2\x1B.otys.practice.v1.PuzzleTry"x
	PuzzleTry
	puzzle_id (	
solved (\b
rating (
change ((
time (\v2.google.protobuf.Timestamp"L
Solver
rating (
\vprovisional (\b\r
tried (
solved ("K
\vPuzzleTheme\f
name (	
\x07puzzles (\r
tried (
solved ("
GetPuzzleOverviewRequest"ð
GetPuzzleOverviewResponse'
daily (\v2.otys.practice.v1.Puzzle(
solver (\v2.otys.practice.v1.Solver-
themes (\v2.otys.practice.v1.PuzzleTheme*
tries (\v2\x1B.otys.practice.v1.PuzzleTry%
own (\v2.otys.practice.v1.Puzzle"4
NextPuzzleRequest\r
theme (	
\bafter_id (	"'
NextPuzzleResponse
	puzzle_id (	"F
PlayPuzzleRequest
	puzzle_id (	\r
moves (	
\x07give_up (\b"
PlayPuzzleResponse(
puzzle (\v2.otys.practice.v1.Puzzle&
steps (\v2.otys.rules.v1.MoveStep!
view (\v2.otys.rules.v1.View0
\x07verdict (2.otys.practice.v1.PuzzleVerdict+

refutation (\v2.otys.rules.v1.MoveStep(
solver (\v2.otys.practice.v1.Solver"
FindOwnPuzzlesRequest";
FindOwnPuzzlesResponse\r
found (

games_left (*o

PuzzleKind\x1B
PUZZLE_KIND_UNSPECIFIED\0
PUZZLE_KIND_WIN
PUZZLE_KIND_TWO_TURNS
PUZZLE_KIND_STOP*
\rPuzzleVerdict
PUZZLE_VERDICT_UNSPECIFIED\0\x1B
PUZZLE_VERDICT_ON_TRACK
PUZZLE_VERDICT_SOLVED
PUZZLE_VERDICT_FAILED2£
\rPuzzleServiceq
GetPuzzleOverview*.otys.practice.v1.GetPuzzleOverviewRequest+.otys.practice.v1.GetPuzzleOverviewResponse"\\

NextPuzzle#.otys.practice.v1.NextPuzzleRequest$.otys.practice.v1.NextPuzzleResponse"\\

PlayPuzzle#.otys.practice.v1.PlayPuzzleRequest$.otys.practice.v1.PlayPuzzleResponse"c
FindOwnPuzzles'.otys.practice.v1.FindOwnPuzzlesRequest(.otys.practice.v1.FindOwnPuzzlesResponseB<Z:github.com/otys-online/otys/pkg/api/practice/v1;practicev1bproto3`),[o,e]),d=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.WIN=1]=`WIN`,e[e.TWO_TURNS=2]=`TWO_TURNS`,e[e.STOP=3]=`STOP`,e}({}),f=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.ON_TRACK=1]=`ON_TRACK`,e[e.SOLVED=2]=`SOLVED`,e[e.FAILED=3]=`FAILED`,e}({}),p=i(r(u,0),t);function m(e,t=``){return`/puzzle/${e}${t&&`?theme=${encodeURIComponent(t)}`}`}function h(e=``){return c(async t=>{let{puzzleId:n}=await p.nextPuzzle({theme:t,afterId:e});a(n===e?`/puzzles`:m(n,t))})}var g=s({en:async()=>(await l(async()=>{let{puzzles:e}=await import(`./puzzles-CSWwSOiY.js`);return{puzzles:e}},[])).puzzles,nl:async()=>(await l(async()=>{let{puzzles:e}=await import(`./puzzles-DIYr4-ga.js`);return{puzzles:e}},[])).puzzles});function _({kind:e}){return e===d.WIN?`win`:e===d.STOP?`stop`:`two-turns`}function v(e){return g().puzzles.themes[e]??{title:e,text:``}}function y({rating:e,provisional:t}){return t?`${e}?`:String(e)}function b(e){return e<0?`−${-e}`:`+${e}`}export{g as a,h as c,v as i,d as l,_ as n,m as o,y as r,p as s,b as t,f as u};