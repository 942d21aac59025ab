// Lets a tour be played in the pseudo-language, and finds the words that are not in it.
window.pseudo = {
  filler: /ə/gi,
  english: (text) => text.replace(pseudo.filler, "").normalize("NFD").replace(/\p{M}/gu, ""),

  // Every text that a player can read or hear.
  texts() {
    const texts = [document.title];
    for (const e of document.body.querySelectorAll("*")) {
      if (!e.checkVisibility() || e.matches("textarea")) continue;
      texts.push(...[...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
      texts.push(...["aria-label", "placeholder", "title", "alt"].map((name) => e.getAttribute(name) ?? ""));
      for (const part of ["::before", "::after"]) texts.push(...(getComputedStyle(e, part).content.match(/".*?"/g) ?? []));
    }
    return texts;
  },

  // Proper names, addresses, file names, codes and keys.
  untranslated: /Yes, And|RPGSolo|YES\/NO Dice RPG|EMQX|HiveMQ|\b(https?|wss?):\S*|\S+\.json|\w{4}(-\w{4})+(?<![a-z])|Ctrl\+Z/g,

  // Only a text that holds a name or a title from the story may be cut short.
  mayShorten: (text) => /(^|\s)[a-z]+(\s|$)/i.test(text) || pseudo.story().includes(text.split(" · ").at(-1)),

  // The runs of words with no accent. A word with a digit is dice notation or a code.
  plainPhrases() {
    const phrases = (text) =>
      text.replace(pseudo.untranslated, "|").replace(/[\p{L}\d]+/gu, (word) => (/^[a-z]+$/i.test(word) ? word : "|")).match(/[a-z][a-z ]*[a-z]…?/gi) ?? [];
    return [...new Set(pseudo.texts().flatMap(phrases))];
  },

  // What the player typed and what the game drew for them, without the names of saved fields.
  story() {
    const saved = [...Object.values(localStorage), ...Object.values(yesand.unsaved)].join("|");
    const typed = [...document.querySelectorAll("input, textarea")].map((field) => field.value).join("|");
    const unescaped = saved.replace(/\\u([0-9a-f]{4})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
    return unescaped.replace(/"\w+\\*":|\\+n|\$\w+/g, "|") + typed;
  },
};

window.mayShorten = (text) => !text.includes("ə") || pseudo.mayShorten(text);

// Tours go on finding controls and texts by their English.
{
  const squeeze = drive.squeeze;
  drive.squeeze = (text) => squeeze(pseudo.english(text));
}
