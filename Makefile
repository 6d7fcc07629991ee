# WebAssembly SIMD needs this compiler, which the go command fetches by itself.
export GOTOOLCHAIN := go1.27.3
# The other two leave out allocator and collector variants that only add to the download.
export GOEXPERIMENT := simd,nosizespecializedmalloc,nogreenteagc
export GOFLAGS := -trimpath -buildvcs=false

WASM := GOOS=js GOARCH=wasm
BIN := node_modules/.bin
ADDR ?= 127.0.0.1:8080

.PHONY: run build test lint format test-go test-wasm test-engine test-browser validate media tools browser clean

run: build
	go run ./server -addr $(ADDR) -dir dist

build: node_modules
	node tools/build.js

test: lint test-go test-wasm test-engine test-browser

lint: build
	@test -z "$$(gofmt -l $$(go list -f '{{.Dir}}' ./...) wasm | tee /dev/stderr)" || { echo "Run: make format"; exit 1; }
	go vet ./...
	$(WASM) go vet ./sim/... ./wasm
	go build -o build/staticcheck honnef.co/go/tools/cmd/staticcheck
	build/staticcheck ./...
	$(WASM) build/staticcheck ./sim/... ./wasm
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc

format: node_modules
	gofmt -w $$(go list -f '{{.Dir}}' ./...) wasm
	$(BIN)/biome check --write

test-go: | tools
	go test ./...

test-wasm: | tools
	$(WASM) go test -exec $(CURDIR)/tools/wasm-exec ./sim/...

test-engine: build
	node --test test/engine/

test-browser: build browser
	$(BIN)/playwright test

# The published cases at full size, on the vector path. It redraws the plots in docs/.
validate: | tools
	mkdir -p docs/plots
	$(WASM) go test -exec $(CURDIR)/tools/wasm-exec -count 1 -timeout 1h -v -run 'Validate$(CASE)' \
		./sim/smoke ./sim/terrain ./sim/pool -full -plots $(CURDIR)/docs/plots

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
	rm -rf build dist release test-results web/generated
