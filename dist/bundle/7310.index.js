export const id=7310;export const ids=[7310];export const modules={66498:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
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
return agent.children.reduce((sum,child)=>sum+totalCost(child),agent.cost)}function linesOf(code){return code===""?[]:code.replace(/\r?\n$/,"").split(/\r?\n/)}}),
37310:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{renderTerminal:()=>renderTerminal});var picocolors__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(96596);
var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(19545);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48791);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40666);var _outline_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(66498);
const SEVERITY_COLOURS={critical:"red",high:"red",medium:"yellow",low:"blue",info:"dim"};
const VERDICT_STYLES={"request-changes":{sign:"\u2716",colour:"red"},incomplete:{sign:"!",colour:"yellow"},comment:{sign:"\u25CF",colour:"cyan"},approve:{
sign:"\u2714",colour:"green"}};const MOST_QUOTED_LINES=12;const LONGEST_CODE_LINE=400;
const MOST_SKIPPED_PATHS=5;function renderTerminal(report,{colour,width}){const screen={paint:picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(colour),width};
const walkthrough=report.files.flatMap(({path,summary})=>summary?`\`${path}\`: ${summary}`:[]);
const blocks=[wrap(report.summary,"",screen),bullets(_outline_js__WEBPACK_IMPORTED_MODULE_3__.eX.walkthrough,walkthrough,screen),bullets(_outline_js__WEBPACK_IMPORTED_MODULE_3__.eX.strengths,
report.strengths,screen),...(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.ak)(report.issues).flatMap(group=>issueBlocks(group,screen)),bullets(_outline_js__WEBPACK_IMPORTED_MODULE_3__.eX.notes,
report.notes,screen),files(report,"skipped",screen),files(report,"not-reviewed",screen),bullets(_outline_js__WEBPACK_IMPORTED_MODULE_3__.eX.concerns,report.concerns,
screen),bullets(_outline_js__WEBPACK_IMPORTED_MODULE_3__.eX.problems,report.problems,screen),verdict(report,screen)];
return`${blocks.filter(Boolean).join("\n\n")}
`}function wrap(text,lead,screen,paint){if(text.trim()==="")return"";
const lines=(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.g$)(text.trim()).replaceAll("	","  ").split("\n").flatMap(line=>{
const indent=" ".repeat(Math.min(line.length-line.trimStart().length,16));const columns=Math.max(screen.width-lead.length-indent.length,20);
return(0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__.A)(line.trim(),columns,{hard:true}).split("\n").map(part=>indent+part)});
const style=paint??(line=>line.replace(/`[^`]+`/g,code=>screen.paint.cyan(code)));
const hanging=" ".repeat(lead.length);return lines.map((line,index)=>((index===0?lead:hanging)+style((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.g$)(line))).trimEnd()).join("\n")}function unbroken(text){
return(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.g$)(text.replaceAll("\n","\\n"))}function stack(...parts){return parts.filter(Boolean).join("\n")}function bullets(title,
items,screen){if(items.length===0)return"";return[screen.paint.bold(title),...items.map(item=>wrap((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(item),
"  \u2022 ",screen))].join("\n")}function issueBlocks({title,meaning,issues},screen){const{bold,dim}=screen.paint;
const heading=stack(bold(`${title} (${issues.length})`),wrap(meaning,"",screen,dim));
return[heading,...issues.map(issue=>issueBlock(issue,screen))]}function issueBlock(issue,screen){const{paint}=screen;
const label=`  ${issue.severity.toUpperCase()}  `;const title=wrap((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(issue.title),label,screen,paint.bold).slice(label.length);
const facts=[issue.side==="base"&&"removed lines",issue.category,issue.check,issue.rule].filter(Boolean);
const place=issue.file&&`${paint.cyan(unbroken((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.$t)(issue)))}  `;
const head=stack(paint.bold(paint[SEVERITY_COLOURS[issue.severity]](label))+title,`  ${place}${paint.dim(unbroken(facts.join(" \xB7 ")))}`,issue.waiver&&wrap(`Waived by ${issue.waiver.by}: ${issue.waiver.reason}`,
"  ",screen));if(issue.status==="waived")return head;const fix=wrap(issue.fix??"","  Fix: ",screen).replace("Fix:",paint.green("Fix:"));
return[head,codeFrame(issue,screen),stack(wrap(issue.message,"  ",screen),fix)].filter(Boolean).join("\n\n")}function codeFrame({
code,line,suggestion},{paint}){const quoted=(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.Dx)(code);
const gutter=line===null?0:String(line+quoted.length-1).length;function row(number,text,style2){const shown=(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.$Q)((0,
_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.g$)(text.replaceAll("	","  ")),LONGEST_CODE_LINE).trimEnd();
return`    ${paint.dim(`${number.padStart(gutter)} \u2502`)} ${style2(shown)}`}const[sign,style]=suggestion===null?["",String]:["- ",paint.red];
const hidden=quoted.length-MOST_QUOTED_LINES;return[...quoted.slice(0,MOST_QUOTED_LINES).map((text,index)=>row(line===null?"":String(line+index),sign+text,style)),
...hidden>0?[row("",`\u2026 ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.LS)(hidden,"more line")}`,paint.dim)]:[],...(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.Dx)(suggestion??"").map(text=>row("",
`+ ${text}`,paint.green))].join("\n")}function files(report,state,screen){const count=(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.Dc)(report.files,state);
if(count===0)return"";const groups=[...(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.Z1)(report.files,state)].map(([reason,paths])=>{
const shown=state==="skipped"?paths.slice(0,MOST_SKIPPED_PATHS):paths;return stack(wrap((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.Iu)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(reason)),
"  \u2022 ",screen),shown.map(path=>`    ${screen.paint.cyan(unbroken(path))}`).join("\n"),paths.length>shown.length&&`    and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.LS)(paths.length-shown.length,
"more file")}`)});return[screen.paint.bold(`${_outline_js__WEBPACK_IMPORTED_MODULE_3__.eX[state]} (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.LS)(count,
"file")})`),...groups].join("\n")}function verdict(report,screen){const{paint}=screen;
const{sign,colour}=VERDICT_STYLES[report.verdict];return stack(paint.bold(report.enforced?paint[colour](`${sign} ${_outline_js__WEBPACK_IMPORTED_MODULE_3__.BO[report.verdict]}`):"\u25CF Trial review"),
!report.enforced&&wrap((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.fs)(report.verdict),"  ",screen),wrap((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(`${report.headline} ${report.recommendation}`),
"  ",screen),report.reviewUrl&&`  ${paint.cyan(unbroken(report.reviewUrl))}`,wrap([report.model,...(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__.h5)(report)].filter(Boolean).join(" \xB7 "),
"  ",screen,paint.dim))}})};
