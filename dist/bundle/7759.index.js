export const id=7759;export const ids=[7759];export const modules={18115:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S5:()=>requestFrom,my:()=>addTargetFlags,qs:()=>addOptionFlags});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var commander__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(13735);var _errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(16986);
var _options_parse_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(67731);var _options_table_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96044);
var _switches_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(3878);var _terminal_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(40946);
const INPUTS="inputs";function addTargetFlags(command){command.argument(`[${INPUTS}...]`,"Files to review whole, - for pasted code, or a pull request's URL.").optionsGroup("What to review:").option("--base-branch <ref>",
"Compare with this branch. By default origin/HEAD, main or master.").option("--head-ref <ref>","Review this branch or commit in place of HEAD.");
(0,_switches_js__WEBPACK_IMPORTED_MODULE_6__.uA)(command,"uncommitted","The working tree, untracked files included.");
(0,_switches_js__WEBPACK_IMPORTED_MODULE_6__.uA)(command,"staged","What is staged for the next commit.");
return command.option("--diff <file>","A saved diff or patch, or - for standard input.").option("--context <text>","What the code is for.").optionsGroup("Pull request:").option("--platform <name>",
"github or bitbucket. By default the CI system, or else github.").option("--owner <name>","The repository's owner or workspace.").option("--repo <name>","The repository's name.").option("--pr-number <n>",
"Alone, in the repository that CI names. With a local change, only a label.").option("--pr-title <text>","The change's title.").option("--pr-author <name>","The change's author.").option("--pr-body <text>",
"The change's description.")}function addOptionFlags(command){command.optionsGroup("Scope:").option("--repo-root <folder>","The folder of the repository. By default the current one.");
for(const{name,key,...spec}of _options_table_js__WEBPACK_IMPORTED_MODULE_5__.T$){const{placeholder}=spec.kind;
command.optionsGroup(`${spec.group}:`);if(!placeholder){(0,_switches_js__WEBPACK_IMPORTED_MODULE_6__.uA)(command,name,helpFor(spec));
continue}const option=new commander__WEBPACK_IMPORTED_MODULE_2__.c$(`${key==="githubToken"?"--token, ":""}--${name} <${placeholder}>`,helpFor(spec));
if(Array.isArray(spec.default))option.argParser((value,earlier)=>[...earlier??[],value]);
command.addOption(option)}return command}function helpFor({description,default:value}){const shown=typeof value==="string"||typeof value==="number"||value===true;
return shown?`${description} (default: ${String(value)})`:description}function locateFiles(given,cwd,root){const files=_options_table_js__WEBPACK_IMPORTED_MODULE_5__.T$.filter(({
key,operatorOnly,kind})=>{return key in given&&operatorOnly&&kind.placeholder?.startsWith("file")}).map(({key})=>{const typed=given[key];
return[key,Array.isArray(typed)?typed.map(path=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd,
path))):(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd,typed)]});return{...given,...Object.fromEntries(files)}}async function requestFrom(command,terminal,
notify=notice=>(0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__.cv)(terminal,notice)){const{env,cwd,signal}=terminal;
const flags=command.opts();const given=(0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__.A)(Object.fromEntries(_options_table_js__WEBPACK_IMPORTED_MODULE_5__.T$.map(({
key})=>[key,command.getOptionValue(key)])));const root=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd,flags.repoRoot??".");
if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.Z("options",
`There is no folder ${root}. Check the path in --repo-root.`);let target={};const position=command.registeredArguments.findIndex(argument=>argument.name()===INPUTS);
if(position>=0){const{targetFrom}=await Promise.all([__webpack_require__.e(7554),__webpack_require__.e(3723),__webpack_require__.e(9023),__webpack_require__.e(2028),
__webpack_require__.e(1911),__webpack_require__.e(2201)]).then(__webpack_require__.bind(__webpack_require__,1911));
target=await targetFrom({flags,inputs:command.args.slice(position),root,notify},terminal)}const repoRoot=target.repoRoot??root;
return{...locateFiles(given,cwd,repoRoot),...target,repoRoot,env,signal}}}),67759:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runCli:()=>runCli});
var esm=__webpack_require__(13735);var errors=__webpack_require__(16986);var text_redactor=__webpack_require__(29709);
var flags=__webpack_require__(18115);var switches=__webpack_require__(3878);;const FORMAT=["--format <name>","terminal or json."];
const PLATFORM=["--platform <name>","github or bitbucket. By default the one that the remote names."];
function addCommands(program,terminal,exit){function declare(name,description,load){const command=program.command(name).description(description);
return command.action(async()=>exit(await(await load())(command,terminal)))}const init=declare("init","Write the workflow and a config. It overwrites nothing.",
async()=>(await Promise.all([__webpack_require__.e(7554),__webpack_require__.e(3568),__webpack_require__.e(9023),__webpack_require__.e(7)]).then(__webpack_require__.bind(__webpack_require__,
10007))).runInit);init.option(...PLATFORM).option("--repo-root <folder>","The folder of the repository. By default the current one.");
(0,switches.uA)(init,"trial","Start in trial mode, which comments and never blocks.");
(0,switches.uA)(init,"yes","Accept the proposed excludes without asking.");const doctor=declare("doctor","Check the set-up, and give the fix for each problem.",
async()=>(await Promise.all([__webpack_require__.e(7554),__webpack_require__.e(3723),__webpack_require__.e(3568),__webpack_require__.e(9545),__webpack_require__.e(66),
__webpack_require__.e(3483),__webpack_require__.e(9913),__webpack_require__.e(9023),__webpack_require__.e(9059),__webpack_require__.e(5179)]).then(__webpack_require__.bind(__webpack_require__,
55179))).runDoctor);doctor.option(...PLATFORM).option("--owner <name>","The repository's owner. By default the remote's.").option("--repo <name>","The repository's name. By default the remote's.").option("--base-branch <name>",
"The branch whose rules to check. By default the repository's default branch.").option(...FORMAT);
(0,flags.qs)(doctor);const explain2=declare("explain","Show what a review would read, by which rules and at what cost, with no model call.",async()=>(await Promise.all([__webpack_require__.e(7554),
__webpack_require__.e(3723),__webpack_require__.e(3568),__webpack_require__.e(9545),__webpack_require__.e(9023),__webpack_require__.e(9059),__webpack_require__.e(2028),
__webpack_require__.e(3716),__webpack_require__.e(8435),__webpack_require__.e(1911),__webpack_require__.e(5697)]).then(__webpack_require__.bind(__webpack_require__,
65697))).runExplain);(0,flags.qs)((0,flags.my)(explain2.option(...FORMAT)));for(const inputs of explain2.registeredArguments){
inputs.description="Files or folders to explain, changed or not, or a pull request's URL."}const backtest=declare("backtest","Review the last merged changes without posting, and count what would have been blocked.",
async()=>(await Promise.all([__webpack_require__.e(7554),__webpack_require__.e(3723),__webpack_require__.e(3568),__webpack_require__.e(9545),__webpack_require__.e(9023),
__webpack_require__.e(9059),__webpack_require__.e(2028),__webpack_require__.e(3716),__webpack_require__.e(8435),__webpack_require__.e(417),__webpack_require__.e(6426),
__webpack_require__.e(3128)]).then(__webpack_require__.bind(__webpack_require__,45179))).runBacktest);
backtest.option("-n, --last <n>","How many changes, newest first. They share one max-cost.","20").option("--base-branch <ref>","The branch that they were merged to. By default origin/HEAD, main or master.").option(...FORMAT);
(0,flags.qs)(backtest)}var picocolors=__webpack_require__(96596);;const EXAMPLES=[["ai-review","this branch against its base"],["ai-review --staged","the next commit"],
["git diff v1 v2 | ai-review --diff -","any diff"],['ai-review job.py --context "a cron job"',"a whole file"],["ai-review https://github.com/o/r/pull/7","a pull request; --post posts to it"],
["ai-review --provider none","the built-in checks, with no key"]];function helpStyle({colour,width}){const{bold,cyan}=picocolors.createColors(colour);
return{helpWidth:width,styleTitle:bold,styleOptionTerm:cyan,styleSubcommandText:cyan}}function helpFooter({colour}){const{
bold,dim}=picocolors.createColors(colour);return["","Turn a switch off with --no-NAME or --NAME false. Repeat a flag that takes a list.","",bold("Examples:"),...EXAMPLES.map(([command,
meaning])=>`  ${command.padEnd(40)} ${dim(`# ${meaning}`)}`),"",`${bold("Exit status:")} 0 passed, 1 blocked, 2 incomplete or failed.`].join("\n")}var cli_terminal=__webpack_require__(40946);
;const VERSION="1.0.0";const SECRET_FLAG=/^--(?:api-key|token|github-token)(?:=(.*))?$/s;
function addReviewCommand(program,terminal,exit){const command=program.command("review",{isDefault:true}).description("Review a change. The default command.");
(0,flags.my)(command);(0,switches.uA)(command,"post","Post the review to the pull request. On by default in CI.");
(0,flags.qs)(command).optionsGroup("Output:").option("--format <name>","terminal, markdown, json or sarif.").option("--output <file>","Write the report to this file. Its extension gives the default format.");
return(0,switches.uA)(command,"output-only","Print only the JSON report on stdout.").optionsGroup("Options:").version(VERSION,"-V, --version","Show the version.").addHelpText("after",
helpFooter(terminal)).action(async()=>exit(await(await Promise.all([__webpack_require__.e(7554),__webpack_require__.e(3723),__webpack_require__.e(3568),__webpack_require__.e(9023),
__webpack_require__.e(9059),__webpack_require__.e(2028),__webpack_require__.e(3716),__webpack_require__.e(8435),__webpack_require__.e(417),__webpack_require__.e(6426),
__webpack_require__.e(8509)]).then(__webpack_require__.bind(__webpack_require__,23920))).runReview(command,terminal)))}function addMcpCommand(program,terminal){
const command=program.command("mcp").description("Serve the review and its tools to an editor, over stdio.");
(0,flags.qs)(command).action(async()=>{const{MCP_REPO_ROOT}=terminal.env;if(MCP_REPO_ROOT&&!command.getOptionValue("repoRoot"))command.setOptionValue("repoRoot",
MCP_REPO_ROOT);const{serveMcp}=await Promise.all([__webpack_require__.e(7554),__webpack_require__.e(3723),__webpack_require__.e(3568),__webpack_require__.e(6895),
__webpack_require__.e(9343),__webpack_require__.e(9023),__webpack_require__.e(9059),__webpack_require__.e(8435),__webpack_require__.e(6426),__webpack_require__.e(5905)]).then(__webpack_require__.bind(__webpack_require__,
55905));await serveMcp(await(0,flags.S5)(command,terminal),terminal,VERSION)})}function programFor(terminal,exit){const program=new esm.uB("ai-review").description("An AI code reviewer that says what blocks a change, and what it did not read.").usage("[command] [options] [inputs...]").helpOption("-h, --help",
"Show this help.").helpCommand("help [command]","Show a command's help.").exitOverride().configureHelp(helpStyle(terminal)).configureOutput({
writeOut:text=>terminal.stdout.write(text),writeErr:text=>terminal.stderr.write(text),getOutHasColors:()=>terminal.colour,outputError:()=>void 0});
const review=addReviewCommand(program,terminal,exit);addCommands(program,terminal,exit);
addMcpCommand(program,terminal);return program.addHelpText("after",helpFooter(terminal)).configureHelp({...helpStyle(terminal),subcommandTerm:command=>command.name(),
visibleOptions:()=>review.createHelp().visibleOptions(review)})}function explain(error,args){const redactor=new text_redactor.p;
args.forEach((arg,index)=>{const match=SECRET_FLAG.exec(arg);if(match)redactor.add(match[1]||args[index+1])});
const message=redactor.redact((0,errors.b)(error));if(error instanceof errors.Z)return message;
if(!(error instanceof esm.b7))return`Unexpected failure: ${message}. Report it if it stays.`;
const[,cause="",hint]=/^(?:error: )?(.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message)??[];
return`${cause.charAt(0).toUpperCase()}${cause.slice(1)}. ${hint??"See ai-review --help."}`}async function runCli(args,terminal=(0,cli_terminal.qH)()){
let exitCode=0;try{const program=programFor(terminal,code=>exitCode=code);const command=program.commands.find(each=>each.name()===args[0])??program.commands[0];
await program.parseAsync((0,switches.$s)(args,command?.options??[]),{from:"user"});
return exitCode}catch(error){if(terminal.signal?.aborted){(0,cli_terminal.cv)(terminal,"Cancelled.");
return typeof terminal.signal.reason==="number"?terminal.signal.reason:130}if(error instanceof esm.b7&&error.exitCode===0)return 0;
if(!(error instanceof esm.b7&&error.code==="commander.help"))(0,cli_terminal.cv)(terminal,explain(error,args));
return error instanceof errors.Z?error.exitCode:2}}}),3878:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$s:()=>normaliseArguments,og:()=>parseFlag,uA:()=>addSwitch});
var commander__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13735);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);
var _options_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(22752);function addSwitch(command,name,description){
return command.option(`--${name}`,description).addOption(new commander__WEBPACK_IMPORTED_MODULE_0__.c$(`--no-${name}`).hideHelp())}function parseFlag(name,kind,
typed){try{return kind.parse(typed)}catch(error){throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("options",`The option ${name} ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.b)(error)}`.replace(/(?<![.?])$/,
"."))}}function truthOf(word){try{return _options_values_js__WEBPACK_IMPORTED_MODULE_2__.Jt.parse(word)}catch{return void 0}}function normaliseArguments(args,options){
const find=name=>options.find(({long,short})=>[long,short].includes(name));const spelt=[];
for(let at=0;at<args.length;at++){const arg=args[at]??"";if(arg==="--")return[...spelt,...args.slice(at)];
const[,name="",attached]=/^--([^=]+)(?:=(.*))?$/s.exec(arg)??[];if(find(`--no-${name}`)){const following=attached===void 0?truthOf(args[at+1]):void 0;
if(following!==void 0)at++;const isOn=attached===void 0?following??true:parseFlag(name,_options_values_js__WEBPACK_IMPORTED_MODULE_2__.Jt,attached);
spelt.push(isOn?`--${name}`:`--no-${name}`)}else if(find(arg)?.required){const value=args[++at];
if(value===void 0||find(value.replace(/=.*/s,"")))throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("options",`The option ${name} needs a value. Give one after ${arg}.`);
spelt.push(name?`${arg}=${value}`:arg+value)}else{spelt.push(name&&!find(`--${name}`)?`--${name}`:arg)}}return spelt}}),40946:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ml:()=>wantsColour,cv:()=>say,qH:()=>processTerminal,yy:()=>print});
var _text_printable_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40666);const WIDEST=120;
const SIGNAL_EXITS={SIGHUP:129,SIGINT:130,SIGTERM:143};function wantsColour(env,isTerminal){if(env.FORCE_COLOR)return!/^(0|false)$/.test(env.FORCE_COLOR);
return isTerminal&&!env.NO_COLOR&&env.TERM!=="dumb"}function processTerminal(){const{stdout,stderr,env}=process;
const interrupted=new AbortController;for(const[name,exitCode]of Object.entries(SIGNAL_EXITS))process.once(name,()=>interrupted.abort(exitCode));
for(const stream of[stdout,stderr])stream.on("error",()=>void 0);return{get stdin(){return process.stdin},stdout,stderr,env,cwd:process.cwd(),colour:wantsColour(env,
stdout.isTTY),width:Math.min(stdout.columns||100,WIDEST),signal:interrupted.signal}}function say(terminal,message){terminal.stderr.write(`ai-review: ${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__.g$)((0,
_text_printable_js__WEBPACK_IMPORTED_MODULE_0__.TN)(message))}
`)}function print(terminal,text){return new Promise((resolve,reject)=>{
terminal.stdout.write(text,error=>error&&error.code!=="EPIPE"?reject(error):resolve())})}}),67731:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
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

