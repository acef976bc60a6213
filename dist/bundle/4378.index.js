export const id=4378;export const ids=[4378];export const modules={21433:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.RawSha256=void 0;
var constants_1=__webpack_require__(31517);var RawSha256=(function(){function RawSha2562(){this.state=Int32Array.from(constants_1.INIT);
this.temp=new Int32Array(64);this.buffer=new Uint8Array(64);this.bufferLength=0;
this.bytesHashed=0;this.finished=false}RawSha2562.prototype.update=function(data){if(this.finished){throw new Error("Attempted to update an already finished hash.")}var position=0;
var byteLength=data.byteLength;this.bytesHashed+=byteLength;if(this.bytesHashed*8>constants_1.MAX_HASHABLE_LENGTH){throw new Error("Cannot hash more than 2^53 - 1 bits")}while(byteLength>0){
this.buffer[this.bufferLength++]=data[position++];byteLength--;if(this.bufferLength===constants_1.BLOCK_SIZE){this.hashBuffer();
this.bufferLength=0}}};RawSha2562.prototype.digest=function(){if(!this.finished){var bitsHashed=this.bytesHashed*8;
var bufferView=new DataView(this.buffer.buffer,this.buffer.byteOffset,this.buffer.byteLength);
var undecoratedLength=this.bufferLength;bufferView.setUint8(this.bufferLength++,128);
if(undecoratedLength%constants_1.BLOCK_SIZE>=constants_1.BLOCK_SIZE-8){for(var i=this.bufferLength;
i<constants_1.BLOCK_SIZE;i++){bufferView.setUint8(i,0)}this.hashBuffer();this.bufferLength=0}for(var i=this.bufferLength;
i<constants_1.BLOCK_SIZE-8;i++){bufferView.setUint8(i,0)}bufferView.setUint32(constants_1.BLOCK_SIZE-8,Math.floor(bitsHashed/4294967296),true);
bufferView.setUint32(constants_1.BLOCK_SIZE-4,bitsHashed);this.hashBuffer();this.finished=true}var out=new Uint8Array(constants_1.DIGEST_LENGTH);
for(var i=0;i<8;i++){out[i*4]=this.state[i]>>>24&255;out[i*4+1]=this.state[i]>>>16&255;
out[i*4+2]=this.state[i]>>>8&255;out[i*4+3]=this.state[i]>>>0&255}return out};RawSha2562.prototype.hashBuffer=function(){
var _a=this,buffer=_a.buffer,state=_a.state;var state0=state[0],state1=state[1],state2=state[2],state3=state[3],state4=state[4],state5=state[5],state6=state[6],
state7=state[7];for(var i=0;i<constants_1.BLOCK_SIZE;i++){if(i<16){this.temp[i]=(buffer[i*4]&255)<<24|(buffer[i*4+1]&255)<<16|(buffer[i*4+2]&255)<<8|buffer[i*4+3]&255}else{
var u=this.temp[i-2];var t1_1=(u>>>17|u<<15)^(u>>>19|u<<13)^u>>>10;u=this.temp[i-15];
var t2_1=(u>>>7|u<<25)^(u>>>18|u<<14)^u>>>3;this.temp[i]=(t1_1+this.temp[i-7]|0)+(t2_1+this.temp[i-16]|0)}var t1=(((state4>>>6|state4<<26)^(state4>>>11|state4<<21)^(state4>>>25|state4<<7))+(state4&state5^~state4&state6)|0)+(state7+(constants_1.KEY[i]+this.temp[i]|0)|0)|0;
var t2=((state0>>>2|state0<<30)^(state0>>>13|state0<<19)^(state0>>>22|state0<<10))+(state0&state1^state0&state2^state1&state2)|0;
state7=state6;state6=state5;state5=state4;state4=state3+t1|0;state3=state2;state2=state1;
state1=state0;state0=t1+t2|0}state[0]+=state0;state[1]+=state1;state[2]+=state2;
state[3]+=state3;state[4]+=state4;state[5]+=state5;state[6]+=state6;state[7]+=state7};
return RawSha2562})();exports.RawSha256=RawSha256}),31517:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{
value:true});exports.MAX_HASHABLE_LENGTH=exports.INIT=exports.KEY=exports.DIGEST_LENGTH=exports.BLOCK_SIZE=void 0;
exports.BLOCK_SIZE=64;exports.DIGEST_LENGTH=32;exports.KEY=new Uint32Array([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,
3624381080,310598401,607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,
1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,
2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,958139571,1322822218,
1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]);
exports.INIT=[1779033703,3144134277,1013904242,2773480762,1359893119,2600822924,528734635,1541459225];
exports.MAX_HASHABLE_LENGTH=Math.pow(2,53)-1}),9352:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{
value:true});var tslib_1=__webpack_require__(94176);tslib_1.__exportStar(__webpack_require__(39454),exports)}),39454:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Sha256=void 0;var tslib_1=__webpack_require__(94176);
var constants_1=__webpack_require__(31517);var RawSha256_1=__webpack_require__(21433);
var util_1=__webpack_require__(15103);var Sha256=(function(){function Sha2562(secret){this.secret=secret;
this.hash=new RawSha256_1.RawSha256;this.reset()}Sha2562.prototype.update=function(toHash){if((0,util_1.isEmptyData)(toHash)||this.error){
return}try{this.hash.update((0,util_1.convertToBuffer)(toHash))}catch(e){this.error=e}};
Sha2562.prototype.digestSync=function(){if(this.error){throw this.error}if(this.outer){if(!this.outer.finished){this.outer.update(this.hash.digest())}return this.outer.digest()}return this.hash.digest()};
Sha2562.prototype.digest=function(){return tslib_1.__awaiter(this,void 0,void 0,function(){return tslib_1.__generator(this,function(_a){
return[2,this.digestSync()]})})};Sha2562.prototype.reset=function(){this.hash=new RawSha256_1.RawSha256;
if(this.secret){this.outer=new RawSha256_1.RawSha256;var inner=bufferFromSecret(this.secret);
var outer=new Uint8Array(constants_1.BLOCK_SIZE);outer.set(inner);for(var i=0;i<constants_1.BLOCK_SIZE;
i++){inner[i]^=54;outer[i]^=92}this.hash.update(inner);this.outer.update(outer);
for(var i=0;i<inner.byteLength;i++){inner[i]=0}}};return Sha2562})();exports.Sha256=Sha256;
function bufferFromSecret(secret){var input=(0,util_1.convertToBuffer)(secret);if(input.byteLength>constants_1.BLOCK_SIZE){
var bufferHash=new RawSha256_1.RawSha256;bufferHash.update(input);input=bufferHash.digest()}var buffer=new Uint8Array(constants_1.BLOCK_SIZE);
buffer.set(input);return buffer}}),84919:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{
value:true});exports.convertToBuffer=void 0;var util_utf8_1=__webpack_require__(76005);
var fromUtf8=typeof Buffer!=="undefined"&&Buffer.from?function(input){return Buffer.from(input,"utf8")}:util_utf8_1.fromUtf8;
function convertToBuffer(data){if(data instanceof Uint8Array)return data;if(typeof data==="string"){return fromUtf8(data)}if(ArrayBuffer.isView(data)){
return new Uint8Array(data.buffer,data.byteOffset,data.byteLength/Uint8Array.BYTES_PER_ELEMENT)}return new Uint8Array(data)}exports.convertToBuffer=convertToBuffer}),
15103:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});
exports.uint32ArrayFrom=exports.numToUint8=exports.isEmptyData=exports.convertToBuffer=void 0;
var convertToBuffer_1=__webpack_require__(84919);Object.defineProperty(exports,"convertToBuffer",{enumerable:true,get:function(){
return convertToBuffer_1.convertToBuffer}});var isEmptyData_1=__webpack_require__(27118);
Object.defineProperty(exports,"isEmptyData",{enumerable:true,get:function(){return isEmptyData_1.isEmptyData}});
var numToUint8_1=__webpack_require__(7080);Object.defineProperty(exports,"numToUint8",{enumerable:true,get:function(){return numToUint8_1.numToUint8}});
var uint32ArrayFrom_1=__webpack_require__(62133);Object.defineProperty(exports,"uint32ArrayFrom",{enumerable:true,get:function(){
return uint32ArrayFrom_1.uint32ArrayFrom}})}),27118:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{
value:true});exports.isEmptyData=void 0;function isEmptyData(data){if(typeof data==="string"){return data.length===0}return data.byteLength===0}exports.isEmptyData=isEmptyData}),
7080:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:true});
exports.numToUint8=void 0;function numToUint8(num){return new Uint8Array([(num&4278190080)>>24,(num&16711680)>>16,(num&65280)>>8,num&255])}exports.numToUint8=numToUint8}),
62133:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:true});
exports.uint32ArrayFrom=void 0;function uint32ArrayFrom(a_lookUpTable){if(!Uint32Array.from){var return_array=new Uint32Array(a_lookUpTable.length);
var a_index=0;while(a_index<a_lookUpTable.length){return_array[a_index]=a_lookUpTable[a_index];
a_index+=1}return return_array}return Uint32Array.from(a_lookUpTable)}exports.uint32ArrayFrom=uint32ArrayFrom}),45650:((__unused_webpack_module,exports,__webpack_require__)=>{
var __webpack_unused_export__;const{awsEndpointFunctions,emitWarningIfUnsupportedVersion:emitWarningIfUnsupportedVersion$1,createDefaultUserAgentProvider,NODE_APP_ID_CONFIG_OPTIONS,
getAwsRegionExtensionConfiguration,resolveAwsRegionExtensionConfiguration,resolveUserAgentConfig,resolveHostHeaderConfig,getUserAgentPlugin,getHostHeaderPlugin,
getLoggerPlugin,getRecursionDetectionPlugin}=__webpack_require__(19300);const{resolveEventStreamConfig,getEventStreamPlugin}=__webpack_require__(38074);
const{resolveWebSocketConfig,getWebSocketPlugin}=__webpack_require__(3955);const{memoizeIdentityProvider,isIdentityExpired,doesIdentityRequireRefresh,HttpBearerAuthSigner,
getHttpAuthSchemeEndpointRuleSetPlugin,DefaultIdentityProviderConfig,getHttpSigningPlugin,createPaginator}=__webpack_require__(75086);
const{normalizeProvider,getSmithyContext,ServiceException,NoOpLogger,emitWarningIfUnsupportedVersion,loadConfigsForDefaultMode,getDefaultExtensionConfiguration,
resolveDefaultRuntimeConfig,Client,makeBuilder,createAggregatedClient}=__webpack_require__(4614);
const{Command:$Command}=__webpack_require__(4614);__webpack_unused_export__=$Command;
__webpack_unused_export__=Client;const{resolveDefaultsModeConfig,loadConfig,NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,NODE_REGION_CONFIG_OPTIONS,
NODE_REGION_CONFIG_FILE_OPTIONS,resolveRegionConfig}=__webpack_require__(27567);
const{BinaryDecisionDiagram,EndpointCache,decideEndpoint,customEndpointFunctions,resolveEndpointConfig,getEndpointPlugin}=__webpack_require__(84561);
const{eventStreamSerdeProvider,resolveEventStreamSerdeConfig}=__webpack_require__(32007);
const{parseUrl,getHttpHandlerExtensionConfiguration,resolveHttpHandlerRuntimeConfig,getContentLengthPlugin}=__webpack_require__(89922);
const{DEFAULT_RETRY_MODE,NODE_RETRY_MODE_CONFIG_OPTIONS,NODE_MAX_ATTEMPT_CONFIG_OPTIONS,resolveRetryConfig,getRetryPlugin}=__webpack_require__(49285);
const{TypeRegistry,getSchemaSerdePlugin}=__webpack_require__(15982);const{resolveAwsSdkSigV4Config,AwsSdkSigV4Signer,NODE_AUTH_SCHEME_PREFERENCE_OPTIONS}=__webpack_require__(28039);
const{defaultProvider}=__webpack_require__(97777);const{eventStreamPayloadHandlerProvider}=__webpack_require__(16873);
const{fromEnvSigningName,nodeProvider}=__webpack_require__(13205);const{toUtf8,fromUtf8,toBase64,fromBase64,calculateBodyLength}=__webpack_require__(42882);
const{streamCollector,NodeHttp2Handler}=__webpack_require__(18771);const{AwsRestJsonProtocol}=__webpack_require__(23628);
const{Sha256}=__webpack_require__(19362);const defaultBedrockRuntimeHttpAuthSchemeParametersProvider=async(config,context2,input)=>{
return{operation:getSmithyContext(context2).operation,region:await normalizeProvider(config.region)()||(()=>{throw new Error("expected `region` to be configured for `aws.auth#sigv4`")})()}};
function createAwsAuthSigv4HttpAuthOption(authParameters){return{schemeId:"aws.auth#sigv4",signingProperties:{name:"bedrock",region:authParameters.region},propertiesExtractor:(config,
context2)=>({signingProperties:{config,context:context2}})}}function createSmithyApiHttpBearerAuthHttpAuthOption(authParameters){
return{schemeId:"smithy.api#httpBearerAuth",propertiesExtractor:({profile,filepath,configFilepath,ignoreCache},context2)=>({
identityProperties:{profile,filepath,configFilepath,ignoreCache}})}}const defaultBedrockRuntimeHttpAuthSchemeProvider=authParameters=>{
const options=[];switch(authParameters.operation){default:{options.push(createAwsAuthSigv4HttpAuthOption(authParameters));
options.push(createSmithyApiHttpBearerAuthHttpAuthOption())}}return options};const resolveHttpAuthSchemeConfig=config=>{
const token=memoizeIdentityProvider(config.token,isIdentityExpired,doesIdentityRequireRefresh);
const config_0=resolveAwsSdkSigV4Config(config);return Object.assign(config_0,{authSchemePreference:normalizeProvider(config.authSchemePreference??[]),token})};
const resolveClientEndpointParameters=options=>{return Object.assign(options,{useDualstackEndpoint:options.useDualstackEndpoint??false,useFipsEndpoint:options.useFipsEndpoint??false,
defaultSigningName:"bedrock"})};const commonParams={UseFIPS:{type:"builtInParams",name:"useFipsEndpoint"},Endpoint:{type:"builtInParams",name:"endpoint"},Region:{
type:"builtInParams",name:"region"},UseDualStack:{type:"builtInParams",name:"useDualstackEndpoint"}};
var version="3.1198.0";var packageInfo={version};const k="ref";const a=-1,b=true,c="isSet",d="PartitionResult",e="booleanEquals",f="getAttr",g={
[k]:"Endpoint"},h={[k]:d},i={},j=[{[k]:"Region"}];const _data={conditions:[[c,[g]],[c,j],["aws.partition",j,d],[e,[{[k]:"UseFIPS"},b]],[e,[{
[k]:"UseDualStack"},b]],[e,[{fn:f,argv:[h,"supportsDualStack"]},b]],[e,[{fn:f,argv:[h,"supportsFIPS"]},b]]],results:[[a],[a,"Invalid Configuration: FIPS and custom endpoint are not supported"],
[a,"Invalid Configuration: Dualstack and custom endpoint are not supported"],[g,i],["https://bedrock-runtime-fips.{Region}.{PartitionResult#dualStackDnsSuffix}",
i],[a,"FIPS and DualStack are enabled, but this partition does not support one or both"],["https://bedrock-runtime-fips.{Region}.{PartitionResult#dnsSuffix}",i],
[a,"FIPS is enabled but this partition does not support FIPS"],["https://bedrock-runtime.{Region}.{PartitionResult#dualStackDnsSuffix}",i],[a,"DualStack is enabled but this partition does not support DualStack"],
["https://bedrock-runtime.{Region}.{PartitionResult#dnsSuffix}",i],[a,"Invalid Configuration: Missing Region"]]};
const root=2;const r=1e8;const nodes=new Int32Array([-1,1,-1,0,12,3,1,4,r+11,2,5,r+11,3,8,6,4,7,r+10,5,r+8,r+9,4,10,9,6,r+6,r+7,5,11,r+5,6,r+4,r+5,3,r+1,13,4,r+2,
r+3]);const bdd=BinaryDecisionDiagram.from(nodes,root,_data.conditions,_data.results);
const cache=new EndpointCache({size:50,params:["Endpoint","Region","UseDualStack","UseFIPS"]});
const defaultEndpointResolver=(endpointParams,context2={})=>{return cache.get(endpointParams,()=>decideEndpoint(bdd,{endpointParams,logger:context2.logger}))};
customEndpointFunctions.aws=awsEndpointFunctions;class BedrockRuntimeServiceException extends ServiceException{static shapeId="smithy.ts.sdk.synthetic.com.amazonaws.bedrockruntime#BedrockRuntimeServiceException";
constructor(options){super(options);Object.setPrototypeOf(this,BedrockRuntimeServiceException.prototype)}}class AccessDeniedException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#AccessDeniedException";name="AccessDeniedException";
$fault="client";constructor(opts){super({name:"AccessDeniedException",$fault:"client",...opts});
Object.setPrototypeOf(this,AccessDeniedException.prototype)}}class InternalServerException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#InternalServerException";name="InternalServerException";
$fault="server";constructor(opts){super({name:"InternalServerException",$fault:"server",...opts});
Object.setPrototypeOf(this,InternalServerException.prototype)}}class ThrottlingException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ThrottlingException";name="ThrottlingException";
$fault="client";constructor(opts){super({name:"ThrottlingException",$fault:"client",...opts});
Object.setPrototypeOf(this,ThrottlingException.prototype)}}class ValidationException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ValidationException";name="ValidationException";
$fault="client";constructor(opts){super({name:"ValidationException",$fault:"client",...opts});
Object.setPrototypeOf(this,ValidationException.prototype)}}class ConflictException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ConflictException";name="ConflictException";
$fault="client";constructor(opts){super({name:"ConflictException",$fault:"client",...opts});
Object.setPrototypeOf(this,ConflictException.prototype)}}class ResourceNotFoundException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ResourceNotFoundException";name="ResourceNotFoundException";
$fault="client";constructor(opts){super({name:"ResourceNotFoundException",$fault:"client",...opts});
Object.setPrototypeOf(this,ResourceNotFoundException.prototype)}}class ServiceQuotaExceededException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ServiceQuotaExceededException";name="ServiceQuotaExceededException";
$fault="client";constructor(opts){super({name:"ServiceQuotaExceededException",$fault:"client",...opts});
Object.setPrototypeOf(this,ServiceQuotaExceededException.prototype)}}class ServiceUnavailableException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ServiceUnavailableException";name="ServiceUnavailableException";
$fault="server";constructor(opts){super({name:"ServiceUnavailableException",$fault:"server",...opts});
Object.setPrototypeOf(this,ServiceUnavailableException.prototype)}}class ModelErrorException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ModelErrorException";name="ModelErrorException";
$fault="client";originalStatusCode;resourceName;constructor(opts){super({name:"ModelErrorException",$fault:"client",...opts});
Object.setPrototypeOf(this,ModelErrorException.prototype);this.originalStatusCode=opts.originalStatusCode;
this.resourceName=opts.resourceName}}class ModelNotReadyException extends BedrockRuntimeServiceException{static shapeId="com.amazonaws.bedrockruntime#ModelNotReadyException";
name="ModelNotReadyException";$fault="client";$retryable={};constructor(opts){super({name:"ModelNotReadyException",$fault:"client",...opts});
Object.setPrototypeOf(this,ModelNotReadyException.prototype)}}class ModelTimeoutException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ModelTimeoutException";name="ModelTimeoutException";
$fault="client";constructor(opts){super({name:"ModelTimeoutException",$fault:"client",...opts});
Object.setPrototypeOf(this,ModelTimeoutException.prototype)}}class ModelStreamErrorException extends BedrockRuntimeServiceException{
static shapeId="com.amazonaws.bedrockruntime#ModelStreamErrorException";name="ModelStreamErrorException";
$fault="client";originalStatusCode;originalMessage;constructor(opts){super({name:"ModelStreamErrorException",$fault:"client",...opts});
Object.setPrototypeOf(this,ModelStreamErrorException.prototype);this.originalStatusCode=opts.originalStatusCode;
this.originalMessage=opts.originalMessage}}const _A="Accept";const _AB="AudioBlock";
const _ADE="AccessDeniedException";const _AG="ApplyGuardrail";const _AGD="AppliedGuardrailDetails";
const _AGR="ApplyGuardrailRequest";const _AGRp="ApplyGuardrailResponse";const _AIM="AsyncInvokeMessage";
const _AIODC="AsyncInvokeOutputDataConfig";const _AIS="AsyncInvokeSummary";const _AISODC="AsyncInvokeS3OutputDataConfig";
const _AISs="AsyncInvokeSummaries";const _AS="AudioSource";const _ATC="AnyToolChoice";
const _ATCu="AutoToolChoice";const _B="Body";const _BIPP="BidirectionalInputPayloadPart";
const _BOPP="BidirectionalOutputPayloadPart";const _C="Citation";const _CB="ContentBlocks";
const _CBD="ContentBlockDelta";const _CBDE="ContentBlockDeltaEvent";const _CBS="ContentBlockStart";
const _CBSE="ContentBlockStartEvent";const _CBSEo="ContentBlockStopEvent";const _CBo="ContentBlock";
const _CC="CitationsConfig";const _CCB="CitationsContentBlock";const _CD="CacheDetail";
const _CDL="CacheDetailsList";const _CDi="CitationsDelta";const _CE="ConflictException";
const _CGC="CitationGeneratedContent";const _CGCL="CitationGeneratedContentList";
const _CL="CitationLocation";const _CM="ConverseMetrics";const _CO="ConverseOutput";
const _CPB="CachePointBlock";const _CR="ConverseRequest";const _CRo="ConverseResponse";
const _CS="ConverseStream";const _CSC="CitationSourceContent";const _CSCD="CitationSourceContentDelta";
const _CSCL="CitationSourceContentList";const _CSCLD="CitationSourceContentListDelta";
const _CSM="ConverseStreamMetrics";const _CSME="ConverseStreamMetadataEvent";const _CSO="ConverseStreamOutput";
const _CSR="ConverseStreamRequest";const _CSRo="ConverseStreamResponse";const _CST="ConverseStreamTrace";
const _CT="ConverseTrace";const _CTI="CountTokensInput";const _CTR="ConverseTokensRequest";
const _CTRo="CountTokensRequest";const _CTRou="CountTokensResponse";const _CT_="Content-Type";
const _CTo="CountTokens";const _Ci="Citations";const _Co="Converse";const _DB="DocumentBlock";
const _DCB="DocumentContentBlocks";const _DCBo="DocumentContentBlock";const _DCL="DocumentCharLocation";
const _DCLo="DocumentChunkLocation";const _DPL="DocumentPageLocation";const _DS="DocumentSource";
const _EB="ErrorBlock";const _GA="GuardrailAssessment";const _GAI="GetAsyncInvoke";
const _GAIR="GetAsyncInvokeRequest";const _GAIRe="GetAsyncInvokeResponse";const _GAL="GuardrailAssessmentList";
const _GALM="GuardrailAssessmentListMap";const _GAM="GuardrailAssessmentMap";const _GARDSL="GuardrailAutomatedReasoningDifferenceScenarioList";
const _GARF="GuardrailAutomatedReasoningFinding";const _GARFL="GuardrailAutomatedReasoningFindingList";
const _GARIF="GuardrailAutomatedReasoningImpossibleFinding";const _GARIFu="GuardrailAutomatedReasoningInvalidFinding";
const _GARITR="GuardrailAutomatedReasoningInputTextReference";const _GARITRL="GuardrailAutomatedReasoningInputTextReferenceList";
const _GARLW="GuardrailAutomatedReasoningLogicWarning";const _GARNTF="GuardrailAutomatedReasoningNoTranslationsFinding";
const _GARPA="GuardrailAutomatedReasoningPolicyAssessment";const _GARR="GuardrailAutomatedReasoningRule";
const _GARRL="GuardrailAutomatedReasoningRuleList";const _GARS="GuardrailAutomatedReasoningScenario";
const _GARSF="GuardrailAutomatedReasoningSatisfiableFinding";const _GARSL="GuardrailAutomatedReasoningStatementList";
const _GARSLC="GuardrailAutomatedReasoningStatementLogicContent";const _GARSNLC="GuardrailAutomatedReasoningStatementNaturalLanguageContent";
const _GARSu="GuardrailAutomatedReasoningStatement";const _GART="GuardrailAutomatedReasoningTranslation";
const _GARTAF="GuardrailAutomatedReasoningTranslationAmbiguousFinding";const _GARTCF="GuardrailAutomatedReasoningTooComplexFinding";
const _GARTL="GuardrailAutomatedReasoningTranslationList";const _GARTO="GuardrailAutomatedReasoningTranslationOption";
const _GARTOL="GuardrailAutomatedReasoningTranslationOptionList";const _GARVF="GuardrailAutomatedReasoningValidFinding";
const _GC="GuardrailConfiguration";const _GCB="GuardrailContentBlock";const _GCBL="GuardrailContentBlockList";
const _GCC="GuardrailChecksConfig";const _GCCB="GuardrailChecksContentBlock";const _GCCBL="GuardrailChecksContentBlockList";
const _GCCBu="GuardrailConverseContentBlock";const _GCCFC="GuardrailChecksContentFilterConfig";
const _GCCFCC="GuardrailChecksContentFilterCategoryConfig";const _GCCFCCL="GuardrailChecksContentFilterCategoryConfigList";
const _GCCFR="GuardrailChecksContentFilterResult";const _GCCFRE="GuardrailChecksContentFilterResultEntry";
const _GCCFRL="GuardrailChecksContentFilterResultList";const _GCCFU="GuardrailChecksContentFilterUsage";
const _GCF="GuardrailContentFilter";const _GCFL="GuardrailContentFilterList";const _GCGF="GuardrailContextualGroundingFilter";
const _GCGFu="GuardrailContextualGroundingFilters";const _GCGPA="GuardrailContextualGroundingPolicyAssessment";
const _GCIB="GuardrailConverseImageBlock";const _GCIS="GuardrailConverseImageSource";
const _GCM="GuardrailChecksMessage";const _GCML="GuardrailChecksMessageList";const _GCPA="GuardrailContentPolicyAssessment";
const _GCPAC="GuardrailChecksPromptAttackConfig";const _GCPACC="GuardrailChecksPromptAttackCategoryConfig";
const _GCPACCL="GuardrailChecksPromptAttackCategoryConfigList";const _GCPAR="GuardrailChecksPromptAttackResult";
const _GCPARE="GuardrailChecksPromptAttackResultEntry";const _GCPARL="GuardrailChecksPromptAttackResultList";
const _GCPAU="GuardrailChecksPromptAttackUsage";const _GCR="GuardrailChecksResults";
const _GCSIC="GuardrailChecksSensitiveInformationConfig";const _GCSIEC="GuardrailChecksSensitiveInformationEntityConfig";
const _GCSIECL="GuardrailChecksSensitiveInformationEntityConfigList";const _GCSIR="GuardrailChecksSensitiveInformationResult";
const _GCSIRE="GuardrailChecksSensitiveInformationResultEntry";const _GCSIRL="GuardrailChecksSensitiveInformationResultList";
const _GCSIU="GuardrailChecksSensitiveInformationUsage";const _GCTB="GuardrailConverseTextBlock";
const _GCTC="GuardrailChecksTextContent";const _GCUR="GuardrailChecksUsageResults";
const _GCW="GuardrailCustomWord";const _GCWL="GuardrailCustomWordList";const _GCu="GuardrailCoverage";
const _GIB="GuardrailImageBlock";const _GIC="GuardrailImageCoverage";const _GIM="GuardrailInvocationMetrics";
const _GIS="GuardrailImageSource";const _GMW="GuardrailManagedWord";const _GMWL="GuardrailManagedWordList";
const _GOC="GuardrailOutputContent";const _GOCL="GuardrailOutputContentList";const _GPEF="GuardrailPiiEntityFilter";
const _GPEFL="GuardrailPiiEntityFilterList";const _GRF="GuardrailRegexFilter";const _GRFL="GuardrailRegexFilterList";
const _GSC="GuardrailStreamConfiguration";const _GSIPA="GuardrailSensitiveInformationPolicyAssessment";
const _GT="GuardrailTopic";const _GTA="GuardrailTraceAssessment";const _GTB="GuardrailTextBlock";
const _GTCC="GuardrailTextCharactersCoverage";const _GTL="GuardrailTopicList";const _GTPA="GuardrailTopicPolicyAssessment";
const _GU="GuardrailUsage";const _GWPA="GuardrailWordPolicyAssessment";const _IB="ImageBlock";
const _IBD="ImageBlockDelta";const _IBS="ImageBlockStart";const _IC="InferenceConfiguration";
const _IGC="InvokeGuardrailChecks";const _IGCR="InvokeGuardrailChecksRequest";const _IGCRn="InvokeGuardrailChecksResponse";
const _IM="InvokeModel";const _IMR="InvokeModelRequest";const _IMRn="InvokeModelResponse";
const _IMTR="InvokeModelTokensRequest";const _IMWBS="InvokeModelWithBidirectionalStream";
const _IMWBSI="InvokeModelWithBidirectionalStreamInput";const _IMWBSO="InvokeModelWithBidirectionalStreamOutput";
const _IMWBSR="InvokeModelWithBidirectionalStreamRequest";const _IMWBSRn="InvokeModelWithBidirectionalStreamResponse";
const _IMWRS="InvokeModelWithResponseStream";const _IMWRSR="InvokeModelWithResponseStreamRequest";
const _IMWRSRn="InvokeModelWithResponseStreamResponse";const _IS="ImageSource";const _ISE="InternalServerException";
const _JSD="JsonSchemaDefinition";const _LAI="ListAsyncInvokes";const _LAIR="ListAsyncInvokesRequest";
const _LAIRi="ListAsyncInvokesResponse";const _M="Message";const _MEE="ModelErrorException";
const _MIP="ModelInputPayload";const _MNRE="ModelNotReadyException";const _MSE="MessageStartEvent";
const _MSEE="ModelStreamErrorException";const _MSEe="MessageStopEvent";const _MTE="ModelTimeoutException";
const _Me="Messages";const _OC="OutputConfig";const _OF="OutputFormat";const _OFS="OutputFormatStructure";
const _PB="PartBody";const _PC="PerformanceConfiguration";const _PP="PayloadPart";
const _PRT="PromptRouterTrace";const _PVM="PromptVariableMap";const _PVV="PromptVariableValues";
const _RCB="ReasoningContentBlock";const _RCBD="ReasoningContentBlockDelta";const _RM="RequestMetadata";
const _RMJ="RequestMetadataJson";const _RNFE="ResourceNotFoundException";const _RS="ResponseStream";
const _RTB="ReasoningTextBlock";const _SAI="StartAsyncInvoke";const _SAIR="StartAsyncInvokeRequest";
const _SAIRt="StartAsyncInvokeResponse";const _SCB="SystemContentBlocks";const _SCBy="SystemContentBlock";
const _SL="S3Location";const _SQEE="ServiceQuotaExceededException";const _SRB="SearchResultBlock";
const _SRCB="SearchResultContentBlock";const _SRCBe="SearchResultContentBlocks";
const _SRL="SearchResultLocation";const _ST="ServiceTier";const _STC="SpecificToolChoice";
const _STy="SystemTool";const _SUE="ServiceUnavailableException";const _T="Tag";
const _TAB="ToolAdditionBlock";const _TC="ToolConfiguration";const _TCo="ToolChoice";
const _TE="ThrottlingException";const _TIS="ToolInputSchema";const _TL="TagList";
const _TR="ToolReference";const _TRB="ToolRemovalBlock";const _TRBD="ToolResultBlocksDelta";
const _TRBDo="ToolResultBlockDelta";const _TRBS="ToolResultBlockStart";const _TRBo="ToolResultBlock";
const _TRCB="ToolResultContentBlocks";const _TRCBo="ToolResultContentBlock";const _TS="ToolSpecification";
const _TU="TokenUsage";const _TUB="ToolUseBlock";const _TUBD="ToolUseBlockDelta";
const _TUBS="ToolUseBlockStart";const _To="Tools";const _Too="Tool";const _VB="VideoBlock";
const _VE="ValidationException";const _VS="VideoSource";const _WL="WebLocation";
const _XABA="X-Amzn-Bedrock-Accept";const _XABCT="X-Amzn-Bedrock-Content-Type";const _XABG="X-Amzn-Bedrock-GuardrailIdentifier";
const _XABG_="X-Amzn-Bedrock-GuardrailVersion";const _XABP="X-Amzn-Bedrock-ProjectIdentifier";
const _XABPL="X-Amzn-Bedrock-PerformanceConfig-Latency";const _XABRM="X-Amzn-Bedrock-Request-Metadata";
const _XABST="X-Amzn-Bedrock-Service-Tier";const _XABT="X-Amzn-Bedrock-Trace";const _a="action";
const _aGD="appliedGuardrailDetails";const _aIS="asyncInvokeSummaries";const _aMRF="additionalModelRequestFields";
const _aMRFP="additionalModelResponseFieldPaths";const _aMRFd="additionalModelResponseFields";
const _aR="actionReason";const _aRP="automatedReasoningPolicy";const _aRPU="automatedReasoningPolicyUnits";
const _aRPu="automatedReasoningPolicies";const _ac="accept";const _an="any";const _as="assessments";
const _au="audio";const _aut="auto";const _b="bytes";const _bO="bucketOwner";const _bOe="beginOffset";
const _bo="body";const _c="client";const _cBD="contentBlockDelta";const _cBI="contentBlockIndex";
const _cBS="contentBlockStart";const _cBSo="contentBlockStop";const _cC="citationsContent";
const _cD="cacheDetails";const _cF="contentFilter";const _cFS="claimsFalseScenario";
const _cGP="contextualGroundingPolicy";const _cGPU="contextualGroundingPolicyUnits";
const _cI="contentIndex";const _cP="contentPolicy";const _cPIU="contentPolicyImageUnits";
const _cPU="contentPolicyUnits";const _cPa="cachePoint";const _cR="contradictingRules";
const _cRIT="cacheReadInputTokens";const _cRT="clientRequestToken";const _cS="confidenceScore";
const _cT="contentType";const _cTS="claimsTrueScenario";const _cW="customWords";
const _cWIT="cacheWriteInputTokens";const _ca="category";const _cat="categories";
const _ch="checks";const _chu="chunk";const _ci="citations";const _cit="citation";
const _cl="claims";const _co="content";const _con="context";const _conf="confidence";
const _conv="converse";const _d="delta";const _dC="documentChar";const _dCo="documentChunk";
const _dI="documentIndex";const _dP="documentPage";const _dS="differenceScenarios";
const _de="detected";const _des="description";const _do="domain";const _doc="document";
const _e="error";const _eO="endOffset";const _eT="endTime";const _ef="effort";const _en="enabled";
const _end="end";const _ent="entities";const _f="format";const _fM="failureMessage";
const _fS="filterStrength";const _fi="findings";const _fil="filters";const _g="guardrail";
const _gA="guardrailArn";const _gC="guardrailCoverage";const _gCu="guardrailConfig";
const _gCua="guardContent";const _gI="guardrailId";const _gIu="guardrailIdentifier";
const _gO="guardrailOrigin";const _gOu="guardrailOwnership";const _gPL="guardrailProcessingLatency";
const _gV="guardrailVersion";const _gu="guarded";const _h="http";const _hE="httpError";
const _hH="httpHeader";const _hQ="httpQuery";const _i="input";const _iA="invocationArn";
const _iAn="inputAssessment";const _iC="inferenceConfig";const _iM="invocationMetrics";
const _iMI="invokedModelId";const _iMn="invokeModel";const _iS="inputSchema";const _iSE="internalServerException";
const _iT="inputTokens";const _id="identifier";const _im="images";const _ima="image";
const _imp="impossible";const _in="invalid";const _j="json";const _jS="jsonSchema";
const _k="key";const _kKI="kmsKeyId";const _l="location";const _lM="latencyMs";const _lMT="lastModifiedTime";
const _lW="logicWarning";const _la="latency";const _lo="logic";const _m="message";
const _mA="modelArn";const _mI="modelId";const _mIe="messageIndex";const _mIo="modelInput";
const _mO="modelOutput";const _mR="maxResults";const _mS="messageStart";const _mSEE="modelStreamErrorException";
const _mSe="messageStop";const _mT="maxTokens";const _mTE="modelTimeoutException";
const _mWL="managedWordLists";const _ma="match";const _me="messages";const _met="metrics";
const _meta="metadata";const _n="name";const _nL="naturalLanguage";const _nT="nextToken";
const _nTo="noTranslations";const _o="outputs";const _oA="outputAssessments";const _oC="outputConfig";
const _oDC="outputDataConfig";const _oM="originalMessage";const _oS="outputScope";
const _oSC="originalStatusCode";const _oT="outputTokens";const _op="options";const _ou="output";
const _p="premises";const _pA="promptAttack";const _pC="performanceConfig";const _pCL="performanceConfigLatency";
const _pE="piiEntities";const _pI="projectIdentifier";const _pR="promptRouter";const _pV="promptVariables";
const _pVA="policyVersionArn";const _q="qualifiers";const _r="results";const _rC="reasoningContent";
const _rCe="redactedContent";const _rM="requestMetadata";const _rN="resourceName";
const _rT="reasoningText";const _re="regex";const _reg="regexes";const _ro="role";
const _s="smithy.ts.sdk.synthetic.com.amazonaws.bedrockruntime";const _sB="sortBy";
const _sC="sourceContent";const _sE="statusEquals";const _sI="sensitiveInformation";
const _sIP="sensitiveInformationPolicy";const _sIPFU="sensitiveInformationPolicyFreeUnits";
const _sIPU="sensitiveInformationPolicyUnits";const _sL="s3Location";const _sN="serverName";
const _sO="sortOrder";const _sODC="s3OutputDataConfig";const _sPM="streamProcessingMode";
const _sR="stopReason";const _sRI="searchResultIndex";const _sRL="searchResultLocation";
const _sRe="searchResult";const _sRu="supportingRules";const _sS="severityScore";
const _sSt="stopSequences";const _sT="submitTime";const _sTA="submitTimeAfter";const _sTB="submitTimeBefore";
const _sTe="serviceTier";const _sTy="systemTool";const _sU="s3Uri";const _sUE="serviceUnavailableException";
const _sa="satisfiable";const _sc="score";const _sch="schema";const _se="server";
const _si="signature";const _so="source";const _st="status";const _sta="start";const _stat="statements";
const _str="stream";const _stre="streaming";const _stri="strict";const _stru="structure";
const _sy="system";const _t="ttl";const _tA="toolAddition";const _tAr="translationAmbiguous";
const _tC="toolConfig";const _tCe="textCharacters";const _tCo="toolChoice";const _tCoo="tooComplex";
const _tE="throttlingException";const _tF="textFormat";const _tP="topicPolicy";const _tPU="topicPolicyUnits";
const _tPo="topP";const _tR="toolResult";const _tRo="toolRemoval";const _tS="toolSpec";
const _tT="totalTokens";const _tU="textUnits";const _tUI="toolUseId";const _tUo="toolUse";
const _ta="tags";const _te="text";const _tem="temperature";const _th="threshold";
const _ti="title";const _to="total";const _too="tool";const _tool="tools";const _top="topics";
const _tr="trace";const _tra="translation";const _tran="translations";const _tru="truncated";
const _ty="type";const _u="usage";const _uC="untranslatedClaims";const _uP="untranslatedPremises";
const _ur="uri";const _url="url";const _v="value";const _vE="validationException";
const _va="valid";const _vi="video";const _w="web";const _wP="wordPolicy";const _wPU="wordPolicyUnits";
const n0="com.amazonaws.bedrockruntime";const _s_registry=new TypeRegistry(_s);var BedrockRuntimeServiceException$=[-3,_s,"BedrockRuntimeServiceException",0,[],
[]];_s_registry.registerError(BedrockRuntimeServiceException$,BedrockRuntimeServiceException);
const n0_registry=new TypeRegistry(n0);var AccessDeniedException$=[-3,n0,_ADE,{[_e]:_c,[_hE]:403},[_m],[0]];
n0_registry.registerError(AccessDeniedException$,AccessDeniedException);var ConflictException$=[-3,n0,_CE,{[_e]:_c,[_hE]:400},[_m],[0]];
n0_registry.registerError(ConflictException$,ConflictException);var InternalServerException$=[-3,n0,_ISE,{[_e]:_se,[_hE]:500},[_m],[0]];
n0_registry.registerError(InternalServerException$,InternalServerException);var ModelErrorException$=[-3,n0,_MEE,{[_e]:_c,[_hE]:424},[_m,_oSC,_rN],[0,1,0]];
n0_registry.registerError(ModelErrorException$,ModelErrorException);var ModelNotReadyException$=[-3,n0,_MNRE,{[_e]:_c,[_hE]:429},[_m],[0]];
n0_registry.registerError(ModelNotReadyException$,ModelNotReadyException);var ModelStreamErrorException$=[-3,n0,_MSEE,{[_e]:_c,[_hE]:424},[_m,_oSC,_oM],[0,1,0]];
n0_registry.registerError(ModelStreamErrorException$,ModelStreamErrorException);
var ModelTimeoutException$=[-3,n0,_MTE,{[_e]:_c,[_hE]:408},[_m],[0]];n0_registry.registerError(ModelTimeoutException$,ModelTimeoutException);
var ResourceNotFoundException$=[-3,n0,_RNFE,{[_e]:_c,[_hE]:404},[_m],[0]];n0_registry.registerError(ResourceNotFoundException$,ResourceNotFoundException);
var ServiceQuotaExceededException$=[-3,n0,_SQEE,{[_e]:_c,[_hE]:400},[_m],[0]];n0_registry.registerError(ServiceQuotaExceededException$,ServiceQuotaExceededException);
var ServiceUnavailableException$=[-3,n0,_SUE,{[_e]:_se,[_hE]:503},[_m],[0]];n0_registry.registerError(ServiceUnavailableException$,ServiceUnavailableException);
var ThrottlingException$=[-3,n0,_TE,{[_e]:_c,[_hE]:429},[_m],[0]];n0_registry.registerError(ThrottlingException$,ThrottlingException);
var ValidationException$=[-3,n0,_VE,{[_e]:_c,[_hE]:400},[_m],[0]];n0_registry.registerError(ValidationException$,ValidationException);
const errorTypeRegistries=[_s_registry,n0_registry];var AsyncInvokeMessage=[0,n0,_AIM,8,0];
var Body=[0,n0,_B,8,21];var GuardrailAutomatedReasoningStatementLogicContent=[0,n0,_GARSLC,8,0];
var GuardrailAutomatedReasoningStatementNaturalLanguageContent=[0,n0,_GARSNLC,8,0];
var GuardrailChecksTextContent=[0,n0,_GCTC,8,0];var ModelInputPayload=[0,n0,_MIP,8,15];
var PartBody=[0,n0,_PB,8,21];var RequestMetadataJson=[0,n0,_RMJ,8,0];var AnyToolChoice$=[3,n0,_ATC,0,[],[]];
var AppliedGuardrailDetails$=[3,n0,_AGD,0,[_gI,_gV,_gA,_gO,_gOu],[0,0,0,64|0,0]];
var ApplyGuardrailRequest$=[3,n0,_AGR,0,[_gIu,_gV,_so,_co,_oS],[[0,1],[0,1],0,[()=>GuardrailContentBlockList,0],0],4];
var ApplyGuardrailResponse$=[3,n0,_AGRp,0,[_u,_a,_o,_as,_aR,_gC],[()=>GuardrailUsage$,0,()=>GuardrailOutputContentList,[()=>GuardrailAssessmentList,0],0,()=>GuardrailCoverage$],
4];var AsyncInvokeS3OutputDataConfig$=[3,n0,_AISODC,0,[_sU,_kKI,_bO],[0,0,0],1];
var AsyncInvokeSummary$=[3,n0,_AIS,0,[_iA,_mA,_sT,_oDC,_cRT,_st,_fM,_lMT,_eT],[0,0,5,()=>AsyncInvokeOutputDataConfig$,0,0,[()=>AsyncInvokeMessage,0],5,5],4];
var AudioBlock$=[3,n0,_AB,0,[_f,_so,_e],[0,[()=>AudioSource$,0],[()=>ErrorBlock$,0]],2];
var AutoToolChoice$=[3,n0,_ATCu,0,[],[]];var BidirectionalInputPayloadPart$=[3,n0,_BIPP,8,[_b],[[()=>PartBody,0]]];
var BidirectionalOutputPayloadPart$=[3,n0,_BOPP,8,[_b],[[()=>PartBody,0]]];var CacheDetail$=[3,n0,_CD,0,[_t,_iT],[0,1],2];
var CachePointBlock$=[3,n0,_CPB,0,[_ty,_t],[0,0],1];var Citation$=[3,n0,_C,0,[_ti,_so,_sC,_l],[0,0,()=>CitationSourceContentList,()=>CitationLocation$]];
var CitationsConfig$=[3,n0,_CC,0,[_en],[2],1];var CitationsContentBlock$=[3,n0,_CCB,0,[_co,_ci],[()=>CitationGeneratedContentList,()=>Citations]];
var CitationsDelta$=[3,n0,_CDi,0,[_ti,_so,_sC,_l],[0,0,()=>CitationSourceContentListDelta,()=>CitationLocation$]];
var CitationSourceContentDelta$=[3,n0,_CSCD,0,[_te],[0]];var ContentBlockDeltaEvent$=[3,n0,_CBDE,0,[_d,_cBI],[[()=>ContentBlockDelta$,0],1],2];
var ContentBlockStartEvent$=[3,n0,_CBSE,0,[_sta,_cBI],[()=>ContentBlockStart$,1],2];
var ContentBlockStopEvent$=[3,n0,_CBSEo,0,[_cBI],[1],1];var ConverseMetrics$=[3,n0,_CM,0,[_lM],[1],1];
var ConverseRequest$=[3,n0,_CR,0,[_mI,_me,_sy,_iC,_tC,_gCu,_pI,_aMRF,_pV,_aMRFP,_rM,_pC,_sTe,_oC],[[0,1],[()=>Messages,0],[()=>SystemContentBlocks,0],()=>InferenceConfiguration$,
()=>ToolConfiguration$,()=>GuardrailConfiguration$,0,15,[()=>PromptVariableMap,0],64|0,[()=>RequestMetadata,0],()=>PerformanceConfiguration$,()=>ServiceTier$,[()=>OutputConfig$,
0]],1];var ConverseResponse$=[3,n0,_CRo,0,[_ou,_sR,_u,_met,_aMRFd,_tr,_pC,_sTe],[[()=>ConverseOutput$,0],0,()=>TokenUsage$,()=>ConverseMetrics$,15,[()=>ConverseTrace$,
0],()=>PerformanceConfiguration$,()=>ServiceTier$],4];var ConverseStreamMetadataEvent$=[3,n0,_CSME,0,[_u,_met,_tr,_pC,_sTe],[()=>TokenUsage$,()=>ConverseStreamMetrics$,
[()=>ConverseStreamTrace$,0],()=>PerformanceConfiguration$,()=>ServiceTier$],2];
var ConverseStreamMetrics$=[3,n0,_CSM,0,[_lM],[1],1];var ConverseStreamRequest$=[3,n0,_CSR,0,[_mI,_me,_sy,_iC,_tC,_gCu,_pI,_aMRF,_pV,_aMRFP,_rM,_pC,_sTe,_oC],[[0,
1],[()=>Messages,0],[()=>SystemContentBlocks,0],()=>InferenceConfiguration$,()=>ToolConfiguration$,()=>GuardrailStreamConfiguration$,0,15,[()=>PromptVariableMap,
0],64|0,[()=>RequestMetadata,0],()=>PerformanceConfiguration$,()=>ServiceTier$,[()=>OutputConfig$,0]],1];
var ConverseStreamResponse$=[3,n0,_CSRo,0,[_str],[[()=>ConverseStreamOutput$,16]]];
var ConverseStreamTrace$=[3,n0,_CST,0,[_g,_pR],[[()=>GuardrailTraceAssessment$,0],()=>PromptRouterTrace$]];
var ConverseTokensRequest$=[3,n0,_CTR,0,[_me,_sy,_tC,_aMRF],[[()=>Messages,0],[()=>SystemContentBlocks,0],()=>ToolConfiguration$,15]];
var ConverseTrace$=[3,n0,_CT,0,[_g,_pR],[[()=>GuardrailTraceAssessment$,0],()=>PromptRouterTrace$]];
var CountTokensRequest$=[3,n0,_CTRo,0,[_mI,_i],[[0,1],[()=>CountTokensInput$,0]],2];
var CountTokensResponse$=[3,n0,_CTRou,0,[_iT],[1],1];var DocumentBlock$=[3,n0,_DB,0,[_n,_so,_f,_con,_ci],[0,()=>DocumentSource$,0,0,()=>CitationsConfig$],2];
var DocumentCharLocation$=[3,n0,_DCL,0,[_dI,_sta,_end],[1,1,1]];var DocumentChunkLocation$=[3,n0,_DCLo,0,[_dI,_sta,_end],[1,1,1]];
var DocumentPageLocation$=[3,n0,_DPL,0,[_dI,_sta,_end],[1,1,1]];var ErrorBlock$=[3,n0,_EB,8,[_m],[0]];
var GetAsyncInvokeRequest$=[3,n0,_GAIR,0,[_iA],[[0,1]],1];var GetAsyncInvokeResponse$=[3,n0,_GAIRe,0,[_iA,_mA,_st,_sT,_oDC,_cRT,_fM,_lMT,_eT],[0,0,0,5,()=>AsyncInvokeOutputDataConfig$,
0,[()=>AsyncInvokeMessage,0],5,5],5];var GuardrailAssessment$=[3,n0,_GA,0,[_tP,_cP,_wP,_sIP,_cGP,_aRP,_iM,_aGD],[()=>GuardrailTopicPolicyAssessment$,()=>GuardrailContentPolicyAssessment$,
()=>GuardrailWordPolicyAssessment$,()=>GuardrailSensitiveInformationPolicyAssessment$,()=>GuardrailContextualGroundingPolicyAssessment$,[()=>GuardrailAutomatedReasoningPolicyAssessment$,
0],()=>GuardrailInvocationMetrics$,()=>AppliedGuardrailDetails$]];var GuardrailAutomatedReasoningImpossibleFinding$=[3,n0,_GARIF,0,[_tra,_cR,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,
0],()=>GuardrailAutomatedReasoningRuleList,[()=>GuardrailAutomatedReasoningLogicWarning$,0]]];
var GuardrailAutomatedReasoningInputTextReference$=[3,n0,_GARITR,0,[_te],[[()=>GuardrailAutomatedReasoningStatementNaturalLanguageContent,0]]];
var GuardrailAutomatedReasoningInvalidFinding$=[3,n0,_GARIFu,0,[_tra,_cR,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,0],()=>GuardrailAutomatedReasoningRuleList,
[()=>GuardrailAutomatedReasoningLogicWarning$,0]]];var GuardrailAutomatedReasoningLogicWarning$=[3,n0,_GARLW,0,[_ty,_p,_cl],[0,[()=>GuardrailAutomatedReasoningStatementList,
0],[()=>GuardrailAutomatedReasoningStatementList,0]]];var GuardrailAutomatedReasoningNoTranslationsFinding$=[3,n0,_GARNTF,0,[],[]];
var GuardrailAutomatedReasoningPolicyAssessment$=[3,n0,_GARPA,0,[_fi],[[()=>GuardrailAutomatedReasoningFindingList,0]]];
var GuardrailAutomatedReasoningRule$=[3,n0,_GARR,0,[_id,_pVA],[0,0]];var GuardrailAutomatedReasoningSatisfiableFinding$=[3,n0,_GARSF,0,[_tra,_cTS,_cFS,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,
0],[()=>GuardrailAutomatedReasoningScenario$,0],[()=>GuardrailAutomatedReasoningScenario$,0],[()=>GuardrailAutomatedReasoningLogicWarning$,0]]];
var GuardrailAutomatedReasoningScenario$=[3,n0,_GARS,0,[_stat],[[()=>GuardrailAutomatedReasoningStatementList,0]]];
var GuardrailAutomatedReasoningStatement$=[3,n0,_GARSu,0,[_lo,_nL],[[()=>GuardrailAutomatedReasoningStatementLogicContent,0],[()=>GuardrailAutomatedReasoningStatementNaturalLanguageContent,
0]]];var GuardrailAutomatedReasoningTooComplexFinding$=[3,n0,_GARTCF,0,[],[]];var GuardrailAutomatedReasoningTranslation$=[3,n0,_GART,0,[_p,_cl,_uP,_uC,_conf],[[()=>GuardrailAutomatedReasoningStatementList,
0],[()=>GuardrailAutomatedReasoningStatementList,0],[()=>GuardrailAutomatedReasoningInputTextReferenceList,0],[()=>GuardrailAutomatedReasoningInputTextReferenceList,
0],1]];var GuardrailAutomatedReasoningTranslationAmbiguousFinding$=[3,n0,_GARTAF,0,[_op,_dS],[[()=>GuardrailAutomatedReasoningTranslationOptionList,0],[()=>GuardrailAutomatedReasoningDifferenceScenarioList,
0]]];var GuardrailAutomatedReasoningTranslationOption$=[3,n0,_GARTO,0,[_tran],[[()=>GuardrailAutomatedReasoningTranslationList,0]]];
var GuardrailAutomatedReasoningValidFinding$=[3,n0,_GARVF,0,[_tra,_cTS,_sRu,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,0],[()=>GuardrailAutomatedReasoningScenario$,
0],()=>GuardrailAutomatedReasoningRuleList,[()=>GuardrailAutomatedReasoningLogicWarning$,0]]];
var GuardrailChecksConfig$=[3,n0,_GCC,0,[_cF,_pA,_sI],[()=>GuardrailChecksContentFilterConfig$,()=>GuardrailChecksPromptAttackConfig$,()=>GuardrailChecksSensitiveInformationConfig$]];
var GuardrailChecksContentFilterCategoryConfig$=[3,n0,_GCCFCC,0,[_ca],[0],1];var GuardrailChecksContentFilterConfig$=[3,n0,_GCCFC,0,[_cat],[()=>GuardrailChecksContentFilterCategoryConfigList],
1];var GuardrailChecksContentFilterResult$=[3,n0,_GCCFR,0,[_r],[()=>GuardrailChecksContentFilterResultList],1];
var GuardrailChecksContentFilterResultEntry$=[3,n0,_GCCFRE,0,[_ca,_sS],[0,1],2];
var GuardrailChecksContentFilterUsage$=[3,n0,_GCCFU,0,[_tU],[1],1];var GuardrailChecksMessage$=[3,n0,_GCM,0,[_ro,_co],[0,[()=>GuardrailChecksContentBlockList,0]],
2];var GuardrailChecksPromptAttackCategoryConfig$=[3,n0,_GCPACC,0,[_ca],[0],1];var GuardrailChecksPromptAttackConfig$=[3,n0,_GCPAC,0,[_cat],[()=>GuardrailChecksPromptAttackCategoryConfigList],
1];var GuardrailChecksPromptAttackResult$=[3,n0,_GCPAR,0,[_r],[()=>GuardrailChecksPromptAttackResultList],1];
var GuardrailChecksPromptAttackResultEntry$=[3,n0,_GCPARE,0,[_ca,_sS],[0,1],2];var GuardrailChecksPromptAttackUsage$=[3,n0,_GCPAU,0,[_tU],[1],1];
var GuardrailChecksResults$=[3,n0,_GCR,0,[_cF,_pA,_sI],[()=>GuardrailChecksContentFilterResult$,()=>GuardrailChecksPromptAttackResult$,()=>GuardrailChecksSensitiveInformationResult$]];
var GuardrailChecksSensitiveInformationConfig$=[3,n0,_GCSIC,0,[_ent],[()=>GuardrailChecksSensitiveInformationEntityConfigList],1];
var GuardrailChecksSensitiveInformationEntityConfig$=[3,n0,_GCSIEC,0,[_ty],[0],1];
var GuardrailChecksSensitiveInformationResult$=[3,n0,_GCSIR,0,[_r,_tru],[()=>GuardrailChecksSensitiveInformationResultList,2],1];
var GuardrailChecksSensitiveInformationResultEntry$=[3,n0,_GCSIRE,0,[_ty,_cS,_bOe,_eO,_mIe,_cI],[0,1,1,1,1,1],6];
var GuardrailChecksSensitiveInformationUsage$=[3,n0,_GCSIU,0,[_tU],[1],1];var GuardrailChecksUsageResults$=[3,n0,_GCUR,0,[_cF,_pA,_sI],[()=>GuardrailChecksContentFilterUsage$,
()=>GuardrailChecksPromptAttackUsage$,()=>GuardrailChecksSensitiveInformationUsage$]];
var GuardrailConfiguration$=[3,n0,_GC,0,[_gIu,_gV,_tr],[0,0,0]];var GuardrailContentFilter$=[3,n0,_GCF,0,[_ty,_conf,_a,_fS,_de],[0,0,0,0,2],3];
var GuardrailContentPolicyAssessment$=[3,n0,_GCPA,0,[_fil],[()=>GuardrailContentFilterList],1];
var GuardrailContextualGroundingFilter$=[3,n0,_GCGF,0,[_ty,_th,_sc,_a,_de],[0,1,1,0,2],4];
var GuardrailContextualGroundingPolicyAssessment$=[3,n0,_GCGPA,0,[_fil],[()=>GuardrailContextualGroundingFilters]];
var GuardrailConverseImageBlock$=[3,n0,_GCIB,8,[_f,_so],[0,[()=>GuardrailConverseImageSource$,0]],2];
var GuardrailConverseTextBlock$=[3,n0,_GCTB,0,[_te,_q],[0,64|0],1];var GuardrailCoverage$=[3,n0,_GCu,0,[_tCe,_im],[()=>GuardrailTextCharactersCoverage$,()=>GuardrailImageCoverage$]];
var GuardrailCustomWord$=[3,n0,_GCW,0,[_ma,_a,_de],[0,0,2],2];var GuardrailImageBlock$=[3,n0,_GIB,8,[_f,_so],[0,[()=>GuardrailImageSource$,0]],2];
var GuardrailImageCoverage$=[3,n0,_GIC,0,[_gu,_to],[1,1]];var GuardrailInvocationMetrics$=[3,n0,_GIM,0,[_gPL,_u,_gC],[1,()=>GuardrailUsage$,()=>GuardrailCoverage$]];
var GuardrailManagedWord$=[3,n0,_GMW,0,[_ma,_ty,_a,_de],[0,0,0,2],3];var GuardrailOutputContent$=[3,n0,_GOC,0,[_te],[0]];
var GuardrailPiiEntityFilter$=[3,n0,_GPEF,0,[_ma,_ty,_a,_de],[0,0,0,2],3];var GuardrailRegexFilter$=[3,n0,_GRF,0,[_a,_n,_ma,_re,_de],[0,0,0,0,2],1];
var GuardrailSensitiveInformationPolicyAssessment$=[3,n0,_GSIPA,0,[_pE,_reg],[()=>GuardrailPiiEntityFilterList,()=>GuardrailRegexFilterList],2];
var GuardrailStreamConfiguration$=[3,n0,_GSC,0,[_gIu,_gV,_tr,_sPM],[0,0,0,0]];var GuardrailTextBlock$=[3,n0,_GTB,0,[_te,_q],[0,64|0],1];
var GuardrailTextCharactersCoverage$=[3,n0,_GTCC,0,[_gu,_to],[1,1]];var GuardrailTopic$=[3,n0,_GT,0,[_n,_ty,_a,_de],[0,0,0,2],3];
var GuardrailTopicPolicyAssessment$=[3,n0,_GTPA,0,[_top],[()=>GuardrailTopicList],1];
var GuardrailTraceAssessment$=[3,n0,_GTA,0,[_mO,_iAn,_oA,_aR],[64|0,[()=>GuardrailAssessmentMap,0],[()=>GuardrailAssessmentListMap,0],0]];
var GuardrailUsage$=[3,n0,_GU,0,[_tPU,_cPU,_wPU,_sIPU,_sIPFU,_cGPU,_cPIU,_aRPU,_aRPu],[1,1,1,1,1,1,1,1,1],6];
var GuardrailWordPolicyAssessment$=[3,n0,_GWPA,0,[_cW,_mWL],[()=>GuardrailCustomWordList,()=>GuardrailManagedWordList],2];
var ImageBlock$=[3,n0,_IB,0,[_f,_so,_e],[0,[()=>ImageSource$,0],[()=>ErrorBlock$,0]],2];
var ImageBlockDelta$=[3,n0,_IBD,0,[_so,_e],[[()=>ImageSource$,0],[()=>ErrorBlock$,0]]];
var ImageBlockStart$=[3,n0,_IBS,0,[_f],[0],1];var InferenceConfiguration$=[3,n0,_IC,0,[_mT,_tem,_tPo,_sSt],[1,1,1,64|0]];
var InvokeGuardrailChecksRequest$=[3,n0,_IGCR,0,[_me,_ch],[[()=>GuardrailChecksMessageList,0],()=>GuardrailChecksConfig$],2];
var InvokeGuardrailChecksResponse$=[3,n0,_IGCRn,0,[_r,_u],[()=>GuardrailChecksResults$,()=>GuardrailChecksUsageResults$],2];
var InvokeModelRequest$=[3,n0,_IMR,0,[_mI,_bo,_cT,_ac,_tr,_gIu,_gV,_pCL,_sTe,_rM,_pI],[[0,1],[()=>Body,16],[0,{[_hH]:_CT_}],[0,{
[_hH]:_A}],[0,{[_hH]:_XABT}],[0,{[_hH]:_XABG}],[0,{[_hH]:_XABG_}],[0,{[_hH]:_XABPL}],[0,{[_hH]:_XABST}],[()=>RequestMetadataJson,{
[_hH]:_XABRM}],[0,{[_hH]:_XABP}]],1];var InvokeModelResponse$=[3,n0,_IMRn,0,[_bo,_cT,_pCL,_sTe],[[()=>Body,16],[0,{[_hH]:_CT_}],[0,{
[_hH]:_XABPL}],[0,{[_hH]:_XABST}]],2];var InvokeModelTokensRequest$=[3,n0,_IMTR,0,[_bo],[[()=>Body,0]],1];
var InvokeModelWithBidirectionalStreamRequest$=[3,n0,_IMWBSR,0,[_mI,_bo],[[0,1],[()=>InvokeModelWithBidirectionalStreamInput$,16]],2];
var InvokeModelWithBidirectionalStreamResponse$=[3,n0,_IMWBSRn,0,[_bo],[[()=>InvokeModelWithBidirectionalStreamOutput$,16]],1];
var InvokeModelWithResponseStreamRequest$=[3,n0,_IMWRSR,0,[_mI,_bo,_cT,_ac,_tr,_gIu,_gV,_pCL,_sTe,_rM,_pI],[[0,1],[()=>Body,16],[0,{
[_hH]:_CT_}],[0,{[_hH]:_XABA}],[0,{[_hH]:_XABT}],[0,{[_hH]:_XABG}],[0,{[_hH]:_XABG_}],[0,{[_hH]:_XABPL}],[0,{[_hH]:_XABST}],[()=>RequestMetadataJson,{
[_hH]:_XABRM}],[0,{[_hH]:_XABP}]],1];var InvokeModelWithResponseStreamResponse$=[3,n0,_IMWRSRn,0,[_bo,_cT,_pCL,_sTe],[[()=>ResponseStream$,16],[0,{
[_hH]:_XABCT}],[0,{[_hH]:_XABPL}],[0,{[_hH]:_XABST}]],2];var JsonSchemaDefinition$=[3,n0,_JSD,0,[_sch,_n,_des],[0,0,0],1];
var ListAsyncInvokesRequest$=[3,n0,_LAIR,0,[_sTA,_sTB,_sE,_mR,_nT,_sB,_sO],[[5,{[_hQ]:_sTA}],[5,{[_hQ]:_sTB}],[0,{[_hQ]:_sE}],[1,{
[_hQ]:_mR}],[0,{[_hQ]:_nT}],[0,{[_hQ]:_sB}],[0,{[_hQ]:_sO}]]];var ListAsyncInvokesResponse$=[3,n0,_LAIRi,0,[_nT,_aIS],[0,[()=>AsyncInvokeSummaries,0]]];
var Message$=[3,n0,_M,0,[_ro,_co],[0,[()=>ContentBlocks,0]],2];var MessageStartEvent$=[3,n0,_MSE,0,[_ro],[0],1];
var MessageStopEvent$=[3,n0,_MSEe,0,[_sR,_aMRFd],[0,15],1];var OutputConfig$=[3,n0,_OC,0,[_tF,_ef],[[()=>OutputFormat$,0],0]];
var OutputFormat$=[3,n0,_OF,0,[_ty,_stru],[0,[()=>OutputFormatStructure$,0]],2];
var PayloadPart$=[3,n0,_PP,8,[_b],[[()=>PartBody,0]]];var PerformanceConfiguration$=[3,n0,_PC,0,[_la],[0]];
var PromptRouterTrace$=[3,n0,_PRT,0,[_iMI],[0]];var ReasoningTextBlock$=[3,n0,_RTB,8,[_te,_si],[0,0],1];
var S3Location$=[3,n0,_SL,0,[_ur,_bO],[0,0],1];var SearchResultBlock$=[3,n0,_SRB,0,[_so,_ti,_co,_ci],[0,0,()=>SearchResultContentBlocks,()=>CitationsConfig$],3];
var SearchResultContentBlock$=[3,n0,_SRCB,0,[_te],[0],1];var SearchResultLocation$=[3,n0,_SRL,0,[_sRI,_sta,_end],[1,1,1]];
var ServiceTier$=[3,n0,_ST,0,[_ty],[0],1];var SpecificToolChoice$=[3,n0,_STC,0,[_n],[0],1];
var StartAsyncInvokeRequest$=[3,n0,_SAIR,0,[_mI,_mIo,_oDC,_cRT,_ta],[0,[()=>ModelInputPayload,0],()=>AsyncInvokeOutputDataConfig$,[0,4],()=>TagList],3];
var StartAsyncInvokeResponse$=[3,n0,_SAIRt,0,[_iA],[0],1];var SystemTool$=[3,n0,_STy,0,[_n],[0],1];
var Tag$=[3,n0,_T,0,[_k,_v],[0,0],2];var TokenUsage$=[3,n0,_TU,0,[_iT,_oT,_tT,_cRIT,_cWIT,_cD],[1,1,1,1,1,()=>CacheDetailsList],3];
var ToolAdditionBlock$=[3,n0,_TAB,0,[_too],[()=>ToolReference$],1];var ToolConfiguration$=[3,n0,_TC,0,[_tool,_tCo],[()=>Tools,()=>ToolChoice$],1];
var ToolReference$=[3,n0,_TR,0,[_ty,_n,_sN],[0,0,0]];var ToolRemovalBlock$=[3,n0,_TRB,0,[_too],[()=>ToolReference$],1];
var ToolResultBlock$=[3,n0,_TRBo,0,[_tUI,_co,_st,_ty],[0,[()=>ToolResultContentBlocks,0],0,0],2];
var ToolResultBlockStart$=[3,n0,_TRBS,0,[_tUI,_ty,_st],[0,0,0],1];var ToolSpecification$=[3,n0,_TS,0,[_n,_iS,_des,_stri],[0,()=>ToolInputSchema$,0,2],2];
var ToolUseBlock$=[3,n0,_TUB,0,[_tUI,_n,_i,_ty],[0,0,15,0],3];var ToolUseBlockDelta$=[3,n0,_TUBD,0,[_i],[0],1];
var ToolUseBlockStart$=[3,n0,_TUBS,0,[_tUI,_n,_ty],[0,0,0],2];var VideoBlock$=[3,n0,_VB,0,[_f,_so],[0,()=>VideoSource$],2];
var WebLocation$=[3,n0,_WL,0,[_url,_do],[0,0]];var AsyncInvokeSummaries=[1,n0,_AISs,0,[()=>AsyncInvokeSummary$,0]];
var CacheDetailsList=[1,n0,_CDL,0,()=>CacheDetail$];var CitationGeneratedContentList=[1,n0,_CGCL,0,()=>CitationGeneratedContent$];
var Citations=[1,n0,_Ci,0,()=>Citation$];var CitationSourceContentList=[1,n0,_CSCL,0,()=>CitationSourceContent$];
var CitationSourceContentListDelta=[1,n0,_CSCLD,0,()=>CitationSourceContentDelta$];
var ContentBlocks=[1,n0,_CB,0,[()=>ContentBlock$,0]];var DocumentContentBlocks=[1,n0,_DCB,0,()=>DocumentContentBlock$];
var GuardrailAssessmentList=[1,n0,_GAL,0,[()=>GuardrailAssessment$,0]];var GuardrailAutomatedReasoningDifferenceScenarioList=[1,n0,_GARDSL,0,[()=>GuardrailAutomatedReasoningScenario$,
0]];var GuardrailAutomatedReasoningFindingList=[1,n0,_GARFL,0,[()=>GuardrailAutomatedReasoningFinding$,0]];
var GuardrailAutomatedReasoningInputTextReferenceList=[1,n0,_GARITRL,0,[()=>GuardrailAutomatedReasoningInputTextReference$,0]];
var GuardrailAutomatedReasoningRuleList=[1,n0,_GARRL,0,()=>GuardrailAutomatedReasoningRule$];
var GuardrailAutomatedReasoningStatementList=[1,n0,_GARSL,0,[()=>GuardrailAutomatedReasoningStatement$,0]];
var GuardrailAutomatedReasoningTranslationList=[1,n0,_GARTL,0,[()=>GuardrailAutomatedReasoningTranslation$,0]];
var GuardrailAutomatedReasoningTranslationOptionList=[1,n0,_GARTOL,0,[()=>GuardrailAutomatedReasoningTranslationOption$,0]];
var GuardrailChecksContentBlockList=[1,n0,_GCCBL,0,[()=>GuardrailChecksContentBlock$,0]];
var GuardrailChecksContentFilterCategoryConfigList=[1,n0,_GCCFCCL,0,()=>GuardrailChecksContentFilterCategoryConfig$];
var GuardrailChecksContentFilterResultList=[1,n0,_GCCFRL,0,()=>GuardrailChecksContentFilterResultEntry$];
var GuardrailChecksMessageList=[1,n0,_GCML,0,[()=>GuardrailChecksMessage$,0]];var GuardrailChecksPromptAttackCategoryConfigList=[1,n0,_GCPACCL,0,()=>GuardrailChecksPromptAttackCategoryConfig$];
var GuardrailChecksPromptAttackResultList=[1,n0,_GCPARL,0,()=>GuardrailChecksPromptAttackResultEntry$];
var GuardrailChecksSensitiveInformationEntityConfigList=[1,n0,_GCSIECL,0,()=>GuardrailChecksSensitiveInformationEntityConfig$];
var GuardrailChecksSensitiveInformationResultList=[1,n0,_GCSIRL,0,()=>GuardrailChecksSensitiveInformationResultEntry$];
var GuardrailContentBlockList=[1,n0,_GCBL,0,[()=>GuardrailContentBlock$,0]];var GuardrailContentFilterList=[1,n0,_GCFL,0,()=>GuardrailContentFilter$];
var GuardrailContextualGroundingFilters=[1,n0,_GCGFu,0,()=>GuardrailContextualGroundingFilter$];
var GuardrailCustomWordList=[1,n0,_GCWL,0,()=>GuardrailCustomWord$];var GuardrailManagedWordList=[1,n0,_GMWL,0,()=>GuardrailManagedWord$];
var GuardrailOutputContentList=[1,n0,_GOCL,0,()=>GuardrailOutputContent$];var GuardrailPiiEntityFilterList=[1,n0,_GPEFL,0,()=>GuardrailPiiEntityFilter$];
var GuardrailRegexFilterList=[1,n0,_GRFL,0,()=>GuardrailRegexFilter$];var GuardrailTopicList=[1,n0,_GTL,0,()=>GuardrailTopic$];
var Messages=[1,n0,_Me,0,[()=>Message$,0]];var SearchResultContentBlocks=[1,n0,_SRCBe,0,()=>SearchResultContentBlock$];
var SystemContentBlocks=[1,n0,_SCB,0,[()=>SystemContentBlock$,0]];var TagList=[1,n0,_TL,0,()=>Tag$];
var ToolResultBlocksDelta=[1,n0,_TRBD,0,()=>ToolResultBlockDelta$];var ToolResultContentBlocks=[1,n0,_TRCB,0,[()=>ToolResultContentBlock$,0]];
var Tools=[1,n0,_To,0,()=>Tool$];var GuardrailAssessmentListMap=[2,n0,_GALM,0,[0,0],[()=>GuardrailAssessmentList,0]];
var GuardrailAssessmentMap=[2,n0,_GAM,0,[0,0],[()=>GuardrailAssessment$,0]];var PromptVariableMap=[2,n0,_PVM,8,0,()=>PromptVariableValues$];
var RequestMetadata=[2,n0,_RM,8,0,0];var AsyncInvokeOutputDataConfig$=[4,n0,_AIODC,0,[_sODC],[()=>AsyncInvokeS3OutputDataConfig$]];
var AudioSource$=[4,n0,_AS,8,[_b,_sL],[21,()=>S3Location$]];var CitationGeneratedContent$=[4,n0,_CGC,0,[_te],[0]];
var CitationLocation$=[4,n0,_CL,0,[_w,_dC,_dP,_dCo,_sRL],[()=>WebLocation$,()=>DocumentCharLocation$,()=>DocumentPageLocation$,()=>DocumentChunkLocation$,()=>SearchResultLocation$]];
var CitationSourceContent$=[4,n0,_CSC,0,[_te],[0]];var ContentBlock$=[4,n0,_CBo,0,[_te,_ima,_doc,_vi,_au,_tUo,_tR,_gCua,_cPa,_rC,_cC,_sRe,_tA,_tRo],[0,[()=>ImageBlock$,
0],()=>DocumentBlock$,()=>VideoBlock$,[()=>AudioBlock$,0],()=>ToolUseBlock$,[()=>ToolResultBlock$,0],[()=>GuardrailConverseContentBlock$,0],()=>CachePointBlock$,
[()=>ReasoningContentBlock$,0],()=>CitationsContentBlock$,()=>SearchResultBlock$,()=>ToolAdditionBlock$,()=>ToolRemovalBlock$]];
var ContentBlockDelta$=[4,n0,_CBD,0,[_te,_tUo,_tR,_rC,_cit,_ima],[0,()=>ToolUseBlockDelta$,()=>ToolResultBlocksDelta,[()=>ReasoningContentBlockDelta$,0],()=>CitationsDelta$,
[()=>ImageBlockDelta$,0]]];var ContentBlockStart$=[4,n0,_CBS,0,[_tUo,_tR,_ima],[()=>ToolUseBlockStart$,()=>ToolResultBlockStart$,()=>ImageBlockStart$]];
var ConverseOutput$=[4,n0,_CO,0,[_m],[[()=>Message$,0]]];var ConverseStreamOutput$=[4,n0,_CSO,{[_stre]:1},[_mS,_cBS,_cBD,_cBSo,_mSe,_meta,_iSE,_mSEE,_vE,_tE,_sUE],
[()=>MessageStartEvent$,()=>ContentBlockStartEvent$,[()=>ContentBlockDeltaEvent$,0],()=>ContentBlockStopEvent$,()=>MessageStopEvent$,[()=>ConverseStreamMetadataEvent$,
0],[()=>InternalServerException$,0],[()=>ModelStreamErrorException$,0],[()=>ValidationException$,0],[()=>ThrottlingException$,0],[()=>ServiceUnavailableException$,
0]]];var CountTokensInput$=[4,n0,_CTI,0,[_iMn,_conv],[[()=>InvokeModelTokensRequest$,0],[()=>ConverseTokensRequest$,0]]];
var DocumentContentBlock$=[4,n0,_DCBo,0,[_te],[0]];var DocumentSource$=[4,n0,_DS,0,[_b,_sL,_te,_co],[21,()=>S3Location$,0,()=>DocumentContentBlocks]];
var GuardrailAutomatedReasoningFinding$=[4,n0,_GARF,0,[_va,_in,_sa,_imp,_tAr,_tCoo,_nTo],[[()=>GuardrailAutomatedReasoningValidFinding$,0],[()=>GuardrailAutomatedReasoningInvalidFinding$,
0],[()=>GuardrailAutomatedReasoningSatisfiableFinding$,0],[()=>GuardrailAutomatedReasoningImpossibleFinding$,0],[()=>GuardrailAutomatedReasoningTranslationAmbiguousFinding$,
0],()=>GuardrailAutomatedReasoningTooComplexFinding$,()=>GuardrailAutomatedReasoningNoTranslationsFinding$]];
var GuardrailChecksContentBlock$=[4,n0,_GCCB,0,[_te],[[()=>GuardrailChecksTextContent,0]]];
var GuardrailContentBlock$=[4,n0,_GCB,0,[_te,_ima],[()=>GuardrailTextBlock$,[()=>GuardrailImageBlock$,0]]];
var GuardrailConverseContentBlock$=[4,n0,_GCCBu,0,[_te,_ima],[()=>GuardrailConverseTextBlock$,[()=>GuardrailConverseImageBlock$,0]]];
var GuardrailConverseImageSource$=[4,n0,_GCIS,8,[_b],[21]];var GuardrailImageSource$=[4,n0,_GIS,8,[_b],[21]];
var ImageSource$=[4,n0,_IS,8,[_b,_sL],[21,()=>S3Location$]];var InvokeModelWithBidirectionalStreamInput$=[4,n0,_IMWBSI,{
[_stre]:1},[_chu],[[()=>BidirectionalInputPayloadPart$,0]]];var InvokeModelWithBidirectionalStreamOutput$=[4,n0,_IMWBSO,{
[_stre]:1},[_chu,_iSE,_mSEE,_vE,_tE,_mTE,_sUE],[[()=>BidirectionalOutputPayloadPart$,0],[()=>InternalServerException$,0],[()=>ModelStreamErrorException$,0],[()=>ValidationException$,
0],[()=>ThrottlingException$,0],[()=>ModelTimeoutException$,0],[()=>ServiceUnavailableException$,0]]];
var OutputFormatStructure$=[4,n0,_OFS,8,[_jS],[()=>JsonSchemaDefinition$]];var PromptVariableValues$=[4,n0,_PVV,0,[_te],[0]];
var ReasoningContentBlock$=[4,n0,_RCB,8,[_rT,_rCe],[[()=>ReasoningTextBlock$,0],21]];
var ReasoningContentBlockDelta$=[4,n0,_RCBD,8,[_te,_rCe,_si],[0,21,0]];var ResponseStream$=[4,n0,_RS,{[_stre]:1},[_chu,_iSE,_mSEE,_vE,_tE,_mTE,_sUE],[[()=>PayloadPart$,
0],[()=>InternalServerException$,0],[()=>ModelStreamErrorException$,0],[()=>ValidationException$,0],[()=>ThrottlingException$,0],[()=>ModelTimeoutException$,0],
[()=>ServiceUnavailableException$,0]]];var SystemContentBlock$=[4,n0,_SCBy,0,[_te,_gCua,_cPa],[0,[()=>GuardrailConverseContentBlock$,0],()=>CachePointBlock$]];
var Tool$=[4,n0,_Too,0,[_tS,_sTy,_cPa],[()=>ToolSpecification$,()=>SystemTool$,()=>CachePointBlock$]];
var ToolChoice$=[4,n0,_TCo,0,[_aut,_an,_too],[()=>AutoToolChoice$,()=>AnyToolChoice$,()=>SpecificToolChoice$]];
var ToolInputSchema$=[4,n0,_TIS,0,[_j],[15]];var ToolResultBlockDelta$=[4,n0,_TRBDo,0,[_te,_j],[0,15]];
var ToolResultContentBlock$=[4,n0,_TRCBo,0,[_j,_te,_ima,_doc,_vi,_sRe],[15,0,[()=>ImageBlock$,0],()=>DocumentBlock$,()=>VideoBlock$,()=>SearchResultBlock$]];
var VideoSource$=[4,n0,_VS,0,[_b,_sL],[21,()=>S3Location$]];var ApplyGuardrail$=[9,n0,_AG,{[_h]:["POST","/guardrail/{guardrailIdentifier}/version/{guardrailVersion}/apply",
200]},()=>ApplyGuardrailRequest$,()=>ApplyGuardrailResponse$];var Converse$=[9,n0,_Co,{[_h]:["POST","/model/{modelId}/converse",200]},()=>ConverseRequest$,()=>ConverseResponse$];
var ConverseStream$=[9,n0,_CS,{[_h]:["POST","/model/{modelId}/converse-stream",200]},()=>ConverseStreamRequest$,()=>ConverseStreamResponse$];
var CountTokens$=[9,n0,_CTo,{[_h]:["POST","/model/{modelId}/count-tokens",200]},()=>CountTokensRequest$,()=>CountTokensResponse$];
var GetAsyncInvoke$=[9,n0,_GAI,{[_h]:["GET","/async-invoke/{invocationArn}",200]},()=>GetAsyncInvokeRequest$,()=>GetAsyncInvokeResponse$];
var InvokeGuardrailChecks$=[9,n0,_IGC,{[_h]:["POST","/guardrail-checks/invoke",200]},()=>InvokeGuardrailChecksRequest$,()=>InvokeGuardrailChecksResponse$];
var InvokeModel$=[9,n0,_IM,{[_h]:["POST","/model/{modelId}/invoke",200]},()=>InvokeModelRequest$,()=>InvokeModelResponse$];
var InvokeModelWithBidirectionalStream$=[9,n0,_IMWBS,{[_h]:["POST","/model/{modelId}/invoke-with-bidirectional-stream",200]},()=>InvokeModelWithBidirectionalStreamRequest$,
()=>InvokeModelWithBidirectionalStreamResponse$];var InvokeModelWithResponseStream$=[9,n0,_IMWRS,{[_h]:["POST","/model/{modelId}/invoke-with-response-stream",200]},
()=>InvokeModelWithResponseStreamRequest$,()=>InvokeModelWithResponseStreamResponse$];
var ListAsyncInvokes$=[9,n0,_LAI,{[_h]:["GET","/async-invoke",200]},()=>ListAsyncInvokesRequest$,()=>ListAsyncInvokesResponse$];
var StartAsyncInvoke$=[9,n0,_SAI,{[_h]:["POST","/async-invoke",200]},()=>StartAsyncInvokeRequest$,()=>StartAsyncInvokeResponse$];
const getRuntimeConfig$1=config=>{return{apiVersion:"2023-09-30",base64Decoder:config?.base64Decoder??fromBase64,base64Encoder:config?.base64Encoder??toBase64,disableHostPrefix:config?.disableHostPrefix??false,
endpointProvider:config?.endpointProvider??defaultEndpointResolver,extensions:config?.extensions??[],httpAuthSchemeProvider:config?.httpAuthSchemeProvider??defaultBedrockRuntimeHttpAuthSchemeProvider,
httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},
{schemeId:"smithy.api#httpBearerAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#httpBearerAuth"),signer:new HttpBearerAuthSigner}],logger:config?.logger??new NoOpLogger,
protocol:config?.protocol??AwsRestJsonProtocol,protocolSettings:config?.protocolSettings??{defaultNamespace:"com.amazonaws.bedrockruntime",errorTypeRegistries,version:"2023-09-30",
serviceTarget:"AmazonBedrockFrontendService"},serviceId:config?.serviceId??"Bedrock Runtime",sha256:config?.sha256??Sha256,urlParser:config?.urlParser??parseUrl,
utf8Decoder:config?.utf8Decoder??fromUtf8,utf8Encoder:config?.utf8Encoder??toUtf8}};
const getRuntimeConfig=config=>{emitWarningIfUnsupportedVersion(process.version);
const defaultsMode=resolveDefaultsModeConfig(config);const defaultConfigProvider=()=>defaultsMode().then(loadConfigsForDefaultMode);
const clientSharedValues=getRuntimeConfig$1(config);emitWarningIfUnsupportedVersion$1(process.version);
const loaderConfig={profile:config?.profile,logger:clientSharedValues.logger,signingName:"bedrock"};
return{...clientSharedValues,...config,runtime:"node",defaultsMode,authSchemePreference:config?.authSchemePreference??loadConfig(NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
loaderConfig),bodyLengthChecker:config?.bodyLengthChecker??calculateBodyLength,credentialDefaultProvider:config?.credentialDefaultProvider??defaultProvider,defaultUserAgentProvider:config?.defaultUserAgentProvider??createDefaultUserAgentProvider({
serviceId:clientSharedValues.serviceId,clientVersion:packageInfo.version}),eventStreamPayloadHandlerProvider:config?.eventStreamPayloadHandlerProvider??eventStreamPayloadHandlerProvider,
eventStreamSerdeProvider:config?.eventStreamSerdeProvider??eventStreamSerdeProvider,httpAuthSchemes:config?.httpAuthSchemes??[{
schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},{
schemeId:"smithy.api#httpBearerAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#httpBearerAuth")||(async idProps=>{
try{return await fromEnvSigningName({signingName:"bedrock"})()}catch(error){return await nodeProvider(idProps)(idProps)}}),signer:new HttpBearerAuthSigner}],maxAttempts:config?.maxAttempts??loadConfig(NODE_MAX_ATTEMPT_CONFIG_OPTIONS,
config),region:config?.region??loadConfig(NODE_REGION_CONFIG_OPTIONS,{...NODE_REGION_CONFIG_FILE_OPTIONS,...loaderConfig}),requestHandler:NodeHttp2Handler.create(config?.requestHandler??(async()=>({
...await defaultConfigProvider(),disableConcurrentStreams:true}))),retryMode:config?.retryMode??loadConfig({...NODE_RETRY_MODE_CONFIG_OPTIONS,default:async()=>(await defaultConfigProvider()).retryMode||DEFAULT_RETRY_MODE},
config),streamCollector:config?.streamCollector??streamCollector,useDualstackEndpoint:config?.useDualstackEndpoint??loadConfig(NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,
loaderConfig),useFipsEndpoint:config?.useFipsEndpoint??loadConfig(NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,loaderConfig),userAgentAppId:config?.userAgentAppId??loadConfig(NODE_APP_ID_CONFIG_OPTIONS,
loaderConfig)}};const getHttpAuthExtensionConfiguration=runtimeConfig=>{const _httpAuthSchemes=runtimeConfig.httpAuthSchemes;
let _httpAuthSchemeProvider=runtimeConfig.httpAuthSchemeProvider;let _credentials=runtimeConfig.credentials;
let _token=runtimeConfig.token;return{setHttpAuthScheme(httpAuthScheme){const index=_httpAuthSchemes.findIndex(scheme=>scheme.schemeId===httpAuthScheme.schemeId);
if(index===-1){_httpAuthSchemes.push(httpAuthScheme)}else{_httpAuthSchemes.splice(index,1,httpAuthScheme)}},httpAuthSchemes(){
return _httpAuthSchemes},setHttpAuthSchemeProvider(httpAuthSchemeProvider){_httpAuthSchemeProvider=httpAuthSchemeProvider},httpAuthSchemeProvider(){
return _httpAuthSchemeProvider},setCredentials(credentials){_credentials=credentials},credentials(){return _credentials},setToken(token){
_token=token},token(){return _token}}};const resolveHttpAuthRuntimeConfig=config=>{return{httpAuthSchemes:config.httpAuthSchemes(),httpAuthSchemeProvider:config.httpAuthSchemeProvider(),
credentials:config.credentials(),token:config.token()}};const resolveRuntimeExtensions=(runtimeConfig,extensions)=>{const extensionConfiguration=Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig),
getDefaultExtensionConfiguration(runtimeConfig),getHttpHandlerExtensionConfiguration(runtimeConfig),getHttpAuthExtensionConfiguration(runtimeConfig));
extensions.forEach(extension=>extension.configure(extensionConfiguration));return Object.assign(runtimeConfig,resolveAwsRegionExtensionConfiguration(extensionConfiguration),
resolveDefaultRuntimeConfig(extensionConfiguration),resolveHttpHandlerRuntimeConfig(extensionConfiguration),resolveHttpAuthRuntimeConfig(extensionConfiguration))};
class BedrockRuntimeClient extends Client{config;constructor(...[configuration]){const _config_0=getRuntimeConfig(configuration||{
});super(_config_0);this.initConfig=_config_0;const _config_1=resolveClientEndpointParameters(_config_0);
const _config_2=resolveUserAgentConfig(_config_1);const _config_3=resolveRetryConfig(_config_2);
const _config_4=resolveRegionConfig(_config_3);const _config_5=resolveHostHeaderConfig(_config_4);
const _config_6=resolveEndpointConfig(_config_5);const _config_7=resolveEventStreamSerdeConfig(_config_6);
const _config_8=resolveHttpAuthSchemeConfig(_config_7);const _config_9=resolveEventStreamConfig(_config_8);
const _config_10=resolveWebSocketConfig(_config_9);const _config_11=resolveRuntimeExtensions(_config_10,configuration?.extensions||[]);
this.config=_config_11;this.middlewareStack.use(getSchemaSerdePlugin(this.config));
this.middlewareStack.use(getUserAgentPlugin(this.config));this.middlewareStack.use(getRetryPlugin(this.config));
this.middlewareStack.use(getContentLengthPlugin(this.config));this.middlewareStack.use(getHostHeaderPlugin(this.config));
this.middlewareStack.use(getLoggerPlugin(this.config));this.middlewareStack.use(getRecursionDetectionPlugin(this.config));
this.middlewareStack.use(getHttpAuthSchemeEndpointRuleSetPlugin(this.config,{httpAuthSchemeParametersProvider:defaultBedrockRuntimeHttpAuthSchemeParametersProvider,
identityProviderConfigProvider:async config=>new DefaultIdentityProviderConfig({"aws.auth#sigv4":config.credentials,"smithy.api#httpBearerAuth":config.token})}));
this.middlewareStack.use(getHttpSigningPlugin(this.config))}destroy(){super.destroy()}}const command=makeBuilder(commonParams,"AmazonBedrockFrontendService","BedrockRuntimeClient",
getEndpointPlugin);const _ep0={};const _mw0=(Command,cs,config,o)=>[];const _mw1=(Command,cs,config,o)=>[getEventStreamPlugin(config),getWebSocketPlugin(config,
{headerPrefix:"x-amz-bedrock-"})];class ApplyGuardrailCommand extends command(_ep0,_mw0,"ApplyGuardrail",ApplyGuardrail$){
}class ConverseCommand extends command(_ep0,_mw0,"Converse",Converse$){}class ConverseStreamCommand extends command(_ep0,_mw0,"ConverseStream",ConverseStream$){
}class CountTokensCommand extends command(_ep0,_mw0,"CountTokens",CountTokens$){}class GetAsyncInvokeCommand extends command(_ep0,_mw0,"GetAsyncInvoke",GetAsyncInvoke$){
}class InvokeGuardrailChecksCommand extends command(_ep0,_mw0,"InvokeGuardrailChecks",InvokeGuardrailChecks$){}class InvokeModelCommand extends command(_ep0,_mw0,
"InvokeModel",InvokeModel$){}class InvokeModelWithBidirectionalStreamCommand extends command(_ep0,_mw1,"InvokeModelWithBidirectionalStream",InvokeModelWithBidirectionalStream$){
}class InvokeModelWithResponseStreamCommand extends command(_ep0,_mw0,"InvokeModelWithResponseStream",InvokeModelWithResponseStream$){
}class ListAsyncInvokesCommand extends command(_ep0,_mw0,"ListAsyncInvokes",ListAsyncInvokes$){}class StartAsyncInvokeCommand extends command(_ep0,_mw0,"StartAsyncInvoke",
StartAsyncInvoke$){}const paginateListAsyncInvokes=createPaginator(BedrockRuntimeClient,ListAsyncInvokesCommand,"nextToken","nextToken","maxResults","asyncInvokeSummaries");
const commands={ApplyGuardrailCommand,ConverseCommand,ConverseStreamCommand,CountTokensCommand,GetAsyncInvokeCommand,InvokeGuardrailChecksCommand,InvokeModelCommand,
InvokeModelWithBidirectionalStreamCommand,InvokeModelWithResponseStreamCommand,ListAsyncInvokesCommand,StartAsyncInvokeCommand};
const paginators={paginateListAsyncInvokes};class BedrockRuntime extends BedrockRuntimeClient{}createAggregatedClient(commands,BedrockRuntime,{
paginators});const AsyncInvokeStatus={COMPLETED:"Completed",FAILED:"Failed",IN_PROGRESS:"InProgress"};
const SortAsyncInvocationBy={SUBMISSION_TIME:"SubmissionTime"};const SortOrder={ASCENDING:"Ascending",DESCENDING:"Descending"};
const GuardrailImageFormat={JPEG:"jpeg",PNG:"png"};const GuardrailContentQualifier={GROUNDING_SOURCE:"grounding_source",GUARD_CONTENT:"guard_content",QUERY:"query"};
const GuardrailOutputScope={FULL:"FULL",INTERVENTIONS:"INTERVENTIONS"};const GuardrailContentSource={INPUT:"INPUT",OUTPUT:"OUTPUT"};
const GuardrailAction={GUARDRAIL_INTERVENED:"GUARDRAIL_INTERVENED",NONE:"NONE"};
const GuardrailOrigin={ACCOUNT_ENFORCED:"ACCOUNT_ENFORCED",ORGANIZATION_ENFORCED:"ORGANIZATION_ENFORCED",REQUEST:"REQUEST"};
const GuardrailOwnership={CROSS_ACCOUNT:"CROSS_ACCOUNT",SELF:"SELF"};const GuardrailAutomatedReasoningLogicWarningType={
ALWAYS_FALSE:"ALWAYS_FALSE",ALWAYS_TRUE:"ALWAYS_TRUE"};const GuardrailContentPolicyAction={BLOCKED:"BLOCKED",NONE:"NONE"};
const GuardrailContentFilterConfidence={HIGH:"HIGH",LOW:"LOW",MEDIUM:"MEDIUM",NONE:"NONE"};
const GuardrailContentFilterStrength={HIGH:"HIGH",LOW:"LOW",MEDIUM:"MEDIUM",NONE:"NONE"};
const GuardrailContentFilterType={HATE:"HATE",INSULTS:"INSULTS",MISCONDUCT:"MISCONDUCT",PROMPT_ATTACK:"PROMPT_ATTACK",SEXUAL:"SEXUAL",VIOLENCE:"VIOLENCE"};
const GuardrailContextualGroundingPolicyAction={BLOCKED:"BLOCKED",NONE:"NONE"};const GuardrailContextualGroundingFilterType={
GROUNDING:"GROUNDING",RELEVANCE:"RELEVANCE"};const GuardrailSensitiveInformationPolicyAction={ANONYMIZED:"ANONYMIZED",BLOCKED:"BLOCKED",NONE:"NONE"};
const GuardrailPiiEntityType={ADDRESS:"ADDRESS",AGE:"AGE",AWS_ACCESS_KEY:"AWS_ACCESS_KEY",AWS_SECRET_KEY:"AWS_SECRET_KEY",CA_HEALTH_NUMBER:"CA_HEALTH_NUMBER",CA_SOCIAL_INSURANCE_NUMBER:"CA_SOCIAL_INSURANCE_NUMBER",
CREDIT_DEBIT_CARD_CVV:"CREDIT_DEBIT_CARD_CVV",CREDIT_DEBIT_CARD_EXPIRY:"CREDIT_DEBIT_CARD_EXPIRY",CREDIT_DEBIT_CARD_NUMBER:"CREDIT_DEBIT_CARD_NUMBER",DRIVER_ID:"DRIVER_ID",
EMAIL:"EMAIL",INTERNATIONAL_BANK_ACCOUNT_NUMBER:"INTERNATIONAL_BANK_ACCOUNT_NUMBER",IP_ADDRESS:"IP_ADDRESS",LICENSE_PLATE:"LICENSE_PLATE",MAC_ADDRESS:"MAC_ADDRESS",
NAME:"NAME",PASSWORD:"PASSWORD",PHONE:"PHONE",PIN:"PIN",SWIFT_CODE:"SWIFT_CODE",UK_NATIONAL_HEALTH_SERVICE_NUMBER:"UK_NATIONAL_HEALTH_SERVICE_NUMBER",UK_NATIONAL_INSURANCE_NUMBER:"UK_NATIONAL_INSURANCE_NUMBER",
UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER:"UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER",URL:"URL",USERNAME:"USERNAME",US_BANK_ACCOUNT_NUMBER:"US_BANK_ACCOUNT_NUMBER",US_BANK_ROUTING_NUMBER:"US_BANK_ROUTING_NUMBER",
US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER:"US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER",US_PASSPORT_NUMBER:"US_PASSPORT_NUMBER",US_SOCIAL_SECURITY_NUMBER:"US_SOCIAL_SECURITY_NUMBER",
VEHICLE_IDENTIFICATION_NUMBER:"VEHICLE_IDENTIFICATION_NUMBER"};const GuardrailTopicPolicyAction={BLOCKED:"BLOCKED",NONE:"NONE"};
const GuardrailTopicType={DENY:"DENY"};const GuardrailWordPolicyAction={BLOCKED:"BLOCKED",NONE:"NONE"};
const GuardrailManagedWordType={PROFANITY:"PROFANITY"};const GuardrailChecksContentFilterCategory={HATE:"HATE",INSULTS:"INSULTS",MISCONDUCT:"MISCONDUCT",SEXUAL:"SEXUAL",
VIOLENCE:"VIOLENCE"};const GuardrailChecksPromptAttackCategory={JAILBREAK:"JAILBREAK",PROMPT_INJECTION:"PROMPT_INJECTION",PROMPT_LEAKAGE:"PROMPT_LEAKAGE"};
const GuardrailChecksSensitiveInformationEntityType={ADDRESS:"ADDRESS",AGE:"AGE",AWS_ACCESS_KEY:"AWS_ACCESS_KEY",AWS_SECRET_KEY:"AWS_SECRET_KEY",CA_HEALTH_NUMBER:"CA_HEALTH_NUMBER",
CA_SOCIAL_INSURANCE_NUMBER:"CA_SOCIAL_INSURANCE_NUMBER",CREDIT_DEBIT_CARD_CVV:"CREDIT_DEBIT_CARD_CVV",CREDIT_DEBIT_CARD_EXPIRY:"CREDIT_DEBIT_CARD_EXPIRY",CREDIT_DEBIT_CARD_NUMBER:"CREDIT_DEBIT_CARD_NUMBER",
DRIVER_ID:"DRIVER_ID",EMAIL:"EMAIL",INTERNATIONAL_BANK_ACCOUNT_NUMBER:"INTERNATIONAL_BANK_ACCOUNT_NUMBER",IP_ADDRESS:"IP_ADDRESS",LICENSE_PLATE:"LICENSE_PLATE",
MAC_ADDRESS:"MAC_ADDRESS",NAME:"NAME",PASSWORD:"PASSWORD",PHONE:"PHONE",PIN:"PIN",SWIFT_CODE:"SWIFT_CODE",UK_NATIONAL_HEALTH_SERVICE_NUMBER:"UK_NATIONAL_HEALTH_SERVICE_NUMBER",
UK_NATIONAL_INSURANCE_NUMBER:"UK_NATIONAL_INSURANCE_NUMBER",UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER:"UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER",URL:"URL",USERNAME:"USERNAME",
US_BANK_ACCOUNT_NUMBER:"US_BANK_ACCOUNT_NUMBER",US_BANK_ROUTING_NUMBER:"US_BANK_ROUTING_NUMBER",US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER:"US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER",
US_PASSPORT_NUMBER:"US_PASSPORT_NUMBER",US_SOCIAL_SECURITY_NUMBER:"US_SOCIAL_SECURITY_NUMBER",VEHICLE_IDENTIFICATION_NUMBER:"VEHICLE_IDENTIFICATION_NUMBER"};
const GuardrailChecksRole={ASSISTANT:"assistant",SYSTEM:"system",USER:"user"};const GuardrailTrace={DISABLED:"disabled",ENABLED:"enabled",ENABLED_FULL:"enabled_full"};
const AudioFormat={AAC:"aac",FLAC:"flac",M4A:"m4a",MKA:"mka",MKV:"mkv",MP3:"mp3",MP4:"mp4",MPEG:"mpeg",MPGA:"mpga",OGG:"ogg",OPUS:"opus",PCM:"pcm",WAV:"wav",WEBM:"webm",
X_AAC:"x-aac"};const CacheTTL={FIVE_MINUTES:"5m",ONE_HOUR:"1h"};const CachePointType={DEFAULT:"default"};
const DocumentFormat={CSV:"csv",DOC:"doc",DOCX:"docx",HTML:"html",MD:"md",PDF:"pdf",TXT:"txt",XLS:"xls",XLSX:"xlsx"};
const GuardrailConverseImageFormat={JPEG:"jpeg",PNG:"png"};const GuardrailConverseContentQualifier={GROUNDING_SOURCE:"grounding_source",GUARD_CONTENT:"guard_content",
QUERY:"query"};const ImageFormat={GIF:"gif",JPEG:"jpeg",PNG:"png",WEBP:"webp"};const VideoFormat={FLV:"flv",MKV:"mkv",MOV:"mov",MP4:"mp4",MPEG:"mpeg",MPG:"mpg",
THREE_GP:"three_gp",WEBM:"webm",WMV:"wmv"};const ToolResultStatus={ERROR:"error",SUCCESS:"success"};
const ToolUseType={SERVER_TOOL_USE:"server_tool_use"};const ConversationRole={ASSISTANT:"assistant",SYSTEM:"system",USER:"user"};
const OutputFormatType={JSON_SCHEMA:"json_schema"};const PerformanceConfigLatency={OPTIMIZED:"optimized",STANDARD:"standard"};
const ServiceTierType={DEFAULT:"default",FLEX:"flex",PRIORITY:"priority",RESERVED:"reserved"};
const StopReason={CONTENT_FILTERED:"content_filtered",END_TURN:"end_turn",GUARDRAIL_INTERVENED:"guardrail_intervened",MALFORMED_MODEL_OUTPUT:"malformed_model_output",
MALFORMED_TOOL_USE:"malformed_tool_use",MAX_TOKENS:"max_tokens",MODEL_CONTEXT_WINDOW_EXCEEDED:"model_context_window_exceeded",STOP_SEQUENCE:"stop_sequence",TOOL_USE:"tool_use"};
const GuardrailStreamProcessingMode={ASYNC:"async",SYNC:"sync"};const Trace={DISABLED:"DISABLED",ENABLED:"ENABLED",ENABLED_FULL:"ENABLED_FULL"};
__webpack_unused_export__=AccessDeniedException;__webpack_unused_export__=AccessDeniedException$;
__webpack_unused_export__=AnyToolChoice$;__webpack_unused_export__=AppliedGuardrailDetails$;
__webpack_unused_export__=ApplyGuardrail$;__webpack_unused_export__=ApplyGuardrailCommand;
__webpack_unused_export__=ApplyGuardrailRequest$;__webpack_unused_export__=ApplyGuardrailResponse$;
__webpack_unused_export__=AsyncInvokeOutputDataConfig$;__webpack_unused_export__=AsyncInvokeS3OutputDataConfig$;
__webpack_unused_export__=AsyncInvokeStatus;__webpack_unused_export__=AsyncInvokeSummary$;
__webpack_unused_export__=AudioBlock$;__webpack_unused_export__=AudioFormat;__webpack_unused_export__=AudioSource$;
__webpack_unused_export__=AutoToolChoice$;__webpack_unused_export__=BedrockRuntime;
__webpack_unused_export__=BedrockRuntimeClient;exports.bY6=BedrockRuntimeServiceException;
__webpack_unused_export__=BedrockRuntimeServiceException$;__webpack_unused_export__=BidirectionalInputPayloadPart$;
__webpack_unused_export__=BidirectionalOutputPayloadPart$;__webpack_unused_export__=CacheDetail$;
__webpack_unused_export__=CachePointBlock$;__webpack_unused_export__=CachePointType;
__webpack_unused_export__=CacheTTL;__webpack_unused_export__=Citation$;__webpack_unused_export__=CitationGeneratedContent$;
__webpack_unused_export__=CitationLocation$;__webpack_unused_export__=CitationSourceContent$;
__webpack_unused_export__=CitationSourceContentDelta$;__webpack_unused_export__=CitationsConfig$;
__webpack_unused_export__=CitationsContentBlock$;__webpack_unused_export__=CitationsDelta$;
__webpack_unused_export__=ConflictException;__webpack_unused_export__=ConflictException$;
__webpack_unused_export__=ContentBlock$;__webpack_unused_export__=ContentBlockDelta$;
__webpack_unused_export__=ContentBlockDeltaEvent$;__webpack_unused_export__=ContentBlockStart$;
__webpack_unused_export__=ContentBlockStartEvent$;__webpack_unused_export__=ContentBlockStopEvent$;
__webpack_unused_export__=ConversationRole;__webpack_unused_export__=Converse$;__webpack_unused_export__=ConverseCommand;
__webpack_unused_export__=ConverseMetrics$;__webpack_unused_export__=ConverseOutput$;
__webpack_unused_export__=ConverseRequest$;__webpack_unused_export__=ConverseResponse$;
__webpack_unused_export__=ConverseStream$;__webpack_unused_export__=ConverseStreamCommand;
__webpack_unused_export__=ConverseStreamMetadataEvent$;__webpack_unused_export__=ConverseStreamMetrics$;
__webpack_unused_export__=ConverseStreamOutput$;__webpack_unused_export__=ConverseStreamRequest$;
__webpack_unused_export__=ConverseStreamResponse$;__webpack_unused_export__=ConverseStreamTrace$;
__webpack_unused_export__=ConverseTokensRequest$;__webpack_unused_export__=ConverseTrace$;
__webpack_unused_export__=CountTokens$;__webpack_unused_export__=CountTokensCommand;
__webpack_unused_export__=CountTokensInput$;__webpack_unused_export__=CountTokensRequest$;
__webpack_unused_export__=CountTokensResponse$;__webpack_unused_export__=DocumentBlock$;
__webpack_unused_export__=DocumentCharLocation$;__webpack_unused_export__=DocumentChunkLocation$;
__webpack_unused_export__=DocumentContentBlock$;__webpack_unused_export__=DocumentFormat;
__webpack_unused_export__=DocumentPageLocation$;__webpack_unused_export__=DocumentSource$;
__webpack_unused_export__=ErrorBlock$;__webpack_unused_export__=GetAsyncInvoke$;
__webpack_unused_export__=GetAsyncInvokeCommand;__webpack_unused_export__=GetAsyncInvokeRequest$;
__webpack_unused_export__=GetAsyncInvokeResponse$;__webpack_unused_export__=GuardrailAction;
__webpack_unused_export__=GuardrailAssessment$;__webpack_unused_export__=GuardrailAutomatedReasoningFinding$;
__webpack_unused_export__=GuardrailAutomatedReasoningImpossibleFinding$;__webpack_unused_export__=GuardrailAutomatedReasoningInputTextReference$;
__webpack_unused_export__=GuardrailAutomatedReasoningInvalidFinding$;__webpack_unused_export__=GuardrailAutomatedReasoningLogicWarning$;
__webpack_unused_export__=GuardrailAutomatedReasoningLogicWarningType;__webpack_unused_export__=GuardrailAutomatedReasoningNoTranslationsFinding$;
__webpack_unused_export__=GuardrailAutomatedReasoningPolicyAssessment$;__webpack_unused_export__=GuardrailAutomatedReasoningRule$;
__webpack_unused_export__=GuardrailAutomatedReasoningSatisfiableFinding$;__webpack_unused_export__=GuardrailAutomatedReasoningScenario$;
__webpack_unused_export__=GuardrailAutomatedReasoningStatement$;__webpack_unused_export__=GuardrailAutomatedReasoningTooComplexFinding$;
__webpack_unused_export__=GuardrailAutomatedReasoningTranslation$;__webpack_unused_export__=GuardrailAutomatedReasoningTranslationAmbiguousFinding$;
__webpack_unused_export__=GuardrailAutomatedReasoningTranslationOption$;__webpack_unused_export__=GuardrailAutomatedReasoningValidFinding$;
__webpack_unused_export__=GuardrailChecksConfig$;__webpack_unused_export__=GuardrailChecksContentBlock$;
__webpack_unused_export__=GuardrailChecksContentFilterCategory;__webpack_unused_export__=GuardrailChecksContentFilterCategoryConfig$;
__webpack_unused_export__=GuardrailChecksContentFilterConfig$;__webpack_unused_export__=GuardrailChecksContentFilterResult$;
__webpack_unused_export__=GuardrailChecksContentFilterResultEntry$;__webpack_unused_export__=GuardrailChecksContentFilterUsage$;
__webpack_unused_export__=GuardrailChecksMessage$;__webpack_unused_export__=GuardrailChecksPromptAttackCategory;
__webpack_unused_export__=GuardrailChecksPromptAttackCategoryConfig$;__webpack_unused_export__=GuardrailChecksPromptAttackConfig$;
__webpack_unused_export__=GuardrailChecksPromptAttackResult$;__webpack_unused_export__=GuardrailChecksPromptAttackResultEntry$;
__webpack_unused_export__=GuardrailChecksPromptAttackUsage$;__webpack_unused_export__=GuardrailChecksResults$;
__webpack_unused_export__=GuardrailChecksRole;__webpack_unused_export__=GuardrailChecksSensitiveInformationConfig$;
__webpack_unused_export__=GuardrailChecksSensitiveInformationEntityConfig$;__webpack_unused_export__=GuardrailChecksSensitiveInformationEntityType;
__webpack_unused_export__=GuardrailChecksSensitiveInformationResult$;__webpack_unused_export__=GuardrailChecksSensitiveInformationResultEntry$;
__webpack_unused_export__=GuardrailChecksSensitiveInformationUsage$;__webpack_unused_export__=GuardrailChecksUsageResults$;
__webpack_unused_export__=GuardrailConfiguration$;__webpack_unused_export__=GuardrailContentBlock$;
__webpack_unused_export__=GuardrailContentFilter$;__webpack_unused_export__=GuardrailContentFilterConfidence;
__webpack_unused_export__=GuardrailContentFilterStrength;__webpack_unused_export__=GuardrailContentFilterType;
__webpack_unused_export__=GuardrailContentPolicyAction;__webpack_unused_export__=GuardrailContentPolicyAssessment$;
__webpack_unused_export__=GuardrailContentQualifier;__webpack_unused_export__=GuardrailContentSource;
__webpack_unused_export__=GuardrailContextualGroundingFilter$;__webpack_unused_export__=GuardrailContextualGroundingFilterType;
__webpack_unused_export__=GuardrailContextualGroundingPolicyAction;__webpack_unused_export__=GuardrailContextualGroundingPolicyAssessment$;
__webpack_unused_export__=GuardrailConverseContentBlock$;__webpack_unused_export__=GuardrailConverseContentQualifier;
__webpack_unused_export__=GuardrailConverseImageBlock$;__webpack_unused_export__=GuardrailConverseImageFormat;
__webpack_unused_export__=GuardrailConverseImageSource$;__webpack_unused_export__=GuardrailConverseTextBlock$;
__webpack_unused_export__=GuardrailCoverage$;__webpack_unused_export__=GuardrailCustomWord$;
__webpack_unused_export__=GuardrailImageBlock$;__webpack_unused_export__=GuardrailImageCoverage$;
__webpack_unused_export__=GuardrailImageFormat;__webpack_unused_export__=GuardrailImageSource$;
__webpack_unused_export__=GuardrailInvocationMetrics$;__webpack_unused_export__=GuardrailManagedWord$;
__webpack_unused_export__=GuardrailManagedWordType;__webpack_unused_export__=GuardrailOrigin;
__webpack_unused_export__=GuardrailOutputContent$;__webpack_unused_export__=GuardrailOutputScope;
__webpack_unused_export__=GuardrailOwnership;__webpack_unused_export__=GuardrailPiiEntityFilter$;
__webpack_unused_export__=GuardrailPiiEntityType;__webpack_unused_export__=GuardrailRegexFilter$;
__webpack_unused_export__=GuardrailSensitiveInformationPolicyAction;__webpack_unused_export__=GuardrailSensitiveInformationPolicyAssessment$;
__webpack_unused_export__=GuardrailStreamConfiguration$;__webpack_unused_export__=GuardrailStreamProcessingMode;
__webpack_unused_export__=GuardrailTextBlock$;__webpack_unused_export__=GuardrailTextCharactersCoverage$;
__webpack_unused_export__=GuardrailTopic$;__webpack_unused_export__=GuardrailTopicPolicyAction;
__webpack_unused_export__=GuardrailTopicPolicyAssessment$;__webpack_unused_export__=GuardrailTopicType;
__webpack_unused_export__=GuardrailTrace;__webpack_unused_export__=GuardrailTraceAssessment$;
__webpack_unused_export__=GuardrailUsage$;__webpack_unused_export__=GuardrailWordPolicyAction;
__webpack_unused_export__=GuardrailWordPolicyAssessment$;__webpack_unused_export__=ImageBlock$;
__webpack_unused_export__=ImageBlockDelta$;__webpack_unused_export__=ImageBlockStart$;
__webpack_unused_export__=ImageFormat;__webpack_unused_export__=ImageSource$;__webpack_unused_export__=InferenceConfiguration$;
exports.GI6=InternalServerException;__webpack_unused_export__=InternalServerException$;
__webpack_unused_export__=InvokeGuardrailChecks$;__webpack_unused_export__=InvokeGuardrailChecksCommand;
__webpack_unused_export__=InvokeGuardrailChecksRequest$;__webpack_unused_export__=InvokeGuardrailChecksResponse$;
__webpack_unused_export__=InvokeModel$;__webpack_unused_export__=InvokeModelCommand;
__webpack_unused_export__=InvokeModelRequest$;__webpack_unused_export__=InvokeModelResponse$;
__webpack_unused_export__=InvokeModelTokensRequest$;__webpack_unused_export__=InvokeModelWithBidirectionalStream$;
__webpack_unused_export__=InvokeModelWithBidirectionalStreamCommand;__webpack_unused_export__=InvokeModelWithBidirectionalStreamInput$;
__webpack_unused_export__=InvokeModelWithBidirectionalStreamOutput$;__webpack_unused_export__=InvokeModelWithBidirectionalStreamRequest$;
__webpack_unused_export__=InvokeModelWithBidirectionalStreamResponse$;__webpack_unused_export__=InvokeModelWithResponseStream$;
__webpack_unused_export__=InvokeModelWithResponseStreamCommand;__webpack_unused_export__=InvokeModelWithResponseStreamRequest$;
__webpack_unused_export__=InvokeModelWithResponseStreamResponse$;__webpack_unused_export__=JsonSchemaDefinition$;
__webpack_unused_export__=ListAsyncInvokes$;__webpack_unused_export__=ListAsyncInvokesCommand;
__webpack_unused_export__=ListAsyncInvokesRequest$;__webpack_unused_export__=ListAsyncInvokesResponse$;
__webpack_unused_export__=Message$;__webpack_unused_export__=MessageStartEvent$;
__webpack_unused_export__=MessageStopEvent$;__webpack_unused_export__=ModelErrorException;
__webpack_unused_export__=ModelErrorException$;__webpack_unused_export__=ModelNotReadyException;
__webpack_unused_export__=ModelNotReadyException$;exports.dI4=ModelStreamErrorException;
__webpack_unused_export__=ModelStreamErrorException$;exports.m1=ModelTimeoutException;
__webpack_unused_export__=ModelTimeoutException$;__webpack_unused_export__=OutputConfig$;
__webpack_unused_export__=OutputFormat$;__webpack_unused_export__=OutputFormatStructure$;
__webpack_unused_export__=OutputFormatType;__webpack_unused_export__=PayloadPart$;
__webpack_unused_export__=PerformanceConfigLatency;__webpack_unused_export__=PerformanceConfiguration$;
__webpack_unused_export__=PromptRouterTrace$;__webpack_unused_export__=PromptVariableValues$;
__webpack_unused_export__=ReasoningContentBlock$;__webpack_unused_export__=ReasoningContentBlockDelta$;
__webpack_unused_export__=ReasoningTextBlock$;__webpack_unused_export__=ResourceNotFoundException;
__webpack_unused_export__=ResourceNotFoundException$;__webpack_unused_export__=ResponseStream$;
__webpack_unused_export__=S3Location$;__webpack_unused_export__=SearchResultBlock$;
__webpack_unused_export__=SearchResultContentBlock$;__webpack_unused_export__=SearchResultLocation$;
__webpack_unused_export__=ServiceQuotaExceededException;__webpack_unused_export__=ServiceQuotaExceededException$;
__webpack_unused_export__=ServiceTier$;__webpack_unused_export__=ServiceTierType;
exports.ldL=ServiceUnavailableException;__webpack_unused_export__=ServiceUnavailableException$;
__webpack_unused_export__=SortAsyncInvocationBy;__webpack_unused_export__=SortOrder;
__webpack_unused_export__=SpecificToolChoice$;__webpack_unused_export__=StartAsyncInvoke$;
__webpack_unused_export__=StartAsyncInvokeCommand;__webpack_unused_export__=StartAsyncInvokeRequest$;
__webpack_unused_export__=StartAsyncInvokeResponse$;__webpack_unused_export__=StopReason;
__webpack_unused_export__=SystemContentBlock$;__webpack_unused_export__=SystemTool$;
__webpack_unused_export__=Tag$;exports.x5U=ThrottlingException;__webpack_unused_export__=ThrottlingException$;
__webpack_unused_export__=TokenUsage$;__webpack_unused_export__=Tool$;__webpack_unused_export__=ToolAdditionBlock$;
__webpack_unused_export__=ToolChoice$;__webpack_unused_export__=ToolConfiguration$;
__webpack_unused_export__=ToolInputSchema$;__webpack_unused_export__=ToolReference$;
__webpack_unused_export__=ToolRemovalBlock$;__webpack_unused_export__=ToolResultBlock$;
__webpack_unused_export__=ToolResultBlockDelta$;__webpack_unused_export__=ToolResultBlockStart$;
__webpack_unused_export__=ToolResultContentBlock$;__webpack_unused_export__=ToolResultStatus;
__webpack_unused_export__=ToolSpecification$;__webpack_unused_export__=ToolUseBlock$;
__webpack_unused_export__=ToolUseBlockDelta$;__webpack_unused_export__=ToolUseBlockStart$;
__webpack_unused_export__=ToolUseType;__webpack_unused_export__=Trace;exports.drm=ValidationException;
__webpack_unused_export__=ValidationException$;__webpack_unused_export__=VideoBlock$;
__webpack_unused_export__=VideoFormat;__webpack_unused_export__=VideoSource$;__webpack_unused_export__=WebLocation$;
__webpack_unused_export__=errorTypeRegistries;__webpack_unused_export__=paginateListAsyncInvokes}),19300:((__unused_webpack_module,exports,__webpack_require__)=>{
const{NoOpLogger}=__webpack_require__(4614);const{CredentialsProviderError,loadConfig,NODE_REGION_CONFIG_OPTIONS,NODE_REGION_CONFIG_FILE_OPTIONS}=__webpack_require__(27567);
const{REGION_ENV_NAME,REGION_INI_NAME,resolveRegionConfig}=__webpack_require__(27567);
exports.NODE_REGION_CONFIG_FILE_OPTIONS=NODE_REGION_CONFIG_FILE_OPTIONS;exports.NODE_REGION_CONFIG_OPTIONS=NODE_REGION_CONFIG_OPTIONS;
exports.REGION_ENV_NAME=REGION_ENV_NAME;exports.REGION_INI_NAME=REGION_INI_NAME;
exports.resolveRegionConfig=resolveRegionConfig;const{HttpRequest,parseUrl}=__webpack_require__(89922);
const{InvokeStore}=__webpack_require__(45084);const{normalizeProvider}=__webpack_require__(75086);
const{RETRY_MODES}=__webpack_require__(49285);const{platform,release}=__webpack_require__(48161);
const{versions,env}=__webpack_require__(1708);const{isValidHostLabel,isIpAddress,customEndpointFunctions}=__webpack_require__(84561);
const{EndpointError,resolveEndpoint}=__webpack_require__(84561);exports.EndpointError=EndpointError;
exports.isIpAddress=isIpAddress;exports.resolveEndpoint=resolveEndpoint;const lazyLog=value=>{const materialize=()=>({...value});
return Object.defineProperties(value,{toJSON:{value:materialize},[Symbol.for("nodejs.util.inspect.custom")]:{value:materialize}})};
const bindLoggerMiddleware=lazyLog2=>()=>(next,context2)=>async args=>{const{clientName,commandName,logger}=context2;
const callLogger=logger&&!(logger instanceof NoOpLogger);try{const response=await next(args);
if(callLogger){logger.info?.(lazyLog2({clientName,commandName,get input(){const input=(context2.dynamoDbDocumentClientOptions?.overrideInputFilterSensitiveLog??context2.inputFilterSensitiveLog)(args.input);
Object.defineProperty(this,"input",{enumerable:true,value:input});return input},get output(){const{$metadata,...output}=response.output;
const filtered=(context2.dynamoDbDocumentClientOptions?.overrideOutputFilterSensitiveLog??context2.outputFilterSensitiveLog)(output);
Object.defineProperty(this,"output",{enumerable:true,value:filtered});return filtered},metadata:response.output.$metadata}))}return response}catch(error){
if(callLogger){const{dynamoDbDocumentClientOptions={}}=context2;const inputFilterSensitiveLog=dynamoDbDocumentClientOptions.overrideInputFilterSensitiveLog??context2.inputFilterSensitiveLog;
logger.error?.({clientName,commandName,input:inputFilterSensitiveLog(args.input),error,metadata:error.$metadata})}throw error}};
const loggerMiddlewareOptions={name:"loggerMiddleware",tags:["LOGGER"],step:"initialize",override:true};
const bindGetLoggerPlugin=loggerMiddleware2=>options=>({applyToStack:clientStack=>{clientStack.add(loggerMiddleware2(),loggerMiddlewareOptions)}});
const state={warningEmitted:false};const emitWarningIfUnsupportedVersion=version=>{if(version&&!state.warningEmitted){if(process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED==="true"){
state.warningEmitted=true;return}const userMajorVersion=parseInt(version.substring(1,version.indexOf(".")));
const vv=22;if(userMajorVersion<vv){state.warningEmitted=true;process.emitWarning(`NodeVersionSupportWarning: The AWS SDK for JavaScript (v3)
versions published after the first week of January 2027
will require node >=${vv}. You are running node ${version}.

To continue receiving updates to AWS services, bug fixes,
and security updates please upgrade to node >=${vv}.

More information can be found at: https://a.co/c895JFp`)}}};
const longPollMiddleware=()=>(next,context2)=>async args=>{context2.__retryLongPoll=true;
return next(args)};const longPollMiddlewareOptions={name:"longPollMiddleware",tags:["RETRY"],step:"initialize",override:true};
const getLongPollPlugin=options=>({applyToStack:clientStack=>{clientStack.add(longPollMiddleware(),longPollMiddlewareOptions)}});
function setCredentialFeature(credentials,feature,value){if(!credentials.$source){credentials.$source={}}credentials.$source[feature]=value;
return credentials}function setFeature(context2,feature,value){if(!context2.__aws_sdk_context){context2.__aws_sdk_context={
features:{}}}else if(!context2.__aws_sdk_context.features){context2.__aws_sdk_context.features={}}context2.__aws_sdk_context.features[feature]=value}function setTokenFeature(token,
feature,value){if(!token.$source){token.$source={}}token.$source[feature]=value;
return token}const isDefaultSocketTimeoutEnabled=()=>typeof process==="object"&&process?.env?.AWS_ENABLE_DEFAULT_SOCKET_TIMEOUT_2026==="true";
const getDefaultSocketTimeout=(requestHandler,timeoutMs)=>{if(!isDefaultSocketTimeoutEnabled()){return void 0}if(typeof requestHandler?.handle==="function"){
return void 0}return timeoutMs};const CREDENTIAL_REQUEST_TIMEOUT=6e4;const getCredentialRequestOptions=()=>typeof AbortSignal!=="undefined"&&typeof AbortSignal.timeout==="function"?{
abortSignal:AbortSignal.timeout(CREDENTIAL_REQUEST_TIMEOUT)}:void 0;const ncDefaultConfigProvider=defaultConfigProvider=>async()=>({
...await defaultConfigProvider(),requestTimeout:CREDENTIAL_REQUEST_TIMEOUT,throwOnRequestTimeout:true});
const classifyCredentialCacheState=(credentials,nowMs,windows)=>{if(!credentials){return"none"}const expiresAtMs=credentials.expiration?.getTime?.();
if(expiresAtMs!==void 0){const remainingMs=expiresAtMs-nowMs;if(remainingMs<=0){return"expired"}if(remainingMs<windows.mandatoryWindow){
return"mandatory"}if(remainingMs<windows.advisoryWindow){return"advisory"}}return"valid"};
const MANDATORY_REFRESH_WINDOW=6e4;const REFRESH_BACKOFF_MIN=6e4;const REFRESH_BACKOFF_MAX=6e5;
const REFRESH_BACKOFF_MIN_UPPER_BOUND=9e4;const UNRECOVERABLE_ERROR_CACHE_MIN=1e3;
const UNRECOVERABLE_ERROR_CACHE_MAX=5e3;const refreshBackoffUpperBoundMs=remainingMs=>Math.max(REFRESH_BACKOFF_MIN_UPPER_BOUND,Math.min(Math.max(remainingMs,0)/2,
REFRESH_BACKOFF_MAX));const refreshBackoffMs=remainingMs=>REFRESH_BACKOFF_MIN+Math.floor(Math.random()*(refreshBackoffUpperBoundMs(remainingMs)-REFRESH_BACKOFF_MIN));
const unrecoverableErrorCacheMs=()=>UNRECOVERABLE_ERROR_CACHE_MIN+Math.floor(Math.random()*(UNRECOVERABLE_ERROR_CACHE_MAX-UNRECOVERABLE_ERROR_CACHE_MIN));
const selectAdvisoryWindowMs=lifetimeMs=>{if(lifetimeMs<=20*6e4){return 5*6e4}if(lifetimeMs<90*6e4){return 15*6e4}return 60*6e4};
class Mutex{held;get isLocked(){return this.held!==void 0}async runExclusive(task){while(this.held){await this.held}let release2;
this.held=new Promise(resolve=>{release2=resolve});try{return await task()}finally{this.held=void 0;
release2()}}}const UNRECOVERABLE=Symbol.for("unrecoverable");const UNRECOVERABLE_STS_ERROR_CODES=["AccessDenied","IDPRejectedClaim","InvalidIdentityToken","MalformedPolicyDocument",
"PackedPolicyTooLarge","RegionDisabledException"];const markUnrecoverable=error=>{if(error!==null&&typeof error==="object"&&Object.isExtensible(error)){
error[UNRECOVERABLE]=true}return error};const isUnrecoverable=error=>error?.[UNRECOVERABLE]===true;
const markUnrecoverableStsError=error=>{const code=error?.Code;return typeof code==="string"&&UNRECOVERABLE_STS_ERROR_CODES.includes(code)?markUnrecoverable(error):error};
class CredentialRefreshLifecycle{cached;obtainedWithoutExpiration=false;effectiveAdvisoryWindowMs;
nextRefreshAllowedAt;cachedError;cachedErrorExpiresAt;initialFetch;refreshLock=new Mutex;
generation=0;rejectedAccessKeyIds=new Set;lastRefreshFailedUnrecoverably=false;source;
logger;constructor({source,logger}){this.source=source;this.logger=logger}async getCredentials(options){const callerRejectedAccessKeyId=options?.rejectedAccessKeyId;
if(callerRejectedAccessKeyId!==void 0){this.invalidate({accessKeyId:callerRejectedAccessKeyId})}if(this.cached===void 0){
return this.fetchInitialCredentials(options)}if(options?.forceRefresh){const observedGeneration=this.generation;
return this.refreshLock.runExclusive(()=>this.refreshUnderLock(options,()=>this.generation===observedGeneration))}if(this.isStaticCredentials()){
return this.cached}if(!this.refreshNeeded()){return this.cached}if(this.refreshRateLimited()){return this.cached}if(!this.mandatoryRefreshNeeded()){
const refresh=()=>this.refreshUnderLock(options,()=>this.refreshNeeded());if(this.lastRefreshFailedUnrecoverably){return this.refreshUnlessInFlight(refresh,()=>this.cached)}if(!this.refreshLock.isLocked){
this.refreshLock.runExclusive(refresh).catch(()=>{})}return this.cached}return this.refreshLock.runExclusive(()=>this.refreshUnderLock(options,()=>this.mandatoryRefreshNeeded()))}invalidate(rejectedIdentity){
if(this.cached===void 0){return}if(this.cached.accessKeyId!==rejectedIdentity.accessKeyId){return}this.rejectedAccessKeyIds.add(this.cached.accessKeyId);
if(this.refreshLock.isLocked){return}const now=Date.now();this.cached={...this.cached,expiration:new Date(now)};
if(this.nextRefreshAllowedAt!==void 0&&this.nextRefreshAllowedAt>now+REFRESH_BACKOFF_MIN_UPPER_BOUND){this.nextRefreshAllowedAt=now+refreshBackoffMs(0)}}isStaticCredentials(){
return this.cached!==void 0&&this.cached.expiration?.getTime?.()===void 0}currentState(){return classifyCredentialCacheState(this.cached,Date.now(),{
advisoryWindow:this.effectiveAdvisoryWindowMs,mandatoryWindow:MANDATORY_REFRESH_WINDOW})}refreshNeeded(){const state2=this.currentState();
return state2==="advisory"||state2==="mandatory"||state2==="expired"}mandatoryRefreshNeeded(){const state2=this.currentState();
return state2==="mandatory"||state2==="expired"}refreshRateLimited(){return this.nextRefreshAllowedAt!==void 0&&Date.now()<this.nextRefreshAllowedAt}unrecoverableErrorCached(){
return this.cachedError!==void 0&&Date.now()<this.cachedErrorExpiresAt}async refreshUnlessInFlight(refresh,useCached){if(this.refreshLock.isLocked){
return useCached()}return this.refreshLock.runExclusive(refresh)}storeCredentials(credentials){this.cached=credentials;
this.rejectedAccessKeyIds.clear();this.generation++;const expiresAtMs=credentials.expiration?.getTime?.();
this.obtainedWithoutExpiration=expiresAtMs===void 0;this.effectiveAdvisoryWindowMs=expiresAtMs===void 0?void 0:selectAdvisoryWindowMs(expiresAtMs-Date.now());
this.nextRefreshAllowedAt=void 0;this.cachedError=void 0;this.cachedErrorExpiresAt=void 0;
this.lastRefreshFailedUnrecoverably=false}warnRefreshFailed(message){const logger=this.logger;
const useConsole=!logger||logger.constructor?.name==="NoOpLogger";(useConsole?console:logger).warn?.(message)}toSourceOptions(options){
let sourceOptions=options;const cachedAccessKeyId=this.cached?.accessKeyId;if(cachedAccessKeyId!==void 0&&this.rejectedAccessKeyIds.has(cachedAccessKeyId)){
sourceOptions={...sourceOptions,rejectedAccessKeyId:cachedAccessKeyId}}const expiresAtMs=this.cached?.expiration?.getTime?.();
if(this.cached!==void 0&&(expiresAtMs===void 0||expiresAtMs>Date.now())){sourceOptions={...sourceOptions,cachedCredentialsValid:true}}return sourceOptions}enterRefreshBackoff(reason){
const expiresAtMs=this.cached?.expiration?.getTime?.();const remainingMs=expiresAtMs===void 0?Infinity:expiresAtMs-Date.now();
const backoffMs=refreshBackoffMs(remainingMs);this.nextRefreshAllowedAt=Date.now()+backoffMs;
this.lastRefreshFailedUnrecoverably=false;this.warnRefreshFailed(`Credential refresh failed: ${reason}. The SDK will continue using cached credentials. A refresh of these credentials will be attempted again after ${Math.round(backoffMs/1e3)} seconds.`)}cacheUnrecoverableError(error){
this.cachedError=error;this.cachedErrorExpiresAt=Date.now()+unrecoverableErrorCacheMs();
this.lastRefreshFailedUnrecoverably=true}async callSourceAndApply(options,hasCachedFallback){let fresh;
let failure;let reason="the credential source did not return credentials";try{fresh=await this.source(this.toSourceOptions(options))}catch(error){
failure=error;reason=error?.message??String(error)}const freshExpiresAtMs=fresh?.expiration?.getTime?.();
if(hasCachedFallback&&freshExpiresAtMs!==void 0&&freshExpiresAtMs<=Date.now()){reason="the credential source returned credentials that have already expired";
fresh=void 0}if(hasCachedFallback&&fresh!==void 0&&freshExpiresAtMs===void 0&&!this.obtainedWithoutExpiration){reason="the credential source returned credentials without an expiration";
fresh=void 0}if(hasCachedFallback&&fresh!==void 0&&this.rejectedAccessKeyIds.has(fresh.accessKeyId)){reason="the credential source returned the credentials the service rejected";
fresh=void 0}if(fresh!==void 0){this.storeCredentials(fresh);return fresh}if(failure!==void 0&&isUnrecoverable(failure)){
this.cacheUnrecoverableError(failure);throw failure}if(!hasCachedFallback){throw failure??new CredentialsProviderError("The credential source did not return credentials.",
{tryNextLink:false,logger:this.logger})}const cachedExpiresAtMs=this.cached.expiration?.getTime?.();
if(this.rejectedAccessKeyIds.has(this.cached.accessKeyId)&&(cachedExpiresAtMs===void 0||cachedExpiresAtMs>Date.now())){this.cached={
...this.cached,expiration:new Date(Date.now())}}this.enterRefreshBackoff(reason);
return this.cached}fetchInitialCredentials(options){this.initialFetch??=this.refreshLock.runExclusive(async()=>{if(this.cached!==void 0){
return this.cached}if(this.unrecoverableErrorCached()){throw this.cachedError}return this.callSourceAndApply(options,false)}).finally(()=>{
this.initialFetch=void 0});return this.initialFetch}async refreshUnderLock(options,stillNeeded){if(!stillNeeded()){return this.cached}if(this.unrecoverableErrorCached()){
throw this.cachedError}if(this.refreshRateLimited()){return this.cached}return this.callSourceAndApply(options,true)}}const createCredentialRefreshProvider=(source,
options={})=>{const lifecycle=new CredentialRefreshLifecycle({source,logger:options.logger});
const provider=(callOptions=>lifecycle.getCredentials(callOptions));provider.invalidate=rejectedIdentity=>lifecycle.invalidate(rejectedIdentity);
provider.memoized=true;return provider};const createProfileKeyedRefreshProvider=(resolveProfile,source,options={})=>{const lifecycles=new Map;
const lifecycleFor=profile=>{let lifecycle=lifecycles.get(profile);if(!lifecycle){lifecycle=createCredentialRefreshProvider(source,options);
lifecycles.set(profile,lifecycle)}return lifecycle};const provider=(async callOptions=>lifecycleFor(resolveProfile(callOptions))(callOptions));
provider.invalidate=rejectedIdentity=>{for(const lifecycle of lifecycles.values()){lifecycle.invalidate(rejectedIdentity)}};
provider.memoized=true;return provider};const memoizeFactory=factory=>{let resolved;
let resolving;const provider=async options=>{if(!resolved){const attempt=resolving??=factory();
try{resolved=await attempt}finally{if(resolving===attempt){resolving=void 0}}}return resolved(options)};
provider.memoized=true;Object.defineProperty(provider,"invalidate",{get:()=>resolved?.invalidate?.bind(resolved)});
return provider};function resolveHostHeaderConfig(input){return input}const hostHeaderMiddleware=options=>next=>async args=>{
if(!HttpRequest.isInstance(args.request)){return next(args)}const{request}=args;
const{handlerProtocol=""}=options.requestHandler.metadata||{};if(handlerProtocol.indexOf("h2")>=0&&!request.headers[":authority"]){
delete request.headers["host"];request.headers[":authority"]=request.hostname+(request.port?":"+request.port:"")}else if(!request.headers["host"]){
let host=request.hostname;if(request.port!=null){host+=`:${request.port}`}request.headers["host"]=host}return next(args)};
const hostHeaderMiddlewareOptions={name:"hostHeaderMiddleware",step:"build",priority:"low",tags:["HOST"],override:true};
const getHostHeaderPlugin=options=>({applyToStack:clientStack=>{clientStack.add(hostHeaderMiddleware(options),hostHeaderMiddlewareOptions)}});
const recursionDetectionMiddlewareOptions={step:"build",tags:["RECURSION_DETECTION","TRACE_CONTEXT_PROPAGATION"],name:"recursionDetectionMiddleware",override:true,
priority:"low"};const AWS_LAMBDA_FUNCTION_NAME="AWS_LAMBDA_FUNCTION_NAME";const _X_AMZN_TRACE_ID="_X_AMZN_TRACE_ID";
const X_AMZN_TRACE_ID="X-Amzn-Trace-Id";const TRACEPARENT="traceparent";const TRACESTATE="tracestate";
const BAGGAGE="baggage";const recursionDetectionMiddleware=()=>next=>async args=>{const{request}=args;
if(!HttpRequest.isInstance(request)){return next(args)}let invokeStore;{const traceIdHeader=Object.keys(request.headers??{
}).find(h=>h.toLowerCase()===X_AMZN_TRACE_ID.toLowerCase())??X_AMZN_TRACE_ID;if(!request.headers.hasOwnProperty(traceIdHeader)){
const functionName=process.env[AWS_LAMBDA_FUNCTION_NAME];const traceIdFromEnv=process.env[_X_AMZN_TRACE_ID];
invokeStore??=await InvokeStore.getInstanceAsync();const traceIdFromInvokeStore=invokeStore?.getXRayTraceId();
const traceId=traceIdFromInvokeStore??traceIdFromEnv;const nonEmptyString=str=>typeof str==="string"&&str.length>0;
if(nonEmptyString(functionName)&&nonEmptyString(traceId)){request.headers[X_AMZN_TRACE_ID]=traceId}}}{sanitizeTraceHeaders(request.headers);
const existingTraceparent=request.headers[TRACEPARENT];if(!existingTraceparent){const traceparent=(invokeStore??=await InvokeStore.getInstanceAsync())?.getTraceparent?.();
if(traceparent){request.headers[TRACEPARENT]=traceparent;const tracestate=invokeStore?.getTracestate?.();
if(tracestate){request.headers[TRACESTATE]=tracestate}const baggage=invokeStore?.getBaggage?.();
if(baggage){request.headers[BAGGAGE]=baggage}}}}return next(args)};function sanitizeTraceHeaders(headers){for(const header of Object.keys(headers)){
const lower=header.toLowerCase();if(header!==lower&&(lower===TRACEPARENT||lower===TRACESTATE||lower===BAGGAGE)){headers[lower]=headers[header];
delete headers[header]}}}const getRecursionDetectionPlugin=options=>({applyToStack:clientStack=>{clientStack.add(recursionDetectionMiddleware(),recursionDetectionMiddlewareOptions)}});
const DEFAULT_UA_APP_ID=void 0;function isValidUserAgentAppId(appId){if(appId===void 0){return true}return typeof appId==="string"&&appId.length<=50}function resolveUserAgentConfig(input){
const normalizedAppIdProvider=normalizeProvider(input.userAgentAppId??DEFAULT_UA_APP_ID);
const{customUserAgent}=input;return Object.assign(input,{customUserAgent:typeof customUserAgent==="string"?[[customUserAgent]]:customUserAgent,userAgentAppId:async()=>{
const appId=await normalizedAppIdProvider();if(!isValidUserAgentAppId(appId)){const logger=input.logger?.constructor?.name==="NoOpLogger"||!input.logger?console:input.logger;
if(typeof appId!=="string"){logger?.warn("userAgentAppId must be a string or undefined.")}else if(appId.length>50){logger?.warn("The provided userAgentAppId exceeds the maximum length of 50 characters.")}}return appId}})}const partitionsInfo={
"partitions":[{"id":"aws","outputs":{"dnsSuffix":"amazonaws.com","dualStackDnsSuffix":"api.aws","implicitGlobalRegion":"us-east-1","name":"aws","supportsDualStack":true,
"supportsFIPS":true},"regionRegex":"^(us|eu|ap|sa|ca|me|af|il|mx)\\-\\w+\\-\\d+$","regions":{"af-south-1":{"description":"Africa (Cape Town)"},"ap-east-1":{
"description":"Asia Pacific (Hong Kong)"},"ap-east-2":{"description":"Asia Pacific (Taipei)"},"ap-northeast-1":{"description":"Asia Pacific (Tokyo)"},"ap-northeast-2":{
"description":"Asia Pacific (Seoul)"},"ap-northeast-3":{"description":"Asia Pacific (Osaka)"},"ap-south-1":{"description":"Asia Pacific (Mumbai)"},"ap-south-2":{
"description":"Asia Pacific (Hyderabad)"},"ap-southeast-1":{"description":"Asia Pacific (Singapore)"},"ap-southeast-2":{
"description":"Asia Pacific (Sydney)"},"ap-southeast-3":{"description":"Asia Pacific (Jakarta)"},"ap-southeast-4":{"description":"Asia Pacific (Melbourne)"},"ap-southeast-5":{
"description":"Asia Pacific (Malaysia)"},"ap-southeast-6":{"description":"Asia Pacific (New Zealand)"},"ap-southeast-7":{
"description":"Asia Pacific (Thailand)"},"aws-global":{"description":"aws global region"},"ca-central-1":{"description":"Canada (Central)"},"ca-west-1":{
"description":"Canada West (Calgary)"},"eu-central-1":{"description":"Europe (Frankfurt)"},"eu-central-2":{"description":"Europe (Zurich)"},"eu-north-1":{
"description":"Europe (Stockholm)"},"eu-south-1":{"description":"Europe (Milan)"},"eu-south-2":{"description":"Europe (Spain)"},"eu-west-1":{
"description":"Europe (Ireland)"},"eu-west-2":{"description":"Europe (London)"},"eu-west-3":{"description":"Europe (Paris)"},"il-central-1":{
"description":"Israel (Tel Aviv)"},"me-central-1":{"description":"Middle East (UAE)"},"me-south-1":{"description":"Middle East (Bahrain)"},"me-west-1":{
"description":"Middle East (Saudi Arabia)"},"mx-central-1":{"description":"Mexico (Central)"},"sa-east-1":{"description":"South America (Sao Paulo)"},"sa-west-1":{
"description":"South America (Chile)"},"us-east-1":{"description":"US East (N. Virginia)"},"us-east-2":{"description":"US East (Ohio)"},"us-west-1":{
"description":"US West (N. California)"},"us-west-2":{"description":"US West (Oregon)"}}},{"id":"aws-cn","outputs":{"dnsSuffix":"amazonaws.com.cn","dualStackDnsSuffix":"api.amazonwebservices.com.cn",
"implicitGlobalRegion":"cn-northwest-1","name":"aws-cn","supportsDualStack":true,"supportsFIPS":true},"regionRegex":"^cn\\-\\w+\\-\\d+$","regions":{
"aws-cn-global":{"description":"aws-cn global region"},"cn-north-1":{"description":"China (Beijing)"},"cn-northwest-1":{
"description":"China (Ningxia)"}}},{"id":"aws-eusc","outputs":{"dnsSuffix":"amazonaws.eu","dualStackDnsSuffix":"api.amazonwebservices.eu","implicitGlobalRegion":"eusc-de-east-1",
"name":"aws-eusc","supportsDualStack":true,"supportsFIPS":true},"regionRegex":"^eusc\\-(de)\\-\\w+\\-\\d+$","regions":{"eusc-de-east-1":{
"description":"AWS European Sovereign Cloud (Germany)"}}},{"id":"aws-iso","outputs":{"dnsSuffix":"c2s.ic.gov","dualStackDnsSuffix":"api.aws.ic.gov","implicitGlobalRegion":"us-iso-east-1",
"name":"aws-iso","supportsDualStack":true,"supportsFIPS":true},"regionRegex":"^us\\-iso\\-\\w+\\-\\d+$","regions":{"aws-iso-global":{
"description":"aws-iso global region"},"us-iso-east-1":{"description":"US ISO East"},"us-iso-west-1":{"description":"US ISO WEST"}}},{
"id":"aws-iso-b","outputs":{"dnsSuffix":"sc2s.sgov.gov","dualStackDnsSuffix":"api.aws.scloud","implicitGlobalRegion":"us-isob-east-1","name":"aws-iso-b","supportsDualStack":true,
"supportsFIPS":true},"regionRegex":"^us\\-isob\\-\\w+\\-\\d+$","regions":{"aws-iso-b-global":{"description":"aws-iso-b global region"},"us-isob-east-1":{
"description":"US ISOB East (Ohio)"},"us-isob-west-1":{"description":"US ISOB West"}}},{"id":"aws-iso-e","outputs":{"dnsSuffix":"cloud.adc-e.uk","dualStackDnsSuffix":"api.cloud-aws.adc-e.uk",
"implicitGlobalRegion":"eu-isoe-west-1","name":"aws-iso-e","supportsDualStack":true,"supportsFIPS":true},"regionRegex":"^eu\\-isoe\\-\\w+\\-\\d+$","regions":{
"aws-iso-e-global":{"description":"aws-iso-e global region"},"eu-isoe-west-1":{"description":"EU ISOE West"}}},{"id":"aws-iso-f","outputs":{
"dnsSuffix":"csp.hci.ic.gov","dualStackDnsSuffix":"api.aws.hci.ic.gov","implicitGlobalRegion":"us-isof-south-1","name":"aws-iso-f","supportsDualStack":true,"supportsFIPS":true},
"regionRegex":"^us\\-isof\\-\\w+\\-\\d+$","regions":{"aws-iso-f-global":{"description":"aws-iso-f global region"},"us-isof-east-1":{
"description":"US ISOF EAST"},"us-isof-south-1":{"description":"US ISOF SOUTH"}}},{"id":"aws-us-gov","outputs":{"dnsSuffix":"amazonaws.com","dualStackDnsSuffix":"api.aws",
"implicitGlobalRegion":"us-gov-west-1","name":"aws-us-gov","supportsDualStack":true,"supportsFIPS":true},"regionRegex":"^us\\-gov\\-\\w+\\-\\d+$","regions":{
"aws-us-gov-global":{"description":"aws-us-gov global region"},"us-gov-east-1":{"description":"AWS GovCloud (US-East)"},"us-gov-west-1":{
"description":"AWS GovCloud (US-West)"}}}],"version":"1.1"};let selectedPartitionsInfo=partitionsInfo;
let selectedUserAgentPrefix="";const partition=value=>{const{partitions}=selectedPartitionsInfo;
for(const partition2 of partitions){const{regions,outputs}=partition2;for(const[region,regionData]of Object.entries(regions)){
if(region===value){return{...outputs,...regionData}}}}for(const partition2 of partitions){const{regionRegex,outputs}=partition2;
if(new RegExp(regionRegex).test(value)){return{...outputs}}}const DEFAULT_PARTITION=partitions.find(partition2=>partition2.id==="aws");
if(!DEFAULT_PARTITION){throw new Error("Provided region was not found in the partition array or regex, and default partition with id 'aws' doesn't exist.")}return{
...DEFAULT_PARTITION.outputs}};const setPartitionInfo=(partitionsInfo2,userAgentPrefix="")=>{selectedPartitionsInfo=partitionsInfo2;
selectedUserAgentPrefix=userAgentPrefix};const useDefaultPartitionInfo=()=>{setPartitionInfo(partitionsInfo,"")};
const getUserAgentPrefix=()=>selectedUserAgentPrefix;const ACCOUNT_ID_ENDPOINT_REGEX=/\d{12}\.ddb/;
async function checkFeatures(context2,config,args){const request=args.request;if(request?.headers?.["smithy-protocol"]==="rpc-v2-cbor"){
setFeature(context2,"PROTOCOL_RPC_V2_CBOR","M")}if(typeof config.retryStrategy==="function"){const retryStrategy=await config.retryStrategy();
if(typeof retryStrategy.mode==="string"){switch(retryStrategy.mode){case RETRY_MODES.ADAPTIVE:setFeature(context2,"RETRY_MODE_ADAPTIVE","F");
break;case RETRY_MODES.STANDARD:setFeature(context2,"RETRY_MODE_STANDARD","E");break}}}if(typeof config.accountIdEndpointMode==="function"){
const endpointV2=context2.endpointV2;if(String(endpointV2?.url?.hostname).match(ACCOUNT_ID_ENDPOINT_REGEX)){setFeature(context2,"ACCOUNT_ID_ENDPOINT","O")}switch(await config.accountIdEndpointMode?.()){
case"disabled":setFeature(context2,"ACCOUNT_ID_MODE_DISABLED","Q");break;case"preferred":setFeature(context2,"ACCOUNT_ID_MODE_PREFERRED","P");
break;case"required":setFeature(context2,"ACCOUNT_ID_MODE_REQUIRED","R");break}}const identity=context2.__smithy_context?.selectedHttpAuthScheme?.identity;
if(identity?.$source){const credentials=identity;if(credentials.accountId){setFeature(context2,"RESOLVED_ACCOUNT_ID","T")}for(const[key,value]of Object.entries(credentials.$source??{
})){setFeature(context2,key,value)}}}const USER_AGENT="user-agent";const X_AMZ_USER_AGENT="x-amz-user-agent";
const SPACE=" ";const UA_NAME_SEPARATOR="/";const UA_NAME_ESCAPE_REGEX=/[^!$%&'*+\-.^_`|~\w]/g;
const UA_VALUE_ESCAPE_REGEX=/[^!$%&'*+\-.^_`|~\w#]/g;const UA_ESCAPE_CHAR="-";const BYTE_LIMIT=1024;
function encodeFeatures(features){let buffer="";for(const key in features){const val=features[key];
if(buffer.length+val.length+1<=BYTE_LIMIT){if(buffer.length){buffer+=","+val}else{buffer+=val}continue}break}return buffer}const userAgentMiddleware=options=>(next,
context2)=>async args=>{const{request}=args;if(!HttpRequest.isInstance(request)){return next(args)}const{headers}=request;
const userAgent=context2?.userAgent?.map(escapeUserAgent)||[];const defaultSections=getEscapedSections(await options.defaultUserAgentProvider());
const defaultUserAgent2=[...defaultSections.escaped];await checkFeatures(context2,options,args);
const awsContext=context2;defaultUserAgent2.push(`m/${encodeFeatures(Object.assign({},context2.__smithy_context?.features,awsContext.__aws_sdk_context?.features))}`);
const customUserAgent=options?.customUserAgent?.map(escapeUserAgent)||[];const appId=await options.userAgentAppId();
if(appId){defaultUserAgent2.push(escapeUserAgent([`app`,`${appId}`]))}const prefix=getUserAgentPrefix();
const sdkUserAgentValue=(prefix?[prefix]:[]).concat([...defaultUserAgent2,...userAgent,...customUserAgent]).join(SPACE);
const normalUAValue=[...defaultSections.sdk,...customUserAgent].join(SPACE);if(options.runtime!=="browser"){if(normalUAValue){
headers[X_AMZ_USER_AGENT]=headers[X_AMZ_USER_AGENT]?`${headers[USER_AGENT]} ${normalUAValue}`:normalUAValue}headers[USER_AGENT]=sdkUserAgentValue}else{
headers[X_AMZ_USER_AGENT]=sdkUserAgentValue}return next({...args,request})};const getEscapedSections=pairs=>{const cached=pairs[escapedSections];
if(cached){return cached}const escaped=pairs.map(escapeUserAgent);const sections={escaped,sdk:escaped.filter(section=>section.startsWith("aws-sdk-"))};
pairs[escapedSections]=sections;return sections};const escapeUserAgent=userAgentPair=>{const name=userAgentPair[0].split(UA_NAME_SEPARATOR).map(part=>part.replace(UA_NAME_ESCAPE_REGEX,
UA_ESCAPE_CHAR)).join(UA_NAME_SEPARATOR);const version=userAgentPair[1]?.replace(UA_VALUE_ESCAPE_REGEX,UA_ESCAPE_CHAR);
const prefixSeparatorIndex=name.indexOf(UA_NAME_SEPARATOR);const prefix=name.substring(0,prefixSeparatorIndex);
let uaName=name.substring(prefixSeparatorIndex+1);if(prefix==="api"){uaName=uaName.toLowerCase()}return[prefix,uaName,version].filter(item=>item&&item.length>0).reduce((acc,
item,index)=>{switch(index){case 0:return item;case 1:return`${acc}/${item}`;default:return`${acc}#${item}`}},"")};
const getUserAgentMiddlewareOptions={name:"getUserAgentMiddleware",step:"build",priority:"low",tags:["SET_USER_AGENT","USER_AGENT"],override:true};
const getUserAgentPlugin=config=>({applyToStack:clientStack=>{clientStack.add(userAgentMiddleware(config),getUserAgentMiddlewareOptions)}});
const escapedSections=Symbol.for("@aws-sdk/core/user-agent-escaped");const getRuntimeUserAgentPair=()=>{const runtimesToCheck=["deno","bun","llrt"];
for(const runtime of runtimesToCheck){if(versions[runtime]){return[`md/${runtime}`,versions[runtime]]}}return["md/nodejs",versions.node]};
const crtAvailability={isCrtAvailable:false};const isCrtAvailable=()=>{if(crtAvailability.isCrtAvailable){return["md/crt-avail"]}return null};
const createDefaultUserAgentProvider=({serviceId,clientVersion})=>{const runtimeUserAgentPair=getRuntimeUserAgentPair();
let resolved;return async config=>{const crtAvailable=isCrtAvailable();const appId=await config?.userAgentAppId?.();
const key=`${crtAvailable?1:0}\0${env.AWS_EXECUTION_ENV??""}\0${appId??""}`;if(resolved?.key===key){return resolved.userAgent}const sections=[["aws-sdk-js",clientVersion],
["ua","2.1"],[`os/${platform()}`,release()],["lang/js"],runtimeUserAgentPair];if(crtAvailable){sections.push(crtAvailable)}if(serviceId){
sections.push([`api/${serviceId}`,clientVersion])}if(env.AWS_EXECUTION_ENV){sections.push([`exec-env/${env.AWS_EXECUTION_ENV}`])}const resolvedUserAgent=appId?[...sections,
[`app/${appId}`]]:[...sections];resolved={key,userAgent:resolvedUserAgent};return resolvedUserAgent}};
const defaultUserAgent=createDefaultUserAgentProvider;const UA_APP_ID_ENV_NAME="AWS_SDK_UA_APP_ID";
const UA_APP_ID_INI_NAME="sdk_ua_app_id";const UA_APP_ID_INI_NAME_DEPRECATED="sdk-ua-app-id";
const NODE_APP_ID_CONFIG_OPTIONS={environmentVariableSelector:env2=>env2[UA_APP_ID_ENV_NAME],configFileSelector:profile=>profile[UA_APP_ID_INI_NAME]??profile[UA_APP_ID_INI_NAME_DEPRECATED],
default:DEFAULT_UA_APP_ID};const createUserAgentStringParsingProvider=({serviceId,clientVersion})=>async config=>{const module=__webpack_require__(31653);
const parse=module.parse??module.default.parse??(()=>"");const parsedUA=typeof window!=="undefined"&&window?.navigator?.userAgent?parse(window.navigator.userAgent):void 0;
const sections=[["aws-sdk-js",clientVersion],["ua","2.1"],[`os/${parsedUA?.os?.name||"other"}`,parsedUA?.os?.version],["lang/js"],["md/browser",`${parsedUA?.browser?.name??"unknown"}_${parsedUA?.browser?.version??"unknown"}`]];
if(serviceId){sections.push([`api/${serviceId}`,clientVersion])}const appId=await config?.userAgentAppId?.();
if(appId){sections.push([`app/${appId}`])}return sections};const fallback={os(ua){if(/iPhone|iPad|iPod/.test(ua)){return"iOS"}if(/Macintosh|Mac OS X/.test(ua)){
return"macOS"}if(/Windows NT/.test(ua)){return"Windows"}if(/Android/.test(ua)){return"Android"}if(/Linux/.test(ua)){return"Linux"}return void 0},browser(ua){
if(/EdgiOS|EdgA|Edg\//.test(ua)){return"Microsoft Edge"}if(/Firefox\//.test(ua)){return"Firefox"}if(/Chrome\//.test(ua)){
return"Chrome"}if(/Safari\//.test(ua)){return"Safari"}return void 0}};const isVirtualHostableS3Bucket=(value,allowSubDomains=false)=>{
if(allowSubDomains){for(const label of value.split(".")){if(!isVirtualHostableS3Bucket(label)){return false}}return true}if(!isValidHostLabel(value)){
return false}if(value.length<3||value.length>63){return false}if(value!==value.toLowerCase()){return false}if(isIpAddress(value)){
return false}return true};const ARN_DELIMITER=":";const RESOURCE_DELIMITER="/";const parseArn=value=>{const segments=value.split(ARN_DELIMITER);
if(segments.length<6){return null}const[arn,partition2,service,region,accountId,...resourcePath]=segments;
if(arn!=="arn"||partition2===""||service===""||resourcePath.join(ARN_DELIMITER)===""){return null}const resourceId=resourcePath.map(resource=>resource.split(RESOURCE_DELIMITER)).flat();
return{partition:partition2,service,region,accountId,resourceId}};const awsEndpointFunctions={isVirtualHostableS3Bucket,parseArn,partition};
customEndpointFunctions.aws=awsEndpointFunctions;const resolveDefaultAwsRegionalEndpointsConfig=input=>{if(typeof input.endpointProvider!=="function"){
throw new Error("@aws-sdk/util-endpoint - endpointProvider and endpoint missing in config for this client.")}const{endpoint}=input;
if(endpoint===void 0){input.endpoint=async()=>{return toEndpointV1(input.endpointProvider({Region:typeof input.region==="function"?await input.region():input.region,
UseDualStack:typeof input.useDualstackEndpoint==="function"?await input.useDualstackEndpoint():input.useDualstackEndpoint,UseFIPS:typeof input.useFipsEndpoint==="function"?await input.useFipsEndpoint():input.useFipsEndpoint,
Endpoint:void 0},{logger:input.logger}))}}return input};const toEndpointV1=endpoint=>parseUrl(endpoint.url);
function stsRegionDefaultResolver(loaderConfig={}){return loadConfig({...NODE_REGION_CONFIG_OPTIONS,async default(){if(!warning.silence){
console.warn("@aws-sdk - WARN - default STS region of us-east-1 used. See @aws-sdk/credential-providers README and set a region explicitly.")}return"us-east-1"}},
{...NODE_REGION_CONFIG_FILE_OPTIONS,...loaderConfig})}const warning={silence:false};
const getAwsRegionExtensionConfiguration=runtimeConfig=>{return{setRegion(region){runtimeConfig.region=region},region(){
return runtimeConfig.region}}};const resolveAwsRegionExtensionConfiguration=awsRegionExtensionConfiguration=>{return{region:awsRegionExtensionConfiguration.region()}};
const loggerMiddleware=bindLoggerMiddleware(lazyLog);const getLoggerPlugin=bindGetLoggerPlugin(loggerMiddleware);
exports.DEFAULT_UA_APP_ID=DEFAULT_UA_APP_ID;exports.NODE_APP_ID_CONFIG_OPTIONS=NODE_APP_ID_CONFIG_OPTIONS;
exports.UA_APP_ID_ENV_NAME=UA_APP_ID_ENV_NAME;exports.UA_APP_ID_INI_NAME=UA_APP_ID_INI_NAME;
exports.awsEndpointFunctions=awsEndpointFunctions;exports.createCredentialRefreshProvider=createCredentialRefreshProvider;
exports.createDefaultUserAgentProvider=createDefaultUserAgentProvider;exports.createProfileKeyedRefreshProvider=createProfileKeyedRefreshProvider;
exports.createUserAgentStringParsingProvider=createUserAgentStringParsingProvider;
exports.crtAvailability=crtAvailability;exports.defaultUserAgent=defaultUserAgent;
exports.emitWarningIfUnsupportedVersion=emitWarningIfUnsupportedVersion;exports.fallback=fallback;
exports.getAwsRegionExtensionConfiguration=getAwsRegionExtensionConfiguration;exports.getCredentialRequestOptions=getCredentialRequestOptions;
exports.getDefaultSocketTimeout=getDefaultSocketTimeout;exports.getHostHeaderPlugin=getHostHeaderPlugin;
exports.getLoggerPlugin=getLoggerPlugin;exports.getLongPollPlugin=getLongPollPlugin;
exports.getRecursionDetectionPlugin=getRecursionDetectionPlugin;exports.getUserAgentMiddlewareOptions=getUserAgentMiddlewareOptions;
exports.getUserAgentPlugin=getUserAgentPlugin;exports.getUserAgentPrefix=getUserAgentPrefix;
exports.hostHeaderMiddleware=hostHeaderMiddleware;exports.hostHeaderMiddlewareOptions=hostHeaderMiddlewareOptions;
exports.isVirtualHostableS3Bucket=isVirtualHostableS3Bucket;exports.loggerMiddleware=loggerMiddleware;
exports.loggerMiddlewareOptions=loggerMiddlewareOptions;exports.markUnrecoverable=markUnrecoverable;
exports.markUnrecoverableStsError=markUnrecoverableStsError;exports.memoizeFactory=memoizeFactory;
exports.ncDefaultConfigProvider=ncDefaultConfigProvider;exports.parseArn=parseArn;
exports.partition=partition;exports.recursionDetectionMiddleware=recursionDetectionMiddleware;
exports.recursionDetectionMiddlewareOptions=recursionDetectionMiddlewareOptions;
exports.resolveAwsRegionExtensionConfiguration=resolveAwsRegionExtensionConfiguration;
exports.resolveDefaultAwsRegionalEndpointsConfig=resolveDefaultAwsRegionalEndpointsConfig;
exports.resolveHostHeaderConfig=resolveHostHeaderConfig;exports.resolveUserAgentConfig=resolveUserAgentConfig;
exports.setCredentialFeature=setCredentialFeature;exports.setFeature=setFeature;
exports.setPartitionInfo=setPartitionInfo;exports.setTokenFeature=setTokenFeature;
exports.state=state;exports.stsRegionDefaultResolver=stsRegionDefaultResolver;exports.stsRegionWarning=warning;
exports.toEndpointV1=toEndpointV1;exports.useDefaultPartitionInfo=useDefaultPartitionInfo;
exports.userAgentMiddleware=userAgentMiddleware}),28039:((__unused_webpack_module,exports,__webpack_require__)=>{const{ProviderError,booleanSelector,SelectorType,
loadConfig}=__webpack_require__(27567);const{setCredentialFeature}=__webpack_require__(19300);
const{normalizeProvider,memoizeIdentityProvider,isIdentityExpired,doesIdentityRequireRefresh}=__webpack_require__(75086);
const{SignatureV4}=__webpack_require__(89994);const{HttpResponse,HttpRequest}=__webpack_require__(89922);
const{SMITHY_CONTEXT_KEY}=__webpack_require__(74566);const getDateHeader=response=>HttpResponse.isInstance(response)?response.headers?.date??response.headers?.Date:void 0;
const getAgeHeader=response=>HttpResponse.isInstance(response)?response.headers?.age??response.headers?.Age:void 0;
const getSkewCorrectedDate=systemClockOffset=>new Date(Date.now()+systemClockOffset);
const getUpdatedSystemClockOffset=(clockTime,currentSystemClockOffset,timeRequestSent,ageHeader)=>{if(ageHeader!==void 0){
return currentSystemClockOffset}const serverTime=Date.parse(clockTime);if(Number.isNaN(serverTime)){return currentSystemClockOffset}const timeResponseReceived=Date.now();
if(timeRequestSent!==void 0&&timeResponseReceived-timeRequestSent>9e5){return currentSystemClockOffset}return serverTime-timeResponseReceived};
const INVALID_CREDENTIAL_ERROR_CODES=["ExpiredToken","ExpiredTokenException"];const SYNTHETIC_SHAPE_ID_PREFIX="smithy.ts.sdk.synthetic.";
const getSigningAccessKeyId=request=>/Credential=([^/,\s]+)\//.exec(request.headers?.authorization??"")?.[1];
const isModeledError=error=>{let proto=error!==null&&typeof error==="object"?Object.getPrototypeOf(error):null;
while(proto&&proto!==Object.prototype){const ctor=proto.constructor;if(Object.prototype.hasOwnProperty.call(ctor,"shapeId")){
return!String(ctor.shapeId).startsWith(SYNTHETIC_SHAPE_ID_PREFIX)}proto=Object.getPrototypeOf(proto)}return false};
const invalidateRejectedCredentials=(error,credentials,signingAccessKeyId)=>{if(!INVALID_CREDENTIAL_ERROR_CODES.includes(error?.name??"")||isModeledError(error)){
return}const invalidate=credentials?.invalidate;if(typeof invalidate!=="function"||signingAccessKeyId===void 0){return}invalidate({
accessKeyId:signingAccessKeyId});if(error.$metadata){error.$metadata.credentialsInvalidated=true}};
const throwSigningPropertyError=(name,property)=>{if(!property){throw new Error(`Property \`${name}\` is not resolved for AWS SDK SigV4Auth`)}return property};
const hasEventStreamOutput=signingProperties=>{const context2=signingProperties.context;
const eventStream=context2?.[SMITHY_CONTEXT_KEY]?.eventStream;return eventStream?.output===true};
const validateSigningProperties=async signingProperties=>{const context2=throwSigningPropertyError("context",signingProperties.context);
const config=throwSigningPropertyError("config",signingProperties.config);const authScheme=context2.endpointV2?.properties?.authSchemes?.[0];
const signerFunction=throwSigningPropertyError("signer",config.signer);const signer=await signerFunction(authScheme);
const signingRegion=signingProperties?.signingRegion;const signingRegionSet=signingProperties?.signingRegionSet;
const signingName=signingProperties?.signingName;return{config,signer,signingRegion,signingRegionSet,signingName}};
class AwsSdkSigV4Signer{async sign(httpRequest,identity,signingProperties){if(!HttpRequest.isInstance(httpRequest)){throw new Error("The request is not an instance of `HttpRequest` and cannot be signed")}const validatedProps=await validateSigningProperties(signingProperties);
const{config,signer}=validatedProps;let{signingRegion,signingName}=validatedProps;
const handlerExecutionContext=signingProperties.context;if(handlerExecutionContext?.authSchemes?.length??0>1){const[first,second]=handlerExecutionContext.authSchemes;
if(first?.name==="sigv4a"&&second?.name==="sigv4"){signingRegion=second?.signingRegion??signingRegion;
signingName=second?.signingName??signingName}}const noSkewCorrection=await config.disableClockSkewCorrection?.()===true;
signingProperties._disableClockSkewCorrection=noSkewCorrection;const skipSkewSampling=noSkewCorrection||hasEventStreamOutput(signingProperties);
signingProperties._skipClockSkewSampling=skipSkewSampling;if(!skipSkewSampling){signingProperties._preRequestSystemClockOffset=config.systemClockOffset;
signingProperties._requestSentAt=Date.now()}const signedRequest=await signer.sign(httpRequest,{signingDate:noSkewCorrection?new Date:getSkewCorrectedDate(config.systemClockOffset),
signingRegion,signingService:signingName});signingProperties._signingAccessKeyId=getSigningAccessKeyId(signedRequest);
return signedRequest}errorHandler(signingProperties){return error=>{const errorException=error;
if(!signingProperties._skipClockSkewSampling&&!signingProperties._disableClockSkewCorrection){const serverTime=errorException.ServerTime??getDateHeader(errorException.$response);
if(serverTime){const config=throwSigningPropertyError("config",signingProperties.config);
const preRequestOffset=signingProperties._preRequestSystemClockOffset;const timeRequestSent=signingProperties._requestSentAt;
const ageHeader=getAgeHeader(errorException.$response);const newOffset=getUpdatedSystemClockOffset(serverTime,config.systemClockOffset,timeRequestSent,ageHeader);
config.systemClockOffset=newOffset;const skewExceedsThreshold=Math.abs(newOffset)>=24e4;
const isLocalCorrection=newOffset!==preRequestOffset;const isConcurrentCorrection=preRequestOffset!==void 0&&preRequestOffset!==newOffset;
if(skewExceedsThreshold&&(isLocalCorrection||isConcurrentCorrection)&&errorException.$metadata){errorException.$metadata.clockSkewCorrected=true}}}invalidateRejectedCredentials(errorException,
signingProperties.config?.credentials,signingProperties._signingAccessKeyId);throw error}}successHandler(httpResponse,signingProperties){
if(signingProperties._skipClockSkewSampling||signingProperties._disableClockSkewCorrection){return}const dateHeader=getDateHeader(httpResponse);
if(dateHeader){const config=throwSigningPropertyError("config",signingProperties.config);
const timeRequestSent=signingProperties._requestSentAt;const ageHeader=getAgeHeader(httpResponse);
config.systemClockOffset=getUpdatedSystemClockOffset(dateHeader,config.systemClockOffset,timeRequestSent,ageHeader)}}}const AWSSDKSigV4Signer=AwsSdkSigV4Signer;
class AwsSdkSigV4ASigner extends AwsSdkSigV4Signer{async sign(httpRequest,identity,signingProperties){if(!HttpRequest.isInstance(httpRequest)){
throw new Error("The request is not an instance of `HttpRequest` and cannot be signed")}const{config,signer,signingRegion,signingRegionSet,signingName}=await validateSigningProperties(signingProperties);
const configResolvedSigningRegionSet=await config.sigv4aSigningRegionSet?.();const multiRegionOverride=(configResolvedSigningRegionSet??signingRegionSet??(signingRegion?[signingRegion]:void 0))?.join(",");
const noSkewCorrection=await config.disableClockSkewCorrection?.()===true;signingProperties._disableClockSkewCorrection=noSkewCorrection;
if(!noSkewCorrection){signingProperties._preRequestSystemClockOffset=config.systemClockOffset;
signingProperties._requestSentAt=Date.now()}const signingArguments={signingDate:noSkewCorrection?new Date:getSkewCorrectedDate(config.systemClockOffset),signingRegion:multiRegionOverride,
signingService:signingName,signingAlgorithm:"sigv4a"};const signedRequest=await signer.sign(httpRequest,signingArguments);
signingProperties._signingAccessKeyId=getSigningAccessKeyId(signedRequest);return signedRequest}}const getArrayForCommaSeparatedString=str=>typeof str==="string"&&str.length>0?str.split(",").map(item=>item.trim()):[];
const getBearerTokenEnvKey=signingName=>`AWS_BEARER_TOKEN_${signingName.replace(/[\s-]/g,"_").toUpperCase()}`;
const NODE_AUTH_SCHEME_PREFERENCE_ENV_KEY="AWS_AUTH_SCHEME_PREFERENCE";const NODE_AUTH_SCHEME_PREFERENCE_CONFIG_KEY="auth_scheme_preference";
const NODE_AUTH_SCHEME_PREFERENCE_OPTIONS={environmentVariableSelector:(env,options)=>{if(options?.signingName){const bearerTokenKey=getBearerTokenEnvKey(options.signingName);
if(bearerTokenKey in env){return["httpBearerAuth"]}}if(!(NODE_AUTH_SCHEME_PREFERENCE_ENV_KEY in env)){return void 0}return getArrayForCommaSeparatedString(env[NODE_AUTH_SCHEME_PREFERENCE_ENV_KEY])},
configFileSelector:profile=>{if(!(NODE_AUTH_SCHEME_PREFERENCE_CONFIG_KEY in profile)){return void 0}return getArrayForCommaSeparatedString(profile[NODE_AUTH_SCHEME_PREFERENCE_CONFIG_KEY])},
default:[]};const resolveAwsSdkSigV4AConfig=config=>{config.sigv4aSigningRegionSet=normalizeProvider(config.sigv4aSigningRegionSet);
return config};const NODE_SIGV4A_CONFIG_OPTIONS={environmentVariableSelector(env){if(env.AWS_SIGV4A_SIGNING_REGION_SET){
return env.AWS_SIGV4A_SIGNING_REGION_SET.split(",").map(_=>_.trim())}throw new ProviderError("AWS_SIGV4A_SIGNING_REGION_SET not set in env.",{
tryNextLink:true})},configFileSelector(profile){if(profile.sigv4a_signing_region_set){return(profile.sigv4a_signing_region_set??"").split(",").map(_=>_.trim())}throw new ProviderError("sigv4a_signing_region_set not set in profile.",
{tryNextLink:true})},default:void 0};const bindResolveAwsSdkSigV4Config=defaultDisableClockSkewCorrection=>config=>{let inputCredentials=config.credentials;
let isUserSupplied=!!config.credentials;let resolvedCredentials=void 0;Object.defineProperty(config,"credentials",{set(credentials){
if(credentials&&credentials!==inputCredentials&&credentials!==resolvedCredentials){isUserSupplied=true}inputCredentials=credentials;
const memoizedProvider=normalizeCredentialProvider(config,{credentials:inputCredentials,credentialDefaultProvider:config.credentialDefaultProvider});
const boundProvider=bindCallerConfig(config,memoizedProvider);if(isUserSupplied&&!boundProvider.attributed){const isCredentialObject=typeof inputCredentials==="object"&&inputCredentials!==null;
resolvedCredentials=async options=>{const creds=await boundProvider(options);const attributedCreds=creds;
if(isCredentialObject&&(!attributedCreds.$source||Object.keys(attributedCreds.$source).length===0)){return setCredentialFeature(attributedCreds,"CREDENTIALS_CODE",
"e")}return attributedCreds};resolvedCredentials.memoized=boundProvider.memoized;
resolvedCredentials.configBound=boundProvider.configBound;forwardInvalidate(resolvedCredentials,boundProvider);
resolvedCredentials.attributed=true}else{resolvedCredentials=boundProvider}},get(){return resolvedCredentials},enumerable:true,configurable:true});
config.credentials=inputCredentials;const{signingEscapePath=true,systemClockOffset=config.systemClockOffset||0,sha256}=config;
const createSignerInit=initv=>{const init={};if(initv===2){init.runtime=config.runtime;
init.credentials=()=>config.credentials()}else{Object.assign(init,config)}init.region=config.signingRegion;
init.service=config.signingName;init.sha256=sha256;init.uriEscapePath=signingEscapePath;
return init};let signer;if(config.signer){signer=normalizeProvider(config.signer)}else if(config.regionInfoProvider){signer=()=>normalizeProvider(config.region)().then(async region=>[await config.regionInfoProvider(region,
{useFipsEndpoint:await config.useFipsEndpoint(),useDualstackEndpoint:await config.useDualstackEndpoint()})||{},region]).then(([regionInfo,region])=>{
const{signingRegion,signingService}=regionInfo;config.signingRegion=config.signingRegion||signingRegion||region;
config.signingName=config.signingName||signingService||config.serviceId;const SignerCtor=config.signerConstructor||SignatureV4;
return new SignerCtor(createSignerInit())})}else{let cachedSigner;signer=async authScheme=>{if(cachedSigner!=null&&cachedSigner.ctor===config.signerConstructor&&cachedSigner.region===config.signingRegion&&cachedSigner.service===config.signingName){
return cachedSigner.signer}authScheme=Object.assign({name:"sigv4",signingName:config.signingName||config.defaultSigningName,signingRegion:await normalizeProvider(config.region)(),
properties:{}},authScheme);const signingRegion=authScheme.signingRegion;const signingService=authScheme.signingName;
config.signingRegion=config.signingRegion||signingRegion;config.signingName=config.signingName||signingService||config.serviceId;
const SignerCtor=config.signerConstructor||SignatureV4;const initv=SignerCtor.initv;
const initv2=initv===2;const instance=new SignerCtor(createSignerInit(initv));if(initv2){cachedSigner={signer:instance,ctor:config.signerConstructor,region:config.signingRegion,
service:config.signingName}}return instance}}const resolvedConfig=Object.assign(config,{systemClockOffset,signingEscapePath,signer,disableClockSkewCorrection:normalizeProvider(config.disableClockSkewCorrection??defaultDisableClockSkewCorrection)});
return resolvedConfig};function normalizeCredentialProvider(config,{credentials,credentialDefaultProvider}){let credentialsProvider;
if(credentials){if(!credentials?.memoized){credentialsProvider=memoizeIdentityProvider(credentials,isIdentityExpired,doesIdentityRequireRefresh)}else{
credentialsProvider=credentials}}else{if(credentialDefaultProvider){credentialsProvider=normalizeProvider(credentialDefaultProvider(Object.assign({
},config,{parentClientConfig:config})))}else{credentialsProvider=async()=>{throw new Error("@aws-sdk/core::resolveAwsSdkSigV4Config - `credentials` not provided and no credentialDefaultProvider was configured.")}}}credentialsProvider.memoized=true;
return credentialsProvider}function bindCallerConfig(config,credentialsProvider){if(credentialsProvider.configBound){return credentialsProvider}const fn=async options=>credentialsProvider({
...options,callerClientConfig:config});fn.memoized=credentialsProvider.memoized;
fn.configBound=true;forwardInvalidate(fn,credentialsProvider);return fn}function forwardInvalidate(wrapper,inner){Object.defineProperty(wrapper,"invalidate",{
get:()=>{const invalidate=inner.invalidate;return typeof invalidate==="function"?invalidate.bind(inner):void 0}})}const ENV_DISABLE_CLOCK_SKEW_CORRECTION="AWS_DISABLE_CLOCK_SKEW_CORRECTION";
const CONFIG_DISABLE_CLOCK_SKEW_CORRECTION="disable_clock_skew_correction";const NODE_DISABLE_CLOCK_SKEW_CORRECTION_CONFIG_OPTIONS={
environmentVariableSelector:env=>booleanSelector(env,ENV_DISABLE_CLOCK_SKEW_CORRECTION,SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,CONFIG_DISABLE_CLOCK_SKEW_CORRECTION,
SelectorType.CONFIG),default:false};const DEFAULT_DISABLE_CLOCK_SKEW_CORRECTION=loadConfig(NODE_DISABLE_CLOCK_SKEW_CORRECTION_CONFIG_OPTIONS);
const resolveAwsSdkSigV4Config=bindResolveAwsSdkSigV4Config(DEFAULT_DISABLE_CLOCK_SKEW_CORRECTION);
const resolveAWSSDKSigV4Config=resolveAwsSdkSigV4Config;exports.AWSSDKSigV4Signer=AWSSDKSigV4Signer;
exports.AwsSdkSigV4ASigner=AwsSdkSigV4ASigner;exports.AwsSdkSigV4Signer=AwsSdkSigV4Signer;
exports.NODE_AUTH_SCHEME_PREFERENCE_OPTIONS=NODE_AUTH_SCHEME_PREFERENCE_OPTIONS;
exports.NODE_SIGV4A_CONFIG_OPTIONS=NODE_SIGV4A_CONFIG_OPTIONS;exports.getBearerTokenEnvKey=getBearerTokenEnvKey;
exports.resolveAWSSDKSigV4Config=resolveAWSSDKSigV4Config;exports.resolveAwsSdkSigV4AConfig=resolveAwsSdkSigV4AConfig;
exports.resolveAwsSdkSigV4Config=resolveAwsSdkSigV4Config;exports.validateSigningProperties=validateSigningProperties}),23628:((__unused_webpack_module,exports,
__webpack_require__)=>{const{SmithyRpcV2CborProtocol,loadSmithyRpcV2CborErrorCode}=__webpack_require__(97953);
const{TypeRegistry,NormalizedSchema,deref}=__webpack_require__(15982);const{decorateServiceException,getValueFromTextNode}=__webpack_require__(4614);
const{RpcProtocol,JsonCodec2,loadJsonRpcErrorCode,HttpBindingProtocol,HttpInterceptingShapeSerializer,HttpInterceptingShapeDeserializer,loadRestJsonErrorCode,SmithyRpcV2JsonProtocol,
loadSmithyRpcV2JsonErrorCode,FromStringShapeDeserializer,determineTimestampFormat,extendedEncodeURIComponent,collectBody}=__webpack_require__(89922);
const{JsonCodec,JsonShapeDeserializer,JsonShapeDeserializer2,JsonShapeSerializer,JsonShapeSerializer2,parseJsonBody,parseJsonErrorBody}=__webpack_require__(89922);
exports.JsonCodec=JsonCodec;exports.JsonCodec2=JsonCodec2;exports.JsonShapeDeserializer=JsonShapeDeserializer;
exports.JsonShapeDeserializer2=JsonShapeDeserializer2;exports.JsonShapeSerializer=JsonShapeSerializer;
exports.JsonShapeSerializer2=JsonShapeSerializer2;exports.loadJsonRpcErrorCode=loadJsonRpcErrorCode;
exports.loadRestJsonErrorCode=loadRestJsonErrorCode;exports.parseJsonBody=parseJsonBody;
exports.parseJsonErrorBody=parseJsonErrorBody;const{fromUtf8,toUtf8,hasOwn,writeKey:writeKey$1,toBase64,generateIdempotencyToken,NumericValue,dateToUtcString,fromBase64,
expectUnion}=__webpack_require__(42882);const{parseXML,XmlNode,XmlText}=__webpack_require__(8430);
class ProtocolLib{queryCompat;errorRegistry;constructor(queryCompat=false){this.queryCompat=queryCompat}resolveRestContentType(defaultContentType,inputSchema){
const schema=inputSchema.getSchema();const cache=typeof schema==="object"&&schema!==null?schema[contentTypeCache]??={}:void 0;
if(cache&&defaultContentType in cache){return cache[defaultContentType]}const contentType=this.computeRestContentType(defaultContentType,inputSchema);
if(cache){cache[defaultContentType]=contentType}return contentType}async getErrorSchemaOrThrowBaseException(errorIdentifier,defaultNamespace,response,dataObject,
metadata,getErrorSchema){let errorName=errorIdentifier;if(errorIdentifier.includes("#")){[,errorName]=errorIdentifier.split("#")}const errorMetadata={
$metadata:metadata,$fault:response.statusCode<500?"client":"server"};if(!this.errorRegistry){throw new Error("@aws-sdk/core/protocols - error handler not initialized.")}try{
const errorSchema=getErrorSchema?.(this.errorRegistry,errorName)??this.errorRegistry.getSchema(errorIdentifier);
return{errorSchema,errorMetadata}}catch(e){dataObject.message=dataObject.message??dataObject.Message??"UnknownError";
const synthetic=this.errorRegistry;const baseExceptionSchema=synthetic.getBaseException();
if(baseExceptionSchema){const ErrorCtor=synthetic.getErrorCtor(baseExceptionSchema)??Error;
throw this.decorateServiceException(Object.assign(new ErrorCtor({name:errorName}),errorMetadata),dataObject)}const d=dataObject;
const message=d?.message??d?.Message??d?.Error?.Message??d?.Error?.message;throw this.decorateServiceException(Object.assign(new Error(message),{
name:errorName},errorMetadata),dataObject)}}compose(composite,errorIdentifier,defaultNamespace){let namespace=defaultNamespace;
if(errorIdentifier.includes("#")){[namespace]=errorIdentifier.split("#")}const staticRegistry=TypeRegistry.for(namespace);
const defaultSyntheticRegistry=TypeRegistry.for("smithy.ts.sdk.synthetic."+defaultNamespace);
composite.copyFrom(staticRegistry);composite.copyFrom(defaultSyntheticRegistry);
this.errorRegistry=composite}decorateServiceException(exception,additions={}){if(this.queryCompat){const msg=exception.Message??additions.Message;
const error=decorateServiceException(exception,additions);if(msg){error.message=msg}const errorObj=error.Error??{};
errorObj.Type=error.Error?.Type;errorObj.Code=error.Error?.Code;errorObj.Message=error.Error?.message??error.Error?.Message??msg;
error.Error=errorObj;const reqId=error.$metadata.requestId;if(reqId){error.RequestId=reqId}return error}return decorateServiceException(exception,additions)}setQueryCompatError(output,
response){const queryErrorHeader=response.headers?.["x-amzn-query-error"];if(output!==void 0&&queryErrorHeader!=null){const[Code,Type]=queryErrorHeader.split(";");
const keys=Object.keys(output);const Error2={Code,Type};output.Code=Code;output.Type=Type;
for(let i=0;i<keys.length;i++){const k=keys[i];Error2[k==="message"?"Message":k]=output[k]}delete Error2.__type;
output.Error=Error2}}queryCompatOutput(queryCompatErrorData,errorData){if(queryCompatErrorData.Error){errorData.Error=queryCompatErrorData.Error}if(queryCompatErrorData.Type){
errorData.Type=queryCompatErrorData.Type}if(queryCompatErrorData.Code){errorData.Code=queryCompatErrorData.Code}}findQueryCompatibleError(registry,errorName){
try{return registry.getSchema(errorName)}catch(e){return registry.find(schema=>NormalizedSchema.of(schema).getMergedTraits().awsQueryError?.[0]===errorName)}}computeRestContentType(defaultContentType,
inputSchema){const members=inputSchema.getMemberSchemas();const httpPayloadMember=Object.values(members).find(m=>{return!!m.getMergedTraits().httpPayload});
if(httpPayloadMember){const mediaType=httpPayloadMember.getMergedTraits().mediaType;
if(mediaType){return mediaType}else if(httpPayloadMember.isStringSchema()){return"text/plain"}else if(httpPayloadMember.isBlobSchema()){
return"application/octet-stream"}else{return defaultContentType}}else if(!inputSchema.isUnitSchema()){const hasBody=Object.values(members).find(m=>{
const{httpQuery,httpQueryParams,httpHeader,httpLabel,httpPrefixHeaders}=m.getMergedTraits();
const noPrefixHeaders=httpPrefixHeaders===void 0;return!httpQuery&&!httpQueryParams&&!httpHeader&&!httpLabel&&noPrefixHeaders});
if(hasBody){return defaultContentType}}}}const contentTypeCache=Symbol.for("@aws-sdk/core/rest-content-type");
class AwsSmithyRpcV2CborProtocol extends SmithyRpcV2CborProtocol{awsQueryCompatible;
mixin;constructor({defaultNamespace,errorTypeRegistries,awsQueryCompatible}){super({defaultNamespace,errorTypeRegistries});
this.awsQueryCompatible=!!awsQueryCompatible;this.mixin=new ProtocolLib(this.awsQueryCompatible)}async serializeRequest(operationSchema,input,context2){
const request=await super.serializeRequest(operationSchema,input,context2);if(this.awsQueryCompatible){request.headers["x-amzn-query-mode"]="true"}return request}async handleError(operationSchema,
context2,response,dataObject,metadata){if(this.awsQueryCompatible){this.mixin.setQueryCompatError(dataObject,response)}const errorName=(()=>{
const compatHeader=response.headers["x-amzn-query-error"];if(compatHeader&&this.awsQueryCompatible){return compatHeader.split(";")[0]}return loadSmithyRpcV2CborErrorCode(response,
dataObject)??"Unknown"})();this.mixin.compose(this.compositeErrorRegistry,errorName,this.options.defaultNamespace);
const{errorSchema,errorMetadata}=await this.mixin.getErrorSchemaOrThrowBaseException(errorName,this.options.defaultNamespace,response,dataObject,metadata,this.awsQueryCompatible?this.mixin.findQueryCompatibleError:void 0);
const ns=NormalizedSchema.of(errorSchema);const message=dataObject.message??dataObject.Message??"UnknownError";
const ErrorCtor=this.compositeErrorRegistry.getErrorCtor(errorSchema)??Error;const exception=new ErrorCtor({});
const output={};for(const[name,member]of ns.structIterator()){if(dataObject[name]!=null){output[name]=this.deserializer.readValue(member,dataObject[name])}}if(this.awsQueryCompatible){
this.mixin.queryCompatOutput(dataObject,output)}throw this.mixin.decorateServiceException(Object.assign(exception,errorMetadata,{
$fault:ns.getMergedTraits().error,message},output),dataObject)}}class AwsJsonRpcProtocol extends RpcProtocol{serializer;
deserializer;serviceTarget;codec;mixin;awsQueryCompatible;constructor({defaultNamespace,errorTypeRegistries,serviceTarget,awsQueryCompatible,jsonCodec}){
super({defaultNamespace,errorTypeRegistries});this.serviceTarget=serviceTarget;this.codec=jsonCodec??new JsonCodec2({timestampFormat:{
useTrait:true,default:7},jsonName:false});this.serializer=this.codec.createSerializer();
this.deserializer=this.codec.createDeserializer();this.awsQueryCompatible=!!awsQueryCompatible;
this.mixin=new ProtocolLib(this.awsQueryCompatible)}async serializeRequest(operationSchema,input,context2){const request=await super.serializeRequest(operationSchema,
input,context2);if(!request.path.endsWith("/")){request.path+="/"}request.headers["content-type"]=`application/x-amz-json-${this.getJsonRpcVersion()}`;
request.headers["x-amz-target"]=`${this.serviceTarget}.${operationSchema.name}`;
if(this.awsQueryCompatible){request.headers["x-amzn-query-mode"]="true"}if(deref(operationSchema.input)==="unit"||!request.body){
request.body="{}"}return request}getPayloadCodec(){return this.codec}async handleError(operationSchema,context2,response,dataObject,metadata){
const{awsQueryCompatible}=this;if(awsQueryCompatible){this.mixin.setQueryCompatError(dataObject,response)}const errorIdentifier=loadJsonRpcErrorCode(response,dataObject,
awsQueryCompatible)??"Unknown";this.mixin.compose(this.compositeErrorRegistry,errorIdentifier,this.options.defaultNamespace);
const{errorSchema,errorMetadata}=await this.mixin.getErrorSchemaOrThrowBaseException(errorIdentifier,this.options.defaultNamespace,response,dataObject,metadata,
awsQueryCompatible?this.mixin.findQueryCompatibleError:void 0);const ns=NormalizedSchema.of(errorSchema);
const message=dataObject.message??dataObject.Message??"UnknownError";const ErrorCtor=this.compositeErrorRegistry.getErrorCtor(errorSchema)??Error;
const exception=new ErrorCtor({});const output={};const errorDeserializer=this.codec.createDeserializer();
for(const[name,member]of ns.structIterator()){if(dataObject[name]!=null){output[name]=errorDeserializer.readObject(member,dataObject[name])}}if(awsQueryCompatible){
this.mixin.queryCompatOutput(dataObject,output)}throw this.mixin.decorateServiceException(Object.assign(exception,errorMetadata,{
$fault:ns.getMergedTraits().error,message},output),dataObject)}}class AwsJson1_0Protocol extends AwsJsonRpcProtocol{constructor({
defaultNamespace,errorTypeRegistries,serviceTarget,awsQueryCompatible,jsonCodec}){super({defaultNamespace,errorTypeRegistries,serviceTarget,awsQueryCompatible,jsonCodec})}getShapeId(){
return"aws.protocols#awsJson1_0"}getJsonRpcVersion(){return"1.0"}getDefaultContentType(){return"application/x-amz-json-1.0"}}class AwsJson1_1Protocol extends AwsJsonRpcProtocol{
constructor({defaultNamespace,errorTypeRegistries,serviceTarget,awsQueryCompatible,jsonCodec}){super({defaultNamespace,errorTypeRegistries,serviceTarget,awsQueryCompatible,
jsonCodec})}getShapeId(){return"aws.protocols#awsJson1_1"}getJsonRpcVersion(){return"1.1"}getDefaultContentType(){return"application/x-amz-json-1.1"}}class AwsRestJsonProtocol extends HttpBindingProtocol{
serializer;deserializer;codec;mixin=new ProtocolLib;constructor({defaultNamespace,errorTypeRegistries,jsonCodec}){super({
defaultNamespace,errorTypeRegistries});const settings={timestampFormat:{useTrait:true,default:7},httpBindings:true,jsonName:true};
this.codec=jsonCodec??new JsonCodec2(settings);this.serializer=new HttpInterceptingShapeSerializer(this.codec.createSerializer(),settings);
this.deserializer=new HttpInterceptingShapeDeserializer(this.codec.createDeserializer(),settings)}getShapeId(){return"aws.protocols#restJson1"}getPayloadCodec(){
return this.codec}setSerdeContext(serdeContext){this.codec.setSerdeContext(serdeContext);
super.setSerdeContext(serdeContext)}async serializeRequest(operationSchema,input,context2){const request=await super.serializeRequest(operationSchema,input,context2);
const inputSchema=NormalizedSchema.of(operationSchema.input);if(!request.headers["content-type"]){const contentType=this.mixin.resolveRestContentType(this.getDefaultContentType(),
inputSchema);if(contentType){request.headers["content-type"]=contentType}}if(request.body==null&&request.headers["content-type"]===this.getDefaultContentType()){
request.body="{}"}return request}async deserializeResponse(operationSchema,context2,response){const output=await super.deserializeResponse(operationSchema,context2,
response);const outputSchema=NormalizedSchema.of(operationSchema.output);for(const[name,member]of outputSchema.structIterator()){
if(member.getMemberTraits().httpPayload&&!(name in output)){output[name]=null}}return output}async handleError(operationSchema,context2,response,dataObject,metadata){
const errorIdentifier=loadRestJsonErrorCode(response,dataObject)??"Unknown";this.mixin.compose(this.compositeErrorRegistry,errorIdentifier,this.options.defaultNamespace);
const{errorSchema,errorMetadata}=await this.mixin.getErrorSchemaOrThrowBaseException(errorIdentifier,this.options.defaultNamespace,response,dataObject,metadata);
const ns=NormalizedSchema.of(errorSchema);const message=dataObject.message??dataObject.Message??"UnknownError";
const ErrorCtor=this.compositeErrorRegistry.getErrorCtor(errorSchema)??Error;const exception=new ErrorCtor({});
await this.deserializeHttpMessage(errorSchema,context2,response,dataObject);const output={};
const errorDeserializer=this.codec.createDeserializer();for(const[name,member]of ns.structIterator()){const target=member.getMergedTraits().jsonName??name;
output[name]=errorDeserializer.readObject(member,dataObject[target])}throw this.mixin.decorateServiceException(Object.assign(exception,errorMetadata,{
$fault:ns.getMergedTraits().error,message},output),dataObject)}getDefaultContentType(){return"application/json"}}class AwsSmithyRpcV2JsonProtocol extends SmithyRpcV2JsonProtocol{
awsQueryCompatible;mixin;constructor({defaultNamespace,errorTypeRegistries,awsQueryCompatible}){super({defaultNamespace,errorTypeRegistries});
this.awsQueryCompatible=!!awsQueryCompatible;this.mixin=new ProtocolLib(this.awsQueryCompatible)}async serializeRequest(operationSchema,input,context2){
const request=await super.serializeRequest(operationSchema,input,context2);if(this.awsQueryCompatible){request.headers["x-amzn-query-mode"]="true"}return request}async handleError(operationSchema,
context2,response,dataObject,metadata){if(this.awsQueryCompatible){this.mixin.setQueryCompatError(dataObject,response)}const errorName=(()=>{
const compatHeader=response.headers["x-amzn-query-error"];if(compatHeader&&this.awsQueryCompatible){return compatHeader.split(";")[0]}return loadSmithyRpcV2JsonErrorCode(response,
dataObject)??"Unknown"})();this.mixin.compose(this.compositeErrorRegistry,errorName,this.options.defaultNamespace);
const{errorSchema,errorMetadata}=await this.mixin.getErrorSchemaOrThrowBaseException(errorName,this.options.defaultNamespace,response,dataObject,metadata,this.awsQueryCompatible?this.mixin.findQueryCompatibleError:void 0);
const ns=NormalizedSchema.of(errorSchema);const message=dataObject.message??dataObject.Message??"UnknownError";
const ErrorCtor=this.compositeErrorRegistry.getErrorCtor(errorSchema)??Error;const exception=new ErrorCtor({});
const output={};const errorDeserializer=this.getPayloadCodec().createDeserializer();
for(const[name,member]of ns.structIterator()){if(dataObject[name]!=null){output[name]=errorDeserializer.readObject(member,dataObject[name])}}if(this.awsQueryCompatible){
this.mixin.queryCompatOutput(dataObject,output)}throw this.mixin.decorateServiceException(Object.assign(exception,errorMetadata,{
$fault:ns.getMergedTraits().error,message},output),dataObject)}}class SerdeContextConfig{serdeContext;
setSerdeContext(serdeContext){this.serdeContext=serdeContext}}class UnionSerde{from;
to;keys;constructor(from,to){this.from=from;this.to=to;const keys=Object.keys(this.from);
const set=new Set(keys);set.delete("__type");this.keys=set}mark(key){this.keys.delete(key)}hasUnknown(){return this.keys.size===1&&Object.keys(this.to).length===0}writeUnknown(){
if(this.hasUnknown()){const k=this.keys.values().next().value;const v=this.from[k];
this.to.$unknown=[k,v]}}}function writeKey(obj){Object.defineProperty(obj,"__proto__",{value:void 0,writable:true,enumerable:true,configurable:true})}class XmlTreeReader extends SerdeContextConfig{
settings;stringDeserializer;constructor(settings){super();this.settings=settings;
this.stringDeserializer=new FromStringShapeDeserializer(settings)}setSerdeContext(serdeContext){this.serdeContext=serdeContext;
this.stringDeserializer.setSerdeContext(serdeContext)}readSchema(_schema,value){const ns=NormalizedSchema.of(_schema);
if(ns.isUnitSchema()){return}const traits=ns.getMergedTraits();if(ns.isListSchema()&&!Array.isArray(value)){return this.readSchema(ns,[value])}if(value==null){
return value}if(typeof value==="object"){const flat=!!traits.xmlFlattened;if(ns.isListSchema()){const listValue=ns.getValueSchema();
const buffer2=[];const sourceKey=listValue.getMergedTraits().xmlName??"member";const source=flat?value:(value[0]??value)[sourceKey];
if(source==null){return buffer2}const sourceArray=Array.isArray(source)?source:[source];
for(const v of sourceArray){buffer2.push(this.readSchema(listValue,v))}return buffer2}const buffer={};
if(ns.isMapSchema()){const keyNs=ns.getKeySchema();const memberNs=ns.getValueSchema();
const source=flat?value:value.entry;const entries=source==null?[]:Array.isArray(source)?source:[source];
const keyProperty=keyNs.getMergedTraits().xmlName??"key";const valueProperty=memberNs.getMergedTraits().xmlName??"value";
for(const entry of entries){const key=entry[keyProperty];const value2=entry[valueProperty];
if(key==="__proto__"){writeKey(buffer)}buffer[key]=this.readSchema(memberNs,value2)}return buffer}if(ns.isStructSchema()){
const union=ns.isUnionSchema();let unionSerde;if(union){unionSerde=new UnionSerde(value,buffer)}for(const[memberName,memberSchema]of ns.structIterator()){
const memberTraits=memberSchema.getMergedTraits();const xmlObjectKey=!memberTraits.httpPayload?memberSchema.getMemberTraits().xmlName??memberName:memberTraits.xmlName??memberSchema.getName();
if(union){unionSerde.mark(xmlObjectKey)}if(value[xmlObjectKey]!=null){buffer[memberName]=this.readSchema(memberSchema,value[xmlObjectKey])}}if(union){
unionSerde.writeUnknown()}return buffer}if(ns.isDocumentSchema()){return value}throw new Error(`@aws-sdk/core/protocols - xml deserializer unhandled schema type for ${ns.getName(true)}`)}if(ns.isListSchema()){
return[]}if(ns.isMapSchema()||ns.isStructSchema()){return{}}return this.stringDeserializer.read(ns,value)}}class XmlShapeDeserializer2 extends XmlTreeReader{
planner;constructor(settings){super(settings);this.planner=new Planner(settings)}setSerdeContext(serdeContext){super.setSerdeContext(serdeContext);
this.planner.setSerdeContext(serdeContext)}read(schema,data,key){const ns=NormalizedSchema.of(schema);
const root=this.planner.root(ns);const bytes=typeof data==="string"?fromUtf8(data):data;
if(root===EVENT_PAYLOAD){const output={};for(const[memberName,eventMemberSchema]of ns.structIterator()){output[memberName]=eventMemberSchema.isBlobSchema()?data:this.read(eventMemberSchema,
data);break}return output}if(bytes.byteLength===0){return this.readSchema(schema,key?void 0:{})}const reader=new Reader(bytes,this.planner,this.serdeContext?.utf8Encoder??toUtf8,
this);try{if(root!==null&&!key){return reader.readDocumentRoot(root)}const tree=rootValue(reader.readDocumentRoot(null));
return this.readSchema(schema,key?tree[key]:tree)}catch(e){if(e&&typeof e==="object"&&!hasOwn(e,"$responseBodyText")){Object.defineProperty(e,"$responseBodyText",
{get:()=>reader.text(0,bytes.byteLength)})}throw e}}}function rootValue(tree){for(const key in tree){const value=tree[key];
if(value&&typeof value==="object"&&value["#text"]){value[key]=value["#text"];delete value["#text"]}return getValueFromTextNode(value)}}const MAX_RETAINED_SCRATCH=64*1024;
const INDEX_THRESHOLD=8;const MAX_NAME_IN_MESSAGE=64;const EVENT_PAYLOAD=Symbol("eventPayload");
const LT=60;const LF=10;const HASH=35;const SEMICOLON=59;const GT=62;const SLASH=47;
const BANG=33;const QUESTION=63;const AMP=38;const CR=13;const EQUALS=61;const DASH=45;
const ZERO=48;const NINE=57;const DOT=46;const COLON=58;const T_UPPER=84;const Z_UPPER=90;
var Kind$1;(function(Kind2){Kind2[Kind2["STRING"]=0]="STRING";Kind2[Kind2["NUMBER"]=1]="NUMBER";
Kind2[Kind2["BOOLEAN"]=2]="BOOLEAN";Kind2[Kind2["DATETIME"]=3]="DATETIME";Kind2[Kind2["OTHER"]=4]="OTHER";
Kind2[Kind2["STRUCT"]=5]="STRUCT";Kind2[Kind2["LIST"]=6]="LIST";Kind2[Kind2["TREE"]=7]="TREE";
Kind2[Kind2["UNIT"]=8]="UNIT"})(Kind$1||(Kind$1={}));const encodeName=name=>fromUtf8(name);
const hashName=(b,at,len)=>{let lo=0;const loEnd=len<4?len:4;for(let k=0;k<loEnd;
++k){lo|=b[at+k]<<(k<<3)}return Math.imul(lo,2654435761)^Math.imul(b[at+len-1]*257+len,2246822507)};
class Planner{settings;rootPlans=new WeakMap;structPlans=new WeakMap;fromString;
constructor(settings){this.settings=settings;this.fromString=new FromStringShapeDeserializer(settings)}setSerdeContext(serdeContext){
this.fromString.setSerdeContext(serdeContext)}root(ns){let root=this.rootPlans.get(ns);
if(root===void 0){root=this.planRoot(ns);this.rootPlans.set(ns,root)}return root}getStructPlan(ns){const key=ns.getSchema();
let plan=this.structPlans.get(key);if(!plan){plan=this.compileStruct(ns);this.structPlans.set(key,plan)}return plan}convert(plan,text){
switch(plan.kind){case 0:return text;case 1:return Number(text);case 2:return text.toLowerCase()==="true";
default:return this.fromString.read(plan.ns,text)}}planRoot(ns){if(ns.isUnitSchema()){return null}if(ns.isStructSchema()&&ns.isMemberSchema()){
for(const[,memberNs]of ns.structIterator()){if(memberNs.getMemberTraits().eventPayload){return EVENT_PAYLOAD}}}if(ns.isStructSchema()&&!ns.isUnionSchema()){
const rootName=ns.getMergedTraits().xmlName??ns.getName();for(const[memberName,memberNs]of ns.structIterator()){const traits=memberNs.getMergedTraits();
if(!traits.xmlAttribute&&(memberNs.getMemberTraits().xmlName??memberName)===rootName){return null}}return this.compileValue(ns)}if(ns.isListSchema()&&!ns.getMergedTraits().xmlFlattened){
return this.compileValue(ns)}return null}compileStruct(ns){const members=[];const attributes=[];
for(const[memberName,memberNs]of ns.structIterator()){const traits=memberNs.getMergedTraits();
const xmlName=!traits.httpPayload?memberNs.getMemberTraits().xmlName??memberName:traits.xmlName??memberNs.getName();
const value=this.compileValue(memberNs);if(traits.xmlAttribute){attributes.push({memberName,xmlName:encodeName(xmlName),value})}else if(value.kind!==8){
members.push(Object.assign(value,{memberName,xmlName:encodeName(xmlName),flat:!!traits.xmlFlattened&&value.kind===6,position:members.length}))}}let index;
if(members.length>INDEX_THRESHOLD){index=new Map;for(const member of members){const hash=hashName(member.xmlName,0,member.xmlName.length);
const bucket=index.get(hash);if(bucket){bucket.push(member)}else{index.set(hash,[member])}}}return{members,attributes,index}}compileValue(ns){
if(ns.isUnitSchema()){return{kind:8,ns}}if(ns.isListSchema()){const valueNs=ns.getValueSchema();
return{kind:6,ns,item:this.compileValue(valueNs),itemName:encodeName(valueNs.getMergedTraits().xmlName??"member")}}if(ns.isMapSchema()||ns.isUnionSchema()){
return{kind:7,ns}}if(ns.isStructSchema()){return{kind:5,ns}}if(ns.isDocumentSchema()){return{kind:7,ns}}if(ns.isTimestampSchema()){
return{kind:determineTimestampFormat(ns,this.settings)===5?3:4,ns}}if(ns.isStringSchema()&&!ns.getMergedTraits().mediaType){
return{kind:0,ns}}if(ns.isBooleanSchema()){return{kind:2,ns}}if(ns.isNumericSchema()){return{kind:1,ns}}return{kind:4,ns}}}const hasBufferSlice=typeof Buffer==="function"&&typeof Buffer.prototype.utf8Slice==="function";
class Reader{de;utf8;tree;b;z;i=0;textStart=0;escaped=false;treeAttributes;entityEnd=0;
constructor(bytes,de,utf8,tree){this.de=de;this.utf8=utf8;this.tree=tree;this.b=hasBufferSlice&&!Buffer.isBuffer(bytes)?Buffer.from(bytes.buffer,bytes.byteOffset,
bytes.byteLength):bytes;this.z=bytes.byteLength}text(start,end){return this.b.utf8Slice?this.b.utf8Slice(start,end):this.utf8(this.b.subarray(start,end))}readDocumentRoot(plan){
const{b,z}=this;if(b[0]===239&&b[1]===187&&b[2]===191){this.i=3}while(this.i<z){this.skipWhitespace();
if(this.i>=z){break}if(b[this.i]!==LT){throw new Error("@aws-sdk XML parse error: unexpected content.")}const c1=b[this.i+1];
if(c1===QUESTION){this.skipPast("?>")}else if(c1===BANG&&this.startsWith("<!--")){this.skipPast("-->")}else if(c1===BANG&&this.startsWithIgnoreCase("<!DOCTYPE")){
this.skipDoctype()}else{const n0=this.i+1;const n1=this.readName();return plan===null?this.treeRoot(n0,n1):this.readValue(plan,n0,n1)}}throw new Error("@aws-sdk XML parse error: no root element.")}readValue(plan,
n0,n1){switch(plan.kind){case 0:case 1:case 2:case 3:case 4:return this.readScalar(plan,n0,n1);
case 5:return this.readStruct(plan,n0,n1);case 6:return this.readList(plan,n0,n1);
case 7:return this.tree.readSchema(plan.ns,this.readGeneric(n0,n1));default:return this.readGeneric(n0,n1)}}readStruct(plan,n0,n1){
const sp=plan.struct??=this.de.getStructPlan(plan.ns);const{members,attributes,index}=sp;
const out={};if(this.readAttributes(attributes.length?attributes:void 0,out)){return out}const b=this.b;
const z=this.z;const memberCount=members.length;let expect=0;let trees;for(;;){let i=this.i;
while(i<z&&b[i]!==LT){++i}if(i>=z){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}const c1=b[i+1];
if(c1===SLASH){this.i=i;this.closeTag(n0,n1);break}if(c1===BANG||c1===QUESTION){this.i=i;
if(this.skipMarkup()){continue}}this.i=i;const c0=this.i+1;const c1e=this.readName();
const len=c1e-c0;let found;if(memberCount>0){const guess=members[expect<memberCount?expect:0];
if(guess.xmlName.length===len&&this.nameEquals(guess.xmlName,c0)){found=guess}else{const candidates=index?index.get(hashName(b,c0,len)):members;
if(candidates){for(const candidate of candidates){if(candidate.xmlName.length===len&&this.nameEquals(candidate.xmlName,c0)){
found=candidate;break}}}}if(found){expect=found.position+1}}if(found===void 0){this.skipElement(c0,c1e);
continue}const name=found.memberName;if(found.kind===7){const value=this.readGeneric(c0,c1e);
const values=(trees??=new Map).get(found);if(values){values.push(value)}else{if(name==="__proto__"){writeKey$1(out)}out[name]=void 0;
trees.set(found,[value])}}else if(found.flat){let aggregate=hasOwn(out,name)?out[name]:void 0;
if(aggregate===void 0){if(name==="__proto__"){writeKey$1(out)}aggregate=out[name]=[]}aggregate.push(this.readValue(found.item,c0,c1e))}else{
const value=this.readValue(found,c0,c1e);if(name==="__proto__"){writeKey$1(out)}out[name]=value}}if(trees){for(const[member,values]of trees){
out[member.memberName]=this.tree.readSchema(member.ns,values.length===1?values[0]:values)}}return out}readList(plan,n0,n1){
const list=[];if(this.readAttributes(void 0,void 0)){return list}const{b,z}=this;
const item=plan.item;const itemName=plan.itemName;const nameLength=itemName.length;
for(;;){let i=this.i;while(i<z&&b[i]!==LT){++i}if(i>=z){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}const c1=b[i+1];
this.i=i;if(c1===SLASH){this.closeTag(n0,n1);return list}if((c1===BANG||c1===QUESTION)&&this.skipMarkup()){continue}const c0=this.i+1;
const c1e=this.readName();if(c1e-c0===nameLength&&this.nameEquals(itemName,c0)){list.push(this.readValue(item,c0,c1e))}else{
this.skipElement(c0,c1e)}}}readScalar(plan,n0,n1){const{b}=this;const afterName=this.i;
if(b[afterName]!==GT){if(b[afterName]===SLASH&&b[afterName+1]===GT){this.i+=2;return this.de.convert(plan,"")}return this.generic(plan,n0,n1,afterName)}++this.i;
const e=this.plainText(n0,n1);if(e===-1){return this.generic(plan,n0,n1,afterName)}const s=this.textStart;
if(this.escaped){return this.de.convert(plan,this.trimWhitespaceOnly(this.decodeRange(s,e)))}if(e>s&&(b[s]<=32||b[s]>=128)){
return this.de.convert(plan,this.trimWhitespaceOnly(this.text(s,e)))}switch(plan.kind){case 0:return e===s?"":this.text(s,e);
case 1:{const len=e-s;if(len>0&&len<=15){let n=0;let k=s;const negative=b[k]===DASH;
if(negative){++k}if(k<e){for(;k<e;++k){const d=b[k]-ZERO;if(d<0||d>9){return Number(this.text(s,e))}n=n*10+d}return negative?-n:n}}return Number(this.text(s,e))}case 2:{
const len=e-s;if(len===4&&b[s]===116&&b[s+1]===114&&b[s+2]===117&&b[s+3]===101){return true}if(len===5&&b[s]===102&&b[s+1]===97&&b[s+2]===108&&b[s+3]===115&&b[s+4]===101){
return false}return this.text(s,e).toLowerCase()==="true"}case 3:{const date=this.fastDateTime(s,e);
return date??this.de.convert(plan,this.text(s,e))}default:return this.de.convert(plan,this.text(s,e))}}fastDateTime(s,e){
const b=this.b;const len=e-s;if(len<20||b[s+4]!==DASH||b[s+7]!==DASH||b[s+13]!==COLON||b[s+16]!==COLON){return void 0}const sep=b[s+10];
if(sep!==T_UPPER&&sep!==(T_UPPER|32)){return void 0}const last=b[e-1];if(last!==Z_UPPER&&last!==(Z_UPPER|32)){return void 0}const year=this.digits4(s);
const month=this.digits2(s+5);const day=this.digits2(s+8);const hour=this.digits2(s+11);
const minute=this.digits2(s+14);const second=this.digits2(s+17);if(!(month>=1&&month<=12&&day>=1&&day<=28&&hour<=23&&minute<=59&&second<=59&&year>=100)){
return void 0}let ms=0;if(len>20){if(b[s+19]!==DOT||len<22){return void 0}const digits=len-21;
if(digits>15){return void 0}let fraction=0;let scale=1;for(let k=s+20;k<e-1;++k){const v=b[k]-ZERO;
if(v<0||v>9){return void 0}fraction=fraction*10+v;scale*=10}ms=fraction/scale*1e3}else if(len!==20){return void 0}const y=month<=2?year-1:year;
const era=y/400|0;const yoe=y-era*400;const doy=(153*(month>2?month-3:month+9)+2)/5+day-1|0;
const doe=yoe*365+(yoe/4|0)-(yoe/100|0)+doy;const days=era*146097+doe-719468;return new Date(days*864e5+hour*36e5+minute*6e4+second*1e3+Math.trunc(ms))}digits2(at){
const b=this.b;const hi=b[at]-ZERO;const lo=b[at+1]-ZERO;return hi>=0&&hi<=9&&lo>=0&&lo<=9?hi*10+lo:NaN}digits4(at){return this.digits2(at)*100+this.digits2(at+2)}plainText(n0,
n1){const{b,z}=this;let i=this.i;let escaped=false;while(i<z){const c=b[i];if(c===LT){break}if(c===AMP||c===CR){escaped=true}++i}if(i+1>=z||b[i+1]!==SLASH){
return-1}this.escaped=escaped;const start=this.i;this.i=i;this.closeTag(n0,n1);this.textStart=start;
return i}trimWhitespaceOnly(text){return text.trim()===""&&text.includes("\n")?"":text}skipElement(n0,n1){if(this.readAttributes(void 0,void 0)){
return}const{b,z}=this;const open=[n0,n1];while(open.length){const i=b.indexOf(LT,this.i);
if(i===-1||i+1>=z){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}const c1=b[i+1];
this.i=i;if(c1===SLASH){const end=open.pop();this.closeTag(open.pop(),end)}else if((c1===BANG||c1===QUESTION)&&this.skipMarkup()){
continue}else{const start=i+1;this.i=start;while(this.i<z&&b[this.i]>32&&b[this.i]!==GT&&b[this.i]!==SLASH){++this.i}const end=this.i;
if(!this.readAttributes(void 0,void 0)){open.push(start,end)}}}}generic(plan,n0,n1,afterName){this.i=afterName;
return this.tree.readSchema(plan.ns,this.readGeneric(n0,n1))}readGeneric(n0,n1){const tag=this.text(n0,n1);
return getValueFromTextNode({[tag]:this.treeElement(n0,n1)})[tag]}treeRoot(n0,n1){return{[this.text(n0,n1)]:this.treeElement(n0,n1)}}treeElement(n0,n1){
const selfClosing=this.readAttributes(void 0,void 0,true);const attrs=this.treeAttributes;
this.treeAttributes=void 0;if(selfClosing){return attrs??""}const{b,z}=this;const parts=[];
let children;for(;;){let i=this.i;if(i>=z){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}if(b[i]!==LT){
const start=i;while(i<z&&b[i]!==LT){++i}this.i=i;parts.push(this.decodeRange(start,i));
continue}const c1=b[i+1];if(c1===SLASH){this.closeTag(n0,n1);break}if(this.startsWith("<![CDATA[")){this.i+=9;
const end=this.indexOf("]]>",this.i);parts.push(this.normalizeNewlines(this.text(this.i,end)));
this.i=end+3}else if(c1===BANG&&this.startsWith("<!--")){this.skipPast("-->")}else if(c1===QUESTION){this.skipPast("?>")}else{
const c0=i+1;const c1e=this.readName();const value=this.treeElement(c0,c1e);(children??=[]).push([this.text(c0,c1e),value])}}if(!attrs&&parts.length===0&&!children){
return""}if(!attrs&&!children){const text=parts.length===1?parts[0]:parts.join("");
return text.trim()===""&&text.includes("\n")?"":text}const obj={};for(const text of parts){if(text.trim()===""&&text.includes("\n")){
continue}obj["#text"]=hasOwn(obj,"#text")?obj["#text"]+text:text}if(children){for(const[tag,value]of children){if(hasOwn(obj,tag)){
if(Array.isArray(obj[tag])){obj[tag].push(value)}else{obj[tag]=[obj[tag],value]}}else{if(tag==="__proto__"){writeKey$1(obj)}obj[tag]=value}}}if(attrs){
for(const k in attrs){if(!hasOwn(attrs,k)){continue}if(k==="__proto__"){writeKey$1(obj)}obj[k]=attrs[k]}}return obj}readAttributes(attributes,out,collect=false){
const{b,z}=this;if(b[this.i]===GT){++this.i;return false}for(;;){let i=this.i;while(i<z&&b[i]<=32){++i}if(i>=z){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}const c=b[i];
if(c===GT){this.i=i+1;return false}if(c===SLASH){if(b[i+1]!==GT){throw new Error("@aws-sdk XML parse error: expected > at the end of self-closing tag.")}this.i=i+2;
return true}const nameStart=i;while(i<z&&b[i]>32&&b[i]!==EQUALS&&b[i]!==GT&&b[i]!==SLASH&&b[i]!==QUESTION){++i}const nameEnd=i;
while(i<z&&b[i]<=32){++i}if(b[i]!==EQUALS){if(b[i]===GT){this.i=i+1;return false}if(b[i]===SLASH){if(b[i+1]!==GT){throw new Error("@aws-sdk XML parse error: expected > at the end of self-closing tag.")}this.i=i+2;
return true}throw new Error("@aws-sdk XML parse error: expected > at the end of opening tag.")}++i;
while(i<z&&b[i]<=32){++i}const quote=b[i];const valueStart=++i;while(i<z&&b[i]!==quote){++i}if(i>=z){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}const valueEnd=i;
this.i=i+1;if(collect){const name=this.text(nameStart,nameEnd);const all=this.treeAttributes??={};
if(name==="__proto__"){writeKey$1(all)}all[name]=this.decodeRange(valueStart,valueEnd)}else if(attributes!==void 0){const len=nameEnd-nameStart;
for(const attribute of attributes){if(attribute.xmlName.length===len&&this.nameEquals(attribute.xmlName,nameStart)){const text=this.decodeRange(valueStart,valueEnd);
out[attribute.memberName]=this.de.convert(attribute.value,text);break}}}}}readName(){const{b,z}=this;
let i=this.i+1;while(i<z){const c=b[i];if(c<=32||c===GT||c===SLASH){break}++i}this.i=i;
return i}closeTag(n0,n1){const{b,z}=this;let i=this.i+2;const len=n1-n0;if(i+len<z){let k=0;
while(k<len&&b[i+k]===b[n0+k]){++k}if(k===len){i+=len;while(i<z&&b[i]<=32){++i}if(b[i]===GT){this.i=i+1;
return}}}const gt=b.indexOf(GT,i);if(gt===-1){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}const closeTag=this.text(this.i+2,gt).trim();
if(closeTag===this.text(n0,n1)){this.i=gt+1;return}const shown=name=>name.length>MAX_NAME_IN_MESSAGE?name.slice(0,MAX_NAME_IN_MESSAGE)+"\u2026":name;
throw new Error(`@aws-sdk XML parse error: mismatched tags <${shown(this.text(n0,n1))}> and </${shown(closeTag)}>.`)}skipMarkup(){
if(this.b[this.i+1]===QUESTION){this.skipPast("?>")}else if(this.startsWith("<!--")){this.skipPast("-->")}else if(this.startsWith("<![CDATA[")){
this.skipPast("]]>")}else{return false}return true}skipDoctype(){const{b,z}=this;
let i=this.i+9;let depth=0;while(i<z){const c=b[i];if(c===91){++depth}else if(c===93){--depth}else if(c===GT&&depth===0){
this.i=i+1;return}++i}throw new Error("@aws-sdk XML parse error: unclosed DOCTYPE.")}skipWhitespace(){const{b,z}=this;
let i=this.i;while(i<z&&b[i]<=32){++i}this.i=i}skipPast(stop){this.i=this.indexOf(stop,this.i)+stop.length}indexOf(stop,from){
const{b,z}=this;const first=stop.charCodeAt(0);let i=from;for(;;){i=b.indexOf(first,i);
if(i===-1){throw new Error(`@aws-sdk XML parse error: expected "${stop}" not found.`)}let k=1;
while(k<stop.length&&i+k<z&&b[i+k]===stop.charCodeAt(k)){++k}if(k===stop.length){return i}++i}}startsWith(s){const{b,i}=this;
for(let k=0;k<s.length;++k){if(b[i+k]!==s.charCodeAt(k)){return false}}return true}startsWithIgnoreCase(s){const{b,i}=this;
for(let k=0;k<s.length;++k){if((b[i+k]|32)!==(s.charCodeAt(k)|32)){return false}}return true}nameEquals(name,at){const b=this.b;
for(let k=0;k<name.length;++k){if(name[k]!==b[at+k]){return false}}return true}normalizeNewlines(s){return s.includes("\r")?s.replace(/\r\n?/g,"\n"):s}decodeRange(s,
e){const b=this.b;let scratch=sharedScratch;if(scratch.length<e-s){const size=Math.max(e-s,scratch.length*2);
scratch=hasBufferSlice?Buffer.allocUnsafe(size):new Uint8Array(size);if(size<=MAX_RETAINED_SCRATCH){sharedScratch=scratch}}let n=0;
let i=s;while(i<e){const c=b[i];if(c===AMP){const code=this.entityAt(i,e);if(code===NOT_AN_ENTITY){scratch[n++]=c;
++i;continue}if(code>=128){return this.decodeRangeToString(s,e)}if(code!==EMPTY_ENTITY){scratch[n++]=code}i=this.entityEnd}else if(c===CR){
scratch[n++]=LF;i+=i+1<e&&b[i+1]===LF?2:1}else{scratch[n++]=c;++i}}const view=scratch;
return view.utf8Slice?view.utf8Slice(0,n):this.utf8(scratch.subarray(0,n))}decodeRangeToString(s,e){const b=this.b;
let out="";let segment=s;let i=s;while(i<e){const c=b[i];if(c===AMP){const code=this.entityAt(i,e);
if(code!==NOT_AN_ENTITY){if(i>segment){out+=this.text(segment,i)}out+=code===EMPTY_ENTITY?"":String.fromCharCode(code);
i=this.entityEnd;segment=i;continue}}else if(c===CR){if(i>segment){out+=this.text(segment,i)}out+="\n";
i+=i+1<e&&b[i+1]===LF?2:1;segment=i;continue}++i}return segment<e?out+this.text(segment,e):out}entityAt(at,e){const b=this.b;
let i=at+1;if(i>=e){return NOT_AN_ENTITY}let c=b[i];if(c===HASH){++i;const hex=b[i]===120;
if(hex){++i}const digitsStart=i;let value=0;for(;i<e;++i){const d=b[i];const v=d>=ZERO&&d<=NINE?d-ZERO:hex&&(d|32)>=97&&(d|32)<=102?(d|32)-87:-1;
if(v<0){break}value=value*(hex?16:10)+v}const count=i-digitsStart;if(count<1||count>(hex?6:7)||i>=e||b[i]!==SEMICOLON){return NOT_AN_ENTITY}this.entityEnd=i+1;
return value&65535}const nameStart=i;const first=c|32;if(!(first>=97&&first<=122)){return NOT_AN_ENTITY}for(++i;
i<e;++i){c=b[i];const l=c|32;if(!(l>=97&&l<=122||c>=ZERO&&c<=NINE)){break}}if(i-nameStart>31||i>=e||b[i]!==SEMICOLON){return NOT_AN_ENTITY}this.entityEnd=i+1;
switch(this.text(nameStart,i)){case"amp":return AMP;case"lt":return LT;case"gt":return GT;
case"quot":return 34;case"apos":return 39;default:return EMPTY_ENTITY}}}const NOT_AN_ENTITY=-1;
const EMPTY_ENTITY=-2;let sharedScratch=new Uint8Array(0);encodeName("entry");class QueryShapeSerializer extends SerdeContextConfig{
settings;buffer;constructor(settings){super();this.settings=settings}write(schema,value,prefix=""){if(this.buffer===void 0){
this.buffer=""}try{this._write(schema,value,prefix)}catch(e){delete this.buffer;
throw e}}flush(){if(this.buffer===void 0){throw new Error("@aws-sdk/core/protocols - QuerySerializer cannot flush with nothing written to buffer.")}const str=this.buffer;
delete this.buffer;return str}getKey(memberName,xmlName,ec2QueryName,keySource){const{ec2,capitalizeKeys}=this.settings;
if(ec2&&ec2QueryName){return ec2QueryName}const key=xmlName??memberName;if(capitalizeKeys&&keySource==="struct"){return key[0].toUpperCase()+key.slice(1)}return key}writeKey(key){
if(key.endsWith(".")){key=key.slice(0,key.length-1)}this.buffer+=`&${extendedEncodeURIComponent(key)}=`}writeValue(value){
this.buffer+=extendedEncodeURIComponent(value)}_write(schema,value,prefix=""){const ns=NormalizedSchema.of(schema);
if(prefix&&!prefix.endsWith(".")){prefix+="."}if(ns.isBlobSchema()){if(typeof value==="string"||value instanceof Uint8Array){
this.writeKey(prefix);this.writeValue((this.serdeContext?.base64Encoder??toBase64)(value))}}else if(ns.isBooleanSchema()||ns.isNumericSchema()||ns.isStringSchema()){
if(value!=null){this.writeKey(prefix);this.writeValue(String(value))}else if(ns.isIdempotencyToken()){this.writeKey(prefix);
this.writeValue(generateIdempotencyToken())}}else if(ns.isBigIntegerSchema()){if(value!=null){this.writeKey(prefix);
this.writeValue(String(value))}}else if(ns.isBigDecimalSchema()){if(value!=null){this.writeKey(prefix);
this.writeValue(value instanceof NumericValue?value.string:String(value))}}else if(ns.isTimestampSchema()){if(value instanceof Date){
this.writeKey(prefix);const format=determineTimestampFormat(ns,this.settings);switch(format){case 5:this.writeValue(value.toISOString().replace(".000Z","Z"));
break;case 6:this.writeValue(dateToUtcString(value));break;case 7:this.writeValue(String(value.getTime()/1e3));
break}}}else if(ns.isDocumentSchema()){if(Array.isArray(value)){this._write(64|15,value,prefix)}else if(value instanceof Date){
this._write(4,value,prefix)}else if(value instanceof Uint8Array){this._write(21,value,prefix)}else if(value&&typeof value==="object"){
this._write(128|15,value,prefix)}else{this.writeKey(prefix);this.writeValue(String(value))}}else if(ns.isListSchema()){if(Array.isArray(value)){
if(value.length===0){if(this.settings.serializeEmptyLists){this.writeKey(prefix);
this.writeValue("")}}else{const member=ns.getValueSchema();const flat=this.settings.flattenLists||ns.getMergedTraits().xmlFlattened;
let i=1;for(const item of value){if(item==null){continue}const traits=member.getMergedTraits();
const suffix=this.getKey("member",traits.xmlName,traits.ec2QueryName);const key=flat?`${prefix}${i}`:`${prefix}${suffix}.${i}`;
this._write(member,item,key);++i}}}}else if(ns.isMapSchema()){if(value&&typeof value==="object"){const keySchema=ns.getKeySchema();
const memberSchema=ns.getValueSchema();const flat=ns.getMergedTraits().xmlFlattened;
let i=1;for(const k in value){const v=value[k];if(v==null){continue}const keyTraits=keySchema.getMergedTraits();
const keySuffix=this.getKey("key",keyTraits.xmlName,keyTraits.ec2QueryName);const key=flat?`${prefix}${i}.${keySuffix}`:`${prefix}entry.${i}.${keySuffix}`;
const valTraits=memberSchema.getMergedTraits();const valueSuffix=this.getKey("value",valTraits.xmlName,valTraits.ec2QueryName);
const valueKey=flat?`${prefix}${i}.${valueSuffix}`:`${prefix}entry.${i}.${valueSuffix}`;
this._write(keySchema,k,key);this._write(memberSchema,v,valueKey);++i}}}else if(ns.isStructSchema()){if(value&&typeof value==="object"){
let didWriteMember=false;for(const[memberName,member]of ns.structIterator()){if(value[memberName]==null&&!member.isIdempotencyToken()){
continue}const traits=member.getMergedTraits();const suffix=this.getKey(memberName,traits.xmlName,traits.ec2QueryName,"struct");
const key=`${prefix}${suffix}`;this._write(member,value[memberName],key);didWriteMember=true}if(!didWriteMember&&ns.isUnionSchema()){
const{$unknown}=value;if(Array.isArray($unknown)){const[k,v]=$unknown;const key=`${prefix}${k}`;
this._write(15,v,key)}}}}else if(ns.isUnitSchema());else{throw new Error(`@aws-sdk/core/protocols - QuerySerializer unrecognized schema type ${ns.getName(true)}`)}}}const bindAwsQueryProtocol=XmlShapeDeserializer22=>class AwsQueryProtocol extends AwsQueryProtocolBase$1{
constructor(options){super(options,XmlShapeDeserializer22)}};let AwsQueryProtocolBase$1=class AwsQueryProtocolBase extends RpcProtocol{
options;serializer;deserializer;mixin=new ProtocolLib;constructor(options,XmlShapeDeserializer22){super({defaultNamespace:options.defaultNamespace,errorTypeRegistries:options.errorTypeRegistries});
this.options=options;const settings={timestampFormat:{useTrait:true,default:5},httpBindings:false,xmlNamespace:options.xmlNamespace,serviceNamespace:options.defaultNamespace,
serializeEmptyLists:true};this.serializer=new QueryShapeSerializer(settings);this.deserializer=new XmlShapeDeserializer22(settings)}getShapeId(){
return"aws.protocols#awsQuery"}setSerdeContext(serdeContext){this.serializer.setSerdeContext(serdeContext);
this.deserializer.setSerdeContext(serdeContext)}getPayloadCodec(){throw new Error("AWSQuery protocol has no payload codec.")}async serializeRequest(operationSchema,
input,context2){const request=await super.serializeRequest(operationSchema,input,context2);
if(!request.path.endsWith("/")){request.path+="/"}request.headers["content-type"]="application/x-www-form-urlencoded";
if(deref(operationSchema.input)==="unit"||!request.body){request.body=""}const action=operationSchema.name.split("#")[1]??operationSchema.name;
request.body=`Action=${action}&Version=${this.options.version}`+request.body;if(request.body.endsWith("&")){request.body=request.body.slice(-1)}return request}async deserializeResponse(operationSchema,
context2,response){const deserializer=this.deserializer;const ns=NormalizedSchema.of(operationSchema.output);
const dataObject={};if(response.statusCode>=300){const bytes2=await collectBody(response.body,context2);
if(bytes2.byteLength>0){Object.assign(dataObject,await deserializer.read(15,bytes2))}await this.handleError(operationSchema,context2,response,dataObject,this.deserializeMetadata(response))}for(const header in response.headers){
const value=response.headers[header];delete response.headers[header];response.headers[header.toLowerCase()]=value}const shortName=operationSchema.name.split("#")[1]??operationSchema.name;
const awsQueryResultKey=ns.isStructSchema()&&this.useNestedResult()?shortName+"Result":void 0;
const bytes=await collectBody(response.body,context2);if(bytes.byteLength>0){Object.assign(dataObject,await deserializer.read(ns,bytes,awsQueryResultKey))}dataObject.$metadata=this.deserializeMetadata(response);
return dataObject}useNestedResult(){return true}async handleError(operationSchema,context2,response,dataObject,metadata){
const errorIdentifier=this.loadQueryErrorCode(response,dataObject)??"Unknown";this.mixin.compose(this.compositeErrorRegistry,errorIdentifier,this.options.defaultNamespace);
const errorData=this.loadQueryError(dataObject)??{};const message=this.loadQueryErrorMessage(dataObject);
errorData.message=message;errorData.Error={Type:errorData.Type,Code:errorData.Code,Message:message};
const{errorSchema,errorMetadata}=await this.mixin.getErrorSchemaOrThrowBaseException(errorIdentifier,this.options.defaultNamespace,response,errorData,metadata,this.mixin.findQueryCompatibleError);
const ns=NormalizedSchema.of(errorSchema);const ErrorCtor=this.compositeErrorRegistry.getErrorCtor(errorSchema)??Error;
const exception=new ErrorCtor({});const output={Type:errorData.Error.Type,Code:errorData.Error.Code,Error:errorData.Error};
for(const[name,member]of ns.structIterator()){const target=member.getMergedTraits().xmlName??name;
const value=errorData[target]??dataObject[target];output[name]=this.deserializer.readSchema(member,value)}throw this.mixin.decorateServiceException(Object.assign(exception,
errorMetadata,{$fault:ns.getMergedTraits().error,message},output),dataObject)}loadQueryErrorCode(output,data){const code=(data.Errors?.[0]?.Error??data.Errors?.Error??data.Error)?.Code;
if(code!==void 0){return code}if(output.statusCode==404){return"NotFound"}}loadQueryError(data){return data.Errors?.[0]?.Error??data.Errors?.Error??data.Error}loadQueryErrorMessage(data){
const errorData=this.loadQueryError(data);return errorData?.message??errorData?.Message??data.message??data.Message??"Unknown"}getDefaultContentType(){
return"application/x-www-form-urlencoded"}};const AwsQueryProtocolBase=bindAwsQueryProtocol(XmlShapeDeserializer2);
const AwsQueryProtocol=AwsQueryProtocolBase;const bindAwsEc2QueryProtocol=AwsQueryProtocol2=>class AwsEc2QueryProtocol extends AwsQueryProtocol2{
options;constructor(options){super(options);this.options=options;const ec2Settings={capitalizeKeys:true,flattenLists:true,serializeEmptyLists:false,ec2:true};
Object.assign(this.serializer.settings,ec2Settings)}getShapeId(){return"aws.protocols#ec2Query"}useNestedResult(){return false}};
const AwsEc2QueryProtocol=bindAwsEc2QueryProtocol(AwsQueryProtocolBase);const collectBodyString=(streamBody,context2)=>collectBody(streamBody,context2).then(body=>(context2?.utf8Encoder??toUtf8)(body));
const parseXmlBody=(streamBody,context2)=>collectBodyString(streamBody,context2).then(encoded=>{if(encoded.length){let parsedObj;
try{parsedObj=parseXML(encoded)}catch(e){if(e&&typeof e==="object"){Object.defineProperty(e,"$responseBodyText",{value:encoded})}throw e}const textNodeName="#text";
const key=Object.keys(parsedObj)[0];const parsedObjToReturn=parsedObj[key];if(parsedObjToReturn[textNodeName]){parsedObjToReturn[key]=parsedObjToReturn[textNodeName];
delete parsedObjToReturn[textNodeName]}return getValueFromTextNode(parsedObjToReturn)}return{}});
const parseXmlErrorBody=async(errorBody,context2)=>{const value=await parseXmlBody(errorBody,context2);
if(value.Error){value.Error.message=value.Error.message??value.Error.Message}return value};
const loadRestXmlErrorCode=(output,data)=>{if(data?.Error?.Code!==void 0){return data.Error.Code}if(data?.Code!==void 0){
return data.Code}if(output.statusCode==404){return"NotFound"}};const bindAwsRestXmlProtocol=XmlCodec22=>class AwsRestXmlProtocol extends AwsRestXmlProtocolBase{
constructor(options){super(options,XmlCodec22)}};class AwsRestXmlProtocolBase extends HttpBindingProtocol{codec;
serializer;deserializer;mixin=new ProtocolLib;constructor(options,XmlCodec22){super(options);
const settings={timestampFormat:{useTrait:true,default:5},httpBindings:true,xmlNamespace:options.xmlNamespace,serviceNamespace:options.defaultNamespace};
this.codec=new XmlCodec22(settings);this.serializer=new HttpInterceptingShapeSerializer(this.codec.createSerializer(),settings);
this.deserializer=new HttpInterceptingShapeDeserializer(this.codec.createDeserializer(),settings)}getPayloadCodec(){return this.codec}getShapeId(){
return"aws.protocols#restXml"}async serializeRequest(operationSchema,input,context2){const request=await super.serializeRequest(operationSchema,input,context2);
const inputSchema=NormalizedSchema.of(operationSchema.input);if(!request.headers["content-type"]){const contentType=this.mixin.resolveRestContentType(this.getDefaultContentType(),
inputSchema);if(contentType){request.headers["content-type"]=contentType}}if(typeof request.body==="string"&&request.headers["content-type"]===this.getDefaultContentType()&&!request.body.startsWith("<?xml ")&&!this.hasUnstructuredPayloadBinding(inputSchema)){
request.body='<?xml version="1.0" encoding="UTF-8"?>'+request.body}return request}async deserializeResponse(operationSchema,context2,response){
return super.deserializeResponse(operationSchema,context2,response)}async handleError(operationSchema,context2,response,dataObject,metadata){
const errorIdentifier=loadRestXmlErrorCode(response,dataObject)??"Unknown";this.mixin.compose(this.compositeErrorRegistry,errorIdentifier,this.options.defaultNamespace);
if(dataObject.Error&&typeof dataObject.Error==="object"){for(const key of Object.keys(dataObject.Error)){dataObject[key]=dataObject.Error[key];
if(key.toLowerCase()==="message"){dataObject.message=dataObject.Error[key]}}}if(dataObject.RequestId&&!metadata.requestId){
metadata.requestId=dataObject.RequestId}const{errorSchema,errorMetadata}=await this.mixin.getErrorSchemaOrThrowBaseException(errorIdentifier,this.options.defaultNamespace,
response,dataObject,metadata);const ns=NormalizedSchema.of(errorSchema);const message=dataObject.Error?.message??dataObject.Error?.Message??dataObject.message??dataObject.Message??"UnknownError";
const ErrorCtor=this.compositeErrorRegistry.getErrorCtor(errorSchema)??Error;const exception=new ErrorCtor({});
await this.deserializeHttpMessage(errorSchema,context2,response,dataObject);const output={};
const errorDeserializer=this.codec.createDeserializer();for(const[name,member]of ns.structIterator()){const target=member.getMergedTraits().xmlName??name;
const value=dataObject.Error?.[target]??dataObject[target];output[name]=errorDeserializer.readSchema(member,value)}throw this.mixin.decorateServiceException(Object.assign(exception,
errorMetadata,{$fault:ns.getMergedTraits().error,message},output),dataObject)}getDefaultContentType(){return"application/xml"}hasUnstructuredPayloadBinding(ns){
for(const[,member]of ns.structIterator()){if(member.getMergedTraits().httpPayload){return!(member.isStructSchema()||member.isMapSchema()||member.isListSchema())}}return false}}const XMLNS="xmlns";
const ELEMENT_NAME=/^[A-Za-z_][A-Za-z0-9_.:-]*$/;const LONE_SURROGATE="[\\ud800-\\udbff](?![\\udc00-\\udfff])|(?<![\\ud800-\\udbff])[\\udc00-\\udfff]";
const ESCAPES={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&apos;","\r":"&#x0D;","\n":"&#x0A;","\x85":"&#x85;","\u2028":"&#x2028;"};
const escapeWith=source=>{const test=new RegExp(source);const replace=new RegExp(source,"g");
return s=>test.test(s)?s.replace(replace,c=>ESCAPES[c]??"\uFFFD"):s};const escapeText=escapeWith(`[&<>"'\\r\\n\\x85\\u2028]|${LONE_SURROGATE}`);
const escapeAttribute=escapeWith(`[&<>"]|${LONE_SURROGATE}`);const wrap=(open,body,name)=>body?`${open}>${body}</${name}>`:open+"/>";
const structName=ns=>{const traits=ns.getMergedTraits();return ns.isMemberSchema()&&!traits.httpPayload?ns.getMemberTraits().xmlName??ns.getMemberName():traits.xmlName??ns.getName()};
const hasSingleOwnKey=object=>{let count=0;for(const k in object){if(hasOwn(object,k)&&++count>1){return false}}return count===1};
const namespaceOf=ns=>{const[prefix,uri]=ns.getMergedTraits().xmlNamespace??[];if(!uri){return[void 0,void 0,""]}const attribute=prefix?`xmlns:${prefix}`:XMLNS;
return[uri,attribute,` ${attribute}="${escapeAttribute(uri)}"`]};class XmlShapeSerializer2 extends SerdeContextConfig{settings;
stringOutput;xml;raw;plans=new WeakMap;roots=new WeakMap;constructor(settings,stringOutput=true){super();
this.settings=settings;this.stringOutput=stringOutput}write(schema,value){const ns=NormalizedSchema.of(schema);
this.xml=void 0;if(ns.isStringSchema()&&typeof value==="string"){this.raw=value;
return}if(ns.isBlobSchema()){this.raw="byteLength"in value?value:(this.serdeContext?.base64Decoder??fromBase64)(value);
return}const traits=ns.getMergedTraits();const name=ns.isMemberSchema()&&!traits.httpPayload?ns.getMemberTraits().xmlName??ns.getMemberName():traits.xmlName??ns.getName();
if(!name||!ns.isStructSchema()){throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write struct with empty name or non-struct, schema=${ns.getName(true)}.`)}let root=this.roots.get(ns);
if(!root){root=this.compile(ns);this.roots.set(ns,root)}this.xml=this.struct(root,value,void 0,traits.httpPayload&&!traits.xmlName?ns.getName():name,true)}flush(){
const{xml,raw}=this;this.xml=this.raw=void 0;return xml===void 0?raw:this.stringOutput?xml:encoder.encode(xml)}struct(plan,value,parentXmlns,name,isRoot=false){
const{members,attributes,union}=plan.struct??=this.structPlan(plan.ns);const object=value;
let open="<"+name;for(const attribute of attributes){const val=object[attribute.memberName];
if(val!=null||attribute.idempotent){open+=` ${attribute.attributeName}="${escapeAttribute(this.text(attribute,val))}"`}}const xmlns=xmlnsOf(plan,parentXmlns);
open+=xmlns?plan.namespace:"";if(isRoot&&this.settings.xmlNamespace&&!(xmlns&&plan.xmlnsAttribute===XMLNS)){open+=` ${XMLNS}="${escapeAttribute(this.settings.xmlNamespace)}"`}let body="";
for(const member of members){const val=object[member.memberName];if(val!=null||member.idempotent){body+=this.member(member,val,xmlns,member.elementName)}}const{
$unknown}=object;if($unknown&&union&&Array.isArray($unknown)&&hasSingleOwnKey(object)){const[k,v]=$unknown;
if(typeof v!=="string"){throw new Error(`@aws-sdk - $unknown union member in XML requires value of type string, @aws-sdk/xml-builder::XmlNode or XmlText.`)}if(typeof k!=="string"||!ELEMENT_NAME.test(k)){
throw new Error("@aws-sdk/core/protocols - xml serializer, $unknown union member name is not a valid XML name.")}body+=`<${k}>${escapeText(v)}</${k}>`}return wrap(open,
body,name)}member(plan,value,parentXmlns,name){switch(plan.kind){case 8:return this.list(plan,value,parentXmlns);
case 9:return this.map(plan,value,parentXmlns,false);case 7:return this.struct(plan,value,parentXmlns,name);
default:if(value===null){throw new Error("@aws-sdk/core/protocols - (XML serializer) cannot write null value.")}return`<${name}${xmlnsOf(plan,parentXmlns)?plan.namespace:""}>${escapeText(this.text(plan,
value))}</${name}>`}}list(plan,array,parentXmlns){if(!plan.ns.isMemberSchema()){throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write non-member list: ${plan.ns.getName(true)}`)}const xmlns=xmlnsOf(plan,
parentXmlns);const item=plan.item;const itemName=plan.flat?plan.name:plan.itemName;
let body="";for(const value of array){if(plan.sparse||value!=null){body+=this.member(item,item.kind===8&&!Array.isArray(value)?[value]:value,xmlns,itemName)}}return plan.flat?body:wrap("<"+plan.name+(xmlns?plan.namespace:""),
body,plan.name)}map(plan,map,parentXmlns,nested){if(!plan.ns.isMemberSchema()){throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write non-member map: ${plan.ns.getName(true)}`)}const xmlns=xmlnsOf(plan,
parentXmlns);const item=plan.item;const entryName=plan.flat?plan.name:"entry";const keyXmlns=plan.keyXmlns&&plan.keyXmlns!==xmlns?plan.keyNamespace:"";
let body="";for(const key in map){const val=map[key];if(hasOwn(map,key)&&(plan.sparse||val!=null)){let entry=`<${plan.keyName}${keyXmlns}>${escapeText(key)}</${plan.keyName}>`;
if(item.kind===7){entry+=this.struct(item,val,xmlns,plan.valueStructName)}else if(item.kind===8||item.kind===9){entry+=wrap("<"+plan.valueName,item.kind===8?this.list(item,
val,xmlns):this.map(item,val,xmlns,true),plan.valueName)}else{entry+=this.member(item,val,xmlns,plan.valueName)}body+=wrap("<"+entryName,entry,entryName)}}return plan.flat||nested?body:wrap("<"+plan.name+(xmlns?plan.namespace:""),
body,plan.name)}text(plan,value){if(value===null){throw new Error("@aws-sdk/core/protocols - (XML serializer) cannot write null value.")}const kind=plan.kind;
if(value&&typeof value==="object"){if(kind===5){return(this.serdeContext?.base64Encoder??toBase64)(value)}if(kind===4&&value instanceof Date){
switch(plan.timestampFormat){case 5:return value.toISOString().replace(".000Z","Z");
case 7:return String(value.getTime()/1e3);default:return dateToUtcString(value)}}if(plan.ns.isBigDecimalSchema()){return value instanceof NumericValue?value.string:String(value)}}else if(kind===0&&value===void 0&&plan.ns.isIdempotencyToken()){
return generateIdempotencyToken()}else if(kind<=3){return String(value)}throw new Error(`@aws-sdk/core/protocols - xml serializer, unhandled schema-value pair ${plan.ns.getName(true)}`)}structPlan(ns){
const key=ns.getSchema();let plan=this.plans.get(key);if(!plan){const members=[];
const attributes=[];for(const[memberName,memberNs]of ns.structIterator()){const traits=memberNs.getMergedTraits();
const member=Object.assign(this.compile(memberNs),{memberName,idempotent:memberNs.isIdempotencyToken(),elementName:traits.xmlName??memberNs.getMemberName(),attributeName:traits.xmlName??memberName});
if(member.kind===7){member.elementName=structName(memberNs)}(traits.xmlAttribute?attributes:members).push(member)}plan={
members,attributes,union:ns.isUnionSchema()};this.plans.set(key,plan)}return plan}compile(ns){const traits=ns.getMergedTraits();
const[xmlns,xmlnsAttribute,namespace]=namespaceOf(ns);const plan={kind:6,ns,xmlns,xmlnsAttribute,namespace};
if(ns.isListSchema()||ns.isMapSchema()){const valueNs=ns.getValueSchema();plan.flat=!!traits.xmlFlattened;
plan.sparse=!!valueNs.getMergedTraits().sparse;plan.name=traits.xmlName??ns.getMemberName();
plan.item=this.compile(valueNs);if(ns.isListSchema()){plan.kind=8;plan.itemName=valueNs.getMergedTraits().xmlName??"member"}else{
const keyNs=ns.getKeySchema();plan.kind=9;plan.keyName=keyNs.getMergedTraits().xmlName??"key";
[plan.keyXmlns,,plan.keyNamespace]=namespaceOf(keyNs);plan.valueName=valueNs.getMergedTraits().xmlName??"value";
plan.valueStructName=structName(valueNs)}}else if(ns.isStructSchema()){plan.kind=7}else if(ns.isTimestampSchema()){plan.kind=4;
plan.timestampFormat=determineTimestampFormat(ns,this.settings)}else if(ns.isBlobSchema()){plan.kind=5}else if(ns.isBigIntegerSchema()||ns.isBigDecimalSchema()){
plan.kind=3}else if(ns.isBooleanSchema()){plan.kind=2}else if(ns.isNumericSchema()){plan.kind=1}else if(ns.isStringSchema()){
plan.kind=0}return plan}}const encoder=new TextEncoder;var Kind;(function(Kind2){Kind2[Kind2["STRING"]=0]="STRING";
Kind2[Kind2["NUMBER"]=1]="NUMBER";Kind2[Kind2["BOOLEAN"]=2]="BOOLEAN";Kind2[Kind2["BIG"]=3]="BIG";
Kind2[Kind2["TIMESTAMP"]=4]="TIMESTAMP";Kind2[Kind2["BLOB"]=5]="BLOB";Kind2[Kind2["OTHER"]=6]="OTHER";
Kind2[Kind2["STRUCT"]=7]="STRUCT";Kind2[Kind2["LIST"]=8]="LIST";Kind2[Kind2["MAP"]=9]="MAP"})(Kind||(Kind={}));
const xmlnsOf=(plan,parentXmlns)=>plan.xmlns&&plan.xmlns!==parentXmlns?plan.xmlns:void 0;
class XmlCodec2 extends SerdeContextConfig{settings;constructor(settings){super();
this.settings=settings}createSerializer(){const serializer=new XmlShapeSerializer2(this.settings);
serializer.setSerdeContext(this.serdeContext);return serializer}createDeserializer(){const deserializer=new XmlShapeDeserializer2(this.settings);
deserializer.setSerdeContext(this.serdeContext);return deserializer}}const AwsRestXmlProtocol=bindAwsRestXmlProtocol(XmlCodec2);
class XmlShapeDeserializer extends SerdeContextConfig{settings;stringDeserializer;
constructor(settings){super();this.settings=settings;this.stringDeserializer=new FromStringShapeDeserializer(settings)}setSerdeContext(serdeContext){
this.serdeContext=serdeContext;this.stringDeserializer.setSerdeContext(serdeContext)}read(schema,bytes,key){const ns=NormalizedSchema.of(schema);
const memberSchemas=ns.getMemberSchemas();const isEventPayload=ns.isStructSchema()&&ns.isMemberSchema()&&!!Object.values(memberSchemas).find(memberNs=>{
return!!memberNs.getMemberTraits().eventPayload});if(isEventPayload){const output={};
const memberName=Object.keys(memberSchemas)[0];const eventMemberSchema=memberSchemas[memberName];
if(eventMemberSchema.isBlobSchema()){output[memberName]=bytes}else{output[memberName]=this.read(memberSchemas[memberName],bytes)}return output}const xmlString=(this.serdeContext?.utf8Encoder??toUtf8)(bytes);
const parsedObject=this.parseXml(xmlString);return this.readSchema(schema,key?parsedObject[key]:parsedObject)}readSchema(_schema,value){
const ns=NormalizedSchema.of(_schema);if(ns.isUnitSchema()){return}const traits=ns.getMergedTraits();
if(ns.isListSchema()&&!Array.isArray(value)){return this.readSchema(ns,[value])}if(value==null){return value}if(typeof value==="object"){
const flat=!!traits.xmlFlattened;if(ns.isListSchema()){const listValue=ns.getValueSchema();
const buffer2=[];const sourceKey=listValue.getMergedTraits().xmlName??"member";const source=flat?value:(value[0]??value)[sourceKey];
if(source==null){return buffer2}const sourceArray=Array.isArray(source)?source:[source];
for(const v of sourceArray){buffer2.push(this.readSchema(listValue,v))}return buffer2}const buffer={};
if(ns.isMapSchema()){const keyNs=ns.getKeySchema();const memberNs=ns.getValueSchema();
let entries;if(flat){entries=Array.isArray(value)?value:[value]}else{entries=Array.isArray(value.entry)?value.entry:[value.entry]}const keyProperty=keyNs.getMergedTraits().xmlName??"key";
const valueProperty=memberNs.getMergedTraits().xmlName??"value";for(const entry of entries){const key=entry[keyProperty];
const value2=entry[valueProperty];if(key==="__proto__"){writeKey(buffer)}buffer[key]=this.readSchema(memberNs,value2)}return buffer}if(ns.isStructSchema()){
const union=ns.isUnionSchema();let unionSerde;if(union){unionSerde=new UnionSerde(value,buffer)}for(const[memberName,memberSchema]of ns.structIterator()){
const memberTraits=memberSchema.getMergedTraits();const xmlObjectKey=!memberTraits.httpPayload?memberSchema.getMemberTraits().xmlName??memberName:memberTraits.xmlName??memberSchema.getName();
if(union){unionSerde.mark(xmlObjectKey)}if(value[xmlObjectKey]!=null){buffer[memberName]=this.readSchema(memberSchema,value[xmlObjectKey])}}if(union){
unionSerde.writeUnknown()}return buffer}if(ns.isDocumentSchema()){return value}throw new Error(`@aws-sdk/core/protocols - xml deserializer unhandled schema type for ${ns.getName(true)}`)}if(ns.isListSchema()){
return[]}if(ns.isMapSchema()||ns.isStructSchema()){return{}}return this.stringDeserializer.read(ns,value)}parseXml(xml){
if(xml.length){let parsedObj;try{parsedObj=parseXML(xml)}catch(e){if(e&&typeof e==="object"){Object.defineProperty(e,"$responseBodyText",{
value:xml})}throw e}const textNodeName="#text";const key=Object.keys(parsedObj)[0];
const parsedObjToReturn=parsedObj[key];if(parsedObjToReturn[textNodeName]){parsedObjToReturn[key]=parsedObjToReturn[textNodeName];
delete parsedObjToReturn[textNodeName]}return getValueFromTextNode(parsedObjToReturn)}return{}}}class XmlShapeSerializer extends SerdeContextConfig{
settings;stringBuffer;byteBuffer;buffer;constructor(settings){super();this.settings=settings}write(schema,value){const ns=NormalizedSchema.of(schema);
if(ns.isStringSchema()&&typeof value==="string"){this.stringBuffer=value}else if(ns.isBlobSchema()){this.byteBuffer="byteLength"in value?value:(this.serdeContext?.base64Decoder??fromBase64)(value)}else{
this.buffer=this.writeStruct(ns,value,void 0);const traits=ns.getMergedTraits();
if(traits.httpPayload&&!traits.xmlName){this.buffer.withName(ns.getName())}}}flush(){if(this.byteBuffer!==void 0){const bytes=this.byteBuffer;
delete this.byteBuffer;return bytes}if(this.stringBuffer!==void 0){const str=this.stringBuffer;
delete this.stringBuffer;return str}const buffer=this.buffer;if(this.settings.xmlNamespace){if(!buffer?.attributes?.["xmlns"]){
buffer.addAttribute("xmlns",this.settings.xmlNamespace)}}delete this.buffer;return buffer.toString()}writeStruct(ns,value,parentXmlns){
const traits=ns.getMergedTraits();const name=ns.isMemberSchema()&&!traits.httpPayload?ns.getMemberTraits().xmlName??ns.getMemberName():traits.xmlName??ns.getName();
if(!name||!ns.isStructSchema()){throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write struct with empty name or non-struct, schema=${ns.getName(true)}.`)}const structXmlNode=XmlNode.of(name);
const[xmlnsAttr,xmlns]=this.getXmlnsAttribute(ns,parentXmlns);for(const[memberName,memberSchema]of ns.structIterator()){
const val=value[memberName];if(val!=null||memberSchema.isIdempotencyToken()){if(memberSchema.getMergedTraits().xmlAttribute){
structXmlNode.addAttribute(memberSchema.getMergedTraits().xmlName??memberName,this.writeSimple(memberSchema,val));
continue}if(memberSchema.isListSchema()){this.writeList(memberSchema,val,structXmlNode,xmlns)}else if(memberSchema.isMapSchema()){
this.writeMap(memberSchema,val,structXmlNode,xmlns)}else if(memberSchema.isStructSchema()){structXmlNode.addChildNode(this.writeStruct(memberSchema,val,xmlns))}else{
const memberNode=XmlNode.of(memberSchema.getMergedTraits().xmlName??memberSchema.getMemberName());
this.writeSimpleInto(memberSchema,val,memberNode,xmlns);structXmlNode.addChildNode(memberNode)}}}const{$unknown}=value;
if($unknown&&ns.isUnionSchema()&&Array.isArray($unknown)&&Object.keys(value).length===1){const[k,v]=$unknown;
const node=XmlNode.of(k);if(typeof v!=="string"){if(value instanceof XmlNode||value instanceof XmlText){structXmlNode.addChildNode(value)}else{
throw new Error(`@aws-sdk - $unknown union member in XML requires value of type string, @aws-sdk/xml-builder::XmlNode or XmlText.`)}}this.writeSimpleInto(0,v,node,
xmlns);structXmlNode.addChildNode(node)}if(xmlns){structXmlNode.addAttribute(xmlnsAttr,xmlns)}return structXmlNode}writeList(listMember,array,container,parentXmlns){
if(!listMember.isMemberSchema()){throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write non-member list: ${listMember.getName(true)}`)}const listTraits=listMember.getMergedTraits();
const listValueSchema=listMember.getValueSchema();const listValueTraits=listValueSchema.getMergedTraits();
const sparse=!!listValueTraits.sparse;const flat=!!listTraits.xmlFlattened;const[xmlnsAttr,xmlns]=this.getXmlnsAttribute(listMember,parentXmlns);
const writeItem=(container2,value)=>{if(listValueSchema.isListSchema()){this.writeList(listValueSchema,Array.isArray(value)?value:[value],container2,xmlns)}else if(listValueSchema.isMapSchema()){
this.writeMap(listValueSchema,value,container2,xmlns)}else if(listValueSchema.isStructSchema()){const struct=this.writeStruct(listValueSchema,value,xmlns);
container2.addChildNode(struct.withName(flat?listTraits.xmlName??listMember.getMemberName():listValueTraits.xmlName??"member"))}else{
const listItemNode=XmlNode.of(flat?listTraits.xmlName??listMember.getMemberName():listValueTraits.xmlName??"member");
this.writeSimpleInto(listValueSchema,value,listItemNode,xmlns);container2.addChildNode(listItemNode)}};
if(flat){for(const value of array){if(sparse||value!=null){writeItem(container,value)}}}else{const listNode=XmlNode.of(listTraits.xmlName??listMember.getMemberName());
if(xmlns){listNode.addAttribute(xmlnsAttr,xmlns)}for(const value of array){if(sparse||value!=null){writeItem(listNode,value)}}container.addChildNode(listNode)}}writeMap(mapMember,
map,container,parentXmlns,containerIsMap=false){if(!mapMember.isMemberSchema()){throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write non-member map: ${mapMember.getName(true)}`)}const mapTraits=mapMember.getMergedTraits();
const mapKeySchema=mapMember.getKeySchema();const mapKeyTraits=mapKeySchema.getMergedTraits();
const keyTag=mapKeyTraits.xmlName??"key";const mapValueSchema=mapMember.getValueSchema();
const mapValueTraits=mapValueSchema.getMergedTraits();const valueTag=mapValueTraits.xmlName??"value";
const sparse=!!mapValueTraits.sparse;const flat=!!mapTraits.xmlFlattened;const[xmlnsAttr,xmlns]=this.getXmlnsAttribute(mapMember,parentXmlns);
const addKeyValue=(entry,key,val)=>{const keyNode=XmlNode.of(keyTag,key);const[keyXmlnsAttr,keyXmlns]=this.getXmlnsAttribute(mapKeySchema,xmlns);
if(keyXmlns){keyNode.addAttribute(keyXmlnsAttr,keyXmlns)}entry.addChildNode(keyNode);
let valueNode=XmlNode.of(valueTag);if(mapValueSchema.isListSchema()){this.writeList(mapValueSchema,val,valueNode,xmlns)}else if(mapValueSchema.isMapSchema()){
this.writeMap(mapValueSchema,val,valueNode,xmlns,true)}else if(mapValueSchema.isStructSchema()){valueNode=this.writeStruct(mapValueSchema,val,xmlns)}else{
this.writeSimpleInto(mapValueSchema,val,valueNode,xmlns)}entry.addChildNode(valueNode)};
if(flat){for(const key in map){const val=map[key];if(sparse||val!=null){const entry=XmlNode.of(mapTraits.xmlName??mapMember.getMemberName());
addKeyValue(entry,key,val);container.addChildNode(entry)}}}else{let mapNode;if(!containerIsMap){mapNode=XmlNode.of(mapTraits.xmlName??mapMember.getMemberName());
if(xmlns){mapNode.addAttribute(xmlnsAttr,xmlns)}container.addChildNode(mapNode)}for(const key in map){const val=map[key];
if(sparse||val!=null){const entry=XmlNode.of("entry");addKeyValue(entry,key,val);
(containerIsMap?container:mapNode).addChildNode(entry)}}}}writeSimple(_schema,value){if(null===value){throw new Error("@aws-sdk/core/protocols - (XML serializer) cannot write null value.")}const ns=NormalizedSchema.of(_schema);
let nodeContents=null;if(value&&typeof value==="object"){if(ns.isBlobSchema()){nodeContents=(this.serdeContext?.base64Encoder??toBase64)(value)}else if(ns.isTimestampSchema()&&value instanceof Date){
const format=determineTimestampFormat(ns,this.settings);switch(format){case 5:nodeContents=value.toISOString().replace(".000Z","Z");
break;case 6:nodeContents=dateToUtcString(value);break;case 7:nodeContents=String(value.getTime()/1e3);
break;default:console.warn("Missing timestamp format, using http date",value);nodeContents=dateToUtcString(value);
break}}else if(ns.isBigDecimalSchema()&&value){if(value instanceof NumericValue){return value.string}return String(value)}else if(ns.isMapSchema()||ns.isListSchema()){
throw new Error("@aws-sdk/core/protocols - xml serializer, cannot call _write() on List/Map schema, call writeList or writeMap() instead.")}else{
throw new Error(`@aws-sdk/core/protocols - xml serializer, unhandled schema type for object value and schema: ${ns.getName(true)}`)}}if(ns.isBooleanSchema()||ns.isNumericSchema()||ns.isBigIntegerSchema()||ns.isBigDecimalSchema()){
nodeContents=String(value)}if(ns.isStringSchema()){if(value===void 0&&ns.isIdempotencyToken()){nodeContents=generateIdempotencyToken()}else{
nodeContents=String(value)}}if(nodeContents===null){throw new Error(`Unhandled schema-value pair ${ns.getName(true)}=${value}`)}return nodeContents}writeSimpleInto(_schema,
value,into,parentXmlns){const nodeContents=this.writeSimple(_schema,value);const ns=NormalizedSchema.of(_schema);
const content=new XmlText(nodeContents);const[xmlnsAttr,xmlns]=this.getXmlnsAttribute(ns,parentXmlns);
if(xmlns){into.addAttribute(xmlnsAttr,xmlns)}into.addChildNode(content)}getXmlnsAttribute(ns,parentXmlns){const traits=ns.getMergedTraits();
const[prefix,xmlns]=traits.xmlNamespace??[];if(xmlns&&xmlns!==parentXmlns){return[prefix?`xmlns:${prefix}`:"xmlns",xmlns]}return[void 0,void 0]}}class XmlCodec extends SerdeContextConfig{
settings;constructor(settings){super();this.settings=settings}createSerializer(){const serializer=new XmlShapeSerializer(this.settings);
serializer.setSerdeContext(this.serdeContext);return serializer}createDeserializer(){const deserializer=new XmlShapeDeserializer(this.settings);
deserializer.setSerdeContext(this.serdeContext);return deserializer}}const awsExpectUnion=value=>{if(value==null){return void 0}if(typeof value==="object"&&"__type"in value){
delete value.__type}return expectUnion(value)};const _toStr=val=>{if(val==null){return val}if(typeof val==="number"||typeof val==="bigint"){
const warning=new Error(`Received number ${val} where a string was expected.`);warning.name="Warning";
console.warn(warning);return String(val)}if(typeof val==="boolean"){const warning=new Error(`Received boolean ${val} where a string was expected.`);
warning.name="Warning";console.warn(warning);return String(val)}return val};const _toBool=val=>{if(val==null){return val}if(typeof val==="string"){
const lowercase=val.toLowerCase();if(val!==""&&lowercase!=="false"&&lowercase!=="true"){const warning=new Error(`Received string "${val}" where a boolean was expected.`);
warning.name="Warning";console.warn(warning)}return val!==""&&lowercase!=="false"}return val};
const _toNum=val=>{if(val==null){return val}if(typeof val==="string"){const num=Number(val);
if(num.toString()!==val){const warning=new Error(`Received string "${val}" where a number was expected.`);
warning.name="Warning";console.warn(warning);return val}return num}return val};exports.AwsEc2QueryProtocol=AwsEc2QueryProtocol;
exports.AwsJson1_0Protocol=AwsJson1_0Protocol;exports.AwsJson1_1Protocol=AwsJson1_1Protocol;
exports.AwsJsonRpcProtocol=AwsJsonRpcProtocol;exports.AwsQueryProtocol=AwsQueryProtocol;
exports.AwsRestJsonProtocol=AwsRestJsonProtocol;exports.AwsRestXmlProtocol=AwsRestXmlProtocol;
exports.AwsSmithyRpcV2CborProtocol=AwsSmithyRpcV2CborProtocol;exports.AwsSmithyRpcV2JsonProtocol=AwsSmithyRpcV2JsonProtocol;
exports.QueryShapeSerializer=QueryShapeSerializer;exports.XmlCodec=XmlCodec;exports.XmlCodec2=XmlCodec2;
exports.XmlShapeDeserializer=XmlShapeDeserializer;exports.XmlShapeDeserializer2=XmlShapeDeserializer2;
exports.XmlShapeSerializer=XmlShapeSerializer;exports.XmlShapeSerializer2=XmlShapeSerializer2;
exports._toBool=_toBool;exports._toNum=_toNum;exports._toStr=_toStr;exports.awsExpectUnion=awsExpectUnion;
exports.loadRestXmlErrorCode=loadRestXmlErrorCode;exports.parseXmlBody=parseXmlBody;
exports.parseXmlErrorBody=parseXmlErrorBody}),89642:((__unused_webpack_module,exports,__webpack_require__)=>{const{HttpRequest,escapeUri}=__webpack_require__(89922);
const{isArrayBuffer}=__webpack_require__(42882);const{getCanonicalQuery,getCanonicalHeaders:getCanonicalHeaders$1,HeaderFormatter}=__webpack_require__(89994);
const nodeCrypto=__webpack_require__(77598);const{createHmac,createHash,createSecretKey}=__webpack_require__(77598);
const SHA256_HEADER="x-amz-content-sha256";const ALWAYS_UNSIGNABLE_HEADERS=new Set(["authorization","cache-control","connection","expect","from","keep-alive","max-forwards",
"pragma","referer","te","trailer","transfer-encoding","upgrade","user-agent","x-amzn-trace-id"]);
const GENERATED_HEADERS=new Set(["authorization","x-amz-date","date"]);const NEEDS_NORMALIZING=/[\r\n\t]| {2}|^ | $/;
const SAFE_PATH=/^[A-Za-z0-9\-._~/]*$/;const SIGNATURE_PARAM="x-amz-signature";const UNRESERVED=/^[A-Za-z0-9\-._~]*$/;
const NEEDS_HEX_ENCODING=/[!'()*]/;const DOT_SEGMENT=/(?:^|\/)\.\.?(?:\/|$)/;const MAX_INSERTION_SORTED=64;
const REMEMBERED_ORDERS=4;const prepareRequest=request=>{const source=request.headers;
const headers={};if(source){for(const name of Object.keys(source)){if(!isGeneratedHeader(name)){headers[name]=source[name]}}}const cloned=new HttpRequest(request);
cloned.headers=headers;cloned.query=cloneQuery(request.query);return cloned};const isGeneratedHeader=name=>{const length=name.length;
if(length!==4&&length!==10&&length!==13){return false}return GENERATED_HEADERS.has(name.toLowerCase())};
const isPayloadHashHeader=name=>{return name.length===SHA256_HEADER.length&&name.toLowerCase()===SHA256_HEADER};
const cloneQuery=query=>{const cloned={};if(query){for(const key of Object.keys(query)){const value=query[key];
cloned[key]=Array.isArray(value)?[...value]:value}}return cloned};const getCanonicalHeaders=(request,unsignableHeaders,signableHeaders)=>{
const{headers}=request;const keys=Object.keys(headers);const remembering=!unsignableHeaders&&!signableHeaders;
if(remembering){const entry=findRememberedOrder(keys);const block2=entry&&buildRememberedBlock(entry,headers,keys);
if(block2!==void 0){return{signedHeaders:entry.signedHeaders,block:block2}}}let names=[];
let values=[];let positions=[];let complete=true;for(let i=0;i<keys.length;i++){const raw=headers[keys[i]];
if(raw==void 0){complete=false;continue}const lower=keys[i].toLowerCase();if((ALWAYS_UNSIGNABLE_HEADERS.has(lower)||unsignableHeaders?.has(lower)||lower.startsWith("proxy-")||lower.startsWith("sec-"))&&!signableHeaders?.has(lower)){
continue}names.push(lower);values.push(normalizeValue(raw));positions.push(i)}const count=names.length;
if(count<=MAX_INSERTION_SORTED){for(let i=1;i<count;i++){const name=names[i];const value=values[i];
const position=positions[i];let j=i-1;while(j>=0&&names[j]>name){names[j+1]=names[j];
values[j+1]=values[j];positions[j+1]=positions[j];j--}names[j+1]=name;values[j+1]=value;
positions[j+1]=position}}else{const order=Array.from({length:count},(_,i)=>i).sort((a,b)=>names[a]<names[b]?-1:names[a]>names[b]?1:0);
names=order.map(i=>names[i]);values=order.map(i=>values[i]);positions=order.map(i=>positions[i])}for(let i=1;
i<count;i++){if(names[i-1]===names[i]){return fromReference(request,unsignableHeaders,signableHeaders)}}let signedHeaders="";
let block="";for(let i=0;i<count;i++){if(i>0){signedHeaders+=";";block+="\n"}signedHeaders+=names[i];
block+=names[i]+":"+values[i]}if(remembering&&complete&&count>0){rememberOrder({keys,positions,names,signedHeaders})}return{
signedHeaders,block}};const remembered=[];const findRememberedOrder=keys=>{for(let e=0;
e<remembered.length;e++){const entry=remembered[e];if(entry.keys.length!==keys.length){continue}let same=true;
for(let i=0;i<keys.length;i++){if(entry.keys[i]!==keys[i]){same=false;break}}if(same){return entry}}return void 0};
const buildRememberedBlock=(entry,headers,keys)=>{let block="";for(let i=0;i<entry.names.length;
i++){const raw=headers[keys[entry.positions[i]]];if(raw==void 0){return void 0}block+=(i>0?"\n":"")+entry.names[i]+":"+normalizeValue(raw)}return block};
const rememberOrder=entry=>{if(remembered.length>=REMEMBERED_ORDERS){remembered.pop()}remembered.unshift(entry)};
const normalizeValue=raw=>NEEDS_NORMALIZING.test(raw)?raw.replace(/[\r\n]/g," ").replace(/[ \t]+/g," ").replace(/^ | $/g,""):raw;
const fromReference=(request,unsignableHeaders,signableHeaders)=>{const canonical=getCanonicalHeaders$1(request,unsignableHeaders,signableHeaders);
const names=Object.keys(canonical).sort();return{signedHeaders:names.join(";"),block:names.map(name=>`${name}:${canonical[name]}`).join("\n")}};
const getCanonicalQueryString=request=>{const query=request.query;if(!query){return""}const queryNames=Object.keys(query);
if(queryNames.length>MAX_INSERTION_SORTED){return getCanonicalQuery(request)}const keys=[];
const parts=[];for(const key of queryNames){if(key.length===SIGNATURE_PARAM.length&&key.toLowerCase()===SIGNATURE_PARAM){
continue}const encodedKey=escape(key);if(encodedKey==="__proto__"){return getCanonicalQuery(request)}const value=query[key];
let part;if(typeof value==="string"){part=`${encodedKey}=${escape(value)}`}else if(Array.isArray(value)&&value.length>0){
part=value.map(v=>`${encodedKey}=${escape(v)}`).sort().join("&")}else{continue}let i=keys.length;
while(i>0&&keys[i-1]>encodedKey){i--}if(i>0&&keys[i-1]===encodedKey){return getCanonicalQuery(request)}keys.push(encodedKey);
parts.push(part);for(let j=keys.length-1;j>i;j--){keys[j]=keys[j-1];parts[j]=parts[j-1]}keys[i]=encodedKey;
parts[i]=part}return parts.join("&")};const escape=value=>{if(UNRESERVED.test(value)){return value}const encoded=encodeURIComponent(value);
return NEEDS_HEX_ENCODING.test(encoded)?escapeUri(value):encoded};const getCanonicalPath=(path,uriEscapePath)=>{if(!uriEscapePath){
return path}if(SAFE_PATH.test(path)&&!path.includes("//")&&!DOT_SEGMENT.test(path)){return path}const segments=[];
for(const segment of path.split("/")){if(segment.length===0||segment==="."){continue}if(segment===".."){segments.pop()}else{
segments.push(segment)}}const normalized=`${path.startsWith("/")?"/":""}${segments.join("/")}${segments.length>0&&path.endsWith("/")?"/":""}`;
return escapeUri(normalized).replace(/%2F/g,"/")};const ALGORITHM="AWS4-HMAC-SHA256";
const EVENT_ALGORITHM="AWS4-HMAC-SHA256-PAYLOAD";const UNSIGNED_PAYLOAD="UNSIGNED-PAYLOAD";
const EMPTY_SHA256="e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
const MAX_PRESIGNED_TTL=60*60*24*7;const MAX_CACHE_SIZE=50;const bindAwsSignatureV4=hasher=>class extends AwsSignatureV4Base{
constructor(init){super(init,hasher)}};class AwsSignatureV4Base{hasher;static initv=2;
service;region;credentials;uriEscapePath;applyChecksum;headerFormatter=new HeaderFormatter;
derivedKeys=new Map;lastDerived;cachedSecond=Number.NaN;cachedLongDate="";constructor(init,hasher){this.hasher=hasher;
this.service=init.service;this.region=init.region;this.credentials=init.credentials;
this.uriEscapePath=init.uriEscapePath??true;this.applyChecksum=typeof init.applyChecksum==="boolean"?init.applyChecksum:true}async presign(originalRequest,options={
}){return this.presignWith(originalRequest,options,await this.resolveCredentials())}async sign(toSign,options){if(typeof toSign==="string"){
return this.signString(toSign,options)}else if(toSign.headers&&toSign.payload){return this.signEvent(toSign,options)}else if(toSign.message){
return this.signMessage(toSign,options)}return this.signRequest(toSign,options??{},await this.resolveCredentials())}async signMessage(signableMessage,{
signingDate=new Date,signingRegion,signingService,eventStreamCredentials}){const signature=await this.signEvent({headers:this.headerFormatter.format(signableMessage.message.headers),
payload:signableMessage.message.body},{signingDate,signingRegion,signingService,priorSignature:signableMessage.priorSignature,eventStreamCredentials});
return{message:signableMessage.message,signature}}signRequest(requestToSign,options,credentials){const signingDate=options.signingDate??new Date;
const region=options.signingRegion??this.resolveRegion();if(typeof region==="string"){return this.signWithRegion(requestToSign,options,signingDate,region,credentials)}return Promise.resolve(region).then(resolved=>this.signWithRegion(requestToSign,
options,signingDate,resolved,credentials))}signWithRegion(requestToSign,{signableHeaders,unsignableHeaders,signingService},signingDate,region,credentials){
const{longDate,shortDate}=this.formatDate(signingDate);return then(this.getDerivedKey(credentials,region,shortDate,signingService),({
key,scope})=>{const requestScope=this.scopeFor(scope,shortDate,region,signingService);
const request=new HttpRequest(requestToSign);const sourceHeaders=requestToSign.headers;
const headers={};let payloadHash;let hasPayloadHeader=false;if(sourceHeaders){for(const name of Object.keys(sourceHeaders)){
if(isGeneratedHeader(name)){continue}headers[name]=sourceHeaders[name];if(!hasPayloadHeader&&isPayloadHashHeader(name)){
payloadHash=sourceHeaders[name];hasPayloadHeader=true}}}request.headers=headers;
request.query=cloneQuery(requestToSign.query);headers["x-amz-date"]=longDate;if(credentials.sessionToken){headers["x-amz-security-token"]=credentials.sessionToken}if(!hasPayloadHeader){
payloadHash=this.hashBody(request.body)}return then(payloadHash,hash=>{if(!hasPayloadHeader&&this.applyChecksum){headers[SHA256_HEADER]=hash}const canonicalHeaders=getCanonicalHeaders(request,
unsignableHeaders,signableHeaders);return then(this.calculateSignature(longDate,requestScope,key,this.createCanonicalRequest(request,canonicalHeaders,hash)),signature=>{
request.headers["authorization"]=`${ALGORITHM} Credential=${credentials.accessKeyId}/${requestScope}, SignedHeaders=${canonicalHeaders.signedHeaders}, Signature=${signature}`;
return request})})})}presignWith(originalRequest,options,credentials){const signingDate=options.signingDate??new Date;
const region=options.signingRegion??this.resolveRegion();if(typeof region==="string"){return this.presignWithRegion(originalRequest,options,signingDate,region,credentials)}return Promise.resolve(region).then(resolved=>this.presignWithRegion(originalRequest,
options,signingDate,resolved,credentials))}presignWithRegion(originalRequest,{expiresIn=3600,unsignableHeaders,unhoistableHeaders,signableHeaders,hoistableHeaders,
signingService},signingDate,region,credentials){const{longDate,shortDate}=this.formatDate(signingDate);
if(expiresIn>MAX_PRESIGNED_TTL){throw new Error("Signature version 4 presigned URLs must have an expiration date less than one week in the future")}return then(this.getDerivedKey(credentials,
region,shortDate,signingService),({key,scope})=>{const requestScope=this.scopeFor(scope,shortDate,region,signingService);
const request=prepareRequest(originalRequest);const query=request.query;for(const name of Object.keys(request.headers)){
const lower=name.toLowerCase();if(lower.startsWith("x-amz-")&&!unhoistableHeaders?.has(lower)||hoistableHeaders?.has(lower)){
query[name]=request.headers[name];delete request.headers[name]}}if(credentials.sessionToken){query["X-Amz-Security-Token"]=credentials.sessionToken}query["X-Amz-Algorithm"]=ALGORITHM;
query["X-Amz-Credential"]=`${credentials.accessKeyId}/${requestScope}`;query["X-Amz-Date"]=longDate;
query["X-Amz-Expires"]=expiresIn.toString(10);const canonicalHeaders=getCanonicalHeaders(request,unsignableHeaders,signableHeaders);
query["X-Amz-SignedHeaders"]=canonicalHeaders.signedHeaders;return then(this.getPayloadHash(originalRequest),payloadHash=>then(this.calculateSignature(longDate,
requestScope,key,this.createCanonicalRequest(request,canonicalHeaders,payloadHash)),signature=>{query["X-Amz-Signature"]=signature;
return request}))})}async signString(stringToSign,{signingDate=new Date,signingRegion,signingService,eventStreamCredentials}={
}){const credentials=eventStreamCredentials??await this.resolveCredentials();assertCredentials(credentials);
const region=signingRegion??await this.resolveRegion();const{shortDate}=this.formatDate(signingDate);
const{key}=await this.getDerivedKey(credentials,region,shortDate,signingService);
return this.hasher.hmacHex(key,stringToSign)}async signEvent({headers,payload},{signingDate=new Date,priorSignature,signingRegion,signingService,eventStreamCredentials}){
const region=signingRegion??await this.resolveRegion();const{shortDate,longDate}=this.formatDate(signingDate);
const scope=this.scopeFor(void 0,shortDate,region,signingService);const hashedHeaders=await this.hasher.sha256Hex(headers);
const stringToSign=`${EVENT_ALGORITHM}
${longDate}
${scope}
${priorSignature}
${hashedHeaders}
${await this.hashBody(payload)}`;
return this.signString(stringToSign,{signingDate,signingRegion:region,signingService,eventStreamCredentials})}async resolveCredentials(){
const credentials=typeof this.credentials==="function"?await this.credentials():this.credentials;
assertCredentials(credentials);return credentials}resolveRegion(){return typeof this.region==="function"?this.region():this.region}createCanonicalRequest(request,
canonicalHeaders,payloadHash){return`${request.method}
${getCanonicalPath(request.path,this.uriEscapePath)}
${getCanonicalQueryString(request)}
${canonicalHeaders.block}

${canonicalHeaders.signedHeaders}
${payloadHash}`}calculateSignature(longDate,
scope,key,canonicalRequest){return then(this.hasher.sha256Hex(canonicalRequest),hashed=>this.hasher.hmacHex(key,`${ALGORITHM}
${longDate}
${scope}
${hashed}`))}hashBody(body){
if(body==void 0){return EMPTY_SHA256}if(typeof body==="string"){return this.hasher.sha256Hex(body)}if(ArrayBuffer.isView(body)){
return this.hasher.sha256Hex(new Uint8Array(body.buffer,body.byteOffset,body.byteLength))}if(isArrayBuffer(body)){return this.hasher.sha256Hex(new Uint8Array(body))}return UNSIGNED_PAYLOAD}getPayloadHash({
headers,body}){for(const name of Object.keys(headers)){if(name.toLowerCase()===SHA256_HEADER){return headers[name]}}return this.hashBody(body)}scopeFor(cachedScope,
shortDate,region,signingService){const service=signingService??this.service;if(cachedScope!==void 0&&(signingService||this.service)===service){
return cachedScope}return`${shortDate}/${region}/${service}/aws4_request`}getDerivedKey(credentials,region,shortDate,signingService){
const service=signingService||this.service;const last=this.lastDerived;if(last!==void 0&&last.shortDate===shortDate&&last.region===region&&last.service===service&&last.accessKeyId===credentials.accessKeyId&&last.secretAccessKey===credentials.secretAccessKey){
return last}const cacheKey=`${credentials.accessKeyId}\0${credentials.secretAccessKey}\0${shortDate}\0${region}\0${service}`;
const known=this.derivedKeys.get(cacheKey);if(known){this.lastDerived=known;return known}return then(this.hasher.deriveKey(credentials.secretAccessKey,shortDate,
region,service),key=>{const derived={accessKeyId:credentials.accessKeyId,secretAccessKey:credentials.secretAccessKey,shortDate,region,service,key,scope:`${shortDate}/${region}/${service}/aws4_request`};
if(this.derivedKeys.size>=MAX_CACHE_SIZE){this.derivedKeys.delete(this.derivedKeys.keys().next().value)}this.derivedKeys.set(cacheKey,derived);
this.lastDerived=derived;return derived})}formatDate(input){const second=Math.floor(toEpochMillis(input)/1e3);
if(second!==this.cachedSecond){const iso=new Date(second*1e3).toISOString();this.cachedLongDate=`${iso.slice(0,4)}${iso.slice(5,7)}${iso.slice(8,10)}T${iso.slice(11,
13)}${iso.slice(14,16)}${iso.slice(17,19)}Z`;this.cachedSecond=second}return{longDate:this.cachedLongDate,shortDate:this.cachedLongDate.slice(0,8)}}}const toEpochMillis=input=>{
if(typeof input==="number"){return input*1e3}if(typeof input==="string"){return Number(input)?Number(input)*1e3:new Date(input).getTime()}return input.getTime()};
const assertCredentials=credentials=>{if(typeof credentials!=="object"||credentials===null||typeof credentials.accessKeyId!=="string"||typeof credentials.secretAccessKey!=="string"){
throw new Error("Resolved credential object is not valid")}};const then=(value,next)=>value instanceof Promise?value.then(next):next(value);
const oneShotHash=nodeCrypto.hash;const nodeSigV4Hasher={sha256Hex:data=>oneShotHash?oneShotHash("sha256",data,"hex"):createHash("sha256").update(data).digest("hex"),
deriveKey:(secretAccessKey,shortDate,region,service)=>{let key=createHmac("sha256",`AWS4${secretAccessKey}`).update(shortDate).digest();
key=createHmac("sha256",key).update(region).digest();key=createHmac("sha256",key).update(service).digest();
key=createHmac("sha256",key).update("aws4_request").digest();return createSecretKey(key)},hmacHex:(key,data)=>createHmac("sha256",key).update(data,"utf8").digest("hex")};
const AwsSignatureV4=bindAwsSignatureV4(nodeSigV4Hasher);exports.AwsSignatureV4=AwsSignatureV4}),83427:((__unused_webpack_module,exports,__webpack_require__)=>{
const{buildQueryString}=__webpack_require__(89922);const validate=str=>typeof str==="string"&&str.indexOf("arn:")===0&&str.split(":").length>=6;
const parse=arn=>{const segments=arn.split(":");if(segments.length<6||segments[0]!=="arn"){throw new Error("Malformed ARN")}const[,partition,service,region,accountId,
...resource]=segments;return{partition,service,region,accountId,resource:resource.join(":")}};
const build=arnObject=>{const{partition="aws",service,region,accountId,resource}=arnObject;
if([service,region,accountId,resource].some(segment=>typeof segment!=="string")){throw new Error("Input ARN object is invalid")}return`arn:${partition}:${service}:${region}:${accountId}:${resource}`};
function formatUrl(request){const{port,query}=request;let{protocol,path,hostname}=request;
if(protocol&&protocol.slice(-1)!==":"){protocol+=":"}if(port){hostname+=`:${port}`}if(path&&path.charAt(0)!=="/"){path=`/${path}`}let queryString=query?buildQueryString(query):"";
if(queryString&&queryString[0]!=="?"){queryString=`?${queryString}`}let auth="";
if(request.username!=null||request.password!=null){const username=request.username??"";
const password=request.password??"";auth=`${username}:${password}@`}let fragment="";
if(request.fragment){fragment=`#${request.fragment}`}return`${protocol}//${auth}${hostname}${path}${queryString}${fragment}`}function hasOwn(container,key){
return Object.prototype.hasOwnProperty.call(container,key)}exports.build=build;exports.formatUrl=formatUrl;
exports.hasOwn=hasOwn;exports.parse=parse;exports.validate=validate}),8162:((__unused_webpack_module,exports,__webpack_require__)=>{
const{setCredentialFeature}=__webpack_require__(19300);const{CredentialsProviderError}=__webpack_require__(27567);
const ENV_KEY="AWS_ACCESS_KEY_ID";const ENV_SECRET="AWS_SECRET_ACCESS_KEY";const ENV_SESSION="AWS_SESSION_TOKEN";
const ENV_EXPIRATION="AWS_CREDENTIAL_EXPIRATION";const ENV_CREDENTIAL_SCOPE="AWS_CREDENTIAL_SCOPE";
const ENV_ACCOUNT_ID="AWS_ACCOUNT_ID";const fromEnv=init=>async()=>{init?.logger?.debug("@aws-sdk/credential-provider-env - fromEnv");
const accessKeyId=process.env[ENV_KEY];const secretAccessKey=process.env[ENV_SECRET];
const sessionToken=process.env[ENV_SESSION];const expiry=process.env[ENV_EXPIRATION];
const credentialScope=process.env[ENV_CREDENTIAL_SCOPE];const accountId=process.env[ENV_ACCOUNT_ID];
if(accessKeyId&&secretAccessKey){const credentials={accessKeyId,secretAccessKey,...sessionToken&&{sessionToken},...expiry&&{
expiration:new Date(expiry)},...credentialScope&&{credentialScope},...accountId&&{accountId}};
setCredentialFeature(credentials,"CREDENTIALS_ENV_VARS","g");return credentials}throw new CredentialsProviderError("Unable to find environment variable credentials.",
{logger:init?.logger})};exports.ENV_ACCOUNT_ID=ENV_ACCOUNT_ID;exports.ENV_CREDENTIAL_SCOPE=ENV_CREDENTIAL_SCOPE;
exports.ENV_EXPIRATION=ENV_EXPIRATION;exports.ENV_KEY=ENV_KEY;exports.ENV_SECRET=ENV_SECRET;
exports.ENV_SESSION=ENV_SESSION;exports.fromEnv=fromEnv}),49641:((__unused_webpack_module,exports,__webpack_require__)=>{
const{setCredentialFeature,createCredentialRefreshProvider}=__webpack_require__(19300);
const{CredentialsProviderError}=__webpack_require__(27567);const{NodeHttpHandler}=__webpack_require__(18771);
const fs=__webpack_require__(51455);const{HttpRequest}=__webpack_require__(89922);
const{sdkStreamMixin,parseRfc3339DateTime}=__webpack_require__(42882);const ECS_CONTAINER_HOST="169.254.170.2";
const EKS_CONTAINER_HOST_IPv4="169.254.170.23";const EKS_CONTAINER_HOST_IPv6="[fd00:ec2::23]";
const checkUrl=(url,logger)=>{if(url.protocol==="https:"){return}if(url.hostname===ECS_CONTAINER_HOST||url.hostname===EKS_CONTAINER_HOST_IPv4||url.hostname===EKS_CONTAINER_HOST_IPv6){
return}if(url.hostname.includes("[")){if(url.hostname==="[::1]"||url.hostname==="[0000:0000:0000:0000:0000:0000:0000:0001]"){
return}}else{if(url.hostname==="localhost"){return}const ipComponents=url.hostname.split(".");
const inRange=component=>{const num=parseInt(component,10);return 0<=num&&num<=255};
if(ipComponents[0]==="127"&&inRange(ipComponents[1])&&inRange(ipComponents[2])&&inRange(ipComponents[3])&&ipComponents.length===4){
return}}throw new CredentialsProviderError(`URL not accepted. It must either be HTTPS or match one of the following:
  - loopback CIDR 127.0.0.0/8 or [::1/128]
  - ECS container host 169.254.170.2
  - EKS container host 169.254.170.23 or [fd00:ec2::23]`,
{logger})};function createGetRequest(url){return new HttpRequest({protocol:url.protocol,hostname:url.hostname,port:Number(url.port),path:url.pathname,query:Array.from(url.searchParams.entries()).reduce((acc,
[k,v])=>{acc[k]=v;return acc},{}),fragment:url.hash})}async function getCredentials(response,logger){const stream=sdkStreamMixin(response.body);
const str=await stream.transformToString();if(response.statusCode===200){const parsed=JSON.parse(str);
if(typeof parsed.AccessKeyId!=="string"||typeof parsed.SecretAccessKey!=="string"||typeof parsed.Token!=="string"||typeof parsed.Expiration!=="string"){
throw new CredentialsProviderError("HTTP credential provider response not of the required format, an object matching: { AccessKeyId: string, SecretAccessKey: string, Token: string, Expiration: string(rfc3339) }",
{logger})}return{accessKeyId:parsed.AccessKeyId,secretAccessKey:parsed.SecretAccessKey,sessionToken:parsed.Token,expiration:parseRfc3339DateTime(parsed.Expiration)}}if(response.statusCode>=400&&response.statusCode<500){
let parsedBody={};try{parsedBody=JSON.parse(str)}catch(e){}throw Object.assign(new CredentialsProviderError(`Server responded with status: ${response.statusCode}`,
{logger}),{Code:parsedBody.Code,Message:parsedBody.Message})}throw new CredentialsProviderError(`Server responded with status: ${response.statusCode}`,{
logger})}const retryWrapper=(toRetry,maxRetries,delayMs)=>{return async()=>{for(let i=0;
i<maxRetries;++i){try{return await toRetry()}catch(e){await new Promise(resolve=>setTimeout(resolve,delayMs))}}return await toRetry()}};
const AWS_CONTAINER_CREDENTIALS_RELATIVE_URI="AWS_CONTAINER_CREDENTIALS_RELATIVE_URI";
const DEFAULT_LINK_LOCAL_HOST="http://169.254.170.2";const AWS_CONTAINER_CREDENTIALS_FULL_URI="AWS_CONTAINER_CREDENTIALS_FULL_URI";
const AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE="AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE";
const AWS_CONTAINER_AUTHORIZATION_TOKEN="AWS_CONTAINER_AUTHORIZATION_TOKEN";const fromHttp=(options={})=>{options.logger?.debug("@aws-sdk/credential-provider-http - fromHttp");
let host;const relative=options.awsContainerCredentialsRelativeUri??process.env[AWS_CONTAINER_CREDENTIALS_RELATIVE_URI];
const full=options.awsContainerCredentialsFullUri??process.env[AWS_CONTAINER_CREDENTIALS_FULL_URI];
const token=options.awsContainerAuthorizationToken??process.env[AWS_CONTAINER_AUTHORIZATION_TOKEN];
const tokenFile=options.awsContainerAuthorizationTokenFile??process.env[AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE];
const warn=options.logger?.constructor?.name==="NoOpLogger"||!options.logger?.warn?console.warn:options.logger.warn.bind(options.logger);
if(relative&&full){warn("@aws-sdk/credential-provider-http: you have set both awsContainerCredentialsRelativeUri and awsContainerCredentialsFullUri.");
warn("awsContainerCredentialsRelativeUri will take precedence.")}if(token&&tokenFile){warn("@aws-sdk/credential-provider-http: you have set both awsContainerAuthorizationToken and awsContainerAuthorizationTokenFile.");
warn("awsContainerAuthorizationTokenFile will take precedence.")}if(relative){host=`${DEFAULT_LINK_LOCAL_HOST}${relative}`}else if(full){
host=full}else{throw new CredentialsProviderError(`No HTTP credential provider host provided.
Set AWS_CONTAINER_CREDENTIALS_FULL_URI or AWS_CONTAINER_CREDENTIALS_RELATIVE_URI.`,
{logger:options.logger})}const url=new URL(host);checkUrl(url,options.logger);const requestHandler=NodeHttpHandler.create({
connectionTimeout:options.timeout??1e3,throwOnRequestTimeout:true});const requestTimeout=options.timeout??1e3;
const provider=retryWrapper(async()=>{const request=createGetRequest(url);if(tokenFile){request.headers.Authorization=validateToken((await fs.readFile(tokenFile)).toString())}else if(token){
request.headers.Authorization=validateToken(token)}try{const result=await requestHandler.handle(request,{requestTimeout});
return getCredentials(result.response).then(creds=>setCredentialFeature(creds,"CREDENTIALS_HTTP","z"))}catch(e){throw new CredentialsProviderError(String(e),{
logger:options.logger})}},options.maxRetries??3,options.timeout??1e3);const source=async()=>{try{return await provider()}finally{
requestHandler.destroy?.()}};return createCredentialRefreshProvider(source,{logger:options.logger})};
const validateToken=token=>{if(token.includes("\r\n")){throw new CredentialsProviderError("Authorization token contains invalid \\r\\n sequence.")}return token};
exports.fromHttp=fromHttp}),31241:((__unused_webpack_module,exports,__webpack_require__)=>{const{setCredentialFeature,markUnrecoverableStsError,createCredentialRefreshProvider}=__webpack_require__(19300);
const{memoizeIdentityProvider,isIdentityExpired,doesIdentityRequireRefresh}=__webpack_require__(75086);
const{CredentialsProviderError,chain,getProfileName,parseKnownFiles}=__webpack_require__(27567);
const resolveCredentialSource=(credentialSource,profileName,logger)=>{const sourceProvidersMap={EcsContainer:async options=>{
const{fromHttp}=__webpack_require__(49641);const{fromContainerMetadata}=__webpack_require__(21778);
logger?.debug("@aws-sdk/credential-provider-ini - credential_source is EcsContainer");
return async()=>chain(fromHttp(options??{}),fromContainerMetadata(options))().then(setNamedProvider)},Ec2InstanceMetadata:async options=>{
logger?.debug("@aws-sdk/credential-provider-ini - credential_source is Ec2InstanceMetadata");
const{fromInstanceMetadataSource}=__webpack_require__(21778);return async()=>fromInstanceMetadataSource(options)().then(setNamedProvider)},Environment:async options=>{
logger?.debug("@aws-sdk/credential-provider-ini - credential_source is Environment");
const{fromEnv}=__webpack_require__(8162);return async()=>fromEnv(options)().then(setNamedProvider)}};
if(credentialSource in sourceProvidersMap){return sourceProvidersMap[credentialSource]}else{throw new CredentialsProviderError(`Unsupported credential source in profile ${profileName}. Got ${credentialSource}, expected EcsContainer or Ec2InstanceMetadata or Environment.`,
{logger})}};const setNamedProvider=creds=>setCredentialFeature(creds,"CREDENTIALS_PROFILE_NAMED_PROVIDER","p");
const isAssumeRoleProfile=(arg,{profile="default",logger}={})=>{return Boolean(arg)&&typeof arg==="object"&&typeof arg.role_arn==="string"&&["undefined","string"].indexOf(typeof arg.role_session_name)>-1&&["undefined",
"string"].indexOf(typeof arg.external_id)>-1&&["undefined","string"].indexOf(typeof arg.mfa_serial)>-1&&(isAssumeRoleWithSourceProfile(arg,{
profile,logger})||isCredentialSourceProfile(arg,{profile,logger}))};const isAssumeRoleWithSourceProfile=(arg,{profile,logger})=>{
const withSourceProfile=typeof arg.source_profile==="string"&&typeof arg.credential_source==="undefined";
if(withSourceProfile){logger?.debug?.(`    ${profile} isAssumeRoleWithSourceProfile source_profile=${arg.source_profile}`)}return withSourceProfile};
const isCredentialSourceProfile=(arg,{profile,logger})=>{const withProviderProfile=typeof arg.credential_source==="string"&&typeof arg.source_profile==="undefined";
if(withProviderProfile){logger?.debug?.(`    ${profile} isCredentialSourceProfile credential_source=${arg.credential_source}`)}return withProviderProfile};
const resolveAssumeRoleCredentials=async(profileName,profiles,options,callerClientConfig,visitedProfiles={},resolveProfileData2)=>{
options.logger?.debug("@aws-sdk/credential-provider-ini - resolveAssumeRoleCredentials (STS)");
const profileData=profiles[profileName];const{source_profile,region}=profileData;
if(!options.roleAssumer){const{getDefaultRoleAssumer}=__webpack_require__(22100);
options.roleAssumer=getDefaultRoleAssumer({...options.clientConfig,credentialProviderLogger:options.logger,parentClientConfig:{
...callerClientConfig,...options?.parentClientConfig,region:region??options?.parentClientConfig?.region??callerClientConfig?.region}},options.clientPlugins)}if(source_profile&&source_profile in visitedProfiles){
throw new CredentialsProviderError(`Detected a cycle attempting to resolve credentials for profile ${getProfileName(options)}. Profiles visited: `+Object.keys(visitedProfiles).join(", "),
{logger:options.logger})}options.logger?.debug(`@aws-sdk/credential-provider-ini - finding credential resolver using ${source_profile?`source_profile=[${source_profile}]`:`profile=[${profileName}]`}`);
const sourceCredsProvider=source_profile?resolveProfileData2(source_profile,profiles,options,callerClientConfig,{...visitedProfiles,[source_profile]:true},isCredentialSourceWithoutRoleArn(profiles[source_profile]??{
})):(await resolveCredentialSource(profileData.credential_source,profileName,options.logger)(options))();
if(isCredentialSourceWithoutRoleArn(profileData)){return sourceCredsProvider.then(creds=>setCredentialFeature(creds,"CREDENTIALS_PROFILE_SOURCE_PROFILE","o"))}else{
const params={RoleArn:profileData.role_arn,RoleSessionName:profileData.role_session_name||`aws-sdk-js-${Date.now()}`,ExternalId:profileData.external_id,DurationSeconds:parseInt(profileData.duration_seconds||"3600",
10)};const{mfa_serial}=profileData;if(mfa_serial){if(!options.mfaCodeProvider){throw new CredentialsProviderError(`Profile ${profileName} requires multi-factor authentication, but no MFA code callback was provided.`,
{logger:options.logger,tryNextLink:false})}params.SerialNumber=mfa_serial;params.TokenCode=await options.mfaCodeProvider(mfa_serial)}const sourceCreds=await sourceCredsProvider;
return options.roleAssumer(sourceCreds,params).then(creds=>setCredentialFeature(creds,"CREDENTIALS_PROFILE_SOURCE_PROFILE","o")).catch(error=>{
throw markUnrecoverableStsError(error)})}};const isCredentialSourceWithoutRoleArn=section=>{return!section.role_arn&&!!section.credential_source};
const isLoginProfile=data=>{return Boolean(data&&data.login_session)};const resolveLoginCredentials=async(profileName,options,callerClientConfig,rejectedAccessKeyId,
cachedCredentialsValid)=>{const{fromLoginCredentials}=__webpack_require__(52844);
const properties={callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid};
const credentials=await fromLoginCredentials({...options,profile:profileName})(properties);
return setCredentialFeature(credentials,"CREDENTIALS_PROFILE_LOGIN","AC")};const isProcessProfile=arg=>Boolean(arg)&&typeof arg==="object"&&typeof arg.credential_process==="string";
const resolveProcessCredentials=async(options,profile)=>{const{fromProcess}=__webpack_require__(92884);
const credentials=await fromProcess({...options,profile})();return setCredentialFeature(credentials,"CREDENTIALS_PROFILE_PROCESS","v")};
const resolveSsoCredentials=async(profile,profileData,options={},callerClientConfig,cachedCredentialsValid)=>{const{fromSSO}=__webpack_require__(59874);
const properties={callerClientConfig,cachedCredentialsValid};return fromSSO({profile,logger:options.logger,parentClientConfig:options.parentClientConfig,clientConfig:options.clientConfig})(properties).then(creds=>{
if(profileData.sso_session){return setCredentialFeature(creds,"CREDENTIALS_PROFILE_SSO","r")}else{return setCredentialFeature(creds,"CREDENTIALS_PROFILE_SSO_LEGACY",
"t")}})};const isSsoProfile=arg=>arg&&(typeof arg.sso_start_url==="string"||typeof arg.sso_account_id==="string"||typeof arg.sso_session==="string"||typeof arg.sso_region==="string"||typeof arg.sso_role_name==="string");
const isStaticCredsProfile=arg=>Boolean(arg)&&typeof arg==="object"&&typeof arg.aws_access_key_id==="string"&&typeof arg.aws_secret_access_key==="string"&&["undefined",
"string"].indexOf(typeof arg.aws_session_token)>-1&&["undefined","string"].indexOf(typeof arg.aws_account_id)>-1;
const resolveStaticCredentials=async(profile,options)=>{options?.logger?.debug("@aws-sdk/credential-provider-ini - resolveStaticCredentials");
const credentials={accessKeyId:profile.aws_access_key_id,secretAccessKey:profile.aws_secret_access_key,sessionToken:profile.aws_session_token,...profile.aws_credential_scope&&{
credentialScope:profile.aws_credential_scope},...profile.aws_account_id&&{accountId:profile.aws_account_id}};
return setCredentialFeature(credentials,"CREDENTIALS_PROFILE","n")};const isWebIdentityProfile=arg=>Boolean(arg)&&typeof arg==="object"&&typeof arg.web_identity_token_file==="string"&&typeof arg.role_arn==="string"&&["undefined",
"string"].indexOf(typeof arg.role_session_name)>-1;const resolveWebIdentityCredentials=async(profile,options,callerClientConfig)=>{
const{fromTokenFile}=__webpack_require__(88112);const credentials=await fromTokenFile({webIdentityTokenFile:profile.web_identity_token_file,roleArn:profile.role_arn,
roleSessionName:profile.role_session_name,roleAssumerWithWebIdentity:options.roleAssumerWithWebIdentity,logger:options.logger,parentClientConfig:options.parentClientConfig})({
callerClientConfig});return setCredentialFeature(credentials,"CREDENTIALS_PROFILE_STS_WEB_ID_TOKEN","q")};
const getProfileCredentialSource=(data,profileName,logger)=>{if(!data){return"unknown"}if(isAssumeRoleProfile(data,{profile:profileName,logger})){
return"assumeRole"}if(isStaticCredsProfile(data)){return"static"}if(isWebIdentityProfile(data)){return"webIdentity"}if(isProcessProfile(data)){
return"process"}if(isSsoProfile(data)){return"sso"}if(isLoginProfile(data)){return"login"}return"unknown"};
const CREDENTIAL_REFRESH_SOURCES=new Set(["assumeRole","webIdentity","sso","login"]);
const resolveProfileDataForSource=(source,profileName,profiles,options,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid)=>resolveCredentialsForSource({
source:profiles[profileName]?source:"unknown",profileName,profiles,options,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid});
const resolveProfileData=async(profileName,profiles,options,callerClientConfig,visitedProfiles={},isAssumeRoleRecursiveCall=false)=>{
const data=profiles[profileName];if(Object.keys(visitedProfiles).length>0&&isStaticCredsProfile(data)){return resolveStaticCredentials(data,options)}return resolveCredentialsForSource({
source:isAssumeRoleRecursiveCall?"assumeRole":getProfileCredentialSource(data,profileName,options.logger),profileName,profiles,options,callerClientConfig,visitedProfiles})};
const resolveCredentialsForSource=async({source,profileName,profiles,options,callerClientConfig,visitedProfiles={},rejectedAccessKeyId,cachedCredentialsValid})=>{
const data=profiles[profileName];switch(source){case"assumeRole":return resolveAssumeRoleCredentials(profileName,profiles,options,callerClientConfig,visitedProfiles,
resolveProfileData);case"static":return resolveStaticCredentials(data,options);case"webIdentity":return resolveWebIdentityCredentials(data,options,callerClientConfig);
case"process":return resolveProcessCredentials(options,profileName);case"sso":return resolveSsoCredentials(profileName,data,options,callerClientConfig,cachedCredentialsValid);
case"login":return resolveLoginCredentials(profileName,options,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid);
default:throw new CredentialsProviderError(`Could not resolve credentials using profile: [${profileName}] in configuration/credentials file(s).`,{
logger:options.logger})}};const fromIni=(init={})=>{const selectedProviders=new Map;
const initializing=new Map;const createSelectedProvider=async(profileName,providedProfiles)=>{const initialProfiles=await parseKnownFiles(init);
const sourceType=getProfileCredentialSource(initialProfiles[profileName],profileName,init.logger);
let firstProfiles=initialProfiles;let selected;const source=async({callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid}={
})=>{init.logger?.debug("@aws-sdk/credential-provider-ini - fromIni");const profiles=firstProfiles??await parseKnownFiles(init);
firstProfiles=void 0;const currentType=getProfileCredentialSource(profiles[profileName],profileName,init.logger);
if(currentType!==sourceType&&currentType!=="unknown"){const credentials=await resolveProfileDataForSource(currentType,profileName,profiles,init,callerClientConfig);
if(selectedProviders.get(profileName)===selected){selectedProviders.delete(profileName)}return credentials}return resolveProfileDataForSource(sourceType,profileName,
profiles,init,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid)};selected=CREDENTIAL_REFRESH_SOURCES.has(sourceType)?createCredentialRefreshProvider(source,
{logger:init.logger}):memoizeIdentityProvider(source,isIdentityExpired,doesIdentityRequireRefresh);
return Object.assign(selected,{sourceType})};const getSelectedProvider=async profileName=>{const selected=selectedProviders.get(profileName);
if(selected){return selected}let pending=initializing.get(profileName);if(!pending){pending=createSelectedProvider(profileName).then(created=>{
if(created.sourceType!=="unknown"){selectedProviders.set(profileName,created)}return created});
initializing.set(profileName,pending)}try{return await pending}finally{if(initializing.get(profileName)===pending){initializing.delete(profileName)}}};
const provider=async(awsIdentityProperties={})=>{const profileName=getProfileName({profile:init.profile??awsIdentityProperties.callerClientConfig?.profile});
return(await getSelectedProvider(profileName))(awsIdentityProperties)};provider.memoized=true;
Object.defineProperty(provider,"invalidate",{get:()=>{const refreshProviders=[...selectedProviders.values()].filter(selected=>typeof selected.invalidate==="function");
return refreshProviders.length===0?void 0:rejectedIdentity=>{for(const selected of refreshProviders){selected.invalidate(rejectedIdentity)}}}});
return provider};exports.fromIni=fromIni}),52844:((__unused_webpack_module,exports,__webpack_require__)=>{const{markUnrecoverable,getCredentialRequestOptions,createProfileKeyedRefreshProvider,
setCredentialFeature}=__webpack_require__(19300);const{CredentialsProviderError,getProfileName,parseKnownFiles}=__webpack_require__(27567);
const{HttpRequest}=__webpack_require__(89922);const{createHash,createPrivateKey,createPublicKey,sign}=__webpack_require__(77598);
const{promises}=__webpack_require__(73024);const{homedir}=__webpack_require__(48161);
const{dirname,join}=__webpack_require__(76760);class LoginCredentialsFetcher{profileData;
init;callerClientConfig;static REFRESH_THRESHOLD=5*60*1e3;constructor(profileData,init,callerClientConfig){this.profileData=profileData;
this.init=init;this.callerClientConfig=callerClientConfig}async loadCredentials(rejectedAccessKeyId,cachedCredentialsValid){
const token=await this.loadToken();if(!token){throw markUnrecoverable(new CredentialsProviderError(`Failed to load a token for session ${this.loginSession}, please re-authenticate using aws login`,
{tryNextLink:false,logger:this.logger}))}const accessToken=token.accessToken;if(rejectedAccessKeyId!==void 0&&accessToken.accessKeyId===rejectedAccessKeyId){
return this.refresh(token,rejectedAccessKeyId)}const now=Date.now();const expiryTime=new Date(accessToken.expiresAt).getTime();
const timeUntilExpiry=expiryTime-now;if(timeUntilExpiry<=LoginCredentialsFetcher.REFRESH_THRESHOLD){return this.refresh(token,void 0,cachedCredentialsValid)}return this.toCredentials(token.accessToken)}get logger(){
return this.init?.logger}get loginSession(){return this.profileData.login_session}toCredentials(token){return{accessKeyId:token.accessKeyId,secretAccessKey:token.secretAccessKey,
sessionToken:token.sessionToken,accountId:token.accountId,expiration:new Date(token.expiresAt)}}async refresh(token,rejectedAccessKeyId,cachedCredentialsValid){
const diskToken=await this.loadToken().catch(()=>token);const now=Date.now();const diskExpiry=new Date(diskToken.accessToken.expiresAt).getTime();
const tokenExpiry=new Date(token.accessToken.expiresAt).getTime();const freshToken=diskExpiry<=now&&tokenExpiry>now?token:diskToken;
const freshExpiry=new Date(freshToken.accessToken.expiresAt).getTime();const rejected=rejectedAccessKeyId!==void 0&&freshToken.accessToken.accessKeyId===rejectedAccessKeyId;
if(!rejected&&freshExpiry-Date.now()>LoginCredentialsFetcher.REFRESH_THRESHOLD){return this.toCredentials(freshToken.accessToken)}const{
SigninClient,CreateOAuth2TokenCommand}=__webpack_require__(70990);const{logger,userAgentAppId}=this.callerClientConfig??{
};const isH2=requestHandler2=>{return requestHandler2?.metadata?.handlerProtocol==="h2"};
const requestHandler=isH2(this.callerClientConfig?.requestHandler)?void 0:this.callerClientConfig?.requestHandler;
const signInRegion=typeof freshToken.signInRegion==="string"&&freshToken.signInRegion.length>0?freshToken.signInRegion:void 0;
const region=signInRegion??this.profileData.region??await this.callerClientConfig?.region?.()??process.env.AWS_REGION;
const client=new SigninClient({credentials:{accessKeyId:"",secretAccessKey:""},region,requestHandler,logger,userAgentAppId,...this.init?.clientConfig,...signInRegion&&{
region:signInRegion}});this.createDPoPInterceptor(client.middlewareStack);const commandInput={tokenInput:{clientId:freshToken.clientId,refreshToken:freshToken.refreshToken,
grantType:"refresh_token"}};try{const response=await client.send(new CreateOAuth2TokenCommand(commandInput),getCredentialRequestOptions());
const{accessKeyId,secretAccessKey,sessionToken}=response.tokenOutput?.accessToken??{};
const{refreshToken,expiresIn}=response.tokenOutput??{};if(!accessKeyId||!secretAccessKey||!sessionToken||!refreshToken){
throw new CredentialsProviderError("Token refresh response missing required fields",{logger:this.logger,tryNextLink:false})}const expiresInMs=(expiresIn??900)*1e3;
const expiration=new Date(Date.now()+expiresInMs);const updatedToken={...freshToken,accessToken:{...freshToken.accessToken,accessKeyId,secretAccessKey,sessionToken,
expiresAt:expiration.toISOString()},refreshToken};await this.saveToken(updatedToken);
return this.toCredentials(updatedToken.accessToken)}catch(error){if(error.name==="AccessDeniedException"){const errorType=error.error;
let message;let needsExternalAction=true;switch(errorType){case"TOKEN_EXPIRED":message="Your session has expired. Please reauthenticate.";
break;case"USER_CREDENTIALS_CHANGED":message="Unable to refresh credentials because of a change in your password. Please reauthenticate with your new password.";
break;case"INSUFFICIENT_PERMISSIONS":message="Unable to refresh credentials due to insufficient permissions. You may be missing permission for the 'CreateOAuth2Token' action.";
break;default:message=`Failed to refresh token: ${String(error)}. Please re-authenticate using \`aws login\``;
needsExternalAction=false}const accessDenied=new CredentialsProviderError(message,{logger:this.logger,tryNextLink:false});
throw needsExternalAction?markUnrecoverable(accessDenied):accessDenied}if(error.name==="ValidationException"){throw markUnrecoverable(new CredentialsProviderError(`Failed to refresh token: ${String(error)}. Please re-authenticate using \`aws login\``,
{logger:this.logger,tryNextLink:false}))}if(rejected){throw new CredentialsProviderError(`Failed to refresh token after the current credentials were rejected: ${String(error)}`,
{logger:this.logger,tryNextLink:false})}const tokenExpiry2=new Date(freshToken.accessToken.expiresAt).getTime();
if(tokenExpiry2>Date.now()){if(cachedCredentialsValid){throw new CredentialsProviderError(`Failed to refresh token: ${String(error)}`,{
logger:this.logger,tryNextLink:false})}this.logger?.warn?.(`Failed to refresh token: ${String(error)}. Using existing token until expiry.`);
return this.toCredentials(freshToken.accessToken)}throw new CredentialsProviderError(`Failed to refresh token: ${String(error)}. Please re-authenticate using aws login`,
{logger:this.logger})}}async loadToken(){const tokenFilePath=this.getTokenFilePath();
try{const tokenData=await promises.readFile(tokenFilePath,"utf8");const token=JSON.parse(tokenData);
const missingFields=["accessToken","clientId","refreshToken","dpopKey"].filter(k=>!token[k]);
const accessToken=token.accessToken??{};missingFields.push(...["accessKeyId","secretAccessKey","sessionToken","accountId"].filter(k=>!accessToken[k]));
if(Number.isNaN(new Date(accessToken.expiresAt).getTime())){missingFields.push("expiresAt")}if(missingFields.length>0){throw new CredentialsProviderError(`Token validation failed, missing or invalid fields: ${missingFields.join(", ")}`,
{logger:this.logger,tryNextLink:false})}return token}catch(error){throw markUnrecoverable(new CredentialsProviderError(`Failed to load token from ${tokenFilePath}: ${String(error)}`,
{logger:this.logger,tryNextLink:false}))}}async saveToken(token){const tokenFilePath=this.getTokenFilePath();
const directory=dirname(tokenFilePath);try{await promises.mkdir(directory,{recursive:true})}catch(error){}await promises.writeFile(tokenFilePath,JSON.stringify(token,
null,2),"utf8")}getTokenFilePath(){const directory=process.env.AWS_LOGIN_CACHE_DIRECTORY??join(homedir(),".aws","login","cache");
const loginSessionBytes=Buffer.from(this.loginSession,"utf8");const loginSessionSha256=createHash("sha256").update(loginSessionBytes).digest("hex");
return join(directory,`${loginSessionSha256}.json`)}derToRawSignature(derSignature){let offset=2;
if(derSignature[offset]!==2){throw new Error("Invalid DER signature")}offset++;const rLength=derSignature[offset++];
let r=derSignature.subarray(offset,offset+rLength);offset+=rLength;if(derSignature[offset]!==2){throw new Error("Invalid DER signature")}offset++;
const sLength=derSignature[offset++];let s=derSignature.subarray(offset,offset+sLength);
r=r[0]===0?r.subarray(1):r;s=s[0]===0?s.subarray(1):s;const rPadded=Buffer.concat([Buffer.alloc(32-r.length),r]);
const sPadded=Buffer.concat([Buffer.alloc(32-s.length),s]);return Buffer.concat([rPadded,sPadded])}createDPoPInterceptor(middlewareStack){
middlewareStack.add(next=>async args=>{if(HttpRequest.isInstance(args.request)){const request=args.request;
const actualEndpoint=`${request.protocol}//${request.hostname}${request.port?`:${request.port}`:""}${request.path}`;
const dpop=await this.generateDpop(request.method,actualEndpoint);request.headers={...request.headers,DPoP:dpop}}return next(args)},{
step:"finalizeRequest",name:"dpopInterceptor",override:true})}async generateDpop(method="POST",endpoint){const token=await this.loadToken();
try{const privateKey=createPrivateKey({key:token.dpopKey,format:"pem",type:"sec1"});
const publicKey=createPublicKey(privateKey);const publicDer=publicKey.export({format:"der",type:"spki"});
let pointStart=-1;for(let i=0;i<publicDer.length;i++){if(publicDer[i]===4){pointStart=i;
break}}const x=publicDer.slice(pointStart+1,pointStart+33);const y=publicDer.slice(pointStart+33,pointStart+65);
const header={alg:"ES256",typ:"dpop+jwt",jwk:{kty:"EC",crv:"P-256",x:x.toString("base64url"),y:y.toString("base64url")}};
const payload={jti:crypto.randomUUID(),htm:method,htu:endpoint,iat:Math.floor(Date.now()/1e3)};
const headerB64=Buffer.from(JSON.stringify(header)).toString("base64url");const payloadB64=Buffer.from(JSON.stringify(payload)).toString("base64url");
const message=`${headerB64}.${payloadB64}`;const asn1Signature=sign("sha256",Buffer.from(message),privateKey);
const rawSignature=this.derToRawSignature(asn1Signature);const signatureB64=rawSignature.toString("base64url");
return`${message}.${signatureB64}`}catch(error){throw new CredentialsProviderError(`Failed to generate Dpop proof: ${error instanceof Error?error.message:String(error)}`,
{logger:this.logger,tryNextLink:false})}}}const fromLoginCredentials=init=>createProfileKeyedRefreshProvider(({callerClientConfig}={
})=>getProfileName({profile:init?.profile??callerClientConfig?.profile}),async({callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid}={
})=>{init?.logger?.debug?.("@aws-sdk/credential-providers - fromLoginCredentials");
const profiles=await parseKnownFiles(init||{});const profileName=getProfileName({profile:init?.profile??callerClientConfig?.profile});
const profile=profiles[profileName];if(!profile?.login_session){throw new CredentialsProviderError(`Profile ${profileName} does not contain login_session.`,{
tryNextLink:true,logger:init?.logger})}const fetcher=new LoginCredentialsFetcher(profile,init,callerClientConfig);
const credentials=await fetcher.loadCredentials(rejectedAccessKeyId,cachedCredentialsValid);
return setCredentialFeature(credentials,"CREDENTIALS_LOGIN","AD")},{logger:init?.logger});
exports.fromLoginCredentials=fromLoginCredentials}),97777:((__unused_webpack_module,exports,__webpack_require__)=>{const{
ENV_KEY,ENV_SECRET,fromEnv}=__webpack_require__(8162);const{createCredentialRefreshProvider,memoizeFactory}=__webpack_require__(19300);
const{CredentialsProviderError,ENV_PROFILE}=__webpack_require__(27567);function memoizeChain(providers,treatAsExpired){let selected;
let selecting;const select=async options=>{const result=await selectCredentialProvider(providers,options);
if(typeof result.provider.invalidate==="function"){selected=result.provider}else if(!selected){const legacySource=async refreshOptions=>{
const next=await selectCredentialProvider(providers,refreshOptions);if(typeof next.provider.invalidate==="function"){selected=next.provider}return next.credentials};
selected=memoizeLegacyProvider(legacySource,treatAsExpired,result.credentials)}return result.credentials};
const provider=async options=>{const pinned=selected;if(pinned){try{return await pinned(options)}catch(err){if(!err?.tryNextLink||typeof pinned.invalidate!=="function"){
throw err}if(selected===pinned){selected=void 0}}}if(selected){return selected(options)}const attempt=selecting??=select(options);
try{return await attempt}finally{if(selecting===attempt){selecting=void 0}}};provider.memoized=true;
Object.defineProperty(provider,"invalidate",{get:()=>selected?.invalidate?.bind(selected)});
return provider}const selectCredentialProvider=async(providers,options)=>{let lastProviderError;
for(const provider of providers){try{return{credentials:await provider(options),provider}}catch(err){lastProviderError=err;
if(err?.tryNextLink){continue}throw err}}throw lastProviderError};const memoizeLegacyProvider=(source,treatAsExpired,initialCredentials)=>{
let activeLock;let passiveLock;let forceRefreshLock;let credentials=initialCredentials;
const provider=async options=>{if(options?.forceRefresh){if(!forceRefreshLock){forceRefreshLock=source(options).then(resolved=>{
credentials=resolved}).finally(()=>{forceRefreshLock=void 0})}await forceRefreshLock;
return credentials}if(credentials?.expiration&&credentials.expiration.getTime()<Date.now()){credentials=void 0}if(activeLock){
await activeLock}else if(!credentials||treatAsExpired(credentials)){if(credentials){passiveLock??=source(options).then(resolved=>{
credentials=resolved}).catch(()=>{}).finally(()=>{passiveLock=void 0})}else{activeLock=source(options).then(resolved=>{credentials=resolved}).finally(()=>{
activeLock=void 0});return provider(options)}}return credentials};return provider};
const ENV_IMDS_DISABLED="AWS_EC2_METADATA_DISABLED";const remoteProvider=async init=>{const{ENV_CMDS_FULL_URI,ENV_CMDS_RELATIVE_URI,fromContainerMetadata,fromInstanceMetadataSource}=__webpack_require__(21778);
if(process.env[ENV_CMDS_RELATIVE_URI]||process.env[ENV_CMDS_FULL_URI]){init.logger?.debug("@aws-sdk/credential-provider-node - remoteProvider::fromHttp/fromContainerMetadata");
const{fromHttp}=__webpack_require__(49641);const container=createCredentialRefreshProvider(fromContainerMetadata(init),{
logger:init.logger});return memoizeChain([fromHttp(init),container],()=>false)}if(process.env[ENV_IMDS_DISABLED]&&process.env[ENV_IMDS_DISABLED]!=="false"){
return async()=>{throw new CredentialsProviderError("EC2 Instance Metadata Service access disabled",{logger:init.logger})}}init.logger?.debug("@aws-sdk/credential-provider-node - remoteProvider::fromInstanceMetadata");
return createCredentialRefreshProvider(fromInstanceMetadataSource(init),{logger:init.logger})};
let multipleCredentialSourceWarningEmitted=false;const defaultProvider=(init={})=>memoizeChain([async()=>{const profile=init.profile??process.env[ENV_PROFILE];
if(profile){const envStaticCredentialsAreSet=process.env[ENV_KEY]&&process.env[ENV_SECRET];
if(envStaticCredentialsAreSet){if(!multipleCredentialSourceWarningEmitted){const warnFn=init.logger?.warn&&init.logger?.constructor?.name!=="NoOpLogger"?init.logger.warn.bind(init.logger):console.warn;
warnFn(`@aws-sdk/credential-provider-node - defaultProvider::fromEnv WARNING:
    Multiple credential sources detected: 
    Both AWS_PROFILE and the pair AWS_ACCESS_KEY_ID/AWS_SECRET_ACCESS_KEY static credentials are set.
    This SDK will proceed with the AWS_PROFILE value.
    
    However, a future version may change this behavior to prefer the ENV static credentials.
    Please ensure that your environment only sets either the AWS_PROFILE or the
    AWS_ACCESS_KEY_ID/AWS_SECRET_ACCESS_KEY pair.
`);
multipleCredentialSourceWarningEmitted=true}}throw new CredentialsProviderError("AWS_PROFILE is set, skipping fromEnv provider.",{
logger:init.logger,tryNextLink:true})}init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromEnv");
return fromEnv(init)()},memoizeFactory(async()=>{init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromSSO");
const{ssoStartUrl,ssoAccountId,ssoRegion,ssoRoleName,ssoSession}=init;if(!ssoStartUrl&&!ssoAccountId&&!ssoRegion&&!ssoRoleName&&!ssoSession){
return async()=>{throw new CredentialsProviderError("Skipping SSO provider in default chain (inputs do not include SSO fields).",{
logger:init.logger})}}const{fromSSO}=__webpack_require__(59874);return fromSSO(init)}),memoizeFactory(async()=>{init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromIni");
const{fromIni}=__webpack_require__(31241);return fromIni(init)}),memoizeFactory(async()=>{init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromProcess");
const{fromProcess}=__webpack_require__(92884);return fromProcess(init)}),memoizeFactory(async()=>{init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromTokenFile");
const{fromTokenFile}=__webpack_require__(88112);return fromTokenFile(init)}),memoizeFactory(async()=>{init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::remoteProvider");
return remoteProvider(init)}),async()=>{throw new CredentialsProviderError("Could not load credentials from any providers",{
tryNextLink:false,logger:init.logger})}],credentialsTreatedAsExpired);const credentialsWillNeedRefresh=credentials=>credentials?.expiration!==void 0;
const credentialsTreatedAsExpired=credentials=>credentials?.expiration!==void 0&&credentials.expiration.getTime()-Date.now()<3e5;
exports.credentialsTreatedAsExpired=credentialsTreatedAsExpired;exports.credentialsWillNeedRefresh=credentialsWillNeedRefresh;
exports.defaultProvider=defaultProvider}),92884:((__unused_webpack_module,exports,__webpack_require__)=>{const{externalDataInterceptor,CredentialsProviderError,
parseKnownFiles,getProfileName}=__webpack_require__(27567);const{exec}=__webpack_require__(53802);
const{promisify}=__webpack_require__(57975);const{setCredentialFeature}=__webpack_require__(19300);
const getValidatedProcessCredentials=(profileName,data,profiles)=>{if(data.Version!==1){throw Error(`Profile ${profileName} credential_process did not return Version 1.`)}if(data.AccessKeyId===void 0||data.SecretAccessKey===void 0){
throw Error(`Profile ${profileName} credential_process returned invalid credentials.`)}if(data.Expiration){const currentTime=new Date;
const expireTime=new Date(data.Expiration);if(expireTime<currentTime){throw Error(`Profile ${profileName} credential_process returned expired credentials.`)}}let accountId=data.AccountId;
if(!accountId&&profiles?.[profileName]?.aws_account_id){accountId=profiles[profileName].aws_account_id}const credentials={
accessKeyId:data.AccessKeyId,secretAccessKey:data.SecretAccessKey,...data.SessionToken&&{sessionToken:data.SessionToken},...data.Expiration&&{
expiration:new Date(data.Expiration)},...data.CredentialScope&&{credentialScope:data.CredentialScope},...accountId&&{accountId}};
setCredentialFeature(credentials,"CREDENTIALS_PROCESS","w");return credentials};
const resolveProcessCredentials=async(profileName,profiles,logger)=>{const profile=profiles[profileName];
if(profiles[profileName]){const credentialProcess=profile["credential_process"];
if(credentialProcess!==void 0){const execPromise=promisify(externalDataInterceptor?.getTokenRecord?.().exec??exec);
try{const{stdout}=await execPromise(credentialProcess,{windowsHide:true});let data;
try{data=JSON.parse(stdout.trim())}catch{throw Error(`Profile ${profileName} credential_process returned invalid JSON.`)}return getValidatedProcessCredentials(profileName,
data,profiles)}catch(error){throw new CredentialsProviderError(error.message,{logger})}}else{throw new CredentialsProviderError(`Profile ${profileName} did not contain credential_process.`,
{logger})}}else{throw new CredentialsProviderError(`Profile ${profileName} could not be found in shared credentials file.`,{
logger})}};const fromProcess=(init={})=>async({callerClientConfig}={})=>{init.logger?.debug("@aws-sdk/credential-provider-process - fromProcess");
const profiles=await parseKnownFiles(init);return resolveProcessCredentials(getProfileName({profile:init.profile??callerClientConfig?.profile}),profiles,init.logger)};
exports.fromProcess=fromProcess}),59874:((__unused_webpack_module,exports,__webpack_require__)=>{const{markUnrecoverable,setCredentialFeature,createProfileKeyedRefreshProvider}=__webpack_require__(19300);
const{CredentialsProviderError,getSSOTokenFromFile,getProfileName,parseKnownFiles,loadSsoSessionData}=__webpack_require__(27567);
const{fromSso}=__webpack_require__(13205);const isSsoProfile=arg=>arg&&(typeof arg.sso_start_url==="string"||typeof arg.sso_account_id==="string"||typeof arg.sso_session==="string"||typeof arg.sso_region==="string"||typeof arg.sso_role_name==="string");
const SHOULD_FAIL_CREDENTIAL_CHAIN=false;const resolveSSOCredentials=async({ssoStartUrl,ssoSession,ssoAccountId,ssoRegion,ssoRoleName,ssoClient,clientConfig,parentClientConfig,
callerClientConfig,profile,filepath,configFilepath,ignoreCache,logger,cachedCredentialsValid})=>{let token;
const refreshMessage=`To refresh this SSO session run aws sso login with the corresponding profile.`;
if(ssoSession){try{const _token=await fromSso({profile,filepath,configFilepath,ignoreCache,clientConfig,parentClientConfig,logger})({
callerClientConfig});token={accessToken:_token.token,expiresAt:new Date(_token.expiration).toISOString()}}catch(e){const failure=e?.name==="TokenProviderError"?await classifyTokenFailure(ssoSession,
cachedCredentialsValid):"recoverable";const message=failure==="expired"?`${TOKEN_NOT_REFRESHED} ${e.message}`:e.message;
const error=new CredentialsProviderError(message,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger});
throw failure==="unrecoverable"?markUnrecoverable(error):error}}else{try{token=await getSSOTokenFromFile(ssoStartUrl)}catch(e){
throw markUnrecoverable(new CredentialsProviderError(`The SSO session associated with this profile is invalid. ${refreshMessage}`,{
tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger}))}if(!token?.accessToken||Number.isNaN(new Date(token.expiresAt).getTime())){
throw markUnrecoverable(new CredentialsProviderError(`The SSO session associated with this profile is invalid. ${refreshMessage}`,{
tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger}))}}if(new Date(token.expiresAt).getTime()-Date.now()<=0){if(cachedCredentialsValid){
throw new CredentialsProviderError(`${TOKEN_NOT_REFRESHED} ${refreshMessage}`,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger})}throw markUnrecoverable(new CredentialsProviderError(`The SSO session associated with this profile has expired. ${refreshMessage}`,
{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger}))}const{accessToken}=token;const{SSOClient,GetRoleCredentialsCommand}=__webpack_require__(58287);
const sso=ssoClient||new SSOClient(Object.assign({},clientConfig??{},{logger:clientConfig?.logger??callerClientConfig?.logger??parentClientConfig?.logger,region:clientConfig?.region??ssoRegion,
userAgentAppId:clientConfig?.userAgentAppId??callerClientConfig?.userAgentAppId??parentClientConfig?.userAgentAppId}));
let ssoResp;try{ssoResp=await sso.send(new GetRoleCredentialsCommand({accountId:ssoAccountId,roleName:ssoRoleName,accessToken}))}catch(e){
const error=new CredentialsProviderError(e,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger});
throw e?.name==="UnauthorizedException"?markUnrecoverable(error):error}const{roleCredentials:{accessKeyId,secretAccessKey,sessionToken,expiration,credentialScope,
accountId}={}}=ssoResp;if(!accessKeyId||!secretAccessKey||!sessionToken||!expiration){throw new CredentialsProviderError("SSO returns an invalid temporary credential.",
{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger})}const credentials={accessKeyId,secretAccessKey,sessionToken,expiration:new Date(expiration),...credentialScope&&{
credentialScope},...accountId&&{accountId}};if(ssoSession){setCredentialFeature(credentials,"CREDENTIALS_SSO","s")}else{
setCredentialFeature(credentials,"CREDENTIALS_SSO_LEGACY","u")}return credentials};
const classifyTokenFailure=async(ssoSession,cachedCredentialsValid)=>{let token;
try{token=await getSSOTokenFromFile(ssoSession)}catch{return"unrecoverable"}const expiresAtMs=new Date(token?.expiresAt).getTime();
if(!token?.accessToken||Number.isNaN(expiresAtMs)){return"unrecoverable"}if(expiresAtMs>Date.now()){return"recoverable"}return cachedCredentialsValid?"expired":"unrecoverable"};
const TOKEN_NOT_REFRESHED="The SSO token has expired and could not be refreshed.";
const validateSsoProfile=(profile,logger)=>{const{sso_start_url,sso_account_id,sso_region,sso_role_name}=profile;
if(!sso_start_url||!sso_account_id||!sso_region||!sso_role_name){throw new CredentialsProviderError(`Profile is configured with invalid SSO credentials. Required parameters "sso_account_id", "sso_region", "sso_role_name", "sso_start_url". Got ${Object.keys(profile).join(", ")}
Reference: https://docs.aws.amazon.com/cli/latest/userguide/cli-configure-sso.html`,
{tryNextLink:false,logger})}return profile};const fromSSO=(init={})=>createProfileKeyedRefreshProvider(({callerClientConfig}={
})=>getProfileName({profile:init.profile??callerClientConfig?.profile}),async({callerClientConfig,cachedCredentialsValid}={
})=>{init.logger?.debug("@aws-sdk/credential-provider-sso - fromSSO");const{ssoStartUrl,ssoAccountId,ssoRegion,ssoRoleName,ssoSession}=init;
const{ssoClient}=init;const profileName=getProfileName({profile:init.profile??callerClientConfig?.profile});
if(!ssoStartUrl&&!ssoAccountId&&!ssoRegion&&!ssoRoleName&&!ssoSession){const profiles=await parseKnownFiles(init);
const profile=profiles[profileName];if(!profile){throw new CredentialsProviderError(`Profile ${profileName} was not found.`,{
logger:init.logger})}if(!isSsoProfile(profile)){throw new CredentialsProviderError(`Profile ${profileName} is not configured with SSO credentials.`,{
logger:init.logger})}if(profile?.sso_session){const ssoSessions=await loadSsoSessionData(init);
const session=ssoSessions[profile.sso_session];const conflictMsg=` configurations in profile ${profileName} and sso-session ${profile.sso_session}`;
if(ssoRegion&&ssoRegion!==session.sso_region){throw new CredentialsProviderError(`Conflicting SSO region`+conflictMsg,{tryNextLink:false,logger:init.logger})}if(ssoStartUrl&&ssoStartUrl!==session.sso_start_url){
throw new CredentialsProviderError(`Conflicting SSO start_url`+conflictMsg,{tryNextLink:false,logger:init.logger})}profile.sso_region=session.sso_region;
profile.sso_start_url=session.sso_start_url}const{sso_start_url,sso_account_id,sso_region,sso_role_name,sso_session}=validateSsoProfile(profile,init.logger);
return resolveSSOCredentials({ssoStartUrl:sso_start_url,ssoSession:sso_session,ssoAccountId:sso_account_id,ssoRegion:sso_region,ssoRoleName:sso_role_name,ssoClient,
clientConfig:init.clientConfig,parentClientConfig:init.parentClientConfig,callerClientConfig:init.callerClientConfig,profile:profileName,filepath:init.filepath,
configFilepath:init.configFilepath,ignoreCache:init.ignoreCache,logger:init.logger,cachedCredentialsValid})}else if(!ssoStartUrl||!ssoAccountId||!ssoRegion||!ssoRoleName){
throw new CredentialsProviderError('Incomplete configuration. The fromSSO() argument hash must include "ssoStartUrl", "ssoAccountId", "ssoRegion", "ssoRoleName"',
{tryNextLink:false,logger:init.logger})}else{return resolveSSOCredentials({ssoStartUrl,ssoSession,ssoAccountId,ssoRegion,ssoRoleName,ssoClient,clientConfig:init.clientConfig,
parentClientConfig:init.parentClientConfig,callerClientConfig:init.callerClientConfig,profile:profileName,filepath:init.filepath,configFilepath:init.configFilepath,
ignoreCache:init.ignoreCache,logger:init.logger,cachedCredentialsValid})}},{logger:init.logger});
exports.fromSSO=fromSSO;exports.isSsoProfile=isSsoProfile;exports.validateSsoProfile=validateSsoProfile}),58287:((__unused_webpack_module,exports,__webpack_require__)=>{
const{GetRoleCredentialsCommand,SSOClient}=__webpack_require__(79063);exports.GetRoleCredentialsCommand=GetRoleCredentialsCommand;
exports.SSOClient=SSOClient}),88112:((__unused_webpack_module,exports,__webpack_require__)=>{const{createCredentialRefreshProvider,markUnrecoverableStsError,setCredentialFeature}=__webpack_require__(19300);
const{CredentialsProviderError,externalDataInterceptor}=__webpack_require__(27567);
const{readFileSync}=__webpack_require__(73024);const fromWebToken=init=>createCredentialRefreshProvider(async awsIdentityProperties=>{
init.logger?.debug("@aws-sdk/credential-provider-web-identity - fromWebToken");const{roleArn,roleSessionName,webIdentityToken,providerId,policyArns,policy,durationSeconds}=init;
let{roleAssumerWithWebIdentity}=init;if(!roleAssumerWithWebIdentity){const{getDefaultRoleAssumerWithWebIdentity}=__webpack_require__(22100);
roleAssumerWithWebIdentity=getDefaultRoleAssumerWithWebIdentity({...init.clientConfig,credentialProviderLogger:init.logger,parentClientConfig:{
...awsIdentityProperties?.callerClientConfig,...init.parentClientConfig}},init.clientPlugins)}try{return await roleAssumerWithWebIdentity({
RoleArn:roleArn,RoleSessionName:roleSessionName??`aws-sdk-js-session-${Date.now()}`,WebIdentityToken:webIdentityToken,ProviderId:providerId,PolicyArns:policyArns,
Policy:policy,DurationSeconds:durationSeconds})}catch(error){throw markUnrecoverableStsError(error)}},{logger:init.logger});
const ENV_TOKEN_FILE="AWS_WEB_IDENTITY_TOKEN_FILE";const ENV_ROLE_ARN="AWS_ROLE_ARN";
const ENV_ROLE_SESSION_NAME="AWS_ROLE_SESSION_NAME";const fromTokenFile=(init={})=>createCredentialRefreshProvider(async awsIdentityProperties=>{
init.logger?.debug("@aws-sdk/credential-provider-web-identity - fromTokenFile");
const webIdentityTokenFile=init?.webIdentityTokenFile??process.env[ENV_TOKEN_FILE];
const roleArn=init?.roleArn??process.env[ENV_ROLE_ARN];const roleSessionName=init?.roleSessionName??process.env[ENV_ROLE_SESSION_NAME];
if(!webIdentityTokenFile||!roleArn){throw new CredentialsProviderError("Web identity configuration not specified",{logger:init.logger})}const credentials=await fromWebToken({
...init,webIdentityToken:externalDataInterceptor?.getTokenRecord?.()[webIdentityTokenFile]??readFileSync(webIdentityTokenFile,{
encoding:"ascii"}),roleArn,roleSessionName})(awsIdentityProperties);if(webIdentityTokenFile===process.env[ENV_TOKEN_FILE]){
setCredentialFeature(credentials,"CREDENTIALS_ENV_VARS_STS_WEB_ID_TOKEN","h")}return credentials},{logger:init.logger});
exports.fromTokenFile=fromTokenFile;exports.fromWebToken=fromWebToken}),16873:((__unused_webpack_module,exports,__webpack_require__)=>{
const{EventStreamCodec}=__webpack_require__(32007);const{Transform,Readable,PassThrough,pipeline}=__webpack_require__(57075);
class EventSigningTransformStream extends Transform{priorSignature;messageSigner;
eventStreamCodec;systemClockOffsetProvider;staticCredentials;constructor(options){super({autoDestroy:true,readableObjectMode:true,writableObjectMode:true,...options});
this.priorSignature=options.priorSignature;this.eventStreamCodec=options.eventStreamCodec;
this.messageSigner=options.messageSigner;this.systemClockOffsetProvider=options.systemClockOffsetProvider;
this.staticCredentials=options.credentials?.()}async _transform(chunk,encoding,callback){try{const now=new Date(Date.now()+await this.systemClockOffsetProvider());
const dateHeader={":date":{type:"timestamp",value:now}};const signedMessage=await this.messageSigner.sign({message:{body:chunk,headers:dateHeader},priorSignature:this.priorSignature},
{signingDate:now,eventStreamCredentials:await this.staticCredentials});this.priorSignature=signedMessage.signature;
const serializedSigned=this.eventStreamCodec.encode({headers:{...dateHeader,":chunk-signature":{type:"binary",value:getSignatureBinary(signedMessage.signature)}},
body:chunk});this.push(serializedSigned);return callback()}catch(err){callback(err)}}}function getSignatureBinary(signature){
const buf=Buffer.from(signature,"hex");return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength/Uint8Array.BYTES_PER_ELEMENT)}class EventStreamPayloadHandler{
messageSigner;eventStreamCodec;systemClockOffsetProvider;credentials;constructor(options){this.messageSigner=options.messageSigner;
this.eventStreamCodec=new EventStreamCodec(options.utf8Encoder,options.utf8Decoder);
this.systemClockOffsetProvider=async()=>options.systemClockOffset??0;this.credentials=options.credentials}async handle(next,args,context2={
}){const request=args.request;const{body:payload,query}=request;if(!(payload instanceof Readable)){throw new Error("Eventstream payload must be a Readable stream.")}request.body=new PassThrough({
objectMode:true});const match=request.headers?.authorization?.match(/Signature=([\w]+)$/);
let priorSignature=match?.[1]??query?.["X-Amz-Signature"]??"";if(context2.__staticSignature){priorSignature=""}const signingStream=new EventSigningTransformStream({
priorSignature,eventStreamCodec:this.eventStreamCodec,messageSigner:await this.messageSigner(),systemClockOffsetProvider:this.systemClockOffsetProvider,credentials:this.credentials});
let resolvePipeline;const pipelineError=new Promise((resolve,reject)=>{resolvePipeline=()=>resolve(void 0);
pipeline(payload,signingStream,request.body,err=>{if(err){reject(new Error(`Pipeline error in @aws-sdk/eventstream-handler-node: ${err.message}`,{
cause:err}))}})});let result;try{result=await Promise.race([next(args),pipelineError])}catch(e){request.body.end();
throw e}finally{resolvePipeline()}return result}}const eventStreamPayloadHandlerProvider=options=>new EventStreamPayloadHandler(options);
exports.eventStreamPayloadHandlerProvider=eventStreamPayloadHandlerProvider}),38074:((__unused_webpack_module,exports,__webpack_require__)=>{
const{HttpRequest}=__webpack_require__(89922);function resolveEventStreamConfig(input){const eventSigner=input.signer;
const messageSigner=input.signer;const newInput=Object.assign(input,{eventSigner,messageSigner});
const eventStreamPayloadHandler=newInput.eventStreamPayloadHandlerProvider(newInput);
return Object.assign(newInput,{eventStreamPayloadHandler})}const eventStreamHandlingMiddleware=options=>(next,context2)=>async args=>{
const{request}=args;if(!HttpRequest.isInstance(request)){return next(args)}return options.eventStreamPayloadHandler.handle(next,args,context2)};
const eventStreamHandlingMiddlewareOptions={tags:["EVENT_STREAM","SIGNATURE","HANDLE"],name:"eventStreamHandlingMiddleware",relation:"after",toMiddleware:"awsAuthMiddleware",
override:true};const eventStreamHeaderMiddleware=next=>async args=>{const{request}=args;
if(!HttpRequest.isInstance(request)){return next(args)}request.headers={...request.headers,"content-type":"application/vnd.amazon.eventstream","x-amz-content-sha256":"STREAMING-AWS4-HMAC-SHA256-EVENTS"};
return next({...args,request})};const eventStreamHeaderMiddlewareOptions={step:"build",tags:["EVENT_STREAM","HEADER","CONTENT_TYPE","CONTENT_SHA256"],name:"eventStreamHeaderMiddleware",
override:true};const getEventStreamPlugin=options=>({applyToStack:clientStack=>{clientStack.addRelativeTo(eventStreamHandlingMiddleware(options),eventStreamHandlingMiddlewareOptions);
clientStack.add(eventStreamHeaderMiddleware,eventStreamHeaderMiddlewareOptions)}});
exports.eventStreamHandlingMiddleware=eventStreamHandlingMiddleware;exports.eventStreamHandlingMiddlewareOptions=eventStreamHandlingMiddlewareOptions;
exports.eventStreamHeaderMiddleware=eventStreamHeaderMiddleware;exports.eventStreamHeaderMiddlewareOptions=eventStreamHeaderMiddlewareOptions;
exports.getEventStreamPlugin=getEventStreamPlugin;exports.resolveEventStreamConfig=resolveEventStreamConfig}),3955:((__unused_webpack_module,exports,__webpack_require__)=>{
const{formatUrl}=__webpack_require__(83427);const{iterableToReadableStream,readableStreamToIterable,EventStreamCodec}=__webpack_require__(32007);
const{HttpResponse,HttpRequest}=__webpack_require__(89922);const{fromBase64,fromHex}=__webpack_require__(42882);
const{FetchHttpHandler}=__webpack_require__(88709);const isWebSocketRequest=request=>request.protocol==="ws:"||request.protocol==="wss:";
const DEFAULT_WS_CONNECTION_TIMEOUT_MS=3e3;class WebSocketFetchHandler{metadata={handlerProtocol:"websocket/h1.1"};
config={};configPromise;httpHandler;sockets={};static create(instanceOrOptions,httpHandler=new FetchHttpHandler){if(typeof instanceOrOptions?.handle==="function"){
return instanceOrOptions}return new WebSocketFetchHandler(instanceOrOptions,httpHandler)}constructor(options,httpHandler=new FetchHttpHandler){
this.httpHandler=httpHandler;const setConfig=opts=>{this.config={...opts??{}};return this.config};
if(typeof options==="function"){this.config={};this.configPromise=options().then(opts=>{return setConfig(opts)})}else{this.configPromise=Promise.resolve(setConfig(options))}}destroy(){
for(const[key,sockets]of Object.entries(this.sockets)){for(const socket of sockets){socket.close(1e3,`Socket closed through destroy() call`)}delete this.sockets[key]}}async handle(request){
this.config=await this.configPromise;const{logger}=this.config;if(!isWebSocketRequest(request)){logger?.debug?.(`@aws-sdk - ws fetching ${request.protocol}${request.hostname}${request.path}`);
return this.httpHandler.handle(request)}const url=formatUrl(request);logger?.debug?.(`@aws-sdk - ws connecting ${url.split("?")[0]}`);
const socket=new WebSocket(url);if(!this.sockets[url]){this.sockets[url]=[]}this.sockets[url].push(socket);
socket.binaryType="arraybuffer";const{connectionTimeout=DEFAULT_WS_CONNECTION_TIMEOUT_MS}=this.config;
await this.waitForReady(socket,connectionTimeout);const{body}=request;const bodyStream=getIterator(body);
const asyncIterable=this.connect(socket,bodyStream);const outputPayload=toReadableStream(asyncIterable);
return{response:new HttpResponse({statusCode:200,body:outputPayload})}}updateHttpClientConfig(key,value){this.configPromise=this.configPromise.then(config=>{
config[key]=value;return config})}httpHandlerConfigs(){return this.config??{}}removeNotUsableSockets(url){this.sockets[url]=(this.sockets[url]??[]).filter(socket=>![WebSocket.CLOSING,
WebSocket.CLOSED].includes(socket.readyState))}waitForReady(socket,connectionTimeout){return new Promise((resolve,reject)=>{
const timeout=setTimeout(()=>{this.removeNotUsableSockets(socket.url);reject({$metadata:{httpStatusCode:500,websocketSynthetic500Error:true}})},connectionTimeout);
socket.onopen=()=>{clearTimeout(timeout);resolve()}})}connect(socket,data){const messageQueue=[];
let pendingResolve=null;let pendingReject=null;const push=item=>{if(pendingResolve){if(item.error){pendingReject(item.error)}else{
pendingResolve({done:item.done,value:item.value})}pendingResolve=null;pendingReject=null}else{messageQueue.push(item)}};
socket.onmessage=event=>{const{data:data2}=event;if(typeof data2==="string"){push({done:false,value:fromBase64(data2)})}else{
push({done:false,value:new Uint8Array(data2)})}};socket.onerror=event=>{socket.close();
push({done:true,error:event})};socket.onclose=()=>{this.removeNotUsableSockets(socket.url);
push({done:true})};const outputStream={[Symbol.asyncIterator]:()=>({async next(){if(messageQueue.length>0){const item=messageQueue.shift();
if(item.error){throw item.error}return{done:item.done,value:item.value}}return new Promise((resolve,reject)=>{pendingResolve=resolve;
pendingReject=reject})}})};const send=async()=>{try{for await(const chunk of data){if(socket.readyState>=WebSocket.CLOSING){
break}else{socket.send(chunk)}}}catch(err){push({done:true,error:err})}finally{socket.close(1e3)}};
send();return outputStream}}const getIterator=stream=>{if(stream[Symbol.asyncIterator]){return stream}if(isReadableStream(stream)){
return readableStreamToIterable(stream)}return{[Symbol.asyncIterator]:async function*(){yield stream}}};
const toReadableStream=asyncIterable=>typeof ReadableStream==="function"?iterableToReadableStream(asyncIterable):asyncIterable;
const isReadableStream=payload=>typeof ReadableStream==="function"&&payload instanceof ReadableStream;
const websocketEndpointMiddleware=(config,options)=>next=>args=>{const{request}=args;
if(HttpRequest.isInstance(request)&&config.requestHandler.metadata?.handlerProtocol?.toLowerCase().includes("websocket")){
request.protocol="wss:";request.method="GET";request.path=`${request.path}-websocket`;
const{headers}=request;delete headers["content-type"];delete headers["x-amz-content-sha256"];
for(const name of Object.keys(headers)){if(name.indexOf(options.headerPrefix)===0){const chunkedName=name.replace(options.headerPrefix,"");
request.query[chunkedName]=headers[name]}}if(headers["x-amz-user-agent"]){request.query["user-agent"]=headers["x-amz-user-agent"]}request.headers={
host:headers.host??request.hostname}}return next(args)};const websocketEndpointMiddlewareOptions={name:"websocketEndpointMiddleware",tags:["WEBSOCKET","EVENT_STREAM"],
relation:"after",toMiddleware:"eventStreamHeaderMiddleware",override:true};const injectSessionIdMiddleware=()=>next=>async args=>{
const requestParams={...args.input};const response=await next(args);const output=response.output;
if(requestParams.SessionId&&output.SessionId==null){output.SessionId=requestParams.SessionId}return response};
const injectSessionIdMiddlewareOptions={step:"initialize",name:"injectSessionIdMiddleware",tags:["WEBSOCKET","EVENT_STREAM"],override:true};
const getWebSocketPlugin=(config,options)=>({applyToStack:clientStack=>{clientStack.addRelativeTo(websocketEndpointMiddleware(config,options),websocketEndpointMiddlewareOptions);
clientStack.add(injectSessionIdMiddleware(),injectSessionIdMiddlewareOptions)}});
class WebsocketSignatureV4{signer;constructor(options){this.signer=options.signer}presign(originalRequest,options={}){return this.signer.presign(originalRequest,
options)}async sign(toSign,options){if(HttpRequest.isInstance(toSign)&&isWebSocketRequest(toSign)){const signedRequest=await this.signer.presign({
...toSign,body:""},{...options,expiresIn:60,unsignableHeaders:new Set(Object.keys(toSign.headers).filter(header=>header!=="host"))});
return{...signedRequest,body:toSign.body}}else{return this.signer.sign(toSign,options)}}signMessage(message,args){return this.signer.signMessage(message,args)}}const resolveWebSocketConfig=input=>{
const{signer}=input;return Object.assign(input,{signer:async authScheme=>{const signerObj=await signer(authScheme);
if(validateSigner(signerObj)){return new WebsocketSignatureV4({signer:signerObj})}throw new Error("Expected WebsocketSignatureV4 signer, please check the client constructor.")}})};
const validateSigner=signer=>!!signer;class EventSigningTransformStream extends TransformStream{constructor(initialSignature,messageSigner,eventStreamCodec,systemClockOffsetProvider,
credentials){let priorSignature=initialSignature;const staticCredentials=credentials?.();
super({start(){},async transform(chunk,controller){try{const now=new Date(Date.now()+await systemClockOffsetProvider());
const dateHeader={":date":{type:"timestamp",value:now}};const signedMessage=await messageSigner.sign({message:{body:chunk,headers:dateHeader},priorSignature},{
signingDate:now,eventStreamCredentials:await staticCredentials});priorSignature=signedMessage.signature;
const serializedSigned=eventStreamCodec.encode({headers:{...dateHeader,":chunk-signature":{type:"binary",value:fromHex(signedMessage.signature)}},body:chunk});
controller.enqueue(serializedSigned)}catch(error){controller.error(error)}}})}}class EventStreamPayloadHandler{messageSigner;
eventStreamCodec;systemClockOffsetProvider;credentials;constructor(options){this.messageSigner=options.messageSigner;
this.eventStreamCodec=new EventStreamCodec(options.utf8Encoder,options.utf8Decoder);
this.systemClockOffsetProvider=async()=>options.systemClockOffset??0;this.credentials=options.credentials}async handle(next,args,context2={
}){const request=args.request;const{body:payload,headers,query}=request;if(!(payload instanceof ReadableStream)){throw new Error("Eventstream payload must be a ReadableStream.")}const placeHolderStream=new TransformStream;
request.body=placeHolderStream.readable;const match=(headers?.authorization??"").match(/Signature=(\w+)$/);
let priorSignature=(match??[])[1]??(query&&query["X-Amz-Signature"])??"";if(context2.__staticSignature){priorSignature=""}const signingStream=new EventSigningTransformStream(priorSignature,
await this.messageSigner(),this.eventStreamCodec,this.systemClockOffsetProvider,this.credentials);
payload.pipeThrough(signingStream).pipeThrough(placeHolderStream);let result;try{result=await next(args)}catch(e){const p=payload.cancel?.();
if(p instanceof Promise){p.catch(()=>{})}throw e}return result}}const eventStreamPayloadHandlerProvider=options=>new EventStreamPayloadHandler(options);
exports.WebSocketFetchHandler=WebSocketFetchHandler;exports.eventStreamPayloadHandlerProvider=eventStreamPayloadHandlerProvider;
exports.getWebSocketPlugin=getWebSocketPlugin;exports.resolveWebSocketConfig=resolveWebSocketConfig}),70990:((__unused_webpack_module,exports,__webpack_require__)=>{
const{awsEndpointFunctions,emitWarningIfUnsupportedVersion:emitWarningIfUnsupportedVersion$1,createDefaultUserAgentProvider,getDefaultSocketTimeout,NODE_APP_ID_CONFIG_OPTIONS,
ncDefaultConfigProvider,getAwsRegionExtensionConfiguration,resolveAwsRegionExtensionConfiguration,resolveUserAgentConfig,resolveHostHeaderConfig,getUserAgentPlugin,
getHostHeaderPlugin,getLoggerPlugin,getRecursionDetectionPlugin}=__webpack_require__(19300);
const{NoAuthSigner,getHttpAuthSchemeEndpointRuleSetPlugin,DefaultIdentityProviderConfig,getHttpSigningPlugin}=__webpack_require__(75086);
const{normalizeProvider,getSmithyContext,ServiceException,NoOpLogger,emitWarningIfUnsupportedVersion,loadConfigsForDefaultMode,getDefaultExtensionConfiguration,
resolveDefaultRuntimeConfig,Client,makeBuilder,createAggregatedClient}=__webpack_require__(4614);
const{Command:$Command}=__webpack_require__(4614);exports.$Command=$Command;exports.__Client=Client;
const{resolveDefaultsModeConfig,loadConfig,NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,NODE_REGION_CONFIG_OPTIONS,NODE_REGION_CONFIG_FILE_OPTIONS,
resolveRegionConfig}=__webpack_require__(27567);const{BinaryDecisionDiagram,EndpointCache,decideEndpoint,customEndpointFunctions,resolveEndpointConfig,getEndpointPlugin}=__webpack_require__(84561);
const{parseUrl,getHttpHandlerExtensionConfiguration,resolveHttpHandlerRuntimeConfig,getContentLengthPlugin}=__webpack_require__(89922);
const{DEFAULT_RETRY_MODE,NODE_RETRY_MODE_CONFIG_OPTIONS,NODE_MAX_ATTEMPT_CONFIG_OPTIONS,resolveRetryConfig,getRetryPlugin}=__webpack_require__(49285);
const{TypeRegistry,getSchemaSerdePlugin}=__webpack_require__(15982);const{resolveAwsSdkSigV4Config,AwsSdkSigV4Signer,NODE_AUTH_SCHEME_PREFERENCE_OPTIONS}=__webpack_require__(28039);
const{toUtf8,fromUtf8,toBase64,fromBase64,calculateBodyLength}=__webpack_require__(42882);
const{streamCollector,NodeHttpHandler}=__webpack_require__(18771);const{AwsRestJsonProtocol}=__webpack_require__(23628);
const{Sha256}=__webpack_require__(19362);const defaultSigninHttpAuthSchemeParametersProvider=async(config,context2,input)=>{
return{operation:getSmithyContext(context2).operation,region:await normalizeProvider(config.region)()||(()=>{throw new Error("expected `region` to be configured for `aws.auth#sigv4`")})()}};
function createAwsAuthSigv4HttpAuthOption(authParameters){return{schemeId:"aws.auth#sigv4",signingProperties:{name:"signin",region:authParameters.region},propertiesExtractor:(config,
context2)=>({signingProperties:{config,context:context2}})}}function createSmithyApiNoAuthHttpAuthOption(authParameters){
return{schemeId:"smithy.api#noAuth"}}const defaultSigninHttpAuthSchemeProvider=authParameters=>{const options=[];
switch(authParameters.operation){case"CreateOAuth2Token":{options.push(createSmithyApiNoAuthHttpAuthOption());
break}default:{options.push(createAwsAuthSigv4HttpAuthOption(authParameters))}}return options};
const resolveHttpAuthSchemeConfig=config=>{const config_0=resolveAwsSdkSigV4Config(config);
return Object.assign(config_0,{authSchemePreference:normalizeProvider(config.authSchemePreference??[])})};
const resolveClientEndpointParameters=options=>{return Object.assign(options,{useDualstackEndpoint:options.useDualstackEndpoint??false,useFipsEndpoint:options.useFipsEndpoint??false,
defaultSigningName:"signin"})};const commonParams={UseFIPS:{type:"builtInParams",name:"useFipsEndpoint"},Endpoint:{type:"builtInParams",name:"endpoint"},Region:{
type:"builtInParams",name:"region"},UseDualStack:{type:"builtInParams",name:"useDualstackEndpoint"}};
var version="3.998.12";var packageInfo={version};const s="ref";const a=-1,b=false,c=true,d="isSet",e="booleanEquals",f="coalesce",g="PartitionResult",h="stringEquals",
i="getAttr",j="https://signin.{Region}.{PartitionResult#dualStackDnsSuffix}",k={[s]:"Endpoint"},l={"fn":i,"argv":[{[s]:g},"name"]},m={
[s]:"Region"},n={[s]:g},o={"authSchemes":[{"name":"sigv4","signingName":"signin","signingRegion":"{Region}"}]},p={},q=[m];
const _data={conditions:[[d,q],[e,[{fn:f,argv:[{[s]:"IsControlPlane"},b]},c]],[d,[k]],["aws.partition",q,g],[e,[{[s]:"UseFIPS"},c]],[h,[l,"aws"]],[e,[{
fn:f,argv:[{[s]:"IsOAuthEndpoint"},b]},c]],[e,[{[s]:"UseDualStack"},c]],[h,[l,"aws-cn"]],[h,[m,"us-gov-west-1"]],[h,[l,"aws-us-gov"]],[e,[{
fn:i,argv:[n,"supportsFIPS"]},c]],[h,[l,"aws-iso"]],[h,[l,"aws-iso-b"]],[h,[l,"aws-iso-f"]],[h,[l,"aws-iso-e"]],[h,[l,"aws-eusc"]],[e,[{
fn:i,argv:[n,"supportsDualStack"]},c]]],results:[[a],["https://signin.{Region}.api.aws",o],["https://signin.{Region}.api.amazonwebservices.com.cn",o],[j,o],[a,"FIPS endpoints are not supported for OAuth operations. Disable FIPS or use a non-OAuth operation."],
["https://{Region}.oauth.signin.aws",o],["https://{Region}.signin.aws.amazon.com",p],["https://{Region}.signin.amazonaws.cn",p],["https://{Region}.signin.amazonaws-us-gov.com",
p],["https://{Region}.signin.c2shome.ic.gov",p],["https://{Region}.signin.sc2shome.sgov.gov",p],["https://{Region}.signin.csphome.hci.ic.gov",p],["https://{Region}.signin.csphome.adc-e.uk",
p],["https://{Region}.signin.amazonaws-eusc.eu",p],["https://signin-fips.amazonaws-us-gov.com",p],["https://{Region}.signin-fips.amazonaws-us-gov.com",p],["https://{Region}.signin.{PartitionResult#dnsSuffix}",
p],[a,"Invalid Configuration: FIPS and custom endpoint are not supported"],[a,"Invalid Configuration: Dualstack and custom endpoint are not supported"],[k,p],["https://signin-fips.{Region}.{PartitionResult#dualStackDnsSuffix}",
p],[a,"FIPS and DualStack are enabled, but this partition does not support one or both"],["https://signin-fips.{Region}.{PartitionResult#dnsSuffix}",p],[a,"FIPS is enabled but this partition does not support FIPS"],
[j,p],[a,"DualStack is enabled but this partition does not support DualStack"],["https://signin.{Region}.{PartitionResult#dnsSuffix}",p],[a,"Invalid Configuration: Missing Region"]]};
const root=2;const r=1e8;const nodes=new Int32Array([-1,1,-1,0,6,3,2,36,4,4,5,r+27,6,r+4,r+27,1,29,7,2,36,8,3,9,31,4,22,10,5,19,11,7,21,12,8,r+7,13,10,r+8,14,12,
r+9,15,13,r+10,16,14,r+11,17,15,r+12,18,16,r+13,r+16,6,r+5,20,7,21,r+6,17,r+24,r+25,6,r+4,23,7,27,24,9,r+14,25,10,r+15,26,11,r+22,r+23,11,28,r+21,17,r+20,r+21,2,
35,30,3,39,31,4,32,r+27,6,r+4,33,7,r+27,34,9,r+14,r+27,3,39,36,4,38,37,7,r+18,r+19,6,r+4,r+17,5,r+1,40,8,r+2,r+3]);
const bdd=BinaryDecisionDiagram.from(nodes,root,_data.conditions,_data.results);
const cache=new EndpointCache({size:50,params:["Endpoint","IsControlPlane","IsOAuthEndpoint","Region","UseDualStack","UseFIPS"]});
const defaultEndpointResolver=(endpointParams,context2={})=>{return cache.get(endpointParams,()=>decideEndpoint(bdd,{endpointParams,logger:context2.logger}))};
customEndpointFunctions.aws=awsEndpointFunctions;class SigninServiceException extends ServiceException{static shapeId="smithy.ts.sdk.synthetic.com.amazonaws.signin#SigninServiceException";
constructor(options){super(options);Object.setPrototypeOf(this,SigninServiceException.prototype)}}class AccessDeniedException extends SigninServiceException{
static shapeId="com.amazonaws.signin#AccessDeniedException";name="AccessDeniedException";
$fault="client";error;constructor(opts){super({name:"AccessDeniedException",$fault:"client",...opts});
Object.setPrototypeOf(this,AccessDeniedException.prototype);this.error=opts.error}}class InternalServerException extends SigninServiceException{
static shapeId="com.amazonaws.signin#InternalServerException";name="InternalServerException";
$fault="server";error;constructor(opts){super({name:"InternalServerException",$fault:"server",...opts});
Object.setPrototypeOf(this,InternalServerException.prototype);this.error=opts.error}}class TooManyRequestsError extends SigninServiceException{
static shapeId="com.amazonaws.signin#TooManyRequestsError";name="TooManyRequestsError";
$fault="client";error;constructor(opts){super({name:"TooManyRequestsError",$fault:"client",...opts});
Object.setPrototypeOf(this,TooManyRequestsError.prototype);this.error=opts.error}}class ValidationException extends SigninServiceException{
static shapeId="com.amazonaws.signin#ValidationException";name="ValidationException";
$fault="client";error;constructor(opts){super({name:"ValidationException",$fault:"client",...opts});
Object.setPrototypeOf(this,ValidationException.prototype);this.error=opts.error}}const _ADE="AccessDeniedException";
const _AT="AccessToken";const _COAT="CreateOAuth2Token";const _COATR="CreateOAuth2TokenRequest";
const _COATRB="CreateOAuth2TokenRequestBody";const _COATRBr="CreateOAuth2TokenResponseBody";
const _COATRr="CreateOAuth2TokenResponse";const _COATWIAM="CreateOAuth2TokenWithIAM";
const _COATWIAMR="CreateOAuth2TokenWithIAMRequest";const _COATWIAMRr="CreateOAuth2TokenWithIAMResponse";
const _ISE="InternalServerException";const _OAAT="OAuthAccessToken";const _RT="RefreshToken";
const _TMRE="TooManyRequestsError";const _VE="ValidationException";const _aKI="accessKeyId";
const _aT="accessToken";const _at="access_token";const _c="client";const _cI="clientId";
const _cV="codeVerifier";const _co="code";const _e="error";const _eI="expiresIn";
const _ei="expires_in";const _gT="grantType";const _gt="grant_type";const _h="http";
const _hE="httpError";const _iT="idToken";const _jN="jsonName";const _m="message";
const _r="resource";const _rT="refreshToken";const _rU="redirectUri";const _s="smithy.ts.sdk.synthetic.com.amazonaws.signin";
const _sAK="secretAccessKey";const _sT="sessionToken";const _se="server";const _tI="tokenInput";
const _tO="tokenOutput";const _tT="tokenType";const _tt="token_type";const n0="com.amazonaws.signin";
const _s_registry=new TypeRegistry(_s);var SigninServiceException$=[-3,_s,"SigninServiceException",0,[],[]];
_s_registry.registerError(SigninServiceException$,SigninServiceException);const n0_registry=new TypeRegistry(n0);
var AccessDeniedException$=[-3,n0,_ADE,{[_e]:_c},[_e,_m],[0,0],2];n0_registry.registerError(AccessDeniedException$,AccessDeniedException);
var InternalServerException$=[-3,n0,_ISE,{[_e]:_se,[_hE]:500},[_e,_m],[0,0],2];n0_registry.registerError(InternalServerException$,InternalServerException);
var TooManyRequestsError$=[-3,n0,_TMRE,{[_e]:_c,[_hE]:429},[_e,_m],[0,0],2];n0_registry.registerError(TooManyRequestsError$,TooManyRequestsError);
var ValidationException$=[-3,n0,_VE,{[_e]:_c,[_hE]:400},[_e,_m],[0,0],2];n0_registry.registerError(ValidationException$,ValidationException);
const errorTypeRegistries=[_s_registry,n0_registry];var OAuthAccessToken=[0,n0,_OAAT,8,0];
var RefreshToken=[0,n0,_RT,8,0];var AccessToken$=[3,n0,_AT,8,[_aKI,_sAK,_sT],[[0,{[_jN]:_aKI}],[0,{[_jN]:_sAK}],[0,{[_jN]:_sT}]],3];
var CreateOAuth2TokenRequest$=[3,n0,_COATR,0,[_tI],[[()=>CreateOAuth2TokenRequestBody$,16]],1];
var CreateOAuth2TokenRequestBody$=[3,n0,_COATRB,0,[_cI,_gT,_co,_rU,_cV,_rT],[[0,{[_jN]:_cI}],[0,{[_jN]:_gT}],0,[0,{[_jN]:_rU}],[0,{
[_jN]:_cV}],[()=>RefreshToken,{[_jN]:_rT}]],2];var CreateOAuth2TokenResponse$=[3,n0,_COATRr,0,[_tO],[[()=>CreateOAuth2TokenResponseBody$,16]],1];
var CreateOAuth2TokenResponseBody$=[3,n0,_COATRBr,0,[_aT,_tT,_eI,_rT,_iT],[[()=>AccessToken$,{[_jN]:_aT}],[0,{[_jN]:_tT}],[1,{
[_jN]:_eI}],[()=>RefreshToken,{[_jN]:_rT}],[0,{[_jN]:_iT}]],4];var CreateOAuth2TokenWithIAMRequest$=[3,n0,_COATWIAMR,0,[_gT,_r],[[0,{
[_jN]:_gt}],0],2];var CreateOAuth2TokenWithIAMResponse$=[3,n0,_COATWIAMRr,0,[_aT,_tT,_eI],[[()=>OAuthAccessToken,{[_jN]:_at}],[0,{
[_jN]:_tt}],[1,{[_jN]:_ei}]],3];var CreateOAuth2Token$=[9,n0,_COAT,{[_h]:["POST","/v1/token",200]},()=>CreateOAuth2TokenRequest$,()=>CreateOAuth2TokenResponse$];
var CreateOAuth2TokenWithIAM$=[9,n0,_COATWIAM,{[_h]:["POST","/v1/token?x-amz-client-auth-method=iam",200]},()=>CreateOAuth2TokenWithIAMRequest$,()=>CreateOAuth2TokenWithIAMResponse$];
const getRuntimeConfig$1=config=>{return{apiVersion:"2023-01-01",base64Decoder:config?.base64Decoder??fromBase64,base64Encoder:config?.base64Encoder??toBase64,disableHostPrefix:config?.disableHostPrefix??false,
endpointProvider:config?.endpointProvider??defaultEndpointResolver,extensions:config?.extensions??[],httpAuthSchemeProvider:config?.httpAuthSchemeProvider??defaultSigninHttpAuthSchemeProvider,
httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},
{schemeId:"smithy.api#noAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#noAuth")||(async()=>({})),signer:new NoAuthSigner}],logger:config?.logger??new NoOpLogger,
protocol:config?.protocol??AwsRestJsonProtocol,protocolSettings:config?.protocolSettings??{defaultNamespace:"com.amazonaws.signin",errorTypeRegistries,version:"2023-01-01",
serviceTarget:"Signin"},serviceId:config?.serviceId??"Signin",sha256:config?.sha256??Sha256,urlParser:config?.urlParser??parseUrl,utf8Decoder:config?.utf8Decoder??fromUtf8,
utf8Encoder:config?.utf8Encoder??toUtf8}};const getRuntimeConfig=config=>{emitWarningIfUnsupportedVersion(process.version);
const defaultsMode=resolveDefaultsModeConfig(config);const defaultConfigProvider=()=>defaultsMode().then(loadConfigsForDefaultMode);
const clientSharedValues=getRuntimeConfig$1(config);emitWarningIfUnsupportedVersion$1(process.version);
const loaderConfig={profile:config?.profile,logger:clientSharedValues.logger};return{...clientSharedValues,...config,runtime:"node",defaultsMode,authSchemePreference:config?.authSchemePreference??loadConfig(NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
loaderConfig),bodyLengthChecker:config?.bodyLengthChecker??calculateBodyLength,defaultSocketTimeout:getDefaultSocketTimeout(config?.requestHandler,3e5),defaultUserAgentProvider:config?.defaultUserAgentProvider??createDefaultUserAgentProvider({
serviceId:clientSharedValues.serviceId,clientVersion:packageInfo.version}),maxAttempts:config?.maxAttempts??loadConfig(NODE_MAX_ATTEMPT_CONFIG_OPTIONS,config),region:config?.region??loadConfig(NODE_REGION_CONFIG_OPTIONS,
{...NODE_REGION_CONFIG_FILE_OPTIONS,...loaderConfig}),requestHandler:NodeHttpHandler.create(config?.requestHandler??ncDefaultConfigProvider(defaultConfigProvider)),
retryMode:config?.retryMode??loadConfig({...NODE_RETRY_MODE_CONFIG_OPTIONS,default:async()=>(await defaultConfigProvider()).retryMode||DEFAULT_RETRY_MODE},config),
streamCollector:config?.streamCollector??streamCollector,useDualstackEndpoint:config?.useDualstackEndpoint??loadConfig(NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,
loaderConfig),useFipsEndpoint:config?.useFipsEndpoint??loadConfig(NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,loaderConfig),userAgentAppId:config?.userAgentAppId??loadConfig(NODE_APP_ID_CONFIG_OPTIONS,
loaderConfig)}};const getHttpAuthExtensionConfiguration=runtimeConfig=>{const _httpAuthSchemes=runtimeConfig.httpAuthSchemes;
let _httpAuthSchemeProvider=runtimeConfig.httpAuthSchemeProvider;let _credentials=runtimeConfig.credentials;
return{setHttpAuthScheme(httpAuthScheme){const index=_httpAuthSchemes.findIndex(scheme=>scheme.schemeId===httpAuthScheme.schemeId);
if(index===-1){_httpAuthSchemes.push(httpAuthScheme)}else{_httpAuthSchemes.splice(index,1,httpAuthScheme)}},httpAuthSchemes(){
return _httpAuthSchemes},setHttpAuthSchemeProvider(httpAuthSchemeProvider){_httpAuthSchemeProvider=httpAuthSchemeProvider},httpAuthSchemeProvider(){
return _httpAuthSchemeProvider},setCredentials(credentials){_credentials=credentials},credentials(){return _credentials}}};
const resolveHttpAuthRuntimeConfig=config=>{return{httpAuthSchemes:config.httpAuthSchemes(),httpAuthSchemeProvider:config.httpAuthSchemeProvider(),credentials:config.credentials()}};
const resolveRuntimeExtensions=(runtimeConfig,extensions)=>{const extensionConfiguration=Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig),getDefaultExtensionConfiguration(runtimeConfig),
getHttpHandlerExtensionConfiguration(runtimeConfig),getHttpAuthExtensionConfiguration(runtimeConfig));
extensions.forEach(extension=>extension.configure(extensionConfiguration));return Object.assign(runtimeConfig,resolveAwsRegionExtensionConfiguration(extensionConfiguration),
resolveDefaultRuntimeConfig(extensionConfiguration),resolveHttpHandlerRuntimeConfig(extensionConfiguration),resolveHttpAuthRuntimeConfig(extensionConfiguration))};
class SigninClient extends Client{config;constructor(...[configuration]){const _config_0=getRuntimeConfig(configuration||{
});super(_config_0);this.initConfig=_config_0;const _config_1=resolveClientEndpointParameters(_config_0);
const _config_2=resolveUserAgentConfig(_config_1);const _config_3=resolveRetryConfig(_config_2);
const _config_4=resolveRegionConfig(_config_3);const _config_5=resolveHostHeaderConfig(_config_4);
const _config_6=resolveEndpointConfig(_config_5);const _config_7=resolveHttpAuthSchemeConfig(_config_6);
const _config_8=resolveRuntimeExtensions(_config_7,configuration?.extensions||[]);
this.config=_config_8;this.middlewareStack.use(getSchemaSerdePlugin(this.config));
this.middlewareStack.use(getUserAgentPlugin(this.config));this.middlewareStack.use(getRetryPlugin(this.config));
this.middlewareStack.use(getContentLengthPlugin(this.config));this.middlewareStack.use(getHostHeaderPlugin(this.config));
this.middlewareStack.use(getLoggerPlugin(this.config));this.middlewareStack.use(getRecursionDetectionPlugin(this.config));
this.middlewareStack.use(getHttpAuthSchemeEndpointRuleSetPlugin(this.config,{httpAuthSchemeParametersProvider:defaultSigninHttpAuthSchemeParametersProvider,identityProviderConfigProvider:async config=>new DefaultIdentityProviderConfig({
"aws.auth#sigv4":config.credentials})}));this.middlewareStack.use(getHttpSigningPlugin(this.config))}destroy(){super.destroy()}}const command=makeBuilder(commonParams,
"Signin","SigninClient",getEndpointPlugin);const _ep0={IsControlPlane:{type:"staticContextParams",value:false}};
const _ep1={IsOAuthEndpoint:{type:"staticContextParams",value:true}};const _mw0=(Command,cs,config,o2)=>[];
class CreateOAuth2TokenCommand extends command(_ep0,_mw0,"CreateOAuth2Token",CreateOAuth2Token$){}class CreateOAuth2TokenWithIAMCommand extends command(_ep1,_mw0,
"CreateOAuth2TokenWithIAM",CreateOAuth2TokenWithIAM$){}const commands={CreateOAuth2TokenCommand,CreateOAuth2TokenWithIAMCommand};
class Signin extends SigninClient{}createAggregatedClient(commands,Signin);const OAuth2ErrorCode={AUTHCODE_EXPIRED:"AUTHCODE_EXPIRED",CONFLICT:"CONFLICT",INSUFFICIENT_PERMISSIONS:"INSUFFICIENT_PERMISSIONS",
INVALID_REQUEST:"INVALID_REQUEST",OAUTH_INVALID_CLIENT:"invalid_client",OAUTH_INVALID_GRANT:"invalid_grant",OAUTH_INVALID_REQUEST:"invalid_request",OAUTH_INVALID_SCOPE:"invalid_scope",
OAUTH_INVALID_TARGET:"invalid_target",OAUTH_RATE_EXCEEDED:"rate_exceeded",OAUTH_SERVICE_UNAVAILABLE:"service_unavailable",OAUTH_UNSUPPORTED_GRANT_TYPE:"unsupported_grant_type",
RESOURCE_NOT_FOUND:"RESOURCE_NOT_FOUND",SERVER_ERROR:"server_error",SERVICE_QUOTA_EXCEEDED:"SERVICE_QUOTA_EXCEEDED",TOKEN_EXPIRED:"TOKEN_EXPIRED",USER_CREDENTIALS_CHANGED:"USER_CREDENTIALS_CHANGED"};
exports.AccessDeniedException=AccessDeniedException;exports.AccessDeniedException$=AccessDeniedException$;
exports.AccessToken$=AccessToken$;exports.CreateOAuth2Token$=CreateOAuth2Token$;
exports.CreateOAuth2TokenCommand=CreateOAuth2TokenCommand;exports.CreateOAuth2TokenRequest$=CreateOAuth2TokenRequest$;
exports.CreateOAuth2TokenRequestBody$=CreateOAuth2TokenRequestBody$;exports.CreateOAuth2TokenResponse$=CreateOAuth2TokenResponse$;
exports.CreateOAuth2TokenResponseBody$=CreateOAuth2TokenResponseBody$;exports.CreateOAuth2TokenWithIAM$=CreateOAuth2TokenWithIAM$;
exports.CreateOAuth2TokenWithIAMCommand=CreateOAuth2TokenWithIAMCommand;exports.CreateOAuth2TokenWithIAMRequest$=CreateOAuth2TokenWithIAMRequest$;
exports.CreateOAuth2TokenWithIAMResponse$=CreateOAuth2TokenWithIAMResponse$;exports.InternalServerException=InternalServerException;
exports.InternalServerException$=InternalServerException$;exports.OAuth2ErrorCode=OAuth2ErrorCode;
exports.Signin=Signin;exports.SigninClient=SigninClient;exports.SigninServiceException=SigninServiceException;
exports.SigninServiceException$=SigninServiceException$;exports.TooManyRequestsError=TooManyRequestsError;
exports.TooManyRequestsError$=TooManyRequestsError$;exports.ValidationException=ValidationException;
exports.ValidationException$=ValidationException$;exports.errorTypeRegistries=errorTypeRegistries}),30567:((__unused_webpack_module,exports,__webpack_require__)=>{
const{awsEndpointFunctions,emitWarningIfUnsupportedVersion:emitWarningIfUnsupportedVersion$1,createDefaultUserAgentProvider,getDefaultSocketTimeout,NODE_APP_ID_CONFIG_OPTIONS,
ncDefaultConfigProvider,getAwsRegionExtensionConfiguration,resolveAwsRegionExtensionConfiguration,resolveUserAgentConfig,resolveHostHeaderConfig,getUserAgentPlugin,
getHostHeaderPlugin,getLoggerPlugin,getRecursionDetectionPlugin}=__webpack_require__(19300);
const{NoAuthSigner,getHttpAuthSchemeEndpointRuleSetPlugin,DefaultIdentityProviderConfig,getHttpSigningPlugin}=__webpack_require__(75086);
const{normalizeProvider,getSmithyContext,ServiceException,NoOpLogger,emitWarningIfUnsupportedVersion,loadConfigsForDefaultMode,getDefaultExtensionConfiguration,
resolveDefaultRuntimeConfig,Client,makeBuilder,createAggregatedClient}=__webpack_require__(4614);
const{Command:$Command}=__webpack_require__(4614);exports.$Command=$Command;exports.__Client=Client;
const{resolveDefaultsModeConfig,loadConfig,NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,NODE_REGION_CONFIG_OPTIONS,NODE_REGION_CONFIG_FILE_OPTIONS,
resolveRegionConfig}=__webpack_require__(27567);const{BinaryDecisionDiagram,EndpointCache,decideEndpoint,customEndpointFunctions,resolveEndpointConfig,getEndpointPlugin}=__webpack_require__(84561);
const{parseUrl,getHttpHandlerExtensionConfiguration,resolveHttpHandlerRuntimeConfig,getContentLengthPlugin}=__webpack_require__(89922);
const{DEFAULT_RETRY_MODE,NODE_RETRY_MODE_CONFIG_OPTIONS,NODE_MAX_ATTEMPT_CONFIG_OPTIONS,resolveRetryConfig,getRetryPlugin}=__webpack_require__(49285);
const{TypeRegistry,getSchemaSerdePlugin}=__webpack_require__(15982);const{resolveAwsSdkSigV4Config,AwsSdkSigV4Signer,NODE_AUTH_SCHEME_PREFERENCE_OPTIONS}=__webpack_require__(28039);
const{toUtf8,fromUtf8,toBase64,fromBase64,calculateBodyLength}=__webpack_require__(42882);
const{streamCollector,NodeHttpHandler}=__webpack_require__(18771);const{AwsRestJsonProtocol}=__webpack_require__(23628);
const{Sha256}=__webpack_require__(19362);const defaultSSOOIDCHttpAuthSchemeParametersProvider=async(config,context2,input)=>{
return{operation:getSmithyContext(context2).operation,region:await normalizeProvider(config.region)()||(()=>{throw new Error("expected `region` to be configured for `aws.auth#sigv4`")})()}};
function createAwsAuthSigv4HttpAuthOption(authParameters){return{schemeId:"aws.auth#sigv4",signingProperties:{name:"sso-oauth",region:authParameters.region},propertiesExtractor:(config,
context2)=>({signingProperties:{config,context:context2}})}}function createSmithyApiNoAuthHttpAuthOption(authParameters){
return{schemeId:"smithy.api#noAuth"}}const defaultSSOOIDCHttpAuthSchemeProvider=authParameters=>{const options=[];
switch(authParameters.operation){case"CreateToken":{options.push(createSmithyApiNoAuthHttpAuthOption());
break}default:{options.push(createAwsAuthSigv4HttpAuthOption(authParameters))}}return options};
const resolveHttpAuthSchemeConfig=config=>{const config_0=resolveAwsSdkSigV4Config(config);
return Object.assign(config_0,{authSchemePreference:normalizeProvider(config.authSchemePreference??[])})};
const resolveClientEndpointParameters=options=>{return Object.assign(options,{useDualstackEndpoint:options.useDualstackEndpoint??false,useFipsEndpoint:options.useFipsEndpoint??false,
defaultSigningName:"sso-oauth"})};const commonParams={UseFIPS:{type:"builtInParams",name:"useFipsEndpoint"},Endpoint:{type:"builtInParams",name:"endpoint"},Region:{
type:"builtInParams",name:"region"},UseDualStack:{type:"builtInParams",name:"useDualstackEndpoint"}};
var version="3.998.12";var packageInfo={version};const k="ref";const a=-1,b=true,c="isSet",d="PartitionResult",e="booleanEquals",f="getAttr",g={
[k]:"Endpoint"},h={[k]:d},i={},j=[{[k]:"Region"}];const _data={conditions:[[c,[g]],[c,j],["aws.partition",j,d],[e,[{[k]:"UseFIPS"},b]],[e,[{
[k]:"UseDualStack"},b]],[e,[{fn:f,argv:[h,"supportsDualStack"]},b]],[e,[{fn:f,argv:[h,"supportsFIPS"]},b]],["stringEquals",[{
fn:f,argv:[h,"name"]},"aws-us-gov"]]],results:[[a],[a,"Invalid Configuration: FIPS and custom endpoint are not supported"],[a,"Invalid Configuration: Dualstack and custom endpoint are not supported"],
[g,i],["https://oidc-fips.{Region}.{PartitionResult#dualStackDnsSuffix}",i],[a,"FIPS and DualStack are enabled, but this partition does not support one or both"],
["https://oidc.{Region}.amazonaws.com",i],["https://oidc-fips.{Region}.{PartitionResult#dnsSuffix}",i],[a,"FIPS is enabled but this partition does not support FIPS"],
["https://oidc.{Region}.{PartitionResult#dualStackDnsSuffix}",i],[a,"DualStack is enabled but this partition does not support DualStack"],["https://oidc.{Region}.{PartitionResult#dnsSuffix}",
i],[a,"Invalid Configuration: Missing Region"]]};const root=2;const r=1e8;const nodes=new Int32Array([-1,1,-1,0,13,3,1,4,r+12,2,5,r+12,3,8,6,4,7,r+11,5,r+9,r+10,
4,11,9,6,10,r+8,7,r+6,r+7,5,12,r+5,6,r+4,r+5,3,r+1,14,4,r+2,r+3]);const bdd=BinaryDecisionDiagram.from(nodes,root,_data.conditions,_data.results);
const cache=new EndpointCache({size:50,params:["Endpoint","Region","UseDualStack","UseFIPS"]});
const defaultEndpointResolver=(endpointParams,context2={})=>{return cache.get(endpointParams,()=>decideEndpoint(bdd,{endpointParams,logger:context2.logger}))};
customEndpointFunctions.aws=awsEndpointFunctions;class SSOOIDCServiceException extends ServiceException{static shapeId="smithy.ts.sdk.synthetic.com.amazonaws.ssooidc#SSOOIDCServiceException";
constructor(options){super(options);Object.setPrototypeOf(this,SSOOIDCServiceException.prototype)}}class AccessDeniedException extends SSOOIDCServiceException{
static shapeId="com.amazonaws.ssooidc#AccessDeniedException";name="AccessDeniedException";
$fault="client";error;reason;error_description;constructor(opts){super({name:"AccessDeniedException",$fault:"client",...opts});
Object.setPrototypeOf(this,AccessDeniedException.prototype);this.error=opts.error;
this.reason=opts.reason;this.error_description=opts.error_description}}class AuthorizationPendingException extends SSOOIDCServiceException{
static shapeId="com.amazonaws.ssooidc#AuthorizationPendingException";name="AuthorizationPendingException";
$fault="client";error;error_description;constructor(opts){super({name:"AuthorizationPendingException",$fault:"client",...opts});
Object.setPrototypeOf(this,AuthorizationPendingException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}class ExpiredTokenException extends SSOOIDCServiceException{static shapeId="com.amazonaws.ssooidc#ExpiredTokenException";
name="ExpiredTokenException";$fault="client";error;error_description;constructor(opts){super({name:"ExpiredTokenException",$fault:"client",...opts});
Object.setPrototypeOf(this,ExpiredTokenException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}class InternalServerException extends SSOOIDCServiceException{static shapeId="com.amazonaws.ssooidc#InternalServerException";
name="InternalServerException";$fault="server";error;error_description;constructor(opts){super({name:"InternalServerException",$fault:"server",...opts});
Object.setPrototypeOf(this,InternalServerException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}class InvalidClientException extends SSOOIDCServiceException{static shapeId="com.amazonaws.ssooidc#InvalidClientException";
name="InvalidClientException";$fault="client";error;error_description;constructor(opts){super({name:"InvalidClientException",$fault:"client",...opts});
Object.setPrototypeOf(this,InvalidClientException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}class InvalidGrantException extends SSOOIDCServiceException{static shapeId="com.amazonaws.ssooidc#InvalidGrantException";
name="InvalidGrantException";$fault="client";error;error_description;constructor(opts){super({name:"InvalidGrantException",$fault:"client",...opts});
Object.setPrototypeOf(this,InvalidGrantException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}class InvalidRequestException extends SSOOIDCServiceException{static shapeId="com.amazonaws.ssooidc#InvalidRequestException";
name="InvalidRequestException";$fault="client";error;reason;error_description;constructor(opts){super({name:"InvalidRequestException",$fault:"client",...opts});
Object.setPrototypeOf(this,InvalidRequestException.prototype);this.error=opts.error;
this.reason=opts.reason;this.error_description=opts.error_description}}class InvalidScopeException extends SSOOIDCServiceException{
static shapeId="com.amazonaws.ssooidc#InvalidScopeException";name="InvalidScopeException";
$fault="client";error;error_description;constructor(opts){super({name:"InvalidScopeException",$fault:"client",...opts});
Object.setPrototypeOf(this,InvalidScopeException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}class SlowDownException extends SSOOIDCServiceException{static shapeId="com.amazonaws.ssooidc#SlowDownException";
name="SlowDownException";$fault="client";error;error_description;constructor(opts){super({name:"SlowDownException",$fault:"client",...opts});
Object.setPrototypeOf(this,SlowDownException.prototype);this.error=opts.error;this.error_description=opts.error_description}}class UnauthorizedClientException extends SSOOIDCServiceException{
static shapeId="com.amazonaws.ssooidc#UnauthorizedClientException";name="UnauthorizedClientException";
$fault="client";error;error_description;constructor(opts){super({name:"UnauthorizedClientException",$fault:"client",...opts});
Object.setPrototypeOf(this,UnauthorizedClientException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}class UnsupportedGrantTypeException extends SSOOIDCServiceException{static shapeId="com.amazonaws.ssooidc#UnsupportedGrantTypeException";
name="UnsupportedGrantTypeException";$fault="client";error;error_description;constructor(opts){super({name:"UnsupportedGrantTypeException",$fault:"client",...opts});
Object.setPrototypeOf(this,UnsupportedGrantTypeException.prototype);this.error=opts.error;
this.error_description=opts.error_description}}const _ADE="AccessDeniedException";
const _APE="AuthorizationPendingException";const _AT="AccessToken";const _CS="ClientSecret";
const _CT="CreateToken";const _CTR="CreateTokenRequest";const _CTRr="CreateTokenResponse";
const _CV="CodeVerifier";const _ETE="ExpiredTokenException";const _ICE="InvalidClientException";
const _IGE="InvalidGrantException";const _IRE="InvalidRequestException";const _ISE="InternalServerException";
const _ISEn="InvalidScopeException";const _IT="IdToken";const _RT="RefreshToken";
const _SDE="SlowDownException";const _UCE="UnauthorizedClientException";const _UGTE="UnsupportedGrantTypeException";
const _aT="accessToken";const _c="client";const _cI="clientId";const _cS="clientSecret";
const _cV="codeVerifier";const _co="code";const _dC="deviceCode";const _e="error";
const _eI="expiresIn";const _ed="error_description";const _gT="grantType";const _h="http";
const _hE="httpError";const _iT="idToken";const _r="reason";const _rT="refreshToken";
const _rU="redirectUri";const _s="smithy.ts.sdk.synthetic.com.amazonaws.ssooidc";
const _sc="scope";const _se="server";const _tT="tokenType";const n0="com.amazonaws.ssooidc";
const _s_registry=new TypeRegistry(_s);var SSOOIDCServiceException$=[-3,_s,"SSOOIDCServiceException",0,[],[]];
_s_registry.registerError(SSOOIDCServiceException$,SSOOIDCServiceException);const n0_registry=new TypeRegistry(n0);
var AccessDeniedException$=[-3,n0,_ADE,{[_e]:_c,[_hE]:400},[_e,_r,_ed],[0,0,0]];
n0_registry.registerError(AccessDeniedException$,AccessDeniedException);var AuthorizationPendingException$=[-3,n0,_APE,{
[_e]:_c,[_hE]:400},[_e,_ed],[0,0]];n0_registry.registerError(AuthorizationPendingException$,AuthorizationPendingException);
var ExpiredTokenException$=[-3,n0,_ETE,{[_e]:_c,[_hE]:400},[_e,_ed],[0,0]];n0_registry.registerError(ExpiredTokenException$,ExpiredTokenException);
var InternalServerException$=[-3,n0,_ISE,{[_e]:_se,[_hE]:500},[_e,_ed],[0,0]];n0_registry.registerError(InternalServerException$,InternalServerException);
var InvalidClientException$=[-3,n0,_ICE,{[_e]:_c,[_hE]:401},[_e,_ed],[0,0]];n0_registry.registerError(InvalidClientException$,InvalidClientException);
var InvalidGrantException$=[-3,n0,_IGE,{[_e]:_c,[_hE]:400},[_e,_ed],[0,0]];n0_registry.registerError(InvalidGrantException$,InvalidGrantException);
var InvalidRequestException$=[-3,n0,_IRE,{[_e]:_c,[_hE]:400},[_e,_r,_ed],[0,0,0]];
n0_registry.registerError(InvalidRequestException$,InvalidRequestException);var InvalidScopeException$=[-3,n0,_ISEn,{[_e]:_c,[_hE]:400},[_e,_ed],[0,0]];
n0_registry.registerError(InvalidScopeException$,InvalidScopeException);var SlowDownException$=[-3,n0,_SDE,{[_e]:_c,[_hE]:400},[_e,_ed],[0,0]];
n0_registry.registerError(SlowDownException$,SlowDownException);var UnauthorizedClientException$=[-3,n0,_UCE,{[_e]:_c,[_hE]:400},[_e,_ed],[0,0]];
n0_registry.registerError(UnauthorizedClientException$,UnauthorizedClientException);
var UnsupportedGrantTypeException$=[-3,n0,_UGTE,{[_e]:_c,[_hE]:400},[_e,_ed],[0,0]];
n0_registry.registerError(UnsupportedGrantTypeException$,UnsupportedGrantTypeException);
const errorTypeRegistries=[_s_registry,n0_registry];var AccessToken=[0,n0,_AT,8,0];
var ClientSecret=[0,n0,_CS,8,0];var CodeVerifier=[0,n0,_CV,8,0];var IdToken=[0,n0,_IT,8,0];
var RefreshToken=[0,n0,_RT,8,0];var CreateTokenRequest$=[3,n0,_CTR,0,[_cI,_cS,_gT,_dC,_co,_rT,_sc,_rU,_cV],[0,[()=>ClientSecret,0],0,0,0,[()=>RefreshToken,0],64|0,
0,[()=>CodeVerifier,0]],3];var CreateTokenResponse$=[3,n0,_CTRr,0,[_aT,_tT,_eI,_rT,_iT],[[()=>AccessToken,0],0,1,[()=>RefreshToken,0],[()=>IdToken,0]]];
var CreateToken$=[9,n0,_CT,{[_h]:["POST","/token",200]},()=>CreateTokenRequest$,()=>CreateTokenResponse$];
const getRuntimeConfig$1=config=>{return{apiVersion:"2019-06-10",base64Decoder:config?.base64Decoder??fromBase64,base64Encoder:config?.base64Encoder??toBase64,disableHostPrefix:config?.disableHostPrefix??false,
endpointProvider:config?.endpointProvider??defaultEndpointResolver,extensions:config?.extensions??[],httpAuthSchemeProvider:config?.httpAuthSchemeProvider??defaultSSOOIDCHttpAuthSchemeProvider,
httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},
{schemeId:"smithy.api#noAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#noAuth")||(async()=>({})),signer:new NoAuthSigner}],logger:config?.logger??new NoOpLogger,
protocol:config?.protocol??AwsRestJsonProtocol,protocolSettings:config?.protocolSettings??{defaultNamespace:"com.amazonaws.ssooidc",errorTypeRegistries,version:"2019-06-10",
serviceTarget:"AWSSSOOIDCService"},serviceId:config?.serviceId??"SSO OIDC",sha256:config?.sha256??Sha256,urlParser:config?.urlParser??parseUrl,utf8Decoder:config?.utf8Decoder??fromUtf8,
utf8Encoder:config?.utf8Encoder??toUtf8}};const getRuntimeConfig=config=>{emitWarningIfUnsupportedVersion(process.version);
const defaultsMode=resolveDefaultsModeConfig(config);const defaultConfigProvider=()=>defaultsMode().then(loadConfigsForDefaultMode);
const clientSharedValues=getRuntimeConfig$1(config);emitWarningIfUnsupportedVersion$1(process.version);
const loaderConfig={profile:config?.profile,logger:clientSharedValues.logger};return{...clientSharedValues,...config,runtime:"node",defaultsMode,authSchemePreference:config?.authSchemePreference??loadConfig(NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
loaderConfig),bodyLengthChecker:config?.bodyLengthChecker??calculateBodyLength,defaultSocketTimeout:getDefaultSocketTimeout(config?.requestHandler,3e5),defaultUserAgentProvider:config?.defaultUserAgentProvider??createDefaultUserAgentProvider({
serviceId:clientSharedValues.serviceId,clientVersion:packageInfo.version}),maxAttempts:config?.maxAttempts??loadConfig(NODE_MAX_ATTEMPT_CONFIG_OPTIONS,config),region:config?.region??loadConfig(NODE_REGION_CONFIG_OPTIONS,
{...NODE_REGION_CONFIG_FILE_OPTIONS,...loaderConfig}),requestHandler:NodeHttpHandler.create(config?.requestHandler??ncDefaultConfigProvider(defaultConfigProvider)),
retryMode:config?.retryMode??loadConfig({...NODE_RETRY_MODE_CONFIG_OPTIONS,default:async()=>(await defaultConfigProvider()).retryMode||DEFAULT_RETRY_MODE},config),
streamCollector:config?.streamCollector??streamCollector,useDualstackEndpoint:config?.useDualstackEndpoint??loadConfig(NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,
loaderConfig),useFipsEndpoint:config?.useFipsEndpoint??loadConfig(NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,loaderConfig),userAgentAppId:config?.userAgentAppId??loadConfig(NODE_APP_ID_CONFIG_OPTIONS,
loaderConfig)}};const getHttpAuthExtensionConfiguration=runtimeConfig=>{const _httpAuthSchemes=runtimeConfig.httpAuthSchemes;
let _httpAuthSchemeProvider=runtimeConfig.httpAuthSchemeProvider;let _credentials=runtimeConfig.credentials;
return{setHttpAuthScheme(httpAuthScheme){const index=_httpAuthSchemes.findIndex(scheme=>scheme.schemeId===httpAuthScheme.schemeId);
if(index===-1){_httpAuthSchemes.push(httpAuthScheme)}else{_httpAuthSchemes.splice(index,1,httpAuthScheme)}},httpAuthSchemes(){
return _httpAuthSchemes},setHttpAuthSchemeProvider(httpAuthSchemeProvider){_httpAuthSchemeProvider=httpAuthSchemeProvider},httpAuthSchemeProvider(){
return _httpAuthSchemeProvider},setCredentials(credentials){_credentials=credentials},credentials(){return _credentials}}};
const resolveHttpAuthRuntimeConfig=config=>{return{httpAuthSchemes:config.httpAuthSchemes(),httpAuthSchemeProvider:config.httpAuthSchemeProvider(),credentials:config.credentials()}};
const resolveRuntimeExtensions=(runtimeConfig,extensions)=>{const extensionConfiguration=Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig),getDefaultExtensionConfiguration(runtimeConfig),
getHttpHandlerExtensionConfiguration(runtimeConfig),getHttpAuthExtensionConfiguration(runtimeConfig));
extensions.forEach(extension=>extension.configure(extensionConfiguration));return Object.assign(runtimeConfig,resolveAwsRegionExtensionConfiguration(extensionConfiguration),
resolveDefaultRuntimeConfig(extensionConfiguration),resolveHttpHandlerRuntimeConfig(extensionConfiguration),resolveHttpAuthRuntimeConfig(extensionConfiguration))};
class SSOOIDCClient extends Client{config;constructor(...[configuration]){const _config_0=getRuntimeConfig(configuration||{
});super(_config_0);this.initConfig=_config_0;const _config_1=resolveClientEndpointParameters(_config_0);
const _config_2=resolveUserAgentConfig(_config_1);const _config_3=resolveRetryConfig(_config_2);
const _config_4=resolveRegionConfig(_config_3);const _config_5=resolveHostHeaderConfig(_config_4);
const _config_6=resolveEndpointConfig(_config_5);const _config_7=resolveHttpAuthSchemeConfig(_config_6);
const _config_8=resolveRuntimeExtensions(_config_7,configuration?.extensions||[]);
this.config=_config_8;this.middlewareStack.use(getSchemaSerdePlugin(this.config));
this.middlewareStack.use(getUserAgentPlugin(this.config));this.middlewareStack.use(getRetryPlugin(this.config));
this.middlewareStack.use(getContentLengthPlugin(this.config));this.middlewareStack.use(getHostHeaderPlugin(this.config));
this.middlewareStack.use(getLoggerPlugin(this.config));this.middlewareStack.use(getRecursionDetectionPlugin(this.config));
this.middlewareStack.use(getHttpAuthSchemeEndpointRuleSetPlugin(this.config,{httpAuthSchemeParametersProvider:defaultSSOOIDCHttpAuthSchemeParametersProvider,identityProviderConfigProvider:async config=>new DefaultIdentityProviderConfig({
"aws.auth#sigv4":config.credentials})}));this.middlewareStack.use(getHttpSigningPlugin(this.config))}destroy(){super.destroy()}}const command=makeBuilder(commonParams,
"AWSSSOOIDCService","SSOOIDCClient",getEndpointPlugin);const _ep0={};const _mw0=(Command,cs,config,o)=>[];
class CreateTokenCommand extends command(_ep0,_mw0,"CreateToken",CreateToken$){}const commands={CreateTokenCommand};
class SSOOIDC extends SSOOIDCClient{}createAggregatedClient(commands,SSOOIDC);const AccessDeniedExceptionReason={KMS_ACCESS_DENIED:"KMS_AccessDeniedException"};
const InvalidRequestExceptionReason={KMS_DISABLED_KEY:"KMS_DisabledException",KMS_INVALID_KEY_USAGE:"KMS_InvalidKeyUsageException",KMS_INVALID_STATE:"KMS_InvalidStateException",
KMS_KEY_NOT_FOUND:"KMS_NotFoundException"};exports.AccessDeniedException=AccessDeniedException;
exports.AccessDeniedException$=AccessDeniedException$;exports.AccessDeniedExceptionReason=AccessDeniedExceptionReason;
exports.AuthorizationPendingException=AuthorizationPendingException;exports.AuthorizationPendingException$=AuthorizationPendingException$;
exports.CreateToken$=CreateToken$;exports.CreateTokenCommand=CreateTokenCommand;
exports.CreateTokenRequest$=CreateTokenRequest$;exports.CreateTokenResponse$=CreateTokenResponse$;
exports.ExpiredTokenException=ExpiredTokenException;exports.ExpiredTokenException$=ExpiredTokenException$;
exports.InternalServerException=InternalServerException;exports.InternalServerException$=InternalServerException$;
exports.InvalidClientException=InvalidClientException;exports.InvalidClientException$=InvalidClientException$;
exports.InvalidGrantException=InvalidGrantException;exports.InvalidGrantException$=InvalidGrantException$;
exports.InvalidRequestException=InvalidRequestException;exports.InvalidRequestException$=InvalidRequestException$;
exports.InvalidRequestExceptionReason=InvalidRequestExceptionReason;exports.InvalidScopeException=InvalidScopeException;
exports.InvalidScopeException$=InvalidScopeException$;exports.SSOOIDC=SSOOIDC;exports.SSOOIDCClient=SSOOIDCClient;
exports.SSOOIDCServiceException=SSOOIDCServiceException;exports.SSOOIDCServiceException$=SSOOIDCServiceException$;
exports.SlowDownException=SlowDownException;exports.SlowDownException$=SlowDownException$;
exports.UnauthorizedClientException=UnauthorizedClientException;exports.UnauthorizedClientException$=UnauthorizedClientException$;
exports.UnsupportedGrantTypeException=UnsupportedGrantTypeException;exports.UnsupportedGrantTypeException$=UnsupportedGrantTypeException$;
exports.errorTypeRegistries=errorTypeRegistries}),79063:((__unused_webpack_module,exports,__webpack_require__)=>{const{awsEndpointFunctions,emitWarningIfUnsupportedVersion:emitWarningIfUnsupportedVersion$1,
createDefaultUserAgentProvider,getDefaultSocketTimeout,NODE_APP_ID_CONFIG_OPTIONS,ncDefaultConfigProvider,getAwsRegionExtensionConfiguration,resolveAwsRegionExtensionConfiguration,
resolveUserAgentConfig,resolveHostHeaderConfig,getUserAgentPlugin,getHostHeaderPlugin,getLoggerPlugin,getRecursionDetectionPlugin}=__webpack_require__(19300);
const{NoAuthSigner,getHttpAuthSchemeEndpointRuleSetPlugin,DefaultIdentityProviderConfig,getHttpSigningPlugin}=__webpack_require__(75086);
const{normalizeProvider,getSmithyContext,ServiceException,NoOpLogger,emitWarningIfUnsupportedVersion,loadConfigsForDefaultMode,getDefaultExtensionConfiguration,
resolveDefaultRuntimeConfig,Client,makeBuilder,createAggregatedClient}=__webpack_require__(4614);
const{Command:$Command}=__webpack_require__(4614);exports.$Command=$Command;exports.__Client=Client;
const{resolveDefaultsModeConfig,loadConfig,NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,NODE_REGION_CONFIG_OPTIONS,NODE_REGION_CONFIG_FILE_OPTIONS,
resolveRegionConfig}=__webpack_require__(27567);const{BinaryDecisionDiagram,EndpointCache,decideEndpoint,customEndpointFunctions,resolveEndpointConfig,getEndpointPlugin}=__webpack_require__(84561);
const{parseUrl,getHttpHandlerExtensionConfiguration,resolveHttpHandlerRuntimeConfig,getContentLengthPlugin}=__webpack_require__(89922);
const{DEFAULT_RETRY_MODE,NODE_RETRY_MODE_CONFIG_OPTIONS,NODE_MAX_ATTEMPT_CONFIG_OPTIONS,resolveRetryConfig,getRetryPlugin}=__webpack_require__(49285);
const{TypeRegistry,getSchemaSerdePlugin}=__webpack_require__(15982);const{resolveAwsSdkSigV4Config,AwsSdkSigV4Signer,NODE_AUTH_SCHEME_PREFERENCE_OPTIONS}=__webpack_require__(28039);
const{toUtf8,fromUtf8,toBase64,fromBase64,calculateBodyLength}=__webpack_require__(42882);
const{streamCollector,NodeHttpHandler}=__webpack_require__(18771);const{AwsRestJsonProtocol}=__webpack_require__(23628);
const{Sha256}=__webpack_require__(19362);const defaultSSOHttpAuthSchemeParametersProvider=async(config,context2,input)=>{
return{operation:getSmithyContext(context2).operation,region:await normalizeProvider(config.region)()||(()=>{throw new Error("expected `region` to be configured for `aws.auth#sigv4`")})()}};
function createAwsAuthSigv4HttpAuthOption(authParameters){return{schemeId:"aws.auth#sigv4",signingProperties:{name:"awsssoportal",region:authParameters.region},
propertiesExtractor:(config,context2)=>({signingProperties:{config,context:context2}})}}function createSmithyApiNoAuthHttpAuthOption(authParameters){
return{schemeId:"smithy.api#noAuth"}}const defaultSSOHttpAuthSchemeProvider=authParameters=>{const options=[];
switch(authParameters.operation){case"GetRoleCredentials":{options.push(createSmithyApiNoAuthHttpAuthOption());
break}default:{options.push(createAwsAuthSigv4HttpAuthOption(authParameters))}}return options};
const resolveHttpAuthSchemeConfig=config=>{const config_0=resolveAwsSdkSigV4Config(config);
return Object.assign(config_0,{authSchemePreference:normalizeProvider(config.authSchemePreference??[])})};
const resolveClientEndpointParameters=options=>{return Object.assign(options,{useDualstackEndpoint:options.useDualstackEndpoint??false,useFipsEndpoint:options.useFipsEndpoint??false,
defaultSigningName:"awsssoportal"})};const commonParams={UseFIPS:{type:"builtInParams",name:"useFipsEndpoint"},Endpoint:{
type:"builtInParams",name:"endpoint"},Region:{type:"builtInParams",name:"region"},UseDualStack:{type:"builtInParams",name:"useDualstackEndpoint"}};
var version="3.998.12";var packageInfo={version};const k="ref";const a=-1,b=true,c="isSet",d="PartitionResult",e="booleanEquals",f="getAttr",g={
[k]:"Endpoint"},h={[k]:d},i={},j=[{[k]:"Region"}];const _data={conditions:[[c,[g]],[c,j],["aws.partition",j,d],[e,[{[k]:"UseFIPS"},b]],[e,[{
[k]:"UseDualStack"},b]],[e,[{fn:f,argv:[h,"supportsDualStack"]},b]],[e,[{fn:f,argv:[h,"supportsFIPS"]},b]],["stringEquals",[{
fn:f,argv:[h,"name"]},"aws-us-gov"]]],results:[[a],[a,"Invalid Configuration: FIPS and custom endpoint are not supported"],[a,"Invalid Configuration: Dualstack and custom endpoint are not supported"],
[g,i],["https://portal.sso-fips.{Region}.{PartitionResult#dualStackDnsSuffix}",i],[a,"FIPS and DualStack are enabled, but this partition does not support one or both"],
["https://portal.sso.{Region}.amazonaws.com",i],["https://portal.sso-fips.{Region}.{PartitionResult#dnsSuffix}",i],[a,"FIPS is enabled but this partition does not support FIPS"],
["https://portal.sso.{Region}.{PartitionResult#dualStackDnsSuffix}",i],[a,"DualStack is enabled but this partition does not support DualStack"],["https://portal.sso.{Region}.{PartitionResult#dnsSuffix}",
i],[a,"Invalid Configuration: Missing Region"]]};const root=2;const r=1e8;const nodes=new Int32Array([-1,1,-1,0,13,3,1,4,r+12,2,5,r+12,3,8,6,4,7,r+11,5,r+9,r+10,
4,11,9,6,10,r+8,7,r+6,r+7,5,12,r+5,6,r+4,r+5,3,r+1,14,4,r+2,r+3]);const bdd=BinaryDecisionDiagram.from(nodes,root,_data.conditions,_data.results);
const cache=new EndpointCache({size:50,params:["Endpoint","Region","UseDualStack","UseFIPS"]});
const defaultEndpointResolver=(endpointParams,context2={})=>{return cache.get(endpointParams,()=>decideEndpoint(bdd,{endpointParams,logger:context2.logger}))};
customEndpointFunctions.aws=awsEndpointFunctions;class SSOServiceException extends ServiceException{static shapeId="smithy.ts.sdk.synthetic.com.amazonaws.sso#SSOServiceException";
constructor(options){super(options);Object.setPrototypeOf(this,SSOServiceException.prototype)}}class InvalidRequestException extends SSOServiceException{
static shapeId="com.amazonaws.sso#InvalidRequestException";name="InvalidRequestException";
$fault="client";constructor(opts){super({name:"InvalidRequestException",$fault:"client",...opts});
Object.setPrototypeOf(this,InvalidRequestException.prototype)}}class ResourceNotFoundException extends SSOServiceException{
static shapeId="com.amazonaws.sso#ResourceNotFoundException";name="ResourceNotFoundException";
$fault="client";constructor(opts){super({name:"ResourceNotFoundException",$fault:"client",...opts});
Object.setPrototypeOf(this,ResourceNotFoundException.prototype)}}class TooManyRequestsException extends SSOServiceException{
static shapeId="com.amazonaws.sso#TooManyRequestsException";name="TooManyRequestsException";
$fault="client";constructor(opts){super({name:"TooManyRequestsException",$fault:"client",...opts});
Object.setPrototypeOf(this,TooManyRequestsException.prototype)}}class UnauthorizedException extends SSOServiceException{
static shapeId="com.amazonaws.sso#UnauthorizedException";name="UnauthorizedException";
$fault="client";constructor(opts){super({name:"UnauthorizedException",$fault:"client",...opts});
Object.setPrototypeOf(this,UnauthorizedException.prototype)}}const _ATT="AccessTokenType";
const _GRC="GetRoleCredentials";const _GRCR="GetRoleCredentialsRequest";const _GRCRe="GetRoleCredentialsResponse";
const _IRE="InvalidRequestException";const _RC="RoleCredentials";const _RNFE="ResourceNotFoundException";
const _SAKT="SecretAccessKeyType";const _STT="SessionTokenType";const _TMRE="TooManyRequestsException";
const _UE="UnauthorizedException";const _aI="accountId";const _aKI="accessKeyId";
const _aT="accessToken";const _ai="account_id";const _c="client";const _e="error";
const _ex="expiration";const _h="http";const _hE="httpError";const _hH="httpHeader";
const _hQ="httpQuery";const _m="message";const _rC="roleCredentials";const _rN="roleName";
const _rn="role_name";const _s="smithy.ts.sdk.synthetic.com.amazonaws.sso";const _sAK="secretAccessKey";
const _sT="sessionToken";const _xasbt="x-amz-sso_bearer_token";const n0="com.amazonaws.sso";
const _s_registry=new TypeRegistry(_s);var SSOServiceException$=[-3,_s,"SSOServiceException",0,[],[]];
_s_registry.registerError(SSOServiceException$,SSOServiceException);const n0_registry=new TypeRegistry(n0);
var InvalidRequestException$=[-3,n0,_IRE,{[_e]:_c,[_hE]:400},[_m],[0]];n0_registry.registerError(InvalidRequestException$,InvalidRequestException);
var ResourceNotFoundException$=[-3,n0,_RNFE,{[_e]:_c,[_hE]:404},[_m],[0]];n0_registry.registerError(ResourceNotFoundException$,ResourceNotFoundException);
var TooManyRequestsException$=[-3,n0,_TMRE,{[_e]:_c,[_hE]:429},[_m],[0]];n0_registry.registerError(TooManyRequestsException$,TooManyRequestsException);
var UnauthorizedException$=[-3,n0,_UE,{[_e]:_c,[_hE]:401},[_m],[0]];n0_registry.registerError(UnauthorizedException$,UnauthorizedException);
const errorTypeRegistries=[_s_registry,n0_registry];var AccessTokenType=[0,n0,_ATT,8,0];
var SecretAccessKeyType=[0,n0,_SAKT,8,0];var SessionTokenType=[0,n0,_STT,8,0];var GetRoleCredentialsRequest$=[3,n0,_GRCR,0,[_rN,_aI,_aT],[[0,{
[_hQ]:_rn}],[0,{[_hQ]:_ai}],[()=>AccessTokenType,{[_hH]:_xasbt}]],3];var GetRoleCredentialsResponse$=[3,n0,_GRCRe,0,[_rC],[[()=>RoleCredentials$,0]]];
var RoleCredentials$=[3,n0,_RC,0,[_aKI,_sAK,_sT,_ex],[0,[()=>SecretAccessKeyType,0],[()=>SessionTokenType,0],1]];
var GetRoleCredentials$=[9,n0,_GRC,{[_h]:["GET","/federation/credentials",200]},()=>GetRoleCredentialsRequest$,()=>GetRoleCredentialsResponse$];
const getRuntimeConfig$1=config=>{return{apiVersion:"2019-06-10",base64Decoder:config?.base64Decoder??fromBase64,base64Encoder:config?.base64Encoder??toBase64,disableHostPrefix:config?.disableHostPrefix??false,
endpointProvider:config?.endpointProvider??defaultEndpointResolver,extensions:config?.extensions??[],httpAuthSchemeProvider:config?.httpAuthSchemeProvider??defaultSSOHttpAuthSchemeProvider,
httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},
{schemeId:"smithy.api#noAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#noAuth")||(async()=>({})),signer:new NoAuthSigner}],logger:config?.logger??new NoOpLogger,
protocol:config?.protocol??AwsRestJsonProtocol,protocolSettings:config?.protocolSettings??{defaultNamespace:"com.amazonaws.sso",errorTypeRegistries,version:"2019-06-10",
serviceTarget:"SWBPortalService"},serviceId:config?.serviceId??"SSO",sha256:config?.sha256??Sha256,urlParser:config?.urlParser??parseUrl,utf8Decoder:config?.utf8Decoder??fromUtf8,
utf8Encoder:config?.utf8Encoder??toUtf8}};const getRuntimeConfig=config=>{emitWarningIfUnsupportedVersion(process.version);
const defaultsMode=resolveDefaultsModeConfig(config);const defaultConfigProvider=()=>defaultsMode().then(loadConfigsForDefaultMode);
const clientSharedValues=getRuntimeConfig$1(config);emitWarningIfUnsupportedVersion$1(process.version);
const loaderConfig={profile:config?.profile,logger:clientSharedValues.logger};return{...clientSharedValues,...config,runtime:"node",defaultsMode,authSchemePreference:config?.authSchemePreference??loadConfig(NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
loaderConfig),bodyLengthChecker:config?.bodyLengthChecker??calculateBodyLength,defaultSocketTimeout:getDefaultSocketTimeout(config?.requestHandler,3e5),defaultUserAgentProvider:config?.defaultUserAgentProvider??createDefaultUserAgentProvider({
serviceId:clientSharedValues.serviceId,clientVersion:packageInfo.version}),maxAttempts:config?.maxAttempts??loadConfig(NODE_MAX_ATTEMPT_CONFIG_OPTIONS,config),region:config?.region??loadConfig(NODE_REGION_CONFIG_OPTIONS,
{...NODE_REGION_CONFIG_FILE_OPTIONS,...loaderConfig}),requestHandler:NodeHttpHandler.create(config?.requestHandler??ncDefaultConfigProvider(defaultConfigProvider)),
retryMode:config?.retryMode??loadConfig({...NODE_RETRY_MODE_CONFIG_OPTIONS,default:async()=>(await defaultConfigProvider()).retryMode||DEFAULT_RETRY_MODE},config),
streamCollector:config?.streamCollector??streamCollector,useDualstackEndpoint:config?.useDualstackEndpoint??loadConfig(NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,
loaderConfig),useFipsEndpoint:config?.useFipsEndpoint??loadConfig(NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,loaderConfig),userAgentAppId:config?.userAgentAppId??loadConfig(NODE_APP_ID_CONFIG_OPTIONS,
loaderConfig)}};const getHttpAuthExtensionConfiguration=runtimeConfig=>{const _httpAuthSchemes=runtimeConfig.httpAuthSchemes;
let _httpAuthSchemeProvider=runtimeConfig.httpAuthSchemeProvider;let _credentials=runtimeConfig.credentials;
return{setHttpAuthScheme(httpAuthScheme){const index=_httpAuthSchemes.findIndex(scheme=>scheme.schemeId===httpAuthScheme.schemeId);
if(index===-1){_httpAuthSchemes.push(httpAuthScheme)}else{_httpAuthSchemes.splice(index,1,httpAuthScheme)}},httpAuthSchemes(){
return _httpAuthSchemes},setHttpAuthSchemeProvider(httpAuthSchemeProvider){_httpAuthSchemeProvider=httpAuthSchemeProvider},httpAuthSchemeProvider(){
return _httpAuthSchemeProvider},setCredentials(credentials){_credentials=credentials},credentials(){return _credentials}}};
const resolveHttpAuthRuntimeConfig=config=>{return{httpAuthSchemes:config.httpAuthSchemes(),httpAuthSchemeProvider:config.httpAuthSchemeProvider(),credentials:config.credentials()}};
const resolveRuntimeExtensions=(runtimeConfig,extensions)=>{const extensionConfiguration=Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig),getDefaultExtensionConfiguration(runtimeConfig),
getHttpHandlerExtensionConfiguration(runtimeConfig),getHttpAuthExtensionConfiguration(runtimeConfig));
extensions.forEach(extension=>extension.configure(extensionConfiguration));return Object.assign(runtimeConfig,resolveAwsRegionExtensionConfiguration(extensionConfiguration),
resolveDefaultRuntimeConfig(extensionConfiguration),resolveHttpHandlerRuntimeConfig(extensionConfiguration),resolveHttpAuthRuntimeConfig(extensionConfiguration))};
class SSOClient extends Client{config;constructor(...[configuration]){const _config_0=getRuntimeConfig(configuration||{});
super(_config_0);this.initConfig=_config_0;const _config_1=resolveClientEndpointParameters(_config_0);
const _config_2=resolveUserAgentConfig(_config_1);const _config_3=resolveRetryConfig(_config_2);
const _config_4=resolveRegionConfig(_config_3);const _config_5=resolveHostHeaderConfig(_config_4);
const _config_6=resolveEndpointConfig(_config_5);const _config_7=resolveHttpAuthSchemeConfig(_config_6);
const _config_8=resolveRuntimeExtensions(_config_7,configuration?.extensions||[]);
this.config=_config_8;this.middlewareStack.use(getSchemaSerdePlugin(this.config));
this.middlewareStack.use(getUserAgentPlugin(this.config));this.middlewareStack.use(getRetryPlugin(this.config));
this.middlewareStack.use(getContentLengthPlugin(this.config));this.middlewareStack.use(getHostHeaderPlugin(this.config));
this.middlewareStack.use(getLoggerPlugin(this.config));this.middlewareStack.use(getRecursionDetectionPlugin(this.config));
this.middlewareStack.use(getHttpAuthSchemeEndpointRuleSetPlugin(this.config,{httpAuthSchemeParametersProvider:defaultSSOHttpAuthSchemeParametersProvider,identityProviderConfigProvider:async config=>new DefaultIdentityProviderConfig({
"aws.auth#sigv4":config.credentials})}));this.middlewareStack.use(getHttpSigningPlugin(this.config))}destroy(){super.destroy()}}const command=makeBuilder(commonParams,
"SWBPortalService","SSOClient",getEndpointPlugin);const _ep0={};const _mw0=(Command,cs,config,o)=>[];
class GetRoleCredentialsCommand extends command(_ep0,_mw0,"GetRoleCredentials",GetRoleCredentials$){}const commands={GetRoleCredentialsCommand};
class SSO extends SSOClient{}createAggregatedClient(commands,SSO);exports.GetRoleCredentials$=GetRoleCredentials$;
exports.GetRoleCredentialsCommand=GetRoleCredentialsCommand;exports.GetRoleCredentialsRequest$=GetRoleCredentialsRequest$;
exports.GetRoleCredentialsResponse$=GetRoleCredentialsResponse$;exports.InvalidRequestException=InvalidRequestException;
exports.InvalidRequestException$=InvalidRequestException$;exports.ResourceNotFoundException=ResourceNotFoundException;
exports.ResourceNotFoundException$=ResourceNotFoundException$;exports.RoleCredentials$=RoleCredentials$;
exports.SSO=SSO;exports.SSOClient=SSOClient;exports.SSOServiceException=SSOServiceException;
exports.SSOServiceException$=SSOServiceException$;exports.TooManyRequestsException=TooManyRequestsException;
exports.TooManyRequestsException$=TooManyRequestsException$;exports.UnauthorizedException=UnauthorizedException;
exports.UnauthorizedException$=UnauthorizedException$;exports.errorTypeRegistries=errorTypeRegistries}),22100:((__unused_webpack_module,exports,__webpack_require__)=>{
const{awsEndpointFunctions,emitWarningIfUnsupportedVersion:emitWarningIfUnsupportedVersion$1,createDefaultUserAgentProvider,getDefaultSocketTimeout,NODE_APP_ID_CONFIG_OPTIONS,
ncDefaultConfigProvider,getAwsRegionExtensionConfiguration,resolveAwsRegionExtensionConfiguration,resolveUserAgentConfig,resolveHostHeaderConfig,getUserAgentPlugin,
getHostHeaderPlugin,getLoggerPlugin,getRecursionDetectionPlugin,getCredentialRequestOptions,setCredentialFeature,stsRegionDefaultResolver}=__webpack_require__(19300);
const{NoAuthSigner,getHttpAuthSchemeEndpointRuleSetPlugin,DefaultIdentityProviderConfig,getHttpSigningPlugin}=__webpack_require__(75086);
const{normalizeProvider,getSmithyContext,ServiceException,NoOpLogger,emitWarningIfUnsupportedVersion,loadConfigsForDefaultMode,getDefaultExtensionConfiguration,
resolveDefaultRuntimeConfig,Client,makeBuilder,createAggregatedClient}=__webpack_require__(4614);
const{Command:$Command}=__webpack_require__(4614);exports.$Command=$Command;exports.__Client=Client;
const{resolveDefaultsModeConfig,loadConfig,NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,NODE_REGION_CONFIG_OPTIONS,NODE_REGION_CONFIG_FILE_OPTIONS,
resolveRegionConfig}=__webpack_require__(27567);const{BinaryDecisionDiagram,EndpointCache,decideEndpoint,customEndpointFunctions,resolveParams,resolveEndpointConfig,
getEndpointPlugin}=__webpack_require__(84561);const{parseUrl,getHttpHandlerExtensionConfiguration,resolveHttpHandlerRuntimeConfig,getContentLengthPlugin}=__webpack_require__(89922);
const{DEFAULT_RETRY_MODE,NODE_RETRY_MODE_CONFIG_OPTIONS,NODE_MAX_ATTEMPT_CONFIG_OPTIONS,resolveRetryConfig,getRetryPlugin}=__webpack_require__(49285);
const{TypeRegistry,getSchemaSerdePlugin}=__webpack_require__(15982);const{resolveAwsSdkSigV4Config,resolveAwsSdkSigV4AConfig,AwsSdkSigV4Signer,AwsSdkSigV4ASigner,
NODE_SIGV4A_CONFIG_OPTIONS,NODE_AUTH_SCHEME_PREFERENCE_OPTIONS}=__webpack_require__(28039);
const{SignatureV4MultiRegion}=__webpack_require__(96861);const{toUtf8,fromUtf8,toBase64,fromBase64,calculateBodyLength}=__webpack_require__(42882);
const{streamCollector,NodeHttpHandler}=__webpack_require__(18771);const{AwsQueryProtocol}=__webpack_require__(23628);
const{Sha256}=__webpack_require__(19362);const q="ref";const a=-1,b=true,c="isSet",d="PartitionResult",e="booleanEquals",f="stringEquals",g="getAttr",h="us-east-1",
i="sigv4",j="sts",k="https://sts.{Region}.{PartitionResult#dnsSuffix}",l={[q]:"Endpoint"},m={[q]:"Region"},n={[q]:d},o={
},p=[m];const _data={conditions:[[c,[l]],[c,p],["aws.partition",p,d],[e,[{[q]:"UseFIPS"},b]],[e,[{[q]:"UseDualStack"},b]],[f,[m,"aws-global"]],[e,[{
[q]:"UseGlobalEndpoint"},b]],[f,[m,"eu-central-1"]],[e,[{fn:g,argv:[n,"supportsDualStack"]},b]],[e,[{fn:g,argv:[n,"supportsFIPS"]},b]],[f,[m,"ap-south-1"]],[f,[m,
"eu-north-1"]],[f,[m,"eu-west-1"]],[f,[m,"eu-west-2"]],[f,[m,"eu-west-3"]],[f,[m,"sa-east-1"]],[f,[m,h]],[f,[m,"us-east-2"]],[f,[m,"us-west-2"]],[f,[m,"us-west-1"]],
[f,[m,"ca-central-1"]],[f,[m,"ap-southeast-1"]],[f,[m,"ap-northeast-1"]],[f,[m,"ap-southeast-2"]],[f,[{fn:g,argv:[n,"name"]},"aws-us-gov"]]],results:[[a],["https://sts.amazonaws.com",
{authSchemes:[{name:i,signingName:j,signingRegion:h}]}],[k,{authSchemes:[{name:i,signingName:j,signingRegion:"{Region}"}]}],[a,"Invalid Configuration: FIPS and custom endpoint are not supported"],
[a,"Invalid Configuration: Dualstack and custom endpoint are not supported"],[l,o],["https://sts-fips.{Region}.{PartitionResult#dualStackDnsSuffix}",o],[a,"FIPS and DualStack are enabled, but this partition does not support one or both"],
["https://sts.{Region}.amazonaws.com",o],["https://sts-fips.{Region}.{PartitionResult#dnsSuffix}",o],[a,"FIPS is enabled but this partition does not support FIPS"],
["https://sts.{Region}.{PartitionResult#dualStackDnsSuffix}",o],[a,"DualStack is enabled but this partition does not support DualStack"],[k,o],[a,"Invalid Configuration: Missing Region"]]};
const root=2;const r=1e8;const nodes=new Int32Array([-1,1,-1,0,30,3,1,4,r+14,2,5,r+14,3,25,6,4,24,7,5,r+1,8,6,9,r+13,7,r+1,10,10,r+1,11,11,r+1,12,12,r+1,13,13,r+1,
14,14,r+1,15,15,r+1,16,16,r+1,17,17,r+1,18,18,r+1,19,19,r+1,20,20,r+1,21,21,r+1,22,22,r+1,23,23,r+1,r+2,8,r+11,r+12,4,28,26,9,27,r+10,24,r+8,r+9,8,29,r+7,9,r+6,
r+7,3,r+3,31,4,r+4,r+5]);const bdd=BinaryDecisionDiagram.from(nodes,root,_data.conditions,_data.results);
const cache=new EndpointCache({size:50,params:["Endpoint","Region","UseDualStack","UseFIPS","UseGlobalEndpoint"]});
const defaultEndpointResolver=(endpointParams,context2={})=>{return cache.get(endpointParams,()=>decideEndpoint(bdd,{endpointParams,logger:context2.logger}))};
customEndpointFunctions.aws=awsEndpointFunctions;const createEndpointRuleSetHttpAuthSchemeParametersProvider=defaultHttpAuthSchemeParametersProvider=>async(config,
context2,input)=>{if(!input){throw new Error("Could not find `input` for `defaultEndpointRuleSetHttpAuthSchemeParametersProvider`")}const defaultParameters=await defaultHttpAuthSchemeParametersProvider(config,
context2,input);const instructionsFn=getSmithyContext(context2)?.commandInstance?.constructor?.getEndpointParameterInstructions;
if(!instructionsFn){throw new Error(`getEndpointParameterInstructions() is not defined on '${context2.commandName}'`)}const endpointParameters=await resolveParams(input,
{getEndpointParameterInstructions:instructionsFn},config,context2);return Object.assign(defaultParameters,endpointParameters)};
const _defaultSTSHttpAuthSchemeParametersProvider=async(config,context2,input)=>{return{operation:getSmithyContext(context2).operation,region:await normalizeProvider(config.region)()||(()=>{
throw new Error("expected `region` to be configured for `aws.auth#sigv4`")})()}};
const defaultSTSHttpAuthSchemeParametersProvider=createEndpointRuleSetHttpAuthSchemeParametersProvider(_defaultSTSHttpAuthSchemeParametersProvider);
function createAwsAuthSigv4HttpAuthOption(authParameters){return{schemeId:"aws.auth#sigv4",signingProperties:{name:"sts",region:authParameters.region},propertiesExtractor:(config,
context2)=>({signingProperties:{config,context:context2}})}}function createAwsAuthSigv4aHttpAuthOption(authParameters){return{
schemeId:"aws.auth#sigv4a",signingProperties:{name:"sts",region:authParameters.region},propertiesExtractor:(config,context2)=>({
signingProperties:{config,context:context2}})}}function createSmithyApiNoAuthHttpAuthOption(authParameters){return{schemeId:"smithy.api#noAuth"}}const createEndpointRuleSetHttpAuthSchemeProvider=(defaultEndpointResolver2,
defaultHttpAuthSchemeResolver,createHttpAuthOptionFunctions)=>{const endpointRuleSetHttpAuthSchemeProvider=authParameters=>{
const options=defaultHttpAuthSchemeResolver(authParameters);const endpoint=defaultEndpointResolver2(authParameters);
const authSchemes=endpoint.properties?.authSchemes;let preferred=options;let endpointSigv4=!authSchemes;
let endpointSigv4a=false;if(authSchemes){preferred=[];for(const scheme of authSchemes){const{name:resolvedName,properties={
},...rest}=scheme;const name=resolvedName.toLowerCase();if(resolvedName!==name){console.warn(`HttpAuthScheme has been normalized with lowercasing: '${resolvedName}' to '${name}'`)}let schemeId;
if(name==="sigv4a"){schemeId="aws.auth#sigv4a";endpointSigv4a=true}else if(name.startsWith("sigv4")){schemeId="aws.auth#sigv4";
endpointSigv4=true}else{throw new Error(`Unknown HttpAuthScheme found in '@smithy.rules#endpointRuleSet': '${name}'`)}let option;
for(const o2 of options){if(o2.schemeId===schemeId){option=o2;break}}if(!option){if(schemeId!=="aws.auth#sigv4a"){continue}const createOption=createHttpAuthOptionFunctions[schemeId];
if(!createOption){throw new Error(`Could not find HttpAuthOption create function for '${schemeId}'`)}option=createOption(authParameters);
option.schemeId=schemeId}option.signingProperties={...option.signingProperties||{},...rest,...properties};
if(!preferred.includes(option)){preferred.push(option)}}const sigv4Rejected=endpointSigv4a&&!endpointSigv4;
for(const option of options){if(!preferred.includes(option)&&!(sigv4Rejected&&option.schemeId==="aws.auth#sigv4")){preferred.push(option)}}}if(endpointSigv4&&SignatureV4MultiRegion.sigv4aDependency()==="none"){
let sigv4aIndex=-1;let sigv4=false;for(let i2=0;i2<preferred.length;++i2){const schemeId=preferred[i2].schemeId;
if(schemeId==="aws.auth#sigv4a"){sigv4aIndex=i2}else if(schemeId==="aws.auth#sigv4"){sigv4=true}}if(sigv4aIndex!==-1&&sigv4){
preferred.splice(sigv4aIndex,1)}}return preferred};return endpointRuleSetHttpAuthSchemeProvider};
const _defaultSTSHttpAuthSchemeProvider=authParameters=>{const options=[];switch(authParameters.operation){case"AssumeRoleWithWebIdentity":{
options.push(createSmithyApiNoAuthHttpAuthOption());break}default:{options.push(createAwsAuthSigv4HttpAuthOption(authParameters));
options.push(createAwsAuthSigv4aHttpAuthOption(authParameters))}}return options};
const defaultSTSHttpAuthSchemeProvider=createEndpointRuleSetHttpAuthSchemeProvider(defaultEndpointResolver,_defaultSTSHttpAuthSchemeProvider,{
"aws.auth#sigv4":createAwsAuthSigv4HttpAuthOption,"aws.auth#sigv4a":createAwsAuthSigv4aHttpAuthOption,"smithy.api#noAuth":createSmithyApiNoAuthHttpAuthOption});
const resolveHttpAuthSchemeConfig=config=>{const config_0=resolveAwsSdkSigV4Config(config);
const config_1=resolveAwsSdkSigV4AConfig(config_0);return Object.assign(config_1,{authSchemePreference:normalizeProvider(config.authSchemePreference??[])})};
const resolveClientEndpointParameters=options=>{return Object.assign(options,{useDualstackEndpoint:options.useDualstackEndpoint??false,useFipsEndpoint:options.useFipsEndpoint??false,
useGlobalEndpoint:options.useGlobalEndpoint??false,defaultSigningName:"sts"})};const commonParams={UseGlobalEndpoint:{type:"builtInParams",name:"useGlobalEndpoint"},
UseFIPS:{type:"builtInParams",name:"useFipsEndpoint"},Endpoint:{type:"builtInParams",name:"endpoint"},Region:{type:"builtInParams",name:"region"},UseDualStack:{
type:"builtInParams",name:"useDualstackEndpoint"}};var version="3.998.12";var packageInfo={version};
class STSServiceException extends ServiceException{static shapeId="smithy.ts.sdk.synthetic.com.amazonaws.sts#STSServiceException";
constructor(options){super(options);Object.setPrototypeOf(this,STSServiceException.prototype)}}class ExpiredTokenException extends STSServiceException{
static shapeId="com.amazonaws.sts#ExpiredTokenException";name="ExpiredTokenException";
$fault="client";constructor(opts){super({name:"ExpiredTokenException",$fault:"client",...opts});
Object.setPrototypeOf(this,ExpiredTokenException.prototype)}}class InvalidContextAssertionException extends STSServiceException{
static shapeId="com.amazonaws.sts#InvalidContextAssertionException";name="InvalidContextAssertionException";
$fault="client";constructor(opts){super({name:"InvalidContextAssertionException",$fault:"client",...opts});
Object.setPrototypeOf(this,InvalidContextAssertionException.prototype)}}class MalformedPolicyDocumentException extends STSServiceException{
static shapeId="com.amazonaws.sts#MalformedPolicyDocumentException";name="MalformedPolicyDocumentException";
$fault="client";constructor(opts){super({name:"MalformedPolicyDocumentException",$fault:"client",...opts});
Object.setPrototypeOf(this,MalformedPolicyDocumentException.prototype)}}class PackedPolicyTooLargeException extends STSServiceException{
static shapeId="com.amazonaws.sts#PackedPolicyTooLargeException";name="PackedPolicyTooLargeException";
$fault="client";constructor(opts){super({name:"PackedPolicyTooLargeException",$fault:"client",...opts});
Object.setPrototypeOf(this,PackedPolicyTooLargeException.prototype)}}class RegionDisabledException extends STSServiceException{
static shapeId="com.amazonaws.sts#RegionDisabledException";name="RegionDisabledException";
$fault="client";constructor(opts){super({name:"RegionDisabledException",$fault:"client",...opts});
Object.setPrototypeOf(this,RegionDisabledException.prototype)}}class IDPRejectedClaimException extends STSServiceException{
static shapeId="com.amazonaws.sts#IDPRejectedClaimException";name="IDPRejectedClaimException";
$fault="client";constructor(opts){super({name:"IDPRejectedClaimException",$fault:"client",...opts});
Object.setPrototypeOf(this,IDPRejectedClaimException.prototype)}}class InvalidIdentityTokenException extends STSServiceException{
static shapeId="com.amazonaws.sts#InvalidIdentityTokenException";name="InvalidIdentityTokenException";
$fault="client";constructor(opts){super({name:"InvalidIdentityTokenException",$fault:"client",...opts});
Object.setPrototypeOf(this,InvalidIdentityTokenException.prototype)}}class IDPCommunicationErrorException extends STSServiceException{
static shapeId="com.amazonaws.sts#IDPCommunicationErrorException";name="IDPCommunicationErrorException";
$fault="client";$retryable={};constructor(opts){super({name:"IDPCommunicationErrorException",$fault:"client",...opts});
Object.setPrototypeOf(this,IDPCommunicationErrorException.prototype)}}const _A="Arn";
const _AKI="AccessKeyId";const _AR="AssumeRole";const _ARI="AssumedRoleId";const _ARR="AssumeRoleRequest";
const _ARRs="AssumeRoleResponse";const _ARU="AssumedRoleUser";const _ARWWI="AssumeRoleWithWebIdentity";
const _ARWWIR="AssumeRoleWithWebIdentityRequest";const _ARWWIRs="AssumeRoleWithWebIdentityResponse";
const _Au="Audience";const _C="Credentials";const _CA="ContextAssertion";const _DS="DurationSeconds";
const _E="Expiration";const _EI="ExternalId";const _ETE="ExpiredTokenException";
const _FPA="FederatedProviderArn";const _I="Issuer";const _ICAE="InvalidContextAssertionException";
const _IDPCEE="IDPCommunicationErrorException";const _IDPRCE="IDPRejectedClaimException";
const _IITE="InvalidIdentityTokenException";const _IP="IdentityProvider";const _K="Key";
const _MPDE="MalformedPolicyDocumentException";const _MSTS="MinimumSessionTokenSize";
const _OI="OriginIdentity";const _P="Policy";const _PA="PolicyArns";const _PAr="ProviderArn";
const _PC="ProvidedContexts";const _PCLT="ProvidedContextsListType";const _PCr="ProvidedContext";
const _PDT="PolicyDescriptorType";const _PI="ProviderId";const _PPS="PackedPolicySize";
const _PPTLE="PackedPolicyTooLargeException";const _Pr="Provider";const _RA="RoleArn";
const _RDE="RegionDisabledException";const _RSN="RoleSessionName";const _S="Subject";
const _SAK="SecretAccessKey";const _SFWIT="SubjectFromWebIdentityToken";const _SI="SourceIdentity";
const _SN="SerialNumber";const _ST="SessionToken";const _STS="SessionTokenSize";
const _STU="SessionTokenUtilization";const _STu="SubjectType";const _T="Tags";const _TC="TokenCode";
const _TCr="TransactionContext";const _TIPC="TrustedIdentityPropagationContext";
const _TTK="TransitiveTagKeys";const _Ta="Tag";const _V="Value";const _WIT="WebIdentityToken";
const _a="arn";const _aKST="accessKeySecretType";const _aQE="awsQueryError";const _c="client";
const _cTT="clientTokenType";const _e="error";const _hE="httpError";const _m="message";
const _oIIT="originIdentityIssuerType";const _oIST="originIdentitySubjectType";const _oISTT="originIdentitySubjectTypeType";
const _pDLT="policyDescriptorListType";const _s="smithy.ts.sdk.synthetic.com.amazonaws.sts";
const _tCIPMT="transactionContextIdentityProviderMapType";const _tCVT="transactionContextValueType";
const _tLT="tagListType";const n0="com.amazonaws.sts";const _s_registry=new TypeRegistry(_s);
var STSServiceException$=[-3,_s,"STSServiceException",0,[],[]];_s_registry.registerError(STSServiceException$,STSServiceException);
const n0_registry=new TypeRegistry(n0);var ExpiredTokenException$=[-3,n0,_ETE,{[_aQE]:[`ExpiredTokenException`,400],[_e]:_c,[_hE]:400},[_m],[0]];
n0_registry.registerError(ExpiredTokenException$,ExpiredTokenException);var IDPCommunicationErrorException$=[-3,n0,_IDPCEE,{
[_aQE]:[`IDPCommunicationError`,400],[_e]:_c,[_hE]:400},[_m],[0]];n0_registry.registerError(IDPCommunicationErrorException$,IDPCommunicationErrorException);
var IDPRejectedClaimException$=[-3,n0,_IDPRCE,{[_aQE]:[`IDPRejectedClaim`,403],[_e]:_c,[_hE]:403},[_m],[0]];
n0_registry.registerError(IDPRejectedClaimException$,IDPRejectedClaimException);
var InvalidContextAssertionException$=[-3,n0,_ICAE,{[_aQE]:[`InvalidContextAssertion`,400],[_e]:_c,[_hE]:400},[_m],[0]];
n0_registry.registerError(InvalidContextAssertionException$,InvalidContextAssertionException);
var InvalidIdentityTokenException$=[-3,n0,_IITE,{[_aQE]:[`InvalidIdentityToken`,400],[_e]:_c,[_hE]:400},[_m],[0]];
n0_registry.registerError(InvalidIdentityTokenException$,InvalidIdentityTokenException);
var MalformedPolicyDocumentException$=[-3,n0,_MPDE,{[_aQE]:[`MalformedPolicyDocument`,400],[_e]:_c,[_hE]:400},[_m],[0]];
n0_registry.registerError(MalformedPolicyDocumentException$,MalformedPolicyDocumentException);
var PackedPolicyTooLargeException$=[-3,n0,_PPTLE,{[_aQE]:[`PackedPolicyTooLarge`,400],[_e]:_c,[_hE]:400},[_m],[0]];
n0_registry.registerError(PackedPolicyTooLargeException$,PackedPolicyTooLargeException);
var RegionDisabledException$=[-3,n0,_RDE,{[_aQE]:[`RegionDisabledException`,403],[_e]:_c,[_hE]:403},[_m],[0]];
n0_registry.registerError(RegionDisabledException$,RegionDisabledException);const errorTypeRegistries=[_s_registry,n0_registry];
var accessKeySecretType=[0,n0,_aKST,8,0];var clientTokenType=[0,n0,_cTT,8,0];var originIdentityIssuerType=[0,n0,_oIIT,8,0];
var originIdentitySubjectType=[0,n0,_oIST,8,0];var originIdentitySubjectTypeType=[0,n0,_oISTT,8,0];
var transactionContextValueType=[0,n0,_tCVT,8,0];var AssumedRoleUser$=[3,n0,_ARU,0,[_ARI,_A],[0,0],2];
var AssumeRoleRequest$=[3,n0,_ARR,0,[_RA,_RSN,_PA,_P,_DS,_T,_TTK,_EI,_SN,_TC,_SI,_PC,_MSTS],[0,0,()=>policyDescriptorListType,0,1,()=>tagListType,64|0,0,0,0,0,()=>ProvidedContextsListType,
1],2];var AssumeRoleResponse$=[3,n0,_ARRs,0,[_C,_ARU,_PPS,_SI,_STU,_STS],[[()=>Credentials$,0],()=>AssumedRoleUser$,1,0,1,1]];
var AssumeRoleWithWebIdentityRequest$=[3,n0,_ARWWIR,0,[_RA,_WIT,_RSN,_PI,_PA,_P,_DS,_MSTS],[0,[()=>clientTokenType,0],0,0,()=>policyDescriptorListType,0,1,1],2];
var AssumeRoleWithWebIdentityResponse$=[3,n0,_ARWWIRs,0,[_C,_SFWIT,_ARU,_PPS,_Pr,_Au,_SI,_STU,_STS,_TIPC],[[()=>Credentials$,0],0,()=>AssumedRoleUser$,1,0,0,0,1,
1,[()=>TrustedIdentityPropagationContext$,0]]];var Credentials$=[3,n0,_C,0,[_AKI,_SAK,_ST,_E],[0,[()=>accessKeySecretType,0],0,4],4];
var OriginIdentity$=[3,n0,_OI,0,[_S,_STu,_I,_FPA],[[()=>originIdentitySubjectType,0],[()=>originIdentitySubjectTypeType,0],[()=>originIdentityIssuerType,0],0]];
var PolicyDescriptorType$=[3,n0,_PDT,0,[_a],[0]];var ProvidedContext$=[3,n0,_PCr,0,[_PAr,_CA],[0,0]];
var Tag$=[3,n0,_Ta,0,[_K,_V],[0,0],2];var TransactionContext$=[3,n0,_TCr,0,[_IP],[[()=>transactionContextIdentityProviderMapType,0]]];
var TrustedIdentityPropagationContext$=[3,n0,_TIPC,8,[_OI,_TCr],[[()=>OriginIdentity$,0],[()=>TransactionContext$,0]]];
var policyDescriptorListType=[1,n0,_pDLT,0,()=>PolicyDescriptorType$];var ProvidedContextsListType=[1,n0,_PCLT,0,()=>ProvidedContext$];
var tagListType=[1,n0,_tLT,0,()=>Tag$];var transactionContextIdentityProviderMapType=[2,n0,_tCIPMT,0,[0,0],[()=>transactionContextValueType,0]];
var AssumeRole$=[9,n0,_AR,0,()=>AssumeRoleRequest$,()=>AssumeRoleResponse$];var AssumeRoleWithWebIdentity$=[9,n0,_ARWWI,0,()=>AssumeRoleWithWebIdentityRequest$,
()=>AssumeRoleWithWebIdentityResponse$];const getRuntimeConfig$1=config=>{return{apiVersion:"2011-06-15",base64Decoder:config?.base64Decoder??fromBase64,base64Encoder:config?.base64Encoder??toBase64,
disableHostPrefix:config?.disableHostPrefix??false,endpointProvider:config?.endpointProvider??defaultEndpointResolver,extensions:config?.extensions??[],httpAuthSchemeProvider:config?.httpAuthSchemeProvider??defaultSTSHttpAuthSchemeProvider,
httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},
{schemeId:"aws.auth#sigv4a",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4a"),signer:new AwsSdkSigV4ASigner},{
schemeId:"smithy.api#noAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#noAuth")||(async()=>({})),signer:new NoAuthSigner}],logger:config?.logger??new NoOpLogger,
protocol:config?.protocol??AwsQueryProtocol,protocolSettings:config?.protocolSettings??{defaultNamespace:"com.amazonaws.sts",errorTypeRegistries,xmlNamespace:"https://sts.amazonaws.com/doc/2011-06-15/",
version:"2011-06-15",serviceTarget:"AWSSecurityTokenServiceV20110615"},serviceId:config?.serviceId??"STS",sha256:config?.sha256??Sha256,signerConstructor:config?.signerConstructor??SignatureV4MultiRegion,
urlParser:config?.urlParser??parseUrl,utf8Decoder:config?.utf8Decoder??fromUtf8,utf8Encoder:config?.utf8Encoder??toUtf8}};
const getRuntimeConfig=config=>{emitWarningIfUnsupportedVersion(process.version);
const defaultsMode=resolveDefaultsModeConfig(config);const defaultConfigProvider=()=>defaultsMode().then(loadConfigsForDefaultMode);
const clientSharedValues=getRuntimeConfig$1(config);emitWarningIfUnsupportedVersion$1(process.version);
const loaderConfig={profile:config?.profile,logger:clientSharedValues.logger};return{...clientSharedValues,...config,runtime:"node",defaultsMode,authSchemePreference:config?.authSchemePreference??loadConfig(NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
loaderConfig),bodyLengthChecker:config?.bodyLengthChecker??calculateBodyLength,defaultSocketTimeout:getDefaultSocketTimeout(config?.requestHandler,3e5),defaultUserAgentProvider:config?.defaultUserAgentProvider??createDefaultUserAgentProvider({
serviceId:clientSharedValues.serviceId,clientVersion:packageInfo.version}),httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4")||(async idProps=>await config.credentialDefaultProvider(idProps?.__config||{
})()),signer:new AwsSdkSigV4Signer},{schemeId:"aws.auth#sigv4a",identityProvider:ipc=>ipc.getIdentityProvider("aws.auth#sigv4a"),signer:new AwsSdkSigV4ASigner},
{schemeId:"smithy.api#noAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#noAuth")||(async()=>({})),signer:new NoAuthSigner}],maxAttempts:config?.maxAttempts??loadConfig(NODE_MAX_ATTEMPT_CONFIG_OPTIONS,
config),region:config?.region??loadConfig(NODE_REGION_CONFIG_OPTIONS,{...NODE_REGION_CONFIG_FILE_OPTIONS,...loaderConfig}),requestHandler:NodeHttpHandler.create(config?.requestHandler??ncDefaultConfigProvider(defaultConfigProvider)),
retryMode:config?.retryMode??loadConfig({...NODE_RETRY_MODE_CONFIG_OPTIONS,default:async()=>(await defaultConfigProvider()).retryMode||DEFAULT_RETRY_MODE},config),
sigv4aSigningRegionSet:config?.sigv4aSigningRegionSet??loadConfig(NODE_SIGV4A_CONFIG_OPTIONS,loaderConfig),streamCollector:config?.streamCollector??streamCollector,
useDualstackEndpoint:config?.useDualstackEndpoint??loadConfig(NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,loaderConfig),useFipsEndpoint:config?.useFipsEndpoint??loadConfig(NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,
loaderConfig),userAgentAppId:config?.userAgentAppId??loadConfig(NODE_APP_ID_CONFIG_OPTIONS,loaderConfig)}};
const getHttpAuthExtensionConfiguration=runtimeConfig=>{const _httpAuthSchemes=runtimeConfig.httpAuthSchemes;
let _httpAuthSchemeProvider=runtimeConfig.httpAuthSchemeProvider;let _credentials=runtimeConfig.credentials;
return{setHttpAuthScheme(httpAuthScheme){const index=_httpAuthSchemes.findIndex(scheme=>scheme.schemeId===httpAuthScheme.schemeId);
if(index===-1){_httpAuthSchemes.push(httpAuthScheme)}else{_httpAuthSchemes.splice(index,1,httpAuthScheme)}},httpAuthSchemes(){
return _httpAuthSchemes},setHttpAuthSchemeProvider(httpAuthSchemeProvider){_httpAuthSchemeProvider=httpAuthSchemeProvider},httpAuthSchemeProvider(){
return _httpAuthSchemeProvider},setCredentials(credentials){_credentials=credentials},credentials(){return _credentials}}};
const resolveHttpAuthRuntimeConfig=config=>{return{httpAuthSchemes:config.httpAuthSchemes(),httpAuthSchemeProvider:config.httpAuthSchemeProvider(),credentials:config.credentials()}};
const resolveRuntimeExtensions=(runtimeConfig,extensions)=>{const extensionConfiguration=Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig),getDefaultExtensionConfiguration(runtimeConfig),
getHttpHandlerExtensionConfiguration(runtimeConfig),getHttpAuthExtensionConfiguration(runtimeConfig));
extensions.forEach(extension=>extension.configure(extensionConfiguration));return Object.assign(runtimeConfig,resolveAwsRegionExtensionConfiguration(extensionConfiguration),
resolveDefaultRuntimeConfig(extensionConfiguration),resolveHttpHandlerRuntimeConfig(extensionConfiguration),resolveHttpAuthRuntimeConfig(extensionConfiguration))};
class STSClient extends Client{config;constructor(...[configuration]){const _config_0=getRuntimeConfig(configuration||{});
super(_config_0);this.initConfig=_config_0;const _config_1=resolveClientEndpointParameters(_config_0);
const _config_2=resolveUserAgentConfig(_config_1);const _config_3=resolveRetryConfig(_config_2);
const _config_4=resolveRegionConfig(_config_3);const _config_5=resolveHostHeaderConfig(_config_4);
const _config_6=resolveEndpointConfig(_config_5);const _config_7=resolveHttpAuthSchemeConfig(_config_6);
const _config_8=resolveRuntimeExtensions(_config_7,configuration?.extensions||[]);
this.config=_config_8;this.middlewareStack.use(getSchemaSerdePlugin(this.config));
this.middlewareStack.use(getUserAgentPlugin(this.config));this.middlewareStack.use(getRetryPlugin(this.config));
this.middlewareStack.use(getContentLengthPlugin(this.config));this.middlewareStack.use(getHostHeaderPlugin(this.config));
this.middlewareStack.use(getLoggerPlugin(this.config));this.middlewareStack.use(getRecursionDetectionPlugin(this.config));
this.middlewareStack.use(getHttpAuthSchemeEndpointRuleSetPlugin(this.config,{httpAuthSchemeParametersProvider:defaultSTSHttpAuthSchemeParametersProvider,identityProviderConfigProvider:async config=>new DefaultIdentityProviderConfig({
"aws.auth#sigv4":config.credentials,"aws.auth#sigv4a":config.credentials})}));this.middlewareStack.use(getHttpSigningPlugin(this.config))}destroy(){
super.destroy()}}const command=makeBuilder(commonParams,"AWSSecurityTokenServiceV20110615","STSClient",getEndpointPlugin);
const _ep0={};const _mw0=(Command,cs,config,o2)=>[];class AssumeRoleCommand extends command(_ep0,_mw0,"AssumeRole",AssumeRole$){
}class AssumeRoleWithWebIdentityCommand extends command(_ep0,_mw0,"AssumeRoleWithWebIdentity",AssumeRoleWithWebIdentity$){
}const commands={AssumeRoleCommand,AssumeRoleWithWebIdentityCommand};class STS extends STSClient{}createAggregatedClient(commands,STS);
const getAccountIdFromAssumedRoleUser=assumedRoleUser=>{if(typeof assumedRoleUser?.Arn==="string"){const arnComponents=assumedRoleUser.Arn.split(":");
if(arnComponents.length>4&&arnComponents[4]!==""){return arnComponents[4]}}return void 0};
const resolveRegion=async(_region,_parentRegion,credentialProviderLogger,loaderConfig={})=>{const region=typeof _region==="function"?await _region():_region;
const parentRegion=typeof _parentRegion==="function"?await _parentRegion():_parentRegion;
let stsDefaultRegion="";const resolvedRegion=region??parentRegion??(stsDefaultRegion=await stsRegionDefaultResolver(loaderConfig)());
credentialProviderLogger?.debug?.("@aws-sdk/client-sts::resolveRegion","accepting first of:",`${region} (credential provider clientConfig)`,`${parentRegion} (contextual client)`,
`${stsDefaultRegion} (STS default: AWS_REGION, profile region, or us-east-1)`);return resolvedRegion};
const getDefaultRoleAssumer$1=(stsOptions,STSClient2)=>{let stsClient;let closureSourceCreds;
return async(sourceCreds,params)=>{closureSourceCreds=sourceCreds;if(!stsClient){const{logger=stsOptions?.parentClientConfig?.logger,profile=stsOptions?.parentClientConfig?.profile,
region,requestHandler=stsOptions?.parentClientConfig?.requestHandler,credentialProviderLogger,userAgentAppId=stsOptions?.parentClientConfig?.userAgentAppId}=stsOptions;
const resolvedRegion=await resolveRegion(region,stsOptions?.parentClientConfig?.region,credentialProviderLogger,{logger,profile});
const isCompatibleRequestHandler=!isH2(requestHandler);stsClient=new STSClient2({...stsOptions,userAgentAppId,profile,credentialDefaultProvider:()=>async()=>closureSourceCreds,
region:resolvedRegion,requestHandler:isCompatibleRequestHandler?requestHandler:void 0,logger})}const{Credentials,AssumedRoleUser}=await stsClient.send(new AssumeRoleCommand(params),
getCredentialRequestOptions());if(!Credentials||!Credentials.AccessKeyId||!Credentials.SecretAccessKey){throw new Error(`Invalid response from STS.assumeRole call with role ${params.RoleArn}`)}const accountId=getAccountIdFromAssumedRoleUser(AssumedRoleUser);
const credentials={accessKeyId:Credentials.AccessKeyId,secretAccessKey:Credentials.SecretAccessKey,sessionToken:Credentials.SessionToken,expiration:Credentials.Expiration,
...Credentials.CredentialScope&&{credentialScope:Credentials.CredentialScope},...accountId&&{accountId}};
setCredentialFeature(credentials,"CREDENTIALS_STS_ASSUME_ROLE","i");return credentials}};
const getDefaultRoleAssumerWithWebIdentity$1=(stsOptions,STSClient2)=>{let stsClient;
return async params=>{if(!stsClient){const{logger=stsOptions?.parentClientConfig?.logger,profile=stsOptions?.parentClientConfig?.profile,region,requestHandler=stsOptions?.parentClientConfig?.requestHandler,
credentialProviderLogger,userAgentAppId=stsOptions?.parentClientConfig?.userAgentAppId}=stsOptions;
const resolvedRegion=await resolveRegion(region,stsOptions?.parentClientConfig?.region,credentialProviderLogger,{logger,profile});
const isCompatibleRequestHandler=!isH2(requestHandler);stsClient=new STSClient2({...stsOptions,userAgentAppId,profile,region:resolvedRegion,requestHandler:isCompatibleRequestHandler?requestHandler:void 0,
logger})}const{Credentials,AssumedRoleUser}=await stsClient.send(new AssumeRoleWithWebIdentityCommand(params),getCredentialRequestOptions());
if(!Credentials||!Credentials.AccessKeyId||!Credentials.SecretAccessKey){throw new Error(`Invalid response from STS.assumeRoleWithWebIdentity call with role ${params.RoleArn}`)}const accountId=getAccountIdFromAssumedRoleUser(AssumedRoleUser);
const credentials={accessKeyId:Credentials.AccessKeyId,secretAccessKey:Credentials.SecretAccessKey,sessionToken:Credentials.SessionToken,expiration:Credentials.Expiration,
...Credentials.CredentialScope&&{credentialScope:Credentials.CredentialScope},...accountId&&{accountId}};
if(accountId){setCredentialFeature(credentials,"RESOLVED_ACCOUNT_ID","T")}setCredentialFeature(credentials,"CREDENTIALS_STS_ASSUME_ROLE_WEB_ID","k");
return credentials}};const isH2=requestHandler=>{return requestHandler?.metadata?.handlerProtocol==="h2"};
const getCustomizableStsClientCtor=(baseCtor,customizations)=>{if(!customizations)return baseCtor;
else return class CustomizableSTSClient extends baseCtor{constructor(config){super(config);
for(const customization of customizations){this.middlewareStack.use(customization)}}}};
const getDefaultRoleAssumer=(stsOptions={},stsPlugins)=>getDefaultRoleAssumer$1(stsOptions,getCustomizableStsClientCtor(STSClient,stsPlugins));
const getDefaultRoleAssumerWithWebIdentity=(stsOptions={},stsPlugins)=>getDefaultRoleAssumerWithWebIdentity$1(stsOptions,getCustomizableStsClientCtor(STSClient,
stsPlugins));const decorateDefaultCredentialProvider=provider=>input=>provider({roleAssumer:getDefaultRoleAssumer(input),roleAssumerWithWebIdentity:getDefaultRoleAssumerWithWebIdentity(input),
...input});exports.AssumeRole$=AssumeRole$;exports.AssumeRoleCommand=AssumeRoleCommand;
exports.AssumeRoleRequest$=AssumeRoleRequest$;exports.AssumeRoleResponse$=AssumeRoleResponse$;
exports.AssumeRoleWithWebIdentity$=AssumeRoleWithWebIdentity$;exports.AssumeRoleWithWebIdentityCommand=AssumeRoleWithWebIdentityCommand;
exports.AssumeRoleWithWebIdentityRequest$=AssumeRoleWithWebIdentityRequest$;exports.AssumeRoleWithWebIdentityResponse$=AssumeRoleWithWebIdentityResponse$;
exports.AssumedRoleUser$=AssumedRoleUser$;exports.Credentials$=Credentials$;exports.ExpiredTokenException=ExpiredTokenException;
exports.ExpiredTokenException$=ExpiredTokenException$;exports.IDPCommunicationErrorException=IDPCommunicationErrorException;
exports.IDPCommunicationErrorException$=IDPCommunicationErrorException$;exports.IDPRejectedClaimException=IDPRejectedClaimException;
exports.IDPRejectedClaimException$=IDPRejectedClaimException$;exports.InvalidContextAssertionException=InvalidContextAssertionException;
exports.InvalidContextAssertionException$=InvalidContextAssertionException$;exports.InvalidIdentityTokenException=InvalidIdentityTokenException;
exports.InvalidIdentityTokenException$=InvalidIdentityTokenException$;exports.MalformedPolicyDocumentException=MalformedPolicyDocumentException;
exports.MalformedPolicyDocumentException$=MalformedPolicyDocumentException$;exports.OriginIdentity$=OriginIdentity$;
exports.PackedPolicyTooLargeException=PackedPolicyTooLargeException;exports.PackedPolicyTooLargeException$=PackedPolicyTooLargeException$;
exports.PolicyDescriptorType$=PolicyDescriptorType$;exports.ProvidedContext$=ProvidedContext$;
exports.RegionDisabledException=RegionDisabledException;exports.RegionDisabledException$=RegionDisabledException$;
exports.STS=STS;exports.STSClient=STSClient;exports.STSServiceException=STSServiceException;
exports.STSServiceException$=STSServiceException$;exports.Tag$=Tag$;exports.TransactionContext$=TransactionContext$;
exports.TrustedIdentityPropagationContext$=TrustedIdentityPropagationContext$;exports.decorateDefaultCredentialProvider=decorateDefaultCredentialProvider;
exports.errorTypeRegistries=errorTypeRegistries;exports.getDefaultRoleAssumer=getDefaultRoleAssumer;
exports.getDefaultRoleAssumerWithWebIdentity=getDefaultRoleAssumerWithWebIdentity}),96861:((__unused_webpack_module,exports,__webpack_require__)=>{
const{AwsSignatureV4}=__webpack_require__(89642);const{SignatureV4,signatureV4aContainer}=__webpack_require__(89994);
const signatureV4CrtContainer={CrtSignerV4:null};const SESSION_TOKEN_QUERY_PARAM="X-Amz-S3session-Token";
const SESSION_TOKEN_HEADER=SESSION_TOKEN_QUERY_PARAM.toLowerCase();class SignatureV4SignWithCredentials extends SignatureV4{
async signWithCredentials(requestToSign,credentials,options){const credentialsWithoutSessionToken=getCredentialsWithoutSessionToken(credentials);
requestToSign.headers[SESSION_TOKEN_HEADER]=credentials.sessionToken;const privateAccess=this;
setSingleOverride(privateAccess,credentialsWithoutSessionToken);return privateAccess.signRequest(requestToSign,options??{
})}async presignWithCredentials(requestToSign,credentials,options){const credentialsWithoutSessionToken=getCredentialsWithoutSessionToken(credentials);
delete requestToSign.headers[SESSION_TOKEN_HEADER];requestToSign.headers[SESSION_TOKEN_QUERY_PARAM]=credentials.sessionToken;
requestToSign.query=requestToSign.query??{};requestToSign.query[SESSION_TOKEN_QUERY_PARAM]=credentials.sessionToken;
const privateAccess=this;setSingleOverride(privateAccess,credentialsWithoutSessionToken);
return this.presign(requestToSign,options)}}function getCredentialsWithoutSessionToken(credentials){return{accessKeyId:credentials.accessKeyId,secretAccessKey:credentials.secretAccessKey,
expiration:credentials.expiration}}function setSingleOverride(privateAccess,credentialsWithoutSessionToken){const currentCredentialProvider=privateAccess.credentialProvider;
privateAccess.credentialProvider=()=>{privateAccess.credentialProvider=currentCredentialProvider;
return Promise.resolve(credentialsWithoutSessionToken)}}class SignatureV4MultiRegion{sigv4aSigner;
sigv4Signer;signerOptions;static sigv4aDependency(){if(typeof signatureV4CrtContainer.CrtSignerV4==="function"){return"crt"}else if(typeof signatureV4aContainer.SignatureV4a==="function"){
return"js"}return"none"}constructor(options){this.sigv4Signer=new SignatureV4SignWithCredentials(options);
this.signerOptions=options}async sign(requestToSign,options={}){if(isSigV4a(options)){return this.getSigv4aSigner().sign(requestToSign,options)}return this.sigv4Signer.sign(requestToSign,
options)}async signWithCredentials(requestToSign,credentials,options={}){if(isSigV4a(options)){const signer=this.getSigv4aSigner();
const CrtSignerV4=signatureV4CrtContainer.CrtSignerV4;if(CrtSignerV4&&signer instanceof CrtSignerV4){return signer.signWithCredentials(requestToSign,credentials,
options)}else{throw new Error(`signWithCredentials with signingRegion '*' is only supported when using the CRT dependency @aws-sdk/signature-v4-crt. Please check whether you have installed the "@aws-sdk/signature-v4-crt" package explicitly. You must also register the package by calling [require("@aws-sdk/signature-v4-crt");] or an ESM equivalent such as [import "@aws-sdk/signature-v4-crt";]. For more information please go to https://github.com/aws/aws-sdk-js-v3#functionality-requiring-aws-common-runtime-crt`)}}return this.sigv4Signer.signWithCredentials(requestToSign,
credentials,options)}async presign(originalRequest,options={}){if(isSigV4a(options)){const signer=this.getSigv4aSigner();
const CrtSignerV4=signatureV4CrtContainer.CrtSignerV4;if(CrtSignerV4&&signer instanceof CrtSignerV4){return signer.presign(originalRequest,options)}else{
throw new Error(`presign with signingRegion '*' is only supported when using the CRT dependency @aws-sdk/signature-v4-crt. Please check whether you have installed the "@aws-sdk/signature-v4-crt" package explicitly. You must also register the package by calling [require("@aws-sdk/signature-v4-crt");] or an ESM equivalent such as [import "@aws-sdk/signature-v4-crt";]. For more information please go to https://github.com/aws/aws-sdk-js-v3#functionality-requiring-aws-common-runtime-crt`)}}return this.sigv4Signer.presign(originalRequest,
options)}async presignWithCredentials(originalRequest,credentials,options={}){if(isSigV4a(options)){throw new Error("Method presignWithCredentials is not supported for [signingRegion=*].")}return this.sigv4Signer.presignWithCredentials(originalRequest,
credentials,options)}getSigv4aSigner(){if(!this.sigv4aSigner){const CrtSignerV4=signatureV4CrtContainer.CrtSignerV4;
const JsSigV4aSigner=signatureV4aContainer.SignatureV4a;if(this.signerOptions.runtime==="node"){if(!CrtSignerV4&&!JsSigV4aSigner){
throw new Error("Neither CRT nor JS SigV4a implementation is available. Please load either @aws-sdk/signature-v4-crt or @aws-sdk/signature-v4a. For more information please go to https://github.com/aws/aws-sdk-js-v3#functionality-requiring-aws-common-runtime-crt")}if(CrtSignerV4&&typeof CrtSignerV4==="function"){
this.sigv4aSigner=new CrtSignerV4({...this.signerOptions,signingAlgorithm:1})}else if(JsSigV4aSigner&&typeof JsSigV4aSigner==="function"){
this.sigv4aSigner=new JsSigV4aSigner({...this.signerOptions})}else{throw new Error("Available SigV4a implementation is not a valid constructor. Please ensure you've properly imported @aws-sdk/signature-v4-crt or @aws-sdk/signature-v4a.For more information please go to https://github.com/aws/aws-sdk-js-v3#functionality-requiring-aws-common-runtime-crt")}}else{
if(!JsSigV4aSigner||typeof JsSigV4aSigner!=="function"){throw new Error("JS SigV4a implementation is not available or not a valid constructor. Please check whether you have installed the @aws-sdk/signature-v4a package explicitly. The CRT implementation is not available for browsers. You must also register the package by calling [require('@aws-sdk/signature-v4a');] or an ESM equivalent such as [import '@aws-sdk/signature-v4a';]. For more information please go to https://github.com/aws/aws-sdk-js-v3#using-javascript-non-crt-implementation-of-sigv4a")}this.sigv4aSigner=new JsSigV4aSigner({
...this.signerOptions})}}return this.sigv4aSigner}}function isSigV4a(options={}){return options.signingAlgorithm==="sigv4a"||options.signingRegion==="*"}class AwsSignatureV4MultiRegion extends AwsSignatureV4{
sigv4aSigner;signerOptions;constructor(options){super(options);this.signerOptions=options}async sign(toSign,options){if(isSigV4a(options)){
return this.getSigv4aSigner().sign(toSign,options)}return super.sign(toSign,options)}async presign(originalRequest,options={
}){if(isSigV4a(options)){return this.getCrtSigner("presign").presign(originalRequest,options)}return super.presign(originalRequest,options)}getCrtSigner(method){
const signer=this.getSigv4aSigner();const CrtSignerV4=signatureV4CrtContainer.CrtSignerV4;
if(CrtSignerV4&&signer instanceof CrtSignerV4){return signer}throw new Error(`${method} with signingRegion '*' is only supported when using the CRT dependency @aws-sdk/signature-v4-crt. Please check whether you have installed the "@aws-sdk/signature-v4-crt" package explicitly. You must also register the package by calling [require("@aws-sdk/signature-v4-crt");] or an ESM equivalent such as [import "@aws-sdk/signature-v4-crt";]. For more information please go to https://github.com/aws/aws-sdk-js-v3#functionality-requiring-aws-common-runtime-crt`)}getSigv4aSigner(){
if(!this.sigv4aSigner){const CrtSignerV4=signatureV4CrtContainer.CrtSignerV4;const JsSigV4aSigner=signatureV4aContainer.SignatureV4a;
if(this.signerOptions.runtime==="node"){if(!CrtSignerV4&&!JsSigV4aSigner){throw new Error("Neither CRT nor JS SigV4a implementation is available. Please load either @aws-sdk/signature-v4-crt or @aws-sdk/signature-v4a. For more information please go to https://github.com/aws/aws-sdk-js-v3#functionality-requiring-aws-common-runtime-crt")}if(CrtSignerV4&&typeof CrtSignerV4==="function"){
this.sigv4aSigner=new CrtSignerV4({...this.signerOptions,signingAlgorithm:1})}else if(JsSigV4aSigner&&typeof JsSigV4aSigner==="function"){
this.sigv4aSigner=new JsSigV4aSigner({...this.signerOptions})}else{throw new Error("Available SigV4a implementation is not a valid constructor. Please ensure you've properly imported @aws-sdk/signature-v4-crt or @aws-sdk/signature-v4a.For more information please go to https://github.com/aws/aws-sdk-js-v3#functionality-requiring-aws-common-runtime-crt")}}else{
if(!JsSigV4aSigner||typeof JsSigV4aSigner!=="function"){throw new Error("JS SigV4a implementation is not available or not a valid constructor. Please check whether you have installed the @aws-sdk/signature-v4a package explicitly. The CRT implementation is not available for browsers. You must also register the package by calling [require('@aws-sdk/signature-v4a');] or an ESM equivalent such as [import '@aws-sdk/signature-v4a';]. For more information please go to https://github.com/aws/aws-sdk-js-v3#using-javascript-non-crt-implementation-of-sigv4a")}this.sigv4aSigner=new JsSigV4aSigner({
...this.signerOptions})}}return this.sigv4aSigner}}class AwsSignatureV4S3 extends AwsSignatureV4MultiRegion{async signWithCredentials(requestToSign,credentials,
options={}){if(isSigV4a(options)){return this.getCrtSigner("signWithCredentials").signWithCredentials(requestToSign,credentials,options)}requestToSign.headers[SESSION_TOKEN_HEADER]=credentials.sessionToken;
return this.signRequest(requestToSign,options,withoutSessionToken(credentials))}async presignWithCredentials(originalRequest,credentials,options={
}){if(isSigV4a(options)){throw new Error("Method presignWithCredentials is not supported for [signingRegion=*].")}delete originalRequest.headers[SESSION_TOKEN_HEADER];
originalRequest.headers[SESSION_TOKEN_QUERY_PARAM]=credentials.sessionToken;originalRequest.query=originalRequest.query??{
};originalRequest.query[SESSION_TOKEN_QUERY_PARAM]=credentials.sessionToken;return this.presignWith(originalRequest,options,withoutSessionToken(credentials))}}const withoutSessionToken=credentials=>({
accessKeyId:credentials.accessKeyId,secretAccessKey:credentials.secretAccessKey,expiration:credentials.expiration});
exports.AwsSignatureV4MultiRegion=AwsSignatureV4MultiRegion;exports.AwsSignatureV4S3=AwsSignatureV4S3;
exports.SignatureV4MultiRegion=SignatureV4MultiRegion;exports.SignatureV4SignWithCredentials=SignatureV4SignWithCredentials;
exports.signatureV4CrtContainer=signatureV4CrtContainer}),13205:((__unused_webpack_module,exports,__webpack_require__)=>{
const{setTokenFeature}=__webpack_require__(19300);const{getBearerTokenEnvKey}=__webpack_require__(28039);
const{TokenProviderError,getSSOTokenFilepath,parseKnownFiles,getProfileName,loadSsoSessionData,getSSOTokenFromFile,memoize,chain}=__webpack_require__(27567);
const{promises}=__webpack_require__(73024);const fromEnvSigningName=({logger,signingName}={})=>async()=>{logger?.debug?.("@aws-sdk/token-providers - fromEnvSigningName");
if(!signingName){throw new TokenProviderError("Please pass 'signingName' to compute environment variable key",{logger})}const bearerTokenKey=getBearerTokenEnvKey(signingName);
if(!(bearerTokenKey in process.env)){throw new TokenProviderError(`Token not present in '${bearerTokenKey}' environment variable`,{
logger})}const token={token:process.env[bearerTokenKey]};setTokenFeature(token,"BEARER_SERVICE_ENV_VARS","3");
return token};const EXPIRE_WINDOW_MS=5*60*1e3;const REFRESH_MESSAGE=`To refresh this SSO session run 'aws sso login' with the corresponding profile.`;
const getSsoOidcClient=async(ssoRegion,init={},callerClientConfig)=>{const{SSOOIDCClient}=__webpack_require__(30567);
const coalesce=prop=>init.clientConfig?.[prop]??init.parentClientConfig?.[prop]??callerClientConfig?.[prop];
const ssoOidcClient=new SSOOIDCClient(Object.assign({},init.clientConfig??{},{region:ssoRegion??init.clientConfig?.region,logger:coalesce("logger"),userAgentAppId:coalesce("userAgentAppId")}));
return ssoOidcClient};const getNewSsoOidcToken=async(ssoToken,ssoRegion,init={},callerClientConfig)=>{const{CreateTokenCommand}=__webpack_require__(30567);
const ssoOidcClient=await getSsoOidcClient(ssoRegion,init,callerClientConfig);return ssoOidcClient.send(new CreateTokenCommand({
clientId:ssoToken.clientId,clientSecret:ssoToken.clientSecret,refreshToken:ssoToken.refreshToken,grantType:"refresh_token"}))};
const validateTokenExpiry=token=>{if(token.expiration&&token.expiration.getTime()<Date.now()){throw new TokenProviderError(`Token is expired. ${REFRESH_MESSAGE}`,
false)}};const validateTokenKey=(key,value,forRefresh=false)=>{if(typeof value==="undefined"){throw new TokenProviderError(`Value not present for '${key}' in SSO Token${forRefresh?". Cannot refresh":""}. ${REFRESH_MESSAGE}`,
false)}};const{writeFile}=promises;const writeSSOTokenToFile=(id2,ssoToken)=>{const tokenFilepath=getSSOTokenFilepath(id2);
const tokenString=JSON.stringify(ssoToken,null,2);return writeFile(tokenFilepath,tokenString)};
const lastRefreshAttemptTimes=new Map;const inFlightRefreshes=new Map;const fromSso=(init={})=>async({callerClientConfig}={
})=>{init.logger?.debug("@aws-sdk/token-providers - fromSso");const profiles=await parseKnownFiles(init);
const profileName=getProfileName({profile:init.profile??callerClientConfig?.profile});
const profile=profiles[profileName];if(!profile){throw new TokenProviderError(`Profile '${profileName}' could not be found in shared credentials file.`,false)}else if(!profile["sso_session"]){
throw new TokenProviderError(`Profile '${profileName}' is missing required property 'sso_session'.`)}const ssoSessionName=profile["sso_session"];
const inFlightRefresh=inFlightRefreshes.get(ssoSessionName);if(inFlightRefresh){return await inFlightRefresh}const ssoSessions=await loadSsoSessionData(init);
const ssoSession=ssoSessions[ssoSessionName];if(!ssoSession){throw new TokenProviderError(`Sso session '${ssoSessionName}' could not be found in shared credentials file.`,
false)}for(const ssoSessionRequiredKey of["sso_start_url","sso_region"]){if(!ssoSession[ssoSessionRequiredKey]){throw new TokenProviderError(`Sso session '${ssoSessionName}' is missing required property '${ssoSessionRequiredKey}'.`,
false)}}ssoSession["sso_start_url"];const ssoRegion=ssoSession["sso_region"];let ssoToken;
try{ssoToken=await getSSOTokenFromFile(ssoSessionName)}catch(e){throw new TokenProviderError(`The SSO session token associated with profile=${profileName} was not found or is invalid. ${REFRESH_MESSAGE}`,
false)}validateTokenKey("accessToken",ssoToken.accessToken);validateTokenKey("expiresAt",ssoToken.expiresAt);
const{accessToken,expiresAt}=ssoToken;const existingToken={token:accessToken,expiration:new Date(expiresAt)};
if(existingToken.expiration.getTime()-Date.now()>EXPIRE_WINDOW_MS){return existingToken}const inFlightRefreshAfterReadingToken=inFlightRefreshes.get(ssoSessionName);
if(inFlightRefreshAfterReadingToken){return await inFlightRefreshAfterReadingToken}const lastRefreshAttemptTime=lastRefreshAttemptTimes.get(ssoSessionName)??0;
if(Date.now()-lastRefreshAttemptTime<30*1e3){validateTokenExpiry(existingToken);
return existingToken}validateTokenKey("clientId",ssoToken.clientId,true);validateTokenKey("clientSecret",ssoToken.clientSecret,true);
validateTokenKey("refreshToken",ssoToken.refreshToken,true);const refresh=(async()=>{try{lastRefreshAttemptTimes.set(ssoSessionName,Date.now());
const newSsoOidcToken=await getNewSsoOidcToken(ssoToken,ssoRegion,init,callerClientConfig);
validateTokenKey("accessToken",newSsoOidcToken.accessToken);validateTokenKey("expiresIn",newSsoOidcToken.expiresIn);
const newTokenExpiration=new Date(Date.now()+newSsoOidcToken.expiresIn*1e3);try{await writeSSOTokenToFile(ssoSessionName,{
...ssoToken,accessToken:newSsoOidcToken.accessToken,expiresAt:newTokenExpiration.toISOString(),refreshToken:newSsoOidcToken.refreshToken})}catch(error){
}return{token:newSsoOidcToken.accessToken,expiration:newTokenExpiration}}catch(error){validateTokenExpiry(existingToken);
return existingToken}})();inFlightRefreshes.set(ssoSessionName,refresh);try{return await refresh}finally{inFlightRefreshes.delete(ssoSessionName)}};
const fromStatic=({token,logger})=>async()=>{logger?.debug("@aws-sdk/token-providers - fromStatic");
if(!token||!token.token){throw new TokenProviderError(`Please pass a valid token to fromStatic`,false)}return token};
const nodeProvider=(init={})=>memoize(chain(fromSso(init),async()=>{throw new TokenProviderError("Could not load token from any providers",false)}),token=>token.expiration!==void 0&&token.expiration.getTime()-Date.now()<3e5,
token=>token.expiration!==void 0);exports.fromEnvSigningName=fromEnvSigningName;
exports.fromSso=fromSso;exports.fromStatic=fromStatic;exports.nodeProvider=nodeProvider}),8430:((__unused_webpack_module,exports)=>{
const ATTR_ESCAPE_RE=/[&<>"]/g;const ATTR_ESCAPE_MAP={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};
function escapeAttribute(value){return value.replace(ATTR_ESCAPE_RE,ch=>ATTR_ESCAPE_MAP[ch])}const ELEMENT_ESCAPE_RE=/[&"'<>\r\n\u0085\u2028]/g;
const ELEMENT_ESCAPE_MAP={"&":"&amp;",'"':"&quot;","'":"&apos;","<":"&lt;",">":"&gt;","\r":"&#x0D;","\n":"&#x0A;","\x85":"&#x85;","\u2028":"&#x2028;"};
function escapeElement(value){return value.replace(ELEMENT_ESCAPE_RE,ch=>ELEMENT_ESCAPE_MAP[ch])}class XmlText{value;
constructor(value){this.value=value}toString(){return escapeElement(""+this.value)}}class XmlNode{name;
children;attributes={};static of(name,childText,withName){const node=new XmlNode(name);
if(childText!==void 0){node.addChildNode(new XmlText(childText))}if(withName!==void 0){node.withName(withName)}return node}constructor(name,children=[]){
this.name=name;this.children=children}withName(name){this.name=name;return this}addAttribute(name,value){this.attributes[name]=value;
return this}addChildNode(child){this.children.push(child);return this}removeAttribute(name){delete this.attributes[name];
return this}n(name){this.name=name;return this}c(child){this.children.push(child);
return this}a(name,value){if(value!=null){this.attributes[name]=value}return this}cc(input,field,withName=field){if(input[field]!=null){
const node=XmlNode.of(field,input[field]).withName(withName);this.c(node)}}l(input,listName,memberName,valueProvider){if(input[listName]!=null){
const nodes=valueProvider();nodes.map(node=>{node.withName(memberName);this.c(node)})}}lc(input,listName,memberName,valueProvider){
if(input[listName]!=null){const nodes=valueProvider();const containerNode=new XmlNode(memberName);
nodes.map(node=>{containerNode.c(node)});this.c(containerNode)}}toString(){const hasChildren=Boolean(this.children.length);
let xmlText=`<${this.name}`;const attributes=this.attributes;for(const attributeName of Object.keys(attributes)){const attribute=attributes[attributeName];
if(attribute!=null){xmlText+=` ${attributeName}="${escapeAttribute(""+attribute)}"`}}return xmlText+=!hasChildren?"/>":`>${this.children.map(c=>c.toString()).join("")}</${this.name}>`}}function writeKey(obj){
Object.defineProperty(obj,"__proto__",{value:void 0,writable:true,enumerable:true,configurable:true})}function parseXML(xml){
const state=new AwsXmlParser(xml);return state.parse()}class AwsXmlParser{x;i=0;
z;constructor(x){this.x=x;this.x=x.replace(/\r\n?/g,"\n");this.z=this.x.length}parse(){const p=this;
const{z}=p;while(p.i<z){p.trim();if(p.i>=z){break}if(p.isNext("<?")){p.readTo("?>");
p.trim()}else if(p.isNext("<!--")){p.readTo("-->");p.trim()}else if(p.isNext("<!DOCTYPE",false)){p.skipDoctype();
p.trim()}else if(p.x[p.i]==="<"){const root=p.parseTag();return{[root.tag]:root.value}}else{throw new Error("@aws-sdk XML parse error: unexpected content.")}}throw new Error("@aws-sdk XML parse error: no root element.")}isNext(s,
caseSensitive=true){const p=this;if(caseSensitive){return p.x.startsWith(s,p.i)}return p.x.toLowerCase().startsWith(s.toLowerCase(),p.i)}readTo(stop){
const p=this;const _i=p.x.indexOf(stop,p.i);if(_i===-1){throw new Error(`@aws-sdk XML parse error: expected "${stop}" not found.`)}const result=p.x.slice(p.i,_i);
p.i=_i+stop.length;return result}trim(){const p=this;while(p.i<p.z&&" 	\r\n".includes(p.x[p.i])){++p.i}}readAttrValue(){
const p=this;const quote=p.x[p.i];++p.i;let value="";while(p.i<p.z&&p.x[p.i]!==quote){value+=p.x[p.i++]}++p.i;
return p.decodeEntities(value)}parseTag(){const p=this;++p.i;let tag="";while(p.i<p.z&&!" 	\r\n>/".includes(p.x[p.i])){tag+=p.x[p.i++]}let hasAttrs=false;
const attrs={};while(p.i<p.z){p.trim();if(">/".includes(p.x[p.i])){break}let name="";
while(p.i<p.z&&!"= 	\r\n>/?".includes(p.x[p.i])){name+=p.x[p.i++]}p.trim();if(p.x[p.i]!=="="){break}++p.i;
p.trim();if(name==="__proto__"){writeKey(attrs)}attrs[name]=p.readAttrValue();hasAttrs=true}if(p.i>=p.z){throw new Error("@aws-sdk XML parse error: unexpected end of input.")}if(p.x[p.i]==="/"){
++p.i;if(p.i>=p.z||p.x[p.i]!==">"){throw new Error("@aws-sdk XML parse error: expected > at the end of self-closing tag.")}++p.i;
return{tag,value:hasAttrs?attrs:""}}if(p.x[p.i]!==">"){throw new Error("@aws-sdk XML parse error: expected > at the end of opening tag.")}++p.i;
const textParts=[];const childTags=[];let hasElementChild=false;while(p.i<p.z){if(p.isNext("</")){break}if(p.x[p.i]==="<"){
if(p.isNext("<!--")){p.readTo("-->")}else if(p.isNext("<![CDATA[")){p.i+=9;textParts.push(p.readTo("]]>"))}else if(p.isNext("<?")){
p.readTo("?>")}else{hasElementChild=true;childTags.push(p.parseTag())}}else{let text="";
while(p.i<p.z&&p.x[p.i]!=="<"){text+=p.x[p.i++]}textParts.push(p.decodeEntities(text))}}if(!p.isNext("</")){throw new Error(`@aws-sdk XML parse error: missing closing tag </${tag}>.`)}p.i+=2;
const closeTag=p.readTo(">").trim();if(closeTag!==tag){throw new Error(`@aws-sdk XML parse error: mismatched tags <${tag}> and </${closeTag}>.`)}if(!hasAttrs&&textParts.length===0&&!hasElementChild){
return{tag,value:""}}if(!hasAttrs&&!hasElementChild){const text=textParts.length===1?textParts[0]:textParts.join("");
if(text.trim()===""&&text.includes("\n")){return{tag,value:""}}return{tag,value:text}}const obj={};
for(const text of textParts){if(text.trim()===""&&text.includes("\n")){continue}obj["#text"]="#text"in obj?obj["#text"]+text:text}for(const child of childTags){
if(child.tag==="__proto__"){writeKey(obj)}if(child.tag in obj){if(Array.isArray(obj[child.tag])){obj[child.tag].push(child.value)}else{
obj[child.tag]=[obj[child.tag],child.value]}}else{obj[child.tag]=child.value}}for(const[k,v]of Object.entries(attrs)){if(k==="__proto__"){
writeKey(obj)}obj[k]=v}return{tag,value:obj}}static ENTITIES={amp:"&",lt:"<",gt:">",quot:'"',apos:"'"};
skipDoctype(){const p=this;p.i+=9;let depth=0;while(p.i<p.z){const c=p.x[p.i];if(c==="["){++depth}else if(c==="]"){--depth}else if(c===">"&&depth===0){
++p.i;return}++p.i}throw new Error("@aws-sdk XML parse error: unclosed DOCTYPE.")}decodeEntities(s){return s.replace(/&(?:#x([0-9a-fA-F]{1,6})|#(\d{1,7})|([a-zA-Z][a-zA-Z0-9]{0,30}));/g,
(_,hex,dec,named)=>{if(hex){return String.fromCharCode(parseInt(hex,16))}if(dec){return String.fromCharCode(parseInt(dec,10))}return AwsXmlParser.ENTITIES[named]??""})}}exports.XmlNode=XmlNode;
exports.XmlText=XmlText;exports.parseXML=parseXML}),45084:((__unused_webpack_module,exports,__webpack_require__)=>{const PROTECTED_KEYS={
REQUEST_ID:Symbol.for("_AWS_LAMBDA_REQUEST_ID"),X_RAY_TRACE_ID:Symbol.for("_AWS_LAMBDA_X_RAY_TRACE_ID"),TENANT_ID:Symbol.for("_AWS_LAMBDA_TENANT_ID"),TRACEPARENT:Symbol.for("_AWS_LAMBDA_TRACEPARENT"),
TRACESTATE:Symbol.for("_AWS_LAMBDA_TRACESTATE"),BAGGAGE:Symbol.for("_AWS_LAMBDA_BAGGAGE")};
const NO_GLOBAL_AWS_LAMBDA=["true","1"].includes(process.env?.AWS_LAMBDA_NODEJS_NO_GLOBAL_AWSLAMBDA??"");
if(!NO_GLOBAL_AWS_LAMBDA){globalThis.awslambda=globalThis.awslambda||{}}class InvokeStoreBase{static PROTECTED_KEYS=PROTECTED_KEYS;
isProtectedKey(key){return Object.values(PROTECTED_KEYS).includes(key)}getRequestId(){return this.get(PROTECTED_KEYS.REQUEST_ID)??"-"}getXRayTraceId(){
return this.get(PROTECTED_KEYS.X_RAY_TRACE_ID)}getTenantId(){return this.get(PROTECTED_KEYS.TENANT_ID)}getTraceparent(){
return this.get(PROTECTED_KEYS.TRACEPARENT)}getTracestate(){return this.get(PROTECTED_KEYS.TRACESTATE)}getBaggage(){return this.get(PROTECTED_KEYS.BAGGAGE)}}class InvokeStoreSingle extends InvokeStoreBase{
currentContext;getContext(){return this.currentContext}hasContext(){return this.currentContext!==void 0}get(key){return this.currentContext?.[key]}set(key,value){
if(this.isProtectedKey(key)){throw new Error(`Cannot modify protected Lambda context field: ${String(key)}`)}this.currentContext=this.currentContext||{
};this.currentContext[key]=value}run(context2,fn){this.currentContext=context2;return fn()}}class InvokeStoreMulti extends InvokeStoreBase{
als;static async create(){const instance=new InvokeStoreMulti;const asyncHooks=await Promise.resolve().then(__webpack_require__.t.bind(__webpack_require__,16698,
23));instance.als=new asyncHooks.AsyncLocalStorage;return instance}getContext(){return this.als.getStore()}hasContext(){
return this.als.getStore()!==void 0}get(key){return this.als.getStore()?.[key]}set(key,value){if(this.isProtectedKey(key)){
throw new Error(`Cannot modify protected Lambda context field: ${String(key)}`)}const store=this.als.getStore();
if(!store){throw new Error("No context available")}store[key]=value}run(context2,fn){return this.als.run(context2,fn)}}exports.InvokeStore=void 0;
(function(InvokeStore){let instance=null;async function getInstanceAsync(forceInvokeStoreMulti){if(!instance){instance=(async()=>{
const isMulti=forceInvokeStoreMulti===true||"AWS_LAMBDA_MAX_CONCURRENCY"in process.env;
const newInstance=isMulti?await InvokeStoreMulti.create():new InvokeStoreSingle;
if(!NO_GLOBAL_AWS_LAMBDA&&globalThis.awslambda?.InvokeStore){return globalThis.awslambda.InvokeStore}else if(!NO_GLOBAL_AWS_LAMBDA&&globalThis.awslambda){
globalThis.awslambda.InvokeStore=newInstance;return newInstance}else{return newInstance}})()}return instance}InvokeStore.getInstanceAsync=getInstanceAsync;
InvokeStore._testing=process.env.AWS_LAMBDA_BENCHMARK_MODE==="1"?{reset:()=>{instance=null;
if(globalThis.awslambda?.InvokeStore){delete globalThis.awslambda.InvokeStore}globalThis.awslambda={InvokeStore:void 0}}}:void 0})(exports.InvokeStore||(exports.InvokeStore={
}));exports.InvokeStoreBase=InvokeStoreBase}),75086:((__unused_webpack_module,exports,__webpack_require__)=>{const{getSmithyContext,hasOwn}=__webpack_require__(44514);
exports.getSmithyContext=getSmithyContext;const{HttpRequest}=__webpack_require__(89922);
const{requestBuilder}=__webpack_require__(89922);exports.requestBuilder=requestBuilder;
const{HttpApiKeyAuthLocation}=__webpack_require__(74566);const resolveAuthOptions=(candidateAuthOptions,authSchemePreference)=>{
if(!authSchemePreference||authSchemePreference.length===0){return candidateAuthOptions}const preferredAuthOptions=[];
for(const preferredSchemeName of authSchemePreference){for(const candidateAuthOption of candidateAuthOptions){const candidateAuthSchemeName=candidateAuthOption.schemeId.split("#")[1];
if(candidateAuthSchemeName===preferredSchemeName){preferredAuthOptions.push(candidateAuthOption)}}}for(const candidateAuthOption of candidateAuthOptions){
if(!preferredAuthOptions.find(({schemeId})=>schemeId===candidateAuthOption.schemeId)){preferredAuthOptions.push(candidateAuthOption)}}return preferredAuthOptions};
function convertHttpAuthSchemesToMap(httpAuthSchemes){const map=new Map;for(const scheme of httpAuthSchemes){map.set(scheme.schemeId,scheme)}return map}const httpAuthSchemeMiddleware=(config,
mwOptions)=>(next,context2)=>async args=>{const options=config.httpAuthSchemeProvider(await mwOptions.httpAuthSchemeParametersProvider(config,context2,args.input));
const authSchemePreference=config.authSchemePreference?await config.authSchemePreference():[];
const resolvedOptions=resolveAuthOptions(options,authSchemePreference);const authSchemes=convertHttpAuthSchemesToMap(config.httpAuthSchemes);
const smithyContext=getSmithyContext(context2);const failureReasons=[];for(const option of resolvedOptions){const scheme=authSchemes.get(option.schemeId);
if(!scheme){failureReasons.push(`HttpAuthScheme \`${option.schemeId}\` was not enabled for this service.`);
continue}const identityProvider=scheme.identityProvider(await mwOptions.identityProviderConfigProvider(config));
if(!identityProvider){failureReasons.push(`HttpAuthScheme \`${option.schemeId}\` did not have an IdentityProvider configured.`);
continue}const{identityProperties={},signingProperties={}}=option.propertiesExtractor?.(config,context2)||{};
option.identityProperties=Object.assign(option.identityProperties||{},identityProperties);
option.signingProperties=Object.assign(option.signingProperties||{},signingProperties);
smithyContext.selectedHttpAuthScheme={httpAuthOption:option,identity:await identityProvider(option.identityProperties),signer:scheme.signer};
break}if(!smithyContext.selectedHttpAuthScheme){throw new Error(failureReasons.join("\n"))}return next(args)};
const httpAuthSchemeEndpointRuleSetMiddlewareOptions={step:"serialize",tags:["HTTP_AUTH_SCHEME"],name:"httpAuthSchemeMiddleware",override:true,relation:"before",
toMiddleware:"endpointV2Middleware"};const getHttpAuthSchemeEndpointRuleSetPlugin=(config,{httpAuthSchemeParametersProvider,identityProviderConfigProvider})=>({
applyToStack:clientStack=>{clientStack.addRelativeTo(httpAuthSchemeMiddleware(config,{httpAuthSchemeParametersProvider,identityProviderConfigProvider}),httpAuthSchemeEndpointRuleSetMiddlewareOptions)}});
const httpAuthSchemeMiddlewareOptions={step:"serialize",tags:["HTTP_AUTH_SCHEME"],name:"httpAuthSchemeMiddleware",override:true,relation:"before",toMiddleware:"serializerMiddleware"};
const getHttpAuthSchemePlugin=(config,{httpAuthSchemeParametersProvider,identityProviderConfigProvider})=>({applyToStack:clientStack=>{
clientStack.addRelativeTo(httpAuthSchemeMiddleware(config,{httpAuthSchemeParametersProvider,identityProviderConfigProvider}),httpAuthSchemeMiddlewareOptions)}});
const defaultErrorHandler=signingProperties=>error=>{throw error};const defaultSuccessHandler=(httpResponse,signingProperties)=>{
};const httpSigningMiddleware=config=>(next,context2)=>async args=>{if(!HttpRequest.isInstance(args.request)){return next(args)}const smithyContext=getSmithyContext(context2);
const scheme=smithyContext.selectedHttpAuthScheme;if(!scheme){throw new Error(`No HttpAuthScheme was selected: unable to sign request`)}const{
httpAuthOption:{signingProperties={}},identity,signer}=scheme;const output=await next({...args,request:await signer.sign(args.request,identity,signingProperties)}).catch((signer.errorHandler||defaultErrorHandler)(signingProperties));
(signer.successHandler||defaultSuccessHandler)(output.response,signingProperties);
return output};const httpSigningMiddlewareOptions={step:"finalizeRequest",tags:["HTTP_SIGNING"],name:"httpSigningMiddleware",aliases:["apiKeyMiddleware","tokenMiddleware",
"awsAuthMiddleware"],override:true,relation:"after",toMiddleware:"retryMiddleware"};
const getHttpSigningPlugin=config=>({applyToStack:clientStack=>{clientStack.addRelativeTo(httpSigningMiddleware(),httpSigningMiddlewareOptions)}});
const normalizeProvider=input=>{if(typeof input==="function"){return input}const promisified=Promise.resolve(input);
return()=>promisified};const makePagedClientRequest=async(CommandCtor,client,input,withCommand=_=>_,...args)=>{let command=new CommandCtor(input);
command=withCommand(command)??command;return await client.send(command,...args)};
function createPaginator(ClientCtor,CommandCtor,inputTokenName,outputTokenName,pageSizeTokenName,itemsPath){const paginatePages=async function*paginateOperation(config,
input,...additionalArguments){const _input=input;let token=config.startingToken??_input[inputTokenName];
let hasNext=true;let page;while(hasNext){_input[inputTokenName]=token;if(pageSizeTokenName){_input[pageSizeTokenName]=_input[pageSizeTokenName]??config.pageSize}if(config.client instanceof ClientCtor){
page=await makePagedClientRequest(CommandCtor,config.client,input,config.withCommand,...additionalArguments)}else{throw new Error(`Invalid client, expected instance of ${ClientCtor.name}`)}yield page;
const prevToken=token;token=get(page,outputTokenName);hasNext=!!(token&&(!config.stopOnSameToken||token!==prevToken))}return void 0};
if(!itemsPath){return paginatePages}return function paginateOperation(config,input,...additionalArguments){const pages=paginatePages(config,input,...additionalArguments);
return Object.assign(pages,{items:()=>paginateItems(pages,itemsPath)})}}async function*paginateItems(pages,itemsPath){for await(const page of pages){
const items=get(page,itemsPath);if(Array.isArray(items)){yield*items}else if(items&&typeof items==="object"){yield*Object.entries(items)}}return void 0}const get=(fromObject,
path)=>{let cursor=fromObject;const pathComponents=path.split(".");for(const step of pathComponents){if(!cursor||typeof cursor!=="object"){
return void 0}cursor=cursor[step]}return cursor};function setFeature(context2,feature,value){if(!context2.__smithy_context){
context2.__smithy_context={features:{}}}else if(!context2.__smithy_context.features){context2.__smithy_context.features={
}}context2.__smithy_context.features[feature]=value}class DefaultIdentityProviderConfig{authSchemes=new Map;
constructor(config){for(const key in config){if(!hasOwn(config,key)){continue}const value=config[key];
if(value!==void 0){this.authSchemes.set(key,value)}}}getIdentityProvider(schemeId){return this.authSchemes.get(schemeId)}}class HttpApiKeyAuthSigner{
async sign(httpRequest,identity,signingProperties){if(!signingProperties){throw new Error("request could not be signed with `apiKey` since the `name` and `in` signer properties are missing")}if(!signingProperties.name){
throw new Error("request could not be signed with `apiKey` since the `name` signer property is missing")}if(!signingProperties.in){
throw new Error("request could not be signed with `apiKey` since the `in` signer property is missing")}if(!identity.apiKey){
throw new Error("request could not be signed with `apiKey` since the `apiKey` is not defined")}const clonedRequest=HttpRequest.clone(httpRequest);
if(signingProperties.in===HttpApiKeyAuthLocation.QUERY){clonedRequest.query[signingProperties.name]=identity.apiKey}else if(signingProperties.in===HttpApiKeyAuthLocation.HEADER){
clonedRequest.headers[signingProperties.name]=signingProperties.scheme?`${signingProperties.scheme} ${identity.apiKey}`:identity.apiKey}else{
throw new Error("request can only be signed with `apiKey` locations `query` or `header`, but found: `"+signingProperties.in+"`")}return clonedRequest}}class HttpBearerAuthSigner{
async sign(httpRequest,identity,signingProperties){const clonedRequest=HttpRequest.clone(httpRequest);
if(!identity.token){throw new Error("request could not be signed with `token` since the `token` is not defined")}clonedRequest.headers["Authorization"]=`Bearer ${identity.token}`;
return clonedRequest}}class NoAuthSigner{async sign(httpRequest,identity,signingProperties){return httpRequest}}const createIsIdentityExpiredFunction=expirationMs=>function isIdentityExpired2(identity){
return doesIdentityRequireRefresh(identity)&&identity.expiration.getTime()-Date.now()<expirationMs};
const EXPIRATION_MS=3e5;const isIdentityExpired=createIsIdentityExpiredFunction(EXPIRATION_MS);
const doesIdentityRequireRefresh=identity=>identity.expiration!==void 0;const memoizeIdentityProvider=(provider,isExpired,requiresRefresh)=>{
if(provider===void 0){return void 0}const normalizedProvider=typeof provider!=="function"?async()=>Promise.resolve(provider):provider;
let resolved;let pending;let hasResult;let isConstant=false;const coalesceProvider=async options=>{if(!pending){pending=normalizedProvider(options)}try{
resolved=await pending;hasResult=true;isConstant=false}finally{pending=void 0}return resolved};
if(isExpired===void 0){return async options=>{if(!hasResult||options?.forceRefresh){resolved=await coalesceProvider(options)}return resolved}}return async options=>{
if(!hasResult||options?.forceRefresh){resolved=await coalesceProvider(options)}if(isConstant){return resolved}if(!requiresRefresh(resolved)){
isConstant=true;return resolved}if(isExpired(resolved)){await coalesceProvider(options);
return resolved}return resolved}};exports.DefaultIdentityProviderConfig=DefaultIdentityProviderConfig;
exports.EXPIRATION_MS=EXPIRATION_MS;exports.HttpApiKeyAuthSigner=HttpApiKeyAuthSigner;
exports.HttpBearerAuthSigner=HttpBearerAuthSigner;exports.NoAuthSigner=NoAuthSigner;
exports.createIsIdentityExpiredFunction=createIsIdentityExpiredFunction;exports.createPaginator=createPaginator;
exports.doesIdentityRequireRefresh=doesIdentityRequireRefresh;exports.getHttpAuthSchemeEndpointRuleSetPlugin=getHttpAuthSchemeEndpointRuleSetPlugin;
exports.getHttpAuthSchemePlugin=getHttpAuthSchemePlugin;exports.getHttpSigningPlugin=getHttpSigningPlugin;
exports.httpAuthSchemeEndpointRuleSetMiddlewareOptions=httpAuthSchemeEndpointRuleSetMiddlewareOptions;
exports.httpAuthSchemeMiddleware=httpAuthSchemeMiddleware;exports.httpAuthSchemeMiddlewareOptions=httpAuthSchemeMiddlewareOptions;
exports.httpSigningMiddleware=httpSigningMiddleware;exports.httpSigningMiddlewareOptions=httpSigningMiddlewareOptions;
exports.isIdentityExpired=isIdentityExpired;exports.memoizeIdentityProvider=memoizeIdentityProvider;
exports.normalizeProvider=normalizeProvider;exports.setFeature=setFeature}),97953:((__unused_webpack_module,exports,__webpack_require__)=>{
const{nv,NumericValue,calculateBodyLength,generateIdempotencyToken,fromBase64,_parseEpochTimestamp}=__webpack_require__(42882);
const{hasOwn}=__webpack_require__(44514);const{HttpRequest,collectBody,SerdeContext,AbstractRpcV2Protocol}=__webpack_require__(89922);
const{NormalizedSchema,TypeRegistry}=__webpack_require__(15982);const majorUint64=0;
const majorNegativeInt64=1;const majorUnstructuredByteString=2;const majorUtf8String=3;
const majorList=4;const majorMap=5;const majorTag=6;const majorSpecial=7;const specialFalse=20;
const specialTrue=21;const specialNull=22;const specialUndefined=23;const extendedOneByte=24;
const extendedFloat16=25;const extendedFloat32=26;const extendedFloat64=27;const minorIndefinite=31;
function alloc(size){return typeof Buffer!=="undefined"?Buffer.alloc(size):new Uint8Array(size)}const tagSymbol=Symbol("@smithy/core/cbor::tagSymbol");
function tag(data2){data2[tagSymbol]=true;return data2}const USE_BUFFER$3=typeof Buffer!=="undefined";
const textDecoder$1=new TextDecoder;let payload$1=alloc(0);let isBuffer$1=false;
let dataView$2=new DataView(payload$1.buffer,payload$1.byteOffset,payload$1.byteLength);
let _offset=0;function setPayload(bytes){payload$1=bytes;isBuffer$1=USE_BUFFER$3&&payload$1 instanceof Buffer;
dataView$2=new DataView(payload$1.buffer,payload$1.byteOffset,payload$1.byteLength)}function decode(at,to){if(at>=to){throw new Error("unexpected end of (decode) payload.")}const major=(payload$1[at]&224)>>5;
const minor=payload$1[at]&31;if(minor===minorIndefinite&&2<=major&&major<=5){return decodeIndefinite(at,to)}switch(major){
case majorUint64:case majorNegativeInt64:case majorTag:{let unsignedInt;let offset;
if(minor<24){unsignedInt=minor;offset=1}else{switch(minor){case extendedOneByte:if(to-at<2){overflow$1(1)}unsignedInt=payload$1[at+1];
offset=2;break;case extendedFloat16:if(to-at<3){overflow$1(2)}unsignedInt=dataView$2.getUint16(at+1);
offset=3;break;case extendedFloat32:if(to-at<5){overflow$1(4)}unsignedInt=dataView$2.getUint32(at+1);
offset=5;break;case extendedFloat64:if(to-at<9){overflow$1(8)}{const hi=dataView$2.getUint32(at+1);
if(hi<2097152){unsignedInt=hi*4294967296+dataView$2.getUint32(at+5)}else{unsignedInt=dataView$2.getBigUint64(at+1)}}offset=9;
break;default:unexpectedMinor(minor)}}if(major===majorUint64){_offset=offset;return castBigInt$1(unsignedInt)}else if(major===majorNegativeInt64){
let negativeInt;if(typeof unsignedInt==="bigint"){negativeInt=BigInt(-1)-unsignedInt}else{negativeInt=-1-unsignedInt}_offset=offset;
return castBigInt$1(negativeInt)}else{return decodeTagValue(at,to,minor,unsignedInt,offset)}}case majorUtf8String:return decodeUtf8String(at,to);
case majorMap:return decodeMap(at,to);case majorList:return decodeList(at,to);case majorUnstructuredByteString:return decodeUnstructuredByteString(at,to);
default:return decodeSpecial(at,to)}}function decodeIndefinite(at,to){const major=(payload$1[at]&224)>>5;
const minor=payload$1[at]&31;if(minor===minorIndefinite){switch(major){case majorUtf8String:return decodeUtf8StringIndefinite(at,to);
case majorMap:return decodeMapIndefinite(at,to);case majorList:return decodeListIndefinite(at,to);
case majorUnstructuredByteString:return decodeUnstructuredByteStringIndefinite(at,to)}}}function bytesToFloat16$1(a,b){const sign=a>>7;
const exponent=(a&124)>>2;const fraction=(a&3)<<8|b;const scalar=sign===0?1:-1;if(exponent===0){if(fraction===0){return 0}return scalar*(Math.pow(2,1-15)*(fraction/1024))}else if(exponent===31){
if(fraction===0){return scalar*Infinity}return NaN}return scalar*(Math.pow(2,exponent-15)*(1+fraction/1024))}function decodeMap(at,to){
const mapDataLength=decodeCount$1(at,to);if(mapDataLength<25){return decodeMapSmall(at,to,mapDataLength)}return decodeMapLarge(at,to,mapDataLength)}function decodeMapLarge(at,
to,mapDataLength){const offset=_offset;at+=offset;const base=at;const map=Object.create(null);
for(let i=0;i<mapDataLength;++i){const key=decodeUtf8String(at,to);at+=_offset;const valMajor=(payload$1[at]&224)>>5;
if(valMajor===majorUtf8String){map[key]=decodeUtf8String(at,to)}else{map[key]=decode(at,to)}at+=_offset}_offset=offset+(at-base);
Object.setPrototypeOf(map,Object.prototype);return map}function decodeMapSmall(at,to,mapDataLength){const offset=_offset;
at+=offset;const base=at;const map={};for(let i=0;i<mapDataLength;++i){const key=decodeUtf8String(at,to);
at+=_offset;map[key]=decode(at,to);at+=_offset}_offset=offset+(at-base);return map}function decodeList(at,to){const listDataLength=decodeCount$1(at,to);
const offset=_offset;at+=offset;const base=at;const list=Array(listDataLength);for(let i=0;
i<listDataLength;++i){list[i]=decode(at,to);at+=_offset}_offset=offset+(at-base);
return list}function decodeUtf8String(at,to){const length=decodeCount$1(at,to);const offset=_offset;
at+=offset;if(to-at<length){overflow$1(length)}_offset=offset+length;if(length<24){return decodeUtf8StringCached(at,length)}if(isBuffer$1){
return payload$1.toString("utf-8",at,at+length)}return textDecoder$1.decode(payload$1.subarray(at,at+length))}const stringCache$1=new Array(2048);
const stringCacheEpochs$1=new Uint16Array(2048);let cacheEpoch$1=0;function advanceDecodingEpoch(){cacheEpoch$1=cacheEpoch$1+1&65535}function decodeUtf8StringCached(at,
length){let h=length;for(let i=0;i<length;++i){h=h*31+payload$1[at+i]|0}const slot=h>>>0&2047;
const cached=stringCache$1[slot];if(cached!==void 0){if(cached.length===length){let match=true;
for(let i=0;i<length;++i){if(cached.charCodeAt(i)!==payload$1[at+i]){match=false;
break}}if(match){stringCacheEpochs$1[slot]=cacheEpoch$1;return cached}}}const result=isBuffer$1?payload$1.toString("utf-8",at,at+length):textDecoder$1.decode(payload$1.subarray(at,
at+length));if(stringCacheEpochs$1[slot]!==cacheEpoch$1){stringCache$1[slot]=result;
stringCacheEpochs$1[slot]=cacheEpoch$1}return result}function decodeUnstructuredByteString(at,to){const length=decodeCount$1(at,to);
const offset=_offset;at+=offset;if(to-at<length){overflow$1(length)}const value=payload$1.subarray(at,at+length);
_offset=offset+length;return value}function decodeTagValue(at,to,minor,unsignedInt,offset){if(minor===2||minor===3){const length=decodeCount$1(at+offset,to);
let b=BigInt(0);const start=at+offset+_offset;for(let i=start;i<start+length;++i){b=b<<BigInt(8)|BigInt(payload$1[i])}_offset=offset+_offset+length;
return minor===3?-b-BigInt(1):b}else if(minor===4){const decimalFraction=decode(at+offset,to);
const[rawExponent,mantissa]=decimalFraction;const normalizer=mantissa<0?-1:1;const absMantissa=BigInt(normalizer)*BigInt(mantissa);
const mantissaDigits=String(absMantissa);const sign=mantissa<0?"-":"";let numericString;
const isSmallExponent=typeof rawExponent==="number"&&Math.abs(rawExponent)<=2**28;
if(isSmallExponent){const exponent=rawExponent;const mantissaStr="0".repeat(Math.abs(exponent)+1)+mantissaDigits;
numericString=exponent===0?mantissaStr:mantissaStr.slice(0,mantissaStr.length+exponent)+"."+mantissaStr.slice(exponent);
numericString=numericString.replace(/^0+/g,"");if(numericString===""){numericString="0"}if(numericString[0]==="."){numericString="0"+numericString}numericString=sign+numericString}else{
const bigExponent=BigInt(rawExponent);if(mantissaDigits.length===1){numericString=sign+mantissaDigits+"e"+String(bigExponent)}else{
const adjustedExp=bigExponent+BigInt(mantissaDigits.length-1);numericString=sign+mantissaDigits[0]+"."+mantissaDigits.slice(1)+"e"+String(adjustedExp)}}_offset=offset+_offset;
return nv(numericString)}else{const value=decode(at+offset,to);const valueOffset=_offset;
_offset=offset+valueOffset;return tag({tag:castBigInt$1(unsignedInt),value})}}function decodeSpecial(at,to){const minor=payload$1[at]&31;
switch(minor){case specialTrue:case specialFalse:_offset=1;return minor===specialTrue;
case specialNull:_offset=1;return null;case specialUndefined:_offset=1;return null;
case extendedFloat16:if(to-at<3){throw new Error("incomplete float16 at end of buf.")}_offset=3;
return bytesToFloat16$1(payload$1[at+1],payload$1[at+2]);case extendedFloat32:if(to-at<5){throw new Error("incomplete float32 at end of buf.")}_offset=5;
return dataView$2.getFloat32(at+1);case extendedFloat64:if(to-at<9){throw new Error("incomplete float64 at end of buf.")}_offset=9;
return dataView$2.getFloat64(at+1);default:unexpectedMinor(minor)}}function decodeCount$1(at,to){const minor=payload$1[at]&31;
if(minor<24){_offset=1;return minor}switch(minor){case extendedOneByte:if(to-at<2){overflow$1(1)}_offset=2;
return payload$1[at+1];case extendedFloat16:if(to-at<3){overflow$1(2)}_offset=3;
return dataView$2.getUint16(at+1);case extendedFloat32:if(to-at<5){overflow$1(4)}_offset=5;
return dataView$2.getUint32(at+1);case extendedFloat64:if(to-at<9){overflow$1(8)}_offset=9;
return demote(dataView$2.getBigUint64(at+1));default:unexpectedMinor(minor)}}function decodeMapIndefinite(at,to){at+=1;
const base=at;const map={};for(;at<to;){if(payload$1[at]===255){_offset=at-base+2;
return map}const key=decodeUtf8String(at,to);at+=_offset;map[key]=decode(at,to);
at+=_offset}throw new Error("expected break marker.")}function decodeListIndefinite(at,to){at+=1;
const list=[];for(const base=at;at<to;){if(payload$1[at]===255){_offset=at-base+2;
return list}list.push(decode(at,to));at+=_offset}throw new Error("expected break marker.")}function decodeUtf8StringIndefinite(at,to){
at+=1;const vector=[];for(const base=at;at<to;){if(payload$1[at]===255){const data2=alloc(vector.length);
data2.set(vector,0);_offset=at-base+2;if(USE_BUFFER$3){return data2.toString("utf-8",0,data2.length)}return textDecoder$1.decode(data2)}const major=(payload$1[at]&224)>>5;
const minor=payload$1[at]&31;if(major!==majorUtf8String){unexpectedMajorInIndefiniteString(major)}if(minor===minorIndefinite){
throw new Error("nested indefinite string.")}const bytes=decodeUnstructuredByteString(at,to);
const length=_offset;at+=length;for(let i=0;i<bytes.length;++i){vector.push(bytes[i])}}throw new Error("expected break marker.")}function decodeUnstructuredByteStringIndefinite(at,
to){at+=1;const vector=[];for(const base=at;at<to;){if(payload$1[at]===255){const data2=alloc(vector.length);
data2.set(vector,0);_offset=at-base+2;return data2}const major=(payload$1[at]&224)>>5;
const minor=payload$1[at]&31;if(major!==majorUnstructuredByteString){unexpectedMajorInIndefiniteString(major)}if(minor===minorIndefinite){
throw new Error("nested indefinite string.")}const bytes=decodeUnstructuredByteString(at,to);
const length=_offset;at+=length;for(let i=0;i<bytes.length;++i){vector.push(bytes[i])}}throw new Error("expected break marker.")}function castBigInt$1(bigInt){
if(typeof bigInt==="number"){return bigInt}const num=Number(bigInt);if(Number.MIN_SAFE_INTEGER<=num&&num<=Number.MAX_SAFE_INTEGER){
return num}return bigInt}function demote(bigInteger){const num=Number(bigInteger);
if(num<Number.MIN_SAFE_INTEGER||Number.MAX_SAFE_INTEGER<num){console.warn(new Error(`@smithy/core/cbor - truncating BigInt(${bigInteger}) to ${num} with loss of precision.`))}return num}function overflow$1(n){
throw new Error(`length ${n} greater than remaining buf len.`)}function unexpectedMinor(minor){throw new Error(`unexpected minor value ${minor}.`)}function unexpectedMajorInIndefiniteString(major){
throw new Error(`unexpected major type ${major} in indefinite string.`)}const USE_BUFFER$2=typeof Buffer!=="undefined";
const encodeStringCache=new Map;let encodeCacheEpoch$1=0;let encodeCacheSaturated$1=false;
const initialSize=2048;let data=alloc(initialSize);let dataView$1=new DataView(data.buffer,data.byteOffset,data.byteLength);
let cursor$1=0;function encode(_input){const encodeStack=[_input];while(encodeStack.length){const input=encodeStack.pop();
if(typeof input==="string"){const len=input.length;if(USE_BUFFER$2){ensureSpace(len*3+9);
if(len>23){encodeHeader$1(majorUtf8String,Buffer.byteLength(input));cursor$1+=data.write(input,cursor$1)}else{encodeStringCached(input)}}else{
const maxBytes=len*3;ensureSpace(maxBytes+9);const headerPos=cursor$1;const result=new TextEncoder().encodeInto(input,data.subarray(cursor$1+9));
const byteLen=result.written;let headerSize;if(byteLen<24){headerSize=1}else if(byteLen<256){headerSize=2}else if(byteLen<65536){
headerSize=3}else if(byteLen<4294967296){headerSize=5}else{headerSize=9}if(headerSize<9){data.copyWithin(headerPos+headerSize,headerPos+9,headerPos+9+byteLen)}cursor$1=headerPos;
encodeInteger(majorUtf8String,byteLen);cursor$1+=byteLen}continue}if(data.byteLength-cursor$1<9){ensureSpace(64)}if(typeof input==="number"){
if(Number.isInteger(input)&&input>=-9007199254740992&&input<=9007199254740991){const nonNegative=input>=0;
const major=nonNegative?majorUint64:majorNegativeInt64;const value=nonNegative?input:-input-1;
if(value<24){data[cursor$1++]=major<<5|value}else if(value<256){data[cursor$1++]=major<<5|24;
data[cursor$1++]=value}else if(value<65536){data[cursor$1++]=major<<5|extendedFloat16;
data[cursor$1++]=value>>8;data[cursor$1++]=value&255}else if(value<4294967296){data[cursor$1++]=major<<5|extendedFloat32;
dataView$1.setUint32(cursor$1,value);cursor$1+=4}else{data[cursor$1++]=major<<5|extendedFloat64;
const hi=value/4294967296|0;const lo=value-hi*4294967296|0;dataView$1.setUint32(cursor$1,hi);
dataView$1.setUint32(cursor$1+4,lo);cursor$1+=8}continue}data[cursor$1++]=majorSpecial<<5|extendedFloat64;
dataView$1.setFloat64(cursor$1,input);cursor$1+=8;continue}else if(typeof input==="bigint"){const nonNegative=input>=0;
const major=nonNegative?majorUint64:majorNegativeInt64;const value=nonNegative?input:-input-BigInt(1);
if(value<BigInt("18446744073709551616")){const n=Number(value);if(n<4294967296){encodeInteger(major,n)}else{data[cursor$1++]=major<<5|extendedFloat64;
dataView$1.setBigUint64(cursor$1,value);cursor$1+=8}}else{const binaryBigInt=value.toString(2);
const bigIntBytes=new Uint8Array(Math.ceil(binaryBigInt.length/8));let b=value;let i=0;
while(bigIntBytes.byteLength-++i>=0){bigIntBytes[bigIntBytes.byteLength-i]=Number(b&BigInt(255));
b>>=BigInt(8)}ensureSpace(bigIntBytes.byteLength*2+16);data[cursor$1++]=nonNegative?194:195;
encodeHeader$1(majorUnstructuredByteString,bigIntBytes.byteLength);data.set(bigIntBytes,cursor$1);
cursor$1+=bigIntBytes.byteLength}continue}else if(input===null){data[cursor$1++]=majorSpecial<<5|specialNull;
continue}else if(typeof input==="boolean"){data[cursor$1++]=majorSpecial<<5|(input?specialTrue:specialFalse);
continue}else if(typeof input==="undefined"){throw new Error("@smithy/core/cbor: client may not serialize undefined value.")}else if(Array.isArray(input)){
encodeInteger(majorList,input.length);ensureSpace(input.length*9+64);for(let i=input.length-1;
i>=0;--i){encodeStack.push(input[i])}continue}else if(typeof input.byteLength==="number"){ensureSpace(input.length*2+9);
encodeInteger(majorUnstructuredByteString,input.length);data.set(input,cursor$1);
cursor$1+=input.byteLength;continue}else if(typeof input==="object"){if(input instanceof NumericValue){let str=input.string;
let expOffset=BigInt(0);const eIndex=str.search(/[eE]/);if(eIndex!==-1){expOffset=BigInt(str.slice(eIndex+1));
str=str.slice(0,eIndex)}const decimalIndex=str.indexOf(".");const fractionDigits=decimalIndex===-1?0:str.length-decimalIndex-1;
const exponent=expOffset-BigInt(fractionDigits);const mantissa=BigInt(str.replace(".",""));
data[cursor$1++]=196;encodeInteger(majorList,2);encodeStack.push(mantissa);encodeStack.push(exponent>=-0x20000000000000n&&exponent<=0x1fffffffffffffn?Number(exponent):exponent);
continue}if(input[tagSymbol]){if("tag"in input&&"value"in input){encodeStack.push(input.value);
encodeHeader$1(majorTag,input.tag);continue}else{throw new Error("tag encountered with missing fields, need 'tag' and 'value', found: "+JSON.stringify(input))}}const keys=Object.keys(input);
const len=keys.length;encodeInteger(majorMap,len);for(let i=len-1;i>=0;--i){encodeStack.push(input[keys[i]]);
encodeStack.push(keys[i])}continue}throw new Error(`data type ${input?.constructor?.name??typeof input} not compatible for encoding.`)}}function advanceEncodingEpoch(){
encodeCacheEpoch$1=encodeCacheEpoch$1+1&65535;encodeCacheSaturated$1=false}function toUint8Array(){const out=alloc(cursor$1);
out.set(data.subarray(0,cursor$1),0);cursor$1=0;return out}function resize(size){const old=data;
data=alloc(size);if(old){if(old.copy){old.copy(data,0,0,old.byteLength)}else{data.set(old,0)}}dataView$1=new DataView(data.buffer,data.byteOffset,data.byteLength)}function encodeStringCached(input){
const cached=encodeStringCache.get(input);if(cached!==void 0){data.set(cached.bytes,cursor$1);
cursor$1+=cached.bytes.length;cached.epoch=encodeCacheEpoch$1;return}const start=cursor$1;
const byteLen=Buffer.byteLength(input);encodeInteger(majorUtf8String,byteLen);cursor$1+=data.write(input,cursor$1);
const bytes=Uint8Array.prototype.slice.call(data,start,cursor$1);if(encodeStringCache.size>=2048){if(encodeCacheSaturated$1){
return}let evicted=0;for(const[key,entry]of encodeStringCache){if(evicted>=1024){break}if(entry.epoch!==encodeCacheEpoch$1){
encodeStringCache.delete(key);evicted++}}if(evicted===0){encodeCacheSaturated$1=true;
return}}if(encodeStringCache.size<2048){encodeStringCache.set(input,{epoch:encodeCacheEpoch$1,bytes})}}function ensureSpace(bytes){
const remaining=data.byteLength-cursor$1;if(remaining<bytes){if(cursor$1<16e6){resize(Math.max(data.byteLength*4,data.byteLength+bytes))}else{
resize(data.byteLength+bytes+16e6)}}}function encodeHeader$1(major,value){if(value<24){data[cursor$1++]=major<<5|value}else if(value<256){
data[cursor$1++]=major<<5|24;data[cursor$1++]=value}else if(value<65536){data[cursor$1++]=major<<5|extendedFloat16;
dataView$1.setUint16(cursor$1,value);cursor$1+=2}else if(value<4294967296){data[cursor$1++]=major<<5|extendedFloat32;
dataView$1.setUint32(cursor$1,value);cursor$1+=4}else{data[cursor$1++]=major<<5|extendedFloat64;
dataView$1.setBigUint64(cursor$1,typeof value==="bigint"?value:BigInt(value));cursor$1+=8}}function encodeInteger(major,value){
if(value<24){data[cursor$1++]=major<<5|value}else if(value<256){data[cursor$1++]=major<<5|24;
data[cursor$1++]=value}else if(value<65536){data[cursor$1++]=major<<5|extendedFloat16;
data[cursor$1++]=value>>8;data[cursor$1++]=value&255}else if(value<4294967296){data[cursor$1++]=major<<5|extendedFloat32;
dataView$1.setUint32(cursor$1,value);cursor$1+=4}else{data[cursor$1++]=major<<5|extendedFloat64;
const hi=value/4294967296|0;const lo=value-hi*4294967296|0;dataView$1.setUint32(cursor$1,hi);
dataView$1.setUint32(cursor$1+4,lo);cursor$1+=8}}const cbor={deserialize(payload2){advanceDecodingEpoch();
setPayload(payload2);return decode(0,payload2.length)},serialize(input){advanceEncodingEpoch();
try{encode(input);return toUint8Array()}catch(e){toUint8Array();throw e}},resizeEncodingBuffer(size){resize(size)}};
const parseCborBody=(streamBody,context2)=>{return collectBody(streamBody,context2).then(async bytes=>{if(bytes.length){
try{return cbor.deserialize(bytes)}catch(e){Object.defineProperty(e,"$responseBodyText",{value:context2.utf8Encoder(bytes)});
throw e}}return{}})};const dateToTag=date=>{return tag({tag:1,value:date.getTime()/1e3})};
const parseCborErrorBody=async(errorBody,context2)=>{const value=await parseCborBody(errorBody,context2);
value.message=value.message??value.Message;return value};const loadSmithyRpcV2CborErrorCode=(output,data2)=>{const sanitizeErrorCode=rawValue=>{
let cleanValue=rawValue;if(typeof cleanValue==="number"){cleanValue=cleanValue.toString()}if(cleanValue.indexOf(",")>=0){
cleanValue=cleanValue.split(",")[0]}if(cleanValue.indexOf(":")>=0){cleanValue=cleanValue.split(":")[0]}return cleanValue};
if(data2["__type"]!==void 0){return sanitizeErrorCode(data2["__type"])}};const checkCborResponse=response=>{if(String(response.headers["smithy-protocol"]).toLowerCase()!=="rpc-v2-cbor"){
throw new Error("Malformed RPCv2 CBOR response, status: "+response.statusCode)}};
const buildHttpRpcRequest=async(context2,headers,path,resolvedHostname,body)=>{const endpoint=await context2.endpoint();
const{hostname,protocol="https",port,path:basePath}=endpoint;const contents={protocol,hostname,port,method:"POST",path:basePath.endsWith("/")?basePath.slice(0,-1)+path:basePath+path,
headers:{...headers}};if(resolvedHostname!==void 0){contents.hostname=resolvedHostname}if(endpoint.headers){for(const name in endpoint.headers){
if(!hasOwn(endpoint.headers,name)){continue}contents.headers[name]=endpoint.headers[name]}}if(body!==void 0){contents.body=body;
try{contents.headers["content-length"]=String(calculateBodyLength(body))}catch(ignored){}}return new HttpRequest(contents)};
class CborShapeSerializer2 extends SerdeContext{write(schema,value){cursor=0;const ns=NormalizedSchema.of(schema);
writeValue(ns,value,void 0,this.serdeContext)}flush(){const result=buf.subarray(0,cursor);
cursor=0;buf=allocUnsafe(INITIAL_BUFFER_SIZE);view=new DataView(buf.buffer,buf.byteOffset,buf.byteLength);
return result}}const CBOR_STRUCT_CACHE=Symbol.for("@smithy/cbor-struct-cache");function loadCborStructIterator(ns){const schema=ns.getSchema();
const existing=schema[CBOR_STRUCT_CACHE];if(existing){return existing}const memberNames=[];
const memberSchemas=[];for(const[name,memberSchema]of ns.structIterator()){memberNames.push(name);
memberSchemas.push(memberSchema)}const encodedKeys=new Array(memberNames.length);
for(let i=0;i<memberNames.length;++i){encodedKeys[i]=encodeCborStringKey(memberNames[i])}const cache={memberNames,memberSchemas,encodedKeys};
schema[CBOR_STRUCT_CACHE]=cache;return cache}function encodeCborStringKey(s){let utf8Bytes;
if(USE_BUFFER$1){utf8Bytes=Buffer.from(s,"utf-8")}else{utf8Bytes=new TextEncoder().encode(s)}const byteLen=utf8Bytes.length;
let headerSize;if(byteLen<24){headerSize=1}else if(byteLen<256){headerSize=2}else{headerSize=3}const result=new Uint8Array(headerSize+byteLen);
if(headerSize===1){result[0]=majorUtf8String<<5|byteLen}else if(headerSize===2){result[0]=majorUtf8String<<5|24;
result[1]=byteLen}else{result[0]=majorUtf8String<<5|extendedFloat16;result[1]=byteLen>>8;
result[2]=byteLen&255}result.set(utf8Bytes,headerSize);return result}const USE_BUFFER$1=typeof Buffer!=="undefined";
const textEncoder=new TextEncoder;const INITIAL_BUFFER_SIZE=2048;let buf=USE_BUFFER$1?Buffer.allocUnsafe(INITIAL_BUFFER_SIZE):new Uint8Array(INITIAL_BUFFER_SIZE);
let view=new DataView(buf.buffer,buf.byteOffset,buf.byteLength);let cursor=0;const STRING_CACHE_MAX=2048;
const stringEncodeCache=new Map;let encodeCacheEpoch=0;let encodeCacheSaturated=false;
function allocUnsafe(size){return USE_BUFFER$1?Buffer.allocUnsafe(size):new Uint8Array(size)}function writeValue(ns,value,container,serdeContext){
if(value==null){if(value===void 0&&ns.isIdempotencyToken()){writeString(generateIdempotencyToken());
return}ensure(1);buf[cursor++]=majorSpecial<<5|specialNull;return}if(ns.isUnitSchema()){ensure(1);
encodeHeader(majorMap,0);return}const isObject=typeof value==="object";if(isObject){if(ns.isBlobSchema()){if(value instanceof Uint8Array){
writeBytes(value);return}}if(ns.isTimestampSchema()){if(value instanceof Date){writeTimestamp(value);
return}}if(ns.isStructSchema()){writeStruct(ns,value,serdeContext);return}if(Array.isArray(value)&&(ns.isListSchema()||ns.isDocumentSchema())){
writeList(ns,value,ns.isDocumentSchema(),serdeContext);return}if(ns.isMapSchema()){writeMap(ns,value,false,serdeContext);
return}if(value instanceof Date){writeTimestamp(value);return}if(value instanceof Uint8Array){writeBytes(value);
return}if(value instanceof NumericValue){writeNumericValue(value);return}if(value[tagSymbol]){const tagged=value;
writeTag(tagged.tag,tagged.value);return}if(ns.isDocumentSchema()){if(Array.isArray(value)){writeList(ns,value,true,serdeContext)}else{
writeMap(ns,value,true,serdeContext)}return}if(ns.isBigDecimalSchema()){writeUntypedValue(value);
return}writeMap(ns,value,true,serdeContext);return}if(typeof value==="string"){if(ns.isBlobSchema()){const bytes=(serdeContext?.base64Decoder??fromBase64)(value);
writeBytes(bytes);return}writeString(value);return}if(typeof value==="number"){ensure(9);
if(Number.isInteger(value)&&value>=-9007199254740992&&value<=9007199254740991){writeInteger(value)}else{writeFloat64(value)}return}if(typeof value==="boolean"){
ensure(1);buf[cursor++]=majorSpecial<<5|(value?specialTrue:specialFalse);return}if(typeof value==="bigint"){writeBigInt(value);
return}writeString(String(value))}function writeStruct(ns,value,serdeContext){if(ns.isUnionSchema()){let wrote=false;
for(const[memberName,memberSchema]of ns.structIterator()){const item=value[memberName];
if(item!=null){ensure(9);encodeHeader(majorMap,1);writeString(memberName);writeValue(memberSchema,item,ns,serdeContext);
wrote=true;break}}if(!wrote){const{$unknown}=value;if(Array.isArray($unknown)){ensure(9);
encodeHeader(majorMap,1);writeString($unknown[0]);writeUntypedValue($unknown[1])}else{ensure(9);
encodeHeader(majorMap,0)}}return}const cache=loadCborStructIterator(ns);const{memberNames,memberSchemas,encodedKeys}=cache;
const z=memberNames.length;let headerSize;if(z<24){headerSize=1}else if(z<256){headerSize=2}else{headerSize=3}ensure(headerSize);
const headerPos=cursor;cursor+=headerSize;let count=0;for(let i=0;i<z;++i){const item=value[memberNames[i]];
if(item==null&&!memberSchemas[i].isIdempotencyToken()){continue}const key=encodedKeys[i];
ensure(key.length);buf.set(key,cursor);cursor+=key.length;writeValue(memberSchemas[i],item,ns,serdeContext);
++count}if(typeof value.__type==="string"){for(const k in value){if(!hasOwn(value,k)){continue}if(!memberNames.includes(k)){
writeString(k);writeUntypedValue(value[k]);++count}}}if(headerSize===1){buf[headerPos]=majorMap<<5|count}else if(headerSize===2){
buf[headerPos]=majorMap<<5|24;buf[headerPos+1]=count}else{buf[headerPos]=majorMap<<5|extendedFloat16;
buf[headerPos+1]=count>>8;buf[headerPos+2]=count&255}}function writeList(ns,value,isDocument,serdeContext){const sparse=!!ns.getMergedTraits().sparse;
const valueSchema=ns.getValueSchema();if(isDocument||sparse){const items=[];for(let i=0;
i<value.length;++i){const item=value[i];if(isDocument){if(item!==void 0){items.push(item)}}else{if(item!=null||sparse){items.push(item)}}}ensure(9);
encodeHeader(majorList,items.length);for(let i=0;i<items.length;++i){writeValue(valueSchema,items[i],void 0,serdeContext)}}else{
let count=0;for(let i=0;i<value.length;++i){if(value[i]!=null){++count}}ensure(9);
encodeHeader(majorList,count);for(let i=0;i<value.length;++i){if(value[i]!=null){writeValue(valueSchema,value[i],void 0,serdeContext)}}}}function writeMap(ns,value,
isDocument,serdeContext){const sparse=!!ns.getMergedTraits().sparse;const valueSchema=ns.getValueSchema();
const keys=[];for(const k in value){if(!hasOwn(value,k)){continue}const v=value[k];
if(isDocument?v!==void 0:v!=null||sparse){keys.push(k)}}ensure(9);encodeHeader(majorMap,keys.length);
for(let i=0;i<keys.length;++i){const k=keys[i];writeString(k);writeValue(valueSchema,value[k],void 0,serdeContext)}}function writeUntypedValue(value){
if(value==null){ensure(1);buf[cursor++]=majorSpecial<<5|specialNull;return}if(typeof value==="string"){writeString(value);
return}if(typeof value==="number"){ensure(9);if(Number.isInteger(value)&&value>=-9007199254740992&&value<=9007199254740991){
writeInteger(value)}else{writeFloat64(value)}return}if(typeof value==="boolean"){ensure(1);
buf[cursor++]=majorSpecial<<5|(value?specialTrue:specialFalse);return}if(typeof value==="bigint"){writeBigInt(value);
return}if(value instanceof Uint8Array){writeBytes(value);return}if(value instanceof Date){writeTimestamp(value);
return}if(value instanceof NumericValue){writeNumericValue(value);return}if(value[tagSymbol]){const tagged=value;
writeTag(tagged.tag,tagged.value);return}if(Array.isArray(value)){ensure(9);encodeHeader(majorList,value.length);
for(let i=0;i<value.length;++i){writeUntypedValue(value[i])}return}if(typeof value==="object"){const keys=Object.keys(value);
ensure(9);encodeHeader(majorMap,keys.length);for(let i=0;i<keys.length;++i){writeString(keys[i]);
writeUntypedValue(value[keys[i]])}return}writeString(String(value))}function ensure(n){if(cursor+n>buf.length){let newSize=buf.length*2;
while(newSize<cursor+n){newSize*=2}const next=allocUnsafe(newSize);next.set(buf.subarray(0,cursor));
buf=next;view=new DataView(next.buffer,next.byteOffset,next.byteLength)}}function encodeHeader(major,value){if(value<24){
buf[cursor++]=major<<5|value}else if(value<256){buf[cursor++]=major<<5|24;buf[cursor++]=value}else if(value<65536){buf[cursor++]=major<<5|extendedFloat16;
buf[cursor++]=value>>8;buf[cursor++]=value&255}else if(value<4294967296){buf[cursor++]=major<<5|extendedFloat32;
view.setUint32(cursor,value);cursor+=4}else{buf[cursor++]=major<<5|extendedFloat64;
const hi=value/4294967296|0;const lo=value-hi*4294967296|0;view.setUint32(cursor,hi);
view.setUint32(cursor+4,lo);cursor+=8}}function encodeBigHeader(major,value){const n=Number(value);
if(n<4294967296){encodeHeader(major,n);return}buf[cursor++]=major<<5|extendedFloat64;
view.setBigUint64(cursor,value);cursor+=8}function writeString(s){const len=s.length;
if(len<=23){const cached=stringEncodeCache.get(s);if(cached){ensure(cached.bytes.length);
buf.set(cached.bytes,cursor);cursor+=cached.bytes.length;cached.epoch=encodeCacheEpoch;
return}const start=cursor;writeStringUncached(s,len);const end2=cursor;const bytes=Uint8Array.prototype.slice.call(buf,start,end2);
if(stringEncodeCache.size>=STRING_CACHE_MAX){if(encodeCacheSaturated){return}let evicted=0;
for(const[key,entry]of stringEncodeCache){if(evicted>=1024){break}if(entry.epoch!==encodeCacheEpoch){stringEncodeCache.delete(key);
++evicted}}if(evicted===0){encodeCacheSaturated=true;return}}if(stringEncodeCache.size<STRING_CACHE_MAX){stringEncodeCache.set(s,{
epoch:encodeCacheEpoch,bytes})}return}writeStringUncached(s,len)}function writeStringUncached(s,len){if(USE_BUFFER$1){const maxBytes=len*3;
ensure(maxBytes+9);const byteLen=Buffer.byteLength(s);encodeHeader(majorUtf8String,byteLen);
cursor+=buf.write(s,cursor)}else{const maxBytes=len*3;ensure(maxBytes+9);const headerPos=cursor;
const result=textEncoder.encodeInto(s,buf.subarray(headerPos+9));const byteLen=result.written;
let headerSize;if(byteLen<24){headerSize=1}else if(byteLen<256){headerSize=2}else if(byteLen<65536){headerSize=3}else if(byteLen<4294967296){
headerSize=5}else{headerSize=9}if(headerSize<9){buf.copyWithin(headerPos+headerSize,headerPos+9,headerPos+9+byteLen)}cursor=headerPos;
encodeHeader(majorUtf8String,byteLen);cursor+=byteLen}}function writeFloat64(value){ensure(9);
buf[cursor++]=majorSpecial<<5|extendedFloat64;view.setFloat64(cursor,value);cursor+=8}function writeInteger(value){ensure(9);
const nonNegative=value>=0;const major=nonNegative?majorUint64:majorNegativeInt64;
const abs=nonNegative?value:-value-1;encodeHeader(major,abs)}function writeBigInt(value){const nonNegative=value>=0;
const major=nonNegative?majorUint64:majorNegativeInt64;const abs=nonNegative?value:-value-BigInt(1);
if(abs<BigInt("18446744073709551616")){ensure(9);encodeBigHeader(major,abs)}else{const binaryStr=abs.toString(2);
const byteLen=Math.ceil(binaryStr.length/8);const bigIntBytes=new Uint8Array(byteLen);
let b=abs;for(let i=byteLen-1;i>=0;--i){bigIntBytes[i]=Number(b&BigInt(255));b>>=BigInt(8)}ensure(byteLen+16);
buf[cursor++]=nonNegative?194:195;encodeHeader(majorUnstructuredByteString,byteLen);
buf.set(bigIntBytes,cursor);cursor+=byteLen}}function writeBytes(data2){ensure(data2.length+9);
encodeHeader(majorUnstructuredByteString,data2.length);buf.set(data2,cursor);cursor+=data2.length}function writeTag(tagValue,innerValue){
ensure(9);if(typeof tagValue==="bigint"){encodeBigHeader(majorTag,tagValue)}else{encodeHeader(majorTag,tagValue)}writeUntypedValue(innerValue)}function writeNumericValue(nv2){
let str=nv2.string;let expOffset=BigInt(0);const eIndex=str.search(/[eE]/);if(eIndex!==-1){expOffset=BigInt(str.slice(eIndex+1));
str=str.slice(0,eIndex)}const decimalIndex=str.indexOf(".");const fractionDigits=decimalIndex===-1?0:str.length-decimalIndex-1;
const exponent=expOffset-BigInt(fractionDigits);const mantissa=BigInt(str.replace(".",""));
ensure(9);buf[cursor++]=196;encodeHeader(majorList,2);ensure(9);if(exponent>=-0x20000000000000n&&exponent<=0x1fffffffffffffn){
writeInteger(Number(exponent))}else{writeBigInt(exponent)}writeBigInt(mantissa)}function writeTimestamp(date){ensure(18);
encodeHeader(majorTag,1);const epochSecs=date.getTime()/1e3;if(Number.isInteger(epochSecs)){writeInteger(epochSecs)}else{
writeFloat64(epochSecs)}}class CborShapeDeserializer2 extends SerdeContext{read(schema,bytes){payload=bytes;
isBuffer=USE_BUFFER&&bytes instanceof Buffer;dataView=new DataView(bytes.buffer,bytes.byteOffset,bytes.byteLength);
pos=0;end=bytes.length;cacheEpoch=cacheEpoch+1&65535;return readValue(NormalizedSchema.of(schema))}readValue(_schema,value){
return transformObject(NormalizedSchema.of(_schema),value)}}const USE_BUFFER=typeof Buffer!=="undefined";
const textDecoder=new TextDecoder;let payload=new Uint8Array(0);let isBuffer=false;
let dataView=new DataView(new ArrayBuffer(0));let pos=0;let end=0;const STRING_CACHE_SIZE=2048;
const stringCache=new Array(STRING_CACHE_SIZE);const stringCacheEpochs=new Uint16Array(STRING_CACHE_SIZE);
let cacheEpoch=0;function readValue(ns){if(pos>=end){throw new Error("unexpected end of CBOR payload.")}const major=(payload[pos]&224)>>5;
const minor=payload[pos]&31;if(minor===minorIndefinite&&major>=2&&major<=5){return readIndefinite(ns,major)}switch(major){
case majorUint64:return readUnsignedInt();case majorNegativeInt64:return readNegativeInt();
case majorUnstructuredByteString:return readByteString();case majorUtf8String:return readUtf8String();
case majorList:return readList(ns);case majorMap:return readMap(ns);case majorTag:return readTag();
case majorSpecial:return readSpecial();default:throw new Error(`unexpected CBOR major type ${major}.`)}}function readList(ns){
const count=decodeCount();const memberSchema=ns.isListSchema()?ns.getValueSchema():ns;
const list=Array(count);for(let i=0;i<count;++i){list[i]=readValue(memberSchema)}return list}function readMap(ns){const count=decodeCount();
if(ns.isStructSchema()){const startPos=pos;return readStruct(ns,count,startPos)}const valueSchema=ns.isMapSchema()?ns.getValueSchema():ns;
const map={};for(let i=0;i<count;++i){const key=readUtf8String();map[key]=readValue(valueSchema)}return map}function readStruct(ns,count,startPos){
const isUnion=ns.isUnionSchema();const cache=loadCborStructIterator(ns);const{memberSchemas,encodedKeys,memberNames}=cache;
const z=encodedKeys.length;const result={};let unknownKey;let unknownValue;let unknownCount=0;
let hasType=false;let hint=0;for(let i=0;i<count;++i){const matchIdx=matchStructKey(encodedKeys,z,hint);
if(matchIdx>=0){hint=matchIdx+1;if(hint>=z){hint=0}const val=readValue(memberSchemas[matchIdx]);
if(val!=null){result[memberNames[matchIdx]]=val}}else{const key=readUtf8String();
const val=readValue(NormalizedSchema.of(15));if(key==="__type"&&typeof val==="string"){hasType=true}else{unknownKey=key;
unknownValue=val;++unknownCount}}}if(isUnion){let resultEmpty=true;for(const _ in result){if(!hasOwn(result,_)){continue}resultEmpty=false;
break}if(resultEmpty&&unknownCount===1){result.$unknown=[unknownKey,unknownValue]}}else if(hasType){pos=startPos;
const docSchema=NormalizedSchema.of(15);for(let i=0;i<count;++i){const key=readUtf8String();
const val=readValue(docSchema);if(!(key in result)){result[key]=val}}}return result}function readTag(ns){const tagNum=decodeArgument();
const tagNumber=typeof tagNum==="bigint"?Number(tagNum):tagNum;if(tagNumber===1){const docSchema2=NormalizedSchema.of(15);
const epochValue=readValue(docSchema2);return _parseEpochTimestamp(epochValue)}if(tagNumber===2||tagNumber===3){const byteStr=readByteString();
let b=BigInt(0);for(let i=0;i<byteStr.length;++i){b=b<<BigInt(8)|BigInt(byteStr[i])}return tagNumber===3?-b-BigInt(1):b}if(tagNumber===4){
const docSchema2=NormalizedSchema.of(15);const pair=readValue(docSchema2);const[rawExponent,mantissa]=pair;
const normalizer=mantissa<0?-1:1;const absMantissa=BigInt(normalizer)*BigInt(mantissa);
const mantissaDigits=String(absMantissa);const sign=mantissa<0?"-":"";let numericString;
const isSmallExponent=typeof rawExponent==="number"&&Math.abs(rawExponent)<=2**28;
if(isSmallExponent){const exponent=rawExponent;const mantissaStr="0".repeat(Math.abs(exponent)+1)+mantissaDigits;
numericString=exponent===0?mantissaStr:mantissaStr.slice(0,mantissaStr.length+exponent)+"."+mantissaStr.slice(exponent);
numericString=numericString.replace(/^0+/g,"");if(numericString===""){numericString="0"}if(numericString[0]==="."){numericString="0"+numericString}numericString=sign+numericString}else{
const bigExponent=BigInt(rawExponent);if(mantissaDigits.length===1){numericString=sign+mantissaDigits+"e"+String(bigExponent)}else{
const adjustedExp=bigExponent+BigInt(mantissaDigits.length-1);numericString=sign+mantissaDigits[0]+"."+mantissaDigits.slice(1)+"e"+String(adjustedExp)}}return nv(numericString)}const docSchema=NormalizedSchema.of(15);
const innerValue=readValue(docSchema);return{tag:castBigInt(tagNum),value:innerValue}}function readIndefinite(ns,major){
switch(major){case majorUtf8String:return readUtf8StringIndefinite();case majorUnstructuredByteString:return readByteStringIndefinite();
case majorList:return readListIndefinite(ns);case majorMap:return readMapIndefinite(ns);
default:throw new Error(`unexpected indefinite length for major ${major}.`)}}function readUtf8StringIndefinite(){pos+=1;
const chunks=[];let totalLen=0;while(pos<end){if(payload[pos]===255){pos+=1;const combined=new Uint8Array(totalLen);
let offset=0;for(let i=0;i<chunks.length;++i){combined.set(chunks[i],offset);offset+=chunks[i].length}if(USE_BUFFER){return Buffer.from(combined.buffer,combined.byteOffset,
combined.byteLength).toString("utf-8")}return textDecoder.decode(combined)}const bytes=readByteString();
chunks.push(bytes);totalLen+=bytes.length}throw new Error("expected break marker.")}function readByteStringIndefinite(){
pos+=1;const chunks=[];let totalLen=0;while(pos<end){if(payload[pos]===255){pos+=1;
const combined=new Uint8Array(totalLen);let offset=0;for(let i=0;i<chunks.length;
++i){combined.set(chunks[i],offset);offset+=chunks[i].length}return combined}const bytes=readByteString();
chunks.push(bytes);totalLen+=bytes.length}throw new Error("expected break marker.")}function readListIndefinite(ns){pos+=1;
const memberSchema=ns.isListSchema()?ns.getValueSchema():ns;const list=[];while(pos<end){if(payload[pos]===255){pos+=1;
return list}list.push(readValue(memberSchema))}throw new Error("expected break marker.")}function readMapIndefinite(ns){
pos+=1;if(ns.isStructSchema()){const cache=loadCborStructIterator(ns);const{memberSchemas,encodedKeys,memberNames}=cache;
const z=encodedKeys.length;const isUnion=ns.isUnionSchema();const result={};let unknownKey;
let unknownValue;let unknownCount=0;let hint=0;while(pos<end){if(payload[pos]===255){pos+=1;
if(isUnion){let resultEmpty=true;for(const _ in result){if(!hasOwn(result,_)){continue}resultEmpty=false;
break}if(resultEmpty&&unknownCount===1){result.$unknown=[unknownKey,unknownValue]}}return result}const matchIdx=matchStructKey(encodedKeys,z,hint);
if(matchIdx>=0){hint=matchIdx+1;if(hint>=z){hint=0}const val=readValue(memberSchemas[matchIdx]);
if(val!=null){result[memberNames[matchIdx]]=val}}else{const key=readUtf8String();
const val=readValue(NormalizedSchema.of(15));if(key!=="__type"){unknownKey=key;unknownValue=val;
++unknownCount}}}throw new Error("expected break marker.")}const valueSchema=ns.isMapSchema()?ns.getValueSchema():ns;
const map={};while(pos<end){if(payload[pos]===255){pos+=1;return map}const key=readUtf8String();
map[key]=readValue(valueSchema)}throw new Error("expected break marker.")}function matchStructKey(encodedKeys,z,hint){const hintKey=encodedKeys[hint];
if(pos+hintKey.length<=end&&bytesMatch(pos,hintKey)){pos+=hintKey.length;return hint}for(let i=0;
i<z;++i){if(i===hint){continue}const ek=encodedKeys[i];if(pos+ek.length<=end&&bytesMatch(pos,ek)){pos+=ek.length;
return i}}return-1}function bytesMatch(at,expected){const len=expected.length;if(payload[at]!==expected[0]){return false}for(let i=1;
i<len;++i){if(payload[at+i]!==expected[i]){return false}}return true}function decodeArgument(){const minor=payload[pos]&31;
if(minor<24){pos+=1;return minor}switch(minor){case extendedOneByte:if(end-pos<2){overflow(1)}pos+=2;
return payload[pos-1];case extendedFloat16:if(end-pos<3){overflow(2)}pos+=3;return dataView.getUint16(pos-2);
case extendedFloat32:if(end-pos<5){overflow(4)}pos+=5;return dataView.getUint32(pos-4);
case extendedFloat64:{if(end-pos<9){overflow(8)}pos+=9;const hi=dataView.getUint32(pos-8);
if(hi<2097152){return hi*4294967296+dataView.getUint32(pos-4)}return dataView.getBigUint64(pos-8)}default:throw new Error(`unexpected minor value ${minor}.`)}}function decodeCount(){
const val=decodeArgument();return typeof val==="bigint"?Number(val):val}function readUnsignedInt(){const val=decodeArgument();
return castBigInt(val)}function readNegativeInt(){const val=decodeArgument();if(typeof val==="bigint"){return BigInt(-1)-val}return-1-val}function readByteString(){
const length=decodeCount();if(end-pos<length){overflow(length)}const start=pos;pos+=length;
return payload.subarray(start,start+length)}function readUtf8String(){const length=decodeCount();
if(end-pos<length){overflow(length)}const start=pos;pos+=length;if(length<24){return decodeUtf8Cached(start,length)}if(isBuffer){
return payload.toString("utf-8",start,start+length)}return textDecoder.decode(payload.subarray(start,start+length))}function decodeUtf8Cached(at,length){
let h=length;for(let i=0;i<length;++i){h=h*31+payload[at+i]|0}const slot=h>>>0&STRING_CACHE_SIZE-1;
const cached=stringCache[slot];if(cached!==void 0&&cached.length===length){let match=true;
for(let i=0;i<length;++i){if(cached.charCodeAt(i)!==payload[at+i]){match=false;break}}if(match){stringCacheEpochs[slot]=cacheEpoch;
return cached}}const result=isBuffer?payload.toString("utf-8",at,at+length):textDecoder.decode(payload.subarray(at,at+length));
if(stringCacheEpochs[slot]!==cacheEpoch){stringCache[slot]=result;stringCacheEpochs[slot]=cacheEpoch}return result}function readSpecial(){
const p=pos;const minor=payload[p]&31;switch(minor){case specialTrue:pos=p+1;return true;
case specialFalse:pos=p+1;return false;case specialNull:pos=p+1;return null;case specialUndefined:pos=p+1;
return null;case extendedFloat16:{if(end-p<3){overflow(2)}pos=p+3;return bytesToFloat16(payload[p+1],payload[p+2])}case extendedFloat32:{
if(end-p<5){overflow(4)}pos=p+5;return dataView.getFloat32(p+1)}case extendedFloat64:{if(end-p<9){overflow(8)}pos=p+9;
return dataView.getFloat64(p+1)}default:throw new Error(`unexpected minor value ${minor} for major 7.`)}}function bytesToFloat16(a,b){
const sign=a>>7;const exponent=(a&124)>>2;const fraction=(a&3)<<8|b;const scalar=sign===0?1:-1;
if(exponent===0){if(fraction===0){return 0}return scalar*(Math.pow(2,1-15)*(fraction/1024))}else if(exponent===31){if(fraction===0){
return scalar*Infinity}return NaN}return scalar*(Math.pow(2,exponent-15)*(1+fraction/1024))}function castBigInt(value){if(typeof value==="number"){
return value}const num=Number(value);if(Number.MIN_SAFE_INTEGER<=num&&num<=Number.MAX_SAFE_INTEGER){return num}return value}function overflow(n){
throw new Error(`CBOR: length ${n} greater than remaining buffer length.`)}function transformObject(ns,value){if(ns.isTimestampSchema()){
if(typeof value==="number"){return _parseEpochTimestamp(value)}if(typeof value==="object"&&value!==null){if(value.tag===1&&"value"in value){
return _parseEpochTimestamp(value.value)}}}if(ns.isBlobSchema()){return value}if(typeof value==="undefined"||typeof value==="boolean"||typeof value==="number"||typeof value==="string"||typeof value==="bigint"||typeof value==="symbol"){
return value}if(typeof value!=="object"||value===null){return value}if("byteLength"in value){return value}if(value instanceof Date){
return value}if(value instanceof NumericValue){return value}if(ns.isDocumentSchema()){return value}if(ns.isListSchema()){
const memberSchema=ns.getValueSchema();const out=[];for(const item of value){out.push(transformObject(memberSchema,item))}return out}const newObject={
};if(ns.isMapSchema()){const targetSchema=ns.getValueSchema();for(const key in value){if(!hasOwn(value,key)){continue}newObject[key]=transformObject(targetSchema,
value[key])}}else if(ns.isStructSchema()){const isUnion=ns.isUnionSchema();let keys;
if(isUnion){keys=new Set;for(const k in value){if(!hasOwn(value,k)){continue}if(k!=="__type"){keys.add(k)}}}for(const[key,memberSchema]of ns.structIterator()){
if(isUnion){keys.delete(key)}if(value[key]!=null){newObject[key]=transformObject(memberSchema,value[key])}}if(isUnion&&keys?.size===1){
let newObjectEmpty=true;for(const _ in newObject){if(!hasOwn(newObject,_)){continue}newObjectEmpty=false;
break}if(newObjectEmpty){const k=keys.values().next().value;newObject.$unknown=[k,value[k]]}}else if(typeof value.__type==="string"){
for(const k in value){if(!hasOwn(value,k)){continue}if(!(k in newObject)){newObject[k]=value[k]}}}}return newObject}class CborCodec extends SerdeContext{
createSerializer(){const serializer=new CborShapeSerializer2;serializer.setSerdeContext(this.serdeContext);
return serializer}createDeserializer(){const deserializer=new CborShapeDeserializer2;
deserializer.setSerdeContext(this.serdeContext);return deserializer}}class SmithyRpcV2CborProtocol extends AbstractRpcV2Protocol{
codec=new CborCodec;serializer=this.codec.createSerializer();deserializer=this.codec.createDeserializer();
getShapeId(){return"smithy.protocols#rpcv2Cbor"}getPayloadCodec(){return this.codec}getSmithyProtocolHeaderValue(){return"rpc-v2-cbor"}applyEmptyBody(request){
if(!request.body){this.serializer.write(15,{});request.body=this.serializer.flush()}if(request.body instanceof Uint8Array){
request.headers["content-length"]=String(request.body.byteLength)}}async handleError(operationSchema,context2,response,dataObject,metadata){
const errorIdentifier=loadSmithyRpcV2CborErrorCode(response,dataObject)??"Unknown";
const preferredNamespaces=["*"];const{defaultNamespace}=this.options;preferredNamespaces.unshift(defaultNamespace);
const[namespace,errorShapeName]=(()=>{if(errorIdentifier.includes("#")){return errorIdentifier.split("#")}return[void 0,errorIdentifier]})();
if(namespace){preferredNamespaces.unshift(namespace)}const errorMetadata={$metadata:metadata,$fault:response.statusCode<500?"client":"server"};
const preferredRegistries=[this.compositeErrorRegistry];if(namespace){preferredRegistries.push(TypeRegistry.for(namespace))}preferredRegistries.push(TypeRegistry.for(defaultNamespace));
const[errorSchema,ErrorCtor,errorMode]=this.resolveError(errorShapeName,preferredNamespaces,preferredRegistries);
if(errorMode==="native"||errorMode==="synthetic"){if(dataObject.Message){dataObject.message=dataObject.Message}const error=errorMode==="synthetic"?new ErrorCtor({
name:errorShapeName}):new Error(errorShapeName);throw Object.assign(error,errorMetadata,dataObject)}const ns=NormalizedSchema.of(errorSchema);
const message=dataObject.message??dataObject.Message??"Unknown";const exception=new ErrorCtor({});
const output={};for(const[name,member]of ns.structIterator()){output[name]=this.deserializer.readValue(member,dataObject[name])}throw Object.assign(exception,errorMetadata,
{$fault:ns.getMergedTraits().error,message},output)}getDefaultContentType(){return"application/cbor"}}class CborShapeSerializer extends SerdeContext{
value;write(schema,value){this.value=this.serialize(schema,value)}serialize(schema,source){const ns=NormalizedSchema.of(schema);
if(source==null){if(ns.isIdempotencyToken()){return generateIdempotencyToken()}return source}if(ns.isBlobSchema()){if(typeof source==="string"){
return(this.serdeContext?.base64Decoder??fromBase64)(source)}return source}if(ns.isTimestampSchema()){if(typeof source==="number"||typeof source==="bigint"){
return dateToTag(new Date(Number(source)/1e3|0))}return dateToTag(source)}if(typeof source==="function"||typeof source==="object"){
const sourceObject=source;if(ns.isListSchema()&&Array.isArray(sourceObject)){const sparse=!!ns.getMergedTraits().sparse;
const newArray=[];let i=0;for(const item of sourceObject){const value=this.serialize(ns.getValueSchema(),item);
if(value!=null||sparse){newArray[i++]=value}}return newArray}if(sourceObject instanceof Date){return dateToTag(sourceObject)}const newObject={
};if(ns.isMapSchema()){const sparse=!!ns.getMergedTraits().sparse;for(const key in sourceObject){if(!hasOwn(sourceObject,key)){
continue}const value=this.serialize(ns.getValueSchema(),sourceObject[key]);if(value!=null||sparse){newObject[key]=value}}}else if(ns.isStructSchema()){
for(const[key,memberSchema]of ns.structIterator()){const value=this.serialize(memberSchema,sourceObject[key]);
if(value!=null){newObject[key]=value}}const isUnion=ns.isUnionSchema();if(isUnion&&Array.isArray(sourceObject.$unknown)){
const[k,v]=sourceObject.$unknown;newObject[k]=v}else if(typeof sourceObject.__type==="string"){for(const k in sourceObject){
if(!hasOwn(sourceObject,k)){continue}if(!(k in newObject)){newObject[k]=this.serialize(15,sourceObject[k])}}}}else if(ns.isDocumentSchema()){
if(Array.isArray(sourceObject)){const newArray=[];let i=0;for(const item of sourceObject){newArray[i++]=this.serialize(ns.getValueSchema(),item)}return newArray}for(const key in sourceObject){
if(!hasOwn(sourceObject,key)){continue}newObject[key]=this.serialize(ns.getValueSchema(),sourceObject[key])}}else if(ns.isBigDecimalSchema()){
return sourceObject}return newObject}return source}flush(){const buffer=cbor.serialize(this.value);
this.value=void 0;return buffer}}class CborShapeDeserializer extends SerdeContext{read(schema,bytes){const data2=cbor.deserialize(bytes);
return this.readValue(schema,data2)}readValue(_schema,value){const ns=NormalizedSchema.of(_schema);
if(ns.isTimestampSchema()){if(typeof value==="number"){return _parseEpochTimestamp(value)}if(typeof value==="object"){if(value.tag===1&&"value"in value){
return _parseEpochTimestamp(value.value)}}}if(ns.isBlobSchema()){if(typeof value==="string"){return(this.serdeContext?.base64Decoder??fromBase64)(value)}return value}if(typeof value==="undefined"||typeof value==="boolean"||typeof value==="number"||typeof value==="string"||typeof value==="bigint"||typeof value==="symbol"){
return value}else if(typeof value==="object"){if(value===null){return null}if("byteLength"in value){return value}if(value instanceof Date){
return value}if(ns.isDocumentSchema()){return value}if(ns.isListSchema()){const newArray=[];
const memberSchema=ns.getValueSchema();for(const item of value){const itemValue=this.readValue(memberSchema,item);
newArray.push(itemValue)}return newArray}const newObject={};if(ns.isMapSchema()){const targetSchema=ns.getValueSchema();
for(const key in value){if(!hasOwn(value,key)){continue}const itemValue=this.readValue(targetSchema,value[key]);
newObject[key]=itemValue}}else if(ns.isStructSchema()){const isUnion=ns.isUnionSchema();
let keys;if(isUnion){keys=new Set;for(const k in value){if(!hasOwn(value,k)){continue}if(k!=="__type"){keys.add(k)}}}for(const[key,memberSchema]of ns.structIterator()){
if(isUnion){keys.delete(key)}if(value[key]!=null){newObject[key]=this.readValue(memberSchema,value[key])}}if(isUnion&&keys?.size===1){
let newObjectEmpty=true;for(const _ in newObject){if(!hasOwn(newObject,_)){continue}newObjectEmpty=false;
break}if(newObjectEmpty){const k=keys.values().next().value;newObject.$unknown=[k,value[k]]}}else if(typeof value.__type==="string"){
for(const k in value){if(!hasOwn(value,k)){continue}if(!(k in newObject)){newObject[k]=value[k]}}}}else if(value instanceof NumericValue){
return value}return newObject}else{return value}}}exports.CborCodec=CborCodec;exports.CborShapeDeserializer=CborShapeDeserializer;
exports.CborShapeDeserializer2=CborShapeDeserializer2;exports.CborShapeSerializer=CborShapeSerializer;
exports.CborShapeSerializer2=CborShapeSerializer2;exports.SmithyRpcV2CborProtocol=SmithyRpcV2CborProtocol;
exports.buildHttpRpcRequest=buildHttpRpcRequest;exports.cbor=cbor;exports.checkCborResponse=checkCborResponse;
exports.dateToTag=dateToTag;exports.loadSmithyRpcV2CborErrorCode=loadSmithyRpcV2CborErrorCode;
exports.parseCborBody=parseCborBody;exports.parseCborErrorBody=parseCborErrorBody;
exports.tag=tag;exports.tagSymbol=tagSymbol}),19362:((__unused_webpack_module,exports,__webpack_require__)=>{const{createReadStream}=__webpack_require__(73024);
const{Writable}=__webpack_require__(57075);const{toUint8Array,concatBytes}=__webpack_require__(42882);
const{createHash,createHmac}=__webpack_require__(77598);const zlib=__webpack_require__(38522);
async function blobReader(blob,onChunk,chunkSize=1024*1024){const size=blob.size;
let totalBytesRead=0;while(totalBytesRead<size){const slice=blob.slice(totalBytesRead,Math.min(size,totalBytesRead+chunkSize));
onChunk(new Uint8Array(await slice.arrayBuffer()));totalBytesRead+=slice.size}}const blobHasher=async function blobHasher2(hashCtor,blob){
const hash=new hashCtor;await blobReader(blob,chunk=>{hash.update(chunk)});return hash.digest()};
class HashCalculator extends Writable{hash;constructor(hash,options){super(options);
this.hash=hash}_write(chunk,encoding,callback){try{this.hash.update(toUint8Array(chunk))}catch(err){return callback(err)}callback()}}const fileStreamHasher=(hashCtor,
fileStream)=>new Promise((resolve,reject)=>{if(!isReadStream(fileStream)){reject(new Error("Unable to calculate hash for non-file streams."));
return}const fileStreamTee=createReadStream(fileStream.path,{start:fileStream.start,end:fileStream.end});
const hash=new hashCtor;const hashCalculator=new HashCalculator(hash);fileStreamTee.pipe(hashCalculator);
fileStreamTee.on("error",err=>{hashCalculator.end();reject(err)});hashCalculator.on("error",reject);
hashCalculator.on("finish",function(){hash.digest().then(resolve).catch(reject)})});
const isReadStream=stream=>typeof stream.path==="string";const readableStreamHasher=(hashCtor,readableStream)=>{if(readableStream.readableFlowing!==null){
throw new Error("Unable to calculate hash for flowing readable stream")}const hash=new hashCtor;
const hashCalculator=new HashCalculator(hash);readableStream.pipe(hashCalculator);
return new Promise((resolve,reject)=>{readableStream.on("error",err=>{hashCalculator.end();
reject(err)});hashCalculator.on("error",reject);hashCalculator.on("finish",()=>{hash.digest().then(resolve).catch(reject)})})};
class Md5Js{digestLength=16;state=Uint32Array.from(INIT$1);writeBuffer=new DataView(new ArrayBuffer(64));
bufferLength=0;bytesHashed=0;update(sourceData){const data=toUint8Array(sourceData);
let pos=0;let len=data.byteLength;this.bytesHashed+=len;while(len>0){this.writeBuffer.setUint8(this.bufferLength++,data[pos++]);
--len;if(this.bufferLength===64){compress(this.state,this.writeBuffer);this.bufferLength=0}}}async digest(){const state=Uint32Array.from(this.state);
const buf=new DataView(this.writeBuffer.buffer.slice(0));let bufLen=this.bufferLength;
const bits=this.bytesHashed*8;buf.setUint8(bufLen++,128);if(this.bufferLength%64>=56){for(let i=bufLen;
i<64;++i){buf.setUint8(i,0)}compress(state,buf);bufLen=0}for(let i=bufLen;i<56;++i){buf.setUint8(i,0)}buf.setUint32(56,bits>>>0,true);
buf.setUint32(60,Math.floor(bits/2**32),true);compress(state,buf);const out=new Uint8Array(16);
const view=new DataView(out.buffer);for(let i=0;i<4;++i){view.setUint32(i*4,state[i],true)}return out}reset(){this.state.set(INIT$1);
this.writeBuffer=new DataView(new ArrayBuffer(64));this.bufferLength=0;this.bytesHashed=0}}const INIT$1=[1732584193,4023233417,2562383102,271733878];
const M=4294967295;const S=Uint8Array.of(7,12,17,22,5,9,14,20,4,11,16,23,6,10,15,21);
const T=Array.from({length:64},(_,i)=>Math.abs(Math.sin(i+1))*2**32>>>0);function compress(state,block){let a=state[0],b=state[1],c=state[2],d=state[3];
for(let i=0;i<64;++i){let f,g;if(i<16){f=b&c|~b&d;g=i}else if(i<32){f=d&b|c&~d;g=(5*i+1)%16}else if(i<48){f=b^c^d;
g=(3*i+5)%16}else{f=c^(b|~d);g=7*i%16}const x=block.getUint32(g*4,true);const tmp=d;
d=c;c=b;const s=S[(i>>4)*4+(i&3)];const sum=(a+f&M)+(x+T[i]&M)&M;b=b+((sum<<s|sum>>>32-s)>>>0)&M;
a=tmp}state[0]=state[0]+a&M;state[1]=state[1]+b&M;state[2]=state[2]+c&M;state[3]=state[3]+d&M}const hasNativeCrypto$1=(()=>{
try{createHash("md5");return true}catch{return false}})();const Md5Node=hasNativeCrypto$1?buildNativeClass$2():Md5Js;
function buildNativeClass$2(){return class Md5Node{digestLength=16;hash=createHash("md5");
update(data){this.hash.update(toUint8Array(data))}async digest(){const buf=this.hash.copy().digest();
return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength)}reset(){this.hash=createHash("md5")}}}const CRC32_TABLE=new Uint32Array(256);
for(let i=0;i<256;++i){let c=i;for(let j=0;j<8;++j){c=c&1?3988292384^c>>>1:c>>>1}CRC32_TABLE[i]=c>>>0}const ONES=4294967295;
class Crc32Js{digestLength=4;checksum=ONES;update(data){let checksum=this.checksum;
for(let i=0;i<data.length;++i){checksum=checksum>>>8^CRC32_TABLE[(checksum^data[i])&255]}this.checksum=checksum}digestSync(){
return(this.checksum^ONES)>>>0}async digest(){const value=this.digestSync();const out=new Uint8Array(4);
new DataView(out.buffer).setUint32(0,value,false);return out}reset(){this.checksum=ONES}}const zlibCrc32=typeof zlib.crc32==="function"?zlib.crc32:void 0;
const Crc32Node=zlibCrc32?buildNativeClass$1(zlibCrc32):Crc32Js;function buildNativeClass$1(nativeCrc32){return class Crc32Node{
digestLength=4;value=0;update(data){this.value=nativeCrc32(data,this.value)}digestSync(){return this.value>>>0}async digest(){
const out=new Uint8Array(4);new DataView(out.buffer).setUint32(0,this.digestSync(),false);
return out}reset(){this.value=0}}}const BLOCK=64;const DIGEST_LENGTH=32;const MAX_HASHABLE_LENGTH=2**53-1;
class Sha256Js{digestLength=DIGEST_LENGTH;state=Int32Array.from(INIT);w;buffer=new Uint8Array(64);
bufferLength=0;bytesHashed=0;finished=false;inner;outer;constructor(secret){if(secret){const key=Sha256Js.normalizeKey(secret);
this.inner=new Sha256Js;this.outer=new Sha256Js;const{inner,outer}=this;const pad=new Uint8Array(BLOCK*2);
for(let i=0;i<BLOCK;++i){pad[i]=54^key[i];pad[i+BLOCK]=92^key[i]}inner.update(pad.subarray(0,BLOCK));
outer.update(pad.subarray(BLOCK))}}update(data){if(this.finished){throw new Error("Attempted to update an already finished HMAC.")}if(this.inner){
this.inner.update(data);return}const chunk=toUint8Array(data);let position=0;let{byteLength}=chunk;
this.bytesHashed+=byteLength;if(this.bytesHashed*8>MAX_HASHABLE_LENGTH){throw new Error("Cannot hash more than 2^53 - 1 bits")}while(byteLength>0){
this.buffer[this.bufferLength++]=chunk[position++];byteLength--;if(this.bufferLength===BLOCK){this.hashBuffer();
this.bufferLength=0}}}async digest(){const{inner,outer}=this;if(inner&&outer){if(this.finished){throw new Error("Attempted to digest an already finished HMAC.")}this.finished=true;
const innerDigest=inner.digestSync();outer.update(innerDigest);return outer.digestSync()}return this.digestSync()}reset(){
this.state=Int32Array.from(INIT);this.buffer=new Uint8Array(64);this.bufferLength=0;
this.bytesHashed=0}digestSync(){const state=this.state.slice();const buffer=this.buffer.slice();
let bufferLength=this.bufferLength;const bitsHashed=this.bytesHashed*8;const bufferView=new DataView(buffer.buffer,buffer.byteOffset,buffer.byteLength);
bufferView.setUint8(bufferLength++,128);if((bufferLength-1)%BLOCK>=BLOCK-8){for(let i=bufferLength;
i<BLOCK;++i){bufferView.setUint8(i,0)}this.hashBufferWith(state,buffer);bufferLength=0}for(let i=bufferLength;
i<BLOCK-8;++i){bufferView.setUint8(i,0)}bufferView.setUint32(BLOCK-8,Math.floor(bitsHashed/4294967296),false);
bufferView.setUint32(BLOCK-4,bitsHashed,false);this.hashBufferWith(state,buffer);
const out=new Uint8Array(DIGEST_LENGTH);for(let i=0;i<8;++i){out[i*4]=state[i]>>>24&255;
out[i*4+1]=state[i]>>>16&255;out[i*4+2]=state[i]>>>8&255;out[i*4+3]=state[i]>>>0&255}return out}static normalizeKey(secret){
const key=toUint8Array(secret);if(key.byteLength>BLOCK){const h=new Sha256Js;h.update(key);
const out=h.digestSync();const padded=new Uint8Array(BLOCK);padded.set(out);return padded}if(key.byteLength<BLOCK){const padded=new Uint8Array(BLOCK);
padded.set(key);return padded}return key}hashBuffer(){this.hashBufferWith(this.state,this.buffer)}hashBufferWith(state,buffer){
const w=this.w??=new Int32Array(64);let s0=state[0],s1=state[1],s2=state[2],s3=state[3],s4=state[4],s5=state[5],s6=state[6],s7=state[7];
for(let i=0;i<BLOCK;++i){if(i<16){w[i]=(buffer[i*4]&255)<<24|(buffer[i*4+1]&255)<<16|(buffer[i*4+2]&255)<<8|buffer[i*4+3]&255}else{
let u=w[i-2];const t12=(u>>>17|u<<15)^(u>>>19|u<<13)^u>>>10;u=w[i-15];const t22=(u>>>7|u<<25)^(u>>>18|u<<14)^u>>>3;
w[i]=(t12+w[i-7]|0)+(t22+w[i-16]|0)}const t1=(((s4>>>6|s4<<26)^(s4>>>11|s4<<21)^(s4>>>25|s4<<7))+(s4&s5^~s4&s6)|0)+(s7+(K[i]+w[i]|0)|0)|0;
const t2=((s0>>>2|s0<<30)^(s0>>>13|s0<<19)^(s0>>>22|s0<<10))+(s0&s1^s0&s2^s1&s2)|0;
s7=s6;s6=s5;s5=s4;s4=s3+t1|0;s3=s2;s2=s1;s1=s0;s0=t1+t2|0}state[0]+=s0;state[1]+=s1;
state[2]+=s2;state[3]+=s3;state[4]+=s4;state[5]+=s5;state[6]+=s6;state[7]+=s7}}const INIT=new Int32Array([1779033703,3144134277,1013904242,2773480762,1359893119,
2600822924,528734635,1541459225]);const K=new Int32Array([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,
607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,
2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,
2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,
1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]);
const hasNativeCrypto=(()=>{try{createHash("sha256");return true}catch{return false}})();
const Sha256Node=hasNativeCrypto?buildNativeClass():Sha256Js;function buildNativeClass(){return class Sha256Node{digestLength=32;
secret;hash;isHmac;finished=false;constructor(secret){this.secret=secret;this.isHmac=!!secret;
this.hash=this.createHash()}update(data){if(this.finished){throw new Error("Attempted to update an already finished hash.")}this.hash.update(data)}async digest(){
let buf;if(this.isHmac){this.finished=true;buf=this.hash.digest()}else{buf=this.hash.copy().digest()}return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength)}reset(){
this.hash=this.createHash();this.finished=false}createHash(){return this.secret?createHmac("sha256",toBuffer(this.secret)):createHash("sha256")}}}function toBuffer(data){
if(typeof data==="string"){return data}if(ArrayBuffer.isView(data)){return Buffer.from(data.buffer,data.byteOffset,data.byteLength)}return Buffer.from(data)}const DEFAULT_OPTIONS={
maxPendingBytes:8*1024*1024};const resolveShaWebCryptoOptions=(options={})=>({maxPendingBytes:options.maxPendingBytes??DEFAULT_OPTIONS.maxPendingBytes});
const{digest,sign,importKey}=globalThis?.crypto?.subtle??{};const subtle=typeof digest==="function"&&typeof sign==="function"&&typeof importKey==="function"?globalThis.crypto.subtle:void 0;
class Sha256WebCrypto{digestLength=32;secret;pending=[];pendingBytes=0;fallback;
finished=false;options;static withOptions(options){const resolved=resolveShaWebCryptoOptions(options);
return class extends this{constructor(secret){super(secret,resolved)}}}constructor(secret,options){if(secret){this.secret=toUint8Array(secret)}this.options=resolveShaWebCryptoOptions(options)}update(data){
if(this.finished){throw new Error("Attempted to update an already finished HMAC.")}if(this.fallback){this.fallback.update(data);
return}this.pending.push(data.slice());this.pendingBytes+=data.byteLength;if(this.pendingBytes>=this.options.maxPendingBytes){
this.switchToFallback()}}async digest(){if(this.fallback){return this.fallback.digest()}if(this.secret&&this.finished){throw new Error("Attempted to digest an already finished HMAC.")}const data=concatBytes(this.pending);
if(subtle){if(this.secret){this.finished=true;const key=await subtle.importKey("raw",this.secret,{name:"HMAC",hash:"SHA-256"},false,["sign"]);
const sig=await subtle.sign("HMAC",key,data);return new Uint8Array(sig)}const hash=await subtle.digest("SHA-256",data);
return new Uint8Array(hash)}const sha256=new Sha256Js(this.secret);sha256.update(data);
return sha256.digest()}reset(){this.pending=[];this.pendingBytes=0;this.fallback=void 0;
this.finished=false}switchToFallback(){const sha256Js=new Sha256Js(this.secret);
for(const chunk of this.pending){sha256Js.update(chunk)}this.fallback=sha256Js;this.pending=[];
this.pendingBytes=0}}exports.Crc32=Crc32Node;exports.Crc32Js=Crc32Js;exports.Crc32Node=Crc32Node;
exports.Md5=Md5Node;exports.Md5Js=Md5Js;exports.Md5Node=Md5Node;exports.Sha256=Sha256Node;
exports.Sha256Js=Sha256Js;exports.Sha256Node=Sha256Node;exports.Sha256WebCrypto=Sha256WebCrypto;
exports.blobHasher=blobHasher;exports.blobReader=blobReader;exports.fileStreamHasher=fileStreamHasher;
exports.readableStreamHasher=readableStreamHasher;exports.resolveShaWebCryptoOptions=resolveShaWebCryptoOptions}),4614:((__unused_webpack_module,exports,__webpack_require__)=>{
const{hasOwn}=__webpack_require__(44514);const{getSmithyContext,normalizeProvider}=__webpack_require__(44514);
exports.getSmithyContext=getSmithyContext;exports.normalizeProvider=normalizeProvider;
const{SMITHY_CONTEXT_KEY,AlgorithmId}=__webpack_require__(74566);exports.AlgorithmId=AlgorithmId;
const{NormalizedSchema}=__webpack_require__(15982);const getAllAliases=(name,aliases)=>{const _aliases=[];
if(name){_aliases.push(name)}if(aliases){for(const alias of aliases){_aliases.push(alias)}}return _aliases};
const getMiddlewareNameWithAliases=(name,aliases)=>{return`${name||"anonymous"}${aliases&&aliases.length>0?` (a.k.a. ${aliases.join(",")})`:""}`};
const constructStack=()=>{let absoluteEntries=[];let relativeEntries=[];let identifyOnResolve=false;
const entriesNameSet=new Set;const sort=entries=>entries.sort((a,b)=>stepWeights[b.step]-stepWeights[a.step]||priorityWeights[b.priority||"normal"]-priorityWeights[a.priority||"normal"]);
const removeByName=toRemove=>{let isRemoved=false;const filterCb=entry=>{const aliases=getAllAliases(entry.name,entry.aliases);
if(aliases.includes(toRemove)){isRemoved=true;for(const alias of aliases){entriesNameSet.delete(alias)}return false}return true};
absoluteEntries=absoluteEntries.filter(filterCb);relativeEntries=relativeEntries.filter(filterCb);
return isRemoved};const removeByReference=toRemove=>{let isRemoved=false;const filterCb=entry=>{if(entry.middleware===toRemove){
isRemoved=true;for(const alias of getAllAliases(entry.name,entry.aliases)){entriesNameSet.delete(alias)}return false}return true};
absoluteEntries=absoluteEntries.filter(filterCb);relativeEntries=relativeEntries.filter(filterCb);
return isRemoved};const cloneTo=toStack=>{absoluteEntries.forEach(entry=>{toStack.add(entry.middleware,{...entry})});
relativeEntries.forEach(entry=>{toStack.addRelativeTo(entry.middleware,{...entry})});
toStack.identifyOnResolve?.(stack.identifyOnResolve());return toStack};const expandRelativeMiddlewareList=from=>{const expandedMiddlewareList=[];
from.before.forEach(entry=>{if(entry.before.length===0&&entry.after.length===0){expandedMiddlewareList.push(entry)}else{
expandedMiddlewareList.push(...expandRelativeMiddlewareList(entry))}});expandedMiddlewareList.push(from);
from.after.reverse().forEach(entry=>{if(entry.before.length===0&&entry.after.length===0){expandedMiddlewareList.push(entry)}else{
expandedMiddlewareList.push(...expandRelativeMiddlewareList(entry))}});return expandedMiddlewareList};
const getMiddlewareList=(debug=false)=>{const normalizedAbsoluteEntries=[];const normalizedRelativeEntries=[];
const normalizedEntriesNameMap={};absoluteEntries.forEach(entry=>{const normalizedEntry={...entry,before:[],after:[]};
for(const alias of getAllAliases(normalizedEntry.name,normalizedEntry.aliases)){normalizedEntriesNameMap[alias]=normalizedEntry}normalizedAbsoluteEntries.push(normalizedEntry)});
relativeEntries.forEach(entry=>{const normalizedEntry={...entry,before:[],after:[]};
for(const alias of getAllAliases(normalizedEntry.name,normalizedEntry.aliases)){normalizedEntriesNameMap[alias]=normalizedEntry}normalizedRelativeEntries.push(normalizedEntry)});
normalizedRelativeEntries.forEach(entry=>{if(entry.toMiddleware){const toMiddleware=normalizedEntriesNameMap[entry.toMiddleware];
if(toMiddleware===void 0){if(debug){return}throw new Error(`${entry.toMiddleware} is not found when adding ${getMiddlewareNameWithAliases(entry.name,entry.aliases)} middleware ${entry.relation} ${entry.toMiddleware}`)}if(entry.relation==="after"){
toMiddleware.after.push(entry)}if(entry.relation==="before"){toMiddleware.before.push(entry)}}});
const mainChain=sort(normalizedAbsoluteEntries).map(expandRelativeMiddlewareList).reduce((wholeList,expandedMiddlewareList)=>{
wholeList.push(...expandedMiddlewareList);return wholeList},[]);return mainChain};
const stack={add:(middleware,options={})=>{const{name,override,aliases:_aliases}=options;
const entry={step:"initialize",priority:"normal",middleware,...options};const aliases=getAllAliases(name,_aliases);
if(aliases.length>0){if(aliases.some(alias=>entriesNameSet.has(alias))){if(!override){throw new Error(`Duplicate middleware name '${getMiddlewareNameWithAliases(name,
_aliases)}'`)}for(const alias of aliases){const toOverrideIndex=absoluteEntries.findIndex(entry2=>entry2.name===alias||entry2.aliases?.some(a=>a===alias));
if(toOverrideIndex===-1){continue}const toOverride=absoluteEntries[toOverrideIndex];
if(toOverride.step!==entry.step||entry.priority!==toOverride.priority){throw new Error(`"${getMiddlewareNameWithAliases(toOverride.name,toOverride.aliases)}" middleware with ${toOverride.priority} priority in ${toOverride.step} step cannot be overridden by "${getMiddlewareNameWithAliases(name,
_aliases)}" middleware with ${entry.priority} priority in ${entry.step} step.`)}absoluteEntries.splice(toOverrideIndex,1)}}for(const alias of aliases){
entriesNameSet.add(alias)}}absoluteEntries.push(entry)},addRelativeTo:(middleware,options)=>{const{name,override,aliases:_aliases}=options;
const entry={middleware,...options};const aliases=getAllAliases(name,_aliases);if(aliases.length>0){if(aliases.some(alias=>entriesNameSet.has(alias))){
if(!override){throw new Error(`Duplicate middleware name '${getMiddlewareNameWithAliases(name,_aliases)}'`)}for(const alias of aliases){
const toOverrideIndex=relativeEntries.findIndex(entry2=>entry2.name===alias||entry2.aliases?.some(a=>a===alias));
if(toOverrideIndex===-1){continue}const toOverride=relativeEntries[toOverrideIndex];
if(toOverride.toMiddleware!==entry.toMiddleware||toOverride.relation!==entry.relation){throw new Error(`"${getMiddlewareNameWithAliases(toOverride.name,toOverride.aliases)}" middleware ${toOverride.relation} "${toOverride.toMiddleware}" middleware cannot be overridden by "${getMiddlewareNameWithAliases(name,
_aliases)}" middleware ${entry.relation} "${entry.toMiddleware}" middleware.`)}relativeEntries.splice(toOverrideIndex,1)}}for(const alias of aliases){
entriesNameSet.add(alias)}}relativeEntries.push(entry)},clone:()=>cloneTo(constructStack()),use:plugin=>{plugin.applyToStack(stack)},remove:toRemove=>{
if(typeof toRemove==="string"){return removeByName(toRemove)}else{return removeByReference(toRemove)}},removeByTag:toRemove=>{
let isRemoved=false;const filterCb=entry=>{const{tags,name,aliases:_aliases}=entry;
if(tags&&tags.includes(toRemove)){const aliases=getAllAliases(name,_aliases);for(const alias of aliases){entriesNameSet.delete(alias)}isRemoved=true;
return false}return true};absoluteEntries=absoluteEntries.filter(filterCb);relativeEntries=relativeEntries.filter(filterCb);
return isRemoved},concat:from=>{const cloned=cloneTo(constructStack());cloned.use(from);
cloned.identifyOnResolve(identifyOnResolve||cloned.identifyOnResolve()||(from.identifyOnResolve?.()??false));
return cloned},applyToStack:cloneTo,identify:()=>{return getMiddlewareList(true).map(mw=>{const step=mw.step??mw.relation+" "+mw.toMiddleware;
return getMiddlewareNameWithAliases(mw.name,mw.aliases)+" - "+step})},identifyOnResolve(toggle){if(typeof toggle==="boolean"){
identifyOnResolve=toggle}return identifyOnResolve},resolve:(handler,context2)=>{for(const middleware of getMiddlewareList().map(entry=>entry.middleware).reverse()){
handler=middleware(handler,context2)}if(identifyOnResolve){console.log(stack.identify())}return handler}};
return stack};const stepWeights={initialize:5,serialize:4,build:3,finalizeRequest:2,deserialize:1};
const priorityWeights={high:3,normal:2,low:1};const invalidFunction=message=>()=>{throw new Error(message)};
const invalidProvider=message=>()=>Promise.reject(message);const getCircularReplacer=()=>{const seen=new WeakSet;
return(key,value)=>{if(typeof value==="object"&&value!==null){if(seen.has(value)){return"[Circular]"}seen.add(value)}return value}};
const sleep=seconds=>{return new Promise(resolve=>setTimeout(resolve,seconds*1e3))};
const waiterServiceDefaults={minDelay:2,maxDelay:120};var WaiterState;(function(WaiterState2){WaiterState2["ABORTED"]="ABORTED";
WaiterState2["FAILURE"]="FAILURE";WaiterState2["SUCCESS"]="SUCCESS";WaiterState2["RETRY"]="RETRY";
WaiterState2["TIMEOUT"]="TIMEOUT"})(WaiterState||(WaiterState={}));const checkExceptions=result=>{if(result.state===WaiterState.ABORTED){
const abortError=new Error(`${JSON.stringify({...result,reason:"Request was aborted"},getCircularReplacer())}`);
abortError.name="AbortError";throw abortError}else if(result.state===WaiterState.TIMEOUT){const timeoutError=new Error(`${JSON.stringify({
...result,reason:"Waiter has timed out"},getCircularReplacer())}`);timeoutError.name="TimeoutError";
throw timeoutError}else if(result.state!==WaiterState.SUCCESS){throw new Error(`${JSON.stringify(result,getCircularReplacer())}`)}return result};
const runPolling=async({minDelay,maxDelay,maxWaitTime,abortController,client,abortSignal},input,acceptorChecks)=>{const observedResponses={
};const[minDelayMs,maxDelayMs]=[minDelay*1e3,maxDelay*1e3];let currentAttempt=0;
const waitUntil=Date.now()+maxWaitTime*1e3;const warn403Time=Date.now()+6e4;let didWarn403=false;
while(true){if(currentAttempt>0){const delayMs=exponentialBackoffWithJitter(minDelayMs,maxDelayMs,currentAttempt,waitUntil);
if(abortController?.signal?.aborted||abortSignal?.aborted){const message="AbortController signal aborted.";
observedResponses[message]|=0;observedResponses[message]+=1;return{state:WaiterState.ABORTED,observedResponses}}if(Date.now()+delayMs>waitUntil){
return{state:WaiterState.TIMEOUT,observedResponses}}await sleep(delayMs/1e3)}const{state,reason}=await acceptorChecks(client,input);
if(reason){const message=createMessageFromResponse(reason);observedResponses[message]|=0;
observedResponses[message]+=1}if(state!==WaiterState.RETRY){return{state,reason,final:reason,observedResponses}}currentAttempt+=1;
if(!didWarn403&&Date.now()>=warn403Time){checkWarn403(observedResponses,client);
didWarn403=true}}};const checkWarn403=(observedResponses={},client)=>{const orderedErrors=Object.keys(observedResponses);
let count403=0;for(const response of orderedErrors){const n=observedResponses[response]|0;
if(response.startsWith("403:")){count403+=n}}const clientLogger=client?.config?.logger;
const warningLogger=typeof clientLogger?.warn==="function"&&!clientLogger.constructor?.name?.includes?.("NoOpLogger")?clientLogger:console;
if(count403>=3||orderedErrors[orderedErrors.length-1]?.startsWith("403:")){warningLogger.warn(`@smithy/util-waiter WARN - 403 status code encountered during waiter polling.`)}};
const createMessageFromResponse=reason=>{const status=reason?.$response?.statusCode??reason?.$metadata?.httpStatusCode;
if(reason?.$responseBodyText){return`${status?status+": ":""}Deserialization error for body: ${reason.$responseBodyText}`}if(status){
if(reason?.$response||reason?.message){return`${status??"Unknown"}: ${reason?.message}`}return`${status}: OK`}return String(reason?.message??JSON.stringify(reason,
getCircularReplacer())??"Unknown")};const exponentialBackoffWithJitter=(minDelayMs,maxDelayMs,attempt,waitUntil)=>{const attemptCountCeiling=Math.log(maxDelayMs/minDelayMs)/Math.log(2)+1;
if(attempt>attemptCountCeiling){return maxDelayMs}const delay=minDelayMs*2**(attempt-1);
const capped=Math.min(delay,maxDelayMs);const waitFor=randomInRange(minDelayMs,capped);
if(Date.now()+waitFor>waitUntil){const timeRemaining=waitUntil-Date.now();return Math.max(0,timeRemaining-500)}return waitFor};
const randomInRange=(min,max)=>min+Math.random()*(max-min);const validateWaiterOptions=options=>{if(options.maxWaitTime<=0){
throw new Error(`WaiterConfiguration.maxWaitTime must be greater than 0`)}else if(options.minDelay<=0){throw new Error(`WaiterConfiguration.minDelay must be greater than 0`)}else if(options.maxDelay<=0){
throw new Error(`WaiterConfiguration.maxDelay must be greater than 0`)}else if(options.maxWaitTime<=options.minDelay){throw new Error(`WaiterConfiguration.maxWaitTime [${options.maxWaitTime}] must be greater than WaiterConfiguration.minDelay [${options.minDelay}] for this waiter`)}else if(options.maxDelay<options.minDelay){
throw new Error(`WaiterConfiguration.maxDelay [${options.maxDelay}] must be greater than WaiterConfiguration.minDelay [${options.minDelay}] for this waiter`)}};
const abortTimeout=abortSignal=>{let onAbort;const promise=new Promise(resolve=>{onAbort=()=>resolve({state:WaiterState.ABORTED});
if(typeof abortSignal.addEventListener==="function"){abortSignal.addEventListener("abort",onAbort)}else{abortSignal.onabort=onAbort}});
return{clearListener(){if(typeof abortSignal.removeEventListener==="function"){abortSignal.removeEventListener("abort",onAbort)}},aborted:promise}};
const createWaiter=async(options,input,acceptorChecks)=>{const params={...waiterServiceDefaults,...options};
validateWaiterOptions(params);const exitConditions=[runPolling(params,input,acceptorChecks)];
const finalize=[];if(options.abortSignal){const{aborted,clearListener}=abortTimeout(options.abortSignal);
finalize.push(clearListener);exitConditions.push(aborted)}if(options.abortController?.signal){const{aborted,clearListener}=abortTimeout(options.abortController.signal);
finalize.push(clearListener);exitConditions.push(aborted)}return Promise.race(exitConditions).then(result=>{for(const fn of finalize){
fn()}return result})};class Client{config;middlewareStack=constructStack();initConfig;
handlers;constructor(config){this.config=config;const{protocol,protocolSettings}=config;
if(protocolSettings){if(typeof protocol==="function"){config.protocol=new protocol(protocolSettings)}}}send(command,optionsOrCb,cb){
const options=typeof optionsOrCb!=="function"?optionsOrCb:void 0;const callback=typeof optionsOrCb==="function"?optionsOrCb:cb;
const useHandlerCache=options===void 0&&this.config.cacheMiddleware===true;let handler;
if(useHandlerCache){if(!this.handlers){this.handlers=new WeakMap}const handlers=this.handlers;
if(handlers.has(command.constructor)){handler=handlers.get(command.constructor)}else{handler=command.resolveMiddleware(this.middlewareStack,this.config,options);
handlers.set(command.constructor,handler)}}else{delete this.handlers;handler=command.resolveMiddleware(this.middlewareStack,this.config,options)}if(callback){
handler(command).then(result=>callback(null,result.output),err=>callback(err)).catch(()=>{})}else{return handler(command).then(result=>result.output)}}destroy(){
this.config?.requestHandler?.destroy?.();delete this.handlers}}const SENSITIVE_STRING$1="***SensitiveInformation***";
function schemaLogFilter(schema,data){if(data==null){return data}const ns=NormalizedSchema.of(schema);
if(ns.getMergedTraits().sensitive){return SENSITIVE_STRING$1}if(ns.isListSchema()){const valueSchema=ns.getValueSchema();
if(valueSchema.getMergedTraits().sensitive){return SENSITIVE_STRING$1}if(Array.isArray(data)){return data.map(value=>schemaLogFilter(valueSchema,value))}}else if(ns.isMapSchema()){
const valueSchema=ns.getValueSchema();if(ns.getKeySchema().getMergedTraits().sensitive||valueSchema.getMergedTraits().sensitive){
return SENSITIVE_STRING$1}if(typeof data==="object"){return Object.fromEntries(Object.entries(data).map(([key,value])=>[key,schemaLogFilter(valueSchema,value)]))}}else if(ns.isStructSchema()&&typeof data==="object"){
const object=data;const newObject={};for(const[member,memberNs]of ns.structIterator()){if(object[member]!=null){newObject[member]=schemaLogFilter(memberNs,object[member])}}return newObject}return data}const operationEventStreamMarker=Symbol.for("@smithy/op-event-stream");
class Command{middlewareStack=constructStack();schema;static classBuilder(){return new ClassBuilder}resolveMiddlewareWithContext(clientStack,configuration,options,
{middlewareFn,clientName,commandName,inputFilterSensitiveLog,outputFilterSensitiveLog,smithyContext,additionalContext,CommandCtor}){
for(const mw of middlewareFn.bind(this)(CommandCtor,clientStack,configuration,options)){this.middlewareStack.use(mw)}const stack=clientStack.concat(this.middlewareStack);
const{logger}=configuration;const additionalSmithyContext=additionalContext[SMITHY_CONTEXT_KEY];
const handlerExecutionContext={logger,clientName,commandName,inputFilterSensitiveLog,outputFilterSensitiveLog,...additionalContext,[SMITHY_CONTEXT_KEY]:{
...additionalSmithyContext,commandInstance:this,...smithyContext,...options?.metricsRecorder===void 0?{}:{metricsRecorder:options.metricsRecorder},...options?.abortSignal===void 0?{
}:{abortSignal:options.abortSignal}}};const{requestHandler}=configuration;let requestOptions=options??{};
if(requestOptions.metricsRecorder){requestOptions={...requestOptions};delete requestOptions.metricsRecorder}let isEventStream;
const schema=this.schema;const marker=schema?.[operationEventStreamMarker];if(marker!==void 0){isEventStream=marker}else if(schema){
if(Array.isArray(schema)&&schema[0]===9){const[,,,,input$,output$]=schema;isEventStream=schema[operationEventStreamMarker]=Boolean(NormalizedSchema.of(input$).getEventStreamMember()||NormalizedSchema.of(output$).getEventStreamMember())}}if(isEventStream){
requestOptions={isEventStream,...requestOptions}}return stack.resolve(request=>requestHandler.handle(request.request,requestOptions),handlerExecutionContext)}}class ClassBuilder{
_init=()=>{};_ep={};_middlewareFn=()=>[];_commandName="";_clientName="";_additionalContext={};
_smithyContext={};_inputFilterSensitiveLog=void 0;_outputFilterSensitiveLog=void 0;
_serializer=null;_deserializer=null;_operationSchema;init(cb){this._init=cb}ep(endpointParameterInstructions){this._ep=endpointParameterInstructions;
return this}m(middlewareSupplier){this._middlewareFn=middlewareSupplier;return this}s(service,operation,smithyContext={}){
this._smithyContext={service,operation,...smithyContext};return this}c(additionalContext={}){this._additionalContext=additionalContext;
return this}n(clientName,commandName){this._clientName=clientName;this._commandName=commandName;
return this}f(inputFilter=_=>_,outputFilter=_=>_){this._inputFilterSensitiveLog=inputFilter;
this._outputFilterSensitiveLog=outputFilter;return this}ser(serializer){this._serializer=serializer;
return this}de(deserializer){this._deserializer=deserializer;return this}sc(operation){this._operationSchema=operation;
this._smithyContext.operationSchema=operation;return this}build(){const closure=this;
let CommandRef;return CommandRef=class extends Command{input;static getEndpointParameterInstructions(){return closure._ep}constructor(...[input]){
super();this.input=input??{};closure._init(this);this.schema=closure._operationSchema}resolveMiddleware(stack,configuration,options){
const op=closure._operationSchema;const input=op?.[4]??op?.input;const output=op?.[5]??op?.output;
return this.resolveMiddlewareWithContext(stack,configuration,options,{CommandCtor:CommandRef,middlewareFn:closure._middlewareFn,clientName:closure._clientName,commandName:closure._commandName,
inputFilterSensitiveLog:closure._inputFilterSensitiveLog??(op?schemaLogFilter.bind(null,input):_=>_),outputFilterSensitiveLog:closure._outputFilterSensitiveLog??(op?schemaLogFilter.bind(null,
output):_=>_),smithyContext:closure._smithyContext,additionalContext:closure._additionalContext})}serialize=closure._serializer;
deserialize=closure._deserializer}}}const SENSITIVE_STRING="***SensitiveInformation***";
const createAggregatedClient=(commands,Client2,options)=>{for(const[command,CommandCtor]of Object.entries(commands)){const methodImpl=async function(args,optionsOrCb,
cb){const command2=new CommandCtor(args);if(typeof optionsOrCb==="function"){this.send(command2,optionsOrCb)}else if(typeof cb==="function"){
if(typeof optionsOrCb!=="object"){throw new Error(`Expected http options but got ${typeof optionsOrCb}`)}this.send(command2,optionsOrCb||{
},cb)}else{return this.send(command2,optionsOrCb)}};const methodName=(command[0].toLowerCase()+command.slice(1)).replace(/Command$/,"");
Client2.prototype[methodName]=methodImpl}const{paginators={},waiters={}}=options??{};
for(const[paginatorName,paginatorFn]of Object.entries(paginators)){if(Client2.prototype[paginatorName]===void 0){Client2.prototype[paginatorName]=function(commandInput={
},paginationConfiguration,...rest){return paginatorFn({...paginationConfiguration,client:this},commandInput,...rest)}}}for(const[waiterName,waiterFn]of Object.entries(waiters)){
if(Client2.prototype[waiterName]===void 0){Client2.prototype[waiterName]=async function(commandInput={},waiterConfiguration,...rest){
let config=waiterConfiguration;if(typeof waiterConfiguration==="number"){config={maxWaitTime:waiterConfiguration}}return waiterFn({
...config,client:this},commandInput,...rest)}}}};class ServiceException extends Error{static shapeId="smithy.ts.sdk.synthetic.nonamespace.client#ServiceException";
$fault;$response;$retryable;$metadata;constructor(options){super(options.message);
Object.setPrototypeOf(this,Object.getPrototypeOf(this).constructor.prototype);this.name=options.name;
this.$fault=options.$fault;this.$metadata=options.$metadata}static isInstance(value){if(!value){return false}const candidate=value;
return ServiceException.prototype.isPrototypeOf(candidate)||Boolean(candidate.$fault)&&Boolean(candidate.$metadata)&&(candidate.$fault==="client"||candidate.$fault==="server")}static[Symbol.hasInstance](instance){
if(!instance){return false}const candidate=instance;if(this===ServiceException){return ServiceException.isInstance(instance)}if(ServiceException.isInstance(instance)){
if(this.prototype.isPrototypeOf(instance)){return true}const targetId=Object.prototype.hasOwnProperty.call(this,"shapeId")?this.shapeId:void 0;
let candidateHasShapeId=false;if(targetId){let proto=Object.getPrototypeOf(candidate);
while(proto&&proto!==Object.prototype){const ctor=proto.constructor;const candidateId=ctor!==ServiceException&&Object.prototype.hasOwnProperty.call(ctor,"shapeId")?ctor?.shapeId:void 0;
if(candidateId){candidateHasShapeId=true;if(candidateId===targetId){return true}}proto=Object.getPrototypeOf(proto)}}if(targetId&&candidateHasShapeId){
return false}const targetName=this.name;if(targetName&&targetName.length>=6){if(candidate.name===targetName){return true}let proto=Object.getPrototypeOf(candidate);
while(proto&&proto!==Object.prototype){const ctorName=proto.constructor?.name;if(ctorName&&ctorName!=="Error"&&ctorName===targetName){
return true}proto=Object.getPrototypeOf(proto)}}}return false}}const decorateServiceException=(exception,additions={})=>{
Object.entries(additions).filter(([,v])=>v!==void 0).forEach(([k,v])=>{if(exception[k]==void 0||exception[k]===""){exception[k]=v}});
const message=exception.message||exception.Message||"UnknownError";exception.message=message;
delete exception.Message;return exception};const throwDefaultError=({output,parsedBody,exceptionCtor,errorCode})=>{const $metadata=deserializeMetadata(output);
const statusCode=$metadata.httpStatusCode?$metadata.httpStatusCode+"":void 0;const response=new exceptionCtor({name:parsedBody?.code||parsedBody?.Code||errorCode||statusCode||"UnknownError",
$fault:"client",$metadata});throw decorateServiceException(response,parsedBody)};
const withBaseException=ExceptionCtor=>{return({output,parsedBody,errorCode})=>{throwDefaultError({output,parsedBody,exceptionCtor:ExceptionCtor,errorCode})}};
const deserializeMetadata=output=>({httpStatusCode:output.statusCode,requestId:output.headers["x-amzn-requestid"]??output.headers["x-amzn-request-id"]??output.headers["x-amz-request-id"],
extendedRequestId:output.headers["x-amz-id-2"],cfId:output.headers["x-amz-cf-id"]});
const loadConfigsForDefaultMode=mode=>{switch(mode){case"standard":return{retryMode:"standard",connectionTimeout:3100};
case"in-region":return{retryMode:"standard",connectionTimeout:1100};case"cross-region":return{retryMode:"standard",connectionTimeout:3100};
case"mobile":return{retryMode:"standard",connectionTimeout:3e4};default:return{}}};
let warningEmitted=false;const emitWarningIfUnsupportedVersion=version=>{if(version&&!warningEmitted&&parseInt(version.substring(1,version.indexOf(".")))<16){
warningEmitted=true}};const knownAlgorithms=Object.values(AlgorithmId);const getChecksumConfiguration=runtimeConfig=>{const checksumAlgorithms=[];
for(const id2 in AlgorithmId){if(!hasOwn(AlgorithmId,id2)){continue}const algorithmId=AlgorithmId[id2];
if(runtimeConfig[algorithmId]===void 0){continue}checksumAlgorithms.push({algorithmId:()=>algorithmId,checksumConstructor:()=>runtimeConfig[algorithmId]})}for(const[id2,
ChecksumCtor]of Object.entries(runtimeConfig.checksumAlgorithms??{})){checksumAlgorithms.push({algorithmId:()=>id2,checksumConstructor:()=>ChecksumCtor})}return{
addChecksumAlgorithm(algo){runtimeConfig.checksumAlgorithms=runtimeConfig.checksumAlgorithms??{};
const id2=algo.algorithmId();const ctor=algo.checksumConstructor();if(knownAlgorithms.includes(id2)){runtimeConfig.checksumAlgorithms[id2.toUpperCase()]=ctor}else{
runtimeConfig.checksumAlgorithms[id2]=ctor}checksumAlgorithms.push(algo)},checksumAlgorithms(){return checksumAlgorithms}}};
const resolveChecksumRuntimeConfig=clientConfig=>{const runtimeConfig={};clientConfig.checksumAlgorithms().forEach(checksumAlgorithm=>{
const id2=checksumAlgorithm.algorithmId();if(knownAlgorithms.includes(id2)){runtimeConfig[id2]=checksumAlgorithm.checksumConstructor()}});
return runtimeConfig};const getRetryConfiguration=runtimeConfig=>{return{setRetryStrategy(retryStrategy){runtimeConfig.retryStrategy=retryStrategy},retryStrategy(){
return runtimeConfig.retryStrategy}}};const resolveRetryRuntimeConfig=retryStrategyConfiguration=>{const runtimeConfig={
};runtimeConfig.retryStrategy=retryStrategyConfiguration.retryStrategy();return runtimeConfig};
const getDefaultExtensionConfiguration=runtimeConfig=>{return Object.assign(getChecksumConfiguration(runtimeConfig),getRetryConfiguration(runtimeConfig))};
const getDefaultClientConfiguration=getDefaultExtensionConfiguration;const resolveDefaultRuntimeConfig=config=>{return Object.assign(resolveChecksumRuntimeConfig(config),
resolveRetryRuntimeConfig(config))};const getArrayIfSingleItem=mayBeArray=>Array.isArray(mayBeArray)?mayBeArray:[mayBeArray];
const getValueFromTextNode=obj=>{const textNodeName="#text";for(const key in obj){if(!hasOwn(obj,key)){continue}if(obj[key][textNodeName]!==void 0){
obj[key]=obj[key][textNodeName]}else if(typeof obj[key]==="object"&&obj[key]!==null){obj[key]=getValueFromTextNode(obj[key])}}return obj};
const isSerializableHeaderValue=value=>{return value!=null};class NoOpLogger{trace(){}debug(){}info(){}warn(){}error(){}}function map(arg0,arg1,arg2){
let target;let filter;let instructions;if(typeof arg1==="undefined"&&typeof arg2==="undefined"){target={};
instructions=arg0}else{target=arg0;if(typeof arg1==="function"){filter=arg1;instructions=arg2;
return mapWithFilter(target,filter,instructions)}else{instructions=arg1}}for(const key in instructions){if(!hasOwn(instructions,key)){
continue}if(!Array.isArray(instructions[key])){target[key]=instructions[key];continue}applyInstruction(target,null,instructions,key)}return target}const convertMap=target=>{
const output={};for(const[k,v]of Object.entries(target||{})){output[k]=[,v]}return output};
const take=(source,instructions)=>{const out={};for(const key in instructions){if(!hasOwn(instructions,key)){continue}applyInstruction(out,source,instructions,key)}return out};
const mapWithFilter=(target,filter,instructions)=>{return map(target,Object.entries(instructions).reduce((_instructions,[key,value])=>{
if(Array.isArray(value)){_instructions[key]=value}else{if(typeof value==="function"){_instructions[key]=[filter,value()]}else{
_instructions[key]=[filter,value]}}return _instructions},{}))};const applyInstruction=(target,source,instructions,targetKey)=>{
if(source!==null){let instruction=instructions[targetKey];if(typeof instruction==="function"){instruction=[,instruction]}const[filter2=nonNullish,valueFn=pass,sourceKey=targetKey]=instruction;
if(typeof filter2==="function"&&filter2(source[sourceKey])||typeof filter2!=="function"&&!!filter2){target[targetKey]=valueFn(source[sourceKey])}return}let[filter,
value]=instructions[targetKey];if(typeof value==="function"){let _value;const defaultFilterPassed=filter===void 0&&(_value=value())!=null;
const customFilterPassed=typeof filter==="function"&&!!filter(void 0)||typeof filter!=="function"&&!!filter;
if(defaultFilterPassed){target[targetKey]=_value}else if(customFilterPassed){target[targetKey]=value()}}else{const defaultFilterPassed=filter===void 0&&value!=null;
const customFilterPassed=typeof filter==="function"&&!!filter(value)||typeof filter!=="function"&&!!filter;
if(defaultFilterPassed||customFilterPassed){target[targetKey]=value}}};const nonNullish=_=>_!=null;
const pass=_=>_;const serializeFloat=value=>{if(value!==value){return"NaN"}switch(value){case Infinity:return"Infinity";
case-Infinity:return"-Infinity";default:return value}};const serializeDateTime=date=>date.toISOString().replace(".000Z","Z");
const _json=obj=>{if(obj==null){return{}}if(Array.isArray(obj)){return obj.filter(_=>_!=null).map(_json)}if(typeof obj==="object"){
const target={};for(const key in obj){if(!hasOwn(obj,key)){continue}if(obj[key]==null){continue}target[key]=_json(obj[key])}return target}return obj};
function makeBuilder(common,service,name,ep){return function makeCommand(added,plugins,op,$,smithyContext={}){const epMerged=Object.assign({
},common,added);return Command.classBuilder().ep(epMerged).m(function(CommandCtor,clientStack,config,options){const list=plugins.call(this,CommandCtor,clientStack,
config,options);list.unshift(ep(config,CommandCtor.getEndpointParameterInstructions()));
return list}).s(service,op,smithyContext).n(name,op.charAt(0).toUpperCase()+op.slice(1)+"Command").sc($).build()}}exports.Client=Client;
exports.Command=Command;exports.NoOpLogger=NoOpLogger;exports.SENSITIVE_STRING=SENSITIVE_STRING;
exports.ServiceException=ServiceException;exports.WaiterState=WaiterState;exports._json=_json;
exports.checkExceptions=checkExceptions;exports.constructStack=constructStack;exports.convertMap=convertMap;
exports.createAggregatedClient=createAggregatedClient;exports.createWaiter=createWaiter;
exports.decorateServiceException=decorateServiceException;exports.emitWarningIfUnsupportedVersion=emitWarningIfUnsupportedVersion;
exports.getArrayIfSingleItem=getArrayIfSingleItem;exports.getChecksumConfiguration=getChecksumConfiguration;
exports.getDefaultClientConfiguration=getDefaultClientConfiguration;exports.getDefaultExtensionConfiguration=getDefaultExtensionConfiguration;
exports.getRetryConfiguration=getRetryConfiguration;exports.getValueFromTextNode=getValueFromTextNode;
exports.invalidFunction=invalidFunction;exports.invalidProvider=invalidProvider;
exports.isSerializableHeaderValue=isSerializableHeaderValue;exports.loadConfigsForDefaultMode=loadConfigsForDefaultMode;
exports.makeBuilder=makeBuilder;exports.map=map;exports.resolveChecksumRuntimeConfig=resolveChecksumRuntimeConfig;
exports.resolveDefaultRuntimeConfig=resolveDefaultRuntimeConfig;exports.resolveRetryRuntimeConfig=resolveRetryRuntimeConfig;
exports.schemaLogFilter=schemaLogFilter;exports.serializeDateTime=serializeDateTime;
exports.serializeFloat=serializeFloat;exports.take=take;exports.throwDefaultError=throwDefaultError;
exports.waiterServiceDefaults=waiterServiceDefaults;exports.withBaseException=withBaseException}),27567:((__unused_webpack_module,exports,__webpack_require__)=>{
const{homedir}=__webpack_require__(48161);const{sep,join}=__webpack_require__(76760);
const{createHash}=__webpack_require__(77598);const{readFile:readFile$1}=__webpack_require__(51455);
const{IniSectionType}=__webpack_require__(74566);const{normalizeProvider}=__webpack_require__(4614);
const{isValidHostLabel}=__webpack_require__(44514);class ProviderError extends Error{name="ProviderError";
tryNextLink;constructor(message,options=true){let logger;let tryNextLink=true;if(typeof options==="boolean"){logger=void 0;
tryNextLink=options}else if(options!=null&&typeof options==="object"){logger=options.logger;
tryNextLink=options.tryNextLink??true}super(message);this.tryNextLink=tryNextLink;
Object.setPrototypeOf(this,ProviderError.prototype);logger?.debug?.(`@smithy/property-provider ${tryNextLink?"->":"(!)"} ${message}`)}static from(error,options=true){
return Object.assign(new this(error.message,options),error)}}class CredentialsProviderError extends ProviderError{name="CredentialsProviderError";
constructor(message,options=true){super(message,options);Object.setPrototypeOf(this,CredentialsProviderError.prototype)}}class TokenProviderError extends ProviderError{
name="TokenProviderError";constructor(message,options=true){super(message,options);
Object.setPrototypeOf(this,TokenProviderError.prototype)}}const chain=(...providers)=>async()=>{if(providers.length===0){
throw new ProviderError("No providers in chain")}let lastProviderError;for(const provider of providers){try{const credentials=await provider();
return credentials}catch(err){lastProviderError=err;if(err?.tryNextLink){continue}throw err}}throw lastProviderError};
const fromValue=staticValue=>()=>Promise.resolve(staticValue);const memoize=(provider,isExpired,requiresRefresh)=>{let resolved;
let pending;let hasResult;let isConstant=false;const coalesceProvider=async()=>{if(!pending){pending=provider()}try{resolved=await pending;
hasResult=true;isConstant=false}finally{pending=void 0}return resolved};if(isExpired===void 0){return async options=>{if(!hasResult||options?.forceRefresh){
resolved=await coalesceProvider()}return resolved}}return async options=>{if(!hasResult||options?.forceRefresh){resolved=await coalesceProvider()}if(isConstant){
return resolved}if(requiresRefresh&&!requiresRefresh(resolved)){isConstant=true;
return resolved}if(isExpired(resolved)){await coalesceProvider();return resolved}return resolved}};
const booleanSelector=(obj,key,type)=>{if(!(key in obj)){return void 0}if(obj[key]==="true"){return true}if(obj[key]==="false"){
return false}throw new Error(`Cannot load ${type} "${key}". Expected "true" or "false", got ${obj[key]}.`)};
const numberSelector=(obj,key,type)=>{if(!(key in obj)){return void 0}const numberValue=parseInt(obj[key],10);
if(Number.isNaN(numberValue)){throw new TypeError(`Cannot load ${type} '${key}'. Expected number, got '${obj[key]}'.`)}return numberValue};
var SelectorType;(function(SelectorType2){SelectorType2["ENV"]="env";SelectorType2["CONFIG"]="shared config entry"})(SelectorType||(SelectorType={
}));const homeDirCache={};const getHomeDirCacheKey=()=>{if(process&&process.geteuid){return`${process.geteuid()}`}return"DEFAULT"};
const getHomeDir=()=>{const{HOME,USERPROFILE,HOMEPATH,HOMEDRIVE=`C:${sep}`}=process.env;
if(HOME){return HOME}if(USERPROFILE){return USERPROFILE}if(HOMEPATH){return`${HOMEDRIVE}${HOMEPATH}`}const homeDirCacheKey=getHomeDirCacheKey();
if(!homeDirCache[homeDirCacheKey]){homeDirCache[homeDirCacheKey]=homedir()}return homeDirCache[homeDirCacheKey]};
const ENV_PROFILE="AWS_PROFILE";const DEFAULT_PROFILE="default";const getProfileName=init=>init.profile||process.env[ENV_PROFILE]||DEFAULT_PROFILE;
const getSSOTokenFilepath=id2=>{const hasher=createHash("sha1");const cacheName=hasher.update(id2).digest("hex");
return join(getHomeDir(),".aws","sso","cache",`${cacheName}.json`)};const tokenIntercept={};
const getSSOTokenFromFile=async id2=>{if(tokenIntercept[id2]){return tokenIntercept[id2]}const ssoTokenFilepath=getSSOTokenFilepath(id2);
const ssoTokenText=await readFile$1(ssoTokenFilepath,"utf8");return JSON.parse(ssoTokenText)};
const CONFIG_PREFIX_SEPARATOR=".";const getConfigData=data=>Object.entries(data).filter(([key])=>{const indexOfSeparator=key.indexOf(CONFIG_PREFIX_SEPARATOR);
if(indexOfSeparator===-1){return false}return Object.values(IniSectionType).includes(key.substring(0,indexOfSeparator))}).reduce((acc,[key,value])=>{
const indexOfSeparator=key.indexOf(CONFIG_PREFIX_SEPARATOR);const updatedKey=key.substring(0,indexOfSeparator)===IniSectionType.PROFILE?key.substring(indexOfSeparator+1):key;
acc[updatedKey]=value;return acc},{...data.default&&{default:data.default}});const ENV_CONFIG_PATH="AWS_CONFIG_FILE";
const getConfigFilepath=()=>process.env[ENV_CONFIG_PATH]||join(getHomeDir(),".aws","config");
const ENV_CREDENTIALS_PATH="AWS_SHARED_CREDENTIALS_FILE";const getCredentialsFilepath=()=>process.env[ENV_CREDENTIALS_PATH]||join(getHomeDir(),".aws","credentials");
const prefixKeyRegex=/^([\w-]+)\s(["'])?([\w-@+.%:/]+)\2$/;const profileNameBlockList=["__proto__","profile __proto__"];
const parseIni=iniData=>{const map={};let currentSection;let currentSubSection;for(const iniLine of iniData.split(/\r?\n/)){
const trimmedLine=iniLine.split(/(^|\s)[;#]/)[0].trim();const isSection=trimmedLine[0]==="["&&trimmedLine[trimmedLine.length-1]==="]";
if(isSection){currentSection=void 0;currentSubSection=void 0;const sectionName=trimmedLine.substring(1,trimmedLine.length-1);
const matches=prefixKeyRegex.exec(sectionName);if(matches){const[,prefix,,name]=matches;
if(Object.values(IniSectionType).includes(prefix)){currentSection=[prefix,name].join(CONFIG_PREFIX_SEPARATOR)}}else{currentSection=sectionName}if(profileNameBlockList.includes(sectionName)){
throw new Error(`Found invalid profile name "${sectionName}"`)}}else if(currentSection){const indexOfEqualsSign=trimmedLine.indexOf("=");
if(![0,-1].includes(indexOfEqualsSign)){const[name,value]=[trimmedLine.substring(0,indexOfEqualsSign).trim(),trimmedLine.substring(indexOfEqualsSign+1).trim()];
if(value===""){currentSubSection=name}else{if(currentSubSection&&iniLine.trimStart()===iniLine){currentSubSection=void 0}map[currentSection]=map[currentSection]||{
};const key=currentSubSection?[currentSubSection,name].join(CONFIG_PREFIX_SEPARATOR):name;
map[currentSection][key]=value}}}}return map};const filePromises={};const fileIntercept={};
const readFile=(path,options)=>{if(fileIntercept[path]!==void 0){return fileIntercept[path]}if(!filePromises[path]||options?.ignoreCache){
filePromises[path]=readFile$1(path,"utf8")}return filePromises[path]};const swallowError$1=()=>({});
const loadSharedConfigFiles=async(init={})=>{const{filepath=getCredentialsFilepath(),configFilepath=getConfigFilepath()}=init;
const homeDir=getHomeDir();const relativeHomeDirPrefix="~/";let resolvedFilepath=filepath;
if(filepath.startsWith(relativeHomeDirPrefix)){resolvedFilepath=join(homeDir,filepath.slice(2))}let resolvedConfigFilepath=configFilepath;
if(configFilepath.startsWith(relativeHomeDirPrefix)){resolvedConfigFilepath=join(homeDir,configFilepath.slice(2))}const parsedFiles=await Promise.all([readFile(resolvedConfigFilepath,
{ignoreCache:init.ignoreCache}).then(parseIni).then(getConfigData).catch(swallowError$1),readFile(resolvedFilepath,{ignoreCache:init.ignoreCache}).then(parseIni).catch(swallowError$1)]);
return{configFile:parsedFiles[0],credentialsFile:parsedFiles[1]}};const getSsoSessionData=data=>Object.entries(data).filter(([key])=>key.startsWith(IniSectionType.SSO_SESSION+CONFIG_PREFIX_SEPARATOR)).reduce((acc,
[key,value])=>({...acc,[key.substring(key.indexOf(CONFIG_PREFIX_SEPARATOR)+1)]:value}),{});
const swallowError=()=>({});const loadSsoSessionData=async(init={})=>readFile(init.configFilepath??getConfigFilepath()).then(parseIni).then(getSsoSessionData).catch(swallowError);
const mergeConfigFiles=(...files)=>{const merged={};for(const file of files){for(const[key,values]of Object.entries(file)){
if(merged[key]!==void 0){Object.assign(merged[key],values)}else{merged[key]=values}}}return merged};
const parseKnownFiles=async init=>{const parsedFiles=await loadSharedConfigFiles(init);
return mergeConfigFiles(parsedFiles.configFile,parsedFiles.credentialsFile)};const externalDataInterceptor={getFileRecord(){
return fileIntercept},interceptFile(path,contents){fileIntercept[path]=Promise.resolve(contents)},getTokenRecord(){return tokenIntercept},interceptToken(id2,contents){
tokenIntercept[id2]=contents}};function getSelectorName(functionString){try{const constants=new Set(Array.from(functionString.match(/([A-Z_]){3,}/g)??[]));
constants.delete("CONFIG");constants.delete("CONFIG_PREFIX_SEPARATOR");constants.delete("ENV");
return[...constants].join(", ")}catch(ignored){return functionString}}const fromEnv=(envVarSelector,options)=>async()=>{
try{const config=envVarSelector(process.env,options);if(config===void 0){throw new Error}return config}catch(e){throw new CredentialsProviderError(e.message||`Not found in ENV: ${getSelectorName(envVarSelector.toString())}`,
{logger:options?.logger})}};const fromSharedConfigFiles=(configSelector,{preferredFile="config",...init}={})=>async()=>{
const profile=getProfileName(init);const{configFile,credentialsFile}=await loadSharedConfigFiles(init);
const profileFromCredentials=credentialsFile[profile]||{};const profileFromConfig=configFile[profile]||{};
const mergedProfile=preferredFile==="config"?{...profileFromCredentials,...profileFromConfig}:{...profileFromConfig,...profileFromCredentials};
try{const cfgFile=preferredFile==="config"?configFile:credentialsFile;const configValue=configSelector(mergedProfile,cfgFile);
if(configValue===void 0){throw new Error}return configValue}catch(e){throw new CredentialsProviderError(e.message||`Not found in config files w/ profile [${profile}]: ${getSelectorName(configSelector.toString())}`,
{logger:init.logger})}};const isFunction=func=>typeof func==="function";const fromStatic=defaultValue=>isFunction(defaultValue)?async()=>await defaultValue():fromValue(defaultValue);
const loadConfig=({environmentVariableSelector,configFileSelector,default:defaultValue},configuration={})=>{const{signingName,logger}=configuration;
const envOptions={signingName,logger};return memoize(chain(fromEnv(environmentVariableSelector,envOptions),fromSharedConfigFiles(configFileSelector,configuration),
fromStatic(defaultValue)))};const ENV_USE_DUALSTACK_ENDPOINT="AWS_USE_DUALSTACK_ENDPOINT";
const CONFIG_USE_DUALSTACK_ENDPOINT="use_dualstack_endpoint";const DEFAULT_USE_DUALSTACK_ENDPOINT=false;
const NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS={environmentVariableSelector:env=>booleanSelector(env,ENV_USE_DUALSTACK_ENDPOINT,SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,
CONFIG_USE_DUALSTACK_ENDPOINT,SelectorType.CONFIG),default:false};const nodeDualstackConfigSelectors={environmentVariableSelector:env=>booleanSelector(env,ENV_USE_DUALSTACK_ENDPOINT,
SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,CONFIG_USE_DUALSTACK_ENDPOINT,SelectorType.CONFIG),default:void 0};
const ENV_USE_FIPS_ENDPOINT="AWS_USE_FIPS_ENDPOINT";const CONFIG_USE_FIPS_ENDPOINT="use_fips_endpoint";
const DEFAULT_USE_FIPS_ENDPOINT=false;const NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS={environmentVariableSelector:env=>booleanSelector(env,ENV_USE_FIPS_ENDPOINT,SelectorType.ENV),
configFileSelector:profile=>booleanSelector(profile,CONFIG_USE_FIPS_ENDPOINT,SelectorType.CONFIG),default:false};
const nodeFipsConfigSelectors={environmentVariableSelector:env=>booleanSelector(env,ENV_USE_FIPS_ENDPOINT,SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,
CONFIG_USE_FIPS_ENDPOINT,SelectorType.CONFIG),default:void 0};const resolveCustomEndpointsConfig=input=>{const{tls,endpoint,urlParser,useDualstackEndpoint}=input;
return Object.assign(input,{tls:tls??true,endpoint:normalizeProvider(typeof endpoint==="string"?urlParser(endpoint):endpoint),isCustomEndpoint:true,useDualstackEndpoint:normalizeProvider(useDualstackEndpoint??false)})};
const getEndpointFromRegion=async input=>{const{tls=true}=input;const region=await input.region();
const dnsHostRegex=new RegExp(/^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]{0,61}[a-zA-Z0-9])$/);
if(!dnsHostRegex.test(region)){throw new Error("Invalid region in client config")}const useDualstackEndpoint=await input.useDualstackEndpoint();
const useFipsEndpoint=await input.useFipsEndpoint();const{hostname}=await input.regionInfoProvider(region,{useDualstackEndpoint,useFipsEndpoint})??{
};if(!hostname){throw new Error("Cannot resolve hostname from client config")}return input.urlParser(`${tls?"https:":"http:"}//${hostname}`)};
const resolveEndpointsConfig=input=>{const useDualstackEndpoint=normalizeProvider(input.useDualstackEndpoint??false);
const{endpoint,useFipsEndpoint,urlParser,tls}=input;return Object.assign(input,{tls:tls??true,endpoint:endpoint?normalizeProvider(typeof endpoint==="string"?urlParser(endpoint):endpoint):()=>getEndpointFromRegion({
...input,useDualstackEndpoint,useFipsEndpoint}),isCustomEndpoint:!!endpoint,useDualstackEndpoint})};
const AWS_EXECUTION_ENV="AWS_EXECUTION_ENV";const AWS_REGION_ENV="AWS_REGION";const AWS_DEFAULT_REGION_ENV="AWS_DEFAULT_REGION";
const ENV_IMDS_DISABLED="AWS_EC2_METADATA_DISABLED";const DEFAULTS_MODE_OPTIONS=["in-region","cross-region","mobile","standard","legacy"];
const IMDS_REGION_PATH="/latest/meta-data/placement/region";const IMDS_TOKEN_PATH="/latest/api/token";
const X_AWS_EC2_METADATA_TOKEN="x-aws-ec2-metadata-token";const X_AWS_EC2_METADATA_TOKEN_TTL="x-aws-ec2-metadata-token-ttl-seconds";
const TIMEOUT_MS=1e3;const NEG_CACHE_TTL_MS=6e4;let negativeCacheUntil=0;const getInstanceMetadataRegion=async()=>{if(process.env[ENV_IMDS_DISABLED]){
return void 0}if(Date.now()<negativeCacheUntil){return void 0}try{const endpoint=resolveImdsEndpoint();
const token=(await imdsRequest({...endpoint,path:IMDS_TOKEN_PATH,method:"PUT",headers:{[X_AWS_EC2_METADATA_TOKEN_TTL]:"21600"}})).toString();
const region=(await imdsRequest({...endpoint,path:IMDS_REGION_PATH,method:"GET",headers:{[X_AWS_EC2_METADATA_TOKEN]:token}})).toString().trim();
return region||cacheNegativeAndReturnUndefined()}catch{return cacheNegativeAndReturnUndefined()}};
const cacheNegativeAndReturnUndefined=()=>{negativeCacheUntil=Date.now()+NEG_CACHE_TTL_MS;
return void 0};const resolveImdsEndpoint=()=>{const envEndpoint=process.env.AWS_EC2_METADATA_SERVICE_ENDPOINT;
if(envEndpoint){const url=new URL(envEndpoint);return{hostname:url.hostname.replace(/^\[(.+)]$/,"$1"),port:url.port?Number(url.port):void 0}}if(process.env.AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE==="IPv6"){
return{hostname:"fd00:ec2::254"}}return{hostname:"169.254.169.254"}};const imdsRequest=async options=>{const{request}=__webpack_require__(37067);
return new Promise((resolve,reject)=>{const req=request({hostname:options.hostname,port:options.port,path:options.path,method:options.method,headers:options.headers,
timeout:TIMEOUT_MS,signal:AbortSignal.timeout(TIMEOUT_MS)});req.on("error",err=>{reject(err);
req.destroy()});req.on("timeout",()=>{reject(new Error("TimeoutError from instance metadata service"));
req.destroy()});req.on("response",res=>{const{statusCode=400}=res;if(statusCode<200||statusCode>=300){reject(Object.assign(new Error("Error response received from instance metadata service"),
{statusCode}));req.destroy();return}const chunks=[];res.on("data",chunk=>chunks.push(chunk));
res.on("end",()=>{resolve(Buffer.concat(chunks));req.destroy()})});req.end()})};
const REGION_ENV_NAME="AWS_REGION";const REGION_INI_NAME="region";const NODE_REGION_CONFIG_OPTIONS={environmentVariableSelector:env=>env[REGION_ENV_NAME],configFileSelector:profile=>profile[REGION_INI_NAME],
default:async()=>{const region=await getInstanceMetadataRegion();if(region){return region}throw new Error("Region is missing")}};
const NODE_REGION_CONFIG_FILE_OPTIONS={preferredFile:"credentials"};const validRegions=new Set;
const checkRegion=(region,check=isValidHostLabel)=>{if(!validRegions.has(region)&&!check(region)){if(region==="*"){console.warn(`@smithy/config-resolver WARN - Please use the caller region instead of "*". See "sigv4a" in https://github.com/aws/aws-sdk-js-v3/blob/main/supplemental-docs/CLIENTS.md.`)}else{
throw new Error(`Region not accepted: region="${region}" is not a valid hostname component.`)}}else{validRegions.add(region)}};
const isFipsRegion=region=>typeof region==="string"&&(region.startsWith("fips-")||region.endsWith("-fips"));
const getRealRegion=region=>isFipsRegion(region)?["fips-aws-global","aws-fips"].includes(region)?"us-east-1":region.replace(/fips-(dkr-|prod-)?|-fips/,""):region;
const resolveRegionConfig=input=>{const{region,useFipsEndpoint}=input;if(!region){throw new Error("Region is missing")}return Object.assign(input,{
region:async()=>{const providedRegion=typeof region==="function"?await region():region;
const realRegion=getRealRegion(providedRegion);checkRegion(realRegion);return realRegion},useFipsEndpoint:async()=>{const providedRegion=typeof region==="string"?region:await region();
if(isFipsRegion(providedRegion)){return true}return typeof useFipsEndpoint!=="function"?Promise.resolve(!!useFipsEndpoint):useFipsEndpoint()}})};
const getHostnameFromVariants=(variants=[],{useFipsEndpoint,useDualstackEndpoint})=>variants.find(({tags})=>useFipsEndpoint===tags.includes("fips")&&useDualstackEndpoint===tags.includes("dualstack"))?.hostname;
const getResolvedHostname=(resolvedRegion,{regionHostname,partitionHostname})=>regionHostname?regionHostname:partitionHostname?partitionHostname.replace("{region}",
resolvedRegion):void 0;const getResolvedPartition=(region,{partitionHash})=>Object.keys(partitionHash||{}).find(key=>partitionHash[key].regions.includes(region))??"aws";
const getResolvedSigningRegion=(hostname,{signingRegion,regionRegex,useFipsEndpoint})=>{if(signingRegion){return signingRegion}else if(useFipsEndpoint){
const regionRegexJs=regionRegex.replace("\\\\","\\").replace(/^\^/g,"\\.").replace(/\$$/g,"\\.");
const regionRegexmatchArray=hostname.match(regionRegexJs);if(regionRegexmatchArray){return regionRegexmatchArray[0].slice(1,-1)}}};
const getRegionInfo=(region,{useFipsEndpoint=false,useDualstackEndpoint=false,signingService,regionHash,partitionHash})=>{
const partition=getResolvedPartition(region,{partitionHash});const resolvedRegion=region in regionHash?region:partitionHash[partition]?.endpoint??region;
const hostnameOptions={useFipsEndpoint,useDualstackEndpoint};const regionHostname=getHostnameFromVariants(regionHash[resolvedRegion]?.variants,hostnameOptions);
const partitionHostname=getHostnameFromVariants(partitionHash[partition]?.variants,hostnameOptions);
const hostname=getResolvedHostname(resolvedRegion,{regionHostname,partitionHostname});
if(hostname===void 0){throw new Error(`Endpoint resolution failed for: ${{resolvedRegion,useFipsEndpoint,useDualstackEndpoint}}`)}const signingRegion=getResolvedSigningRegion(hostname,
{signingRegion:regionHash[resolvedRegion]?.signingRegion,regionRegex:partitionHash[partition].regionRegex,useFipsEndpoint});
return{partition,signingService,hostname,...signingRegion&&{signingRegion},...regionHash[resolvedRegion]?.signingService&&{
signingService:regionHash[resolvedRegion].signingService}}};const AWS_DEFAULTS_MODE_ENV="AWS_DEFAULTS_MODE";
const AWS_DEFAULTS_MODE_CONFIG="defaults_mode";const NODE_DEFAULTS_MODE_CONFIG_OPTIONS={environmentVariableSelector:env=>{
return env[AWS_DEFAULTS_MODE_ENV]},configFileSelector:profile=>{return profile[AWS_DEFAULTS_MODE_CONFIG]},default:"legacy"};
const resolveDefaultsModeConfig=({region=loadConfig(NODE_REGION_CONFIG_OPTIONS),defaultsMode=loadConfig(NODE_DEFAULTS_MODE_CONFIG_OPTIONS)}={
})=>memoize(async()=>{const mode=typeof defaultsMode==="function"?await defaultsMode():defaultsMode;
switch(mode?.toLowerCase()){case"auto":return resolveNodeDefaultsModeAuto(region);
case"in-region":case"cross-region":case"mobile":case"standard":case"legacy":return Promise.resolve(mode?.toLocaleLowerCase());
case void 0:return Promise.resolve("legacy");default:throw new Error(`Invalid parameter for "defaultsMode", expect ${DEFAULTS_MODE_OPTIONS.join(", ")}, got ${mode}`)}});
const resolveNodeDefaultsModeAuto=async clientRegion=>{if(clientRegion){const resolvedRegion=typeof clientRegion==="function"?await clientRegion():clientRegion;
const inferredRegion=await inferPhysicalRegion();if(!inferredRegion){return"standard"}if(resolvedRegion===inferredRegion){
return"in-region"}else{return"cross-region"}}return"standard"};const inferPhysicalRegion=async()=>{if(process.env[AWS_EXECUTION_ENV]&&(process.env[AWS_REGION_ENV]||process.env[AWS_DEFAULT_REGION_ENV])){
return process.env[AWS_REGION_ENV]??process.env[AWS_DEFAULT_REGION_ENV]}return getInstanceMetadataRegion()};
exports.CONFIG_PREFIX_SEPARATOR=CONFIG_PREFIX_SEPARATOR;exports.CONFIG_USE_DUALSTACK_ENDPOINT=CONFIG_USE_DUALSTACK_ENDPOINT;
exports.CONFIG_USE_FIPS_ENDPOINT=CONFIG_USE_FIPS_ENDPOINT;exports.CredentialsProviderError=CredentialsProviderError;
exports.DEFAULT_PROFILE=DEFAULT_PROFILE;exports.DEFAULT_USE_DUALSTACK_ENDPOINT=DEFAULT_USE_DUALSTACK_ENDPOINT;
exports.DEFAULT_USE_FIPS_ENDPOINT=DEFAULT_USE_FIPS_ENDPOINT;exports.ENV_PROFILE=ENV_PROFILE;
exports.ENV_USE_DUALSTACK_ENDPOINT=ENV_USE_DUALSTACK_ENDPOINT;exports.ENV_USE_FIPS_ENDPOINT=ENV_USE_FIPS_ENDPOINT;
exports.NODE_REGION_CONFIG_FILE_OPTIONS=NODE_REGION_CONFIG_FILE_OPTIONS;exports.NODE_REGION_CONFIG_OPTIONS=NODE_REGION_CONFIG_OPTIONS;
exports.NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS=NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS;
exports.NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS=NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS;
exports.ProviderError=ProviderError;exports.REGION_ENV_NAME=REGION_ENV_NAME;exports.REGION_INI_NAME=REGION_INI_NAME;
exports.SelectorType=SelectorType;exports.TokenProviderError=TokenProviderError;
exports.booleanSelector=booleanSelector;exports.chain=chain;exports.externalDataInterceptor=externalDataInterceptor;
exports.fromStatic=fromStatic;exports.fromValue=fromValue;exports.getHomeDir=getHomeDir;
exports.getProfileName=getProfileName;exports.getRegionInfo=getRegionInfo;exports.getSSOTokenFilepath=getSSOTokenFilepath;
exports.getSSOTokenFromFile=getSSOTokenFromFile;exports.loadConfig=loadConfig;exports.loadSharedConfigFiles=loadSharedConfigFiles;
exports.loadSsoSessionData=loadSsoSessionData;exports.memoize=memoize;exports.nodeDualstackConfigSelectors=nodeDualstackConfigSelectors;
exports.nodeFipsConfigSelectors=nodeFipsConfigSelectors;exports.numberSelector=numberSelector;
exports.parseKnownFiles=parseKnownFiles;exports.readFile=readFile;exports.resolveCustomEndpointsConfig=resolveCustomEndpointsConfig;
exports.resolveDefaultsModeConfig=resolveDefaultsModeConfig;exports.resolveEndpointsConfig=resolveEndpointsConfig;
exports.resolveRegionConfig=resolveRegionConfig}),84561:((__unused_webpack_module,exports,__webpack_require__)=>{const{CONFIG_PREFIX_SEPARATOR,booleanSelector,SelectorType,
loadConfig}=__webpack_require__(27567);const{toEndpointV1,getSmithyContext,normalizeProvider,isValidHostLabel,hasOwn}=__webpack_require__(44514);
exports.isValidHostLabel=isValidHostLabel;exports.middlewareEndpointToEndpointV1=toEndpointV1;
exports.toEndpointV1=toEndpointV1;const{EndpointURLScheme}=__webpack_require__(74566);
const ENV_ENDPOINT_URL="AWS_ENDPOINT_URL";const CONFIG_ENDPOINT_URL="endpoint_url";
const getEndpointUrlConfig=serviceId=>({environmentVariableSelector:env=>{const serviceSuffixParts=serviceId.split(" ").map(w=>w.toUpperCase());
const serviceEndpointUrl=env[[ENV_ENDPOINT_URL,...serviceSuffixParts].join("_")];
if(serviceEndpointUrl){return serviceEndpointUrl}const endpointUrl=env[ENV_ENDPOINT_URL];
if(endpointUrl){return endpointUrl}return void 0},configFileSelector:(profile,config)=>{if(profile.services){const servicesSectionKey=["services",profile.services].join(CONFIG_PREFIX_SEPARATOR);
if(!config||!config[servicesSectionKey]){throw new Error(`The services section "${profile.services}" specified in the profile is not present in the shared configuration file.`)}const servicesSection=config[servicesSectionKey];
const servicePrefixParts=serviceId.split(" ").map(w=>w.toLowerCase());const endpointUrl2=servicesSection[[servicePrefixParts.join("_"),CONFIG_ENDPOINT_URL].join(CONFIG_PREFIX_SEPARATOR)];
if(endpointUrl2){return endpointUrl2}}const endpointUrl=profile[CONFIG_ENDPOINT_URL];
if(endpointUrl){return endpointUrl}return void 0},default:void 0});const ENV_IGNORE_CONFIGURED_ENDPOINT_URLS="AWS_IGNORE_CONFIGURED_ENDPOINT_URLS";
const CONFIG_IGNORE_CONFIGURED_ENDPOINT_URLS="ignore_configured_endpoint_urls";const ignoreConfiguredEndpointUrlsConfigSelectors={
environmentVariableSelector:env=>booleanSelector(env,ENV_IGNORE_CONFIGURED_ENDPOINT_URLS,SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,CONFIG_IGNORE_CONFIGURED_ENDPOINT_URLS,
SelectorType.CONFIG),default:false};const getEndpointFromConfig=async serviceId=>{const ignore=await loadConfig(ignoreConfiguredEndpointUrlsConfigSelectors)();
if(ignore){return void 0}return loadConfig(getEndpointUrlConfig(serviceId??""))()};
const ENDPOINT_KEY_HINT=Symbol.for("@smithy/core/endpoints/keyHint");const resolveParamsForS3=async endpointParams=>{const bucket=endpointParams?.Bucket||"";
const traits=getBucketTraits(bucket);if(typeof endpointParams.Bucket==="string"){endpointParams.Bucket=traits.encoded}if(traits.isArn){
if(endpointParams.ForcePathStyle===true){throw new Error("Path-style addressing cannot be used with ARN buckets")}}else if(!traits.isDnsCompatible||traits.hasDot&&!String(endpointParams.Endpoint).startsWith("http:")||traits.hasUpperCase||bucket.length<3){
endpointParams.ForcePathStyle=true}if(endpointParams.DisableMultiRegionAccessPoints){endpointParams.disableMultiRegionAccessPoints=true;
endpointParams.DisableMRAP=true}return endpointParams};const MAX_BUCKET_TRAITS=200;
const bucketTraits=new Map;function getBucketTraits(bucket){let traits=bucketTraits.get(bucket);
if(!traits){traits={encoded:bucket.replace(/#/g,encodeURIComponent("#")).replace(/\?/g,encodeURIComponent("?")),isArn:isArnBucketName(bucket),isDnsCompatible:isDnsCompatibleBucketName(bucket),
hasDot:bucket.indexOf(".")!==-1,hasUpperCase:bucket.toLowerCase()!==bucket};if(bucketTraits.size>=MAX_BUCKET_TRAITS){bucketTraits.clear()}bucketTraits.set(bucket,
traits)}return traits}const DOMAIN_PATTERN=/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/;
const IP_ADDRESS_PATTERN=/(\d+\.){3}\d+/;const DOTS_PATTERN=/\.\./;const isDnsCompatibleBucketName=bucketName=>DOMAIN_PATTERN.test(bucketName)&&!IP_ADDRESS_PATTERN.test(bucketName)&&!DOTS_PATTERN.test(bucketName);
const isArnBucketName=bucketName=>{const[arn,partition,service,,,bucket]=bucketName.split(":");
const isArn=arn==="arn"&&bucketName.split(":").length>=6;const isValidArn=Boolean(isArn&&partition&&service&&bucket);
if(isArn&&!isValidArn){throw new Error(`Invalid ARN: ${bucketName} was an invalid ARN.`)}return isValidArn};
const createConfigValueProvider=(configKey,canonicalEndpointParamKey,config,isClientContextParam=false)=>{const configProvider=async()=>{
let configValue;if(isClientContextParam){const clientContextParams=config.clientContextParams;
const nestedValue=clientContextParams?.[configKey];configValue=nestedValue??config[configKey]??config[canonicalEndpointParamKey]}else{
configValue=config[configKey]??config[canonicalEndpointParamKey]}if(typeof configValue==="function"){return configValue()}return configValue};
if(configKey==="credentialScope"||canonicalEndpointParamKey==="CredentialScope"){return async()=>{const credentials=typeof config.credentials==="function"?await config.credentials():config.credentials;
const configValue=credentials?.credentialScope??credentials?.CredentialScope;return configValue}}if(configKey==="accountId"||canonicalEndpointParamKey==="AccountId"){
return async()=>{const credentials=typeof config.credentials==="function"?await config.credentials():config.credentials;
const configValue=credentials?.accountId??credentials?.AccountId;return configValue}}if(configKey==="endpoint"||canonicalEndpointParamKey==="endpoint"){
return async()=>{if(config.isCustomEndpoint===false){return void 0}const endpoint=await configProvider();
if(endpoint&&typeof endpoint==="object"){if("url"in endpoint){return endpoint.url.href}if("hostname"in endpoint){const{protocol,hostname,port,path}=endpoint;
return`${protocol}//${hostname}${port?":"+port:""}${path}`}}return endpoint}}return configProvider};
function bindGetEndpointFromInstructions(getEndpointFromConfig2){return async(commandInput,instructionsSupplier,clientConfig,context2)=>{
if(!clientConfig.isCustomEndpoint&&!clientConfig.ignoreConfiguredEndpointUrls){let endpointFromConfig;
if(clientConfig.serviceConfiguredEndpoint){endpointFromConfig=await clientConfig.serviceConfiguredEndpoint()}else{endpointFromConfig=await getEndpointFromConfig2(clientConfig.serviceId)}if(endpointFromConfig){
let configured=configuredEndpointConfigs.get(clientConfig);if(!configured){const derived=Object.create(clientConfig);
derived.endpoint=()=>Promise.resolve(toEndpointV1(endpointFromConfig));derived.isCustomEndpoint=true;
derivedConfigs.add(derived);configured=derived;if(clientConfig.serviceConfiguredEndpoint){configuredEndpointConfigs.set(clientConfig,configured)}}clientConfig=configured;
context2?.logger?.debug?.(`@smithy/core/endpoints - resolved endpoint from config: ${endpointFromConfig}`)}}const endpointParams=await resolveParams(commandInput,
instructionsSupplier,clientConfig,context2);if(typeof clientConfig.endpointProvider!=="function"){throw new Error("config.endpointProvider is not set.")}const endpoint=clientConfig.endpointProvider(endpointParams,
context2);if(clientConfig.isCustomEndpoint&&clientConfig.endpoint){const headers=await getCustomEndpointHeaders(clientConfig);
if(headers){endpoint.headers??={};for(const[name,value]of Object.entries(headers)){endpoint.headers[name]=Array.isArray(value)?value:[value]}}}return endpoint}}const resolveParams=async(commandInput,
instructionsSupplier,clientConfig,context2)=>{const instructions=instructionsSupplier?.getEndpointParameterInstructions?.()||{
};const commandName=clientConfig.cacheEndpoints===true?context2?.commandName:void 0;
let endpointParams;let store;const stored=commandName?operationStores.get(clientConfig)?.get(commandName):void 0;
if(stored?.operationEndpointParamsResolved&&stored.instructions===instructions&&stored.endpoint===clientConfig.endpoint&&stored.isCustomEndpoint===clientConfig.isCustomEndpoint){
store=stored;endpointParams={...stored.resolved};for(const[name,instruction]of stored.refreshed){endpointParams[name]=await readConfigValue(name,instruction,clientConfig)}for(const[name,
instruction]of stored.contextParams){endpointParams[name]=commandInput[instruction.name]}for(const[name,instruction]of stored.operationContextParams){
endpointParams[name]=instruction.get(commandInput)}}else{store=await resolveAll(commandInput,instructions,clientConfig,commandName);
endpointParams=store.firstParams;store.firstParams=void 0}if(store.operationEndpointParamsResolved){const{hintNames}=store;
const values=new Array(hintNames.length);for(let i=0;i<hintNames.length;++i){values[i]=endpointParams[hintNames[i]]}const hint={
prefix:store.hintPrefix,names:hintNames,values};endpointParams[ENDPOINT_KEY_HINT]=hint}if(String(clientConfig.serviceId).toLowerCase()==="s3"){
await resolveParamsForS3(endpointParams)}return endpointParams};const operationStores=new WeakMap;
const configuredEndpointConfigs=new WeakMap;const derivedConfigs=new WeakSet;const customEndpointHeaders=new WeakMap;
const REFRESHED_PARAMS=new Set(["Region","AccountId","CredentialScope"]);const REFRESHED_CONFIG_KEYS=new Set(["region","accountId","credentialScope"]);
async function resolveAll(commandInput,instructions,clientConfig,commandName){const endpointParams={};
const resolved={};const refreshed=[];const contextParams=[];const operationContextParams=[];
for(const[name,instruction]of Object.entries(instructions)){switch(instruction.type){case"staticContextParams":endpointParams[name]=resolved[name]=instruction.value;
break;case"contextParams":endpointParams[name]=commandInput[instruction.name];contextParams.push([name,instruction]);
break;case"clientContextParams":case"builtInParams":{const value=await readConfigValue(name,instruction,clientConfig);
endpointParams[name]=value;if(REFRESHED_PARAMS.has(name)||REFRESHED_CONFIG_KEYS.has(instruction.name)){refreshed.push([name,instruction])}else{
resolved[name]=value}break}case"operationContextParams":endpointParams[name]=instruction.get(commandInput);
operationContextParams.push([name,instruction]);break;default:throw new Error("Unrecognized endpoint parameter instruction: "+JSON.stringify(instruction))}}const hintNames=[...refreshed.map(([name])=>name),
...contextParams.map(([name])=>name),...operationContextParams.map(([name])=>name)];
const store={operationEndpointParamsResolved:false,instructions,resolved,refreshed,contextParams,operationContextParams,endpoint:clientConfig.endpoint,isCustomEndpoint:clientConfig.isCustomEndpoint,
hintNames,hintPrefix:commandName?JSON.stringify([Object.entries(resolved),hintNames]):"",firstParams:endpointParams};
if(Object.keys(instructions).length===0){if(derivedConfigs.has(clientConfig)){Object.assign(endpointParams,Object.getPrototypeOf(clientConfig))}Object.assign(endpointParams,
clientConfig)}else if(commandName){store.operationEndpointParamsResolved=true;let byCommand=operationStores.get(clientConfig);
if(!byCommand){byCommand=new Map;operationStores.set(clientConfig,byCommand)}byCommand.set(commandName,store)}return store}function readConfigValue(name,instruction,
clientConfig){return createConfigValueProvider(instruction.name,name,clientConfig,instruction.type!=="builtInParams")()}async function getCustomEndpointHeaders(config){
const cache=config.cacheEndpoints===true;const known=cache?customEndpointHeaders.get(config):void 0;
if(known&&known.source===config.endpoint){return known.headers}const headers=(await config.endpoint())?.headers;
if(cache){customEndpointHeaders.set(config,{source:config.endpoint,headers})}return headers}function setFeature(context2,feature,value){
if(!context2.__smithy_context){context2.__smithy_context={features:{}}}else if(!context2.__smithy_context.features){context2.__smithy_context.features={
}}context2.__smithy_context.features[feature]=value}function bindEndpointMiddleware(getEndpointFromConfig2){const getEndpointFromInstructions2=bindGetEndpointFromInstructions(getEndpointFromConfig2);
return({config,instructions})=>{return(next,context2)=>async args=>{if(config.isCustomEndpoint){setFeature(context2,"ENDPOINT_OVERRIDE","N")}const endpoint=await getEndpointFromInstructions2(args.input,
{getEndpointParameterInstructions(){return instructions}},config,context2);context2.endpointV2=endpoint;
context2.authSchemes=endpoint.properties?.authSchemes;const authScheme=context2.authSchemes?.[0];
if(authScheme){context2["signing_region"]=authScheme.signingRegion;context2["signing_service"]=authScheme.signingName;
const smithyContext=getSmithyContext(context2);const httpAuthOption=smithyContext?.selectedHttpAuthScheme?.httpAuthOption;
if(httpAuthOption){httpAuthOption.signingProperties=Object.assign(httpAuthOption.signingProperties||{},{signing_region:authScheme.signingRegion,signingRegion:authScheme.signingRegion,
signing_service:authScheme.signingName,signingName:authScheme.signingName,signingRegionSet:authScheme.signingRegionSet},authScheme.properties)}}return next({
...args})}}}const serializerMiddlewareOption={name:"serializerMiddleware"};const endpointMiddlewareOptions={step:"serialize",tags:["ENDPOINT_PARAMETERS","ENDPOINT_V2",
"ENDPOINT"],name:"endpointV2Middleware",override:true,relation:"before",toMiddleware:serializerMiddlewareOption.name};
function bindGetEndpointPlugin(getEndpointFromConfig2){const endpointMiddleware2=bindEndpointMiddleware(getEndpointFromConfig2);
return(config,instructions)=>({applyToStack:clientStack=>{clientStack.addRelativeTo(endpointMiddleware2({config,instructions}),endpointMiddlewareOptions)}})}function bindResolveEndpointConfig(getEndpointFromConfig2){
return input=>{const tls=input.tls??true;const{endpoint,useDualstackEndpoint,useFipsEndpoint}=input;
const customEndpointProvider=endpoint!=null?async()=>toEndpointV1(await normalizeProvider(endpoint)()):void 0;
const isCustomEndpoint=!!endpoint;const resolvedConfig=Object.assign(input,{endpoint:customEndpointProvider,tls,isCustomEndpoint,useDualstackEndpoint:normalizeProvider(useDualstackEndpoint??false),
useFipsEndpoint:normalizeProvider(useFipsEndpoint??false),ignoreConfiguredEndpointUrls:!!input.ignoreConfiguredEndpointUrls,cacheEndpoints:input.cacheEndpoints??false});
let configuredEndpointPromise=void 0;resolvedConfig.serviceConfiguredEndpoint=async()=>{if(input.serviceId&&!configuredEndpointPromise){
configuredEndpointPromise=getEndpointFromConfig2(input.serviceId)}return configuredEndpointPromise};
return resolvedConfig}}class BinaryDecisionDiagram{nodes;root;conditions;results;
constructor(bdd,root,conditions,results){this.nodes=bdd;this.root=root;this.conditions=conditions;
this.results=results}static from(bdd,root,conditions,results){return new BinaryDecisionDiagram(bdd,root,conditions,results)}}class EndpointCache{
capacity;data=new Map;parameters=[];selections=new WeakMap;areas=new Map;constructor({size,params}){this.capacity=size??50;
if(params){this.parameters=params}}get(endpointParams,resolver){const hinted=this.getHinted(endpointParams,resolver);
if(hinted!==void 0){return hinted}const key=this.hash(endpointParams);if(key===false){return resolver()}if(!this.data.has(key)){
if(this.data.size>this.capacity+10){const keys=this.data.keys();let i=0;while(true){const{value,done}=keys.next();
this.data.delete(value);if(done||++i>10){break}}}this.data.set(key,resolver())}return this.data.get(key)}size(){let size=this.data.size;
for(const area of this.areas.values()){size+=area.size}return size}getHinted(endpointParams,resolver){const hint=endpointParams[ENDPOINT_KEY_HINT];
if(hint===void 0||this.parameters.length===0){return void 0}let selected=this.selections.get(hint.names);
if(!selected){selected=[];for(let i=0;i<hint.names.length;++i){if(this.parameters.includes(hint.names[i])){selected.push(i)}}this.selections.set(hint.names,selected)}let key="";
for(const i of selected){const raw=hint.values[i];if(endpointParams[hint.names[i]]!==raw){return void 0}const val=raw==null?"\0":String(raw);
if(val.includes("|;")){return void 0}key+=val+"|;"}let area=this.areas.get(hint.prefix);
if(!area){if(this.areas.size>this.capacity){this.areas.delete(this.areas.keys().next().value)}area=new Map;
this.areas.set(hint.prefix,area)}let endpoint=area.get(key);if(endpoint===void 0){if(area.size>this.capacity+10){let i=0;
for(const evicted of area.keys()){area.delete(evicted);if(++i>10){break}}}endpoint=resolver();
area.set(key,endpoint)}return endpoint}hash(endpointParams){let buffer="";const{parameters}=this;
if(parameters.length===0){return false}for(const param of parameters){const raw=endpointParams[param];
const val=raw==null?"\0":String(raw);if(val.includes("|;")){return false}buffer+=val+"|;"}return buffer}}class EndpointError extends Error{
constructor(message){super(message);this.name="EndpointError"}}const debugId="endpoints";
function toDebugString(input){if(typeof input!=="object"||input==null){return input}if("ref"in input){return`$${toDebugString(input.ref)}`}if("fn"in input){
return`${input.fn}(${(input.argv||[]).map(toDebugString).join(", ")})`}return JSON.stringify(input,null,2)}const customEndpointFunctions={
};const booleanEquals=(value1,value2)=>value1===value2;function coalesce(...args){for(const arg of args){if(arg!=null){return arg}}return void 0}const getAttrPathList=path=>{
const parts=path.split(".");const pathList=[];for(const part of parts){const squareBracketIndex=part.indexOf("[");
if(squareBracketIndex!==-1){if(part.indexOf("]")!==part.length-1){throw new EndpointError(`Path: '${path}' does not end with ']'`)}const arrayIndex=part.slice(squareBracketIndex+1,
-1);if(Number.isNaN(parseInt(arrayIndex))){throw new EndpointError(`Invalid array index: '${arrayIndex}' in path: '${path}'`)}if(squareBracketIndex!==0){
pathList.push(part.slice(0,squareBracketIndex))}pathList.push(arrayIndex)}else{pathList.push(part)}}return pathList};
const getAttr=(value,path)=>getAttrPathList(path).reduce((acc,index)=>{if(typeof acc!=="object"){throw new EndpointError(`Index '${index}' in '${path}' not found in '${JSON.stringify(value)}'`)}else if(Array.isArray(acc)){
const i=parseInt(index);return acc[i<0?acc.length+i:i]}return acc[index]},value);
const isSet=value=>value!=null;function ite(condition,trueValue,falseValue){return condition?trueValue:falseValue}const not=value=>!value;
const IP_V4_REGEX=new RegExp(`^(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}$`);
const isIpAddress=value=>IP_V4_REGEX.test(value)||value.startsWith("[")&&value.endsWith("]");
const DEFAULT_PORTS={[EndpointURLScheme.HTTP]:80,[EndpointURLScheme.HTTPS]:443};
const parseURL=value=>{const whatwgURL=(()=>{try{if(value instanceof URL){return value}if(typeof value==="object"&&"hostname"in value){
const{hostname:hostname2,port,protocol:protocol2="",path="",query={}}=value;const url=new URL(`${protocol2}//${hostname2}${port?`:${port}`:""}${path}`);
url.search=Object.entries(query).map(([k,v])=>`${k}=${v}`).join("&");return url}return new URL(value)}catch(ignored){return null}})();
if(!whatwgURL){console.error(`Unable to parse ${JSON.stringify(value)} as a whatwg URL.`);
return null}const urlString=whatwgURL.href;const{host,hostname,pathname,protocol,search}=whatwgURL;
if(search){return null}const scheme=protocol.slice(0,-1);if(!Object.values(EndpointURLScheme).includes(scheme)){return null}const isIp=isIpAddress(hostname);
const inputContainsDefaultPort=urlString.includes(`${host}:${DEFAULT_PORTS[scheme]}`)||typeof value==="string"&&value.includes(`${host}:${DEFAULT_PORTS[scheme]}`);
const authority=`${host}${inputContainsDefaultPort?`:${DEFAULT_PORTS[scheme]}`:``}`;
return{scheme,authority,path:pathname,normalizedPath:pathname.endsWith("/")?pathname:`${pathname}/`,isIp}};
function split(value,delimiter,limit){if(limit===1){return[value]}if(value===""){return[""]}const parts=value.split(delimiter);
if(limit===0){return parts}return parts.slice(0,limit-1).concat(parts.slice(1).join(delimiter))}const stringEquals=(value1,value2)=>value1===value2;
const substring=(input,start,stop,reverse)=>{if(input==null||start>=stop||input.length<stop||/[^\u0000-\u007f]/.test(input)){
return null}if(!reverse){return input.substring(start,stop)}return input.substring(input.length-stop,input.length-start)};
const uriEncode=value=>encodeURIComponent(value).replace(/[!*'()]/g,c=>`%${c.charCodeAt(0).toString(16).toUpperCase()}`);
const endpointFunctions={booleanEquals,coalesce,getAttr,isSet,isValidHostLabel,ite,not,parseURL,split,stringEquals,substring,uriEncode};
const evaluateTemplate=(template,options)=>{const evaluatedTemplateArr=[];const{referenceRecord,endpointParams}=options;
let currentIndex=0;while(currentIndex<template.length){const openingBraceIndex=template.indexOf("{",currentIndex);
if(openingBraceIndex===-1){evaluatedTemplateArr.push(template.slice(currentIndex));
break}evaluatedTemplateArr.push(template.slice(currentIndex,openingBraceIndex));
const closingBraceIndex=template.indexOf("}",openingBraceIndex);if(closingBraceIndex===-1){evaluatedTemplateArr.push(template.slice(openingBraceIndex));
break}if(template[openingBraceIndex+1]==="{"&&template[closingBraceIndex+1]==="}"){evaluatedTemplateArr.push(template.slice(openingBraceIndex+1,closingBraceIndex));
currentIndex=closingBraceIndex+2}const parameterName=template.substring(openingBraceIndex+1,closingBraceIndex);
if(parameterName.includes("#")){const[refName,attrName]=parameterName.split("#");
evaluatedTemplateArr.push(getAttr(referenceRecord[refName]??endpointParams[refName],attrName))}else{evaluatedTemplateArr.push(referenceRecord[parameterName]??endpointParams[parameterName])}currentIndex=closingBraceIndex+1}return evaluatedTemplateArr.join("")};
const getReferenceValue=({ref},options)=>{return options.referenceRecord[ref]??options.endpointParams[ref]};
const evaluateExpression=(obj,keyName,options)=>{if(typeof obj==="string"){return evaluateTemplate(obj,options)}else if(obj["fn"]){
return group$2.callFunction(obj,options)}else if(obj["ref"]){return getReferenceValue(obj,options)}throw new EndpointError(`'${keyName}': ${String(obj)} is not a string, function or reference.`)};
const callFunction=({fn,argv},options)=>{const evaluatedArgs=Array(argv.length);
for(let i=0;i<evaluatedArgs.length;++i){const arg=argv[i];if(typeof arg==="boolean"||typeof arg==="number"){evaluatedArgs[i]=arg}else{
evaluatedArgs[i]=group$2.evaluateExpression(arg,"arg",options)}}const namespaceSeparatorIndex=fn.indexOf(".");
if(namespaceSeparatorIndex!==-1){const namespaceFunctions=customEndpointFunctions[fn.slice(0,namespaceSeparatorIndex)];
const customFunction=namespaceFunctions?.[fn.slice(namespaceSeparatorIndex+1)];if(typeof customFunction==="function"){return customFunction(...evaluatedArgs)}}const callable=endpointFunctions[fn];
if(typeof callable==="function"){return callable(...evaluatedArgs)}throw new Error(`function ${fn} not loaded in endpointFunctions.`)};
const group$2={evaluateExpression,callFunction};const evaluateCondition=(condition,options)=>{const{assign}=condition;
if(assign&&assign in options.referenceRecord){throw new EndpointError(`'${assign}' is already defined in Reference Record.`)}const value=callFunction(condition,
options);options.logger?.debug?.(`${debugId} evaluateCondition: ${toDebugString(condition)} = ${toDebugString(value)}`);
const result=value===""?true:!!value;if(assign!=null){return{result,toAssign:{name:assign,value}}}return{result}};
const getEndpointHeaders=(headers,options)=>Object.entries(headers??{}).reduce((acc,[headerKey,headerVal])=>{acc[headerKey]=headerVal.map(headerValEntry=>{
const processedExpr=evaluateExpression(headerValEntry,"Header value entry",options);
if(typeof processedExpr!=="string"){throw new EndpointError(`Header '${headerKey}' value '${processedExpr}' is not a string`)}return processedExpr});
return acc},{});const getEndpointProperties=(properties,options)=>Object.entries(properties).reduce((acc,[propertyKey,propertyVal])=>{
acc[propertyKey]=group$1.getEndpointProperty(propertyVal,options);return acc},{});
const getEndpointProperty=(property,options)=>{if(Array.isArray(property)){return property.map(propertyEntry=>getEndpointProperty(propertyEntry,options))}switch(typeof property){
case"string":return evaluateTemplate(property,options);case"object":if(property===null){throw new EndpointError(`Unexpected endpoint property: ${property}`)}return group$1.getEndpointProperties(property,
options);case"boolean":return property;default:throw new EndpointError(`Unexpected endpoint property type: ${typeof property}`)}};
const group$1={getEndpointProperty,getEndpointProperties};const getEndpointUrl=(endpointUrl,options)=>{const expression=evaluateExpression(endpointUrl,"Endpoint URL",
options);if(typeof expression==="string"){try{return new URL(expression)}catch(error){console.error(`Failed to construct URL with ${expression}`,error);
throw error}}throw new EndpointError(`Endpoint URL must be a string, got ${typeof expression}`)};
const RESULT=1e8;const decideEndpoint=(bdd,options)=>{const{nodes,root,results,conditions}=bdd;
let ref=root;const referenceRecord={};const closure={referenceRecord,endpointParams:options.endpointParams,logger:options.logger};
while(ref!==1&&ref!==-1&&ref<RESULT){const node_i=3*(Math.abs(ref)-1);const[condition_i,highRef,lowRef]=[nodes[node_i],nodes[node_i+1],nodes[node_i+2]];
const[fn,argv,assign]=conditions[condition_i];const evaluation=evaluateCondition({fn,assign,argv},closure);
if(evaluation.toAssign){const{name,value}=evaluation.toAssign;referenceRecord[name]=value}ref=ref>=0===evaluation.result?highRef:lowRef}if(ref>=RESULT){
const result=results[ref-RESULT];if(result[0]===-1){const[,errorExpression]=result;
throw new EndpointError(evaluateExpression(errorExpression,"Error",closure))}const[url,properties,headers]=result;
return{url:getEndpointUrl(url,closure),properties:getEndpointProperties(properties,closure),headers:getEndpointHeaders(headers??{
},closure)}}throw new EndpointError(`No matching endpoint.`)};const evaluateConditions=(conditions=[],options)=>{const conditionsReferenceRecord={
};const conditionOptions={...options,referenceRecord:{...options.referenceRecord}};
let didAssign=false;for(const condition of conditions){const{result,toAssign}=evaluateCondition(condition,conditionOptions);
if(!result){return{result}}if(toAssign){didAssign=true;conditionsReferenceRecord[toAssign.name]=toAssign.value;
conditionOptions.referenceRecord[toAssign.name]=toAssign.value;options.logger?.debug?.(`${debugId} assign: ${toAssign.name} := ${toDebugString(toAssign.value)}`)}}if(didAssign){
return{result:true,referenceRecord:conditionsReferenceRecord}}return{result:true}};
const evaluateEndpointRule=(endpointRule,options)=>{const{conditions,endpoint}=endpointRule;
const{result,referenceRecord}=evaluateConditions(conditions,options);if(!result){return}const endpointRuleOptions=referenceRecord?{
...options,referenceRecord:{...options.referenceRecord,...referenceRecord}}:options;
const{url,properties,headers}=endpoint;options.logger?.debug?.(`${debugId} Resolving endpoint from template: ${toDebugString(endpoint)}`);
const endpointToReturn={url:getEndpointUrl(url,endpointRuleOptions)};if(headers!=null){endpointToReturn.headers=getEndpointHeaders(headers,endpointRuleOptions)}if(properties!=null){
endpointToReturn.properties=getEndpointProperties(properties,endpointRuleOptions)}return endpointToReturn};
const evaluateErrorRule=(errorRule,options)=>{const{conditions,error}=errorRule;
const{result,referenceRecord}=evaluateConditions(conditions,options);if(!result){return}const errorRuleOptions=referenceRecord?{
...options,referenceRecord:{...options.referenceRecord,...referenceRecord}}:options;
throw new EndpointError(evaluateExpression(error,"Error",errorRuleOptions))};const evaluateRules=(rules,options)=>{for(const rule of rules){
if(rule.type==="endpoint"){const endpointOrUndefined=evaluateEndpointRule(rule,options);
if(endpointOrUndefined){return endpointOrUndefined}}else if(rule.type==="error"){evaluateErrorRule(rule,options)}else if(rule.type==="tree"){
const endpointOrUndefined=group.evaluateTreeRule(rule,options);if(endpointOrUndefined){return endpointOrUndefined}}else{
throw new EndpointError(`Unknown endpoint rule: ${rule}`)}}throw new EndpointError(`Rules evaluation failed`)};
const evaluateTreeRule=(treeRule,options)=>{const{conditions,rules}=treeRule;const{result,referenceRecord}=evaluateConditions(conditions,options);
if(!result){return}const treeRuleOptions=referenceRecord?{...options,referenceRecord:{...options.referenceRecord,...referenceRecord}}:options;
return group.evaluateRules(rules,treeRuleOptions)};const group={evaluateRules,evaluateTreeRule};
const resolveEndpoint=(ruleSetObject,options)=>{const{endpointParams,logger}=options;
const{parameters,rules}=ruleSetObject;options.logger?.debug?.(`${debugId} Initial EndpointParams: ${toDebugString(endpointParams)}`);
for(const paramKey in parameters){if(!hasOwn(parameters,paramKey)){continue}const parameter=parameters[paramKey];
const endpointParam=endpointParams[paramKey];if(endpointParam==null&&parameter.default!=null){endpointParams[paramKey]=parameter.default;
continue}if(parameter.required&&endpointParam==null){throw new EndpointError(`Missing required parameter: '${paramKey}'`)}}const endpoint=evaluateRules(rules,{
endpointParams,logger,referenceRecord:{}});options.logger?.debug?.(`${debugId} Resolved endpoint: ${toDebugString(endpoint)}`);
return endpoint};const resolveEndpointRequiredConfig=input=>{const{endpoint}=input;
if(endpoint===void 0){input.endpoint=async()=>{throw new Error("@smithy/middleware-endpoint: (default endpointRuleSet) endpoint is not set - you must configure an endpoint.")}}return input};
const getEndpointFromInstructions=bindGetEndpointFromInstructions(getEndpointFromConfig);
const resolveEndpointConfig=bindResolveEndpointConfig(getEndpointFromConfig);const endpointMiddleware=bindEndpointMiddleware(getEndpointFromConfig);
const getEndpointPlugin=bindGetEndpointPlugin(getEndpointFromConfig);exports.BinaryDecisionDiagram=BinaryDecisionDiagram;
exports.EndpointCache=EndpointCache;exports.EndpointError=EndpointError;exports.customEndpointFunctions=customEndpointFunctions;
exports.decideEndpoint=decideEndpoint;exports.endpointMiddleware=endpointMiddleware;
exports.endpointMiddlewareOptions=endpointMiddlewareOptions;exports.getEndpointFromInstructions=getEndpointFromInstructions;
exports.getEndpointPlugin=getEndpointPlugin;exports.isIpAddress=isIpAddress;exports.resolveEndpoint=resolveEndpoint;
exports.resolveEndpointConfig=resolveEndpointConfig;exports.resolveEndpointRequiredConfig=resolveEndpointRequiredConfig;
exports.resolveParams=resolveParams}),32007:((__unused_webpack_module,exports,__webpack_require__)=>{const{Crc32}=__webpack_require__(19362);
const{hasOwn}=__webpack_require__(44514);const{toHex,fromHex,toUtf8,fromUtf8}=__webpack_require__(42882);
const{Readable}=__webpack_require__(57075);const{TypeRegistry}=__webpack_require__(15982);
class Int64{bytes;constructor(bytes){this.bytes=bytes;if(bytes.byteLength!==8){throw new Error("Int64 buffers must be exactly 8 bytes")}}static fromNumber(number){
if(!Number.isFinite(number)){throw new Error(`${number} must be finite to represent as an Int64`)}if(number>=2**63||number<-9223372036854776e3){
throw new Error(`${number} is too large (or, if negative, too small) to represent as an Int64`)}const bytes=new Uint8Array(8);
for(let i=7,remaining=Math.abs(Math.round(number));i>-1&&remaining>0;i--,remaining/=256){bytes[i]=remaining}if(number<0){
negate(bytes)}return new Int64(bytes)}valueOf(){const bytes=this.bytes.slice(0);
const negative=bytes[0]&128;if(negative){negate(bytes)}return parseInt(toHex(bytes),16)*(negative?-1:1)}toString(){return String(this.valueOf())}}function negate(bytes){
for(let i=0;i<8;i++){bytes[i]^=255}for(let i=7;i>-1;i--){bytes[i]++;if(bytes[i]!==0){break}}}class HeaderMarshaller{toUtf8;
fromUtf8;constructor(toUtf82,fromUtf82){this.toUtf8=toUtf82;this.fromUtf8=fromUtf82}format(headers){const chunks=[];
for(const headerName in headers){if(!hasOwn(headers,headerName)){continue}const bytes=this.fromUtf8(headerName);
if(bytes.byteLength>255){throw new Error(`@smithy/core/event-streams - header name exceeds 255 bytes: ${bytes.byteLength}`)}chunks.push(Uint8Array.from([bytes.byteLength]),
bytes,this.formatHeaderValue(headers[headerName]))}const out=new Uint8Array(chunks.reduce((carry,bytes)=>carry+bytes.byteLength,0));
let position=0;for(const chunk of chunks){out.set(chunk,position);position+=chunk.byteLength}return out}formatHeaderValue(header){
switch(header.type){case"boolean":return Uint8Array.from([header.value?0:1]);case"byte":return Uint8Array.from([2,header.value]);
case"short":const shortView=new DataView(new ArrayBuffer(3));shortView.setUint8(0,3);
shortView.setInt16(1,header.value,false);return new Uint8Array(shortView.buffer);
case"integer":const intView=new DataView(new ArrayBuffer(5));intView.setUint8(0,4);
intView.setInt32(1,header.value,false);return new Uint8Array(intView.buffer);case"long":const longBytes=new Uint8Array(9);
longBytes[0]=5;longBytes.set(header.value.bytes,1);return longBytes;case"binary":if(header.value.byteLength>MAX_HEADER_VALUE_BYTES){
throw new Error(`@smithy/core/event-streams - header value (binary) exceeds ${MAX_HEADER_VALUE_BYTES} bytes: ${header.value.byteLength}`)}const binView=new DataView(new ArrayBuffer(3+header.value.byteLength));
binView.setUint8(0,6);binView.setUint16(1,header.value.byteLength,false);const binBytes=new Uint8Array(binView.buffer);
binBytes.set(header.value,3);return binBytes;case"string":const utf8Bytes=this.fromUtf8(header.value);
if(utf8Bytes.byteLength>MAX_HEADER_VALUE_BYTES){throw new Error(`@smithy/core/event-streams - header value (string) exceeds ${MAX_HEADER_VALUE_BYTES} bytes: ${utf8Bytes.byteLength}`)}const strView=new DataView(new ArrayBuffer(3+utf8Bytes.byteLength));
strView.setUint8(0,7);strView.setUint16(1,utf8Bytes.byteLength,false);const strBytes=new Uint8Array(strView.buffer);
strBytes.set(utf8Bytes,3);return strBytes;case"timestamp":const tsBytes=new Uint8Array(9);
tsBytes[0]=8;tsBytes.set(Int64.fromNumber(header.value.valueOf()).bytes,1);return tsBytes;
case"uuid":if(!UUID_PATTERN.test(header.value)){throw new Error(`Invalid UUID received: ${header.value}`)}const uuidBytes=new Uint8Array(17);
uuidBytes[0]=9;uuidBytes.set(fromHex(header.value.replace(/-/g,"")),1);return uuidBytes}}parse(headers){const out={};
let position=0;const bytes=length=>{if(position+length>headers.byteLength){throw new Error("@smithy/core/event-streams - header extends past the end of the header section")}return new Uint8Array(headers.buffer,
headers.byteOffset+position,length)};while(position<headers.byteLength){const nameLength=headers.getUint8(position++);
const name=this.toUtf8(bytes(nameLength));position+=nameLength;switch(headers.getUint8(position++)){case 0:out[name]={type:BOOLEAN_TAG,value:true};
break;case 1:out[name]={type:BOOLEAN_TAG,value:false};break;case 2:out[name]={type:BYTE_TAG,value:headers.getInt8(position++)};
break;case 3:out[name]={type:SHORT_TAG,value:headers.getInt16(position,false)};position+=2;
break;case 4:out[name]={type:INT_TAG,value:headers.getInt32(position,false)};position+=4;
break;case 5:out[name]={type:LONG_TAG,value:new Int64(bytes(8))};position+=8;break;
case 6:const binaryLength=headers.getUint16(position,false);position+=2;out[name]={type:BINARY_TAG,value:bytes(binaryLength)};
position+=binaryLength;break;case 7:const stringLength=headers.getUint16(position,false);
position+=2;out[name]={type:STRING_TAG,value:this.toUtf8(bytes(stringLength))};position+=stringLength;
break;case 8:out[name]={type:TIMESTAMP_TAG,value:new Date(new Int64(bytes(8)).valueOf())};
position+=8;break;case 9:const uuidBytes=bytes(16);position+=16;out[name]={type:UUID_TAG,value:`${toHex(uuidBytes.subarray(0,4))}-${toHex(uuidBytes.subarray(4,6))}-${toHex(uuidBytes.subarray(6,
8))}-${toHex(uuidBytes.subarray(8,10))}-${toHex(uuidBytes.subarray(10))}`};break;
default:throw new Error(`Unrecognized header type tag`)}}return out}}var HEADER_VALUE_TYPE;
(function(HEADER_VALUE_TYPE2){HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["boolTrue"]=0]="boolTrue";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["boolFalse"]=1]="boolFalse";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["byte"]=2]="byte";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["short"]=3]="short";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["integer"]=4]="integer";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["long"]=5]="long";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["byteArray"]=6]="byteArray";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["string"]=7]="string";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["timestamp"]=8]="timestamp";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["uuid"]=9]="uuid"})(HEADER_VALUE_TYPE||(HEADER_VALUE_TYPE={}));
const BOOLEAN_TAG="boolean";const BYTE_TAG="byte";const SHORT_TAG="short";const INT_TAG="integer";
const LONG_TAG="long";const BINARY_TAG="binary";const STRING_TAG="string";const TIMESTAMP_TAG="timestamp";
const UUID_TAG="uuid";const UUID_PATTERN=/^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$/;
const MAX_HEADER_VALUE_BYTES=32767;const PRELUDE_MEMBER_LENGTH=4;const PRELUDE_LENGTH=PRELUDE_MEMBER_LENGTH*2;
const CHECKSUM_LENGTH=4;const MINIMUM_MESSAGE_LENGTH=PRELUDE_LENGTH+CHECKSUM_LENGTH*2;
function splitMessage({byteLength,byteOffset,buffer}){if(byteLength<MINIMUM_MESSAGE_LENGTH){throw new Error("Provided message too short to accommodate event stream message overhead")}const view=new DataView(buffer,
byteOffset,byteLength);const messageLength=view.getUint32(0,false);if(byteLength!==messageLength){throw new Error("Reported message length does not match received message length")}const headerLength=view.getUint32(PRELUDE_MEMBER_LENGTH,
false);const expectedPreludeChecksum=view.getUint32(PRELUDE_LENGTH,false);const expectedMessageChecksum=view.getUint32(byteLength-CHECKSUM_LENGTH,false);
const checksummer=new Crc32;checksummer.update(new Uint8Array(buffer,byteOffset,PRELUDE_LENGTH));
if(expectedPreludeChecksum!==checksummer.digestSync()){throw new Error(`The prelude checksum specified in the message (${expectedPreludeChecksum}) does not match the calculated CRC32 checksum (${checksummer.digestSync()})`)}checksummer.update(new Uint8Array(buffer,
byteOffset+PRELUDE_LENGTH,byteLength-(PRELUDE_LENGTH+CHECKSUM_LENGTH)));if(expectedMessageChecksum!==checksummer.digestSync()){
throw new Error(`The message checksum (${checksummer.digestSync()}) did not match the expected value of ${expectedMessageChecksum}`)}return{
headers:new DataView(buffer,byteOffset+PRELUDE_LENGTH+CHECKSUM_LENGTH,headerLength),body:new Uint8Array(buffer,byteOffset+PRELUDE_LENGTH+CHECKSUM_LENGTH+headerLength,
messageLength-headerLength-(PRELUDE_LENGTH+CHECKSUM_LENGTH+CHECKSUM_LENGTH))}}class EventStreamCodec{headerMarshaller;
messageBuffer;isEndOfStream;constructor(toUtf82,fromUtf82){this.headerMarshaller=new HeaderMarshaller(toUtf82,fromUtf82);
this.messageBuffer=[];this.isEndOfStream=false}feed(message){this.messageBuffer.push(this.decode(message))}endOfStream(){
this.isEndOfStream=true}getMessage(){const message=this.messageBuffer.pop();const isEndOfStream=this.isEndOfStream;
return{getMessage(){return message},isEndOfStream(){return isEndOfStream}}}getAvailableMessages(){const messages=this.messageBuffer;
this.messageBuffer=[];const isEndOfStream=this.isEndOfStream;return{getMessages(){return messages},isEndOfStream(){return isEndOfStream}}}encode({
headers:rawHeaders,body}){const headers=this.headerMarshaller.format(rawHeaders);
const length=headers.byteLength+body.byteLength+16;const out=new Uint8Array(length);
const view=new DataView(out.buffer,out.byteOffset,out.byteLength);const checksum=new Crc32;
view.setUint32(0,length,false);view.setUint32(4,headers.byteLength,false);checksum.update(out.subarray(0,8));
view.setUint32(8,checksum.digestSync(),false);out.set(headers,12);out.set(body,headers.byteLength+12);
checksum.update(out.subarray(8,length-4));view.setUint32(length-4,checksum.digestSync(),false);
return out}decode(message){const{headers,body}=splitMessage(message);return{headers:this.headerMarshaller.parse(headers),body}}formatHeaders(rawHeaders){
return this.headerMarshaller.format(rawHeaders)}}class MessageDecoderStream{options;
constructor(options){this.options=options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const bytes of this.options.inputStream){
const decoded=this.options.decoder.decode(bytes);yield decoded}}}class MessageEncoderStream{options;
constructor(options){this.options=options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const msg of this.options.messageStream){
const encoded=this.options.encoder.encode(msg);yield encoded}if(this.options.includeEndFrame){yield new Uint8Array(0)}}}class SmithyMessageDecoderStream{
options;constructor(options){this.options=options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){
for await(const message of this.options.messageStream){const deserialized=await this.options.deserializer(message);
if(deserialized===void 0){continue}yield deserialized}}}class SmithyMessageEncoderStream{options;
constructor(options){this.options=options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const chunk of this.options.inputStream){
const payloadBuf=this.options.serializer(chunk);yield payloadBuf}}}function getChunkedStream(source){let currentMessageTotalLength=0;
let currentMessagePendingLength=0;let currentMessage=null;let messageLengthBuffer=null;
const allocateMessage=size=>{if(typeof size!=="number"){throw new Error("Attempted to allocate an event message where size was not a number: "+size)}currentMessageTotalLength=size;
currentMessagePendingLength=4;currentMessage=new Uint8Array(size);const currentMessageView=new DataView(currentMessage.buffer);
currentMessageView.setUint32(0,size,false)};const iterator=async function*(){const sourceIterator=source[Symbol.asyncIterator]();
while(true){const{value,done}=await sourceIterator.next();if(done){if(!currentMessageTotalLength){return}else if(currentMessageTotalLength===currentMessagePendingLength){
yield currentMessage}else{throw new Error("Truncated event message received.")}return}const chunkLength=value.length;
let currentOffset=0;while(currentOffset<chunkLength){if(!currentMessage){const bytesRemaining=chunkLength-currentOffset;
if(!messageLengthBuffer){messageLengthBuffer=new Uint8Array(4)}const numBytesForTotal=Math.min(4-currentMessagePendingLength,bytesRemaining);
messageLengthBuffer.set(value.slice(currentOffset,currentOffset+numBytesForTotal),currentMessagePendingLength);
currentMessagePendingLength+=numBytesForTotal;currentOffset+=numBytesForTotal;if(currentMessagePendingLength<4){break}allocateMessage(new DataView(messageLengthBuffer.buffer).getUint32(0,
false));messageLengthBuffer=null}const numBytesToWrite=Math.min(currentMessageTotalLength-currentMessagePendingLength,chunkLength-currentOffset);
currentMessage.set(value.slice(currentOffset,currentOffset+numBytesToWrite),currentMessagePendingLength);
currentMessagePendingLength+=numBytesToWrite;currentOffset+=numBytesToWrite;if(currentMessageTotalLength&&currentMessageTotalLength===currentMessagePendingLength){
yield currentMessage;currentMessage=null;currentMessageTotalLength=0;currentMessagePendingLength=0}}}};
return{[Symbol.asyncIterator]:iterator}}function getUnmarshalledStream(source,options){const messageUnmarshaller=getMessageUnmarshaller(options.deserializer,options.toUtf8);
return{[Symbol.asyncIterator]:async function*(){for await(const chunk of source){const message=options.eventStreamCodec.decode(chunk);
const type=await messageUnmarshaller(message);if(type===void 0){continue}yield type}}}}function getMessageUnmarshaller(deserializer,toUtf82){
return async function(message){const{value:messageType}=message.headers[":message-type"];
if(messageType==="error"){const unmodeledError=new Error(message.headers[":error-message"].value||"UnknownError");
unmodeledError.name=message.headers[":error-code"].value;throw unmodeledError}else if(messageType==="exception"){const code=message.headers[":exception-type"].value;
const exception={[code]:message};const deserializedException=await deserializer(exception);
if(deserializedException.$unknown){const error=new Error(toUtf82(message.body));
error.name=code;throw error}throw deserializedException[code]}else if(messageType==="event"){const event={[message.headers[":event-type"].value]:message};
const deserialized=await deserializer(event);if(deserialized.$unknown){return}return deserialized}else{throw Error(`Unrecognizable event type: ${message.headers[":event-type"].value}`)}}}let EventStreamMarshaller$1=class EventStreamMarshaller{
eventStreamCodec;utfEncoder;constructor({utf8Encoder,utf8Decoder}){this.eventStreamCodec=new EventStreamCodec(utf8Encoder,utf8Decoder);
this.utfEncoder=utf8Encoder}deserialize(body,deserializer){const inputStream=getChunkedStream(body);
return new SmithyMessageDecoderStream({messageStream:new MessageDecoderStream({inputStream,decoder:this.eventStreamCodec}),deserializer:getMessageUnmarshaller(deserializer,
this.utfEncoder)})}serialize(inputStream,serializer){return new MessageEncoderStream({messageStream:new SmithyMessageEncoderStream({
inputStream,serializer}),encoder:this.eventStreamCodec,includeEndFrame:true})}};
const eventStreamSerdeProvider$1=options=>new EventStreamMarshaller$1(options);class EventStreamMarshaller{universalMarshaller;
constructor({utf8Encoder,utf8Decoder}){this.universalMarshaller=new EventStreamMarshaller$1({utf8Decoder,utf8Encoder})}deserialize(body,deserializer){
const bodyIterable=typeof body[Symbol.asyncIterator]==="function"?body:readableToIterable(body);
return this.universalMarshaller.deserialize(bodyIterable,deserializer)}serialize(input,serializer){return Readable.from(this.universalMarshaller.serialize(input,
serializer))}}const eventStreamSerdeProvider=options=>new EventStreamMarshaller(options);
async function*readableToIterable(readStream){let streamEnded=false;let generationEnded=false;
const records=new Array;readStream.on("error",err=>{if(!streamEnded){streamEnded=true}if(err){throw err}});
readStream.on("data",data=>{records.push(data)});readStream.on("end",()=>{streamEnded=true});
while(!generationEnded){const value=await new Promise(resolve=>setTimeout(()=>resolve(records.shift()),0));
if(value){yield value}generationEnded=streamEnded&&records.length===0}}const readableStreamToIterable=readableStream=>({
[Symbol.asyncIterator]:async function*(){const reader=readableStream.getReader();
try{while(true){const{done,value}=await reader.read();if(done){return}yield value}}finally{reader.releaseLock()}}});
const iterableToReadableStream=asyncIterable=>{const iterator=asyncIterable[Symbol.asyncIterator]();
return new ReadableStream({async pull(controller){const{done,value}=await iterator.next();
if(done){return controller.close()}controller.enqueue(value)}})};const resolveEventStreamSerdeConfig=input=>Object.assign(input,{
eventStreamMarshaller:input.eventStreamSerdeProvider(input)});class EventStreamSerde{marshaller;
serializer;deserializer;serdeContext;defaultContentType;compositeErrorRegistry;constructor({marshaller,serializer,deserializer,serdeContext,defaultContentType,compositeErrorRegistry}){
this.marshaller=marshaller;this.serializer=serializer;this.deserializer=deserializer;
this.serdeContext=serdeContext;this.defaultContentType=defaultContentType;this.compositeErrorRegistry=compositeErrorRegistry}async serializeEventStream({
eventStream,requestSchema,initialRequest,initialMessageType}){const marshaller=this.marshaller;
const eventStreamMember=requestSchema.getEventStreamMember();const unionSchema=requestSchema.getMemberSchema(eventStreamMember);
const serializer=this.serializer;const defaultContentType=this.defaultContentType;
const initialRequestMarker=Symbol("initialRequestMarker");const eventStreamIterable={async*[Symbol.asyncIterator](){if(initialRequest){
const headers={":event-type":{type:"string",value:initialMessageType??"initial-request"},":message-type":{type:"string",value:"event"},":content-type":{
type:"string",value:defaultContentType}};serializer.write(requestSchema,initialRequest);
const body=serializer.flush();yield{[initialRequestMarker]:true,headers,body}}for await(const page of eventStream){yield page}}};
return marshaller.serialize(eventStreamIterable,event=>{if(event[initialRequestMarker]){return{headers:event.headers,body:event.body}}let unionMember="";
for(const key in event){if(!hasOwn(event,key)){continue}if(key!=="__type"){unionMember=key;
break}}const{additionalHeaders,body,eventType,explicitPayloadContentType,hasPayload}=this.writeEventBody(unionMember,unionSchema,event);
const eventSchema=unionSchema.getMemberSchemas()[unionMember];const isError=Boolean(eventSchema?.isStructSchema()&&eventSchema.getMergedTraits().error);
const headers={...isError?{":message-type":{type:"string",value:"exception"},":exception-type":{type:"string",value:eventType}}:{
":event-type":{type:"string",value:eventType},":message-type":{type:"string",value:"event"}},...hasPayload?{":content-type":{
type:"string",value:explicitPayloadContentType??defaultContentType}}:{},...additionalHeaders};
return{headers,body}})}async deserializeEventStream({response,responseSchema,initialResponseContainer,initialMessageType}){
const marshaller=this.marshaller;const eventStreamMember=responseSchema.getEventStreamMember();
const unionSchema=responseSchema.getMemberSchema(eventStreamMember);const memberSchemas=unionSchema.getMemberSchemas();
const initialResponseMarker=Symbol("initialResponseMarker");const asyncIterable=marshaller.deserialize(response.body,async event=>{
let unionMember="";for(const key in event){if(!hasOwn(event,key)){continue}if(key!=="__type"){unionMember=key;
break}}const body=event[unionMember].body;if(unionMember===(initialMessageType??"initial-response")){const dataObject=await this.deserializer.read(responseSchema,
body);delete dataObject[eventStreamMember];return{[initialResponseMarker]:true,...dataObject}}else if(unionMember in memberSchemas){
const eventStreamSchema=memberSchemas[unionMember];if(eventStreamSchema.isStructSchema()){const out={};
let hasBindings=false;let hasExplicitPayload=false;for(const[name,member]of eventStreamSchema.structIterator()){const{eventHeader,eventPayload}=member.getMergedTraits();
hasBindings=hasBindings||Boolean(eventHeader||eventPayload);hasExplicitPayload=hasExplicitPayload||Boolean(eventPayload);
if(eventPayload){if(member.isBlobSchema()){out[name]=body}else if(member.isStringSchema()){out[name]=(this.serdeContext?.utf8Encoder??toUtf8)(body)}else if(member.isStructSchema()){
out[name]=await this.deserializer.read(member,body)}}else if(eventHeader){const value=event[unionMember].headers[name]?.value;
if(value!=null){if(member.isNumericSchema()){if(value&&typeof value==="object"&&"bytes"in value){out[name]=BigInt(value.toString())}else{
out[name]=Number(value)}}else{out[name]=value}}}}if(hasBindings&&!hasExplicitPayload&&body.byteLength>0){const implicitPayload=await this.deserializer.read(eventStreamSchema,
body);Object.assign(out,{...implicitPayload,...out})}return{[unionMember]:await this.readEventMember(eventStreamSchema,body,hasBindings,out)}}return{
[unionMember]:await this.deserializer.read(eventStreamSchema,body)}}else{return{$unknown:event}}});
const asyncIterator=asyncIterable[Symbol.asyncIterator]();const firstEvent=await asyncIterator.next();
if(firstEvent.done){return asyncIterable}if(firstEvent.value?.[initialResponseMarker]){if(!responseSchema){throw new Error("@smithy::core/protocols - initial-response event encountered in event stream but no response schema given.")}for(const key in firstEvent.value){
if(!hasOwn(firstEvent.value,key)){continue}initialResponseContainer[key]=firstEvent.value[key]}}return{async*[Symbol.asyncIterator](){
if(!firstEvent?.value?.[initialResponseMarker]){yield firstEvent.value}while(true){const{done,value}=await asyncIterator.next();
if(done){break}yield value}}}}async readEventMember(eventStreamSchema,body,hasBindings,out){let ErrCtor;
const staticStructuralSchema=eventStreamSchema.getSchema();if(Array.isArray(staticStructuralSchema)&&staticStructuralSchema[0]===-3){
const namespace=staticStructuralSchema[1];const nsRegistry=TypeRegistry.for(namespace);
this.compositeErrorRegistry?.copyFrom(nsRegistry);ErrCtor=(this.compositeErrorRegistry??nsRegistry)?.getErrorCtor(staticStructuralSchema)}const dataObject=hasBindings?out:body.byteLength===0?{
}:await this.deserializer.read(eventStreamSchema,body);if(ErrCtor){const message=dataObject.message??dataObject.Message??"Unknown";
const metadata={};const $fault=eventStreamSchema.getMergedTraits().error;if($fault){metadata.$fault=$fault}return Object.assign(new ErrCtor({
}),metadata,{message},dataObject)}return dataObject}writeEventBody(unionMember,unionSchema,event){const serializer=this.serializer;
let eventType=unionMember;let explicitPayloadMember=null;let explicitPayloadContentType;
let hasPayload=true;const isKnownSchema=(()=>{const struct=unionSchema.getSchema();
return struct[4].includes(unionMember)})();const additionalHeaders={};if(!isKnownSchema){const[type,value]=event[unionMember];
eventType=type;serializer.write(15,value)}else{const eventSchema=unionSchema.getMemberSchema(unionMember);
if(eventSchema.isStructSchema()){for(const[memberName,memberSchema]of eventSchema.structIterator()){const{eventHeader,eventPayload}=memberSchema.getMergedTraits();
if(eventPayload){explicitPayloadMember=memberName}else if(eventHeader){const value=event[unionMember][memberName];
let type="binary";let headerValue=value;if(memberSchema.isNumericSchema()){if((-2)**31<=value&&value<=2**31-1){type="integer";
headerValue=Number(value)}else{type="long";headerValue=value==null?value:toInt64(value)}}else if(memberSchema.isTimestampSchema()){
type="timestamp"}else if(memberSchema.isStringSchema()){type="string"}else if(memberSchema.isBooleanSchema()){type="boolean"}if(value!=null){
additionalHeaders[memberName]={type,value:headerValue};delete event[unionMember][memberName]}}}let hasPayloadMembers=false;
for(const[,memberSchema]of eventSchema.structIterator()){if(!memberSchema.getMergedTraits().eventHeader){hasPayloadMembers=true;
break}}if(!hasPayloadMembers){hasPayload=false}else if(explicitPayloadMember!==null){const payloadSchema=eventSchema.getMemberSchema(explicitPayloadMember);
if(payloadSchema.isBlobSchema()){explicitPayloadContentType="application/octet-stream"}else if(payloadSchema.isStringSchema()){
explicitPayloadContentType="text/plain"}serializer.write(payloadSchema,event[unionMember][explicitPayloadMember])}else{serializer.write(eventSchema,event[unionMember])}}else if(eventSchema.isUnitSchema()){
serializer.write(eventSchema,{})}else{throw new Error("@smithy/core/event-streams - non-struct member not supported in event stream union.")}}const messageSerialization=hasPayload?serializer.flush()??new Uint8Array:new Uint8Array;
const body=typeof messageSerialization==="string"?(this.serdeContext?.utf8Decoder??fromUtf8)(messageSerialization):messageSerialization;
return{body,eventType,explicitPayloadContentType,additionalHeaders,hasPayload}}}function toInt64(value){if(typeof value==="bigint"){
const bytes=new Uint8Array(8);new DataView(bytes.buffer).setBigInt64(0,value);return new Int64(bytes)}return Int64.fromNumber(value)}exports.EventStreamCodec=EventStreamCodec;
exports.EventStreamMarshaller=EventStreamMarshaller;exports.EventStreamSerde=EventStreamSerde;
exports.HeaderMarshaller=HeaderMarshaller;exports.Int64=Int64;exports.MessageDecoderStream=MessageDecoderStream;
exports.MessageEncoderStream=MessageEncoderStream;exports.SmithyMessageDecoderStream=SmithyMessageDecoderStream;
exports.SmithyMessageEncoderStream=SmithyMessageEncoderStream;exports.UniversalEventStreamMarshaller=EventStreamMarshaller$1;
exports.eventStreamSerdeProvider=eventStreamSerdeProvider;exports.getChunkedStream=getChunkedStream;
exports.getMessageUnmarshaller=getMessageUnmarshaller;exports.getUnmarshalledStream=getUnmarshalledStream;
exports.iterableToReadableStream=iterableToReadableStream;exports.readableStreamToIterable=readableStreamToIterable;
exports.resolveEventStreamSerdeConfig=resolveEventStreamSerdeConfig;exports.universalEventStreamSerdeProvider=eventStreamSerdeProvider$1}),89922:((__unused_webpack_module,
exports,__webpack_require__)=>{const{Uint8ArrayBlobAdapter,writeKey,sdkStreamMixin,splitEvery,splitHeader,NumericValue,toUtf8,fromBase64,LazyJsonString,_parseEpochTimestamp,
_parseRfc7231DateTime,_parseRfc3339DateTimeWithOffset,fromUtf8,generateIdempotencyToken,toBase64,dateToUtcString,quoteHeader,parseEpochTimestamp,parseRfc7231DateTime,
parseRfc3339DateTimeWithOffset}=__webpack_require__(42882);const{HttpRequest,HttpResponse,hasOwn,isValidHostname,getSmithyContext}=__webpack_require__(44514);
const{parseQueryString,parseUrl}=__webpack_require__(44514);exports.HttpRequest=HttpRequest;
exports.HttpResponse=HttpResponse;exports.isValidHostname=isValidHostname;exports.parseQueryString=parseQueryString;
exports.parseUrl=parseUrl;const{NormalizedSchema,translateTraits,TypeRegistry,deref}=__webpack_require__(15982);
const{FieldPosition}=__webpack_require__(74566);const collectBody=async(streamBody=new Uint8Array,context2)=>{if(streamBody instanceof Uint8Array){
return Uint8ArrayBlobAdapter.mutate(streamBody)}if(!streamBody){return Uint8ArrayBlobAdapter.mutate(new Uint8Array)}const fromContext=context2.streamCollector(streamBody);
return Uint8ArrayBlobAdapter.mutate(await fromContext)};function extendedEncodeURIComponent(str){if(/^[\w.~-]+$/.test(str)){
return str}return encodeURIComponent(str).replace(/[!'()*]/g,function(c){return"%"+c.charCodeAt(0).toString(16).toUpperCase()})}const HTTP_BINDINGS=Symbol.for("@smithy/schema-x");
class HttpBindingNormalizedSchema extends NormalizedSchema{static identity=Symbol.for("@smithy/HttpBindingNormalizedSchema");
identity=HttpBindingNormalizedSchema.identity;bindings;constructor(schema){super(schema)}static of(schema){const ns=NormalizedSchema.of(schema);
if(ns.identity===HttpBindingNormalizedSchema.identity){return ns}const schemaCache=ns.isMemberSchema()?ns:ns.getSchema();
const cache=typeof schemaCache==="object"&&schemaCache!==null?schemaCache:ns;return cache[HTTP_BINDINGS]??=new HttpBindingNormalizedSchema(ns)}getHttpBindingLocation(traits){
if(traits.httpPayload){return 36}if(traits.httpLabel){return 33}if(traits.httpHeader){return 38}if(typeof traits.httpPrefixHeaders==="string"){
return 39}if(traits.httpQuery){return 34}if(traits.httpQueryParams){return 35}if(traits.httpResponseCode){return 37}return 32}getHttpBindingValue(location,traits,
nested=false){const raw=this.getSchema();const type=typeof raw==="number"?raw&255:this.isListSchema()?64:255;
const slot=location&7;const media=traits.mediaType?traits.mediaType==="application/json"||traits.mediaType.endsWith("+json")?2:1:0;
const stream=traits.streaming||type===42?this.isStructSchema()?2:1:0;const timestamp=type>=4&&type<=7?slot>=6?2:slot>0&&slot<4?1:0:0;
let flags=type|media<<8|(traits.idempotencyToken?1:0)<<10|stream<<11|(traits.sparse?1:0)<<13|timestamp<<14|(traits.hostLabel?1:0)<<17|(location===36&&typeof raw!=="object"?1:0)<<18;
const category=type&192;const collectionValue=slot&2&&(category===64||!nested&&slot&1)?this.getHttpBindingCollectionValue(location,traits):void 0;
const valueType=(collectionValue?.[1]??0)&255;flags|=(slot>=6&&(valueType===4||valueType===6)?1:0)<<16;
return[this,flags,collectionValue]}getHttpBindingCollectionValue(location,traits=this.getMergedTraits()){const valueSchema=HttpBindingNormalizedSchema.of(this.getValueSchema());
return valueSchema.getHttpBindingValue(location,{...valueSchema.getMergedTraits(),...traits},true)}getHttpBindings(){const source=this.getSchema();
return typeof source!=="object"||source===null?EMPTY_BINDINGS:this.bindings??=buildHttpBindings(this)}}const buildHttpBindings=schema=>{
const bodyMemberNames=[];const bodyMemberSchemas=[];const requestBodyMemberNames=[];
const requestBodyMemberSchemas=[];const memberBindings=[];const byName={};const headers={};
const prefixHeaders=[];const responseBindings={headers,prefixHeaders};const bindings={request:{memberBindings,byName},response:{
bodyMemberNames,bindings:responseBindings}};const{request,response}=bindings;for(const[name,member]of schema.structIterator()){
const bindingSchema=HttpBindingNormalizedSchema.of(member);const traits=bindingSchema.getMergedTraits();
const location=bindingSchema.getHttpBindingLocation(traits);const wireName=traits.httpHeader?.toLowerCase()??traits.httpPrefixHeaders?.toLowerCase()??traits.httpQuery;
const value=bindingSchema.getHttpBindingValue(location,traits);const binding=[name,value,location,wireName];
if(name==="__proto__"){writeKey(byName)}byName[name]=binding;if(value[1]>>10&1){request.hasIdempotency=true}memberBindings.push(binding);
const slot=location&7;if(slot===0){requestBodyMemberNames.push(name);requestBodyMemberSchemas.push(member)}if((slot&4)===0){
bodyMemberNames.push(name);bodyMemberSchemas.push(member)}else if((slot&6)===4){if(slot&1){responseBindings.statusCode=binding}else{
responseBindings.payload=binding;const type=value[1]&255;request.contentTypeInstruction=traits.mediaType??(type===0?"text/plain":type===21||type===42?"application/octet-stream":null)}}else if(slot&1){
request.hasPrefixHeaders=true;prefixHeaders.push(binding)}else{if(wireName==="__proto__"){writeKey(headers)}headers[wireName]=binding}}if(request.contentTypeInstruction===void 0&&requestBodyMemberNames.length){
request.contentTypeInstruction=null}request.syntheticBodySchema=createBodySchema(schema,requestBodyMemberNames,requestBodyMemberSchemas);
response.syntheticBodySchema=createBodySchema(schema,bodyMemberNames,bodyMemberSchemas);
return bindings};const buildPathSegments=path=>{const segments=[];let offset=0;for(const match of path.matchAll(/\{([^{}+]+)(\+)?\}/g)){
if(match.index>offset){segments.push([path.slice(offset,match.index),0])}segments.push([match[1],match[2]?2:1]);
offset=match.index+match[0].length}if(segments.length&&offset<path.length){segments.push([path.slice(offset),0])}return segments.length?segments:void 0};
const buildHttpOperationBindings=schema=>{const{http,endpoint}=translateTraits(schema.traits??{});
const[path,search]=http?.[1].split("?")??[];return[http?.[0],path,search?[...new URLSearchParams(search)]:[],path?buildPathSegments(path):void 0,endpoint?.[0]]};
const EMPTY_BINDINGS={request:{memberBindings:[],byName:{}},response:{bodyMemberNames:[],bindings:{headers:{},prefixHeaders:[]}}};
const getHttpOperationBindings=schema=>schema[HTTP_BINDINGS]??=buildHttpOperationBindings(schema);
const createBodySchema=(schema,memberNames,memberSchemas)=>{if(!memberNames.length){return void 0}const source=schema.getSchema();
const body=[3,source[1],source[2],schema.getMergedTraits(),memberNames,memberSchemas];
const required=source[6];const bodyRequired=required&&memberNames.reduce((count,name)=>count+(source[4].indexOf(name)<required?1:0),0);
if(bodyRequired){body[6]=bodyRequired}return body};class SerdeContext{serdeContext;
setSerdeContext(serdeContext){this.serdeContext=serdeContext}}class HttpProtocol extends SerdeContext{options;
compositeErrorRegistry;constructor(options){super();this.options=options;this.compositeErrorRegistry=new TypeRegistry(options.defaultNamespace);
for(const etr of options.errorTypeRegistries??[]){this.compositeErrorRegistry.copyFrom(etr)}}getRequestType(){return HttpRequest}getResponseType(){
return HttpResponse}setSerdeContext(serdeContext){this.serdeContext=serdeContext;
this.serializer.setSerdeContext(serdeContext);this.deserializer.setSerdeContext(serdeContext);
if(this.getPayloadCodec()){this.getPayloadCodec().setSerdeContext(serdeContext)}}updateServiceEndpoint(request,endpoint){
if("url"in endpoint){request.protocol=endpoint.url.protocol;request.hostname=endpoint.url.hostname;
request.port=endpoint.url.port?Number(endpoint.url.port):void 0;request.path=endpoint.url.pathname;
request.fragment=endpoint.url.hash||void 0;request.username=endpoint.url.username||void 0;
request.password=endpoint.url.password||void 0;if(!request.query){request.query={}}for(const[k,v]of endpoint.url.searchParams.entries()){
request.query[k]=v}if(endpoint.headers){for(const name in endpoint.headers){if(!hasOwn(endpoint.headers,name)){continue}request.headers[name]=endpoint.headers[name].join(", ")}}return request}else{
request.protocol=endpoint.protocol;request.hostname=endpoint.hostname;request.port=endpoint.port?Number(endpoint.port):void 0;
request.path=endpoint.path;request.query={...endpoint.query};if(endpoint.headers){for(const name in endpoint.headers){if(!hasOwn(endpoint.headers,name)){
continue}request.headers[name]=endpoint.headers[name]}}return request}}setHostPrefix(request,operationSchema,input,operation=getHttpOperationBindings(operationSchema)){
if(this.serdeContext?.disableHostPrefix){return}const hostPrefix=operation[4];if(typeof hostPrefix!=="string"){return}let resolvedHostPrefix=hostPrefix;
for(const[name,[,flags]]of HttpBindingNormalizedSchema.of(operationSchema.input).getHttpBindings().request.memberBindings){
if(!(flags>>17&1)){continue}const replacement=input[name];if(typeof replacement!=="string"){throw new Error(`@smithy/core/schema - ${name} in input must be a string as hostLabel.`)}resolvedHostPrefix=resolvedHostPrefix.replace(`{${name}}`,
replacement)}request.hostname=resolvedHostPrefix+request.hostname;if(!isValidHostname(request.hostname)){throw new Error(`[${request.hostname}] is not a valid hostname.`)}}deserializeMetadata(output){
return{httpStatusCode:output.statusCode,requestId:output.headers["x-amzn-requestid"]??output.headers["x-amzn-request-id"]??output.headers["x-amz-request-id"],extendedRequestId:output.headers["x-amz-id-2"],
cfId:output.headers["x-amz-cf-id"]}}resolveError(name,namespaces,registries){const defaultErrorSchema=[-3,"","Error",0,[],[],0];
let schema;for(const registry of registries){for(const ns of namespaces){try{if(ns==="*"){schema=registry.getSchema(name)}else{
schema=registry.getSchema(ns+"#"+name)}const errorCtor=registry.getErrorCtor(schema);
if(errorCtor){return[schema,errorCtor,"modeled"]}else{const syntheticErrorSchema=registry.getBaseException();
if(syntheticErrorSchema){const syntheticErrorCtor=registry.getErrorCtor(syntheticErrorSchema);
if(syntheticErrorCtor){return[schema,syntheticErrorCtor,"synthetic"]}}}}catch(ignored){}}}for(const registry of registries){
const syntheticErrorSchema=registry.getBaseException();if(syntheticErrorSchema){const syntheticErrorCtor=registry.getErrorCtor(syntheticErrorSchema);
if(syntheticErrorCtor){return[syntheticErrorSchema,syntheticErrorCtor,"synthetic"]}}}return[defaultErrorSchema,Error,"native"]}async serializeEventStream({
eventStream,requestSchema,initialRequest}){const eventStreamSerde=await this.loadEventStreamCapability();
return eventStreamSerde.serializeEventStream({eventStream,requestSchema,initialRequest})}async deserializeEventStream({response,responseSchema,initialResponseContainer}){
const eventStreamSerde=await this.loadEventStreamCapability();return eventStreamSerde.deserializeEventStream({response,responseSchema,initialResponseContainer})}async loadEventStreamCapability(){
const{EventStreamSerde,eventStreamSerdeProvider}=__webpack_require__(32007);const marshaller=this.resolveEventStreamMarshaller(eventStreamSerdeProvider);
return new EventStreamSerde({marshaller,serializer:this.serializer,deserializer:this.deserializer,serdeContext:this.serdeContext,defaultContentType:this.getDefaultContentType(),
compositeErrorRegistry:this.compositeErrorRegistry})}getDefaultContentType(){throw new Error(`@smithy/core/protocols - ${this.constructor.name} getDefaultContentType() implementation missing.`)}async deserializeHttpMessage(schema,
context2,response,arg4,arg5){return[]}getEventStreamMarshaller(){const context2=this.serdeContext;
if(!context2.eventStreamMarshaller){throw new Error("@smithy/core - HttpProtocol: eventStreamMarshaller missing in serdeContext.")}return context2.eventStreamMarshaller}resolveEventStreamMarshaller(importedProvider){
const context2=this.serdeContext;if(context2.eventStreamMarshaller){return context2.eventStreamMarshaller}return importedProvider(this.serdeContext)}}class HttpBindingProtocol extends HttpProtocol{
async serializeRequest(operationSchema,_input,context2){const input=_input&&typeof _input==="object"?_input:{};
const query={};const headers={};const endpoint=await context2.endpoint();const ns=HttpBindingNormalizedSchema.of(operationSchema?.input);
const bindings=ns.getHttpBindings().request;const operation=getHttpOperationBindings(operationSchema);
const request=new HttpRequest({query,headers});if(endpoint){this.updateServiceEndpoint(request,endpoint);
this.setHostPrefix(request,operationSchema,input,operation);const[method,path,staticQuery]=operation;
if(method){request.method=method;request.path=request.path==="/"?path:request.path+path;
for(const[key,value]of staticQuery){query[key]=value}}}request.query=query;const eventStream=this.serializeHttpBindings(input,request,bindings,operation);
if(eventStream){request.body=await this.serializeEventStream({eventStream,requestSchema:ns})}return request}serializeHttpBindings(input,request,bindings,operation){
const serializer=this.serializer;const directSerializer=typeof serializer.writeCodec==="function"?serializer:void 0;
const query=request.query;const headers=request.headers;const bodySchema=bindings.syntheticBodySchema;
let hasBodyValue=false;let payload;let eventStream;let labels;const names=Object.getOwnPropertyNames(input);
const prototype=Object.getPrototypeOf(input);const sparse=(prototype===Object.prototype||prototype===null)&&!bindings.hasIdempotency&&!bindings.hasPrefixHeaders&&names.length*2<bindings.memberBindings.length;
const length=sparse?names.length:bindings.memberBindings.length;for(let i=0;i<length;
++i){const binding=sparse?hasOwn(bindings.byName,names[i])?bindings.byName[names[i]]:void 0:bindings.memberBindings[i];
if(!binding){continue}const value=binding[1];const memberName=binding[0];const memberNs=value[0];
const flags=value[1];const collectionValue=value[2];const location=binding[2];const wireName=binding[3];
const inputMemberValue=input[memberName];if(inputMemberValue==null&&!(flags>>10&1)){continue}if(location===36){const stream=flags>>11&3;
if(stream){if(stream===2){eventStream=inputMemberValue||void 0}else{payload=inputMemberValue}}else{if(directSerializer){
directSerializer.writeCodec(memberNs,inputMemberValue)}else{serializer.write(memberNs,inputMemberValue)}payload=serializer.flush()}}else if(location===33||location===38){
const serialized=this.serializeHttpValue(value,inputMemberValue,location,directSerializer);
if(location===33){labels??={};if(memberName==="__proto__"){writeKey(labels)}labels[memberName]=serialized}else{headers[wireName]=serialized}}else if(location===39){
for(const key in inputMemberValue){if(!hasOwn(inputMemberValue,key)){continue}const amalgam=wireName+key;
headers[amalgam.toLowerCase()]=this.serializeHttpValue(collectionValue,inputMemberValue[key],38,directSerializer,directSerializer?collectionValue[0]:[collectionValue[0],
{httpHeader:amalgam}])}}else if((location&62)===34){this.serializeQuery(value,inputMemberValue,wireName,query,directSerializer)}else{
hasBodyValue=true}}const operationPath=operation[1];const pathSegments=operation[3];
if(operationPath&&pathSegments&&request.path.endsWith(operationPath)){request.path=request.path.slice(0,-operationPath.length)+this.serializePath(pathSegments,labels,
bindings)}if(hasBodyValue&&bodySchema){if(directSerializer){directSerializer.writeCodec(bodySchema,input)}else{serializer.write(bodySchema,input)}payload=serializer.flush()}request.body=payload;
return eventStream}serializeQuery(value,data,wireName,query,directSerializer){const[ns,flags,collectionValue]=value;
const traits=directSerializer?void 0:ns.getMergedTraits();if(wireName===void 0){for(const key in data){if(!hasOwn(data,key)||key in query){
continue}if(!directSerializer){Object.assign(collectionValue[0].getMergedTraits(),{...traits,httpQuery:key,httpQueryParams:void 0})}this.serializeQuery(collectionValue,
data[key],key,query,directSerializer)}return}if((flags&192)===64){const buffer=[];
for(const item of data){const serialized=this.serializeHttpValue(collectionValue,item,34,directSerializer,directSerializer?collectionValue[0]:[collectionValue[0],
traits]);if(flags>>13&1||serialized!==void 0){buffer.push(serialized)}}query[wireName]=buffer}else{query[wireName]=this.serializeHttpValue(value,data,34,directSerializer,
directSerializer?ns:[ns,traits])}}serializeHttpValue(value,data,location,directSerializer,schema=value[0]){const flags=value[1];
const type=flags&255;if(directSerializer&&!(flags&1792)&&(type<=2||type===17||type===19)){return String(data)}if(directSerializer){
directSerializer.writeHttpBinding(value,data,location)}else{this.serializer.write(schema,data)}return this.serializer.flush()}serializePath(segments,labels,bindings){
let path="";for(const[value,kind]of segments){if(kind===0){path+=value;continue}const replacement=labels&&hasOwn(labels,value)?labels[value]:void 0;
if(replacement===void 0){if(hasOwn(bindings.byName,value)&&bindings.byName[value][2]===33){throw new Error(`No value provided for input HTTP label: ${value}.`)}path+=`{${value}${kind===2?"+":""}}`}else{
path+=kind===2?replacement.split("/").map(extendedEncodeURIComponent).join("/"):extendedEncodeURIComponent(replacement)}}return path}async deserializeResponse(operationSchema,
context2,response){const deserializer=this.deserializer;const directDeserializer=typeof deserializer.readCodec==="function"?deserializer:void 0;
const ns=HttpBindingNormalizedSchema.of(operationSchema.output);const responseBindings=ns.getHttpBindings().response;
const dataObject={};if(response.statusCode>=300){const bytes=await collectBody(response.body,context2);
if(bytes.byteLength>0){Object.assign(dataObject,await deserializer.read(15,bytes))}await this.handleError(operationSchema,context2,response,dataObject,this.deserializeMetadata(response));
throw new Error("@smithy/core/protocols - HTTP Protocol error handler failed to throw.")}const nonHttpBindingMembers=await this.deserializeHttpMessage(ns,context2,
response,dataObject);if(nonHttpBindingMembers.length){const bytes=await collectBody(response.body,context2);
if(bytes.byteLength>0){const dataFromBody=await(directDeserializer?directDeserializer.readCodec(responseBindings.syntheticBodySchema,bytes):deserializer.read(responseBindings.syntheticBodySchema,
bytes));for(const member of nonHttpBindingMembers){if(dataFromBody[member]!=null){dataObject[member]=dataFromBody[member]}}}}else if(!responseBindings.bindings.payload){
await collectBody(response.body,context2)}dataObject.$metadata=this.deserializeMetadata(response);
return dataObject}async deserializeHttpMessage(schema,context2,response,arg4,arg5){const dataObject=arg4 instanceof Set?arg5:arg4;
const deserializer=this.deserializer;const directDeserializer=typeof deserializer.readCodec==="function"?deserializer:void 0;
const ns=HttpBindingNormalizedSchema.of(schema);const{bodyMemberNames,bindings:{payload,statusCode,headers:responseHeaders,prefixHeaders}}=ns.getHttpBindings().response;
const headers=response.headers;if(payload){const[memberName,value]=payload;const[memberSchema,flags]=value;
const stream=flags>>11&3;if(stream){if(stream===2){dataObject[memberName]=await this.deserializeEventStream({response,responseSchema:ns})}else{
dataObject[memberName]=sdkStreamMixin(response.body)}}else if(response.body){const bytes=await collectBody(response.body,context2);
if(bytes.byteLength>0){dataObject[memberName]=await(directDeserializer?directDeserializer.readPayload(value,bytes):deserializer.read(memberSchema,bytes))}}}for(const header in headers){
if(!hasOwn(headers,header)){continue}const lower=header.toLowerCase();const headerValue=headers[header];
if(lower!==header){delete headers[header];headers[lower]=headerValue}const binding=hasOwn(responseHeaders,lower)?responseHeaders[lower]:void 0;
if(!binding){continue}const[memberName,[memberSchema,flags,collectionValue],,wireName]=binding;
if(collectionValue){const sections=flags>>16&1?splitEvery(headerValue,",",2):splitHeader(headerValue);
const list=[];for(const section of sections){list.push(directDeserializer?directDeserializer.readHttpBinding(collectionValue,section.trim(),38):await deserializer.read([collectionValue[0],
{httpHeader:wireName}],section.trim()))}dataObject[memberName]=list}else{dataObject[memberName]=directDeserializer?directDeserializer.readHttpBinding(binding[1],
headerValue,38):await deserializer.read(memberSchema,headerValue)}}for(const[memberName,[,,collectionValue],,wireName]of prefixHeaders){
dataObject[memberName]={};for(const header in headers){if(!hasOwn(headers,header)){continue}if(!header.startsWith(wireName)){
continue}const headerValue=headers[header];dataObject[memberName][header.slice(wireName.length)]=directDeserializer?directDeserializer.readHttpBinding(collectionValue,
headerValue,38):await deserializer.read([collectionValue[0],{httpHeader:header}],headerValue)}}if(statusCode){dataObject[statusCode[0]]=response.statusCode}return bodyMemberNames}}class RpcProtocol extends HttpProtocol{
async serializeRequest(operationSchema,_input,context2){const serializer=this.serializer;
const query={};const headers={};const endpoint=await context2.endpoint();const ns=NormalizedSchema.of(operationSchema?.input);
const schema=ns.getSchema();let payload;const input=_input&&typeof _input==="object"?_input:{};
const request=new HttpRequest({protocol:"",hostname:"",port:void 0,path:"/",fragment:void 0,query,headers,body:void 0});
if(endpoint){this.updateServiceEndpoint(request,endpoint);this.setHostPrefix(request,operationSchema,input)}if(input){const eventStreamMember=ns.getEventStreamMember();
if(eventStreamMember){if(input[eventStreamMember]){const initialRequest={};for(const[memberName]of ns.structIterator()){
if(memberName!==eventStreamMember&&input[memberName]!=null){initialRequest[memberName]=input[memberName]}}payload=await this.serializeEventStream({
eventStream:input[eventStreamMember],requestSchema:ns,initialRequest})}}else{serializer.write(schema,input);
payload=serializer.flush()}}request.headers=Object.assign(request.headers,headers);
request.query=query;request.body=payload;request.method="POST";return request}async deserializeResponse(operationSchema,context2,response){
const deserializer=this.deserializer;const ns=NormalizedSchema.of(operationSchema.output);
const dataObject={};if(this.isErrorResponse(response.statusCode)){const bytes=await collectBody(response.body,context2);
if(bytes.byteLength>0){Object.assign(dataObject,await deserializer.read(15,bytes))}await this.handleError(operationSchema,context2,response,dataObject,this.deserializeMetadata(response));
throw new Error("@smithy/core/protocols - RPC Protocol error handler failed to throw.")}for(const header in response.headers){
if(!hasOwn(response.headers,header)){continue}const value=response.headers[header];
delete response.headers[header];response.headers[header.toLowerCase()]=value}const eventStreamMember=ns.getEventStreamMember();
if(eventStreamMember){dataObject[eventStreamMember]=await this.deserializeEventStream({response,responseSchema:ns,initialResponseContainer:dataObject})}else{
const bytes=await collectBody(response.body,context2);if(bytes.byteLength>0){Object.assign(dataObject,await deserializer.read(ns,bytes))}}dataObject.$metadata=this.deserializeMetadata(response);
return dataObject}isErrorResponse(statusCode){return statusCode>=300}}const EVENT_STREAM_CONTENT_TYPE="application/vnd.amazon.eventstream";
class AbstractRpcV2Protocol extends RpcProtocol{constructor({defaultNamespace,errorTypeRegistries}){super({defaultNamespace,errorTypeRegistries})}async serializeRequest(operationSchema,
input,context2){const request=await super.serializeRequest(operationSchema,input,context2);
Object.assign(request.headers,{"content-type":this.getDefaultContentType(),"smithy-protocol":this.getSmithyProtocolHeaderValue(),accept:this.getDefaultContentType()});
if(deref(operationSchema.input)==="unit"){delete request.body;delete request.headers["content-type"]}else{this.applyEmptyBody(request)}if(NormalizedSchema.of(operationSchema.input).getEventStreamMember()){
request.headers["content-type"]=EVENT_STREAM_CONTENT_TYPE}if(NormalizedSchema.of(operationSchema.output).getEventStreamMember()){
request.headers["accept"]=EVENT_STREAM_CONTENT_TYPE}const{service,operation}=getSmithyContext(context2);
const path=`/service/${service}/operation/${operation}`;if(request.path.endsWith("/")){request.path+=path.slice(1)}else{
request.path+=path}return request}isErrorResponse(statusCode){return statusCode!==200}}const resolvedPath=(resolvedPath2,input,memberName,labelValueProvider,uriLabel,
isGreedyLabel)=>{if(input!=null&&input[memberName]!==void 0){const labelValue=labelValueProvider();
if(labelValue==null||labelValue.length<=0){throw new Error("Empty value provided for input HTTP label: "+memberName+".")}resolvedPath2=resolvedPath2.replace(uriLabel,
isGreedyLabel?labelValue.split("/").map(segment=>extendedEncodeURIComponent(segment)).join("/"):extendedEncodeURIComponent(labelValue))}else{
throw new Error("No value provided for input HTTP label: "+memberName+".")}return resolvedPath2};
function requestBuilder(input,context2){return new RequestBuilder(input,context2)}class RequestBuilder{input;
context;query={};method="";headers={};path="";body=null;hostname="";resolvePathStack=[];
constructor(input,context2){this.input=input;this.context=context2}async build(){const{hostname,protocol="https",port,path:basePath}=await this.context.endpoint();
this.path=basePath;for(const resolvePath of this.resolvePathStack){resolvePath(this.path)}return new HttpRequest({protocol,hostname:this.hostname||hostname,port,
method:this.method,path:this.path,query:this.query,body:this.body,headers:this.headers})}hn(hostname){this.hostname=hostname;
return this}bp(uriLabel){this.resolvePathStack.push(basePath=>{this.path=`${basePath?.endsWith("/")?basePath.slice(0,-1):basePath||""}`+uriLabel});
return this}p(memberName,labelValueProvider,uriLabel,isGreedyLabel){this.resolvePathStack.push(path=>{this.path=resolvedPath(path,this.input,memberName,labelValueProvider,
uriLabel,isGreedyLabel)});return this}h(headers){this.headers=headers;return this}q(query){this.query=query;
return this}b(body){this.body=body;return this}m(method){this.method=method;return this}}class FromStringShapeDeserializer extends SerdeContext{
settings;constructor(settings){super();this.settings=settings}read(_schema,data){const ns=HttpBindingNormalizedSchema.of(_schema);
const traits=ns.getMergedTraits();const location=ns.getHttpBindingLocation(traits);
return this.readHttpBinding(ns.getHttpBindingValue(location,traits),data,location)}readHttpBinding([ns,flags,collectionValue],data,location){
const schema=flags&255;if((schema&192)===64){collectionValue??=ns.getHttpBindingCollectionValue(location);
return splitHeader(data).map(item=>this.readHttpBinding(collectionValue,item,location))}switch(schema){case 21:case 42:return(this.serdeContext?.base64Decoder??fromBase64)(data);
case 4:case 5:case 6:case 7:{const bindingFormat=this.settings.httpBindings?flags>>14&3:0;
const format=this.settings.timestampFormat.useTrait&&schema>4?schema:bindingFormat?bindingFormat+4:this.settings.timestampFormat.default;
switch(format){case 5:return _parseRfc3339DateTimeWithOffset(data);case 6:return _parseRfc7231DateTime(data);
case 7:return _parseEpochTimestamp(data);default:console.warn("Missing timestamp format, parsing value with Date constructor:",data);
return new Date(data)}}case 0:{const media=flags>>8&3;if(!media){return data}let intermediateValue=data;
if((location&6)===6){intermediateValue=(this.serdeContext?.utf8Encoder??toUtf8)((this.serdeContext?.base64Decoder??fromBase64)(intermediateValue))}return media===2?LazyJsonString.from(intermediateValue):intermediateValue}case 1:return Number(data);
case 2:return data.toLowerCase()==="true";case 17:return BigInt(data);case 19:return new NumericValue(data,"bigDecimal");
default:return data}}}class HttpInterceptingShapeDeserializer extends SerdeContext{codecDeserializer;
stringDeserializer;constructor(codecDeserializer,codecSettings){super();this.codecDeserializer=codecDeserializer;
this.stringDeserializer=new FromStringShapeDeserializer(codecSettings)}setSerdeContext(serdeContext){this.stringDeserializer.setSerdeContext(serdeContext);
this.codecDeserializer.setSerdeContext(serdeContext);this.serdeContext=serdeContext}read(schema,data){const ns=HttpBindingNormalizedSchema.of(schema);
const traits=ns.getMergedTraits();if(traits.httpHeader||traits.httpResponseCode){const value=ns.getHttpBindingValue(38,traits);
return this.readHttpBinding(value,data,38)}if(traits.httpPayload){return this.readPayload(ns.getHttpBindingValue(36,traits),data)}return this.readCodec(ns,data)}readHttpBinding(binding,
data,location){const value=typeof data==="string"?data:(this.serdeContext?.utf8Encoder??toUtf8)(data);
return this.stringDeserializer.readHttpBinding(binding,value,location)}readPayload([schema,flags],data){const type=flags&255;
if(type===21||type===42){return typeof data==="string"?(this.serdeContext?.utf8Decoder??fromUtf8)(data):data}if(type===0){
return typeof data==="string"?data:(this.serdeContext?.utf8Encoder??toUtf8)(data)}return this.readCodec(schema,data)}readCodec(schema,data){
return this.codecDeserializer.read(schema,data)}}class ToStringShapeSerializer extends SerdeContext{settings;
stringBuffer="";constructor(settings){super();this.settings=settings}write(schema,value){const ns=HttpBindingNormalizedSchema.of(schema);
const traits=ns.getMergedTraits();const location=ns.getHttpBindingLocation(traits);
this.writeHttpBinding(ns.getHttpBindingValue(location,traits),value,location)}writeHttpBinding([ns,flags,collectionValue],value,location){
const schema=flags&255;switch(typeof value){case"object":if(value===null){this.stringBuffer="null";
return}if(schema>=4&&schema<=7){if(!(value instanceof Date)){throw new Error(`@smithy/core/protocols - received non-Date value ${value} when schema expected Date in ${ns.getName(true)}`)}const bindingFormat=this.settings.httpBindings?flags>>14&3:0;
const format=this.settings.timestampFormat.useTrait&&schema>4?schema:bindingFormat?bindingFormat+4:this.settings.timestampFormat.default;
switch(format){case 5:this.stringBuffer=value.toISOString().replace(".000Z","Z");
break;case 6:this.stringBuffer=dateToUtcString(value);break;case 7:this.stringBuffer=String(value.getTime()/1e3);
break;default:console.warn("Missing timestamp format, using epoch seconds",value);
this.stringBuffer=String(value.getTime()/1e3)}return}if((schema===21||schema===42)&&"byteLength"in value){this.stringBuffer=(this.serdeContext?.base64Encoder??toBase64)(value);
return}if((schema&192)===64&&Array.isArray(value)){collectionValue??=ns.getHttpBindingCollectionValue(location);
const valueSchemaType=collectionValue[1]&255;const isTimestamp=valueSchemaType>=4&&valueSchemaType<=7;
let buffer="";for(const item of value){this.writeHttpBinding(collectionValue,item,location);
const headerItem=this.flush();if(buffer){buffer+=", "}buffer+=isTimestamp?headerItem:quoteHeader(headerItem)}this.stringBuffer=buffer;
return}this.stringBuffer=JSON.stringify(value,null,2);break;case"string":const media=flags>>8&3;
let intermediateValue=value;if(media===2){intermediateValue=LazyJsonString.from(intermediateValue)}if(media&&(location&6)===6){
this.stringBuffer=(this.serdeContext?.base64Encoder??toBase64)(intermediateValue.toString());
return}this.stringBuffer=value;break;default:this.stringBuffer=flags>>10&1?generateIdempotencyToken():String(value)}}flush(){
const buffer=this.stringBuffer;this.stringBuffer="";return buffer}}class HttpInterceptingShapeSerializer{codecSerializer;
stringSerializer;buffer;constructor(codecSerializer,codecSettings,stringSerializer=new ToStringShapeSerializer(codecSettings)){
this.codecSerializer=codecSerializer;this.stringSerializer=stringSerializer}setSerdeContext(serdeContext){this.codecSerializer.setSerdeContext(serdeContext);
this.stringSerializer.setSerdeContext(serdeContext)}write(schema,value){const ns=HttpBindingNormalizedSchema.of(schema);
const traits=ns.getMergedTraits();if(traits.httpHeader||traits.httpLabel||traits.httpQuery){const location=ns.getHttpBindingLocation(traits);
this.writeHttpBinding(ns.getHttpBindingValue(location,traits),value,location);return}this.writeCodec(ns,value)}writeHttpBinding(binding,value,location){
this.stringSerializer.writeHttpBinding(binding,value,location);this.buffer=this.stringSerializer.flush()}writeCodec(schema,value){
this.codecSerializer.write(schema,value)}flush(){if(this.buffer!==void 0){const buffer=this.buffer;
this.buffer=void 0;return buffer}return this.codecSerializer.flush()}}function determineTimestampFormat(ns,settings){if(settings.timestampFormat.useTrait){
const schema=ns.getSchema();if(schema===5||schema===6||schema===7){return schema}}const{httpLabel,httpPrefixHeaders,httpHeader,httpQuery}=ns.getMergedTraits();
const bindingFormat=settings.httpBindings?typeof httpPrefixHeaders==="string"||Boolean(httpHeader)?6:Boolean(httpQuery)||Boolean(httpLabel)?5:void 0:void 0;
return bindingFormat??settings.timestampFormat.default}class Field{name;kind;values;
constructor({name,kind=FieldPosition.HEADER,values=[]}){this.name=name;this.kind=kind;
this.values=values}add(value){this.values.push(value)}set(values){this.values=values}remove(value){this.values=this.values.filter(v=>v!==value)}toString(){
return this.values.map(v=>v.includes(",")||v.includes(" ")?`"${v}"`:v).join(", ")}get(){return this.values}}class Fields{
entries={};encoding;constructor({fields=[],encoding="utf-8"}){fields.forEach(this.setField.bind(this));
this.encoding=encoding}setField(field){this.entries[field.name.toLowerCase()]=field}getField(name){return this.entries[name.toLowerCase()]}removeField(name){
delete this.entries[name.toLowerCase()]}getByType(kind){return Object.values(this.entries).filter(field=>field.kind===kind)}}const getHttpHandlerExtensionConfiguration=runtimeConfig=>{
if(runtimeConfig.logger&&runtimeConfig.logger.constructor?.name!=="NoOpLogger"){runtimeConfig.requestHandler?.updateHttpClientConfig?.(Symbol.for("logger"),runtimeConfig.logger)}if(runtimeConfig.defaultSocketTimeout){
runtimeConfig.requestHandler?.updateHttpClientConfig?.(Symbol.for("@smithy/defaultSocketTimeout"),runtimeConfig.defaultSocketTimeout)}return{
setHttpHandler(handler){runtimeConfig.requestHandler=handler},httpHandler(){return runtimeConfig.requestHandler},updateHttpClientConfig(key,value){
runtimeConfig.requestHandler?.updateHttpClientConfig(key,value)},httpHandlerConfigs(){return runtimeConfig.requestHandler.httpHandlerConfigs()}}};
const resolveHttpHandlerRuntimeConfig=httpHandlerExtensionConfiguration=>{return{requestHandler:httpHandlerExtensionConfiguration.httpHandler()}};
const CONTENT_LENGTH_HEADER="content-length";function contentLengthMiddleware(bodyLengthChecker){return next=>async args=>{
const request=args.request;if(HttpRequest.isInstance(request)){const{body,headers}=request;
if(body&&Object.keys(headers).map(str=>str.toLowerCase()).indexOf(CONTENT_LENGTH_HEADER)===-1){try{const length=bodyLengthChecker(body);
if(length!=null){request.headers={...request.headers,[CONTENT_LENGTH_HEADER]:String(length)}}}catch(ignored){}}}return next({
...args,request})}}const contentLengthMiddlewareOptions={step:"build",tags:["SET_CONTENT_LENGTH","CONTENT_LENGTH"],name:"contentLengthMiddleware",override:true};
const getContentLengthPlugin=options=>({applyToStack:clientStack=>{clientStack.add(contentLengthMiddleware(options.bodyLengthChecker),contentLengthMiddlewareOptions)}});
const escapeUri=uri=>encodeURIComponent(uri).replace(/[!'()*]/g,hexEncode);const hexEncode=c=>`%${c.charCodeAt(0).toString(16).toUpperCase()}`;
const escapeUriPath=uri=>uri.split("/").map(escapeUri).join("/");function buildQueryString(query){const parts=[];
for(let key of Object.keys(query).sort()){const value=query[key];key=escapeUri(key);
if(Array.isArray(value)){for(let i=0,iLen=value.length;i<iLen;i++){parts.push(`${key}=${escapeUri(value[i])}`)}}else{let qsEntry=key;
if(value||typeof value==="string"){qsEntry+=`=${escapeUri(value)}`}parts.push(qsEntry)}}return parts.join("&")}class SerdeContextConfig{
serdeContext;setSerdeContext(serdeContext){this.serdeContext=serdeContext}}class UnionSerde{from;
to;keys;constructor(from,to){this.from=from;this.to=to;const keys=Object.keys(this.from);
const set=new Set(keys);set.delete("__type");this.keys=set}mark(key){this.keys.delete(key)}hasUnknown(){return this.keys.size===1&&Object.keys(this.to).length===0}writeUnknown(){
if(this.hasUnknown()){const k=this.keys.values().next().value;const v=this.from[k];
this.to.$unknown=[k,v]}}}let canParseBuffer;function detectBufferParsing(){if(canParseBuffer===void 0){try{if(typeof Buffer!=="function"){
canParseBuffer=false}else{const result=JSON.parse(Buffer.from([123,125]));canParseBuffer=result!==null&&typeof result==="object"}}catch{
canParseBuffer=false}}return canParseBuffer}function jsonReviver(key,value,context2){if(context2?.source){const numericString=context2.source;
if(typeof value==="number"){const inSafeRange=value<=Number.MAX_SAFE_INTEGER&&value>=Number.MIN_SAFE_INTEGER;
if(inSafeRange){if(isRepresentable(numericString,value)){return value}return new NumericValue(numericString,"bigDecimal")}else{
if(isFractionalBigNumeric(numericString)){return new NumericValue(numericString,"bigDecimal")}if(/[eE]/.test(numericString)){
return expandExponentToBigInt(numericString)}return BigInt(numericString)}}}return value}function isFractionalBigNumeric(s){
const dotIndex=s.indexOf(".");if(dotIndex===-1){return false}const eIndex=s.search(/[eE]/);
if(eIndex===-1){return true}const fracDigits=eIndex-dotIndex-1;const exp=parseInt(s.slice(eIndex+1),10);
return exp<fracDigits}function isRepresentable(numericString,value){if(numericString===String(value)){return true}if(Object.is(value,-0)){
return true}if(/[eE]/.test(numericString)){return expandToDecimal(numericString)===expandToDecimal(String(value))}const normalized=numericString.replace(/(\.\d*?)0+$/,
"$1").replace(/\.$/,"");const canonical=String(value);if(normalized===canonical){return true}if(/[eE]/.test(canonical)){
return normalized===expandToDecimal(canonical)}return false}function expandToDecimal(s){const negative=s.startsWith("-");
const abs=negative?s.slice(1):s;const eIndex=abs.search(/[eE]/);let result;if(eIndex===-1){result=abs}else{const exp=parseInt(abs.slice(eIndex+1),10);
const mantissa=abs.slice(0,eIndex);const dotIndex=mantissa.indexOf(".");let digits;
let intLen;if(dotIndex===-1){digits=mantissa;intLen=mantissa.length}else{digits=mantissa.slice(0,dotIndex)+mantissa.slice(dotIndex+1);
intLen=dotIndex}digits=digits.replace(/0+$/,"")||"0";const newDotPos=intLen+exp;
if(digits==="0"){result="0"}else if(newDotPos<=0){result="0."+"0".repeat(-newDotPos)+digits}else if(newDotPos>=digits.length){
result=digits+"0".repeat(newDotPos-digits.length)}else{result=digits.slice(0,newDotPos)+"."+digits.slice(newDotPos)}}if(result.includes(".")){
result=result.replace(/(\.\d*?)0+$/,"$1").replace(/\.$/,"")}return(negative?"-":"")+result}function expandExponentToBigInt(s){
const eIndex=s.search(/[eE]/);const exp=parseInt(s.slice(eIndex+1),10);const negative=s.startsWith("-");
const mantissa=s.slice(negative?1:0,eIndex);const dotIndex=mantissa.indexOf(".");
let digits;let shift;if(dotIndex===-1){digits=mantissa;shift=exp}else{digits=mantissa.slice(0,dotIndex)+mantissa.slice(dotIndex+1);
const fracDigits=mantissa.length-dotIndex-1;shift=exp-fracDigits}digits=digits.replace(/0+$/,"")||"0";
const result=BigInt(digits)*10n**BigInt(shift+(mantissa.replace(".","").length-digits.length));
return negative?-result:result}const REVIVER_SYMBOL=Symbol.for("@aws-sdk/reviver");
function needsReviver(schema){const ns=NormalizedSchema.of(schema);const raw=ns.getSchema();
if(Array.isArray(raw)&&ns.isStructSchema()){if(REVIVER_SYMBOL in raw){return raw[REVIVER_SYMBOL]}const result=_check(ns,new Set);
raw[REVIVER_SYMBOL]=result;return result}return _check(ns,new Set)}function _check(ns,seen){const raw=ns.getSchema();
if(seen.has(raw)){return false}seen.add(raw);if(ns.isBigIntegerSchema()||ns.isBigDecimalSchema()){return true}if(ns.isStructSchema()){
for(const[,memberSchema]of ns.structIterator()){if(_check(memberSchema,seen)){return true}}}else if(ns.isListSchema()||ns.isMapSchema()){
if(_check(ns.getValueSchema(),seen)){return true}}else if(ns.isDocumentSchema()){return true}return false}const collectBodyString=(streamBody,context2)=>collectBody(streamBody,
context2).then(body=>(context2?.utf8Encoder??toUtf8)(body));async function parseJsonBody(streamBody,context2,schema){let parsingInput;
if(detectBufferParsing()&&typeof streamBody?.[Symbol.asyncIterator]==="function"){const buffer=await collectBody(streamBody,context2);
if(typeof Buffer==="function"){if(Buffer.isBuffer(buffer)){parsingInput=buffer}else{parsingInput=Buffer.from(buffer.buffer,buffer.byteOffset,buffer.byteLength)}}}if(!parsingInput){
parsingInput=await collectBodyString(streamBody,context2)}if(parsingInput.length===0){return{}}const reviver=schema&&needsReviver(schema)?jsonReviver:void 0;
try{return JSON.parse(parsingInput,reviver)}catch(e){if(e?.name==="SyntaxError"){Object.defineProperty(e,"$responseBodyText",{
value:typeof parsingInput==="string"?parsingInput:parsingInput.toString("utf8")})}throw e}}const parseJsonErrorBody=async(errorBody,context2)=>{
const value=await parseJsonBody(errorBody,context2);value.message=value.message??value.Message;
return value};const findKey=(object,key)=>Object.keys(object).find(k=>k.toLowerCase()===key.toLowerCase());
const sanitizeErrorCode=rawValue=>{let cleanValue=rawValue;if(typeof cleanValue==="number"){cleanValue=cleanValue.toString()}if(cleanValue.indexOf(",")>=0){
cleanValue=cleanValue.split(",")[0]}if(cleanValue.indexOf(":")>=0){cleanValue=cleanValue.split(":")[0]}if(cleanValue.indexOf("#")>=0){
cleanValue=cleanValue.split("#")[1]}return cleanValue};const loadRestJsonErrorCode=(output,data)=>{return loadErrorCode(output,data,["header","code","type"])};
const loadJsonRpcErrorCode=(output,data,queryCompat=false)=>{return loadErrorCode(output,data,queryCompat?["code","header","type"]:["type","code","header"])};
const loadSmithyRpcV2JsonErrorCode=(output,data)=>{if(data?.__type!==void 0){let cleanValue=data.__type;
if(typeof cleanValue==="number"){cleanValue=cleanValue.toString()}if(cleanValue.indexOf(",")>=0){cleanValue=cleanValue.split(",")[0]}if(cleanValue.indexOf(":")>=0){
cleanValue=cleanValue.split(":")[0]}return cleanValue}};const loadErrorCode=({headers},data,order)=>{while(order.length>0){
const location=order.shift();switch(location){case"header":const headerKey=findKey(headers??{},"x-amzn-errortype");
if(headerKey!==void 0){return sanitizeErrorCode(headers[headerKey])}break;case"code":const codeKey=findKey(data??{},"code");
if(codeKey&&data[codeKey]!==void 0){return sanitizeErrorCode(data[codeKey])}break;
case"type":if(data?.__type!==void 0){return sanitizeErrorCode(data.__type)}break}}};
class JsonShapeDeserializer2 extends SerdeContextConfig{settings;constructor(settings){super();
this.settings=settings}async read(schema,data){const reviver=needsReviver(schema)?jsonReviver:void 0;
let parsed;if(typeof data==="string"){if(data.length===0){return{}}parsed=JSON.parse(data,reviver)}else if(data instanceof Uint8Array&&detectBufferParsing()){
if(data.byteLength===0){return{}}const buf=Buffer.isBuffer(data)?data:Buffer.from(data.buffer,data.byteOffset,data.byteLength);
parsed=JSON.parse(buf,reviver)}else{parsed=await parseJsonBody(data,this.serdeContext,schema)}return this._read(schema,parsed)}readObject(schema,data){
return this._read(schema,data)}_read(schema,value){const isObject=value!==null&&typeof value==="object";
const ns=NormalizedSchema.of(schema);if(isObject){if(ns.isStructSchema()){return this._readStruct(ns,value)}if(Array.isArray(value)&&ns.isListSchema()){
const listMember=ns.getValueSchema();if(this.needsTransform(listMember)){for(let i=0;
i<value.length;++i){value[i]=this._read(listMember,value[i])}}return value}if(ns.isMapSchema()){const mapMember=ns.getValueSchema();
const map=value;if(this.needsTransform(mapMember)){for(const k in map){if(!hasOwn(map,k)){continue}if(k==="__proto__"){writeKey(map)}map[k]=this._read(mapMember,
map[k])}}return map}}if(ns.isBlobSchema()&&typeof value==="string"){return fromBase64(value)}const mediaType=ns.getMergedTraits().mediaType;
if(ns.isStringSchema()&&typeof value==="string"&&mediaType){const isJson=mediaType==="application/json"||mediaType.endsWith("+json");
if(isJson){return LazyJsonString.from(value)}return value}if(ns.isTimestampSchema()&&value!=null){const format=determineTimestampFormat(ns,this.settings);
switch(format){case 5:return parseRfc3339DateTimeWithOffset(value);case 6:return parseRfc7231DateTime(value);
case 7:return parseEpochTimestamp(value);default:console.warn("Missing timestamp format, parsing value with Date constructor:",value);
return new Date(value)}}if(ns.isBigIntegerSchema()&&(typeof value==="number"||typeof value==="string")){return BigInt(value)}if(ns.isBigDecimalSchema()&&value!=void 0){
if(value instanceof NumericValue){return value}const untyped=value;if(untyped.type==="bigDecimal"&&"string"in untyped){return new NumericValue(untyped.string,untyped.type)}return new NumericValue(String(value),
"bigDecimal")}if(ns.isNumericSchema()&&typeof value==="string"){switch(value){case"Infinity":return Infinity;
case"-Infinity":return-Infinity;case"NaN":return NaN}return value}if(ns.isDocumentSchema()){if(isObject){if(Array.isArray(value)){
for(let i=0;i<value.length;++i){const v=value[i];if(!(v instanceof NumericValue)){value[i]=this._read(ns,v)}}}else{const doc=value;
for(const k in doc){if(!hasOwn(doc,k)){continue}if(k==="__proto__"){writeKey(doc)}const v=doc[k];
if(!(v instanceof NumericValue)){doc[k]=this._read(ns,v)}}}}}return value}_readStruct(ns,record){const union=ns.isUnionSchema();
const out={};let nameMap;const hasType=typeof record.__type==="string";const{jsonName}=this.settings;
if(jsonName&&hasType){nameMap={}}let unionSerde;if(union){unionSerde=new UnionSerde(record,out)}for(const[memberName,memberSchema]of ns.structIterator()){
let fromKey=memberName;if(jsonName){fromKey=memberSchema.getMergedTraits().jsonName??fromKey;
if(hasType){nameMap[fromKey]=memberName}}if(union){unionSerde.mark(fromKey)}if(record[fromKey]!=null){out[memberName]=this._read(memberSchema,record[fromKey])}}if(union){
unionSerde.writeUnknown()}else if(hasType){for(const k in record){if(!hasOwn(record,k)){continue}const v=record[k];
const t=jsonName?nameMap[k]??k:k;if(!(t in out)){out[t]=v}}}return out}needsTransform(ns){if(ns.isBlobSchema()||ns.isTimestampSchema()||ns.isBigIntegerSchema()||ns.isBigDecimalSchema()||ns.isNumericSchema()){
return true}if(ns.isDocumentSchema()||ns.isStructSchema()||ns.isListSchema()||ns.isMapSchema()){return true}if(ns.isStringSchema()&&ns.getMergedTraits().mediaType){
return true}return false}}class JsonBytesStringAdapter extends Uint8Array{string=null;
static allocUnsafe(bytes){if(typeof Buffer==="function"){const buffer=Buffer.allocUnsafe(bytes);
return new JsonBytesStringAdapter(buffer.buffer,buffer.byteOffset,buffer.byteLength)}return new JsonBytesStringAdapter(bytes)}toString(){
return this.s()}valueOf(){return this.s()}includes(searchString,position){if(typeof searchString==="string"){return this.s().includes(searchString,position)}return Uint8Array.prototype.includes.call(this,
searchString,position)}indexOf(searchString,position){if(typeof searchString==="string"){return this.s().indexOf(searchString,position)}return Uint8Array.prototype.indexOf.call(this,
searchString,position)}lastIndexOf(searchString,position){if(typeof searchString==="string"){return this.s().lastIndexOf(searchString,position)}const fn=Uint8Array.prototype.lastIndexOf;
if(position!==void 0){return fn.call(this,searchString,position)}return fn.call(this,searchString)}startsWith(searchString,position){
return this.s().startsWith(searchString,position)}endsWith(searchString,endPosition){return this.s().endsWith(searchString,endPosition)}match(regexp){
return this.s().match(regexp)}replace(searchValue,replaceValue){return this.s().replace(searchValue,replaceValue)}search(regexp){
return this.s().search(regexp)}split(separator,limit){return this.s().split(separator,limit)}substring(start,end){return this.s().substring(start,end)}trim(){
return this.s().trim()}trimStart(){return this.s().trimStart()}trimEnd(){return this.s().trimEnd()}charAt(pos){return this.s().charAt(pos)}charCodeAt(index){
return this.s().charCodeAt(index)}padStart(maxLength,fillString){return this.s().padStart(maxLength,fillString)}padEnd(maxLength,fillString){
return this.s().padEnd(maxLength,fillString)}repeat(count){return this.s().repeat(count)}toUpperCase(){return this.s().toUpperCase()}toLowerCase(){
return this.s().toLowerCase()}s(){if(this.string==null){const n=Date.now();if(n>warned+6e4){console.warn("@aws-sdk/core/protocols - WARN - JsonCodec2: you have called a string method on a Uint8Array request body. It has been automatically converted to string. In a future version this will throw an error.");
warned=n}this.string=toUtf8(this)}return this.string}}var warned=0;const encoder=new TextEncoder;
const OPEN_BRACE=123;const CLOSE_BRACE=125;const OPEN_BRACKET=91;const CLOSE_BRACKET=93;
const QUOTE=34;const COLON=58;const COMMA=44;const BACKSLASH=92;const TRUE=new Uint8Array([116,114,117,101]);
const FALSE=new Uint8Array([102,97,108,115,101]);const NULL=new Uint8Array([110,117,108,108]);
const ESCAPE_TABLE=new Array(128).fill(null);ESCAPE_TABLE[8]="b";ESCAPE_TABLE[9]="t";
ESCAPE_TABLE[10]="n";ESCAPE_TABLE[12]="f";ESCAPE_TABLE[13]="r";ESCAPE_TABLE[34]='"';
ESCAPE_TABLE[92]="\\";for(let i=0;i<32;i++){if(ESCAPE_TABLE[i]===null){ESCAPE_TABLE[i]="u00"+i.toString(16).padStart(2,"0")}}const INITIAL_BUFFER_SIZE=2048;
function alloc(size){return JsonBytesStringAdapter.allocUnsafe(size)}class JsonShapeSerializer2 extends SerdeContextConfig{
settings;json;i=0;rootSchema;rawValue;passthrough=false;constructor(settings){super();
this.settings=settings;this.json=alloc(INITIAL_BUFFER_SIZE)}write(schema,value){this.i=0;
this.rawValue=value;this.rootSchema=NormalizedSchema.of(schema);this.passthrough=this.rootSchema.isBlobSchema()||this.rootSchema.isStringSchema();
if(!this.passthrough){this.writeValue(this.rootSchema,value,void 0)}}writeDiscriminatedDocument(schema,value){this.i=0;
this.rootSchema=NormalizedSchema.of(schema);const ns=this.rootSchema;if(ns.isStructSchema()&&value!=null&&typeof value==="object"){
this.writeValue(ns,value,void 0);const prefix=`"__type":"${ns.getName(true)??"Unknown"}",`;
const z=prefix.length;this.ensure(z);this.json.copyWithin(1+z,1,this.i);encoder.encodeInto(prefix,this.json.subarray(1));
this.i+=z}else{this.writeValue(ns,value,void 0)}}flush(){this.rootSchema=void 0;
const finalPosition=this.i;this.i=0;const raw=this.rawValue;this.rawValue=void 0;
if(finalPosition===0){return raw}const result=this.json.subarray(0,finalPosition);
this.json=alloc(INITIAL_BUFFER_SIZE);return result}ensure(byteCount){const{i,json}=this;
if(i+byteCount>json.length){let newSize=json.length*2;while(newSize<i+byteCount){newSize*=2}const next=alloc(newSize);
next.set(this.json);this.json=next}}writeAscii(s){const z=s.length;this.ensure(z);
let{i,json}=this;for(let j=0;j<z;++j){json[i]=s.charCodeAt(j);i+=1}this.i=i}writeAsciiQuoted(s){const z=s.length;
this.ensure(z+4);let{json,i}=this;json[i++]=QUOTE;for(let j=0;j<z;++j){json[i++]=s.charCodeAt(j)}json[i++]=QUOTE;
this.i=i}writeJsonString(s){const z=s.length;this.ensure(z*3+2);this.json[this.i++]=QUOTE;
for(let j=0;j<z;++j){const c=s.charCodeAt(j);if(c>34&&c<92){this.json[this.i++]=c}else if(c<128){const esc=ESCAPE_TABLE[c];
if(esc!==null){this.ensure(esc.length+1+(z-j-1)*3+1);this.json[this.i++]=BACKSLASH;
for(let k=0;k<esc.length;k++){this.json[this.i++]=esc.charCodeAt(k)}}else{this.json[this.i++]=c}}else if(c>=55296&&c<=56319){
const next=j+1<z?s.charCodeAt(j+1):0;if(next>=56320&&next<=57343){this.ensure(4);
const{written}=encoder.encodeInto(s.substring(j,j+2),this.json.subarray(this.i));
this.i+=written;++j}else{this.ensure(6+(z-j-1)*3+1);this.writeUnicodeEscape(c)}}else if(c>=56320&&c<=57343){this.ensure(6+(z-j-1)*3+1);
this.writeUnicodeEscape(c)}else{let{i,json}=this;if(c<2048){json[i++]=192|c>>6;json[i++]=128|c&63}else{json[i++]=224|c>>12;
json[i++]=128|c>>6&63;json[i++]=128|c&63}this.i=i}}this.json[this.i++]=QUOTE}writeUnicodeEscape(code){let{json,i}=this;
json[i++]=BACKSLASH;json[i++]=117;const hex=code.toString(16).padStart(4,"0");for(let j=0;
j<4;++j){json[i++]=hex.charCodeAt(j)}this.i=i}static B64=(()=>{const chars="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const table=new Uint8Array(64);for(let i=0;i<64;++i){table[i]=chars.charCodeAt(i)}return table})();
writeBase64(data){const b64Len=Math.ceil(data.length/3)*4;this.ensure(b64Len+2);
const json=this.json;const B64=JsonShapeSerializer2.B64;let i=this.i;json[i++]=QUOTE;
const len=data.length;const remainder=len%3;const mainLen=len-remainder;for(let j=0;
j<mainLen;j+=3){const a=data[j];const b=data[j+1];const c=data[j+2];json[i++]=B64[a>>2];
json[i++]=B64[(a&3)<<4|b>>4];json[i++]=B64[(b&15)<<2|c>>6];json[i++]=B64[c&63]}if(remainder===2){const a=data[mainLen];
const b=data[mainLen+1];json[i++]=B64[a>>2];json[i++]=B64[(a&3)<<4|b>>4];json[i++]=B64[(b&15)<<2];
json[i++]=61}else if(remainder===1){const a=data[mainLen];json[i++]=B64[a>>2];json[i++]=B64[(a&3)<<4];
json[i++]=61;json[i++]=61}json[i++]=QUOTE;this.i=i}writeValue(schema,value,container){if(value==null){if(container?.isStructSchema()){
if(value===void 0){const ns2=NormalizedSchema.of(schema);if(ns2.isIdempotencyToken()){this.writeAsciiQuoted(generateIdempotencyToken());
return}}return}this.ensure(4);this.json.set(NULL,this.i);this.i+=4;return}const ns=NormalizedSchema.of(schema);
const isObject=typeof value==="object";if(ns.isStringSchema()){const mediaType=ns.getMergedTraits().mediaType;
if(mediaType){const isJson=mediaType==="application/json"||mediaType.endsWith("+json");
if(isJson){this.writeJsonString(LazyJsonString.from(value).toString());return}}}if(this.settings.bigNumberAsString&&value!=null&&(ns.isBigIntegerSchema()||ns.isBigDecimalSchema())){
const asString=value instanceof NumericValue?value.string:String(value);this.writeAsciiQuoted(asString);
return}if(isObject){if(ns.isStructSchema()){this.writeStruct(ns,value);return}if(Array.isArray(value)&&(ns.isListSchema()||ns.isDocumentSchema())){
this.writeList(ns,value,ns.isDocumentSchema());return}if(ns.isMapSchema()){this.writeMap(ns,value,false);
return}if(value instanceof Uint8Array&&(ns.isBlobSchema()||ns.isDocumentSchema())){this.writeBase64(value);
return}if(value instanceof Date&&(ns.isTimestampSchema()||ns.isDocumentSchema())){this.writeTimestamp(ns,value);
return}if(value instanceof NumericValue){this.writeAscii(value.string);return}if(ns.isDocumentSchema()){if(Array.isArray(value)){
this.writeList(ns,value,true)}else{this.writeMap(ns,value,true)}return}const json=JSON.stringify(value);
this.writeAscii(json);return}if(typeof value==="string"){if(ns.isBlobSchema()){const b64=(this.serdeContext?.base64Encoder??toBase64)(value);
this.writeAsciiQuoted(b64);return}this.writeJsonString(value);return}if(typeof value==="number"){if(Math.abs(value)===Infinity||Number.isNaN(value)){
this.writeAsciiQuoted(String(value));return}const numStr=String(value);this.writeAscii(numStr);
return}if(typeof value==="boolean"){this.ensure(5);let{i,json}=this;if(value){json.set(TRUE,i);
i+=4}else{json.set(FALSE,i);i+=5}this.i=i;return}if(typeof value==="bigint"){this.writeAscii(value.toString());
return}this.writeAscii(String(value))}writeStruct(ns,value){this.ensure(2);this.json[this.i++]=OPEN_BRACE;
let wroteAny=false;const hasType=typeof value.__type==="string";let writtenKeys;
if(hasType){writtenKeys=new Set}for(const[memberName,memberSchema]of ns.structIterator()){const item=value[memberName];
if(item==null&&!memberSchema.isIdempotencyToken()){continue}if(wroteAny){this.ensure(1);
this.json[this.i++]=COMMA}wroteAny=true;const targetKey=this.settings.jsonName?memberSchema.getMergedTraits().jsonName??memberName:memberName;
if(writtenKeys){writtenKeys.add(memberName);writtenKeys.add(targetKey)}this.writeAsciiQuoted(targetKey);
this.json[this.i++]=COLON;this.writeValue(memberSchema,item,ns)}if(!wroteAny&&ns.isUnionSchema()){const{$unknown}=value;
if(Array.isArray($unknown)){const[k,v]=$unknown;this.writeAsciiQuoted(k);this.ensure(1);
this.json[this.i++]=COLON;this.writeValue(15,v,ns)}}else if(hasType){for(const k in value){if(writtenKeys.has(k)){continue}writtenKeys.add(k);
const v=value[k];if(wroteAny){this.ensure(1);this.json[this.i++]=COMMA}wroteAny=true;
this.writeAsciiQuoted(k);this.ensure(1);this.json[this.i++]=COLON;this.writeValue(15,v,void 0)}}this.ensure(1);
this.json[this.i++]=CLOSE_BRACE}writeList(ns,value,isDocument){const sparse=!!ns.getMergedTraits().sparse;
const valueSchema=ns.getValueSchema();if(!isDocument){if(valueSchema.isStringSchema()||valueSchema.isNumericSchema()||valueSchema.isBooleanSchema()){
let hasSpecials=false;for(let i=0;i<value.length;++i){const v=value[i];if(Number.isNaN(v)||v===Infinity||v===-Infinity||v==null&&!sparse){
hasSpecials=true;break}}let json;if(!hasSpecials){json=JSON.stringify(value)}else{const out=[];
for(let i=0;i<value.length;++i){const v=value[i];if(v==null&&!sparse){continue}if(Number.isNaN(v)||v===Infinity||v===-Infinity){
out.push(String(v))}else{out.push(v)}}json=JSON.stringify(out)}this.ensure(json.length*3);
this.i+=encoder.encodeInto(json,this.json.subarray(this.i)).written;return}}this.ensure(2);
this.json[this.i++]=OPEN_BRACKET;let wroteFirstItem=false;for(let i=0;i<value.length;
++i){const item=value[i];if(isDocument?item===void 0:item==null&&!sparse){continue}if(wroteFirstItem){this.ensure(1);
this.json[this.i++]=COMMA}this.writeValue(valueSchema,item,void 0);wroteFirstItem=true}this.ensure(1);
this.json[this.i++]=CLOSE_BRACKET}writeMap(ns,value,isDocument){const sparse=!!ns.getMergedTraits().sparse;
const valueSchema=ns.getValueSchema();if(!isDocument){if(valueSchema.isStringSchema()||valueSchema.isNumericSchema()||valueSchema.isBooleanSchema()){
let modifications;for(const k in value){if(!hasOwn(value,k)){continue}const v=value[k];
if(Number.isNaN(v)||v===Infinity||v===-Infinity){(modifications??={})[k]=v;value[k]=String(v)}else if(v===null&&!sparse){
(modifications??={})[k]=null;value[k]=void 0}}const json=JSON.stringify(value);if(modifications){Object.assign(value,modifications)}this.ensure(json.length*3);
this.i+=encoder.encodeInto(json,this.json.subarray(this.i)).written;return}}this.ensure(2);
this.json[this.i++]=OPEN_BRACE;let first=true;for(const k in value){if(!hasOwn(value,k)){continue}const v=value[k];
if(isDocument?v===void 0:v==null&&!sparse){continue}if(!first){this.ensure(1);this.json[this.i++]=COMMA}first=false;
this.writeJsonString(k);this.ensure(1);this.json[this.i++]=COLON;this.writeValue(valueSchema,v,void 0)}this.ensure(1);
this.json[this.i++]=CLOSE_BRACE}writeTimestamp(ns,value){const format=determineTimestampFormat(ns,this.settings);
switch(format){case 5:{const iso=value.toISOString().replace(".000Z","Z");this.writeAsciiQuoted(iso);
return}case 6:{this.writeAsciiQuoted(dateToUtcString(value));return}case 7:{const epochSecs=String(value.getTime()/1e3);
this.writeAscii(epochSecs);return}default:{const epochSecs=String(value.getTime()/1e3);
this.writeAscii(epochSecs);return}}}}class JsonCodec2 extends SerdeContextConfig{settings;
constructor(settings){super();this.settings=settings}createSerializer(){const serializer=new JsonShapeSerializer2(this.settings);
serializer.setSerdeContext(this.serdeContext);return serializer}createDeserializer(){const deserializer=new JsonShapeDeserializer2(this.settings);
deserializer.setSerdeContext(this.serdeContext);return deserializer}}class SmithyRpcV2JsonProtocol extends AbstractRpcV2Protocol{
codec=new JsonCodec2({timestampFormat:{useTrait:false,default:7},jsonName:false,bigNumberAsString:true});
serializer=this.codec.createSerializer();deserializer=this.codec.createDeserializer();
getShapeId(){return"smithy.protocols#rpcv2Json"}getPayloadCodec(){return this.codec}getSmithyProtocolHeaderValue(){return"rpc-v2-json"}applyEmptyBody(request){
if(!request.body){request.body="{}"}}async handleError(operationSchema,context2,response,dataObject,metadata){const errorName=loadSmithyRpcV2JsonErrorCode(response,
dataObject)??"Unknown";const errorMetadata={$metadata:metadata,$fault:response.statusCode<=500?"client":"server"};
let namespace=this.options.defaultNamespace;if(errorName.includes("#")){[namespace]=errorName.split("#")}const registry=this.compositeErrorRegistry;
const nsRegistry=TypeRegistry.for(namespace);registry.copyFrom(nsRegistry);let errorSchema;
try{errorSchema=registry.getSchema(errorName)}catch(ignored){if(dataObject.Message){dataObject.message=dataObject.Message}const syntheticRegistry=TypeRegistry.for("smithy.ts.sdk.synthetic."+namespace);
registry.copyFrom(syntheticRegistry);const baseExceptionSchema=registry.getBaseException();
if(baseExceptionSchema){const ErrorCtor2=registry.getErrorCtor(baseExceptionSchema);
throw Object.assign(new ErrorCtor2({name:errorName}),errorMetadata,dataObject)}throw Object.assign(new Error(errorName),errorMetadata,dataObject)}const ns=NormalizedSchema.of(errorSchema);
const ErrorCtor=registry.getErrorCtor(errorSchema);const message=dataObject.message??dataObject.Message??"Unknown";
const exception=new ErrorCtor({});const output={};const errorDeserializer=this.codec.createDeserializer();
for(const[name,member]of ns.structIterator()){if(dataObject[name]!=null){output[name]=errorDeserializer.readObject(member,dataObject[name])}}throw Object.assign(exception,
errorMetadata,{$fault:ns.getMergedTraits().error,message},output)}getDefaultContentType(){return"application/json"}}class JsonShapeDeserializer extends SerdeContextConfig{
settings;constructor(settings){super();this.settings=settings}async read(schema,data){const reviver=needsReviver(schema)?jsonReviver:void 0;
return this._read(schema,typeof data==="string"?JSON.parse(data,reviver):await parseJsonBody(data,this.serdeContext,schema))}readObject(schema,data){
return this._read(schema,data)}_read(schema,value){const isObject=value!==null&&typeof value==="object";
const ns=NormalizedSchema.of(schema);if(isObject){if(ns.isStructSchema()){const record=value;
const union=ns.isUnionSchema();const out={};let nameMap=void 0;const{jsonName}=this.settings;
if(jsonName){nameMap={}}let unionSerde;if(union){unionSerde=new UnionSerde(record,out)}for(const[memberName,memberSchema]of ns.structIterator()){
let fromKey=memberName;if(jsonName){fromKey=memberSchema.getMergedTraits().jsonName??fromKey;
nameMap[fromKey]=memberName}if(union){unionSerde.mark(fromKey)}if(record[fromKey]!=null){out[memberName]=this._read(memberSchema,record[fromKey])}}if(union){
unionSerde.writeUnknown()}else if(typeof record.__type==="string"){for(const k in record){if(!hasOwn(record,k)){continue}const v=record[k];
const t=jsonName?nameMap[k]??k:k;if(!(t in out)){out[t]=v}}}return out}if(Array.isArray(value)&&ns.isListSchema()){const listMember=ns.getValueSchema();
const out=[];for(const item of value){out.push(this._read(listMember,item))}return out}if(ns.isMapSchema()){const mapMember=ns.getValueSchema();
const out={};for(const _k in value){if(!hasOwn(value,_k)){continue}if(_k==="__proto__"){writeKey(out)}out[_k]=this._read(mapMember,value[_k])}return out}}if(ns.isBlobSchema()&&typeof value==="string"){
return fromBase64(value)}const mediaType=ns.getMergedTraits().mediaType;if(ns.isStringSchema()&&typeof value==="string"&&mediaType){
const isJson=mediaType==="application/json"||mediaType.endsWith("+json");if(isJson){return LazyJsonString.from(value)}return value}if(ns.isTimestampSchema()&&value!=null){
const format=determineTimestampFormat(ns,this.settings);switch(format){case 5:return parseRfc3339DateTimeWithOffset(value);
case 6:return parseRfc7231DateTime(value);case 7:return parseEpochTimestamp(value);
default:console.warn("Missing timestamp format, parsing value with Date constructor:",value);
return new Date(value)}}if(ns.isBigIntegerSchema()&&(typeof value==="number"||typeof value==="string")){return BigInt(value)}if(ns.isBigDecimalSchema()&&value!=void 0){
if(value instanceof NumericValue){return value}const untyped=value;if(untyped.type==="bigDecimal"&&"string"in untyped){return new NumericValue(untyped.string,untyped.type)}return new NumericValue(String(value),
"bigDecimal")}if(ns.isNumericSchema()&&typeof value==="string"){switch(value){case"Infinity":return Infinity;
case"-Infinity":return-Infinity;case"NaN":return NaN}return value}if(ns.isDocumentSchema()){if(isObject){const out=Array.isArray(value)?[]:{
};for(const k in value){if(!hasOwn(value,k)){continue}if(k==="__proto__"){writeKey(out)}const v=value[k];
if(v instanceof NumericValue){out[k]=v}else{out[k]=this._read(ns,v)}}return out}else{return structuredClone(value)}}return value}}const NUMERIC_CONTROL_CHAR=String.fromCharCode(925);
class JsonReplacer{values=new Map;counter=0;stage=0;createReplacer(){if(this.stage===1){throw new Error("@aws-sdk/core/protocols - JsonReplacer already created.")}if(this.stage===2){
throw new Error("@aws-sdk/core/protocols - JsonReplacer exhausted.")}this.stage=1;
return(key,value)=>{if(value instanceof NumericValue){const v=`${NUMERIC_CONTROL_CHAR+"nv"+this.counter++}_`+value.string;
this.values.set(`"${v}"`,value.string);return v}if(typeof value==="bigint"){const s=value.toString();
const v=`${NUMERIC_CONTROL_CHAR+"b"+this.counter++}_`+s;this.values.set(`"${v}"`,s);
return v}return value}}replaceInJson(json){if(this.stage===0){throw new Error("@aws-sdk/core/protocols - JsonReplacer not created yet.")}if(this.stage===2){
throw new Error("@aws-sdk/core/protocols - JsonReplacer exhausted.")}this.stage=2;
if(this.counter===0){return json}for(const[key,value]of this.values){json=json.replace(key,value)}return json}}class JsonShapeSerializer extends SerdeContextConfig{
settings;buffer;useReplacer=false;rootSchema;constructor(settings){super();this.settings=settings}write(schema,value){this.rootSchema=NormalizedSchema.of(schema);
this.buffer=this._write(this.rootSchema,value)}flush(){const{rootSchema,useReplacer}=this;
this.rootSchema=void 0;this.useReplacer=false;if(rootSchema?.isStructSchema()||rootSchema?.isDocumentSchema()){if(!useReplacer){
return JSON.stringify(this.buffer)}const replacer=new JsonReplacer;return replacer.replaceInJson(JSON.stringify(this.buffer,replacer.createReplacer(),0))}return this.buffer}writeDiscriminatedDocument(schema,
value){this.write(schema,value);if(typeof this.buffer==="object"){this.buffer.__type=NormalizedSchema.of(schema).getName(true)}}_write(schema,value,container){
const isObject=value!==null&&typeof value==="object";const ns=NormalizedSchema.of(schema);
if(isObject){if(ns.isStructSchema()){const record=value;const out={};const{jsonName}=this.settings;
let nameMap=void 0;if(jsonName){nameMap={}}let outCount=0;for(const[memberName,memberSchema]of ns.structIterator()){const serializableValue=this._write(memberSchema,
record[memberName],ns);if(serializableValue!==void 0){let targetKey=memberName;if(jsonName){targetKey=memberSchema.getMergedTraits().jsonName??memberName;
nameMap[memberName]=targetKey}out[targetKey]=serializableValue;outCount++}}if(ns.isUnionSchema()&&outCount===0){const{$unknown}=record;
if(Array.isArray($unknown)){const[k,v]=$unknown;if(k==="__proto__"){writeKey(out)}out[k]=this._write(15,v)}}else if(typeof record.__type==="string"){
for(const k in record){if(!hasOwn(record,k)){continue}const v=record[k];const targetKey=jsonName?nameMap[k]??k:k;
if(!(targetKey in out)){out[targetKey]=this._write(15,v)}}}return out}if(Array.isArray(value)&&ns.isListSchema()){const listMember=ns.getValueSchema();
const out=[];const sparse=!!ns.getMergedTraits().sparse;for(const item of value){if(sparse||item!=null){out.push(this._write(listMember,item))}}return out}if(ns.isMapSchema()){
const mapMember=ns.getValueSchema();const out={};const sparse=!!ns.getMergedTraits().sparse;
for(const _k in value){if(!hasOwn(value,_k)){continue}const _v=value[_k];if(sparse||_v!=null){if(_k==="__proto__"){writeKey(out)}out[_k]=this._write(mapMember,_v)}}return out}if(value instanceof Uint8Array&&ns.isBlobSchema()){
if(ns===this.rootSchema){return value}return(this.serdeContext?.base64Encoder??toBase64)(value)}if(value instanceof Date&&(ns.isTimestampSchema()||ns.isDocumentSchema())){
const format=determineTimestampFormat(ns,this.settings);switch(format){case 5:return value.toISOString().replace(".000Z","Z");
case 6:return dateToUtcString(value);case 7:return value.getTime()/1e3;default:console.warn("Missing timestamp format, using epoch seconds",value);
return value.getTime()/1e3}}if(value instanceof NumericValue){this.useReplacer=true}}if(value===null&&container?.isStructSchema()){
return void 0}if(ns.isStringSchema()){if(typeof value==="undefined"&&ns.isIdempotencyToken()){return generateIdempotencyToken()}const mediaType=ns.getMergedTraits().mediaType;
if(value!=null&&mediaType){const isJson=mediaType==="application/json"||mediaType.endsWith("+json");
if(isJson){return LazyJsonString.from(value)}}return value}if(typeof value==="number"){if(Math.abs(value)===Infinity||isNaN(value)){
return String(value)}return value}if(typeof value==="string"&&ns.isBlobSchema()){if(ns===this.rootSchema){return value}return(this.serdeContext?.base64Encoder??toBase64)(value)}if(typeof value==="bigint"){
this.useReplacer=true}if(ns.isDocumentSchema()){if(isObject){if(value instanceof Uint8Array){return(this.serdeContext?.base64Encoder??toBase64)(value)}const out=Array.isArray(value)?[]:{
};for(const k in value){if(!hasOwn(value,k)){continue}const v=value[k];if(k==="__proto__"){writeKey(out)}if(v instanceof NumericValue){
this.useReplacer=true;out[k]=v}else{out[k]=this._write(ns,v)}}return out}else{return structuredClone(value)}}return value}}class JsonCodec extends SerdeContextConfig{
settings;constructor(settings){super();this.settings=settings}createSerializer(){const serializer=new JsonShapeSerializer(this.settings);
serializer.setSerdeContext(this.serdeContext);return serializer}createDeserializer(){const deserializer=new JsonShapeDeserializer(this.settings);
deserializer.setSerdeContext(this.serdeContext);return deserializer}}exports.AbstractRpcV2Protocol=AbstractRpcV2Protocol;
exports.Field=Field;exports.Fields=Fields;exports.FromStringShapeDeserializer=FromStringShapeDeserializer;
exports.HttpBindingProtocol=HttpBindingProtocol;exports.HttpInterceptingShapeDeserializer=HttpInterceptingShapeDeserializer;
exports.HttpInterceptingShapeSerializer=HttpInterceptingShapeSerializer;exports.HttpProtocol=HttpProtocol;
exports.JsonCodec=JsonCodec;exports.JsonCodec2=JsonCodec2;exports.JsonShapeDeserializer=JsonShapeDeserializer;
exports.JsonShapeDeserializer2=JsonShapeDeserializer2;exports.JsonShapeSerializer=JsonShapeSerializer;
exports.JsonShapeSerializer2=JsonShapeSerializer2;exports.RequestBuilder=RequestBuilder;
exports.RpcProtocol=RpcProtocol;exports.SerdeContext=SerdeContext;exports.SmithyRpcV2JsonProtocol=SmithyRpcV2JsonProtocol;
exports.ToStringShapeSerializer=ToStringShapeSerializer;exports.buildQueryString=buildQueryString;
exports.collectBody=collectBody;exports.contentLengthMiddleware=contentLengthMiddleware;
exports.contentLengthMiddlewareOptions=contentLengthMiddlewareOptions;exports.determineTimestampFormat=determineTimestampFormat;
exports.escapeUri=escapeUri;exports.escapeUriPath=escapeUriPath;exports.extendedEncodeURIComponent=extendedEncodeURIComponent;
exports.getContentLengthPlugin=getContentLengthPlugin;exports.getHttpHandlerExtensionConfiguration=getHttpHandlerExtensionConfiguration;
exports.loadJsonRpcErrorCode=loadJsonRpcErrorCode;exports.loadRestJsonErrorCode=loadRestJsonErrorCode;
exports.loadSmithyRpcV2JsonErrorCode=loadSmithyRpcV2JsonErrorCode;exports.parseJsonBody=parseJsonBody;
exports.parseJsonErrorBody=parseJsonErrorBody;exports.requestBuilder=requestBuilder;
exports.resolveHttpHandlerRuntimeConfig=resolveHttpHandlerRuntimeConfig;exports.resolvedPath=resolvedPath}),49285:((__unused_webpack_module,exports,__webpack_require__)=>{
const{Readable}=__webpack_require__(57075);const{NoOpLogger,normalizeProvider}=__webpack_require__(4614);
const{HttpResponse,HttpRequest}=__webpack_require__(89922);const{parseRfc7231DateTime,v4}=__webpack_require__(42882);
const{SMITHY_CONTEXT_KEY}=__webpack_require__(74566);const{hasOwn}=__webpack_require__(44514);
const isStreamingPayload=request=>request?.body instanceof Readable||typeof ReadableStream!=="undefined"&&request?.body instanceof ReadableStream;
const CLOCK_SKEW_ERROR_CODES=["AccessDeniedException","AuthFailure","InvalidSignatureException","RequestExpired","RequestInTheFuture","RequestTimeTooSkewed","SignatureDoesNotMatch"];
const THROTTLING_ERROR_CODES=["BandwidthLimitExceeded","EC2ThrottledException","LimitExceededException","PriorRequestNotComplete","ProvisionedThroughputExceededException",
"RequestLimitExceeded","RequestThrottled","RequestThrottledException","SlowDown","ThrottledException","Throttling","ThrottlingException","TooManyRequestsException",
"TransactionInProgressException"];const TRANSIENT_ERROR_CODES=["TimeoutError","RequestTimeout","RequestTimeoutException"];
const TRANSIENT_ERROR_STATUS_CODES=[500,502,503,504];const NODEJS_TIMEOUT_ERROR_CODES=["ECONNRESET","ECONNREFUSED","EPIPE","ETIMEDOUT"];
const NODEJS_NETWORK_ERROR_CODES=["EHOSTUNREACH","ENETUNREACH","ENOTFOUND","EAI_AGAIN"];
const isRetryableByTrait=error=>error?.$retryable!==void 0;const isClockSkewError=error=>CLOCK_SKEW_ERROR_CODES.includes(error.name);
const isClockSkewCorrectedError=error=>error.$metadata?.clockSkewCorrected;const isCredentialsInvalidatedError=error=>error.$metadata?.credentialsInvalidated;
const isBrowserNetworkError=error=>{const errorMessages=new Set(["Failed to fetch","NetworkError when attempting to fetch resource.","The Internet connection appears to be offline",
"Load failed","Network request failed"]);const isValid=error&&error instanceof TypeError;
if(!isValid){return false}return errorMessages.has(error.message)};const isThrottlingError=error=>error.$metadata?.httpStatusCode===429||THROTTLING_ERROR_CODES.includes(error.name)||error.$retryable?.throttling==true;
const isTransientError=(error,depth=0)=>error?.name!=="AbortError"&&(isRetryableByTrait(error)||isClockSkewCorrectedError(error)||isCredentialsInvalidatedError(error)||error.name==="InvalidSignatureException"&&error.message?.includes("Signature expired")||TRANSIENT_ERROR_CODES.includes(error.name)||NODEJS_TIMEOUT_ERROR_CODES.includes(error?.code||"")||NODEJS_NETWORK_ERROR_CODES.includes(error?.code||"")||TRANSIENT_ERROR_STATUS_CODES.includes(error.$metadata?.httpStatusCode||0)||isBrowserNetworkError(error)||isNodeJsHttp2TransientError(error)||error.cause!==void 0&&depth<=10&&isTransientError(error.cause,
depth+1));const isServerError=error=>{if(error.$metadata?.httpStatusCode!==void 0){const statusCode=error.$metadata.httpStatusCode;
if(500<=statusCode&&statusCode<=599&&!isTransientError(error)){return true}return false}return false};
function isNodeJsHttp2TransientError(error){return error.code==="ERR_HTTP2_STREAM_ERROR"&&error.message.includes("NGHTTP2_REFUSED_STREAM")}const race=(promise,signal)=>{
if(!signal){return promise}let cleanup=()=>{};const aborted=new Promise((_,reject)=>{const handler=()=>reject(createAbortError(signal));
if(signal.aborted){handler()}else if(typeof signal.addEventListener==="function"){signal.addEventListener("abort",handler,{
once:true});cleanup=()=>signal.removeEventListener("abort",handler)}else{signal.onabort=handler}});
return Promise.race([promise,aborted]).finally(cleanup)};const createAbortError=signal=>{const reason=signal.reason;
if(reason instanceof Error){return Object.assign(new Error("Request aborted"),{name:"AbortError",cause:reason})}return Object.assign(new Error(reason?String(reason):"Request aborted"),
{name:"AbortError"})};const isAbortError2=error=>typeof error==="object"&&error!==null&&"name"in error&&error.name==="AbortError";
const DEFAULT_RETRY_DELAY_BASE=100;const MAXIMUM_RETRY_DELAY=20*1e3;const THROTTLING_RETRY_DELAY_BASE=500;
const INITIAL_RETRY_TOKENS=500;const RETRY_COST=5;const TIMEOUT_RETRY_COST=10;const NO_RETRY_INCREMENT=1;
const INVOCATION_ID_HEADER="amz-sdk-invocation-id";const REQUEST_HEADER="amz-sdk-request";
function parseRetryAfterHeader(response,logger){if(!HttpResponse.isInstance(response)){return}for(const header in response.headers){
if(!hasOwn(response.headers,header)){continue}const h=header.toLowerCase();if(h==="retry-after"){const retryAfter=response.headers[header];
let retryAfterSeconds=NaN;if(retryAfter.endsWith("GMT")){try{const date=parseRfc7231DateTime(retryAfter);
retryAfterSeconds=(date.getTime()-Date.now())/1e3}catch(e){logger?.trace?.("Failed to parse retry-after header");
logger?.trace?.(e)}}else if(retryAfter.match(/ GMT, ((\d+)|(\d+\.\d+))$/)){retryAfterSeconds=Number(retryAfter.match(/ GMT, ([\d.]+)$/)?.[1])}else if(retryAfter.match(/^((\d+)|(\d+\.\d+))$/)){
retryAfterSeconds=Number(retryAfter)}else if(Date.parse(retryAfter)>=Date.now()){retryAfterSeconds=(Date.parse(retryAfter)-Date.now())/1e3}if(isNaN(retryAfterSeconds)){
return}return new Date(Date.now()+retryAfterSeconds*1e3)}else if(h==="x-amz-retry-after"){const v=response.headers[header];
const backoffMilliseconds=Number(v);if(isNaN(backoffMilliseconds)){logger?.trace?.(`Failed to parse x-amz-retry-after=${v}`);
return}return new Date(Date.now()+backoffMilliseconds)}}}function getRetryAfterHint(response,logger){return parseRetryAfterHeader(response,logger)}const asSdkError=error=>{
if(error instanceof Error){return error}if(error instanceof Object){return Object.assign(new Error,error)}if(typeof error==="string"){
return new Error(error)}return new Error(`AWS SDK error wrapper for ${error}`)};
function bindRetryMiddleware(isStreamingPayload2){return options=>(next,context2)=>async args=>{let retryStrategy=await options.retryStrategy();
const maxAttempts=await options.maxAttempts();const abortSignal=context2[SMITHY_CONTEXT_KEY]?.abortSignal;
if(isRetryStrategyV2(retryStrategy)){retryStrategy=retryStrategy;const retryTokenScope=(context2["partition_id"]??"")+(context2.__retryLongPoll?":longpoll":"");
let retryToken=await race(retryStrategy.acquireInitialRetryToken(retryTokenScope),abortSignal);
let lastError;let attempts=0;let totalRetryDelay=0;const{request}=args;const isRequest=HttpRequest.isInstance(request);
if(isRequest){request.headers[INVOCATION_ID_HEADER]=v4()}while(true){try{if(isRequest){request.headers[REQUEST_HEADER]=`attempt=${attempts+1}; max=${maxAttempts}`}const{
response,output}=await next(args);retryStrategy.recordSuccess(retryToken);output.$metadata.attempts=attempts+1;
output.$metadata.totalRetryDelay=totalRetryDelay;return{response,output}}catch(e){const retryErrorInfo=getRetryErrorInfo(e,options.logger);
lastError=asSdkError(e);if(isRequest&&isStreamingPayload2(request)){(context2.logger instanceof NoOpLogger?console:context2.logger)?.warn("An error was encountered in a non-retryable streaming request.");
throw lastError}try{if(abortSignal?.aborted){throw lastError}retryToken=await race(retryStrategy.refreshRetryTokenForRetry(retryToken,retryErrorInfo),abortSignal)}catch(refreshError){
if(refreshError!==lastError&&abortSignal?.aborted&&isAbortError2(refreshError)){throw refreshError}if(!lastError.$metadata){
lastError.$metadata={}}lastError.$metadata.attempts=attempts+1;lastError.$metadata.totalRetryDelay=totalRetryDelay;
throw lastError}attempts=retryToken.getRetryCount();const delay=retryToken.getRetryDelay();
totalRetryDelay+=(retryToken?.$retryLog?.acquisitionDelay??0)+delay;if(delay>0){await race(new Promise(resolve=>setTimeout(resolve,delay)),abortSignal)}}}}else{
retryStrategy=retryStrategy;if(retryStrategy?.mode){context2.userAgent=[...context2.userAgent||[],["cfg/retry-mode",retryStrategy.mode]]}return retryStrategy.retry(next,
args)}}}const isRetryStrategyV2=retryStrategy=>typeof retryStrategy.acquireInitialRetryToken!=="undefined"&&typeof retryStrategy.refreshRetryTokenForRetry!=="undefined"&&typeof retryStrategy.recordSuccess!=="undefined";
const getRetryErrorInfo=(error,logger)=>{const errorInfo={error,errorType:getRetryErrorType(error)};
const retryAfterHint=parseRetryAfterHeader(error.$response,logger);if(retryAfterHint){errorInfo.retryAfterHint=retryAfterHint}return errorInfo};
const getRetryErrorType=error=>{if(isThrottlingError(error)){return"THROTTLING"}if(isTransientError(error)){return"TRANSIENT"}if(isServerError(error)){
return"SERVER_ERROR"}return"CLIENT_ERROR"};const retryMiddlewareOptions={name:"retryMiddleware",tags:["RETRY"],step:"finalizeRequest",priority:"high",override:true};
function bindGetRetryPlugin(isStreamingPayload2){const retryMiddleware2=bindRetryMiddleware(isStreamingPayload2);
return options=>({applyToStack:clientStack=>{clientStack.add(retryMiddleware2(options),retryMiddlewareOptions)}})}class DefaultRateLimiter{
static setTimeoutFn=(fn,delay)=>setTimeout(fn,delay);beta;minCapacity;minFillRate;
scaleConstant;smooth;enabled=false;availableTokens=0;lastMaxRate=0;measuredTxRate=0;
requestCount=0;fillRate;lastThrottleTime;lastTimestamp=0;lastTxRateBucket;maxCapacity;
timeWindow=0;constructor(options){this.beta=options?.beta??.7;this.minCapacity=options?.minCapacity??1;
this.minFillRate=options?.minFillRate??.5;this.scaleConstant=options?.scaleConstant??.4;
this.smooth=options?.smooth??.8;this.lastThrottleTime=this.getCurrentTimeInSeconds();
this.lastTxRateBucket=Math.floor(this.getCurrentTimeInSeconds());this.fillRate=this.minFillRate;
this.maxCapacity=this.minCapacity}async getSendToken(){return this.acquireTokenBucket(1)}updateClientSendingRate(response){
let calculatedRate;this.updateMeasuredRate();const retryErrorInfo=response;const isThrottling=retryErrorInfo?.errorType==="THROTTLING"||isThrottlingError(retryErrorInfo?.error??response);
if(isThrottling){const rateToUse=!this.enabled?this.measuredTxRate:Math.min(this.measuredTxRate,this.fillRate);
this.lastMaxRate=rateToUse;this.calculateTimeWindow();this.lastThrottleTime=this.getCurrentTimeInSeconds();
calculatedRate=this.cubicThrottle(rateToUse);this.enableTokenBucket()}else{this.calculateTimeWindow();
calculatedRate=this.cubicSuccess(this.getCurrentTimeInSeconds())}const newRate=Math.min(calculatedRate,2*this.measuredTxRate);
this.updateTokenBucketRate(newRate)}getCurrentTimeInSeconds(){return Date.now()/1e3}async acquireTokenBucket(amount){if(!this.enabled){
return}this.refillTokenBucket();while(amount>this.availableTokens){const delay=(amount-this.availableTokens)/this.fillRate*1e3;
await new Promise(resolve=>DefaultRateLimiter.setTimeoutFn(resolve,delay));this.refillTokenBucket()}this.availableTokens=this.availableTokens-amount}refillTokenBucket(){
const timestamp=this.getCurrentTimeInSeconds();if(!this.lastTimestamp){this.lastTimestamp=timestamp;
return}const fillAmount=(timestamp-this.lastTimestamp)*this.fillRate;this.availableTokens=Math.min(this.maxCapacity,this.availableTokens+fillAmount);
this.lastTimestamp=timestamp}calculateTimeWindow(){this.timeWindow=this.getPrecise(Math.pow(this.lastMaxRate*(1-this.beta)/this.scaleConstant,1/3))}cubicThrottle(rateToUse){
return this.getPrecise(rateToUse*this.beta)}cubicSuccess(timestamp){return this.getPrecise(this.scaleConstant*Math.pow(timestamp-this.lastThrottleTime-this.timeWindow,
3)+this.lastMaxRate)}enableTokenBucket(){this.enabled=true}updateTokenBucketRate(newRate){this.refillTokenBucket();
this.fillRate=Math.max(newRate,this.minFillRate);this.maxCapacity=Math.max(newRate,this.minCapacity);
this.availableTokens=Math.min(this.availableTokens,this.maxCapacity)}updateMeasuredRate(){const t=this.getCurrentTimeInSeconds();
const timeBucket=Math.floor(t*2)/2;this.requestCount++;if(timeBucket>this.lastTxRateBucket){const currentRate=this.requestCount/(timeBucket-this.lastTxRateBucket);
this.measuredTxRate=this.getPrecise(currentRate*this.smooth+this.measuredTxRate*(1-this.smooth));
this.requestCount=0;this.lastTxRateBucket=timeBucket}}getPrecise(num){return parseFloat(num.toFixed(8))}}class Retry{static v2026=true;
static delay(){return 50}static throttlingDelay(){return 1e3}static cost(){return 14}static throttlingCost(){return 5}static modifiedCostType(){
return"THROTTLING"}}class DefaultRetryBackoffStrategy{x=Retry.delay();computeNextBackoffDelay(i){const b=Math.random();
const r=2;const t_i=b*Math.min(this.x*r**i,MAXIMUM_RETRY_DELAY);return Math.floor(t_i)}setDelayBase(delay){this.x=delay}}class DefaultRetryToken{
delay;count;cost;longPoll;$retryLog={acquisitionDelay:0};constructor(delay,count,cost,longPoll){this.delay=delay;
this.count=count;this.cost=cost;this.longPoll=longPoll}getRetryCount(){return this.count}getRetryDelay(){return Math.min(MAXIMUM_RETRY_DELAY,this.delay)}getRetryCost(){
return this.cost}isLongPoll(){return this.longPoll}}var RETRY_MODES;(function(RETRY_MODES2){RETRY_MODES2["STANDARD"]="standard";
RETRY_MODES2["ADAPTIVE"]="adaptive"})(RETRY_MODES||(RETRY_MODES={}));const DEFAULT_MAX_ATTEMPTS=3;
const DEFAULT_RETRY_MODE=RETRY_MODES.STANDARD;const refusal={incompatible:1,attempts:2,capacity:3};
let StandardRetryStrategy$1=class StandardRetryStrategy{mode=RETRY_MODES.STANDARD;
retryBackoffStrategy;capacity=INITIAL_RETRY_TOKENS;maxAttemptsProvider;baseDelay;
constructor(arg1){if(typeof arg1==="number"){this.maxAttemptsProvider=async()=>arg1}else if(typeof arg1==="function"){this.maxAttemptsProvider=arg1}else if(arg1&&typeof arg1==="object"){
this.maxAttemptsProvider=async()=>arg1.maxAttempts;this.baseDelay=arg1.baseDelay;
this.retryBackoffStrategy=arg1.backoff}this.maxAttemptsProvider??=async()=>DEFAULT_MAX_ATTEMPTS;
this.baseDelay??=Retry.delay();this.retryBackoffStrategy??=new DefaultRetryBackoffStrategy}async acquireInitialRetryToken(retryTokenScope){
return new DefaultRetryToken(Retry.delay(),0,void 0,retryTokenScope.includes(":longpoll"))}async refreshRetryTokenForRetry(token,errorInfo){
const maxAttempts=await this.getMaxAttempts();const retryCode=this.retryCode(token,errorInfo,maxAttempts);
const shouldRetry=retryCode===0;const isLongPoll=token.isLongPoll?.();if(shouldRetry||isLongPoll){const errorType=errorInfo.errorType;
this.retryBackoffStrategy.setDelayBase(errorType==="THROTTLING"?Retry.throttlingDelay():this.baseDelay);
const delayFromErrorType=this.retryBackoffStrategy.computeNextBackoffDelay(token.getRetryCount());
let retryDelay=delayFromErrorType;if(errorInfo.retryAfterHint instanceof Date){retryDelay=Math.max(delayFromErrorType,Math.min(errorInfo.retryAfterHint.getTime()-Date.now(),
delayFromErrorType+5e3))}if(!shouldRetry){const longPollBackoff=retryCode===refusal.capacity&&isLongPoll?retryDelay:0;
if(longPollBackoff>0){await new Promise(r=>setTimeout(r,longPollBackoff))}}else{const capacityCost=this.getCapacityCost(errorType);
this.capacity-=capacityCost;const nextToken=new DefaultRetryToken(0,token.getRetryCount()+1,capacityCost,token.isLongPoll?.()??false);
await new Promise(r=>setTimeout(r,retryDelay));nextToken.$retryLog.acquisitionDelay=retryDelay;
return nextToken}}throw new Error("No retry token available")}recordSuccess(token){this.capacity=Math.min(INITIAL_RETRY_TOKENS,this.capacity+(token.getRetryCost()??NO_RETRY_INCREMENT))}getCapacity(){
return this.capacity}async maxAttempts(){return this.maxAttemptsProvider()}async getMaxAttempts(){try{return await this.maxAttemptsProvider()}catch(ignored){
console.warn(`Max attempts provider could not resolve. Using default of ${DEFAULT_MAX_ATTEMPTS}`);
return DEFAULT_MAX_ATTEMPTS}}retryCode(tokenToRenew,errorInfo,maxAttempts){const attempts=tokenToRenew.getRetryCount()+1;
const retryableStatus=this.isRetryableError(errorInfo.errorType)?0:refusal.incompatible;
const attemptStatus=attempts<maxAttempts?0:refusal.attempts;const capacityStatus=this.capacity>=this.getCapacityCost(errorInfo.errorType)?0:refusal.capacity;
return retryableStatus||attemptStatus||capacityStatus}getCapacityCost(errorType){return errorType===Retry.modifiedCostType()?Retry.throttlingCost():Retry.cost()}isRetryableError(errorType){
return errorType==="THROTTLING"||errorType==="TRANSIENT"}};let AdaptiveRetryStrategy$1=class AdaptiveRetryStrategy{mode=RETRY_MODES.ADAPTIVE;
rateLimiter;standardRetryStrategy;constructor(maxAttemptsProvider,options){const{rateLimiter}=options??{};
this.rateLimiter=rateLimiter??new DefaultRateLimiter;this.standardRetryStrategy=options?new StandardRetryStrategy$1({maxAttempts:typeof maxAttemptsProvider==="number"?maxAttemptsProvider:3,
...options}):new StandardRetryStrategy$1(maxAttemptsProvider)}async acquireInitialRetryToken(retryTokenScope){const token=await this.standardRetryStrategy.acquireInitialRetryToken(retryTokenScope);
await this.rateLimiter.getSendToken();return token}async refreshRetryTokenForRetry(tokenToRenew,errorInfo){this.rateLimiter.updateClientSendingRate(errorInfo);
const token=await this.standardRetryStrategy.refreshRetryTokenForRetry(tokenToRenew,errorInfo);
await this.rateLimiter.getSendToken();return token}recordSuccess(token){this.rateLimiter.updateClientSendingRate({});
this.standardRetryStrategy.recordSuccess(token)}async maxAttemptsProvider(){return this.standardRetryStrategy.maxAttempts()}};
class ConfiguredRetryStrategy extends StandardRetryStrategy$1{computeNextBackoffDelay;
constructor(maxAttempts,computeNextBackoffDelay=Retry.delay()){super(typeof maxAttempts==="function"?maxAttempts:async()=>maxAttempts);
if(typeof computeNextBackoffDelay==="number"){this.computeNextBackoffDelay=()=>computeNextBackoffDelay}else{this.computeNextBackoffDelay=computeNextBackoffDelay}this.retryBackoffStrategy.computeNextBackoffDelay=completedAttempt=>{
const nextAttempt=completedAttempt+1;return this.computeNextBackoffDelay(nextAttempt)}}}const getDefaultRetryQuota=(initialRetryTokens,options)=>{
const MAX_CAPACITY=initialRetryTokens;const noRetryIncrement=NO_RETRY_INCREMENT;
const retryCost=RETRY_COST;const timeoutRetryCost=TIMEOUT_RETRY_COST;let availableCapacity=initialRetryTokens;
const getCapacityAmount=error=>error.name==="TimeoutError"?timeoutRetryCost:retryCost;
const hasRetryTokens=error=>getCapacityAmount(error)<=availableCapacity;const retrieveRetryTokens=error=>{if(!hasRetryTokens(error)){
throw new Error("No retry token available")}const capacityAmount=getCapacityAmount(error);
availableCapacity-=capacityAmount;return capacityAmount};const releaseRetryTokens=capacityReleaseAmount=>{availableCapacity+=capacityReleaseAmount??noRetryIncrement;
availableCapacity=Math.min(availableCapacity,MAX_CAPACITY)};return Object.freeze({hasRetryTokens,retrieveRetryTokens,releaseRetryTokens})};
const defaultDelayDecider=(delayBase,attempts)=>Math.floor(Math.min(MAXIMUM_RETRY_DELAY,Math.random()*2**attempts*delayBase));
const defaultRetryDecider=error=>{if(!error){return false}return isRetryableByTrait(error)||isClockSkewError(error)||isThrottlingError(error)||isTransientError(error)};
class StandardRetryStrategy{maxAttemptsProvider;retryDecider;delayDecider;retryQuota;
mode=RETRY_MODES.STANDARD;constructor(maxAttemptsProvider,options){this.maxAttemptsProvider=maxAttemptsProvider;
this.retryDecider=options?.retryDecider??defaultRetryDecider;this.delayDecider=options?.delayDecider??defaultDelayDecider;
this.retryQuota=options?.retryQuota??getDefaultRetryQuota(INITIAL_RETRY_TOKENS)}shouldRetry(error,attempts,maxAttempts){
return attempts<maxAttempts&&this.retryDecider(error)&&this.retryQuota.hasRetryTokens(error)}async getMaxAttempts(){let maxAttempts;
try{maxAttempts=await this.maxAttemptsProvider()}catch(ignored){maxAttempts=DEFAULT_MAX_ATTEMPTS}return maxAttempts}async retry(next,args,options){
let retryTokenAmount;let attempts=0;let totalDelay=0;const maxAttempts=await this.getMaxAttempts();
const{request}=args;if(HttpRequest.isInstance(request)){request.headers[INVOCATION_ID_HEADER]=v4()}while(true){try{if(HttpRequest.isInstance(request)){
request.headers[REQUEST_HEADER]=`attempt=${attempts+1}; max=${maxAttempts}`}if(options?.beforeRequest){await options.beforeRequest()}const{
response,output}=await next(args);if(options?.afterRequest){options.afterRequest(response)}this.retryQuota.releaseRetryTokens(retryTokenAmount);
output.$metadata.attempts=attempts+1;output.$metadata.totalRetryDelay=totalDelay;
return{response,output}}catch(e){const err=asSdkError(e);attempts++;if(this.shouldRetry(err,attempts,maxAttempts)){retryTokenAmount=this.retryQuota.retrieveRetryTokens(err);
const delayFromDecider=this.delayDecider(isThrottlingError(err)?THROTTLING_RETRY_DELAY_BASE:DEFAULT_RETRY_DELAY_BASE,attempts);
const delayFromResponse=getDelayFromRetryAfterHeader(err.$response);const delay=Math.max(delayFromResponse||0,delayFromDecider);
totalDelay+=delay;await new Promise(resolve=>setTimeout(resolve,delay));continue}if(!err.$metadata){err.$metadata={}}err.$metadata.attempts=attempts;
err.$metadata.totalRetryDelay=totalDelay;throw err}}}}const getDelayFromRetryAfterHeader=response=>{if(!HttpResponse.isInstance(response)){
return}const retryAfterHeaderName=Object.keys(response.headers).find(key=>key.toLowerCase()==="retry-after");
if(!retryAfterHeaderName){return}const retryAfter=response.headers[retryAfterHeaderName];
const retryAfterSeconds=Number(retryAfter);if(!Number.isNaN(retryAfterSeconds)){return Math.min(retryAfterSeconds*1e3,2e4)}const retryAfterDate=new Date(retryAfter);
return Math.min(retryAfterDate.getTime()-Date.now(),2e4)};class AdaptiveRetryStrategy extends StandardRetryStrategy{rateLimiter;
constructor(maxAttemptsProvider,options){const{rateLimiter,...superOptions}=options??{};
super(maxAttemptsProvider,superOptions);this.rateLimiter=rateLimiter??new DefaultRateLimiter;
this.mode=RETRY_MODES.ADAPTIVE}async retry(next,args){return super.retry(next,args,{beforeRequest:async()=>{return this.rateLimiter.getSendToken()},afterRequest:response=>{
this.rateLimiter.updateClientSendingRate(response)}})}}const ENV_MAX_ATTEMPTS="AWS_MAX_ATTEMPTS";
const CONFIG_MAX_ATTEMPTS="max_attempts";const NODE_MAX_ATTEMPT_CONFIG_OPTIONS={environmentVariableSelector:env=>{const value=env[ENV_MAX_ATTEMPTS];
if(!value){return void 0}const maxAttempt=parseInt(value);if(Number.isNaN(maxAttempt)){throw new Error(`Environment variable ${ENV_MAX_ATTEMPTS} mast be a number, got "${value}"`)}return maxAttempt},
configFileSelector:profile=>{const value=profile[CONFIG_MAX_ATTEMPTS];if(!value){return void 0}const maxAttempt=parseInt(value);
if(Number.isNaN(maxAttempt)){throw new Error(`Shared config file entry ${CONFIG_MAX_ATTEMPTS} mast be a number, got "${value}"`)}return maxAttempt},default:DEFAULT_MAX_ATTEMPTS};
const resolveRetryConfig=(input,defaults)=>{const{retryStrategy,retryMode}=input;
const{defaultMaxAttempts=DEFAULT_MAX_ATTEMPTS,defaultBaseDelay=Retry.delay()}=defaults??{};
const maxAttemptsProvider=normalizeProvider(input.maxAttempts??defaultMaxAttempts);
let controller=retryStrategy?Promise.resolve(retryStrategy):void 0;const getDefault=async()=>{const maxAttempts=await maxAttemptsProvider();
const adaptive=await normalizeProvider(retryMode)()===RETRY_MODES.ADAPTIVE;if(adaptive){return new AdaptiveRetryStrategy$1(maxAttemptsProvider,{
maxAttempts,baseDelay:defaultBaseDelay})}return new StandardRetryStrategy$1({maxAttempts,baseDelay:defaultBaseDelay})};
return Object.assign(input,{maxAttempts:maxAttemptsProvider,retryStrategy:()=>controller??=getDefault()})};
const ENV_RETRY_MODE="AWS_RETRY_MODE";const CONFIG_RETRY_MODE="retry_mode";const NODE_RETRY_MODE_CONFIG_OPTIONS={environmentVariableSelector:env=>env[ENV_RETRY_MODE],
configFileSelector:profile=>profile[CONFIG_RETRY_MODE],default:DEFAULT_RETRY_MODE};
const omitRetryHeadersMiddleware=()=>next=>async args=>{const{request}=args;if(HttpRequest.isInstance(request)){delete request.headers[INVOCATION_ID_HEADER];
delete request.headers[REQUEST_HEADER]}return next(args)};const omitRetryHeadersMiddlewareOptions={name:"omitRetryHeadersMiddleware",tags:["RETRY","HEADERS","OMIT_RETRY_HEADERS"],
relation:"before",toMiddleware:"awsAuthMiddleware",override:true};const getOmitRetryHeadersPlugin=options=>({applyToStack:clientStack=>{
clientStack.addRelativeTo(omitRetryHeadersMiddleware(),omitRetryHeadersMiddlewareOptions)}});
const retryMiddleware=bindRetryMiddleware(isStreamingPayload);const getRetryPlugin=bindGetRetryPlugin(isStreamingPayload);
exports.AdaptiveRetryStrategy=AdaptiveRetryStrategy$1;exports.CONFIG_MAX_ATTEMPTS=CONFIG_MAX_ATTEMPTS;
exports.CONFIG_RETRY_MODE=CONFIG_RETRY_MODE;exports.ConfiguredRetryStrategy=ConfiguredRetryStrategy;
exports.DEFAULT_MAX_ATTEMPTS=DEFAULT_MAX_ATTEMPTS;exports.DEFAULT_RETRY_DELAY_BASE=DEFAULT_RETRY_DELAY_BASE;
exports.DEFAULT_RETRY_MODE=DEFAULT_RETRY_MODE;exports.DefaultRateLimiter=DefaultRateLimiter;
exports.DeprecatedAdaptiveRetryStrategy=AdaptiveRetryStrategy;exports.DeprecatedStandardRetryStrategy=StandardRetryStrategy;
exports.ENV_MAX_ATTEMPTS=ENV_MAX_ATTEMPTS;exports.ENV_RETRY_MODE=ENV_RETRY_MODE;
exports.INITIAL_RETRY_TOKENS=INITIAL_RETRY_TOKENS;exports.INVOCATION_ID_HEADER=INVOCATION_ID_HEADER;
exports.MAXIMUM_RETRY_DELAY=MAXIMUM_RETRY_DELAY;exports.NODE_MAX_ATTEMPT_CONFIG_OPTIONS=NODE_MAX_ATTEMPT_CONFIG_OPTIONS;
exports.NODE_RETRY_MODE_CONFIG_OPTIONS=NODE_RETRY_MODE_CONFIG_OPTIONS;exports.NO_RETRY_INCREMENT=NO_RETRY_INCREMENT;
exports.REQUEST_HEADER=REQUEST_HEADER;exports.RETRY_COST=RETRY_COST;exports.RETRY_MODES=RETRY_MODES;
exports.Retry=Retry;exports.StandardRetryStrategy=StandardRetryStrategy$1;exports.THROTTLING_RETRY_DELAY_BASE=THROTTLING_RETRY_DELAY_BASE;
exports.TIMEOUT_RETRY_COST=TIMEOUT_RETRY_COST;exports.defaultDelayDecider=defaultDelayDecider;
exports.defaultRetryDecider=defaultRetryDecider;exports.getOmitRetryHeadersPlugin=getOmitRetryHeadersPlugin;
exports.getRetryAfterHint=getRetryAfterHint;exports.getRetryPlugin=getRetryPlugin;
exports.isBrowserNetworkError=isBrowserNetworkError;exports.isClockSkewCorrectedError=isClockSkewCorrectedError;
exports.isClockSkewError=isClockSkewError;exports.isCredentialsInvalidatedError=isCredentialsInvalidatedError;
exports.isNodeJsHttp2TransientError=isNodeJsHttp2TransientError;exports.isRetryableByTrait=isRetryableByTrait;
exports.isServerError=isServerError;exports.isThrottlingError=isThrottlingError;
exports.isTransientError=isTransientError;exports.omitRetryHeadersMiddleware=omitRetryHeadersMiddleware;
exports.omitRetryHeadersMiddlewareOptions=omitRetryHeadersMiddlewareOptions;exports.resolveRetryConfig=resolveRetryConfig;
exports.retryMiddleware=retryMiddleware;exports.retryMiddlewareOptions=retryMiddlewareOptions}),15982:((__unused_webpack_module,exports,__webpack_require__)=>{
const{getSmithyContext,HttpResponse,toEndpointV1}=__webpack_require__(44514);const deref=schemaRef=>{if(typeof schemaRef==="function"){
return schemaRef()}return schemaRef};const operation=(namespace,name,traits,input,output)=>({name,namespace,traits,input,output});
const operationFromStatic=schema=>{const[,ns,n,t,i,o]=schema??[];if(!schema){return operation(ns,n,t,i,o)}return schema[objectForm]??=operation(ns,n,t,i,o)};
const objectForm=Symbol.for("@smithy/schema-op-obj");const createSerdeContext=(config,context2,endpoint)=>{const serdeContext=Object.assign(Object.create(config),
context2);if(endpoint){serdeContext.endpoint=endpoint}return serdeContext};const schemaDeserializationMiddleware=config=>(next,context2)=>async args=>{
const{response}=await next(args);const{operationSchema}=getSmithyContext(context2);
try{const parsed=await config.protocol.deserializeResponse(operationFromStatic(operationSchema),createSerdeContext(config,context2),response);
return{response,output:parsed}}catch(error2){Object.defineProperty(error2,"$response",{value:response,enumerable:false,writable:false,configurable:false});
if(!("$metadata"in error2)){const hint=`Deserialization error: to see the raw response, inspect the hidden field {error}.$response on this object.`;
try{error2.message+="\n  "+hint}catch(ignored){if(!context2.logger||context2.logger?.constructor?.name==="NoOpLogger"){console.warn(hint)}else{
context2.logger?.warn?.(hint)}}if(typeof error2.$responseBodyText!=="undefined"){if(error2.$response){error2.$response.body=error2.$responseBodyText}}try{
if(HttpResponse.isInstance(response)){const{headers={},statusCode}=response;const headerEntries=Object.entries(headers);
error2.$metadata={httpStatusCode:statusCode,requestId:findHeader(/^x-[\w-]+-request-?id$/,headerEntries),extendedRequestId:findHeader(/^x-[\w-]+-id-2$/,headerEntries),
cfId:findHeader(/^x-[\w-]+-cf-id$/,headerEntries)}}}catch(ignored){}}throw error2}};
const findHeader=(pattern,headers)=>{return(headers.find(([k])=>{return k.match(pattern)})||[void 0,void 0])[1]};
const schemaSerializationMiddleware=config=>(next,context2)=>async args=>{const{operationSchema}=getSmithyContext(context2);
const endpoint=context2.endpointV2?async()=>toEndpointV1(context2.endpointV2):config.endpoint;
const request=await config.protocol.serializeRequest(operationFromStatic(operationSchema),args.input,createSerdeContext(config,context2,endpoint));
return next({...args,request})};const deserializerMiddlewareOption={name:"deserializerMiddleware",step:"deserialize",tags:["DESERIALIZER"],override:true};
const serializerMiddlewareOption={name:"serializerMiddleware",step:"serialize",tags:["SERIALIZER"],override:true};
function getSchemaSerdePlugin(config){return{applyToStack:commandStack=>{commandStack.add(schemaSerializationMiddleware(config),serializerMiddlewareOption);
commandStack.add(schemaDeserializationMiddleware(config),deserializerMiddlewareOption);
config.protocol.setSerdeContext(config)}}}class Schema{name;namespace;traits;static assign(instance,values){const schema=Object.assign(instance,values);
return schema}static[Symbol.hasInstance](lhs){const isPrototype=this.prototype.isPrototypeOf(lhs);
if(!isPrototype&&typeof lhs==="object"&&lhs!==null){const list2=lhs;return list2.symbol===this.symbol}return isPrototype}getName(){
return this.namespace+"#"+this.name}}class ListSchema extends Schema{static symbol=Symbol.for("@smithy/lis");
valueSchema;symbol=ListSchema.symbol}const list=(namespace,name,traits,valueSchema)=>Schema.assign(new ListSchema,{name,namespace,traits,valueSchema});
class MapSchema extends Schema{static symbol=Symbol.for("@smithy/map");keySchema;
valueSchema;symbol=MapSchema.symbol}const map=(namespace,name,traits,keySchema,valueSchema)=>Schema.assign(new MapSchema,{
name,namespace,traits,keySchema,valueSchema});class OperationSchema extends Schema{static symbol=Symbol.for("@smithy/ope");
input;output;symbol=OperationSchema.symbol}const op=(namespace,name,traits,input,output)=>Schema.assign(new OperationSchema,{
name,namespace,traits,input,output});class StructureSchema extends Schema{static symbol=Symbol.for("@smithy/str");
memberNames;memberList;symbol=StructureSchema.symbol}const struct=(namespace,name,traits,memberNames,memberList)=>Schema.assign(new StructureSchema,{
name,namespace,traits,memberNames,memberList});class ErrorSchema extends StructureSchema{static symbol=Symbol.for("@smithy/err");
ctor;symbol=ErrorSchema.symbol}const error=(namespace,name,traits,memberNames,memberList,_ctor)=>Schema.assign(new ErrorSchema,{
name,namespace,traits,memberNames,memberList,ctor:null});const traitsCache=[];function translateTraits(indicator){if(typeof indicator==="object"){
return indicator}indicator=indicator|0;if(traitsCache[indicator]){return traitsCache[indicator]}const traits={};
let i=0;for(const trait of["httpLabel","idempotent","idempotencyToken","sensitive","httpPayload","httpResponseCode","httpQueryParams"]){
if((indicator>>i++&1)===1){traits[trait]=1}}return traitsCache[indicator]=traits}const anno={it:Symbol.for("@smithy/nor-struct-it"),ns:Symbol.for("@smithy/ns"),
ms:Symbol.for("@smithy/nor-struct-ms")};const simpleSchemaCacheN=[];const simpleSchemaCacheS={};
class NormalizedSchema{ref;memberName;static symbol=Symbol.for("@smithy/nor");symbol=NormalizedSchema.symbol;
name;schema;_isMemberSchema;traits;memberTraits;normalizedTraits;constructor(ref,memberName){this.ref=ref;
this.memberName=memberName;const traitStack=[];let _ref=ref;let schema=ref;this._isMemberSchema=false;
while(isMemberSchema(_ref)){traitStack.push(_ref[1]);_ref=_ref[0];schema=deref(_ref);
this._isMemberSchema=true}if(traitStack.length>0){this.memberTraits={};for(let i=traitStack.length-1;
i>=0;--i){const traitSet=traitStack[i];Object.assign(this.memberTraits,translateTraits(traitSet))}}else{this.memberTraits=0}if(schema instanceof NormalizedSchema){
const computedMemberTraits=this.memberTraits;Object.assign(this,schema);this.memberTraits=Object.assign({},computedMemberTraits,schema.getMemberTraits(),this.getMemberTraits());
this.normalizedTraits=void 0;this.memberName=memberName??schema.memberName;return}this.schema=deref(schema);
if(isStaticSchema(this.schema)){this.name=`${this.schema[1]}#${this.schema[2]}`;
this.traits=this.schema[3]}else{this.name=this.memberName??String(schema);this.traits=0}if(this._isMemberSchema&&!memberName){
throw new Error(`@smithy/core/schema - NormalizedSchema member init ${this.getName(true)} missing member name.`)}}static[Symbol.hasInstance](lhs){
const isPrototype=this.prototype.isPrototypeOf(lhs);if(!isPrototype&&typeof lhs==="object"&&lhs!==null){const ns=lhs;
return ns.symbol===this.symbol}return isPrototype}static of(ref){const keyAble=typeof ref==="function"||typeof ref==="object"&&ref!==null;
if(typeof ref==="number"){if(simpleSchemaCacheN[ref]){return simpleSchemaCacheN[ref]}}else if(typeof ref==="string"){if(simpleSchemaCacheS[ref]){
return simpleSchemaCacheS[ref]}}else if(keyAble){if(ref[anno.ns]){return ref[anno.ns]}}const sc=deref(ref);
if(sc instanceof NormalizedSchema){return sc}if(isMemberSchema(sc)){const[ns2,traits]=sc;
if(ns2 instanceof NormalizedSchema){Object.assign(ns2.getMergedTraits(),translateTraits(traits));
return ns2}throw new Error(`@smithy/core/schema - may not init unwrapped member schema=${JSON.stringify(ref,null,2)}.`)}const ns=new NormalizedSchema(sc);
if(keyAble){return ref[anno.ns]=ns}if(typeof sc==="string"){return simpleSchemaCacheS[sc]=ns}if(typeof sc==="number"){return simpleSchemaCacheN[sc]=ns}return ns}getSchema(){
const sc=this.schema;if(Array.isArray(sc)&&sc[0]===0){return sc[4]}return sc}getName(withNamespace=false){const{name}=this;
const short=!withNamespace&&name&&name.includes("#");return short?name.split("#")[1]:name||void 0}getMemberName(){return this.memberName}isMemberSchema(){
return this._isMemberSchema}isListSchema(){const sc=this.getSchema();return typeof sc==="number"?sc>=64&&sc<128:sc[0]===1}isMapSchema(){
const sc=this.getSchema();return typeof sc==="number"?sc>=128&&sc<=255:sc[0]===2}isStructSchema(){const sc=this.getSchema();
if(typeof sc!=="object"){return false}const id2=sc[0];return id2===3||id2===-3||id2===4}isUnionSchema(){const sc=this.getSchema();
if(typeof sc!=="object"){return false}return sc[0]===4}isBlobSchema(){const sc=this.getSchema();
return sc===21||sc===42}isTimestampSchema(){const sc=this.getSchema();return typeof sc==="number"&&sc>=4&&sc<=7}isUnitSchema(){
return this.getSchema()==="unit"}isDocumentSchema(){return this.getSchema()===15}isStringSchema(){return this.getSchema()===0}isBooleanSchema(){
return this.getSchema()===2}isNumericSchema(){return this.getSchema()===1}isBigIntegerSchema(){return this.getSchema()===17}isBigDecimalSchema(){
return this.getSchema()===19}isStreaming(){const{streaming}=this.getMergedTraits();
return!!streaming||this.getSchema()===42}isIdempotencyToken(){return!!this.getMergedTraits().idempotencyToken}getMergedTraits(){
return this.normalizedTraits??(this.normalizedTraits={...this.getOwnTraits(),...this.getMemberTraits()})}getMemberTraits(){
return translateTraits(this.memberTraits)}getOwnTraits(){return translateTraits(this.traits)}getKeySchema(){const[isDoc,isMap]=[this.isDocumentSchema(),this.isMapSchema()];
if(!isDoc&&!isMap){throw new Error(`@smithy/core/schema - cannot get key for non-map: ${this.getName(true)}`)}const schema=this.getSchema();
const memberSchema=isDoc?15:schema[4]??0;return member([memberSchema,0],"key")}getValueSchema(){const sc=this.getSchema();
const[isDoc,isMap,isList]=[this.isDocumentSchema(),this.isMapSchema(),this.isListSchema()];
const memberSchema=typeof sc==="number"?63&sc:sc&&typeof sc==="object"&&(isMap||isList)?sc[3+sc[0]]:isDoc?15:void 0;
if(memberSchema!=null){return member([memberSchema,0],isMap?"value":"member")}throw new Error(`@smithy/core/schema - ${this.getName(true)} has no value member.`)}getMemberSchema(memberName){
const struct2=this.getSchema();if(this.isStructSchema()&&struct2[4].includes(memberName)){const i=struct2[4].indexOf(memberName);
const memberSchema=struct2[5][i];return member(isMemberSchema(memberSchema)?memberSchema:[memberSchema,0],memberName)}if(this.isDocumentSchema()){
return member([15,0],memberName)}throw new Error(`@smithy/core/schema - ${this.getName(true)} has no member=${memberName}.`)}getMemberSchemas(){
const struct2=this.getSchema();const cacheable=this.isStructSchema();const cached=cacheable?struct2[anno.ms]:void 0;
if(cached){return cached}const buffer={};try{for(const[k,v]of this.structIterator()){buffer[k]=v}}catch(ignored){}if(cacheable){
struct2[anno.ms]=buffer}return buffer}getEventStreamMember(){if(this.isStructSchema()){for(const[memberName,memberSchema]of this.structIterator()){
if(memberSchema.isStreaming()&&memberSchema.isStructSchema()){return memberName}}}return""}*structIterator(){if(this.isUnitSchema()){
return}if(!this.isStructSchema()){throw new Error("@smithy/core/schema - cannot iterate non-struct schema.")}const struct2=this.getSchema();
const z=struct2[4].length;let it=struct2[anno.it];if(it&&z===it.length){yield*it;
return}it=Array(z);for(let i=0;i<z;++i){const k=struct2[4][i];const v=member([struct2[5][i],0],k);
yield it[i]=[k,v]}struct2[anno.it]=it}}function member(memberSchema,memberName){if(memberSchema instanceof NormalizedSchema){
return Object.assign(memberSchema,{memberName,_isMemberSchema:true})}const internalCtorAccess=NormalizedSchema;
return new internalCtorAccess(memberSchema,memberName)}const isMemberSchema=sc=>Array.isArray(sc)&&sc.length===2;
const isStaticSchema=sc=>Array.isArray(sc)&&sc.length>=5;class SimpleSchema extends Schema{static symbol=Symbol.for("@smithy/sim");
schemaRef;symbol=SimpleSchema.symbol}const sim=(namespace,name,schemaRef,traits)=>Schema.assign(new SimpleSchema,{name,namespace,traits,schemaRef});
const simAdapter=(namespace,name,traits,schemaRef)=>Schema.assign(new SimpleSchema,{name,namespace,traits,schemaRef});
const SCHEMA={BLOB:21,STREAMING_BLOB:42,BOOLEAN:2,STRING:0,NUMERIC:1,BIG_INTEGER:17,BIG_DECIMAL:19,DOCUMENT:15,TIMESTAMP_DEFAULT:4,TIMESTAMP_DATE_TIME:5,TIMESTAMP_HTTP_DATE:6,
TIMESTAMP_EPOCH_SECONDS:7,LIST_MODIFIER:64,MAP_MODIFIER:128};class TypeRegistry{namespace;
schemas;exceptions;static registries=new Map;constructor(namespace,schemas=new Map,exceptions=new Map){this.namespace=namespace;
this.schemas=schemas;this.exceptions=exceptions;if(!TypeRegistry.registries.has(namespace)){TypeRegistry.registries.set(namespace,this)}}static for(namespace){
return TypeRegistry.registries.get(namespace)??new TypeRegistry(namespace)}copyFrom(other){const{schemas,exceptions}=this;
for(const[k,v]of other.schemas){if(!schemas.has(k)){schemas.set(k,v)}}for(const[k,v]of other.exceptions){if(!exceptions.has(k)){
exceptions.set(k,v)}}}register(shapeId,schema){const qualifiedName=this.normalizeShapeId(shapeId);
for(const r of[this,TypeRegistry.for(qualifiedName.split("#")[0])]){if(!r.schemas.has(qualifiedName)){r.schemas.set(qualifiedName,schema)}}}getSchema(shapeId){
const id2=this.normalizeShapeId(shapeId);if(!this.schemas.has(id2)){if(!shapeId.includes("#")){const suffix="#"+shapeId;
const candidates=[];for(const[shapeId2,schema]of this.schemas.entries()){if(shapeId2.endsWith(suffix)){candidates.push(schema)}}if(candidates.length===1){
return candidates[0]}}throw new Error(`@smithy/core/schema - schema not found for ${id2}`)}return this.schemas.get(id2)}registerError(es,ctor){
const $error=es;const ns=$error[1];const qualifiedName=ns+"#"+$error[2];if(!ctor.hasOwnProperty?.("shapeId")){ctor.shapeId=qualifiedName}for(const r of[this,TypeRegistry.for(ns)]){
if(!r.schemas.has(qualifiedName)&&!r.exceptions.has($error)){r.schemas.set(qualifiedName,$error);
r.exceptions.set($error,ctor)}}}getErrorCtor(es){const $error=es;if(this.exceptions.has($error)){return this.exceptions.get($error)}const registry=TypeRegistry.for($error[1]);
return registry.exceptions.get($error)}getBaseException(){for(const exceptionKey of this.exceptions.keys()){if(Array.isArray(exceptionKey)){
const[,ns,name]=exceptionKey;const id2=ns+"#"+name;if(id2.startsWith("smithy.ts.sdk.synthetic.")&&id2.endsWith("ServiceException")){
return exceptionKey}}}return void 0}find(predicate){for(const schema of this.schemas.values()){if(predicate(schema)){return schema}}return void 0}clear(){
this.schemas.clear();this.exceptions.clear()}normalizeShapeId(shapeId){if(shapeId.includes("#")){return shapeId}return this.namespace+"#"+shapeId}}exports.ErrorSchema=ErrorSchema;
exports.ListSchema=ListSchema;exports.MapSchema=MapSchema;exports.NormalizedSchema=NormalizedSchema;
exports.OperationSchema=OperationSchema;exports.SCHEMA=SCHEMA;exports.Schema=Schema;
exports.SimpleSchema=SimpleSchema;exports.StructureSchema=StructureSchema;exports.TypeRegistry=TypeRegistry;
exports.deref=deref;exports.deserializerMiddlewareOption=deserializerMiddlewareOption;
exports.error=error;exports.getSchemaSerdePlugin=getSchemaSerdePlugin;exports.isStaticSchema=isStaticSchema;
exports.list=list;exports.map=map;exports.op=op;exports.operation=operation;exports.serializerMiddlewareOption=serializerMiddlewareOption;
exports.sim=sim;exports.simAdapter=simAdapter;exports.simpleSchemaCacheN=simpleSchemaCacheN;
exports.simpleSchemaCacheS=simpleSchemaCacheS;exports.struct=struct;exports.traitsCache=traitsCache;
exports.translateTraits=translateTraits}),42882:((__unused_webpack_module,exports,__webpack_require__)=>{const{createHmac,createHash,getRandomValues}=__webpack_require__(77598);
const{hasOwn,HttpResponse}=__webpack_require__(44514);exports.hasOwn=hasOwn;const{ReadStream,lstatSync,fstatSync}=__webpack_require__(73024);
const{toEndpointV1}=__webpack_require__(84561);const{Readable,Writable,PassThrough}=__webpack_require__(57075);
const isArrayBuffer=arg=>typeof ArrayBuffer==="function"&&arg instanceof ArrayBuffer||Object.prototype.toString.call(arg)==="[object ArrayBuffer]";
const fromArrayBuffer=(input,offset=0,length=input.byteLength-offset)=>{if(!isArrayBuffer(input)){throw new TypeError(`The "input" argument must be ArrayBuffer. Received type ${typeof input} (${input})`)}return Buffer.from(input,
offset,length)};const fromString=(input,encoding)=>{if(typeof input!=="string"){throw new TypeError(`The "input" argument must be of type string. Received type ${typeof input} (${input})`)}return encoding?Buffer.from(input,
encoding):Buffer.from(input)};const BASE64_REGEX=/^[A-Za-z0-9+/]*={0,2}$/;const fromBase64=input=>{if(input.length*3%4!==0){
throw new TypeError(`Incorrect padding on base64 string.`)}if(!BASE64_REGEX.exec(input)){throw new TypeError(`Invalid base64 string.`)}const buffer=fromString(input,
"base64");return new Uint8Array(buffer.buffer,buffer.byteOffset,buffer.byteLength)};
const fromUtf8$1=input=>{const buf=fromString(input,"utf8");return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength/Uint8Array.BYTES_PER_ELEMENT)};
const toBase64$1=_input=>{let input;if(typeof _input==="string"){input=fromUtf8$1(_input)}else{input=_input}if(typeof input!=="object"||typeof input.byteOffset!=="number"||typeof input.byteLength!=="number"){
throw new Error("@smithy/util-base64: toBase64 encoder function only accepts string | Uint8Array.")}return fromArrayBuffer(input.buffer,input.byteOffset,input.byteLength).toString("base64")};
function bindUint8ArrayBlobAdapter(toUtf82,fromUtf82,toBase642,fromBase642){return class Uint8ArrayBlobAdapter2 extends Uint8Array{
static fromString(source,encoding="utf-8"){if(typeof source==="string"){if(encoding==="base64"){return Uint8ArrayBlobAdapter2.mutate(fromBase642(source))}return Uint8ArrayBlobAdapter2.mutate(fromUtf82(source))}throw new Error(`Unsupported conversion from ${typeof source} to Uint8ArrayBlobAdapter.`)}static mutate(source){
Object.setPrototypeOf(source,Uint8ArrayBlobAdapter2.prototype);return source}transformToString(encoding="utf-8"){if(encoding==="base64"){
return toBase642(this)}return toUtf82(this)}}}const toUtf8$1=input=>{if(typeof input==="string"){return input}if(typeof input!=="object"||typeof input.byteOffset!=="number"||typeof input.byteLength!=="number"){
throw new Error("@smithy/util-utf8: toUtf8 encoder function only accepts string | Uint8Array.")}return fromArrayBuffer(input.buffer,input.byteOffset,input.byteLength).toString("utf8")};
const decimalToHex=Array.from({length:256},(_,i)=>i.toString(16).padStart(2,"0"));
function bindV4(getRandomValues2){if(typeof crypto!=="undefined"&&typeof crypto.randomUUID==="function"){return()=>crypto.randomUUID()}return()=>{
const rnds=new Uint8Array(16);getRandomValues2(rnds);rnds[6]=rnds[6]&15|64;rnds[8]=rnds[8]&63|128;
return decimalToHex[rnds[0]]+decimalToHex[rnds[1]]+decimalToHex[rnds[2]]+decimalToHex[rnds[3]]+"-"+decimalToHex[rnds[4]]+decimalToHex[rnds[5]]+"-"+decimalToHex[rnds[6]]+decimalToHex[rnds[7]]+"-"+decimalToHex[rnds[8]]+decimalToHex[rnds[9]]+"-"+decimalToHex[rnds[10]]+decimalToHex[rnds[11]]+decimalToHex[rnds[12]]+decimalToHex[rnds[13]]+decimalToHex[rnds[14]]+decimalToHex[rnds[15]]}}const copyDocumentWithTransform=(source,
_schemaRef,_transform=_=>_)=>source;const parseBoolean=value=>{switch(value){case"true":return true;
case"false":return false;default:throw new Error(`Unable to parse boolean value "${value}"`)}};
const expectBoolean=value=>{if(value===null||value===void 0){return void 0}if(typeof value==="number"){if(value===0||value===1){
logger.warn(stackTraceWarning(`Expected boolean, got ${typeof value}: ${value}`))}if(value===0){return false}if(value===1){
return true}}if(typeof value==="string"){const lower=value.toLowerCase();if(lower==="false"||lower==="true"){logger.warn(stackTraceWarning(`Expected boolean, got ${typeof value}: ${value}`))}if(lower==="false"){
return false}if(lower==="true"){return true}}if(typeof value==="boolean"){return value}throw new TypeError(`Expected boolean, got ${typeof value}: ${value}`)};
const expectNumber=value=>{if(value===null||value===void 0){return void 0}if(typeof value==="string"){const parsed=parseFloat(value);
if(!Number.isNaN(parsed)){if(String(parsed)!==String(value)){logger.warn(stackTraceWarning(`Expected number but observed string: ${value}`))}return parsed}}if(typeof value==="number"){
return value}throw new TypeError(`Expected number, got ${typeof value}: ${value}`)};
const MAX_FLOAT=Math.ceil(2**127*(2-2**-23));const expectFloat32=value=>{const expected=expectNumber(value);
if(expected!==void 0&&!Number.isNaN(expected)&&expected!==Infinity&&expected!==-Infinity){if(Math.abs(expected)>MAX_FLOAT){
throw new TypeError(`Expected 32-bit float, got ${value}`)}}return expected};const expectLong=value=>{if(value===null||value===void 0){
return void 0}if(Number.isInteger(value)&&!Number.isNaN(value)){return value}throw new TypeError(`Expected integer, got ${typeof value}: ${value}`)};
const expectInt=expectLong;const expectInt32=value=>expectSizedInt(value,32);const expectShort=value=>expectSizedInt(value,16);
const expectByte=value=>expectSizedInt(value,8);const expectSizedInt=(value,size)=>{const expected=expectLong(value);
if(expected!==void 0&&castInt(expected,size)!==expected){throw new TypeError(`Expected ${size}-bit integer, got ${value}`)}return expected};
const castInt=(value,size)=>{switch(size){case 32:return Int32Array.of(value)[0];
case 16:return Int16Array.of(value)[0];case 8:return Int8Array.of(value)[0]}};const expectNonNull=(value,location)=>{if(value===null||value===void 0){
if(location){throw new TypeError(`Expected a non-null value for ${location}`)}throw new TypeError("Expected a non-null value")}return value};
const expectObject=value=>{if(value===null||value===void 0){return void 0}if(typeof value==="object"&&!Array.isArray(value)){
return value}const receivedType=Array.isArray(value)?"array":typeof value;throw new TypeError(`Expected object, got ${receivedType}: ${value}`)};
const expectString=value=>{if(value===null||value===void 0){return void 0}if(typeof value==="string"){return value}if(["boolean","number","bigint"].includes(typeof value)){
logger.warn(stackTraceWarning(`Expected string, got ${typeof value}: ${value}`));
return String(value)}throw new TypeError(`Expected string, got ${typeof value}: ${value}`)};
const expectUnion=value=>{if(value===null||value===void 0){return void 0}const asObject=expectObject(value);
const setKeys=[];for(const k in asObject){if(!hasOwn(asObject,k)){continue}if(asObject[k]!=null){setKeys.push(k)}}if(setKeys.length===0){
throw new TypeError(`Unions must have exactly one non-null member. None were found.`)}if(setKeys.length>1){throw new TypeError(`Unions must have exactly one non-null member. Keys ${setKeys} were not null.`)}return asObject};
const strictParseDouble=value=>{if(typeof value=="string"){return expectNumber(parseNumber(value))}return expectNumber(value)};
const strictParseFloat=strictParseDouble;const strictParseFloat32=value=>{if(typeof value=="string"){return expectFloat32(parseNumber(value))}return expectFloat32(value)};
const NUMBER_REGEX=/(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)|(-?Infinity)|(NaN)/g;
const parseNumber=value=>{const matches=value.match(NUMBER_REGEX);if(matches===null||matches[0].length!==value.length){throw new TypeError(`Expected real number, got implicit NaN`)}return parseFloat(value)};
const limitedParseDouble=value=>{if(typeof value=="string"){return parseFloatString(value)}return expectNumber(value)};
const handleFloat=limitedParseDouble;const limitedParseFloat=limitedParseDouble;
const limitedParseFloat32=value=>{if(typeof value=="string"){return parseFloatString(value)}return expectFloat32(value)};
const parseFloatString=value=>{switch(value){case"NaN":return NaN;case"Infinity":return Infinity;
case"-Infinity":return-Infinity;default:throw new Error(`Unable to parse float value: ${value}`)}};
const strictParseLong=value=>{if(typeof value==="string"){return expectLong(parseNumber(value))}return expectLong(value)};
const strictParseInt=strictParseLong;const strictParseInt32=value=>{if(typeof value==="string"){return expectInt32(parseNumber(value))}return expectInt32(value)};
const strictParseShort=value=>{if(typeof value==="string"){return expectShort(parseNumber(value))}return expectShort(value)};
const strictParseByte=value=>{if(typeof value==="string"){return expectByte(parseNumber(value))}return expectByte(value)};
const stackTraceWarning=message=>{return String(new TypeError(message).stack||message).split("\n").slice(0,5).filter(s=>!s.includes("stackTraceWarning")).join("\n")};
const logger={warn:console.warn};const DAYS=["Sun","Mon","Tue","Wed","Thu","Fri","Sat"];
const MONTHS=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"];
function dateToUtcString(date2){const year2=date2.getUTCFullYear();const month=date2.getUTCMonth();
const dayOfWeek=date2.getUTCDay();const dayOfMonthInt=date2.getUTCDate();const hoursInt=date2.getUTCHours();
const minutesInt=date2.getUTCMinutes();const secondsInt=date2.getUTCSeconds();const dayOfMonthString=dayOfMonthInt<10?`0${dayOfMonthInt}`:`${dayOfMonthInt}`;
const hoursString=hoursInt<10?`0${hoursInt}`:`${hoursInt}`;const minutesString=minutesInt<10?`0${minutesInt}`:`${minutesInt}`;
const secondsString=secondsInt<10?`0${secondsInt}`:`${secondsInt}`;return`${DAYS[dayOfWeek]}, ${dayOfMonthString} ${MONTHS[month]} ${year2} ${hoursString}:${minutesString}:${secondsString} GMT`}const RFC3339=new RegExp(/^(\d{4})-(\d{2})-(\d{2})[tT](\d{2}):(\d{2}):(\d{2})(?:\.(\d+))?[zZ]$/);
const parseRfc3339DateTime=value=>{if(value===null||value===void 0){return void 0}if(typeof value!=="string"){throw new TypeError("RFC-3339 date-times must be expressed as strings")}const match=RFC3339.exec(value);
if(!match){throw new TypeError("Invalid RFC-3339 date-time value")}const[_,yearStr,monthStr,dayStr,hours,minutes,seconds,fractionalMilliseconds]=match;
const year2=strictParseShort(stripLeadingZeroes(yearStr));const month=parseDateValue(monthStr,"month",1,12);
const day=parseDateValue(dayStr,"day",1,31);return buildDate(year2,month,day,{hours,minutes,seconds,fractionalMilliseconds})};
const RFC3339_WITH_OFFSET$1=new RegExp(/^(\d{4})-(\d{2})-(\d{2})[tT](\d{2}):(\d{2}):(\d{2})(?:\.(\d+))?(([-+]\d{2}:\d{2})|[zZ])$/);
const parseRfc3339DateTimeWithOffset=value=>{if(value===null||value===void 0){return void 0}if(typeof value!=="string"){
throw new TypeError("RFC-3339 date-times must be expressed as strings")}const match=RFC3339_WITH_OFFSET$1.exec(value);
if(!match){throw new TypeError("Invalid RFC-3339 date-time value")}const[_,yearStr,monthStr,dayStr,hours,minutes,seconds,fractionalMilliseconds,offsetStr]=match;
const year2=strictParseShort(stripLeadingZeroes(yearStr));const month=parseDateValue(monthStr,"month",1,12);
const day=parseDateValue(dayStr,"day",1,31);const date2=buildDate(year2,month,day,{hours,minutes,seconds,fractionalMilliseconds});
if(offsetStr.toUpperCase()!="Z"){date2.setTime(date2.getTime()-parseOffsetToMilliseconds(offsetStr))}return date2};
const IMF_FIXDATE$1=new RegExp(/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), (\d{2}) (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) (\d{4}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? GMT$/);
const RFC_850_DATE$1=new RegExp(/^(?:Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday), (\d{2})-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-(\d{2}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? GMT$/);
const ASC_TIME$1=new RegExp(/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) ( [1-9]|\d{2}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? (\d{4})$/);
const parseRfc7231DateTime=value=>{if(value===null||value===void 0){return void 0}if(typeof value!=="string"){throw new TypeError("RFC-7231 date-times must be expressed as strings")}let match=IMF_FIXDATE$1.exec(value);
if(match){const[_,dayStr,monthStr,yearStr,hours,minutes,seconds,fractionalMilliseconds]=match;
return buildDate(strictParseShort(stripLeadingZeroes(yearStr)),parseMonthByShortName(monthStr),parseDateValue(dayStr,"day",1,31),{
hours,minutes,seconds,fractionalMilliseconds})}match=RFC_850_DATE$1.exec(value);
if(match){const[_,dayStr,monthStr,yearStr,hours,minutes,seconds,fractionalMilliseconds]=match;
return adjustRfc850Year(buildDate(parseTwoDigitYear(yearStr),parseMonthByShortName(monthStr),parseDateValue(dayStr,"day",1,31),{
hours,minutes,seconds,fractionalMilliseconds}))}match=ASC_TIME$1.exec(value);if(match){const[_,monthStr,dayStr,hours,minutes,seconds,fractionalMilliseconds,yearStr]=match;
return buildDate(strictParseShort(stripLeadingZeroes(yearStr)),parseMonthByShortName(monthStr),parseDateValue(dayStr.trimLeft(),"day",1,31),{
hours,minutes,seconds,fractionalMilliseconds})}throw new TypeError("Invalid RFC-7231 date-time value")};
const parseEpochTimestamp=value=>{if(value===null||value===void 0){return void 0}let valueAsDouble;
if(typeof value==="number"){valueAsDouble=value}else if(typeof value==="string"){valueAsDouble=strictParseDouble(value)}else if(typeof value==="object"&&value.tag===1){
valueAsDouble=value.value}else{throw new TypeError("Epoch timestamps must be expressed as floating point numbers or their string representation")}if(Number.isNaN(valueAsDouble)||valueAsDouble===Infinity||valueAsDouble===-Infinity){
throw new TypeError("Epoch timestamps must be valid, non-Infinite, non-NaN numerics")}return new Date(Math.round(valueAsDouble*1e3))};
const buildDate=(year2,month,day,time2)=>{const adjustedMonth=month-1;validateDayOfMonth(year2,adjustedMonth,day);
return new Date(Date.UTC(year2,adjustedMonth,day,parseDateValue(time2.hours,"hour",0,23),parseDateValue(time2.minutes,"minute",0,59),parseDateValue(time2.seconds,
"seconds",0,60),parseMilliseconds(time2.fractionalMilliseconds)))};const parseTwoDigitYear=value=>{const thisYear=new Date().getUTCFullYear();
const valueInThisCentury=Math.floor(thisYear/100)*100+strictParseShort(stripLeadingZeroes(value));
if(valueInThisCentury<thisYear){return valueInThisCentury+100}return valueInThisCentury};
const FIFTY_YEARS_IN_MILLIS=50*365*24*60*60*1e3;const adjustRfc850Year=input=>{if(input.getTime()-new Date().getTime()>FIFTY_YEARS_IN_MILLIS){
return new Date(Date.UTC(input.getUTCFullYear()-100,input.getUTCMonth(),input.getUTCDate(),input.getUTCHours(),input.getUTCMinutes(),input.getUTCSeconds(),input.getUTCMilliseconds()))}return input};
const parseMonthByShortName=value=>{const monthIdx=MONTHS.indexOf(value);if(monthIdx<0){throw new TypeError(`Invalid month: ${value}`)}return monthIdx+1};
const DAYS_IN_MONTH=[31,28,31,30,31,30,31,31,30,31,30,31];const validateDayOfMonth=(year2,month,day)=>{let maxDays=DAYS_IN_MONTH[month];
if(month===1&&isLeapYear(year2)){maxDays=29}if(day>maxDays){throw new TypeError(`Invalid day for ${MONTHS[month]} in ${year2}: ${day}`)}};
const isLeapYear=year2=>{return year2%4===0&&(year2%100!==0||year2%400===0)};const parseDateValue=(value,type,lower,upper)=>{
const dateVal=strictParseByte(stripLeadingZeroes(value));if(dateVal<lower||dateVal>upper){throw new TypeError(`${type} must be between ${lower} and ${upper}, inclusive`)}return dateVal};
const parseMilliseconds=value=>{if(value===null||value===void 0){return 0}return strictParseFloat32("0."+value)*1e3};
const parseOffsetToMilliseconds=value=>{const directionStr=value[0];let direction=1;
if(directionStr=="+"){direction=1}else if(directionStr=="-"){direction=-1}else{throw new TypeError(`Offset direction, ${directionStr}, must be "+" or "-"`)}const hour=Number(value.substring(1,
3));const minute=Number(value.substring(4,6));return direction*(hour*60+minute)*60*1e3};
const stripLeadingZeroes=value=>{let idx=0;while(idx<value.length-1&&value.charAt(idx)==="0"){idx++}if(idx===0){return value}return value.slice(idx)};
const LazyJsonString=function LazyJsonString2(val){const str=Object.assign(new String(val),{deserializeJSON(){return JSON.parse(String(val))},toString(){
return String(val)},toJSON(){return String(val)}});return str};LazyJsonString.from=object=>{if(object&&typeof object==="object"&&(object instanceof LazyJsonString||"deserializeJSON"in object)){
return object}else if(typeof object==="string"||Object.getPrototypeOf(object)===String.prototype){return LazyJsonString(String(object))}return LazyJsonString(JSON.stringify(object))};
LazyJsonString.fromObject=LazyJsonString.from;function quoteHeader(part){if(part.includes(",")||part.includes('"')){part=`"${part.replace(/\\/g,"\\\\").replace(/"/g,
'\\"')}"`}return part}const ddd=`(?:(?:Mon|Fri|Sun)(?:day)?|Tue(?:sday)?|Wed(?:nesday)?|Thu(?:rsday)?|Sat(?:urday)?)`;
const mmm=`(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)`;const time=`(\\d?\\d):(\\d{2}):(\\d{2})(?:\\.(\\d+))?`;
const date=`(\\d?\\d)`;const year=`(\\d{4})`;const RFC3339_WITH_OFFSET=new RegExp(/^(\d{4})-(\d\d)-(\d\d)[tT](\d\d):(\d\d):(\d\d)(\.(\d+))?(([-+]\d\d:\d\d)|[zZ])$/);
const IMF_FIXDATE_NATIVE=/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), (?:0[1-9]|[12]\d|3[01]) (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [1-9]\d{3} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d GMT$/;
const IMF_FIXDATE=new RegExp(`^${ddd}, ${date} ${mmm} ${year} ${time} GMT$`);const RFC_850_DATE=new RegExp(`^${ddd}, ${date}-${mmm}-(\\d\\d) ${time} GMT$`);
const ASC_TIME=new RegExp(`^${ddd} ${mmm} ( [1-9]|\\d\\d) ${time} ${year}$`);const months=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"];
const _parseEpochTimestamp=value=>{if(value==null){return void 0}let num=NaN;if(typeof value==="number"){num=value}else if(typeof value==="string"){
if(!/^-?\d*\.?\d+$/.test(value)){throw new TypeError(`parseEpochTimestamp - numeric string invalid.`)}num=Number.parseFloat(value)}else if(typeof value==="object"&&value.tag===1){
num=value.value}if(isNaN(num)||Math.abs(num)===Infinity){throw new TypeError("Epoch timestamps must be valid finite numbers.")}return new Date(Math.round(num*1e3))};
const _parseRfc3339DateTimeWithOffset=value=>{if(value==null){return void 0}if(typeof value!=="string"){throw new TypeError("RFC3339 timestamps must be strings")}const matches=RFC3339_WITH_OFFSET.exec(value);
if(!matches){throw new TypeError(`Invalid RFC3339 timestamp format ${value}`)}const[,yearStr,monthStr,dayStr,hours,minutes,seconds,,ms,offsetStr]=matches;
range(monthStr,1,12);range(dayStr,1,31);range(hours,0,23);range(minutes,0,59);range(seconds,0,60);
const date2=new Date(Date.UTC(Number(yearStr),Number(monthStr)-1,Number(dayStr),Number(hours),Number(minutes),Number(seconds),Number(ms)?Math.round(parseFloat(`0.${ms}`)*1e3):0));
date2.setUTCFullYear(Number(yearStr));if(offsetStr.toUpperCase()!="Z"){const[,sign,offsetH,offsetM]=/([+-])(\d\d):(\d\d)/.exec(offsetStr)||[void 0,"+",0,0];
const scalar=sign==="-"?1:-1;date2.setTime(date2.getTime()+scalar*(Number(offsetH)*60*60*1e3+Number(offsetM)*60*1e3))}return date2};
const _parseRfc7231DateTime=value=>{if(value==null){return void 0}if(typeof value!=="string"){throw new TypeError("RFC7231 timestamps must be strings.")}if(IMF_FIXDATE_NATIVE.test(value)){
return new Date(value)}let day;let month;let year2;let hour;let minute;let second;
let fraction;let matches;if(matches=IMF_FIXDATE.exec(value)){[,day,month,year2,hour,minute,second,fraction]=matches}else if(matches=RFC_850_DATE.exec(value)){
[,day,month,year2,hour,minute,second,fraction]=matches;const maxYear=new Date().getUTCFullYear()+50;
year2=(maxYear-(maxYear-Number(year2))%100).toString()}else if(matches=ASC_TIME.exec(value)){[,month,day,hour,minute,second,fraction,year2]=matches}if(year2&&second){
const timestamp=Date.UTC(Number(year2),months.indexOf(month),Number(day),Number(hour),Number(minute),Number(second),fraction?Math.round(parseFloat(`0.${fraction}`)*1e3):0);
range(day,1,31);range(hour,0,23);range(minute,0,59);range(second,0,60);const date2=new Date(timestamp);
date2.setUTCFullYear(Number(year2));return date2}throw new TypeError(`Invalid RFC7231 date-time value ${value}.`)};
function range(v,min,max){const _v=Number(v);if(_v<min||_v>max){throw new Error(`Value ${_v} out of range [${min}, ${max}]`)}}function splitEvery(value,delimiter,
numDelimiters){if(numDelimiters<=0||!Number.isInteger(numDelimiters)){throw new Error("Invalid number of delimiters ("+numDelimiters+") for splitEvery.")}const segments=value.split(delimiter);
if(numDelimiters===1){return segments}const compoundSegments=[];let currentSegment="";
for(let i=0;i<segments.length;i++){if(currentSegment===""){currentSegment=segments[i]}else{currentSegment+=delimiter+segments[i]}if((i+1)%numDelimiters===0){
compoundSegments.push(currentSegment);currentSegment=""}}if(currentSegment!==""){compoundSegments.push(currentSegment)}return compoundSegments}const splitHeader=value=>{
const z=value.length;const values=[];let withinQuotes=false;let escaped=false;let anchor=0;
for(let i=0;i<z;++i){const char=value[i];switch(char){case`"`:if(!escaped){withinQuotes=!withinQuotes}break;
case",":if(!withinQuotes){values.push(value.slice(anchor,i));anchor=i+1}break}escaped=char==="\\"&&!escaped}values.push(value.slice(anchor));
return values.map(v=>{v=v.trim();const z2=v.length;if(z2<2){return v}if(v[0]===`"`&&v[z2-1]===`"`){v=v.slice(1,z2-1);
return v.replace(/\\(["\\])/g,"$1")}return v.replace(/\\"/g,'"')})};const format=/^-?((0|[1-9]\d*)(\.\d+)?|\.\d+)([eE][+-]?\d+)?$/;
class NumericValue{string;type;constructor(string,type){this.string=string;this.type=type;
if(!format.test(string)){throw new Error(`@smithy/core/serde - NumericValue string must conform to the Smithy bigDecimal format. Received: "${string}"`)}}toString(){
return this.string}static[Symbol.hasInstance](object){if(!object||typeof object!=="object"){return false}const _nv=object;
return NumericValue.prototype.isPrototypeOf(object)||_nv.type==="bigDecimal"&&format.test(_nv.string)}}function nv(input){
return new NumericValue(String(input),"bigDecimal")}const SHORT_TO_HEX={};const HEX_TO_SHORT={};
for(let i=0;i<256;i++){let encodedByte=i.toString(16).toLowerCase();if(encodedByte.length===1){encodedByte=`0${encodedByte}`}SHORT_TO_HEX[i]=encodedByte;
HEX_TO_SHORT[encodedByte]=i}function fromHex(encoded){if(encoded.length%2!==0){throw new Error("Hex encoded strings must have an even number length")}const out=new Uint8Array(encoded.length/2);
for(let i=0;i<encoded.length;i+=2){const encodedByte=encoded.slice(i,i+2).toLowerCase();
if(encodedByte in HEX_TO_SHORT){out[i/2]=HEX_TO_SHORT[encodedByte]}else{throw new Error(`Cannot decode unrecognized sequence ${encodedByte} as hexadecimal`)}}return out}function toHex(bytes){
let out="";for(let i=0;i<bytes.byteLength;i++){out+=SHORT_TO_HEX[bytes[i]]}return out}const calculateBodyLength=body=>{if(!body){
return 0}if(typeof body==="string"){return Buffer.byteLength(body)}else if(typeof body.byteLength==="number"){return body.byteLength}else if(typeof body.size==="number"){
return body.size}else if(typeof body.start==="number"&&typeof body.end==="number"){return body.end+1-body.start}else if(body instanceof ReadStream){
if(body.path!=null){return lstatSync(body.path).size}else if(typeof body.fd==="number"){return fstatSync(body.fd).size}}throw new Error(`Body Length computation failed for ${body}`)};
const toUint8Array=data=>{if(data instanceof Uint8Array){return data}if(typeof data==="string"){return fromUtf8$1(data)}if(ArrayBuffer.isView(data)){
return new Uint8Array(data.buffer,data.byteOffset,data.byteLength/Uint8Array.BYTES_PER_ELEMENT)}return new Uint8Array(data)};
function concatBytes(arrays,length){if(length===void 0){length=0;for(const bytes of arrays){length+=bytes.byteLength}}const result=new Uint8Array(length);
let offset=0;for(const buf of arrays){result.set(buf,offset);offset+=buf.byteLength}return result}const deserializerMiddleware=(options,deserializer)=>(next,context2)=>async args=>{
const{response}=await next(args);try{const parsed=await deserializer(response,options);
return{response,output:parsed}}catch(error){Object.defineProperty(error,"$response",{value:response,enumerable:false,writable:false,configurable:false});
if(!("$metadata"in error)){const hint=`Deserialization error: to see the raw response, inspect the hidden field {error}.$response on this object.`;
try{error.message+="\n  "+hint}catch(ignored){if(!context2.logger||context2.logger?.constructor?.name==="NoOpLogger"){console.warn(hint)}else{
context2.logger?.warn?.(hint)}}if(typeof error.$responseBodyText!=="undefined"){if(error.$response){error.$response.body=error.$responseBodyText}}try{
if(HttpResponse.isInstance(response)){const{headers={}}=response;const headerEntries=Object.entries(headers);
error.$metadata={httpStatusCode:response.statusCode,requestId:findHeader(/^x-[\w-]+-request-?id$/,headerEntries),extendedRequestId:findHeader(/^x-[\w-]+-id-2$/,
headerEntries),cfId:findHeader(/^x-[\w-]+-cf-id$/,headerEntries)}}}catch(ignored){}}throw error}};
const findHeader=(pattern,headers)=>{return(headers.find(([k])=>{return k.match(pattern)})||[void 0,void 0])[1]};
const serializerMiddleware=(options,serializer)=>(next,context2)=>async args=>{const endpointConfig=options;
const endpoint=context2.endpointV2?async()=>toEndpointV1(context2.endpointV2):endpointConfig.endpoint;
if(!endpoint){throw new Error("No valid endpoint provider available.")}const request=await serializer(args.input,{...options,endpoint});
return next({...args,request})};const deserializerMiddlewareOption={name:"deserializerMiddleware",step:"deserialize",tags:["DESERIALIZER"],override:true};
const serializerMiddlewareOption={name:"serializerMiddleware",step:"serialize",tags:["SERIALIZER"],override:true};
function getSerdePlugin(config,serializer,deserializer){return{applyToStack:commandStack=>{commandStack.add(deserializerMiddleware(config,deserializer),deserializerMiddlewareOption);
commandStack.add(serializerMiddleware(config,serializer),serializerMiddlewareOption)}}}class Hash{algorithmIdentifier;
secret;hash;constructor(algorithmIdentifier,secret){this.algorithmIdentifier=algorithmIdentifier;
this.secret=secret;this.reset()}update(toHash,encoding){this.hash.update(toUint8Array(castSourceData(toHash,encoding)))}digest(){
return Promise.resolve(this.hash.digest())}reset(){this.hash=this.secret?createHmac(this.algorithmIdentifier,castSourceData(this.secret)):createHash(this.algorithmIdentifier)}}function castSourceData(toCast,
encoding){if(Buffer.isBuffer(toCast)){return toCast}if(typeof toCast==="string"){return fromString(toCast,encoding)}if(ArrayBuffer.isView(toCast)){
return fromArrayBuffer(toCast.buffer,toCast.byteOffset,toCast.byteLength)}return fromArrayBuffer(toCast)}let ChecksumStream$1=class ChecksumStream extends Readable{
expectedChecksum;checksumSourceLocation;checksum;source;base64Encoder;constructor({expectedChecksum,checksum,source,checksumSourceLocation,base64Encoder}){
super();if(typeof source.pipe!=="function"){throw new Error(`@smithy/util-stream: unsupported source type ${source?.constructor?.name??source} in ChecksumStream.`)}this.source=source;
this.base64Encoder=base64Encoder??toBase64$1;this.expectedChecksum=expectedChecksum;
this.checksum=checksum;this.checksumSourceLocation=checksumSourceLocation;this.source.on("data",this.onSourceData);
this.source.on("end",this.onSourceEnd);this.source.on("error",this.onSourceError);
this.source.on("close",this.onSourceClose);this.source.pause()}onSourceData=chunk=>{if(this.destroyed){return}try{this.checksum.update(chunk)}catch(e){
this.destroy(e);return}if(!this.push(chunk)){this.source.pause()}};onSourceEnd=async()=>{if(this.destroyed){return}try{const digest=await this.checksum.digest();
const received=this.base64Encoder(digest);if(this.expectedChecksum!==received){this.destroy(new Error(`Checksum mismatch: expected "${this.expectedChecksum}" but received "${received}" in response header "${this.checksumSourceLocation}".`));
return}}catch(e){this.destroy(e);return}this.push(null)};onSourceError=error=>{this.destroy(error)};
onSourceClose=()=>{if(!this.destroyed&&!this.source.readableEnded){this.destroy(new Error("Connection lost or stream closed before all data was received."))}};
_read(_size){this.source.resume()}_destroy(error,callback){this.source?.removeListener("data",this.onSourceData);
this.source?.removeListener("end",this.onSourceEnd);this.source?.removeListener("error",this.onSourceError);
this.source?.removeListener("close",this.onSourceClose);this.source?.destroy();callback(error)}};
const isReadableStream=stream=>typeof ReadableStream==="function"&&(stream?.constructor?.name===ReadableStream.name||stream instanceof ReadableStream);
const isBlob=blob=>{return typeof Blob==="function"&&(blob?.constructor?.name===Blob.name||blob instanceof Blob)};
const fromUtf8=input=>new TextEncoder().encode(input);const chars=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/`;
Object.entries(chars).reduce((acc,[i,c])=>{acc[c]=Number(i);return acc},{});const alphabetByValue=chars.split("");
const bitsPerLetter=6;const bitsPerByte=8;const maxLetterValue=63;function toBase64(_input){let input;
if(typeof _input==="string"){input=fromUtf8(_input)}else{input=_input}const isArrayLike=typeof input==="object"&&typeof input.length==="number";
const isUint8Array=typeof input==="object"&&typeof input.byteOffset==="number"&&typeof input.byteLength==="number";
if(!isArrayLike&&!isUint8Array){throw new Error("@smithy/util-base64: toBase64 encoder function only accepts string | Uint8Array.")}let str="";
for(let i=0;i<input.length;i+=3){let bits=0;let bitLength=0;for(let j=i,limit=Math.min(i+3,input.length);
j<limit;j++){bits|=input[j]<<(limit-j-1)*bitsPerByte;bitLength+=bitsPerByte}const bitClusterCount=Math.ceil(bitLength/bitsPerLetter);
bits<<=bitClusterCount*bitsPerLetter-bitLength;for(let k=1;k<=bitClusterCount;k++){const offset=(bitClusterCount-k)*bitsPerLetter;
str+=alphabetByValue[(bits&maxLetterValue<<offset)>>offset]}str+="==".slice(0,4-bitClusterCount)}return str}const ReadableStreamRef=typeof ReadableStream==="function"?ReadableStream:function(){
};class ChecksumStream extends ReadableStreamRef{}const createChecksumStream$1=({expectedChecksum,checksum,source,checksumSourceLocation,base64Encoder})=>{
if(!isReadableStream(source)){throw new Error(`@smithy/util-stream: unsupported source type ${source?.constructor?.name??source} in ChecksumStream.`)}const encoder=base64Encoder??toBase64;
if(typeof TransformStream!=="function"){throw new Error("@smithy/util-stream: unable to instantiate ChecksumStream because API unavailable: ReadableStream/TransformStream.")}const transform=new TransformStream({
start(){},async transform(chunk,controller){checksum.update(chunk);controller.enqueue(chunk)},async flush(controller){const digest=await checksum.digest();
const received=encoder(digest);if(expectedChecksum!==received){const error=new Error(`Checksum mismatch: expected "${expectedChecksum}" but received "${received}" in response header "${checksumSourceLocation}".`);
controller.error(error)}else{controller.terminate()}}});source.pipeThrough(transform);
const readable=transform.readable;Object.setPrototypeOf(readable,ChecksumStream.prototype);
return readable};function createChecksumStream(init){if(typeof ReadableStream==="function"&&isReadableStream(init.source)){
return createChecksumStream$1(init)}return new ChecksumStream$1(init)}class ByteArrayCollector{allocByteArray;
byteLength=0;byteArrays=[];constructor(allocByteArray){this.allocByteArray=allocByteArray}push(byteArray){this.byteArrays.push(byteArray);
this.byteLength+=byteArray.byteLength}flush(){if(this.byteArrays.length===1){const bytes=this.byteArrays[0];
this.reset();return bytes}const aggregation=this.allocByteArray(this.byteLength);
let cursor=0;for(let i=0;i<this.byteArrays.length;++i){const bytes=this.byteArrays[i];
aggregation.set(bytes,cursor);cursor+=bytes.byteLength}this.reset();return aggregation}reset(){this.byteArrays=[];
this.byteLength=0}}function createBufferedReadableStream(upstream,size,logger2){const reader=upstream.getReader();
let streamBufferingLoggedWarning=false;let bytesSeen=0;const buffers=["",new ByteArrayCollector(size2=>new Uint8Array(size2))];
let mode=-1;const pull=async controller=>{const{value,done}=await reader.read();
const chunk=value;if(done){if(mode!==-1){const remainder=flush(buffers,mode);if(sizeOf(remainder)>0){controller.enqueue(remainder)}}controller.close()}else{
const chunkMode=modeOf(chunk,false);if(mode!==chunkMode){if(mode>=0){controller.enqueue(flush(buffers,mode))}mode=chunkMode}if(mode===-1){
controller.enqueue(chunk);return}const chunkSize=sizeOf(chunk);bytesSeen+=chunkSize;
const bufferSize=sizeOf(buffers[mode]);if(chunkSize>=size&&bufferSize===0){controller.enqueue(chunk)}else{const newSize=merge(buffers,mode,chunk);
if(!streamBufferingLoggedWarning&&bytesSeen>size*2){streamBufferingLoggedWarning=true;
logger2?.warn(`@smithy/util-stream - stream chunk size ${chunkSize} is below threshold of ${size}, automatically buffering.`)}if(newSize>=size){
controller.enqueue(flush(buffers,mode))}else{await pull(controller)}}}};return new ReadableStream({pull})}function merge(buffers,mode,chunk){
switch(mode){case 0:buffers[0]+=chunk;return sizeOf(buffers[0]);case 1:case 2:buffers[mode].push(chunk);
return sizeOf(buffers[mode])}}function flush(buffers,mode){switch(mode){case 0:const s=buffers[0];
buffers[0]="";return s;case 1:case 2:return buffers[mode].flush()}throw new Error(`@smithy/util-stream - invalid index ${mode} given to flush()`)}function sizeOf(chunk){
return chunk?.byteLength??chunk?.length??0}function modeOf(chunk,allowBuffer=true){if(allowBuffer&&typeof Buffer!=="undefined"&&chunk instanceof Buffer){
return 2}if(chunk instanceof Uint8Array){return 1}if(typeof chunk==="string"){return 0}return-1}function createBufferedReadable(upstream,size,logger2){
if(isReadableStream(upstream)){return createBufferedReadableStream(upstream,size,logger2)}const downstream=new Readable({
read(){}});let streamBufferingLoggedWarning=false;let bytesSeen=0;const buffers=["",new ByteArrayCollector(size2=>new Uint8Array(size2)),new ByteArrayCollector(size2=>Buffer.from(new Uint8Array(size2)))];
let mode=-1;upstream.on("data",chunk=>{const chunkMode=modeOf(chunk,true);if(mode!==chunkMode){if(mode>=0){downstream.push(flush(buffers,mode))}mode=chunkMode}if(mode===-1){
downstream.push(chunk);return}const chunkSize=sizeOf(chunk);bytesSeen+=chunkSize;
const bufferSize=sizeOf(buffers[mode]);if(chunkSize>=size&&bufferSize===0){downstream.push(chunk)}else{const newSize=merge(buffers,mode,chunk);
if(!streamBufferingLoggedWarning&&bytesSeen>size*2){streamBufferingLoggedWarning=true;
logger2?.warn(`@smithy/util-stream - stream chunk size ${chunkSize} is below threshold of ${size}, automatically buffering.`)}if(newSize>=size){
downstream.push(flush(buffers,mode))}}});upstream.on("end",()=>{if(mode!==-1){const remainder=flush(buffers,mode);
if(sizeOf(remainder)>0){downstream.push(remainder)}}downstream.push(null)});return downstream}const toBytes=(chunk,encoder)=>{
if(chunk instanceof Uint8Array){return chunk}if(typeof chunk==="string"){return encoder.encode(chunk)}throw new TypeError(`aws-chunked encoding: unsupported stream chunk type ${chunk?.constructor?.name??typeof chunk}`)};
const getAwsChunkedEncodingStream$1=(readableStream,options)=>{const{base64Encoder,bodyLengthChecker,checksumAlgorithmFn,checksumLocationName,streamHasher}=options;
const checksumRequired=base64Encoder!==void 0&&bodyLengthChecker!==void 0&&checksumAlgorithmFn!==void 0&&checksumLocationName!==void 0&&streamHasher!==void 0;
const hash=checksumRequired?new checksumAlgorithmFn:void 0;const encoder=new TextEncoder;
const reader=readableStream.getReader();return new ReadableStream({async pull(controller){while(true){const{value,done}=await reader.read();
if(done){controller.enqueue(encoder.encode(`0\r
`));if(checksumRequired){const checksum=base64Encoder(await hash.digest());
controller.enqueue(encoder.encode(`${checksumLocationName}:${checksum}\r
\r
`))}controller.close();
return}const bytes=toBytes(value,encoder);if(bytes.byteLength===0){continue}hash?.update(bytes);
controller.enqueue(encoder.encode(`${bytes.byteLength.toString(16)}\r
`));controller.enqueue(bytes);
controller.enqueue(encoder.encode("\r\n"));return}},async cancel(reason){await reader.cancel(reason)}})};
function getAwsChunkedEncodingStream(stream,options){const readable=stream;const readableStream=stream;
if(isReadableStream(readableStream)){return getAwsChunkedEncodingStream$1(readableStream,options)}const{base64Encoder,bodyLengthChecker,checksumAlgorithmFn,checksumLocationName,
streamHasher}=options;const checksumRequired=base64Encoder!==void 0&&checksumAlgorithmFn!==void 0&&checksumLocationName!==void 0&&streamHasher!==void 0;
const digest=checksumRequired?streamHasher(checksumAlgorithmFn,readable):void 0;
Promise.resolve(digest).catch(()=>{});const awsChunkedEncodingStream=new Readable({read(){readable.resume()}});
readable.on("data",data=>{const length=bodyLengthChecker(data)||0;if(length===0){return}awsChunkedEncodingStream.push(`${length.toString(16)}\r
`);
awsChunkedEncodingStream.push(data);if(!awsChunkedEncodingStream.push("\r\n")){readable.pause()}});
readable.on("error",err=>{awsChunkedEncodingStream.destroy(err)});readable.pause();
readable.on("end",async()=>{try{awsChunkedEncodingStream.push(`0\r
`);if(checksumRequired){const checksum=base64Encoder(await digest);
awsChunkedEncodingStream.push(`${checksumLocationName}:${checksum}\r
`);awsChunkedEncodingStream.push(`\r
`)}awsChunkedEncodingStream.push(null)}catch(err){
awsChunkedEncodingStream.destroy(err)}});return awsChunkedEncodingStream}async function headStream$1(stream,bytes){let byteLengthCounter=0;
const chunks=[];const reader=stream.getReader();let isDone=false;while(!isDone){const{done,value}=await reader.read();
if(value){chunks.push(value);byteLengthCounter+=value?.byteLength??0}if(byteLengthCounter>=bytes){break}isDone=done}reader.releaseLock();
const collected=new Uint8Array(Math.min(bytes,byteLengthCounter));let offset=0;for(const chunk of chunks){if(chunk.byteLength>collected.byteLength-offset){
collected.set(chunk.subarray(0,collected.byteLength-offset),offset);break}else{collected.set(chunk,offset)}offset+=chunk.length}return collected}const headStream=(stream,
bytes)=>{if(isReadableStream(stream)){return headStream$1(stream,bytes)}return new Promise((resolve,reject)=>{const collector=new Collector$1;
collector.limit=bytes;stream.pipe(collector);stream.on("error",err=>{collector.end();
reject(err)});collector.on("error",reject);collector.on("finish",function(){const bytes2=concatBytes(this.buffers);
resolve(bytes2)})})};let Collector$1=class Collector extends Writable{buffers=[];
limit=Infinity;bytesBuffered=0;_write(chunk,encoding,callback){this.buffers.push(chunk);
this.bytesBuffered+=chunk.byteLength??0;if(this.bytesBuffered>=this.limit){const excess=this.bytesBuffered-this.limit;
const tailBuffer=this.buffers[this.buffers.length-1];this.buffers[this.buffers.length-1]=tailBuffer.subarray(0,tailBuffer.byteLength-excess);
this.emit("finish")}callback()}};const toUtf8=input=>{if(typeof input==="string"){return input}if(typeof input!=="object"||typeof input.byteOffset!=="number"||typeof input.byteLength!=="number"){
throw new Error("@smithy/util-utf8: toUtf8 encoder function only accepts string | Uint8Array.")}return new TextDecoder("utf-8").decode(input)};
const streamCollector$1=async stream=>{if(isBlob(stream)){return collectBlob(stream)}return collectReadableStream(stream)};
async function collectBlob(blob){return blob.arrayBuffer().then(ab=>new Uint8Array(ab))}async function collectReadableStream(stream){
const chunks=[];const reader=stream.getReader();let length=0;while(true){const{done,value}=await reader.read();
if(value){chunks.push(value);length+=value.length}if(done){break}}return concatBytes(chunks,length)}const ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED$1="The stream has already been transformed.";
const sdkStreamMixin$1=stream=>{if(!isBlobInstance(stream)&&!isReadableStream(stream)){const name=stream?.__proto__?.constructor?.name||stream;
throw new Error(`Unexpected stream implementation, expect Blob or ReadableStream, got ${name}`)}let transformed=false;
const transformToByteArray=async()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED$1)}transformed=true;
return await streamCollector$1(stream)};const blobToWebStream=blob=>{if(typeof blob.stream!=="function"){throw new Error("Cannot transform payload Blob to web stream. Please make sure the Blob.stream() is polyfilled.\nIf you are using React Native, this API is not yet supported, see: https://react-native.canny.io/feature-requests/p/fetch-streaming-body")}return blob.stream()};
return Object.assign(stream,{transformToByteArray,transformToString:async encoding=>{const buf=await transformToByteArray();
if(encoding==="base64"){return toBase64(buf)}else if(encoding==="hex"){return toHex(buf)}else if(encoding===void 0||encoding==="utf8"||encoding==="utf-8"){
return toUtf8(buf)}else if(typeof TextDecoder==="function"){return new TextDecoder(encoding).decode(buf)}else{throw new Error("TextDecoder is not available, please make sure polyfill is provided.")}},
transformToWebStream:()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED$1)}transformed=true;
if(isBlobInstance(stream)){return blobToWebStream(stream)}else if(isReadableStream(stream)){return stream}else{throw new Error(`Cannot transform payload to web stream, got ${stream}`)}}})};
const isBlobInstance=stream=>typeof Blob==="function"&&stream instanceof Blob;const streamCollector=stream=>{if(isBlob(stream)){
return collectBlob(stream)}if(isReadableStream(stream)){return collectReadableStream(stream)}const nodeStream=stream;
if(nodeStream.readableLength===0&&nodeStream._readableState?.ended){if(nodeStream.readableEnded){return Promise.resolve(new Uint8Array)}return new Promise((resolve,
reject)=>{nodeStream.once("end",()=>resolve(new Uint8Array));nodeStream.once("error",reject);
nodeStream.resume()})}return new Promise((resolve,reject)=>{const collector=new Collector;
nodeStream.pipe(collector);nodeStream.on("error",err=>{collector.end();reject(err)});
collector.on("error",reject);collector.on("finish",function(){const bytes=concatBytes(this.bufferedBytes);
resolve(bytes)})})};class Collector extends Writable{bufferedBytes=[];_write(chunk,encoding,callback){this.bufferedBytes.push(chunk);
callback()}}const ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED="The stream has already been transformed.";
const sdkStreamMixin=stream=>{if(!(stream instanceof Readable)){try{return sdkStreamMixin$1(stream)}catch(ignored){const name=stream?.__proto__?.constructor?.name||stream;
throw new Error(`Unexpected stream implementation, expect Stream.Readable instance, got ${name}`)}}let transformed=false;
const transformToByteArray=async()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED)}transformed=true;
return await streamCollector(stream)};return Object.assign(stream,{transformToByteArray,transformToString:async encoding=>{
const buf=await transformToByteArray();if(encoding===void 0||Buffer.isEncoding(encoding)){return fromArrayBuffer(buf.buffer,buf.byteOffset,buf.byteLength).toString(encoding)}else{
const decoder=new TextDecoder(encoding);return decoder.decode(buf)}},transformToWebStream:()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED)}if(stream.readableFlowing!==null){
throw new Error("The stream has been consumed by other callbacks.")}if(typeof Readable.toWeb!=="function"){throw new Error("Readable.toWeb() is not supported. Please ensure a polyfill is available.")}transformed=true;
return Readable.toWeb(stream)}})};async function splitStream$1(stream){if(typeof stream.stream==="function"){stream=stream.stream()}const readableStream=stream;
return readableStream.tee()}async function splitStream(stream){if(isReadableStream(stream)||isBlob(stream)){return splitStream$1(stream)}const stream1=new PassThrough;
const stream2=new PassThrough;stream.pipe(stream1);stream.pipe(stream2);return[stream1,stream2]}function writeKey(obj){Object.defineProperty(obj,"__proto__",{
value:void 0,writable:true,enumerable:true,configurable:true})}class Uint8ArrayBlobAdapter extends bindUint8ArrayBlobAdapter(toUtf8$1,fromUtf8$1,toBase64$1,fromBase64){
}const _getRandomValues=getRandomValues;const v4=bindV4(_getRandomValues);const generateIdempotencyToken=v4;
exports.ChecksumStream=ChecksumStream$1;exports.Hash=Hash;exports.LazyJsonString=LazyJsonString;
exports.NumericValue=NumericValue;exports.Uint8ArrayBlobAdapter=Uint8ArrayBlobAdapter;
exports._parseEpochTimestamp=_parseEpochTimestamp;exports._parseRfc3339DateTimeWithOffset=_parseRfc3339DateTimeWithOffset;
exports._parseRfc7231DateTime=_parseRfc7231DateTime;exports.calculateBodyLength=calculateBodyLength;
exports.concatBytes=concatBytes;exports.copyDocumentWithTransform=copyDocumentWithTransform;
exports.createBufferedReadable=createBufferedReadable;exports.createChecksumStream=createChecksumStream;
exports.dateToUtcString=dateToUtcString;exports.deserializerMiddleware=deserializerMiddleware;
exports.deserializerMiddlewareOption=deserializerMiddlewareOption;exports.expectBoolean=expectBoolean;
exports.expectByte=expectByte;exports.expectFloat32=expectFloat32;exports.expectInt=expectInt;
exports.expectInt32=expectInt32;exports.expectLong=expectLong;exports.expectNonNull=expectNonNull;
exports.expectNumber=expectNumber;exports.expectObject=expectObject;exports.expectShort=expectShort;
exports.expectString=expectString;exports.expectUnion=expectUnion;exports.fromArrayBuffer=fromArrayBuffer;
exports.fromBase64=fromBase64;exports.fromHex=fromHex;exports.fromString=fromString;
exports.fromUtf8=fromUtf8$1;exports.generateIdempotencyToken=generateIdempotencyToken;
exports.getAwsChunkedEncodingStream=getAwsChunkedEncodingStream;exports.getSerdePlugin=getSerdePlugin;
exports.handleFloat=handleFloat;exports.headStream=headStream;exports.isArrayBuffer=isArrayBuffer;
exports.isBlob=isBlob;exports.isReadableStream=isReadableStream;exports.limitedParseDouble=limitedParseDouble;
exports.limitedParseFloat=limitedParseFloat;exports.limitedParseFloat32=limitedParseFloat32;
exports.logger=logger;exports.nv=nv;exports.parseBoolean=parseBoolean;exports.parseEpochTimestamp=parseEpochTimestamp;
exports.parseRfc3339DateTime=parseRfc3339DateTime;exports.parseRfc3339DateTimeWithOffset=parseRfc3339DateTimeWithOffset;
exports.parseRfc7231DateTime=parseRfc7231DateTime;exports.quoteHeader=quoteHeader;
exports.sdkStreamMixin=sdkStreamMixin;exports.serializerMiddleware=serializerMiddleware;
exports.serializerMiddlewareOption=serializerMiddlewareOption;exports.splitEvery=splitEvery;
exports.splitHeader=splitHeader;exports.splitStream=splitStream;exports.streamCollector=streamCollector;
exports.strictParseByte=strictParseByte;exports.strictParseDouble=strictParseDouble;
exports.strictParseFloat=strictParseFloat;exports.strictParseFloat32=strictParseFloat32;
exports.strictParseInt=strictParseInt;exports.strictParseInt32=strictParseInt32;
exports.strictParseLong=strictParseLong;exports.strictParseShort=strictParseShort;
exports.toBase64=toBase64$1;exports.toHex=toHex;exports.toUint8Array=toUint8Array;
exports.toUtf8=toUtf8$1;exports.v4=v4;exports.writeKey=writeKey}),44514:((__unused_webpack_module,exports,__webpack_require__)=>{
const{SMITHY_CONTEXT_KEY}=__webpack_require__(74566);const getSmithyContext=context2=>context2[SMITHY_CONTEXT_KEY]||(context2[SMITHY_CONTEXT_KEY]={
});function hasOwn(o,k){return Object.prototype.hasOwnProperty.call(o,k)}class HttpRequest{method;
protocol;hostname;port;path;query;headers;username;password;fragment;body;constructor(options){this.method=options.method||"GET";
this.hostname=options.hostname||"localhost";this.port=options.port;this.query=options.query||{};
this.headers=options.headers||{};this.body=options.body;this.protocol=options.protocol?options.protocol.slice(-1)!==":"?`${options.protocol}:`:options.protocol:"https:";
this.path=options.path?options.path.charAt(0)!=="/"?`/${options.path}`:options.path:"/";
this.username=options.username;this.password=options.password;this.fragment=options.fragment}static clone(request){const cloned=new HttpRequest({
...request,headers:{...request.headers}});if(cloned.query){cloned.query=cloneQuery(cloned.query)}return cloned}static isInstance(request){
if(!request){return false}const req=request;return"method"in req&&"protocol"in req&&"hostname"in req&&"path"in req&&typeof req["query"]==="object"&&typeof req["headers"]==="object"}clone(){
return HttpRequest.clone(this)}}function cloneQuery(query){return Object.keys(query).reduce((carry,paramName)=>{const param=query[paramName];
return{...carry,[paramName]:Array.isArray(param)?[...param]:param}},{})}class HttpResponse{statusCode;
reason;headers;body;constructor(options){this.statusCode=options.statusCode;this.reason=options.reason;
this.headers=options.headers||{};this.body=options.body}static isInstance(response){if(!response){return false}const resp=response;
return typeof resp.statusCode==="number"&&typeof resp.headers==="object"}}const VALID_HOST_LABEL_REGEX=new RegExp(`^(?!.*-$)(?!-)[a-zA-Z0-9-]{1,63}$`);
const isValidHostLabel=(value,allowSubDomains=false)=>{if(!allowSubDomains){return VALID_HOST_LABEL_REGEX.test(value)}const labels=value.split(".");
for(const label of labels){if(!isValidHostLabel(label)){return false}}return true};
function isValidHostname(hostname){const hostPattern=/^[a-z0-9][a-z0-9.-]*[a-z0-9]$/;
return hostPattern.test(hostname)}const normalizeProvider=input=>{if(typeof input==="function"){return input}const promisified=Promise.resolve(input);
return()=>promisified};function parseQueryString(querystring){const query={};querystring=querystring.replace(/^\?/,"");
if(querystring){for(const pair of querystring.split("&")){const separatorIndex=pair.indexOf("=");
let key=separatorIndex<0?pair:pair.slice(0,separatorIndex);let value=separatorIndex<0?null:pair.slice(separatorIndex+1);
key=decodeURIComponent(key);if(value){value=decodeURIComponent(value)}if(!(key in query)){query[key]=value}else if(Array.isArray(query[key])){
query[key].push(value)}else{query[key]=[query[key],value]}}}return query}const parseUrl=url=>{if(typeof url==="string"){
return parseUrl(new URL(url))}const{hostname,pathname,port,protocol,search}=url;
let query;if(search){query=parseQueryString(search)}return{hostname,port:port?parseInt(port):void 0,protocol,path:pathname,query}};
const toEndpointV1=endpoint=>{if(typeof endpoint==="object"){if("url"in endpoint){const v1Endpoint=parseUrl(endpoint.url);
if(endpoint.headers){v1Endpoint.headers={};for(const name in endpoint.headers){if(!hasOwn(endpoint.headers,name)){continue}v1Endpoint.headers[name.toLowerCase()]=endpoint.headers[name].join(", ")}}return v1Endpoint}return endpoint}return parseUrl(endpoint)};
exports.HttpRequest=HttpRequest;exports.HttpResponse=HttpResponse;exports.getSmithyContext=getSmithyContext;
exports.hasOwn=hasOwn;exports.isValidHostLabel=isValidHostLabel;exports.isValidHostname=isValidHostname;
exports.normalizeProvider=normalizeProvider;exports.parseQueryString=parseQueryString;
exports.parseUrl=parseUrl;exports.toEndpointV1=toEndpointV1}),21778:((__unused_webpack_module,exports,__webpack_require__)=>{
const{ProviderError,CredentialsProviderError,loadConfig}=__webpack_require__(27567);
const{parseUrl}=__webpack_require__(89922);const isImdsCredentials=arg=>Boolean(arg)&&typeof arg==="object"&&typeof arg.AccessKeyId==="string"&&typeof arg.SecretAccessKey==="string"&&typeof arg.Token==="string"&&typeof arg.Expiration==="string";
const fromImdsCredentials=creds=>({accessKeyId:creds.AccessKeyId,secretAccessKey:creds.SecretAccessKey,sessionToken:creds.Token,expiration:new Date(creds.Expiration),
...creds.AccountId&&{accountId:creds.AccountId}});const DEFAULT_TIMEOUT=1e3;const DEFAULT_MAX_RETRIES=0;
const providerConfigFromInit=({maxRetries=DEFAULT_MAX_RETRIES,timeout=DEFAULT_TIMEOUT})=>({maxRetries,timeout});
async function httpRequest(options){const http=__webpack_require__(37067);const node_http=http.default??http;
return new Promise((resolve,reject)=>{const req=node_http.request({method:"GET",...options,hostname:options.hostname?.replace(/^\[(.+)\]$/,"$1")});
req.on("error",err=>{reject(Object.assign(new ProviderError("Unable to connect to instance metadata service"),err));
req.destroy()});req.on("timeout",()=>{reject(new ProviderError("TimeoutError from instance metadata service"));
req.destroy()});req.on("response",res=>{const{statusCode=400}=res;if(statusCode<200||300<=statusCode){reject(Object.assign(new ProviderError("Error response received from instance metadata service"),
{statusCode}));req.destroy()}const chunks=[];res.on("data",chunk=>{chunks.push(chunk)});
res.on("error",err=>{reject(Object.assign(new ProviderError("Unable to read response from instance metadata service"),err))});
res.on("end",()=>{resolve(Buffer.concat(chunks));req.destroy()})});req.end()})}const retry=(toRetry,maxRetries)=>{let promise=toRetry();
for(let i=0;i<maxRetries;i++){promise=promise.catch(toRetry)}return promise};const ENV_CMDS_FULL_URI="AWS_CONTAINER_CREDENTIALS_FULL_URI";
const ENV_CMDS_RELATIVE_URI="AWS_CONTAINER_CREDENTIALS_RELATIVE_URI";const ENV_CMDS_AUTH_TOKEN="AWS_CONTAINER_AUTHORIZATION_TOKEN";
const fromContainerMetadata=(init={})=>{const{timeout,maxRetries}=providerConfigFromInit(init);
return()=>retry(async()=>{const requestOptions=await getCmdsUri({logger:init.logger});
const credsResponse=JSON.parse(await requestFromEcsImds(timeout,requestOptions));
if(!isImdsCredentials(credsResponse)){throw new CredentialsProviderError("Invalid response received from instance metadata service.",{
logger:init.logger})}return fromImdsCredentials(credsResponse)},maxRetries)};const requestFromEcsImds=async(timeout,options)=>{
if(process.env[ENV_CMDS_AUTH_TOKEN]){options.headers={...options.headers,Authorization:process.env[ENV_CMDS_AUTH_TOKEN]}}const buffer=await httpRequest({
...options,timeout});return buffer.toString()};const CMDS_IP="169.254.170.2";const GREENGRASS_HOSTS=new Set(["localhost","127.0.0.1"]);
const GREENGRASS_PROTOCOLS=new Set(["http:","https:"]);const getCmdsUri=async({logger})=>{if(process.env[ENV_CMDS_RELATIVE_URI]){
return{hostname:CMDS_IP,path:process.env[ENV_CMDS_RELATIVE_URI]}}if(process.env[ENV_CMDS_FULL_URI]){let parsed;
try{parsed=new URL(process.env[ENV_CMDS_FULL_URI])}catch{throw new CredentialsProviderError(`${process.env[ENV_CMDS_FULL_URI]} is not a valid container metadata service URL`,
{tryNextLink:false,logger})}if(!parsed.hostname||!GREENGRASS_HOSTS.has(parsed.hostname)){throw new CredentialsProviderError(`${parsed.hostname} is not a valid container metadata service hostname`,
{tryNextLink:false,logger})}if(!parsed.protocol||!GREENGRASS_PROTOCOLS.has(parsed.protocol)){throw new CredentialsProviderError(`${parsed.protocol} is not a valid container metadata service protocol`,
{tryNextLink:false,logger})}return{protocol:parsed.protocol,hostname:parsed.hostname,path:parsed.pathname+parsed.search,port:parsed.port?parseInt(parsed.port,10):void 0}}throw new CredentialsProviderError(`The container metadata credential provider cannot be used unless the ${ENV_CMDS_RELATIVE_URI} or ${ENV_CMDS_FULL_URI} environment variable is set`,
{tryNextLink:false,logger})};class InstanceMetadataV1FallbackError extends CredentialsProviderError{tryNextLink;
name="InstanceMetadataV1FallbackError";constructor(message,tryNextLink=true){super(message,tryNextLink);
this.tryNextLink=tryNextLink;Object.setPrototypeOf(this,InstanceMetadataV1FallbackError.prototype)}}var Endpoint;
(function(Endpoint2){Endpoint2["IPv4"]="http://169.254.169.254";Endpoint2["IPv6"]="http://[fd00:ec2::254]"})(Endpoint||(Endpoint={
}));const ENV_ENDPOINT_NAME="AWS_EC2_METADATA_SERVICE_ENDPOINT";const CONFIG_ENDPOINT_NAME="ec2_metadata_service_endpoint";
const ENDPOINT_CONFIG_OPTIONS={environmentVariableSelector:env=>env[ENV_ENDPOINT_NAME],configFileSelector:profile=>profile[CONFIG_ENDPOINT_NAME],default:void 0};
var EndpointMode;(function(EndpointMode2){EndpointMode2["IPv4"]="IPv4";EndpointMode2["IPv6"]="IPv6"})(EndpointMode||(EndpointMode={
}));const ENV_ENDPOINT_MODE_NAME="AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE";const CONFIG_ENDPOINT_MODE_NAME="ec2_metadata_service_endpoint_mode";
const ENDPOINT_MODE_CONFIG_OPTIONS={environmentVariableSelector:env=>env[ENV_ENDPOINT_MODE_NAME],configFileSelector:profile=>profile[CONFIG_ENDPOINT_MODE_NAME],
default:EndpointMode.IPv4};const getInstanceMetadataEndpoint=async()=>parseUrl(await getFromEndpointConfig()||await getFromEndpointModeConfig());
const getFromEndpointConfig=async()=>loadConfig(ENDPOINT_CONFIG_OPTIONS)();const getFromEndpointModeConfig=async()=>{const endpointMode=await loadConfig(ENDPOINT_MODE_CONFIG_OPTIONS)();
switch(endpointMode){case EndpointMode.IPv4:return Endpoint.IPv4;case EndpointMode.IPv6:return Endpoint.IPv6;
default:throw new Error(`Unsupported endpoint mode: ${endpointMode}. Select from ${Object.values(EndpointMode)}`)}};
const STATIC_STABILITY_REFRESH_INTERVAL_SECONDS=5*60;const STATIC_STABILITY_REFRESH_INTERVAL_JITTER_WINDOW_SECONDS=5*60;
const STATIC_STABILITY_DOC_URL="https://docs.aws.amazon.com/sdkref/latest/guide/feature-static-credentials.html";
const getExtendedInstanceMetadataCredentials=(credentials,logger)=>{const refreshInterval=STATIC_STABILITY_REFRESH_INTERVAL_SECONDS+Math.floor(Math.random()*STATIC_STABILITY_REFRESH_INTERVAL_JITTER_WINDOW_SECONDS);
const newExpiration=new Date(Date.now()+refreshInterval*1e3);logger.warn(`Attempting credential expiration extension due to a credential service availability issue. A refresh of these credentials will be attempted after ${new Date(newExpiration)}.
For more information, please visit: `+STATIC_STABILITY_DOC_URL);
const originalExpiration=credentials.originalExpiration??credentials.expiration;
return{...credentials,...originalExpiration?{originalExpiration}:{},expiration:newExpiration}};
const staticStabilityProvider=(provider,options={})=>{const logger=options?.logger||console;
let pastCredentials;return async()=>{let credentials;try{credentials=await provider();
if(credentials.expiration&&credentials.expiration.getTime()<Date.now()){credentials=getExtendedInstanceMetadataCredentials(credentials,logger)}}catch(e){
if(pastCredentials){logger.warn("Credential renew failed: ",e);credentials=getExtendedInstanceMetadataCredentials(pastCredentials,logger)}else{
throw e}}pastCredentials=credentials;return credentials}};const IMDS_PATH="/latest/meta-data/iam/security-credentials/";
const IMDS_TOKEN_PATH="/latest/api/token";const AWS_EC2_METADATA_V1_DISABLED="AWS_EC2_METADATA_V1_DISABLED";
const PROFILE_AWS_EC2_METADATA_V1_DISABLED="ec2_metadata_v1_disabled";const X_AWS_EC2_METADATA_TOKEN="x-aws-ec2-metadata-token";
const fromInstanceMetadata=(init={})=>staticStabilityProvider(getInstanceMetadataProvider(init),{logger:init.logger});
const fromInstanceMetadataSource=(init={})=>getInstanceMetadataProvider(init);const getInstanceMetadataProvider=(init={})=>{
let disableFetchToken=false;const{logger,profile}=init;const{timeout,maxRetries}=providerConfigFromInit(init);
const getCredentials=async(maxRetries2,options)=>{const isImdsV1Fallback=disableFetchToken||options.headers?.[X_AWS_EC2_METADATA_TOKEN]==null;
if(isImdsV1Fallback){let fallbackBlockedFromProfile=false;let fallbackBlockedFromProcessEnv=false;
const configValue=await loadConfig({environmentVariableSelector:env=>{const envValue=env[AWS_EC2_METADATA_V1_DISABLED];
fallbackBlockedFromProcessEnv=!!envValue&&envValue!=="false";if(envValue===void 0){throw new CredentialsProviderError(`${AWS_EC2_METADATA_V1_DISABLED} not set in env, checking config file next.`,
{logger:init.logger})}return fallbackBlockedFromProcessEnv},configFileSelector:profile2=>{const profileValue=profile2[PROFILE_AWS_EC2_METADATA_V1_DISABLED];
fallbackBlockedFromProfile=!!profileValue&&profileValue!=="false";return fallbackBlockedFromProfile},default:false},{profile})();
if(init.ec2MetadataV1Disabled||configValue){const causes=[];if(init.ec2MetadataV1Disabled){causes.push("credential provider initialization (runtime option ec2MetadataV1Disabled)")}if(fallbackBlockedFromProfile){
causes.push(`config file profile (${PROFILE_AWS_EC2_METADATA_V1_DISABLED})`)}if(fallbackBlockedFromProcessEnv){causes.push(`process environment variable (${AWS_EC2_METADATA_V1_DISABLED})`)}throw new InstanceMetadataV1FallbackError(`AWS EC2 Metadata v1 fallback has been blocked by AWS SDK configuration in the following: [${causes.join(", ")}].`)}}const imdsProfile=(await retry(async()=>{
let profile2;try{profile2=await getProfile(options)}catch(err){if(err.statusCode===401){disableFetchToken=false}throw err}return profile2},maxRetries2)).trim();
return retry(async()=>{let creds;try{creds=await getCredentialsFromProfile(imdsProfile,options,init)}catch(err){if(err.statusCode===401){
disableFetchToken=false}throw err}return creds},maxRetries2)};return async()=>{const endpoint=await getInstanceMetadataEndpoint();
if(disableFetchToken){logger?.debug("AWS SDK Instance Metadata","using v1 fallback (no token fetch)");
return getCredentials(maxRetries,{...endpoint,timeout})}else{let token;try{token=(await getMetadataToken({...endpoint,timeout})).toString()}catch(error){
if(error?.statusCode===400){throw Object.assign(error,{message:"EC2 Metadata token request returned error"})}else if(error.message==="TimeoutError"||[403,404,405].includes(error.statusCode)){
disableFetchToken=true}logger?.debug("AWS SDK Instance Metadata","using v1 fallback (initial)");
return getCredentials(maxRetries,{...endpoint,timeout})}return getCredentials(maxRetries,{...endpoint,headers:{[X_AWS_EC2_METADATA_TOKEN]:token},timeout})}}};
const getMetadataToken=async options=>httpRequest({...options,path:IMDS_TOKEN_PATH,method:"PUT",headers:{"x-aws-ec2-metadata-token-ttl-seconds":"21600"}});
const getProfile=async options=>(await httpRequest({...options,path:IMDS_PATH})).toString();
const getCredentialsFromProfile=async(profile,options,init)=>{const credentialsResponse=JSON.parse((await httpRequest({...options,path:IMDS_PATH+profile})).toString());
if(!isImdsCredentials(credentialsResponse)){throw new CredentialsProviderError("Invalid response received from instance metadata service.",{
logger:init.logger})}return fromImdsCredentials(credentialsResponse)};exports.DEFAULT_MAX_RETRIES=DEFAULT_MAX_RETRIES;
exports.DEFAULT_TIMEOUT=DEFAULT_TIMEOUT;exports.ENV_CMDS_AUTH_TOKEN=ENV_CMDS_AUTH_TOKEN;
exports.ENV_CMDS_FULL_URI=ENV_CMDS_FULL_URI;exports.ENV_CMDS_RELATIVE_URI=ENV_CMDS_RELATIVE_URI;
exports.Endpoint=Endpoint;exports.fromContainerMetadata=fromContainerMetadata;exports.fromInstanceMetadata=fromInstanceMetadata;
exports.fromInstanceMetadataSource=fromInstanceMetadataSource;exports.getInstanceMetadataEndpoint=getInstanceMetadataEndpoint;
exports.httpRequest=httpRequest;exports.providerConfigFromInit=providerConfigFromInit}),63246:((__unused_webpack_module,exports,__webpack_require__)=>{
var __webpack_unused_export__;__webpack_unused_export__={value:true};__webpack_unused_export__=exports.Ye=void 0;
var event_streams_1=__webpack_require__(32007);Object.defineProperty(exports,"Ye",{enumerable:true,get:function(){return event_streams_1.EventStreamMarshaller}});
__webpack_unused_export__={enumerable:true,get:function(){return event_streams_1.eventStreamSerdeProvider}}}),88709:((__unused_webpack_module,exports,__webpack_require__)=>{
const{buildQueryString,HttpResponse}=__webpack_require__(89922);const{streamCollector}=__webpack_require__(42882);
exports.streamCollector=streamCollector;function createRequest(url,requestOptions){return new Request(url,requestOptions)}function requestTimeout(timeoutInMs=0){
let timeoutId;const promise=new Promise((resolve,reject)=>{if(timeoutInMs){timeoutId=setTimeout(()=>{const timeoutError=new Error(`Request did not complete within ${timeoutInMs} ms`);
timeoutError.name="TimeoutError";reject(timeoutError)},timeoutInMs)}});return{promise,cancel:()=>clearTimeout(timeoutId)}}const keepAliveSupport={
supported:void 0};class FetchHttpHandler{config;configProvider;static create(instanceOrOptions){if(typeof instanceOrOptions?.handle==="function"){
return instanceOrOptions}return new FetchHttpHandler(instanceOrOptions)}constructor(options){if(typeof options==="function"){
this.configProvider=options().then(opts=>opts||{})}else{this.config=options??{};
this.configProvider=Promise.resolve(this.config)}if(keepAliveSupport.supported===void 0){keepAliveSupport.supported=Boolean(typeof Request!=="undefined"&&"keepalive"in createRequest("https://[::1]"))}}destroy(){
}async handle(request,{abortSignal,requestTimeout:requestTimeout$1}={}){if(!this.config){this.config=await this.configProvider}const requestTimeoutInMs=requestTimeout$1??this.config.requestTimeout;
const keepAlive=this.config.keepAlive===true;const credentials=this.config.credentials;
const fetchFn=this.config.customFetch??fetch;if(abortSignal?.aborted){const abortError=buildAbortError(abortSignal);
return Promise.reject(abortError)}let path=request.path;const queryString=buildQueryString(request.query||{});
if(queryString){path+=`?${queryString}`}if(request.fragment){path+=`#${request.fragment}`}let auth="";
if(request.username!=null||request.password!=null){const username=request.username??"";
const password=request.password??"";auth=`${username}:${password}@`}const{port,method}=request;
const url=`${request.protocol}//${auth}${request.hostname}${port?`:${port}`:""}${path}`;
const body=method==="GET"||method==="HEAD"?void 0:request.body;const requestOptions={body,headers:new Headers(request.headers),method,credentials};
if(this.config?.cache){requestOptions.cache=this.config.cache}if(body){requestOptions.duplex="half"}if(typeof AbortController!=="undefined"){
requestOptions.signal=abortSignal}if(keepAliveSupport.supported){requestOptions.keepalive=keepAlive}if(typeof this.config.requestInit==="function"){
Object.assign(requestOptions,this.config.requestInit(request))}let removeSignalEventListener=()=>{};
const timeout=requestTimeout(requestTimeoutInMs);const fetchRequest=createRequest(url,requestOptions);
const raceOfPromises=[fetchFn(fetchRequest).then(response=>{const fetchHeaders=response.headers;
const transformedHeaders={};for(const pair of fetchHeaders.entries()){transformedHeaders[pair[0]]=pair[1]}const hasReadableStream=response.body!=void 0;
if(!hasReadableStream){return response.blob().then(body2=>({response:new HttpResponse({headers:transformedHeaders,reason:response.statusText,statusCode:response.status,
body:body2})}))}return{response:new HttpResponse({headers:transformedHeaders,reason:response.statusText,statusCode:response.status,body:response.body})}}),timeout.promise];
if(abortSignal){raceOfPromises.push(new Promise((resolve,reject)=>{const onAbort=()=>{const abortError=buildAbortError(abortSignal);
reject(abortError)};if(typeof abortSignal.addEventListener==="function"){const signal=abortSignal;
signal.addEventListener("abort",onAbort,{once:true});removeSignalEventListener=()=>signal.removeEventListener("abort",onAbort)}else{
abortSignal.onabort=onAbort}}))}return Promise.race(raceOfPromises).finally(()=>{timeout.cancel();
removeSignalEventListener()})}updateHttpClientConfig(key,value){this.config=void 0;
this.configProvider=this.configProvider.then(config=>{config[key]=value;return config})}httpHandlerConfigs(){return this.config??{
}}}function buildAbortError(abortSignal){const reason=abortSignal&&typeof abortSignal==="object"&&"reason"in abortSignal?abortSignal.reason:void 0;
if(reason){if(reason instanceof Error){const abortError3=new Error("Request aborted");
abortError3.name="AbortError";abortError3.cause=reason;return abortError3}const abortError2=new Error(String(reason));
abortError2.name="AbortError";return abortError2}const abortError=new Error("Request aborted");
abortError.name="AbortError";return abortError}exports.FetchHttpHandler=FetchHttpHandler;
exports.keepAliveSupport=keepAliveSupport}),93558:(module=>{var __defProp=Object.defineProperty;
var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;
var __hasOwnProp=Object.prototype.hasOwnProperty;var __name=(target,value)=>__defProp(target,"name",{value,configurable:true});
var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};
var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,
key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};
var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var src_exports={};
__export(src_exports,{isArrayBuffer:()=>isArrayBuffer});module.exports=__toCommonJS(src_exports);
var isArrayBuffer=__name(arg=>typeof ArrayBuffer==="function"&&arg instanceof ArrayBuffer||Object.prototype.toString.call(arg)==="[object ArrayBuffer]","isArrayBuffer")}),
18771:((__unused_webpack_module,exports,__webpack_require__)=>{const{hasOwn}=__webpack_require__(42882);
const{streamCollector}=__webpack_require__(42882);exports.streamCollector=streamCollector;
const{buildQueryString,HttpResponse}=__webpack_require__(89922);const node_https=__webpack_require__(44708);
const{Readable}=__webpack_require__(57075);const http2=__webpack_require__(32467);
function buildAbortError(abortSignal){const reason=abortSignal&&typeof abortSignal==="object"&&"reason"in abortSignal?abortSignal.reason:void 0;
if(reason){if(reason instanceof Error){const abortError3=new Error("Request aborted");
abortError3.name="AbortError";abortError3.cause=reason;return abortError3}const abortError2=new Error(String(reason));
abortError2.name="AbortError";return abortError2}const abortError=new Error("Request aborted");
abortError.name="AbortError";return abortError}const NODEJS_TIMEOUT_ERROR_CODES=["ECONNRESET","EPIPE","ETIMEDOUT"];
const getTransformedHeaders=headers=>{const transformedHeaders={};for(const name in headers){if(!hasOwn(headers,name)){continue}const headerValues=headers[name];
transformedHeaders[name]=Array.isArray(headerValues)?headerValues.join(","):headerValues}return transformedHeaders};
const timing={setTimeout:(cb,ms)=>setTimeout(cb,ms),clearTimeout:timeoutId=>clearTimeout(timeoutId)};
const DEFER_EVENT_LISTENER_TIME$2=1e3;const setConnectionTimeout=(request,reject,timeoutInMs=0)=>{if(!timeoutInMs){return-1}const registerTimeout=offset=>{
const timeoutId=timing.setTimeout(()=>{request.destroy();reject(Object.assign(new Error(`@smithy/node-http-handler - the request socket did not establish a connection with the server within the configured timeout of ${timeoutInMs} ms.`),
{name:"TimeoutError"}))},timeoutInMs-offset);const doWithSocket=socket=>{if(socket?.connecting){socket.on("connect",()=>{
timing.clearTimeout(timeoutId)})}else{timing.clearTimeout(timeoutId)}};if(request.socket){doWithSocket(request.socket)}else{
request.on("socket",doWithSocket)}};if(timeoutInMs<2e3){registerTimeout(0);return 0}return timing.setTimeout(registerTimeout.bind(null,DEFER_EVENT_LISTENER_TIME$2),
DEFER_EVENT_LISTENER_TIME$2)};const setRequestTimeout=(req,reject,timeoutInMs=0,throwOnRequestTimeout,logger)=>{if(timeoutInMs){
return timing.setTimeout(()=>{let msg=`@smithy/node-http-handler - [${throwOnRequestTimeout?"ERROR":"WARN"}] a request has exceeded the configured ${timeoutInMs} ms requestTimeout.`;
if(throwOnRequestTimeout){const error=Object.assign(new Error(msg),{name:"TimeoutError",code:"ETIMEDOUT"});
req.destroy(error);reject(error)}else{msg+=` Init client requestHandler with throwOnRequestTimeout=true to turn this into an error.`;
logger?.warn?.(msg)}},timeoutInMs)}return-1};const DEFER_EVENT_LISTENER_TIME$1=3e3;
const setSocketKeepAlive=(request,{keepAlive,keepAliveMsecs},deferTimeMs=DEFER_EVENT_LISTENER_TIME$1)=>{if(keepAlive!==true){
return-1}const registerListener=()=>{if(request.socket){request.socket.setKeepAlive(keepAlive,keepAliveMsecs||0)}else{request.on("socket",socket=>{
socket.setKeepAlive(keepAlive,keepAliveMsecs||0)})}};if(deferTimeMs===0){registerListener();
return 0}return timing.setTimeout(registerListener,deferTimeMs)};const resolveDefaultSocketTimeout=config=>{const value=config?.defaultSocketTimeout;
return typeof value==="number"&&Number.isFinite(value)&&value>0?value:void 0};const DEFER_EVENT_LISTENER_TIME=3e3;
const setSocketTimeout=(request,reject,timeoutInMs=0,isServiceDefault=false)=>{if(!Number.isFinite(timeoutInMs)||timeoutInMs<=0){
return}let response;request.once("response",res=>response=res);const onTimeout=()=>{if(response?.complete){request.socket?.destroy();
return}const error=Object.assign(new Error(`@smithy/node-http-handler - the request socket timed out after ${timeoutInMs} ms of inactivity (${isServiceDefault?"service default socket timeout":"configured by client requestHandler"}).`),
{name:"TimeoutError"});response?.destroy(error);request.destroy();reject(error)};
const registerTimeout=()=>{const{socket}=request;if(!socket){request.once("socket",registerTimeout)}else if(socket.connecting){
socket.once("connect",registerTimeout)}else{socket.setTimeout(timeoutInMs,onTimeout);
request.on("close",()=>socket.removeListener("timeout",onTimeout))}};if(timeoutInMs<6e3){registerTimeout();
return}const deferralId=timing.setTimeout(registerTimeout,DEFER_EVENT_LISTENER_TIME);
request.once("close",()=>timing.clearTimeout(deferralId))};const MIN_WAIT_TIME=6e3;
async function writeRequestBody(httpRequest,request,maxContinueTimeoutMs=MIN_WAIT_TIME,externalAgent=false){const headers=request.headers;
const expect=headers?headers.Expect||headers.expect:void 0;let timeoutId=-1;let sendBody=true;
if(!externalAgent&&expect==="100-continue"){sendBody=await Promise.race([new Promise(resolve=>{timeoutId=Number(timing.setTimeout(()=>resolve(true),Math.max(MIN_WAIT_TIME,
maxContinueTimeoutMs)))}),new Promise(resolve=>{httpRequest.on("continue",()=>{timing.clearTimeout(timeoutId);
resolve(true)});httpRequest.on("response",()=>{timing.clearTimeout(timeoutId);resolve(false)});
httpRequest.on("error",()=>{timing.clearTimeout(timeoutId);resolve(false)})})])}if(sendBody){writeBody(httpRequest,request.body)}}function writeBody(httpRequest,
body){if(body instanceof Readable){body.pipe(httpRequest);return}if(body){const isBuffer=Buffer.isBuffer(body);
const isString=typeof body==="string";if(isBuffer||isString){if(isBuffer&&body.byteLength===0){httpRequest.end()}else{httpRequest.end(body)}return}const uint8=body;
if(typeof uint8==="object"&&uint8.buffer&&typeof uint8.byteOffset==="number"&&typeof uint8.byteLength==="number"){httpRequest.end(Buffer.from(uint8.buffer,uint8.byteOffset,
uint8.byteLength));return}httpRequest.end(Buffer.from(body));return}httpRequest.end()}const DEFAULT_REQUEST_TIMEOUT=0;
let hAgent=void 0;let hRequest=void 0;class NodeHttpHandler{config;configProvider;
socketWarningTimestamp=0;externalAgent=false;metadata={handlerProtocol:"http/1.1"};
static create(instanceOrOptions){if(typeof instanceOrOptions?.handle==="function"){return instanceOrOptions}return new NodeHttpHandler(instanceOrOptions)}static checkSocketUsage(agent,
socketWarningTimestamp,logger=console){const{sockets,requests,maxSockets}=agent;
if(typeof maxSockets!=="number"||maxSockets===Infinity){return socketWarningTimestamp}const interval=15e3;
if(Date.now()-interval<socketWarningTimestamp){return socketWarningTimestamp}if(sockets&&requests){for(const origin in sockets){
if(!hasOwn(sockets,origin)){continue}const socketsInUse=sockets[origin]?.length??0;
const requestsEnqueued=requests[origin]?.length??0;if(socketsInUse>=maxSockets&&requestsEnqueued>=2*maxSockets){logger?.warn?.(`@smithy/node-http-handler:WARN - socket usage at capacity=${socketsInUse} and ${requestsEnqueued} additional requests are enqueued.
See https://docs.aws.amazon.com/sdk-for-javascript/v3/developer-guide/node-configuring-maxsockets.html
or increase socketAcquisitionWarningTimeout=(millis) in the NodeHttpHandler config.`);
return Date.now()}}}return socketWarningTimestamp}constructor(options){this.configProvider=new Promise((resolve,reject)=>{
if(typeof options==="function"){options().then(_options=>{resolve(this.resolveDefaultConfig(_options))}).catch(reject)}else{
resolve(this.resolveDefaultConfig(options))}})}destroy(){this.config?.httpAgent?.destroy();
this.config?.httpsAgent?.destroy()}async handle(request,{abortSignal,requestTimeout}={}){if(!this.config){this.config=await this.configProvider}const config=this.config;
const logger=config.logger;const isSSL=request.protocol==="https:";if(!isSSL&&!this.config.httpAgent){this.config.httpAgent=await this.config.httpAgentProvider()}return new Promise((_resolve,
_reject)=>{let writeRequestBodyPromise=void 0;let socketWarningTimeoutId=-1;let connectionTimeoutId=-1;
let requestTimeoutId=-1;let keepAliveTimeoutId=-1;const clearTimeouts=()=>{timing.clearTimeout(socketWarningTimeoutId);
timing.clearTimeout(connectionTimeoutId);timing.clearTimeout(requestTimeoutId);timing.clearTimeout(keepAliveTimeoutId)};
const resolve=async arg=>{await writeRequestBodyPromise;clearTimeouts();_resolve(arg)};
const reject=async arg=>{await writeRequestBodyPromise;clearTimeouts();_reject(arg)};
if(abortSignal?.aborted){const abortError=buildAbortError(abortSignal);reject(abortError);
return}const headers=request.headers;const expectContinue=headers?(headers.Expect??headers.expect)==="100-continue":false;
let agent=isSSL?config.httpsAgent:config.httpAgent;if(expectContinue&&!this.externalAgent){agent=new(isSSL?node_https.Agent:hAgent)({
keepAlive:false,maxSockets:Infinity})}socketWarningTimeoutId=timing.setTimeout(()=>{this.socketWarningTimestamp=NodeHttpHandler.checkSocketUsage(agent,this.socketWarningTimestamp,
logger)},config.socketAcquisitionWarningTimeout??(config.requestTimeout??2e3)+(config.connectionTimeout??1e3));
const queryString=request.query?buildQueryString(request.query):"";let auth=void 0;
if(request.username!=null||request.password!=null){const username=request.username??"";
const password=request.password??"";auth=`${username}:${password}`}let path=request.path;
if(queryString){path+=`?${queryString}`}if(request.fragment){path+=`#${request.fragment}`}let hostname=request.hostname??"";
if(hostname[0]==="["&&hostname.endsWith("]")){hostname=request.hostname.slice(1,-1)}else{hostname=request.hostname}const nodeHttpsOptions={
headers:request.headers,host:hostname,method:request.method,path,port:request.port,agent,auth};
const requestFunc=isSSL?node_https.request:hRequest;const req=requestFunc(nodeHttpsOptions,res=>{const httpResponse=new HttpResponse({
statusCode:res.statusCode||-1,reason:res.statusMessage,headers:getTransformedHeaders(res.headers),body:res});
resolve({response:httpResponse})});req.on("error",err=>{if(NODEJS_TIMEOUT_ERROR_CODES.includes(err.code)){reject(Object.assign(err,{
name:"TimeoutError"}))}else{reject(err)}});if(abortSignal){const onAbort=()=>{req.destroy();
const abortError=buildAbortError(abortSignal);reject(abortError)};if(typeof abortSignal.addEventListener==="function"){const signal=abortSignal;
signal.addEventListener("abort",onAbort,{once:true});req.once("close",()=>signal.removeEventListener("abort",onAbort))}else{
abortSignal.onabort=onAbort}}const effectiveRequestTimeout=requestTimeout??config.requestTimeout;
connectionTimeoutId=setConnectionTimeout(req,reject,config.connectionTimeout);requestTimeoutId=setRequestTimeout(req,reject,effectiveRequestTimeout,config.throwOnRequestTimeout,
logger??console);const defaultSocketTimeout=config.socketTimeout===void 0?resolveDefaultSocketTimeout(config):void 0;
if(defaultSocketTimeout){setSocketTimeout(req,reject,defaultSocketTimeout,true)}else{setSocketTimeout(req,reject,config.socketTimeout)}const httpAgent=nodeHttpsOptions.agent;
if(typeof httpAgent==="object"&&"keepAlive"in httpAgent){keepAliveTimeoutId=setSocketKeepAlive(req,{keepAlive:httpAgent.keepAlive,keepAliveMsecs:httpAgent.keepAliveMsecs})}writeRequestBodyPromise=writeRequestBody(req,
request,effectiveRequestTimeout,this.externalAgent).catch(e=>{clearTimeouts();return _reject(e)})})}updateHttpClientConfig(key,value){
this.config=void 0;this.configProvider=this.configProvider.then(config=>{switch(key){case Symbol.for("logger"):key="logger";
value=config.logger??value;break;case Symbol.for("@smithy/defaultSocketTimeout"):key="defaultSocketTimeout";
value=resolveDefaultSocketTimeout(config)??value;break}return{...config,[key]:value}})}httpHandlerConfigs(){return this.config??{
}}resolveDefaultConfig(options){const{requestTimeout,connectionTimeout,socketTimeout,socketAcquisitionWarningTimeout,httpAgent,httpsAgent,throwOnRequestTimeout,
logger}=options||{};const keepAlive=true;const maxSockets=50;let httpAgentPromise;
return{connectionTimeout,requestTimeout,socketTimeout,defaultSocketTimeout:resolveDefaultSocketTimeout(options),socketAcquisitionWarningTimeout,throwOnRequestTimeout,
httpAgentProvider:()=>httpAgentPromise??=(async()=>{const node_http=__webpack_require__(37067);
const{Agent,request}=node_http.default??node_http;hRequest=request;hAgent=Agent;
if(httpAgent instanceof hAgent||typeof httpAgent?.destroy==="function"){this.externalAgent=true;
return httpAgent}return new hAgent({keepAlive,maxSockets,...httpAgent})})(),httpsAgent:(()=>{if(httpsAgent instanceof node_https.Agent||typeof httpsAgent?.destroy==="function"){
this.externalAgent=true;return httpsAgent}return new node_https.Agent({keepAlive,maxSockets,...httpsAgent})})(),logger}}}const ids2=new Uint16Array(1);
class ClientHttp2SessionRef{id=ids2[0]++;total=0;max=0;session;refs=0;constructor(session){session.unref();
this.session=session}retain(){if(this.session.destroyed){throw new Error("@smithy/node-http-handler - cannot acquire reference to destroyed session.")}this.refs+=1;
this.total+=1;this.max=Math.max(this.refs,this.max);this.session.ref()}free(){if(this.session.destroyed){return}this.refs-=1;
if(this.refs===0){this.session.unref()}if(this.refs<0){throw new Error("@smithy/node-http-handler - ClientHttp2Session refcount at zero, cannot decrement.")}}deref(){
return this.session}close(){if(!this.session.closed){this.session.close()}}destroy(){this.refs=0;
if(!this.session.destroyed){this.session.setTimeout(0);this.session.destroy()}}useCount(){return this.refs}}class NodeHttp2ConnectionPool{
sessions=[];maxConcurrency=0;constructor(sessions){this.sessions=(sessions??[]).map(session=>new ClientHttp2SessionRef(session))}poll(){
let cleanup=false;for(const session of this.sessions){const h2=session.deref();if(h2.destroyed){cleanup=true;
continue}if(h2.closed||h2.socket?.destroyed||h2.socket?.writable===false){continue}if(!this.maxConcurrency||session.useCount()<this.maxConcurrency){
return session}}if(cleanup){for(const session of this.sessions){if(session.deref().destroyed){this.remove(session)}}}}offerLast(ref){
this.sessions.push(ref)}remove(ref){const ix=this.sessions.indexOf(ref);if(ix>-1){this.sessions.splice(ix,1)}}[Symbol.iterator](){
return this.sessions[Symbol.iterator]()}setMaxConcurrency(maxConcurrency){this.maxConcurrency=maxConcurrency}destroy(ref){
this.remove(ref);ref.destroy()}}class NodeHttp2ConnectionManager{config;connectOptions;
connectionPools=new Map;constructor(config){this.config=config;if(this.config.maxConcurrency&&this.config.maxConcurrency<=0){
throw new RangeError("maxConcurrency must be greater than zero.")}}lease(requestContext,connectionConfiguration){const url=this.getUrlString(requestContext);
const pool=this.getPool(url);if(!this.config.disableConcurrency&&!connectionConfiguration.isEventStream){const available=pool.poll();
if(available){available.retain();return available}}const ref=new ClientHttp2SessionRef(this.connect(url));
const session=ref.deref();if(this.config.maxConcurrency){session.settings({maxConcurrentStreams:this.config.maxConcurrency},err=>{
if(err){throw new Error("Fail to set maxConcurrentStreams to "+this.config.maxConcurrency+"when creating new session for "+requestContext.destination.toString())}})}const graceful=()=>{
this.removeFromPoolAndClose(url,ref)};const ensureDestroyed=()=>{this.removeFromPoolAndCheckedDestroy(url,ref)};
session.on("goaway",graceful);session.on("error",ensureDestroyed);session.on("frameError",ensureDestroyed);
session.on("close",ensureDestroyed);if(connectionConfiguration.requestTimeout){session.setTimeout(connectionConfiguration.requestTimeout,ensureDestroyed)}pool.offerLast(ref);
ref.retain();return ref}release(_requestContext,ref){ref.free()}createIsolatedSession(requestContext,connectionConfiguration){
const url=this.getUrlString(requestContext);const ref=new ClientHttp2SessionRef(this.connect(url));
const session=ref.deref();session.settings({maxConcurrentStreams:1});const ensureDestroyed=()=>{ref.destroy()};
session.on("error",ensureDestroyed);session.on("frameError",ensureDestroyed);session.on("close",ensureDestroyed);
const timeout=connectionConfiguration.requestTimeout??3e5;session.setTimeout(timeout,ensureDestroyed);
ref.retain();return ref}destroy(){for(const[url,connectionPool]of this.connectionPools){for(const session of[...connectionPool]){
session.destroy()}this.connectionPools.delete(url)}}setMaxConcurrentStreams(maxConcurrentStreams){if(maxConcurrentStreams&&maxConcurrentStreams<=0){
throw new RangeError("maxConcurrentStreams must be greater than zero.")}this.config.maxConcurrency=maxConcurrentStreams;
for(const pool of this.connectionPools.values()){pool.setMaxConcurrency(maxConcurrentStreams)}}setDisableConcurrentStreams(disableConcurrentStreams){
this.config.disableConcurrency=disableConcurrentStreams}setNodeHttp2ConnectOptions(nodeHttp2ConnectOptions){this.connectOptions=nodeHttp2ConnectOptions}debug(){
const pools={};for(const[url,pool]of this.connectionPools){const sessions=[];for(const ref of pool){sessions.push({id:ref.id,active:ref.useCount(),maxConcurrent:ref.max,
totalRequests:ref.total})}pools[url]={sessions}}return pools}removeFromPoolAndClose(authority,ref){this.connectionPools.get(authority)?.remove(ref);
ref.close()}removeFromPoolAndCheckedDestroy(authority,ref){this.connectionPools.get(authority)?.remove(ref);
ref.destroy()}getPool(url){if(!this.connectionPools.has(url)){const pool=new NodeHttp2ConnectionPool;
if(this.config.maxConcurrency){pool.setMaxConcurrency(this.config.maxConcurrency)}this.connectionPools.set(url,pool)}return this.connectionPools.get(url)}getUrlString(request){
return request.destination.toString()}connect(url){return this.connectOptions===void 0?http2.connect(url):http2.connect(url,this.connectOptions)}}const{
constants}=http2;const HTTP2_FRAME_TYPE_HEADERS=1;class NodeHttp2Handler{config;
configProvider;metadata={handlerProtocol:"h2"};connectionManager=new NodeHttp2ConnectionManager({});
static create(instanceOrOptions){if(typeof instanceOrOptions?.handle==="function"){return instanceOrOptions}return new NodeHttp2Handler(instanceOrOptions)}constructor(options){
this.configProvider=new Promise((resolve,reject)=>{if(typeof options==="function"){options().then(opts=>{resolve(opts||{
})}).catch(reject)}else{resolve(options||{})}})}destroy(){this.connectionManager.destroy()}async handle(request,{abortSignal,requestTimeout,isEventStream}={
}){if(!this.config){const config=await this.configProvider;this.config={...config,defaultSocketTimeout:resolveDefaultSocketTimeout(config)};
const{disableConcurrentStreams:disableConcurrentStreams2,maxConcurrentStreams,nodeHttp2ConnectOptions}=this.config;
this.connectionManager.setDisableConcurrentStreams(disableConcurrentStreams2??false);
if(maxConcurrentStreams){this.connectionManager.setMaxConcurrentStreams(maxConcurrentStreams)}if(nodeHttp2ConnectOptions){
this.connectionManager.setNodeHttp2ConnectOptions(nodeHttp2ConnectOptions)}}const{requestTimeout:configRequestTimeout,disableConcurrentStreams,sessionTimeout}=this.config;
const useIsolatedSession=disableConcurrentStreams||isEventStream;const effectiveRequestTimeout=requestTimeout??configRequestTimeout;
const defaultSocketTimeout=effectiveRequestTimeout===void 0&&sessionTimeout===void 0?this.config.defaultSocketTimeout:void 0;
return new Promise((_resolve,_reject)=>{let fulfilled=false;let writeRequestBodyPromise=void 0;
const resolve=async arg=>{await writeRequestBodyPromise;_resolve(arg)};const reject=async arg=>{await writeRequestBodyPromise;
_reject(arg)};if(abortSignal?.aborted){fulfilled=true;const abortError=buildAbortError(abortSignal);
reject(abortError);return}const{hostname,method,port,protocol,query}=request;let auth="";
if(request.username!=null||request.password!=null){const username=request.username??"";
const password=request.password??"";auth=`${username}:${password}@`}const authority=`${protocol}//${auth}${hostname}${port?`:${port}`:""}`;
const requestContext={destination:new URL(authority)};const connectConfig={requestTimeout:this.config?.sessionTimeout,isEventStream};
const ref=useIsolatedSession?this.connectionManager.createIsolatedSession(requestContext,connectConfig):this.connectionManager.lease(requestContext,connectConfig);
const session=ref.deref();const rejectWithDestroy=err=>{if(useIsolatedSession){ref.destroy()}fulfilled=true;
reject(err)};const queryString=query?buildQueryString(query):"";let path=request.path;
if(queryString){path+=`?${queryString}`}if(request.fragment){path+=`#${request.fragment}`}const clientHttp2Stream=session.request({
...request.headers,[constants.HTTP2_HEADER_PATH]:path,[constants.HTTP2_HEADER_METHOD]:method});
if(effectiveRequestTimeout){clientHttp2Stream.setTimeout(effectiveRequestTimeout,()=>{clientHttp2Stream.close();
const timeoutError=new Error(`Stream timed out because of no activity for ${effectiveRequestTimeout} ms`);
timeoutError.name="TimeoutError";rejectWithDestroy(timeoutError)})}else if(defaultSocketTimeout){clientHttp2Stream.setTimeout(defaultSocketTimeout,()=>{
const timeoutError=new Error(`Stream timed out because of no activity for ${defaultSocketTimeout} ms`);
timeoutError.name="TimeoutError";fulfilled=true;reject(timeoutError);clientHttp2Stream.destroy(timeoutError);
if(useIsolatedSession){ref.destroy()}});clientHttp2Stream.once("response",()=>clientHttp2Stream.setTimeout(defaultSocketTimeout))}if(abortSignal){
const onAbort=()=>{clientHttp2Stream.close();const abortError=buildAbortError(abortSignal);
rejectWithDestroy(abortError)};if(typeof abortSignal.addEventListener==="function"){const signal=abortSignal;
signal.addEventListener("abort",onAbort,{once:true});clientHttp2Stream.once("close",()=>signal.removeEventListener("abort",onAbort))}else{
abortSignal.onabort=onAbort}}clientHttp2Stream.on("frameError",(type,code,id2)=>{const error=new Error(`Frame type id ${type} in stream id ${id2} has failed with code ${code}.`);
if(type===HTTP2_FRAME_TYPE_HEADERS){error.$retryable={throttling:false}}rejectWithDestroy(error)});
clientHttp2Stream.on("error",rejectWithDestroy);clientHttp2Stream.on("aborted",()=>{rejectWithDestroy(new Error(`HTTP/2 stream is abnormally aborted in mid-communication with result code ${clientHttp2Stream.rstCode}.`))});
clientHttp2Stream.on("response",headers=>{const httpResponse=new HttpResponse({statusCode:headers[":status"]??-1,headers:getTransformedHeaders(headers),body:clientHttp2Stream});
fulfilled=true;resolve({response:httpResponse});if(useIsolatedSession){session.close();
clientHttp2Stream.on("end",()=>{ref.destroy()})}});clientHttp2Stream.on("close",()=>{if(useIsolatedSession){ref.destroy()}else{
this.connectionManager.release(requestContext,ref)}if(!fulfilled){const error=new Error("Unexpected error: http2 request did not get a response");
if(session.destroyed){error.name="TimeoutError"}rejectWithDestroy(error)}});writeRequestBodyPromise=writeRequestBody(clientHttp2Stream,request,effectiveRequestTimeout)})}updateHttpClientConfig(key,
value){this.config=void 0;this.configProvider=this.configProvider.then(config=>{switch(key){case Symbol.for("@smithy/defaultSocketTimeout"):key="defaultSocketTimeout";
value=resolveDefaultSocketTimeout(config)??value;break}return{...config,[key]:value}})}httpHandlerConfigs(){return this.config??{
}}}exports.DEFAULT_REQUEST_TIMEOUT=DEFAULT_REQUEST_TIMEOUT;exports.NodeHttp2Handler=NodeHttp2Handler;
exports.NodeHttpHandler=NodeHttpHandler}),29752:((__unused_webpack_module,exports,__webpack_require__)=>{var __webpack_unused_export__;
__webpack_unused_export__={value:true};__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=exports.Kd=__webpack_unused_export__=__webpack_unused_export__=void 0;
var protocols_1=__webpack_require__(89922);__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.Field}};
__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.Fields}};
Object.defineProperty(exports,"Kd",{enumerable:true,get:function(){return protocols_1.HttpRequest}});
__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.HttpResponse}};
__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.isValidHostname}};
__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.getHttpHandlerExtensionConfiguration}};
__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.resolveHttpHandlerRuntimeConfig}}}),89994:((__unused_webpack_module,exports,__webpack_require__)=>{
const{hasOwn,fromUtf8,fromHex,toHex,writeKey,toUint8Array,isArrayBuffer}=__webpack_require__(42882);
const{normalizeProvider}=__webpack_require__(4614);const{escapeUri,HttpRequest}=__webpack_require__(89922);
class HeaderFormatter{format(headers){const chunks=[];for(const headerName in headers){if(!hasOwn(headers,headerName)){continue}const bytes=fromUtf8(headerName);
chunks.push(Uint8Array.from([bytes.byteLength]),bytes,this.formatHeaderValue(headers[headerName]))}const out=new Uint8Array(chunks.reduce((carry,bytes)=>carry+bytes.byteLength,
0));let position=0;for(const chunk of chunks){out.set(chunk,position);position+=chunk.byteLength}return out}formatHeaderValue(header){
switch(header.type){case"boolean":return Uint8Array.from([header.value?0:1]);case"byte":return Uint8Array.from([2,header.value]);
case"short":const shortView=new DataView(new ArrayBuffer(3));shortView.setUint8(0,3);
shortView.setInt16(1,header.value,false);return new Uint8Array(shortView.buffer);
case"integer":const intView=new DataView(new ArrayBuffer(5));intView.setUint8(0,4);
intView.setInt32(1,header.value,false);return new Uint8Array(intView.buffer);case"long":const longBytes=new Uint8Array(9);
longBytes[0]=5;longBytes.set(header.value.bytes,1);return longBytes;case"binary":const binView=new DataView(new ArrayBuffer(3+header.value.byteLength));
binView.setUint8(0,6);binView.setUint16(1,header.value.byteLength,false);const binBytes=new Uint8Array(binView.buffer);
binBytes.set(header.value,3);return binBytes;case"string":const utf8Bytes=fromUtf8(header.value);
const strView=new DataView(new ArrayBuffer(3+utf8Bytes.byteLength));strView.setUint8(0,7);
strView.setUint16(1,utf8Bytes.byteLength,false);const strBytes=new Uint8Array(strView.buffer);
strBytes.set(utf8Bytes,3);return strBytes;case"timestamp":const tsBytes=new Uint8Array(9);
tsBytes[0]=8;tsBytes.set(Int64.fromNumber(header.value.valueOf()).bytes,1);return tsBytes;
case"uuid":if(!UUID_PATTERN.test(header.value)){throw new Error(`Invalid UUID received: ${header.value}`)}const uuidBytes=new Uint8Array(17);
uuidBytes[0]=9;uuidBytes.set(fromHex(header.value.replace(/-/g,"")),1);return uuidBytes}}}var HEADER_VALUE_TYPE;
(function(HEADER_VALUE_TYPE2){HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["boolTrue"]=0]="boolTrue";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["boolFalse"]=1]="boolFalse";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["byte"]=2]="byte";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["short"]=3]="short";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["integer"]=4]="integer";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["long"]=5]="long";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["byteArray"]=6]="byteArray";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["string"]=7]="string";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["timestamp"]=8]="timestamp";
HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["uuid"]=9]="uuid"})(HEADER_VALUE_TYPE||(HEADER_VALUE_TYPE={}));
const UUID_PATTERN=/^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$/;
class Int64{bytes;constructor(bytes){this.bytes=bytes;if(bytes.byteLength!==8){throw new Error("Int64 buffers must be exactly 8 bytes")}}static fromNumber(number){
if(number>9223372036854776e3||number<-9223372036854776e3){throw new Error(`${number} is too large (or, if negative, too small) to represent as an Int64`)}const bytes=new Uint8Array(8);
for(let i=7,remaining=Math.abs(Math.round(number));i>-1&&remaining>0;i--,remaining/=256){bytes[i]=remaining}if(number<0){
negate(bytes)}return new Int64(bytes)}valueOf(){const bytes=this.bytes.slice(0);
const negative=bytes[0]&128;if(negative){negate(bytes)}return parseInt(toHex(bytes),16)*(negative?-1:1)}toString(){return String(this.valueOf())}}function negate(bytes){
for(let i=0;i<8;i++){bytes[i]^=255}for(let i=7;i>-1;i--){bytes[i]++;if(bytes[i]!==0){break}}}const ALGORITHM_QUERY_PARAM="X-Amz-Algorithm";
const CREDENTIAL_QUERY_PARAM="X-Amz-Credential";const AMZ_DATE_QUERY_PARAM="X-Amz-Date";
const SIGNED_HEADERS_QUERY_PARAM="X-Amz-SignedHeaders";const EXPIRES_QUERY_PARAM="X-Amz-Expires";
const SIGNATURE_QUERY_PARAM="X-Amz-Signature";const TOKEN_QUERY_PARAM="X-Amz-Security-Token";
const REGION_SET_PARAM="X-Amz-Region-Set";const AUTH_HEADER="authorization";const AMZ_DATE_HEADER=AMZ_DATE_QUERY_PARAM.toLowerCase();
const DATE_HEADER="date";const GENERATED_HEADERS=[AUTH_HEADER,AMZ_DATE_HEADER,DATE_HEADER];
const SIGNATURE_HEADER=SIGNATURE_QUERY_PARAM.toLowerCase();const SHA256_HEADER="x-amz-content-sha256";
const TOKEN_HEADER=TOKEN_QUERY_PARAM.toLowerCase();const HOST_HEADER="host";const ALWAYS_UNSIGNABLE_HEADERS={authorization:true,"cache-control":true,connection:true,
expect:true,from:true,"keep-alive":true,"max-forwards":true,pragma:true,referer:true,te:true,trailer:true,"transfer-encoding":true,upgrade:true,"user-agent":true,
"x-amzn-trace-id":true};const PROXY_HEADER_PATTERN=/^proxy-/;const SEC_HEADER_PATTERN=/^sec-/;
const UNSIGNABLE_PATTERNS=[/^proxy-/i,/^sec-/i];const ALGORITHM_IDENTIFIER="AWS4-HMAC-SHA256";
const ALGORITHM_IDENTIFIER_V4A="AWS4-ECDSA-P256-SHA256";const EVENT_ALGORITHM_IDENTIFIER="AWS4-HMAC-SHA256-PAYLOAD";
const UNSIGNED_PAYLOAD="UNSIGNED-PAYLOAD";const MAX_CACHE_SIZE=50;const KEY_TYPE_IDENTIFIER="aws4_request";
const MAX_PRESIGNED_TTL=60*60*24*7;const getCanonicalQuery=({query={}})=>{const keys=[];
const serialized={};for(const key in query){if(!hasOwn(query,key)){continue}if(key.toLowerCase()===SIGNATURE_HEADER){continue}const encodedKey=escapeUri(key);
keys.push(encodedKey);if(encodedKey==="__proto__"){writeKey(serialized)}const value=query[key];
if(typeof value==="string"){serialized[encodedKey]=`${encodedKey}=${escapeUri(value)}`}else if(Array.isArray(value)){serialized[encodedKey]=value.slice(0).reduce((encoded,
value2)=>encoded.concat([`${encodedKey}=${escapeUri(value2)}`]),[]).sort().join("&")}}return keys.sort().map(key=>serialized[key]).filter(serialized2=>serialized2).join("&")};
const iso8601=time=>toDate(time).toISOString().replace(/\.\d{3}Z$/,"Z");const toDate=time=>{if(typeof time==="number"){return new Date(time*1e3)}if(typeof time==="string"){
if(Number(time)){return new Date(Number(time)*1e3)}return new Date(time)}return time};
class SignatureV4Base{service;regionProvider;credentialProvider;sha256;uriEscapePath;
applyChecksum;constructor({applyChecksum,credentials,region,service,sha256,uriEscapePath=true}){this.service=service;
this.sha256=sha256;this.uriEscapePath=uriEscapePath;this.applyChecksum=typeof applyChecksum==="boolean"?applyChecksum:true;
this.regionProvider=normalizeProvider(region);this.credentialProvider=normalizeProvider(credentials)}createCanonicalRequest(request,canonicalHeaders,payloadHash){
const sortedHeaders=Object.keys(canonicalHeaders).sort();return`${request.method}
${this.getCanonicalPath(request)}
${getCanonicalQuery(request)}
${sortedHeaders.map(name=>`${name}:${canonicalHeaders[name]}`).join("\n")}

${sortedHeaders.join(";")}
${payloadHash}`}async createStringToSign(longDate,
credentialScope,canonicalRequest,algorithmIdentifier){const hash=new this.sha256;
hash.update(toUint8Array(canonicalRequest));const hashedRequest=await hash.digest();
return`${algorithmIdentifier}
${longDate}
${credentialScope}
${toHex(hashedRequest)}`}getCanonicalPath({path}){if(this.uriEscapePath){
const normalizedPathSegments=[];for(const pathSegment of path.split("/")){if(pathSegment?.length===0){continue}if(pathSegment==="."){
continue}if(pathSegment===".."){normalizedPathSegments.pop()}else{normalizedPathSegments.push(pathSegment)}}const normalizedPath=`${path?.startsWith("/")?"/":""}${normalizedPathSegments.join("/")}${normalizedPathSegments.length>0&&path?.endsWith("/")?"/":""}`;
const doubleEncoded=escapeUri(normalizedPath);return doubleEncoded.replace(/%2F/g,"/")}return path}validateResolvedCredentials(credentials){
if(typeof credentials!=="object"||typeof credentials.accessKeyId!=="string"||typeof credentials.secretAccessKey!=="string"){
throw new Error("Resolved credential object is not valid")}}formatDate(now){const longDate=iso8601(now).replace(/[-:]/g,"");
return{longDate,shortDate:longDate.slice(0,8)}}getCanonicalHeaderList(headers){return Object.keys(headers).sort().join(";")}}const signingKeyCache={
};const cacheQueue=[];const createScope=(shortDate,region,service)=>`${shortDate}/${region}/${service}/${KEY_TYPE_IDENTIFIER}`;
const getSigningKey=async(sha256Constructor,credentials,shortDate,region,service)=>{const credsHash=await hmac(sha256Constructor,credentials.secretAccessKey,credentials.accessKeyId);
const cacheKey=`${shortDate}:${region}:${service}:${toHex(credsHash)}:${credentials.sessionToken}`;
if(cacheKey in signingKeyCache){return signingKeyCache[cacheKey]}cacheQueue.push(cacheKey);
while(cacheQueue.length>MAX_CACHE_SIZE){delete signingKeyCache[cacheQueue.shift()]}let key=`AWS4${credentials.secretAccessKey}`;
for(const signable of[shortDate,region,service,KEY_TYPE_IDENTIFIER]){key=await hmac(sha256Constructor,key,signable)}return signingKeyCache[cacheKey]=key};
const clearCredentialCache=()=>{cacheQueue.length=0;Object.keys(signingKeyCache).forEach(cacheKey=>{delete signingKeyCache[cacheKey]})};
const hmac=(ctor,secret,data)=>{const hash=new ctor(secret);hash.update(toUint8Array(data));
return hash.digest()};const getCanonicalHeaders=({headers},unsignableHeaders,signableHeaders)=>{const canonical={};
for(const headerName of Object.keys(headers).sort()){if(headers[headerName]==void 0){continue}const canonicalHeaderName=headerName.toLowerCase();
if(hasOwn(ALWAYS_UNSIGNABLE_HEADERS,canonicalHeaderName)||unsignableHeaders?.has(canonicalHeaderName)||PROXY_HEADER_PATTERN.test(canonicalHeaderName)||SEC_HEADER_PATTERN.test(canonicalHeaderName)){
if(!signableHeaders||signableHeaders&&!signableHeaders.has(canonicalHeaderName)){continue}}if(canonicalHeaderName==="__proto__"){
writeKey(canonical)}canonical[canonicalHeaderName]=headers[headerName].replace(/[\r\n]/g," ").replace(/[ \t]+/g," ").replace(/^ | $/g,"")}return canonical};
const getPayloadHash=async({headers,body},hashConstructor)=>{for(const headerName in headers){if(!hasOwn(headers,headerName)){
continue}if(headerName.toLowerCase()===SHA256_HEADER){return headers[headerName]}}if(body==void 0){return"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}else if(typeof body==="string"||ArrayBuffer.isView(body)||isArrayBuffer(body)){
const hashCtor=new hashConstructor;hashCtor.update(toUint8Array(body));return toHex(await hashCtor.digest())}return UNSIGNED_PAYLOAD};
const hasHeader=(soughtHeader,headers)=>{soughtHeader=soughtHeader.toLowerCase();
for(const headerName in headers){if(!hasOwn(headers,headerName)){continue}if(soughtHeader===headerName.toLowerCase()){return true}}return false};
const moveHeadersToQuery=(request,options={})=>{const{headers,query={}}=HttpRequest.clone(request);
for(const name in headers){if(!hasOwn(headers,name)){continue}const lname=name.toLowerCase();
if(lname.slice(0,6)==="x-amz-"&&!options.unhoistableHeaders?.has(lname)||options.hoistableHeaders?.has(lname)){query[name]=headers[name];
delete headers[name]}}return{...request,headers,query}};const prepareRequest=request=>{request=HttpRequest.clone(request);
for(const headerName in request.headers){if(!hasOwn(request.headers,headerName)){continue}if(GENERATED_HEADERS.indexOf(headerName.toLowerCase())>-1){
delete request.headers[headerName]}}return request};class SignatureV4 extends SignatureV4Base{headerFormatter=new HeaderFormatter;
constructor({applyChecksum,credentials,region,service,sha256,uriEscapePath=true}){super({applyChecksum,credentials,region,service,sha256,uriEscapePath})}async presign(originalRequest,
options={}){const{signingDate=new Date,expiresIn=3600,unsignableHeaders,unhoistableHeaders,signableHeaders,hoistableHeaders,signingRegion,signingService}=options;
const credentials=await this.credentialProvider();this.validateResolvedCredentials(credentials);
const region=signingRegion??await this.regionProvider();const{longDate,shortDate}=this.formatDate(signingDate);
if(expiresIn>MAX_PRESIGNED_TTL){return Promise.reject("Signature version 4 presigned URLs must have an expiration date less than one week in the future")}const scope=createScope(shortDate,
region,signingService??this.service);const request=moveHeadersToQuery(prepareRequest(originalRequest),{unhoistableHeaders,hoistableHeaders});
if(credentials.sessionToken){request.query[TOKEN_QUERY_PARAM]=credentials.sessionToken}request.query[ALGORITHM_QUERY_PARAM]=ALGORITHM_IDENTIFIER;
request.query[CREDENTIAL_QUERY_PARAM]=`${credentials.accessKeyId}/${scope}`;request.query[AMZ_DATE_QUERY_PARAM]=longDate;
request.query[EXPIRES_QUERY_PARAM]=expiresIn.toString(10);const canonicalHeaders=getCanonicalHeaders(request,unsignableHeaders,signableHeaders);
request.query[SIGNED_HEADERS_QUERY_PARAM]=this.getCanonicalHeaderList(canonicalHeaders);
request.query[SIGNATURE_QUERY_PARAM]=await this.getSignature(longDate,scope,this.getSigningKey(credentials,region,shortDate,signingService),this.createCanonicalRequest(request,
canonicalHeaders,await getPayloadHash(originalRequest,this.sha256)));return request}async sign(toSign,options){if(typeof toSign==="string"){
return this.signString(toSign,options)}else if(toSign.headers&&toSign.payload){return this.signEvent(toSign,options)}else if(toSign.message){
return this.signMessage(toSign,options)}else{return this.signRequest(toSign,options)}}async signEvent({headers,payload},{
signingDate=new Date,priorSignature,signingRegion,signingService,eventStreamCredentials}){const region=signingRegion??await this.regionProvider();
const{shortDate,longDate}=this.formatDate(signingDate);const scope=createScope(shortDate,region,signingService??this.service);
const hashedPayload=await getPayloadHash({headers:{},body:payload},this.sha256);
const hash=new this.sha256;hash.update(headers);const hashedHeaders=toHex(await hash.digest());
const stringToSign=[EVENT_ALGORITHM_IDENTIFIER,longDate,scope,priorSignature,hashedHeaders,hashedPayload].join("\n");
return this.signString(stringToSign,{signingDate,signingRegion:region,signingService,eventStreamCredentials})}async signMessage(signableMessage,{
signingDate=new Date,signingRegion,signingService,eventStreamCredentials}){const promise=this.signEvent({headers:this.headerFormatter.format(signableMessage.message.headers),
payload:signableMessage.message.body},{signingDate,signingRegion,signingService,priorSignature:signableMessage.priorSignature,eventStreamCredentials});
return promise.then(signature=>{return{message:signableMessage.message,signature}})}async signString(stringToSign,{signingDate=new Date,signingRegion,signingService,
eventStreamCredentials}={}){const credentials=eventStreamCredentials??await this.credentialProvider();
this.validateResolvedCredentials(credentials);const region=signingRegion??await this.regionProvider();
const{shortDate}=this.formatDate(signingDate);const hash=new this.sha256(await this.getSigningKey(credentials,region,shortDate,signingService));
hash.update(toUint8Array(stringToSign));return toHex(await hash.digest())}async signRequest(requestToSign,{signingDate=new Date,signableHeaders,unsignableHeaders,
signingRegion,signingService}={}){const credentials=await this.credentialProvider();
this.validateResolvedCredentials(credentials);const region=signingRegion??await this.regionProvider();
const request=prepareRequest(requestToSign);const{longDate,shortDate}=this.formatDate(signingDate);
const scope=createScope(shortDate,region,signingService??this.service);request.headers[AMZ_DATE_HEADER]=longDate;
if(credentials.sessionToken){request.headers[TOKEN_HEADER]=credentials.sessionToken}const payloadHash=await getPayloadHash(request,this.sha256);
if(!hasHeader(SHA256_HEADER,request.headers)&&this.applyChecksum){request.headers[SHA256_HEADER]=payloadHash}const canonicalHeaders=getCanonicalHeaders(request,
unsignableHeaders,signableHeaders);const signature=await this.getSignature(longDate,scope,this.getSigningKey(credentials,region,shortDate,signingService),this.createCanonicalRequest(request,
canonicalHeaders,payloadHash));request.headers[AUTH_HEADER]=`${ALGORITHM_IDENTIFIER} Credential=${credentials.accessKeyId}/${scope}, SignedHeaders=${this.getCanonicalHeaderList(canonicalHeaders)}, Signature=${signature}`;
return request}async getSignature(longDate,credentialScope,keyPromise,canonicalRequest){const stringToSign=await this.createStringToSign(longDate,credentialScope,
canonicalRequest,ALGORITHM_IDENTIFIER);const hash=new this.sha256(await keyPromise);
hash.update(toUint8Array(stringToSign));return toHex(await hash.digest())}getSigningKey(credentials,region,shortDate,service){
return getSigningKey(this.sha256,credentials,shortDate,region,service||this.service)}}const signatureV4aContainer={SignatureV4a:null};
exports.ALGORITHM_IDENTIFIER=ALGORITHM_IDENTIFIER;exports.ALGORITHM_IDENTIFIER_V4A=ALGORITHM_IDENTIFIER_V4A;
exports.ALGORITHM_QUERY_PARAM=ALGORITHM_QUERY_PARAM;exports.ALWAYS_UNSIGNABLE_HEADERS=ALWAYS_UNSIGNABLE_HEADERS;
exports.AMZ_DATE_HEADER=AMZ_DATE_HEADER;exports.AMZ_DATE_QUERY_PARAM=AMZ_DATE_QUERY_PARAM;
exports.AUTH_HEADER=AUTH_HEADER;exports.CREDENTIAL_QUERY_PARAM=CREDENTIAL_QUERY_PARAM;
exports.DATE_HEADER=DATE_HEADER;exports.EVENT_ALGORITHM_IDENTIFIER=EVENT_ALGORITHM_IDENTIFIER;
exports.EXPIRES_QUERY_PARAM=EXPIRES_QUERY_PARAM;exports.GENERATED_HEADERS=GENERATED_HEADERS;
exports.HOST_HEADER=HOST_HEADER;exports.HeaderFormatter=HeaderFormatter;exports.KEY_TYPE_IDENTIFIER=KEY_TYPE_IDENTIFIER;
exports.MAX_CACHE_SIZE=MAX_CACHE_SIZE;exports.MAX_PRESIGNED_TTL=MAX_PRESIGNED_TTL;
exports.PROXY_HEADER_PATTERN=PROXY_HEADER_PATTERN;exports.REGION_SET_PARAM=REGION_SET_PARAM;
exports.SEC_HEADER_PATTERN=SEC_HEADER_PATTERN;exports.SHA256_HEADER=SHA256_HEADER;
exports.SIGNATURE_HEADER=SIGNATURE_HEADER;exports.SIGNATURE_QUERY_PARAM=SIGNATURE_QUERY_PARAM;
exports.SIGNED_HEADERS_QUERY_PARAM=SIGNED_HEADERS_QUERY_PARAM;exports.SignatureV4=SignatureV4;
exports.SignatureV4Base=SignatureV4Base;exports.TOKEN_HEADER=TOKEN_HEADER;exports.TOKEN_QUERY_PARAM=TOKEN_QUERY_PARAM;
exports.UNSIGNABLE_PATTERNS=UNSIGNABLE_PATTERNS;exports.UNSIGNED_PAYLOAD=UNSIGNED_PAYLOAD;
exports.clearCredentialCache=clearCredentialCache;exports.createScope=createScope;
exports.getCanonicalHeaders=getCanonicalHeaders;exports.getCanonicalQuery=getCanonicalQuery;
exports.getPayloadHash=getPayloadHash;exports.getSigningKey=getSigningKey;exports.hasHeader=hasHeader;
exports.moveHeadersToQuery=moveHeadersToQuery;exports.prepareRequest=prepareRequest;
exports.signatureV4aContainer=signatureV4aContainer}),58015:((__unused_webpack_module,exports,__webpack_require__)=>{var __webpack_unused_export__;
__webpack_unused_export__={value:true};__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=exports.lK=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=exports.ET=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=void 0;
__webpack_unused_export__=__webpack_unused_export__=exports.Px=__webpack_unused_export__=__webpack_unused_export__=exports.s=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=exports.Tj=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=exports.Mw=void 0;
var serde_1=__webpack_require__(42882);__webpack_unused_export__={enumerable:true,get:function(){return serde_1.LazyJsonString}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.NumericValue}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1._parseEpochTimestamp}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1._parseRfc3339DateTimeWithOffset}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1._parseRfc7231DateTime}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.copyDocumentWithTransform}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.dateToUtcString}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectBoolean}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectByte}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectFloat32}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectInt}};
Object.defineProperty(exports,"ET",{enumerable:true,get:function(){return serde_1.expectInt32}});
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectLong}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectNonNull}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectNumber}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectObject}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectShort}};
Object.defineProperty(exports,"lK",{enumerable:true,get:function(){return serde_1.expectString}});
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.expectUnion}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.generateIdempotencyToken}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.handleFloat}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.limitedParseDouble}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.limitedParseFloat}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.limitedParseFloat32}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.logger}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.nv}};__webpack_unused_export__={enumerable:true,get:function(){
return serde_1.parseBoolean}};__webpack_unused_export__={enumerable:true,get:function(){return serde_1.parseEpochTimestamp}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.parseRfc3339DateTime}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.parseRfc3339DateTimeWithOffset}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.parseRfc7231DateTime}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.quoteHeader}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.splitEvery}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.splitHeader}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseByte}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseDouble}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseFloat}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseFloat32}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseInt}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseInt32}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseLong}};
__webpack_unused_export__={enumerable:true,get:function(){return serde_1.strictParseShort}};
var client_1=__webpack_require__(4614);__webpack_unused_export__={enumerable:true,get:function(){return client_1.Client}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.Command}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.NoOpLogger}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.SENSITIVE_STRING}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.ServiceException}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1._json}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.convertMap}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.createAggregatedClient}};
Object.defineProperty(exports,"Mw",{enumerable:true,get:function(){return client_1.decorateServiceException}});
__webpack_unused_export__={enumerable:true,get:function(){return client_1.emitWarningIfUnsupportedVersion}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.getArrayIfSingleItem}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.getDefaultClientConfiguration}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.getDefaultExtensionConfiguration}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.getValueFromTextNode}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.isSerializableHeaderValue}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.loadConfigsForDefaultMode}};
Object.defineProperty(exports,"Tj",{enumerable:true,get:function(){return client_1.map}});
__webpack_unused_export__={enumerable:true,get:function(){return client_1.resolveDefaultRuntimeConfig}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.serializeDateTime}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.serializeFloat}};
Object.defineProperty(exports,"s",{enumerable:true,get:function(){return client_1.take}});
__webpack_unused_export__={enumerable:true,get:function(){return client_1.throwDefaultError}};
__webpack_unused_export__={enumerable:true,get:function(){return client_1.withBaseException}};
var protocols_1=__webpack_require__(89922);Object.defineProperty(exports,"Px",{enumerable:true,get:function(){return protocols_1.collectBody}});
__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.extendedEncodeURIComponent}};
__webpack_unused_export__={enumerable:true,get:function(){return protocols_1.resolvedPath}}}),74566:((__unused_webpack_module,exports)=>{
var HttpAuthLocation;(function(HttpAuthLocation2){HttpAuthLocation2["HEADER"]="header";
HttpAuthLocation2["QUERY"]="query"})(HttpAuthLocation||(HttpAuthLocation={}));var HttpApiKeyAuthLocation;
(function(HttpApiKeyAuthLocation2){HttpApiKeyAuthLocation2["HEADER"]="header";HttpApiKeyAuthLocation2["QUERY"]="query"})(HttpApiKeyAuthLocation||(HttpApiKeyAuthLocation={
}));var EndpointURLScheme;(function(EndpointURLScheme2){EndpointURLScheme2["HTTP"]="http";
EndpointURLScheme2["HTTPS"]="https"})(EndpointURLScheme||(EndpointURLScheme={}));
var AlgorithmId;(function(AlgorithmId2){AlgorithmId2["MD5"]="md5";AlgorithmId2["CRC32"]="crc32";
AlgorithmId2["CRC32C"]="crc32c";AlgorithmId2["SHA1"]="sha1";AlgorithmId2["SHA256"]="sha256"})(AlgorithmId||(AlgorithmId={
}));const getChecksumConfiguration=runtimeConfig=>{const checksumAlgorithms=[];if(runtimeConfig.sha256!==void 0){checksumAlgorithms.push({
algorithmId:()=>AlgorithmId.SHA256,checksumConstructor:()=>runtimeConfig.sha256})}if(runtimeConfig.md5!=void 0){checksumAlgorithms.push({
algorithmId:()=>AlgorithmId.MD5,checksumConstructor:()=>runtimeConfig.md5})}return{addChecksumAlgorithm(algo){checksumAlgorithms.push(algo)},checksumAlgorithms(){
return checksumAlgorithms}}};const resolveChecksumRuntimeConfig=clientConfig=>{const runtimeConfig={};
clientConfig.checksumAlgorithms().forEach(checksumAlgorithm=>{runtimeConfig[checksumAlgorithm.algorithmId()]=checksumAlgorithm.checksumConstructor()});
return runtimeConfig};const getDefaultClientConfiguration=runtimeConfig=>{return getChecksumConfiguration(runtimeConfig)};
const resolveDefaultRuntimeConfig=config=>{return resolveChecksumRuntimeConfig(config)};
var FieldPosition;(function(FieldPosition2){FieldPosition2[FieldPosition2["HEADER"]=0]="HEADER";
FieldPosition2[FieldPosition2["TRAILER"]=1]="TRAILER"})(FieldPosition||(FieldPosition={}));
const SMITHY_CONTEXT_KEY="__smithy_context";var IniSectionType;(function(IniSectionType2){IniSectionType2["PROFILE"]="profile";
IniSectionType2["SSO_SESSION"]="sso-session";IniSectionType2["SERVICES"]="services"})(IniSectionType||(IniSectionType={}));
var RequestHandlerProtocol;(function(RequestHandlerProtocol2){RequestHandlerProtocol2["HTTP_0_9"]="http/0.9";
RequestHandlerProtocol2["HTTP_1_0"]="http/1.0";RequestHandlerProtocol2["TDS_8_0"]="tds/8.0"})(RequestHandlerProtocol||(RequestHandlerProtocol={
}));exports.AlgorithmId=AlgorithmId;exports.EndpointURLScheme=EndpointURLScheme;
exports.FieldPosition=FieldPosition;exports.HttpApiKeyAuthLocation=HttpApiKeyAuthLocation;
exports.HttpAuthLocation=HttpAuthLocation;exports.IniSectionType=IniSectionType;
exports.RequestHandlerProtocol=RequestHandlerProtocol;exports.SMITHY_CONTEXT_KEY=SMITHY_CONTEXT_KEY;
exports.getDefaultClientConfiguration=getDefaultClientConfiguration;exports.resolveDefaultRuntimeConfig=resolveDefaultRuntimeConfig}),77245:((__unused_webpack_module,
exports,__webpack_require__)=>{var __webpack_unused_export__;__webpack_unused_export__={value:true};
exports.nk=exports.Ey=void 0;var serde_1=__webpack_require__(42882);Object.defineProperty(exports,"Ey",{enumerable:true,get:function(){
return serde_1.fromBase64}});Object.defineProperty(exports,"nk",{enumerable:true,get:function(){return serde_1.toBase64}})}),1475:((module,__unused_webpack_exports,
__webpack_require__)=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;
var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;
var __name=(target,value)=>__defProp(target,"name",{value,configurable:true});var __export=(target,all)=>{for(var name in all)__defProp(target,name,{
get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){
for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};
var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var src_exports={};
__export(src_exports,{fromArrayBuffer:()=>fromArrayBuffer,fromString:()=>fromString});
module.exports=__toCommonJS(src_exports);var import_is_array_buffer=__webpack_require__(93558);
var import_buffer=__webpack_require__(20181);var fromArrayBuffer=__name((input,offset=0,length=input.byteLength-offset)=>{
if(!(0,import_is_array_buffer.isArrayBuffer)(input)){throw new TypeError(`The "input" argument must be ArrayBuffer. Received type ${typeof input} (${input})`)}return import_buffer.Buffer.from(input,
offset,length)},"fromArrayBuffer");var fromString=__name((input,encoding)=>{if(typeof input!=="string"){throw new TypeError(`The "input" argument must be of type string. Received type ${typeof input} (${input})`)}return encoding?import_buffer.Buffer.from(input,
encoding):import_buffer.Buffer.from(input)},"fromString")}),76005:((module,__unused_webpack_exports,__webpack_require__)=>{
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;
var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;
var __name=(target,value)=>__defProp(target,"name",{value,configurable:true});var __export=(target,all)=>{for(var name in all)__defProp(target,name,{
get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){
for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};
var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var src_exports={};
__export(src_exports,{fromUtf8:()=>fromUtf8,toUint8Array:()=>toUint8Array,toUtf8:()=>toUtf8});
module.exports=__toCommonJS(src_exports);var import_util_buffer_from=__webpack_require__(1475);
var fromUtf8=__name(input=>{const buf=(0,import_util_buffer_from.fromString)(input,"utf8");
return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength/Uint8Array.BYTES_PER_ELEMENT)},"fromUtf8");
var toUint8Array=__name(data=>{if(typeof data==="string"){return fromUtf8(data)}if(ArrayBuffer.isView(data)){return new Uint8Array(data.buffer,data.byteOffset,data.byteLength/Uint8Array.BYTES_PER_ELEMENT)}return new Uint8Array(data)},
"toUint8Array");var toUtf8=__name(input=>{if(typeof input==="string"){return input}if(typeof input!=="object"||typeof input.byteOffset!=="number"||typeof input.byteLength!=="number"){
throw new Error("@smithy/util-utf8: toUtf8 encoder function only accepts string | Uint8Array.")}return(0,import_util_buffer_from.fromArrayBuffer)(input.buffer,input.byteOffset,
input.byteLength).toString("utf8")},"toUtf8")}),31653:(function(module){!(function(e,t){true?module.exports=t():0})(this,function(){
var e={AmazonBot:"amazonbot","Amazon Silk":"amazon_silk","Android Browser":"android",BaiduSpider:"baiduspider",Bada:"bada","Bertina Browser":"bertina",BingCrawler:"bingcrawler",
Brave:"brave",BlackBerry:"blackberry","ChatGPT-User":"chatgpt_user",Chrome:"chrome",ClaudeBot:"claudebot",Chromium:"chromium",Diffbot:"diffbot",DuckDuckBot:"duckduckbot",
DuckDuckGo:"duckduckgo",Electron:"electron",Epiphany:"epiphany",FacebookExternalHit:"facebookexternalhit",Firefox:"firefox",Freebox:"freebox",Focus:"focus",Generic:"generic",
"Google Search":"google_search",Googlebot:"googlebot",GPTBot:"gptbot","HeyTap Browser":"heytap","Internet Explorer":"ie",InternetArchiveCrawler:"internetarchivecrawler",
"K-Meleon":"k_meleon",Ladybird:"ladybird",LibreWolf:"librewolf",Linespider:"linespider",Maxthon:"maxthon","Meta-ExternalAds":"meta_externalads","Meta-ExternalAgent":"meta_externalagent",
"Meta-ExternalFetcher":"meta_externalfetcher","Meta-WebIndexer":"meta_webindexer","Microsoft Edge":"edge","MZ Browser":"mz","NAVER Whale Browser":"naver","OAI-SearchBot":"oai_searchbot",
Omgilibot:"omgilibot",Opera:"opera","Opera Coast":"opera_coast","Pale Moon":"pale_moon",PerplexityBot:"perplexitybot","Perplexity-User":"perplexity_user",PhantomJS:"phantomjs",
PingdomBot:"pingdombot",Puffin:"puffin",QQ:"qq",QQLite:"qqlite",QupZilla:"qupzilla",Roku:"roku",Safari:"safari",Sailfish:"sailfish","Samsung Internet for Android":"samsung_internet",
SlackBot:"slackbot",SeaMonkey:"seamonkey",Sleipnir:"sleipnir","Sogou Browser":"sogou",Swing:"swing",Tizen:"tizen","UC Browser":"uc","Vivo Browser":"vivo",Vivaldi:"vivaldi",
"WebOS Browser":"webos",WeChat:"wechat",YahooSlurp:"yahooslurp","Yandex Browser":"yandex",YandexBot:"yandexbot",YouBot:"youbot"},t={
amazonbot:"AmazonBot",amazon_silk:"Amazon Silk",android:"Android Browser",baiduspider:"BaiduSpider",bada:"Bada",bertina:"Bertina Browser",bingcrawler:"BingCrawler",
blackberry:"BlackBerry",brave:"Brave",chatgpt_user:"ChatGPT-User",chrome:"Chrome",claudebot:"ClaudeBot",chromium:"Chromium",diffbot:"Diffbot",duckduckbot:"DuckDuckBot",
duckduckgo:"DuckDuckGo",edge:"Microsoft Edge",electron:"Electron",epiphany:"Epiphany",facebookexternalhit:"FacebookExternalHit",firefox:"Firefox",freebox:"Freebox",
focus:"Focus",generic:"Generic",google_search:"Google Search",googlebot:"Googlebot",gptbot:"GPTBot",heytap:"HeyTap Browser",ie:"Internet Explorer",internetarchivecrawler:"InternetArchiveCrawler",
k_meleon:"K-Meleon",ladybird:"Ladybird",librewolf:"LibreWolf",linespider:"Linespider",maxthon:"Maxthon",meta_externalads:"Meta-ExternalAds",meta_externalagent:"Meta-ExternalAgent",
meta_externalfetcher:"Meta-ExternalFetcher",meta_webindexer:"Meta-WebIndexer",mz:"MZ Browser",naver:"NAVER Whale Browser",oai_searchbot:"OAI-SearchBot",omgilibot:"Omgilibot",
opera:"Opera",opera_coast:"Opera Coast",pale_moon:"Pale Moon",perplexitybot:"PerplexityBot",perplexity_user:"Perplexity-User",phantomjs:"PhantomJS",pingdombot:"PingdomBot",
puffin:"Puffin",qq:"QQ Browser",qqlite:"QQ Browser Lite",qupzilla:"QupZilla",roku:"Roku",safari:"Safari",sailfish:"Sailfish",samsung_internet:"Samsung Internet for Android",
seamonkey:"SeaMonkey",slackbot:"SlackBot",sleipnir:"Sleipnir",sogou:"Sogou Browser",swing:"Swing",tizen:"Tizen",uc:"UC Browser",vivo:"Vivo Browser",vivaldi:"Vivaldi",
webos:"WebOS Browser",wechat:"WeChat",yahooslurp:"YahooSlurp",yandex:"Yandex Browser",yandexbot:"YandexBot",youbot:"YouBot"},r={
bot:"bot",desktop:"desktop",mobile:"mobile",tablet:"tablet",tv:"tv"},i={Android:"Android",Bada:"Bada",BlackBerry:"BlackBerry",ChromeOS:"Chrome OS",HarmonyOS:"HarmonyOS",
iOS:"iOS",Linux:"Linux",MacOS:"macOS",PlayStation4:"PlayStation 4",Roku:"Roku",Tizen:"Tizen",WebOS:"WebOS",Windows:"Windows",WindowsPhone:"Windows Phone"},n={
Blink:"Blink",EdgeHTML:"EdgeHTML",Gecko:"Gecko",LibWeb:"LibWeb",Presto:"Presto",Trident:"Trident",WebKit:"WebKit"},s=(function(){
function r2(){}return r2.getFirstMatch=function(e2,t2){var r3=t2.match(e2);return r3&&r3.length>0&&r3[1]||""},r2.getSecondMatch=function(e2,t2){
var r3=t2.match(e2);return r3&&r3.length>1&&r3[2]||""},r2.matchAndReturnConst=function(e2,t2,r3){if(e2.test(t2))return r3},r2.isFirefoxOnIpad=function(e2){
var t2=e2.indexOf("Macintosh");if(-1===t2)return false;var r3=e2.indexOf(" FxiOS",t2+9);
return-1!==r3&&-1!==e2.indexOf("/",r3+6)},r2.getWindowsVersionName=function(e2){switch(e2){case"NT":return"NT";
case"XP":case"NT 5.1":return"XP";case"NT 5.0":return"2000";case"NT 5.2":return"2003";
case"NT 6.0":return"Vista";case"NT 6.1":return"7";case"NT 6.2":return"8";case"NT 6.3":return"8.1";
case"NT 10.0":return"10";default:return}},r2.getMacOSVersionName=function(e2){var t2=e2.split(".").splice(0,2).map(function(e3){
return parseInt(e3,10)||0});t2.push(0);var r3=t2[0],i2=t2[1];if(10===r3)switch(i2){case 5:return"Leopard";
case 6:return"Snow Leopard";case 7:return"Lion";case 8:return"Mountain Lion";case 9:return"Mavericks";
case 10:return"Yosemite";case 11:return"El Capitan";case 12:return"Sierra";case 13:return"High Sierra";
case 14:return"Mojave";case 15:return"Catalina";default:return}switch(r3){case 11:return"Big Sur";
case 12:return"Monterey";case 13:return"Ventura";case 14:return"Sonoma";case 15:return"Sequoia";
default:return}},r2.getAndroidVersionName=function(e2){var t2=e2.split(".").splice(0,2).map(function(e3){return parseInt(e3,10)||0});
if(t2.push(0),!(1===t2[0]&&t2[1]<5))return 1===t2[0]&&t2[1]<6?"Cupcake":1===t2[0]&&t2[1]>=6?"Donut":2===t2[0]&&t2[1]<2?"Eclair":2===t2[0]&&2===t2[1]?"Froyo":2===t2[0]&&t2[1]>2?"Gingerbread":3===t2[0]?"Honeycomb":4===t2[0]&&t2[1]<1?"Ice Cream Sandwich":4===t2[0]&&t2[1]<4?"Jelly Bean":4===t2[0]&&t2[1]>=4?"KitKat":5===t2[0]?"Lollipop":6===t2[0]?"Marshmallow":7===t2[0]?"Nougat":8===t2[0]?"Oreo":9===t2[0]?"Pie":void 0},
r2.getVersionPrecision=function(e2){return e2.split(".").length},r2.compareVersions=function(e2,t2,i2){void 0===i2&&(i2=false);
var n2=r2.getVersionPrecision(e2),s2=r2.getVersionPrecision(t2),o2=Math.max(n2,s2),a2=0,c2=r2.map([e2,t2],function(e3){var t3=o2-r2.getVersionPrecision(e3),i3=e3+new Array(t3+1).join(".0");
return r2.map(i3.split("."),function(e4){return new Array(20-e4.length).join("0")+e4}).reverse()});
for(i2&&(a2=o2-Math.min(n2,s2)),o2-=1;o2>=a2;){if(c2[0][o2]>c2[1][o2])return 1;if(c2[0][o2]===c2[1][o2]){if(o2===a2)return 0;
o2-=1}else if(c2[0][o2]<c2[1][o2])return-1}},r2.map=function(e2,t2){var r3,i2=[];
if(Array.prototype.map)return Array.prototype.map.call(e2,t2);for(r3=0;r3<e2.length;
r3+=1)i2.push(t2(e2[r3]));return i2},r2.find=function(e2,t2){var r3,i2;if(Array.prototype.find)return Array.prototype.find.call(e2,t2);
for(r3=0,i2=e2.length;r3<i2;r3+=1){var n2=e2[r3];if(t2(n2,r3))return n2}},r2.assign=function(e2){for(var t2,r3,i2=e2,n2=arguments.length,s2=new Array(n2>1?n2-1:0),
o2=1;o2<n2;o2++)s2[o2-1]=arguments[o2];if(Object.assign)return Object.assign.apply(Object,[e2].concat(s2));
var a2=function(){var e3=s2[t2];"object"==typeof e3&&null!==e3&&Object.keys(e3).forEach(function(t3){i2[t3]=e3[t3]})};
for(t2=0,r3=s2.length;t2<r3;t2+=1)a2();return e2},r2.getBrowserAlias=function(t2){return e[t2]},r2.getBrowserTypeByAlias=function(e2){
return t[e2]||""},r2})(),o=/version\/(\d+(\.?_?\d+)+)/i,a=[{test:[/gptbot/i],describe:function(e2){var t2={name:"GPTBot"},r2=s.getFirstMatch(/gptbot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/chatgpt-user/i],describe:function(e2){var t2={name:"ChatGPT-User"},r2=s.getFirstMatch(/chatgpt-user\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/oai-searchbot/i],describe:function(e2){var t2={name:"OAI-SearchBot"},r2=s.getFirstMatch(/oai-searchbot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/claudebot/i,/claude-web/i,/claude-user/i,/claude-searchbot/i],describe:function(e2){
var t2={name:"ClaudeBot"},r2=s.getFirstMatch(/(?:claudebot|claude-web|claude-user|claude-searchbot)\/(\d+(\.\d+)+)/i,e2)||s.getFirstMatch(o,e2);
return r2&&(t2.version=r2),t2}},{test:[/omgilibot/i,/webzio-extended/i],describe:function(e2){var t2={name:"Omgilibot"},r2=s.getFirstMatch(/(?:omgilibot|webzio-extended)\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/diffbot/i],describe:function(e2){var t2={name:"Diffbot"},r2=s.getFirstMatch(/diffbot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/perplexitybot/i],describe:function(e2){var t2={name:"PerplexityBot"},r2=s.getFirstMatch(/perplexitybot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/perplexity-user/i],describe:function(e2){var t2={name:"Perplexity-User"},r2=s.getFirstMatch(/perplexity-user\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/youbot/i],describe:function(e2){var t2={name:"YouBot"},r2=s.getFirstMatch(/youbot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/meta-webindexer/i],describe:function(e2){var t2={name:"Meta-WebIndexer"},r2=s.getFirstMatch(/meta-webindexer\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/meta-externalads/i],describe:function(e2){var t2={name:"Meta-ExternalAds"},r2=s.getFirstMatch(/meta-externalads\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/meta-externalagent/i],describe:function(e2){var t2={name:"Meta-ExternalAgent"},r2=s.getFirstMatch(/meta-externalagent\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/meta-externalfetcher/i],describe:function(e2){var t2={
name:"Meta-ExternalFetcher"},r2=s.getFirstMatch(/meta-externalfetcher\/(\d+(\.\d+)+)/i,e2)||s.getFirstMatch(o,e2);
return r2&&(t2.version=r2),t2}},{test:[/googlebot/i],describe:function(e2){var t2={name:"Googlebot"},r2=s.getFirstMatch(/googlebot\/(\d+(\.\d+))/i,e2)||s.getFirstMatch(o,
e2);return r2&&(t2.version=r2),t2}},{test:[/linespider/i],describe:function(e2){var t2={name:"Linespider"},r2=s.getFirstMatch(/(?:linespider)(?:-[-\w]{1,64})?[\s/](\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/amazonbot/i],describe:function(e2){var t2={name:"AmazonBot"},r2=s.getFirstMatch(/amazonbot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/bingbot/i],describe:function(e2){var t2={name:"BingCrawler"},r2=s.getFirstMatch(/bingbot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/baiduspider/i],describe:function(e2){var t2={name:"BaiduSpider"},r2=s.getFirstMatch(/baiduspider\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/duckduckbot/i],describe:function(e2){var t2={name:"DuckDuckBot"},r2=s.getFirstMatch(/duckduckbot\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/ia_archiver/i],describe:function(e2){var t2={name:"InternetArchiveCrawler"},r2=s.getFirstMatch(/ia_archiver\/(\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/facebookexternalhit/i,/facebookcatalog/i],describe:function(){
return{name:"FacebookExternalHit"}}},{test:[/slackbot/i,/slack-imgProxy/i],describe:function(e2){var t2={name:"SlackBot"},r2=s.getFirstMatch(/(?:slackbot|slack-imgproxy)(?:-[-\w]{1,64})?[\s/](\d+(\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/yahoo!?[\s/]*slurp/i],describe:function(){return{name:"YahooSlurp"}}},{
test:[/yandexbot/i,/yandexmobilebot/i],describe:function(){return{name:"YandexBot"}}},{test:[/pingdom/i],describe:function(){
return{name:"PingdomBot"}}},{test:[/opera/i],describe:function(e2){var t2={name:"Opera"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:opera)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/opr\/|opios/i],describe:function(e2){var t2={name:"Opera"},r2=s.getFirstMatch(/(?:opr|opios)[\s/](\d+(?:\.\d+)*)/i,e2)||s.getFirstMatch(o,
e2);return r2&&(t2.version=r2),t2}},{test:[/SamsungBrowser/i],describe:function(e2){var t2={name:"Samsung Internet for Android"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:SamsungBrowser)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/Whale/i],describe:function(e2){var t2={name:"NAVER Whale Browser"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:whale)[\s/](\d+(?:\.\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/PaleMoon/i],describe:function(e2){var t2={name:"Pale Moon"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:PaleMoon)[\s/](\d+(?:\.\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/HeyTapBrowser/i],describe:function(e2){var t2={name:"HeyTap Browser"},r2=s.getFirstMatch(/(?:HeyTapBrowser)[\s/](\d+(?:\.\d+)*)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/VivoBrowser/i],describe:function(e2){var t2={name:"Vivo Browser"},r2=s.getFirstMatch(/(?:VivoBrowser)[\s/](\d+(?:\.\d+)*)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/MZBrowser/i],describe:function(e2){var t2={name:"MZ Browser"},r2=s.getFirstMatch(/(?:MZBrowser)[\s/](\d+(?:\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/focus/i],describe:function(e2){var t2={name:"Focus"},r2=s.getFirstMatch(/(?:focus)[\s/](\d+(?:\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/swing/i],describe:function(e2){var t2={name:"Swing"},r2=s.getFirstMatch(/(?:swing)[\s/](\d+(?:\.\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/coast/i],describe:function(e2){var t2={name:"Opera Coast"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:coast)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/opt\/\d+(?:.?_?\d+)+/i],describe:function(e2){var t2={name:"Opera Touch"},r2=s.getFirstMatch(/(?:opt)[\s/](\d+(\.?_?\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/\sbertina\//i],describe:function(e2){var t2={name:"Bertina Browser"},r2=s.getFirstMatch(/(?:bertina)\/(\d+(\.?_?\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/yabrowser/i],describe:function(e2){var t2={name:"Yandex Browser"},r2=s.getFirstMatch(/(?:yabrowser)[\s/](\d+(\.?_?\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/ucbrowser|ucmobile\//i,/\bucpc\//i,/\bubrowser\//i],describe:function(e2){
var t2={name:"UC Browser"},r2=s.getFirstMatch(/(?:ucbrowser[\s/]?|ucmobile\/|\bucpc\/|\bubrowser\/)(\d+(\.?_?\d+)+)/i,e2)||s.getFirstMatch(o,e2);
return r2&&(t2.version=r2),t2}},{test:[/Maxthon|mxios/i],describe:function(e2){var t2={name:"Maxthon"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:Maxthon|mxios)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/epiphany/i],describe:function(e2){var t2={name:"Epiphany"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:epiphany)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/puffin/i],describe:function(e2){var t2={name:"Puffin"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:puffin)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/sleipnir/i],describe:function(e2){var t2={name:"Sleipnir"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:sleipnir)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/k-meleon/i],describe:function(e2){var t2={name:"K-Meleon"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:k-meleon)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/micromessenger/i],describe:function(e2){var t2={name:"WeChat"},r2=s.getFirstMatch(/(?:micromessenger)[\s/](\d+(\.?_?\d+)+)/i,
e2)||s.getFirstMatch(o,e2);return r2&&(t2.version=r2),t2}},{test:[/qqbrowser/i],describe:function(e2){var t2={name:/qqbrowserlite/i.test(e2)?"QQ Browser Lite":"QQ Browser"},
r2=s.getFirstMatch(/(?:qqbrowserlite|qqbrowser)[/](\d+(\.?_?\d+)+)/i,e2)||s.getFirstMatch(o,e2);
return r2&&(t2.version=r2),t2}},{test:[/msie|trident/i],describe:function(e2){var t2={name:"Internet Explorer"},r2=s.getFirstMatch(/(?:msie |rv:)(\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/\sedg\//i],describe:function(e2){var t2={name:"Microsoft Edge"},r2=s.getFirstMatch(/\sedg\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/edg([ea]|ios)\//i],describe:function(e2){var t2={name:"Microsoft Edge"},r2=s.getSecondMatch(/edg([ea]|ios)\/(\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:function(e2){return!!e2.hasBrand("Vivaldi")||e2.test(/vivaldi/i)},describe:function(e2,t2){
var r2={name:"Vivaldi"};if(t2){var i2=t2.getBrandVersion("Vivaldi");if(i2)return r2.version=i2,r2}var n2=s.getFirstMatch(/vivaldi\/(\d+(\.?_?\d+)+)/i,e2);
return n2&&(r2.version=n2),r2}},{test:[/seamonkey/i],describe:function(e2){var t2={name:"SeaMonkey"},r2=s.getFirstMatch(/seamonkey\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/sailfish/i],describe:function(e2){var t2={name:"Sailfish"},r2=s.getFirstMatch(/sailfish\s?browser\/(\d+(\.\d+)?)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/silk/i],describe:function(e2){var t2={name:"Amazon Silk"},r2=s.getFirstMatch(/silk\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/phantom/i],describe:function(e2){var t2={name:"PhantomJS"},r2=s.getFirstMatch(/phantomjs\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/slimerjs/i],describe:function(e2){var t2={name:"SlimerJS"},r2=s.getFirstMatch(/slimerjs\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/blackberry|\bbb\d+/i,/rim\stablet/i],describe:function(e2){var t2={name:"BlackBerry"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/blackberry[\d]+\/(\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/(web|hpw)[o0]s/i],describe:function(e2){var t2={name:"WebOS Browser"},r2=s.getFirstMatch(o,e2)||s.getFirstMatch(/w(?:eb)?[o0]sbrowser\/(\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/bada/i],describe:function(e2){var t2={name:"Bada"},r2=s.getFirstMatch(/dolfin\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/tizen/i],describe:function(e2){var t2={name:"Tizen"},r2=s.getFirstMatch(/(?:tizen\s?)?browser\/(\d+(\.?_?\d+)+)/i,e2)||s.getFirstMatch(o,
e2);return r2&&(t2.version=r2),t2}},{test:[/qupzilla/i],describe:function(e2){var t2={name:"QupZilla"},r2=s.getFirstMatch(/(?:qupzilla)[\s/](\d+(\.?_?\d+)+)/i,e2)||s.getFirstMatch(o,
e2);return r2&&(t2.version=r2),t2}},{test:[/librewolf/i],describe:function(e2){var t2={name:"LibreWolf"},r2=s.getFirstMatch(/(?:librewolf)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/firefox|iceweasel|fxios/i],describe:function(e2){var t2={name:"Firefox"},r2=s.getFirstMatch(/(?:firefox|iceweasel|fxios)[\s/](\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/electron/i],describe:function(e2){var t2={name:"Electron"},r2=s.getFirstMatch(/(?:electron)\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/sogoumobilebrowser/i,/metasr/i,/se 2\.[x]/i],describe:function(e2){var t2={name:"Sogou Browser"},r2=s.getFirstMatch(/(?:sogoumobilebrowser)[\s/](\d+(\.?_?\d+)+)/i,
e2),i2=s.getFirstMatch(/(?:chrome|crios|crmo)\/(\d+(\.?_?\d+)+)/i,e2),n2=s.getFirstMatch(/se ([\d.]+)x/i,e2),o2=r2||i2||n2;
return o2&&(t2.version=o2),t2}},{test:[/MiuiBrowser/i],describe:function(e2){var t2={name:"Miui"},r2=s.getFirstMatch(/(?:MiuiBrowser)[\s/](\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:function(e2){return!!e2.hasBrand("DuckDuckGo")||e2.test(/\sDdg\/[\d.]+$/i)},describe:function(e2,t2){
var r2={name:"DuckDuckGo"};if(t2){var i2=t2.getBrandVersion("DuckDuckGo");if(i2)return r2.version=i2,r2}var n2=s.getFirstMatch(/\sDdg\/([\d.]+)$/i,e2);
return n2&&(r2.version=n2),r2}},{test:function(e2){return e2.hasBrand("Brave")},describe:function(e2,t2){var r2={name:"Brave"};
if(t2){var i2=t2.getBrandVersion("Brave");if(i2)return r2.version=i2,r2}return r2}},{test:[/chromium/i],describe:function(e2){
var t2={name:"Chromium"},r2=s.getFirstMatch(/(?:chromium)[\s/](\d+(\.?_?\d+)+)/i,e2)||s.getFirstMatch(o,e2)||s.getFirstMatch(/(?:chrome)\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/ladybird/i],describe:function(e2){var t2={name:"Ladybird"},r2=s.getFirstMatch(/ladybird\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/chrome|crios|crmo/i],describe:function(e2){var t2={name:"Chrome"},r2=s.getFirstMatch(/(?:chrome|crios|crmo)\/(\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:[/\bGSA\//i],describe:function(e2){var t2={name:"Google Search"},r2=s.getFirstMatch(/(?:GSA)\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:function(e2){var t2=!e2.test(/like android/i),r2=e2.test(/android/i);
return t2&&r2},describe:function(e2){var t2={name:"Android Browser"},r2=s.getFirstMatch(o,e2);
return r2&&(t2.version=r2),t2}},{test:[/playstation 4/i],describe:function(e2){var t2={name:"PlayStation 4"},r2=s.getFirstMatch(o,e2);
return r2&&(t2.version=r2),t2}},{test:[/freebox/i],describe:function(e2){var t2={name:"Freebox"},r2=s.getFirstMatch(/navigateur web\/(\d+(\.\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/safari|applewebkit/i],describe:function(e2){var t2={name:"Safari"},r2=s.getFirstMatch(o,e2);
return r2&&(t2.version=r2),t2}},{test:[/.*/i],describe:function(e2){var t2=-1!==e2.search("\\(")?/^(.*)\/([^/]*)[ \t]\((.*)/:/^(.*)\/([^/]*) /;
return{name:s.getFirstMatch(t2,e2),version:s.getSecondMatch(t2,e2)}}}],c=[{test:[/Roku\/DVP/],describe:function(e2){var t2=s.getFirstMatch(/Roku\/DVP-(\d+\.\d+)/i,
e2);return{name:i.Roku,version:t2}}},{test:[/windows phone/i],describe:function(e2){var t2=s.getFirstMatch(/windows phone (?:os)?\s?(\d+(\.\d+)*)/i,e2);
return{name:i.WindowsPhone,version:t2}}},{test:[/windows /i],describe:function(e2){var t2=s.getFirstMatch(/Windows ((NT|XP)( \d\d?.\d)?)/i,e2),r2=s.getWindowsVersionName(t2);
return{name:i.Windows,version:t2,versionName:r2}}},{test:function(e2){return s.isFirefoxOnIpad(e2.getUA())},describe:function(e2){
var t2={name:i.iOS},r2=s.getSecondMatch(/(Version\/)(\d[\d.]+)/,e2);return r2&&(t2.version=r2),t2}},{test:[/macintosh/i],describe:function(e2){
var t2=s.getFirstMatch(/mac os x (\d+(\.?_?\d+)+)/i,e2).replace(/[_\s]/g,"."),r2=s.getMacOSVersionName(t2),n2={name:i.MacOS,version:t2};
return r2&&(n2.versionName=r2),n2}},{test:[/(ipod|iphone|ipad)/i],describe:function(e2){var t2=s.getFirstMatch(/os (\d+([_\s]\d+)*) like mac os x/i,e2).replace(/[_\s]/g,
"."),r2=s.getFirstMatch(/version\/(\d+(\.\d+)*) mobile\/\w+ safari\//i,e2);return/^18(\.|$)/.test(t2)&&parseInt(r2,10)>=26&&(t2=r2),{
name:i.iOS,version:t2}}},{test:[/OpenHarmony/i],describe:function(e2){var t2=s.getFirstMatch(/OpenHarmony\s+(\d+(\.\d+)*)/i,e2);
return{name:i.HarmonyOS,version:t2}}},{test:function(e2){var t2=!e2.test(/like android/i),r2=e2.test(/android/i);
return t2&&r2},describe:function(e2){var t2=s.getFirstMatch(/android[\s/-](\d+(\.\d+)*)/i,e2),r2=s.getAndroidVersionName(t2),n2={
name:i.Android,version:t2};return r2&&(n2.versionName=r2),n2}},{test:[/(web|hpw)[o0]s/i],describe:function(e2){var t2=s.getFirstMatch(/(?:web|hpw)[o0]s\/(\d+(\.\d+)*)/i,
e2),r2={name:i.WebOS};return t2&&t2.length&&(r2.version=t2),r2}},{test:[/blackberry|\bbb\d+/i,/rim\stablet/i],describe:function(e2){
var t2=s.getFirstMatch(/rim\stablet\sos\s(\d+(\.\d+)*)/i,e2)||s.getFirstMatch(/blackberry\d+\/(\d+([_\s]\d+)*)/i,e2)||s.getFirstMatch(/\bbb(\d+)/i,e2);
return{name:i.BlackBerry,version:t2}}},{test:[/bada/i],describe:function(e2){var t2=s.getFirstMatch(/bada\/(\d+(\.\d+)*)/i,e2);
return{name:i.Bada,version:t2}}},{test:[/tizen/i],describe:function(e2){var t2=s.getFirstMatch(/tizen[/\s](\d+(\.\d+)*)/i,e2);
return{name:i.Tizen,version:t2}}},{test:[/linux/i],describe:function(){return{name:i.Linux}}},{test:[/CrOS/],describe:function(){
return{name:i.ChromeOS}}},{test:[/PlayStation 4/],describe:function(e2){var t2=s.getFirstMatch(/PlayStation 4[/\s](\d+(\.\d+)*)/i,e2);
return{name:i.PlayStation4,version:t2}}}],u=[{test:[/googlebot/i],describe:function(){return{type:r.bot,vendor:"Google"}}},{
test:[/linespider/i],describe:function(){return{type:r.bot,vendor:"Line"}}},{test:[/amazonbot/i],describe:function(){return{
type:r.bot,vendor:"Amazon"}}},{test:[/gptbot/i],describe:function(){return{type:r.bot,vendor:"OpenAI"}}},{test:[/chatgpt-user/i],describe:function(){
return{type:r.bot,vendor:"OpenAI"}}},{test:[/oai-searchbot/i],describe:function(){return{type:r.bot,vendor:"OpenAI"}}},{
test:[/baiduspider/i],describe:function(){return{type:r.bot,vendor:"Baidu"}}},{test:[/bingbot/i],describe:function(){return{
type:r.bot,vendor:"Bing"}}},{test:[/duckduckbot/i],describe:function(){return{type:r.bot,vendor:"DuckDuckGo"}}},{test:[/claudebot/i,/claude-web/i,/claude-user/i,
/claude-searchbot/i],describe:function(){return{type:r.bot,vendor:"Anthropic"}}},{test:[/omgilibot/i,/webzio-extended/i],describe:function(){
return{type:r.bot,vendor:"Webz.io"}}},{test:[/diffbot/i],describe:function(){return{type:r.bot,vendor:"Diffbot"}}},{test:[/perplexitybot/i],describe:function(){
return{type:r.bot,vendor:"Perplexity AI"}}},{test:[/perplexity-user/i],describe:function(){return{type:r.bot,vendor:"Perplexity AI"}}},{
test:[/youbot/i],describe:function(){return{type:r.bot,vendor:"You.com"}}},{test:[/ia_archiver/i],describe:function(){return{
type:r.bot,vendor:"Internet Archive"}}},{test:[/meta-webindexer/i],describe:function(){return{type:r.bot,vendor:"Meta"}}},{
test:[/meta-externalads/i],describe:function(){return{type:r.bot,vendor:"Meta"}}},{test:[/meta-externalagent/i],describe:function(){
return{type:r.bot,vendor:"Meta"}}},{test:[/meta-externalfetcher/i],describe:function(){return{type:r.bot,vendor:"Meta"}}},{
test:[/facebookexternalhit/i,/facebookcatalog/i],describe:function(){return{type:r.bot,vendor:"Meta"}}},{test:[/slackbot/i,/slack-imgProxy/i],describe:function(){
return{type:r.bot,vendor:"Slack"}}},{test:[/yahoo/i],describe:function(){return{type:r.bot,vendor:"Yahoo"}}},{test:[/yandexbot/i,/yandexmobilebot/i],describe:function(){
return{type:r.bot,vendor:"Yandex"}}},{test:[/pingdom/i],describe:function(){return{type:r.bot,vendor:"Pingdom"}}},{test:[/huawei/i],describe:function(e2){
var t2=s.getFirstMatch(/(can-l01)/i,e2)&&"Nova",i2={type:r.mobile,vendor:"Huawei"};
return t2&&(i2.model=t2),i2}},{test:[/nexus\s*(?:7|8|9|10).*/i],describe:function(){return{type:r.tablet,vendor:"Nexus"}}},{
test:[/ipad/i],describe:function(){return{type:r.tablet,vendor:"Apple",model:"iPad"}}},{test:function(e2){return s.isFirefoxOnIpad(e2.getUA())},describe:function(){
return{type:r.tablet,vendor:"Apple",model:"iPad"}}},{test:[/kftt build/i],describe:function(){return{type:r.tablet,vendor:"Amazon",model:"Kindle Fire HD 7"}}},{
test:[/silk/i],describe:function(){return{type:r.tablet,vendor:"Amazon"}}},{test:[/tablet(?! pc)/i],describe:function(){
return{type:r.tablet}}},{test:function(e2){var t2=e2.test(/ipod|iphone/i),r2=e2.test(/like (ipod|iphone)/i);
return t2&&!r2},describe:function(e2){var t2=s.getFirstMatch(/(ipod|iphone)/i,e2);
return{type:r.mobile,vendor:"Apple",model:t2}}},{test:[/nexus\s*[0-6].*/i,/galaxy nexus/i],describe:function(){return{type:r.mobile,vendor:"Nexus"}}},{
test:[/Nokia/i],describe:function(e2){var t2=s.getFirstMatch(/Nokia\s+([0-9]+(\.[0-9]+)?)/i,e2),i2={type:r.mobile,vendor:"Nokia"};
return t2&&(i2.model=t2),i2}},{test:[/[^-]mobi/i],describe:function(){return{type:r.mobile}}},{test:function(e2){return"blackberry"===e2.getBrowserName(true)},describe:function(){
return{type:r.mobile,vendor:"BlackBerry"}}},{test:function(e2){return"bada"===e2.getBrowserName(true)},describe:function(){
return{type:r.mobile}}},{test:function(e2){return"windows phone"===e2.getBrowserName()},describe:function(){return{type:r.mobile,vendor:"Microsoft"}}},{
test:function(e2){var t2=Number(String(e2.getOSVersion()).split(".")[0]);return"android"===e2.getOSName(true)&&t2>=3},describe:function(){
return{type:r.tablet}}},{test:function(e2){return"android"===e2.getOSName(true)},describe:function(){return{type:r.mobile}}},{
test:[/smart-?tv|smarttv/i],describe:function(){return{type:r.tv}}},{test:[/netcast/i],describe:function(){return{type:r.tv}}},{
test:function(e2){return"macos"===e2.getOSName(true)},describe:function(){return{type:r.desktop,vendor:"Apple"}}},{test:function(e2){
return"windows"===e2.getOSName(true)},describe:function(){return{type:r.desktop}}},{test:function(e2){return"linux"===e2.getOSName(true)},describe:function(){
return{type:r.desktop}}},{test:function(e2){return"chrome os"===e2.getOSName(true)},describe:function(){return{type:r.desktop}}},{
test:function(e2){return"playstation 4"===e2.getOSName(true)},describe:function(){return{type:r.tv}}},{test:function(e2){
return"roku"===e2.getOSName(true)},describe:function(){return{type:r.tv}}}],d=[{test:function(e2){return"microsoft edge"===e2.getBrowserName(true)},describe:function(e2){
if(/\sedgios\//i.test(e2)){var t2={name:n.WebKit},r2=s.getFirstMatch(/webkit\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}if(/\sedga?\//i.test(e2))return{name:n.Blink};var i2=s.getFirstMatch(/edge\/(\d+(\.?_?\d+)+)/i,e2);
return{name:n.EdgeHTML,version:i2}}},{test:function(e2){return"ladybird"===e2.getBrowserName(true)},describe:function(){
return{name:n.LibWeb}}},{test:[/trident/i],describe:function(e2){var t2={name:n.Trident},r2=s.getFirstMatch(/trident\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:function(e2){return e2.test(/presto/i)},describe:function(e2){var t2={name:n.Presto},r2=s.getFirstMatch(/presto\/(\d+(\.?_?\d+)+)/i,
e2);return r2&&(t2.version=r2),t2}},{test:function(e2){var t2=e2.test(/gecko/i),r2=e2.test(/like gecko/i);
return t2&&!r2},describe:function(e2){var t2={name:n.Gecko},r2=s.getFirstMatch(/gecko\/(\d+(\.?_?\d+)+)/i,e2);
return r2&&(t2.version=r2),t2}},{test:[/(apple)?webkit\/537\.36/i],describe:function(){return{name:n.Blink}}},{test:[/(apple)?webkit/i],describe:function(e2){
var t2={name:n.WebKit},r2=s.getFirstMatch(/webkit\/(\d+(\.?_?\d+)+)/i,e2);return r2&&(t2.version=r2),t2}}],b=(function(){
function e2(e3,t3,r2){if(void 0===t3&&(t3=false),void 0===r2&&(r2=null),null==e3||""===e3)throw new Error("UserAgent parameter can't be empty");
this._ua=e3;var i2=false;"boolean"==typeof t3?(i2=t3,this._hints=r2):this._hints=null!=t3&&"object"==typeof t3?t3:null,this.parsedResult={
},true!==i2&&this.parse()}var t2=e2.prototype;return t2.getHints=function(){return this._hints},t2.hasBrand=function(e3){
if(!this._hints||!Array.isArray(this._hints.brands))return false;var t3=e3.toLowerCase();
return this._hints.brands.some(function(e4){return e4.brand&&e4.brand.toLowerCase()===t3})},t2.getBrandVersion=function(e3){
if(this._hints&&Array.isArray(this._hints.brands)){var t3=e3.toLowerCase(),r2=s.find(this._hints.brands,function(e4){return e4.brand&&e4.brand.toLowerCase()===t3});
return r2?r2.version:void 0}},t2.getUA=function(){return this._ua},t2.test=function(e3){return e3.test(this._ua)},t2.parseBrowser=function(){
var e3=this;this.parsedResult.browser={};var t3=s.find(a,function(t4){if("function"==typeof t4.test)return t4.test(e3);
if(Array.isArray(t4.test))return t4.test.some(function(t5){return e3.test(t5)});
throw new Error("Browser's test function is not valid")});return t3&&(this.parsedResult.browser=t3.describe(this.getUA(),this)),this.parsedResult.browser},t2.getBrowser=function(){
return this.parsedResult.browser?this.parsedResult.browser:this.parseBrowser()},t2.getBrowserName=function(e3){return e3?String(this.getBrowser().name).toLowerCase()||"":this.getBrowser().name||""},
t2.getBrowserVersion=function(){return this.getBrowser().version},t2.getOS=function(){return this.parsedResult.os?this.parsedResult.os:this.parseOS()},t2.parseOS=function(){
var e3=this;this.parsedResult.os={};var t3=s.find(c,function(t4){if("function"==typeof t4.test)return t4.test(e3);
if(Array.isArray(t4.test))return t4.test.some(function(t5){return e3.test(t5)});
throw new Error("Browser's test function is not valid")});return t3&&(this.parsedResult.os=t3.describe(this.getUA())),this.parsedResult.os},t2.getOSName=function(e3){
var t3=this.getOS().name;return e3?String(t3).toLowerCase()||"":t3||""},t2.getOSVersion=function(){return this.getOS().version},t2.getPlatform=function(){
return this.parsedResult.platform?this.parsedResult.platform:this.parsePlatform()},t2.getPlatformType=function(e3){void 0===e3&&(e3=false);
var t3=this.getPlatform().type;return e3?String(t3).toLowerCase()||"":t3||""},t2.parsePlatform=function(){var e3=this;
this.parsedResult.platform={};var t3=s.find(u,function(t4){if("function"==typeof t4.test)return t4.test(e3);
if(Array.isArray(t4.test))return t4.test.some(function(t5){return e3.test(t5)});
throw new Error("Browser's test function is not valid")});return t3&&(this.parsedResult.platform=t3.describe(this.getUA())),this.parsedResult.platform},t2.getEngine=function(){
return this.parsedResult.engine?this.parsedResult.engine:this.parseEngine()},t2.getEngineName=function(e3){return e3?String(this.getEngine().name).toLowerCase()||"":this.getEngine().name||""},
t2.parseEngine=function(){var e3=this;this.parsedResult.engine={};var t3=s.find(d,function(t4){if("function"==typeof t4.test)return t4.test(e3);
if(Array.isArray(t4.test))return t4.test.some(function(t5){return e3.test(t5)});
throw new Error("Browser's test function is not valid")});return t3&&(this.parsedResult.engine=t3.describe(this.getUA())),this.parsedResult.engine},t2.parse=function(){
return this.parseBrowser(),this.parseOS(),this.parsePlatform(),this.parseEngine(),this},t2.getResult=function(){return s.assign({
},this.parsedResult)},t2.satisfies=function(e3){var t3=this,r2={},i2=0,n2={},o2=0;
if(Object.keys(e3).forEach(function(t4){var s2=e3[t4];"string"==typeof s2||Array.isArray(s2)?(n2[t4]=s2,o2+=1):"object"==typeof s2&&(r2[t4]=s2,i2+=1)}),i2>0){
var a2=Object.keys(r2),c2=s.find(a2,function(e4){return t3.isOS(e4)});if(c2){var u2=this.satisfies(r2[c2]);
if(void 0!==u2)return u2}var d2=s.find(a2,function(e4){return t3.isPlatform(e4)});
if(d2){var b2=this.satisfies(r2[d2]);if(void 0!==b2)return b2}}if(o2>0){var f2=Object.keys(n2),l2=s.find(f2,function(e4){
return t3.isBrowser(e4,true)});if(void 0!==l2)return this.compareVersions(n2[l2])}},t2.isBrowser=function(e3,t3){void 0===t3&&(t3=false);
var r2=this.getBrowserName().toLowerCase(),i2=e3.toLowerCase(),n2=s.getBrowserTypeByAlias(i2);
return t3&&n2&&(i2=n2.toLowerCase()),i2===r2},t2.compareVersions=function(e3){var t3=this;
return"string"==typeof e3?this.compareVersion(e3):e3.some(function(e4){return t3.compareVersion(e4)})},t2.compareVersion=function(e3){
var t3=[0],r2=e3,i2=false,n2=this.getBrowserVersion();if("string"==typeof n2)return">"===e3[0]||"<"===e3[0]?(r2=e3.substr(1),"="===e3[1]?(i2=true,r2=e3.substr(2)):t3=[],
">"===e3[0]?t3.push(1):t3.push(-1)):"="===e3[0]?r2=e3.substr(1):"~"===e3[0]&&(i2=true,r2=e3.substr(1)),t3.indexOf(s.compareVersions(n2,r2,i2))>-1},t2.isOS=function(e3){
return this.getOSName(true)===String(e3).toLowerCase()},t2.isPlatform=function(e3){return this.getPlatformType(true)===String(e3).toLowerCase()},t2.isEngine=function(e3){
return this.getEngineName(true)===String(e3).toLowerCase()},t2.is=function(e3,t3){return void 0===t3&&(t3=false),this.isBrowser(e3,t3)||this.isOS(e3)||this.isPlatform(e3)},
t2.some=function(e3){var t3=this;return void 0===e3&&(e3=[]),e3.some(function(e4){return t3.is(e4)})},e2})();
function f(e2){var t2=(function(e3){if("object"!=typeof e3||!e3)return e3;var t3=e3[Symbol.toPrimitive];
if(void 0!==t3){var r2=t3.call(e3,"string");if("object"!=typeof r2)return r2;throw new TypeError("@@toPrimitive must return a primitive value.")}return String(e3)})(e2);
return"symbol"==typeof t2?t2:t2+""}var l=(function(){function e2(){}return e2.getParser=function(e3,t2,r2){if(void 0===t2&&(t2=false),void 0===r2&&(r2=null),"string"!=typeof e3)throw new Error("UserAgent should be a string");
return new b(e3,t2,r2)},e2.parse=function(e3,t2){return void 0===t2&&(t2=null),new b(e3,t2).getResult()},s2=e2,(o2=[{key:"BROWSER_MAP",get:function(){
return t}},{key:"ENGINE_MAP",get:function(){return n}},{key:"OS_MAP",get:function(){return i}},{key:"PLATFORMS_MAP",get:function(){
return r}}])&&(function(e3,t2){for(var r2=0;r2<t2.length;r2++){var i2=t2[r2];i2.enumerable=i2.enumerable||false,i2.configurable=true,"value"in i2&&(i2.writable=true),
Object.defineProperty(e3,f(i2.key),i2)}})(s2,o2),Object.defineProperty(s2,"prototype",{writable:false}),s2;
var s2,o2})();return l.parse,l.getParser,l})}),94176:(module=>{var __extends;var __assign;
var __rest;var __decorate;var __param;var __esDecorate;var __runInitializers;var __propKey;
var __setFunctionName;var __metadata;var __awaiter;var __generator;var __exportStar;
var __values;var __read;var __spread;var __spreadArrays;var __spreadArray;var __await;
var __asyncGenerator;var __asyncDelegator;var __asyncValues;var __makeTemplateObject;
var __importStar;var __importDefault;var __classPrivateFieldGet;var __classPrivateFieldSet;
var __classPrivateFieldIn;var __createBinding;var __addDisposableResource;var __disposeResources;
var __rewriteRelativeImportExtension;(function(factory){var root=typeof global==="object"?global:typeof self==="object"?self:typeof this==="object"?this:{
};if(typeof define==="function"&&define.amd){define("tslib",["exports"],function(exports){factory(createExporter(root,createExporter(exports)))})}else if(typeof module.exports==="object"){
factory(createExporter(root,createExporter(module.exports)))}else{factory(createExporter(root))}function createExporter(exports,previous){
if(exports!==root){if(typeof Object.create==="function"){Object.defineProperty(exports,"__esModule",{value:true})}else{exports.__esModule=true}}return function(id2,
v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){
d.__proto__=b}||function(d,b){for(var p in b)if(Object.prototype.hasOwnProperty.call(b,p))d[p]=b[p]};
__extends=function(d,b){if(typeof b!=="function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");
extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)};
__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];
for(var p in s)if(Object.prototype.hasOwnProperty.call(s,p))t[p]=s[p]}return t};
__rest=function(s,e){var t={};for(var p in s)if(Object.prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0)t[p]=s[p];
if(s!=null&&typeof Object.getOwnPropertySymbols==="function")for(var i=0,p=Object.getOwnPropertySymbols(s);
i<p.length;i++){if(e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i]))t[p[i]]=s[p[i]]}return t};
__decorate=function(decorators,target,key,desc){var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;
if(typeof Reflect==="object"&&typeof Reflect.decorate==="function")r=Reflect.decorate(decorators,target,key,desc);
else for(var i=decorators.length-1;i>=0;i--)if(d=decorators[i])r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r;
return c>3&&r&&Object.defineProperty(target,key,r),r};__param=function(paramIndex,decorator){return function(target,key){
decorator(target,key,paramIndex)}};__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){
function accept(f){if(f!==void 0&&typeof f!=="function")throw new TypeError("Function expected");
return f}var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":"value";
var target=!descriptorIn&&ctor?contextIn["static"]?ctor:ctor.prototype:null;var descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):{
});var _,done=false;for(var i=decorators.length-1;i>=0;i--){var context2={};for(var p in contextIn)context2[p]=p==="access"?{
}:contextIn[p];for(var p in contextIn.access)context2.access[p]=contextIn.access[p];
context2.addInitializer=function(f){if(done)throw new TypeError("Cannot add initializers after decoration has completed");
extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind==="accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context2);
if(kind==="accessor"){if(result===void 0)continue;if(result===null||typeof result!=="object")throw new TypeError("Object expected");
if(_=accept(result.get))descriptor.get=_;if(_=accept(result.set))descriptor.set=_;
if(_=accept(result.init))initializers.unshift(_)}else if(_=accept(result)){if(kind==="field")initializers.unshift(_);
else descriptor[key]=_}}if(target)Object.defineProperty(target,contextIn.name,descriptor);
done=true};__runInitializers=function(thisArg,initializers,value){var useValue=arguments.length>2;
for(var i=0;i<initializers.length;i++){value=useValue?initializers[i].call(thisArg,value):initializers[i].call(thisArg)}return useValue?value:void 0};
__propKey=function(x){return typeof x==="symbol"?x:"".concat(x)};__setFunctionName=function(f,name,prefix){if(typeof name==="symbol")name=name.description?"[".concat(name.description,
"]"):"";return Object.defineProperty(f,"name",{configurable:true,value:prefix?"".concat(prefix," ",name):name})};
__metadata=function(metadataKey,metadataValue){if(typeof Reflect==="object"&&typeof Reflect.metadata==="function")return Reflect.metadata(metadataKey,metadataValue)};
__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){
resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){
reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,
rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};__generator=function(thisArg,body){var _={
label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g=Object.create((typeof Iterator==="function"?Iterator:Object).prototype);
return g.next=verb(0),g["throw"]=verb(1),g["return"]=verb(2),typeof Symbol==="function"&&(g[Symbol.iterator]=function(){
return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");
while(g&&(g=0,op[0]&&(_=0)),_)try{if(f=1,y&&(t=op[0]&2?y["return"]:op[0]?y["throw"]||((t=y["return"])&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;
if(y=0,t)op=[op[0]&2,t.value];switch(op[0]){case 0:case 1:t=op;break;case 4:_.label++;
return{value:op[1],done:false};case 5:_.label++;y=op[1];op=[0];continue;case 7:op=_.ops.pop();
_.trys.pop();continue;default:if(!(t=_.trys,t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;
continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1];
t=op;break}if(t&&_.label<t[2]){_.label=t[2];_.ops.push(op);break}if(t[2])_.ops.pop();
_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e];y=0}finally{f=t=0}if(op[0]&5)throw op[1];
return{value:op[0]?op[1]:void 0,done:true}}};__exportStar=function(m,o){for(var p in m)if(p!=="default"&&!Object.prototype.hasOwnProperty.call(o,p))__createBinding(o,
m,p)};__createBinding=Object.create?(function(o,m,k,k2){if(k2===void 0)k2=k;var desc=Object.getOwnPropertyDescriptor(m,k);
if(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable)){desc={enumerable:true,get:function(){return m[k]}}}Object.defineProperty(o,k2,desc)}):(function(o,
m,k,k2){if(k2===void 0)k2=k;o[k2]=m[k]});__values=function(o){var s=typeof Symbol==="function"&&Symbol.iterator,m=s&&o[s],i=0;
if(m)return m.call(o);if(o&&typeof o.length==="number")return{next:function(){if(o&&i>=o.length)o=void 0;
return{value:o&&o[i++],done:!o}}};throw new TypeError(s?"Object is not iterable.":"Symbol.iterator is not defined.")};
__read=function(o,n){var m=typeof Symbol==="function"&&o[Symbol.iterator];if(!m)return o;
var i=m.call(o),r,ar=[],e;try{while((n===void 0||n-- >0)&&!(r=i.next()).done)ar.push(r.value)}catch(error){e={error}}finally{
try{if(r&&!r.done&&(m=i["return"]))m.call(i)}finally{if(e)throw e.error}}return ar};
__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));
return ar};__spreadArrays=function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;
for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;
j++,k++)r[k]=a[j];return r};__spreadArray=function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;
i<l;i++){if(ar||!(i in from)){if(!ar)ar=Array.prototype.slice.call(from,0,i);ar[i]=from[i]}}return to.concat(ar||Array.prototype.slice.call(from))};
__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)};
__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");
var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create((typeof AsyncIterator==="function"?AsyncIterator:Object).prototype),verb("next"),verb("throw"),
verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},i;function awaitReturn(f){return function(v){
return Promise.resolve(v).then(f,reject)}}function verb(n,f){if(g[n]){i[n]=function(v){return new Promise(function(a,b){
q.push([n,v,a,b])>1||resume(n,v)})};if(f)i[n]=f(i[n])}}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){
r.value instanceof __await?Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){
resume("throw",value)}function settle(f,v){if(f(v),q.shift(),q.length)resume(q[0][0],q[0][1])}};
__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=function(){
return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:false}:f?f(v):v}:f}};
__asyncValues=function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");
var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values==="function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),
i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=o[n]&&function(v){return new Promise(function(resolve,reject){
v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(v).then(function(v2){
resolve({value:v2,done:d})},reject)}};__makeTemplateObject=function(cooked,raw){if(Object.defineProperty){Object.defineProperty(cooked,"raw",{
value:raw})}else{cooked.raw=raw}return cooked};var __setModuleDefault=Object.create?(function(o,v){Object.defineProperty(o,"default",{
enumerable:true,value:v})}):function(o,v){o["default"]=v};var ownKeys=function(o){ownKeys=Object.getOwnPropertyNames||function(o2){
var ar=[];for(var k in o2)if(Object.prototype.hasOwnProperty.call(o2,k))ar[ar.length]=k;
return ar};return ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)return mod;
var result={};if(mod!=null){for(var k=ownKeys(mod),i=0;i<k.length;i++)if(k[i]!=="default")__createBinding(result,mod,k[i])}__setModuleDefault(result,mod);
return result};__importDefault=function(mod){return mod&&mod.__esModule?mod:{"default":mod}};
__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");
return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)};__classPrivateFieldSet=function(receiver,state,value,kind,f){
if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");
return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value};
__classPrivateFieldIn=function(state,receiver){if(receiver===null||typeof receiver!=="object"&&typeof receiver!=="function")throw new TypeError("Cannot use 'in' operator on non-object");
return typeof state==="function"?receiver===state:state.has(receiver)};__addDisposableResource=function(env,value,async){
if(value!==null&&value!==void 0){if(typeof value!=="object"&&typeof value!=="function")throw new TypeError("Object expected.");
var dispose,inner;if(async){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");
dispose=value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");
dispose=value[Symbol.dispose];if(async)inner=dispose}if(typeof dispose!=="function")throw new TypeError("Object not disposable.");
if(inner)dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(e)}};
env.stack.push({value,dispose,async})}else if(async){env.stack.push({async:true})}return value};
var _SuppressedError=typeof SuppressedError==="function"?SuppressedError:function(error,suppressed,message){var e=new Error(message);
return e.name="SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){function fail(e){
env.error=env.hasError?new _SuppressedError(e,env.error,"An error was suppressed during disposal."):e;
env.hasError=true}var r,s=0;function next(){while(r=env.stack.pop()){try{if(!r.async&&s===1)return s=0,env.stack.push(r),Promise.resolve().then(next);
if(r.dispose){var result=r.dispose.call(r.value);if(r.async)return s|=2,Promise.resolve(result).then(next,function(e){fail(e);
return next()})}else s|=1}catch(e){fail(e)}}if(s===1)return env.hasError?Promise.reject(env.error):Promise.resolve();
if(env.hasError)throw env.error}return next()};__rewriteRelativeImportExtension=function(path,preserveJsx,extraExtensions,ignoreCase){
if(typeof path==="string"&&/^\.\.?\//.test(path)){if(extraExtensions){for(var extension in extraExtensions){var suffix=path.slice(-extension.length);
if(suffix===extension||ignoreCase&&suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];
return output===extension?path:path.slice(0,-extension.length)+output}}}return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,
ext,cm){return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+"js"})}return path};
exporter("__extends",__extends);exporter("__assign",__assign);exporter("__rest",__rest);
exporter("__decorate",__decorate);exporter("__param",__param);exporter("__esDecorate",__esDecorate);
exporter("__runInitializers",__runInitializers);exporter("__propKey",__propKey);
exporter("__setFunctionName",__setFunctionName);exporter("__metadata",__metadata);
exporter("__awaiter",__awaiter);exporter("__generator",__generator);exporter("__exportStar",__exportStar);
exporter("__createBinding",__createBinding);exporter("__values",__values);exporter("__read",__read);
exporter("__spread",__spread);exporter("__spreadArrays",__spreadArrays);exporter("__spreadArray",__spreadArray);
exporter("__await",__await);exporter("__asyncGenerator",__asyncGenerator);exporter("__asyncDelegator",__asyncDelegator);
exporter("__asyncValues",__asyncValues);exporter("__makeTemplateObject",__makeTemplateObject);
exporter("__importStar",__importStar);exporter("__importDefault",__importDefault);
exporter("__classPrivateFieldGet",__classPrivateFieldGet);exporter("__classPrivateFieldSet",__classPrivateFieldSet);
exporter("__classPrivateFieldIn",__classPrivateFieldIn);exporter("__addDisposableResource",__addDisposableResource);
exporter("__disposeResources",__disposeResources);exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),54378:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{lv:()=>AnthropicBedrock});
var client=__webpack_require__(81808);var messages=__webpack_require__(22999);var beta=__webpack_require__(31476);
var resource=__webpack_require__(28234);var pagination=__webpack_require__(86966);
var headers=__webpack_require__(87230);var tracing=__webpack_require__(86514);var path=__webpack_require__(50651);
;class BedrockVersions extends resource.h{list(agentID,params={},options){const{betas,...query}=params??{};
return this._client.getAPIList((0,path.Ae)`/v1/agents/${agentID}/versions`,pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.agents.versions.list",options,{route:"/v1/agents/{agent_id}/versions",queryParams:["limit","page"],attributes:{
"gen_ai.agent.id":agentID}})})}};var BedrockAgents=(()=>{class BedrockAgents2 extends resource.h{constructor(){super(...arguments);
this.versions=new BedrockVersions(this._client)}create(params,options){const{betas,...body}=params;
return this._client.post("/v1/agents",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),
__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.agents.create",options,{route:"/v1/agents",createdIDAttribute:"gen_ai.agent.id"})})}retrieve(agentID,
params={},options){const{betas,...query}=params??{};return this._client.get((0,path.Ae)`/v1/agents/${agentID}`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.agents.retrieve",options,{route:"/v1/agents/{agent_id}",queryParams:["version"],attributes:{"gen_ai.agent.id":agentID}})})}update(agentID,params,options){
const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/agents/${agentID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.agents.update",options,{route:"/v1/agents/{agent_id}",attributes:{"gen_ai.agent.id":agentID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/agents",pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.agents.list",options,{route:"/v1/agents",queryParams:["created_at[gte]","created_at[lte]","include_archived","limit","page"]})})}archive(agentID,params={
},options){const{betas}=params??{};return this._client.post((0,path.Ae)`/v1/agents/${agentID}/archive`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.agents.archive",options,{route:"/v1/agents/{agent_id}/archive",attributes:{"gen_ai.agent.id":agentID}})})}}BedrockAgents2.BedrockVersions=BedrockVersions;
return BedrockAgents2})();;class BedrockMemories extends resource.h{create(memoryStoreID,params,options){const{view,betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/memories`,{query:{view},body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.memory_stores.memories.create",options,{route:"/v1/memory_stores/{memory_store_id}/memories",queryParams:["view"],attributes:{
"gen_ai.memory.store.id":memoryStoreID},createdIDAttribute:"gen_ai.memory.record.id"})})}retrieve(memoryID,params,options){
const{memory_store_id,betas,...query}=params;return this._client.get((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",
queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}update(memoryID,params,options){
const{memory_store_id,view,betas,...body}=params;return this._client.post((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,{
query:{view},body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.update",options,{route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",
queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}list(memoryStoreID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/memories`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.list",options,{route:"/v1/memory_stores/{memory_store_id}/memories",
queryParams:["depth","limit","page","path_prefix","view"],contentQueryParams:["page"],attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}delete(memoryID,params,
options){const{memory_store_id,expected_content_sha256,betas}=params;return this._client.delete((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,
{query:{expected_content_sha256},...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),
__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memories.delete",options,{
route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",queryParams:["expected_content_sha256"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}};
class BedrockMemoryVersions extends resource.h{retrieve(memoryVersionID,params,options){const{memory_store_id,betas,...query}=params;
return this._client.get((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.memory_stores.memory_versions.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}",queryParams:["view"],
attributes:{"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}list(memoryStoreID,params={
},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/memory_versions`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.memory_versions.list",options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions",
queryParams:["created_at[gte]","created_at[lte]","created_by_me","limit","memory_id","operation","page","session_id","session_thread_id","tool_use_id","view"],attributes:{
"gen_ai.memory.store.id":memoryStoreID}})})}redact(memoryVersionID,params,options){const{memory_store_id,betas}=params;
return this._client.post((0,path.Ae)`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}/redact`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.memory_stores.memory_versions.redact",options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}/redact",attributes:{
"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}};
var BedrockMemoryStores=(()=>{class BedrockMemoryStores2 extends resource.h{constructor(){super(...arguments);
this.memories=new BedrockMemories(this._client);this.memoryVersions=new BedrockMemoryVersions(this._client)}create(params,options){
const{betas,...body}=params;return this._client.post("/v1/memory_stores",{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},
options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.create",options,{
route:"/v1/memory_stores",createdIDAttribute:"gen_ai.memory.store.id"})})}retrieve(memoryStoreID,params={},options){const{
betas}=params??{};return this._client.get((0,path.Ae)`/v1/memory_stores/${memoryStoreID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.memory_stores.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}update(memoryStoreID,
params,options){const{betas,...body}=params;return this._client.post((0,path.Ae)`/v1/memory_stores/${memoryStoreID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.memory_stores.update",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/memory_stores",pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.memory_stores.list",options,{route:"/v1/memory_stores",queryParams:["created_at[gte]","created_at[lte]","created_by_me","include_archived","limit","page"]})})}delete(memoryStoreID,
params={},options){const{betas}=params??{};return this._client.delete((0,path.Ae)`/v1/memory_stores/${memoryStoreID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.memory_stores.delete",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}archive(memoryStoreID,
params={},options){const{betas}=params??{};return this._client.post((0,path.Ae)`/v1/memory_stores/${memoryStoreID}/archive`,{
...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.memory_stores.archive",options,{route:"/v1/memory_stores/{memory_store_id}/archive",attributes:{
"gen_ai.memory.store.id":memoryStoreID}})})}}BedrockMemoryStores2.BedrockMemories=BedrockMemories;
BedrockMemoryStores2.BedrockMemoryVersions=BedrockMemoryVersions;return BedrockMemoryStores2})();
;class BedrockEvents extends resource.h{list(sessionID,params={},options){const{betas,...query}=params??{};
return this._client.getAPIList((0,path.Ae)`/v1/sessions/${sessionID}/events`,pagination.ak,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.events.list",options,{route:"/v1/sessions/{session_id}/events",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]",
"limit","order","page","types"],attributes:{"anthropic.session.id":sessionID}})})}send(sessionID,params,options){const{betas,...body}=params;
return this._client.post((0,path.Ae)`/v1/sessions/${sessionID}/events`,{body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},
options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.events.send",options,{
route:"/v1/sessions/{session_id}/events",attributes:{"anthropic.session.id":sessionID}})})}stream(sessionID,params={},options){
const{betas,...query}=params??{};return this._client.get((0,path.Ae)`/v1/sessions/${sessionID}/events/stream`,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),stream:true,__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.events.stream",options,{route:"/v1/sessions/{session_id}/events/stream",queryParams:["event_deltas"],attributes:{
"anthropic.session.id":sessionID}})})}};class events_BedrockEvents extends resource.h{list(threadID,params,options){const{
session_id,betas,...query}=params;return this._client.getAPIList((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}/events`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.threads.events.list",options,{route:"/v1/sessions/{session_id}/threads/{thread_id}/events",
queryParams:["limit","page"],attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}stream(threadID,params,options){
const{session_id,betas,...query}=params;return this._client.get((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}/stream`,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),stream:true,__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.threads.events.stream",options,{route:"/v1/sessions/{session_id}/threads/{thread_id}/stream",
queryParams:["event_deltas"],attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}};
var BedrockThreads=(()=>{class BedrockThreads2 extends resource.h{constructor(){super(...arguments);
this.events=new events_BedrockEvents(this._client)}retrieve(threadID,params,options){const{session_id,betas}=params;
return this._client.get((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.threads.retrieve",options,{route:"/v1/sessions/{session_id}/threads/{thread_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}list(sessionID,
params={},options){const{betas,...query}=params??{};return this._client.getAPIList((0,path.Ae)`/v1/sessions/${sessionID}/threads`,pagination.ak,{
query,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.threads.list",options,{route:"/v1/sessions/{session_id}/threads",queryParams:["limit",
"page"],attributes:{"anthropic.session.id":sessionID}})})}archive(threadID,params,options){const{session_id,betas}=params;
return this._client.post((0,path.Ae)`/v1/sessions/${session_id}/threads/${threadID}/archive`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.threads.archive",options,{route:"/v1/sessions/{session_id}/threads/{thread_id}/archive",attributes:{
"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}}BedrockThreads2.BedrockEvents=events_BedrockEvents;
return BedrockThreads2})();;var BedrockSessions=(()=>{class BedrockSessions2 extends resource.h{constructor(){super(...arguments);
this.events=new BedrockEvents(this._client);this.threads=new BedrockThreads(this._client)}create(params,options){const{betas,...body}=params;
const request={body,...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{
beta:"true",bedrock:"true"}};return this._client.post("/v1/sessions",{...request,__span:(0,tracing.rX)(this._client,"anthropic.sessions.create",options,{
route:"/v1/sessions",createdIDAttribute:"anthropic.session.id",request})})}retrieve(sessionID,params={},options){const{betas}=params??{
};return this._client.get((0,path.Ae)`/v1/sessions/${sessionID}`,{...options,headers:(0,headers.db)([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},
options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,"anthropic.sessions.retrieve",options,{
route:"/v1/sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}update(sessionID,params,options){const{
betas,...body}=params;return this._client.post((0,path.Ae)`/v1/sessions/${sessionID}`,{body,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.update",options,{route:"/v1/sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}list(params={
},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/sessions",pagination.vH,{query,...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.list",options,{route:"/v1/sessions",queryParams:["agent_id","agent_version","created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]",
"created_by_me","include_archived","limit","memory_store_id","order","page","statuses"]})})}delete(sessionID,params={},options){
const{betas}=params??{};return this._client.delete((0,path.Ae)`/v1/sessions/${sessionID}`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.delete",options,{route:"/v1/sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}archive(sessionID,params={
},options){const{betas}=params??{};return this._client.post((0,path.Ae)`/v1/sessions/${sessionID}/archive`,{...options,headers:(0,headers.db)([{
"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true",bedrock:"true"},__span:(0,tracing.rX)(this._client,
"anthropic.sessions.archive",options,{route:"/v1/sessions/{session_id}/archive",attributes:{"anthropic.session.id":sessionID}})})}}BedrockSessions2.BedrockEvents=BedrockEvents;
BedrockSessions2.BedrockThreads=BedrockThreads;return BedrockSessions2})();;var Bedrock=(()=>{class Bedrock2 extends resource.h{
constructor(){super(...arguments);this.agents=new BedrockAgents(this._client);this.sessions=new BedrockSessions(this._client);
this.memoryStores=new BedrockMemoryStores(this._client)}}Bedrock2.BedrockAgents=BedrockAgents;
Bedrock2.BedrockSessions=BedrockSessions;Bedrock2.BedrockMemoryStores=BedrockMemoryStores;
return Bedrock2})();var version=__webpack_require__(29730);;const VERSION="1.4.2";
var dist_cjs=__webpack_require__(77245);var main=__webpack_require__(9352);var fetch_http_handler_dist_cjs=__webpack_require__(88709);
var protocol_http_dist_cjs=__webpack_require__(29752);var signature_v4_dist_cjs=__webpack_require__(89994);
var external_assert_=__webpack_require__(42613);var error=__webpack_require__(13228);
;function errors_isAbortError(err){return typeof err==="object"&&err!==null&&("name"in err&&err.name==="AbortError"||"message"in err&&String(err.message).includes("FetchRequestCanceledException"))}const errors_isDroppedConnection=error2=>error2.name==="TypeError"||error2.code==="ECONNRESET"||error2.message==="Network connection lost.";
const errors_castToError=err=>{if(err instanceof Error)return err;if(typeof err==="object"&&err!==null){try{const tag=Object.prototype.toString.call(err);
if(tag==="[object Error]"||tag==="[object DOMException]"){const error2=new Error(err.message,err.cause?{cause:err.cause}:{
});if(err.stack)error2.stack=err.stack;if(err.cause&&!error2.cause)error2.cause=err.cause;
if(err.name)error2.name=err.name;return error2}}catch{}try{return new Error(JSON.stringify(err))}catch{}}return new Error(err)};
const describeFetchFailure=err=>{let innermost=err;const seen=new Set;while(typeof innermost.cause==="object"&&innermost.cause!==null&&!seen.has(innermost.cause)){
seen.add(innermost);innermost=innermost.cause}const{code,name}=innermost;return typeof code==="string"?code:typeof name==="string"?name:"Error"};
const fetchOriginErrors=new WeakSet;function isFetchOriginError(err){return typeof err==="object"&&err!==null&&fetchOriginErrors.has(err)}function toFetchOriginError(err){
const error2=errors_castToError(err);fetchOriginErrors.add(error2);return error2}var propagation_api=__webpack_require__(64847);
var eventstream_serde_node_dist_cjs=__webpack_require__(63246);var client_bedrock_runtime_dist_cjs=__webpack_require__(45650);
var smithy_client_dist_cjs=__webpack_require__(58015);;const de_InternalServerExceptionRes=async(parsedOutput,context2)=>{
const contents=(0,smithy_client_dist_cjs.Tj)({});const data=parsedOutput.body;const doc=(0,smithy_client_dist_cjs.s)(data,{
message:smithy_client_dist_cjs.lK});Object.assign(contents,doc);const exception=new client_bedrock_runtime_dist_cjs.GI6({
$metadata:deserializeMetadata(parsedOutput),...contents});return(0,smithy_client_dist_cjs.Mw)(exception,parsedOutput.body)};
const de_ModelStreamErrorExceptionRes=async(parsedOutput,context2)=>{const contents=(0,smithy_client_dist_cjs.Tj)({});
const data=parsedOutput.body;const doc=(0,smithy_client_dist_cjs.s)(data,{message:smithy_client_dist_cjs.lK,originalMessage:smithy_client_dist_cjs.lK,originalStatusCode:smithy_client_dist_cjs.ET});
Object.assign(contents,doc);const exception=new client_bedrock_runtime_dist_cjs.dI4({$metadata:deserializeMetadata(parsedOutput),...contents});
return(0,smithy_client_dist_cjs.Mw)(exception,parsedOutput.body)};const de_ModelTimeoutExceptionRes=async(parsedOutput,context2)=>{
const contents=(0,smithy_client_dist_cjs.Tj)({});const data=parsedOutput.body;const doc=(0,smithy_client_dist_cjs.s)(data,{
message:smithy_client_dist_cjs.lK});Object.assign(contents,doc);const exception=new client_bedrock_runtime_dist_cjs.m1({
$metadata:deserializeMetadata(parsedOutput),...contents});return(0,smithy_client_dist_cjs.Mw)(exception,parsedOutput.body)};
const de_ServiceUnavailableExceptionRes=async(parsedOutput,context2)=>{const contents=(0,smithy_client_dist_cjs.Tj)({});
const data=parsedOutput.body;const doc=(0,smithy_client_dist_cjs.s)(data,{message:smithy_client_dist_cjs.lK});
Object.assign(contents,doc);const exception=new client_bedrock_runtime_dist_cjs.ldL({$metadata:deserializeMetadata(parsedOutput),...contents});
return(0,smithy_client_dist_cjs.Mw)(exception,parsedOutput.body)};const de_ThrottlingExceptionRes=async(parsedOutput,context2)=>{
const contents=(0,smithy_client_dist_cjs.Tj)({});const data=parsedOutput.body;const doc=(0,smithy_client_dist_cjs.s)(data,{
message:smithy_client_dist_cjs.lK});Object.assign(contents,doc);const exception=new client_bedrock_runtime_dist_cjs.x5U({
$metadata:deserializeMetadata(parsedOutput),...contents});return(0,smithy_client_dist_cjs.Mw)(exception,parsedOutput.body)};
const de_ValidationExceptionRes=async(parsedOutput,context2)=>{const contents=(0,smithy_client_dist_cjs.Tj)({});
const data=parsedOutput.body;const doc=(0,smithy_client_dist_cjs.s)(data,{message:smithy_client_dist_cjs.lK});
Object.assign(contents,doc);const exception=new client_bedrock_runtime_dist_cjs.drm({$metadata:deserializeMetadata(parsedOutput),...contents});
return(0,smithy_client_dist_cjs.Mw)(exception,parsedOutput.body)};const de_ResponseStream=(output,context2)=>{return context2.eventStreamMarshaller.deserialize(output,
async event=>{if(event["chunk"]!=null){return{chunk:await de_PayloadPart_event(event["chunk"],context2)}}if(event["internalServerException"]!=null){
return{internalServerException:await de_InternalServerException_event(event["internalServerException"],context2)}}if(event["modelStreamErrorException"]!=null){
return{modelStreamErrorException:await de_ModelStreamErrorException_event(event["modelStreamErrorException"],context2)}}if(event["validationException"]!=null){
return{validationException:await de_ValidationException_event(event["validationException"],context2)}}if(event["throttlingException"]!=null){
return{throttlingException:await de_ThrottlingException_event(event["throttlingException"],context2)}}if(event["modelTimeoutException"]!=null){
return{modelTimeoutException:await de_ModelTimeoutException_event(event["modelTimeoutException"],context2)}}if(event["serviceUnavailableException"]!=null){
return{serviceUnavailableException:await de_ServiceUnavailableException_event(event["serviceUnavailableException"],context2)}}return{
$unknown:output}})};const de_InternalServerException_event=async(output,context2)=>{const parsedOutput={...output,body:await parseBody(output.body,context2)};
return de_InternalServerExceptionRes(parsedOutput,context2)};const de_ModelStreamErrorException_event=async(output,context2)=>{
const parsedOutput={...output,body:await parseBody(output.body,context2)};return de_ModelStreamErrorExceptionRes(parsedOutput,context2)};
const de_ModelTimeoutException_event=async(output,context2)=>{const parsedOutput={...output,body:await parseBody(output.body,context2)};
return de_ModelTimeoutExceptionRes(parsedOutput,context2)};const de_PayloadPart_event=async(output,context2)=>{const contents={
};const data=await parseBody(output.body,context2);Object.assign(contents,de_PayloadPart(data,context2));
return contents};const de_ServiceUnavailableException_event=async(output,context2)=>{const parsedOutput={...output,body:await parseBody(output.body,context2)};
return de_ServiceUnavailableExceptionRes(parsedOutput,context2)};const de_ThrottlingException_event=async(output,context2)=>{
const parsedOutput={...output,body:await parseBody(output.body,context2)};return de_ThrottlingExceptionRes(parsedOutput,context2)};
const de_ValidationException_event=async(output,context2)=>{const parsedOutput={...output,body:await parseBody(output.body,context2)};
return de_ValidationExceptionRes(parsedOutput,context2)};const de_PayloadPart=(output,context2)=>{return(0,smithy_client_dist_cjs.s)(output,{
bytes:context2.base64Decoder})};const deserializeMetadata=output=>({httpStatusCode:output.statusCode,requestId:output.headers["x-amzn-requestid"]??output.headers["x-amzn-request-id"]??output.headers["x-amz-request-id"]??"",
extendedRequestId:output.headers["x-amz-id-2"]??"",cfId:output.headers["x-amz-cf-id"]??""});
const collectBodyString=(streamBody,context2)=>(0,smithy_client_dist_cjs.Px)(streamBody,context2).then(body=>context2.utf8Encoder(body));
const parseBody=(streamBody,context2)=>collectBodyString(streamBody,context2).then(encoded=>{if(encoded.length){return JSON.parse(encoded)}return{
}});;function getDefaultFetch(){if(typeof fetch!=="undefined"){return fetch}throw new Error("`fetch` is not defined as a global; Either pass `fetch` to the client, `new Anthropic({ fetch })` or polyfill the global, `globalThis.fetch = fetch`")}function makeReadableStream(...args){
const ReadableStream2=globalThis.ReadableStream;if(typeof ReadableStream2==="undefined"){throw new Error("`ReadableStream` is not defined as a global; You will need to polyfill it, `globalThis.ReadableStream = ReadableStream`")}return new ReadableStream2(...args)}function ReadableStreamFrom(iterable){
let iter=Symbol.asyncIterator in iterable?iterable[Symbol.asyncIterator]():iterable[Symbol.iterator]();
return makeReadableStream({start(){},async pull(controller){const{done,value}=await iter.next();
if(done){controller.close()}else{controller.enqueue(value)}},async cancel(){await iter.return?.()}})}function readableStreamIterator(stream,signal){
if(!stream.getReader)return stream[Symbol.asyncIterator]();const reader=stream.getReader();
let cancelled=false;const cancel=async()=>{cancelled=true;try{await reader.cancel()}catch{}};
const stopListening=()=>signal?.removeEventListener("abort",cancel);if(signal?.aborted)cancel();
else signal?.addEventListener("abort",cancel,{once:true});reader.closed?.then(stopListening,stopListening);
return{async next(){try{const result=await reader.read();if(result?.done&&cancelled){throw Object.assign(new Error("This operation was aborted"),{
name:"AbortError"})}if(result?.done)reader.releaseLock();return result}catch(e){reader.releaseLock();
throw e}},async return(){const cancelPromise=reader.cancel();reader.releaseLock();
await cancelPromise;return{done:true,value:void 0}}}}function closeWithoutWaiting(iter){return{next:()=>iter.next(),async return(){
iter.return?.().catch(()=>{});return{done:true,value:void 0}}}}const droppedReaders=typeof FinalizationRegistry==="undefined"?void 0:new FinalizationRegistry(async iter=>{
try{await iter.return?.()}catch{}});async function*ReadableStreamToAsyncIterable(stream,signal){const iter=readableStreamIterator(stream,signal);
const reader={};droppedReaders?.register(reader,iter,reader);try{for await(const chunk of{[Symbol.asyncIterator]:()=>closeWithoutWaiting(iter)})yield chunk}finally{
droppedReaders?.unregister(reader)}}async function*iterBody(body,controller,idleTimeout){const locked=body.locked;
const chunks=ReadableStreamToAsyncIterable(body,controller?.signal);try{yield*controller&&idleTimeout!=null?limitReads(chunks,controller,idleTimeout):chunks}catch(err){
const error2=castToError(err);if(!locked&&isDroppedConnection(error2))throw new APIConnectionError({cause:error2});
throw err}}function limitReads(chunks,controller,ms){const message=`Received no data from the stream for ${ms/1e3}s (streamIdleTimeout)`;
return{[Symbol.asyncIterator]:()=>({next:()=>withTimeout(chunks.next(),ms,controller,message),return:()=>chunks.return()})}}async function CancelReadableStream(stream){
if(stream===null||typeof stream!=="object")return;if(stream[Symbol.asyncIterator]){await stream[Symbol.asyncIterator]().return?.();
return}const reader=stream.getReader();const cancelPromise=reader.cancel();reader.releaseLock();
await cancelPromise};const startsWithSchemeRegexp=/^[a-z][a-z0-9+.-]*:/i;const isAbsoluteURL=url=>{return startsWithSchemeRegexp.test(url)};
let isArray=val=>(isArray=Array.isArray,isArray(val));let isReadonlyArray=isArray;
function maybeObj(x){if(typeof x!=="object"){return{}}return x??{}}function isEmptyObj(obj){if(!obj)return true;
for(const _k in obj)return false;return true}function hasOwn(obj,key){return Object.prototype.hasOwnProperty.call(obj,key)}function isObj(obj){
return obj!=null&&typeof obj==="object"&&!Array.isArray(obj)}const ensurePresent=value=>{if(value==null){throw new AnthropicError(`Expected a value to be given but received ${value} instead.`)}return value};
const validatePositiveInteger=(name,n)=>{if(typeof n!=="number"||!Number.isInteger(n)){throw new AnthropicError(`${name} must be an integer`)}if(n<0){
throw new AnthropicError(`${name} must be a positive integer`)}return n};const CREDENTIAL_OPTIONS=["apiKey","authToken","credentials","config","profile"];
const rejectUnsupportedCredentials=(options,platform)=>{for(const name of CREDENTIAL_OPTIONS){if(!platform.accepts.includes(name)&&options[name]!=null){
throw new error.pJ(platform.unsupportedOptionMessage(name))}}};const coerceInteger=value=>{if(typeof value==="number")return Math.round(value);
if(typeof value==="string")return parseInt(value,10);throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a number`)};
const coerceFloat=value=>{if(typeof value==="number")return value;if(typeof value==="string")return parseFloat(value);
throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a number`)};
const coerceBoolean=value=>{const text=String(value).toLowerCase();if(text==="true"||text==="1")return true;
if(text==="false"||text==="0")return false;throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a boolean`)};
const maybeCoerceInteger=value=>{if(value==null){return void 0}return coerceInteger(value)};
const maybeCoerceFloat=value=>{if(value==null){return void 0}return coerceFloat(value)};
const maybeCoerceBoolean=value=>{if(value==null){return void 0}return coerceBoolean(value)};
const safeJSON=text=>{try{return JSON.parse(text)}catch(err){return void 0}};const pop=(obj,key)=>{const value=obj[key];
delete obj[key];return value};function checkNever(_value){};const toUtf8=input=>new TextDecoder("utf-8").decode(input);
const fromUtf8=input=>new TextEncoder().encode(input);const getMinimalSerdeContext=()=>{const marshaller=new eventstream_serde_node_dist_cjs.Ye({
utf8Encoder:toUtf8,utf8Decoder:fromUtf8});return{base64Decoder:dist_cjs.Ey,base64Encoder:dist_cjs.nk,utf8Decoder:fromUtf8,utf8Encoder:toUtf8,eventStreamMarshaller:marshaller,
streamCollector:fetch_http_handler_dist_cjs.streamCollector}};function eventStreamToSSEResponse(response){const body=response.body;
if(!body){return response}async function*sseFrames(){const eventStream=de_ResponseStream(ReadableStreamToAsyncIterable(body),getMinimalSerdeContext());
try{for await(const event of eventStream){if(event.chunk&&event.chunk.bytes){const data=toUtf8(event.chunk.bytes);
const parsed=safeJSON(data);if(parsed===void 0){throw new error.pJ(`Could not parse a Bedrock chunk into JSON: ${data}`)}const eventName=isObj(parsed)&&typeof parsed["type"]==="string"?parsed["type"]:null;
if(eventName!=null){yield fromUtf8(`event: ${eventName}
data: ${JSON.stringify(parsed)}

`)}}}}catch(err){const error2=frameError(err);
if(!error2){throw err}yield fromUtf8(`event: error
data: ${JSON.stringify({type:"error",error:error2})}

`)}}const headers2=new Headers(response.headers);
headers2.set("content-type","text/event-stream; charset=utf-8");headers2.delete("content-length");
const normalized=new Response(ReadableStreamFrom(sseFrames()),{status:response.status,statusText:response.statusText,headers:headers2});
Object.defineProperty(normalized,"url",{value:response.url});return normalized}function frameError(err){if(err instanceof client_bedrock_runtime_dist_cjs.bY6){
return{type:err.name.charAt(0).toLowerCase()+err.name.slice(1),message:err.message}}if(err instanceof Error&&Object.getPrototypeOf(err)===Error.prototype&&err.name!=="Error"&&!errors_isAbortError(err)){
return{type:err.name,message:err.message}}return void 0};const brand_privateNullableHeaders=Symbol.for("brand.privateNullableHeaders");
function*iterateHeaders(headers2){if(!headers2)return;if(brand_privateNullableHeaders in headers2){const{values,nulls}=headers2;
yield*values.entries();for(const name of nulls){yield[name,null]}return}let shouldClear=false;
let iter;if(headers2 instanceof Headers){iter=headers2.entries()}else if(isReadonlyArray(headers2)){iter=headers2}else{shouldClear=true;
iter=Object.entries(headers2??{})}for(let row of iter){const name=row[0];if(typeof name!=="string")throw new TypeError("expected header name to be a string");
const values=isReadonlyArray(row[1])?row[1]:[row[1]];let didClear=false;for(const value of values){if(value===void 0)continue;
if(shouldClear&&!didClear){didClear=true;yield[name,clearSentinel]}yield[name,value]}}}const clearSentinel=Symbol("clear");
const APPEND_HEADERS=new Set(["x-stainless-helper"]);const appendHeaderValue=(existing,addition)=>{const tokens=existing?existing.split(",").map(t=>t.trim()).filter(Boolean):[];
for(const tok of addition.split(",").map(t=>t.trim())){if(tok&&!tokens.includes(tok))tokens.push(tok)}return tokens.join(", ")};
const headers_buildHeaders=newHeaders=>{const targetHeaders=new Headers;const nullHeaders=new Set;
for(const headers2 of newHeaders){const seenHeaders=new Set;for(const[name,value]of iterateHeaders(headers2)){const lowerName=name.toLowerCase();
if(APPEND_HEADERS.has(lowerName)){if(value===clearSentinel)continue;if(value===null){targetHeaders.delete(name);
nullHeaders.add(lowerName)}else{targetHeaders.set(name,appendHeaderValue(targetHeaders.get(name),value));
nullHeaders.delete(lowerName)}continue}if(value===clearSentinel||!seenHeaders.has(lowerName)){targetHeaders.delete(name);
seenHeaders.add(lowerName);if(value===clearSentinel)continue}if(value===null){targetHeaders.delete(name);
nullHeaders.add(lowerName)}else{try{targetHeaders.append(name,value)}catch{throw new TypeError(`The value of the \`${name}\` header contains a line break or another invalid character`)}nullHeaders.delete(lowerName)}}}return{
[brand_privateNullableHeaders]:true,values:targetHeaders,nulls:nullHeaders}};const isEmptyHeaders=headers2=>{for(const _ of iterateHeaders(headers2))return false;
return true};;const env_readEnv=env=>{if(typeof globalThis.process!=="undefined"){return globalThis.process.env?.[env]?.trim()||void 0}if(typeof globalThis.Deno!=="undefined"){
return globalThis.Deno.env?.get?.(env)?.trim()||void 0}return void 0};;const defaultLogLevel="warn";
const levelNumbers={off:0,error:200,warn:300,info:400,debug:500};const parseLogLevel=(maybeLevel,sourceName,logger)=>{if(!maybeLevel){
return void 0}if(hasOwn(levelNumbers,maybeLevel)){return maybeLevel}logger.warn(`${sourceName} was set to ${JSON.stringify(maybeLevel)}, expected one of ${JSON.stringify(Object.keys(levelNumbers))}`);
return void 0};function noop(){}function makeLogFn(fnLevel,logger,logLevel){if(!logger||levelNumbers[fnLevel]>levelNumbers[logLevel]){
return noop}else{return logger[fnLevel].bind(logger)}}const noopLogger={error:noop,warn:noop,info:noop,debug:noop};
let cachedLoggers=new WeakMap;function filterLogger(logger,logLevel){const cachedLogger=cachedLoggers.get(logger);
if(cachedLogger&&cachedLogger[0]===logLevel){return cachedLogger[1]}const levelLogger={error:makeLogFn("error",logger,logLevel),warn:makeLogFn("warn",logger,logLevel),
info:makeLogFn("info",logger,logLevel),debug:makeLogFn("debug",logger,logLevel)};
cachedLoggers.set(logger,[logLevel,levelLogger]);return levelLogger}function log_loggerFor(client2){const logger=client2.logger;
const logLevel=client2.logLevel??"off";if(!logger){return noopLogger}return filterLogger(logger,logLevel)}let lastEnvLevel;
let cachedDefaultLogger;function defaultLogger(){const envLevel=env_readEnv("ANTHROPIC_LOG");
if(!cachedDefaultLogger||envLevel!==lastEnvLevel){lastEnvLevel=envLevel;const logger=filterLogger(console,defaultLogLevel);
const level=parseLogLevel(envLevel,"process.env['ANTHROPIC_LOG']",logger);cachedDefaultLogger=filterLogger(console,level??defaultLogLevel)}return cachedDefaultLogger}function debugLogRequestDetails(logger,
message,details){if(logger.debug===noop){return}logger.debug(message,formatRequestDetails(details))}const formatRequestDetails=details=>{
if(details.options){details.options={...details.options};delete details.options["headers"];
delete details.options["__span"]}if(details.headers){details.headers=Object.fromEntries((details.headers instanceof Headers?[...details.headers]:Object.entries(details.headers)).map(([name,
value])=>[name,name.toLowerCase()==="authorization"||name.toLowerCase()==="proxy-authorization"||name.toLowerCase()==="api-key"||name.toLowerCase()==="x-api-key"||name.toLowerCase()==="x-amz-security-token"||name.toLowerCase()==="cookie"||name.toLowerCase()==="set-cookie"?"***":value]))}if("retryOfRequestLogID"in details){
if(details.retryOfRequestLogID){details.retryOf=details.retryOfRequestLogID}delete details.retryOfRequestLogID}return details};
;const INSTRUMENTATION_SCOPE="com.anthropic.sdk.typescript";const ATTR_ERROR_TYPE="error.type";
const ATTR_GEN_AI_CONVERSATION_ID="gen_ai.conversation.id";const ATTR_GEN_AI_PROVIDER_NAME="gen_ai.provider.name";
const ATTR_HTTP_REQUEST_METHOD="http.request.method";const ATTR_HTTP_REQUEST_RESEND_COUNT="http.request.resend_count";
const ATTR_HTTP_RESPONSE_STATUS_CODE="http.response.status_code";const ATTR_HTTP_ROUTE="http.route";
const ATTR_SERVER_ADDRESS="server.address";const ATTR_SERVER_PORT="server.port";
const ATTR_URL_FULL="url.full";const ATTR_URL_PATH="url.path";const ATTR_URL_QUERY="url.query";
const ATTR_URL_SCHEME="url.scheme";const ATTR_ANTHROPIC_SESSION_THREAD_ID="anthropic.session.thread.id";
const DEFAULT_MAX_CONTENT_BYTES=75e4;function resolveOpenTelemetryOptions(option){const{tracerProvider,propagation,traces}=option===false?{
traces:false}:option??optionFromEnv();const{enabled,contentMode,maxContentBytes}=typeof traces==="boolean"?{enabled:traces}:traces??{
};return Object.freeze({tracerProvider,propagation:propagation??true,traces:Object.freeze({enabled:enabled??true,contentMode:contentMode==="content"?"content":"metadata_only",
maxContentBytes:maxContentBytes!==void 0&&Number.isInteger(maxContentBytes)&&maxContentBytes>=1?maxContentBytes:DEFAULT_MAX_CONTENT_BYTES})})}function optionFromEnv(){
const contentMode=readEnv("ANTHROPIC_OPEN_TELEMETRY_TRACES_CONTENT_MODE")?.toLowerCase();
const maxContentBytes=readEnv("ANTHROPIC_OPEN_TELEMETRY_TRACES_MAX_CONTENT_BYTES")??"";
return{propagation:readEnv("ANTHROPIC_OPEN_TELEMETRY_PROPAGATION")?.toLowerCase()!=="false",traces:{enabled:readEnv("ANTHROPIC_OPEN_TELEMETRY")?.toLowerCase()!=="false",
contentMode:contentMode==="content"?"content":"metadata_only",maxContentBytes:Number(/^\d+$/.exec(maxContentBytes)?.[0]??NaN)}}}function getTracer(option,version2,
platform){if(!option.traces.enabled){return void 0}const scope=platform!==void 0?`${INSTRUMENTATION_SCOPE}.${platform}`:INSTRUMENTATION_SCOPE;
if(option.tracerProvider){return option.tracerProvider.getTracer(scope,version2)}return{startSpan:(name,options,parent=contextManager().active())=>(registered()?.trace??trace).getTracer(scope,
version2).startSpan(name,options,parent)}}function contextManager(){return registered()?.context??context}function propagator(){
return registered()?.propagation??propagation_api.$}function registered(){return Reflect.get(globalThis,Symbol.for("opentelemetry.js.api.1"))}function guardTracing(client2,
step){try{return step()}catch(problem){if(client2){loggerFor(client2).debug("could not record telemetry",problem)}return void 0}}function startAPICallSpan(client2,
name,options,settings){if(options?.__span){return options.__span}const tracer=client2._tracer;
if(!tracer){return void 0}return guardTracing(client2,()=>{const startTime=Date.now();
const threadID=settings?.attributes?.[ATTR_ANTHROPIC_SESSION_THREAD_ID];const conversationId=options?.openTelemetry?.conversationId??(typeof threadID==="string"?threadID:void 0);
const span=tracer.startSpan(name,{kind:SpanKind.CLIENT,attributes:{[ATTR_GEN_AI_PROVIDER_NAME]:client2._genAIProviderName,...serverAttributes(client2.baseURL),...conversationId!=null?{
[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:void 0,...settings?.route!=null?{[ATTR_HTTP_ROUTE]:settings.route}:void 0,...requestAttributes(client2,name,settings?.request),
...settings?.attributes}});if(!span.isRecording()&&!(client2.openTelemetry.propagation?Object.keys(injectContext(span)).length>0:trace.isSpanContextValid(span.spanContext()))){
return void 0}const{request:_,...kept}=settings??{};return{...kept,span,name,startTime}})}function setCreatedIDAttribute(call,data){
if(call.createdIDAttribute===void 0||typeof data!=="object"||data===null){return}const id2=data[call.createdIDField??"id"];
if(typeof id2==="string"){call.span.setAttribute(call.createdIDAttribute,id2)}}const SPAN_ATTRIBUTES={"anthropic.messages.create":{
constants:{"gen_ai.operation.name":"chat"},request:[["gen_ai.request.model",["model"],"string"],["gen_ai.request.max_tokens",["max_tokens"],"integer"],["gen_ai.request.reasoning.level",
["output_config","effort"],"string"],["anthropic.request.service_tier",["service_tier"],"string"],["anthropic.thinking.type",["thinking","type"],"string"],["anthropic.thinking.budget_tokens",
["thinking","budget_tokens"],"integer"]],requestHeaders:[["anthropic.beta","anthropic-beta",{array:"string"}]],stream:"gen_ai.request.stream",response:[["gen_ai.response.id",
["id"],"string"],["gen_ai.response.model",["model"],"string"],["anthropic.response.service_tier",["usage","service_tier"],"string"],["gen_ai.usage.reasoning.output_tokens",
["usage","output_tokens_details","thinking_tokens"],"integer"],["anthropic.message.stop_reason",["stop_reason"],"string"],["anthropic.message.stop_details.category",
["stop_details","category"],"string"]],responseSums:{over:["usage","iterations"],types:["message","fallback_message"],otherwise:["usage"],attributes:[["gen_ai.usage.input_tokens",
[["input_tokens"],["cache_read_input_tokens"],["cache_creation_input_tokens"]]],["gen_ai.usage.output_tokens",[["output_tokens"]]],["gen_ai.usage.cache_read.input_tokens",
[["cache_read_input_tokens"]]],["gen_ai.usage.cache_write.input_tokens",[["cache_creation_input_tokens"]]],["anthropic.usage.cache_creation.ephemeral_5m_input_tokens",
[["cache_creation","ephemeral_5m_input_tokens"]]],["anthropic.usage.cache_creation.ephemeral_1h_input_tokens",[["cache_creation","ephemeral_1h_input_tokens"]]]]}},
"anthropic.messages.count_tokens":{request:[["gen_ai.request.model",["model"],"string"]],response:[["anthropic.message.count_tokens.input_tokens",["input_tokens"],
"integer"]]},"anthropic.sessions.create":{request:[["anthropic.session.environment.id",["environment_id"],"string"]],response:[["gen_ai.agent.name",["agent","name"],
"string"],["gen_ai.request.model",["agent","model","id"],"string"]]}};function requestAttributes(client2,name,request){const table=SPAN_ATTRIBUTES[name];
if(!table){return{}}const attributes={...table.constants};for(const[attribute,path2,type]of table.request??[]){const value=guardTracing(client2,()=>attributeValue(dig(request?.body,
path2),type));if(value!==void 0){attributes[attribute]=value}}const{requestHeaders}=table;
if(requestHeaders){guardTracing(client2,()=>{const headers2=buildHeaders([client2["_options"].defaultHeaders,request?.headers]).values;
for(const[attribute,header,type]of requestHeaders){const value=headerValue(headers2.get(header),type);
if(value!==void 0){attributes[attribute]=value}}})}if(table.stream!==void 0&&request?.stream){attributes[table.stream]=true}return attributes}function setResponseAttributes(span,
name,data){for(const[attribute,path2,type]of SPAN_ATTRIBUTES[name]?.response??[]){try{const value=attributeValue(dig(data,path2),type);
if(value!==void 0){span.setAttribute(attribute,value)}}catch{}}const sums=SPAN_ATTRIBUTES[name]?.responseSums;
if(!sums){return}for(const[attribute,paths]of sums.attributes){try{const counts=summedEntries(data,sums).flatMap(entry=>paths.map(path2=>dig(entry,path2))).filter(count=>typeof count==="number");
if(counts.length>0){const total=counts.reduce((sum,count)=>sum+count);span.setAttribute(attribute,total)}}catch{}}}function dig(data,path2){
let value=data;for(const name of path2){if(typeof value!=="object"||value===null){return void 0}value=value[name]}return value}function attributeValue(value,type){
if(typeof type==="object"){return Array.isArray(value)&&value.every(item=>attributeValue(item,type.array)!==void 0)?[...value]:void 0}switch(typeof value){
case"string":return type==="string"||type==="unknown"?value:void 0;case"boolean":return type==="boolean"||type==="unknown"?value:void 0;
case"number":return type==="integer"||type==="number"||type==="unknown"?value:void 0;
default:return void 0}}function headerValue(value,type){const items=(value??"").split(",").map(item=>item.trim()).filter(Boolean);
if(value==null||items.length===0){return void 0}return typeof type==="object"?items:value}function summedEntries(data,{over,types,otherwise}){
const list=dig(data,over);const entries=Array.isArray(list)?list.filter(entry=>types.includes(entry?.type)):[];
return entries.length>0?entries:[dig(data,otherwise)]}function serverAttributes(url){try{const{hostname,port,protocol}=new URL(url);
return{[ATTR_SERVER_ADDRESS]:hostname.replace(/^\[(.*)\]$/,"$1"),[ATTR_SERVER_PORT]:port?Number(port):protocol==="http:"?80:443}}catch{
return{}}}function recordAttempt(call,method,url,recordsContent=false){call.attempts=(call.attempts??0)+1;
if(call.attempts>1){call.span.setAttribute(ATTR_HTTP_REQUEST_RESEND_COUNT,call.attempts-1);
return}call.span.setAttribute(ATTR_HTTP_REQUEST_METHOD,method);try{const{protocol,host,pathname,search}=new URL(url);
const query=definedQuery(search.slice(1),call.queryParams,call.contentQueryParams);
call.span.setAttributes({[ATTR_URL_SCHEME]:protocol.slice(0,-1),[ATTR_URL_PATH]:pathname});
if(query?.content&&!recordsContent){return}call.span.setAttributes({...query!==void 0?{[ATTR_URL_QUERY]:query.value}:void 0,[ATTR_URL_FULL]:`${protocol}//${host}${pathname}${query!==void 0?`?${query.value}`:""}`})}catch{
}}const CONTENT_QUERY_PARAMS=null;function definedQuery(query,defined,contentParams){if(!query||!defined?.length){return void 0}let content=false;
const parts=query.split("&").filter(part=>{try{const name=decodeURIComponent(part.split("=",1)[0]);
const param=defined.includes(name)||!name.endsWith("[]")?name:name.slice(0,-2);if(!defined.includes(param)){return false}content||(content=CONTENT_QUERY_PARAMS.includes(param)||!!contentParams?.includes(param));
return true}catch{return false}});return parts.length?{value:parts.join("&"),content}:void 0}function injectTraceHeaders(span,headers2){
const values=buildHeaders([headers2]).values;for(const[key,value]of Object.entries(injectContext(span))){values.set(key,value)}return values}function endAPICallSpan(span,
result){if(!span.isRecording()){return}try{setResponseStatusCode(span,result);setResponseHeaderAttributes(span,result.response??(result.status==="error"&&result.error instanceof APIError?result.error:void 0));
switch(result.status){case"success":if(result.options.__span){setResponseAttributes(span,result.options.__span.name,result.data)}span.setStatus({
code:SpanStatusCode.OK});break;case"error":setErrorStatus(span,result.error);break}}finally{span.end()}}function observeStream(stream,signal,observer){
const iterate=stream[Symbol.asyncIterator];let ended=false;const end=how=>{if(ended)return;
ended=true;signal.removeEventListener("abort",cancel);try{observer.onEnd(how)}catch{}};
const cancel=()=>end({reason:"canceled"});if(signal.aborted)return cancel();signal.addEventListener("abort",cancel,{once:true});
let observed=false;stream[Symbol.asyncIterator]=function(){const source=iterate.call(this);
if(observed)return source;observed=true;signal.removeEventListener("abort",cancel);
const iterator={async next(){let result;try{result=await source.next()}catch(error2){end({reason:"failed",error:error2});
throw error2}if(result.done){end({reason:signal.aborted?"canceled":"completed"})}else if(!ended){try{observer.onItem?.(result.value)}catch{
}}return result},async return(value){cancel();return await source.return?.(value)??{done:true,value}},async throw(error2){
cancel();if(source.throw)return source.throw(error2);throw error2},[Symbol.asyncIterator]:()=>iterator};
return iterator}}function endAPICallSpanWhenStreamEnds(span,stream,props){if(!span.isRecording())return;
span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,props.response.status);setResponseHeaderAttributes(span,props.response);
const isSSE=stream instanceof Stream;observeStream(stream,props.controller.signal,{onEnd(end){if(end.reason==="failed")setErrorStatus(span,end.error);
else if(end.reason==="completed"&&!isSSE){span.setStatus({code:SpanStatusCode.OK})}span.end()}})}function setResponseStatusCode(span,result){
const status=result.response?.status??(result.status==="error"&&result.error instanceof APIError?result.error.status:void 0);
if(status!==void 0){span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,status)}}const RESPONSE_HEADER_ATTRIBUTES=null;
function setResponseHeaderAttributes(span,response){let headers2;try{headers2=response?.headers}catch{return}for(const[attribute,header]of RESPONSE_HEADER_ATTRIBUTES){
try{const value=headers2?.get(header);if(value){span.setAttribute(attribute,value)}}catch{}}}function setErrorStatus(span,error2,type){
if(error2 instanceof APIUserAbortError||isAbortError(error2)){return}span.setStatus({code:SpanStatusCode.ERROR});
span.setAttribute(ATTR_ERROR_TYPE,type??errorType(error2))}function injectContext(span){const carrier={};
propagator().inject(trace.setSpan(contextManager().active(),span),carrier,defaultTextMapSetter);
return carrier}function errorType(error2){if(error2 instanceof APIConnectionTimeoutError){return"client_timeout_error"}if(error2 instanceof APIConnectionError){
return"connection_error"}if(error2 instanceof APIError){if(error2.type){return error2.type}if(error2.status!==void 0){return String(error2.status)}}return"client_error"};
function traceHeaderNames(){const names=new Set(["traceparent","tracestate","baggage"]);
try{for(const name of propagator().fields()){names.add(name.toLowerCase())}}catch(problem){defaultLogger().debug("could not record telemetry",problem)}return names}function takeTraceHeaders(headers2){
const names=traceHeaderNames();const taken=Array.from(headers2.entries()).filter(([name])=>names.has(name));
for(const[name]of taken){headers2.delete(name)}return taken}function withoutTraceHeaders(middleware){return(request,next,ctx)=>{
const headers2=new Headers(request.headers);const traceHeaders=takeTraceHeaders(headers2);
return middleware({...request,headers:headers2},inner=>{const restored=new Headers(inner.headers);
for(const[name,value]of traceHeaders)restored.set(name,value);return next({...inner,headers:restored})},ctx)}};
var __classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");
return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)};var _TemporaryCredentialsCache_lookups;
const REFRESH_WINDOW_MS=3e5;const PENDING_WINDOW_MS=1e4;class TemporaryCredentialsCache{constructor(){_TemporaryCredentialsCache_lookups.set(this,new Map)}get(profile,
resolve){const cached=__classPrivateFieldGet(this,_TemporaryCredentialsCache_lookups,"f").get(profile);
if(cached&&Date.now()<cached.reuseUntil){return cached.credentials}const hasNamedProfile=!!(profile||env_readEnv("AWS_PROFILE"));
const lookup={credentials:resolve(),reuseUntil:Date.now()+PENDING_WINDOW_MS};__classPrivateFieldGet(this,_TemporaryCredentialsCache_lookups,"f").set(profile,lookup);
lookup.credentials.then(credentials=>{const isFallback=hasNamedProfile&&!isFromProfile(credentials);
const{expiration}=credentials;lookup.reuseUntil=expiration&&!isFallback?expiration.getTime()-REFRESH_WINDOW_MS:0},()=>{lookup.reuseUntil=0});
return lookup.credentials}invalidate(){__classPrivateFieldGet(this,_TemporaryCredentialsCache_lookups,"f").clear()}}_TemporaryCredentialsCache_lookups=new WeakMap;
const isFromProfile=({$source={}})=>Object.keys($source).some(source=>source.startsWith("CREDENTIALS_PROFILE"));
;const defaultProviderChainResolver=({awsProfile:profile,logger,credentialsCache=new TemporaryCredentialsCache})=>__webpack_require__.e(7451).then(__webpack_require__.t.bind(__webpack_require__,
37451,19)).then(({createCredentialChain,fromEnv,fromNodeProviderChain})=>{const nodeProviderChain=fromNodeProviderChain({
...profile!=null?{profile}:{},...logger!=null?{logger}:{},clientConfig:{...logger!=null?{logger}:{},requestHandler:new fetch_http_handler_dist_cjs.FetchHttpHandler({
requestInit:httpRequest=>{return{...httpRequest}}})}});const cachedProviderChain=()=>credentialsCache.get(profile,nodeProviderChain);
if(profile!=null){return cachedProviderChain}return createCredentialChain(fromEnv(logger!=null?{logger}:{}),cachedProviderChain)}).catch(error2=>{
throw new Error(`Failed to import '@aws-sdk/credential-providers'. You can provide a custom \`providerChainResolver\` in the client options if your runtime does not have access to '@aws-sdk/credential-providers': Original error: ${error2.message}`)});
const getAuthHeaders=async(req,props)=>{external_assert_(req.method,"Expected request method property to be set");
let credentials;if(props.awsAccessKey&&props.awsSecretAccessKey){credentials={accessKeyId:props.awsAccessKey,secretAccessKey:props.awsSecretAccessKey,...props.awsSessionToken!=null&&{
sessionToken:props.awsSessionToken}}}else{const provider=await(props.providerChainResolver?props.providerChainResolver():defaultProviderChainResolver(props));
try{credentials=await provider()}catch(err){throw new error.xX({message:"Failed to resolve AWS credentials from the credential provider chain.",cause:errors_castToError(err)})}}const signer=new signature_v4_dist_cjs.SignatureV4({
service:props.serviceName,region:props.regionName,credentials,sha256:main.Sha256});
const url=new URL(props.url);const headers2=!req.headers?{}:Symbol.iterator in req.headers?Object.fromEntries(Array.from(req.headers).map(header=>[...header])):{
...req.headers};delete headers2["connection"];headers2["host"]=url.host;const query=Object.fromEntries([...new Set(url.searchParams.keys())].map(key=>[key,url.searchParams.getAll(key)]));
const request=new protocol_http_dist_cjs.Kd({method:req.method.toUpperCase(),protocol:url.protocol,path:url.pathname,query,headers:headers2,body:req.body});
const signed=await signer.sign(request,{unsignableHeaders:traceHeaderNames()});return signed.headers};
;const auth_getAuthHeaders=(req,{awsSecretKey,...props})=>getAuthHeaders(req,{...props,awsSecretAccessKey:awsSecretKey,serviceName:"bedrock"});
;function concatBytes(buffers){let length=0;for(const buffer of buffers){length+=buffer.length}const output=new Uint8Array(length);
let index=0;for(const buffer of buffers){output.set(buffer,index);index+=buffer.length}return output}let encodeUTF8_;
function encodeUTF8(str){let encoder;return(encodeUTF8_??(encoder=new globalThis.TextEncoder,encodeUTF8_=encoder.encode.bind(encoder)))(str)}let decodeUTF8_;
function decodeUTF8(bytes){let decoder;return(decodeUTF8_??(decoder=new globalThis.TextDecoder,decodeUTF8_=decoder.decode.bind(decoder)))(bytes)};
function encodeURIPath(str){return str.replace(/[^A-Za-z0-9\-._~!$&'()*+,;=:@]+/g,encodeURIComponent)}const EMPTY=Object.freeze(Object.create(null));
const createPathTagFunction=(pathEncoder=encodeURIPath)=>function path2(statics,...params){if(statics.length===1)return statics[0];
let postPath=false;const invalidSegments=[];const path3=statics.reduce((previousValue,currentValue,index)=>{if(/[?#]/.test(currentValue)){
postPath=true}const value=params[index];let encoded=(postPath?encodeURIComponent:pathEncoder)(""+value);
if(index!==params.length&&(value==null||typeof value==="object"&&value.toString===Object.getPrototypeOf(Object.getPrototypeOf(value.hasOwnProperty??EMPTY)??EMPTY)?.toString)){
encoded=value+"";invalidSegments.push({start:previousValue.length+currentValue.length,length:encoded.length,error:`Value of type ${Object.prototype.toString.call(value).slice(8,
-1)} is not a valid path parameter`})}if(!postPath&&(encoded===""||encoded.startsWith(";"))){invalidSegments.push({start:previousValue.length+currentValue.length,
length:encoded.length,error:`Value "${encoded}" can't be safely passed as a path parameter`})}return previousValue+currentValue+(index===params.length?"":encoded)},
"");const pathOnly=path3.split(/[?#]/,1)[0];const invalidSegmentPattern=/(?<=^|\/)(?:\.|%2e){1,2}(?:;[^/]*)?(?=\/|$)/gi;
let match;while((match=invalidSegmentPattern.exec(pathOnly))!==null){invalidSegments.push({start:match.index,length:match[0].length,error:`Value "${match[0]}" can't be safely passed as a path parameter`})}invalidSegments.sort((a,
b)=>a.start-b.start);if(invalidSegments.length>0){const marks=[];for(const segment of invalidSegments){for(let i=segment.start;
i<segment.start+Math.max(1,segment.length);i++){marks[i]="^"}}const underline=Array.from(marks,mark=>mark??" ").join("");
throw new error.pJ(`Path parameters result in path with invalid segments:
${invalidSegments.map(e=>e.error).join("\n")}
${path3}
${underline}`)}return path3};
const path_path=createPathTagFunction(encodeURIPath);;var client_classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");
return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)};var __classPrivateFieldSet=function(receiver,state,value,kind,f){
if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");
return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value};
var _AnthropicBedrock_instances,_AnthropicBedrock_credentialsCache,_AnthropicBedrock_adaptRequest,_AnthropicBedrock_adaptResponse;
const COUNT_TOKENS_PATH="/v1/messages/count_tokens";const MODEL_ENDPOINTS=new Set(["/v1/messages","/v1/messages?beta=true",COUNT_TOKENS_PATH,`${COUNT_TOKENS_PATH}?beta=true`]);
const USER_PROFILE_ID_HEADER="anthropic-user-profile-id";const CREDENTIALS={accepts:["apiKey"],unsupportedOptionMessage:option=>`The \`${option}\` option is not supported by AnthropicBedrock; authentication uses a Bedrock API key (\`apiKey\`) or AWS credentials (SigV4).`};
class AnthropicBedrock extends client.q{_instrumentationScope(){return{platform:"bedrock",version:VERSION}}constructor({
awsRegion=env_readEnv("AWS_REGION")??"us-east-1",baseURL=env_readEnv("ANTHROPIC_BEDROCK_BASE_URL"),apiKey,awsSecretKey=null,awsAccessKey=null,awsSessionToken=null,
providerChainResolver=null,...opts}={}){rejectUnsupportedCredentials(opts,CREDENTIALS);
if(apiKey===void 0){apiKey=env_readEnv("AWS_BEARER_TOKEN_BEDROCK")}const derivesBaseURL=baseURL===void 0;
if(derivesBaseURL)baseURL=`https://bedrock-runtime.${awsRegion}.amazonaws.com`;super({baseURL,...opts,apiKey:apiKey??null,authToken:null});
_AnthropicBedrock_instances.add(this);this._genAIProviderName="aws.bedrock";this.skipAuth=false;
_AnthropicBedrock_credentialsCache.set(this,new TemporaryCredentialsCache);this.messages=makeMessagesResource(this);
this.beta=makeBetaResource(this);if(derivesBaseURL)this._baseURLIsExplicit=false;
const hasAccess=awsAccessKey!=null;const hasSecret=awsSecretKey!=null;if(hasAccess!==hasSecret){log_loggerFor(this).warn("Warning: Passing only one of `awsAccessKey` or `awsSecretKey` is deprecated. Please provide both keys, or provide neither and rely on the AWS credential provider chain.")}this.awsSecretKey=awsSecretKey;
this.awsAccessKey=awsAccessKey;this.awsRegion=awsRegion;this.awsSessionToken=awsSessionToken;
this.skipAuth=opts.skipAuth??false;this.providerChainResolver=providerChainResolver}get userProfiles(){return throwUserProfilesUnavailable()}withOptions(options){
const replacesAWSCredentials=options.awsAccessKey!=null||options.awsSecretKey!=null||options.awsSessionToken!=null||options.providerChainResolver!=null;
const client2=super.withOptions({awsRegion:this.awsRegion,...replacesAWSCredentials?{}:{awsAccessKey:this.awsAccessKey,awsSecretKey:this.awsSecretKey,awsSessionToken:this.awsSessionToken,
providerChainResolver:this.providerChainResolver},...options});__classPrivateFieldSet(client2,_AnthropicBedrock_credentialsCache,client_classPrivateFieldGet(this,
_AnthropicBedrock_credentialsCache,"f"),"f");return client2}async buildRequest(options,props={}){if(isBedrockOnly(options)&&!this._baseURLIsExplicit){
options={...options,path:`https://bedrock.${this.awsRegion}.amazonaws.com/anthropic${options.path}`}}return await super.buildRequest(options,props)}validateHeaders(){
}_shouldResolveDefaultCredentials(){return false}getUserAgent(){return`AnthropicBedrock/JS ${version.x}`}async authHeaders(opts){
return this.skipAuth?void 0:super.authHeaders(opts)}backendMiddleware(){return[async(request,next,ctx)=>{const response=await next(await client_classPrivateFieldGet(this,
_AnthropicBedrock_instances,"m",_AnthropicBedrock_adaptRequest).call(this,request,ctx.options));
if(response.status===401||response.status===403){client_classPrivateFieldGet(this,_AnthropicBedrock_credentialsCache,"f").invalidate()}return isCountTokensRequest(request,
ctx.options)?fromCountTokensResponse(response):client_classPrivateFieldGet(this,_AnthropicBedrock_instances,"m",_AnthropicBedrock_adaptResponse).call(this,response)}]}}_AnthropicBedrock_credentialsCache=new WeakMap,
_AnthropicBedrock_instances=new WeakSet,_AnthropicBedrock_adaptRequest=async function _AnthropicBedrock_adaptRequest2(request,options){
const url=new URL(request.url);const headers2=new Headers(request.headers);const versionInBody=!isBedrockOnly(options);
const version2=headers2.get("anthropic-version");if(versionInBody)headers2.delete("anthropic-version");
let parsedBody;if(typeof request.body==="string"&&versionInBody){const parsed=safeJSON(request.body);
if(isObj(parsed))parsedBody=parsed}if(parsedBody){if(version2&&!parsedBody["anthropic_version"]){parsedBody["anthropic_version"]=version2}const betas=headers2.get("anthropic-beta");
if(betas!=null&&!parsedBody["anthropic_beta"]){parsedBody["anthropic_beta"]=betas.split(",").map(beta2=>beta2.trim())}}if(options&&MODEL_ENDPOINTS.has(options.path)&&options.method==="post"){
const canonicalPath=options.path.split("?")[0];const userProfileID=headers2.get(USER_PROFILE_ID_HEADER);
if(parsedBody&&userProfileID!=null){headers2.delete(USER_PROFILE_ID_HEADER);if(canonicalPath!==COUNT_TOKENS_PATH&&!("user_profile_id"in parsedBody)){
parsedBody["user_profile_id"]=userProfileID}}if(url.pathname.endsWith(canonicalPath)){if(!parsedBody){throw new Error(`Expected request body to be a JSON object for post ${canonicalPath}`)}const model=parsedBody["model"];
delete parsedBody["model"];const stream=parsedBody["stream"];delete parsedBody["stream"];
let action=stream?"invoke-with-response-stream":"invoke";if(isCountTokensRequest(request,options)){action="count-tokens";
parsedBody=toCountTokensBody(parsedBody)}const prefix=url.pathname.slice(0,url.pathname.length-canonicalPath.length);
url.pathname=prefix+path_path`/model/${model}/${action}`;url.searchParams.delete("beta")}}const adapted={...request,url:url.toString(),headers:headers2};
if(parsedBody){adapted.body=JSON.stringify(parsedBody)}if(!this.skipAuth&&!this.apiKey){const regionName=this.awsRegion;
if(!regionName){throw new Error("Expected `awsRegion` option to be passed to the client or the `AWS_REGION` environment variable to be present")}const authHeaders=await auth_getAuthHeaders(adapted,
{url:adapted.url,regionName,awsAccessKey:this.awsAccessKey,awsSecretKey:this.awsSecretKey,awsSessionToken:this.awsSessionToken,fetchOptions:this.fetchOptions,providerChainResolver:this.providerChainResolver,
logger:log_loggerFor(this),credentialsCache:client_classPrivateFieldGet(this,_AnthropicBedrock_credentialsCache,"f")});
adapted.headers=headers_buildHeaders([adapted.headers,authHeaders]).values}return adapted},_AnthropicBedrock_adaptResponse=function _AnthropicBedrock_adaptResponse2(response){
if(response.body&&response.headers.get("content-type")?.includes("application/vnd.amazon.eventstream")){return eventStreamToSSEResponse(response)}return response};
function isCountTokensRequest(request,options){return options?.method==="post"&&MODEL_ENDPOINTS.has(options.path)&&options.path.startsWith(COUNT_TOKENS_PATH)&&new URL(request.url).pathname.endsWith(COUNT_TOKENS_PATH)}function toCountTokensBody(body){
const thinking=body["thinking"];const minimum=Math.max(1024,thinking?.type==="enabled"?thinking.budget_tokens+1:0);
const counted={...body,max_tokens:body["max_tokens"]??minimum};return{input:{invokeModel:{body:(0,dist_cjs.nk)(encodeUTF8(JSON.stringify(counted)))}}}}async function fromCountTokensResponse(response){
if(!response.ok)return response;const{inputTokens,...rest}=await response.json();
const headers2=new Headers(response.headers);headers2.delete("content-length");const normalized=new Response(JSON.stringify({
input_tokens:inputTokens,...rest}),{status:response.status,statusText:response.statusText,headers:headers2});
Object.defineProperty(normalized,"url",{value:response.url});return normalized}function makeMessagesResource(client2){const resource2=new messages.B2(client2);
delete resource2.batches;return resource2}function makeBetaResource(client2){const resource2=new beta.jc(client2);
delete resource2.promptCaching;delete resource2.messages.batches;Object.defineProperty(resource2,"userProfiles",{enumerable:false,get:throwUserProfilesUnavailable});
Object.defineProperty(resource2,"organization",{enumerable:false,get(){throw new error.pJ("The Admin API is not available on `AnthropicBedrock`. Use `Anthropic` from `@anthropic-ai/sdk` to manage your organization.")}});
return Object.assign(resource2,new Bedrock(client2))}function isBedrockOnly(options){return options?.__qualifiers?.["bedrock"]==="true"}function throwUserProfilesUnavailable(){
throw new error.pJ("User profiles are not available on `AnthropicBedrock`. Use `AnthropicAws` from `@anthropic-ai/aws-sdk` to manage them.")};
var mantle_client_classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");
return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)};var mantle_client_classPrivateFieldSet=function(receiver,state,value,kind,f){
if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");
if(typeof state==="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");
return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value};
var _AnthropicBedrockMantle_instances,_AnthropicBedrockMantle_credentialsCache,_AnthropicBedrockMantle_moveUserProfileIDToBody,_AnthropicBedrockMantle_signRequest;
const DEFAULT_SERVICE_NAME="bedrock-mantle";const mantle_client_USER_PROFILE_ID_HEADER="anthropic-user-profile-id";
const USER_PROFILE_ID_BODY_ENDPOINTS=new Set(["/v1/messages","/v1/messages?beta=true","/v1/messages/count_tokens","/v1/messages/count_tokens?beta=true"]);
const mantle_client_CREDENTIALS={accepts:["apiKey"],unsupportedOptionMessage:option=>`The \`${option}\` option is not supported by AnthropicBedrockMantle; authentication uses a Bedrock API key (\`apiKey\`) or AWS credentials (SigV4).`};
class AnthropicBedrockMantle extends client.q{_instrumentationScope(){return{platform:"bedrock",version:VERSION}}constructor({
awsRegion,baseURL,apiKey,awsAccessKey=null,awsSecretAccessKey=null,awsSessionToken=null,awsProfile,providerChainResolver=null,skipAuth=false,...opts}={
}){rejectUnsupportedCredentials(opts,mantle_client_CREDENTIALS);const resolvedRegion=awsRegion??env_readEnv("AWS_REGION")??env_readEnv("AWS_DEFAULT_REGION");
const resolvedBaseURL=baseURL??env_readEnv("ANTHROPIC_BEDROCK_MANTLE_BASE_URL")??(resolvedRegion?`https://bedrock-mantle.${resolvedRegion}.api.aws/anthropic`:void 0);
if(!resolvedBaseURL){throw new error.pJ("No AWS region or base URL found. Set `awsRegion` in the constructor, the `AWS_REGION` / `AWS_DEFAULT_REGION` environment variable, or provide a `baseURL` / `ANTHROPIC_BEDROCK_MANTLE_BASE_URL` environment variable.")}const hasExplicitApiKey=apiKey!=null;
const hasPartialAwsCreds=awsAccessKey!=null!==(awsSecretAccessKey!=null);if(hasPartialAwsCreds){throw new error.pJ("`awsAccessKey` and `awsSecretAccessKey` must be provided together. You provided only one.")}const hasExplicitAwsCreds=awsAccessKey!=null&&awsSecretAccessKey!=null;
const hasAwsProfile=awsProfile!=null;let resolvedApiKey;if(hasExplicitApiKey){resolvedApiKey=apiKey}else if(apiKey===void 0&&!hasExplicitAwsCreds&&!hasAwsProfile){
resolvedApiKey=env_readEnv("AWS_BEARER_TOKEN_BEDROCK")??void 0}super({apiKey:resolvedApiKey??null,authToken:null,baseURL:resolvedBaseURL,...opts});
_AnthropicBedrockMantle_instances.add(this);this._genAIProviderName="aws.bedrock";
this.messages=new messages.B2(this);this.beta=makeMantleBetaResource(this);this.skipAuth=false;
_AnthropicBedrockMantle_credentialsCache.set(this,new TemporaryCredentialsCache);
this.awsRegion=resolvedRegion;this.awsAccessKey=awsAccessKey;this.awsSecretAccessKey=awsSecretAccessKey;
this.awsSessionToken=awsSessionToken;this.awsProfile=awsProfile??null;this.providerChainResolver=providerChainResolver;
this.skipAuth=skipAuth;this._useSigV4=resolvedApiKey==null}withOptions(options){const replacesAWSCredentials=options.awsAccessKey!=null||options.awsSecretAccessKey!=null||options.awsSessionToken!=null||options.awsProfile!=null||options.providerChainResolver!=null;
const client2=super.withOptions({awsRegion:this.awsRegion,skipAuth:this.skipAuth,...replacesAWSCredentials?{}:{awsAccessKey:this.awsAccessKey,awsSecretAccessKey:this.awsSecretAccessKey,
awsSessionToken:this.awsSessionToken,awsProfile:this.awsProfile??void 0,providerChainResolver:this.providerChainResolver},...options});
mantle_client_classPrivateFieldSet(client2,_AnthropicBedrockMantle_credentialsCache,mantle_client_classPrivateFieldGet(this,_AnthropicBedrockMantle_credentialsCache,
"f"),"f");return client2}async authHeaders(opts){if(this.skipAuth){return void 0}if(!this._useSigV4){return headers_buildHeaders([{
Authorization:`Bearer ${this.apiKey}`}])}return void 0}validateHeaders(){}_shouldResolveDefaultCredentials(){return false}getUserAgent(){
return`AnthropicBedrockMantle/JS ${version.x}`}backendMiddleware(){return[async(request,next,ctx)=>{const response=await next(await mantle_client_classPrivateFieldGet(this,
_AnthropicBedrockMantle_instances,"m",_AnthropicBedrockMantle_signRequest).call(this,mantle_client_classPrivateFieldGet(this,_AnthropicBedrockMantle_instances,"m",
_AnthropicBedrockMantle_moveUserProfileIDToBody).call(this,request,ctx.options)));
if(response.status===401||response.status===403){mantle_client_classPrivateFieldGet(this,_AnthropicBedrockMantle_credentialsCache,"f").invalidate()}return response}]}}_AnthropicBedrockMantle_credentialsCache=new WeakMap,
_AnthropicBedrockMantle_instances=new WeakSet,_AnthropicBedrockMantle_moveUserProfileIDToBody=function _AnthropicBedrockMantle_moveUserProfileIDToBody2(request,
options){if(options?.method!=="post"||!USER_PROFILE_ID_BODY_ENDPOINTS.has(options.path)){return request}const headers2=new Headers(request.headers);
const userProfileID=headers2.get(mantle_client_USER_PROFILE_ID_HEADER);if(userProfileID==null||typeof request.body!=="string"){
return request}const body=safeJSON(request.body);if(!isObj(body)){return request}headers2.delete(mantle_client_USER_PROFILE_ID_HEADER);
return{...request,headers:headers2,body:JSON.stringify({user_profile_id:userProfileID,...body})}},_AnthropicBedrockMantle_signRequest=async function _AnthropicBedrockMantle_signRequest2(request){
if(this.skipAuth||!this._useSigV4){return request}const regionName=this.awsRegion;
if(!regionName){throw new error.pJ("No AWS region found. Set `awsRegion` in the constructor or the `AWS_REGION` / `AWS_DEFAULT_REGION` environment variable.")}const headers2=await getAuthHeaders(request,
{url:request.url,regionName,serviceName:DEFAULT_SERVICE_NAME,awsAccessKey:this.awsAccessKey,awsSecretAccessKey:this.awsSecretAccessKey,awsSessionToken:this.awsSessionToken,
awsProfile:this.awsProfile,providerChainResolver:this.providerChainResolver,logger:log_loggerFor(this),credentialsCache:mantle_client_classPrivateFieldGet(this,
_AnthropicBedrockMantle_credentialsCache,"f")});return{...request,headers:headers_buildHeaders([request.headers,headers2]).values}};
function makeMantleBetaResource(client2){const{messages:messages2}=new beta.jc(client2);
return{messages:messages2}};})};
