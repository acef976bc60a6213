export const id=6426;export const ids=[6426];export const modules={27934:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>excerpt,t:()=>readReport});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);var _text_decode_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(36143);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(40666);
async function readReport(root,path,option,parse){const text=(await(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_2__.G)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root,
path),option)).replace(/\r\n?/g,"\n").trim();try{if(text==="")throw new Error("it is empty");
return await parse(text)}catch(cause){const fault=excerpt((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_4__.TN)((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.b)(cause)),
300).replace(/\.$/,"");const message=`Cannot use ${path}: ${fault}. Check the step that writes it, or the path in ${option}.`;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("input",message,{cause})}}function excerpt(text,length){return text.length<=length?text:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.$Q)(text,
length).replace(/[\w+/=.~%-]*…$/,"\u2026")}}),56426:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{ko:()=>maskingOutput,n0:()=>openTestRunner,fk:()=>runEvidence,Sw:()=>runScanner});
var errors=__webpack_require__(16986);var table=__webpack_require__(96044);var promises_=__webpack_require__(51455);
var external_node_path_=__webpack_require__(76760);var real_path=__webpack_require__(21514);
var change_change=__webpack_require__(55440);var decode=__webpack_require__(36143);
;const ABSOLUTE=/^([a-z]:)?\//i;const INSTALLED=/\/(node_modules|site-packages|dist-packages)\//;
const LARGEST_FILE=5e6;function slashed(path){return external_node_path_.posix.normalize(path.replaceAll("\\","/"))}class ChangedCode{
change;root;files;paths;byName=new Map;added=new Map;static async of(change,root){return new ChangedCode(change,await(0,real_path.d)(root),await change.head.list())}constructor(change,
root,listed){this.change=change;this.root=root;this.files=new Map(change.files.filter(file=>file.status!=="deleted").map(file=>[file.path,file]));
this.paths=new Set([...listed,...this.files.keys()]);for(const path of this.paths){const namesakes=this.byName.get(external_node_path_.posix.basename(path));
if(namesakes)namesakes.push(path);else this.byName.set(external_node_path_.posix.basename(path),[path])}}has(path){return this.files.has(path)}locate(reported,bases=[]){
const path=slashed(reported);const candidates=ABSOLUTE.test(path)?[path]:[...bases.map(base=>slashed(`${base}/${path}`)),path];
for(const candidate of candidates){const found=this.find(candidate);if(found)return[found]}if(ABSOLUTE.test(path))return[];
return(this.byName.get(external_node_path_.posix.basename(path))??[]).filter(each=>each.endsWith(`/${path}`))}find(path){
const prefix=`${slashed(this.root)}/`;const inside=path.startsWith(prefix)?path.slice(prefix.length):path;
if(this.paths.has(inside))return inside;if(!ABSOLUTE.test(inside)||INSTALLED.test(inside))return void 0;
const parts=inside.split("/");return parts.map((_,at)=>parts.slice(at).join("/")).find(tail=>this.paths.has(tail))}async addedLines(path){
const known=this.added.get(path);if(known)return known;const lines=(this.files.get(path)?.hunks??[]).flatMap(hunk=>[...(0,change_change.U)(hunk)]).filter(({
sign})=>sign==="+").map(({newLine,text})=>({line:newLine,text}));const moved=lines.length>0?await this.checkoutLines(path):void 0;
const shifted=moved!==void 0&&lines.every(({line})=>moved.has(line));const result=new Map(lines.map(each=>[(shifted?moved.get(each.line):void 0)??each.line,each]));
this.added.set(path,result);return result}async checkoutLines(path){const file=(0,external_node_path_.join)(this.root,path);
const real=await(0,promises_.realpath)(file).catch(()=>void 0);const info=real===file?await(0,promises_.stat)(file):void 0;
if(!info?.isFile()||info.size>LARGEST_FILE)return void 0;const[head,checkout]=[await this.change.head.read(path),(0,decode.D)(await(0,promises_.readFile)(file))];
if(head===void 0||head===checkout)return void 0;const{diffArrays}=await __webpack_require__.e(9255).then(__webpack_require__.bind(__webpack_require__,99255));
const moved=new Map;let[from,to]=[1,1];for(const part of diffArrays(head.split(/\r?\n/),checkout.split(/\r?\n/),{maxEditLength:5e3})??[]){
if(!part.added&&!part.removed)for(let at=0;at<part.count;at++)moved.set(from+at,to+at);
if(!part.added)from+=part.count;if(!part.removed)to+=part.count}return moved}}var report_file=__webpack_require__(27934);
;async function gatherEvidence(request){const parts=await readReports(request);if(request.runTests)parts.push(await runTestCommand(request.agent,request.runTests));
return{claims:parts.flatMap(part=>part.claims),notes:parts.flatMap(part=>part.notes)}}async function readReports({change,options,root,agent}){
if(options.baseCoverageReport.length>0&&options.coverageReport.length===0){throw new errors.Z("options","base-coverage-report has nothing to be compared with. Set coverage-report too.")}const parts=[];
let scanner;let code;async function readAll(key,parse2){const option=(0,table.fS)(key);
const results=[];for(const path of new Set(options[key])){scanner??=agent.delegate("scanner");
const read=()=>(0,report_file.t)(root,path,option,text=>parse2(text,path));results.push(await scanner.call("read_evidence",{
option,path},read))}return results}if(options.sarifInput.length>0){const{readSarif}=await __webpack_require__.e(2688).then(__webpack_require__.bind(__webpack_require__,
62688));const changed=code=await ChangedCode.of(change,root);parts.push(...await readAll("sarifInput",text=>readSarif(text,changed)))}if(options.testReport.length>0){
const{describeTests,parseJunit}=await Promise.all([__webpack_require__.e(3308),__webpack_require__.e(1477)]).then(__webpack_require__.bind(__webpack_require__,81477));
parts.push(describeTests(await readAll("testReport",parseJunit)))}if(options.coverageReport.length>0){const{describeCoverage,parseCoverage}=await __webpack_require__.e(5011).then(__webpack_require__.bind(__webpack_require__,
95011));const parse2=async(text,path)=>({path,files:await parseCoverage(text)});
const reports={head:await readAll("coverageReport",parse2),base:await readAll("baseCoverageReport",parse2)};
code??=await ChangedCode.of(change,root);parts.push({claims:[],notes:await describeCoverage(reports,code,root)})}return parts}async function runTestCommand(agent,
runTests){const{passed,output}=await agent.delegate("test-runner").call("run_tests",{},runTests);
if(passed)return{claims:[],notes:["The test command passed."]};const claim={check:"test-command",file:"",quote:"test-command",severity:"high",category:"testing",
title:"The test command failed",detail:`Its output ends:

${output.slice(-2e3).replace(/^\p{Surrogate}/u,"").replace(/^/gm,"    ")}`};
return{claims:[claim],notes:[]}}var masking=__webpack_require__(8534);var file_kinds=__webpack_require__(67892);
var risk=__webpack_require__(9958);var file_roles=__webpack_require__(79650);;const SUSPECT=/\p{Default_Ignorable_Code_Point}/u;
const REORDERING=/[\u202A\u202B\u202D\u202E\u2066-\u2068]/;const RIGHT_TO_LEFT=/[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const CONTAINED=/[\u202A\u202B][^\u202A-\u202E\u2066-\u2069"'`*/#]{0,500}\u202C|[\u2066-\u2068][^\u202A-\u202E\u2066-\u2069"'`*/#]{0,500}\u2069/g;
const FLAG=/\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/gu;const PAYLOAD=/[\u{E0020}-\u{E007E}]|[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{4}|[\u200B-\u200D\u2060-\u2064]{8}/u;
const IN_A_NAME=/(?<=\w)(?:\u00AD|\u200B|\u200C|\u200D|[\u2060-\u2064]|\uFEFF){1,7}(?=\w)|(?<!\p{sc=Hangul})[\u115F\u1160\u3164\uFFA0](?!\p{sc=Hangul})/u;
const LONGEST_READ_LINE=5e3;function findHidden(line,path){if(!SUSPECT.test(line))return void 0;
const payload=line.replace(FLAG,blank).search(PAYLOAD);if(payload!==-1){return{name:"invisible-text",severity:"high",title:"Invisible text",detail:"This line carries characters that no editor shows, but that a program or a model can read as text.",
index:payload}}if((0,file_roles.N)(path))return void 0;const reordering=line.replace(CONTAINED,blank).search(REORDERING);
if(reordering!==-1){const pasted=RIGHT_TO_LEFT.test(line)&&!/[\u202D\u202E]/.test(line);
return{name:"bidirectional",severity:pasted||line.length>LONGEST_READ_LINE?"medium":"high",title:"Bidirectional control character in code",detail:"It changes the order in which the line is shown, so a reader can see other code than the code that runs.",
index:reordering}}const inName=line.search(IN_A_NAME);if(inName===-1)return void 0;
const filler=/[\u115F\u1160\u3164\uFFA0]/.test(line.charAt(inName));return{name:"invisible-character",severity:(0,risk.Nu)(path)?"low":filler?"high":"medium",title:"Invisible character in code",
detail:"It makes a name or a string differ from another that looks the same.",index:inName}}function blank(text){return" ".repeat(text.length)}var phrases=__webpack_require__(48791);
;const HOST=/:\\?\/\\?\/(?:[^\s/\\"'?#]{0,300}@)?([^\s/\\"'?#:,;)}\]]{1,255})|\bgit@([\w.-]{1,255}):/g;
const LINK_KEY=/^\s*"?(?:funding|homepage|support|authors?|bugs|deprecated|description|documentation|license|notification-url|_readme|\$schema)"?\s*[:=]/;
const COMMENT=/^\s*#/;const DOWNLOAD_KEY=/\b(?:resolved|resolution|tarball|dist)"?\s*:/;
async function findNewHosts(file,base){const named=new Map;for(const hunk of file.hunks){const isLink2=linkTracker();
for(const line of(0,change_change.U)(hunk)){if(line.sign==="-"||isLink2(line.text)||line.sign!=="+")continue;
for(const host of hostsIn(line.text))if(!named.has(host))named.set(host,line)}}if(named.size===0)return void 0;
if(file.status==="added"){return{concern:`The new lock file ${file.path} downloads from ${(0,phrases.XT)([...named.keys()],10)}.`}}const before=(await base.read(file.oldPath))?.split("\n")??file.hunks.flatMap(({
lines})=>lines.filter(line=>!line.startsWith("+")).map(line=>line.slice(1)));const isLink=linkTracker();
for(const line of before)if(!isLink(line))for(const host of hostsIn(line))named.delete(host);
const[first]=named.values();if(!first)return void 0;const hosts=(0,phrases.XT)([...named.keys()],10);
return{concern:`${file.path} downloads from ${hosts}, which it did not before.`,claim:{check:"lock-file/new-host",file:file.path,line:first.newLine,quote:first.text.slice(0,
300),severity:"medium",category:"security",title:"Lock file names a new host",detail:`Every install will now fetch code from ${hosts}.`,fix:"Check that the host is meant. If it is a local mirror, write the lock file again without it."}}}function hostsIn(line){
return[...line.matchAll(HOST)].map(match=>(match[1]??match[2]??"").toLowerCase())}function linkTracker(){let linkIndent=Infinity;
return line=>{const indent=line.search(/\S|$/);if(indent<=linkIndent)linkIndent=LINK_KEY.test(line)?indent:Infinity;
return!DOWNLOAD_KEY.test(line)&&(linkIndent!==Infinity||COMMENT.test(line))}};const LONGEST_LINE=400;
const risky_patterns_COMMENT=/^\s*(?:\/\/|#|\*|\/\*|--)/;const BUILT=String.raw`(?:f["'][^"']*\{|\x60[^\x60]*\$\{|"[^"]*#\{|["'][^"']*["']\s*(?:[+%]\s*[\w(]|\.format\(|\.\s*\$)|"[^"]*\$\w)`;
const SQL=String.raw`(?:SELECT\b.*\bFROM|INSERT INTO|UPDATE\b.*\bSET|DELETE FROM)\b`;
const RISKS=[{name:"shell",title:"Shell command built from a string",detail:"If an outsider controls part of the string, they can run any command.",pattern:new RegExp(String.raw`(?:(?<![\w.])|(?:os|cp|child_process|getRuntime\(\))\.)(?:exec|execSync|system|popen|shell_exec|passthru)\(\s*${BUILT}`+String.raw`|subprocess\.\w+\((?!\s*"[^"]*"\s*,|\s*'[^']*'\s*,).*shell\s*=\s*True`+String.raw`|"(?:ba)?sh",\s*"-c",\s*(?:fmt\.Sprintf|"[^"]*"\s*\+)`)},
{name:"sql",title:"SQL built from a string",detail:"If an outsider controls the value, they can change the query. A bound parameter prevents that.",pattern:new RegExp(String.raw`(?:\bf["']|(?<![\w>])\x60|Sprintf\(["\x60]|format!?\(")\s*${SQL}.*(?:[=<>(]|LIKE)\s*['"]?%?(?:\$?\{|%[sv])`+String.raw`|["']\s*${SQL}.*(?:[=<>(]|LIKE)\s*(?:['"]?%?["']\s*[+.]\s*\$?\w|'?#\{|'\$\w|'?(?:%s|\{\w*\}).*["']\s*(?:%|\.format))`)},
{name:"eval",title:"A string is run as code",detail:"If an outsider controls the string, they can run any code.",files:/\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php)$/,
pattern:/(?<![\w.$>:"'`]|def |function )(?:eval|new Function)\((?!\s*(?:\)|"[^"#$]*"\)|'[^']*'\)))/},{name:"deserialise",title:"Unsafe deserialising",detail:"This format can construct any object, so data from an outsider can run code.",
pattern:/\b(?:pickle|dill|marshal)\.loads?\(|\byaml\.unsafe_load\(|\byaml\.load\(.*Loader=(?:yaml\.)?(?:Unsafe)?Loader\b|\bMarshal\.load\b|\bYAML\.unsafe_load\b|(?<![\w>:])unserialize\(\$|\bnew (?:ObjectInputStream|XMLDecoder|BinaryFormatter)\(/},
{name:"workflow-injection",title:"Untrusted text in a workflow script",detail:"The expression is pasted into the script before it runs. Pass it through `env` instead.",
files:/^\.github\/workflows\/|(?:^|\/)action\.ya?ml$/,pattern:/^(?!\s*(?:- )?(?!run:|script:)[\w-]+:\s).*\$\{\{[^}]*\bgithub\.(?:head_ref|event\.[\w.*[\]]*\.(?:title|body|message|head_branch|head\.ref|head\.label|author\.(?:name|email)))\b/}];
function riskFinder(path){const ignored=!path.startsWith(".github/")&&((0,file_roles.A)(path)||(0,file_roles.N)(path));
const risks=ignored?[]:RISKS.filter(({files})=>files?.test(path)??true);return line=>line.length>LONGEST_LINE||risky_patterns_COMMENT.test(line)?void 0:risks.find(({
pattern})=>pattern.test(line))};const MOST_LEADS_A_FILE=3;const LONGEST_QUOTE=300;
async function scanFiles(files,base){const scans=await Promise.all(files.map(file=>scanFile(file,base)));
return{claims:scans.flatMap(scan=>scan.claims),leads:scans.flatMap(scan=>scan.leads),concerns:scans.flatMap(scan=>scan.concerns)}}async function scanFile(change,
base){const file=change.path;const locks=(0,file_kinds.ue)(file);const findRisk=riskFinder(file);
const claims=[];const leads=[];for(const hunk of change.hunks){for(const{sign,text,newLine:line}of(0,change_change.U)(hunk)){
if(sign!=="+")continue;const hidden=findHidden(text,file);if(hidden){const{name,index,...wording}=hidden;
const from=text.length>LONGEST_QUOTE?Math.max(0,index-LONGEST_QUOTE/2):0;const quote=text.slice(from,from+LONGEST_QUOTE);
const fix="Remove the character, or write it as an escape sequence.";claims.push({check:`hidden/${name}`,file,line,quote,category:"security",fix,...wording})}const risk2=locks||leads.length===MOST_LEADS_A_FILE?void 0:findRisk(text);
if(risk2){const{name,title,detail}=risk2;leads.push({check:`risk/${name}`,file,line,quote:text,severity:"medium",category:"security",title,detail})}}}const hosts=locks?await findNewHosts(change,
base):void 0;if(hosts?.claim)claims.push(hosts.claim);return{claims,leads,concerns:hosts?[hosts.concern]:[]}}var parse=__webpack_require__(67731);
var plan_plan=__webpack_require__(7814);var selection=__webpack_require__(82095);
var digest=__webpack_require__(71033);var placing=__webpack_require__(56387);;function maskingOutput(runTests,redactor){
return async()=>{const{passed,output}=await runTests();return{passed,output:await(0,masking.gC)(output,redactor)}}}async function openTestRunner(session,{
plan},untrusted){const{options,root,env,context,redactor}=session;if(options.testCommand===void 0)return void 0;
const{createTestRunner}=await __webpack_require__.e(9964).then(__webpack_require__.bind(__webpack_require__,79964));
const limits={timeLimitMs:Math.max(1e3,session.expiresAt-Date.now()),signal:context.signal};
const settings={command:options.testCommand,change:plan.change,root,untrusted,env,redactor};
return maskingOutput(createTestRunner({...settings,...limits}),redactor)}function record({plan,book,skipped},claims,standing){
const raisedBefore=new Set(book.all().map(({check})=>check));const copies=new Map;
for(const claim of claims){if(plan.files.has(claim.file)&&!(0,plan_plan._)(plan,claim.file)&&claim.check!=="config")continue;
if(skipped&&!raisedBefore.has(claim.check))continue;const finding=(0,placing.wb)(plan,claim,standing,claim.unmasked);
const alike=copies.get(finding.id)??[];alike.push(finding);copies.set(finding.id,alike)}for(const alike of copies.values()){
for(const[index,finding]of alike.entries()){const id2=index===0?finding.id:(0,digest.m)(finding.id,index);
const code=alike.length===1?finding.code:(0,digest.b)(finding.code,alike.length);
const{waiver,commented}=book.get(id2)??{};book.put({...finding,id:id2,code,waiver,commented})}}}async function runScanner(session,dossier){
const{plan}=dossier;const files=[...plan.files.values()].filter(each=>!(0,selection.Cj)(each)).map(({file})=>file);
const{claims,leads,concerns}=await session.run.root.delegate("scanner").call("scan",{for:"patterns",files:files.length},()=>scanFiles(files,plan.change.base));
record(dossier,[...dossier.earlyClaims,...claims],"confirmed");if(plan.options.provider==="none")record(dossier,leads,"uncertain");
for(const concern of concerns)dossier.concerns.add(concern);return leads}async function runEvidence(session,dossier,runTests){
const{root,run,redactor}=session;const options=dossier.foreignReports?(0,parse.r)():session.options;
const{claims,notes}=await gatherEvidence({change:dossier.plan.change,options,root,agent:run.root,runTests});
const masked=claims.map(async claim=>({...claim,title:await(0,masking.gC)(claim.title,redactor),detail:await(0,masking.gC)(claim.detail,redactor)}));
record(dossier,await Promise.all(masked),"confirmed");for(const note of notes)dossier.notes.add(note)}}),56387:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bc:()=>placedAt,Cu:()=>withinRuleWeight,MF:()=>placeClaim,wb:()=>placeCheck,wm:()=>withoutPlace});
var _plan_chunks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(82423);var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71033);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(40666);
var _text_redactor_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(29709);var _quotes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(94094);
const LONGEST_QUOTE=2e3;function bounded(claim){return{file:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(claim.file,1e3),quote:claim.quote.slice(0,LONGEST_QUOTE),
severity:claim.severity,category:claim.category,title:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.$Q)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_3__.TN)(claim.title),
160),detail:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(claim.detail.trim(),3e3),fix:claim.fix?(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(claim.fix.trim(),
1e3):void 0,rule:claim.rule}}function withoutPlace(finding,plan){return{...finding,place:void 0,code:plan.files.get(finding.file)?.digest??plan.digest}}function placedAt(finding,
{file,side,line,endLine,text,piece}){return{...finding,file,place:{side,line,endLine},quote:text.length<=LONGEST_QUOTE?text:finding.quote,origin:piece?.digest??"",
code:(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.b)((0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__.r2)(text))}}function holdsCutLine({
piece,text}){if(!piece||piece.file.hunks.includes(piece.hunk))return false;const lines=new Set(piece.file.hunks.flatMap(hunk=>hunk.lines.map(line=>line.slice(1))));
return text.split("\n").some(line=>!lines.has(line))}function fittedSuggestion({quote,suggestion},spot){if(suggestion===void 0||spot.side==="base")return void 0;
if(Math.max(suggestion.length,spot.text.length)>LONGEST_QUOTE)return void 0;if((suggestion+spot.text).includes(_text_redactor_js__WEBPACK_IMPORTED_MODULE_5__.v)||suggestion.trimStart().startsWith("```"))return void 0;
const copiesEscape=(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_3__._c)(spot.text)!==spot.text&&suggestion.includes("\\u{");
if(copiesEscape||holdsCutLine(spot))return void 0;if(suggestion.trim()===""||suggestion.trim()===quote.trim())return void 0;
if(!spot.whole){const[before="",after,...more]=spot.text.split(quote.trim());const restatesLine=before.trim()!==""&&suggestion.includes(before.trim());
return after===void 0||more.length>0||restatesLine?void 0:before+suggestion.trim()+after}const indent=/^[ \t]*/.exec(spot.text)?.[0]??"";
const[first="",...rest]=suggestion.replace(/^\n+/,"").trimEnd().split(/\r?\n/);if(/^\s/.test(first)||/^\s/.test(quote))return[first,...rest].join("\n");
if(rest.length===0||indent==="")return[indent+first,...rest].join("\n");const dedented=rest.some(line=>line!==""&&!line.startsWith(indent));
if(dedented)return[first,...rest].map(line=>line&&indent+line).join("\n");return quote.includes("\n")&&spot.text.includes(quote)?[indent+first,...rest].join("\n"):void 0}async function placeClaim(plan,
chunk,claim){const own=chunk.filter(piece=>piece.file.path===claim.file);const spot=(0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__.Eu)(claim.quote,own,claim.line)??await(0,
_quotes_js__WEBPACK_IMPORTED_MODULE_4__.m5)(plan,claim.file,claim.quote,claim.line)??(0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__.Eu)(claim.quote,chunk,claim.line);
const file=spot?.file??claim.file;const finding={...bounded(claim),id:(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.m)(file,(0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__.r2)(spot?.text??claim.quote)),
standing:!spot?"unplaced":claim.suspicion?"suspected":"reported",suggestion:spot&&fittedSuggestion(claim,spot),rule:plan.rules.forPath(file).find(rule=>rule.path===claim.rule)?.path,
origin:(own[0]??chunk[0])?.digest??"",code:"",causes:(0,_plan_chunks_js__WEBPACK_IMPORTED_MODULE_0__.wG)(chunk).includes(file)?[file]:(0,_plan_chunks_js__WEBPACK_IMPORTED_MODULE_0__.wG)(chunk),
watched:[],unchecked:[]};return withinRuleWeight(spot?placedAt(finding,spot):withoutPlace(finding,plan),plan)}function withinRuleWeight(finding,plan){
const advisory=plan.rules.all.some(rule=>rule.path===finding.rule&&rule.weight==="advisory");
const harmful=["bug","security","performance"].includes(finding.category);const grave=finding.severity==="critical"||finding.severity==="high";
return advisory&&!harmful&&grave?{...finding,severity:"medium"}:finding}function placeCheck(plan,claim,standing,unmasked){
const{check,file,line,endLine}=claim;const code=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.b)((0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__.r2)(unmasked??claim.quote));
const finding={...bounded(claim),id:(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.m)(check,file,code),check,standing,origin:"",code,causes:[],watched:[],unchecked:[]};
if(line===void 0)return withoutPlace(finding,plan);return{...finding,place:{side:"head",line,endLine:endLine??line}}}}),94094:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Eu:()=>findInPieces,hJ:()=>findInFile,m5:()=>findQuote,r2:()=>squeeze,uM:()=>allInPieces});
var _change_change_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(55440);var _text_printable_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40666);
const MOST_OCCURRENCES=200;function squeeze(text){return(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__._c)(text.replace(/\r(?=\n|$)/g,"")).replace(/\s+/g,"")}function readingsOf(quote){
const lines=quote.split("\n").filter(line=>!line.startsWith("```"));const bare=kept=>kept.map(line=>line.replace(/^\s*\d*[ :|]?[+-]?/,"")).join("\n");
const longestStretch=quote.split(/^\s*(?:\.{3}|…)\s*$/m).reduce((a,b)=>b.length>a.length?b:a);
const readings=[quote,bare(lines),bare(lines.filter(line=>!/^\s*-/.test(line))),longestStretch];
return[...new Set(readings.map(squeeze))].filter(reading=>reading!=="")}function occurrences(needle,lines,where){const squeezed=lines.map(line=>squeeze(line.text));
const haystack=squeezed.join("");const spots=[];let[first,start]=[0,0];const lengthOf=index=>squeezed[index]?.length??Infinity;
for(let at=haystack.indexOf(needle);at>=0;at=haystack.indexOf(needle,at+needle.length)){while(start+lengthOf(first)<=at)start+=lengthOf(first++);
let[last,end]=[first,start+lengthOf(first)];while(end<at+needle.length)end+=lengthOf(++last);
const touched=lines.slice(first,last+1);spots.push({...where,line:touched[0]?.number??1,endLine:touched.at(-1)?.number??1,text:touched.map(line=>line.text).join("\n"),
whole:end-start===needle.length,changed:touched.some(line=>line.changed)});if(spots.length===MOST_OCCURRENCES)break}return spots}function inPiece(needle,piece,side){
const lines=[...(0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__.U)(piece.hunk)].filter(({sign})=>sign!==(side==="head"?"-":"+")).map(({
sign,text,oldLine,newLine})=>({number:side==="head"?newLine:oldLine,text,changed:sign!==" "}));
const spots=occurrences(needle,lines,{file:piece.file.path,side,piece});return side==="head"?spots:spots.filter(spot=>spot.changed)}function best(spots,near){
const merit=spot=>(spot.side==="head"&&spot.line===near?8:0)+(spot.changed?4:0)+(spot.whole?2:0)+(spot.side==="head"?1:0);
const distance=spot=>Math.abs(spot.line-(near??0));return spots.toSorted((a,b)=>merit(b)-merit(a)||distance(a)-distance(b))[0]}function allInPieces(code,pieces,
side){const needle=squeeze(code);return needle===""?[]:pieces.flatMap(piece=>inPiece(needle,piece,side))}function withoutRemovedLines(quote,pieces){
const removed=pieces.flatMap(({hunk})=>hunk.lines.filter(line=>line.startsWith("-")));
const gone=new Set(removed.map(line=>line.slice(1).trim()));const lines=quote.split("\n");
return lines.filter(line=>!gone.has(line.trim())).join("\n")}function findInPieces(quote,pieces,near){for(const needle of[...readingsOf(quote),...readingsOf(withoutRemovedLines(quote,
pieces))]){const spots=pieces.flatMap(piece=>[...inPiece(needle,piece,"head"),...inPiece(needle,piece,"base")]);
if(spots.length>0)return best(spots,near)}return void 0}async function findInFile(plan,file,quote,near){const content=await plan.change.head.read(file);
if(content===void 0)return void 0;const lines=content.split(/\r?\n/).map((text,index)=>({number:index+1,text,changed:false}));
for(const needle of readingsOf(quote)){const spot=best(occurrences(needle,lines,{file,side:"head",piece:void 0}),near);
if(spot)return spot}return void 0}function pathMeant({files},typed){if(files.has(typed))return typed;
const path=typed.replace(/^\.?\//,"");return(path.includes("\\u{")?[...files.keys()].find(each=>(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__._c)(each)===path):void 0)??path}async function findQuote(plan,
file,quote,near){const path=pathMeant(plan,file);return findInPieces(quote,plan.files.get(path)?.pieces??[],near)??findInFile(plan,path,quote,near)}})};

