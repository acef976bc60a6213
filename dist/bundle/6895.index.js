export const id = 6895;
export const ids = [6895];
export const modules = {

/***/ 72158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ OAuthClientRegistrationErrorSchema),
  c: () => (/* binding */ OAuthProtectedResourceMetadataSchema),
  d: () => (/* binding */ OpenIdProviderDiscoveryMetadataSchema),
  f: () => (/* binding */ OpenIdProviderMetadataSchema),
  i: () => (/* binding */ OAuthClientMetadataSchema),
  l: () => (/* binding */ OAuthTokenRevocationRequestSchema),
  n: () => (/* binding */ OAuthClientInformationFullSchema),
  o: () => (/* binding */ OAuthErrorResponseSchema),
  r: () => (/* binding */ OAuthClientInformationSchema),
  s: () => (/* binding */ OAuthMetadataSchema),
  t: () => (/* binding */ IdJagTokenExchangeResponseSchema),
  u: () => (/* binding */ OAuthTokensSchema)
});

// UNUSED EXPORTS: m, p

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(33723);
;// CONCATENATED MODULE: ../../node_modules/zod/v4/classic/compat.js
// Zod 3 compat layer

/** @deprecated Use the raw string literal codes instead, e.g. "invalid_type". */
const ZodIssueCode = {
    invalid_type: "invalid_type",
    too_big: "too_big",
    too_small: "too_small",
    invalid_format: "invalid_format",
    not_multiple_of: "not_multiple_of",
    unrecognized_keys: "unrecognized_keys",
    invalid_union: "invalid_union",
    invalid_key: "invalid_key",
    invalid_element: "invalid_element",
    invalid_value: "invalid_value",
    custom: "custom",
};

/** @deprecated Use `z.config(params)` instead. */
function setErrorMap(map) {
    core.config({
        customError: map,
    });
}
/** @deprecated Use `z.config()` instead. */
function getErrorMap() {
    return core.config().customError;
}
/** @deprecated Do not use. Stub definition, only included for zod-to-json-schema compatibility. */
var ZodFirstPartyTypeKind;
(function (ZodFirstPartyTypeKind) {
})(ZodFirstPartyTypeKind || (ZodFirstPartyTypeKind = {}));

// EXTERNAL MODULE: ../../node_modules/zod/v4/core/core.js
var core_core = __webpack_require__(46416);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(89043);
;// CONCATENATED MODULE: ../../node_modules/@modelcontextprotocol/core/dist/auth-BAmDOPGT.mjs


//#region src/auth.ts
/**
* Reusable URL validation that disallows `javascript:` scheme
*/
const SafeUrlSchema = schemas/* url */.OZ5().superRefine((val, ctx) => {
	if (!URL.canParse(val)) {
		ctx.addIssue({
			code: ZodIssueCode.custom,
			message: "URL must be parseable",
			fatal: true
		});
		return core_core/* NEVER */.tm;
	}
}).refine((url) => {
	const u = new URL(url);
	return u.protocol !== "javascript:" && u.protocol !== "data:" && u.protocol !== "vbscript:";
}, { message: "URL cannot use javascript:, data:, or vbscript: scheme" });
/**
* RFC 9728 OAuth Protected Resource Metadata
*/
const OAuthProtectedResourceMetadataSchema = schemas/* looseObject */._H3({
	resource: schemas/* string */.YjP().url(),
	authorization_servers: schemas/* array */.YOg(SafeUrlSchema).optional(),
	jwks_uri: schemas/* string */.YjP().url().optional(),
	scopes_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	bearer_methods_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	resource_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	resource_name: schemas/* string */.YjP().optional(),
	resource_documentation: schemas/* string */.YjP().optional(),
	resource_policy_uri: schemas/* string */.YjP().url().optional(),
	resource_tos_uri: schemas/* string */.YjP().url().optional(),
	tls_client_certificate_bound_access_tokens: schemas/* boolean */.zMY().optional(),
	authorization_details_types_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	dpop_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	dpop_bound_access_tokens_required: schemas/* boolean */.zMY().optional()
});
/**
* RFC 8414 OAuth 2.0 Authorization Server Metadata
*/
const OAuthMetadataSchema = schemas/* looseObject */._H3({
	issuer: schemas/* string */.YjP(),
	authorization_endpoint: SafeUrlSchema,
	token_endpoint: SafeUrlSchema,
	registration_endpoint: SafeUrlSchema.optional(),
	scopes_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	response_types_supported: schemas/* array */.YOg(schemas/* string */.YjP()),
	response_modes_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	grant_types_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	token_endpoint_auth_methods_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	token_endpoint_auth_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	service_documentation: SafeUrlSchema.optional(),
	revocation_endpoint: SafeUrlSchema.optional(),
	revocation_endpoint_auth_methods_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	revocation_endpoint_auth_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	introspection_endpoint: schemas/* string */.YjP().optional(),
	introspection_endpoint_auth_methods_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	introspection_endpoint_auth_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	code_challenge_methods_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	client_id_metadata_document_supported: schemas/* boolean */.zMY().optional(),
	authorization_response_iss_parameter_supported: schemas/* boolean */.zMY().optional().catch(void 0),
	dpop_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional()
});
/**
* OpenID Connect Discovery 1.0 Provider Metadata
*
* @see https://openid.net/specs/openid-connect-discovery-1_0.html#ProviderMetadata
*/
const OpenIdProviderMetadataSchema = schemas/* looseObject */._H3({
	issuer: schemas/* string */.YjP(),
	authorization_endpoint: SafeUrlSchema,
	token_endpoint: SafeUrlSchema,
	userinfo_endpoint: SafeUrlSchema.optional(),
	jwks_uri: SafeUrlSchema,
	registration_endpoint: SafeUrlSchema.optional(),
	scopes_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	response_types_supported: schemas/* array */.YOg(schemas/* string */.YjP()),
	response_modes_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	grant_types_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	acr_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	subject_types_supported: schemas/* array */.YOg(schemas/* string */.YjP()),
	id_token_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()),
	id_token_encryption_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	id_token_encryption_enc_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	userinfo_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	userinfo_encryption_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	userinfo_encryption_enc_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	request_object_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	request_object_encryption_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	request_object_encryption_enc_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	token_endpoint_auth_methods_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	token_endpoint_auth_signing_alg_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	display_values_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	claim_types_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	claims_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	service_documentation: schemas/* string */.YjP().optional(),
	claims_locales_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	ui_locales_supported: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	claims_parameter_supported: schemas/* boolean */.zMY().optional(),
	request_parameter_supported: schemas/* boolean */.zMY().optional(),
	request_uri_parameter_supported: schemas/* boolean */.zMY().optional(),
	require_request_uri_registration: schemas/* boolean */.zMY().optional(),
	op_policy_uri: SafeUrlSchema.optional(),
	op_tos_uri: SafeUrlSchema.optional(),
	client_id_metadata_document_supported: schemas/* boolean */.zMY().optional(),
	authorization_response_iss_parameter_supported: schemas/* boolean */.zMY().optional().catch(void 0)
});
/**
* OpenID Connect Discovery metadata that may include OAuth 2.0 fields
* This schema represents the real-world scenario where OIDC providers
* return a mix of OpenID Connect and OAuth 2.0 metadata fields
*/
const OpenIdProviderDiscoveryMetadataSchema = schemas/* object */.Ikc({
	...OpenIdProviderMetadataSchema.shape,
	...OAuthMetadataSchema.pick({ code_challenge_methods_supported: true }).shape
});
/**
* OAuth 2.1 token response
*/
const OAuthTokensSchema = schemas/* object */.Ikc({
	access_token: schemas/* string */.YjP(),
	id_token: schemas/* string */.YjP().optional(),
	token_type: schemas/* string */.YjP(),
	expires_in: coerce/* number */.ai().optional(),
	scope: schemas/* string */.YjP().optional(),
	refresh_token: schemas/* string */.YjP().optional(),
	issuer: schemas/* string */.YjP().optional().catch(void 0)
}).strip();
/**
* RFC 8693 §2.2.1 Token Exchange response for ID-JAG tokens.
*
* `token_type` is intentionally optional: per RFC 8693 §2.2.1 it is informational when
* the issued token is not an access token, and per RFC 6749 §5.1 it is case-insensitive,
* so strict checking rejects conformant IdPs.
*/
const IdJagTokenExchangeResponseSchema = schemas/* object */.Ikc({
	issued_token_type: schemas/* literal */.euz("urn:ietf:params:oauth:token-type:id-jag"),
	access_token: schemas/* string */.YjP(),
	token_type: schemas/* string */.YjP().optional(),
	expires_in: schemas/* number */.aig().optional(),
	scope: schemas/* string */.YjP().optional()
}).strip();
/**
* OAuth 2.1 error response
*/
const OAuthErrorResponseSchema = schemas/* object */.Ikc({
	error: schemas/* string */.YjP(),
	error_description: schemas/* string */.YjP().optional(),
	error_uri: schemas/* string */.YjP().optional()
});
/**
* Optional version of {@linkcode SafeUrlSchema} that allows empty string for backward compatibility on `tos_uri` and `logo_uri`
*/
const OptionalSafeUrlSchema = SafeUrlSchema.optional().or(schemas/* literal */.euz("").transform(() => void 0));
/**
* RFC 7591 OAuth 2.0 Dynamic Client Registration metadata
*/
const OAuthClientMetadataSchema = schemas/* object */.Ikc({
	redirect_uris: schemas/* array */.YOg(SafeUrlSchema),
	token_endpoint_auth_method: schemas/* string */.YjP().optional(),
	grant_types: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	response_types: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	application_type: schemas/* string */.YjP().optional(),
	client_name: schemas/* string */.YjP().optional(),
	client_uri: SafeUrlSchema.optional(),
	logo_uri: OptionalSafeUrlSchema,
	scope: schemas/* string */.YjP().optional(),
	contacts: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
	tos_uri: OptionalSafeUrlSchema,
	policy_uri: schemas/* string */.YjP().optional(),
	jwks_uri: SafeUrlSchema.optional(),
	jwks: schemas/* any */.bzn().optional(),
	software_id: schemas/* string */.YjP().optional(),
	software_version: schemas/* string */.YjP().optional(),
	software_statement: schemas/* string */.YjP().optional()
}).strip();
/**
* RFC 7591 OAuth 2.0 Dynamic Client Registration client information
*/
const OAuthClientInformationSchema = schemas/* object */.Ikc({
	client_id: schemas/* string */.YjP(),
	client_secret: schemas/* string */.YjP().optional(),
	client_id_issued_at: schemas/* number */.aig().optional(),
	client_secret_expires_at: schemas/* number */.aig().optional(),
	issuer: schemas/* string */.YjP().optional().catch(void 0)
}).strip();
/**
* RFC 7591 OAuth 2.0 Dynamic Client Registration full response (client information plus metadata)
*/
const OAuthClientInformationFullSchema = OAuthClientMetadataSchema.merge(OAuthClientInformationSchema);
/**
* RFC 7591 OAuth 2.0 Dynamic Client Registration error response
*/
const OAuthClientRegistrationErrorSchema = schemas/* object */.Ikc({
	error: schemas/* string */.YjP(),
	error_description: schemas/* string */.YjP().optional()
}).strip();
/**
* RFC 7009 OAuth 2.0 Token Revocation request
*/
const OAuthTokenRevocationRequestSchema = schemas/* object */.Ikc({
	token: schemas/* string */.YjP(),
	token_type_hint: schemas/* string */.YjP().optional()
}).strip();

