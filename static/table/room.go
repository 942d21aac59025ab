//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"net"
	"os"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// roomOrigin is where the room reaches this computer: at HOST if that is set, or
// else at its first private address.
func roomOrigin(port string) (string, error) {
	addresses, err := net.InterfaceAddrs()
	if err != nil {
		return "", err
	}
	host := cmp.Or(os.Getenv("HOST"), roomHost(addresses))
	if host == "" {
		const advice = "join the room's Wi-Fi, or name its address with HOST="
		return "", errors.New("this computer is on no local network: " + advice)
	}
	return "http://" + net.JoinHostPort(host, port), nil
}

func roomHost(addresses []net.Addr) string {
	for _, address := range addresses {
		if network, is := address.(*net.IPNet); is && network.IP.To4() != nil && network.IP.IsPrivate() {
			return network.IP.String()
		}
	}
	return ""
}

func announce(w io.Writer, origin, port string) {
	_, _ = fmt.Fprintf(w, `%s
Yes, And is at %s, and on this computer at http://127.0.0.1:%s
Anyone on this network can open the site and use its relay, over plain HTTP.
Only those with a table's code can read its game.
`, drawn(origin), origin, port)
}

// drawn is a QR code for a terminal, black on white whatever its colours.
func drawn(text string) string {
	const border, black, reset = 2, "\x1b[30;107m", "\x1b[0m"
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil {
		return ""
	}
	size := code.Bounds().Dx()
	dark := func(x, y int) int {
		if min(x, y) < 0 || max(x, y) >= size || color.GrayModel.Convert(code.At(x, y)) != (color.Gray{}) {
			return 0
		}
		return 1
	}
	var out strings.Builder
	for y := -border; y < size+border; y += 2 {
		out.WriteString(black)
		for x := -border; x < size+border; x++ {
			out.WriteRune([]rune(" ▀▄█")[dark(x, y)+2*dark(x, y+1)])
		}
		out.WriteString(reset + "\n")
	}
	return out.String()
}
