package kit

import (
	"image/color"
	"strconv"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// QR draws text as a QR code, black on white in either theme, with the quiet
// border that scanners need. It is nil if the text is too long for any.
func QR(text string) *Node {
	code, err := qr.Encode(text, qr.L, qr.Unicode)
	if err != nil {
		return nil
	}
	const border = 4
	size := code.Bounds().Dx()
	var path strings.Builder
	for y := range size {
		for x := 0; x < size; x++ {
			from := x
			for x < size && color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				x++
			}
			if run := strconv.Itoa(x - from); x > from {
				start := strconv.Itoa(from+border) + " " + strconv.Itoa(y+border)
				path.WriteString("M" + start + "h" + run + "v1h-" + run + "z")
			}
		}
	}
	side := strconv.Itoa(size + 2*border)
	const opening = `<svg class="qr" role="img" aria-label="QR code" shape-rendering="crispEdges" viewBox="0 0 `
	return SVG(opening + side + " " + side + `"><path d="` + path.String() + `"/></svg>`)
}
