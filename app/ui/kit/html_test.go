package kit

import "testing"

func TestTextAndAttributesAreEscaped(t *testing.T) {
	const typed, escaped = `"><b>R&D</b> &amp;`, "&quot;&gt;&lt;b&gt;R&amp;D&lt;/b&gt; &amp;amp;"
	wantHTML(t, P(typed).Label(typed), `<p aria-label="`+escaped+`">`+escaped+"</p>")
}

func TestAFrozenTreeIsEscapedOnce(t *testing.T) {
	wantHTML(t, El("div", P("<b>").Frozen()), "<div><p>&lt;b&gt;</p></div>")
}

func TestVoidElementsAreNotClosed(t *testing.T) {
	wantHTML(t, El("p", El("br"), El("hr")), "<p><br><hr></p>")
}

func TestFieldsAreWrittenDisabled(t *testing.T) {
	wantHTML(t, El("input"), `<input disabled="true">`)
	wantHTML(t, El("textarea"), `<textarea disabled="true"></textarea>`)
}

func TestAMemoIsWrittenAsWhatItDraws(t *testing.T) {
	wantHTML(t, Memo("key", func() *Node { return P("drawn") }), "<p>drawn</p>")
}
