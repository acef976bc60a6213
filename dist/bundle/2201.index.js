export const id=2201;export const ids=[2201];export const modules={21514:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>realPathOf});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);
function realPathOf(path){return(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(()=>path)}}),71033:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>digest,m:()=>shortId});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);function digest(...parts){return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0,
22)}function shortId(...parts){return Buffer.from(digest(...parts),"base64url").toString("hex",0,4)}}),15686:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$y:()=>isWaived,CV:()=>STANDINGS,IE:()=>isGrave,R6:()=>CATEGORIES,Us:()=>isBlocking,jZ:()=>atLeast,
mm:()=>weightOf,nT:()=>isOpen,z1:()=>awaitsVerification});var _options_table_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96044);
const CATEGORIES=["bug","security","performance","architecture","testing","maintainability","style"];
const STANDINGS=["reported","suspected","confirmed","uncertain","unplaced"];function atLeast(severity,threshold){return _options_table_js__WEBPACK_IMPORTED_MODULE_0__.oC.indexOf(severity)<=_options_table_js__WEBPACK_IMPORTED_MODULE_0__.oC.indexOf(threshold)}function isOpen(finding){
return finding.fixedBy===void 0}function isWaived(finding){return finding.waiver?.code===finding.code}function isGrave(finding,threshold){
return finding.standing==="confirmed"&&atLeast(finding.severity,threshold)}function isBlocking(finding,threshold){return isOpen(finding)&&!isWaived(finding)&&isGrave(finding,
threshold)}function awaitsVerification(finding,threshold){const owed=finding.standing==="suspected"||finding.standing==="reported"&&atLeast(finding.severity,threshold);
return owed&&isOpen(finding)&&!isWaived(finding)}function weightOf(finding,threshold){if(!isOpen(finding))return 0;
const tier=isGrave(finding,threshold)?3:awaitsVerification(finding,threshold)?2:1;
return tier*10-_options_table_js__WEBPACK_IMPORTED_MODULE_0__.oC.indexOf(finding.severity)}})};

