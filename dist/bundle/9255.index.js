export const id=9255;export const ids=[9255];export const modules={99255:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{diffArrays:()=>diffArrays});var base=__webpack_require__(94027);
;class ArrayDiff extends base.A{tokenize(value){return value.slice()}join(value){return value}removeEmpty(value){return value}}const arrayDiff=new ArrayDiff;
function diffArrays(oldArr,newArr,options){return arrayDiff.diff(oldArr,newArr,options)};
})};
