export const id=2688;export const ids=[2688];export const modules={62688:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{readSarif:()=>readSarif});var external_node_querystring_=__webpack_require__(41792);
var phrases=__webpack_require__(48791);var printable=__webpack_require__(40666);
var report_file=__webpack_require__(27934);var schemas=__webpack_require__(33723);
;const string=schemas.YjP().nullish();const integer=schemas.aig().int().nullish();
const level=schemas.k5n(["error","warning","note","none"]).nullish();const message=schemas.Ikc({text:string,markdown:string,id:string,arguments:schemas.YOg(schemas.YjP()).nullish()});
const messages=schemas.g1P(schemas.YjP(),message).nullish();const properties=schemas.g1P(schemas.YjP(),schemas.L5J()).nullish();
const artifactLocation=schemas.Ikc({uri:string,uriBaseId:string,index:integer});
const notifications=schemas.YOg(schemas.Ikc({level,message})).nullish();const rule=schemas.Ikc({id:schemas.YjP(),defaultConfiguration:schemas.Ikc({
level}).nullish(),messageStrings:messages,properties});const component=schemas.Ikc({name:schemas.YjP(),rules:schemas.YOg(rule).nullish(),globalMessageStrings:messages});
const physicalLocation=schemas.Ikc({artifactLocation:artifactLocation.nullish(),region:schemas.Ikc({startLine:integer,endLine:integer}).nullish()});
const result=schemas.Ikc({ruleId:string,ruleIndex:integer,rule:schemas.Ikc({id:string,index:integer,toolComponent:schemas.Ikc({
index:integer}).nullish()}).nullish(),kind:string,level,message,locations:schemas.YOg(schemas.Ikc({physicalLocation:physicalLocation.nullish()})).nullish(),suppressions:schemas.YOg(schemas.Ikc({
status:string})).nullish(),baselineState:string,properties});const invocation=schemas.Ikc({executionSuccessful:schemas.zMY().nullish(),toolExecutionNotifications:notifications,
toolConfigurationNotifications:notifications});const run=schemas.Ikc({tool:schemas.Ikc({driver:component,extensions:schemas.YOg(component).nullish()}),invocations:schemas.YOg(invocation).nullish(),
originalUriBaseIds:schemas.g1P(schemas.YjP(),artifactLocation).nullish(),artifacts:schemas.YOg(schemas.Ikc({location:artifactLocation.nullish()})).nullish(),results:schemas.YOg(result).nullish()});
const log=schemas.Ikc({version:schemas.euz("2.1.0"),runs:schemas.YOg(run).min(1)});
function parseSarif(text){const parsed=log.safeParse(JSON.parse(text));if(!parsed.success){const[issue]=parsed.error.issues;
throw new Error(`it is not SARIF 2.1.0 (${issue?.path.join(".")||"top level"}: ${issue?.message??""})`)}for(const each of parsed.data.runs){
if(each.results&&!each.invocations?.some(({executionSuccessful})=>executionSuccessful===false))continue;
const[error]=errorsOf(each);throw new Error(`${each.tool.driver.name} did not finish its analysis${error?` (${error})`:""}`)}return parsed.data.runs}function errorsOf({
invocations}){return(invocations??[]).flatMap(each=>[...each.toolExecutionNotifications??[],...each.toolConfigurationNotifications??[]]).filter(each=>each.level==="error").map(each=>each.message.text??"no message")};
const BY_LEVEL={error:"high",warning:"medium",note:"low",none:"info"};const NOT_PROBLEMS=["pass","notApplicable","informational"];
async function readSarif(text,code){const claims=[];const notes=[];for(const run2 of parseSarif(text)){const tool=run2.tool.driver.name;
const components=[run2.tool.driver,...run2.tool.extensions??[]];const rules=new Map(components.flatMap(each=>each.rules??[]).map(rule2=>[rule2.id,rule2]));
const open=(run2.results??[]).filter(isOpen);const before=claims.length;let unplaced=0;
for(const result2 of open){const place=await placeOf(result2,run2,code);if(place==="unknown")unplaced++;
else if(place!=="unchanged")claims.push({...place,...describe(result2,ruleOf(result2,run2,rules),run2)})}const outside=unplaced>0?`, ${unplaced} in no file of the repository`:"";
notes.push(`${tool}: ${(0,phrases.LS)(open.length,"result")}, ${claims.length-before} on changed lines${outside}.`);
const errors=errorsOf(run2);if(errors[0]){notes.push(`${tool} reported ${(0,phrases.LS)(errors.length,"error")} of its own: ${(0,report_file.K)((0,printable.TN)(errors[0]),
200)}`)}}return{claims,notes}}function isOpen({kind,baselineState,suppressions}){const suppressed=suppressions?.length&&suppressions.every(({
status})=>(status??"accepted")==="accepted");return!suppressed&&baselineState!=="absent"&&!NOT_PROBLEMS.includes(kind??"fail")}async function placeOf(result2,run2,
code){let known=false;for(const{physicalLocation:physicalLocation2}of result2.locations??[]){const files=filesOf(physicalLocation2?.artifactLocation??{
},run2,code);known||=files.length>0;const file=files.find(each=>code.has(each));
if(file===void 0)continue;if(files.length>1){throw new Error(`a path in it fits ${files.slice(0,2).join(" and ")}, so run the tool from the repository's root`)}const{
startLine,endLine}=physicalLocation2?.region??{};if(!startLine)return{file,quote:""};
const lines=await code.addedLines(file);const spans=endLine&&endLine>startLine;const first=spans?[...lines.keys()].find(line=>line>=startLine&&line<=endLine):startLine;
const added=lines.get(first??0);if(added)return{file,quote:added.text,line:added.line}}return known?"unchanged":"unknown"}function filesOf(given,run2,code){
const{uri,uriBaseId}=(given.uri?given:run2.artifacts?.[given.index??-1]?.location)??{};
if(!uri)return[];let base="";const seen=new Set;for(let id2=uriBaseId;id2&&!seen.has(id2);
id2=run2.originalUriBaseIds?.[id2]?.uriBaseId){seen.add(id2);const folder=run2.originalUriBaseIds?.[id2]?.uri;
if(folder)base=`${pathOf(folder)}/${base}`}const files=code.locate(pathOf(uri),base?[base]:[]);
return files.length>0||!uri.includes("%")?files:code.locate(uri)}function pathOf(uri){return(0,external_node_querystring_.unescape)(uri.replace(/^file:(\/\/(localhost)?)?/i,
"")).replace(/^\/(?=[a-z]:)/i,"")}function ruleOf(result2,{tool},byId){const component2=tool.extensions?.[result2.rule?.toolComponent?.index??-1]??tool.driver;
const indexed=component2.rules?.[result2.rule?.index??result2.ruleIndex??-1];return byId.get(result2.ruleId??result2.rule?.id??"")??indexed}function describe(result2,
rule2,run2){const{name:tool,globalMessageStrings}=run2.tool.driver;const ruleId=result2.ruleId??result2.rule?.id??rule2?.id??"result";
const{text,markdown,id:id2,arguments:values}=result2.message;const template=text??markdown??(rule2?.messageStrings?.[id2??""]??globalMessageStrings?.[id2??""])?.text;
const message2=(template?.trim()||ruleId).replace(/\{(\d+)\}/g,(placeholder,index)=>values?.[Number(index)]??placeholder);
const score=Number(result2.properties?.["security-severity"]??rule2?.properties?.["security-severity"]);
const tags=[rule2?.properties?.tags,result2.properties?.tags].flat();const level2=result2.level??((result2.kind??"fail")==="fail"?rule2?.defaultConfiguration?.level:"none");
return{check:`${tool.toLowerCase().replace(/\s+/g,"-")}/${ruleId}`,severity:score>0?severityOfScore(score):BY_LEVEL[level2??"warning"],category:score>0||tags.includes("security")?"security":"bug",
title:(0,report_file.K)((0,printable.TN)(message2),120),detail:`${(0,report_file.K)(message2,1500)}

Reported by ${tool} (${ruleId}).`}}function severityOfScore(score){
return score>=9?"critical":score>=7?"high":score>=4?"medium":"low"}})};
