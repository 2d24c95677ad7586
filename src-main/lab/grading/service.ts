import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createGradingService: (context: LabContext) => Services['grading'] = () => ({});
