export const id=1477;export const ids=[1477,7680];export const modules={81477:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{describeTests:()=>describeTests,parseJunit:()=>parseJunit});
var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71033);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(40666);
var _report_file_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(27934);var _xml_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(7680);
const SUITES=["testsuites","testsuite"];const MOST_CLAIMS=20;function parseJunit(xml){const failures=[];
const skipped=new Set;const explained=new Set;let cases=0;function fail(test,message){failures.push({name:nameOf(test),message});
for(let each=test;each&&!explained.has(each);each=each.parent)explained.add(each)}(0,_xml_js__WEBPACK_IMPORTED_MODULE_5__.walkXml)(xml,SUITES,element=>{
const{name,attributes,parent}=element;if(name==="testcase")cases++;if(name==="skipped"&&parent?.name==="testcase")skipped.add(parent);
if((name==="failure"||name==="error")&&parent)fail(parent,messageIn(element));const counted=Number(attributes.failures)>0||Number(attributes.errors)>0;
if(SUITES.includes(name)&&counted&&!explained.has(element)){fail(element,"The report counts a failure in this suite without naming a test.")}});
if(cases===0&&failures.length===0)throw new Error("it holds no tests");return{ran:cases-skipped.size,skipped:skipped.size,failures}}function nameOf({
attributes}){const name=(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_3__.TN)(attributes.name??"")||"unnamed";
const group=(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_3__.TN)(attributes.classname??"");
return group===""||name.startsWith(group)?name:`${group} \u203A ${name}`}function messageIn({attributes,text}){const headline=attributes.message?.trim()??"";
const whole=text.trim().startsWith(headline)?text:`${headline}

${text.trim()}`;
const ownFrames=whole.split("\n").filter(line=>!/^\s+at /.test(line)||!/node_modules|node:/.test(line));
return(0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(ownFrames.join("\n")).trim()}function describeTests(results){
const failures=results.flatMap(each=>each.failures);const messages=new Map(failures.map(({name,message})=>[name,message]));
const names=[...messages.keys()].sort();const claims=names.slice(0,MOST_CLAIMS).map(name=>failedTest(name,`Test failed: ${name}`,messages.get(name)||"The report gives no message."));
const rest=names.slice(MOST_CLAIMS);if(rest.length>0){const title=`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.LS)(rest.length,"more test")} failed`;
claims.push(failedTest(`${title} (${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.b)(rest.join("\n"))})`,title,(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.XT)(rest,
10)))}const ran=results.reduce((sum,each)=>sum+each.ran,0);const skipped=results.reduce((sum,each)=>sum+each.skipped,0);
return{claims,notes:[`Tests: ${ran} ran, ${failures.length} failed, ${skipped} skipped.`]}}function failedTest(quote,title,detail){
return{check:"test-report",file:"",quote,severity:"high",category:"testing",title:(0,_report_file_js__WEBPACK_IMPORTED_MODULE_4__.K)(title,160),detail:(0,_report_file_js__WEBPACK_IMPORTED_MODULE_4__.K)(detail,
1500)}}}),7680:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
walkXml:()=>walkXml});var sax__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53308);
function walkXml(xml,roots,visit){const parser=sax__WEBPACK_IMPORTED_MODULE_0__.parser(true);
let open;let root;parser.onerror=error=>{throw new Error(`it is not whole, well-formed XML (${error.message.split("\n")[0]??""} at line ${parser.line+1})`)};
parser.onopentag=({name,attributes})=>{root??=name;open={name,attributes,text:"",parent:open}};
parser.ontext=parser.oncdata=text=>{if(open)open.text+=text};parser.onclosetag=()=>{if(open)visit(open);
open=open?.parent};parser.write(xml).close();if(!roots.includes(root??""))throw new Error(`it has no <${roots.join("> or <")}> at its root`)}})};

