import { parseXml, XmlError, type XmlElement } from '@rgrove/parse-xml';
import { z } from 'zod';
import { checkBytes, LIMITS } from '../limits';
import { Refusal } from '../problem';
import { checkCounts, checkTagCounts } from './census';
import { plainWords } from './plain-words';
import { skimJson, skimXml } from './skim';
import { childrenOf, xmlToJson } from './xml';

export type DocumentKind = 'map' | 'tileset' | 'template';

/** A shorter file parses quickly, and the parser says more exactly what is wrong with it. */
const WORTH_SKIMMING = 1_000_000;
const TOO_DEEP = `it nests past the limit of ${LIMITS.nesting} levels.`;

/** A file of Tiled's in its JSON shape, whichever of XML and JSON the bytes turn out to be. */
export function parseDocument(bytes: Uint8Array, kind: DocumentKind): unknown {
  checkBytes(bytes.length, LIMITS.fileBytes, 'the file is');
  const text = new TextDecoder().decode(bytes).trim();
  if (text === '') throw new Refusal('the file is empty.');
  if (!/^[<{]/.test(text)) throw new Refusal(`this is not a Tiled ${kind}: it is neither XML nor JSON.`);

  const isXml = text.startsWith('<');
  if (isXml && /<map\s[^<>]*[^/<>]>/.test(text)) {
    // Parsing would find the same, but takes seconds over a large map.
    if (!/<\/map\s*>/.test(text)) throw new Refusal('the file is cut off: it ends before </map>.');
    checkTagCounts(text);
  }
  if (text.length > WORTH_SKIMMING) (isXml ? skimXml : skimJson)(text);
  const document = isXml ? readXml(text) : readJson(text);
  const { type = kind } = document;
  if (type !== kind)
    throw new Refusal(`this is not a Tiled ${kind}${typeof type === 'string' ? ` but a ${type}` : ''}.`);
  if (kind === 'map') checkCounts(document);
  return document;
}

/** The document's fields, checked. */
export function parseFields<T>(schema: z.ZodType<T>, document: unknown): T {
  const result = schema.safeParse(document, { error: plainWords });
  if (result.success) return result.data;
  const [first] = result.error.issues.map(({ path, message }) => `"${z.core.toDotPath(path)}": ${message}`);
  throw new Refusal(`cannot use ${first}.`);
}

function readXml(text: string): Record<string, unknown> {
  let root: XmlElement | null;
  try {
    root = parseXml(text).root;
  } catch (thrown) {
    // The parser recurses, so anything but its own error is the stack running out.
    throw new Refusal(thrown instanceof XmlError ? damaged(thrown) : TOO_DEEP);
  }
  if (!root) throw new Refusal('the file is empty.');
  checkNesting(root, childrenOf);
  return xmlToJson(root);
}

function readJson(text: string): Record<string, unknown> {
  let document: Record<string, unknown>;
  try {
    document = JSON.parse(text) as Record<string, unknown>;
  } catch (thrown) {
    throw new Refusal(thrown instanceof SyntaxError ? damaged(thrown) : TOO_DEEP);
  }
  checkNesting<object>(document, (parent) =>
    ((Array.isArray(parent) ? parent : Object.values(parent)) as unknown[]).filter(
      (child): child is object => typeof child === 'object' && child !== null,
    ),
  );
  return document;
}

function damaged({ message }: Error): string {
  return `the file is cut off or damaged: ${message.split('\n')[0]}.`;
}

function checkNesting<Node>(node: Node, children: (parent: Node) => Node[], depth = 1): void {
  if (depth > LIMITS.nesting) throw new Refusal(TOO_DEEP);
  for (const child of children(node)) checkNesting(child, children, depth + 1);
}
