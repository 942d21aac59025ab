// dress sets one of the page's data attributes before anything is drawn, from a key of its own.
// It gives the function that changes both.
const dress = (name, usual, changed = () => {}) => {
  const key = `yesand:${name}`;
  page.dataset[name] = storage.getItem(key) || usual;
  return (value) => {
    if (value === page.dataset[name]) return;
    page.dataset[name] = value;
    changed();
    try {
      storage.setItem(key, value);
    } catch {
      // Full storage costs only a flash at the next start.
    }
  };
};

const pickBars = () => {
  const { theme } = page.dataset;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    const own = meta.dataset.theme;
    meta.media = !theme ? `(prefers-color-scheme: ${own})` : theme === own ? "all" : "not all";
  }
};
yesand.setTheme = dress("theme", "", pickBars);
pickBars();

yesand.setTextSize = dress("size", "");

// The browser's own bars take the paper of the open story's look, once the styles have come.
const tintBars = () => {
  const style = getComputedStyle(page);
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.content = style.getPropertyValue(`--${meta.dataset.theme}-page`) || meta.content;
  }
};
yesand.setLook = dress("look", "hills", tintBars);
addEventListener("DOMContentLoaded", tintBars);

// A stray % in the address makes go-app panic.
const mendAddress = () => {
  const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (mended !== location.href) history.replaceState(history.state, "", mended);
};
mendAddress();
addEventListener("popstate", mendAddress);

// iOS lays its keyboard over the page, so the page shrinks itself to fit.
let tallest = { width: innerWidth, height: innerHeight };
const fit = () => {
  const typing = document.activeElement?.matches("input[type=text], textarea");
  if (innerWidth !== tallest.width || innerHeight > tallest.height) tallest = { width: innerWidth, height: innerHeight };
  const shrunk = visualViewport.scale < 1.01 && tallest.height - visualViewport.height > 150;
  page.toggleAttribute("data-keyboard", shrunk && Boolean(typing || "keyboard" in page.dataset));
  const covered = visualViewport.scale < 1.01 && innerHeight - visualViewport.height > 80;
  page.style.setProperty("--height", covered ? visualViewport.height + "px" : "");
  if (covered) scrollTo(0, 0);
  if (typing) document.activeElement.scrollIntoView({ block: "nearest" });
};
window.visualViewport?.addEventListener("resize", fit);
