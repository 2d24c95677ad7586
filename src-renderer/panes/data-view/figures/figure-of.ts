import type { DataViewDeclaration } from '../../../../src-main/data-views/declaration';
import { arrayFigure } from './array-figure';
import { bitmapFigure } from './bitmap-figure';
import type { FigureInput, FigureOrReason } from './figure';
import { heapFigure } from './heap-figure';
import { listFigure } from './list-figure';

export function figureOf(view: DataViewDeclaration, input: FigureInput): FigureOrReason {
  switch (view.kind) {
    case 'bitmap':
      return bitmapFigure(view, input);
    case 'array':
      return arrayFigure(view, input);
    case 'list':
      return listFigure(view, input);
    case 'heap':
      return heapFigure(view, input);
  }
}
