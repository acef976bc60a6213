export const id=7680;export const ids=[7680];export const modules={7680:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{walkXml:()=>walkXml});var sax__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53308);
function walkXml(xml,roots,visit){const parser=sax__WEBPACK_IMPORTED_MODULE_0__.parser(true);
let open;let root;parser.onerror=error=>{throw new Error(`it is not whole, well-formed XML (${error.message.split("\n")[0]??""} at line ${parser.line+1})`)};
parser.onopentag=({name,attributes})=>{root??=name;open={name,attributes,text:"",parent:open}};
parser.ontext=parser.oncdata=text=>{if(open)open.text+=text};parser.onclosetag=()=>{if(open)visit(open);
open=open?.parent};parser.write(xml).close();if(!roots.includes(root??""))throw new Error(`it has no <${roots.join("> or <")}> at its root`)}})};

