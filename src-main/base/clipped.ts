/** The start of a text that is too long to show, with an ellipsis. */
export function clipped(text: string, mostCharacters: number): string {
  return text.length > mostCharacters ? `${text.slice(0, mostCharacters)}…` : text;
}
