export const id=7554;export const ids=[7554];export const modules={70778:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jv:()=>legacyHookDecode});;const _utils_Buffer=(()=>globalThis.Buffer)();
function assert(condition,msg){if(!condition)throw new Error(msg)}function _utils_assertU8(arg){if(arg&&arg instanceof Uint8Array)return;
throw new TypeError("Expected an Uint8Array")}const toBuf=x=>x.byteLength<=64&&x.BYTES_PER_ELEMENT===1?_utils_Buffer.from(x):_utils_Buffer.from(x.buffer,x.byteOffset,
x.byteLength);const _utils_E_STRING="Input is not a string";const _utils_E_STRICT_UNICODE="Input is not well-formed Unicode";
function fromUint8(arr,format){switch(format){case"uint8":if(arr.constructor!==Uint8Array)throw new Error("Unexpected");
return arr;case"arraybuffer":if(arr.byteLength!==arr.buffer.byteLength)throw new Error("Unexpected");
return arr.buffer;case"buffer":if(arr.length<=64)return _utils_Buffer.from(arr);
return _utils_Buffer.from(arr.buffer,arr.byteOffset,arr.byteLength)}throw new TypeError("Unexpected format")}function fromBuffer(arr,format){
switch(format){case"uint8":if(arr.length<=64||arr.byteOffset!==0||arr.byteLength!==arr.buffer.byteLength){return new Uint8Array(arr)}return new Uint8Array(arr.buffer,
arr.byteOffset,arr.byteLength);case"arraybuffer":return arr.buffer.byteLength===arr.byteLength?arr.buffer:arr.buffer.slice(arr.byteOffset,arr.byteOffset+arr.byteLength);
case"buffer":if(arr.constructor!==_utils_Buffer)throw new Error("Unexpected");return arr}throw new TypeError("Unexpected format")};
const{Buffer:platform_native_Buffer}=globalThis;const haveNativeBuffer=platform_native_Buffer&&!platform_native_Buffer.TYPED_ARRAY_SUPPORT;
const platform_native_nativeBuffer=haveNativeBuffer?platform_native_Buffer:null;
const platform_native_isHermes=(()=>!!globalThis.HermesInternal)();const isDeno=(()=>!!globalThis.Deno)();
const platform_native_isLE=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();
let isNative=x=>x&&(haveNativeBuffer||`${x}`.includes("[native code]"));if(!haveNativeBuffer&&isNative(()=>{}))isNative=()=>false;
const platform_native_nativeEncoder=null;const nativeDecoder=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{
ignoreBOM:true}):null)();const nativeDecoderLatin1=(()=>{if(nativeDecoder){try{return new TextDecoder("latin1",{ignoreBOM:true})}catch{
}}return null})();function decodePartAddition(a,start,end,m){let o="";let i=start;
for(const last3=end-3;i<last3;i+=4){const x0=a[i];const x1=a[i+1];const x2=a[i+2];
const x3=a[i+3];o+=m[x0];o+=m[x1];o+=m[x2];o+=m[x3]}while(i<end)o+=m[a[i++]];return o}function decodePartTemplates(a,start,end,m){
let o="";let i=start;for(const last15=end-15;i<last15;i+=16){const x0=a[i];const x1=a[i+1];
const x2=a[i+2];const x3=a[i+3];const x4=a[i+4];const x5=a[i+5];const x6=a[i+6];
const x7=a[i+7];const x8=a[i+8];const x9=a[i+9];const x10=a[i+10];const x11=a[i+11];
const x12=a[i+12];const x13=a[i+13];const x14=a[i+14];const x15=a[i+15];o+=`${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`}while(i<end)o+=m[a[i++]];
return o}const decodePart=platform_native_isHermes?decodePartTemplates:decodePartAddition;
function decode2string(arr,start,end,m){if(end-start>3e4){const concat=[];for(let i=start;
i<end;){const step=i+500;const iNext=step>end?end:step;concat.push(decodePart(arr,i,iNext,m));
i=iNext}const res=concat.join("");concat.length=0;return res}return decodePart(arr,start,end,m)}function encodeCharcodesHermes(str,arr){
const length=str.length;if(length>64){const at=str.charCodeAt.bind(str);for(let i=0;
i<length;i++)arr[i]=at(i)}else{for(let i=0;i<length;i++)arr[i]=str.charCodeAt(i)}return arr}function encodeCharcodesPure(str,arr){
const length=str.length;for(let i=0;i<length;i++)arr[i]=str.charCodeAt(i);return arr}const platform_native_encodeCharcodes=null;
const utf16_E_STRICT="Input is not well-formed utf16";const isWellFormedStr=null;
const toWellFormedStr=null;const replacementCodepoint=65533;const replacementCodepointSwapped=65023;
const to16=a=>new Uint16Array(a.buffer,a.byteOffset,a.byteLength/2);function encodeApi(str,loose,format){if(typeof str!=="string")throw new TypeError(E_STRING);
if(format!=="uint16"&&format!=="uint8-le"&&format!=="uint8-be"){throw new TypeError("Unknown format")}if(!loose&&isWellFormedStr&&!isWellFormedStr.call(str))throw new TypeError(E_STRICT_UNICODE);
const shouldSwap=isLE&&format==="uint8-be"||!isLE&&format==="uint8-le";const u16=encode(str,loose,!loose&&isWellFormedStr,shouldSwap);
return format==="uint16"?u16:new Uint8Array(u16.buffer,u16.byteOffset,u16.byteLength)}const fatalLE=nativeDecoder?new TextDecoder("utf-16le",{
ignoreBOM:true,fatal:true}):null;const looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true}):null;
const fatalBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null;
const looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true}):null;function decodeApiDecoders(input,loose,format){
if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(format==="uint8-le"||format==="uint8-be"){
_utils_assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknown format")}const le=format==="uint8-le"||format==="uint16"&&platform_native_isLE;
return(le?loose?looseLE:fatalLE:loose?looseBE:fatalBE).decode(input)}function decodeApiJS(input,loose,format){let u16;
switch(format){case"uint16":if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");
u16=input;break;case"uint8-le":assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes");
u16=to16input(input,true);break;case"uint8-be":assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes");
u16=to16input(input,false);break;default:throw new TypeError("Unknown format")}const str=decode(u16,loose,!loose&&isWellFormedStr||loose&&toWellFormedStr);
if(!loose&&isWellFormedStr&&!isWellFormedStr.call(str))throw new TypeError(utf16_E_STRICT);
if(loose&&toWellFormedStr)return toWellFormedStr.call(str);return str}function to16input(u8,le){if(le===isLE)return to16(u8.byteOffset%2===0?u8:Uint8Array.from(u8));
return to16(swap16(Uint8Array.from(u8)))}const decode=(u16,loose=false,checked=false)=>{if(checked||isWellFormed(u16))return decodeUCS2(u16);
if(!loose)throw new TypeError(utf16_E_STRICT);return decodeUCS2(toWellFormed(Uint16Array.from(u16)))};
function encode(str,loose=false,checked=false,swapped2=false){const arr=new Uint16Array(str.length);
if(checked)return swapped2?encodeCheckedSwapped(str,arr):encodeChecked(str,arr);
return swapped2?encodeUncheckedSwapped(str,arr,loose):encodeUnchecked(str,arr,loose)}function swap16(u8){let i=0;
for(const last3=u8.length-3;i<last3;i+=4){const x0=u8[i];const x1=u8[i+1];const x2=u8[i+2];
const x3=u8[i+3];u8[i]=x1;u8[i+1]=x0;u8[i+2]=x3;u8[i+3]=x2}for(const last=u8.length-1;
i<last;i+=2){const x0=u8[i];const x1=u8[i+1];u8[i]=x1;u8[i+1]=x0}return u8}const encodeChecked=(str,arr)=>encodeCharcodes(str,arr);
function encodeCheckedSwapped(str,arr){const length=str.length;for(let i=0;i<length;
i++){const x=str.charCodeAt(i);arr[i]=(x&255)<<8|x>>8}return arr}function encodeUnchecked(str,arr,loose=false){const length=str.length;
for(let i=0;i<length;i++){const code=str.charCodeAt(i);arr[i]=code;if(code>=55296&&code<57344){if(code>56319||i+1>=length){
if(!loose)throw new TypeError(E_STRICT_UNICODE);arr[i]=replacementCodepoint}else{const next=str.charCodeAt(i+1);
if(next<56320||next>=57344){if(!loose)throw new TypeError(E_STRICT_UNICODE);arr[i]=replacementCodepoint}else{i++;
arr[i]=next}}}}return arr}function encodeUncheckedSwapped(str,arr,loose=false){const length=str.length;
for(let i=0;i<length;i++){const code=str.charCodeAt(i);arr[i]=(code&255)<<8|code>>8;
if(code>=55296&&code<57344){if(code>56319||i+1>=length){if(!loose)throw new TypeError(E_STRICT_UNICODE);
arr[i]=replacementCodepointSwapped}else{const next=str.charCodeAt(i+1);if(next<56320||next>=57344){if(!loose)throw new TypeError(E_STRICT_UNICODE);
arr[i]=replacementCodepointSwapped}else{i++;arr[i]=(next&255)<<8|next>>8}}}}return arr}function toWellFormed(u16){const length=u16.length;
for(let i=0;i<length;i++){const code=u16[i];if(code>=55296&&code<57344){if(code>56319||i+1>=length){u16[i]=replacementCodepoint}else{
const next=u16[i+1];if(next<56320||next>=57344){u16[i]=replacementCodepoint}else{i++}}}}return u16}function isWellFormed(u16){
const length=u16.length;let i=0;const m=2147516416;const l=55296;const h=57344;if(length>32&&u16.byteOffset%4===0){const u32length=u16.byteLength/4|0;
const u32=new Uint32Array(u16.buffer,u16.byteOffset,u32length);for(const last3=u32length-3;
;i+=4){if(i>=last3)break;const a=u32[i];const b=u32[i+1];const c=u32[i+2];const d=u32[i+3];
if(a&m||b&m||c&m||d&m)break}for(;i<u32length;i++)if(u32[i]&m)break;i*=2}for(const last3=length-3;
;i+=4){if(i>=last3)break;const a=u16[i];const b=u16[i+1];const c=u16[i+2];const d=u16[i+3];
if(a>=l&&a<h||b>=l&&b<h||c>=l&&c<h||d>=l&&d<h)break}for(;i<length;i++){const code=u16[i];
if(code>=l&&code<h){if(code>=56320||i+1>=length)return false;i++;const next=u16[i];
if(next<56320||next>=h)return false}}return true};if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");
const{isWellFormed:utf16_node_isWellFormed,toWellFormed:utf16_node_toWellFormed}=String.prototype;
const to8=a=>new Uint8Array(a.buffer,a.byteOffset,a.byteLength);function utf16_node_encode(str,loose=false,format="uint16"){
if(typeof str!=="string")throw new TypeError(E_STRING);if(format!=="uint16"&&format!=="uint8-le"&&format!=="uint8-be"){throw new TypeError("Unknown format")}if(loose){
str=utf16_node_toWellFormed.call(str)}else if(!utf16_node_isWellFormed.call(str)){throw new TypeError(E_STRICT_UNICODE)}const ble=Buffer.allocUnsafeSlow(str.length*2);
ble.ucs2Write(str);if(format==="uint8-le")return to8(ble);if(format==="uint8-be")return to8(ble.swap16());
if(format==="uint16"){const b=ble.byteOffset%2===0?ble:Buffer.from(ble);if(!isLE)b.swap16();
return new Uint16Array(b.buffer,b.byteOffset,b.byteLength/2)}throw new Error("Unreachable")}const swapped=(x,swap)=>{const b=Buffer.from(x.buffer,x.byteOffset,x.byteLength);
return swap?Buffer.from(b).swap16():b};function decodeNode(input,loose=false,format="uint16"){let ble;
if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");
ble=swapped(input,!platform_native_isLE)}else if(format==="uint8-le"||format==="uint8-be"){_utils_assertU8(input);
if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes");ble=swapped(input,format==="uint8-be")}else{
throw new TypeError("Unknown format")}const str=ble.ucs2Slice(0,ble.byteLength);
if(loose)return utf16_node_toWellFormed.call(str);if(utf16_node_isWellFormed.call(str))return str;
throw new TypeError(utf16_E_STRICT)}const utf16_node_decode=isDeno?decodeApiDecoders:decodeNode;
const utf16fromString=(str,format="uint16")=>utf16_node_encode(str,false,format);
const utf16fromStringLoose=(str,format="uint16")=>utf16_node_encode(str,true,format);
const utf16toString=(arr,format="uint16")=>utf16_node_decode(arr,false,format);const utf16toStringLoose=(arr,format="uint16")=>utf16_node_decode(arr,true,format);
const utf8_E_STRICT="Input is not well-formed utf8";const replacementPoint=65533;
const shouldUseEscapePath=null;const{decodeURIComponent:utf8_decodeURIComponent,escape:utf8_escape}=globalThis;
function decodeFast(arr,loose){const prefix=decodeLatin1(arr,0,asciiPrefix(arr));
if(prefix.length===arr.length)return prefix;if(shouldUseEscapePath&&utf8_escape&&utf8_decodeURIComponent){const o=utf8_escape(decodeLatin1(arr,prefix.length,arr.length));
try{return prefix+utf8_decodeURIComponent(o)}catch{if(!loose)throw new TypeError(utf8_E_STRICT)}}return prefix+utf8_decode(arr,loose,prefix.length)}function utf8_decode(arr,
loose,start=0){start|=0;const end=arr.length;let out="";const chunkSize=512;const tmpSize=Math.min(end-start,chunkSize+1);
const tmp=new Array(tmpSize).fill(0);let ti=0;for(let i=start;i<end;i++){if(ti>=chunkSize){tmp.length=ti;
out+=String.fromCharCode.apply(String,tmp);if(tmp.length<=chunkSize)tmp.push(0);
ti=0}const byte=arr[i];if(byte<128){tmp[ti++]=byte}else if(byte<194){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint}else if(byte<224){if(i+1>=end){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;break}const byte1=arr[i+1];if(byte1<128||byte1>191){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;continue}i++;tmp[ti++]=(byte&31)<<6|byte1&63}else if(byte<240){if(i+1>=end){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;break}const lower=byte===224?160:128;const upper=byte===237?159:191;
const byte1=arr[i+1];if(byte1<lower||byte1>upper){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;continue}i++;if(i+1>=end){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;break}const byte2=arr[i+1];if(byte2<128||byte2>191){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;continue}i++;tmp[ti++]=(byte&15)<<12|(byte1&63)<<6|byte2&63}else if(byte<=244){if(i+1>=end){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;break}const lower=byte===240?144:128;const upper=byte===244?143:191;
const byte1=arr[i+1];if(byte1<lower||byte1>upper){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;continue}i++;if(i+1>=end){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;break}const byte2=arr[i+1];if(byte2<128||byte2>191){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;continue}i++;if(i+1>=end){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;break}const byte3=arr[i+1];if(byte3<128||byte3>191){if(!loose)throw new TypeError(utf8_E_STRICT);
tmp[ti++]=replacementPoint;continue}i++;const codePoint=(byte&15)<<18|(byte1&63)<<12|(byte2&63)<<6|byte3&63;
if(codePoint>65535){const u=codePoint-65536;tmp[ti++]=55296+(u>>10&1023);tmp[ti++]=56320+(u&1023)}else{tmp[ti++]=codePoint}}else{
if(!loose)throw new TypeError(utf8_E_STRICT);tmp[ti++]=replacementPoint}}if(ti===0)return out;
tmp.length=ti;return out+String.fromCharCode.apply(String,tmp)}function utf8_encode(string,loose){const length=string.length;
let small=true;let bytes=new Uint8Array(length);let i=encodeAsciiPrefix(bytes,string);
let p=i;for(;i<length;i++){let code=string.charCodeAt(i);if(code<128){bytes[p++]=code;
while(true){i++;if(i>=length)break;code=string.charCodeAt(i);if(code>=128)break;
bytes[p++]=code;i++;if(i>=length)break;code=string.charCodeAt(i);if(code>=128)break;
bytes[p++]=code;i++;if(i>=length)break;code=string.charCodeAt(i);if(code>=128)break;
bytes[p++]=code;i++;if(i>=length)break;code=string.charCodeAt(i);if(code>=128)break;
bytes[p++]=code}if(i>=length)break}if(small){if(p!==i)throw new Error("Unreachable");
const bytesNew=new Uint8Array(p+(length-i)*3);bytesNew.set(bytes);bytes=bytesNew;
small=false}if(code>=55296&&code<57344){if(code>56319||i+1>=length){if(!loose)throw new TypeError(E_STRICT_UNICODE);
bytes[p++]=239;bytes[p++]=191;bytes[p++]=189;continue}const next=string.charCodeAt(i+1);
if(next>=56320&&next<57344){const codePoint=(code-55296<<10|next-56320)+65536;bytes[p++]=codePoint>>18|240;
bytes[p++]=codePoint>>12&63|128;bytes[p++]=codePoint>>6&63|128;bytes[p++]=codePoint&63|128;
i++}else{if(!loose)throw new TypeError(E_STRICT_UNICODE);bytes[p++]=239;bytes[p++]=191;
bytes[p++]=189}continue}if(code<2048){bytes[p++]=code>>6|192;bytes[p++]=code&63|128}else{bytes[p++]=code>>12|224;
bytes[p++]=code>>6&63|128;bytes[p++]=code&63|128}}return bytes.length===p?bytes:bytes.slice(0,p)}var external_node_buffer_=__webpack_require__(4573);
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let decoderFatal;
const decoderLoose=new TextDecoder("utf-8",{ignoreBOM:true});const{isWellFormed:utf8_node_isWellFormed}=String.prototype;
const utf8_node_isDeno=!!globalThis.Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:true,fatal:true})}catch{}function utf8_node_encode(str,loose,format){
if(typeof str!=="string")throw new TypeError(_utils_E_STRING);const strLength=str.length;
if(strLength===0)return new Uint8Array;let res;if(strLength>1024&&!utf8_node_isDeno){const byteLength=Buffer.byteLength(str);
res=format==="buffer"?Buffer.allocUnsafe(byteLength):Buffer.allocUnsafeSlow(byteLength);
const written=byteLength===strLength?res.latin1Write(str):res.utf8Write(str);if(written!==byteLength)throw new Error("Failed to write all bytes")}else{
res=Buffer.from(str)}if(!loose&&res.length!==strLength&&!utf8_node_isWellFormed.call(str)){throw new TypeError(_utils_E_STRICT_UNICODE)}return fromBuffer(res,format)}function utf8_node_decode(arr,
loose=false){_utils_assertU8(arr);const byteLength=arr.byteLength;if(byteLength===0)return"";
if(byteLength>1536&&!(utf8_node_isDeno&&loose)&&(0,external_node_buffer_.isAscii)(arr)){const buf=Buffer.from(arr.buffer,arr.byteOffset,arr.byteLength);
if(utf8_node_isDeno)return buf.toString();return buf.latin1Slice(0,arr.byteLength)}if(loose)return decoderLoose.decode(arr);
if(decoderFatal)return decoderFatal.decode(arr);const str=decoderLoose.decode(arr);
if(str.includes("\uFFFD")&&!Buffer.from(str).equals(arr))throw new TypeError(utf8_E_STRICT);
return str}const utf8fromString=(str,format="uint8")=>utf8_node_encode(str,false,format);
const utf8fromStringLoose=(str,format="uint8")=>utf8_node_encode(str,true,format);
const utf8toString=arr=>utf8_node_decode(arr,false);const utf8toStringLoose=arr=>utf8_node_decode(arr,true);
const atob=(()=>globalThis.atob)();const web64=(()=>Uint8Array.prototype.toBase64)();
const maxFunctionArgs=8192;const useLatin1atob=web64&&atob;function latin1_asciiPrefix(arr){let p=0;
const length=arr.length;if(length>64){const u32start=(4-(arr.byteOffset&3))%4;for(;
p<u32start;p++)if(arr[p]>=128)return p;const u32length=(arr.byteLength-u32start)/4|0;
const u32=new Uint32Array(arr.buffer,arr.byteOffset+u32start,u32length);let i=0;
for(const last3=u32length-3;;p+=16,i+=4){if(i>=last3)break;const a=u32[i];const b=u32[i+1];
const c=u32[i+2];const d=u32[i+3];if(a&2155905152||b&2155905152||c&2155905152||d&2155905152)break}for(;
i<u32length;p+=4,i++)if(u32[i]&2155905152)break}for(;p<length;p++)if(arr[p]>=128)return p;
return length}function latin1_decodeLatin1(arr,start=0,stop=arr.length){start|=0;
stop|=0;const total=stop-start;if(total===0)return"";if(useLatin1atob&&total>=256&&total<1e8&&arr.toBase64===web64&&arr.BYTES_PER_ELEMENT===1){
const sliced2=start===0&&stop===arr.length?arr:arr.subarray(start,stop);return atob(sliced2.toBase64())}if(total>maxFunctionArgs){
let prefix="";for(let i=start;i<stop;){const i1=Math.min(stop,i+maxFunctionArgs);
prefix+=String.fromCharCode.apply(String,arr.subarray(i,i1));i=i1}return prefix}const sliced=start===0&&stop===arr.length?arr:arr.subarray(start,stop);
return String.fromCharCode.apply(String,sliced)}const latin1_decodeUCS2=platform_native_nativeBuffer&&platform_native_isLE&&!isDeno?(u16,stop=u16.length)=>{
if(stop>32)return platform_native_nativeBuffer.from(u16.buffer,u16.byteOffset,stop*2).ucs2Slice();
return latin1_decodeLatin1(u16,0,stop)}:(u16,stop=u16.length)=>latin1_decodeLatin1(u16,0,stop);
const decodeAscii=platform_native_nativeBuffer?a=>a.byteLength>=768&&!isDeno?platform_native_nativeBuffer.from(a.buffer,a.byteOffset,a.byteLength).latin1Slice(0,
a.byteLength):nativeDecoder.decode(a):nativeDecoderLatin1?a=>nativeDecoderLatin1.decode(a):a=>latin1_decodeLatin1(a instanceof Uint8Array?a:new Uint8Array(a.buffer,
a.byteOffset,a.byteLength));function latin1_encodeAsciiPrefix(x,s){let i=0;for(const len3=s.length-3;
i<len3;i+=4){const x0=s.charCodeAt(i),x1=s.charCodeAt(i+1),x2=s.charCodeAt(i+2),x3=s.charCodeAt(i+3);
if((x0|x1|x2|x3)>=128)break;x[i]=x0;x[i+1]=x1;x[i+2]=x2;x[i+3]=x3}return i}const encodeLatin1=str=>encodeCharcodes(str,new Uint8Array(str.length));
const useEncodeInto=null;const encodeAscii=null;const r=65533;const i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,
0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474];
const iB=[[58,3424],[4,r],[29,3424],[4,r]];const i9=[[47],78,[12],83,128,[17],47,[12],52,97];
const w1=[8236,0,8088,0,8090,8097,8090,8090,0,8103];const w2=[8236,0,8088,271,8090,8097,8090,8090,574,8103];
const w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,
74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128];const w8=[8071,8071,8073,8073,8077,8061,8061];
const k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,
814],800,795,820,818,797,813,817,812,809,811];const k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,
8625,8652,8652,6,8838,20,21,25,88,[3,9392],942];const maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,
102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,
8218,-89,9378,-95],"koi8-u":[...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,
9390],...k8b],macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,
8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,
8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],
-68,480,477,456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,
923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,
[4],8097,[11],...w8,[9],...iB]};[[...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,
0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,
857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,
271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,214,8110,198,
[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,r],[27,1264],r,r,7953,
7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,
[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,0,27,569,41,
0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,
0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((m,i)=>{maps[`windows-${i+1250}`]=m});
;[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],[133,566,0,0,r,126,0,0,135,180,115,136,0,r,
204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,
149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],
72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],
[5,r],[19,1376],[13,r]],[8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,1264],
r,r,7953,7953,r],i9,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],
116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],iB,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,
0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],
7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,
150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((m,i)=>{
if(m)maps[`iso-8859-${i+1}`]=[[33],...m]});const single_byte_encodings=maps;;const single_byte_E_STRICT="Input is not well-formed for this encoding";
const xUserDefined="x-user-defined";const iso8i="iso-8859-8-i";const assertEncoding=encoding=>{if(Object.hasOwn(single_byte_encodings,encoding)||encoding===xUserDefined||encoding===iso8i)return;
throw new RangeError("Unsupported encoding")};const single_byte_r=65533;function getEncoding(encoding){assertEncoding(encoding);
if(encoding===xUserDefined)return Array.from({length:128},(_,i)=>63360+i);if(encoding===iso8i)encoding="iso-8859-8";
const enc=single_byte_encodings[encoding];const deltas=enc.flatMap(x=>Array.isArray(x)?new Array(x[0]).fill(x[1]??0):x);
return deltas.map((x,i)=>x===single_byte_r?x:x+128+i)}const mappers=new Map;const decoders=new Map;
const encmaps=new Map;function encodingMapper(encoding){const cached=mappers.get(encoding);
if(cached)return cached;const codes=getEncoding(encoding);const incomplete=codes.includes(single_byte_r);
let map;const mapper=(arr,start=0)=>{if(!map){map=new Uint16Array(256).map((_,i3)=>i3);
map.set(Uint16Array.from(codes),128)}const o=Uint16Array.from(start===0?arr:arr.subarray(start));
let i=0;for(const end7=o.length-7;i<end7;i+=8){o[i]=map[o[i]];o[i+1]=map[o[i+1]];
o[i+2]=map[o[i+2]];o[i+3]=map[o[i+3]];o[i+4]=map[o[i+4]];o[i+5]=map[o[i+5]];o[i+6]=map[o[i+6]];
o[i+7]=map[o[i+7]]}for(const end=o.length;i<end;i++)o[i]=map[o[i]];return o};mappers.set(encoding,{mapper,incomplete});
return{mapper,incomplete}}function encodingDecoder(encoding){const cached=decoders.get(encoding);
if(cached)return cached;const isLatin1=encoding==="iso-8859-1";if(isLatin1&&!nativeDecoder)return(arr,loose=false)=>latin1_decodeLatin1(arr);
let strings;const codes=getEncoding(encoding);const incomplete=codes.includes(single_byte_r);
const decoder=(arr,loose=false)=>{if(!strings){const allCodes=Array.from({length:128},(_,i)=>i).concat(codes);
while(allCodes.length<256)allCodes.push(allCodes.length);strings=allCodes.map(c=>String.fromCharCode(c))}const prefixLen=latin1_asciiPrefix(arr);
if(prefixLen===arr.length)return decodeAscii(arr);if(isLatin1)return latin1_decodeLatin1(arr);
const prefix=latin1_decodeLatin1(arr,0,prefixLen);const suffix=decode2string(arr,prefix.length,arr.length,strings);
if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(single_byte_E_STRICT);
return prefix+suffix};decoders.set(encoding,decoder);return decoder}function single_byte_encodeMap(encoding){const cached=encmaps.get(encoding);
if(cached)return cached;const codes=getEncoding(encoding);let max=128;while(codes.length<128)codes.push(128+codes.length);
for(const code of codes)if(code>max&&code!==single_byte_r)max=code;const map=new Uint8Array(max+1);
for(let i=0;i<128;i++){map[i]=i;if(codes[i]!==single_byte_r)map[codes[i]]=128+i}encmaps.set(encoding,map);
return map};function latin1Prefix(arr,start){let p=start|0;const length=arr.length;
for(const len3=length-3;p<len3;p+=4){if((arr[p]&224)===128)return p;if((arr[p+1]&224)===128)return p+1;
if((arr[p+2]&224)===128)return p+2;if((arr[p+3]&224)===128)return p+3}for(;p<length;
p++){if((arr[p]&224)===128)return p}return length}function createSinglebyteDecoder(encoding,loose=false){if(typeof loose!=="boolean")throw new TypeError("loose option should be boolean");
if(isDeno){const jsDecoder=encodingDecoder(encoding);return arr=>{_utils_assertU8(arr);
if(arr.byteLength===0)return"";if((0,external_node_buffer_.isAscii)(arr))return toBuf(arr).toString();
return jsDecoder(arr,loose)}}const isLatin1=encoding==="iso-8859-1";const latin1path=encoding==="windows-1252";
const{incomplete,mapper}=encodingMapper(encoding);return arr=>{_utils_assertU8(arr);
if(arr.byteLength===0)return"";if(isLatin1||(0,external_node_buffer_.isAscii)(arr))return toBuf(arr).latin1Slice(0,arr.byteLength);
let prefixBytes=latin1_asciiPrefix(arr);let prefix="";if(latin1path)prefixBytes=latin1Prefix(arr,prefixBytes);
if(prefixBytes>64||prefixBytes===arr.length){prefix=toBuf(arr).latin1Slice(0,prefixBytes);
if(prefixBytes===arr.length)return prefix}const b=toBuf(mapper(arr,prefix.length));
if(!platform_native_isLE)b.swap16();const suffix=b.ucs2Slice(0,b.byteLength);if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(single_byte_E_STRICT);
return prefix+suffix}}const NON_LATIN=/[^\x00-\xFF]/;function single_byte_node_encode(s,m){const len=s.length;
let i=0;const b=Buffer.from(s,"utf-16le");if(!isLE)b.swap16();const x=new Uint16Array(b.buffer,b.byteOffset,b.byteLength/2);
for(const len3=len-3;i<len3;i+=4){const x0=x[i],x1=x[i+1],x2=x[i+2],x3=x[i+3];const c0=m[x0],c1=m[x1],c2=m[x2],c3=m[x3];
if(!(c0&&c1&&c2&&c3)&&(!c0&&x0||!c1&&x1||!c2&&x2||!c3&&x3))return null;x[i]=c0;x[i+1]=c1;
x[i+2]=c2;x[i+3]=c3}for(;i<len;i++){const x0=x[i];const c0=m[x0];if(!c0&&x0)return null;
x[i]=c0}return new Uint8Array(x)}function single_byte_node_latin1fromString(s){if(typeof s!=="string")throw new TypeError(E_STRING);
if(NON_LATIN.test(s))throw new TypeError(E_STRICT);const ab=new ArrayBuffer(s.length);
Buffer.from(ab).latin1Write(s);return new Uint8Array(ab)}function createSinglebyteEncoder(encoding,{mode="fatal"}={}){if(mode!=="fatal")throw new Error("Unsupported mode");
if(encoding==="iso-8859-1")return single_byte_node_latin1fromString;const m=encodeMap(encoding);
return s=>{if(typeof s!=="string")throw new TypeError(E_STRING);if(!NON_LATIN.test(s)){const byteLength=Buffer.byteLength(s);
if(byteLength===s.length){const ab=new ArrayBuffer(byteLength);Buffer.from(ab).latin1Write(s);
return new Uint8Array(ab)}}const res=single_byte_node_encode(s,m);if(!res)throw new TypeError(E_STRICT);
return res}}const single_byte_node_latin1toString=null;const windows1252toString=null;
const windows1252fromString=null;const labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],
"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"iso-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],
"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso-8859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e",
"iso-8859-6-i","iso-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-8":["csiso88598e","csisolatinhebrew",
"hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logical"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],
"windows-874":["dos-874","iso-8859-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:["csmacintosh",
"mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-58","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5",
"x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:["csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],"euc-kr":["cseuckr",
"csksc56011987","iso-ir-149","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:["csiso2022kr",
"hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};
for(const i of[10,13,14,15])labels[`iso-8859-${i}`]=[`iso8859-${i}`,`iso8859${i}`];
for(const i of[2,6,7])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);for(const i of[3,4,5,8])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for(let i=2;i<9;i++)labels[`iso-8859-${i}`].push(`iso8859-${i}`,`iso8859${i}`,`iso_8859-${i}`);
for(let i=2;i<5;i++)labels[`iso-8859-${i}`].push(`csisolatin${i}`,`l${i}`,`latin${i}`);
for(let i=0;i<9;i++)labels[`windows-125${i}`]=[`cp125${i}`,`x-cp125${i}`];labels["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1",
"iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii");
labels["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5");
labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");
const encoding_labels=labels;;function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer)return true;
if(globalThis.SharedArrayBuffer&&x instanceof SharedArrayBuffer)return true;if(!x||typeof x.byteLength!=="number")return false;
const s=Object.prototype.toString.call(x);return s==="[object ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function encoding_api_fromSource(x){
if(x instanceof Uint8Array)return x;if(ArrayBuffer.isView(x))return new Uint8Array(x.buffer,x.byteOffset,x.byteLength);
if(isAnyArrayBuffer(x)){if("detached"in x)return x.detached===true?new Uint8Array:new Uint8Array(x);
try{return new Uint8Array(x)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(input){
const u8=encoding_api_fromSource(input);if(u8.length>=3&&u8[0]===239&&u8[1]===187&&u8[2]===191)return"utf-8";
if(u8.length<2)return null;if(u8[0]===255&&u8[1]===254)return"utf-16le";if(u8[0]===254&&u8[1]===255)return"utf-16be";
return null};function unfinishedBytes(u,len,enc){switch(enc){case"utf-8":{let p=0;
while(p<2&&p<len&&(u[len-p-1]&192)===128)p++;if(p===len)return 0;const l=u[len-p-1];
if(l<194||l>244)return 0;if(p===0)return 1;if(l<224||l<240&&p>=2)return 0;const lower=l===240?144:l===224?160:128;
const upper=l===244?143:l===237?159:191;const n=u[len-p];return n>=lower&&n<=upper?p+1:0}case"utf-16le":case"utf-16be":{
const p=len%2;if(len<2)return p;const l=len-p-1;const last=enc==="utf-16le"?u[l]<<8^u[l-1]:u[l-1]<<8^u[l];
return last>=55296&&last<56320?p+2:p}}throw new Error("Unsupported encoding")}function mergePrefix(u,chunk,enc){if(u.length===0)return chunk;
const cl=chunk.length;if(u.length<3){const a=new Uint8Array(cl+u.length);a.set(chunk);
a.set(u,cl);return a}const t=new Uint8Array(cl+3);t.set(chunk);t.set(u.subarray(0,3),cl);
for(let i=1;i<=3;i++){const unfinished=unfinishedBytes(t,cl+i,enc);if(unfinished<=i){const add=i-unfinished;
return add>0?t.subarray(0,cl+add):chunk}}};const E_ENCODING="Unknown encoding";const E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
const E_OPTIONS='The "options" argument must be of type object';const replacementChar="\uFFFD";
const multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);
let createMultibyteDecoder,multibyteEncoder;let labelsMap;function normalizeEncoding(label){if(label==="utf-8"||label==="utf8"||label==="UTF-8"||label==="UTF8")return"utf-8";
if(label==="windows-1252"||label==="ascii"||label==="latin1")return"windows-1252";
if(/[^\w\t\n\f\r .:-]/i.test(label))return null;const low=`${label}`.trim().toLowerCase();
if(Object.hasOwn(encoding_labels,low))return low;if(!labelsMap){labelsMap=new Map;
for(const[name,aliases]of Object.entries(encoding_labels)){for(const alias of aliases)labelsMap.set(alias,name)}}const mapped=labelsMap.get(low);
if(mapped)return mapped;return null}const uppercasePrefixes=new Set(["utf","iso","koi","euc","ibm","gbk"]);
function labelToName(label){const enc=normalizeEncoding(label);if(enc==="utf-8")return"UTF-8";
if(!enc)return enc;if(uppercasePrefixes.has(enc.slice(0,3)))return enc.toUpperCase();
if(enc==="big5")return"Big5";if(enc==="shift_jis")return"Shift_JIS";return enc}const isMultibyte=enc=>multibyteSet.has(enc);
function setMultibyte(createDecoder,createEncoder){createMultibyteDecoder=createDecoder;
multibyteEncoder=createEncoder}function getMultibyteEncoder(){if(!multibyteEncoder)throw new Error(E_MULTI);
return multibyteEncoder}const encoding_define=(obj,key,value)=>Object.defineProperty(obj,key,{value,writable:false});
function isAnyUint8Array(x){if(x instanceof Uint8Array)return true;if(!x||!ArrayBuffer.isView(x)||x.BYTES_PER_ELEMENT!==1)return false;
return Object.prototype.toString.call(x)==="[object Uint8Array]"}function unicodeDecoder(encoding,loose){if(encoding==="utf-8")return loose?utf8toStringLoose:utf8toString;
const form=encoding==="utf-16le"?"uint8-le":"uint8-be";return loose?u=>utf16toStringLoose(u,form):u=>utf16toString(u,form)}class encoding_TextDecoder{
#decode;#unicode;#multibyte;#chunk;#canBOM;constructor(encoding="utf-8",options={}){if(typeof options!=="object")throw new TypeError(E_OPTIONS);
const enc=normalizeEncoding(encoding);if(!enc||enc==="replacement")throw new RangeError(E_ENCODING);
encoding_define(this,"encoding",enc);encoding_define(this,"fatal",!!options.fatal);
encoding_define(this,"ignoreBOM",!!options.ignoreBOM);this.#unicode=enc==="utf-8"||enc==="utf-16le"||enc==="utf-16be";
this.#multibyte=!this.#unicode&&isMultibyte(enc);this.#canBOM=this.#unicode&&!this.ignoreBOM}get[Symbol.toStringTag](){return"TextDecoder"}decode(input,options={
}){if(typeof options!=="object")throw new TypeError(E_OPTIONS);const stream=!!options.stream;
let u=input===void 0?new Uint8Array:encoding_api_fromSource(input);const empty=u.length===0;
if(empty&&stream)return"";if(this.#unicode){let prefix;if(this.#chunk){const merged=mergePrefix(u,this.#chunk,this.encoding);
if(u.length<3){u=merged}else{prefix=merged;const add=prefix.length-this.#chunk.length;
if(add>0)u=u.subarray(add)}this.#chunk=null}else if(empty){this.#canBOM=!this.ignoreBOM;
return""}let suffix="";if(stream||!this.fatal&&this.encoding!=="utf-8"){const trail=unfinishedBytes(u,u.byteLength,this.encoding);
if(trail>0){if(stream){this.#chunk=Uint8Array.from(u.subarray(-trail))}else{suffix=replacementChar}u=u.subarray(0,-trail)}}let seenBOM=false;
if(this.#canBOM){const bom=this.#findBom(prefix??u);if(bom){seenBOM=true;if(prefix){prefix=prefix.subarray(bom)}else{u=u.subarray(bom)}}}else if(!stream&&!this.ignoreBOM){
this.#canBOM=true}if(!this.#decode)this.#decode=unicodeDecoder(this.encoding,!this.fatal);
try{const res=(prefix?this.#decode(prefix):"")+this.#decode(u)+suffix;if(stream&&(seenBOM||res.length>0))this.#canBOM=false;
return res}catch(err){this.#chunk=null;throw err}}else if(this.#multibyte){if(!createMultibyteDecoder)throw new Error(E_MULTI);
if(!this.#decode)this.#decode=createMultibyteDecoder(this.encoding,!this.fatal);
return this.#decode(u,stream)}else{if(!this.#decode)this.#decode=createSinglebyteDecoder(this.encoding,!this.fatal);
return this.#decode(u)}}#findBom(u){switch(this.encoding){case"utf-8":return u.byteLength>=3&&u[0]===239&&u[1]===187&&u[2]===191?3:0;
case"utf-16le":return u.byteLength>=2&&u[0]===255&&u[1]===254?2:0;case"utf-16be":return u.byteLength>=2&&u[0]===254&&u[1]===255?2:0}throw new Error("Unreachable")}}class encoding_TextEncoder{
constructor(){encoding_define(this,"encoding","utf-8")}get[Symbol.toStringTag](){return"TextEncoder"}encode(str=""){if(typeof str!=="string")str=`${str}`;
return utf8fromStringLoose(str)}encodeInto(str,target){if(typeof str!=="string")str=`${str}`;
if(!isAnyUint8Array(target))throw new TypeError("Target must be an Uint8Array");
if(target.buffer.detached)return{read:0,written:0};const tlen=target.length;if(tlen<str.length)str=str.slice(0,tlen);
let u8=utf8fromStringLoose(str);let read;if(tlen>=u8.length){read=str.length}else if(u8.length===str.length){if(u8.length>tlen)u8=u8.subarray(0,tlen);
read=u8.length}else{u8=u8.subarray(0,tlen);const unfinished=unfinishedBytes(u8,u8.length,"utf-8");
if(unfinished>0)u8=u8.subarray(0,u8.length-unfinished);read=utf8toStringLoose(u8).length}try{target.set(u8)}catch{return{
read:0,written:0}}return{read,written:u8.length}}}const E_NO_STREAMS="TransformStream global not present in the environment";
class TextDecoderStream{constructor(encoding="utf-8",options={}){if(!globalThis.TransformStream)throw new Error(E_NO_STREAMS);
const decoder=new encoding_TextDecoder(encoding,options);const transform=new TransformStream({transform:(chunk,controller)=>{
const value=decoder.decode(encoding_api_fromSource(chunk),{stream:true});if(value)controller.enqueue(value)},flush:controller=>{
const value=decoder.decode();if(value)controller.enqueue(value)}});encoding_define(this,"encoding",decoder.encoding);
encoding_define(this,"fatal",decoder.fatal);encoding_define(this,"ignoreBOM",decoder.ignoreBOM);
encoding_define(this,"readable",transform.readable);encoding_define(this,"writable",transform.writable)}get[Symbol.toStringTag](){
return"TextDecoderStream"}}class TextEncoderStream{constructor(){if(!globalThis.TransformStream)throw new Error(E_NO_STREAMS);
let lead;const transform=new TransformStream({transform:(chunk,controller)=>{let s=String(chunk);
if(s.length===0)return;if(lead){s=lead+s;lead=null}const last=s.charCodeAt(s.length-1);
if((last&64512)===55296){lead=s[s.length-1];s=s.slice(0,-1)}if(s)controller.enqueue(utf8fromStringLoose(s))},flush:controller=>{
if(lead)controller.enqueue(Uint8Array.of(239,191,189))}});encoding_define(this,"encoding","utf-8");
encoding_define(this,"readable",transform.readable);encoding_define(this,"writable",transform.writable)}get[Symbol.toStringTag](){
return"TextEncoderStream"}}function legacyHookDecode(input,fallbackEncoding="utf-8"){let u8=encoding_api_fromSource(input);
const bomEncoding=getBOMEncoding(u8);if(bomEncoding)u8=u8.subarray(bomEncoding==="utf-8"?3:2);
const enc=bomEncoding??normalizeEncoding(fallbackEncoding);if(enc==="utf-8")return utf8toStringLoose(u8);
if(enc==="utf-16le"||enc==="utf-16be"){let suffix="";if(u8.byteLength%2!==0){suffix=replacementChar;
u8=u8.subarray(0,-unfinishedBytes(u8,u8.byteLength,enc))}return utf16toStringLoose(u8,enc==="utf-16le"?"uint8-le":"uint8-be")+suffix}if(!Object.hasOwn(encoding_labels,
enc))throw new RangeError(E_ENCODING);if(isMultibyte(enc)){if(!createMultibyteDecoder)throw new Error(E_MULTI);
return createMultibyteDecoder(enc,true)(u8)}if(enc==="replacement")return input.byteLength>0?replacementChar:"";
return createSinglebyteDecoder(enc,true)(u8)}function isomorphicDecode(input){return latin1toString(fromSource(input))}function isomorphicEncode(str){
return latin1fromString(str)}}),94027:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{A:()=>Diff});;let enqueueTaskCalls=0;let lastSetTimeoutTime=0;function enqueueTask(callback){if(++enqueueTaskCalls%10==0&&Date.now()-lastSetTimeoutTime>=50){
lastSetTimeoutTime=Date.now();setTimeout(callback,0);return}const{port1,port2}=new MessageChannel;
port1.onmessage=()=>{port1.close();callback()};port2.postMessage(void 0)};class Diff{diff(oldStr,newStr,options={}){let callback;
if(typeof options==="function"){callback=options;options={}}else if("callback"in options){callback=options.callback}const oldString=this.castInput(oldStr,options);
const newString=this.castInput(newStr,options);const oldTokens=this.removeEmpty(this.tokenize(oldString,options));
const newTokens=this.removeEmpty(this.tokenize(newString,options));return this.diffWithOptionsObj(oldTokens,newTokens,options,callback)}diffWithOptionsObj(oldTokens,
newTokens,options,callback){var _a;const done=lastComponent=>{let components=[];
for(let component=lastComponent;component;){const previous=component.previousComponent;
delete component.previousComponent;components.push(component);component=previous}components.reverse();
if(plan){components=this.expandDiscarded(components,plan,options)}let value=this.buildValues(components,newTokens,oldTokens);
value=this.postProcess(value,options);if(callback){enqueueTask(function(){callback(value)});
return void 0}else{return value}};let editLength=1;let maxEditLength=oldTokens.length+newTokens.length;
if(options.maxEditLength!=null){maxEditLength=Math.min(maxEditLength,options.maxEditLength)}const maxExecutionTime=(_a=options.timeout)!==null&&_a!==void 0?_a:Infinity;
const abortAfterTimestamp=Date.now()+maxExecutionTime;const oldNormalizedAll=oldTokens.map(token=>this.normalizeToken(token,options)),newNormalizedAll=newTokens.map(token=>this.normalizeToken(token,
options));const plan=this.buildDiscardPlan(oldTokens,newTokens,oldNormalizedAll,newNormalizedAll,options);
const oldNormalized=plan?plan.discard.oldSkNorm:oldNormalizedAll;const newNormalized=plan?plan.discard.newSkNorm:newNormalizedAll;
const newLen=newNormalized.length,oldLen=oldNormalized.length;if(plan){maxEditLength-=plan.discard.discardedOld+plan.discard.discardedNew}if(maxEditLength<0){
if(callback){enqueueTask(function(){callback(void 0)})}return void 0}const initialPath={oldPos:-1,lastComponent:void 0};
let newPos=this.extractCommon(initialPath,newNormalized,oldNormalized,0,options);
if(initialPath.oldPos+1>=oldLen&&newPos+1>=newLen){return done(initialPath.lastComponent)}const offset=newLen+1;
const bestPath=new Array(oldLen+newLen+3);bestPath[offset]=initialPath;let minDiagonalToConsider=-Infinity,maxDiagonalToConsider=Infinity;
if(initialPath.oldPos+1>=oldLen){maxDiagonalToConsider=-1}if(newPos+1>=newLen){minDiagonalToConsider=1}const execEditLength=()=>{
for(let k=Math.max(minDiagonalToConsider,-editLength);k<=Math.min(maxDiagonalToConsider,editLength);
k+=2){let basePath;const removePath=bestPath[offset+k-1],addPath=bestPath[offset+k+1];
if(removePath){bestPath[offset+k-1]=void 0}const canAdd=addPath&&addPath.oldPos-k<newLen;
const canRemove=removePath&&removePath.oldPos+1<oldLen;if(!canAdd&&!canRemove){bestPath[offset+k]=void 0;
continue}if(!canRemove||canAdd&&removePath.oldPos<addPath.oldPos){basePath=this.addToPath(addPath,true,false,0,options)}else{
basePath=this.addToPath(removePath,false,true,1,options)}newPos=this.extractCommon(basePath,newNormalized,oldNormalized,k,options);
if(basePath.oldPos+1>=oldLen&&newPos+1>=newLen){return done(basePath.lastComponent)||true}else{bestPath[offset+k]=basePath;
if(basePath.oldPos+1>=oldLen){maxDiagonalToConsider=Math.min(maxDiagonalToConsider,k-1)}if(newPos+1>=newLen){minDiagonalToConsider=Math.max(minDiagonalToConsider,
k+1)}}}editLength++};if(callback){(function exec(){enqueueTask(function(){if(editLength>maxEditLength||Date.now()>abortAfterTimestamp){
return callback(void 0)}if(!execEditLength()){exec()}})})()}else{while(editLength<=maxEditLength&&Date.now()<=abortAfterTimestamp){
const ret=execEditLength();if(ret){return ret}}}}addToPath(path,added,removed,oldPosInc,options){const last=path.lastComponent;
if(last&&!options.oneChangePerToken&&last.added===added&&last.removed===removed){return{oldPos:path.oldPos+oldPosInc,lastComponent:{
count:last.count+1,added,removed,previousComponent:last.previousComponent}}}else{return{oldPos:path.oldPos+oldPosInc,lastComponent:{
count:1,added,removed,previousComponent:last}}}}extractCommon(basePath,newTokens,oldTokens,k,options){const newLen=newTokens.length,oldLen=oldTokens.length;
let oldPos=basePath.oldPos,newPos=oldPos-k,commonCount=0;while(newPos+1<newLen&&oldPos+1<oldLen&&this.equals(oldTokens[oldPos+1],newTokens[newPos+1],options)){
newPos++;oldPos++;commonCount++;if(options.oneChangePerToken){basePath.lastComponent={count:1,previousComponent:basePath.lastComponent,added:false,removed:false}}}if(commonCount&&!options.oneChangePerToken){
basePath.lastComponent={count:commonCount,previousComponent:basePath.lastComponent,added:false,removed:false}}basePath.oldPos=oldPos;
return newPos}equals(left,right,options){if(options.comparator){return options.comparator(left,right)}else{return left===right}}normalizeToken(token,options){
if(options.ignoreCase&&typeof token==="string"){return token.toLowerCase()}return token}buildDiscardPlan(oldTokens,newTokens,oldNormalized,newNormalized,options){
if(options.comparator){return void 0}if(this.equals!==Diff.prototype.equals){return void 0}const minLen=Math.min(oldNormalized.length,newNormalized.length);
let prefixLen=0;while(prefixLen<minLen&&oldNormalized[prefixLen]===newNormalized[prefixLen]){prefixLen++}const oldValues=new Set;
for(let i=prefixLen;i<oldNormalized.length;i++){oldValues.add(oldNormalized[i])}const newValues=new Set;
for(let i=prefixLen;i<newNormalized.length;i++){newValues.add(newNormalized[i])}function buildSkeleton(norm,otherValues){
const skNorm=[];const skToOrig=[];for(let i=prefixLen;i<norm.length;i++){if(!Number.isNaN(norm[i])&&otherValues.has(norm[i])){
skNorm.push(norm[i]);skToOrig.push(i)}}return{skNorm,skToOrig}}const oldS=buildSkeleton(oldNormalized,newValues);
const newS=buildSkeleton(newNormalized,oldValues);return{prefixLen,discard:{oldSkNorm:oldS.skNorm,newSkNorm:newS.skNorm,oldSkToOrig:oldS.skToOrig,newSkToOrig:newS.skToOrig,
discardedOld:oldNormalized.length-prefixLen-oldS.skNorm.length,discardedNew:newNormalized.length-prefixLen-newS.skNorm.length}}}expandDiscarded(components,plan,
options){const{prefixLen,discard}=plan;const endOld=prefixLen+discard.discardedOld+discard.oldSkNorm.length;
const endNew=prefixLen+discard.discardedNew+discard.newSkNorm.length;const out=[];
function emit(count,added,removed){if(options.oneChangePerToken){for(let i=0;i<count;
i++){out.push({added,removed,count:1})}}else if(count){out.push({added,removed,count})}}emit(prefixLen,false,false);
let skOld=0,skNew=0;let oldGapStart=prefixLen,newGapStart=prefixLen;for(const component of components){if(component.added){
skNew+=component.count}else if(component.removed){skOld+=component.count}else{let equalCount=0;
for(let i=0;i<component.count;i++){const oldGapEnd=discard.oldSkToOrig[skOld++];
const newGapEnd=discard.newSkToOrig[skNew++];if(oldGapEnd!==oldGapStart||newGapEnd!==newGapStart){emit(equalCount,false,false);
equalCount=0;emit(oldGapEnd-oldGapStart,false,true);emit(newGapEnd-newGapStart,true,false)}equalCount++;
oldGapStart=oldGapEnd+1;newGapStart=newGapEnd+1}emit(equalCount,false,false)}}emit(endOld-oldGapStart,false,true);
emit(endNew-newGapStart,true,false);return out}removeEmpty(array){const ret=[];for(let i=0;
i<array.length;i++){if(array[i]){ret.push(array[i])}}return ret}castInput(value,options){return value}tokenize(value,options){
return Array.from(value)}join(chars){return chars.join("")}postProcess(changeObjects,options){return changeObjects}get useLongestToken(){
return false}buildValues(components,newTokens,oldTokens){const componentLen=components.length;
let componentPos=0,newPos=0,oldPos=0;for(;componentPos<componentLen;componentPos++){const component=components[componentPos];
if(!component.removed){if(!component.added&&this.useLongestToken){let value=newTokens.slice(newPos,newPos+component.count);
value=value.map(function(value2,i){const oldValue=oldTokens[oldPos+i];return oldValue.length>value2.length?oldValue:value2});
component.value=this.join(value)}else{component.value=this.join(newTokens.slice(newPos,newPos+component.count))}newPos+=component.count;
if(!component.added){oldPos+=component.count}}else{component.value=this.join(oldTokens.slice(oldPos,oldPos+component.count));
oldPos+=component.count}}return components}}}),63601:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{YB:()=>structuredPatch});var base=__webpack_require__(94027);
;class LineDiff extends base.A{constructor(){super(...arguments);this.tokenize=tokenize}normalizeToken(token,options){token=super.normalizeToken(token,options);
if(options.ignoreWhitespace){if(!options.newlineIsToken||!token.includes("\n")){token=token.trim()}}else if(options.ignoreNewlineAtEof&&!options.newlineIsToken){
if(token.endsWith("\n")){token=token.slice(0,-1)}}return token}}const lineDiff=new LineDiff;
function diffLines(oldStr,newStr,options){return lineDiff.diff(oldStr,newStr,options)}function diffTrimmedLines(oldStr,newStr,options){
options=generateOptions(options,{ignoreWhitespace:true});return lineDiff.diff(oldStr,newStr,options)}function tokenize(value,options){
if(options.stripTrailingCr){value=value.replace(/\r\n/g,"\n")}if(options.newlineIsToken){const tokens=value.split(/(\n|\r\n)/);
if(!tokens[tokens.length-1]){tokens.pop()}return tokens}return value.match(/.*?\n|.+$/gs)||[]};
function needsQuoting(s){if(s.startsWith(" ")||s.endsWith(" ")){return true}for(let i=0;
i<s.length;i++){if(s[i]<" "||s[i]>"~"||s[i]==='"'||s[i]==="\\"){return true}}return false}function quoteFileNameIfNeeded(s){
if(!needsQuoting(s)){return s}let result='"';const bytes=new TextEncoder().encode(s);
let i=0;while(i<bytes.length){const b=bytes[i];if(b===7){result+="\\a"}else if(b===8){result+="\\b"}else if(b===9){result+="\\t"}else if(b===10){
result+="\\n"}else if(b===11){result+="\\v"}else if(b===12){result+="\\f"}else if(b===13){result+="\\r"}else if(b===34){
result+='\\"'}else if(b===92){result+="\\\\"}else if(b>=32&&b<=126){result+=String.fromCharCode(b)}else{result+="\\"+b.toString(8).padStart(3,"0")}i++}result+='"';
return result}const INCLUDE_HEADERS={includeIndex:true,includeUnderline:true,includeFileHeaders:true};
const FILE_HEADERS_ONLY={includeIndex:false,includeUnderline:false,includeFileHeaders:true};
const OMIT_HEADERS={includeIndex:false,includeUnderline:false,includeFileHeaders:false};
function structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){let optionsObj;
if(!options){optionsObj={}}else if(typeof options==="function"){optionsObj={callback:options}}else{optionsObj=options}const{
context=4}=optionsObj;if(optionsObj.newlineIsToken){throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions")}if(!optionsObj.callback){
return diffLinesResultToPatch(diffLines(oldStr,newStr,optionsObj))}else{const{callback}=optionsObj;
diffLines(oldStr,newStr,{...optionsObj,callback:diff=>{const patch=diffLinesResultToPatch(diff);
callback(patch)}})}function diffLinesResultToPatch(diff){if(!diff){return}diff.push({value:"",lines:[]});
function contextLines(lines){return lines.map(function(entry){return" "+entry})}const hunks=[];
let oldRangeStart=0,newRangeStart=0,curRange=[],oldLine=1,newLine=1;for(let i=0;
i<diff.length;i++){const current=diff[i],lines=current.lines||splitLines(current.value);
current.lines=lines;if(current.added||current.removed){if(!oldRangeStart){const prev=diff[i-1];
oldRangeStart=oldLine;newRangeStart=newLine;if(prev){curRange=context>0?contextLines(prev.lines.slice(-context)):[];
oldRangeStart-=curRange.length;newRangeStart-=curRange.length}}for(const line of lines){curRange.push((current.added?"+":"-")+line)}if(current.added){
newLine+=lines.length}else{oldLine+=lines.length}}else{if(oldRangeStart){if(lines.length<=context*2&&i<diff.length-2){for(const line of contextLines(lines)){
curRange.push(line)}}else{const contextSize=Math.min(lines.length,context);for(const line of contextLines(lines.slice(0,contextSize))){
curRange.push(line)}const hunk={oldStart:oldRangeStart,oldLines:oldLine-oldRangeStart+contextSize,newStart:newRangeStart,newLines:newLine-newRangeStart+contextSize,
lines:curRange};hunks.push(hunk);oldRangeStart=0;newRangeStart=0;curRange=[]}}oldLine+=lines.length;
newLine+=lines.length}}for(const hunk of hunks){for(let i=0;i<hunk.lines.length;
i++){if(hunk.lines[i].endsWith("\n")){hunk.lines[i]=hunk.lines[i].slice(0,-1)}else{hunk.lines.splice(i+1,0,"\\ No newline at end of file");
i++}}}return{oldFileName,newFileName,oldHeader,newHeader,hunks}}}function formatPatch(patch,headerOptions){var _a,_b,_c,_d,_e,_f;
if(!headerOptions){headerOptions=INCLUDE_HEADERS}if(Array.isArray(patch)){if(patch.length>1&&!headerOptions.includeFileHeaders&&!patch.every(p=>p.isGit)){
throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)")}return patch.map(p=>formatPatch(p,
headerOptions)).join("\n")}const ret=[];if(patch.isGit){headerOptions=INCLUDE_HEADERS;
if(!patch.oldFileName){throw new Error("oldFileName must be specified for Git patches")}if(!patch.newFileName){throw new Error("newFileName must be specified for Git patches")}let gitOldName=patch.oldFileName;
let gitNewName=patch.newFileName;if(patch.isCreate&&gitOldName==="/dev/null"){gitOldName=gitNewName.replace(/^b\//,"a/")}else if(patch.isDelete&&gitNewName==="/dev/null"){
gitNewName=gitOldName.replace(/^a\//,"b/")}ret.push("diff --git "+quoteFileNameIfNeeded(gitOldName)+" "+quoteFileNameIfNeeded(gitNewName));
if(patch.isDelete){ret.push("deleted file mode "+((_a=patch.oldMode)!==null&&_a!==void 0?_a:"100644"))}if(patch.isCreate){
ret.push("new file mode "+((_b=patch.newMode)!==null&&_b!==void 0?_b:"100644"))}if(patch.oldMode&&patch.newMode&&!patch.isDelete&&!patch.isCreate){
ret.push("old mode "+patch.oldMode);ret.push("new mode "+patch.newMode)}if(patch.isRename){ret.push("rename from "+quoteFileNameIfNeeded(((_c=patch.oldFileName)!==null&&_c!==void 0?_c:"").replace(/^a\//,
"")));ret.push("rename to "+quoteFileNameIfNeeded(((_d=patch.newFileName)!==null&&_d!==void 0?_d:"").replace(/^b\//,"")))}if(patch.isCopy){
ret.push("copy from "+quoteFileNameIfNeeded(((_e=patch.oldFileName)!==null&&_e!==void 0?_e:"").replace(/^a\//,"")));
ret.push("copy to "+quoteFileNameIfNeeded(((_f=patch.newFileName)!==null&&_f!==void 0?_f:"").replace(/^b\//,"")))}if(patch.isBinary){
const oldName=patch.isCreate?"/dev/null":patch.oldFileName;const newName=patch.isDelete?"/dev/null":patch.newFileName;
ret.push("Binary files "+quoteFileNameIfNeeded(oldName)+" and "+quoteFileNameIfNeeded(newName)+" differ")}}else{if(headerOptions.includeIndex&&patch.oldFileName==patch.newFileName&&patch.oldFileName!==void 0){
ret.push("Index: "+quoteFileNameIfNeeded(patch.oldFileName))}if(headerOptions.includeUnderline){ret.push("===================================================================")}}const hasHunks=patch.hunks.length>0;
if(headerOptions.includeFileHeaders&&patch.oldFileName!==void 0&&patch.newFileName!==void 0&&(!patch.isGit||hasHunks)){ret.push("--- "+quoteFileNameIfNeeded(patch.oldFileName)+(patch.oldHeader?"	"+patch.oldHeader:""));
ret.push("+++ "+quoteFileNameIfNeeded(patch.newFileName)+(patch.newHeader?"	"+patch.newHeader:""))}for(let i=0;
i<patch.hunks.length;i++){const hunk=patch.hunks[i];const oldStart=hunk.oldLines===0?hunk.oldStart-1:hunk.oldStart;
const newStart=hunk.newLines===0?hunk.newStart-1:hunk.newStart;ret.push("@@ -"+oldStart+","+hunk.oldLines+" +"+newStart+","+hunk.newLines+" @@");
for(const line of hunk.lines){ret.push(line)}}return ret.join("\n")+"\n"}function createTwoFilesPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,
options){if(typeof options==="function"){options={callback:options}}if(!(options===null||options===void 0?void 0:options.callback)){
const patchObj=structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options);
if(!patchObj){return}return formatPatch(patchObj,options===null||options===void 0?void 0:options.headerOptions)}else{const{
callback}=options;structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,{...options,callback:patchObj=>{
if(!patchObj){callback(void 0)}else{callback(formatPatch(patchObj,options.headerOptions))}}})}}function createPatch(fileName,oldStr,newStr,oldHeader,newHeader,options){
return createTwoFilesPatch(fileName,fileName,oldStr,newStr,oldHeader,newHeader,options)}function splitLines(text){const hasTrailingNl=text.endsWith("\n");
const result=text.split("\n").map(line=>line+"\n");if(hasTrailingNl){result.pop()}else{result.push(result.pop().slice(0,-1))}return result}}),47893:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{i:()=>parsePatch});
function parsePatch(uniDiff){const diffstr=uniDiff.split(/\n/),list=[];if(diffstr[diffstr.length-1]==""){diffstr.pop()}const isWindowsPatch=diffstr.length>0&&diffstr.every(line=>line.endsWith("\r"));
let i=0;function isGitDiffHeader(line){return/^diff --git /.test(line)}function isDiffHeader(line){return isGitDiffHeader(line)||/^Index:\s/.test(line)||/^diff(?: -r \w+)+\s/.test(line)}function isFileHeader(line){
return/^(---|\+\+\+)\s/.test(line)}function isHunkHeader(line){return/^@@\s/.test(line)}function isEmailSignatureSeparator(line){
return line==="-- "}function parseIndex(){var _a;const index={};index.hunks=[];list.push(index);
let seenDiffHeader=false;while(i<diffstr.length){const line=diffstr[i];if(isFileHeader(line)||isHunkHeader(line)){break}if(isGitDiffHeader(line)){
if(seenDiffHeader){return}seenDiffHeader=true;index.isGit=true;const paths=parseGitDiffHeader(line);
if(paths){index.oldFileName=paths.oldFileName;index.newFileName=paths.newFileName}i++;
while(i<diffstr.length){const extLine=diffstr[i];if(isFileHeader(extLine)||isHunkHeader(extLine)||isDiffHeader(extLine)){
break}const renameFromMatch=/^rename from (.*)/.exec(extLine);if(renameFromMatch){index.oldFileName="a/"+unquoteIfQuoted(renameFromMatch[1]);
index.isRename=true}const renameToMatch=/^rename to (.*)/.exec(extLine);if(renameToMatch){index.newFileName="b/"+unquoteIfQuoted(renameToMatch[1]);
index.isRename=true}const copyFromMatch=/^copy from (.*)/.exec(extLine);if(copyFromMatch){index.oldFileName="a/"+unquoteIfQuoted(copyFromMatch[1]);
index.isCopy=true}const copyToMatch=/^copy to (.*)/.exec(extLine);if(copyToMatch){index.newFileName="b/"+unquoteIfQuoted(copyToMatch[1]);
index.isCopy=true}const newFileModeMatch=/^new file mode (\d+)/.exec(extLine);if(newFileModeMatch){index.isCreate=true;
index.newMode=newFileModeMatch[1]}const deletedFileModeMatch=/^deleted file mode (\d+)/.exec(extLine);
if(deletedFileModeMatch){index.isDelete=true;index.oldMode=deletedFileModeMatch[1]}const oldModeMatch=/^old mode (\d+)/.exec(extLine);
if(oldModeMatch){index.oldMode=oldModeMatch[1]}const newModeMatch=/^new mode (\d+)/.exec(extLine);
if(newModeMatch){index.newMode=newModeMatch[1]}if(/^Binary files /.test(extLine)){index.isBinary=true}i++}continue}else if(isDiffHeader(line)){
if(seenDiffHeader){return}seenDiffHeader=true;const headerMatch=/^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
if(headerMatch){index.index=unquoteIfQuoted(line.substring(headerMatch[0].length).trim())}}i++}parseFileHeader(index);
parseFileHeader(index);if(index.oldFileName===void 0!==(index.newFileName===void 0)){throw new Error("Missing "+(index.oldFileName!==void 0?'"+++ ..."':'"--- ..."')+" file header for "+((_a=index.oldFileName)!==null&&_a!==void 0?_a:index.newFileName))}while(i<diffstr.length){
const line=diffstr[i];if(isDiffHeader(line)||isFileHeader(line)||/^===================================================================/.test(line)){
break}else if(isHunkHeader(line)){index.hunks.push(parseHunk())}else{i++}}}function parseGitDiffHeader(line){const rest=line.substring("diff --git ".length);
if(rest.startsWith('"')){const oldPath=parseQuotedFileName(rest);if(oldPath===null){return null}const afterOld=rest.substring(oldPath.rawLength+1);
let newFileName;if(afterOld.startsWith('"')){const newPath=parseQuotedFileName(afterOld);
if(newPath===null){return null}newFileName=newPath.fileName}else{newFileName=afterOld}return{oldFileName:oldPath.fileName,newFileName}}const quoteIdx=rest.indexOf('"');
if(quoteIdx>0){const oldFileName=rest.substring(0,quoteIdx-1);const newPath=parseQuotedFileName(rest.substring(quoteIdx));
if(newPath===null){return null}return{oldFileName,newFileName:newPath.fileName}}if(rest.startsWith("a/")){const splits=[];
let idx=0;while(true){idx=rest.indexOf(" b/",idx+1);if(idx===-1){break}splits.push(idx)}if(splits.length>0){const mid=splits[Math.floor(splits.length/2)];
return{oldFileName:rest.substring(0,mid),newFileName:rest.substring(mid+1)}}}return null}function unquoteIfQuoted(s){if(s.startsWith('"')){
const parsed=parseQuotedFileName(s);if(parsed){return parsed.fileName}}return s}function parseQuotedFileName(s){if(!s.startsWith('"')){
return null}let result="";let j=1;while(j<s.length){if(s[j]==='"'){return{fileName:result,rawLength:j+1}}if(s[j]==="\\"&&j+1<s.length){
j++;switch(s[j]){case"a":result+="\x07";break;case"b":result+="\b";break;case"f":result+="\f";
break;case"n":result+="\n";break;case"r":result+="\r";break;case"t":result+="	";
break;case"v":result+="\v";break;case"\\":result+="\\";break;case'"':result+='"';
break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{if(j+2>=s.length||s[j+1]<"0"||s[j+1]>"7"||s[j+2]<"0"||s[j+2]>"7"){
return null}const bytes=[parseInt(s.substring(j,j+3),8)];j+=3;while(s[j]==="\\"&&s[j+1]>="0"&&s[j+1]<="7"){if(j+3>=s.length||s[j+2]<"0"||s[j+2]>"7"||s[j+3]<"0"||s[j+3]>"7"){
return null}bytes.push(parseInt(s.substring(j+1,j+4),8));j+=4}result+=new TextDecoder("utf-8",{ignoreBOM:true}).decode(new Uint8Array(bytes));
continue}default:return null}}else{result+=s[j]}j++}return null}function parseFileHeader(index){const fileHeaderMatch=/^(---|\+\+\+)\s+/.exec(diffstr[i]);
if(fileHeaderMatch){const prefix=fileHeaderMatch[1],data=diffstr[i].substring(3).trim().split("	",2),header=(data[1]||"").trim();
let fileName=data[0];if(fileName.startsWith('"')){fileName=unquoteIfQuoted(fileName)}else{fileName=fileName.replace(/\\\\/g,"\\")}if(prefix==="---"){
index.oldFileName=fileName;index.oldHeader=header}else{index.newFileName=fileName;
index.newHeader=header}i++}}function parseHunk(){var _a;const chunkHeaderIndex=i,chunkHeaderLine=diffstr[i++],chunkHeader=chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
const hunk={oldStart:+chunkHeader[1],oldLines:typeof chunkHeader[2]==="undefined"?1:+chunkHeader[2],newStart:+chunkHeader[3],newLines:typeof chunkHeader[4]==="undefined"?1:+chunkHeader[4],
lines:[]};if(hunk.oldLines===0){hunk.oldStart+=1}if(hunk.newLines===0){hunk.newStart+=1}let addCount=0,removeCount=0;
for(;i<diffstr.length&&(removeCount<hunk.oldLines||addCount<hunk.newLines||((_a=diffstr[i])===null||_a===void 0?void 0:_a.startsWith("\\")));
i++){const isBlankContextLine=diffstr[i]===""||isWindowsPatch&&diffstr[i]==="\r";
const operation=isBlankContextLine?" ":diffstr[i][0];if(operation==="+"||operation==="-"||operation===" "||operation==="\\"){
hunk.lines.push(diffstr[i]);if(operation==="+"){addCount++}else if(operation==="-"){removeCount++}else if(operation===" "){
addCount++;removeCount++}}else{throw new Error(`Hunk at line ${chunkHeaderIndex+1} contained invalid line ${diffstr[i]}`)}}if(!addCount&&hunk.newLines===1){
hunk.newLines=0}if(!removeCount&&hunk.oldLines===1){hunk.oldLines=0}if(addCount!==hunk.newLines){throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.newLines} but got ${addCount}`)}if(removeCount!==hunk.oldLines){
throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.oldLines} but got ${removeCount}`)}if(i<diffstr.length&&diffstr[i]&&/^[+ -]/.test(diffstr[i])&&!isFileHeader(diffstr[i])&&!isEmailSignatureSeparator(diffstr[i])){
throw new Error("Hunk at line "+(chunkHeaderIndex+1)+" has more lines than expected (expected "+hunk.oldLines+" old lines and "+hunk.newLines+" new lines)")}return hunk}while(i<diffstr.length){
parseIndex()}return list}})};