//#endregion

//# sourceMappingURL=auth-BAmDOPGT.mjs.map

/***/ }),

/***/ 59312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ InitializeRequestParamsSchema),
/* harmony export */   $n: () => (/* binding */ ToolSchema),
/* harmony export */   $t: () => (/* binding */ RequestIdSchema),
/* harmony export */   A: () => (/* binding */ DiscoverRequestSchema),
/* harmony export */   An: () => (/* binding */ SubscriptionFilterSchema),
/* harmony export */   At: () => (/* binding */ ModelPreferencesSchema),
/* harmony export */   B: () => (/* binding */ EmptyResultSchema),
/* harmony export */   Bn: () => (/* binding */ TaskSchema),
/* harmony export */   Bt: () => (/* binding */ ProgressNotificationParamsSchema),
/* harmony export */   C: () => (/* binding */ ContentBlockSchema),
/* harmony export */   Cn: () => (/* binding */ ServerTasksCapabilitySchema),
/* harmony export */   Cr: () => (/* binding */ TRACESTATE_META_KEY),
/* harmony export */   Ct: () => (/* binding */ ListTasksResultSchema),
/* harmony export */   D: () => (/* binding */ CreateMessageResultWithToolsSchema),
/* harmony export */   Dn: () => (/* binding */ StringSchemaSchema),
/* harmony export */   Dt: () => (/* binding */ LoggingMessageNotificationParamsSchema),
/* harmony export */   E: () => (/* binding */ CreateMessageResultSchema),
/* harmony export */   En: () => (/* binding */ SingleSelectEnumSchemaSchema),
/* harmony export */   Et: () => (/* binding */ LoggingLevelSchema),
/* harmony export */   F: () => (/* binding */ ElicitRequestURLParamsSchema),
/* harmony export */   Fn: () => (/* binding */ SubscriptionsListenResultMetaSchema),
/* harmony export */   Ft: () => (/* binding */ PaginatedRequestParamsSchema),
/* harmony export */   G: () => (/* binding */ GetTaskPayloadRequestSchema),
/* harmony export */   Gn: () => (/* binding */ TextResourceContentsSchema),
/* harmony export */   Gt: () => (/* binding */ PromptListChangedNotificationSchema),
/* harmony export */   H: () => (/* binding */ GetPromptRequestParamsSchema),
/* harmony export */   Hn: () => (/* binding */ TaskStatusNotificationSchema),
/* harmony export */   Ht: () => (/* binding */ ProgressSchema),
/* harmony export */   I: () => (/* binding */ ElicitResultSchema),
/* harmony export */   In: () => (/* binding */ SubscriptionsListenResultSchema),
/* harmony export */   It: () => (/* binding */ PaginatedRequestSchema),
/* harmony export */   J: () => (/* binding */ GetTaskResultSchema),
/* harmony export */   Jn: () => (/* binding */ ToolAnnotationsSchema),
/* harmony export */   Jt: () => (/* binding */ PromptSchema),
/* harmony export */   K: () => (/* binding */ GetTaskPayloadResultSchema),
/* harmony export */   Kn: () => (/* binding */ TitledMultiSelectEnumSchemaSchema),
/* harmony export */   Kt: () => (/* binding */ PromptMessageSchema),
/* harmony export */   L: () => (/* binding */ ElicitationCompleteNotificationParamsSchema),
/* harmony export */   Ln: () => (/* binding */ TaskAugmentedRequestParamsSchema),
/* harmony export */   Lt: () => (/* binding */ PaginatedResultSchema),
/* harmony export */   M: () => (/* binding */ ElicitRequestFormParamsSchema),
/* harmony export */   Mn: () => (/* binding */ SubscriptionsAcknowledgedNotificationSchema),
/* harmony export */   Mt: () => (/* binding */ NotificationSchema),
/* harmony export */   N: () => (/* binding */ ElicitRequestParamsSchema),
/* harmony export */   Nn: () => (/* binding */ SubscriptionsListenRequestParamsSchema),
/* harmony export */   Nt: () => (/* binding */ NotificationsParamsSchema),
/* harmony export */   O: () => (/* binding */ CreateTaskResultSchema),
/* harmony export */   On: () => (/* binding */ SubscribeRequestParamsSchema),
/* harmony export */   Ot: () => (/* binding */ LoggingMessageNotificationSchema),
/* harmony export */   P: () => (/* binding */ ElicitRequestSchema),
/* harmony export */   Pn: () => (/* binding */ SubscriptionsListenRequestSchema),
/* harmony export */   Pt: () => (/* binding */ NumberSchemaSchema),
/* harmony export */   Q: () => (/* binding */ ImplementationSchema),
/* harmony export */   Qn: () => (/* binding */ ToolResultContentSchema),
/* harmony export */   Qt: () => (/* binding */ RelatedTaskMetadataSchema),
/* harmony export */   R: () => (/* binding */ ElicitationCompleteNotificationSchema),
/* harmony export */   Rn: () => (/* binding */ TaskCreationParamsSchema),
/* harmony export */   Rt: () => (/* binding */ PingRequestSchema),
/* harmony export */   S: () => (/* binding */ CompleteResultSchema),
/* harmony export */   Sn: () => (/* binding */ ServerResultSchema),
/* harmony export */   Sr: () => (/* binding */ TRACEPARENT_META_KEY),
/* harmony export */   St: () => (/* binding */ ListTasksRequestSchema),
/* harmony export */   T: () => (/* binding */ CreateMessageRequestSchema),
/* harmony export */   Tn: () => (/* binding */ SetLevelRequestSchema),
/* harmony export */   Tt: () => (/* binding */ ListToolsResultSchema),
/* harmony export */   U: () => (/* binding */ GetPromptRequestSchema),
/* harmony export */   Un: () => (/* binding */ TaskStatusSchema),
/* harmony export */   Ut: () => (/* binding */ ProgressTokenSchema),
/* harmony export */   V: () => (/* binding */ EnumSchemaSchema),
/* harmony export */   Vn: () => (/* binding */ TaskStatusNotificationParamsSchema),
/* harmony export */   Vt: () => (/* binding */ ProgressNotificationSchema),
/* harmony export */   W: () => (/* binding */ GetPromptResultSchema),
/* harmony export */   Wn: () => (/* binding */ TextContentSchema),
/* harmony export */   Wt: () => (/* binding */ PromptArgumentSchema),
/* harmony export */   X: () => (/* binding */ IconsSchema),
/* harmony export */   Xn: () => (/* binding */ ToolExecutionSchema),
/* harmony export */   Xt: () => (/* binding */ ReadResourceRequestSchema),
/* harmony export */   Y: () => (/* binding */ IconSchema),
/* harmony export */   Yn: () => (/* binding */ ToolChoiceSchema),
/* harmony export */   Yt: () => (/* binding */ ReadResourceRequestParamsSchema),
/* harmony export */   Z: () => (/* binding */ ImageContentSchema),
/* harmony export */   Zn: () => (/* binding */ ToolListChangedNotificationSchema),
/* harmony export */   Zt: () => (/* binding */ ReadResourceResultSchema),
/* harmony export */   _: () => (/* binding */ ClientResultSchema),
/* harmony export */   _n: () => (/* binding */ SamplingMessageContentBlockSchema),
/* harmony export */   _r: () => (/* binding */ PROTOCOL_VERSION_META_KEY),
/* harmony export */   _t: () => (/* binding */ ListResourceTemplatesResultSchema),
/* harmony export */   a: () => (/* binding */ BlobResourceContentsSchema),
/* harmony export */   an: () => (/* binding */ ResourceRequestParamsSchema),
/* harmony export */   ar: () => (/* binding */ BAGGAGE_META_KEY),
/* harmony export */   at: () => (/* binding */ JSONRPCErrorResponseSchema),
/* harmony export */   b: () => (/* binding */ CompleteRequestParamsSchema),
/* harmony export */   bn: () => (/* binding */ ServerNotificationSchema),
/* harmony export */   br: () => (/* binding */ SUBSCRIPTION_ID_META_KEY),
/* harmony export */   bt: () => (/* binding */ ListRootsRequestSchema),
/* harmony export */   c: () => (/* binding */ CallToolRequestSchema),
/* harmony export */   cn: () => (/* binding */ ResourceTemplateSchema),
/* harmony export */   ct: () => (/* binding */ JSONRPCRequestSchema),
/* harmony export */   d: () => (/* binding */ CancelTaskResultSchema),
/* harmony export */   dn: () => (/* binding */ ResultMetaObjectSchema),
/* harmony export */   dt: () => (/* binding */ JSONValueSchema),
/* harmony export */   en: () => (/* binding */ RequestMetaSchema),
/* harmony export */   er: () => (/* binding */ ToolUseContentSchema),
/* harmony export */   et: () => (/* binding */ InitializeRequestSchema),
/* harmony export */   f: () => (/* binding */ CancelledNotificationParamsSchema),
/* harmony export */   fn: () => (/* binding */ ResultSchema),
/* harmony export */   ft: () => (/* binding */ LegacyTitledEnumSchemaSchema),
/* harmony export */   g: () => (/* binding */ ClientRequestSchema),
/* harmony export */   gn: () => (/* binding */ SamplingContentSchema),
/* harmony export */   gt: () => (/* binding */ ListResourceTemplatesRequestSchema),
/* harmony export */   h: () => (/* binding */ ClientNotificationSchema),
/* harmony export */   hn: () => (/* binding */ RootsListChangedNotificationSchema),
/* harmony export */   ht: () => (/* binding */ ListPromptsResultSchema),
/* harmony export */   i: () => (/* binding */ BaseRequestParamsSchema),
/* harmony export */   "in": () => (/* binding */ ResourceListChangedNotificationSchema),
/* harmony export */   ir: () => (/* binding */ UntitledSingleSelectEnumSchemaSchema),
/* harmony export */   it: () => (/* binding */ JSONObjectSchema),
/* harmony export */   j: () => (/* binding */ DiscoverResultSchema),
/* harmony export */   jn: () => (/* binding */ SubscriptionsAcknowledgedNotificationParamsSchema),
/* harmony export */   jt: () => (/* binding */ MultiSelectEnumSchemaSchema),
/* harmony export */   k: () => (/* binding */ CursorSchema),
/* harmony export */   kn: () => (/* binding */ SubscribeRequestSchema),
/* harmony export */   kt: () => (/* binding */ ModelHintSchema),
/* harmony export */   l: () => (/* binding */ CallToolResultSchema),
/* harmony export */   ln: () => (/* binding */ ResourceUpdatedNotificationParamsSchema),
/* harmony export */   lt: () => (/* binding */ JSONRPCResponseSchema),
/* harmony export */   m: () => (/* binding */ ClientCapabilitiesSchema),
/* harmony export */   mn: () => (/* binding */ RootSchema),
/* harmony export */   mr: () => (/* binding */ LOG_LEVEL_META_KEY),
/* harmony export */   mt: () => (/* binding */ ListPromptsRequestSchema),
/* harmony export */   n: () => (/* binding */ AudioContentSchema),
/* harmony export */   nn: () => (/* binding */ ResourceContentsSchema),
/* harmony export */   nr: () => (/* binding */ UnsubscribeRequestSchema),
/* harmony export */   nt: () => (/* binding */ InitializedNotificationSchema),
/* harmony export */   o: () => (/* binding */ BooleanSchemaSchema),
/* harmony export */   on: () => (/* binding */ ResourceSchema),
/* harmony export */   or: () => (/* binding */ CLIENT_CAPABILITIES_META_KEY),
/* harmony export */   ot: () => (/* binding */ JSONRPCMessageSchema),
/* harmony export */   p: () => (/* binding */ CancelledNotificationSchema),
/* harmony export */   pn: () => (/* binding */ RoleSchema),
/* harmony export */   pr: () => (/* binding */ LATEST_PROTOCOL_VERSION),
/* harmony export */   pt: () => (/* binding */ ListChangedOptionsBaseSchema),
/* harmony export */   q: () => (/* binding */ GetTaskRequestSchema),
/* harmony export */   qn: () => (/* binding */ TitledSingleSelectEnumSchemaSchema),
/* harmony export */   qt: () => (/* binding */ PromptReferenceSchema),
/* harmony export */   r: () => (/* binding */ BaseMetadataSchema),
/* harmony export */   rn: () => (/* binding */ ResourceLinkSchema),
/* harmony export */   rr: () => (/* binding */ UntitledMultiSelectEnumSchemaSchema),
/* harmony export */   rt: () => (/* binding */ JSONArraySchema),
/* harmony export */   s: () => (/* binding */ CallToolRequestParamsSchema),
/* harmony export */   sn: () => (/* binding */ ResourceTemplateReferenceSchema),
/* harmony export */   sr: () => (/* binding */ CLIENT_INFO_META_KEY),
/* harmony export */   st: () => (/* binding */ JSONRPCNotificationSchema),
/* harmony export */   t: () => (/* binding */ AnnotationsSchema),
/* harmony export */   tn: () => (/* binding */ RequestSchema),
/* harmony export */   tr: () => (/* binding */ UnsubscribeRequestParamsSchema),
/* harmony export */   tt: () => (/* binding */ InitializeResultSchema),
/* harmony export */   u: () => (/* binding */ CancelTaskRequestSchema),
/* harmony export */   un: () => (/* binding */ ResourceUpdatedNotificationSchema),
/* harmony export */   ut: () => (/* binding */ JSONRPCResultResponseSchema),
/* harmony export */   v: () => (/* binding */ ClientTasksCapabilitySchema),
/* harmony export */   vn: () => (/* binding */ SamplingMessageSchema),
/* harmony export */   vt: () => (/* binding */ ListResourcesRequestSchema),
/* harmony export */   w: () => (/* binding */ CreateMessageRequestParamsSchema),
/* harmony export */   wn: () => (/* binding */ SetLevelRequestParamsSchema),
/* harmony export */   wt: () => (/* binding */ ListToolsRequestSchema),
/* harmony export */   x: () => (/* binding */ CompleteRequestSchema),
/* harmony export */   xn: () => (/* binding */ ServerRequestSchema),
/* harmony export */   xr: () => (/* binding */ SUPPORTED_PROTOCOL_VERSIONS),
/* harmony export */   xt: () => (/* binding */ ListRootsResultSchema),
/* harmony export */   y: () => (/* binding */ CompatibilityCallToolResultSchema),
/* harmony export */   yn: () => (/* binding */ ServerCapabilitiesSchema),
/* harmony export */   yr: () => (/* binding */ SERVER_INFO_META_KEY),
/* harmony export */   yt: () => (/* binding */ ListResourcesResultSchema),
/* harmony export */   z: () => (/* binding */ EmbeddedResourceSchema),
/* harmony export */   zn: () => (/* binding */ TaskMetadataSchema),
/* harmony export */   zt: () => (/* binding */ PrimitiveSchemaDefinitionSchema)
/* harmony export */ });
/* unused harmony exports cr, dr, fr, gr, hr, lr, ur, vr */
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52055);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33723);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73477);


