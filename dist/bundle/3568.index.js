export const id=3568;export const ids=[3568];export const modules={53568:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KA:()=>G,VR:()=>$});const e=(e2,t2,n2)=>{let r2,i2,a2,o2,s2,c2=n2.indexOf(e2),l2=n2.indexOf(t2,c2+1),u2=c2;
if(c2>=0&&l2>0){if(e2===t2)return[c2,l2];for(r2=[],a2=n2.length;u2>=0&&!s2;){if(u2===c2)r2.push(u2),c2=n2.indexOf(e2,u2+1);
else if(r2.length===1){let e3=r2.pop();e3!==void 0&&(s2=[e3,l2])}else(i2=r2.pop())!==void 0&&i2<a2&&(a2=i2,o2=l2),l2=n2.indexOf(t2,u2+1);
u2=c2<l2&&c2>=0?c2:l2}r2.length&&o2!==void 0&&(s2=[a2,o2])}return s2},t=`\0SLASH`+Math.random().toFixed(16)+``,n=`\0OPEN`+Math.random().toFixed(16)+``,r=`\0CLOSE`+Math.random().toFixed(16)+``,
i=`\0COMMA`+Math.random().toFixed(16)+``,a=`\0PERIOD`+Math.random().toFixed(16)+``,o=`\0RCLOS`+Math.random().toFixed(16)+``,s=new RegExp(t,`g`),c=new RegExp(n,
`g`),l=new RegExp(r,`g`),u=new RegExp(i,`g`),d=new RegExp(a,`g`),f=new RegExp(o,`g`),p=/\\\\/g,m=/\\{/g,h=/\\}/g,g=/\\,/g,_=/\\\./g;
function v(e2){return isNaN(e2)?e2.charCodeAt(0):parseInt(e2,10)}function y(e2){return e2.indexOf(`\0`)===-1?e2:e2.replace(s,`\\`).replace(c,`{`).replace(l,`}`).replace(f,
`}`).replace(u,`,`).replace(d,`.`)}function b(e2,t2){for(let n2=0;n2<t2.length;n2++)e2.push(t2[n2])}function x(e2,t2){return t2.escaped||t2.rewrote?y(e2).length:e2.length}function ee(t2,
n2,r2){if(r2.remaining<0)return;let i2=e(`{`,`}`,n2),a2=i2!==void 0&&n2.indexOf(`{`)<i2[0];
if(r2.remaining-=i2&&!a2?i2[1]+1:t2.length,!(!i2||r2.remaining<0))return{end:i2[1],pre:t2.slice(0,i2[0]),body:t2.slice(i2[0]+1,i2[1]),post:t2.slice(i2[1]+1),unmatched:a2}}function te(e2,
t2){t2.remaining-=e2.length;let n2=[];for(let t3=0;t3<e2.length;t3++){let r3=e2.charCodeAt(t3);
r3===123?n2.push(t3):r3===125&&n2.length&&n2.pop()}let r2=``,i2=0;for(let t3=0;t3<n2.length;
t3++){let a2=n2[t3];r2+=e2.slice(i2,a2)+`\0`,i2=a2+1}return r2+e2.slice(i2)}function ne(e2,t2){if(t2.remaining-=e2.length,t2.remaining<0)return false;
let n2=false;for(let t3=e2.length-1;t3>=0;t3--){let r2=e2.charCodeAt(t3);if(r2===125)n2=true;
else if(r2===10||r2===13||r2===8232||r2===8233)n2=false;else if(r2===44&&n2&&e2.charCodeAt(t3+1)!==44)return true}return false}const re=/^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/,
ie=/^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;function ae(e2,t2,n2){if(e2.indexOf(`..`)===-1||(n2.remaining-=e2.length,n2.remaining<0))return`none`;
let r2=[],i2=false;for(let n3=0;n3<e2.length;n3++){let a2=e2.charCodeAt(n3);if(a2===123){let t3=r2[r2.length-1];
t3&&(t3.hasChild=true),r2.push({start:n3,dollar:n3>0&&e2.charCodeAt(n3-1)===36,hasChild:false,hasSeqDots:false,hasValid:false})}else if(a2===125){
let a3=r2.pop();if(!a3)continue;let o2=r2.length+1,s2=false;if(!a3.dollar){if(a3.hasChild)s2=!a3.hasSeqDots&&a3.hasValid;
else if(a3.hasSeqDots&&o2<=t2){let t3=e2.slice(a3.start+1,n3);s2=re.test(t3)||ie.test(t3)}}if(s2){let e3=r2[r2.length-1];
e3?e3.hasValid=true:i2=true}}else if(a2===46&&e2.charCodeAt(n3+1)===46){let t3=r2[r2.length-1];
if(t3)e2.charCodeAt(n3+2)!==125&&!e2.startsWith(o,n3+2)&&(t3.hasSeqDots=true);else if(n3+2<e2.length&&!e2.startsWith(o,n3+2))return`topLevelSeq`}}return i2?`nestedSeq`:`none`}function oe(e2,
t2){let n2=Math.min(e2.length,t2.remaining+1),r2=0,i2=false;for(let a2=0;a2<n2;a2++){let n3=e2.charCodeAt(a2);
if(n3===123)r2++;else if(n3===125){if(r2>0)r2--;else if(i2)return t2.remaining-=a2+1,a2}else r2===0&&(n3===44||n3===46&&e2.charCodeAt(a2+1)===46&&e2.charCodeAt(a2+2)!==125&&!e2.startsWith(o,
a2+2))&&(i2=true)}return t2.remaining-=e2.length,-1}function se(e2,t2){let n2=[],r2=``;
for(;;){let i2=ee(e2,e2,t2);if(t2.remaining<0)return;if(!i2){let t3=e2.split(`,`);
return t3[0]=r2+t3[0],b(n2,t3),n2}let{pre:a2,body:o2,post:s2}=i2,c2=a2.split(`,`);
if(c2[0]=r2+c2[0],c2[c2.length-1]+=`{`+o2+`}`,!s2.length)return b(n2,c2),n2;r2=c2.pop(),b(n2,c2),e2=s2}}function S(e2,t2){
return e2===void 0||isNaN(e2)?t2:e2}function C(e2,o2={}){var s2;if(!e2)return[];
let c2=S(o2.max,1e5),l2=S(o2.maxLength,4e6),u2=S(o2.maxDepth,1e3),d2=S(o2.maxRewrites,1e3),f2=S(o2.maxSteps,2e7);
e2.slice(0,2)===`{}`&&(e2=`\\{\\}`+e2.slice(2));let v2=(s2=e2).indexOf(`\\`)===-1?s2:s2.replace(p,t).replace(m,n).replace(h,r).replace(g,i).replace(_,a),b2={
remaining:f2,rewrote:false,escaped:v2!==e2},x2=D(v2,c2,l2,u2,0,d2,b2,true);return v2===e2&&!b2.rewrote?x2:x2.map(y)}function ce(e2){
return`{`+e2+`}`}function w(e2){return/^-?0\d/.test(e2)}function le(e2,t2){return e2<=t2}function T(e2,t2){return e2>=t2}function E(e2,t2,n2,r2,i2,a2,o2,s2,c2=[]){
let l2=[],u2=0,d2,f2=s2.escaped||s2.rewrote,p2=x(n2,s2),m2=[],h2=[];e:for(let s3=0;
s3<e2.length;s3++){let g2=e2[s3]+n2,_2=f2?(t2[s3]??e2[s3].length)+p2:g2.length,v2=r2,b2=m2;
o2&&!g2&&(v2=d2||=r2.filter(e3=>e3),b2=h2);for(let e3=0;e3<v2.length;e3++){if(l2.length>=i2)break e;
let t3=v2[e3],n3=_2+(f2?b2[e3]??=y(t3).length:t3.length);if(u2+n3>a2)break e;l2.push(g2+t3),f2&&c2.push(n3),u2+=n3}}return s2.remaining-=l2.length,l2}function ue(e2,
t2,n2,r2,i2){let a2=e2.split(/\.\./),o2=[];if(a2[0]===void 0||a2[1]===void 0)return o2;
let s2=v(a2[0]),c2=v(a2[1]),l2=Math.max(a2[0].length,a2[1].length),u2=a2.length===3&&a2[2]!==void 0?Math.max(Math.abs(v(a2[2])),1):1,d2=le;
c2<s2&&(u2*=-1,d2=T);let f2=w(a2[0])||w(a2[1]),p2=f2?l2:1,m2=0;for(let e3=s2;d2(e3,c2)&&o2.length<n2;
e3+=u2){if(i2.remaining-=p2,i2.remaining<0)return;let n3;if(t2)(n3=String.fromCharCode(e3))===`\\`&&(n3=``);
else if(n3=String(e3),f2){let t3=l2-n3.length;if(t3>0){let r3=Array(t3+1).join(`0`);
n3=e3<0?`-`+r3+n3.slice(1):r3+n3}}if(m2+n3.length>r2)break;o2.push(n3),m2+=n3.length}return o2}function D(e2,t2,n2,r2,i2,a2,s2,c2){
if(s2.remaining-=16,i2>r2)return[e2];let l2=[``],u2=[],d2=0,f2=false,p2=true,m2=e2,h2=false,g2=false,_2=``;
for(;;){let v2=ee(e2,m2,s2);if(!v2){let r3=_2+e2;return E(l2,u2,r3,[``],t2,n2,f2,s2)}v2.unmatched&&(m2=te(m2,s2));
let y2=_2+v2.pre,b2=()=>E(l2,u2,y2+`{`+v2.body+`}`+v2.post,[``],t2,n2,f2,s2);if(/\$$/.test(v2.pre)){_2=``;
let r3=[];if(l2=E(l2,u2,y2+`{`+v2.body+`}`,[``],t2,n2,f2&&!v2.post.length,s2,r3),u2=r3,p2=false,!v2.post.length)break;
e2=v2.post,m2=m2.slice(v2.end+1);continue}let S2=re.test(v2.body),C2=ie.test(v2.body),w2=S2||C2,le2=v2.body.indexOf(`,`)>=0,T2;
if(!w2&&!le2){let x2=ae(v2.body,r2-i2,s2);if(s2.remaining<0)return b2();if(v2.post.length&&x2!==`topLevelSeq`){if(!h2&&d2<a2){
if(ne(v2.post,s2)){d2++,s2.rewrote=true,e2=v2.pre+`{`+v2.body+o+v2.post,m2=m2.slice(0,v2.end)+o+m2.slice(v2.end+1),c2=true;
continue}if(s2.remaining<0)return b2();h2=true}if(!g2){let t3=oe(v2.post,s2);if(s2.remaining<0)return b2();
if(t3>=0){p2=false,_2=y2+`{`+v2.body+`}`+v2.post.slice(0,t3+1),e2=v2.post.slice(t3+1),m2=m2.slice(v2.end+1+t3+1);
continue}g2=true}}if(x2===`nestedSeq`){let o2=D(v2.body,t2,n2,r2,i2+1,a2,s2,false);
if(s2.remaining<0)return b2();_2=``,p2=false;let c3=[],d3=E(l2,u2,y2,o2.map(ce),t2,n2,f2&&!v2.post.length,s2,c3);
if(s2.remaining<0)return b2();if(l2=d3,u2=c3,!v2.post.length)break;e2=v2.post,m2=m2.slice(v2.end+1);
continue}p2=false,_2=y2+`{`+v2.body+`}`,e2=v2.post,m2=m2.slice(v2.end+1);continue}if(_2=``,p2&&=(f2=c2&&!w2,false),w2){if(!(T2=ue(v2.body,C2,t2,n2,s2)))return b2()}else{
let o2=se(v2.body,s2);if(!o2)return b2();if(o2.length===1&&o2[0]!==void 0){if(o2=D(o2[0],t2,n2,r2,i2+1,a2,s2,false).map(ce),s2.remaining<0)return b2();
if(o2.length===1){let r3=[],i3=E(l2,u2,y2+o2[0],[``],t2,n2,f2&&!v2.post.length,s2,r3);
if(s2.remaining<0)return b2();if(l2=i3,u2=r3,!v2.post.length)break;e2=v2.post,m2=m2.slice(v2.end+1);
continue}}let c3=f2&&!v2.post.length&&!y2;for(let e3=0;c3&&e3<l2.length;e3++)l2[e3]&&(c3=false);
T2=[];let d3=0;e:for(let e3=0;e3<o2.length;e3++){let l3=D(o2[e3],t2,n2,r2,i2+1,a2,s2,false);
if(s2.remaining<0)return b2();for(let e4=0;e4<l3.length;e4++){let r3=l3[e4];if(c3&&!r3)continue;
let i3=x(r3,s2);if(T2.length>=t2||d3+i3>n2)break e;T2.push(r3),d3+=i3}}}let O2=[],de2=E(l2,u2,y2,T2,t2,n2,f2&&!v2.post.length,s2,O2);
if(s2.remaining<0)return b2();if(l2=de2,u2=O2,!v2.post.length)break;e2=v2.post,m2=m2.slice(v2.end+1)}return l2}const O=(e2,t2)=>e2===t2?{
t:`lit`,ch:String(e2)}:{t:`class`,re:RegExp(`^[${e2}-${t2}]$`)},de=(e2,t2)=>t2.map(t3=>[O(e2,e2),...t3]),k=(e2,t2)=>{let n2=0;
for(;n2<e2.length&&e2[n2]===t2[n2];)n2++;if(n2){let r3=Array.from(e2.slice(0,n2),e3=>O(+e3,+e3));
return k(e2.slice(n2),t2.slice(n2)).map(e3=>[...r3,...e3])}if(!e2)return[[]];let r2=+e2[0],i2=+t2[0],a2=e2.slice(1),o2=t2.slice(1),s2=`0`.repeat(a2.length),c2=`9`.repeat(a2.length),
l2=[];a2!==s2&&l2.push(...de(r2++,k(a2,c2)));let u2=o2===c2?[]:de(i2--,k(s2,o2));
return r2<=i2&&l2.push([O(r2,i2),...Array.from(a2,()=>O(0,9))]),l2.push(...u2),l2},et=(e2,t2,n2)=>{if(n2)return k(String(e2).padStart(n2,`0`),String(t2).padStart(n2,
`0`));let r2=[];for(let n3=String(e2).length;n3<=String(t2).length;n3++){let i2=Math.max(e2,n3===1?0:10**(n3-1)),a2=Math.min(t2,10**n3-1);
r2.push(...k(String(i2),String(a2)))}return r2},tt=(e2,t2)=>{let n2=Number(e2),r2=Number(t2);
if(!Number.isSafeInteger(n2)||!Number.isSafeInteger(r2))return;n2>r2&&([n2,r2]=[r2,n2]);
let i2=/^-?0\d/.test(e2)||/^-?0\d/.test(t2)?Math.max(e2.length,t2.length):0,a2=[];
if(n2<0){let e3=et(Math.max(-r2,1),-n2,i2&&i2-1);a2.push(...e3.map(e4=>[{t:`lit`,ch:`-`},...e4]))}return r2>=0&&a2.push(...et(Math.max(n2,0),r2,i2)),a2},nt={
"[:alnum:]":[`\\p{L}\\p{Nl}\\p{Nd}`],"[:alpha:]":[`\\p{L}\\p{Nl}`],"[:ascii:]":[`\\x00-\\x7f`],"[:blank:]":[`\\p{Zs}\\t`],"[:cntrl:]":[`\\p{Cc}`],"[:digit:]":[`\\p{Nd}`],
"[:graph:]":[`\\p{Z}\\p{C}`,true],"[:lower:]":[`\\p{Ll}`],"[:print:]":[`\\p{C}`,true],"[:punct:]":[`\\p{P}\\p{S}`],"[:space:]":[`\\p{Z}\\t\\r\\n\\v\\f`],"[:upper:]":[`\\p{Lu}`],
"[:word:]":[`\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}`],"[:xdigit:]":[`A-Fa-f0-9`]},rt=(e2,t2)=>Object.keys(nt).some(n2=>e2.startsWith(n2,t2)),A=e2=>e2.replace(/[[\]\\^-]/g,
`\\$&`),it=/$./,at=/^./su,ot=(e2,t2,n2=false,r2)=>{let i2=e3=>{let t3=r2?e3.normalize(r2):e3;
return[...t3].length===1?t3:e3},a2=t2;if(e2.charAt(a2)!==`[`)throw Error(`not in a brace expression`);
let o2=[],s2=[],c2=a2+1,l2=false,u2=false,d2=false,f2=a2,p2=``,m2=false;e:for(;c2<e2.length;
){let t3=String.fromCodePoint(e2.codePointAt(c2));if((t3===`!`||t3===`^`)&&c2===a2+1){d2=true,c2++;
continue}if(t3===`]`&&l2&&!u2){f2=c2+1;break}if(l2=true,t3===`\\`&&!u2){u2=true,c2++;
continue}if(t3===`[`&&!u2){for(let[t4,[n4,r3]]of Object.entries(nt))if(e2.startsWith(t4,c2)){p2&&(m2=true),c2+=t4.length,r3?s2.push(n4):o2.push(n4);
continue e}}u2=false;let n3=i2(t3);p2?(n3.codePointAt(0)>p2.codePointAt(0)?o2.push(A(p2)+`-`+A(n3)):n3===p2&&o2.push(A(n3)),p2=``,c2+=t3.length):e2.startsWith(`-]`,
c2+t3.length)?(o2.push(A(n3+`-`)),c2+=t3.length+1):e2.startsWith(`-`,c2+t3.length)?(p2=n3,c2+=t3.length+1):(o2.push(A(n3)),c2+=t3.length)}if(f2<c2)return[it,0];
if(m2||!o2.length&&!s2.length)return[d2&&!m2?at:it,f2-a2];let h2=`[`+(d2?`^`:``)+o2.join(``)+`]`,g2=`[`+(d2?``:`^`)+s2.join(``)+`]`,_2=`^`+(o2.length&&s2.length?`(`+h2+`|`+g2+`)`:o2.length?h2:g2);
return[new RegExp(_2,n2?`iu`:`u`),f2-a2]},j={t:`match`,id:0},M=e2=>({t:`lit`,ch:e2}),st=e2=>e2.replace(/[\\^$.*+?()[\]{}|/]/g,`\\$&`),ct=e2=>RegExp(`^${st(e2)}$`,
`iu`),N=new Map,lt=e2=>{let t2=N.get(e2);return t2||(t2=ct(e2),N.size>=1e3&&N.clear(),N.set(e2,t2)),t2},ut=(e2,t2)=>{if(t2===e2.ch)return true;
if(!e2.re)return false;let n2=t2.charCodeAt(0);if(n2>=128)return e2.re.test(t2);
let r2=e2.ascii??=new Uint8Array(128);return r2[n2]||=e2.re.test(t2)?1:2,r2[n2]===1},dt=(e2,t2,n2,r2,i2)=>{let a2=[],o2=false;
for(let s2=0;s2<e2.length;){let c2=String.fromCodePoint(e2.codePointAt(s2));if(i2){let t3=c2===`\\`&&e2.startsWith(i2,s2+1)?1:0;
if(t3||c2===i2){let n3=s2+t3+i2.length,r3=e2.indexOf(i2,n3),o3=/^(-?\d+)\.\.(-?\d+)$/.exec(e2.slice(n3,r3)),c3=r3!==-1&&o3&&tt(o3[1],o3[2]);
if(c3){a2.push({t:`ext`,type:`@`,alts:c3}),s2=r3+i2.length;continue}}}if(c2===`\\`){let t3=e2.codePointAt(s2+1),n3=t3===void 0?c2:String.fromCodePoint(t3);
a2.push(M(n3)),s2+=1+n3.length}else{if(c2===`[`&&(!o2||rt(e2,s2))){let[n3,i3]=ot(e2,s2,t2,r2);
if(i3){a2.push({t:`class`,re:n3}),s2+=i3;continue}o2=true}!n2&&`!?+*@`.includes(c2)&&e2[s2+1]===`(`?(a2.push({t:`open`,type:c2}),s2+=2):(a2.push(!n2&&c2===`|`?{
t:`bar`}:!n2&&c2===`)`?{t:`close`}:c2===`*`?{t:`star`}:c2===`?`?{t:`any`}:M(c2)),s2+=c2.length)}}return a2},en=e2=>{let t2=new Map,n2=[];
return e2.forEach((e3,r2)=>{e3.t===`open`?n2.push(r2):e3.t===`close`&&n2.length&&t2.set(n2.pop(),r2)}),t2},tn=(e2,t2,n2,r2,i2)=>{
let a2=[],o2=[a2];for(let s2=n2;s2<r2;s2++){let n3=e2[s2],r3=t2.get(s2);if(n3.t===`open`&&r3!==void 0){let i3=tn(e2,t2,s2+1,r3,false);
a2.push({t:`ext`,type:n3.type,alts:i3}),s2=r3}else n3.t===`bar`&&!i2?o2.push(a2=[]):n3.t===`open`?a2.push(M(n3.type),M(`(`)):n3.t===`bar`?a2.push(M(`|`)):n3.t===`close`?a2.push(M(`)`)):a2.push(n3)}return o2},
nn=(e2,t2)=>{let n2=[],r2=``,i2=()=>{for(let e3 of r2.normalize(t2))n2.push(M(e3));
r2=``};for(let a2 of e2)a2.t===`lit`?r2+=a2.ch:(i2(),n2.push(a2.t===`ext`?{...a2,alts:a2.alts.map(e3=>nn(e3,t2))}:a2));
return i2(),n2},rn=(e2,t2)=>{let n2=1,r2=e3=>({t:`split`,id:n2++,out:e3}),i2=(e3,t3)=>e3.reduceRight((e4,t4)=>a2(t4,e4),t3),a2=(e3,a3)=>{
switch(e3.t){case`lit`:let r3=t2?lt(e3.ch):void 0;return{t:`lit`,id:n2++,ch:e3.ch,re:r3,next:a3};
case`any`:case`star`:return{t:e3.t,id:n2++,next:a3};case`class`:return{t:`class`,id:n2++,re:e3.re,next:a3}}let o2=t3=>e3.alts.map(e4=>i2(e4,t3));
switch(e3.type){case`@`:return r2(o2(a3));case`?`:return r2([a3,...o2(a3)]);case`!`:return{t:`neg`,id:n2++,sub:r2(o2(j)),next:a3}}let s2=r2([]),c2=r2(o2(s2));
return s2.out.push(a3,c2),e3.type===`*`?s2:c2};return[i2(e2,j),n2]},an=e2=>{let t2=[],n2=new Set,r2=e3=>e3.t===`match`?`match`:String(e3.id),i2=(e3,a2)=>{
if(e3.t===`match`||n2.has(e3))return;n2.add(e3);let o2=n3=>t2.push(`${a2}${e3.id}: ${n3}`);
switch(e3.t){case`split`:o2(`split -> ${e3.out.map(r2).join(`, `)}`);for(let t3 of e3.out)i2(t3,a2);
return;case`neg`:return o2(`!(${r2(e3.sub)}) -> ${r2(e3.next)}`),i2(e3.sub,a2+`  `),i2(e3.next,a2);
case`lit`:o2(`${JSON.stringify(e3.ch)} -> ${r2(e3.next)}`);break;case`class`:o2(`${e3.re} -> ${r2(e3.next)}`);
break;default:o2(`${e3.t===`any`?`?`:`*`} -> ${r2(e3.next)}`)}i2(e3.next,a2)};return i2(e2,``),[`start -> ${r2(e2)}`,...t2].join(`
`)};
var on=class{gen;threads=[];match=false;runs=[];byNeg=new Map;ids=[];constructor(e2){this.gen=e2}get dead(){return!this.threads.length&&!this.match&&!this.runs.length}};
let sn=0,cn=0;const P=(e2=1)=>{if((sn+=e2)>cn)throw RangeError(`pattern is too complex to match`)},ln=(e2,t2)=>{if(P(),e2.ids.length!==t2.ids.length||e2.runs.length!==t2.runs.length)return false;
for(let n2=0;n2<e2.ids.length;n2++)if(P(),e2.ids[n2]!==t2.ids[n2])return false;return e2.runs.every(e3=>t2.byNeg.get(e3.neg)?.some(t3=>ln(t3.state,e3.state)))},
un=e2=>({has:new Float64Array(e2),seen:new Float64Array(e2),gen:0});var dn=class{dots;
dotStart;#e;constructor(e2,t2,n2){this.dots=e2,this.dotStart=t2,this.#e=n2}state(){return new on(++this.#e.gen)}done(e2){
return P(e2.threads.length+1),e2.ids=e2.threads.map(e3=>e3.id).sort((e3,t2)=>e3-t2),e2.match&&e2.ids.unshift(j.id),e2}#t(e2,t2){
let{seen:n2}=this.#e;return n2[t2.id]!==e2.gen&&(n2[t2.id]=e2.gen,true)}#n(e2,t2){let{has:n2}=this.#e;
return n2[t2.id]!==e2.gen&&(n2[t2.id]=e2.gen,e2.threads.push(t2),true)}restricted(e2,t2){return t2&&(this.dots||this.dotStart&&e2===0)}add(e2,t2,n2,r2){
switch(P(),t2.t){case`split`:if(!this.#t(e2,t2))return;for(let i3 of t2.out)this.add(e2,i3,n2,r2);
return;case`neg`:if(!this.#t(e2,t2))return;let i2=this.state();return this.add(i2,t2.sub,n2,false),this.done(i2),this.addRun(e2,{
t:`run`,neg:t2,state:i2},n2,r2);case`star`:if(this.restricted(n2,r2))return;this.#n(e2,t2)&&this.add(e2,t2.next,n2,r2);
return;case`match`:e2.match=true;return;default:this.#n(e2,t2)}}addRun(e2,t2,n2,r2){let i2=e2.byNeg.get(t2.neg);
if(!i2)e2.byNeg.set(t2.neg,[t2]);else{for(let e3 of i2)if(ln(e3.state,t2.state))return;
i2.push(t2)}e2.runs.push(t2),t2.state.match||this.add(e2,t2.neg.next,n2,r2)}step(e2,t2,n2,r2){let i2=this.state();
for(let a2 of e2.threads)switch(a2.t){case`lit`:ut(a2,t2)&&this.add(i2,a2.next,n2+1,r2);
break;case`any`:this.restricted(n2,r2)||this.add(i2,a2.next,n2+1,r2);break;case`class`:!this.restricted(n2,r2)&&a2.re.test(t2)&&this.add(i2,a2.next,n2+1,r2);
break;case`star`:this.restricted(n2,r2)||this.add(i2,a2,n2+1,r2)}if(!this.restricted(n2,r2))for(let a2 of e2.runs){if(a2.state.dead){
this.addRun(i2,a2,n2+1,r2);continue}let e3=this.step(a2.state,t2,n2,false);this.addRun(i2,{t:`run`,neg:a2.neg,state:e3},n2+1,r2)}return this.done(i2)}};
const er=e2=>{P(e2.ids.length+1);let t2=e2.ids.join();return e2.runs.length?`${t2}|${e2.runs.map(e3=>`${e3.neg.id}(${er(e3.state)})`).sort().join(`|`)}`:t2};
var tr=class{#e;#t=new Map;#n=0;#r;#i;#a;#o;constructor(e2,t2){this.#e=e2,this.#a=new dn(false,false,t2),this.#o=new dn(false,true,t2)}#s(e2){
return{state:e2,match:e2.match,dead:e2.dead,next:new Map}}#c(e2){this.#n>262144&&this.#l();
let t2=er(e2),n2=this.#t.get(t2);if(n2)return n2;let r2=this.#s(e2);return this.#t.set(t2,r2),this.#n+=t2.length+1,r2}#l(){
this.#t.clear(),this.#n=0,this.#r=void 0,this.#i=void 0}start(e2){if(e2){if(this.#i)return this.#i;
let e3=this.#o.state();return this.#o.add(e3,this.#e,0,true),this.#i=this.#s(this.#o.done(e3))}if(this.#r)return this.#r;
let t2=this.#a.state();return this.#a.add(t2,this.#e,0,true),this.#r=this.#c(this.#a.done(t2))}next(e2,t2){let n2=t2.charCodeAt(0),r2=n2<128?void 0:e2.next.get(t2);
if(r2)return r2;let i2=e2===this.#i?this.#c(this.#o.step(e2.state,t2,0,true)):this.#c(this.#a.step(e2.state,t2,1,true));
return n2<128?(e2.ascii||(e2.ascii=Array(128),this.#n+=128),e2.ascii[n2]=i2):e2.next.set(t2,i2),this.#n++,i2}};
const nr=e2=>{let t2=[];for(let n2=e2;n2.t!==`match`;n2=n2.next){if(n2.t===`split`||n2.t===`neg`)return;
t2.push(n2)}return t2},rr=(e2,t2,n2,r2)=>{let i2=e2.length-1;for(;i2>=0&&e2[i2].t!==`star`;
)i2--;let a2=0,o2=n2,s2=-1,c2=0;for(;o2<r2;){let n3=e2[a2];if(n3?.t===`star`){if(a2===i2){let t3=r2-(e2.length-++a2);
if(t3<o2)return false;o2=t3,s2=-1;continue}s2=a2++,c2=o2;continue}let l2=t2[o2];
if(n3&&(n3.t===`any`||n3.t===`lit`&&ut(n3,l2)||n3.t===`class`&&n3.re.test(l2)))a2++,o2++;
else{if(s2===-1)return false;a2=s2+1,o2=++c2}}for(;e2[a2]?.t===`star`;)a2++;return a2===e2.length},ir=e2=>{let t2=0,n2=0;
for(let r2 of e2){let[e3,i2]=ar(r2);t2+=e3,n2+=i2}return[t2,n2]},ar=e2=>{if(e2.t===`star`)return[0,1/0];
if(e2.t!==`ext`)return[1,1];if(e2.type===`!`)return[0,1/0];let t2=e2.alts.map(ir),n2=Math.min(...t2.map(e3=>e3[0])),r2=Math.max(...t2.map(e3=>e3[1])),i2=r2===0?0:1/0;
return e2.type===`@`?[n2,r2]:e2.type===`?`?[0,r2]:e2.type===`*`?[0,i2]:[n2,i2]},or=(e2,t2,n2)=>{for(let r2=0;
r2<e2.length;r2++)if(!ut(e2[r2],t2[n2+r2]))return false;return true},sr=/[/\ud800-\udfff]/,cr=/[\ud800-\udfff]/,F=e2=>cr.test(e2)?[...e2]:e2,lr=e2=>{
if(e2.includes(`/`))throw Error(`can only match a single path portion, got: `+e2)};
var ur=class{pattern;options;#e;#t;#n;#r;#i;#a=false;#o;#s;#c=false;#l=0;#u=1/0;
#d=[];#f=[];#p;#m;#h=false;#g;#_;constructor(e2,t2={}){if(e2.includes(`/`))throw Error(`can only match a single path portion, got pattern: `+e2);
this.pattern=e2,this.options=t2;let{nocase:n2=false,noext:r2=false,normalize:i2}=t2;
this.#_=i2===true?`NFC`:i2||void 0;let a2=/^[?*+@]\(\)$/.test(e2),o2=dt(e2,n2,r2||a2,this.#_,t2.rangeMark),[s2]=tn(o2,en(o2),0,o2.length,true);
this.#_&&(s2=nn(s2,this.#_));let[c2,l2]=rn(s2,n2);if(this.#e=c2,this.#t=l2,s2.every(e3=>e3.t===`lit`))this.#i=s2.map(e3=>e3.ch).join(``),this.#a=n2;
else{let e3=e4=>e4.t===`lit`?n2?{ch:e4.ch,re:lt(e4.ch)}:{ch:e4.ch}:void 0;for(let t4 of s2){let n3=e3(t4);
if(!n3)break;this.#d.push(n3)}for(let t4=s2.length-1;t4>=0;t4--){let n3=e3(s2[t4]);
if(!n3)break;this.#f.push(n3)}this.#f.reverse(),this.#h=!!(this.#d.length||this.#f.length),n2||(this.#p=this.#d.map(e4=>e4.ch).join(``),this.#m=this.#f.map(e4=>e4.ch).join(``)),
this.#s=nr(this.#e)?.slice(this.#d.length,-this.#f.length||void 0),this.#c=!!this.#s?.every(e4=>e4.t===`star`||e4.t===`any`);
let[t3,r3]=ir(s2);this.#l=t3,this.#u=r3}}test(e2){return this.#_?(lr(e2),this.#v(e2.normalize(this.#_))):sr.test(e2)?(lr(e2),this.#v(e2,[...e2])):this.#v(e2,e2)}testUnchecked(e2){
return this.#v(this.#_?e2.normalize(this.#_):e2)}#v(e2,t2){if(this.#i!==void 0)return this.#a?(this.#o??=ct(this.#i)).test(e2):e2===this.#i;
let n2=this.#l,r2=this.#u;if(t2===void 0){let i3=e2.length,a3=i3+1>>1;if(i3<n2||a3>r2)return false;
(a3<n2||i3>r2)&&(t2=F(e2))}if(t2!==void 0&&(t2.length<n2||t2.length>r2))return false;
let i2=this.#d.length;if(this.#h){if(this.#p!==void 0&&this.#m!==void 0){if(!e2.startsWith(this.#p)||!e2.endsWith(this.#m))return false}else{
t2??=F(e2);let n3=t2.length-this.#f.length;if(!or(this.#d,t2,0)||!or(this.#f,t2,n3))return false}}let a2=!this.options.dot&&e2.startsWith(`.`);
if(this.#s){if(e2===`.`||e2===`..`||a2&&!i2)return false;if(this.#c)return true;
t2??=F(e2);let n3=t2.length-this.#f.length;return rr(this.#s,t2,i2,n3)}if(t2??=F(e2),sn=0,cn=Math.min(16*(t2.length+1)*this.#t,4194304),e2===`.`||e2===`..`){
this.#n??=un(this.#t);let e3=this.#r??=new dn(true,false,this.#n),n3=e3.state();
e3.add(n3,this.#e,0,true);let r3=e3.done(n3);for(let n4=0;n4<t2.length;n4++)r3=e3.step(r3,t2[n4],n4,true);
return r3.match}this.#n??=un(this.#t);let o2=this.#g??=new tr(this.#e,this.#n),s2=o2.start(a2),c2=t2===e2;
for(let n3=0;n3<t2.length;n3++){if(s2.dead)return false;let r3=c2?e2.charCodeAt(n3):t2[n3].charCodeAt(0);
s2=s2.ascii?.[r3]??o2.next(s2,t2[n3])}return s2.match}toString(){return an(this.#e)}};
const I=e2=>{if(typeof e2!=`string`)throw TypeError(`invalid pattern`);if(e2.length>65536)throw TypeError(`pattern is too long`)},dr=(e2,{
windowsPathsNoEscape:t2=false,allowWindowsEscape:n2,magicalBraces:r2=false}={})=>{let i2=t2||n2===false,a2=r2?i2?e2.replace(/[?*()[\]{}]/g,`[$&]`):e2.replace(/[?*()[\]\\{}]/g,
`\\$&`):i2?e2.replace(/[?*()[\]]/g,`[$&]`):e2.replace(/[?*()[\]\\]/g,`\\$&`),o2=a2.charAt(0);
return o2===`#`?(i2?`[#]`:`\\#`)+a2.slice(1):o2===`!`?(i2?`@(!)`:`\\!`)+a2.slice(1):a2},ei=(e2,{windowsPathsNoEscape:t2=false,allowWindowsEscape:n2,magicalBraces:r2=true}={
})=>{let i2=t2||n2===false;return i2&&e2.startsWith(`@(!)`)?`!`+ei(e2.slice(4),{windowsPathsNoEscape:i2,magicalBraces:r2}):r2?i2?e2.replace(/\[([^/\\])\]/gu,`$1`):e2.replace(/\\.|\[([^/\\])\]/gu,
(e3,t3)=>t3??e3).replace(/\\([^/])/g,`$1`):i2?e2.replace(/\[([^/\\{}])\]/gu,`$1`):e2.replace(/\\.|\[([^/\\{}])\]/gu,(e3,t3)=>t3??e3).replace(/\\([^/{}])/g,`$1`)},
ti=1e5,L=e2=>Number.isFinite(e2)?e2:void 0,R=`allowWindowsEscape`,z=(e2,t2,n2)=>(I(t2),!n2?.nocomment&&t2.charAt(0)===`#`?false:ea(t2,n2).match(e2));
let B=new Map,ni=new Map,ri=0,ii=0;const ai=4096,oi=(e2,t2)=>{let n2=0;for(let t3 of e2.globSet)if((n2+=t3.length+1)>ai)return n2;
let r2=0;for(let t3 of e2.globParts){for(let e3 of t3)r2+=e3.length+1;if(r2>ai)return r2}return t2.length+Math.max(n2,r2)},si=e2=>e2===void 0?0:e2?2:1,ci=new Map(Object.keys({
nobrace:0,nocomment:0,nonegate:0,noglobstar:0,noext:0,nonull:0,partial:0,dot:0,nocase:0,nocaseMagicOnly:0,magicalBraces:0,matchBase:0,flipNegate:0,preserveMultipleSlashes:0,
windowsNoMagicRoot:0}).map((e2,t2)=>[e2,24*3**t2])),V=e2=>JSON.stringify(ui(e2),(e3,t2)=>typeof t2==`string`?`s`+t2:typeof t2==`number`&&!Number.isFinite(t2)?`n`+t2:t2),
li=e2=>{let t2=0,n2=false;for(let r2 in e2){let i2=e2[r2];switch(r2){case`windowsPathsNoEscape`:i2&&(n2=true);
break;case R:i2===false&&(n2=true);break;case`platform`:{let n3=i2||H;if(n3===H)break;
if(n3===`darwin`)t2+=3;else if(n3===`win32`)t2+=6;else if(n3===`linux`)t2+=9;else return V(e2);
break}case`optimizationLevel`:if(i2===void 0)break;t2+=i2>=2?1:i2>=1?0:2;break;case`braceExpandMax`:if((L(i2)??ti)!==ti)return V(e2);
break;case`maxGlobstarRecursion`:if((L(i2)??200)!==200)return V(e2);break;case`normalize`:if(i2!==void 0)return V(e2);
break;default:t2+=(ci.get(r2)??0)*si(i2)}}return n2?t2+12:t2},ui=e2=>{let t2=Object.create(null);
for(let n2 in e2)t2[n2]=e2[n2];return t2},di={},ea=(e2,t2)=>{t2||=di;let n2=li(t2),r2=B.get(n2)?.get(e2);
if(r2)return r2;r2=ni.get(n2)?.get(e2)??new $(e2,ui(t2));let i2=oi(r2,e2);if(i2>ai)return r2;
(ri>=256||ii+i2>32768)&&(ni=B,B=new Map,ri=0,ii=0);let a2=B.get(n2);return a2||B.set(n2,a2=new Map),a2.set(e2,r2),ri++,ii+=i2,r2},H=typeof process==`object`&&process?process.env?.__MINIMATCH_TESTING_PLATFORM__||process.platform:`posix`,
ta={win32:{sep:`\\`},posix:{sep:`/`}},na=H===`win32`?ta.win32.sep:ta.posix.sep;z.sep=na;
const U=Symbol(`globstar **`);z.GLOBSTAR=U;const ra=(e2,t2)=>{let n2;return r2=>(n2??=ea(e2,t2)).match(r2)};
z.filter=ra;const W=(e2,t2={})=>{let n2={};for(let r2 of[e2,t2])for(let e3 in r2){let t3=r2[e3];
e3===`__proto__`?Object.assign(n2,{[e3]:t3}):n2[e3]=t3}return n2},ia=e2=>{let t2=true;
if(e2&&typeof e2==`object`)for(let n3 in e2){t2=false;break}if(t2)return z;let n2=z;
return Object.assign((t3,r2,i2={})=>n2(t3,r2,W(e2,i2)),{Minimatch:class extends n2.Minimatch{constructor(t3,n3={}){super(t3,W(e2,n3))}static defaults(t3){
return n2.defaults(W(e2,t3)).Minimatch}},unescape:(t3,r2={})=>n2.unescape(t3,W(e2,r2)),escape:(t3,r2={})=>n2.escape(t3,W(e2,r2)),filter:(t3,r2={
})=>n2.filter(t3,W(e2,r2)),defaults:t3=>n2.defaults(W(e2,t3)),braceExpand:(t3,r2={})=>n2.braceExpand(t3,W(e2,r2)),match:(t3,r2,i2={
})=>n2.match(t3,r2,W(e2,i2)),sep:n2.sep,GLOBSTAR:U})};z.defaults=ia;const G=(e2,t2={})=>(I(e2),t2.nobrace||!/\{(?:(?!\{).)*\}/s.test(e2)?[e2]:C(t2.windowsPathsNoEscape||t2[R]===false?e2.replace(/\\/g,
`\\\\`).replace(/\[([{}])\]/g,`[\\$1]`):e2.replace(/\\\\/g,`\\\\\\\\`),{max:L(t2.braceExpandMax)}));
z.braceExpand=G;const aa=/(?<![\\$])\{(-?\d+)\.\.(-?\d+)\}/g,oa=(e2,t2)=>{let n2=[];
for(let r2=0;r2<e2.length;r2++){let i2=e2.charAt(r2);if(i2===`\\`)r2++;else if(i2===t2){if(n2.some(e3=>e3!==`@`&&e3!==`?`))return true}else e2.charAt(r2+1)===`(`&&`!?+*@`.includes(i2)?(n2.push(i2),
r2++):i2===`)`&&n2.pop()}return false},sa=(e2,t2,n2={})=>{let r2=new $(t2,n2);return e2=e2.filter(e3=>r2.match(e3)),r2.options.nonull&&!e2.length&&e2.push(t2),e2};
z.match=sa;const ca=(e2,t2)=>{let n2=t2+1;(e2.charAt(n2)===`!`||e2.charAt(n2)===`^`)&&n2++;
let r2=false;for(;n2<e2.length;n2++){let t3=e2.charAt(n2);if(t3===`]`&&r2)return n2;
r2=true,t3===`\\`&&n2++}return-1},la=/[^\\*?[+@!]+/y,ua=(e2,t2)=>{if(!t2&&/^[?*+@]\(\)$/.test(e2))return e2;
let n2=``,r2=false,i2=false,a2=false;for(let o2=0;o2<e2.length;o2++){let s2=e2.charAt(o2);
if(s2===`\\`)n2+=e2.charAt(++o2)||s2;else if(s2===`*`||s2===`?`)return;else if(s2===`[`){let t3=i2?-1:ca(e2,o2);
if(t3===-1){i2=true,n2+=s2;continue}let a3=e2.slice(o2+1,t3);if(a3.startsWith(`\\`)&&(a3=a3.slice(1)),[...a3].length!==1||`!^`.includes(e2.charAt(o2+1)))return;
if(a3===`.`){if(!n2)return;r2=true}n2+=a3,o2=t3}else if(!t2&&!a2&&`+@!`.includes(s2)&&e2.charAt(o2+1)===`(`){if(e2.includes(`)`,o2+2))return;
a2=true,n2+=s2}else{la.lastIndex=o2;let t3=la.exec(e2)?.[0]??s2;n2+=t3,o2+=t3.length-1}}return r2&&K(n2)?void 0:n2},da=e2=>{
let t2=0;for(let n2=0;n2<e2.length-1;n2++){let r2=e2.charAt(n2);r2===`\\`?n2++:`+@!?*`.includes(r2)&&e2.charAt(n2+1)===`(`&&(t2++,n2++)}return t2},eo=e2=>{
if(da(e2)>256)throw TypeError(`pattern has too many extglobs`)},to=e2=>{if(/^[?*+@]\(\)$/.test(e2)||e2.includes(`[:`))return false;
let t2=0;for(let n2=0;n2<e2.length;n2++){let r2=e2.charAt(n2);if(r2===`\\`){if(++n2===e2.length)return false}else if(r2===`[`){
let t3=ca(e2,n2);if(t3===-1)return false;n2=t3}else if(`+@!?*`.includes(r2)&&e2.charAt(n2+1)===`(`)t2++,n2++;
else if(r2===`)`){if(!t2--)return false}else if(r2===`|`&&!t2)return false}return!t2};
let no,ro;const K=e2=>e2===`.`||e2===`..`,q=(e2,t2)=>typeof e2==`string`?t2===e2:t2!==``&&e2.testUnchecked(t2)&&!K(t2),io=(e2,t2,n2,r2,i2)=>q(e2,t2)?n2:r2!==void 0&&q(e2,
r2)?i2:-1,ao=/^(?:\\\.(?:\\?\.)?|\.\\\.)$/,J=e2=>typeof e2==`string`&&/^[a-z]:$/i.test(e2),Y=e2=>typeof e2==`string`&&/^unc$/i.test(e2),oo=e2=>{
if(e2[0]!==``||e2[1]!==``)return-1;let t2=e2[2]===`?`?Y(e2[3])?4:-1:2,n2=e2[t2],r2=e2[t2+1];
return t2!==-1&&n2!==void 0&&n2!==``&&n2!==U&&r2!==void 0&&r2!==``&&r2!==U?t2:-1},X=(e2,t2)=>!K(e2)&&(t2||!e2.startsWith(`.`)),Z=(e2,t2,n2,r2,i2)=>{
for(let a2=t2;a2<n2;){if(e2.charCodeAt(a2)===46){if(!r2)return true;let t4=e2.charCodeAt(a2+1)===46?a2+2:a2+1;
if(t4>=n2||Q(e2.charCodeAt(t4),i2))return true}let t3=so(e2,a2,i2);if(t3===-1)return false;
for(a2=t3+1;a2<n2&&Q(e2.charCodeAt(a2),i2);)a2++}return false},Q=(e2,t2)=>t2===`/`?e2===47:t2===`\\`?e2===92:e2===47||e2===92,so=(e2,t2,n2)=>{
if(n2!==`both`)return e2.indexOf(n2,t2);let r2=e2.indexOf(`/`,t2),i2=e2.indexOf(`\\`,t2);
return r2===-1?i2:i2===-1?r2:Math.min(r2,i2)},co=(e2,t2,n2)=>n2===`both`?Math.max(e2.lastIndexOf(`/`,t2),e2.lastIndexOf(`\\`,t2)):e2.lastIndexOf(n2,t2),lo={
};var $=class{options;set;pattern;windowsPathsNoEscape;nonegate;negate;comment;empty;
preserveMultipleSlashes;partial;globSet;globParts;nocase;isWindows;platform;windowsNoMagicRoot;
maxGlobstarRecursion;#e;#t;#n;#r;#i=[];#a=[];#o=[];#s=new Map;#c=false;#l;#u=new WeakMap;
constructor(e2,t2={}){I(e2),t2||={},this.options=t2,this.maxGlobstarRecursion=L(t2.maxGlobstarRecursion)??200,this.pattern=e2,this.platform=t2.platform||H,this.isWindows=this.platform===`win32`,
this.windowsPathsNoEscape=!!t2.windowsPathsNoEscape||t2[R]===false,this.windowsPathsNoEscape&&(this.pattern=this.pattern.replace(/\\/g,`/`)),this.preserveMultipleSlashes=!!t2.preserveMultipleSlashes,
this.negate=false,this.nonegate=!!t2.nonegate,this.comment=false,this.empty=false,this.partial=!!t2.partial,this.nocase=!!this.options.nocase,this.windowsNoMagicRoot=t2.windowsNoMagicRoot===void 0?!!(this.isWindows&&this.nocase):t2.windowsNoMagicRoot,
this.globSet=[],this.globParts=[],this.set=[],this.#e=!this.preserveMultipleSlashes,this.#n=(t2.optimizationLevel??1)>=2;
let n2=t2.normalize;this.#r=n2===true?`NFC`:n2||void 0,this.make();let r2=this.set.map(e3=>this.#f(e3));
this.#o=this.set.map((e3,t3)=>this.#e&&e3.length-1>r2[t3]),this.#i=this.set.map((e3,t3)=>{let n3=this.#o[t3]?e3.length-1:e3.length,i2=e3.slice(r2[t3]+1,n3).filter(e4=>typeof e4==`string`&&!!e4);
return[...new Set(i2)]}),this.#t=this.#i.some(e3=>e3.length),this.#a=this.set.map((e3,n3)=>{let[i2,a2,o2]=e3;
if(this.#o[n3]&&e3.length===2&&i2===U&&a2!==U)return`tail`;if(this.#o[n3]&&t2.matchBase&&e3.length===1&&i2!==U&&i2!==``)return`base`;
if(this.#e&&r2[n3]===-1){if(e3.length===3&&i2===U&&o2===U&&a2!==U&&a2!==``&&this.maxGlobstarRecursion>0)return`mid`;
if(e3.length===2&&a2===U&&i2!==U&&i2!==``)return`head`}})}#d(e2){return this.#r?e2.normalize(this.#r):e2}#f(e2){if(!this.isWindows)return-1;
if(J(e2[0]))return 0;let t2=e2[0]===``&&e2[1]===``&&e2[2]===`?`;if(t2&&J(e2[3]))return 3;
let n2=oo(e2);return n2===-1?t2?2:-1:n2+1}hasMagic(){if(this.options.magicalBraces&&this.set.length>1)return true;
for(let e2 of this.set)for(let t2 of e2)if(typeof t2!=`string`)return true;return false}make(){let e2=this.pattern,t2=this.options;
if(!t2.nocomment&&e2.charAt(0)===`#`){this.comment=true;return}if(!e2){this.empty=true;
return}this.parseNegate(),this.globSet=[...new Set(this.#D())];let n2=this.globSet.map(e3=>this.#k(e3));
this.globParts=this.preprocess(n2),this.#c=true;let r2=this.globParts.map((e3,t3,n3)=>{if(this.isWindows&&this.windowsNoMagicRoot){
let t4=e3[2]===`?`&&Y(e3[3])?6:4,n4=e3[0]===``&&e3[1]===``?e3.slice(0,t4).map((e4,t5)=>t5===2&&e4===`?`?e4:this.#O(e4)):[];
if(n4.length&&!n4.includes(void 0))return[...n4.map(e4=>this.#d(e4)),...e3.slice(t4).map(e4=>this.parse(e4))];
if(J(e3[0]))return[this.#d(e3[0]),...e3.slice(1).map(e4=>this.parse(e4))]}return e3.map(e4=>this.parse(e4))});
if(this.set=r2.filter(e3=>e3.indexOf(false)===-1),this.isWindows)for(let e3=0;e3<this.set.length;
e3++){let t3=this.set[e3];t3[0]===``&&t3[1]===``&&this.globParts[e3][2]===`?`&&(J(t3[3])||Y(this.globParts[e3][3]))&&(Y(this.globParts[e3][3])&&(t3[3]=`UNC`),t3[2]=`?`)}t2.noext||this.mergeRows(),
this.#c=false,this.set.forEach((e3,t3)=>{for(let n3=0;n3<e3.length;n3++)e3[n3]===lo&&(e3[n3]=this.parse(this.globParts[t3][n3]))})}mergeRows(){
let e2=true,t2=4*this.set.length;for(;e2&&t2>0;){if(e2=false,this.set.length<2)return;
t2-=this.set.length;let{keys:n2,rekey:r2}=this.#p(),i2=Math.max(0,...this.set.map(e3=>e3.length)),a2=this.set.length+1;
for(let t3=0;t3<i2;t3++){let i3=new Map;this.set.forEach((e3,r3)=>{if(!(e3[t3]instanceof ur||e3[t3]===lo)||!to(this.globParts[r3][t3]))return;
let{pre:o3,suf:s2}=n2[r3],c2=o3[t3]*a2+s2[t3+1],l2=i3.get(c2);l2?l2.push(r3):i3.set(c2,[r3])});
let o2=new Set;for(let e3 of i3.values()){if(e3.length<2)continue;let[i4,...a3]=e3,s2=`@(${e3.map(e4=>this.globParts[e4][t3]).join(`|`)})`;
if(!(s2.length>65536||da(s2)>256)){this.globParts[i4][t3]=s2,this.set[i4][t3]=this.parse(s2),r2(n2[i4].pre,this.globParts[i4],t3);
for(let e4 of a3)o2.add(e4)}}if(o2.size){if(e2=true,this.set=this.set.filter((e3,t4)=>!o2.has(t4)),this.globParts=this.globParts.filter((e3,t4)=>!o2.has(t4)),this.set.length<2)return;
n2=n2.filter((e3,t4)=>!o2.has(t4))}}}}#p(){let e2=new Map,t2=t3=>{let n3=e2.get(t3);
return n3===void 0&&e2.set(t3,n3=e2.size),n3},n2=this.globParts.map(e3=>e3.map(t2)),r2=e2.size+this.globParts.length,i2=Math.max(0,...n2.map(e3=>e3.length)),a2=n2.map(e3=>({
pre:[0],suf:Array(e3.length+1).fill(0)})),o2=[];for(let e3=0;e3<i2;e3++){let t3=new Map;
o2.push(t3),n2.forEach((n3,i3)=>{if(e3>=n3.length)return;let{pre:o3}=a2[i3],s2=o3[e3]*r2+n3[e3],c2=t3.get(s2);
c2===void 0&&t3.set(s2,c2=t3.size+1),o3.push(c2)})}for(let e3=i2-1;e3>=0;e3--){let t3=new Map;
n2.forEach((n3,i3)=>{if(e3>=n3.length)return;let{suf:o3}=a2[i3],s2=o3[e3+1]*r2+n3[e3],c2=t3.get(s2);
c2===void 0&&t3.set(s2,c2=t3.size+1),o3[e3]=c2})}return{keys:a2,rekey:(e3,n3,i3)=>{for(let a3=i3;
a3<n3.length;a3++){let i4=o2[a3],s2=e3[a3]*r2+t2(n3[a3]),c2=i4.get(s2);c2===void 0&&i4.set(s2,c2=i4.size+1),e3[a3+1]=c2}}}}preprocess(e2){
if(this.pattern.includes(`\\.`))for(let t3 of e2)for(let e3=0;e3<t3.length;e3++)ao.test(t3[e3])&&(t3[e3]=t3[e3].replaceAll(`\\`,``));
if(this.options.noglobstar)for(let t3 of e2)for(let e3=0;e3<t3.length;e3++)t3[e3]===`**`&&(t3[e3]=`*`);
let{optimizationLevel:t2=1}=this.options;return t2>=2?(e2=this.firstPhasePreProcess(e2),e2=this.secondPhasePreProcess(e2)):e2=t2>=1?this.levelOneOptimize(e2):this.adjascentGlobstarOptimize(e2),
e2}adjascentGlobstarOptimize(e2){return e2.map(e3=>{let t2=-1;for(;(t2=e3.indexOf(`**`,t2+1))!==-1;
){let n2=t2;for(;e3[n2+1]===`**`;)n2++;n2!==t2&&e3.splice(t2,n2-t2)}return e3})}levelOneOptimize(e2){return e2.map(e3=>{
let t2=e3.length>1&&e3[0]===``,n2=this.#f(e3)+1;return(e3=e3.reduce((e4,t3)=>{let r2=e4[e4.length-1];
return t3===`**`&&r2===`**`?e4:t3===`..`&&e4.length>n2&&r2&&r2!==`..`&&r2!==`.`&&r2!==`**`?(e4.pop(),e4):(e4.push(t3),e4)},[])).length===0?[``]:t2&&e3.length===1&&e3[0]===``?[``,
``]:e3})}#m(e2){let t2=!this.isWindows||!e2.includes(`\\`)?`/`:e2.includes(`/`)?`both`:`\\`,n2=this.#e?0:-1,r2=``,i2=0,a2,o2=0,s2=!!this.options.dot;
e:for(let c2=0;c2<this.set.length;c2++){let l2=this.set[c2],u2=l2[l2.length-1],d2=n2!==-1&&this.#o[c2]&&u2!==U;
if(d2&&n2===0){let s3=co(e2,e2.length,t2);if(i2=s3+1,(r2=e2.slice(i2))===``&&s3>=0){let n3=s3;
for(;n3>0&&Q(e2.charCodeAt(n3-1),t2);)n3--;o2=n3===0?0:co(e2,n3-1,t2)+1,a2=e2.slice(o2,n3)}let c3=this.#n&&(K(r2)||r2===``&&a2!==void 0&&K(a2));
n2=c3?-1:1,d2=!c3}let f2=-1;if(d2&&typeof u2==`string`&&(f2=io(u2,r2,i2,a2,o2))===-1)continue;
if(this.#t){for(let t3 of this.#i[c2])if(!e2.includes(t3))continue e}if(d2&&typeof u2==`object`&&(f2=io(u2,r2,i2,a2,o2))===-1)continue;
let p2=this.#a[c2];if(p2===`base`&&d2)return`yes`;if(p2===`tail`&&d2){if(this.#n&&Z(e2,0,f2,true,t2))return`maybe`;
if(!Z(e2,0,f2,s2,t2))return`yes`}else if(p2===`mid`||p2===`head`){let n3=this.#g(e2,l2,p2===`head`,s2,t2);
if(n3!==`no`)return n3}else return`maybe`}return`no`}#h(e2,t2,n2){let r2=!!this.options.dot,i2=e2.length;
if(n2===`head`){if(i2<2||!q(t2[0],e2[0]))return false;for(let t3=1;t3<i2;t3++)if(!X(e2[t3],r2))return false;
return true}let a2=t2[1];if(n2===`tail`){let t3=i2-1;if(!q(a2,e2[t3])&&(e2[t3]!==``||i2===1||!q(a2,e2[--t3])))return false;
for(let n3=0;n3<t3;n3++)if(!X(e2[n3],r2))return false;return true}for(let t3=0;t3<i2;
t3++){if(q(a2,e2[t3])&&t3+1<i2){let n3=t3+1;for(;n3<i2&&X(e2[n3],r2);)n3++;if(n3===i2)return true}if(!X(e2[t3],r2))return false}return false}#g(e2,t2,n2,r2,i2){
if(this.#n&&Z(e2,0,e2.length,true,i2))return`maybe`;let a2=t2[+!n2],o2=0;for(let t3=so(e2,o2,i2);
t3!==-1;t3=so(e2,o2,i2)){let s2=t3+1;for(;s2<e2.length&&Q(e2.charCodeAt(s2),i2);
)s2++;if((typeof a2==`string`?t3-o2===a2.length&&e2.startsWith(a2,o2):q(a2,e2.slice(o2,t3)))&&!Z(e2,s2,e2.length,r2,i2))return`yes`;
if(n2||Z(e2,o2,s2,r2,i2))return`no`;o2=s2}return`no`}#_(e2){let t2=no;return t2?.f===e2&&t2.isWindows===this.isWindows&&t2.preserveMultipleSlashes===this.preserveMultipleSlashes&&t2.normalize===this.#r?t2:void 0}#v(e2){
let{isWindows:t2,preserveMultipleSlashes:n2}=this,r2=this.#k(t2?e2.split(`\\`).join(`/`):e2),i2=this.#r;
return i2&&(r2=r2.map(e3=>e3.normalize(i2))),no={f:e2,isWindows:t2,preserveMultipleSlashes:n2,normalize:i2,parts:r2}}#y(e2,t2){
return this.isWindows&&t2===2&&e2[t2]===`.`&&e2[0]===``&&e2[1]===``}#b(e2){let t2=[...e2],n2=false;
do{if(n2=false,!this.preserveMultipleSlashes){for(let e4=1;e4<t2.length-1;e4++){let r3=t2[e4];
e4===1&&r3===``&&t2[0]===``||this.#y(t2,e4)||(r3===`.`||r3===``)&&(n2=true,t2.splice(e4,1),e4--)}t2[0]===`.`&&t2.length===2&&(t2[1]===`.`||t2[1]===``)&&(n2=true,
t2.pop())}let e3=this.#f(t2)+1,r2=e3;for(;(r2=t2.indexOf(`..`,r2+1))!==-1;){let i2=t2[r2-1];
i2&&i2!==`.`&&i2!==`..`&&(n2=true,t2.splice(r2-1,2),r2=Math.max(r2-2,e3))}}while(n2);
return t2.length===0?[``]:e2.length>1&&e2[0]===``&&t2.length===1&&t2[0]===``?[``,``]:t2}firstPhasePreProcess(e2){let t2=L(this.options.braceExpandMax)??ti,n2=0,
r2=false;do{r2=false;for(let i2 of e2){let a2=i2.length>1&&i2[0]===``,o2=-1;for(;
(o2=i2.indexOf(`**`,o2+1))!==-1;){let a3=o2;for(;i2[a3+1]===`**`;)a3++;a3>o2&&i2.splice(o2+1,a3-o2);
let s3=i2[o2+1],c3=i2[o2+2],l2=i2[o2+3];if(s3!==`..`||!c3||c3===`.`||c3===`..`||!l2||l2===`.`||l2===`..`)continue;
let u2=i2.length-1;if(e2.length>=t2||n2+u2>1e6)throw RangeError(`optimizationLevel 2: too many patterns from '**/..'`);
r2=true,i2.splice(o2,1);let d2=i2.slice(0);d2[o2]=`**`,n2+=u2,e2.push(d2),o2--}if(!this.preserveMultipleSlashes){for(let e3=1;
e3<i2.length-1;e3++){let t3=i2[e3];e3===1&&t3===``&&i2[0]===``||this.#y(i2,e3)||(t3===`.`||t3===``)&&(r2=true,i2.splice(e3,1),e3--)}i2[0]===`.`&&i2.length===2&&(i2[1]===`.`||i2[1]===``)&&(r2=true,
i2.pop())}let s2=this.#f(i2)+1,c2=s2;for(;(c2=i2.indexOf(`..`,c2+1))!==-1;){let e3=i2[c2-1];
if(e3&&e3!==`.`&&e3!==`..`&&e3!==`**`){r2=true;let e4=c2===1&&i2[c2+1]===`**`?[`.`]:[];
i2.splice(c2-1,2,...e4),i2.length===0&&i2.push(``),c2=Math.max(c2-2,s2)}}a2&&i2.length===1&&i2[0]===``&&i2.push(``)}}while(r2);
return e2}secondPhasePreProcess(e2){let t2=new Set,n2=e2.filter(e3=>{let n3=e3.join(`/`);
return!t2.has(n3)&&(t2.add(n3),true)}),r2=new Map;for(let e3 of n2){let t3=[];for(let n3=0;
n3<e3.length;n3++)e3[n3]===`*`&&t3.push(n3);t3.length&&r2.set(t3.join(`,`),t3)}return!r2.size||n2.length*r2.size>1e5?n2:n2.filter(e3=>{
for(let n3 of r2.values()){if(n3[n3.length-1]>=e3.length)continue;let r3=[...e3],i2=true,a2=false;
for(let t3 of n3){let n4=e3[t3];if(n4!==`*`){if(!this.#x(n4)){i2=false;break}r3[t3]=`*`,a2=true}}if(i2&&a2&&t2.has(r3.join(`/`)))return false}return true})}#x(e2){
if(!e2||e2===`**`)return false;if(!this.#r&&!e2.includes(`.`))return true;if(this.#r||/[\\[(]/.test(e2)){let t2=ua(e2,!!this.options.noext);
if(t2===void 0)return false;e2=this.#d(t2)}return X(e2,!!this.options.dot)}parseNegate(){if(this.nonegate)return;
let e2=this.pattern,t2=false,n2=0;for(let r2=0;r2<e2.length&&e2.charAt(r2)===`!`;
r2++)t2=!t2,n2++;n2&&(this.pattern=e2.slice(n2)),this.negate=t2}#S(e2,t2,n2,r2){let i2=0,a2=0,o2=this.isWindows?oo(t2):-1,s2=o2===-1?-1:oo(n2);
if(s2!==-1){let e3=n2[s2],r3=n2[s2+1];typeof e3!=`string`||typeof r3!=`string`?(i2=o2,a2=s2):t2[o2].toLowerCase()===e3.toLowerCase()&&t2[o2+1].toLowerCase()===r3.toLowerCase()&&(i2=o2+2,
a2=s2+2)}else if(this.isWindows){let t3=typeof e2[0]==`string`&&/^[a-z]:$/i.test(e2[0]),r3=!t3&&e2[0]===``&&e2[1]===``&&e2[2]===`?`&&/^[a-z]:$/i.test(e2[3]),o3=typeof n2[0]==`string`&&/^[a-z]:$/i.test(n2[0]),
s3=!o3&&n2[0]===``&&n2[1]===``&&n2[2]===`?`&&typeof n2[3]==`string`&&/^[a-z]:$/i.test(n2[3]),c2=r3?3:t3?0:void 0,l2=s3?3:o3?0:void 0;
if(typeof c2==`number`&&typeof l2==`number`){let[t4,r4]=[e2[c2],n2[l2]];t4.toLowerCase()===r4.toLowerCase()&&(a2=l2+1,i2=c2+1)}}return e2=t2,n2.includes(U)?this.#C(e2,
n2,r2,i2,a2):this.#E(e2,n2,r2,i2,a2)}#C(e2,t2,n2,r2,i2){let{head:a2,body:o2,tail:s2,segments:c2}=this.#w(t2,n2,i2);
if(a2.length){let t3=r2+a2.length;if(!this.#E(e2,a2,n2,r2,0,t3))return false;r2+=a2.length,i2+=a2.length}let l2=0;
if(s2.length){if(s2.length+r2>e2.length)return false;let t3=e2.length-s2.length;
if(this.#E(e2,s2,n2,t3,0))l2=s2.length;else{if(e2[e2.length-1]!==``||r2+s2.length===e2.length||(t3--,!this.#E(e2,s2,n2,t3,0)))return false;
l2=s2.length+1}}if(!o2.length){let t3=!!l2;for(let n3=r2;n3<e2.length-l2;n3++){let r3=String(e2[n3]);
if(t3=true,r3===`.`||r3===`..`||!this.options.dot&&r3.startsWith(`.`))return false}return n2||t3}return!!this.#T(e2,c2,e2.length-l2,r2,0,n2,0,!!l2,Array(c2.length).fill(-1))}#w(e2,
t2,n2){let r2=this.#u.get(e2);r2||(r2=[],this.#u.set(e2,r2));let i2=n2*2+ +!!t2,a2=r2[i2];
if(a2)return a2;let o2=e2.indexOf(U,n2),s2=e2.lastIndexOf(U),c2=e2.slice(n2,o2),l2=e2.slice(o2+1,t2?void 0:s2),u2=t2?[]:e2.slice(s2+1),d2=[[[],0]],f2=d2[0],p2=0,
m2=[0];for(let e3 of l2)e3===U?(m2.push(p2),f2=[[],0],d2.push(f2)):(f2[0].push(e3),p2++);
d2.forEach((e3,t3)=>{e3[1]=p2-m2[t3]});let h2={head:c2,body:l2,tail:u2,segments:d2};
return r2[i2]=h2,h2}#T(e2,t2,n2,r2,i2,a2,o2,s2,c2){let l2=t2[i2];if(!l2){if(a2)return r2>=n2||r2===n2-1&&e2[r2]===``;
for(let t3=r2;t3<n2;t3++){s2=true;let n3=e2[t3];if(n3===`.`||n3===`..`||!this.options.dot&&n3.startsWith(`.`))return false}return s2}let[u2,d2]=l2,f2=a2?n2:n2-d2;
for(;r2<=f2;){if(r2<=c2[i2])return false;if(c2[i2]=r2,this.#E(e2,u2,a2,r2,0,r2+u2.length)&&o2<this.maxGlobstarRecursion){
let l4=this.#T(e2,t2,n2,r2+u2.length,i2+1,a2,o2+1,s2,c2);if(l4!==false)return l4}if(r2===f2)break;
let l3=e2[r2];if(l3===`.`||l3===`..`||!this.options.dot&&l3.startsWith(`.`))return false;
r2++}return a2||null}#E(e2,t2,n2,r2,i2,a2=e2.length){let o2,s2,c2,l2;for(o2=r2,s2=i2,l2=Math.min(a2,e2.length),c2=t2.length;
o2<l2&&s2<c2;o2++,s2++){let r3=t2[s2],i3=e2[o2];if(r3===false||r3===U)return false;
if(!q(r3,i3))return n2&&i3===``&&o2>0&&o2===e2.length-1}if(o2===l2&&s2===c2)return true;
if(o2===l2)return n2;if(s2===c2)return o2===l2-1&&e2[o2]===``;throw Error(`wtf?`)}braceExpand(){return G(this.pattern,this.options)}#D(){
let{pattern:e2}=this;if(this.options.nobrace)return this.braceExpand();let t2=57344;
for(;e2.includes(String.fromCharCode(t2));)if(++t2>63743)return this.braceExpand();
let n2=String.fromCharCode(t2),r2=false,i2=e2.replace(aa,(e3,t3,i3)=>{let a3=Number(t3),o2=Number(i3);
return!Number.isSafeInteger(a3)||!Number.isSafeInteger(o2)||Math.abs(a3-o2)+1<100?e3:(r2=true,`${n2}${t3}..${i3}${n2}`)});
if(!r2)return this.braceExpand();let a2=G(i2,this.options);for(let e3 of a2)for(let t3 of e3.split(`/`)){let e4=t3.indexOf(`[`);
if(e4!==-1&&e4<t3.lastIndexOf(n2)||!this.options.noext&&oa(t3,n2))return this.braceExpand()}return this.#l=n2,a2}#O(e2){
let t2=this.#l;return t2&&e2.includes(t2)?void 0:ua(e2,!!this.options.noext)}parse(e2){I(e2);
let t2=this.options;if(e2===`**`)return U;if(e2===``)return``;let{nocase:n2,nocaseMagicOnly:r2,noext:i2=false,dot:a2,normalize:o2}=t2,s2=this.#O(e2);
if(s2!==void 0){let e3=this.#d(s2);if(!n2||r2||e3.toUpperCase()===e3.toLowerCase())return e3}if(this.#c)return lo;
let c2=this.#s.get(e2);return c2||(i2||eo(e2),c2=new ur(e2,{nocase:n2,noext:i2,dot:a2,normalize:o2,...this.#l&&{rangeMark:this.#l}}),this.#s.set(e2,c2)),c2}#k(e2){
return this.preserveMultipleSlashes?e2.split(`/`):this.isWindows&&/^\/\/[^/]+/.test(e2)?[``,...e2.split(/\/+/)]:e2.split(/\/+/)}match(e2,t2=this.partial){
if(this.comment)return false;if(this.empty)return e2===``;if(e2===`/`&&t2)return true;
let n2=this.options,r2=this.#_(e2);if(!r2){if(!t2&&!this.#r&&(this.#e||this.#t)&&ro!==e2){ro=e2;
let t3=this.#m(e2);if(t3===`no`)return!n2.flipNegate&&this.negate;if(t3===`yes`)return n2.flipNegate?true:!this.negate}r2=this.#v(e2)}let i2=r2.parts,a2=this.#n?r2.resolved??=this.#b(i2):i2,
o2=this.set,s2=i2[i2.length-1];if(!s2)for(let e3=i2.length-2;!s2&&e3>=0;e3--)s2=i2[e3];
let c2=t2&&n2.matchBase&&(!this.negate||n2.flipNegate);for(let e3=0;e3<o2.length;
e3++){let r3=o2[e3],l2=t2?void 0:this.#a[e3],u2=c2&&r3.length===1&&r3[0]!==``;if(!t2&&r3.length===1&&r3[0]===``?a2.length===1&&a2[0]===``:u2||(l2===`base`?q(r3[0],
s2):l2?this.#h(a2,r3,l2):n2.matchBase&&r3.length===1?this.#S([s2],[s2],r3,t2):this.#S(i2,a2,r3,t2)))return n2.flipNegate?true:!this.negate}return!n2.flipNegate&&this.negate}static defaults(e2){
return z.defaults(e2).Minimatch}};z.Minimatch=$,z.escape=dr,z.unescape=ei})};
