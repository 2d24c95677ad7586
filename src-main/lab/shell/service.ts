import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createShellService: (context: LabContext) => Services['shell'] = () => ({});
