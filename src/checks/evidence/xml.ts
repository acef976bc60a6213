import sax from 'sax';

export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  text: string;
  parent: XmlElement | undefined;
}

/** XML forbids references to control characters and half surrogates, but runners write them for what a test prints. */
function withControlCharacters(xml: string): string {
  return xml.replace(/&#(x[\da-f]+|\d+);/gi, (reference, digits: string) => {
    const code = Number(`0${digits}`);
    const forbidden = code < 0x20 || (code >= 0xd800 && code <= 0xdfff) || code === 0xfffe || code === 0xffff;
    return forbidden ? String.fromCharCode(code) : reference;
  });
}

/**
 * Visits each element as it closes, and each comment as an element named `#comment`. Throws unless the document is whole
 * and its root is one of `roots`.
 */
export function walkXml(xml: string, roots: readonly string[], visit: (element: XmlElement) => void): void {
  const parser = sax.parser(true);
  let open: XmlElement | undefined;
  let root: string | undefined;
  parser.onerror = (error) => {
    throw new Error(
      `it is not whole, well-formed XML (${error.message.split('\n')[0] ?? ''} at line ${parser.line + 1})`,
    );
  };
  parser.onopentag = ({ name, attributes }) => {
    root ??= name;
    open = { name, attributes: attributes as XmlElement['attributes'], text: '', parent: open };
  };
  parser.ontext = parser.oncdata = (text) => {
    if (open) open.text += text;
  };
  parser.oncomment = (text) => {
    visit({ name: '#comment', attributes: {}, text, parent: open });
  };
  parser.onclosetag = () => {
    if (open) visit(open);
    open = open?.parent;
  };
  parser.write(withControlCharacters(xml)).close();
  if (!roots.includes(root ?? '')) {
    throw new Error(`it has ${root ? `<${root}>` : 'nothing'} at its root, in place of <${roots.join('> or <')}>`);
  }
}
