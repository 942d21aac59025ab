//go:build !js

package e2e

// storedCampaigns gives the saved state and entries of every campaign, without drafts.
// The heads tell all: a page or a bundle never changes, and one that is replaced lingers.
const storedCampaigns = `JSON.stringify(
	Object.entries(localStorage).filter(([key]) => key.startsWith("yesand:head:")).sort())`

// watchHabits defines window.habits, which follows a tour's taps. It doubles each
// of them, and remembers which opened the dialogs that are open.
const watchHabits = `window.habits = {
	faults: [],
	doubled: 0,
	// trail has the taps that lead from the screen to the topmost dialog.
	trail: [],
	stored: () => ` + storedCampaigns + `,
	title: () => drive.layer().querySelector(".sheet-head h2")?.textContent ?? "",
	fields: () => [...drive.layer().querySelectorAll("input[type=text], textarea")]
		.filter((field) => field.checkVisibility() && !field.readOnly),
	type(label, text) {
		const field = habits.fields().find((field) => drive.name(field) === label);
		field.value = text;
		field.dispatchEvent(new Event("input", { bubbles: true }));
	},
	// follow takes note of what the last tap did.
	follow() {
		const [tap, title] = [habits.tap, habits.title()];
		const known = habits.trail.findIndex((step) => step.title === title);
		habits.tap = null;
		if (!title || known >= 0) {
			habits.trail.length = known + 1;
		} else if (tap) {
			habits.trail.push({ name: tap.name, nth: tap.nth, title });
			if (tap.stored !== habits.stored()) habits.faults.push("opening " + title + " changed the campaign");
		}
	},
	// double repeats a click with a finger, on whatever has come to lie there.
	double({ clientX, clientY, timeStamp }, name) {
		// The app may draw as it hears the finger go down, so the target is found after that.
		document.body.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
		const target = document.elementFromPoint(clientX, clientY);
		const click = new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY });
		const heard = () => habits.faults.push("the second half of a double tap on " + name + " got through");
		Object.defineProperty(click, "timeStamp", { value: timeStamp + 180 });
		target.addEventListener("click", heard);
		target.dispatchEvent(click);
		target.removeEventListener("click", heard);
		habits.doubled++;
	},
};
addEventListener("click", (click) => {
	const control = click.target.closest("button, a, input, textarea, summary");
	if (!click.isTrusted || !click.detail || !control) return;
	const name = drive.name(control);
	habits.follow();
	habits.tap = { name, nth: drive.all(name).indexOf(control), stored: habits.stored() };
	if (!control.matches("[data-repeats]")) setTimeout(habits.double, 20, click, name);
}, true)`