//#region src/constants.ts
const LATEST_PROTOCOL_VERSION = "2025-11-25";
const DEFAULT_NEGOTIATED_PROTOCOL_VERSION = "2025-03-26";
const SUPPORTED_PROTOCOL_VERSIONS = [
	LATEST_PROTOCOL_VERSION,
	"2025-06-18",
	"2025-03-26",
	"2024-11-05",
	"2024-10-07"
];
/**
* `_meta` key associating a message with a 2025-11-25 task.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const RELATED_TASK_META_KEY = "io.modelcontextprotocol/related-task";
/**
* `_meta` key carrying the MCP protocol version governing a request.
*
* For the HTTP transport, the value must match the `MCP-Protocol-Version` header.
*/
const PROTOCOL_VERSION_META_KEY = "io.modelcontextprotocol/protocolVersion";
/**
* `_meta` key identifying the client software making a request.
*
* Clients SHOULD include it on every request; the value is self-reported and
* intended for display, logging, and debugging — servers should not rely on
* it for behavior or security decisions.
*/
const CLIENT_INFO_META_KEY = "io.modelcontextprotocol/clientInfo";
/**
* `_meta` key identifying the server software producing a response.
*
* Servers SHOULD include it on every response; the value is self-reported and
* intended for display, logging, and debugging — clients should not rely on
* it for behavior or security decisions.
*/
const SERVER_INFO_META_KEY = "io.modelcontextprotocol/serverInfo";
/**
* `_meta` key carrying the client's capabilities for a request.
*
* Capabilities are declared per request rather than once at initialization;
* servers must not infer capabilities from prior requests.
*/
const CLIENT_CAPABILITIES_META_KEY = "io.modelcontextprotocol/clientCapabilities";
/**
* `_meta` key carrying the JSON-RPC ID of the `subscriptions/listen` request
* that opened the stream a notification was delivered on.
*
* Stamped by the server on every notification delivered via a
* `subscriptions/listen` stream (including the leading
* `notifications/subscriptions/acknowledged`); on stdio, where all messages
* share one channel, clients use it to correlate notifications with their
* originating subscription. The value is the listen request's JSON-RPC ID
* verbatim.
*/
const SUBSCRIPTION_ID_META_KEY = "io.modelcontextprotocol/subscriptionId";
/**
* `_meta` key carrying the desired log level for a request.
*
* When absent, the server must not send `notifications/message` notifications
* for the request.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months.
*/
const LOG_LEVEL_META_KEY = "io.modelcontextprotocol/logLevel";
/**
* `_meta` key carrying W3C Trace Context for distributed tracing (SEP-414).
*
* When present, the value MUST follow the W3C `traceparent` header format,
* e.g. `00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01`.
*
* @see https://www.w3.org/TR/trace-context/#traceparent-header
*/
const TRACEPARENT_META_KEY = "traceparent";
/**
* `_meta` key carrying vendor-specific trace state for distributed tracing (SEP-414).
*
* When present, the value MUST follow the W3C `tracestate` header format,
* e.g. `vendor1=value1,vendor2=value2`.
*
* @see https://www.w3.org/TR/trace-context/#tracestate-header
*/
const TRACESTATE_META_KEY = "tracestate";
/**
* `_meta` key carrying cross-cutting propagation values for distributed tracing (SEP-414).
*
* When present, the value MUST follow the W3C Baggage header format,
* e.g. `userId=alice,serverRegion=us-east-1`.
*
* @see https://www.w3.org/TR/baggage/
*/
const BAGGAGE_META_KEY = "baggage";
const JSONRPC_VERSION = "2.0";
const PARSE_ERROR = (/* unused pure expression or super */ null && (-32700));
const INVALID_REQUEST = (/* unused pure expression or super */ null && (-32600));
const METHOD_NOT_FOUND = (/* unused pure expression or super */ null && (-32601));
const INVALID_PARAMS = (/* unused pure expression or super */ null && (-32602));
const INTERNAL_ERROR = (/* unused pure expression or super */ null && (-32603));

