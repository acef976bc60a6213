export const id=4682;export const ids=[4682];export const modules={71587:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EU:()=>fence,SS:()=>codeSpan,Y:()=>withoutMarkers,fV:()=>fencedText});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40666);
function withoutMarkers(markdown){return markdown.replace(/(<!--\s*ai|\[ai)-(?=review)/gi,"$1\u2011")}function shown(code){
return withoutMarkers((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__._c)(code)).replace(/(`{16})`+/g,"$1\u2026")}function delimiterFor(code,shortest){
const longest=(code.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length),0);
return"`".repeat(Math.max(shortest,longest+1))}function codeSpan(text,most=500){const code=(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(shown(text.slice(0,
most+1)).replaceAll("\n","\\n"),most)||" ";const delimiter=delimiterFor(code,1);
const padding=/^[` ]|[` ]$/.test(code)&&code.trim()!==""?" ":"";return delimiter+padding+code+padding+delimiter}function fencedText(code,most){
const text=shown(code.replaceAll("\r\n","\n")).replace(/^([^\S\n]*)(?=\/[a-z][\w-]*(?:\s|$))/gim,"$1\\");
return(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(text,most)}function fence(code,language,most){const text=fencedText(code,most);
const delimiter=delimiterFor(text,3);return`${delimiter}${language}
${text===""?"":`${text}
`}${delimiter}`}}),41975:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bs:()=>dotted,Ci:()=>waiverOf,Gg:()=>titleOf,Rw:()=>detailOf,TM:()=>folded,Uw:()=>waiveCommand,
jQ:()=>quiet,qN:()=>paragraphs,uy:()=>POSTED_ROOM,vg:()=>linkedPlace,xJ:()=>severityOf});
var _outline_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(66498);var _code_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71587);
var _phrasing_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(93736);var _sanitize_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(11021);
const BADGES={critical:"\u{1F534}",high:"\u{1F7E0}",medium:"\u{1F7E1}",low:"\u{1F535}",info:"\u26AA"};
const POSTED_ROOM=4e3;function severityOf(issue){return`${BADGES[issue.severity]} **${(0,_outline_js__WEBPACK_IMPORTED_MODULE_0__.Iu)(issue.severity)}**`}function titleOf(issue){
return(0,_phrasing_js__WEBPACK_IMPORTED_MODULE_2__.em)(issue.title,400)}function linkedPlace(issue,{linkTo,repositoryUrl}){
const place=(0,_outline_js__WEBPACK_IMPORTED_MODULE_0__.$t)(issue);if(place==="")return"";
const address=linkTo?.(issue);const url=address&&(0,_phrasing_js__WEBPACK_IMPORTED_MODULE_2__.U3)(address,repositoryUrl??address);
return(url?`[${(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.SS)(place)}](${url})`:(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.SS)(place))+(issue.side==="base"?" (removed)":"")}function waiverOf({
waiver}){return waiver?`Waived by ${(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.SS)(waiver.by,100)}: ${(0,_phrasing_js__WEBPACK_IMPORTED_MODULE_2__.em)(waiver.reason,
600)}`:""}function waiveCommand(issue){return(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.SS)(`/ai-review waive ${issue.id} <reason>`,100)}function quiet(line,target){
return target.dialect==="github"?`<sub>${line}</sub>`:line}function folded(title,body,target){if(target.dialect==="bitbucket")return`**${title}**

${body}`;
return`<details>
<summary>${title}</summary>

${body}

</details>`}function paragraphs(...parts){return parts.filter(Boolean).join("\n\n")}function dotted(...parts){
return parts.filter(Boolean).join(" \xB7 ")}function detailOf(issue,target,options){const fix=(0,_sanitize_js__WEBPACK_IMPORTED_MODULE_3__.a)(issue.fix??"",options.room,
target.repositoryUrl);const opensBlock=/^(?:```|- |\d+\. )/.test(fix);return paragraphs((0,_sanitize_js__WEBPACK_IMPORTED_MODULE_3__.a)(issue.message,options.room,
target.repositoryUrl),fix&&`**Fix:**${opensBlock?"\n\n":" "}${fix}`,suggestedCode(issue,options.room,options.suggest&&target.dialect==="github"),dotted(issue.rule&&`Rule: ${(0,
_code_js__WEBPACK_IMPORTED_MODULE_1__.SS)(issue.rule,300)}`,issue.check&&`Check: ${(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.SS)(issue.check,200)}`))}function suggestedCode(issue,
room,suggest){if(issue.suggestion===null)return"";const lines=(0,_outline_js__WEBPACK_IMPORTED_MODULE_0__.Dx)(issue.suggestion);
const code=lines.join("\n");const exact=(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.fV)(code,room)===code&&(code!==""||lines.length===0);
if(suggest&&issue.side==="head"&&exact)return(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.EU)(code,"suggestion",room);
const removed=(0,_outline_js__WEBPACK_IMPORTED_MODULE_0__.Dx)(issue.code).map(line=>`-${line}`);
const diff=[(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.fV)(removed.join("\n"),room/2),...lines.map(line=>`+${line}`)].filter(Boolean);
return diff.length>0?(0,_code_js__WEBPACK_IMPORTED_MODULE_1__.EU)(diff.join("\n"),"diff",room*1.5):""}}),93736:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bd:()=>asLine,U3:()=>urlUnder,em:()=>sentence,hU:()=>plainRuns,ub:()=>writeRuns,ux:()=>within});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40666);
var _code_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71587);const LIVE=/@|:\/\/|www\.|#\d|\bGH-\d|^\/[a-z]|\[!|\$(?!\d)/i;
const WORD=/[!-~]+/g;const PUNCTUATION=/[\\*[\]~|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const LONGEST_URL=1e3;function urlUnder(url,root){if(root===void 0||!URL.canParse(url)||!URL.canParse(root))return void 0;
const{href,protocol}=new URL(url);const prefix=new URL(root).href.replace(/\/?$/,"/");
if(!/^https?:$/.test(protocol)||!`${href}/`.startsWith(prefix))return void 0;const escaped2=href.replace(/[()[\]`\\|]/g,character=>`%${character.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll("&",
"&amp;");return escaped2.length<=LONGEST_URL?escaped2:void 0}function merged(runs){const result=[];
for(const run of runs){const value=run.kind==="text"?(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__.zG)(run.value):run.value;
const last=result.at(-1);if(last?.kind===run.kind)last.value+=value;else if(value!=="")result.push({kind:run.kind,value})}return result}function defused(text,repositoryUrl){
const runs=[];let copied=0;for(const{0:word,index}of text.matchAll(WORD)){if(!LIVE.test(word))continue;
const core=word.replace(/^[("']{1,3}/,"");const value=core.replace(/[)"'.,;:!?]{1,3}$/,"")||core;
const start=index+word.length-core.length;const url=value.includes("]")?void 0:urlUnder(value,repositoryUrl);
runs.push({kind:"text",value:text.slice(copied,start)},url?{kind:"markup",value:`[${(0,_code_js__WEBPACK_IMPORTED_MODULE_2__.SS)(value)}](${url})`}:{
kind:"code",value});copied=start+value.length}return[...runs,{kind:"text",value:text.slice(copied)}]}function escaped(text,beforeLink){
const safe=text.replace(PUNCTUATION,"\\$&").replace(/&(?=[#\w])/g,"&amp;").replaceAll("<","&lt;").replaceAll("`","&#96;");
return beforeLink?safe.replace(/!$/,"\\!"):safe}function writeRuns(runs,repositoryUrl){const safe=merged(merged(runs).flatMap(run=>run.kind==="text"?defused(run.value,
repositoryUrl):run));const parts=safe.map(({kind,value},index)=>{if(kind==="text")return escaped(value,safe[index+1]?.kind==="markup");
return kind==="code"?(0,_code_js__WEBPACK_IMPORTED_MODULE_2__.SS)(value,Infinity):value});
return(0,_code_js__WEBPACK_IMPORTED_MODULE_2__.Y)(parts.join(""))}function asLine(markdown){return markdown.trim().replace(/^[-+=:#>]/,"\\$&").replace(/^(\d+)([.)])(?=\s|$)/,
"$1\\$2")}function within(most,text,render){for(let length=most;;length=Math.floor(length*.75)){const markdown=render((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(text,
length));if(markdown.length<=most)return markdown}}function plainRuns(text){return text.split(/`([^`\n]+)`/).map((value,index)=>({
kind:index%2===0?"text":"code",value}))}function sentence(text,most,repositoryUrl){return within(most,(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__.TN)(text),
part=>asLine(writeRuns(plainRuns(part),repositoryUrl)))}}),4682:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F:()=>renderReview,renderSummary:()=>renderSummary});
var outline=__webpack_require__(66498);var code=__webpack_require__(71587);var phrases=__webpack_require__(48791);
;const PRIORITIES=["first-reasons","blockers","reasons","summary","findings","first-paths","blocker-details","details","notes","paths","extras"];
const NOTICE_ROOM=250;function fit(parts,footer2,{limit,measure,elsewhere}){const shown=new Map;
const leftOut=new Map;function assemble(){const counts=[...leftOut].map(([noun,count])=>(0,phrases.LS)(count,noun)).join(", ");
const notice=counts&&`*Left out for lack of space: ${counts}. ${elsewhere}*`;const texts=parts.map(part=>typeof part==="string"?part:part.frame(part.pieces.flatMap(piece=>shown.get(piece)??[]).join("")));
return[...texts,notice,footer2].filter(Boolean).join("\n\n")}let left=limit-measure(assemble())-NOTICE_ROOM;
const pieces=parts.flatMap(part=>typeof part==="string"?[]:part.pieces);for(const piece of pieces.sort((a,b)=>PRIORITIES.indexOf(a.priority)-PRIORITIES.indexOf(b.priority))){
const text=left>=0?piece.render():"";left-=measure(text);if(left>=0)shown.set(piece,text);
else leftOut.set(piece.noun,(leftOut.get(piece.noun)??0)+1)}return assemble()}var markdown_issue=__webpack_require__(41975);
var phrasing=__webpack_require__(93736);var sanitize=__webpack_require__(11021);
var printable=__webpack_require__(40666);;const FIRST=3;function sections_open(title,pieces,meaning=""){if(pieces.length===0)return"";
return{pieces,frame:body=>(0,markdown_issue.qN)(`### ${title}`,meaning,body.trimStart())}}function sections_closed(title,pieces,target){
return pieces.length===0?"":{pieces,frame:body=>(0,markdown_issue.TM)(title,body.trimStart(),target)}}function issueSection({
kind,title,meaning,issues},layout){const{target,room}=layout;const pieces=issues.flatMap(issue=>{const line={priority:issue.blocking?"blockers":"findings",noun:"finding",
render:()=>{const id2=target.commands&&(issue.blocking||kind==="unverified")&&(0,code.SS)(issue.id,40);
const head=(0,markdown_issue.Bs)((0,markdown_issue.xJ)(issue),(0,markdown_issue.Gg)(issue),(0,markdown_issue.vg)(issue,target),id2);
return`

${head}${issue.waiver?`  
${(0,markdown_issue.Ci)(issue)}`:""}`}};const detail={priority:issue.blocking?"blocker-details":"details",noun:"explanation",
render:()=>{const text=(0,markdown_issue.Rw)(issue,target,{room,suggest:false});
return text&&`

${target.dialect==="github"?`> ${text.replaceAll("\n","\n> ")}`:text}`}};
return layout.explains(issue)?[line,detail]:[line]});return sections_open(`${title} (${issues.length.toLocaleString("en-US")})`,pieces,meaning)}function bullet(text,
priority,{target,room}){const most=priority==="first-reasons"?room/8:room/2;return{priority,noun:"remark",render:()=>`
- ${(0,phrasing.em)(text,most,target.repositoryUrl)}`}}function reasonSection(report,
field,layout){const pieces=report[field].map((text,index)=>bullet(text,field==="problems"&&index<FIRST?"first-reasons":"reasons",layout));
return sections_open(outline.eX[field],pieces)}function fileSection(report,state,layout){const unread=state==="not-reviewed";
const pieces=[...(0,outline.Z1)(report.files,state)].flatMap(([reason,paths],group)=>{const priority=unread?"first-paths":"notes";
const heading={priority:unread&&group<FIRST?"reasons":priority,noun:"remark",render:()=>`

${(0,phrasing.em)((0,outline.Iu)(reason),500)} (${(0,phrases.LS)(paths.length,
"file")})`};const names=paths.slice(0,layout.mostPaths).map((path,index)=>{const text=`${index===0?"\n":""}
- `;
return{priority:index<FIRST?priority:"paths",noun:"file name",render:()=>text+(0,code.SS)(path)}});
const more=`
- and ${(0,phrases.LS)(paths.length-names.length,"more file")}. ${layout.elsewhere}`;
const rest={priority:"paths",noun:"remark",render:()=>more};return[heading,...names,...paths.length>names.length?[rest]:[]]});
const title=`${outline.eX[state]} (${(0,phrases.LS)((0,outline.Dc)(report.files,state),"file")})`;
return unread?sections_open(title,pieces):sections_closed(title,pieces,layout.target)}function extraSections(report,layout){
const notes=report.notes.map(text=>bullet(text,"notes",layout));const strengths=report.strengths.map(text=>bullet(text,"extras",layout));
const walkthrough=report.files.flatMap(({path,summary})=>{if(!summary)return[];return{priority:"extras",noun:"remark",render:()=>`
- ${(0,code.SS)(path)}: ${(0,
phrasing.em)(summary,2e3)}`}});return[sections_open(outline.eX.notes,notes),sections_closed(outline.eX.walkthrough,walkthrough,layout.target),sections_closed(outline.eX.strengths,
strengths,layout.target)]}function agentSection({agents}){if(agents.length===0)return"";
const rows=[["Agent","Runs","Calls","Own cost","In all"],...(0,outline.Jn)(agents)].map(([name="",...figures])=>({name:(0,phrases.$Q)((0,printable._c)(name).replace(/[\t\n]/g,
" "),60),figures:figures.map(figure=>figure.padStart(10)).join("")}));const width=rows.reduce((most,row)=>Math.max(most,row.name.length),0);
const table=rows.map(row=>row.name.padEnd(width)+row.figures).join("\n");return(0,markdown_issue.qN)("### Agents",(0,code.EU)(table,"text",2e4))};
const SIGNS={"request-changes":"\u274C",incomplete:"\u26A0\uFE0F",comment:"\u{1F440}",approve:"\u2705"};
const SUMMARY_BYTES=1e6;function renderReview(report,target,{inline,limit}){const elsewhere=`${target.dialect==="github"?"The job summary":"The report from `--format markdown`"} has them.`;
const parts=partsOf(report,{target,explains:issue=>!inline.has(issue.id)&&issue.status!=="waived",room:markdown_issue.uy,mostPaths:10,elsewhere});
return fit(parts,footer(report,target),{limit,measure:text=>text.length,elsewhere})}function renderSummary(report,target){
const elsewhere="The JSON report has them.";const parts=partsOf(report,{target,explains:()=>true,room:2e4,mostPaths:Infinity,elsewhere});
const room={limit:SUMMARY_BYTES,measure:text=>Buffer.byteLength(text),elsewhere};
return`${fit([...parts,agentSection(report)],footer(report,target),room)}
`}function partsOf(report,layout){const{target,room}=layout;
const red=target.commands&&report.enforced&&["request-changes","incomplete"].includes(report.verdict);
const summary=()=>(0,sanitize.a)(report.summary,room/2,target.repositoryUrl);return[verdict(report,target),report.summary&&{
pieces:[{priority:"summary",noun:"remark",render:summary}],frame:body=>body},...(0,outline.ak)(report.issues).flatMap(group=>[issueSection(group,layout),red&&group.kind==="blocking"?howToWaive(report):""]),
reasonSection(report,"problems",layout),reasonSection(report,"concerns",layout),fileSection(report,"not-reviewed",layout),red?howToAccept(report):"",fileSection(report,
"skipped",layout),...extraSections(report,layout)]}function verdict(report,{repositoryUrl}){const headline=(0,phrasing.em)(report.headline,1e3,repositoryUrl);
return(0,markdown_issue.qN)(report.enforced?`## ${SIGNS[report.verdict]} ${outline.BO[report.verdict]}`:"## \u{1F9EA} Trial review",!report.enforced&&(0,outline.fs)(report.verdict),
`${headline&&`**${headline}**`} ${(0,phrasing.em)(report.recommendation,1e3,repositoryUrl)}`.trim())}function howToWaive({
issues}){const blocker=issues.find(issue=>issue.blocking);return blocker?`To waive a blocker (needs write access), comment ${(0,markdown_issue.Uw)(blocker)}.`:""}function howToAccept({
commit,files,issues,verdict:verdict2}){const unread=(0,outline.Dc)(files,"not-reviewed")>0||issues.some(issue=>issue.status==="unverified");
if(commit===null||!(unread||verdict2==="incomplete"))return"";const command=(0,code.SS)(`/ai-review accept ${(0,outline.Ax)(commit)} <reason>`);
return`To go on without a full review (needs write access), comment ${command}.`}function footer(report,target){const{commit,model}=report;
const facts=(0,markdown_issue.Bs)(commit&&`Commit ${(0,code.SS)((0,outline.Ax)(commit))}`,model&&(0,code.SS)(model,150),...(0,outline.h5)(report));
return(0,markdown_issue.jQ)(facts,target)}}),11021:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>sanitize});var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95365);
var _code_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71587);var _phrasing_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(93736);
const PARSING={extensions:[{disable:{null:["htmlFlow","htmlText","definition"]}}]};
const MARKUP=/[*[\]]|(?<![a-z\d])_|_(?![a-z\d])|`+|(?<=^|[\s>])(?:>|(?:[-+]|\d+[.)])(?=\s))/gi;
const MOST_MARKUP=300;const DEEPEST_LIST=3;const ACTIVE_FENCE=/^(?:suggestion|mermaid|math|geojson|topojson|stl)/i;
function sanitize(markdown,most,repositoryUrl){return(0,_phrasing_js__WEBPACK_IMPORTED_MODULE_1__.ux)(most,markdown,text2=>{
if((text2.match(MARKUP)?.length??0)>MOST_MARKUP)return paragraph((0,_phrasing_js__WEBPACK_IMPORTED_MODULE_1__.hU)(text2),repositoryUrl);
return(0,_code_js__WEBPACK_IMPORTED_MODULE_0__.Y)(blocks((0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_2__.Y)(text2,PARSING).children,{
text:text2,repositoryUrl},0))})}function blocks(nodes,source,depth){return nodes.map(node=>block(node,source,depth)).filter(Boolean).join("\n\n")}function block(node,
source,depth){switch(node.type){case"paragraph":case"heading":return paragraph(runsOf(node.children,source),source.repositoryUrl);
case"code":{const language=node.lang??"";return(0,_code_js__WEBPACK_IMPORTED_MODULE_0__.EU)(node.value,/^[\w+-]{1,20}$/.test(language)&&!ACTIVE_FENCE.test(language)?language:"",
Infinity)}case"list":return depth<DEEPEST_LIST?list(node,source,depth):blocks(node.children,source,depth);
case"blockquote":case"listItem":return blocks(node.children,source,depth);default:return""}}function list(node,source,depth){
return node.children.map(item=>blocks(item.children,source,depth+1)).filter(Boolean).map((item,index)=>{const marker=node.ordered?`${(node.start??1)%1e3+index}. `:"- ";
return marker+item.replaceAll("\n",`
${" ".repeat(marker.length)}`)}).join("\n")}function paragraph(runs,repositoryUrl){
return(0,_phrasing_js__WEBPACK_IMPORTED_MODULE_1__.ub)(runs,repositoryUrl).split("\n").map(_phrasing_js__WEBPACK_IMPORTED_MODULE_1__.Bd).filter(Boolean).join("\n")}function runsOf(nodes,
source,nested=false){return nodes.flatMap(node=>{switch(node.type){case"text":return text(node.value);
case"inlineCode":return{kind:"code",value:node.value.replace(/\r?\n/g," ")};case"break":return text("\n");
case"image":return text(node.alt??"");case"link":return link(runsOf(node.children,source,true),node.url,nested?void 0:source.repositoryUrl);
case"emphasis":case"strong":{const runs=runsOf(node.children,source,true);if(node.type==="strong"&&source.text[node.position?.start.offset??0]==="_"){
return[text("__"),...runs,text("__")]}const inner=nested?"":label(runs);const mark=node.type==="strong"?"**":"*";
return inner===""?runs:{kind:"markup",value:mark+inner+mark}}default:return[]}})}function link(runs,address,repositoryUrl){
const url=(0,_phrasing_js__WEBPACK_IMPORTED_MODULE_1__.U3)(address,repositoryUrl);
const inner=label(runs);if(url&&inner!==""&&!inner.includes("]:"))return[{kind:"markup",value:`[${inner}](${url})`}];
if(address===""||runs.some(run=>address.endsWith(run.value)&&/[:@]/.test(run.value)))return runs;
return[...runs,text(" ("),{kind:"code",value:address},text(")")]}function label(runs){return(0,_phrasing_js__WEBPACK_IMPORTED_MODULE_1__.ub)(runs).replaceAll("\n",
" ").trim()}function text(value){return{kind:"text",value}}}),66498:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,Ax:()=>shortCommit,BO:()=>VERDICT_NAMES,Dc:()=>countFiles,Dx:()=>linesOf,Iu:()=>capitalised,Jn:()=>agentRows,
Z1:()=>groupFiles,ak:()=>groupIssues,eX:()=>TITLES,fs:()=>trialNotice,h5:()=>figuresOf});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);const VERDICT_NAMES={"request-changes":"Changes requested",incomplete:"Review incomplete",
comment:"No blockers, but a person should look",approve:"Approved"};const TITLES={problems:"Why the review is incomplete",concerns:"Why a person should look","not-reviewed":"Not reviewed",
skipped:"Skipped",notes:"Notes",walkthrough:"Walkthrough",strengths:"Done well"};
const ISSUE_GROUPS=[{kind:"blocking",title:"Blocking",meaning:""},{kind:"unverified",title:"Not verified",meaning:"These might block, but their verification did not finish."},
{kind:"uncertain",title:"Questions",meaning:"The code did not settle these, so they do not block."},{kind:"lesser",title:"Not blocking",meaning:""},{
kind:"unplaced",title:"Not placed",meaning:"These quote code that was not found, so they do not block."},{kind:"waived",title:"Waived",meaning:""}];
function groupIssues(issues){return ISSUE_GROUPS.map(group=>({...group,issues:issues.filter(issue=>kindOf(issue)===group.kind)})).filter(group=>group.issues.length>0)}function kindOf({
blocking,status}){if(blocking)return"blocking";return status==="confirmed"||status==="reported"?"lesser":status}function groupFiles(files,state){
const groups=new Map;for(const file of files.filter(each=>each.state===state)){const reason=file.reason??"No reason given";
const paths=groups.get(reason)??[];paths.push(file.path);groups.set(reason,paths)}return groups}function countFiles(files,state){
return files.filter(file=>file.state===state).length}function placeOf({file,line,endLine}){if(file===""||line===null)return file;
return endLine!==null&&endLine>line?`${file}:${line}-${endLine}`:`${file}:${line}`}function trialNotice(verdict){return`This is a trial (\`enforce: false\`), so it neither blocks nor approves. The verdict would have been: ${VERDICT_NAMES[verdict]}.`}function capitalised(text){
return text.charAt(0).toUpperCase()+text.slice(1)}function shortCommit(commit){return commit.slice(0,12)}function figuresOf({
files,score,usage}){const reused=countFiles(files,"reused");const read=(countFiles(files,"reviewed")+reused).toLocaleString("en-US");
return[`${read} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.LS)(files.length,"file")} read${reused>0?` (${reused.toLocaleString("en-US")} reused)`:""}`,
`score ${score}/10`,(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.LS)(usage.tokens,"token"),(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(usage.cost)]}function agentRows(agents,
stem){return agents.flatMap((agent,index)=>{const[branch,below]=index===agents.length-1?["\u2514\u2500 ","   "]:["\u251C\u2500 ","\u2502  "];
const name=stem===void 0?agent.name:stem+branch+agent.name;return[[name,String(agent.runs),String(agent.calls),(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(agent.cost),
(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(totalCost(agent))],...agentRows(agent.children,stem===void 0?"":stem+below)]})}function totalCost(agent){
return agent.children.reduce((sum,child)=>sum+totalCost(child),agent.cost)}function linesOf(code){return code===""?[]:code.replace(/\r?\n$/,"").split(/\r?\n/)}})};

