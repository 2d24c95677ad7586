export const EXPORT_FORMATS = ['bin', 'contents', 'coe', 'logisim', 'listing'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];
