import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createTeachingService: (context: LabContext) => Services['teaching'] = () => ({});
