PORT ?= 8000
ENTRIES ?= 2000
LINT ?= golangci-lint

.PHONY: run build test lint dist sample wasm_exec.js

# Builds the site and serves it on loopback.
run: build
	PORT=$(PORT) go run ./static serve

build: wasm_exec.js
	go run ./static build

# The glue must match the compiler, so it is copied on every build.
wasm_exec.js:
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" $@

# Unit tests, then browser tests against dist/.
test: build
	app/e2e/need.sh chromium zbarimg
	go test $$(go list ./... | grep -v /e2e)
	go test -count=1 -timeout 40m ./app/e2e/...

lint:
	go vet ./...
	GOOS=js GOARCH=wasm go vet $$(go list ./app/... ./rules/... | grep -v /e2e)
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./...

# Packs the site for any static host.
dist: build
	tar -czf yes-and-site.tar.gz -C dist .

# Prints the backup of a campaign played to ENTRIES entries.
sample:
	@go run ./static sample $(ENTRIES)