//#endregion
//#region src/lists.ts
const MAX_ISSUES = 10;
function limitIssues(schema) {
	let count = 0;
	let limited;
	function build() {
		const def = schema._zod.def;
		const item = def.type === "array" ? def.element : def.valueType;
		const counted = zod_v4__WEBPACK_IMPORTED_MODULE_0__/* .clone */ .o8(item);
		counted._zod.run = (payload, ctx) => {
			if (count >= MAX_ISSUES) return payload;
			const result = item._zod.run(payload, ctx);
			count += result.issues.length;
			return result;
		};
		return zod_v4__WEBPACK_IMPORTED_MODULE_0__/* .clone */ .o8(schema, {
			...def,
			[def.type === "array" ? "element" : "valueType"]: counted
		});
	}
	schema._zod.run = (payload, ctx) => {
		const outer = count;
		count = 0;
		try {
			const result = (limited ??= build())._zod.run(payload, ctx);
			if (count >= MAX_ISSUES) {
				if (result.issues.length === 0) result.issues.push({
					code: "custom",
					input: payload.value
				});
				for (const issue of result.issues) Object.assign(issue, { continue: false });
			}
			return result;
		} finally {
			count = outer;
		}
	};
	return schema;
}
function arrayOf(item) {
	return limitIssues(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item));
}
function recordOf(value) {
	return limitIssues(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), value));
}

