import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createStudioService: (context: LabContext) => Services['studio'] = () => ({});
