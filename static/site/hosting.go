package site

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/wire"
)

// HostingPath is where a site says which relays it has. The service worker does not
// keep it, so that a local server can answer it for itself.
const HostingPath = "/hosting.json"

// Hosting gives the content of the file at HostingPath.
func Hosting(relay, origin string) []byte {
	content, _ := json.Marshal(browser.Hosting{Relay: relay, Origin: origin}) // Strings always encode.
	return content
}

// PublicHosting gives that content for a site which has no relay, and offers some public ones.
func PublicHosting(urls []string) []byte {
	content, _ := json.Marshal(browser.Hosting{Public: urls}) // Strings always encode.
	return content
}

//go:embed public-relays.txt
var publicRelays string

func builtHosting(relay string) []byte {
	if relay == "" {
		return PublicHosting(strings.Fields(publicRelays))
	}
	return Hosting(relay, "")
}

// checkRelays refuses a list of relays that a site at some address could not use.
func checkRelays(list, address string) error {
	relays := wire.ReadRelays(list)
	if strings.HasPrefix(address, "https:") && slices.ContainsFunc(relays, wire.Relay.Plain) {
		return errors.New("browsers block ws:// on a site with HTTPS: use wss://")
	}
	if err := relays.Check(); err != nil {
		return errors.New(text.Error(err))
	}
	return nil
}

// writeExtras writes what the service worker does not keep: the site's relay, its
// pictures for links and app stores, and its headers for hosts that read a file of them.
func writeExtras(project, out, relay string) error {
	rules, err := readRules(filepath.Join(project, "netlify.toml"))
	if err != nil {
		return err
	}
	allowRelay(rules, relay)
	var headers []byte
	for _, rule := range rules {
		headers = append(headers, rule.For+"\n"...)
		for _, name := range slices.Sorted(maps.Keys(rule.Values)) {
			headers = fmt.Appendf(headers, "  %s: %s\n", name, rule.Values[name])
		}
	}
	return errors.Join(
		os.WriteFile(filepath.Join(out, HostingPath), builtHosting(relay), 0o644),
		os.WriteFile(filepath.Join(out, "_headers"), headers, 0o644),
		os.CopyFS(filepath.Join(out, "web", "pictures"), os.DirFS(filepath.Join(project, "web", "pictures"))),
	)
}

// BuiltRelay is the list of relays that a site was built with.
func BuiltRelay(dir string) string {
	var hosting browser.Hosting
	content, _ := os.ReadFile(filepath.Join(dir, HostingPath))
	_ = json.Unmarshal(content, &hosting) // A site without the file has none.
	return hosting.Relay
}

// allowRelay adds the relays without TLS to the policy, which as written allows any with it.
func allowRelay(rules []headerRule, list string) {
	const header, directive = "Content-Security-Policy", "connect-src "
	allowed := directive
	for _, relay := range wire.ReadRelays(list) {
		if relay.Plain() {
			allowed += "ws://" + relay.Host() + " "
		}
	}
	for _, rule := range rules {
		if policy, set := rule.Values[header]; set {
			rule.Values[header] = strings.Replace(policy, directive, allowed, 1)
		}
	}
}
