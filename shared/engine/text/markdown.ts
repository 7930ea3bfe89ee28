/** Text that stays text in Markdown, and stays inside its own list item. It can stand in the middle of a line. */
export function escapedMarkdown(text: string): string {
  const plain = text.replace(/[\\`*_[\]<>#|~&]/g, '\\$&').replace(/^(\d*)([-+=]|(?<=\d)[.)])(?=[-+=\s]|$)/, '$1\\$2')
  if (!/[\r\n]/.test(plain)) return plain
  return plain
    .replace(/[ \t]*[\r\n]\s*/g, '\n')
    .replace(/(\n\d*)([-+=.)])/g, '$1\\$2')
    .replaceAll('\n', '  \n  ')
}
