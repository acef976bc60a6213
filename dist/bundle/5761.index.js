export const id=5761;export const ids=[5761];export const modules={25761:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{renderSarif:()=>renderSarif});
var _text_printable_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40666);const LEVELS={critical:"error",high:"error",medium:"warning",low:"note",info:"note"};
function renderSarif(report){const rules=[...new Set(report.issues.map(ruleOf))].sort();
const log={$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"ai-review",rules:rules.map(id2=>({
id:id2}))}},invocations:[{executionSuccessful:report.verdict!=="incomplete"&&report.problems.length===0,toolExecutionNotifications:report.problems.map(each=>({
level:"error",message:plain(each)}))}],results:report.issues.map(resultOf),properties:{verdict:report.verdict,commit:report.commit}}]};
return`${JSON.stringify(log,null,2)}
`}function ruleOf(issue){return issue.check??`review/${issue.category}`}function resultOf(issue){
const{id:id2,severity,category,status,blocking,line,suggestion,waiver}=issue;const artifactLocation=locationOf(issue.file);
const region=line&&issue.side==="head"?{startLine:line,endLine:issue.endLine??line}:void 0;
const removed=line&&!region?`This concerns removed code, at line ${line} of the old file.`:null;
const established=status==="confirmed"||status==="waived";return{ruleId:ruleOf(issue),level:LEVELS[severity]==="error"&&!established?"warning":LEVELS[severity],
message:plain([issue.title,issue.message,issue.fix,removed].filter(Boolean).join("\n\n")),locations:[{physicalLocation:{
artifactLocation,region}}],partialFingerprints:{"aiReviewIssue/v1":id2},suppressions:waiver?[{kind:"external",status:"accepted",justification:(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__._c)(`Waived by ${waiver.by}: ${waiver.reason}`)}]:[],
fixes:region&&suggestion!==null?[{artifactChanges:[{artifactLocation,replacements:[{deletedRegion:region,insertedContent:{
text:suggestion}}]}]}]:void 0,properties:{severity,category,status,blocking}}}function locationOf(file){const segments=file.replace(/\p{Surrogate}/gu,"\uFFFD").split("/");
return{uri:segments.map(encodeURIComponent).join("/")||".",uriBaseId:"%SRCROOT%"}}function plain(text){return{text:(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__._c)(text).replace(/[{}]/g,
"$&$&").replaceAll("](","] (")}}})};
