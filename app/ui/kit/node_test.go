package kit

import "testing"

func wantHTML(t *testing.T, n *Node, want string) {
	t.Helper()
	if got := n.HTML(); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestChildrenKeepTheirOrder(t *testing.T) {
	items := Each([]string{"a", "b"}, func(s string) *Node { return Tag("li", s) })
	wantHTML(t, El("ul", items...).Add(Tag("li", "c")), "<ul><li>a</li><li>b</li><li>c</li></ul>")
}

func TestAnEmptySlotShowsNothingAndKeepsItsPlace(t *testing.T) {
	n := El("div", If(false, P("hidden")), If(true, P("shown")))
	wantHTML(t, n, "<div><p>shown</p></div>")
	if got := len(n.children); got != 2 {
		t.Errorf("got %d places, want 2", got)
	}
}

func TestAnAttributeIsReplacedButNeverByNothing(t *testing.T) {
	wantHTML(t, El("a").Attr("href", ""), "<a></a>")
	wantHTML(t, El("a").Attr("href", "/one").Attr("href", "/two").Attr("href", ""), `<a href="/two"></a>`)
}

func TestClassesAddUp(t *testing.T) {
	wantHTML(t, Div(""), "<div></div>")
	wantHTML(t, Div("a").Class("").ClassIf(false, "b").ClassIf(true, "c"), `<div class="a c"></div>`)
}

func TestAFalseFlagIsLeftOut(t *testing.T) {
	wantHTML(t, El("button").Disabled(false), "<button></button>")
	wantHTML(t, El("button").Disabled(true), `<button disabled="true"></button>`)
}

func TestASwitchThatIsOffSaysSo(t *testing.T) {
	wantHTML(t, El("button").Pressed(false), `<button aria-pressed="false"></button>`)
	wantHTML(t, El("button").Pressed(true), `<button aria-pressed="true"></button>`)
}
