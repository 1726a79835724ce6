# Needs Go, Node and make, and for Neo4j a JDK with Maven, or Docker. Each target fetches whatever else it needs.

GOLANGCI_VERSION := 2.12.2
GOLANGCI := bin/tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
RELEASE := 0.1.0
# A checkout adds its commit, unless that is the release's tag.
VERSION ?= $(RELEASE)$(shell [ -e .git ] && ! git tag --points-at HEAD 2>/dev/null | grep -qxF v$(RELEASE) && git log -1 --format=-g%h 2>/dev/null)
PREFIX ?= $(HOME)/.local
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

# With one set of flags, lint, tests and builds share their compiled packages.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

BINARY := bin/boardwise$(shell go env GOEXE)
GENERATED := web/src/worker/generated
PAGE := proxy/internal/page/dist
NODE_MODULES := web/node_modules/.package-lock.json
PAGE_LICENCES := bin/page-licences.json
NOTICES := bin/NOTICES.txt
# What goes with the binary, besides the notices. The manual links to the samples and the reports.
PAPERS := README.md docs testdata/samples testdata/reports
DIST := dist
PACKAGING := proxy/internal/packaging
INSTALLED_PAPERS = $(DESTDIR)$(PREFIX)/share/doc/boardwise
BUILD = CGO_ENABLED=0 go build -ldflags "-s -w -X main.version=$(VERSION)"

# Folders are listed with their files, so that deleting a file also rebuilds.
sources = $(shell find $(1) \( -name node_modules -o -name testdata -o -name generated -o -name dist \
	-o -name test-results -o -name e2e -o -name bench -o -name screenshots -o -name judges \) -prune -o ! -name '*_test.go' ! -name '*.test.*' ! -name '* *' -print 2>/dev/null)
CORE_SOURCES := go.mod go.sum $(call sources,core)
WEB_SOURCES := $(filter-out web,$(call sources,web testdata/samples)) $(wildcard core/message/*/*.json core/language/packs/*.pack)
MODULES := $(patsubst wasm/%/,$(GENERATED)/%.wasm,$(dir $(wildcard wasm/*/main.go)))

# The race detector needs cgo, and so a C compiler.
RACE = $(shell [ "$$(go env CGO_ENABLED)" = 1 ] && command -v "$$(go env CC)" >/dev/null && echo -race)
# It makes tests many times slower, so it watches only the packages that start goroutines. In the command
# and the graph, goroutines share no state, so their slow tests go without it.
CONCURRENT = $(shell go list $(filter-out ./proxy/internal/graph/,$(sort $(dir $(shell grep -rlE --include='*.go' '^[[:space:]]*go [a-zA-Z]|\.Go\>' ./core ./proxy/internal)))))

# No test may reach a database that the developer has configured.
NO_GRAPH := env -u NEO4J_URI -u NEO4J_USER -u NEO4J_PASSWORD -u NEO4J_DATABASE
# Fetches the test server. Without it go test skips in silence, so this says so, or fails if the server is required.
FETCH_NEO4J = sh testdata/neo4j/start || { [ $$? = 3 ] && [ -z "$$BOARDWISE_REQUIRE_NEO4J" ] && \
	printf '\n********\n******** EVERY TEST THAT NEEDS NEO4J IS SKIPPED: sync, pull and the comparison are NOT tested.\n********\n\n'; }

.PHONY: neo4j packs run build wasm test test-go test-web test-e2e bench bench-graph bench-web lint lint-go lint-web clean
.PHONY: install uninstall dist test-archive test-clone screenshots always
.DELETE_ON_ERROR:

run: build
	$(BINARY) serve $(ARGS)

# QUICK=1 hardly compresses the page, for trying out a change.
build: $(BINARY)

wasm: $(MODULES) $(GENERATED)/wasm_exec.js

install: $(BINARY) $(NOTICES)
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(INSTALLED_PAPERS)"
	install -m 755 $(BINARY) "$(DESTDIR)$(PREFIX)/bin/"
	tar -cf - $(PAPERS) | tar -xof - -C "$(INSTALLED_PAPERS)"
	install -m 644 $(NOTICES) "$(INSTALLED_PAPERS)/"
	@echo "Installed boardwise $(VERSION) in $(DESTDIR)$(PREFIX)/bin."
	@case "$(DESTDIR):$$PATH:" in [!:]* | *":$(PREFIX)/bin:"*) ;; *) \
		echo "That folder is not on your PATH. Add this line to your shell's profile:"; \
		echo "    export PATH=\"$(PREFIX)/bin:\$$PATH\"" ;; esac

uninstall:
	rm -rf "$(DESTDIR)$(PREFIX)/bin/$(notdir $(BINARY))" "$(INSTALLED_PAPERS)"

dist: $(PLATFORMS:%=bin/platforms/%) $(NOTICES)
	go run ./$(PACKAGING)/archive -version $(VERSION) -out "$(DIST)" -papers "$(PAPERS)" -notices $(NOTICES) $(PLATFORMS:%=bin/platforms/%)

