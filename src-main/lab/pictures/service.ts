import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createPicturesService: (context: LabContext) => Services['pictures'] = () => ({});
