package kit

import (
	"slices"
	"strconv"
	"testing"

	"yesand/app/browser"
)

func buttons(n *Node) (found []*Node) {
	if n.tag == "button" {
		return []*Node{n}
	}
	for _, child := range n.children {
		found = append(found, buttons(child)...)
	}
	return found
}

// click does what a browser would, which is nothing to a disabled button.
func click(button *Node) {
	for _, h := range button.handlers {
		if h.event == "click" && button.attr("disabled") == "" {
			h.handle(browser.Event{})
		}
	}
}

func wantAttrs(t *testing.T, nodes []*Node, name string, want ...string) {
	t.Helper()
	var got []string
	for _, n := range nodes {
		got = append(got, n.attr(name))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", name, got, want)
	}
}

func TestAStepperStepsByOneWithinItsRange(t *testing.T) {
	for n, want := range map[int][]int{1: {2}, 2: {1, 3}, 3: {2}} {
		var got []int
		for _, button := range buttons(Stepper("Health", n, 1, 3, func(to int) { got = append(got, to) })) {
			click(button)
		}
		if !slices.Equal(got, want) {
			t.Errorf("from %d: got steps to %v, want %v", n, got, want)
		}
	}
}

func TestAStepperNamesItsButtonsAndAnnouncesItsNumber(t *testing.T) {
	stepper := Stepper("Health", 2, 1, 3, func(int) {})
	wantAttrs(t, buttons(stepper), "aria-label", "Lower Health", "Raise Health")
	wantHTML(t, stepper.children[2], `<span class="number" aria-live="polite">2</span>`)
}

func TestChoicesPressOnlyThePickedOption(t *testing.T) {
	choices := Choices("Die", []int{4, 6, 8}, 6, strconv.Itoa, func(int) {})
	wantAttrs(t, []*Node{choices}, "role", "group")
	wantAttrs(t, []*Node{choices}, "aria-label", "Die")
	wantAttrs(t, buttons(choices), "aria-pressed", "false", "true", "false")
}

func TestEachChoicePicksItsOwnOption(t *testing.T) {
	options, picked := []int{4, 6, 8}, 6
	for i, chip := range buttons(Pick("Die", options, &picked, strconv.Itoa)) {
		click(chip)
		if picked != options[i] {
			t.Errorf("chip %d: got %d, want %d", i, picked, options[i])
		}
	}
}

func TestAToggleSwitchesItsValue(t *testing.T) {
	for _, was := range []bool{false, true} {
		on := was
		click(Toggle("Sound", &on))
		if on == was {
			t.Errorf("got %t, want %t", on, !was)
		}
	}
}

func TestOnlySubmitSendsAForm(t *testing.T) {
	form := Form(func() {}, Button("Cancel", func() {}), Chip("More", func() {}), Submit("Save"))
	wantAttrs(t, buttons(form), "type", "button", "button", "submit")
}