//#endregion
//#region src/schemas.ts
const JSONNumberSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .any */ .bzn().refine((value) => typeof value === "number" && !Number.isNaN(value)).meta({ type: "number" });
const JSONValueSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZV(() => zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	JSONNumberSchema,
	zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
	zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["null"] */ .chJ(),
	zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), JSONValueSchema),
	zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(JSONValueSchema)
]).check((ctx) => {
	for (const issue of ctx.issues) Object.assign(issue, { continue: false });
}));
const JSONObjectSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), JSONValueSchema);
const JSONArraySchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(JSONValueSchema);
/**
* A progress token, used to associate progress notifications with the original request.
*/
const ProgressTokenSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int()]);
/**
* An opaque token used to represent a cursor for pagination.
*/
const CursorSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
/** @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only. */
const TaskMetadataSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ttl: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() });
/**
* Metadata for associating messages with a task.
* Include this in the `_meta` field under the key `io.modelcontextprotocol/related-task`.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const RelatedTaskMetadataSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ taskId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const RequestMetaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
	progressToken: ProgressTokenSchema.optional(),
	[RELATED_TASK_META_KEY]: RelatedTaskMetadataSchema.optional()
});
/**
* Common params for any request.
*/
const BaseRequestParamsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ _meta: RequestMetaSchema.optional() });
/**
* Common params for any task-augmented request.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const TaskAugmentedRequestParamsSchema = BaseRequestParamsSchema.extend({ task: TaskMetadataSchema.optional() });
const RequestSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	params: BaseRequestParamsSchema.loose().optional()
});
const NotificationsParamsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ _meta: RequestMetaSchema.optional() });
const NotificationSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	params: NotificationsParamsSchema.loose().optional()
});
/**
* The contents of a result's `_meta` field (the 2026-07-28 `ResultMetaObject`).
* Loose — implementation-specific keys pass through.
*
* The serverInfo key identifies the server software producing the response
* (servers SHOULD include it on every response; the value is self-reported
* and intended for display, logging, and debugging). The getter defers the
* `ImplementationSchema` reference, which is declared later in this file.
*/
const ResultMetaObjectSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ get [SERVER_INFO_META_KEY]() {
	return ImplementationSchema.optional().catch(void 0);
} });
const ResultSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ _meta: ResultMetaObjectSchema.optional() });
/**
* A uniquely identifying ID for a request in JSON-RPC.
*/
const RequestIdSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int()]);
/**
* A request that expects a response.
*/
const JSONRPCRequestSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	jsonrpc: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(JSONRPC_VERSION),
	id: RequestIdSchema,
	...RequestSchema.shape
}).strict();
/**
* A notification which does not expect a response.
*/
const JSONRPCNotificationSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	jsonrpc: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(JSONRPC_VERSION),
	...NotificationSchema.shape
}).strict();
/**
* A successful (non-error) response to a request.
*/
const JSONRPCResultResponseSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	jsonrpc: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(JSONRPC_VERSION),
	id: RequestIdSchema,
	result: ResultSchema
}).strict();
/**
* A response to a request that indicates an error occurred.
*/
const JSONRPCErrorResponseSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	jsonrpc: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(JSONRPC_VERSION),
	id: RequestIdSchema.optional(),
	error: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		code: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int(),
		message: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
		data: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional()
	})
}).strict();
const JSONRPCMessageSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	JSONRPCRequestSchema,
	JSONRPCNotificationSchema,
	JSONRPCResultResponseSchema,
	JSONRPCErrorResponseSchema
]);
const JSONRPCResponseSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([JSONRPCResultResponseSchema, JSONRPCErrorResponseSchema]);
/**
* A response that indicates success but carries no data.
*/
const EmptyResultSchema = ResultSchema.strict();
const CancelledNotificationParamsSchema = NotificationsParamsSchema.extend({
	requestId: RequestIdSchema.optional(),
	reason: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
/**
* This notification can be sent by either side to indicate that it is cancelling a previously-issued request.
*
* The request SHOULD still be in-flight, but due to communication latency, it is always possible that this notification MAY arrive after the request has already finished.
*
* This notification indicates that the result will be unused, so any associated processing SHOULD cease.
*
* A client MUST NOT attempt to cancel its {@linkcode InitializeRequest | initialize} request.
*/
const CancelledNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/cancelled"),
	params: CancelledNotificationParamsSchema
});
/**
* Icon schema for use in {@link Tool | tools}, {@link Prompt | prompts}, {@link Resource | resources}, and {@link Implementation | implementations}.
*/
const IconSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	src: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	mimeType: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	sizes: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
	theme: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["light", "dark"]).optional()
});
/**
* Base schema to add `icons` property.
*
*/
const IconsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ icons: arrayOf(IconSchema).optional() });
/**
* Base metadata interface for common properties across {@link Resource | resources}, {@link Tool | tools}, {@link Prompt | prompts}, and {@link Implementation | implementations}.
*/
const BaseMetadataSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
/**
* Describes the name and version of an MCP implementation.
*/
const ImplementationSchema = BaseMetadataSchema.extend({
	...BaseMetadataSchema.shape,
	...IconsSchema.shape,
	version: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	websiteUrl: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
const FormElicitationCapabilitySchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$q(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ applyDefaults: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }), JSONObjectSchema.overwrite(({ applyDefaults: _applyDefaults, ...rest }) => rest));
const ElicitationCapabilitySchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => {
	if (value && typeof value === "object" && !Array.isArray(value) && Object.keys(value).length === 0) return { form: {} };
	return value;
}, zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$q(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	form: FormElicitationCapabilitySchema.optional(),
	url: JSONObjectSchema.optional()
}), JSONObjectSchema.overwrite(({ form: _form, url: _url, ...rest }) => rest).optional()));
/**
* Task capabilities for clients, indicating which request types support task creation.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const ClientTasksCapabilitySchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
	list: JSONObjectSchema.optional(),
	cancel: JSONObjectSchema.optional(),
	requests: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
		sampling: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ createMessage: JSONObjectSchema.optional() }).optional(),
		elicitation: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ create: JSONObjectSchema.optional() }).optional()
	}).optional()
});
/**
* Task capabilities for servers, indicating which request types support task creation.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const ServerTasksCapabilitySchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
	list: JSONObjectSchema.optional(),
	cancel: JSONObjectSchema.optional(),
	requests: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ tools: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ call: JSONObjectSchema.optional() }).optional() }).optional()
});
/**
* Capabilities a client may support. Known capabilities are defined here, in this schema, but this is not a closed set: any client can define its own, additional capabilities.
*/
const ClientCapabilitiesSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	experimental: recordOf(JSONObjectSchema).optional(),
	sampling: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		context: JSONObjectSchema.optional(),
		tools: JSONObjectSchema.optional()
	}).optional(),
	elicitation: ElicitationCapabilitySchema.optional(),
	roots: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ listChanged: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }).optional(),
	tasks: ClientTasksCapabilitySchema.optional(),
	extensions: recordOf(JSONObjectSchema).optional()
});
const InitializeRequestParamsSchema = BaseRequestParamsSchema.extend({
	protocolVersion: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	capabilities: ClientCapabilitiesSchema,
	clientInfo: ImplementationSchema
});
/**
* This request is sent from the client to the server when it first connects, asking it to begin initialization.
*/
const InitializeRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("initialize"),
	params: InitializeRequestParamsSchema
});
/**
* Capabilities that a server may support. Known capabilities are defined here, in this schema, but this is not a closed set: any server can define its own, additional capabilities.
*/
const ServerCapabilitiesSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	experimental: recordOf(JSONObjectSchema).optional(),
	logging: JSONObjectSchema.optional(),
	completions: JSONObjectSchema.optional(),
	prompts: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ listChanged: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }).optional(),
	resources: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		subscribe: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
		listChanged: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional()
	}).optional(),
	tools: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ listChanged: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }).optional(),
	tasks: ServerTasksCapabilitySchema.optional(),
	extensions: recordOf(JSONObjectSchema).optional()
});
/**
* After receiving an initialize request from the client, the server sends this response.
*/
const InitializeResultSchema = ResultSchema.extend({
	protocolVersion: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	capabilities: ServerCapabilitiesSchema,
	serverInfo: ImplementationSchema,
	instructions: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
/**
* This notification is sent from the client to the server after initialization has finished.
*/
const InitializedNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/initialized"),
	params: NotificationsParamsSchema.optional()
});
/**
* A request from the client asking the server to advertise its supported protocol
* versions, capabilities, and other metadata (protocol revision 2026-07-28). Servers
* MUST implement `server/discover`. Clients MAY call it but are not required to —
* version negotiation can also happen inline via the per-request `_meta` envelope.
*/
const DiscoverRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("server/discover"),
	params: BaseRequestParamsSchema.optional()
});
/**
* The result returned by the server for a `server/discover` request.
*/
const DiscoverResultSchema = ResultSchema.extend({
	supportedVersions: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	capabilities: ServerCapabilitiesSchema,
	instructions: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
/**
* A ping, issued by either the server or the client, to check that the other party is still alive. The receiver must promptly respond, or else may be disconnected.
*/
const PingRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("ping"),
	params: BaseRequestParamsSchema.optional()
});
const ProgressSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	progress: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
	total: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
	message: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
});
const ProgressNotificationParamsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	...NotificationsParamsSchema.shape,
	...ProgressSchema.shape,
	progressToken: ProgressTokenSchema
});
/**
* An out-of-band notification used to inform the receiver of a progress update for a long-running request.
*
* @category notifications/progress
*/
const ProgressNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/progress"),
	params: ProgressNotificationParamsSchema
});
const PaginatedRequestParamsSchema = BaseRequestParamsSchema.extend({ cursor: CursorSchema.optional() });
const PaginatedRequestSchema = RequestSchema.extend({ params: PaginatedRequestParamsSchema.optional() });
const PaginatedResultSchema = ResultSchema.extend({ nextCursor: CursorSchema.optional() });
/**
* The contents of a specific resource or sub-resource.
*/
const ResourceContentsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	uri: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	mimeType: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
const TextResourceContentsSchema = ResourceContentsSchema.extend({ text: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/**
* A Zod schema for validating Base64 strings that is more performant and
* robust for very large inputs than the default regex-based check. It avoids
* stack overflows by using the native `atob` function for validation.
*/
const Base64Schema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine((val) => {
	try {
		atob(val);
		return true;
	} catch {
		return false;
	}
}, { message: "Invalid Base64 string" });
const BlobResourceContentsSchema = ResourceContentsSchema.extend({ blob: Base64Schema });
/**
* The sender or recipient of messages and data in a conversation.
*/
const RoleSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["user", "assistant"]);
/**
* Optional annotations providing clients additional context about a resource.
*/
const AnnotationsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	audience: arrayOf(RoleSchema).optional(),
	priority: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(1).optional(),
	lastModified: zod_v4__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }).optional()
});
/**
* A known resource that the server is capable of reading.
*/
const ResourceSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	...BaseMetadataSchema.shape,
	...IconsSchema.shape,
	uri: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	mimeType: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	size: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
	annotations: AnnotationsSchema.optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({}))
});
/**
* A template description for resources available on the server.
*/
const ResourceTemplateSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	...BaseMetadataSchema.shape,
	...IconsSchema.shape,
	uriTemplate: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	mimeType: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	annotations: AnnotationsSchema.optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({}))
});
/**
* Sent from the client to request a list of resources the server has.
*/
const ListResourcesRequestSchema = PaginatedRequestSchema.extend({ method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("resources/list") });
/**
* The server's response to a {@linkcode ListResourcesRequest | resources/list} request from the client.
*/
const ListResourcesResultSchema = PaginatedResultSchema.extend({ resources: arrayOf(ResourceSchema) });
/**
* Sent from the client to request a list of resource templates the server has.
*/
const ListResourceTemplatesRequestSchema = PaginatedRequestSchema.extend({ method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("resources/templates/list") });
/**
* The server's response to a {@linkcode ListResourceTemplatesRequest | resources/templates/list} request from the client.
*/
const ListResourceTemplatesResultSchema = PaginatedResultSchema.extend({ resourceTemplates: arrayOf(ResourceTemplateSchema) });
const ResourceRequestParamsSchema = BaseRequestParamsSchema.extend({ uri: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/**
* Parameters for a {@linkcode ReadResourceRequest | resources/read} request.
*/
const ReadResourceRequestParamsSchema = ResourceRequestParamsSchema;
/**
* Sent from the client to the server, to read a specific resource URI.
*/
const ReadResourceRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("resources/read"),
	params: ReadResourceRequestParamsSchema
});
/**
* The server's response to a {@linkcode ReadResourceRequest | resources/read} request from the client.
*/
const ReadResourceResultSchema = ResultSchema.extend({ contents: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([TextResourceContentsSchema, BlobResourceContentsSchema])) });
/**
* An optional notification from the server to the client, informing it that the list of resources it can read from has changed. This may be issued by servers without any previous subscription from the client.
*/
const ResourceListChangedNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/resources/list_changed"),
	params: NotificationsParamsSchema.optional()
});
const SubscribeRequestParamsSchema = ResourceRequestParamsSchema;
/**
* Sent from the client to request `resources/updated` notifications from the server whenever a particular resource changes.
*/
const SubscribeRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("resources/subscribe"),
	params: SubscribeRequestParamsSchema
});
const UnsubscribeRequestParamsSchema = ResourceRequestParamsSchema;
/**
* Sent from the client to request cancellation of {@linkcode ResourceUpdatedNotification | resources/updated} notifications from the server. This should follow a previous {@linkcode SubscribeRequest | resources/subscribe} request.
*/
const UnsubscribeRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("resources/unsubscribe"),
	params: UnsubscribeRequestParamsSchema
});
/**
* The set of notification types a client opts in to on a `subscriptions/listen`
* request. Each type is opt-in; the server MUST NOT send a notification type
* the client has not explicitly requested here.
*/
const SubscriptionFilterSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	toolsListChanged: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
	promptsListChanged: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
	resourcesListChanged: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
	resourceSubscriptions: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional()
});
const SubscriptionsListenRequestParamsSchema = BaseRequestParamsSchema.extend({ notifications: SubscriptionFilterSchema });
/**
* Sent from the client to open a long-lived channel for receiving notifications
* outside the context of a specific request (protocol revision 2026-07-28).
* Replaces the previous HTTP GET endpoint and `resources/subscribe`.
*/
const SubscriptionsListenRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("subscriptions/listen"),
	params: SubscriptionsListenRequestParamsSchema
});
const SubscriptionsAcknowledgedNotificationParamsSchema = NotificationsParamsSchema.extend({ notifications: SubscriptionFilterSchema });
/**
* Sent by the server as the first message on a `subscriptions/listen` stream
* to acknowledge that the subscription has been established and report which
* notification types it agreed to honor (protocol revision 2026-07-28).
*/
const SubscriptionsAcknowledgedNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/subscriptions/acknowledged"),
	params: SubscriptionsAcknowledgedNotificationParamsSchema
});
/**
* `_meta` for a {@linkcode SubscriptionsListenResult}: the listen request's
* JSON-RPC ID under the canonical subscription-id key (mirroring the same key
* on every notification delivered on the stream). Extends
* {@linkcode ResultMetaObjectSchema}, so the optional serverInfo key is typed
* here too.
*/
const SubscriptionsListenResultMetaSchema = ResultMetaObjectSchema.extend({ [SUBSCRIPTION_ID_META_KEY]: RequestIdSchema });
/**
* The response to a `subscriptions/listen` request, signalling that the
* subscription has ended gracefully (for example, during server shutdown).
* Because the listen stream is long-lived, this result is sent only when the
* server tears the subscription down; an abrupt transport close carries no
* response. The result body is otherwise empty.
*/
const SubscriptionsListenResultSchema = ResultSchema.extend({ _meta: SubscriptionsListenResultMetaSchema });
/**
* Parameters for a {@linkcode ResourceUpdatedNotification | notifications/resources/updated} notification.
*/
const ResourceUpdatedNotificationParamsSchema = NotificationsParamsSchema.extend({ uri: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/**
* A notification from the server to the client, informing it that a resource has changed and may need to be read again. This should only be sent if the client previously sent a {@linkcode SubscribeRequest | resources/subscribe} request.
*/
const ResourceUpdatedNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/resources/updated"),
	params: ResourceUpdatedNotificationParamsSchema
});
/**
* Describes an argument that a prompt can accept.
*/
const PromptArgumentSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	required: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY())
});
/**
* A prompt or prompt template that the server offers.
*/
const PromptSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	...BaseMetadataSchema.shape,
	...IconsSchema.shape,
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	arguments: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(arrayOf(PromptArgumentSchema)),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({}))
});
/**
* Sent from the client to request a list of prompts and prompt templates the server has.
*/
const ListPromptsRequestSchema = PaginatedRequestSchema.extend({ method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("prompts/list") });
/**
* The server's response to a {@linkcode ListPromptsRequest | prompts/list} request from the client.
*/
const ListPromptsResultSchema = PaginatedResultSchema.extend({ prompts: arrayOf(PromptSchema) });
/**
* Parameters for a {@linkcode GetPromptRequest | prompts/get} request.
*/
const GetPromptRequestParamsSchema = BaseRequestParamsSchema.extend({
	name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	arguments: recordOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional()
});
/**
* Used by the client to get a prompt provided by the server.
*/
const GetPromptRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("prompts/get"),
	params: GetPromptRequestParamsSchema
});
/**
* Text provided to or from an LLM.
*/
const TextContentSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("text"),
	text: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	annotations: AnnotationsSchema.optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* An image provided to or from an LLM.
