export const id = 3920;
export const ids = [3920];
export const modules = {

/***/ 23920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/run/source.js + 4 modules
var source = __webpack_require__(87634);
// EXTERNAL MODULE: ./src/review.js + 20 modules
var review = __webpack_require__(85230);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/cli/flags.js
var flags = __webpack_require__(18115);
// EXTERNAL MODULE: ./src/options/values.js
var values = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/output.js
var output = __webpack_require__(46598);
// EXTERNAL MODULE: ./src/report/markdown/target.js
var markdown_target = __webpack_require__(94919);
// EXTERNAL MODULE: ./src/publish/markdown-target.js
var publish_markdown_target = __webpack_require__(76144);
// EXTERNAL MODULE: ./src/report/sarif.js
var sarif = __webpack_require__(25761);
// EXTERNAL MODULE: ./src/cli/switches.js
var switches = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/cli/terminal.js
var cli_terminal = __webpack_require__(40946);
;// CONCATENATED MODULE: ./src/cli/output.js









const FORMAT = (0,values/* choice */.Yq)(['terminal', 'markdown', 'json', 'sarif'], { md: 'markdown' });
const BY_EXTENSION = { '.md': 'markdown', '.json': 'json', '.sarif': 'sarif' };
function destinationFrom({ format: typed, output, outputOnly = false }) {
    const file = output === '-' || output === '' ? undefined : output;
    const format = typed ? (0,switches/* parseFlag */.og)('format', FORMAT, typed) : undefined;
    if (outputOnly && format && format !== 'json')
        throw new errors/* ReviewError */.Z('options', `--output-only prints JSON. Leave out either it or --format ${format}.`);
    const implied = outputOnly ? 'json' : BY_EXTENSION[(0,external_node_path_.extname)(file ?? '').toLowerCase()];
    return { format: format ?? implied ?? 'terminal', file, stdout: outputOnly || file === undefined };
}
async function render(report, format, screen, address) {
    switch (format) {
        case 'json':
            return `${JSON.stringify(report, undefined, 2)}\n`;
        case 'sarif':
            return (0,sarif/* renderSarif */.W)(report);
        case 'terminal':
            return (await Promise.all(/* import() */[__webpack_require__.e(9545), __webpack_require__.e(7310)]).then(__webpack_require__.bind(__webpack_require__, 37310))).renderTerminal(report, screen);
        case 'markdown': {
            const { renderSummary } = await Promise.all(/* import() */[__webpack_require__.e(5365), __webpack_require__.e(4682)]).then(__webpack_require__.bind(__webpack_require__, 4682));
            const target = address && (0,publish_markdown_target/* markdownTarget */.j)(address, report.commit);
            return renderSummary(report, target ?? { dialect: markdown_target/* FULL_MARKDOWN */.I, commands: false });
        }
    }
}
async function deliver(report, { format, file, stdout }, terminal, address) {
    const text = await render(report, format, { colour: terminal.colour && !file, width: terminal.width }, address);
    if (file)
        await (0,output/* writeOutput */.z)((0,external_node_path_.resolve)(terminal.cwd, file), text, '--output');
    if (file && !stdout) {
        (0,cli_terminal/* say */.cv)(terminal, `${report.headline} The report is in ${file}.`);
        return;
    }
    await (0,cli_terminal/* print */.yy)(terminal, text).catch((cause) => {
        throw new errors/* ReviewError */.Z('input', `Cannot print the report (${(0,errors/* messageOf */.b)(cause)}). Check where the output goes.`);
    });
}

// EXTERNAL MODULE: ../../node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(96596);
// EXTERNAL MODULE: ./src/run/progress.js
var run_progress = __webpack_require__(47088);
;// CONCATENATED MODULE: ./src/cli/progress.js




const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const CLEAR_LINE = '\r\x1B[K';
/** One line that is redrawn. The cursor stays visible, so a killed process leaves the terminal as it was. */
function liveLine({ stderr, env }) {
    const { cyan } = picocolors.createColors((0,cli_terminal/* wantsColour */.Ml)(env, true));
    const startedAt = Date.now();
    let text = '';
    let frame = 0;
    const timer = setInterval(() => {
        const line = (0,phrases/* clip */.$Q)(`${text} · ${Math.floor((Date.now() - startedAt) / 1000)}s`, (stderr.columns || 80) - 3);
        stderr.write(`${CLEAR_LINE}${cyan(FRAMES.charAt(frame++ % FRAMES.length))} ${line}`);
    }, 80);
    return {
        update: (progress) => (text = (0,run_progress/* describeProgress */.v)(progress)),
        stop() {
            clearInterval(timer);
            stderr.write(CLEAR_LINE);
        },
    };
}
/** A line for each tenth of the chunks. A run that fails before any is read says only why. */
function plainLines(terminal) {
    let last = '';
    return {
        update(progress) {
            const step = `${progress.stage} ${Math.floor((10 * progress.done) / progress.total)}`;
            if (step === last || progress.cost === 0 || terminal.signal?.aborted)
                return;
            last = step;
            (0,cli_terminal/* say */.cv)(terminal, (0,run_progress/* describeProgress */.v)(progress));
        },
        stop: () => undefined,
    };
}
function showProgress(terminal) {
    return terminal.stderr.isTTY && terminal.env.TERM !== 'dumb' ? liveLine(terminal) : plainLines(terminal);
}

;// CONCATENATED MODULE: ./src/cli/review-command.js










/** A misspelt or misplaced command arrives here as the name of a file. */
function checkForCommand({ args: [word = ''], parent }, { cwd }) {
    if (!/^[a-z]{3,}$/.test(word) || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, word)))
        return;
    const names = parent?.commands.map((command) => command.name()) ?? [];
    if (names.includes(word))
        throw new errors/* ReviewError */.Z('options', `Put the command first: ai-review ${word} [options].`);
    const hint = (0,phrases/* didYouMean */.au)(word, names);
    if (hint)
        throw new errors/* ReviewError */.Z('options', `There is no command or file "${word}".${hint}`);
}
/** Returns the exit status. */
async function runReview(command, terminal) {
    checkForCommand(command, terminal);
    const destination = destinationFrom(command.opts());
    const notices = [];
    const request = await (0,flags/* requestFrom */.S5)(command, terminal, (notice) => {
        notices.push(notice);
        (0,cli_terminal/* say */.cv)(terminal, notice);
    });
    const progress = showProgress(terminal);
    const report = await (0,review.review)({ ...request, onProgress: progress.update }).finally(progress.stop);
    report.notes.push(...notices);
    await deliver(report, destination, terminal, (0,source/* addressIn */._)(request, terminal.env));
    if (report.problems[0])
        (0,cli_terminal/* say */.cv)(terminal, report.problems[0]);
    return report.exitCode;
}


/***/ }),

/***/ 76144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ markdownTarget)
/* harmony export */ });
/* harmony import */ var _forges_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13562);
/* harmony import */ var _forges_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70974);


function markdownTarget(address, commit) {
    return {
        dialect: (0,_forges_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .dialectOf */ .E3)(address),
        repositoryUrl: (0,_forges_address_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryUrl */ .Ek)(address),
        commands: true,
        linkTo: ({ file, side, line, endLine }) => commit && file && line && side === 'head' ? (0,_forges_address_js__WEBPACK_IMPORTED_MODULE_0__/* .fileUrl */ .iw)(address, commit, file, line, endLine ?? line) : undefined,
    };
}


/***/ }),

/***/ 47088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48791);

function describeProgress({ stage, done, total, cost }) {
    if (stage === 'reading')
        return 'Reading the change';
    if (stage === 'publishing')
        return `Posting the review · ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(cost)}`;
    return `Reviewing: ${done} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(total, 'chunk')} read · ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(cost)}`;
}


/***/ })

};
