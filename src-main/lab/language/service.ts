import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export const createLanguageService: (context: LabContext) => Services['language'] = () => ({});