*/
const ImageContentSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("image"),
	data: Base64Schema,
	mimeType: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	annotations: AnnotationsSchema.optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* Audio content provided to or from an LLM.
*/
const AudioContentSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("audio"),
	data: Base64Schema,
	mimeType: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	annotations: AnnotationsSchema.optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* A tool call request from an assistant (LLM).
* Represents the assistant's request to use a tool.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const ToolUseContentSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tool_use"),
	name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	id: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	input: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* The contents of a resource, embedded into a prompt or tool call result.
*/
const EmbeddedResourceSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("resource"),
	resource: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([TextResourceContentsSchema, BlobResourceContentsSchema]),
	annotations: AnnotationsSchema.optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* A resource that the server is capable of reading, included in a prompt or tool call result.
*
* Note: resource links returned by tools are not guaranteed to appear in the results of {@linkcode ListResourcesRequest | resources/list} requests.
*/
const ResourceLinkSchema = ResourceSchema.extend({ type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("resource_link") });
/**
* A content block that can be used in prompts and tool results.
*/
const ContentBlockSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	TextContentSchema,
	ImageContentSchema,
	AudioContentSchema,
	ResourceLinkSchema,
	EmbeddedResourceSchema
]);
/**
* Describes a message returned as part of a prompt.
*/
const PromptMessageSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	role: RoleSchema,
	content: ContentBlockSchema
});
/**
* The server's response to a {@linkcode GetPromptRequest | prompts/get} request from the client.
*/
const GetPromptResultSchema = ResultSchema.extend({
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	messages: arrayOf(PromptMessageSchema)
});
/**
* An optional notification from the server to the client, informing it that the list of prompts it offers has changed. This may be issued by servers without any previous subscription from the client.
*/
const PromptListChangedNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/prompts/list_changed"),
	params: NotificationsParamsSchema.optional()
});
/**
* Additional properties describing a `Tool` to clients.
*
* NOTE: all properties in {@linkcode ToolAnnotations} are **hints**.
* They are not guaranteed to provide a faithful description of
* tool behavior (including descriptive properties like `title`).
*
* Clients should never make tool use decisions based on `ToolAnnotations`
* received from untrusted servers.
*/
const ToolAnnotationsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	readOnlyHint: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
	destructiveHint: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
	idempotentHint: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
	openWorldHint: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional()
});
/**
* Execution-related properties for a tool.
*/
const ToolExecutionSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ taskSupport: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
	"required",
	"optional",
	"forbidden"
]).optional() });
/**
* Definition for a tool the client can call.
*/
const ToolSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	...BaseMetadataSchema.shape,
	...IconsSchema.shape,
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	inputSchema: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("object"),
		properties: recordOf(JSONValueSchema).optional(),
		required: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional()
	}).catchall(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()),
	outputSchema: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ $schema: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }).optional(),
	annotations: ToolAnnotationsSchema.optional(),
	execution: ToolExecutionSchema.optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* Sent from the client to request a list of tools the server has.
