export const id=9002;export const ids=[9002];export const modules={96596:(module=>{let p=process||{},argv=p.argv||[],env=p.env||{
};let isColorSupported=!(!!env.NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||{
}).isTTY&&env.TERM!=="dumb"||!!env.CI);let formatter=(open,close,replace=open)=>input=>{let string=""+input,index=string.indexOf(close,open.length);
return~index?open+replaceClose(string,close,replace,index)+close:open+string+close};
let replaceClose=(string,close,replace,index)=>{let result="",cursor=0;do{result+=string.substring(cursor,index)+replace;
cursor=index+close.length;index=string.indexOf(close,cursor)}while(~index);return result+string.substring(cursor)};
let createColors=(enabled=isColorSupported)=>{let f=enabled?formatter:()=>String;
return{isColorSupported:enabled,reset:f("\x1B[0m","\x1B[0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B[3m",
"\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),inverse:f("\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m",
"\x1B[39m"),red:f("\x1B[31m","\x1B[39m"),green:f("\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m","\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),
cyan:f("\x1B[36m","\x1B[39m"),white:f("\x1B[37m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m","\x1B[49m"),bgGreen:f("\x1B[42m",
"\x1B[49m"),bgYellow:f("\x1B[43m","\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m",
"\x1B[49m"),blackBright:f("\x1B[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m","\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m",
"\x1B[39m"),magentaBright:f("\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),
bgRedBright:f("\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f("\x1B[105m",
"\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f("\x1B[107m","\x1B[49m")}};
module.exports=createColors();module.exports.createColors=createColors}),79002:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{handOver:()=>handOver});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);
var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455);var node_os__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48161);
var node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76760);var _actions_core__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28947);
var _pipeline_files_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(3471);var _report_markdown_review_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(4682);
var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(37310);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(40666);var _outputs_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(61794);
const MOST_ANNOTATIONS=9;function annotate({issues,enforced}){const open=issues.filter(({status})=>status!=="waived");
for(const blocks of[true,false]){for(const issue of open.filter(({blocking})=>(blocking&&enforced)===blocks).slice(0,MOST_ANNOTATIONS)){
const lines=issue.side==="head"?{startLine:issue.line??void 0,endLine:issue.endLine??void 0}:{};
const properties={title:(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_8__.g$)(issue.title),file:(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_8__.g$)(issue.file)||void 0,
...lines};(blocks?_actions_core__WEBPACK_IMPORTED_MODULE_4__.z3:_actions_core__WEBPACK_IMPORTED_MODULE_4__.$e)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_8__.g$)(issue.message),
properties)}}}function failureLine({headline,problems,recommendation}){return(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_8__.g$)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_8__.TN)([headline,
problems[0],recommendation].join(" ")))}async function handOver(report,target,env){_actions_core__WEBPACK_IMPORTED_MODULE_4__.pq((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__.renderTerminal)(report,
{colour:false,width:120}));const reportPath=(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(env.RUNNER_TEMP??(0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(),`ai-review-${(0,
node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`);await(0,_pipeline_files_js__WEBPACK_IMPORTED_MODULE_5__.z)(reportPath,JSON.stringify(report,null,
2),"RUNNER_TEMP");if(env.GITHUB_STEP_SUMMARY)await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.appendFile)(env.GITHUB_STEP_SUMMARY,`${(0,_report_markdown_review_js__WEBPACK_IMPORTED_MODULE_6__.renderSummary)(report,
target)}
`);if(report.readOnly||report.reviewUrl===null)annotate(report);(0,_outputs_js__WEBPACK_IMPORTED_MODULE_9__.n)({
approved:report.approve,verdict:report.verdict,summary:report.summary,"issues-count":report.issues.filter(({status})=>status!=="waived").length,"blocking-count":report.issues.filter(({
blocking})=>blocking).length,score:report.score,cost:report.usage.cost.toFixed(4),"review-url":report.reviewUrl??"","report-path":reportPath});
if(report.exitCode!==0)_actions_core__WEBPACK_IMPORTED_MODULE_4__.z3(failureLine(report))}}),37310:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{renderTerminal:()=>renderTerminal});
var picocolors__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(96596);var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(19545);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40666);
var _outline_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(66498);const SEVERITY_COLOURS={critical:"red",high:"red",medium:"yellow",low:"blue",info:"dim"};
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
