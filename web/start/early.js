// A first visit's Likelihood table answers before the program has arrived. The ranges,
// the wording and the card are the build's, made from the rules. The rolls wait in
// storage, and the program takes them as commands with their faces.
const earlyKey = "yesand:early";
const earlyRolls = () => {
  try {
    return JSON.parse(storage.getItem(earlyKey)) ?? { from: "early-" + randomWord().toString(36), rolls: [] };
  } catch {
    return null;
  }
};
const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0];
const fairD100 = () => {
  const unbiased = 2 ** 32 - (2 ** 32 % 100);
  for (;;) {
    const word = randomWord();
    if (word < unbiased) return (word % 100) + 1;
  }
};

const showEarly = ({ row, face, question }, seq) => {
  const band = earlyTable.rows[row - 1].find(({ top }) => face <= top);
  const pane = document.getElementById("pane");
  pane.classList.add("upward");
  document.querySelector(".asking .how")?.remove();
  pane.querySelector(".body").innerHTML = earlyTable.card;
  const result = document.getElementById("result");
  const set = (selector, text) => (result.querySelector(selector).textContent = text);
  result.className = "told " + band.tone;
  result.parentElement.className = "result early " + band.tone;
  Object.assign(result.dataset, { outcome: band.outcome, dice: face, seq });
  set(".lead", question);
  set(".answer span", band.answer);
  set(".why", band.caption.join(face));
  set(".face .unseen", face + " ");
  set("svg:first-child text", (Math.floor(face / 10) % 10) + "0");
  set("svg:last-child text", face % 10);
  for (const key of document.querySelectorAll(".odds-row")) key.classList.toggle("rolled", key.id === "row-" + row);
};

// A saved game may have other percentages, real dice or modifiers, so it is never answered early.
const mayAnswerEarly = () => !storage.getItem("yesand:root") && document.getElementById("question");

const answerEarly = (key) => {
  const row = Number(key.id.match(/^row-(\d)$/)?.[1]);
  const early = row && mayAnswerEarly() && earlyRolls();
  if (!early) return false;
  const field = document.getElementById("question");
  const question = field.value.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const roll = { row, face: fairD100(), question, at: Math.floor(Date.now() / 1000) };
  if (question.length > earlyTable.maxQuestion) return false;
  early.rolls.push(roll);
  try {
    storage.setItem(earlyKey, JSON.stringify(early));
  } catch {
    return false;
  }
  if (!storage.getItem(earlyKey)) return false;
  field.value = "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  showEarly(roll, early.rolls.length);
  return true;
};

addEventListener("DOMContentLoaded", () => {
  const rolls = mayAnswerEarly() && earlyRolls()?.rolls;
  if (rolls?.length) showEarly(rolls.at(-1), rolls.length);
});
