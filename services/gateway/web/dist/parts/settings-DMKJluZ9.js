import{Fn as e,Gi as t,Ii as n,Li as r,Ur as i,Vi as a,ea as o,gt as s,on as c,ta as l}from"../app.js";var u=o({en:async()=>(await l(async()=>{let{mail:e}=await import(`./mail-9OnA_6_Z.js`);return{mail:e}},[])).mail,nl:async()=>(await l(async()=>{let{mail:e}=await import(`./mail-D-PqHk8o.js`);return{mail:e}},[])).mail}),d=r(n(t(btoa(`
!otys/notify/v1/mail_service.protootys.notify.v1"´
\fMailSettings
\x07address (	
pending_address (	
\x07refused (\b
pending_refused (\b
resets_password (\b

subscribed (\b
digest\x07 (\b
\vdigest_hour\b ("
GetMailSettingsRequest"Z
GetMailSettingsResponse
\x07enabled (\b.
\bsettings (\v2.otys.notify.v1.MailSettings"H
SetAddressRequest
\x07address (	
\bpassword (	
\blanguage (	"D
SetAddressResponse.
\bsettings (\v2.otys.notify.v1.MailSettings"(
RemoveAddressRequest
\bpassword (	"
RemoveAddressResponse"©
UpdateMailSettingsRequest.

subscribed (\v2.google.protobuf.BoolValue*
digest (\v2.google.protobuf.BoolValue0
\vdigest_hour (\v2\x1B.google.protobuf.Int32Value"L
UpdateMailSettingsResponse.
\bsettings (\v2.otys.notify.v1.MailSettings""
GetMailLinkRequest\f
code (	"4
GetMailLinkResponse\f
name (	
\x07address (	"%
ConfirmAddressRequest\f
code (	"
ConfirmAddressResponse""
UnsubscribeRequest\f
code (	"
UnsubscribeResponse".
\x1BRequestPasswordResetRequest
\x07address (	"
RequestPasswordResetResponse2³
\vMailServiceg
GetMailSettings&.otys.notify.v1.GetMailSettingsRequest'.otys.notify.v1.GetMailSettingsResponse"S

SetAddress!.otys.notify.v1.SetAddressRequest".otys.notify.v1.SetAddressResponsea
\rRemoveAddress$.otys.notify.v1.RemoveAddressRequest%.otys.notify.v1.RemoveAddressResponse"p
UpdateMailSettings).otys.notify.v1.UpdateMailSettingsRequest*.otys.notify.v1.UpdateMailSettingsResponse"[
\vGetMailLink".otys.notify.v1.GetMailLinkRequest#.otys.notify.v1.GetMailLinkResponse"d
ConfirmAddress%.otys.notify.v1.ConfirmAddressRequest&.otys.notify.v1.ConfirmAddressResponse"[
\vUnsubscribe".otys.notify.v1.UnsubscribeRequest#.otys.notify.v1.UnsubscribeResponse"q
RequestPasswordReset+.otys.notify.v1.RequestPasswordResetRequest,.otys.notify.v1.RequestPasswordResetResponseB8Z6github.com/otys-online/otys/pkg/api/notify/v1;notifyv1bproto3`),[a]),0),e);function f(){return d.getMailSettings({}).catch(e=>{if(i(e)?.reason!==`NOTICES_OFF`)throw e;return{enabled:!1,settings:void 0}})}function p(){return s(f,[c.value?.id,c.value?.kind])}export{p as n,u as r,d as t};