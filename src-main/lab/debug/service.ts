import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createDebugService: (context: LabContext) => Services['debug'] = () => ({}) as Services['debug'];
