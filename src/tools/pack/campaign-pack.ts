// What `#campaign-pack` is in Node. For a build, `../vite/campaign-pack.ts` reads the same.
import { PROJECT_ROOT } from '../maps/disk';
import { readCampaignPack } from './disk';

export default await readCampaignPack(PROJECT_ROOT);
