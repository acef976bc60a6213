import sax from 'sax';

export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  text: string;
  parent: XmlElement | undefined;
}

/** Visits each element as it closes. Throws unless the document is whole and its root is one of `roots`. */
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
  parser.onclosetag = () => {
    if (open) visit(open);
    open = open?.parent;
  };
  parser.write(xml).close();
  if (!roots.includes(root ?? '')) throw new Error(`it has no <${roots.join('> or <')}> at its root`);
}
