import {
  jsonItems,
  type LineParser,
  markupItems,
  rowParser,
  snapshotParser,
  sourceItems,
  unkeyedJsonItems,
  wholeLine,
  yamlItems,
} from './items.js';
import { sqlParser } from './sql-items.js';

/** The name picks the parser. Only the parser, line by line, says what is data. */
export interface Format {
  path: RegExp;
  parser: (isFirstLine: boolean) => LineParser;
  /** For a general format, which holds config or code as often as data: the bytes of data that make one file large. */
  largeAlone?: number;
  /** A line that shows the file to be config or code, whatever else it holds. */
  givesAway?: RegExp;
}

const TRANSLATIONS = String.raw`(?:^|/)(?:_?locales?|i18n|l10n|langs?|languages|translations?|messages)/(?:.*[/._-])?[a-z]{2,3}(?:[_-]\w{2,4}){0,2}(?:/[^/]+)?`;
const CONFIG_SECTION =
  /"(?:scripts|\w{0,8}[dD]ependencies|hooks|tasks|mcpServers|compilerOptions|Statement|Resources|permissions|definitions|\$defs)"\s*:\s*[{[]/;
const CONFIG_KEY =
  /"(?:\$ref|openapi|swagger|Effect|command|shell|entrypoint|(?:pre|post)?install)"\s*:|"(?:cmd|run|exec)"\s*:\s*(?:\[|"[^A-Z])/;
/** Fields that say who may do what. Any one of their values can be a defect, so no sample stands for them. */
const ACCESS = 'roles|permissions?|privileges|grants|scopes|acl|is_?[aA]dmin|is_superuser';
const ACCESS_KEY = String.raw`(?:^\s*(?:- )?|")(?:(?:${ACCESS}|allow|deny)"?\s?:|role"?\s?:\s?"?(?:[aA]dmin|ADMIN|owner))`;
const JSON_CONFIG = new RegExp(`${CONFIG_SECTION.source}|${CONFIG_KEY.source}|${ACCESS_KEY}`);
const YAML_CONFIG =
  /!(?:ruby|!python)\/|^\s*(?:- )?(?:apiVersion|openapi|Resources|run|script|command|shell|uses|hosts):/;
const SQL_ACCESS = new RegExp(String.raw`\b(?:INTO|COPY) [^'\n]{0,300}?(?<![a-z])(?:${ACCESS}|admins)(?![a-z])`, 'i');
const SCRIPT_TAG = /<(?:\w+:)?script\b/i;

const MESSAGE_LINE = /^\s*(?:#|\/\/|\/\*|msg\w+(?:\[\d+\])? "|["']|[\w.-]+ ?[:=]|- |---$)/;
const GODOT_LINE = /^(?:\[\w+[ \]]|[\w/:.-]+ ?=|&?"[^"]*": |[\s\]{}),]*$)/;
const UNITY_LINE = /^(?:%YAML |%TAG |--- !u!|\s*(?:- )?(?:\w[\w.[\] ]*:(?: |$)|\{fileID: |[-\d.e]+$))/;
/** One word, or numbers after a keyword. */
const LIST_LINE = /^[^\s()=$`|;&<>]+$|^\s*(?:[a-z]{1,8} ){0,2}[-\d][-+\d\s.,/e]*$/i;

function linesLike(pattern: RegExp): Format['parser'] {
  return () => (line) => wholeLine(line, pattern.test(line) && 'line');
}

const LARGE = 8_000;
/** Nobody types this much in one change. */
const HUGE = 200_000;
const DATA_FOLDER = '(?:^|/)(?:data|datasets?|fixtures?|testdata|seeds?|cassettes)/.*';

const XML: Format = {
  path: /\.xml$/i,
  parser: () => (line) => markupItems(line, true),
  largeAlone: HUGE,
  givesAway: /<(?:\w+:)?(?:script|permissions?|privilege|grant|acl)\b|\b(?:eval|roles|class|command)=|name="code"/i,
};
const YAML: Format = {
  path: /\.ya?ml$/i,
  parser: () => yamlItems,
  largeAlone: HUGE,
  givesAway: new RegExp(`${YAML_CONFIG.source}|${ACCESS_KEY}`),
};

export const TABLE: Format = {
  path: /\.(?:csv|tsv|psv)$/i,
  parser: rowParser,
  givesAway: new RegExp(String.raw`(?:^|[,;\t|])"?(?:${ACCESS})"?(?:[,;\t|]|$)`),
};

/** The first that matches a path is used. */
const FORMATS: Format[] = [
  TABLE,
  { path: /\.(?:svg|kml|gpx|osm|tmx|xib|storyboard)$/i, parser: () => markupItems, givesAway: SCRIPT_TAG },
  { path: /\.(?:xlf|xliff|stringsdict)$|\/values[^/]*\/(?:strings|plurals)[^/]*\.xml$/i, parser: () => markupItems },
  { path: /\.res[xw]$/i, parser: () => markupItems, givesAway: /<data [^>]*mimetype=/ },
  {
    path: new RegExp(String.raw`\.(?:arb|xcstrings)$|${TRANSLATIONS}\.json$`, 'i'),
    parser: () => unkeyedJsonItems,
    givesAway: CONFIG_SECTION,
  },
  {
    path: new RegExp(
      String.raw`\.(?:pot?|strings)$|(?:messages|bundle|labels)_\w+\.properties$|${TRANSLATIONS}\.(?:ya?ml|properties)$`,
      'i',
    ),
    parser: linesLike(MESSAGE_LINE),
    givesAway: /!(?:ruby|!python)\/|^\s*(?:- )?(?:run|script|command|image|uses): |: (?:true|false)$/,
  },
  {
    path: /\.(?:(?:geo|topo)\.?json|gltf|tmj|ldtk|shader(?:sub)?graph)$/i,
    parser: () => unkeyedJsonItems,
    givesAway: JSON_CONFIG,
  },
  { path: /\.(?:snap|ambr)$/i, parser: snapshotParser },
  { path: /\.(?:tscn|tres|escn|import)$/i, parser: linesLike(GODOT_LINE), givesAway: /script\/source/ },
  { path: /\.(?:unity|prefab|asset|mat|anim|controller|vfx|meta)$/i, parser: linesLike(UNITY_LINE) },
  { path: new RegExp(String.raw`\.log$|${DATA_FOLDER}\.(?:txt|dat)$`, 'i'), parser: linesLike(/^/), largeAlone: LARGE },
  { path: /\.(?:txt|dic|dat|obj|ply|stl|xyz)$/i, parser: linesLike(LIST_LINE), largeAlone: LARGE },
  {
    path: /\.(?:json|ndjson|jsonl|har)$/i,
    parser: () => jsonItems,
    largeAlone: LARGE,
    givesAway: JSON_CONFIG,
  },
  { path: /\.sql$/i, parser: sqlParser, largeAlone: LARGE, givesAway: SQL_ACCESS },
  { ...XML, path: new RegExp(String.raw`${DATA_FOLDER}\.xml$`, 'i'), largeAlone: LARGE },
  { ...YAML, path: new RegExp(String.raw`${DATA_FOLDER}\.ya?ml$`, 'i'), largeAlone: LARGE },
  XML,
  YAML,
];

export const SOURCE: Format = { path: /^/, parser: () => sourceItems, largeAlone: LARGE };

export function formatOf(path: string): Format {
  return FORMATS.find((format) => format.path.test(path)) ?? SOURCE;
}

/** Whether the name says that the file holds nothing but data. */
export function hasDataName(path: string): boolean {
  return formatOf(path).largeAlone === undefined;
}
