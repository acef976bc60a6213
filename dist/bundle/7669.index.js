export const id=7669;export const ids=[7669];export const modules={97945:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runAction:()=>runAction});
var core=__webpack_require__(28947);var errors=__webpack_require__(16986);var address=__webpack_require__(13562);
var parse=__webpack_require__(67731);var pull_request=__webpack_require__(27900);
var review=__webpack_require__(80417);var printable=__webpack_require__(40666);var schemas=__webpack_require__(33723);
var publishing_commands=__webpack_require__(29882);var decode=__webpack_require__(36143);
;const payloadShape=schemas.Ikc({pull_request:schemas.Ikc({number:schemas.Whr(),head:schemas.Ikc({sha:schemas.YjP()}).optional(),base:schemas.Ikc({
ref:schemas.YjP().optional()}).optional()}).optional(),issue:schemas.Ikc({number:schemas.Whr(),pull_request:schemas.L5J().optional()}).optional(),comment:schemas.Ikc({
body:schemas.YjP().nullish(),user:schemas.Ikc({login:schemas.YjP(),type:schemas.YjP().optional()}).nullish()}).optional(),repository:schemas.Ikc({
default_branch:schemas.YjP().optional()}).optional(),inputs:schemas.g1P(schemas.YjP(),schemas.L5J()).nullish()});
async function readPayload(path){const text=path?await(0,decode.G)(path,"GITHUB_EVENT_PATH"):"{}";
try{return payloadShape.parse(JSON.parse(text))}catch(cause){throw new errors.Z("input","GITHUB_EVENT_PATH does not hold a GitHub event. Run this as a workflow step.",
{cause})}}function workflowOf({GITHUB_WORKFLOW_REF="",GITHUB_RUN_ID}){const file=/\/\.github\/workflows\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1];
return file?{file,runId:Number(GITHUB_RUN_ID)}:void 0}function dispatchedNumber({inputs}){const[,typed]=Object.entries(inputs??{
}).find(([name])=>/^(pr|pull[-_]request)?[-_]?(number)?$/i.test(name))??[];const number=Number(/^#?(\d{1,10})$/.exec(String(typed).trim())?.[1]);
if(number>0)return number;throw new errors.Z("options","workflow_dispatch needs the pull request's number, in a workflow input named pr-number.")}function dispatchedHead({
repository},{GITHUB_REF,GITHUB_SHA}){const main=repository?.default_branch;return main===void 0||GITHUB_REF===`refs/heads/${main}`?void 0:GITHUB_SHA}async function readOccasion(env){
const event=env.GITHUB_EVENT_NAME??"";if(event==="merge_group")return{pass:"Each pull request in the merge queue has passed its own review."};
const payload=await readPayload(env.GITHUB_EVENT_PATH);const{pull_request:pull,issue}=payload;
const actor=env.GITHUB_TRIGGERING_ACTOR??env.GITHUB_ACTOR;if(event==="workflow_dispatch"){const head=dispatchedHead(payload,env);
return{number:dispatchedNumber(payload),trigger:{actor,head,manual:true,workflow:workflowOf(env)}}}const comment=payload.comment&&{
body:payload.comment.body??"",authorId:payload.comment.user?.login??"",bot:payload.comment.user?.type==="Bot"};
const commands=comment!==void 0&&!comment.bot&&(0,publishing_commands.R)(comment.body)!==void 0;
const trigger={actor,comment,workflow:commands?workflowOf(env):void 0};if(pull)return{number:pull.number,trigger:{...trigger,head:pull.head?.sha,baseRef:pull.base?.ref}};
if(event==="issue_comment"&&issue){return commands&&issue.pull_request?{number:issue.number,trigger}:{pass:"The comment holds no command."}}throw new errors.Z("options",
`The ${event||"current"} event has no pull request. Trigger the workflow on pull_request.`)}var outputs=__webpack_require__(61794);
;function readInputs(env){const inputs=Object.entries(env).filter(([name])=>name.startsWith("INPUT_"));
return(0,parse.A)(Object.fromEntries(inputs.map(([name,value])=>[name.slice("INPUT_".length).toLowerCase(),value])))}async function act(env){
const inputs=readInputs(env);const occasion=await readOccasion(env);if("pass"in occasion){core.pq(occasion.pass);
(0,outputs.n)({approved:false,verdict:"comment",summary:occasion.pass,"issues-count":0,"blocking-count":0});
return 0}const target={platform:"github",number:occasion.number};const report=await(0,review.review)({...inputs,platform:target.platform,prNumber:target.number,
post:true,repoRoot:env.GITHUB_WORKSPACE,env,trigger:{...occasion.trigger,identityToken:audience=>core.V9(audience)}});
const{handOver}=await Promise.all([__webpack_require__.e(9545),__webpack_require__.e(5365),__webpack_require__.e(4682),__webpack_require__.e(9002)]).then(__webpack_require__.bind(__webpack_require__,
79002));await handOver(report,(0,pull_request.markdownTarget)((0,address.ci)(target,env),report.commit),env);
return report.exitCode}async function runAction(env){try{return await act(env)}catch(error){const exitCode=error instanceof errors.Z?error.exitCode:2;
(0,outputs.n)({approved:false,verdict:"incomplete",summary:(0,errors.b)(error)});
(exitCode===0?core.$e:core.z3)((0,printable.g$)((0,printable.TN)((0,errors.b)(error))));
return exitCode}}}),61794:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
n:()=>setOutputs});var _actions_core__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(28947);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40666);const OUTPUTS={approved:"true when the verdict is approve and it is enforced.",verdict:"approve, comment, request-changes or incomplete.",
summary:"The summary, on one line. Treat it as untrusted text.","issues-count":"The number of open findings.","blocking-count":"The number of open findings that block.",
score:"From 1 to 10.",cost:"US dollars spent by this run.","review-url":"The address of the review, if there is one.","report-path":"A JSON file with the whole report."};
function setOutputs(values){for(const[name,value]of Object.entries(values))_actions_core__WEBPACK_IMPORTED_MODULE_0__.uH(name,(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__.g$)((0,
_text_printable_js__WEBPACK_IMPORTED_MODULE_1__.TN)(String(value))))}}),67731:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>parseOptions,r:()=>withDefaults});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48791);
var _table_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96044);function spelling(name){return name.toLowerCase().replace(/[\s_-]/g,"")}const BY_SPELLING=new Map(_table_js__WEBPACK_IMPORTED_MODULE_2__.T$.map(option=>[spelling(option.name),
option]));function parseOptions(given,configFile){const where=configFile?` in ${configFile}`:"";
const parsed={};for(const[name,raw]of Object.entries(given)){const option=BY_SPELLING.get(spelling(name));
if(!option){const hint=(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.au)((0,_table_js__WEBPACK_IMPORTED_MODULE_2__.fS)(name),_table_js__WEBPACK_IMPORTED_MODULE_2__.T$.map(each=>each.name));
throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`Unknown option "${name}"${where}.${hint||" See docs/options.md."}`)}if(raw===void 0||raw===null||typeof raw==="string"&&raw.trim()==="")continue;
const refuse=problem=>new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`The option ${option.name}${where} ${problem}${/[.?]$/.test(problem)?"":"."}`);
if(configFile&&option.operatorOnly)throw refuse("is for the operator. Set it as an Action input or a flag");
if(option.key in parsed)throw refuse("is given twice. Remove one");try{parsed[option.key]=option.kind.parse(raw)}catch(error){
throw refuse((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__.b)(error))}}return parsed}function withDefaults(...layers){const defaults=Object.fromEntries(_table_js__WEBPACK_IMPORTED_MODULE_2__.T$.map(option=>[option.key,
option.default]));return Object.assign(defaults,...layers)}}),96044:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T$:()=>OPTION_LIST,fS:()=>optionName,oC:()=>SEVERITIES});
var _values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22752);const SEVERITIES=["critical","high","medium","low","info"];
const OPTIONS={apiKey:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("key"),operatorOnly:true,description:"The provider's key. Defaults to its usual variable, such as ANTHROPIC_API_KEY."},
provider:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["anthropic","amazon-bedrock","openai","none"]),default:"anthropic",operatorOnly:true,
description:"anthropic, amazon-bedrock, openai, or none to run only the built-in checks."},baseUrl:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.wC)("url",
/^https?:\/\/\S+$/i,"a URL that starts with https:// or http://"),operatorOnly:true,description:"The provider's address. Defaults to its SDK's variable, such as ANTHROPIC_BASE_URL."},
model:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("id"),default:"claude-sonnet-5-6",description:"The model id or ARN, sent as given."},effort:{
group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["low","medium","high","xhigh","max"]),default:"medium",description:"How hard the model thinks: low, medium, high, xhigh or max."},
mode:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["quick","agentic"]),default:"quick",description:"quick makes one call a chunk. agentic starts specialists that look things up."},
mcpServers:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),operatorOnly:true,description:"A JSON file of stdio MCP servers, with the tools of each that agents may use."},
rules:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("paths"),default:[],description:"Files or folders of the team's standards, read from the base branch."},
prompt:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),description:"A prompt template, read from the base branch."},include:{
group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("globs"),default:[],description:"Review only these paths. A glob with no slash matches at any depth."},
exclude:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("globs"),default:[],description:"Leave these paths out. Wins over include."},skipDrafts:{
group:"Scope",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:false,description:"Skip draft pull requests. A skip never approves, and never lifts a block."},
skipAuthors:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("logins"),default:[],description:"Skip pull requests by these accounts, such as dependabot[bot]."},
severityThreshold:{group:"Verdict",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(SEVERITIES,{blocking:"high",warning:"medium"}),default:"high",description:"The lowest severity that blocks: critical, high (or blocking), medium (or warning), low or info."},
enforce:{group:"Verdict",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:true,description:"false is the trial mode: comment the verdict, never approve or block, and exit 0."},
approve:{group:"Verdict",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:true,description:"false passes a clean change with a comment instead of an approval."},
githubToken:{group:"Forge",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("token"),operatorOnly:true,description:"The forge's token. Defaults to the job's token, or to GH_TOKEN, GITHUB_TOKEN or BB_TOKEN."},
postReview:{group:"Forge",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:true,description:"false posts every review as a comment. The exit status still follows the verdict."},
dryRun:{group:"Forge",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:false,description:"Write nothing to the forge."},name:{
group:"Forge",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.wC)("name",/^[\w][\w .-]{0,39}$/,"at most 40 letters, digits, spaces, dots or hyphens"),default:"default",
operatorOnly:true,description:"Keeps two instances on one pull request apart."},maxDiffSize:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("integer",
500,2e6),default:25e3,description:"Characters of diff a chunk. A larger change is split, never cut."},concurrency:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("integer",
1,256),default:32,description:"Model calls at once. It backs off when the provider limits the rate."},maxToolRounds:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("integer",
0,50),default:6,description:"Rounds of look-ups for each verifier or specialist."},timeout:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("number",
.001,1440),default:15,description:"Minutes for the whole run. What is unread by then makes the review incomplete."},maxCost:{
group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("number",0,1e5),default:10,operatorOnly:true,description:"US dollars a run, a hard cap. What it leaves unread makes the review incomplete."},
prices:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("prices"),default:[],operatorOnly:true,description:"More prices, in US dollars a million tokens: model=input/output or model=input/output/cache-read."},
sarifInput:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"SARIF files from other analysers. Results on changed lines join the review."},
testReport:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"JUnit XML files. Failed tests block."},
coverageReport:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"lcov or Cobertura files, for the coverage of the changed lines."},
baseCoverageReport:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"The base branch's coverage files, for the difference in coverage."},
testCommand:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("command"),operatorOnly:true,description:"A shell command that runs the tests. A pull request's code runs only in a bubblewrap sandbox."},
walkthrough:{group:"Output",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:false,description:"Add a summary of each file, and what was done well."},language:{
group:"Output",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.wC)("language",/^[\p{L}\p{M}\d ()_,-]{2,40}$/u,"the name of a language, such as German"),default:"English",
description:"The language that findings and summaries are written in."},sarifOutput:{group:"Output",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),
operatorOnly:true,description:"Write the open findings to this file as SARIF 2.1.0."},auditLog:{group:"Output",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),
operatorOnly:true,description:"Append one JSON line to this file for every model, tool and forge call."}};
function optionName(key){return key.replace(/[A-Z]/g,letter=>`-${letter.toLowerCase()}`)}const OPTION_LIST=Object.entries(OPTIONS).map(([key,spec])=>({
...spec,key,name:optionName(key)}))}),22752:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jt:()=>flag,Qq:()=>text,Yq:()=>choice,ai:()=>number,p_:()=>list,ry:()=>splitList,wC:()=>matching});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);function scalar(raw){if(typeof raw==="string"||typeof raw==="number"||typeof raw==="boolean")return String(raw).trim();
throw new Error("takes a single value")}function text(placeholder){return{parse:scalar,placeholder,jsonSchema:{type:"string"}}}function matching(placeholder,pattern,
expected){return{...text(placeholder),parse(raw){if(!pattern.test(scalar(raw)))throw new Error(`must be ${expected}`);
return scalar(raw)}}}const flag={jsonSchema:{type:"boolean"},parse(raw){const word=scalar(raw);
if(/^(true|yes|on|1)$/i.test(word))return true;if(/^(false|no|off|0)$/i.test(word))return false;
throw new Error(`must be true or false, not "${word}"`)}};function number(type,minimum,maximum){return{placeholder:"n",jsonSchema:{
type,minimum,maximum},parse(raw){const value=Number(scalar(raw));if(value>=minimum&&value<=maximum&&(type==="number"||Number.isInteger(value)))return value;
const noun=type==="integer"?"whole number":"number";throw new Error(`must be a plain ${noun} from ${minimum} to ${maximum}, not "${scalar(raw)}"`)}}}function choice(values,
aliases={}){const meanings=new Map([...values.map(value=>[value,value]),...Object.entries(aliases)]);
return{placeholder:"name",jsonSchema:{enum:[...meanings.keys()]},parse(raw){const word=scalar(raw).toLowerCase();
const value=meanings.get(word);if(value)return value;throw new Error(`must be one of ${values.join(", ")}, not "${scalar(raw)}".${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.au)(word,
values)}`)}}}function splitList(typed){const items=[];let depth=0;let start=0;for(const{0:mark,index}of`${typed}
`.matchAll(/[,\n{}[\]()]/g)){
if(mark==="\n"||mark===","&&depth===0){items.push(typed.slice(start,index));start=index+1;
depth=0}else if(mark!==",")depth=Math.max(0,depth+("{[(".includes(mark)?1:-1))}return items.map(item=>item.trim().replace(/^- +/,"")).map(item=>item.replace(/^(["'])(.*)\1$/,
"$2")).filter(item=>item!==""&&!item.startsWith("# "))}function list(placeholder){return{placeholder,jsonSchema:{type:["string","array"],items:{
type:"string"}},parse:raw=>[raw].flat().flatMap(item=>splitList(scalar(item??"")))}}}),48791:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Q:()=>clip,E9:()=>dollars,LS:()=>plural,XT:()=>listSome,au:()=>didYouMean});
var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38232);
function plural(count,noun){return`${count.toLocaleString("en-US")} ${noun}${count===1?"":"s"}`}function clip(text,length){
return text.length<=length?text:`${text.slice(0,length-1).replace(/\p{Surrogate}$/u,"")}\u2026`}function listSome(items,most=3){
const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and ${items.length-most} more`:shown}function dollars(amount){
return`$${amount.toFixed(amount>0&&amount<.01?4:2)}`}function didYouMean(typed,candidates){if(candidates.length===0)return"";
const nearest=(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.kp)(typed,candidates);
return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(typed,nearest)<=Math.max(2,typed.length/3)?` Did you mean "${nearest}"?`:""}}),40666:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{TN:()=>oneLine,_c:()=>reveal,g$:()=>printable,zG:()=>withoutUnseen});
const INVISIBLE=/(?![\t\n])[\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const SHAPING=/[^\p{ASCII}\p{C}\p{Z}\p{DI}](?:\p{VS}|\p{VS}?\p{Join_Control})|[\d#*]\uFE0F(?=\u20E3)/u;
const UNSEEN=new RegExp(`${INVISIBLE.source}(?<!${SHAPING.source})`,"gu");function reveal(text){return text.replace(UNSEEN,character=>`\\u{${(character.codePointAt(0)??0).toString(16).toUpperCase()}}`)}function withoutUnseen(text){
return text.replace(UNSEEN,"")}function printable(text){return reveal(text.replaceAll("\r\n","\n")).replaceAll("##[","## [").replace(/^([^\S\n]*):(?=:)/gm,"$1: ")}function oneLine(text){
return text.replace(/\s+/g," ").trim()}}),29709:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{p:()=>Redactor,v:()=>MASK});const MASK="[masked]";
const SHORTEST_SECRET=6;class Redactor{forms=new Map;add(secret){const value=secret?.trim()??"";
if(value.length<SHORTEST_SECRET)return;const bytes=Buffer.from(value);const base64=bytes.toString("base64").replace(/=+$/,"");
const escaped=JSON.stringify(value).slice(1,-1);for(const form of[value,escaped,base64,bytes.toString("hex"),encodeURIComponent(bytes.toString())]){
const start=form.slice(0,SHORTEST_SECRET);const known=this.forms.get(start)??[];
if(known.includes(form))continue;this.forms.set(start,[...known,form].sort((a,b)=>b.length-a.length))}}redact(text){if(this.forms.size<=64&&![...this.forms.keys()].some(start=>text.includes(start)))return text;
let result="";let copied=0;for(let at=0;at<text.length;at++){const form=this.forms.get(text.slice(at,at+SHORTEST_SECRET))?.find(each=>text.startsWith(each,at));
if(!form)continue;result+=text.slice(copied,at)+MASK;copied=at+form.length;at=copied-1}return result+text.slice(copied)}redactJson(value){
return JSON.parse(JSON.stringify(value,(_key,each)=>typeof each==="string"?this.redact(each):each))}}})};

