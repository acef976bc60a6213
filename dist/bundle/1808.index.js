export const id=1808;export const ids=[1808];export const modules={3497:(function(__unused_webpack_module,exports){var __extends=this&&this.__extends||(function(){
var extendStatics=function(d,b){extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d2,b2){d2.__proto__=b2}||function(d2,b2){
for(var p in b2)if(b2.hasOwnProperty(p))d2[p]=b2[p]};return extendStatics(d,b)};
return function(d,b){extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)}})();
Object.defineProperty(exports,"__esModule",{value:true});var INVALID_BYTE=256;var Coder=(function(){function Coder2(_paddingCharacter){
if(_paddingCharacter===void 0){_paddingCharacter="="}this._paddingCharacter=_paddingCharacter}Coder2.prototype.encodedLength=function(length){
if(!this._paddingCharacter){return(length*8+5)/6|0}return(length+2)/3*4|0};Coder2.prototype.encode=function(data){var out="";
var i=0;for(;i<data.length-2;i+=3){var c=data[i]<<16|data[i+1]<<8|data[i+2];out+=this._encodeByte(c>>>3*6&63);
out+=this._encodeByte(c>>>2*6&63);out+=this._encodeByte(c>>>1*6&63);out+=this._encodeByte(c>>>0*6&63)}var left=data.length-i;
if(left>0){var c=data[i]<<16|(left===2?data[i+1]<<8:0);out+=this._encodeByte(c>>>3*6&63);
out+=this._encodeByte(c>>>2*6&63);if(left===2){out+=this._encodeByte(c>>>1*6&63)}else{out+=this._paddingCharacter||""}out+=this._paddingCharacter||""}return out};
Coder2.prototype.maxDecodedLength=function(length){if(!this._paddingCharacter){return(length*6+7)/8|0}return length/4*3|0};
Coder2.prototype.decodedLength=function(s){return this.maxDecodedLength(s.length-this._getPaddingLength(s))};
Coder2.prototype.decode=function(s){if(s.length===0){return new Uint8Array(0)}var paddingLength=this._getPaddingLength(s);
var length=s.length-paddingLength;var out=new Uint8Array(this.maxDecodedLength(length));
var op=0;var i=0;var haveBad=0;var v0=0,v1=0,v2=0,v3=0;for(;i<length-4;i+=4){v0=this._decodeChar(s.charCodeAt(i+0));
v1=this._decodeChar(s.charCodeAt(i+1));v2=this._decodeChar(s.charCodeAt(i+2));v3=this._decodeChar(s.charCodeAt(i+3));
out[op++]=v0<<2|v1>>>4;out[op++]=v1<<4|v2>>>2;out[op++]=v2<<6|v3;haveBad|=v0&INVALID_BYTE;
haveBad|=v1&INVALID_BYTE;haveBad|=v2&INVALID_BYTE;haveBad|=v3&INVALID_BYTE}if(i<length-1){v0=this._decodeChar(s.charCodeAt(i));
v1=this._decodeChar(s.charCodeAt(i+1));out[op++]=v0<<2|v1>>>4;haveBad|=v0&INVALID_BYTE;
haveBad|=v1&INVALID_BYTE}if(i<length-2){v2=this._decodeChar(s.charCodeAt(i+2));out[op++]=v1<<4|v2>>>2;
haveBad|=v2&INVALID_BYTE}if(i<length-3){v3=this._decodeChar(s.charCodeAt(i+3));out[op++]=v2<<6|v3;
haveBad|=v3&INVALID_BYTE}if(haveBad!==0){throw new Error("Base64Coder: incorrect characters for decoding")}return out};
Coder2.prototype._encodeByte=function(b){var result=b;result+=65;result+=25-b>>>8&0-65-26+97;
result+=51-b>>>8&26-97-52+48;result+=61-b>>>8&52-48-62+43;result+=62-b>>>8&62-43-63+47;
return String.fromCharCode(result)};Coder2.prototype._decodeChar=function(c){var result=INVALID_BYTE;
result+=(42-c&c-44)>>>8&-INVALID_BYTE+c-43+62;result+=(46-c&c-48)>>>8&-INVALID_BYTE+c-47+63;
result+=(47-c&c-58)>>>8&-INVALID_BYTE+c-48+52;result+=(64-c&c-91)>>>8&-INVALID_BYTE+c-65+0;
result+=(96-c&c-123)>>>8&-INVALID_BYTE+c-97+26;return result};Coder2.prototype._getPaddingLength=function(s){var paddingLength=0;
if(this._paddingCharacter){for(var i=s.length-1;i>=0;i--){if(s[i]!==this._paddingCharacter){break}paddingLength++}if(s.length<4||paddingLength>2){
throw new Error("Base64Coder: incorrect padding")}}return paddingLength};return Coder2})();
exports.Coder=Coder;var stdCoder=new Coder;function encode(data){return stdCoder.encode(data)}exports.encode=encode;
function decode(s){return stdCoder.decode(s)}exports.decode=decode;var URLSafeCoder=(function(_super){__extends(URLSafeCoder2,_super);
function URLSafeCoder2(){return _super!==null&&_super.apply(this,arguments)||this}URLSafeCoder2.prototype._encodeByte=function(b){
var result=b;result+=65;result+=25-b>>>8&0-65-26+97;result+=51-b>>>8&26-97-52+48;
result+=61-b>>>8&52-48-62+45;result+=62-b>>>8&62-45-63+95;return String.fromCharCode(result)};
URLSafeCoder2.prototype._decodeChar=function(c){var result=INVALID_BYTE;result+=(44-c&c-46)>>>8&-INVALID_BYTE+c-45+62;
result+=(94-c&c-96)>>>8&-INVALID_BYTE+c-95+63;result+=(47-c&c-58)>>>8&-INVALID_BYTE+c-48+52;
result+=(64-c&c-91)>>>8&-INVALID_BYTE+c-65+0;result+=(96-c&c-123)>>>8&-INVALID_BYTE+c-97+26;
return result};return URLSafeCoder2})(Coder);exports.URLSafeCoder=URLSafeCoder;var urlSafeCoder=new URLSafeCoder;
function encodeURLSafe(data){return urlSafeCoder.encode(data)}exports.encodeURLSafe=encodeURLSafe;
function decodeURLSafe(s){return urlSafeCoder.decode(s)}exports.decodeURLSafe=decodeURLSafe;
exports.encodedLength=function(length){return stdCoder.encodedLength(length)};exports.maxDecodedLength=function(length){
return stdCoder.maxDecodedLength(length)};exports.decodedLength=function(s){return stdCoder.decodedLength(s)}}),99891:(function(module){
(function(root,factory){var exports={};factory(exports);var sha256=exports["default"];
for(var k in exports){sha256[k]=exports[k]}if(typeof module.exports==="object"){module.exports=sha256}else if(typeof define==="function"&&define.amd){
define(function(){return sha256})}else{root.sha256=sha256}})(this,function(exports){"use strict";
exports.__esModule=true;exports.digestLength=32;exports.blockSize=64;var K=new Uint32Array([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,
2870763221,3624381080,310598401,607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,
1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,
1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,
958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]);
function hashBlocks(w,v,p,pos,len){var a,b,c,d,e,f,g,h,u,i,j,t1,t2;while(len>=64){a=v[0];
b=v[1];c=v[2];d=v[3];e=v[4];f=v[5];g=v[6];h=v[7];for(i=0;i<16;i++){j=pos+i*4;w[i]=(p[j]&255)<<24|(p[j+1]&255)<<16|(p[j+2]&255)<<8|p[j+3]&255}for(i=16;
i<64;i++){u=w[i-2];t1=(u>>>17|u<<32-17)^(u>>>19|u<<32-19)^u>>>10;u=w[i-15];t2=(u>>>7|u<<32-7)^(u>>>18|u<<32-18)^u>>>3;
w[i]=(t1+w[i-7]|0)+(t2+w[i-16]|0)}for(i=0;i<64;i++){t1=(((e>>>6|e<<32-6)^(e>>>11|e<<32-11)^(e>>>25|e<<32-25))+(e&f^~e&g)|0)+(h+(K[i]+w[i]|0)|0)|0;
t2=((a>>>2|a<<32-2)^(a>>>13|a<<32-13)^(a>>>22|a<<32-22))+(a&b^a&c^b&c)|0;h=g;g=f;
f=e;e=d+t1|0;d=c;c=b;b=a;a=t1+t2|0}v[0]+=a;v[1]+=b;v[2]+=c;v[3]+=d;v[4]+=e;v[5]+=f;
v[6]+=g;v[7]+=h;pos+=64;len-=64}return pos}var Hash=(function(){function Hash2(){this.digestLength=exports.digestLength;
this.blockSize=exports.blockSize;this.state=new Int32Array(8);this.temp=new Int32Array(64);
this.buffer=new Uint8Array(128);this.bufferLength=0;this.bytesHashed=0;this.finished=false;
this.reset()}Hash2.prototype.reset=function(){this.state[0]=1779033703;this.state[1]=3144134277;
this.state[2]=1013904242;this.state[3]=2773480762;this.state[4]=1359893119;this.state[5]=2600822924;
this.state[6]=528734635;this.state[7]=1541459225;this.bufferLength=0;this.bytesHashed=0;
this.finished=false;return this};Hash2.prototype.clean=function(){for(var i=0;i<this.buffer.length;
i++){this.buffer[i]=0}for(var i=0;i<this.temp.length;i++){this.temp[i]=0}this.reset()};
Hash2.prototype.update=function(data,dataLength){if(dataLength===void 0){dataLength=data.length}if(this.finished){throw new Error("SHA256: can't update because hash was finished.")}var dataPos=0;
this.bytesHashed+=dataLength;if(this.bufferLength>0){while(this.bufferLength<64&&dataLength>0){this.buffer[this.bufferLength++]=data[dataPos++];
dataLength--}if(this.bufferLength===64){hashBlocks(this.temp,this.state,this.buffer,0,64);
this.bufferLength=0}}if(dataLength>=64){dataPos=hashBlocks(this.temp,this.state,data,dataPos,dataLength);
dataLength%=64}while(dataLength>0){this.buffer[this.bufferLength++]=data[dataPos++];
dataLength--}return this};Hash2.prototype.finish=function(out){if(!this.finished){var bytesHashed=this.bytesHashed;
var left=this.bufferLength;var bitLenHi=bytesHashed/536870912|0;var bitLenLo=bytesHashed<<3;
var padLength=bytesHashed%64<56?64:128;this.buffer[left]=128;for(var i=left+1;i<padLength-8;
i++){this.buffer[i]=0}this.buffer[padLength-8]=bitLenHi>>>24&255;this.buffer[padLength-7]=bitLenHi>>>16&255;
this.buffer[padLength-6]=bitLenHi>>>8&255;this.buffer[padLength-5]=bitLenHi>>>0&255;
this.buffer[padLength-4]=bitLenLo>>>24&255;this.buffer[padLength-3]=bitLenLo>>>16&255;
this.buffer[padLength-2]=bitLenLo>>>8&255;this.buffer[padLength-1]=bitLenLo>>>0&255;
hashBlocks(this.temp,this.state,this.buffer,0,padLength);this.finished=true}for(var i=0;
i<8;i++){out[i*4+0]=this.state[i]>>>24&255;out[i*4+1]=this.state[i]>>>16&255;out[i*4+2]=this.state[i]>>>8&255;
out[i*4+3]=this.state[i]>>>0&255}return this};Hash2.prototype.digest=function(){var out=new Uint8Array(this.digestLength);
this.finish(out);return out};Hash2.prototype._saveState=function(out){for(var i=0;
i<this.state.length;i++){out[i]=this.state[i]}};Hash2.prototype._restoreState=function(from,bytesHashed){for(var i=0;
i<this.state.length;i++){this.state[i]=from[i]}this.bytesHashed=bytesHashed;this.finished=false;
this.bufferLength=0};return Hash2})();exports.Hash=Hash;var HMAC=(function(){function HMAC2(key){this.inner=new Hash;
this.outer=new Hash;this.blockSize=this.inner.blockSize;this.digestLength=this.inner.digestLength;
var pad=new Uint8Array(this.blockSize);if(key.length>this.blockSize){new Hash().update(key).finish(pad).clean()}else{for(var i=0;
i<key.length;i++){pad[i]=key[i]}}for(var i=0;i<pad.length;i++){pad[i]^=54}this.inner.update(pad);
for(var i=0;i<pad.length;i++){pad[i]^=54^92}this.outer.update(pad);this.istate=new Uint32Array(8);
this.ostate=new Uint32Array(8);this.inner._saveState(this.istate);this.outer._saveState(this.ostate);
for(var i=0;i<pad.length;i++){pad[i]=0}}HMAC2.prototype.reset=function(){this.inner._restoreState(this.istate,this.inner.blockSize);
this.outer._restoreState(this.ostate,this.outer.blockSize);return this};HMAC2.prototype.clean=function(){for(var i=0;
i<this.istate.length;i++){this.ostate[i]=this.istate[i]=0}this.inner.clean();this.outer.clean()};
HMAC2.prototype.update=function(data){this.inner.update(data);return this};HMAC2.prototype.finish=function(out){if(this.outer.finished){
this.outer.finish(out)}else{this.inner.finish(out);this.outer.update(out,this.digestLength).finish(out)}return this};
HMAC2.prototype.digest=function(){var out=new Uint8Array(this.digestLength);this.finish(out);
return out};return HMAC2})();exports.HMAC=HMAC;function hash(data){var h=new Hash().update(data);
var digest=h.digest();h.clean();return digest}exports.hash=hash;exports["default"]=hash;
function hmac(key,data){var h=new HMAC(key).update(data);var digest=h.digest();h.clean();
return digest}exports.hmac=hmac;function fillBuffer(buffer,hmac2,info,counter){var num=counter[0];
if(num===0){throw new Error("hkdf: cannot expand more")}hmac2.reset();if(num>1){hmac2.update(buffer)}if(info){hmac2.update(info)}hmac2.update(counter);
hmac2.finish(buffer);counter[0]++}var hkdfSalt=new Uint8Array(exports.digestLength);
function hkdf(key,salt,info,length){if(salt===void 0){salt=hkdfSalt}if(length===void 0){length=32}var counter=new Uint8Array([1]);
var okm=hmac(salt,key);var hmac_=new HMAC(okm);var buffer=new Uint8Array(hmac_.digestLength);
var bufpos=buffer.length;var out=new Uint8Array(length);for(var i=0;i<length;i++){if(bufpos===buffer.length){fillBuffer(buffer,hmac_,info,counter);
bufpos=0}out[i]=buffer[bufpos++]}hmac_.clean();buffer.fill(0);counter.fill(0);return out}exports.hkdf=hkdf;
function pbkdf2(password,salt,iterations,dkLen){var prf=new HMAC(password);var len=prf.digestLength;
var ctr=new Uint8Array(4);var t=new Uint8Array(len);var u=new Uint8Array(len);var dk=new Uint8Array(dkLen);
for(var i=0;i*len<dkLen;i++){var c=i+1;ctr[0]=c>>>24&255;ctr[1]=c>>>16&255;ctr[2]=c>>>8&255;
ctr[3]=c>>>0&255;prf.reset();prf.update(salt);prf.update(ctr);prf.finish(u);for(var j=0;
j<len;j++){t[j]=u[j]}for(var j=2;j<=iterations;j++){prf.reset();prf.update(u).finish(u);
for(var k=0;k<len;k++){t[k]^=u[k]}}for(var j=0;j<len&&i*len+j<dkLen;j++){dk[i*len+j]=t[j]}}for(var i=0;
i<len;i++){t[i]=u[i]=0}for(var i=0;i<4;i++){ctr[i]=0}prf.clean();return dk}exports.pbkdf2=pbkdf2})}),67195:((__unused_webpack_module,exports,__webpack_require__)=>{
var __webpack_unused_export__;__webpack_unused_export__={value:true};exports.KD=__webpack_unused_export__=void 0;
const base64=__webpack_require__(3497);const sha256=__webpack_require__(99891);const timing_safe_equal_1=__webpack_require__(50238);
const WEBHOOK_TOLERANCE_IN_SECONDS=5*60;class ExtendableError extends Error{constructor(message){super(message);
Object.setPrototypeOf(this,ExtendableError.prototype);this.name="ExtendableError";
this.stack=new Error(message).stack}}class WebhookVerificationError extends ExtendableError{constructor(message){super(message);
Object.setPrototypeOf(this,WebhookVerificationError.prototype);this.name="WebhookVerificationError"}}__webpack_unused_export__=WebhookVerificationError;
function payloadBytes(payload){if(typeof payload==="string"){return new TextEncoder().encode(payload)}if(ArrayBuffer.isView(payload)&&payload.BYTES_PER_ELEMENT===1){
return new Uint8Array(payload.buffer,payload.byteOffset,payload.byteLength)}throw new Error("Expected payload to be of type string, Buffer or Uint8Array.")}class Webhook{
constructor(secret,options){if((options===null||options===void 0?void 0:options.format)==="raw"){if(secret instanceof Uint8Array){
this.key=secret}else{this.key=Uint8Array.from(secret,c=>c.charCodeAt(0))}}else{if(typeof secret!=="string"){throw new Error("Expected secret to be of type string")}if(secret.startsWith(Webhook.prefix)){
secret=secret.substring(Webhook.prefix.length)}this.key=base64.decode(secret)}if(this.key.length===0){throw new Error("Secret can't be empty.")}}verify(payload,
headers,options){var _a;const jsonParse=(_a=options===null||options===void 0?void 0:options.jsonParse)!==null&&_a!==void 0?_a:true;
const normalizedHeaders={};for(const key of Object.keys(headers)){normalizedHeaders[key.toLowerCase()]=headers[key]}const msgId=normalizedHeaders["webhook-id"];
const msgSignature=normalizedHeaders["webhook-signature"];const msgTimestamp=normalizedHeaders["webhook-timestamp"];
if(!msgSignature||!msgId||!msgTimestamp){throw new WebhookVerificationError("Missing required headers")}const timestamp=this.verifyTimestamp(msgTimestamp);
const bytes=payloadBytes(payload);const encoder=new globalThis.TextEncoder;const expectedSignature=encoder.encode(this.sign(msgId,timestamp,bytes));
const passedSignatures=msgSignature.split(" ");if(!passedSignatures.some(versionedSignature=>(0,timing_safe_equal_1.timingSafeEqual)(encoder.encode(versionedSignature),
expectedSignature))){throw new WebhookVerificationError("No matching signature found")}if(bytes.length===0){return void 0}if(jsonParse){
return JSON.parse(typeof payload==="string"?payload:new TextDecoder().decode(bytes))}else{return void 0}}sign(msgId,timestamp,payload){
const bytes=payloadBytes(payload);const timestampNumber=Math.floor(timestamp.getTime()/1e3);
const prefix=new TextEncoder().encode(`${msgId}.${timestampNumber}.`);const toSign=new Uint8Array(prefix.length+bytes.length);
toSign.set(prefix);toSign.set(bytes,prefix.length);const expectedSignature=base64.encode(sha256.hmac(this.key,toSign));
return`v1,${expectedSignature}`}endpointVerificationResponse(challenge){const encoder=new TextEncoder;
const verificationKey=sha256.hmac(this.key,encoder.encode("wev-v1"));const signature=base64.encode(sha256.hmac(verificationKey,encoder.encode(challenge)));
return`v1,${signature}`}verifyEndpointVerificationResponse(challenge,header){if(!header){throw new WebhookVerificationError("Missing challenge response")}const encoder=new globalThis.TextEncoder;
const expectedSignature=encoder.encode(this.endpointVerificationResponse(challenge));
if(!(0,timing_safe_equal_1.timingSafeEqual)(encoder.encode(header),expectedSignature)){throw new WebhookVerificationError("No matching signature found")}}verifyTimestamp(timestampHeader){
const now=Math.floor(Date.now()/1e3);const timestamp=parseInt(timestampHeader,10);
if(Number.isNaN(timestamp)){throw new WebhookVerificationError("Invalid Signature Headers")}if(now-timestamp>WEBHOOK_TOLERANCE_IN_SECONDS){
throw new WebhookVerificationError("Message timestamp too old")}if(timestamp>now+WEBHOOK_TOLERANCE_IN_SECONDS){throw new WebhookVerificationError("Message timestamp too new")}return new Date(timestamp*1e3)}}exports.KD=Webhook;
Webhook.prefix="whsec_"}),50238:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:true});
exports.timingSafeEqual=timingSafeEqual;function assert(expr,msg=""){if(!expr){throw new Error(msg)}}function timingSafeEqual(a,b){
if(a.byteLength!==b.byteLength){return false}if(!(a instanceof DataView)){a=new DataView(ArrayBuffer.isView(a)?a.buffer:a)}if(!(b instanceof DataView)){
b=new DataView(ArrayBuffer.isView(b)?b.buffer:b)}assert(a instanceof DataView);assert(b instanceof DataView);
const length=a.byteLength;let out=0;let i=-1;while(++i<length){out|=a.getUint8(i)^b.getUint8(i)}return out===0}}),81808:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{N:()=>Anthropic,q:()=>BaseAnthropic});
var tslib=__webpack_require__(22448);var utils_values=__webpack_require__(70740);
var sleep=__webpack_require__(24799);var utils_timeout=__webpack_require__(69343);
var errors=__webpack_require__(82329);var version=__webpack_require__(29730);;const isRunningInBrowser=()=>{return typeof window!=="undefined"&&typeof window.document!=="undefined"&&typeof navigator!=="undefined"};
function getDetectedPlatform(){if(typeof Deno!=="undefined"&&Deno.build!=null){return"deno"}if(typeof EdgeRuntime!=="undefined"){
return"edge"}if(Object.prototype.toString.call(typeof globalThis.process!=="undefined"?globalThis.process:0)==="[object process]"){
return"node"}return"unknown"}const getPlatformProperties=()=>{const detectedPlatform=getDetectedPlatform();
if(detectedPlatform==="deno"){return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":version.x,"X-Stainless-OS":normalizePlatform(Deno.build.os),"X-Stainless-Arch":normalizeArch(Deno.build.arch),
"X-Stainless-Runtime":"deno","X-Stainless-Runtime-Version":typeof Deno.version==="string"?Deno.version:Deno.version?.deno??"unknown"}}if(typeof EdgeRuntime!=="undefined"){
return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":version.x,"X-Stainless-OS":"Unknown","X-Stainless-Arch":`other:${EdgeRuntime}`,"X-Stainless-Runtime":"edge",
"X-Stainless-Runtime-Version":globalThis.process?.version??"unknown"}}if(detectedPlatform==="node"){return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":version.x,
"X-Stainless-OS":normalizePlatform(globalThis.process.platform??"unknown"),"X-Stainless-Arch":normalizeArch(globalThis.process.arch??"unknown"),"X-Stainless-Runtime":"node",
"X-Stainless-Runtime-Version":globalThis.process.version??"unknown"}}const browserInfo=getBrowserInfo();
if(browserInfo){return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":version.x,"X-Stainless-OS":"Unknown","X-Stainless-Arch":"unknown","X-Stainless-Runtime":`browser:${browserInfo.browser}`,
"X-Stainless-Runtime-Version":browserInfo.version}}return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":version.x,"X-Stainless-OS":"Unknown","X-Stainless-Arch":"unknown",
"X-Stainless-Runtime":"unknown","X-Stainless-Runtime-Version":"unknown"}};function getBrowserInfo(){if(typeof navigator==="undefined"||!navigator){
return null}const browserPatterns=[{key:"edge",pattern:/Edge(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"ie",pattern:/MSIE(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{
key:"ie",pattern:/Trident(?:.*rv\:(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"chrome",pattern:/Chrome(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{
key:"firefox",pattern:/Firefox(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"safari",pattern:/(?:Version\W+(\d+)\.(\d+)(?:\.(\d+))?)?(?:\W+Mobile\S*)?\W+Safari/}];
for(const{key,pattern}of browserPatterns){const match=pattern.exec(navigator.userAgent);
if(match){const major=match[1]||0;const minor=match[2]||0;const patch=match[3]||0;
return{browser:key,version:`${major}.${minor}.${patch}`}}}return null}const normalizeArch=arch=>{if(arch==="x32")return"x32";
if(arch==="x86_64"||arch==="x64")return"x64";if(arch==="arm")return"arm";if(arch==="aarch64"||arch==="arm64")return"arm64";
if(arch)return`other:${arch}`;return"unknown"};const normalizePlatform=platform=>{platform=platform.toLowerCase();
if(platform.includes("ios"))return"iOS";if(platform==="android")return"Android";
if(platform==="darwin")return"MacOS";if(platform==="win32")return"Windows";if(platform==="freebsd")return"FreeBSD";
if(platform==="openbsd")return"OpenBSD";if(platform==="linux")return"Linux";if(platform)return`Other:${platform}`;
return"Unknown"};let _platformHeaders;const getPlatformHeaders=()=>{return _platformHeaders??(_platformHeaders=getPlatformProperties())};
var request_signal=__webpack_require__(13116);var shims=__webpack_require__(95810);
;class BetaFallbackState{}const FallbackEncoder=({headers,body})=>{return{bodyHeaders:{"content-type":"application/json"},body:JSON.stringify(body)}};
var tracing=__webpack_require__(86514);var log=__webpack_require__(95304);;function traceHeaderNames(){const names=new Set(["traceparent","tracestate","baggage"]);
try{for(const name of(0,tracing.Yr)().fields()){names.add(name.toLowerCase())}}catch(problem){(0,log.Um)().debug("could not record telemetry",problem)}return names}function takeTraceHeaders(headers){
const names=traceHeaderNames();const taken=Array.from(headers.entries()).filter(([name])=>names.has(name));
for(const[name]of taken){headers.delete(name)}return taken}function withoutTraceHeaders(middleware){return(request,next,ctx)=>{
const headers=new Headers(request.headers);const traceHeaders=takeTraceHeaders(headers);
return middleware({...request,headers},inner=>{const restored=new Headers(inner.headers);
for(const[name,value]of traceHeaders)restored.set(name,value);return next({...inner,headers:restored})},ctx)}}var request_state=__webpack_require__(47159);
var parse=__webpack_require__(44137);var api_promise=__webpack_require__(47354);
var core_error=__webpack_require__(13228);var streaming=__webpack_require__(32902);
;function isRetryableError(err){const seen=new Set;while(typeof err==="object"&&err!==null&&!seen.has(err)){seen.add(err);
if((0,errors.r$)(err)||(0,errors.zf)(err)||err instanceof core_error.xX||err instanceof core_error.dw){return true}err=err.cause}return false}function wrapFetchWithMiddleware(fetchFn,
middleware,options,client){return async(url,init={})=>{if(middleware.length===0){return fetchFn.call(void 0,url,init)}const headers=init.headers instanceof Headers?init.headers:new Headers(init.headers);
const response=await applyMiddleware(fetchFn,middleware,options,client)({...init,headers,url:typeof url==="string"?url:url instanceof URL?url.href:url.url});
if(response.bodyUsed||response.body?.locked){throw new core_error.pJ("middleware consumed the response body; use response.clone() to inspect it, or return new Response(body, response) to consume and replace it")}return response}}function createMiddlewareContext(options,
client,requestURL){const cache=new WeakMap;return{options,logger:client?(0,log.WG)(client):(0,log.Um)(),parse(response){
if(options?.stream&&response.ok){return parseMiddlewareResponse(response,options,client,requestURL)}let parsed=cache.get(response);
if(!parsed){parsed=parseMiddlewareResponse(response,options,client,requestURL);cache.set(response,parsed)}return parsed}}}function requestThroughNext(client,options,
built,request,next){const send=attempt=>{const headers=new Headers(request.headers);
attempt.headers.forEach((value,name)=>{if(headers.get(name)===built.get(name))headers.set(name,value)});
return next({...request,headers,signal:attempt.signal??null})};const props=client["makeRequest"]({...options,body:void 0,signal:request.signal,__middleware:[send]},
null,void 0);return new api_promise.C(client,props.then(props2=>({...props2,options:{...props2.options,__span:void 0}})))}async function parseMiddlewareResponse(response,
options,client,requestURL){if(response.bodyUsed||response.body?.locked){throw new core_error.pJ("cannot ctx.parse() a response whose body was already consumed; call ctx.parse() instead of reading the body, or read via response.clone()")}if(options?.stream&&!options.__binaryResponse&&response.ok){
const{origin,pathname}=new URL(response.url||requestURL,requestURL);const errorOptions={request:{method:options.method,url:origin+pathname+new URL(requestURL).search}};
return streaming.Z.fromSSEResponse(response.clone(),new AbortController,client,errorOptions)}if(response.status===204){return null}if(options?.__binaryResponse){
return response}const contentType=response.headers.get("content-type");const mediaType=contentType?.split(";")[0]?.trim();
const isJSON=mediaType?.includes("application/json")||mediaType?.endsWith("+json");
if(isJSON){if(response.headers.get("content-length")==="0"){return void 0}return(0,parse.F)(await response.clone().json(),response)}return await response.clone().text()}function applyMiddleware(fetchFn,
middleware,options,client){const fetchStep=async({url,...init})=>fetchFn.call(void 0,url,init);
return async request=>{const built=new Headers(request.headers);const ctx=createMiddlewareContext(options,client,request.url);
if(client&&options){ctx._request=(request2,next2)=>requestThroughNext(client,options,built,request2,next2);
ctx._streamIdleTimeout=options.streamIdleTimeout===void 0?client.streamIdleTimeout:options.streamIdleTimeout}let next=fetchStep;
for(let i=middleware.length-1;i>=0;i--){const mw=middleware[i];const nextInner=next;
next=async req=>mw(req,nextInner,ctx)}return next(request)}};const default_format="RFC3986";
const default_formatter=v=>String(v);const formatters={RFC1738:v=>String(v).replace(/%20/g,"+"),RFC3986:default_formatter};
const RFC1738="RFC1738";const RFC3986="RFC3986";;let has=(obj,key)=>(has=Object.hasOwn??Function.prototype.call.bind(Object.prototype.hasOwnProperty),has(obj,key));
const hex_table=(()=>{const array=[];for(let i=0;i<256;++i){array.push("%"+((i<16?"0":"")+i.toString(16)).toUpperCase())}return array})();
function compact_queue(queue){while(queue.length>1){const item=queue.pop();if(!item)continue;
const obj=item.obj[item.prop];if(isArray(obj)){const compacted=[];for(let j=0;j<obj.length;
++j){if(typeof obj[j]!=="undefined"){compacted.push(obj[j])}}item.obj[item.prop]=compacted}}}function array_to_object(source,options){
const obj=options&&options.plainObjects?Object.create(null):{};for(let i=0;i<source.length;
++i){if(typeof source[i]!=="undefined"){obj[i]=source[i]}}return obj}function merge(target,source,options={}){if(!source){
return target}if(typeof source!=="object"){if(isArray(target)){target.push(source)}else if(target&&typeof target==="object"){
if(options&&(options.plainObjects||options.allowPrototypes)||!has(Object.prototype,source)){target[source]=true}}else{return[target,source]}return target}if(!target||typeof target!=="object"){
return[target].concat(source)}let mergeTarget=target;if(isArray(target)&&!isArray(source)){mergeTarget=array_to_object(target,options)}if(isArray(target)&&isArray(source)){
source.forEach(function(item,i){if(has(target,i)){const targetItem=target[i];if(targetItem&&typeof targetItem==="object"&&item&&typeof item==="object"){
target[i]=merge(targetItem,item,options)}else{target.push(item)}}else{target[i]=item}});
return target}return Object.keys(source).reduce(function(acc,key){const value=source[key];
if(has(acc,key)){acc[key]=merge(acc[key],value,options)}else{acc[key]=value}return acc},mergeTarget)}function assign_single_source(target,source){
return Object.keys(source).reduce(function(acc,key){acc[key]=source[key];return acc},target)}function decode(str,_,charset){
const strWithoutPlus=str.replace(/\+/g," ");if(charset==="iso-8859-1"){return strWithoutPlus.replace(/%[0-9a-f]{2}/gi,unescape)}try{
return decodeURIComponent(strWithoutPlus)}catch(e){return strWithoutPlus}}const limit=1024;
const encode=(str,_defaultEncoder,charset,_kind,format)=>{if(str.length===0){return str}let string=str;
if(typeof str==="symbol"){string=Symbol.prototype.toString.call(str)}else if(typeof str!=="string"){string=String(str)}if(charset==="iso-8859-1"){
return escape(string).replace(/%u[0-9a-f]{4}/gi,function($0){return"%26%23"+parseInt($0.slice(2),16)+"%3B"})}let out="";
for(let j=0;j<string.length;j+=limit){const segment=string.length>=limit?string.slice(j,j+limit):string;
const arr=[];for(let i=0;i<segment.length;++i){let c=segment.charCodeAt(i);if(c===45||c===46||c===95||c===126||c>=48&&c<=57||c>=65&&c<=90||c>=97&&c<=122||format===RFC1738&&(c===40||c===41)){
arr[arr.length]=segment.charAt(i);continue}if(c<128){arr[arr.length]=hex_table[c];
continue}if(c<2048){arr[arr.length]=hex_table[192|c>>6]+hex_table[128|c&63];continue}if(c<55296||c>=57344){arr[arr.length]=hex_table[224|c>>12]+hex_table[128|c>>6&63]+hex_table[128|c&63];
continue}i+=1;c=65536+((c&1023)<<10|segment.charCodeAt(i)&1023);arr[arr.length]=hex_table[240|c>>18]+hex_table[128|c>>12&63]+hex_table[128|c>>6&63]+hex_table[128|c&63]}out+=arr.join("")}return out};
function compact(value){const queue=[{obj:{o:value},prop:"o"}];const refs=[];for(let i=0;
i<queue.length;++i){const item=queue[i];const obj=item.obj[item.prop];const keys=Object.keys(obj);
for(let j=0;j<keys.length;++j){const key=keys[j];const val=obj[key];if(typeof val==="object"&&val!==null&&refs.indexOf(val)===-1){
queue.push({obj,prop:key});refs.push(val)}}}compact_queue(queue);return value}function is_regexp(obj){return Object.prototype.toString.call(obj)==="[object RegExp]"}function is_buffer(obj){
if(!obj||typeof obj!=="object"){return false}return!!(obj.constructor&&obj.constructor.isBuffer&&obj.constructor.isBuffer(obj))}function combine(a,b){
return[].concat(a,b)}function maybe_map(val,fn){if((0,utils_values.cy)(val)){const mapped=[];
for(let i=0;i<val.length;i+=1){mapped.push(fn(val[i]))}return mapped}return fn(val)};
const array_prefix_generators={brackets(prefix){return String(prefix)+"[]"},comma:"comma",indices(prefix,key){return String(prefix)+"["+key+"]"},repeat(prefix){
return String(prefix)}};const push_to_array=function(arr,value_or_array){Array.prototype.push.apply(arr,(0,utils_values.cy)(value_or_array)?value_or_array:[value_or_array])};
let toISOString;const defaults={addQueryPrefix:false,allowDots:false,allowEmptyArrays:false,arrayFormat:"indices",charset:"utf-8",charsetSentinel:false,delimiter:"&",
encode:true,encodeDotInKeys:false,encoder:encode,encodeValuesOnly:false,format:default_format,formatter:default_formatter,indices:false,serializeDate(date){
return(toISOString??(toISOString=Function.prototype.call.bind(Date.prototype.toISOString)))(date)},skipNulls:false,strictNullHandling:false};
function is_non_nullish_primitive(v){return typeof v==="string"||typeof v==="number"||typeof v==="boolean"||typeof v==="symbol"||typeof v==="bigint"}const sentinel={
};function inner_stringify(object,prefix,generateArrayPrefix,commaRoundTrip,allowEmptyArrays,strictNullHandling,skipNulls,encodeDotInKeys,encoder,filter,sort,allowDots,
serializeDate,format,formatter,encodeValuesOnly,charset,sideChannel){let obj=object;
let tmp_sc=sideChannel;let step=0;let find_flag=false;while((tmp_sc=tmp_sc.get(sentinel))!==void 0&&!find_flag){const pos=tmp_sc.get(object);
step+=1;if(typeof pos!=="undefined"){if(pos===step){throw new RangeError("Cyclic object value")}else{find_flag=true}}if(typeof tmp_sc.get(sentinel)==="undefined"){
step=0}}if(typeof filter==="function"){obj=filter(prefix,obj)}else if(obj instanceof Date){obj=serializeDate?.(obj)}else if(generateArrayPrefix==="comma"&&(0,utils_values.cy)(obj)){
obj=maybe_map(obj,function(value){if(value instanceof Date){return serializeDate?.(value)}return value})}if(obj===null){
if(strictNullHandling){return encoder&&!encodeValuesOnly?encoder(prefix,defaults.encoder,charset,"key",format):prefix}obj=""}if(is_non_nullish_primitive(obj)||is_buffer(obj)){
if(encoder){const key_value=encodeValuesOnly?prefix:encoder(prefix,defaults.encoder,charset,"key",format);
return[formatter?.(key_value)+"="+formatter?.(encoder(obj,defaults.encoder,charset,"value",format))]}return[formatter?.(prefix)+"="+formatter?.(String(obj))]}const values=[];
if(typeof obj==="undefined"){return values}let obj_keys;if(generateArrayPrefix==="comma"&&(0,utils_values.cy)(obj)){if(encodeValuesOnly&&encoder){
obj=maybe_map(obj,encoder)}obj_keys=[{value:obj.length>0?obj.join(",")||null:void 0}]}else if((0,utils_values.cy)(filter)){
obj_keys=filter}else{const keys=Object.keys(obj);obj_keys=sort?keys.sort(sort):keys}const encoded_prefix=encodeDotInKeys?String(prefix).replace(/\./g,"%2E"):String(prefix);
const adjusted_prefix=commaRoundTrip&&(0,utils_values.cy)(obj)&&obj.length===1?encoded_prefix+"[]":encoded_prefix;
if(allowEmptyArrays&&(0,utils_values.cy)(obj)&&obj.length===0){return adjusted_prefix+"[]"}for(let j=0;
j<obj_keys.length;++j){const key=obj_keys[j];const value=typeof key==="object"&&typeof key.value!=="undefined"?key.value:obj[key];
if(skipNulls&&value===null){continue}const encoded_key=allowDots&&encodeDotInKeys?key.replace(/\./g,"%2E"):key;
const key_prefix=(0,utils_values.cy)(obj)?typeof generateArrayPrefix==="function"?generateArrayPrefix(adjusted_prefix,encoded_key):adjusted_prefix:adjusted_prefix+(allowDots?"."+encoded_key:"["+encoded_key+"]");
sideChannel.set(object,step);const valueSideChannel=new WeakMap;valueSideChannel.set(sentinel,sideChannel);
push_to_array(values,inner_stringify(value,key_prefix,generateArrayPrefix,commaRoundTrip,allowEmptyArrays,strictNullHandling,skipNulls,encodeDotInKeys,generateArrayPrefix==="comma"&&encodeValuesOnly&&(0,
utils_values.cy)(obj)?null:encoder,filter,sort,allowDots,serializeDate,format,formatter,encodeValuesOnly,charset,valueSideChannel))}return values}function normalize_stringify_options(opts=defaults){
if(typeof opts.allowEmptyArrays!=="undefined"&&typeof opts.allowEmptyArrays!=="boolean"){throw new TypeError("`allowEmptyArrays` option can only be `true` or `false`, when provided")}if(typeof opts.encodeDotInKeys!=="undefined"&&typeof opts.encodeDotInKeys!=="boolean"){
throw new TypeError("`encodeDotInKeys` option can only be `true` or `false`, when provided")}if(opts.encoder!==null&&typeof opts.encoder!=="undefined"&&typeof opts.encoder!=="function"){
throw new TypeError("Encoder has to be a function.")}const charset=opts.charset||defaults.charset;
if(typeof opts.charset!=="undefined"&&opts.charset!=="utf-8"&&opts.charset!=="iso-8859-1"){throw new TypeError("The charset option must be either utf-8, iso-8859-1, or undefined")}let format=default_format;
if(typeof opts.format!=="undefined"){if(!has(formatters,opts.format)){throw new TypeError("Unknown format option provided.")}format=opts.format}const formatter=formatters[format];
let filter=defaults.filter;if(typeof opts.filter==="function"||(0,utils_values.cy)(opts.filter)){filter=opts.filter}let arrayFormat;
if(opts.arrayFormat&&opts.arrayFormat in array_prefix_generators){arrayFormat=opts.arrayFormat}else if("indices"in opts){
arrayFormat=opts.indices?"indices":"repeat"}else{arrayFormat=defaults.arrayFormat}if("commaRoundTrip"in opts&&typeof opts.commaRoundTrip!=="boolean"){
throw new TypeError("`commaRoundTrip` must be a boolean, or absent")}const allowDots=typeof opts.allowDots==="undefined"?!!opts.encodeDotInKeys===true?true:defaults.allowDots:!!opts.allowDots;
return{addQueryPrefix:typeof opts.addQueryPrefix==="boolean"?opts.addQueryPrefix:defaults.addQueryPrefix,allowDots,allowEmptyArrays:typeof opts.allowEmptyArrays==="boolean"?!!opts.allowEmptyArrays:defaults.allowEmptyArrays,
arrayFormat,charset,charsetSentinel:typeof opts.charsetSentinel==="boolean"?opts.charsetSentinel:defaults.charsetSentinel,commaRoundTrip:!!opts.commaRoundTrip,delimiter:typeof opts.delimiter==="undefined"?defaults.delimiter:opts.delimiter,
encode:typeof opts.encode==="boolean"?opts.encode:defaults.encode,encodeDotInKeys:typeof opts.encodeDotInKeys==="boolean"?opts.encodeDotInKeys:defaults.encodeDotInKeys,
encoder:typeof opts.encoder==="function"?opts.encoder:defaults.encoder,encodeValuesOnly:typeof opts.encodeValuesOnly==="boolean"?opts.encodeValuesOnly:defaults.encodeValuesOnly,
filter,format,formatter,serializeDate:typeof opts.serializeDate==="function"?opts.serializeDate:defaults.serializeDate,skipNulls:typeof opts.skipNulls==="boolean"?opts.skipNulls:defaults.skipNulls,
sort:typeof opts.sort==="function"?opts.sort:null,strictNullHandling:typeof opts.strictNullHandling==="boolean"?opts.strictNullHandling:defaults.strictNullHandling}}function stringify(object,
opts={}){let obj=object;const options=normalize_stringify_options(opts);let obj_keys;
let filter;if(typeof options.filter==="function"){filter=options.filter;obj=filter("",obj)}else if((0,utils_values.cy)(options.filter)){
filter=options.filter;obj_keys=filter}const keys=[];if(typeof obj!=="object"||obj===null){return""}const generateArrayPrefix=array_prefix_generators[options.arrayFormat];
const commaRoundTrip=generateArrayPrefix==="comma"&&options.commaRoundTrip;if(!obj_keys){obj_keys=Object.keys(obj)}if(options.sort){
obj_keys.sort(options.sort)}const sideChannel=new WeakMap;for(let i=0;i<obj_keys.length;
++i){const key=obj_keys[i];if(options.skipNulls&&obj[key]===null){continue}push_to_array(keys,inner_stringify(obj[key],key,generateArrayPrefix,commaRoundTrip,options.allowEmptyArrays,
options.strictNullHandling,options.skipNulls,options.encodeDotInKeys,options.encode?options.encoder:null,options.filter,options.sort,options.allowDots,options.serializeDate,
options.format,options.formatter,options.encodeValuesOnly,options.charset,sideChannel))}const joined=keys.join(options.delimiter);
let prefix=options.addQueryPrefix===true?"?":"";if(options.charsetSentinel){if(options.charset==="iso-8859-1"){prefix+="utf8=%26%2310003%3B&"}else{
prefix+="utf8=%E2%9C%93&"}}return joined.length>0?prefix+joined:""};function stringifyQuery(query){return stringify(query,{
arrayFormat:"brackets"})}var trace_api=__webpack_require__(93364);var resource=__webpack_require__(28234);
var pagination=__webpack_require__(86966);var internal_headers=__webpack_require__(87230);
var stainless_helper_header=__webpack_require__(18109);var uploads=__webpack_require__(46266);
var path=__webpack_require__(50651);;var FileNotDownloadableError=(()=>{class FileNotDownloadableError2 extends core_error.v7{
}FileNotDownloadableError2._errorName="FileNotDownloadableError";return FileNotDownloadableError2})();
var StorageQuotaExceededError=(()=>{class StorageQuotaExceededError2 extends core_error.v7{}StorageQuotaExceededError2._errorName="StorageQuotaExceededError";
return StorageQuotaExceededError2})();var FileExpiredError=(()=>{class FileExpiredError2 extends core_error.m_{}FileExpiredError2._errorName="FileExpiredError";
return FileExpiredError2})();var Files=(()=>{class Files2 extends resource.h{list(params={},options){const{workspace_id,...query}=params??{
};return this._client.getAPIList("/v1/files",pagination.ak,{query,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.files.list",options,{
route:"/v1/files",queryParams:["ids","limit","page"]})})}delete(fileID,params={},options){const{workspace_id}=params??{};
return this._client.delete((0,path.Ae)`/v1/files/${fileID}`,{...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.files.delete",options,{
route:"/v1/files/{file_id}",attributes:{"anthropic.file.id":fileID}})})}download(fileID,params={},options){const{workspace_id}=params??{
};return this._client.get((0,path.Ae)`/v1/files/${fileID}/content`,{...options,headers:(0,internal_headers.db)([{Accept:"application/binary",...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__binaryResponse:true,__span:(0,tracing.rX)(this._client,"anthropic.files.download",options,{
route:"/v1/files/{file_id}/content",attributes:{"anthropic.file.id":fileID}})})}retrieveMetadata(fileID,params={},options){
const{workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/files/${fileID}`,{...options,headers:(0,internal_headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.files.retrieve_metadata",
options,{route:"/v1/files/{file_id}",attributes:{"anthropic.file.id":fileID}})})}upload(params,options){const{workspace_id,...body}=params;
return this._client.post("/v1/files",(0,uploads.gB)({body,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},(0,stainless_helper_header.cZ)(body.file),options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.files.upload",
options,{route:"/v1/files",createdIDAttribute:"anthropic.file.id"})},this._client))}}Files2.FileNotDownloadableError=FileNotDownloadableError;
Files2.StorageQuotaExceededError=StorageQuotaExceededError;Files2.FileExpiredError=FileExpiredError;
return Files2})();;var ClaudeCodeKeyCreatorNotMemberError=(()=>{class ClaudeCodeKeyCreatorNotMemberError2 extends core_error.v7{
}ClaudeCodeKeyCreatorNotMemberError2._errorName="ClaudeCodeKeyCreatorNotMemberError";
return ClaudeCodeKeyCreatorNotMemberError2})();var ClaudeCodeVersionTooOldError=(()=>{class ClaudeCodeVersionTooOldError2 extends core_error.v7{
}ClaudeCodeVersionTooOldError2._errorName="ClaudeCodeVersionTooOldError";return ClaudeCodeVersionTooOldError2})();
var CMEKKeyDisabledError=(()=>{class CMEKKeyDisabledError2 extends core_error.v7{}CMEKKeyDisabledError2._errorName="CMEKKeyDisabledError";
return CMEKKeyDisabledError2})();var CMEKKeyNetworkBlockedError=(()=>{class CMEKKeyNetworkBlockedError2 extends core_error.v7{
}CMEKKeyNetworkBlockedError2._errorName="CMEKKeyNetworkBlockedError";return CMEKKeyNetworkBlockedError2})();
var CMEKNotApprovedError=(()=>{class CMEKNotApprovedError2 extends core_error.v7{}CMEKNotApprovedError2._errorName="CMEKNotApprovedError";
return CMEKNotApprovedError2})();var InferenceGeoRequiredError=(()=>{class InferenceGeoRequiredError2 extends core_error.v7{
}InferenceGeoRequiredError2._errorName="InferenceGeoRequiredError";return InferenceGeoRequiredError2})();
var OrganizationOnHoldError=(()=>{class OrganizationOnHoldError2 extends core_error.v7{}OrganizationOnHoldError2._errorName="OrganizationOnHoldError";
return OrganizationOnHoldError2})();var OrganizationTypeNotSupportedError=(()=>{class OrganizationTypeNotSupportedError2 extends core_error.v7{
}OrganizationTypeNotSupportedError2._errorName="OrganizationTypeNotSupportedError";
return OrganizationTypeNotSupportedError2})();var OrganizationURLFetchDisabledError=(()=>{class OrganizationURLFetchDisabledError2 extends core_error.v7{
}OrganizationURLFetchDisabledError2._errorName="OrganizationURLFetchDisabledError";
return OrganizationURLFetchDisabledError2})();var ParentOrganizationRequiredError=(()=>{class ParentOrganizationRequiredError2 extends core_error.v7{
}ParentOrganizationRequiredError2._errorName="ParentOrganizationRequiredError";return ParentOrganizationRequiredError2})();
var RequestBodyEncodingInvalidError=(()=>{class RequestBodyEncodingInvalidError2 extends core_error.v7{}RequestBodyEncodingInvalidError2._errorName="RequestBodyEncodingInvalidError";
return RequestBodyEncodingInvalidError2})();var RequestBodyEncodingUnsupportedError=(()=>{class RequestBodyEncodingUnsupportedError2 extends core_error.v7{
}RequestBodyEncodingUnsupportedError2._errorName="RequestBodyEncodingUnsupportedError";
return RequestBodyEncodingUnsupportedError2})();var RequestJSONValuesLimitExceededError=(()=>{class RequestJSONValuesLimitExceededError2 extends core_error.v7{
}RequestJSONValuesLimitExceededError2._errorName="RequestJSONValuesLimitExceededError";
return RequestJSONValuesLimitExceededError2})();var UnsupportedCharsetError=(()=>{class UnsupportedCharsetError2 extends core_error.v7{
}UnsupportedCharsetError2._errorName="UnsupportedCharsetError";return UnsupportedCharsetError2})();
var WorkspaceHumanReviewDisabledError=(()=>{class WorkspaceHumanReviewDisabledError2 extends core_error.v7{}WorkspaceHumanReviewDisabledError2._errorName="WorkspaceHumanReviewDisabledError";
return WorkspaceHumanReviewDisabledError2})();var LinkedOrganizationBillingUnavailableError=(()=>{class LinkedOrganizationBillingUnavailableError2 extends core_error.yP{
}LinkedOrganizationBillingUnavailableError2._errorName="LinkedOrganizationBillingUnavailableError";
return LinkedOrganizationBillingUnavailableError2})();var LinkedOrganizationSpendLimitReachedError=(()=>{class LinkedOrganizationSpendLimitReachedError2 extends core_error.yP{
}LinkedOrganizationSpendLimitReachedError2._errorName="LinkedOrganizationSpendLimitReachedError";
return LinkedOrganizationSpendLimitReachedError2})();var LinkedBillingRequiredError=(()=>{class LinkedBillingRequiredError2 extends core_error.Ll{
}LinkedBillingRequiredError2._errorName="LinkedBillingRequiredError";return LinkedBillingRequiredError2})();
var OrganizationMediaURLsDisabledError=(()=>{class OrganizationMediaURLsDisabledError2 extends core_error.Ll{}OrganizationMediaURLsDisabledError2._errorName="OrganizationMediaURLsDisabledError";
return OrganizationMediaURLsDisabledError2})();var SandboxEgressRestrictedError=(()=>{class SandboxEgressRestrictedError2 extends core_error.Ll{
}SandboxEgressRestrictedError2._errorName="SandboxEgressRestrictedError";return SandboxEgressRestrictedError2})();
var SkillNameTakenError=(()=>{class SkillNameTakenError2 extends core_error.fK{}SkillNameTakenError2._errorName="SkillNameTakenError";
return SkillNameTakenError2})();var RequestBodyTooLargeAfterDecodingError=(()=>{class RequestBodyTooLargeAfterDecodingError2 extends core_error.xD{
}RequestBodyTooLargeAfterDecodingError2._errorName="RequestBodyTooLargeAfterDecodingError";
return RequestBodyTooLargeAfterDecodingError2})();var ContractSpendLimitReachedError=(()=>{class ContractSpendLimitReachedError2 extends core_error.OE{
}ContractSpendLimitReachedError2._errorName="ContractSpendLimitReachedError";return ContractSpendLimitReachedError2})();
var EnforcedSpendLimitReachedError=(()=>{class EnforcedSpendLimitReachedError2 extends core_error.OE{}EnforcedSpendLimitReachedError2._errorName="EnforcedSpendLimitReachedError";
return EnforcedSpendLimitReachedError2})();var RampLimitExceededError=(()=>{class RampLimitExceededError2 extends core_error.OE{
}RampLimitExceededError2._errorName="RampLimitExceededError";return RampLimitExceededError2})();
var CMEKContextUnavailableError=(()=>{class CMEKContextUnavailableError2 extends core_error.us{}CMEKContextUnavailableError2._errorName="CMEKContextUnavailableError";
return CMEKContextUnavailableError2})();var CMEKKeyUnreachableError=(()=>{class CMEKKeyUnreachableError2 extends core_error.us{
}CMEKKeyUnreachableError2._errorName="CMEKKeyUnreachableError";return CMEKKeyUnreachableError2})();
var StorageNotReadyError=(()=>{class StorageNotReadyError2 extends core_error.us{}StorageNotReadyError2._errorName="StorageNotReadyError";
return StorageNotReadyError2})();var beta=__webpack_require__(31476);var messages=__webpack_require__(22999);
;var OrgAPIKeyLimitExceededError=(()=>{class OrgAPIKeyLimitExceededError2 extends core_error.v7{}OrgAPIKeyLimitExceededError2._errorName="OrgAPIKeyLimitExceededError";
return OrgAPIKeyLimitExceededError2})();var WorkspaceAPIKeyLimitExceededError=(()=>{class WorkspaceAPIKeyLimitExceededError2 extends core_error.v7{
}WorkspaceAPIKeyLimitExceededError2._errorName="WorkspaceAPIKeyLimitExceededError";
return WorkspaceAPIKeyLimitExceededError2})();var APIKeys=(()=>{class APIKeys2 extends resource.h{retrieve(apiKeyID,options){
return this._client.get((0,path.Ae)`/v1/organizations/api_keys/${apiKeyID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.api_keys.retrieve",
options,{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}update(apiKeyID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/api_keys/${apiKeyID}`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.api_keys.update",
options,{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/api_keys",pagination.YW,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.api_keys.list",
options,{route:"/v1/organizations/api_keys",queryParams:["after_id","before_id","created_by_user_id","key_types","limit","principal_ids","status","workspace_id"]})})}}APIKeys2.OrgAPIKeyLimitExceededError=OrgAPIKeyLimitExceededError;
APIKeys2.WorkspaceAPIKeyLimitExceededError=WorkspaceAPIKeyLimitExceededError;return APIKeys2})();
;var ComplianceAPIInUseError=(()=>{class ComplianceAPIInUseError2 extends core_error.v7{}ComplianceAPIInUseError2._errorName="ComplianceAPIInUseError";
return ComplianceAPIInUseError2})();var ComplianceSettings=(()=>{class ComplianceSettings2 extends resource.h{retrieve(options){
return this._client.get("/v1/organizations/compliance_settings",{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.compliance_settings.retrieve",
options,{route:"/v1/organizations/compliance_settings"})})}update(body,options){return this._client.post("/v1/organizations/compliance_settings",{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.compliance_settings.update",options,{route:"/v1/organizations/compliance_settings"})})}}ComplianceSettings2.ComplianceAPIInUseError=ComplianceAPIInUseError;
return ComplianceSettings2})();;var ExternalKeyInWorkspacePolicyError=(()=>{class ExternalKeyInWorkspacePolicyError2 extends core_error.v7{
}ExternalKeyInWorkspacePolicyError2._errorName="ExternalKeyInWorkspacePolicyError";
return ExternalKeyInWorkspacePolicyError2})();var ExternalKeyValidationFailedError=(()=>{class ExternalKeyValidationFailedError2 extends core_error.v7{
}ExternalKeyValidationFailedError2._errorName="ExternalKeyValidationFailedError";
return ExternalKeyValidationFailedError2})();var ExternalKeyValidationTimedOutError=(()=>{class ExternalKeyValidationTimedOutError2 extends core_error.v7{
}ExternalKeyValidationTimedOutError2._errorName="ExternalKeyValidationTimedOutError";
return ExternalKeyValidationTimedOutError2})();var ExternalKeyChangedError=(()=>{class ExternalKeyChangedError2 extends core_error.fK{
}ExternalKeyChangedError2._errorName="ExternalKeyChangedError";return ExternalKeyChangedError2})();
var ExternalKeys=(()=>{class ExternalKeys2 extends resource.h{create(body,options){return this._client.post("/v1/organizations/external_keys",{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.create",options,{route:"/v1/organizations/external_keys",createdIDAttribute:"anthropic.organization.external_key.id"})})}retrieve(externalKeyID,
options){return this._client.get((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.retrieve",
options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}update(externalKeyID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.update",
options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/external_keys",pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.list",
options,{route:"/v1/organizations/external_keys",queryParams:["limit","page"]})})}delete(externalKeyID,options){return this._client.delete((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.delete",options,{route:"/v1/organizations/external_keys/{external_key_id}",
attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}validate(externalKeyID,options){return this._client.post((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}/validate`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.validate",options,{route:"/v1/organizations/external_keys/{external_key_id}/validate",
attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}}ExternalKeys2.ExternalKeyInWorkspacePolicyError=ExternalKeyInWorkspacePolicyError;
ExternalKeys2.ExternalKeyValidationFailedError=ExternalKeyValidationFailedError;
ExternalKeys2.ExternalKeyValidationTimedOutError=ExternalKeyValidationTimedOutError;
ExternalKeys2.ExternalKeyChangedError=ExternalKeyChangedError;return ExternalKeys2})();
;var AlreadyMemberError=(()=>{class AlreadyMemberError2 extends core_error.v7{}AlreadyMemberError2._errorName="AlreadyMemberError";
return AlreadyMemberError2})();var CannotInviteEmailsWithUnverifiedDomainsError=(()=>{class CannotInviteEmailsWithUnverifiedDomainsError2 extends core_error.v7{
}CannotInviteEmailsWithUnverifiedDomainsError2._errorName="CannotInviteEmailsWithUnverifiedDomainsError";
return CannotInviteEmailsWithUnverifiedDomainsError2})();var EmailDomainNotAllowedError=(()=>{class EmailDomainNotAllowedError2 extends core_error.v7{
}EmailDomainNotAllowedError2._errorName="EmailDomainNotAllowedError";return EmailDomainNotAllowedError2})();
var InviteAlreadyExistsError=(()=>{class InviteAlreadyExistsError2 extends core_error.v7{}InviteAlreadyExistsError2._errorName="InviteAlreadyExistsError";
return InviteAlreadyExistsError2})();var Invites=(()=>{class Invites2 extends resource.h{create(body,options){return this._client.post("/v1/organizations/invites",
{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.invites.create",options,{route:"/v1/organizations/invites",createdIDAttribute:"anthropic.organization.invite.id"})})}retrieve(inviteID,
options){return this._client.get((0,path.Ae)`/v1/organizations/invites/${inviteID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.invites.retrieve",
options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/invites",pagination.YW,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.invites.list",
options,{route:"/v1/organizations/invites",queryParams:["after_id","before_id","email","limit","roles","statuses"]})})}delete(inviteID,options){
return this._client.delete((0,path.Ae)`/v1/organizations/invites/${inviteID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.invites.delete",
options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}}Invites2.AlreadyMemberError=AlreadyMemberError;
Invites2.CannotInviteEmailsWithUnverifiedDomainsError=CannotInviteEmailsWithUnverifiedDomainsError;
Invites2.EmailDomainNotAllowedError=EmailDomainNotAllowedError;Invites2.InviteAlreadyExistsError=InviteAlreadyExistsError;
return Invites2})();;class PluginMarketplaces extends resource.h{retrieve(marketplaceID,query={},options){return this._client.get((0,path.Ae)`/v1/organizations/plugin_marketplaces/${marketplaceID}`,
{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.retrieve",options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",
queryParams:["organization_id"],attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}update(marketplaceID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/plugin_marketplaces/${marketplaceID}`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.update",
options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/plugin_marketplaces",pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.list",
options,{route:"/v1/organizations/plugin_marketplaces",queryParams:["limit","organization_id","owner_type","page","source"]})})}validateArchive(body,options){
return this._client.post("/v1/organizations/plugin_marketplaces/validate_archive",(0,uploads.gB)({body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.validate_archive",
options,{route:"/v1/organizations/plugin_marketplaces/validate_archive"})},this._client))}validateRepository(body,options){
return this._client.post("/v1/organizations/plugin_marketplaces/validate_repository",{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.validate_repository",
options,{route:"/v1/organizations/plugin_marketplaces/validate_repository"})})}};
class RateLimits extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/rate_limits",pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rate_limits.list",options,{route:"/v1/organizations/rate_limits",queryParams:["group_type",
"limit","model","page"]})})}};var CannotRemoveLastMemberError=(()=>{class CannotRemoveLastMemberError2 extends core_error.v7{
}CannotRemoveLastMemberError2._errorName="CannotRemoveLastMemberError";return CannotRemoveLastMemberError2})();
var Users=(()=>{class Users2 extends resource.h{retrieve(userID,options){return this._client.get((0,path.Ae)`/v1/organizations/users/${userID}`,{
...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.users.retrieve",options,{route:"/v1/organizations/users/{user_id}",attributes:{
"anthropic.organization.user.id":userID}})})}update(userID,body,options){return this._client.post((0,path.Ae)`/v1/organizations/users/${userID}`,{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.users.update",options,{route:"/v1/organizations/users/{user_id}",attributes:{
"anthropic.organization.user.id":userID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/users",pagination.YW,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.users.list",options,{route:"/v1/organizations/users",queryParams:["after_id","before_id",
"email","limit","roles"]})})}remove(userID,options){return this._client.delete((0,path.Ae)`/v1/organizations/users/${userID}`,{
...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.users.remove",options,{route:"/v1/organizations/users/{user_id}",attributes:{
"anthropic.organization.user.id":userID}})})}}Users2.CannotRemoveLastMemberError=CannotRemoveLastMemberError;
return Users2})();;class Enrollments extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/academy/enrollments",pagination.ak,
{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.academy.enrollments.list",options,{route:"/v1/organizations/academy/enrollments",queryParams:["limit",
"order","order_by","page","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]"]})})}};
var Academy=(()=>{class Academy2 extends resource.h{constructor(){super(...arguments);
this.enrollments=new Enrollments(this._client)}}Academy2.Enrollments=Enrollments;
return Academy2})();;class Artifacts extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/artifacts",pagination.ak,
{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.artifacts.list",options,{route:"/v1/organizations/analytics/artifacts",queryParams:["date",
"filter","group_by","limit","page"]})})}};class Connectors extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/connectors",
pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.connectors.list",options,{
route:"/v1/organizations/analytics/connectors",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};
class Plugins extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/plugins",pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.plugins.list",options,{route:"/v1/organizations/analytics/plugins",queryParams:["date",
"ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};
class Skills extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/skills",pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.skills.list",options,{route:"/v1/organizations/analytics/skills",queryParams:["date",
"ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};
class Summaries extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/summaries",pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.summaries.list",options,{route:"/v1/organizations/analytics/summaries",queryParams:["ending_date",
"filter","limit","page","starting_date"]})})}};class users_Users extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/users",
pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.users.list",options,{
route:"/v1/organizations/analytics/users",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["page"]})})}};
class Projects extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/apps/chat/projects",pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.apps.chat.projects.list",options,{
route:"/v1/organizations/analytics/apps/chat/projects",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"]})})}};
var Chat=(()=>{class Chat2 extends resource.h{constructor(){super(...arguments);
this.projects=new Projects(this._client)}}Chat2.Projects=Projects;return Chat2})();
;var Apps=(()=>{class Apps2 extends resource.h{constructor(){super(...arguments);
this.chat=new Chat(this._client)}}Apps2.Chat=Chat;return Apps2})();;var Analytics=(()=>{class Analytics2 extends resource.h{
constructor(){super(...arguments);this.summaries=new Summaries(this._client);this.users=new users_Users(this._client);
this.apps=new Apps(this._client);this.connectors=new Connectors(this._client);this.plugins=new Plugins(this._client);
this.skills=new Skills(this._client);this.artifacts=new Artifacts(this._client)}}Analytics2.Summaries=Summaries;
Analytics2.Users=users_Users;Analytics2.Apps=Apps;Analytics2.Connectors=Connectors;
Analytics2.Plugins=Plugins;Analytics2.Skills=Skills;Analytics2.Artifacts=Artifacts;
return Analytics2})();;class Issuers extends resource.h{create(body,options){return this._client.post("/v1/organizations/federation_issuers",{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.create",options,{route:"/v1/organizations/federation_issuers",createdIDAttribute:"anthropic.organization.federation_issuer.id"})})}retrieve(federationIssuerID,
options){return this._client.get((0,path.Ae)`/v1/organizations/federation_issuers/${federationIssuerID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.retrieve",
options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}update(federationIssuerID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/federation_issuers/${federationIssuerID}`,{body,...options,__span:(0,tracing.rX)(this._client,
"anthropic.organization.federation.issuers.update",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",attributes:{
"anthropic.organization.federation_issuer.id":federationIssuerID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/federation_issuers",
pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.list",options,{
route:"/v1/organizations/federation_issuers",queryParams:["include_archived","limit","page"]})})}archive(federationIssuerID,options){
return this._client.post((0,path.Ae)`/v1/organizations/federation_issuers/${federationIssuerID}/archive`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.archive",
options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}/archive",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}};
class Workspaces extends resource.h{list(federationRuleID,query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,
pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.workspaces.list",options,{
route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}add(federationRuleID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,{body,...options,__span:(0,tracing.rX)(this._client,
"anthropic.organization.federation.rules.workspaces.add",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",attributes:{
"anthropic.organization.federation_rule.id":federationRuleID},createdIDAttribute:"anthropic.organization.federation_rule.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,
params,options){const{federation_rule_id}=params;return this._client.delete((0,path.Ae)`/v1/organizations/federation_rules/${federation_rule_id}/workspaces/${workspaceID}`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.workspaces.remove",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces/{workspace_id}",
attributes:{"anthropic.organization.federation_rule.id":federation_rule_id,"anthropic.organization.federation_rule.workspace.id":workspaceID}})})}};
var Rules=(()=>{class Rules2 extends resource.h{constructor(){super(...arguments);
this.workspaces=new Workspaces(this._client)}create(body,options){return this._client.post("/v1/organizations/federation_rules",{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.create",options,{route:"/v1/organizations/federation_rules",createdIDAttribute:"anthropic.organization.federation_rule.id"})})}retrieve(federationRuleID,
options){return this._client.get((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.retrieve",
options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}update(federationRuleID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.update",
options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/federation_rules",pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.list",
options,{route:"/v1/organizations/federation_rules",queryParams:["include_archived","issuer_id","limit","page"]})})}archive(federationRuleID,options){
return this._client.post((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}/archive`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.archive",
options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/archive",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}}Rules2.Workspaces=Workspaces;
return Rules2})();;var Federation=(()=>{class Federation2 extends resource.h{constructor(){super(...arguments);
this.issuers=new Issuers(this._client);this.rules=new Rules(this._client)}}Federation2.Issuers=Issuers;
Federation2.Rules=Rules;return Federation2})();;class InstallationSettings extends resource.h{update(target,params,options){
const{plugin_id,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.installation_settings.update",options,{
route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}list(pluginID,
query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/plugins/${pluginID}/installation_settings`,pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.installation_settings.list",options,{
route:"/v1/organizations/plugins/{plugin_id}/installation_settings",queryParams:["limit","organization_id","page","target_type"],attributes:{
"anthropic.organization.plugin.id":pluginID}})})}remove(target,params,options){const{plugin_id}=params;
return this._client.delete((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.installation_settings.remove",
options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}};
class Shares extends resource.h{list(pluginID,query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/plugins/${pluginID}/shares`,pagination.ak,
{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.shares.list",options,{route:"/v1/organizations/plugins/{plugin_id}/shares",
queryParams:["limit","organization_id","page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}};
class Versions extends resource.h{create(pluginID,body,options){return this._client.post((0,path.Ae)`/v1/organizations/plugins/${pluginID}/versions`,(0,uploads.gB)({
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.create",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",
attributes:{"anthropic.organization.plugin.id":pluginID},createdIDAttribute:"anthropic.organization.plugin.version.id"})},this._client))}retrieve(version2,params,
options){const{plugin_id,...query}=params;return this._client.get((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/versions/${version2}`,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}",
queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version2}})})}list(pluginID,
query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/plugins/${pluginID}/versions`,pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.list",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",
queryParams:["limit","organization_id","page"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}download(version2,params,options){
const{plugin_id,...query}=params;return this._client.get((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/versions/${version2}/content`,{
query,...options,headers:(0,internal_headers.db)([{Accept:"application/binary"},options?.headers]),__binaryResponse:true,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.download",
options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}/content",queryParams:["organization_id"],attributes:{
"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version2}})})}};
var ScanFailedError=(()=>{class ScanFailedError2 extends core_error.v7{}ScanFailedError2._errorName="ScanFailedError";
return ScanFailedError2})();var PluginNameTakenError=(()=>{class PluginNameTakenError2 extends core_error.fK{}PluginNameTakenError2._errorName="PluginNameTakenError";
return PluginNameTakenError2})();var ScanPendingError=(()=>{class ScanPendingError2 extends core_error.fK{}ScanPendingError2._errorName="ScanPendingError";
return ScanPendingError2})();var RegistrationPendingError=(()=>{class RegistrationPendingError2 extends core_error.us{}RegistrationPendingError2._errorName="RegistrationPendingError";
return RegistrationPendingError2})();var plugins_Plugins=(()=>{class Plugins2 extends resource.h{constructor(){super(...arguments);
this.versions=new Versions(this._client);this.installationSettings=new InstallationSettings(this._client);
this.shares=new Shares(this._client)}create(body,options){return this._client.post("/v1/organizations/plugins",(0,uploads.gB)({
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.create",options,{route:"/v1/organizations/plugins",createdIDAttribute:"anthropic.organization.plugin.id"})},
this._client))}retrieve(pluginID,query={},options){return this._client.get((0,path.Ae)`/v1/organizations/plugins/${pluginID}`,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}",queryParams:["organization_id"],
attributes:{"anthropic.organization.plugin.id":pluginID}})})}update(pluginID,body,options){return this._client.post((0,path.Ae)`/v1/organizations/plugins/${pluginID}`,
{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.update",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{
"anthropic.organization.plugin.id":pluginID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/plugins",pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.list",options,{route:"/v1/organizations/plugins",queryParams:["created_at[gt]",
"created_at[gte]","created_at[lt]","created_at[lte]","limit","marketplace_id","organization_id","owner_type","owner_user_id","page"]})})}delete(pluginID,options){
return this._client.delete((0,path.Ae)`/v1/organizations/plugins/${pluginID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.delete",
options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}}Plugins2.ScanFailedError=ScanFailedError;
Plugins2.PluginNameTakenError=PluginNameTakenError;Plugins2.ScanPendingError=ScanPendingError;
Plugins2.RegistrationPendingError=RegistrationPendingError;Plugins2.Versions=Versions;
Plugins2.InstallationSettings=InstallationSettings;Plugins2.Shares=Shares;return Plugins2})();
;class Members extends resource.h{list(rbacGroupID,query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}/members`,
pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.members.list",options,{
route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}add(rbacGroupID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}/members`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.members.add",
options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID},createdIDAttribute:"anthropic.organization.rbac_group.member.id",
createdIDField:"user_id"})})}remove(userID,params,options){const{rbac_group_id}=params;
return this._client.delete((0,path.Ae)`/v1/organizations/rbac_groups/${rbac_group_id}/members/${userID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.members.remove",
options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members/{user_id}",attributes:{"anthropic.organization.rbac_group.id":rbac_group_id,"anthropic.organization.rbac_group.member.id":userID}})})}};
var RBACGroupGrantsOwnerAccessError=(()=>{class RBACGroupGrantsOwnerAccessError2 extends core_error.v7{}RBACGroupGrantsOwnerAccessError2._errorName="RBACGroupGrantsOwnerAccessError";
return RBACGroupGrantsOwnerAccessError2})();var RBACGroupOwnerAccessUnconfirmedError=(()=>{class RBACGroupOwnerAccessUnconfirmedError2 extends core_error.v7{
}RBACGroupOwnerAccessUnconfirmedError2._errorName="RBACGroupOwnerAccessUnconfirmedError";
return RBACGroupOwnerAccessUnconfirmedError2})();var RBACGroups=(()=>{class RBACGroups2 extends resource.h{constructor(){
super(...arguments);this.members=new Members(this._client)}create(body,options){return this._client.post("/v1/organizations/rbac_groups",{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.create",options,{route:"/v1/organizations/rbac_groups",createdIDAttribute:"anthropic.organization.rbac_group.id"})})}retrieve(rbacGroupID,
options){return this._client.get((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.retrieve",
options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}update(rbacGroupID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.update",
options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/rbac_groups",pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.list",
options,{route:"/v1/organizations/rbac_groups",queryParams:["limit","page"]})})}delete(rbacGroupID,options){return this._client.delete((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.delete",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{
"anthropic.organization.rbac_group.id":rbacGroupID}})})}}RBACGroups2.RBACGroupGrantsOwnerAccessError=RBACGroupGrantsOwnerAccessError;
RBACGroups2.RBACGroupOwnerAccessUnconfirmedError=RBACGroupOwnerAccessUnconfirmedError;
RBACGroups2.Members=Members;return RBACGroups2})();;class Permissions extends resource.h{list(rbacRoleID,query={},options){
return this._client.getAPIList((0,path.Ae)`/v1/organizations/rbac_roles/${rbacRoleID}/permissions`,pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,
"anthropic.organization.rbac_roles.permissions.list",options,{route:"/v1/organizations/rbac_roles/{rbac_role_id}/permissions",queryParams:["limit","page"],attributes:{
"anthropic.organization.rbac_role.id":rbacRoleID}})})}};var RBACRoles=(()=>{class RBACRoles2 extends resource.h{constructor(){
super(...arguments);this.permissions=new Permissions(this._client)}retrieve(rbacRoleID,options){return this._client.get((0,path.Ae)`/v1/organizations/rbac_roles/${rbacRoleID}`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_roles.retrieve",options,{route:"/v1/organizations/rbac_roles/{rbac_role_id}",attributes:{
"anthropic.organization.rbac_role.id":rbacRoleID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/rbac_roles",pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_roles.list",options,{route:"/v1/organizations/rbac_roles",queryParams:["limit",
"page"]})})}}RBACRoles2.Permissions=Permissions;return RBACRoles2})();;class workspaces_Workspaces extends resource.h{list(serviceAccountID,query={
},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.workspaces.list",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",
queryParams:["limit","page"],attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}add(serviceAccountID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.workspaces.add",
options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",attributes:{"anthropic.organization.service_account.id":serviceAccountID},createdIDAttribute:"anthropic.organization.service_account.workspace.id",
createdIDField:"workspace_id"})})}remove(workspaceID,params,options){const{service_account_id}=params;
return this._client.delete((0,path.Ae)`/v1/organizations/service_accounts/${service_account_id}/workspaces/${workspaceID}`,{
...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.workspaces.remove",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces/{workspace_id}",
attributes:{"anthropic.organization.service_account.id":service_account_id,"anthropic.organization.service_account.workspace.id":workspaceID}})})}};
var ServiceAccounts=(()=>{class ServiceAccounts2 extends resource.h{constructor(){super(...arguments);
this.workspaces=new workspaces_Workspaces(this._client)}create(body,options){return this._client.post("/v1/organizations/service_accounts",{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.create",options,{route:"/v1/organizations/service_accounts",createdIDAttribute:"anthropic.organization.service_account.id"})})}retrieve(serviceAccountID,
options){return this._client.get((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.retrieve",
options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}update(serviceAccountID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.update",
options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/service_accounts",pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.list",
options,{route:"/v1/organizations/service_accounts",queryParams:["include_archived","limit","page"]})})}archive(serviceAccountID,options){
return this._client.post((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}/archive`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.archive",
options,{route:"/v1/organizations/service_accounts/{service_account_id}/archive",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}}ServiceAccounts2.Workspaces=workspaces_Workspaces;
return ServiceAccounts2})();;class Effective extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/spend_limits/effective",
pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.effective.list",options,{
route:"/v1/organizations/spend_limits/effective",queryParams:["limit","page","period","user_ids"]})})}};
class IncreaseRequests extends resource.h{retrieve(spendLimitIncreaseRequestID,options){return this._client.get((0,path.Ae)`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.retrieve",options,{
route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/spend_limit_increase_requests",pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.list",
options,{route:"/v1/organizations/spend_limit_increase_requests",queryParams:["actor_ids","limit","page","status"]})})}approve(spendLimitIncreaseRequestID,body,
options){return this._client.post((0,path.Ae)`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/approve`,{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.approve",options,{
route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/approve",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}deny(spendLimitIncreaseRequestID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/deny`,{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.deny",options,{
route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/deny",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}};
var SpendLimits=(()=>{class SpendLimits2 extends resource.h{constructor(){super(...arguments);
this.effective=new Effective(this._client);this.increaseRequests=new IncreaseRequests(this._client)}}SpendLimits2.Effective=Effective;
SpendLimits2.IncreaseRequests=IncreaseRequests;return SpendLimits2})();;class telemetry_destinations_workspaces_Workspaces extends resource.h{
list(destinationID,query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}/workspaces`,pagination.ak,
{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.workspaces.list",options,{
route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}add(workspaceID,
params,options){const{destination_id}=params;return this._client.post((0,path.Ae)`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.workspaces.add",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}",
attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}remove(workspaceID,
params,options){const{destination_id}=params;return this._client.delete((0,path.Ae)`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,
{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.workspaces.remove",options,{
route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,
"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}};var TelemetryDestinations=(()=>{class TelemetryDestinations2 extends resource.h{
constructor(){super(...arguments);this.workspaces=new telemetry_destinations_workspaces_Workspaces(this._client)}create(body,options){
return this._client.post("/v1/organizations/telemetry_destinations",{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.create",
options,{route:"/v1/organizations/telemetry_destinations",createdIDAttribute:"anthropic.organization.telemetry_destination.id"})})}retrieve(destinationID,options){
return this._client.get((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.retrieve",
options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}update(destinationID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}`,{body,...options,__span:(0,tracing.rX)(this._client,
"anthropic.organization.telemetry_destinations.update",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{
"anthropic.organization.telemetry_destination.id":destinationID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/telemetry_destinations",
pagination.ak,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.list",options,{
route:"/v1/organizations/telemetry_destinations",queryParams:["limit","page","workspace_ids"]})})}delete(destinationID,options){
return this._client.delete((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.delete",
options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}test(destinationID,
options){return this._client.post((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}/test`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.test",
options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/test",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}}TelemetryDestinations2.Workspaces=telemetry_destinations_workspaces_Workspaces;
return TelemetryDestinations2})();;class members_Members extends resource.h{retrieve(userID,params,options){const{workspace_id}=params;
return this._client.get((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.retrieve",
options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}update(userID,
params,options){const{workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",
attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}list(workspaceID,query={
},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/members`,pagination.YW,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",
queryParams:["after_id","before_id","limit"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/members`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.add",
options,{route:"/v1/organizations/workspaces/{workspace_id}/members",attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.member.id",
createdIDField:"user_id"})})}remove(userID,params,options){const{workspace_id}=params;
return this._client.delete((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.remove",
options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}};
class rate_limits_RateLimits extends resource.h{update(rateLimitID,params,options){const{workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/rate_limits/${rateLimitID}`,{body,...options,__span:(0,tracing.rX)(this._client,
"anthropic.organization.workspaces.rate_limits.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/rate_limits/{rate_limit_id}",attributes:{
"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.rate_limit.id":rateLimitID}})})}list(workspaceID,query={
},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/rate_limits`,pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.rate_limits.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/rate_limits",
queryParams:["group_type","include_inherited","limit","page"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}};
class service_accounts_ServiceAccounts extends resource.h{retrieve(serviceAccountID,params,options){const{workspace_id}=params;
return this._client.get((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{
...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",
attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}update(serviceAccountID,
params,options){const{workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,
{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.update",options,{
route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}list(workspaceID,
query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/service_accounts`,pagination.ak,{
query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",
queryParams:["limit","page"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/service_accounts`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.add",
options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.service_account.id",
createdIDField:"service_account_id"})})}remove(serviceAccountID,params,options){const{workspace_id}=params;
return this._client.delete((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{
...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.remove",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",
attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}};
var BAAConfirmationRequiredError=(()=>{class BAAConfirmationRequiredError2 extends core_error.v7{}BAAConfirmationRequiredError2._errorName="BAAConfirmationRequiredError";
return BAAConfirmationRequiredError2})();var KeyProfileMismatchError=(()=>{class KeyProfileMismatchError2 extends core_error.v7{
}KeyProfileMismatchError2._errorName="KeyProfileMismatchError";return KeyProfileMismatchError2})();
var StorageProfileMismatchError=(()=>{class StorageProfileMismatchError2 extends core_error.v7{}StorageProfileMismatchError2._errorName="StorageProfileMismatchError";
return StorageProfileMismatchError2})();var UserProfileClearedError=(()=>{class UserProfileClearedError2 extends core_error.v7{
}UserProfileClearedError2._errorName="UserProfileClearedError";return UserProfileClearedError2})();
var WorkspaceMemberLimitExceededError=(()=>{class WorkspaceMemberLimitExceededError2 extends core_error.v7{}WorkspaceMemberLimitExceededError2._errorName="WorkspaceMemberLimitExceededError";
return WorkspaceMemberLimitExceededError2})();var WorkspacePolicyViolationError=(()=>{class WorkspacePolicyViolationError2 extends core_error.v7{
}WorkspacePolicyViolationError2._errorName="WorkspacePolicyViolationError";return WorkspacePolicyViolationError2})();
var StorageAttachedDuringArchiveError=(()=>{class StorageAttachedDuringArchiveError2 extends core_error.fK{}StorageAttachedDuringArchiveError2._errorName="StorageAttachedDuringArchiveError";
return StorageAttachedDuringArchiveError2})();var WorkspaceCreatedIncompleteError=(()=>{class WorkspaceCreatedIncompleteError2 extends core_error.us{
}WorkspaceCreatedIncompleteError2._errorName="WorkspaceCreatedIncompleteError";return WorkspaceCreatedIncompleteError2})();
var workspaces_workspaces_Workspaces=(()=>{class Workspaces2 extends resource.h{constructor(){super(...arguments);
this.rateLimits=new rate_limits_RateLimits(this._client);this.members=new members_Members(this._client);
this.serviceAccounts=new service_accounts_ServiceAccounts(this._client)}create(body,options){return this._client.post("/v1/organizations/workspaces",{
body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.create",options,{route:"/v1/organizations/workspaces",createdIDAttribute:"anthropic.organization.workspace.id"})})}retrieve(workspaceID,
options){return this._client.get((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.retrieve",
options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}update(workspaceID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}`,{body,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.update",
options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/workspaces",pagination.YW,{query,...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.list",
options,{route:"/v1/organizations/workspaces",queryParams:["after_id","before_id","ids","include_archived","include_default","limit","user_profile_ids"]})})}archive(workspaceID,
options){return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/archive`,{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.archive",
options,{route:"/v1/organizations/workspaces/{workspace_id}/archive",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}}Workspaces2.BAAConfirmationRequiredError=BAAConfirmationRequiredError;
Workspaces2.KeyProfileMismatchError=KeyProfileMismatchError;Workspaces2.StorageProfileMismatchError=StorageProfileMismatchError;
Workspaces2.UserProfileClearedError=UserProfileClearedError;Workspaces2.WorkspaceMemberLimitExceededError=WorkspaceMemberLimitExceededError;
Workspaces2.WorkspacePolicyViolationError=WorkspacePolicyViolationError;Workspaces2.StorageAttachedDuringArchiveError=StorageAttachedDuringArchiveError;
Workspaces2.WorkspaceCreatedIncompleteError=WorkspaceCreatedIncompleteError;Workspaces2.RateLimits=rate_limits_RateLimits;
Workspaces2.Members=members_Members;Workspaces2.ServiceAccounts=service_accounts_ServiceAccounts;
return Workspaces2})();;var OrgMemberLimitExceededError=(()=>{class OrgMemberLimitExceededError2 extends core_error.v7{}OrgMemberLimitExceededError2._errorName="OrgMemberLimitExceededError";
return OrgMemberLimitExceededError2})();var APIKeyRequesterUnconfirmedError=(()=>{class APIKeyRequesterUnconfirmedError2 extends core_error.Ll{
}APIKeyRequesterUnconfirmedError2._errorName="APIKeyRequesterUnconfirmedError";return APIKeyRequesterUnconfirmedError2})();
var RBACRoleNotFoundError=(()=>{class RBACRoleNotFoundError2 extends core_error.m_{}RBACRoleNotFoundError2._errorName="RBACRoleNotFoundError";
return RBACRoleNotFoundError2})();var ConcurrentMembershipChangeError=(()=>{class ConcurrentMembershipChangeError2 extends core_error.fK{
}ConcurrentMembershipChangeError2._errorName="ConcurrentMembershipChangeError";return ConcurrentMembershipChangeError2})();
var ChangeOutcomeUnknownError=(()=>{class ChangeOutcomeUnknownError2 extends core_error.us{}ChangeOutcomeUnknownError2._errorName="ChangeOutcomeUnknownError";
return ChangeOutcomeUnknownError2})();var Organization=(()=>{class Organization2 extends resource.h{constructor(){super(...arguments);
this.apiKeys=new APIKeys(this._client);this.externalKeys=new ExternalKeys(this._client);
this.federation=new Federation(this._client);this.invites=new Invites(this._client);
this.serviceAccounts=new ServiceAccounts(this._client);this.users=new Users(this._client);
this.workspaces=new workspaces_workspaces_Workspaces(this._client);this.rateLimits=new RateLimits(this._client);
this.complianceSettings=new ComplianceSettings(this._client);this.analytics=new Analytics(this._client);
this.spendLimits=new SpendLimits(this._client);this.rbacGroups=new RBACGroups(this._client);
this.rbacRoles=new RBACRoles(this._client);this.plugins=new plugins_Plugins(this._client);
this.pluginMarketplaces=new PluginMarketplaces(this._client);this.telemetryDestinations=new TelemetryDestinations(this._client);
this.academy=new Academy(this._client)}retrieve(options){return this._client.get("/v1/organizations/me",{...options,__span:(0,tracing.rX)(this._client,"anthropic.organization.retrieve",
options,{route:"/v1/organizations/me"})})}}Organization2.OrgMemberLimitExceededError=OrgMemberLimitExceededError;
Organization2.APIKeyRequesterUnconfirmedError=APIKeyRequesterUnconfirmedError;Organization2.RBACRoleNotFoundError=RBACRoleNotFoundError;
Organization2.ConcurrentMembershipChangeError=ConcurrentMembershipChangeError;Organization2.ChangeOutcomeUnknownError=ChangeOutcomeUnknownError;
Organization2.APIKeys=APIKeys;Organization2.OrgAPIKeyLimitExceededError=OrgAPIKeyLimitExceededError;
Organization2.WorkspaceAPIKeyLimitExceededError=WorkspaceAPIKeyLimitExceededError;
Organization2.ExternalKeys=ExternalKeys;Organization2.ExternalKeyInWorkspacePolicyError=ExternalKeyInWorkspacePolicyError;
Organization2.ExternalKeyValidationFailedError=ExternalKeyValidationFailedError;
Organization2.ExternalKeyValidationTimedOutError=ExternalKeyValidationTimedOutError;
Organization2.ExternalKeyChangedError=ExternalKeyChangedError;Organization2.Federation=Federation;
Organization2.Invites=Invites;Organization2.AlreadyMemberError=AlreadyMemberError;
Organization2.CannotInviteEmailsWithUnverifiedDomainsError=CannotInviteEmailsWithUnverifiedDomainsError;
Organization2.EmailDomainNotAllowedError=EmailDomainNotAllowedError;Organization2.InviteAlreadyExistsError=InviteAlreadyExistsError;
Organization2.ServiceAccounts=ServiceAccounts;Organization2.Users=Users;Organization2.CannotRemoveLastMemberError=CannotRemoveLastMemberError;
Organization2.Workspaces=workspaces_workspaces_Workspaces;Organization2.BAAConfirmationRequiredError=BAAConfirmationRequiredError;
Organization2.KeyProfileMismatchError=KeyProfileMismatchError;Organization2.StorageProfileMismatchError=StorageProfileMismatchError;
Organization2.UserProfileClearedError=UserProfileClearedError;Organization2.WorkspaceMemberLimitExceededError=WorkspaceMemberLimitExceededError;
Organization2.WorkspacePolicyViolationError=WorkspacePolicyViolationError;Organization2.StorageAttachedDuringArchiveError=StorageAttachedDuringArchiveError;
Organization2.WorkspaceCreatedIncompleteError=WorkspaceCreatedIncompleteError;Organization2.RateLimits=RateLimits;
Organization2.ComplianceSettings=ComplianceSettings;Organization2.ComplianceAPIInUseError=ComplianceAPIInUseError;
Organization2.Analytics=Analytics;Organization2.SpendLimits=SpendLimits;Organization2.RBACGroups=RBACGroups;
Organization2.RBACGroupGrantsOwnerAccessError=RBACGroupGrantsOwnerAccessError;Organization2.RBACGroupOwnerAccessUnconfirmedError=RBACGroupOwnerAccessUnconfirmedError;
Organization2.RBACRoles=RBACRoles;Organization2.Plugins=plugins_Plugins;Organization2.ScanFailedError=ScanFailedError;
Organization2.PluginNameTakenError=PluginNameTakenError;Organization2.ScanPendingError=ScanPendingError;
Organization2.RegistrationPendingError=RegistrationPendingError;Organization2.PluginMarketplaces=PluginMarketplaces;
Organization2.TelemetryDestinations=TelemetryDestinations;Organization2.Academy=Academy;
return Organization2})();;class versions_Versions extends resource.h{create(skillID,params,options){const{workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/skills/${skillID}/versions`,(0,uploads.gB)({body,...options,headers:(0,internal_headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.skills.versions.create",options,
{route:"/v1/skills/{skill_id}/versions",attributes:{"anthropic.skill.id":skillID},createdIDAttribute:"anthropic.skill.version.id"})},this._client,false))}retrieve(version2,
params,options){const{skill_id,workspace_id}=params;return this._client.get((0,path.Ae)`/v1/skills/${skill_id}/versions/${version2}`,{
...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,
"anthropic.skills.versions.retrieve",options,{route:"/v1/skills/{skill_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version2}})})}list(skillID,
params={},options){const{workspace_id,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/skills/${skillID}/versions`,pagination.ak,{
query,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,
"anthropic.skills.versions.list",options,{route:"/v1/skills/{skill_id}/versions",queryParams:["limit","page"],attributes:{
"anthropic.skill.id":skillID}})})}delete(version2,params,options){const{skill_id,workspace_id}=params;
return this._client.delete((0,path.Ae)`/v1/skills/${skill_id}/versions/${version2}`,{...options,headers:(0,internal_headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.skills.versions.delete",options,
{route:"/v1/skills/{skill_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version2}})})}};
var SkillReadBlockedUndecryptableError=(()=>{class SkillReadBlockedUndecryptableError2 extends core_error.fK{}SkillReadBlockedUndecryptableError2._errorName="SkillReadBlockedUndecryptableError";
return SkillReadBlockedUndecryptableError2})();var skills_Skills=(()=>{class Skills2 extends resource.h{constructor(){super(...arguments);
this.versions=new versions_Versions(this._client)}create(params,options){const{workspace_id,...body}=params;
return this._client.post("/v1/skills",(0,uploads.gB)({body,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.skills.create",options,{
route:"/v1/skills",createdIDAttribute:"anthropic.skill.id"})},this._client,false))}retrieve(skillID,params={},options){const{
workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/skills/${skillID}`,{...options,headers:(0,internal_headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.skills.retrieve",options,
{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}list(params={},options){const{workspace_id,...query}=params??{
};return this._client.getAPIList("/v1/skills",pagination.ak,{query,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.skills.list",options,{
route:"/v1/skills",queryParams:["limit","page","source"]})})}delete(skillID,params={},options){const{workspace_id}=params??{
};return this._client.delete((0,path.Ae)`/v1/skills/${skillID}`,{...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.skills.delete",options,{
route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}}Skills2.SkillReadBlockedUndecryptableError=SkillReadBlockedUndecryptableError;
Skills2.Versions=versions_Versions;return Skills2})();;class ActionURLs extends resource.h{create(userProfileID,params,options){
const{workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/user_profiles/${userProfileID}/action_urls`,{
body,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__sensitiveProperties:[["url"]],
__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.action_urls.create",options,{route:"/v1/user_profiles/{user_profile_id}/action_urls",attributes:{
"anthropic.user_profile.id":userProfileID}})})}};var UserProfileNotFoundError=(()=>{class UserProfileNotFoundError2 extends core_error.v7{
}UserProfileNotFoundError2._errorName="UserProfileNotFoundError";return UserProfileNotFoundError2})();
var UserProfileRequiredError=(()=>{class UserProfileRequiredError2 extends core_error.v7{}UserProfileRequiredError2._errorName="UserProfileRequiredError";
return UserProfileRequiredError2})();var UserProfileBillingNotAuthorizedError=(()=>{class UserProfileBillingNotAuthorizedError2 extends core_error.Ll{
}UserProfileBillingNotAuthorizedError2._errorName="UserProfileBillingNotAuthorizedError";
return UserProfileBillingNotAuthorizedError2})();var UserProfileNotBillableError=(()=>{class UserProfileNotBillableError2 extends core_error.Ll{
}UserProfileNotBillableError2._errorName="UserProfileNotBillableError";return UserProfileNotBillableError2})();
var UserProfiles=(()=>{class UserProfiles2 extends resource.h{constructor(){super(...arguments);
this.actionURLs=new ActionURLs(this._client)}create(params,options){const{workspace_id,...body}=params;
return this._client.post("/v1/user_profiles",{body,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.create",options,{route:"/v1/user_profiles",createdIDAttribute:"anthropic.user_profile.id"})})}retrieve(userProfileID,
params={},options){const{workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/user_profiles/${userProfileID}`,{
...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,
"anthropic.user_profiles.retrieve",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}update(userProfileID,
params,options){const{workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/user_profiles/${userProfileID}`,{
body,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,
"anthropic.user_profiles.update",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}list(params={
},options){const{workspace_id,...query}=params??{};return this._client.getAPIList("/v1/user_profiles",pagination.ak,{query,...options,headers:(0,internal_headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.list",options,
{route:"/v1/user_profiles",queryParams:["enforcement_status","limit","order","order_by","page"]})})}delete(userProfileID,params={
},options){const{workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/user_profiles/${userProfileID}`,{...options,headers:(0,internal_headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.delete",options,
{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}}UserProfiles2.UserProfileNotFoundError=UserProfileNotFoundError;
UserProfiles2.UserProfileRequiredError=UserProfileRequiredError;UserProfiles2.UserProfileBillingNotAuthorizedError=UserProfileBillingNotAuthorizedError;
UserProfiles2.UserProfileNotBillableError=UserProfileNotBillableError;UserProfiles2.ActionURLs=ActionURLs;
return UserProfiles2})();var environments=__webpack_require__(12308);var work=__webpack_require__(14969);
var messages_messages=__webpack_require__(9286);var connector_request_blocks=__webpack_require__(17299);
var external_storage=__webpack_require__(54482);var ip_allowlist=__webpack_require__(61284);
var organization=__webpack_require__(54886);var users=__webpack_require__(18813);
var eligibility_lists=__webpack_require__(29141);var claude_tag=__webpack_require__(29710);
var connector_requests=__webpack_require__(20862);var connectors=__webpack_require__(34536);
var rbac_groups=__webpack_require__(44615);var spend_limits=__webpack_require__(78073);
var workspaces=__webpack_require__(86544);var project_tag_keys=__webpack_require__(41849);
var managed_settings=__webpack_require__(71007);;const ERROR_CODE_CLASSES=new Map([["400 already_member",AlreadyMemberError],["400 approval_required",organization.nT],
["400 available_tools_limit_exceeded",messages.H_],["400 baa_confirmation_required",BAAConfirmationRequiredError],["400 bundle_attachment_not_supported",claude_tag.ju],
["400 bundle_limit_exceeded",claude_tag.z8],["400 bundle_on_call",claude_tag.C6],["400 cannot_invite_emails_with_unverified_domains",CannotInviteEmailsWithUnverifiedDomainsError],
["400 cannot_remove_last_member",CannotRemoveLastMemberError],["400 cannot_sign_out_primary_owner",users.cV],["400 cannot_sign_out_self",users.Zw],["400 claude_code_key_creator_not_member",
ClaudeCodeKeyCreatorNotMemberError],["400 claude_code_version_too_old",ClaudeCodeVersionTooOldError],["400 cmek_feature_unsupported",managed_settings.iC],["400 cmek_key_disabled",
CMEKKeyDisabledError],["400 cmek_key_network_blocked",CMEKKeyNetworkBlockedError],["400 cmek_not_approved",CMEKNotApprovedError],["400 cmek_not_ruled_out",beta.oZ],
["400 cmek_operation_unsupported",beta.Hw],["400 compaction_block_ambiguous",messages.f_],["400 compaction_block_misplaced",messages.Hn],["400 compaction_content_mismatch",
messages.np],["400 compaction_incomplete_turn",messages.JP],["400 compaction_nothing_to_summarize",messages.Jq],["400 compaction_signature_invalid",messages.Hz],
["400 compaction_too_many_tool_references",messages.rh],["400 compaction_tool_changes_mismatch",messages.F$],["400 compliance_api_in_use",ComplianceAPIInUseError],
["400 connector_previously_removed",connectors.qb],["400 connector_request_approved",connector_requests.Uc],["400 connector_request_denied",connector_requests.KV],
["400 connector_requires_setup",connectors.vK],["400 connector_unavailable",connectors.sw],["400 credential_auth_required",beta.xE],["400 credential_host_not_allowed",
beta.D4],["400 credential_host_restricted",beta.jX],["400 credential_limit_exceeded",beta.SJ],["400 credential_read_only",beta._T],["400 document_text_limit_exceeded",
messages.B3],["400 domain_limit_exceeded",claude_tag.f8],["400 domain_read_only",claude_tag.L$],["400 email_domain_not_allowed",EmailDomainNotAllowedError],["400 environment_archived",
environments.K2],["400 external_key_in_workspace_policy",ExternalKeyInWorkspacePolicyError],["400 external_key_not_found",beta.IW],["400 external_key_provider_mismatch",
beta.ER],["400 external_key_validation_failed",ExternalKeyValidationFailedError],["400 external_key_validation_timed_out",ExternalKeyValidationTimedOutError],["400 external_storage_in_use",
external_storage.NW],["400 external_storage_in_workspace_policy",external_storage.z5],["400 external_storage_not_available",external_storage.Vu],["400 file_not_downloadable",
FileNotDownloadableError],["400 gcp_project_not_verified",beta.d6],["400 grant_required",external_storage.QN],["400 human_review_not_available",organization.Aw],
["400 human_review_on_with_external_storage",workspaces.bg],["400 image_dimensions_too_large",messages.WK],["400 inference_geo_required",InferenceGeoRequiredError],
["400 invalid_config_type_change",environments.CT],["400 invalid_metadata",environments.Nd],["400 invalid_storage_arn",external_storage.IX],["400 invalid_tag_value",
organization.F9],["400 invite_already_exists",InviteAlreadyExistsError],["400 ip_allowlist_cannot_remove_last_range",ip_allowlist.Z0],["400 ip_allowlist_duplicate_range",
ip_allowlist.B2],["400 ip_allowlist_range_too_broad",ip_allowlist.uE],["400 ip_allowlist_too_many_changes",ip_allowlist.dO],["400 ip_allowlist_too_many_ranges",
ip_allowlist.oF],["400 ip_allowlist_would_lock_out",ip_allowlist.Hd],["400 key_profile_mismatch",KeyProfileMismatchError],["400 legal_attestation_required",organization.xd],
["400 mcp_server_name_invalid",beta.gm],["400 media_download_failed",messages.YF],["400 media_processing_failed",messages.j$],["400 org_api_key_limit_exceeded",
OrgAPIKeyLimitExceededError],["400 org_member_limit_exceeded",OrgMemberLimitExceededError],["400 organization_not_eligible",organization.kE],["400 organization_not_enrolled_in_beta",
beta.Zu],["400 organization_on_hold",OrganizationOnHoldError],["400 organization_type_not_supported",OrganizationTypeNotSupportedError],["400 organization_url_fetch_disabled",
OrganizationURLFetchDisabledError],["400 parent_organization_required",ParentOrganizationRequiredError],["400 plugin_limit_exceeded",claude_tag.eS],["400 plugin_not_available",
claude_tag.gI],["400 provider_not_allowed",external_storage.TH],["400 rbac_group_grants_owner_access",RBACGroupGrantsOwnerAccessError],["400 rbac_group_order_limit_exceeded",
managed_settings.Ug],["400 rbac_group_owner_access_unconfirmed",RBACGroupOwnerAccessUnconfirmedError],["400 region_not_supported",beta.GG],["400 report_page_too_large",
organization.Zh],["400 repository_limit_exceeded",claude_tag.XQ],["400 repository_not_available",claude_tag.ny],["400 repository_read_only",claude_tag.N8],["400 repository_renamed",
claude_tag.Ff],["400 repository_writable",claude_tag.Lw],["400 request_body_encoding_invalid",RequestBodyEncodingInvalidError],["400 request_body_encoding_unsupported",
RequestBodyEncodingUnsupportedError],["400 request_body_timeout",beta.hj],["400 request_json_values_limit_exceeded",RequestJSONValuesLimitExceededError],["400 resumption_request_changed",
messages_messages.wd],["400 resumption_token_invalid",messages_messages.nl],["400 resumption_token_required",messages_messages.Xi],["400 resumption_token_unusable",
messages_messages.FM],["400 scan_failed",ScanFailedError],["400 settings_document_limit_exceeded",managed_settings.Zr],["400 settings_history_limit_exceeded",managed_settings.Gp],
["400 slack_channel_set_up_settings_refused",claude_tag.WB],["400 storage_attach_limit_reached",external_storage.oH],["400 storage_capacity_reached",external_storage.eu],
["400 storage_not_approved",beta.yM],["400 storage_not_attachable",external_storage.oS],["400 storage_profile_mismatch",StorageProfileMismatchError],["400 storage_profile_still_required",
external_storage._v],["400 storage_quota_exceeded",StorageQuotaExceededError],["400 storage_verification_failed",external_storage.Si],["400 tag_key_archived",project_tag_keys.a2],
["400 tag_key_not_list",project_tag_keys.dA],["400 tag_value_archived",project_tag_keys.ou],["400 tag_value_not_on_list",project_tag_keys.kX],["400 thread_already_continued",
messages.SK],["400 thread_continue_in_flight",messages.Ph],["400 thread_fingerprint_mismatch",messages.lf],["400 thread_unsupported_request",messages.nP],["400 too_many_connector_requests",
connector_requests.rZ],["400 too_many_connectors",connectors.uj],["400 too_many_listed_tag_values",project_tag_keys.$v],["400 too_many_report_groups",organization.CC],
["400 too_many_unlisted_tag_values",project_tag_keys.mL],["400 tool_name_conflict",messages.i4],["400 tool_reference_unresolved",messages.tp],["400 transcripts_storage_required",
workspaces.o3],["400 unknown_tag_key",project_tag_keys.OX],["400 unsupported_charset",UnsupportedCharsetError],["400 unsupported_region",external_storage.WE],["400 user_profile_cleared",
UserProfileClearedError],["400 user_profile_not_found",UserProfileNotFoundError],["400 user_profile_required",UserProfileRequiredError],["400 workspace_api_key_limit_exceeded",
WorkspaceAPIKeyLimitExceededError],["400 workspace_human_review_disabled",WorkspaceHumanReviewDisabledError],["400 workspace_member_limit_exceeded",WorkspaceMemberLimitExceededError],
["400 workspace_policy_violation",WorkspacePolicyViolationError],["402 linked_organization_billing_unavailable",LinkedOrganizationBillingUnavailableError],["402 linked_organization_spend_limit_reached",
LinkedOrganizationSpendLimitReachedError],["403 api_key_requester_unconfirmed",APIKeyRequesterUnconfirmedError],["403 api_key_scope_missing",claude_tag.EU],["403 cannot_sign_out_managed_member",
users.uY],["403 cannot_sign_out_membership_admin",users.gZ],["403 cannot_sign_out_owner",users.eS],["403 cannot_sign_out_privileged_member",users.q3],["403 claude_tag_credentials_not_enabled",
claude_tag.$r],["403 claude_tag_writes_not_enabled",claude_tag.Td],["403 compliance_configuration_restricted",claude_tag.l3],["403 environment_create_disabled",
environments.yj],["403 environment_update_disabled",environments.Jc],["403 ip_allowlist_changes_disabled",ip_allowlist.ib],["403 ip_not_in_allowed_range",beta.$5],
["403 linked_billing_required",LinkedBillingRequiredError],["403 organization_level_scoped_api_key_required",claude_tag.uT],["403 organization_mcp_servers_disabled",
beta.yj],["403 organization_media_urls_disabled",OrganizationMediaURLsDisabledError],["403 remote_sessions_not_enabled",beta.UR],["403 sandbox_egress_restricted",
SandboxEgressRestrictedError],["403 spend_limits_admin_api_writes_not_enabled",spend_limits.W],["403 user_profile_billing_not_authorized",UserProfileBillingNotAuthorizedError],
["403 user_profile_not_billable",UserProfileNotBillableError],["404 eligibility_list_file_retired",eligibility_lists.P2],["404 eligibility_list_not_found",eligibility_lists.Z3],
["404 environment_not_found",environments.Jj],["404 file_expired",FileExpiredError],["404 rbac_group_managed_settings_not_found",managed_settings.V8],["404 rbac_group_not_found",
rbac_groups.j],["404 rbac_role_not_found",RBACRoleNotFoundError],["404 slack_channel_set_up_environment_not_found",claude_tag.BQ],["404 thread_not_found",messages.Ws],
["409 concurrent_membership_change",ConcurrentMembershipChangeError],["409 credential_already_exists",beta.K8],["409 credential_host_in_use",beta.CY],["409 domain_already_exists",
claude_tag.lW],["409 external_key_changed",ExternalKeyChangedError],["409 gcp_project_controlled_by_another_organization",beta.Fg],["409 ip_allowlist_busy",ip_allowlist.U7],
["409 ip_allowlist_version_mismatch",ip_allowlist.ds],["409 plugin_name_taken",PluginNameTakenError],["409 scan_pending",ScanPendingError],["409 skill_name_taken",
SkillNameTakenError],["409 skill_read_blocked_undecryptable",SkillReadBlockedUndecryptableError],["409 slack_channel_set_up_settings_conflict",claude_tag.Ky],["409 storage_already_registered",
external_storage._z],["409 storage_attached_during_archive",StorageAttachedDuringArchiveError],["409 storage_changed_concurrently",external_storage.ig],["409 storage_in_use",
beta.w5],["409 workspace_changed_concurrently",workspaces.cV],["412 heartbeat_precondition_failed",work.yK],["413 request_body_too_large_after_decoding",RequestBodyTooLargeAfterDecodingError],
["429 contract_spend_limit_reached",ContractSpendLimitReachedError],["429 enforced_spend_limit_reached",EnforcedSpendLimitReachedError],["429 ramp_limit_exceeded",
RampLimitExceededError],["429 schema_compilation_rate_limit_exceeded",messages.px],["503 authorization_check_unavailable",organization.gb],["503 block_not_recorded",
connector_request_blocks.hq],["503 block_not_removed",connector_request_blocks.pz],["503 change_outcome_unknown",ChangeOutcomeUnknownError],["503 cmek_context_unavailable",
CMEKContextUnavailableError],["503 cmek_key_unreachable",CMEKKeyUnreachableError],["503 registration_pending",RegistrationPendingError],["503 storage_not_ready",
StorageNotReadyError],["503 workspace_created_incomplete",WorkspaceCreatedIncompleteError],["529 compaction_unavailable",messages.y2],["529 resumption_token_check_unavailable",
messages_messages.ed]]);var types=__webpack_require__(52958);var time=__webpack_require__(89205);
;class TokenCache{constructor(provider,onAdvisoryRefreshError){this.cached=null;
this.pendingRefresh=null;this.nextForce=false;this.lastAdvisoryError=0;this.provider=provider;
this.onAdvisoryRefreshError=onAdvisoryRefreshError}async getToken(){const force=this.nextForce;
this.nextForce=false;const cached=this.cached;if(force||cached==null){const token2=await this.refresh(force);
return token2.token}if(cached.expiresAt==null){return cached.token}const remaining=cached.expiresAt-(0,time.k)();
if(remaining>types.A_){return cached.token}if(remaining>types.Un){this.backgroundRefresh();
return cached.token}const token=await this.refresh();return token.token}invalidate(){this.cached=null;
this.nextForce=true}refresh(force=false){if(this.pendingRefresh&&!force){return this.pendingRefresh}return this.doRefresh(force)}backgroundRefresh(){
if(this.pendingRefresh){return}if((0,time.k)()-this.lastAdvisoryError<types.TY){return}this.doRefresh().catch(err=>{this.lastAdvisoryError=(0,time.k)();
this.onAdvisoryRefreshError?.(err)})}doRefresh(force=false){this.pendingRefresh=this.provider(force?{forceRefresh:true}:void 0).then(token=>{
this.cached=token;this.pendingRefresh=null;return token},err=>{this.pendingRefresh=null;
throw err});return this.pendingRefresh}}var utils_env=__webpack_require__(36115);
var bytes=__webpack_require__(79447);;const CONFIG_FILE_VERSION="1.0";const CREDENTIALS_FILE_VERSION="1.0";
const loadConfig=async profile=>{return(await loadConfigWithSource(profile))?.config??null};
const loadConfigWithSource=async profile=>{var _a2,_b;const rootConfigPath=await getRootConfigPath();
if(rootConfigPath===null){return null}const namedInEnv=profile==null&&(0,utils_env.s)("ANTHROPIC_PROFILE")!=null;
let fromEnv=null;if(profile==null&&!namedInEnv){const organizationId=(0,utils_env.s)("ANTHROPIC_ORGANIZATION_ID");
const identityTokenFile=(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN_FILE");const federationRuleId=(0,utils_env.s)("ANTHROPIC_FEDERATION_RULE_ID");
if(federationRuleId&&organizationId){fromEnv={fromFile:false,config:{organization_id:organizationId,workspace_id:(0,utils_env.s)("ANTHROPIC_WORKSPACE_ID"),base_url:(0,
utils_env.s)("ANTHROPIC_BASE_URL"),authentication:{type:"oidc_federation",federation_rule_id:federationRuleId,service_account_id:(0,utils_env.s)("ANTHROPIC_SERVICE_ACCOUNT_ID"),
identity_token:identityTokenFile?{source:"file",path:identityTokenFile}:void 0,scope:(0,utils_env.s)("ANTHROPIC_SCOPE")}}};
if(identityTokenFile||(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN")){return fromEnv}}}const profileName=profile??await getActiveProfileName();
if(profileName===null){return null}const configFile=rootConfigPath.child("configs").child(`${profileName}.json`);
const configPath=configFile.value;const configRaw=await readConfig(configFile);if(configRaw===void 0){if(namedInEnv){throw new core_error.pJ(`ANTHROPIC_PROFILE names the profile "${profileName}", but ${configPath} does not exist. Set ANTHROPIC_PROFILE to a profile that exists, or unset it.`)}return fromEnv}let config;
try{config=JSON.parse(configRaw)}catch(err){throw new Error(`failed to parse config file ${configPath}: ${err}`)}if(!config.authentication){
throw new Error(`config file ${configPath} is missing "authentication"`)}const authType=config.authentication.type;
if(authType!=="oidc_federation"&&authType!=="user_oauth"){throw new Error(`authentication.type "${authType}" is not a known authentication type`)}config.organization_id??(config.organization_id=(0,
utils_env.s)("ANTHROPIC_ORGANIZATION_ID"));config.workspace_id??(config.workspace_id=(0,utils_env.s)("ANTHROPIC_WORKSPACE_ID"));
config.base_url??(config.base_url=(0,utils_env.s)("ANTHROPIC_BASE_URL"));(_a2=config.authentication).scope??(_a2.scope=(0,utils_env.s)("ANTHROPIC_SCOPE"));
if(config.authentication.type==="oidc_federation"){if(!config.authentication.identity_token){const identityTokenFile=(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN_FILE");
if(identityTokenFile){config.authentication.identity_token={source:"file",path:identityTokenFile}}}if(!config.authentication.federation_rule_id){
config.authentication.federation_rule_id=(0,utils_env.s)("ANTHROPIC_FEDERATION_RULE_ID")??""}(_b=config.authentication).service_account_id??(_b.service_account_id=(0,
utils_env.s)("ANTHROPIC_SERVICE_ACCOUNT_ID"))}return{config,fromFile:true}};const loadCredentials=async()=>{const profile=await getActiveProfileName()??void 0;
const config=await loadConfig(profile);const credentialsPath=await getCredentialsPath(config,profile);
if(!credentialsPath){return null}const{readSecretFile,TrustedPath}=await __webpack_require__.e(2700).then(__webpack_require__.bind(__webpack_require__,12700));
let raw;try{raw=await readSecretFile(TrustedPath.trust(credentialsPath))}catch(err){throw new CredentialsError(`failed to read credentials file: ${castToError(err).message}`,
{cause:err})}if(!raw){return null}let creds;try{creds=JSON.parse(decodeUTF8(raw))}catch{throw new Error(`credentials file ${credentialsPath} is not valid JSON`)}if(creds.type&&creds.type!=="oauth_token"){
throw new Error(`credentials file ${credentialsPath} has unsupported type "${creds.type}" (want "oauth_token")`)}return creds};
const getCredentialsPath=async(config,profile)=>{if(config?.authentication.credentials_path){return config.authentication.credentials_path}const rootConfigPath=await getRootConfigPath();
if(!rootConfigPath){return null}const profileName=profile??await getActiveProfileName();
if(!profileName){return null}return rootConfigPath.child("credentials").child(`${profileName}.json`).value};
const getRootConfigPath=async()=>{if(!supportsLocalConfigFiles()){return null}const{TrustedPath}=await __webpack_require__.e(2700).then(__webpack_require__.bind(__webpack_require__,
12700));const configDir=(0,utils_env.s)("ANTHROPIC_CONFIG_DIR");if(configDir){return TrustedPath.trust(configDir)}const os=getPlatformHeaders()["X-Stainless-OS"];
if(os==="Windows"){const appData=(0,utils_env.s)("APPDATA");if(appData){return TrustedPath.trust(appData).child("Anthropic")}const userProfile=(0,utils_env.s)("USERPROFILE");
if(userProfile){return TrustedPath.trust(userProfile).child("AppData").child("Roaming").child("Anthropic")}return null}const xdgConfigHome=(0,utils_env.s)("XDG_CONFIG_HOME");
if(xdgConfigHome){return TrustedPath.trust(xdgConfigHome).child("anthropic")}const home=(0,utils_env.s)("HOME");
if(home){return TrustedPath.trust(home).child(".config").child("anthropic")}return null};
const supportsLocalConfigFiles=()=>{const runtime=getPlatformHeaders()["X-Stainless-Runtime"];
return runtime==="node"||runtime==="deno"};const getActiveProfileName=async()=>{const rootConfigPath=await getRootConfigPath();
if(!rootConfigPath){return null}const profileName=(0,utils_env.s)("ANTHROPIC_PROFILE");
if(profileName){return profileName}return(await readConfig(rootConfigPath.child("active_config")))?.trim()||"default"};
const readConfig=async path2=>{const{readConfigFile}=await __webpack_require__.e(2700).then(__webpack_require__.bind(__webpack_require__,12700));
try{const raw=await readConfigFile(path2);return raw&&(0,bytes.CE)(raw)}catch(err){throw new core_error.lE(`failed to read config file: ${(0,errors.rW)(err).message}`,
{cause:err})}};;function identityTokenFromFile(path2){if(!path2){throw new core_error.pJ("Identity token file path is empty")}return async()=>{
const{readUncheckedFile,TrustedPath}=await __webpack_require__.e(2700).then(__webpack_require__.bind(__webpack_require__,12700));
let content;try{content=await readUncheckedFile(TrustedPath.trust(path2))}catch(err){throw new core_error.pJ(`Failed to read identity token file at ${path2}: ${err}`)}if(!content){
throw new core_error.pJ(`Failed to read identity token file at ${path2}: it does not exist`)}const token=(0,bytes.CE)(content).trim();
if(!token){throw new core_error.pJ(`Identity token file at ${path2} is empty`)}return token}}function identityTokenFromValue(token){
if(!token){throw new core_error.pJ("Identity token value is empty")}return()=>token}var oidc_federation=__webpack_require__(78878);
;function userOAuthProvider(config){return async opts=>{const{readSecretFile,TrustedPath}=await __webpack_require__.e(2700).then(__webpack_require__.bind(__webpack_require__,
12700));let raw;try{raw=await readSecretFile(TrustedPath.trust(config.credentialsPath))}catch(err){throw new types.ot(`Failed to read credentials file: ${(0,errors.rW)(err).message}`)}if(!raw){
throw new types.ot(`Credentials file not found at ${config.credentialsPath}`)}let creds;
try{creds=JSON.parse((0,bytes.CE)(raw))}catch{throw new types.ot(`Credentials file at ${config.credentialsPath} is not valid JSON`)}const accessToken=creds.access_token;
if(!accessToken){throw new types.ot(`Credentials file at ${config.credentialsPath} must include 'access_token'`)}const expiresAt=creds.expires_at;
if(!opts?.forceRefresh&&(expiresAt==null||(0,time.k)()<expiresAt-types.Un)){return{token:accessToken,expiresAt:expiresAt??null}}const refreshToken=creds.refresh_token;
if(!config.clientId||!refreshToken){throw new types.ot(`Access token at ${config.credentialsPath} has expired and no refresh is available (client_id ${config.clientId?"set":"empty"}, refresh_token ${refreshToken?"set":"empty"})`)}(0,
types.xD)(config.baseURL);const body={grant_type:types.YL,refresh_token:refreshToken,client_id:config.clientId};
const url=`${config.baseURL}${types.uV}`;let resp;try{resp=await config.fetch(url,{method:"POST",redirect:"manual",headers:{
"Content-Type":"application/json","anthropic-beta":types.E8,"User-Agent":config.userAgent||`anthropic-sdk-typescript/${version.x} userOAuthProvider`},body:JSON.stringify(body)})}catch(err){
if(err instanceof core_error.xX)throw err;if(config.baseURL.includes("@")){throw new types.ot("User OAuth refresh failed to reach token endpoint (the reason is left out because the URL may hold a password)")}throw new types.ot(`User OAuth refresh failed to reach token endpoint: ${err}`)}const requestId=resp.headers.get("Request-Id");
if(!resp.ok){const text=await resp.text().catch(()=>"");throw new types.ot(`User OAuth refresh failed (HTTP ${resp.status}): ${(0,types.Qr)(text)}`,resp.status,
(0,types.Qr)(text),requestId)}const data=await(0,types.Ac)(resp,requestId);const expiresIn=Number(data.expires_in);
if(!Number.isFinite(expiresIn)){throw new types.ot(`User OAuth refresh response missing or invalid expires_in: ${JSON.stringify((0,types.Qr)(data))}`,resp.status,
(0,types.Qr)(data),requestId)}const newExpiresAt=(0,time.k)()+expiresIn;const newRefreshToken=data.refresh_token||refreshToken;
await(0,types.d2)(config.credentialsPath,{...creds,version:CREDENTIALS_FILE_VERSION,type:"oauth_token",access_token:data.access_token,expires_at:newExpiresAt,refresh_token:newRefreshToken});
return{token:data.access_token,expiresAt:newExpiresAt}}};function resolveCredentialsFromConfig(config,options){const credentialsPath=config.authentication.credentials_path??null;
const effectiveBaseURL=(config.base_url||options.baseURL).replace(/\/+$/,"");const provider=buildProvider(config,credentialsPath,effectiveBaseURL,options);
const extraHeaders={};if(config.workspace_id&&config.authentication.type==="user_oauth"){extraHeaders["anthropic-workspace-id"]=config.workspace_id}return{
provider,extraHeaders,baseURL:config.base_url||void 0}}async function defaultCredentials(options,profile){const loaded=await loadConfigWithSource(profile);
if(!loaded){return null}const{config,fromFile}=loaded;const withPath=config.authentication.credentials_path||!fromFile?config:{
...config,authentication:{...config.authentication,credentials_path:await getCredentialsPath(config,profile)??void 0}};
return resolveCredentialsFromConfig(withPath,options)}function buildProvider(config,credentialsPath,baseURL,options){switch(config.authentication.type){
case"oidc_federation":{const auth=config.authentication;const identityProvider=resolveIdentityTokenProvider(auth);
if(!identityProvider){throw new types.ot("oidc_federation config requires an identity token (set authentication.identity_token, ANTHROPIC_IDENTITY_TOKEN_FILE, or ANTHROPIC_IDENTITY_TOKEN)")}if(!auth.federation_rule_id){
throw new types.ot("oidc_federation config requires 'federation_rule_id'. Set it in authentication.federation_rule_id in your profile, or via ANTHROPIC_FEDERATION_RULE_ID (profile takes precedence).")}if(!config.organization_id){
throw new types.ot("oidc_federation config requires organization_id (set ANTHROPIC_ORGANIZATION_ID or config.organization_id)")}const exchange=(0,oidc_federation.g)({
identityTokenProvider:identityProvider,federationRuleId:auth.federation_rule_id,organizationId:config.organization_id,serviceAccountId:auth.service_account_id,workspaceId:config.workspace_id,
baseURL,fetch:options.fetch,userAgent:options.userAgent});if(credentialsPath){return cachedExchangeProvider(exchange,credentialsPath,options.onCacheWriteError)}return exchange}case"user_oauth":{
if(!credentialsPath){throw new types.ot("user_oauth config requires authentication.credentials_path (or load via a profile so it defaults to <config_dir>/credentials/<profile>.json)")}return userOAuthProvider({
credentialsPath,clientId:config.authentication.client_id,baseURL,fetch:options.fetch,userAgent:options.userAgent})}default:{
const t=config.authentication.type;throw new types.ot(`authentication.type "${t}" is not a known authentication type`)}}}function resolveIdentityTokenProvider(auth){
if(auth.identity_token){const source=auth.identity_token.source;if(source!=="file"){throw new types.ot(`identity_token.source "${source}" is not supported by this SDK version (only "file")`)}if(!auth.identity_token.path){
throw new types.ot(`identity_token.source "file" requires a non-empty path`)}return identityTokenFromFile(auth.identity_token.path)}const tokenFile=(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN_FILE");
if(tokenFile){return identityTokenFromFile(tokenFile)}const tokenValue=(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN");
if(tokenValue){return identityTokenFromValue(tokenValue)}return null}function cachedExchangeProvider(exchange,credentialsPath,onCacheWriteError){
return async opts=>{const{readSecretFile,TrustedPath}=await __webpack_require__.e(2700).then(__webpack_require__.bind(__webpack_require__,12700));
let existing;try{const raw=await readSecretFile(TrustedPath.trust(credentialsPath));
existing=raw&&JSON.parse((0,bytes.CE)(raw));const token=existing?.["access_token"];
if(token&&!opts?.forceRefresh){const expiresAt=existing?.["expires_at"];if(expiresAt==null||(0,time.k)()<expiresAt-types.Un){
return{token,expiresAt:expiresAt??null}}}}catch(err){if(err.code==="insecure-permissions"){throw new types.ot(`Failed to read credentials file: ${(0,errors.rW)(err).message}`)}if(!(err instanceof SyntaxError)){
onCacheWriteError?.(err)}}const result=await exchange(opts);try{await(0,types.d2)(credentialsPath,{...existing??{},version:CREDENTIALS_FILE_VERSION,type:"oauth_token",
access_token:result.token,expires_at:result.expiresAt})}catch(err){onCacheWriteError?.(err)}return result}};
const isBlobLike=value=>value!=null&&typeof value==="object"&&typeof value.size==="number"&&typeof value.type==="string"&&typeof value.text==="function"&&typeof value.slice==="function"&&typeof value.arrayBuffer==="function";
const isFileLike=value=>value!=null&&typeof value==="object"&&typeof value.name==="string"&&typeof value.lastModified==="number"&&isBlobLike(value);
const isResponseLike=value=>value!=null&&typeof value==="object"&&typeof value.url==="string"&&typeof value.blob==="function";
async function toFile(value,name,options){(0,uploads.ML)();value=await value;name||(name=value instanceof File?value.name:(0,uploads.mG)(value,true));
if(isFileLike(value)){if(value instanceof File&&name==null&&options==null){return value}return(0,uploads.VE)([await value.arrayBuffer()],name??value.name,{
type:value.type,lastModified:value.lastModified,...options})}if(isResponseLike(value)){const blob=await value.blob();
name||(name=new URL(value.url).pathname.split(/[\\/]/).pop());return(0,uploads.VE)(await getBytes(blob),name,options)}const parts=await getBytes(value);
if(!options?.type){const type=parts.find(part=>typeof part==="object"&&"type"in part&&part.type);
if(typeof type==="string"){options={...options,type}}}return(0,uploads.VE)(parts,name,options)}async function getBytes(value){
let parts=[];if(typeof value==="string"||ArrayBuffer.isView(value)||value instanceof ArrayBuffer){parts.push(value)}else if(isBlobLike(value)){
parts.push(value instanceof Blob?value:await value.arrayBuffer())}else if((0,uploads.Td)(value)){for await(const chunk of value){
parts.push(...await getBytes(chunk))}}else{const constructor=value?.constructor?.name;
throw new Error(`Unexpected data type: ${typeof value}${constructor?`; constructor: ${constructor}`:""}${propsForError(value)}`)}return parts}function propsForError(value){
if(typeof value!=="object"||value===null)return"";const props=Object.getOwnPropertyNames(value);
return`; props: [${props.map(p=>`"${p}"`).join(", ")}]`};class Models extends resource.h{retrieve(modelID,params={},options){
const{workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/models/${modelID}`,{...options,headers:(0,internal_headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.models.retrieve",options,
{route:"/v1/models/{model_id}",attributes:{"anthropic.model.id":modelID}})})}list(params={},options){const{workspace_id,...query}=params??{
};return this._client.getAPIList("/v1/models",pagination.YW,{query,...options,headers:(0,internal_headers.db)([{...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.models.list",options,{
route:"/v1/models",queryParams:["after_id","before_id","lifecycle","limit"]})})}};
var _BaseAnthropic_instances,_a,_BaseAnthropic_encoder,_BaseAnthropic_apiKeyFunction,_BaseAnthropic_openTelemetry,_BaseAnthropic_baseURLOverridden;
let warnedOfKeyAndTokenInEnv=false;var BaseAnthropic=(()=>{class BaseAnthropic2{get credentials(){return this._authState.provider}get openTelemetry(){
return(0,tslib.g)(this,_BaseAnthropic_openTelemetry,"f")}_instrumentationScope(){return{version:version.x}}constructor({
baseURL=(0,utils_env.s)("ANTHROPIC_BASE_URL"),apiKey,authToken,webhookKey=(0,utils_env.s)("ANTHROPIC_WEBHOOK_SIGNING_KEY")??null,...opts}={
}){_BaseAnthropic_instances.add(this);this._requestAuthFlags=new WeakMap;_BaseAnthropic_encoder.set(this,void 0);
_BaseAnthropic_apiKeyFunction.set(this,void 0);_BaseAnthropic_openTelemetry.set(this,void 0);
this._genAIProviderName="anthropic";this._supportsMessageThreads=false;const given={apiKey,authToken,...opts};
const passed=utils_values.rn.filter(name=>given[name]!=null);if(passed.length>1){const list=names=>names.map(name=>`\`${name}\``).join(", ");
throw new TypeError(`Pass at most one of ${list(utils_values.rn)}. Received ${list(passed)}.`)}const[passedName]=passed;
const env=passedName!=null?null:{apiKey:apiKey===void 0?(0,utils_env.s)("ANTHROPIC_API_KEY"):void 0,authToken:authToken===void 0?(0,utils_env.s)("ANTHROPIC_AUTH_TOKEN"):void 0};
const credential=passedName!=null?{type:passedName,value:given[passedName]}:env?.apiKey!=null?{type:"apiKey",value:env.apiKey}:env?.authToken!=null?{
type:"authToken",value:env.authToken}:{type:"defaultChain"};const options={apiKey:credential.type==="apiKey"?credential.value:null,authToken:credential.type==="authToken"?credential.value:null,
webhookKey,...opts,baseURL:baseURL||`https://api.anthropic.com`};if(!options.dangerouslyAllowBrowser&&isRunningInBrowser()){
throw new core_error.pJ("It looks like you're running in a browser-like environment.\n\nThis is disabled by default, as it risks exposing your secret API credentials to attackers.\nIf you understand the risks and have appropriate mitigations in place,\nyou can set the `dangerouslyAllowBrowser` option to `true`, e.g.,\n\nnew Anthropic({ apiKey, dangerouslyAllowBrowser: true });\n")}this.baseURL=options.baseURL;
this._baseURLIsExplicit=opts.__baseURLIsExplicit??!!baseURL;this.timeout=options.timeout??_a.DEFAULT_TIMEOUT;
this.streamIdleTimeout=options.streamIdleTimeout===void 0?3e5:options.streamIdleTimeout;
this.logger=options.logger??console;this.logLevel=log.Ic;this.logLevel=(0,log.ML)(options.logLevel,"ClientOptions.logLevel",(0,log.WG)(this))??(0,log.ML)((0,utils_env.s)("ANTHROPIC_LOG"),
"process.env['ANTHROPIC_LOG']",(0,log.WG)(this))??log.Ic;if(env?.apiKey!=null&&env.authToken!=null&&!warnedOfKeyAndTokenInEnv){
warnedOfKeyAndTokenInEnv=true;(0,log.WG)(this).warn("Anthropic: ANTHROPIC_API_KEY and ANTHROPIC_AUTH_TOKEN are both set. Using ANTHROPIC_API_KEY.")}this.fetchOptions=options.fetchOptions;
this.maxRetries=(0,utils_values.wQ)("maxRetries",options.maxRetries??2);const scope=this._instrumentationScope();
(0,tslib.G)(this,_BaseAnthropic_openTelemetry,(0,tracing.qw)(options.openTelemetry),"f");
options.openTelemetry=(0,tslib.g)(this,_BaseAnthropic_openTelemetry,"f");this._tracer=(0,tracing.M5)(this,()=>(0,tracing.EK)((0,tslib.g)(this,_BaseAnthropic_openTelemetry,
"f"),scope.version,scope.platform));this.fetch=options.fetch??shims.We();(0,tslib.G)(this,_BaseAnthropic_encoder,FallbackEncoder,"f");
this.middleware=[...options.middleware??[]];const customHeadersEnv=(0,utils_env.s)("ANTHROPIC_CUSTOM_HEADERS");
if(customHeadersEnv){const parsed={};for(const line of customHeadersEnv.split("\n")){const colon=line.indexOf(":");
if(colon>=0){parsed[line.substring(0,colon).trim()]=line.substring(colon+1).trim()}}options.defaultHeaders=options.defaultHeaders instanceof Headers||Array.isArray(options.defaultHeaders)?(0,
internal_headers.db)([parsed,options.defaultHeaders]):{...parsed,...options.defaultHeaders}}const inherited=opts.__auth;
delete options.__auth;delete options.__baseURLIsExplicit;this._options=options;this.apiKey=typeof options.apiKey==="string"?options.apiKey:null;
(0,tslib.G)(this,_BaseAnthropic_apiKeyFunction,typeof options.apiKey==="function"?options.apiKey:null,"f");
this.authToken=options.authToken??null;this.webhookKey=webhookKey;if(inherited){this._authState=inherited;
if(!this._baseURLIsExplicit&&inherited.baseURL){this.baseURL=inherited.baseURL}}else{this._authState={provider:null,tokenCache:null,resolution:null,error:null,extraHeaders:{
}};switch(credential.type){case"apiKey":case"authToken":break;case"credentials":this._authState.provider=credential.value;
this._authState.tokenCache=this._makeTokenCache(credential.value);break;case"config":{const result=resolveCredentialsFromConfig(credential.value,this._credentialResolverOptions());
this._authState.provider=result.provider;this._authState.tokenCache=this._makeTokenCache(result.provider);
this._authState.extraHeaders=result.extraHeaders;this._applyCredentialBaseURL(result.baseURL);
break}case"profile":this._authState.resolution=this._resolveDefaultCredentials(credential.value);
break;case"defaultChain":if(this._shouldResolveDefaultCredentials()){this._authState.resolution=this._resolveDefaultCredentials()}break;
default:(0,utils_values.f2)(credential)}}}_shouldResolveDefaultCredentials(){return true}_applyCredentialBaseURL(baseURL){
if(!baseURL)return;const normalized=baseURL.replace(/\/+$/,"");this._authState.baseURL=normalized;
if(!this._baseURLIsExplicit){this.baseURL=normalized}}_credentialResolverOptions(){return{baseURL:this.baseURL,fetch:this._credentialsFetch(),userAgent:this.getUserAgent(),
onCacheWriteError:err=>{(0,log.WG)(this).debug("credential cache write failed (best-effort)",err)}}}_credentialsFetch(){
const fetch2=async(url,init)=>{try{return await this.fetch.call(void 0,url,{...this.fetchOptions,...init})}catch(err){const error=(0,errors.rW)(err);
throw new core_error.xX({message:`Failed to reach token endpoint: ${(0,errors.c_)(error)}`,cause:String(url).includes("@")?void 0:error})}};
return wrapFetchWithMiddleware(fetch2,this.middleware,void 0,this)}_makeTokenCache(provider){return new TokenCache(provider,err=>{
(0,log.WG)(this).debug("advisory token refresh failed; serving cached token",err)})}withOptions(options){options={...options};
for(const name of utils_values.rn){if(options[name]===void 0)delete options[name]}const overridesAuth=utils_values.rn.some(name=>name in options);
const replacesCredential=utils_values.rn.some(name=>options[name]!=null);const internal={...this._options,...this._baseURLIsExplicit?{
baseURL:this.baseURL}:{},maxRetries:this.maxRetries,timeout:this.timeout,streamIdleTimeout:this.streamIdleTimeout,logger:this.logger,logLevel:this.logLevel,fetch:this.fetch,
fetchOptions:this.fetchOptions,middleware:this.middleware,apiKey:this.apiKey??(0,tslib.g)(this,_BaseAnthropic_apiKeyFunction,"f"),authToken:this.authToken,webhookKey:this.webhookKey,
...replacesCredential?Object.fromEntries(utils_values.rn.map(name=>[name,null])):{},...options,openTelemetry:options.openTelemetry??(0,tslib.g)(this,_BaseAnthropic_openTelemetry,
"f"),__auth:overridesAuth?void 0:this._authState,__baseURLIsExplicit:"baseURL"in options?true:this._baseURLIsExplicit};
return new this.constructor(internal)}async _resolveDefaultCredentials(profile){try{const result=await defaultCredentials(this._credentialResolverOptions(),profile);
if(result){this._authState.provider=result.provider;this._authState.tokenCache=this._makeTokenCache(result.provider);
this._authState.extraHeaders=result.extraHeaders;this._applyCredentialBaseURL(result.baseURL)}else if(profile!=null){throw new core_error.pJ(`Profile "${profile}" could not be resolved (no <config_dir>/configs/${profile}.json found).`)}}catch(err){
this._authState.error=err}finally{this._authState.resolution=null}}defaultQuery(){return this._options.defaultQuery}validateHeaders({
values,nulls}){if(values.get("x-api-key")||values.get("authorization")){return}if(this._authState.error){throw this._authState.error}if(this._authState.tokenCache||this._authState.resolution){
return}if(this.apiKey&&values.get("authorization")){return}if(nulls.has("authorization")){return}if(this.authToken&&values.get("authorization")){
return}if(nulls.has("authorization")){return}throw new core_error.lE('Could not resolve authentication method. Expected one of apiKey, authToken, credentials, config, or profile to be set. Or for the "Authorization" header to be explicitly omitted')}_authFlags(opts){
let flags=this._requestAuthFlags.get(opts);if(!flags){flags={usedTokenCache:false,didRefreshFor401:false};
this._requestAuthFlags.set(opts,flags)}return flags}async authHeaders(opts){if(this._authState.resolution){await this._authState.resolution}if(this._authState.error){
return void 0}if((0,tslib.g)(this,_BaseAnthropic_apiKeyFunction,"f")&&this.apiKey==null){let apiKey;
try{apiKey=await(0,tslib.g)(this,_BaseAnthropic_apiKeyFunction,"f").call(this)}catch(err){throw new core_error.pJ(`The \`apiKey\` function failed: ${(0,errors.rW)(err).message}`,
{cause:err})}if(!apiKey){throw new core_error.pJ(`The \`apiKey\` function must return a non-empty string. It returned ${JSON.stringify(apiKey)}.`)}return(0,internal_headers.db)([{
Authorization:`Bearer ${apiKey}`}])}if(this._authState.tokenCache&&this.apiKey==null){const token=await this._authState.tokenCache.getToken();
this._authFlags(opts).usedTokenCache=true;return(0,internal_headers.db)([{Authorization:`Bearer ${token}`}])}return(0,internal_headers.db)([await this.bearerAuth(opts),
await this.apiKeyAuth(opts)])}async apiKeyAuth(opts){if(this.apiKey==null){return void 0}return(0,internal_headers.db)([{
Authorization:`Bearer ${this.apiKey}`}])}async bearerAuth(opts){if(this.authToken==null){return void 0}return(0,internal_headers.db)([{
Authorization:`Bearer ${this.authToken}`}])}stringifyQuery(query){return stringifyQuery(query)}getUserAgent(){return`Anthropic/JS ${version.x}`}makeStatusError(status,
error,message,headers,options){const body=error??{};const errorCode=body.error?.details?.error_code;
const errorClass=typeof errorCode==="string"?ERROR_CODE_CLASSES.get(`${status} ${errorCode}`):void 0;
if(errorClass){return new errorClass(status,error,message,headers,void 0,options)}return core_error.LG.generate(status,error,message,headers,options)}buildURL(path2,
query,defaultBaseURL){const baseURL=!(0,tslib.g)(this,_BaseAnthropic_instances,"m",_BaseAnthropic_baseURLOverridden).call(this)&&defaultBaseURL||this.baseURL;
const url=(0,utils_values.nt)(path2)?new URL(path2):new URL(baseURL+(baseURL.endsWith("/")&&path2.startsWith("/")?path2.slice(1):path2));
const defaultQuery=this.defaultQuery();const pathQuery=Object.fromEntries(url.searchParams);
if(!(0,utils_values.ze)(defaultQuery)||!(0,utils_values.ze)(pathQuery)){query={...pathQuery,...defaultQuery,...query}}if(typeof query==="object"&&query&&!Array.isArray(query)){
url.search=this.stringifyQuery(query)}return url.toString()}_calculateNonstreamingTimeout(maxTokens){const defaultTimeout=10*60;
const expectedTimeout=60*60*maxTokens/128e3;if(expectedTimeout>defaultTimeout){throw new core_error.pJ("Streaming is required for operations that may take longer than 10 minutes. See https://platform.claude.com/docs/en/cli-sdks-libraries/sdks/typescript#streaming-responses for more details")}return defaultTimeout*1e3}async prepareOptions(options){
}async prepareRequest(request,{url,options}){if(this._authState.tokenCache&&this.apiKey==null){const headers=request.headers instanceof Headers?request.headers:new Headers(request.headers);
for(const[k,v]of Object.entries(this._authState.extraHeaders)){if(!headers.has(k))headers.set(k,v)}const existing=headers.get("anthropic-beta")?.split(",").map(s=>s.trim());
if(!existing?.includes(types.E8)){headers.set("anthropic-beta",[...existing??[],types.E8].join(","))}request.headers=headers}}backendMiddleware(){
return[]}get(path2,opts){return this.methodRequest("get",path2,opts)}post(path2,opts){return this.methodRequest("post",path2,opts)}patch(path2,opts){
return this.methodRequest("patch",path2,opts)}put(path2,opts){return this.methodRequest("put",path2,opts)}delete(path2,opts){
return this.methodRequest("delete",path2,opts)}methodRequest(method,path2,opts){return this.request(Promise.resolve(opts).then(opts2=>{
return{method,path:path2,...opts2}}))}request(options,remainingRetries=null){options=Promise.resolve(options).then(options2=>({
...options2}));if(!this._tracer){return new api_promise.C(this,this.makeRequest(options,remainingRetries,void 0))}return new api_promise.C(this,this.makeTracedRequest(options,
remainingRetries))}async makeTracedRequest(optionsInput,retriesRemaining){const options=await optionsInput;
const span=options.__span?.span;if(!span){return this.makeRequest(options,retriesRemaining,void 0)}return this.insideCallSpan(span,options,()=>this.makeRequest(options,
retriesRemaining,void 0,span))}async insideCallSpan(span,options,request){try{return await(0,tracing.Bv)().with(trace_api.u.setSpan((0,tracing.Bv)().active(),span),
request)}catch(error){const result={status:"error",options,error};(0,tracing.M5)(this,()=>(0,tracing.AY)(span,result));
throw error}}async makeRequest(optionsInput,retriesRemaining,retryOfRequestLogID,span){const options=await optionsInput;
let maxRetries=(0,utils_values.wQ)("maxRetries",options.maxRetries??this.maxRetries);
if(this.isStreamBody(options.body)){maxRetries=0}if(retriesRemaining==null){retriesRemaining=maxRetries;
this._requestAuthFlags.delete(options)}await this.prepareOptions(options);const{req,url,timeout}=await this.buildRequest(options,{
retryCount:maxRetries-retriesRemaining});const requestLogID="log_"+(Math.random()*(1<<24)|0).toString(16).padStart(6,"0");
const retryLogStr=retryOfRequestLogID===void 0?"":`, retryOf: ${retryOfRequestLogID}`;
if(span&&this.openTelemetry.propagation){const{headers}=req;req.headers=(0,tracing.M5)(this,()=>(0,tracing.nf)(span,headers))??headers}const startTime=Date.now();
if(options.signal?.aborted){throw new core_error.cH}const controller=new AbortController;
let bodyTimeout=timeout;const onFetched=ms=>bodyTimeout=timeout-ms;const response=await this.fetchWithTimeout(url,req,timeout,controller,options,{
requestLogID,retryOfRequestLogID},onFetched).catch(errors.rW);const headersTime=Date.now();
if(request_state.B.has(options))retriesRemaining=0;if(response instanceof globalThis.Error){(0,request_signal.TI)(controller);
const retryMessage=`retrying, ${retriesRemaining} attempts remaining`;if(options.signal?.aborted){throw new core_error.cH}const isTimeout=(0,errors.zf)(response)||(0,
errors.r$)(response)&&/timed? ?out/i.test(String(response)+("cause"in response?String(response.cause):""));
if(request_state.B.has(options)||!isTimeout&&!isRetryableError(response)){(0,log.WG)(this).info(`[${requestLogID}] error (not retryable)`);
(0,log.dF)((0,log.WG)(this),`[${requestLogID}] error (not retryable)`,{retryOfRequestLogID,url,durationMs:headersTime-startTime,message:response.message});
throw response}if(retriesRemaining){(0,log.WG)(this).info(`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} - ${retryMessage}`);
(0,log.dF)((0,log.WG)(this),`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} (${retryMessage})`,{retryOfRequestLogID,url,durationMs:headersTime-startTime,
message:response.message});return this.retryRequest(options,retriesRemaining,retryOfRequestLogID??requestLogID,span)}(0,log.WG)(this).info(`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} - error; no more retries left`);
(0,log.dF)((0,log.WG)(this),`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} (error; no more retries left)`,{
retryOfRequestLogID,url,durationMs:headersTime-startTime,message:response.message});
const host=new URL(url).host;if(isTimeout){const waited=controller.signal.aborted?` after ${timeout/1e3}s`:"";
throw new core_error.qA({message:`Request to ${host} timed out${waited}`})}if(!(0,errors.r$)(response)){throw response}throw new core_error.xX({
message:`Connection to ${host} failed: ${(0,errors.c_)(response)}`,cause:response})}const specialHeaders=[...response.headers.entries()].filter(([name])=>name==="request-id"||name==="anthropic-workspace-id").map(([name,
value])=>", "+name+": "+JSON.stringify(value)).join("");const responseInfo=`[${requestLogID}${retryLogStr}${specialHeaders}] ${req.method} ${url} ${response.ok?"succeeded":"failed"} with status ${response.status} in ${headersTime-startTime}ms`;
const{origin,pathname}=new URL(response.url||url,url);const errorOptions={request:{method:options.method,url:origin+pathname+new URL(url).search}};
if(!response.ok){const shouldRetry=await this.shouldRetry(response,options);if(retriesRemaining&&shouldRetry){const retryMessage2=`retrying, ${retriesRemaining} attempts remaining`;
await shims.Dk(response.body);(0,request_signal.TI)(controller);(0,log.WG)(this).info(`${responseInfo} - ${retryMessage2}`);
(0,log.dF)((0,log.WG)(this),`[${requestLogID}] response error (${retryMessage2})`,{retryOfRequestLogID,url:response.url,status:response.status,headers:response.headers,
durationMs:headersTime-startTime});return this.retryRequest(options,retriesRemaining,retryOfRequestLogID??requestLogID,span,response.headers)}const retryMessage=shouldRetry?`error; no more retries left`:`error; not retryable`;
(0,log.WG)(this).info(`${responseInfo} - ${retryMessage}`);const errText=await(0,utils_timeout.w)(response.text(),bodyTimeout,controller,"Timed out reading the response body.").catch(err2=>(0,
errors.rW)(err2).message);const errJSON=(0,utils_values.ml)(errText);const errMessage=errJSON?void 0:errText;
(0,log.dF)((0,log.WG)(this),`[${requestLogID}] response error (${retryMessage})`,{retryOfRequestLogID,url:response.url,status:response.status,headers:response.headers,
body:errJSON??errText,durationMs:Date.now()-startTime});(0,request_signal.TI)(controller);
const err=this.makeStatusError(response.status,errJSON,errMessage,response.headers,errorOptions);
throw err}(0,log.WG)(this).info(responseInfo);(0,log.dF)((0,log.WG)(this),`[${requestLogID}] response start`,{retryOfRequestLogID,url:response.url,status:response.status,
headers:response.headers,durationMs:headersTime-startTime});const retries=retriesRemaining;
let resend;const resent=new Promise(resolve=>resend=resolve).then(()=>{(0,log.WG)(this).info(`[${requestLogID}] connection failed while reading the response - retrying, ${retries} attempts remaining`);
const request=()=>this.retryRequest(options,retries,retryOfRequestLogID??requestLogID,span);
return span?this.insideCallSpan(span,options,request):request()});const retry=retries&&response.headers.get("x-should-retry")!=="false"?()=>{
resend();return resent}:void 0;(0,request_signal.dY)(response.body??response,controller);
return{response,options,controller,requestLogID,retryOfRequestLogID,startTime,bodyTimeout,streamIdleTimeout:options.streamIdleTimeout===void 0?this.streamIdleTimeout:options.streamIdleTimeout,
errorOptions,retry}}getAPIList(path2,Page,opts){return this.requestAPIList(Page,opts&&"then"in opts?opts.then(opts2=>({method:"get",path:path2,...opts2})):{
method:"get",path:path2,...opts})}requestAPIList(Page,options){if(!this._tracer){const request2=this.makeRequest(options,null,void 0);
return new pagination.nC(this,request2,Page)}const request=this.makeTracedRequest(options,null);
return new pagination.nC(this,request,Page)}async fetchWithTimeout(url,init,ms,controller,requestOptions,logCtx,onFetched){
const{signal,method,...options}=init||{};const abort=this._makeAbort(controller);
if(signal){signal.addEventListener("abort",abort,{once:true});(0,request_signal.xx)(controller,signal,abort)}const isReadableBody=globalThis.ReadableStream&&options.body instanceof globalThis.ReadableStream||typeof options.body==="object"&&options.body!==null&&Symbol.asyncIterator in options.body;
const fetchOptions={signal:controller.signal,...isReadableBody?{duplex:"half"}:{},method:"GET",...options};
if(method){fetchOptions.method=method.toUpperCase()}const baseFetch=this.fetch;let attempt=controller;
request_state.l8.set(controller.signal,abort);const timedFetch=async(innerUrl,innerInit={})=>{attempt=controller;
let abortAttempt=request_state.l8.get(innerInit.signal)??abort;if(innerInit.signal===controller.signal){attempt=new AbortController;
abortAttempt=this._makeAbort(attempt);if(controller.signal.aborted)abortAttempt();
controller.signal.addEventListener("abort",abortAttempt,{once:true});innerInit={...innerInit,signal:attempt.signal}}const timeout=setTimeout(abortAttempt,ms);
const fetchStart=performance.now();try{return await baseFetch.call(void 0,innerUrl,innerInit)}catch(err){throw(0,errors.W4)(err)}finally{
clearTimeout(timeout);onFetched?.(performance.now()-fetchStart);const bodyTimeout=ms-(performance.now()-fetchStart);
if(requestOptions)request_state.l7.set(requestOptions,{controller:attempt,bodyTimeout})}};
const innerFetch=requestOptions===void 0?timedFetch:(async(innerUrl,innerInit={})=>{const innerUrlStr=typeof innerUrl==="string"?innerUrl:innerUrl instanceof URL?innerUrl.href:innerUrl.url;
innerInit.headers=innerInit.headers instanceof Headers?innerInit.headers:new Headers(innerInit.headers);
let traceHeaders=[];if(requestOptions.__span){innerInit.headers=new Headers(innerInit.headers);
traceHeaders=takeTraceHeaders(innerInit.headers)}await this.prepareRequest(innerInit,{url:innerUrlStr,options:requestOptions});
if(traceHeaders.length){innerInit.headers=(0,internal_headers.db)([innerInit.headers,traceHeaders]).values}const call=requestOptions.__span;
if(call){(0,tracing.M5)(this,()=>(0,tracing.fh)(call,innerInit.method??"GET",innerUrlStr,this.openTelemetry.traces.contentMode==="content"))}if(logCtx){
(0,log.dF)((0,log.WG)(this),`[${logCtx.requestLogID}] sending request`,{retryOfRequestLogID:logCtx.retryOfRequestLogID,method:innerInit.method,url:innerUrlStr,options:requestOptions,
headers:innerInit.headers})}return timedFetch(innerUrl,innerInit)});const requestMiddleware=requestOptions?.middleware;
const backendMiddleware=requestOptions?.__span?this.backendMiddleware().map(withoutTraceHeaders):this.backendMiddleware();
const allMiddleware=requestMiddleware?.length||backendMiddleware.length?[...this.middleware,...requestMiddleware??[],...backendMiddleware]:this.middleware;
const send=wrapFetchWithMiddleware(innerFetch,requestOptions?.__middleware??allMiddleware,requestOptions,this);
return await send(url,fetchOptions).catch(err=>{if(attempt.signal.aborted)abort();
throw err})}async shouldRetry(response,options){const flags=this._authFlags(options);
if(response.status===401&&this._authState.tokenCache&&flags.usedTokenCache&&!flags.didRefreshFor401){flags.didRefreshFor401=true;
this._authState.tokenCache.invalidate();return true}const shouldRetryHeader=response.headers.get("x-should-retry");
if(shouldRetryHeader==="true")return true;if(shouldRetryHeader==="false")return false;
if(response.status===408)return true;if(response.status===409)return true;if(response.status===429)return true;
if(response.status>=500)return true;return false}async retryRequest(options,retriesRemaining,requestLogID,span,responseHeaders){
let timeoutMillis;const retryAfterMillisHeader=responseHeaders?.get("retry-after-ms");
if(retryAfterMillisHeader){const timeoutMs=parseFloat(retryAfterMillisHeader);if(!Number.isNaN(timeoutMs)){timeoutMillis=timeoutMs}}const retryAfterHeader=responseHeaders?.get("retry-after");
if(retryAfterHeader&&!timeoutMillis){const timeoutSeconds=parseFloat(retryAfterHeader);
if(!Number.isNaN(timeoutSeconds)){timeoutMillis=timeoutSeconds*1e3}else{timeoutMillis=Date.parse(retryAfterHeader)-Date.now()}}if(timeoutMillis===void 0||!(timeoutMillis>0&&timeoutMillis<=2**31-1)){
const maxRetries=options.maxRetries??this.maxRetries;timeoutMillis=this.calculateDefaultRetryTimeoutMillis(retriesRemaining,maxRetries)}await(0,sleep.y)(timeoutMillis,
options.signal??void 0);return this.makeRequest(options,retriesRemaining-1,requestLogID,span)}calculateDefaultRetryTimeoutMillis(retriesRemaining,maxRetries){
const initialRetryDelay=.5;const maxRetryDelay=8;const numRetries=maxRetries-retriesRemaining;
const sleepSeconds=Math.min(initialRetryDelay*Math.pow(2,numRetries),maxRetryDelay);
const jitter=1-Math.random()*.25;return sleepSeconds*jitter*1e3}calculateNonstreamingTimeout(maxTokens,maxNonstreamingTokens){
const maxTime=60*60*1e3;const defaultTime=60*10*1e3;const expectedTime=maxTime*maxTokens/128e3;
if(expectedTime>defaultTime||maxNonstreamingTokens!=null&&maxTokens>maxNonstreamingTokens){throw new core_error.pJ("Streaming is required for operations that may take longer than 10 minutes. See https://platform.claude.com/docs/en/cli-sdks-libraries/sdks/typescript#long-requests for more details")}return defaultTime}async buildRequest(inputOptions,
{retryCount=0}={}){const options={...inputOptions};const{method,path:path2,query,defaultBaseURL}=options;
if(this._authState.resolution){await this._authState.resolution}if(!this._baseURLIsExplicit&&this._authState.baseURL&&this.baseURL!==this._authState.baseURL){
this.baseURL=this._authState.baseURL}const url=this.buildURL(path2,query,defaultBaseURL);
if("timeout"in options)(0,utils_values.wQ)("timeout",options.timeout);options.timeout=options.timeout??this.timeout;
const{bodyHeaders,body}=this.buildBody({options});const reqHeaders=await this.buildHeaders({options:inputOptions,method,bodyHeaders,retryCount,timeout:options.timeout});
const req={method,headers:reqHeaders,...options.signal&&{signal:options.signal},...globalThis.ReadableStream&&body instanceof globalThis.ReadableStream&&{
duplex:"half"},...body&&{body},...this.fetchOptions??{},...options.fetchOptions??{}};
return{req,url,timeout:options.timeout}}async buildHeaders({options,method,bodyHeaders,retryCount,timeout}){const headers=(0,internal_headers.db)([{
Accept:"application/json","User-Agent":this.getUserAgent(),"X-Stainless-Retry-Count":String(retryCount),"X-Stainless-Timeout":String(Math.trunc(timeout/1e3)),...getPlatformHeaders(),
...this._options.dangerouslyAllowBrowser?{"anthropic-dangerous-direct-browser-access":"true"}:void 0,"anthropic-version":"2026-10-21"},await this.authHeaders(options),
this._options.defaultHeaders,bodyHeaders,options.headers]);this.validateHeaders(headers);
return headers.values}_makeAbort(controller){return()=>controller.abort()}buildBody({options:{body,headers:rawHeaders}}){
if(!body){return{bodyHeaders:void 0,body:void 0}}const headers=(0,internal_headers.db)([rawHeaders]);
if(ArrayBuffer.isView(body)||body instanceof ArrayBuffer||body instanceof DataView||typeof body==="string"&&headers.values.has("content-type")||globalThis.Blob&&body instanceof globalThis.Blob||body instanceof FormData||body instanceof URLSearchParams||globalThis.ReadableStream&&body instanceof globalThis.ReadableStream){
return{bodyHeaders:void 0,body}}else if(this.isStreamBody(body)){return{bodyHeaders:void 0,body:shims.VG(body)}}else if(typeof body==="object"&&headers.values.get("content-type")==="application/x-www-form-urlencoded"){
return{bodyHeaders:{"content-type":"application/x-www-form-urlencoded"},body:this.stringifyQuery(body)}}else{return(0,tslib.g)(this,_BaseAnthropic_encoder,"f").call(this,
{body,headers})}}isStreamBody(body){if(globalThis.ReadableStream&&body instanceof globalThis.ReadableStream){return true}return typeof body==="object"&&body!==null&&(Symbol.asyncIterator in body||Symbol.iterator in body&&"next"in body&&typeof body.next==="function")}}_a=BaseAnthropic2,
_BaseAnthropic_encoder=new WeakMap,_BaseAnthropic_apiKeyFunction=new WeakMap,_BaseAnthropic_openTelemetry=new WeakMap,_BaseAnthropic_instances=new WeakSet,_BaseAnthropic_baseURLOverridden=function _BaseAnthropic_baseURLOverridden2(){
return this.baseURL!=="https://api.anthropic.com"};BaseAnthropic2.Anthropic=_a;BaseAnthropic2.DEFAULT_TIMEOUT=6e5;
BaseAnthropic2.AnthropicError=core_error.pJ;BaseAnthropic2.CredentialsError=core_error.lE;
BaseAnthropic2.APIError=core_error.LG;BaseAnthropic2.APIConnectionError=core_error.xX;
BaseAnthropic2.APIConnectionTimeoutError=core_error.qA;BaseAnthropic2.APIUserAbortError=core_error.cH;
BaseAnthropic2.NotFoundError=core_error.m_;BaseAnthropic2.ConflictError=core_error.fK;
BaseAnthropic2.RateLimitError=core_error.OE;BaseAnthropic2.BadRequestError=core_error.v7;
BaseAnthropic2.OverloadedError=core_error.Ed;BaseAnthropic2.AuthenticationError=core_error.v3;
BaseAnthropic2.RequestTimeoutError=core_error.DH;BaseAnthropic2.InternalServerError=core_error.PO;
BaseAnthropic2.NotImplementedError=core_error.EH;BaseAnthropic2.GatewayTimeoutError=core_error.Ee;
BaseAnthropic2.PaymentRequiredError=core_error.yP;BaseAnthropic2.ContentTooLargeError=core_error.xD;
BaseAnthropic2.PermissionDeniedError=core_error.Ll;BaseAnthropic2.PreconditionFailedError=core_error.k9;
BaseAnthropic2.ServiceUnavailableError=core_error.us;BaseAnthropic2.UnprocessableEntityError=core_error.Is;
BaseAnthropic2.ClientClosedRequestError=core_error.Xo;BaseAnthropic2.RequestHeaderFieldsTooLargeError=core_error.xL;
BaseAnthropic2.toFile=toFile;return BaseAnthropic2})();var Anthropic=(()=>{class Anthropic2 extends BaseAnthropic{constructor(){
super(...arguments);this._supportsMessageThreads=true;this.messages=new messages.B2(this);
this.models=new Models(this);this.files=new Files(this);this.skills=new skills_Skills(this);
this.userProfiles=new UserProfiles(this);this.organization=new Organization(this);
this.beta=new beta.jc(this)}}Anthropic2.Messages=messages.B2;Anthropic2.AvailableToolsLimitExceededError=messages.H_;
Anthropic2.CompactionBlockAmbiguousError=messages.f_;Anthropic2.CompactionBlockMisplacedError=messages.Hn;
Anthropic2.CompactionContentMismatchError=messages.np;Anthropic2.CompactionIncompleteTurnError=messages.JP;
Anthropic2.CompactionNothingToSummarizeError=messages.Jq;Anthropic2.CompactionSignatureInvalidError=messages.Hz;
Anthropic2.CompactionTooManyToolReferencesError=messages.rh;Anthropic2.CompactionToolChangesMismatchError=messages.F$;
Anthropic2.DocumentTextLimitExceededError=messages.B3;Anthropic2.ImageDimensionsTooLargeError=messages.WK;
Anthropic2.MediaDownloadFailedError=messages.YF;Anthropic2.MediaProcessingFailedError=messages.j$;
Anthropic2.ThreadAlreadyContinuedError=messages.SK;Anthropic2.ThreadContinueInFlightError=messages.Ph;
Anthropic2.ThreadFingerprintMismatchError=messages.lf;Anthropic2.ThreadUnsupportedRequestError=messages.nP;
Anthropic2.ToolNameConflictError=messages.i4;Anthropic2.ToolReferenceUnresolvedError=messages.tp;
Anthropic2.ThreadNotFoundError=messages.Ws;Anthropic2.SchemaCompilationRateLimitExceededError=messages.px;
Anthropic2.CompactionUnavailableError=messages.y2;Anthropic2.Models=Models;Anthropic2.Files=Files;
Anthropic2.FileNotDownloadableError=FileNotDownloadableError;Anthropic2.StorageQuotaExceededError=StorageQuotaExceededError;
Anthropic2.FileExpiredError=FileExpiredError;Anthropic2.Skills=skills_Skills;Anthropic2.SkillReadBlockedUndecryptableError=SkillReadBlockedUndecryptableError;
Anthropic2.UserProfiles=UserProfiles;Anthropic2.UserProfileNotFoundError=UserProfileNotFoundError;
Anthropic2.UserProfileRequiredError=UserProfileRequiredError;Anthropic2.UserProfileBillingNotAuthorizedError=UserProfileBillingNotAuthorizedError;
Anthropic2.UserProfileNotBillableError=UserProfileNotBillableError;Anthropic2.Organization=Organization;
Anthropic2.OrgMemberLimitExceededError=OrgMemberLimitExceededError;Anthropic2.APIKeyRequesterUnconfirmedError=APIKeyRequesterUnconfirmedError;
Anthropic2.RBACRoleNotFoundError=RBACRoleNotFoundError;Anthropic2.ConcurrentMembershipChangeError=ConcurrentMembershipChangeError;
Anthropic2.ChangeOutcomeUnknownError=ChangeOutcomeUnknownError;Anthropic2.Beta=beta.jc;
Anthropic2.BetaCMEKNotRuledOutError=beta.oZ;Anthropic2.BetaCMEKOperationUnsupportedError=beta.Hw;
Anthropic2.BetaCredentialAuthRequiredError=beta.xE;Anthropic2.BetaCredentialHostNotAllowedError=beta.D4;
Anthropic2.BetaCredentialHostRestrictedError=beta.jX;Anthropic2.BetaCredentialLimitExceededError=beta.SJ;
Anthropic2.BetaCredentialReadOnlyError=beta._T;Anthropic2.BetaExternalKeyNotFoundError=beta.IW;
Anthropic2.BetaExternalKeyProviderMismatchError=beta.ER;Anthropic2.BetaGCPProjectNotVerifiedError=beta.d6;
Anthropic2.BetaMCPServerNameInvalidError=beta.gm;Anthropic2.BetaOrganizationNotEnrolledInBetaError=beta.Zu;
Anthropic2.BetaRegionNotSupportedError=beta.GG;Anthropic2.BetaRequestBodyTimeoutError=beta.hj;
Anthropic2.BetaStorageNotApprovedError=beta.yM;Anthropic2.BetaIPNotInAllowedRangeError=beta.$5;
Anthropic2.BetaOrganizationMCPServersDisabledError=beta.yj;Anthropic2.BetaRemoteSessionsNotEnabledError=beta.UR;
Anthropic2.BetaCredentialAlreadyExistsError=beta.K8;Anthropic2.BetaCredentialHostInUseError=beta.CY;
Anthropic2.BetaGCPProjectControlledByAnotherOrganizationError=beta.Fg;Anthropic2.BetaStorageInUseError=beta.w5;
Anthropic2.ClaudeCodeKeyCreatorNotMemberError=ClaudeCodeKeyCreatorNotMemberError;
Anthropic2.ClaudeCodeVersionTooOldError=ClaudeCodeVersionTooOldError;Anthropic2.CMEKKeyDisabledError=CMEKKeyDisabledError;
Anthropic2.CMEKKeyNetworkBlockedError=CMEKKeyNetworkBlockedError;Anthropic2.CMEKNotApprovedError=CMEKNotApprovedError;
Anthropic2.InferenceGeoRequiredError=InferenceGeoRequiredError;Anthropic2.OrganizationOnHoldError=OrganizationOnHoldError;
Anthropic2.OrganizationTypeNotSupportedError=OrganizationTypeNotSupportedError;Anthropic2.OrganizationURLFetchDisabledError=OrganizationURLFetchDisabledError;
Anthropic2.ParentOrganizationRequiredError=ParentOrganizationRequiredError;Anthropic2.RequestBodyEncodingInvalidError=RequestBodyEncodingInvalidError;
Anthropic2.RequestBodyEncodingUnsupportedError=RequestBodyEncodingUnsupportedError;
Anthropic2.RequestJSONValuesLimitExceededError=RequestJSONValuesLimitExceededError;
Anthropic2.UnsupportedCharsetError=UnsupportedCharsetError;Anthropic2.WorkspaceHumanReviewDisabledError=WorkspaceHumanReviewDisabledError;
Anthropic2.LinkedOrganizationBillingUnavailableError=LinkedOrganizationBillingUnavailableError;
Anthropic2.LinkedOrganizationSpendLimitReachedError=LinkedOrganizationSpendLimitReachedError;
Anthropic2.LinkedBillingRequiredError=LinkedBillingRequiredError;Anthropic2.OrganizationMediaURLsDisabledError=OrganizationMediaURLsDisabledError;
Anthropic2.SandboxEgressRestrictedError=SandboxEgressRestrictedError;Anthropic2.SkillNameTakenError=SkillNameTakenError;
Anthropic2.RequestBodyTooLargeAfterDecodingError=RequestBodyTooLargeAfterDecodingError;
Anthropic2.ContractSpendLimitReachedError=ContractSpendLimitReachedError;Anthropic2.EnforcedSpendLimitReachedError=EnforcedSpendLimitReachedError;
Anthropic2.RampLimitExceededError=RampLimitExceededError;Anthropic2.CMEKContextUnavailableError=CMEKContextUnavailableError;
Anthropic2.CMEKKeyUnreachableError=CMEKKeyUnreachableError;Anthropic2.StorageNotReadyError=StorageNotReadyError;
return Anthropic2})()}),47354:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
C:()=>APIPromise});var _internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22448);
var _error_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(13228);var _internal_parse_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(44137);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(86514);
var _internal_uploads_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(46266);
var _lib_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(95911);
var _APIPromise_client;var APIPromise=(()=>{class APIPromise2 extends Promise{constructor(client,responsePromise,parseResponse=_internal_parse_mjs__WEBPACK_IMPORTED_MODULE_0__.c){
super(resolve=>{resolve(null)});this.responsePromise=responsePromise;this.parseResponse=parseResponse;
_APIPromise_client.set(this,void 0);(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_APIPromise_client,client,"f")}_responseProps(){
return this.responsePromise}_thenUnwrap(transform){return new APIPromise2((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_APIPromise_client,"f"),this.responsePromise,
async(client,props)=>(0,_internal_parse_mjs__WEBPACK_IMPORTED_MODULE_0__.F)(transform(await this.parseResponse(client,props),props),props.response))}asResponse(){
return this.responsePromise.then(props=>{props.retry=void 0;const span=props.options.__span?.span;
if(span&&!this.parsedPromise){const result={status:"success",...props,data:void 0};
(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.M5)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_APIPromise_client,"f"),()=>(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.AY)(span,
result))}return props.response})}async withResponse(){const data=await this.parse();
const response=await this.asResponse();return{data,response,request_id:response.headers.get("request-id"),workspace_id:response.headers.get("anthropic-workspace-id")}}parse(){
if(!this.parsedPromise){this.parsedPromise=this.responsePromise.then(props=>this.parseResponseTraced(props))}return this.parsedPromise}async parseResponseRetrying(props){
for(;;){try{return await this.parseResponse((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_APIPromise_client,"f"),props)}catch(err){
if(!(err instanceof _error_mjs__WEBPACK_IMPORTED_MODULE_3__.xX)||!props.retry)throw err;
Object.assign(props,await props.retry())}}}async parseResponseTraced(props){const call=props.options.__span;
if(!call){return this.parseResponseRetrying(props)}const{span}=call;let data;try{data=await this.parseResponseRetrying(props)}catch(error){
const result2={status:"error",...props,error};(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.M5)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_APIPromise_client,"f"),()=>(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.AY)(span,result2));
throw error}const result={status:"success",...props,data};(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.M5)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_APIPromise_client,"f"),()=>(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.o7)(call,data));
if(props.options.stream&&(0,_internal_uploads_mjs__WEBPACK_IMPORTED_MODULE_4__.Td)(data)){(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.M5)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_APIPromise_client,"f"),()=>(0,_lib_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_5__.uG)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_APIPromise_client,
"f"),span,data,props))}else{(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.M5)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_APIPromise_client,
"f"),()=>(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.AY)(span,result))}return data}then(onfulfilled,onrejected){
return this.parse().then(onfulfilled,onrejected)}catch(onrejected){return this.parse().catch(onrejected)}finally(onfinally){
return this.parse().finally(onfinally)}}_APIPromise_client=new WeakMap;return APIPromise2})()}),13228:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{DH:()=>RequestTimeoutError,EH:()=>NotImplementedError,Ed:()=>OverloadedError,Ee:()=>GatewayTimeoutError,
Is:()=>UnprocessableEntityError,LG:()=>APIError2,Ll:()=>PermissionDeniedError,OE:()=>RateLimitError,PO:()=>InternalServerError,Xo:()=>ClientClosedRequestError,cH:()=>APIUserAbortError,
dw:()=>RetryableError,fK:()=>ConflictError,k9:()=>PreconditionFailedError,lE:()=>CredentialsError2,m_:()=>NotFoundError,pJ:()=>AnthropicError2,qA:()=>APIConnectionTimeoutError,
us:()=>ServiceUnavailableError,v3:()=>AuthenticationError,v7:()=>BadRequestError,xD:()=>ContentTooLargeError,xL:()=>RequestHeaderFieldsTooLargeError,xX:()=>APIConnectionError,
yP:()=>PaymentRequiredError});var _internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22448);
var _internal_errors_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(82329);
var _APIError_request;var AnthropicError2=(()=>{class AnthropicError3 extends Error{constructor(message,options){super(message,options);
Object.defineProperty(this,"name",{value:new.target._errorName,writable:true,configurable:true})}}AnthropicError3._errorName="AnthropicError";
return AnthropicError3})();var CredentialsError2=(()=>{class CredentialsError3 extends AnthropicError2{}CredentialsError3._errorName="CredentialsError";
return CredentialsError3})();var APIError2=(()=>{class APIError3 extends AnthropicError2{constructor(status,error,message,headers,type,options){
const request=withoutCredentials(options?.request);super(`${APIError3.makeMessage(status,error,message,headers,request)}`);
_APIError_request.set(this,void 0);this.status=status;this.headers=headers;this.requestID=headers?.get("request-id");
this.workspaceID=headers?.get("anthropic-workspace-id");this.error=error;(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_APIError_request,request,"f");
const body=error??{};this.apiMessage=body.error?.message??null;this.type=type??body.error?.type??null;
const errorCode=body.error?.details?.error_code;this.errorCode=typeof errorCode==="string"?errorCode:null;
this.details=body.error?.details??null}get request(){return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_APIError_request,"f")}static makeMessage(status,
error,message,headers,request){const body=error??{};const apiMessage=body.error?.message;
const msg=typeof apiMessage==="string"&&apiMessage?apiMessage:error?.message?typeof error.message==="string"?error.message:JSON.stringify(error.message):error?JSON.stringify(error):message;
const values=[["error_code",body.error?.details?.error_code],["request_id",headers?.get("request-id")||body.request_id],["path",request&&new URL(request.url).pathname],
["type",body.error?.type]].flatMap(([label,value])=>typeof value==="string"&&value?[`${label}: ${value}`]:[]);
const brackets=values.length?` (${values.join(", ")})`:"";const details=body.error?.details;
const hasMoreThanCode=details!=null&&(typeof details!=="object"||Array.isArray(details)||Object.keys(details).some(key=>key!=="error_code"));
const suffix=msg===apiMessage&&hasMoreThanCode?`${brackets}

${JSON.stringify(details,null,2)}`:brackets;
if(status&&msg){return`${status} ${msg}${suffix}`}if(status){return`${status} status code (no body)${suffix}`}if(msg){return`${msg}${suffix}`}return`(no status code or body)${suffix}`}static generate(status,
errorResponse,message,headers,options){if(!status||!headers){return new APIConnectionError({message,cause:(0,_internal_errors_mjs__WEBPACK_IMPORTED_MODULE_1__.rW)(errorResponse)})}const error=errorResponse;
const errorClass=STATUS_ERROR_CLASSES.get(status);if(errorClass){return new errorClass(status,error,message,headers,void 0,options)}if(status>=500){
return new InternalServerError(status,error,message,headers,void 0,options)}return new APIError3(status,error,message,headers,void 0,options)}}_APIError_request=new WeakMap;
APIError3._errorName="APIError";return APIError3})();var APIUserAbortError=(()=>{class APIUserAbortError2 extends APIError2{
constructor({message}={}){super(void 0,void 0,message||"Request was aborted.",void 0)}}APIUserAbortError2._errorName="APIUserAbortError";
return APIUserAbortError2})();var APIConnectionError=(()=>{class APIConnectionError2 extends APIError2{constructor({message,cause}){
super(void 0,void 0,message||"Connection error.",void 0);if(cause)this.cause=cause}}APIConnectionError2._errorName="APIConnectionError";
return APIConnectionError2})();var APIConnectionTimeoutError=(()=>{class APIConnectionTimeoutError2 extends APIConnectionError{
constructor({message}={}){super({message:message??"Request timed out."})}}APIConnectionTimeoutError2._errorName="APIConnectionTimeoutError";
return APIConnectionTimeoutError2})();var RetryableError=(()=>{class RetryableError2 extends AnthropicError2{constructor(message,{
cause}={}){super(message??"Retryable error.");if(cause!==void 0)this.cause=cause}}RetryableError2._errorName="RetryableError";
return RetryableError2})();var BadRequestError=(()=>{class BadRequestError2 extends APIError2{}BadRequestError2._errorName="BadRequestError";
return BadRequestError2})();var AuthenticationError=(()=>{class AuthenticationError2 extends APIError2{}AuthenticationError2._errorName="AuthenticationError";
return AuthenticationError2})();var PaymentRequiredError=(()=>{class PaymentRequiredError2 extends APIError2{}PaymentRequiredError2._errorName="PaymentRequiredError";
return PaymentRequiredError2})();var PermissionDeniedError=(()=>{class PermissionDeniedError2 extends APIError2{}PermissionDeniedError2._errorName="PermissionDeniedError";
return PermissionDeniedError2})();var NotFoundError=(()=>{class NotFoundError2 extends APIError2{}NotFoundError2._errorName="NotFoundError";
return NotFoundError2})();var RequestTimeoutError=(()=>{class RequestTimeoutError2 extends APIError2{}RequestTimeoutError2._errorName="RequestTimeoutError";
return RequestTimeoutError2})();var ConflictError=(()=>{class ConflictError2 extends APIError2{}ConflictError2._errorName="ConflictError";
return ConflictError2})();var PreconditionFailedError=(()=>{class PreconditionFailedError2 extends APIError2{}PreconditionFailedError2._errorName="PreconditionFailedError";
return PreconditionFailedError2})();var ContentTooLargeError=(()=>{class ContentTooLargeError2 extends APIError2{}ContentTooLargeError2._errorName="ContentTooLargeError";
return ContentTooLargeError2})();var UnprocessableEntityError=(()=>{class UnprocessableEntityError2 extends APIError2{}UnprocessableEntityError2._errorName="UnprocessableEntityError";
return UnprocessableEntityError2})();var RateLimitError=(()=>{class RateLimitError2 extends APIError2{}RateLimitError2._errorName="RateLimitError";
return RateLimitError2})();var RequestHeaderFieldsTooLargeError=(()=>{class RequestHeaderFieldsTooLargeError2 extends APIError2{
}RequestHeaderFieldsTooLargeError2._errorName="RequestHeaderFieldsTooLargeError";
return RequestHeaderFieldsTooLargeError2})();var ClientClosedRequestError=(()=>{class ClientClosedRequestError2 extends APIError2{
}ClientClosedRequestError2._errorName="ClientClosedRequestError";return ClientClosedRequestError2})();
var InternalServerError=(()=>{class InternalServerError2 extends APIError2{}InternalServerError2._errorName="InternalServerError";
return InternalServerError2})();var NotImplementedError=(()=>{class NotImplementedError2 extends InternalServerError{}NotImplementedError2._errorName="NotImplementedError";
return NotImplementedError2})();var ServiceUnavailableError=(()=>{class ServiceUnavailableError2 extends InternalServerError{
}ServiceUnavailableError2._errorName="ServiceUnavailableError";return ServiceUnavailableError2})();
var GatewayTimeoutError=(()=>{class GatewayTimeoutError2 extends InternalServerError{}GatewayTimeoutError2._errorName="GatewayTimeoutError";
return GatewayTimeoutError2})();var OverloadedError=(()=>{class OverloadedError2 extends InternalServerError{}OverloadedError2._errorName="OverloadedError";
return OverloadedError2})();const STATUS_ERROR_CLASSES=new Map([[400,BadRequestError],[401,AuthenticationError],[402,PaymentRequiredError],[403,PermissionDeniedError],
[404,NotFoundError],[408,RequestTimeoutError],[409,ConflictError],[412,PreconditionFailedError],[413,ContentTooLargeError],[422,UnprocessableEntityError],[429,RateLimitError],
[431,RequestHeaderFieldsTooLargeError],[499,ClientClosedRequestError],[501,NotImplementedError],[503,ServiceUnavailableError],[504,GatewayTimeoutError],[529,OverloadedError]]);
function withoutCredentials(request){if(!request)return void 0;try{const url=new URL(request.url);
url.username="";url.password="";return{method:request.method,url:url.href}}catch{return void 0}}}),86966:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{YW:()=>Page,ak:()=>PageCursor,iL:()=>ReportPageCursor,nC:()=>PagePromise,vH:()=>BidirectionalPageCursor});
var _internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22448);
var _error_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(13228);var _internal_parse_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(44137);
var _api_promise_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(47354);var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(86514);
var _internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(70740);
var _AbstractPage_client;var AbstractPage=(()=>{class AbstractPage2{constructor(client,response,body,options){_AbstractPage_client.set(this,void 0);
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_AbstractPage_client,client,"f");
this.options=options;this.response=response;this.body=body}hasNextPage(){const items=this.getPaginatedItems();
if(!items.length)return false;return this.nextPageRequestOptions()!=null}async getNextPage(){const nextOptions=this.nextPageRequestOptions();
if(!nextOptions){throw new _error_mjs__WEBPACK_IMPORTED_MODULE_1__.pJ("No next page expected; please check `.hasNextPage()` before calling `.getNextPage()`.")}const span=this.options.__span;
return await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AbstractPage_client,"f").requestAPIList(this.constructor,{
...nextOptions,__span:span&&(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_2__.rX)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AbstractPage_client,
"f"),span.name,{openTelemetry:this.options.openTelemetry},{route:span.route,queryParams:span.queryParams,contentQueryParams:span.contentQueryParams,attributes:span.attributes,
request:nextOptions})})}async*iterPages(){let page=this;yield page;while(page.hasNextPage()){page=await page.getNextPage();
yield page}}async*[(_AbstractPage_client=new WeakMap,Symbol.asyncIterator)](){for await(const page of this.iterPages()){
for(const item of page.getPaginatedItems()){yield item}}}}return AbstractPage2})();
var PagePromise=(()=>{class PagePromise2 extends _api_promise_mjs__WEBPACK_IMPORTED_MODULE_3__.C{constructor(client,request,Page2){
super(client,request,async(client2,props)=>new Page2(client2,props.response,await(0,_internal_parse_mjs__WEBPACK_IMPORTED_MODULE_4__.c)(client2,props),props.options))}async*[Symbol.asyncIterator](){
const page=await this;for await(const item of page){yield item}}}return PagePromise2})();
class Page extends AbstractPage{constructor(client,response,body,options){super(client,response,body,options);
this.data=body.data||[];this.has_more=body.has_more||false;this.first_id=body.first_id||null;
this.last_id=body.last_id||null}getPaginatedItems(){return this.data??[]}hasNextPage(){if(this.has_more===false){return false}return this.nextPageRequestOptions()!=null}nextPageRequestOptions(){
if(this.options.query?.["before_id"]){const first_id=this.first_id;if(!first_id){return null}return{...this.options,query:{
...(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_5__.i8)(this.options.query),before_id:first_id}}}const cursor=this.last_id;
if(!cursor){return null}return{...this.options,query:{...(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_5__.i8)(this.options.query),after_id:cursor}}}}class TokenPage extends AbstractPage{
constructor(client,response,body,options){super(client,response,body,options);this.data=body.data||[];
this.has_more=body.has_more||false;this.next_page=body.next_page||null}getPaginatedItems(){return this.data??[]}hasNextPage(){
if(this.has_more===false){return false}return super.hasNextPage()}nextPageRequestOptions(){const cursor=this.next_page;
if(!cursor){return null}return{...this.options,query:{...(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_5__.i8)(this.options.query),page_token:cursor}}}}class PageCursor extends AbstractPage{
constructor(client,response,body,options){super(client,response,body,options);this.data=body.data||[];
this.next_page=body.next_page||null}getPaginatedItems(){return this.data??[]}hasNextPage(){return this.nextPageRequestOptions()!=null}nextPageRequestOptions(){
const cursor=this.next_page;if(!cursor){return null}return{...this.options,query:{...(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_5__.i8)(this.options.query),
page:cursor}}}}class BidirectionalPageCursor extends AbstractPage{constructor(client,response,body,options){super(client,response,body,options);
this.data=body.data||[];this.next_page=body.next_page||null;this.prev_page=body.prev_page||null}getPaginatedItems(){return this.data??[]}hasNextPage(){
return this.nextPageRequestOptions()!=null}nextPageRequestOptions(){const cursor=this.next_page;
if(!cursor){return null}return{...this.options,query:{...(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_5__.i8)(this.options.query),page:cursor}}}}class ReportPageCursor extends AbstractPage{
constructor(client,response,body,options){super(client,response,body,options);this.data=body.data||[];
this.next_page=body.next_page||null;this.has_more=body.has_more||false;this.data_refreshed_at=body.data_refreshed_at||null}getPaginatedItems(){
return this.data??[]}hasNextPage(){if(this.has_more===false){return false}return this.nextPageRequestOptions()!=null}nextPageRequestOptions(){
const cursor=this.next_page;if(!cursor){return null}return{...this.options,query:{...(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_5__.i8)(this.options.query),
page:cursor}}}}}),28234:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
h:()=>APIResource});class APIResource{constructor(client){this._client=client}}}),32902:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Z:()=>Stream});var _internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22448);
var _error_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(13228);var _internal_shims_mjs__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(95810);
var _internal_decoders_line_mjs__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(51012);
var _internal_errors_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(82329);
var _internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(70740);
var _internal_utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(79447);
var _internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95304);
var _internal_request_signal_mjs__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(13116);
var _internal_request_state_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(47159);
var _Stream_client;var Stream=(()=>{class Stream2{constructor(iterator,controller,client){this.iterator=iterator;
_Stream_client.set(this,void 0);this.controller=controller;(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_Stream_client,client,"f")}static rawEvents(response,
controller=new AbortController){return _iterSSEMessages2(response,controller)}static fromSSEResponse(response,controller,client,errorOptions,streamIdleTimeout){
let consumed=false;const logger=client?(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_1__.WG)(client):console;
if(_internal_request_state_mjs__WEBPACK_IMPORTED_MODULE_2__.Sv.has(response))streamIdleTimeout=null;
async function*iterator(){if(consumed){throw new _error_mjs__WEBPACK_IMPORTED_MODULE_3__.pJ("Cannot iterate over a consumed stream, use `.tee()` to split the stream.")}consumed=true;
let done=false;try{for await(const sse of _iterSSEMessages2(response,controller,streamIdleTimeout)){if(sse.event==="ping"){
continue}if(sse.event===null){continue}if(sse.event==="error"){const body=(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__.ml)(sse.data)??sse.data;
const type=body?.error?.type;throw new _error_mjs__WEBPACK_IMPORTED_MODULE_3__.LG(void 0,body,void 0,response.headers,type,errorOptions)}else{
if(!sse.data)continue;try{yield JSON.parse(sse.data)}catch(e){logger.error(`Could not parse message into JSON:`,sse.data);
logger.error(`From chunk:`,sse.raw);throw e}}}done=true}catch(e){if((0,_internal_errors_mjs__WEBPACK_IMPORTED_MODULE_5__.zf)(e))return;
throw e}finally{if(!done)controller.abort();(0,_internal_request_signal_mjs__WEBPACK_IMPORTED_MODULE_6__.TI)(controller)}}return new Stream2(iterator,controller,
client)}static fromReadableStream(readableStream,controller,client){let consumed=false;
async function*iterLines(){const lineDecoder=new _internal_decoders_line_mjs__WEBPACK_IMPORTED_MODULE_7__.h;
const iter=(0,_internal_shims_mjs__WEBPACK_IMPORTED_MODULE_8__.LK)(readableStream);
for await(const chunk of iter){for(const line of lineDecoder.decode(chunk)){yield line}}for(const line of lineDecoder.flush()){
yield line}}async function*iterator(){if(consumed){throw new _error_mjs__WEBPACK_IMPORTED_MODULE_3__.pJ("Cannot iterate over a consumed stream, use `.tee()` to split the stream.")}consumed=true;
let done=false;try{for await(const line of iterLines()){if(done)continue;if(line)yield JSON.parse(line)}done=true}catch(e){
if((0,_internal_errors_mjs__WEBPACK_IMPORTED_MODULE_5__.zf)(e))return;throw e}finally{if(!done)controller.abort();
(0,_internal_request_signal_mjs__WEBPACK_IMPORTED_MODULE_6__.TI)(controller)}}return new Stream2(iterator,controller,client)}[(_Stream_client=new WeakMap,Symbol.asyncIterator)](){
return this.iterator()}tee(){const left=[];const right=[];const iterator=this[Symbol.asyncIterator]();
const teeIterator=queue=>{return{next:()=>{if(queue.length===0){const result=iterator.next();
left.push(result);right.push(result)}return queue.shift()}}};return[new Stream2(()=>teeIterator(left),this.controller,(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,
_Stream_client,"f")),new Stream2(()=>teeIterator(right),this.controller,(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_Stream_client,"f"))]}toReadableStream(){
const self2=this;let iter;return(0,_internal_shims_mjs__WEBPACK_IMPORTED_MODULE_8__.VT)({async start(){iter=self2[Symbol.asyncIterator]()},async pull(ctrl){
try{const{value,done}=await iter.next();if(done)return ctrl.close();const bytes=(0,_internal_utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_9__.YH)(JSON.stringify(value)+"\n");
ctrl.enqueue(bytes)}catch(err){ctrl.error(err)}},async cancel(){if(iter.return)self2.controller.abort();
await iter.return?.()}})}}return Stream2})();async function*_iterSSEMessages2(response,controller,idleTimeout){if(!response.body){
controller.abort();if(typeof globalThis.navigator!=="undefined"&&globalThis.navigator.product==="ReactNative"){throw new _error_mjs__WEBPACK_IMPORTED_MODULE_3__.pJ(`The default react-native fetch implementation does not support streaming. Please use expo/fetch: https://docs.expo.dev/versions/latest/sdk/expo/#expofetch-api`)}throw new _error_mjs__WEBPACK_IMPORTED_MODULE_3__.pJ(`Attempted to iterate over a response with no body`)}const decoder=new TextDecoder("utf-8",
{ignoreBOM:true});let text="";let endsWithCR=false;let event=null;let data=[];let raw=[];
const takeLine=line=>{if(line.charCodeAt(0)===65279)line=line.slice(1);if(!line){if(!event&&!data.length)return null;
const sse={event,data:data.join("\n"),raw};event=null;data=[];raw=[];return sse}raw.push(line);
const colon=line.indexOf(":");if(colon===0)return null;const fieldname=colon===-1?line:line.slice(0,colon);
if(fieldname!=="event"&&fieldname!=="data")return null;const value=colon===-1?"":line.slice(line.charCodeAt(colon+1)===32?colon+2:colon+1);
if(fieldname==="event")event=value;else data.push(value);return null};for await(const chunk of(0,_internal_shims_mjs__WEBPACK_IMPORTED_MODULE_8__.LK)(response.body,
controller,idleTimeout)){if(chunk==null)continue;const decoded=decoder.decode(typeof chunk==="string"?(0,_internal_utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_9__.YH)(chunk):chunk,
{stream:true});text+=decoded;if(!endsWithCR&&!decoded.includes("\n")&&!decoded.includes("\r"))continue;
let start=0;if(!text.includes("\r")){let end;while((end=text.indexOf("\n",start))!==-1){const sse=takeLine(text.slice(start,end));
start=end+1;if(sse)yield sse}}else{for(let i=0;i<text.length;i++){const char=text[i];
if(char!=="\n"&&char!=="\r")continue;if(char==="\r"&&i+1===text.length)break;const sse=takeLine(text.slice(start,i));
if(char==="\r"&&text[i+1]==="\n")i++;start=i+1;if(sse)yield sse}}text=text.slice(start);
endsWithCR=text.endsWith("\r")}text+=decoder.decode();if(text){for(const line of text.replace(/\r$/,"").split(/\r\n|[\n\r]/)){
const sse=takeLine(line);if(sse)yield sse}}}}),4319:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>MODEL_NONSTREAMING_TOKENS});const MODEL_NONSTREAMING_TOKENS={"claude-opus-4@20250514":8192,"anthropic.claude-opus-4-1-20250805-v1:0":8192,
"claude-opus-4-1@20250805":8192}}),11067:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>DEPRECATED_MODELS});const DEPRECATED_MODELS={"claude-opus-4-5":"January 22nd, 2027","claude-opus-4-5-20251101":"January 22nd, 2027"}}),
78352:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
K:()=>MODELS_TO_WARN_WITH_THINKING_ENABLED});const MODELS_TO_WARN_WITH_THINKING_ENABLED=["claude-opus-4-6"]}),33756:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{j:()=>JSONLDecoder});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);var _shims_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95810);
var _line_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51012);var JSONLDecoder=(()=>{class JSONLDecoder2{constructor(iterator,controller,response){
this.iterator=iterator;this.response=response;this.controller=controller}async*decoder(){const iterator=this.iterator;
if(!iterator){throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ("Cannot iterate over a consumed stream.")}this.iterator=void 0;
const lineDecoder=new _line_mjs__WEBPACK_IMPORTED_MODULE_1__.h;for await(const chunk of iterator){for(const line of lineDecoder.decode(chunk)){
yield JSON.parse(line)}}for(const line of lineDecoder.flush()){yield JSON.parse(line)}}[Symbol.asyncIterator](){return this.decoder()}static fromResponse(response,
controller,streamIdleTimeout){if(!response.body){controller.abort();if(typeof globalThis.navigator!=="undefined"&&globalThis.navigator.product==="ReactNative"){
throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ(`The default react-native fetch implementation does not support streaming. Please use expo/fetch: https://docs.expo.dev/versions/latest/sdk/expo/#expofetch-api`)}throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ(`Attempted to iterate over a response with no body`)}const chunks=(0,
_shims_mjs__WEBPACK_IMPORTED_MODULE_2__.LK)(response.body,controller,streamIdleTimeout);
return new JSONLDecoder2(chunks,controller,response)}}return JSONLDecoder2})()}),51012:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h:()=>LineDecoder});var _tslib_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22448);
var _utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(79447);var _LineDecoder_buffer,_LineDecoder_carriageReturnIndex,_LineDecoder_hasCarriage;
var LineDecoder=(()=>{class LineDecoder2{constructor(){_LineDecoder_buffer.set(this,void 0);
_LineDecoder_carriageReturnIndex.set(this,void 0);_LineDecoder_hasCarriage.set(this,void 0);
(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_buffer,new Uint8Array,"f");
(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_carriageReturnIndex,null,"f");
(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_hasCarriage,false,"f")}decode(chunk){if(chunk==null){return[]}const binaryChunk=chunk instanceof ArrayBuffer?new Uint8Array(chunk):typeof chunk==="string"?(0,
_utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_1__.YH)(chunk):chunk;const pendingLength=(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_buffer,"f").length;
(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_buffer,(0,_utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_1__.Id)([(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,
_LineDecoder_buffer,"f"),binaryChunk]),"f");const hasCarriage=(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_hasCarriage,(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,
_LineDecoder_hasCarriage,"f")||(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_buffer,"f").includes(13,pendingLength),"f");
const lines=[];let searchStart=pendingLength;let patternIndex;while((patternIndex=findNewlineIndex((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_buffer,
"f"),searchStart??(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_carriageReturnIndex,"f"),hasCarriage))!=null){
searchStart=null;if(patternIndex.carriage&&(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_carriageReturnIndex,"f")==null){
(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_carriageReturnIndex,patternIndex.index,"f");
continue}if((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_carriageReturnIndex,"f")!=null&&(patternIndex.index!==(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,
_LineDecoder_carriageReturnIndex,"f")+1||patternIndex.carriage)){lines.push((0,_utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_1__.CE)((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,
_LineDecoder_buffer,"f").subarray(0,(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_carriageReturnIndex,"f")-1)));
(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_buffer,(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_buffer,"f").subarray((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,
_LineDecoder_carriageReturnIndex,"f")),"f");(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_carriageReturnIndex,null,"f");
continue}const endIndex=(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_carriageReturnIndex,"f")!==null?patternIndex.preceding-1:patternIndex.preceding;
const line=(0,_utils_bytes_mjs__WEBPACK_IMPORTED_MODULE_1__.CE)((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_buffer,"f").subarray(0,endIndex));
lines.push(line);(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_buffer,(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_buffer,"f").subarray(patternIndex.index),
"f");(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_LineDecoder_carriageReturnIndex,null,"f")}return lines}flush(){
if(!(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_LineDecoder_buffer,"f").length){return[]}return this.decode("\n")}}_LineDecoder_buffer=new WeakMap,_LineDecoder_carriageReturnIndex=new WeakMap,
_LineDecoder_hasCarriage=new WeakMap;LineDecoder2.NEWLINE_CHARS=new Set(["\n","\r"]);
LineDecoder2.NEWLINE_REGEXP=/\r\n|[\n\r]/g;return LineDecoder2})();function findNewlineIndex(buffer,startIndex,hasCarriage){
const newline=10;const carriage=13;if(!hasCarriage){const i=buffer.indexOf(newline,startIndex??0);
return i===-1?null:{preceding:i,index:i+1,carriage:false}}for(let i=startIndex??0;
i<buffer.length;i++){if(buffer[i]===newline){return{preceding:i,index:i+1,carriage:false}}if(buffer[i]===carriage){return{
preceding:i,index:i+1,carriage:true}}}return null}function findDoubleNewlineIndex(buffer){const newline=10;
const carriage=13;for(let i=0;i<buffer.length-1;i++){if(buffer[i]===newline&&buffer[i+1]===newline){return i+2}if(buffer[i]===carriage&&buffer[i+1]===carriage){
return i+2}if(buffer[i]===carriage&&buffer[i+1]===newline&&i+3<buffer.length&&buffer[i+2]===carriage&&buffer[i+3]===newline){
return i+4}}return-1}}),82329:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
W4:()=>toFetchOriginError,c_:()=>describeFetchFailure,r$:()=>isFetchOriginError,rW:()=>castToError2,zf:()=>isAbortError,zt:()=>isDroppedConnection});
function isAbortError(err){return typeof err==="object"&&err!==null&&("name"in err&&err.name==="AbortError"||"message"in err&&String(err.message).includes("FetchRequestCanceledException"))}const isDroppedConnection=error=>error.name==="TypeError"||error.code==="ECONNRESET"||error.message==="Network connection lost.";
const castToError2=err=>{if(err instanceof Error)return err;if(typeof err==="object"&&err!==null){try{const tag=Object.prototype.toString.call(err);
if(tag==="[object Error]"||tag==="[object DOMException]"){const error=new Error(err.message,err.cause?{cause:err.cause}:{
});if(err.stack)error.stack=err.stack;if(err.cause&&!error.cause)error.cause=err.cause;
if(err.name)error.name=err.name;return error}}catch{}try{return new Error(JSON.stringify(err))}catch{}}return new Error(err)};
const describeFetchFailure=err=>{let innermost=err;const seen=new Set;while(typeof innermost.cause==="object"&&innermost.cause!==null&&!seen.has(innermost.cause)){
seen.add(innermost);innermost=innermost.cause}const{code,name}=innermost;return typeof code==="string"?code:typeof name==="string"?name:"Error"};
const fetchOriginErrors=new WeakSet;function isFetchOriginError(err){return typeof err==="object"&&err!==null&&fetchOriginErrors.has(err)}function toFetchOriginError(err){
const error=castToError2(err);fetchOriginErrors.add(error);return error}}),87230:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DN:()=>appendHeaderValue2,db:()=>buildHeaders});
var _utils_values_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(70740);const brand_privateNullableHeaders=Symbol.for("brand.privateNullableHeaders");
function*iterateHeaders(headers){if(!headers)return;if(brand_privateNullableHeaders in headers){const{values,nulls}=headers;
yield*values.entries();for(const name of nulls){yield[name,null]}return}let shouldClear=false;
let iter;if(headers instanceof Headers){iter=headers.entries()}else if((0,_utils_values_mjs__WEBPACK_IMPORTED_MODULE_0__.MH)(headers)){
iter=headers}else{shouldClear=true;iter=Object.entries(headers??{})}for(let row of iter){const name=row[0];
if(typeof name!=="string")throw new TypeError("expected header name to be a string");
const values=(0,_utils_values_mjs__WEBPACK_IMPORTED_MODULE_0__.MH)(row[1])?row[1]:[row[1]];
let didClear=false;for(const value of values){if(value===void 0)continue;if(shouldClear&&!didClear){didClear=true;
yield[name,clearSentinel]}yield[name,value]}}}const clearSentinel=Symbol("clear");
const APPEND_HEADERS=new Set(["x-stainless-helper"]);const appendHeaderValue2=(existing,addition)=>{const tokens=existing?existing.split(",").map(t=>t.trim()).filter(Boolean):[];
for(const tok of addition.split(",").map(t=>t.trim())){if(tok&&!tokens.includes(tok))tokens.push(tok)}return tokens.join(", ")};
const buildHeaders=newHeaders=>{const targetHeaders=new Headers;const nullHeaders=new Set;
for(const headers of newHeaders){const seenHeaders=new Set;for(const[name,value]of iterateHeaders(headers)){const lowerName=name.toLowerCase();
if(APPEND_HEADERS.has(lowerName)){if(value===clearSentinel)continue;if(value===null){targetHeaders.delete(name);
nullHeaders.add(lowerName)}else{targetHeaders.set(name,appendHeaderValue2(targetHeaders.get(name),value));
nullHeaders.delete(lowerName)}continue}if(value===clearSentinel||!seenHeaders.has(lowerName)){targetHeaders.delete(name);
seenHeaders.add(lowerName);if(value===clearSentinel)continue}if(value===null){targetHeaders.delete(name);
nullHeaders.add(lowerName)}else{try{targetHeaders.append(name,value)}catch{throw new TypeError(`The value of the \`${name}\` header contains a line break or another invalid character`)}nullHeaders.delete(lowerName)}}}return{
[brand_privateNullableHeaders]:true,values:targetHeaders,nulls:nullHeaders}};const isEmptyHeaders=headers=>{for(const _ of iterateHeaders(headers))return false;
return true}}),67491:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
P:()=>JSON_BUF_PROPERTY,p:()=>withLazyInput});;const LITERALS=["true","false","null"];
const isWhitespace=char=>char===" "||char==="	"||char==="\n"||char==="\r",isTruncatedLiteral=(word,rest)=>LITERALS.some(literal=>literal!==word&&literal.startsWith(word))&&[...rest].every(isWhitespace),
tokenize=input=>{let current=0;let tokens=[];while(current<input.length){let char=input[current];
if(char==="{"){tokens.push({type:"brace",value:"{"});current++;continue}if(char==="}"){tokens.push({type:"brace",value:"}"});
current++;continue}if(char==="["){tokens.push({type:"paren",value:"["});current++;
continue}if(char==="]"){tokens.push({type:"paren",value:"]"});current++;continue}if(char===":"){tokens.push({type:"separator",value:":"});
current++;continue}if(char===","){tokens.push({type:"delimiter",value:","});current++;
continue}if(char==='"'){const start=current+1;let end=start;let danglingQuote=false;
while(true){end=input.indexOf('"',end);if(end===-1){danglingQuote=true;break}let backslashes=0;
let i=end-1;while(i>=start&&input[i]==="\\"){backslashes++;i--}if(backslashes%2===0)break;
end++}if(danglingQuote){current=input.length}else{tokens.push({type:"string",value:input.slice(start,end)});
current=end+1}continue}if(isWhitespace(char)){current++;continue}let NUMBERS=/[0-9]/;
if(char&&NUMBERS.test(char)||char==="-"||char==="."){let value="";if(char==="-"){value+=char;
char=input[++current]}while(char&&(NUMBERS.test(char)||char==="."||char==="e"||char==="E"||(char==="-"||char==="+")&&(value[value.length-1]==="e"||value[value.length-1]==="E"))){
value+=char;char=input[++current]}tokens.push({type:"number",value,unterminated:current===input.length});
continue}let LETTERS=/[a-z]/i;if(char&&LETTERS.test(char)){let value="";while(char&&LETTERS.test(char)){if(current===input.length){
break}value+=char;char=input[++current]}if(LITERALS.includes(value)){tokens.push({type:"name",value})}else if(!isTruncatedLiteral(value,input.slice(current))){
return null}continue}return null}return tokens},strip=tokens=>{let open=[];for(const token of tokens){if(token.type==="brace"||token.type==="paren"){
if(token.value==="{"||token.value==="["){open.push(token.value)}else{open.pop()}}}let innermostOpenBracket=open[open.length-1];
let length=tokens.length;let JSON_NUMBER=/^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?$/;
while(length>0){let lastToken=tokens[length-1];switch(lastToken.type){case"separator":length--;
continue;case"number":if(lastToken.unterminated||!JSON_NUMBER.test(lastToken.value)){length--;
continue}break;case"string":let tokenBeforeTheLastToken=tokens[length-2];if(innermostOpenBracket==="{"&&(tokenBeforeTheLastToken?.type==="delimiter"||tokenBeforeTheLastToken?.type==="brace"&&tokenBeforeTheLastToken.value==="{")){
length--;continue}break;case"delimiter":length--;break}break}return tokens.slice(0,length)},unstrip=tokens=>{let tail=[];
for(const token of tokens){if(token.type!=="brace"&&token.type!=="paren"){continue}if(token.value==="{"){tail.push("}")}else if(token.value==="["){
tail.push("]")}else if(tail.pop()!==token.value){return null}}if(tail.length>0){tail.reverse().map(item=>{if(item==="}"){
tokens.push({type:"brace",value:"}"})}else if(item==="]"){tokens.push({type:"paren",value:"]"})}})}return tokens},isScalar=token=>token?.type==="string"||token?.type==="number"||token?.type==="name",
generate=tokens=>{let output="";tokens.map((token,index)=>{if(isScalar(tokens[index-1])&&isScalar(token)){output+=" "}switch(token.type){
case"string":output+='"'+token.value+'"';break;default:output+=token.value;break}});
return output},partialParse=input=>{const tokens=tokenize(input);const completed=tokens&&unstrip(strip(tokens));
return JSON.parse(completed?generate(completed):input)};;const JSON_BUF_PROPERTY="__json_buf";
function withLazyInput(prev,jsonBuf){const next={};for(const key of Object.keys(prev)){if(key!=="input")next[key]=prev[key]}Object.defineProperty(next,JSON_BUF_PROPERTY,
{value:jsonBuf,enumerable:false,writable:true});let input;let parsed=false;Object.defineProperty(next,"input",{enumerable:true,configurable:true,get(){
if(!parsed){input=jsonBuf?partialParse(jsonBuf):{};parsed=true}return input}});return next}}),44137:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F:()=>addResponseIDs,c:()=>defaultParseResponse});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(13228);var _errors_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(82329);
var _utils_timeout_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(69343);var _core_streaming_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(32902);
var _utils_values_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(70740);var _utils_log_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95304);
var _request_signal_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(13116);
async function defaultParseResponse(client,props){const{response,requestLogID,retryOfRequestLogID,startTime}=props;
const body=await(async()=>{if(props.options.stream){(0,_utils_log_mjs__WEBPACK_IMPORTED_MODULE_0__.WG)(client).debug("response",response.status,response.url,response.headers,
response.body);return _core_streaming_mjs__WEBPACK_IMPORTED_MODULE_1__.Z.fromSSEResponse(response,props.controller,client,props.errorOptions,props.streamIdleTimeout)}if(response.status===204){
return null}if(props.options.__binaryResponse){return response}const contentType=response.headers.get("content-type");
const mediaType=contentType?.split(";")[0]?.trim();const isJSON=mediaType?.includes("application/json")||mediaType?.endsWith("+json");
if(isJSON){const contentLength=response.headers.get("content-length");if(contentLength==="0"){return void 0}const json=await readBody(props,()=>response.json());
return addResponseIDs(json,response)}const text=await readBody(props,()=>response.text());
return text})().finally(()=>{if(!props.options.stream&&!props.options.__binaryResponse){(0,_request_signal_mjs__WEBPACK_IMPORTED_MODULE_2__.TI)(props.controller)}});
(0,_utils_log_mjs__WEBPACK_IMPORTED_MODULE_0__.dF)((0,_utils_log_mjs__WEBPACK_IMPORTED_MODULE_0__.WG)(client),`[${requestLogID}] response parsed`,{
retryOfRequestLogID,url:response.url,status:response.status,body,durationMs:Date.now()-startTime});
hideSensitiveProperties(body,props.options.__sensitiveProperties);return body}function hideSensitiveProperties(value,paths,isBody=true){
if(!paths||!(0,_utils_values_mjs__WEBPACK_IMPORTED_MODULE_3__.sA)(value)||!paths.some(path=>(0,_utils_values_mjs__WEBPACK_IMPORTED_MODULE_3__.$3)(value,path[0])))return;
Object.defineProperty(value,Symbol.for("nodejs.util.inspect.custom"),{value(){return paths.reduce(redact,{...this})},enumerable:false,configurable:true});
if(!isBody)return;for(const key of new Set(paths.map(path=>path[0]))){if(!Array.isArray(value[key]))continue;
const inside=paths.filter(path=>path[0]===key).map(path=>path.slice(1));for(const item of value[key])hideSensitiveProperties(item,inside,false)}}function redact(value,
path){const[key,...rest]=path;if(key===void 0)return"REDACTED";if(Array.isArray(value))return value.map(item=>redact(item,path));
if(!(0,_utils_values_mjs__WEBPACK_IMPORTED_MODULE_3__.sA)(value)||!(0,_utils_values_mjs__WEBPACK_IMPORTED_MODULE_3__.$3)(value,key))return value;
return{...value,[key]:redact(value[key],rest)}}async function readBody({response,controller,bodyTimeout},read){const unread=!response.bodyUsed&&!response.body?.locked;
try{return await(0,_utils_timeout_mjs__WEBPACK_IMPORTED_MODULE_4__.w)(read(),bodyTimeout,controller,"Timed out reading the response body.")}catch(err){
const error=(0,_errors_mjs__WEBPACK_IMPORTED_MODULE_5__.rW)(err);if(unread&&(0,_errors_mjs__WEBPACK_IMPORTED_MODULE_5__.zt)(error))throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_6__.xX({
cause:error});throw err}}function addResponseIDs(value,response){if(!value||typeof value!=="object"||Array.isArray(value)){
return value}return Object.defineProperties(value,{_request_id:{value:response.headers.get("request-id"),enumerable:false},_workspace_id:{
value:response.headers.get("anthropic-workspace-id"),enumerable:false}})}}),13116:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{TI:()=>releaseRequestSignal2,dY:()=>armAbandonmentBackstop,xx:()=>registerRequestSignalCleanup});
const cleanups=new WeakMap;const registry=typeof globalThis.FinalizationRegistry==="function"?new globalThis.FinalizationRegistry(controller=>releaseRequestSignal2(controller)):null;
function makeCleanup(signal,listener){return()=>signal.removeEventListener("abort",listener)}function registerRequestSignalCleanup(controller,signal,listener){
cleanups.set(controller,makeCleanup(signal,listener))}function armAbandonmentBackstop(body,controller){if(cleanups.has(controller))registry?.register(body,controller,
controller)}function releaseRequestSignal2(controller){const cleanup=cleanups.get(controller);
if(cleanup){cleanups.delete(controller);registry?.unregister(controller);cleanup()}}}),47159:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>continuedCalls,Sv:()=>selfTimedResponses2,l7:()=>lastFetches2,l8:()=>attemptAborts});
const attemptAborts=new WeakMap;const continuedCalls=new WeakSet;const selfTimedResponses2=new WeakSet;
const lastFetches2=new WeakMap}),95810:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Dk:()=>CancelReadableStream,LK:()=>iterBody,VG:()=>ReadableStreamFrom,VT:()=>makeReadableStream,We:()=>getDefaultFetch});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(13228);var _errors_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(82329);
var _utils_timeout_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(69343);function getDefaultFetch(){if(typeof fetch!=="undefined"){
return fetch}throw new Error("`fetch` is not defined as a global; Either pass `fetch` to the client, `new Anthropic({ fetch })` or polyfill the global, `globalThis.fetch = fetch`")}function makeReadableStream(...args){
const ReadableStream2=globalThis.ReadableStream;if(typeof ReadableStream2==="undefined"){throw new Error("`ReadableStream` is not defined as a global; You will need to polyfill it, `globalThis.ReadableStream = ReadableStream`")}return new ReadableStream2(...args)}function ReadableStreamFrom(iterable){
let iter=Symbol.asyncIterator in iterable?iterable[Symbol.asyncIterator]():iterable[Symbol.iterator]();
return makeReadableStream({start(){},async pull(controller){const{done,value}=await iter.next();
if(done){controller.close()}else{controller.enqueue(value)}},async cancel(){await iter.return?.()}})}function readableStreamIterator(stream,signal){
if(!stream.getReader)return stream[Symbol.asyncIterator]();const reader=stream.getReader();
let cancelled=false;const cancel=async()=>{cancelled=true;try{await reader.cancel()}catch{}};
const stopListening=()=>signal?.removeEventListener("abort",cancel);if(signal?.aborted)cancel();
else signal?.addEventListener("abort",cancel,{once:true});reader.closed?.then(stopListening,stopListening);
return{async next(){try{const result=await reader.read();if(result?.done&&cancelled){throw Object.assign(new Error("This operation was aborted"),{
name:"AbortError"})}if(result?.done)reader.releaseLock();return result}catch(e){reader.releaseLock();
throw e}},async return(){const cancelPromise=reader.cancel();reader.releaseLock();
await cancelPromise;return{done:true,value:void 0}}}}function closeWithoutWaiting(iter){return{next:()=>iter.next(),async return(){
iter.return?.().catch(()=>{});return{done:true,value:void 0}}}}const droppedReaders=typeof FinalizationRegistry==="undefined"?void 0:new FinalizationRegistry(async iter=>{
try{await iter.return?.()}catch{}});async function*ReadableStreamToAsyncIterable(stream,signal){const iter=readableStreamIterator(stream,signal);
const reader={};droppedReaders?.register(reader,iter,reader);try{for await(const chunk of{[Symbol.asyncIterator]:()=>closeWithoutWaiting(iter)})yield chunk}finally{
droppedReaders?.unregister(reader)}}async function*iterBody(body,controller,idleTimeout){const locked=body.locked;
const chunks=ReadableStreamToAsyncIterable(body,controller?.signal);try{yield*controller&&idleTimeout!=null?limitReads(chunks,controller,idleTimeout):chunks}catch(err){
const error=(0,_errors_mjs__WEBPACK_IMPORTED_MODULE_0__.rW)(err);if(!locked&&(0,_errors_mjs__WEBPACK_IMPORTED_MODULE_0__.zt)(error))throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_1__.xX({
cause:error});throw err}}function limitReads(chunks,controller,ms){const message=`Received no data from the stream for ${ms/1e3}s (streamIdleTimeout)`;
return{[Symbol.asyncIterator]:()=>({next:()=>(0,_utils_timeout_mjs__WEBPACK_IMPORTED_MODULE_2__.w)(chunks.next(),ms,controller,message),return:()=>chunks.return()})}}async function CancelReadableStream(stream){
if(stream===null||typeof stream!=="object")return;if(stream[Symbol.asyncIterator]){await stream[Symbol.asyncIterator]().return?.();
return}const reader=stream.getReader();const cancelPromise=reader.cancel();reader.releaseLock();
await cancelPromise}}),18109:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
G$:()=>stainlessHelperHeader,J8:()=>wasCreatedByStainlessHelper,cZ:()=>stainlessHelperHeaderFromFile,iA:()=>STAINLESS_HELPER_HEADER2,uq:()=>STAINLESS_HELPER_METHOD_HEADER,
vF:()=>SDK_HELPER_SYMBOL,wd:()=>helperHeader,yu:()=>collectStainlessHelpers});const STAINLESS_HELPER_HEADER2="x-stainless-helper";
const STAINLESS_HELPER_METHOD_HEADER="x-stainless-helper-method";function helperHeader(value){return{[STAINLESS_HELPER_HEADER2]:value}}function hasHelper2(headers,
value){const helpers=headers.get(STAINLESS_HELPER_HEADER2)?.split(",")??[];return helpers.some(helper=>helper.trim()===value)}const SDK_HELPER_SYMBOL=Symbol("anthropic.sdk.stainlessHelper");
function wasCreatedByStainlessHelper(value){return typeof value==="object"&&value!==null&&SDK_HELPER_SYMBOL in value}function collectStainlessHelpers(tools,messages){
const helpers=new Set;if(tools){for(const tool of tools){if(wasCreatedByStainlessHelper(tool)){helpers.add(tool[SDK_HELPER_SYMBOL])}}}if(messages){
for(const message of messages){if(wasCreatedByStainlessHelper(message)){helpers.add(message[SDK_HELPER_SYMBOL])}const content=message.content;
if(Array.isArray(content)){for(const block of content){if(wasCreatedByStainlessHelper(block)){helpers.add(block[SDK_HELPER_SYMBOL])}const definition=block?.tool?.definition;
if(wasCreatedByStainlessHelper(definition)){helpers.add(definition[SDK_HELPER_SYMBOL])}}}}}return Array.from(helpers)}function stainlessHelperHeader(tools,messages){
const helpers=collectStainlessHelpers(tools,messages);if(helpers.length===0)return{};
return{[STAINLESS_HELPER_HEADER2]:helpers.join(", ")}}function stainlessHelperHeaderFromFile(file){if(wasCreatedByStainlessHelper(file)){
return{[STAINLESS_HELPER_HEADER2]:file[SDK_HELPER_SYMBOL]}}return{}}}),86514:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GW:()=>ATTR_GEN_AI_CONVERSATION_ID,U7:()=>ATTR_GEN_AI_PROVIDER_NAME,OR:()=>ATTR_HTTP_RESPONSE_STATUS_CODE,tx:()=>SPAN_ATTRIBUTES,
Bv:()=>contextManager,AY:()=>endAPICallSpan,Qd:()=>endAPICallSpanWhenStreamEnds,EK:()=>getTracer,M5:()=>guardTracing,nf:()=>injectTraceHeaders,jE:()=>observeStream,
Yr:()=>propagator,fh:()=>recordAttempt,qw:()=>resolveOpenTelemetryOptions,o7:()=>setCreatedIDAttribute,Rc:()=>setErrorStatus,PJ:()=>setResponseAttributes,em:()=>setResponseHeaderAttributes,
rX:()=>startAPICallSpan});var trace_api=__webpack_require__(93364);var context=__webpack_require__(15508);
;const context_api_context=context._.getInstance();var propagation_api=__webpack_require__(64847);
var span_kind=__webpack_require__(94432);var trace_status=__webpack_require__(97161);
var TextMapPropagator=__webpack_require__(67014);var core_error=__webpack_require__(13228);
var streaming=__webpack_require__(32902);var errors=__webpack_require__(82329);var internal_headers=__webpack_require__(87230);
var env=__webpack_require__(36115);var log=__webpack_require__(95304);;const INSTRUMENTATION_SCOPE="com.anthropic.sdk.typescript";
const ATTR_ERROR_TYPE="error.type";const ATTR_GEN_AI_CONVERSATION_ID="gen_ai.conversation.id";
const ATTR_GEN_AI_PROVIDER_NAME="gen_ai.provider.name";const ATTR_HTTP_REQUEST_METHOD="http.request.method";
const ATTR_HTTP_REQUEST_RESEND_COUNT="http.request.resend_count";const ATTR_HTTP_RESPONSE_STATUS_CODE="http.response.status_code";
const ATTR_HTTP_ROUTE="http.route";const ATTR_SERVER_ADDRESS="server.address";const ATTR_SERVER_PORT="server.port";
const ATTR_URL_FULL="url.full";const ATTR_URL_PATH="url.path";const ATTR_URL_QUERY="url.query";
const ATTR_URL_SCHEME="url.scheme";const ATTR_ANTHROPIC_SESSION_THREAD_ID="anthropic.session.thread.id";
const DEFAULT_MAX_CONTENT_BYTES=75e4;function resolveOpenTelemetryOptions(option){const{tracerProvider,propagation,traces}=option===false?{
traces:false}:option??optionFromEnv();const{enabled,contentMode,maxContentBytes}=typeof traces==="boolean"?{enabled:traces}:traces??{
};return Object.freeze({tracerProvider,propagation:propagation??true,traces:Object.freeze({enabled:enabled??true,contentMode:contentMode==="content"?"content":"metadata_only",
maxContentBytes:maxContentBytes!==void 0&&Number.isInteger(maxContentBytes)&&maxContentBytes>=1?maxContentBytes:DEFAULT_MAX_CONTENT_BYTES})})}function optionFromEnv(){
const contentMode=(0,env.s)("ANTHROPIC_OPEN_TELEMETRY_TRACES_CONTENT_MODE")?.toLowerCase();
const maxContentBytes=(0,env.s)("ANTHROPIC_OPEN_TELEMETRY_TRACES_MAX_CONTENT_BYTES")??"";
return{propagation:(0,env.s)("ANTHROPIC_OPEN_TELEMETRY_PROPAGATION")?.toLowerCase()!=="false",traces:{enabled:(0,env.s)("ANTHROPIC_OPEN_TELEMETRY")?.toLowerCase()!=="false",
contentMode:contentMode==="content"?"content":"metadata_only",maxContentBytes:Number(/^\d+$/.exec(maxContentBytes)?.[0]??NaN)}}}function getTracer(option,version,
platform){if(!option.traces.enabled){return void 0}const scope=platform!==void 0?`${INSTRUMENTATION_SCOPE}.${platform}`:INSTRUMENTATION_SCOPE;
if(option.tracerProvider){return option.tracerProvider.getTracer(scope,version)}return{startSpan:(name,options,parent=contextManager().active())=>(registered()?.trace??trace_api.u).getTracer(scope,
version).startSpan(name,options,parent)}}function contextManager(){return registered()?.context??context_api_context}function propagator(){
return registered()?.propagation??propagation_api.$}function registered(){return Reflect.get(globalThis,Symbol.for("opentelemetry.js.api.1"))}function guardTracing(client,
step){try{return step()}catch(problem){if(client){(0,log.WG)(client).debug("could not record telemetry",problem)}return void 0}}function startAPICallSpan(client,
name,options,settings){if(options?.__span){return options.__span}const tracer=client._tracer;
if(!tracer){return void 0}return guardTracing(client,()=>{const startTime=Date.now();
const threadID=settings?.attributes?.[ATTR_ANTHROPIC_SESSION_THREAD_ID];const conversationId=options?.openTelemetry?.conversationId??(typeof threadID==="string"?threadID:void 0);
const span=tracer.startSpan(name,{kind:span_kind.v.CLIENT,attributes:{[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,...serverAttributes(client.baseURL),
...conversationId!=null?{[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:void 0,...settings?.route!=null?{[ATTR_HTTP_ROUTE]:settings.route}:void 0,...requestAttributes(client,
name,settings?.request),...settings?.attributes}});if(!span.isRecording()&&!(client.openTelemetry.propagation?Object.keys(injectContext(span)).length>0:trace_api.u.isSpanContextValid(span.spanContext()))){
return void 0}const{request:_,...kept}=settings??{};return{...kept,span,name,startTime}})}function setCreatedIDAttribute(call,data){
if(call.createdIDAttribute===void 0||typeof data!=="object"||data===null){return}const id2=data[call.createdIDField??"id"];
if(typeof id2==="string"){call.span.setAttribute(call.createdIDAttribute,id2)}}const SPAN_ATTRIBUTES={"anthropic.messages.create":{
constants:{"gen_ai.operation.name":"chat"},request:[["gen_ai.request.model",["model"],"string"],["gen_ai.request.max_tokens",["max_tokens"],"integer"],["gen_ai.request.reasoning.level",
["output_config","effort"],"string"],["anthropic.request.service_tier",["service_tier"],"string"],["anthropic.thinking.type",["thinking","type"],"string"],["anthropic.thinking.budget_tokens",
["thinking","budget_tokens"],"integer"]],requestHeaders:[["anthropic.beta","anthropic-beta",{array:"string"}]],stream:"gen_ai.request.stream",response:[["gen_ai.response.id",
["id"],"string"],["gen_ai.response.model",["model"],"string"],["anthropic.response.service_tier",["usage","service_tier"],"string"],["gen_ai.usage.reasoning.output_tokens",
["usage","output_tokens_details","thinking_tokens"],"integer"],["anthropic.message.stop_reason",["stop_reason"],"string"],["anthropic.message.stop_details.category",
["stop_details","category"],"string"]],responseSums:{over:["usage","iterations"],types:["message","fallback_message"],otherwise:["usage"],attributes:[["gen_ai.usage.input_tokens",
[["input_tokens"],["cache_read_input_tokens"],["cache_creation_input_tokens"]]],["gen_ai.usage.output_tokens",[["output_tokens"]]],["gen_ai.usage.cache_read.input_tokens",
[["cache_read_input_tokens"]]],["gen_ai.usage.cache_write.input_tokens",[["cache_creation_input_tokens"]]],["anthropic.usage.cache_creation.ephemeral_5m_input_tokens",
[["cache_creation","ephemeral_5m_input_tokens"]]],["anthropic.usage.cache_creation.ephemeral_1h_input_tokens",[["cache_creation","ephemeral_1h_input_tokens"]]]]}},
"anthropic.messages.count_tokens":{request:[["gen_ai.request.model",["model"],"string"]],response:[["anthropic.message.count_tokens.input_tokens",["input_tokens"],
"integer"]]},"anthropic.sessions.create":{request:[["anthropic.session.environment.id",["environment_id"],"string"]],response:[["gen_ai.agent.name",["agent","name"],
"string"],["gen_ai.request.model",["agent","model","id"],"string"]]}};function requestAttributes(client,name,request){const table=SPAN_ATTRIBUTES[name];
if(!table){return{}}const attributes={...table.constants};for(const[attribute,path,type]of table.request??[]){const value=guardTracing(client,()=>attributeValue(dig(request?.body,
path),type));if(value!==void 0){attributes[attribute]=value}}const{requestHeaders}=table;
if(requestHeaders){guardTracing(client,()=>{const headers=(0,internal_headers.db)([client["_options"].defaultHeaders,request?.headers]).values;
for(const[attribute,header,type]of requestHeaders){const value=headerValue(headers.get(header),type);
if(value!==void 0){attributes[attribute]=value}}})}if(table.stream!==void 0&&request?.stream){attributes[table.stream]=true}return attributes}function setResponseAttributes(span,
name,data){for(const[attribute,path,type]of SPAN_ATTRIBUTES[name]?.response??[]){try{const value=attributeValue(dig(data,path),type);
if(value!==void 0){span.setAttribute(attribute,value)}}catch{}}const sums=SPAN_ATTRIBUTES[name]?.responseSums;
if(!sums){return}for(const[attribute,paths]of sums.attributes){try{const counts=summedEntries(data,sums).flatMap(entry=>paths.map(path=>dig(entry,path))).filter(count=>typeof count==="number");
if(counts.length>0){const total=counts.reduce((sum,count)=>sum+count);span.setAttribute(attribute,total)}}catch{}}}function dig(data,path){
let value=data;for(const name of path){if(typeof value!=="object"||value===null){return void 0}value=value[name]}return value}function attributeValue(value,type){
if(typeof type==="object"){return Array.isArray(value)&&value.every(item=>attributeValue(item,type.array)!==void 0)?[...value]:void 0}switch(typeof value){
case"string":return type==="string"||type==="unknown"?value:void 0;case"boolean":return type==="boolean"||type==="unknown"?value:void 0;
case"number":return type==="integer"||type==="number"||type==="unknown"?value:void 0;
default:return void 0}}function headerValue(value,type){const items=(value??"").split(",").map(item=>item.trim()).filter(Boolean);
if(value==null||items.length===0){return void 0}return typeof type==="object"?items:value}function summedEntries(data,{over,types,otherwise}){
const list=dig(data,over);const entries=Array.isArray(list)?list.filter(entry=>types.includes(entry?.type)):[];
return entries.length>0?entries:[dig(data,otherwise)]}function serverAttributes(url){try{const{hostname,port,protocol}=new URL(url);
return{[ATTR_SERVER_ADDRESS]:hostname.replace(/^\[(.*)\]$/,"$1"),[ATTR_SERVER_PORT]:port?Number(port):protocol==="http:"?80:443}}catch{
return{}}}function recordAttempt(call,method,url,recordsContent=false){call.attempts=(call.attempts??0)+1;
if(call.attempts>1){call.span.setAttribute(ATTR_HTTP_REQUEST_RESEND_COUNT,call.attempts-1);
return}call.span.setAttribute(ATTR_HTTP_REQUEST_METHOD,method);try{const{protocol,host,pathname,search}=new URL(url);
const query=definedQuery(search.slice(1),call.queryParams,call.contentQueryParams);
call.span.setAttributes({[ATTR_URL_SCHEME]:protocol.slice(0,-1),[ATTR_URL_PATH]:pathname});
if(query?.content&&!recordsContent){return}call.span.setAttributes({...query!==void 0?{[ATTR_URL_QUERY]:query.value}:void 0,[ATTR_URL_FULL]:`${protocol}//${host}${pathname}${query!==void 0?`?${query.value}`:""}`})}catch{
}}const CONTENT_QUERY_PARAMS=["email","path_prefix","expected_content_sha256"];function definedQuery(query,defined,contentParams){
if(!query||!defined?.length){return void 0}let content=false;const parts=query.split("&").filter(part=>{try{const name=decodeURIComponent(part.split("=",1)[0]);
const param=defined.includes(name)||!name.endsWith("[]")?name:name.slice(0,-2);if(!defined.includes(param)){return false}content||(content=CONTENT_QUERY_PARAMS.includes(param)||!!contentParams?.includes(param));
return true}catch{return false}});return parts.length?{value:parts.join("&"),content}:void 0}function injectTraceHeaders(span,headers){
const values=(0,internal_headers.db)([headers]).values;for(const[key,value]of Object.entries(injectContext(span))){values.set(key,value)}return values}function endAPICallSpan(span,
result){if(!span.isRecording()){return}try{setResponseStatusCode(span,result);setResponseHeaderAttributes(span,result.response??(result.status==="error"&&result.error instanceof core_error.LG?result.error:void 0));
switch(result.status){case"success":if(result.options.__span){setResponseAttributes(span,result.options.__span.name,result.data)}span.setStatus({
code:trace_status.s.OK});break;case"error":setErrorStatus(span,result.error);break}}finally{span.end()}}function observeStream(stream,signal,observer){
const iterate=stream[Symbol.asyncIterator];let ended=false;const end=how=>{if(ended)return;
ended=true;signal.removeEventListener("abort",cancel);try{observer.onEnd(how)}catch{}};
const cancel=()=>end({reason:"canceled"});if(signal.aborted)return cancel();signal.addEventListener("abort",cancel,{once:true});
let observed=false;stream[Symbol.asyncIterator]=function(){const source=iterate.call(this);
if(observed)return source;observed=true;signal.removeEventListener("abort",cancel);
const iterator={async next(){let result;try{result=await source.next()}catch(error){end({reason:"failed",error});
throw error}if(result.done){end({reason:signal.aborted?"canceled":"completed"})}else if(!ended){try{observer.onItem?.(result.value)}catch{
}}return result},async return(value){cancel();return await source.return?.(value)??{done:true,value}},async throw(error){
cancel();if(source.throw)return source.throw(error);throw error},[Symbol.asyncIterator]:()=>iterator};
return iterator}}function endAPICallSpanWhenStreamEnds(span,stream,props){if(!span.isRecording())return;
span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,props.response.status);setResponseHeaderAttributes(span,props.response);
const isSSE=stream instanceof streaming.Z;observeStream(stream,props.controller.signal,{onEnd(end){if(end.reason==="failed")setErrorStatus(span,end.error);
else if(end.reason==="completed"&&!isSSE){span.setStatus({code:trace_status.s.OK})}span.end()}})}function setResponseStatusCode(span,result){
const status=result.response?.status??(result.status==="error"&&result.error instanceof core_error.LG?result.error.status:void 0);
if(status!==void 0){span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,status)}}const RESPONSE_HEADER_ATTRIBUTES=[["anthropic.request.id","request-id"],["anthropic.organization.id",
"anthropic-organization-id"],["anthropic.workspace.id","anthropic-workspace-id"]];
function setResponseHeaderAttributes(span,response){let headers;try{headers=response?.headers}catch{return}for(const[attribute,header]of RESPONSE_HEADER_ATTRIBUTES){
try{const value=headers?.get(header);if(value){span.setAttribute(attribute,value)}}catch{}}}function setErrorStatus(span,error,type){
if(error instanceof core_error.cH||(0,errors.zf)(error)){return}span.setStatus({code:trace_status.s.ERROR});
span.setAttribute(ATTR_ERROR_TYPE,type??errorType(error))}function injectContext(span){const carrier={};
propagator().inject(trace_api.u.setSpan(contextManager().active(),span),carrier,TextMapPropagator.U);
return carrier}function errorType(error){if(error instanceof core_error.qA){return"client_timeout_error"}if(error instanceof core_error.xX){
return"connection_error"}if(error instanceof core_error.LG){if(error.type){return error.type}if(error.status!==void 0){return String(error.status)}}return"client_error"}}),
22448:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
G:()=>__classPrivateFieldSet,g:()=>__classPrivateFieldGet});function __classPrivateFieldSet(receiver,state,value,kind,f){
if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");
return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value}function __classPrivateFieldGet(receiver,state,kind,f){
if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");
return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)}}),46266:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{ML:()=>checkFileSupport,Td:()=>isAsyncIterable,VE:()=>makeFile,gB:()=>multipartFormRequestOptions,mG:()=>getName});
var _shims_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95810);var _tracing_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86514);
const checkFileSupport=()=>{if(typeof File==="undefined"){const{process:process2}=globalThis;
const isOldNode=typeof process2?.versions?.node==="string"&&parseInt(process2.versions.node.split("."))<20;
throw new Error("`File` is not defined as a global, which is required for file uploads."+(isOldNode?" Update to Node 20 LTS or newer, or set `globalThis.File` to `import('node:buffer').File`.":""))}};
function makeFile(fileBits,fileName,options){checkFileSupport();return new File(fileBits,fileName??"",options)}function getName(value,stripPath){
const val=typeof value==="object"&&value!==null&&("name"in value&&value.name&&String(value.name)||"url"in value&&value.url&&String(value.url)||"filename"in value&&value.filename&&String(value.filename)||"path"in value&&value.path&&String(value.path))||"";
return stripPath?val.split(/[\\/]/).pop()||void 0:val}const isAsyncIterable=value=>value!=null&&typeof value==="object"&&typeof value[Symbol.asyncIterator]==="function";
const maybeMultipartFormRequestOptions=async(opts,fetch2)=>{if(!hasUploadableValue(opts.body))return opts;
return{...opts,body:await createForm(opts.body,fetch2)}};const multipartFormRequestOptions=async(opts,fetch2,stripFilenames=true)=>{
try{return{...opts,body:await createForm(opts.body,fetch2,stripFilenames)}}catch(error){const span=opts.__span?.span;
if(span){(0,_tracing_mjs__WEBPACK_IMPORTED_MODULE_0__.M5)(typeof fetch2==="function"?void 0:fetch2,()=>(0,_tracing_mjs__WEBPACK_IMPORTED_MODULE_0__.AY)(span,{
status:"error",options:opts,error}))}throw error}};const supportsFormDataMap=new WeakMap;
function supportsFormData(fetchObject){const fetch2=typeof fetchObject==="function"?fetchObject:fetchObject.fetch;
const cached=supportsFormDataMap.get(fetch2);if(cached)return cached;const promise=(async()=>{try{const FetchResponse="Response"in fetch2?fetch2.Response:(await fetch2("data:,")).constructor;
const data=new FormData;if(data.toString()===await new FetchResponse(data).text()){return false}return true}catch{return true}})();
supportsFormDataMap.set(fetch2,promise);return promise}const createForm=async(body,fetch2,stripFilenames=true)=>{if(!await supportsFormData(fetch2)){
throw new TypeError("The provided fetch function does not support file uploads with the current global FormData class.")}const form=new FormData;
await Promise.all(Object.entries(body||{}).map(([key,value])=>addFormValue(form,key,value,stripFilenames)));
return form};const isUploadable=value=>typeof value==="object"&&value!==null&&(value instanceof Response||isAsyncIterable(value)||value instanceof Blob);
const hasUploadableValue=value=>{if(isUploadable(value))return true;if(Array.isArray(value))return value.some(hasUploadableValue);
if(value&&typeof value==="object"){for(const k in value){if(hasUploadableValue(value[k]))return true}}return false};
const addFormValue=async(form,key,value,stripFilenames)=>{if(value===void 0)return;
if(value==null){throw new TypeError(`Received null for "${key}"; to pass null in FormData, you must use the string 'null'`)}if(typeof value==="string"||typeof value==="number"||typeof value==="boolean"){
form.append(key,String(value))}else if(value instanceof Response){let options={};
const contentType=value.headers.get("Content-Type");if(contentType){options={type:contentType}}form.append(key,makeFile([await value.blob()],getName(value,stripFilenames),
options))}else if(isAsyncIterable(value)){form.append(key,makeFile([await new Response((0,_shims_mjs__WEBPACK_IMPORTED_MODULE_1__.VG)(value)).blob()],getName(value,
stripFilenames)))}else if(value instanceof Blob){const isFile=typeof File!=="undefined"&&value instanceof File;
const name=isFile?value.name:getName(value,stripFilenames);form.append(key,makeFile([value],name,{type:value.type}))}else if(Array.isArray(value)){
await Promise.all(value.map(entry=>addFormValue(form,key+"[]",entry,stripFilenames)))}else if(typeof value.then==="function"){
throw new TypeError(`Received a Promise for "${key}"; await it first, e.g. \`await toFile(...)\``)}else if(value instanceof ArrayBuffer||ArrayBuffer.isView(value)){
throw new TypeError(`Received ${value.constructor.name} for "${key}"; to upload raw bytes, wrap them with \`await toFile(bytes, 'filename')\``)}else if(typeof value==="object"){
await Promise.all(Object.entries(value).map(([name,prop])=>addFormValue(form,`${key}[${name}]`,prop,stripFilenames)))}else{
throw new TypeError(`Invalid value given to form, expected a string, number, boolean, object, Array, File or Blob but got ${value} instead`)}}}),20056:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cd:()=>settledOrAborted,Hf:()=>linkAbort2,NE:()=>withDeadline});
var _promise_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53477);function linkAbort2(external,controller,afterMs){
let timer;const onAbort=()=>{if(afterMs===void 0)controller.abort();else timer=setTimeout(()=>controller.abort(),afterMs)};
if(external?.aborted)onAbort();else external?.addEventListener("abort",onAbort);
return()=>{clearTimeout(timer);external?.removeEventListener("abort",onAbort)}}async function withDeadline(ms,run,external){
const controller=new AbortController;const detach=linkAbort2(external,controller);
const timer=setTimeout(()=>controller.abort(),ms);try{return await run(controller.signal)}finally{clearTimeout(timer);
detach()}}async function settledOrAborted(p,signal){if(!signal){await p;return}const{promise:aborted,resolve}=(0,_promise_mjs__WEBPACK_IMPORTED_MODULE_0__.n)();
const onAbort=()=>resolve();if(signal.aborted)onAbort();signal.addEventListener("abort",onAbort,{once:true});
try{await Promise.race([p,aborted])}finally{signal.removeEventListener("abort",onAbort)}}}),25968:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{O:()=>AsyncQueue});var _tslib_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22448);
var _AsyncQueue_items,_AsyncQueue_waiters,_AsyncQueue_closed;var AsyncQueue=(()=>{class AsyncQueue2{constructor(){_AsyncQueue_items.set(this,[]);
_AsyncQueue_waiters.set(this,[]);_AsyncQueue_closed.set(this,false)}push(item){if((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_closed,"f"))return false;
const w=(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_waiters,"f").shift();
if(w)w({done:false,value:item});else(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_items,"f").push(item);
return true}close(){if((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_closed,"f"))return;
(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.G)(this,_AsyncQueue_closed,true,"f");
while((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_waiters,"f").length>0){const w=(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_waiters,
"f").shift();w({done:true,value:void 0})}}next(signal){if((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_items,"f").length>0){
return Promise.resolve({done:false,value:(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_items,"f").shift()})}if((0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,
_AsyncQueue_closed,"f")||signal?.aborted){return Promise.resolve({done:true,value:void 0})}return new Promise(resolve=>{
const waiter=r=>{signal?.removeEventListener("abort",onAbort);resolve(r)};const onAbort=()=>{const idx=(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_waiters,
"f").indexOf(waiter);if(idx>=0)(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_waiters,"f").splice(idx,1);
resolve({done:true,value:void 0})};(0,_tslib_mjs__WEBPACK_IMPORTED_MODULE_0__.g)(this,_AsyncQueue_waiters,"f").push(waiter);
signal?.addEventListener("abort",onAbort,{once:true})})}}_AsyncQueue_items=new WeakMap,_AsyncQueue_waiters=new WeakMap,_AsyncQueue_closed=new WeakMap;
return AsyncQueue2})()}),98654:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
JN:()=>backoff,bs:()=>isFatal4xx,je:()=>is4xx,p$:()=>jitter,zM:()=>isStatus});var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);
function isStatus(e,code){return e instanceof _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.LG&&e.status===code}function is4xx(e){
return e instanceof _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.LG&&typeof e.status==="number"&&e.status>=400&&e.status<500}function isFatal4xx(e){
return is4xx(e)&&!isStatus(e,408)&&!isStatus(e,409)&&!isStatus(e,429)}function backoff(attempt,baseMs,capMs){return Math.min(baseMs*2**attempt,capMs)}function jitter(lowMs,
highMs){return lowMs+Math.random()*(highMs-lowMs)}}),79447:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CE:()=>decodeUTF82,Id:()=>concatBytes,YH:()=>encodeUTF82});
function concatBytes(buffers){let length=0;for(const buffer of buffers){length+=buffer.length}const output=new Uint8Array(length);
let index=0;for(const buffer of buffers){output.set(buffer,index);index+=buffer.length}return output}let encodeUTF8_;
function encodeUTF82(str){let encoder;return(encodeUTF8_??(encoder=new globalThis.TextEncoder,encodeUTF8_=encoder.encode.bind(encoder)))(str)}let decodeUTF8_;
function decodeUTF82(bytes){let decoder;return(decodeUTF8_??(decoder=new globalThis.TextDecoder,decodeUTF8_=decoder.decode.bind(decoder)))(bytes)}}),36115:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{s:()=>readEnv});
const readEnv=env=>{if(typeof globalThis.process!=="undefined"){return globalThis.process.env?.[env]?.trim()||void 0}if(typeof globalThis.Deno!=="undefined"){
return globalThis.Deno.env?.get?.(env)?.trim()||void 0}return void 0}}),95304:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ic:()=>defaultLogLevel,ML:()=>parseLogLevel,Um:()=>defaultLogger,WG:()=>loggerFor,dF:()=>debugLogRequestDetails});
var _values_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(70740);var _env_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(36115);
const defaultLogLevel="warn";const levelNumbers={off:0,error:200,warn:300,info:400,debug:500};
const parseLogLevel=(maybeLevel,sourceName,logger)=>{if(!maybeLevel){return void 0}if((0,_values_mjs__WEBPACK_IMPORTED_MODULE_0__.$3)(levelNumbers,maybeLevel)){
return maybeLevel}logger.warn(`${sourceName} was set to ${JSON.stringify(maybeLevel)}, expected one of ${JSON.stringify(Object.keys(levelNumbers))}`);
return void 0};function noop(){}function makeLogFn(fnLevel,logger,logLevel){if(!logger||levelNumbers[fnLevel]>levelNumbers[logLevel]){
return noop}else{return logger[fnLevel].bind(logger)}}const noopLogger={error:noop,warn:noop,info:noop,debug:noop};
let cachedLoggers=new WeakMap;function filterLogger(logger,logLevel){const cachedLogger=cachedLoggers.get(logger);
if(cachedLogger&&cachedLogger[0]===logLevel){return cachedLogger[1]}const levelLogger={error:makeLogFn("error",logger,logLevel),warn:makeLogFn("warn",logger,logLevel),
info:makeLogFn("info",logger,logLevel),debug:makeLogFn("debug",logger,logLevel)};
cachedLoggers.set(logger,[logLevel,levelLogger]);return levelLogger}function loggerFor(client){const logger=client.logger;
const logLevel=client.logLevel??"off";if(!logger){return noopLogger}return filterLogger(logger,logLevel)}let lastEnvLevel;
let cachedDefaultLogger;function defaultLogger(){const envLevel=(0,_env_mjs__WEBPACK_IMPORTED_MODULE_1__.s)("ANTHROPIC_LOG");
if(!cachedDefaultLogger||envLevel!==lastEnvLevel){lastEnvLevel=envLevel;const logger=filterLogger(console,defaultLogLevel);
const level=parseLogLevel(envLevel,"process.env['ANTHROPIC_LOG']",logger);cachedDefaultLogger=filterLogger(console,level??defaultLogLevel)}return cachedDefaultLogger}function debugLogRequestDetails(logger,
message,details){if(logger.debug===noop){return}logger.debug(message,formatRequestDetails(details))}const formatRequestDetails=details=>{
if(details.options){details.options={...details.options};delete details.options["headers"];
delete details.options["__span"]}if(details.headers){details.headers=Object.fromEntries((details.headers instanceof Headers?[...details.headers]:Object.entries(details.headers)).map(([name,
value])=>[name,name.toLowerCase()==="authorization"||name.toLowerCase()==="proxy-authorization"||name.toLowerCase()==="api-key"||name.toLowerCase()==="x-api-key"||name.toLowerCase()==="x-amz-security-token"||name.toLowerCase()==="cookie"||name.toLowerCase()==="set-cookie"?"***":value]))}if("retryOfRequestLogID"in details){
if(details.retryOfRequestLogID){details.retryOf=details.retryOfRequestLogID}delete details.retryOfRequestLogID}return details}}),50651:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ae:()=>path});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);function encodeURIPath(str){return str.replace(/[^A-Za-z0-9\-._~!$&'()*+,;=:@]+/g,encodeURIComponent)}const EMPTY=Object.freeze(Object.create(null));
const createPathTagFunction=(pathEncoder=encodeURIPath)=>function path2(statics,...params){if(statics.length===1)return statics[0];
let postPath=false;const invalidSegments=[];const path3=statics.reduce((previousValue,currentValue,index)=>{if(/[?#]/.test(currentValue)){
postPath=true}const value=params[index];let encoded=(postPath?encodeURIComponent:pathEncoder)(""+value);
if(index!==params.length&&(value==null||typeof value==="object"&&value.toString===Object.getPrototypeOf(Object.getPrototypeOf(value.hasOwnProperty??EMPTY)??EMPTY)?.toString)){
encoded=value+"";invalidSegments.push({start:previousValue.length+currentValue.length,length:encoded.length,error:`Value of type ${Object.prototype.toString.call(value).slice(8,
-1)} is not a valid path parameter`})}if(!postPath&&(encoded===""||encoded.startsWith(";"))){invalidSegments.push({start:previousValue.length+currentValue.length,
length:encoded.length,error:`Value "${encoded}" can't be safely passed as a path parameter`})}return previousValue+currentValue+(index===params.length?"":encoded)},
"");const pathOnly=path3.split(/[?#]/,1)[0];const invalidSegmentPattern=/(?<=^|\/)(?:\.|%2e){1,2}(?:;[^/]*)?(?=\/|$)/gi;
let match;while((match=invalidSegmentPattern.exec(pathOnly))!==null){invalidSegments.push({start:match.index,length:match[0].length,error:`Value "${match[0]}" can't be safely passed as a path parameter`})}invalidSegments.sort((a,
b)=>a.start-b.start);if(invalidSegments.length>0){const marks=[];for(const segment of invalidSegments){for(let i=segment.start;
i<segment.start+Math.max(1,segment.length);i++){marks[i]="^"}}const underline=Array.from(marks,mark=>mark??" ").join("");
throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ(`Path parameters result in path with invalid segments:
${invalidSegments.map(e=>e.error).join("\n")}
${path3}
${underline}`)}return path3};
const path=createPathTagFunction(encodeURIPath)}),53477:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{n:()=>promiseWithResolvers});function promiseWithResolvers(){let resolve;
let reject;const promise=new Promise((res,rej)=>{resolve=res;reject=rej});return{promise,resolve,reject}}}),24799:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{y:()=>sleep});
const sleep=(ms,signal)=>new Promise(resolve=>{if(signal?.aborted)return resolve();
const onAbort=()=>{clearTimeout(timer);resolve()};const timer=setTimeout(()=>{signal?.removeEventListener("abort",onAbort);
resolve()},ms);signal?.addEventListener("abort",onAbort,{once:true})})}),89205:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{k:()=>nowAsSeconds});function nowAsSeconds(){return Math.floor(Date.now()/1e3)}}),69343:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{w:()=>withTimeout2});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);function withTimeout2(promise,ms,controller,message){
if(ms===void 0)return promise;let timer;const timeout=new Promise((_,reject)=>{timer=setTimeout(()=>{reject(new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.qA({
message}));controller.abort()},ms)});return Promise.race([promise,timeout]).finally(()=>clearTimeout(timer))}}),31919:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{e:()=>uuid4});
let uuid4=function(){const{crypto}=globalThis;if(crypto?.randomUUID){uuid4=crypto.randomUUID.bind(crypto);
return crypto.randomUUID()}const u8=new Uint8Array(1);const randomByte=crypto?()=>crypto.getRandomValues(u8)[0]:()=>Math.random()*255&255;
return"10000000-1000-4000-8000-100000000000".replace(/[018]/g,c=>(+c^randomByte()&15>>+c/4).toString(16))}}),70740:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$3:()=>hasOwn,MH:()=>isReadonlyArray,cy:()=>isArray2,f2:()=>checkNever,i8:()=>maybeObj,ml:()=>safeJSON2,
nt:()=>isAbsoluteURL,rn:()=>CREDENTIAL_OPTIONS,sA:()=>isObj,wQ:()=>validatePositiveInteger,ze:()=>isEmptyObj});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);const startsWithSchemeRegexp=/^[a-z][a-z0-9+.-]*:/i;
const isAbsoluteURL=url=>{return startsWithSchemeRegexp.test(url)};let isArray2=val=>(isArray2=Array.isArray,isArray2(val));
let isReadonlyArray=isArray2;function maybeObj(x){if(typeof x!=="object"){return{}}return x??{}}function isEmptyObj(obj){
if(!obj)return true;for(const _k in obj)return false;return true}function hasOwn(obj,key){return Object.prototype.hasOwnProperty.call(obj,key)}function isObj(obj){
return obj!=null&&typeof obj==="object"&&!Array.isArray(obj)}const ensurePresent=value=>{if(value==null){throw new AnthropicError(`Expected a value to be given but received ${value} instead.`)}return value};
const validatePositiveInteger=(name,n)=>{if(typeof n!=="number"||!Number.isInteger(n)){throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ(`${name} must be an integer`)}if(n<0){
throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ(`${name} must be a positive integer`)}return n};
const CREDENTIAL_OPTIONS=["apiKey","authToken","credentials","config","profile"];
const rejectUnsupportedCredentials=(options,platform)=>{for(const name of CREDENTIAL_OPTIONS){if(!platform.accepts.includes(name)&&options[name]!=null){
throw new AnthropicError(platform.unsupportedOptionMessage(name))}}};const coerceInteger=value=>{if(typeof value==="number")return Math.round(value);
if(typeof value==="string")return parseInt(value,10);throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a number`)};
const coerceFloat=value=>{if(typeof value==="number")return value;if(typeof value==="string")return parseFloat(value);
throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a number`)};
const coerceBoolean=value=>{const text=String(value).toLowerCase();if(text==="true"||text==="1")return true;
if(text==="false"||text==="0")return false;throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a boolean`)};
const maybeCoerceInteger=value=>{if(value==null){return void 0}return coerceInteger(value)};
const maybeCoerceFloat=value=>{if(value==null){return void 0}return coerceFloat(value)};
const maybeCoerceBoolean=value=>{if(value==null){return void 0}return coerceBoolean(value)};
const safeJSON2=text=>{try{return JSON.parse(text)}catch(err){return void 0}};const pop=(obj,key)=>{const value=obj[key];
delete obj[key];return value};function checkNever(_value){}}),78878:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>oidcFederationProvider});var _types_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(52958);
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(13228);var _internal_utils_time_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(89205);
var _version_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29730);function oidcFederationProvider(config){return async()=>{
(0,_types_mjs__WEBPACK_IMPORTED_MODULE_0__.xD)(config.baseURL);const jwt=await config.identityTokenProvider();
if(jwt.length>16*1024){throw new _types_mjs__WEBPACK_IMPORTED_MODULE_0__.ot(`Identity token is ${Math.ceil(jwt.length/1024)} KiB, exceeds the 16 KiB assertion limit`)}const body={
grant_type:_types_mjs__WEBPACK_IMPORTED_MODULE_0__.Az,assertion:jwt,federation_rule_id:config.federationRuleId,organization_id:config.organizationId};
if(config.serviceAccountId){body["service_account_id"]=config.serviceAccountId}if(config.workspaceId){body["workspace_id"]=config.workspaceId}const url=`${config.baseURL}${_types_mjs__WEBPACK_IMPORTED_MODULE_0__.uV}`;
let resp;try{resp=await config.fetch(url,{method:"POST",redirect:"manual",headers:{"Content-Type":"application/json","anthropic-beta":`${_types_mjs__WEBPACK_IMPORTED_MODULE_0__.E8},${_types_mjs__WEBPACK_IMPORTED_MODULE_0__.fP}`,
"User-Agent":config.userAgent||`anthropic-sdk-typescript/${_version_mjs__WEBPACK_IMPORTED_MODULE_1__.x} oidcFederationProvider`},body:JSON.stringify(body)})}catch(err){
if(err instanceof _core_error_mjs__WEBPACK_IMPORTED_MODULE_2__.xX)throw err;if(config.baseURL.includes("@")){throw new _types_mjs__WEBPACK_IMPORTED_MODULE_0__.ot("Failed to reach token endpoint (the URL and the reason are left out because the URL may hold a password)")}throw new _types_mjs__WEBPACK_IMPORTED_MODULE_0__.ot(`Failed to reach token endpoint ${url}: ${err}`)}const requestId=resp.headers.get("Request-Id");
if(!resp.ok){const text=await resp.text().catch(()=>"");const redacted=(0,_types_mjs__WEBPACK_IMPORTED_MODULE_0__.Qr)(text);
let hint="";if(resp.status===401){const hintMiddle=config.workspaceId?"":"If your federation rule is scoped to multiple workspaces, set the ANTHROPIC_WORKSPACE_ID environment variable, the 'workspace_id' config key, or the `workspaceId` option. ";
hint=` Ensure your federation rule matches your identity token. ${hintMiddle}View your authentication events in the Workload identity page of Claude Console for more details.`}throw new _types_mjs__WEBPACK_IMPORTED_MODULE_0__.ot(`Token exchange failed with status ${resp.status}${requestId?` (request-id ${requestId})`:""}: ${redacted}${hint}`,
resp.status,redacted,requestId)}const data=await(0,_types_mjs__WEBPACK_IMPORTED_MODULE_0__.Ac)(resp,requestId);
const expiresIn=Number(data.expires_in);if(!Number.isFinite(expiresIn)){throw new _types_mjs__WEBPACK_IMPORTED_MODULE_0__.ot(`Token endpoint response missing required fields: ${JSON.stringify((0,
_types_mjs__WEBPACK_IMPORTED_MODULE_0__.Qr)(data))}`,resp.status,(0,_types_mjs__WEBPACK_IMPORTED_MODULE_0__.Qr)(data),requestId)}return{
token:data.access_token,expiresAt:(0,_internal_utils_time_mjs__WEBPACK_IMPORTED_MODULE_3__.k)()+expiresIn}}}}),52958:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A_:()=>ADVISORY_REFRESH_THRESHOLD_IN_SECONDS,Ac:()=>parseTokenResponse,Az:()=>GRANT_TYPE_JWT_BEARER,
E8:()=>OAUTH_API_BETA_HEADER,Qr:()=>redactSensitive,TY:()=>ADVISORY_REFRESH_BACKOFF_IN_SECONDS,Un:()=>MANDATORY_REFRESH_THRESHOLD_IN_SECONDS,YL:()=>GRANT_TYPE_REFRESH_TOKEN,
d2:()=>writeCredentialsFileAtomic,fP:()=>FEDERATION_BETA_HEADER,ot:()=>WorkloadIdentityError,uV:()=>TOKEN_ENDPOINT,xD:()=>requireSecureTokenEndpoint});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(13228);var _internal_shims_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95810);
const GRANT_TYPE_JWT_BEARER="urn:ietf:params:oauth:grant-type:jwt-bearer";const GRANT_TYPE_REFRESH_TOKEN="refresh_token";
const TOKEN_ENDPOINT="/v1/oauth/token";const OAUTH_API_BETA_HEADER="oauth-2025-04-20";
const FEDERATION_BETA_HEADER="oidc-federation-2026-04-01";const ADVISORY_REFRESH_THRESHOLD_IN_SECONDS=120;
const MANDATORY_REFRESH_THRESHOLD_IN_SECONDS=30;const ADVISORY_REFRESH_BACKOFF_IN_SECONDS=5;
const MAX_TOKEN_RESPONSE_BYTES=1<<20;function requireSecureTokenEndpoint(baseURL){if(!baseURL)return;
let u;try{u=new URL(baseURL)}catch(err){if(baseURL.includes("@")){throw new WorkloadIdentityError("Invalid token endpoint base URL (the URL is left out because it may hold a password)")}throw new WorkloadIdentityError(`Invalid token endpoint base URL "${baseURL}": ${err}`)}if(u.protocol==="https:")return;
const host=u.hostname.toLowerCase().replace(/^\[|\]$/g,"");if(u.protocol==="http:"&&(host==="localhost"||host==="127.0.0.1"||host==="::1")){
return}if(baseURL.includes("@")){throw new WorkloadIdentityError("Refusing to send credential over non-https token endpoint (the URL is left out because it may hold a password)")}throw new WorkloadIdentityError(`Refusing to send credential over non-https token endpoint "${baseURL}"`)}async function parseTokenResponse(resp,
requestId){const text=await readLimitedText(resp);let data;try{data=JSON.parse(text)}catch{throw new WorkloadIdentityError(`Token endpoint returned non-JSON response (status ${resp.status})`,
resp.status,redactSensitive(text),requestId)}if(!data.access_token){throw new WorkloadIdentityError(`Token endpoint response missing access_token: ${JSON.stringify(redactSensitive(data))}`,
resp.status,redactSensitive(data),requestId)}if(data.token_type&&data.token_type.toLowerCase()!=="bearer"){throw new WorkloadIdentityError(`Token endpoint response: unsupported token_type "${data.token_type}" (want Bearer)`,
resp.status,redactSensitive(data),requestId)}return data}const MAX_ERROR_BODY_CHARS=2e3;
const SAFE_ERROR_KEYS=new Set(["error","error_description","error_uri"]);function redactSensitive(body){if(body==null)return body;
if(typeof body==="string"){let parsed;try{parsed=JSON.parse(body)}catch{if(body.length<=MAX_ERROR_BODY_CHARS)return body;
return body.slice(0,MAX_ERROR_BODY_CHARS)+`... <${body.length-MAX_ERROR_BODY_CHARS} more chars>`}return JSON.stringify(redactSensitive(parsed))}if(typeof body==="object"&&!Array.isArray(body)){
const out={};for(const[k,v]of Object.entries(body)){if(SAFE_ERROR_KEYS.has(k))out[k]=v}return out}return null}async function writeCredentialsFileAtomic(targetPath,
data){const{TrustedPath,writeSecretFile}=await __webpack_require__.e(2700).then(__webpack_require__.bind(__webpack_require__,12700));
await writeSecretFile(TrustedPath.trust(targetPath),JSON.stringify(data,null,2))}async function readLimitedText(resp){if(!resp.body){
return""}const chunks=[];let received=0;for await(const value of(0,_internal_shims_mjs__WEBPACK_IMPORTED_MODULE_0__.LK)(resp.body)){
if(received+value.length>MAX_TOKEN_RESPONSE_BYTES){const remaining=MAX_TOKEN_RESPONSE_BYTES-received;
if(remaining>0)chunks.push(value.subarray(0,remaining));break}chunks.push(value);
received+=value.length}let merged;if(chunks.length===1){merged=chunks[0]}else{merged=new Uint8Array(chunks.reduce((n,c)=>n+c.length,0));
let offset=0;for(const c of chunks){merged.set(c,offset);offset+=c.length}}return new TextDecoder("utf-8").decode(merged)}var WorkloadIdentityError=(()=>{
class WorkloadIdentityError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_1__.pJ{constructor(message,statusCode=null,body=null,requestId=null){
super(message);this.statusCode=statusCode;this.body=body;this.requestId=requestId}}WorkloadIdentityError2._errorName="WorkloadIdentityError";
return WorkloadIdentityError2})()}),19175:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>checkJSON});var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);
function checkJSON(body){if(typeof body==="string")throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ("the response is not JSON");
return body}}),2064:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
$:()=>checkMaxConcurrentCalls});function checkMaxConcurrentCalls(value){if(value!=null&&!(value>=1)){throw new RangeError(`maxConcurrentCalls must be at least 1, or null for no limit (got ${value})`)}}}),
15789:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
SS:()=>thrownErrorText2,Zn:()=>errorTextContent,aH:()=>quotedName,kc:()=>errorText,sN:()=>logSafe});
const LINE_UNSAFE="\\x00-\\x1f\\x7f-\\x9f\\u061c\\u200e\\u200f\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069";
const CONTROL_RE=(()=>new RegExp(`[${LINE_UNSAFE}]+`,"g"))();const LONE_SURROGATE_RE=/[\uD800-\uDFFF]/gu;
function wellFormed2(text){return text.replace(LONE_SURROGATE_RE,"\uFFFD")}const FIELD_MAX=4096;
const LOG_MAX=200;function oneLine(text,limit=FIELD_MAX){return cutPoints(wellFormed2(text).replace(CONTROL_RE," ").trim(),limit)}function logSafe(name){
return oneLine(name,LOG_MAX)}function quotedName(name){return logSafe(name).replace(/[' ]+/g," ").trim()}function thrownErrorText2(e){
return`Error: ${e instanceof Error?e.message:String(e)}`}function errorText(error){return cutPoints(wellFormed2(thrownErrorText2(error)),FIELD_MAX)}function cutPoints(text,
limit){if(text.length<=limit)return text;let end=0;let points=0;for(const ch of text){if(points===limit)break;
points+=1;end+=ch.length}return text.slice(0,end)}function boundedTabURL(url){const line=oneLine(url,Infinity);
return cutPoints(line,FIELD_MAX)===line?line:"\u2026"+cutPoints(line,FIELD_MAX-1)}function errorTextContent(content){if(typeof content==="string")return wellFormed2(content);
return content.filter(block=>block.type==="text"&&block.text!=="").map(block=>({...block,text:wellFormed2(block.text)}))}}),23224:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Xl:()=>sessionsCreateSpanAttributes,io:()=>messagesCreateSpanSettings,nl:()=>recordMessagesCreateRequest,
zS:()=>recordMessagesCreateResponse});var _core_streaming_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(32902);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86514);
var _internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(95304);
var _internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(70740);
var _attributes_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31986);var _content_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(280);
var _response_mjs__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(60316);function messagesCreateSpanSettings(client,request){
const attributes=(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_0__.M5)(client,()=>{const outputConfig=(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_1__.sA)(request.body)?request.body["output_config"]:void 0;
const format=(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_1__.sA)(outputConfig)?outputConfig["format"]:void 0;
return(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_1__.sA)(format)&&format["type"]==="json_schema"?{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.dt]:_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.EK}:{
}});return{route:"/v1/messages",request,attributes}}function sessionsCreateSpanAttributes(body){return(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_0__.M5)(void 0,
()=>{const agent=(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_1__.sA)(body)?body["agent"]:void 0;
const id2=(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_1__.sA)(agent)?agent["id"]:agent;
return typeof id2==="string"?{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.Er]:id2}:{}})}function recordMessagesCreateRequest(client,call,body){
if(!call?.span.isRecording()){return call}try{const{contentMode,maxContentBytes}=client.openTelemetry.traces;
if(contentMode==="content"){(0,_content_mjs__WEBPACK_IMPORTED_MODULE_3__.cu)(call,body,void 0,maxContentBytes)}}catch(problem){
(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_4__.WG)(client).debug("could not record the request on its span",problem)}return call}function recordMessagesCreateResponse(client,
call,body,data){if(!call?.span.isRecording()||data instanceof _core_streaming_mjs__WEBPACK_IMPORTED_MODULE_5__.Z){return}try{
(0,_response_mjs__WEBPACK_IMPORTED_MODULE_6__.U)(call.span,data.usage,true);const{contentMode,maxContentBytes}=client.openTelemetry.traces;
if(contentMode==="content"){(0,_content_mjs__WEBPACK_IMPORTED_MODULE_3__.cu)(call,body,data.content,maxContentBytes)}}catch(problem){
(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_4__.WG)(client).debug("could not record the response on its span",problem)}}}),31986:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cb:()=>ATTR_GEN_AI_SYSTEM_INSTRUCTIONS,E6:()=>ATTR_GEN_AI_TOOL_CALL_ID,EK:()=>GEN_AI_OUTPUT_TYPE_VALUE_JSON,
EO:()=>ATTR_GEN_AI_TOOL_TYPE,Er:()=>ATTR_GEN_AI_AGENT_ID,GT:()=>ATTR_GEN_AI_REQUEST_MODEL,N$:()=>ATTR_GEN_AI_RESPONSE_TIME_TO_FIRST_CHUNK,Ql:()=>ATTR_GEN_AI_REQUEST_STOP_SEQUENCES,
ZZ:()=>ATTR_GEN_AI_OUTPUT_MESSAGES,dt:()=>ATTR_GEN_AI_OUTPUT_TYPE,ex:()=>ATTR_GEN_AI_INPUT_MESSAGES,fw:()=>GEN_AI_TOOL_TYPE_VALUE_FUNCTION,fx:()=>GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT,
kg:()=>ATTR_GEN_AI_OPERATION_NAME,mh:()=>ATTR_ANTHROPIC_TOOL_RESULT_CONTENT,oj:()=>ATTR_GEN_AI_TOOL_DESCRIPTION,pn:()=>ATTR_ANTHROPIC_USAGE_COMPACTION_INPUT_TOKENS,
qL:()=>ATTR_ANTHROPIC_TOOLSET_NAME,rz:()=>GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL,sS:()=>ATTR_ANTHROPIC_CONTENT_TRUNCATED,tG:()=>ATTR_GEN_AI_TOOL_NAME,w3:()=>ATTR_ANTHROPIC_USAGE_COMPACTION_OUTPUT_TOKENS,
zt:()=>ATTR_GEN_AI_TOOL_CALL_ARGUMENTS});const ATTR_GEN_AI_AGENT_ID="gen_ai.agent.id";
const ATTR_GEN_AI_INPUT_MESSAGES="gen_ai.input.messages";const ATTR_GEN_AI_OPERATION_NAME="gen_ai.operation.name";
const ATTR_GEN_AI_OUTPUT_MESSAGES="gen_ai.output.messages";const ATTR_GEN_AI_OUTPUT_TYPE="gen_ai.output.type";
const ATTR_GEN_AI_REQUEST_MODEL="gen_ai.request.model";const ATTR_GEN_AI_REQUEST_STOP_SEQUENCES="gen_ai.request.stop_sequences";
const ATTR_GEN_AI_RESPONSE_TIME_TO_FIRST_CHUNK="gen_ai.response.time_to_first_chunk";
const ATTR_GEN_AI_SYSTEM_INSTRUCTIONS="gen_ai.system_instructions";const ATTR_GEN_AI_TOOL_CALL_ARGUMENTS="gen_ai.tool.call.arguments";
const ATTR_GEN_AI_TOOL_CALL_ID="gen_ai.tool.call.id";const ATTR_GEN_AI_TOOL_DESCRIPTION="gen_ai.tool.description";
const ATTR_GEN_AI_TOOL_NAME="gen_ai.tool.name";const ATTR_GEN_AI_TOOL_TYPE="gen_ai.tool.type";
const GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL="execute_tool";const GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT="invoke_agent";
const GEN_AI_OUTPUT_TYPE_VALUE_JSON="json";const GEN_AI_TOOL_TYPE_VALUE_FUNCTION="function";
const ATTR_ANTHROPIC_CONTENT_TRUNCATED="anthropic.content.truncated";const ATTR_ANTHROPIC_TOOL_RESULT_CONTENT="anthropic.tool_result.content";
const ATTR_ANTHROPIC_TOOLSET_NAME="anthropic.toolset.name";const ATTR_ANTHROPIC_USAGE_COMPACTION_INPUT_TOKENS="anthropic.usage.compaction.input_tokens";
const ATTR_ANTHROPIC_USAGE_COMPACTION_OUTPUT_TOKENS="anthropic.usage.compaction.output_tokens"}),280:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{PH:()=>setContentAttributes,cu:()=>setMessageContentAttributes,f5:()=>toolResultContentBlocks});
var _attributes_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31986);function setMessageContentAttributes(call,body,output,limit){
const span=call.span;const requestSize=call.requestContentSize;if(output!==void 0&&requestSize!==void 0){const outputMessages=JSON.stringify([{
role:"assistant",parts:contentParts(output)}]);if(requestSize+3*outputMessages.length<=limit||requestSize+utf8Length(outputMessages)<=limit){
span.setAttribute(_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ZZ,outputMessages);
return}}const size=setContentAttributes(span,{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Ql]:body.stop_sequences?.length?[...body.stop_sequences]:void 0,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Cb]:body.system===void 0?void 0:contentParts(body.system),
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ex]:body.messages.map(message=>({role:message.role,parts:contentParts(message.content)})),[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ZZ]:output===void 0?void 0:[{
role:"assistant",parts:contentParts(output)}]},limit);if(output===void 0){call.requestContentSize=size}}function contentParts(content){
if(typeof content==="string"){return[{type:"text",content}]}return content?.map(blockPart)??[]}function blockPart(block){
switch(block.type){case"text":return{type:"text",content:block.text};case"thinking":return{type:"reasoning",content:block.thinking};
case"tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.input,...typeof block.toolset_name==="string"?{
anthropic_toolset_name:block.toolset_name}:void 0};case"server_tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.input};
case"mcp_tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.input,anthropic_mcp_server_name:block.server_name};
case"tool_result":return{type:"tool_call_response",id:block.tool_use_id,response:toolResultContentBlocks(block.content)};
default:if(typeof block.type!=="string"){return{type:"anthropic_unknown"}}if(block.type.endsWith("_tool_result")&&"tool_use_id"in block){
return{type:"tool_call_response",id:block.tool_use_id,response:resultBlockContent(block.content)}}return{type:`anthropic_${block.type}`}}}function toolResultContentBlocks(content){
if(content===void 0||content===null){return[]}if(typeof content==="string"){return[{type:"text",text:content}]}return content.map(block=>{
if(block.type==="text"||block.type==="search_result"){return withoutLeftOutFields(block)}if(typeof block.type!=="string"){
return{type:"unknown"}}return{type:block.type}})}function resultBlockContent(content){if(content===void 0||content===null){
return[]}if(typeof content==="string"){return[{type:"text",text:content}]}if(!Array.isArray(content)){return[withoutLeftOutFields(content)]}return content.map(block=>{
if(block.type==="text"||block.type==="search_result"||block.type==="web_search_result"){return withoutLeftOutFields(block)}if(typeof block.type!=="string"){
return{type:"unknown"}}return{type:block.type}})}function withoutLeftOutFields(value){if(Array.isArray(value)){return value.map(withoutLeftOutFields)}if(typeof value!=="object"||value===null){
return value}const{type,file_type}=value;if(type==="image"||type==="document"){return{type}}const isImageOrDocumentView=type==="text_editor_code_execution_view_result"&&(file_type==="image"||file_type==="pdf");
return Object.fromEntries(Object.entries(value).filter(([name])=>!name.startsWith("encrypted_")&&!(name==="content"&&isImageOrDocumentView)).map(([name,field])=>[name,
withoutLeftOutFields(field)]))}function setContentAttributes(span,attributes,limit){const{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Ql]:stopSequences,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Cb]:instructions,
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ex]:input,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ZZ]:output,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.mh]:toolResult,
...others}=attributes;const messages={[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Cb]:instructions,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ex]:input,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ZZ]:output};
const values={};const blocks=toolResult?.map(block=>JSON.stringify(block));const length=[...stopSequences??[],...blocks??[]].reduce((sum,text)=>sum+text.length+1,
2)+serialize(others,values)+serialize(messages,values);const sizeOf=3*length<=limit?text=>3*text.length:utf8Length;
const sizeOfMessages=()=>Object.keys(messages).reduce((sum,key)=>sum+sizeOf(values[key]??""),0);
const stopSequencesSize=stopSequences?.reduce((sum,each)=>sum+sizeOf(each),0)??0;
const keepsStopSequences=stopSequences!==void 0&&stopSequencesSize<=limit;let size=keepsStopSequences?stopSequencesSize:0;
let truncated=stopSequences!==void 0&&!keepsStopSequences;for(const key of Object.keys(others)){const jsonSize=sizeOf(values[key]??"");
if(jsonSize>limit){delete values[key];truncated=true}else{size+=jsonSize}}let messagesSize=sizeOfMessages();
if(size+messagesSize>limit){const{truncated:lostParts,...fitted}=withoutFirstParts(messages,size+messagesSize-limit);
truncated||(truncated=lostParts);serialize(fitted,values);messagesSize=sizeOfMessages()}size+=messagesSize;
if(blocks!==void 0){const kept=truncateToolResultContent(blocks,limit-size,sizeOf);
values[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.mh]=kept.json;size+=kept.size;
truncated||(truncated=kept.truncated)}if(truncated){span.setAttribute(_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.sS,true)}if(keepsStopSequences){
span.setAttribute(_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Ql,stopSequences)}for(const[key,value]of Object.entries(values)){
span.setAttribute(key,value)}return size}function serialize(attributes,values){let length=0;
for(const[key,value]of Object.entries(attributes)){if(value!==void 0){values[key]=JSON.stringify(value);
length+=values[key].length}}return length}function withoutFirstParts(attributes,excess){const withOwnParts=messages=>messages?.map(message=>({
...message,parts:[...message.parts]}));const instructions=attributes[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Cb]?.slice();
const input=withOwnParts(attributes[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ex]);
const output=withOwnParts(attributes[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ZZ]);
const lists=[instructions??[],...[...input??[],...output??[]].map(({parts})=>parts)];
let left=lists.reduce((sum,parts)=>sum+parts.length,0);let truncated=false;for(const parts of lists){let removed=0;
while(excess>0&&removed<parts.length){const part=parts[removed];const size=utf8Length(JSON.stringify(part));
const content=part["content"];if(left===1&&part.type==="text"&&typeof content==="string"){const kept=startThatFits(part,content,size-excess);
if(kept!==content){parts[removed]={...part,content:kept};truncated=true}break}excess-=size+(removed+1<parts.length?1:0);
removed++;left--;truncated=true}parts.splice(0,removed)}return{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.Cb]:instructions,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ex]:input,
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_0__.ZZ]:output,truncated}}function startThatFits(part,content,limit){const room=limit-utf8Length(JSON.stringify({
...part,content:""}));const head=content.slice(0,Math.max(room,0));const escaped=JSON.stringify(head);
let length=0;let escapedLength=0;let size=0;while(length<head.length){const point=escaped.codePointAt(1+escapedLength);
const units=point>65535?2:1;const escapedUnits=point!==92?units:escaped[2+escapedLength]==="u"?6:2;
size+=point<128?escapedUnits:point<2048?2:point<65536?3:4;if(size>room){break}escapedLength+=escapedUnits;
length+=units}return content.slice(0,length)}function truncateToolResultContent(blocks,limit,sizeOf){const kept=[];
let size=2;for(const block of blocks){const next=size+(kept.length===0?0:1)+sizeOf(block);
if(next>limit){break}kept.push(block);size=next}return{json:"["+kept.join(",")+"]",size,truncated:kept.length<blocks.length}}function utf8Length(text){
let size=0;for(let index=0;index<text.length;index++){const unit=text.charCodeAt(index);
if(unit<128){size+=1}else if(unit<2048){size+=2}else if(unit>=55296&&unit<56320&&(text.charCodeAt(index+1)&64512)===56320){
size+=4;index++}else{size+=3}}return size}}),60316:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{U:()=>setUsageSumAttributes});var _internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(70740);
var _attributes_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31986);function setUsageSumAttributes(span,usage,complete){
if(!complete||!(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_0__.sA)(usage)){return}const iterations=Array.isArray(usage["iterations"])?usage["iterations"]:[];
const compactions=iterations.filter(each=>(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_0__.sA)(each)&&each["type"]==="compaction");
if(compactions.length>0){span.setAttribute(_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.pn,compactions.reduce((sum,each)=>sum+inputTokens(each),0));
span.setAttribute(_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.w3,compactions.reduce((sum,each)=>sum+count(each,"output_tokens"),0))}}const INPUT_TOKEN_COUNTS=["input_tokens",
"cache_read_input_tokens","cache_creation_input_tokens"];function inputTokens(usage){return INPUT_TOKEN_COUNTS.reduce((sum,name)=>sum+count(usage,name),0)}function count(usage,
name){const value=usage[name];return typeof value==="number"?value:0}}),95911:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{rZ:()=>recordStreamedMessageContent,uG:()=>endAnthropicAPICallSpanWhenStreamEnds});
var _opentelemetry_api__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(97161);var _core_error_mjs__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(13228);
var _core_streaming_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(32902);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(86514);
var _internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95304);
var _internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(70740);
var _attributes_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(31986);var _content_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(280);
var _response_mjs__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(60316);function recordStreamedMessageContent(client,call,body,message){
if(!call.span.isRecording()||client.openTelemetry.traces.contentMode!=="content"){return}try{(0,_content_mjs__WEBPACK_IMPORTED_MODULE_0__.cu)(call,body,message.content,
client.openTelemetry.traces.maxContentBytes)}catch(problem){(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_1__.WG)(client).debug("could not record the streamed message on its span",
problem)}}function endAnthropicAPICallSpanWhenStreamEnds(client,span,stream,props){if(props.options.__span?.name==="anthropic.messages.create"&&stream instanceof _core_streaming_mjs__WEBPACK_IMPORTED_MODULE_2__.Z){
endMessagesCreateSpanWhenStreamEnds(client,span,stream,props)}else{(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.Qd)(span,stream,props)}}function endMessagesCreateSpanWhenStreamEnds(client,
span,stream,props){if(!span.isRecording()){return}span.setAttribute(_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.OR,props.response.status);
(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.em)(span,props.response);const call=props.options.__span;
const startTime=call?.startTime;let message;let usage;let sawDelta=false;let sawMessageDelta=false;
let sawStop=false;(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.jE)(stream,props.controller.signal,{onItem(event){
try{switch(event.type){case"message_start":{const atStart={...event.message};usage={...event.message.usage};
message={};for(const[,[name]]of _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.tx[call?.name??""]?.response??[]){if(name!==void 0&&name!=="usage"){
message[name]=atStart[name]}}break}case"content_block_start":{const block=event.content_block;
if(message&&(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__.sA)(block)&&block["type"]==="fallback"&&(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__.sA)(block["to"])){
message["model"]=block["to"]["model"]}break}case"message_delta":if(message&&usage){const totals=(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__.sA)(event.usage)?event.usage:{
};usage["output_tokens"]=totals["output_tokens"];for(const name of TOTALS_IN_MESSAGE_DELTA){if(totals[name]!=null){usage[name]=totals[name]}}if(event.delta.stop_reason!=null){
message["stop_reason"]=event.delta.stop_reason}if(event.delta.stop_details!=null){message["stop_details"]=event.delta.stop_details}sawMessageDelta=true}break;
case"message_stop":sawStop=true;break;case"content_block_delta":if(!sawDelta&&startTime!==void 0){span.setAttribute(_attributes_mjs__WEBPACK_IMPORTED_MODULE_5__.N$,
(Date.now()-startTime)/1e3)}sawDelta=true;break;case"content_block_stop":break;default:(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__.f2)(event)}}catch(problem){
(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_1__.WG)(client).debug("could not record the stream on its span",problem)}},onEnd(end){
try{if(message&&usage&&call){const complete=sawMessageDelta||sawStop;let response={...message,usage};
if(!complete){for(const path of FINAL_FROM_MESSAGE_DELTA){response=without(response,path)}}(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.PJ)(span,call.name,
response);(0,_response_mjs__WEBPACK_IMPORTED_MODULE_6__.U)(span,usage,complete)}}catch(problem){(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_1__.WG)(client).debug("could not record the stream on its span",
problem)}const failure=call?.failure;if(!sawStop&&call?.streamed&&failure===void 0){recordStreamedMessageContent(client,call,call.streamed.body,call.streamed.message)}if(end.reason==="failed"){
(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.Rc)(span,end.error)}else if(failure!==void 0){(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.Rc)(span,
failure,"client_error")}else if(end.reason==="completed"){if(sawStop){span.setStatus({code:_opentelemetry_api__WEBPACK_IMPORTED_MODULE_7__.s.OK})}else{
(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.Rc)(span,new _core_error_mjs__WEBPACK_IMPORTED_MODULE_8__.pJ("The stream ended before message_stop."),"api_error")}}(0,
_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.M5)(client,()=>span.end())}})}const FINAL_FROM_MESSAGE_DELTA=[["stop_reason"],["stop_details"],["usage","output_tokens"],
["usage","output_tokens_details"]];const TOTALS_IN_MESSAGE_DELTA=["input_tokens","cache_creation_input_tokens","cache_read_input_tokens","output_tokens_details",
"iterations"];function without(data,path){const[name,...rest]=path;if(name===void 0||!(name in data)){return data}if(rest.length===0){
const{[name]:_,...others}=data;return others}const value=data[name];return(0,_internal_utils_values_mjs__WEBPACK_IMPORTED_MODULE_4__.sA)(value)?{
...data,[name]:without(value,rest)}:data}}),27274:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{c:()=>withToolUseSpan,v:()=>startToolRunnerSpan});
var _opentelemetry_api__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(94432);var _opentelemetry_api__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93364);
var _opentelemetry_api__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(97161);var _internal_stainless_helper_header_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(18109);
var _attributes_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(86514);var _internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(95304);
var _attributes_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31986);var _content_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(280);
function startToolRunnerSpan(client,params,conversationId){if(!client._tracer)return void 0;
const hasJSONOutput=params.output_config?.format?.type==="json_schema"||params.output_format?.type==="json_schema";
return client._tracer.startSpan("anthropic.messages.tool_runner",{kind:_opentelemetry_api__WEBPACK_IMPORTED_MODULE_0__.v.INTERNAL,attributes:{
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.kg]:_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.fx,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.U7]:client._genAIProviderName,
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.GT]:params.model,...hasJSONOutput?{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.dt]:_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.EK}:void 0,
...conversationId!=null?{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.GW]:conversationId}:void 0}})}async function withToolUseSpan(client,tool,toolUse,options,
run){const tracer=client._tracer;if(!tracer)return run();const{signal,conversationId,sessionID,parentContext=(0,_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.Bv)().active()}=options;
const description="description"in tool?tool.description:void 0;const attributes={[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.kg]:_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.rz,
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.U7]:client._genAIProviderName,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.tG]:toolUse.name,..."toolset_name"in toolUse&&typeof toolUse.toolset_name==="string"?{
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.qL]:toolUse.toolset_name}:void 0,...description?{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.oj]:description}:void 0,
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.E6]:toolUse.id,[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.EO]:_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.fw,...conversationId!=null?{
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.GW]:conversationId}:void 0,...sessionID!=null?{"anthropic.session.id":sessionID}:void 0,..."session_thread_id"in toolUse&&toolUse.session_thread_id!=null?{
"anthropic.session.thread.id":toolUse.session_thread_id}:void 0};const operation=toolUse.type==="agent.tool_use"?"anthropic.tool_use":(0,_internal_stainless_helper_header_mjs__WEBPACK_IMPORTED_MODULE_3__.J8)(tool)&&tool[_internal_stainless_helper_header_mjs__WEBPACK_IMPORTED_MODULE_3__.vF]==="mcpTool"?"anthropic.mcp_tool_use":"anthropic.custom_tool_use";
const span=(0,_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.M5)(client,()=>tracer.startSpan(`${operation} ${toolUse.name}`,{
kind:_opentelemetry_api__WEBPACK_IMPORTED_MODULE_0__.v.INTERNAL,attributes},parentContext));
if(!span)return run();let result;try{result=await(0,_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.Bv)().with(_opentelemetry_api__WEBPACK_IMPORTED_MODULE_4__.u.setSpan(parentContext,
span),run);return result}finally{const succeeded=result!==void 0&&!result.isError;
const canceled=!succeeded&&signal?.aborted===true;const{contentMode,maxContentBytes}=client.openTelemetry.traces;
if(contentMode==="content"&&span.isRecording()){try{(0,_content_mjs__WEBPACK_IMPORTED_MODULE_5__.PH)(span,{[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.zt]:toolUse.input,
[_attributes_mjs__WEBPACK_IMPORTED_MODULE_1__.mh]:result&&!canceled?(0,_content_mjs__WEBPACK_IMPORTED_MODULE_5__.f5)(result.content):void 0},maxContentBytes)}catch(problem){
(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_6__.WG)(client).debug("could not record the tool run on its span",problem)}}(0,_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.M5)(client,
()=>{if(succeeded){span.setStatus({code:_opentelemetry_api__WEBPACK_IMPORTED_MODULE_7__.s.OK})}else if(!canceled){(0,_attributes_mjs__WEBPACK_IMPORTED_MODULE_2__.Rc)(span,
result,"tool_error")}span.end()})}}}),55093:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Uf:()=>toolName,pW:()=>runRunnableTool});
var _ToolError_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(61470);var _internal_toolsets_sanitize_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(15789);
function toolName(tool){return"name"in tool?tool.name:"mcp_server_name"in tool?tool.mcp_server_name:tool.type}function toolErrorContent(e){
return e instanceof _ToolError_mjs__WEBPACK_IMPORTED_MODULE_0__.v?e.content:(0,_internal_toolsets_sanitize_mjs__WEBPACK_IMPORTED_MODULE_1__.SS)(e)}async function runRunnableTool(tool,
rawInput,context){try{const input=tool.parse?tool.parse(rawInput):rawInput;const content=await tool.run(input,context);
return{content,isError:false}}catch(e){return{content:toolErrorContent(e),isError:true}}}}),4114:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{zs:()=>SessionToolRunner});var _internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22448);
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(13228);var _internal_errors_mjs__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(82329);
var _internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(95304);
var _internal_utils_sleep_mjs__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(24799);
var _internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(98654);
var _internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(20056);
var _internal_utils_async_queue_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(25968);
var _internal_headers_mjs__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(87230);
var _internal_stainless_helper_header_mjs__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(18109);
var _BetaRunnableTool_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55093);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(86514);
var _internal_check_json_mjs__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(19175);
var _internal_max_concurrent_calls_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2064);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(27274);
var _SessionToolRunner_instances,_SessionToolRunner_consumed,_SessionToolRunner_maxConcurrentCalls,_SessionToolRunner_controller,_SessionToolRunner_detachExternal,
_SessionToolRunner_requestOptions,_SessionToolRunner_closeTools,_SessionRun_instances,_SessionRun_options,_SessionRun_log,_SessionRun_tools,_SessionRun_running,
_SessionRun_countdown,_SessionRun_threadSignals,_SessionRun_stopping,_SessionRun_view,_SessionRun_connected,_SessionRun_reconnectDelayMs,_SessionRun_readAttempts,
_SessionRun_handled,_SessionRun_held,_SessionRun_otelContext,_SessionRun_readConnection,_SessionRun_readStream,_SessionRun_reportIdle,_SessionRun_stop,_SessionRun_actOnView,
_SessionRun_runCall,_SessionRun_execute,_SessionRun_callTool,_SessionRun_post,_SessionRun_yield,_SessionRun_requestOptions,_SessionView_instances,_SessionView_terminated,
_SessionView_seenBefore,_SessionView_seenAt,_SessionView_calls,_SessionView_asyncTools,_SessionView_applyCall,_SessionView_applyResult,_SessionView_applySessionIdle,
_SessionView_sendsStatus,_SessionView_applyThreadStatus,_SessionView_applyThreadIdleOrTerminated,_SessionView_applyListed,_SessionView_callsAmong,_RunningCalls_limit,
_RunningCalls_hooks,_RunningCalls_calls,_ThreadSignals_byThread,_IdleCountdown_maxIdleMs,_IdleCountdown_activeAt,_IdleCountdown_endsAt,_IdleCountdown_timer,_IdleCountdown_connection,
_ResultPoster_instances,_ResultPoster_options,_ResultPoster_beganAt,_ResultPoster_attempts,_ResultPoster_send,_ResultPoster_waitToRetry;
const MANAGED_AGENTS_BETA="managed-agents-2026-04-01";const STREAM_BACKOFF_START_MS=500;
const STREAM_BACKOFF_CAP_MS=1e4;const TOOL_TIMEOUT_MS=325e3;const TOOL_RETURN_TIMEOUT_MS=5e3;
const STOPPED_TOOL_TIMEOUT_MS=15e4;const REQUEST_TIMEOUT_MS=15e3;const REQUEST_TIMEOUT_CAP_MS=24e4;
const SEND_BACKOFF_START_MS=1e3;const SEND_BACKOFF_CAP_MS=3e4;const SEND_RETRY_WINDOW_MS=5*6e4;
const DRAIN_TIMEOUT_MS=3e4;const HISTORY_EVENT_TYPES=["agent.tool_use","agent.custom_tool_use","agent.tool_result","user.tool_result","user.custom_tool_result",
"user.tool_confirmation","session.status_idle","session.status_running","session.status_rescheduled","session.status_terminated","session.thread_status_running",
"session.thread_status_rescheduled","session.thread_status_idle","session.thread_status_terminated"];
const DEFAULT_MAX_IDLE_MS=6e4;var SessionToolRunner=(()=>{class SessionToolRunner2{constructor(sessionId,opts){_SessionToolRunner_instances.add(this);
_SessionToolRunner_consumed.set(this,false);_SessionToolRunner_maxConcurrentCalls.set(this,void 0);
_SessionToolRunner_controller.set(this,new AbortController);_SessionToolRunner_detachExternal.set(this,void 0);
_SessionToolRunner_requestOptions.set(this,void 0);const{maxConcurrentCalls=1}=opts;
(0,_internal_max_concurrent_calls_mjs__WEBPACK_IMPORTED_MODULE_0__.$)(maxConcurrentCalls);
this.client=opts.client;this.sessionId=sessionId;this.tools=opts.tools;this.maxIdleMs=opts.maxIdleMs??DEFAULT_MAX_IDLE_MS;
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionToolRunner_maxConcurrentCalls,maxConcurrentCalls??Infinity,"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionToolRunner_detachExternal,(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.Hf)(opts.signal,
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_controller,"f")),"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionToolRunner_requestOptions,opts.requestOptions,"f")}get signal(){
return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_controller,"f").signal}abort(){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionToolRunner_controller,"f").abort()}async*[(_SessionToolRunner_consumed=new WeakMap,_SessionToolRunner_maxConcurrentCalls=new WeakMap,_SessionToolRunner_controller=new WeakMap,
_SessionToolRunner_detachExternal=new WeakMap,_SessionToolRunner_requestOptions=new WeakMap,_SessionToolRunner_instances=new WeakSet,Symbol.asyncIterator)](){
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_consumed,"f")){throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_3__.pJ("Cannot iterate over a consumed SessionToolRunner")}(0,
_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionToolRunner_consumed,true,"f");
const results=new _internal_utils_async_queue_mjs__WEBPACK_IMPORTED_MODULE_4__.O;
const run=new SessionRun({runner:this,maxConcurrentCalls:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_maxConcurrentCalls,"f"),
requestOptions:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_requestOptions,"f"),results});
const finished=run.readUntilStop().finally(()=>results.close());finished.catch(()=>{});
try{for(let next=await results.next();!next.done&&!this.signal.aborted;next=await results.next()){yield next.value}if(run.refusal&&!this.signal.aborted)throw run.refusal}finally{
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_controller,"f").abort();
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_detachExternal,"f").call(this);
await finished.finally(()=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionToolRunner_instances,"m",_SessionToolRunner_closeTools).call(this))}}}_SessionToolRunner_closeTools=async function _SessionToolRunner_closeTools2(){
for(const tool of this.tools){try{await tool.close?.()}catch(e){sessionLog(this)("warn","tool.close failed",{tool:(0,_BetaRunnableTool_mjs__WEBPACK_IMPORTED_MODULE_5__.Uf)(tool),
error:String(e)})}}};return SessionToolRunner2})();var SessionRun=(()=>{class SessionRun2{constructor(options){_SessionRun_instances.add(this);
_SessionRun_options.set(this,void 0);_SessionRun_log.set(this,void 0);_SessionRun_tools.set(this,void 0);
_SessionRun_running.set(this,void 0);_SessionRun_countdown.set(this,void 0);_SessionRun_threadSignals.set(this,new ThreadSignals);
_SessionRun_stopping.set(this,new AbortController);_SessionRun_view.set(this,new SessionView);
_SessionRun_connected.set(this,false);_SessionRun_reconnectDelayMs.set(this,STREAM_BACKOFF_START_MS);
_SessionRun_readAttempts.set(this,0);_SessionRun_handled.set(this,new Set);_SessionRun_held.set(this,new Set);
_SessionRun_otelContext.set(this,void 0);const{runner}=options;(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_options,options,"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_log,sessionLog(runner),"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_tools,new Map(runner.tools.map(tool=>[(0,_BetaRunnableTool_mjs__WEBPACK_IMPORTED_MODULE_5__.Uf)(tool),
tool])),"f");(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_running,new RunningCalls(options.maxConcurrentCalls,(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_stopping,"f").signal,{concurrencyGroupOf:call=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").concurrencyGroupOf(call),
afterEach:()=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_actOnView).call(this),onCrash:()=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_stopping,"f").abort()}),"f");(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_countdown,new IdleCountdown(runner.maxIdleMs),"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_otelContext,runner.client._tracer?(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_6__.Bv)().active():void 0,
"f")}async readUntilStop(){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,"f").call(this,"info","session tool runner starting");
(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.Hf)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f").runner.signal,
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f"));
try{while(!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").signal.aborted){await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_instances,"m",_SessionRun_readConnection).call(this);await(0,_internal_utils_sleep_mjs__WEBPACK_IMPORTED_MODULE_7__.y)((0,_internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__.p$)((0,
_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_reconnectDelayMs,"f")/2,(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_reconnectDelayMs,
"f")),(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").signal);
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_reconnectDelayMs,Math.min((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_reconnectDelayMs,
"f")*2,STREAM_BACKOFF_CAP_MS),"f")}}finally{(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_countdown,"f").countFrom(void 0);
await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_running,"f").waitForAll().finally(()=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_threadSignals,"f").abortIf(()=>true))}}}_SessionRun_options=new WeakMap,_SessionRun_log=new WeakMap,_SessionRun_tools=new WeakMap,_SessionRun_running=new WeakMap,
_SessionRun_countdown=new WeakMap,_SessionRun_threadSignals=new WeakMap,_SessionRun_stopping=new WeakMap,_SessionRun_view=new WeakMap,_SessionRun_connected=new WeakMap,
_SessionRun_reconnectDelayMs=new WeakMap,_SessionRun_readAttempts=new WeakMap,_SessionRun_handled=new WeakMap,_SessionRun_held=new WeakMap,_SessionRun_otelContext=new WeakMap,
_SessionRun_instances=new WeakSet,_SessionRun_readConnection=async function _SessionRun_readConnection2(){var _a,_b;
const{client,sessionId}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f").runner;
const{sessions}=client.beta;const connection=new AbortController;const detach=(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.Hf)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_stopping,"f").signal,connection);const options=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_requestOptions).call(this,
connection.signal);const timeoutMs=(0,_internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__.JN)(((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,
_SessionRun_readAttempts,(_b=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_readAttempts,"f"),_a=_b++,_b),"f"),_a),REQUEST_TIMEOUT_MS,REQUEST_TIMEOUT_CAP_MS);
const inTime=read=>{const timer=setTimeout(()=>connection.abort(),timeoutMs);return read.finally(()=>clearTimeout(timer))};
try{const stream=await inTime(sessions.events.stream(sessionId,{},options));const readsBegan=performance.now();
const session=(0,_internal_check_json_mjs__WEBPACK_IMPORTED_MODULE_9__.$)(await inTime(sessions.retrieve(sessionId,{},options)));
const view=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").withoutEvents(session);
let page=await inTime(sessions.events.list(sessionId,{limit:1e3,types:HISTORY_EVENT_TYPES},options));
while(page){(0,_internal_check_json_mjs__WEBPACK_IMPORTED_MODULE_9__.$)(page["body"]);
for(const ev of page.data)view.apply(ev);page=page.hasNextPage()?await inTime(page.getNextPage()):void 0}(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,
_SessionRun_readAttempts,0,"f");if(view.ended||session.status==="terminated")return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,
"m",_SessionRun_stop).call(this,"session terminated");if(session.status!=="idle")(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_countdown,
"f").recordActivity();(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_view,view,"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_connected,true,"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_countdown,"f").abortAtEnd(connection);
await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_readStream).call(this,stream,readsBegan,session.status==="idle")}catch(e){
if((0,_internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__.bs)(e)){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,"f").call(this,
"error","reading the session failed permanently",{error:String(e)});this.refusal=e;
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").abort()}else if(!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_stopping,"f").signal.aborted){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,"f").call(this,"warn","reading the session failed, reconnecting",
{error:String(e),backoff_ms:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_reconnectDelayMs,"f")})}}finally{
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_connected,false,"f");
detach();connection.abort()}},_SessionRun_readStream=async function _SessionRun_readStream2(stream,readsBegan,idleWhenRead){
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_actOnView).call(this);
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_countdown,"f").endedBy(readsBegan)){const fields={
max_idle_ms:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f").runner.maxIdleMs};
return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_stop).call(this,"session idle after its turn ended; stopping",
fields)}if(idleWhenRead)(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_reportIdle).call(this);
for await(const ev of stream){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionRun_reconnectDelayMs,STREAM_BACKOFF_START_MS,"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").apply(ev);
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").ended)return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,
"m",_SessionRun_stop).call(this,"session terminated");(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_actOnView).call(this);
if(ev.type==="session.status_idle")(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_reportIdle).call(this)}},_SessionRun_reportIdle=function _SessionRun_reportIdle2(){
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_running,"f").size===0)(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,
"f").runner._worker?.onIdle()},_SessionRun_stop=function _SessionRun_stop2(reason,fields){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,
"f").call(this,"info",reason,fields);(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").abort()},_SessionRun_actOnView=function _SessionRun_actOnView2(){
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").signal.aborted)return;
for(const{id:id2,name}of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").unconfirmedCalls()){
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_held,"f").has(id2))continue;
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_held,"f").add(id2);
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,"f").call(this,"info","tool call awaiting confirmation; holding",{
tool:name,tool_use_id:id2})}for(const{event,confirmation}of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").allowedOrDeniedCalls()){
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_handled,"f").has(event.id))continue;
const tool=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_tools,"f").get(event.name);
if(confirmation==="deny"||!tool){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,"f").call(this,"info","not executing tool",{
tool:event.name,tool_use_id:event.id,confirmation});(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_handled,"f").add(event.id);
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_yield).call(this,event,confirmation,void 0)}else if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_connected,"f")&&!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").isBehindUnansweredCall(event,(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_tools,"f"))){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_running,"f").tryStart(event,signal=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_instances,"m",_SessionRun_runCall).call(this,event,tool,confirmation,signal))}}(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_running,
"f").abortToolsIf(callId=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").isResolved(callId));
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_threadSignals,"f").abortIf(thread=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_view,"f").hasTerminated(thread)&&!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_running,"f").has(thread));
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_countdown,"f").countFrom((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_running,
"f").size===0?(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").idleSince:void 0)},_SessionRun_runCall=async function _SessionRun_runCall2(call,
tool,confirmation,signal){await(0,_internal_utils_sleep_mjs__WEBPACK_IMPORTED_MODULE_7__.y)(0);
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").signal.aborted||signal.aborted)return;
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_handled,"f").has(call.id)||!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_view,"f").isWaitingOn(call.id))return;(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_handled,"f").add(call.id);
const conversationId=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f").requestOptions?.openTelemetry?.conversationId??threadOf(call)??(0,
_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").primaryThreadId;
const result=await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_execute).call(this,call,tool,conversationId,
signal);if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_view,"f").hasTerminated(threadOf(call))){
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,"f").call(this,"info","thread terminated; not posting the result",{
tool_use_id:call.id});(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_yield).call(this,call,confirmation,{
result,posted:false})}else{(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_yield).call(this,call,confirmation,
await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_post).call(this,call,result,conversationId))}(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_countdown,"f").recordActivity()},_SessionRun_execute=async function _SessionRun_execute2(call,tool,conversationId,signal){
const{runner}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_log,"f").call(this,"info","executing tool",{tool:call.name,tool_use_id:call.id});
const spanOptions={signal,conversationId,sessionID:runner.sessionId,parentContext:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_otelContext,
"f")};const{sent,isError}=await(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_10__.c)(runner.client,tool,call,spanOptions,async()=>{
const{content,sent:sent2,isError:isError2}=toSendable(call,await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,"m",_SessionRun_callTool).call(this,
tool,call,signal));const recorded=!runner.client._tracer?sent2:sent2.map((block,i)=>{const original=typeof content==="string"?void 0:content[i];
return original&&original.type!=="text"&&block.type==="text"?original:block});return{sent:sent2,content:recorded,isError:isError2}});
return buildResultEvent(call,sent,isError)},_SessionRun_callTool=async function _SessionRun_callTool2(tool,call,signal){
const toolCtrl=new AbortController;const waiting=new AbortController;const unlink=[(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.Hf)(signal,toolCtrl),
(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.Hf)((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").signal,waiting,
STOPPED_TOOL_TIMEOUT_MS)];let timedOut=false;const timer=setTimeout(()=>{timedOut=!signal.aborted;
toolCtrl.abort()},TOOL_TIMEOUT_MS);const{sessionId,_worker:worker}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f").runner;
const thread=threadOf(call);try{const runContext={toolUse:call,toolUseBlock:call,signal:toolCtrl.signal,_sessionThread:{
key:`${sessionId}/${thread??""}`,signal:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_threadSignals,"f").of(thread)}};
const outcome=await Promise.race([(0,_BetaRunnableTool_mjs__WEBPACK_IMPORTED_MODULE_5__.pW)(tool,{...call.input},runContext),(0,_internal_utils_sleep_mjs__WEBPACK_IMPORTED_MODULE_7__.y)(TOOL_TIMEOUT_MS+TOOL_RETURN_TIMEOUT_MS,
waiting.signal).then(()=>void 0)]);if(!timedOut&&outcome&&!(outcome.isError&&toolCtrl.signal.aborted))return outcome;
await worker?.onCallStopped();if(timedOut)return{content:`tool '${call.name}' timed out`,isError:true};
const content=`tool '${call.name}' was stopped, and may have already done some or all of its work`;
return{content,isError:true}}finally{clearTimeout(timer);waiting.abort();unlink.forEach(cleanup=>cleanup())}},_SessionRun_post=function _SessionRun_post2(call,result,
conversationId){const{runner}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f");
const abandoned=new AbortController;const unlink=[(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.Hf)(runner.signal,abandoned,DRAIN_TIMEOUT_MS),(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.Hf)(runner._worker?.leaseLost,
abandoned)];const poster=new ResultPoster({call,send:(event,signal)=>{const options={...(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_instances,
"m",_SessionRun_requestOptions).call(this,signal),openTelemetry:{conversationId}};
return runner.client.beta.sessions.events.send(runner.sessionId,{events:[event]},options)},retryWindowMs:()=>runner._worker?.sendRetryWindowMs()??SEND_RETRY_WINDOW_MS,
stopping:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_stopping,"f").signal,abandoned:abandoned.signal,log:(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_log,"f")});return poster.post(result).finally(()=>unlink.forEach(cleanup=>cleanup()))},_SessionRun_yield=function _SessionRun_yield2(event,confirmation,
sent){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionRun_options,"f").results.push({event,toolUseId:event.id,name:event.name,isError:sent?.result.is_error===true,
posted:false,confirmation,...sent})},_SessionRun_requestOptions=function _SessionRun_requestOptions2(signal){const{requestOptions}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionRun_options,"f");return{...requestOptions,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_11__.db)([(0,_internal_stainless_helper_header_mjs__WEBPACK_IMPORTED_MODULE_12__.wd)("session-tool-runner"),
requestOptions?.headers]),signal}};return SessionRun2})();var SessionView=(()=>{class SessionView2{constructor(seenBefore=new Map,asyncTools=false){
_SessionView_instances.add(this);this.ended=false;_SessionView_terminated.set(this,new Map);
_SessionView_seenBefore.set(this,void 0);_SessionView_seenAt.set(this,new Map);_SessionView_calls.set(this,new Map);
_SessionView_asyncTools.set(this,void 0);(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionView_seenBefore,seenBefore,"f");
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_SessionView_asyncTools,asyncTools,"f")}withoutEvents(session){
return new SessionView2((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_seenAt,"f"),session.async_tools?.type==="enabled")}isWaitingOn(callId){
return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").get(callId)?.isWaitedOn()===true}isResolved(callId){
const call=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").get(callId);
return!call||!!call.threadStopReason&&call.threadStopReason!=="retries_exhausted"}hasTerminated(thread){return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionView_terminated,"f").get(thread)??false}concurrencyGroupOf(event){const thread=threadOf(event);
if(!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_asyncTools,"f")||!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,
"m",_SessionView_sendsStatus).call(this,thread))return thread;if(event.type==="agent.custom_tool_use")return event.id;
return`${thread??""}/${event.name==="edit"?"write":event.name}`}isBehindUnansweredCall(event,tools){const thread=threadOf(event);
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_asyncTools,"f")||!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,
"m",_SessionView_sendsStatus).call(this,thread))return false;const call=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").get(event.id);
for(const earlier of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").values()){if(earlier===call)break;
if(earlier.isUnanswered(thread,tools)&&earlier.listedAt>=call.listedAt)return true}return false}*allowedOrDeniedCalls(){
for(const call of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").values()){const{event,confirmation}=call;
if(!event||this.hasTerminated(threadOf(event)))continue;if(call.isDenied()){yield{event,confirmation:"deny"}}else if(call.isWaitedOn()&&!call.isUnconfirmed()){
yield{event,confirmation}}}}*unconfirmedCalls(){for(const call of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").values()){
if(call.event&&call.isWaitedOn()&&call.isUnconfirmed())yield call.event}}apply(ev){if(ev.type==="event_start"||ev.type==="event_delta"||(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionView_seenAt,"f").has(ev.id))return;const seenAt=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_seenBefore,"f").get(ev.id)??performance.now();
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_seenAt,"f").set(ev.id,seenAt);
switch(ev.type){case"agent.tool_use":case"agent.custom_tool_use":return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_applyCall).call(this,
ev);case"user.tool_result":case"agent.tool_result":return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_applyResult).call(this,
ev.tool_use_id);case"user.custom_tool_result":return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_applyResult).call(this,
ev.custom_tool_use_id);case"user.tool_confirmation":for(const call of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_callsAmong).call(this,
[ev.tool_use_id])){call.confirmation??(call.confirmation=ev.result==="allow"?"allow":"deny")}return;
case"session.status_terminated":case"session.deleted":this.ended=true;return;case"session.status_idle":return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionView_instances,"m",_SessionView_applySessionIdle).call(this,ev,seenAt);case"session.thread_status_running":case"session.thread_status_rescheduled":return(0,
_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_applyThreadStatus).call(this,ev.session_thread_id,false);
case"session.thread_status_idle":case"session.thread_status_terminated":(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_applyThreadStatus).call(this,
ev.session_thread_id,ev.type==="session.thread_status_terminated");return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",
_SessionView_applyThreadIdleOrTerminated).call(this,ev,seenAt);default:if(ev.type.startsWith("session.status_"))this.idleSince=void 0}}}_SessionView_terminated=new WeakMap,
_SessionView_seenBefore=new WeakMap,_SessionView_seenAt=new WeakMap,_SessionView_calls=new WeakMap,_SessionView_asyncTools=new WeakMap,_SessionView_instances=new WeakSet,
_SessionView_applyCall=function _SessionView_applyCall2(ev){const call=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").get(ev.id)??new TrackedCall;
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").delete(ev.id);
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").set(ev.id,call);
call.event=ev;if(threadOf(ev)||ev.evaluated_permission)call.sessionWaits=true},_SessionView_applyResult=function _SessionView_applyResult2(callId){
if(!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").get(callId)?.isDenied())(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionView_calls,"f").delete(callId)},_SessionView_applySessionIdle=function _SessionView_applySessionIdle2(ev,seenAt){
if(ev.stop_reason.type==="requires_action"){this.idleSince=void 0;(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_applyListed).call(this,
ev.stop_reason.event_ids);return}this.idleSince=seenAt;for(const call of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").values()){
call.sessionWaits=ev.stop_reason.type==="retries_exhausted"&&call.sessionWaits===true}},_SessionView_sendsStatus=function _SessionView_sendsStatus2(thread){
return!thread||(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_terminated,"f").has(thread)},_SessionView_applyThreadStatus=function _SessionView_applyThreadStatus2(thread,
terminated){this.primaryThreadId??(this.primaryThreadId=thread);(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_terminated,"f").set(thread,
terminated)},_SessionView_applyThreadIdleOrTerminated=function _SessionView_applyThreadIdleOrTerminated2(ev,seenAt){if(this.idleSince!==void 0)this.idleSince=Math.max(this.idleSince,
seenAt);const stopReason=ev.type==="session.thread_status_idle"?ev.stop_reason.type:ev.type;
for(const call of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").values()){if(call.event?.session_thread_id===ev.session_thread_id)call.threadStopReason=stopReason}if(ev.type==="session.thread_status_idle"&&ev.stop_reason.type==="requires_action"){
for(const call of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,"m",_SessionView_applyListed).call(this,ev.stop_reason.event_ids))call.threadStopReason=void 0}},
_SessionView_applyListed=function _SessionView_applyListed2(ids2){const calls=[...(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_instances,
"m",_SessionView_callsAmong).call(this,ids2)];for(const call of calls){call.sessionWaits=true;
call.listedAt=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_seenAt,"f").size}return calls},_SessionView_callsAmong=function*_SessionView_callsAmong2(ids2){
for(const id2 of ids2){let call=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_calls,"f").get(id2);
if(!call&&!(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_SessionView_seenAt,"f").has(id2))(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_SessionView_calls,"f").set(id2,call=new TrackedCall);if(call)yield call}};return SessionView2})();
class TrackedCall{constructor(){this.listedAt=0}isWaitedOn(){return this.sessionWaits===true&&!this.threadStopReason}isDenied(){
return!!this.event&&(this.event.evaluated_permission==="deny"||this.confirmation==="deny")}isUnconfirmed(){const permission=this.event?.evaluated_permission??"allow";
return!this.confirmation&&permission!=="allow"&&permission!=="deny"}isUnanswered(thread,tools){if(!this.event||threadOf(this.event)!==thread||!tools.has(this.event.name))return false;
return!this.isDenied()&&(this.sessionWaits===void 0||this.isWaitedOn()&&this.isUnconfirmed())}}function threadOf(call){return call.session_thread_id||void 0}var RunningCalls=(()=>{
class RunningCalls2{constructor(limit,abortAll,hooks){_RunningCalls_limit.set(this,void 0);
_RunningCalls_hooks.set(this,void 0);_RunningCalls_calls.set(this,new Map);(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_RunningCalls_limit,limit,
"f");(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_RunningCalls_hooks,hooks,"f");
abortAll.addEventListener("abort",()=>this.abortToolsIf(()=>true),{once:true})}get size(){return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_calls,
"f").size}has(thread){return[...(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_calls,"f").keys()].some(call=>threadOf(call)===thread)}tryStart(call,
run){if(this.size>=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_limit,"f"))return;
const{concurrencyGroupOf}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_hooks,"f");
if([...(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_calls,"f").keys()].some(running=>concurrencyGroupOf(running)===concurrencyGroupOf(call)))return;
const controller=new AbortController;const finished=run(controller.signal).then(()=>{(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_calls,
"f").delete(call);(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_hooks,"f").afterEach()});
finished.catch((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_hooks,"f").onCrash);
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_calls,"f").set(call,{controller,finished})}abortToolsIf(condition){
for(const[call,{controller}]of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_calls,"f")){if(condition(call.id))controller.abort()}}async waitForAll(){
const running=[...(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_RunningCalls_calls,"f").values()].map(({finished})=>finished);
await Promise.allSettled(running);await Promise.all(running)}}_RunningCalls_limit=new WeakMap,_RunningCalls_hooks=new WeakMap,_RunningCalls_calls=new WeakMap;
return RunningCalls2})();var ThreadSignals=(()=>{class ThreadSignals2{constructor(){_ThreadSignals_byThread.set(this,new Map)}of(thread){
let controller=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ThreadSignals_byThread,"f").get(thread);
if(!controller)(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ThreadSignals_byThread,"f").set(thread,controller=new AbortController);
return controller.signal}abortIf(condition){for(const[thread,controller]of(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ThreadSignals_byThread,"f")){
if(!condition(thread))continue;controller.abort();(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ThreadSignals_byThread,"f").delete(thread)}}}_ThreadSignals_byThread=new WeakMap;
return ThreadSignals2})();var IdleCountdown=(()=>{class IdleCountdown2{constructor(maxIdleMs){_IdleCountdown_maxIdleMs.set(this,void 0);
_IdleCountdown_activeAt.set(this,performance.now());_IdleCountdown_endsAt.set(this,Infinity);
_IdleCountdown_timer.set(this,void 0);_IdleCountdown_connection.set(this,void 0);
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_IdleCountdown_maxIdleMs,maxIdleMs>0?maxIdleMs:Infinity,"f")}abortAtEnd(connection){
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_IdleCountdown_connection,connection,"f")}recordActivity(){(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,
_IdleCountdown_activeAt,performance.now(),"f")}countFrom(idleSince){clearTimeout((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_IdleCountdown_timer,
"f"));(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_IdleCountdown_endsAt,Math.max(idleSince??Infinity,(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_IdleCountdown_activeAt,"f"))+(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_IdleCountdown_maxIdleMs,"f"),"f");
if((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_IdleCountdown_endsAt,"f")===Infinity)return;
(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_IdleCountdown_timer,setTimeout(()=>(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_IdleCountdown_connection,
"f")?.abort(),Math.max(0,(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_IdleCountdown_endsAt,"f")-performance.now())),"f")}endedBy(time){
return(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_IdleCountdown_endsAt,"f")<=time}}_IdleCountdown_maxIdleMs=new WeakMap,_IdleCountdown_activeAt=new WeakMap,
_IdleCountdown_endsAt=new WeakMap,_IdleCountdown_timer=new WeakMap,_IdleCountdown_connection=new WeakMap;
return IdleCountdown2})();var ResultPoster=(()=>{class ResultPoster2{constructor(options){_ResultPoster_instances.add(this);
_ResultPoster_options.set(this,void 0);_ResultPoster_beganAt.set(this,performance.now());
_ResultPoster_attempts.set(this,0);(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_ResultPoster_options,options,"f")}async post(result){
const{call,log}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ResultPoster_options,"f");
const failure=await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ResultPoster_instances,"m",_ResultPoster_send).call(this,result);
if(!failure)return{result,posted:true};if(failure instanceof _core_error_mjs__WEBPACK_IMPORTED_MODULE_3__.LG&&(failure.status===400||failure.status===413)){
const text=`The API refused the result of tool '${call.name}': ${failure.message}`;
const errorResult=buildResultEvent(call,[{type:"text",text}],true);if(!await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ResultPoster_instances,
"m",_ResultPoster_send).call(this,errorResult))return{result:errorResult,posted:true}}log("error","failed to send tool result",{
tool_use_id:call.id});return{result,posted:false}}}_ResultPoster_options=new WeakMap,_ResultPoster_beganAt=new WeakMap,_ResultPoster_attempts=new WeakMap,_ResultPoster_instances=new WeakSet,
_ResultPoster_send=async function _ResultPoster_send2(result){var _a,_b;const{call,send,abandoned,log}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_ResultPoster_options,"f");while(true){const attempt=((0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.G)(this,_ResultPoster_attempts,(_b=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,
_ResultPoster_attempts,"f"),_a=_b++,_b),"f"),_a);try{const timeoutMs=(0,_internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__.JN)(attempt,REQUEST_TIMEOUT_MS,
REQUEST_TIMEOUT_CAP_MS);(0,_internal_check_json_mjs__WEBPACK_IMPORTED_MODULE_9__.$)(await(0,_internal_utils_abort_mjs__WEBPACK_IMPORTED_MODULE_2__.NE)(timeoutMs,
signal=>send(result,signal),abandoned));return void 0}catch(e){log("warn","tool result send failed",{tool_use_id:call.id,error:String(e)});
if((0,_internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__.bs)(e)||!await(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ResultPoster_instances,
"m",_ResultPoster_waitToRetry).call(this,attempt))return(0,_internal_errors_mjs__WEBPACK_IMPORTED_MODULE_13__.rW)(e)}}},_ResultPoster_waitToRetry=async function _ResultPoster_waitToRetry2(attempt){
const{retryWindowMs,stopping,abandoned}=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ResultPoster_options,"f");
const backoffMs=(0,_internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__.JN)(attempt,SEND_BACKOFF_START_MS,SEND_BACKOFF_CAP_MS);
const delayMs=(0,_internal_utils_backoff_mjs__WEBPACK_IMPORTED_MODULE_8__.p$)(backoffMs/2,backoffMs);
const retryAt=performance.now()+delayMs;await(0,_internal_utils_sleep_mjs__WEBPACK_IMPORTED_MODULE_7__.y)(delayMs,stopping);
if(!stopping.aborted)return true;const windowEnd=(0,_internal_tslib_mjs__WEBPACK_IMPORTED_MODULE_1__.g)(this,_ResultPoster_beganAt,"f")+retryWindowMs();
if(performance.now()>=windowEnd)return false;await(0,_internal_utils_sleep_mjs__WEBPACK_IMPORTED_MODULE_7__.y)(Math.max(0,Math.min(retryAt,windowEnd)-performance.now()),
abandoned);return!abandoned.aborted};return ResultPoster2})();function buildResultEvent(ev,content,isError){if(ev.type==="agent.custom_tool_use"){
return{type:"user.custom_tool_result",custom_tool_use_id:ev.id,is_error:isError,content}}return{type:"user.tool_result",tool_use_id:ev.id,is_error:isError,content}}function toSendable(call,
outcome){const content=outcome.content??"";try{const sent=toSessionContent(content);
JSON.stringify(sent);return{...outcome,content,sent}}catch{const text=`tool '${call.name}' returned neither a string nor content blocks`;
return{content:text,isError:true,sent:toSessionContent(text)}}}function toSessionContent(content){if(typeof content==="string")return[{
type:"text",text:content||"(no output)"}];const out=content.map(b=>{if(b.type==="text")return{type:"text",text:b.text||"(no output)"};
if(b.type==="image"||b.type==="document")return b;if(b.type==="search_result"){return{type:"search_result",source:b.source,title:b.title,content:b.content.map(c=>({
type:"text",text:c.text})),citations:{enabled:b.citations?.enabled??false}}}return{type:"text",text:JSON.stringify(b)}});
return out.length>0?out:[{type:"text",text:"(no output)"}]}function sessionLog({client,sessionId}){const logger=(0,_internal_utils_log_mjs__WEBPACK_IMPORTED_MODULE_14__.WG)(client);
return(level,message,fields)=>logger[level](message,{component:"session-tool-runner",session_id:sessionId,...fields})}}),61470:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{v:()=>ToolError2});
var ToolError2=(()=>{class ToolError3 extends Error{constructor(content){const message=typeof content==="string"?content:content.map(block=>{
if(block.type==="text")return block.text;return`[${block.type}]`}).join(" ");super(message);
this.name="ToolError";this.content=content}}return ToolError3})()}),31476:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{jc:()=>Beta,oZ:()=>BetaCMEKNotRuledOutError,Hw:()=>BetaCMEKOperationUnsupportedError,K8:()=>BetaCredentialAlreadyExistsError,
xE:()=>BetaCredentialAuthRequiredError,CY:()=>BetaCredentialHostInUseError,D4:()=>BetaCredentialHostNotAllowedError,jX:()=>BetaCredentialHostRestrictedError,SJ:()=>BetaCredentialLimitExceededError,
_T:()=>BetaCredentialReadOnlyError,IW:()=>BetaExternalKeyNotFoundError,ER:()=>BetaExternalKeyProviderMismatchError,Fg:()=>BetaGCPProjectControlledByAnotherOrganizationError,
d6:()=>BetaGCPProjectNotVerifiedError,$5:()=>BetaIPNotInAllowedRangeError,gm:()=>BetaMCPServerNameInvalidError,yj:()=>BetaOrganizationMCPServersDisabledError,Zu:()=>BetaOrganizationNotEnrolledInBetaError,
GG:()=>BetaRegionNotSupportedError,UR:()=>BetaRemoteSessionsNotEnabledError,hj:()=>BetaRequestBodyTimeoutError,w5:()=>BetaStorageInUseError,yM:()=>BetaStorageNotApprovedError});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);
;class DeploymentRuns extends resource.h{retrieve(deploymentRunID,params={},options){const{betas,workspace_id}=params??{
};return this._client.get((0,path.Ae)`/v1/deployment_runs/${deploymentRunID}`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployment_runs.retrieve",
options,{route:"/v1/deployment_runs/{deployment_run_id}",attributes:{"anthropic.deployment_run.id":deploymentRunID}})})}list(params={
},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/deployment_runs",pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployment_runs.list",
options,{route:"/v1/deployment_runs",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","deployment_id","has_error","limit","page",
"trigger_type"]})})}};class Deployments extends resource.h{create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/deployments",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.create",options,
{route:"/v1/deployments",createdIDAttribute:"anthropic.deployment.id"})})}retrieve(deploymentID,params={},options){const{
betas,workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/deployments/${deploymentID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.retrieve",options,{route:"/v1/deployments/{deployment_id}",attributes:{
"anthropic.deployment.id":deploymentID}})})}update(deploymentID,params,options){const{betas,workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/deployments/${deploymentID}`,{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.update",
options,{route:"/v1/deployments/{deployment_id}",attributes:{"anthropic.deployment.id":deploymentID}})})}list(params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/deployments",pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.list",options,{route:"/v1/deployments",queryParams:["agent_id","created_at[gte]",
"created_at[lte]","include_archived","limit","page","status"]})})}archive(deploymentID,params={},options){const{betas,workspace_id}=params??{
};return this._client.post((0,path.Ae)`/v1/deployments/${deploymentID}/archive`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.archive",
options,{route:"/v1/deployments/{deployment_id}/archive",attributes:{"anthropic.deployment.id":deploymentID}})})}pause(deploymentID,params={
},options){const{betas,workspace_id}=params??{};return this._client.post((0,path.Ae)`/v1/deployments/${deploymentID}/pause`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.pause",options,
{route:"/v1/deployments/{deployment_id}/pause",attributes:{"anthropic.deployment.id":deploymentID}})})}run(deploymentID,params={
},options){const{betas,workspace_id}=params??{};return this._client.post((0,path.Ae)`/v1/deployments/${deploymentID}/run`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.run",options,
{route:"/v1/deployments/{deployment_id}/run",attributes:{"anthropic.deployment.id":deploymentID}})})}unpause(deploymentID,params={
},options){const{betas,workspace_id}=params??{};return this._client.post((0,path.Ae)`/v1/deployments/${deploymentID}/unpause`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.deployments.unpause",
options,{route:"/v1/deployments/{deployment_id}/unpause",attributes:{"anthropic.deployment.id":deploymentID}})})}};
class Dreams extends resource.h{create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/dreams",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.dreams.create",options,
{route:"/v1/dreams",createdIDAttribute:"anthropic.dream.id"})})}retrieve(dreamID,params={},options){const{betas,workspace_id}=params??{
};return this._client.get((0,path.Ae)`/v1/dreams/${dreamID}`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.dreams.retrieve",
options,{route:"/v1/dreams/{dream_id}",attributes:{"anthropic.dream.id":dreamID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{
};return this._client.getAPIList("/v1/dreams",pagination.ak,{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.dreams.list",
options,{route:"/v1/dreams",queryParams:["created_at[gt]","created_at[lt]","include_archived","limit","page","statuses"]})})}archive(dreamID,params={
},options){const{betas,workspace_id}=params??{};return this._client.post((0,path.Ae)`/v1/dreams/${dreamID}/archive`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.dreams.archive",options,{route:"/v1/dreams/{dream_id}/archive",attributes:{
"anthropic.dream.id":dreamID}})})}cancel(dreamID,params={},options){const{betas,workspace_id}=params??{};
return this._client.post((0,path.Ae)`/v1/dreams/${dreamID}/cancel`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.dreams.cancel",
options,{route:"/v1/dreams/{dream_id}/cancel",attributes:{"anthropic.dream.id":dreamID}})})}}var stainless_helper_header=__webpack_require__(18109);
var uploads=__webpack_require__(46266);;class Files extends resource.h{list(params={},options){const{betas,workspace_id,...query}=params??{
};return this._client.getAPIList("/v1/files",pagination.ak,{query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.files.list",options,{route:"/v1/files",queryParams:["ids","limit","page","scope_id"]})})}delete(fileID,
params={},options){const{betas,workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/files/${fileID}`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.files.delete",options,{route:"/v1/files/{file_id}",attributes:{
"anthropic.file.id":fileID}})})}download(fileID,params={},options){const{betas,workspace_id}=params??{};
return this._client.get((0,path.Ae)`/v1/files/${fileID}/content`,{...options,headers:(0,headers.db)([{Accept:"application/binary",...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__binaryResponse:true,__span:(0,tracing.rX)(this._client,"anthropic.files.download",options,{route:"/v1/files/{file_id}/content",attributes:{
"anthropic.file.id":fileID}})})}retrieveMetadata(fileID,params={},options){const{betas,workspace_id}=params??{};
return this._client.get((0,path.Ae)`/v1/files/${fileID}`,{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.files.retrieve_metadata",options,{route:"/v1/files/{file_id}",attributes:{
"anthropic.file.id":fileID}})})}upload(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/files",(0,uploads.gB)({body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},(0,stainless_helper_header.cZ)(body.file),options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.files.upload",options,{route:"/v1/files",createdIDAttribute:"anthropic.file.id"})},this._client))}};
class Models extends resource.h{retrieve(modelID,params={},options){const{betas,workspace_id}=params??{};
return this._client.get((0,path.Ae)`/v1/models/${modelID}`,{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.models.retrieve",options,{route:"/v1/models/{model_id}",attributes:{
"anthropic.model.id":modelID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};
return this._client.getAPIList("/v1/models",pagination.YW,{query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.models.list",options,{route:"/v1/models",queryParams:["after_id","before_id","lifecycle","limit"]})})}}var dist=__webpack_require__(67195);
;class Webhooks extends resource.h{parseUnverified(body){return JSON.parse(body)}unwrap(body,options){const headers2=options?.headers;
if(headers2==null)throw new Error("Webhook headers are required in order to verify the signature");
const keyStr=options.key===void 0?this._client.webhookKey:options.key;if(!keyStr)throw new Error("Webhook key must not be null or empty in order to unwrap");
const wh=new dist.KD(keyStr);wh.verify(body,headers2);return JSON.parse(body)}};
class Versions extends resource.h{list(agentID,params={},options){const{betas,workspace_id,...query}=params??{};
return this._client.getAPIList((0,path.Ae)`/v1/agents/${agentID}/versions`,pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["data","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.agents.versions.list",options,{
route:"/v1/agents/{agent_id}/versions",queryParams:["limit","page"],attributes:{"gen_ai.agent.id":agentID}})})}};
var Agents=(()=>{class Agents2 extends resource.h{constructor(){super(...arguments);
this.versions=new Versions(this._client)}create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/agents",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],__span:(0,tracing.rX)(this._client,
"anthropic.agents.create",options,{route:"/v1/agents",createdIDAttribute:"gen_ai.agent.id"})})}retrieve(agentID,params={
},options){const{betas,workspace_id,...query}=params??{};return this._client.get((0,path.Ae)`/v1/agents/${agentID}`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.agents.retrieve",options,{
route:"/v1/agents/{agent_id}",queryParams:["version"],attributes:{"gen_ai.agent.id":agentID}})})}update(agentID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/agents/${agentID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.agents.update",options,{
route:"/v1/agents/{agent_id}",attributes:{"gen_ai.agent.id":agentID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{
};return this._client.getAPIList("/v1/agents",pagination.ak,{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","mcp_servers",
"url"]],__span:(0,tracing.rX)(this._client,"anthropic.agents.list",options,{route:"/v1/agents",queryParams:["created_at[gte]","created_at[lte]","include_archived",
"limit","page"]})})}archive(agentID,params={},options){const{betas,workspace_id}=params??{};
return this._client.post((0,path.Ae)`/v1/agents/${agentID}/archive`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],
__span:(0,tracing.rX)(this._client,"anthropic.agents.archive",options,{route:"/v1/agents/{agent_id}/archive",attributes:{
"gen_ai.agent.id":agentID}})})}}Agents2.Versions=Versions;return Agents2})();;class Cases extends resource.h{retrieve(caseID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/compliance/review/cases/${caseID}`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.compliance.review.cases.retrieve",
options,{route:"/v1/compliance/review/cases/{case_id}",attributes:{"anthropic.compliance.review.case.id":caseID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/compliance/review/cases",pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.compliance.review.cases.list",options,{route:"/v1/compliance/review/cases",queryParams:["created_at[gt]",
"created_at[gte]","created_at[lt]","created_at[lte]","limit","order","order_by","page","status","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]",
"user_profile_id"]})})}respond(caseID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/compliance/review/cases/${caseID}/respond`,{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.compliance.review.cases.respond",
options,{route:"/v1/compliance/review/cases/{case_id}/respond",attributes:{"anthropic.compliance.review.case.id":caseID}})})}};
class Items extends resource.h{retrieve(itemID,params={},options){const{betas,user_profile_id}=params??{};
return this._client.get((0,path.Ae)`/v1/compliance/review/items/${itemID}`,{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.compliance.review.items.retrieve",options,{route:"/v1/compliance/review/items/{item_id}",attributes:{
"anthropic.compliance.review.item.id":itemID}})})}};class Notices extends resource.h{list(params={},options){const{betas,...query}=params??{
};return this._client.getAPIList("/v1/compliance/review/notices",pagination.ak,{query,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.compliance.review.notices.list",
options,{route:"/v1/compliance/review/notices",queryParams:["case_id","created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","order","page"]})})}};
var Review=(()=>{class Review2 extends resource.h{constructor(){super(...arguments);
this.cases=new Cases(this._client);this.notices=new Notices(this._client);this.items=new Items(this._client)}}Review2.Cases=Cases;
Review2.Notices=Notices;Review2.Items=Items;return Review2})();;var Compliance=(()=>{class Compliance2 extends resource.h{
constructor(){super(...arguments);this.review=new Review(this._client)}}Compliance2.Review=Review;
return Compliance2})();var environments=__webpack_require__(12308);;class Memories extends resource.h{create(memoryStoreID,params,options){
const{view,betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/memories`,{
query:{view},body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.create",
options,{route:"/v1/memory_stores/{memory_store_id}/memories",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memoryStoreID},createdIDAttribute:"gen_ai.memory.record.id"})})}retrieve(memoryID,
params,options){const{memory_store_id,betas,workspace_id,...query}=params;return this._client.get((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,
{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.retrieve",
options,{route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}update(memoryID,
params,options){const{memory_store_id,view,betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,
{query:{view},body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.update",
options,{route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}list(memoryStoreID,
params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/memories`,pagination.ak,
{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.list",
options,{route:"/v1/memory_stores/{memory_store_id}/memories",queryParams:["depth","limit","page","path_prefix","view"],contentQueryParams:["page"],attributes:{
"gen_ai.memory.store.id":memoryStoreID}})})}delete(memoryID,params,options){const{memory_store_id,expected_content_sha256,betas,workspace_id}=params;
return this._client.delete((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,{query:{expected_content_sha256},...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.delete",options,{route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",
queryParams:["expected_content_sha256"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}};
class MemoryVersions extends resource.h{retrieve(memoryVersionID,params,options){const{memory_store_id,betas,workspace_id,...query}=params;
return this._client.get((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memory_versions.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}",
queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}list(memoryStoreID,params={
},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/memory_versions`,pagination.ak,
{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memory_versions.list",
options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions",queryParams:["api_key_id","created_at[gte]","created_at[lte]","limit","memory_id","operation",
"page","service_account_id","session_id","view"],attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}redact(memoryVersionID,params,options){
const{memory_store_id,betas,workspace_id}=params;return this._client.post((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}/redact`,
{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memory_versions.redact",
options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}/redact",attributes:{"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}};
var MemoryStores=(()=>{class MemoryStores2 extends resource.h{constructor(){super(...arguments);
this.memories=new Memories(this._client);this.memoryVersions=new MemoryVersions(this._client)}create(params,options){const{
betas,workspace_id,...body}=params;return this._client.post("/v1/memory_stores",{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.create",options,{route:"/v1/memory_stores",createdIDAttribute:"gen_ai.memory.store.id"})})}retrieve(memoryStoreID,
params={},options){const{betas,workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/memory_stores/${memoryStoreID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.retrieve",
options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}update(memoryStoreID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/memory_stores/${memoryStoreID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.update",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{
"gen_ai.memory.store.id":memoryStoreID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};
return this._client.getAPIList("/v1/memory_stores",pagination.ak,{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.list",
options,{route:"/v1/memory_stores",queryParams:["created_at[gte]","created_at[lte]","include_archived","limit","page"]})})}delete(memoryStoreID,params={
},options){const{betas,workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/memory_stores/${memoryStoreID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.delete",
options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}archive(memoryStoreID,params={
},options){const{betas,workspace_id}=params??{};return this._client.post((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/archive`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.archive",
options,{route:"/v1/memory_stores/{memory_store_id}/archive",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}}MemoryStores2.Memories=Memories;
MemoryStores2.MemoryVersions=MemoryVersions;return MemoryStores2})();var messages=__webpack_require__(9286);
var organization=__webpack_require__(54886);var SessionToolRunner=__webpack_require__(4114);
;var Events=(()=>{class Events2 extends resource.h{list(sessionID,params={},options){const{betas,workspace_id,...query}=params??{
};return this._client.getAPIList((0,path.Ae)`/v1/sessions/${sessionID}/events`,pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],["data","agent","multiagent","agents","mcp_servers","url"],["data","agent",
"multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,
"anthropic.sessions.events.list",options,{route:"/v1/sessions/{session_id}/events",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]",
"limit","order","page","types"],attributes:{"anthropic.session.id":sessionID}})})}send(sessionID,params,options){const{betas,workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/sessions/${sessionID}/events`,{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.events.send",
options,{route:"/v1/sessions/{session_id}/events",attributes:{"anthropic.session.id":sessionID}})})}stream(sessionID,params={
},options){const{betas,workspace_id,...query}=params??{};return this._client.get((0,path.Ae)`/v1/sessions/${sessionID}/events/stream`,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:true,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.events.stream",
options,{route:"/v1/sessions/{session_id}/events/stream",queryParams:["event_deltas"],attributes:{"anthropic.session.id":sessionID}})})}toolRunner(sessionID,opts){
return new SessionToolRunner.zs(sessionID,{...opts,client:this._client})}}Events2.SessionToolRunner=SessionToolRunner.zs;
return Events2})();;class Resources extends resource.h{retrieve(resourceID,params,options){const{session_id,betas,workspace_id}=params;
return this._client.get((0,path.Ae)`/v1/sessions/${session_id}/resources/${resourceID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.resources.retrieve",options,{route:"/v1/sessions/{session_id}/resources/{resource_id}",
attributes:{"anthropic.session.id":session_id,"anthropic.session.resource.id":resourceID}})})}update(resourceID,params,options){
const{session_id,betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/sessions/${session_id}/resources/${resourceID}`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.resources.update",
options,{route:"/v1/sessions/{session_id}/resources/{resource_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.resource.id":resourceID}})})}list(sessionID,
params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/sessions/${sessionID}/resources`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.resources.list",
options,{route:"/v1/sessions/{session_id}/resources",queryParams:["limit","page"],attributes:{"anthropic.session.id":sessionID}})})}delete(resourceID,params,options){
const{session_id,betas,workspace_id}=params;return this._client.delete((0,path.Ae)`/v1/sessions/${session_id}/resources/${resourceID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.resources.delete",
options,{route:"/v1/sessions/{session_id}/resources/{resource_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.resource.id":resourceID}})})}add(sessionID,
params,options){const{betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/sessions/${sessionID}/resources`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.resources.add",
options,{route:"/v1/sessions/{session_id}/resources",attributes:{"anthropic.session.id":sessionID},createdIDAttribute:"anthropic.session.resource.id"})})}};
class events_Events extends resource.h{list(threadID,params,options){const{session_id,betas,workspace_id,...query}=params;
return this._client.getAPIList((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}/events`,pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],["data","agent","multiagent","agents","mcp_servers","url"],["data","agent",
"multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,
"anthropic.sessions.threads.events.list",options,{route:"/v1/sessions/{session_id}/threads/{thread_id}/events",queryParams:["limit","page"],attributes:{
"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}stream(threadID,params,options){const{session_id,betas,workspace_id,...query}=params;
return this._client.get((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}/stream`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
stream:true,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.threads.events.stream",options,{
route:"/v1/sessions/{session_id}/threads/{thread_id}/stream",queryParams:["event_deltas"],attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}};
var Threads=(()=>{class Threads2 extends resource.h{constructor(){super(...arguments);
this.events=new events_Events(this._client)}retrieve(threadID,params,options){const{session_id,betas,workspace_id}=params;
return this._client.get((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.sessions.threads.retrieve",options,
{route:"/v1/sessions/{session_id}/threads/{thread_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}list(sessionID,
params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/sessions/${sessionID}/threads`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"]],__span:(0,
tracing.rX)(this._client,"anthropic.sessions.threads.list",options,{route:"/v1/sessions/{session_id}/threads",queryParams:["limit","page","statuses"],attributes:{
"anthropic.session.id":sessionID}})})}archive(threadID,params,options){const{session_id,betas,workspace_id}=params;
return this._client.post((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}/archive`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.sessions.threads.archive",options,
{route:"/v1/sessions/{session_id}/threads/{thread_id}/archive",attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}}Threads2.Events=events_Events;
return Threads2})();var api_call=__webpack_require__(23224);;var Sessions=(()=>{class Sessions2 extends resource.h{constructor(){
super(...arguments);this.events=new Events(this._client);this.resources=new Resources(this._client);
this.threads=new Threads(this._client)}create(params,options){const{betas,workspace_id,...body}=params;
const request={body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"],["agent","multiagent",
"agents","mcp_servers","url"],["agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["agent","multiagent","workflows","predefined_agents","mcp_servers",
"url"]]};return this._client.post("/v1/sessions",{...request,__span:(0,tracing.rX)(this._client,"anthropic.sessions.create",options,{
route:"/v1/sessions",attributes:(0,api_call.Xl)(body),createdIDAttribute:"anthropic.session.id",request})})}retrieve(sessionID,params={
},options){const{betas,workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/sessions/${sessionID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents",
"predefined_agents","mcp_servers","url"],["agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.sessions.retrieve",
options,{route:"/v1/sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}update(sessionID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/sessions/${sessionID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents",
"predefined_agents","mcp_servers","url"],["agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.sessions.update",
options,{route:"/v1/sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}list(params={},options){const{
betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/sessions",pagination.vH,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],["data","agent","multiagent","agents","mcp_servers","url"],["data","agent",
"multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,
"anthropic.sessions.list",options,{route:"/v1/sessions",queryParams:["agent_id","agent_version","created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]",
"deployment_id","include_archived","limit","memory_store_id","order","page","statuses"]})})}delete(sessionID,params={},options){
const{betas,workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/sessions/${sessionID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.delete",options,{route:"/v1/sessions/{session_id}",attributes:{
"anthropic.session.id":sessionID}})})}archive(sessionID,params={},options){const{betas,workspace_id}=params??{};
return this._client.post((0,path.Ae)`/v1/sessions/${sessionID}/archive`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers",
"url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["agent","multiagent","workflows",
"predefined_agents","mcp_servers","url"]],__span:(0,tracing.rX)(this._client,"anthropic.sessions.archive",options,{route:"/v1/sessions/{session_id}/archive",attributes:{
"anthropic.session.id":sessionID}})})}}Sessions2.Events=Events;Sessions2.Resources=Resources;
Sessions2.Threads=Threads;return Sessions2})();;class versions_Versions extends resource.h{create(skillID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/skills/${skillID}/versions`,(0,uploads.gB)({
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.versions.create",
options,{route:"/v1/skills/{skill_id}/versions",attributes:{"anthropic.skill.id":skillID},createdIDAttribute:"anthropic.skill.version.id"})},this._client,false))}retrieve(version,
params,options){const{skill_id,betas,workspace_id}=params;return this._client.get((0,path.Ae)`/v1/skills/${skill_id}/versions/${version}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.versions.retrieve",
options,{route:"/v1/skills/{skill_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}list(skillID,params={
},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/skills/${skillID}/versions`,pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.versions.list",
options,{route:"/v1/skills/{skill_id}/versions",queryParams:["limit","page"],attributes:{"anthropic.skill.id":skillID}})})}delete(version,params,options){
const{skill_id,betas,workspace_id}=params;return this._client.delete((0,path.Ae)`/v1/skills/${skill_id}/versions/${version}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.versions.delete",
options,{route:"/v1/skills/{skill_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}download(version,params,
options){const{skill_id,betas,workspace_id}=params;return this._client.get((0,path.Ae)`/v1/skills/${skill_id}/versions/${version}/content`,{
...options,headers:(0,headers.db)([{Accept:"application/binary",...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__binaryResponse:true,__span:(0,tracing.rX)(this._client,"anthropic.skills.versions.download",
options,{route:"/v1/skills/{skill_id}/versions/{version}/content",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}};
var Skills=(()=>{class Skills2 extends resource.h{constructor(){super(...arguments);
this.versions=new versions_Versions(this._client)}create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/skills",(0,uploads.gB)({body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.create",options,{route:"/v1/skills",createdIDAttribute:"anthropic.skill.id"})},this._client,false))}retrieve(skillID,
params={},options){const{betas,workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/skills/${skillID}`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.retrieve",options,{route:"/v1/skills/{skill_id}",attributes:{
"anthropic.skill.id":skillID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};
return this._client.getAPIList("/v1/skills",pagination.ak,{query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.list",options,{route:"/v1/skills",queryParams:["limit","page","source"]})})}delete(skillID,params={
},options){const{betas,workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/skills/${skillID}`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.skills.delete",options,{route:"/v1/skills/{skill_id}",attributes:{
"anthropic.skill.id":skillID}})})}}Skills2.Versions=versions_Versions;return Skills2})();
;class Certificates extends resource.h{create(tunnelID,params,options){const{betas,workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/tunnels/${tunnelID}/certificates`,{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.certificates.create",
options,{route:"/v1/tunnels/{tunnel_id}/certificates",attributes:{"anthropic.tunnel.id":tunnelID},createdIDAttribute:"anthropic.tunnel.certificate.id"})})}retrieve(certificateID,
params,options){const{tunnel_id,betas,workspace_id}=params;return this._client.get((0,path.Ae)`/v1/tunnels/${tunnel_id}/certificates/${certificateID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.certificates.retrieve",
options,{route:"/v1/tunnels/{tunnel_id}/certificates/{certificate_id}",attributes:{"anthropic.tunnel.id":tunnel_id,"anthropic.tunnel.certificate.id":certificateID}})})}list(tunnelID,
params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/tunnels/${tunnelID}/certificates`,pagination.ak,
{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.certificates.list",
options,{route:"/v1/tunnels/{tunnel_id}/certificates",queryParams:["include_archived","limit","page"],attributes:{"anthropic.tunnel.id":tunnelID}})})}archive(certificateID,
params,options){const{tunnel_id,betas,workspace_id}=params;return this._client.post((0,path.Ae)`/v1/tunnels/${tunnel_id}/certificates/${certificateID}/archive`,
{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.certificates.archive",
options,{route:"/v1/tunnels/{tunnel_id}/certificates/{certificate_id}/archive",attributes:{"anthropic.tunnel.id":tunnel_id,"anthropic.tunnel.certificate.id":certificateID}})})}};
var Tunnels=(()=>{class Tunnels2 extends resource.h{constructor(){super(...arguments);
this.certificates=new Certificates(this._client)}create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/tunnels",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.create",options,
{route:"/v1/tunnels",createdIDAttribute:"anthropic.tunnel.id"})})}retrieve(tunnelID,params={},options){const{betas,workspace_id}=params??{
};return this._client.get((0,path.Ae)`/v1/tunnels/${tunnelID}`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.retrieve",
options,{route:"/v1/tunnels/{tunnel_id}",attributes:{"anthropic.tunnel.id":tunnelID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{
};return this._client.getAPIList("/v1/tunnels",pagination.ak,{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.list",
options,{route:"/v1/tunnels",queryParams:["include_archived","limit","page"]})})}archive(tunnelID,params={},options){const{
betas,workspace_id}=params??{};return this._client.post((0,path.Ae)`/v1/tunnels/${tunnelID}/archive`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.tunnels.archive",options,{route:"/v1/tunnels/{tunnel_id}/archive",attributes:{
"anthropic.tunnel.id":tunnelID}})})}revealToken(tunnelID,params={},options){const{betas,workspace_id}=params??{};
return this._client.post((0,path.Ae)`/v1/tunnels/${tunnelID}/reveal_token`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["tunnel_token"]],__span:(0,
tracing.rX)(this._client,"anthropic.tunnels.reveal_token",options,{route:"/v1/tunnels/{tunnel_id}/reveal_token",attributes:{
"anthropic.tunnel.id":tunnelID}})})}rotateToken(tunnelID,params,options){const{betas,workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/tunnels/${tunnelID}/rotate_token`,{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["tunnel_token"]],__span:(0,
tracing.rX)(this._client,"anthropic.tunnels.rotate_token",options,{route:"/v1/tunnels/{tunnel_id}/rotate_token",attributes:{
"anthropic.tunnel.id":tunnelID}})})}}Tunnels2.Certificates=Certificates;return Tunnels2})();
;class ActionURLs extends resource.h{create(userProfileID,params,options){const{betas,workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/user_profiles/${userProfileID}/action_urls`,{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["url"]],__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.action_urls.create",options,{
route:"/v1/user_profiles/{user_profile_id}/action_urls",attributes:{"anthropic.user_profile.id":userProfileID}})})}}var eligibility_lists=__webpack_require__(29141);
;class DataControls extends resource.h{retrieve(userProfileID,params={},options){const{betas,workspace_id}=params??{};
return this._client.get((0,path.Ae)`/v1/user_profiles/${userProfileID}/providers/google/data_controls`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"user-profiles-2026-09-04,google-managed-data-controls-2026-09-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.providers.google.data_controls.retrieve",
options,{route:"/v1/user_profiles/{user_profile_id}/providers/google/data_controls",attributes:{"anthropic.user_profile.id":userProfileID}})})}update(userProfileID,
params,options){const{betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/user_profiles/${userProfileID}/providers/google/data_controls`,
{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"user-profiles-2026-09-04,google-managed-data-controls-2026-09-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.providers.google.data_controls.update",
options,{route:"/v1/user_profiles/{user_profile_id}/providers/google/data_controls",attributes:{"anthropic.user_profile.id":userProfileID}})})}};
var Google=(()=>{class Google2 extends resource.h{constructor(){super(...arguments);
this.dataControls=new DataControls(this._client)}}Google2.DataControls=DataControls;
return Google2})();;var Providers=(()=>{class Providers2 extends resource.h{constructor(){super(...arguments);
this.google=new Google(this._client)}}Providers2.Google=Google;return Providers2})();
;var UserProfiles=(()=>{class UserProfiles2 extends resource.h{constructor(){super(...arguments);
this.actionURLs=new ActionURLs(this._client);this.eligibilityLists=new eligibility_lists.B5(this._client);
this.providers=new Providers(this._client)}create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/user_profiles",{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.create",
options,{route:"/v1/user_profiles",createdIDAttribute:"anthropic.user_profile.id"})})}retrieve(userProfileID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/user_profiles/${userProfileID}`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.retrieve",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{
"anthropic.user_profile.id":userProfileID}})})}update(userProfileID,params,options){const{betas,workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/user_profiles/${userProfileID}`,{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.update",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{
"anthropic.user_profile.id":userProfileID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};
return this._client.getAPIList("/v1/user_profiles",pagination.ak,{query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.list",options,{route:"/v1/user_profiles",queryParams:["enforcement_status","limit","order",
"order_by","page"]})})}delete(userProfileID,params={},options){const{betas,workspace_id}=params??{};
return this._client.delete((0,path.Ae)`/v1/user_profiles/${userProfileID}`,{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.delete",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{
"anthropic.user_profile.id":userProfileID}})})}createEnrollmentURL(userProfileID,params={},options){const{betas,workspace_id}=params??{
};return this._client.post((0,path.Ae)`/v1/user_profiles/${userProfileID}/enrollment_url`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["url"]],__span:(0,tracing.rX)(this._client,"anthropic.user_profiles.create_enrollment_url",options,{
route:"/v1/user_profiles/{user_profile_id}/enrollment_url",attributes:{"anthropic.user_profile.id":userProfileID}})})}}UserProfiles2.ActionURLs=ActionURLs;
UserProfiles2.EligibilityLists=eligibility_lists.B5;UserProfiles2.BetaEligibilityListFileRetiredError=eligibility_lists.P2;
UserProfiles2.BetaEligibilityListNotFoundError=eligibility_lists.Z3;UserProfiles2.Providers=Providers;
return UserProfiles2})();;class Credentials extends resource.h{create(vaultID,params,options){const{betas,workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/vaults/${vaultID}/credentials`,{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],
["auth","refresh","token_endpoint"]],__span:(0,tracing.rX)(this._client,"anthropic.vaults.credentials.create",options,{route:"/v1/vaults/{vault_id}/credentials",
attributes:{"anthropic.vault.id":vaultID},createdIDAttribute:"anthropic.vault.credential.id"})})}retrieve(credentialID,params,options){
const{vault_id,betas,workspace_id}=params;return this._client.get((0,path.Ae)`/v1/vaults/${vault_id}/credentials/${credentialID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh",
"token_endpoint"]],__span:(0,tracing.rX)(this._client,"anthropic.vaults.credentials.retrieve",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",
attributes:{"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}update(credentialID,params,options){
const{vault_id,betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/vaults/${vault_id}/credentials/${credentialID}`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh",
"token_endpoint"]],__span:(0,tracing.rX)(this._client,"anthropic.vaults.credentials.update",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",attributes:{
"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}list(vaultID,params={},options){const{betas,workspace_id,...query}=params??{
};return this._client.getAPIList((0,path.Ae)`/v1/vaults/${vaultID}/credentials`,pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["data","auth","mcp_server_url"],["data","auth","refresh","token_endpoint"]],__span:(0,tracing.rX)(this._client,
"anthropic.vaults.credentials.list",options,{route:"/v1/vaults/{vault_id}/credentials",queryParams:["include_archived","limit","page"],attributes:{
"anthropic.vault.id":vaultID}})})}delete(credentialID,params,options){const{vault_id,betas,workspace_id}=params;
return this._client.delete((0,path.Ae)`/v1/vaults/${vault_id}/credentials/${credentialID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.credentials.delete",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",
attributes:{"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}archive(credentialID,params,options){
const{vault_id,betas,workspace_id}=params;return this._client.post((0,path.Ae)`/v1/vaults/${vault_id}/credentials/${credentialID}/archive`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh",
"token_endpoint"]],__span:(0,tracing.rX)(this._client,"anthropic.vaults.credentials.archive",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}/archive",
attributes:{"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}mcpOAuthValidate(credentialID,params,options){
const{vault_id,betas,workspace_id}=params;return this._client.post((0,path.Ae)`/v1/vaults/${vault_id}/credentials/${credentialID}/mcp_oauth_validate`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.credentials.mcp_oauth_validate",
options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}/mcp_oauth_validate",attributes:{"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}};
var Vaults=(()=>{class Vaults2 extends resource.h{constructor(){super(...arguments);
this.credentials=new Credentials(this._client)}create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/vaults",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.create",options,
{route:"/v1/vaults",createdIDAttribute:"anthropic.vault.id"})})}retrieve(vaultID,params={},options){const{betas,workspace_id}=params??{
};return this._client.get((0,path.Ae)`/v1/vaults/${vaultID}`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.retrieve",
options,{route:"/v1/vaults/{vault_id}",attributes:{"anthropic.vault.id":vaultID}})})}update(vaultID,params,options){const{
betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/vaults/${vaultID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.update",options,{route:"/v1/vaults/{vault_id}",attributes:{
"anthropic.vault.id":vaultID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};
return this._client.getAPIList("/v1/vaults",pagination.ak,{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.list",
options,{route:"/v1/vaults",queryParams:["include_archived","limit","page"]})})}delete(vaultID,params={},options){const{
betas,workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/vaults/${vaultID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.delete",options,{route:"/v1/vaults/{vault_id}",attributes:{
"anthropic.vault.id":vaultID}})})}archive(vaultID,params={},options){const{betas,workspace_id}=params??{};
return this._client.post((0,path.Ae)`/v1/vaults/${vaultID}/archive`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.vaults.archive",
options,{route:"/v1/vaults/{vault_id}/archive",attributes:{"anthropic.vault.id":vaultID}})})}}Vaults2.Credentials=Credentials;
return Vaults2})();var error=__webpack_require__(13228);;var BetaCMEKNotRuledOutError=(()=>{class BetaCMEKNotRuledOutError2 extends error.v7{
}BetaCMEKNotRuledOutError2._errorName="BetaCMEKNotRuledOutError";return BetaCMEKNotRuledOutError2})();
var BetaCMEKOperationUnsupportedError=(()=>{class BetaCMEKOperationUnsupportedError2 extends error.v7{}BetaCMEKOperationUnsupportedError2._errorName="BetaCMEKOperationUnsupportedError";
return BetaCMEKOperationUnsupportedError2})();var BetaCredentialAuthRequiredError=(()=>{class BetaCredentialAuthRequiredError2 extends error.v7{
}BetaCredentialAuthRequiredError2._errorName="BetaCredentialAuthRequiredError";return BetaCredentialAuthRequiredError2})();
var BetaCredentialHostNotAllowedError=(()=>{class BetaCredentialHostNotAllowedError2 extends error.v7{}BetaCredentialHostNotAllowedError2._errorName="BetaCredentialHostNotAllowedError";
return BetaCredentialHostNotAllowedError2})();var BetaCredentialHostRestrictedError=(()=>{class BetaCredentialHostRestrictedError2 extends error.v7{
}BetaCredentialHostRestrictedError2._errorName="BetaCredentialHostRestrictedError";
return BetaCredentialHostRestrictedError2})();var BetaCredentialLimitExceededError=(()=>{class BetaCredentialLimitExceededError2 extends error.v7{
}BetaCredentialLimitExceededError2._errorName="BetaCredentialLimitExceededError";
return BetaCredentialLimitExceededError2})();var BetaCredentialReadOnlyError=(()=>{class BetaCredentialReadOnlyError2 extends error.v7{
}BetaCredentialReadOnlyError2._errorName="BetaCredentialReadOnlyError";return BetaCredentialReadOnlyError2})();
var BetaExternalKeyNotFoundError=(()=>{class BetaExternalKeyNotFoundError2 extends error.v7{}BetaExternalKeyNotFoundError2._errorName="BetaExternalKeyNotFoundError";
return BetaExternalKeyNotFoundError2})();var BetaExternalKeyProviderMismatchError=(()=>{class BetaExternalKeyProviderMismatchError2 extends error.v7{
}BetaExternalKeyProviderMismatchError2._errorName="BetaExternalKeyProviderMismatchError";
return BetaExternalKeyProviderMismatchError2})();var BetaGCPProjectNotVerifiedError=(()=>{class BetaGCPProjectNotVerifiedError2 extends error.v7{
}BetaGCPProjectNotVerifiedError2._errorName="BetaGCPProjectNotVerifiedError";return BetaGCPProjectNotVerifiedError2})();
var BetaMCPServerNameInvalidError=(()=>{class BetaMCPServerNameInvalidError2 extends error.v7{}BetaMCPServerNameInvalidError2._errorName="BetaMCPServerNameInvalidError";
return BetaMCPServerNameInvalidError2})();var BetaOrganizationNotEnrolledInBetaError=(()=>{class BetaOrganizationNotEnrolledInBetaError2 extends error.v7{
}BetaOrganizationNotEnrolledInBetaError2._errorName="BetaOrganizationNotEnrolledInBetaError";
return BetaOrganizationNotEnrolledInBetaError2})();var BetaRegionNotSupportedError=(()=>{class BetaRegionNotSupportedError2 extends error.v7{
}BetaRegionNotSupportedError2._errorName="BetaRegionNotSupportedError";return BetaRegionNotSupportedError2})();
var BetaRequestBodyTimeoutError=(()=>{class BetaRequestBodyTimeoutError2 extends error.v7{}BetaRequestBodyTimeoutError2._errorName="BetaRequestBodyTimeoutError";
return BetaRequestBodyTimeoutError2})();var BetaStorageNotApprovedError=(()=>{class BetaStorageNotApprovedError2 extends error.v7{
}BetaStorageNotApprovedError2._errorName="BetaStorageNotApprovedError";return BetaStorageNotApprovedError2})();
var BetaIPNotInAllowedRangeError=(()=>{class BetaIPNotInAllowedRangeError2 extends error.Ll{}BetaIPNotInAllowedRangeError2._errorName="BetaIPNotInAllowedRangeError";
return BetaIPNotInAllowedRangeError2})();var BetaOrganizationMCPServersDisabledError=(()=>{class BetaOrganizationMCPServersDisabledError2 extends error.Ll{
}BetaOrganizationMCPServersDisabledError2._errorName="BetaOrganizationMCPServersDisabledError";
return BetaOrganizationMCPServersDisabledError2})();var BetaRemoteSessionsNotEnabledError=(()=>{class BetaRemoteSessionsNotEnabledError2 extends error.Ll{
}BetaRemoteSessionsNotEnabledError2._errorName="BetaRemoteSessionsNotEnabledError";
return BetaRemoteSessionsNotEnabledError2})();var BetaCredentialAlreadyExistsError=(()=>{class BetaCredentialAlreadyExistsError2 extends error.fK{
}BetaCredentialAlreadyExistsError2._errorName="BetaCredentialAlreadyExistsError";
return BetaCredentialAlreadyExistsError2})();var BetaCredentialHostInUseError=(()=>{class BetaCredentialHostInUseError2 extends error.fK{
}BetaCredentialHostInUseError2._errorName="BetaCredentialHostInUseError";return BetaCredentialHostInUseError2})();
var BetaGCPProjectControlledByAnotherOrganizationError=(()=>{class BetaGCPProjectControlledByAnotherOrganizationError2 extends error.fK{
}BetaGCPProjectControlledByAnotherOrganizationError2._errorName="BetaGCPProjectControlledByAnotherOrganizationError";
return BetaGCPProjectControlledByAnotherOrganizationError2})();var BetaStorageInUseError=(()=>{class BetaStorageInUseError2 extends error.fK{
}BetaStorageInUseError2._errorName="BetaStorageInUseError";return BetaStorageInUseError2})();
var Beta=(()=>{class Beta2 extends resource.h{constructor(){super(...arguments);
this.models=new Models(this._client);this.messages=new messages.B2(this._client);
this.agents=new Agents(this._client);this.environments=new environments.B5(this._client);
this.sessions=new Sessions(this._client);this.deployments=new Deployments(this._client);
this.deploymentRuns=new DeploymentRuns(this._client);this.vaults=new Vaults(this._client);
this.memoryStores=new MemoryStores(this._client);this.files=new Files(this._client);
this.skills=new Skills(this._client);this.webhooks=new Webhooks(this._client);this.userProfiles=new UserProfiles(this._client);
this.dreams=new Dreams(this._client);this.tunnels=new Tunnels(this._client);this.compliance=new Compliance(this._client);
this.organization=new organization.yb(this._client)}}Beta2.BetaCMEKNotRuledOutError=BetaCMEKNotRuledOutError;
Beta2.BetaCMEKOperationUnsupportedError=BetaCMEKOperationUnsupportedError;Beta2.BetaCredentialAuthRequiredError=BetaCredentialAuthRequiredError;
Beta2.BetaCredentialHostNotAllowedError=BetaCredentialHostNotAllowedError;Beta2.BetaCredentialHostRestrictedError=BetaCredentialHostRestrictedError;
Beta2.BetaCredentialLimitExceededError=BetaCredentialLimitExceededError;Beta2.BetaCredentialReadOnlyError=BetaCredentialReadOnlyError;
Beta2.BetaExternalKeyNotFoundError=BetaExternalKeyNotFoundError;Beta2.BetaExternalKeyProviderMismatchError=BetaExternalKeyProviderMismatchError;
Beta2.BetaGCPProjectNotVerifiedError=BetaGCPProjectNotVerifiedError;Beta2.BetaMCPServerNameInvalidError=BetaMCPServerNameInvalidError;
Beta2.BetaOrganizationNotEnrolledInBetaError=BetaOrganizationNotEnrolledInBetaError;
Beta2.BetaRegionNotSupportedError=BetaRegionNotSupportedError;Beta2.BetaRequestBodyTimeoutError=BetaRequestBodyTimeoutError;
Beta2.BetaStorageNotApprovedError=BetaStorageNotApprovedError;Beta2.BetaIPNotInAllowedRangeError=BetaIPNotInAllowedRangeError;
Beta2.BetaOrganizationMCPServersDisabledError=BetaOrganizationMCPServersDisabledError;
Beta2.BetaRemoteSessionsNotEnabledError=BetaRemoteSessionsNotEnabledError;Beta2.BetaCredentialAlreadyExistsError=BetaCredentialAlreadyExistsError;
Beta2.BetaCredentialHostInUseError=BetaCredentialHostInUseError;Beta2.BetaGCPProjectControlledByAnotherOrganizationError=BetaGCPProjectControlledByAnotherOrganizationError;
Beta2.BetaStorageInUseError=BetaStorageInUseError;Beta2.Models=Models;Beta2.Messages=messages.B2;
Beta2.BetaResumptionRequestChangedError=messages.wd;Beta2.BetaResumptionTokenInvalidError=messages.nl;
Beta2.BetaResumptionTokenRequiredError=messages.Xi;Beta2.BetaResumptionTokenUnusableError=messages.FM;
Beta2.BetaResumptionTokenCheckUnavailableError=messages.ed;Beta2.Agents=Agents;Beta2.Environments=environments.B5;
Beta2.BetaEnvironmentArchivedError=environments.K2;Beta2.BetaInvalidConfigTypeChangeError=environments.CT;
Beta2.BetaInvalidMetadataError=environments.Nd;Beta2.BetaEnvironmentCreateDisabledError=environments.yj;
Beta2.BetaEnvironmentUpdateDisabledError=environments.Jc;Beta2.BetaEnvironmentNotFoundError=environments.Jj;
Beta2.Sessions=Sessions;Beta2.Deployments=Deployments;Beta2.DeploymentRuns=DeploymentRuns;
Beta2.Vaults=Vaults;Beta2.MemoryStores=MemoryStores;Beta2.Files=Files;Beta2.Skills=Skills;
Beta2.Webhooks=Webhooks;Beta2.UserProfiles=UserProfiles;Beta2.Dreams=Dreams;Beta2.Tunnels=Tunnels;
Beta2.Compliance=Compliance;Beta2.Organization=organization.yb;Beta2.BetaApprovalRequiredError=organization.nT;
Beta2.BetaHumanReviewNotAvailableError=organization.Aw;Beta2.BetaInvalidTagValueError=organization.F9;
Beta2.BetaLegalAttestationRequiredError=organization.xd;Beta2.BetaOrganizationNotEligibleError=organization.kE;
Beta2.BetaReportPageTooLargeError=organization.Zh;Beta2.BetaTooManyReportGroupsError=organization.CC;
Beta2.BetaAuthorizationCheckUnavailableError=organization.gb;return Beta2})()}),12308:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B5:()=>Environments,CT:()=>BetaInvalidConfigTypeChangeError,Jc:()=>BetaEnvironmentUpdateDisabledError,Jj:()=>BetaEnvironmentNotFoundError,
K2:()=>BetaEnvironmentArchivedError,Nd:()=>BetaInvalidMetadataError,yj:()=>BetaEnvironmentCreateDisabledError});
var _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28234);var _work_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14969);
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);var _core_pagination_mjs__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(86966);
var _internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87230);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(86514);
var _internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(50651);
var BetaEnvironmentArchivedError=(()=>{class BetaEnvironmentArchivedError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaEnvironmentArchivedError2._errorName="BetaEnvironmentArchivedError";return BetaEnvironmentArchivedError2})();
var BetaInvalidConfigTypeChangeError=(()=>{class BetaInvalidConfigTypeChangeError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaInvalidConfigTypeChangeError2._errorName="BetaInvalidConfigTypeChangeError";
return BetaInvalidConfigTypeChangeError2})();var BetaInvalidMetadataError=(()=>{class BetaInvalidMetadataError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaInvalidMetadataError2._errorName="BetaInvalidMetadataError";return BetaInvalidMetadataError2})();
var BetaEnvironmentCreateDisabledError=(()=>{class BetaEnvironmentCreateDisabledError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.Ll{
}BetaEnvironmentCreateDisabledError2._errorName="BetaEnvironmentCreateDisabledError";
return BetaEnvironmentCreateDisabledError2})();var BetaEnvironmentUpdateDisabledError=(()=>{class BetaEnvironmentUpdateDisabledError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.Ll{
}BetaEnvironmentUpdateDisabledError2._errorName="BetaEnvironmentUpdateDisabledError";
return BetaEnvironmentUpdateDisabledError2})();var BetaEnvironmentNotFoundError=(()=>{class BetaEnvironmentNotFoundError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.m_{
}BetaEnvironmentNotFoundError2._errorName="BetaEnvironmentNotFoundError";return BetaEnvironmentNotFoundError2})();
var Environments=(()=>{class Environments2 extends _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__.h{constructor(){super(...arguments);
this.work=new _work_mjs__WEBPACK_IMPORTED_MODULE_2__.Qj(this._client)}create(params,options){const{betas,workspace_id,...body}=params;
return this._client.post("/v1/environments",{body,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,"anthropic.environments.create",options,{
route:"/v1/environments",createdIDAttribute:"anthropic.environment.id"})})}retrieve(environmentID,params={},options){const{
betas,workspace_id}=params??{};return this._client.get((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_5__.Ae)`/v1/environments/${environmentID}`,{
...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,
"anthropic.environments.retrieve",options,{route:"/v1/environments/{environment_id}",attributes:{"anthropic.environment.id":environmentID}})})}update(environmentID,
params,options){const{betas,workspace_id,...body}=params;return this._client.post((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_5__.Ae)`/v1/environments/${environmentID}`,
{body,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,
"anthropic.environments.update",options,{route:"/v1/environments/{environment_id}",attributes:{"anthropic.environment.id":environmentID}})})}list(params={
},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/environments",_core_pagination_mjs__WEBPACK_IMPORTED_MODULE_6__.ak,
{query,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,
"anthropic.environments.list",options,{route:"/v1/environments",queryParams:["include_archived","limit","page"]})})}delete(environmentID,params={
},options){const{betas,workspace_id}=params??{};return this._client.delete((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_5__.Ae)`/v1/environments/${environmentID}`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,
"anthropic.environments.delete",options,{route:"/v1/environments/{environment_id}",attributes:{"anthropic.environment.id":environmentID}})})}archive(environmentID,
params={},options){const{betas,workspace_id}=params??{};return this._client.post((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_5__.Ae)`/v1/environments/${environmentID}/archive`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,
"anthropic.environments.archive",options,{route:"/v1/environments/{environment_id}/archive",attributes:{"anthropic.environment.id":environmentID}})})}}Environments2.BetaEnvironmentArchivedError=BetaEnvironmentArchivedError;
Environments2.BetaInvalidConfigTypeChangeError=BetaInvalidConfigTypeChangeError;
Environments2.BetaInvalidMetadataError=BetaInvalidMetadataError;Environments2.BetaEnvironmentCreateDisabledError=BetaEnvironmentCreateDisabledError;
Environments2.BetaEnvironmentUpdateDisabledError=BetaEnvironmentUpdateDisabledError;
Environments2.BetaEnvironmentNotFoundError=BetaEnvironmentNotFoundError;Environments2.Work=_work_mjs__WEBPACK_IMPORTED_MODULE_2__.Qj;
Environments2.BetaHeartbeatPreconditionFailedError=_work_mjs__WEBPACK_IMPORTED_MODULE_2__.yK;
return Environments2})()}),14969:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
yK:()=>BetaHeartbeatPreconditionFailedError,Qj:()=>Work});var resource=__webpack_require__(28234);
var core_error=__webpack_require__(13228);var pagination=__webpack_require__(86966);
var headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);
var tslib=__webpack_require__(22448);var utils_log=__webpack_require__(95304);var sleep=__webpack_require__(24799);
var env=__webpack_require__(36115);var uuid=__webpack_require__(31919);var abort=__webpack_require__(20056);
var backoff=__webpack_require__(98654);var stainless_helper_header=__webpack_require__(18109);
;function copyClientForHelper(client,{authToken,helper}){if(!authToken){throw new core_error.pJ(`copyClientForHelper: expected a non-empty authToken but received ${JSON.stringify(authToken)}`)}const parentDefaults=client._options.defaultHeaders;
const parentAuthExtraHeaders=client._authState?.extraHeaders;const inheritedAuthExtraHeaders=parentAuthExtraHeaders?Object.fromEntries(Object.entries(parentAuthExtraHeaders).filter(([name])=>{
const lower=name.toLowerCase();return lower!=="authorization"&&lower!=="x-api-key"})):void 0;
const defaultHeaders=(0,headers.db)([inheritedAuthExtraHeaders,parentDefaults,{[stainless_helper_header.iA]:helper}]);
defaultHeaders.values.delete("x-api-key");defaultHeaders.values.delete("authorization");
defaultHeaders.nulls.delete("authorization");return client.withOptions({authToken,baseURL:client.baseURL,defaultHeaders})}var check_json=__webpack_require__(19175);
;const toBase64=data=>{if(!data)return"";if(typeof globalThis.Buffer!=="undefined"){return globalThis.Buffer.from(data).toString("base64")}if(typeof data==="string"){
data=encodeUTF8(data)}if(typeof btoa!=="undefined"){return btoa(String.fromCharCode.apply(null,data))}throw new AnthropicError("Cannot generate base64 string; Expected `Buffer` or `btoa` to be defined")};
const fromBase64=str=>{if(typeof globalThis.Buffer!=="undefined"){const buf=globalThis.Buffer.from(str,"base64");
return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength)}if(typeof atob!=="undefined"){const bstr=atob(str);
const buf=new Uint8Array(bstr.length);for(let i=0;i<bstr.length;i++){buf[i]=bstr.charCodeAt(i)}return buf}throw new core_error.pJ("Cannot decode base64 string; Expected `Buffer` or `atob` to be defined")};
var bytes=__webpack_require__(79447);var values=__webpack_require__(70740);;function sessionsTokenFromSecret(secret){if(!secret)return null;
let parsed;try{const normalized=secret.replace(/-/g,"+").replace(/_/g,"/");const padded=normalized.padEnd(Math.ceil(normalized.length/4)*4,"=");
parsed=JSON.parse((0,bytes.CE)(fromBase64(padded)))}catch{return null}const token=(0,values.sA)(parsed)?parsed.sessions_token:void 0;
return typeof token==="string"&&token!==""?token:null};const WORK_REQUEST_TIMEOUT_MS=3e4;
const STOP_RETRIES=5;const STOP_ATTEMPT_TIMEOUT_MS=1e4;const STOP_TIMEOUT_MS=6e4;
async function stop(client,work,requestOptions,{force}){try{await(0,abort.NE)(STOP_TIMEOUT_MS,signal=>client.beta.environments.work.stop(work.id,{
environment_id:work.environment_id,force},{...requestOptions,maxRetries:STOP_RETRIES,timeout:STOP_ATTEMPT_TIMEOUT_MS,signal}))}catch(e){
if((0,backoff.zM)(e,409))return void 0;(0,utils_log.WG)(client).error("stop failed",{work_id:work.id,error:String(e)});
return e}return void 0}var span_kind=__webpack_require__(94432);var trace_status=__webpack_require__(97161);
var trace_api=__webpack_require__(93364);;function startEnvironmentWorkSpan(client,work,parentContext){return client._tracer?.startSpan("anthropic.environment.work",
{kind:span_kind.v.INTERNAL,attributes:{[tracing.U7]:client._genAIProviderName,"anthropic.environment.id":work.environment_id,"anthropic.environment.work.id":work.id,
"anthropic.session.id":work.data.id}},parentContext)}function endEnvironmentWorkSpan(span,signal){if(!span?.isRecording()){
return}if(!signal.aborted){span.setStatus({code:trace_status.s.OK})}span.end()}function failEnvironmentWorkSpan(span,signal,error){
if(!span?.isRecording()){return}if(!signal.aborted){(0,tracing.Rc)(span,error)}span.end()}function inEnvironmentWorkSpan(span,run){
return span?(0,tracing.Bv)().with(trace_api.u.setSpan((0,tracing.Bv)().active(),span),run):run()}async function withEnvironmentWorkSpan(client,span,signal,handle){
try{await inEnvironmentWorkSpan(span,handle)}catch(error){(0,tracing.M5)(client,()=>failEnvironmentWorkSpan(span,signal,error));
throw error}(0,tracing.M5)(client,()=>endEnvironmentWorkSpan(span,signal))};var _WorkPoller_instances,_WorkPoller_runnerClient,_WorkPoller_consumed,_WorkPoller_controller,
_WorkPoller_detachExternal,_WorkPoller_autoStop,_WorkPoller_drain,_WorkPoller_blockMs,_WorkPoller_reclaimOlderThanMs,_WorkPoller_requestOpts,_WorkPoller_poll,_WorkPoller_ack,
_WorkPoller_stop,_PollDelays_log,_PollDelays_environmentId,_PollDelays_failures,_PollDelays_idle;
const POLL_BLOCK_MS=999;const POLL_BACKOFF_BASE_MS=1e3;const POLL_BACKOFF_CAP_MS=6e4;
const IDLE_REPORT_INTERVAL_MS=3e5;var WorkPoller=(()=>{class WorkPoller2{constructor(opts){_WorkPoller_instances.add(this);
_WorkPoller_runnerClient.set(this,void 0);_WorkPoller_consumed.set(this,false);_WorkPoller_controller.set(this,void 0);
_WorkPoller_detachExternal.set(this,void 0);_WorkPoller_autoStop.set(this,void 0);
_WorkPoller_drain.set(this,void 0);_WorkPoller_blockMs.set(this,void 0);_WorkPoller_reclaimOlderThanMs.set(this,void 0);
_WorkPoller_requestOpts.set(this,void 0);this.client=opts.client;this.environmentId=opts.environmentId;
this.environmentKey=opts.environmentKey;this.workerId=opts.workerId||defaultWorkerId();
(0,tslib.G)(this,_WorkPoller_runnerClient,copyClientForHelper(opts.client,{authToken:opts.environmentKey,helper:"environments-work-poller"}),"f");
(0,tslib.G)(this,_WorkPoller_autoStop,opts.autoStop??true,"f");(0,tslib.G)(this,_WorkPoller_drain,opts.drain??false,"f");
(0,tslib.G)(this,_WorkPoller_blockMs,opts.blockMs===void 0?POLL_BLOCK_MS:opts.blockMs,"f");
(0,tslib.G)(this,_WorkPoller_reclaimOlderThanMs,opts.reclaimOlderThanMs??null,"f");
(0,tslib.G)(this,_WorkPoller_requestOpts,opts.requestOptions,"f");(0,tslib.G)(this,_WorkPoller_controller,new AbortController,"f");
(0,tslib.G)(this,_WorkPoller_detachExternal,(0,abort.Hf)(opts.signal,(0,tslib.g)(this,_WorkPoller_controller,"f")),"f")}get signal(){
return(0,tslib.g)(this,_WorkPoller_controller,"f").signal}abort(){(0,tslib.g)(this,_WorkPoller_controller,"f").abort()}async*[(_WorkPoller_runnerClient=new WeakMap,
_WorkPoller_consumed=new WeakMap,_WorkPoller_controller=new WeakMap,_WorkPoller_detachExternal=new WeakMap,_WorkPoller_autoStop=new WeakMap,_WorkPoller_drain=new WeakMap,
_WorkPoller_blockMs=new WeakMap,_WorkPoller_reclaimOlderThanMs=new WeakMap,_WorkPoller_requestOpts=new WeakMap,_WorkPoller_instances=new WeakSet,Symbol.asyncIterator)](){
if((0,tslib.g)(this,_WorkPoller_consumed,"f")){throw new core_error.pJ("Cannot iterate over a consumed WorkPoller")}(0,tslib.G)(this,_WorkPoller_consumed,true,"f");
let callerOtelContext=(0,tracing.Bv)().active();const log=(0,utils_log.WG)(this.client);
log.info("poller starting",{component:"work-poller",environment_id:this.environmentId,drain:(0,tslib.g)(this,_WorkPoller_drain,"f"),auto_stop:(0,tslib.g)(this,_WorkPoller_autoStop,
"f")});const delays=new PollDelays(log,this.environmentId);try{while(!(0,tslib.g)(this,_WorkPoller_controller,"f").signal.aborted){
let work;try{work=(0,check_json.$)(await(0,tslib.g)(this,_WorkPoller_instances,"m",_WorkPoller_poll).call(this))}catch(e){
if((0,tslib.g)(this,_WorkPoller_controller,"f").signal.aborted)return;await(0,sleep.y)(delays.afterFailedPoll(e),(0,tslib.g)(this,_WorkPoller_controller,"f").signal);
continue}if(work==null){if((0,tslib.g)(this,_WorkPoller_drain,"f")){log.info("queue drained",{component:"work-poller",environment_id:this.environmentId});
return}await(0,sleep.y)(delays.afterEmptyPoll(),(0,tslib.g)(this,_WorkPoller_controller,"f").signal);
continue}this._workSpan=(0,tracing.M5)(this.client,()=>startEnvironmentWorkSpan(this.client,work,callerOtelContext));
try{(0,check_json.$)(await inEnvironmentWorkSpan(this._workSpan,()=>(0,tslib.g)(this,_WorkPoller_instances,"m",_WorkPoller_ack).call(this,work)))}catch(e){
if(!(0,tslib.g)(this,_WorkPoller_controller,"f").signal.aborted){log.warn("ack failed",{work_id:work.id,error:String(e)})}(0,tracing.M5)(this.client,()=>failEnvironmentWorkSpan(this._workSpan,
(0,tslib.g)(this,_WorkPoller_controller,"f").signal,e));await(0,sleep.y)(delays.afterFailure(),(0,tslib.g)(this,_WorkPoller_controller,"f").signal);
continue}delays.reset();log.info("claimed work",{component:"work-poller",environment_id:this.environmentId,work_id:work.id,work_type:work.data.type});
try{yield work;callerOtelContext=(0,tracing.Bv)().active()}finally{if((0,tslib.g)(this,_WorkPoller_autoStop,"f"))await inEnvironmentWorkSpan(this._workSpan,()=>(0,
tslib.g)(this,_WorkPoller_instances,"m",_WorkPoller_stop).call(this,work));(0,tracing.M5)(this.client,()=>endEnvironmentWorkSpan(this._workSpan,(0,tslib.g)(this,
_WorkPoller_controller,"f").signal))}}}finally{(0,tslib.g)(this,_WorkPoller_detachExternal,"f").call(this)}}}_WorkPoller_poll=function _WorkPoller_poll2(){
return(0,tslib.g)(this,_WorkPoller_runnerClient,"f").beta.environments.work.poll(this.environmentId,{"Anthropic-Worker-ID":this.workerId,...(0,tslib.g)(this,_WorkPoller_blockMs,
"f")!==null?{block_ms:(0,tslib.g)(this,_WorkPoller_blockMs,"f")}:{},...(0,tslib.g)(this,_WorkPoller_reclaimOlderThanMs,"f")!==null?{
reclaim_older_than_ms:(0,tslib.g)(this,_WorkPoller_reclaimOlderThanMs,"f")}:{}},{headers:(0,tslib.g)(this,_WorkPoller_requestOpts,"f")?.headers,signal:(0,tslib.g)(this,
_WorkPoller_controller,"f").signal})},_WorkPoller_ack=function _WorkPoller_ack2(work){return(0,tslib.g)(this,_WorkPoller_runnerClient,"f").beta.environments.work.ack(work.id,
{environment_id:work.environment_id},{headers:(0,tslib.g)(this,_WorkPoller_requestOpts,"f")?.headers,timeout:WORK_REQUEST_TIMEOUT_MS,signal:(0,tslib.g)(this,_WorkPoller_controller,
"f").signal})},_WorkPoller_stop=async function _WorkPoller_stop2(work){const itemClient=copyClientForHelper(this.client,{
authToken:sessionsTokenFromSecret(work.secret)??this.environmentKey,helper:"environments-work-poller"});
const options={headers:(0,tslib.g)(this,_WorkPoller_requestOpts,"f")?.headers};const error=await stop(itemClient,work,options,{
force:true});if(error instanceof core_error.v3)await stop((0,tslib.g)(this,_WorkPoller_runnerClient,"f"),work,options,{force:false})};
return WorkPoller2})();function poller_backoff(attempt){return(0,backoff.JN)(attempt,POLL_BACKOFF_BASE_MS,POLL_BACKOFF_CAP_MS)}var PollDelays=(()=>{
class PollDelays2{constructor(log,environmentId){_PollDelays_log.set(this,void 0);
_PollDelays_environmentId.set(this,void 0);_PollDelays_failures.set(this,0);_PollDelays_idle.set(this,void 0);
(0,tslib.G)(this,_PollDelays_log,log,"f");(0,tslib.G)(this,_PollDelays_environmentId,environmentId,"f")}afterFailedPoll(error){
if((0,backoff.bs)(error)){(0,tslib.g)(this,_PollDelays_log,"f").error("poll failed permanently",{error:String(error)});
throw error}const delayMs=this.afterFailure();(0,tslib.g)(this,_PollDelays_log,"f").warn("poll failed, backing off",{error:String(error),backoff_ms:delayMs});
return delayMs}afterFailure(){var _a;return poller_backoff((0,tslib.G)(this,_PollDelays_failures,(_a=(0,tslib.g)(this,_PollDelays_failures,"f"),++_a),"f"))+(0,backoff.p$)(0,
1e3)}afterEmptyPoll(){(0,tslib.G)(this,_PollDelays_failures,0,"f");const now=performance.now();
const fields={component:"work-poller",environment_id:(0,tslib.g)(this,_PollDelays_environmentId,"f")};
if(!(0,tslib.g)(this,_PollDelays_idle,"f")){(0,tslib.G)(this,_PollDelays_idle,{since:now,reportedAt:now},"f");
(0,tslib.g)(this,_PollDelays_log,"f").info("idle; polling for work",fields)}else if(now-(0,tslib.g)(this,_PollDelays_idle,"f").reportedAt>=IDLE_REPORT_INTERVAL_MS){
(0,tslib.g)(this,_PollDelays_idle,"f").reportedAt=now;(0,tslib.g)(this,_PollDelays_log,"f").info(`still polling; idle for ${Math.round((now-(0,tslib.g)(this,_PollDelays_idle,
"f").since)/1e3)}s`,fields)}else{(0,tslib.g)(this,_PollDelays_log,"f").debug("poll returned no work",fields)}return(0,backoff.p$)(1e3,3e3)}reset(){
(0,tslib.G)(this,_PollDelays_failures,0,"f");(0,tslib.G)(this,_PollDelays_idle,void 0,"f")}}_PollDelays_log=new WeakMap,_PollDelays_environmentId=new WeakMap,_PollDelays_failures=new WeakMap,
_PollDelays_idle=new WeakMap;return PollDelays2})();function defaultWorkerId(){const host=(0,env.s)("HOSTNAME");
return host?`${host}-${(0,uuid.e)()}`:(0,uuid.e)()}var SessionToolRunner=__webpack_require__(4114);
;var _Lease_instances,_Lease_client,_Lease_work,_Lease_requestOptions,_Lease_logger,_Lease_lost,_Lease_heartbeats,_Lease_expiry,_Lease_shutdown,_Lease_lastHeartbeat,
_Lease_ttlMs,_Lease_heartbeatDueAt,_Lease_expiresAt,_Lease_heartbeatUntilEnd,_Lease_extendWhenDue,_Lease_stopIfHeld,_Lease_extend,_Lease_sendHeartbeat,_Lease_recordResponse;
const NO_HEARTBEAT="NO_HEARTBEAT";const HEARTBEAT_INTERVAL_MS=3e4;const HEARTBEAT_BACKOFF_START_MS=1e3;
const CLAIM_TIMEOUT_MS=3e5;const LAST_HEARTBEAT_TIMEOUT_MS=5e3;var Lease=(()=>{class Lease2{constructor(client,work,requestOptions){
_Lease_instances.add(this);_Lease_client.set(this,void 0);_Lease_work.set(this,void 0);
_Lease_requestOptions.set(this,void 0);_Lease_logger.set(this,void 0);_Lease_lost.set(this,new AbortController);
this.lost=(0,tslib.g)(this,_Lease_lost,"f").signal;_Lease_heartbeats.set(this,new AbortController);
_Lease_expiry.set(this,void 0);_Lease_shutdown.set(this,false);_Lease_lastHeartbeat.set(this,NO_HEARTBEAT);
_Lease_ttlMs.set(this,CLAIM_TIMEOUT_MS);_Lease_heartbeatDueAt.set(this,performance.now());
_Lease_expiresAt.set(this,(0,tslib.g)(this,_Lease_heartbeatDueAt,"f")+(0,tslib.g)(this,_Lease_ttlMs,"f"));
(0,tslib.G)(this,_Lease_client,client,"f");(0,tslib.G)(this,_Lease_work,work,"f");
(0,tslib.G)(this,_Lease_requestOptions,requestOptions,"f");(0,tslib.G)(this,_Lease_logger,(0,utils_log.WG)(client),"f")}get ttlMs(){
return(0,tslib.g)(this,_Lease_ttlMs,"f")}async holdDuring(serve,signal){const serving=new AbortController;
const endGrace=(0,abort.Hf)(serving.signal,(0,tslib.g)(this,_Lease_heartbeats,"f"),LAST_HEARTBEAT_TIMEOUT_MS);
const detach=(0,abort.Hf)(signal,serving);let failure;try{await(0,tslib.g)(this,_Lease_instances,"m",_Lease_extendWhenDue).call(this,serving.signal);
if((0,tslib.g)(this,_Lease_shutdown,"f")||this.lost.aborted||serving.signal.aborted)return;
const running=[(0,tslib.g)(this,_Lease_instances,"m",_Lease_heartbeatUntilEnd).call(this,serving.signal),serve(serving.signal)].map(promise=>promise.finally(()=>serving.abort()));
failure=(await Promise.allSettled(running)).find(result=>result.status==="rejected")}finally{detach();
endGrace();clearTimeout((0,tslib.g)(this,_Lease_expiry,"f"));await(0,tslib.g)(this,_Lease_instances,"m",_Lease_stopIfHeld).call(this)}if(failure&&this.lost.aborted){
const fields={work_id:(0,tslib.g)(this,_Lease_work,"f").id,error:String(failure.reason)};
(0,tslib.g)(this,_Lease_logger,"f").error("work item failed after its lease was lost",fields)}else if(failure){throw failure.reason}}}_Lease_client=new WeakMap,
_Lease_work=new WeakMap,_Lease_requestOptions=new WeakMap,_Lease_logger=new WeakMap,_Lease_lost=new WeakMap,_Lease_heartbeats=new WeakMap,_Lease_expiry=new WeakMap,
_Lease_shutdown=new WeakMap,_Lease_lastHeartbeat=new WeakMap,_Lease_ttlMs=new WeakMap,_Lease_heartbeatDueAt=new WeakMap,_Lease_expiresAt=new WeakMap,_Lease_instances=new WeakSet,
_Lease_heartbeatUntilEnd=async function _Lease_heartbeatUntilEnd2(signal){while(!(0,tslib.g)(this,_Lease_shutdown,"f")&&!this.lost.aborted&&!signal.aborted)await(0,
tslib.g)(this,_Lease_instances,"m",_Lease_extendWhenDue).call(this,signal);const ttlLeft=Math.max(0,(0,tslib.g)(this,_Lease_expiresAt,"f")-performance.now());
if(!(0,tslib.g)(this,_Lease_shutdown,"f"))(0,tslib.G)(this,_Lease_expiry,setTimeout(()=>(0,tslib.g)(this,_Lease_lost,"f").abort(),ttlLeft),"f")},_Lease_extendWhenDue=async function _Lease_extendWhenDue2(signal){
await(0,sleep.y)(Math.max(0,(0,tslib.g)(this,_Lease_heartbeatDueAt,"f")-performance.now()),signal);
if(!signal.aborted)await(0,tslib.g)(this,_Lease_instances,"m",_Lease_extend).call(this,signal)},_Lease_stopIfHeld=async function _Lease_stopIfHeld2(){
if(this.lost.aborted){(0,tslib.g)(this,_Lease_logger,"f").info("lease lost; not stopping the work item",{work_id:(0,tslib.g)(this,_Lease_work,"f").id});
return}const error=await stop((0,tslib.g)(this,_Lease_client,"f"),(0,tslib.g)(this,_Lease_work,"f"),(0,tslib.g)(this,_Lease_requestOptions,"f"),{
force:true});if(error instanceof core_error.v3)(0,tslib.g)(this,_Lease_lost,"f").abort()},_Lease_extend=async function _Lease_extend2(signal){
for(let attempt=0;;attempt++){try{return await(0,tslib.g)(this,_Lease_instances,"m",_Lease_sendHeartbeat).call(this)}catch(e){
const fields={work_id:(0,tslib.g)(this,_Lease_work,"f").id,error:String(e)};if(e instanceof BetaHeartbeatPreconditionFailedError){
(0,tslib.g)(this,_Lease_logger,"f").error("lease lost: heartbeat precondition failed",fields);
(0,tslib.g)(this,_Lease_lost,"f").abort();return}if((0,backoff.bs)(e)){(0,tslib.g)(this,_Lease_logger,"f").error("permanent heartbeat failure",fields);
(0,tslib.g)(this,_Lease_lost,"f").abort();if((0,tslib.g)(this,_Lease_lastHeartbeat,"f")===NO_HEARTBEAT)throw e;
return}(0,tslib.g)(this,_Lease_logger,"f").warn("transient heartbeat failure",fields)}const delayMs=(0,backoff.JN)(attempt,HEARTBEAT_BACKOFF_START_MS,HEARTBEAT_INTERVAL_MS);
const retryAt=performance.now()+(0,backoff.p$)(delayMs/2,delayMs);await(0,sleep.y)(Math.max(0,Math.min(retryAt,(0,tslib.g)(this,_Lease_expiresAt,"f"))-performance.now()),
signal);if(signal.aborted)return;if(retryAt>=(0,tslib.g)(this,_Lease_expiresAt,"f")){(0,tslib.g)(this,_Lease_logger,"f").error("lease assumed lost: no heartbeat succeeded in time",
{work_id:(0,tslib.g)(this,_Lease_work,"f").id});(0,tslib.g)(this,_Lease_lost,"f").abort();
return}}},_Lease_sendHeartbeat=async function _Lease_sendHeartbeat2(){const sentAt=performance.now();
const send=signal=>(0,tslib.g)(this,_Lease_client,"f").beta.environments.work.heartbeat((0,tslib.g)(this,_Lease_work,"f").id,{
environment_id:(0,tslib.g)(this,_Lease_work,"f").environment_id,expected_last_heartbeat:(0,tslib.g)(this,_Lease_lastHeartbeat,"f")},{
...(0,tslib.g)(this,_Lease_requestOptions,"f"),maxRetries:0,signal});const heartbeat=await(0,abort.NE)(WORK_REQUEST_TIMEOUT_MS,send,(0,tslib.g)(this,_Lease_heartbeats,
"f").signal);(0,tslib.g)(this,_Lease_instances,"m",_Lease_recordResponse).call(this,(0,check_json.$)(heartbeat),sentAt)},_Lease_recordResponse=function _Lease_recordResponse2(heartbeat,
sentAt){if(!heartbeat.lease_extended){(0,tslib.g)(this,_Lease_logger,"f").info("heartbeat signals shutdown",{work_id:(0,tslib.g)(this,_Lease_work,"f").id,state:heartbeat.state});
(0,tslib.G)(this,_Lease_shutdown,true,"f");return}(0,tslib.G)(this,_Lease_ttlMs,heartbeat.ttl_seconds*1e3,"f");
(0,tslib.G)(this,_Lease_heartbeatDueAt,sentAt+Math.min((0,tslib.g)(this,_Lease_ttlMs,"f")/2,HEARTBEAT_INTERVAL_MS),"f");
(0,tslib.G)(this,_Lease_expiresAt,sentAt+(0,tslib.g)(this,_Lease_ttlMs,"f"),"f");
(0,tslib.G)(this,_Lease_lastHeartbeat,heartbeat.last_heartbeat,"f")};return Lease2})();
var max_concurrent_calls=__webpack_require__(2064);var sync_interval=__webpack_require__(47436);
;var _EnvironmentWorker_instances,_EnvironmentWorker_maxConcurrentCalls,_EnvironmentWorker_signal,_EnvironmentWorker_handlePolled,_WorkItemRun_instances,_WorkItemRun_options,
_WorkItemRun_sessionId,_WorkItemRun_hasSessionsToken,_WorkItemRun_client,_WorkItemRun_logger,_WorkItemRun_logFields,_WorkItemRun_serveSession,_WorkItemRun_readSession,
_WorkItemRun_memoryStoresFor,_WorkItemRun_runTools,_WorkItemRun_saveAndRemoveMemory,_WorkItemRun_saveWithinTimeout,_BackgroundSaves_controller,_BackgroundSaves_waiting,
_BackgroundSaves_last;function hasMemoryStore(session){return session.resources.some(r=>r.type==="memory_store")}var EnvironmentWorker=(()=>{
class EnvironmentWorker2{constructor(opts){_EnvironmentWorker_instances.add(this);
_EnvironmentWorker_maxConcurrentCalls.set(this,void 0);_EnvironmentWorker_signal.set(this,void 0);
if(opts.unrestrictedPaths!==void 0){throw new core_error.pJ("The `unrestrictedPaths` option you passed to EnvironmentWorker (or client.beta.environments.work.worker()) is no longer supported. The worker's file tools (read, write, edit, glob, grep) are now always confined to `workdir` plus the session's memory folders. Remove `unrestrictedPaths` from your options; to let the file tools reach any other directory, add it to `AgentToolContext.allowedRoots` from a `tools` factory.")}this.client=opts.client;
this.environmentId=opts.environmentId;this.environmentKey=opts.environmentKey;this.tools=opts.tools;
this.workdir=opts.workdir??process.cwd();this.maxFileBytes=opts.maxFileBytes;this.maxIdleMs=opts.maxIdleMs;
(0,max_concurrent_calls.$)(opts.maxConcurrentCalls);(0,tslib.G)(this,_EnvironmentWorker_maxConcurrentCalls,opts.maxConcurrentCalls,"f");
if(opts.memorySyncIntervalMs!=null){(0,sync_interval.iT)(opts.memorySyncIntervalMs,"memorySyncIntervalMs")}this.memorySyncIntervalMs=opts.memorySyncIntervalMs;
this.memorySyncDeletions=opts.memorySyncDeletions??"enabled";this.workerId=opts.workerId;
this.requestOptions=opts.requestOptions;(0,tslib.G)(this,_EnvironmentWorker_signal,opts.signal,"f")}async run(signal){const{
environmentId,environmentKey}=this;if(environmentId===void 0||environmentKey===void 0){throw new core_error.pJ("EnvironmentWorker.run: environmentId and environmentKey are required to poll for work")}const externalSignal=signal??(0,
tslib.g)(this,_EnvironmentWorker_signal,"f");const poller=new WorkPoller({client:this.client,environmentId,environmentKey,...this.workerId!==void 0?{
workerId:this.workerId}:{},...externalSignal?{signal:externalSignal}:{},...this.requestOptions!==void 0?{requestOptions:this.requestOptions}:{
},autoStop:false});for await(const work of poller){const workSpan=poller._workSpan;
try{await withEnvironmentWorkSpan(this.client,workSpan,poller.signal,()=>(0,tslib.g)(this,_EnvironmentWorker_instances,"m",_EnvironmentWorker_handlePolled).call(this,
work,poller))}catch(e){(0,utils_log.WG)(this.client).error("work item failed",{work_id:work.id,error:String(e)})}}}async handleItem(opts){
const workId=opts?.workId||(0,env.s)("ANTHROPIC_WORK_ID");const environmentId=opts?.environmentId||(0,env.s)("ANTHROPIC_ENVIRONMENT_ID");
const sessionId=opts?.sessionId||(0,env.s)("ANTHROPIC_SESSION_ID");const environmentKey=opts?.environmentKey||this.environmentKey||(0,env.s)("ANTHROPIC_ENVIRONMENT_KEY");
const workSecret=opts?.workSecret||(0,env.s)("ANTHROPIC_WORK_SECRET")||null;if(!workId){throw new core_error.pJ("handleItem: workId is required \u2014 pass it or set ANTHROPIC_WORK_ID")}if(!environmentId){
throw new core_error.pJ("handleItem: environmentId is required \u2014 pass it or set ANTHROPIC_ENVIRONMENT_ID")}if(!sessionId){
throw new core_error.pJ("handleItem: sessionId is required \u2014 pass it or set ANTHROPIC_SESSION_ID")}if(!environmentKey&&!workSecret){
throw new core_error.pJ("handleItem: environmentKey is required when there is no work secret \u2014 pass it, construct the worker with it, or set ANTHROPIC_ENVIRONMENT_KEY")}const work={
id:workId,environment_id:environmentId,secret:workSecret,data:{type:"session",id:sessionId}};
const itemRun=new WorkItemRun({worker:this,maxConcurrentCalls:(0,tslib.g)(this,_EnvironmentWorker_maxConcurrentCalls,"f"),work,environmentKey,signal:opts?.signal??(0,
tslib.g)(this,_EnvironmentWorker_signal,"f")});await itemRun.handle()}}_EnvironmentWorker_maxConcurrentCalls=new WeakMap,_EnvironmentWorker_signal=new WeakMap,_EnvironmentWorker_instances=new WeakSet,
_EnvironmentWorker_handlePolled=async function _EnvironmentWorker_handlePolled2(work,poller){const itemRun=new WorkItemRun({
worker:this,maxConcurrentCalls:(0,tslib.g)(this,_EnvironmentWorker_maxConcurrentCalls,"f"),work,environmentKey:poller.environmentKey,signal:poller.signal});
try{await itemRun.handle()}finally{if(itemRun.lease.lost.aborted)(0,tracing.M5)(this.client,()=>poller._workSpan?.end())}};
return EnvironmentWorker2})();const READ_BACKOFF_START_MS=1e3;const READ_BACKOFF_CAP_MS=8e3;
var WorkItemRun=(()=>{class WorkItemRun2{constructor(options){_WorkItemRun_instances.add(this);
_WorkItemRun_options.set(this,void 0);_WorkItemRun_sessionId.set(this,void 0);_WorkItemRun_hasSessionsToken.set(this,void 0);
_WorkItemRun_client.set(this,void 0);_WorkItemRun_logger.set(this,void 0);_WorkItemRun_logFields.set(this,void 0);
const{worker,work,environmentKey}=options;const sessionsToken=sessionsTokenFromSecret(work.secret);
const itemCredential=sessionsToken??environmentKey;if(itemCredential===void 0){throw new core_error.pJ("the work secret carries no sessions token and no environment key is set \u2014 provide a work secret whose payload carries a sessions token, or provide the environment key")}(0,
tslib.G)(this,_WorkItemRun_logger,(0,utils_log.WG)(worker.client),"f");if(work.secret&&sessionsToken===null){(0,tslib.g)(this,_WorkItemRun_logger,"f").warn("work item carried a secret payload but no sessions token could be extracted; falling back to the environment key",
{work_id:work.id})}(0,tslib.G)(this,_WorkItemRun_options,options,"f");(0,tslib.G)(this,_WorkItemRun_sessionId,work.data.type==="session"?work.data.id:void 0,"f");
(0,tslib.G)(this,_WorkItemRun_hasSessionsToken,sessionsToken!==null,"f");const scoped=copyClientForHelper(worker.client,{
authToken:itemCredential,helper:"environments-worker"});(0,tslib.G)(this,_WorkItemRun_client,scoped.withOptions({defaultHeaders:(0,headers.db)([scoped._options.defaultHeaders,
worker.requestOptions?.headers])}),"f");(0,tslib.G)(this,_WorkItemRun_logFields,{session_id:(0,tslib.g)(this,_WorkItemRun_sessionId,"f"),work_id:work.id},"f");
this.lease=new Lease((0,tslib.g)(this,_WorkItemRun_client,"f"),work,worker.requestOptions)}async handle(){await this.lease.holdDuring(stopSignal=>(0,tslib.g)(this,
_WorkItemRun_instances,"m",_WorkItemRun_serveSession).call(this,stopSignal),(0,tslib.g)(this,_WorkItemRun_options,"f").signal)}}_WorkItemRun_options=new WeakMap,
_WorkItemRun_sessionId=new WeakMap,_WorkItemRun_hasSessionsToken=new WeakMap,_WorkItemRun_client=new WeakMap,_WorkItemRun_logger=new WeakMap,_WorkItemRun_logFields=new WeakMap,
_WorkItemRun_instances=new WeakSet,_WorkItemRun_serveSession=async function _WorkItemRun_serveSession2(stopSignal){const{
worker}=(0,tslib.g)(this,_WorkItemRun_options,"f");const sessionId=(0,tslib.g)(this,_WorkItemRun_sessionId,"f");
if(sessionId===void 0){(0,tslib.g)(this,_WorkItemRun_logger,"f").info("skipping a work item that is not for a session",(0,tslib.g)(this,_WorkItemRun_logFields,"f"));
return}const toolset=await Promise.all([__webpack_require__.e(2700),__webpack_require__.e(7563)]).then(__webpack_require__.bind(__webpack_require__,27563));
let cleanupSkills=async()=>{};let memory;let cleanEnd=false;try{const session=await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_readSession).call(this,
sessionId,stopSignal);if(session.status==="terminated"){(0,tslib.g)(this,_WorkItemRun_logger,"f").info("skipping the work item of a terminated session",(0,tslib.g)(this,
_WorkItemRun_logFields,"f"));return}const ctx={workdir:worker.workdir,client:(0,tslib.g)(this,_WorkItemRun_client,"f"),session,...worker.maxFileBytes!==void 0?{
maxFileBytes:worker.maxFileBytes}:{}};memory=(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_memoryStoresFor).call(this,session,toolset);
if(memory){await memory.download(session,stopSignal);const{path:path2}=await __webpack_require__.e(4300).then(__webpack_require__.bind(__webpack_require__,4300));
const workdir=path2.resolve(worker.workdir)+path2.sep;ctx.allowedRoots=memory.roots.filter(root=>!root.startsWith(workdir));
ctx.readOnlyRoots=memory.readOnlyRoots}try{cleanupSkills=await toolset.setupSkills(ctx,stopSignal)}catch(e){(0,tslib.g)(this,_WorkItemRun_logger,"f").warn("skill setup failed",
{...(0,tslib.g)(this,_WorkItemRun_logFields,"f"),error:String(e)})}if(stopSignal.aborted)return;
await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_runTools).call(this,sessionId,ctx,memory,toolset,stopSignal);
cleanEnd=!stopSignal.aborted}catch(e){if(!stopSignal.aborted)throw e;(0,tslib.g)(this,_WorkItemRun_logger,"f").info("work item interrupted",{
...(0,tslib.g)(this,_WorkItemRun_logFields,"f"),error:String(e)})}finally{await cleanupSkills();
if(memory)await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_saveAndRemoveMemory).call(this,memory,cleanEnd,toolset)}},_WorkItemRun_readSession=async function _WorkItemRun_readSession2(sessionId,
signal){const read=signal2=>(0,tslib.g)(this,_WorkItemRun_client,"f").beta.sessions.retrieve(sessionId,{},{...(0,tslib.g)(this,_WorkItemRun_options,"f").worker.requestOptions,
signal:signal2});for(let attempt=0;;attempt++){try{return(0,check_json.$)(await(0,abort.NE)(WORK_REQUEST_TIMEOUT_MS,read,signal))}catch(e){
if((0,backoff.bs)(e)||signal.aborted)throw e}const delayMs=(0,backoff.JN)(attempt,READ_BACKOFF_START_MS,READ_BACKOFF_CAP_MS);
await(0,sleep.y)((0,backoff.p$)(delayMs/2,delayMs),signal)}},_WorkItemRun_memoryStoresFor=function _WorkItemRun_memoryStoresFor2(session,toolset){
const{worker,work}=(0,tslib.g)(this,_WorkItemRun_options,"f");if(worker.memorySyncIntervalMs===null)return void 0;
if(!(0,tslib.g)(this,_WorkItemRun_hasSessionsToken,"f")){if(!hasMemoryStore(session))return void 0;
throw new toolset.SessionMemoryError(`cannot mount the session's memories: the work item carried no sessions token (work_id=${work.id}, session_id=${(0,tslib.g)(this,
_WorkItemRun_sessionId,"f")}); the memory endpoints reject the environment key, so the poller must issue a per-item \`secret\` carrying \`sessions_token\`, or set \`memorySyncIntervalMs: null\` to run without memory`)}return new toolset.SessionMemoryStores((0,
tslib.g)(this,_WorkItemRun_client,"f"),{workdir:worker.workdir,...worker.memorySyncIntervalMs!==void 0?{syncIntervalMs:worker.memorySyncIntervalMs}:{
},syncDeletions:worker.memorySyncDeletions})},_WorkItemRun_runTools=async function _WorkItemRun_runTools2(sessionId,ctx,memory,{
MEMORY_FLUSH_TIMEOUT_MS,betaAgentToolset20260401},stopSignal){const{worker,maxConcurrentCalls}=(0,tslib.g)(this,_WorkItemRun_options,"f");
const saves=new BackgroundSaves(stopSignal);if(memory){const inTurn=saves.inTurn.bind(saves);
ctx._writeMemoryFile=(file,content,opts)=>memory.writeFile(file,content,{...opts,inTurn});
ctx._saveMemoryFiles=signal=>memory.saveChangedFiles({signal,inTurn})}const tools=worker.tools??betaAgentToolset20260401;
const runner=new SessionToolRunner.zs(sessionId,{client:(0,tslib.g)(this,_WorkItemRun_client,"f"),tools:typeof tools==="function"?tools(ctx):tools,...worker.maxIdleMs!==void 0?{
maxIdleMs:worker.maxIdleMs}:{},...maxConcurrentCalls!==void 0?{maxConcurrentCalls}:{},...worker.requestOptions!==void 0?{
requestOptions:worker.requestOptions}:{},signal:stopSignal});const sync=async serving=>memory?.syncIfDue(serving);
const flush=serving=>(0,abort.NE)(MEMORY_FLUSH_TIMEOUT_MS,async deadline=>{const stop2=new AbortController;
const unlink=[(0,abort.Hf)(serving,stop2),(0,abort.Hf)(deadline,stop2)];await memory?.flushWrites(stop2.signal,deadline);
for(const cleanup of unlink)cleanup()});runner._worker={sendRetryWindowMs:()=>this.lease.ttlMs,leaseLost:this.lease.lost,onIdle:()=>saves.add(flush),onCallStopped:async()=>memory?.restoreMissing()};
try{for await(const _ of runner)saves.add(sync)}finally{await saves.interrupt()}},_WorkItemRun_saveAndRemoveMemory=async function _WorkItemRun_saveAndRemoveMemory2(memory,
cleanEnd,{MEMORY_FLUSH_TIMEOUT_MS}){if(cleanEnd){await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_saveWithinTimeout).call(this,signal=>memory.finish(signal),
MEMORY_FLUSH_TIMEOUT_MS,{name:"final memory sync",ifCutOff:"the flush that follows still uploads changed files"})}await(0,tslib.g)(this,_WorkItemRun_instances,"m",
_WorkItemRun_saveWithinTimeout).call(this,signal=>memory.flushWrites(signal),MEMORY_FLUSH_TIMEOUT_MS,{name:"memory flush",ifCutOff:"changed files it had not uploaded yet are not saved"});
await memory.dispose()},_WorkItemRun_saveWithinTimeout=async function _WorkItemRun_saveWithinTimeout2(save,timeoutMs,{name,ifCutOff}){
await(0,abort.NE)(timeoutMs,async signal=>{await save(signal);if(signal.aborted){(0,tslib.g)(this,_WorkItemRun_logger,"f").warn(`${name} cut off after ${timeoutMs}ms; ${ifCutOff}`,
(0,tslib.g)(this,_WorkItemRun_logFields,"f"))}})};return WorkItemRun2})();var BackgroundSaves=(()=>{class BackgroundSaves2{
constructor(stopSignal){_BackgroundSaves_controller.set(this,new AbortController);
_BackgroundSaves_waiting.set(this,new Set);_BackgroundSaves_last.set(this,Promise.resolve());
(0,abort.Hf)(stopSignal,(0,tslib.g)(this,_BackgroundSaves_controller,"f"))}add(save){if((0,tslib.g)(this,_BackgroundSaves_waiting,"f").has(save))return;
(0,tslib.g)(this,_BackgroundSaves_waiting,"f").add(save);(0,tslib.G)(this,_BackgroundSaves_last,(0,tslib.g)(this,_BackgroundSaves_last,"f").then(async()=>{
(0,tslib.g)(this,_BackgroundSaves_waiting,"f").delete(save);if(!(0,tslib.g)(this,_BackgroundSaves_controller,"f").signal.aborted)await save((0,tslib.g)(this,_BackgroundSaves_controller,
"f").signal)}),"f")}inTurn(work,signal){const earlier=(0,tslib.g)(this,_BackgroundSaves_last,"f");
const done=(0,abort.Cd)(earlier,signal).then(()=>{signal.throwIfAborted();return work()});
(0,tslib.G)(this,_BackgroundSaves_last,earlier.then(()=>done.catch(()=>{})),"f");
return done}async interrupt(){(0,tslib.g)(this,_BackgroundSaves_controller,"f").abort();
await(0,tslib.g)(this,_BackgroundSaves_last,"f")}}_BackgroundSaves_controller=new WeakMap,_BackgroundSaves_waiting=new WeakMap,_BackgroundSaves_last=new WeakMap;
return BackgroundSaves2})();;var BetaHeartbeatPreconditionFailedError=(()=>{class BetaHeartbeatPreconditionFailedError2 extends core_error.k9{
}BetaHeartbeatPreconditionFailedError2._errorName="BetaHeartbeatPreconditionFailedError";
return BetaHeartbeatPreconditionFailedError2})();var Work=(()=>{class Work2 extends resource.h{retrieve(workID,params,options){
const{environment_id,betas,workspace_id}=params;return this._client.get((0,path.Ae)`/v1/environments/${environment_id}/work/${workID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:(0,tracing.rX)(this._client,
"anthropic.environments.work.retrieve",options,{route:"/v1/environments/{environment_id}/work/{work_id}",attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}update(workID,
params,options){const{environment_id,betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/environments/${environment_id}/work/${workID}`,
{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:(0,tracing.rX)(this._client,
"anthropic.environments.work.update",options,{route:"/v1/environments/{environment_id}/work/{work_id}",attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}list(environmentID,
params={},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/environments/${environmentID}/work`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["data","secret"]],__span:(0,tracing.rX)(this._client,"anthropic.environments.work.list",options,{
route:"/v1/environments/{environment_id}/work",queryParams:["limit","page"],attributes:{"anthropic.environment.id":environmentID}})})}ack(workID,params,options){
const{environment_id,betas}=params;return this._client.post((0,path.Ae)`/v1/environments/${environment_id}/work/${workID}/ack`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["secret"]],__span:(0,tracing.rX)(this._client,"anthropic.environments.work.ack",options,{
route:"/v1/environments/{environment_id}/work/{work_id}/ack",attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}heartbeat(workID,
params,options){const{environment_id,desired_ttl_seconds,expected_last_heartbeat,betas}=params;
return this._client.post((0,path.Ae)`/v1/environments/${environment_id}/work/${workID}/heartbeat`,{query:{desired_ttl_seconds,expected_last_heartbeat},...options,
headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.environments.work.heartbeat",options,{route:"/v1/environments/{environment_id}/work/{work_id}/heartbeat",
queryParams:["desired_ttl_seconds","expected_last_heartbeat"],attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}poll(environmentID,
params={},options){const{betas,"Anthropic-Worker-ID":anthropicWorkerID,...query}=params??{};
return this._client.get((0,path.Ae)`/v1/environments/${environmentID}/work/poll`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...anthropicWorkerID!=null?{"Anthropic-Worker-ID":anthropicWorkerID}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:(0,tracing.rX)(this._client,"anthropic.environments.work.poll",options,{
route:"/v1/environments/{environment_id}/work/poll",queryParams:["block_ms","reclaim_older_than_ms"],attributes:{"anthropic.environment.id":environmentID}})})}stats(environmentID,
params={},options){const{betas,workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/environments/${environmentID}/work/stats`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.environments.work.stats",
options,{route:"/v1/environments/{environment_id}/work/stats",attributes:{"anthropic.environment.id":environmentID}})})}stop(workID,params,options){
const{environment_id,betas,workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/environments/${environment_id}/work/${workID}/stop`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:(0,tracing.rX)(this._client,
"anthropic.environments.work.stop",options,{route:"/v1/environments/{environment_id}/work/{work_id}/stop",attributes:{"anthropic.environment.id":environment_id,
"anthropic.environment.work.id":workID}})})}poller(opts){return new WorkPoller({...opts,client:this._client})}worker(opts){
return new EnvironmentWorker({...opts,client:this._client})}}Work2.BetaHeartbeatPreconditionFailedError=BetaHeartbeatPreconditionFailedError;
Work2.WorkPoller=WorkPoller;Work2.EnvironmentWorker=EnvironmentWorker;return Work2})()}),9286:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h$:()=>BETA_CLIENT_TOOL_UNION_KEYS,wd:()=>BetaResumptionRequestChangedError,ed:()=>BetaResumptionTokenCheckUnavailableError,
nl:()=>BetaResumptionTokenInvalidError,Xi:()=>BetaResumptionTokenRequiredError,FM:()=>BetaResumptionTokenUnusableError,B2:()=>Messages});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var internal_headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);
var jsonl=__webpack_require__(33756);var core_error=__webpack_require__(13228);var path=__webpack_require__(50651);
;class Batches extends resource.h{create(params,options){const{betas,user_profile_id,workspace_id,...body}=params;
return this._client.post("/v1/messages/batches",{body,...options,headers:(0,internal_headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.create",
options,{route:"/v1/messages/batches",attributes:{"anthropic.message.batch.request_count":body.requests?.length},createdIDAttribute:"anthropic.message.batch.id"})})}retrieve(messageBatchID,
params={},options){const{betas,workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/messages/batches/${messageBatchID}`,{
...options,headers:(0,internal_headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.retrieve",
options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}list(params={
},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/messages/batches",pagination.YW,{
query,...options,headers:(0,internal_headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.list",
options,{route:"/v1/messages/batches",queryParams:["after_id","before_id","limit"]})})}delete(messageBatchID,params={},options){
const{betas,workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/messages/batches/${messageBatchID}`,{...options,headers:(0,internal_headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.delete",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{
"anthropic.message.batch.id":messageBatchID}})})}cancel(messageBatchID,params={},options){const{betas,workspace_id}=params??{
};return this._client.post((0,path.Ae)`/v1/messages/batches/${messageBatchID}/cancel`,{...options,headers:(0,internal_headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.cancel",options,{route:"/v1/messages/batches/{message_batch_id}/cancel",
attributes:{"anthropic.message.batch.id":messageBatchID}})})}async results(messageBatchID,params={},options){const batch=await this.retrieve(messageBatchID,params,
options);if(!batch.results_url){throw new core_error.pJ(`No batch \`results_url\`; Has it finished processing? ${batch.processing_status} - ${batch.id}`)}const{
betas,workspace_id}=params??{};return this._client.get(batch.results_url,{...options,headers:(0,internal_headers.db)([{Accept:"application/binary",...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:true,__qualifiers:{
beta:"true"},__binaryResponse:true,__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.results",options,{route:"/v1/messages/batches/{message_batch_id}/results",
attributes:{"anthropic.message.batch.id":messageBatchID}})})._thenUnwrap((_,props)=>jsonl.j.fromResponse(props.response,props.controller,props.streamIdleTimeout))}}var constants=__webpack_require__(4319);
var deprecated_models=__webpack_require__(11067);var models_to_warn_with_thinking_enabled=__webpack_require__(78352);
var api_call=__webpack_require__(23224);;function getOutputFormat(params){return params?.output_format??params?.output_config?.format}function maybeParseBetaMessage(message,
params,opts){const outputFormat=getOutputFormat(params);if(!params||!("parse"in(outputFormat??{}))){return{...message,content:message.content.map(block=>{
if(block.type==="text"){const parsedBlock=Object.defineProperty({...block},"parsed_output",{value:null,enumerable:false});
return Object.defineProperty(parsedBlock,"parsed",{get(){opts.logger.warn("The `parsed` property on `text` blocks is deprecated, please use `parsed_output` instead.");
return null},enumerable:false})}return block}),parsed_output:null}}return parseBetaMessage(message,params,opts)}function parseBetaMessage(message,params,opts){
let firstParsedOutput=null;const content=message.content.map(block=>{if(block.type==="text"){const parsedOutput=parseBetaOutputFormat(params,block.text);
if(firstParsedOutput===null){firstParsedOutput=parsedOutput}const parsedBlock=Object.defineProperty({...block},"parsed_output",{
value:parsedOutput,enumerable:false});return Object.defineProperty(parsedBlock,"parsed",{get(){opts.logger.warn("The `parsed` property on `text` blocks is deprecated, please use `parsed_output` instead.");
return parsedOutput},enumerable:false})}return block});return{...message,content,parsed_output:firstParsedOutput}}function parseBetaOutputFormat(params,content){
const outputFormat=getOutputFormat(params);if(outputFormat?.type!=="json_schema"){return null}try{if("parse"in outputFormat){
return outputFormat.parse(content)}return JSON.parse(content)}catch(error){throw new core_error.pJ(`Failed to parse structured output: ${error}`)}}var tslib=__webpack_require__(22448);
var stainless_helper_header=__webpack_require__(18109);var errors=__webpack_require__(82329);
var values=__webpack_require__(70740);var streaming=__webpack_require__(32902);;
function messagesCreateHeaders(params,options){const{betas,user_profile_id,workspace_id,tools:tools2,messages}=params;
return(0,internal_headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{
"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},(0,stainless_helper_header.G$)(tools2,
messages),options?.headers])}function startMessagesStreamSpan(client,body,options){if(!client._tracer)return void 0;
const headers=messagesCreateHeaders(body,options);return(0,tracing.rX)(client,"anthropic.messages.create",options,(0,api_call.io)(client,{
body:transformOutputFormat(body),headers,stream:true}))}function transformOutputFormat(params){if(!params.output_format){
return params}assertOneOutputFormat(params);const{output_format,...rest}=params;
return{...rest,output_config:{...params.output_config,format:output_format}}}function assertOneOutputFormat(params){if(params.output_format&&params.output_config?.format){
throw new core_error.pJ("Both output_format and output_config.format were provided. Please use only output_config.format (output_format is deprecated).")}}var message_stream_utils=__webpack_require__(67491);
;function toIncompleteContent(block){switch(block.type){case"text":return[{...block,type:"incomplete_text",citations:block.citations?.length?block.citations:null}];
case"thinking":{const{signature,...thinking}=block;return[{...thinking,type:"incomplete_thinking"}]}case"tool_use":return[{
...withPartialJSON(block),type:"incomplete_tool_use",toolset_name:block.toolset_name??null}];
case"server_tool_use":return[{...withPartialJSON(block),type:"incomplete_server_tool_use"}];
case"mcp_tool_use":return[{...withPartialJSON(block),type:"incomplete_mcp_tool_use"}];
default:return[]}}function withPartialJSON(block){const{id:id2,input,...call}=(0,message_stream_utils.p)(block,"");
return{...call,tool_use_id:id2,partial_json:block[message_stream_utils.P]??""}}var tracing_streaming=__webpack_require__(95911);
;var _BetaMessageStream_instances,_BetaMessageStream_currentMessageSnapshot,_BetaMessageStream_params,_BetaMessageStream_connectedPromise,_BetaMessageStream_resolveConnectedPromise,
_BetaMessageStream_rejectConnectedPromise,_BetaMessageStream_endPromise,_BetaMessageStream_resolveEndPromise,_BetaMessageStream_rejectEndPromise,_BetaMessageStream_listeners,
_BetaMessageStream_ended,_BetaMessageStream_errored,_BetaMessageStream_aborted,_BetaMessageStream_catchingPromiseCreated,_BetaMessageStream_response,_BetaMessageStream_request_id,
_BetaMessageStream_workspace_id,_BetaMessageStream_logger,_BetaMessageStream_client,_BetaMessageStream_span,_BetaMessageStream_spanBody,_BetaMessageStream_getFinalMessage,
_BetaMessageStream_getFinalText,_BetaMessageStream_handleError,_BetaMessageStream_beginRequest,_BetaMessageStream_addStreamEvent,_BetaMessageStream_endRequest,_BetaMessageStream_accumulateMessage,
_BetaMessageStream_toolInputParseError;function tracksToolInput(content){return content.type==="tool_use"||content.type==="server_tool_use"||content.type==="mcp_tool_use"}var BetaMessageStream=(()=>{
class BetaMessageStream2{constructor(params,opts){_BetaMessageStream_instances.add(this);
this.messages=[];this.receivedMessages=[];_BetaMessageStream_currentMessageSnapshot.set(this,void 0);
_BetaMessageStream_params.set(this,null);this.controller=new AbortController;_BetaMessageStream_connectedPromise.set(this,void 0);
_BetaMessageStream_resolveConnectedPromise.set(this,()=>{});_BetaMessageStream_rejectConnectedPromise.set(this,()=>{});
_BetaMessageStream_endPromise.set(this,void 0);_BetaMessageStream_resolveEndPromise.set(this,()=>{});
_BetaMessageStream_rejectEndPromise.set(this,()=>{});_BetaMessageStream_listeners.set(this,{});
_BetaMessageStream_ended.set(this,false);_BetaMessageStream_errored.set(this,false);
_BetaMessageStream_aborted.set(this,false);_BetaMessageStream_catchingPromiseCreated.set(this,false);
_BetaMessageStream_response.set(this,void 0);_BetaMessageStream_request_id.set(this,void 0);
_BetaMessageStream_workspace_id.set(this,void 0);_BetaMessageStream_logger.set(this,void 0);
_BetaMessageStream_client.set(this,void 0);_BetaMessageStream_span.set(this,void 0);
_BetaMessageStream_spanBody.set(this,void 0);_BetaMessageStream_handleError.set(this,error=>{(0,tslib.G)(this,_BetaMessageStream_errored,true,"f");
if((0,tslib.g)(this,_BetaMessageStream_span,"f")){(0,tslib.g)(this,_BetaMessageStream_span,"f").streamed=void 0}if((0,errors.zf)(error)){
error=new core_error.cH}if(error instanceof core_error.cH){(0,tslib.G)(this,_BetaMessageStream_aborted,true,"f");
return this._emit("abort",error)}if(error instanceof core_error.pJ){return this._emit("error",error)}if(error instanceof Error){
const anthropicError=new core_error.pJ(error.message);anthropicError.cause=error;
return this._emit("error",anthropicError)}return this._emit("error",new core_error.pJ(String(error)))});
(0,tslib.G)(this,_BetaMessageStream_connectedPromise,new Promise((resolve,reject)=>{(0,tslib.G)(this,_BetaMessageStream_resolveConnectedPromise,resolve,"f");
(0,tslib.G)(this,_BetaMessageStream_rejectConnectedPromise,reject,"f")}),"f");(0,tslib.G)(this,_BetaMessageStream_endPromise,new Promise((resolve,reject)=>{
(0,tslib.G)(this,_BetaMessageStream_resolveEndPromise,resolve,"f");(0,tslib.G)(this,_BetaMessageStream_rejectEndPromise,reject,"f")}),"f");
(0,tslib.g)(this,_BetaMessageStream_connectedPromise,"f").catch(()=>{});(0,tslib.g)(this,_BetaMessageStream_endPromise,"f").catch(()=>{
});(0,tslib.G)(this,_BetaMessageStream_params,params,"f");(0,tslib.G)(this,_BetaMessageStream_logger,opts?.logger??console,"f");
(0,tslib.G)(this,_BetaMessageStream_client,opts?.client,"f")}get response(){return(0,tslib.g)(this,_BetaMessageStream_response,"f")}get request_id(){
return(0,tslib.g)(this,_BetaMessageStream_request_id,"f")}get workspace_id(){return(0,tslib.g)(this,_BetaMessageStream_workspace_id,"f")}async withResponse(){
(0,tslib.G)(this,_BetaMessageStream_catchingPromiseCreated,true,"f");const response=await(0,tslib.g)(this,_BetaMessageStream_connectedPromise,"f");
if(!response){throw new Error("Could not resolve a `Response` object")}return{data:this,response,request_id:response.headers.get("request-id"),workspace_id:response.headers.get("anthropic-workspace-id")}}static fromReadableStream(stream){
const runner=new BetaMessageStream2(null);runner._run(()=>runner._fromReadableStream(stream));
return runner}static createMessage(messages,params,options,{logger,client}={}){const runner=new BetaMessageStream2(params,{
logger,client});for(const message of params.messages){runner._addMessageParam(message)}(0,tslib.G)(runner,_BetaMessageStream_params,{
...params,stream:true},"f");runner._run(()=>runner._createMessage((body,options2)=>messages.create(body,options2),{...params,stream:true},{
...options,headers:{...options?.headers,[stainless_helper_header.uq]:"stream"}}));
return runner}_start(create,params,options,onRequestEnd){for(const message of params.messages){this._addMessageParam(message)}const client=(0,tslib.g)(this,_BetaMessageStream_client,
"f");(0,tslib.G)(this,_BetaMessageStream_client,void 0,"f");const send=(body,options2)=>create(body,options2)._thenUnwrap((stream,{
options:sent})=>{(0,tslib.G)(this,_BetaMessageStream_client,client,"f");(0,tslib.G)(this,_BetaMessageStream_span,sent.__span,"f");
(0,tslib.G)(this,_BetaMessageStream_spanBody,sent.body,"f");return stream});this._run(()=>this._createMessage(send,{...params,stream:true},options).finally(onRequestEnd))}_run(executor){
executor().then(()=>{this._emitFinal();this._emit("end")},(0,tslib.g)(this,_BetaMessageStream_handleError,"f"))}_addMessageParam(message){
this.messages.push(message)}_addMessage(message,emit2=true){this.receivedMessages.push(message);
if(emit2){this._emit("message",message)}}async _createMessage(create,params,options){const signal=options?.signal;
let abortHandler;if(signal){if(signal.aborted)this.controller.abort();abortHandler=this.controller.abort.bind(this.controller);
signal.addEventListener("abort",abortHandler)}try{(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_beginRequest).call(this);
(0,tslib.G)(this,_BetaMessageStream_span,options?.__span??((0,tslib.g)(this,_BetaMessageStream_client,"f")&&startMessagesStreamSpan((0,tslib.g)(this,_BetaMessageStream_client,
"f"),params,options)),"f");const{response,data:stream}=await create({...params,stream:true},{...options,__span:(0,tslib.g)(this,_BetaMessageStream_span,"f"),signal:this.controller.signal}).withResponse();
try{this._connected(response)}catch(error){if((0,tslib.g)(this,_BetaMessageStream_span,"f")){(0,tslib.g)(this,_BetaMessageStream_span,"f").failure=error}stream.controller.abort();
throw error}for await(const event of stream){try{(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_addStreamEvent).call(this,event)}catch(error){
if((0,tslib.g)(this,_BetaMessageStream_span,"f")){(0,tslib.g)(this,_BetaMessageStream_span,"f").failure=error}throw error}}if(stream.controller.signal?.aborted){
throw new core_error.cH}(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_endRequest).call(this)}finally{
if(signal&&abortHandler){signal.removeEventListener("abort",abortHandler)}}}_connected(response){if(this.ended)return;
(0,tslib.G)(this,_BetaMessageStream_response,response,"f");(0,tslib.G)(this,_BetaMessageStream_request_id,response?.headers.get("request-id"),"f");
(0,tslib.G)(this,_BetaMessageStream_workspace_id,response?.headers.get("anthropic-workspace-id"),"f");
(0,tslib.g)(this,_BetaMessageStream_resolveConnectedPromise,"f").call(this,response);
this._emit("connect")}get ended(){return(0,tslib.g)(this,_BetaMessageStream_ended,"f")}get errored(){return(0,tslib.g)(this,_BetaMessageStream_errored,"f")}get aborted(){
return(0,tslib.g)(this,_BetaMessageStream_aborted,"f")}abort(){this.controller.abort()}on(event,listener){const listeners=(0,tslib.g)(this,_BetaMessageStream_listeners,
"f")[event]||((0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event]=[]);listeners.push({listener});
return this}off(event,listener){const listeners=(0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event];
if(!listeners)return this;const index=listeners.findIndex(l=>l.listener===listener);
if(index>=0)listeners.splice(index,1);return this}once(event,listener){const listeners=(0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event]||((0,tslib.g)(this,
_BetaMessageStream_listeners,"f")[event]=[]);listeners.push({listener,once:true});
return this}emitted(event){return new Promise((resolve,reject)=>{(0,tslib.G)(this,_BetaMessageStream_catchingPromiseCreated,true,"f");
if(event!=="error")this.once("error",reject);this.once(event,resolve)})}async done(){(0,tslib.G)(this,_BetaMessageStream_catchingPromiseCreated,true,"f");
await(0,tslib.g)(this,_BetaMessageStream_endPromise,"f")}get currentMessage(){return(0,tslib.g)(this,_BetaMessageStream_currentMessageSnapshot,"f")}async finalMessage(){
await this.done();return(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalMessage).call(this)}async finalText(){
await this.done();return(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalText).call(this)}_emit(event,...args){
if((0,tslib.g)(this,_BetaMessageStream_ended,"f"))return;if(event==="end"){(0,tslib.G)(this,_BetaMessageStream_ended,true,"f");
(0,tslib.g)(this,_BetaMessageStream_resolveEndPromise,"f").call(this)}const listeners=(0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event];
if(listeners){(0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event]=listeners.filter(l=>!l.once);
listeners.forEach(({listener})=>listener(...args))}if(event==="abort"){const error=args[0];
if(!(0,tslib.g)(this,_BetaMessageStream_catchingPromiseCreated,"f")&&!listeners?.length){Promise.reject(error)}(0,tslib.g)(this,_BetaMessageStream_rejectConnectedPromise,
"f").call(this,error);(0,tslib.g)(this,_BetaMessageStream_rejectEndPromise,"f").call(this,error);
this._emit("end");return}if(event==="error"){const error=args[0];if(!(0,tslib.g)(this,_BetaMessageStream_catchingPromiseCreated,"f")&&!listeners?.length){
Promise.reject(error)}(0,tslib.g)(this,_BetaMessageStream_rejectConnectedPromise,"f").call(this,error);
(0,tslib.g)(this,_BetaMessageStream_rejectEndPromise,"f").call(this,error);this._emit("end")}}_emitFinal(){const finalMessage=this.receivedMessages.at(-1);
if(finalMessage){this._emit("finalMessage",(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalMessage).call(this))}}_deliverEvent(event,
snapshot){this._emit("_rawEvent",event);if(snapshot)this._emit("streamEvent",event,snapshot)}async _fromReadableStream(readableStream,options){
const signal=options?.signal;let abortHandler;if(signal){if(signal.aborted)this.controller.abort();
abortHandler=this.controller.abort.bind(this.controller);signal.addEventListener("abort",abortHandler)}try{(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_beginRequest).call(this);
this._connected(null);const stream=streaming.Z.fromReadableStream(readableStream,this.controller);
for await(const event of stream){(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_addStreamEvent).call(this,event)}if(stream.controller.signal?.aborted){
throw new core_error.cH}(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_endRequest).call(this)}finally{
if(signal&&abortHandler){signal.removeEventListener("abort",abortHandler)}}}[(_BetaMessageStream_currentMessageSnapshot=new WeakMap,_BetaMessageStream_params=new WeakMap,
_BetaMessageStream_connectedPromise=new WeakMap,_BetaMessageStream_resolveConnectedPromise=new WeakMap,_BetaMessageStream_rejectConnectedPromise=new WeakMap,_BetaMessageStream_endPromise=new WeakMap,
_BetaMessageStream_resolveEndPromise=new WeakMap,_BetaMessageStream_rejectEndPromise=new WeakMap,_BetaMessageStream_listeners=new WeakMap,_BetaMessageStream_ended=new WeakMap,
_BetaMessageStream_errored=new WeakMap,_BetaMessageStream_aborted=new WeakMap,_BetaMessageStream_catchingPromiseCreated=new WeakMap,_BetaMessageStream_response=new WeakMap,
_BetaMessageStream_request_id=new WeakMap,_BetaMessageStream_workspace_id=new WeakMap,_BetaMessageStream_logger=new WeakMap,_BetaMessageStream_client=new WeakMap,
_BetaMessageStream_span=new WeakMap,_BetaMessageStream_spanBody=new WeakMap,_BetaMessageStream_handleError=new WeakMap,_BetaMessageStream_instances=new WeakSet,
_BetaMessageStream_getFinalMessage=function _BetaMessageStream_getFinalMessage2(){if(this.receivedMessages.length===0){throw new core_error.pJ("stream ended without producing a Message with role=assistant")}return this.receivedMessages.at(-1)},
_BetaMessageStream_getFinalText=function _BetaMessageStream_getFinalText2(){if(this.receivedMessages.length===0){throw new core_error.pJ("stream ended without producing a Message with role=assistant")}const textBlocks=this.receivedMessages.at(-1).content.filter(block=>block.type==="text").map(block=>block.text);
if(textBlocks.length===0){throw new core_error.pJ("stream ended without producing a content block with type=text")}return textBlocks.join(" ")},_BetaMessageStream_beginRequest=function _BetaMessageStream_beginRequest2(){
if(this.ended)return;(0,tslib.G)(this,_BetaMessageStream_currentMessageSnapshot,void 0,"f")},_BetaMessageStream_addStreamEvent=function _BetaMessageStream_addStreamEvent2(event){
if(this.ended)return;const messageSnapshot=(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_accumulateMessage).call(this,event);
this._deliverEvent(event,messageSnapshot);if(!messageSnapshot)return;switch(event.type){case"content_block_delta":{if(event.replayed)break;
const content=messageSnapshot.content.at(-1);switch(event.delta.type){case"text_delta":{if(content.type==="text"){this._emit("text",event.delta.text,content.text||"")}break}case"citations_delta":{
if(content.type==="text"){this._emit("citation",event.delta.citation,content.citations??[])}break}case"input_json_delta":{
if(tracksToolInput(content)&&(0,tslib.g)(this,_BetaMessageStream_listeners,"f").inputJson?.length){let jsonSnapshot;
try{jsonSnapshot=content.input}catch(err){(0,tslib.g)(this,_BetaMessageStream_handleError,"f").call(this,(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_toolInputParseError).call(this,
content,err));break}this._emit("inputJson",event.delta.partial_json,jsonSnapshot)}break}case"thinking_delta":{if(content.type==="thinking"){
this._emit("thinking",event.delta.thinking,content.thinking)}break}case"signature_delta":{if(content.type==="thinking"){
this._emit("signature",content.signature)}break}case"compaction_delta":{if(content.type==="compaction"&&content.content){
this._emit("compaction",content.content)}break}default:(0,values.f2)(event.delta)}break}case"message_stop":{if((0,tslib.g)(this,_BetaMessageStream_client,"f")&&(0,
tslib.g)(this,_BetaMessageStream_span,"f")&&(0,tslib.g)(this,_BetaMessageStream_params,"f")){(0,tracing_streaming.rZ)((0,tslib.g)(this,_BetaMessageStream_client,
"f"),(0,tslib.g)(this,_BetaMessageStream_span,"f"),(0,tslib.g)(this,_BetaMessageStream_spanBody,"f")??(0,tslib.g)(this,_BetaMessageStream_params,"f"),messageSnapshot)}this._addMessageParam(messageSnapshot);
this._addMessage(maybeParseBetaMessage(messageSnapshot,(0,tslib.g)(this,_BetaMessageStream_params,"f"),{logger:(0,tslib.g)(this,_BetaMessageStream_logger,"f")}),
true);break}case"content_block_stop":{if(event.incomplete){const block=messageSnapshot.incomplete_content?.at(-1);
if(block)this._emit("incompleteContentBlock",block)}else{this._emit("contentBlock",messageSnapshot.content.at(-1))}break}case"message_start":{
(0,tslib.G)(this,_BetaMessageStream_currentMessageSnapshot,messageSnapshot,"f");
if((0,tslib.g)(this,_BetaMessageStream_span,"f")&&(0,tslib.g)(this,_BetaMessageStream_params,"f")){(0,tslib.g)(this,_BetaMessageStream_span,"f").streamed={
body:(0,tslib.g)(this,_BetaMessageStream_spanBody,"f")??(0,tslib.g)(this,_BetaMessageStream_params,"f"),message:messageSnapshot}}break}case"content_block_start":case"message_delta":break}},
_BetaMessageStream_endRequest=function _BetaMessageStream_endRequest2(){if(this.ended){throw new core_error.pJ(`stream has ended, this shouldn't happen`)}const snapshot=(0,
tslib.g)(this,_BetaMessageStream_currentMessageSnapshot,"f");if(!snapshot){throw new core_error.pJ(`request ended without sending any chunks`)}(0,tslib.G)(this,
_BetaMessageStream_currentMessageSnapshot,void 0,"f");return maybeParseBetaMessage(snapshot,(0,tslib.g)(this,_BetaMessageStream_params,"f"),{
logger:(0,tslib.g)(this,_BetaMessageStream_logger,"f")})},_BetaMessageStream_accumulateMessage=function _BetaMessageStream_accumulateMessage2(event){
let snapshot=(0,tslib.g)(this,_BetaMessageStream_currentMessageSnapshot,"f");if(event.type==="message_start"){if(snapshot){
throw new core_error.pJ(`Unexpected event order, got ${event.type} before receiving "message_stop"`)}return event.message}if(!snapshot)return;
switch(event.type){case"message_stop":return snapshot;case"message_delta":snapshot.stop_reason=event.delta.stop_reason;
snapshot.stop_sequence=event.delta.stop_sequence;snapshot.stop_details=event.delta.stop_details;
snapshot.usage.output_tokens=event.usage.output_tokens;if(event.delta.container!=null){snapshot.container=event.delta.container}if(event.context_management!=null){
snapshot.context_management=event.context_management}if(event.input_transformations!=null){snapshot.input_transformations=event.input_transformations}if(event.usage.input_tokens!=null){
snapshot.usage.input_tokens=event.usage.input_tokens}if(event.usage.cache_creation_input_tokens!=null){snapshot.usage.cache_creation_input_tokens=event.usage.cache_creation_input_tokens}if(event.usage.cache_read_input_tokens!=null){
snapshot.usage.cache_read_input_tokens=event.usage.cache_read_input_tokens}if(event.usage.server_tool_use!=null){snapshot.usage.server_tool_use=event.usage.server_tool_use}if(event.usage.iterations!=null){
snapshot.usage.iterations=event.usage.iterations}if(event.usage.fallback_credit!=null){snapshot.usage.fallback_credit=event.usage.fallback_credit}if(event.usage.output_tokens_details!=null){
snapshot.usage.output_tokens_details=event.usage.output_tokens_details}return snapshot;
case"content_block_start":if(snapshot.incomplete_content)snapshot.incomplete_content=[];
snapshot.content.push(event.content_block);if(event.content_block.type==="fallback"){snapshot.model=event.content_block.to.model}return snapshot;
case"content_block_delta":{const snapshotContent=snapshot.content.at(event.index);
switch(event.delta.type){case"text_delta":{if(snapshotContent?.type==="text"){snapshot.content[event.index]={...snapshotContent,text:(snapshotContent.text||"")+event.delta.text}}break}case"citations_delta":{
if(snapshotContent?.type==="text"){snapshot.content[event.index]={...snapshotContent,citations:[...snapshotContent.citations??[],event.delta.citation]}}break}case"input_json_delta":{
if(snapshotContent&&tracksToolInput(snapshotContent)){const jsonBuf=(snapshotContent[message_stream_utils.P]||"")+event.delta.partial_json;
snapshot.content[event.index]=(0,message_stream_utils.p)(snapshotContent,jsonBuf)}break}case"thinking_delta":{if(snapshotContent?.type==="thinking"){
snapshot.content[event.index]={...snapshotContent,thinking:snapshotContent.thinking+event.delta.thinking}}break}case"signature_delta":{
if(snapshotContent?.type==="thinking"){snapshot.content[event.index]={...snapshotContent,signature:event.delta.signature}}break}case"compaction_delta":{
if(snapshotContent?.type==="compaction"){const block={...snapshotContent,content:event.delta.content};
if("encrypted_content"in event.delta){block.encrypted_content=event.delta.encrypted_content}snapshot.content[event.index]=block}break}default:(0,values.f2)(event.delta)}return snapshot}case"content_block_stop":{
if(event.incomplete){snapshot.incomplete_content=snapshot.content.splice(event.index,1).flatMap(toIncompleteContent);
return snapshot}const snapshotContent=snapshot.content.at(event.index);if(snapshotContent&&tracksToolInput(snapshotContent)&&message_stream_utils.P in snapshotContent){
let input;try{input=snapshotContent.input}catch(err){input={};(0,tslib.g)(this,_BetaMessageStream_handleError,"f").call(this,(0,tslib.g)(this,_BetaMessageStream_instances,
"m",_BetaMessageStream_toolInputParseError).call(this,snapshotContent,err))}Object.defineProperty(snapshotContent,"input",{
value:input,enumerable:true,configurable:true,writable:true})}return snapshot}default:return snapshot}},_BetaMessageStream_toolInputParseError=function _BetaMessageStream_toolInputParseError2(block,
err){const jsonBuf=block[message_stream_utils.P];return new core_error.pJ(`Unable to parse tool parameter JSON from model. Please retry your request or adjust your prompt. Error: ${err}. JSON: ${jsonBuf}`)},
Symbol.asyncIterator)](){const pushQueue=[];const readQueue=[];let done=false;let pendingError;
this.on("_rawEvent",event=>{const reader=readQueue.shift();if(reader){reader.resolve(event)}else{pushQueue.push(event)}});
this.on("end",()=>{done=true;for(const reader of readQueue){reader.resolve(void 0)}readQueue.length=0});
this.on("abort",err=>{done=true;for(const reader of readQueue){reader.reject(err)}readQueue.length=0});
this.on("error",err=>{done=true;if(!readQueue.length){pendingError=err}for(const reader of readQueue){reader.reject(err)}readQueue.length=0});
return{next:async()=>{if(!pushQueue.length){if(pendingError){const error=pendingError;
pendingError=void 0;throw error}if(done){return{value:void 0,done:true}}return new Promise((resolve,reject)=>readQueue.push({
resolve,reject})).then(chunk2=>chunk2?{value:chunk2,done:false}:{value:void 0,done:true})}const chunk=pushQueue.shift();
return{value:chunk,done:false}},return:async()=>{this.abort();return{value:void 0,done:true}}}}toReadableStream(){const stream=new streaming.Z(this[Symbol.asyncIterator].bind(this),
this.controller);return stream.toReadableStream()}}return BetaMessageStream2})();
var api_promise=__webpack_require__(47354);var parse=__webpack_require__(44137);
var log=__webpack_require__(95304);var trace_api=__webpack_require__(93364);var trace_status=__webpack_require__(97161);
var BetaRunnableTool=__webpack_require__(55093);;const TOOLSET_TYPE_TO_FAMILY={browser_toolset_20260801:"browser",computer_toolset_20260801:"computer"};
function toolsetFamily(toolset){return TOOLSET_TYPE_TO_FAMILY[toolset.type]}function isRunnableToolset(t){return"run"in t&&t.type!=null&&Object.prototype.hasOwnProperty.call(TOOLSET_TYPE_TO_FAMILY,
t.type)}var tools_ToolError=__webpack_require__(61470);var sanitize=__webpack_require__(15789);
;var ToolsetUsageError=(()=>{class ToolsetUsageError2 extends core_error.pJ{constructor(message,options){super(message);
if(options&&"cause"in options)this.cause=options.cause}}ToolsetUsageError2._errorName="ToolsetUsageError";
return ToolsetUsageError2})();var ToolsetConfigError=null;var ToolsetContractError=(()=>{class ToolsetContractError2 extends ToolsetUsageError{
}ToolsetContractError2._errorName="ToolsetContractError";return ToolsetContractError2})();
var ToolsetClosedError=null;class UnknownMemberError extends tools_ToolError.v{constructor(name,family){super(`Error: unknown ${family} toolset member '${(0,sanitize.aH)(name)}'`);
this.name="UnknownMemberError"}}class DisabledMemberError extends tools_ToolError.v{constructor(name){super(`The '${name}' action is not permitted by this application's permissions and cannot be used in this session.`);
this.name="DisabledMemberError"}}class UnavailableMemberError extends tools_ToolError.v{constructor(name,family){super(`The ${family} toolset member '${name}' is not available in this environment.`);
this.name="UnavailableMemberError"}}class InvalidMemberInputError extends tools_ToolError.v{constructor(name,family,problem){
super(`invalid input for ${family} member '${name}': ${problem}`);this.name="InvalidMemberInputError"}}class URLRefusedError extends tools_ToolError.v{
constructor(reason){super((0,sanitize.sN)(reason));this.name="URLRefusedError"}}class ConfirmDeclinedError extends tools_ToolError.v{
constructor(name){super(`The user did not grant permission to run '${name}'. Do not retry it unless the user asks you to.`);
this.name="ConfirmDeclinedError"}}class ConfirmFailedError extends tools_ToolError.v{constructor(name){super(`Permission to run '${name}' could not be obtained (the confirmation prompt failed). Do not retry it unless the user asks you to.`);
this.name="ConfirmFailedError"}}class UploadRefusedError extends tools_ToolError.v{constructor(reason){super(reason);
this.name="UploadRefusedError"}}const NO_UPLOAD_ROOTS="file_upload has no configured upload roots";
;const NOT_EXECUTED="Not executed: an earlier action in this turn failed.";const NOT_EXECUTED_BY_FAMILY={browser:NOT_EXECUTED,computer:"Not executed: an earlier computer action in this turn failed."};
function notExecutedText(family){return Object.prototype.hasOwnProperty.call(NOT_EXECUTED_BY_FAMILY,family)?NOT_EXECUTED_BY_FAMILY[family]:NOT_EXECUTED}function toolsetResultBlock(toolUse,
content,isError=false){if(isError&&(content===""||Array.isArray(content)&&content.length===0)){content="The tool call failed with an empty error message."}return{
type:"tool_result",tool_use_id:toolUse.id,toolset_name:toolUse.toolset_name??null,content,...isError?{is_error:true}:{}}}function throwIfPropagates(error,ctx){
if(error instanceof ToolsetUsageError)throw error;throwIfAborted(ctx.signal)}function throwIfAborted(signal){if(signal?.aborted)throw new core_error.cH}function classify(error,
ctx){throwIfPropagates(error,ctx);if(error instanceof ToolError)return error;return new ToolError(wellFormed(thrownErrorText(error)))}async function runToolsetMember(toolset,
toolUse,options={}){const family=toolsetFamily(toolset);if(toolUse.toolset_name!==family){throw new ToolsetContractError(`tool_use ${JSON.stringify(toolUse.id)} (toolset_name=${JSON.stringify(toolUse.toolset_name??null)}, name=${JSON.stringify(toolUse.name)}) is not a member call of the ${JSON.stringify(family)} toolset`)}const ctx={
...options,toolUse,toolUseBlock:toolUse};try{return toolsetResultBlock(toolUse,await toolset.run(ctx,toolUse))}catch(e){
throwIfPropagates(e,ctx);return toolsetResultBlock(toolUse,(0,sanitize.Zn)(e instanceof tools_ToolError.v?e.content:(0,sanitize.kc)(e)),true)}};
var _BetaToolRunnerStream_instances,_BetaToolRunnerStream_onToolCall,_BetaToolRunnerStream_emitted,_BetaToolRunnerStream_readers,_BetaToolRunnerStream_toolCalls,
_BetaToolRunnerStream_closed,_BetaToolRunnerStream_ready,_BetaToolRunnerStream_startsCalls,_BetaToolRunnerStream_track,_BetaToolRunnerStream_release,_BetaToolRunnerStream_removeReader;
var BetaToolRunnerStream=(()=>{class BetaToolRunnerStream2 extends BetaMessageStream{constructor(params,onToolCall,client){
super(params,{client});_BetaToolRunnerStream_instances.add(this);_BetaToolRunnerStream_onToolCall.set(this,void 0);
_BetaToolRunnerStream_emitted.set(this,0);_BetaToolRunnerStream_readers.set(this,[]);
_BetaToolRunnerStream_toolCalls.set(this,[]);_BetaToolRunnerStream_closed.set(this,void 0);
_BetaToolRunnerStream_ready.set(this,[]);_BetaToolRunnerStream_startsCalls.set(this,true);
(0,tslib.G)(this,_BetaToolRunnerStream_onToolCall,onToolCall,"f")}get toolCalls(){return(0,tslib.g)(this,_BetaToolRunnerStream_toolCalls,"f")}addWaitingCalls(toolUses){
(0,tslib.g)(this,_BetaToolRunnerStream_toolCalls,"f").push(...toolUses);if(toolUses.length)(0,tslib.G)(this,_BetaToolRunnerStream_startsCalls,false,"f")}_deliverEvent(event,
snapshot){var _a;(0,tslib.G)(this,_BetaToolRunnerStream_emitted,(_a=(0,tslib.g)(this,_BetaToolRunnerStream_emitted,"f"),_a++,_a),"f");
const block=event.type==="content_block_stop"?snapshot?.content[event.index]:void 0;
const closed=block?.type==="tool_use"?block:void 0;if(closed){(0,tslib.g)(this,_BetaToolRunnerStream_toolCalls,"f").push(closed)}super._deliverEvent(event,snapshot);
(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_track).call(this,event,closed);
(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_release).call(this)}[(_BetaToolRunnerStream_onToolCall=new WeakMap,_BetaToolRunnerStream_emitted=new WeakMap,
_BetaToolRunnerStream_readers=new WeakMap,_BetaToolRunnerStream_toolCalls=new WeakMap,_BetaToolRunnerStream_closed=new WeakMap,_BetaToolRunnerStream_ready=new WeakMap,
_BetaToolRunnerStream_startsCalls=new WeakMap,_BetaToolRunnerStream_instances=new WeakSet,Symbol.asyncIterator)](){const iterator=super[Symbol.asyncIterator]();
const reader={handled:(0,tslib.g)(this,_BetaToolRunnerStream_emitted,"f")};(0,tslib.g)(this,_BetaToolRunnerStream_readers,"f").push(reader);
let holdsEvent=false;return{next:async()=>{if(holdsEvent){holdsEvent=false;reader.handled++;
(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_release).call(this)}try{const result=await iterator.next();
holdsEvent=!result.done;if(result.done){(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).call(this,reader)}return result}catch(error){
(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).call(this,reader);
throw error}},return:async()=>{const result=iterator.return?.();(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).call(this,
reader);return await result??{value:void 0,done:true}}}}}_BetaToolRunnerStream_track=function _BetaToolRunnerStream_track2(event,closed){
if(!(0,tslib.g)(this,_BetaToolRunnerStream_startsCalls,"f")){return}if(event.type==="content_block_start"&&event.content_block.type==="fallback"){
(0,tslib.G)(this,_BetaToolRunnerStream_startsCalls,false,"f");(0,tslib.G)(this,_BetaToolRunnerStream_closed,void 0,"f");
return}const movedOn=event.type==="content_block_start"||event.type==="message_delta"&&event.delta.stop_reason==="tool_use";
if((0,tslib.g)(this,_BetaToolRunnerStream_closed,"f")&&movedOn){(0,tslib.g)(this,_BetaToolRunnerStream_ready,"f").push({
toolUse:(0,tslib.g)(this,_BetaToolRunnerStream_closed,"f"),event:(0,tslib.g)(this,_BetaToolRunnerStream_emitted,"f")});
(0,tslib.G)(this,_BetaToolRunnerStream_closed,void 0,"f")}if(closed){(0,tslib.G)(this,_BetaToolRunnerStream_closed,closed,"f")}},_BetaToolRunnerStream_release=function _BetaToolRunnerStream_release2(){
if(this.errored||this.controller.signal.aborted){return}const handled=Math.min((0,tslib.g)(this,_BetaToolRunnerStream_emitted,"f"),...(0,tslib.g)(this,_BetaToolRunnerStream_readers,
"f").map(reader=>reader.handled));while((0,tslib.g)(this,_BetaToolRunnerStream_ready,"f")[0]&&(0,tslib.g)(this,_BetaToolRunnerStream_ready,"f")[0].event<=handled){
(0,tslib.g)(this,_BetaToolRunnerStream_onToolCall,"f").call(this,(0,tslib.g)(this,_BetaToolRunnerStream_ready,"f").shift().toolUse)}},_BetaToolRunnerStream_removeReader=function _BetaToolRunnerStream_removeReader2(reader){
const index=(0,tslib.g)(this,_BetaToolRunnerStream_readers,"f").indexOf(reader);
if(index>=0){(0,tslib.g)(this,_BetaToolRunnerStream_readers,"f").splice(index,1);
(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_release).call(this)}};
return BetaToolRunnerStream2})();;function betaAutoResumeMiddleware(options){if(options.maxResumes===void 0&&options.shouldResume===void 0){
throw new TypeError("Expected at least one of `maxResumes` or `shouldResume`")}const middleware=async(request,next,ctx)=>{
const[path2]=(ctx.options?.path??"").split("?");if(!ctx.options||path2!=="/v1/messages"||ctx.options.__qualifiers?.["beta"]!=="true"||typeof request.body!=="string"){
return next(request)}const body=JSON.parse(request.body);const resumesItself=hasHelper(request.headers,"message-thread");
if(body.thread&&!resumesItself)return next(request);if(!("resumption"in body)&&!continuesPausedTurn(body.messages))body.resumption={
type:"enabled"};const sent={...withMiddlewareHeaders(request,{betas:["resumption-2026-10-08"],helper:"auto-resume-middleware"}),body:JSON.stringify(body)};
if(body.resumption?.type!=="enabled")return next(sent);if(hasHelper(request.headers,"fallback-refusal-middleware")){throw resumptionWithFallbackError()}resumers.set(ctx,
sent);const first=await next(sent);if(resumesItself||!first.ok||resumers.get(ctx)!==sent)return first;
const turn=new ResumedTurn(options,ctx.options);const resume=()=>ctx._request({...sent,body:JSON.stringify(turn.nextBody(body))},next);
if(ctx.options.stream){const aborter=new AbortController;sent.signal=aborter.signal;
const firstEvents=readFirstEvents(first,aborter.signal,ctx._streamIdleTimeout);const events=joinStreams(turn,{response:first,events:firstEvents},()=>resume()._thenUnwrap((_,
props)=>({response:props.response,events:readResumedEvents(props)})));const joined=new Response(toBody(events,request.signal,aborter),first);
Object.defineProperty(joined,"url",{value:first.url});selfTimedResponses.add(joined);
return joined}const{bodyTimeout,controller=new AbortController}=lastFetches.get(ctx.options)??{};
const read=ctx.parse(first).catch(()=>null);const message=await withTimeout(read,bodyTimeout,controller,"Timed out reading the response body.");
if(!message)return first;const{data,response}=await joinMessages(turn,{data:message,response:first},()=>resume().withResponse());
if(response===first)return first;const headers=new Headers(response.headers);headers.delete("content-length");
return new Response(JSON.stringify(data),{status:response.status,headers})};limits.set(middleware,options);
return middleware}const limits=new WeakMap;function autoResumeOptions(client){for(let i=client.middleware.length-1;
i>=0;i--){const options=limits.get(client.middleware[i]);if(options)return options}return void 0}const resumers=new WeakMap;
function isAutoResumed(ctx){return resumers.has(ctx)}function continuesPausedTurn(messages){return messages.length===0||/_tool_(use|result)$/.test(lastBlockType(messages))}async function*readEvents(props){
const{response,controller,streamIdleTimeout}=props;for await(const{event,data}of _iterSSEMessages(response,controller,streamIdleTimeout)){
if(event==="error"||event==="ping"){yield{...safeJSON(data)??{message:data},type:event}}else if(event&&data){yield JSON.parse(data)}}}async function*readFirstEvents(response,
signal,streamIdleTimeout=null){const controller=new AbortController;const detach=linkAbort(signal,controller);
try{yield*readEvents({response,controller,streamIdleTimeout})}finally{detach()}}async function*readResumedEvents(props){
const{response,controller,errorOptions}=props;const events=readEvents(props);try{for await(const event of events){if(event.type==="error"){
throw new APIError(void 0,event,void 0,response.headers,event.error?.type,errorOptions)}yield event}}finally{releaseRequestSignal(controller)}}function toBody(events,
signal,aborter){const detach=linkAbort(signal,aborter);let onPull=()=>{};const pump=async controller=>{for await(const event of events){
const pulled=new Promise(resolve=>onPull=resolve);controller.enqueue(emit(event.type,event));
await pulled}controller.close()};return new ReadableStream({start(controller){pump(controller).catch(error=>controller.error(signal?.aborted?signal.reason:error)).finally(detach)},
pull:()=>onPull(),cancel:()=>{detach();aborter.abort();void events.return(void 0)}})};
function resumptionToken({stop_details}){const resumption=stop_details&&"resumption"in stop_details?stop_details.resumption:void 0;
return resumption?.type==="available"?resumption.token:void 0}function sendsToken({resumption}){return resumption?.type==="enabled"&&!!resumption.token}function joinLastTurn(messages){
const earlier=[...messages];const content=[];for(let last=earlier.at(-1);last?.role==="assistant";
last=earlier.at(-1)){content.unshift(...toBlocks(last.content));earlier.pop()}return content.length?[...earlier,{role:"assistant",content}]:earlier}function toBlocks(content){
if(typeof content!=="string")return content;return content?[{type:"text",text:content}]:[]}function resumption_lastBlockType(messages){
const content=messages.at(-1)?.content;const last=Array.isArray(content)?content.at(-1):void 0;
return last?.type??""}function withContainerID(container,id2){return(0,values.sA)(container)?{...container,id:id2}:id2}var tools=__webpack_require__(27274);
var promise=__webpack_require__(53477);;function splitToolRunnerParams(params){const{stream,max_iterations,runToolsEagerly,thread,...threadParams}=params;
if(thread!==void 0&&thread!==false){throw new TypeError("`thread` cannot be set in the params of a tool runner. The runner sets it for each request itself. To run without a message thread, pass `thread: false`.")}return{
settings:{stream,max_iterations,runToolsEagerly},thread,threadParams}}function toolDefinition(tool){if(!("run"in tool)){
return tool}const apiKeys=BETA_CLIENT_TOOL_UNION_KEYS;const fields="toJSON"in tool&&typeof tool.toJSON==="function"?tool.toJSON():tool;
return{...Object.fromEntries(Object.entries(fields).filter(([key])=>apiKeys.includes(key))),...(0,stainless_helper_header.J8)(tool)&&{
[stainless_helper_header.vF]:tool[stainless_helper_header.vF]}}};var _ThreadState_instances,_ThreadState_fields,_ThreadState_stored,_ThreadState_staged,_ThreadState_cutOffResume,
_ThreadState_anchor,_ThreadState_turn,_ThreadState_turnNumber,_ThreadState_updatedAtTurn,_ThreadState_logger,_ThreadState_lastReply_get,_ThreadState_repeatsLastReply,
_ThreadState_isChanged,_ThreadState_startNewThread,_ThreadState_restoreToken,_ThreadState_retryPartialTurn,_ThreadState_dropsRefusedTurn,_ThreadState_storeTurn,
_ThreadState_takeBackStop,_ThreadState_isTokenStale_get,_ThreadState_withResumption,_ThreadState_adoptContainer,_ThreadState_checkCreateOnly,_ThreadState_requestOptions;
class Turn{constructor(fields,sentWith,ownMessages,ownCreateOnly,threading){this.fields=fields;
this.sentWith=sentWith;this.ownMessages=ownMessages;this.ownCreateOnly=ownCreateOnly;
this.deferredMessages=[];this.replacementHistory=null;this.storedBeforeStop=null;
this.clearedToken=null;this.createOnly=threading?createOnlyJSON(fields):null;const{system,tools:tools2,resumption,...otherFields}=fields;
this.otherFields=JSON.stringify(Object.entries(definedEntries(otherFields)).sort(([a],[b])=>a<b?-1:1))}}var ThreadState=(()=>{
class ThreadState2{constructor({params,options,threading,logger}){_ThreadState_instances.add(this);
_ThreadState_fields.set(this,void 0);_ThreadState_stored.set(this,[]);_ThreadState_staged.set(this,[]);
_ThreadState_cutOffResume.set(this,null);_ThreadState_anchor.set(this,void 0);_ThreadState_turn.set(this,null);
_ThreadState_turnNumber.set(this,0);_ThreadState_updatedAtTurn.set(this,new Map);
this.hasResumptionBeta=false;this.toolCalls=new Map;_ThreadState_logger.set(this,void 0);
const{messages,unsupportedRequestBehavior,...fields}=params;rejectThreadField(fields);
this.options=options;this.unsupportedRequestBehavior=unsupportedRequestBehavior??"error";
(0,tslib.G)(this,_ThreadState_fields,fields,"f");(0,tslib.G)(this,_ThreadState_anchor,threading?{type:"create",replacesLostThread:false}:{
type:"never_threaded"},"f");(0,tslib.G)(this,_ThreadState_logger,logger,"f");this.push(messages??[])}get isThread(){return(0,tslib.g)(this,_ThreadState_anchor,"f").type!=="never_threaded"}get threading(){
return(0,tslib.g)(this,_ThreadState_anchor,"f").type==="create"||(0,tslib.g)(this,_ThreadState_anchor,"f").type==="continue"}get previousMessageId(){
return(0,tslib.g)(this,_ThreadState_anchor,"f").type==="continue"?(0,tslib.g)(this,_ThreadState_anchor,"f").previousMessageId:null}get messages(){
const messages=(0,tslib.g)(this,_ThreadState_turn,"f")?.replacementHistory?.slice()??[...(0,tslib.g)(this,_ThreadState_stored,"f"),...(0,tslib.g)(this,_ThreadState_staged,
"f")].map(entry=>entry.param);if((0,tslib.g)(this,_ThreadState_turn,"f"))messages.push(...(0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages.map(toMessageParam));
return messages}get params(){const ownCreateOnly=(0,tslib.g)(this,_ThreadState_anchor,"f").type==="create"?(0,tslib.g)(this,_ThreadState_turn,"f")?.ownCreateOnly:void 0;
return{...(0,tslib.g)(this,_ThreadState_fields,"f"),...ownCreateOnly,messages:this.messages}}push(messages){if((0,tslib.g)(this,_ThreadState_turn,"f")){
(0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages.push(...messages);return}for(const message of messages){if((0,tslib.g)(this,_ThreadState_instances,"m",
_ThreadState_repeatsLastReply).call(this,message))continue;(0,tslib.g)(this,_ThreadState_staged,"f").push({param:toMessageParam(message),reply:null})}}update(fields={
},options={}){rejectThreadField(fields);for(const field of Object.keys(definedEntries(fields))){if(field==="tools"&&!(0,tslib.g)(this,_ThreadState_instances,"m",
_ThreadState_isChanged).call(this,field,fields))continue;(0,tslib.g)(this,_ThreadState_updatedAtTurn,"f").set(field,(0,tslib.g)(this,_ThreadState_turnNumber,"f"))}if(options.headers!==void 0)(0,
tslib.g)(this,_ThreadState_updatedAtTurn,"f").set("headers",(0,tslib.g)(this,_ThreadState_turnNumber,"f"));
(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),...definedEntries(fields)},"f");
this.options={...this.options,...definedEntries(options)};for(const field of CREATE_ONLY_FIELDS){if(fields[field]!==void 0)delete(0,tslib.g)(this,_ThreadState_turn,
"f")?.ownCreateOnly[field]}}fork(fields=(0,tslib.g)(this,_ThreadState_fields,"f")){const fork=new ThreadState2({params:{
...fields,unsupportedRequestBehavior:this.unsupportedRequestBehavior},options:this.options,threading:(0,tslib.g)(this,_ThreadState_anchor,"f").type!=="never_threaded",
logger:(0,tslib.g)(this,_ThreadState_logger,"f")});if(!this.threading)fork.stopThreading();
(0,tslib.G)(fork,_ThreadState_cutOffResume,(0,tslib.g)(this,_ThreadState_cutOffResume,"f"),"f");
fork.hasResumptionBeta=this.hasResumptionBeta;fork.toolCalls=new Map(this.toolCalls);
(0,tslib.G)(fork,_ThreadState_turnNumber,(0,tslib.g)(this,_ThreadState_turnNumber,"f"),"f");
(0,tslib.G)(fork,_ThreadState_updatedAtTurn,new Map((0,tslib.g)(this,_ThreadState_updatedAtTurn,"f")),"f");
if((0,tslib.g)(this,_ThreadState_turn,"f")?.replacementHistory){(0,tslib.G)(fork,_ThreadState_staged,(0,tslib.g)(this,_ThreadState_turn,"f").replacementHistory.map(param=>({
param,reply:null})),"f")}else{(0,tslib.G)(fork,_ThreadState_stored,[...(0,tslib.g)(this,_ThreadState_stored,"f")],"f");
(0,tslib.G)(fork,_ThreadState_staged,[...(0,tslib.g)(this,_ThreadState_staged,"f")],"f")}if((0,tslib.g)(this,_ThreadState_turn,"f"))fork.push((0,tslib.g)(this,_ThreadState_turn,
"f").deferredMessages);return fork}setParams({messages,...fields}){for(const field of Object.keys({...(0,tslib.g)(this,_ThreadState_fields,"f"),...fields})){
if((0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_isChanged).call(this,field,fields))(0,tslib.g)(this,_ThreadState_updatedAtTurn,"f").set(field,(0,tslib.g)(this,
_ThreadState_turnNumber,"f"))}(0,tslib.G)(this,_ThreadState_fields,fields,"f");if((0,tslib.g)(this,_ThreadState_turn,"f"))(0,tslib.g)(this,_ThreadState_turn,"f").ownCreateOnly={
};this.setMessages(messages)}setMessages(messages){const entries=[...(0,tslib.g)(this,_ThreadState_stored,"f"),...(0,tslib.g)(this,_ThreadState_staged,"f")];
if((0,tslib.g)(this,_ThreadState_turn,"f")){const sent=entries.map(entry=>entry.param);
if(startsWith(messages,sent)){(0,tslib.g)(this,_ThreadState_turn,"f").replacementHistory=null;
(0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages=messages.slice(sent.length)}else{(0,tslib.g)(this,_ThreadState_turn,"f").replacementHistory=messages;
(0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages=[]}return}if(!startsWith(messages,(0,tslib.g)(this,_ThreadState_stored,"f").map(entry=>entry.param))){
(0,tslib.G)(this,_ThreadState_stored,[],"f");if(this.threading)(0,tslib.G)(this,_ThreadState_anchor,{type:"create",replacesLostThread:false},"f")}(0,tslib.G)(this,
_ThreadState_staged,[],"f");const key=({role,content})=>JSON.stringify([role,content]);
let replies;for(const message of messages.slice((0,tslib.g)(this,_ThreadState_stored,"f").length)){if((0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_repeatsLastReply).call(this,
message))continue;let recorded;if(message.role==="assistant"){replies??(replies=new Map(entries.filter(entry=>entry.reply).map(entry=>[key(entry.param),entry])));
recorded=replies.get(key(message))}(0,tslib.g)(this,_ThreadState_staged,"f").push({...recorded??{reply:null},param:toMessageParam(message)})}}get hasTurnToSend(){
return(0,tslib.g)(this,_ThreadState_staged,"f").length>0||isUnfinishedStopReason((0,tslib.g)(this,_ThreadState_stored,"f").at(-1)?.reply?.stop_reason)}startTurn(messages,
fields){var _a;if((0,tslib.g)(this,_ThreadState_turn,"f")){throw new core_error.pJ("Another `send()`, `parse()` or `stream()` is already in progress on this thread")}rejectThreadField(fields);
const alreadyStaged=(0,tslib.g)(this,_ThreadState_staged,"f").length;this.push(messages);
const ownMessages=(0,tslib.g)(this,_ThreadState_staged,"f").slice(alreadyStaged);
(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_retryPartialTurn).call(this);
const overrides=(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_withResumption).call(this,definedEntries(fields));
if(overrides.resumption===void 0&&(0,tslib.g)(this,_ThreadState_instances,"a",_ThreadState_isTokenStale_get))overrides.resumption={
type:"enabled"};const ownCreateOnly={};if(fields.system!==void 0)ownCreateOnly.system=fields.system;
if(fields.tools!==void 0)ownCreateOnly.tools=fields.tools;const{headers,...sent}={...(0,tslib.g)(this,_ThreadState_fields,"f"),...overrides};
const lastComplete=(0,tslib.g)(this,_ThreadState_stored,"f").filter(entry=>entry.reply&&!entry.partial).at(-1)?.reply;
if(!sendsToken(sent)&&!(lastComplete&&resumptionToken(lastComplete)))this.toolCalls=new Map;
const{fallback_credit_token,...carried}=overrides;(0,tslib.G)(this,_ThreadState_turnNumber,(_a=(0,tslib.g)(this,_ThreadState_turnNumber,"f"),_a++,_a),"f");
return(0,tslib.G)(this,_ThreadState_turn,new Turn(sent,{...carried,resumption:sent.resumption??null},ownMessages,ownCreateOnly,this.threading),"f")}endTurn(turn){
if(turn.storedBeforeStop!==null){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);
if(!turn.ownMessages.length)(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_restoreToken).call(this,turn);
if(this.previousMessageId!==null)(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"resume_failed")}(0,tslib.G)(this,_ThreadState_turn,
null,"f");(0,tslib.G)(this,_ThreadState_staged,(0,tslib.g)(this,_ThreadState_staged,"f").filter(entry=>!turn.ownMessages.includes(entry)),"f");
if(turn.replacementHistory)this.setMessages(turn.replacementHistory);this.push(turn.deferredMessages)}recoversFrom(turn,error){
if(!(error instanceof core_error.LG))return false;const continuesUnthreaded=this.unsupportedRequestBehavior==="continue_unthreaded";
const reason=replayReason(error);if(reason!==null&&(0,tslib.g)(this,_ThreadState_anchor,"f").type==="continue"){const{replayedWith}=(0,tslib.g)(this,_ThreadState_anchor,
"f");if(reason==="thread_not_found"&&continuesUnthreaded&&replayedWith===turn.otherFields){(0,tslib.g)(this,_ThreadState_logger,"f").info(`The server lost the thread again right after a replay; continuing without a thread: previous_message_id=${(0,
tslib.g)(this,_ThreadState_anchor,"f").previousMessageId}`);this.stopThreading()}else{(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,
reason)}return true}const unsupported=unsupportedFeatures(error);if(unsupported!==null&&this.threading&&continuesUnthreaded){
(0,tslib.g)(this,_ThreadState_logger,"f").info(`The server cannot thread this request; continuing without a thread: unsupported=${unsupported.join(",")}`);
this.stopThreading();return true}return false}stopThreading(){if(this.threading)(0,tslib.G)(this,_ThreadState_anchor,{type:"unthreaded"},"f")}recordPartialReply(turn,
snapshot,completedBlocks){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);
const token=sentToken(turn.fields);if(token&&token===sentToken((0,tslib.g)(this,_ThreadState_fields,"f"))){(0,tslib.G)(this,_ThreadState_cutOffResume,{
token,messageCount:(0,tslib.g)(this,_ThreadState_stored,"f").length+(0,tslib.g)(this,_ThreadState_staged,"f").length},"f")}if((0,tslib.g)(this,_ThreadState_instances,
"m",_ThreadState_dropsRefusedTurn).call(this,snapshot))return;(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_restoreToken).call(this,turn);
if(turn.fields.resumption===null)turn.sentWith.resumption={type:"disabled"};(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_storeTurn).call(this,turn,partialReply(snapshot,
completedBlocks),{partial:true});if(this.previousMessageId!==null){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"stream_ended_before_message_stop")}}retryResumableTurn({
autoResumes}){const last=(0,tslib.g)(this,_ThreadState_stored,"f").at(-1);if(!last?.reply)return;
const{resumption}=last.sentWith;if(resumption?resumption.type==="enabled":autoResumes)(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_retryPartialTurn).call(this)}dropStaleToken(){
if((0,tslib.g)(this,_ThreadState_instances,"a",_ThreadState_isTokenStale_get))(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),
resumption:{type:"enabled"}},"f")}recordReply(turn,message){this.hasResumptionBeta=message.incomplete_content!=null;
if(sendsToken((0,tslib.g)(this,_ThreadState_fields,"f")))(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),resumption:{
type:"enabled"}},"f");(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);
if((0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_dropsRefusedTurn).call(this,message))return;
(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_storeTurn).call(this,turn,message,{partial:false});
if((0,tslib.g)(this,_ThreadState_anchor,"f").type==="create"){(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),...turn.ownCreateOnly},
"f")}if(this.threading&&turn.createOnly){(0,tslib.G)(this,_ThreadState_anchor,{type:"continue",previousMessageId:message.id,createdWith:turn.createOnly,replayedWith:(0,
tslib.g)(this,_ThreadState_anchor,"f").type==="create"&&(0,tslib.g)(this,_ThreadState_anchor,"f").replacesLostThread?turn.otherFields:null},"f");
if(message.usage.iterations?.some(iteration=>iteration.type==="fallback_message")){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,
"fallback_message")}}if(message.container){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_adoptContainer).call(this,message.container.id)}}recordStop(turn,
message){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);
const storedBeforeStop=(0,tslib.g)(this,_ThreadState_stored,"f").length;const token=sentToken((0,tslib.g)(this,_ThreadState_fields,"f"));
this.recordReply(turn,message);if(token&&token===sentToken(turn.fields)){turn.clearedToken={token,replacedWith:(0,tslib.g)(this,_ThreadState_fields,"f").resumption}}turn.storedBeforeStop=storedBeforeStop;
turn.sentWith=(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_withResumption).call(this,{resumption:{type:"enabled"},headers:turn.sentWith.headers});
const{headers,...fields}=turn.sentWith;turn.fields={...turn.fields,...fields}}get hasToken(){return this.nextToken!==void 0||sendsToken((0,tslib.g)(this,_ThreadState_fields,
"f"))}get isPaused(){return this.hasToken||this.endingReply?.stop_reason==="pause_turn"}get nextTurnSendsToken(){return sendsToken({
...(0,tslib.g)(this,_ThreadState_fields,"f"),...(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_withResumption).call(this,{
})})}get nextTurnDropsToken(){return(0,tslib.g)(this,_ThreadState_staged,"f").length>0&&(0,tslib.g)(this,_ThreadState_instances,"a",_ThreadState_isTokenStale_get)}get nextToken(){
return this.endingReply?resumptionToken(this.endingReply):void 0}get endingReply(){const last=(0,tslib.g)(this,_ThreadState_staged,"f").at(-1)??(0,tslib.g)(this,
_ThreadState_stored,"f").at(-1);const isDropped=!(0,tslib.g)(this,_ThreadState_staged,"f").length&&last?.reply&&last.partial;
return(isDropped?(0,tslib.g)(this,_ThreadState_stored,"f").at(-2):last)?.reply??null}callsToAnswer(message){const entries=[...(0,tslib.g)(this,_ThreadState_stored,
"f"),...(0,tslib.g)(this,_ThreadState_staged,"f")];let entry=entries.pop();while(entry&&!sameMessage(message,entry.param))entry=entries.pop();
const resumed=entry?.reply&&sendsToken(entry.sentWith)?entries:[];return toolCalls([...resumed.map(({param})=>param),toMessageParam(message)],{
skipBeforeFallback:this.hasResumptionBeta})}get waitingCalls(){if(!(0,tslib.g)(this,_ThreadState_turn,"f")||!sendsToken((0,tslib.g)(this,_ThreadState_turn,"f").sentWith))return[];
return toolCalls([...(0,tslib.g)(this,_ThreadState_stored,"f"),...(0,tslib.g)(this,_ThreadState_staged,"f")].map(({param})=>param),{
skipBeforeFallback:true})}buildCreateArguments(turn,{resolveHeaders=headers=>headers,...options},{stream}){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_checkCreateOnly).call(this,
turn.createOnly);const anchor=(0,tslib.g)(this,_ThreadState_anchor,"f");let stored=anchor.type==="continue"?[]:(0,tslib.g)(this,_ThreadState_stored,"f").map(entry=>entry.param);
if(anchor.type!=="never_threaded"){const isAnswer=(0,tslib.g)(this,_ThreadState_stored,"f").map(entry=>entry.reply!==null);
while(sendsToken(turn.fields)&&isAnswer.at(-1))isAnswer.pop();const answered=isAnswer.lastIndexOf(true)+1;
stored=stored.map((message,i)=>i<answered?withoutCacheControl(message):message)}const params={...turn.fields,messages:[...stored,...(0,tslib.g)(this,_ThreadState_staged,
"f").map(entry=>entry.param)]};if(sendsToken(params))params.messages=joinLastTurn(params.messages);
if(this.threading&&!params.betas?.includes(MESSAGE_THREADS_BETA)){params.betas=[...params.betas??[],MESSAGE_THREADS_BETA]}if(anchor.type==="create"){
params.thread={type:"create"}}else if(anchor.type==="continue"){params.thread={type:"continue",previous_message_id:anchor.previousMessageId};
for(const field of CREATE_ONLY_FIELDS)delete params[field]}options.headers=resolveHeaders(params.resumption?turn.sentWith.headers:options.headers);
return{params,options:(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_requestOptions).call(this,options,{stream})}}checkNextTurn(fields){
if(!this.threading)return;(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_checkCreateOnly).call(this,createOnlyJSON({
...(0,tslib.g)(this,_ThreadState_fields,"f"),...definedEntries(fields)}))}}_ThreadState_fields=new WeakMap,_ThreadState_stored=new WeakMap,_ThreadState_staged=new WeakMap,
_ThreadState_cutOffResume=new WeakMap,_ThreadState_anchor=new WeakMap,_ThreadState_turn=new WeakMap,_ThreadState_turnNumber=new WeakMap,_ThreadState_updatedAtTurn=new WeakMap,
_ThreadState_logger=new WeakMap,_ThreadState_instances=new WeakSet,_ThreadState_lastReply_get=function _ThreadState_lastReply_get2(){
for(const entries of[(0,tslib.g)(this,_ThreadState_staged,"f"),(0,tslib.g)(this,_ThreadState_stored,"f")]){for(let i=entries.length-1;
i>=0;i--){if(entries[i].reply)return entries[i].reply}}return null},_ThreadState_repeatsLastReply=function _ThreadState_repeatsLastReply2(message){
if("id"in message&&message.id===(0,tslib.g)(this,_ThreadState_instances,"a",_ThreadState_lastReply_get)?.id)return true;
const last=(0,tslib.g)(this,_ThreadState_staged,"f").at(-1)??(0,tslib.g)(this,_ThreadState_stored,"f").at(-1);
if(!last?.reply||"id"in message&&!sendsToken(last.sentWith))return false;return sameMessage(message,last.param)},_ThreadState_isChanged=function _ThreadState_isChanged2(field,
fields){if(field==="container"){const id2=containerID(fields.container);return id2!=null&&id2!==containerID((0,tslib.g)(this,_ThreadState_fields,"f").container)}const json=from=>JSON.stringify(field==="tools"?from.tools?.map(toolDefinition):from[field]);
return fields[field]!==(0,tslib.g)(this,_ThreadState_fields,"f")[field]&&json(fields)!==json((0,tslib.g)(this,_ThreadState_fields,"f"))},_ThreadState_startNewThread=function _ThreadState_startNewThread2(reason){
(0,tslib.g)(this,_ThreadState_logger,"f").info(`Replaying the full message history under a new thread: reason=${reason} previous_message_id=${this.previousMessageId}`);
(0,tslib.G)(this,_ThreadState_anchor,{type:"create",replacesLostThread:reason==="thread_not_found"},"f")},_ThreadState_restoreToken=function _ThreadState_restoreToken2({
clearedToken}){if(!clearedToken||clearedToken.replacedWith!==(0,tslib.g)(this,_ThreadState_fields,"f").resumption)return;
const{token}=clearedToken;(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),resumption:{
type:"enabled",token}},"f");(0,tslib.G)(this,_ThreadState_cutOffResume,{token,messageCount:(0,tslib.g)(this,_ThreadState_stored,"f").length+(0,tslib.g)(this,_ThreadState_staged,
"f").length},"f")},_ThreadState_retryPartialTurn=function _ThreadState_retryPartialTurn2(){const tail=(0,tslib.g)(this,_ThreadState_stored,"f").at(-1);
if((0,tslib.g)(this,_ThreadState_staged,"f").length||!tail||tail.reply&&!tail.partial)return;
if(tail.reply)(0,tslib.g)(this,_ThreadState_stored,"f").pop();let turnStart=(0,tslib.g)(this,_ThreadState_stored,"f").length;
while(turnStart>0&&!(0,tslib.g)(this,_ThreadState_stored,"f")[turnStart-1].reply)turnStart-=1;
(0,tslib.G)(this,_ThreadState_staged,(0,tslib.g)(this,_ThreadState_stored,"f").splice(turnStart),"f");
(0,tslib.g)(this,_ThreadState_logger,"f").info(`Re-sending the turn whose reply ended before \`message_stop\`: partial_reply_id=${tail.reply?.id??null}`)},_ThreadState_dropsRefusedTurn=function _ThreadState_dropsRefusedTurn2(reply){
if(reply.stop_reason!=="refusal"||!this.isThread)return false;if(this.previousMessageId!==null)(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,
"refusal");return true},_ThreadState_storeTurn=function _ThreadState_storeTurn2({sentWith},reply,{partial}){(0,tslib.g)(this,_ThreadState_stored,"f").push(...(0,
tslib.g)(this,_ThreadState_staged,"f"));(0,tslib.G)(this,_ThreadState_staged,[],"f");
const turnNumber=(0,tslib.g)(this,_ThreadState_turnNumber,"f");if(reply)(0,tslib.g)(this,_ThreadState_stored,"f").push({
param:toMessageParam(reply),reply,partial,sentWith,turnNumber})},_ThreadState_takeBackStop=function _ThreadState_takeBackStop2(turn){
if(turn.storedBeforeStop===null)return;(0,tslib.G)(this,_ThreadState_staged,(0,tslib.g)(this,_ThreadState_stored,"f").splice(turn.storedBeforeStop).slice(0,-1),
"f");turn.storedBeforeStop=null},_ThreadState_isTokenStale_get=function _ThreadState_isTokenStale_get2(){const cutOff=(0,tslib.g)(this,_ThreadState_cutOffResume,
"f");return!!cutOff&&cutOff.token===sentToken((0,tslib.g)(this,_ThreadState_fields,"f"))&&this.messages.length>cutOff.messageCount},_ThreadState_withResumption=function _ThreadState_withResumption2(overrides){
const last=(0,tslib.g)(this,_ThreadState_staged,"f").at(-1)??(0,tslib.g)(this,_ThreadState_stored,"f").at(-1);
const fields={...(0,tslib.g)(this,_ThreadState_fields,"f"),...overrides};const{compaction,resumption={type:"enabled"}}=fields;
if(!last?.reply||compaction||resumption?.type!=="enabled"||resumption.token)return overrides;
const{container,stop_details,stop_reason}=last.reply;const token=resumptionToken(last.reply);
const isDisabled=stop_reason==="pause_turn"&&(stop_details!=null||fields.resumption);
if(token===void 0&&!isDisabled)return overrides;const hasOnlyReplyID=container&&[container.id,{id:container.id}].some(bare=>JSON.stringify(bare)===JSON.stringify((0,
tslib.g)(this,_ThreadState_fields,"f").container));const isUpdated=field=>!(0,tslib.g)(this,_ThreadState_turn,"f")&&!(field==="container"&&hasOnlyReplyID)&&((0,
tslib.g)(this,_ThreadState_updatedAtTurn,"f").get(field)??0)>=last.turnNumber;const resumed={...Object.fromEntries(Object.entries(last.sentWith).filter(([field])=>!isUpdated(field))),
...overrides,resumption:token===void 0?{type:"disabled"}:{...resumption,token}};
const named=isUpdated("container")?fields.container:overrides.container;if(container&&!containerID(named)){resumed.container=withContainerID({
...(0,tslib.g)(this,_ThreadState_fields,"f"),...resumed}.container,container.id)}return resumed},_ThreadState_adoptContainer=function _ThreadState_adoptContainer2(containerId){
const{container}=(0,tslib.g)(this,_ThreadState_fields,"f");if(container==null){(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),
container:containerId},"f")}else if(typeof container==="object"&&container.id==null){(0,tslib.G)(this,_ThreadState_fields,{
...(0,tslib.g)(this,_ThreadState_fields,"f"),container:{...container,id:containerId}},"f")}},_ThreadState_checkCreateOnly=function _ThreadState_checkCreateOnly2(createOnly){
if((0,tslib.g)(this,_ThreadState_anchor,"f").type!=="continue"||!createOnly)return;
const{createdWith}=(0,tslib.g)(this,_ThreadState_anchor,"f");const changed=CREATE_ONLY_FIELDS.filter(field=>createOnly[field]!==createdWith[field]);
if(changed.length){const names=changed.map(field=>`\`${field}\``).join(" and ");
throw new core_error.pJ(`Cannot change ${names} on a thread: the server keeps the \`system\` and \`tools\` the thread was created with. To change them, start a new thread from \`thread.params\`.`+(changed.includes("tools")?" To add or remove tools on this thread, send `tool_addition` or `tool_removal` blocks in a `system` message.":""))}},
_ThreadState_requestOptions=function _ThreadState_requestOptions2(overrides,{stream}){const options={...this.options,...definedEntries(overrides)};
if(stream){options.headers=(0,internal_headers.db)([{[stainless_helper_header.uq]:"stream"},options.headers])}if((0,tslib.g)(this,_ThreadState_anchor,"f").type!=="never_threaded"){
options.headers=(0,internal_headers.db)([options.headers,(0,stainless_helper_header.wd)("message-thread")])}if(this.threading){
options.headers=withThreadsBeta(options.headers)}return options};return ThreadState2})();
const UNFINISHED_STOP_REASONS=["pause_turn","compaction"];function isUnfinishedStopReason(stopReason){return UNFINISHED_STOP_REASONS.some(unfinished=>unfinished===stopReason)}const MESSAGE_THREADS_BETA="message-threads-2026-08-12";
const CREATE_ONLY_FIELDS=["system","tools"];function createOnlyJSON(fields){return{system:JSON.stringify(fields.system),tools:JSON.stringify(fields.tools)}}function containerID(container){
return typeof container==="string"?container:container?.id}function withThreadsBeta(headers){const callerBetas=(0,internal_headers.db)([headers]).values.get("anthropic-beta");
if(callerBetas===null)return headers;return(0,internal_headers.db)([headers,{"anthropic-beta":(0,internal_headers.DN)(callerBetas,MESSAGE_THREADS_BETA)}])}function sentToken({
resumption}){return resumption?.type==="enabled"?resumption.token:void 0}function replayReason(error){const errorCode=errorDetails(error)?.["error_code"];
return REPLAY_ERROR_CODES.find(code=>code===errorCode)??null}const REPLAY_ERROR_CODES=["thread_not_found","thread_already_continued","thread_continue_in_flight"];
function unsupportedFeatures(error){const details=errorDetails(error);if(details?.["error_code"]!=="thread_unsupported_request")return null;
const unsupported=details["unsupported"];return Array.isArray(unsupported)?unsupported.map(String):[]}function errorDetails(error){
const body=error.error;const details=body?.error?.details;return(0,values.sA)(details)?details:null}function rejectThreadField(fields){
if("thread"in fields&&fields.thread!==void 0){throw new TypeError("`thread` cannot be set here. The message thread sets it for each request itself.")}}function definedEntries(object){
return Object.fromEntries(Object.entries(object).filter(([,value])=>value!==void 0))}function partialReply(snapshot,completedBlocks){
const content=snapshot.content.slice(0,completedBlocks);const unfinished=snapshot.content[completedBlocks];
if(unfinished?.type==="text"&&unfinished.text)content.push(unfinished);return content.length?{...snapshot,content}:null}function withoutCacheControl(value){
if(!(0,values.sA)(value))return value;const{cache_control,...copy}=value;for(const key of["content","source","tool","definition","tool_references"]){
const nested=copy[key];if(Array.isArray(nested))copy[key]=nested.map(withoutCacheControl);
else if((0,values.sA)(nested))copy[key]=withoutCacheControl(nested)}return copy}function toolCalls(messages,{skipBeforeFallback}){
const last=joinLastTurn(messages).at(-1);if(last?.role!=="assistant"||typeof last.content==="string")return[];
const start=skipBeforeFallback?last.content.map(block=>block.type).lastIndexOf("fallback")+1:0;
return last.content.slice(start).filter(block=>block.type==="tool_use")}function startsWith(messages,prefix){return prefix.length<=messages.length&&prefix.every((message,
i)=>sameMessage(message,messages[i]))}function sameMessage(a,b){const[left,right]=[toMessageParam(a),toMessageParam(b)];
const keys=Object.keys({...left,...right});return keys.every(key=>left[key]===right[key]||JSON.stringify(left[key])===JSON.stringify(right[key]))}function toMessageParam(message){
return"id"in message?{role:message.role,content:message.content}:message}function toMessageList(input){if(input===void 0)return[];
return(0,values.MH)(input)?input:[input]};var _BetaToolRunner_instances,_BetaToolRunner_consumed,_BetaToolRunner_mutated,_BetaToolRunner_thread,_BetaToolRunner_settings,
_BetaToolRunner_options,_BetaToolRunner_helperHeader,_BetaToolRunner_messagesWithoutReply,_BetaToolRunner_message,_BetaToolRunner_stream,_BetaToolRunner_toolResponse,
_BetaToolRunner_completion,_BetaToolRunner_iterationCount,_BetaToolRunner_toolRunnerOtelContext,_BetaToolRunner_compaction,_BetaToolRunner_calls,_BetaToolRunner_lastStopReason,
_BetaToolRunner_toolOverrides,_BetaToolRunner_pendingToolChanges,_BetaToolRunner_withToolRunnerSpan,_BetaToolRunner_send,_BetaToolRunner_turnOptions,_BetaToolRunner_streamThatStartsTools,
_BetaToolRunner_carryOverCalls,_BetaToolRunner_startedCallsSettled,_BetaToolRunner_compact,_BetaToolRunner_compactionThread,_BetaToolRunner_runnableTools,_BetaToolRunner_availableToolNames,
_BetaToolRunner_recordRemovalsFromHistory,_BetaToolRunner_compactAfterFinalTurn,_BetaToolRunner_generateToolResponse,_BetaToolRunner_toolsetFamilies,_BetaToolRunner_toolsetParams,
_BetaToolRunner_flushPendingToolChanges,_BetaToolRunner_pendingToolChangesMessage;
const USE_A_NEW_RUNNER="a tool runner's toolsets come only from its tools param; change them with setMessagesParams(), or build a new runner";
const REMOVE_WITH_A_NEW_RUNNER="a tool runner's toolsets come only from its tools param; remove it there with setMessagesParams(), or build a new runner without it";
var BetaToolRunner=(()=>{class BetaToolRunner2{constructor(clientOrThread,paramsOrSettings,options){_BetaToolRunner_instances.add(this);
_BetaToolRunner_consumed.set(this,false);_BetaToolRunner_mutated.set(this,false);
_BetaToolRunner_thread.set(this,void 0);_BetaToolRunner_settings.set(this,void 0);
_BetaToolRunner_options.set(this,void 0);_BetaToolRunner_helperHeader.set(this,void 0);
_BetaToolRunner_messagesWithoutReply.set(this,void 0);_BetaToolRunner_message.set(this,void 0);
_BetaToolRunner_stream.set(this,void 0);_BetaToolRunner_toolResponse.set(this,void 0);
_BetaToolRunner_completion.set(this,void 0);_BetaToolRunner_iterationCount.set(this,0);
_BetaToolRunner_toolRunnerOtelContext.set(this,void 0);_BetaToolRunner_compaction.set(this,{status:"idle"});
_BetaToolRunner_calls.set(this,void 0);_BetaToolRunner_lastStopReason.set(this,null);
_BetaToolRunner_toolOverrides.set(this,new Map);_BetaToolRunner_pendingToolChanges.set(this,[]);
const{thread,settings}="_state"in clientOrThread?{thread:clientOrThread,settings:paramsOrSettings}:clientOrThread.beta.messages._toolRunnerThread(paramsOrSettings);
rejectCompactionParam(thread._state.params);rejectRunToolsEagerlyWithoutStream(settings);
(0,tslib.G)(this,_BetaToolRunner_thread,thread,"f");(0,tslib.G)(this,_BetaToolRunner_settings,definedEntries(settings),"f");
const{tools:tools2,messages}=thread._state.params;const collected=(0,stainless_helper_header.yu)(tools2,messages);
if(!("_state"in clientOrThread)){thread._state.setMessages(JSON.parse(JSON.stringify(withToolDefinitions(messages))))}(0,tslib.G)(this,_BetaToolRunner_options,{
...options},"f");(0,tslib.G)(this,_BetaToolRunner_helperHeader,(0,internal_headers.db)([(0,stainless_helper_header.wd)("BetaToolRunner"),collected.length?{
[stainless_helper_header.iA]:collected.join(", ")}:void 0]),"f");(0,tslib.G)(this,_BetaToolRunner_completion,(0,promise.n)(),"f")}async*[(_BetaToolRunner_consumed=new WeakMap,
_BetaToolRunner_mutated=new WeakMap,_BetaToolRunner_thread=new WeakMap,_BetaToolRunner_settings=new WeakMap,_BetaToolRunner_options=new WeakMap,_BetaToolRunner_helperHeader=new WeakMap,
_BetaToolRunner_messagesWithoutReply=new WeakMap,_BetaToolRunner_message=new WeakMap,_BetaToolRunner_stream=new WeakMap,_BetaToolRunner_toolResponse=new WeakMap,
_BetaToolRunner_completion=new WeakMap,_BetaToolRunner_iterationCount=new WeakMap,_BetaToolRunner_toolRunnerOtelContext=new WeakMap,_BetaToolRunner_compaction=new WeakMap,
_BetaToolRunner_calls=new WeakMap,_BetaToolRunner_lastStopReason=new WeakMap,_BetaToolRunner_toolOverrides=new WeakMap,_BetaToolRunner_pendingToolChanges=new WeakMap,
_BetaToolRunner_instances=new WeakSet,_BetaToolRunner_withToolRunnerSpan=function _BetaToolRunner_withToolRunnerSpan2(fn){
if(!(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,"f")){return fn()}return(0,tracing.Bv)().with((0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,
"f"),fn)},Symbol.asyncIterator)](){var _a;if((0,tslib.g)(this,_BetaToolRunner_consumed,"f")){throw new core_error.pJ("Cannot iterate over a consumed stream")}(0,
tslib.G)(this,_BetaToolRunner_consumed,true,"f");(0,tslib.G)(this,_BetaToolRunner_mutated,true,"f");
(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f");const toolRunnerSpan=(0,tracing.M5)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,()=>(0,tools.v)((0,
tslib.g)(this,_BetaToolRunner_thread,"f")._client,this.params,(0,tslib.g)(this,_BetaToolRunner_options,"f").openTelemetry?.conversationId));
(0,tslib.G)(this,_BetaToolRunner_toolRunnerOtelContext,toolRunnerSpan&&trace_api.u.setSpan((0,tracing.Bv)().active(),toolRunnerSpan),"f");
let failedReply;const fail=error=>{if(toolRunnerSpan){(0,tracing.M5)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,()=>(0,tracing.Rc)(toolRunnerSpan,error))}(0,
tslib.G)(this,_BetaToolRunner_consumed,false,"f");(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,void 0,"f");
(0,tslib.g)(this,_BetaToolRunner_completion,"f").promise.catch(()=>{});(0,tslib.g)(this,_BetaToolRunner_completion,"f").reject(error);
(0,tslib.G)(this,_BetaToolRunner_completion,(0,promise.n)(),"f")};try{while(true){try{if((0,tslib.g)(this,_BetaToolRunner_settings,"f").max_iterations&&(0,tslib.g)(this,
_BetaToolRunner_iterationCount,"f")>=(0,tslib.g)(this,_BetaToolRunner_settings,"f").max_iterations){break}(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.retryResumableTurn({
autoResumes:!!autoResumeOptions((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client)});
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.dropStaleToken();(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_flushPendingToolChanges).call(this);
if((0,tslib.g)(this,_BetaToolRunner_compaction,"f").status==="scheduled"&&determineNextStepFromStopReason((0,tslib.g)(this,_BetaToolRunner_lastStopReason,"f"))!=="resume"&&!(0,
tslib.g)(this,_BetaToolRunner_thread,"f")._state.isPaused){yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compact).call(this,(0,tslib.g)(this,
_BetaToolRunner_compaction,"f").config);continue}(0,tslib.G)(this,_BetaToolRunner_mutated,false,"f");
(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f");(0,tslib.G)(this,_BetaToolRunner_iterationCount,(_a=(0,tslib.g)(this,_BetaToolRunner_iterationCount,"f"),
_a++,_a),"f");(0,tslib.G)(this,_BetaToolRunner_message,void 0,"f");const continuedReply=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.endingReply;
yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_send).call(this,(0,tslib.g)(this,_BetaToolRunner_thread,"f"));
const callerMessages=(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f");
(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,void 0,"f");const next=await(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,
async()=>{let toAnswer;if(!(0,tslib.g)(this,_BetaToolRunner_mutated,"f")){const message=await(0,tslib.g)(this,_BetaToolRunner_message,"f");
const nextStep=determineNextStepFromStopReason(message.stop_reason);(0,tslib.G)(this,_BetaToolRunner_lastStopReason,message.stop_reason,"f");
if(nextStep==="stop"){return"stop"}if(nextStep==="resume"){return"continue"}toAnswer=lastAssistantMessage((0,tslib.g)(this,_BetaToolRunner_thread,"f").messages)}else{
(0,tslib.G)(this,_BetaToolRunner_lastStopReason,null,"f");(0,tslib.g)(this,_BetaToolRunner_stream,"f")?.abort();
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.checkNextTurn(turnParams((0,tslib.g)(this,_BetaToolRunner_thread,"f")));
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setMessages(callerMessages);
if((0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.nextTurnSendsToken){return(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.endingReply===continuedReply?"retry":"continue"}toAnswer=callerMessages.at(-1)}const toolUses=toAnswer?(0,
tslib.g)(this,_BetaToolRunner_thread,"f")._state.callsToAnswer(toAnswer):[];if(toolUses.length)(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.checkNextTurn(turnParams((0,
tslib.g)(this,_BetaToolRunner_thread,"f")));const toolMessage=await(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_generateToolResponse).call(this,
toolUses,(0,tslib.g)(this,_BetaToolRunner_options,"f").signal,(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,"f"));
if(toolMessage){const history=(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages;
const answered=history.map(message=>message.role).lastIndexOf("assistant")+1;(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setMessages([...history.slice(0,
answered),toolMessage,...history.slice(answered)])}else if(!(0,tslib.g)(this,_BetaToolRunner_mutated,"f")&&!(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.hasTurnToSend){
return"stop"}return"continue"});if(next==="retry")continue;if(next==="stop"){yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compactAfterFinalTurn).call(this);
break}if((0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.nextToken!==void 0&&autoResumeOptions((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client)){
(0,log.WG)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client).debug("The paused turn was not resumed; ending the tool runner loop.");
break}}finally{const leftLoopBody=(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")!==void 0;
for(const toolUse of leftLoopBody?this.deferredToolCalls:[]){const content="The tool call was not run.";
const result=toolUse.toolset_name?toolsetResultBlock(toolUse,content,true):{type:"tool_result",tool_use_id:toolUse.id,content,is_error:true};
(0,tslib.g)(this,_BetaToolRunner_calls,"f")?.set(toolUse.id,{status:"skipped",result})}failedReply=(0,tslib.g)(this,_BetaToolRunner_stream,"f")?.ended&&(0,tslib.g)(this,
_BetaToolRunner_stream,"f").errored&&!(0,tslib.g)(this,_BetaToolRunner_stream,"f").aborted?(0,tslib.g)(this,_BetaToolRunner_message,"f"):void 0;
(0,tslib.g)(this,_BetaToolRunner_stream,"f")?.abort();(0,tslib.G)(this,_BetaToolRunner_stream,void 0,"f")}}await(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_startedCallsSettled).call(this);
if(!(0,tslib.g)(this,_BetaToolRunner_message,"f")){throw new core_error.pJ("ToolRunner concluded without a message from the server")}(0,tslib.g)(this,_BetaToolRunner_completion,
"f").resolve(await(0,tslib.g)(this,_BetaToolRunner_message,"f"));(0,tracing.M5)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,()=>toolRunnerSpan?.setStatus({
code:trace_status.s.OK}))}catch(error){failedReply=void 0;fail(error);throw error}finally{if(failedReply){try{await failedReply}catch(error){
if((0,tslib.g)(this,_BetaToolRunner_mutated,"f")&&(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")){(0,tslib.G)(this,_BetaToolRunner_lastStopReason,null,
"f");(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setMessages((0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f"))}fail(error)}}(0,tracing.M5)((0,
tslib.g)(this,_BetaToolRunner_thread,"f")._client,()=>toolRunnerSpan?.end());(0,tslib.G)(this,_BetaToolRunner_toolRunnerOtelContext,void 0,"f")}}setMessagesParams(paramsOrMutator){
const params=typeof paramsOrMutator==="function"?paramsOrMutator(this.params):paramsOrMutator;
rejectCompactionParam(params);if((0,tslib.g)(this,_BetaToolRunner_compaction,"f").status!=="idle"){rejectCompactionEdit(params)}if((0,tslib.g)(this,_BetaToolRunner_compaction,
"f").status==="in_flight"&&!sameMessages(params.messages,(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages)){throw new core_error.pJ(MESSAGES_CHANGED_WHILE_COMPACTING)}const{
settings,threadParams}=splitToolRunnerParams(params);rejectRunToolsEagerlyWithoutStream(settings);
(0,tslib.G)(this,_BetaToolRunner_settings,definedEntries(settings),"f");if((0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")){
(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,threadParams.messages,"f");
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setParams({...threadParams,messages:(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages})}else{
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setParams(threadParams)}(0,tslib.G)(this,_BetaToolRunner_mutated,true,"f");
(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f")}setRequestOptions(optionsOrMutator){if(typeof optionsOrMutator==="function"){
(0,tslib.G)(this,_BetaToolRunner_options,optionsOrMutator((0,tslib.g)(this,_BetaToolRunner_options,"f")),"f")}else{(0,tslib.G)(this,_BetaToolRunner_options,{
...(0,tslib.g)(this,_BetaToolRunner_options,"f"),...optionsOrMutator},"f")}}async generateToolResponse(signal=(0,tslib.g)(this,_BetaToolRunner_options,"f").signal){
const callerOtelContext=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client._tracer?(0,tracing.Bv)().active():void 0;
const message=await(0,tslib.g)(this,_BetaToolRunner_message,"f")??(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages.at(-1);
if(!message){return null}return(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_generateToolResponse).call(this,(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.callsToAnswer(message),signal,callerOtelContext)}deferToolCall(toolUse){const id2=typeof toolUse==="string"?toolUse:toolUse.id;
if((0,tslib.g)(this,_BetaToolRunner_calls,"f")&&!(0,tslib.g)(this,_BetaToolRunner_calls,"f").has(id2)){(0,tslib.g)(this,_BetaToolRunner_calls,"f").set(id2,{
status:"held"})}}get deferredToolCalls(){const stream=(0,tslib.g)(this,_BetaToolRunner_stream,"f");
const calls=(0,tslib.g)(this,_BetaToolRunner_calls,"f");if(!(stream instanceof BetaToolRunnerStream)||!calls){return[]}return stream.toolCalls.filter(toolUse=>calls.get(toolUse.id)?.status==="held")}done(){
return(0,tslib.g)(this,_BetaToolRunner_completion,"f").promise}async runUntilDone(){if(!(0,tslib.g)(this,_BetaToolRunner_consumed,"f")){
for await(const _ of this){}}return this.done()}get params(){return{...(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.params,...(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,
"f")&&{messages:[...(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")]},...(0,tslib.g)(this,_BetaToolRunner_settings,"f")}}pushMessages(...messages){
this.setMessagesParams(params=>({...params,messages:[...params.messages,...messages]}))}compactBeforeNextTurn(compaction){
if((0,tslib.g)(this,_BetaToolRunner_compaction,"f").status==="in_flight"){return}rejectCompactionEdit(this.params);
(0,tslib.G)(this,_BetaToolRunner_compaction,{status:"scheduled",config:compaction??{type:"summarize"}},"f")}addTools(...tools2){
const families=(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).call(this);
for(const tool of tools2){if(isRunnableToolset(tool)){throw new ToolsetContractError(`addTools() can't add the '${(0,sanitize.aH)(toolsetFamily(tool))}' toolset: ${USE_A_NEW_RUNNER}`)}const family=definitionFamily(tool);
if(families.has(family)){throw new ToolsetContractError(`addTools() can't replace the '${(0,sanitize.aH)(family)}' toolset: ${USE_A_NEW_RUNNER}`)}}for(const tool of tools2){
if("name"in tool){(0,tslib.g)(this,_BetaToolRunner_toolOverrides,"f").set(tool.name,"run"in tool?tool:null)}(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,
"f").push({type:"addition",tool})}}removeTools(...tools2){const families=(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).call(this);
for(const tool of tools2){const name=typeof tool==="string"?tool:tool.name;if(families.has(name)){throw new ToolsetContractError(`removeTools() can't remove the '${(0,
sanitize.aH)(name)}' toolset: ${REMOVE_WITH_A_NEW_RUNNER}`)}}for(const tool of tools2){const name=typeof tool==="string"?tool:tool.name;
(0,tslib.g)(this,_BetaToolRunner_toolOverrides,"f").set(name,null);(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,"f").push({
type:"removal",name})}}then(onfulfilled,onrejected){return this.runUntilDone().then(onfulfilled,onrejected)}}_BetaToolRunner_send=async function*_BetaToolRunner_send2(thread){
await(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_startedCallsSettled).call(this);
(0,tslib.G)(this,_BetaToolRunner_calls,void 0,"f");const messages=thread.messages;
if(messages.some(addsRunnableTool)){(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>thread._state.setMessages(withToolDefinitions(messages)))}const{
tools:tools2}=thread._state.params;if((0,tslib.g)(this,_BetaToolRunner_settings,"f").stream){(0,tslib.G)(this,_BetaToolRunner_stream,(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>(0,tslib.g)(this,_BetaToolRunner_settings,"f").runToolsEagerly?(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_streamThatStartsTools).call(this,thread):thread.stream(void 0,turnParams(thread),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).call(this,
thread))),"f");(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).call(this,thread);
if(tools2)thread.update({tools:tools2});if(thread===(0,tslib.g)(this,_BetaToolRunner_thread,"f"))(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,thread.messages,
"f");(0,tslib.G)(this,_BetaToolRunner_message,(0,tslib.g)(this,_BetaToolRunner_stream,"f").finalMessage(),"f");
(0,tslib.g)(this,_BetaToolRunner_message,"f").catch(()=>{});yield(0,tslib.g)(this,_BetaToolRunner_stream,"f")}else{(0,tslib.G)(this,_BetaToolRunner_message,(0,tslib.g)(this,
_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>thread.send(void 0,turnParams(thread),(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_turnOptions).call(this,thread))),"f");(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).call(this,thread);
if(tools2)thread.update({tools:tools2});if(thread===(0,tslib.g)(this,_BetaToolRunner_thread,"f"))(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,thread.messages,
"f");yield(0,tslib.g)(this,_BetaToolRunner_message,"f")}},_BetaToolRunner_turnOptions=function _BetaToolRunner_turnOptions2(thread){
const{headers=thread._state.options.headers}=(0,tslib.g)(this,_BetaToolRunner_options,"f");
const built=(0,internal_headers.db)([(0,tslib.g)(this,_BetaToolRunner_helperHeader,"f"),headers]);
return{...(0,tslib.g)(this,_BetaToolRunner_options,"f"),resolveHeaders:(own=headers)=>own===headers?built:(0,internal_headers.db)([(0,tslib.g)(this,_BetaToolRunner_helperHeader,
"f"),own])}},_BetaToolRunner_streamThatStartsTools=function _BetaToolRunner_streamThatStartsTools2(thread){const toolsets=new Map;
const onToolCall=toolUse=>{const known=calls.has(toolUse.id);const malformed=!toolUse.toolset_name&&(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).call(this).has(toolUse.name);
const family=malformed?toolUse.name:toolUse.toolset_name;if(family){if(known||malformed||toolsets.has(family)){toolsets.set(family,"waiting");
return}toolsets.set(family,"running");const result2=runToolsetCall((0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).call(this),family,
toolUse,(0,tslib.g)(this,_BetaToolRunner_options,"f"),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,
"f"));calls.set(toolUse.id,{status:"started",result:result2});result2.then(({is_error})=>{if(is_error||toolsets.get(family)==="waiting")toolsets.set(family,"waiting");
else toolsets.delete(family)},()=>toolsets.set(family,"waiting"));return}if(known){return}const result=runToolCall((0,tslib.g)(this,_BetaToolRunner_instances,"m",
_BetaToolRunner_runnableTools).call(this),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_availableToolNames).call(this),toolUse,(0,tslib.g)(this,
_BetaToolRunner_options,"f"),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,"f"));
result.catch(()=>{});calls.set(toolUse.id,{status:"started",result})};const stream=new BetaToolRunnerStream(thread._state.params,onToolCall,thread._client);
thread._stream(stream,void 0,turnParams(thread),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).call(this,thread));
const calls=thread._state.toolCalls;(0,tslib.G)(this,_BetaToolRunner_calls,calls,"f");
stream.addWaitingCalls(thread._state.waitingCalls);return stream},_BetaToolRunner_carryOverCalls=function _BetaToolRunner_carryOverCalls2(thread,toolUses=thread._state.waitingCalls){
const calls=thread._state.toolCalls;for(const[id2,call]of calls){if(call.status==="skipped")calls.set(id2,{status:"started",result:Promise.resolve(call.result)});
if(call.status==="started")call.result.catch(()=>calls.set(id2,{status:"held"}))}if(toolUses.length)(0,tslib.G)(this,_BetaToolRunner_calls,calls,"f");
for(const{id:id2}of toolUses)if(!calls.has(id2))calls.set(id2,{status:"held"})},_BetaToolRunner_startedCallsSettled=async function _BetaToolRunner_startedCallsSettled2(){
const started=[...(0,tslib.g)(this,_BetaToolRunner_calls,"f")?.values()??[]].filter(call=>call.status==="started");
await Promise.allSettled(started.map(call=>call.result))},_BetaToolRunner_compact=async function*_BetaToolRunner_compact2(compaction){
rejectCompactionEdit(this.params);(0,tslib.G)(this,_BetaToolRunner_compaction,{status:"in_flight"},"f");
(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f");const lastMessage=(0,tslib.g)(this,_BetaToolRunner_message,"f");
const thread=(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compactionThread).call(this,compaction);
const summarized=(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages.length;try{yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_send).call(this,
thread);const message=await(0,tslib.g)(this,_BetaToolRunner_message,"f");if(message.content.some(block=>block.type==="compaction"&&block.content)){
(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_recordRemovalsFromHistory).call(this);
const response={role:message.role,content:message.content};const appended=(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages.slice(summarized).filter(m=>!sameMessage(m,
response));(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setMessages([response,...appended])}else{(0,log.WG)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client).warn("Compaction produced no summary; keeping the conversation as it is.");
(0,tslib.G)(this,_BetaToolRunner_message,lastMessage,"f")}}finally{(0,tslib.G)(this,_BetaToolRunner_compaction,{status:"idle"},"f");
if(!thread._state.threading)(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.stopThreading()}},_BetaToolRunner_compactionThread=function _BetaToolRunner_compactionThread2(compaction){
const{messages,...fields}=withoutCompactionIncompatibleParams((0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.params);
const thread=(0,tslib.g)(this,_BetaToolRunner_thread,"f").fork();thread._state=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.fork({
...fields,compaction});return thread},_BetaToolRunner_runnableTools=function _BetaToolRunner_runnableTools2(){const runnable=new Map;
for(const tool of(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.params.tools??[]){if("run"in tool&&"name"in tool){runnable.set(tool.name,tool)}}for(const[name,
tool]of(0,tslib.g)(this,_BetaToolRunner_toolOverrides,"f")){if(tool){runnable.set(name,tool)}else{runnable.delete(name)}}return runnable},_BetaToolRunner_availableToolNames=function _BetaToolRunner_availableToolNames2(){
const available=new Set((0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).call(this).keys());
for(const message of[...this.params.messages,(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_pendingToolChangesMessage).call(this)]){
if(!Array.isArray(message.content)){continue}for(const block of message.content){if(message.role==="system"){applyToolChange(block,available)}else if(message.role==="assistant"&&block.type==="compaction"){
for(const change of block.tool_changes??[]){applyToolChange(change,available)}}}}return available},_BetaToolRunner_recordRemovalsFromHistory=function _BetaToolRunner_recordRemovalsFromHistory2(){
const available=(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_availableToolNames).call(this);
for(const name of(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).call(this).keys()){if(!available.has(name)){
(0,tslib.g)(this,_BetaToolRunner_toolOverrides,"f").set(name,null)}}},_BetaToolRunner_compactAfterFinalTurn=async function*_BetaToolRunner_compactAfterFinalTurn2(){
if((0,tslib.g)(this,_BetaToolRunner_compaction,"f").status!=="scheduled"){return}const state=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state;
const last=state.messages.at(-1);const endsMidTurn=state.hasResumptionBeta&&/(thinking|_tool_use|_tool_result)$/.test(resumption_lastBlockType(joinLastTurn(state.messages)));
if(state.hasToken||endsMidTurn||last&&state.callsToAnswer(last).length){(0,log.WG)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client).warn("The pending compaction was skipped because the last turn was cut short. Call `compactBeforeNextTurn()` again if you continue the conversation.");
(0,tslib.G)(this,_BetaToolRunner_compaction,{status:"idle"},"f");return}yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compact).call(this,
(0,tslib.g)(this,_BetaToolRunner_compaction,"f").config)},_BetaToolRunner_generateToolResponse=async function _BetaToolRunner_generateToolResponse2(toolUses,signal,
toolOtelContext){if(!(0,tslib.g)(this,_BetaToolRunner_calls,"f")&&(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.hasResumptionBeta){
(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).call(this,(0,tslib.g)(this,_BetaToolRunner_thread,"f"),toolUses);
await(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_startedCallsSettled).call(this)}if((0,tslib.g)(this,_BetaToolRunner_toolResponse,"f")!==void 0){
return(0,tslib.g)(this,_BetaToolRunner_toolResponse,"f")}(0,tslib.G)(this,_BetaToolRunner_toolResponse,generateToolResponse((0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_toolsetParams).call(this),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).call(this),(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_availableToolNames).call(this),toolUses,{...(0,tslib.g)(this,_BetaToolRunner_options,"f"),signal},(0,tslib.g)(this,_BetaToolRunner_calls,"f"),
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,toolOtelContext),"f");return(0,tslib.g)(this,_BetaToolRunner_toolResponse,"f")},_BetaToolRunner_toolsetFamilies=function _BetaToolRunner_toolsetFamilies2(){
return new Set((0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).call(this).tools.filter(isRunnableToolset).map(toolsetFamily))},_BetaToolRunner_toolsetParams=function _BetaToolRunner_toolsetParams2(){
return{...this.params,tools:(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.params.tools??[]}},_BetaToolRunner_flushPendingToolChanges=function _BetaToolRunner_flushPendingToolChanges2(){
const state=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state;const isPaused=(0,tslib.g)(this,_BetaToolRunner_lastStopReason,"f")==="pause_turn"||state.isPaused&&!state.nextTurnDropsToken;
if(isPaused||(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,"f").length===0){return}(0,tslib.g)(this,_BetaToolRunner_thread,"f").append((0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_pendingToolChangesMessage).call(this));(0,tslib.G)(this,_BetaToolRunner_pendingToolChanges,[],"f")},_BetaToolRunner_pendingToolChangesMessage=function _BetaToolRunner_pendingToolChangesMessage2(){
const content=[];for(const change of(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,"f")){if(change.type==="removal"){
content.push({type:"tool_removal",tool:{type:"tool_reference",name:change.name}});
continue}const definition=toolDefinition(change.tool);content.push({type:"tool_addition",tool:{type:"tool_definition",definition}})}return{
role:"system",content}};return BetaToolRunner2})();const MESSAGES_CHANGED_WHILE_COMPACTING="Message params can't be changed while the conversation is being compacted, because the compaction response is about to replace them. Change them after this iteration instead.";
function sameMessages(a,b){return a.length===b.length&&a.every((message,i)=>sameMessage(message,b[i]))}function rejectCompactionParam(params){
if("compaction"in params&&params.compaction!=null){throw new core_error.pJ("`compaction` cannot be set on a tool runner: every request in the loop would compact again. Call `runner.compactBeforeNextTurn()` when the conversation should be compacted instead.")}}function rejectRunToolsEagerlyWithoutStream(settings){
if(settings.runToolsEagerly&&!settings.stream){throw new TypeError("`runToolsEagerly: true` needs `stream: true` in the tool runner's params, because a reply that isn't streamed arrives whole.")}}function rejectCompactionEdit(params){
if(params.context_management?.edits?.some(edit=>edit.type.startsWith("compact_"))){throw new core_error.pJ("`compactBeforeNextTurn()` can't be used while `context_management` has a compaction edit, because the API doesn't accept a compaction block together with one. Remove the edit first.")}}function withoutCompactionIncompatibleParams(params){
const{context_management,stop_sequences,output_format,...kept}=params;const withoutFormat=({format,...outputConfig})=>outputConfig;
if(kept.tool_choice?.type==="any"||kept.tool_choice?.type==="tool"){delete kept.tool_choice}if(kept.output_config){kept.output_config=withoutFormat(kept.output_config)}if(Array.isArray(kept.fallbacks)){
kept.fallbacks=kept.fallbacks.map(fallback=>fallback.output_config?{...fallback,output_config:withoutFormat(fallback.output_config)}:fallback)}return kept}function turnParams(thread){
const{tools:tools2}=thread._state.params;return tools2?{tools:tools2.map(toolDefinition)}:{}}function withToolDefinitions(messages){
return messages.map(message=>{if(message.role!=="system"||!Array.isArray(message.content)){return message}const content=message.content.map(block=>block.type==="tool_addition"&&block.tool.type==="tool_definition"?{
...block,tool:{...block.tool,definition:toolDefinition(block.tool.definition)}}:block);
return{...message,content}})}function addsRunnableTool(message){return message.role==="system"&&Array.isArray(message.content)&&message.content.some(block=>block.type==="tool_addition"&&block.tool.type==="tool_definition"&&"run"in block.tool.definition)}async function generateToolResponse(params,
runnable,available,toolUses,requestOptions,calls,client,toolOtelContext){if(toolUses.length===0){return null}const sequences=new Map;
const toolResults=await Promise.all(toolUses.map(async toolUse=>{const call=calls?.get(toolUse.id);
const started=call?.status==="started"?call.result:void 0;if(toolUse.toolset_name){const family=toolUse.toolset_name;
const sequence=sequences.get(family)??{tail:Promise.resolve(),failed:false};sequences.set(family,sequence);
const registered=params.tools.some(t=>isRunnableToolset(t)&&toolsetFamily(t)===family);
const run=started??sequence.tail.then(()=>sequence.failed?toolsetResultBlock(toolUse,notExecutedText(family),true):runToolsetCall(params,family,toolUse,requestOptions,
client,toolOtelContext));sequence.tail=run.then(({is_error})=>{if(is_error&&registered)sequence.failed=true},()=>{sequence.failed=true});
calls?.set(toolUse.id,{status:"started",result:run});return run}if(started){return started}const tool=available.has(toolUse.name)?runnable.get(toolUse.name):void 0;
if(!tool&&params.tools.some(t=>isRunnableToolset(t)&&toolsetFamily(t)===toolUse.name)){const sequence=sequences.get(toolUse.name)??{
tail:Promise.resolve(),failed:false};sequences.set(toolUse.name,sequence);sequence.tail=sequence.tail.then(()=>{sequence.failed=true});
return malformedToolsetCallResult(toolUse)}const result=runToolCall(runnable,available,toolUse,requestOptions,client,toolOtelContext);
calls?.set(toolUse.id,{status:"started",result});return result}));return{role:"user",content:toolResults}}async function runToolsetCall(params,family,toolUse,requestOptions,
client,toolOtelContext){const toolset=params.tools.find(t=>isRunnableToolset(t)&&toolsetFamily(t)===family);
if(!toolset){return toolsetResultBlock(toolUse,`Error: Toolset '${(0,sanitize.aH)(family)}' member '${(0,sanitize.aH)(toolUse.name)}' not found`,true)}const spanOptions={
signal:requestOptions?.signal,conversationId:requestOptions?.openTelemetry?.conversationId,parentContext:toolOtelContext};
const outcome=await(0,tools.c)(client,toolset,toolUse,spanOptions,async()=>{const block=await runToolsetMember(toolset,toolUse,{
signal:requestOptions?.signal});return{block,content:block.content??[],isError:block.is_error===true}});
return outcome.block}async function runToolCall(runnable,available,toolUse,requestOptions,client,toolOtelContext){const tool=available.has(toolUse.name)?runnable.get(toolUse.name):void 0;
if(!tool){return toolNotFoundResult(toolUse)}const spanOptions={signal:requestOptions?.signal,conversationId:requestOptions?.openTelemetry?.conversationId,parentContext:toolOtelContext};
const outcome=await(0,tools.c)(client,tool,toolUse,spanOptions,()=>(0,BetaRunnableTool.pW)(tool,toolUse.input,{toolUse,toolUseBlock:toolUse,signal:requestOptions?.signal}));
return{type:"tool_result",tool_use_id:toolUse.id,content:outcome.content,...outcome.isError?{is_error:true}:void 0}}function lastAssistantMessage(messages){
for(let i=messages.length-1;i>=0;i--){const message=messages[i];if(message.role==="assistant")return message;
if(message.role==="user"&&Array.isArray(message.content)&&message.content.some(block=>block.type==="tool_result")){return void 0}}return void 0}function definitionFamily(tool){
return(tool.type??"custom").replace(/_\d{8}$/,"").replace(/_toolset$/,"")}function toolNotFoundResult(toolUse){return{type:"tool_result",tool_use_id:toolUse.id,
content:`Error: Tool '${toolUse.name}' not found`,is_error:true}}function malformedToolsetCallResult(toolUse){return{type:"tool_result",tool_use_id:toolUse.id,content:`Error: the '${(0,
sanitize.aH)(toolUse.name)}' toolset could not run this call${malformedActions(toolUse.input)}; nothing in the batch was executed`,is_error:true}}function malformedActions(input){
const fields=typeof input==="object"&&input!==null?input:{};if(!("actions"in fields)){const action="action"in fields?fields.action:void 0;
return typeof action==="string"?`: the call has no 'actions' list (action: '${(0,sanitize.aH)(action)}')`:": the call has no 'actions' list"}const{
actions}=fields;if(typeof actions==="string")return": 'actions' is text, not a list of actions";
if(!Array.isArray(actions))return": 'actions' is not a list of actions";if(actions.length===0)return": the 'actions' list is empty";
const names=[];for(const[i,entry]of actions.entries()){const action=typeof entry==="object"&&entry!==null&&"action"in entry?entry.action:void 0;
if(typeof action!=="string")return`: action ${i} must be an object with a string 'action' field`;
names.push(`'${(0,sanitize.aH)(action)}'`)}const more=names.length>10?`, and ${names.length-10} more`:"";
return`: its actions could not be run as sent (actions: ${names.slice(0,10).join(", ")}${more})`}function applyToolChange(block,available){
switch(block.type){case"tool_removal":case"tool_addition":applyToolReference(block,available);
break}}function applyToolReference(block,available){const name=changedToolName(block.tool);
if(name===void 0)return;if(block.type==="tool_removal"){available.delete(name)}else{available.add(name)}}function changedToolName(tool){
switch(tool.type){case"tool_reference":return tool.name;case"tool_definition":return"name"in tool.definition?tool.definition.name:void 0;
default:return void 0}}function determineNextStepFromStopReason(stopReason){if(stopReason===null)return"stop";
if(isUnfinishedStopReason(stopReason))return"resume";switch(stopReason){case"tool_use":return"run_tools";
case"end_turn":case"stop_sequence":case"max_tokens":case"server_timeout":case"model_context_window_exceeded":case"refusal":case"schema_enforcement_failed":return"stop";
default:(0,values.f2)(stopReason);return"stop"}};const encoder=new TextEncoder;function middleware_utils_withMiddlewareHeaders(request,{
betas,helper}){const headers=new Headers(request.headers);const existing=new Set(headers.get("anthropic-beta")?.split(",").map(s=>s.trim()));
for(const beta of betas){if(!existing.has(beta)){existing.add(beta);headers.set("anthropic-beta",[...existing].join(","))}}headers.set(STAINLESS_HELPER_HEADER,appendHeaderValue(headers.get(STAINLESS_HELPER_HEADER),
helper));return{...request,headers}}function middleware_utils_emit(event,payload){const sse={event,data:JSON.stringify(payload),raw:[]};
return encoder.encode(serializeSSE(sse))}function passthroughSSE(sse){return encoder.encode(sse.raw.length?sse.raw.join("\n")+"\n\n":serializeSSE(sse))}function toIterationUsage(type,
model,u){return{type,model,input_tokens:u?.input_tokens??0,output_tokens:u?.output_tokens??0,cache_read_input_tokens:u?.cache_read_input_tokens??0,cache_creation_input_tokens:u?.cache_creation_input_tokens??0,
cache_creation:u?.cache_creation??null}}function backfill(primary,fallback){const out={...fallback??{},...primary??{}};
for(const k of Object.keys(out)){if(out[k]==null&&fallback?.[k]!=null)out[k]=fallback[k]}return out}function serializeSSE(sse){
let out="";if(sse.event!==null)out+=`event: ${sse.event}
`;for(const line of sse.data.split("\n"))out+=`data: ${line}
`;
return out+"\n"}function applyDelta(block,delta){switch(delta.type){case"text_delta":{block.text=(block.text??"")+delta.text;
break}case"input_json_delta":{block._partial_json=(block._partial_json??"")+delta.partial_json;
break}case"citations_delta":block.citations=[...block.citations??[],delta.citation];
break;case"thinking_delta":{block.thinking=(block.thinking??"")+delta.thinking;break}case"signature_delta":{block.signature=delta.signature;
break}case"compaction_delta":{block.content=delta.content;if("encrypted_content"in delta){block.encrypted_content=delta.encrypted_content}break}default:(_=>{
})(delta)}}function toPrefillBlocks(responseBlocks){return responseBlocks.map(b=>{if(typeof b?._partial_json!=="string")return b;
const{_partial_json,...block}=b;return{...block,input:(0,values.ml)(_partial_json)??block.input}})}function middleware_utils_resumptionWithFallbackError(){
return new AnthropicError("`betaRefusalFallbackMiddleware` does not support `resumption` or `betaAutoResumeMiddleware`. Either turn resumption off, or remove `betaRefusalFallbackMiddleware` and send the `fallbacks` request param, where available, to let the API handle refusals.")};
var _StreamPart_instances,_StreamPart_turn,_StreamPart_indexOffset,_StreamPart_message,_StreamPart_content,_StreamPart_incomplete,_StreamPart_block,_StreamPart_tail,
_StreamPart_startBlock,_StreamPart_stopBlock,_StreamPart_shift,_StreamPart_lastDelta_get,_StreamPart_applyMessageDelta;
async function join_responses_joinMessages(turn,first,resume){let last=first;turn.join(first.data);
while(await turn.startResume(last.response)){last=await resume();turn.join(last.data)}return last===first?first:{...last,data:turn.message}}async function*join_responses_joinStreams(turn,
first,resume){let part=new StreamPart(turn,void 0);let streamed=first;for(;;){let resuming=false;
try{for await(const event of streamed.events){yield*part.feed(event);if(event.type!=="message_stop")continue;
resuming=await part.startResume(streamed.response);if(!resuming)yield*part.ending()}}catch(error){if(!resuming)throw error}if(!resuming)break;
part=new StreamPart(turn,part.held);streamed=await resume()}yield*part.ending()}var StreamPart=(()=>{class StreamPart2{constructor(turn,held){
_StreamPart_instances.add(this);_StreamPart_turn.set(this,void 0);_StreamPart_indexOffset.set(this,void 0);
_StreamPart_message.set(this,void 0);_StreamPart_content.set(this,[]);_StreamPart_incomplete.set(this,[]);
_StreamPart_block.set(this,void 0);_StreamPart_tail.set(this,[]);this.held=held;
(0,tslib.G)(this,_StreamPart_turn,turn,"f");(0,tslib.G)(this,_StreamPart_indexOffset,turn.blockCount,"f")}feed(event){switch(event.type){
case"message_start":(0,tslib.G)(this,_StreamPart_message,{...event.message},"f");
if(!(0,tslib.g)(this,_StreamPart_turn,"f").resumes)return[event];if(!event.message.stop_reason)return[];
return event.message.content.flatMap((content_block,index)=>[...(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_startBlock).call(this,{
type:"content_block_start",index,content_block}),...(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_stopBlock).call(this,{
type:"content_block_stop",index,incomplete:false})]);case"message_delta":(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_applyMessageDelta).call(this,event);
(0,tslib.g)(this,_StreamPart_tail,"f").push(event);return[];case"message_stop":if((0,tslib.g)(this,_StreamPart_turn,"f").resumes&&(0,tslib.g)(this,_StreamPart_message,
"f")?.stop_reason&&!(0,tslib.g)(this,_StreamPart_tail,"f").length){const{container,context_management,stop_details,stop_reason,stop_sequence,usage}=(0,tslib.g)(this,
_StreamPart_message,"f");const delta={container,stop_details,stop_reason,stop_sequence};
(0,tslib.g)(this,_StreamPart_tail,"f").push({type:"message_delta",context_management,delta,usage})}(0,tslib.g)(this,_StreamPart_tail,"f").push(event);
return[];case"content_block_start":return(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_startBlock).call(this,event);
case"content_block_delta":applyDelta((0,tslib.g)(this,_StreamPart_block,"f"),event.delta);
return this.held&&event.replayed?[]:[(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_shift).call(this,event)];
case"content_block_stop":return(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_stopBlock).call(this,event);
default:return[event]}}release(){const{held}=this;this.held=void 0;return held?[held]:[]}async startResume(response){if(!(0,tslib.g)(this,_StreamPart_instances,
"a",_StreamPart_lastDelta_get))return false;(0,tslib.g)(this,_StreamPart_turn,"f").join({...(0,tslib.g)(this,_StreamPart_message,"f"),content:(0,tslib.g)(this,_StreamPart_content,
"f"),incomplete_content:(0,tslib.g)(this,_StreamPart_incomplete,"f")});return(0,tslib.g)(this,_StreamPart_turn,"f").startResume(response)}ending(){
const delta=(0,tslib.g)(this,_StreamPart_instances,"a",_StreamPart_lastDelta_get);
const tail=(0,tslib.g)(this,_StreamPart_tail,"f").splice(0);if(!(0,tslib.g)(this,_StreamPart_turn,"f").resumes||!delta)return[...this.release(),...tail];
const{container,usage}=(0,tslib.g)(this,_StreamPart_turn,"f").message;const last={...delta,delta:{...delta.delta,container},usage};
return[...this.release(),...tail.slice(0,-2),last,tail.at(-1)]}}_StreamPart_turn=new WeakMap,_StreamPart_indexOffset=new WeakMap,_StreamPart_message=new WeakMap,
_StreamPart_content=new WeakMap,_StreamPart_incomplete=new WeakMap,_StreamPart_block=new WeakMap,_StreamPart_tail=new WeakMap,_StreamPart_instances=new WeakSet,
_StreamPart_startBlock=function _StreamPart_startBlock2(event){const isFirst=!(0,tslib.g)(this,_StreamPart_block,"f");
(0,tslib.G)(this,_StreamPart_block,{...event.content_block},"f");(0,tslib.G)(this,_StreamPart_incomplete,[],"f");
if(event.content_block.type==="fallback"){(0,tslib.g)(this,_StreamPart_message,"f").model=event.content_block.to.model}else if(this.held&&isFirst){
return[]}return[...this.release(),(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_shift).call(this,event)]},_StreamPart_stopBlock=function _StreamPart_stopBlock2(event){
const stop=(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_shift).call(this,event);
if(!event.incomplete){this.held=void 0;(0,tslib.g)(this,_StreamPart_content,"f").push(...toPrefillBlocks([(0,tslib.g)(this,_StreamPart_block,"f")]));
return[stop]}this.held=stop;const{_partial_json,...block}=(0,tslib.g)(this,_StreamPart_block,"f");
(0,tslib.G)(this,_StreamPart_incomplete,toIncompleteContent("input"in block?(0,message_stream_utils.p)(block,_partial_json??""):block),"f");
return[]},_StreamPart_shift=function _StreamPart_shift2(event){return{...event,index:event.index+(0,tslib.g)(this,_StreamPart_indexOffset,"f")}},_StreamPart_lastDelta_get=function _StreamPart_lastDelta_get2(){
const[delta,stop]=(0,tslib.g)(this,_StreamPart_tail,"f").slice(-2);return delta?.type==="message_delta"&&stop?.type==="message_stop"?delta:void 0},_StreamPart_applyMessageDelta=function _StreamPart_applyMessageDelta2({
type,delta,usage,...fields}){const message=(0,tslib.g)(this,_StreamPart_message,"f");
const{container,...stop}=delta;(0,tslib.G)(this,_StreamPart_message,{...message,...Object.fromEntries(Object.entries({...fields,container}).filter(([,value])=>value!=null)),
...stop,usage:backfill(usage,message.usage)},"f")};return StreamPart2})();var request_state=__webpack_require__(47159);
;var _ResumedTurn_limits,_ResumedTurn_request,_ResumedTurn_content,_ResumedTurn_container,_ResumedTurn_iterations,_ResumedTurn_usageByModel,_ResumedTurn_resumesTaken;
var ResumedTurn_ResumedTurn=(()=>{class ResumedTurn2{constructor(limits2,request){_ResumedTurn_limits.set(this,void 0);
_ResumedTurn_request.set(this,void 0);_ResumedTurn_content.set(this,[]);_ResumedTurn_container.set(this,null);
_ResumedTurn_iterations.set(this,[]);_ResumedTurn_usageByModel.set(this,new Map);
_ResumedTurn_resumesTaken.set(this,{});(0,tslib.G)(this,_ResumedTurn_limits,limits2,"f");
(0,tslib.G)(this,_ResumedTurn_request,request,"f")}get blockCount(){return(0,tslib.g)(this,_ResumedTurn_content,"f").length}get resumes(){
return Object.values((0,tslib.g)(this,_ResumedTurn_resumesTaken,"f")).reduce((sum,count)=>sum+count,0)}join(message){const{
model,usage}=message;(0,tslib.G)(this,_ResumedTurn_content,[...(0,tslib.g)(this,_ResumedTurn_content,"f"),...message.content],"f");
(0,tslib.G)(this,_ResumedTurn_container,message.container??(0,tslib.g)(this,_ResumedTurn_container,"f"),"f");
const iterations=[...usage.iterations??[toIterationUsage("message",model,usage)]];
let current=model;for(const[i,item]of[...iterations.entries()].reverse()){if(item.type!=="message"&&item.type!=="fallback_message")continue;
current=item.model??current;if(item.type==="message")iterations[i]={...item,model:current}}(0,tslib.G)(this,_ResumedTurn_iterations,[...(0,tslib.g)(this,_ResumedTurn_iterations,
"f"),...iterations],"f");const total=addCounts((0,tslib.g)(this,_ResumedTurn_usageByModel,"f").get(model)??{},{...usage});
(0,tslib.g)(this,_ResumedTurn_usageByModel,"f").set(model,total);this.message={...message,content:(0,tslib.g)(this,_ResumedTurn_content,"f"),container:(0,tslib.g)(this,
_ResumedTurn_container,"f"),usage:{...total,iterations:(0,tslib.g)(this,_ResumedTurn_iterations,"f")}}}async startResume(response){
var _a;const{message}=this;const{maxResumes=Infinity,shouldResume}=(0,tslib.g)(this,_ResumedTurn_limits,"f");
if(resumptionToken(message)===void 0||this.resumes>=maxResumes)return false;const stopReason=message.stop_reason;
const taken=(_a=(0,tslib.g)(this,_ResumedTurn_resumesTaken,"f"))[stopReason]??(_a[stopReason]=0);
const context={message,request:(0,tslib.g)(this,_ResumedTurn_request,"f"),requestID:response.headers.get("request-id"),resumesTaken:{
...(0,tslib.g)(this,_ResumedTurn_resumesTaken,"f")}};request_state.B.add((0,tslib.g)(this,_ResumedTurn_request,"f"));
if(shouldResume&&!await shouldResume(context))return false;(0,tslib.g)(this,_ResumedTurn_resumesTaken,"f")[stopReason]=taken+1;
return true}nextBody(body){const next={...body,resumption:{...body.resumption,type:"enabled",token:resumptionToken(this.message)}};
if((0,tslib.g)(this,_ResumedTurn_content,"f").length){const content=(0,tslib.g)(this,_ResumedTurn_content,"f");
const end=joinLastTurn([...body.messages.slice(-1),{role:"assistant",content}]);
next.messages=[...body.messages.slice(0,-1),...end]}if((0,tslib.g)(this,_ResumedTurn_container,"f"))next.container=withContainerID(body.container,(0,tslib.g)(this,
_ResumedTurn_container,"f").id);return next}}_ResumedTurn_limits=new WeakMap,_ResumedTurn_request=new WeakMap,_ResumedTurn_content=new WeakMap,_ResumedTurn_container=new WeakMap,
_ResumedTurn_iterations=new WeakMap,_ResumedTurn_usageByModel=new WeakMap,_ResumedTurn_resumesTaken=new WeakMap;
return ResumedTurn2})();function addCounts(total,usage){const summed={...total};
for(const[key,value]of Object.entries(usage)){const previous=total[key];if((0,values.sA)(value)){summed[key]=addCounts((0,values.sA)(previous)?previous:{
},value)}else if(typeof value==="number"){summed[key]=(typeof previous==="number"?previous:0)+value}else{summed[key]=value??previous??null}}return summed};
class BetaMessageThread{constructor(client,params,options){if(!client._supportsMessageThreads){throw new core_error.pJ("Message threads are not available on this client; use `client.beta.messages.create()` with the full `messages` instead")}assertOneOutputFormat(params);
this._client=client;this._state=new ThreadState({params,options:options??{},threading:true,logger:(0,log.WG)(client)})}static _fromState(client,state){
const thread=Object.create(BetaMessageThread.prototype);return Object.assign(thread,{_client:client,_state:state})}get messages(){
return this._state.messages}get previousMessageId(){return this._state.previousMessageId}get params(){return{...this._state.params,unsupportedRequestBehavior:this._state.unsupportedRequestBehavior}}append(...messages){
this._state.push(messages)}send(messages,params={},options={}){return this._send(messages,params,options,reply=>reply)}parse(messages,params={
},options={}){return this._send(messages,params,options,reply=>parseBetaMessage(reply,this._state.params,{logger:(0,log.WG)(this._client)}))}_send(messages,params,
options,parseReply){const turn=this._state.startTurn(toMessageList(messages),{...params,headers:options.headers});
const received=(async()=>{try{const reply=await this._receiveReply(turn,options);
this._state.recordReply(turn,reply.data);return reply}finally{this._state.endTurn(turn)}})();
return new api_promise.C(this._client,received,async()=>{const{data,response}=await received;
return(0,parse.F)(parseReply(data),response)})}async _receiveReply(turn,options){const send=async()=>{const{request,props}=await this._createWithRecovery(turn,options,
{stream:false});const data=await request;return{...props,data}};const first=await send();
const resumed=this._startResumedTurn(first);if(!resumed)return first;return join_responses_joinMessages(resumed,first,()=>{
this._state.recordStop(turn,resumed.message);return send()})}_startResumedTurn({options}){const limits2=this._state.isThread?autoResumeOptions(this._client):void 0;
return limits2&&new ResumedTurn_ResumedTurn(limits2,options)}stream(messages,params={},options={}){const stream=new BetaMessageStream(this._state.params,{
logger:(0,log.WG)(this._client),client:this._client});this._stream(stream,messages,params,options);
return stream}_stream(stream,messages,turnParams2,turnOptions){const turn=this._state.startTurn(toMessageList(messages),{
...turnParams2,headers:turnOptions.headers});let received;let completedBlocks=0;
let stopped=false;let resumed;stream.on("streamEvent",(event,snapshot)=>{if(stopped)return;
received=snapshot;if(event.type==="content_block_stop")completedBlocks=snapshot.content.length;
if(event.type==="message_stop"){stopped=true;if(resumed?.resumes)snapshot.id=resumed.message.id;
this._state.recordReply(turn,snapshot);this._state.endTurn(turn)}});const endEarly=()=>{if(stopped)return;
stopped=true;if(received)this._state.recordPartialReply(turn,received,completedBlocks);
this._state.endTurn(turn)};stream.controller.signal.addEventListener("abort",endEarly,{once:true});
const createTurn=(_body,options)=>{const send=()=>this._createWithRecovery(turn,{...turnOptions,signal:options?.signal},{
stream:true});return new api_promise.C(this._client,send().then(({props})=>props))._thenUnwrap((events,props)=>{const started=this._startResumedTurn(props);
if(!started)return events;resumed=started;const joined=join_responses_joinStreams(started,{response:props.response,events},async()=>{
if(options?.signal?.aborted)throw new core_error.cH;this._state.recordStop(turn,started.message);
const{request,props:props2}=await send();return{response:props2.response,events:await request}});
return new streaming.Z(()=>joined,stream.controller,this._client)})};stream._start(createTurn,this._state.params,{signal:turnOptions.signal??this._state.options.signal},
endEarly)}update(params={},options={}){this._state.update(params,options)}toolRunner(params={},options={}){rejectThreadField(params);
return new BetaToolRunner(this,params,options)}fork(){return BetaMessageThread._fromState(this._client,this._state.fork())}async _createWithRecovery(turn,turnOptions,
{stream}){for(;;){const{params,options}=this._state.buildCreateArguments(turn,turnOptions,{stream});
const request=this._client.beta.messages.create({...params,stream},options);try{const props=await request._responseProps();
if(!stream)await request;return{request,props}}catch(error){if(!this._state.recoversFrom(turn,error))throw error}}}};
var BetaResumptionRequestChangedError=(()=>{class BetaResumptionRequestChangedError2 extends core_error.v7{}BetaResumptionRequestChangedError2._errorName="BetaResumptionRequestChangedError";
return BetaResumptionRequestChangedError2})();var BetaResumptionTokenInvalidError=(()=>{class BetaResumptionTokenInvalidError2 extends core_error.v7{
}BetaResumptionTokenInvalidError2._errorName="BetaResumptionTokenInvalidError";return BetaResumptionTokenInvalidError2})();
var BetaResumptionTokenRequiredError=(()=>{class BetaResumptionTokenRequiredError2 extends core_error.v7{}BetaResumptionTokenRequiredError2._errorName="BetaResumptionTokenRequiredError";
return BetaResumptionTokenRequiredError2})();var BetaResumptionTokenUnusableError=(()=>{class BetaResumptionTokenUnusableError2 extends core_error.v7{
}BetaResumptionTokenUnusableError2._errorName="BetaResumptionTokenUnusableError";
return BetaResumptionTokenUnusableError2})();var BetaResumptionTokenCheckUnavailableError=(()=>{class BetaResumptionTokenCheckUnavailableError2 extends core_error.Ed{
}BetaResumptionTokenCheckUnavailableError2._errorName="BetaResumptionTokenCheckUnavailableError";
return BetaResumptionTokenCheckUnavailableError2})();var Messages=(()=>{class Messages2 extends resource.h{constructor(){
super(...arguments);this.batches=new Batches(this._client)}create(params,options){const modifiedParams=transformOutputFormat(params);
const{betas,user_profile_id,workspace_id,...body}=modifiedParams;if(body.model in deprecated_models.$){console.warn(`The model '${body.model}' is deprecated and will reach end-of-life on ${deprecated_models.$[body.model]}
Please migrate to a newer model. Visit https://docs.anthropic.com/en/docs/resources/model-deprecations for more information.`)}if(models_to_warn_with_thinking_enabled.K.includes(body.model)&&body.thinking&&body.thinking.type==="enabled"){
console.warn(`Using Claude with ${body.model} and 'thinking.type=enabled' is deprecated. Use 'thinking.type=adaptive' instead which results in better model performance in our testing: https://platform.claude.com/docs/en/build-with-claude/adaptive-thinking`)}let timeout=options?.timeout??this._client._options.timeout;
if(!body.stream&&timeout==null){const maxNonstreamingTokens=constants.D[body.model]??void 0;
timeout=this._client.calculateNonstreamingTimeout(body.max_tokens,maxNonstreamingTokens)}const request={body,timeout:timeout??6e5,...options,headers:messagesCreateHeaders(modifiedParams,
options),stream:modifiedParams.stream??false,__qualifiers:{beta:"true"}};const call=this._client._tracer&&(0,tracing.rX)(this._client,"anthropic.messages.create",
options,(0,api_call.io)(this._client,request));(0,api_call.nl)(this._client,call,body);
const promise2=this._client.post("/v1/messages",{...request,__span:call});return call?promise2._thenUnwrap(data=>{(0,api_call.zS)(this._client,call,body,data);
return data}):promise2}parse(params,options){options={...options,headers:(0,internal_headers.db)([{"anthropic-beta":[...params.betas??[],"structured-outputs-2025-12-15"].toString()},
options?.headers])};return this.create(params,options).then(message=>parseBetaMessage(message,params,{logger:this._client.logger??console}))}stream(body,options){
return BetaMessageStream.createMessage(this,body,options,{client:this._client})}countTokens(params,options){const modifiedParams=transformOutputFormat(params);
const{betas,user_profile_id,workspace_id,...body}=modifiedParams;const request={body,...options,headers:(0,internal_headers.db)([{
"anthropic-beta":[...betas??[],"token-counting-2024-11-01"].toString(),...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"}};
return this._client.post("/v1/messages/count_tokens",{...request,__span:(0,tracing.rX)(this._client,"anthropic.messages.count_tokens",options,{
route:"/v1/messages/count_tokens",request})})}toolRunner(body,options){return new BetaToolRunner(this._client,body,options)}_toolRunnerThread(body){
assertOneOutputFormat(body);const{settings,thread,threadParams}=splitToolRunnerParams(body);
const state=new ThreadState({params:{...threadParams,unsupportedRequestBehavior:"continue_unthreaded"},options:{},threading:thread!==false&&this._client._supportsMessageThreads,
logger:(0,log.WG)(this._client)});return{thread:BetaMessageThread._fromState(this._client,state),settings}}thread(params,options){
return new BetaMessageThread(this._client,params,options)}}Messages2.BetaResumptionRequestChangedError=BetaResumptionRequestChangedError;
Messages2.BetaResumptionTokenInvalidError=BetaResumptionTokenInvalidError;Messages2.BetaResumptionTokenRequiredError=BetaResumptionTokenRequiredError;
Messages2.BetaResumptionTokenUnusableError=BetaResumptionTokenUnusableError;Messages2.BetaResumptionTokenCheckUnavailableError=BetaResumptionTokenCheckUnavailableError;
Messages2.Batches=Batches;Messages2.BetaToolRunner=BetaToolRunner;Messages2.ToolError=tools_ToolError.v;
return Messages2})();const BETA_BROWSER_MEMBER_NAME_VALUES=null;const BETA_CLIENT_TOOL_UNION_KEYS=["input_schema","name","allowed_callers","cache_control","defer_loading",
"description","eager_input_streaming","input_examples","strict","type","configs","display_height_px","display_width_px","display_number","enable_zoom","max_characters"];
const BETA_COMPUTER_MEMBER_NAME_VALUES=null}),41849:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a2:()=>BetaTagKeyArchivedError,dA:()=>BetaTagKeyNotListError,ou:()=>BetaTagValueArchivedError,kX:()=>BetaTagValueNotOnListError,
$v:()=>BetaTooManyListedTagValuesError,mL:()=>BetaTooManyUnlistedTagValuesError,OX:()=>BetaUnknownTagKeyError,sg:()=>ProjectTagKeys});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);
;class Values extends resource.h{create(projectTagKeyID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}/values`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.apps.project_tag_keys.values.create",
options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values",attributes:{"anthropic.organization.app.project_tag_key.id":projectTagKeyID}})})}list(projectTagKeyID,
params={},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}/values`,
pagination.ak,{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.apps.project_tag_keys.values.list",options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values",
queryParams:["include_archived","limit","page","prefix"],attributes:{"anthropic.organization.app.project_tag_key.id":projectTagKeyID}})})}}var error=__webpack_require__(13228);
;var BetaTagKeyArchivedError=(()=>{class BetaTagKeyArchivedError2 extends error.v7{}BetaTagKeyArchivedError2._errorName="BetaTagKeyArchivedError";
return BetaTagKeyArchivedError2})();var BetaTagKeyNotListError=(()=>{class BetaTagKeyNotListError2 extends error.v7{}BetaTagKeyNotListError2._errorName="BetaTagKeyNotListError";
return BetaTagKeyNotListError2})();var BetaTagValueArchivedError=(()=>{class BetaTagValueArchivedError2 extends error.v7{
}BetaTagValueArchivedError2._errorName="BetaTagValueArchivedError";return BetaTagValueArchivedError2})();
var BetaTagValueNotOnListError=(()=>{class BetaTagValueNotOnListError2 extends error.v7{}BetaTagValueNotOnListError2._errorName="BetaTagValueNotOnListError";
return BetaTagValueNotOnListError2})();var BetaTooManyListedTagValuesError=(()=>{class BetaTooManyListedTagValuesError2 extends error.v7{
}BetaTooManyListedTagValuesError2._errorName="BetaTooManyListedTagValuesError";return BetaTooManyListedTagValuesError2})();
var BetaTooManyUnlistedTagValuesError=(()=>{class BetaTooManyUnlistedTagValuesError2 extends error.v7{}BetaTooManyUnlistedTagValuesError2._errorName="BetaTooManyUnlistedTagValuesError";
return BetaTooManyUnlistedTagValuesError2})();var BetaUnknownTagKeyError=(()=>{class BetaUnknownTagKeyError2 extends error.v7{
}BetaUnknownTagKeyError2._errorName="BetaUnknownTagKeyError";return BetaUnknownTagKeyError2})();
var ProjectTagKeys=(()=>{class ProjectTagKeys2 extends resource.h{constructor(){super(...arguments);
this.values=new Values(this._client)}retrieve(projectTagKeyID,params={},options){const{betas}=params??{};
return this._client.get((0,path.Ae)`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.apps.project_tag_keys.retrieve",
options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}",attributes:{"anthropic.organization.app.project_tag_key.id":projectTagKeyID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/apps/project_tag_keys",pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.apps.project_tag_keys.list",options,{route:"/v1/organizations/apps/project_tag_keys",queryParams:["include_archived",
"limit","page"]})})}}ProjectTagKeys2.BetaTagKeyArchivedError=BetaTagKeyArchivedError;
ProjectTagKeys2.BetaTagKeyNotListError=BetaTagKeyNotListError;ProjectTagKeys2.BetaTagValueArchivedError=BetaTagValueArchivedError;
ProjectTagKeys2.BetaTagValueNotOnListError=BetaTagValueNotOnListError;ProjectTagKeys2.BetaTooManyListedTagValuesError=BetaTooManyListedTagValuesError;
ProjectTagKeys2.BetaTooManyUnlistedTagValuesError=BetaTooManyUnlistedTagValuesError;
ProjectTagKeys2.BetaUnknownTagKeyError=BetaUnknownTagKeyError;ProjectTagKeys2.Values=Values;
return ProjectTagKeys2})()}),71007:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
iC:()=>BetaCMEKFeatureUnsupportedError,V8:()=>BetaRBACGroupManagedSettingsNotFoundError,Ug:()=>BetaRBACGroupOrderLimitExceededError,Zr:()=>BetaSettingsDocumentLimitExceededError,
Gp:()=>BetaSettingsHistoryLimitExceededError,ZX:()=>ManagedSettings});var resource=__webpack_require__(28234);
var headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);;class Configuration extends resource.h{retrieve(params={
},options){const{betas}=params??{};return this._client.get("/v1/organizations/claude_code/managed_settings/configuration",{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.configuration.retrieve",options,{
route:"/v1/organizations/claude_code/managed_settings/configuration"})})}update(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/claude_code/managed_settings/configuration",{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.configuration.update",options,{
route:"/v1/organizations/claude_code/managed_settings/configuration"})})}};class RBACGroupDefault extends resource.h{retrieve(params={
},options){const{betas}=params??{};return this._client.get("/v1/organizations/claude_code/managed_settings/rbac_group_default",{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.rbac_group_default.retrieve",options,{
route:"/v1/organizations/claude_code/managed_settings/rbac_group_default"})})}update(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/claude_code/managed_settings/rbac_group_default",{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.rbac_group_default.update",options,{
route:"/v1/organizations/claude_code/managed_settings/rbac_group_default"})})}}var pagination=__webpack_require__(86966);
var path=__webpack_require__(50651);;class RBACGroups extends resource.h{retrieve(rbacGroupID,params={},options){const{betas}=params??{
};return this._client.get((0,path.Ae)`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.retrieve",options,{
route:"/v1/organizations/claude_code/managed_settings/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/claude_code/managed_settings/rbac_groups",pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.list",options,{
route:"/v1/organizations/claude_code/managed_settings/rbac_groups",queryParams:["limit","page"]})})}delete(rbacGroupID,params={
},options){const{betas}=params??{};return this._client.delete((0,path.Ae)`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.delete",options,{
route:"/v1/organizations/claude_code/managed_settings/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}set(rbacGroupID,
params,options){const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.set",options,{
route:"/v1/organizations/claude_code/managed_settings/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}}var error=__webpack_require__(13228);
;var BetaCMEKFeatureUnsupportedError=(()=>{class BetaCMEKFeatureUnsupportedError2 extends error.v7{}BetaCMEKFeatureUnsupportedError2._errorName="BetaCMEKFeatureUnsupportedError";
return BetaCMEKFeatureUnsupportedError2})();var BetaRBACGroupOrderLimitExceededError=(()=>{class BetaRBACGroupOrderLimitExceededError2 extends error.v7{
}BetaRBACGroupOrderLimitExceededError2._errorName="BetaRBACGroupOrderLimitExceededError";
return BetaRBACGroupOrderLimitExceededError2})();var BetaSettingsDocumentLimitExceededError=(()=>{class BetaSettingsDocumentLimitExceededError2 extends error.v7{
}BetaSettingsDocumentLimitExceededError2._errorName="BetaSettingsDocumentLimitExceededError";
return BetaSettingsDocumentLimitExceededError2})();var BetaSettingsHistoryLimitExceededError=(()=>{class BetaSettingsHistoryLimitExceededError2 extends error.v7{
}BetaSettingsHistoryLimitExceededError2._errorName="BetaSettingsHistoryLimitExceededError";
return BetaSettingsHistoryLimitExceededError2})();var BetaRBACGroupManagedSettingsNotFoundError=(()=>{class BetaRBACGroupManagedSettingsNotFoundError2 extends error.m_{
}BetaRBACGroupManagedSettingsNotFoundError2._errorName="BetaRBACGroupManagedSettingsNotFoundError";
return BetaRBACGroupManagedSettingsNotFoundError2})();var ManagedSettings=(()=>{class ManagedSettings2 extends resource.h{
constructor(){super(...arguments);this.configuration=new Configuration(this._client);
this.rbacGroups=new RBACGroups(this._client);this.rbacGroupDefault=new RBACGroupDefault(this._client)}}ManagedSettings2.BetaCMEKFeatureUnsupportedError=BetaCMEKFeatureUnsupportedError;
ManagedSettings2.BetaRBACGroupOrderLimitExceededError=BetaRBACGroupOrderLimitExceededError;
ManagedSettings2.BetaSettingsDocumentLimitExceededError=BetaSettingsDocumentLimitExceededError;
ManagedSettings2.BetaSettingsHistoryLimitExceededError=BetaSettingsHistoryLimitExceededError;
ManagedSettings2.BetaRBACGroupManagedSettingsNotFoundError=BetaRBACGroupManagedSettingsNotFoundError;
ManagedSettings2.Configuration=Configuration;ManagedSettings2.RBACGroups=RBACGroups;
ManagedSettings2.RBACGroupDefault=RBACGroupDefault;return ManagedSettings2})()}),29710:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EU:()=>BetaAPIKeyScopeMissingError,ju:()=>BetaBundleAttachmentNotSupportedError,z8:()=>BetaBundleLimitExceededError,C6:()=>BetaBundleOnCallError,
$r:()=>BetaClaudeTagCredentialsNotEnabledError,Td:()=>BetaClaudeTagWritesNotEnabledError,l3:()=>BetaComplianceConfigurationRestrictedError,lW:()=>BetaDomainAlreadyExistsError,
f8:()=>BetaDomainLimitExceededError,L$:()=>BetaDomainReadOnlyError,uT:()=>BetaOrganizationLevelScopedAPIKeyRequiredError,eS:()=>BetaPluginLimitExceededError,gI:()=>BetaPluginNotAvailableError,
XQ:()=>BetaRepositoryLimitExceededError,ny:()=>BetaRepositoryNotAvailableError,N8:()=>BetaRepositoryReadOnlyError,Ff:()=>BetaRepositoryRenamedError,Lw:()=>BetaRepositoryWritableError,
BQ:()=>BetaSlackChannelSetUpEnvironmentNotFoundError,Ky:()=>BetaSlackChannelSetUpSettingsConflictError,WB:()=>BetaSlackChannelSetUpSettingsRefusedError,NO:()=>ClaudeTag});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);
;class SlackChannels extends resource.h{create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/claude_tag/slack_channels",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},
options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.slack_channels.create",options,{
route:"/v1/organizations/claude_tag/slack_channels",createdIDAttribute:"anthropic.organization.claude_tag.slack_channel.id"})})}retrieve(id2,params={
},options){const{betas,...query}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/slack_channels/${id2}`,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.slack_channels.retrieve",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",
queryParams:["include_inherited"],attributes:{"anthropic.organization.claude_tag.slack_channel.id":id2}})})}update(id2,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/slack_channels/${id2}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.slack_channels.update",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",attributes:{
"anthropic.organization.claude_tag.slack_channel.id":id2}})})}list(params,options){const{betas,...query}=params;
return this._client.getAPIList("/v1/organizations/claude_tag/slack_channels",pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.slack_channels.list",options,{route:"/v1/organizations/claude_tag/slack_channels",queryParams:["include_inherited","limit","page",
"slack_channel_id","slack_workspace_id"]})})}delete(id2,params={},options){const{betas}=params??{};
return this._client.delete((0,path.Ae)`/v1/organizations/claude_tag/slack_channels/${id2}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.slack_channels.delete",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",attributes:{
"anthropic.organization.claude_tag.slack_channel.id":id2}})})}};class SlackWorkspaces extends resource.h{retrieve(id2,params={
},options){const{betas,...query}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/slack_workspaces/${id2}`,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.slack_workspaces.retrieve",options,{route:"/v1/organizations/claude_tag/slack_workspaces/{id}",
queryParams:["include_inherited"],attributes:{"anthropic.organization.claude_tag.slack_workspace.id":id2}})})}update(id2,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/slack_workspaces/${id2}`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.slack_workspaces.update",options,{route:"/v1/organizations/claude_tag/slack_workspaces/{id}",
attributes:{"anthropic.organization.claude_tag.slack_workspace.id":id2}})})}list(params={},options){const{betas,...query}=params??{
};return this._client.getAPIList("/v1/organizations/claude_tag/slack_workspaces",pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.slack_workspaces.list",options,{route:"/v1/organizations/claude_tag/slack_workspaces",queryParams:["include_inherited","limit",
"page","slack_workspace_id"]})})}};class Credentials extends resource.h{create(bundleID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/credentials`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","token_endpoint"]],
__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.credentials.create",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID},createdIDAttribute:"anthropic.organization.claude_tag.bundle.credential.id"})})}retrieve(credentialID,
params,options){const{bundle_id,betas}=params;return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,
{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["auth","token_endpoint"]],__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.credentials.retrieve",
options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,
"anthropic.organization.claude_tag.bundle.credential.id":credentialID}})})}update(credentialID,params,options){const{bundle_id,betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","token_endpoint"]],
__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.credentials.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.credential.id":credentialID}})})}list(bundleID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/credentials`,pagination.ak,
{query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["data","auth","token_endpoint"]],__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.credentials.list",
options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials",queryParams:["limit","page"],attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(credentialID,
params,options){const{bundle_id,betas}=params;return this._client.delete((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,
{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.credentials.delete",options,{
route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.credential.id":credentialID}})})}};
class Domains extends resource.h{create(bundleID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/domains`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.bundles.domains.create",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains",attributes:{
"anthropic.organization.claude_tag.bundle.id":bundleID},createdIDAttribute:"anthropic.organization.claude_tag.bundle.domain.id"})})}retrieve(domainID,params,options){
const{bundle_id,betas}=params;return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.domains.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}update(domainID,params,options){
const{bundle_id,betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.domains.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}list(bundleID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/domains`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.domains.list",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains",
queryParams:["limit","page"],attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(domainID,params,options){
const{bundle_id,betas}=params;return this._client.delete((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.domains.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}};
class Plugins extends resource.h{retrieve(bundleID,params={},options){const{betas}=params??{};
return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/plugins`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.bundles.plugins.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/plugins",attributes:{
"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/plugins`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.bundles.plugins.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/plugins",attributes:{
"anthropic.organization.claude_tag.bundle.id":bundleID}})})}};class Repositories extends resource.h{retrieve(bundleID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/repositories`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.repositories.retrieve",options,{
route:"/v1/organizations/claude_tag/bundles/{bundle_id}/repositories",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,
options){const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/repositories`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.repositories.update",options,{
route:"/v1/organizations/claude_tag/bundles/{bundle_id}/repositories",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}};
class Targets extends resource.h{create(bundleID,params,options){const{target,betas}=params;
return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/targets`,{body:target,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.bundles.targets.create",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets",attributes:{
"anthropic.organization.claude_tag.bundle.id":bundleID},createdIDAttribute:"anthropic.organization.claude_tag.bundle.target.id"})})}retrieve(targetID,params,options){
const{bundle_id,betas}=params;return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/targets/${targetID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.targets.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets/{target_id}",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.target.id":targetID}})})}list(bundleID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}/targets`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.targets.list",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets",
queryParams:["limit","page"],attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(targetID,params,options){
const{bundle_id,betas}=params;return this._client.delete((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundle_id}/targets/${targetID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.targets.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets/{target_id}",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.target.id":targetID}})})}};
var Bundles=(()=>{class Bundles2 extends resource.h{constructor(){super(...arguments);
this.plugins=new Plugins(this._client);this.repositories=new Repositories(this._client);
this.credentials=new Credentials(this._client);this.domains=new Domains(this._client);
this.targets=new Targets(this._client)}create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/claude_tag/bundles",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},
options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.create",options,{
route:"/v1/organizations/claude_tag/bundles",createdIDAttribute:"anthropic.organization.claude_tag.bundle.id"})})}retrieve(bundleID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.claude_tag.bundles.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}",
attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/claude_tag/bundles/${bundleID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.bundles.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}",attributes:{
"anthropic.organization.claude_tag.bundle.id":bundleID}})})}list(params={},options){const{betas,...query}=params??{};
return this._client.getAPIList("/v1/organizations/claude_tag/bundles",pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.claude_tag.bundles.list",options,{route:"/v1/organizations/claude_tag/bundles",queryParams:["limit","page"]})})}}Bundles2.Plugins=Plugins;
Bundles2.Repositories=Repositories;Bundles2.Credentials=Credentials;Bundles2.Domains=Domains;
Bundles2.Targets=Targets;return Bundles2})();var error=__webpack_require__(13228);
;var BetaBundleAttachmentNotSupportedError=(()=>{class BetaBundleAttachmentNotSupportedError2 extends error.v7{}BetaBundleAttachmentNotSupportedError2._errorName="BetaBundleAttachmentNotSupportedError";
return BetaBundleAttachmentNotSupportedError2})();var BetaBundleLimitExceededError=(()=>{class BetaBundleLimitExceededError2 extends error.v7{
}BetaBundleLimitExceededError2._errorName="BetaBundleLimitExceededError";return BetaBundleLimitExceededError2})();
var BetaBundleOnCallError=(()=>{class BetaBundleOnCallError2 extends error.v7{}BetaBundleOnCallError2._errorName="BetaBundleOnCallError";
return BetaBundleOnCallError2})();var BetaDomainLimitExceededError=(()=>{class BetaDomainLimitExceededError2 extends error.v7{
}BetaDomainLimitExceededError2._errorName="BetaDomainLimitExceededError";return BetaDomainLimitExceededError2})();
var BetaDomainReadOnlyError=(()=>{class BetaDomainReadOnlyError2 extends error.v7{}BetaDomainReadOnlyError2._errorName="BetaDomainReadOnlyError";
return BetaDomainReadOnlyError2})();var BetaPluginLimitExceededError=(()=>{class BetaPluginLimitExceededError2 extends error.v7{
}BetaPluginLimitExceededError2._errorName="BetaPluginLimitExceededError";return BetaPluginLimitExceededError2})();
var BetaPluginNotAvailableError=(()=>{class BetaPluginNotAvailableError2 extends error.v7{}BetaPluginNotAvailableError2._errorName="BetaPluginNotAvailableError";
return BetaPluginNotAvailableError2})();var BetaRepositoryLimitExceededError=(()=>{class BetaRepositoryLimitExceededError2 extends error.v7{
}BetaRepositoryLimitExceededError2._errorName="BetaRepositoryLimitExceededError";
return BetaRepositoryLimitExceededError2})();var BetaRepositoryNotAvailableError=(()=>{class BetaRepositoryNotAvailableError2 extends error.v7{
}BetaRepositoryNotAvailableError2._errorName="BetaRepositoryNotAvailableError";return BetaRepositoryNotAvailableError2})();
var BetaRepositoryReadOnlyError=(()=>{class BetaRepositoryReadOnlyError2 extends error.v7{}BetaRepositoryReadOnlyError2._errorName="BetaRepositoryReadOnlyError";
return BetaRepositoryReadOnlyError2})();var BetaRepositoryRenamedError=(()=>{class BetaRepositoryRenamedError2 extends error.v7{
}BetaRepositoryRenamedError2._errorName="BetaRepositoryRenamedError";return BetaRepositoryRenamedError2})();
var BetaRepositoryWritableError=(()=>{class BetaRepositoryWritableError2 extends error.v7{}BetaRepositoryWritableError2._errorName="BetaRepositoryWritableError";
return BetaRepositoryWritableError2})();var BetaSlackChannelSetUpSettingsRefusedError=(()=>{class BetaSlackChannelSetUpSettingsRefusedError2 extends error.v7{
}BetaSlackChannelSetUpSettingsRefusedError2._errorName="BetaSlackChannelSetUpSettingsRefusedError";
return BetaSlackChannelSetUpSettingsRefusedError2})();var BetaAPIKeyScopeMissingError=(()=>{class BetaAPIKeyScopeMissingError2 extends error.Ll{
}BetaAPIKeyScopeMissingError2._errorName="BetaAPIKeyScopeMissingError";return BetaAPIKeyScopeMissingError2})();
var BetaClaudeTagCredentialsNotEnabledError=(()=>{class BetaClaudeTagCredentialsNotEnabledError2 extends error.Ll{}BetaClaudeTagCredentialsNotEnabledError2._errorName="BetaClaudeTagCredentialsNotEnabledError";
return BetaClaudeTagCredentialsNotEnabledError2})();var BetaClaudeTagWritesNotEnabledError=(()=>{class BetaClaudeTagWritesNotEnabledError2 extends error.Ll{
}BetaClaudeTagWritesNotEnabledError2._errorName="BetaClaudeTagWritesNotEnabledError";
return BetaClaudeTagWritesNotEnabledError2})();var BetaComplianceConfigurationRestrictedError=(()=>{class BetaComplianceConfigurationRestrictedError2 extends error.Ll{
}BetaComplianceConfigurationRestrictedError2._errorName="BetaComplianceConfigurationRestrictedError";
return BetaComplianceConfigurationRestrictedError2})();var BetaOrganizationLevelScopedAPIKeyRequiredError=(()=>{class BetaOrganizationLevelScopedAPIKeyRequiredError2 extends error.Ll{
}BetaOrganizationLevelScopedAPIKeyRequiredError2._errorName="BetaOrganizationLevelScopedAPIKeyRequiredError";
return BetaOrganizationLevelScopedAPIKeyRequiredError2})();var BetaSlackChannelSetUpEnvironmentNotFoundError=(()=>{class BetaSlackChannelSetUpEnvironmentNotFoundError2 extends error.m_{
}BetaSlackChannelSetUpEnvironmentNotFoundError2._errorName="BetaSlackChannelSetUpEnvironmentNotFoundError";
return BetaSlackChannelSetUpEnvironmentNotFoundError2})();var BetaDomainAlreadyExistsError=(()=>{class BetaDomainAlreadyExistsError2 extends error.fK{
}BetaDomainAlreadyExistsError2._errorName="BetaDomainAlreadyExistsError";return BetaDomainAlreadyExistsError2})();
var BetaSlackChannelSetUpSettingsConflictError=(()=>{class BetaSlackChannelSetUpSettingsConflictError2 extends error.fK{
}BetaSlackChannelSetUpSettingsConflictError2._errorName="BetaSlackChannelSetUpSettingsConflictError";
return BetaSlackChannelSetUpSettingsConflictError2})();var ClaudeTag=(()=>{class ClaudeTag2 extends resource.h{constructor(){
super(...arguments);this.slackChannels=new SlackChannels(this._client);this.slackWorkspaces=new SlackWorkspaces(this._client);
this.bundles=new Bundles(this._client)}}ClaudeTag2.BetaBundleAttachmentNotSupportedError=BetaBundleAttachmentNotSupportedError;
ClaudeTag2.BetaBundleLimitExceededError=BetaBundleLimitExceededError;ClaudeTag2.BetaBundleOnCallError=BetaBundleOnCallError;
ClaudeTag2.BetaDomainLimitExceededError=BetaDomainLimitExceededError;ClaudeTag2.BetaDomainReadOnlyError=BetaDomainReadOnlyError;
ClaudeTag2.BetaPluginLimitExceededError=BetaPluginLimitExceededError;ClaudeTag2.BetaPluginNotAvailableError=BetaPluginNotAvailableError;
ClaudeTag2.BetaRepositoryLimitExceededError=BetaRepositoryLimitExceededError;ClaudeTag2.BetaRepositoryNotAvailableError=BetaRepositoryNotAvailableError;
ClaudeTag2.BetaRepositoryReadOnlyError=BetaRepositoryReadOnlyError;ClaudeTag2.BetaRepositoryRenamedError=BetaRepositoryRenamedError;
ClaudeTag2.BetaRepositoryWritableError=BetaRepositoryWritableError;ClaudeTag2.BetaSlackChannelSetUpSettingsRefusedError=BetaSlackChannelSetUpSettingsRefusedError;
ClaudeTag2.BetaAPIKeyScopeMissingError=BetaAPIKeyScopeMissingError;ClaudeTag2.BetaClaudeTagCredentialsNotEnabledError=BetaClaudeTagCredentialsNotEnabledError;
ClaudeTag2.BetaClaudeTagWritesNotEnabledError=BetaClaudeTagWritesNotEnabledError;
ClaudeTag2.BetaComplianceConfigurationRestrictedError=BetaComplianceConfigurationRestrictedError;
ClaudeTag2.BetaOrganizationLevelScopedAPIKeyRequiredError=BetaOrganizationLevelScopedAPIKeyRequiredError;
ClaudeTag2.BetaSlackChannelSetUpEnvironmentNotFoundError=BetaSlackChannelSetUpEnvironmentNotFoundError;
ClaudeTag2.BetaDomainAlreadyExistsError=BetaDomainAlreadyExistsError;ClaudeTag2.BetaSlackChannelSetUpSettingsConflictError=BetaSlackChannelSetUpSettingsConflictError;
ClaudeTag2.SlackChannels=SlackChannels;ClaudeTag2.SlackWorkspaces=SlackWorkspaces;
ClaudeTag2.Bundles=Bundles;return ClaudeTag2})()}),17299:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{bc:()=>ConnectorRequestBlocks,hq:()=>BetaBlockNotRecordedError,pz:()=>BetaBlockNotRemovedError});
var _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28234);var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);
var _core_pagination_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(86966);
var _internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87230);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(86514);
var _internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(50651);
var BetaBlockNotRecordedError=(()=>{class BetaBlockNotRecordedError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.us{
}BetaBlockNotRecordedError2._errorName="BetaBlockNotRecordedError";return BetaBlockNotRecordedError2})();
var BetaBlockNotRemovedError=(()=>{class BetaBlockNotRemovedError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.us{
}BetaBlockNotRemovedError2._errorName="BetaBlockNotRemovedError";return BetaBlockNotRemovedError2})();
var ConnectorRequestBlocks=(()=>{class ConnectorRequestBlocks2 extends _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__.h{
retrieve(directoryConnectorID,params={},options){const{betas,...query}=params??{};
return this._client.get((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,{
query,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,"anthropic.organization.connector_request_blocks.retrieve",
options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",queryParams:["organization_id"],attributes:{
"anthropic.organization.connector_request_block.id":directoryConnectorID}})})}list(params={},options){const{betas,...query}=params??{
};return this._client.getAPIList("/v1/organizations/connector_request_blocks",_core_pagination_mjs__WEBPACK_IMPORTED_MODULE_5__.ak,{
query,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,"anthropic.organization.connector_request_blocks.list",
options,{route:"/v1/organizations/connector_request_blocks",queryParams:["limit","organization_id","page"]})})}delete(directoryConnectorID,params={
},options){const{betas}=params??{};return this._client.delete((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,"anthropic.organization.connector_request_blocks.delete",
options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",attributes:{"anthropic.organization.connector_request_block.id":directoryConnectorID}})})}set(directoryConnectorID,
params={},options){const{betas}=params??{};return this._client.post((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,"anthropic.organization.connector_request_blocks.set",options,
{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",attributes:{"anthropic.organization.connector_request_block.id":directoryConnectorID}})})}}ConnectorRequestBlocks2.BetaBlockNotRecordedError=BetaBlockNotRecordedError;
ConnectorRequestBlocks2.BetaBlockNotRemovedError=BetaBlockNotRemovedError;return ConnectorRequestBlocks2})()}),20862:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Uc:()=>BetaConnectorRequestApprovedError,KV:()=>BetaConnectorRequestDeniedError,rZ:()=>BetaTooManyConnectorRequestsError,
W7:()=>ConnectorRequests});var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);
;class Requesters extends resource.h{list(directoryConnectorID,params={},options){const{betas,...query}=params??{};
return this._client.getAPIList((0,path.Ae)`/v1/organizations/connector_requests/${directoryConnectorID}/requesters`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connector_requests.requesters.list",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}/requesters",
queryParams:["actor_ids","limit","organization_id","page","resolution_ids","status"],attributes:{"anthropic.organization.connector_request.id":directoryConnectorID}})})}}var error=__webpack_require__(13228);
;var BetaConnectorRequestApprovedError=(()=>{class BetaConnectorRequestApprovedError2 extends error.v7{}BetaConnectorRequestApprovedError2._errorName="BetaConnectorRequestApprovedError";
return BetaConnectorRequestApprovedError2})();var BetaConnectorRequestDeniedError=(()=>{class BetaConnectorRequestDeniedError2 extends error.v7{
}BetaConnectorRequestDeniedError2._errorName="BetaConnectorRequestDeniedError";return BetaConnectorRequestDeniedError2})();
var BetaTooManyConnectorRequestsError=(()=>{class BetaTooManyConnectorRequestsError2 extends error.v7{}BetaTooManyConnectorRequestsError2._errorName="BetaTooManyConnectorRequestsError";
return BetaTooManyConnectorRequestsError2})();var ConnectorRequests=(()=>{class ConnectorRequests2 extends resource.h{constructor(){
super(...arguments);this.requesters=new Requesters(this._client)}retrieve(directoryConnectorID,params={},options){const{
betas,...query}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/connector_requests/${directoryConnectorID}`,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connector_requests.retrieve",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}",
queryParams:["organization_id"],attributes:{"anthropic.organization.connector_request.id":directoryConnectorID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/connector_requests",pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connector_requests.list",options,{route:"/v1/organizations/connector_requests",queryParams:["actor_ids",
"directory_connector_ids","limit","organization_id","page","status"]})})}approve(directoryConnectorID,params={},options){
const{betas}=params??{};return this._client.post((0,path.Ae)`/v1/organizations/connector_requests/${directoryConnectorID}/approve`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connector_requests.approve",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}/approve",
attributes:{"anthropic.organization.connector_request.id":directoryConnectorID}})})}deny(directoryConnectorID,params={},options){
const{betas,...body}=params??{};return this._client.post((0,path.Ae)`/v1/organizations/connector_requests/${directoryConnectorID}/deny`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connector_requests.deny",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}/deny",
attributes:{"anthropic.organization.connector_request.id":directoryConnectorID}})})}}ConnectorRequests2.BetaConnectorRequestApprovedError=BetaConnectorRequestApprovedError;
ConnectorRequests2.BetaConnectorRequestDeniedError=BetaConnectorRequestDeniedError;
ConnectorRequests2.BetaTooManyConnectorRequestsError=BetaTooManyConnectorRequestsError;
ConnectorRequests2.Requesters=Requesters;return ConnectorRequests2})()}),34536:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{qb:()=>BetaConnectorPreviouslyRemovedError,vK:()=>BetaConnectorRequiresSetupError,sw:()=>BetaConnectorUnavailableError,
uj:()=>BetaTooManyConnectorsError,Nw:()=>Connectors});var resource=__webpack_require__(28234);
var pagination=__webpack_require__(86966);var headers=__webpack_require__(87230);
var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);;class RBACRoles extends resource.h{list(connectorID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/connectors/${connectorID}/rbac_roles`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connectors.rbac_roles.list",options,{route:"/v1/organizations/connectors/{connector_id}/rbac_roles",
queryParams:["limit","organization_id","page"],attributes:{"anthropic.organization.connector.id":connectorID}})})}}var error=__webpack_require__(13228);
;var BetaConnectorPreviouslyRemovedError=(()=>{class BetaConnectorPreviouslyRemovedError2 extends error.v7{}BetaConnectorPreviouslyRemovedError2._errorName="BetaConnectorPreviouslyRemovedError";
return BetaConnectorPreviouslyRemovedError2})();var BetaConnectorRequiresSetupError=(()=>{class BetaConnectorRequiresSetupError2 extends error.v7{
}BetaConnectorRequiresSetupError2._errorName="BetaConnectorRequiresSetupError";return BetaConnectorRequiresSetupError2})();
var BetaConnectorUnavailableError=(()=>{class BetaConnectorUnavailableError2 extends error.v7{}BetaConnectorUnavailableError2._errorName="BetaConnectorUnavailableError";
return BetaConnectorUnavailableError2})();var BetaTooManyConnectorsError=(()=>{class BetaTooManyConnectorsError2 extends error.v7{
}BetaTooManyConnectorsError2._errorName="BetaTooManyConnectorsError";return BetaTooManyConnectorsError2})();
var Connectors=(()=>{class Connectors2 extends resource.h{constructor(){super(...arguments);
this.rbacRoles=new RBACRoles(this._client)}retrieve(connectorID,params={},options){const{betas,...query}=params??{};
return this._client.get((0,path.Ae)`/v1/organizations/connectors/${connectorID}`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connectors.retrieve",
options,{route:"/v1/organizations/connectors/{connector_id}",queryParams:["organization_id"],attributes:{"anthropic.organization.connector.id":connectorID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/connectors",pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.connectors.list",options,{route:"/v1/organizations/connectors",queryParams:["created_at[gt]",
"created_at[gte]","created_at[lt]","created_at[lte]","directory_connector_ids","enabled","installation_source","limit","organization_id","page"]})})}}Connectors2.BetaConnectorPreviouslyRemovedError=BetaConnectorPreviouslyRemovedError;
Connectors2.BetaConnectorRequiresSetupError=BetaConnectorRequiresSetupError;Connectors2.BetaConnectorUnavailableError=BetaConnectorUnavailableError;
Connectors2.BetaTooManyConnectorsError=BetaTooManyConnectorsError;Connectors2.RBACRoles=RBACRoles;
return Connectors2})()}),54482:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
IX:()=>BetaInvalidStorageARNError,NW:()=>BetaExternalStorageInUseError,QN:()=>BetaGrantRequiredError,Si:()=>BetaStorageVerificationFailedError,TH:()=>BetaProviderNotAllowedError,
Vu:()=>BetaExternalStorageNotAvailableError,WE:()=>BetaUnsupportedRegionError,_v:()=>BetaStorageProfileStillRequiredError,_z:()=>BetaStorageAlreadyRegisteredError,
eu:()=>BetaStorageCapacityReachedError,ig:()=>BetaStorageChangedConcurrentlyError,oH:()=>BetaStorageAttachLimitReachedError,oS:()=>BetaStorageNotAttachableError,
xb:()=>ExternalStorage,z5:()=>BetaExternalStorageInWorkspacePolicyError});var _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28234);
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);var _core_pagination_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(86966);
var _internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87230);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(86514);
var _internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(50651);
var BetaExternalStorageInUseError=(()=>{class BetaExternalStorageInUseError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaExternalStorageInUseError2._errorName="BetaExternalStorageInUseError";return BetaExternalStorageInUseError2})();
var BetaExternalStorageInWorkspacePolicyError=(()=>{class BetaExternalStorageInWorkspacePolicyError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaExternalStorageInWorkspacePolicyError2._errorName="BetaExternalStorageInWorkspacePolicyError";
return BetaExternalStorageInWorkspacePolicyError2})();var BetaExternalStorageNotAvailableError=(()=>{class BetaExternalStorageNotAvailableError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaExternalStorageNotAvailableError2._errorName="BetaExternalStorageNotAvailableError";
return BetaExternalStorageNotAvailableError2})();var BetaGrantRequiredError=(()=>{class BetaGrantRequiredError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaGrantRequiredError2._errorName="BetaGrantRequiredError";return BetaGrantRequiredError2})();
var BetaInvalidStorageARNError=(()=>{class BetaInvalidStorageARNError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaInvalidStorageARNError2._errorName="BetaInvalidStorageARNError";return BetaInvalidStorageARNError2})();
var BetaProviderNotAllowedError=(()=>{class BetaProviderNotAllowedError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaProviderNotAllowedError2._errorName="BetaProviderNotAllowedError";return BetaProviderNotAllowedError2})();
var BetaStorageAttachLimitReachedError=(()=>{class BetaStorageAttachLimitReachedError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaStorageAttachLimitReachedError2._errorName="BetaStorageAttachLimitReachedError";
return BetaStorageAttachLimitReachedError2})();var BetaStorageCapacityReachedError=(()=>{class BetaStorageCapacityReachedError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaStorageCapacityReachedError2._errorName="BetaStorageCapacityReachedError";return BetaStorageCapacityReachedError2})();
var BetaStorageNotAttachableError=(()=>{class BetaStorageNotAttachableError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaStorageNotAttachableError2._errorName="BetaStorageNotAttachableError";return BetaStorageNotAttachableError2})();
var BetaStorageProfileStillRequiredError=(()=>{class BetaStorageProfileStillRequiredError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaStorageProfileStillRequiredError2._errorName="BetaStorageProfileStillRequiredError";
return BetaStorageProfileStillRequiredError2})();var BetaStorageVerificationFailedError=(()=>{class BetaStorageVerificationFailedError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaStorageVerificationFailedError2._errorName="BetaStorageVerificationFailedError";
return BetaStorageVerificationFailedError2})();var BetaUnsupportedRegionError=(()=>{class BetaUnsupportedRegionError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaUnsupportedRegionError2._errorName="BetaUnsupportedRegionError";return BetaUnsupportedRegionError2})();
var BetaStorageAlreadyRegisteredError=(()=>{class BetaStorageAlreadyRegisteredError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.fK{
}BetaStorageAlreadyRegisteredError2._errorName="BetaStorageAlreadyRegisteredError";
return BetaStorageAlreadyRegisteredError2})();var BetaStorageChangedConcurrentlyError=(()=>{class BetaStorageChangedConcurrentlyError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.fK{
}BetaStorageChangedConcurrentlyError2._errorName="BetaStorageChangedConcurrentlyError";
return BetaStorageChangedConcurrentlyError2})();var ExternalStorage=(()=>{class ExternalStorage2 extends _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__.h{
create(params,options){const{betas,...body}=params;return this._client.post("/v1/organizations/external_storage",{body,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{
"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,
"anthropic.organization.external_storage.create",options,{route:"/v1/organizations/external_storage",createdIDAttribute:"anthropic.organization.external_storage.id"})})}retrieve(externalStorageID,
params={},options){const{betas}=params??{};return this._client.get((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_4__.Ae)`/v1/organizations/external_storage/${externalStorageID}`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.external_storage.retrieve",options,
{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.organization.external_storage.id":externalStorageID}})})}update(externalStorageID,
params,options){const{betas,...body}=params;return this._client.post((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_4__.Ae)`/v1/organizations/external_storage/${externalStorageID}`,
{body,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.external_storage.update",options,
{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.organization.external_storage.id":externalStorageID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/external_storage",_core_pagination_mjs__WEBPACK_IMPORTED_MODULE_5__.ak,
{query,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.external_storage.list",options,
{route:"/v1/organizations/external_storage",queryParams:["limit","page","user_profile_ids"]})})}delete(externalStorageID,params={
},options){const{betas}=params??{};return this._client.delete((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_4__.Ae)`/v1/organizations/external_storage/${externalStorageID}`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.external_storage.delete",options,
{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.organization.external_storage.id":externalStorageID}})})}activate(externalStorageID,
params={},options){const{betas}=params??{};return this._client.post((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_4__.Ae)`/v1/organizations/external_storage/${externalStorageID}/activate`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.external_storage.activate",options,
{route:"/v1/organizations/external_storage/{external_storage_id}/activate",attributes:{"anthropic.organization.external_storage.id":externalStorageID}})})}}ExternalStorage2.BetaExternalStorageInUseError=BetaExternalStorageInUseError;
ExternalStorage2.BetaExternalStorageInWorkspacePolicyError=BetaExternalStorageInWorkspacePolicyError;
ExternalStorage2.BetaExternalStorageNotAvailableError=BetaExternalStorageNotAvailableError;
ExternalStorage2.BetaGrantRequiredError=BetaGrantRequiredError;ExternalStorage2.BetaInvalidStorageARNError=BetaInvalidStorageARNError;
ExternalStorage2.BetaProviderNotAllowedError=BetaProviderNotAllowedError;ExternalStorage2.BetaStorageAttachLimitReachedError=BetaStorageAttachLimitReachedError;
ExternalStorage2.BetaStorageCapacityReachedError=BetaStorageCapacityReachedError;
ExternalStorage2.BetaStorageNotAttachableError=BetaStorageNotAttachableError;ExternalStorage2.BetaStorageProfileStillRequiredError=BetaStorageProfileStillRequiredError;
ExternalStorage2.BetaStorageVerificationFailedError=BetaStorageVerificationFailedError;
ExternalStorage2.BetaUnsupportedRegionError=BetaUnsupportedRegionError;ExternalStorage2.BetaStorageAlreadyRegisteredError=BetaStorageAlreadyRegisteredError;
ExternalStorage2.BetaStorageChangedConcurrentlyError=BetaStorageChangedConcurrentlyError;
return ExternalStorage2})()}),61284:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
B2:()=>BetaIPAllowlistDuplicateRangeError,Hd:()=>BetaIPAllowlistWouldLockOutError,U7:()=>BetaIPAllowlistBusyError,Z0:()=>BetaIPAllowlistCannotRemoveLastRangeError,
dO:()=>BetaIPAllowlistTooManyChangesError,ds:()=>BetaIPAllowlistVersionMismatchError,ib:()=>BetaIPAllowlistChangesDisabledError,oF:()=>BetaIPAllowlistTooManyRangesError,
uE:()=>BetaIPAllowlistRangeTooBroadError,xE:()=>IPAllowlist});var _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28234);
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);var _internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87230);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(86514);
var BetaIPAllowlistCannotRemoveLastRangeError=(()=>{class BetaIPAllowlistCannotRemoveLastRangeError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaIPAllowlistCannotRemoveLastRangeError2._errorName="BetaIPAllowlistCannotRemoveLastRangeError";
return BetaIPAllowlistCannotRemoveLastRangeError2})();var BetaIPAllowlistDuplicateRangeError=(()=>{class BetaIPAllowlistDuplicateRangeError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaIPAllowlistDuplicateRangeError2._errorName="BetaIPAllowlistDuplicateRangeError";
return BetaIPAllowlistDuplicateRangeError2})();var BetaIPAllowlistRangeTooBroadError=(()=>{class BetaIPAllowlistRangeTooBroadError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaIPAllowlistRangeTooBroadError2._errorName="BetaIPAllowlistRangeTooBroadError";
return BetaIPAllowlistRangeTooBroadError2})();var BetaIPAllowlistTooManyChangesError=(()=>{class BetaIPAllowlistTooManyChangesError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaIPAllowlistTooManyChangesError2._errorName="BetaIPAllowlistTooManyChangesError";
return BetaIPAllowlistTooManyChangesError2})();var BetaIPAllowlistTooManyRangesError=(()=>{class BetaIPAllowlistTooManyRangesError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaIPAllowlistTooManyRangesError2._errorName="BetaIPAllowlistTooManyRangesError";
return BetaIPAllowlistTooManyRangesError2})();var BetaIPAllowlistWouldLockOutError=(()=>{class BetaIPAllowlistWouldLockOutError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaIPAllowlistWouldLockOutError2._errorName="BetaIPAllowlistWouldLockOutError";
return BetaIPAllowlistWouldLockOutError2})();var BetaIPAllowlistChangesDisabledError=(()=>{class BetaIPAllowlistChangesDisabledError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.Ll{
}BetaIPAllowlistChangesDisabledError2._errorName="BetaIPAllowlistChangesDisabledError";
return BetaIPAllowlistChangesDisabledError2})();var BetaIPAllowlistBusyError=(()=>{class BetaIPAllowlistBusyError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.fK{
}BetaIPAllowlistBusyError2._errorName="BetaIPAllowlistBusyError";return BetaIPAllowlistBusyError2})();
var BetaIPAllowlistVersionMismatchError=(()=>{class BetaIPAllowlistVersionMismatchError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.fK{
}BetaIPAllowlistVersionMismatchError2._errorName="BetaIPAllowlistVersionMismatchError";
return BetaIPAllowlistVersionMismatchError2})();var IPAllowlist=(()=>{class IPAllowlist2 extends _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__.h{
retrieve(params={},options){const{betas}=params??{};return this._client.get("/v1/organizations/ip_allowlist",{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{
"anthropic-beta":[...betas??[],"admin-ip-allowlist-2026-10-22"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,
"anthropic.organization.ip_allowlist.retrieve",options,{route:"/v1/organizations/ip_allowlist"})})}update(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/ip_allowlist",{body,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_2__.db)([{
"anthropic-beta":[...betas??[],"admin-ip-allowlist-2026-10-22"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,
"anthropic.organization.ip_allowlist.update",options,{route:"/v1/organizations/ip_allowlist"})})}}IPAllowlist2.BetaIPAllowlistCannotRemoveLastRangeError=BetaIPAllowlistCannotRemoveLastRangeError;
IPAllowlist2.BetaIPAllowlistDuplicateRangeError=BetaIPAllowlistDuplicateRangeError;
IPAllowlist2.BetaIPAllowlistRangeTooBroadError=BetaIPAllowlistRangeTooBroadError;
IPAllowlist2.BetaIPAllowlistTooManyChangesError=BetaIPAllowlistTooManyChangesError;
IPAllowlist2.BetaIPAllowlistTooManyRangesError=BetaIPAllowlistTooManyRangesError;
IPAllowlist2.BetaIPAllowlistWouldLockOutError=BetaIPAllowlistWouldLockOutError;IPAllowlist2.BetaIPAllowlistChangesDisabledError=BetaIPAllowlistChangesDisabledError;
IPAllowlist2.BetaIPAllowlistBusyError=BetaIPAllowlistBusyError;IPAllowlist2.BetaIPAllowlistVersionMismatchError=BetaIPAllowlistVersionMismatchError;
return IPAllowlist2})()}),54886:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
nT:()=>BetaApprovalRequiredError,gb:()=>BetaAuthorizationCheckUnavailableError,Aw:()=>BetaHumanReviewNotAvailableError,F9:()=>BetaInvalidTagValueError,xd:()=>BetaLegalAttestationRequiredError,
kE:()=>BetaOrganizationNotEligibleError,Zh:()=>BetaReportPageTooLargeError,CC:()=>BetaTooManyReportGroupsError,yb:()=>Organization});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);;class APIKeys extends resource.h{retrieve(apiKeyID,options){
return this._client.get((0,path.Ae)`/v1/organizations/api_keys/${apiKeyID}`,{...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.api_keys.retrieve",
options,{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}update(apiKeyID,body,options){
return this._client.post((0,path.Ae)`/v1/organizations/api_keys/${apiKeyID}`,{body,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.api_keys.update",
options,{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/api_keys",pagination.YW,{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.api_keys.list",options,{route:"/v1/organizations/api_keys",queryParams:["after_id","before_id","created_by_user_id","key_types","limit",
"principal_ids","status","workspace_id"]})})}}var headers=__webpack_require__(87230);
;class ComplianceSettings extends resource.h{retrieve(params={},options){const{betas}=params??{};
return this._client.get("/v1/organizations/compliance_settings",{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.compliance_settings.retrieve",
options,{route:"/v1/organizations/compliance_settings"})})}update(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/compliance_settings",{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.compliance_settings.update",
options,{route:"/v1/organizations/compliance_settings"})})}}var connector_request_blocks=__webpack_require__(17299);
;class ExternalKeys extends resource.h{create(body,options){return this._client.post("/v1/organizations/external_keys",{
body,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.create",options,{
route:"/v1/organizations/external_keys",createdIDAttribute:"anthropic.organization.external_key.id"})})}retrieve(externalKeyID,options){
return this._client.get((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}`,{...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.external_keys.retrieve",options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{
"anthropic.organization.external_key.id":externalKeyID}})})}update(externalKeyID,body,options){return this._client.post((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}`,
{body,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.update",options,{
route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/external_keys",pagination.ak,{query,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.list",options,{route:"/v1/organizations/external_keys",queryParams:["limit",
"page"]})})}delete(externalKeyID,options){return this._client.delete((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.delete",options,{
route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}validate(externalKeyID,options){
return this._client.post((0,path.Ae)`/v1/organizations/external_keys/${externalKeyID}/validate`,{...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.external_keys.validate",options,{route:"/v1/organizations/external_keys/{external_key_id}/validate",
attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}}var external_storage=__webpack_require__(54482);
;class Invites extends resource.h{create(body,options){return this._client.post("/v1/organizations/invites",{body,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.invites.create",options,{route:"/v1/organizations/invites",createdIDAttribute:"anthropic.organization.invite.id"})})}retrieve(inviteID,
options){return this._client.get((0,path.Ae)`/v1/organizations/invites/${inviteID}`,{...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.invites.retrieve",
options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/invites",pagination.YW,{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.invites.list",options,{route:"/v1/organizations/invites",queryParams:["after_id","before_id","email","limit","roles","statuses"]})})}delete(inviteID,
options){return this._client.delete((0,path.Ae)`/v1/organizations/invites/${inviteID}`,{...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.invites.delete",options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}}var ip_allowlist=__webpack_require__(61284);
var uploads=__webpack_require__(46266);;class PluginMarketplaces extends resource.h{retrieve(marketplaceID,params={},options){
const{betas,...query}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/plugin_marketplaces/${marketplaceID}`,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.retrieve",options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",
queryParams:["organization_id"],attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}update(marketplaceID,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/plugin_marketplaces/${marketplaceID}`,{
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.update",options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",
attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}list(params={},options){const{betas,...query}=params??{
};return this._client.getAPIList("/v1/organizations/plugin_marketplaces",pagination.ak,{query,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.list",
options,{route:"/v1/organizations/plugin_marketplaces",queryParams:["limit","organization_id","owner_type","page","source"]})})}validateArchive(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/plugin_marketplaces/validate_archive",(0,uploads.gB)({
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.validate_archive",options,{route:"/v1/organizations/plugin_marketplaces/validate_archive"})},
this._client))}validateRepository(params,options){const{betas,...body}=params;return this._client.post("/v1/organizations/plugin_marketplaces/validate_repository",
{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugin_marketplaces.validate_repository",options,{
route:"/v1/organizations/plugin_marketplaces/validate_repository"})})}};class RateLimits extends resource.h{list(query={
},options){return this._client.getAPIList("/v1/organizations/rate_limits",pagination.ak,{query,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rate_limits.list",options,{route:"/v1/organizations/rate_limits",queryParams:["group_type",
"limit","model","page"]})})}}var users=__webpack_require__(18813);;class Webhooks extends resource.h{create(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/webhooks",{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["signing_secret"],["url"]],
__span:(0,tracing.rX)(this._client,"anthropic.organization.webhooks.create",options,{route:"/v1/organizations/webhooks",createdIDAttribute:"anthropic.organization.webhook.id"})})}retrieve(webhookEndpointID,
params={},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/webhooks/${webhookEndpointID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["url"]],__span:(0,tracing.rX)(this._client,"anthropic.organization.webhooks.retrieve",options,{
route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{"anthropic.organization.webhook.id":webhookEndpointID}})})}update(webhookEndpointID,params,
options){const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/webhooks/${webhookEndpointID}`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["url"]],__span:(0,tracing.rX)(this._client,"anthropic.organization.webhooks.update",options,{
route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{"anthropic.organization.webhook.id":webhookEndpointID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/webhooks",pagination.YW,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","url"]],__span:(0,
tracing.rX)(this._client,"anthropic.organization.webhooks.list",options,{route:"/v1/organizations/webhooks",queryParams:["after_id","before_id","limit","order"]})})}delete(webhookEndpointID,
params={},options){const{betas}=params??{};return this._client.delete((0,path.Ae)`/v1/organizations/webhooks/${webhookEndpointID}`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.webhooks.delete",options,{route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{
"anthropic.organization.webhook.id":webhookEndpointID}})})}regenerateSigningSecret(webhookEndpointID,params={},options){
const{betas}=params??{};return this._client.post((0,path.Ae)`/v1/organizations/webhooks/${webhookEndpointID}/regenerate_signing_secret`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["signing_secret"]],__span:(0,tracing.rX)(this._client,"anthropic.organization.webhooks.regenerate_signing_secret",options,{
route:"/v1/organizations/webhooks/{webhook_endpoint_id}/regenerate_signing_secret",attributes:{"anthropic.organization.webhook.id":webhookEndpointID}})})}};
class Enrollments extends resource.h{list(params={},options){const{betas,...query}=params??{};
return this._client.getAPIList("/v1/organizations/academy/enrollments",pagination.ak,{query,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.academy.enrollments.list",
options,{route:"/v1/organizations/academy/enrollments",queryParams:["limit","order","order_by","page","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]"]})})}};
var Academy=(()=>{class Academy2 extends resource.h{constructor(){super(...arguments);
this.enrollments=new Enrollments(this._client)}}Academy2.Enrollments=Enrollments;
return Academy2})();;class Artifacts extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/artifacts",pagination.ak,
{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.artifacts.list",options,{
route:"/v1/organizations/analytics/artifacts",queryParams:["date","filter","group_by","limit","page"]})})}};
class Connectors extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/connectors",pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.connectors.list",options,{
route:"/v1/organizations/analytics/connectors",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};
class Cost extends resource.h{list(params,options){const{betas,...query}=params;
return this._client.getAPIList("/v1/organizations/analytics/cost",pagination.iL,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"analytics-usage-cost-2026-08-24"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.cost.list",
options,{route:"/v1/organizations/analytics/cost",queryParams:["actor_ids","actor_types","agent_ids","api_key_ids","claude_project_ids","claude_tag_categories",
"claude_tag_user_ids","context_windows","deployment_ids","ending_at","environment_ids","exclude_deleted_users","group_by","inference_geos","limit","models","order",
"order_by","organization_ids","page","products","rbac_group_ids","service_tiers","session_ids","slack_channel_ids","speeds","starting_at","tags","time_bucket_width",
"user_profile_ids","workspace_ids"]})})}};class CostReport extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/cost_report",
pagination.iL,{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.cost_report.list",options,{
route:"/v1/organizations/analytics/cost_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","group_by",
"inference_geos","limit","models","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}};
class Plugins extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/plugins",pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.plugins.list",options,{
route:"/v1/organizations/analytics/plugins",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};
class Projects extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/projects",pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.projects.list",options,{
route:"/v1/organizations/analytics/projects",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"]})})}};
class Skills extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/skills",pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.skills.list",options,{
route:"/v1/organizations/analytics/skills",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};
class Summaries extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/summaries",pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.summaries.list",options,{
route:"/v1/organizations/analytics/summaries",queryParams:["ending_date","filter","limit","page","starting_date"]})})}};
class Usage extends resource.h{list(params,options){const{betas,...query}=params;
return this._client.getAPIList("/v1/organizations/analytics/usage",pagination.iL,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"analytics-usage-cost-2026-08-24"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.usage.list",
options,{route:"/v1/organizations/analytics/usage",queryParams:["actor_ids","actor_types","agent_ids","api_key_ids","claude_project_ids","claude_tag_categories",
"claude_tag_user_ids","context_windows","deployment_ids","ending_at","environment_ids","exclude_deleted_users","group_by","inference_geos","limit","models","order",
"order_by","organization_ids","page","products","rbac_group_ids","service_tiers","session_ids","slack_channel_ids","speeds","starting_at","tags","time_bucket_width",
"user_profile_ids","workspace_ids"]})})}};class UsageReport extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/usage_report",
pagination.iL,{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.usage_report.list",options,{
route:"/v1/organizations/analytics/usage_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","group_by",
"inference_geos","limit","models","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}};
class UserCostReport extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/user_cost_report",pagination.iL,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.user_cost_report.list",options,{
route:"/v1/organizations/analytics/user_cost_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","exclude_deleted_users",
"group_by","inference_geos","limit","models","order","order_by","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}};
class UserUsageReport extends resource.h{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/user_usage_report",pagination.iL,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.user_usage_report.list",options,{
route:"/v1/organizations/analytics/user_usage_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","exclude_deleted_users",
"group_by","inference_geos","limit","models","order","order_by","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}};
class Users extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/users",pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.users.list",options,{
route:"/v1/organizations/analytics/users",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["page"]})})}};
class projects_Projects extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/apps/chat/projects",pagination.ak,
{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.analytics.apps.chat.projects.list",options,{
route:"/v1/organizations/analytics/apps/chat/projects",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"]})})}};
var Chat=(()=>{class Chat2 extends resource.h{constructor(){super(...arguments);
this.projects=new projects_Projects(this._client)}}Chat2.Projects=projects_Projects;
return Chat2})();;var Apps=(()=>{class Apps2 extends resource.h{constructor(){super(...arguments);
this.chat=new Chat(this._client)}}Apps2.Chat=Chat;return Apps2})();;var Analytics=(()=>{class Analytics2 extends resource.h{
constructor(){super(...arguments);this.summaries=new Summaries(this._client);this.users=new Users(this._client);
this.apps=new Apps(this._client);this.projects=new Projects(this._client);this.connectors=new Connectors(this._client);
this.plugins=new Plugins(this._client);this.skills=new Skills(this._client);this.artifacts=new Artifacts(this._client);
this.usage=new Usage(this._client);this.cost=new Cost(this._client);this.usageReport=new UsageReport(this._client);
this.userUsageReport=new UserUsageReport(this._client);this.costReport=new CostReport(this._client);
this.userCostReport=new UserCostReport(this._client)}}Analytics2.Summaries=Summaries;
Analytics2.Users=Users;Analytics2.Apps=Apps;Analytics2.Projects=Projects;Analytics2.Connectors=Connectors;
Analytics2.Plugins=Plugins;Analytics2.Skills=Skills;Analytics2.Artifacts=Artifacts;
Analytics2.Usage=Usage;Analytics2.Cost=Cost;Analytics2.UsageReport=UsageReport;Analytics2.UserUsageReport=UserUsageReport;
Analytics2.CostReport=CostReport;Analytics2.UserCostReport=UserCostReport;return Analytics2})();
var project_tag_keys=__webpack_require__(41849);;class Tags extends resource.h{retrieve(claudeProjectID,params={},options){
const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/apps/projects/${claudeProjectID}/tags`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.apps.projects.tags.retrieve",
options,{route:"/v1/organizations/apps/projects/{claude_project_id}/tags",attributes:{"anthropic.organization.app.project.id":claudeProjectID}})})}update(claudeProjectID,
params,options){const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/apps/projects/${claudeProjectID}/tags`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.apps.projects.tags.update",options,{route:"/v1/organizations/apps/projects/{claude_project_id}/tags",
attributes:{"anthropic.organization.app.project.id":claudeProjectID}})})}};var projects_projects_Projects=(()=>{class Projects2 extends resource.h{
constructor(){super(...arguments);this.tags=new Tags(this._client)}}Projects2.Tags=Tags;
return Projects2})();;var apps_Apps=(()=>{class Apps2 extends resource.h{constructor(){super(...arguments);
this.projectTagKeys=new project_tag_keys.sg(this._client);this.projects=new projects_projects_Projects(this._client)}}Apps2.ProjectTagKeys=project_tag_keys.sg;
Apps2.BetaTagKeyArchivedError=project_tag_keys.a2;Apps2.BetaTagKeyNotListError=project_tag_keys.dA;
Apps2.BetaTagValueArchivedError=project_tag_keys.ou;Apps2.BetaTagValueNotOnListError=project_tag_keys.kX;
Apps2.BetaTooManyListedTagValuesError=project_tag_keys.$v;Apps2.BetaTooManyUnlistedTagValuesError=project_tag_keys.mL;
Apps2.BetaUnknownTagKeyError=project_tag_keys.OX;Apps2.Projects=projects_projects_Projects;
return Apps2})();var managed_settings=__webpack_require__(71007);;var ClaudeCode=(()=>{class ClaudeCode2 extends resource.h{
constructor(){super(...arguments);this.managedSettings=new managed_settings.ZX(this._client)}}ClaudeCode2.ManagedSettings=managed_settings.ZX;
ClaudeCode2.BetaCMEKFeatureUnsupportedError=managed_settings.iC;ClaudeCode2.BetaRBACGroupOrderLimitExceededError=managed_settings.Ug;
ClaudeCode2.BetaSettingsDocumentLimitExceededError=managed_settings.Zr;ClaudeCode2.BetaSettingsHistoryLimitExceededError=managed_settings.Gp;
ClaudeCode2.BetaRBACGroupManagedSettingsNotFoundError=managed_settings.V8;return ClaudeCode2})();
var claude_tag=__webpack_require__(29710);var connector_requests=__webpack_require__(20862);
var connectors=__webpack_require__(34536);;class Issuers extends resource.h{create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/federation_issuers",{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.create",
options,{route:"/v1/organizations/federation_issuers",createdIDAttribute:"anthropic.organization.federation_issuer.id"})})}retrieve(federationIssuerID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/federation_issuers/${federationIssuerID}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.retrieve",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",
attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}update(federationIssuerID,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/federation_issuers/${federationIssuerID}`,{
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.update",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",
attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}list(params={},options){const{betas,...query}=params??{
};return this._client.getAPIList("/v1/organizations/federation_issuers",pagination.ak,{query,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.list",
options,{route:"/v1/organizations/federation_issuers",queryParams:["include_archived","limit","page"]})})}archive(federationIssuerID,params={
},options){const{betas}=params??{};return this._client.post((0,path.Ae)`/v1/organizations/federation_issuers/${federationIssuerID}/archive`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.issuers.archive",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}/archive",
attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}};
class Workspaces extends resource.h{list(federationRuleID,params={},options){const{betas,...query}=params??{};
return this._client.getAPIList((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.workspaces.list",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",
queryParams:["limit","page"],attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}add(federationRuleID,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,{
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.workspaces.add",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",
attributes:{"anthropic.organization.federation_rule.id":federationRuleID},createdIDAttribute:"anthropic.organization.federation_rule.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,
params,options){const{federation_rule_id,betas}=params;return this._client.delete((0,path.Ae)`/v1/organizations/federation_rules/${federation_rule_id}/workspaces/${workspaceID}`,
{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.workspaces.remove",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces/{workspace_id}",
attributes:{"anthropic.organization.federation_rule.id":federation_rule_id,"anthropic.organization.federation_rule.workspace.id":workspaceID}})})}};
var Rules=(()=>{class Rules2 extends resource.h{constructor(){super(...arguments);
this.workspaces=new Workspaces(this._client)}create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/federation_rules",{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.create",
options,{route:"/v1/organizations/federation_rules",createdIDAttribute:"anthropic.organization.federation_rule.id"})})}retrieve(federationRuleID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.retrieve",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",
attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}update(federationRuleID,params,options){const{
betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}`,{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.update",
options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/federation_rules",pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.list",options,{route:"/v1/organizations/federation_rules",queryParams:["include_archived",
"issuer_id","limit","page"]})})}archive(federationRuleID,params={},options){const{betas}=params??{};
return this._client.post((0,path.Ae)`/v1/organizations/federation_rules/${federationRuleID}/archive`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.federation.rules.archive",
options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/archive",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}}Rules2.Workspaces=Workspaces;
return Rules2})();;var Federation=(()=>{class Federation2 extends resource.h{constructor(){super(...arguments);
this.issuers=new Issuers(this._client);this.rules=new Rules(this._client)}}Federation2.Issuers=Issuers;
Federation2.Rules=Rules;return Federation2})();;class InstallationSettings extends resource.h{update(target,params,options){
const{plugin_id,betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.installation_settings.update",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",
attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}list(pluginID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/plugins/${pluginID}/installation_settings`,pagination.ak,
{query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.installation_settings.list",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings",
queryParams:["limit","organization_id","page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}remove(target,params,options){
const{plugin_id,betas}=params;return this._client.delete((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.installation_settings.remove",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",
attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}};
class Shares extends resource.h{list(pluginID,params={},options){const{betas,...query}=params??{};
return this._client.getAPIList((0,path.Ae)`/v1/organizations/plugins/${pluginID}/shares`,pagination.ak,{query,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.shares.list",
options,{route:"/v1/organizations/plugins/{plugin_id}/shares",queryParams:["limit","organization_id","page","target_type"],attributes:{
"anthropic.organization.plugin.id":pluginID}})})}};class Versions extends resource.h{create(pluginID,params,options){const{
betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/plugins/${pluginID}/versions`,(0,uploads.gB)({
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.create",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",
attributes:{"anthropic.organization.plugin.id":pluginID},createdIDAttribute:"anthropic.organization.plugin.version.id"})},this._client))}retrieve(version,params,
options){const{plugin_id,betas,...query}=params;return this._client.get((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/versions/${version}`,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}",
queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version}})})}list(pluginID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/plugins/${pluginID}/versions`,pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.list",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",queryParams:["limit",
"organization_id","page"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}download(version,params,options){
const{plugin_id,betas,...query}=params;return this._client.get((0,path.Ae)`/v1/organizations/plugins/${plugin_id}/versions/${version}/content`,{
query,...options,headers:(0,headers.db)([{Accept:"application/binary",...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__binaryResponse:true,__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.versions.download",options,{
route:"/v1/organizations/plugins/{plugin_id}/versions/{version}/content",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,
"anthropic.organization.plugin.version.id":version}})})}};var plugins_Plugins=(()=>{class Plugins2 extends resource.h{constructor(){
super(...arguments);this.versions=new Versions(this._client);this.installationSettings=new InstallationSettings(this._client);
this.shares=new Shares(this._client)}create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/plugins",(0,uploads.gB)({body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.create",
options,{route:"/v1/organizations/plugins",createdIDAttribute:"anthropic.organization.plugin.id"})},this._client))}retrieve(pluginID,params={
},options){const{betas,...query}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/plugins/${pluginID}`,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}",queryParams:["organization_id"],
attributes:{"anthropic.organization.plugin.id":pluginID}})})}update(pluginID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/plugins/${pluginID}`,{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.update",
options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/plugins",pagination.ak,{query,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.list",
options,{route:"/v1/organizations/plugins",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","marketplace_id","organization_id",
"owner_type","owner_user_id","page"]})})}delete(pluginID,params={},options){const{betas}=params??{};
return this._client.delete((0,path.Ae)`/v1/organizations/plugins/${pluginID}`,{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.plugins.delete",
options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}}Plugins2.Versions=Versions;
Plugins2.InstallationSettings=InstallationSettings;Plugins2.Shares=Shares;return Plugins2})();
;class DataControls extends resource.h{retrieve(projectNumber,params={},options){const{betas}=params??{};
return this._client.get((0,path.Ae)`/v1/organizations/providers/google/projects/${projectNumber}/data_controls`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"google-managed-data-controls-2026-09-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.providers.google.projects.data_controls.retrieve",options,{route:"/v1/organizations/providers/google/projects/{project_number}/data_controls",
attributes:{"anthropic.organization.provider.google.project.id":projectNumber}})})}update(projectNumber,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/providers/google/projects/${projectNumber}/data_controls`,{
body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"google-managed-data-controls-2026-09-01"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.providers.google.projects.data_controls.update",options,{
route:"/v1/organizations/providers/google/projects/{project_number}/data_controls",attributes:{"anthropic.organization.provider.google.project.id":projectNumber}})})}};
var google_projects_projects_Projects=(()=>{class Projects2 extends resource.h{constructor(){super(...arguments);
this.dataControls=new DataControls(this._client)}}Projects2.DataControls=DataControls;
return Projects2})();;var Google=(()=>{class Google2 extends resource.h{constructor(){super(...arguments);
this.projects=new google_projects_projects_Projects(this._client)}}Google2.Projects=google_projects_projects_Projects;
return Google2})();;var Providers=(()=>{class Providers2 extends resource.h{constructor(){super(...arguments);
this.google=new Google(this._client)}}Providers2.Google=Google;return Providers2})();
var rbac_groups=__webpack_require__(44615);;class Permissions extends resource.h{list(rbacRoleID,query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/rbac_roles/${rbacRoleID}/permissions`,
pagination.ak,{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_roles.permissions.list",options,{
route:"/v1/organizations/rbac_roles/{rbac_role_id}/permissions",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}};
var RBACRoles=(()=>{class RBACRoles2 extends resource.h{constructor(){super(...arguments);
this.permissions=new Permissions(this._client)}retrieve(rbacRoleID,options){return this._client.get((0,path.Ae)`/v1/organizations/rbac_roles/${rbacRoleID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_roles.retrieve",options,{
route:"/v1/organizations/rbac_roles/{rbac_role_id}",attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/rbac_roles",pagination.ak,{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.rbac_roles.list",options,{route:"/v1/organizations/rbac_roles",queryParams:["limit","page"]})})}}RBACRoles2.Permissions=Permissions;
return RBACRoles2})();;class workspaces_Workspaces extends resource.h{list(serviceAccountID,params={},options){const{betas,...query}=params??{
};return this._client.getAPIList((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.workspaces.list",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",
queryParams:["limit","page"],attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}add(serviceAccountID,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,{
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.workspaces.add",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",
attributes:{"anthropic.organization.service_account.id":serviceAccountID},createdIDAttribute:"anthropic.organization.service_account.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,
params,options){const{service_account_id,betas}=params;return this._client.delete((0,path.Ae)`/v1/organizations/service_accounts/${service_account_id}/workspaces/${workspaceID}`,
{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.workspaces.remove",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces/{workspace_id}",
attributes:{"anthropic.organization.service_account.id":service_account_id,"anthropic.organization.service_account.workspace.id":workspaceID}})})}};
var ServiceAccounts=(()=>{class ServiceAccounts2 extends resource.h{constructor(){super(...arguments);
this.workspaces=new workspaces_Workspaces(this._client)}create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/service_accounts",{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.create",
options,{route:"/v1/organizations/service_accounts",createdIDAttribute:"anthropic.organization.service_account.id"})})}retrieve(serviceAccountID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.retrieve",options,{route:"/v1/organizations/service_accounts/{service_account_id}",
attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}update(serviceAccountID,params,options){const{
betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}`,{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.update",
options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/service_accounts",pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.list",options,{route:"/v1/organizations/service_accounts",queryParams:["include_archived",
"limit","page"]})})}archive(serviceAccountID,params={},options){const{betas}=params??{};
return this._client.post((0,path.Ae)`/v1/organizations/service_accounts/${serviceAccountID}/archive`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.service_accounts.archive",
options,{route:"/v1/organizations/service_accounts/{service_account_id}/archive",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}}ServiceAccounts2.Workspaces=workspaces_Workspaces;
return ServiceAccounts2})();var spend_limits=__webpack_require__(78073);;class telemetry_destinations_workspaces_Workspaces extends resource.h{
list(destinationID,params={},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}/workspaces`,
pagination.ak,{query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.workspaces.list",options,{
route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}add(workspaceID,
params,options){const{destination_id,betas}=params;return this._client.post((0,path.Ae)`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,
{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.workspaces.add",options,{
route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,
"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}remove(workspaceID,params,options){const{destination_id,betas}=params;
return this._client.delete((0,path.Ae)`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.workspaces.remove",options,{
route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,
"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}};var TelemetryDestinations=(()=>{class TelemetryDestinations2 extends resource.h{
constructor(){super(...arguments);this.workspaces=new telemetry_destinations_workspaces_Workspaces(this._client)}create(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/telemetry_destinations",{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.create",
options,{route:"/v1/organizations/telemetry_destinations",createdIDAttribute:"anthropic.organization.telemetry_destination.id"})})}retrieve(destinationID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.retrieve",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",
attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}update(destinationID,params,options){const{
betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}`,{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.update",
options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/telemetry_destinations",pagination.ak,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.list",options,{route:"/v1/organizations/telemetry_destinations",queryParams:["limit",
"page","workspace_ids"]})})}delete(destinationID,params={},options){const{betas}=params??{};
return this._client.delete((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.delete",
options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}test(destinationID,
params={},options){const{betas}=params??{};return this._client.post((0,path.Ae)`/v1/organizations/telemetry_destinations/${destinationID}/test`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.telemetry_destinations.test",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/test",
attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}}TelemetryDestinations2.Workspaces=telemetry_destinations_workspaces_Workspaces;
return TelemetryDestinations2})();var workspaces=__webpack_require__(86544);var error=__webpack_require__(13228);
;var BetaApprovalRequiredError=(()=>{class BetaApprovalRequiredError2 extends error.v7{}BetaApprovalRequiredError2._errorName="BetaApprovalRequiredError";
return BetaApprovalRequiredError2})();var BetaHumanReviewNotAvailableError=(()=>{class BetaHumanReviewNotAvailableError2 extends error.v7{
}BetaHumanReviewNotAvailableError2._errorName="BetaHumanReviewNotAvailableError";
return BetaHumanReviewNotAvailableError2})();var BetaInvalidTagValueError=(()=>{class BetaInvalidTagValueError2 extends error.v7{
}BetaInvalidTagValueError2._errorName="BetaInvalidTagValueError";return BetaInvalidTagValueError2})();
var BetaLegalAttestationRequiredError=(()=>{class BetaLegalAttestationRequiredError2 extends error.v7{}BetaLegalAttestationRequiredError2._errorName="BetaLegalAttestationRequiredError";
return BetaLegalAttestationRequiredError2})();var BetaOrganizationNotEligibleError=(()=>{class BetaOrganizationNotEligibleError2 extends error.v7{
}BetaOrganizationNotEligibleError2._errorName="BetaOrganizationNotEligibleError";
return BetaOrganizationNotEligibleError2})();var BetaReportPageTooLargeError=(()=>{class BetaReportPageTooLargeError2 extends error.v7{
}BetaReportPageTooLargeError2._errorName="BetaReportPageTooLargeError";return BetaReportPageTooLargeError2})();
var BetaTooManyReportGroupsError=(()=>{class BetaTooManyReportGroupsError2 extends error.v7{}BetaTooManyReportGroupsError2._errorName="BetaTooManyReportGroupsError";
return BetaTooManyReportGroupsError2})();var BetaAuthorizationCheckUnavailableError=(()=>{class BetaAuthorizationCheckUnavailableError2 extends error.us{
}BetaAuthorizationCheckUnavailableError2._errorName="BetaAuthorizationCheckUnavailableError";
return BetaAuthorizationCheckUnavailableError2})();var Organization=(()=>{class Organization2 extends resource.h{constructor(){
super(...arguments);this.apiKeys=new APIKeys(this._client);this.externalKeys=new ExternalKeys(this._client);
this.federation=new Federation(this._client);this.invites=new Invites(this._client);
this.serviceAccounts=new ServiceAccounts(this._client);this.externalStorage=new external_storage.xb(this._client);
this.providers=new Providers(this._client);this.users=new users.zW(this._client);
this.workspaces=new workspaces.vm(this._client);this.rateLimits=new RateLimits(this._client);
this.complianceSettings=new ComplianceSettings(this._client);this.ipAllowlist=new ip_allowlist.xE(this._client);
this.analytics=new Analytics(this._client);this.spendLimits=new spend_limits.n(this._client);
this.rbacGroups=new rbac_groups.C(this._client);this.rbacRoles=new RBACRoles(this._client);
this.plugins=new plugins_Plugins(this._client);this.pluginMarketplaces=new PluginMarketplaces(this._client);
this.academy=new Academy(this._client);this.connectors=new connectors.Nw(this._client);
this.connectorRequests=new connector_requests.W7(this._client);this.connectorRequestBlocks=new connector_request_blocks.bc(this._client);
this.telemetryDestinations=new TelemetryDestinations(this._client);this.webhooks=new Webhooks(this._client);
this.apps=new apps_Apps(this._client);this.claudeCode=new ClaudeCode(this._client);
this.claudeTag=new claude_tag.NO(this._client)}retrieve(options){return this._client.get("/v1/organizations/me",{...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.retrieve",options,{route:"/v1/organizations/me"})})}}Organization2.BetaApprovalRequiredError=BetaApprovalRequiredError;
Organization2.BetaHumanReviewNotAvailableError=BetaHumanReviewNotAvailableError;
Organization2.BetaInvalidTagValueError=BetaInvalidTagValueError;Organization2.BetaLegalAttestationRequiredError=BetaLegalAttestationRequiredError;
Organization2.BetaOrganizationNotEligibleError=BetaOrganizationNotEligibleError;
Organization2.BetaReportPageTooLargeError=BetaReportPageTooLargeError;Organization2.BetaTooManyReportGroupsError=BetaTooManyReportGroupsError;
Organization2.BetaAuthorizationCheckUnavailableError=BetaAuthorizationCheckUnavailableError;
Organization2.APIKeys=APIKeys;Organization2.ExternalKeys=ExternalKeys;Organization2.Federation=Federation;
Organization2.Invites=Invites;Organization2.ServiceAccounts=ServiceAccounts;Organization2.ExternalStorage=external_storage.xb;
Organization2.BetaExternalStorageInUseError=external_storage.NW;Organization2.BetaExternalStorageInWorkspacePolicyError=external_storage.z5;
Organization2.BetaExternalStorageNotAvailableError=external_storage.Vu;Organization2.BetaGrantRequiredError=external_storage.QN;
Organization2.BetaInvalidStorageARNError=external_storage.IX;Organization2.BetaProviderNotAllowedError=external_storage.TH;
Organization2.BetaStorageAttachLimitReachedError=external_storage.oH;Organization2.BetaStorageCapacityReachedError=external_storage.eu;
Organization2.BetaStorageNotAttachableError=external_storage.oS;Organization2.BetaStorageProfileStillRequiredError=external_storage._v;
Organization2.BetaStorageVerificationFailedError=external_storage.Si;Organization2.BetaUnsupportedRegionError=external_storage.WE;
Organization2.BetaStorageAlreadyRegisteredError=external_storage._z;Organization2.BetaStorageChangedConcurrentlyError=external_storage.ig;
Organization2.Providers=Providers;Organization2.Users=users.zW;Organization2.BetaCannotSignOutPrimaryOwnerError=users.cV;
Organization2.BetaCannotSignOutSelfError=users.Zw;Organization2.BetaCannotSignOutManagedMemberError=users.uY;
Organization2.BetaCannotSignOutMembershipAdminError=users.gZ;Organization2.BetaCannotSignOutOwnerError=users.eS;
Organization2.BetaCannotSignOutPrivilegedMemberError=users.q3;Organization2.Workspaces=workspaces.vm;
Organization2.BetaHumanReviewOnWithExternalStorageError=workspaces.bg;Organization2.BetaTranscriptsStorageRequiredError=workspaces.o3;
Organization2.BetaWorkspaceChangedConcurrentlyError=workspaces.cV;Organization2.RateLimits=RateLimits;
Organization2.ComplianceSettings=ComplianceSettings;Organization2.IPAllowlist=ip_allowlist.xE;
Organization2.BetaIPAllowlistCannotRemoveLastRangeError=ip_allowlist.Z0;Organization2.BetaIPAllowlistDuplicateRangeError=ip_allowlist.B2;
Organization2.BetaIPAllowlistRangeTooBroadError=ip_allowlist.uE;Organization2.BetaIPAllowlistTooManyChangesError=ip_allowlist.dO;
Organization2.BetaIPAllowlistTooManyRangesError=ip_allowlist.oF;Organization2.BetaIPAllowlistWouldLockOutError=ip_allowlist.Hd;
Organization2.BetaIPAllowlistChangesDisabledError=ip_allowlist.ib;Organization2.BetaIPAllowlistBusyError=ip_allowlist.U7;
Organization2.BetaIPAllowlistVersionMismatchError=ip_allowlist.ds;Organization2.Analytics=Analytics;
Organization2.SpendLimits=spend_limits.n;Organization2.BetaSpendLimitsAdminAPIWritesNotEnabledError=spend_limits.W;
Organization2.RBACGroups=rbac_groups.C;Organization2.BetaRBACGroupNotFoundError=rbac_groups.j;
Organization2.RBACRoles=RBACRoles;Organization2.Plugins=plugins_Plugins;Organization2.PluginMarketplaces=PluginMarketplaces;
Organization2.Academy=Academy;Organization2.Connectors=connectors.Nw;Organization2.BetaConnectorPreviouslyRemovedError=connectors.qb;
Organization2.BetaConnectorRequiresSetupError=connectors.vK;Organization2.BetaConnectorUnavailableError=connectors.sw;
Organization2.BetaTooManyConnectorsError=connectors.uj;Organization2.ConnectorRequests=connector_requests.W7;
Organization2.BetaConnectorRequestApprovedError=connector_requests.Uc;Organization2.BetaConnectorRequestDeniedError=connector_requests.KV;
Organization2.BetaTooManyConnectorRequestsError=connector_requests.rZ;Organization2.ConnectorRequestBlocks=connector_request_blocks.bc;
Organization2.BetaBlockNotRecordedError=connector_request_blocks.hq;Organization2.BetaBlockNotRemovedError=connector_request_blocks.pz;
Organization2.TelemetryDestinations=TelemetryDestinations;Organization2.Webhooks=Webhooks;
Organization2.Apps=apps_Apps;Organization2.ClaudeCode=ClaudeCode;Organization2.ClaudeTag=claude_tag.NO;
Organization2.BetaBundleAttachmentNotSupportedError=claude_tag.ju;Organization2.BetaBundleLimitExceededError=claude_tag.z8;
Organization2.BetaBundleOnCallError=claude_tag.C6;Organization2.BetaDomainLimitExceededError=claude_tag.f8;
Organization2.BetaDomainReadOnlyError=claude_tag.L$;Organization2.BetaPluginLimitExceededError=claude_tag.eS;
Organization2.BetaPluginNotAvailableError=claude_tag.gI;Organization2.BetaRepositoryLimitExceededError=claude_tag.XQ;
Organization2.BetaRepositoryNotAvailableError=claude_tag.ny;Organization2.BetaRepositoryReadOnlyError=claude_tag.N8;
Organization2.BetaRepositoryRenamedError=claude_tag.Ff;Organization2.BetaRepositoryWritableError=claude_tag.Lw;
Organization2.BetaSlackChannelSetUpSettingsRefusedError=claude_tag.WB;Organization2.BetaAPIKeyScopeMissingError=claude_tag.EU;
Organization2.BetaClaudeTagCredentialsNotEnabledError=claude_tag.$r;Organization2.BetaClaudeTagWritesNotEnabledError=claude_tag.Td;
Organization2.BetaComplianceConfigurationRestrictedError=claude_tag.l3;Organization2.BetaOrganizationLevelScopedAPIKeyRequiredError=claude_tag.uT;
Organization2.BetaSlackChannelSetUpEnvironmentNotFoundError=claude_tag.BQ;Organization2.BetaDomainAlreadyExistsError=claude_tag.lW;
Organization2.BetaSlackChannelSetUpSettingsConflictError=claude_tag.Ky;return Organization2})()}),44615:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{j:()=>BetaRBACGroupNotFoundError,C:()=>RBACGroups});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);;class Members extends resource.h{list(rbacGroupID,query={
},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}/members`,pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.members.list",options,{
route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}add(rbacGroupID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}/members`,{body,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.members.add",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",
attributes:{"anthropic.organization.rbac_group.id":rbacGroupID},createdIDAttribute:"anthropic.organization.rbac_group.member.id",createdIDField:"user_id"})})}remove(userID,
params,options){const{rbac_group_id}=params;return this._client.delete((0,path.Ae)`/v1/organizations/rbac_groups/${rbac_group_id}/members/${userID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.members.remove",options,{
route:"/v1/organizations/rbac_groups/{rbac_group_id}/members/{user_id}",attributes:{"anthropic.organization.rbac_group.id":rbac_group_id,"anthropic.organization.rbac_group.member.id":userID}})})}}var error=__webpack_require__(13228);
;var BetaRBACGroupNotFoundError=(()=>{class BetaRBACGroupNotFoundError2 extends error.m_{}BetaRBACGroupNotFoundError2._errorName="BetaRBACGroupNotFoundError";
return BetaRBACGroupNotFoundError2})();var RBACGroups=(()=>{class RBACGroups2 extends resource.h{constructor(){super(...arguments);
this.members=new Members(this._client)}create(body,options){return this._client.post("/v1/organizations/rbac_groups",{body,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.create",options,{route:"/v1/organizations/rbac_groups",createdIDAttribute:"anthropic.organization.rbac_group.id"})})}retrieve(rbacGroupID,
options){return this._client.get((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.organization.rbac_groups.retrieve",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{
"anthropic.organization.rbac_group.id":rbacGroupID}})})}update(rbacGroupID,body,options){return this._client.post((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}`,
{body,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.update",options,{
route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/rbac_groups",pagination.ak,{query,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.list",options,{route:"/v1/organizations/rbac_groups",queryParams:["limit","page"]})})}delete(rbacGroupID,
options){return this._client.delete((0,path.Ae)`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.rbac_groups.delete",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{
"anthropic.organization.rbac_group.id":rbacGroupID}})})}}RBACGroups2.BetaRBACGroupNotFoundError=BetaRBACGroupNotFoundError;
RBACGroups2.Members=Members;return RBACGroups2})()}),78073:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>BetaSpendLimitsAdminAPIWritesNotEnabledError,n:()=>SpendLimits});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var tracing=__webpack_require__(86514);;class Effective extends resource.h{list(query={},options){return this._client.getAPIList("/v1/organizations/spend_limits/effective",
pagination.ak,{query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.effective.list",options,{
route:"/v1/organizations/spend_limits/effective",queryParams:["limit","page","period","user_ids"]})})}}var path=__webpack_require__(50651);
;class IncreaseRequests extends resource.h{retrieve(spendLimitIncreaseRequestID,options){return this._client.get((0,path.Ae)`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}`,
{...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.retrieve",options,{
route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}list(query={
},options){return this._client.getAPIList("/v1/organizations/spend_limit_increase_requests",pagination.ak,{query,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.list",options,{route:"/v1/organizations/spend_limit_increase_requests",
queryParams:["actor_ids","limit","page","status"]})})}approve(spendLimitIncreaseRequestID,body,options){return this._client.post((0,path.Ae)`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/approve`,
{body,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.approve",options,{
route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/approve",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}deny(spendLimitIncreaseRequestID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/deny`,{
body,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.increase_requests.deny",options,{
route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/deny",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}}var error=__webpack_require__(13228);
var headers=__webpack_require__(87230);;var BetaSpendLimitsAdminAPIWritesNotEnabledError=(()=>{class BetaSpendLimitsAdminAPIWritesNotEnabledError2 extends error.Ll{
}BetaSpendLimitsAdminAPIWritesNotEnabledError2._errorName="BetaSpendLimitsAdminAPIWritesNotEnabledError";
return BetaSpendLimitsAdminAPIWritesNotEnabledError2})();var SpendLimits=(()=>{class SpendLimits2 extends resource.h{constructor(){
super(...arguments);this.effective=new Effective(this._client);this.increaseRequests=new IncreaseRequests(this._client)}retrieve(spendLimitID,options){
return this._client.get((0,path.Ae)`/v1/organizations/spend_limits/${spendLimitID}`,{...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.retrieve",
options,{route:"/v1/organizations/spend_limits/{spend_limit_id}",attributes:{"anthropic.organization.spend_limit.id":spendLimitID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/spend_limits",pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"spend-limit-reads-2026-09-26"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.list",options,{route:"/v1/organizations/spend_limits",queryParams:["limit",
"page","scope_type","workspace_id"]})})}delete(spendLimitID,options){return this._client.delete((0,path.Ae)`/v1/organizations/spend_limits/${spendLimitID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.delete",options,{
route:"/v1/organizations/spend_limits/{spend_limit_id}",attributes:{"anthropic.organization.spend_limit.id":spendLimitID}})})}set(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/spend_limits",{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.spend_limits.set",
options,{route:"/v1/organizations/spend_limits",createdIDAttribute:"anthropic.organization.spend_limit.id"})})}}SpendLimits2.BetaSpendLimitsAdminAPIWritesNotEnabledError=BetaSpendLimitsAdminAPIWritesNotEnabledError;
SpendLimits2.Effective=Effective;SpendLimits2.IncreaseRequests=IncreaseRequests;
return SpendLimits2})()}),18813:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
Zw:()=>BetaCannotSignOutSelfError,cV:()=>BetaCannotSignOutPrimaryOwnerError,eS:()=>BetaCannotSignOutOwnerError,gZ:()=>BetaCannotSignOutMembershipAdminError,q3:()=>BetaCannotSignOutPrivilegedMemberError,
uY:()=>BetaCannotSignOutManagedMemberError,zW:()=>Users});var _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28234);
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);var _core_pagination_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(86966);
var _internal_headers_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87230);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(86514);
var _internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(50651);
var BetaCannotSignOutPrimaryOwnerError=(()=>{class BetaCannotSignOutPrimaryOwnerError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaCannotSignOutPrimaryOwnerError2._errorName="BetaCannotSignOutPrimaryOwnerError";
return BetaCannotSignOutPrimaryOwnerError2})();var BetaCannotSignOutSelfError=(()=>{class BetaCannotSignOutSelfError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.v7{
}BetaCannotSignOutSelfError2._errorName="BetaCannotSignOutSelfError";return BetaCannotSignOutSelfError2})();
var BetaCannotSignOutManagedMemberError=(()=>{class BetaCannotSignOutManagedMemberError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.Ll{
}BetaCannotSignOutManagedMemberError2._errorName="BetaCannotSignOutManagedMemberError";
return BetaCannotSignOutManagedMemberError2})();var BetaCannotSignOutMembershipAdminError=(()=>{class BetaCannotSignOutMembershipAdminError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.Ll{
}BetaCannotSignOutMembershipAdminError2._errorName="BetaCannotSignOutMembershipAdminError";
return BetaCannotSignOutMembershipAdminError2})();var BetaCannotSignOutOwnerError=(()=>{class BetaCannotSignOutOwnerError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.Ll{
}BetaCannotSignOutOwnerError2._errorName="BetaCannotSignOutOwnerError";return BetaCannotSignOutOwnerError2})();
var BetaCannotSignOutPrivilegedMemberError=(()=>{class BetaCannotSignOutPrivilegedMemberError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.Ll{
}BetaCannotSignOutPrivilegedMemberError2._errorName="BetaCannotSignOutPrivilegedMemberError";
return BetaCannotSignOutPrivilegedMemberError2})();var Users=(()=>{class Users2 extends _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__.h{
retrieve(userID,options){return this._client.get((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/organizations/users/${userID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.users.retrieve",options,
{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}update(userID,body,options){
return this._client.post((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/organizations/users/${userID}`,{
body,...options,__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.users.update",options,
{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/users",_core_pagination_mjs__WEBPACK_IMPORTED_MODULE_4__.YW,{query,...options,__qualifiers:{
beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.users.list",options,{
route:"/v1/organizations/users",queryParams:["after_id","before_id","email","limit","roles"]})})}remove(userID,options){
return this._client.delete((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/organizations/users/${userID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.users.remove",options,
{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}signOut(userID,params={
},options){const{betas}=params??{};return this._client.post((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/organizations/users/${userID}/sign_out`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_5__.db)([{"anthropic-beta":[...betas??[],"admin-user-sign-out-2026-10-08"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_3__.rX)(this._client,"anthropic.organization.users.sign_out",options,{
route:"/v1/organizations/users/{user_id}/sign_out",attributes:{"anthropic.organization.user.id":userID}})})}}Users2.BetaCannotSignOutPrimaryOwnerError=BetaCannotSignOutPrimaryOwnerError;
Users2.BetaCannotSignOutSelfError=BetaCannotSignOutSelfError;Users2.BetaCannotSignOutManagedMemberError=BetaCannotSignOutManagedMemberError;
Users2.BetaCannotSignOutMembershipAdminError=BetaCannotSignOutMembershipAdminError;
Users2.BetaCannotSignOutOwnerError=BetaCannotSignOutOwnerError;Users2.BetaCannotSignOutPrivilegedMemberError=BetaCannotSignOutPrivilegedMemberError;
return Users2})()}),86544:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
bg:()=>BetaHumanReviewOnWithExternalStorageError,o3:()=>BetaTranscriptsStorageRequiredError,cV:()=>BetaWorkspaceChangedConcurrentlyError,vm:()=>Workspaces});
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);;class Members extends resource.h{retrieve(userID,params,options){
const{workspace_id}=params;return this._client.get((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.retrieve",options,{
route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}update(userID,
params,options){const{workspace_id,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{
body,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.update",options,{
route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}list(workspaceID,
query={},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/members`,pagination.YW,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.list",options,{
route:"/v1/organizations/workspaces/{workspace_id}/members",queryParams:["after_id","before_id","limit"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,
body,options){return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/members`,{body,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.add",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",
attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.member.id",createdIDField:"user_id"})})}remove(userID,
params,options){const{workspace_id}=params;return this._client.delete((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{
...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.members.remove",options,{
route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}};
class RateLimits extends resource.h{update(rateLimitID,params,options){const{workspace_id,...body}=params;
return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/rate_limits/${rateLimitID}`,{body,...options,__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.rate_limits.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/rate_limits/{rate_limit_id}",
attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.rate_limit.id":rateLimitID}})})}list(workspaceID,query={
},options){return this._client.getAPIList((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/rate_limits`,pagination.ak,{
query,...options,__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.rate_limits.list",options,{
route:"/v1/organizations/workspaces/{workspace_id}/rate_limits",queryParams:["group_type","include_inherited","limit","page"],attributes:{
"anthropic.organization.workspace.id":workspaceID}})})}}var headers=__webpack_require__(87230);
;class ServiceAccounts extends resource.h{retrieve(serviceAccountID,params,options){const{workspace_id,betas}=params;
return this._client.get((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{
...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",
attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}update(serviceAccountID,
params,options){const{workspace_id,betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,
{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",
attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}list(workspaceID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/service_accounts`,pagination.ak,
{query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",
queryParams:["limit","page"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/service_accounts`,{
body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.add",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",
attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.service_account.id",createdIDField:"service_account_id"})})}remove(serviceAccountID,
params,options){const{workspace_id,betas}=params;return this._client.delete((0,path.Ae)`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,
{...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.service_accounts.remove",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",
attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}}var error=__webpack_require__(13228);
;var BetaHumanReviewOnWithExternalStorageError=(()=>{class BetaHumanReviewOnWithExternalStorageError2 extends error.v7{}BetaHumanReviewOnWithExternalStorageError2._errorName="BetaHumanReviewOnWithExternalStorageError";
return BetaHumanReviewOnWithExternalStorageError2})();var BetaTranscriptsStorageRequiredError=(()=>{class BetaTranscriptsStorageRequiredError2 extends error.v7{
}BetaTranscriptsStorageRequiredError2._errorName="BetaTranscriptsStorageRequiredError";
return BetaTranscriptsStorageRequiredError2})();var BetaWorkspaceChangedConcurrentlyError=(()=>{class BetaWorkspaceChangedConcurrentlyError2 extends error.fK{
}BetaWorkspaceChangedConcurrentlyError2._errorName="BetaWorkspaceChangedConcurrentlyError";
return BetaWorkspaceChangedConcurrentlyError2})();var Workspaces=(()=>{class Workspaces2 extends resource.h{constructor(){
super(...arguments);this.rateLimits=new RateLimits(this._client);this.members=new Members(this._client);
this.serviceAccounts=new ServiceAccounts(this._client)}create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/workspaces",{body,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.create",
options,{route:"/v1/organizations/workspaces",createdIDAttribute:"anthropic.organization.workspace.id"})})}retrieve(workspaceID,params={
},options){const{betas}=params??{};return this._client.get((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.retrieve",
options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}update(workspaceID,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}`,{body,...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.update",
options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/workspaces",pagination.YW,{
query,...options,headers:(0,headers.db)([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.list",options,{route:"/v1/organizations/workspaces",queryParams:["after_id","before_id",
"ids","include_archived","include_default","limit","user_profile_ids"]})})}archive(workspaceID,params={},options){const{
betas}=params??{};return this._client.post((0,path.Ae)`/v1/organizations/workspaces/${workspaceID}/archive`,{...options,headers:(0,headers.db)([{
...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,tracing.rX)(this._client,"anthropic.organization.workspaces.archive",
options,{route:"/v1/organizations/workspaces/{workspace_id}/archive",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}}Workspaces2.BetaHumanReviewOnWithExternalStorageError=BetaHumanReviewOnWithExternalStorageError;
Workspaces2.BetaTranscriptsStorageRequiredError=BetaTranscriptsStorageRequiredError;
Workspaces2.BetaWorkspaceChangedConcurrentlyError=BetaWorkspaceChangedConcurrentlyError;
Workspaces2.RateLimits=RateLimits;Workspaces2.Members=Members;Workspaces2.ServiceAccounts=ServiceAccounts;
return Workspaces2})()}),29141:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
B5:()=>EligibilityLists,P2:()=>BetaEligibilityListFileRetiredError,Z3:()=>BetaEligibilityListNotFoundError});
var _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28234);var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);
var _core_pagination_mjs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(86966);
var _internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87230);
var _internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(86514);
var _internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(50651);
var BetaEligibilityListFileRetiredError=(()=>{class BetaEligibilityListFileRetiredError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.m_{
}BetaEligibilityListFileRetiredError2._errorName="BetaEligibilityListFileRetiredError";
return BetaEligibilityListFileRetiredError2})();var BetaEligibilityListNotFoundError=(()=>{class BetaEligibilityListNotFoundError2 extends _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.m_{
}BetaEligibilityListNotFoundError2._errorName="BetaEligibilityListNotFoundError";
return BetaEligibilityListNotFoundError2})();var EligibilityLists=(()=>{class EligibilityLists2 extends _core_resource_mjs__WEBPACK_IMPORTED_MODULE_1__.h{
retrieve(eligibilityListID,params={},options){const{betas,workspace_id}=params??{};
return this._client.get((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/user_profiles/eligibility_lists/${eligibilityListID}`,{
...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"platform-efs-attestation-2026-11-05"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,
"anthropic.user_profiles.eligibility_lists.retrieve",options,{route:"/v1/user_profiles/eligibility_lists/{eligibility_list_id}",attributes:{
"anthropic.user_profile.eligibility_list.id":eligibilityListID}})})}list(params,options){const{betas,workspace_id,...query}=params;
return this._client.getAPIList("/v1/user_profiles/eligibility_lists",_core_pagination_mjs__WEBPACK_IMPORTED_MODULE_5__.ak,{
query,...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"platform-efs-attestation-2026-11-05"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,
"anthropic.user_profiles.eligibility_lists.list",options,{route:"/v1/user_profiles/eligibility_lists",queryParams:["limit","page","policy"]})})}download(eligibilityListID,
params={},options){const{betas,workspace_id}=params??{};return this._client.get((0,_internal_utils_path_mjs__WEBPACK_IMPORTED_MODULE_2__.Ae)`/v1/user_profiles/eligibility_lists/${eligibilityListID}/content`,
{...options,headers:(0,_internal_headers_mjs__WEBPACK_IMPORTED_MODULE_3__.db)([{"anthropic-beta":[...betas??[],"platform-efs-attestation-2026-11-05"].toString(),
Accept:"application/binary",...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__binaryResponse:true,__span:(0,_internal_tracing_mjs__WEBPACK_IMPORTED_MODULE_4__.rX)(this._client,"anthropic.user_profiles.eligibility_lists.download",
options,{route:"/v1/user_profiles/eligibility_lists/{eligibility_list_id}/content",attributes:{"anthropic.user_profile.eligibility_list.id":eligibilityListID}})})}}EligibilityLists2.BetaEligibilityListFileRetiredError=BetaEligibilityListFileRetiredError;
EligibilityLists2.BetaEligibilityListNotFoundError=BetaEligibilityListNotFoundError;
return EligibilityLists2})()}),22999:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{H_:()=>AvailableToolsLimitExceededError,f_:()=>CompactionBlockAmbiguousError,Hn:()=>CompactionBlockMisplacedError,np:()=>CompactionContentMismatchError,JP:()=>CompactionIncompleteTurnError,
Jq:()=>CompactionNothingToSummarizeError,Hz:()=>CompactionSignatureInvalidError,rh:()=>CompactionTooManyToolReferencesError,F$:()=>CompactionToolChangesMismatchError,
y2:()=>CompactionUnavailableError,B3:()=>DocumentTextLimitExceededError,WK:()=>ImageDimensionsTooLargeError,YF:()=>MediaDownloadFailedError,j$:()=>MediaProcessingFailedError,
B2:()=>Messages,px:()=>SchemaCompilationRateLimitExceededError,SK:()=>ThreadAlreadyContinuedError,Ph:()=>ThreadContinueInFlightError,lf:()=>ThreadFingerprintMismatchError,
Ws:()=>ThreadNotFoundError,nP:()=>ThreadUnsupportedRequestError,i4:()=>ToolNameConflictError,tp:()=>ToolReferenceUnresolvedError});
var resource=__webpack_require__(28234);var deprecated_models=__webpack_require__(11067);
var models_to_warn_with_thinking_enabled=__webpack_require__(78352);var headers=__webpack_require__(87230);
var tracing=__webpack_require__(86514);var api_call=__webpack_require__(23224);var stainless_helper_header=__webpack_require__(18109);
;function messagesCreateHeaders(params,options){const{user_profile_id,workspace_id,tools,messages}=params;
return(0,headers.db)([{...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},(0,stainless_helper_header.G$)(tools,messages),options?.headers])}function startMessagesStreamSpan(client,body,options){
if(!client._tracer)return void 0;const headers2=messagesCreateHeaders(body,options);
return(0,tracing.rX)(client,"anthropic.messages.create",options,(0,api_call.io)(client,{body,headers:headers2,stream:true}))}var tslib=__webpack_require__(22448);
var errors=__webpack_require__(82329);var values=__webpack_require__(70740);var core_error=__webpack_require__(13228);
var streaming=__webpack_require__(32902);;function getOutputFormat(params){return params?.output_config?.format}function maybeParseMessage(message,params,opts){
const outputFormat=getOutputFormat(params);if(!params||!("parse"in(outputFormat??{}))){return{...message,content:message.content.map(block=>{
if(block.type==="text"){const parsedBlock=Object.defineProperty({...block},"parsed_output",{value:null,enumerable:false});
return parsedBlock}return block}),parsed_output:null}}return parseMessage(message,params,opts)}function parseMessage(message,params,opts){
let firstParsedOutput=null;const content=message.content.map(block=>{if(block.type==="text"){const parsedOutput=parseOutputFormat(params,block.text);
if(firstParsedOutput===null){firstParsedOutput=parsedOutput}const parsedBlock=Object.defineProperty({...block},"parsed_output",{
value:parsedOutput,enumerable:false});return parsedBlock}return block});return{...message,content,parsed_output:firstParsedOutput}}function parseOutputFormat(params,
content){const outputFormat=getOutputFormat(params);if(outputFormat?.type!=="json_schema"){return null}try{if("parse"in outputFormat){
return outputFormat.parse(content)}return JSON.parse(content)}catch(error){throw new core_error.pJ(`Failed to parse structured output: ${error}`)}}var tracing_streaming=__webpack_require__(95911);
var message_stream_utils=__webpack_require__(67491);;var _MessageStream_instances,_MessageStream_currentMessageSnapshot,_MessageStream_params,_MessageStream_connectedPromise,
_MessageStream_resolveConnectedPromise,_MessageStream_rejectConnectedPromise,_MessageStream_endPromise,_MessageStream_resolveEndPromise,_MessageStream_rejectEndPromise,
_MessageStream_listeners,_MessageStream_ended,_MessageStream_errored,_MessageStream_aborted,_MessageStream_catchingPromiseCreated,_MessageStream_response,_MessageStream_request_id,
_MessageStream_workspace_id,_MessageStream_logger,_MessageStream_client,_MessageStream_span,_MessageStream_getFinalMessage,_MessageStream_getFinalText,_MessageStream_handleError,
_MessageStream_beginRequest,_MessageStream_addStreamEvent,_MessageStream_endRequest,_MessageStream_accumulateMessage;
function tracksToolInput(content){return content.type==="tool_use"||content.type==="server_tool_use"}var MessageStream=(()=>{
class MessageStream2{constructor(params,opts){_MessageStream_instances.add(this);
this.messages=[];this.receivedMessages=[];_MessageStream_currentMessageSnapshot.set(this,void 0);
_MessageStream_params.set(this,null);this.controller=new AbortController;_MessageStream_connectedPromise.set(this,void 0);
_MessageStream_resolveConnectedPromise.set(this,()=>{});_MessageStream_rejectConnectedPromise.set(this,()=>{});
_MessageStream_endPromise.set(this,void 0);_MessageStream_resolveEndPromise.set(this,()=>{});
_MessageStream_rejectEndPromise.set(this,()=>{});_MessageStream_listeners.set(this,{});
_MessageStream_ended.set(this,false);_MessageStream_errored.set(this,false);_MessageStream_aborted.set(this,false);
_MessageStream_catchingPromiseCreated.set(this,false);_MessageStream_response.set(this,void 0);
_MessageStream_request_id.set(this,void 0);_MessageStream_workspace_id.set(this,void 0);
_MessageStream_logger.set(this,void 0);_MessageStream_client.set(this,void 0);_MessageStream_span.set(this,void 0);
_MessageStream_handleError.set(this,error=>{(0,tslib.G)(this,_MessageStream_errored,true,"f");
if((0,tslib.g)(this,_MessageStream_span,"f")){(0,tslib.g)(this,_MessageStream_span,"f").streamed=void 0}if((0,errors.zf)(error)){
error=new core_error.cH}if(error instanceof core_error.cH){(0,tslib.G)(this,_MessageStream_aborted,true,"f");
return this._emit("abort",error)}if(error instanceof core_error.pJ){return this._emit("error",error)}if(error instanceof Error){
const anthropicError=new core_error.pJ(error.message);anthropicError.cause=error;
return this._emit("error",anthropicError)}return this._emit("error",new core_error.pJ(String(error)))});
(0,tslib.G)(this,_MessageStream_connectedPromise,new Promise((resolve,reject)=>{(0,tslib.G)(this,_MessageStream_resolveConnectedPromise,resolve,"f");
(0,tslib.G)(this,_MessageStream_rejectConnectedPromise,reject,"f")}),"f");(0,tslib.G)(this,_MessageStream_endPromise,new Promise((resolve,reject)=>{
(0,tslib.G)(this,_MessageStream_resolveEndPromise,resolve,"f");(0,tslib.G)(this,_MessageStream_rejectEndPromise,reject,"f")}),"f");
(0,tslib.g)(this,_MessageStream_connectedPromise,"f").catch(()=>{});(0,tslib.g)(this,_MessageStream_endPromise,"f").catch(()=>{
});(0,tslib.G)(this,_MessageStream_params,params,"f");(0,tslib.G)(this,_MessageStream_logger,opts?.logger??console,"f");
(0,tslib.G)(this,_MessageStream_client,opts?.client,"f")}get response(){return(0,tslib.g)(this,_MessageStream_response,"f")}get request_id(){
return(0,tslib.g)(this,_MessageStream_request_id,"f")}get workspace_id(){return(0,tslib.g)(this,_MessageStream_workspace_id,"f")}async withResponse(){
(0,tslib.G)(this,_MessageStream_catchingPromiseCreated,true,"f");const response=await(0,tslib.g)(this,_MessageStream_connectedPromise,"f");
if(!response){throw new Error("Could not resolve a `Response` object")}return{data:this,response,request_id:response.headers.get("request-id"),workspace_id:response.headers.get("anthropic-workspace-id")}}static fromReadableStream(stream){
const runner=new MessageStream2(null);runner._run(()=>runner._fromReadableStream(stream));
return runner}static createMessage(messages,params,options,{logger,client}={}){const runner=new MessageStream2(params,{logger,client});
for(const message of params.messages){runner._addMessageParam(message)}(0,tslib.G)(runner,_MessageStream_params,{...params,stream:true},"f");
runner._run(()=>runner._createMessage(messages,{...params,stream:true},{...options,headers:{...options?.headers,[stainless_helper_header.uq]:"stream"}}));
return runner}_run(executor){executor().then(()=>{this._emitFinal();this._emit("end")},(0,tslib.g)(this,_MessageStream_handleError,"f"))}_addMessageParam(message){
this.messages.push(message)}_addMessage(message,emit2=true){this.receivedMessages.push(message);
if(emit2){this._emit("message",message)}}async _createMessage(messages,params,options){const signal=options?.signal;
let abortHandler;if(signal){if(signal.aborted)this.controller.abort();abortHandler=this.controller.abort.bind(this.controller);
signal.addEventListener("abort",abortHandler)}try{(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_beginRequest).call(this);
(0,tslib.G)(this,_MessageStream_span,options?.__span??((0,tslib.g)(this,_MessageStream_client,"f")&&startMessagesStreamSpan((0,tslib.g)(this,_MessageStream_client,
"f"),params,options)),"f");const{response,data:stream}=await messages.create({...params,stream:true},{...options,__span:(0,tslib.g)(this,_MessageStream_span,"f"),
signal:this.controller.signal}).withResponse();try{this._connected(response)}catch(error){if((0,tslib.g)(this,_MessageStream_span,"f")){
(0,tslib.g)(this,_MessageStream_span,"f").failure=error}stream.controller.abort();
throw error}for await(const event of stream){try{(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_addStreamEvent).call(this,event)}catch(error){
if((0,tslib.g)(this,_MessageStream_span,"f")){(0,tslib.g)(this,_MessageStream_span,"f").failure=error}throw error}}if(stream.controller.signal?.aborted){
throw new core_error.cH}(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_endRequest).call(this)}finally{if(signal&&abortHandler){
signal.removeEventListener("abort",abortHandler)}}}_connected(response){if(this.ended)return;
(0,tslib.G)(this,_MessageStream_response,response,"f");(0,tslib.G)(this,_MessageStream_request_id,response?.headers.get("request-id"),"f");
(0,tslib.G)(this,_MessageStream_workspace_id,response?.headers.get("anthropic-workspace-id"),"f");
(0,tslib.g)(this,_MessageStream_resolveConnectedPromise,"f").call(this,response);
this._emit("connect")}get ended(){return(0,tslib.g)(this,_MessageStream_ended,"f")}get errored(){return(0,tslib.g)(this,_MessageStream_errored,"f")}get aborted(){
return(0,tslib.g)(this,_MessageStream_aborted,"f")}abort(){this.controller.abort()}on(event,listener){const listeners=(0,tslib.g)(this,_MessageStream_listeners,
"f")[event]||((0,tslib.g)(this,_MessageStream_listeners,"f")[event]=[]);listeners.push({listener});
return this}off(event,listener){const listeners=(0,tslib.g)(this,_MessageStream_listeners,"f")[event];
if(!listeners)return this;const index=listeners.findIndex(l=>l.listener===listener);
if(index>=0)listeners.splice(index,1);return this}once(event,listener){const listeners=(0,tslib.g)(this,_MessageStream_listeners,"f")[event]||((0,tslib.g)(this,
_MessageStream_listeners,"f")[event]=[]);listeners.push({listener,once:true});return this}emitted(event){return new Promise((resolve,reject)=>{
(0,tslib.G)(this,_MessageStream_catchingPromiseCreated,true,"f");if(event!=="error")this.once("error",reject);
this.once(event,resolve)})}async done(){(0,tslib.G)(this,_MessageStream_catchingPromiseCreated,true,"f");
await(0,tslib.g)(this,_MessageStream_endPromise,"f")}get currentMessage(){return(0,tslib.g)(this,_MessageStream_currentMessageSnapshot,"f")}async finalMessage(){
await this.done();return(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_getFinalMessage).call(this)}async finalText(){
await this.done();return(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_getFinalText).call(this)}_emit(event,...args){
if((0,tslib.g)(this,_MessageStream_ended,"f"))return;if(event==="end"){(0,tslib.G)(this,_MessageStream_ended,true,"f");
(0,tslib.g)(this,_MessageStream_resolveEndPromise,"f").call(this)}const listeners=(0,tslib.g)(this,_MessageStream_listeners,"f")[event];
if(listeners){(0,tslib.g)(this,_MessageStream_listeners,"f")[event]=listeners.filter(l=>!l.once);
listeners.forEach(({listener})=>listener(...args))}if(event==="abort"){const error=args[0];
if(!(0,tslib.g)(this,_MessageStream_catchingPromiseCreated,"f")&&!listeners?.length){Promise.reject(error)}(0,tslib.g)(this,_MessageStream_rejectConnectedPromise,
"f").call(this,error);(0,tslib.g)(this,_MessageStream_rejectEndPromise,"f").call(this,error);
this._emit("end");return}if(event==="error"){const error=args[0];if(!(0,tslib.g)(this,_MessageStream_catchingPromiseCreated,"f")&&!listeners?.length){
Promise.reject(error)}(0,tslib.g)(this,_MessageStream_rejectConnectedPromise,"f").call(this,error);
(0,tslib.g)(this,_MessageStream_rejectEndPromise,"f").call(this,error);this._emit("end")}}_emitFinal(){const finalMessage=this.receivedMessages.at(-1);
if(finalMessage){this._emit("finalMessage",(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_getFinalMessage).call(this))}}async _fromReadableStream(readableStream,
options){const signal=options?.signal;let abortHandler;if(signal){if(signal.aborted)this.controller.abort();
abortHandler=this.controller.abort.bind(this.controller);signal.addEventListener("abort",abortHandler)}try{(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_beginRequest).call(this);
this._connected(null);const stream=streaming.Z.fromReadableStream(readableStream,this.controller);
for await(const event of stream){(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_addStreamEvent).call(this,event)}if(stream.controller.signal?.aborted){
throw new core_error.cH}(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_endRequest).call(this)}finally{if(signal&&abortHandler){
signal.removeEventListener("abort",abortHandler)}}}[(_MessageStream_currentMessageSnapshot=new WeakMap,_MessageStream_params=new WeakMap,_MessageStream_connectedPromise=new WeakMap,
_MessageStream_resolveConnectedPromise=new WeakMap,_MessageStream_rejectConnectedPromise=new WeakMap,_MessageStream_endPromise=new WeakMap,_MessageStream_resolveEndPromise=new WeakMap,
_MessageStream_rejectEndPromise=new WeakMap,_MessageStream_listeners=new WeakMap,_MessageStream_ended=new WeakMap,_MessageStream_errored=new WeakMap,_MessageStream_aborted=new WeakMap,
_MessageStream_catchingPromiseCreated=new WeakMap,_MessageStream_response=new WeakMap,_MessageStream_request_id=new WeakMap,_MessageStream_workspace_id=new WeakMap,
_MessageStream_logger=new WeakMap,_MessageStream_client=new WeakMap,_MessageStream_span=new WeakMap,_MessageStream_handleError=new WeakMap,_MessageStream_instances=new WeakSet,
_MessageStream_getFinalMessage=function _MessageStream_getFinalMessage2(){if(this.receivedMessages.length===0){throw new core_error.pJ("stream ended without producing a Message with role=assistant")}return this.receivedMessages.at(-1)},
_MessageStream_getFinalText=function _MessageStream_getFinalText2(){if(this.receivedMessages.length===0){throw new core_error.pJ("stream ended without producing a Message with role=assistant")}const textBlocks=this.receivedMessages.at(-1).content.filter(block=>block.type==="text").map(block=>block.text);
if(textBlocks.length===0){throw new core_error.pJ("stream ended without producing a content block with type=text")}return textBlocks.join(" ")},_MessageStream_beginRequest=function _MessageStream_beginRequest2(){
if(this.ended)return;(0,tslib.G)(this,_MessageStream_currentMessageSnapshot,void 0,"f")},_MessageStream_addStreamEvent=function _MessageStream_addStreamEvent2(event){
if(this.ended)return;const messageSnapshot=(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_accumulateMessage).call(this,event);
this._emit("_rawEvent",event);if(!messageSnapshot)return;this._emit("streamEvent",event,messageSnapshot);
switch(event.type){case"content_block_delta":{const content=messageSnapshot.content.at(-1);
switch(event.delta.type){case"text_delta":{if(content.type==="text"){this._emit("text",event.delta.text,content.text||"")}break}case"citations_delta":{
if(content.type==="text"){this._emit("citation",event.delta.citation,content.citations??[])}break}case"input_json_delta":{
if(tracksToolInput(content)&&(0,tslib.g)(this,_MessageStream_listeners,"f").inputJson?.length){this._emit("inputJson",event.delta.partial_json,content.input)}break}case"thinking_delta":{
if(content.type==="thinking"){this._emit("thinking",event.delta.thinking,content.thinking)}break}case"signature_delta":{
if(content.type==="thinking"){this._emit("signature",content.signature)}break}default:(0,values.f2)(event.delta)}break}case"message_stop":{
if((0,tslib.g)(this,_MessageStream_client,"f")&&(0,tslib.g)(this,_MessageStream_span,"f")&&(0,tslib.g)(this,_MessageStream_params,"f")){
(0,tracing_streaming.rZ)((0,tslib.g)(this,_MessageStream_client,"f"),(0,tslib.g)(this,_MessageStream_span,"f"),(0,tslib.g)(this,_MessageStream_params,"f"),messageSnapshot)}this._addMessageParam(messageSnapshot);
this._addMessage(maybeParseMessage(messageSnapshot,(0,tslib.g)(this,_MessageStream_params,"f"),{logger:(0,tslib.g)(this,_MessageStream_logger,"f")}),true);
break}case"content_block_stop":{this._emit("contentBlock",messageSnapshot.content.at(-1));
break}case"message_start":{(0,tslib.G)(this,_MessageStream_currentMessageSnapshot,messageSnapshot,"f");
if((0,tslib.g)(this,_MessageStream_span,"f")&&(0,tslib.g)(this,_MessageStream_params,"f")){(0,tslib.g)(this,_MessageStream_span,"f").streamed={
body:(0,tslib.g)(this,_MessageStream_params,"f"),message:messageSnapshot}}break}case"content_block_start":case"message_delta":break}},_MessageStream_endRequest=function _MessageStream_endRequest2(){
if(this.ended){throw new core_error.pJ(`stream has ended, this shouldn't happen`)}const snapshot=(0,tslib.g)(this,_MessageStream_currentMessageSnapshot,"f");
if(!snapshot){throw new core_error.pJ(`request ended without sending any chunks`)}(0,tslib.G)(this,_MessageStream_currentMessageSnapshot,void 0,"f");
return maybeParseMessage(snapshot,(0,tslib.g)(this,_MessageStream_params,"f"),{logger:(0,tslib.g)(this,_MessageStream_logger,"f")})},_MessageStream_accumulateMessage=function _MessageStream_accumulateMessage2(event){
let snapshot=(0,tslib.g)(this,_MessageStream_currentMessageSnapshot,"f");if(event.type==="message_start"){if(snapshot){throw new core_error.pJ(`Unexpected event order, got ${event.type} before receiving "message_stop"`)}return event.message}if(!snapshot)return;
switch(event.type){case"message_stop":return snapshot;case"message_delta":snapshot.stop_reason=event.delta.stop_reason;
snapshot.stop_sequence=event.delta.stop_sequence;snapshot.stop_details=event.delta.stop_details;
snapshot.usage.output_tokens=event.usage.output_tokens;if(event.delta.container!=null){snapshot.container=event.delta.container}if(event.usage.input_tokens!=null){
snapshot.usage.input_tokens=event.usage.input_tokens}if(event.usage.cache_creation_input_tokens!=null){snapshot.usage.cache_creation_input_tokens=event.usage.cache_creation_input_tokens}if(event.usage.cache_read_input_tokens!=null){
snapshot.usage.cache_read_input_tokens=event.usage.cache_read_input_tokens}if(event.usage.server_tool_use!=null){snapshot.usage.server_tool_use=event.usage.server_tool_use}if(event.usage.output_tokens_details!=null){
snapshot.usage.output_tokens_details=event.usage.output_tokens_details}return snapshot;
case"content_block_start":snapshot.content.push({...event.content_block});return snapshot;
case"content_block_delta":{const snapshotContent=snapshot.content.at(event.index);
switch(event.delta.type){case"text_delta":{if(snapshotContent?.type==="text"){snapshot.content[event.index]={...snapshotContent,text:(snapshotContent.text||"")+event.delta.text}}break}case"citations_delta":{
if(snapshotContent?.type==="text"){snapshot.content[event.index]={...snapshotContent,citations:[...snapshotContent.citations??[],event.delta.citation]}}break}case"input_json_delta":{
if(snapshotContent&&tracksToolInput(snapshotContent)){const jsonBuf=(snapshotContent[message_stream_utils.P]||"")+event.delta.partial_json;
snapshot.content[event.index]=(0,message_stream_utils.p)(snapshotContent,jsonBuf)}break}case"thinking_delta":{if(snapshotContent?.type==="thinking"){
snapshot.content[event.index]={...snapshotContent,thinking:snapshotContent.thinking+event.delta.thinking}}break}case"signature_delta":{
if(snapshotContent?.type==="thinking"){snapshot.content[event.index]={...snapshotContent,signature:event.delta.signature}}break}default:(0,values.f2)(event.delta)}return snapshot}case"content_block_stop":{
const snapshotContent=snapshot.content.at(event.index);if(snapshotContent&&tracksToolInput(snapshotContent)&&message_stream_utils.P in snapshotContent){
Object.defineProperty(snapshotContent,"input",{value:snapshotContent.input,enumerable:true,configurable:true,writable:true})}return snapshot}default:return snapshot}},
Symbol.asyncIterator)](){const pushQueue=[];const readQueue=[];let done=false;let pendingError;
this.on("_rawEvent",event=>{const reader=readQueue.shift();if(reader){reader.resolve(event)}else{pushQueue.push(event)}});
this.on("end",()=>{done=true;for(const reader of readQueue){reader.resolve(void 0)}readQueue.length=0});
this.on("abort",err=>{done=true;for(const reader of readQueue){reader.reject(err)}readQueue.length=0});
this.on("error",err=>{done=true;if(!readQueue.length){pendingError=err}for(const reader of readQueue){reader.reject(err)}readQueue.length=0});
return{next:async()=>{if(!pushQueue.length){if(pendingError){const error=pendingError;
pendingError=void 0;throw error}if(done){return{value:void 0,done:true}}return new Promise((resolve,reject)=>readQueue.push({
resolve,reject})).then(chunk2=>chunk2?{value:chunk2,done:false}:{value:void 0,done:true})}const chunk=pushQueue.shift();
return{value:chunk,done:false}},return:async()=>{this.abort();return{value:void 0,done:true}}}}toReadableStream(){const stream=new streaming.Z(this[Symbol.asyncIterator].bind(this),
this.controller);return stream.toReadableStream()}}return MessageStream2})();var pagination=__webpack_require__(86966);
var jsonl=__webpack_require__(33756);var path=__webpack_require__(50651);;class Batches extends resource.h{create(params,options){
const{user_profile_id,workspace_id,...body}=params;return this._client.post("/v1/messages/batches",{body,...options,headers:(0,headers.db)([{
...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.create",options,{route:"/v1/messages/batches",attributes:{
"anthropic.message.batch.request_count":body.requests?.length},createdIDAttribute:"anthropic.message.batch.id"})})}retrieve(messageBatchID,params={
},options){const{workspace_id}=params??{};return this._client.get((0,path.Ae)`/v1/messages/batches/${messageBatchID}`,{...options,headers:(0,headers.db)([{
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.retrieve",
options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}list(params={
},options){const{workspace_id,...query}=params??{};return this._client.getAPIList("/v1/messages/batches",pagination.YW,{
query,...options,headers:(0,headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,
"anthropic.messages.batches.list",options,{route:"/v1/messages/batches",queryParams:["after_id","before_id","limit"]})})}delete(messageBatchID,params={
},options){const{workspace_id}=params??{};return this._client.delete((0,path.Ae)`/v1/messages/batches/${messageBatchID}`,{
...options,headers:(0,headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,
"anthropic.messages.batches.delete",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}cancel(messageBatchID,
params={},options){const{workspace_id}=params??{};return this._client.post((0,path.Ae)`/v1/messages/batches/${messageBatchID}/cancel`,{
...options,headers:(0,headers.db)([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:(0,tracing.rX)(this._client,
"anthropic.messages.batches.cancel",options,{route:"/v1/messages/batches/{message_batch_id}/cancel",attributes:{"anthropic.message.batch.id":messageBatchID}})})}async results(messageBatchID,
params={},options){const batch=await this.retrieve(messageBatchID,params,options);
if(!batch.results_url){throw new core_error.pJ(`No batch \`results_url\`; Has it finished processing? ${batch.processing_status} - ${batch.id}`)}const{
workspace_id}=params??{};return this._client.get(batch.results_url,{...options,headers:(0,headers.db)([{Accept:"application/binary",...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:true,__binaryResponse:true,__span:(0,tracing.rX)(this._client,"anthropic.messages.batches.results",
options,{route:"/v1/messages/batches/{message_batch_id}/results",attributes:{"anthropic.message.batch.id":messageBatchID}})})._thenUnwrap((_,props)=>jsonl.j.fromResponse(props.response,
props.controller,props.streamIdleTimeout))}}var constants=__webpack_require__(4319);
;var AvailableToolsLimitExceededError=(()=>{class AvailableToolsLimitExceededError2 extends core_error.v7{}AvailableToolsLimitExceededError2._errorName="AvailableToolsLimitExceededError";
return AvailableToolsLimitExceededError2})();var CompactionBlockAmbiguousError=(()=>{class CompactionBlockAmbiguousError2 extends core_error.v7{
}CompactionBlockAmbiguousError2._errorName="CompactionBlockAmbiguousError";return CompactionBlockAmbiguousError2})();
var CompactionBlockMisplacedError=(()=>{class CompactionBlockMisplacedError2 extends core_error.v7{}CompactionBlockMisplacedError2._errorName="CompactionBlockMisplacedError";
return CompactionBlockMisplacedError2})();var CompactionContentMismatchError=(()=>{class CompactionContentMismatchError2 extends core_error.v7{
}CompactionContentMismatchError2._errorName="CompactionContentMismatchError";return CompactionContentMismatchError2})();
var CompactionIncompleteTurnError=(()=>{class CompactionIncompleteTurnError2 extends core_error.v7{}CompactionIncompleteTurnError2._errorName="CompactionIncompleteTurnError";
return CompactionIncompleteTurnError2})();var CompactionNothingToSummarizeError=(()=>{class CompactionNothingToSummarizeError2 extends core_error.v7{
}CompactionNothingToSummarizeError2._errorName="CompactionNothingToSummarizeError";
return CompactionNothingToSummarizeError2})();var CompactionSignatureInvalidError=(()=>{class CompactionSignatureInvalidError2 extends core_error.v7{
}CompactionSignatureInvalidError2._errorName="CompactionSignatureInvalidError";return CompactionSignatureInvalidError2})();
var CompactionTooManyToolReferencesError=(()=>{class CompactionTooManyToolReferencesError2 extends core_error.v7{}CompactionTooManyToolReferencesError2._errorName="CompactionTooManyToolReferencesError";
return CompactionTooManyToolReferencesError2})();var CompactionToolChangesMismatchError=(()=>{class CompactionToolChangesMismatchError2 extends core_error.v7{
}CompactionToolChangesMismatchError2._errorName="CompactionToolChangesMismatchError";
return CompactionToolChangesMismatchError2})();var DocumentTextLimitExceededError=(()=>{class DocumentTextLimitExceededError2 extends core_error.v7{
}DocumentTextLimitExceededError2._errorName="DocumentTextLimitExceededError";return DocumentTextLimitExceededError2})();
var ImageDimensionsTooLargeError=(()=>{class ImageDimensionsTooLargeError2 extends core_error.v7{}ImageDimensionsTooLargeError2._errorName="ImageDimensionsTooLargeError";
return ImageDimensionsTooLargeError2})();var MediaDownloadFailedError=(()=>{class MediaDownloadFailedError2 extends core_error.v7{
}MediaDownloadFailedError2._errorName="MediaDownloadFailedError";return MediaDownloadFailedError2})();
var MediaProcessingFailedError=(()=>{class MediaProcessingFailedError2 extends core_error.v7{}MediaProcessingFailedError2._errorName="MediaProcessingFailedError";
return MediaProcessingFailedError2})();var ThreadAlreadyContinuedError=(()=>{class ThreadAlreadyContinuedError2 extends core_error.v7{
}ThreadAlreadyContinuedError2._errorName="ThreadAlreadyContinuedError";return ThreadAlreadyContinuedError2})();
var ThreadContinueInFlightError=(()=>{class ThreadContinueInFlightError2 extends core_error.v7{}ThreadContinueInFlightError2._errorName="ThreadContinueInFlightError";
return ThreadContinueInFlightError2})();var ThreadFingerprintMismatchError=(()=>{class ThreadFingerprintMismatchError2 extends core_error.v7{
}ThreadFingerprintMismatchError2._errorName="ThreadFingerprintMismatchError";return ThreadFingerprintMismatchError2})();
var ThreadUnsupportedRequestError=(()=>{class ThreadUnsupportedRequestError2 extends core_error.v7{}ThreadUnsupportedRequestError2._errorName="ThreadUnsupportedRequestError";
return ThreadUnsupportedRequestError2})();var ToolNameConflictError=(()=>{class ToolNameConflictError2 extends core_error.v7{
}ToolNameConflictError2._errorName="ToolNameConflictError";return ToolNameConflictError2})();
var ToolReferenceUnresolvedError=(()=>{class ToolReferenceUnresolvedError2 extends core_error.v7{}ToolReferenceUnresolvedError2._errorName="ToolReferenceUnresolvedError";
return ToolReferenceUnresolvedError2})();var ThreadNotFoundError=(()=>{class ThreadNotFoundError2 extends core_error.m_{
}ThreadNotFoundError2._errorName="ThreadNotFoundError";return ThreadNotFoundError2})();
var SchemaCompilationRateLimitExceededError=(()=>{class SchemaCompilationRateLimitExceededError2 extends core_error.OE{}SchemaCompilationRateLimitExceededError2._errorName="SchemaCompilationRateLimitExceededError";
return SchemaCompilationRateLimitExceededError2})();var CompactionUnavailableError=(()=>{class CompactionUnavailableError2 extends core_error.Ed{
}CompactionUnavailableError2._errorName="CompactionUnavailableError";return CompactionUnavailableError2})();
var Messages=(()=>{class Messages2 extends resource.h{constructor(){super(...arguments);
this.batches=new Batches(this._client)}create(params,options){const{user_profile_id,workspace_id,...body}=params;
if(body.model in deprecated_models.$){console.warn(`The model '${body.model}' is deprecated and will reach end-of-life on ${deprecated_models.$[body.model]}
Please migrate to a newer model. Visit https://docs.anthropic.com/en/docs/resources/model-deprecations for more information.`)}if(models_to_warn_with_thinking_enabled.K.includes(body.model)&&body.thinking&&body.thinking.type==="enabled"){
console.warn(`Using Claude with ${body.model} and 'thinking.type=enabled' is deprecated. Use 'thinking.type=adaptive' instead which results in better model performance in our testing: https://platform.claude.com/docs/en/build-with-claude/adaptive-thinking`)}let timeout=options?.timeout??this._client._options.timeout;
if(!body.stream&&timeout==null){const maxNonstreamingTokens=constants.D[body.model]??void 0;
timeout=this._client.calculateNonstreamingTimeout(body.max_tokens,maxNonstreamingTokens)}const request={body,timeout:timeout??6e5,...options,headers:messagesCreateHeaders(params,
options),stream:params.stream??false};const call=this._client._tracer&&(0,tracing.rX)(this._client,"anthropic.messages.create",options,(0,api_call.io)(this._client,
request));(0,api_call.nl)(this._client,call,body);const promise=this._client.post("/v1/messages",{...request,__span:call});
return call?promise._thenUnwrap(data=>{(0,api_call.zS)(this._client,call,body,data);
return data}):promise}parse(params,options){return this.create(params,options).then(message=>parseMessage(message,params,{
logger:this._client.logger??console}))}stream(body,options){const params=body;return MessageStream.createMessage(this,params,options,{
logger:this._client.logger??console,client:this._client})}countTokens(params,options){const{user_profile_id,workspace_id,...body}=params;
const request={body,...options,headers:(0,headers.db)([{...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{
"anthropic-workspace-id":workspace_id}:void 0},options?.headers])};return this._client.post("/v1/messages/count_tokens",{
...request,__span:(0,tracing.rX)(this._client,"anthropic.messages.count_tokens",options,{route:"/v1/messages/count_tokens",request})})}}Messages2.AvailableToolsLimitExceededError=AvailableToolsLimitExceededError;
Messages2.CompactionBlockAmbiguousError=CompactionBlockAmbiguousError;Messages2.CompactionBlockMisplacedError=CompactionBlockMisplacedError;
Messages2.CompactionContentMismatchError=CompactionContentMismatchError;Messages2.CompactionIncompleteTurnError=CompactionIncompleteTurnError;
Messages2.CompactionNothingToSummarizeError=CompactionNothingToSummarizeError;Messages2.CompactionSignatureInvalidError=CompactionSignatureInvalidError;
Messages2.CompactionTooManyToolReferencesError=CompactionTooManyToolReferencesError;
Messages2.CompactionToolChangesMismatchError=CompactionToolChangesMismatchError;
Messages2.DocumentTextLimitExceededError=DocumentTextLimitExceededError;Messages2.ImageDimensionsTooLargeError=ImageDimensionsTooLargeError;
Messages2.MediaDownloadFailedError=MediaDownloadFailedError;Messages2.MediaProcessingFailedError=MediaProcessingFailedError;
Messages2.ThreadAlreadyContinuedError=ThreadAlreadyContinuedError;Messages2.ThreadContinueInFlightError=ThreadContinueInFlightError;
Messages2.ThreadFingerprintMismatchError=ThreadFingerprintMismatchError;Messages2.ThreadUnsupportedRequestError=ThreadUnsupportedRequestError;
Messages2.ToolNameConflictError=ToolNameConflictError;Messages2.ToolReferenceUnresolvedError=ToolReferenceUnresolvedError;
Messages2.ThreadNotFoundError=ThreadNotFoundError;Messages2.SchemaCompilationRateLimitExceededError=SchemaCompilationRateLimitExceededError;
Messages2.CompactionUnavailableError=CompactionUnavailableError;Messages2.Batches=Batches;
return Messages2})();const BROWSER_MEMBER_NAME_VALUES=null;const COMPUTER_MEMBER_NAME_VALUES=null}),47436:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{_3:()=>MIN_MEMORY_SYNC_INTERVAL_MS,hL:()=>DEFAULT_MEMORY_SYNC_INTERVAL_MS,iT:()=>checkMemorySyncInterval});
var _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13228);const DEFAULT_MEMORY_SYNC_INTERVAL_MS=15e3;
const MIN_MEMORY_SYNC_INTERVAL_MS=5e3;function checkMemorySyncInterval(ms,option){if(!(ms>=MIN_MEMORY_SYNC_INTERVAL_MS)){
throw new _core_error_mjs__WEBPACK_IMPORTED_MODULE_0__.pJ(`${option} must be at least ${MIN_MEMORY_SYNC_INTERVAL_MS}ms (got ${ms}); to run without memory sync, pass \`memorySyncIntervalMs: null\` to the worker instead`)}}}),
29730:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
x:()=>VERSION});const VERSION="1.25.0"}),15508:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{_:()=>ContextAPI});var global_utils=__webpack_require__(24246);
var diag=__webpack_require__(576);var context=__webpack_require__(6838);;var NoopContextManager=class{active(){return context.l}with(_context,fn,thisArg,...args){
return fn.call(thisArg,...args)}bind(_context,target){return target}enable(){return this}disable(){return this}attach(_context){
return{dispose(){}}}};;const API_NAME="context";const NOOP_CONTEXT_MANAGER=new NoopContextManager;
const NOOP_TOKEN=Object.freeze({dispose:()=>{}});var ContextAPI=class ContextAPI2{constructor(){this._attachUnsupportedWarned=false}static getInstance(){
if(!this._instance)this._instance=new ContextAPI2;return this._instance}setGlobalContextManager(contextManager){return(0,global_utils.$G)(API_NAME,contextManager,
diag.K.instance())}active(){return this._getContextManager().active()}with(context2,fn,thisArg,...args){return this._getContextManager().with(context2,fn,thisArg,
...args)}bind(context2,target){return this._getContextManager().bind(context2,target)}attach(context2){const contextManager=this._getContextManager();
if(contextManager.attach)return contextManager.attach(context2);if(!this._attachUnsupportedWarned){this._attachUnsupportedWarned=true;
diag.K.instance().warn("The current ContextManager does not implement attach(). The context will not be attached. Use a ContextManager that supports attach() (e.g. AsyncLocalStorageContextManager) or use with()/bind() instead.")}return NOOP_TOKEN}_getContextManager(){
return(0,global_utils.mS)(API_NAME)||NOOP_CONTEXT_MANAGER}disable(){this._getContextManager().disable();
(0,global_utils.kv)(API_NAME,diag.K.instance())}}}),576:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>DiagAPI});var global_utils=__webpack_require__(24246);
;var DiagComponentLogger=class{constructor(props){this._namespace=props.namespace||"DiagComponentLogger"}debug(...args){
return logProxy("debug",this._namespace,args)}error(...args){return logProxy("error",this._namespace,args)}info(...args){
return logProxy("info",this._namespace,args)}warn(...args){return logProxy("warn",this._namespace,args)}verbose(...args){
return logProxy("verbose",this._namespace,args)}};function logProxy(funcName,namespace,args){const logger=(0,global_utils.mS)("diag");
if(!logger)return;return logger[funcName](namespace,...args)};function createLogLevelDiagLogger(maxLevel,logger){if(maxLevel<0)maxLevel=0;
else if(maxLevel>9999)maxLevel=9999;logger=logger||{};function _filterFunc(funcName,theLevel){const theFunc=logger[funcName];
if(typeof theFunc==="function"&&maxLevel>=theLevel)return theFunc.bind(logger);return function(){}}return{error:_filterFunc("error",30),warn:_filterFunc("warn",
50),info:_filterFunc("info",60),debug:_filterFunc("debug",70),verbose:_filterFunc("verbose",80)}};
const API_NAME="diag";var DiagAPI=class DiagAPI2{static instance(){if(!this._instance)this._instance=new DiagAPI2;
return this._instance}constructor(){function _logProxy(funcName){return function(...args){const logger=(0,global_utils.mS)("diag");
if(!logger)return;return logger[funcName](...args)}}const self2=this;const setLogger=(logger,optionsOrLogLevel={logLevel:60})=>{
var _optionsOrLogLevel$lo;if(logger===self2){var _err$stack;const err=new Error("Cannot use diag as the logger for itself. Please use a DiagLogger implementation like ConsoleDiagLogger or a custom implementation");
self2.error((_err$stack=err.stack)!==null&&_err$stack!==void 0?_err$stack:err.message);
return false}if(typeof optionsOrLogLevel==="number")optionsOrLogLevel={logLevel:optionsOrLogLevel};
const oldLogger=(0,global_utils.mS)("diag");const newLogger=createLogLevelDiagLogger((_optionsOrLogLevel$lo=optionsOrLogLevel.logLevel)!==null&&_optionsOrLogLevel$lo!==void 0?_optionsOrLogLevel$lo:60,
logger);if(oldLogger&&!optionsOrLogLevel.suppressOverrideMessage){var _Error$stack;
const stack=(_Error$stack=new Error().stack)!==null&&_Error$stack!==void 0?_Error$stack:"<failed to generate stacktrace>";
oldLogger.warn(`Current logger will be overwritten from ${stack}`);newLogger.warn(`Current logger will overwrite one already registered from ${stack}`)}return(0,
global_utils.$G)("diag",newLogger,self2,true)};self2.setLogger=setLogger;self2.disable=()=>{(0,global_utils.kv)(API_NAME,self2)};
self2.createComponentLogger=options=>{return new DiagComponentLogger(options)};self2.verbose=_logProxy("verbose");
self2.debug=_logProxy("debug");self2.info=_logProxy("info");self2.warn=_logProxy("warn");
self2.error=_logProxy("error")}}}),6838:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>ROOT_CONTEXT,n:()=>createContextKey});
function createContextKey(description){return Symbol.for(description)}const ROOT_CONTEXT=new class BaseContext{constructor(parentContext){
const self2=this;self2._currentContext=parentContext?new Map(parentContext):new Map;
self2.getValue=key=>self2._currentContext.get(key);self2.setValue=(key,value)=>{const context=new BaseContext(self2._currentContext);
context._currentContext.set(key,value);return context};self2.deleteValue=key=>{const context=new BaseContext(self2._currentContext);
context._currentContext.delete(key);return context}}}}),24246:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{mS:()=>getGlobal,$G:()=>registerGlobal,kv:()=>unregisterGlobal});
;const VERSION="1.10.0";;const re=/^(\d+)\.(\d+)\.(\d+)(-(.+))?$/;function _makeCompatibilityCheck(ownVersion){const acceptedVersions=new Set([ownVersion]);
const rejectedVersions=new Set;const myVersionMatch=ownVersion.match(re);if(!myVersionMatch)return()=>false;
const ownVersionParsed={major:+myVersionMatch[1],minor:+myVersionMatch[2],patch:+myVersionMatch[3],prerelease:myVersionMatch[4]};
if(ownVersionParsed.prerelease!=null)return function isExactmatch(globalVersion){return globalVersion===ownVersion};
function _reject(v){rejectedVersions.add(v);return false}function _accept(v){acceptedVersions.add(v);
return true}return function isCompatible2(globalVersion){if(acceptedVersions.has(globalVersion))return true;
if(rejectedVersions.has(globalVersion))return false;const globalVersionMatch=globalVersion.match(re);
if(!globalVersionMatch)return _reject(globalVersion);const globalVersionParsed={major:+globalVersionMatch[1],minor:+globalVersionMatch[2],patch:+globalVersionMatch[3],
prerelease:globalVersionMatch[4]};if(globalVersionParsed.prerelease!=null)return _reject(globalVersion);
if(ownVersionParsed.major!==globalVersionParsed.major)return _reject(globalVersion);
if(ownVersionParsed.major===0){if(ownVersionParsed.minor===globalVersionParsed.minor&&ownVersionParsed.patch<=globalVersionParsed.patch)return _accept(globalVersion);
return _reject(globalVersion)}if(ownVersionParsed.minor<=globalVersionParsed.minor)return _accept(globalVersion);
return _reject(globalVersion)}}const isCompatible=_makeCompatibilityCheck(VERSION);
;const major=VERSION.split(".")[0];const GLOBAL_OPENTELEMETRY_API_KEY=Symbol.for(`opentelemetry.js.api.${major}`);
const _global=typeof globalThis==="object"?globalThis:typeof self==="object"?self:typeof window==="object"?window:typeof global==="object"?global:{
};function _makeGlobalApi(){return Object.defineProperty({},"version",{value:VERSION,enumerable:true,writable:false,configurable:false})}function registerGlobal(type,
instance,diag,allowOverride=false){var _global$GLOBAL_OPENTE;const api=_global[GLOBAL_OPENTELEMETRY_API_KEY]=(_global$GLOBAL_OPENTE=_global[GLOBAL_OPENTELEMETRY_API_KEY])!==null&&_global$GLOBAL_OPENTE!==void 0?_global$GLOBAL_OPENTE:_makeGlobalApi();
if(!allowOverride&&api[type]){const err=new Error(`@opentelemetry/api: Attempted duplicate registration of API: ${type}`);
diag.error(err.stack||err.message);return false}if(api.version!=="1.10.0"){const err=new Error(`@opentelemetry/api: Registration of version v${api.version} for ${type} does not match previously registered API v${VERSION}`);
diag.error(err.stack||err.message);return false}api[type]=instance;diag.debug(`@opentelemetry/api: Registered a global for ${type} v${VERSION}.`);
return true}let _compatibleGlobalApi;function getGlobal(type){const api=_global[GLOBAL_OPENTELEMETRY_API_KEY];
if(api==null)return;if(api!==_compatibleGlobalApi){if(!api.version||!isCompatible(api.version))return;
_compatibleGlobalApi=api}return api[type]}function unregisterGlobal(type,diag){diag.debug(`@opentelemetry/api: Unregistering a global for ${type} v${VERSION}.`);
const api=_global[GLOBAL_OPENTELEMETRY_API_KEY];if(api)delete api[type]}}),64847:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>propagation});var global_utils=__webpack_require__(24246);
var diag=__webpack_require__(576);;var BaggageImpl=class BaggageImpl2{constructor(entries){this._entries=entries?new Map(entries):new Map}getEntry(key){
const entry=this._entries.get(key);if(!entry)return;return Object.assign({},entry)}getAllEntries(){return Array.from(this._entries.entries())}setEntry(key,entry){
const newBaggage=new BaggageImpl2(this._entries);newBaggage._entries.set(key,entry);
return newBaggage}removeEntry(key){const newBaggage=new BaggageImpl2(this._entries);
newBaggage._entries.delete(key);return newBaggage}removeEntries(...keys){const newBaggage=new BaggageImpl2(this._entries);
for(const key of keys)newBaggage._entries.delete(key);return newBaggage}clear(){return new BaggageImpl2}};
;const utils_diag=diag.K.instance();function createBaggage(entries={}){return new BaggageImpl(new Map(Object.entries(entries)))}function baggageEntryMetadataFromString(str){
if(typeof str!=="string"){utils_diag.error(`Cannot create baggage metadata from unknown type: ${typeof str}`);
str=""}return{__TYPE__:baggageEntryMetadataSymbol,toString(){return str}}}var TextMapPropagator=__webpack_require__(67014);
;var NoopTextMapPropagator=class{inject(_context,_carrier){}extract(context2,_carrier){return context2}fields(){return[]}};
var context=__webpack_require__(6838);var api_context=__webpack_require__(15508);
;const BAGGAGE_KEY=(0,context.n)("OpenTelemetry Baggage Key");function getBaggage(context2){return context2.getValue(BAGGAGE_KEY)||void 0}function getActiveBaggage(){
return getBaggage(api_context._.getInstance().active())}function setBaggage(context2,baggage){return context2.setValue(BAGGAGE_KEY,baggage)}function deleteBaggage(context2){
return context2.deleteValue(BAGGAGE_KEY)};const API_NAME="propagation";const NOOP_TEXT_MAP_PROPAGATOR=new NoopTextMapPropagator;
var PropagationAPI=class PropagationAPI2{constructor(){this.createBaggage=createBaggage;
this.getBaggage=getBaggage;this.getActiveBaggage=getActiveBaggage;this.setBaggage=setBaggage;
this.deleteBaggage=deleteBaggage}static getInstance(){if(!this._instance)this._instance=new PropagationAPI2;
return this._instance}setGlobalPropagator(propagator){return(0,global_utils.$G)(API_NAME,propagator,diag.K.instance())}inject(context2,carrier,setter=TextMapPropagator.U){
return this._getGlobalPropagator().inject(context2,carrier,setter)}extract(context2,carrier,getter=TextMapPropagator.q){
return this._getGlobalPropagator().extract(context2,carrier,getter)}fields(){return this._getGlobalPropagator().fields()}disable(){
(0,global_utils.kv)(API_NAME,diag.K.instance())}_getGlobalPropagator(){return(0,global_utils.mS)(API_NAME)||NOOP_TEXT_MAP_PROPAGATOR}};
;const propagation=PropagationAPI.getInstance()}),67014:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{U:()=>defaultTextMapSetter,q:()=>defaultTextMapGetter});
const defaultTextMapGetter={get(carrier,key){if(carrier==null)return;return carrier[key]},keys(carrier){if(carrier==null)return[];
return Object.keys(carrier)}};const defaultTextMapSetter={set(carrier,key,value){if(carrier==null)return;
carrier[key]=value}}}),93364:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
u:()=>trace});var global_utils=__webpack_require__(24246);var diag=__webpack_require__(576);
var context=__webpack_require__(6838);var api_context=__webpack_require__(15508);
;const INVALID_SPANID="0000000000000000";const INVALID_TRACEID="00000000000000000000000000000000";
const INVALID_SPAN_CONTEXT={traceId:INVALID_TRACEID,spanId:INVALID_SPANID,traceFlags:0};
;var NonRecordingSpan=class{constructor(spanContext=INVALID_SPAN_CONTEXT){this._spanContext=spanContext}spanContext(){return this._spanContext}setAttribute(_key,
_value){return this}setAttributes(_attributes){return this}addEvent(_name,_attributes){return this}addLink(_link){return this}addLinks(_links){
return this}setStatus(_status){return this}updateName(_name){return this}end(_endTime){}isRecording(){return false}recordException(_exception,_time){
}};;const SPAN_KEY=(0,context.n)("OpenTelemetry Context Key SPAN");function getSpan(context2){return context2.getValue(SPAN_KEY)||void 0}function getActiveSpan(){
return getSpan(api_context._.getInstance().active())}function setSpan(context2,span){return context2.setValue(SPAN_KEY,span)}function deleteSpan(context2){
return context2.deleteValue(SPAN_KEY)}function setSpanContext(context2,spanContext){return setSpan(context2,new NonRecordingSpan(spanContext))}function getSpanContext(context2){
var _getSpan;return(_getSpan=getSpan(context2))===null||_getSpan===void 0?void 0:_getSpan.spanContext()};
const isHex=new Uint8Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,
1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1]);function isValidHex(id2,length){if(typeof id2!=="string"||id2.length!==length)return false;
let r=0;for(let i=0;i<id2.length;i+=4)r+=(isHex[id2.charCodeAt(i)]|0)+(isHex[id2.charCodeAt(i+1)]|0)+(isHex[id2.charCodeAt(i+2)]|0)+(isHex[id2.charCodeAt(i+3)]|0);
return r===length}function isValidTraceId(traceId){return isValidHex(traceId,32)&&traceId!=="00000000000000000000000000000000"}function isValidSpanId(spanId){
return isValidHex(spanId,16)&&spanId!=="0000000000000000"}function isSpanContextValid(spanContext){return isValidTraceId(spanContext.traceId)&&isValidSpanId(spanContext.spanId)}function wrapSpanContext(spanContext){
return new NonRecordingSpan(spanContext)};const contextApi=api_context._.getInstance();
var NoopTracer=class{startSpan(name,options,context2=contextApi.active()){if(Boolean(options===null||options===void 0?void 0:options.root))return new NonRecordingSpan;
const parentFromContext=context2&&getSpanContext(context2);if(isSpanContext(parentFromContext)&&isSpanContextValid(parentFromContext))return new NonRecordingSpan(parentFromContext);
else return new NonRecordingSpan}startActiveSpan(name,arg2,arg3,arg4){var _ctx;let opts;
let ctx;let fn;if(arguments.length<2)return;else if(arguments.length===2)fn=arg2;
else if(arguments.length===3){opts=arg2;fn=arg3}else{opts=arg2;ctx=arg3;fn=arg4}const parentContext=(_ctx=ctx)!==null&&_ctx!==void 0?_ctx:contextApi.active();
const span=this.startSpan(name,opts,parentContext);const contextWithSpanSet=setSpan(parentContext,span);
return contextApi.with(contextWithSpanSet,fn,void 0,span)}};function isSpanContext(spanContext){return spanContext!==null&&typeof spanContext==="object"&&"spanId"in spanContext&&typeof spanContext["spanId"]==="string"&&"traceId"in spanContext&&typeof spanContext["traceId"]==="string"&&"traceFlags"in spanContext&&typeof spanContext["traceFlags"]==="number"};
const NOOP_TRACER=new NoopTracer;var ProxyTracer=class{constructor(provider,name,version,options){this._provider=provider;
this.name=name;this.version=version;this.options=options}startSpan(name,options,context2){return this._getTracer().startSpan(name,options,context2)}startActiveSpan(_name,
_options,_context,_fn){const tracer=this._getTracer();return Reflect.apply(tracer.startActiveSpan,tracer,arguments)}_getTracer(){
if(this._delegate)return this._delegate;const tracer=this._provider.getDelegateTracer(this.name,this.version,this.options);
if(!tracer)return NOOP_TRACER;this._delegate=tracer;return this._delegate}};;var NoopTracerProvider=class{getTracer(_name,_version,_options){
return new NoopTracer}};;const NOOP_TRACER_PROVIDER=new NoopTracerProvider;var ProxyTracerProvider=class{getTracer(name,version,options){
var _this$getDelegateTrac;return(_this$getDelegateTrac=this.getDelegateTracer(name,version,options))!==null&&_this$getDelegateTrac!==void 0?_this$getDelegateTrac:new ProxyTracer(this,
name,version,options)}getDelegate(){var _this$_delegate;return(_this$_delegate=this._delegate)!==null&&_this$_delegate!==void 0?_this$_delegate:NOOP_TRACER_PROVIDER}setDelegate(delegate){
this._delegate=delegate}getDelegateTracer(name,version,options){var _this$_delegate2;
return(_this$_delegate2=this._delegate)===null||_this$_delegate2===void 0?void 0:_this$_delegate2.getTracer(name,version,options)}};
;const API_NAME="trace";var TraceAPI=class TraceAPI2{constructor(){this._proxyTracerProvider=new ProxyTracerProvider;
this.wrapSpanContext=wrapSpanContext;this.isSpanContextValid=isSpanContextValid;
this.deleteSpan=deleteSpan;this.getSpan=getSpan;this.getActiveSpan=getActiveSpan;
this.getSpanContext=getSpanContext;this.setSpan=setSpan;this.setSpanContext=setSpanContext}static getInstance(){if(!this._instance)this._instance=new TraceAPI2;
return this._instance}setGlobalTracerProvider(provider){const success=(0,global_utils.$G)(API_NAME,this._proxyTracerProvider,diag.K.instance());
if(success)this._proxyTracerProvider.setDelegate(provider);return success}getTracerProvider(){return(0,global_utils.mS)(API_NAME)||this._proxyTracerProvider}getTracer(name,
version){return this.getTracerProvider().getTracer(name,version)}disable(){(0,global_utils.kv)(API_NAME,diag.K.instance());
this._proxyTracerProvider=new ProxyTracerProvider}};;const trace=TraceAPI.getInstance()}),94432:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{v:()=>SpanKind});let SpanKind=(function(SpanKind2){SpanKind2[SpanKind2["INTERNAL"]=0]="INTERNAL";
SpanKind2[SpanKind2["SERVER"]=1]="SERVER";SpanKind2[SpanKind2["CLIENT"]=2]="CLIENT";
SpanKind2[SpanKind2["PRODUCER"]=3]="PRODUCER";SpanKind2[SpanKind2["CONSUMER"]=4]="CONSUMER";
return SpanKind2})({})}),97161:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
s:()=>SpanStatusCode});let SpanStatusCode=(function(SpanStatusCode2){SpanStatusCode2[SpanStatusCode2["UNSET"]=0]="UNSET";
SpanStatusCode2[SpanStatusCode2["OK"]=1]="OK";SpanStatusCode2[SpanStatusCode2["ERROR"]=2]="ERROR";
return SpanStatusCode2})({})})};
