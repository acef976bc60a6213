export const id=8435;export const ids=[8435];export const modules={91803:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{TM:()=>callTool,sR:()=>readTools,uO:()=>defineTool,z6:()=>testTool});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(38232);
var zod__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(77232);var zod__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(33723);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _plan_key_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(53604);
var _plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(61954);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(48791);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(40666);var _answers_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(57771);
const MOST_CHARACTERS=16e3;const MOST_LINES=250;const LONGEST_LINE=1e3;function defineTool(name,description,input,run){return{
name,description,inputSchema:(0,_answers_js__WEBPACK_IMPORTED_MODULE_7__.Vq)(input),async run(given){const present=Object.entries(given??{
}).filter(([,value])=>value!==null);const parsed=input.safeParse(Object.fromEntries(present));
if(!parsed.success)throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`Bad arguments. ${zod__WEBPACK_IMPORTED_MODULE_8__.S1(parsed.error)}`);
return run(parsed.data)}}}async function callTool(agent,tool,input){try{return{text:await agent.call(tool.scope??tool.name,input,()=>tool.run(input)),isError:false}}catch(error){
return{text:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.$Q)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__.b)(error),MOST_CHARACTERS),isError:true}}}function page(lines,
from2=1,to=Infinity){const start=Math.max(1,from2);const shown=[];let room=MOST_CHARACTERS;
for(const line of lines.slice(start-1,Math.max(start,Math.min(to,start-1+MOST_LINES)))){const text=(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_6__._c)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.$Q)(line,
LONGEST_LINE));if((room-=text.length+1)<0)break;shown.push(text)}if(shown.length===0)return lines.length===0?"Nothing found.":`There are only ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.LS)(lines.length,
"line")}.`;const next=start+shown.length;const more=next<=Math.min(to,lines.length)?[`[${lines.length} lines in all; continue with from: ${next}]`]:[];
return[...shown,...more].join("\n")}function inRepository(typed="."){const path=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(typed).replace(/\/$/,"");
if(path.startsWith("/")||path===".."||path.startsWith("../")){throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input","Give a path inside the repository, relative to the repository's root.")}return path==="."?"":path}function noSuchPath(path,
paths){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);const near=paths.map(each=>({each,gap:(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__.Io)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(each),
name)})).filter(({gap})=>gap<=Math.max(2,name.length/3)).sort((a,b)=>a.gap-b.gap||(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__.Io)(a.each,path)-(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__.Io)(b.each,
path)).slice(0,5);const hint=near.length>0?`Similar: ${near.map(({each})=>each).join(", ")}`:"Try list_files or search.";
return new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`There is no ${path} here. ${hint}`)}async function readLines(tree,path){
const content=await tree.read(path);if(content!==void 0)return content.replace(/\r?\n$/,"").split(/\r?\n/);
const paths=await tree.list();if(!paths.includes(path))throw noSuchPath(path,paths);
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`${path} cannot be shown: it is binary, too large, or a key file.`)}function diffLines(file){
const withheld=(0,_plan_key_files_js__WEBPACK_IMPORTED_MODULE_3__.c)(file.path)||(0,_plan_key_files_js__WEBPACK_IMPORTED_MODULE_3__.c)(file.oldPath);
return[(0,_plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__.Wm)(file),...withheld?["Withheld."]:file.hunks.flatMap(hunk=>(0,_plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__.lu)(hunk).split("\n"))]}const from=zod__WEBPACK_IMPORTED_MODULE_9__.Whr().optional();
function readTools(open,{refs=false}={}){const diffInput=zod__WEBPACK_IMPORTED_MODULE_9__.Ikc({path:zod__WEBPACK_IMPORTED_MODULE_9__.YjP().optional(),from});
const refsInput=diffInput.extend({ref:zod__WEBPACK_IMPORTED_MODULE_9__.YjP().optional().describe("The branch, tag or commit to compare with. By default HEAD"),head:zod__WEBPACK_IMPORTED_MODULE_9__.YjP().optional().describe("The ref with the change. By default the working tree")});
return[defineTool("read_file",'Lines of a file. side "base" is before the change.',zod__WEBPACK_IMPORTED_MODULE_9__.Ikc({
path:zod__WEBPACK_IMPORTED_MODULE_9__.YjP(),from,to:zod__WEBPACK_IMPORTED_MODULE_9__.Whr().optional(),side:zod__WEBPACK_IMPORTED_MODULE_9__.k5n(["head","base"]).optional()}),
async({path,from:from2,to,side="head"})=>{const lines=await readLines((await open({}))[side],inRepository(path));
return page(lines.map((line,index)=>`${index+1}  ${line}`),from2,to)}),defineTool("search","Lines that hold this literal, case-sensitive text, optionally under a path.",
zod__WEBPACK_IMPORTED_MODULE_9__.Ikc({query:zod__WEBPACK_IMPORTED_MODULE_9__.YjP(),path:zod__WEBPACK_IMPORTED_MODULE_9__.YjP().optional(),from}),async({
query,path,from:from2})=>{const terms=query.split("\n").filter(term=>term.trim()!=="");
if(terms.length===0)throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input","Give the text to search for.");
const{head}=await open({});const matches=await head.search({terms,under:inRepository(path)||void 0,mostPerFile:20});
const lines=matches.map(match=>`${match.path}:${match.line}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.$Q)(match.text.trim(),200)}`);
return page(lines,from2)}),defineTool("list_files","Files under a folder.",diffInput,async({path,from:from2})=>{const folder=inRepository(path);
const paths=await(await open({})).head.list();const under=paths.filter(each=>folder===""||each===folder||each.startsWith(`${folder}/`));
if(under.length===0&&folder!=="")throw noSuchPath(folder,[...new Set(paths.map(each=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(each)))]);
return page(under,from2)}),defineTool("get_diff","The diff of a changed file or folder, or of the whole change.",refs?refsInput:diffInput,async({
path,from:from2,ref,head})=>{const{files}=await open({ref,head});const wanted=inRepository(path);
const chosen=files.filter(file=>[file.path,file.oldPath].some(each=>wanted===""||`${each}/`.startsWith(`${wanted}/`)));
if(chosen.length>0||wanted==="")return page(chosen.flatMap(diffLines),from2);return`${wanted} is not changed. These are:
${page(files.map(_plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__.Wm))}`})]}function testTool(runTests){
return defineTool("run_tests","Runs the operator's test command.",zod__WEBPACK_IMPORTED_MODULE_9__.Ikc({}),async()=>{const{
passed,output}=await runTests();return`The tests ${passed?"passed":"failed"}.
${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_6__._c)(output)}`})}}),21514:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{d:()=>realPathOf});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);function realPathOf(path){return(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(()=>path)}}),
79650:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
A:()=>isFixture,N:()=>isInert});var _plan_risk_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9958);
const SAMPLE_FOLDER=/(?:^|\/)(?:examples?|samples?|demos?|playground)\//i;const TRANSLATION=/\.(?:pot?|xlf|xliff|arb|strings|resx|ftl)$|(?:^|\/)(?:locales?|i18n|l10n|lang|translations?|values-[\w-]+)\/.*\.(?:json|ya?ml|toml|xml|properties)$/i;
function isFixture(path){return(0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_0__.Nu)(path)||SAMPLE_FOLDER.test(path)}function isInert(path){
return(0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_0__.y6)(path)||TRANSLATION.test(path)}}),8534:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$P:()=>maskChange,gC:()=>maskText,FM:()=>maskTree});
var change_change=__webpack_require__(55440);var key_files=__webpack_require__(53604);
var redactor=__webpack_require__(29709);var limits=__webpack_require__(40768);var tree_queries=__webpack_require__(93433);
;const HEADER=/-----BEGIN[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;const PIECE=/(-----END)|\\[nr]|((?:[A-Za-z\d+/]|\\\/){1,20000}={0,2})/g;
const LONGEST_GAP=400;function isKeyMaterial(run){if(run.length<32||!/[a-z]/.test(run))return false;
const capitals=run.replace(/[^A-Z]/g,"").length;return capitals>=run.length/(run.length>=60?8:4)}function findPrivateKeys(text){
const secrets=[];const header=new RegExp(HEADER);while(header.test(text)){const{parts,end}=readBody(text,header.lastIndex);
for(const part of parts)secrets.push(part);header.lastIndex=end}return secrets}function readBody(text,from){const parts=[];
const piece=new RegExp(PIECE);let end=piece.lastIndex=from;let length=0;let tail;
for(let match=piece.exec(text);match&&match.index-end<=LONGEST_GAP;match=piece.exec(text)){const[,footer,value]=match;
if(footer)return{parts:tail?[...parts,tail]:parts,end};if(!value)continue;const part={start:match.index,value,kind:"private-key",strength:"key"};
const previous=parts.at(-1);if(isKeyMaterial(value)&&(previous??/^M[A-I]|^.{60}/.test(value))){parts.push(part);
length+=value.length;end=piece.lastIndex;tail=void 0}else if(previous&&text[previous.start-1]===text[part.start-1]&&(length+value.length)%4===0){
tail??=part}}return{parts,end}};const FILLER=/(.)\1{5}|1234567|abcdefg|ABCDEFG|xxxx|XXXX|\*\*\*|\.\.\./;
const MADE_UP=/example|placeholder|redacted|change_?me|replace|(?<![a-z])(?:your|dummy|fake|sample)/i;
const DOCUMENTED=/16C7e42F292c6912|1B4a2e77838347a7|4eC39HqLyjWDarjt|Eby8vdM02xNOcqFl|C2y6yDjf5\/R\+ob0N|SflKxwRJSMeKKF2Q/;
function isPlaceholder(value){return FILLER.test(value)||MADE_UP.test(value)||DOCUMENTED.test(value)}function looksRandom(value){
const switches=value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length??0;
return value.length>=12&&/\d/.test(value)&&switches>=value.length/5}function tokenStrength(value){if(value.length<20||/^[a-z_.-]+$/.test(value))return void 0;
if(!isPlaceholder(value))return"token";return looksRandom(value)?"example":void 0};
const NAME=String.raw`(?<name>pass(?:word|wd|phrase)|_pwd|_pass|secret|token|_auth|(?:api|secret|access|private|signing|encryption)[_-]?key)`;
const VALUE=String.raw`(?<value>[\w+/=.@!#$%^&*~?:-]{6,512})`;const LOCAL_HOST=/^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost)$/i;
const REFERENCE=/^[$%@#:~^*]\D*$|\$[A-Z_]{3}|^\$\w+$|%[sv]$|^\.{0,2}\/[\w.-]+\/|:\/\/|^[~^=]*\d+\.[\d.]/;
const SCHEMA_WORD=/pass|pwd|^(?:secret|string|required|optional|hidden|boolean|number|undefined|default)$/i;
const PATTERNS=[{kind:"aws",pattern:/\b(?:AKIA|ASIA)(?<!(?:Credential|AccessKeyId)=....)[A-Z2-7\d]{16}\b/g,weigh:weighAwsId},{
kind:"aws",pattern:/aws_?secret(?:_?access)?_?key["']?[ \t:=>]{1,40}["']?(?<value>[A-Z\d/+]{40})(?![\w/+])/gi},{kind:"anthropic",pattern:/\bsk-ant-[a-z]{3,8}\d\d-[\w-]{40,300}/g},
{kind:"openai",pattern:/\bsk-(?:proj|svcacct|admin)-[\w-]{40,300}/g},{kind:"stripe",pattern:/\b[sr]k_live_[A-Za-z\d]{20,250}/g},{
kind:"google",pattern:/\bGOCSPX-[\w-]{28}(?![\w-])/g},{kind:"google",pattern:/(?<client>current_key": ?")?\b(?<value>AIza[\w-]{35})(?![\w-])(?=(?<web>[^]{0,200}?authDomain)|)/g,
weigh:(value,{client,web})=>client??web?weighRandom(value):tokenStrength(value)},{kind:"private-key",pattern:/LS0tLS1CRUdJTi[A-Za-z\d+/]{60,20000}={0,2}/g,weigh:weighEncodedPem},
{kind:"azure",pattern:/AccountKey=(?<value>[A-Za-z\d+/]{86}==)/g},{kind:"pypi",pattern:/\bpypi-AgE[\w-]{50,1000}/g},{kind:"rubygems",pattern:/\brubygems_[\da-f]{48}\b/g},
{kind:"digitalocean",pattern:/\bdo[por]_v1_[\da-f]{64}\b/g},{kind:"discord",pattern:/discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<value>[\w-]{60,80})/g},{
kind:"age",pattern:/AGE-SECRET-KEY-1[A-Z\d]{58}/g},{kind:"github",pattern:/:\/\/(?<value>[\da-f]{40}):x-oauth-basic@/g},{
kind:"stripe",pattern:/\b(?:[sr]k_test|whsec)_[A-Za-z\d]{20,250}/g,weigh:weighRandom},{kind:"jwt",pattern:/(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,8000}\.[\w-]{20,1000}/g,
weigh:weighRandom},{kind:"authorization",pattern:/\b(?:Bearer|Basic) (?<value>[\w+/.~-]{16,2000}={0,2})/g,weigh:weighRandom},{
kind:"url-password",pattern:/:\/\/[\w.%+@-]{0,100}:(?<value>[\w.%+=!*~^$&#-]{3,256})@(?<host>[\w.-]{0,255})/g,weigh:weighUrlPassword},{
kind:"assignment",pattern:new RegExp(String.raw`${NAME}(?:\\?["'])?\]?(?:: ?&?str(?:ing)?)?[ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40}b?(?<quote>\\?["'])${VALUE}\k<quote>`,
"gi"),weigh:weighQuoted},{kind:"assignment",pattern:new RegExp(String.raw`${NAME}(?:_\w{1,20}["']?(?: {0,9}[:=] {0,9}["']|: |=)(?<value>[\w+/=@!#%^*~-]{12,512})(?=["'\s]|$)|["']? {0,9}[:=] {0,9}["'](?<bracketed>[\w+=@!#$%^&*()-]{40,128})["'])`,
"gim"),weigh:weighRandom},{kind:"assignment",pattern:new RegExp(`${NAME}>${VALUE}</`,"gi"),weigh:weighQuoted},{kind:"assignment",pattern:new RegExp(String.raw`${NAME}(?:=|: {1,40}| {1,40}= )(?<value>[\w+/=@!#%^*~-]{8,512})(?=[ \r"';&]|$)`,
"gim"),weigh:weighUnquoted}];function findByPattern(text){const secrets=[];for(const{kind,pattern,weigh=tokenStrength}of PATTERNS){
for(const{0:whole,index,groups={}}of text.matchAll(pattern)){const{bracketed=whole,value=bracketed,host=""}=groups;
const strength=weigh(value,groups);const start=index+whole.lastIndexOf(value,whole.length-host.length-value.length);
if(strength)secrets.push({start,value,kind,strength})}}return secrets}function weighAwsId(value){const strength=tokenStrength(value);
return strength==="token"&&!/\d/.test(value)?"guess":strength}function weighEncodedPem(value){return Buffer.from(value.slice(0,60),"base64").includes("PRIVATE KEY")?"key":void 0}function weighRandom(value){
if(!looksRandom(value))return void 0;return isPlaceholder(value)?"example":"guess"}function weighUrlPassword(value,{host=""}){
if(REFERENCE.test(value)||/^(?:pass(?:word)?|pwd|secret|token|x-oauth-basic)$/i.test(value))return void 0;
if(isPlaceholder(value))return weighRandom(value);if(LOCAL_HOST.test(host))return looksRandom(value)?"guess":"word";
if(looksRandom(value))return"password";return/^[a-z_-]+$/i.test(value)?"word":"guess"}function weighQuoted(value,{name=""}){
if(REFERENCE.test(value))return void 0;if(!/pass|pwd/i.test(name)||isPlaceholder(value))return weighRandom(value);
if(/[\d@!#$%^&*]/.test(value))return"guess";return/^[a-z]+$/.test(value)&&!SCHEMA_WORD.test(value)?"word":void 0}function weighUnquoted(value,groups){
const couldBeName=/^[*!]?[a-z_]+\d{0,2}[a-z_]*!?$/i.test(value)||!/\d/.test(value);
return couldBeName?void 0:weighQuoted(value,groups)};const TRIGGERS={"1password":/ops_ey/,anthropic:/sk-ant-api/,aws:/(?:SECRET|[Ss]ecret)_?(?:ACCESS|[Aa]ccess)/,
databricks:/dapi[\dA-Fa-f]{32}/,docker:/dckr_pat_/,figma:/figd_/,github:/gh[pousr]_\w{36}|github_pat_/,gitlab:/glpat-/,grafana:/glc_|glsa_/,groq:/gsk_\w{52}/,"hashicorp-vault":/hv[sbr]\.[\w-]{90}/,
huggingface:/hf_[A-Za-z]{34}/,linear:/lin_api_/,notion:/ntn_\d/,npm:/npm_\w{36}/,openai:/sk-(?:proj-|svcacct-|admin-|\w{20}T3BlbkFJ)/,sendgrid:/SG\.\w/,shopify:/shp(?:pa|ca|at|ss)_/,
slack:/xox[bpaor]-|xapp-|\/[Ss][Ee][Rr][Vv][Ii][Cc][Ee][Ss]\/[Tt]\w{1,40}\/[Bb]/,vercel:/vc[piark]_[\dA-Za-z]{20}/};
const ANY_TRIGGER=Object.values(TRIGGERS).map(trigger=>trigger.source).join("|");
const LEAD_IN=64;const WINDOW=4096;async function findWithSecretlint(text){const secrets=[];
const trigger=new RegExp(ANY_TRIGGER,"g");for(let hit=trigger.exec(text);hit;hit=trigger.exec(text)){const from=Math.max(0,hit.index-LEAD_IN);
const to=hit.index+WINDOW;for(const secret of await lint(text.slice(from,to+WINDOW),to-from)){secrets.push({...secret,start:from+secret.start})}trigger.lastIndex=to}return secrets}async function lint(content,
startsBefore){const{rules}=await __webpack_require__.e(1461).then(__webpack_require__.bind(__webpack_require__,51461));
const secrets=[];for(const rule of rules){const kind=rule.meta.id.replace("@secretlint/secretlint-rule-","");
if(!TRIGGERS[kind]?.test(content))continue;const context={sharedOptions:{},createTranslator:()=>(messageId,data)=>({message:"",messageId:String(messageId),data}),
ignore:()=>void 0,report({message,range:[start,end]}){const value=kind==="aws"?message.data.KEY:content.slice(start,end);
const strength=tokenStrength(value);if(strength&&start<startsBefore)secrets.push({start:content.indexOf(value,start),value,kind,strength})}};
await rule.create(context,{}).file?.({content,filePath:"text"})}return secrets};
const UNMISTAKABLE=["token","key","password"];const MOST_REMEMBERED=1e3;async function findSecrets(text){return[...await findWithSecretlint(text),...findPrivateKeys(text),
...findByPattern(text)]}function byLine(text,secrets){const lines=new Map;let index=0;
let lineStart=0;let lineEnd=text.indexOf("\n");for(const secret of secrets.toSorted((a,b)=>a.start-b.start)){while(lineEnd!==-1&&lineEnd<secret.start){
index++;lineStart=lineEnd+1;lineEnd=text.indexOf("\n",lineStart)}const line=lines.get(index)??[];
line.push({...secret,start:secret.start-lineStart});lines.set(index,line)}return lines}function withoutSecrets(text,secrets){
let result="";let copied=0;for(const{start,value}of secrets.toSorted((a,b)=>a.start-b.start)){if(start>=copied)result+=text.slice(copied,start)+redactor.v;
copied=Math.max(copied,start+value.length)}return result+text.slice(copied)}function couldBeCode({strength,value}){return/=[^=]|[&!^*]/.test(value)||strength==="password"&&value.includes(".")}function remember(secrets,
redactor2){const sure=secrets.filter(({kind,strength,value})=>(UNMISTAKABLE.includes(strength)||kind==="private-key")&&value.length>=12);
const values=sure.filter(secret=>!couldBeCode(secret)).map(({value})=>value);for(const value of[...new Set(values)].slice(0,MOST_REMEMBERED))redactor2.add(value)}async function maskText(text,
redactor2){const secrets=await findSecrets(text);remember(secrets,redactor2);return redactor2.redact(withoutSecrets(text,secrets))};
const MAY_BE_KEY=/[A-Za-z\d+/]{32}|^\W*[A-Za-z\d+/]+={0,2}(?:\\[nr]|\W)*$/;function maskTree(tree,redactor2){async function read(path){
const plain=(0,key_files.c)(path)?void 0:await tree.read(path);return plain===void 0?void 0:maskText(plain,redactor2)}async function mayHoldSecret(hits){
if(hits.some(({text})=>text.length>=limits.B$-1||MAY_BE_KEY.test(text)))return true;
const lines=hits.map(({text})=>text).join("\n");return await maskText(lines,redactor2)!==lines}async function search(query){
const hits=new Map;for(const match of await tree.search(query))hits.set(match.path,[...hits.get(match.path)??[],match]);
const files=[...hits].map(async([path,matches])=>{if((0,key_files.c)(path))return[];
if(!await mayHoldSecret(matches))return matches;return(0,tree_queries.cR)({list:()=>Promise.resolve([path]),read},query)});
return(await Promise.all(files)).flat()}return{list:()=>tree.list(),read,search}}var finding=__webpack_require__(15686);
var file_roles=__webpack_require__(79650);;const LONGEST_QUOTE=300;function claimSecrets(file,exposures,removed){const claims=[];
for(const{line,masked,secrets}of exposures){let worst;for(const secret2 of secrets){const severity2=removed.has(secret2.value)?void 0:severityOf(secret2,file);
if(severity2&&!(worst&&(0,finding.jZ)(worst.severity,severity2)))worst={secret:secret2,severity:severity2}}if(!worst)continue;
const{secret,severity}=worst;const check=`secret/${secret.kind}`;const last=claims.at(-1);
if(secret.kind==="private-key"&&last?.check===check&&last.endLine===line-1)last.endLine=line;
else{const from=masked.length>LONGEST_QUOTE?Math.max(0,masked.indexOf(redactor.v)-LONGEST_QUOTE/2):0;
const quote=masked.slice(from,from+LONGEST_QUOTE);claims.push({check,file,line,endLine:line,quote,severity,category:"security",...wording(secret,severity)})}}return claims}function severityOf({
strength},path){const fixture=(0,file_roles.A)(path);switch(strength){case"token":return"critical";
case"key":return fixture?"medium":"critical";case"password":return fixture?"medium":"high";
case"guess":return fixture||(0,file_roles.N)(path)?"info":"medium";case"word":return fixture||(0,file_roles.N)(path)?void 0:"low";
case"example":return void 0}}function wording({kind,strength},severity){const titles={token:`Credential committed (${kind})`,key:"Private key committed",password:"Password committed in a URL"};
const title=strength in titles?titles[strength]:"Possible secret committed";if(!(0,finding.jZ)(severity,"high")){return{
title,detail:"The masked value is harmless if it was made up for a test or an example.",fix:"If it opens anything real, revoke it and read its replacement from the environment."}}return{
title,detail:"Anyone who can read the repository can use it, and it stays in the history after the line is removed.",fix:"Revoke it, then read its replacement from a secret store or the environment."}};
const BARE_BASE64=/^(?:[^\n"']{0,80}["']|[ \t#*>]{0,80})([A-Za-z\d+/]{32,100}={0,2})(?:\\[nr]){0,2}[^\w\n]{0,10}$/;
const LONGEST_KEY_LINE=300;async function maskChange(change,redactor2){const found=[];
for(const file of change.files)found.push(await secretsOf(file,change));const lines=found.flatMap(file=>[...file.values()]);
remember(lines.flatMap(line=>line.secrets),redactor2);const removed=new Set(lines.flatMap(({sign,secrets})=>sign==="-"?secrets.map(({
value})=>value):[]));const results=change.files.map((file,index)=>maskFile(file,found[index]??new Map,redactor2));
return{change:{...change,files:results.map(({file})=>file),base:maskTree(change.base,redactor2),head:maskTree(change.head,redactor2),trusted:maskTree(change.trusted,
redactor2)},secrets:results.flatMap(({file,exposures})=>claimSecrets(file.path,exposures,removed))}}async function secretsOf(file,change){
const texts=file.hunks.flatMap(hunk=>hunk.lines.map(line=>line.slice(1)));const text=texts.join("\n");
const inHunks=byLine(text,await findSecrets(text));const partial=file.status!=="added"&&file.status!=="deleted";
const mayCutKey=partial&&(text.includes("PRIVATE KEY")||texts.some(line=>bareBase64(line)));
const result=new Map;if(inHunks.size===0&&!mayCutKey)return result;const none=new Map;
const[baseKeys,headKeys]=mayCutKey?await Promise.all([keysIn(change,"base",file.oldPath),keysIn(change,"head",file.path)]):[none,none];
for(const[index,line]of file.hunks.flatMap(hunk=>[...(0,change_change.U)(hunk)]).entries()){const before=line.sign==="+"?[]:keyParts(baseKeys,line.oldLine,line.text);
const after=line.sign==="-"?[]:keyParts(headKeys,line.newLine,line.text);const secrets=[...inHunks.get(index)??[],...before,...after];
if(secrets.length>0)result.set(index,{...line,secrets})}return result}async function keysIn(change,side,path){const text=change.exportHead?await change[side].read(path):void 0;
return text===void 0?void 0:byLine(text,findPrivateKeys(text))}function keyParts(keys,line,text){if(keys)return keys.get(line-1)?.filter(({
start,value:value2})=>text.startsWith(value2,start))??[];const value=bareBase64(text);
return value?[{start:text.lastIndexOf(value),value,kind:"private-key",strength:"guess"}]:[]}function bareBase64(line){const run=line.length>=32&&line.length<=LONGEST_KEY_LINE?BARE_BASE64.exec(line)?.[1]:void 0;
return run&&isKeyMaterial(run)?run:void 0}function maskFile(file,found,redactor2){const exposures=[];
const withheld=file.kind==="text"&&(0,key_files.c)(file.path);const wasWithheld=file.kind==="text"&&(0,key_files.c)(file.oldPath);
let index=0;function maskLine(line){const sign=line.charAt(0);const held=found.get(index++);
let masked=redactor2.redact(held?withoutSecrets(held.text,held.secrets):line.slice(1));
if(sign==="-"?wasWithheld:withheld)masked=namesOnly(masked);if(held&&sign==="+")exposures.push({line:held.newLine,masked,secrets:held.secrets});
return sign+masked}return{file:{...file,hunks:file.hunks.map(hunk=>({...hunk,lines:hunk.lines.map(maskLine)}))},exposures}}function namesOnly(line){
if(/^\s*$|^-----[A-Z\d ]+-----$/.test(line))return line;return(/^(?:export )?[A-Z_][A-Z\d_]{0,60} ?=/.exec(line)?.[0]??"")+redactor.v}}),82423:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$d:()=>sizeOf,U_:()=>chunksOf,Xu:()=>halve,wG:()=>pathsOf});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _pieces_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(61954);
var _risk_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(9958);function pathsOf(chunk){return[...new Set(chunk.map(piece=>piece.file.path))]}function sizeOf(chunk){
return chunk.reduce((sum,piece)=>sum+piece.size,0)}function familyOf(path){const folders=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path).split("/");
const stem=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(/^test_|([._-](test|spec)|Tests?)?\.[^.]*$/g,"");
return[...folders.filter(name=>!/^(\.|src|lib|main|include|tests?|__tests__|spec)$/.test(name)),stem].join("/")}function chunksOf(pieces,limits){
const families=new Map;for(const piece of pieces){const name=familyOf(piece.file.path);
const family=families.get(name)??{risk:0,pieces:[]};family.risk=Math.max(family.risk,(0,_risk_js__WEBPACK_IMPORTED_MODULE_2__.bi)(piece.file.path));
family.pieces.push(piece);families.set(name,family)}const ordered=[...families].sort(([a,left],[b,right])=>right.risk-left.risk||(a<b?-1:1));
const{maxDiffSize,concurrency}=limits;const aim=Math.min(maxDiffSize,Math.max(maxDiffSize/2,1.5*sizeOf(pieces)/concurrency));
const chunks=[];let used=Infinity;for(const[,family]of ordered){if(used+sizeOf(family.pieces)>aim)used=Infinity;
for(const piece of family.pieces){if(used+piece.size>maxDiffSize){chunks.push([]);
used=0}chunks.at(-1)?.push(piece);used+=piece.size}}return chunks}function halve(chunk){const[only]=chunk;
if(only&&chunk.length===1){return(0,_pieces_js__WEBPACK_IMPORTED_MODULE_1__.Dm)(only.hunk,Math.max(200,only.size*.6)).map(hunk=>[{
...only,hunk,size:only.size/2}])}const middle=Math.ceil(chunk.length/2);return[chunk.slice(0,middle),chunk.slice(middle)]}})};

