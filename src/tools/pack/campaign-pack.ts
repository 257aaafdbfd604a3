// What `#campaign-pack` is in Node. For a browser, `../vite/campaign-pack.ts` reads the same at build time.
import { PROJECT_ROOT } from '../maps/disk';
import { readCampaignPack } from './disk';

export default await readCampaignPack(PROJECT_ROOT);
