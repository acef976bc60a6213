export const id=6895;export const ids=[6895];export const modules={72158:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>OAuthClientRegistrationErrorSchema,c:()=>OAuthProtectedResourceMetadataSchema,d:()=>OpenIdProviderDiscoveryMetadataSchema,
f:()=>OpenIdProviderMetadataSchema,i:()=>OAuthClientMetadataSchema,l:()=>OAuthTokenRevocationRequestSchema,n:()=>OAuthClientInformationFullSchema,o:()=>OAuthErrorResponseSchema,
r:()=>OAuthClientInformationSchema,s:()=>OAuthMetadataSchema,t:()=>IdJagTokenExchangeResponseSchema,u:()=>OAuthTokensSchema});
var schemas2=__webpack_require__(33723);;const ZodIssueCode={invalid_type:"invalid_type",too_big:"too_big",too_small:"too_small",invalid_format:"invalid_format",
not_multiple_of:"not_multiple_of",unrecognized_keys:"unrecognized_keys",invalid_union:"invalid_union",invalid_key:"invalid_key",invalid_element:"invalid_element",
invalid_value:"invalid_value",custom:"custom"};function setErrorMap(map){core.config({customError:map})}function getErrorMap(){
return core.config().customError}var ZodFirstPartyTypeKind;(function(ZodFirstPartyTypeKind2){})(ZodFirstPartyTypeKind||(ZodFirstPartyTypeKind={
}));var core_core=__webpack_require__(46416);var coerce=__webpack_require__(89043);
;const SafeUrlSchema=schemas2.OZ5().superRefine((val,ctx)=>{if(!URL.canParse(val)){ctx.addIssue({code:ZodIssueCode.custom,message:"URL must be parseable",fatal:true});
return core_core.tm}}).refine(url=>{const u=new URL(url);return u.protocol!=="javascript:"&&u.protocol!=="data:"&&u.protocol!=="vbscript:"},{
message:"URL cannot use javascript:, data:, or vbscript: scheme"});const OAuthProtectedResourceMetadataSchema=schemas2._H3({
resource:schemas2.YjP().url(),authorization_servers:schemas2.YOg(SafeUrlSchema).optional(),jwks_uri:schemas2.YjP().url().optional(),scopes_supported:schemas2.YOg(schemas2.YjP()).optional(),
bearer_methods_supported:schemas2.YOg(schemas2.YjP()).optional(),resource_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),resource_name:schemas2.YjP().optional(),
resource_documentation:schemas2.YjP().optional(),resource_policy_uri:schemas2.YjP().url().optional(),resource_tos_uri:schemas2.YjP().url().optional(),tls_client_certificate_bound_access_tokens:schemas2.zMY().optional(),
authorization_details_types_supported:schemas2.YOg(schemas2.YjP()).optional(),dpop_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),dpop_bound_access_tokens_required:schemas2.zMY().optional()});
const OAuthMetadataSchema=schemas2._H3({issuer:schemas2.YjP(),authorization_endpoint:SafeUrlSchema,token_endpoint:SafeUrlSchema,registration_endpoint:SafeUrlSchema.optional(),
scopes_supported:schemas2.YOg(schemas2.YjP()).optional(),response_types_supported:schemas2.YOg(schemas2.YjP()),response_modes_supported:schemas2.YOg(schemas2.YjP()).optional(),
grant_types_supported:schemas2.YOg(schemas2.YjP()).optional(),token_endpoint_auth_methods_supported:schemas2.YOg(schemas2.YjP()).optional(),token_endpoint_auth_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),
service_documentation:SafeUrlSchema.optional(),revocation_endpoint:SafeUrlSchema.optional(),revocation_endpoint_auth_methods_supported:schemas2.YOg(schemas2.YjP()).optional(),
revocation_endpoint_auth_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),introspection_endpoint:schemas2.YjP().optional(),introspection_endpoint_auth_methods_supported:schemas2.YOg(schemas2.YjP()).optional(),
introspection_endpoint_auth_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),code_challenge_methods_supported:schemas2.YOg(schemas2.YjP()).optional(),
client_id_metadata_document_supported:schemas2.zMY().optional(),authorization_response_iss_parameter_supported:schemas2.zMY().optional().catch(void 0),dpop_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional()});
const OpenIdProviderMetadataSchema=schemas2._H3({issuer:schemas2.YjP(),authorization_endpoint:SafeUrlSchema,token_endpoint:SafeUrlSchema,userinfo_endpoint:SafeUrlSchema.optional(),
jwks_uri:SafeUrlSchema,registration_endpoint:SafeUrlSchema.optional(),scopes_supported:schemas2.YOg(schemas2.YjP()).optional(),response_types_supported:schemas2.YOg(schemas2.YjP()),
response_modes_supported:schemas2.YOg(schemas2.YjP()).optional(),grant_types_supported:schemas2.YOg(schemas2.YjP()).optional(),acr_values_supported:schemas2.YOg(schemas2.YjP()).optional(),
subject_types_supported:schemas2.YOg(schemas2.YjP()),id_token_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()),id_token_encryption_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),
id_token_encryption_enc_values_supported:schemas2.YOg(schemas2.YjP()).optional(),userinfo_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),userinfo_encryption_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),
userinfo_encryption_enc_values_supported:schemas2.YOg(schemas2.YjP()).optional(),request_object_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),
request_object_encryption_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),request_object_encryption_enc_values_supported:schemas2.YOg(schemas2.YjP()).optional(),
token_endpoint_auth_methods_supported:schemas2.YOg(schemas2.YjP()).optional(),token_endpoint_auth_signing_alg_values_supported:schemas2.YOg(schemas2.YjP()).optional(),
display_values_supported:schemas2.YOg(schemas2.YjP()).optional(),claim_types_supported:schemas2.YOg(schemas2.YjP()).optional(),claims_supported:schemas2.YOg(schemas2.YjP()).optional(),
service_documentation:schemas2.YjP().optional(),claims_locales_supported:schemas2.YOg(schemas2.YjP()).optional(),ui_locales_supported:schemas2.YOg(schemas2.YjP()).optional(),
claims_parameter_supported:schemas2.zMY().optional(),request_parameter_supported:schemas2.zMY().optional(),request_uri_parameter_supported:schemas2.zMY().optional(),
require_request_uri_registration:schemas2.zMY().optional(),op_policy_uri:SafeUrlSchema.optional(),op_tos_uri:SafeUrlSchema.optional(),client_id_metadata_document_supported:schemas2.zMY().optional(),
authorization_response_iss_parameter_supported:schemas2.zMY().optional().catch(void 0)});
const OpenIdProviderDiscoveryMetadataSchema=schemas2.Ikc({...OpenIdProviderMetadataSchema.shape,...OAuthMetadataSchema.pick({
code_challenge_methods_supported:true}).shape});const OAuthTokensSchema=schemas2.Ikc({access_token:schemas2.YjP(),id_token:schemas2.YjP().optional(),token_type:schemas2.YjP(),
expires_in:coerce.ai().optional(),scope:schemas2.YjP().optional(),refresh_token:schemas2.YjP().optional(),issuer:schemas2.YjP().optional().catch(void 0)}).strip();
const IdJagTokenExchangeResponseSchema=schemas2.Ikc({issued_token_type:schemas2.euz("urn:ietf:params:oauth:token-type:id-jag"),access_token:schemas2.YjP(),token_type:schemas2.YjP().optional(),
expires_in:schemas2.aig().optional(),scope:schemas2.YjP().optional()}).strip();const OAuthErrorResponseSchema=schemas2.Ikc({
error:schemas2.YjP(),error_description:schemas2.YjP().optional(),error_uri:schemas2.YjP().optional()});
const OptionalSafeUrlSchema=SafeUrlSchema.optional().or(schemas2.euz("").transform(()=>void 0));
const OAuthClientMetadataSchema=schemas2.Ikc({redirect_uris:schemas2.YOg(SafeUrlSchema),token_endpoint_auth_method:schemas2.YjP().optional(),grant_types:schemas2.YOg(schemas2.YjP()).optional(),
response_types:schemas2.YOg(schemas2.YjP()).optional(),application_type:schemas2.YjP().optional(),client_name:schemas2.YjP().optional(),client_uri:SafeUrlSchema.optional(),
logo_uri:OptionalSafeUrlSchema,scope:schemas2.YjP().optional(),contacts:schemas2.YOg(schemas2.YjP()).optional(),tos_uri:OptionalSafeUrlSchema,policy_uri:schemas2.YjP().optional(),
jwks_uri:SafeUrlSchema.optional(),jwks:schemas2.bzn().optional(),software_id:schemas2.YjP().optional(),software_version:schemas2.YjP().optional(),software_statement:schemas2.YjP().optional()}).strip();
const OAuthClientInformationSchema=schemas2.Ikc({client_id:schemas2.YjP(),client_secret:schemas2.YjP().optional(),client_id_issued_at:schemas2.aig().optional(),
client_secret_expires_at:schemas2.aig().optional(),issuer:schemas2.YjP().optional().catch(void 0)}).strip();
const OAuthClientInformationFullSchema=OAuthClientMetadataSchema.merge(OAuthClientInformationSchema);
const OAuthClientRegistrationErrorSchema=schemas2.Ikc({error:schemas2.YjP(),error_description:schemas2.YjP().optional()}).strip();
const OAuthTokenRevocationRequestSchema=schemas2.Ikc({token:schemas2.YjP(),token_type_hint:schemas2.YjP().optional()}).strip()}),59312:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>InitializeRequestParamsSchema,$n:()=>ToolSchema,$t:()=>RequestIdSchema,
A:()=>DiscoverRequestSchema,An:()=>SubscriptionFilterSchema,At:()=>ModelPreferencesSchema,B:()=>EmptyResultSchema,Bn:()=>TaskSchema,Bt:()=>ProgressNotificationParamsSchema,
C:()=>ContentBlockSchema,Cn:()=>ServerTasksCapabilitySchema,Cr:()=>TRACESTATE_META_KEY,Ct:()=>ListTasksResultSchema,D:()=>CreateMessageResultWithToolsSchema,Dn:()=>StringSchemaSchema,
Dt:()=>LoggingMessageNotificationParamsSchema,E:()=>CreateMessageResultSchema,En:()=>SingleSelectEnumSchemaSchema,Et:()=>LoggingLevelSchema,F:()=>ElicitRequestURLParamsSchema,
Fn:()=>SubscriptionsListenResultMetaSchema,Ft:()=>PaginatedRequestParamsSchema,G:()=>GetTaskPayloadRequestSchema,Gn:()=>TextResourceContentsSchema,Gt:()=>PromptListChangedNotificationSchema,
H:()=>GetPromptRequestParamsSchema,Hn:()=>TaskStatusNotificationSchema,Ht:()=>ProgressSchema,I:()=>ElicitResultSchema,In:()=>SubscriptionsListenResultSchema,It:()=>PaginatedRequestSchema,
J:()=>GetTaskResultSchema,Jn:()=>ToolAnnotationsSchema,Jt:()=>PromptSchema,K:()=>GetTaskPayloadResultSchema,Kn:()=>TitledMultiSelectEnumSchemaSchema,Kt:()=>PromptMessageSchema,
L:()=>ElicitationCompleteNotificationParamsSchema,Ln:()=>TaskAugmentedRequestParamsSchema,Lt:()=>PaginatedResultSchema,M:()=>ElicitRequestFormParamsSchema,Mn:()=>SubscriptionsAcknowledgedNotificationSchema,
Mt:()=>NotificationSchema,N:()=>ElicitRequestParamsSchema,Nn:()=>SubscriptionsListenRequestParamsSchema,Nt:()=>NotificationsParamsSchema,O:()=>CreateTaskResultSchema,
On:()=>SubscribeRequestParamsSchema,Ot:()=>LoggingMessageNotificationSchema,P:()=>ElicitRequestSchema,Pn:()=>SubscriptionsListenRequestSchema,Pt:()=>NumberSchemaSchema,
Q:()=>ImplementationSchema,Qn:()=>ToolResultContentSchema,Qt:()=>RelatedTaskMetadataSchema,R:()=>ElicitationCompleteNotificationSchema,Rn:()=>TaskCreationParamsSchema,
Rt:()=>PingRequestSchema,S:()=>CompleteResultSchema,Sn:()=>ServerResultSchema,Sr:()=>TRACEPARENT_META_KEY,St:()=>ListTasksRequestSchema,T:()=>CreateMessageRequestSchema,
Tn:()=>SetLevelRequestSchema,Tt:()=>ListToolsResultSchema,U:()=>GetPromptRequestSchema,Un:()=>TaskStatusSchema,Ut:()=>ProgressTokenSchema,V:()=>EnumSchemaSchema,
Vn:()=>TaskStatusNotificationParamsSchema,Vt:()=>ProgressNotificationSchema,W:()=>GetPromptResultSchema,Wn:()=>TextContentSchema,Wt:()=>PromptArgumentSchema,X:()=>IconsSchema,
Xn:()=>ToolExecutionSchema,Xt:()=>ReadResourceRequestSchema,Y:()=>IconSchema,Yn:()=>ToolChoiceSchema,Yt:()=>ReadResourceRequestParamsSchema,Z:()=>ImageContentSchema,
Zn:()=>ToolListChangedNotificationSchema,Zt:()=>ReadResourceResultSchema,_:()=>ClientResultSchema,_n:()=>SamplingMessageContentBlockSchema,_r:()=>PROTOCOL_VERSION_META_KEY,
_t:()=>ListResourceTemplatesResultSchema,a:()=>BlobResourceContentsSchema,an:()=>ResourceRequestParamsSchema,ar:()=>BAGGAGE_META_KEY,at:()=>JSONRPCErrorResponseSchema,
b:()=>CompleteRequestParamsSchema,bn:()=>ServerNotificationSchema,br:()=>SUBSCRIPTION_ID_META_KEY,bt:()=>ListRootsRequestSchema,c:()=>CallToolRequestSchema,cn:()=>ResourceTemplateSchema,
ct:()=>JSONRPCRequestSchema,d:()=>CancelTaskResultSchema,dn:()=>ResultMetaObjectSchema,dt:()=>JSONValueSchema,en:()=>RequestMetaSchema,er:()=>ToolUseContentSchema,
et:()=>InitializeRequestSchema,f:()=>CancelledNotificationParamsSchema,fn:()=>ResultSchema,ft:()=>LegacyTitledEnumSchemaSchema,g:()=>ClientRequestSchema,gn:()=>SamplingContentSchema,
gt:()=>ListResourceTemplatesRequestSchema,h:()=>ClientNotificationSchema,hn:()=>RootsListChangedNotificationSchema,ht:()=>ListPromptsResultSchema,i:()=>BaseRequestParamsSchema,
"in":()=>ResourceListChangedNotificationSchema,ir:()=>UntitledSingleSelectEnumSchemaSchema,it:()=>JSONObjectSchema,j:()=>DiscoverResultSchema,jn:()=>SubscriptionsAcknowledgedNotificationParamsSchema,
jt:()=>MultiSelectEnumSchemaSchema,k:()=>CursorSchema,kn:()=>SubscribeRequestSchema,kt:()=>ModelHintSchema,l:()=>CallToolResultSchema,ln:()=>ResourceUpdatedNotificationParamsSchema,
lt:()=>JSONRPCResponseSchema,m:()=>ClientCapabilitiesSchema,mn:()=>RootSchema,mr:()=>LOG_LEVEL_META_KEY,mt:()=>ListPromptsRequestSchema,n:()=>AudioContentSchema,
nn:()=>ResourceContentsSchema,nr:()=>UnsubscribeRequestSchema,nt:()=>InitializedNotificationSchema,o:()=>BooleanSchemaSchema,on:()=>ResourceSchema,or:()=>CLIENT_CAPABILITIES_META_KEY,
ot:()=>JSONRPCMessageSchema,p:()=>CancelledNotificationSchema,pn:()=>RoleSchema,pr:()=>LATEST_PROTOCOL_VERSION,pt:()=>ListChangedOptionsBaseSchema,q:()=>GetTaskRequestSchema,
qn:()=>TitledSingleSelectEnumSchemaSchema,qt:()=>PromptReferenceSchema,r:()=>BaseMetadataSchema,rn:()=>ResourceLinkSchema,rr:()=>UntitledMultiSelectEnumSchemaSchema,
rt:()=>JSONArraySchema,s:()=>CallToolRequestParamsSchema,sn:()=>ResourceTemplateReferenceSchema,sr:()=>CLIENT_INFO_META_KEY,st:()=>JSONRPCNotificationSchema,t:()=>AnnotationsSchema,
tn:()=>RequestSchema,tr:()=>UnsubscribeRequestParamsSchema,tt:()=>InitializeResultSchema,u:()=>CancelTaskRequestSchema,un:()=>ResourceUpdatedNotificationSchema,
ut:()=>JSONRPCResultResponseSchema,v:()=>ClientTasksCapabilitySchema,vn:()=>SamplingMessageSchema,vt:()=>ListResourcesRequestSchema,w:()=>CreateMessageRequestParamsSchema,
wn:()=>SetLevelRequestParamsSchema,wt:()=>ListToolsRequestSchema,x:()=>CompleteRequestSchema,xn:()=>ServerRequestSchema,xr:()=>SUPPORTED_PROTOCOL_VERSIONS,xt:()=>ListRootsResultSchema,
y:()=>CompatibilityCallToolResultSchema,yn:()=>ServerCapabilitiesSchema,yr:()=>SERVER_INFO_META_KEY,yt:()=>ListResourcesResultSchema,z:()=>EmbeddedResourceSchema,
zn:()=>TaskMetadataSchema,zt:()=>PrimitiveSchemaDefinitionSchema});var zod_v4__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(52055);
var zod_v4__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33723);var zod_v4__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73477);
const LATEST_PROTOCOL_VERSION="2025-11-25";const DEFAULT_NEGOTIATED_PROTOCOL_VERSION="2025-03-26";
const SUPPORTED_PROTOCOL_VERSIONS=[LATEST_PROTOCOL_VERSION,"2025-06-18","2025-03-26","2024-11-05","2024-10-07"];
const RELATED_TASK_META_KEY="io.modelcontextprotocol/related-task";const PROTOCOL_VERSION_META_KEY="io.modelcontextprotocol/protocolVersion";
const CLIENT_INFO_META_KEY="io.modelcontextprotocol/clientInfo";const SERVER_INFO_META_KEY="io.modelcontextprotocol/serverInfo";
const CLIENT_CAPABILITIES_META_KEY="io.modelcontextprotocol/clientCapabilities";
const SUBSCRIPTION_ID_META_KEY="io.modelcontextprotocol/subscriptionId";const LOG_LEVEL_META_KEY="io.modelcontextprotocol/logLevel";
const TRACEPARENT_META_KEY="traceparent";const TRACESTATE_META_KEY="tracestate";
const BAGGAGE_META_KEY="baggage";const JSONRPC_VERSION="2.0";const PARSE_ERROR=null;
const INVALID_REQUEST=null;const METHOD_NOT_FOUND=null;const INVALID_PARAMS=null;
const INTERNAL_ERROR=null;const MAX_ISSUES=10;function limitIssues(schema){let count=0;
let limited;function build(){const def=schema._zod.def;const item=def.type==="array"?def.element:def.valueType;
const counted=zod_v4__WEBPACK_IMPORTED_MODULE_0__.o8(item);counted._zod.run=(payload,ctx)=>{if(count>=MAX_ISSUES)return payload;
const result=item._zod.run(payload,ctx);count+=result.issues.length;return result};
return zod_v4__WEBPACK_IMPORTED_MODULE_0__.o8(schema,{...def,[def.type==="array"?"element":"valueType"]:counted})}schema._zod.run=(payload,ctx)=>{
const outer=count;count=0;try{const result=(limited??=build())._zod.run(payload,ctx);
if(count>=MAX_ISSUES){if(result.issues.length===0)result.issues.push({code:"custom",input:payload.value});
for(const issue of result.issues)Object.assign(issue,{continue:false})}return result}finally{count=outer}};
return schema}function arrayOf(item){return limitIssues(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YOg(item))}function recordOf(value){
return limitIssues(zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),value))}const JSONNumberSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.bzn().refine(value=>typeof value==="number"&&!Number.isNaN(value)).meta({
type:"number"});const JSONValueSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.RZV(()=>zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
JSONNumberSchema,zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.chJ(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
JSONValueSchema),zod_v4__WEBPACK_IMPORTED_MODULE_1__.YOg(JSONValueSchema)]).check(ctx=>{for(const issue of ctx.issues)Object.assign(issue,{
continue:false})}));const JSONObjectSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),JSONValueSchema);
const JSONArraySchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.YOg(JSONValueSchema);const ProgressTokenSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().int()]);const CursorSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP();
const TaskMetadataSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({ttl:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional()});
const RelatedTaskMetadataSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({taskId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()});
const RequestMetaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({progressToken:ProgressTokenSchema.optional(),[RELATED_TASK_META_KEY]:RelatedTaskMetadataSchema.optional()});
const BaseRequestParamsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({_meta:RequestMetaSchema.optional()});
const TaskAugmentedRequestParamsSchema=BaseRequestParamsSchema.extend({task:TaskMetadataSchema.optional()});
const RequestSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),params:BaseRequestParamsSchema.loose().optional()});
const NotificationsParamsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({_meta:RequestMetaSchema.optional()});
const NotificationSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),params:NotificationsParamsSchema.loose().optional()});
const ResultMetaObjectSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({get[SERVER_INFO_META_KEY](){return ImplementationSchema.optional().catch(void 0)}});
const ResultSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({_meta:ResultMetaObjectSchema.optional()});
const RequestIdSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().int()]);
const JSONRPCRequestSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({jsonrpc:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz(JSONRPC_VERSION),id:RequestIdSchema,...RequestSchema.shape}).strict();
const JSONRPCNotificationSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({jsonrpc:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz(JSONRPC_VERSION),...NotificationSchema.shape}).strict();
const JSONRPCResultResponseSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({jsonrpc:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz(JSONRPC_VERSION),id:RequestIdSchema,result:ResultSchema}).strict();
const JSONRPCErrorResponseSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({jsonrpc:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz(JSONRPC_VERSION),id:RequestIdSchema.optional(),
error:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({code:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().int(),message:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),data:zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J().optional()})}).strict();
const JSONRPCMessageSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([JSONRPCRequestSchema,JSONRPCNotificationSchema,JSONRPCResultResponseSchema,JSONRPCErrorResponseSchema]);
const JSONRPCResponseSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([JSONRPCResultResponseSchema,JSONRPCErrorResponseSchema]);
const EmptyResultSchema=ResultSchema.strict();const CancelledNotificationParamsSchema=NotificationsParamsSchema.extend({
requestId:RequestIdSchema.optional(),reason:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});
const CancelledNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/cancelled"),params:CancelledNotificationParamsSchema});
const IconSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({src:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),mimeType:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
sizes:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional(),theme:zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["light","dark"]).optional()});
const IconsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({icons:arrayOf(IconSchema).optional()});
const BaseMetadataSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});
const ImplementationSchema=BaseMetadataSchema.extend({...BaseMetadataSchema.shape,...IconsSchema.shape,version:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),websiteUrl:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});const FormElicitationCapabilitySchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.E$q(zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
applyDefaults:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()}),JSONObjectSchema.overwrite(({applyDefaults:_applyDefaults,...rest})=>rest));
const ElicitationCapabilitySchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.vkY(value=>{if(value&&typeof value==="object"&&!Array.isArray(value)&&Object.keys(value).length===0)return{
form:{}};return value},zod_v4__WEBPACK_IMPORTED_MODULE_1__.E$q(zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({form:FormElicitationCapabilitySchema.optional(),url:JSONObjectSchema.optional()}),
JSONObjectSchema.overwrite(({form:_form,url:_url,...rest})=>rest).optional()));const ClientTasksCapabilitySchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({
list:JSONObjectSchema.optional(),cancel:JSONObjectSchema.optional(),requests:zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({sampling:zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({
createMessage:JSONObjectSchema.optional()}).optional(),elicitation:zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({create:JSONObjectSchema.optional()}).optional()}).optional()});
const ServerTasksCapabilitySchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({list:JSONObjectSchema.optional(),cancel:JSONObjectSchema.optional(),requests:zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({
tools:zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({call:JSONObjectSchema.optional()}).optional()}).optional()});
const ClientCapabilitiesSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({experimental:recordOf(JSONObjectSchema).optional(),sampling:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
context:JSONObjectSchema.optional(),tools:JSONObjectSchema.optional()}).optional(),elicitation:ElicitationCapabilitySchema.optional(),roots:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
listChanged:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()}).optional(),tasks:ClientTasksCapabilitySchema.optional(),extensions:recordOf(JSONObjectSchema).optional()});
const InitializeRequestParamsSchema=BaseRequestParamsSchema.extend({protocolVersion:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),capabilities:ClientCapabilitiesSchema,
clientInfo:ImplementationSchema});const InitializeRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("initialize"),params:InitializeRequestParamsSchema});
const ServerCapabilitiesSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({experimental:recordOf(JSONObjectSchema).optional(),logging:JSONObjectSchema.optional(),completions:JSONObjectSchema.optional(),
prompts:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({listChanged:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()}).optional(),resources:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
subscribe:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),listChanged:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()}).optional(),tools:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
listChanged:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()}).optional(),tasks:ServerTasksCapabilitySchema.optional(),extensions:recordOf(JSONObjectSchema).optional()});
const InitializeResultSchema=ResultSchema.extend({protocolVersion:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),capabilities:ServerCapabilitiesSchema,serverInfo:ImplementationSchema,
instructions:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});const InitializedNotificationSchema=NotificationSchema.extend({
method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/initialized"),params:NotificationsParamsSchema.optional()});
const DiscoverRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("server/discover"),params:BaseRequestParamsSchema.optional()});
const DiscoverResultSchema=ResultSchema.extend({supportedVersions:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),capabilities:ServerCapabilitiesSchema,instructions:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});
const PingRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("ping"),params:BaseRequestParamsSchema.optional()});
const ProgressSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({progress:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig(),total:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig()),
message:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP())});
const ProgressNotificationParamsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({...NotificationsParamsSchema.shape,...ProgressSchema.shape,progressToken:ProgressTokenSchema});
const ProgressNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/progress"),params:ProgressNotificationParamsSchema});
const PaginatedRequestParamsSchema=BaseRequestParamsSchema.extend({cursor:CursorSchema.optional()});
const PaginatedRequestSchema=RequestSchema.extend({params:PaginatedRequestParamsSchema.optional()});
const PaginatedResultSchema=ResultSchema.extend({nextCursor:CursorSchema.optional()});
const ResourceContentsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({uri:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),mimeType:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),
_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const TextResourceContentsSchema=ResourceContentsSchema.extend({text:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()});
const Base64Schema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().refine(val=>{try{atob(val);
return true}catch{return false}},{message:"Invalid Base64 string"});const BlobResourceContentsSchema=ResourceContentsSchema.extend({
blob:Base64Schema});const RoleSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["user","assistant"]);
const AnnotationsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({audience:arrayOf(RoleSchema).optional(),priority:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().min(0).max(1).optional(),
lastModified:zod_v4__WEBPACK_IMPORTED_MODULE_2__.w$({offset:true}).optional()});
const ResourceSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({...BaseMetadataSchema.shape,...IconsSchema.shape,uri:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),
mimeType:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),size:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig()),
annotations:AnnotationsSchema.optional(),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({
}))});const ResourceTemplateSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({...BaseMetadataSchema.shape,...IconsSchema.shape,uriTemplate:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),mimeType:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),
annotations:AnnotationsSchema.optional(),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({
}))});const ListResourcesRequestSchema=PaginatedRequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("resources/list")});
const ListResourcesResultSchema=PaginatedResultSchema.extend({resources:arrayOf(ResourceSchema)});
const ListResourceTemplatesRequestSchema=PaginatedRequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("resources/templates/list")});
const ListResourceTemplatesResultSchema=PaginatedResultSchema.extend({resourceTemplates:arrayOf(ResourceTemplateSchema)});
const ResourceRequestParamsSchema=BaseRequestParamsSchema.extend({uri:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()});
const ReadResourceRequestParamsSchema=ResourceRequestParamsSchema;const ReadResourceRequestSchema=RequestSchema.extend({
method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("resources/read"),params:ReadResourceRequestParamsSchema});
const ReadResourceResultSchema=ResultSchema.extend({contents:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([TextResourceContentsSchema,BlobResourceContentsSchema]))});
const ResourceListChangedNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/resources/list_changed"),params:NotificationsParamsSchema.optional()});
const SubscribeRequestParamsSchema=ResourceRequestParamsSchema;const SubscribeRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("resources/subscribe"),
params:SubscribeRequestParamsSchema});const UnsubscribeRequestParamsSchema=ResourceRequestParamsSchema;
const UnsubscribeRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("resources/unsubscribe"),params:UnsubscribeRequestParamsSchema});
const SubscriptionFilterSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({toolsListChanged:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),promptsListChanged:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),
resourcesListChanged:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),resourceSubscriptions:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional()});
const SubscriptionsListenRequestParamsSchema=BaseRequestParamsSchema.extend({notifications:SubscriptionFilterSchema});
const SubscriptionsListenRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("subscriptions/listen"),params:SubscriptionsListenRequestParamsSchema});
const SubscriptionsAcknowledgedNotificationParamsSchema=NotificationsParamsSchema.extend({notifications:SubscriptionFilterSchema});
const SubscriptionsAcknowledgedNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/subscriptions/acknowledged"),
params:SubscriptionsAcknowledgedNotificationParamsSchema});const SubscriptionsListenResultMetaSchema=ResultMetaObjectSchema.extend({
[SUBSCRIPTION_ID_META_KEY]:RequestIdSchema});const SubscriptionsListenResultSchema=ResultSchema.extend({_meta:SubscriptionsListenResultMetaSchema});
const ResourceUpdatedNotificationParamsSchema=NotificationsParamsSchema.extend({uri:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()});
const ResourceUpdatedNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/resources/updated"),params:ResourceUpdatedNotificationParamsSchema});
const PromptArgumentSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),
required:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY())});
const PromptSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({...BaseMetadataSchema.shape,...IconsSchema.shape,description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),
arguments:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(arrayOf(PromptArgumentSchema)),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({
}))});const ListPromptsRequestSchema=PaginatedRequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("prompts/list")});
const ListPromptsResultSchema=PaginatedResultSchema.extend({prompts:arrayOf(PromptSchema)});
const GetPromptRequestParamsSchema=BaseRequestParamsSchema.extend({name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),arguments:recordOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional()});
const GetPromptRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("prompts/get"),params:GetPromptRequestParamsSchema});
const TextContentSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("text"),text:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
annotations:AnnotationsSchema.optional(),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const ImageContentSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("image"),data:Base64Schema,mimeType:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
annotations:AnnotationsSchema.optional(),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const AudioContentSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("audio"),data:Base64Schema,mimeType:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
annotations:AnnotationsSchema.optional(),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const ToolUseContentSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tool_use"),name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
id:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),input:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()),
_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const EmbeddedResourceSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("resource"),resource:zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([TextResourceContentsSchema,
BlobResourceContentsSchema]),annotations:AnnotationsSchema.optional(),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const ResourceLinkSchema=ResourceSchema.extend({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("resource_link")});
const ContentBlockSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([TextContentSchema,ImageContentSchema,AudioContentSchema,ResourceLinkSchema,EmbeddedResourceSchema]);
const PromptMessageSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({role:RoleSchema,content:ContentBlockSchema});
const GetPromptResultSchema=ResultSchema.extend({description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),messages:arrayOf(PromptMessageSchema)});
const PromptListChangedNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/prompts/list_changed"),params:NotificationsParamsSchema.optional()});
const ToolAnnotationsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),readOnlyHint:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),
destructiveHint:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),idempotentHint:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),openWorldHint:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()});
const ToolExecutionSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({taskSupport:zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["required","optional","forbidden"]).optional()});
const ToolSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({...BaseMetadataSchema.shape,...IconsSchema.shape,description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
inputSchema:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("object"),properties:recordOf(JSONValueSchema).optional(),required:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional()}).catchall(zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()),
outputSchema:zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({$schema:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()}).optional(),annotations:ToolAnnotationsSchema.optional(),
execution:ToolExecutionSchema.optional(),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const ListToolsRequestSchema=PaginatedRequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tools/list")});
const ListToolsResultSchema=PaginatedResultSchema.extend({tools:arrayOf(ToolSchema)});
const CallToolResultSchema=ResultSchema.extend({content:arrayOf(ContentBlockSchema).default([]),structuredContent:zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J().optional(),
isError:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()});const CompatibilityCallToolResultSchema=CallToolResultSchema.or(ResultSchema.extend({
toolResult:zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()}));const CallToolRequestParamsSchema=TaskAugmentedRequestParamsSchema.extend({
name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),arguments:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const CallToolRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tools/call"),params:CallToolRequestParamsSchema});
const ToolListChangedNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/tools/list_changed"),params:NotificationsParamsSchema.optional()});
const ListChangedOptionsBaseSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({autoRefresh:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().default(true),debounceMs:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().int().nonnegative().default(300)});
const LoggingLevelSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["debug","info","notice","warning","error","critical","alert","emergency"]);
const SetLevelRequestParamsSchema=BaseRequestParamsSchema.extend({level:LoggingLevelSchema});
const SetLevelRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("logging/setLevel"),params:SetLevelRequestParamsSchema});
const LoggingMessageNotificationParamsSchema=NotificationsParamsSchema.extend({level:LoggingLevelSchema,logger:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
data:zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()});const LoggingMessageNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/message"),
params:LoggingMessageNotificationParamsSchema});const ModelHintSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});
const ModelPreferencesSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({hints:arrayOf(ModelHintSchema).optional(),costPriority:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().min(0).max(1).optional(),
speedPriority:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().min(0).max(1).optional(),intelligencePriority:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().min(0).max(1).optional()});
const ToolChoiceSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({mode:zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["auto","required","none"]).optional()});
const ToolResultContentSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tool_result"),toolUseId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().describe("The unique identifier for the corresponding tool call."),
content:arrayOf(ContentBlockSchema),structuredContent:zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J().optional(),isError:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),
_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const SamplingContentSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.gMt("type",[TextContentSchema,ImageContentSchema,AudioContentSchema]);
const SamplingMessageContentBlockSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.gMt("type",[TextContentSchema,ImageContentSchema,AudioContentSchema,ToolUseContentSchema,
ToolResultContentSchema]);const SamplingMessageSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({role:RoleSchema,content:zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([SamplingMessageContentBlockSchema,
arrayOf(SamplingMessageContentBlockSchema)]),_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const CreateMessageRequestParamsSchema=TaskAugmentedRequestParamsSchema.extend({messages:arrayOf(SamplingMessageSchema),modelPreferences:ModelPreferencesSchema.optional(),
systemPrompt:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),includeContext:zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["none","thisServer","allServers"]).optional(),
temperature:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),maxTokens:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().int(),stopSequences:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional(),
metadata:JSONObjectSchema.optional(),tools:arrayOf(ToolSchema).optional(),toolChoice:ToolChoiceSchema.optional()});
const CreateMessageRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("sampling/createMessage"),params:CreateMessageRequestParamsSchema});
const CreateMessageResultSchema=ResultSchema.extend({model:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),stopReason:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["endTurn",
"stopSequence","maxTokens"]).or(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP())),role:RoleSchema,content:SamplingContentSchema});
const CreateMessageResultWithToolsSchema=ResultSchema.extend({model:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),stopReason:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["endTurn",
"stopSequence","maxTokens","toolUse"]).or(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP())),role:RoleSchema,content:zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([SamplingMessageContentBlockSchema,
arrayOf(SamplingMessageContentBlockSchema)])});const BooleanSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("boolean"),
title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),default:zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY().optional()});
const StringSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("string"),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),minLength:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),maxLength:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),
format:zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["email","uri","date","date-time"]).optional(),default:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});
const NumberSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["number","integer"]),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),minimum:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),maximum:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),
default:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional()});const UntitledSingleSelectEnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("string"),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
enum:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),default:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});
const TitledSingleSelectEnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("string"),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),oneOf:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
const:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()})),default:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});
const LegacyTitledEnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("string"),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),enum:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()),enumNames:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional(),
default:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});const SingleSelectEnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([UntitledSingleSelectEnumSchemaSchema,
TitledSingleSelectEnumSchemaSchema]);const UntitledMultiSelectEnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("array"),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
minItems:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),maxItems:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),items:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("string"),enum:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP())}),default:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional()});
const TitledMultiSelectEnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("array"),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
description:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),minItems:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),maxItems:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),
items:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({anyOf:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({const:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),title:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()}))}),
default:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional()});const MultiSelectEnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([UntitledMultiSelectEnumSchemaSchema,
TitledMultiSelectEnumSchemaSchema]);const EnumSchemaSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([LegacyTitledEnumSchemaSchema,SingleSelectEnumSchemaSchema,MultiSelectEnumSchemaSchema]);
const PrimitiveSchemaDefinitionSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([EnumSchemaSchema,BooleanSchemaSchema,StringSchemaSchema,NumberSchemaSchema]);
const ElicitRequestFormParamsSchema=TaskAugmentedRequestParamsSchema.extend({mode:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("form").optional(),message:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
requestedSchema:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("object"),properties:recordOf(PrimitiveSchemaDefinitionSchema),
required:arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional()}).catchall(zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J())});
const ElicitRequestURLParamsSchema=TaskAugmentedRequestParamsSchema.extend({mode:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("url"),message:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),
elicitationId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),url:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().url()});
const ElicitRequestParamsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([ElicitRequestFormParamsSchema,ElicitRequestURLParamsSchema]);
const ElicitRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("elicitation/create"),params:ElicitRequestParamsSchema});
const ElicitationCompleteNotificationParamsSchema=NotificationsParamsSchema.extend({elicitationId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()});
const ElicitationCompleteNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/elicitation/complete"),params:ElicitationCompleteNotificationParamsSchema});
const ElicitResultSchema=ResultSchema.extend({action:zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["accept","decline","cancel"]),content:zod_v4__WEBPACK_IMPORTED_MODULE_1__.vkY(val=>val===null?void 0:val,
recordOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY(),
arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP())])).optional())});const ResourceTemplateReferenceSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("ref/resource"),uri:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()});
const PromptReferenceSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({type:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("ref/prompt"),name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()});
const CompleteRequestParamsSchema=BaseRequestParamsSchema.extend({ref:zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([PromptReferenceSchema,ResourceTemplateReferenceSchema]),
argument:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),value:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()}),context:zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({
arguments:recordOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).optional()}).optional()});
const CompleteRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("completion/complete"),params:CompleteRequestParamsSchema});
const CompleteResultSchema=ResultSchema.extend({completion:zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({values:limitIssues(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YOg(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()).max(100)),
total:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().int()),hasMore:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.zMY())})});
const RootSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({uri:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().startsWith("file://"),name:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
_meta:zod_v4__WEBPACK_IMPORTED_MODULE_1__.g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod_v4__WEBPACK_IMPORTED_MODULE_1__.L5J()).optional()});
const ListRootsRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("roots/list"),params:BaseRequestParamsSchema.optional()});
const ListRootsResultSchema=ResultSchema.extend({roots:arrayOf(RootSchema)});const RootsListChangedNotificationSchema=NotificationSchema.extend({
method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/roots/list_changed"),params:NotificationsParamsSchema.optional()});
const TaskCreationParamsSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__._H3({ttl:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional(),pollInterval:zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig().optional()});
const TaskStatusSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.k5n(["working","input_required","completed","failed","cancelled"]);
const TaskSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.Ikc({taskId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),status:TaskStatusSchema,ttl:zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig(),
zod_v4__WEBPACK_IMPORTED_MODULE_1__.chJ()]),createdAt:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),lastUpdatedAt:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP(),pollInterval:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.aig()),
statusMessage:zod_v4__WEBPACK_IMPORTED_MODULE_1__.lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP())});
const CreateTaskResultSchema=ResultSchema.extend({task:TaskSchema});const TaskStatusNotificationParamsSchema=NotificationsParamsSchema.merge(TaskSchema);
const TaskStatusNotificationSchema=NotificationSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("notifications/tasks/status"),params:TaskStatusNotificationParamsSchema});
const GetTaskRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tasks/get"),params:BaseRequestParamsSchema.extend({
taskId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()})});const GetTaskResultSchema=ResultSchema.merge(TaskSchema);
const GetTaskPayloadRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tasks/result"),params:BaseRequestParamsSchema.extend({
taskId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()})});const GetTaskPayloadResultSchema=ResultSchema.loose();
const ListTasksRequestSchema=PaginatedRequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tasks/list")});
const ListTasksResultSchema=PaginatedResultSchema.extend({tasks:arrayOf(TaskSchema)});
const CancelTaskRequestSchema=RequestSchema.extend({method:zod_v4__WEBPACK_IMPORTED_MODULE_1__.euz("tasks/cancel"),params:BaseRequestParamsSchema.extend({
taskId:zod_v4__WEBPACK_IMPORTED_MODULE_1__.YjP()})});const CancelTaskResultSchema=ResultSchema.merge(TaskSchema);
const ClientRequestSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([PingRequestSchema,InitializeRequestSchema,DiscoverRequestSchema,CompleteRequestSchema,SetLevelRequestSchema,
GetPromptRequestSchema,ListPromptsRequestSchema,ListResourcesRequestSchema,ListResourceTemplatesRequestSchema,ReadResourceRequestSchema,SubscribeRequestSchema,UnsubscribeRequestSchema,
SubscriptionsListenRequestSchema,CallToolRequestSchema,ListToolsRequestSchema]);
const ClientNotificationSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([CancelledNotificationSchema,ProgressNotificationSchema,InitializedNotificationSchema,RootsListChangedNotificationSchema]);
const ClientResultSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([EmptyResultSchema,CreateMessageResultSchema,CreateMessageResultWithToolsSchema,ElicitResultSchema,
ListRootsResultSchema]);const ServerRequestSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([PingRequestSchema,CreateMessageRequestSchema,ElicitRequestSchema,ListRootsRequestSchema]);
const ServerNotificationSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([CancelledNotificationSchema,ProgressNotificationSchema,LoggingMessageNotificationSchema,
ResourceUpdatedNotificationSchema,ResourceListChangedNotificationSchema,ToolListChangedNotificationSchema,PromptListChangedNotificationSchema,SubscriptionsAcknowledgedNotificationSchema,
ElicitationCompleteNotificationSchema]);const ServerResultSchema=zod_v4__WEBPACK_IMPORTED_MODULE_1__.KCZ([EmptyResultSchema,InitializeResultSchema,DiscoverResultSchema,
CompleteResultSchema,GetPromptResultSchema,ListPromptsResultSchema,ListResourcesResultSchema,ListResourceTemplatesResultSchema,ReadResourceResultSchema,CallToolResultSchema,
ListToolsResultSchema,SubscriptionsListenResultSchema])}),89043:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Yj:()=>string,ai:()=>number});var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(41299);
var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33723);function string(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.NDH,
params)}function number(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.rSt,params)}function boolean(params){
return core._coercedBoolean(schemas.ZodBoolean,params)}function bigint(params){return core._coercedBigint(schemas.ZodBigInt,params)}function date(params){
return core._coercedDate(schemas.ZodDate,params)}}),73477:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{p6:()=>date,w$:()=>datetime});var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(41299);
var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33723);function datetime(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.You,
params)}function date(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.Brp,params)}function time(params){
return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};