*/
const ListToolsRequestSchema = PaginatedRequestSchema.extend({ method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tools/list") });
/**
* The server's response to a {@linkcode ListToolsRequest | tools/list} request from the client.
*/
const ListToolsResultSchema = PaginatedResultSchema.extend({ tools: arrayOf(ToolSchema) });
/**
* The server's response to a tool call.
*/
const CallToolResultSchema = ResultSchema.extend({
	content: arrayOf(ContentBlockSchema).default([]),
	structuredContent: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
	isError: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional()
});
/**
* {@linkcode CallToolResultSchema} extended with backwards compatibility to protocol version 2024-10-07.
*/
const CompatibilityCallToolResultSchema = CallToolResultSchema.or(ResultSchema.extend({ toolResult: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J() }));
/**
* Parameters for a `tools/call` request.
*/
const CallToolRequestParamsSchema = TaskAugmentedRequestParamsSchema.extend({
	name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	arguments: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* Used by the client to invoke a tool provided by the server.
*/
const CallToolRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tools/call"),
	params: CallToolRequestParamsSchema
});
/**
* An optional notification from the server to the client, informing it that the list of tools it offers has changed. This may be issued by servers without any previous subscription from the client.
*/
const ToolListChangedNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/tools/list_changed"),
	params: NotificationsParamsSchema.optional()
});
/**
* Base schema for list changed subscription options (without callback).
* Used internally for Zod validation of `autoRefresh` and `debounceMs`.
*/
const ListChangedOptionsBaseSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	autoRefresh: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true),
	debounceMs: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int().nonnegative().default(300)
});
/**
* The severity of a log message.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to stderr logging
* (STDIO servers) or OpenTelemetry.
*/
const LoggingLevelSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
	"debug",
	"info",
	"notice",
	"warning",
	"error",
	"critical",
	"alert",
	"emergency"
]);
/**
* Parameters for a `logging/setLevel` request.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to stderr logging
* (STDIO servers) or OpenTelemetry.
*/
const SetLevelRequestParamsSchema = BaseRequestParamsSchema.extend({ level: LoggingLevelSchema });
/**
* A request from the client to the server, to enable or adjust logging.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to stderr logging
* (STDIO servers) or OpenTelemetry.
*/
const SetLevelRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("logging/setLevel"),
	params: SetLevelRequestParamsSchema
});
/**
* Parameters for a `notifications/message` notification.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to stderr logging
* (STDIO servers) or OpenTelemetry.
*/
const LoggingMessageNotificationParamsSchema = NotificationsParamsSchema.extend({
	level: LoggingLevelSchema,
	logger: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	data: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()
});
/**
* Notification of a log message passed from server to client. If no `logging/setLevel` request has been sent from the client, the server MAY decide which messages to send automatically.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to stderr logging
* (STDIO servers) or OpenTelemetry.
*/
const LoggingMessageNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/message"),
	params: LoggingMessageNotificationParamsSchema
});
/**
* Hints to use for model selection.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const ModelHintSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() });
/**
* The server's preferences for model selection, requested of the client during sampling.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const ModelPreferencesSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	hints: arrayOf(ModelHintSchema).optional(),
	costPriority: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(1).optional(),
	speedPriority: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(1).optional(),
	intelligencePriority: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(1).optional()
});
/**
* Controls tool usage behavior in sampling requests.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const ToolChoiceSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mode: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
	"auto",
	"required",
	"none"
]).optional() });
/**
* The result of a tool execution, provided by the user (server).
* Represents the outcome of invoking a tool requested via `ToolUseContent`.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const ToolResultContentSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tool_result"),
	toolUseId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe("The unique identifier for the corresponding tool call."),
	content: arrayOf(ContentBlockSchema),
	structuredContent: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
	isError: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* Basic content types for sampling responses (without tool use).
* Used for backwards-compatible {@linkcode CreateMessageResult} when tools are not used.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const SamplingContentSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("type", [
	TextContentSchema,
	ImageContentSchema,
	AudioContentSchema
]);
/**
* Content block types allowed in sampling messages.
* This includes text, image, audio, tool use requests, and tool results.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const SamplingMessageContentBlockSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("type", [
	TextContentSchema,
	ImageContentSchema,
	AudioContentSchema,
	ToolUseContentSchema,
	ToolResultContentSchema
]);
/**
* Describes a message issued to or received from an LLM API.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const SamplingMessageSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	role: RoleSchema,
	content: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([SamplingMessageContentBlockSchema, arrayOf(SamplingMessageContentBlockSchema)]),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* Parameters for a `sampling/createMessage` request.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const CreateMessageRequestParamsSchema = TaskAugmentedRequestParamsSchema.extend({
	messages: arrayOf(SamplingMessageSchema),
	modelPreferences: ModelPreferencesSchema.optional(),
	systemPrompt: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	includeContext: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
		"none",
		"thisServer",
		"allServers"
	]).optional(),
	temperature: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	maxTokens: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int(),
	stopSequences: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
	metadata: JSONObjectSchema.optional(),
	tools: arrayOf(ToolSchema).optional(),
	toolChoice: ToolChoiceSchema.optional()
});
/**
* A request from the server to sample an LLM via the client. The client has full discretion over which model to select. The client should also inform the user before beginning sampling, to allow them to inspect the request (human in the loop) and decide whether to approve it.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const CreateMessageRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("sampling/createMessage"),
	params: CreateMessageRequestParamsSchema
});
/**
* The client's response to a `sampling/create_message` request from the server.
* This is the backwards-compatible version that returns single content (no arrays).
* Used when the request does not include tools.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const CreateMessageResultSchema = ResultSchema.extend({
	model: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	stopReason: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
		"endTurn",
		"stopSequence",
		"maxTokens"
	]).or(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
	role: RoleSchema,
	content: SamplingContentSchema
});
/**
* The client's response to a `sampling/create_message` request when tools were provided.
* This version supports array content for tool use flows.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to calling LLM
* provider APIs directly.
*/
const CreateMessageResultWithToolsSchema = ResultSchema.extend({
	model: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	stopReason: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
		"endTurn",
		"stopSequence",
		"maxTokens",
		"toolUse"
	]).or(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
	role: RoleSchema,
	content: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([SamplingMessageContentBlockSchema, arrayOf(SamplingMessageContentBlockSchema)])
});
/**
* Primitive schema definition for boolean fields.
*/
const BooleanSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("boolean"),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	default: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional()
});
/**
* Primitive schema definition for string fields.
*/
const StringSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("string"),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	minLength: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	maxLength: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	format: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
		"email",
		"uri",
		"date",
		"date-time"
	]).optional(),
	default: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
/**
* Primitive schema definition for number fields.
*/
const NumberSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["number", "integer"]),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	minimum: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	maximum: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	default: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional()
});
/**
* Schema for single-selection enumeration without display titles for options.
*/
const UntitledSingleSelectEnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("string"),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	enum: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	default: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
/**
* Schema for single-selection enumeration with display titles for each option.
*/
const TitledSingleSelectEnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("string"),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	oneOf: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		const: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
		title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
	})),
	default: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
/**
* Use {@linkcode TitledSingleSelectEnumSchema} instead.
* This interface will be removed in a future version.
*/
const LegacyTitledEnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("string"),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	enum: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
	enumNames: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
	default: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
const SingleSelectEnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([UntitledSingleSelectEnumSchemaSchema, TitledSingleSelectEnumSchemaSchema]);
/**
* Schema for multiple-selection enumeration without display titles for options.
*/
const UntitledMultiSelectEnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("array"),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	minItems: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	maxItems: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	items: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("string"),
		enum: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
	}),
	default: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional()
});
/**
* Schema for multiple-selection enumeration with display titles for each option.
*/
const TitledMultiSelectEnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("array"),
	title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	description: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	minItems: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	maxItems: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	items: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ anyOf: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		const: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
		title: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
	})) }),
	default: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional()
});
/**
* Combined schema for multiple-selection enumeration
*/
const MultiSelectEnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([UntitledMultiSelectEnumSchemaSchema, TitledMultiSelectEnumSchemaSchema]);
/**
* Primitive schema definition for enum fields.
*/
const EnumSchemaSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	LegacyTitledEnumSchemaSchema,
	SingleSelectEnumSchemaSchema,
	MultiSelectEnumSchemaSchema
]);
/**
* Union of all primitive schema definitions.
*/
const PrimitiveSchemaDefinitionSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	EnumSchemaSchema,
	BooleanSchemaSchema,
	StringSchemaSchema,
	NumberSchemaSchema
]);
/**
* Parameters for an `elicitation/create` request for form-based elicitation.
*/
const ElicitRequestFormParamsSchema = TaskAugmentedRequestParamsSchema.extend({
	mode: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("form").optional(),
	message: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	requestedSchema: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("object"),
		properties: recordOf(PrimitiveSchemaDefinitionSchema),
		required: arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional()
	}).catchall(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J())
});
/**
* Parameters for an {@linkcode ElicitRequest | elicitation/create} request for URL-based elicitation.
*/
const ElicitRequestURLParamsSchema = TaskAugmentedRequestParamsSchema.extend({
	mode: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("url"),
	message: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	elicitationId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	url: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().url()
});
/**
* The parameters for a request to elicit additional information from the user via the client.
*/
const ElicitRequestParamsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([ElicitRequestFormParamsSchema, ElicitRequestURLParamsSchema]);
/**
* A request from the server to elicit user input via the client.
* The client should present the message and form fields to the user (form mode)
* or navigate to a URL (URL mode).
*/
const ElicitRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("elicitation/create"),
	params: ElicitRequestParamsSchema
});
/**
* Parameters for a {@linkcode ElicitationCompleteNotification | notifications/elicitation/complete} notification.
*
* @deprecated Removed from the spec by #2891 (2026-07-28). The client learns the outcome
* of an out-of-band interaction by retrying the original request; no server-initiated
* completion signal exists in the 2026-07-28 revision. Kept here for the 2025-era flow
* only. The 2026-07-28 wire codec excludes this notification.
* @category notifications/elicitation/complete
*/
const ElicitationCompleteNotificationParamsSchema = NotificationsParamsSchema.extend({ elicitationId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/**
* A notification from the server to the client, informing it of a completion of an out-of-band elicitation request.
*
* @deprecated Removed from the spec by #2891 (2026-07-28). The client learns the outcome
* of an out-of-band interaction by retrying the original request; no server-initiated
* completion signal exists in the 2026-07-28 revision. Kept here for the 2025-era flow
* only. The 2026-07-28 wire codec excludes this notification.
* @category notifications/elicitation/complete
*/
const ElicitationCompleteNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/elicitation/complete"),
	params: ElicitationCompleteNotificationParamsSchema
});
/**
* The client's response to an {@linkcode ElicitRequest | elicitation/create} request from the server.
*/
const ElicitResultSchema = ResultSchema.extend({
	action: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
		"accept",
		"decline",
		"cancel"
	]),
	content: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((val) => val === null ? void 0 : val, recordOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
		zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
		zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
		zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
		arrayOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
	])).optional())
});
/**
* A reference to a resource or resource template definition.
*/
const ResourceTemplateReferenceSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("ref/resource"),
	uri: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
});
/**
* Identifies a prompt.
*/
const PromptReferenceSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	type: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("ref/prompt"),
	name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
});
/**
* Parameters for a {@linkcode CompleteRequest | completion/complete} request.
*/
const CompleteRequestParamsSchema = BaseRequestParamsSchema.extend({
	ref: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([PromptReferenceSchema, ResourceTemplateReferenceSchema]),
	argument: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
		name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
		value: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
	}),
	context: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ arguments: recordOf(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional() }).optional()
});
/**
* A request from the client to the server, to ask for completion options.
*/
const CompleteRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("completion/complete"),
	params: CompleteRequestParamsSchema
});
/**
* The server's response to a {@linkcode CompleteRequest | completion/complete} request
*/
const CompleteResultSchema = ResultSchema.extend({ completion: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
	values: limitIssues(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).max(100)),
	total: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int()),
	hasMore: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY())
}) });
/**
* Represents a root directory or file that the server can operate on.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to passing paths via
* tool parameters, resource URIs, or configuration.
*/
const RootSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	uri: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().startsWith("file://"),
	name: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
	_meta: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional()
});
/**
* Sent from the server to request a list of root URIs from the client.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to passing paths via
* tool parameters, resource URIs, or configuration.
*/
const ListRootsRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("roots/list"),
	params: BaseRequestParamsSchema.optional()
});
/**
* The client's response to a `roots/list` request from the server.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to passing paths via
* tool parameters, resource URIs, or configuration.
*/
const ListRootsResultSchema = ResultSchema.extend({ roots: arrayOf(RootSchema) });
/**
* A notification from the client to the server, informing it that the list of roots has changed.
*
* @deprecated Deprecated as of protocol version 2026-07-28 (SEP-2577); remains
* in the specification for at least twelve months. Migrate to passing paths via
* tool parameters, resource URIs, or configuration.
*/
const RootsListChangedNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/roots/list_changed"),
	params: NotificationsParamsSchema.optional()
});
/**
* Task creation parameters, used to ask that the server create a task to represent a request.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const TaskCreationParamsSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
	ttl: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
	pollInterval: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional()
});
/**
* The status of a task.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const TaskStatusSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
	"working",
	"input_required",
	"completed",
	"failed",
	"cancelled"
]);
/**
* A pollable state object associated with a request.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const TaskSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
	taskId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	status: TaskStatusSchema,
	ttl: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod_v4__WEBPACK_IMPORTED_MODULE_1__/* ["null"] */ .chJ()]),
	createdAt: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	lastUpdatedAt: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	pollInterval: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
	statusMessage: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
});
/**
* Result returned when a task is created, containing the task data wrapped in a `task` field.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const CreateTaskResultSchema = ResultSchema.extend({ task: TaskSchema });
/**
* Parameters for task status notification.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const TaskStatusNotificationParamsSchema = NotificationsParamsSchema.merge(TaskSchema);
/**
* A notification sent when a task's status changes.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const TaskStatusNotificationSchema = NotificationSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("notifications/tasks/status"),
	params: TaskStatusNotificationParamsSchema
});
/**
* A request to get the state of a specific task.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const GetTaskRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tasks/get"),
	params: BaseRequestParamsSchema.extend({ taskId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
});
/**
* The response to a {@linkcode GetTaskRequest | tasks/get} request.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const GetTaskResultSchema = ResultSchema.merge(TaskSchema);
/**
* A request to get the result of a specific task.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const GetTaskPayloadRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tasks/result"),
	params: BaseRequestParamsSchema.extend({ taskId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
});
/**
* The response to a `tasks/result` request.
* The structure matches the result type of the original request.
* For example, a {@linkcode CallToolRequest | tools/call} task would return the `CallToolResult` structure.
*
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const GetTaskPayloadResultSchema = ResultSchema.loose();
/**
* A request to list tasks.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const ListTasksRequestSchema = PaginatedRequestSchema.extend({ method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tasks/list") });
/**
* The response to a {@linkcode ListTasksRequest | tasks/list} request.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const ListTasksResultSchema = PaginatedResultSchema.extend({ tasks: arrayOf(TaskSchema) });
/**
* A request to cancel a specific task.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const CancelTaskRequestSchema = RequestSchema.extend({
	method: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tasks/cancel"),
	params: BaseRequestParamsSchema.extend({ taskId: zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
});
/**
* The response to a {@linkcode CancelTaskRequest | tasks/cancel} request.
*
* @deprecated 2025-11-25 wire vocabulary with no SDK runtime; kept importable for interoperability only.
*/
const CancelTaskResultSchema = ResultSchema.merge(TaskSchema);
const ClientRequestSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	PingRequestSchema,
	InitializeRequestSchema,
	DiscoverRequestSchema,
	CompleteRequestSchema,
	SetLevelRequestSchema,
	GetPromptRequestSchema,
	ListPromptsRequestSchema,
	ListResourcesRequestSchema,
	ListResourceTemplatesRequestSchema,
	ReadResourceRequestSchema,
	SubscribeRequestSchema,
	UnsubscribeRequestSchema,
	SubscriptionsListenRequestSchema,
	CallToolRequestSchema,
	ListToolsRequestSchema
]);
const ClientNotificationSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	CancelledNotificationSchema,
	ProgressNotificationSchema,
	InitializedNotificationSchema,
	RootsListChangedNotificationSchema
]);
const ClientResultSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	EmptyResultSchema,
	CreateMessageResultSchema,
	CreateMessageResultWithToolsSchema,
	ElicitResultSchema,
	ListRootsResultSchema
]);
const ServerRequestSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	PingRequestSchema,
	CreateMessageRequestSchema,
	ElicitRequestSchema,
	ListRootsRequestSchema
]);
const ServerNotificationSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	CancelledNotificationSchema,
	ProgressNotificationSchema,
	LoggingMessageNotificationSchema,
	ResourceUpdatedNotificationSchema,
	ResourceListChangedNotificationSchema,
	ToolListChangedNotificationSchema,
	PromptListChangedNotificationSchema,
	SubscriptionsAcknowledgedNotificationSchema,
	ElicitationCompleteNotificationSchema
]);
const ServerResultSchema = zod_v4__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	EmptyResultSchema,
	InitializeResultSchema,
	DiscoverResultSchema,
	CompleteResultSchema,
	GetPromptResultSchema,
	ListPromptsResultSchema,
	ListResourcesResultSchema,
	ListResourceTemplatesResultSchema,
	ReadResourceResultSchema,
	CallToolResultSchema,
	ListToolsResultSchema,
	SubscriptionsListenResultSchema
]);

//#endregion

//# sourceMappingURL=schemas-BYQFHtSy.mjs.map

/***/ }),

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33723);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33723);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
