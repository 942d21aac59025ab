// Lets a tour be played in a translation that messages.Traced has marked. The test sets window.originals.
{
  const shown = (marks) => marks.replace(/./gu, (tag) => String.fromCharCode(tag.codePointAt(0) - 0xe0000));
  const mark = /([\u{e003c}\u{e0028}][\u{e0030}-\u{e0039}\u{e0023}]+\u{e003a}|[\u{e003e}\u{e0029}])/u;
  const otherSeparator = { ".": ",", ",": "." };

  const inEnglish = ({ kind, number, isNumber, words, args }) => {
    if (kind === "(") return isNumber ? words.replace(/[.,]/g, (sign) => otherSeparator[sign]) : words;
    const original = originals[number].replace(/\{(\d+)\}/g, (_, n) => args[n] ?? "");
    const isShouted = /\p{Lu}{4}/u.test(words) && words === words.toUpperCase();
    return isShouted ? original.toUpperCase() : original;
  };

  // Messages and their arguments nest, so those that are open are on a stack.
  const english = (text) => {
    const open = [{ words: "", args: {} }];
    for (const [i, piece] of text.split(mark).entries()) {
      const [, kind, number, isNumber] = (i % 2 && shown(piece).match(/([<(])(\d+)(#?)/)) || [];
      if (i % 2 === 0) {
        open.at(-1).words += piece;
      } else if (kind) {
        open.push({ kind, number, isNumber, words: "", args: {} });
      } else if (open.length > 1) {
        const closed = open.pop();
        if (closed.kind === "(") open.at(-1).args[closed.number] = inEnglish(closed);
        open.at(-1).words += inEnglish(closed);
      }
    }
    return open.map((part) => part.words).join("");
  };

  const squeeze = drive.squeeze;
  drive.squeeze = (text) => squeeze(english(text));

  // A message with no argument may be cut short only once it is a story's, as the sample's title is.
  const isBare = (text) => /^\u{e003c}[^\u{e0028}\u{e003e}]*\u{e003e}$/u.test(text);
  const stored = () => Object.values(localStorage).join().replace(/\\u(\w{4})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const isStored = (text) => stored().includes(text);
  window.mayShorten = (text) => !isBare(text) || isStored(text);
}
