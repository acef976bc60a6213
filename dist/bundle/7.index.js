export const id=7;export const ids=[7,8630];export const modules={55816:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F:()=>asAddition});var _hunks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(25471);
async function asAddition(file,head){const{path,kind,newMode}=file;const added={path,oldPath:path,status:"added",kind,newMode,hunks:[]};
if(kind!=="text"&&kind!=="symlink")return added;const text=await head.read(path);
return text===void 0?{...added,kind:"binary"}:{...added,hunks:(0,_hunks_js__WEBPACK_IMPORTED_MODULE_0__.f4)("",text)}}}),85125:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{p:()=>readMarks});
var minimatch__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53568);const GIT_SYNTAX={dot:true,nobrace:true,noext:true,nonegate:true,nocomment:true,platform:"linux"};
const LONGEST_LINE=2047;async function readMarks(tree,paths){const rulesByFolder=new Map(await Promise.all([...new Set(paths.flatMap(foldersAbove))].map(async folder=>[folder,
parseRules(await tree.read(`${folder}.gitattributes`)??"")])));return path=>{const marks={generated:false,vendored:false};
for(const folder of foldersAbove(path)){for(const{pattern,mark,set}of rulesByFolder.get(folder)??[]){if(pattern.match(path.slice(folder.length)))marks[mark]=set}}return marks.generated?"generated":marks.vendored?"vendored":void 0}}function foldersAbove(path){
return["",...Array.from(path.matchAll(/\//g),({index})=>path.slice(0,index+1))]}function parseRules(text){return text.split("\n").flatMap(line=>{
const[,quoted,bare,attributes=""]=/^(?:"((?:[^"\\]|\\.)*)"|(\S+))\s(.*)/.exec(line.trim())??[];
const glob=quoted?.replace(/\\(["\\])/g,"$1")??bare;if(!glob||line.length>LONGEST_LINE||/^(#|!|\[attr\])|\/$/.test(glob))return[];
return attributes.split(/\s+/).flatMap(attribute=>{const[,unset,mark,value]=/^([-!])?linguist-(generated|vendored)(?:=(.*))?$/.exec(attribute)??[];
if(!mark)return[];const pattern=new minimatch__WEBPACK_IMPORTED_MODULE_0__.VR(glob.includes("/")?glob.replace(/^\//,""):`**/${glob}`,GIT_SYNTAX);
return[{pattern,mark,set:!unset&&value!=="false"}]})})}}),29896:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gz:()=>userGit,I8:()=>findCheckout,P9:()=>snapshot,Pt:()=>completeDiff,jd:()=>openScratch});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35062);
var _scratch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(89023);const SSH_VARIABLES=/^(SSH_AUTH_SOCK|GIT_SSH|GIT_SSH_COMMAND)$/;
const SETTINGS=["core.hooksPath=/dev/null","core.fsmonitor=","core.splitIndex=false","core.sparseCheckout=false","core.safecrlf=false","gc.auto=0","maintenance.auto=false",
"fetch.writeCommitGraph=false"];function userGit(folder,context){return new _git_js__WEBPACK_IMPORTED_MODULE_3__.TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder),
{...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Ee)(context.env,_git_js__WEBPACK_IMPORTED_MODULE_3__.NA),...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.tw)(SETTINGS)},context)}async function findCheckout(root,
context){const questions="--show-toplevel --show-prefix --absolute-git-dir --show-object-format --is-shallow-repository";
const answers=await userGit(root,context).text(["rev-parse",...questions.split(" "),"--git-path","objects"]).catch(error=>{
if(!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.Xi&&/not a git repository|cannot change to|work tree/.test(error.stderr)))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`${root} is not in a git checkout. Run the review in one, or give it a diff or files.`)});
const[top="",prefix="",gitFolder="",format,shallow,objects=""]=answers.split("\n");
const hookIndex=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top,context.env.GIT_INDEX_FILE??"");
return{git:userGit(top,context),top:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top),prefix,objectFolder:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top,
prefix,objects),indexFile:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(hookIndex)===(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitFolder)?hookIndex:(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder,"index"),format:format==="sha256"?"sha256":"sha1",shallow:shallow==="true"}}function openScratch(checkout,
context,open){return _scratch_js__WEBPACK_IMPORTED_MODULE_4__.f.open(checkout.format,context,async scratch=>{await scratch.borrow(checkout.objectFolder);
return open(scratch)})}async function snapshot(checkout,scratch,add){const index=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.folder,"index");
const original=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(checkout.indexFile).catch(()=>void 0);
if(original){await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(checkout.indexFile,index);
await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(index,original.atime,Math.floor(original.mtimeMs/1e3))}const env={
...writingTo(scratch),GIT_INDEX_FILE:index};if(add!==void 0)await checkout.git.text(["add","--all","--",add||"."],{env});
const id2=await checkout.git.text(["write-tree","--missing-ok"],{env}).catch(error=>{if(!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.Xi&&error.stderr.includes("unmerged")))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input","The index has unresolved conflicts. Resolve and stage them first.")});
return scratch.tree(id2)}async function completeDiff(checkout,scratch,trees,context){if(!await(0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__.m)(checkout.objectFolder))return;
await checkout.git.text(["diff-tree","-r","--shortstat",...trees.map(({id:id2})=>id2)],{env:{...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Ee)(context.env,_git_js__WEBPACK_IMPORTED_MODULE_3__.Dw,
SSH_VARIABLES),...writingTo(scratch)}})}function writingTo({folder}){return{GIT_OBJECT_DIRECTORY:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,"objects"),
...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.tw)([...SETTINGS,`lfs.storage=${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,"lfs")}`])}}}),35122:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>whenNoRepository,c:()=>diskTree});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _checkout_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29896);
var _file_kinds_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(67892);var _limits_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(40768);
var _tree_queries_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(93433);const MOST_FOLDERS=2e3;
function diskTree(root,context){let paths;const tree={read:path=>readInside(root,path),list:()=>paths??=listWithGit(root,context).catch(whenNoRepository(()=>walk(root))),
search:search=>(0,_tree_queries_js__WEBPACK_IMPORTED_MODULE_6__.cR)(tree,search)};
return tree}function whenNoRepository(fallback){return error=>{if(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z&&error.code!=="aborted")return fallback();
throw error}}async function readInside(root,path){const segments=(0,_tree_queries_js__WEBPACK_IMPORTED_MODULE_6__.OD)(path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep,
"/"));if(!segments?.length)return void 0;const file=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,...segments);
const stats=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file).catch(()=>void 0);
if(!stats)return void 0;try{const throughSymlink=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file))!==(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root),
...segments));if(throughSymlink)return void 0;if(stats.isSymbolicLink())return await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(file);
return stats.isFile()&&stats.size<=_limits_js__WEBPACK_IMPORTED_MODULE_5__.XR?(0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__.b6)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file)):void 0}catch(cause){
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`Cannot read ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__.b)(cause)}). Check its permissions.`,
{cause})}}async function listWithGit(root,context){const flags=["-z","-t","--cached","--deleted","--others","--exclude-standard"];
const entries=(await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.Gz)(root,context).text(["ls-files",...flags])).split("\0").slice(0,-1);
const paths=new Set(entries.map(entry=>entry.slice(2)));for(const entry of entries)if(entry.startsWith("R")||entry.endsWith("/"))paths.delete(entry.slice(2));
return[...paths].sort()}async function walk(root){const paths=[];const folders=[""];
for(const folder of folders){for(const entry of await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,
folder),{withFileTypes:true}).catch(()=>[])){if(entry.name===".git"||entry.name==="node_modules")continue;
const path=node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder,entry.name);
if(!entry.isDirectory())paths.push(path);else if(folders.length<MOST_FOLDERS)folders.push(path)}}return paths.sort()}}),47913:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{j:()=>matcher});
var minimatch__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53568);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(40666);
const LONGEST_GLOB=1e3;const MOST_ALTERNATIVES=256;const MOST_WILDCARDS=32;function matcher(globs){const rules=globs.map(glob=>glob.trim()).filter(Boolean).map(glob=>({
negated:glob.startsWith("!"),matches:compile(glob.replace(/^!/,""))}));return path=>rules.findLast(({matches})=>matches(path))?.negated===false}function compile(glob){
const alternatives=expand(glob).map(each=>{const trimmed=each.replace(/\/$/,"");
const body=trimmed.replace(/^\.?\/|^\.$/,"");const pattern=!body?"**":trimmed.includes("/")?body:`**/${body}`;
const options={dot:true,nobrace:true,nocomment:true,nonegate:true,platform:"linux"};
return{body,itself:new minimatch__WEBPACK_IMPORTED_MODULE_0__.VR(pattern,options),contents:new minimatch__WEBPACK_IMPORTED_MODULE_0__.VR(`${pattern}/**`,options)}});
return path=>alternatives.some(({body,itself,contents})=>itself.match(path)||contents.match(path)||`${path}/`.startsWith(`${body}/`))}function expand(glob){
try{if(glob.length>LONGEST_GLOB)throw new Error(`over ${LONGEST_GLOB} characters`);
const alternatives=(0,minimatch__WEBPACK_IMPORTED_MODULE_0__.KA)(glob.replaceAll("\\","/"),{braceExpandMax:MOST_ALTERNATIVES+1});
if(alternatives.length>MOST_ALTERNATIVES)throw new Error(`over ${MOST_ALTERNATIVES} alternatives`);
if(alternatives.some(hasTooManyWildcards))throw new Error(`over ${MOST_WILDCARDS} wildcards`);
return alternatives}catch(cause){const message=`The glob "${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.$Q)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_3__.TN)(glob),
60)}" is too complex (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.b)(cause)}). Write simpler globs.`;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("options",message,{cause})}}function hasTooManyWildcards(glob){return(glob.match(/\*+|[(|]/g)?.length??0)>MOST_WILDCARDS}}),
37789:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
H:()=>findCiFiles,y:()=>PIPELINES_PATH});const PIPELINES_PATH="bitbucket-pipelines.yml";
const CI_PATHS={github:path=>/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path),bitbucket:path=>path===PIPELINES_PATH};
const MENTIONS={github:/^[^#\n]*\buses:[^#\n]*\/ai-review-action\b/m,bitbucket:/^[^#\n]*\bai-review\b/m};
async function findCiFiles(tree,platform){const paths=(await tree.list()).filter(CI_PATHS[platform]);
const files=await Promise.all(paths.map(async path=>({path,text:await tree.read(path)??""})));
return files.filter(({text})=>MENTIONS[platform].test(text))}}),10007:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runInit:()=>runInit});
var promises_=__webpack_require__(51455);var external_node_path_=__webpack_require__(76760);
var external_node_readline_promises_=__webpack_require__(26848);var disk_tree=__webpack_require__(35122);
var errors=__webpack_require__(16986);var table=__webpack_require__(96044);;function configSchema(origin){const properties=table.T$.filter(option=>!option.operatorOnly).map(option=>[option.name,
{description:option.description,...option.kind.jsonSchema,default:option.default}]);
const schema={$schema:"http://json-schema.org/draft-07/schema#",$comment:origin,title:"AI Review config file",type:["object","null"],additionalProperties:false,
properties:Object.fromEntries(properties)};return`${JSON.stringify(schema,void 0,2)}
`}var settings=__webpack_require__(8008);
var printable=__webpack_require__(40666);var cli_flags=__webpack_require__(18115);
var cli_terminal=__webpack_require__(40946);var ci_files=__webpack_require__(37789);
var own_checkout=__webpack_require__(73740);var remote=__webpack_require__(72597);
var attributes=__webpack_require__(85125);var file_kinds=__webpack_require__(67892);
var parse=__webpack_require__(67731);var selection=__webpack_require__(82095);var whole_files=__webpack_require__(58266);
;const BUNDLE_FOLDER=/^(?:.*?\/)??(?:dist|node_modules|bower_components)\/|^(?:vendor|third[_-]party)\//;
const MAY_BE_MINIFIED=/\.(?:[cm]?js|css|map)$/;const BANNER="^ *(//|#|/?\\*+|--|<!--).{0,80}(@generated|generated.{0,200}do not (edit|modify))";
const BANNER_LINES=30;const PLAIN_PATH=/^[\p{L}\p{N}_./@+ -]+$/u;async function proposeExclusions(checkout,tree){const tracked=(await checkout.git.text(["ls-files",
"-z"])).split("\0").filter(Boolean);const markOf=await(0,attributes.p)(tree,tracked);
const unmarked=tracked.filter(path=>PLAIN_PATH.test(path)&&!markOf(path)&&!(0,file_kinds.ue)(path));
const folders=new Set(unmarked.flatMap(path=>BUNDLE_FOLDER.exec(path)?.[0]??[]));
const rest=unmarked.filter(path=>!BUNDLE_FOLDER.test(path));const[minified,bannered]=await Promise.all([findMinified(rest,tree,checkout.top),findBannered(checkout)]);
const generated=new Set(rest.filter(path=>bannered.has(path)&&!minified.has(path)));
return[...[...folders].map(folder=>({glob:`/${folder}`,reason:"bundled or vendored"})),...globsFor(minified,tracked).map(glob=>({
glob,reason:"minified: a change to it fails as unread"})),...globsFor(generated,tracked).map(glob=>({glob,reason:"says that it is generated"}))]}async function findMinified(paths,
tree,top){const scripts=paths.filter(path=>MAY_BE_MINIFIED.test(path));const change={files:await(0,whole_files.R)(scripts,tree,top),base:tree,head:tree,trusted:tree};
const selected=await(0,selection.AL)(change,(0,parse.r)());return new Set(selected.filter(({omission})=>omission===selection.B4.minified).map(({
file})=>file.path))}async function findBannered({git}){const flags=["-I","-i","-n","-z","-o","-E","--no-color","--no-column"];
const matches=(await git.text(["grep",...flags,"-e",BANNER],{accept:[1]})).split("\n");
return new Set(matches.map(match=>match.split("\0")).flatMap(([path="",line])=>Number(line)<=BANNER_LINES?path:[]))}function globsFor(found,tracked){
const shapesOf=path=>[...Array.from(path.matchAll(/\//g),({index})=>`/${path.slice(0,index+1)}`),.../\.[^.]+\.[^.]+$/.exec(external_node_path_.posix.basename(path))?.map(suffix=>`*${suffix}`)??[]];
const tooWide=new Set(tracked.filter(path=>!found.has(path)).flatMap(shapesOf));
const groups=new Map;for(const path of found){const shape=shapesOf(path).find(each=>!tooWide.has(each))??`/${path}`;
const paths=groups.get(shape)??[];paths.push(path);groups.set(shape,paths)}return[...groups].map(([shape,[only,second]])=>second===void 0?`/${only??""}`:shape)};
const WORKFLOW=`name: AI review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request to review
        required: true

permissions:
  contents: read
  pull-requests: write
  actions: write # to run the check again after an /ai-review command

# The runs that are a pull request's check queue together. Its conversation queues apart, so that it displaces none.
concurrency: >-
  ai-review-\${{ github.event.pull_request.number || github.event.issue.number }}
  \${{ github.event.pull_request && 'check'
  || startsWith(github.event.comment.body, '/ai-review') && 'command' || github.run_id }}

jobs:
  ai-review: # Add no \`if:\` here: GitHub counts a skipped job as a passed check.
    # A conversation comment's run lands on the default branch, where it must not pass as the required check.
    name: \${{ github.event.issue && 'ai-review command' || 'ai-review' }}
    runs-on: ubuntu-latest
    steps:
      - uses: org/ai-review-action@v1
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;
const PIPELINE=`# Needs two secured repository variables: ANTHROPIC_API_KEY and BB_TOKEN. See docs/bitbucket.md.
# The review fetches the commits itself. With no clone, the pull request's .npmrc and packages cannot steer npx.
pipelines:
  pull-requests:
    '**':
      - step:
          name: AI review
          image: node:24
          clone:
            enabled: false
          script:
            - npx --yes ai-review-action@1
`;
const SCHEMA_NAME="ai-review.schema.json";function configText(settings2){const{trial,exclusions,accepted}=settings2;
const exclude=["exclude:",...exclusions.map(({glob,reason})=>`  - '${glob}' # ${reason}`)];
const paragraphs=[[`# yaml-language-server: $schema=./${SCHEMA_NAME}`],["# false is the trial mode: comment the verdict, and never approve or block.",`enforce: ${String(!trial)}`],
["# The lowest severity that blocks: critical, high, medium, low or info.","severity-threshold: high"],["# Files or folders of the team's standards. REVIEW.md and AGENTS.md are found unasked.",
"# rules: [docs/style.md]"],exclusions.length===0?[]:["# Neither the model nor the checks read these.",...exclude.map(line=>accepted?line:`# ${line}`)]];
return paragraphs.filter(lines=>lines.length>0).map(lines=>`${lines.join("\n")}
`).join("\n")};
const LAYOUTS={github:{ci:".github/workflows/ai-review.yml",text:WORKFLOW,config:".github/ai-review.yml"},bitbucket:{ci:ci_files.y,text:PIPELINE,config:".ai-review.yml"}};
const FORGE_STEPS={github:{before:["Add your model key as a secret: gh secret set ANTHROPIC_API_KEY",'Turn on Settings > Actions > General > "Allow GitHub Actions to create and approve pull requests".'],
required:'When you trust it, require the status check "ai-review" in Settings > Rules > Rulesets.'},bitbucket:{before:['Create a repository access token with "Repositories: Read" and "Pull requests: Write".',
"Add it as the secured repository variable BB_TOKEN, and your model key as ANTHROPIC_API_KEY."],required:"When you trust it, require a successful build in Repository settings > Branch restrictions."}};
const MOST_LISTED=12;async function runInit(command,terminal){const flags=command.opts();
const{repoRoot=".",signal=new AbortController().signal}=await(0,cli_flags.S5)(command,terminal);
const context={env:terminal.env,signal};const checkout=await(0,own_checkout.J)(repoRoot,context);
const tree=(0,disk_tree.c)(checkout.top,context);const platform=(0,remote.tj)(flags.platform,await(0,remote._Y)(checkout));
const config=await setUpConfig(checkout,tree,platform,flags,terminal);const ci=await setUpCi(checkout,tree,platform);
const{before,required}=FORGE_STEPS[platform];const steps=[...ci.steps,...config.steps,...before,"Commit these files and merge them. The review reads its config from the base branch.",
"See what it would have blocked so far: ai-review backtest",required,"Check the set-up: ai-review doctor"];
const numbered=steps.map((step,index)=>`${index+1}. ${step}`);await(0,cli_terminal.yy)(terminal,(0,printable.g$)([...ci.done,...config.done,"","Next:",...numbered,
""].join("\n")));return 0}async function setUpCi({top},tree,platform){const{ci,text}=LAYOUTS[platform];
const[running]=await(0,ci_files.H)(tree,platform);if(running)return{done:[`Kept  ${running.path}, which runs the review already`],steps:[]};
if(await create(top,ci,text))return{done:[`Wrote ${ci}`],steps:[]};return{done:[`Kept  ${ci}, which does not run the review`],steps:[`Merge this into ${ci}:

${text.replace(/^(?=.)/gm,
"    ")}`]}}async function setUpConfig(checkout,tree,platform,{trial=false,yes},terminal){const existing=await(0,settings.X)(tree);
const path=existing?.path??LAYOUTS[platform].config;const kept={done:[`Kept  ${path}`],steps:trial?[`For the trial mode, set "enforce: false" in ${path}.`]:[]};
if(existing)return kept;const exclusions=await proposeExclusions(checkout,tree);
const accepted=exclusions.length>0&&(yes??await ask(exclusions,terminal));if(!await create(checkout.top,path,configText({
trial,exclusions,accepted})))return kept;const schema=external_node_path_.posix.join(external_node_path_.posix.dirname(path),SCHEMA_NAME);
const wroteSchema=await create(checkout.top,schema,configSchema("Written by ai-review init, for your editor."));
const isUndecided=exclusions.length>0&&!accepted;return{done:[`Wrote ${path}${trial?", in trial mode":""}`,`${wroteSchema?"Wrote":"Kept "} ${schema}`],steps:isUndecided?[`In ${path}, uncomment the excludes that you agree with:
${listing(exclusions)}`]:[]}}async function ask(exclusions,
{stdin,stderr,signal}){if(!stdin.isTTY||!stderr.isTTY)return false;stderr.write(`These look like bundles or generated files:
${listing(exclusions)}
`);
const lines=(0,external_node_readline_promises_.createInterface)({input:stdin,terminal:false,signal});
stderr.write("Leave them out of the review? [y/N] ");const answer=await lines[Symbol.asyncIterator]().next();
lines.close();signal?.throwIfAborted();return/^\s*y/i.test(String(answer.value))}function listing(exclusions){const lines=exclusions.slice(0,MOST_LISTED).map(({
glob,reason})=>`     ${glob} (${reason})`);if(exclusions.length>MOST_LISTED)lines.push(`     and ${exclusions.length-MOST_LISTED} more`);
return lines.join("\n")}async function create(top,path,text){const file=(0,external_node_path_.join)(top,path);
try{await(0,promises_.mkdir)((0,external_node_path_.dirname)(file),{recursive:true});
await(0,promises_.writeFile)(file,text,{flag:"wx"});return true}catch(cause){const{code,syscall}=cause;
if(code==="EEXIST"&&syscall==="open")return false;throw new errors.Z("input",`Cannot write ${path} (${(0,errors.b)(cause)}). Check its folder's permissions.`)}}}),
73740:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
J:()=>ownCheckout});var _change_checkout_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29896);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);function ownCheckout(root,context){return(0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_0__.I8)(root,
context).catch(error=>{if(!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z&&error.code==="input"))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("input",`${root} is not in a git checkout. Run this in your repository, or give --repo-root.`)})}}),72597:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{_Y:()=>findRemote,tj:()=>platformOf});
var _options_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22752);var _switches_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(3878);
function parseRemote(remote){const asUrl=remote.includes("://")?remote:remote.replace(/^([^/:]{2,}):\/?/,"ssh://$1/");
if(!URL.canParse(asUrl))return void 0;const{protocol,origin,hostname,pathname}=new URL(asUrl);
const[,repository]=/^\/([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(pathname)??[];if(!hostname||!repository)return void 0;
const host=hostname.toLowerCase().replace(/^(?:ssh|altssh)\.(?=github\.com$|bitbucket\.org$)/,"");
return{platform:host.includes("bitbucket")?"bitbucket":"github",url:`${protocol.startsWith("http")?origin:`https://${host}`}/${repository}`}}async function findRemote({
git}){const names=(await git.text(["remote"])).split("\n");const name=names.includes("origin")?"origin":names[0];
return name?parseRemote(await git.text(["remote","get-url","--",name])):void 0}function platformOf(typed,remote){return typed?(0,_switches_js__WEBPACK_IMPORTED_MODULE_1__.og)("platform",
(0,_options_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["github","bitbucket"]),typed):remote?.platform??"github"}}),58266:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>wholeFiles});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(38321);
var p_limit__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(48630);var _change_addition_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55816);
var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(67892);
const READS_AT_ONCE=16;function wholeFiles(paths,tree,top){return(0,p_limit__WEBPACK_IMPORTED_MODULE_4__.A)(READS_AT_ONCE).map(paths,async path=>{
const file=await(0,_change_addition_js__WEBPACK_IMPORTED_MODULE_5__.F)({path,oldPath:path,status:"added",kind:"text",hunks:[]},tree);
if(file.kind!=="binary")return file;const start=await(0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,
node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top,path),{end:_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__.Z5})).catch(()=>void 0);
return start&&(0,_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__.FN)(path,start)?{...file,kind:"media"}:file})}}),74991:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{i:()=>CONFIG_PATHS,o:()=>parseConfig});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);
var _parse_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(67731);const CONFIG_PATHS=[".github/ai-review.yml",".github/ai-review.yaml",".ai-review.yml",".ai-review.yaml"];
const MOST_CONFIG_CHARACTERS=1e5;async function parseConfig(path,content){if(content.length>MOST_CONFIG_CHARACTERS){throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("options",
`${path} is over 100,000 characters. Move long text to a rules file.`)}const{parse}=await __webpack_require__.e(3483).then(__webpack_require__.t.bind(__webpack_require__,
33483,19));let values;try{values=parse(content.replace(/\r\n?/g,"\n"),{logLevel:"error"})??{}}catch(cause){const problem=(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.b)(cause).split("\n",
1).join("").replace(/:$/,"");const remedy="Indent with spaces, and quote globs that start with *.";
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("options",`${path} is not valid YAML: ${problem}. ${remedy}`,{cause})}if(typeof values!=="object"||values===null||Array.isArray(values)){
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("options",`${path} must hold lines of "option: value". See docs/options.md.`)}const options=(0,_parse_js__WEBPACK_IMPORTED_MODULE_2__.A)(values,
path);if([...options.rules??[],options.prompt??""].some(each=>node_path__WEBPACK_IMPORTED_MODULE_0__.win32.isAbsolute(each))){
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("options",`${path} names an absolute path. Give paths from the repository's root.`)}return options}}),53604:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{c:()=>isKeyFile});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);const ENVIRONMENT=/^\.env(?:[._-].*)?$|\.env$/;
const SAMPLE=/(?:^|[._-])(?:examples?|samples?|template|tmpl|tpl|dist|defaults|schema)(?:[._-]|$)/;
const SOURCE=/\.(?:[cm]?[jt]sx?|py|rb|php|go|sh|md)$/;const CREDENTIALS=/^(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?|[._]netrc|\.(?:pgpass|pypirc|htpasswd|git-credentials))$/;
const KEY_STORE=/\.(?:p8|p12|pfx|ppk|jks|keystore)$/;const KEY=/\.(?:pem|key)$/;
const PUBLIC=/(?:^|[._-])(?:pub|public|pubkey|ca|cacerts?|certs?|certificates?|crt|chain|fullchain|bundle|roots?)\./;
function isKeyFile(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path)).toLowerCase();
if(ENVIRONMENT.test(name))return!SAMPLE.test(name)&&!SOURCE.test(name);if(KEY.test(name))return name.endsWith(".key")||!PUBLIC.test(name);
return CREDENTIALS.test(name)||KEY_STORE.test(name)}}),10624:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G2:()=>readTrusted,H4:()=>TrustedFiles,S3:()=>openNamed,SH:()=>repositoryPath,UO:()=>isWithin});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(67892);
var _errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(16986);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(48791);
const LINK=/^[^\s@]\S{0,1000}$/;const PATH_LIKE=/^\.{0,2}\/|\.(?:mdc?|txt)$/;const MOST_LINKS=4;
function repositoryPath(typed){return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(typed.replaceAll("\\","/")).replace(/\/$/,"")}function isWithin(path,
folder){return folder==="."||path===folder||path.startsWith(`${folder}/`)}class TrustedFiles{tree;
paths;linked=new Set;files;constructor(tree,paths){this.tree=tree;this.paths=paths;
this.files=new Set(paths)}open(path){return this.follow(path,path,[])}async follow(name,path,links){if(isWithin(path,".."))return[];
const segments=path.split("/");const file=segments.map((_,at)=>segments.slice(0,at+1).join("/")).find(each=>this.files.has(each));
if(file===void 0)return this.below(name,path,links);const text=await this.tree.read(file);
if(text!==void 0&&LINK.test(text)){const target=repositoryPath(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file),
text)+path.slice(file.length));const stuck=text.startsWith("/")||links.includes(file)||links.length===MOST_LINKS;
const found=stuck?[]:await this.follow(name,target,[...links,file]);if(found.length>0||PATH_LIKE.test(text)){this.linked.add(file).add(target);
return found.length>0?found:[{path:name,text:void 0}]}}return file===path?[{path:name,text:text&&clean(text)}]:[]}async below(name,folder,links){
const files=this.paths.filter(path=>isWithin(path,folder)).sort();if(files.length===0){const text=await this.tree.read(folder);
return text===void 0?[]:[{path:name,text:clean(text)}]}const found=files.map(path=>this.follow(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(name,node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(folder,
path)),path,links));return(await Promise.all(found)).flat()}}async function openNamed(change,trusted,typed,option){if((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(typed))return openOnDisk(typed,
option);const path=repositoryPath(typed);if(isWithin(path,"..")){throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.Z("options",`"${typed}" in ${option} is outside the repository. Give an absolute path.`)}const files=await trusted.open(path);
if(files.length>0||(await change.head.list()).some(each=>isWithin(each,path)))return files;
const candidates=new Set(trusted.paths.flatMap(each=>[each,node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(each)]));
const hint=(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.au)(path,[...candidates])||" Give a path from the root of the repository.";
throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.Z("options",`"${typed}" in ${option} does not exist.${hint}`)}async function readTrusted(change,path,option){
const trusted=new TrustedFiles(change.trusted,await change.trusted.list());const[file]=await openNamed(change,trusted,path,option);
if(!file)return void 0;if(file.text!==void 0&&file.path===((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path)?path:repositoryPath(path)))return file.text;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.Z("options",`"${path}" in ${option} is not a text file. Name one file.`)}async function openOnDisk(path,option){
const entry=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(cause=>{const remedy="For a path in the repository, leave out the first slash.";
throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.Z("options",`"${path}" in ${option} does not exist on this machine. ${remedy}`,{
cause})});if(!entry.isDirectory()){const bytes=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(cause=>{
throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.Z("input",`Cannot read "${path}" in ${option}. Check its permissions.`,{
cause})});const text=(0,_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__.b6)(bytes);
return[{path,text:text&&clean(text)}]}const names=(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(path)).filter(name=>!name.startsWith(".")).sort();
const files=await Promise.all(names.map(name=>openOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path,name),option)));
return names.length===0?[{path,text:void 0}]:files.flat()}function clean(text){return text.replace(/\r\n?/g,"\n")}}),82095:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AL:()=>selectFiles,B4:()=>OMISSIONS,Cj:()=>isOutOfScope});
var _change_attributes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(85125);
var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(67892);
var _change_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(47913);var _change_addition_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55816);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(48791);var _key_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(53604);
const OMISSIONS={excluded:{reason:"excluded",effect:"none"},notIncluded:{reason:"not included",effect:"none"},lockFile:{
reason:"lock file",effect:"none"},media:{reason:"image or font",effect:"none"},generated:{reason:"generated",effect:"concern"},vendored:{
reason:"vendored",effect:"concern"},binary:{reason:"binary",effect:"concern"},submodule:{reason:"submodule",effect:"concern"},keyFile:{
reason:"key file, withheld from the model",effect:"concern"},deletedMinified:{reason:"deleted minified code",effect:"concern"},minified:{
reason:"Minified code cannot be reviewed. Add it to `exclude`, or mark it `linguist-generated` on the base branch.",effect:"incomplete"}};
function isOutOfScope({omission}){return omission===OMISSIONS.excluded||omission===OMISSIONS.notIncluded}const LONGEST_READABLE_LINE=1e5;
const LONGEST_HANDWRITTEN_LINE=2e3;function isOverlong(line){return line.length>LONGEST_READABLE_LINE}function withLinesClipped(selected){
const{file,omission}=selected;const overlong=omission?[]:file.hunks.flatMap(hunk=>hunk.lines.filter(isOverlong));
if(overlong.length===0)return selected;const shorten=line=>isOverlong(line)?`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.$Q)(line,200)} [${line.length} characters]`:line;
const hunks=file.hunks.map(hunk=>({...hunk,lines:hunk.lines.map(shorten)}));return{file:{...file,hunks},omission,clipped:overlong.some(line=>!line.startsWith(" "))}}function isMinified({
path,hunks}){const lines=hunks.flatMap(hunk=>hunk.lines);const holdsData=/\.(svg|ipynb)$/i.test(path);
if(!holdsData&&lines.some(line=>line.startsWith("+")&&isOverlong(line)))return true;
if(/[.-]min\.([cm]?js|css)$|\.([cm]?js|css)\.map$/.test(path))return lines.length>0;
const isPacked=line=>line.length>LONGEST_HANDWRITTEN_LINE&&line.split(/[;{}]/).length>line.length/200;
return/\.([cm]?js|css)$/.test(path)&&lines.some(line=>line.startsWith("+")&&isPacked(line))}function omissionByContent(file){
if(file.kind==="binary"||file.kind==="media"||file.kind==="submodule")return OMISSIONS[file.kind];
if(!isMinified(file))return void 0;return file.status==="deleted"?OMISSIONS.deletedMinified:OMISSIONS.minified}async function selectFiles(change,options){
const isExcluded=(0,_change_globs_js__WEBPACK_IMPORTED_MODULE_2__.j)(options.exclude);
const isIncluded=options.include.length>0?(0,_change_globs_js__WEBPACK_IMPORTED_MODULE_2__.j)(options.include):()=>true;
const markOf=await(0,_change_attributes_js__WEBPACK_IMPORTED_MODULE_0__.p)(change.trusted,change.files.flatMap(file=>[file.path,file.oldPath]));
function omissionByPath(path,kind){if(isExcluded(path))return OMISSIONS.excluded;
if(!isIncluded(path))return OMISSIONS.notIncluded;if((0,_key_files_js__WEBPACK_IMPORTED_MODULE_4__.c)(path))return OMISSIONS.keyFile;
if((0,_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__.ue)(path)&&kind==="text")return OMISSIONS.lockFile;
const mark=markOf(path);return mark&&OMISSIONS[mark]}async function select(file){const now=omissionByPath(file.path,file.kind);
if(file.status!=="renamed")return{file,omission:now??omissionByContent(file)};const before=omissionByPath(file.oldPath,file.kind);
if(now&&before)return{file,omission:now};if((0,_key_files_js__WEBPACK_IMPORTED_MODULE_4__.c)(file.path)||(0,_key_files_js__WEBPACK_IMPORTED_MODULE_4__.c)(file.oldPath))return{
file,omission:OMISSIONS.keyFile};const restated=before&&file.kind==="text"?await(0,_change_addition_js__WEBPACK_IMPORTED_MODULE_5__.F)(file,change.head):file;
return{file:restated,omission:omissionByContent(restated)}}return(await Promise.all(change.files.map(select))).map(withLinesClipped)}}),8008:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{X:()=>readConfig,s:()=>readSettings});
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
return{options:defaults,notes:[`This change repairs \`${repaired}\`, so it was reviewed with the defaults.`]}}}),65487:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Q:()=>parseTemplate,o:()=>fillTemplate});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48791);
const PLACEHOLDERS=["DIFF","RULES","CONTEXT","FILE_LIST","PR_TITLE","PR_BODY","PR_AUTHOR"];
const PLACEHOLDER=/(?<!\$)\{\{ *([\w-]+) *\}\}/g;function namesIn(template){return[...template.matchAll(PLACEHOLDER)].map(([,name=""])=>name.toUpperCase())}function parseTemplate(text,
path){const names=namesIn(text);const unknown=names.find(name=>!PLACEHOLDERS.some(known=>known===name));
if(unknown){const hint=(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.au)(unknown,PLACEHOLDERS)||` Use ${PLACEHOLDERS.join(", ")}.`;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`The prompt ${path} has an unknown placeholder {{${unknown}}}.${hint}`)}const missing=["RULES","DIFF"].filter(name=>!names.includes(name));
return[text.replaceAll("\r\n","\n").trim(),...missing.map(name=>`{{${name}}}`)].join("\n\n")}function fillTemplate(template,values){
return template.replace(PLACEHOLDER,(_match,name)=>values[name.toUpperCase()])}}),48630:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>pLimit});;class Node{value;next;
constructor(value){this.value=value}}class Queue{#head;#tail;#size;constructor(){this.clear()}enqueue(value){const node=new Node(value);
if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){const current=this.#head;
if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.value}peek(){
if(!this.#head){return}return this.#head.value}clear(){this.#head=void 0;this.#tail=void 0;
this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;
while(current){yield current.value;current=current.next}}*drain(){while(this.#head){yield this.dequeue()}}};
function pLimit(concurrency){let rejectOnClear=false;if(typeof concurrency==="object"){({concurrency,rejectOnClear=false}=concurrency)}validateConcurrency(concurrency);
if(typeof rejectOnClear!=="boolean"){throw new TypeError("Expected `rejectOnClear` to be a boolean")}const queue=new Queue;
let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.size>0){activeCount++;
queue.dequeue().run()}};const next=()=>{activeCount--;resumeNext()};const run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(...arguments_))();
resolve(result);try{await result}catch{}next()};const enqueue=(function_,resolve,reject,arguments_)=>{const queueItem={reject};
new Promise(internalResolve=>{queueItem.run=internalResolve;queue.enqueue(queueItem)}).then(run.bind(void 0,function_,resolve,arguments_));
if(activeCount<concurrency){resumeNext()}};const generator=(function_,...arguments_)=>new Promise((resolve,reject)=>{enqueue(function_,resolve,reject,arguments_)});
Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{value(){
if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.abort().reason;
while(queue.size>0){queue.dequeue().reject(abortError)}}},concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency);
concurrency=newConcurrency;queueMicrotask(()=>{while(activeCount<concurrency&&queue.size>0){resumeNext()}})}},map:{async value(iterable,function_){
const promises=[];try{Array.from(iterable,(value,index)=>{const promise=generator(function_,value,index);
promises.push(promise);return promise})}catch(error){for(const promise of promises){promise.catch(()=>{})}throw error}return Promise.all(promises)}}});
return generator}function limitFunction(function_,options){const limit=pLimit(options);
const limitedFunction=(...arguments_)=>limit(()=>function_(...arguments_));Object.defineProperty(limitedFunction,"clearQueue",{
value:limit.clearQueue});return limitedFunction}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&concurrency>0)){
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}})};

