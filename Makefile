GOLANGCI_LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.16.0
NODE_TOOLS := .ci/node_modules
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
SHA256SUM := $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)
GENERATED := '/* Generated. DO NOT EDIT. */'

# The --target names the oldest browsers that the README supports.
BUNDLE := go tool esbuild script=static/script/main.js style=static/style/main.css \
	--bundle --minify --format=esm --target=chrome108,firefox110,safari16 --loader:.svg=dataurl --log-level=warning \
	--banner:js=$(GENERATED) --banner:css=$(GENERATED)

.PHONY: help run dev build generate bundle test test-short bench screenshots fuzz lint dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: ## Run the server
	go run .

# The bundle is ignored, because the command itself writes it.
dev: ## Run the server, and rebuild and restart it when a source file changes
	go tool templ generate -watch -watch-pattern '\.(go|templ|js|css|svg)$$' -ignore-pattern 'bundle|node_modules' -cmd '$(MAKE) -s bundle run'

build: ## Build ./bridge
	go build -o bridge .

# The output is committed, so that building needs only Go.
generate: bundle ## Regenerate the code after a change to a template, the script, a style sheet or an image
	go tool templ fmt views web
	go tool templ generate

bundle:
	$(BUNDLE) --outdir=static/bundle

# -count=1 disables the test cache, which would miss a change to the binary that the end-to-end tests build.
test: ## Run every test, and list the skipped ones with their reasons
	go tool gotestsum -- -count=1 -timeout 30m ./...

test-short: ## Run the tests that need no browser and no long simulation
	go test -short ./...

# In -benchtime, 9x means nine rounds.
bench: ## Measure CPU time, memory, start time and input latency
	go test -run '^$$' -bench Stacks -benchtime 9x ./web/bench
	go test -run '^$$' -bench Requests -benchtime 5x ./web/bench
	go test -run '^$$' -bench Memory -benchtime 1x ./web/bench
	go test -run '^$$' -bench Start -benchtime 50x ./web/bench
	go test -run '^$$' -bench Handler ./web
	go test -run '^$$' -bench Press -benchtime 3x ./web/e2e

screenshots: ## Render the link preview, the touch icon and the README's screenshot in Chromium
	CI=true go test -count=1 -run TestScreenshots_Generate ./web/e2e -screenshots

FUZZTIME ?= 1m
fuzz: ## Run each fuzz test for FUZZTIME
	go test -run '^$$' -fuzz FuzzParseCode -fuzztime $(FUZZTIME) ./domain
	go test -run '^$$' -fuzz FuzzParseDuel -fuzztime $(FUZZTIME) ./domain
	go test -run '^$$' -fuzz FuzzDecodeCookie -fuzztime $(FUZZTIME) ./web/session
	go test -run '^$$' -fuzz FuzzDecryptRecord -fuzztime $(FUZZTIME) ./web/session
	go test -run '^$$' -fuzz FuzzForm -fuzztime $(FUZZTIME) ./web

lint: $(NODE_TOOLS) ## Run the linters and the type checker, and check that generated code is current
	go tool templ generate -check
	fresh=$$(mktemp -d) && trap 'rm -r $$fresh' EXIT && $(BUNDLE) --outdir=$$fresh && diff -rq $$fresh static/bundle
	go vet ./...
	$(GOLANGCI_LINT) run
	@if grep -n '} else' domain/*.go; then echo 'domain/ has no else'; exit 1; fi
	$(NODE_TOOLS)/.bin/tsc --checkJs --project .ci/tsconfig.json
	$(NODE_TOOLS)/.bin/biome ci --config-path .ci/biome.json --error-on-warnings static/script static/style

$(NODE_TOOLS): .ci/package-lock.json
	npm ci --prefix .ci --no-audit --no-fund
	touch $@

dist: ## Build static binaries for every platform into dist/
	rm -rf dist
	for platform in $(PLATFORMS); do \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/} CGO_ENABLED=0; \
		go build -trimpath -buildvcs=auto -ldflags '-s -w' -o dist/bridge-$$GOOS-$$GOARCH$$(go env GOEXE) . || exit 1; \
	done
	cd dist && $(SHA256SUM) bridge-* > SHA256SUMS
