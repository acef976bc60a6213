export const id = 1641;
export const ids = [1641];
export const modules = {

/***/ 11641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   customRoute: () => (/* binding */ customRoute)
/* harmony export */ });
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41692);
/* harmony import */ var undici_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61684);

// By its file's name, since the build replaces the bare one.

/** A `fetch` that goes through a proxy, or trusts other authorities, or both. Node's own can do neither for one caller. */
function customRoute(proxy, authorities) {
    // One context serves all connections, each of which would otherwise parse every certificate again.
    const tls = authorities && { secureContext: (0,node_tls__WEBPACK_IMPORTED_MODULE_0__.createSecureContext)({ ca: authorities }) };
    const dispatcher = proxy
        ? new undici_index_js__WEBPACK_IMPORTED_MODULE_1__/* .ProxyAgent */ .kT({
            uri: proxy.href,
            // Proxies commonly tunnel only to port 443, so plain HTTP is forwarded instead.
            proxyTunnel: false,
            requestTls: tls,
            proxyTls: tls,
            clientFactory: (origin, options) => new Tunnels(origin, options),
        })
        : new undici_index_js__WEBPACK_IMPORTED_MODULE_1__/* .Agent */ .g6({ connect: tls });
    return async (address, init) => {
        const [target, options] = address instanceof Request ? [address.url, await optionsOf(address)] : [address, init];
        return (await (0,undici_index_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(target, { ...options, dispatcher }));
    };
}
/** When a proxy hangs up on a request for a tunnel, undici would ask again at once, for ever. */
class Tunnels extends undici_index_js__WEBPACK_IMPORTED_MODULE_1__/* .Pool */ .bC {
    connect(options) {
        return super.connect(options).catch((error) => {
            throw error instanceof undici_index_js__WEBPACK_IMPORTED_MODULE_1__/* .errors */ .sO.SocketError ? new Error('Proxy response missing: it closed the connection') : error;
        });
    }
}
/** The undici package does not know Node's own Request class. */
async function optionsOf(request) {
    const { method, headers, signal, redirect, body } = request;
    return { method, headers, signal, redirect, body: body && (await request.arrayBuffer()) };
}


/***/ })

};
