export const id=2888;export const ids=[2888];export const modules={52888:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{connect:()=>connect});
var openai=__webpack_require__(40662);var model=__webpack_require__(20789);;function strictSchema(schema){const{properties,items,anyOf,$defs}=schema;
const required=schema.required??[];return{...schema,...items&&{items:strictSchema(items)},...anyOf&&{anyOf:anyOf.map(strictSchema)},...$defs&&{
$defs:strictEach($defs,()=>false)},...properties&&{properties:strictEach(properties,name=>!required.includes(name)),required:Object.keys(properties)}}}function strictEach(schemas,
mayBeNull){return Object.fromEntries(Object.entries(schemas).map(([name,schema])=>{const strict=strictSchema(schema);
return[name,mayBeNull(name)?{anyOf:[strict,{type:"null"}]}:strict]}))};const API_URL="https://api.openai.com/v1";
const STOPS={stop:"finished",tool_calls:"finished",length:"cut-off",content_filter:"refused"};
function connect({key,baseUrl=API_URL,variable}){const isOpenAi=baseUrl===API_URL;
if(!key&&isOpenAi){throw new model.c("credentials","There is no OpenAI API key. Set api-key or OPENAI_API_KEY, or base-url for a server that needs none.")}const client=new openai.z4({
baseURL:baseUrl,...key?{apiKey:key}:{apiKey:"none",defaultHeaders:{Authorization:null}},adminAPIKey:null,organization:variable("OPENAI_ORG_ID")??null,project:variable("OPENAI_PROJECT_ID")??null,
maxRetries:0,logLevel:"off"});return async call=>{const stream=await client.chat.completions.create(paramsOf(call,isOpenAi),{
signal:call.signal});call.progress.opened();return collect(stream,call.progress)}}function paramsOf(call,isOpenAi){const{
conversation,model:model2,effort,maxTokens,features}=call;const{tools,schema}=conversation;
const limit=features.has("max_tokens")&&!isOpenAi?"max_tokens":"max_completion_tokens";
return{model:model2,stream:true,stream_options:{include_usage:true},[limit]:maxTokens,messages:messagesOf(conversation),...tools.length>0&&{
tools:tools.map(({inputSchema,...tool})=>({type:"function",function:{...tool,parameters:inputSchema}})),tool_choice:"auto"},...features.has("effort")&&{
reasoning_effort:effort},...tools.length>0&&!features.has("reasoning in calls with tools")&&{reasoning_effort:"none"},...features.has("structured output")&&{
response_format:{type:"json_schema",json_schema:{name:"answer",strict:true,schema:strictSchema(schema)}}}}}function messagesOf({
system,sharedPrompt,prompt,turns}){const messages=[{role:"system",content:system},{role:"user",content:[sharedPrompt,prompt].filter(Boolean).join("\n\n")}];
for(const{content,results,remark}of turns){messages.push(content);for(const{callId,text,isError}of results){messages.push({
role:"tool",tool_call_id:callId,content:isError?`Error: ${text}`:text})}if(remark)messages.push({role:"user",content:remark})}return messages}async function collect(stream,
progress){const calls=new Map;let text="";let refused=false;let reason;let usage;
for await(const chunk of stream){if(chunk.usage)usage=usageOf(chunk.usage);const[choice]=chunk.choices;
if(!choice)continue;progress.writing();reason=choice.finish_reason??reason;text+=choice.delta.content??"";
refused||=Boolean(choice.delta.refusal);for(const{index,id:id2="",function:part}of choice.delta.tool_calls??[]){const call=calls.get(index)??{
id:id2,type:"function",function:{name:part?.name??"",arguments:""}};call.function.arguments+=part?.arguments??"";
calls.set(index,call)}}if(!reason)throw new Error("The stream ended before the answer did");
const native=[...calls.values()];return{stop:refused?"refused":STOPS[reason]??"unusable",stopDetail:refused?"refusal":reason,text,toolCalls:native.map(toolCallOf),
content:{role:"assistant",content:text||null,...native.length>0&&{tool_calls:native}},usage}}function toolCallOf({id:id2,function:{
name,arguments:json}}){try{return{id:id2,name,input:JSON.parse(json||"{}")}}catch{return{id:id2,name,input:json}}}function usageOf(usage){
const cacheReadTokens=usage.prompt_tokens_details?.cached_tokens??0;const cacheWriteTokens=usage.prompt_tokens_details?.cache_write_tokens??0;
const inputTokens=usage.prompt_tokens-cacheReadTokens-cacheWriteTokens;return{inputTokens,cacheReadTokens,cacheWriteTokens,outputTokens:usage.completion_tokens}}})};

