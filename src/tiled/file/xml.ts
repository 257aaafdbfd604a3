import { XmlElement } from '@rgrove/parse-xml';

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** A map, tileset or template in the shape that Tiled gives its JSON. Attributes stay as text. */
export function xmlToJson(root: XmlElement): Json {
  if (root.name === 'tileset') return { ...tileset(root), type: 'tileset' };
  if (root.name === 'template') {
    return { type: 'template', object: first(root, 'object', object), tileset: first(root, 'tileset', tileset) };
  }
  return { ...fields(root), type: root.name, tilesets: all(root, 'tileset', tileset), layers: layers(root) };
}

export function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function all<T>(parent: XmlElement, name: string, convert: (element: XmlElement) => T): T[] {
  return childrenOf(parent)
    .filter((child) => child.name === name)
    .map(convert);
}

function first<T>(parent: XmlElement, name: string, convert: (element: XmlElement) => T): T | undefined {
  const child = childrenOf(parent).find((element) => element.name === name);
  return child && convert(child);
}

function attributes(element: XmlElement): Json {
  return { ...element.attributes };
}

function fields(element: XmlElement): Json {
  return { ...element.attributes, ...first(element, 'image', image), properties: properties(element) };
}

function image(element: XmlElement): Json {
  const { source, width, height, trans, format = 'png' } = element.attributes;
  const embedded = first(element, 'data', ({ text }) => `data:image/${format};base64,${text.trim()}`);
  return { image: source || embedded, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function properties(owner: XmlElement): Json[] {
  return first(owner, 'properties', (list) => all(list, 'property', property)) ?? [];
}

function property(element: XmlElement): Json {
  return { ...element.attributes, value: propertyValue(element) };
}

function propertyValue(element: XmlElement): unknown {
  const { type, value = element.text } = element.attributes;
  if (type === 'class') return Object.fromEntries(properties(element).map((member) => [member.name, member.value]));
  if (type === 'list') return all(element, 'item', (item) => ({ type: 'string', ...property(item) }));
  if (type === 'bool') return value === 'true' || value === '1';
  const isNumber = (type === 'int' || type === 'float' || type === 'object') && Number.isFinite(Number(value));
  return isNumber ? Number(value) : value;
}

function tileset(element: XmlElement): Json {
  return {
    ...fields(element),
    tileoffset: first(element, 'tileoffset', attributes),
    tiles: all(element, 'tile', tile),
  };
}

function tile(element: XmlElement): Json {
  return {
    ...fields(element),
    animation: first(element, 'animation', (animation) => all(animation, 'frame', attributes)),
    objectgroup: first(element, 'objectgroup', layer),
  };
}

function layers(parent: XmlElement): Json[] {
  return childrenOf(parent)
    .filter((child) => LAYER_TYPES.has(child.name))
    .map(layer);
}

function layer(element: XmlElement): Json {
  return {
    ...fields(element),
    ...first(element, 'data', layerData),
    type: LAYER_TYPES.get(element.name),
    objects: all(element, 'object', object),
    layers: layers(element),
  };
}

function layerData(element: XmlElement): Json {
  const { encoding, compression } = element.attributes;
  const cells = (holder: XmlElement): unknown =>
    encoding ? holder.text : all(holder, 'tile', (cell) => Number(cell.attributes.gid ?? 0));
  const chunks = all(element, 'chunk', (chunk) => ({ ...chunk.attributes, data: cells(chunk) }));
  return { encoding, compression, chunks, data: chunks.length > 0 ? [] : cells(element) };
}

function object(element: XmlElement): Json {
  return {
    ...fields(element),
    polygon: first(element, 'polygon', points),
    polyline: first(element, 'polyline', points),
    point: first(element, 'point', () => true),
    ellipse: first(element, 'ellipse', () => true),
    capsule: first(element, 'capsule', () => true),
    text: first(element, 'text', attributes),
  };
}

function points(shape: XmlElement): Json[] {
  return (shape.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y };
  });
}
