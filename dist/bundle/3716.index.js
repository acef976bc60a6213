export const id=3716;export const ids=[3716];export const modules={88826:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{r3:()=>Briefing,F$:()=>listFindings,bq:()=>renderRule});
var chunks=__webpack_require__(82423);var external_node_path_=__webpack_require__(76760);
var change=__webpack_require__(55440);var phrases=__webpack_require__(48791);var plan_names=__webpack_require__(94061);
var risk=__webpack_require__(9958);;const MOST_NAMES=12;const COMMON_NAME=40;const FILES_SEARCHED={inAll:3e4,least:100,most:4e3};
const MOST_FILES_KEPT=100;function budgetFor(chunk){return Math.min(6e3,3e3+(0,chunks.$d)(chunk)/4)}function nearness(a,b){
const[left,right]=[a.split("/"),b.split("/")];const differing=left.findIndex((name,index)=>name!==right[index]);
return differing<0?left.length:differing}class ContextFinder{head;lines=new Map;
folderSizes;searchShare;constructor(head,chunkCount){this.head=head;const{inAll,least,most}=FILES_SEARCHED;
this.searchShare=Math.min(most,Math.max(least,inAll/chunkCount))}async contextFor(chunk){const code=chunk.filter(({file})=>!(0,risk.y6)(file.path));
const source=code.filter(({file})=>!(0,risk.Nu)(file.path));const{touched,used,surroundings}=await this.survey(source.length>0?source:code);
const names=[...new Set([...touched.slice(0,MOST_NAMES/2),...used])].slice(0,MOST_NAMES);
const matches=await this.search(names,code);const related=names.map(name=>excerptsFor(name,touched.includes(name),matches));
const ranked=[0,1,2].flatMap(rank=>[...related.flatMap(excerpts=>excerpts[rank]??[]),...rank===0?surroundings:[]]);
return this.render(ranked,chunk)}linesOf(path){const lines=this.lines.get(path)??this.head.read(path).then(text=>text?.split(/\r?\n/)??[]);
if(this.lines.size>MOST_FILES_KEPT)this.lines.clear();this.lines.set(path,lines);
return lines}async survey(chunk){const touched=new Set;const introduced=new Set;
const uses=new Map;const surroundings=[];for(const{file,hunk}of chunk){const all=[...(0,change.U)(hunk)];
const changed=all.filter(({sign,text})=>sign!==" "&&!(0,plan_names.Cn)(text));for(const{sign,text}of changed){const defined=(0,plan_names["in"])(text);
if(defined)(sign==="-"?touched:introduced).add(defined);for(const name of(0,plan_names.n_)(text.slice(0,400)))uses.set(name,(uses.get(name)??0)+1)}if(file.status==="renamed"||file.status==="deleted")touched.add(moduleName(file.oldPath));
if(!changed[0]||file.status==="added"||file.status==="deleted")continue;const lines=await this.linesOf(file.path);
const start=(0,plan_names.sp)(lines,changed[0].newLine-1)??-1;const enclosing=(0,plan_names["in"])(lines[start]??"");
if(enclosing)touched.add(enclosing);const end=all.at(-1)?.newLine??hunk.newStart;
if(start>=0)surroundings.push({path:file.path,from:start+1,to:start+1});surroundings.push({path:file.path,from:Math.max(hunk.newStart-12,start+1),to:end+6})}const used=[...uses].sort(([a,
left],[b,right])=>right*b.length-left*a.length).map(([name])=>name);return{touched:[...new Set([...touched,...introduced])],used,surroundings}}async search(names,
chunk){const paths=(0,chunks.wG)(chunk);const[first]=paths;if(first===void 0||names.length===0)return[];
const under=await this.searchFolder(first);const matches=await this.head.search({terms:names,wholeWords:true,under,mostPerFile:12});
const kinds=new Set(paths.map(path=>external_node_path_.posix.extname(path)));const rank=path=>nearness(path,first)+(kinds.has(external_node_path_.posix.extname(path))?10:0)-((0,
risk.Nu)(path)?100:0);const gone=chunk.filter(({file})=>file.oldPath!==file.path||file.status==="deleted");
const tells=text=>!/^\s*(import|use|from)\s/.test(text)||gone.some(({file})=>text.includes(moduleName(file.oldPath)));
return matches.filter(({path,text})=>!(0,risk.y6)(path)&&!(0,plan_names.Cn)(text)&&tells(text)).map(match=>({match,rank:rank(match.path)})).sort((a,b)=>b.rank-a.rank).map(({
match})=>match)}async searchFolder(path){const sizes=await(this.folderSizes??=this.head.list().then(countByFolder));
const fits=(folder,most)=>(sizes.get(folder)??0)<=most;const own=fits(external_node_path_.posix.dirname(path),FILES_SEARCHED.most)?external_node_path_.posix.dirname(path):path;
const widest=foldersOf(path).findLast(folder=>fits(folder,this.searchShare))??own;
return widest==="."?void 0:widest}async render(excerpts,chunk){const shown=new Set(chunk.flatMap(({file,hunk})=>[...(0,change.U)(hunk)].map(({
newLine})=>`${newLine} ${file.path}`)));const taken=new Map;let room=budgetFor(chunk);
for(const{path,from,to}of excerpts){if(room<200)break;const lines=await this.linesOf(path);
const[first,last]=to===void 0?(0,plan_names.fN)(lines,from-1):[Math.max(0,from-1),to-1];
const fresh=lines.slice(first,last+1).map((text,index)=>[first+index+1,(0,phrases.$Q)(text,200)]).filter(([line,text])=>text.trim()!==""&&!shown.has(`${line} ${path}`));
const size=fresh.reduce((sum,[,text])=>sum+text.length+6,path.length);if(fresh.length===0||size>room)continue;
room-=size;for(const[line]of fresh)shown.add(`${line} ${path}`);taken.set(path,new Map([...taken.get(path)??[],...fresh]))}return[...taken].flatMap(([path,lines])=>[`### ${path}`,
...[...lines].sort(([a],[b])=>a-b).map(([line,text])=>`${line}  ${text}`)]).join("\n")}}function excerptsFor(name,touched,matches){
const mentions=matches.filter(({text})=>text.includes(name)&&(/\W/.test(name)||(0,plan_names.Hn)(text).includes(name)));
const definitions=mentions.filter(({text})=>(0,plan_names["in"])(text)===name);if(!touched&&definitions.length===0)return[];
const others=mentions.length>COMMON_NAME?[]:mentions.filter(match=>!definitions.includes(match));
const defined=definitions.length>6?[]:definitions.map(({path,line})=>({path,from:line}));
const called=others.map(({path,line})=>({path,from:line-2,to:line+3}));const excerpts=touched?[...called.slice(0,1),...defined,...called.slice(1)]:[...defined,...called];
return excerpts.filter(({path},index)=>excerpts.findIndex(other=>other.path===path)===index)}function moduleName(path){return external_node_path_.posix.parse(path).name}function foldersOf(path){
const folder=external_node_path_.posix.dirname(path);return folder==="."||folder==="/"?["."]:[folder,...foldersOf(folder)]}function countByFolder(paths){
const sizes=new Map;for(const path of paths)for(const folder of foldersOf(path))sizes.set(folder,(sizes.get(folder)??0)+1);
return sizes}var pieces=__webpack_require__(61954);var plan_template=__webpack_require__(65487);
var printable=__webpack_require__(40666);var prompts=__webpack_require__(66391);
;const MOST_OTHER_FILES=20;const MOST_KNOWN_FINDINGS=30;function visibleProse(text,most){return(0,phrases.$Q)((0,printable.zG)(text.slice(0,most*10)).replace(/<!--[^]*?(-->|$)/g,
"").trim(),most)}function renderRule({path,weight,text},only=[]){const scope=only.length>0?` only-for=${JSON.stringify(only.join(", "))}`:"";
return`<rule file=${JSON.stringify(path)} weight="${weight}"${scope}>
${text}
</rule>`}function listFindings(findings){return findings.map(({
id:id2,file,place,title})=>`${id2} ${file}:${place?.line??""} ${title}`).join("\n")}class Briefing{plan;
known;context;commonRules;narrative;constructor(plan,{title,body,author},known){this.plan=plan;
this.known=known;this.context=new ContextFinder(plan.change.head,(0,chunks.U_)(plan.pieces,plan.options).length);
const books=(0,chunks.wG)(plan.pieces).map(path=>plan.rules.forPath(path));this.commonRules=plan.rules.all.filter(rule=>books.every(book=>book.includes(rule)));
this.narrative={title:visibleProse(title,300),body:visibleProse(body,2e3),author}}async briefFor(chunk){const{template,options}=this.plan;
const{title,body,author}=this.narrative;const paths=(0,chunks.wG)(chunk);const commonRules=(0,prompts.V0)(...this.commonRules.map(rule=>renderRule(rule)));
const known=(0,prompts.g4)("known findings; do not report these again",this.knownNear(paths));
const values={RULES:this.rulesOnlyFor(paths),FILE_LIST:(0,prompts.g4)("changed files in other parts",this.otherFiles(paths)),CONTEXT:(0,prompts.g4)("related code at the head",
await this.context.contextFor(chunk)),DIFF:(0,prompts.g4)("diff to review",(0,pieces.Yc)(chunk))};
if(template===void 0){const told=(0,prompts.g4)("author's title and description",(0,prompts.V0)(title,body));
return{sharedPrompt:(0,prompts.V0)(commonRules,(0,prompts.Xb)(options.language),told),prompt:(0,prompts.V0)(values.RULES,values.FILE_LIST,known,values.CONTEXT,values.DIFF)}}const filled=(0,
plan_template.o)(template,{...values,RULES:(0,prompts.V0)(commonRules,values.RULES),FILE_LIST:(0,prompts.g4)("changed files",(0,prompts.V0)(paths.join("\n"),this.otherFiles(paths))),
PR_TITLE:(0,prompts.g4)("title",title),PR_BODY:(0,prompts.g4)("description",body),PR_AUTHOR:(0,prompts.g4)("author",author)});
return{sharedPrompt:(0,prompts.Xb)(options.language),prompt:(0,prompts.V0)(known,filled)}}rulesOnlyFor(paths){const{rules}=this.plan;
const applying=new Set(paths.flatMap(path=>rules.forPath(path)));return(0,prompts.V0)(...[...applying].filter(rule=>!this.commonRules.includes(rule)).map(rule=>{
const covered=paths.filter(path=>rules.forPath(path).includes(rule));return renderRule(rule,covered.length<paths.length?covered:[])}))}otherFiles(paths){
const own=new Set(paths);const all=[...this.plan.files.keys()];const at=all.indexOf(paths[0]??"");
const neighbours=all.slice(Math.max(0,at-100),at+100).filter(path=>!own.has(path));
const nearest=nearestTo(paths,neighbours,path=>path).slice(0,MOST_OTHER_FILES);const more=all.length-own.size-nearest.length;
return(0,phrases.XT)(nearest,MOST_OTHER_FILES)+(more>0?` and ${more} more`:"")}knownNear(paths){return listFindings(nearestTo(paths,this.known,({
file})=>file).slice(0,MOST_KNOWN_FINDINGS))}}function nearestTo(paths,items,pathOf){return items.map(item=>({item,near:Math.max(...paths.slice(0,50).map(path=>nearness(path,
pathOf(item))))})).sort((a,b)=>b.near-a.near).map(({item})=>item)}}),46729:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{i:()=>converse,w:()=>orFailure});var _models_model_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20789);
var _tools_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(91803);const TOKEN_LIMITS=[16e3,48e3];
const MOST_CALLS_A_ROUND=12;const LAST_ROUND="No look-ups are left. Give your answer now.";
async function converse(bench,agent,task){const{maxToolRounds}=bench.plan.options;
const{answer,...prompts}=task;const tools=maxToolRounds===0?[]:bench.tools.filter(tool=>agent.mayCall(tool.scope??tool.name));
const specs=tools.map(({name,description,inputSchema})=>({name,description,inputSchema}));
const rounds=[];let maxTokens=TOKEN_LIMITS[0];let malformed=0;async function ask(){try{return await bench.model.ask(agent,{
...prompts,rounds:[...rounds],tools:specs,schema:answer.schema,maxTokens})}catch(error){if(!(error instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__.c)||error.kind!=="cut-off"||maxTokens===TOKEN_LIMITS[1])throw error;
maxTokens=TOKEN_LIMITS[1];return ask()}}function lookUp({toolCalls}){return Promise.all(toolCalls.map(async({id:callId,name,input},index)=>{
const tool=tools.find(each=>each.name===name);if(rounds.length>=maxToolRounds)return{callId,text:LAST_ROUND,isError:true};
if(index>=MOST_CALLS_A_ROUND)return{callId,text:"Too many calls at once.",isError:true};
return{callId,...await(0,_tools_js__WEBPACK_IMPORTED_MODULE_1__.TM)(agent,tool??unknownTool(name),input)}}))}while(rounds.length<=maxToolRounds+1){
const reply=await ask();if(reply.toolCalls.length>0){const remark=rounds.length+1===maxToolRounds?LAST_ROUND:void 0;
rounds.push({reply,results:await lookUp(reply),remark});continue}const parsed=answer.parse(reply.text);
if(parsed!==void 0)return parsed;if(++malformed===2){throw new _models_model_js__WEBPACK_IMPORTED_MODULE_0__.c("bad-answer","The model's answer was not the JSON asked for. Run the review again.")}}throw new _models_model_js__WEBPACK_IMPORTED_MODULE_0__.c("bad-answer",
"The model kept looking things up and gave no answer. Raise max-tool-rounds.")}function unknownTool(name){return{name,description:"",inputSchema:{
},run:()=>Promise.reject(new Error(`There is no tool ${name}.`))}}async function orFailure(work){try{return await work}catch(error){
if(error instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__.c)return error;
throw error}}}),96202:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
Cx:()=>assignSpecialists,Et:()=>floorOf,yS:()=>synthesise});var _models_model_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20789);
var _plan_chunks_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(82423);var _plan_risk_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(9958);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(48791);var _answers_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(57771);
var _briefing_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88826);var _conversation_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(46729);
var _prompts_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(66391);const OUTLINE_CHARACTERS=4e4;
function isOnlyProse(chunk){return chunk.every(({file})=>(0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_2__.y6)(file.path))}function changedLines(chunk){
return chunk.flatMap(({hunk})=>hunk.lines.filter(line=>!line.startsWith(" ")))}function floorOf(chunk,mode){if(mode==="quick"||isOnlyProse(chunk))return["finder"];
const sensitive=chunk.some(piece=>(0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_2__.tV)(piece.file.path,changedLines([piece])));
return sensitive?["bugs","security"]:["bugs"]}function outline(chunks){const room=Math.min(3e3,OUTLINE_CHARACTERS/chunks.length);
const parts=chunks.map((chunk,index)=>{const lines=changedLines(chunk).map(line=>line.replace(/\s+/g," "));
return`## Part ${index+1}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.XT)((0,_plan_chunks_js__WEBPACK_IMPORTED_MODULE_1__.wG)(chunk),8)}
${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.$Q)(lines.join("\n"),
room)}`});return(0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__.g4)("outline of the change",parts.join("\n"))}async function assignSpecialists(bench,chunks){
const code=chunks.filter(chunk=>!isOnlyProse(chunk));if(bench.plan.options.mode==="quick"||code.length===0)return new Map;
const task={system:_prompts_js__WEBPACK_IMPORTED_MODULE_7__.zt,prompt:outline(code),answer:_answers_js__WEBPACK_IMPORTED_MODULE_4__.dS,urgent:true};
const answer=await(0,_conversation_js__WEBPACK_IMPORTED_MODULE_6__.w)((0,_conversation_js__WEBPACK_IMPORTED_MODULE_6__.i)(bench,bench.orchestrator,task));
if(answer instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__.c)return answer;
return new Map(code.map((chunk,index)=>{const named=answer.assignments.flatMap(({part,specialists})=>part===index+1?specialists:[]);
return[chunk,[...new Set(named)].filter(reader=>!floorOf(chunk,"agentic").includes(reader))]}))}async function synthesise(bench,findings){
const{pieces,options}=bench.plan;const prompt=(0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__.V0)((0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__.Xb)(options.language),
outline([pieces]),(0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__.g4)("open findings",(0,_briefing_js__WEBPACK_IMPORTED_MODULE_5__.F$)(findings.slice(0,40))||"None."));
const agent=bench.orchestrator.delegate("synthesis");const answer=await(0,_conversation_js__WEBPACK_IMPORTED_MODULE_6__.w)((0,_conversation_js__WEBPACK_IMPORTED_MODULE_6__.i)(bench,
agent,{system:_prompts_js__WEBPACK_IMPORTED_MODULE_7__.rf,prompt,answer:_answers_js__WEBPACK_IMPORTED_MODULE_4__.$M}));
return answer instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__.c?answer:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.$Q)(answer.summary.trim(),800)}}),
71385:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
O:()=>openDossier});var prompts=__webpack_require__(66391);var change=__webpack_require__(55440);
var masking=__webpack_require__(8534);var errors=__webpack_require__(16986);var plan_plan=__webpack_require__(7814);
var plan_settings=__webpack_require__(8008);var casebook=__webpack_require__(79898);
;const WEAKEST_FIRST=["not-reviewed","skipped","reviewed","reused"];const UNTOUCHED={state:"not-reviewed",reason:"No model read this. Run the review again."};
class Ledger{plan;entries=new Map;constructor(plan){this.plan=plan}record(pieces,state,reason=null){for(const piece of pieces)this.entries.set(piece.digest,{
state,reason})}entryOf(piece){return this.entries.get(piece.digest)??UNTOUCHED}isRead(piece){const{state}=this.entryOf(piece);
return state==="reviewed"||state==="reused"}unread(){return this.plan.pieces.filter(piece=>!this.isRead(piece))}entryOfFile({
omission,pieces}){if(omission)return{state:omission.effect==="incomplete"?"not-reviewed":"skipped",reason:omission.reason};
const rank=entry=>WEAKEST_FIRST.indexOf(entry.state);return pieces.map(piece=>this.entryOf(piece)).sort((a,b)=>rank(a)-rank(b))[0]??UNTOUCHED}};
function withUnmaskedLines(secrets,{files}){const paths=new Set(secrets.map(({file})=>file));
const lines=new Map;for(const{path,hunks}of files.filter(file=>paths.has(file.path))){for(const{sign,newLine,text}of hunks.flatMap(hunk=>[...(0,change.U)(hunk)])){
if(sign==="+")lines.set(`${newLine}:${path}`,text)}}const rangeOf=({file,line=0,endLine=line})=>Array.from({length:endLine-line+1},(_,offset)=>lines.get(`${line+offset}:${file}`)).join("\n");
return secrets.map(claim=>({...claim,unmasked:rangeOf(claim)}))}function brokenConfig({path,problem}){return{check:"config",file:path,quote:problem,severity:"critical",
category:"bug",title:"This change breaks the review's config",detail:`${problem} Once it is merged, every review would fail.`}}function hasForeignReports({
options,request:{trigger}}){const offHead=trigger?.head===void 0&&(trigger?.comment!==void 0||trigger?.manual===true);
return offHead&&[options.sarifInput,options.testReport,options.coverageReport].flat().length>0}async function openDossier(session,subject){
const raw=await subject.opening;if(raw.tooLarge&&!subject.pull)throw new errors.Z("too-large",raw.tooLarge);
const settings=await(0,plan_settings.s)(raw,session.given);session.configure(settings.options);
const{change:change2,secrets}=await session.run.root.delegate("scanner").call("scan",{for:"secrets"},()=>(0,masking.$P)(raw,session.redactor));
const plan=await(0,plan_plan.K)(change2,settings.options,prompts.Pf);return{plan,ledger:new Ledger(plan),book:new casebook.S(plan.options.severityThreshold),earlyClaims:[...withUnmaskedLines(secrets,
raw),...settings.breaksConfig?[brokenConfig(settings.breaksConfig)]:[]],tooLarge:raw.tooLarge,foreignReports:hasForeignReports(session),problems:new Set,concerns:new Set,
notes:new Set([...settings.notes,...plan.notes]),prose:{files:[],strengths:[]},tampered:false}}}),94061:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cn:()=>isComment,Hn:()=>wordsIn,fN:()=>extentOfDefinition,"in":()=>nameDefinedBy,n_:()=>codeNamesIn,
sp:()=>enclosingDefinition});const KEYWORDS=new Set(`abstract async await bool boolean break case catch class const continue default defer delete describe double elif else
  enum error Error except expect export extends false False final finally float from func function impl import interface
  main match None null number object Object package print private Promise protected public raise range return self Self
  Some static string String struct super switch test that this throw throws true True type typeof undefined unless value
  void when where while with yield`.split(/\s+/));