neo4j:
	@echo "Starting Neo4j, with its data in graph-infra/neo4j. Ctrl+C stops it. Once it is ready, in another terminal:"
	@echo "    NEO4J_URI=bolt://127.0.0.1:3587 NEO4J_USER=neo4j NEO4J_PASSWORD=boardwise make run"
	@exec sh testdata/neo4j/start 3587 graph-infra/neo4j boardwise

test: test-go test-web test-e2e test-archive
	@$(FETCH_NEO4J)

test-go:
	$(if $(RACE),,@echo "No C compiler was found, so the Go tests run without the race detector.")
	@$(FETCH_NEO4J)
	$(NO_GRAPH) go test $(filter-out $(CONCURRENT),$(shell go list ./...))
	$(NO_GRAPH) go test $(RACE) $(CONCURRENT)

test-web: $(BINARY) $(NODE_MODULES)
	cd web && npm test

test-e2e: $(BINARY) $(NODE_MODULES)
	@$(FETCH_NEO4J)
	chromium="$$(sh .ci/chromium)" && cd web && CHROMIUM="$$chromium" npm run e2e

test-archive: $(NODE_MODULES)
	$(MAKE) dist DIST=bin/test-archive PLATFORMS=$$(go env GOOS)-$$(go env GOARCH)
	$(NO_GRAPH) sh $(PACKAGING)/check archive bin/test-archive/boardwise-$(VERSION)-$$(go env GOOS)-$$(go env GOARCH).tar.gz

# Builds the last commit from nothing, which takes too long for `make test`.
test-clone: $(NODE_MODULES)
	$(NO_GRAPH) sh $(PACKAGING)/check clone "file://$(CURDIR)"

screenshots: $(BINARY)
	chromium="$$(sh .ci/chromium)" && cd web && CHROMIUM="$$chromium" npx playwright test -c screenshots

# CASE=pdf runs only the cases with that in their name.
bench: $(if $(filter graph,$(CASE)),,bench-web) $(if $(filter-out graph,$(CASE)),,bench-graph)

bench-graph:
	@$(FETCH_NEO4J)
	go test ./proxy/internal/graph -run '^$$' -bench . -benchtime 30x

bench-web: wasm $(NODE_MODULES) $(if $(filter bytes% drag,$(or $(CASE),bytes)),$(BINARY))
	GOOS=js GOARCH=wasm go build -ldflags "-s -w" -o bin/bench/public/bench.wasm ./wasm/internal/bench
	chromium="$$(sh .ci/chromium)" && cd web && CHROMIUM="$$chromium" npx playwright test -c bench $(if $(CASE),-g "$(CASE)")

lint: lint-go lint-web

lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./wasm/...

lint-web: wasm $(NODE_MODULES)
	cd web && npm run lint && npm run typecheck

# See docs/extraction.md for the inputs. The packs are committed, so this is seldom needed.
packs:
	go run ./core/language/train -language en -treebanks "$(TREEBANKS)" -dictionary "$(WORDNET)" -out core/language/packs/en.pack
	go run ./core/language/train -language ru -treebanks "$(TREEBANKS)" -dictionary "$(OPENCORPORA)" -out core/language/packs/ru.pack

clean:
	rm -rf $(BINARY) $(GENERATED) $(PAGE) $(NOTICES) bin/platforms bin/test-archive dist

$(GENERATED)/%.wasm: $(CORE_SOURCES) $(filter-out wasm,$(call sources,wasm))
	GOOS=js GOARCH=wasm go build -ldflags "-s -w" -o $@ ./wasm/$*
	@touch $@

# The glue must come from the Go that built the modules.
$(GENERATED)/wasm_exec.js: $(MODULES)
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > $@

$(NODE_MODULES): web/package.json web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	@touch $@

$(PAGE)/index.html: $(MODULES) $(GENERATED)/wasm_exec.js $(NODE_MODULES) $(WEB_SOURCES) bin/quick $(if $(wildcard $(PAGE_LICENCES)),,always)
	cd web && npm run build
	mkdir -p bin && mv $(PAGE)/licences.json $(PAGE_LICENCES)
	go run ./proxy/internal/precompress -cache bin/cache $(if $(QUICK),-quick) $(PAGE)

$(BINARY): $(PAGE)/index.html $(CORE_SOURCES) $(call sources,proxy) bin/version
	$(BUILD) -o $@ ./proxy
	@touch $@

# Changes only when the version does.
bin/version: always
	@mkdir -p $(@D) && echo $(VERSION) | cmp -s - $@ || echo $(VERSION) > $@

# Likewise, so that a quick build is never measured or shipped as a full one.
bin/quick: always
	@mkdir -p $(@D) && echo $(QUICK) | cmp -s - $@ || echo $(QUICK) > $@

bin/platforms/%: $(PAGE)/index.html always
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(BUILD) -o $@ ./proxy

$(NOTICES): $(PAGE)/index.html go.mod $(wildcard $(PACKAGING)/notices/*)
	go run ./$(PACKAGING)/notices $(PAGE_LICENCES) > $@

# A ready-made build, where one can be had, saves two minutes of compiling.
$(GOLANGCI):
	{ command -v micromamba >/dev/null && micromamba create -qy -p "$(abspath $(@D))/conda" -c conda-forge golangci-lint=$(GOLANGCI_VERSION) && \
		cp $(@D)/conda/bin/golangci-lint $@; } || \
		GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)
