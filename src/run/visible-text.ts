// Text from files and links may hold characters that reverse the sentence around it.

const DIRECTION_CONTROL = /[\u202A-\u202E\u2066-\u2069]/g;

/** Spells them out, so that names which differ by one still differ. */
export const visibleText = (text: string): string =>
  text.replace(DIRECTION_CONTROL, (mark) => `[U+${mark.charCodeAt(0).toString(16).toUpperCase()}]`);

/** The same for every text in a value. What is stored and saved keeps its own. */
export function withVisibleText<T>(value: T): T {
  const json = JSON.stringify(value);
  const visible = visibleText(json);
  return visible === json ? value : (JSON.parse(visible) as T);
}
