import { mapFiles } from '../../platform/map-files';
import type { LooseFiles } from '../../tiled/file/loose-files';
import { KIT_FOLDERS } from '../../tiled/pack/pack-files';

/** The game's tilesets, templates and their images, which a pack need not bring. */
export function kit(): LooseFiles {
  return mapFiles.loose((path) => KIT_FOLDERS.some((folder) => path.startsWith(`${folder}/`)));
}
