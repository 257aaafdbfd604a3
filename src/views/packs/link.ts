// `?pack=URL`.
import { t } from '../../platform/language';
import { checkZipSize } from '../../tiled/pack/zip';
import { addSmallPrint, showMessage } from '../../ui/html/message';
import { cut } from '../../ui/lettering';
import type { App } from '../scene/game-scene';
import { addPack, type Work } from './adding';
import { tellPlainly } from './library';

const LONGEST_ADDRESS = 160;

function urlOf(written: string): URL | undefined {
  try {
    const url = new URL(written, location.href);
    // A name before an @ is only there to pass for the host.
    return /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
  } catch {
    return undefined;
  }
}

function fileNameOf({ pathname }: URL): string {
  const last = pathname.split('/').findLast(Boolean) ?? 'pack.zip';
  return new URLSearchParams(`name=${last.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? last;
}

/** It stops as soon as the file is known to be too large. */
async function download(url: URL, work: Work): Promise<Uint8Array> {
  const unreachable = (): never => {
    throw new Error(t('roads.unreachable', { host: url.host }));
  };
  const options = {
    signal: work.signal,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    cache: 'no-cache',
  } as const;
  const { ok, status, headers, body } = await fetch(url, options).catch(unreachable);
  if (!ok || !body) throw new Error(t('roads.notThere', { host: url.host, status: String(status) }));
  const [reader, promised] = [body.getReader(), Number(headers.get('Content-Length'))];
  const parts: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let length = 0; ;) {
      checkZipSize(Math.max(length, promised || 0));
      const { done, value } = await reader.read().catch(unreachable);
      if (done) return new Uint8Array(await new Blob(parts).arrayBuffer());
      parts.push(value);
      length += value.length;
      await work.advance(promised > 0 ? Math.min(1, length / promised) : 0);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Once it is answered, a reload does not ask again. */
function dropFromAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete('pack');
  history.replaceState(history.state, '', address);
}

/** Names where the pack comes from, and fetches nothing until Add is pressed. */
export function offerLink(written: string, app: App): void {
  const url = urlOf(written);
  if (!url) {
    dropFromAddress();
    return tellPlainly(t('roads.badLink'));
  }
  const add = (): void => {
    dropFromAddress();
    void addPack(fileNameOf(url), (work) => download(url, work), app);
  };
  const dialog = showMessage(t('roads.linkAsk', { host: url.host }), [
    { label: t('roads.add'), onPress: add },
    { label: t('storage.cancel'), cancels: true, onPress: dropFromAddress },
  ]);
  addSmallPrint(dialog, cut(url.href, LONGEST_ADDRESS));
}
