import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createWorkspaceService: (context: LabContext) => Services['workspace'] = () => ({});
