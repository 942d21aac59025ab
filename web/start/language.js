// The player's language. What is needed before the program arrives is in `languages`, which the build puts
// above, and in the page itself. The rest is in files beside the program, which waits for them.
const languageKey = "yesand:language";
const keepLanguage = (tag) => {
  try {
    storage.setItem(languageKey, tag);
  } catch {
    // It is read back below.
  }
  return storage.getItem(languageKey) === tag;
};

const browserLanguage =
  navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => tag in languages) ?? "en";
const chosenLanguage = storage.getItem(languageKey);
// Someone with a story and no choice has been playing in English.
const languageTag = chosenLanguage ?? (storage.getItem("yesand:root") ? "en" : browserLanguage);
if (!chosenLanguage && languageTag !== "en") keepLanguage(languageTag);

const { early: earlyTable, messages: scriptMessages } = languages[languageTag] ?? languages.en;
let messages = scriptMessages;
const t = (english) => messages[english] ?? english;

yesand.languages = Object.entries(languages).map(([tag, { name }]) => ({ tag, name }));
yesand.takeLanguageOffer = () => {
  if (chosenLanguage || languageTag === browserLanguage) return "";
  keepLanguage("en");
  return browserLanguage;
};
yesand.setLanguage = (tag) => {
  if (!keepLanguage(tag)) return false;
  location.reload();
  return true;
};

// Each page holds itself in every language, so that showing one takes no request.
const translatePage = () => {
  for (const template of document.querySelectorAll("template[lang]")) {
    if (template.lang === languageTag) {
      document.title = template.dataset.title;
      document.querySelector("meta[name=description]").content = template.dataset.description;
      document.querySelector("body > .app").replaceWith(template.content);
    }
    template.remove();
  }
  delete page.dataset.translating;
};
document.addEventListener("readystatechange", translatePage, { once: true });

const languageFile = (name) => `/web/languages/${encodeURIComponent(languageTag)}/${name}.json`;
const isTranslated = languageTag !== "en" && languageTag in languages;
if (isTranslated) {
  page.lang = languageTag;
  page.dataset.translating = "";
  document.querySelector("link[rel=manifest]").href = languageFile("manifest");
}

// The program is slow to parse JSON, so it is given the messages as one string, and each list when it asks.
const fetchLanguage = async () => {
  const read = async (name) => (await fetch(languageFile(name))).json();
  const [catalogue, lists] = await Promise.all([read("messages"), isTranslated ? read("lists") : {}]);
  ({ messages, tag: page.lang } = catalogue);
  yesand.language = {
    messages: Object.entries(messages).flat().join("\0"),
    rest: JSON.stringify({ tag: catalogue.tag, plurals: catalogue.plurals }),
    lists,
  };
};
// If the files cannot be had, the program is in English.
let fetchingLanguage;
const loadLanguage = () =>
  languageTag !== "en" && (fetchingLanguage ??= fetchLanguage().catch(() => (page.lang = "en")));
