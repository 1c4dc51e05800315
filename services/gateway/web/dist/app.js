const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["parts/en-DAXaHxpY.js","parts/common-BXee5_d3.js","parts/common-DuxuWT39.css","parts/nl-1lzuUKMK.js","parts/HomePage-DriqdsHn.js","parts/home-DTDKj2VB.js","parts/company-ZRy1zWDi.js","parts/company-D_iljT3x.css","parts/home-C2nqYmnP.css","parts/HomePage-COJYdcqe.css","parts/NewTablePage-BXEW7mao.js","parts/ClockPicker-Cl2YsR1P.js","parts/RulesPicker-CHEYCqR4.js","parts/client-DWFpfkP7.js","parts/addresses-MTuu0kTX.js","parts/QuickMatchPage-DBbVbSXD.js","parts/QuickMatchPage-W-YZngBn.css","parts/TablePage-CnoB3Xpv.js","parts/FriendTalkPage-1s2f8UXd.js","parts/SignInFirst-e8q7g69V.js","parts/MatchPage-DoFAFxPe.js","parts/board-DArbsmoU.js","parts/TutorialPage-Cg90tpt4.js","parts/LessonsPage-BJwgK5rn.js","parts/LessonsPage-BpOyrdXk.css","parts/RulesPage-BgPWKzSN.js","parts/DifferencesPage-D8yaFgJJ.js","parts/sources-6TbM1122.js","parts/EditionsPage-BVfkrdFm.js","parts/problems-GYCqIDD9.js","parts/problems-_VIpL3iS.css","parts/creating-CsOJorlf.js","parts/EditionPage-B-CJBHbE.js","parts/OpenRecordPage-OsdPEDW4.js","parts/PastGames-D7fYQXJX.js","parts/Paged-DWO4VIGq.js","parts/game-UE9a8Hrf.js","parts/OpenRecordPage-CfIEMh-7.css","parts/StudyPage-BTaasGnv.js","parts/StudyPage-4B_ZT1qx.css","parts/DailyPage-DH0Lbpuy.js","parts/PuzzlesPage-CYtI8EYO.js","parts/words-Dups7ozH.js","parts/words-CG20JFL8.css","parts/PuzzlePage-BRkWLTlB.js","parts/FriendsPage-Cudb7HxL.js","parts/useSetting-BQ5lsHAa.js","parts/FriendLinkPage-DvozMRkh.js","parts/LeaderboardsPage-CuRaQLK2.js","parts/ratings-W-PM6EB8.css","parts/ProfilePage-DhVQ6oUm.js","parts/Cup-DthlXMKh.js","parts/Cup-CwLEb5gs.css","parts/TournamentsPage-RgoFe2TF.js","parts/NewTournamentPage-C3Cc4zXo.js","parts/TournamentForm-HeQmp7MN.js","parts/texts-B4-UmTZh.js","parts/EditTournamentPage-BklbX9bK.js","parts/TournamentPage-DbQyzzUF.js","parts/HandOver-DHV4Q12A.js","parts/HandOver-CNWOG9Hi.css","parts/LeaguesPage-B76TdhR3.js","parts/LeagueForm-0enMuyws.js","parts/LeaguePage-CKPCsP9z.js","parts/InboxPage-BW5gsozp.js","parts/SettingsPage-BIwKbRLU.js","parts/MailSection-CSHjZqNo.js","parts/passwords-DwZXam2F.js","parts/settings-DMKJluZ9.js","parts/settings-DaHn0t36.css","parts/AddressField-iVpkSwW2.js","parts/BotsPage-CdoGAH5K.js","parts/Tokens-S4dZe-uM.js","parts/newPassword-DycIgG5w.js","parts/AccountPage-bFbKraCD.js","parts/SignIn-CmA2WQC-.js","parts/ForgotPage-nfYmXIZo.js","parts/rolldown-runtime-P3Pd_6ND.js","parts/OperatorPage-SG78ad3_.js","parts/texts-CgdemDte.js","parts/report_service_pb-BKamsIcp.js","parts/Reports-Cz3BO8I8.js","parts/reasons-CN3qi8e9.js","parts/Reports-DXgRq2Hl.css","parts/AccountPage-_p7KB0uR.js","parts/ClaimPage-C5ipYCwA.js","parts/LinkPages-CLqB56B-.js","parts/ReportDialog-DQxH2HPi.js"])))=>i.map(i=>d[i]);
var e,t,n,r,i,a,o,s,c,l,u,d,f=Symbol.for(`pv`),p={},ee=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=ee.slice,_=Object.assign;function te(e){e&&e.parentNode&&e.remove()}function v(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:f,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function y(e){return e.children}function b(e,t){this.props=e,this.context=t,this.__g=0}function ne(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ne(e.__,e.__i+1)}function re(t){(8&t.__g||(t.__g|=8,r.push(t),a++))&&i==e.debounceRendering||((i=e.debounceRendering)||queueMicrotask)(x)}function x(){try{for(var t,n,s,c,l,u,d,p=1;r.length;)if(e.__k&&e.__k(),r.length>p&&r.sort(o),t=r.shift(),p=r.length,t&&8&t.__g&&(l=t.__P)&&(c=(n=t.__v).__e,u=[],d=[],(s=_({constructor:f},n)).__v=n.__v+1,e.vnode&&e.vnode(s),ue(l,s,n,t.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||ne(n),32&n.__u,d),s.__v=n.__v,s.__.__k[s.__i]=s,pe(u,s,d),n.__=n.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(a=r.length)&&(i||queueMicrotask)(x)}}function ie(e,t,n,r,i,a,o,s,c,l,u){var d,f,m,g,_,te,v,y=r.__k||ee;for(h(t)||(t=[t]),c=S(n,t,y,c,te=t.length),d=0;d<te;d++)(m=n.__k[d])!=null&&(f=~m.__i&&y[m.__i]||p,m.__i=d,v=ue(e,m,f,i,a,o,s,c,l,u),g=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&he(f.ref,null,m,f),m.ref&&u.push(m.ref,m.__c||g,m)),_||=g,!(4&m.__u)||m.__v&&c&&c==f.__e&&typeof m.type==`function`?typeof m.type==`function`&&v!==void 0?c=v:g&&(c=g.nextSibling):c=ae(m,c,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return n.__e=_,c}function S(e,t,n,r,i){var a,o,s,c,l,u,d,p,ee,m=n.length,g=m,_=0,te=0,b=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=b[a]=v(null,o):h(o)?o=b[a]=v(y,{children:o}):o.constructor===f&&o.__b?o=b[a]=v(o.type,o.props,o.key,o.ref,o.__v):b[a]=o,c=a+_,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=oe(o,n,c,g))&&(g--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?_--:l==c+1?_++:l!=c&&(l>c?_--:_++,te=1)):(~l||(i>m?_--:i<m&&_++),typeof o.type!=`function`&&(o.__u|=4))):b[a]=null;if(te){for(u=[],d=[],a=0;a<i;a++)if((o=b[a])&&16&o.__u){for(_=0,p=u.length;_<p;)u[ee=_+p>>1]<o.__i?_=ee+1:p=ee;u[_]=o.__i,d[a]=_+1}for(_=u.length;a--;)d[a]&&(d[a]==_?_--:b[a].__u|=4)}if(g)for(a=0;a<m;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ne(s)),ge(s,s));return r}function ae(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=ae(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ne(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function oe(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function se(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ce(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||se(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||se(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=le(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function le(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[s]==null)n[s]=l++;else if(n[s]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function ue(t,n,r,i,a,o,s,c,l,u){var d,p,m,h,g,v,re,x,S,ae,oe,se,ce,le,ue,pe,he,ve,ye=n.type;if(n.constructor!==f)return null;128&r.__u&&(l=32&r.__u,d=r.__c.__z)&&(n.__u|=l,p=o=[],d.nodeType==8?c=de(d,o):o.push(d),c=o[0]||c),(d=e.__b)&&d(n);e:if(typeof ye==`function`){m=s.length;try{if(x=n.props,S=(d=ye.prototype)&&d.render,ae=(d=ye.contextType)&&i[d.__c],oe=d?ae?ae.props.value:d.__:i,(h=r.__c)?(n.__c=h,2&h.__g&&(h.__g|=1)):(S?n.__c=h=new ye(x,oe):(n.__c=h=new b(x,oe),h.constructor=ye,h.render=_e),ae&&ae.sub(h),h.state||(h.state={}),h.__n=i,h.__g|=8,h.__h=[],h.__k=[]),S&&(h.__s||(h.__s=h.state),ye.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=_({},h.__s)),_(h.__s,ye.getDerivedStateFromProps(x,h.__s)))),g=h.props,v=h.state,h.__v=n,r.__c){if(x!==g&&S&&!ye.getDerivedStateFromProps&&h.componentWillReceiveProps&&h.componentWillReceiveProps(x,oe),n.__v==r.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&!1===h.shouldComponentUpdate(x,h.__s,oe)){n.__v!=r.__v&&(h.props=x,h.state=h.__s,h.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),ee.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&s.push(h),c=ne(r);break e}h.componentWillUpdate&&h.componentWillUpdate(x,h.__s,oe),S&&h.componentDidUpdate&&h.__h.push(function(){h.componentDidUpdate(g,v,re)})}else S&&!ye.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),S&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=oe,h.props=x,h.__P=t,h.__g&=-5,se=e.__r,ce=S?1:25;do h.__g&=-9,se&&se(n),d=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--ce);S&&(ee.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&(i=_({},i,h.getChildContext())),S&&r.__c&&h.getSnapshotBeforeUpdate&&(re=h.getSnapshotBeforeUpdate(g,v)),le=d&&d.type===y&&d.key==null?d.props.children:d,x.__P&&(d=c,a=(t=x.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&ge(e,e)}),r.__k=null),c=r.__k&&ne(r,0)),c=ie(t,le,n,r,i,a,o,s,c,l,u),x.__P&&(n.__e=null,c=d),n.__u&=-161,p&&p.some(te),h.__h.length&&s.push(h),1&h.__g&&(h.__g&=-4)}catch(t){if(s.length=m,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(he=o.indexOf(c||void 0))||(he=o.length);(ve=o[he-1])&&ve.nodeType==8;)he--;for(;he<o.length;he++)if(ve=o[he]){if(o[he]=null,ue){if(ve==pe)break}else{if(ve.nodeType!=8)break;ve.data.startsWith(`$s`)&&(pe=de(ue=ve))}}}if(!ue){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;ue=c}(d=de(ue=n.__c.__z||(n.__c.__z=ue)))?(n.__e=ue,c=d):n.__e=c,c&&=c.nextSibling}else o&&o.some(te)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||fe(n),(d=r.__c)&&d.__v!=n&&((n.__c=d).__v=n),e.__e(t,n,r)}}else c=n.__e=me(r.__e,n,r,i,a,o,s,l,u,t);return(d=e.diffed)&&d(n),c}function de(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function fe(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(fe))}function pe(t,n,r){for(var i=0;i<r.length;)he(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function me(t,n,r,i,a,o,s,c,l,u){var d,f,ee,h,_,v,y,b,re=r.props||p,x=n.props,S=n.type;if(S==`svg`?a=`http://www.w3.org/2000/svg`:S==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((_=o[d])&&(S?_.localName==S:_.nodeType==3)){t=_,o[d]=null;break}}if(!t){if(b=u.ownerDocument||document,!S)return b.createTextNode(x);t=b.createElementNS(a,S,x.is?x:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(S){if(u=S==`template`&&t.content||t,o=S==`textarea`&&x.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(re={},d=0;d<t.attributes.length;d++)re[(_=t.attributes[d]).name]=_.value;for(d in re)_=re[d],d==`dangerouslySetInnerHTML`?ee=_:d==`children`||d in x||d==`value`&&`defaultValue`in x||d==`checked`&&`defaultChecked`in x||ce(t,d,null,_,a);for(d in x)_=x[d],d==`children`?h=_:d==`dangerouslySetInnerHTML`?f=_:d==`value`?v=_:d==`checked`?y=_:c&&typeof _!=`function`||re[d]===_||ce(t,d,_,re[d],a);f?(c||ee&&(f.__html==ee.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),n.__k=[]):(ee&&(t.textContent=``),(S==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(S))&&(a=`http://www.w3.org/1999/xhtml`),ie(u,h,n,r,i,a,o,s,o?o[0]:r.__k&&ne(r,0),c,l),o&&o.some(te)),c&&S!=`textarea`||(d=`value`,S==`progress`&&v==null?t.removeAttribute(d):v==null||v===t[d]&&(S!=`progress`||v)||ce(t,d,v,re[d],a),d=`checked`,y!=null&&y!=t[d]&&ce(t,d,y,re[d],a))}else re===x||c&&t.data==x||(t.data=x);return t}function he(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function ge(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||he(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&ge(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=de(i,o=[]))&&(i==t.__e&&o.some(te),te(a),te(i)),te(t.__e)),t.__e=t.__c=t.__=null}function _e(e,t,n){return this.constructor(e,n)}function ve(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=v(y,{children:[t]}),a=[],o=[],ue(n,n.__k,i||p,p,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),pe(a,n.__k,o),n.__k.props.children=null}function ye(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,re(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+d++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},t=0,n=function(e){return e!=null&&e.constructor===f},b.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),re(this)))},b.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),re(this))},b.prototype.render=y,r=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={},d=0;var be,C,xe,Se=Object.is,Ce=0,we=[],Te=[],w=e,Ee=w.__r,et=w.diffed,tt=w.__c,nt=w.unmount;function rt(e){var t=be++;w.__h&&w.__h(C,t,Ce||e),Ce=0;var n=C.__H||(C.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function T(e){return Ce=1,it(yt,e)}function it(e,t,n){var r,i=rt(2);return i.t=e,i.__c||(i.__=[n?n(t):yt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);Se(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=C,C.__f||(C.__f=!0,C.shouldComponentUpdate=(r=C.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,Se(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function E(e,t){var n=rt(3);!w.__s&&vt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,C.__H.__h.push(n))}function at(e,t){var n=rt(4);!w.__s&&vt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,C.__h.push(n))}function ot(e){return Ce=5,st(function(){return{current:e}},[])}function st(e,t){var n=rt(7);return vt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function ct(e){var t=C.context[e.__c],n=rt(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(C)),t.props.value):e.__}function lt(e){var t=rt(10),n=T();return t.__=e,C.componentDidCatch||(C.componentDidCatch=function(e,r){t.__&&t.__(e,r),n[1](e)}),[n[0],function(){return n[1]()}]}function ut(){for(var e=rt(11),t=C.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function dt(e){for(var t,n=[],r=function(){try{gt(t)}catch(r){e?w.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=Te.shift();)r();Te=n}function ft(){var e;do for(dt(1);e=we.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(gt),t.__h.some(_t),t.__h=[]}catch(n){t.__h=[],w.__e(n,e.__v)}}while(Te.length)}w.__k=dt,w.__r=function(e){Ee&&Ee(e);var t=e.__c,n=t.__H;n&&(C==t?t.__h=[]:(n.__h.some(gt),n.__h.some(_t)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),C=t,be=0},w.diffed=function(e){et&&et(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ht(we.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),C=null},w.__c=function(e,t){t.some(function(e){try{e.__h.some(gt),e.__h=e.__h.filter(function(e){return!e.__||_t(e)})}catch(t){e.__h=[function(){throw t}]}}),tt&&tt(e,t)},w.unmount=function(e){nt&&nt(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ht(Te.push(r))}else gt(r)}catch(e){t=e}}),r.__H=void 0,t&&w.__e(t,r.__v))};var pt=typeof requestAnimationFrame==`function`;function mt(e){var t=function(){clearTimeout(n),pt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=pt&&requestAnimationFrame(t)}function ht(e){e!=1&&xe==w.requestAnimationFrame||((xe=w.requestAnimationFrame)||mt)(ft)}function gt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function _t(e){e.__c=e.__()}function vt(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!Se(t,e[n])})}function yt(e,t){return typeof t==`function`?t(e):t}var bt=Symbol.for(`preact-signals`);function xt(){if(Et>1)Et--;else{var e,t=!1;for((function(){var e=rn;for(rn=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();Tt!==void 0;){var n=Tt;for(Tt=void 0,en++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&sn(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(en=0,Et--,t)throw e}}function St(e){if(Et>0)return e();nn=++tn,Et++;try{return e()}finally{xt()}}var Ct,D=void 0;function wt(e){var t=D,n=Ct;Ct=D=void 0;try{return e()}finally{D=t,Ct=n}}var Tt=void 0,Et=0,en=0,tn=0,nn=0,rn=void 0,an=0;function on(e){if(D!==void 0){var t=e.n;if(t===void 0||t.t!==D)return t={i:0,S:e,p:D.s,n:void 0,t:D,e:void 0,x:void 0,r:t},D.s!==void 0&&(D.s.n=t),D.s=t,e.n=t,32&D.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=D.s,t.n=void 0,D.s.n=t,D.s=t),t}}function O(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}O.prototype.brand=bt,O.prototype.h=function(){return!0},O.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?wt(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},O.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&wt(function(){var e;(e=t.Z)==null||e.call(t)}))}},O.prototype.subscribe=function(e){var t=this;return gn(function(){var n=t.value;wt(function(){return e(n)})},{name:`sub`})},O.prototype.valueOf=function(){return this.value},O.prototype.toString=function(){return this.value+``},O.prototype.toJSON=function(){return this.value},O.prototype.peek=function(){var e=this;return wt(function(){return e.value})},Object.defineProperty(O.prototype,"value",{get:function(){var e=on(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(en>100)throw Error(`Cycle detected`);{let e=this;Et!==0&&en===0&&e.l!==nn&&(e.l=nn,rn={S:e,v:e.v,i:e.i,o:rn})}this.v=e,this.i++,an++,Et++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{xt()}}}});function k(e,t){return new O(e,t)}function sn(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function cn(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function ln(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function un(e,t){O.call(this,void 0,t),this.x=e,this.s=void 0,this.g=an-1,this.f=4}un.prototype=new O,un.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===an))return!0;if(this.g=an,this.f|=1,this.i>0&&!sn(this))return this.f&=-2,!0;var e=D;try{cn(this),D=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return D=e,ln(this),this.f&=-2,!0},un.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}O.prototype.S.call(this,e)},un.prototype.U=function(e){if(this.t!==void 0&&(O.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},un.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(un.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=on(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function dn(e,t){return new un(e,t)}function fn(e){var t=e.j;if(e.j=void 0,typeof t==`function`){Et++;var n=D;D=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,pn(e),t}finally{D=n,xt()}}}function pn(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,fn(e)}function mn(e){if(D!==this)throw Error(`Out-of-order effect`);ln(this),D=e,this.f&=-2;try{8&this.f&&pn(this)}finally{xt()}}function hn(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Ct&&Ct.push(this)}hn.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},hn.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,fn(this),cn(this),Et++;var e=D;return D=this,mn.bind(this,e)},hn.prototype.N=function(){2&this.f||(this.f|=2,this.u=Tt,Tt=this)},hn.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||pn(this)},hn.prototype.dispose=function(){this.d()};function gn(e,t){var n=new hn(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var _n,vn,yn=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,bn=[];gn(function(){_n=this.N})();function xn(t,n){e[t]=n.bind(null,e[t]||function(){})}function Sn(e){if(vn){var t=vn;vn=void 0,t()}vn=e&&e.S()}function Cn(e){var t=this,r=e.data,i=Tn(r);i.name=`ReactiveDom`,i.value=r;var a=st(function(){for(var e=t,r=t.__v;r=r.__;)if(r.__c){r.__c.__$f|=4;break}var a=dn(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=dn(function(){return!Array.isArray(a.value)&&!n(a.value)}),s=gn(function(){if(this.N=tr,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}Cn.displayName=`ReactiveTextNode`,Object.defineProperties(O.prototype,{constructor:{configurable:!0,value:function(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?g.call(arguments,2):n),v(e,o,r,i,null)}(y,null).constructor},type:{configurable:!0,value:Cn},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),xn(`__b`,function(e,t){if(Sn(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof O&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),xn(`__r`,function(e,t){if(e(t),t.type!==y){Sn();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return gn(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;yn&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),Sn(n)}}),xn(`__e`,function(e,t,n,r){Sn(),e(t,n,r)}),xn(`diffed`,function(e,t){Sn();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=wn(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function wn(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=k(n);return{o:function(e,t){a.value=e,r=t},d:gn(function(){this.N=tr;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}xn(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),xn(`__k`,function(e){return wt(e)}),xn(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),b.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};function Tn(e,t){return st(function(){return k(e,t)},[])}var En=function(e){queueMicrotask(function(){queueMicrotask(e)})};function er(){St(function(){for(var e;e=bn.shift();)_n.call(e)})}function tr(){bn.push(this)===1&&(e.requestAnimationFrame||En)(er)}function nr(e){try{return localStorage.getItem(`otys.${e}`)??void 0}catch{}}function rr(e,t){try{t===void 0?localStorage.removeItem(`otys.${e}`):localStorage.setItem(`otys.${e}`,t)}catch{}}var ir=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),ar=function(e){return`/`+e},or={},sr={},cr=function(e){return e.pathname.endsWith(`.css`)},lr=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},A=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=ar(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=cr(i);return lr(or,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?sr[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:ir,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete sr[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(sr[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},ur={en:`English`,nl:`Nederlands`},dr=[{en:async()=>(await A(async()=>{let{en:e}=await import(`./parts/en-DAXaHxpY.js`);return{en:e}},__vite__mapDeps([0,1,2]))).en,nl:async()=>(await A(async()=>{let{nl:e}=await import(`./parts/nl-1lzuUKMK.js`);return{nl:e}},__vite__mapDeps([3,1,2]))).nl}];function fr(e){return e!==void 0&&Object.hasOwn(ur,e)}var pr=[nr(`language`),...navigator.languages.map(e=>e.split(`-`)[0])].find(fr)??`en`,mr=k(pr),hr=k();async function gr(){let e=pr,t=await Promise.all(dr.map(t=>t[e]()));if(e!==pr||t.length<dr.length)return gr();let n=hr.peek();if(n&&e===mr.peek())return void Object.assign(n,...t);St(()=>{mr.value=e,hr.value=Object.assign({},...t)})}function j(){if(!hr.value)throw Error(`a text was asked for before its language had loaded`);return hr.value}function _r(e){return dr.push(e),j}gn(()=>{document.documentElement.lang=mr.value});function vr(e,t){return typeof e==`object`&&e&&`$typeName`in e&&typeof e.$typeName==`string`?t===void 0||t.typeName===e.$typeName:!1}var M;{let e=M||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}function yr(){let e=0,t=0;for(let n=0;n<28;n+=7){let r=this.buf[this.pos++];if(e|=(r&127)<<n,!(r&128))return this.assertBounds(),[e,t]}let n=this.buf[this.pos++];if(e|=(n&15)<<28,t=(n&112)>>4,!(n&128))return this.assertBounds(),[e,t];for(let n=3;n<=31;n+=7){let r=this.buf[this.pos++];if(t|=(r&127)<<n,!(r&128))return this.assertBounds(),[e,t]}throw Error(`invalid varint`)}function br(e,t,n){for(let r=0;r<28;r+=7){let i=e>>>r,a=!(!(i>>>7)&&t==0),o=(a?i|128:i)&255;if(n.push(o),!a)return}let r=e>>>28&15|(t&7)<<4,i=!!(t>>3);if(n.push((i?r|128:r)&255),i){for(let e=3;e<31;e+=7){let r=t>>>e,i=!!(r>>>7),a=(i?r|128:r)&255;if(n.push(a),!i)return}n.push(t>>>31&1)}}var xr=4294967296;function Sr(e){let t=e[0]===`-`;t&&(e=e.slice(1));let n=1e6,r=0,i=0;function a(t,a){let o=Number(e.slice(t,a));i*=n,(r=r*n+o)>=xr&&(i+=r/xr|0,r%=xr)}return a(-24,-18),a(-18,-12),a(-12,-6),a(-6),t?Er(r,i):Tr(r,i)}function Cr(e,t){let n=Tr(e,t),r=n.hi&0x80000000;r&&(n=Er(n.lo,n.hi));let i=wr(n.lo,n.hi);return r?`-`+i:i}function wr(e,t){if({lo:e,hi:t}=function(e,t){return{lo:e>>>0,hi:t>>>0}}(e,t),t<=2097151)return String(xr*t+e);let n=e&0xffffff,r=(e>>>24|t<<8)&0xffffff,i=t>>16&65535,a=n+r*6777216+i*6710656,o=r+i*8147497,s=i*2,c=1e7;return a>=c&&(o+=Math.floor(a/c),a%=c),o>=c&&(s+=Math.floor(o/c),o%=c),s.toString()+ei(o)+ei(a)}function Tr(e,t){return{lo:e|0,hi:t|0}}function Er(e,t){return t=~t,e?e=~e+1:t+=1,Tr(e,t)}var ei=e=>{let t=String(e);return`0000000`.slice(t.length)+t};function ti(e,t){if(e>=0){for(;e>127;)t.push(e&127|128),e>>>=7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e>>=7;t.push(1)}}function ni(){let e=this.buf[this.pos++],t=e&127;if(!(e&128)||(e=this.buf[this.pos++],t|=(e&127)<<7,!(e&128))||(e=this.buf[this.pos++],t|=(e&127)<<14,!(e&128))||(e=this.buf[this.pos++],t|=(e&127)<<21,!(e&128)))return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let t=5;e&128&&t<10;t++)e=this.buf[this.pos++];if(e&128)throw Error(`invalid varint`);return this.assertBounds(),t>>>0}var N=function(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt==`function`&&typeof e.getBigInt64==`function`&&typeof e.getBigUint64==`function`&&typeof e.setBigInt64==`function`&&typeof e.setBigUint64==`function`&&(globalThis.Deno||globalThis.Bun||typeof process!=`object`||{}.BUF_BIGINT_DISABLE!==`1`)){let t=BigInt(`-9223372036854775808`),n=BigInt(`9223372036854775807`),r=BigInt(`0`),i=BigInt(`18446744073709551615`);return{zero:BigInt(0),supported:!0,parse(e){let r=typeof e==`bigint`?e:BigInt(e);if(r>n||r<t)throw Error(`invalid int64: ${e}`);return r},uParse(e){let t=typeof e==`bigint`?e:BigInt(e);if(t>i||t<r)throw Error(`invalid uint64: ${e}`);return t},enc(t){return e.setBigInt64(0,this.parse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(t){return e.setBigInt64(0,this.uParse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigInt64(0,!0)},uDec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigUint64(0,!0)}}}return{zero:`0`,supported:!1,parse(e){return typeof e!=`string`&&(e=e.toString()),ri(e),e},uParse(e){return typeof e!=`string`&&(e=e.toString()),ii(e),e},enc(e){return typeof e!=`string`&&(e=e.toString()),ri(e),Sr(e)},uEnc(e){return typeof e!=`string`&&(e=e.toString()),ii(e),Sr(e)},dec(e,t){return Cr(e,t)},uDec(e,t){return wr(e,t)}}}();function ri(e){if(!/^-?[0-9]+$/.test(e))throw Error(`invalid int64: `+e)}function ii(e){if(!/^[0-9]+$/.test(e))throw Error(`invalid uint64: `+e)}function ai(e,t){switch(e){case M.STRING:return``;case M.BOOL:return!1;case M.DOUBLE:case M.FLOAT:return 0;case M.INT64:case M.UINT64:case M.SFIXED64:case M.FIXED64:case M.SINT64:return t?`0`:N.zero;case M.BYTES:return new Uint8Array;default:return 0}}function oi(e,t){switch(e){case M.BOOL:return t===!1;case M.STRING:return t===``;case M.BYTES:return t instanceof Uint8Array&&!t.byteLength;case M.DOUBLE:case M.FLOAT:return Object.is(t,0);default:return t==0}}var si=2,ci=Symbol.for(`reflect unsafe local`);function li(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(e=>e.localName===n)}function ui(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=si)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case`list`:return e[n].length>0;case`map`:return Object.keys(e[n]).length>0;case`scalar`:return!oi(t.scalar,e[n]);case`enum`:return e[n]!==t.enum.values[0].number}throw Error(`message field with implicit presence`)}function di(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function fi(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function pi(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function mi(e,t){let n=t.localName;if(t.oneof){let r=t.oneof.localName;e[r].case===n&&(e[r]={case:void 0})}else if(t.presence!=si)delete e[n];else switch(t.fieldKind){case`map`:e[n]={};break;case`list`:e[n]=[];break;case`enum`:e[n]=t.enum.values[0].number;break;case`scalar`:e[n]=ai(t.scalar,t.longAsString)}}function hi(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}function gi(e,t){if(hi(e)&&ci in e&&`add`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.listKind==r.listKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function _i(e,t){if(hi(e)&&ci in e&&`has`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.mapKey===r.mapKey&&n.mapKind==r.mapKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function vi(e,t){return hi(e)&&ci in e&&`desc`in e&&hi(e.desc)&&e.desc.kind===`message`&&(t===void 0||e.desc.typeName==t.typeName)}function yi(e){let t=e.fields[0];return xi(e.typeName)&&t!==void 0&&t.fieldKind==`scalar`&&t.name==`value`&&t.number==1}function bi(e){switch(e.typeName){case`google.protobuf.Any`:case`google.protobuf.Timestamp`:case`google.protobuf.Duration`:case`google.protobuf.FieldMask`:case`google.protobuf.Struct`:case`google.protobuf.Value`:case`google.protobuf.ListValue`:return!0;default:return yi(e)}}function xi(e){return e.startsWith(`google.protobuf.`)&&[`DoubleValue`,`FloatValue`,`Int64Value`,`UInt64Value`,`Int32Value`,`UInt32Value`,`BoolValue`,`StringValue`,`BytesValue`].includes(e.substring(16))}var Si=999,Ci=998,wi=2;function P(e,t){if(vr(t,e))return t;let n=sa(e);return t!==void 0&&Ti(e,n,t),n}function Ti(e,t,n){for(let r of e.members){let e=n[r.localName],i;if(e!=null){if(r.kind==`oneof`){let t=li(n,r);if(!t)continue;i=t,e=fi(n,t)}else i=r;switch(i.fieldKind){case`message`:e=na(i,e);break;case`scalar`:e=Ei(i,e);break;case`list`:e=ta(i,e);break;case`map`:e=ea(i,e)}pi(t,i,e)}}return t}function Ei(e,t){return e.scalar==M.BYTES?ra(t):t}function ea(e,t){if(hi(t)){if(e.scalar==M.BYTES)return ia(t,ra);if(e.mapKind==`message`)return ia(t,t=>na(e,t))}return t}function ta(e,t){if(Array.isArray(t)){if(e.scalar==M.BYTES)return t.map(ra);if(e.listKind==`message`)return t.map(t=>na(e,t))}return t}function na(e,t){if(e.fieldKind==`message`&&!e.oneof&&yi(e.message))return Ei(e.message.fields[0],t);if(hi(t)){if(e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!==`google.protobuf.Value`)return t;if(!vr(t,e.message))return P(e.message,t)}return t}function ra(e){return Array.isArray(e)?new Uint8Array(e):e}function ia(e,t){let n={};for(let r of Object.entries(e))n[r[0]]=t(r[1]);return n}var aa=Symbol(),oa=new WeakMap;function sa(e){let t;if(ca(e)){let n=oa.get(e),r,i;if(n)({prototype:r,members:i}=n);else{r={},i=new Set;for(let t of e.members)t.kind!=`oneof`&&(t.fieldKind==`scalar`||t.fieldKind==`enum`)&&t.presence!=wi&&(i.add(t),r[t.localName]=la(t));oa.set(e,{prototype:r,members:i})}t=Object.create(r),t.$typeName=e.typeName;for(let n of e.members)i.has(n)||(n.kind!=`field`||n.fieldKind!=`message`&&(n.fieldKind!=`scalar`&&n.fieldKind!=`enum`||n.presence==wi))&&(t[n.localName]=la(n))}else{t={$typeName:e.typeName};for(let n of e.members)(n.kind==`oneof`||n.presence==wi)&&(t[n.localName]=la(n))}return t}function ca(e){switch(e.file.edition){case Si:return!1;case Ci:return!0;default:return e.fields.some(e=>e.presence!=wi&&e.fieldKind!=`message`&&!e.oneof)}}function la(e){if(e.kind==`oneof`)return{case:void 0};if(e.fieldKind==`list`)return[];if(e.fieldKind==`map`)return{};if(e.fieldKind==`message`)return aa;let t=e.getDefaultValue();return t===void 0?e.fieldKind==`scalar`?ai(e.scalar,e.longAsString):e.enum.values[0].number:e.fieldKind==`scalar`&&e.longAsString?t.toString():t}var ua=[`FieldValueInvalidError`,`FieldListRangeError`,`ForeignFieldError`],F=class extends Error{constructor(e,t,n=`FieldValueInvalidError`){super(t),this.name=n,this.field=()=>e}};function da(e){return e instanceof Error&&ua.includes(e.name)&&`field`in e&&typeof e.field==`function`}var fa=Symbol.for(`@bufbuild/protobuf/text-encoding`);function pa(){if(globalThis[fa]==null){let e=new globalThis.TextEncoder,t=new globalThis.TextDecoder,n;globalThis[fa]={encodeUtf8(t){return e.encode(t)},decodeUtf8(e,r){return r?(n===void 0&&(n=new globalThis.TextDecoder(`utf-8`,{fatal:!0})),n.decode(e)):t.decode(e)},checkUtf8(e){try{return encodeURIComponent(e),!0}catch{return!1}}}}return globalThis[fa]}var I;{let e=I||={};e[e.Varint=0]=`Varint`,e[e.Bit64=1]=`Bit64`,e[e.LengthDelimited=2]=`LengthDelimited`,e[e.StartGroup=3]=`StartGroup`,e[e.EndGroup=4]=`EndGroup`,e[e.Bit32=5]=`Bit32`}var ma=class{constructor(e=pa().encodeUtf8){this.encodeUtf8=e,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let e=0;for(let t=0;t<this.chunks.length;t++)e+=this.chunks[t].length;let t=new Uint8Array(e),n=0;for(let e=0;e<this.chunks.length;e++)t.set(this.chunks[e],n),n+=this.chunks[e].length;return this.chunks=[],t}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let e=this.finish(),t=this.stack.pop();if(!t)throw Error(`invalid state, fork stack empty`);return this.chunks=t.chunks,this.buf=t.buf,this.uint32(e.byteLength),this.raw(e)}tag(e,t){return this.uint32((e<<3|t)>>>0)}raw(e){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(e),this}uint32(e){for(_a(e);e>127;)this.buf.push(e&127|128),e>>>=7;return this.buf.push(e),this}int32(e){return ga(e),ti(e,this.buf),this}bool(e){return this.buf.push(+!!e),this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){let t=this.encodeUtf8(e);return this.uint32(t.byteLength),this.raw(t)}float(e){va(e);let t=new Uint8Array(4);return new DataView(t.buffer).setFloat32(0,e,!0),this.raw(t)}double(e){let t=new Uint8Array(8);return new DataView(t.buffer).setFloat64(0,e,!0),this.raw(t)}fixed32(e){_a(e);let t=new Uint8Array(4);return new DataView(t.buffer).setUint32(0,e,!0),this.raw(t)}sfixed32(e){ga(e);let t=new Uint8Array(4);return new DataView(t.buffer).setInt32(0,e,!0),this.raw(t)}sint32(e){return ga(e),e=(e<<1^e>>31)>>>0,ti(e,this.buf),this}sfixed64(e){let t=new Uint8Array(8),n=new DataView(t.buffer),r=N.enc(e);return n.setInt32(0,r.lo,!0),n.setInt32(4,r.hi,!0),this.raw(t)}fixed64(e){let t=new Uint8Array(8),n=new DataView(t.buffer),r=N.uEnc(e);return n.setInt32(0,r.lo,!0),n.setInt32(4,r.hi,!0),this.raw(t)}int64(e){let t=N.enc(e);return br(t.lo,t.hi,this.buf),this}sint64(e){let t=N.enc(e),n=t.hi>>31;return br(t.lo<<1^n,(t.hi<<1|t.lo>>>31)^n,this.buf),this}uint64(e){let t=N.uEnc(e);return br(t.lo,t.hi,this.buf),this}},ha=class{constructor(e,t=pa().decodeUtf8){this.decodeUtf8=t,this.varint64=yr,this.uint32=ni,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.pos,t=this.uint32(),n=this.pos-e;if(n>5||n==5&&this.buf[this.pos-1]>15)throw Error(`illegal tag: varint overflows uint32`);let r=t>>>3,i=t&7;if(r<=0||i>5)throw Error(`illegal tag: field no `+r+` wire type `+i);return[r,i]}skip(e,t,n=100){let r=this.pos;switch(e){case I.Varint:for(;this.buf[this.pos++]&128;);break;case I.Bit64:this.pos+=4;case I.Bit32:this.pos+=4;break;case I.LengthDelimited:let r=this.uint32();this.pos+=r;break;case I.StartGroup:if(n<=0)throw Error(`maximum recursion depth reached`);for(;;){let[e,r]=this.tag();if(r===I.EndGroup){if(t!==void 0&&e!==t)throw Error(`invalid end group tag`);break}this.skip(r,e,n-1)}break;default:throw Error(`cant skip wire type `+e)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw RangeError(`premature EOF`)}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return N.dec(...this.varint64())}uint64(){return N.uDec(...this.varint64())}sint64(){let[e,t]=this.varint64(),n=-(e&1);return e=(e>>>1|(t&1)<<31)^n,t=t>>>1^n,N.dec(e,t)}bool(){let[e,t]=this.varint64();return e!==0||t!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return N.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return N.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),t=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(t,t+e)}string(e){return this.decodeUtf8(this.bytes(),e)}};function ga(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid int32: `+typeof e);if(!Number.isInteger(e)||e>0x7fffffff||e<-0x80000000)throw Error(`invalid int32: `+e)}function _a(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid uint32: `+typeof e);if(!Number.isInteger(e)||e>0xffffffff||e<0)throw Error(`invalid uint32: `+e)}function va(e){if(typeof e==`string`){let t=e;if(e=Number(e),Number.isNaN(e)&&t!==`NaN`)throw Error(`invalid float32: `+t)}else if(typeof e!=`number`)throw Error(`invalid float32: `+typeof e);if(Number.isFinite(e)&&(e>34028234663852886e22||e<-34028234663852886e22))throw Error(`invalid float32: `+e)}function ya(e,t){let n=e.fieldKind==`list`?gi(t,e):e.fieldKind==`map`?_i(t,e):Sa(e,t),r;if(n!==!0){switch(e.fieldKind){case`list`:r=`expected ${Ea(e)}, got ${L(t)}`;break;case`map`:r=`expected ${eo(e)}, got ${L(t)}`;break;default:r=wa(e,t,n)}return new F(e,r)}}function ba(e,t,n){let r=Sa(e,n);if(r!==!0)return new F(e,`list item #${t+1}: ${wa(e,n,r)}`)}function xa(e,t,n){let r=Ca(t,e.mapKey);if(r!==!0)return new F(e,`invalid map key: ${wa({scalar:e.mapKey},t,r)}`);let i=Sa(e,n);if(i!==!0)return new F(e,`map entry ${L(t)}: ${wa(e,n,i)}`)}function Sa(e,t){return e.scalar===void 0?e.enum===void 0?vi(t,e.message):e.enum.open?Ca(t,M.INT32):e.enum.values.some(e=>e.number===t):Ca(t,e.scalar)}function Ca(e,t){switch(t){case M.DOUBLE:return typeof e==`number`;case M.FLOAT:return typeof e==`number`?Number.isNaN(e)||!Number.isFinite(e)?!0:e>34028234663852886e22||e<-34028234663852886e22?`${e.toFixed()} out of range`:!0:!1;case M.INT32:case M.SFIXED32:case M.SINT32:return typeof e!=`number`||!Number.isInteger(e)?!1:e>0x7fffffff||e<-0x80000000?`${e.toFixed()} out of range`:!0;case M.FIXED32:case M.UINT32:return typeof e!=`number`||!Number.isInteger(e)?!1:e>0xffffffff||e<0?`${e.toFixed()} out of range`:!0;case M.BOOL:return typeof e==`boolean`;case M.STRING:return typeof e==`string`?pa().checkUtf8(e)||`invalid UTF8`:!1;case M.BYTES:return e instanceof Uint8Array;case M.INT64:case M.SFIXED64:case M.SINT64:if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return N.parse(e),!0}catch{return`${e} out of range`}return!1;case M.FIXED64:case M.UINT64:if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return N.uParse(e),!0}catch{return`${e} out of range`}return!1}}function wa(e,t,n){return n=typeof n==`string`?`: ${n}`:`, got ${L(t)}`,e.scalar===void 0?e.enum===void 0?`expected ${Ta(e.message)}`+n:`expected ${e.enum.toString()}`+n:`expected ${to(e.scalar)}`+n}function L(e){switch(typeof e){case`object`:return e===null?`null`:e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:gi(e)?Ea(e.field()):_i(e)?eo(e.field()):vi(e)?Ta(e.desc):vr(e)?`message ${e.$typeName}`:`object`;case`string`:return e.length>30?`string`:`"${e.split(`"`).join(`\\"`)}"`;case`boolean`:case`number`:return String(e);case`bigint`:return String(e)+`n`;default:return typeof e}}function Ta(e){return`ReflectMessage (${e.typeName})`}function Ea(e){switch(e.listKind){case`message`:return`ReflectList (${e.message.toString()})`;case`enum`:return`ReflectList (${e.enum.toString()})`;case`scalar`:return`ReflectList (${M[e.scalar]})`}}function eo(e){switch(e.mapKind){case`message`:return`ReflectMap (${M[e.mapKey]}, ${e.message.toString()})`;case`enum`:return`ReflectMap (${M[e.mapKey]}, ${e.enum.toString()})`;case`scalar`:return`ReflectMap (${M[e.mapKey]}, ${M[e.scalar]})`}}function to(e){switch(e){case M.STRING:return`string`;case M.BOOL:return`boolean`;case M.INT64:case M.SINT64:case M.SFIXED64:return`bigint (int64)`;case M.UINT64:case M.FIXED64:return`bigint (uint64)`;case M.BYTES:return`Uint8Array`;case M.DOUBLE:return`number (float64)`;case M.FLOAT:return`number (float32)`;case M.FIXED32:case M.UINT32:return`number (uint32)`;case M.INT32:case M.SFIXED32:case M.SINT32:return`number (int32)`}}var no=0;function ro(e,t,n=!0){return new ao(e,t,n)}var io=new WeakMap,ao=class{get sortedFields(){let e=io.get(this.desc);if(e)return e;let t=this.desc.fields.concat().sort((e,t)=>e.number-t.number);return io.set(this.desc,t),t}constructor(e,t,n=!0){this.lists=new Map,this.maps=new Map,this.check=n,this.desc=e,this.message=this[ci]=t??P(e),this.fields=e.fields,this.oneofs=e.oneofs,this.members=e.members}findNumber(e){return this._fieldsByNumber||=new Map(this.desc.fields.map(e=>[e.number,e])),this._fieldsByNumber.get(e)}oneofCase(e){return oo(this.message,e),li(this.message,e)}isSet(e){return oo(this.message,e),ui(this.message,e)}clear(e){oo(this.message,e),mi(this.message,e)}get(e){oo(this.message,e);let t=fi(this.message,e);switch(e.fieldKind){case`list`:let n=this.lists.get(e);return n&&n[ci]===t||this.lists.set(e,n=new so(e,t,this.check)),n;case`map`:let r=this.maps.get(e);return r&&r[ci]===t||this.maps.set(e,r=new co(e,t,this.check)),r;case`message`:return uo(e,t,this.check);case`scalar`:return t===void 0?ai(e.scalar,!1):vo(e,t);case`enum`:return t??e.enum.values[0].number}}set(e,t){if(oo(this.message,e),this.check){let n=ya(e,t);if(n)throw n}let n;n=e.fieldKind==`message`?lo(e,t):_i(t)||gi(t)?t[ci]:yo(e,t),pi(this.message,e,n)}getUnknown(){return this.message.$unknown}setUnknown(e){this.message.$unknown=e}};function oo(e,t){if(t.parent.typeName!==e.$typeName)throw new F(t,`cannot use ${t.toString()} with message ${e.$typeName}`,`ForeignFieldError`)}var so=class{field(){return this._field}get size(){return this._arr.length}constructor(e,t,n){this._field=e,this._arr=this[ci]=t,this.check=n}get(e){let t=this._arr[e];return t===void 0?void 0:po(this._field,t,this.check)}set(e,t){if(e<0||e>=this._arr.length)throw new F(this._field,`list item #${e+1}: out of range`);if(this.check){let n=ba(this._field,e,t);if(n)throw n}this._arr[e]=fo(this._field,t)}add(e){if(this.check){let t=ba(this._field,this._arr.length,e);if(t)throw t}this._arr.push(fo(this._field,e))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let e of this._arr)yield po(this._field,e,this.check)}*entries(){for(let e=0;e<this._arr.length;e++)yield[e,po(this._field,this._arr[e],this.check)]}},co=class{constructor(e,t,n=!0){this.obj=this[ci]=t??{},this.check=n,this._field=e}field(){return this._field}set(e,t){if(this.check){let n=xa(this._field,e,t);if(n)throw n}return this.obj[go(e)]=mo(this._field,t),this}delete(e){let t=go(e),n=Object.prototype.hasOwnProperty.call(this.obj,t);return n&&delete this.obj[t],n}clear(){for(let e of Object.keys(this.obj))delete this.obj[e]}get(e){let t=this.obj[go(e)];return t!==void 0&&(t=ho(this._field,t,this.check)),t}has(e){return Object.prototype.hasOwnProperty.call(this.obj,go(e))}*keys(){for(let e of Object.keys(this.obj))yield _o(e,this._field.mapKey)}*entries(){for(let e of Object.entries(this.obj))yield[_o(e[0],this._field.mapKey),ho(this._field,e[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let e of Object.values(this.obj))yield ho(this._field,e,this.check)}forEach(e,t){for(let n of this.entries())e.call(t,n[1],n[0],this)}};function lo(e,t){return vi(t)?function(e){return xi(e.$typeName)}(t.message)&&!e.oneof&&e.fieldKind==`message`?t.message.value:t.desc.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`?xo(t.message):t.message:t}function uo(e,t,n){return t!==void 0&&(yi(e.message)&&!e.oneof&&e.fieldKind==`message`?t={$typeName:e.message.typeName,value:vo(e.message.fields[0],t)}:e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`&&hi(t)&&(t=bo(t))),new ao(e.message,t,n)}function fo(e,t){return e.listKind==`message`?lo(e,t):yo(e,t)}function po(e,t,n){return e.listKind==`message`?uo(e,t,n):vo(e,t)}function mo(e,t){return e.mapKind==`message`?lo(e,t):yo(e,t)}function ho(e,t,n){return e.mapKind==`message`?uo(e,t,n):t}function go(e){return typeof e==`string`||typeof e==`number`?e:String(e)}function _o(e,t){switch(t){case M.STRING:return e;case M.INT32:case M.FIXED32:case M.UINT32:case M.SFIXED32:case M.SINT32:{let t=Number.parseInt(e);if(Number.isFinite(t))return t;break}case M.BOOL:switch(e){case`true`:return!0;case`false`:return!1}break;case M.UINT64:case M.FIXED64:try{return N.uParse(e)}catch{}break;default:try{return N.parse(e)}catch{}}return e}function vo(e,t){switch(e.scalar){case M.INT64:case M.SFIXED64:case M.SINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=N.parse(t));break;case M.FIXED64:case M.UINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=N.uParse(t))}return t}function yo(e,t){switch(e.scalar){case M.INT64:case M.SFIXED64:case M.SINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=N.parse(t));break;case M.FIXED64:case M.UINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=N.uParse(t))}return t}function bo(e){let t={$typeName:`google.protobuf.Struct`,fields:{}};if(hi(e))for(let[n,r]of Object.entries(e))t.fields[n]=Co(r);return t}function xo(e){let t={};for(let[n,r]of Object.entries(e.fields))t[n]=So(r);return t}function So(e){switch(e.kind.case){case`structValue`:return xo(e.kind.value);case`listValue`:return e.kind.value.values.map(So);case`nullValue`:case void 0:return null;default:return e.kind.value}}function Co(e){let t={$typeName:`google.protobuf.Value`,kind:{case:void 0}};switch(typeof e){case`number`:t.kind={case:`numberValue`,value:e};break;case`string`:t.kind={case:`stringValue`,value:e};break;case`boolean`:t.kind={case:`boolValue`,value:e};break;case`object`:if(e===null)t.kind={case:`nullValue`,value:no};else if(Array.isArray(e)){let n={$typeName:`google.protobuf.ListValue`,values:[]};if(Array.isArray(e))for(let t of e)n.values.push(Co(t));t.kind={case:`listValue`,value:n}}else t.kind={case:`structValue`,value:bo(e)}}return t}function wo(e){let t=rs(),n=e.length*3/4;e[e.length-2]==`=`?n-=2:e[e.length-1]==`=`&&--n;let r=new Uint8Array(n),i=0,a=0,o,s=0;for(let n=0;n<e.length;n++){if((o=t[e.charCodeAt(n)])===void 0)switch(e[n]){case`=`:a=0;case`
`:case`\r`:case`	`:case` `:continue;default:throw Error(`invalid base64 string`)}switch(a){case 0:s=o,a=1;break;case 1:r[i++]=s<<2|(o&48)>>4,s=o,a=2;break;case 2:r[i++]=(s&15)<<4|(o&60)>>2,s=o,a=3;break;case 3:r[i++]=(s&3)<<6|o,a=0}}if(a==1)throw Error(`invalid base64 string`);return r.subarray(0,i)}function To(e,t=`std`){let n=ns(t),r=t==`std`,i=``,a=0,o,s=0;for(let t=0;t<e.length;t++)switch(o=e[t],a){case 0:i+=n[o>>2],s=(o&3)<<4,a=1;break;case 1:i+=n[s|o>>4],s=(o&15)<<2,a=2;break;case 2:i+=n[s|o>>6],i+=n[o&63],a=0}return a&&(i+=n[s],r&&(i+=`=`,a==1&&(i+=`=`))),i}var Eo,es,ts;function ns(e){return Eo||(Eo=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/`.split(``),es=Eo.slice(0,-2).concat(`-`,`_`)),e==`url`?es:Eo}function rs(){if(!ts){ts=[];let e=ns(`std`);for(let t=0;t<e.length;t++)ts[e[t].charCodeAt(0)]=t;ts[45]=e.indexOf(`+`),ts[95]=e.indexOf(`/`)}return ts}function is(e){let t=!1,n=[];for(let r=0;r<e.length;r++){let i=e.charAt(r);switch(i){case`_`:t=!0;break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:case`8`:case`9`:n.push(i),t=!1;break;default:t&&(t=!1,i=i.toUpperCase()),n.push(i)}}return n.join(``)}function as(e){return e.replace(/[A-Z]/g,e=>`_`+e.toLowerCase())}var os=new Set([`constructor`,`toString`,`toJSON`,`valueOf`]);function ss(e){return os.has(e)?e+`$`:e}function cs(e){for(let t of e.field)di(t,`jsonName`)||(t.jsonName=is(t.name));e.nestedType.forEach(cs)}function ls(e,t){let n=e.values.find(e=>e.name===t);if(!n)throw Error(`cannot parse ${e} default value: ${t}`);return n.number}function us(e,t){switch(e){case M.STRING:return t;case M.BYTES:{let n=ds(t);if(n===!1)throw Error(`cannot parse ${M[e]} default value: ${t}`);return n}case M.INT64:case M.SFIXED64:case M.SINT64:return N.parse(t);case M.UINT64:case M.FIXED64:return N.uParse(t);case M.DOUBLE:case M.FLOAT:switch(t){case`inf`:return 1/0;case`-inf`:return-1/0;case`nan`:return NaN;default:return parseFloat(t)}case M.BOOL:return t===`true`;case M.INT32:case M.UINT32:case M.SINT32:case M.FIXED32:case M.SFIXED32:return parseInt(t,10)}}function ds(e){let t=[],n={tail:e,c:``,next(){return this.tail.length!=0&&(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(e){if(this.tail.length>=e){let t=this.tail.substring(0,e);return this.tail=this.tail.substring(e),t}return!1}};for(;n.next();)if(n.c===`\\`){if(n.next())switch(n.c){case`\\`:t.push(n.c.charCodeAt(0));break;case`b`:t.push(8);break;case`f`:t.push(12);break;case`n`:t.push(10);break;case`r`:t.push(13);break;case`t`:t.push(9);break;case`v`:t.push(11);break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,8);if(Number.isNaN(i))return!1;t.push(i);break}case`x`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;t.push(i);break}case`u`:{let e=n.c,r=n.take(4);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,i,!0),t.push(a[0],a[1],a[2],a[3]);break}case`U`:{let e=n.c,r=n.take(8);if(r===!1)return!1;let i=N.uEnc(e+r),a=new Uint8Array(8),o=new DataView(a.buffer);o.setInt32(0,i.lo,!0),o.setInt32(4,i.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7])}}}else t.push(n.c.charCodeAt(0));return new Uint8Array(t)}function*fs(e){switch(e.kind){case`file`:for(let t of e.messages)yield t,yield*fs(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case`message`:for(let t of e.nestedMessages)yield t,yield*fs(t);yield*e.nestedEnums,yield*e.nestedExtensions}}function ps(...e){let t=ms();if(!e.length)return t;if(`$typeName`in e[0]&&e[0].$typeName==`google.protobuf.FileDescriptorSet`){for(let n of e[0].file)lc(n,t);return t}if(`$typeName`in e[0]){let n=e[0],r=e[1],i=new Set;function a(e){let n=[];for(let a of e.dependency){if(t.getFile(a)!=null||i.has(a))continue;let o=r(a);if(!o)throw Error(`Unable to resolve ${a}, imported by ${e.name}`);`kind`in o?t.addFile(o,!1,!0):(i.add(o.name),n.push(o))}return n.concat(...n.map(a))}for(let e of[n,...a(n)].reverse())lc(e,t)}else for(let n of e)for(let e of n.files)t.addFile(e);return t}function ms(){let e=new Map,t=new Map,n=new Map;return{kind:`registry`,types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(e,t,r){if(n.set(e.proto.name,e),!t)for(let t of fs(e))this.add(t);if(r)for(let n of e.dependencies)this.addFile(n,t,r)},add(n){if(n.kind==`extension`){let e=t.get(n.extendee.typeName);e||t.set(n.extendee.typeName,e=new Map),e.set(n.number,n)}e.set(n.typeName,n)},get(t){return e.get(t)},getFile(e){return n.get(e)},getMessage(t){let n=e.get(t);return n?.kind==`message`?n:void 0},getEnum(t){let n=e.get(t);return n?.kind==`enum`?n:void 0},getExtension(t){let n=e.get(t);return n?.kind==`extension`?n:void 0},getExtensionFor(e,n){return t.get(e.typeName)?.get(n)},getService(t){let n=e.get(t);return n?.kind==`service`?n:void 0}}}var hs=998,gs=999,_s=9999,vs=9,ys=10,bs=11,xs=12,Ss=14,Cs=3,ws=2,Ts=1,Es=0,ec=1,tc=2,nc=3,rc=1,ic=2,ac=1,oc=2,sc=1001,cc={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function lc(e,t){let n={kind:`file`,proto:e,deprecated:e.options?.deprecated??!1,edition:_c(e),name:e.name.replace(/\.proto$/,``),dependencies:vc(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},r=new Map,i={get(e){return r.get(e)},add(e){tl(e.proto.options?.mapEntry===!0),r.set(e.typeName,e)}};for(let r of e.enumType)fc(r,n,void 0,t);for(let r of e.messageType)pc(r,n,void 0,t,i);for(let r of e.service)mc(r,n,t);uc(n,t);for(let e of r.values())dc(e,t,i);for(let e of n.messages)dc(e,t,i),uc(e,t);t.addFile(n,!0)}function uc(e,t){switch(e.kind){case`file`:for(let n of e.proto.extension){let r=gc(n,e,t);e.extensions.push(r),t.add(r)}break;case`message`:for(let n of e.proto.extension){let r=gc(n,e,t);e.nestedExtensions.push(r),t.add(r)}for(let n of e.nestedMessages)uc(n,t)}}function dc(e,t,n){let r=e.proto.oneofDecl.map(t=>function(e,t){return{kind:`oneof`,proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:ss(is(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}(t,e)),i=new Set;for(let a of e.proto.field){let o=Sc(a,r),s=gc(a,e,t,o,n);e.fields.push(s),e.field[s.localName]=s,o===void 0?e.members.push(s):(o.fields.push(s),i.has(o)||(i.add(o),e.members.push(o)))}for(let t of r.filter(e=>i.has(e)))e.oneofs.push(t);for(let r of e.nestedMessages)dc(r,t,n)}function fc(e,t,n,r){let i=yc(e.name,e.value),a={kind:`enum`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,open:!0,name:e.name,typeName:bc(e,n,t),value:{},values:[],sharedPrefix:i,toString(){return`enum ${this.typeName}`}};a.open=ac==el(`enumType`,{proto:a.proto,parent:a.parent??a.file}),r.add(a);for(let t of e.value){let e=t.name;a.values.push(a.value[t.number]={kind:`enum_value`,proto:t,deprecated:t.options?.deprecated??!1,parent:a,name:e,localName:ss(i==null?e:e.substring(i.length)),number:t.number,toString(){return`enum value ${a.typeName}.${e}`}})}(n?.nestedEnums??t.enums).push(a)}function pc(e,t,n,r,i){let a={kind:`message`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,name:e.name,typeName:bc(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};e.options?.mapEntry===!0?i.add(a):((n?.nestedMessages??t.messages).push(a),r.add(a));for(let n of e.enumType)fc(n,t,a,r);for(let n of e.nestedType)pc(n,t,a,r,i)}function mc(e,t,n){let r={kind:`service`,proto:e,deprecated:e.options?.deprecated??!1,file:t,name:e.name,typeName:bc(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(r),n.add(r);for(let t of e.method){let e=hc(t,r,n);r.methods.push(e),r.method[e.localName]=e}}function hc(e,t,n){let r;r=e.clientStreaming&&e.serverStreaming?`bidi_streaming`:e.clientStreaming?`client_streaming`:e.serverStreaming?`server_streaming`:`unary`;let i=n.getMessage(xc(e.inputType)),a=n.getMessage(xc(e.outputType));tl(i,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),tl(a,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let o=e.name;return{kind:`rpc`,proto:e,deprecated:e.options?.deprecated??!1,parent:t,name:o,localName:ss(o.length?ss(o[0].toLowerCase()+o.substring(1)):o),methodKind:r,input:i,output:a,idempotency:e.options?.idempotencyLevel??Es,toString(){return`rpc ${t.typeName}.${o}`}}}function gc(e,t,n,r,i){let a=i===void 0,o={kind:`field`,proto:e,deprecated:e.options?.deprecated??!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Cc(e,r,a,t),utf8Validation:function(e,t){return oc==el(`utf8Validation`,{proto:e,parent:t})}(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(a){let r=t.kind==`file`?t:t.file,i=t.kind==`file`?void 0:t,a=bc(e,i,r);o.kind=`extension`,o.file=r,o.parent=i,o.oneof=void 0,o.typeName=a,o.jsonName=`[${a}]`,o.toString=()=>`extension ${a}`;let s=n.getMessage(xc(e.extendee));tl(s,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),o.extendee=s}else{let n=t;tl(n.kind==`message`),o.parent=n,o.oneof=r,o.localName=r?is(e.name):ss(is(e.name)),o.jsonName=e.jsonName,o.toString=()=>`field ${n.typeName}.${e.name}`}let s=e.label,c=e.type,l=e.options?.jstype;if(s===Cs){let r=c==bs?i?.get(xc(e.typeName)):void 0;if(r){o.fieldKind=`map`;let{key:e,value:t}=Tc(r);return o.mapKey=e.scalar,o.mapKind=t.fieldKind,o.message=t.message,o.delimitedEncoding=!1,o.enum=t.enum,o.scalar=t.scalar,o}switch(o.fieldKind=`list`,c){case bs:case ys:o.listKind=`message`,o.message=n.getMessage(xc(e.typeName)),tl(o.message),o.delimitedEncoding=Ec(e,t);break;case Ss:o.listKind=`enum`,o.enum=n.getEnum(xc(e.typeName)),tl(o.enum);break;default:o.listKind=`scalar`,o.scalar=c,o.longAsString=l==Ts}return o.packed=wc(e,t),o}switch(c){case bs:case ys:o.fieldKind=`message`,o.message=n.getMessage(xc(e.typeName)),tl(o.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.delimitedEncoding=Ec(e,t),o.getDefaultValue=()=>void 0;break;case Ss:{let t=n.getEnum(xc(e.typeName));tl(t!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.fieldKind=`enum`,o.enum=n.getEnum(xc(e.typeName)),o.getDefaultValue=()=>di(e,`defaultValue`)?ls(t,e.defaultValue):void 0;break}default:o.fieldKind=`scalar`,o.scalar=c,o.longAsString=l==Ts,o.getDefaultValue=()=>di(e,`defaultValue`)?us(c,e.defaultValue):void 0}return o}function _c(e){switch(e.syntax){case``:case`proto2`:return hs;case`proto3`:return gs;case`editions`:if(e.edition===_s)return sc;if(e.edition in cc)return e.edition;throw Error(`${e.name}: unsupported edition`);default:throw Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function vc(e,t){return e.dependency.map(n=>{let r=t.getFile(n);if(!r)throw Error(`Cannot find ${n}, imported by ${e.name}`);return r})}function yc(e,t){let n=(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,e=>`_`+e)).toLowerCase()+`_`;for(let e of t){if(!e.name.toLowerCase().startsWith(n))return;let t=e.name.substring(n.length);if(t.length==0||/^\d/.test(t))return}return n}function bc(e,t,n){return t?`${t.typeName}.${e.name}`:n.proto.package.length>0?`${n.proto.package}.${e.name}`:`${e.name}`}function xc(e){return e.startsWith(`.`)?e.substring(1):e}function Sc(e,t){if(!di(e,`oneofIndex`)||e.proto3Optional)return;let n=t[e.oneofIndex];return tl(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function Cc(e,t,n,r){if(e.label==ws)return nc;if(e.label==Cs)return tc;if(t||e.proto3Optional||n)return ec;let i=el(`fieldPresence`,{proto:e,parent:r});return i==tc&&(e.type==bs||e.type==ys)?ec:i}function wc(e,t){if(e.label!=Cs)return!1;switch(e.type){case vs:case xs:case ys:case bs:return!1}let n=e.options;return n&&di(n,`packed`)?n.packed:rc==el(`repeatedFieldEncoding`,{proto:e,parent:t})}function Tc(e){let t=e.fields.find(e=>e.number===1),n=e.fields.find(e=>e.number===2);return tl(t&&t.fieldKind==`scalar`&&t.scalar!=M.BYTES&&t.scalar!=M.FLOAT&&t.scalar!=M.DOUBLE&&n&&n.fieldKind!=`list`&&n.fieldKind!=`map`),{key:t,value:n}}function Ec(e,t){return e.type==ys||ic==el(`messageEncoding`,{proto:e,parent:t})}function el(e,t){let n=t.proto.options?.features;if(n){let t=n[e];if(t!=0)return t}if(`kind`in t){if(t.kind==`message`)return el(e,t.parent??t.file);let n=cc[t.edition];if(!n)throw Error(`feature default for edition ${t.edition} not found`);return n[e]}return el(e,t.parent)}function tl(e,t){if(!e)throw Error(t)}function nl(e){return Object.assign(Object.create({syntax:``,edition:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FileDescriptorProto`,dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(rl),enumType:e.enumType.map(ol)}))}function rl(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.DescriptorProto`,name:e.name,field:e.field?.map(il)??[],extension:[],nestedType:e.nestedType?.map(rl)??[],enumType:e.enumType?.map(ol)??[],extensionRange:e.extensionRange?.map(e=>Object.assign({$typeName:`google.protobuf.DescriptorProto.ExtensionRange`},e))??[],oneofDecl:[],reservedRange:[],reservedName:[]})}function il(e){return Object.assign(Object.create({label:1,typeName:``,extendee:``,defaultValue:``,oneofIndex:0,jsonName:``,proto3Optional:!1}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldDescriptorProto`},e),{options:e.options?al(e.options):void 0}))}function al(e){return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldOptions`},e),{targets:e.targets??[],editionDefaults:e.editionDefaults?.map(e=>Object.assign({$typeName:`google.protobuf.FieldOptions.EditionDefault`},e))??[],uninterpretedOption:[]}))}function ol(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.EnumDescriptorProto`,name:e.name,reservedName:[],reservedRange:[],value:e.value.map(e=>Object.assign({$typeName:`google.protobuf.EnumValueDescriptorProto`},e))})}function R(e,t,...n){return n.reduce((e,t)=>e.nestedMessages[t],e.messages[t])}var sl=R(function(e){let t=nl(e);return t.messageType.forEach(cs),ps(t,()=>void 0).getFile(t.name)}({name:`google/protobuf/descriptor.proto`,package:`google.protobuf`,messageType:[{name:`FileDescriptorSet`,field:[{name:`file`,number:1,type:11,label:3,typeName:`.google.protobuf.FileDescriptorProto`}],extensionRange:[{start:536e6,end:536000001}]},{name:`FileDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`package`,number:2,type:9,label:1},{name:`dependency`,number:3,type:9,label:3},{name:`public_dependency`,number:10,type:5,label:3},{name:`weak_dependency`,number:11,type:5,label:3},{name:`option_dependency`,number:15,type:9,label:3},{name:`message_type`,number:4,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:5,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`service`,number:6,type:11,label:3,typeName:`.google.protobuf.ServiceDescriptorProto`},{name:`extension`,number:7,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FileOptions`},{name:`source_code_info`,number:9,type:11,label:1,typeName:`.google.protobuf.SourceCodeInfo`},{name:`syntax`,number:12,type:9,label:1},{name:`edition`,number:14,type:14,label:1,typeName:`.google.protobuf.Edition`}]},{name:`DescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`field`,number:2,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`extension`,number:6,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`nested_type`,number:3,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`extension_range`,number:5,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ExtensionRange`},{name:`oneof_decl`,number:8,type:11,label:3,typeName:`.google.protobuf.OneofDescriptorProto`},{name:`options`,number:7,type:11,label:1,typeName:`.google.protobuf.MessageOptions`},{name:`reserved_range`,number:9,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ReservedRange`},{name:`reserved_name`,number:10,type:9,label:3},{name:`visibility`,number:11,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`ExtensionRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ExtensionRangeOptions`}]},{name:`ReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`ExtensionRangeOptions`,field:[{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`},{name:`declaration`,number:2,type:11,label:3,typeName:`.google.protobuf.ExtensionRangeOptions.Declaration`,options:{retention:2}},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`verification`,number:3,type:14,label:1,typeName:`.google.protobuf.ExtensionRangeOptions.VerificationState`,defaultValue:`UNVERIFIED`,options:{retention:2}}],nestedType:[{name:`Declaration`,field:[{name:`number`,number:1,type:5,label:1},{name:`full_name`,number:2,type:9,label:1},{name:`type`,number:3,type:9,label:1},{name:`reserved`,number:5,type:8,label:1},{name:`repeated`,number:6,type:8,label:1}]}],enumType:[{name:`VerificationState`,value:[{name:`DECLARATION`,number:0},{name:`UNVERIFIED`,number:1}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`FieldDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:3,type:5,label:1},{name:`label`,number:4,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Label`},{name:`type`,number:5,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Type`},{name:`type_name`,number:6,type:9,label:1},{name:`extendee`,number:2,type:9,label:1},{name:`default_value`,number:7,type:9,label:1},{name:`oneof_index`,number:9,type:5,label:1},{name:`json_name`,number:10,type:9,label:1},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FieldOptions`},{name:`proto3_optional`,number:17,type:8,label:1}],enumType:[{name:`Type`,value:[{name:`TYPE_DOUBLE`,number:1},{name:`TYPE_FLOAT`,number:2},{name:`TYPE_INT64`,number:3},{name:`TYPE_UINT64`,number:4},{name:`TYPE_INT32`,number:5},{name:`TYPE_FIXED64`,number:6},{name:`TYPE_FIXED32`,number:7},{name:`TYPE_BOOL`,number:8},{name:`TYPE_STRING`,number:9},{name:`TYPE_GROUP`,number:10},{name:`TYPE_MESSAGE`,number:11},{name:`TYPE_BYTES`,number:12},{name:`TYPE_UINT32`,number:13},{name:`TYPE_ENUM`,number:14},{name:`TYPE_SFIXED32`,number:15},{name:`TYPE_SFIXED64`,number:16},{name:`TYPE_SINT32`,number:17},{name:`TYPE_SINT64`,number:18}]},{name:`Label`,value:[{name:`LABEL_OPTIONAL`,number:1},{name:`LABEL_REPEATED`,number:3},{name:`LABEL_REQUIRED`,number:2}]}]},{name:`OneofDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`options`,number:2,type:11,label:1,typeName:`.google.protobuf.OneofOptions`}]},{name:`EnumDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`value`,number:2,type:11,label:3,typeName:`.google.protobuf.EnumValueDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumOptions`},{name:`reserved_range`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto.EnumReservedRange`},{name:`reserved_name`,number:5,type:9,label:3},{name:`visibility`,number:6,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`EnumReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`EnumValueDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumValueOptions`}]},{name:`ServiceDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`method`,number:2,type:11,label:3,typeName:`.google.protobuf.MethodDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ServiceOptions`}]},{name:`MethodDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`input_type`,number:2,type:9,label:1},{name:`output_type`,number:3,type:9,label:1},{name:`options`,number:4,type:11,label:1,typeName:`.google.protobuf.MethodOptions`},{name:`client_streaming`,number:5,type:8,label:1,defaultValue:`false`},{name:`server_streaming`,number:6,type:8,label:1,defaultValue:`false`}]},{name:`FileOptions`,field:[{name:`java_package`,number:1,type:9,label:1},{name:`java_outer_classname`,number:8,type:9,label:1},{name:`java_multiple_files`,number:10,type:8,label:1,defaultValue:`false`,options:{}},{name:`java_generate_equals_and_hash`,number:20,type:8,label:1,options:{deprecated:!0}},{name:`java_string_check_utf8`,number:27,type:8,label:1,defaultValue:`false`},{name:`optimize_for`,number:9,type:14,label:1,typeName:`.google.protobuf.FileOptions.OptimizeMode`,defaultValue:`SPEED`},{name:`go_package`,number:11,type:9,label:1},{name:`cc_generic_services`,number:16,type:8,label:1,defaultValue:`false`},{name:`java_generic_services`,number:17,type:8,label:1,defaultValue:`false`},{name:`py_generic_services`,number:18,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:23,type:8,label:1,defaultValue:`false`},{name:`cc_enable_arenas`,number:31,type:8,label:1,defaultValue:`true`},{name:`objc_class_prefix`,number:36,type:9,label:1},{name:`csharp_namespace`,number:37,type:9,label:1},{name:`swift_prefix`,number:39,type:9,label:1},{name:`php_class_prefix`,number:40,type:9,label:1},{name:`php_namespace`,number:41,type:9,label:1},{name:`php_metadata_namespace`,number:44,type:9,label:1},{name:`ruby_package`,number:45,type:9,label:1},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`OptimizeMode`,value:[{name:`SPEED`,number:1},{name:`CODE_SIZE`,number:2},{name:`LITE_RUNTIME`,number:3}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`MessageOptions`,field:[{name:`message_set_wire_format`,number:1,type:8,label:1,defaultValue:`false`},{name:`no_standard_descriptor_accessor`,number:2,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`map_entry`,number:7,type:8,label:1},{name:`deprecated_legacy_json_field_conflicts`,number:11,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:12,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`FieldOptions`,field:[{name:`ctype`,number:1,type:14,label:1,typeName:`.google.protobuf.FieldOptions.CType`,defaultValue:`STRING`},{name:`packed`,number:2,type:8,label:1},{name:`jstype`,number:6,type:14,label:1,typeName:`.google.protobuf.FieldOptions.JSType`,defaultValue:`JS_NORMAL`},{name:`lazy`,number:5,type:8,label:1,defaultValue:`false`},{name:`unverified_lazy`,number:15,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`weak`,number:10,type:8,label:1,defaultValue:`false`,options:{deprecated:!0}},{name:`debug_redact`,number:16,type:8,label:1,defaultValue:`false`},{name:`retention`,number:17,type:14,label:1,typeName:`.google.protobuf.FieldOptions.OptionRetention`},{name:`targets`,number:19,type:14,label:3,typeName:`.google.protobuf.FieldOptions.OptionTargetType`},{name:`edition_defaults`,number:20,type:11,label:3,typeName:`.google.protobuf.FieldOptions.EditionDefault`},{name:`features`,number:21,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`feature_support`,number:22,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],nestedType:[{name:`EditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`value`,number:2,type:9,label:1}]},{name:`FeatureSupport`,field:[{name:`edition_introduced`,number:1,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`edition_deprecated`,number:2,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`deprecation_warning`,number:3,type:9,label:1},{name:`edition_removed`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`removal_error`,number:5,type:9,label:1}]}],enumType:[{name:`CType`,value:[{name:`STRING`,number:0},{name:`CORD`,number:1},{name:`STRING_PIECE`,number:2}]},{name:`JSType`,value:[{name:`JS_NORMAL`,number:0},{name:`JS_STRING`,number:1},{name:`JS_NUMBER`,number:2}]},{name:`OptionRetention`,value:[{name:`RETENTION_UNKNOWN`,number:0},{name:`RETENTION_RUNTIME`,number:1},{name:`RETENTION_SOURCE`,number:2}]},{name:`OptionTargetType`,value:[{name:`TARGET_TYPE_UNKNOWN`,number:0},{name:`TARGET_TYPE_FILE`,number:1},{name:`TARGET_TYPE_EXTENSION_RANGE`,number:2},{name:`TARGET_TYPE_MESSAGE`,number:3},{name:`TARGET_TYPE_FIELD`,number:4},{name:`TARGET_TYPE_ONEOF`,number:5},{name:`TARGET_TYPE_ENUM`,number:6},{name:`TARGET_TYPE_ENUM_ENTRY`,number:7},{name:`TARGET_TYPE_SERVICE`,number:8},{name:`TARGET_TYPE_METHOD`,number:9}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`OneofOptions`,field:[{name:`features`,number:1,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`EnumOptions`,field:[{name:`allow_alias`,number:2,type:8,label:1},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`deprecated_legacy_json_field_conflicts`,number:6,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:7,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`EnumValueOptions`,field:[{name:`deprecated`,number:1,type:8,label:1,defaultValue:`false`},{name:`features`,number:2,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`debug_redact`,number:3,type:8,label:1,defaultValue:`false`},{name:`feature_support`,number:4,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`ServiceOptions`,field:[{name:`features`,number:34,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`MethodOptions`,field:[{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`idempotency_level`,number:34,type:14,label:1,typeName:`.google.protobuf.MethodOptions.IdempotencyLevel`,defaultValue:`IDEMPOTENCY_UNKNOWN`},{name:`features`,number:35,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`IdempotencyLevel`,value:[{name:`IDEMPOTENCY_UNKNOWN`,number:0},{name:`NO_SIDE_EFFECTS`,number:1},{name:`IDEMPOTENT`,number:2}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`UninterpretedOption`,field:[{name:`name`,number:2,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption.NamePart`},{name:`identifier_value`,number:3,type:9,label:1},{name:`positive_int_value`,number:4,type:4,label:1},{name:`negative_int_value`,number:5,type:3,label:1},{name:`double_value`,number:6,type:1,label:1},{name:`string_value`,number:7,type:12,label:1},{name:`aggregate_value`,number:8,type:9,label:1}],nestedType:[{name:`NamePart`,field:[{name:`name_part`,number:1,type:9,label:2},{name:`is_extension`,number:2,type:8,label:2}]}]},{name:`FeatureSet`,field:[{name:`field_presence`,number:1,type:14,label:1,typeName:`.google.protobuf.FeatureSet.FieldPresence`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPLICIT`,edition:900},{value:`IMPLICIT`,edition:999},{value:`EXPLICIT`,edition:1e3}]}},{name:`enum_type`,number:2,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnumType`,options:{retention:1,targets:[6,1],editionDefaults:[{value:`CLOSED`,edition:900},{value:`OPEN`,edition:999}]}},{name:`repeated_field_encoding`,number:3,type:14,label:1,typeName:`.google.protobuf.FeatureSet.RepeatedFieldEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPANDED`,edition:900},{value:`PACKED`,edition:999}]}},{name:`utf8_validation`,number:4,type:14,label:1,typeName:`.google.protobuf.FeatureSet.Utf8Validation`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`NONE`,edition:900},{value:`VERIFY`,edition:999}]}},{name:`message_encoding`,number:5,type:14,label:1,typeName:`.google.protobuf.FeatureSet.MessageEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`LENGTH_PREFIXED`,edition:900}]}},{name:`json_format`,number:6,type:14,label:1,typeName:`.google.protobuf.FeatureSet.JsonFormat`,options:{retention:1,targets:[3,6,1],editionDefaults:[{value:`LEGACY_BEST_EFFORT`,edition:900},{value:`ALLOW`,edition:999}]}},{name:`enforce_naming_style`,number:7,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnforceNamingStyle`,options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:`STYLE_LEGACY`,edition:900},{value:`STYLE2024`,edition:1001}]}},{name:`default_symbol_visibility`,number:8,type:14,label:1,typeName:`.google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility`,options:{retention:2,targets:[1],editionDefaults:[{value:`EXPORT_ALL`,edition:900},{value:`EXPORT_TOP_LEVEL`,edition:1001}]}}],nestedType:[{name:`VisibilityFeature`,enumType:[{name:`DefaultSymbolVisibility`,value:[{name:`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,number:0},{name:`EXPORT_ALL`,number:1},{name:`EXPORT_TOP_LEVEL`,number:2},{name:`LOCAL_ALL`,number:3},{name:`STRICT`,number:4}]}]}],enumType:[{name:`FieldPresence`,value:[{name:`FIELD_PRESENCE_UNKNOWN`,number:0},{name:`EXPLICIT`,number:1},{name:`IMPLICIT`,number:2},{name:`LEGACY_REQUIRED`,number:3}]},{name:`EnumType`,value:[{name:`ENUM_TYPE_UNKNOWN`,number:0},{name:`OPEN`,number:1},{name:`CLOSED`,number:2}]},{name:`RepeatedFieldEncoding`,value:[{name:`REPEATED_FIELD_ENCODING_UNKNOWN`,number:0},{name:`PACKED`,number:1},{name:`EXPANDED`,number:2}]},{name:`Utf8Validation`,value:[{name:`UTF8_VALIDATION_UNKNOWN`,number:0},{name:`VERIFY`,number:2},{name:`NONE`,number:3}]},{name:`MessageEncoding`,value:[{name:`MESSAGE_ENCODING_UNKNOWN`,number:0},{name:`LENGTH_PREFIXED`,number:1},{name:`DELIMITED`,number:2}]},{name:`JsonFormat`,value:[{name:`JSON_FORMAT_UNKNOWN`,number:0},{name:`ALLOW`,number:1},{name:`LEGACY_BEST_EFFORT`,number:2}]},{name:`EnforceNamingStyle`,value:[{name:`ENFORCE_NAMING_STYLE_UNKNOWN`,number:0},{name:`STYLE2024`,number:1},{name:`STYLE_LEGACY`,number:2}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:`FeatureSetDefaults`,field:[{name:`defaults`,number:1,type:11,label:3,typeName:`.google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault`},{name:`minimum_edition`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`maximum_edition`,number:5,type:14,label:1,typeName:`.google.protobuf.Edition`}],nestedType:[{name:`FeatureSetEditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`overridable_features`,number:4,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`fixed_features`,number:5,type:11,label:1,typeName:`.google.protobuf.FeatureSet`}]}]},{name:`SourceCodeInfo`,field:[{name:`location`,number:1,type:11,label:3,typeName:`.google.protobuf.SourceCodeInfo.Location`}],nestedType:[{name:`Location`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`span`,number:2,type:5,label:3,options:{packed:!0}},{name:`leading_comments`,number:3,type:9,label:1},{name:`trailing_comments`,number:4,type:9,label:1},{name:`leading_detached_comments`,number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:`GeneratedCodeInfo`,field:[{name:`annotation`,number:1,type:11,label:3,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation`}],nestedType:[{name:`Annotation`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`source_file`,number:2,type:9,label:1},{name:`begin`,number:3,type:5,label:1},{name:`end`,number:4,type:5,label:1},{name:`semantic`,number:5,type:14,label:1,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation.Semantic`}],enumType:[{name:`Semantic`,value:[{name:`NONE`,number:0},{name:`SET`,number:1},{name:`ALIAS`,number:2}]}]}]}],enumType:[{name:`Edition`,value:[{name:`EDITION_UNKNOWN`,number:0},{name:`EDITION_LEGACY`,number:900},{name:`EDITION_PROTO2`,number:998},{name:`EDITION_PROTO3`,number:999},{name:`EDITION_2023`,number:1e3},{name:`EDITION_2024`,number:1001},{name:`EDITION_UNSTABLE`,number:9999},{name:`EDITION_1_TEST_ONLY`,number:1},{name:`EDITION_2_TEST_ONLY`,number:2},{name:`EDITION_99997_TEST_ONLY`,number:99997},{name:`EDITION_99998_TEST_ONLY`,number:99998},{name:`EDITION_99999_TEST_ONLY`,number:99999},{name:`EDITION_MAX`,number:0x7fffffff}]},{name:`SymbolVisibility`,value:[{name:`VISIBILITY_UNSET`,number:0},{name:`VISIBILITY_LOCAL`,number:1},{name:`VISIBILITY_EXPORT`,number:2}]}]}),1),cl;{let e=cl||={};e[e.DECLARATION=0]=`DECLARATION`,e[e.UNVERIFIED=1]=`UNVERIFIED`}var ll;{let e=ll||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.GROUP=10]=`GROUP`,e[e.MESSAGE=11]=`MESSAGE`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.ENUM=14]=`ENUM`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}var ul;{let e=ul||={};e[e.OPTIONAL=1]=`OPTIONAL`,e[e.REPEATED=3]=`REPEATED`,e[e.REQUIRED=2]=`REQUIRED`}var dl;{let e=dl||={};e[e.SPEED=1]=`SPEED`,e[e.CODE_SIZE=2]=`CODE_SIZE`,e[e.LITE_RUNTIME=3]=`LITE_RUNTIME`}var fl;{let e=fl||={};e[e.STRING=0]=`STRING`,e[e.CORD=1]=`CORD`,e[e.STRING_PIECE=2]=`STRING_PIECE`}var pl;{let e=pl||={};e[e.JS_NORMAL=0]=`JS_NORMAL`,e[e.JS_STRING=1]=`JS_STRING`,e[e.JS_NUMBER=2]=`JS_NUMBER`}var ml;{let e=ml||={};e[e.RETENTION_UNKNOWN=0]=`RETENTION_UNKNOWN`,e[e.RETENTION_RUNTIME=1]=`RETENTION_RUNTIME`,e[e.RETENTION_SOURCE=2]=`RETENTION_SOURCE`}var hl;{let e=hl||={};e[e.TARGET_TYPE_UNKNOWN=0]=`TARGET_TYPE_UNKNOWN`,e[e.TARGET_TYPE_FILE=1]=`TARGET_TYPE_FILE`,e[e.TARGET_TYPE_EXTENSION_RANGE=2]=`TARGET_TYPE_EXTENSION_RANGE`,e[e.TARGET_TYPE_MESSAGE=3]=`TARGET_TYPE_MESSAGE`,e[e.TARGET_TYPE_FIELD=4]=`TARGET_TYPE_FIELD`,e[e.TARGET_TYPE_ONEOF=5]=`TARGET_TYPE_ONEOF`,e[e.TARGET_TYPE_ENUM=6]=`TARGET_TYPE_ENUM`,e[e.TARGET_TYPE_ENUM_ENTRY=7]=`TARGET_TYPE_ENUM_ENTRY`,e[e.TARGET_TYPE_SERVICE=8]=`TARGET_TYPE_SERVICE`,e[e.TARGET_TYPE_METHOD=9]=`TARGET_TYPE_METHOD`}var gl;{let e=gl||={};e[e.IDEMPOTENCY_UNKNOWN=0]=`IDEMPOTENCY_UNKNOWN`,e[e.NO_SIDE_EFFECTS=1]=`NO_SIDE_EFFECTS`,e[e.IDEMPOTENT=2]=`IDEMPOTENT`}var _l;{let e=_l||={};e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]=`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,e[e.EXPORT_ALL=1]=`EXPORT_ALL`,e[e.EXPORT_TOP_LEVEL=2]=`EXPORT_TOP_LEVEL`,e[e.LOCAL_ALL=3]=`LOCAL_ALL`,e[e.STRICT=4]=`STRICT`}var vl;{let e=vl||={};e[e.FIELD_PRESENCE_UNKNOWN=0]=`FIELD_PRESENCE_UNKNOWN`,e[e.EXPLICIT=1]=`EXPLICIT`,e[e.IMPLICIT=2]=`IMPLICIT`,e[e.LEGACY_REQUIRED=3]=`LEGACY_REQUIRED`}var yl;{let e=yl||={};e[e.ENUM_TYPE_UNKNOWN=0]=`ENUM_TYPE_UNKNOWN`,e[e.OPEN=1]=`OPEN`,e[e.CLOSED=2]=`CLOSED`}var bl;{let e=bl||={};e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]=`REPEATED_FIELD_ENCODING_UNKNOWN`,e[e.PACKED=1]=`PACKED`,e[e.EXPANDED=2]=`EXPANDED`}var xl;{let e=xl||={};e[e.UTF8_VALIDATION_UNKNOWN=0]=`UTF8_VALIDATION_UNKNOWN`,e[e.VERIFY=2]=`VERIFY`,e[e.NONE=3]=`NONE`}var Sl;{let e=Sl||={};e[e.MESSAGE_ENCODING_UNKNOWN=0]=`MESSAGE_ENCODING_UNKNOWN`,e[e.LENGTH_PREFIXED=1]=`LENGTH_PREFIXED`,e[e.DELIMITED=2]=`DELIMITED`}var Cl;{let e=Cl||={};e[e.JSON_FORMAT_UNKNOWN=0]=`JSON_FORMAT_UNKNOWN`,e[e.ALLOW=1]=`ALLOW`,e[e.LEGACY_BEST_EFFORT=2]=`LEGACY_BEST_EFFORT`}var wl;{let e=wl||={};e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]=`ENFORCE_NAMING_STYLE_UNKNOWN`,e[e.STYLE2024=1]=`STYLE2024`,e[e.STYLE_LEGACY=2]=`STYLE_LEGACY`}var Tl;{let e=Tl||={};e[e.NONE=0]=`NONE`,e[e.SET=1]=`SET`,e[e.ALIAS=2]=`ALIAS`}var El;{let e=El||={};e[e.EDITION_UNKNOWN=0]=`EDITION_UNKNOWN`,e[e.EDITION_LEGACY=900]=`EDITION_LEGACY`,e[e.EDITION_PROTO2=998]=`EDITION_PROTO2`,e[e.EDITION_PROTO3=999]=`EDITION_PROTO3`,e[e.EDITION_2023=1e3]=`EDITION_2023`,e[e.EDITION_2024=1001]=`EDITION_2024`,e[e.EDITION_UNSTABLE=9999]=`EDITION_UNSTABLE`,e[e.EDITION_1_TEST_ONLY=1]=`EDITION_1_TEST_ONLY`,e[e.EDITION_2_TEST_ONLY=2]=`EDITION_2_TEST_ONLY`,e[e.EDITION_99997_TEST_ONLY=99997]=`EDITION_99997_TEST_ONLY`,e[e.EDITION_99998_TEST_ONLY=99998]=`EDITION_99998_TEST_ONLY`,e[e.EDITION_99999_TEST_ONLY=99999]=`EDITION_99999_TEST_ONLY`,e[e.EDITION_MAX=0x7fffffff]=`EDITION_MAX`}var eu;{let e=eu||={};e[e.VISIBILITY_UNSET=0]=`VISIBILITY_UNSET`,e[e.VISIBILITY_LOCAL=1]=`VISIBILITY_LOCAL`,e[e.VISIBILITY_EXPORT=2]=`VISIBILITY_EXPORT`}function tu(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function nu(e,t,n){let r=ro(e,void 0,!1);return ru(r,new ha(t),tu(n),!1,t.byteLength),r.message}function ru(e,t,n,r,i){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${n.recursionLimit} reached`);let a=r?t.len:t.pos+i,o,s,c=e.getUnknown()??[];for(;t.pos<a&&([o,s]=t.tag(),!(r&&s==I.EndGroup));){let r=e.findNumber(o);if(r)iu(e,t,r,s,n);else{let e=n.recursionLimit-n.depth,r=t.skip(s,o,e);n.readUnknownFields&&c.push({no:o,wireType:s,data:r})}}if(r&&(s!=I.EndGroup||o!==i))throw Error(`invalid end group tag`);c.length>0&&e.setUnknown(c),n.depth--}function iu(e,t,n,r,i){switch(n.fieldKind){case`scalar`:e.set(n,cu(t,n.scalar,n.utf8Validation));break;case`enum`:let a=cu(t,M.INT32);if(n.enum.open)e.set(n,a);else if(n.enum.values.some(e=>e.number===a))e.set(n,a);else if(i.readUnknownFields){let t=[];ti(a,t);let i=e.getUnknown()??[];i.push({no:n.number,wireType:r,data:new Uint8Array(t)}),e.setUnknown(i)}break;case`message`:e.set(n,su(t,i,n,e.get(n)));break;case`list`:ou(t,r,e.get(n),i);break;case`map`:au(t,e.get(n),i)}}function au(e,t,n){let r=t.field(),i,a,o=e.uint32(),s=e.pos+o;for(;e.pos<s;){let[t]=e.tag();switch(t){case 1:i=cu(e,r.mapKey,r.utf8Validation);break;case 2:switch(r.mapKind){case`scalar`:a=cu(e,r.scalar,r.utf8Validation);break;case`enum`:a=e.int32();break;case`message`:a=su(e,n,r)}}}if(i===void 0&&(i=ai(r.mapKey,!1)),a===void 0)switch(r.mapKind){case`scalar`:a=ai(r.scalar,!1);break;case`enum`:a=r.enum.values[0].number;break;case`message`:a=ro(r.message,void 0,!1)}t.set(i,a)}function ou(e,t,n,r){let i=n.field();if(i.listKind===`message`){n.add(su(e,r,i));return}let a=i.scalar??M.INT32;if(t!=I.LengthDelimited||a==M.STRING||a==M.BYTES){n.add(cu(e,a,i.utf8Validation));return}let o=e.uint32()+e.pos;for(;e.pos<o;)n.add(cu(e,a,i.utf8Validation))}function su(e,t,n,r){let i=n.delimitedEncoding,a=r??ro(n.message,void 0,!1);return ru(a,e,t,i,i?n.number:e.uint32()),a}function cu(e,t,n=!1){switch(t){case M.STRING:return e.string(n);case M.BOOL:return e.bool();case M.DOUBLE:return e.double();case M.FLOAT:return e.float();case M.INT32:return e.int32();case M.INT64:return e.int64();case M.UINT64:return e.uint64();case M.FIXED64:return e.fixed64();case M.BYTES:return e.bytes();case M.FIXED32:return e.fixed32();case M.SFIXED32:return e.sfixed32();case M.SFIXED64:return e.sfixed64();case M.SINT64:return e.sint64();case M.UINT32:return e.uint32();case M.SINT32:return e.sint32()}}function z(e,t){let n=nu(sl,wo(e));return n.messageType.forEach(cs),n.dependency=t?.map(e=>e.proto.name)??[],ps(n,e=>t?.find(t=>t.proto.name===e)).getFile(n.name)}var B=z(btoa(`
google/protobuf/timestamp.protogoogle.protobuf"+
	Timestamp
\x07seconds (\r
nanos (B
com.google.protobufBTimestampProtoPZ2google.golang.org/protobuf/types/known/timestamppbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),lu=R(B,0);function uu(e){return function(e){let t=Math.floor(e/1e3);return P(lu,{seconds:N.parse(t),nanos:(e-t*1e3)*1e6})}(e.getTime())}function du(e){return new Date(fu(e))}function fu(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var pu=R(z(btoa(`
google/protobuf/any.protogoogle.protobuf"&
Any
\btype_url (	\r
value (\fBv
com.google.protobufB\bAnyProtoPZ,google.golang.org/protobuf/types/known/anypb¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),0),mu=3,hu={writeUnknownFields:!0};function gu(e,t,n){return _u(new ma,n?Object.assign(Object.assign({},hu),n):hu,ro(e,t)).finish()}function _u(e,t,n){for(let r of n.sortedFields)if(n.isSet(r))vu(e,t,n,r);else if(r.presence==mu)throw Error(`cannot encode ${r} to binary: required field not set`);if(t.writeUnknownFields)for(let{no:t,wireType:r,data:i}of n.getUnknown()??[])e.tag(t,r).raw(i);return e}function vu(e,t,n,r){switch(r.fieldKind){case`scalar`:case`enum`:yu(e,n.desc.typeName,r.name,r.scalar??M.INT32,r.number,n.get(r));break;case`list`:xu(e,t,r,n.get(r));break;case`message`:bu(e,t,r,n.get(r));break;case`map`:for(let[i,a]of n.get(r))Su(e,t,r,i,a)}}function yu(e,t,n,r,i,a){Cu(e.tag(i,wu(r)),t,n,r,a)}function bu(e,t,n,r){n.delimitedEncoding?_u(e.tag(n.number,I.StartGroup),t,r).tag(n.number,I.EndGroup):_u(e.tag(n.number,I.LengthDelimited).fork(),t,r).join()}function xu(e,t,n,r){if(n.listKind==`message`){for(let i of r)bu(e,t,n,i);return}let i=n.scalar??M.INT32;if(n.packed){if(!r.size)return;e.tag(n.number,I.LengthDelimited).fork();for(let t of r)Cu(e,n.parent.typeName,n.name,i,t);e.join()}else for(let t of r)yu(e,n.parent.typeName,n.name,i,n.number,t)}function Su(e,t,n,r,i){switch(e.tag(n.number,I.LengthDelimited).fork(),yu(e,n.parent.typeName,n.name,n.mapKey,1,r),n.mapKind){case`scalar`:case`enum`:yu(e,n.parent.typeName,n.name,n.scalar??M.INT32,2,i);break;case`message`:_u(e.tag(2,I.LengthDelimited).fork(),t,i).join()}e.join()}function Cu(e,t,n,r,i){try{switch(r){case M.STRING:e.string(i);break;case M.BOOL:e.bool(i);break;case M.DOUBLE:e.double(i);break;case M.FLOAT:e.float(i);break;case M.INT32:e.int32(i);break;case M.INT64:e.int64(i);break;case M.UINT64:e.uint64(i);break;case M.FIXED64:e.fixed64(i);break;case M.BYTES:e.bytes(i);break;case M.FIXED32:e.fixed32(i);break;case M.SFIXED32:e.sfixed32(i);break;case M.SFIXED64:e.sfixed64(i);break;case M.SINT64:e.sint64(i);break;case M.UINT32:e.uint32(i);break;case M.SINT32:e.sint32(i)}}catch(e){throw e instanceof Error?Error(`cannot encode field ${t}.${n} to binary: ${e.message}`):e}}function wu(e){switch(e){case M.BYTES:case M.STRING:return I.LengthDelimited;case M.DOUBLE:case M.FIXED64:case M.SFIXED64:return I.Bit64;case M.FIXED32:case M.SFIXED32:case M.FLOAT:return I.Bit32;default:return I.Varint}}function Tu(e,t){if(e.typeUrl===``)return;let n=t.kind==`message`?t:t.getMessage(Eu(e.typeUrl));if(n&&function(e,t){return e.typeUrl!==``&&(typeof t==`string`?t:t.typeName)===Eu(e.typeUrl)}(e,n))return nu(n,e.value)}function Eu(e){let t=e.lastIndexOf(`/`),n=t>=0?e.substring(t+1):e;if(!n.length)throw Error(`invalid type url: ${e}`);return n}var ed=z(btoa(`
 google/protobuf/field_mask.protogoogle.protobuf"
	FieldMask\r
paths (	B
com.google.protobufBFieldMaskProtoPZ2google.golang.org/protobuf/types/known/fieldmaskpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),td=z(btoa(`
google/protobuf/struct.protogoogle.protobuf"
Struct3
fields (\v2#.google.protobuf.Struct.FieldsEntryE
\vFieldsEntry\v
key (	%
value (\v2.google.protobuf.Value:8"ê
Value0

null_value (2.google.protobuf.NullValueH\0
\fnumber_value (H\0
\fstring_value (	H\0

bool_value (\bH\0/
\fstruct_value (\v2.google.protobuf.StructH\00

list_value (\v2.google.protobuf.ListValueH\0B
kind"3
	ListValue&
values (\v2.google.protobuf.Value*\x1B
	NullValue

NULL_VALUE\0B
com.google.protobufB\vStructProtoPZ/google.golang.org/protobuf/types/known/structpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),nd=R(td,0),rd=R(td,1),id=R(td,2),ad;{let e=ad||={};e[e.NULL_VALUE=0]=`NULL_VALUE`}var od=z(btoa(`
google/protobuf/wrappers.protogoogle.protobuf"
\vDoubleValue\r
value ("\x1B

FloatValue\r
value ("\x1B

Int64Value\r
value ("
\vUInt64Value\r
value ("\x1B

Int32Value\r
value ("
\vUInt32Value\r
value (\r"
	BoolValue\r
value (\b"
\vStringValue\r
value (	"\x1B

BytesValue\r
value (\fB
com.google.protobufB\rWrappersProtoPZ1google.golang.org/protobuf/types/known/wrapperspbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`));function sd(e,t,n){dd(t,e);let r=ld(e.$unknown,t),[i,a,o]=ud(t),s=tu(n);for(let e of r)iu(i,new ha(e.data),a,e.wireType,s);return o()}function cd(e,t,n){dd(t,e);let r=(e.$unknown??[]).filter(e=>e.no!==t.number),[i,a]=ud(t,n),o=new ma;vu(o,{writeUnknownFields:!0},i,a);let s=new ha(o.finish());for(;s.pos<s.len;){let[e,t]=s.tag(),n=s.skip(t,e);r.push({no:e,wireType:t,data:n})}e.$unknown=r}function ld(e,t){if(e===void 0)return[];if(t.fieldKind===`enum`||t.fieldKind===`scalar`){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(e=>e.no===t.number)}function ud(e,t){let n=e.typeName,r=Object.assign(Object.assign({},e),{kind:`field`,parent:e.extendee,localName:n}),i=Object.assign(Object.assign({},e.extendee),{fields:[r],members:[r],oneofs:[]}),a=P(i,t===void 0?void 0:{[n]:t});return[ro(i,a),r,()=>{let t=a[n];if(t===void 0){let t=e.message;return yi(t)?ai(t.fields[0].scalar,t.fields[0].longAsString):P(t)}return t}]}function dd(e,t){if(e.extendee.typeName!=t.$typeName)throw Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var fd=3,pd=2,md={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function hd(e,t,n){return _d(ro(e,t),n?Object.assign(Object.assign({},md),n):md)}function gd(e,t,n){let r=hd(e,t,n);return JSON.stringify(r,null,n?.prettySpaces??0)}function _d(e,t){let n=wd(e,t);if(n!==void 0)return n;let r={};for(let n of e.sortedFields){if(!e.isSet(n)){if(n.presence==fd)throw Error(`cannot encode ${n} to JSON: required field not set`);if(!t.alwaysEmitImplicit||n.presence!==pd)continue}let i=vd(n,e.get(n),t);i!==void 0&&(r[Cd(n,t)]=i)}if(t.registry){let n=new Set;for(let{no:i}of e.getUnknown()??[])if(!n.has(i)){n.add(i);let a=t.registry.getExtensionFor(e.desc,i);if(!a)continue;let[o,s]=ud(a,sd(e.message,a)),c=vd(s,o.get(s),t);c!==void 0&&(r[a.jsonName]=c)}}return r}function vd(e,t,n){switch(e.fieldKind){case`scalar`:return Sd(e,t);case`message`:return _d(t,n);case`enum`:return xd(e.enum,t,n.enumAsInteger);case`list`:return bd(t,n);case`map`:return yd(t,n)}}function yd(e,t){let n=e.field(),r={};switch(n.mapKind){case`scalar`:for(let[t,i]of e)r[t]=Sd(n,i);break;case`message`:for(let[n,i]of e)r[n]=_d(i,t);break;case`enum`:for(let[i,a]of e)r[i]=xd(n.enum,a,t.enumAsInteger)}return t.alwaysEmitImplicit||e.size>0?r:void 0}function bd(e,t){let n=e.field(),r=[];switch(n.listKind){case`scalar`:for(let t of e)r.push(Sd(n,t));break;case`enum`:for(let i of e)r.push(xd(n.enum,i,t.enumAsInteger));break;case`message`:for(let n of e)r.push(_d(n,t))}return t.alwaysEmitImplicit||r.length>0?r:void 0}function xd(e,t,n){if(typeof t!=`number`)throw Error(`cannot encode ${e} to JSON: expected number, got ${L(t)}`);return e.typeName==`google.protobuf.NullValue`?null:n?t:e.value[t]?.name??t}function Sd(e,t){switch(e.scalar){case M.INT32:case M.SFIXED32:case M.SINT32:case M.FIXED32:case M.UINT32:if(typeof t!=`number`)throw Error(`cannot encode ${e} to JSON: ${ya(e,t)?.message}`);return t;case M.FLOAT:case M.DOUBLE:if(typeof t!=`number`)throw Error(`cannot encode ${e} to JSON: ${ya(e,t)?.message}`);return Number.isNaN(t)?`NaN`:t===1/0?`Infinity`:t===-1/0?`-Infinity`:t;case M.STRING:if(typeof t!=`string`)throw Error(`cannot encode ${e} to JSON: ${ya(e,t)?.message}`);return t;case M.BOOL:if(typeof t!=`boolean`)throw Error(`cannot encode ${e} to JSON: ${ya(e,t)?.message}`);return t;case M.UINT64:case M.FIXED64:case M.INT64:case M.SFIXED64:case M.SINT64:if(typeof t==`bigint`||typeof t==`string`||typeof t==`number`&&Number.isInteger(t))return t.toString();throw Error(`cannot encode ${e} to JSON: ${ya(e,t)?.message}`);case M.BYTES:if(t instanceof Uint8Array)return To(t);throw Error(`cannot encode ${e} to JSON: ${ya(e,t)?.message}`)}}function Cd(e,t){return t.useProtoFieldName?e.name:e.jsonName}function wd(e,t){if(e.desc.typeName.startsWith(`google.protobuf.`))switch(e.desc.typeName){case`google.protobuf.Any`:return Td(e.message,t);case`google.protobuf.Timestamp`:return af(e.message);case`google.protobuf.Duration`:return Ed(e.message);case`google.protobuf.FieldMask`:return ef(e.message);case`google.protobuf.Struct`:return tf(e.message);case`google.protobuf.Value`:return nf(e.message);case`google.protobuf.ListValue`:return rf(e.message);default:if(yi(e.desc)){let t=e.desc.fields[0];return Sd(t,e.get(t))}}}function Td(e,t){if(e.typeUrl===``)return{};let{registry:n}=t,r,i;if(n&&(r=Tu(e,n))&&(i=n.getMessage(r.$typeName)),!i||!r)throw Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let a=ro(i,r),o=bi(i)?{value:wd(a,t)}:_d(a,t);return o[`@type`]=e.typeUrl,o}function Ed(e){let t=Number(e.seconds),n=e.nanos;if(t>315576e6||t<-315576e6)throw Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let r=e.seconds.toString();if(n!==0){let e=Math.abs(n).toString();e=`0`.repeat(9-e.length)+e,e.substring(3)===`000000`?e=e.substring(0,3):e.substring(6)===`000`&&(e=e.substring(0,6)),r+=`.`+e,n<0&&t==0&&(r=`-`+r)}return r+`s`}function ef(e){return e.paths.map(t=>{if(as(is(t))!==t)throw Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return is(t)}).join(`,`)}function tf(e){let t={};for(let[n,r]of Object.entries(e.fields))t[n]=nf(r);return t}function nf(e){switch(e.kind.case){case`nullValue`:return null;case`numberValue`:if(!Number.isFinite(e.kind.value))throw Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case`boolValue`:case`stringValue`:return e.kind.value;case`structValue`:return tf(e.kind.value);case`listValue`:return rf(e.kind.value);default:throw Error(`${e.$typeName} must have a value`)}}function rf(e){return e.values.map(nf)}function af(e){let t=Number(e.seconds)*1e3;if(t<Date.parse(`0001-01-01T00:00:00Z`)||t>Date.parse(`9999-12-31T23:59:59Z`))throw Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 99999999`);let n=`Z`;if(e.nanos>0){let t=(e.nanos+1e9).toString().substring(1);n=t.substring(3)===`000000`?`.`+t.substring(0,3)+`Z`:t.substring(6)===`000`?`.`+t.substring(0,6)+`Z`:`.`+t+`Z`}return new Date(t).toISOString().replace(`.000Z`,n)}function of(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function sf(e,t,n){return cf(e,Tf(t,e.typeName),n)}function cf(e,t,n){let r=ro(e);try{df(r,t,of(n))}catch(e){throw da(e)?Error(`cannot decode ${e.field()} from JSON: ${e.message}`,{cause:e}):e}return r.message}var lf=new WeakMap;function uf(e,t){if(!lf.has(e)){let t=new Map;for(let n of e.fields)t.set(n.name,n).set(n.jsonName,n);lf.set(e,t)}return lf.get(e)?.get(t)}function df(e,t,n){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.desc} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);if(ep(e,t,n)){n.depth--;return}if(t==null||Array.isArray(t)||typeof t!=`object`)throw Error(`cannot decode ${e.desc} from JSON: ${L(t)}`);let r=new Map,i=new Set;for(let[a,o]of Object.entries(t)){let t=uf(e.desc,a);if(t){if(i.has(t))throw new F(t,`set multiple times`);if(i.add(t),t.oneof&&o===null&&t.fieldKind==`scalar`)continue;if(t.oneof){let e=r.get(t.oneof);if(e!==void 0)throw new F(t.oneof,`oneof set multiple times by ${e.name} and ${t.name}`);r.set(t.oneof,t)}ff(e,t,o,n)}else{let t;if(a.startsWith(`[`)&&a.endsWith(`]`)&&(t=n.registry?.getExtension(a.substring(1,a.length-1)))&&t.extendee.typeName===e.desc.typeName){let[r,i,a]=ud(t);ff(r,i,o,n),cd(e.message,t,a())}if(!t&&!n.ignoreUnknownFields)throw Error(`cannot decode ${e.desc} from JSON: key "${a}" is unknown`)}}n.depth--}function ff(e,t,n,r){switch(t.fieldKind){case`scalar`:vf(e,t,n);break;case`enum`:_f(e,t,n,r);break;case`message`:gf(e,t,n,r);break;case`list`:hf(e.get(t),n,r);break;case`map`:mf(e.get(t),n,r)}}function pf(e,t,n){if(e.scalar&&t!==null)return Sf(e,t);if(e.message&&!yf(e,t)){let r=ro(e.message);return df(r,t,n),r}if(e.enum&&!yf(e,t))return xf(e.enum,t,n.ignoreUnknownFields);throw new F(e,`${e.fieldKind===`list`?`list item`:`map value`} must not be null`)}function mf(e,t,n){if(t===null)return;let r=e.field();if(typeof t!=`object`||Array.isArray(t))throw new F(r,`expected object, got `+L(t));let i=new Set;for(let[a,o]of Object.entries(t)){let t=Cf(r.mapKey,a);if(i.has(t))throw new F(r,`duplicate map key "${a}"`);i.add(t);let s=pf(r,o,n);s!==bf&&e.set(t,s)}}function hf(e,t,n){if(t===null)return;let r=e.field();if(!Array.isArray(t))throw new F(r,`expected Array, got `+L(t));for(let i of t){let t=pf(r,i,n);t!==bf&&e.add(t)}}function gf(e,t,n,r){if(yf(t,n)){e.clear(t);return}let i=e.isSet(t)?e.get(t):ro(t.message);df(i,n,r),e.set(t,i)}function _f(e,t,n,r){if(yf(t,n)){e.clear(t);return}let i=xf(t.enum,n,r.ignoreUnknownFields);i!==bf&&e.set(t,i)}function vf(e,t,n){n===null?e.clear(t):e.set(t,Sf(t,n))}function yf(e,t){return t===null&&e.message?.typeName!=`google.protobuf.Value`&&e.enum?.typeName!=`google.protobuf.NullValue`}var bf=Symbol();function xf(e,t,n){if(t===null)return e.values[0].number;switch(typeof t){case`number`:if(Number.isInteger(t))return t;break;case`string`:let r=e.values.find(e=>e.name===t);if(r!==void 0)return r.number;if(n)return bf}throw Error(`cannot decode ${e} from JSON: ${L(t)}`)}function Sf(e,t){switch(e.scalar){case M.DOUBLE:case M.FLOAT:if(t===`NaN`)return NaN;if(t===`Infinity`)return 1/0;if(t===`-Infinity`)return-1/0;if(typeof t==`number`){if(Number.isNaN(t))throw new F(e,`unexpected NaN number`);if(!Number.isFinite(t))throw new F(e,`unexpected infinite number`);break}if(typeof t==`string`){if(t===``||t.trim().length!==t.length)break;let e=Number(t);if(!Number.isFinite(e))break;return e}break;case M.INT32:case M.FIXED32:case M.SFIXED32:case M.SINT32:case M.UINT32:return wf(t);case M.BYTES:if(typeof t==`string`){if(t===``)return new Uint8Array;try{return wo(t)}catch(t){throw new F(e,t instanceof Error?t.message:String(t))}}}return t}function Cf(e,t){switch(e){case M.BOOL:switch(t){case`true`:return!0;case`false`:return!1}return t;case M.INT32:case M.FIXED32:case M.UINT32:case M.SFIXED32:case M.SINT32:return wf(t);case M.INT64:case M.SINT64:case M.SFIXED64:case M.UINT64:case M.FIXED64:return/^-?0+$/.test(t)?`0`:t.replace(/^(-?)0+(?=\d)/,`$1`);default:return t}}function wf(e){if(typeof e==`string`){if(e===``||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function Tf(e,t){let n;try{n=JSON.parse(e)}catch(e){let n=e instanceof Error?e.message:String(e);throw Error(`cannot decode message ${t} from JSON: ${n}`,{cause:e})}return Ef(e,t),n}function Ef(e,t){let n=[],r=!1,i=0;for(;i<e.length;)switch(e[i]){case`{`:n.push(new Set),r=!0,i++;break;case`[`:n.push(null),r=!1,i++;break;case`}`:case`]`:n.pop(),r=!1,i++;break;case`,`:r=n[n.length-1]!=null,i++;break;case`:`:r=!1,i++;break;case`"`:{let a=i++,o=!1;for(;i<e.length;)if(e[i]==`\\`)o=!0,i+=2;else{if(e[i]==`"`)break;i++}let s=i++,c=n[n.length-1];if(r&&c){let n=o?JSON.parse(e.substring(a,s+1)):e.substring(a+1,s);if(c.has(n))throw Error(`cannot decode message ${t} from JSON: duplicate object key "${n}"`);c.add(n)}r=!1;break}default:i++}}function ep(e,t,n){if(!e.desc.typeName.startsWith(`google.protobuf.`))return!1;switch(e.desc.typeName){case`google.protobuf.Any`:return tp(e.message,t,n),!0;case`google.protobuf.Timestamp`:return np(e.message,t),!0;case`google.protobuf.Duration`:return rp(e.message,t),!0;case`google.protobuf.FieldMask`:return ip(e.message,t),!0;case`google.protobuf.Struct`:return ap(e.message,t,n),!0;case`google.protobuf.Value`:return op(e.message,t,n),!0;case`google.protobuf.ListValue`:return sp(e.message,t,n),!0;default:if(yi(e.desc)){let n=e.desc.fields[0];return t===null?e.clear(n):e.set(n,Sf(n,t)),!0}return!1}}function tp(e,t,n){if(t===null||Array.isArray(t)||typeof t!=`object`)throw Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${L(t)}`);if(Object.keys(t).length==0)return;let r=t[`@type`];if(typeof r!=`string`||r==``)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let i=r.includes(`/`)?r.substring(r.lastIndexOf(`/`)+1):r;if(!i.length)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=n.registry?.getMessage(i);if(!a)throw Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let o=ro(a);if(bi(a)&&Object.prototype.hasOwnProperty.call(t,`value`))df(o,t.value,n);else{let e=Object.assign({},t);delete e[`@type`],df(o,e,n)}{let t=o.desc,n=o.message,r=e;r||=P(pu),r.value=gu(t,n),r.typeUrl=function(e){return`type.googleapis.com/${e}`}(n.$typeName)}}function np(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let r=Date.parse(n[1]+`-`+n[2]+`-`+n[3]+`T`+n[4]+`:`+n[5]+`:`+n[6]+(n[8]?n[8]:`Z`));if(Number.isNaN(r))throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(r<Date.parse(`0001-01-01T00:00:00Z`)||r>Date.parse(`9999-12-31T23:59:59Z`))throw Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=N.parse(r/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt(`1`+n[7]+`0`.repeat(9-n[7].length))-1e9)}function rp(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let r=Number(n[1]);if(r>315576e6||r<-315576e6)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);if(e.seconds=N.parse(r),typeof n[2]!=`string`)return;let i=n[2]+`0`.repeat(9-n[2].length);e.nanos=parseInt(i),(r<0||Object.is(r,-0))&&(e.nanos=-e.nanos)}function ip(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);t!==``&&(e.paths=t.split(`,`).map(t=>{if(t.includes(`_`))throw Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return as(t)}))}function ap(e,t,n){if(typeof t!=`object`||!t||Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`);for(let[r,i]of Object.entries(t)){let t=P(rd);op(t,i,n),e.fields[r]=t}}function op(e,t,n){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case`number`:e.kind={case:`numberValue`,value:t};break;case`string`:e.kind={case:`stringValue`,value:t};break;case`boolean`:e.kind={case:`boolValue`,value:t};break;case`object`:if(t===null)e.kind={case:`nullValue`,value:ad.NULL_VALUE};else if(Array.isArray(t)){let r=P(id);sp(r,t,n),e.kind={case:`listValue`,value:r}}else{let r=P(nd);ap(r,t,n),e.kind={case:`structValue`,value:r}}break;default:throw Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`)}return n.depth--,e}function sp(e,t,n){if(!Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`);for(let r of t){let t=P(rd);op(t,r,n),e.values.push(t)}}var V;{let e=V||={};e[e.Canceled=1]=`Canceled`,e[e.Unknown=2]=`Unknown`,e[e.InvalidArgument=3]=`InvalidArgument`,e[e.DeadlineExceeded=4]=`DeadlineExceeded`,e[e.NotFound=5]=`NotFound`,e[e.AlreadyExists=6]=`AlreadyExists`,e[e.PermissionDenied=7]=`PermissionDenied`,e[e.ResourceExhausted=8]=`ResourceExhausted`,e[e.FailedPrecondition=9]=`FailedPrecondition`,e[e.Aborted=10]=`Aborted`,e[e.OutOfRange=11]=`OutOfRange`,e[e.Unimplemented=12]=`Unimplemented`,e[e.Internal=13]=`Internal`,e[e.Unavailable=14]=`Unavailable`,e[e.DataLoss=15]=`DataLoss`,e[e.Unauthenticated=16]=`Unauthenticated`}function cp(e){let t=V[e];return typeof t==`string`?t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,e=>`_`+e.toLowerCase()):e.toString()}var lp;function up(e){if(!lp){lp={};for(let e of Object.values(V))typeof e!=`string`&&(lp[cp(e)]=e)}return lp[e]}var H=class e extends Error{constructor(e,t=V.Unknown,n,r,i){super(dp(e,t)),this.name=`ConnectError`,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=e,this.code=t,this.metadata=new Headers(n??{}),this.details=r??[],this.cause=i}static from(t,n=V.Unknown){return t instanceof e?t:t instanceof Error?t.name==`AbortError`||t.name==`TimeoutError`?new e(t.message,V.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype||t.name===`ConnectError`&&`code`in t&&typeof t.code==`number`&&`metadata`in t&&`details`in t&&Array.isArray(t.details)&&`rawMessage`in t&&typeof t.rawMessage==`string`&&`cause`in t:!1}findDetails(e){let t=e.kind===`message`?{getMessage:t=>t===e.typeName?e:void 0}:e,n=[];for(let e of this.details){if(`desc`in e){t.getMessage(e.desc.typeName)&&n.push(P(e.desc,e.value));continue}let r=t.getMessage(e.type);if(r)try{n.push(nu(r,e.value))}catch{}}return n}};function dp(e,t){return e.length?`[${cp(t)}] ${e}`:`[${cp(t)}]`}function fp(...e){let t=new Headers;for(let n of e)n.forEach((e,n)=>{t.append(n,e)});return t}function pp(e,t){let n={};for(let r of e.methods){let e=t(r);e!=null&&(n[r.localName]=e)}return n}function mp(e,t,n=!1){if(t>e){let r=`message size is larger than configured readMaxBytes ${e}`;throw n&&(r=`message size ${t} is larger than configured readMaxBytes ${e}`),new H(r,V.ResourceExhausted)}}var hp=class{constructor(e){this.readMaxBytes=e,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((e,t)=>e+t.byteLength,0)}decode(e){this.buf.push(e);let t=[];for(;;){let e=this.pop();if(!e)break;t.push(e)}return t}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let e=this.env;return this.env=void 0,e}}head(){if(!this.cons(this.header))return;let e=this.headerView.getUint8(0),t=this.headerView.getUint32(1);return mp(this.readMaxBytes,t,!0),{flags:e,data:new Uint8Array(t)}}cons(e){let t=e.byteLength;if(this.byteLength<t)return!1;let n=0;for(;n<t;){let r=this.buf.shift();r.byteLength>t-n?(e.set(r.subarray(0,t-n),n),this.buf.unshift(r.subarray(t-n)),n+=t-n):(e.set(r,n),n+=r.byteLength)}return!0}};function gp(e){let t,n=new hp(0xffffffff);return new ReadableStream({start(){t=e.getReader()},async pull(e){let r=!1;for(;!r;){let i=await t.read();if(i.done)n.byteLength>0&&e.error(new H(`protocol error: incomplete envelope`,V.InvalidArgument)),e.close();else for(let t of n.decode(i.value))e.enqueue(t),r=!0}}})}function _p(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let r=new DataView(n.buffer,n.byteOffset,n.byteLength);return r.setUint8(0,e),r.setUint32(1,t.length),n}var vp=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},yp=function(e){return this instanceof yp?(this.v=e,this):new yp(e)},bp=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof yp?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},xp=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:yp(e[r](t)),done:!1}:i?i(t):t}:i}},Sp=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},Cp=function(e){return this instanceof Cp?(this.v=e,this):new Cp(e)},wp=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:Cp(e[r](t)),done:!1}:i?i(t):t}:i}},Tp=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof Cp?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}};function U(e,t){return pp(e,e=>{switch(e.methodKind){case`unary`:return Ep(t,e);case`server_streaming`:return em(t,e);case`client_streaming`:return tm(t,e);case`bidi_streaming`:return nm(t,e);default:return null}})}function Ep(e,t){return async(n,r)=>{var i,a;let o=await e.unary(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);return(i=r?.onHeader)==null||i.call(r,o.header),(a=r?.onTrailer)==null||a.call(r,o.trailer),o.message}}function em(e,t){return(n,r)=>rm(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,function(e){return bp(this,arguments,function*(){yield yp(yield*xp(vp(e)))})}([n]),r?.contextValues),r)}function tm(e,t){return async(n,r)=>{var i,a,o,s,c,l;let u=await e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);(c=r?.onHeader)==null||c.call(r,u.header);let d,f=0;try{for(var p=!0,ee=Sp(u.message),m;m=await ee.next(),!(i=m.done);p=!0)s=m.value,p=!1,d=s,f++}catch(e){a={error:e}}finally{try{!p&&!i&&(o=ee.return)&&await o.call(ee)}finally{if(a)throw a.error}}if(!d)throw new H(`protocol error: missing response message`,V.Unimplemented);if(f>1)throw new H(`protocol error: received extra messages for client streaming method`,V.Unimplemented);return(l=r?.onTrailer)==null||l.call(r,u.trailer),d}}function nm(e,t){return(n,r)=>rm(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues),r)}function rm(e,t){let n=(function(){return Tp(this,arguments,function*(){var n,r;let i=yield Cp(e);(n=t?.onHeader)==null||n.call(t,i.header),yield Cp(yield*wp(Sp(i.message))),(r=t?.onTrailer)==null||r.call(t,i.trailer)})})()[Symbol.asyncIterator]();return{[Symbol.asyncIterator]:()=>({next:()=>n.next()})}}function im(...e){let t=new AbortController,n=e.filter(e=>e!==void 0).concat(t.signal);for(let e of n){if(e.aborted){r.apply(e);break}e.addEventListener(`abort`,r)}function r(){t.signal.aborted||t.abort(am(this));for(let e of n)e.removeEventListener(`abort`,r)}return t}function am(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=Error(`This operation was aborted`);return t.name=`AbortError`,t}function om(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function W(e,t,...n){if(n.length>0)throw Error();return e.services[t]}function sm(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function cm(e,t){return P(e,t)}function lm(e,t){function n(t){return t.done===!0?t:{done:t.done,value:cm(e,t.value)}}return{[Symbol.asyncIterator](){let e=t[Symbol.asyncIterator](),r={next:()=>e.next().then(n)};return e.throw!==void 0&&(r.throw=t=>e.throw(t).then(n)),e.return!==void 0&&(r.return=t=>e.return(t).then(n)),r}}}function um(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function dm(e){let t=Object.assign({},e);return t.ignoreUnknownFields??=!0,t}function fm(e,t,n,r){let i=t?pm(e.input,r):mm(e.input,n);return{parse:(t?pm(e.output,r):mm(e.output,n)).parse,serialize:i.serialize}}function pm(e,t){return{parse(n){try{return nu(e,n,t)}catch(e){throw new H(`parse binary: ${e instanceof Error?e.message:String(e)}`,V.Internal)}},serialize(n){try{return gu(e,n,t)}catch(e){throw new H(`serialize binary: ${e instanceof Error?e.message:String(e)}`,V.Internal)}}}}function mm(e,t){let n=t?.textEncoder??new TextEncoder,r=t?.textDecoder??new TextDecoder,i=dm(t);return{parse(t){try{return sf(e,r.decode(t),i)}catch(e){throw H.from(e,V.InvalidArgument)}},serialize(t){try{let r=gd(e,t,i);return n.encode(r)}catch(e){throw H.from(e,V.Internal)}}}}var hm=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i,gm=`application/proto`,_m=`application/json`,vm=`application/connect+proto`,ym=`application/connect+json`;function bm(e,t,n){if(t&&new Headers(t).forEach((e,t)=>n.metadata.append(t,e)),typeof e!=`object`||!e||Array.isArray(e))throw n;let r=n.code;`code`in e&&typeof e.code==`string`&&(r=up(e.code)??r);let i=e.message;if(i!=null&&typeof i!=`string`)throw n;let a=new H(i??``,r,t);if(`details`in e&&Array.isArray(e.details))for(let t of e.details){if(typeof t!=`object`||!t||Array.isArray(t)||typeof t.type!=`string`||typeof t.value!=`string`)throw n;try{a.details.push({type:t.type,value:wo(t.value),debug:t.debug})}catch{throw n}}return a}function xm(e){let t=new H(`invalid end stream`,V.Unknown),n;try{n=JSON.parse(typeof e==`string`?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!=`object`||!n||Array.isArray(n))throw t;let r=new Headers;if(`metadata`in n){if(typeof n.metadata!=`object`||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[e,i]of Object.entries(n.metadata)){if(!Array.isArray(i)||i.some(e=>typeof e!=`string`))throw t;for(let t of i)r.append(e,t)}}return{metadata:r,error:`error`in n&&n.error!=null?bm(n.error,r,t):void 0}}var Sm=`Content-Type`,Cm=`Content-Length`,wm=`Content-Encoding`,Tm=`Accept-Encoding`,Em=`Connect-Timeout-Ms`,eh=`Connect-Protocol-Version`,th=`User-Agent`;function nh(e){switch(e){case 400:return V.Internal;case 401:return V.Unauthenticated;case 403:return V.PermissionDenied;case 404:return V.Unimplemented;case 429:case 502:case 503:case 504:return V.Unavailable;default:return V.Unknown}}function rh(e){let t=new Headers,n=new Headers;return e.forEach((e,r)=>{r.toLowerCase().startsWith(`trailer-`)?n.append(r.substring(8),e):t.append(r,e)}),[t,n]}function ih(e,t,n,r,i){let a=new Headers(r??{});return n!==void 0&&a.set(Em,`${n}`),a.set(Sm,e==`unary`?t?gm:_m:t?vm:ym),a.set(eh,`1`),!a.has(`User-Agent`)&&i&&a.set(th,`connect-es/2.1.2`),a}function ah(e,t,n,r){let i=r.get(Sm),a=function(e){let t=e?.match(hm);if(t)return{stream:!!t[1],binary:!!t[3]}}(i);if(n!==200){let t=new H(`HTTP ${n}`,nh(n),r);if(e==`unary`&&a&&!a.binary)return{isUnaryError:!0,unaryError:t};throw t}let o={binary:t,stream:e!==`unary`};if(a?.binary!==o.binary||a.stream!==o.stream)throw new H(`unsupported content type ${i}`,a===void 0?V.Unknown:V.Internal,r);return{isUnaryError:!1}}var oh=`application/`;function sh(e,t,n){let r=`?connect=v1`,i=``,a=e.header.get(wm);a!==null&&a!==`identity`&&(i=`&compression=`+encodeURIComponent(a),n=!0),n&&(r+=`&base64=1`),r+=i;let o=e.header.get(Sm);o?.indexOf(oh)===0&&(r+=`&encoding=`+encodeURIComponent(o.slice(12))),r+=`&message=`+function(e,t){return t?To(e,`url`):encodeURIComponent(new TextDecoder().decode(e))}(t,n);let s=e.url+r,c=new Headers(e.header);for(let e of[eh,Sm,Cm,wm,Tm])c.delete(e);return Object.assign(Object.assign({},e),{requestMethod:`GET`,url:s,header:c})}function ch(e){let t=um(e.next,e.interceptors),[n,r,i]=lh(e),a=Object.assign(Object.assign({},e.req),{message:lm(e.req.method.input,e.req.message),signal:n}),o=!1;return n.addEventListener(`abort`,function(){var t,n;let r=e.req.message[Symbol.asyncIterator]();o||(t=r.throw)==null||t.call(r,this.reason).catch(()=>{}),(n=r.return)==null||n.call(r).catch(()=>{})}),t(a).then(e=>Object.assign(Object.assign({},e),{message:{[Symbol.asyncIterator](){let t=e.message[Symbol.asyncIterator]();return{next(){return t.next().then(e=>(e.done==1&&(o=!0,i()),e),r)}}}}}),r)}function lh(e){let{signal:t,cleanup:n}=function(e){let t=new AbortController,n=()=>{t.abort(new H(`the operation timed out`,V.DeadlineExceeded))},r;return e!==void 0&&(e<=0?n():r=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(r)}}(e.timeoutMs),r=im(e.signal,t);return[r.signal,function(e){let t=r.signal.aborted?H.from(am(r.signal),V.Canceled):H.from(e);return r.abort(t),n(),Promise.reject(t)},function(){n(),r.abort()}]}var uh=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~`.split(``).map(function(e){return e.charCodeAt(0)}),dh=[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,0,1,2,3,4,5,6,7,8,9,-1,-1,-1,-1,-1,-1,-1,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,-1,-1,-1,-1,36,-1,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,-1,-1,-1,63,-1],fh=class{a;pos;constructor(e){this.a=e,this.pos=0}haveBytes(){return this.pos<this.a.length}getByte(){let e=this.a[this.pos];if(this.pos++,this.pos>this.a.length)throw RangeError(`out of bounds`);return e}getChar(){return String.fromCharCode(this.getByte())}getInt(){let e=0,t;for(;this.haveBytes()&&(t=dh[127&this.getByte()])>=0;)e=(e<<6)+t;return this.pos--,e>>>0}},ph=class{a=[];toByteArray(e){return Array.isArray(e)?this.a:new Uint8Array(this.a)}putByte(e){this.a.push(e&255)}putChar(e){this.putByte(e.charCodeAt(0))}putInt(e){let t=[];if(e===0){this.putChar(`0`);return}let n=0;for(;e>0;n++,e>>>=6)t.push(uh[e&63]);for(let e=n-1;e>=0;e--)this.putByte(t[e])}putArray(e,t,n){for(let r=t;r<n;r++)this.a.push(e[r])}};function mh(e){let t=0,n=0,r=0,i=0,a=0,o=e.length;for(;o>=16;)t=t+e[a+0]|0,n=n+e[a+1]|0,r=r+e[a+2]|0,i=i+e[a+3]|0,t=t+e[a+4]|0,n=n+e[a+5]|0,r=r+e[a+6]|0,i=i+e[a+7]|0,t=t+e[a+8]|0,n=n+e[a+9]|0,r=r+e[a+10]|0,i=i+e[a+11]|0,t=t+e[a+12]|0,n=n+e[a+13]|0,r=r+e[a+14]|0,i=i+e[a+15]|0,a+=16,o-=16;for(;o>=4;)t=t+e[a+0]|0,n=n+e[a+1]|0,r=r+e[a+2]|0,i=i+e[a+3]|0,a+=4,o-=4;switch(i=((i+(r<<8)|0)+(n<<16)|0)+(t<<24)|0,o){case 3:i=i+(e[a+2]<<8)|0;case 2:i=i+(e[a+1]<<16)|0;case 1:i=i+(e[a+0]<<24)|0}return i>>>0}function hh(e,t,n){let r,i=0,a=new fh(t),o=e.length,s=t.length;if(r=a.getInt(),a.getChar()!==`
`)throw Error(`size integer not terminated by '\\n'`);let c=new ph;for(;a.haveBytes();){let t=a.getInt(),l;switch(a.getChar()){case`@`:if(l=a.getInt(),a.haveBytes()&&a.getChar()!==`,`)throw Error(`copy command not terminated by ','`);if((i+=t)>r)throw Error(`copy exceeds output file size`);if(l+t>o)throw Error(`copy extends past end of input`);c.putArray(e,l,l+t);break;case`:`:if((i+=t)>r)throw Error(`insert command gives an output larger than predicted`);if(t>s)throw Error(`insert count exceeds size of delta`);c.putArray(a.a,a.pos,a.pos+t),a.pos+=t;break;case`;`:let u=c.toByteArray(e);if((!n||n.verifyChecksum!==!1)&&t!==mh(u))throw Error(`bad checksum`);if(i!==r)throw Error(`generated size does not match predicted size`);return u;default:throw Error(`unknown delta operator`)}}throw Error(`unterminated delta`)}var gh=z(btoa(`
otys/gateway/v1/socket.protootys.gateway.v1"y
\vClientFrame

id (
method (	
\x07request (\f
cancel (\b-
	heartbeat (\v2.google.protobuf.BoolValue"~
\vServerFrame

id (
whole (\fH\0
delta (\fH\0\v
end (\b)
\x07failure (\v2.otys.gateway.v1.FailureB	
\x07content"£
\x07Failure\f
code (
\x07message (	
reason (	8
\bmetadata (\v2&.otys.gateway.v1.Failure.MetadataEntry/
\rMetadataEntry\v
key (	\r
value (	:8B:Z8github.com/otys-online/otys/pkg/api/gateway/v1;gatewayv1bproto3`),[od]),_h=R(gh,0),vh=R(gh,1),G=z(btoa(`
\x1Botys/rules/v1/edition.proto\rotys.rules.v1"©
\x07Edition\f
name (	
target_prestige (

last_round (

tie_breaks (	%
start (\v2.otys.rules.v1.Amounts&
limits (\v2.otys.rules.v1.Amounts
level_capacity\x07 (
\rreward_spaces\b (
public_contracts	 (
\vcards_drawn
 (
\bmechanic\v (
hacker\f (#
store\r (\v2.otys.rules.v1.Store/
\freward_backs (\v2.otys.rules.v1.RewardBack(
divers (\v2.otys.rules.v1.DiverTile,
\bsponsors (\v2.otys.rules.v1.SponsorTile*
	contracts (\v2.otys.rules.v1.Contract&
\x07rewards (\v2.otys.rules.v1.Reward"U
\x07Amounts
\x07credits (
	batteries (
\fneutral_keys (
\bprestige ("E
	Resources\r
metal (\r
plant (\f
fuel (\f
tech ("r
Effect$
cost (\v2.otys.rules.v1.Amounts$
gain (\v2.otys.rules.v1.Amounts
action (	\f
kind (	"I
Store\r
start ($
sell (\v2.otys.rules.v1.Amounts\v
buy ("@

RewardBack\f
name (	$
gain (\v2.otys.rules.v1.Amounts"h
	DiverTile\f
name (	$
basic (\v2.otys.rules.v1.Effect'
\bupgraded (\v2.otys.rules.v1.Effect"_
\vSponsorTile'
\bstandard (\v2.otys.rules.v1.Effect'
\badvanced (\v2.otys.rules.v1.Effect"s
\bContract

id (	'
fixed (\v2.otys.rules.v1.Resources\f
free ($
gain (\v2.otys.rules.v1.Amounts"H
Reward

id (	\f
back (	$
front (\v2.otys.rules.v1.EffectB6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`)),yh=R(G,0),bh=R(G,1),xh=R(G,2),Sh=R(G,3),Ch=R(G,4),wh=R(G,5),Th=R(G,8),Eh=R(G,9),eg=z(btoa(`
otys/rules/v1/position.proto\rotys.rules.v1"Ç
\bPosition
viewer (
designer_variant (\b\r
round (

last_round (\b%
colony (\v2.otys.rules.v1.Colony$
boards (\v2.otys.rules.v1.Board!
turn\x07 (\v2.otys.rules.v1.Turn"Â
Colony*
levels (\v2.otys.rules.v1.ColonyLevel
	contracts (	'
store (\v2.otys.rules.v1.Resources

deck_count (
\bdiscards (	
	bag_count (
removed_rewards\x07 (	"A
\vColonyLevel
\x07sponsor (
\badvanced (\b
\x07rewards (	"
Board
\bprestige (
\x07credits (
	batteries (
column (	
\bupgraded (	)
levels (\v2.otys.rules.v1.BoardLevel\f
keys\x07 (	
\fneutral_keys\b (
\fhacker_track	 (	
mechanic_space
 (
\fhacker_space\v (

hand_count\f (\f
hand\r (	"J

BoardLevel+
	resources (\v2.otys.rules.v1.Resources
\x07rewards (	"
Turn\f
seat (!
step (2.otys.rules.v1.Step\r
level (\v
key (	,
effect (\v2.otys.rules.v1.PendingEffect-
\x07waiting (\v2.otys.rules.v1.PendingEffect
diver_runs_left\x07 (
\vdrawn_count\b (\r
drawn	 (	
	followers
 ("l
\rPendingEffect%
effect (\v2.otys.rules.v1.Effect%
source (\v2.otys.rules.v1.Source\r
index ("]
Source'
type (2.otys.rules.v1.SourceType

id (	
\bupgraded (\b\f
seat (*|
Step
STEP_UNSPECIFIED\0\f
\bSTEP_KEY
\vSTEP_EFFECT\r
	STEP_KEEP
\fSTEP_SURFACE
\vSTEP_FOLLOW\r
	STEP_OVER*§

SourceType\x1B
SOURCE_TYPE_UNSPECIFIED\0
SOURCE_TYPE_SPONSOR
SOURCE_TYPE_DIVER
SOURCE_TYPE_COPIED_DIVER
SOURCE_TYPE_REWARD\x1B
SOURCE_TYPE_REWARD_BACK
SOURCE_TYPE_CONTRACT
SOURCE_TYPE_STORE\x07
SOURCE_TYPE_PROPELLER\b
SOURCE_TYPE_STAY	
SOURCE_TYPE_SPY_FEE
B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[G]),tg=R(eg,0),ng=R(eg,3),rg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.KEY=1]=`KEY`,e[e.EFFECT=2]=`EFFECT`,e[e.KEEP=3]=`KEEP`,e[e.SURFACE=4]=`SURFACE`,e[e.FOLLOW=5]=`FOLLOW`,e[e.OVER=6]=`OVER`,e}({}),ig=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SPONSOR=1]=`SPONSOR`,e[e.DIVER=2]=`DIVER`,e[e.COPIED_DIVER=3]=`COPIED_DIVER`,e[e.REWARD=4]=`REWARD`,e[e.REWARD_BACK=5]=`REWARD_BACK`,e[e.CONTRACT=6]=`CONTRACT`,e[e.STORE=7]=`STORE`,e[e.PROPELLER=8]=`PROPELLER`,e[e.STAY=9]=`STAY`,e[e.SPY_FEE=10]=`SPY_FEE`,e}({});function ag(){return navigator.languages.find(e=>e.startsWith(`${mr.value}-`))??mr.value}var og=dn(()=>new Intl.ListFormat(ag()));function sg(e){return og.value.format(e)}function cg(e){return new Intl.ListFormat(ag(),{type:`disjunction`}).format(e)}function lg(e,t=2){return e.toLocaleString(ag(),{maximumFractionDigits:t})}function ug(e){return e.toLocaleString(ag(),{style:`percent`})}function dg(e,t){return e?du(e).toLocaleDateString(ag(),{dateStyle:`medium`,timeZone:t}):``}function fg(e){return e?du(e).toLocaleString(ag(),{dateStyle:`medium`,timeStyle:`short`}):``}var pg=dn(()=>new Intl.DateTimeFormat(ag(),{timeStyle:`short`})),mg=dn(()=>new Intl.DateTimeFormat(ag(),{day:`numeric`,month:`short`,hour:`numeric`,minute:`2-digit`}));function hg(e){if(!e)return``;let t=du(e);return(t.toDateString()===new Date().toDateString()?pg:mg).value.format(t)}var gg=[[`day`,86400],[`hour`,3600],[`minute`,60]];function _g(e){let[t,n]=gg.find(([,t])=>e>=t&&e%t===0)??[`second`,1],r=n>60?`long`:`short`;return(e/n).toLocaleString(ag(),{style:`unit`,unit:t,unitDisplay:r})}function vg(e){let[,t]=gg.find(([,t])=>e>=t)??[`second`,1];return _g(e-e%t)}function yg(e){return`${Math.floor(e/60)}:${String(Math.floor(e%60)).padStart(2,`0`)}`}var bg=[`metal`,`plant`,`fuel`,`tech`],xg=[`prestige`,`credits`,`batteries`,`neutralKeys`],Sg=e=>Array.from({length:e},(e,t)=>t+1);function Cg(e){return xg.flatMap(t=>e?.[t]?[[t,e[t]]]:[])}function wg(e){return bg.flatMap(t=>e?.[t]?[[t,e[t]]]:[])}function Tg(e){return wg(e).flatMap(([e,t])=>Sg(t).map(t=>({kind:e,id:`${e}${t}`})))}function Eg(e,t){return e.boards[t-1]??P(ng)}function e_(e,t,n){return Eg(e,t).column[n+3-1]??``}function t_(e,t){return e.contracts.find(e=>e.id===t)??P(Th)}function n_(e,t){return e.rewards.find(e=>e.id===t)??P(Eh)}function r_(e,t){let{back:n}=n_(e,t);return e.rewardBacks.find(({name:e})=>e===n)??P(wh)}function i_(e,t,n){return e.divers.find(({name:e})=>e===t)?.[n?`upgraded`:`basic`]??[]}function a_(e,t,n){return e.sponsors[t-1]?.[n?`advanced`:`standard`]??[]}function o_(e,t){return Object.hasOwn(e,t)?e[t]??t:t}var s_=e=>o_(j().game.divers,e),c_=e=>o_(j().game.kinds,e),l_=e=>e.charAt(0).toUpperCase()+e.slice(1);function u_(e){let t=j().game.keys;return e===`x`?t.x:e===`neutral`?t.neutral:t.own(e)}function d_(e){return sg(Cg(e).map(([e,t])=>j().game.amounts[e](t)))||j().game.nothing}function f_(e){let{kinds:t,severalOf:n,nothing:r}=j().game;return sg(wg(e).map(([e,r])=>`${r} ${(r===1?t:n)[e]}`))||r}function p_({cost:e,gain:t,action:n,kind:r}){let i=j().game.effects,a=sg([...n?[r?i.takeKind(c_(r)):o_(i.actions,n)]:[],...t?[i.gain(d_(t))]:[]])||j().game.nothing;return e?i.pay(d_(e),a):a}function m_(e){let{then:t,again:n}=j().game.effects;return`${l_(e.map(p_).map((e,t,r)=>e===r[t-1]?n:e).join(t))}.`}function h_({fixed:e,free:t}){return e?f_(e):sg(t.map((e,t)=>`${e} ${j().game.tiles.freeKinds[t]??``}`))}function g_(e){return j().game.tiles.contractTerms(h_(e),d_(e.gain))}function __(e,t){let n=j().game.tiles.rewardBack(d_(r_(e,t).gain));return`${m_(n_(e,t).front)}
${n}`}function v_(e){let t=j().game.tiles;switch(e?.type){case ig.SPONSOR:return t.sponsor;case ig.DIVER:return s_(e.id);case ig.COPIED_DIVER:return t.copied(s_(e.id));case ig.REWARD:case ig.REWARD_BACK:return t.reward;case ig.SPY_FEE:return t.spyFee;default:return``}}var y_=`google.rpc.ErrorInfo`;function b_({code:e,message:t,reason:n,metadata:r}){let i=new H(t,e);return i.details.push({type:y_,value:new Uint8Array,debug:{reason:n,metadata:r}}),i}function x_(e){for(let t of H.from(e).details){if(!(`type`in t)||t.type!==y_)continue;let e=t.debug;if(e?.reason)return{reason:e.reason,args:e.metadata??{}}}}function S_(e){return H.from(e).code}function C_(e){let{code:t,cause:n}=H.from(e);return t===V.Unavailable||t===V.DeadlineExceeded||n instanceof TypeError}function w_(e){return[`OVERLOADED`,`RATE_LIMITED`].includes(x_(e)?.reason??``)}function T_({reason:e,args:t}){let n=j().refusals[e];if(typeof n!=`function`)return n;let{diver:r=``,kind:i=``}=t;return n({...t,diver:s_(r),kind:c_(i)})}function E_(e){let t=x_(e);if(!t)return C_(e)?j().common.unreachable:j().common.failed;let n=H.from(e).rawMessage;return T_(t)??`${n.charAt(0).toUpperCase()}${n.slice(1)}.`}var e1=4096,t1=class{events;socket=new WebSocket(`${location.origin.replace(`http`,`ws`)}/streams`,`otys.v1.proto`);open=new Map;lastId=0;replyBase=new Uint8Array;quickHeartbeat=!1;constructor(e){this.events=e,this.socket.binaryType=`arraybuffer`,this.socket.onopen=()=>this.events?.onOpen(),this.socket.onmessage=({data:e})=>{this.events?.onHeard(),this.receive(nu(vh,new Uint8Array(e)))},this.socket.onclose=()=>this.events?this.events.onLost():this.close()}get isOpen(){return this.socket.readyState===WebSocket.OPEN}start(e,t,n,r){let i=++this.lastId;return this.open.set(i,{...n,isCall:r}),this.send({id:i,method:e,request:t}),()=>{this.forget(i)&&this.send({id:i,cancel:!0})}}setHeartbeat(e){this.isOpen&&e!==this.quickHeartbeat&&(this.quickHeartbeat=e,this.send({heartbeat:e}))}retire(){this.events=void 0;for(let[e,{isCall:t}]of this.open)t||this.open.delete(e);this.open.size!==0&&this.isOpen||this.close()}close(){this.events=void 0,this.socket.onclose=this.socket.onmessage=this.socket.onopen=null,this.socket.close();let e=[...this.open.values()].filter(({isCall:e})=>e);this.open.clear();for(let t of e)t.onEnd(new H(`the connection was lost`,V.Unavailable))}forget(e){let t=this.open.delete(e);return!this.events&&this.open.size===0&&this.close(),t}send(e){this.isOpen&&this.socket.send(gu(_h,P(_h,e)))}receive({id:e,content:t,end:n,failure:r}){let i=this.open.get(e),a=n?this.replyBase:i?.base,o=t.case===`delta`?a&&hh(a,t.value):t.value;n&&o&&o.length<=e1&&(this.replyBase=o),i&&(i.base=o,n&&this.forget(e),o&&i.onMessage(o),n&&i.onEnd(r&&b_(r)))}},n1=2500,r1=k(0),i1=dn(()=>r1.value>0);function a1(e){let t=!1,n=setTimeout(()=>{t=!0,r1.value++},e);return()=>{clearTimeout(n),t&&r1.value--,t=!1}}var o1=250,s1=1e4,c1={quick:{noticeMs:2900,lostMs:1e4},slow:{noticeMs:2e4,lostMs:35e3}},K=k(!0),l1=new Map,u1,d1=0,f1=1/0,p1=0,m1=!1,h1,g1;function _1(e,t){return Math.min(o1*2**e,t?3e3:2e4)*(.5+Math.random())}function v1(){return!document.hidden&&[...l1.keys()].some(e=>e.isUrgent())}function y1(e,t){clearTimeout(h1),h1=window.setTimeout(e,t)}function b1(){let{noticeMs:e,lostMs:t}=m1?c1.quick:c1.slow,n=g1;g1=a1(e),y1(C1,t),n?.()}function x1(){let e=v1()||i1.peek();u1?.isOpen&&e!==m1&&(m1=e,u1.setHeartbeat(m1),i1.peek()?y1(C1,c1.quick.lostMs):b1())}function S1(e){u1?.isOpen&&l1.set(e,u1.start(e.method,e.request(),{onMessage:t=>{e.onMessage(t),x1()},onEnd:t=>{l1.delete(e),x1(),e.onEnd(t)}},!1))}function C1(){u1?.close(),g1?.(),K.value=!1,Date.now()-f1>s1&&(d1=0),f1=1/0,y1(w1,_1(d1++,v1()))}function w1(){u1?.retire(),m1=!1,y1(C1,c1.slow.lostMs),u1=new t1({onOpen:()=>{f1=Date.now(),[...l1.keys()].sort((e,t)=>Number(t.isUrgent())-Number(e.isUrgent())).forEach(S1),K.value=!0,x1()},onHeard:()=>{p1=Date.now(),b1()},onLost:C1})}function T1(){return u1||w1(),u1?.isOpen?u1:void 0}function E1(){u1?.close(),w1()}addEventListener(`offline`,()=>u1&&E1()),addEventListener(`online`,()=>u1&&E1()),document.addEventListener(`visibilitychange`,()=>{u1&&!document.hidden&&(!K.value||Date.now()-p1>c1.slow.noticeMs)?E1():x1()}),gn(()=>{i1.value?queueMicrotask(x1):setTimeout(x1)});var e0={error:new H(`a part of the page did not come`,V.Unavailable),onRetry:()=>location.reload()};function t0(e){let t=k(),n=k(!1),r=async()=>{let n=await e();await gr(),t.value=n};return{load:()=>void r().catch(()=>n.value=!0),module:t,failed:n}}var n0={random:{mu:0,titles:{en:`Random bot`,nl:`Lukrake bot`}},novice:{mu:11.2,titles:{en:`Novice bot`,nl:`Beginnende bot`}},easy:{mu:15.6,titles:{en:`Easy bot`,nl:`Makkelijke bot`}},hasty:{mu:20.6,titles:{en:`Hasty bot`,nl:`Haastige bot`}},medium:{mu:25,titles:{en:`Medium bot`,nl:`Gemiddelde bot`}},steady:{mu:29.4,titles:{en:`Steady bot`,nl:`Degelijke bot`}},sharp:{mu:33.4,titles:{en:`Sharp bot`,nl:`Scherpe bot`}},shrewd:{mu:37,titles:{en:`Shrewd bot`,nl:`Sluwe bot`}},tough:{mu:42.2,titles:{en:`Tough bot`,nl:`Taaie bot`}},hard:{mu:47,titles:{en:`Hard bot`,nl:`Sterke bot`}},master:{mu:51.6,titles:{en:`Master bot`,nl:`Meesterlijke bot`}}},r0=z(btoa(`
otys/rules/v1/match.proto\rotys.rules.v1"Ã
\fMatchOptions
\x07edition (	
designer_variant (\b1
\rsponsor_sides (2.otys.rules.v1.SponsorSide0
\ftime_control (\v2.otys.rules.v1.TimeControl
\vno_holidays (\b
\fno_more_time (\b
	no_pauses\x07 (\b
no_calling_off\b (\b
default_edition	 (\b4
edition_rating
 (2.otys.rules.v1.EditionRating"T
\vTimeControl
\fbank_seconds (
increment_seconds (
\fturn_seconds ("
Player

account_id (	(
kind (2.otys.rules.v1.AccountKind
	author_id (	\r
label (	
\x07unasked (\b
\ffixed_rating ("é
Result
places (
\bprestige (%
ending (2.otys.rules.v1.Ending
rounds (
\x07leavers (\r
moved (\b

tie_breaks\x07 (	
\bno_shows\b (

called_off	 (\b
\fcontinued_in
 (	
replaced_seats\v ("Á
	MatchInfo
\bmatch_id (	&
\x07players (\v2.otys.rules.v1.Player,
\x07options (\v2\x1B.otys.rules.v1.MatchOptions
\fedition_hash (	\r
rated (\b
\btable_id (	
\rtournament_id\x07 (	
\bunlisted\b (\b
	deal_hash	 (	.

start_time
 (\v2.google.protobuf.Timestamp)
\bpractice\v (\v2.otys.rules.v1.Practice"q
\bPractice
	start_seq (
\vdealt_again (\b\v
day (	0
\fsecret_until (\v2.google.protobuf.Timestamp"°
\vMatchResult
number (&
info (\v2.otys.rules.v1.MatchInfo%
result (\v2.otys.rules.v1.Result,
\bend_time (\v2.google.protobuf.Timestamp
\fbot_versions (	*e
\rEditionRating
EDITION_RATING_UNSPECIFIED\0
EDITION_RATING_RATED
EDITION_RATING_UNRATED*z
\vSponsorSide
SPONSOR_SIDE_UNSPECIFIED\0
SPONSOR_SIDE_STANDARD
SPONSOR_SIDE_ADVANCED
SPONSOR_SIDE_RANDOM*
\vAccountKind
ACCOUNT_KIND_UNSPECIFIED\0
ACCOUNT_KIND_GUEST
ACCOUNT_KIND_MEMBER
ACCOUNT_KIND_BOT
ACCOUNT_KIND_HOUSE_BOT*u
Ending
ENDING_UNSPECIFIED\0
ENDING_PLAYED_OUT
ENDING_ABANDONED
ENDING_NO_SHOW
ENDING_ABORTEDB6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[B]),i0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.RATED=1]=`RATED`,e[e.UNRATED=2]=`UNRATED`,e}({}),a0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.STANDARD=1]=`STANDARD`,e[e.ADVANCED=2]=`ADVANCED`,e[e.RANDOM=3]=`RANDOM`,e}({}),o0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.GUEST=1]=`GUEST`,e[e.MEMBER=2]=`MEMBER`,e[e.BOT=3]=`BOT`,e[e.HOUSE_BOT=4]=`HOUSE_BOT`,e}({}),s0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAYED_OUT=1]=`PLAYED_OUT`,e[e.ABANDONED=2]=`ABANDONED`,e[e.NO_SHOW=3]=`NO_SHOW`,e[e.ABORTED=4]=`ABORTED`,e}({}),c0=z(btoa(`
otys/bots/v1/reason.proto\fotys.bots.v1"å
Reason&
code (2.otys.bots.v1.ReasonCode
\bcontract (	
\bprestige (\r
level (+
	resources (\v2.otys.rules.v1.Resources'
\x07amounts (\v2.otys.rules.v1.Amounts\r
diver\x07 (	\r
count\b (\f
seat	 (*

ReasonCode\x1B
REASON_CODE_UNSPECIFIED\0
REASON_CODE_WINS
REASON_CODE_REACHES_TARGET
REASON_CODE_FULFILS_FIRST
REASON_CODE_FULFILS
REASON_CODE_KEEPS
REASON_CODE_PREPARES
REASON_CODE_UPGRADES\x07!
REASON_CODE_IMPROVES_MECHANIC\b
\x1BREASON_CODE_IMPROVES_HACKER	
REASON_CODE_EXPLORES

REASON_CODE_DRAWS\v!
REASON_CODE_SAVES_FOR_UPGRADE\f
REASON_CODE_GATHERS\r
REASON_CODE_GAINS
REASON_CODE_ENDS_WITH_MORE\x1B
REASON_CODE_CLEARS_KEYS
REASON_CODE_PLACES_DIVER
REASON_CODE_HOLDSB4Z2github.com/otys-online/otys/pkg/api/bots/v1;botsv1bproto3`),[G]),l0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.WINS=1]=`WINS`,e[e.REACHES_TARGET=2]=`REACHES_TARGET`,e[e.FULFILS_FIRST=3]=`FULFILS_FIRST`,e[e.FULFILS=4]=`FULFILS`,e[e.KEEPS=5]=`KEEPS`,e[e.PREPARES=6]=`PREPARES`,e[e.UPGRADES=7]=`UPGRADES`,e[e.IMPROVES_MECHANIC=8]=`IMPROVES_MECHANIC`,e[e.IMPROVES_HACKER=9]=`IMPROVES_HACKER`,e[e.EXPLORES=10]=`EXPLORES`,e[e.DRAWS=11]=`DRAWS`,e[e.SAVES_FOR_UPGRADE=12]=`SAVES_FOR_UPGRADE`,e[e.GATHERS=13]=`GATHERS`,e[e.GAINS=14]=`GAINS`,e[e.ENDS_WITH_MORE=15]=`ENDS_WITH_MORE`,e[e.CLEARS_KEYS=16]=`CLEARS_KEYS`,e[e.PLACES_DIVER=17]=`PLACES_DIVER`,e[e.HOLDS=18]=`HOLDS`,e}({}),u0=z(btoa(`
otys/rules/v1/happening.proto\rotys.rules.v1"ä
	Happening*
code (2.otys.rules.v1.HappeningCode\f
seat (%
source (\v2.otys.rules.v1.Source'
\x07amounts (\v2.otys.rules.v1.Amounts\r
level (\f
kind (	\r
diver\x07 (	\v
key\b (	
\bcontract	 (	
reward
 (	\r
space\v (\f
from\f (

to\r (\r
count (+
	resources (\v2.otys.rules.v1.Resources\r
round (*¬\b
\rHappeningCode
HAPPENING_CODE_UNSPECIFIED\0
HAPPENING_CODE_GAINED
HAPPENING_CODE_GAIN_LOST
HAPPENING_CODE_PAID
HAPPENING_CODE_PROPELLED
HAPPENING_CODE_KEY_PLAYED#
HAPPENING_CODE_SPONSORS_ROTATED
HAPPENING_CODE_SKIPPED\x07
HAPPENING_CODE_DOUBLED\b
HAPPENING_CODE_TOOK	
HAPPENING_CODE_SOLD

HAPPENING_CODE_BOUGHT\v$
 HAPPENING_CODE_MECHANIC_IMPROVED\f"
HAPPENING_CODE_HACKER_IMPROVED\r
HAPPENING_CODE_DREW
HAPPENING_CODE_KEPT
\x1BHAPPENING_CODE_DECK_RENEWED
HAPPENING_CODE_COPIED\x1B
HAPPENING_CODE_EXPLORED!
HAPPENING_CODE_REWARD_REMOVED"
HAPPENING_CODE_REWARD_REFILLED
HAPPENING_CODE_CLAIMED\x1B
HAPPENING_CODE_UPGRADED\x1B
HAPPENING_CODE_RECALLED
HAPPENING_CODE_HAULED
HAPPENING_CODE_FULFILLED$
 HAPPENING_CODE_CONTRACT_REFILLED
HAPPENING_CODE_KEY_SPENT\x1B
\x1BHAPPENING_CODE_KEYS_CLEARED\x1B
HAPPENING_CODE_SURFACED
HAPPENING_CODE_STAYED
HAPPENING_CODE_TURN_BEGAN
HAPPENING_CODE_ROUND_BEGAN 
HAPPENING_CODE_LAST_ROUND!
HAPPENING_CODE_GAME_OVER"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[G,eg]),d0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.GAINED=1]=`GAINED`,e[e.GAIN_LOST=2]=`GAIN_LOST`,e[e.PAID=3]=`PAID`,e[e.PROPELLED=4]=`PROPELLED`,e[e.KEY_PLAYED=5]=`KEY_PLAYED`,e[e.SPONSORS_ROTATED=6]=`SPONSORS_ROTATED`,e[e.SKIPPED=7]=`SKIPPED`,e[e.DOUBLED=8]=`DOUBLED`,e[e.TOOK=9]=`TOOK`,e[e.SOLD=10]=`SOLD`,e[e.BOUGHT=11]=`BOUGHT`,e[e.MECHANIC_IMPROVED=12]=`MECHANIC_IMPROVED`,e[e.HACKER_IMPROVED=13]=`HACKER_IMPROVED`,e[e.DREW=14]=`DREW`,e[e.KEPT=15]=`KEPT`,e[e.DECK_RENEWED=16]=`DECK_RENEWED`,e[e.COPIED=17]=`COPIED`,e[e.EXPLORED=18]=`EXPLORED`,e[e.REWARD_REMOVED=19]=`REWARD_REMOVED`,e[e.REWARD_REFILLED=20]=`REWARD_REFILLED`,e[e.CLAIMED=21]=`CLAIMED`,e[e.UPGRADED=22]=`UPGRADED`,e[e.RECALLED=23]=`RECALLED`,e[e.HAULED=24]=`HAULED`,e[e.FULFILLED=25]=`FULFILLED`,e[e.CONTRACT_REFILLED=26]=`CONTRACT_REFILLED`,e[e.KEY_SPENT=27]=`KEY_SPENT`,e[e.KEYS_CLEARED=28]=`KEYS_CLEARED`,e[e.SURFACED=29]=`SURFACED`,e[e.STAYED=30]=`STAYED`,e[e.TURN_BEGAN=31]=`TURN_BEGAN`,e[e.ROUND_BEGAN=32]=`ROUND_BEGAN`,e[e.LAST_ROUND=33]=`LAST_ROUND`,e[e.GAME_OVER=34]=`GAME_OVER`,e}({}),f0=z(btoa(`
otys/rules/v1/view.proto\rotys.rules.v1"â
View
\bmatch_id (	\v
seq (
	your_seat (
\fseat_to_move (
\vlegal_moves (	)
\bposition (\v2.otys.rules.v1.Position%
result\x07 (\v2.otys.rules.v1.Result
\x07version\b (
revealing_moves	 (	&
info
 (\v2.otys.rules.v1.MatchInfo(
seats\v (\v2.otys.rules.v1.SeatStatus(
\boutlooks\f (\v2.otys.rules.v1.Outlook
turn_ending_moves\r (	.
\vskip_reason (\v2.otys.rules.v1.SkipReason#
offer (\v2.otys.rules.v1.Offer0
\fpaused_until (\v2.google.protobuf.Timestamp1
possible_offers (2.otys.rules.v1.OfferKind
time_gift_seconds (
\rcan_take_back (\b"x
Offer
number (&
kind (2.otys.rules.v1.OfferKind\f
seat (
\rawaited_seats (

last_round ("

SkipReason
reason (	;
	arguments (\v2(.otys.rules.v1.SkipReason.ArgumentsEntry
\x07message (	0
ArgumentsEntry\v
key (	\r
value (	:8"Ê

SeatStatus
\rcontroller_id (	\f
left (\b
	time_outs (
\ftime_left_ms (
\rclock_running (\b1
\rholiday_until (\v2.google.protobuf.Timestamp

time_gifts\x07 (
\breplaced\b (\b"E
\x07Outlook\f
move (	,

happenings (\v2.otys.rules.v1.Happening"Ö
Entry
\x07version (&
kind (2.otys.rules.v1.EntryKind\f
seat (
\bactor_id (	(
time (\v2.google.protobuf.Timestamp\v
seq (&
steps\x07 (\v2.otys.rules.v1.MoveStep
\rseconds_given\b ("Â
\bMoveStep\f
move (	\f
seat (,

happenings (\v2.otys.rules.v1.Happening)
\bposition (\v2.otys.rules.v1.Position
	ends_turn (\b.
\vskip_reason (\v2.otys.rules.v1.SkipReason*m
	OfferKind
OFFER_KIND_UNSPECIFIED\0
OFFER_KIND_PAUSE
OFFER_KIND_CALL_OFF
OFFER_KIND_RESUME*
	EntryKind
ENTRY_KIND_UNSPECIFIED\0
ENTRY_KIND_PLAY
ENTRY_KIND_RESIGNATION
ENTRY_KIND_TIME_OUT
ENTRY_KIND_ABORT
ENTRY_KIND_TIME_GIVEN
ENTRY_KIND_PAUSE_OFFERED
\x1BENTRY_KIND_CALL_OFF_OFFERED\x07
ENTRY_KIND_OFFER_ACCEPTED\b
ENTRY_KIND_OFFER_DECLINED	
ENTRY_KIND_OFFER_WITHDRAWN

ENTRY_KIND_PAUSED\v
ENTRY_KIND_RESUMED\f
ENTRY_KIND_CALLED_OFF\r
ENTRY_KIND_HOLIDAY_BEGAN
ENTRY_KIND_HOLIDAY_ENDED\x1B
ENTRY_KIND_BOT_REPLACED
ENTRY_KIND_RESUME_OFFEREDB6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[B,u0,r0,eg]),p0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PAUSE=1]=`PAUSE`,e[e.CALL_OFF=2]=`CALL_OFF`,e[e.RESUME=3]=`RESUME`,e}({}),m0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAY=1]=`PLAY`,e[e.RESIGNATION=2]=`RESIGNATION`,e[e.TIME_OUT=3]=`TIME_OUT`,e[e.ABORT=4]=`ABORT`,e[e.TIME_GIVEN=5]=`TIME_GIVEN`,e[e.PAUSE_OFFERED=6]=`PAUSE_OFFERED`,e[e.CALL_OFF_OFFERED=7]=`CALL_OFF_OFFERED`,e[e.OFFER_ACCEPTED=8]=`OFFER_ACCEPTED`,e[e.OFFER_DECLINED=9]=`OFFER_DECLINED`,e[e.OFFER_WITHDRAWN=10]=`OFFER_WITHDRAWN`,e[e.PAUSED=11]=`PAUSED`,e[e.RESUMED=12]=`RESUMED`,e[e.CALLED_OFF=13]=`CALLED_OFF`,e[e.HOLIDAY_BEGAN=14]=`HOLIDAY_BEGAN`,e[e.HOLIDAY_ENDED=15]=`HOLIDAY_ENDED`,e[e.BOT_REPLACED=16]=`BOT_REPLACED`,e[e.RESUME_OFFERED=17]=`RESUME_OFFERED`,e}({}),h0=z(btoa(`
otys/bots/v1/hint_service.proto\fotys.bots.v1">
GetHintRequest
\bmatch_id (	\v
seq (\r
moves (	"G
GetHintResponse\r
moves (	%
\x07reasons (\v2.otys.bots.v1.Reason"@
GetReviewRequest
\bmatch_id (	H\0
record (	H\0B
game"æ
GetReviewResponse&
\x07chances (\v2.otys.bots.v1.Chances'
\bmistakes (\v2.otys.bots.v1.Mistake%
result (\v2.otys.rules.v1.Result(
turns (\v2.otys.bots.v1.TurnVerdict/
\fperformances (\v2.otys.bots.v1.Performance"s
\vTurnVerdict\v
seq (\f
seat (
agreed (\b\f
cost (\f
loss (
forced (\b\r
score\x07 ("_
\vPerformance\r
turns (
\baccuracy (

given_away (\r
skill (\f
luck ("D
\x07Chances\v
seq (\r
round (\f
seat (
\x07by_seat ("
\x07Mistake\f
turn (\v
seq (\r
round (\f
seat ()
\bposition (\v2.otys.rules.v1.Position'
played (\v2.otys.rules.v1.MoveStep'
better\x07 (\v2.otys.rules.v1.MoveStep
\rplayed_chance\b (
\rbetter_chance	 (%
\x07reasons
 (\v2.otys.bots.v1.Reason2­
\vHintServiceK
\x07GetHint.otys.bots.v1.GetHintRequest.otys.bots.v1.GetHintResponse"Q
	GetReview.otys.bots.v1.GetReviewRequest.otys.bots.v1.GetReviewResponse"B4Z2github.com/otys-online/otys/pkg/api/bots/v1;botsv1bproto3`),[c0,r0,eg,f0]),g0=W(h0,0),_0=z(btoa(`
\x1Botys/lobby/v1/account.proto\rotys.lobby.v1"
\x07Account

id (	\f
name (	(
kind (2.otys.rules.v1.AccountKind\v
bot (\b
	author_id (	
	organiser (\b
banned\x07 (\b
\x07deleted\b (\b/
\vcreate_time	 (\v2.google.protobuf.Timestamp%
avatar
 (\v2.otys.lobby.v1.Avatar
\fmade_up_name\v (\b!
role\f (2.otys.lobby.v1.Role0
\fban_end_time\r (\v2.google.protobuf.Timestamp
\ffixed_rating (
\vdescription (	"$
Avatar\r
diver (	\v
hue (*C
Role
ROLE_UNSPECIFIED\0
ROLE_MODERATOR
\rROLE_OPERATORB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[B,r0]),v0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.MODERATOR=1]=`MODERATOR`,e[e.OPERATOR=2]=`OPERATOR`,e}({}),y0=z(btoa(`
otys/lobby/v1/site.proto\rotys.lobby.v1"
Site\f
name (	
\x07contact (	
\fannouncement (	9
announcement_end_time (\v2.google.protobuf.Timestamp
\x07version (B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[B]),b0=W(z(btoa(`
#otys/lobby/v1/account_service.proto\rotys.lobby.v1"M
CreateGuestRequest\f
name (	
invitation_code (	
\blanguage (	"M
CreateGuestResponse'
\x07account (\v2.otys.lobby.v1.Account\r
token (	"
GetSessionRequest"
GetSessionResponse'
\x07account (\v2.otys.lobby.v1.Account\x1B
invitation_required (\b
\boperator (\b;
device_link_expire_time (\v2.google.protobuf.Timestamp!
site (\v2.otys.lobby.v1.Site
\x07warning (	1
\rmute_end_time\x07 (\v2.google.protobuf.Timestamp"!
GetAccountsRequest\v
ids (	"?
GetAccountsResponse(
\baccounts (\v2.otys.lobby.v1.Account""
FindAccountRequest\f
name (	">
FindAccountResponse'
\x07account (\v2.otys.lobby.v1.Account"4
SearchPlayersRequest\r
query (	\r
limit ("A
SearchPlayersResponse(
\baccounts (\v2.otys.lobby.v1.Account",
WatchAccountChangesRequest
cursor ("
\x1BWatchAccountChangesResponse(
\baccounts (\v2.otys.lobby.v1.Account
cursor (
missed (\b!
site (\v2.otys.lobby.v1.Site"
\rRenameRequest\f
name (	"9
RenameResponse'
\x07account (\v2.otys.lobby.v1.Account"9
SetAvatarRequest%
avatar (\v2.otys.lobby.v1.Avatar"<
SetAvatarResponse'
\x07account (\v2.otys.lobby.v1.Account"@
SetPasswordRequest
\bpassword (	
current_password (	"U
SetPasswordResponse'
\x07account (\v2.otys.lobby.v1.Account
\rrecovery_code (	"/
\rSignInRequest\f
name (	
\bpassword (	"H
SignInResponse'
\x07account (\v2.otys.lobby.v1.Account\r
token (	"$
SignOutRequest

everywhere (\b"
SignOutResponse"[
RecoverRequest\f
name (	
\rrecovery_code (	
\bpassword (	

reset_code (	"\`
RecoverResponse'
\x07account (\v2.otys.lobby.v1.Account\r
token (	
\rrecovery_code (	"
CreateDeviceLinkRequest"Y
CreateDeviceLinkResponse\f
code (	/
\vexpire_time (\v2.google.protobuf.Timestamp"'
RedeemDeviceLinkRequest\f
code (	"R
RedeemDeviceLinkResponse'
\x07account (\v2.otys.lobby.v1.Account\r
token (	",
AcknowledgeWarningRequest
\x07warning (	"
AcknowledgeWarningResponse"
ExportAccountRequest"%
ExportAccountResponse\f
data (	"(
DeleteAccountRequest
\bpassword (	"
DeleteAccountResponse2\f
AccountServiceT
\vCreateGuest!.otys.lobby.v1.CreateGuestRequest".otys.lobby.v1.CreateGuestResponseV

GetSession .otys.lobby.v1.GetSessionRequest!.otys.lobby.v1.GetSessionResponse"Y
\vGetAccounts!.otys.lobby.v1.GetAccountsRequest".otys.lobby.v1.GetAccountsResponse"Y
\vFindAccount!.otys.lobby.v1.FindAccountRequest".otys.lobby.v1.FindAccountResponse"_
\rSearchPlayers#.otys.lobby.v1.SearchPlayersRequest$.otys.lobby.v1.SearchPlayersResponse"n
WatchAccountChanges).otys.lobby.v1.WatchAccountChangesRequest*.otys.lobby.v1.WatchAccountChangesResponse0J
Rename.otys.lobby.v1.RenameRequest.otys.lobby.v1.RenameResponse"S
	SetAvatar.otys.lobby.v1.SetAvatarRequest .otys.lobby.v1.SetAvatarResponse"T
\vSetPassword!.otys.lobby.v1.SetPasswordRequest".otys.lobby.v1.SetPasswordResponseE
SignIn.otys.lobby.v1.SignInRequest.otys.lobby.v1.SignInResponseH
\x07SignOut.otys.lobby.v1.SignOutRequest.otys.lobby.v1.SignOutResponseH
\x07Recover.otys.lobby.v1.RecoverRequest.otys.lobby.v1.RecoverResponsec
CreateDeviceLink&.otys.lobby.v1.CreateDeviceLinkRequest'.otys.lobby.v1.CreateDeviceLinkResponsec
RedeemDeviceLink&.otys.lobby.v1.RedeemDeviceLinkRequest'.otys.lobby.v1.RedeemDeviceLinkResponsen
AcknowledgeWarning(.otys.lobby.v1.AcknowledgeWarningRequest).otys.lobby.v1.AcknowledgeWarningResponse"_
\rExportAccount#.otys.lobby.v1.ExportAccountRequest$.otys.lobby.v1.ExportAccountResponse"Z
\rDeleteAccount#.otys.lobby.v1.DeleteAccountRequest$.otys.lobby.v1.DeleteAccountResponseB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[B,_0,y0]),0),x0=z(btoa(`
'otys/lobby/v1/bot_account_service.proto\rotys.lobby.v1"
\bBotToken

id (	\r
label (	/
\vcreate_time (\v2.google.protobuf.Timestamp,
\buse_time (\v2.google.protobuf.Timestamp

never_used (\b"m
OwnBot'
\x07account (\v2.otys.lobby.v1.Account'
tokens (\v2.otys.lobby.v1.BotToken
	connected (\b"¸
	ListedBot'
\x07account (\v2.otys.lobby.v1.Account&
author (\v2.otys.lobby.v1.Account)
\x07ratings (\v2.otys.lobby.v1.BotRating
\bcapacity (
\x07playing (\f
asks (\b"A
	BotRating
\x07players (
rating (
\vprovisional (\b"5
CreateBotRequest\f
name (	
\vtoken_label (	"a
CreateBotResponse'
\x07account (\v2.otys.lobby.v1.Account
	bot_token (	
\btoken_id (	"
ListMyBotsRequest"9
ListMyBotsResponse#
bots (\v2.otys.lobby.v1.OwnBot"6
CreateBotTokenRequest
bot_id (	\r
label (	"=
CreateBotTokenResponse
	bot_token (	
\btoken_id (	"9
RevokeBotTokenRequest
bot_id (	
\btoken_id (	"
RevokeBotTokenResponse""
DeleteBotRequest
bot_id (	"
DeleteBotResponse"8
ListBotsRequest
	page_size (

page_token (	"S
ListBotsResponse&
bots (\v2.otys.lobby.v1.ListedBot
next_page_token (	"x
\bBotTerms
\x07players (

rated_only (\b
\funrated_only (\b
\rstandard_only (\b
least_bank_seconds ("<
SetBotTermsRequest&
terms (\v2.otys.lobby.v1.BotTerms"
SetBotTermsResponse2û
BotAccountServiceN
	CreateBot.otys.lobby.v1.CreateBotRequest .otys.lobby.v1.CreateBotResponseV

ListMyBots .otys.lobby.v1.ListMyBotsRequest!.otys.lobby.v1.ListMyBotsResponse"]
CreateBotToken$.otys.lobby.v1.CreateBotTokenRequest%.otys.lobby.v1.CreateBotTokenResponseb
RevokeBotToken$.otys.lobby.v1.RevokeBotTokenRequest%.otys.lobby.v1.RevokeBotTokenResponse"N
	DeleteBot.otys.lobby.v1.DeleteBotRequest .otys.lobby.v1.DeleteBotResponseY
\vSetBotTerms!.otys.lobby.v1.SetBotTermsRequest".otys.lobby.v1.SetBotTermsResponse"P
\bListBots.otys.lobby.v1.ListBotsRequest.otys.lobby.v1.ListBotsResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[B,_0]),S0=W(x0,0),C0=z(btoa(`
otys/scoring/v1/rating.protootys.scoring.v1"v
Player

account_id (	\f
name (	)
kind (2\x1B.otys.scoring.v1.PlayerKind
banned (\b
\x07deleted (\b"°
Rating
\x07players (
rating (

mu (\r
sigma (\r
games (
\vprovisional (\b
games_to_qualify\x07 (
\binactive\b (\b\f
rank	 (\f
wins
 ("¬
\rRatingOutlook\r
rated (\b6
unrated_reason (2.otys.scoring.v1.UnratedReason
\vexplanation (	+
seats (\v2.otys.scoring.v1.SeatOutlook

min_rounds ("t
\vSeatOutlook

account_id (	
weight (,
	discounts (2.otys.scoring.v1.Discount
\vexplanation (	"é
\vMatchRating
\bmatch_id (	
\x07players (/
\vfinish_time (\v2.google.protobuf.Timestamp\r
rated (\b6
unrated_reason (2.otys.scoring.v1.UnratedReason
\vexplanation (	*
seats\x07 (\v2\x1B.otys.scoring.v1.SeatRating"

SeatRating\f
seat ('
player (\v2.otys.scoring.v1.Player\r
place (
\bprestige (\f
left (\b
\rrating_before (
\frating_after\x07 (
weight\b (,
	discounts	 (2.otys.scoring.v1.Discount
\vexplanation
 (	
\vbot_version\v (	*

PlayerKind\x1B
PLAYER_KIND_UNSPECIFIED\0
PLAYER_KIND_GUEST
PLAYER_KIND_MEMBER
PLAYER_KIND_REMOTE_BOT
PLAYER_KIND_HOUSE_BOT*æ
\rUnratedReason
UNRATED_REASON_UNSPECIFIED\0 
UNRATED_REASON_NOT_REQUESTED
\x1BUNRATED_REASON_SHARED_SEATS"
UNRATED_REASON_ONLY_HOUSE_BOTS
UNRATED_REASON_EDITION
UNRATED_REASON_VARIANT$
 UNRATED_REASON_ADVANCED_SPONSORS
UNRATED_REASON_ABORTED\x07
UNRATED_REASON_TOO_SHORT\b
UNRATED_REASON_VOIDED	
UNRATED_REASON_NO_WEIGHT

UNRATED_REASON_NOT_PLAYED\v
UNRATED_REASON_NOT_ENTERED\f
UNRATED_REASON_CALLED_OFF\r
\x1BUNRATED_REASON_BOT_REPLACED*ê
\bDiscount
DISCOUNT_UNSPECIFIED\0\x1B
DISCOUNT_GUEST_OPPONENT
DISCOUNT_REPEATED_OPPONENT
DISCOUNT_SAME_AUTHOR
DISCOUNT_NEWCOMER_LEFT
DISCOUNT_NO_MOVE
DISCOUNT_NOT_ENTERED!
DISCOUNT_OPPONENT_NOT_ENTERED\x07B:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[B]),w0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.GUEST=1]=`GUEST`,e[e.MEMBER=2]=`MEMBER`,e[e.REMOTE_BOT=3]=`REMOTE_BOT`,e[e.HOUSE_BOT=4]=`HOUSE_BOT`,e}({}),T0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.NOT_REQUESTED=1]=`NOT_REQUESTED`,e[e.SHARED_SEATS=2]=`SHARED_SEATS`,e[e.ONLY_HOUSE_BOTS=3]=`ONLY_HOUSE_BOTS`,e[e.EDITION=4]=`EDITION`,e[e.VARIANT=5]=`VARIANT`,e[e.ADVANCED_SPONSORS=6]=`ADVANCED_SPONSORS`,e[e.ABORTED=7]=`ABORTED`,e[e.TOO_SHORT=8]=`TOO_SHORT`,e[e.VOIDED=9]=`VOIDED`,e[e.NO_WEIGHT=10]=`NO_WEIGHT`,e[e.NOT_PLAYED=11]=`NOT_PLAYED`,e[e.NOT_ENTERED=12]=`NOT_ENTERED`,e[e.CALLED_OFF=13]=`CALLED_OFF`,e[e.BOT_REPLACED=14]=`BOT_REPLACED`,e}({}),E0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.GUEST_OPPONENT=1]=`GUEST_OPPONENT`,e[e.REPEATED_OPPONENT=2]=`REPEATED_OPPONENT`,e[e.SAME_AUTHOR=3]=`SAME_AUTHOR`,e[e.NEWCOMER_LEFT=4]=`NEWCOMER_LEFT`,e[e.NO_MOVE=5]=`NO_MOVE`,e[e.NOT_ENTERED=6]=`NOT_ENTERED`,e[e.OPPONENT_NOT_ENTERED=7]=`OPPONENT_NOT_ENTERED`,e}({}),ev=z(btoa(`
otys/lobby/v1/table.proto\rotys.lobby.v1"Ã
Table

id (	
\bmatch_id (	(
state (2.otys.lobby.v1.TableState
\x07players ('
seats (\v2.otys.lobby.v1.TableSeat
\x07host_id (	\r
rated\x07 (\b
\x07private\b (\b,
\x07options	 (\v2\x1B.otys.rules.v1.MatchOptions/
\x07outlook
 (\v2.otys.scoring.v1.RatingOutlook*
origin\v (2.otys.lobby.v1.TableOrigin0
\fclose_reason\f (2.otys.lobby.v1.CloseReason
rematch_table_id\r (	&
\x07remarks (\v2.otys.lobby.v1.Remark
\x07version (/
\vcreate_time (\v2.google.protobuf.Timestamp/
\vexpire_time (\v2.google.protobuf.Timestamp'
\x07rematch (\v2.otys.lobby.v1.Rematch
holds_declined_seats (\b+
	admission (\v2.otys.lobby.v1.Admission!
talk (\v2.otys.lobby.v1.Talk"I
	Admission

min_rating (

max_rating (
\fmembers_only (\b"d
\x07Rematch*
state (2\x1B.otys.lobby.v1.RematchState
\roffered_by_id (	
declined_by_id (	"¾
	TableSeat
number ('
state (2.otys.lobby.v1.SeatState'
\x07account (\v2.otys.lobby.v1.Account\r
label (	4
decline_reason (2.otys.lobby.v1.DeclineReason/
\vanswer_time (\v2.google.protobuf.Timestamp
\x07unasked\x07 (\b

removed_id\b (	4
removal_reason	 (2.otys.lobby.v1.RemovalReason"
Talk&
\x07remarks (\v2.otys.lobby.v1.Remark\x1B
last_earlier_number (
\vread_number (
	free_text (\b\r
muted (\b"
Remark
number (

account_id (	%
phrase (2.otys.lobby.v1.Phrase(
time (\v2.google.protobuf.Timestamp\f
text (	*
\fRematchState
REMATCH_STATE_UNSPECIFIED\0
REMATCH_STATE_OFFERED
REMATCH_STATE_ACCEPTED
REMATCH_STATE_DECLINED\x1B
REMATCH_STATE_WITHDRAWN*¤

TableState\x1B
TABLE_STATE_UNSPECIFIED\0
TABLE_STATE_OPEN
TABLE_STATE_STARTING
TABLE_STATE_PLAYING
TABLE_STATE_FINISHED
TABLE_STATE_CLOSED*w
\vTableOrigin
TABLE_ORIGIN_UNSPECIFIED\0
TABLE_ORIGIN_CREATED
TABLE_ORIGIN_QUEUE
TABLE_ORIGIN_REMATCH*³
\vCloseReason
CLOSE_REASON_UNSPECIFIED\0
CLOSE_REASON_ABANDONED
CLOSE_REASON_EXPIRED
CLOSE_REASON_DECLINED
CLOSE_REASON_REFUSED\x1B
CLOSE_REASON_OTHER_GAME*g
\rRemovalReason
REMOVAL_REASON_UNSPECIFIED\0
REMOVAL_REASON_HOST
REMOVAL_REASON_OTHER_GAME*
	SeatState
SEAT_STATE_UNSPECIFIED\0
SEAT_STATE_FREE
SEAT_STATE_INVITED
SEAT_STATE_TAKEN
SEAT_STATE_DECLINED*Ò
\rDeclineReason
DECLINE_REASON_UNSPECIFIED\0
DECLINE_REASON_BUSY
DECLINE_REASON_CLOCK
DECLINE_REASON_OPTIONS
DECLINE_REASON_PLAYERS
DECLINE_REASON_RATED
DECLINE_REASON_NO_ANSWER*ó
Phrase
PHRASE_UNSPECIFIED\0
\fPHRASE_HELLO
PHRASE_GOOD_LUCK
PHRASE_NICE_MOVE
\rPHRASE_THANKS
\vPHRASE_OOPS
PHRASE_THINKING
PHRASE_RIGHT_BACK\x07
PHRASE_HAVE_TO_GO\b
PHRASE_GOOD_GAME	
PHRASE_ANOTHER_ONE
B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[B,_0,r0,C0]),tv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OFFERED=1]=`OFFERED`,e[e.ACCEPTED=2]=`ACCEPTED`,e[e.DECLINED=3]=`DECLINED`,e[e.WITHDRAWN=4]=`WITHDRAWN`,e}({}),nv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.STARTING=2]=`STARTING`,e[e.PLAYING=3]=`PLAYING`,e[e.FINISHED=4]=`FINISHED`,e[e.CLOSED=5]=`CLOSED`,e}({}),rv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.CREATED=1]=`CREATED`,e[e.QUEUE=2]=`QUEUE`,e[e.REMATCH=3]=`REMATCH`,e}({}),iv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.ABANDONED=1]=`ABANDONED`,e[e.EXPIRED=2]=`EXPIRED`,e[e.DECLINED=3]=`DECLINED`,e[e.REFUSED=4]=`REFUSED`,e[e.OTHER_GAME=5]=`OTHER_GAME`,e}({}),av=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.HOST=1]=`HOST`,e[e.OTHER_GAME=2]=`OTHER_GAME`,e}({}),ov=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.FREE=1]=`FREE`,e[e.INVITED=2]=`INVITED`,e[e.TAKEN=3]=`TAKEN`,e[e.DECLINED=4]=`DECLINED`,e}({}),sv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.BUSY=1]=`BUSY`,e[e.CLOCK=2]=`CLOCK`,e[e.OPTIONS=3]=`OPTIONS`,e[e.PLAYERS=4]=`PLAYERS`,e[e.RATED=5]=`RATED`,e[e.NO_ANSWER=6]=`NO_ANSWER`,e}({}),cv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.HELLO=1]=`HELLO`,e[e.GOOD_LUCK=2]=`GOOD_LUCK`,e[e.NICE_MOVE=3]=`NICE_MOVE`,e[e.THANKS=4]=`THANKS`,e[e.OOPS=5]=`OOPS`,e[e.THINKING=6]=`THINKING`,e[e.RIGHT_BACK=7]=`RIGHT_BACK`,e[e.HAVE_TO_GO=8]=`HAVE_TO_GO`,e[e.GOOD_GAME=9]=`GOOD_GAME`,e[e.ANOTHER_ONE=10]=`ANOTHER_ONE`,e}({}),lv=W(z(btoa(`
%otys/lobby/v1/challenge_service.proto\rotys.lobby.v1"
ListChallengesRequest">
ListChallengesResponse$
tables (\v2.otys.lobby.v1.Table"
WatchChallengesRequest"?
WatchChallengesResponse$
tables (\v2.otys.lobby.v1.Table"Y
DeclineChallengeRequest
\btable_id (	,
reason (2.otys.lobby.v1.DeclineReason"
DeclineChallengeResponse2Ä
ChallengeServiceb
ListChallenges$.otys.lobby.v1.ListChallengesRequest%.otys.lobby.v1.ListChallengesResponse"b
WatchChallenges%.otys.lobby.v1.WatchChallengesRequest&.otys.lobby.v1.WatchChallengesResponse0h
DeclineChallenge&.otys.lobby.v1.DeclineChallengeRequest'.otys.lobby.v1.DeclineChallengeResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[ev]),0),uv=z(btoa(`
"otys/lobby/v1/friend_service.proto\rotys.lobby.v1"ù
Circle&
\x07friends (\v2.otys.lobby.v1.Friend(
\bincoming (\v2.otys.lobby.v1.Account(
\boutgoing (\v2.otys.lobby.v1.Account0
recent_opponents (\v2.otys.lobby.v1.Account'
\bline_ups (\v2.otys.lobby.v1.LineUp
presence_hidden (\b'
\x07blocked\x07 (\v2.otys.lobby.v1.Account/
\vchallengers\b (2.otys.lobby.v1.Challengers%
shield	 (\v2.otys.lobby.v1.Shield"f
Shield.

since_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp"
Friend'
\x07account (\v2.otys.lobby.v1.Account)
\bpresence (2.otys.lobby.v1.Presence
\bmatch_id (	.

since_time (\v2.google.protobuf.Timestamp"
LineUp
\btable_id (	&
others (\v2.otys.lobby.v1.Account\r
rated (\b,
\x07options (\v2\x1B.otys.rules.v1.MatchOptions"
ListFriendsRequest"<
ListFriendsResponse%
circle (\v2.otys.lobby.v1.Circle"
WatchFriendsRequest"=
WatchFriendsResponse%
circle (\v2.otys.lobby.v1.Circle"'
RequestFriendRequest
\x07account (	"Q
RequestFriendResponse'
\x07account (\v2.otys.lobby.v1.Account
\x07friends (\b")
AcceptFriendRequest

account_id (	"
AcceptFriendResponse"*
DeclineFriendRequest

account_id (	"
DeclineFriendResponse"2
WithdrawFriendRequestRequest

account_id (	"
WithdrawFriendRequestResponse")
RemoveFriendRequest

account_id (	"
RemoveFriendResponse"
GetFriendLinkRequest"%
GetFriendLinkResponse\f
code (	"
RenewFriendLinkRequest"'
RenewFriendLinkResponse\f
code (	"(
PreviewFriendLinkRequest\f
code (	"U
PreviewFriendLinkResponse'
\x07account (\v2.otys.lobby.v1.Account
\x07friends (\b"'
AcceptFriendLinkRequest\f
code (	"C
AcceptFriendLinkResponse'
\x07account (\v2.otys.lobby.v1.Account"*
SetPresenceHiddenRequest
hidden (\b"\x1B
SetPresenceHiddenResponse""
\fBlockRequest

account_id (	"
\rBlockResponse"$
UnblockRequest

account_id (	"
UnblockResponse"H
SetChallengersRequest/
\vchallengers (2.otys.lobby.v1.Challengers"
SetChallengersResponse""
SetShieldRequest
raised (\b"
SetShieldResponse*t
\vChallengers\x1B
CHALLENGERS_UNSPECIFIED\0
CHALLENGERS_ANYONE
CHALLENGERS_MEMBERS
CHALLENGERS_FRIENDS*e
\bPresence
PRESENCE_UNSPECIFIED\0
PRESENCE_OFFLINE
PRESENCE_ONLINE
PRESENCE_PLAYING2\f
\rFriendServiceY
\vListFriends!.otys.lobby.v1.ListFriendsRequest".otys.lobby.v1.ListFriendsResponse"^
\fWatchFriends".otys.lobby.v1.WatchFriendsRequest#.otys.lobby.v1.WatchFriendsResponse"0_
\rRequestFriend#.otys.lobby.v1.RequestFriendRequest$.otys.lobby.v1.RequestFriendResponse"\\
\fAcceptFriend".otys.lobby.v1.AcceptFriendRequest#.otys.lobby.v1.AcceptFriendResponse"_
\rDeclineFriend#.otys.lobby.v1.DeclineFriendRequest$.otys.lobby.v1.DeclineFriendResponse"w
WithdrawFriendRequest+.otys.lobby.v1.WithdrawFriendRequestRequest,.otys.lobby.v1.WithdrawFriendRequestResponse"\\
\fRemoveFriend".otys.lobby.v1.RemoveFriendRequest#.otys.lobby.v1.RemoveFriendResponse"_
\rGetFriendLink#.otys.lobby.v1.GetFriendLinkRequest$.otys.lobby.v1.GetFriendLinkResponse"\`
RenewFriendLink%.otys.lobby.v1.RenewFriendLinkRequest&.otys.lobby.v1.RenewFriendLinkResponsek
PreviewFriendLink'.otys.lobby.v1.PreviewFriendLinkRequest(.otys.lobby.v1.PreviewFriendLinkResponse"h
AcceptFriendLink&.otys.lobby.v1.AcceptFriendLinkRequest'.otys.lobby.v1.AcceptFriendLinkResponse"k
SetPresenceHidden'.otys.lobby.v1.SetPresenceHiddenRequest(.otys.lobby.v1.SetPresenceHiddenResponse"G
Block\x1B.otys.lobby.v1.BlockRequest.otys.lobby.v1.BlockResponse"M
\x07Unblock.otys.lobby.v1.UnblockRequest.otys.lobby.v1.UnblockResponse"b
SetChallengers$.otys.lobby.v1.SetChallengersRequest%.otys.lobby.v1.SetChallengersResponse"S
	SetShield.otys.lobby.v1.SetShieldRequest .otys.lobby.v1.SetShieldResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[B,_0,r0]),dv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.ANYONE=1]=`ANYONE`,e[e.MEMBERS=2]=`MEMBERS`,e[e.FRIENDS=3]=`FRIENDS`,e}({}),fv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OFFLINE=1]=`OFFLINE`,e[e.ONLINE=2]=`ONLINE`,e[e.PLAYING=3]=`PLAYING`,e}({}),pv=W(uv,0),mv=W(z(btoa(`
!otys/lobby/v1/table_service.proto\rotys.lobby.v1"
CreateTableRequest
\x07players (\f
bots (	\r
rated (\b

request_id (	,
\x07options (\v2\x1B.otys.rules.v1.MatchOptions
\x07private (\b
\vseat_labels\x07 (	
	opponents\b (	\x1B
hold_declined_seats	 (\b+
	admission
 (\v2.otys.lobby.v1.Admission":
CreateTableResponse#
table (\v2.otys.lobby.v1.Table"G
PreviewTableRequest0
table (\v2!.otys.lobby.v1.CreateTableRequest"G
PreviewTableResponse/
\x07outlook (\v2.otys.scoring.v1.RatingOutlook"5
GetTableRequest
\btable_id (	
\bmatch_id (	"7
GetTableResponse#
table (\v2.otys.lobby.v1.Table"7
WatchTableRequest
\btable_id (	
\bmatch_id (	"9
WatchTableResponse#
table (\v2.otys.lobby.v1.Table"H
ListTablesRequest\f
mine (\b
	page_size (

page_token (	"S
ListTablesResponse$
tables (\v2.otys.lobby.v1.Table
next_page_token (	""
WatchTablesRequest\f
mine (\b";
WatchTablesResponse$
tables (\v2.otys.lobby.v1.Table"9
JoinTableRequest
\btable_id (	
\vseat_labels (	"8
JoinTableResponse#
table (\v2.otys.lobby.v1.Table"%
LeaveTableRequest
\btable_id (	"9
LeaveTableResponse#
table (\v2.otys.lobby.v1.Table"Y
FillTableRequest
\btable_id (	\f
bots (	
	opponents (	

request_id (	"8
FillTableResponse#
table (\v2.otys.lobby.v1.Table"4
ClearSeatRequest
\btable_id (	
number ("8
ClearSeatResponse#
table (\v2.otys.lobby.v1.Table"4
RematchRequest
\btable_id (	
\bmatch_id (	"6
RematchResponse#
table (\v2.otys.lobby.v1.Table"W

SayRequest
\btable_id (	
\bmatch_id (	%
phrase (2.otys.lobby.v1.Phrase"\r
\vSayResponse"-
WatchBotConnectionsRequest
\x07bot_ids (	"7
\x1BWatchBotConnectionsResponse
disconnected_ids (	2ò\b
\fTableServiceT
\vCreateTable!.otys.lobby.v1.CreateTableRequest".otys.lobby.v1.CreateTableResponse\\
\fPreviewTable".otys.lobby.v1.PreviewTableRequest#.otys.lobby.v1.PreviewTableResponse"P
\bGetTable.otys.lobby.v1.GetTableRequest.otys.lobby.v1.GetTableResponse"X

WatchTable .otys.lobby.v1.WatchTableRequest!.otys.lobby.v1.WatchTableResponse"0V

ListTables .otys.lobby.v1.ListTablesRequest!.otys.lobby.v1.ListTablesResponse"[
\vWatchTables!.otys.lobby.v1.WatchTablesRequest".otys.lobby.v1.WatchTablesResponse"0S
	JoinTable.otys.lobby.v1.JoinTableRequest .otys.lobby.v1.JoinTableResponse"V

LeaveTable .otys.lobby.v1.LeaveTableRequest!.otys.lobby.v1.LeaveTableResponse"N
	FillTable.otys.lobby.v1.FillTableRequest .otys.lobby.v1.FillTableResponseN
	ClearSeat.otys.lobby.v1.ClearSeatRequest .otys.lobby.v1.ClearSeatResponseM
\x07Rematch.otys.lobby.v1.RematchRequest.otys.lobby.v1.RematchResponse"<
Say.otys.lobby.v1.SayRequest.otys.lobby.v1.SayResponses
WatchBotConnections).otys.lobby.v1.WatchBotConnectionsRequest*.otys.lobby.v1.WatchBotConnectionsResponse"0B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[ev,r0,C0]),0),hv=z(btoa(`
 otys/lobby/v1/talk_service.proto\rotys.lobby.v1"B
	TalkPlace
\btable_id (	
\bmatch_id (	
	friend_id (	"
AddRemarkRequest'
place (\v2.otys.lobby.v1.TalkPlace%
phrase (2.otys.lobby.v1.Phrase\f
text (	

request_id (	":
AddRemarkResponse%
remark (\v2.otys.lobby.v1.Remark";
WatchTalkRequest'
place (\v2.otys.lobby.v1.TalkPlace"6
WatchTalkResponse!
talk (\v2.otys.lobby.v1.Talk"z
ListRemarksRequest'
place (\v2.otys.lobby.v1.TalkPlace
\fafter_number (
	page_size (

page_token (	"V
ListRemarksResponse&
\x07remarks (\v2.otys.lobby.v1.Remark
next_page_token (	"N
MarkTalkReadRequest'
place (\v2.otys.lobby.v1.TalkPlace
number ("
MarkTalkReadResponse"I
MuteTalkRequest'
place (\v2.otys.lobby.v1.TalkPlace\r
muted (\b"
MuteTalkResponse"
ListUnreadTalksRequest"C
ListUnreadTalksResponse(
talks (\v2.otys.lobby.v1.UnreadTalk"F

UnreadTalk'
place (\v2.otys.lobby.v1.TalkPlace
\x07remarks (2¦
\vTalkServiceN
	AddRemark.otys.lobby.v1.AddRemarkRequest .otys.lobby.v1.AddRemarkResponseU
	WatchTalk.otys.lobby.v1.WatchTalkRequest .otys.lobby.v1.WatchTalkResponse"0Y
\vListRemarks!.otys.lobby.v1.ListRemarksRequest".otys.lobby.v1.ListRemarksResponse"\\
\fMarkTalkRead".otys.lobby.v1.MarkTalkReadRequest#.otys.lobby.v1.MarkTalkReadResponse"P
\bMuteTalk.otys.lobby.v1.MuteTalkRequest.otys.lobby.v1.MuteTalkResponse"e
ListUnreadTalks%.otys.lobby.v1.ListUnreadTalksRequest&.otys.lobby.v1.ListUnreadTalksResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[ev]),gv=W(hv,0),_v=z(btoa(`
otys/lobby/v1/tournament.proto\rotys.lobby.v1"Ã
TournamentSettings\f
name (	/
format (2.otys.lobby.v1.TournamentFormat

table_size (
rounds (.

start_time (\v2.google.protobuf.Timestamp
\rbreak_seconds (-
field\x07 (2.otys.lobby.v1.TournamentField
invitation_only\b (\b
\fmax_entrants	 (\r
rated
 (\b,
\x07options\v (\v2\x1B.otys.rules.v1.MatchOptions
\vall_at_once\f (\b
games_per_pairing\r (
\rgames_at_once (,
\bend_time (\v2.google.protobuf.Timestamp
\rknockout_size (
check_in_seconds (
\rno_show_limit (
one_per_author (\b
\vdescription (	"ñ

Tournament

id (	3
\bsettings (\v2!.otys.lobby.v1.TournamentSettings)
	organiser (\v2.otys.lobby.v1.Account-
state (2.otys.lobby.v1.TournamentState
\rcurrent_round (
planned_rounds (3
next_round_time\x07 (\v2.google.protobuf.Timestamp
\bentrants\b (
invitation_code	 (	
\x07version
 (
\rcheck_in_open\v (\b
	league_id\f (	"«
TournamentDetails-

tournament (\v2.otys.lobby.v1.Tournament4
	standings (\v2!.otys.lobby.v1.TournamentStanding.
rounds (\v2.otys.lobby.v1.TournamentRound
\ryour_match_id (	,
\x07bracket (\v2\x1B.otys.lobby.v1.BracketRound<
\rannouncements (\v2%.otys.lobby.v1.TournamentAnnouncement"N
\fBracketRound\r
round (/
\bpairings (\v2.otys.lobby.v1.BracketPairing"i
BracketPairing
number ()
seats (\v2.otys.lobby.v1.BracketSeat
\x07decided (\b\v
bye (\b"T
\vBracketSeat

account_id (	\r
score (
\bprestige (
\badvances (\b"\`
TournamentAnnouncement
number (\f
text (	(
time (\v2.google.protobuf.Timestamp"8
\rScoreInterval\f
mean (\v
low (\f
high ("ú
TournamentStanding\f
rank ('
\x07account (\v2.otys.lobby.v1.Account\r
score (
opponents_score (
\fbeaten_score (\f
wins (\r
games\x07 (\f
byes\b (
	withdrawn	 (\b
\bno_shows
 (
\vunconfirmed\v (\b

checked_in\f (\b\f
seed\r (
\bforfeits (&
author (\v2.otys.lobby.v1.Account.
\binterval (\v2.otys.lobby.v1.ScoreInterval"Q
TournamentRound
number (.
tables (\v2.otys.lobby.v1.TournamentTable"Û
TournamentTable
number (
\bmatch_id (	,
seats (\v2.otys.lobby.v1.TournamentSeat
\bfinished (\b
	corrected (\b

called_off (\b
\x07pairing\x07 (\f
game\b (
\x07waiting	 (\b
\x07settled
 (\b"
TournamentSeat

account_id (	\r
place (\r
score (
\x07no_show (\b-
\bprestige (\v2\x1B.google.protobuf.Int32Value"o
TournamentGame
\rtournament_id (	
tournament_name (	\r
round (
\bmatch_id (	\f
live (\b"U
TournamentInvitation
\rtournament_id (	
tournament_name (	\r
rated (\b"s
TournamentCheckIn
\rtournament_id (	
tournament_name (	.

start_time (\v2.google.protobuf.Timestamp*
TournamentFormat!
TOURNAMENT_FORMAT_UNSPECIFIED\0\x1B
TOURNAMENT_FORMAT_SWISS!
TOURNAMENT_FORMAT_ROUND_ROBIN
TOURNAMENT_FORMAT_KNOCKOUT*
TournamentField 
TOURNAMENT_FIELD_UNSPECIFIED\0\x1B
TOURNAMENT_FIELD_PEOPLE
TOURNAMENT_FIELD_BOTS
TOURNAMENT_FIELD_MIXED*Ë
TournamentState 
TOURNAMENT_STATE_UNSPECIFIED\0
TOURNAMENT_STATE_SIGN_UP
TOURNAMENT_STATE_RUNNING\x1B
TOURNAMENT_STATE_PAUSED
TOURNAMENT_STATE_FINISHED
TOURNAMENT_STATE_CANCELLEDB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[B,od,_0,r0]),vv=R(_v,0),yv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SWISS=1]=`SWISS`,e[e.ROUND_ROBIN=2]=`ROUND_ROBIN`,e[e.KNOCKOUT=3]=`KNOCKOUT`,e}({}),bv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PEOPLE=1]=`PEOPLE`,e[e.BOTS=2]=`BOTS`,e[e.MIXED=3]=`MIXED`,e}({}),xv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SIGN_UP=1]=`SIGN_UP`,e[e.RUNNING=2]=`RUNNING`,e[e.PAUSED=3]=`PAUSED`,e[e.FINISHED=4]=`FINISHED`,e[e.CANCELLED=5]=`CANCELLED`,e}({}),Sv=W(z(btoa(`
&otys/lobby/v1/tournament_service.proto\rotys.lobby.v1"b
CreateTournamentRequest3
\bsettings (\v2!.otys.lobby.v1.TournamentSettings

request_id (	"}
ListTournamentsRequest.
states (2.otys.lobby.v1.TournamentState\f
mine (\b
	page_size (

page_token (	"b
ListTournamentsResponse.
\vtournaments (\v2.otys.lobby.v1.Tournament
next_page_token (	":
ExportTournamentResponse\v
csv (	
	file_name (	"-
GetTournamentRequest
\rtournament_id (	"/
WatchTournamentRequest
\rtournament_id (	"\x1B
WatchMyTournamentsRequest"¹
WatchMyTournamentsResponse,
games (\v2.otys.lobby.v1.TournamentGame8
\vinvitations (\v2#.otys.lobby.v1.TournamentInvitation3
	check_ins (\v2 .otys.lobby.v1.TournamentCheckIn"0
ExportTournamentRequest
\rtournament_id (	"W
JoinTournamentRequest
\rtournament_id (	
invitation_code (	
bot_id (	"J
WithdrawFromTournamentRequest
\rtournament_id (	

account_id (	";
AddEntrantRequest
\rtournament_id (	
\x07account (	"/
StartTournamentRequest
\rtournament_id (	"?
PauseTournamentRequest
\rtournament_id (	
paused (\b"0
CancelTournamentRequest
\rtournament_id (	"r
CorrectResultRequest
\rtournament_id (	\r
round (\r
table (
places (
\rforfeit_seats ("M
CreateTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"J
GetTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"L
WatchTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"K
JoinTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"S
WithdrawFromTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"G
AddEntrantResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"L
StartTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"L
PauseTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"M
CancelTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"J
CorrectResultResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"@
ExportCalendarRequest
\rtournament_id (	
\bsite_url (	"8
ExportCalendarResponse\v
ics (	
	file_name (	";
CheckInRequest
\rtournament_id (	

account_id (	"
UpdateTournamentRequest
\rtournament_id (	3
\bsettings (\v2!.otys.lobby.v1.TournamentSettings/
\vupdate_mask (\v2.google.protobuf.FieldMask"R
PostAnnouncementRequest
\rtournament_id (	\f
text (	

request_id (	"B
DeleteAnnouncementRequest
\rtournament_id (	
number ("D
CheckInResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"M
UpdateTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"M
PostAnnouncementResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"O
DeleteAnnouncementResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails"C
HandOverTournamentRequest
\rtournament_id (	
\x07account (	"O
HandOverTournamentResponse1
\x07details (\v2 .otys.lobby.v1.TournamentDetails2®
TournamentServicec
CreateTournament&.otys.lobby.v1.CreateTournamentRequest'.otys.lobby.v1.CreateTournamentResponsee
ListTournaments%.otys.lobby.v1.ListTournamentsRequest&.otys.lobby.v1.ListTournamentsResponse"_
\rGetTournament#.otys.lobby.v1.GetTournamentRequest$.otys.lobby.v1.GetTournamentResponse"g
WatchTournament%.otys.lobby.v1.WatchTournamentRequest&.otys.lobby.v1.WatchTournamentResponse"0p
WatchMyTournaments(.otys.lobby.v1.WatchMyTournamentsRequest).otys.lobby.v1.WatchMyTournamentsResponse"0h
ExportTournament&.otys.lobby.v1.ExportTournamentRequest'.otys.lobby.v1.ExportTournamentResponse"b
ExportCalendar$.otys.lobby.v1.ExportCalendarRequest%.otys.lobby.v1.ExportCalendarResponse"b
JoinTournament$.otys.lobby.v1.JoinTournamentRequest%.otys.lobby.v1.JoinTournamentResponse"M
\x07CheckIn.otys.lobby.v1.CheckInRequest.otys.lobby.v1.CheckInResponse"z
WithdrawFromTournament,.otys.lobby.v1.WithdrawFromTournamentRequest-.otys.lobby.v1.WithdrawFromTournamentResponse"V

AddEntrant .otys.lobby.v1.AddEntrantRequest!.otys.lobby.v1.AddEntrantResponse"h
UpdateTournament&.otys.lobby.v1.UpdateTournamentRequest'.otys.lobby.v1.UpdateTournamentResponse"c
PostAnnouncement&.otys.lobby.v1.PostAnnouncementRequest'.otys.lobby.v1.PostAnnouncementResponsen
DeleteAnnouncement(.otys.lobby.v1.DeleteAnnouncementRequest).otys.lobby.v1.DeleteAnnouncementResponse"\`
StartTournament%.otys.lobby.v1.StartTournamentRequest&.otys.lobby.v1.StartTournamentResponsee
PauseTournament%.otys.lobby.v1.PauseTournamentRequest&.otys.lobby.v1.PauseTournamentResponse"h
CancelTournament&.otys.lobby.v1.CancelTournamentRequest'.otys.lobby.v1.CancelTournamentResponse"i
HandOverTournament(.otys.lobby.v1.HandOverTournamentRequest).otys.lobby.v1.HandOverTournamentResponse_
\rCorrectResult#.otys.lobby.v1.CorrectResultRequest$.otys.lobby.v1.CorrectResultResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[ed,_v]),0),Cv=z(btoa(`
$otys/rules/v1/courtesy_service.proto\rotys.rules.v1"A
GiveTimeRequest
\bmatch_id (	\f
seat (
number ("5
GiveTimeResponse!
view (\v2.otys.rules.v1.View"L
MakeOfferRequest
\bmatch_id (	&
kind (2.otys.rules.v1.OfferKind"6
MakeOfferResponse!
view (\v2.otys.rules.v1.View"b
AnswerOfferRequest
\bmatch_id (	
number (*
answer (2.otys.rules.v1.OfferAnswer"8
AnswerOfferResponse!
view (\v2.otys.rules.v1.View"!
\rResumeRequest
\bmatch_id (	"3
ResumeResponse!
view (\v2.otys.rules.v1.View"g
\x07Holiday.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp"b
\rHolidayStatus'
\x07current (\v2.otys.rules.v1.Holiday
	days_left (
\rdays_per_year ("
GetHolidayRequest"B
GetHolidayResponse,
status (\v2.otys.rules.v1.HolidayStatus"#
StartHolidayRequest\f
days ("D
StartHolidayResponse,
status (\v2.otys.rules.v1.HolidayStatus"
EndHolidayRequest"B
EndHolidayResponse,
status (\v2.otys.rules.v1.HolidayStatus*^
\vOfferAnswer
OFFER_ANSWER_UNSPECIFIED\0
OFFER_ANSWER_ACCEPT
OFFER_ANSWER_DECLINE2í
CourtesyServiceP
\bGiveTime.otys.rules.v1.GiveTimeRequest.otys.rules.v1.GiveTimeResponse"S
	MakeOffer.otys.rules.v1.MakeOfferRequest .otys.rules.v1.MakeOfferResponse"Y
\vAnswerOffer!.otys.rules.v1.AnswerOfferRequest".otys.rules.v1.AnswerOfferResponse"J
Resume.otys.rules.v1.ResumeRequest.otys.rules.v1.ResumeResponse"V

GetHoliday .otys.rules.v1.GetHolidayRequest!.otys.rules.v1.GetHolidayResponse"\\
\fStartHoliday".otys.rules.v1.StartHolidayRequest#.otys.rules.v1.StartHolidayResponse"V

EndHoliday .otys.rules.v1.EndHolidayRequest!.otys.rules.v1.EndHolidayResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[B,f0]),wv=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.ACCEPT=1]=`ACCEPT`,e[e.DECLINE=2]=`DECLINE`,e}({}),Tv=W(Cv,0),Ev=z(btoa(`
#otys/rules/v1/edition_service.proto\rotys.rules.v1"<
ListEditionsRequest
	page_size (

page_token (	"\`
ListEditionsResponse/
\beditions (\v2.otys.rules.v1.EditionSummary
next_page_token (	"
EditionSummary\f
name (	\f
hash (	
\bbuilt_in (\b
stored (\b,
rating (2.otys.rules.v1.EditionRating

is_default (\b"H
GetEditionRequest\f
hash (	\f
name (	
default_edition (\b"Y
GetEditionResponse'
\x07edition (\v2.otys.rules.v1.Edition\f
hash (	\f
json (	"=
GetEditionFileRequest\f
name (	
own_edition_id (	"&
GetEditionFileResponse\f
text (	"w
EditionProblem\r
field (	
reason (	\f
code (	\r
value (\r
least (\f
most (\f
line\x07 ("R
FaultyEditionFile\f
name (	/
\bproblems (\v2.otys.rules.v1.EditionProblem*z
\vOfferChange
OFFER_CHANGE_UNSPECIFIED\0
OFFER_CHANGE_RATE
OFFER_CHANGE_UNRATE
OFFER_CHANGE_MAKE_DEFAULT2ª
EditionService\\
\fListEditions".otys.rules.v1.ListEditionsRequest#.otys.rules.v1.ListEditionsResponse"V

GetEdition .otys.rules.v1.GetEditionRequest!.otys.rules.v1.GetEditionResponse"b
GetEditionFile$.otys.rules.v1.GetEditionFileRequest%.otys.rules.v1.GetEditionFileResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[G,r0]),ey=R(Ev,7),ty=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.RATE=1]=`RATE`,e[e.UNRATE=2]=`UNRATE`,e[e.MAKE_DEFAULT=3]=`MAKE_DEFAULT`,e}({}),ny=W(Ev,0),ry=z(btoa(`
!otys/rules/v1/match_service.proto\rotys.rules.v1"I
GetMatchRequest
\bmatch_id (	\f
seat (
describe_moves (\b"5
GetMatchResponse!
view (\v2.otys.rules.v1.View"
PreviewRequest
\bmatch_id (	\v
seq (\r
moves (	\f
seat (
describe_moves (\b
\x07why_not (	\r
ahead\x07 (\b"
PreviewResponse!
view (\v2.otys.rules.v1.View&
steps (\v2.otys.rules.v1.MoveStep(
\brefusals (\v2.otys.rules.v1.Refusal"¤
\x07Refusal\f
move (	
reason (	8
	arguments (\v2%.otys.rules.v1.Refusal.ArgumentsEntry
\x07message (	0
ArgumentsEntry\v
key (	\r
value (	:8"8
GetRecollectionRequest
\bmatch_id (	\f
seat ("
GetRecollectionResponse\v
seq (\f
deck (	
drawn_by_others (	
unseen_contracts (	
unseen_rewards (	"v
\vPlayRequest
\bmatch_id (	\v
seq (\r
moves (	\f
seat (
describe_moves (\b
\vbot_version (	"1
\fPlayResponse!
view (\v2.otys.rules.v1.View"/
\rResignRequest
\bmatch_id (	\f
seat ("3
ResignResponse!
view (\v2.otys.rules.v1.View"¯
WatchMatchRequest
\bmatch_id (	\f
seat (2
\rafter_version (\v2\x1B.google.protobuf.Int32Value
describe_moves (\b
with_positions (\b
skip_own_plays (\b"^
WatchMatchResponse!
view (\v2.otys.rules.v1.View%
\x07entries (\v2.otys.rules.v1.Entry"X
WatchTurnsRequest
\bcapacity (1
\fafter_result (\v2\x1B.google.protobuf.Int64Value"L
WatchTurnsResponse!
view (\v2.otys.rules.v1.View
\vlast_result ("0
WatchMyMatchesRequest
except_match_id (	"F
WatchMyMatchesResponse,
\x07matches (\v2\x1B.otys.rules.v1.MatchSummary"\x1B
WatchNewestMatchesRequest"J
WatchNewestMatchesResponse,
\x07matches (\v2\x1B.otys.rules.v1.MatchSummary"r
GetHistoryRequest
\bmatch_id (	\f
seat (
	page_size (

page_token (	
with_positions (\b"|
GetHistoryResponse%
\x07entries (\v2.otys.rules.v1.Entry
next_page_token (	&
start (\v2.otys.rules.v1.Position"{
ListMatchesRequest

account_id (	*
filter (2.otys.rules.v1.MatchFilter
	page_size (

page_token (	"\\
ListMatchesResponse,
\x07matches (\v2\x1B.otys.rules.v1.MatchSummary
next_page_token (	"Ã
\fMatchSummary&
info (\v2.otys.rules.v1.MatchInfo\r
round (
\bprestige (
\fseat_to_move ((
seats (\v2.otys.rules.v1.SeatStatus%
result (\v2.otys.rules.v1.Result,
\bdeadline\x07 (\v2.google.protobuf.Timestamp#
offer\b (\v2.otys.rules.v1.Offer0
\fpaused_until	 (\v2.google.protobuf.Timestamp"$
GetRecordRequest
\bmatch_id (	"#
GetRecordResponse
record (	"L
ReplayRecordRequest
record (	
	page_size (

page_token (	"
ReplayRecordResponse'
\x07edition (\v2.otys.rules.v1.Edition&
start (\v2.otys.rules.v1.Position&
steps (\v2.otys.rules.v1.MoveStep
next_page_token (	
places (%
result (\v2.otys.rules.v1.Result0
moves_by_others\x07 (\v2.otys.rules.v1.MoveSpan"9
\bMoveSpan\f
from (

to (
\vstand_in_id (	*
\vMatchFilter
MATCH_FILTER_UNSPECIFIED\0
MATCH_FILTER_IN_PROGRESS
MATCH_FILTER_FINISHED
MATCH_FILTER_TO_MOVE
MATCH_FILTER_PRACTICE2	
\fMatchServiceP
\bGetMatch.otys.rules.v1.GetMatchRequest.otys.rules.v1.GetMatchResponse"M
\x07Preview.otys.rules.v1.PreviewRequest.otys.rules.v1.PreviewResponse"D
Play.otys.rules.v1.PlayRequest\x1B.otys.rules.v1.PlayResponse"J
Resign.otys.rules.v1.ResignRequest.otys.rules.v1.ResignResponse"X

WatchMatch .otys.rules.v1.WatchMatchRequest!.otys.rules.v1.WatchMatchResponse"0S

WatchTurns .otys.rules.v1.WatchTurnsRequest!.otys.rules.v1.WatchTurnsResponse0d
WatchMyMatches$.otys.rules.v1.WatchMyMatchesRequest%.otys.rules.v1.WatchMyMatchesResponse"0p
WatchNewestMatches(.otys.rules.v1.WatchNewestMatchesRequest).otys.rules.v1.WatchNewestMatchesResponse"0V

GetHistory .otys.rules.v1.GetHistoryRequest!.otys.rules.v1.GetHistoryResponse"e
GetRecollection%.otys.rules.v1.GetRecollectionRequest&.otys.rules.v1.GetRecollectionResponse"Y
\vListMatches!.otys.rules.v1.ListMatchesRequest".otys.rules.v1.ListMatchesResponse"S
	GetRecord.otys.rules.v1.GetRecordRequest .otys.rules.v1.GetRecordResponse"\\
\fReplayRecord".otys.rules.v1.ReplayRecordRequest#.otys.rules.v1.ReplayRecordResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[B,od,G,r0,eg,f0]),iy=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.IN_PROGRESS=1]=`IN_PROGRESS`,e[e.FINISHED=2]=`FINISHED`,e[e.TO_MOVE=3]=`TO_MOVE`,e[e.PRACTICE=4]=`PRACTICE`,e}({}),ay=W(ry,0),oy=W(z(btoa(`
$otys/rules/v1/notebook_service.proto\rotys.rules.v1"&
Note
\bmatch_id (	\f
text (	"O
Draft
\bmatch_id (	\v
seq ('
steps (\v2.otys.rules.v1.DraftStep"
	DraftStep\r
moves (	""
GetNoteRequest
\bmatch_id (	"4
GetNoteResponse!
note (\v2.otys.rules.v1.Note"K
SaveNoteRequest!
note (\v2.otys.rules.v1.Note
\rprevious_text (	"
SaveNoteResponse"#
GetDraftRequest
\bmatch_id (	"7
GetDraftResponse#
draft (\v2.otys.rules.v1.Draft"7
SaveDraftRequest#
draft (\v2.otys.rules.v1.Draft"
SaveDraftResponse2Ù
NotebookServiceM
\x07GetNote.otys.rules.v1.GetNoteRequest.otys.rules.v1.GetNoteResponse"P
\bSaveNote.otys.rules.v1.SaveNoteRequest.otys.rules.v1.SaveNoteResponse"P
\bGetDraft.otys.rules.v1.GetDraftRequest.otys.rules.v1.GetDraftResponse"S
	SaveDraft.otys.rules.v1.SaveDraftRequest .otys.rules.v1.SaveDraftResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`)),0),sy=z(btoa(`
!otys/scoring/v1/leaderboard.protootys.scoring.v1"
LeaderboardEntry

account_id (	\f
name (	
rating (\r
games (\f
rank ()
kind (2\x1B.otys.scoring.v1.PlayerKind
\vprovisional\x07 (\b
\binactive\b (\b\f
wins	 (
\x07unrated
 (\b'
form\v (\v2.otys.scoring.v1.FormGame\r
trend\f ("0
\bFormGame\r
place (
\rrating_change ("
Season

id (	.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp
\x07current (\b*T

Population
POPULATION_UNSPECIFIED\0
POPULATION_PEOPLE
POPULATION_BOTSB:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[B,C0]),cy=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PEOPLE=1]=`PEOPLE`,e[e.BOTS=2]=`BOTS`,e}({}),ly=W(z(btoa(`
%otys/scoring/v1/scoring_service.protootys.scoring.v1"
GetLeaderboardRequest
\x07players (\x1B
include_provisional (\b
season (	/

population (2\x1B.otys.scoring.v1.Population
	page_size (

page_token (	
around_account_id\x07 (	
search\b (	
\ffriends_only	 (\b
\finclude_form
 (\b"Ü
GetLeaderboardResponse2
\x07entries (\v2!.otys.scoring.v1.LeaderboardEntry
next_page_token (	
ranked_players (4
	own_entry (\v2!.otys.scoring.v1.LeaderboardEntry'
season (\v2.otys.scoring.v1.Season"P
WatchLeaderboardRequest5
query (\v2&.otys.scoring.v1.GetLeaderboardRequest"X
WatchLeaderboardResponse<
\vleaderboard (\v2'.otys.scoring.v1.GetLeaderboardResponse";
ListSeasonsRequest
	page_size (

page_token (	"X
ListSeasonsResponse(
\x07seasons (\v2.otys.scoring.v1.Season
next_page_token (	"7
GetMatchRatingRequest
\bmatch_id (	\f
wait (\b"E
GetMatchRatingResponse+
match (\v2.otys.scoring.v1.MatchRating"'
GetProfileRequest

account_id (	"?
GetProfileResponse)
\x07profile (\v2.otys.scoring.v1.Profile">
GetRatingHistoryRequest

account_id (	
\x07players ("H
GetRatingHistoryResponse,
points (\v2.otys.scoring.v1.RatingPoint"b
ListGamesRequest

account_id (	
\vopponent_id (	
	page_size (

page_token (	"Y
ListGamesResponse+
games (\v2.otys.scoring.v1.MatchRating
next_page_token (	"?
GetHeadToHeadRequest

account_id (	
\vopponent_id (	"J
GetHeadToHeadResponse1
\fhead_to_head (\v2\x1B.otys.scoring.v1.HeadToHead"%
GetClimbRequest

account_id (	"d
GetClimbResponse'
bots (\v2.otys.scoring.v1.ClimbBot'
next (\v2.otys.scoring.v1.ClimbBot"<
\bClimbBot

account_id (	
rating (\f
wins (2\x07
ScoringServicef
GetLeaderboard&.otys.scoring.v1.GetLeaderboardRequest'.otys.scoring.v1.GetLeaderboardResponse"n
WatchLeaderboard(.otys.scoring.v1.WatchLeaderboardRequest).otys.scoring.v1.WatchLeaderboardResponse"0]
\vListSeasons#.otys.scoring.v1.ListSeasonsRequest$.otys.scoring.v1.ListSeasonsResponse"f
GetMatchRating&.otys.scoring.v1.GetMatchRatingRequest'.otys.scoring.v1.GetMatchRatingResponse"Z

GetProfile".otys.scoring.v1.GetProfileRequest#.otys.scoring.v1.GetProfileResponse"l
GetRatingHistory(.otys.scoring.v1.GetRatingHistoryRequest).otys.scoring.v1.GetRatingHistoryResponse"W
	ListGames!.otys.scoring.v1.ListGamesRequest".otys.scoring.v1.ListGamesResponse"c
\rGetHeadToHead%.otys.scoring.v1.GetHeadToHeadRequest&.otys.scoring.v1.GetHeadToHeadResponse"T
\bGetClimb .otys.scoring.v1.GetClimbRequest!.otys.scoring.v1.GetClimbResponse"B:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[sy,z(btoa(`
otys/scoring/v1/profile.protootys.scoring.v1"·
\x07Profile'
player (\v2.otys.scoring.v1.Player(
\x07ratings (\v2.otys.scoring.v1.Rating/
season_ratings (\v2.otys.scoring.v1.Rating/

statistics (\v2\x1B.otys.scoring.v1.Statistics+
rivals (\v2\x1B.otys.scoring.v1.HeadToHead
limited_to_games (0
\bversions\x07 (\v2.otys.scoring.v1.VersionRecord"²
\rVersionRecord
\x07version (	
\x07players (\r
games (\f
wins (\f
left (
\raverage_place (
average_prestige\x07 (
\vrated_games\b (
average_opponent_rating	 (
rating
 (.

first_time\v (\v2.google.protobuf.Timestamp-
	last_time\f (\v2.google.protobuf.Timestamp"Å

Statistics
\x07players (\r
games (\f
wins (\f
left (
\raverage_place (
average_prestige (
\rbest_prestige\x07 (
\vpeak_rating\b (
longest_winning_streak	 ("d

HeadToHead)
\bopponent (\v2.otys.scoring.v1.Player\r
ahead (\f
tied (
behind ("p
\vRatingPoint(
time (\v2.google.protobuf.Timestamp
rating (
\bmatch_id (	
\rrating_before (B:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[B,C0]),C0]),0),uy=function(e){return this instanceof uy?(this.v=e,this):new uy(e)},dy=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof uy?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},fy={redirect:`error`},py=z(btoa(`
otys/lobby/v1/league_news.proto\rotys.lobby.v1"I
LeagueDivisionName
	league_id (	
season (
\bdivision ("

LeagueNews3
\bdivision (\v2!.otys.lobby.v1.LeagueDivisionName\f
rank ('
move (2.otys.lobby.v1.LeagueMove
lapsed (\b*~

LeagueMove\x1B
LEAGUE_MOVE_UNSPECIFIED\0
LEAGUE_MOVE_STAY
LEAGUE_MOVE_UP
LEAGUE_MOVE_DOWN
LEAGUE_MOVE_NEWB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`)),my=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.STAY=1]=`STAY`,e[e.UP=2]=`UP`,e[e.DOWN=3]=`DOWN`,e[e.NEW=4]=`NEW`,e}({}),hy=z(btoa(`
\x1Botys/notify/v1/notice.protootys.notify.v1"ü
Notice

id ((
kind (2.otys.notify.v1.NoticeKind(
time (\v2.google.protobuf.Timestamp\f
read (\b\v
url (	
\bactor_id (	
\bmatch_id\x07 (	
\btable_id\b (	
\rtournament_id	 (	
conversation_id
 (	

player_ids\v (	#
deeds\f (\v2.otys.notify.v1.Deed,
\bdeadline\r (\v2.google.protobuf.Timestamp(
\x07outcome (\v2.otys.notify.v1.Outcome\f
text (	\r
count (\f
live (\b*
\bproposal (2.otys.notify.v1.Proposal)
league (\v2.otys.lobby.v1.LeagueNews"¢
Deed&
kind (2.otys.notify.v1.DeedKind

account_id (	\r
level (
\bcontract (	+
	resources (\v2.otys.rules.v1.Resources
\bprestige ("y
\x07Outcome%
ending (2.otys.rules.v1.Ending\r
place (
\bprestige (

winner_ids (	

called_off (\b*

NoticeKind\x1B
NOTICE_KIND_UNSPECIFIED\0
NOTICE_KIND_YOUR_TURN
NOTICE_KIND_TIME_SHORT
NOTICE_KIND_GAME_STARTED
NOTICE_KIND_GAME_ENDED
NOTICE_KIND_CHALLENGE
NOTICE_KIND_REMATCH
NOTICE_KIND_FRIEND_REQUEST\x07
\x1BNOTICE_KIND_FRIEND_ACCEPTED\b
NOTICE_KIND_MESSAGE	
\x1BNOTICE_KIND_TOURNAMENT_GAME

NOTICE_KIND_PROPOSAL\v
\x1BNOTICE_KIND_TOURNAMENT_NEWS\f#
NOTICE_KIND_TOURNAMENT_CHECK_IN\r
NOTICE_KIND_WAIT_EXPIRED"
NOTICE_KIND_CHALLENGE_DECLINED
NOTICE_KIND_LEAGUE
NOTICE_KIND_REPORT(*
\bDeedKind
DEED_KIND_UNSPECIFIED\0
DEED_KIND_PLAYED
DEED_KIND_FULFILLED
DEED_KIND_TIMED_OUT
DEED_KIND_LEFT
DEED_KIND_LAST_ROUND*d
\bProposal
PROPOSAL_UNSPECIFIED\0
PROPOSAL_PAUSE
PROPOSAL_CALL_OFF
PROPOSAL_RESUMEB8Z6github.com/otys-online/otys/pkg/api/notify/v1;notifyv1bproto3`),[B,py,G,r0]),gy=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.YOUR_TURN=1]=`YOUR_TURN`,e[e.TIME_SHORT=2]=`TIME_SHORT`,e[e.GAME_STARTED=3]=`GAME_STARTED`,e[e.GAME_ENDED=4]=`GAME_ENDED`,e[e.CHALLENGE=5]=`CHALLENGE`,e[e.REMATCH=6]=`REMATCH`,e[e.FRIEND_REQUEST=7]=`FRIEND_REQUEST`,e[e.FRIEND_ACCEPTED=8]=`FRIEND_ACCEPTED`,e[e.MESSAGE=9]=`MESSAGE`,e[e.TOURNAMENT_GAME=10]=`TOURNAMENT_GAME`,e[e.PROPOSAL=11]=`PROPOSAL`,e[e.TOURNAMENT_NEWS=12]=`TOURNAMENT_NEWS`,e[e.TOURNAMENT_CHECK_IN=13]=`TOURNAMENT_CHECK_IN`,e[e.WAIT_EXPIRED=14]=`WAIT_EXPIRED`,e[e.CHALLENGE_DECLINED=15]=`CHALLENGE_DECLINED`,e[e.LEAGUE=20]=`LEAGUE`,e[e.REPORT=40]=`REPORT`,e}({}),_y=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAYED=1]=`PLAYED`,e[e.FULFILLED=2]=`FULFILLED`,e[e.TIMED_OUT=3]=`TIMED_OUT`,e[e.LEFT=4]=`LEFT`,e[e.LAST_ROUND=5]=`LAST_ROUND`,e}({}),vy=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PAUSE=1]=`PAUSE`,e[e.CALL_OFF=2]=`CALL_OFF`,e[e.RESUME=3]=`RESUME`,e}({}),yy=z(btoa(`
 otys/notify/v1/preferences.protootys.notify.v1"h
Switch(
kind (2.otys.notify.v1.NoticeKind(
\x07channel (2.otys.notify.v1.Channel

on (\b"G

QuietHours
\x07enabled (\b
\fstart_minute (

end_minute ("
\vPreferences
\blanguage (	
	time_zone (	/
\vquiet_hours (\v2.otys.notify.v1.QuietHours(
\bswitches (\v2.otys.notify.v1.Switch*F
\x07Channel
CHANNEL_UNSPECIFIED\0
\fCHANNEL_PUSH
\fCHANNEL_MAILB8Z6github.com/otys-online/otys/pkg/api/notify/v1;notifyv1bproto3`),[hy]),by=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PUSH=1]=`PUSH`,e[e.MAIL=2]=`MAIL`,e}({}),xy=W(z(btoa(`
#otys/notify/v1/notify_service.protootys.notify.v1"
GetStatusRequest"Z
GetStatusResponse
\x07enabled (\b\f
push (\b\f
mail (\b
vapid_public_key (	"[
AddPushSubscriptionRequest
\bendpoint (	
p256dh (	\f
auth (	\r
label (	"U
\x1BAddPushSubscriptionResponse6
\fsubscription (\v2 .otys.notify.v1.PushSubscription"
PushSubscription

id (	
\bendpoint (	\r
label (	/
\vcreate_time (\v2.google.protobuf.Timestamp
\x07current (\b"=
RemovePushSubscriptionRequest

id (	
\bendpoint (	" 
RemovePushSubscriptionResponse"
ListPushSubscriptionsRequest"X
ListPushSubscriptionsResponse7
\rsubscriptions (\v2 .otys.notify.v1.PushSubscription"
GetPreferencesRequest"J
GetPreferencesResponse0
\vpreferences (\v2\x1B.otys.notify.v1.Preferences"L
UpdatePreferencesRequest0
\vpreferences (\v2\x1B.otys.notify.v1.Preferences"M
UpdatePreferencesResponse0
\vpreferences (\v2\x1B.otys.notify.v1.Preferences";
ListNoticesRequest
	page_size (

page_token (	"W
ListNoticesResponse'
\x07notices (\v2.otys.notify.v1.Notice
next_page_token (	"
WatchInboxRequest"g
WatchInboxResponse
unread ('
\x07notices (\v2.otys.notify.v1.Notice
unread_match_ids (	"o
MarkReadRequest\v
ids (

through_id (
\bmatch_id (	
\btable_id (	
conversation_id (	"
MarkReadResponse2¶\x07
\rNotifyServiceU
	GetStatus .otys.notify.v1.GetStatusRequest!.otys.notify.v1.GetStatusResponse"s
AddPushSubscription*.otys.notify.v1.AddPushSubscriptionRequest+.otys.notify.v1.AddPushSubscriptionResponse"|
RemovePushSubscription-.otys.notify.v1.RemovePushSubscriptionRequest..otys.notify.v1.RemovePushSubscriptionResponse"y
ListPushSubscriptions,.otys.notify.v1.ListPushSubscriptionsRequest-.otys.notify.v1.ListPushSubscriptionsResponse"d
GetPreferences%.otys.notify.v1.GetPreferencesRequest&.otys.notify.v1.GetPreferencesResponse"m
UpdatePreferences(.otys.notify.v1.UpdatePreferencesRequest).otys.notify.v1.UpdatePreferencesResponse"[
\vListNotices".otys.notify.v1.ListNoticesRequest#.otys.notify.v1.ListNoticesResponse"Z

WatchInbox!.otys.notify.v1.WatchInboxRequest".otys.notify.v1.WatchInboxResponse"0R
\bMarkRead.otys.notify.v1.MarkReadRequest .otys.notify.v1.MarkReadResponse"B8Z6github.com/otys-online/otys/pkg/api/notify/v1;notifyv1bproto3`),[B,hy,yy]),0),Sy=8192;function Cy(e){return`/${e.parent.typeName}/${e.name}`}function wy(e,t,n,r){return new Promise((i,a)=>{let o=e.start(t,n,{onMessage:i,onEnd:a},!0);r.addEventListener(`abort`,()=>{o(),a(H.from(r.reason,V.Canceled))})})}var q=function(e){try{new Headers}catch{throw Error(`connect-web requires the fetch API. Are you running on an old version of Node.js? Node.js is not supported in Connect for Web - please stay tuned for Connect for Node.`)}let t=e.useBinaryFormat??!1;return{async unary(n,r,i,a,o,s){let{serialize:c,parse:l}=fm(n,t,e.jsonOptions,e.binaryOptions);return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,await function(e){let t=um(e.next,e.interceptors),[n,r,i]=lh(e);return t(Object.assign(Object.assign({},e.req),{message:cm(e.req.method.input,e.req.message),signal:n})).then(e=>(i(),e),r)}({interceptors:e.interceptors,signal:r,timeoutMs:i,req:{stream:!1,service:n.parent,method:n,requestMethod:`POST`,url:sm(e.baseUrl,n),header:ih(n.methodKind,t,i,a,!1),contextValues:s??om(),message:o},next:async r=>{let i=e.useHttpGet===!0&&n.idempotency===gl.NO_SIDE_EFFECTS,a=null;i?r=sh(r,c(r.message),t):a=c(r.message);let o=await(e.fetch??globalThis.fetch)(r.url,Object.assign(Object.assign({},fy),{method:r.requestMethod,headers:r.header,signal:r.signal,body:a})),{isUnaryError:s,unaryError:u}=ah(n.methodKind,t,o.status,o.headers);if(s)throw bm(await o.json(),fp(...rh(o.headers)),u);let[d,f]=rh(o.headers);return{stream:!1,service:n.parent,method:n,header:d,message:t?l(new Uint8Array(await o.arrayBuffer())):cf(n.output,await o.json(),dm(e.jsonOptions)),trailer:f}}})},async stream(n,r,i,a,o,s){let{serialize:c,parse:l}=fm(n,t,e.jsonOptions,e.binaryOptions);function u(e,t,n,r){return dy(this,arguments,function*(){let i=gp(e).getReader(),a=!1;for(;;){let e=yield uy(i.read());if(e.done)break;let{flags:r,data:o}=e.value;if((r&1)==1)throw new H(`protocol error: received unsupported compressed output`,V.Internal);if((r&2)==2){a=!0;let e=xm(o);if(e.error){let t=e.error;throw n.forEach((e,n)=>{t.metadata.append(n,e)}),t}e.metadata.forEach((e,n)=>t.set(n,e))}else yield yield uy(l(o))}if(`throwIfAborted`in r&&r.throwIfAborted(),!a)throw`missing EndStreamResponse`})}async function d(e){if(n.methodKind!=`server_streaming`)throw`The fetch API does not support streaming request bodies`;let t=await e[Symbol.asyncIterator]().next();if(t.done==1)throw`missing request message`;return _p(0,c(t.value))}return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,await ch({interceptors:e.interceptors,timeoutMs:i,signal:r,req:{stream:!0,service:n.parent,method:n,requestMethod:`POST`,url:sm(e.baseUrl,n),header:ih(n.methodKind,t,i,a,!1),contextValues:s??om(),message:o},next:async r=>{let i=await(e.fetch??globalThis.fetch)(r.url,Object.assign(Object.assign({},fy),{method:r.requestMethod,headers:r.header,signal:r.signal,body:await d(r.message)}));if(ah(n.methodKind,t,i.status,i.headers),i.body===null)throw`missing response body`;let a=new Headers;return Object.assign(Object.assign({},r),{header:i.headers,trailer:a,message:u(i.body,a,i.headers,r.signal)})}})}}}({baseUrl:`/`,useBinaryFormat:!0,defaultTimeoutMs:3e4,interceptors:[e=>t=>function(e){let t=e.parent.typeName.startsWith(`otys.bots.`),n=e===ly.method.getMatchRating||e.name===`TestWebhook`;return t||n||e.parent===xy}(t.method)?e(t):e(t).finally(a1(n1)),e=>async t=>{if(t.stream||function(e){let t=e.idempotency!==gl.NO_SIDE_EFFECTS;return e.parent===b0&&(t||e===b0.method.getSession)}(t.method))return e(t);let{service:n,method:r,message:i,signal:a}=t,o=gu(r.input,P(r.input,i)),s=T1();if(!s||o.length>Sy)return e(t);try{return{stream:!1,service:n,method:r,message:nu(r.output,await wy(s,Cy(r),o,a)),header:new Headers,trailer:new Headers}}catch(n){if(S_(n)!==V.Unauthenticated)throw n;let r=await e(t);return w1(),r}},e=>t=>(t.header.set(`Otys-Page`,`1`),e(t))]}),Ty=U(b0,q),Ey=U(S0,q),e2=U(lv,q),t2=U(Tv,q),n2=U(ny,q),r2=U(pv,q),i2=U(g0,q),a2=U(ay,q),o2=U(oy,q),s2=U(ly,q),c2=U(mv,q),l2=U(gv,q),u2=U(Sv,q);function d2(){return Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,`0`)).join(``)}var f2=Object.keys(n0),p2=200,m2=3e3,h2=new Map,g2=new Set,_2=k(!1);function v2(e){return e.startsWith(`house-`)}function y2(e){return f2.find(t=>e===`house-${t}`)}function b2(e){let t=t=>t.toLowerCase()===e.trim().toLowerCase();return f2.find(e=>[e,...Object.values(n0[e].titles)].some(t))}function x2(e){let t=h2.get(e)??k(void 0);return h2.set(e,t),t}function S2(e){x2(e.id).value=e}function C2(e){e&&!h2.has(e.id)&&(h2.set(e.id,k(e)),setTimeout(()=>_2.value=!0))}function w2(e=0){let t=[...g2];g2.clear();for(let n=0;n<t.length;n+=p2){_2.value=!0;let r=t.slice(n,n+p2),i=new Map(r.map(e=>[e,x2(e).peek()]));Ty.getAccounts({ids:r}).then(e=>e.accounts.filter(({id:e})=>x2(e).peek()===i.get(e)).forEach(S2),t=>{r.forEach(e=>g2.add(e)),w_(t)&&setTimeout(()=>w2(e+1),_1(e+3,!1))})}}gn(()=>{K.value&&w2()});function T2({accounts:e,missed:t}){if(e.filter(({id:e})=>h2.has(e)).forEach(S2),t){for(let e of h2.keys())e&&g2.add(e);setTimeout(w2,m2*Math.random())}}function E2(e){return e&&!h2.has(e)&&(g2.add(e),setTimeout(w2)),x2(e).value}function e4(e,t){let n=y2(e);if(n)return n0[n].titles[mr.value];let r=E2(e),i=r?.banned&&!r.deleted;return(r?.name??t??`…`)||(i?j().peace.bannedPlayer:j().common.deletedPlayer)}function t4(e){let t=e.label||e4(e.accountId);return e.kind===o0.BOT||e.fixedRating?j().common.markedBot(t):t}function n4(e){let t=e.map(t4),n=(e,t)=>t.filter(t=>t===e).length;return t.map((e,r)=>n(e,t)>1?`${e} ${n(e,t.slice(0,r+1))}`:e)}var r4=k(void 0);function i4(){return r4.value?.name||`Otys`}var J=k(void 0),a4=k(void 0),o4=k(void 0),s4=k(``),c4=k(void 0),l4=k(void 0),u4=k(!1),d4=k(void 0),f4=class extends Error{},p4=0,m4=0,h4=!1;function g4(e){e&&(S2(e),a4.value=void 0),e?.id!==J.value?.id&&(w1(),l4.value=void 0,s4.value=``,c4.value=void 0),J.value=e,rr(`account`,e?.id)}function _4(e){m4=++p4,g4(e)}function v4(e){m4=++p4,l4.value=e&&fu(e),rr(`linkChanged`,String(Date.now()))}async function y4(e){h4=!0;try{await e(),_4(void 0)}catch(e){throw S4(),e}finally{h4=!1}}async function b4(e){let[t]=(await Ty.getAccounts({ids:[e]}).catch(()=>void 0))?.accounts??[];J.value||(o4.value=t?.banEndTime,a4.value=t?.deleted?`deleted`:t?.banned?`banned`:`signedOut`)}async function x4(){let e=++p4,t=await Ty.getSession({}).catch(e=>{if(S_(e)===V.PermissionDenied)return Ty.getSession({});throw e});if(u4.value=t.invitationRequired,r4.value=t.site,e<m4)return;m4=e;let n=J.value?.id??nr(`account`);g4(t.account),l4.value=t.deviceLinkExpireTime&&fu(t.deviceLinkExpireTime),s4.value=t.warning,c4.value=t.muteEndTime,n&&!t.account&&!h4&&b4(n)}function S4(){x4().catch(()=>void 0)}async function C4(e,t=``){let{account:n}=await Ty.createGuest({name:e.trim(),invitationCode:t.trim(),language:mr.value});if(!n)throw Error(`the reply has no account`);return _4(n),n}async function w4(e=``){return J.value||await x4(),J.value??(u4.value?function(e){return new Promise((t,n)=>{d4.value={name:e,answer:e=>{d4.value=void 0,e?t(e):n(new f4)}}})}(e):C4(e))}addEventListener(`storage`,({key:e})=>{(e===`otys.account`||e===`otys.linkChanged`)&&S4()});var T4=Symbol.for(`pv`),E4=0;function Y(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:T4,__v:--E4,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}function X({kind:e,size:t,busy:n,...r}){return Y(`button`,{type:`button`,class:[`button`,e,t].filter(Boolean).join(` `),"aria-busy":n,...r})}var e3=`#0b1b2b`,t3=`#f8efd9`,n3=`#f0bb4f`,r3=`#b97f22`,i3=`#ee6a52`,a3=`#b7c6d1`,o3=`#bfeef5`,s3={stroke:e3,"stroke-width":1.6,"stroke-linejoin":`round`,"stroke-linecap":`round`},c3={fill:`none`,stroke:`#fff`,opacity:.7};function l3(){return Y(`svg`,{class:`ot-colony-art`,viewBox:`0 0 200 240`,preserveAspectRatio:`xMidYMax meet`,"aria-hidden":`true`,...s3,children:[Y(`path`,{d:`M28 240l8-52m136 52l-8-52M32 214l46-26m90 26l-46-26M31 218l47 22m91-22l-47 22`,stroke:`#1d3145`,"stroke-width":`5`}),Y(`path`,{d:`M78 186h44v56H78z`,fill:`#35566e`}),Y(`rect`,{x:`90`,y:`198`,width:`20`,height:`28`,rx:`10`,fill:`#ffd98a`}),Y(`path`,{d:`M90 212h20m-10-14v28`,"stroke-width":`1.2`}),Y(`path`,{d:`M166 130V62`,stroke:t3,"stroke-width":`3`}),Y(`path`,{d:`M166 62l-3-8 3-22 3 22zM166 62l8.4 1.4 17.6 13.6-20.6-8.4zM166 62l-5.4 6.6L140 77l17.6-13.6z`,fill:t3,"stroke-width":`1`}),Y(`path`,{d:`M84 150l5-98h22l5 98z`,fill:t3}),Y(`path`,{d:`M88.1 70h23.8l.9 17H87.2zM86.3 104h27.4l.9 17H85.4z`,fill:i3}),Y(`path`,{class:`ot-beam`,d:`M100 38L0 14v44zM100 38l100-24v44z`,fill:`#fff3b8`,stroke:`none`}),Y(`path`,{d:`M90 29h20v19H90z`,fill:`#ffe9a3`}),Y(`path`,{d:`M86 29c2-15 26-15 28 0zM82 47h36v6H82z`,fill:`#2b8ca3`}),Y(`path`,{d:`M100 18V4l14 4-14 4`,fill:i3}),Y(`path`,{d:`M14 176c-2-68 78-68 76 0z`,fill:o3,"fill-opacity":`.85`}),Y(`path`,{d:`M28 176c-8-14 4-24 12-17 0-20 26-20 24-2 12-6 20 8 13 19z`,fill:`#46b457`,"stroke-width":`1`}),Y(`path`,{d:`M52 125c-18 10-22 30-20 51m20-51c18 10 22 30 20 51M52 125v51M19 150h66`,fill:`none`,stroke:`#fff`,"stroke-width":`1.2`}),Y(`path`,{d:`M140 176v-54h42v54z`,fill:`#e8a765`}),Y(`path`,{d:`M135 123l9-15h34l9 15z`,fill:`#35566e`}),Y(`path`,{d:`M94 176v-34h56v34z`,fill:`#f3d9a8`}),Y(`path`,{d:`M90 143c4-26 60-26 64 0z`,fill:n3}),Y(`path`,{d:`M102 152h9v11h-9zm31 0h9v11h-9zm24-20h8v10h-8zm13 0h7v10h-7zm-13 20h20v10h-20z`,fill:`#ffe27a`,"stroke-width":`1.2`}),Y(`path`,{d:`M116 176v-18a6 6 0 0 1 12 0v18z`,fill:`#a8442f`}),Y(`path`,{d:`M4 175h192v7l-10 8H14l-10-8z`,fill:`#27455c`}),Y(`path`,{d:`M20 182.5h162`,stroke:`#ffd98a`,"stroke-width":`3`,"stroke-dasharray":`0 18`}),Y(`path`,{d:`M6 175v-8h188v8`,fill:`none`,stroke:`#27455c`,"stroke-width":`1.4`})]})}function u3(){return Y(`svg`,{class:`ot-sky-art`,viewBox:`0 0 1200 240`,preserveAspectRatio:`xMidYMax slice`,"aria-hidden":`true`,children:[Y(`circle`,{cx:`560`,cy:`226`,r:`92`,fill:`#ffe9b0`,opacity:`.25`}),Y(`circle`,{cx:`560`,cy:`226`,r:`58`,fill:`#fff1c4`,opacity:`.9`}),Y(`path`,{d:`M20 96h150M60 108h110M380 188h140M420 199h210`,stroke:`#ffd9c4`,"stroke-width":`11`,"stroke-linecap":`round`,opacity:`.2`}),Y(`path`,{d:`M230 240v-42l18-6v20h12v-46l24 8v66zm110 0l6-58 22 4-2 54zm330 0v-36h14v-22l20 6v52zm150 0v-60l10-4V160h3v16l14 4v60zm44 0v-30h26v30zm170 0l-5-52 26-6 4 30h16v28zm90 0v-40l28 8v32z`,fill:`#8a5a78`,opacity:`.45`}),Y(`path`,{d:`M28 50q6-7 11 0 5-7 11 0M48 72q4-5 8 0 4-5 8 0M1130 36q6-7 11 0 5-7 11 0`,fill:`none`,stroke:`#ffe9d6`,"stroke-width":`1.8`,"stroke-linecap":`round`})]})}var d3=`c5-5 12-4 16 0l5-4v8l-5-4c-4 4-11 5-16 0z`,f3=[`m430 40`,`m456 52`,`m420 60`,`m860 128`,`m884 116`,`m892 138`,`m250 205`,`m274 216`];function p3(){return Y(`svg`,{class:`ot-sea-art`,viewBox:`0 0 1200 420`,preserveAspectRatio:`xMidYMax slice`,"aria-hidden":`true`,children:[Y(`path`,{d:`M480 0h50L400 330H290zM570 0h34l10 340h-80zM650 0h44l170 320H760zM930 0h30l170 260h-70z`,fill:`#d8fbff`,opacity:`.045`}),Y(`g`,{fill:`#04223a`,opacity:`.22`,children:[f3.map(e=>Y(`path`,{d:e+d3},e)),Y(`path`,{d:`M500 236c20-34 110-30 160-8 20 8 34 2 42-14l-6-18 18 10 20-6-14 20c-12 40-60 52-110 54l-6 22-22-22c-44-2-88-12-82-38z`})]}),Y(`path`,{d:`M0 420V330h40v-34l44 10v60h30v-40h50v94zm330 0l10-110 50 6-4 50h40v54zm330 0v-70h30v-46l20-16 20 16v116zm110 0v-56l70-12v68zm200 0l-10-120 56-8 8 70h40v-36h60v94z`,fill:`#020f1e`,opacity:`.3`}),Y(`path`,{d:`M220 420c-14-30 14-44 0-76m16 76c12-22-8-34 4-56M630 420c-12-26 12-40 0-68m270 68c14-30-14-44 0-76m270 76c-14-30 14-50 0-90m16 90c12-22-8-34 4-56`,fill:`none`,stroke:`#17705f`,"stroke-width":`6`,"stroke-linecap":`round`,opacity:`.5`})]})}var m3=[`M0 30V20h8v-6h8v16zM20 30a14 14 0 0 1 28 0zM52 30V8l5-5 5 5v22zM66 30V18h14v12z`,`M4 30V16h10v14zM18 30V6h4v10h12v14zM38 30V20l10-7 10 7v10zM66 30V10h-6V8h20v2h-10v20z`,`M6 22h44l-7 8H12zM27 20V2l16 18zM24 20V7L12 20zM60 30l2-20h-2l5-6 5 6h-2l2 20z`,`M0 30V14h80v16h-6c0-14-18-14-18 0h-6c0-14-20-14-20 0h-6c0-14-18-14-18 0zM24 14V4h6v10zM50 14V4h6v10z`];function h3({scene:e}){return Y(`svg`,{class:`ot-card-art`,viewBox:`0 0 80 30`,preserveAspectRatio:`xMaxYMax slice`,"aria-hidden":`true`,children:Y(`path`,{d:m3[e%m3.length]})})}function g3(e){let t=i4();E(()=>{document.title=e?`${e} · ${t}`:t},[e,t])}function _3({title:e,lead:t,art:n,actions:r,narrow:i,children:a}){g3(e);let o=i?`page narrow`:`page`;return Y(y,{children:[Y(`div`,{class:`horizon`,children:Y(`div`,{class:`${o} page-head`,children:[n,Y(`div`,{class:`page-title`,children:[Y(`h1`,{children:Y(`bdi`,{children:e})}),t&&Y(`div`,{children:t})]}),r&&Y(`div`,{class:`row`,children:r}),Y(l3,{})]})}),Y(`div`,{class:`depths`,children:Y(`div`,{class:o,children:a})})]})}function v3(e){return Y(`section`,{class:`panel stack`,children:[e.title&&Y(`div`,{class:`panel-head`,children:[Y(`h2`,{children:e.title}),e.actions]}),e.children]})}function y3({text:e,children:t}){return Y(`div`,{class:`empty`,children:[Y(`svg`,{viewBox:`0 0 96 48`,"aria-hidden":`true`,children:[Y(`path`,{d:`M24 28c10-15 30-14 41-2l13-9v22l-13-9c-11 12-31 13-41-2z`}),Y(`circle`,{cx:`36`,cy:`25`,r:`1`}),Y(`circle`,{cx:`16`,cy:`18`,r:`3`}),Y(`circle`,{cx:`10`,cy:`7`,r:`4.5`})]}),Y(`p`,{children:e}),t]})}function Z({tone:e=``,children:t}){return Y(`span`,{class:`badge ${e}`,children:t})}function b3({label:e,children:t}){return Y(`div`,{class:`data-table`,role:`region`,"aria-label":e,tabIndex:0,children:Y(`table`,{children:t})})}function x3({rank:e,medals:t=3}){return Y(`span`,{class:e<=t?`rank rank-${e}`:`rank`,children:e||`–`})}function S3(){return Y(`div`,{class:`spinner`,role:`status`,"aria-label":j().common.loading,children:[Y(`i`,{}),Y(`i`,{}),Y(`i`,{})]})}function C3({error:e,onRetry:t}){return!e||e instanceof f4?null:Y(`div`,{class:`note bad`,role:`alert`,children:[Y(`p`,{children:E_(e)}),t&&Y(X,{size:`small`,onClick:t,children:j().common.retry})]})}function w3({from:e,children:t}){return e.data===void 0?e.error?Y(C3,{error:e.error,onRetry:e.reload}):Y(S3,{}):Y(y,{children:[Y(C3,{error:e.paused}),t(e.data)]})}function T3({from:e,children:t}){return e.data!==void 0||!e.error?Y(w3,{from:e,children:t}):Y(E3,{error:e.error,onRetry:e.reload})}function E3({error:e,onRetry:t}){return Y(_3,{title:j().shell.cannotShow,narrow:!0,children:[Y(C3,{error:e,onRetry:C_(e)||w_(e)?t:void 0}),Y(`p`,{children:Y(`a`,{class:`button`,href:`/`,children:j().shell.toHome})})]})}var Q=k(new URL(location.href));function e6(e,{replace:t=!1}={}){let n=new URL(e,location.href).pathname===location.pathname;t?history.replaceState(null,``,e):history.pushState(null,``,e),Q.value=new URL(location.href),n||scrollTo(0,0)}function t6(e){return Q.value.searchParams.get(e)??``}function n6(e){let t=new URL(location.href);for(let[n,r]of Object.entries(e))r?t.searchParams.set(n,r):t.searchParams.delete(n);e6(t.href,{replace:!0})}addEventListener(`click`,function(e){let t=e.button!==0||e.metaKey||e.ctrlKey||e.shiftKey||e.altKey,n=e.target instanceof Element?e.target.closest(`a`):null;t||e.defaultPrevented||!n||n.target||n.download||n.origin!==location.origin||n.getAttribute(`href`)?.startsWith(`#`)||(e.preventDefault(),e6(n.href,{replace:n.href===location.href}))}),addEventListener(`popstate`,()=>Q.value=new URL(location.href));var r6={least:5e3,spread:55e3},i6=6e4,a6=e=>e.querySelector(`meta[name=otys-build]`)?.content,o6=k(!1),s6=!1,c6=Date.now();async function l6(){if(s6)try{let e=await(await fetch(`/`,{cache:`no-cache`})).text(),t=a6(new DOMParser().parseFromString(e,`text/html`));s6=!t,t&&(o6.value=t!==a6(document))}catch{}}async function u6(){s6=!0,await l6(),o6.value&&location.reload()}async function d6(){document.hidden?c6=Date.now():(s6||=Date.now()-c6>i6,await l6(),o6.value&&K.value&&function(){let e=document.querySelectorAll(`textarea, input:not([type=radio], [type=checkbox])`);return/^\/($|match\/)/.test(location.pathname)&&!document.querySelector(`dialog[open]`)&&![...e].some(({value:e})=>e)}()&&location.reload())}function f6({floating:e}){let[t,n]=T(!1);return E(()=>{let e=()=>void d6();return document.addEventListener(`visibilitychange`,e),()=>document.removeEventListener(`visibilitychange`,e)},[]),E(()=>{if(s6||=!K.value,!K.value||!s6)return;let e=setTimeout(()=>void l6(),r6.least+r6.spread*Math.random());return()=>clearTimeout(e)},[K.value]),E(()=>{o6.value&&K.value&&!document.querySelector(`dialog[open]`)&&location.reload()},[Q.value.pathname]),Y(`div`,{role:`status`,children:o6.value&&!t&&Y(`div`,{class:e?`note upgrade floating`:`note upgrade`,children:[Y(`p`,{children:j().shell.upgraded}),Y(`div`,{class:`row`,children:[Y(X,{size:`small`,kind:`primary`,onClick:()=>location.reload(),children:j().shell.reload}),Y(X,{size:`small`,kind:`quiet`,onClick:()=>n(!0),children:j().tournaments.later})]})]})})}function p6({load:e,failed:t}){let n=ot(!1);return E(e,[]),E(()=>{n.current||=!K.value,t&&K.value&&(n.current?location.reload():u6())},[t,K.value]),t?Y(E3,{...e0}):Y(S3,{})}var m6={bare:!0};function $(e,t,n,r={}){let{load:i,module:a,failed:o}=t0(t);return{path:e,load:i,page:e=>a.value?n(a.value,e):Y(p6,{load:i,failed:o.value}),...r}}var h6=[$(`/`,()=>A(()=>import(`./parts/HomePage-DriqdsHn.js`),__vite__mapDeps([4,5,1,2,6,7,8,9])),e=>Y(e.HomePage,{})),$(`/new`,()=>A(()=>import(`./parts/NewTablePage-BXEW7mao.js`),__vite__mapDeps([10,5,1,2,6,7,8,11,12,13,14])),e=>Y(e.NewTablePage,{})),$(`/quick`,()=>A(()=>import(`./parts/QuickMatchPage-DBbVbSXD.js`),__vite__mapDeps([15,5,1,2,6,7,8,11,16])),e=>Y(e.QuickMatchPage,{})),$(`/table/:id`,()=>A(()=>import(`./parts/TablePage-CnoB3Xpv.js`),__vite__mapDeps([17,6,1,2,7,14,5,8])),(e,t)=>Y(e.TablePage,{tableId:t})),$(`/talk/:id`,()=>A(()=>import(`./parts/FriendTalkPage-1s2f8UXd.js`),__vite__mapDeps([18,6,1,2,7,19])),(e,t)=>Y(e.FriendTalkPage,{friendId:t})),$(`/match/:id`,()=>A(()=>import(`./parts/MatchPage-DoFAFxPe.js`),__vite__mapDeps([20,1,2,21,6,7])),(e,t)=>Y(e.MatchPage,{matchId:t}),m6),$(`/learn`,()=>A(()=>import(`./parts/TutorialPage-Cg90tpt4.js`),__vite__mapDeps([22,1,2,21])),e=>Y(e.TutorialPage,{}),m6),$(`/lessons`,()=>A(()=>import(`./parts/LessonsPage-BJwgK5rn.js`),__vite__mapDeps([23,5,1,2,6,7,8,24])),e=>Y(e.LessonsPage,{})),$(`/rules`,()=>A(()=>import(`./parts/RulesPage-BgPWKzSN.js`),__vite__mapDeps([25,14,1,2])),e=>Y(e.RulesPage,{})),$(`/differences`,()=>A(()=>import(`./parts/DifferencesPage-D8yaFgJJ.js`),__vite__mapDeps([26,14,27,1,2])),e=>Y(e.DifferencesPage,{})),$(`/editions`,()=>A(()=>import(`./parts/EditionsPage-BVfkrdFm.js`),__vite__mapDeps([28,29,30,14,13,31,1,2])),e=>Y(e.EditionsPage,{})),$(`/edition/:id`,()=>A(()=>import(`./parts/EditionPage-B-CJBHbE.js`),__vite__mapDeps([32,13,1,2,29,30,27,31,14])),(e,t)=>Y(e.EditionPage,{id:t})),$(`/replay`,()=>A(()=>import(`./parts/OpenRecordPage-OsdPEDW4.js`),__vite__mapDeps([33,34,35,1,2,36,37])),e=>Y(e.OpenRecordPage,{})),$(`/replay/:id`,()=>A(()=>import(`./parts/StudyPage-BTaasGnv.js`),__vite__mapDeps([38,21,1,2,36,39])),(e,t)=>Y(e.StudyPage,{id:t}),m6),$(`/review/:id`,()=>A(()=>import(`./parts/StudyPage-BTaasGnv.js`),__vite__mapDeps([38,21,1,2,36,39])),(e,t)=>Y(e.StudyPage,{id:t}),m6),$(`/daily`,()=>A(()=>import(`./parts/DailyPage-DH0Lbpuy.js`),__vite__mapDeps([40,6,1,2,7,5,8,35])),e=>Y(e.DailyPage,{})),$(`/puzzles`,()=>A(()=>import(`./parts/PuzzlesPage-CYtI8EYO.js`),__vite__mapDeps([41,42,43,1,2,6,7])),e=>Y(e.PuzzlesPage,{})),$(`/puzzle/:id`,()=>A(()=>import(`./parts/PuzzlePage-BRkWLTlB.js`),__vite__mapDeps([44,42,43,21,1,2])),(e,t)=>Y(e.PuzzlePage,{id:t}),m6),$(`/friends`,()=>A(()=>import(`./parts/FriendsPage-Cudb7HxL.js`),__vite__mapDeps([45,6,1,2,7,5,8,46])),e=>Y(e.FriendsPage,{})),$(`/friend`,()=>A(()=>import(`./parts/FriendLinkPage-DvozMRkh.js`),__vite__mapDeps([47,6,1,2,7])),e=>Y(e.FriendLinkPage,{})),$(`/leaderboards`,()=>A(()=>import(`./parts/LeaderboardsPage-CuRaQLK2.js`),__vite__mapDeps([48,1,2,6,7,49])),e=>Y(e.LeaderboardsPage,{})),$(`/player/:id`,()=>A(()=>import(`./parts/ProfilePage-DhVQ6oUm.js`),__vite__mapDeps([50,5,1,2,6,7,8,35,51,52,34,49])),(e,t)=>Y(e.ProfilePage,{accountId:t})),$(`/tournaments`,()=>A(()=>import(`./parts/TournamentsPage-RgoFe2TF.js`),__vite__mapDeps([53,35,5,1,2,6,7,8])),e=>Y(e.TournamentsPage,{})),$(`/tournaments/new`,()=>A(()=>import(`./parts/NewTournamentPage-C3Cc4zXo.js`),__vite__mapDeps([54,55,11,5,1,2,6,7,8,12,13,14,56])),e=>Y(e.NewTournamentPage,{})),$(`/tournaments/edit/:id`,()=>A(()=>import(`./parts/EditTournamentPage-BklbX9bK.js`),__vite__mapDeps([57,5,1,2,6,7,8,55,11,12,13,14,56])),(e,t)=>Y(e.EditTournamentPage,{tournamentId:t})),$(`/tournament/:id`,()=>A(()=>import(`./parts/TournamentPage-DbQyzzUF.js`),__vite__mapDeps([58,59,5,1,2,6,7,8,56,60])),(e,t)=>Y(e.TournamentPage,{tournamentId:t})),$(`/leagues`,()=>A(()=>import(`./parts/LeaguesPage-B76TdhR3.js`),__vite__mapDeps([61,35,5,1,2,6,7,8])),e=>Y(e.LeaguesPage,{})),$(`/leagues/new`,()=>A(()=>import(`./parts/LeagueForm-0enMuyws.js`),__vite__mapDeps([62,5,1,2,6,7,8,11,12,13,14,56])),e=>Y(e.NewLeaguePage,{})),$(`/leagues/edit/:id`,()=>A(()=>import(`./parts/LeagueForm-0enMuyws.js`),__vite__mapDeps([62,5,1,2,6,7,8,11,12,13,14,56])),(e,t)=>Y(e.EditLeaguePage,{leagueId:t})),$(`/league/:id`,()=>A(()=>import(`./parts/LeaguePage-CKPCsP9z.js`),__vite__mapDeps([63,59,5,1,2,6,7,8,56,60,51,52,35])),(e,t)=>Y(e.LeaguePage,{leagueId:t})),$(`/inbox`,()=>A(()=>import(`./parts/InboxPage-BW5gsozp.js`),__vite__mapDeps([64,35,5,1,2,6,7,8,19])),e=>Y(e.InboxPage,{})),$(`/notices/settings`,()=>A(()=>import(`./parts/SettingsPage-BIwKbRLU.js`),__vite__mapDeps([65,66,67,1,2,68,69,70,19])),e=>Y(e.NoticeSettingsPage,{})),$(`/bots`,()=>A(()=>import(`./parts/BotsPage-CdoGAH5K.js`),__vite__mapDeps([71,5,1,2,6,7,8,72,73])),e=>Y(e.BotsPage,{})),$(`/account`,()=>A(()=>import(`./parts/AccountPage-bFbKraCD.js`),__vite__mapDeps([74,6,1,2,7,5,8,46,66,67,68,69,70,75,73,76,77])),e=>Y(e.AccountPage,{})),$(`/operator`,()=>A(()=>import(`./parts/OperatorPage-SG78ad3_.js`),__vite__mapDeps([78,79,80,81,1,2,6,7,35,82,83,29,30,14,13,72,73])),e=>Y(e.OperatorPage,{})),$(`/operator/:id`,()=>A(()=>import(`./parts/OperatorPage-SG78ad3_.js`),__vite__mapDeps([78,79,80,81,1,2,6,7,35,82,83,29,30,14,13,72,73])),(e,t)=>Y(e.SectionPage,{name:t})),$(`/moderate/:id`,()=>A(()=>import(`./parts/AccountPage-_p7KB0uR.js`),__vite__mapDeps([84,79,80,81,1,2,6,7,35,82,83])),(e,t)=>Y(e.AccountPage,{accountId:t})),$(`/claim`,()=>A(()=>import(`./parts/ClaimPage-C5ipYCwA.js`),__vite__mapDeps([85,67,1,2,75,73,76,77,68,69,70,79,80])),e=>Y(e.ClaimPage,{})),$(`/link`,()=>A(()=>import(`./parts/DeviceLinkPage-Dff0jpl9.js`),[]),e=>Y(e.DeviceLinkPage,{})),$(`/forgot`,()=>A(()=>import(`./parts/ForgotPage-nfYmXIZo.js`).then(e=>e.n),__vite__mapDeps([76,77,68,69,70])),e=>Y(e.ForgotPage,{})),$(`/reset`,()=>A(()=>import(`./parts/LinkPages-CLqB56B-.js`),__vite__mapDeps([86,73,67,1,2,68,69])),e=>Y(e.ResetPasswordPage,{})),$(`/confirm`,()=>A(()=>import(`./parts/LinkPages-CLqB56B-.js`),__vite__mapDeps([86,73,67,1,2,68,69])),e=>Y(e.ConfirmAddressPage,{})),$(`/unsubscribe/:id`,()=>A(()=>import(`./parts/LinkPages-CLqB56B-.js`),__vite__mapDeps([86,73,67,1,2,68,69])),(e,t)=>Y(e.UnsubscribePage,{code:t}))];function g6(e){let t=e.replace(/(.)\/$/,`$1`),n=t.slice(t.lastIndexOf(`/`)+1),r=`${t.slice(0,t.length-n.length)}:id`,i=h6.find(e=>e.path===t)??h6.find(e=>e.path===r);return i&&{route:i,id:n}}function _6(){let{pathname:e,search:t,hash:n}=Q.value;return e===`/account`?e+t:`/account?then=${encodeURIComponent(e+t+n)}`}var v6=[V.Unavailable,V.ResourceExhausted,V.DeadlineExceeded,V.Internal];function y6(e,t){let{isUrgent:n=()=>!1}=t,r,i=0,a=t.inBackground?()=>void 0:a1(n1),o=()=>function(e){return l1.set(e,void 0),T1()&&S1(e),x1(),()=>{l1.get(e)?.(),l1.delete(e),x1()}}({method:Cy(e),isUrgent:n,request:()=>gu(e.input,P(e.input,t.request())),onMessage:n=>{a(),i=0,t.onMessage(nu(e.output,n))},onEnd:e=>{a(),e&&v6.includes(e.code)?(t.onWait?.(e),r=window.setTimeout(()=>s=o(),_1(++i+1,n()))):(t.onEnd?.(e),x_(e)?.reason===`TOKEN_REVOKED`&&w1())}}),s=o();return()=>{a(),clearTimeout(r),s()}}function b6(e,t){let n=JSON.stringify(t),[r,i]=T({key:n}),[a,o]=T(0),s=K.value;return E(()=>{if(!s&&r.key===n&&r.data!==void 0)return;let t=!0,a,o=r=>void e().then(e=>t&&i({key:n,data:e}),e=>{t&&(i(t=>({key:n,error:e,data:t.key===n?t.data:void 0})),w_(e)&&(a=window.setTimeout(()=>o(r+1),_1(r+3,!1))))});return o(0),()=>{t=!1,clearTimeout(a)}},[n,a,s]),{...r.key===n&&r,reload:()=>o(e=>e+1)}}var x6=15e3;function S6({reload:e}){E(()=>{let t=()=>document.hidden||e(),n=setInterval(t,x6);return document.addEventListener(`visibilitychange`,t),()=>{clearInterval(n),document.removeEventListener(`visibilitychange`,t)}},[])}function C6({error:e,reload:t},n,r){E(()=>{if(!e||!r(e))return;let i=setTimeout(t,n*(.5+Math.random()));return()=>clearTimeout(i)},[e])}function w6(e,{reload:t}){let n=ot(e);E(()=>{e!==void 0&&(n.current!==void 0&&n.current!==e&&t(),n.current=e)},[e])}function T6(e,t,{urgent:n=!1}={}){let[r,i]=T(0),a=JSON.stringify([t,r]),[o,s]=T({key:a});return E(()=>{if(t)return y6(e,{request:()=>t,isUrgent:()=>n,onMessage:e=>s({key:a,data:e}),onWait:e=>s(t=>t.key===a&&t.data?{...t,paused:w_(e)?e:void 0}:{key:a,error:e}),onEnd:e=>{e&&s({key:a,error:e}),e&&[V.Unauthenticated,V.PermissionDenied].includes(e.code)&&x4().catch(()=>void 0)}})},[a,J.value?.id]),{...o.key===a&&o,reload:()=>i(e=>e+1)}}function E6(e){let[t,n]=T({busy:!1}),r=ot(!1),i=e=>{r.current=!1,n({busy:!1,error:e})},a=(...t)=>{r.current||(r.current=!0,n({busy:!0}),e(...t).then(()=>i(),i))};return{...t,run:a}}var eb=k(void 0);function tb({title:e,onClose:t,children:n}){let r=ot(null),i=ut();return at(()=>{let e=document.activeElement;return r.current?.showModal(),()=>{e instanceof HTMLElement&&queueMicrotask(()=>e.focus())}},[]),Y(`dialog`,{ref:r,class:`dialog`,"aria-labelledby":i,onClose:t,children:[Y(`h2`,{id:i,children:e}),eb.value&&Y(`div`,{class:`dialog-notice`,role:`alert`,children:eb.value}),n,Y(`button`,{type:`button`,class:`dialog-close`,"aria-label":j().common.close,onClick:t,children:`×`})]})}function nb({action:e,submit:t,kind:n=`primary`,beside:r,long:i,barred:a,children:o}){let s=ut();return Y(`form`,{class:`stack`,onSubmit:t=>{t.preventDefault(),e.run()},children:[o,Y(`div`,{class:i?`stack form-end`:`stack`,children:[a&&Y(`p`,{id:s,class:`note warn`,children:a}),Y(C3,{error:e.error}),Y(`div`,{class:`row`,children:[Y(X,{type:`submit`,kind:n===`plain`?void 0:n,size:i?`large`:void 0,busy:e.busy,disabled:!!a,"aria-describedby":a?s:void 0,children:t}),r]})]})]})}function rb({id:e,text:t}){return t?Y(`small`,{id:e,children:t}):null}function ib({label:e,hint:t,onChange:n,type:r=`text`,autocomplete:i=`off`,...a}){let o=ut();return Y(`div`,{class:`field`,children:[Y(`label`,{for:o,children:e}),Y(`input`,{id:o,type:r,autocomplete:i,spellcheck:!1,"aria-describedby":t&&`${o}-hint`,onInput:e=>n(e.currentTarget.value),...a}),Y(rb,{id:`${o}-hint`,text:t})]})}function ab({label:e,hint:t,onChange:n,...r}){let i=ut();return Y(`div`,{class:`field`,children:[Y(`label`,{for:i,children:e}),Y(`textarea`,{id:i,rows:3,dir:`auto`,"aria-describedby":t&&`${i}-hint`,onInput:e=>n(e.currentTarget.value),...r}),Y(rb,{id:`${i}-hint`,text:t})]})}var ob=3;function sb({label:e,hint:t,value:n,onChange:r,options:i}){let a=ut();return Y(`fieldset`,{class:`field`,"aria-describedby":t&&`${a}-hint`,children:[Y(`legend`,{children:e}),Y(`div`,{class:i.length>ob?`choice many`:`choice`,children:i.map(e=>Y(`label`,{children:[Y(`input`,{type:`radio`,name:a,checked:e.value===n,onChange:()=>r(e.value)}),e.label,` `,e.detail&&Y(`small`,{children:e.detail})]},String(e.value)))}),Y(rb,{id:`${a}-hint`,text:t})]})}function cb({label:e,value:t,onChange:n,options:r}){let i=e=>{let r=t.includes(e)?t.filter(t=>t!==e):[...t,e];n(r.length>0?r:[...t])};return Y(`fieldset`,{class:`field`,children:[Y(`legend`,{children:e}),Y(`div`,{class:`choice`,children:r.map(e=>Y(`label`,{children:[Y(`input`,{type:`checkbox`,checked:t.includes(e.value),onChange:()=>i(e.value)}),Y(`span`,{children:[Y(`span`,{"aria-hidden":`true`,children:t.includes(e.value)&&`✓ `}),e.label]})]},String(e.value)))})]})}function lb({label:e,value:t,onChange:n,options:r}){let i=ut(),a=e=>{let t=r[e];t&&n(t.value)};return Y(`div`,{class:`field`,children:[Y(`label`,{for:i,children:e}),Y(`select`,{id:i,value:String(t),onChange:e=>a(e.currentTarget.selectedIndex),children:r.map(e=>Y(`option`,{value:String(e.value),children:e.label},String(e.value)))})]})}function ub({label:e,hint:t,value:n,onChange:r}){let i=ut();return Y(`div`,{class:`switch`,children:[Y(`input`,{id:i,type:`checkbox`,checked:n,"aria-describedby":t&&`${i}-hint`,onChange:e=>r(e.currentTarget.checked)}),Y(`label`,{for:i,children:e}),Y(rb,{id:`${i}-hint`,text:t})]})}var db=[2,3,4].map(e=>({value:e,label:String(e)})),fb=t6(`invitation`);function pb(e){return/[?&]invitation=([\w-]+)/.exec(e)?.[1]??e.trim()}function mb({name:e,answer:t}){let n=j().account,[r,i]=T(fb),[a,o]=T(e),s=E6(async()=>t(await C4(a,pb(r)))),c=Y(`a`,{href:_6(),onClick:()=>t(),children:n.haveAccount});return Y(tb,{title:n.byInvitation,onClose:()=>t(),children:Y(nb,{action:s,submit:j().common.continue,beside:c,children:[Y(ib,{label:n.invitationCode,hint:n.invitationHint,value:r,onChange:i,required:!0}),Y(ib,{label:n.yourName,placeholder:j().common.optional,value:a,onChange:o})]})})}function hb(){return d4.value?Y(mb,{...d4.value}):null}function gb({label:e,value:t}){let n=ut(),r=ot(null),[i,a]=T(``);return Y(`div`,{class:`field`,children:[Y(`label`,{for:n,children:e}),Y(`div`,{class:`copy-text`,children:[Y(`div`,{"data-text":t,children:Y(`textarea`,{id:n,ref:r,rows:1,readOnly:!0,value:t,onFocus:()=>r.current?.select()})}),Y(X,{"aria-live":`polite`,onClick:()=>{r.current?.select(),document.execCommand(`copy`)&&a(t)},children:i===t?j().common.copied:j().common.copy})]})]})}async function _b(){return await(await fetch(`/site.json`)).json()}function vb(e){return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(e).hostname)}function yb({label:e,path:t}){return Y(w3,{from:b6(_b,[]),children:({publicUrl:n})=>{let r=new URL(t,n||location.origin).href;return Y(`div`,{class:`stack`,children:[Y(gb,{label:e,value:r}),vb(r)?Y(xb,{}):Y(bb,{link:r})]})}})}function bb({link:e}){return Y(`figure`,{class:`qr-code`,children:[Y(`img`,{src:`/qr.svg?text=${encodeURIComponent(e)}`,width:200,height:200,alt:j().share.qrCode}),Y(`figcaption`,{class:`soft`,children:j().share.scan})]})}function xb(){return Y(`div`,{class:`note warn`,children:[Y(`p`,{children:j().share.loopback}),Y(`code`,{children:`otys serve --lan`})]})}var Sb=k(void 0),Cb=0;function wb({link:e}){let t=j().account;return S6({reload:S4}),Y(y,{children:[Y(yb,{label:t.privateLink,path:`/link#${e.code}`}),Y(`p`,{class:`soft`,children:t.linkExpires(fg(e.expireTime))})]})}function Tb(){let e=j().account;E(()=>(Cb++,()=>{--Cb===0&&(Sb.value=void 0)}),[]);let t=E6(async()=>{let e=await Ty.createDeviceLink({});v4(e.expireTime),Sb.value={accountId:J.value?.id,link:e}}),n=Sb.value?.accountId===J.value?.id?Sb.value?.link:void 0;return n?.expireTime&&fu(n.expireTime)===l4.value?Y(wb,{link:n}):Y(y,{children:[n&&Y(`p`,{class:`note warn`,role:`status`,children:e.linkEnded}),l4.value!==void 0&&Y(`p`,{class:`soft`,children:e.linkExists}),Y(C3,{error:t.error}),Y(`div`,{class:`row`,children:Y(X,{busy:t.busy,onClick:t.run,children:e.makeLink})})]})}var Eb=k(void 0),e8;async function t8(e,t){return(await a2.listMatches({accountId:e,filter:t,pageSize:1})).matches.length>0}async function n8(){await x4();let e=J.value;if(e?.kind!==o0.GUEST||e.id===e8)return;let[t,...n]=await Promise.all([t8(e.id,iy.IN_PROGRESS),t8(e.id,iy.FINISHED),Ey.listMyBots({}).then(({bots:e})=>e.length>0)]).catch(()=>[!1,!0]);if(!t&&!n.includes(!0))return;let r=await new Promise(n=>Eb.value={name:e.name,playing:t,answer:n});if(Eb.value=void 0,!r)throw new f4;e8=e.id}function r8(){let e=j().account;if(!Eb.value)return null;let{name:t,playing:n,answer:r}=Eb.value;return Y(tb,{title:e.leaveGuest,onClose:()=>r(!1),children:Y(`div`,{class:`stack`,children:[Y(`p`,{children:e.leaveGuestText(t)}),n&&Y(`p`,{class:`note warn`,children:e.leaveGuestPlaying}),Y(Tb,{}),Y(`div`,{class:`row`,children:[Y(X,{kind:`danger`,onClick:()=>r(!0),children:e.switchAccount}),Y(X,{onClick:()=>r(!1),children:j().common.cancel})]})]})})}function i8({suit:e,collar:t}){return Y(y,{children:[Y(`path`,{d:`M9 63c0-11 8-16 23-16s23 5 23 16z`,fill:e}),Y(`path`,{d:`M19 53v10m26-10v10`,opacity:`.45`}),Y(`rect`,{x:`19`,y:`44`,width:`26`,height:`8`,rx:`4`,fill:t})]})}function a8({y:e,gap:t=5}){return Y(`path`,{d:`M${32-t} ${e}v1.6M${32+t} ${e}v1.6`,"stroke-width":`2.8`})}var o8={metal:()=>Y(y,{children:[Y(`path`,{d:`M55 62V33`,"stroke-width":`5`}),Y(`path`,{d:`M55 62V33`,stroke:`#d99a55`,"stroke-width":`2.2`}),Y(`rect`,{x:`47`,y:`26`,width:`16`,height:`10`,rx:`2`,fill:a3}),Y(i8,{suit:`#2f74d0`,collar:a3}),Y(`path`,{d:`M25 6h14v6H25zM9 23h6v13H9z`,fill:a3}),Y(`rect`,{x:`13`,y:`10`,width:`38`,height:`37`,rx:`6`,fill:`#4b9cf5`}),Y(`rect`,{x:`19`,y:`17`,width:`26`,height:`24`,rx:`4`,fill:`#f2b98e`}),Y(`path`,{d:`M19 30c5 3 8 1 13 1s8 2 13-1v7a4 4 0 0 1-4 4H23a4 4 0 0 1-4-4z`,fill:`#b5502a`}),Y(a8,{y:25,gap:6}),Y(`path`,{d:`M23 21.5h6m6 0h6`,stroke:`#7d3317`,"stroke-width":`2.2`}),Y(`path`,{d:`M29 35.5q3 2 6 0`,fill:`none`,stroke:`#fff`}),Y(`path`,{d:`M16.5 14v0m31 0v0m-31 29v0m31 0v0`,stroke:`#dcefff`,"stroke-width":`2.4`})]}),plant:()=>Y(y,{children:[Y(i8,{suit:`#38a548`,collar:`#e4f2b0`}),Y(`path`,{d:`M32 11C31 5 26 2 19 3c1 6 6 9 13 8zM32 11c1-7 7-11 15-9-1 6-7 10-15 9z`,fill:`#7fe070`}),Y(`circle`,{cx:`32`,cy:`29`,r:`19`,fill:`#b6f0dc`}),Y(`path`,{d:`M20 39c-5-12 0-23 12-23s17 11 12 23z`,fill:`#3b2420`,stroke:`none`}),Y(`path`,{d:`M22 28c6 0 11-3 13-6 1 3 4 6 7 6 1 9-4 14-10 14s-11-5-10-14z`,fill:`#b9784f`,"stroke-width":`1.2`}),Y(a8,{y:30,gap:4.5}),Y(`path`,{d:`M29 36.5q3 2.8 6 0`,fill:`none`}),Y(`circle`,{cx:`23`,cy:`22`,r:`2.8`,fill:`#ffa3cb`,"stroke-width":`1`}),Y(`path`,{d:`M41 15.5q6 4 7 11`,...c3,opacity:`1`,"stroke-width":`2.2`})]}),fuel:()=>Y(y,{children:[Y(`rect`,{x:`4`,y:`27`,width:`12`,height:`34`,rx:`6`,fill:`#ff8248`}),Y(`rect`,{x:`48`,y:`27`,width:`12`,height:`34`,rx:`6`,fill:`#ff8248`}),Y(`path`,{d:`M4 38h12m32 0h12M10 27v-4m44 4v-4`,"stroke-width":`2.4`}),Y(i8,{suit:`#474259`,collar:`#ff8248`}),Y(`path`,{d:`M32 2c5 8 17 15 17 28 0 11-7 17-17 17s-17-6-17-17C15 17 27 10 32 2z`,fill:`#565070`}),Y(`circle`,{cx:`24.5`,cy:`28`,r:`6.5`,fill:`#ffc957`,"stroke-width":`2.2`}),Y(`circle`,{cx:`39.5`,cy:`28`,r:`6.5`,fill:`#ffc957`,"stroke-width":`2.2`}),Y(a8,{y:27.5,gap:6.5}),Y(`circle`,{cx:`32`,cy:`41`,r:`6.5`,fill:a3}),Y(`path`,{d:`M29 39v4m3-5v6m3-5v4`,"stroke-width":`1.2`}),Y(`path`,{d:`M23 17l7-8`,...c3})]}),tech:()=>Y(y,{children:[Y(i8,{suit:`#e6eef3`,collar:`#5fd8e6`}),Y(`path`,{d:`M17 20L11 6m36 14l6-14`,stroke:a3,"stroke-width":`2.4`}),Y(`circle`,{cx:`11`,cy:`6`,r:`3.2`,fill:`#5fd8e6`}),Y(`circle`,{cx:`53`,cy:`6`,r:`3.2`,fill:i3}),Y(`path`,{d:`M21 11h22l11 18-11 18H21L10 29z`,fill:`#fff`}),Y(`path`,{d:`M23 19h18l6 10-6 10H23l-6-10z`,fill:`#12343a`}),Y(`path`,{d:`M23 29q3-6 6 0m6 0q3-6 6 0m-12 4.5q3 2 6 0`,fill:`none`,stroke:`#6ff3ff`,"stroke-width":`2.2`}),Y(`path`,{d:`M28 15h8M28 57h8`,stroke:`#2b8ca3`,"stroke-width":`2`})]}),trader:()=>Y(y,{children:[Y(i8,{suit:`#a8325e`,collar:n3}),Y(`path`,{d:`M32 56l-7-3.5v7zm0 0l7-3.5v7z`,fill:t3,"stroke-width":`1.2`}),Y(`ellipse`,{cx:`32`,cy:`32`,rx:`19`,ry:`16`,fill:n3}),Y(`ellipse`,{cx:`32`,cy:`33`,rx:`13.5`,ry:`11.5`,fill:`#f7c9a3`}),Y(`path`,{d:`M21 1.5h22L41 17H23z`,fill:`#6e2145`}),Y(`path`,{d:`M22.5 12h19l-.5 5H23z`,fill:`#ffd257`,"stroke-width":`1.2`}),Y(`rect`,{x:`14`,y:`16`,width:`36`,height:`4.5`,rx:`2.2`,fill:`#6e2145`}),Y(`circle`,{cx:`37`,cy:`30`,r:`4.2`,fill:o3,"stroke-width":`1.2`}),Y(a8,{y:29}),Y(`path`,{d:`M32 36c-3-3-6 2-10-1 1 6 8 5 10 2.5 2 2.5 9 3.5 10-2.5-4 3-7-2-10 1z`,fill:`#fff`,"stroke-width":`1.1`}),Y(`circle`,{cx:`55`,cy:`50`,r:`7`,fill:`#ffd257`}),Y(`path`,{d:`M57 48a3 3 0 1 0 0 4`,fill:`none`})]}),spy:()=>Y(y,{children:[Y(i8,{suit:`#4d3591`,collar:`#2b1d57`}),Y(`path`,{d:`M24 15C27 7 34 2 43 1c-3 5-3 10-1 15z`,fill:`#b995ff`}),Y(`path`,{d:`M16 26L3 22l5 11 9 5zM48 26l13-4-5 11-9 5z`,fill:`#b995ff`}),Y(`path`,{d:`M14 28c0-10 8-16 18-16s18 6 18 16c0 11-11 18-18 22-7-4-18-11-18-22z`,fill:`#855ce0`}),Y(`path`,{d:`M17 24l15 3 15-3-2 10-13 3-13-3z`,fill:`#1a1236`}),Y(`path`,{d:`M21 28l8 2.5-1.5 2.5-5.5-1.5zM43 28l-8 2.5 1.5 2.5 5.5-1.5z`,fill:`#b9ffd9`,stroke:`none`}),Y(`path`,{d:`M28 41l4 2 4-2`,fill:`none`}),Y(`path`,{d:`M20 20q3-4 8-4.5`,...c3})]}),engineer:()=>Y(y,{children:[Y(`path`,{d:`M5 62l1-22c-5-3-5-10 0-13v7h5v-7c5 3 5 10 0 13l1 22z`,fill:a3}),Y(i8,{suit:`#e07a22`,collar:`#55626e`}),Y(`path`,{d:`M12 58h40`,stroke:`#fff3b8`,"stroke-width":`2.4`}),Y(`path`,{d:`M16 24h32v10c0 9-7 13-16 13s-16-4-16-13z`,fill:`#55626e`}),Y(`path`,{d:`M20 24h24v9c0 7-5 10.5-12 10.5S20 40 20 33z`,fill:`#8a5636`}),Y(`path`,{d:`M15 22C15 11 22 6 32 6s17 5 17 16z`,fill:`#ffb030`}),Y(`path`,{d:`M28 4h8v18h-8z`,fill:`#ffd257`}),Y(`rect`,{x:`10`,y:`20`,width:`44`,height:`5`,rx:`2.5`,fill:`#ffb030`}),Y(`rect`,{x:`20`,y:`26.5`,width:`24`,height:`8`,rx:`4`,fill:o3}),Y(a8,{y:29.7}),Y(`path`,{d:`M27.5 37.5h9q-1 3.5-4.5 3.5t-4.5-3.5z`,fill:`#fff`,"stroke-width":`1`})]}),explorer:()=>Y(y,{children:[Y(`path`,{d:`M34 8L63 0v19z`,fill:`#fff3b8`,stroke:`none`,opacity:`.7`}),Y(i8,{suit:`#d9483b`,collar:r3}),Y(`rect`,{x:`8`,y:`23`,width:`48`,height:`14`,rx:`5`,fill:r3}),Y(`circle`,{cx:`32`,cy:`29.5`,r:`18.5`,fill:`#e08e4a`}),Y(`circle`,{cx:`32`,cy:`31`,r:`13.5`,fill:n3}),Y(`circle`,{cx:`32`,cy:`31`,r:`10.5`,fill:`#fbd5b5`}),Y(`path`,{d:`M22 28c2-9 17-10 20 0-4 0-7-2-8-4-2 3-7 4-12 4z`,fill:`#e0562e`,"stroke-width":`1`}),Y(a8,{y:30.5,gap:4}),Y(`ellipse`,{cx:`32`,cy:`36.8`,rx:`2`,ry:`1.7`,fill:e3,stroke:`none`}),Y(`circle`,{cx:`32`,cy:`9`,r:`6`,fill:r3}),Y(`circle`,{cx:`32`,cy:`9`,r:`3.4`,fill:`#fffbe0`,stroke:`none`})]})},s8=`M32 0l5 9 9-6 1 11 11-1-4 10 10 5-8 7 7 8-10 3 2 11H9l2-11-10-3 7-8-8-7 10-5-4-10 11 1 1-11 9 6z`;function c8({diver:e,upgraded:t=!1}){return Y(`svg`,{class:`ot-portrait`,viewBox:`0 0 64 64`,"aria-hidden":`true`,...s3,children:[t&&Y(`path`,{d:s8,fill:`#ffe08a`,stroke:`#b97f22`,"stroke-width":`1`}),o8[e]?.(),t&&Y(`path`,{d:`M32 48l9 6v4l-9-5-9 5v-4zM32 55l9 6v3l-9-4-9 4v-3z`,fill:`#fff3b8`,"stroke-width":`1.2`})]})}var l8=[`explorer`,`plant`,`metal`,`trader`,`engineer`,`spy`,`fuel`],u8=`tech`,d8={random:260,novice:175,easy:130,hasty:80,medium:40,steady:205,sharp:230,shrewd:295,tough:330,hard:0,master:55};function f8(e){return v2(e)||E2(e)?.bot===!0}function p8(e,t=!1){return{diver:t?u8:l8[e%l8.length]??``,hue:e%360}}function m8(e){let t=y2(e);if(t)return p8(d8[t],!0);let n=E2(e)?.avatar;return n?{diver:n.diver,hue:n.hue}:p8(Array.from(e).reduce((e,t)=>(e*31+t.charCodeAt(0))%9973,0),f8(e))}function h8({diver:e,hue:t,large:n}){return Y(`span`,{class:n?`avatar large`:`avatar`,style:{"--hue":t},children:Y(c8,{diver:e})})}function g8({look:e,robot:t,large:n}){return Y(h8,{...p8(e,t),large:n})}function _8({id:e,large:t}){return e?Y(h8,{...m8(e),large:t}):Y(`span`,{class:`avatar vacant`})}function v8({id:e,name:t}){return Y(y,{children:[Y(_8,{id:e}),Y(`bdi`,{children:e4(e,t)}),` `,!y2(e)&&f8(e)&&Y(Z,{children:j().common.bot})]})}function y8(e){return Y(`a`,{class:`player`,href:`/player/${e.id}`,children:Y(v8,{...e})})}var b8={red:0,orange:28,yellow:55,green:125,teal:175,blue:215,purple:270,pink:320};function x8({label:e,options:t,onChange:n}){let r=ut();return Y(`fieldset`,{class:`field`,children:[Y(`legend`,{children:e}),Y(`div`,{class:`avatar-choice`,children:t.map(({name:e,look:t,checked:i})=>Y(`label`,{title:e,children:[Y(`input`,{type:`radio`,name:r,"aria-label":e,checked:i,onChange:()=>n(t)}),Y(h8,{...t})]},e))})]})}function S8({value:e,onChange:t}){let n=j().identity,r=l8.map(t=>({name:s_(t),look:{...e,diver:t},checked:t===e.diver})),i=Object.keys(b8).map(t=>({name:n.colours[t],look:{...e,hue:b8[t]},checked:b8[t]===e.hue}));return Y(y,{children:[Y(x8,{label:n.diver,options:r,onChange:t}),Y(x8,{label:n.colour,options:i,onChange:t})]})}async function C8(e){_4((await Ty.setAvatar({avatar:e})).account)}function w8({accountId:e}){let[t,n]=T(),[r,i]=T(!1),a=t??m8(e),o=E6(async()=>{await C8(a),n(void 0),i(!0)}),s=Y(`span`,{role:`status`,children:r&&!t&&j().common.saved});return Y(v3,{title:j().identity.picture,children:Y(nb,{action:o,submit:j().identity.savePicture,kind:`plain`,beside:s,children:Y(S8,{value:a,onChange:n})})})}var T8=k(void 0);async function E8(e=``){J.value?.madeUpName&&await x4();let t=await w4(e);t.madeUpName&&(T8.value?.answer(!1),await new Promise((e,n)=>{T8.value={account:t,path:Q.value.pathname,answer:t=>{T8.value=void 0,t?e():n(new f4)}}}))}function ex({account:e,path:t,answer:n}){let r=j().identity,[i,a]=T(e.name),[o,s]=T(),c=J.value?.id!==e.id||Q.value.pathname!==t;E(()=>{c&&n(!1)},[c]);let l=E6(async()=>{o&&await C8(o),_4((await Ty.rename({name:i.trim()})).account),n(!0)});return Y(tb,{title:r.title,onClose:()=>n(!1),children:Y(`div`,{class:`name-question`,children:Y(nb,{action:l,submit:i.trim()===e.name?r.keep:r.use,children:[Y(`p`,{class:`soft`,tabIndex:-1,autofocus:!0,children:r.text}),Y(ib,{label:j().account.name,value:i,onChange:a,required:!0}),Y(S8,{value:o??m8(e.id),onChange:s})]})})})}function tx(){return T8.value?Y(ex,{...T8.value}):null}var nx=2e3;function rx(){let e=ot(0n),[t,n]=T(0),r=J.value?.id,i=_2.value||r!==void 0;E(()=>{if(!i)return;let a,o=y6(b0.method.watchAccountChanges,{request:()=>({cursor:e.current}),onMessage:t=>{e.current=t.cursor,T2(t),t.site&&(r4.value=t.site),r&&(t.missed||t.accounts.some(({id:e})=>e===r))&&S4()},onEnd:()=>{S4(),a=window.setTimeout(()=>{r&&w1(),n(t+1)},nx)}});return()=>{clearTimeout(a),o()}},[i,r,t])}function ix(){let e=j().peace,t=s4.value,n=()=>s4.value=``,r=E6(()=>(n(),Ty.acknowledgeWarning({warning:t})));return t?Y(tb,{title:e.warning,onClose:n,children:Y(nb,{action:r,submit:e.understood,children:Y(`p`,{class:`note warn`,children:Y(`bdi`,{children:t})})})}):null}function ax(){let e=j().account,t=a4.value;if(!t)return null;let n=()=>a4.value=void 0;return Y(`div`,{class:`signed-out`,children:Y(`div`,{class:`note warn`,role:`alert`,children:[Y(`p`,{children:[e.sessionEnd[t],` `,t===`banned`&&o4.value&&j().peace.banEnds(fg(o4.value))]}),t===`banned`&&r4.value?.contact&&Y(`p`,{children:[j().peace.contact,`: `,Y(`bdi`,{children:r4.value.contact})]}),Y(`div`,{class:`row`,children:[t===`signedOut`&&Y(`a`,{class:`button small primary`,href:_6(),onClick:n,children:e.backIn}),Y(X,{size:`small`,onClick:n,children:j().common.close})]})]})})}function ox(){return rx(),Y(y,{children:[Y(hb,{}),Y(r8,{}),Y(tx,{}),Y(ix,{}),Y(ax,{})]})}var sx=k(void 0),cx=`standalone`in navigator&&!navigator.standalone&&navigator.maxTouchPoints>1&&!(`PushManager`in window);addEventListener(`beforeinstallprompt`,e=>{e.preventDefault(),sx.value=()=>{sx.value=void 0,e.prompt()}}),addEventListener(`appinstalled`,()=>sx.value=void 0);var lx=`notify`,ux=`Notification`in window&&`serviceWorker`in navigator;nr(`notifications`)===`on`&&rr(lx,nr(`account`)),rr(`notifications`,void 0);var dx=k(nr(lx)),fx=k(ux?Notification.permission:`denied`),px=dn(()=>isSecureContext?cx?`notInstalled`:ux?fx.value===`denied`?`denied`:fx.value===`granted`&&J.value&&dx.value===J.value.id?`on`:`off`:`unsupported`:`insecure`);async function mx(e){e&&(fx.value=await Notification.requestPermission()),dx.value=e&&fx.value===`granted`?J.value?.id:void 0,rr(lx,dx.value)}for(let e of[`focus`,`visibilitychange`])addEventListener(e,()=>ux&&(fx.value=Notification.permission));addEventListener(`storage`,({key:e})=>{e===`otys.${lx}`&&ux&&(fx.value=Notification.permission,dx.value=nr(lx))});var hx=U(xy,q),gx=k(void 0),_x=k(!1);function vx(){let[e,t]=T(0),n=J.value?.id;E(()=>{if(!n)return;let r,i=y6(xy.method.watchInbox,{request:()=>({}),inBackground:!0,onMessage:e=>{_x.value=!1,gx.value=e},onEnd:n=>{gx.value=void 0,_x.value=x_(n)?.reason===`NOTICES_OFF`||n?.code===V.Unimplemented,n?.code===V.Unauthenticated&&(r=window.setTimeout(()=>t(e+1),_1(e+4,!1)))}});return()=>{clearTimeout(r),i(),gx.value=void 0}},[n,e])}var yx=3e5,bx=k(!document.hidden),xx=k(!1),Sx=dn(()=>bx.value&&!xx.value),Cx;function wx(){bx.value=!document.hidden,xx.value=!1,clearTimeout(Cx),Cx=window.setTimeout(()=>xx.value=!0,yx)}wx();for(let e of[`visibilitychange`,`pointermove`,`pointerdown`,`keydown`,`wheel`])document.addEventListener(e,wx,{capture:!0,passive:!0});addEventListener(`focus`,wx);var Tx=k(void 0);function Ex(e){E(()=>(Tx.value=e,()=>void(Tx.value=void 0)),[e])}var e5=`place`;function t5(){return{language:mr.value,timeZone:Intl.DateTimeFormat().resolvedOptions().timeZone}}var n5=()=>[J.value?.id,...Object.values(t5())].join(` `),r5=()=>nr(e5)===n5();async function i5(){let e=n5(),t=t5(),n=await hx.updatePreferences({preferences:t}).catch(e=>{if(S_(e)!==V.InvalidArgument)throw e;return hx.updatePreferences({preferences:{language:t.language}})});return rr(e5,e),n.preferences}function a5({data:{goTo:e},ports:t}){e&&e!==location.pathname&&e6(e),t[0]?.postMessage({href:location.href,visible:!document.hidden})}var o5=async function(){try{return navigator.serviceWorker.onmessage=a5,await navigator.serviceWorker.register(`/sw.js`),await navigator.serviceWorker.ready}catch{}}();async function s5(e,t){let n=location.pathname,r={body:t,tag:n.replace(`/match/`,`match-`),data:n,icon:`/icon-192.png`,badge:`/icon-badge.png`};await(await o5)?.showNotification(e,r).catch(()=>void 0)}async function c5(e=()=>!0){let t=await(await o5)?.getNotifications().catch(()=>void 0)??[];for(let n of t)e(n.data)&&n.close()}var l5=k({is:`unknown`}),u5;async function d5(e){let{push:t,vapidPublicKey:n}=await hx.getStatus({});if(!t)return`unavailable`;let r=new Uint8Array(wo(n)),i=await e.getSubscription();i&&new Uint8Array(i.options.applicationServerKey??[]).join()!==r.join()&&await i.unsubscribe();let{endpoint:a,keys:o}=(await e.subscribe({userVisibleOnly:!0,applicationServerKey:r})).toJSON();return await hx.addPushSubscription({endpoint:a,p256dh:o?.p256dh,auth:o?.auth}),u5=a,`working`}async function f5(e){let t=await e?.getSubscription();t&&J.value&&hx.removePushSubscription({endpoint:t.endpoint}).catch(()=>void 0),await Promise.all([t?.unsubscribe(),c5()])}async function p5(){let e=(await o5)?.pushManager;if((nr(`account`)??J.value?.id)!==J.value?.id)return`unknown`;if(px.value!==`on`)await f5(e);else if(!e||_x.value)return`unavailable`;else if(gx.value)return d5(e);return`unknown`}var m5=Promise.resolve();function h5(){m5=m5.then(p5).then(e=>void(l5.value={is:e}),e=>void(l5.value={is:`failed`,refusal:x_(e)&&e}))}async function g5(){let{is:e}=l5.value,t=e===`working`?await(await o5)?.pushManager.getSubscription().catch(()=>null):null;(e===`failed`||e===`working`&&t?.endpoint!==u5)&&h5()}function _5(){let{pathname:e,search:t}=Q.value,n=gx.value,r=Sx.value&&K.value;E(()=>{if(!r)return;let i=[e,e+t,Tx.value],a=e=>l5.value.is===`working`&&e.startsWith(`/match/`)&&n?.unreadMatchIds.every(t=>e!==`/match/${t}`)===!0;c5(e=>i.includes(e)||a(e));let o=n?.unreadMatchIds.find(t=>e===`/match/${t}`),s=n?.notices.filter(({read:e,url:t})=>!e&&i.includes(t)).map(({id:e})=>e)??[];(o||s.length>0)&&hx.markRead(o?{matchId:o}:{ids:s}).catch(()=>void 0)},[n,e,t,Tx.value,r,l5.value.is])}function v5(){vx(),_5();let e=J.value?.id,t=px.value===`on`,n=gx.value!==void 0;return E(h5,[e,t,n,_x.value]),E(()=>{K.value&&bx.value&&g5()},[K.value,bx.value]),E(()=>{n&&bx.value&&(t?!r5():function(){let e=nr(e5);return e!==n5()&&e?.split(` `)[0]===J.value?.id}())&&i5().catch(()=>void 0)},[e,t,n,mr.value,bx.value,K.value]),null}var y5=`tournamentMatches`,b5=20,x5=1e3,S5=new Set,C5=e=>`${J.value?.id??``}/${e}`,w5=()=>nr(y5)?.split(` `)??[],T5=e=>S5.has(C5(e))||w5().includes(C5(e));function E5(e){T5(e)||(S5.add(C5(e)),rr(y5,[C5(e),...w5()].slice(0,b5).join(` `)))}async function e7(e){let{view:t}=await a2.getMatch({matchId:e});return!!t?.yourSeat&&!t?.result}function t7(e){let{pathname:t}=Q.value,n=/^\/match\/([^/]+)/.exec(t)?.[1];E(()=>{if(n&&e.some(({matchId:e})=>e===n)){E5(n);return}let t=e.find(({matchId:e,live:t})=>t&&!T5(e))?.matchId;if(!t)return;let r=!0,i,a=async()=>{let e=n&&await e7(n).catch(()=>document.querySelector(`.ot-board`)!==null);!r||e||T5(t)||(!n&&document.querySelector(`dialog[open]`)?o(x5):(E5(t),e6(`/match/${t}`)))},o=e=>{i=window.setTimeout(()=>void a(),e)};return o(document.hidden?x5:0),()=>{r=!1,clearTimeout(i)}},[e.map(({matchId:e})=>e).join(),t])}var n7=2;function r7({tournamentId:e},t){return t.filter(t=>t.tournamentId===e).length===1}function i7({tournament:e,text:t,floating:n,children:r}){let[i,a]=T(!1);return n&&i?null:Y(`div`,{class:`note warn`,children:[Y(`p`,{children:[Y(`a`,{href:`/tournament/${e.tournamentId}`,children:Y(`bdi`,{children:e.tournamentName})}),`: `,t]}),Y(`div`,{class:`row`,children:[r,n&&Y(X,{size:`small`,kind:`quiet`,onClick:()=>a(!0),children:j().tournaments.later})]})]})}function a7({game:e,floating:t}){let n=j().tournaments;return Y(i7,{tournament:e,text:n.yourMatch,floating:t,children:Y(`a`,{class:`button small primary`,href:`/match/${e.matchId}`,children:n.toYourMatch})})}function o7({invitation:e,floating:t}){let n=j().tournaments,{tournamentId:r,rated:i}=e,a=E6(e=>e?E8().then(()=>u2.joinTournament({tournamentId:r})):u2.withdrawFromTournament({tournamentId:r}));return Y(i7,{tournament:e,text:n.entered(i),floating:t,children:[Y(X,{size:`small`,kind:`primary`,busy:a.busy,onClick:()=>a.run(!0),children:n.accept}),Y(X,{size:`small`,onClick:()=>a.run(!1),children:n.withdraw}),Y(C3,{error:a.error})]})}function s7({checkIn:e,floating:t}){let n=j().tournaments,r=E6(()=>u2.checkIn({tournamentId:e.tournamentId}));return Y(i7,{tournament:e,text:n.checkInBefore(hg(e.startTime)),floating:t,children:[Y(X,{size:`small`,kind:`primary`,busy:r.busy,onClick:r.run,children:n.checkIn}),Y(C3,{error:r.error})]})}function c7({floating:e,children:t}){let n=j().tournaments,{data:r}=T6(Sv.method.watchMyTournaments,J.value&&{}),{games:i=[],invitations:a=[],checkIns:o=[]}=r??{};t7(i);let{pathname:s}=Q.value,c=e=>e.live||r7(e,i)&&!T5(e.matchId),l=i.filter(e=>s!==`/match/${e.matchId}`&&c(e)),u=l.filter(({tournamentId:e})=>s!==`/tournament/${e}`);u.sort((e,t)=>Number(t.live)-Number(e.live));let d=l.find(e=>e.live);return E(()=>(eb.value=d&&Y(a7,{game:d,floating:!1}),()=>{eb.value=void 0}),[d]),Y(`aside`,{class:e?`tournament-notices floating`:`tournament-notices`,"aria-label":n.yours,"aria-live":`polite`,children:[u.slice(0,n7).map(t=>Y(a7,{game:t,floating:e},t.matchId)),o.slice(0,n7).map(t=>Y(s7,{checkIn:t,floating:e},t.tournamentId)),a.slice(0,n7).map(t=>Y(o7,{invitation:t,floating:e},t.tournamentId)),t]})}function l7(){let e=K.value?i1.value?j().common.stalled:``:j().common.offline;return Y(`div`,{role:`status`,children:e&&Y(`p`,{class:`offline`,children:e})})}var u7=2**31-1;function d7({text:e,onClose:t}){let n=ot(null);return at(()=>{let{style:e}=document.documentElement,t=new ResizeObserver(()=>e.setProperty(`--announcement`,`${n.current?.offsetHeight??0}px`));return n.current&&t.observe(n.current),()=>{t.disconnect(),e.removeProperty(`--announcement`)}},[]),Y(`div`,{ref:n,class:`note warn announcement`,children:[Y(`bdi`,{children:e}),Y(X,{size:`small`,kind:`quiet`,onClick:t,children:j().common.close})]})}function f7(){let{announcement:e=``,announcementEndTime:t}=r4.value??{},n=t?fu(t):1/0,r=`${n} ${e}`,[i,a]=T(nr(`closedBanner`));return E(()=>{let e=n-Date.now();if(e>u7)return;let t=setTimeout(()=>a(r),e);return()=>clearTimeout(t)},[r]),Y(`div`,{role:`status`,children:e&&i!==r&&Date.now()<n&&Y(d7,{text:e,onClose:()=>{a(r),rr(`closedBanner`,r)}})})}var p7=k(void 0);function m7({seats:e,seatToMove:t}){return J.value!==void 0&&e[t-1]?.controllerId===J.value.id}var h7=dn(()=>p7.value?.data?.filter(m7)??[]);function g7(e=``){let{data:t,error:n,reload:r}=T6(ay.method.watchMyMatches,J.value&&{exceptMatchId:e});E(()=>(p7.value={data:t?.matches,error:n,reload:r,receivedAt:Date.now()},()=>{p7.value=void 0}),[t,n])}var _7=k(!1);function v7(){if(`setAppBadge`in navigator)return gn(()=>{if(J.value&&!p7.value?.data)return;let e=J.value?h7.value.length+Number(_7.value):0;navigator.setAppBadge(e).catch(()=>void 0)})}function y7(){let e=gx.value?.notices.find(({kind:e,read:t})=>e===gy.CHALLENGE_DECLINED&&!t),t=E6(e=>hx.markRead({ids:[e]}));return e?Y(`div`,{class:`note warn`,children:[Y(`p`,{children:j().notices.titles.declined(e4(e.actorId))}),Y(`div`,{class:`row`,children:[Y(`a`,{class:`button small primary`,href:e.url,children:j().challenges.toTable}),Y(X,{size:`small`,kind:`quiet`,busy:t.busy,onClick:()=>t.run(e.id),children:j().tournaments.later})]})]}):null}var b7=99;function x7(){if(!gx.value)return null;let{unread:e}=gx.value;return Y(`a`,{class:`bell`,href:`/inbox`,"aria-label":j().notices.bell(e),children:[Y(`svg`,{viewBox:`0 0 24 24`,"aria-hidden":`true`,children:Y(`path`,{d:`M4 17h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7zM10 20.5h4`})}),e>0&&Y(`b`,{children:e>b7?`${b7}+`:e})]})}function S7(){return Y(`span`,{class:`language-switch`,children:[Y(`svg`,{viewBox:`0 0 20 20`,"aria-hidden":`true`,children:Y(`path`,{d:`M10 2a8 8 0 1 0 .01 0zM2 10h16M10 2q-7 8 0 16 7-8 0-16`})}),Y(`span`,{"aria-hidden":`true`,children:mr.value.toUpperCase()}),Y(`select`,{"aria-label":j().common.language,value:mr.value,onChange:({currentTarget:{value:e}})=>function(e){fr(e)&&(pr=e,rr(`language`,e),gr()).catch(()=>location.reload())}(e),children:Object.entries(ur).map(([e,t])=>Y(`option`,{value:e,lang:e,children:t},e))})]})}function C7({label:e,warning:t,act:n,children:r}){let[i,a]=T(!1),o=()=>a(!1),s=E6(()=>n().then(o));return Y(y,{children:[Y(X,{size:`small`,onClick:()=>a(!0),children:e}),i&&Y(tb,{title:e,onClose:o,children:Y(nb,{action:s,submit:e,kind:`danger`,beside:Y(X,{onClick:o,children:j().common.cancel}),children:[Y(`p`,{children:t}),r]})})]})}function w7({accountId:e,onChanged:t}){let n=j().blocks,r=E2(e)?.authorId;return Y(C7,{label:n.block,warning:n.blockText(e4(r||e)),act:()=>r2.block({accountId:e}).then(t),children:Y(`p`,{class:`soft`,children:n.blockLimits})})}function T7({accountId:e,onChanged:t}){let n=E6(()=>r2.unblock({accountId:e}).then(t));return Y(y,{children:[Y(X,{size:`small`,busy:n.busy,onClick:n.run,children:[j().blocks.unblock,Y(`span`,{class:`visually-hidden`,children:[`: `,e4(e)]})]}),Y(C3,{error:n.error})]})}function E7(e){return Y(tb,{...e,children:Y(C3,{...e0})})}var e9=t0(()=>A(()=>import(`./parts/ReportDialog-DQxH2HPi.js`),__vite__mapDeps([87,80,6,1,2,7,82])));function t9({flag:e,...t}){let n=j().report,{accountId:r,message:i}=t,[a,o]=T(!1);if(r===J.value?.id||v2(r)||E2(r)?.deleted)return null;let s=i?n.reportMessage:n.report,c=()=>o(!1),l=()=>{e9.load(),o(!0)},u=e9.module.value?.ReportDialog;return Y(y,{children:[e?Y(`button`,{type:`button`,class:`report-flag`,"aria-label":s,title:s,onClick:l,children:Y(`svg`,{viewBox:`0 0 16 16`,"aria-hidden":`true`,children:Y(`path`,{d:`M3.5 14.5V2.5h9l-2 3 2 3h-9`})})}):Y(X,{size:`small`,kind:`quiet`,onClick:l,children:n.report}),a&&u&&Y(u,{...t,onClose:c}),a&&!u&&e9.failed.value&&Y(E7,{title:s,onClose:c})]})}function n9({table:e},t=!1){e&&e6(e.matchId?`/match/${e.matchId}`:`/table/${e.id}`,{replace:t})}function r9({account:e,declineReason:t}){let{declined:n,reasons:r}=j().challenges,i={[sv.UNSPECIFIED]:``,[sv.BUSY]:r.busy,[sv.CLOCK]:r.clock,[sv.OPTIONS]:r.options,[sv.PLAYERS]:r.players,[sv.RATED]:r.rated,[sv.NO_ANSWER]:r.noAnswer};return`${n(e4(e?.id??``,e?.name))} ${i[t]}`}var i9=`house-1`,a9=new Map;async function o9(e){let t=JSON.stringify(e),n=a9.get(t)??(await n2.getEdition({...e,defaultEdition:!e.hash})).edition;if(!n)throw Error(`the reply has no edition`);return(e.hash||e.name===`house-1`)&&a9.set(t,n),n}function s9(e){return b6(()=>o9(e),[e])}function c9(e=``){return e===``||e===`house-1`}function l9(e=``){return/^player~[0-9a-f]{16}$/.test(e)}function u9(e=``){return l9(e)?j().options.playersEdition:e}var d9={noHolidays:!1,noMoreTime:!1,noPauses:!1,noCallingOff:!1};function f9(e){let{noHolidays:t,noMoreTime:n,noPauses:r,noCallingOff:i}=e??d9;return{noHolidays:t,noMoreTime:n,noPauses:r,noCallingOff:i}}function p9({value:e,onChange:t,slow:n,endDate:r}){let i=j().courtesies.settings,a=r?i.endDateStands:i.roundWaits,o=n=>({value:!e[n],onChange:r=>t({...e,[n]:!r})});return Y(y,{children:[n&&Y(ub,{label:i.holidays,hint:a,...o(`noHolidays`)}),Y(ub,{label:i.moreTime,...o(`noMoreTime`)}),Y(ub,{label:i.pauses,hint:n?a:void 0,...o(`noPauses`)}),Y(ub,{label:i.callingOff,hint:i.callingOffHint,...o(`noCallingOff`)})]})}function m9({options:e}){let t=j().courtesies.off;return Y(y,{children:[e?.noHolidays&&!e.timeControl?.bankSeconds&&Y(Z,{children:t.holidays}),` `,e?.noMoreTime&&Y(Z,{children:t.moreTime}),` `,e?.noPauses&&Y(Z,{children:t.pauses}),` `,e?.noCallingOff&&Y(Z,{children:t.callingOff})]})}var h9=1200,g9=4e3,_9={minRating:0,maxRating:0,membersOnly:!1};function v9({value:e,onChange:t}){let n=j().admission,r=(r,i)=>Y(ib,{type:`number`,label:n[r],placeholder:j().common.optional,min:i,max:g9,value:String(e[r]||``),onChange:n=>t({...e,[r]:Math.trunc(Number(n))})});return Y(`details`,{class:`admission`,onInvalidCapture:({currentTarget:e})=>e.open=!0,children:[Y(`summary`,{children:[n.title,` `,Y(x9,{admission:e})]}),Y(`div`,{class:`stack`,children:[Y(ub,{label:n.membersOnly,hint:n.membersHint,value:e.membersOnly,onChange:n=>t({...e,membersOnly:n})}),Y(`div`,{class:`field-grid`,children:[r(`minRating`,0),r(`maxRating`,e.minRating)]}),Y(`small`,{class:`soft`,children:n.hint(h9)})]})]})}function y9({minRating:e,maxRating:t}){let n=j().admission;return e&&t?n.between(e,t):e?n.from(e):n.upTo(t)}function b9(e){return!!(e&&e.minRating+e.maxRating>0)}function x9({admission:e}){return Y(y,{children:[e.membersOnly&&Y(Z,{children:j().admission.membersOnly}),` `,b9(e)&&Y(Z,{children:y9(e)})]})}function S9(e){let t=J.value?.id,n=e.some(({admission:e})=>b9(e)),r=b6(async()=>{if(n)return t?(await s2.getProfile({accountId:t})).profile?.ratings:[]},[t,n]).data;return({admission:e,seats:n,players:i})=>{let a=n.some(({state:e,account:n})=>e!==ov.FREE&&n?.id===t);if(!e||a)return;let o=j().admission;if(e.membersOnly&&J.value?.kind!==o0.MEMBER)return o.notMember;if(!r)return;let s=r.find(e=>e.players===i)?.rating??h9;return e.minRating&&s<e.minRating?o.tooLow(s,i):e.maxRating&&s>e.maxRating?o.tooHigh(s,i):void 0}}function C9(e){return e?.turnSeconds?j().options.perTurn(_g(e.turnSeconds)):e?.bankSeconds?`${_g(e.bankSeconds)} + ${_g(e.incrementSeconds??0)}`:j().options.noClock}function w9({players:e,rated:t,options:n,admission:r,practice:i}){let a=j().options,o=i?i.day?j().daily.badge:j().practice.badge:a.friendly,s=n?.sponsorSides??[],c=t&&n?.editionRating!==i0.UNRATED;return Y(`span`,{class:`terms`,children:[e&&Y(Z,{children:j().common.playerCount(e)}),` `,Y(Z,{tone:c?`good`:``,children:c?a.rated:o}),` `,Y(Z,{children:C9(n?.timeControl)}),` `,s.includes(a0.ADVANCED)&&Y(Z,{children:a.advancedSponsors}),` `,s.includes(a0.RANDOM)&&Y(Z,{children:a.randomSponsors}),` `,n?.designerVariant&&Y(Z,{children:a.variant}),` `,!c9(n?.edition)&&Y(Z,{children:u9(n?.edition)}),` `,r&&Y(x9,{admission:r}),` `,i?.dealtAgain&&Y(Z,{children:j().practice.dealtAgain}),` `,!i&&Y(m9,{options:n})]})}var T9=k([]);function E9(){let e=T6(lv.method.watchChallenges,J.value&&{}).data?.tables;E(()=>(T9.value=e??[],()=>{T9.value=[]}),[e])}var eS=k([]),tS=2,nS=k(!1);function rS({table:e}){let t=j().challenges,n=E6(async t=>{t?n9(await E8().then(()=>c2.joinTable({tableId:e.id}))):await e2.declineChallenge({tableId:e.id})});return Y(`div`,{class:`challenge`,children:[Y(`a`,{href:`/table/${e.id}`,children:(e.origin===rv.REMATCH?t.rematch:t.from)(e4(e.hostId))}),Y(w9,{players:e.players,rated:e.rated,options:e.options}),Y(C3,{error:n.error}),Y(`div`,{class:`row`,children:[Y(X,{size:`small`,kind:`primary`,busy:n.busy,onClick:()=>n.run(!0),children:t.accept}),Y(X,{size:`small`,onClick:()=>n.run(!1),children:t.decline}),Y(w7,{accountId:e.hostId}),Y(t9,{flag:!0,accountId:e.hostId})]})]})}function iS(e){return e.hostId===J.value?.id?e.seats.find(e=>e.state===ov.DECLINED):void 0}function aS({table:e}){let t=iS(e);return Y(`div`,{class:`challenge`,children:[Y(`span`,{children:t&&r9(t)}),Y(`a`,{href:`/table/${e.id}`,children:j().challenges.decide})]})}function oS(){E9();let e=nS.value?[]:T9.value,t=e=>e.filter(e=>Q.value.pathname!==`/table/${e.id}`).slice(0,tS);return Y(`aside`,{class:`challenges`,"aria-label":j().challenges.title,"aria-live":`polite`,children:[t(e).map(e=>Y(rS,{table:e},e.id)),t(eS.value.filter(iS)).map(e=>Y(aS,{table:e},e.id))]})}function sS(){return at(()=>(nS.value=!0,()=>{nS.value=!1}),[]),T9.value.length===0?null:Y(v3,{title:j().challenges.title,children:T9.value.map(e=>Y(rS,{table:e},e.id))})}function cS({href:e,wideOnly:t,children:n}){return Y(`a`,{href:e,class:t?`wide-only`:void 0,"aria-current":Q.value.pathname===e?`page`:void 0,children:n})}function lS(){return J.value?Y(`a`,{class:`player`,href:_6(),children:[Y(_8,{id:J.value.id}),Y(`span`,{class:`visually-hidden`,children:[j().account.title,`:`]}),` `,Y(`bdi`,{children:J.value.name})]}):Y(`a`,{class:`button small`,href:_6(),children:j().account.signIn})}function uS(){let e=j().shell,[t]=h7.value,n=!!J.value?.role;return Y(`header`,{class:`site-header`,children:[Y(`a`,{class:`logo`,href:`/`,"aria-label":i4(),children:[Y(`img`,{src:`/icon.svg`,alt:``,width:28,height:28}),r4.value?.name?Y(`bdi`,{children:r4.value.name}):`tys`]}),Y(`nav`,{"aria-label":e.menu,children:[Y(cS,{href:`/`,children:e.play}),Y(cS,{href:`/friends`,children:j().friends.title}),Y(cS,{href:`/leaderboards`,children:e.leaderboards}),Y(cS,{href:`/tournaments`,children:j().tournaments.title}),Y(cS,{href:`/bots`,wideOnly:!0,children:j().bots.title}),Y(cS,{href:`/rules`,wideOnly:n,children:e.rules}),n&&Y(cS,{href:`/operator`,children:j().peace.manage})]}),Y(`div`,{class:`site-tools`,children:[t&&Y(`a`,{class:`button small primary`,href:`/match/${t.info?.matchId??``}`,children:e.yourTurn(h7.value.length)}),Y(x7,{}),Y(S7,{}),Y(lS,{})]})]})}function dS({text:e}){let t=/^https?:\/\/\S+$/.test(e)?e:/^[^\s@:?]+@[^\s@?]+$/.test(e)?`mailto:${e}`:``;return Y(`p`,{children:[j().peace.contact,`:`,` `,t?Y(`a`,{href:t,rel:`noreferrer`,children:e}):Y(`bdi`,{children:e})]})}function fS(){return Y(`footer`,{class:`site-footer`,children:[Y(`p`,{class:`row`,children:[Y(`a`,{href:`/learn`,children:j().home.learn}),Y(`a`,{href:`/rules`,children:j().shell.rules}),Y(`a`,{href:`/differences`,children:j().differences.title}),Y(`a`,{href:`/editions`,children:j().ownBox.title}),Y(`a`,{href:`/bots`,children:j().bots.title}),Y(`a`,{href:`/replay`,children:j().replay.open}),sx.value&&Y(X,{size:`small`,onClick:sx.value,children:j().shell.install})]}),r4.value?.contact&&Y(dS,{text:r4.value.contact}),Y(`p`,{children:j().shell.credit})]})}var pS=Q.peek();function mS({children:e}){let t=ot(null);return g7(),function(){let e=T6(mv.method.watchTables,J.value&&{mine:!0}).data?.tables;E(()=>(eS.value=e??[],()=>{eS.value=[]}),[e])}(),E(()=>{Q.value!==pS&&!t.current?.contains(document.activeElement)&&t.current?.focus({preventScroll:!0})},[Q.value.pathname]),Y(`div`,{class:`site`,children:[Y(`button`,{type:`button`,class:`button primary skip`,onClick:()=>t.current?.focus(),children:j().shell.skip}),Y(uS,{}),Y(oS,{}),Y(`main`,{ref:t,tabIndex:-1,children:e}),Y(fS,{})]})}function hS(){return Y(_3,{title:j().shell.notFound,narrow:!0,children:Y(y3,{text:j().shell.notFoundText,children:Y(`a`,{class:`button primary`,href:`/`,children:j().shell.toHome})})})}function gS(){return Y(`main`,{children:Y(_3,{title:j().shell.crashed,narrow:!0,children:Y(y3,{text:j().shell.crashedText,children:Y(X,{kind:`primary`,onClick:()=>location.reload(),children:j().shell.reload})})})})}function _S(){let[e]=lt(e=>console.error(e));if(e)return Y(gS,{});let{pathname:t}=Q.value,n=g6(t),r=Y(y,{children:n?n.route.page(n.id):Y(hS,{})},t);return n?.route.bare?r:Y(mS,{children:r})}function vS(){let e=b6(()=>x4().then(()=>!0),[]);E(()=>e.data?v7():void 0,[e.data]);let t=g6(Q.value.pathname)?.route.bare??!1;return Y(y,{children:[Y(f7,{}),Y(f6,{floating:t}),Y(c7,{floating:t,children:t&&Y(y7,{})},J.value?.id),Y(w3,{from:e,children:()=>Y(_S,{})}),e.data&&Y(v5,{}),Y(ox,{}),Y(l7,{})]})}var yS=5e3,bS=document.getElementById(`app`);g6(location.pathname)?.route.load(),gr().then(()=>bS&&ve(Y(vS,{}),bS),()=>setTimeout(()=>location.reload(),yS));export{xb as $,j as $i,vv as $n,f_ as $r,X as $t,g7 as A,Sh as Ai,o2 as An,o0 as Ar,w3 as At,_x as B,hd as Bi,my as Bn,E_ as Br,h3 as Bt,E7 as C,hg as Ci,e2 as Cn,h0 as Cr,p6 as Ct,S7 as D,bh as Di,i2 as Dn,d0 as Dr,n6 as Dt,C7 as E,rg as Ei,r2 as En,f0 as Er,t6 as Et,c5 as F,G as Fi,q as Fn,t0 as Fr,y3 as Ft,w8 as G,z as Gi,ay as Gn,d_ as Gr,i3 as Gt,px as H,uu as Hi,ly as Hn,C_ as Hr,p3 as Ht,s5 as I,W as Ii,by as In,_1 as Ir,_3 as It,y8 as J,P as Ji,Ev as Jn,s_ as Jr,e3 as Jt,_8 as K,R as Ki,ey as Kn,l_ as Kr,r3 as Kt,i5 as L,U as Li,_y as Ln,K as Lr,v3 as Lt,m7 as M,wh as Mi,c2 as Mn,s0 as Mr,S3 as Mt,l5 as N,Eh as Ni,l2 as Nn,a0 as Nr,Z as Nt,_7 as O,Th as Oi,a2 as On,l0 as Or,C3 as Ot,h5 as P,Ch as Pi,u2 as Pn,r0 as Pr,b3 as Pt,Tb as Q,ur as Qi,yv as Qn,c_ as Qr,a3 as Qt,Ex as R,V as Ri,gy as Rn,w1 as Rr,x3 as Rt,t9 as S,vg as Si,Ey as Sn,_0 as Sr,_6 as St,T7 as T,ig as Ti,n2 as Tn,p0 as Tr,e6 as Tt,mx as U,fu as Ui,cy as Un,x_ as Ur,u3 as Ut,hx as V,od as Vi,py as Vn,w_ as Vr,l3 as Vt,E8 as W,B as Wi,iy as Wn,T_ as Wr,n3 as Wt,c8 as X,M as Xi,Sv as Xn,m_ as Xr,t3 as Xt,v8 as Y,vi as Yi,wv as Yn,p_ as Yr,s3 as Yt,n8 as Z,mr as Zi,bv as Zn,u_ as Zr,c3 as Zt,c9 as _,ye as _a,_g as _i,v2 as _n,w0 as _r,S6 as _t,T9 as a,St as aa,Eg as ai,u4 as an,dv as ar,fb as at,r9 as b,cg as bi,n4 as bn,y0 as br,T6 as bt,C9 as c,k as ca,e_ as ci,x4 as cn,iv as cr,ib as ct,S9 as d,ot as da,n_ as di,r4 as dn,av as dr,ub as dt,_r as ea,__ as ei,Y as en,xv as er,yb as et,p9 as f,at as fa,a_ as fi,i4 as fn,ov as fr,ab as ft,u9 as g,y as ga,lg as gi,f2 as gn,E0 as gr,b6 as gt,i9 as h,E as ha,fg as hi,y2 as hn,ev as hr,E6 as ht,eS as i,Tn as ia,r_ as ii,w4 as in,mv as ir,pb as it,h7 as j,xh as ji,s2 as jn,i0 as jr,T3 as jt,p7 as k,yh as ki,d2 as kn,c0 as kr,E3 as kt,v9 as l,st as la,Tg as li,_4 as ln,cv as lr,nb as lt,f9 as m,T as ma,dg as mi,b2 as mn,nv as mr,tb as mt,mS as n,nr as na,o_ as ni,S4 as nn,gv as nr,_b as nt,E9 as o,dn as oa,t_ as oi,J as on,pv as or,sb as ot,d9 as p,ut as pa,Sg as pi,E2 as pn,rv as pr,db as pt,g8 as q,ro as qi,ty as qn,g_ as qr,o3 as qt,sS as r,rr as ra,Cg as ri,y4 as rn,hv as rr,gb as rt,w9 as s,gn as sa,i_ as si,c4 as sn,fv as sr,cb as st,hS as t,A as ta,v_ as ti,f4 as tn,_v as tr,vb as tt,_9 as u,ct as ua,bg as ui,v4 as un,tv as ur,lb as ut,l9 as v,b as va,sg as vi,e4 as vn,T0 as vr,w6 as vt,w7 as w,tg as wi,t2 as wn,m0 as wr,Q as wt,n9 as x,ug as xi,Ty as xn,v0 as xr,y6 as xt,s9 as y,yg as yi,C2 as yn,x0 as yr,C6 as yt,gx as z,cf as zi,vy as zn,S_ as zr,g3 as zt};