PORT ?= 8000
ENTRIES ?= 2000
# Property tests draw the same cases on every run, unless this is changed.
export RAPID_SEED ?= 1
GOLANGCI ?= golangci-lint
# A browser test spends much of its time waiting, so more of them run than there are cores.
E2E = -vet=off -count=1 -parallel 4 -timeout 60m ./app/e2e
# The benchmarks take turns with this commit, the previous release.
RELEASE ?= 6f5acaa
BENCH ?= .

.PHONY: run table build test unit audit audit-tools check size bench lint dist sample messages wasm_exec.js

# Builds the site and serves it on loopback, with a relay for live tables.
run: build
	PORT=$(PORT) go run ./static/table

# The same for every device on the room's network.
table: build
	PORT=$(PORT) go run ./static/table -room

# RELAY=wss://a,wss://b names the brokers of a static deployment.
build: wasm_exec.js
	go run ./static build

# The glue must match the compiler, so it is copied on every build.
wasm_exec.js:
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" $@

# Unit tests, then browser tests against dist/.
test: unit build
	app/e2e/need.sh chromium zbarimg pdftotext mosquitto epubcheck hunspell
	go test $(E2E)

unit:
	go test -vet=off -timeout 30m $$(go list ./... | grep -v /e2e)

# The size of the wasm, axe-core at every stop of the tours, and smoke tests in WebKit and Firefox.
audit: size audit-tools
	xvfb-run -a go test -tags audit -run 'Audit|Tour' $(E2E)

# All that lint, test and audit check, with one build and one pass through the tours.
check: audit-tools size lint unit
	xvfb-run -a go test -tags audit $(E2E)

# Prints the size of the wasm in Brotli, and leaves that copy beside it.
size: build
	go run ./static squeeze

audit-tools: .cache/axe.min.js
	app/e2e/need.sh chromium zbarimg pdftotext mosquitto epubcheck hunspell webkit firefox

.cache/axe.min.js:
	app/e2e/need.sh npm
	mkdir -p .cache
	cd .cache && tar -xzf "$$(npm pack --silent axe-core@4.14.1)" --strip-components=1 package/axe.min.js

# Prints the figures of docs/performance.md. BENCH=Search picks benchmarks by name.
bench: build .cache/$(RELEASE)
	app/e2e/need.sh chromium
	RELEASE=$(RELEASE) go test -vet=off -timeout 30m -tags bench -run '^$$' -bench '$(BENCH)' -benchtime 1x ./app/e2e

# The release, built by its own Makefile, with backups of a short and a long campaign.
.cache/$(RELEASE):
	rm -rf $@.part
	mkdir -p $@.part
	git archive --output $@.part/source.tar $(RELEASE)
	tar -xf $@.part/source.tar -C $@.part
	$(MAKE) -C $@.part build
	for n in 200 20000; do $(MAKE) -s --no-print-directory -C $@.part sample ENTRIES=$$n >$@.part/$$n.json || exit; done
	mv $@.part $@

# golangci-lint includes go vet.
lint:
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./...

# Packs the site for any static host.
dist: size
	tar -czf yes-and-site.tar.gz -C dist .

# Prints the backup of a campaign played to ENTRIES entries.
sample:
	@go run ./static sample $(ENTRIES)

# Writes web/languages/en/messages.json from the source.
messages:
	go run ./static/extract
