# WebAssembly SIMD needs this compiler, which the go command fetches by itself.
export GOTOOLCHAIN := go1.27.3
# The other two leave out allocator and collector variants that only add to the download.
export GOEXPERIMENT := simd,nosizespecializedmalloc,nogreenteagc
export GOFLAGS := -trimpath -buildvcs=false

# These packages have no loop over cells, and inlining in them only adds to the download.
export SMALL_CODE := $(foreach package,sim sim/spec sim/internal/state sim/.../descriptor wasm/...,-gcflags=eddy/$(package)=-l)

WASM := GOOS=js GOARCH=wasm
BIN := node_modules/.bin
GOFMT = $(shell go env GOROOT)/bin/gofmt
GO_FOLDERS := examples server sim tools wasm
ADDR ?= 127.0.0.1:8080
BINDIR ?= $(if $(PREFIX),$(PREFIX)/bin,$(or $(shell go env GOBIN),$(shell go env GOPATH)/bin))

.PHONY: run examples build test lint format test-go test-wasm test-engine test-browser test-package validate soak bench package install docs media tools browser clean

run: build
	go build -o build/server ./server
	build/server -addr $(ADDR) -dir dist

examples: build
	rm -rf examples/eddy && cp -R dist examples/eddy
	go build -o build/server ./server
	@echo "The articles are in articles/, and the smallest page in smallest/."
	build/server -addr $(ADDR) -dir examples

build: node_modules
	node tools/build.js

test: lint test-go test-wasm test-engine test-browser test-package

lint: build
	@test -z "$$($(GOFMT) -l $(GO_FOLDERS) | tee /dev/stderr)" || { echo "Run: make format"; exit 1; }
	go vet ./...
	$(WASM) go vet ./sim/... ./wasm/...
	GOARCH=amd64 GOAMD64=v3 go build ./sim/...
	go build -o build/staticcheck honnef.co/go/tools/cmd/staticcheck
	build/staticcheck ./...
	$(WASM) build/staticcheck ./sim/... ./wasm/...
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc

format: node_modules
	$(GOFMT) -w $(GO_FOLDERS)
	$(BIN)/biome check --write

test-go: | tools
	go test ./...
	go test -race ./server

test-wasm: | tools
	$(WASM) go test $(SMALL_CODE) -exec $(CURDIR)/tools/wasm-exec ./sim/...

test-engine: build
	node --test test/engine/*.test.js

test-browser: build browser
	$(BIN)/playwright test

test-package: package browser
	$(BIN)/playwright test -c test/package

# The published cases at full size, on the vector path. It redraws the plots in docs/.
validate: | tools
	mkdir -p docs/plots
	$(WASM) go test -exec $(CURDIR)/tools/wasm-exec -count 1 -timeout 1h -v -run 'Validate$(CASE)' \
		./sim/smoke ./sim/terrain ./sim/pool ./sim/tank -full -plots $(CURDIR)/docs/plots

# A million random operations per model, each scene for an hour of watching, and the fuzzers.
soak: build
	$(WASM) go test -exec $(CURDIR)/tools/wasm-exec -count 1 -timeout 12h -v -run 'Soak|Seeded' ./sim ./sim/smoke -full
	go test -run '^$$' -fuzz FuzzDocument -fuzztime 1m -fuzzminimizetime 100x ./sim
	go test -run '^$$' -fuzz FuzzState -fuzztime 1m -fuzzminimizetime 100x ./sim
	go test -run '^$$' -fuzz FuzzASCIIGrid -fuzztime 1m -fuzzminimizetime 100x ./sim/dem
	go test -run '^$$' -fuzz FuzzXYZGrid -fuzztime 1m -fuzzminimizetime 100x ./sim/dem
	FUZZ_RUNS=5000 node --test --test-name-pattern=damaged test/engine/terrain-delivered.test.js
	node tools/soak.js

# SUITE names some of the tables, and IN is chromium, firefox, node or go.
bench: build
	node bench/run.js $(or $(IN),chromium) $(SUITE)

package: build/eddy
	rm -rf release && mkdir release
	cp build/eddy release/eddy
	go run ./tools/zip dist release/eddy-site.zip
	npm pack --ignore-scripts --silent --pack-destination release

install: build/eddy
	mkdir -p "$(BINDIR)" && install build/eddy "$(BINDIR)/eddy"
	@echo "Installed $(BINDIR)/eddy"

# The server with the site inside.
build/eddy: build
	rm -rf server/site && cp -R dist server/site
	CGO_ENABLED=0 go build -tags site -ldflags '-s -w' -o $@ ./server
	rm -rf server/site

docs: | tools
	go run ./tools/reference > docs/reference.md

# The gallery's thumbnails, and the pictures and the clip in the README.
media: build browser
	node tools/media.js

node_modules: package-lock.json | tools
	npm ci --ignore-scripts
	@touch $@

tools:
	@command -v go >/dev/null || { echo "Go is missing: install it from https://go.dev/dl/"; exit 1; }
	@command -v npm >/dev/null || { echo "Node is missing: install version 20.19 or later from https://nodejs.org/"; exit 1; }

browser:
	@node tools/lib/browsers.js

clean:
	rm -rf build dist release test-results web/generated examples/eddy
