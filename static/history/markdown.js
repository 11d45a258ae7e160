// Lays worded lines out as Markdown, in which users' text stays text.

// What starts markup anywhere, what starts a block at the head of a line, and what GitHub's
// Markdown would turn into a link.
const MARKUP = /[\\`*_[\]<>&#|~$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/|\w+:)|(?<=www)\./gi;

const escaped = (text) => text.replace(/\s+/g, " ").trim().replace(MARKUP, "\\$&");

/** `lines` come oldest first. A heading stands wherever the scene changes. */
export function markdownOf(title, lines) {
  const parts = [`# ${escaped(title)}\n`];
  let scene = null;
  for (const line of lines) {
    if (line.scene !== scene) parts.push(`\n## ${escaped(line.heading)}\n\n`);
    scene = line.scene;
    parts.push(
      line.undone ? `- ~~${escaped(line.text)}~~ (undone)\n` : `- ${escaped(line.text)}\n`,
    );
  }
  return parts;
}
