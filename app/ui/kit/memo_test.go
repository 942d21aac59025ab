package kit

import (
	"strconv"
	"testing"
)

func memos(n int) (items []*Node) {
	for i := range n {
		items = append(items, Memo(strconv.Itoa(i), func() *Node { return Text("x") }))
	}
	return items
}

func TestRunsKeepEveryItem(t *testing.T) {
	const want = `<p><div class="run">xxxxxxxxxx</div><div class="run">x<br></div></p>`
	wantHTML(t, El("p", Runs("run", append(memos(11), El("br")))...), want)
}

func TestAChangedItemChangesOnlyItsRun(t *testing.T) {
	items := memos(30)
	before := Runs("run", items)
	items[12], items[25] = Memo("changed", nil), P("drawn every time")
	after := Runs("run", items)
	got := [...]bool{
		after[0].memo.key == before[0].memo.key,
		after[1].memo.key == before[1].memo.key,
		after[2].memo != nil,
	}
	if want := [...]bool{true, false, false}; got != want {
		t.Errorf("got %v for which runs are skipped, want %v", got, want)
	}
}