const DEFINITIONS=[/\b(?:def|fn|func|fun|function|sub|class|struct|enum|trait|interface|module|type|define)[\s*]+(?:\([^()]*\)\s*)?(?:self\.)?([A-Za-z_$][\w$]*)/,
/^(?:(?:export|pub|static|const|let|var|val)\s+)*([A-Za-z_$][\w$]*)\s*(?::[^=]*)?=(?!=)/,/^\s*(?!return\b|new\b|else\b|await\b|throw\b|go\b|defer\b)(?:[\w<>[\],.?*&:]+\s+)+[*&]*([A-Za-z_$][\w$]*)\s*\([^;]*$/,
/^\s*([A-Za-z_$][\w$]*)\s*\([^()]*\)\s*(?::[^={]+)?\{\s*$/,/^\t([A-Z]\w*)\s+[\w.*[\]]+\s*(?:`|$)/,/^\s*(?:pub(?:\(\w+\))?|readonly|private|public|protected)\s+(?:[\w<>[\],.?]+\s+)*(\w+)\??\s*[:;=]/];
const LONGEST_CODE_LINE=240;function isComment(line){return/^\s*(\/\/|\/?\*[\s*/]|#\s|--\s)/.test(line)}function isTelling(name){
return name.length>=4&&!KEYWORDS.has(name)}function nameDefinedBy(line){if(line.length>LONGEST_CODE_LINE||isComment(line))return void 0;
for(const pattern of DEFINITIONS){const name=pattern.exec(line)?.[1];if(name&&isTelling(name))return name}return void 0}function wordsIn(text){
return(text.match(/[A-Za-z_$][\w$]*/g)??[]).filter(isTelling)}function codeNamesIn(text){return[...text.matchAll(/(\.?)([A-Za-z_$][\w$]*)(\(?)/g)].filter(([,dot,
name="",call])=>isTelling(name)&&(dot||call||/.[A-Z_]/.test(name))).map(([,,name=""])=>name)}function indentOf(line){return line.search(/\S/)}function extentOfDefinition(lines,
index){let[first,last]=[index,index];while(first>index-3&&isComment(lines[first-1]??""))first--;
const indent=indentOf(lines[index]??"");const continues=(line="")=>indentOf(line)<0||indentOf(line)>indent||/^\s*[){]/.test(line);
while(last<index+14&&last+1<lines.length&&continues(lines[last+1]))last++;return[first,last]}function enclosingDefinition(lines,index){
let indent=Infinity;for(let at=index;at>=Math.max(0,index-400)&&indent>0;at--){const line=lines[at]??"";
if(indentOf(line)<0||indentOf(line)>=indent||isComment(line)||/^\s*[){#]/.test(line))continue;
if(nameDefinedBy(line))return at;indent=indentOf(line)}return void 0}}),8008:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X:()=>readConfig,s:()=>readSettings});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _change_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(47913);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _options_config_file_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(74991);
var _options_parse_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(67731);var _rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(10624);
var _template_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(65487);function asProblem(error){if(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z)return error;
throw error}async function readConfig(tree){const contents=await Promise.all(_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i.map(path2=>tree.read(path2)));
const index=contents.findIndex(content=>content!==void 0);const path=_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i[index];
if(path===void 0)return void 0;try{const values=await(0,_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.o)(path,contents[index]??"");
(0,_change_globs_js__WEBPACK_IMPORTED_MODULE_1__.j)([...values.include??[],...values.exclude??[]]);
return{path,values}}catch(error){return{path,values:{},problem:asProblem(error)}}}function namedPaths({rules,prompt}){return[...rules,...prompt===void 0?[]:[prompt]].filter(path=>!(0,
node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path)).map(_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.SH)}async function problemWith(options,paths,
tree){const missing=namedPaths(options).find(named=>!paths.some(path=>(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(path,named)||(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(named,
path)));if(missing)return new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("options",`"${missing}" in rules or prompt does not exist. Correct the path there.`);
try{if(options.prompt)(0,_template_js__WEBPACK_IMPORTED_MODULE_6__.Q)(await tree.read((0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.SH)(options.prompt))??"",
options.prompt);return void 0}catch(error){return asProblem(error)}}async function readSettings(change,given){const trusted=await readConfig(change.trusted);
const options=(0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__.r)(trusted?.values??{},given);
const steering=[..._options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i,...namedPaths(options)];
const edited=change.files.filter(file=>steering.some(path=>(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(file.path,path)||(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(file.oldPath,
path))).map(file=>file.path);if(edited.length===0){if(trusted?.problem)throw trusted.problem;
return{options,notes:[]}}const editedConfig=change.files.some(({path,oldPath})=>_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i.includes(path)||_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i.includes(oldPath));
const gone=new Set(change.files.filter(({status})=>status!=="modified").map(({oldPath})=>oldPath));
const[basePaths,headPaths]=await Promise.all([change.trusted.list(),change.head.list()]);
const before=trusted?.problem??await problemWith(options,[...basePaths,...headPaths],change.trusted);
const proposed=editedConfig?change.exportHead&&await readConfig(change.head):trusted;
const merged=[...basePaths.filter(path=>!gone.has(path)),...headPaths];const after=proposed?.problem??await problemWith((0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__.r)(proposed?.values??{
},given),merged,change.head);if(!before)return{options,notes:[],breaksConfig:after&&{path:edited[0]??"",problem:after.message}};
if(after)throw before;const repaired=trusted?.problem?trusted.path:edited[0]??"";
const defaults=(0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__.r)(given,trusted?.problem?{}:{prompt:void 0});
return{options:defaults,notes:[`This change repairs \`${repaired}\`, so it was reviewed with the defaults.`]}}}),79898:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>Casebook,w:()=>freeId});
var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71033);var _finding_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(15686);
var _likeness_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(58451);function fitOf(earlier,later){const sameLines=earlier.place&&later.place?2:1;
return((0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__.EF)(earlier,later)?sameLines:0)+(0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__.$R)(earlier,later)}function knowsFixOf(closed,
open){const unchecked=open.due??(open.unchecked.length>0||open.standing!=="confirmed");
return Boolean(closed.fixedBy?.length)&&(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT)(open)&&unchecked&&(0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__.$R)(closed,
open)>=_likeness_js__WEBPACK_IMPORTED_MODULE_2__.ih}function freeId(wanted,isTaken){let id2=wanted;
while(isTaken(id2))id2=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.m)(id2);return id2}class Casebook{threshold;
findings=new Map;aliases=new Map;constructor(threshold){this.threshold=threshold}all(){return[...this.findings.values()]}get(id2){
return this.findings.get(this.aliases.get(id2)??id2)}put(finding){this.findings.set(finding.id,finding)}add(finding){const added={
...finding,id:freeId(finding.id,id2=>this.get(id2)!==void 0)};this.put(added);return added}pair(incoming,entries){const candidates=incoming.flatMap(later=>entries.filter(earlier=>(0,
_likeness_js__WEBPACK_IMPORTED_MODULE_2__.K)(earlier,later)&&!this.wouldForgetFix(earlier,later)).map(earlier=>({later,earlier,fit:fitOf(earlier,later)})));
const pairs=new Map;const taken=new Set;for(const{later,earlier}of candidates.sort((a,b)=>b.fit-a.fit)){if(pairs.has(later)||taken.has(earlier))continue;
pairs.set(later,earlier);taken.add(earlier)}return pairs}wouldForgetFix(earlier,later){const fixedBlocker=!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT)(earlier)&&(0,
_finding_js__WEBPACK_IMPORTED_MODULE_1__.IE)(earlier,this.threshold);return fixedBlocker&&!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.IE)(later,this.threshold)&&!(0,
_finding_js__WEBPACK_IMPORTED_MODULE_1__.z1)(later,this.threshold)&&(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT)(later)}outweighs(one,other){
if(knowsFixOf(one,other)||knowsFixOf(other,one))return!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT)(one);
const weigh=each=>4*(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.mm)(each,this.threshold)+(each.place?2:0)+(each.fixedBy?.length?1:0);
return weigh(one)>weigh(other)}restate(id2,later){const entry=this.get(id2)??later;
const heavier=this.outweighs(later,entry)?later:entry;this.put({...heavier,id:entry.id,waiver:(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.$y)(later)&&later.code===heavier.code?later.waiver:entry.waiver??later.waiver,
commented:entry.commented??later.commented})}holdsUnderItsId(finding){const entry=this.get(finding.id);
if(!entry||!finding.place||entry.check!==void 0)return entry!==void 0;if(entry.place&&!(0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__.EF)(entry,finding))return false;
const rivals=this.all().filter(other=>(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT)(other)&&other.place&&(0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__.EF)(other,
finding));return!rivals.some(other=>(0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__.$R)(other,finding)>(0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__.$R)(entry,finding))}absorb(recorded){
const sameId=recorded.filter(finding=>this.holdsUnderItsId(finding));const others=recorded.filter(finding=>!sameId.includes(finding));
const matched=new Set(sameId.map(finding=>this.get(finding.id)));const pairs=this.pair(others,this.all().filter(entry=>!matched.has(entry)));
for(const finding of sameId)this.restate(finding.id,finding);for(const finding of others){const entry=pairs.get(finding);
if(entry)this.restate(entry.id,finding);else this.add(finding);if(entry&&!this.findings.has(finding.id))this.aliases.set(finding.id,entry.id)}}}}),58451:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$R:()=>likeness,EF:()=>overlap,K:()=>mayRestate,ih:()=>SIMILAR,jP:()=>withoutRepeats});
var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71033);var _finding_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(15686);
function wordsOf(text){return new Set(text.toLowerCase().match(/\p{Ideographic}|[\p{L}\p{N}_]{3,}/gu))}function sharedWords(a,b){
const[left,right]=[wordsOf(a),wordsOf(b)];const shared=[...left].filter(word=>right.has(word)).length;
return shared/Math.max(1,left.size+right.size-shared)}function likeness(a,b){return sharedWords(`${a.title} ${a.detail}`,`${b.title} ${b.detail}`)}function overlap(a,
b){if(a.file!==b.file)return false;if(!a.place||!b.place)return a.quote===b.quote;
return a.place.side===b.place.side&&a.place.line<=b.place.endLine&&b.place.line<=a.place.endLine}const SIMILAR=.3;
const ALIKE=.5;const NEARLY_THE_SAME=.6;function exceedsWaiver(earlier,later){if(!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.$y)(earlier)||!earlier.place||!later.place)return false;
const wider=later.place.line<earlier.place.line||later.place.endLine>earlier.place.endLine;
return wider||earlier.standing!=="confirmed"&&!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.jZ)(earlier.severity,later.severity)}function mayRestate(earlier,later){
if(earlier.check!==void 0||later.check!==void 0)return false;const lostItsPlace=earlier.file===later.file&&[earlier,later].some(({
place,standing})=>!place&&standing!=="unplaced");const sameLines=overlap(earlier,later);
if(!sameLines&&!lostItsPlace)return false;const sameCode=[earlier.id,(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.m)(earlier.id)].some(id2=>id2===later.id||id2===(0,
_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.m)(later.id));if(!sameLines&&!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT)(earlier)&&!sameCode&&sharedWords(earlier.quote,
later.quote)<SIMILAR)return false;if(later.distinct)return likeness(earlier,later)>=((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT)(earlier)?ALIKE:SIMILAR);
const sameKind=sameLines&&earlier.category===later.category;return sameKind&&!exceedsWaiver(earlier,later)||likeness(earlier,later)>=SIMILAR}function withoutRepeats(answers,
weigh,mayBlock){const all=answers.flatMap((findings,agent)=>findings.map(finding=>({finding,agent})));
const kept=[];for(const next of all.sort((a,b)=>weigh(b.finding)-weigh(a.finding))){const repeats=kept.some(({finding,agent})=>{
const careful=agent===next.agent||mayBlock(next.finding);return overlap(finding,next.finding)&&likeness(finding,next.finding)>=(careful?NEARLY_THE_SAME:SIMILAR)});
if(!repeats)kept.push(next)}return kept.map(({finding})=>finding)}})};
