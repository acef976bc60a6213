export const id=5011;export const ids=[5011];export const modules={95011:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{describeCoverage:()=>describeCoverage,parseCoverage:()=>parseCoverage});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48791);
async function parseCoverage(text){const files=text.startsWith("<")?await parseCobertura(text):await parseLcov(text);
if(files.every(file=>file.lines.length===0))throw new Error("it measures no lines");
for(const{path,lines}of files){if(!path)throw new Error("a record names no file");
if(lines.some(({line,hit})=>!Number.isInteger(line)||Number.isNaN(hit))){throw new Error(`a line of ${path} lacks its number or its count`)}}return files}async function parseLcov(text){
const started=text.match(/^\s?SF:/gm)?.length;if(!started)throw new Error("it is neither lcov nor Cobertura XML");
const{default:lcov}=await __webpack_require__.e(3602).then(__webpack_require__.t.bind(__webpack_require__,73602,19));
let files=[];lcov.source(text.replace(/^FN.*/gm,""),(_error,records=[])=>{files=records.map(record=>({path:record.file,bases:[],lines:record.lines.details}))});
if(files.length!==started||!text.endsWith("end_of_record"))throw new Error("an lcov record is cut short");
return files}async function parseCobertura(xml){const{walkXml}=await Promise.all([__webpack_require__.e(3308),__webpack_require__.e(7680)]).then(__webpack_require__.bind(__webpack_require__,
7680));const files=[];const bases=[];let lines=[];walkXml(xml,["coverage"],({name,attributes,text,parent})=>{if(name==="project")throw new Error("it is Clover XML, not lcov or Cobertura");
if(name==="source"&&text.trim())bases.push(text.trim());if(name==="line"&&parent?.parent?.name==="class"){lines.push({line:Number(attributes.number),hit:Number(attributes.hits)})}if(name==="class"){
files.push({path:attributes.filename??"",bases,lines});lines=[]}});return files}function merge(reports,code,root){const coverage=new Map;
for(const report of reports){const folder=(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root,report.path));
const nearby=[folder,(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(folder)].map(each=>(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root,each)||".");
for(const file of report.files){const[only,another]=code.locate(file.path,[...file.bases,...nearby]);
const path=only&&!another?only:file.path;const lines=coverage.get(path)??new Map;
for(const{line,hit}of file.lines)lines.set(line,hit>0||lines.get(line)===true);coverage.set(path,lines)}}return coverage}function share(ran){
return Math.floor(ran.filter(Boolean).length*1e3/ran.length)}function overall(coverage){return share([...coverage.values()].flatMap(lines=>[...lines.values()]))}async function describeChangedLines(coverage,
code){const measured=[];const missed=[];for(const[path,lines]of coverage){if(!code.has(path))continue;
for(const[reported,{line}]of await code.addedLines(path)){const ran=lines.get(reported);
if(ran!==void 0)measured.push(ran);if(ran===false)missed.push(`${path}:${line}`)}}if(measured.length===0)return"The coverage report measures none of the changed lines.";
const count=`${(measured.length-missed.length).toLocaleString("en-US")} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.LS)(measured.length,"line")}`;
const gaps=missed.length>0?` Not covered: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.XT)(missed,8)}.`:"";
return`Coverage of the changed lines: ${share(measured)/10}% (${count}).${gaps}`}async function describeCoverage(reports,code,root){
const coverage=merge(reports.head,code,root);const now=overall(coverage);let delta="";
if(reports.base.length>0){const before=overall(merge(reports.base,code,root));const points=`${now>before?"up":"down"} ${Math.abs(now-before)/10} points from ${before/10}% on`;
delta=`, ${now===before?"the same as on":points} the base`}return[await describeChangedLines(coverage,code),`Line coverage overall: ${now/10}%${delta}.`]}})};

