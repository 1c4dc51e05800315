const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["parts/embed-en-4OIbj9GK.js","parts/embed-wait-DGXCvz-7.js","parts/embed-nl-C_lE0t0a.js"])))=>i.map(i=>d[i]);
var e,t,n,r,i,a,o,s,c,l,u,d,f=Symbol.for(`pv`),p={},m=[],h=/^m(i|n|o|s|text|space)$/,g=Array.isArray,_=m.slice,v=Object.assign;function ee(e){e&&e.parentNode&&e.remove()}function y(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:f,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function b(e){return e.children}function x(e,t){this.props=e,this.context=t,this.__g=0}function te(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&te(e.__,e.__i+1)}function S(t){(8&t.__g||(t.__g|=8,r.push(t),a++))&&i==e.debounceRendering||((i=e.debounceRendering)||queueMicrotask)(C)}function C(){try{for(var t,n,s,c,l,u,d,p=1;r.length;)if(e.__k&&e.__k(),r.length>p&&r.sort(o),t=r.shift(),p=r.length,t&&8&t.__g&&(l=t.__P)&&(c=(n=t.__v).__e,u=[],d=[],(s=v({constructor:f},n)).__v=n.__v+1,e.vnode&&e.vnode(s),ce(l,s,n,t.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||te(n),32&n.__u,d),s.__v=n.__v,s.__.__k[s.__i]=s,de(u,s,d),n.__=n.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(a=r.length)&&(i||queueMicrotask)(C)}}function ne(e,t,n,r,i,a,o,s,c,l,u){var d,f,h,_,v,ee,y,b=r.__k||m;for(g(t)||(t=[t]),c=w(n,t,b,c,ee=t.length),d=0;d<ee;d++)(h=n.__k[d])!=null&&(f=~h.__i&&b[h.__i]||p,h.__i=d,y=ce(e,h,f,i,a,o,s,c,l,u),_=h.__e,(f.ref!=h.ref||8&f.__u)&&(f.ref&&pe(f.ref,null,h,f),h.ref&&u.push(h.ref,h.__c||_,h)),v||=_,!(4&h.__u)||h.__v&&c&&c==f.__e&&typeof h.type==`function`?typeof h.type==`function`&&y!==void 0?c=y:_&&(c=_.nextSibling):c=re(h,c,e,!f.__v),f.__&&(f.__=f.__e=null),h.__u&=-21);return n.__e=v,c}function w(e,t,n,r,i){var a,o,s,c,l,u,d,p,m,h=n.length,_=h,v=0,ee=0,x=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=x[a]=y(null,o):g(o)?o=x[a]=y(b,{children:o}):o.constructor===f&&o.__b?o=x[a]=y(o.type,o.props,o.key,o.ref,o.__v):x[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=ie(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,ee=1)):(~l||(i>h?v--:i<h&&v++),typeof o.type!=`function`&&(o.__u|=4))):x[a]=null;if(ee){for(u=[],d=[],a=0;a<i;a++)if((o=x[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,d[a]=v+1}for(v=u.length;a--;)d[a]&&(d[a]==v?v--:x[a].__u|=4)}if(_)for(a=0;a<h;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=te(s)),me(s,s));return r}function re(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=re(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=te(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function ie(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ae(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function oe(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ae(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ae(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=se(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function se(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[s]==null)n[s]=l++;else if(n[s]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function ce(t,n,r,i,a,o,s,c,l,u){var d,p,h,g,_,y,S,C,w,re,ie,ae,oe,se,ce,de,pe,ge,_e=n.type;if(n.constructor!==f)return null;128&r.__u&&(l=32&r.__u,d=r.__c.__z)&&(n.__u|=l,p=o=[],d.nodeType==8?c=le(d,o):o.push(d),c=o[0]||c),(d=e.__b)&&d(n);e:if(typeof _e==`function`){h=s.length;try{if(C=n.props,w=(d=_e.prototype)&&d.render,re=(d=_e.contextType)&&i[d.__c],ie=d?re?re.props.value:d.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(w?n.__c=g=new _e(C,ie):(n.__c=g=new x(C,ie),g.constructor=_e,g.render=he),re&&re.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),w&&(g.__s||(g.__s=g.state),_e.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=v({},g.__s)),v(g.__s,_e.getDerivedStateFromProps(C,g.__s)))),_=g.props,y=g.state,g.__v=n,r.__c){if(C!==_&&w&&!_e.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(C,ie),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(C,g.__s,ie)){n.__v!=r.__v&&(g.props=C,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),m.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=te(r);break e}g.componentWillUpdate&&g.componentWillUpdate(C,g.__s,ie),w&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(_,y,S)})}else w&&!_e.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),w&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ie,g.props=C,g.__P=t,g.__g&=-5,ae=e.__r,oe=w?1:25;do g.__g&=-9,ae&&ae(n),d=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--oe);w&&(m.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=v({},i,g.getChildContext())),w&&r.__c&&g.getSnapshotBeforeUpdate&&(S=g.getSnapshotBeforeUpdate(_,y)),se=d&&d.type===b&&d.key==null?d.props.children:d,C.__P&&(d=c,a=(t=C.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&me(e,e)}),r.__k=null),c=r.__k&&te(r,0)),c=ne(t,se,n,r,i,a,o,s,c,l,u),C.__P&&(n.__e=null,c=d),n.__u&=-161,p&&p.some(ee),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(pe=o.indexOf(c||void 0))||(pe=o.length);(ge=o[pe-1])&&ge.nodeType==8;)pe--;for(;pe<o.length;pe++)if(ge=o[pe]){if(o[pe]=null,ce){if(ge==de)break}else{if(ge.nodeType!=8)break;ge.data.startsWith(`$s`)&&(de=le(ce=ge))}}}if(!ce){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;ce=c}(d=le(ce=n.__c.__z||(n.__c.__z=ce)))?(n.__e=ce,c=d):n.__e=c,c&&=c.nextSibling}else o&&o.some(ee)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||ue(n),(d=r.__c)&&d.__v!=n&&((n.__c=d).__v=n),e.__e(t,n,r)}}else c=n.__e=fe(r.__e,n,r,i,a,o,s,l,u,t);return(d=e.diffed)&&d(n),c}function le(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function ue(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ue))}function de(t,n,r){for(var i=0;i<r.length;)pe(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function fe(t,n,r,i,a,o,s,c,l,u){var d,f,m,g,v,y,b,x,S=r.props||p,C=n.props,w=n.type;if(w==`svg`?a=`http://www.w3.org/2000/svg`:w==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((v=o[d])&&(w?v.localName==w:v.nodeType==3)){t=v,o[d]=null;break}}if(!t){if(x=u.ownerDocument||document,!w)return x.createTextNode(C);t=x.createElementNS(a,w,C.is?C:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(w){if(u=w==`template`&&t.content||t,o=w==`textarea`&&C.defaultValue!=null?null:o&&_.call(u.childNodes),!c&&o)for(S={},d=0;d<t.attributes.length;d++)S[(v=t.attributes[d]).name]=v.value;for(d in S)v=S[d],d==`dangerouslySetInnerHTML`?m=v:d==`children`||d in C||d==`value`&&`defaultValue`in C||d==`checked`&&`defaultChecked`in C||oe(t,d,null,v,a);for(d in C)v=C[d],d==`children`?g=v:d==`dangerouslySetInnerHTML`?f=v:d==`value`?y=v:d==`checked`?b=v:c&&typeof v!=`function`||S[d]===v||oe(t,d,v,S[d],a);f?(c||m&&(f.__html==m.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),n.__k=[]):(m&&(t.textContent=``),(w==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&h.test(w))&&(a=`http://www.w3.org/1999/xhtml`),ne(u,g,n,r,i,a,o,s,o?o[0]:r.__k&&te(r,0),c,l),o&&o.some(ee)),c&&w!=`textarea`||(d=`value`,w==`progress`&&y==null?t.removeAttribute(d):y==null||y===t[d]&&(w!=`progress`||y)||oe(t,d,y,S[d],a),d=`checked`,b!=null&&b!=t[d]&&oe(t,d,b,S[d],a))}else S===C||c&&t.data==C||(t.data=C);return t}function pe(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function me(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||pe(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&me(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=le(i,o=[]))&&(i==t.__e&&o.some(ee),ee(a),ee(i)),ee(t.__e)),t.__e=t.__c=t.__=null}function he(e,t,n){return this.constructor(e,n)}function ge(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=y(b,{children:[t]}),a=[],o=[],ce(n,n.__k,i||p,p,n.namespaceURI,i?null:n.firstChild?_.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),de(a,n.__k,o),n.__k.props.children=null}e={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},t=0,n=function(e){return e!=null&&e.constructor===f},x.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=v({},this.state)),typeof e==`function`&&(e=e(v({},n),this.props)),e&&(v(n,e),this.__v&&(t&&this.__k.push(t),S(this)))},x.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),S(this))},x.prototype.render=b,r=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={},d=0;var _e,T,ve,ye=Object.is,be=0,xe=[],Se=[],E=e,Ce=E.__r,we=E.diffed,Te=E.__c,Ee=E.unmount;function et(e){var t=_e++;E.__h&&E.__h(T,t,be||e),be=0;var n=T.__H||(T.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function D(e){return be=1,tt(mt,e)}function tt(e,t,n){var r,i=et(2);return i.t=e,i.__c||(i.__=[n?n(t):mt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);ye(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=T,T.__f||(T.__f=!0,T.shouldComponentUpdate=(r=T.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,ye(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function O(e,t){var n=et(3);!E.__s&&pt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,T.__H.__h.push(n))}function nt(e,t){var n=et(4);!E.__s&&pt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,T.__h.push(n))}function rt(e){return be=5,it(function(){return{current:e}},[])}function it(e,t){var n=et(7);return pt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function at(){for(var e=et(11),t=T.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function ot(e){for(var t,n=[],r=function(){try{dt(t)}catch(r){e?E.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=Se.shift();)r();Se=n}function st(){var e;do for(ot(1);e=xe.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(dt),t.__h.some(ft),t.__h=[]}catch(n){t.__h=[],E.__e(n,e.__v)}}while(Se.length)}E.__k=ot,E.__r=function(e){Ce&&Ce(e);var t=e.__c,n=t.__H;n&&(T==t?t.__h=[]:(n.__h.some(dt),n.__h.some(ft)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),T=t,_e=0},E.diffed=function(e){we&&we(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ut(xe.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),T=null},E.__c=function(e,t){t.some(function(e){try{e.__h.some(dt),e.__h=e.__h.filter(function(e){return!e.__||ft(e)})}catch(t){e.__h=[function(){throw t}]}}),Te&&Te(e,t)},E.unmount=function(e){Ee&&Ee(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ut(Se.push(r))}else dt(r)}catch(e){t=e}}),r.__H=void 0,t&&E.__e(t,r.__v))};var ct=typeof requestAnimationFrame==`function`;function lt(e){var t=function(){clearTimeout(n),ct&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=ct&&requestAnimationFrame(t)}function ut(e){e!=1&&ve==E.requestAnimationFrame||((ve=E.requestAnimationFrame)||lt)(st)}function dt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function ft(e){e.__c=e.__()}function pt(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!ye(t,e[n])})}function mt(e,t){return typeof t==`function`?t(e):t}var ht=Symbol.for(`preact-signals`);function gt(){if(xt>1)xt--;else{var e,t=!1;for((function(){var e=Tt;for(Tt=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();bt!==void 0;){var n=bt;for(bt=void 0,St++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&tn(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(St=0,xt--,t)throw e}}function _t(e){if(xt>0)return e();wt=++Ct,xt++;try{return e()}finally{gt()}}var vt,k=void 0;function yt(e){var t=k,n=vt;vt=k=void 0;try{return e()}finally{k=t,vt=n}}var bt=void 0,xt=0,St=0,Ct=0,wt=0,Tt=void 0,Et=0;function en(e){if(k!==void 0){var t=e.n;if(t===void 0||t.t!==k)return t={i:0,S:e,p:k.s,n:void 0,t:k,e:void 0,x:void 0,r:t},k.s!==void 0&&(k.s.n=t),k.s=t,e.n=t,32&k.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=k.s,t.n=void 0,k.s.n=t,k.s=t),t}}function A(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}A.prototype.brand=ht,A.prototype.h=function(){return!0},A.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?yt(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},A.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&yt(function(){var e;(e=t.Z)==null||e.call(t)}))}},A.prototype.subscribe=function(e){var t=this;return dn(function(){var n=t.value;yt(function(){return e(n)})},{name:`sub`})},A.prototype.valueOf=function(){return this.value},A.prototype.toString=function(){return this.value+``},A.prototype.toJSON=function(){return this.value},A.prototype.peek=function(){var e=this;return yt(function(){return e.value})},Object.defineProperty(A.prototype,"value",{get:function(){var e=en(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(St>100)throw Error(`Cycle detected`);{let e=this;xt!==0&&St===0&&e.l!==wt&&(e.l=wt,Tt={S:e,v:e.v,i:e.i,o:Tt})}this.v=e,this.i++,Et++,xt++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{gt()}}}});function j(e,t){return new A(e,t)}function tn(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function nn(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function rn(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function an(e,t){A.call(this,void 0,t),this.x=e,this.s=void 0,this.g=Et-1,this.f=4}an.prototype=new A,an.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===Et))return!0;if(this.g=Et,this.f|=1,this.i>0&&!tn(this))return this.f&=-2,!0;var e=k;try{nn(this),k=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return k=e,rn(this),this.f&=-2,!0},an.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}A.prototype.S.call(this,e)},an.prototype.U=function(e){if(this.t!==void 0&&(A.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},an.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(an.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=en(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function on(e,t){return new an(e,t)}function sn(e){var t=e.j;if(e.j=void 0,typeof t==`function`){xt++;var n=k;k=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,cn(e),t}finally{k=n,gt()}}}function cn(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,sn(e)}function ln(e){if(k!==this)throw Error(`Out-of-order effect`);rn(this),k=e,this.f&=-2;try{8&this.f&&cn(this)}finally{gt()}}function un(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,vt&&vt.push(this)}un.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},un.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,sn(this),nn(this),xt++;var e=k;return k=this,ln.bind(this,e)},un.prototype.N=function(){2&this.f||(this.f|=2,this.u=bt,bt=this)},un.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||cn(this)},un.prototype.dispose=function(){this.d()};function dn(e,t){var n=new un(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var fn,pn,mn=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,hn=[];dn(function(){fn=this.N})();function gn(t,n){e[t]=n.bind(null,e[t]||function(){})}function _n(e){if(pn){var t=pn;pn=void 0,t()}pn=e&&e.S()}function vn(e){var t=this,r=e.data,i=function(e,t){return it(function(){return j(e,t)},[])}(r);i.name=`ReactiveDom`,i.value=r;var a=it(function(){for(var e=t,r=t.__v;r=r.__;)if(r.__c){r.__c.__$f|=4;break}var a=on(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=on(function(){return!Array.isArray(a.value)&&!n(a.value)}),s=dn(function(){if(this.N=Sn,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}vn.displayName=`ReactiveTextNode`,Object.defineProperties(A.prototype,{constructor:{configurable:!0,value:function(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?_.call(arguments,2):n),y(e,o,r,i,null)}(b,null).constructor},type:{configurable:!0,value:vn},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),gn(`__b`,function(e,t){if(_n(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof A&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),gn(`__r`,function(e,t){if(e(t),t.type!==b){_n();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return dn(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;mn&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),_n(n)}}),gn(`__e`,function(e,t,n,r){_n(),e(t,n,r)}),gn(`diffed`,function(e,t){_n();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=yn(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function yn(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=j(n);return{o:function(e,t){a.value=e,r=t},d:dn(function(){this.N=Sn;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}gn(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),gn(`__k`,function(e){return yt(e)}),gn(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),x.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};var bn=function(e){queueMicrotask(function(){queueMicrotask(e)})};function xn(){_t(function(){for(var e;e=hn.shift();)fn.call(e)})}function Sn(){hn.push(this)===1&&(e.requestAnimationFrame||bn)(xn)}var Cn=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),wn=function(e){return`/`+e},Tn={},En={},er=function(e){return e.pathname.endsWith(`.css`)},tr=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},nr=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=wn(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=er(i);return tr(Tn,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?En[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:Cn,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete En[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(En[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},rr={en:`English`,nl:`Nederlands`},ir=[{en:async()=>(await nr(async()=>{let{en:e}=await import(`./embed-en-4OIbj9GK.js`);return{en:e}},__vite__mapDeps([0,1]))).en,nl:async()=>(await nr(async()=>{let{nl:e}=await import(`./embed-nl-C_lE0t0a.js`);return{nl:e}},__vite__mapDeps([2,1]))).nl}];function ar(e){return e!==void 0&&Object.hasOwn(rr,e)}var or=[void 0,...navigator.languages.map(e=>e.split(`-`)[0])].find(ar)??`en`,sr=j(or),cr=j();async function lr(){let e=or,t=await Promise.all(ir.map(t=>t[e]()));if(e!==or||t.length<ir.length)return lr();let n=cr.peek();if(n&&e===sr.peek())return void Object.assign(n,...t);_t(()=>{sr.value=e,cr.value=Object.assign({},...t)})}function M(){if(!cr.value)throw Error(`a text was asked for before its language had loaded`);return cr.value}function ur(e){return ir.push(e),M}dn(()=>{document.documentElement.lang=sr.value});var dr=j(new URL(location.href));function fr(e,{replace:t=!1}={}){let n=new URL(e,location.href).pathname===location.pathname;t?history.replaceState(null,``,e):history.pushState(null,``,e),dr.value=new URL(location.href),n||scrollTo(0,0)}function pr(e){return dr.value.searchParams.get(e)??``}function mr(e){let t=new URL(location.href);for(let[n,r]of Object.entries(e))r?t.searchParams.set(n,r):t.searchParams.delete(n);fr(t.href,{replace:!0})}addEventListener(`click`,function(e){let t=e.button!==0||e.metaKey||e.ctrlKey||e.shiftKey||e.altKey,n=e.target instanceof Element?e.target.closest(`a`):null;t||e.defaultPrevented||!n||n.target||n.download||n.origin!==location.origin||n.getAttribute(`href`)?.startsWith(`#`)||(e.preventDefault(),fr(n.href,{replace:n.href===location.href}))}),addEventListener(`popstate`,()=>dr.value=new URL(location.href));var hr={random:{mu:0,titles:{en:`Random bot`,nl:`Lukrake bot`}},novice:{mu:11.2,titles:{en:`Novice bot`,nl:`Beginnende bot`}},easy:{mu:15.6,titles:{en:`Easy bot`,nl:`Makkelijke bot`}},hasty:{mu:20.6,titles:{en:`Hasty bot`,nl:`Haastige bot`}},medium:{mu:25,titles:{en:`Medium bot`,nl:`Gemiddelde bot`}},steady:{mu:29.4,titles:{en:`Steady bot`,nl:`Degelijke bot`}},sharp:{mu:33.4,titles:{en:`Sharp bot`,nl:`Scherpe bot`}},shrewd:{mu:37,titles:{en:`Shrewd bot`,nl:`Sluwe bot`}},tough:{mu:42.2,titles:{en:`Tough bot`,nl:`Taaie bot`}},hard:{mu:47,titles:{en:`Hard bot`,nl:`Sterke bot`}},master:{mu:51.6,titles:{en:`Master bot`,nl:`Meesterlijke bot`}}};function gr(e){let t=!1,n=[];for(let r=0;r<e.length;r++){let i=e.charAt(r);switch(i){case`_`:t=!0;break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:case`8`:case`9`:n.push(i),t=!1;break;default:t&&(t=!1,i=i.toUpperCase()),n.push(i)}}return n.join(``)}function _r(e){return e.replace(/[A-Z]/g,e=>`_`+e.toLowerCase())}var vr=new Set([`constructor`,`toString`,`toJSON`,`valueOf`]);function yr(e){return vr.has(e)?e+`$`:e}function br(){let e=0,t=0;for(let n=0;n<28;n+=7){let r=this.buf[this.pos++];if(e|=(r&127)<<n,!(r&128))return this.assertBounds(),[e,t]}let n=this.buf[this.pos++];if(e|=(n&15)<<28,t=(n&112)>>4,!(n&128))return this.assertBounds(),[e,t];for(let n=3;n<=31;n+=7){let r=this.buf[this.pos++];if(t|=(r&127)<<n,!(r&128))return this.assertBounds(),[e,t]}throw Error(`invalid varint`)}function xr(e,t,n){for(let r=0;r<28;r+=7){let i=e>>>r,a=!(!(i>>>7)&&t==0),o=(a?i|128:i)&255;if(n.push(o),!a)return}let r=e>>>28&15|(t&7)<<4,i=!!(t>>3);if(n.push((i?r|128:r)&255),i){for(let e=3;e<31;e+=7){let r=t>>>e,i=!!(r>>>7),a=(i?r|128:r)&255;if(n.push(a),!i)return}n.push(t>>>31&1)}}var Sr=4294967296;function Cr(e){let t=e[0]===`-`;t&&(e=e.slice(1));let n=1e6,r=0,i=0;function a(t,a){let o=Number(e.slice(t,a));i*=n,(r=r*n+o)>=Sr&&(i+=r/Sr|0,r%=Sr)}return a(-24,-18),a(-18,-12),a(-12,-6),a(-6),t?ei(r,i):Er(r,i)}function wr(e,t){let n=Er(e,t),r=n.hi&0x80000000;r&&(n=ei(n.lo,n.hi));let i=Tr(n.lo,n.hi);return r?`-`+i:i}function Tr(e,t){if({lo:e,hi:t}=function(e,t){return{lo:e>>>0,hi:t>>>0}}(e,t),t<=2097151)return String(Sr*t+e);let n=e&0xffffff,r=(e>>>24|t<<8)&0xffffff,i=t>>16&65535,a=n+r*6777216+i*6710656,o=r+i*8147497,s=i*2,c=1e7;return a>=c&&(o+=Math.floor(a/c),a%=c),o>=c&&(s+=Math.floor(o/c),o%=c),s.toString()+ti(o)+ti(a)}function Er(e,t){return{lo:e|0,hi:t|0}}function ei(e,t){return t=~t,e?e=~e+1:t+=1,Er(e,t)}var ti=e=>{let t=String(e);return`0000000`.slice(t.length)+t};function ni(e,t){if(e>=0){for(;e>127;)t.push(e&127|128),e>>>=7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e>>=7;t.push(1)}}function ri(){let e=this.buf[this.pos++],t=e&127;if(!(e&128)||(e=this.buf[this.pos++],t|=(e&127)<<7,!(e&128))||(e=this.buf[this.pos++],t|=(e&127)<<14,!(e&128))||(e=this.buf[this.pos++],t|=(e&127)<<21,!(e&128)))return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let t=5;e&128&&t<10;t++)e=this.buf[this.pos++];if(e&128)throw Error(`invalid varint`);return this.assertBounds(),t>>>0}var N=function(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt==`function`&&typeof e.getBigInt64==`function`&&typeof e.getBigUint64==`function`&&typeof e.setBigInt64==`function`&&typeof e.setBigUint64==`function`&&(globalThis.Deno||globalThis.Bun||typeof process!=`object`||{}.BUF_BIGINT_DISABLE!==`1`)){let t=BigInt(`-9223372036854775808`),n=BigInt(`9223372036854775807`),r=BigInt(`0`),i=BigInt(`18446744073709551615`);return{zero:BigInt(0),supported:!0,parse(e){let r=typeof e==`bigint`?e:BigInt(e);if(r>n||r<t)throw Error(`invalid int64: ${e}`);return r},uParse(e){let t=typeof e==`bigint`?e:BigInt(e);if(t>i||t<r)throw Error(`invalid uint64: ${e}`);return t},enc(t){return e.setBigInt64(0,this.parse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(t){return e.setBigInt64(0,this.uParse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigInt64(0,!0)},uDec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigUint64(0,!0)}}}return{zero:`0`,supported:!1,parse(e){return typeof e!=`string`&&(e=e.toString()),ii(e),e},uParse(e){return typeof e!=`string`&&(e=e.toString()),ai(e),e},enc(e){return typeof e!=`string`&&(e=e.toString()),ii(e),Cr(e)},uEnc(e){return typeof e!=`string`&&(e=e.toString()),ai(e),Cr(e)},dec(e,t){return wr(e,t)},uDec(e,t){return Tr(e,t)}}}();function ii(e){if(!/^-?[0-9]+$/.test(e))throw Error(`invalid int64: `+e)}function ai(e){if(!/^[0-9]+$/.test(e))throw Error(`invalid uint64: `+e)}var P;{let e=P||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}function oi(e,t){switch(e){case P.STRING:return``;case P.BOOL:return!1;case P.DOUBLE:case P.FLOAT:return 0;case P.INT64:case P.UINT64:case P.SFIXED64:case P.FIXED64:case P.SINT64:return t?`0`:N.zero;case P.BYTES:return new Uint8Array;default:return 0}}function si(e,t){switch(e){case P.BOOL:return t===!1;case P.STRING:return t===``;case P.BYTES:return t instanceof Uint8Array&&!t.byteLength;case P.DOUBLE:case P.FLOAT:return Object.is(t,0);default:return t==0}}var ci=2,li=Symbol.for(`reflect unsafe local`);function ui(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(e=>e.localName===n)}function di(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=ci)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case`list`:return e[n].length>0;case`map`:return Object.keys(e[n]).length>0;case`scalar`:return!si(t.scalar,e[n]);case`enum`:return e[n]!==t.enum.values[0].number}throw Error(`message field with implicit presence`)}function fi(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function pi(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function mi(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function hi(e,t){let n=t.localName;if(t.oneof){let r=t.oneof.localName;e[r].case===n&&(e[r]={case:void 0})}else if(t.presence!=ci)delete e[n];else switch(t.fieldKind){case`map`:e[n]={};break;case`list`:e[n]=[];break;case`enum`:e[n]=t.enum.values[0].number;break;case`scalar`:e[n]=oi(t.scalar,t.longAsString)}}function gi(e){for(let t of e.field)fi(t,`jsonName`)||(t.jsonName=gr(t.name));e.nestedType.forEach(gi)}function _i(e,t){let n=e.values.find(e=>e.name===t);if(!n)throw Error(`cannot parse ${e} default value: ${t}`);return n.number}function vi(e,t){switch(e){case P.STRING:return t;case P.BYTES:{let n=yi(t);if(n===!1)throw Error(`cannot parse ${P[e]} default value: ${t}`);return n}case P.INT64:case P.SFIXED64:case P.SINT64:return N.parse(t);case P.UINT64:case P.FIXED64:return N.uParse(t);case P.DOUBLE:case P.FLOAT:switch(t){case`inf`:return 1/0;case`-inf`:return-1/0;case`nan`:return NaN;default:return parseFloat(t)}case P.BOOL:return t===`true`;case P.INT32:case P.UINT32:case P.SINT32:case P.FIXED32:case P.SFIXED32:return parseInt(t,10)}}function yi(e){let t=[],n={tail:e,c:``,next(){return this.tail.length!=0&&(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(e){if(this.tail.length>=e){let t=this.tail.substring(0,e);return this.tail=this.tail.substring(e),t}return!1}};for(;n.next();)if(n.c===`\\`){if(n.next())switch(n.c){case`\\`:t.push(n.c.charCodeAt(0));break;case`b`:t.push(8);break;case`f`:t.push(12);break;case`n`:t.push(10);break;case`r`:t.push(13);break;case`t`:t.push(9);break;case`v`:t.push(11);break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,8);if(Number.isNaN(i))return!1;t.push(i);break}case`x`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;t.push(i);break}case`u`:{let e=n.c,r=n.take(4);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,i,!0),t.push(a[0],a[1],a[2],a[3]);break}case`U`:{let e=n.c,r=n.take(8);if(r===!1)return!1;let i=N.uEnc(e+r),a=new Uint8Array(8),o=new DataView(a.buffer);o.setInt32(0,i.lo,!0),o.setInt32(4,i.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7])}}}else t.push(n.c.charCodeAt(0));return new Uint8Array(t)}function*bi(e){switch(e.kind){case`file`:for(let t of e.messages)yield t,yield*bi(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case`message`:for(let t of e.nestedMessages)yield t,yield*bi(t);yield*e.nestedEnums,yield*e.nestedExtensions}}function xi(...e){let t=Si();if(!e.length)return t;if(`$typeName`in e[0]&&e[0].$typeName==`google.protobuf.FileDescriptorSet`){for(let n of e[0].file)_a(n,t);return t}if(`$typeName`in e[0]){let n=e[0],r=e[1],i=new Set;function a(e){let n=[];for(let a of e.dependency){if(t.getFile(a)!=null||i.has(a))continue;let o=r(a);if(!o)throw Error(`Unable to resolve ${a}, imported by ${e.name}`);`kind`in o?t.addFile(o,!1,!0):(i.add(o.name),n.push(o))}return n.concat(...n.map(a))}for(let e of[n,...a(n)].reverse())_a(e,t)}else for(let n of e)for(let e of n.files)t.addFile(e);return t}function Si(){let e=new Map,t=new Map,n=new Map;return{kind:`registry`,types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(e,t,r){if(n.set(e.proto.name,e),!t)for(let t of bi(e))this.add(t);if(r)for(let n of e.dependencies)this.addFile(n,t,r)},add(n){if(n.kind==`extension`){let e=t.get(n.extendee.typeName);e||t.set(n.extendee.typeName,e=new Map),e.set(n.number,n)}e.set(n.typeName,n)},get(t){return e.get(t)},getFile(e){return n.get(e)},getMessage(t){let n=e.get(t);return n?.kind==`message`?n:void 0},getEnum(t){let n=e.get(t);return n?.kind==`enum`?n:void 0},getExtension(t){let n=e.get(t);return n?.kind==`extension`?n:void 0},getExtensionFor(e,n){return t.get(e.typeName)?.get(n)},getService(t){let n=e.get(t);return n?.kind==`service`?n:void 0}}}var Ci=998,wi=999,Ti=9999,Ei=9,ea=10,ta=11,na=12,ra=14,ia=3,aa=2,oa=1,sa=0,ca=1,la=2,ua=3,da=1,fa=2,pa=1,ma=2,ha=1001,ga={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function _a(e,t){let n={kind:`file`,proto:e,deprecated:e.options?.deprecated??!1,edition:Ta(e),name:e.name.replace(/\.proto$/,``),dependencies:Ea(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},r=new Map,i={get(e){return r.get(e)},add(e){lo(e.proto.options?.mapEntry===!0),r.set(e.typeName,e)}};for(let r of e.enumType)ba(r,n,void 0,t);for(let r of e.messageType)xa(r,n,void 0,t,i);for(let r of e.service)Sa(r,n,t);va(n,t);for(let e of r.values())ya(e,t,i);for(let e of n.messages)ya(e,t,i),va(e,t);t.addFile(n,!0)}function va(e,t){switch(e.kind){case`file`:for(let n of e.proto.extension){let r=wa(n,e,t);e.extensions.push(r),t.add(r)}break;case`message`:for(let n of e.proto.extension){let r=wa(n,e,t);e.nestedExtensions.push(r),t.add(r)}for(let n of e.nestedMessages)va(n,t)}}function ya(e,t,n){let r=e.proto.oneofDecl.map(t=>function(e,t){return{kind:`oneof`,proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:yr(gr(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}(t,e)),i=new Set;for(let a of e.proto.field){let o=ro(a,r),s=wa(a,e,t,o,n);e.fields.push(s),e.field[s.localName]=s,o===void 0?e.members.push(s):(o.fields.push(s),i.has(o)||(i.add(o),e.members.push(o)))}for(let t of r.filter(e=>i.has(e)))e.oneofs.push(t);for(let r of e.nestedMessages)ya(r,t,n)}function ba(e,t,n,r){let i=eo(e.name,e.value),a={kind:`enum`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,open:!0,name:e.name,typeName:to(e,n,t),value:{},values:[],sharedPrefix:i,toString(){return`enum ${this.typeName}`}};a.open=pa==co(`enumType`,{proto:a.proto,parent:a.parent??a.file}),r.add(a);for(let t of e.value){let e=t.name;a.values.push(a.value[t.number]={kind:`enum_value`,proto:t,deprecated:t.options?.deprecated??!1,parent:a,name:e,localName:yr(i==null?e:e.substring(i.length)),number:t.number,toString(){return`enum value ${a.typeName}.${e}`}})}(n?.nestedEnums??t.enums).push(a)}function xa(e,t,n,r,i){let a={kind:`message`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,name:e.name,typeName:to(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};e.options?.mapEntry===!0?i.add(a):((n?.nestedMessages??t.messages).push(a),r.add(a));for(let n of e.enumType)ba(n,t,a,r);for(let n of e.nestedType)xa(n,t,a,r,i)}function Sa(e,t,n){let r={kind:`service`,proto:e,deprecated:e.options?.deprecated??!1,file:t,name:e.name,typeName:to(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(r),n.add(r);for(let t of e.method){let e=Ca(t,r,n);r.methods.push(e),r.method[e.localName]=e}}function Ca(e,t,n){let r;r=e.clientStreaming&&e.serverStreaming?`bidi_streaming`:e.clientStreaming?`client_streaming`:e.serverStreaming?`server_streaming`:`unary`;let i=n.getMessage(no(e.inputType)),a=n.getMessage(no(e.outputType));lo(i,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),lo(a,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let o=e.name;return{kind:`rpc`,proto:e,deprecated:e.options?.deprecated??!1,parent:t,name:o,localName:yr(o.length?yr(o[0].toLowerCase()+o.substring(1)):o),methodKind:r,input:i,output:a,idempotency:e.options?.idempotencyLevel??sa,toString(){return`rpc ${t.typeName}.${o}`}}}function wa(e,t,n,r,i){let a=i===void 0,o={kind:`field`,proto:e,deprecated:e.options?.deprecated??!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:io(e,r,a,t),utf8Validation:function(e,t){return ma==co(`utf8Validation`,{proto:e,parent:t})}(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(a){let r=t.kind==`file`?t:t.file,i=t.kind==`file`?void 0:t,a=to(e,i,r);o.kind=`extension`,o.file=r,o.parent=i,o.oneof=void 0,o.typeName=a,o.jsonName=`[${a}]`,o.toString=()=>`extension ${a}`;let s=n.getMessage(no(e.extendee));lo(s,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),o.extendee=s}else{let n=t;lo(n.kind==`message`),o.parent=n,o.oneof=r,o.localName=r?gr(e.name):yr(gr(e.name)),o.jsonName=e.jsonName,o.toString=()=>`field ${n.typeName}.${e.name}`}let s=e.label,c=e.type,l=e.options?.jstype;if(s===ia){let r=c==ta?i?.get(no(e.typeName)):void 0;if(r){o.fieldKind=`map`;let{key:e,value:t}=oo(r);return o.mapKey=e.scalar,o.mapKind=t.fieldKind,o.message=t.message,o.delimitedEncoding=!1,o.enum=t.enum,o.scalar=t.scalar,o}switch(o.fieldKind=`list`,c){case ta:case ea:o.listKind=`message`,o.message=n.getMessage(no(e.typeName)),lo(o.message),o.delimitedEncoding=so(e,t);break;case ra:o.listKind=`enum`,o.enum=n.getEnum(no(e.typeName)),lo(o.enum);break;default:o.listKind=`scalar`,o.scalar=c,o.longAsString=l==oa}return o.packed=ao(e,t),o}switch(c){case ta:case ea:o.fieldKind=`message`,o.message=n.getMessage(no(e.typeName)),lo(o.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.delimitedEncoding=so(e,t),o.getDefaultValue=()=>void 0;break;case ra:{let t=n.getEnum(no(e.typeName));lo(t!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.fieldKind=`enum`,o.enum=n.getEnum(no(e.typeName)),o.getDefaultValue=()=>fi(e,`defaultValue`)?_i(t,e.defaultValue):void 0;break}default:o.fieldKind=`scalar`,o.scalar=c,o.longAsString=l==oa,o.getDefaultValue=()=>fi(e,`defaultValue`)?vi(c,e.defaultValue):void 0}return o}function Ta(e){switch(e.syntax){case``:case`proto2`:return Ci;case`proto3`:return wi;case`editions`:if(e.edition===Ti)return ha;if(e.edition in ga)return e.edition;throw Error(`${e.name}: unsupported edition`);default:throw Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function Ea(e,t){return e.dependency.map(n=>{let r=t.getFile(n);if(!r)throw Error(`Cannot find ${n}, imported by ${e.name}`);return r})}function eo(e,t){let n=(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,e=>`_`+e)).toLowerCase()+`_`;for(let e of t){if(!e.name.toLowerCase().startsWith(n))return;let t=e.name.substring(n.length);if(t.length==0||/^\d/.test(t))return}return n}function to(e,t,n){return t?`${t.typeName}.${e.name}`:n.proto.package.length>0?`${n.proto.package}.${e.name}`:`${e.name}`}function no(e){return e.startsWith(`.`)?e.substring(1):e}function ro(e,t){if(!fi(e,`oneofIndex`)||e.proto3Optional)return;let n=t[e.oneofIndex];return lo(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function io(e,t,n,r){if(e.label==aa)return ua;if(e.label==ia)return la;if(t||e.proto3Optional||n)return ca;let i=co(`fieldPresence`,{proto:e,parent:r});return i==la&&(e.type==ta||e.type==ea)?ca:i}function ao(e,t){if(e.label!=ia)return!1;switch(e.type){case Ei:case na:case ea:case ta:return!1}let n=e.options;return n&&fi(n,`packed`)?n.packed:da==co(`repeatedFieldEncoding`,{proto:e,parent:t})}function oo(e){let t=e.fields.find(e=>e.number===1),n=e.fields.find(e=>e.number===2);return lo(t&&t.fieldKind==`scalar`&&t.scalar!=P.BYTES&&t.scalar!=P.FLOAT&&t.scalar!=P.DOUBLE&&n&&n.fieldKind!=`list`&&n.fieldKind!=`map`),{key:t,value:n}}function so(e,t){return e.type==ea||fa==co(`messageEncoding`,{proto:e,parent:t})}function co(e,t){let n=t.proto.options?.features;if(n){let t=n[e];if(t!=0)return t}if(`kind`in t){if(t.kind==`message`)return co(e,t.parent??t.file);let n=ga[t.edition];if(!n)throw Error(`feature default for edition ${t.edition} not found`);return n[e]}return co(e,t.parent)}function lo(e,t){if(!e)throw Error(t)}function uo(e){return Object.assign(Object.create({syntax:``,edition:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FileDescriptorProto`,dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(fo),enumType:e.enumType.map(ho)}))}function fo(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.DescriptorProto`,name:e.name,field:e.field?.map(po)??[],extension:[],nestedType:e.nestedType?.map(fo)??[],enumType:e.enumType?.map(ho)??[],extensionRange:e.extensionRange?.map(e=>Object.assign({$typeName:`google.protobuf.DescriptorProto.ExtensionRange`},e))??[],oneofDecl:[],reservedRange:[],reservedName:[]})}function po(e){return Object.assign(Object.create({label:1,typeName:``,extendee:``,defaultValue:``,oneofIndex:0,jsonName:``,proto3Optional:!1}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldDescriptorProto`},e),{options:e.options?mo(e.options):void 0}))}function mo(e){return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldOptions`},e),{targets:e.targets??[],editionDefaults:e.editionDefaults?.map(e=>Object.assign({$typeName:`google.protobuf.FieldOptions.EditionDefault`},e))??[],uninterpretedOption:[]}))}function ho(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.EnumDescriptorProto`,name:e.name,reservedName:[],reservedRange:[],value:e.value.map(e=>Object.assign({$typeName:`google.protobuf.EnumValueDescriptorProto`},e))})}function go(e){let t=So(),n=e.length*3/4;e[e.length-2]==`=`?n-=2:e[e.length-1]==`=`&&--n;let r=new Uint8Array(n),i=0,a=0,o,s=0;for(let n=0;n<e.length;n++){if((o=t[e.charCodeAt(n)])===void 0)switch(e[n]){case`=`:a=0;case`
`:case`\r`:case`	`:case` `:continue;default:throw Error(`invalid base64 string`)}switch(a){case 0:s=o,a=1;break;case 1:r[i++]=s<<2|(o&48)>>4,s=o,a=2;break;case 2:r[i++]=(s&15)<<4|(o&60)>>2,s=o,a=3;break;case 3:r[i++]=(s&3)<<6|o,a=0}}if(a==1)throw Error(`invalid base64 string`);return r.subarray(0,i)}function _o(e,t=`std`){let n=xo(t),r=t==`std`,i=``,a=0,o,s=0;for(let t=0;t<e.length;t++)switch(o=e[t],a){case 0:i+=n[o>>2],s=(o&3)<<4,a=1;break;case 1:i+=n[s|o>>4],s=(o&15)<<2,a=2;break;case 2:i+=n[s|o>>6],i+=n[o&63],a=0}return a&&(i+=n[s],r&&(i+=`=`,a==1&&(i+=`=`))),i}var vo,yo,bo;function xo(e){return vo||(vo=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/`.split(``),yo=vo.slice(0,-2).concat(`-`,`_`)),e==`url`?yo:vo}function So(){if(!bo){bo=[];let e=xo(`std`);for(let t=0;t<e.length;t++)bo[e[t].charCodeAt(0)]=t;bo[45]=e.indexOf(`+`),bo[95]=e.indexOf(`/`)}return bo}function Co(e,t){return typeof e==`object`&&e&&`$typeName`in e&&typeof e.$typeName==`string`?t===void 0||t.typeName===e.$typeName:!1}var wo=[`FieldValueInvalidError`,`FieldListRangeError`,`ForeignFieldError`],F=class extends Error{constructor(e,t,n=`FieldValueInvalidError`){super(t),this.name=n,this.field=()=>e}};function To(e){return e instanceof Error&&wo.includes(e.name)&&`field`in e&&typeof e.field==`function`}function Eo(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}function es(e,t){if(Eo(e)&&li in e&&`add`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.listKind==r.listKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function ts(e,t){if(Eo(e)&&li in e&&`has`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.mapKey===r.mapKey&&n.mapKind==r.mapKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function ns(e,t){return Eo(e)&&li in e&&`desc`in e&&Eo(e.desc)&&e.desc.kind===`message`&&(t===void 0||e.desc.typeName==t.typeName)}var rs=Symbol.for(`@bufbuild/protobuf/text-encoding`);function is(){if(globalThis[rs]==null){let e=new globalThis.TextEncoder,t=new globalThis.TextDecoder,n;globalThis[rs]={encodeUtf8(t){return e.encode(t)},decodeUtf8(e,r){return r?(n===void 0&&(n=new globalThis.TextDecoder(`utf-8`,{fatal:!0})),n.decode(e)):t.decode(e)},checkUtf8(e){try{return encodeURIComponent(e),!0}catch{return!1}}}}return globalThis[rs]}var I;{let e=I||={};e[e.Varint=0]=`Varint`,e[e.Bit64=1]=`Bit64`,e[e.LengthDelimited=2]=`LengthDelimited`,e[e.StartGroup=3]=`StartGroup`,e[e.EndGroup=4]=`EndGroup`,e[e.Bit32=5]=`Bit32`}var as=class{constructor(e=is().encodeUtf8){this.encodeUtf8=e,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let e=0;for(let t=0;t<this.chunks.length;t++)e+=this.chunks[t].length;let t=new Uint8Array(e),n=0;for(let e=0;e<this.chunks.length;e++)t.set(this.chunks[e],n),n+=this.chunks[e].length;return this.chunks=[],t}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let e=this.finish(),t=this.stack.pop();if(!t)throw Error(`invalid state, fork stack empty`);return this.chunks=t.chunks,this.buf=t.buf,this.uint32(e.byteLength),this.raw(e)}tag(e,t){return this.uint32((e<<3|t)>>>0)}raw(e){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(e),this}uint32(e){for(cs(e);e>127;)this.buf.push(e&127|128),e>>>=7;return this.buf.push(e),this}int32(e){return ss(e),ni(e,this.buf),this}bool(e){return this.buf.push(+!!e),this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){let t=this.encodeUtf8(e);return this.uint32(t.byteLength),this.raw(t)}float(e){ls(e);let t=new Uint8Array(4);return new DataView(t.buffer).setFloat32(0,e,!0),this.raw(t)}double(e){let t=new Uint8Array(8);return new DataView(t.buffer).setFloat64(0,e,!0),this.raw(t)}fixed32(e){cs(e);let t=new Uint8Array(4);return new DataView(t.buffer).setUint32(0,e,!0),this.raw(t)}sfixed32(e){ss(e);let t=new Uint8Array(4);return new DataView(t.buffer).setInt32(0,e,!0),this.raw(t)}sint32(e){return ss(e),e=(e<<1^e>>31)>>>0,ni(e,this.buf),this}sfixed64(e){let t=new Uint8Array(8),n=new DataView(t.buffer),r=N.enc(e);return n.setInt32(0,r.lo,!0),n.setInt32(4,r.hi,!0),this.raw(t)}fixed64(e){let t=new Uint8Array(8),n=new DataView(t.buffer),r=N.uEnc(e);return n.setInt32(0,r.lo,!0),n.setInt32(4,r.hi,!0),this.raw(t)}int64(e){let t=N.enc(e);return xr(t.lo,t.hi,this.buf),this}sint64(e){let t=N.enc(e),n=t.hi>>31;return xr(t.lo<<1^n,(t.hi<<1|t.lo>>>31)^n,this.buf),this}uint64(e){let t=N.uEnc(e);return xr(t.lo,t.hi,this.buf),this}},os=class{constructor(e,t=is().decodeUtf8){this.decodeUtf8=t,this.varint64=br,this.uint32=ri,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.pos,t=this.uint32(),n=this.pos-e;if(n>5||n==5&&this.buf[this.pos-1]>15)throw Error(`illegal tag: varint overflows uint32`);let r=t>>>3,i=t&7;if(r<=0||i>5)throw Error(`illegal tag: field no `+r+` wire type `+i);return[r,i]}skip(e,t,n=100){let r=this.pos;switch(e){case I.Varint:for(;this.buf[this.pos++]&128;);break;case I.Bit64:this.pos+=4;case I.Bit32:this.pos+=4;break;case I.LengthDelimited:let r=this.uint32();this.pos+=r;break;case I.StartGroup:if(n<=0)throw Error(`maximum recursion depth reached`);for(;;){let[e,r]=this.tag();if(r===I.EndGroup){if(t!==void 0&&e!==t)throw Error(`invalid end group tag`);break}this.skip(r,e,n-1)}break;default:throw Error(`cant skip wire type `+e)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw RangeError(`premature EOF`)}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return N.dec(...this.varint64())}uint64(){return N.uDec(...this.varint64())}sint64(){let[e,t]=this.varint64(),n=-(e&1);return e=(e>>>1|(t&1)<<31)^n,t=t>>>1^n,N.dec(e,t)}bool(){let[e,t]=this.varint64();return e!==0||t!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return N.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return N.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),t=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(t,t+e)}string(e){return this.decodeUtf8(this.bytes(),e)}};function ss(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid int32: `+typeof e);if(!Number.isInteger(e)||e>0x7fffffff||e<-0x80000000)throw Error(`invalid int32: `+e)}function cs(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid uint32: `+typeof e);if(!Number.isInteger(e)||e>0xffffffff||e<0)throw Error(`invalid uint32: `+e)}function ls(e){if(typeof e==`string`){let t=e;if(e=Number(e),Number.isNaN(e)&&t!==`NaN`)throw Error(`invalid float32: `+t)}else if(typeof e!=`number`)throw Error(`invalid float32: `+typeof e);if(Number.isFinite(e)&&(e>34028234663852886e22||e<-34028234663852886e22))throw Error(`invalid float32: `+e)}function us(e,t){let n=e.fieldKind==`list`?es(t,e):e.fieldKind==`map`?ts(t,e):ps(e,t),r;if(n!==!0){switch(e.fieldKind){case`list`:r=`expected ${_s(e)}, got ${L(t)}`;break;case`map`:r=`expected ${vs(e)}, got ${L(t)}`;break;default:r=hs(e,t,n)}return new F(e,r)}}function ds(e,t,n){let r=ps(e,n);if(r!==!0)return new F(e,`list item #${t+1}: ${hs(e,n,r)}`)}function fs(e,t,n){let r=ms(t,e.mapKey);if(r!==!0)return new F(e,`invalid map key: ${hs({scalar:e.mapKey},t,r)}`);let i=ps(e,n);if(i!==!0)return new F(e,`map entry ${L(t)}: ${hs(e,n,i)}`)}function ps(e,t){return e.scalar===void 0?e.enum===void 0?ns(t,e.message):e.enum.open?ms(t,P.INT32):e.enum.values.some(e=>e.number===t):ms(t,e.scalar)}function ms(e,t){switch(t){case P.DOUBLE:return typeof e==`number`;case P.FLOAT:return typeof e==`number`?Number.isNaN(e)||!Number.isFinite(e)?!0:e>34028234663852886e22||e<-34028234663852886e22?`${e.toFixed()} out of range`:!0:!1;case P.INT32:case P.SFIXED32:case P.SINT32:return typeof e!=`number`||!Number.isInteger(e)?!1:e>0x7fffffff||e<-0x80000000?`${e.toFixed()} out of range`:!0;case P.FIXED32:case P.UINT32:return typeof e!=`number`||!Number.isInteger(e)?!1:e>0xffffffff||e<0?`${e.toFixed()} out of range`:!0;case P.BOOL:return typeof e==`boolean`;case P.STRING:return typeof e==`string`?is().checkUtf8(e)||`invalid UTF8`:!1;case P.BYTES:return e instanceof Uint8Array;case P.INT64:case P.SFIXED64:case P.SINT64:if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return N.parse(e),!0}catch{return`${e} out of range`}return!1;case P.FIXED64:case P.UINT64:if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return N.uParse(e),!0}catch{return`${e} out of range`}return!1}}function hs(e,t,n){return n=typeof n==`string`?`: ${n}`:`, got ${L(t)}`,e.scalar===void 0?e.enum===void 0?`expected ${gs(e.message)}`+n:`expected ${e.enum.toString()}`+n:`expected ${ys(e.scalar)}`+n}function L(e){switch(typeof e){case`object`:return e===null?`null`:e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:es(e)?_s(e.field()):ts(e)?vs(e.field()):ns(e)?gs(e.desc):Co(e)?`message ${e.$typeName}`:`object`;case`string`:return e.length>30?`string`:`"${e.split(`"`).join(`\\"`)}"`;case`boolean`:case`number`:return String(e);case`bigint`:return String(e)+`n`;default:return typeof e}}function gs(e){return`ReflectMessage (${e.typeName})`}function _s(e){switch(e.listKind){case`message`:return`ReflectList (${e.message.toString()})`;case`enum`:return`ReflectList (${e.enum.toString()})`;case`scalar`:return`ReflectList (${P[e.scalar]})`}}function vs(e){switch(e.mapKind){case`message`:return`ReflectMap (${P[e.mapKey]}, ${e.message.toString()})`;case`enum`:return`ReflectMap (${P[e.mapKey]}, ${e.enum.toString()})`;case`scalar`:return`ReflectMap (${P[e.mapKey]}, ${P[e.scalar]})`}}function ys(e){switch(e){case P.STRING:return`string`;case P.BOOL:return`boolean`;case P.INT64:case P.SINT64:case P.SFIXED64:return`bigint (int64)`;case P.UINT64:case P.FIXED64:return`bigint (uint64)`;case P.BYTES:return`Uint8Array`;case P.DOUBLE:return`number (float64)`;case P.FLOAT:return`number (float32)`;case P.FIXED32:case P.UINT32:return`number (uint32)`;case P.INT32:case P.SFIXED32:case P.SINT32:return`number (int32)`}}function bs(e){let t=e.fields[0];return Ss(e.typeName)&&t!==void 0&&t.fieldKind==`scalar`&&t.name==`value`&&t.number==1}function xs(e){switch(e.typeName){case`google.protobuf.Any`:case`google.protobuf.Timestamp`:case`google.protobuf.Duration`:case`google.protobuf.FieldMask`:case`google.protobuf.Struct`:case`google.protobuf.Value`:case`google.protobuf.ListValue`:return!0;default:return bs(e)}}function Ss(e){return e.startsWith(`google.protobuf.`)&&[`DoubleValue`,`FloatValue`,`Int64Value`,`UInt64Value`,`Int32Value`,`UInt32Value`,`BoolValue`,`StringValue`,`BytesValue`].includes(e.substring(16))}var Cs=999,ws=998,Ts=2;function R(e,t){if(Co(t,e))return t;let n=cc(e);return t!==void 0&&Es(e,n,t),n}function Es(e,t,n){for(let r of e.members){let e=n[r.localName],i;if(e!=null){if(r.kind==`oneof`){let t=ui(n,r);if(!t)continue;i=t,e=pi(n,t)}else i=r;switch(i.fieldKind){case`message`:e=rc(i,e);break;case`scalar`:e=ec(i,e);break;case`list`:e=nc(i,e);break;case`map`:e=tc(i,e)}mi(t,i,e)}}return t}function ec(e,t){return e.scalar==P.BYTES?ic(t):t}function tc(e,t){if(Eo(t)){if(e.scalar==P.BYTES)return ac(t,ic);if(e.mapKind==`message`)return ac(t,t=>rc(e,t))}return t}function nc(e,t){if(Array.isArray(t)){if(e.scalar==P.BYTES)return t.map(ic);if(e.listKind==`message`)return t.map(t=>rc(e,t))}return t}function rc(e,t){if(e.fieldKind==`message`&&!e.oneof&&bs(e.message))return ec(e.message.fields[0],t);if(Eo(t)){if(e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!==`google.protobuf.Value`)return t;if(!Co(t,e.message))return R(e.message,t)}return t}function ic(e){return Array.isArray(e)?new Uint8Array(e):e}function ac(e,t){let n={};for(let r of Object.entries(e))n[r[0]]=t(r[1]);return n}var oc=Symbol(),sc=new WeakMap;function cc(e){let t;if(lc(e)){let n=sc.get(e),r,i;if(n)({prototype:r,members:i}=n);else{r={},i=new Set;for(let t of e.members)t.kind!=`oneof`&&(t.fieldKind==`scalar`||t.fieldKind==`enum`)&&t.presence!=Ts&&(i.add(t),r[t.localName]=uc(t));sc.set(e,{prototype:r,members:i})}t=Object.create(r),t.$typeName=e.typeName;for(let n of e.members)i.has(n)||(n.kind!=`field`||n.fieldKind!=`message`&&(n.fieldKind!=`scalar`&&n.fieldKind!=`enum`||n.presence==Ts))&&(t[n.localName]=uc(n))}else{t={$typeName:e.typeName};for(let n of e.members)(n.kind==`oneof`||n.presence==Ts)&&(t[n.localName]=uc(n))}return t}function lc(e){switch(e.file.edition){case Cs:return!1;case ws:return!0;default:return e.fields.some(e=>e.presence!=Ts&&e.fieldKind!=`message`&&!e.oneof)}}function uc(e){if(e.kind==`oneof`)return{case:void 0};if(e.fieldKind==`list`)return[];if(e.fieldKind==`map`)return{};if(e.fieldKind==`message`)return oc;let t=e.getDefaultValue();return t===void 0?e.fieldKind==`scalar`?oi(e.scalar,e.longAsString):e.enum.values[0].number:e.fieldKind==`scalar`&&e.longAsString?t.toString():t}var dc=0;function fc(e,t,n=!0){return new mc(e,t,n)}var pc=new WeakMap,mc=class{get sortedFields(){let e=pc.get(this.desc);if(e)return e;let t=this.desc.fields.concat().sort((e,t)=>e.number-t.number);return pc.set(this.desc,t),t}constructor(e,t,n=!0){this.lists=new Map,this.maps=new Map,this.check=n,this.desc=e,this.message=this[li]=t??R(e),this.fields=e.fields,this.oneofs=e.oneofs,this.members=e.members}findNumber(e){return this._fieldsByNumber||=new Map(this.desc.fields.map(e=>[e.number,e])),this._fieldsByNumber.get(e)}oneofCase(e){return hc(this.message,e),ui(this.message,e)}isSet(e){return hc(this.message,e),di(this.message,e)}clear(e){hc(this.message,e),hi(this.message,e)}get(e){hc(this.message,e);let t=pi(this.message,e);switch(e.fieldKind){case`list`:let n=this.lists.get(e);return n&&n[li]===t||this.lists.set(e,n=new gc(e,t,this.check)),n;case`map`:let r=this.maps.get(e);return r&&r[li]===t||this.maps.set(e,r=new _c(e,t,this.check)),r;case`message`:return yc(e,t,this.check);case`scalar`:return t===void 0?oi(e.scalar,!1):Ec(e,t);case`enum`:return t??e.enum.values[0].number}}set(e,t){if(hc(this.message,e),this.check){let n=us(e,t);if(n)throw n}let n;n=e.fieldKind==`message`?vc(e,t):ts(t)||es(t)?t[li]:el(e,t),mi(this.message,e,n)}getUnknown(){return this.message.$unknown}setUnknown(e){this.message.$unknown=e}};function hc(e,t){if(t.parent.typeName!==e.$typeName)throw new F(t,`cannot use ${t.toString()} with message ${e.$typeName}`,`ForeignFieldError`)}var gc=class{field(){return this._field}get size(){return this._arr.length}constructor(e,t,n){this._field=e,this._arr=this[li]=t,this.check=n}get(e){let t=this._arr[e];return t===void 0?void 0:xc(this._field,t,this.check)}set(e,t){if(e<0||e>=this._arr.length)throw new F(this._field,`list item #${e+1}: out of range`);if(this.check){let n=ds(this._field,e,t);if(n)throw n}this._arr[e]=bc(this._field,t)}add(e){if(this.check){let t=ds(this._field,this._arr.length,e);if(t)throw t}this._arr.push(bc(this._field,e))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let e of this._arr)yield xc(this._field,e,this.check)}*entries(){for(let e=0;e<this._arr.length;e++)yield[e,xc(this._field,this._arr[e],this.check)]}},_c=class{constructor(e,t,n=!0){this.obj=this[li]=t??{},this.check=n,this._field=e}field(){return this._field}set(e,t){if(this.check){let n=fs(this._field,e,t);if(n)throw n}return this.obj[wc(e)]=Sc(this._field,t),this}delete(e){let t=wc(e),n=Object.prototype.hasOwnProperty.call(this.obj,t);return n&&delete this.obj[t],n}clear(){for(let e of Object.keys(this.obj))delete this.obj[e]}get(e){let t=this.obj[wc(e)];return t!==void 0&&(t=Cc(this._field,t,this.check)),t}has(e){return Object.prototype.hasOwnProperty.call(this.obj,wc(e))}*keys(){for(let e of Object.keys(this.obj))yield Tc(e,this._field.mapKey)}*entries(){for(let e of Object.entries(this.obj))yield[Tc(e[0],this._field.mapKey),Cc(this._field,e[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let e of Object.values(this.obj))yield Cc(this._field,e,this.check)}forEach(e,t){for(let n of this.entries())e.call(t,n[1],n[0],this)}};function vc(e,t){return ns(t)?function(e){return Ss(e.$typeName)}(t.message)&&!e.oneof&&e.fieldKind==`message`?t.message.value:t.desc.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`?nl(t.message):t.message:t}function yc(e,t,n){return t!==void 0&&(bs(e.message)&&!e.oneof&&e.fieldKind==`message`?t={$typeName:e.message.typeName,value:Ec(e.message.fields[0],t)}:e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`&&Eo(t)&&(t=tl(t))),new mc(e.message,t,n)}function bc(e,t){return e.listKind==`message`?vc(e,t):el(e,t)}function xc(e,t,n){return e.listKind==`message`?yc(e,t,n):Ec(e,t)}function Sc(e,t){return e.mapKind==`message`?vc(e,t):el(e,t)}function Cc(e,t,n){return e.mapKind==`message`?yc(e,t,n):t}function wc(e){return typeof e==`string`||typeof e==`number`?e:String(e)}function Tc(e,t){switch(t){case P.STRING:return e;case P.INT32:case P.FIXED32:case P.UINT32:case P.SFIXED32:case P.SINT32:{let t=Number.parseInt(e);if(Number.isFinite(t))return t;break}case P.BOOL:switch(e){case`true`:return!0;case`false`:return!1}break;case P.UINT64:case P.FIXED64:try{return N.uParse(e)}catch{}break;default:try{return N.parse(e)}catch{}}return e}function Ec(e,t){switch(e.scalar){case P.INT64:case P.SFIXED64:case P.SINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=N.parse(t));break;case P.FIXED64:case P.UINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=N.uParse(t))}return t}function el(e,t){switch(e.scalar){case P.INT64:case P.SFIXED64:case P.SINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=N.parse(t));break;case P.FIXED64:case P.UINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=N.uParse(t))}return t}function tl(e){let t={$typeName:`google.protobuf.Struct`,fields:{}};if(Eo(e))for(let[n,r]of Object.entries(e))t.fields[n]=il(r);return t}function nl(e){let t={};for(let[n,r]of Object.entries(e.fields))t[n]=rl(r);return t}function rl(e){switch(e.kind.case){case`structValue`:return nl(e.kind.value);case`listValue`:return e.kind.value.values.map(rl);case`nullValue`:case void 0:return null;default:return e.kind.value}}function il(e){let t={$typeName:`google.protobuf.Value`,kind:{case:void 0}};switch(typeof e){case`number`:t.kind={case:`numberValue`,value:e};break;case`string`:t.kind={case:`stringValue`,value:e};break;case`boolean`:t.kind={case:`boolValue`,value:e};break;case`object`:if(e===null)t.kind={case:`nullValue`,value:dc};else if(Array.isArray(e)){let n={$typeName:`google.protobuf.ListValue`,values:[]};if(Array.isArray(e))for(let t of e)n.values.push(il(t));t.kind={case:`listValue`,value:n}}else t.kind={case:`structValue`,value:tl(e)}}return t}var al=3,ol={writeUnknownFields:!0};function sl(e,t,n){return cl(new as,n?Object.assign(Object.assign({},ol),n):ol,fc(e,t)).finish()}function cl(e,t,n){for(let r of n.sortedFields)if(n.isSet(r))ll(e,t,n,r);else if(r.presence==al)throw Error(`cannot encode ${r} to binary: required field not set`);if(t.writeUnknownFields)for(let{no:t,wireType:r,data:i}of n.getUnknown()??[])e.tag(t,r).raw(i);return e}function ll(e,t,n,r){switch(r.fieldKind){case`scalar`:case`enum`:ul(e,n.desc.typeName,r.name,r.scalar??P.INT32,r.number,n.get(r));break;case`list`:fl(e,t,r,n.get(r));break;case`message`:dl(e,t,r,n.get(r));break;case`map`:for(let[i,a]of n.get(r))pl(e,t,r,i,a)}}function ul(e,t,n,r,i,a){ml(e.tag(i,hl(r)),t,n,r,a)}function dl(e,t,n,r){n.delimitedEncoding?cl(e.tag(n.number,I.StartGroup),t,r).tag(n.number,I.EndGroup):cl(e.tag(n.number,I.LengthDelimited).fork(),t,r).join()}function fl(e,t,n,r){if(n.listKind==`message`){for(let i of r)dl(e,t,n,i);return}let i=n.scalar??P.INT32;if(n.packed){if(!r.size)return;e.tag(n.number,I.LengthDelimited).fork();for(let t of r)ml(e,n.parent.typeName,n.name,i,t);e.join()}else for(let t of r)ul(e,n.parent.typeName,n.name,i,n.number,t)}function pl(e,t,n,r,i){switch(e.tag(n.number,I.LengthDelimited).fork(),ul(e,n.parent.typeName,n.name,n.mapKey,1,r),n.mapKind){case`scalar`:case`enum`:ul(e,n.parent.typeName,n.name,n.scalar??P.INT32,2,i);break;case`message`:cl(e.tag(2,I.LengthDelimited).fork(),t,i).join()}e.join()}function ml(e,t,n,r,i){try{switch(r){case P.STRING:e.string(i);break;case P.BOOL:e.bool(i);break;case P.DOUBLE:e.double(i);break;case P.FLOAT:e.float(i);break;case P.INT32:e.int32(i);break;case P.INT64:e.int64(i);break;case P.UINT64:e.uint64(i);break;case P.FIXED64:e.fixed64(i);break;case P.BYTES:e.bytes(i);break;case P.FIXED32:e.fixed32(i);break;case P.SFIXED32:e.sfixed32(i);break;case P.SFIXED64:e.sfixed64(i);break;case P.SINT64:e.sint64(i);break;case P.UINT32:e.uint32(i);break;case P.SINT32:e.sint32(i)}}catch(e){throw e instanceof Error?Error(`cannot encode field ${t}.${n} to binary: ${e.message}`):e}}function hl(e){switch(e){case P.BYTES:case P.STRING:return I.LengthDelimited;case P.DOUBLE:case P.FIXED64:case P.SFIXED64:return I.Bit64;case P.FIXED32:case P.SFIXED32:case P.FLOAT:return I.Bit32;default:return I.Varint}}function gl(e,t,...n){return n.reduce((e,t)=>e.nestedMessages[t],e.messages[t])}var _l=gl(function(e){let t=uo(e);return t.messageType.forEach(gi),xi(t,()=>void 0).getFile(t.name)}({name:`google/protobuf/descriptor.proto`,package:`google.protobuf`,messageType:[{name:`FileDescriptorSet`,field:[{name:`file`,number:1,type:11,label:3,typeName:`.google.protobuf.FileDescriptorProto`}],extensionRange:[{start:536e6,end:536000001}]},{name:`FileDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`package`,number:2,type:9,label:1},{name:`dependency`,number:3,type:9,label:3},{name:`public_dependency`,number:10,type:5,label:3},{name:`weak_dependency`,number:11,type:5,label:3},{name:`option_dependency`,number:15,type:9,label:3},{name:`message_type`,number:4,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:5,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`service`,number:6,type:11,label:3,typeName:`.google.protobuf.ServiceDescriptorProto`},{name:`extension`,number:7,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FileOptions`},{name:`source_code_info`,number:9,type:11,label:1,typeName:`.google.protobuf.SourceCodeInfo`},{name:`syntax`,number:12,type:9,label:1},{name:`edition`,number:14,type:14,label:1,typeName:`.google.protobuf.Edition`}]},{name:`DescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`field`,number:2,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`extension`,number:6,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`nested_type`,number:3,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`extension_range`,number:5,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ExtensionRange`},{name:`oneof_decl`,number:8,type:11,label:3,typeName:`.google.protobuf.OneofDescriptorProto`},{name:`options`,number:7,type:11,label:1,typeName:`.google.protobuf.MessageOptions`},{name:`reserved_range`,number:9,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ReservedRange`},{name:`reserved_name`,number:10,type:9,label:3},{name:`visibility`,number:11,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`ExtensionRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ExtensionRangeOptions`}]},{name:`ReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`ExtensionRangeOptions`,field:[{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`},{name:`declaration`,number:2,type:11,label:3,typeName:`.google.protobuf.ExtensionRangeOptions.Declaration`,options:{retention:2}},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`verification`,number:3,type:14,label:1,typeName:`.google.protobuf.ExtensionRangeOptions.VerificationState`,defaultValue:`UNVERIFIED`,options:{retention:2}}],nestedType:[{name:`Declaration`,field:[{name:`number`,number:1,type:5,label:1},{name:`full_name`,number:2,type:9,label:1},{name:`type`,number:3,type:9,label:1},{name:`reserved`,number:5,type:8,label:1},{name:`repeated`,number:6,type:8,label:1}]}],enumType:[{name:`VerificationState`,value:[{name:`DECLARATION`,number:0},{name:`UNVERIFIED`,number:1}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`FieldDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:3,type:5,label:1},{name:`label`,number:4,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Label`},{name:`type`,number:5,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Type`},{name:`type_name`,number:6,type:9,label:1},{name:`extendee`,number:2,type:9,label:1},{name:`default_value`,number:7,type:9,label:1},{name:`oneof_index`,number:9,type:5,label:1},{name:`json_name`,number:10,type:9,label:1},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FieldOptions`},{name:`proto3_optional`,number:17,type:8,label:1}],enumType:[{name:`Type`,value:[{name:`TYPE_DOUBLE`,number:1},{name:`TYPE_FLOAT`,number:2},{name:`TYPE_INT64`,number:3},{name:`TYPE_UINT64`,number:4},{name:`TYPE_INT32`,number:5},{name:`TYPE_FIXED64`,number:6},{name:`TYPE_FIXED32`,number:7},{name:`TYPE_BOOL`,number:8},{name:`TYPE_STRING`,number:9},{name:`TYPE_GROUP`,number:10},{name:`TYPE_MESSAGE`,number:11},{name:`TYPE_BYTES`,number:12},{name:`TYPE_UINT32`,number:13},{name:`TYPE_ENUM`,number:14},{name:`TYPE_SFIXED32`,number:15},{name:`TYPE_SFIXED64`,number:16},{name:`TYPE_SINT32`,number:17},{name:`TYPE_SINT64`,number:18}]},{name:`Label`,value:[{name:`LABEL_OPTIONAL`,number:1},{name:`LABEL_REPEATED`,number:3},{name:`LABEL_REQUIRED`,number:2}]}]},{name:`OneofDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`options`,number:2,type:11,label:1,typeName:`.google.protobuf.OneofOptions`}]},{name:`EnumDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`value`,number:2,type:11,label:3,typeName:`.google.protobuf.EnumValueDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumOptions`},{name:`reserved_range`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto.EnumReservedRange`},{name:`reserved_name`,number:5,type:9,label:3},{name:`visibility`,number:6,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`EnumReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`EnumValueDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumValueOptions`}]},{name:`ServiceDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`method`,number:2,type:11,label:3,typeName:`.google.protobuf.MethodDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ServiceOptions`}]},{name:`MethodDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`input_type`,number:2,type:9,label:1},{name:`output_type`,number:3,type:9,label:1},{name:`options`,number:4,type:11,label:1,typeName:`.google.protobuf.MethodOptions`},{name:`client_streaming`,number:5,type:8,label:1,defaultValue:`false`},{name:`server_streaming`,number:6,type:8,label:1,defaultValue:`false`}]},{name:`FileOptions`,field:[{name:`java_package`,number:1,type:9,label:1},{name:`java_outer_classname`,number:8,type:9,label:1},{name:`java_multiple_files`,number:10,type:8,label:1,defaultValue:`false`,options:{}},{name:`java_generate_equals_and_hash`,number:20,type:8,label:1,options:{deprecated:!0}},{name:`java_string_check_utf8`,number:27,type:8,label:1,defaultValue:`false`},{name:`optimize_for`,number:9,type:14,label:1,typeName:`.google.protobuf.FileOptions.OptimizeMode`,defaultValue:`SPEED`},{name:`go_package`,number:11,type:9,label:1},{name:`cc_generic_services`,number:16,type:8,label:1,defaultValue:`false`},{name:`java_generic_services`,number:17,type:8,label:1,defaultValue:`false`},{name:`py_generic_services`,number:18,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:23,type:8,label:1,defaultValue:`false`},{name:`cc_enable_arenas`,number:31,type:8,label:1,defaultValue:`true`},{name:`objc_class_prefix`,number:36,type:9,label:1},{name:`csharp_namespace`,number:37,type:9,label:1},{name:`swift_prefix`,number:39,type:9,label:1},{name:`php_class_prefix`,number:40,type:9,label:1},{name:`php_namespace`,number:41,type:9,label:1},{name:`php_metadata_namespace`,number:44,type:9,label:1},{name:`ruby_package`,number:45,type:9,label:1},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`OptimizeMode`,value:[{name:`SPEED`,number:1},{name:`CODE_SIZE`,number:2},{name:`LITE_RUNTIME`,number:3}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`MessageOptions`,field:[{name:`message_set_wire_format`,number:1,type:8,label:1,defaultValue:`false`},{name:`no_standard_descriptor_accessor`,number:2,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`map_entry`,number:7,type:8,label:1},{name:`deprecated_legacy_json_field_conflicts`,number:11,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:12,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`FieldOptions`,field:[{name:`ctype`,number:1,type:14,label:1,typeName:`.google.protobuf.FieldOptions.CType`,defaultValue:`STRING`},{name:`packed`,number:2,type:8,label:1},{name:`jstype`,number:6,type:14,label:1,typeName:`.google.protobuf.FieldOptions.JSType`,defaultValue:`JS_NORMAL`},{name:`lazy`,number:5,type:8,label:1,defaultValue:`false`},{name:`unverified_lazy`,number:15,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`weak`,number:10,type:8,label:1,defaultValue:`false`,options:{deprecated:!0}},{name:`debug_redact`,number:16,type:8,label:1,defaultValue:`false`},{name:`retention`,number:17,type:14,label:1,typeName:`.google.protobuf.FieldOptions.OptionRetention`},{name:`targets`,number:19,type:14,label:3,typeName:`.google.protobuf.FieldOptions.OptionTargetType`},{name:`edition_defaults`,number:20,type:11,label:3,typeName:`.google.protobuf.FieldOptions.EditionDefault`},{name:`features`,number:21,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`feature_support`,number:22,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],nestedType:[{name:`EditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`value`,number:2,type:9,label:1}]},{name:`FeatureSupport`,field:[{name:`edition_introduced`,number:1,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`edition_deprecated`,number:2,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`deprecation_warning`,number:3,type:9,label:1},{name:`edition_removed`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`removal_error`,number:5,type:9,label:1}]}],enumType:[{name:`CType`,value:[{name:`STRING`,number:0},{name:`CORD`,number:1},{name:`STRING_PIECE`,number:2}]},{name:`JSType`,value:[{name:`JS_NORMAL`,number:0},{name:`JS_STRING`,number:1},{name:`JS_NUMBER`,number:2}]},{name:`OptionRetention`,value:[{name:`RETENTION_UNKNOWN`,number:0},{name:`RETENTION_RUNTIME`,number:1},{name:`RETENTION_SOURCE`,number:2}]},{name:`OptionTargetType`,value:[{name:`TARGET_TYPE_UNKNOWN`,number:0},{name:`TARGET_TYPE_FILE`,number:1},{name:`TARGET_TYPE_EXTENSION_RANGE`,number:2},{name:`TARGET_TYPE_MESSAGE`,number:3},{name:`TARGET_TYPE_FIELD`,number:4},{name:`TARGET_TYPE_ONEOF`,number:5},{name:`TARGET_TYPE_ENUM`,number:6},{name:`TARGET_TYPE_ENUM_ENTRY`,number:7},{name:`TARGET_TYPE_SERVICE`,number:8},{name:`TARGET_TYPE_METHOD`,number:9}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`OneofOptions`,field:[{name:`features`,number:1,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`EnumOptions`,field:[{name:`allow_alias`,number:2,type:8,label:1},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`deprecated_legacy_json_field_conflicts`,number:6,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:7,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`EnumValueOptions`,field:[{name:`deprecated`,number:1,type:8,label:1,defaultValue:`false`},{name:`features`,number:2,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`debug_redact`,number:3,type:8,label:1,defaultValue:`false`},{name:`feature_support`,number:4,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`ServiceOptions`,field:[{name:`features`,number:34,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:1e3,end:536870912}]},{name:`MethodOptions`,field:[{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`idempotency_level`,number:34,type:14,label:1,typeName:`.google.protobuf.MethodOptions.IdempotencyLevel`,defaultValue:`IDEMPOTENCY_UNKNOWN`},{name:`features`,number:35,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`IdempotencyLevel`,value:[{name:`IDEMPOTENCY_UNKNOWN`,number:0},{name:`NO_SIDE_EFFECTS`,number:1},{name:`IDEMPOTENT`,number:2}]}],extensionRange:[{start:1e3,end:536870912}]},{name:`UninterpretedOption`,field:[{name:`name`,number:2,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption.NamePart`},{name:`identifier_value`,number:3,type:9,label:1},{name:`positive_int_value`,number:4,type:4,label:1},{name:`negative_int_value`,number:5,type:3,label:1},{name:`double_value`,number:6,type:1,label:1},{name:`string_value`,number:7,type:12,label:1},{name:`aggregate_value`,number:8,type:9,label:1}],nestedType:[{name:`NamePart`,field:[{name:`name_part`,number:1,type:9,label:2},{name:`is_extension`,number:2,type:8,label:2}]}]},{name:`FeatureSet`,field:[{name:`field_presence`,number:1,type:14,label:1,typeName:`.google.protobuf.FeatureSet.FieldPresence`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPLICIT`,edition:900},{value:`IMPLICIT`,edition:999},{value:`EXPLICIT`,edition:1e3}]}},{name:`enum_type`,number:2,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnumType`,options:{retention:1,targets:[6,1],editionDefaults:[{value:`CLOSED`,edition:900},{value:`OPEN`,edition:999}]}},{name:`repeated_field_encoding`,number:3,type:14,label:1,typeName:`.google.protobuf.FeatureSet.RepeatedFieldEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPANDED`,edition:900},{value:`PACKED`,edition:999}]}},{name:`utf8_validation`,number:4,type:14,label:1,typeName:`.google.protobuf.FeatureSet.Utf8Validation`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`NONE`,edition:900},{value:`VERIFY`,edition:999}]}},{name:`message_encoding`,number:5,type:14,label:1,typeName:`.google.protobuf.FeatureSet.MessageEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`LENGTH_PREFIXED`,edition:900}]}},{name:`json_format`,number:6,type:14,label:1,typeName:`.google.protobuf.FeatureSet.JsonFormat`,options:{retention:1,targets:[3,6,1],editionDefaults:[{value:`LEGACY_BEST_EFFORT`,edition:900},{value:`ALLOW`,edition:999}]}},{name:`enforce_naming_style`,number:7,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnforceNamingStyle`,options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:`STYLE_LEGACY`,edition:900},{value:`STYLE2024`,edition:1001}]}},{name:`default_symbol_visibility`,number:8,type:14,label:1,typeName:`.google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility`,options:{retention:2,targets:[1],editionDefaults:[{value:`EXPORT_ALL`,edition:900},{value:`EXPORT_TOP_LEVEL`,edition:1001}]}}],nestedType:[{name:`VisibilityFeature`,enumType:[{name:`DefaultSymbolVisibility`,value:[{name:`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,number:0},{name:`EXPORT_ALL`,number:1},{name:`EXPORT_TOP_LEVEL`,number:2},{name:`LOCAL_ALL`,number:3},{name:`STRICT`,number:4}]}]}],enumType:[{name:`FieldPresence`,value:[{name:`FIELD_PRESENCE_UNKNOWN`,number:0},{name:`EXPLICIT`,number:1},{name:`IMPLICIT`,number:2},{name:`LEGACY_REQUIRED`,number:3}]},{name:`EnumType`,value:[{name:`ENUM_TYPE_UNKNOWN`,number:0},{name:`OPEN`,number:1},{name:`CLOSED`,number:2}]},{name:`RepeatedFieldEncoding`,value:[{name:`REPEATED_FIELD_ENCODING_UNKNOWN`,number:0},{name:`PACKED`,number:1},{name:`EXPANDED`,number:2}]},{name:`Utf8Validation`,value:[{name:`UTF8_VALIDATION_UNKNOWN`,number:0},{name:`VERIFY`,number:2},{name:`NONE`,number:3}]},{name:`MessageEncoding`,value:[{name:`MESSAGE_ENCODING_UNKNOWN`,number:0},{name:`LENGTH_PREFIXED`,number:1},{name:`DELIMITED`,number:2}]},{name:`JsonFormat`,value:[{name:`JSON_FORMAT_UNKNOWN`,number:0},{name:`ALLOW`,number:1},{name:`LEGACY_BEST_EFFORT`,number:2}]},{name:`EnforceNamingStyle`,value:[{name:`ENFORCE_NAMING_STYLE_UNKNOWN`,number:0},{name:`STYLE2024`,number:1},{name:`STYLE_LEGACY`,number:2}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:`FeatureSetDefaults`,field:[{name:`defaults`,number:1,type:11,label:3,typeName:`.google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault`},{name:`minimum_edition`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`maximum_edition`,number:5,type:14,label:1,typeName:`.google.protobuf.Edition`}],nestedType:[{name:`FeatureSetEditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`overridable_features`,number:4,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`fixed_features`,number:5,type:11,label:1,typeName:`.google.protobuf.FeatureSet`}]}]},{name:`SourceCodeInfo`,field:[{name:`location`,number:1,type:11,label:3,typeName:`.google.protobuf.SourceCodeInfo.Location`}],nestedType:[{name:`Location`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`span`,number:2,type:5,label:3,options:{packed:!0}},{name:`leading_comments`,number:3,type:9,label:1},{name:`trailing_comments`,number:4,type:9,label:1},{name:`leading_detached_comments`,number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:`GeneratedCodeInfo`,field:[{name:`annotation`,number:1,type:11,label:3,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation`}],nestedType:[{name:`Annotation`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`source_file`,number:2,type:9,label:1},{name:`begin`,number:3,type:5,label:1},{name:`end`,number:4,type:5,label:1},{name:`semantic`,number:5,type:14,label:1,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation.Semantic`}],enumType:[{name:`Semantic`,value:[{name:`NONE`,number:0},{name:`SET`,number:1},{name:`ALIAS`,number:2}]}]}]}],enumType:[{name:`Edition`,value:[{name:`EDITION_UNKNOWN`,number:0},{name:`EDITION_LEGACY`,number:900},{name:`EDITION_PROTO2`,number:998},{name:`EDITION_PROTO3`,number:999},{name:`EDITION_2023`,number:1e3},{name:`EDITION_2024`,number:1001},{name:`EDITION_UNSTABLE`,number:9999},{name:`EDITION_1_TEST_ONLY`,number:1},{name:`EDITION_2_TEST_ONLY`,number:2},{name:`EDITION_99997_TEST_ONLY`,number:99997},{name:`EDITION_99998_TEST_ONLY`,number:99998},{name:`EDITION_99999_TEST_ONLY`,number:99999},{name:`EDITION_MAX`,number:0x7fffffff}]},{name:`SymbolVisibility`,value:[{name:`VISIBILITY_UNSET`,number:0},{name:`VISIBILITY_LOCAL`,number:1},{name:`VISIBILITY_EXPORT`,number:2}]}]}),1),vl;{let e=vl||={};e[e.DECLARATION=0]=`DECLARATION`,e[e.UNVERIFIED=1]=`UNVERIFIED`}var yl;{let e=yl||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.GROUP=10]=`GROUP`,e[e.MESSAGE=11]=`MESSAGE`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.ENUM=14]=`ENUM`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}var bl;{let e=bl||={};e[e.OPTIONAL=1]=`OPTIONAL`,e[e.REPEATED=3]=`REPEATED`,e[e.REQUIRED=2]=`REQUIRED`}var xl;{let e=xl||={};e[e.SPEED=1]=`SPEED`,e[e.CODE_SIZE=2]=`CODE_SIZE`,e[e.LITE_RUNTIME=3]=`LITE_RUNTIME`}var Sl;{let e=Sl||={};e[e.STRING=0]=`STRING`,e[e.CORD=1]=`CORD`,e[e.STRING_PIECE=2]=`STRING_PIECE`}var Cl;{let e=Cl||={};e[e.JS_NORMAL=0]=`JS_NORMAL`,e[e.JS_STRING=1]=`JS_STRING`,e[e.JS_NUMBER=2]=`JS_NUMBER`}var wl;{let e=wl||={};e[e.RETENTION_UNKNOWN=0]=`RETENTION_UNKNOWN`,e[e.RETENTION_RUNTIME=1]=`RETENTION_RUNTIME`,e[e.RETENTION_SOURCE=2]=`RETENTION_SOURCE`}var Tl;{let e=Tl||={};e[e.TARGET_TYPE_UNKNOWN=0]=`TARGET_TYPE_UNKNOWN`,e[e.TARGET_TYPE_FILE=1]=`TARGET_TYPE_FILE`,e[e.TARGET_TYPE_EXTENSION_RANGE=2]=`TARGET_TYPE_EXTENSION_RANGE`,e[e.TARGET_TYPE_MESSAGE=3]=`TARGET_TYPE_MESSAGE`,e[e.TARGET_TYPE_FIELD=4]=`TARGET_TYPE_FIELD`,e[e.TARGET_TYPE_ONEOF=5]=`TARGET_TYPE_ONEOF`,e[e.TARGET_TYPE_ENUM=6]=`TARGET_TYPE_ENUM`,e[e.TARGET_TYPE_ENUM_ENTRY=7]=`TARGET_TYPE_ENUM_ENTRY`,e[e.TARGET_TYPE_SERVICE=8]=`TARGET_TYPE_SERVICE`,e[e.TARGET_TYPE_METHOD=9]=`TARGET_TYPE_METHOD`}var El;{let e=El||={};e[e.IDEMPOTENCY_UNKNOWN=0]=`IDEMPOTENCY_UNKNOWN`,e[e.NO_SIDE_EFFECTS=1]=`NO_SIDE_EFFECTS`,e[e.IDEMPOTENT=2]=`IDEMPOTENT`}var eu;{let e=eu||={};e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]=`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,e[e.EXPORT_ALL=1]=`EXPORT_ALL`,e[e.EXPORT_TOP_LEVEL=2]=`EXPORT_TOP_LEVEL`,e[e.LOCAL_ALL=3]=`LOCAL_ALL`,e[e.STRICT=4]=`STRICT`}var tu;{let e=tu||={};e[e.FIELD_PRESENCE_UNKNOWN=0]=`FIELD_PRESENCE_UNKNOWN`,e[e.EXPLICIT=1]=`EXPLICIT`,e[e.IMPLICIT=2]=`IMPLICIT`,e[e.LEGACY_REQUIRED=3]=`LEGACY_REQUIRED`}var nu;{let e=nu||={};e[e.ENUM_TYPE_UNKNOWN=0]=`ENUM_TYPE_UNKNOWN`,e[e.OPEN=1]=`OPEN`,e[e.CLOSED=2]=`CLOSED`}var ru;{let e=ru||={};e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]=`REPEATED_FIELD_ENCODING_UNKNOWN`,e[e.PACKED=1]=`PACKED`,e[e.EXPANDED=2]=`EXPANDED`}var iu;{let e=iu||={};e[e.UTF8_VALIDATION_UNKNOWN=0]=`UTF8_VALIDATION_UNKNOWN`,e[e.VERIFY=2]=`VERIFY`,e[e.NONE=3]=`NONE`}var au;{let e=au||={};e[e.MESSAGE_ENCODING_UNKNOWN=0]=`MESSAGE_ENCODING_UNKNOWN`,e[e.LENGTH_PREFIXED=1]=`LENGTH_PREFIXED`,e[e.DELIMITED=2]=`DELIMITED`}var ou;{let e=ou||={};e[e.JSON_FORMAT_UNKNOWN=0]=`JSON_FORMAT_UNKNOWN`,e[e.ALLOW=1]=`ALLOW`,e[e.LEGACY_BEST_EFFORT=2]=`LEGACY_BEST_EFFORT`}var su;{let e=su||={};e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]=`ENFORCE_NAMING_STYLE_UNKNOWN`,e[e.STYLE2024=1]=`STYLE2024`,e[e.STYLE_LEGACY=2]=`STYLE_LEGACY`}var cu;{let e=cu||={};e[e.NONE=0]=`NONE`,e[e.SET=1]=`SET`,e[e.ALIAS=2]=`ALIAS`}var lu;{let e=lu||={};e[e.EDITION_UNKNOWN=0]=`EDITION_UNKNOWN`,e[e.EDITION_LEGACY=900]=`EDITION_LEGACY`,e[e.EDITION_PROTO2=998]=`EDITION_PROTO2`,e[e.EDITION_PROTO3=999]=`EDITION_PROTO3`,e[e.EDITION_2023=1e3]=`EDITION_2023`,e[e.EDITION_2024=1001]=`EDITION_2024`,e[e.EDITION_UNSTABLE=9999]=`EDITION_UNSTABLE`,e[e.EDITION_1_TEST_ONLY=1]=`EDITION_1_TEST_ONLY`,e[e.EDITION_2_TEST_ONLY=2]=`EDITION_2_TEST_ONLY`,e[e.EDITION_99997_TEST_ONLY=99997]=`EDITION_99997_TEST_ONLY`,e[e.EDITION_99998_TEST_ONLY=99998]=`EDITION_99998_TEST_ONLY`,e[e.EDITION_99999_TEST_ONLY=99999]=`EDITION_99999_TEST_ONLY`,e[e.EDITION_MAX=0x7fffffff]=`EDITION_MAX`}var uu;{let e=uu||={};e[e.VISIBILITY_UNSET=0]=`VISIBILITY_UNSET`,e[e.VISIBILITY_LOCAL=1]=`VISIBILITY_LOCAL`,e[e.VISIBILITY_EXPORT=2]=`VISIBILITY_EXPORT`}function du(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function fu(e,t,n){let r=fc(e,void 0,!1);return pu(r,new os(t),du(n),!1,t.byteLength),r.message}function pu(e,t,n,r,i){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${n.recursionLimit} reached`);let a=r?t.len:t.pos+i,o,s,c=e.getUnknown()??[];for(;t.pos<a&&([o,s]=t.tag(),!(r&&s==I.EndGroup));){let r=e.findNumber(o);if(r)mu(e,t,r,s,n);else{let e=n.recursionLimit-n.depth,r=t.skip(s,o,e);n.readUnknownFields&&c.push({no:o,wireType:s,data:r})}}if(r&&(s!=I.EndGroup||o!==i))throw Error(`invalid end group tag`);c.length>0&&e.setUnknown(c),n.depth--}function mu(e,t,n,r,i){switch(n.fieldKind){case`scalar`:e.set(n,vu(t,n.scalar,n.utf8Validation));break;case`enum`:let a=vu(t,P.INT32);if(n.enum.open)e.set(n,a);else if(n.enum.values.some(e=>e.number===a))e.set(n,a);else if(i.readUnknownFields){let t=[];ni(a,t);let i=e.getUnknown()??[];i.push({no:n.number,wireType:r,data:new Uint8Array(t)}),e.setUnknown(i)}break;case`message`:e.set(n,_u(t,i,n,e.get(n)));break;case`list`:gu(t,r,e.get(n),i);break;case`map`:hu(t,e.get(n),i)}}function hu(e,t,n){let r=t.field(),i,a,o=e.uint32(),s=e.pos+o;for(;e.pos<s;){let[t]=e.tag();switch(t){case 1:i=vu(e,r.mapKey,r.utf8Validation);break;case 2:switch(r.mapKind){case`scalar`:a=vu(e,r.scalar,r.utf8Validation);break;case`enum`:a=e.int32();break;case`message`:a=_u(e,n,r)}}}if(i===void 0&&(i=oi(r.mapKey,!1)),a===void 0)switch(r.mapKind){case`scalar`:a=oi(r.scalar,!1);break;case`enum`:a=r.enum.values[0].number;break;case`message`:a=fc(r.message,void 0,!1)}t.set(i,a)}function gu(e,t,n,r){let i=n.field();if(i.listKind===`message`){n.add(_u(e,r,i));return}let a=i.scalar??P.INT32;if(t!=I.LengthDelimited||a==P.STRING||a==P.BYTES){n.add(vu(e,a,i.utf8Validation));return}let o=e.uint32()+e.pos;for(;e.pos<o;)n.add(vu(e,a,i.utf8Validation))}function _u(e,t,n,r){let i=n.delimitedEncoding,a=r??fc(n.message,void 0,!1);return pu(a,e,t,i,i?n.number:e.uint32()),a}function vu(e,t,n=!1){switch(t){case P.STRING:return e.string(n);case P.BOOL:return e.bool();case P.DOUBLE:return e.double();case P.FLOAT:return e.float();case P.INT32:return e.int32();case P.INT64:return e.int64();case P.UINT64:return e.uint64();case P.FIXED64:return e.fixed64();case P.BYTES:return e.bytes();case P.FIXED32:return e.fixed32();case P.SFIXED32:return e.sfixed32();case P.SFIXED64:return e.sfixed64();case P.SINT64:return e.sint64();case P.UINT32:return e.uint32();case P.SINT32:return e.sint32()}}function z(e,t){let n=fu(_l,go(e));return n.messageType.forEach(gi),n.dependency=t?.map(e=>e.proto.name)??[],xi(n,e=>t?.find(t=>t.proto.name===e)).getFile(n.name)}function B(e,t,...n){if(n.length>0)throw Error();return e.services[t]}var V=z(btoa(`
google/protobuf/timestamp.protogoogle.protobuf"+
	Timestamp
\x07seconds (\r
nanos (B
com.google.protobufBTimestampProtoPZ2google.golang.org/protobuf/types/known/timestamppbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`));function yu(e){return new Date(bu(e))}function bu(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var xu=gl(z(btoa(`
google/protobuf/any.protogoogle.protobuf"&
Any
\btype_url (	\r
value (\fBv
com.google.protobufB\bAnyProtoPZ,google.golang.org/protobuf/types/known/anypb¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),0);function Su(e,t){if(e.typeUrl===``)return;let n=t.kind==`message`?t:t.getMessage(Cu(e.typeUrl));if(n&&function(e,t){return e.typeUrl!==``&&(typeof t==`string`?t:t.typeName)===Cu(e.typeUrl)}(e,n))return fu(n,e.value)}function Cu(e){let t=e.lastIndexOf(`/`),n=t>=0?e.substring(t+1):e;if(!n.length)throw Error(`invalid type url: ${e}`);return n}var wu=z(btoa(`
 google/protobuf/field_mask.protogoogle.protobuf"
	FieldMask\r
paths (	B
com.google.protobufBFieldMaskProtoPZ2google.golang.org/protobuf/types/known/fieldmaskpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),Tu=z(btoa(`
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
com.google.protobufB\vStructProtoPZ/google.golang.org/protobuf/types/known/structpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),Eu=gl(Tu,0),ed=gl(Tu,1),td=gl(Tu,2),nd;{let e=nd||={};e[e.NULL_VALUE=0]=`NULL_VALUE`}var rd=z(btoa(`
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
com.google.protobufB\rWrappersProtoPZ1google.golang.org/protobuf/types/known/wrapperspbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),id=z(btoa(`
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
ENDING_ABORTEDB6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[V]),ad=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.GUEST=1]=`GUEST`,e[e.MEMBER=2]=`MEMBER`,e[e.BOT=3]=`BOT`,e[e.HOUSE_BOT=4]=`HOUSE_BOT`,e}({}),od=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAYED_OUT=1]=`PLAYED_OUT`,e[e.ABANDONED=2]=`ABANDONED`,e[e.NO_SHOW=3]=`NO_SHOW`,e[e.ABORTED=4]=`ABORTED`,e}({}),H;{let e=H||={};e[e.Canceled=1]=`Canceled`,e[e.Unknown=2]=`Unknown`,e[e.InvalidArgument=3]=`InvalidArgument`,e[e.DeadlineExceeded=4]=`DeadlineExceeded`,e[e.NotFound=5]=`NotFound`,e[e.AlreadyExists=6]=`AlreadyExists`,e[e.PermissionDenied=7]=`PermissionDenied`,e[e.ResourceExhausted=8]=`ResourceExhausted`,e[e.FailedPrecondition=9]=`FailedPrecondition`,e[e.Aborted=10]=`Aborted`,e[e.OutOfRange=11]=`OutOfRange`,e[e.Unimplemented=12]=`Unimplemented`,e[e.Internal=13]=`Internal`,e[e.Unavailable=14]=`Unavailable`,e[e.DataLoss=15]=`DataLoss`,e[e.Unauthenticated=16]=`Unauthenticated`}function sd(e,t,n){dd(t,e);let r=ld(e.$unknown,t),[i,a,o]=ud(t),s=du(n);for(let e of r)mu(i,new os(e.data),a,e.wireType,s);return o()}function cd(e,t,n){dd(t,e);let r=(e.$unknown??[]).filter(e=>e.no!==t.number),[i,a]=ud(t,n),o=new as;ll(o,{writeUnknownFields:!0},i,a);let s=new os(o.finish());for(;s.pos<s.len;){let[e,t]=s.tag(),n=s.skip(t,e);r.push({no:e,wireType:t,data:n})}e.$unknown=r}function ld(e,t){if(e===void 0)return[];if(t.fieldKind===`enum`||t.fieldKind===`scalar`){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(e=>e.no===t.number)}function ud(e,t){let n=e.typeName,r=Object.assign(Object.assign({},e),{kind:`field`,parent:e.extendee,localName:n}),i=Object.assign(Object.assign({},e.extendee),{fields:[r],members:[r],oneofs:[]}),a=R(i,t===void 0?void 0:{[n]:t});return[fc(i,a),r,()=>{let t=a[n];if(t===void 0){let t=e.message;return bs(t)?oi(t.fields[0].scalar,t.fields[0].longAsString):R(t)}return t}]}function dd(e,t){if(e.extendee.typeName!=t.$typeName)throw Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var fd=3,pd=2,md={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function hd(e,t,n){let r=function(e,t,n){return gd(fc(e,t),n?Object.assign(Object.assign({},md),n):md)}(e,t,n);return JSON.stringify(r,null,n?.prettySpaces??0)}function gd(e,t){let n=Cd(e,t);if(n!==void 0)return n;let r={};for(let n of e.sortedFields){if(!e.isSet(n)){if(n.presence==fd)throw Error(`cannot encode ${n} to JSON: required field not set`);if(!t.alwaysEmitImplicit||n.presence!==pd)continue}let i=_d(n,e.get(n),t);i!==void 0&&(r[Sd(n,t)]=i)}if(t.registry){let n=new Set;for(let{no:i}of e.getUnknown()??[])if(!n.has(i)){n.add(i);let a=t.registry.getExtensionFor(e.desc,i);if(!a)continue;let[o,s]=ud(a,sd(e.message,a)),c=_d(s,o.get(s),t);c!==void 0&&(r[a.jsonName]=c)}}return r}function _d(e,t,n){switch(e.fieldKind){case`scalar`:return xd(e,t);case`message`:return gd(t,n);case`enum`:return bd(e.enum,t,n.enumAsInteger);case`list`:return yd(t,n);case`map`:return vd(t,n)}}function vd(e,t){let n=e.field(),r={};switch(n.mapKind){case`scalar`:for(let[t,i]of e)r[t]=xd(n,i);break;case`message`:for(let[n,i]of e)r[n]=gd(i,t);break;case`enum`:for(let[i,a]of e)r[i]=bd(n.enum,a,t.enumAsInteger)}return t.alwaysEmitImplicit||e.size>0?r:void 0}function yd(e,t){let n=e.field(),r=[];switch(n.listKind){case`scalar`:for(let t of e)r.push(xd(n,t));break;case`enum`:for(let i of e)r.push(bd(n.enum,i,t.enumAsInteger));break;case`message`:for(let n of e)r.push(gd(n,t))}return t.alwaysEmitImplicit||r.length>0?r:void 0}function bd(e,t,n){if(typeof t!=`number`)throw Error(`cannot encode ${e} to JSON: expected number, got ${L(t)}`);return e.typeName==`google.protobuf.NullValue`?null:n?t:e.value[t]?.name??t}function xd(e,t){switch(e.scalar){case P.INT32:case P.SFIXED32:case P.SINT32:case P.FIXED32:case P.UINT32:if(typeof t!=`number`)throw Error(`cannot encode ${e} to JSON: ${us(e,t)?.message}`);return t;case P.FLOAT:case P.DOUBLE:if(typeof t!=`number`)throw Error(`cannot encode ${e} to JSON: ${us(e,t)?.message}`);return Number.isNaN(t)?`NaN`:t===1/0?`Infinity`:t===-1/0?`-Infinity`:t;case P.STRING:if(typeof t!=`string`)throw Error(`cannot encode ${e} to JSON: ${us(e,t)?.message}`);return t;case P.BOOL:if(typeof t!=`boolean`)throw Error(`cannot encode ${e} to JSON: ${us(e,t)?.message}`);return t;case P.UINT64:case P.FIXED64:case P.INT64:case P.SFIXED64:case P.SINT64:if(typeof t==`bigint`||typeof t==`string`||typeof t==`number`&&Number.isInteger(t))return t.toString();throw Error(`cannot encode ${e} to JSON: ${us(e,t)?.message}`);case P.BYTES:if(t instanceof Uint8Array)return _o(t);throw Error(`cannot encode ${e} to JSON: ${us(e,t)?.message}`)}}function Sd(e,t){return t.useProtoFieldName?e.name:e.jsonName}function Cd(e,t){if(e.desc.typeName.startsWith(`google.protobuf.`))switch(e.desc.typeName){case`google.protobuf.Any`:return wd(e.message,t);case`google.protobuf.Timestamp`:return rf(e.message);case`google.protobuf.Duration`:return Td(e.message);case`google.protobuf.FieldMask`:return Ed(e.message);case`google.protobuf.Struct`:return ef(e.message);case`google.protobuf.Value`:return tf(e.message);case`google.protobuf.ListValue`:return nf(e.message);default:if(bs(e.desc)){let t=e.desc.fields[0];return xd(t,e.get(t))}}}function wd(e,t){if(e.typeUrl===``)return{};let{registry:n}=t,r,i;if(n&&(r=Su(e,n))&&(i=n.getMessage(r.$typeName)),!i||!r)throw Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let a=fc(i,r),o=xs(i)?{value:Cd(a,t)}:gd(a,t);return o[`@type`]=e.typeUrl,o}function Td(e){let t=Number(e.seconds),n=e.nanos;if(t>315576e6||t<-315576e6)throw Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let r=e.seconds.toString();if(n!==0){let e=Math.abs(n).toString();e=`0`.repeat(9-e.length)+e,e.substring(3)===`000000`?e=e.substring(0,3):e.substring(6)===`000`&&(e=e.substring(0,6)),r+=`.`+e,n<0&&t==0&&(r=`-`+r)}return r+`s`}function Ed(e){return e.paths.map(t=>{if(_r(gr(t))!==t)throw Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return gr(t)}).join(`,`)}function ef(e){let t={};for(let[n,r]of Object.entries(e.fields))t[n]=tf(r);return t}function tf(e){switch(e.kind.case){case`nullValue`:return null;case`numberValue`:if(!Number.isFinite(e.kind.value))throw Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case`boolValue`:case`stringValue`:return e.kind.value;case`structValue`:return ef(e.kind.value);case`listValue`:return nf(e.kind.value);default:throw Error(`${e.$typeName} must have a value`)}}function nf(e){return e.values.map(tf)}function rf(e){let t=Number(e.seconds)*1e3;if(t<Date.parse(`0001-01-01T00:00:00Z`)||t>Date.parse(`9999-12-31T23:59:59Z`))throw Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 99999999`);let n=`Z`;if(e.nanos>0){let t=(e.nanos+1e9).toString().substring(1);n=t.substring(3)===`000000`?`.`+t.substring(0,3)+`Z`:t.substring(6)===`000`?`.`+t.substring(0,6)+`Z`:`.`+t+`Z`}return new Date(t).toISOString().replace(`.000Z`,n)}function af(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function of(e,t,n){return sf(e,wf(t,e.typeName),n)}function sf(e,t,n){let r=fc(e);try{uf(r,t,af(n))}catch(e){throw To(e)?Error(`cannot decode ${e.field()} from JSON: ${e.message}`,{cause:e}):e}return r.message}var cf=new WeakMap;function lf(e,t){if(!cf.has(e)){let t=new Map;for(let n of e.fields)t.set(n.name,n).set(n.jsonName,n);cf.set(e,t)}return cf.get(e)?.get(t)}function uf(e,t,n){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.desc} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);if(Ef(e,t,n)){n.depth--;return}if(t==null||Array.isArray(t)||typeof t!=`object`)throw Error(`cannot decode ${e.desc} from JSON: ${L(t)}`);let r=new Map,i=new Set;for(let[a,o]of Object.entries(t)){let t=lf(e.desc,a);if(t){if(i.has(t))throw new F(t,`set multiple times`);if(i.add(t),t.oneof&&o===null&&t.fieldKind==`scalar`)continue;if(t.oneof){let e=r.get(t.oneof);if(e!==void 0)throw new F(t.oneof,`oneof set multiple times by ${e.name} and ${t.name}`);r.set(t.oneof,t)}df(e,t,o,n)}else{let t;if(a.startsWith(`[`)&&a.endsWith(`]`)&&(t=n.registry?.getExtension(a.substring(1,a.length-1)))&&t.extendee.typeName===e.desc.typeName){let[r,i,a]=ud(t);df(r,i,o,n),cd(e.message,t,a())}if(!t&&!n.ignoreUnknownFields)throw Error(`cannot decode ${e.desc} from JSON: key "${a}" is unknown`)}}n.depth--}function df(e,t,n,r){switch(t.fieldKind){case`scalar`:_f(e,t,n);break;case`enum`:gf(e,t,n,r);break;case`message`:hf(e,t,n,r);break;case`list`:mf(e.get(t),n,r);break;case`map`:pf(e.get(t),n,r)}}function ff(e,t,n){if(e.scalar&&t!==null)return xf(e,t);if(e.message&&!vf(e,t)){let r=fc(e.message);return uf(r,t,n),r}if(e.enum&&!vf(e,t))return bf(e.enum,t,n.ignoreUnknownFields);throw new F(e,`${e.fieldKind===`list`?`list item`:`map value`} must not be null`)}function pf(e,t,n){if(t===null)return;let r=e.field();if(typeof t!=`object`||Array.isArray(t))throw new F(r,`expected object, got `+L(t));let i=new Set;for(let[a,o]of Object.entries(t)){let t=Sf(r.mapKey,a);if(i.has(t))throw new F(r,`duplicate map key "${a}"`);i.add(t);let s=ff(r,o,n);s!==yf&&e.set(t,s)}}function mf(e,t,n){if(t===null)return;let r=e.field();if(!Array.isArray(t))throw new F(r,`expected Array, got `+L(t));for(let i of t){let t=ff(r,i,n);t!==yf&&e.add(t)}}function hf(e,t,n,r){if(vf(t,n)){e.clear(t);return}let i=e.isSet(t)?e.get(t):fc(t.message);uf(i,n,r),e.set(t,i)}function gf(e,t,n,r){if(vf(t,n)){e.clear(t);return}let i=bf(t.enum,n,r.ignoreUnknownFields);i!==yf&&e.set(t,i)}function _f(e,t,n){n===null?e.clear(t):e.set(t,xf(t,n))}function vf(e,t){return t===null&&e.message?.typeName!=`google.protobuf.Value`&&e.enum?.typeName!=`google.protobuf.NullValue`}var yf=Symbol();function bf(e,t,n){if(t===null)return e.values[0].number;switch(typeof t){case`number`:if(Number.isInteger(t))return t;break;case`string`:let r=e.values.find(e=>e.name===t);if(r!==void 0)return r.number;if(n)return yf}throw Error(`cannot decode ${e} from JSON: ${L(t)}`)}function xf(e,t){switch(e.scalar){case P.DOUBLE:case P.FLOAT:if(t===`NaN`)return NaN;if(t===`Infinity`)return 1/0;if(t===`-Infinity`)return-1/0;if(typeof t==`number`){if(Number.isNaN(t))throw new F(e,`unexpected NaN number`);if(!Number.isFinite(t))throw new F(e,`unexpected infinite number`);break}if(typeof t==`string`){if(t===``||t.trim().length!==t.length)break;let e=Number(t);if(!Number.isFinite(e))break;return e}break;case P.INT32:case P.FIXED32:case P.SFIXED32:case P.SINT32:case P.UINT32:return Cf(t);case P.BYTES:if(typeof t==`string`){if(t===``)return new Uint8Array;try{return go(t)}catch(t){throw new F(e,t instanceof Error?t.message:String(t))}}}return t}function Sf(e,t){switch(e){case P.BOOL:switch(t){case`true`:return!0;case`false`:return!1}return t;case P.INT32:case P.FIXED32:case P.UINT32:case P.SFIXED32:case P.SINT32:return Cf(t);case P.INT64:case P.SINT64:case P.SFIXED64:case P.UINT64:case P.FIXED64:return/^-?0+$/.test(t)?`0`:t.replace(/^(-?)0+(?=\d)/,`$1`);default:return t}}function Cf(e){if(typeof e==`string`){if(e===``||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function wf(e,t){let n;try{n=JSON.parse(e)}catch(e){let n=e instanceof Error?e.message:String(e);throw Error(`cannot decode message ${t} from JSON: ${n}`,{cause:e})}return Tf(e,t),n}function Tf(e,t){let n=[],r=!1,i=0;for(;i<e.length;)switch(e[i]){case`{`:n.push(new Set),r=!0,i++;break;case`[`:n.push(null),r=!1,i++;break;case`}`:case`]`:n.pop(),r=!1,i++;break;case`,`:r=n[n.length-1]!=null,i++;break;case`:`:r=!1,i++;break;case`"`:{let a=i++,o=!1;for(;i<e.length;)if(e[i]==`\\`)o=!0,i+=2;else{if(e[i]==`"`)break;i++}let s=i++,c=n[n.length-1];if(r&&c){let n=o?JSON.parse(e.substring(a,s+1)):e.substring(a+1,s);if(c.has(n))throw Error(`cannot decode message ${t} from JSON: duplicate object key "${n}"`);c.add(n)}r=!1;break}default:i++}}function Ef(e,t,n){if(!e.desc.typeName.startsWith(`google.protobuf.`))return!1;switch(e.desc.typeName){case`google.protobuf.Any`:return ep(e.message,t,n),!0;case`google.protobuf.Timestamp`:return tp(e.message,t),!0;case`google.protobuf.Duration`:return np(e.message,t),!0;case`google.protobuf.FieldMask`:return rp(e.message,t),!0;case`google.protobuf.Struct`:return ip(e.message,t,n),!0;case`google.protobuf.Value`:return ap(e.message,t,n),!0;case`google.protobuf.ListValue`:return op(e.message,t,n),!0;default:if(bs(e.desc)){let n=e.desc.fields[0];return t===null?e.clear(n):e.set(n,xf(n,t)),!0}return!1}}function ep(e,t,n){if(t===null||Array.isArray(t)||typeof t!=`object`)throw Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${L(t)}`);if(Object.keys(t).length==0)return;let r=t[`@type`];if(typeof r!=`string`||r==``)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let i=r.includes(`/`)?r.substring(r.lastIndexOf(`/`)+1):r;if(!i.length)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=n.registry?.getMessage(i);if(!a)throw Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let o=fc(a);if(xs(a)&&Object.prototype.hasOwnProperty.call(t,`value`))uf(o,t.value,n);else{let e=Object.assign({},t);delete e[`@type`],uf(o,e,n)}{let t=o.desc,n=o.message,r=e;r||=R(xu),r.value=sl(t,n),r.typeUrl=function(e){return`type.googleapis.com/${e}`}(n.$typeName)}}function tp(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let r=Date.parse(n[1]+`-`+n[2]+`-`+n[3]+`T`+n[4]+`:`+n[5]+`:`+n[6]+(n[8]?n[8]:`Z`));if(Number.isNaN(r))throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(r<Date.parse(`0001-01-01T00:00:00Z`)||r>Date.parse(`9999-12-31T23:59:59Z`))throw Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=N.parse(r/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt(`1`+n[7]+`0`.repeat(9-n[7].length))-1e9)}function np(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let r=Number(n[1]);if(r>315576e6||r<-315576e6)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);if(e.seconds=N.parse(r),typeof n[2]!=`string`)return;let i=n[2]+`0`.repeat(9-n[2].length);e.nanos=parseInt(i),(r<0||Object.is(r,-0))&&(e.nanos=-e.nanos)}function rp(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);t!==``&&(e.paths=t.split(`,`).map(t=>{if(t.includes(`_`))throw Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return _r(t)}))}function ip(e,t,n){if(typeof t!=`object`||!t||Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`);for(let[r,i]of Object.entries(t)){let t=R(ed);ap(t,i,n),e.fields[r]=t}}function ap(e,t,n){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case`number`:e.kind={case:`numberValue`,value:t};break;case`string`:e.kind={case:`stringValue`,value:t};break;case`boolean`:e.kind={case:`boolValue`,value:t};break;case`object`:if(t===null)e.kind={case:`nullValue`,value:nd.NULL_VALUE};else if(Array.isArray(t)){let r=R(td);op(r,t,n),e.kind={case:`listValue`,value:r}}else{let r=R(Eu);ip(r,t,n),e.kind={case:`structValue`,value:r}}break;default:throw Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`)}return n.depth--,e}function op(e,t,n){if(!Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`);for(let r of t){let t=R(ed);ap(t,r,n),e.values.push(t)}}function sp(e){let t=H[e];return typeof t==`string`?t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,e=>`_`+e.toLowerCase()):e.toString()}var cp;function lp(e){if(!cp){cp={};for(let e of Object.values(H))typeof e!=`string`&&(cp[sp(e)]=e)}return cp[e]}var U=class e extends Error{constructor(e,t=H.Unknown,n,r,i){super(up(e,t)),this.name=`ConnectError`,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=e,this.code=t,this.metadata=new Headers(n??{}),this.details=r??[],this.cause=i}static from(t,n=H.Unknown){return t instanceof e?t:t instanceof Error?t.name==`AbortError`||t.name==`TimeoutError`?new e(t.message,H.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype||t.name===`ConnectError`&&`code`in t&&typeof t.code==`number`&&`metadata`in t&&`details`in t&&Array.isArray(t.details)&&`rawMessage`in t&&typeof t.rawMessage==`string`&&`cause`in t:!1}findDetails(e){let t=e.kind===`message`?{getMessage:t=>t===e.typeName?e:void 0}:e,n=[];for(let e of this.details){if(`desc`in e){t.getMessage(e.desc.typeName)&&n.push(R(e.desc,e.value));continue}let r=t.getMessage(e.type);if(r)try{n.push(fu(r,e.value))}catch{}}return n}};function up(e,t){return e.length?`[${sp(t)}] ${e}`:`[${sp(t)}]`}function dp(...e){let t=new Headers;for(let n of e)n.forEach((e,n)=>{t.append(n,e)});return t}function fp(e,t){let n={};for(let r of e.methods){let e=t(r);e!=null&&(n[r.localName]=e)}return n}function pp(e,t,n=!1){if(t>e){let r=`message size is larger than configured readMaxBytes ${e}`;throw n&&(r=`message size ${t} is larger than configured readMaxBytes ${e}`),new U(r,H.ResourceExhausted)}}var mp=class{constructor(e){this.readMaxBytes=e,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((e,t)=>e+t.byteLength,0)}decode(e){this.buf.push(e);let t=[];for(;;){let e=this.pop();if(!e)break;t.push(e)}return t}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let e=this.env;return this.env=void 0,e}}head(){if(!this.cons(this.header))return;let e=this.headerView.getUint8(0),t=this.headerView.getUint32(1);return pp(this.readMaxBytes,t,!0),{flags:e,data:new Uint8Array(t)}}cons(e){let t=e.byteLength;if(this.byteLength<t)return!1;let n=0;for(;n<t;){let r=this.buf.shift();r.byteLength>t-n?(e.set(r.subarray(0,t-n),n),this.buf.unshift(r.subarray(t-n)),n+=t-n):(e.set(r,n),n+=r.byteLength)}return!0}};function hp(e){let t,n=new mp(0xffffffff);return new ReadableStream({start(){t=e.getReader()},async pull(e){let r=!1;for(;!r;){let i=await t.read();if(i.done)n.byteLength>0&&e.error(new U(`protocol error: incomplete envelope`,H.InvalidArgument)),e.close();else for(let t of n.decode(i.value))e.enqueue(t),r=!0}}})}function gp(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let r=new DataView(n.buffer,n.byteOffset,n.byteLength);return r.setUint8(0,e),r.setUint32(1,t.length),n}var _p=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},vp=function(e){return this instanceof vp?(this.v=e,this):new vp(e)},yp=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof vp?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},bp=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:vp(e[r](t)),done:!1}:i?i(t):t}:i}},xp=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},Sp=function(e){return this instanceof Sp?(this.v=e,this):new Sp(e)},Cp=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:Sp(e[r](t)),done:!1}:i?i(t):t}:i}},wp=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof Sp?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}};function W(e,t){return fp(e,e=>{switch(e.methodKind){case`unary`:return Tp(t,e);case`server_streaming`:return Ep(t,e);case`client_streaming`:return em(t,e);case`bidi_streaming`:return tm(t,e);default:return null}})}function Tp(e,t){return async(n,r)=>{var i,a;let o=await e.unary(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);return(i=r?.onHeader)==null||i.call(r,o.header),(a=r?.onTrailer)==null||a.call(r,o.trailer),o.message}}function Ep(e,t){return(n,r)=>nm(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,function(e){return yp(this,arguments,function*(){yield vp(yield*bp(_p(e)))})}([n]),r?.contextValues),r)}function em(e,t){return async(n,r)=>{var i,a,o,s,c,l;let u=await e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);(c=r?.onHeader)==null||c.call(r,u.header);let d,f=0;try{for(var p=!0,m=xp(u.message),h;h=await m.next(),!(i=h.done);p=!0)s=h.value,p=!1,d=s,f++}catch(e){a={error:e}}finally{try{!p&&!i&&(o=m.return)&&await o.call(m)}finally{if(a)throw a.error}}if(!d)throw new U(`protocol error: missing response message`,H.Unimplemented);if(f>1)throw new U(`protocol error: received extra messages for client streaming method`,H.Unimplemented);return(l=r?.onTrailer)==null||l.call(r,u.trailer),d}}function tm(e,t){return(n,r)=>nm(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues),r)}function nm(e,t){let n=(function(){return wp(this,arguments,function*(){var n,r;let i=yield Sp(e);(n=t?.onHeader)==null||n.call(t,i.header),yield Sp(yield*Cp(xp(i.message))),(r=t?.onTrailer)==null||r.call(t,i.trailer)})})()[Symbol.asyncIterator]();return{[Symbol.asyncIterator]:()=>({next:()=>n.next()})}}function rm(...e){let t=new AbortController,n=e.filter(e=>e!==void 0).concat(t.signal);for(let e of n){if(e.aborted){r.apply(e);break}e.addEventListener(`abort`,r)}function r(){t.signal.aborted||t.abort(im(this));for(let e of n)e.removeEventListener(`abort`,r)}return t}function im(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=Error(`This operation was aborted`);return t.name=`AbortError`,t}function am(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function om(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function sm(e,t){return R(e,t)}function cm(e,t){function n(t){return t.done===!0?t:{done:t.done,value:sm(e,t.value)}}return{[Symbol.asyncIterator](){let e=t[Symbol.asyncIterator](),r={next:()=>e.next().then(n)};return e.throw!==void 0&&(r.throw=t=>e.throw(t).then(n)),e.return!==void 0&&(r.return=t=>e.return(t).then(n)),r}}}function lm(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function um(e){let t=Object.assign({},e);return t.ignoreUnknownFields??=!0,t}function dm(e,t,n,r){let i=t?fm(e.input,r):pm(e.input,n);return{parse:(t?fm(e.output,r):pm(e.output,n)).parse,serialize:i.serialize}}function fm(e,t){return{parse(n){try{return fu(e,n,t)}catch(e){throw new U(`parse binary: ${e instanceof Error?e.message:String(e)}`,H.Internal)}},serialize(n){try{return sl(e,n,t)}catch(e){throw new U(`serialize binary: ${e instanceof Error?e.message:String(e)}`,H.Internal)}}}}function pm(e,t){let n=t?.textEncoder??new TextEncoder,r=t?.textDecoder??new TextDecoder,i=um(t);return{parse(t){try{return of(e,r.decode(t),i)}catch(e){throw U.from(e,H.InvalidArgument)}},serialize(t){try{let r=hd(e,t,i);return n.encode(r)}catch(e){throw U.from(e,H.Internal)}}}}var mm=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i,hm=`application/proto`,gm=`application/json`,_m=`application/connect+proto`,vm=`application/connect+json`;function ym(e,t,n){if(t&&new Headers(t).forEach((e,t)=>n.metadata.append(t,e)),typeof e!=`object`||!e||Array.isArray(e))throw n;let r=n.code;`code`in e&&typeof e.code==`string`&&(r=lp(e.code)??r);let i=e.message;if(i!=null&&typeof i!=`string`)throw n;let a=new U(i??``,r,t);if(`details`in e&&Array.isArray(e.details))for(let t of e.details){if(typeof t!=`object`||!t||Array.isArray(t)||typeof t.type!=`string`||typeof t.value!=`string`)throw n;try{a.details.push({type:t.type,value:go(t.value),debug:t.debug})}catch{throw n}}return a}function bm(e){let t=new U(`invalid end stream`,H.Unknown),n;try{n=JSON.parse(typeof e==`string`?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!=`object`||!n||Array.isArray(n))throw t;let r=new Headers;if(`metadata`in n){if(typeof n.metadata!=`object`||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[e,i]of Object.entries(n.metadata)){if(!Array.isArray(i)||i.some(e=>typeof e!=`string`))throw t;for(let t of i)r.append(e,t)}}return{metadata:r,error:`error`in n&&n.error!=null?ym(n.error,r,t):void 0}}var xm=`Content-Type`,Sm=`Content-Length`,Cm=`Content-Encoding`,wm=`Accept-Encoding`,Tm=`Connect-Timeout-Ms`,Em=`Connect-Protocol-Version`,eh=`User-Agent`;function th(e){switch(e){case 400:return H.Internal;case 401:return H.Unauthenticated;case 403:return H.PermissionDenied;case 404:return H.Unimplemented;case 429:case 502:case 503:case 504:return H.Unavailable;default:return H.Unknown}}function nh(e){let t=new Headers,n=new Headers;return e.forEach((e,r)=>{r.toLowerCase().startsWith(`trailer-`)?n.append(r.substring(8),e):t.append(r,e)}),[t,n]}function rh(e,t,n,r,i){let a=new Headers(r??{});return n!==void 0&&a.set(Tm,`${n}`),a.set(xm,e==`unary`?t?hm:gm:t?_m:vm),a.set(Em,`1`),!a.has(`User-Agent`)&&i&&a.set(eh,`connect-es/2.1.2`),a}function ih(e,t,n,r){let i=r.get(xm),a=function(e){let t=e?.match(mm);if(t)return{stream:!!t[1],binary:!!t[3]}}(i);if(n!==200){let t=new U(`HTTP ${n}`,th(n),r);if(e==`unary`&&a&&!a.binary)return{isUnaryError:!0,unaryError:t};throw t}let o={binary:t,stream:e!==`unary`};if(a?.binary!==o.binary||a.stream!==o.stream)throw new U(`unsupported content type ${i}`,a===void 0?H.Unknown:H.Internal,r);return{isUnaryError:!1}}var ah=`application/`;function oh(e,t,n){let r=`?connect=v1`,i=``,a=e.header.get(Cm);a!==null&&a!==`identity`&&(i=`&compression=`+encodeURIComponent(a),n=!0),n&&(r+=`&base64=1`),r+=i;let o=e.header.get(xm);o?.indexOf(ah)===0&&(r+=`&encoding=`+encodeURIComponent(o.slice(12))),r+=`&message=`+function(e,t){return t?_o(e,`url`):encodeURIComponent(new TextDecoder().decode(e))}(t,n);let s=e.url+r,c=new Headers(e.header);for(let e of[Em,xm,Sm,Cm,wm])c.delete(e);return Object.assign(Object.assign({},e),{requestMethod:`GET`,url:s,header:c})}function sh(e){let t=lm(e.next,e.interceptors),[n,r,i]=ch(e),a=Object.assign(Object.assign({},e.req),{message:cm(e.req.method.input,e.req.message),signal:n}),o=!1;return n.addEventListener(`abort`,function(){var t,n;let r=e.req.message[Symbol.asyncIterator]();o||(t=r.throw)==null||t.call(r,this.reason).catch(()=>{}),(n=r.return)==null||n.call(r).catch(()=>{})}),t(a).then(e=>Object.assign(Object.assign({},e),{message:{[Symbol.asyncIterator](){let t=e.message[Symbol.asyncIterator]();return{next(){return t.next().then(e=>(e.done==1&&(o=!0,i()),e),r)}}}}}),r)}function ch(e){let{signal:t,cleanup:n}=function(e){let t=new AbortController,n=()=>{t.abort(new U(`the operation timed out`,H.DeadlineExceeded))},r;return e!==void 0&&(e<=0?n():r=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(r)}}(e.timeoutMs),r=rm(e.signal,t);return[r.signal,function(e){let t=r.signal.aborted?U.from(im(r.signal),H.Canceled):U.from(e);return r.abort(t),n(),Promise.reject(t)},function(){n(),r.abort()}]}var lh=z(btoa(`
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
front (\v2.otys.rules.v1.EffectB6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`)),uh=gl(lh,3),dh=gl(lh,5),fh=gl(lh,8),ph=gl(lh,9),mh=z(btoa(`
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
REASON_CODE_HOLDSB4Z2github.com/otys-online/otys/pkg/api/bots/v1;botsv1bproto3`),[lh]),hh=z(btoa(`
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
B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[lh]),gh=gl(hh,3),_h=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.KEY=1]=`KEY`,e[e.EFFECT=2]=`EFFECT`,e[e.KEEP=3]=`KEEP`,e[e.SURFACE=4]=`SURFACE`,e[e.FOLLOW=5]=`FOLLOW`,e[e.OVER=6]=`OVER`,e}({}),vh=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SPONSOR=1]=`SPONSOR`,e[e.DIVER=2]=`DIVER`,e[e.COPIED_DIVER=3]=`COPIED_DIVER`,e[e.REWARD=4]=`REWARD`,e[e.REWARD_BACK=5]=`REWARD_BACK`,e[e.CONTRACT=6]=`CONTRACT`,e[e.STORE=7]=`STORE`,e[e.PROPELLER=8]=`PROPELLER`,e[e.STAY=9]=`STAY`,e[e.SPY_FEE=10]=`SPY_FEE`,e}({}),yh=z(btoa(`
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
HAPPENING_CODE_GAME_OVER"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[lh,hh]),G=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.GAINED=1]=`GAINED`,e[e.GAIN_LOST=2]=`GAIN_LOST`,e[e.PAID=3]=`PAID`,e[e.PROPELLED=4]=`PROPELLED`,e[e.KEY_PLAYED=5]=`KEY_PLAYED`,e[e.SPONSORS_ROTATED=6]=`SPONSORS_ROTATED`,e[e.SKIPPED=7]=`SKIPPED`,e[e.DOUBLED=8]=`DOUBLED`,e[e.TOOK=9]=`TOOK`,e[e.SOLD=10]=`SOLD`,e[e.BOUGHT=11]=`BOUGHT`,e[e.MECHANIC_IMPROVED=12]=`MECHANIC_IMPROVED`,e[e.HACKER_IMPROVED=13]=`HACKER_IMPROVED`,e[e.DREW=14]=`DREW`,e[e.KEPT=15]=`KEPT`,e[e.DECK_RENEWED=16]=`DECK_RENEWED`,e[e.COPIED=17]=`COPIED`,e[e.EXPLORED=18]=`EXPLORED`,e[e.REWARD_REMOVED=19]=`REWARD_REMOVED`,e[e.REWARD_REFILLED=20]=`REWARD_REFILLED`,e[e.CLAIMED=21]=`CLAIMED`,e[e.UPGRADED=22]=`UPGRADED`,e[e.RECALLED=23]=`RECALLED`,e[e.HAULED=24]=`HAULED`,e[e.FULFILLED=25]=`FULFILLED`,e[e.CONTRACT_REFILLED=26]=`CONTRACT_REFILLED`,e[e.KEY_SPENT=27]=`KEY_SPENT`,e[e.KEYS_CLEARED=28]=`KEYS_CLEARED`,e[e.SURFACED=29]=`SURFACED`,e[e.STAYED=30]=`STAYED`,e[e.TURN_BEGAN=31]=`TURN_BEGAN`,e[e.ROUND_BEGAN=32]=`ROUND_BEGAN`,e[e.LAST_ROUND=33]=`LAST_ROUND`,e[e.GAME_OVER=34]=`GAME_OVER`,e}({}),bh=z(btoa(`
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
ENTRY_KIND_RESUME_OFFEREDB6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[V,yh,id,hh]),xh=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAY=1]=`PLAY`,e[e.RESIGNATION=2]=`RESIGNATION`,e[e.TIME_OUT=3]=`TIME_OUT`,e[e.ABORT=4]=`ABORT`,e[e.TIME_GIVEN=5]=`TIME_GIVEN`,e[e.PAUSE_OFFERED=6]=`PAUSE_OFFERED`,e[e.CALL_OFF_OFFERED=7]=`CALL_OFF_OFFERED`,e[e.OFFER_ACCEPTED=8]=`OFFER_ACCEPTED`,e[e.OFFER_DECLINED=9]=`OFFER_DECLINED`,e[e.OFFER_WITHDRAWN=10]=`OFFER_WITHDRAWN`,e[e.PAUSED=11]=`PAUSED`,e[e.RESUMED=12]=`RESUMED`,e[e.CALLED_OFF=13]=`CALLED_OFF`,e[e.HOLIDAY_BEGAN=14]=`HOLIDAY_BEGAN`,e[e.HOLIDAY_ENDED=15]=`HOLIDAY_ENDED`,e[e.BOT_REPLACED=16]=`BOT_REPLACED`,e[e.RESUME_OFFERED=17]=`RESUME_OFFERED`,e}({}),Sh=B(z(btoa(`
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
	GetReview.otys.bots.v1.GetReviewRequest.otys.bots.v1.GetReviewResponse"B4Z2github.com/otys-online/otys/pkg/api/bots/v1;botsv1bproto3`),[mh,id,hh,bh]),0),Ch=z(btoa(`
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
\rROLE_OPERATORB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[V,id]),wh=B(z(btoa(`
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
\rDeleteAccount#.otys.lobby.v1.DeleteAccountRequest$.otys.lobby.v1.DeleteAccountResponseB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[V,Ch,z(btoa(`
otys/lobby/v1/site.proto\rotys.lobby.v1"
Site\f
name (	
\x07contact (	
\fannouncement (	9
announcement_end_time (\v2.google.protobuf.Timestamp
\x07version (B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[V])]),0),Th=B(z(btoa(`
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
\bListBots.otys.lobby.v1.ListBotsRequest.otys.lobby.v1.ListBotsResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[V,Ch]),0),Eh=z(btoa(`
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
DISCOUNT_OPPONENT_NOT_ENTERED\x07B:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[V]),eg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.GUEST=1]=`GUEST`,e[e.MEMBER=2]=`MEMBER`,e[e.REMOTE_BOT=3]=`REMOTE_BOT`,e[e.HOUSE_BOT=4]=`HOUSE_BOT`,e}({}),tg=z(btoa(`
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
B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[V,Ch,id,Eh]),ng=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.HELLO=1]=`HELLO`,e[e.GOOD_LUCK=2]=`GOOD_LUCK`,e[e.NICE_MOVE=3]=`NICE_MOVE`,e[e.THANKS=4]=`THANKS`,e[e.OOPS=5]=`OOPS`,e[e.THINKING=6]=`THINKING`,e[e.RIGHT_BACK=7]=`RIGHT_BACK`,e[e.HAVE_TO_GO=8]=`HAVE_TO_GO`,e[e.GOOD_GAME=9]=`GOOD_GAME`,e[e.ANOTHER_ONE=10]=`ANOTHER_ONE`,e}({}),rg=B(z(btoa(`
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
DeclineChallenge&.otys.lobby.v1.DeclineChallengeRequest'.otys.lobby.v1.DeclineChallengeResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[tg]),0),ig=B(z(btoa(`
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
	SetShield.otys.lobby.v1.SetShieldRequest .otys.lobby.v1.SetShieldResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[V,Ch,id]),0),ag=B(z(btoa(`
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
WatchBotConnections).otys.lobby.v1.WatchBotConnectionsRequest*.otys.lobby.v1.WatchBotConnectionsResponse"0B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[tg,id,Eh]),0),og=z(btoa(`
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
ListUnreadTalks%.otys.lobby.v1.ListUnreadTalksRequest&.otys.lobby.v1.ListUnreadTalksResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[tg]),sg=B(og,0),cg=B(z(btoa(`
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
\rCorrectResult#.otys.lobby.v1.CorrectResultRequest$.otys.lobby.v1.CorrectResultResponse"B6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[wu,z(btoa(`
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
TOURNAMENT_STATE_CANCELLEDB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`),[V,rd,Ch,id])]),0),lg=B(z(btoa(`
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

EndHoliday .otys.rules.v1.EndHolidayRequest!.otys.rules.v1.EndHolidayResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[V,bh]),0),ug=B(z(btoa(`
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
GetEditionFile$.otys.rules.v1.GetEditionFileRequest%.otys.rules.v1.GetEditionFileResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[lh,id]),0),dg=B(z(btoa(`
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
\fReplayRecord".otys.rules.v1.ReplayRecordRequest#.otys.rules.v1.ReplayRecordResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`),[V,rd,lh,id,hh,bh]),0),fg=B(z(btoa(`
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
	SaveDraft.otys.rules.v1.SaveDraftRequest .otys.rules.v1.SaveDraftResponse"B6Z4github.com/otys-online/otys/pkg/api/rules/v1;rulesv1bproto3`)),0),pg=z(btoa(`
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
POPULATION_BOTSB:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[V,Eh]),mg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PEOPLE=1]=`PEOPLE`,e[e.BOTS=2]=`BOTS`,e}({}),hg=B(z(btoa(`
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
\bGetClimb .otys.scoring.v1.GetClimbRequest!.otys.scoring.v1.GetClimbResponse"B:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[pg,z(btoa(`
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
\rrating_before (B:Z8github.com/otys-online/otys/pkg/api/scoring/v1;scoringv1bproto3`),[V,Eh]),Eh]),0),gg=function(e){return this instanceof gg?(this.v=e,this):new gg(e)},_g=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof gg?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},vg={redirect:`error`},yg=z(btoa(`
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
PROPOSAL_RESUMEB8Z6github.com/otys-online/otys/pkg/api/notify/v1;notifyv1bproto3`),[V,z(btoa(`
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
LEAGUE_MOVE_NEWB6Z4github.com/otys-online/otys/pkg/api/lobby/v1;lobbyv1bproto3`)),lh,id]),bg=B(z(btoa(`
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
\bMarkRead.otys.notify.v1.MarkReadRequest .otys.notify.v1.MarkReadResponse"B8Z6github.com/otys-online/otys/pkg/api/notify/v1;notifyv1bproto3`),[V,yg,z(btoa(`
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
\fCHANNEL_MAILB8Z6github.com/otys-online/otys/pkg/api/notify/v1;notifyv1bproto3`),[yg])]),0);function xg(){return navigator.languages.find(e=>e.startsWith(`${sr.value}-`))??sr.value}var Sg=on(()=>new Intl.ListFormat(xg()));function Cg(e){return Sg.value.format(e)}function wg(e,t){return e?yu(e).toLocaleDateString(xg(),{dateStyle:`medium`,timeZone:t}):``}on(()=>new Intl.DateTimeFormat(xg(),{timeStyle:`short`})),on(()=>new Intl.DateTimeFormat(xg(),{day:`numeric`,month:`short`,hour:`numeric`,minute:`2-digit`}));var Tg=[[`day`,86400],[`hour`,3600],[`minute`,60]],Eg=[`metal`,`plant`,`fuel`,`tech`],e_=[`prestige`,`credits`,`batteries`,`neutralKeys`],K=e=>Array.from({length:e},(e,t)=>t+1);function t_(e){return e_.flatMap(t=>e?.[t]?[[t,e[t]]]:[])}function n_(e){return Eg.flatMap(t=>e?.[t]?[[t,e[t]]]:[])}function r_(e){return n_(e).flatMap(([e,t])=>K(t).map(t=>({kind:e,id:`${e}${t}`})))}function i_(e,t){return e.boards[t-1]??R(gh)}function a_(e,t){return e.contracts.find(e=>e.id===t)??R(fh)}function o_(e,t){return e.rewards.find(e=>e.id===t)??R(ph)}function s_(e,t){let{back:n}=o_(e,t);return e.rewardBacks.find(({name:e})=>e===n)??R(dh)}function c_(e,t,n){return e.divers.find(({name:e})=>e===t)?.[n?`upgraded`:`basic`]??[]}function l_(e,t,n){return e.sponsors[t-1]?.[n?`advanced`:`standard`]??[]}function u_(e,t){return Object.hasOwn(e,t)?e[t]??t:t}var d_=e=>u_(M().game.divers,e),f_=e=>u_(M().game.kinds,e),p_=e=>e.charAt(0).toUpperCase()+e.slice(1);function m_(e){let t=M().game.keys;return e===`x`?t.x:e===`neutral`?t.neutral:t.own(e)}function h_(e){return Cg(t_(e).map(([e,t])=>M().game.amounts[e](t)))||M().game.nothing}function g_(e){let{kinds:t,severalOf:n,nothing:r}=M().game;return Cg(n_(e).map(([e,r])=>`${r} ${(r===1?t:n)[e]}`))||r}function __({cost:e,gain:t,action:n,kind:r}){let i=M().game.effects,a=Cg([...n?[r?i.takeKind(f_(r)):u_(i.actions,n)]:[],...t?[i.gain(h_(t))]:[]])||M().game.nothing;return e?i.pay(h_(e),a):a}function v_(e){let{then:t,again:n}=M().game.effects;return`${p_(e.map(__).map((e,t,r)=>e===r[t-1]?n:e).join(t))}.`}function y_({fixed:e,free:t}){return e?g_(e):Cg(t.map((e,t)=>`${e} ${M().game.tiles.freeKinds[t]??``}`))}function b_(e){return M().game.tiles.contractTerms(y_(e),h_(e.gain))}function x_(e){let t=M().game.tiles;switch(e?.type){case vh.SPONSOR:return t.sponsor;case vh.DIVER:return d_(e.id);case vh.COPIED_DIVER:return t.copied(d_(e.id));case vh.REWARD:case vh.REWARD_BACK:return t.reward;case vh.SPY_FEE:return t.spyFee;default:return``}}var S_=`google.rpc.ErrorInfo`;function C_({code:e,message:t,reason:n,metadata:r}){let i=new U(t,e);return i.details.push({type:S_,value:new Uint8Array,debug:{reason:n,metadata:r}}),i}function w_(e){for(let t of U.from(e).details){if(!(`type`in t)||t.type!==S_)continue;let e=t.debug;if(e?.reason)return{reason:e.reason,args:e.metadata??{}}}}function T_(e){return U.from(e).code}function E_(e){let{code:t,cause:n}=U.from(e);return t===H.Unavailable||t===H.DeadlineExceeded||n instanceof TypeError}function e1(e){return[`OVERLOADED`,`RATE_LIMITED`].includes(w_(e)?.reason??``)}function t1({reason:e,args:t}){let n=M().refusals[e];if(typeof n!=`function`)return n;let{diver:r=``,kind:i=``}=t;return n({...t,diver:d_(r),kind:f_(i)})}function n1(e){let t=w_(e);if(!t)return E_(e)?M().common.unreachable:M().common.failed;let n=U.from(e).rawMessage;return t1(t)??`${n.charAt(0).toUpperCase()}${n.slice(1)}.`}var r1=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~`.split(``).map(function(e){return e.charCodeAt(0)}),i1=[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,0,1,2,3,4,5,6,7,8,9,-1,-1,-1,-1,-1,-1,-1,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,-1,-1,-1,-1,36,-1,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,-1,-1,-1,63,-1],a1=class{a;pos;constructor(e){this.a=e,this.pos=0}haveBytes(){return this.pos<this.a.length}getByte(){let e=this.a[this.pos];if(this.pos++,this.pos>this.a.length)throw RangeError(`out of bounds`);return e}getChar(){return String.fromCharCode(this.getByte())}getInt(){let e=0,t;for(;this.haveBytes()&&(t=i1[127&this.getByte()])>=0;)e=(e<<6)+t;return this.pos--,e>>>0}},o1=class{a=[];toByteArray(e){return Array.isArray(e)?this.a:new Uint8Array(this.a)}putByte(e){this.a.push(e&255)}putChar(e){this.putByte(e.charCodeAt(0))}putInt(e){let t=[];if(e===0){this.putChar(`0`);return}let n=0;for(;e>0;n++,e>>>=6)t.push(r1[e&63]);for(let e=n-1;e>=0;e--)this.putByte(t[e])}putArray(e,t,n){for(let r=t;r<n;r++)this.a.push(e[r])}};function s1(e){let t=0,n=0,r=0,i=0,a=0,o=e.length;for(;o>=16;)t=t+e[a+0]|0,n=n+e[a+1]|0,r=r+e[a+2]|0,i=i+e[a+3]|0,t=t+e[a+4]|0,n=n+e[a+5]|0,r=r+e[a+6]|0,i=i+e[a+7]|0,t=t+e[a+8]|0,n=n+e[a+9]|0,r=r+e[a+10]|0,i=i+e[a+11]|0,t=t+e[a+12]|0,n=n+e[a+13]|0,r=r+e[a+14]|0,i=i+e[a+15]|0,a+=16,o-=16;for(;o>=4;)t=t+e[a+0]|0,n=n+e[a+1]|0,r=r+e[a+2]|0,i=i+e[a+3]|0,a+=4,o-=4;switch(i=((i+(r<<8)|0)+(n<<16)|0)+(t<<24)|0,o){case 3:i=i+(e[a+2]<<8)|0;case 2:i=i+(e[a+1]<<16)|0;case 1:i=i+(e[a+0]<<24)|0}return i>>>0}function c1(e,t,n){let r,i=0,a=new a1(t),o=e.length,s=t.length;if(r=a.getInt(),a.getChar()!==`
`)throw Error(`size integer not terminated by '\\n'`);let c=new o1;for(;a.haveBytes();){let t=a.getInt(),l;switch(a.getChar()){case`@`:if(l=a.getInt(),a.haveBytes()&&a.getChar()!==`,`)throw Error(`copy command not terminated by ','`);if((i+=t)>r)throw Error(`copy exceeds output file size`);if(l+t>o)throw Error(`copy extends past end of input`);c.putArray(e,l,l+t);break;case`:`:if((i+=t)>r)throw Error(`insert command gives an output larger than predicted`);if(t>s)throw Error(`insert count exceeds size of delta`);c.putArray(a.a,a.pos,a.pos+t),a.pos+=t;break;case`;`:let u=c.toByteArray(e);if((!n||n.verifyChecksum!==!1)&&t!==s1(u))throw Error(`bad checksum`);if(i!==r)throw Error(`generated size does not match predicted size`);return u;default:throw Error(`unknown delta operator`)}}throw Error(`unterminated delta`)}var l1=z(btoa(`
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
value (	:8B:Z8github.com/otys-online/otys/pkg/api/gateway/v1;gatewayv1bproto3`),[rd]),u1=gl(l1,0),d1=gl(l1,1),f1=4096,p1=class{events;socket=new WebSocket(`${location.origin.replace(`http`,`ws`)}/streams?anonymous`,`otys.v1.proto`);open=new Map;lastId=0;replyBase=new Uint8Array;quickHeartbeat=!1;constructor(e){this.events=e,this.socket.binaryType=`arraybuffer`,this.socket.onopen=()=>this.events?.onOpen(),this.socket.onmessage=({data:e})=>{this.events?.onHeard(),this.receive(fu(d1,new Uint8Array(e)))},this.socket.onclose=()=>this.events?this.events.onLost():this.close()}get isOpen(){return this.socket.readyState===WebSocket.OPEN}start(e,t,n,r){let i=++this.lastId;return this.open.set(i,{...n,isCall:r}),this.send({id:i,method:e,request:t}),()=>{this.forget(i)&&this.send({id:i,cancel:!0})}}setHeartbeat(e){this.isOpen&&e!==this.quickHeartbeat&&(this.quickHeartbeat=e,this.send({heartbeat:e}))}retire(){this.events=void 0;for(let[e,{isCall:t}]of this.open)t||this.open.delete(e);this.open.size!==0&&this.isOpen||this.close()}close(){this.events=void 0,this.socket.onclose=this.socket.onmessage=this.socket.onopen=null,this.socket.close();let e=[...this.open.values()].filter(({isCall:e})=>e);this.open.clear();for(let t of e)t.onEnd(new U(`the connection was lost`,H.Unavailable))}forget(e){let t=this.open.delete(e);return!this.events&&this.open.size===0&&this.close(),t}send(e){this.isOpen&&this.socket.send(sl(u1,R(u1,e)))}receive({id:e,content:t,end:n,failure:r}){let i=this.open.get(e),a=n?this.replyBase:i?.base,o=t.case===`delta`?a&&c1(a,t.value):t.value;n&&o&&o.length<=f1&&(this.replyBase=o),i&&(i.base=o,n&&this.forget(e),o&&i.onMessage(o),n&&i.onEnd(r&&C_(r)))}},m1=2500,h1=j(0),g1=on(()=>h1.value>0);function _1(e){let t=!1,n=setTimeout(()=>{t=!0,h1.value++},e);return()=>{clearTimeout(n),t&&h1.value--,t=!1}}var v1=250,y1=1e4,b1={quick:{noticeMs:2900,lostMs:1e4},slow:{noticeMs:2e4,lostMs:35e3}},x1=j(!0),S1=new Map,q,C1=0,w1=1/0,T1=0,E1=!1,e0,t0;function n0(e,t){return Math.min(v1*2**e,t?3e3:2e4)*(.5+Math.random())}function r0(){return!document.hidden&&[...S1.keys()].some(e=>e.isUrgent())}function i0(e,t){clearTimeout(e0),e0=window.setTimeout(e,t)}function a0(){let{noticeMs:e,lostMs:t}=E1?b1.quick:b1.slow,n=t0;t0=_1(e),i0(c0,t),n?.()}function o0(){let e=r0()||g1.peek();q?.isOpen&&e!==E1&&(E1=e,q.setHeartbeat(E1),g1.peek()?i0(c0,b1.quick.lostMs):a0())}function s0(e){q?.isOpen&&S1.set(e,q.start(e.method,e.request(),{onMessage:t=>{e.onMessage(t),o0()},onEnd:t=>{S1.delete(e),o0(),e.onEnd(t)}},!1))}function c0(){q?.close(),t0?.(),x1.value=!1,Date.now()-w1>y1&&(C1=0),w1=1/0,i0(l0,n0(C1++,r0()))}function l0(){q?.retire(),E1=!1,i0(c0,b1.slow.lostMs),q=new p1({onOpen:()=>{w1=Date.now(),[...S1.keys()].sort((e,t)=>Number(t.isUrgent())-Number(e.isUrgent())).forEach(s0),x1.value=!0,o0()},onHeard:()=>{T1=Date.now(),a0()},onLost:c0})}function u0(){return q||l0(),q?.isOpen?q:void 0}function d0(){q?.close(),l0()}addEventListener(`offline`,()=>q&&d0()),addEventListener(`online`,()=>q&&d0()),document.addEventListener(`visibilitychange`,()=>{q&&!document.hidden&&(!x1.value||Date.now()-T1>b1.slow.noticeMs)?d0():o0()}),dn(()=>{g1.value?queueMicrotask(o0):setTimeout(o0)});var f0=8192;function p0(e){return`/${e.parent.typeName}/${e.name}`}function m0(e,t,n,r){return new Promise((i,a)=>{let o=e.start(t,n,{onMessage:i,onEnd:a},!0);r.addEventListener(`abort`,()=>{o(),a(U.from(r.reason,H.Canceled))})})}var h0=function(e){try{new Headers}catch{throw Error(`connect-web requires the fetch API. Are you running on an old version of Node.js? Node.js is not supported in Connect for Web - please stay tuned for Connect for Node.`)}let t=e.useBinaryFormat??!1;return{async unary(n,r,i,a,o,s){let{serialize:c,parse:l}=dm(n,t,e.jsonOptions,e.binaryOptions);return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,await function(e){let t=lm(e.next,e.interceptors),[n,r,i]=ch(e);return t(Object.assign(Object.assign({},e.req),{message:sm(e.req.method.input,e.req.message),signal:n})).then(e=>(i(),e),r)}({interceptors:e.interceptors,signal:r,timeoutMs:i,req:{stream:!1,service:n.parent,method:n,requestMethod:`POST`,url:om(e.baseUrl,n),header:rh(n.methodKind,t,i,a,!1),contextValues:s??am(),message:o},next:async r=>{let i=e.useHttpGet===!0&&n.idempotency===El.NO_SIDE_EFFECTS,a=null;i?r=oh(r,c(r.message),t):a=c(r.message);let o=await(e.fetch??globalThis.fetch)(r.url,Object.assign(Object.assign({},vg),{method:r.requestMethod,headers:r.header,signal:r.signal,body:a})),{isUnaryError:s,unaryError:u}=ih(n.methodKind,t,o.status,o.headers);if(s)throw ym(await o.json(),dp(...nh(o.headers)),u);let[d,f]=nh(o.headers);return{stream:!1,service:n.parent,method:n,header:d,message:t?l(new Uint8Array(await o.arrayBuffer())):sf(n.output,await o.json(),um(e.jsonOptions)),trailer:f}}})},async stream(n,r,i,a,o,s){let{serialize:c,parse:l}=dm(n,t,e.jsonOptions,e.binaryOptions);function u(e,t,n,r){return _g(this,arguments,function*(){let i=hp(e).getReader(),a=!1;for(;;){let e=yield gg(i.read());if(e.done)break;let{flags:r,data:o}=e.value;if((r&1)==1)throw new U(`protocol error: received unsupported compressed output`,H.Internal);if((r&2)==2){a=!0;let e=bm(o);if(e.error){let t=e.error;throw n.forEach((e,n)=>{t.metadata.append(n,e)}),t}e.metadata.forEach((e,n)=>t.set(n,e))}else yield yield gg(l(o))}if(`throwIfAborted`in r&&r.throwIfAborted(),!a)throw`missing EndStreamResponse`})}async function d(e){if(n.methodKind!=`server_streaming`)throw`The fetch API does not support streaming request bodies`;let t=await e[Symbol.asyncIterator]().next();if(t.done==1)throw`missing request message`;return gp(0,c(t.value))}return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,await sh({interceptors:e.interceptors,timeoutMs:i,signal:r,req:{stream:!0,service:n.parent,method:n,requestMethod:`POST`,url:om(e.baseUrl,n),header:rh(n.methodKind,t,i,a,!1),contextValues:s??am(),message:o},next:async r=>{let i=await(e.fetch??globalThis.fetch)(r.url,Object.assign(Object.assign({},vg),{method:r.requestMethod,headers:r.header,signal:r.signal,body:await d(r.message)}));if(ih(n.methodKind,t,i.status,i.headers),i.body===null)throw`missing response body`;let a=new Headers;return Object.assign(Object.assign({},r),{header:i.headers,trailer:a,message:u(i.body,a,i.headers,r.signal)})}})}}}({baseUrl:`/`,useBinaryFormat:!0,defaultTimeoutMs:3e4,interceptors:[e=>t=>function(e){let t=e.parent.typeName.startsWith(`otys.bots.`),n=e===hg.method.getMatchRating||e.name===`TestWebhook`;return t||n||e.parent===bg}(t.method)?e(t):e(t).finally(_1(m1)),e=>async t=>{if(t.stream||function(e){let t=e.idempotency!==El.NO_SIDE_EFFECTS;return e.parent===wh&&(t||e===wh.method.getSession)}(t.method))return e(t);let{service:n,method:r,message:i,signal:a}=t,o=sl(r.input,R(r.input,i)),s=u0();if(!s||o.length>f0)return e(t);try{return{stream:!1,service:n,method:r,message:fu(r.output,await m0(s,p0(r),o,a)),header:new Headers,trailer:new Headers}}catch(n){if(T_(n)!==H.Unauthenticated)throw n;let r=await e(t);return l0(),r}},e=>t=>e(t)]}),g0=W(wh,h0);W(Th,h0),W(rg,h0),W(lg,h0);var _0=W(ug,h0);W(ig,h0),W(Sh,h0);var v0=W(dg,h0),y0=W(fg,h0);W(hg,h0),W(ag,h0),W(sg,h0),W(cg,h0);var b0=Object.keys(hr),x0=200,S0=3e3,C0=new Map,w0=new Set,T0=j(!1);function E0(e){return b0.find(t=>e===`house-${t}`)}function ev(e){let t=C0.get(e)??j(void 0);return C0.set(e,t),t}function tv(e){ev(e.id).value=e}function nv(e=0){let t=[...w0];w0.clear();for(let n=0;n<t.length;n+=x0){T0.value=!0;let r=t.slice(n,n+x0),i=new Map(r.map(e=>[e,ev(e).peek()]));g0.getAccounts({ids:r}).then(e=>e.accounts.filter(({id:e})=>ev(e).peek()===i.get(e)).forEach(tv),t=>{r.forEach(e=>w0.add(e)),e1(t)&&setTimeout(()=>nv(e+1),n0(e+3,!1))})}}dn(()=>{x1.value&&nv()});function rv({accounts:e,missed:t}){if(e.filter(({id:e})=>C0.has(e)).forEach(tv),t){for(let e of C0.keys())e&&w0.add(e);setTimeout(nv,S0*Math.random())}}function iv(e){return e&&!C0.has(e)&&(w0.add(e),setTimeout(nv)),ev(e).value}function av(e,t){let n=E0(e);if(n)return hr[n].titles[sr.value];let r=iv(e),i=r?.banned&&!r.deleted;return(r?.name??t??`…`)||(i?M().peace.bannedPlayer:M().common.deletedPlayer)}function ov(e){let t=e.label||av(e.accountId);return e.kind===ad.BOT||e.fixedRating?M().common.markedBot(t):t}var sv=j(void 0);function cv(){return sv.value?.name||`Otys`}var lv=j(void 0),uv=j(void 0),dv=j(void 0),fv=j(``),pv=j(void 0),mv=j(void 0),hv=j(!1),gv=j(void 0),_v=class extends Error{},vv=0,yv=0;function bv(e){e&&(tv(e),uv.value=void 0),e?.id!==lv.value?.id&&(l0(),mv.value=void 0,fv.value=``,pv.value=void 0),lv.value=e,e?.id}async function xv(e){let[t]=(await g0.getAccounts({ids:[e]}).catch(()=>void 0))?.accounts??[];lv.value||(dv.value=t?.banEndTime,uv.value=t?.deleted?`deleted`:t?.banned?`banned`:`signedOut`)}async function Sv(){let e=++vv,t=await g0.getSession({}).catch(e=>{if(T_(e)===H.PermissionDenied)return g0.getSession({});throw e});if(hv.value=t.invitationRequired,sv.value=t.site,e<yv)return;yv=e;let n=lv.value?.id??void 0;bv(t.account),mv.value=t.deviceLinkExpireTime&&bu(t.deviceLinkExpireTime),fv.value=t.warning,pv.value=t.muteEndTime,n&&!t.account&&xv(n)}function Cv(){Sv().catch(()=>void 0)}async function wv(e,t=``){let{account:n}=await g0.createGuest({name:e.trim(),invitationCode:t.trim(),language:sr.value});if(!n)throw Error(`the reply has no account`);return function(e){yv=++vv,bv(e)}(n),n}async function Tv(e=``){return lv.value||await Sv(),lv.value??(hv.value?function(e){return new Promise((t,n)=>{gv.value={name:e,answer:e=>{gv.value=void 0,e?t(e):n(new _v)}}})}(e):wv(e))}addEventListener(`storage`,({key:e})=>{(e===`otys.account`||e===`otys.linkChanged`)&&Cv()});var Ev=[H.Unavailable,H.ResourceExhausted,H.DeadlineExceeded,H.Internal];function ey(e,t){let{isUrgent:n=()=>!1}=t,r,i=0,a=t.inBackground?()=>void 0:_1(m1),o=()=>function(e){return S1.set(e,void 0),u0()&&s0(e),o0(),()=>{S1.get(e)?.(),S1.delete(e),o0()}}({method:p0(e),isUrgent:n,request:()=>sl(e.input,R(e.input,t.request())),onMessage:n=>{a(),i=0,t.onMessage(fu(e.output,n))},onEnd:e=>{a(),e&&Ev.includes(e.code)?(t.onWait?.(e),r=window.setTimeout(()=>s=o(),n0(++i+1,n()))):(t.onEnd?.(e),w_(e)?.reason===`TOKEN_REVOKED`&&l0())}}),s=o();return()=>{a(),clearTimeout(r),s()}}var ty=2e3;function ny(){let e=rt(0n),[t,n]=D(0),r=lv.value?.id,i=T0.value||r!==void 0;O(()=>{if(!i)return;let a,o=ey(wh.method.watchAccountChanges,{request:()=>({cursor:e.current}),onMessage:t=>{e.current=t.cursor,rv(t),t.site&&(sv.value=t.site),r&&(t.missed||t.accounts.some(({id:e})=>e===r))&&Cv()},onEnd:()=>{Cv(),a=window.setTimeout(()=>{r&&l0(),n(t+1)},ty)}});return()=>{clearTimeout(a),o()}},[i,r,t])}var ry=Symbol.for(`pv`),iy=0;function J(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ry,__v:--iy,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}function ay(){let e=x1.value?g1.value?M().common.stalled:``:M().common.offline;return J(`div`,{role:`status`,children:e&&J(`p`,{class:`offline`,children:e})})}var oy=`#0b1b2b`,sy=`#f8efd9`,cy=`#f0bb4f`,ly=`#b97f22`,uy=`#ee6a52`,dy=`#b7c6d1`,fy=`#bfeef5`,py={stroke:oy,"stroke-width":1.6,"stroke-linejoin":`round`,"stroke-linecap":`round`},my={fill:`none`,stroke:`#fff`,opacity:.7};function hy(){return J(`svg`,{class:`ot-colony-art`,viewBox:`0 0 200 240`,preserveAspectRatio:`xMidYMax meet`,"aria-hidden":`true`,...py,children:[J(`path`,{d:`M28 240l8-52m136 52l-8-52M32 214l46-26m90 26l-46-26M31 218l47 22m91-22l-47 22`,stroke:`#1d3145`,"stroke-width":`5`}),J(`path`,{d:`M78 186h44v56H78z`,fill:`#35566e`}),J(`rect`,{x:`90`,y:`198`,width:`20`,height:`28`,rx:`10`,fill:`#ffd98a`}),J(`path`,{d:`M90 212h20m-10-14v28`,"stroke-width":`1.2`}),J(`path`,{d:`M166 130V62`,stroke:sy,"stroke-width":`3`}),J(`path`,{d:`M166 62l-3-8 3-22 3 22zM166 62l8.4 1.4 17.6 13.6-20.6-8.4zM166 62l-5.4 6.6L140 77l17.6-13.6z`,fill:sy,"stroke-width":`1`}),J(`path`,{d:`M84 150l5-98h22l5 98z`,fill:sy}),J(`path`,{d:`M88.1 70h23.8l.9 17H87.2zM86.3 104h27.4l.9 17H85.4z`,fill:uy}),J(`path`,{class:`ot-beam`,d:`M100 38L0 14v44zM100 38l100-24v44z`,fill:`#fff3b8`,stroke:`none`}),J(`path`,{d:`M90 29h20v19H90z`,fill:`#ffe9a3`}),J(`path`,{d:`M86 29c2-15 26-15 28 0zM82 47h36v6H82z`,fill:`#2b8ca3`}),J(`path`,{d:`M100 18V4l14 4-14 4`,fill:uy}),J(`path`,{d:`M14 176c-2-68 78-68 76 0z`,fill:fy,"fill-opacity":`.85`}),J(`path`,{d:`M28 176c-8-14 4-24 12-17 0-20 26-20 24-2 12-6 20 8 13 19z`,fill:`#46b457`,"stroke-width":`1`}),J(`path`,{d:`M52 125c-18 10-22 30-20 51m20-51c18 10 22 30 20 51M52 125v51M19 150h66`,fill:`none`,stroke:`#fff`,"stroke-width":`1.2`}),J(`path`,{d:`M140 176v-54h42v54z`,fill:`#e8a765`}),J(`path`,{d:`M135 123l9-15h34l9 15z`,fill:`#35566e`}),J(`path`,{d:`M94 176v-34h56v34z`,fill:`#f3d9a8`}),J(`path`,{d:`M90 143c4-26 60-26 64 0z`,fill:cy}),J(`path`,{d:`M102 152h9v11h-9zm31 0h9v11h-9zm24-20h8v10h-8zm13 0h7v10h-7zm-13 20h20v10h-20z`,fill:`#ffe27a`,"stroke-width":`1.2`}),J(`path`,{d:`M116 176v-18a6 6 0 0 1 12 0v18z`,fill:`#a8442f`}),J(`path`,{d:`M4 175h192v7l-10 8H14l-10-8z`,fill:`#27455c`}),J(`path`,{d:`M20 182.5h162`,stroke:`#ffd98a`,"stroke-width":`3`,"stroke-dasharray":`0 18`}),J(`path`,{d:`M6 175v-8h188v8`,fill:`none`,stroke:`#27455c`,"stroke-width":`1.4`})]})}function gy(){return J(`svg`,{class:`ot-sky-art`,viewBox:`0 0 1200 240`,preserveAspectRatio:`xMidYMax slice`,"aria-hidden":`true`,children:[J(`circle`,{cx:`560`,cy:`226`,r:`92`,fill:`#ffe9b0`,opacity:`.25`}),J(`circle`,{cx:`560`,cy:`226`,r:`58`,fill:`#fff1c4`,opacity:`.9`}),J(`path`,{d:`M20 96h150M60 108h110M380 188h140M420 199h210`,stroke:`#ffd9c4`,"stroke-width":`11`,"stroke-linecap":`round`,opacity:`.2`}),J(`path`,{d:`M230 240v-42l18-6v20h12v-46l24 8v66zm110 0l6-58 22 4-2 54zm330 0v-36h14v-22l20 6v52zm150 0v-60l10-4V160h3v16l14 4v60zm44 0v-30h26v30zm170 0l-5-52 26-6 4 30h16v28zm90 0v-40l28 8v32z`,fill:`#8a5a78`,opacity:`.45`}),J(`path`,{d:`M28 50q6-7 11 0 5-7 11 0M48 72q4-5 8 0 4-5 8 0M1130 36q6-7 11 0 5-7 11 0`,fill:`none`,stroke:`#ffe9d6`,"stroke-width":`1.8`,"stroke-linecap":`round`})]})}var _y=`c5-5 12-4 16 0l5-4v8l-5-4c-4 4-11 5-16 0z`,vy=[`m430 40`,`m456 52`,`m420 60`,`m860 128`,`m884 116`,`m892 138`,`m250 205`,`m274 216`];function yy(){return J(`svg`,{class:`ot-sea-art`,viewBox:`0 0 1200 420`,preserveAspectRatio:`xMidYMax slice`,"aria-hidden":`true`,children:[J(`path`,{d:`M480 0h50L400 330H290zM570 0h34l10 340h-80zM650 0h44l170 320H760zM930 0h30l170 260h-70z`,fill:`#d8fbff`,opacity:`.045`}),J(`g`,{fill:`#04223a`,opacity:`.22`,children:[vy.map(e=>J(`path`,{d:e+_y},e)),J(`path`,{d:`M500 236c20-34 110-30 160-8 20 8 34 2 42-14l-6-18 18 10 20-6-14 20c-12 40-60 52-110 54l-6 22-22-22c-44-2-88-12-82-38z`})]}),J(`path`,{d:`M0 420V330h40v-34l44 10v60h30v-40h50v94zm330 0l10-110 50 6-4 50h40v54zm330 0v-70h30v-46l20-16 20 16v116zm110 0v-56l70-12v68zm200 0l-10-120 56-8 8 70h40v-36h60v94z`,fill:`#020f1e`,opacity:`.3`}),J(`path`,{d:`M220 420c-14-30 14-44 0-76m16 76c12-22-8-34 4-56M630 420c-12-26 12-40 0-68m270 68c14-30-14-44 0-76m270 76c-14-30 14-50 0-90m16 90c12-22-8-34 4-56`,fill:`none`,stroke:`#17705f`,"stroke-width":`6`,"stroke-linecap":`round`,opacity:`.5`})]})}var by=[`M0 30V20h8v-6h8v16zM20 30a14 14 0 0 1 28 0zM52 30V8l5-5 5 5v22zM66 30V18h14v12z`,`M4 30V16h10v14zM18 30V6h4v10h12v14zM38 30V20l10-7 10 7v10zM66 30V10h-6V8h20v2h-10v20z`,`M6 22h44l-7 8H12zM27 20V2l16 18zM24 20V7L12 20zM60 30l2-20h-2l5-6 5 6h-2l2 20z`,`M0 30V14h80v16h-6c0-14-18-14-18 0h-6c0-14-20-14-20 0h-6c0-14-18-14-18 0zM24 14V4h6v10zM50 14V4h6v10z`];function xy({scene:e}){return J(`svg`,{class:`ot-card-art`,viewBox:`0 0 80 30`,preserveAspectRatio:`xMaxYMax slice`,"aria-hidden":`true`,children:J(`path`,{d:by[e%by.length]})})}function Sy({text:e,children:t}){return J(`div`,{class:`empty`,children:[J(`svg`,{viewBox:`0 0 96 48`,"aria-hidden":`true`,children:[J(`path`,{d:`M24 28c10-15 30-14 41-2l13-9v22l-13-9c-11 12-31 13-41-2z`}),J(`circle`,{cx:`36`,cy:`25`,r:`1`}),J(`circle`,{cx:`16`,cy:`18`,r:`3`}),J(`circle`,{cx:`10`,cy:`7`,r:`4.5`})]}),J(`p`,{children:e}),t]})}function Cy({tone:e=``,children:t}){return J(`span`,{class:`badge ${e}`,children:t})}function wy({label:e,children:t}){return J(`div`,{class:`data-table`,role:`region`,"aria-label":e,tabIndex:0,children:J(`table`,{children:t})})}function Ty({rank:e,medals:t=3}){return J(`span`,{class:e<=t?`rank rank-${e}`:`rank`,children:e||`–`})}var Ey=ur({en:async()=>(await nr(async()=>{let{embeds:e}=await import(`./embed-embeds-sYzH5oXy.js`);return{embeds:e}},[])).embeds,nl:async()=>(await nr(async()=>{let{embeds:e}=await import(`./embed-embeds-BjhbwNlz.js`);return{embeds:e}},[])).embeds});function e2({title:e,mark:t,path:n,foot:r,children:i}){{let t=e,n=cv();O(()=>{document.title=t?`${t} · ${n}`:n},[t,n])}let a=Ey().embeds.open(cv());return J(`div`,{class:`embed`,children:[J(`header`,{class:`embed-bar`,children:[t,J(`h1`,{title:e,children:e}),J(`a`,{href:n,target:`_blank`,"aria-label":a,title:a,children:[J(`img`,{src:`/icon.svg`,alt:``}),J(`bdi`,{children:cv()})]})]}),J(`main`,{class:`embed-content`,children:i}),r&&J(`footer`,{class:`embed-foot`,children:r})]})}function t2(e,t){let n=JSON.stringify(t),[r,i]=D({key:n}),[a,o]=D(0),s=x1.value;return O(()=>{if(!s&&r.key===n&&r.data!==void 0)return;let t=!0,a,o=r=>void e().then(e=>t&&i({key:n,data:e}),e=>{t&&(i(t=>({key:n,error:e,data:t.key===n?t.data:void 0})),e1(e)&&(a=window.setTimeout(()=>o(r+1),n0(r+3,!1))))});return o(0),()=>{t=!1,clearTimeout(a)}},[n,a,s]),{...r.key===n&&r,reload:()=>o(e=>e+1)}}function n2({error:e,reload:t},n,r){O(()=>{if(!e||!r(e))return;let i=setTimeout(t,n*(.5+Math.random()));return()=>clearTimeout(i)},[e])}function r2(e,t,{urgent:n=!1}={}){let[r,i]=D(0),a=JSON.stringify([t,r]),[o,s]=D({key:a});return O(()=>{if(t)return ey(e,{request:()=>t,isUrgent:()=>n,onMessage:e=>s({key:a,data:e}),onWait:e=>s(t=>t.key===a&&t.data?{...t,paused:e1(e)?e:void 0}:{key:a,error:e}),onEnd:e=>{e&&s({key:a,error:e}),e&&[H.Unauthenticated,H.PermissionDenied].includes(e.code)&&Sv().catch(()=>void 0)}})},[a,lv.value?.id]),{...o.key===a&&o,reload:()=>i(e=>e+1)}}function i2(e){let[t,n]=D({busy:!1}),r=rt(!1),i=e=>{r.current=!1,n({busy:!1,error:e})},a=(...t)=>{r.current||(r.current=!0,n({busy:!0}),e(...t).then(()=>i(),i))};return{...t,run:a}}function a2({startTime:e,endTime:t}){let n=t&&{...t,seconds:t.seconds-1n};return`${wg(e,`UTC`)} – ${wg(n,`UTC`)}`}function o2({suit:e,collar:t}){return J(b,{children:[J(`path`,{d:`M9 63c0-11 8-16 23-16s23 5 23 16z`,fill:e}),J(`path`,{d:`M19 53v10m26-10v10`,opacity:`.45`}),J(`rect`,{x:`19`,y:`44`,width:`26`,height:`8`,rx:`4`,fill:t})]})}function s2({y:e,gap:t=5}){return J(`path`,{d:`M${32-t} ${e}v1.6M${32+t} ${e}v1.6`,"stroke-width":`2.8`})}var c2={metal:()=>J(b,{children:[J(`path`,{d:`M55 62V33`,"stroke-width":`5`}),J(`path`,{d:`M55 62V33`,stroke:`#d99a55`,"stroke-width":`2.2`}),J(`rect`,{x:`47`,y:`26`,width:`16`,height:`10`,rx:`2`,fill:dy}),J(o2,{suit:`#2f74d0`,collar:dy}),J(`path`,{d:`M25 6h14v6H25zM9 23h6v13H9z`,fill:dy}),J(`rect`,{x:`13`,y:`10`,width:`38`,height:`37`,rx:`6`,fill:`#4b9cf5`}),J(`rect`,{x:`19`,y:`17`,width:`26`,height:`24`,rx:`4`,fill:`#f2b98e`}),J(`path`,{d:`M19 30c5 3 8 1 13 1s8 2 13-1v7a4 4 0 0 1-4 4H23a4 4 0 0 1-4-4z`,fill:`#b5502a`}),J(s2,{y:25,gap:6}),J(`path`,{d:`M23 21.5h6m6 0h6`,stroke:`#7d3317`,"stroke-width":`2.2`}),J(`path`,{d:`M29 35.5q3 2 6 0`,fill:`none`,stroke:`#fff`}),J(`path`,{d:`M16.5 14v0m31 0v0m-31 29v0m31 0v0`,stroke:`#dcefff`,"stroke-width":`2.4`})]}),plant:()=>J(b,{children:[J(o2,{suit:`#38a548`,collar:`#e4f2b0`}),J(`path`,{d:`M32 11C31 5 26 2 19 3c1 6 6 9 13 8zM32 11c1-7 7-11 15-9-1 6-7 10-15 9z`,fill:`#7fe070`}),J(`circle`,{cx:`32`,cy:`29`,r:`19`,fill:`#b6f0dc`}),J(`path`,{d:`M20 39c-5-12 0-23 12-23s17 11 12 23z`,fill:`#3b2420`,stroke:`none`}),J(`path`,{d:`M22 28c6 0 11-3 13-6 1 3 4 6 7 6 1 9-4 14-10 14s-11-5-10-14z`,fill:`#b9784f`,"stroke-width":`1.2`}),J(s2,{y:30,gap:4.5}),J(`path`,{d:`M29 36.5q3 2.8 6 0`,fill:`none`}),J(`circle`,{cx:`23`,cy:`22`,r:`2.8`,fill:`#ffa3cb`,"stroke-width":`1`}),J(`path`,{d:`M41 15.5q6 4 7 11`,...my,opacity:`1`,"stroke-width":`2.2`})]}),fuel:()=>J(b,{children:[J(`rect`,{x:`4`,y:`27`,width:`12`,height:`34`,rx:`6`,fill:`#ff8248`}),J(`rect`,{x:`48`,y:`27`,width:`12`,height:`34`,rx:`6`,fill:`#ff8248`}),J(`path`,{d:`M4 38h12m32 0h12M10 27v-4m44 4v-4`,"stroke-width":`2.4`}),J(o2,{suit:`#474259`,collar:`#ff8248`}),J(`path`,{d:`M32 2c5 8 17 15 17 28 0 11-7 17-17 17s-17-6-17-17C15 17 27 10 32 2z`,fill:`#565070`}),J(`circle`,{cx:`24.5`,cy:`28`,r:`6.5`,fill:`#ffc957`,"stroke-width":`2.2`}),J(`circle`,{cx:`39.5`,cy:`28`,r:`6.5`,fill:`#ffc957`,"stroke-width":`2.2`}),J(s2,{y:27.5,gap:6.5}),J(`circle`,{cx:`32`,cy:`41`,r:`6.5`,fill:dy}),J(`path`,{d:`M29 39v4m3-5v6m3-5v4`,"stroke-width":`1.2`}),J(`path`,{d:`M23 17l7-8`,...my})]}),tech:()=>J(b,{children:[J(o2,{suit:`#e6eef3`,collar:`#5fd8e6`}),J(`path`,{d:`M17 20L11 6m36 14l6-14`,stroke:dy,"stroke-width":`2.4`}),J(`circle`,{cx:`11`,cy:`6`,r:`3.2`,fill:`#5fd8e6`}),J(`circle`,{cx:`53`,cy:`6`,r:`3.2`,fill:uy}),J(`path`,{d:`M21 11h22l11 18-11 18H21L10 29z`,fill:`#fff`}),J(`path`,{d:`M23 19h18l6 10-6 10H23l-6-10z`,fill:`#12343a`}),J(`path`,{d:`M23 29q3-6 6 0m6 0q3-6 6 0m-12 4.5q3 2 6 0`,fill:`none`,stroke:`#6ff3ff`,"stroke-width":`2.2`}),J(`path`,{d:`M28 15h8M28 57h8`,stroke:`#2b8ca3`,"stroke-width":`2`})]}),trader:()=>J(b,{children:[J(o2,{suit:`#a8325e`,collar:cy}),J(`path`,{d:`M32 56l-7-3.5v7zm0 0l7-3.5v7z`,fill:sy,"stroke-width":`1.2`}),J(`ellipse`,{cx:`32`,cy:`32`,rx:`19`,ry:`16`,fill:cy}),J(`ellipse`,{cx:`32`,cy:`33`,rx:`13.5`,ry:`11.5`,fill:`#f7c9a3`}),J(`path`,{d:`M21 1.5h22L41 17H23z`,fill:`#6e2145`}),J(`path`,{d:`M22.5 12h19l-.5 5H23z`,fill:`#ffd257`,"stroke-width":`1.2`}),J(`rect`,{x:`14`,y:`16`,width:`36`,height:`4.5`,rx:`2.2`,fill:`#6e2145`}),J(`circle`,{cx:`37`,cy:`30`,r:`4.2`,fill:fy,"stroke-width":`1.2`}),J(s2,{y:29}),J(`path`,{d:`M32 36c-3-3-6 2-10-1 1 6 8 5 10 2.5 2 2.5 9 3.5 10-2.5-4 3-7-2-10 1z`,fill:`#fff`,"stroke-width":`1.1`}),J(`circle`,{cx:`55`,cy:`50`,r:`7`,fill:`#ffd257`}),J(`path`,{d:`M57 48a3 3 0 1 0 0 4`,fill:`none`})]}),spy:()=>J(b,{children:[J(o2,{suit:`#4d3591`,collar:`#2b1d57`}),J(`path`,{d:`M24 15C27 7 34 2 43 1c-3 5-3 10-1 15z`,fill:`#b995ff`}),J(`path`,{d:`M16 26L3 22l5 11 9 5zM48 26l13-4-5 11-9 5z`,fill:`#b995ff`}),J(`path`,{d:`M14 28c0-10 8-16 18-16s18 6 18 16c0 11-11 18-18 22-7-4-18-11-18-22z`,fill:`#855ce0`}),J(`path`,{d:`M17 24l15 3 15-3-2 10-13 3-13-3z`,fill:`#1a1236`}),J(`path`,{d:`M21 28l8 2.5-1.5 2.5-5.5-1.5zM43 28l-8 2.5 1.5 2.5 5.5-1.5z`,fill:`#b9ffd9`,stroke:`none`}),J(`path`,{d:`M28 41l4 2 4-2`,fill:`none`}),J(`path`,{d:`M20 20q3-4 8-4.5`,...my})]}),engineer:()=>J(b,{children:[J(`path`,{d:`M5 62l1-22c-5-3-5-10 0-13v7h5v-7c5 3 5 10 0 13l1 22z`,fill:dy}),J(o2,{suit:`#e07a22`,collar:`#55626e`}),J(`path`,{d:`M12 58h40`,stroke:`#fff3b8`,"stroke-width":`2.4`}),J(`path`,{d:`M16 24h32v10c0 9-7 13-16 13s-16-4-16-13z`,fill:`#55626e`}),J(`path`,{d:`M20 24h24v9c0 7-5 10.5-12 10.5S20 40 20 33z`,fill:`#8a5636`}),J(`path`,{d:`M15 22C15 11 22 6 32 6s17 5 17 16z`,fill:`#ffb030`}),J(`path`,{d:`M28 4h8v18h-8z`,fill:`#ffd257`}),J(`rect`,{x:`10`,y:`20`,width:`44`,height:`5`,rx:`2.5`,fill:`#ffb030`}),J(`rect`,{x:`20`,y:`26.5`,width:`24`,height:`8`,rx:`4`,fill:fy}),J(s2,{y:29.7}),J(`path`,{d:`M27.5 37.5h9q-1 3.5-4.5 3.5t-4.5-3.5z`,fill:`#fff`,"stroke-width":`1`})]}),explorer:()=>J(b,{children:[J(`path`,{d:`M34 8L63 0v19z`,fill:`#fff3b8`,stroke:`none`,opacity:`.7`}),J(o2,{suit:`#d9483b`,collar:ly}),J(`rect`,{x:`8`,y:`23`,width:`48`,height:`14`,rx:`5`,fill:ly}),J(`circle`,{cx:`32`,cy:`29.5`,r:`18.5`,fill:`#e08e4a`}),J(`circle`,{cx:`32`,cy:`31`,r:`13.5`,fill:cy}),J(`circle`,{cx:`32`,cy:`31`,r:`10.5`,fill:`#fbd5b5`}),J(`path`,{d:`M22 28c2-9 17-10 20 0-4 0-7-2-8-4-2 3-7 4-12 4z`,fill:`#e0562e`,"stroke-width":`1`}),J(s2,{y:30.5,gap:4}),J(`ellipse`,{cx:`32`,cy:`36.8`,rx:`2`,ry:`1.7`,fill:oy,stroke:`none`}),J(`circle`,{cx:`32`,cy:`9`,r:`6`,fill:ly}),J(`circle`,{cx:`32`,cy:`9`,r:`3.4`,fill:`#fffbe0`,stroke:`none`})]})},l2=`M32 0l5 9 9-6 1 11 11-1-4 10 10 5-8 7 7 8-10 3 2 11H9l2-11-10-3 7-8-8-7 10-5-4-10 11 1 1-11 9 6z`;function u2({diver:e,upgraded:t=!1}){return J(`svg`,{class:`ot-portrait`,viewBox:`0 0 64 64`,"aria-hidden":`true`,...py,children:[t&&J(`path`,{d:l2,fill:`#ffe08a`,stroke:`#b97f22`,"stroke-width":`1`}),c2[e]?.(),t&&J(`path`,{d:`M32 48l9 6v4l-9-5-9 5v-4zM32 55l9 6v3l-9-4-9 4v-3z`,fill:`#fff3b8`,"stroke-width":`1.2`})]})}var d2=[`explorer`,`plant`,`metal`,`trader`,`engineer`,`spy`,`fuel`],f2=`tech`,p2={random:260,novice:175,easy:130,hasty:80,medium:40,steady:205,sharp:230,shrewd:295,tough:330,hard:0,master:55};function m2(e){return e.startsWith(`house-`)||iv(e)?.bot===!0}function h2(e,t=!1){return{diver:t?f2:d2[e%d2.length]??``,hue:e%360}}function g2(e){let t=E0(e);if(t)return h2(p2[t],!0);let n=iv(e)?.avatar;return n?{diver:n.diver,hue:n.hue}:h2(Array.from(e).reduce((e,t)=>(e*31+t.charCodeAt(0))%9973,0),m2(e))}function _2({diver:e,hue:t,large:n}){return J(`span`,{class:n?`avatar large`:`avatar`,style:{"--hue":t},children:J(u2,{diver:e})})}function v2({id:e,large:t}){return e?J(_2,{...g2(e),large:t}):J(`span`,{class:`avatar vacant`})}function y2({id:e,name:t}){return J(b,{children:[J(v2,{id:e}),J(`bdi`,{children:av(e,t)}),` `,!E0(e)&&m2(e)&&J(Cy,{children:M().common.bot})]})}function b2(e){return J(`a`,{class:`player`,href:`/player/${e.id}`,children:J(y2,{...e})})}function x2({kind:e}){return e===eg.HOUSE_BOT}function S2({entry:{form:e}}){return e.length===0?null:J(`span`,{class:`recent-form`,role:`img`,"aria-label":M().leaderboards.formOf(e.map(({place:e})=>e)),children:e.map(({place:e},t)=>J(`i`,{class:e===1?`won`:void 0,children:e},t))})}function C2({entry:{trend:e,form:t}}){return e===0?null:J(`small`,{class:e>0?`trend up`:`trend down`,role:`img`,"aria-label":M().leaderboards.trendOf(e,t.length),children:[e>0?`▲`:`▼`,` `,Math.abs(e)]})}function w2({entry:e}){let t=M().leaderboards;return J(`tr`,{"aria-current":e.accountId===lv.value?.id||void 0,children:[J(`td`,{children:J(Ty,{rank:e.rank})}),J(`th`,{scope:`row`,children:J(`div`,{class:`board-player`,children:[J(`span`,{children:[J(b2,{id:e.accountId,name:e.name}),` `,e.provisional&&J(Cy,{children:t.provisional}),` `,e.inactive&&J(Cy,{children:t.inactive}),e.unrated&&J(Cy,{children:t.notOnBoard})]}),J(S2,{entry:e})]})}),J(`td`,{children:[J(`b`,{children:e.unrated?`–`:e.rating}),J(C2,{entry:e})]}),J(`td`,{class:`wide-only`,children:!e.unrated&&e.games}),J(`td`,{class:`wide-only`,children:!e.unrated&&e.wins})]})}function T2({entry:{accountId:e,name:t,rating:n}}){return J(`tr`,{class:`mark`,children:[J(`td`,{colSpan:3,children:J(`div`,{children:[J(`a`,{href:`/player/${e}`,children:av(e,t)}),J(`span`,{class:`visually-hidden`,children:M().leaderboards.mark}),J(`span`,{children:n})]})}),J(`td`,{class:`wide-only`,colSpan:2})]})}function E2({board:e,searching:t}){let n=M().leaderboards,{entries:r,ownEntry:i}=e;return J(wy,{label:M().shell.leaderboards,children:[J(`thead`,{children:J(`tr`,{children:[J(`th`,{children:n.rank}),J(`th`,{class:`name`,children:J(`div`,{class:`board-player`,children:[J(`span`,{children:M().common.player}),J(`span`,{class:`wide-only`,children:n.form})]})}),J(`th`,{children:n.rating}),J(`th`,{class:`wide-only`,children:n.ratedGames}),J(`th`,{class:`wide-only`,children:n.wins})]})}),J(`tbody`,{children:(t?r:function(e){return e.every(x2)?e:e.filter((t,n)=>!e.slice(Math.max(0,n-1),n+2).every(x2))}(r)).map(e=>x2(e)?J(T2,{entry:e},e.accountId):J(w2,{entry:e},e.accountId))}),i&&!t&&!r.some(e=>e.accountId===i.accountId)&&J(`tfoot`,{children:J(w2,{entry:i})})]})}function e4({kind:e,size:t,busy:n,...r}){return J(`button`,{type:`button`,class:[`button`,e,t].filter(Boolean).join(` `),"aria-busy":n,...r})}function t4(){return J(`div`,{class:`spinner`,role:`status`,"aria-label":M().common.loading,children:[J(`i`,{}),J(`i`,{}),J(`i`,{})]})}function n4({error:e,onRetry:t}){return!e||e instanceof _v?null:J(`div`,{class:`note bad`,role:`alert`,children:[J(`p`,{children:n1(e)}),t&&J(e4,{size:`small`,onClick:t,children:M().common.retry})]})}function r4({from:e,children:t}){return e.data===void 0?e.error?J(n4,{error:e.error,onRetry:e.reload}):J(t4,{}):J(b,{children:[J(n4,{error:e.paused}),t(e.data)]})}var i4={usual:10,most:100};function a4(){let e=parseInt(pr(`rows`)),t={players:Number(pr(`players`))||2,population:pr(`of`)===`bots`?mg.BOTS:mg.PEOPLE,season:pr(`season`),includeProvisional:!!pr(`all`),includeForm:!0,pageSize:e>0?Math.min(e,i4.most):i4.usual},n=r2(hg.method.watchLeaderboard,{query:t}),r=n.data?.leaderboard,i=function(e,t){return`${M().common.playerCount(e)} · ${t?a2(t):M().leaderboards.allTime}`}(t.players,r?.season);return J(e2,{title:t.population===mg.BOTS?`${Ey().bots.title} · ${i}`:i,path:`/leaderboards?${new URLSearchParams(function(){let e=pr(`of`)===`bots`?`bots`:``,t={players:pr(`players`),of:e,season:pr(`season`),all:pr(`all`)};return Object.fromEntries(Object.entries(t).filter(([,e])=>e))}()).toString()}`,children:J(r4,{from:{...n,data:r},children:e=>e.entries.every(x2)?J(Sy,{text:Ey().embeds.nobodyYet}):J(E2,{board:e,searching:!1})})})}var o4=new Map;async function s4(e){let t=JSON.stringify(e),n=o4.get(t)??(await _0.getEdition({...e,defaultEdition:!e.hash})).edition;if(!n)throw Error(`the reply has no edition`);return(e.hash||e.name===`house-1`)&&o4.set(t,n),n}var c4=`M16 3l11 9v6l-11-8-11 8v-6zM16 14l11 9v6l-11-8-11 8v-6z`,l4={metal:()=>J(b,{children:[J(`path`,{d:`M16 2l12.5 7v14L16 30 3.5 23V9z`,fill:`#4b9cf5`}),J(`path`,{d:`M27.5 10v12.4L16 28.8 5 22.7z`,fill:`#2f74d0`,stroke:`none`}),J(`circle`,{cx:`16`,cy:`16`,r:`5.2`,fill:`#143a6b`}),J(`path`,{d:`M7 11l8-4.6`,...my})]}),plant:()=>J(b,{children:[J(`path`,{d:`M28 3C13 3 4 9 4 19c0 5 4 9 9 9 10 0 15-10 15-25z`,fill:`#62cf5c`}),J(`path`,{d:`M27 5c-.3 13-5 22-14 22-2 0-4-.7-5-2z`,fill:`#38a548`,stroke:`none`}),J(`path`,{d:`M3 30L21 11M11 21v-7m4 3h6`,fill:`none`})]}),fuel:()=>J(b,{children:[J(`path`,{d:`M16 1.5C20 8 27 13 27 20a11 10.5 0 0 1-22 0c0-7 7-12 11-18.5z`,fill:`#1c1a26`,stroke:`#e4dcf7`,"stroke-width":`2`}),J(`path`,{d:`M10 20c0 3 2 5.5 5 6`,fill:`none`,stroke:`#b28cf0`,"stroke-width":`2.4`})]}),tech:()=>J(b,{children:[J(`path`,{d:`M9 2h4v28H9zm10 0h4v28h-4zM2 9h28v4H2zm0 10h28v4H2z`,fill:dy,"stroke-width":`1.1`}),J(`rect`,{x:`6`,y:`6`,width:`20`,height:`20`,rx:`3`,fill:`#fff`}),J(`rect`,{x:`12`,y:`12`,width:`8`,height:`8`,rx:`1.5`,fill:`#5fd8e6`})]}),any:()=>J(b,{children:[J(`path`,{d:`M16 2l7 7-7 7-7-7z`,fill:`#4b9cf5`}),J(`path`,{d:`M30 16l-7 7-7-7 7-7z`,fill:`#62cf5c`}),J(`path`,{d:`M16 30l-7-7 7-7 7 7z`,fill:`#3a3550`}),J(`path`,{d:`M2 16l7-7 7 7-7 7z`,fill:`#fff`})]}),credits:()=>J(b,{children:[J(`circle`,{cx:`16`,cy:`16`,r:`13.5`,fill:`#ffd257`}),J(`circle`,{cx:`16`,cy:`16`,r:`9.8`,fill:`#f0b030`,stroke:`#c9851a`,"stroke-width":`1.2`}),J(`path`,{d:`M20 12.5a5.2 5.2 0 1 0 0 7M16 8.5v15`,fill:`none`,stroke:`#6b3f08`,"stroke-width":`2.2`})]}),batteries:()=>J(b,{children:[J(`path`,{d:`M12.5 2h7v4h-7z`,fill:dy}),J(`rect`,{x:`7.5`,y:`5.5`,width:`17`,height:`24.5`,rx:`3.5`,fill:`#ff8248`}),J(`path`,{d:`M18 9l-7 10h4.5L14 26.5l7-10.5h-4.5z`,fill:`#fff6c9`,"stroke-width":`1`})]}),prestige:()=>J(b,{children:[J(`path`,{d:`M16 1.5l4.7 8.7 9.8 1.8-6.9 7.2 1.4 9.9-9-4.3-9 4.3 1.4-9.9L1.5 12l9.8-1.8z`,fill:`#f566a5`}),J(`path`,{d:`M16 4v12L4 12.6l8-1.4zM16 16l-7.7 11 1.2-8zM16 16l12-3.4-5.5 6.2z`,fill:`#ffa3cb`,stroke:`none`})]}),neutralKeys:()=>J(b,{children:[J(`path`,{d:`M19 15l11 11v4h-5v-3h-3v-3h-3l-4-4z`,fill:dy}),J(`circle`,{cx:`12`,cy:`12`,r:`10`,fill:`#dbe6ed`}),J(`path`,{d:`M8 8l8 8m0-8l-8 8`,"stroke-width":`3`})]}),key:()=>J(b,{children:[J(`path`,{d:`M19 15l11 11v4h-5v-3h-3v-3h-3l-4-4z`,fill:cy}),J(`circle`,{cx:`12`,cy:`12`,r:`10`,fill:cy}),J(`circle`,{cx:`10.5`,cy:`10.5`,r:`3.2`,fill:`#0b1b2b`})]}),twice:()=>J(b,{children:[J(`rect`,{x:`1.5`,y:`5`,width:`29`,height:`22`,rx:`7`,fill:uy}),J(`path`,{d:`M6.5 13l6 7m0-7l-6 7M17.5 13c0-4.5 8-4.5 8 0 0 3-8 5-8 9h8`,fill:`none`,stroke:`#fff`,"stroke-width":`2.6`})]}),trade:()=>J(b,{children:[J(`path`,{d:`M3 7h16V2l11 8-11 8v-5H3z`,fill:`#ffd257`}),J(`path`,{d:`M29 19H13v-5L2 22l11 8v-5h16z`,fill:`#5fd8e6`})]}),improve:()=>J(b,{children:[J(`path`,{d:`M13 2h6l1 4 3 1.5 3.5-1.5 3 5-2.5 3v4l2.5 3-3 5-3.5-1.5-3 1.5-1 4h-6l-1-4-3-1.5L5.5 26l-3-5L5 18v-4l-2.5-3 3-5L9 7.5 12 6z`,fill:`#ff9d42`}),J(`path`,{d:`M16 8.5l6.5 7.5H19v6.5h-6V16H9.5z`,fill:`#fff`,"stroke-width":`1.2`})]}),draw:()=>J(b,{children:[J(`rect`,{x:`3`,y:`6`,width:`16`,height:`22`,rx:`2.5`,fill:`#2b8ca3`,transform:`rotate(-12 11 17)`}),J(`rect`,{x:`11`,y:`4`,width:`17`,height:`24`,rx:`2.5`,fill:sy,transform:`rotate(8 19 16)`}),J(`path`,{d:`M19.5 11v10m-5-5h10`,"stroke-width":`2.4`})]}),spy:()=>J(b,{children:[J(`path`,{d:`M1.5 16Q16 -1 30.5 16 16 33 1.5 16z`,fill:`#fff`}),J(`circle`,{cx:`16`,cy:`16`,r:`7`,fill:`#a06cf0`}),J(`circle`,{cx:`16`,cy:`16`,r:`2.4`,fill:`#0b1b2b`})]}),explore:()=>J(b,{children:[J(`path`,{d:`M19 22l3-3 8.5 8-3.5 3.5z`,fill:ly}),J(`circle`,{cx:`13`,cy:`13`,r:`11`,fill:cy}),J(`circle`,{cx:`13`,cy:`13`,r:`7.5`,fill:fy}),J(`path`,{d:`M9 12a4 4 0 0 1 4-3`,fill:`none`,stroke:`#fff`,"stroke-width":`2`})]}),claim:()=>J(b,{children:[J(`path`,{d:`M10 3h12l7 7v12l-7 7H10l-7-7V10z`,fill:`#ffa24d`}),J(`path`,{d:`M16 6l2.8 7.2L26 16l-7.2 2.8L16 26l-2.8-7.2L6 16l7.2-2.8z`,fill:`#fff`,"stroke-width":`1.2`})]}),upgrade:()=>J(`path`,{d:c4,fill:`#ffd257`}),"upgrade-any":()=>J(b,{children:[J(`path`,{d:c4,fill:`#ffd257`,transform:`translate(-2 3) scale(.92)`}),J(`circle`,{cx:`24`,cy:`8`,r:`7`,fill:`#fff`}),J(`path`,{d:`M24 4v8m-3.5-6l7 4m0-4l-7 4`,"stroke-width":`1.5`})]}),recall:()=>J(b,{children:[J(`path`,{d:`M14 21h16v7h-4v-3h-3v2h-3v-2h-6z`,fill:cy}),J(`circle`,{cx:`9`,cy:`23`,r:`7`,fill:cy}),J(`circle`,{cx:`8`,cy:`23`,r:`1.8`,fill:`#0b1b2b`}),J(`path`,{d:`M29 17C29 8 23 5 14 5V1.5L5 8l9 6.5V11c7 0 12 1 15 6z`,fill:`#5fd8e6`})]}),haul:()=>J(b,{children:[J(`path`,{d:`M16 1l8 8H8zM16 31l8-8H8z`,fill:`#5fd8e6`}),J(`rect`,{x:`8`,y:`11`,width:`16`,height:`10`,rx:`1.5`,fill:`#d99a55`}),J(`path`,{d:`M13 11v10m6-10v10`,"stroke-width":`1.2`})]}),mechanic:()=>J(b,{children:[J(`path`,{d:`M16 16C8 9 11 2 16 2s6 7 0 14zM16 16c10-3.5 15 2.5 12.5 7S19 25 16 16zM16 16c-2 10.5-10 11.5-12.5 7S7 14 16 16z`,fill:`#ff9d42`}),J(`circle`,{cx:`16`,cy:`16.5`,r:`3.5`,fill:sy})]}),hacker:()=>J(b,{children:[J(`rect`,{x:`2.5`,y:`4`,width:`27`,height:`20`,rx:`3`,fill:`#12343a`,stroke:`#7df0b9`}),J(`path`,{d:`M8 10l5 4-5 4m8 0h7M10 28.5h12`,fill:`none`,stroke:`#7df0b9`,"stroke-width":`2.4`})]}),hand:()=>J(b,{children:[J(`rect`,{x:`7`,y:`3`,width:`18`,height:`26`,rx:`3`,fill:sy}),J(`path`,{d:`M11.5 10h9m-9 6h9m-9 6h5`})]}),bag:()=>J(b,{children:[J(`path`,{d:`M12 10L9 3l7 2 7-2-3 7c6 4 9 9 8 14s-6 6-12 6-11-1-12-6 2-10 8-14z`,fill:`#c98f55`}),J(`path`,{d:`M11 10.5h10`,stroke:uy,"stroke-width":`3`})]})};function Y({name:e}){return J(`svg`,{class:`ot-icon`,viewBox:`0 0 32 32`,"aria-hidden":`true`,...py,children:l4[function(e){return Object.hasOwn(l4,e)}(e)?e:`any`]()})}var u4=[`M10 1.5a8.5 8.5 0 1 0 .01 0z`,`M10 1.5l9 16.5H1z`,`M2.5 2.5h15v15h-15z`,`M10 .8l9.2 9.2-9.2 9.2L.8 10z`];function d4(e){return`var(--seat-${e})`}function f4({seat:e}){return J(`svg`,{class:`ot-pawn`,viewBox:`0 0 20 20`,"aria-hidden":`true`,...py,children:J(`path`,{d:u4[e-1],style:{fill:d4(e)}})})}function p4({kind:e}){return e>=xh.TIME_GIVEN}var m4=100;function h4({matchId:e,info:t,seq:n,position:r,result:i}){let a=[],[,o,s]=a.find(t=>t.startsWith(`${e} `))?.split(` `)??[];if(o)return{hash:o,round:Number(s)};if(i||!t||!r)return;let c={hash:t.dealHash,round:n===0?0:r.round};return[`${e} ${c.hash} ${c.round}`,...a].slice(0,m4).join(`
`),c}var g4=1500,_4=1e4,v4=e=>`unsent.${e}`;function y4({info:e}){let t=e?.options?.timeControl;if(t)return t.turnSeconds>0;let n=e?.players.filter(({kind:e})=>e!==ad.BOT&&e!==ad.HOUSE_BOT);return new Set(n?.map(({accountId:e})=>e)).size>1}var b4=class{base;local;changes=0;work=Promise.resolve();timer;listening=new AbortController;unsubscribe;constructor(e,t){this.base=e,this.local=t;let{signal:n}=this.listening;addEventListener(`focus`,this.sync,{signal:n}),document.addEventListener(`visibilitychange`,this.sync,{signal:n}),this.unsubscribe=x1.subscribe(e=>e&&this.sync())}changed(){this.changes++,v4(this.base.matchId),String(this.base.seq),this.syncAfter(g4)}discard(){clearTimeout(this.timer),v4(this.base.matchId)}stop(){this.listening.abort(),this.unsubscribe(),this.sync()}get stopped(){return this.listening.signal.aborted}get unsent(){return v4(this.base.matchId),String(this.base.seq)===void 0}syncAfter(e){clearTimeout(this.timer),this.timer=window.setTimeout(this.sync,e)}sync=()=>{clearTimeout(this.timer),this.work=this.work.then(()=>this.unsent?this.save():this.load()).catch(e=>{!this.stopped&&(E_(e)||e1(e))&&this.syncAfter(_4)})};async save(){let{matchId:e,seq:t}=this.base,n=this.changes;await y0.saveDraft({draft:{matchId:e,seq:t,steps:this.local.read().map(e=>({moves:e}))}}),n===this.changes&&this.unsent&&v4(e)}async load(){if(this.stopped||document.hidden)return;let e=this.changes,{draft:t}=await y0.getDraft({matchId:this.base.matchId});t?.seq===this.base.seq&&e===this.changes&&this.adopt(t.steps.map(({moves:e})=>e))}adopt(e){let t=e[0]?.every(e=>e===`skip`)?e:[[],...e];!this.stopped&&!this.unsent&&t.join(`;`)!==this.local.read().join(`;`)&&this.local.write(t)}};function x4(e,t){let n=j(t.find(e=>e===void 0)??t[0]);return dn(()=>(n.value,void 0)),n}var S4={slow:1400,normal:750,fast:330,instant:0},C4=x4(`pace`,[`normal`,`slow`,`fast`,`instant`]);x4(`sound`,[`off`,`on`]),x4(`contractWarning`,[`on`,`off`]);var w4=x4(`freeGains`,[`ask`,`take`]),T4=class{frame=j(void 0);playing=j(!1);waiting=[];timer;hurried=!1;resume=()=>{this.timer===void 0&&this.advance()};constructor(){document.addEventListener(`visibilitychange`,this.resume)}add(e,t=!1){this.waiting=[...this.waiting,...e].slice(-64),this.hurried=t,this.playing.value=this.waiting.length>0,C4.value===`instant`?this.skip():this.resume()}jumpTo(e){this.waiting=[],this.show(e)}skip(){this.jumpTo(this.waiting.at(-1)??this.frame.value)}stop(){clearTimeout(this.timer),document.removeEventListener(`visibilitychange`,this.resume)}advance(){this.timer=void 0,!document.hidden&&this.waiting.length>0&&this.show(this.waiting.shift())}show(e){clearTimeout(this.timer);let t=S4[C4.value];this.timer=window.setTimeout(()=>this.advance(),this.hurried?Math.min(t,S4.fast):t),_t(()=>{this.frame.value=e,this.playing.value=this.waiting.length>0})}},X={key:e=>`key:${e}`,spentKey:e=>`spent:${e}`,diver:(e,t)=>`diver:${e}:${t}`,hold:(e,t)=>`hold:${e}:${t}`,resource:(e,t)=>`resource:${e}:${t}`,take:e=>`take:${e}`,sell:e=>`sell:${e}`,buy:e=>`buy:${e}`,sponsor:e=>`sponsor:${e}`,reward:(e,t)=>`reward:${e}:${t}`,contract:e=>`contract:${e}`,technician:e=>`technician:${e}`,seat:e=>`seat:${e}`,deck:`deck`,track:`track`},E4=e=>e.split(` `)[0]??``;function e3({outlooks:e},t){return e.find(e=>e.move===t)?.happenings??[]}var t3=[`take`,`improve`,`upgrade`,`recall`];function n3({legalMoves:e,position:t}){let[n=``,...r]=e.filter(e=>e!==`skip`);return t_(t.turn?.effect?.effect?.cost).length===0&&r.length===0&&t3.includes(E4(n))?n:void 0}function r3(e,t){return e[t-1]||M().game.seat(t)}function i3(e,t,n){let r=M().game.happenings,{amounts:i,source:a,level:o,kind:s,count:c,from:l,to:u}=n,d=d_(n.diver),f=()=>Cg(o_(e,n.reward).front.map(__)),p=e=>({text:e(h_(i))+(x_(a)&&` (${x_(a)})`),icon:t_(i)[0]?.[0]});switch(n.code){case G.GAINED:return p(r.gained);case G.GAIN_LOST:return p(r.gainLost);case G.PAID:return p(r.paid);case G.PROPELLED:return{text:r.propelled(d,a3(l),a3(u)),icon:`mechanic`};case G.KEY_PLAYED:return{text:r.keyPlayed(m_(n.key),o,d),icon:`key`};case G.SPONSORS_ROTATED:return{text:r.sponsorsRotated};case G.SKIPPED:return{text:r.skipped(x_(a))};case G.DOUBLED:return{text:r.doubled,icon:`twice`};case G.TOOK:return{text:r.took(f_(s)),icon:s};case G.SOLD:return{text:r.sold(f_(s)),icon:s};case G.BOUGHT:return{text:r.bought(f_(s)),icon:s};case G.MECHANIC_IMPROVED:return{text:r.mechanicImproved(c),icon:`mechanic`};case G.HACKER_IMPROVED:return{text:r.hackerImproved(c),icon:`hacker`};case G.DREW:return{text:r.drew(c),icon:`draw`};case G.KEPT:return{text:r.kept,icon:`hand`};case G.DECK_RENEWED:return{text:r.deckRenewed};case G.COPIED:return{text:r.copied(d_(a?.id??``),r3(t,a?.seat??0)),icon:`spy`};case G.EXPLORED:return{text:r.explored(f()),icon:`explore`};case G.REWARD_REMOVED:return{text:r.rewardRemoved};case G.CLAIMED:return{text:r.claimed(f()),icon:`claim`};case G.UPGRADED:return{text:r.upgraded(d),icon:`upgrade`};case G.RECALLED:return{text:r.recalled(m_(n.key)),icon:`recall`};case G.HAULED:return{text:r.hauled(f_(s),l,o),icon:`haul`};case G.FULFILLED:return{text:r.fulfilled(n.space>0,g_(n.resources),o),icon:`hand`};case G.KEYS_CLEARED:return{text:r.keysCleared,icon:`hacker`};case G.SURFACED:return{text:r.surfaced(d)};case G.STAYED:return{text:r.stayed(d,o)};case G.LAST_ROUND:return{text:r.lastRound,icon:`prestige`}}}function a3(e){let t=e-3;return t>0?M().game.level(t):M().game.surfacePosition(e)}function o3({reason:e,arguments:t,message:n}){return t1({reason:e,args:t})??`${p_(n)}.`}var s3=1e3;async function c3(e,t,n){for(;;){try{let n=await e();return t.throwIfAborted(),n}catch(e){if(t.aborted||!E_(e))throw e}n(),await new Promise(e=>setTimeout(e,s3)),t.throwIfAborted()}}function l3({position:e,...t}){if(!e)throw Error(`the view has no position`);return{...t,position:e}}var u3=({legalMoves:e})=>e.join()===`skip`,d3=(e,{turnEndingMoves:t,revealingMoves:n})=>t.includes(e)||n.includes(e);function f3(e,{skipReason:t}){let n=M().game.notes,r=e.map(({position:e,skipReason:t})=>n.skipped(p_(x_(e.turn?.effect?.source)),t?o3(t):n.nothingToChoose));return[...new Set(r),...t?[o3(t)]:[]].join(` `)}var p3=class{base;stage;busy=j(!1);undoable=j(!1);note=j(void 0);groups=[[]];accepted=[[]];previews=new Map;work=new AbortController;constructor(e){this.base=e;let t={decision:l3(e),steps:[]};this.stage=j(t),this.ahead||this.previews.set(``,t)}get moves(){return this.groups.flat()}get ahead(){return this.base.legalMoves.length===0}undo(){this.undoable.value&&this.change(this.groups.slice(0,-1))}restart(){this.undoable.value&&this.change([[]])}follow(e){this.run(async t=>{let n=[[]];for(let r of e){let{decision:e}=await t(()=>this.preview(n.flat()));if(!e.legalMoves.includes(r)||d3(r,e))break;u3(e)?n.at(-1)?.push(r):n.push([r])}this.change(n,{note:n.flat().length<e.length?()=>M().trial.cutShort:void 0})})}explain(e){let{signal:t}=this.work;v0.preview({...this.request(this.accepted.flat()),ahead:this.ahead,whyNot:[e]}).then(({refusals:[e]})=>e&&!t.aborted&&(this.note.value=()=>o3(e)),e=>this.note.value=()=>n1(e))}stop(){this.work.abort()}add(e){this.change([...this.groups,[e]],{onGains:e=>this.changed(e)})}show(e,{onGains:t,note:n}={}){let r=e.map(e=>[...e]);this.groups=r,this.undoable.value=r.length>1,this.run(async i=>{let a=[];for(;;){let o=await i(()=>this.preview(r.flat())),s=t&&w4.value===`take`&&n3(o.decision);if(s)r.push([s]);else if(u3(o.decision))a.push(o.decision),r.at(-1)?.push(`skip`);else{r.length>e.length&&t?.(r),this.accept(o,n??(()=>f3(a,o.decision)));return}}})}run(e){this.work.abort(),this.work=new AbortController;let{signal:t}=this.work,n=()=>this.note.value=()=>M().game.notes.waitingForServer;this.busy.value=!0,e(e=>c3(e,t,n)).catch(e=>{t.aborted||(T_(e)===H.Aborted?this.outdated():_t(()=>this.fail(e)))})}fail(e){this.groups=this.accepted,this.accept(this.stage.value,()=>n1(e))}request(e){let{matchId:t,seq:n,yourSeat:r}=this.base;return{matchId:t,seq:n,moves:e,seat:r}}change(e,t){this.changed(e),this.show(e,t)}accept(e,t){this.accepted=this.groups,_t(()=>{this.stage.value=e,this.undoable.value=this.groups.length>1,this.busy.value=!1,this.note.value=t})}async preview(e){let t=this.previews.get(e.join());if(t)return t;let n={...this.request(e),ahead:this.ahead,describeMoves:!0},{view:r=this.base,steps:i}=await v0.preview(n),a={decision:l3(r),steps:i};return this.previews.set(e.join(),a),a}},m3=e=>`staged.${e}`,h3=class extends p3{events;sending=j(!1);draft;constructor(e,t){super(e),this.events=t,addEventListener(`storage`,this.followOtherTabs);let n=this.recalled();this.show(n??[[]],{onGains:n?void 0:()=>void 0}),y4(e)&&(this.draft=new b4(e,{read:()=>this.groups,write:this.followOtherDevice}))}make(e){if(this.busy.value)return;let{decision:t}=this.stage.value,n=e3(t,e).some(({code:e,seat:t})=>e===G.TURN_BEGAN&&t===this.base.yourSeat);_t(()=>{t.turnEndingMoves.includes(e)&&!n&&this.events.onTurnEnd(),d3(e,t)?this.send([...this.moves,e]):this.add(e)})}stop(){super.stop(),this.draft?.stop(),removeEventListener(`storage`,this.followOtherTabs)}changed(e){this.keep(e),this.draft?.changed()}outdated(){this.events.onOutdated()}fail(e){super.fail(e),this.keep(this.groups),this.sending.value=!1}followOtherTabs=({key:e,newValue:t})=>{t&&!this.sending.value&&e?.endsWith(m3(this.base.matchId))&&this.show(this.recalled()??[[]])};followOtherDevice=e=>{this.sending.value||(this.keep(e),this.show(e))};recalled(){let[e,...t]=(m3(this.base.matchId),[]);return e===String(this.base.seq)?t.map(e=>e.split(`,`).filter(Boolean)):void 0}keep(e){m3(this.base.matchId),[this.base.seq,...e].join(`
`)}send(e){this.draft?.discard(),this.sending.value=!0,this.note.value=void 0,this.undoable.value=!1,this.run(async t=>{await t(()=>v0.play(this.request(e))),this.outdated()})}},g3=e=>`tried.${e}`;function _3(e){return g3(e),[]}function v3({yourSeat:e,seatToMove:t,position:n,result:r}){let i=n?.lastRound&&e<=(n.turn?.seat??0);return e>0&&t!==e&&!r&&!i}var y3=class extends p3{constructor(e){super(e),this.follow(_3(e.matchId))}make(e){this.busy.value||(this.stage.value.decision.revealingMoves.includes(e)?this.note.value=()=>M().trial.hidden:this.add(e))}changed(e){let t=e.flat().filter(e=>e!==`surface`&&e!==`stay`);g3(this.base.matchId),t.join()}outdated(){}},b3=3e3;function x3(e){return e.flatMap(({seq:e,steps:t})=>t.flatMap(({position:t,seat:n,happenings:r,endsTurn:i},a)=>t?[{position:t,seat:n,happenings:r,endsTurn:i,seq:e+a+1}]:[]))}function S3({info:e,yourSeat:t}){let n=e?.players??[],r=n[t-1]?.accountId;return n.flatMap(({accountId:e},t)=>e===r?[t+1]:[])}var C3=class{matchId;view=j(void 0);entries=j([]);staging=j(void 0);trial=j(void 0);error=j(void 0);paused=j(void 0);screenHolder=j(0);playback=new T4;receivedAt=0;firstSeal;endedInView=!1;stopWatching;streamTimer;stagingEvents={onTurnEnd:()=>this.screenHolder.value=0,onOutdated:()=>this.streamTimer=window.setTimeout(l0,b3)};constructor(e){this.matchId=e,this.stopWatching=ey(dg.method.watchMatch,{request:()=>({matchId:e,afterVersion:this.view.peek()?.version??0,describeMoves:!0,withPositions:!0}),isUrgent:()=>!!this.view.peek()?.yourSeat,onMessage:e=>_t(()=>this.receive(e)),onWait:e=>this.paused.value=e,onEnd:e=>void this.end(e)})}replay(e){let t=x3(this.entries.value),n=t.findLastIndex(t=>t.seat!==e),r=t.findLastIndex((t,r)=>t.seat===e&&r<n),[i,...a]=t.slice(Math.max(r,0));a.length!==0&&_t(()=>{this.playback.jumpTo(i),this.playback.add(a,this.clockRuns())})}tryTurn(e){let t=this.view.value;this.trial.value?.stop(),this.trial.value=e&&t&&v3(t)?new y3(t):void 0}timedOut(e){let t=this.view.value?.info?.players[e-1]?.accountId;return this.entries.value.findLast(n=>n.seat===e&&!p4(n)&&(n.actorId===t||n.steps.length===0))?.kind===xh.TIME_OUT}botReplacedSince(e){return this.entries.value.findLast(t=>t.kind===xh.BOT_REPLACED||t.seat===e&&!p4(t))?.kind===xh.BOT_REPLACED}stop(){this.stopWatching(),this.playback.stop(),this.staging.value?.stop(),this.trial.value?.stop(),clearTimeout(this.streamTimer)}async end(e){e&&[H.Unauthenticated,H.PermissionDenied].includes(e.code)&&await Sv().catch(()=>void 0),this.error.value=e}clockRuns(){let{seats:e=[],yourSeat:t=0,info:n}=this.view.value??{};return!!(e[t-1]?.clockRunning&&n?.options?.timeControl?.bankSeconds)}receive({view:e,entries:t}){if(this.paused.value=void 0,!e?.position)return;clearTimeout(this.streamTimer);let n=this.view.value;this.receivedAt=Date.now(),this.endedInView||=!!(n&&!n.result&&e.result),this.view.value=e,this.entries.value=[...this.entries.value,...t],this.restage(e);let r=this.trial.value;r&&(r.base.seq!==e.seq||!v3(e))&&this.tryTurn(!0);let i=this.screenHolder.value;(t.some(({seat:e,steps:t})=>e!==i&&t.length>0)||e.yourSeat!==i||e.legalMoves.length===0)&&(this.screenHolder.value=0),n?.yourSeat&&!e.yourSeat&&!e.seats[n.yourSeat-1]?.left&&Sv().catch(()=>void 0),n?this.animate(e,t):this.begin(e,{position:e.position,seq:e.seq,seat:0,happenings:[],endsTurn:!1}),`${this.matchId}`,e.yourSeat&&!e.result&&String(e.version)}begin(e,t){let n=parseInt((`${this.matchId}`,`0`));this.firstSeal=h4(e),this.playback.jumpTo(t);let r=this.entries.value.findLast(e=>!p4(e)),i=r&&n<r.version&&r.seat!==e.yourSeat;e.yourSeat&&!e.result&&i&&this.replay(e.yourSeat)}animate(e,t){let n=e.info?.players[e.yourSeat-1]?.accountId,r=t.findLastIndex(({actorId:e,steps:t})=>e===n&&t.length>0);r>=0&&this.playback.jumpTo(x3(t.slice(r,r+1)).at(-1)??this.playback.frame.value),this.playback.add(x3(t.slice(r+1)),this.clockRuns())}restage(e){let t=this.staging.value,n=e.legalMoves.length>0;n&&t?.base.seq===e.seq||((t||!n)&&v4(this.matchId),t?.stop(),!n&&(t||e.result)&&m3(this.matchId),(t&&t.base.position?.turn?.seat===e.yourSeat||e.result)&&g3(this.matchId),this.staging.value=n?new h3(e,this.stagingEvents):void 0)}};function w3({view:e,result:t,names:n}){let r=M().game.end,i=n.filter((e,n)=>t.places[n]===1);return i.length===0?r.noResult:i.length>1?r.sharedWin(Cg(i)):S3(e).length===1&&t.places[e.yourSeat-1]===1?r.youWin:r.wins(Cg(i))}function T3({tieBreaks:e}){let t=M().rules,n=t.tieBreaks;return e.length===0?t.tiesShare:t.ties(e.map(e=>n[e]??e))}function Z(e,t){return[e,...Object.keys(t).flatMap(e=>t[e]?[`is-${e}`]:[])].join(` `)}function E3({ending:e,rounds:t,calledOff:n},r=!1){if(n)return M().courtesies.calledOff;let i=M().game.end;return{[od.ABANDONED]:i.abandoned(t),[od.NO_SHOW]:i.noShow,[od.ABORTED]:r?i.abortedInTournament:i.aborted}[e]??i.playedOut(t)}var e6={undo:`M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3`,restart:`M4 4v6h6M4.5 10A8 8 0 1 1 5 16`,up:`M12 20V5m-6 6l6-6 6 6`,anchor:`M12 8v13m-8-8c0 5 4 8 8 8s8-3 8-8M8 11h8M12 3a2.5 2.5 0 1 0 .01 0`,hint:`M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z`,menu:`M4 6h16M4 12h16M4 18h16`,close:`M6 6l12 12M18 6L6 18`,book:`M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14`,talk:`M4 5h16v11H11l-5 4v-4H4z`,note:`M4 20l1-5L16 4l4 4L9 19zM14 6l4 4`,forward:`M4 6l7 6-7 6zM13 6l7 6-7 6z`,rewind:`M20 6l-7 6 7 6zM11 6l-7 6 7 6z`,play:`M7 5l12 7-12 7z`,warning:`M12 3l10 18H2zM12 10v5m0 3v.1`,check:`M4 13l5 5L20 7`,download:`M12 4v11m-5-5l5 5 5-5M5 20h14`,link:`M10 14l4-4M8 11l-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16M11 8l2.5-2.5a3.5 3.5 0 0 1 5 5L16 13`,flag:`M5 21V4h14l-3 4.5 3 4.5H5`,history:`M3 4v5h5M3.5 9A9 9 0 1 1 3 13M12 7v5l3.5 2.5`,cards:`M9 3h11v15H9zM5 7v14h11`,trial:`M9 3h6m-5 0v6l-6 11h16L14 9V3M7.5 15h9`,arrow:`M5 12h14m-5-5l5 5-5 5`};function t6({name:e}){return J(`svg`,{class:`ot-sign`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:J(`path`,{d:e6[e]})})}function n6(){let e=M().talk.phrases;return new Map([[ng.HELLO,e.hello],[ng.GOOD_LUCK,e.goodLuck],[ng.NICE_MOVE,e.niceMove],[ng.THANKS,e.thanks],[ng.OOPS,e.oops],[ng.THINKING,e.thinking],[ng.RIGHT_BACK,e.rightBack],[ng.HAVE_TO_GO,e.haveToGo],[ng.GOOD_GAME,e.goodGame],[ng.ANOTHER_ONE,e.anotherOne]])}function r6({text:e,phrase:t}){return e||(n6().get(t)??``)}new U(`a part of the page did not come`,H.Unavailable);var i6=j(void 0);function a6({title:e,onClose:t,children:n}){let r=rt(null),i=at();return nt(()=>{let e=document.activeElement;return r.current?.showModal(),()=>{e instanceof HTMLElement&&queueMicrotask(()=>e.focus())}},[]),J(`dialog`,{ref:r,class:`dialog`,"aria-labelledby":i,onClose:t,children:[J(`h2`,{id:i,children:e}),i6.value&&J(`div`,{class:`dialog-notice`,role:`alert`,children:i6.value}),n,J(`button`,{type:`button`,class:`dialog-close`,"aria-label":M().common.close,onClick:t,children:`×`})]})}(function(e){let t=j(),n=j(!1),r=async()=>{let n=await e();await lr(),t.value=n};return{load:()=>void r().catch(()=>n.value=!0),module:t,failed:n}})(()=>nr(()=>import(`./embed-ReportDialog-OdT_JA1A.js`),[]));function o6(e){let[t,n]=D(!0);return O(()=>{let t=setTimeout(()=>n(!1),e);return()=>clearTimeout(t)},[]),t}var s6={face:cy,edge:ly,bow:`M18 2a16 16 0 1 0 .01 0z`},c6={x:{face:`#ff8f78`,edge:`#b8402d`,bow:`M11 2h14l9 9v14l-9 9H11l-9-9V11z`},neutral:{face:`#dbe6ed`,edge:`#7d909e`,bow:`M9 3h18q6 0 6 6v18q0 6-6 6H9q-6 0-6-6V9q0-6 6-6z`}},l6=`M30 13h24l4 5-4 5v6h-5v-5h-4v4h-5v-5H30z`;function u6({name:e,short:t=!1}){let{face:n,edge:r,bow:i}=c6[e]??s6,a=t?i:l6+i;return J(`svg`,{class:t?`ot-key-bow`:`ot-key`,viewBox:`0 0 ${t?36:60} 39`,"aria-hidden":`true`,...py,children:[J(`path`,{d:a,fill:r,transform:`translate(0 3)`}),!t&&J(`path`,{d:l6,fill:n}),!t&&J(`path`,{d:`M36 17h16`,stroke:r}),J(`path`,{d:i,fill:n}),J(`circle`,{cx:`18`,cy:`18`,r:`11.8`,fill:`#fff`,stroke:r,"stroke-width":`1.2`,"fill-opacity":`.45`}),J(`path`,{d:`M8 10q2.5-3.5 7-4.5`,...my}),J(`text`,{x:`18`,y:`25`,"text-anchor":`middle`,"font-size":`20`,"font-weight":`800`,fill:oy,stroke:`none`,children:e in c6?`X`:e})]})}var d6=[`M16 10v18M6 19c1 6 5 9 10 9s9-3 10-9M11 14h10M16 4a3 3 0 1 0 .01 0M3.5 22L6 19l3.5 2m13 0l3.5-2 2.5 3`,`M11 28l2-16h6l2 16zM12 12h8M14 12V7l2-3 2 3v5M12 20h8M4 5l6 2M4 12l6-2m18-5l-6 2m6 5l-6-2M7 28h18`,`M4 10c5-6 13-5 18 0l5-4v8l-5-4c-5 5-13 6-18 0zM28 22c-5-6-13-5-18 0l-5-4v8l5-4c5 5 13 6 18 0z`,`M6 22L4 9l7 6 5-9 5 9 7-6-2 13zM7 27h18`,`M16 3l3.5 9.5L29 16l-9.5 3.5L16 29l-3.5-9.5L3 16l9.5-3.5zM8 8l2 2m14-2l-2 2M8 24l2-2m14 2l-2-2`];function f6({sponsor:e}){return J(`svg`,{class:`ot-emblem`,viewBox:`0 0 32 32`,"aria-hidden":`true`,children:J(`path`,{d:d6[e-1]})})}function p6({icon:e,count:t,sign:n=``}){return J(`span`,{class:`ot-count`,children:[n,t,J(Y,{name:e})]})}function m6({amounts:e,sign:t}){return J(b,{children:t_(e).map(([e,n])=>J(p6,{icon:e,count:n,sign:t},e))})}function h6({effects:e}){let t=e.reduce((e,{cost:t,gain:n,action:r})=>e+t_(t).length+t_(n).length+ +!!r,0);return J(`span`,{class:`ot-glyphs`,"data-count":t>3?`many`:t,"aria-hidden":`true`,children:e.map(({cost:e,gain:t,action:n,kind:r},i)=>J(b,{children:[e&&J(`span`,{class:`ot-cost`,children:J(m6,{amounts:e})}),n&&J(Y,{name:r||(n===`take`?`any`:n)}),t_(t).map(([e,t])=>t===1?J(Y,{name:e},e):J(p6,{icon:e,count:t},e))]},i))})}function g6({contract:{fixed:e,free:t}}){let n=r_(e),r=t.reduce((e,t)=>e+t,n.length);return J(`span`,{class:`ot-card-cost`,"data-count":r>6?`most`:r>4?`many`:r,children:[n.map(({kind:e,id:t})=>J(Y,{name:e},t)),t.map((e,t)=>J(`span`,{class:`ot-group`,"data-group":t,children:K(e).map(e=>J(`i`,{children:`ABCD`[t]},e))},t))]})}function _6({contract:e}){let t=e.gain?.prestige??0,n=t_(e.gain).filter(([e])=>e!==`prestige`),r=e.id.charCodeAt(e.id.length-1)||0;return J(`span`,{class:`ot-card`,"data-worth":Math.min(t,5),"aria-hidden":`true`,children:[J(`span`,{class:`ot-card-head`,children:[J(xy,{scene:r}),J(p6,{icon:`prestige`,count:t})]}),J(g6,{contract:e}),n.length>0&&J(`span`,{class:`ot-card-extras`,children:n.map(([e,t])=>J(p6,{icon:e,count:t,sign:`+`},e))})]})}function v6({count:e}){return J(`span`,{class:`ot-card is-back`,"aria-hidden":`true`,children:[J(f6,{sponsor:2}),e!==void 0&&J(`b`,{children:e})]})}var y6=[`M20 2a18 18 0 1 0 .01 0z`,`M12 2h16l10 10v16L28 38H12L2 28V12z`,`M5 3h30q2 0 2 2v30q0 2-2 2H5q-2 0-2-2V5q0-2 2-2z`,`M20 1l18 6v14c0 9-9 15-18 18C11 36 2 30 2 21V7z`],b6=[`#3aa6b9`,`#c96bb4`,`#d8b62f`,`#8d7be0`],x6=new Map([[`orange`,`#f58a2e`],[`green`,`#3fb564`],[`blue`,`#4b9cf5`],[`red`,`#e4584a`],[`yellow`,`#ecc836`],[`purple`,`#9a6ee8`]]);function S6({edition:e,back:{name:t,gain:n},front:r}){let i=e.rewardBacks.findIndex(e=>e.name===t),a=x6.get(t)??b6[i],o=y6[i];return J(`span`,{class:`ot-token`,"aria-hidden":`true`,children:[J(`svg`,{viewBox:`0 0 40 42`,...py,children:[J(`path`,{d:o,fill:`#0b1b2b`,transform:`translate(0 2)`}),J(`path`,{d:o,fill:a}),J(`path`,{d:o,fill:`#fff`,opacity:r?.82:.3,stroke:`none`,transform:`translate(4.4 4.4) scale(.78)`})]}),J(h6,{effects:r??[R(uh,{gain:n})]})]})}function C6({edition:e,id:t,back:n=!1}){return J(S6,{edition:e,back:s_(e,t),front:n?void 0:o_(e,t).front})}function w6({edition:e,sponsor:t,advanced:n}){return J(`span`,{class:Z(`ot-sponsor`,{advanced:n}),"data-sponsor":t,"aria-hidden":`true`,children:[J(f6,{sponsor:t}),J(h6,{effects:l_(e,t,n)})]})}var T6=e=>Eg.some(t=>t===e)?p_(f_(e)):d_(e);function E6({edition:e,diver:t,upgraded:n,small:r}){return J(`span`,{class:Z(`ot-diver`,{upgraded:n,small:r}),"data-diver":t,"aria-hidden":`true`,children:[J(u2,{diver:t,upgraded:n}),!r&&J(`span`,{class:`ot-diver-face`,children:[J(`span`,{class:`ot-diver-name`,children:T6(t)}),J(h6,{effects:c_(e,t,n)})]})]})}function eb({art:e,title:t,children:n}){return J(`li`,{children:[J(`span`,{class:`rules-art`,children:e}),J(`div`,{children:[t&&J(`b`,{children:t}),` `,n]})]})}function tb({first:e,second:t,secondName:n}){return J(b,{children:[J(`p`,{children:v_(e)}),J(`p`,{class:`soft`,children:[n,`: `,v_(t)]})]})}[[`goal`,function({edition:e}){let t=M().rules;return J(b,{children:[J(`p`,{children:t.goal(e.targetPrestige)}),J(`p`,{children:t.column(e.levelCapacity.join(`, `))})]})}],[`turn`,function(){return J(`ol`,{class:`rules-steps`,children:M().rules.steps.map(([e,t])=>J(`li`,{children:[J(`b`,{children:[e,`.`]}),` `,t]},e))})}],[`contracts`,function({edition:e}){let t=M().rules,n=[e.contracts.find(e=>e.fixed),e.contracts.find(e=>e.free.length>1)];return J(b,{children:[J(`p`,{children:t.contracts(e.publicContracts)}),J(`ul`,{class:`rules-entries`,children:n.map(e=>e&&J(eb,{art:J(_6,{contract:e}),title:e.fixed?t.fixed:t.free,children:J(`p`,{children:b_(e)})},e.id))})]})}],[`divers`,function({edition:e}){return J(b,{children:[J(`ul`,{class:`rules-entries`,children:e.divers.map(({name:t,basic:n,upgraded:r})=>J(eb,{art:J(E6,{edition:e,diver:t,upgraded:!1,small:!0}),title:d_(t),children:J(tb,{first:n,second:r,secondName:M().rules.upgraded})},t))}),J(`p`,{children:M().rules.spying(e.cardsDrawn)})]})}],[`sponsors`,function({edition:e}){return J(`ul`,{class:`rules-entries`,children:e.sponsors.map(({standard:t,advanced:n},r)=>J(eb,{art:J(w6,{edition:e,sponsor:r+1,advanced:!1}),title:M().options.sponsor(r+1),children:J(tb,{first:t,second:n,secondName:M().options.advanced})},r))})}],[`keys`,function({edition:e}){let t=M().rules;return J(`ul`,{class:`rules-entries`,children:[J(eb,{art:J(u6,{name:`x`}),children:t.xKeys}),J(eb,{art:J(Y,{name:`hacker`}),children:t.hacker(e.hacker.join(` → `))}),J(eb,{art:J(Y,{name:`mechanic`}),children:t.mechanic(e.mechanic.join(` → `))})]})}],[`rewards`,function({edition:e}){let t=M().rules;return J(b,{children:[J(`p`,{children:t.rewards(e.rewardSpaces)}),J(`ul`,{class:`rules-entries`,children:e.rewardBacks.map(({name:n,gain:r})=>{let i=e.rewards.find(({back:e})=>e===n);return i&&J(eb,{art:J(C6,{edition:e,id:i.id,back:!0}),children:t.rewardBack(h_(r))},n)})})]})}],[`store`,function({edition:e}){let t=M().rules,{sell:n=[],buy:r=[]}=e.store??{};return J(b,{children:[J(`p`,{children:t.store}),J(`table`,{class:`rules-prices`,children:[J(`thead`,{children:J(`tr`,{children:[J(`th`,{children:t.inRow}),J(`th`,{children:t.selling}),J(`th`,{children:t.buying})]})}),J(`tbody`,{children:[...n,n.at(-1)].map((e,n)=>J(`tr`,{children:[J(`th`,{scope:`row`,children:n}),J(`td`,{children:h_(e)}),J(`td`,{children:n>0?t.credits(r[n-1]??0):`–`})]},n))})]})]})}],[`end`,function({edition:e}){return J(`p`,{children:[M().rules.end(e.targetPrestige,e.lastRound),` `,T3(e)]})}],[`variant`,function(){return J(`p`,{children:M().rules.variant})}]].map(([e])=>e);var nb=6e3;function rb({remark:e}){return o6(nb)?J(`span`,{class:`ot-bubble`,"aria-hidden":`true`,children:J(`bdi`,{children:r6(e)})}):null}var ib=3600,ab=24*ib,ob=20,sb=250;function cb(e){return e<2*ib?`${Math.floor(e/60)}:${String(Math.floor(e%60)).padStart(2,`0`)}`:function(e){let[t,n]=Tg.find(([,t])=>e>=t&&e%t===0)??[`second`,1],r=n>60?`long`:`short`;return(e/n).toLocaleString(xg(),{style:`unit`,unit:t,unitDisplay:r})}(e-e%(e>=4*ab?ab:ib))}function lb({status:{timeLeftMs:e,clockRunning:t},since:n}){let r=()=>Math.max(0,Math.ceil((e-(t?Date.now()-n:0))/1e3)),[,i]=D(0);O(()=>{if(!t)return;let e=setInterval(()=>i(r()),sb);return()=>clearInterval(e)},[t,n]);let a=r();return J(`span`,{class:Z(`ot-clock`,{running:t,low:t&&a<=ob}),role:`timer`,children:[J(`span`,{class:`visually-hidden`,children:M().game.status.timeLeft}),cb(a)]})}function ub({info:e,result:t,seats:n}){let r=e?.players??[],i=r.filter(({kind:e,fixedRating:t},r)=>e===ad.BOT||t&&!n[r]?.replaced).map(({accountId:e})=>e),a=i.length>0&&!t?{botIds:i}:void 0,o=r2(ag.method.watchBotConnections,a).data?.disconnectedIds??[];return r.flatMap(({accountId:e},t)=>i.includes(e)&&o.includes(e)&&!n[t]?.left?t+1:[])}function db({info:e,seatToMove:t},n){let r=M().game.status;return e?.players[t-1]?.fixedRating?r.houseBotAway:r.botDisconnected(n)}function fb({view:{seats:e,info:t,result:n},seat:r,since:i,remarks:a,disconnected:o}){let s=M().game.status,[c]=D(Date.now()),l=e[r-1],u=t?.players[r-1];if(!l||!u)return null;let d=t.options?.timeControl&&!n&&u.kind!==ad.HOUSE_BOT,f=a.findLast(({accountId:e})=>e===u.accountId),p=f?.time&&bu(f.time)>c;return J(b,{children:[J(`span`,{class:`ot-status`,children:[o&&J(`span`,{class:`ot-clock is-low`,children:s.disconnected}),l.timeOuts>0&&!l.left&&J(`span`,{class:`ot-time-outs`,role:`img`,"aria-label":s.timeOuts(l.timeOuts),title:s.timeOuts(l.timeOuts),children:[J(t6,{name:`warning`}),l.timeOuts]}),l.left||l.replaced?J(`span`,{class:`ot-clock is-low`,children:l.left?s.left:s.replaced}):l.holidayUntil?J(`span`,{class:`ot-clock`,children:M().courtesies.holidayMark}):d&&J(lb,{status:l,since:i})]}),p&&J(rb,{remark:f},f.number)]})}function pb({class:e=``,primary:t,final:n=t,move:r,label:i,disabled:a,onPress:o,children:s}){return J(`button`,{type:`button`,class:Z(`ot-button ${e}`,{primary:t}),"data-move":r,"aria-label":i,title:i,disabled:a,onClick:({detail:e})=>(e<2||!n)&&o(),children:s})}function mb({mood:e,picture:t,line:n,note:r,children:i,tools:a}){return J(`section`,{class:`ot-dock is-${e}`,"aria-label":M().game.ask.region,children:[J(`span`,{class:`ot-dock-picture`,children:t}),J(`div`,{class:`ot-dock-words`,children:[J(`p`,{class:`ot-dock-line`,children:n}),r&&J(`p`,{class:`ot-dock-note`,children:r})]}),J(`div`,{class:`ot-dock-moves`,children:i}),a&&J(`div`,{class:`ot-dock-tools`,children:a})]})}function hb({view:{seatToMove:e,seats:t,info:n},names:r,note:i,onTry:a}){let o=M().game.status,s=r3(r,e),c=t[e-1]?.controllerId!==n?.players[e-1]?.accountId;return J(mb,{mood:`waiting`,picture:J(f4,{seat:e}),line:c?o.standIn(s):o.thinking(s),note:i,children:a&&J(pb,{onPress:a,children:[J(t6,{name:`trial`}),M().trial.start]})})}var gb=ur({en:async()=>(await nr(async()=>{let{analysis:e}=await import(`./embed-analysis-BwgYyu6u.js`);return{analysis:e}},[])).analysis,nl:async()=>(await nr(async()=>{let{analysis:e}=await import(`./embed-analysis-C2ZP3WCB.js`);return{analysis:e}},[])).analysis}),_b={first:`M4 5h3v14H4zM20 5v14L8 12z`,previousTurn:`M12 6v12l-9-6zM21 6v12l-9-6z`,previous:`M15.5 5l2 2-5 5 5 5-2 2-7-7z`,play:`M7 4v16l13-8z`,pause:`M6 5h4v14H6zM14 5h4v14h-4z`,next:`M8.5 5l-2 2 5 5-5 5 2 2 7-7z`,nextTurn:`M12 6v12l9-6zM3 6v12l9-6z`,last:`M17 5h3v14h-3zM4 5v14l12-7z`};function vb({name:e,onClick:t}){let n=gb().analysis.controls[e];return J(`button`,{type:`button`,class:e===`play`||e===`pause`?`button primary`:`button`,"aria-label":n,title:n,onClick:t,children:J(`svg`,{viewBox:`0 0 24 24`,"aria-hidden":`true`,children:J(`path`,{d:_b[e]})})})}var yb={ArrowLeft:-1,ArrowRight:1};function bb(e){nt(()=>{let t=t=>{let n=t.altKey||t.ctrlKey||t.metaKey,r=t.target instanceof Element&&t.target.closest(`input, select, dialog`),i=yb[t.key];i&&!n&&!r&&!t.defaultPrevented&&e(i)};return addEventListener(`keydown`,t),()=>removeEventListener(`keydown`,t)})}function xb({cursor:e,total:t}){return bb(e.step),J(`div`,{class:`replay-controls`,children:[J(vb,{name:`first`,onClick:()=>e.go(0)}),J(vb,{name:`previousTurn`,onClick:()=>e.stepTurn(-1)}),J(vb,{name:`previous`,onClick:()=>e.step(-1)}),J(vb,{name:e.playing?`pause`:`play`,onClick:e.togglePlaying}),J(vb,{name:`next`,onClick:()=>e.step(1)}),J(vb,{name:`nextTurn`,onClick:()=>e.stepTurn(1)}),J(vb,{name:`last`,onClick:()=>e.go(t)}),J(`p`,{class:`soft`,children:gb().analysis.moveOf(e.seq,t)})]})}var Sb=500,Cb=void 0;async function wb(e){let t=await v0.replayRecord({record:e,pageSize:Sb}),{edition:n,start:r,steps:i}=t;if(!n||!r)throw Error(`the reply has no position`);for(;t.nextPageToken;)t=await v0.replayRecord({record:e,pageSize:Sb,pageToken:t.nextPageToken}),i.push(...t.steps);return{record:e,edition:n,start:r,steps:i,players:[],result:t.result,byOthers:t.movesByOthers}}async function Tb(e){if(e===`file`){let t=Cb??``;return{...await wb(t),id:e,named:{case:`record`,value:t}}}let[{record:t},{view:n}]=await Promise.all([v0.getRecord({matchId:e}),v0.getMatch({matchId:e})]),{players:r=[],tournamentId:i}=n?.info??{};return{...await wb(t),id:e,named:{case:`matchId`,value:e},players:r,inTournament:!!i}}function Eb({start:e,steps:t},n){return t[n-1]?.position??e}var e8=900,t8=300,n8=(e,t)=>Math.max(0,Math.min(t,Math.trunc(e)||0));function r8(e,t=0){let n=e.steps.length,r=it(()=>function(e){let t=t=>Eb(e,t).turn?.seat;return[0,...e.steps.flatMap((e,n)=>n>0&&t(n)!==t(n-1)?n:[]),e.steps.length]}(e),[e]),i=e.players.findIndex(({accountId:e})=>e===lv.value?.id)+1||1,[a,o]=D(n8(Number(pr(`seat`)),e.start.boards.length)),[s,c]=D(()=>function(e,t){let n=pr(`line`).split(`,`).filter(Boolean);return{seq:n8(Number(pr(`move`)||t),e),line:n,depth:n.length,trying:n.length>0}}(n,t)),{seq:l,line:u,depth:d,exercise:f}=s,p=u.slice(0,d),m=!!s.playing&&l<n,h=e=>({seq:n8(e,n),line:[],depth:0}),g={move:l?String(l):``,seat:a?String(a):``,line:f?``:p.join()};return O(()=>{let e=window.setTimeout(()=>mr(g),t8);return()=>clearTimeout(e)},[JSON.stringify(g)]),O(()=>{if(!m)return;let e=window.setTimeout(()=>c({...h(l+1),playing:m}),e8);return()=>clearTimeout(e)},[l,m]),{seq:l,moves:p,atLineEnd:d===u.length,trying:!!s.trying,playing:m,exercise:f,seat:a||i,query:g,setSeat:o,step:e=>c(t=>(e>0?t.line.length>0||t.exercise:t.depth>0)?{...t,depth:n8(t.depth+e,t.line.length)}:h(t.seq+e)),stepTurn:e=>c(t=>{let i=r.findLast(e=>e<t.seq+Math.min(t.depth,1));return h(e>0?r.find(e=>e>t.seq)??n:i??0)}),play:t=>{let n=!f&&d===0&&t.every((t,n)=>t===e.steps[l+n]?.move),r=[...p,...t];c({...n?h(l+t.length):{seq:l,line:r,depth:r.length,exercise:f},trying:!0})},practise:(e,t)=>{let n=t?e[t].map(({move:e})=>e):[];o(e.seat),c({seq:e.seq,line:n,depth:n.length,trying:!0,exercise:{mistake:e,shown:t}})},go:e=>c(h(e)),tryMoves:()=>c({...h(l),trying:!0}),togglePlaying:()=>c({...h(l<n?l:0),playing:!m})}}var i8={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},a8=3;function o8(e){let{x:t,y:n,width:r,height:i}=e.getBoundingClientRect();return[t+r/2,n+i/2]}function s8(e,t){let n=i8[t.key];if(!n||t.altKey||!(t.target instanceof Element))return;let[r,i]=o8(t.target);[...e.querySelectorAll(`.ot-spot`)].flatMap(e=>{let[t,a]=o8(e),o=(t-r)*n[0]+(a-i)*n[1],s=Math.abs((t-r)*n[1]+(a-i)*n[0]);return o>4&&e.offsetParent?[{spot:e,distance:o+s*a8}]:[]}).sort((e,t)=>e.distance-t.distance)[0]?.spot.focus(),t.preventDefault(),t.stopPropagation()}var c8=function(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,S(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+d++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}(void 0);function Q(){let e=function(e){var t=T.context[e.__c],n=et(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(T)),t.props.value):e.__}(c8);if(!e)throw Error(`a part of the board is drawn outside a Board`);return e}function $({id:e=``,class:t=``,title:n,text:r,piece:i,onPress:a,children:o}){let{offers:s}=Q(),c=s?.lit.has(e)??!1,l=s?.chosen.includes(e)??!1,u=c||l||a!==void 0;return J(`button`,{type:`button`,class:Z(`ot-spot ${t}`,{lit:c,chosen:l,quiet:s?.quiet.has(e),pointed:s?.pointed.has(e)}),"data-spot":e,"data-piece":i,"data-tip":n,"data-tip-text":r,"aria-label":r?`${n}. ${r}`:n,"aria-disabled":!u,"aria-pressed":l||void 0,tabIndex:u||e===X.track?0:-1,onClick:a??(()=>s?.press(e)),children:o})}var l8=6;function u8({id:e,title:t}){let{edition:n,offers:r,position:i}=Q(),a=a_(n,e),o=r?.lit.has(X.contract(e))&&i.turn?.step!==_h.KEEP;return J($,{id:X.contract(e),class:`ot-card-spot`,piece:`contract:${e}`,title:t,text:b_(a),children:[J(_6,{contract:a}),o&&J(`span`,{class:`ot-ribbon`,children:M().game.moves.fulfil})]})}function d8(){let{colony:e}=Q().position,t=M().game.board;return e?J(`section`,{class:`ot-market`,"aria-label":t.contracts,children:[J(`span`,{class:`ot-caption`,children:t.contracts}),J(`div`,{class:`ot-cards`,children:[J($,{id:X.deck,class:`ot-card-spot ot-deck`,title:t.deck,text:t.deckText(e.deckCount,e.discards.length),children:J(v6,{count:e.deckCount})}),e.contracts.map((e,n)=>e?J(u8,{id:e,title:t.publicContract},e):J($,{class:`ot-card-spot`,title:t.publicContract,text:t.faceDown,children:J(v6,{})},n))]})]}):null}function f8(){let{position:e,focus:t,names:n,emptyHand:r}=Q(),i=M().game.board,{hand:a,handCount:o}=i_(e,t),s=e.turn?.drawn??[],c=e.viewer===t?i.yourHand:i.handOf(r3(n,t));return J(b,{children:[J(`section`,{class:Z(`ot-hand`,{empty:o===0}),"aria-label":c,children:[J(`span`,{class:`ot-caption`,children:c}),J(`div`,{class:`ot-cards`,children:[a.map(e=>J(u8,{id:e,title:i.privateContract},e)),K(Math.min(o-a.length,l8)).map(e=>J($,{class:`ot-card-spot`,title:i.privateContract,text:i.hidden,children:J(v6,{})},e)),o===0&&J(`p`,{class:`ot-hand-empty`,children:r??i.emptyHand})]})]}),s.length>0&&J(`section`,{class:`ot-drawn`,"aria-label":i.drawn,children:[J(`span`,{class:`ot-caption`,children:i.drawn}),J(`div`,{class:`ot-cards`,children:s.map(e=>J(u8,{id:e,title:i.privateContract},e))})]})]})}var p8={id:`glide`,duration:480,easing:`cubic-bezier(.3, 0, .2, 1)`},m8=()=>matchMedia(`(prefers-reduced-motion: reduce)`).matches;function h8(e){let t=[...e.querySelectorAll(`[data-piece]`)].filter(e=>e.offsetParent).reverse();return new Map(t.map(e=>[e.dataset.piece??``,{element:e,box:e.getBoundingClientRect(),fontSize:getComputedStyle(e).fontSize}]))}function g8({element:e,box:t},n){let r=n.x+n.width/2-(t.x+t.width/2),i=n.y+n.height/2-(t.y+t.height/2);Math.abs(r)+Math.abs(i)<2||e.animate({transform:[`translate(${r}px, ${i}px)`,`none`],zIndex:[5,5]},p8)}function _8({element:e}){e.animate({transform:[`scale(0)`,`scale(1.35)`,`none`],opacity:[0,1,1]},p8)}function v8({element:e,box:t,fontSize:n},r,i){let a=r.getBoundingClientRect(),o=document.createElement(`div`);o.className=`ot-ghost`,o.inert=!0,o.append(...[...e.children].map(e=>e.cloneNode(!0))),Object.assign(o.style,{left:`${t.x-a.x}px`,top:`${t.y-a.y}px`,fontSize:n}),r.append(o);let[s,c]=i?[i.x-t.x,i.y-t.y]:[0,-t.height],l={transform:[`none`,`translate(${s}px, ${c}px) scale(.6)`],opacity:[1,.9,0]};o.animate(l,{easing:p8.easing,duration:750}).onfinish=()=>o.remove()}function y8(e,t,n){for(let t of e.getAnimations({subtree:!0}))t.id===p8.id&&t.cancel();let r=h8(e),i=n?e.querySelector(n)?.getBoundingClientRect():void 0;for(let[e,n]of r){let r=t.get(e);r?g8(n,r.box):_8(n)}for(let[n,a]of t)r.has(n)||v8(a,e,i)}function b8(e,t,n,r){let i=rt(t),a=i.current===t&&!m8()&&!document.hidden;i.current=t,nt(()=>e.current?.querySelectorAll(`.ot-ghost`).forEach(e=>e.remove()),[t]);let o=it(()=>e.current&&a?h8(e.current):void 0,n);nt(()=>{e.current&&o&&y8(e.current,o,r)},n)}function x8({seat:e,at:t,small:n}){let{edition:r,position:i,offers:a}=Q(),o=M().game.tiles,s=i_(i,e),c=s.column[t-1]??``,l=s.upgraded.includes(c),u=X.diver(e,c),d=v_(c_(r,c,l));return J($,{id:u,piece:u,title:`${l?o.upgradedDiver(d_(c)):d_(c)}, ${a3(t)}`,text:l?d:`${d}
${o.onceUpgraded(v_(c_(r,c,!0)))}`,children:[J(E6,{edition:r,diver:c,upgraded:l,small:n}),a?.quiet.has(u)&&J(`span`,{class:`ot-propeller`,children:J(Y,{name:`mechanic`})})]},c)}function S8({seat:e}){return J(`div`,{class:`ot-boat`,children:K(3).map(t=>J(x8,{seat:e,at:t,small:!0},t))})}function C8({seat:e,level:t}){let{edition:n,position:r,offers:i,focus:a}=Q(),o=M().game,{resources:s}=i_(r,e).levels[t-1]??{},c=r_(s),l=n.levelCapacity[t-1]??0,u=t=>e===a&&i?.lit.has(t),d=t===r.turn?.level?Eg.find(e=>u(X.take(e))):void 0,f=d!==void 0||c.some(({kind:e})=>u(X.resource(t,e))),p=p_(o.level(t)),m=J(`span`,{class:`ot-hold`,"data-capacity":l,children:K(l).map(n=>{let r=c[n-1];if(!r)return J(`span`,{class:`ot-space`,children:d&&n===c.length+1&&J($,{id:X.take(d),class:`ot-offer`,title:o.moves.take(f_(d)),children:J(Y,{name:d})})},n);let{kind:i,id:a}=r,s=J(`span`,{"data-piece":`resource:${e}:${t}:${a}`,children:J(Y,{name:i})});return J(`span`,{class:`ot-space`,children:f?J($,{id:X.resource(t,i),title:`${p_(f_(i))}, ${o.level(t)}`,children:s}):s},a)})});return f?m:J($,{id:X.hold(e,t),title:p,text:o.board.holds(g_(s),l),children:m})}function w8({seat:e,level:t}){let{edition:n,position:r}=Q(),i=M().game,{rewards:a=[]}=i_(r,e).levels[t-1]??{};return J(`span`,{class:`ot-backs`,"data-spaces":n.rewardSpaces,children:[a.map(e=>J($,{piece:`reward:${e}`,title:`${i.tiles.reward}, ${i.level(t)}`,text:i.tiles.rewardBack(h_(s_(n,e).gain)),children:J(C6,{edition:n,id:e,back:!0})},e)),K(n.rewardSpaces-a.length).map(e=>J(`span`,{class:`ot-token is-empty`},e))]})}function T8({position:e,rotated:t},n){let{sponsor:r=0,advanced:i=!1}=e.colony?.levels.at(n-(t?2:1))??{};return{sponsor:r,advanced:i}}function E8({level:e,rewards:t}){let n=Q(),{edition:r,position:i,previewLevel:a}=n,o=M().game,{sponsor:s,advanced:c}=T8(n,e);return J(`div`,{class:Z(`ot-level`,{active:e===(a||i.turn?.level)}),children:[J(`span`,{class:`ot-rewards`,children:t.map((t,n)=>t?J($,{id:X.reward(e,n+1),piece:`reward:${t}`,title:`${o.tiles.reward}, ${o.level(e)}`,text:function(e,t){let n=M().game.tiles.rewardBack(h_(s_(e,t).gain));return`${v_(o_(e,t).front)}
${n}`}(r,t),children:J(C6,{edition:r,id:t})},t):J(`span`,{class:`ot-token is-empty`},n))}),J($,{id:X.sponsor(e),piece:`sponsor:${s}`,title:`${c?o.tiles.advancedSponsor:o.tiles.sponsor}, ${o.level(e)}`,text:v_(l_(r,s,c)),children:J(w6,{edition:r,sponsor:s,advanced:c})})]})}function ex(){let{position:e,rotated:t}=Q(),n=M().game.board;return e.colony?J(`section`,{class:Z(`ot-shaft ot-column`,{rotated:t}),"aria-label":n.colony,children:[J(`div`,{class:`ot-shaft-head`,children:t&&J(`span`,{class:`ot-caption`,children:n.afterX})}),e.colony.levels.map(({rewards:e},t)=>J(E8,{level:t+1,rewards:e},t)),J(`div`,{class:`ot-floor`,children:J($,{class:`ot-bag`,title:n.bag,text:n.bagText(e.colony.bagCount),children:[J(Y,{name:`bag`}),e.colony.bagCount]})})]}):null}var tx=(e,t)=>t===`neutral`?void 0:`key:${e}:${t}`;function nx({position:{turn:e}},t,n){return e?.seat===t&&e.level===n&&e.key?e.key:void 0}function rx({level:e}){let t=Q(),{position:n,focus:r,offers:i}=t,a=M().game,o=i_(n,r).keys.includes(String(e))?String(e):void 0,s=[`x`,`neutral`].find(e=>i?.chosen.includes(X.key(e))),c=nx(t,r,e),l=s??c??o,u=s?a.moves.keyOn(m_(s),e):p_(m_(String(e)));return J($,{id:X.key(e),class:Z(`ot-socket`,{turned:c!==void 0}),title:u,text:(l?``:`${a.board.keySpent}
`)+function(e,t){let{edition:n,position:r,focus:i}=e,{sponsor:a,advanced:o}=T8(e,t),s=function(e,t,n){return i_(e,t).column[n+3-1]??``}(r,i,t),c=i_(r,i).upgraded.includes(s);return[`${M().game.tiles.sponsor}: ${v_(l_(n,a,o))}`,`${d_(s)}: ${v_(c_(n,s,c))}`].join(`
`)}(t,e),children:[J(`span`,{class:`ot-keyhole`,"aria-hidden":`true`,children:e}),l&&J(`span`,{"data-piece":s?void 0:tx(r,l),children:J(u6,{name:l})})]})}function ix(){let{position:e,focus:t}=Q(),n=M().game,{keys:r,neutralKeys:i}=i_(e,t);return J(`div`,{class:`ot-x-keys`,children:[J($,{id:X.key(`x`),class:`ot-socket`,title:p_(n.keys.x),text:n.board.xKeyRule,children:[J(`span`,{class:`ot-keyhole`,"aria-hidden":`true`,children:`X`}),r.includes(`x`)&&J(`span`,{"data-piece":tx(t,`x`),children:J(u6,{name:`x`})})]}),J($,{id:X.key(`neutral`),class:Z(`ot-socket`,{bare:i===0}),title:n.amounts.neutralKeys(i),text:`${n.board.xKeyRule} ${n.board.neutralKeyRule}`,children:[J(u6,{name:`neutral`}),J(`b`,{class:`ot-tally`,children:i})]})]})}function ax({seat:e}){let{edition:t,position:n}=Q(),r=M().game,{keys:i}=i_(n,e),a=[...K(t.levelCapacity.length).map(String),`x`];return J($,{class:`ot-key-ring`,title:r.board.playableKeys,text:p_(Cg(i.map(m_))),children:a.map(e=>J(`span`,{class:`ot-key-slot`,children:i.includes(e)&&J(u6,{name:e,short:!0})},e))})}function ox({icon:e,value:t}){let n=rt(t),r=it(()=>{let e=t-n.current;return n.current=t,e},[t]);return J(`span`,{class:`ot-counter`,"data-counter":e,children:[J(Y,{name:e}),J(`b`,{children:t}),r!==0&&J(`i`,{"aria-hidden":`true`,class:Z(`ot-change`,{loss:r<0}),"data-change":r>0?`+${r}`:`−${-r}`},t)]})}function sx({seat:e,extra:t,onPress:n}){let{edition:r,position:i,names:a,happenings:o,focus:s,onName:c}=Q(),{amounts:l,board:u}=M().game,{prestige:d,credits:f,batteries:p,handCount:m,hand:h}=i_(i,e),g=[l.prestige(d),l.credits(f),l.batteries(p),u.inHand(m)],_=e===s?[]:h.map(e=>b_(a_(r,e))),v=o.find(t=>t.code===G.FULFILLED&&t.seat===e&&t.space===0);return J(`div`,{class:Z(`ot-plate`,{moving:i.turn?.seat===e}),children:[J($,{id:X.seat(e),title:r3(a,e),text:[`${Cg(g)}.`,..._].join(`
`),onPress:n??c?.(e),children:[J(`span`,{class:`ot-plate-name`,children:[J(f4,{seat:e}),J(`bdi`,{children:r3(a,e)})]}),J(`span`,{class:`ot-purse`,children:[J(ox,{icon:`prestige`,value:d}),J(ox,{icon:`credits`,value:f}),J(ox,{icon:`batteries`,value:p}),e!==s&&J(ox,{icon:`hand`,value:m})]},e)]}),t,v&&e!==s&&J(`span`,{class:`ot-shown-card`,children:J(_6,{contract:a_(r,v.contract)})},v.contract)]})}function cx(e){let{edition:t,position:n}=Q(),r=M().game.board,{mechanicSpace:i,hackerSpace:a,hackerTrack:o,neutralKeys:s}=i_(n,e),c=t.mechanic[i-1]??0,l=t.hacker[a-1]??0;return{hackerTrack:o,neutralKeys:s,mechanic:{name:`mechanic`,title:r.mechanic,text:r.mechanicRule(c),values:t.mechanic,space:i,value:c},hacker:{name:`hacker`,title:r.hacker,text:r.hackerRule(l,o.length),values:t.hacker,space:a,value:l}}}function lx({name:e,title:t,text:n,values:r,space:i}){return J($,{id:X.technician(e),class:`ot-technician`,title:t,text:n,children:[J(Y,{name:e}),J(`span`,{class:`ot-technician-name`,children:t}),J(`span`,{class:`ot-steps`,"aria-hidden":`true`,children:r.map((e,t)=>J(`span`,{class:Z(`ot-step`,{current:t+1===i}),children:e},t))})]})}function ux(){let{focus:e}=Q(),{mechanic:t,hacker:n,hackerTrack:r}=cx(e);return J(b,{children:[J(`div`,{class:`ot-console`,children:[J(lx,{...n}),J(`div`,{class:`ot-spent`,children:K(Math.max(n.value,r.length)).map(t=>{let n=r[t-1];return J(`span`,{class:`ot-key-slot`,children:n&&J($,{id:X.spentKey(n),piece:tx(e,n),title:p_(m_(n)),text:M().game.board.keySpent,children:J(u6,{name:n,short:!0})})},t)})})]}),J(`div`,{class:`ot-console is-mechanic`,children:J(lx,{...t})})]})}function dx({seat:e}){let{mechanic:t,hacker:n,hackerTrack:r,neutralKeys:i}=cx(e);return J(`div`,{class:`ot-gauges`,children:[J($,{title:n.title,text:n.text,children:[J(Y,{name:`hacker`}),r.length,`/`,n.value]}),J($,{title:t.title,text:t.text,children:[J(Y,{name:`mechanic`}),t.value]}),J($,{title:M().game.amounts.neutralKeys(i),children:[J(Y,{name:`neutralKeys`}),i]})]})}function fx({position:{turn:e}},t){return e?.seat===t||e?.followers[0]===t?e.level:0}function px({extra:e,onBack:t}){let n=Q(),{edition:r,names:i,focus:a,previewLevel:o}=n,s=o||fx(n,a);return J(`section`,{class:Z(`ot-large ot-column`,{visited:t!==void 0}),style:{"--seat":d4(a)},"aria-label":M().game.board.of(r3(i,a),a),children:[J(`div`,{class:`ot-head`,children:[J(sx,{seat:a,extra:e}),J(S8,{seat:a}),t&&J(`button`,{type:`button`,class:`ot-button ot-go-back`,onClick:t,children:[J(t6,{name:`close`}),M().game.board.back]})]}),K(r.levelCapacity.length).map(e=>J(`div`,{class:Z(`ot-level`,{active:e===s}),children:[J(rx,{level:e}),J(x8,{seat:a,at:e+3}),J(C8,{seat:a,level:e}),J(w8,{seat:a,level:e})]},e)),J(`div`,{class:`ot-floor`,children:[J(ix,{}),J(ux,{})]})]})}function mx({seat:e,extra:t,onPick:n,enlarged:r,onEnlarge:i}){let a=Q(),{edition:o,names:s,position:c}=a;return J(`section`,{class:Z(`ot-rival ot-column`,{moving:c.turn?.seat===e,enlarged:r}),style:{"--seat":d4(e)},"aria-label":M().game.board.of(r3(s,e),e),children:[J(`div`,{class:`ot-head`,children:[J(sx,{seat:e,extra:t,onPress:n}),J(S8,{seat:e})]}),K(o.levelCapacity.length).map(t=>{let n=nx(a,e,t);return J(`div`,{class:Z(`ot-level`,{active:t===fx(a,e)}),children:[J(x8,{seat:e,at:t+3,small:c.boards.length>2}),J(C8,{seat:e,level:t}),J(w8,{seat:e,level:t}),n&&J(`span`,{class:`ot-played-key`,children:J(u6,{name:n,short:!0})})]},t)}),J(`div`,{class:`ot-floor`,children:[J(ax,{seat:e}),J(dx,{seat:e})]}),J(`button`,{type:`button`,class:`ot-enlarge`,"aria-label":M().game.board.enlarge(r3(s,e)),"aria-pressed":r,onClick:i})]})}var hx=24;function gx(){let{edition:e,position:t,names:n}=Q(),r=e.targetPrestige,i=Math.ceil(r/hx),a=e=>Math.min(e,r),o=t.boards.map(({prestige:e},t)=>`${r3(n,t+1)}: ${e}`);return J($,{id:X.track,class:`ot-track`,title:M().game.board.track,text:[M().game.board.trackRule(r),...o].join(`
`),children:[0,...K(r)].map(e=>J(`span`,{class:`ot-track-space`,"aria-hidden":`true`,children:[e===r&&J(Y,{name:`prestige`}),J(`span`,{class:`ot-track-number`,children:(e%i===0||e===r)&&e}),J(`span`,{class:`ot-track-pawns`,children:t.boards.map(({prestige:t},n)=>a(t)===e&&J(`span`,{"data-piece":`pawn:${n}`,children:J(f4,{seat:n+1})},n))})]},e))})}function _x({kind:e}){let{edition:t,position:n}=Q(),r=M().game.board,{sell:i=[],buy:a=[]}=t.store??{},o=n.colony?.store?.[e]??0,s=i[o]??i.at(-1),c=a[o-1],l=r.stock(o,a.length);return J(`div`,{class:`ot-store-row`,children:[J(`span`,{class:`ot-shelf`,"aria-hidden":`true`,children:K(a.length).map(t=>J(`span`,{class:`ot-shelf-space`,children:[J(Y,{name:e}),t<=o&&J(`span`,{"data-piece":`store:${e}:${t}`,children:J(Y,{name:e})})]},t))}),J($,{id:X.sell(e),class:`ot-price`,title:M().game.moves.sell(f_(e)),text:`${l} ${r.earns(h_(s))}
${r.sellPrices(i.map(h_).join(`; `))}`,children:t_(s).length>0?J(m6,{amounts:s}):0}),J($,{id:X.buy(e),class:`ot-price`,title:M().game.moves.buy(f_(e)),text:`${l} ${c===void 0?``:r.costs(M().game.amounts.credits(c))}
${r.buyPrices(Cg(a.map(String)))}`,children:c===void 0?`–`:J(p6,{icon:`credits`,count:c})})]})}function vx(){let e=M().game.board;return J(`section`,{class:`ot-store`,"aria-label":e.store,children:[J(`div`,{class:`ot-store-row`,"aria-hidden":`true`,children:[J(`span`,{class:`ot-caption`,children:e.store}),J(`small`,{children:e.sell}),J(`small`,{children:e.buy})]}),Eg.map(e=>J(_x,{kind:e},e))]})}var yx=550,bx=400,xx=8,Sx=e=>e.target instanceof Element?e.target.closest(`[data-tip]`):null;function Cx(e,t){let n=new AbortController,r=(t,r)=>e.addEventListener(t,r,{signal:n.signal,capture:!0}),i,a=null,o=!1,s=()=>{clearTimeout(i),t(null)};return r(`pointermove`,e=>{let n=Sx(e);e.pointerType!==`touch`&&n!==a&&(a=n,s(),i=window.setTimeout(()=>t(n),yx))}),r(`pointerleave`,t=>t.target===e&&t.pointerType!==`touch`&&s()),r(`pointerdown`,e=>{if(s(),o=!1,e.pointerType!==`touch`)return;let n=Sx(e);i=window.setTimeout(()=>{o=!0,t(n)},bx)}),r(`pointerup`,()=>clearTimeout(i)),r(`pointercancel`,()=>clearTimeout(i)),r(`contextmenu`,e=>o&&e.preventDefault()),r(`click`,e=>{o?e.stopPropagation():t(Sx(e)?.matches(`[aria-disabled=true]`)?Sx(e):null),o=!1}),r(`focusin`,e=>Sx(e)?.matches(`:focus-visible`)&&t(Sx(e))),r(`focusout`,()=>t(null)),addEventListener(`keydown`,({key:e})=>e===`Escape`&&s(),{signal:n.signal}),()=>{clearTimeout(i),n.abort()}}function wx(e,t,n){let r=t.getBoundingClientRect(),i=n.getBoundingClientRect(),a=t.matches(`.ot-socket`)?[...n.querySelectorAll(`.ot-large .ot-hold`)]:[],o=Math.max(...a.map(e=>e.getBoundingClientRect().right))+xx;if(a.length>0&&o+e.offsetWidth<=i.right){let t=r.top+(r.height-e.offsetHeight)/2;e.style.left=`${o-i.left}px`,e.style.top=`${Math.min(t,i.bottom-e.offsetHeight-xx)-i.top}px`;return}let s=r.left+r.width/2-e.offsetWidth/2-i.left,c=r.top-e.offsetHeight-xx,l=c>=Math.max(i.top,0)?c:r.bottom+xx;e.style.left=`${Math.max(xx,Math.min(s,i.width-e.offsetWidth-xx))}px`,e.style.top=`${l-i.top}px`}function Tx({root:e}){let[t,n]=D(null),r=rt(null);O(()=>e.current?Cx(e.current,n):void 0,[]);let[,i]=D({});return O(()=>{if(!t||!e.current)return;let n=new MutationObserver(()=>i({}));return n.observe(e.current,{subtree:!0,childList:!0,attributeFilter:[`data-tip`,`data-tip-text`]}),()=>n.disconnect()},[t]),nt(()=>{r.current&&t&&e.current&&wx(r.current,t,e.current)}),t?.isConnected?J(`div`,{ref:r,class:`ot-tooltip`,"aria-hidden":`true`,children:[J(`b`,{children:t.dataset.tip}),t.dataset.tipText]}):null}function Ex({target:e}){return e instanceof Element&&e.closest(`[data-spot]`)?.dataset.spot||``}function e5({edition:e,position:t,names:n=[],happenings:r=[],focus:i,offers:a,seatExtra:o,onName:s,emptyHand:c}){let l=rt(null),[u,d]=D(1),[f,p]=D(``),m=i||t.viewer,h=m||u,[g,_]=function(e,t,n){let[r,i]=D(0),a=rt(!1);return O(()=>{a.current&&i(0),a.current=n!==void 0},[t,n!==void 0,n?.chosen.length,n?.pointed.size]),O(()=>i(0),[e]),[r,i]}(h,t,a),v=t.boards.length,ee=K(v-1).map(e=>(h-1+e)%v+1),y=[f,...a?.chosen??[]].some(e=>a?.rotating.has(e)),b=K(e.levelCapacity.length).find(e=>f===X.key(e))??0,x={edition:e,position:t,names:n,happenings:r,offers:a,rotated:y,focus:h,onName:s,emptyHand:c,previewLevel:a?.lit.has(f)?b:0},te={...x,focus:g,offers:void 0,previewLevel:0},S=g>0&&(!t.viewer||i_(t,g).hand.length>0),C=r.find(({code:e})=>e===G.FULFILLED)?.seat;return b8(l,`${h} ${g} ${t.viewer}`,[t,y],C?`[data-spot="${X.seat(C)}"]`:void 0),O(()=>{(l.current?.querySelector(`.is-pointed`)??l.current?.querySelector(`.ot-drawn .is-lit`))?.scrollIntoView({block:`nearest`})},[[...a?.pointed??[]].join(),a&&t.turn?.drawn.length]),J(c8,{value:x,children:J(`div`,{class:`ot-board-frame`,children:J(`div`,{ref:l,class:`ot-board`,"data-players":v,onKeyDown:e=>s8(e.currentTarget,e),onPointerOver:e=>a&&e.pointerType!==`touch`&&p(Ex(e)),onPointerLeave:()=>p(``),onFocusIn:e=>a&&p(Ex(e)),onFocusOut:()=>p(``),children:[J(`div`,{class:`ot-sky`,children:J(gy,{})}),J(`div`,{class:`ot-sea`,children:J(yy,{})}),J(hy,{}),J(gx,{}),J(`div`,{class:`ot-quay`,children:[J(d8,{}),J(vx,{}),J(c8,{value:S?te:x,children:J(f8,{})})]}),J(ex,{}),g?J(c8,{value:te,children:J(px,{extra:o?.(g),onBack:()=>_(0)})}):J(px,{extra:o?.(h)}),J(`div`,{class:`ot-rivals`,children:ee.map(e=>J(mx,{seat:e,extra:o?.(e),onPick:m?void 0:()=>d(e),enlarged:e===g,onEnlarge:()=>_(e===g?0:e)},e))}),J(Tx,{root:l},t.viewer)]})})})}function t5(e){let{position:t,names:n=[],seatExtra:r}=e;return J(b,{children:[J(e5,{...e}),J(`ol`,{class:`embed-scores list`,children:t.boards.map(({prestige:e},t)=>J(`li`,{class:`player`,children:[J(f4,{seat:t+1}),J(`bdi`,{children:r3(n,t+1)}),r?.(t+1),J(`span`,{class:`score`,role:`img`,"aria-label":M().game.amounts.prestige(e),children:[e,J(Y,{name:`prestige`})]})]},t))})]})}var n5=1e4;function r5({info:e}){let t=e?.players??[];return function(e){let t=e.map(ov),n=(e,t)=>t.filter(t=>t===e).length;return t.map((e,r)=>n(e,t)>1?`${e} ${n(e,t.slice(0,r+1))}`:e)}(t).map((e,n)=>{let r=iv(t[n]?.accountId??``);return r?.banned&&r.name?Ey().profile.markedBanned(e):e})}function i5({edition:e,names:t,seat:n,happenings:r}){return J(mb,{mood:`waiting`,picture:J(f4,{seat:n}),line:J(`bdi`,{children:r3(t,n)}),note:function(e,t,n){return n.flatMap(n=>i3(e,t,n)?.text??[]).join(` · `)}(e,t,r)})}function a5({view:e,names:t,result:n,note:r}){let i=n.replacedSeats.length>0?Ey().game.status.botReplaced:E3(n,!!e.info?.tournamentId);return J(mb,{mood:`waiting`,picture:J(Y,{name:`prestige`}),line:w3({view:e,result:n,names:t}),note:r??i})}function o5({game:e,result:t,...n}){let{view:r,edition:i,names:a}=n,o=e.steps.length,s=r8(e,o),c=e.steps[s.seq-1],l=it(()=>({...Eb(e,s.seq),viewer:0}),[e,s.seq]);return J(e2,{title:a.join(` – `),path:`/replay/${r.matchId}?move=${s.seq}`,foot:J(b,{children:[s.seq===o?J(a5,{...n,result:t}):c?J(i5,{...n,seat:c.seat,happenings:c.happenings}):J(mb,{mood:`waiting`,line:Ey().game.round(l.round)}),J(xb,{cursor:s,total:o})]}),children:J(t5,{edition:i,position:l,names:a,happenings:c?.happenings})})}function s5({session:e,recordError:t,...n}){let{view:r,edition:i,names:a}=n,{result:o,pausedUntil:s}=r,c=ub(r),l=e.playback.frame.value,u=e.playback.playing.value,d=u?l?.position:r.position;return d?J(e2,{title:a.join(` – `),mark:!o&&J(Cy,{tone:`lit`,children:Ey().embeds.live}),path:`/match/${r.matchId}`,foot:u&&l?.seat?J(i5,{...n,seat:l.seat,happenings:l.happenings}):o?J(a5,{...n,result:o,note:t?n1(t):void 0}):J(hb,{view:r,names:a,note:(()=>{var t;let n=Ey().game;return e1(e.paused.value)?n.status.paused:s?Ey().courtesies.pausedUntil((t=s)?yu(t).toLocaleString(xg(),{dateStyle:`medium`,timeStyle:`short`}):``):c.includes(r.seatToMove)?db(r,r3(a,r.seatToMove)):d.lastRound?n.lastRound:n.round(d.round)})()}),children:J(t5,{edition:i,position:d,names:a,happenings:l?.happenings,seatExtra:t=>J(fb,{view:r,seat:t,since:e.receivedAt,remarks:[],disconnected:c.includes(t)},t)})}):null}function c5({matchId:e,error:t,onRetry:n}){return J(e2,{title:t?Ey().shell.cannotShow:Ey().common.loading,path:`/match/${e}`,children:t?J(n4,{error:t,onRetry:n}):J(t4,{})})}function l5({session:e,view:t}){let{matchId:n,result:r}=t,i=function(e){return t2(()=>s4(e),[e])}({hash:t.info?.editionHash}),a=!!r&&t.seq>0,o=t2(async()=>a?Tb(n):void 0,[n,a]);if(n2(i,n5,E_),n2(o,n5,E_),!i.data)return J(c5,{matchId:n,error:i.error,onRetry:i.reload});let s={view:t,edition:i.data,names:r5(t)};return r&&o.data&&!e.playback.playing.value?J(o5,{...s,game:o.data,result:r}):J(s5,{...s,session:e,recordError:o.error})}function u5(e){let[t,n]=D(e.matchId),r=it(()=>new C3(t),[t]);O(()=>()=>r.stop(),[r]);let i=r.view.value,a=r.error.value,o=i?.result?.continuedIn;return O(()=>{o&&n(o)},[o]),!i||a||o?J(c5,{matchId:t,error:a??r.paused.value}):J(l5,{session:r,view:i})}function d5(){let e=location.pathname.replace(/\/$/,``);if(e===`/embed/leaderboard`)return J(a4,{});let[,t]=/^\/embed\/match\/([^/]+)$/.exec(e)??[];return t?J(u5,{matchId:t}):J(e2,{title:Ey().shell.notFound,path:`/`,children:J(Sy,{text:Ey().shell.notFoundText})})}function f5(){return O(()=>void(T0.value=!0),[]),ny(),J(b,{children:[J(d5,{}),J(ay,{})]})}var p5=5e3;(function(e){let t=matchMedia(`(prefers-color-scheme: light)`),n=()=>{let n=e===`light`||e===`auto`&&t.matches;document.documentElement.dataset.theme=n?`light`:`dark`};t.addEventListener(`change`,n),n()})(pr(`theme`)),addEventListener(`click`,function({target:e}){e instanceof Element&&e.closest(`a`)?.setAttribute(`target`,`_blank`)},{capture:!0});var m5=document.getElementById(`app`),h5=pr(`lang`);(ar(h5)?function(e){return or=e,lr()}(h5):lr()).then(()=>m5&&ge(J(f5,{}),m5),()=>setTimeout(()=>location.reload(),p5));export{dr as _,i2 as a,D as b,av as c,tg as d,W as f,z as g,B as h,e4 as i,h0 as l,V as m,r6 as n,J as o,id as p,n4 as r,Tv as s,a6 as t,og as u,M as v,at as y};