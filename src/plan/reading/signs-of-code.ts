/** Every repetition is bounded, so that a search takes linear time. */
const SIGNS = [
  // Markup that runs.
  /(?:<|\\u003c|&lt;)(?:\w{1,20}:)?script\b|<\?php|<%[=\s]|javascript:|\son[a-z]{3,30}\s?=\s?\\?["']/,
  // A call, other than to one of CSS's functions, or a function.
  /\w\((?<!(?:url|rgba?|hsla?|var|matrix|translate|scale|rotate)\()[^()]{0,200}\)\s?[;{]/,
  /\)\s?=>|[a-z]\.[a-z_]\w{1,30}\(|[a-z]_[a-z\d]{1,30}\(/,
  /\b(?:eval|exec\w{0,8}|system|popen|require|import|__import__|fetch|alert|function|atob)\(/,
  // An expression in a template.
  /(?:[$#]\{|\{\{)[^{}(]{0,80}\w\(/,
  // A shell command.
  /\$\(\w|\|\s?(?:ba|z)?sh\b|\/bin\/\w|\b(?:curl|wget|sudo|chmod|npx|powershell)\s[\w+-]/,
  /\b(?:rm|nc|sh|bash|node|python3?|perl|ruby|php)\s(?:-\w|[\w./-]{1,80}\.[a-z]{2,3}\b)/,
  /^\s{0,40}(?:cat|cp|mv|rm|dd|ln|tee|echo|export|scp|ssh)\s(?:.{0,80}[\s=:"'])?[~.]{0,2}[/$][\w.{]|\/dev\/tcp\//,
  // A statement.
  /^\s{0,40}(?:(?:drop|alter|truncate) (?:table|user|database)|delete from \w{1,60}(?:;| where)|grant \w{1,20} on)/,
  // A spreadsheet's formula.
  /(?:^|[,;\t])"?[=@][a-z]{2,20}[(|]/,
];
const ANY_SIGN = new RegExp(SIGNS.map(({ source }) => source).join('|'), 'i');

/** Whether a value in data may be something that runs. A false alarm costs only the tokens to read it. */
export function looksLikeCode(text: string): boolean {
  return ANY_SIGN.test(text);
}

const RUNS_DATA = new RegExp(
  String.raw`(?<![.\w])(?:eval|exec|Function|system)\s?\(|\.eval\(|os\.(?:system|exec)|fromCharCode|Invoke-Expression|` +
    String.raw`base64 (?:-d|--decode)|(?:pickle|marshal)\.loads|WebAssembly|VirtualAlloc|PROT_EXEC|CFUNCTYPE|` +
    String.raw`Assembly\.Load|defineClass|child_process|subprocess|runIn\w{0,4}Context`,
);

/** Whether a line of code can turn bytes or text into something that runs. */
export function runsData(line: string): boolean {
  return RUNS_DATA.test(line);
}
