import{Fi as e,Fn as t,Gi as n,Ii as r,Jn as i,Ki as a,Li as o,Vi as s,Wi as c,gt as l,on as u}from"../app.js";var d=n(btoa(`
'otys/rules/v1/own_edition_service.proto\rotys.rules.v1"ò

OwnEdition

id (	
\x07version (%
draft (\v2.otys.rules.v1.Edition
	confirmed (	/
\bproblems (\v2.otys.rules.v1.EditionProblem
	play_name (	
shared_play_name\x07 (	/
\vupdate_time\b (\v2.google.protobuf.Timestamp"
ListOwnEditionsRequest"F
ListOwnEditionsResponse+
\beditions (\v2.otys.rules.v1.OwnEdition"w
CreateOwnEditionRequest

request_id (	\f
name (	
\x07copy_of (	)
file (\v2\x1B.google.protobuf.BytesValue"|
CreateOwnEditionResponse*
\x07edition (\v2.otys.rules.v1.OwnEdition4
\rfile_problems (\v2.otys.rules.v1.EditionProblem""
GetOwnEditionRequest

id (	"C
GetOwnEditionResponse*
\x07edition (\v2.otys.rules.v1.OwnEdition"
SaveOwnEditionRequest

id (	
\x07version (%
draft (\v2.otys.rules.v1.Edition)
file (\v2\x1B.google.protobuf.BytesValue
	confirmed (	"z
SaveOwnEditionResponse*
\x07edition (\v2.otys.rules.v1.OwnEdition4
\rfile_problems (\v2.otys.rules.v1.EditionProblem"4
ShareOwnEditionRequest

id (	
shared (\b"E
ShareOwnEditionResponse*
\x07edition (\v2.otys.rules.v1.OwnEdition"%
DeleteOwnEditionRequest

id (	"
DeleteOwnEditionResponse"%
GetSharedEditionRequest

id (	"{
GetSharedEditionResponse'
\x07edition (\v2.otys.rules.v1.Edition
	play_name (	
\bowner_id (	
	confirmed (	2ä
OwnEditionServicee
ListOwnEditions%.otys.rules.v1.ListOwnEditionsRequest&.otys.rules.v1.ListOwnEditionsResponse"h
CreateOwnEdition&.otys.rules.v1.CreateOwnEditionRequest'.otys.rules.v1.CreateOwnEditionResponse"_
\rGetOwnEdition#.otys.rules.v1.GetOwnEditionRequest$.otys.rules.v1.GetOwnEditionResponse"b
SaveOwnEdition$.otys.rules.v1.SaveOwnEditionRequest%.otys.rules.v1.SaveOwnEditionResponse"e
ShareOwnEdition%.otys.rules.v1.ShareOwnEditionRequest&.otys.rules.v1.ShareOwnEditionResponse"h
DeleteOwnEdition&.otys.rules.v1.DeleteOwnEditionRequest'.otys.rules.v1.DeleteOwnEditionResponse"h
GetSharedEdition&.otys.rules.v1.GetSharedEditionRequest'.otys.rules.v1.GetSharedEditionResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[c,s,e,i]),f=a(d,7),p=o(r(d,0),t);function m(){return l(async()=>u.value?(await p.listOwnEditions({})).editions:[],[u.value?.id])}export{m as n,f as r,p as t};