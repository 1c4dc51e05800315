# Running and testing need only Go. The other targets say what more they need.
.DEFAULT_GOAL := help
export CGO_ENABLED := 0

GO := go
# In the environment, so that the linter and the tests share one build cache.
export GOFLAGS += -trimpath
TOOLS := .tools
# In a shared cache the linter finds what it said of another checkout, without the exceptions if that one is gone.
export GOLANGCI_LINT_CACHE := $(CURDIR)/$(TOOLS)/lint-cache
PYTHON ?= /usr/bin/python3
# sdk/python/check says how to make this one.
TOOLS_PYTHON := $(TOOLS)/python/bin/python
WEB := services/gateway/web
OPENAPI := services/gateway/internal/openapi
STORE_PACKAGES := ./services/internal/... ./services/rules/... ./services/lobby/... ./services/scoring/... ./services/notify/... ./services/practice/... ./services/server/backup ./internal/e2e/housebots ./internal/release ./deploy
# SQLite is translated C, and the arithmetic of bots, puzzles and draws has one goroutine. Watching those would take most of the run.
# None of them may use sync.Map: the linker could take its unwatched copy for all, and the detector would raise false alarms.
UNWATCHED := modernc.org/sqlite/lib modernc.org/libc/... modernc.org/memory golang.org/x/crypto/... github.com/otys-online/otys/pkg/otys \
	$(addprefix github.com/otys-online/otys/internal/ai/,feature foresight handmade learned network prospect puzzle turn) \
	$(addprefix github.com/otys-online/otys/services/,lobby/internal/domain/pairing lobby/internal/domain/tournament practice/internal/domain/puzzles)
# The detector makes a test five times as dear, and these packages' own code and tests do one thing at a time.
SEQUENTIAL := /(deploy|examples|pkg/otys|pkg/api|internal/(ai/(foresight|lessons|puzzle|reason|review)|e2e/(access|layout)|gamefile|release|wire|words)|command/(account|admin|edition|tournament)|domain/(pairing|puzzles|tournament))(/|$$)
RACE_FLAGS := -race $(foreach packages,$(UNWATCHED),'-gcflags=$(packages)=-race=false -d=checkptr=0')
ROUNDS := 10
VERSION ?= $(shell git describe --tags --always --dirty)
BASELINE := internal/release/baseline
# buf guards pkg/api, where a new RPC adds a method to an interface and breaks no caller.
PUBLIC_PACKAGES := pkg/otys pkg/bot pkg/bot/arena pkg/client

.PHONY: help
help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

.PHONY: build
build: ## Build bin/otys
	@test -e bin/otys || echo "Building otys. The first time takes about two minutes."
	@$(GO) build -o bin/ ./cmd/otys

.PHONY: run
run: build ## Start the server; pass flags as ARGS="--lan"
	@bin/otys serve $(ARGS)

.PHONY: test
test: ## Run the Go tests; RACE=1 runs the concurrent ones under the race detector (needs a C compiler)
ifdef RACE
	$(GO) list ./... | grep -E '$(SEQUENTIAL)' | xargs $(GO) test
	$(GO) list ./... | grep -Ev '$(SEQUENTIAL)' | CGO_ENABLED=1 xargs $(GO) test $(RACE_FLAGS)
else
	$(GO) test ./...
endif

.PHONY: lint
lint: $(TOOLS)/buf web-client ## Lint Go, protobuf and TypeScript (needs golangci-lint 2.12 and Node)
	$(TOOLS)/buf lint
	$(TOOLS)/buf format --diff --exit-code
	$(GO) mod tidy -diff
	GOGC=400 golangci-lint run
	cd $(WEB) && npm run --silent check

.PHONY: generate
generate: $(TOOLS)/buf $(TOOLS)/protoc-gen-go $(TOOLS)/protoc-gen-go-grpc $(TOOLS)/protoc-gen-go-vtproto ## Generate pkg/api, the refusals and the OpenAPI file from proto/ (needs Node)
	$(TOOLS)/buf format --write
	$(TOOLS)/buf generate
	$(GO) run ./services/internal/refusal/generate
	$(TOOLS)/buf build --output - | $(GO) run ./$(OPENAPI)/generate $(OPENAPI)/openapi.gen.json
	cd services/internal/outbox && ../../../$(TOOLS)/buf generate

.PHONY: web
web: web-client ## Build the page's bundle (needs Node)
	cd $(WEB) && npm run --silent build

.PHONY: check-generated
check-generated: generate web ## Fail if pkg/api or the bundle differs from what is committed
	@changed=$$(git status --porcelain -- pkg/api $(WEB)/dist "*.gen.*" "*.pb.go"); test -z "$$changed" || \
		{ echo "Generated files are out of date; run 'make generate web' and commit:"; echo "$$changed"; exit 1; }

.PHONY: test-browser
test-browser: build web-client ## Run the page's tests (needs Node, Chromium, Firefox, Mailpit, grpcurl and openssl)
	cd $(WEB) && npm test

.PHONY: test-examples
test-examples: ## Have each Python bot finish a game (needs python3-grpcio and python3-grpc-tools; PYTHON=… chooses)
	PYTHON=$(PYTHON) $(GO) test -tags python -count=1 -run Python ./examples

.PHONY: bench
bench: build bench/peer/node_modules/.package-lock.json ## Measure the server under crowds and against its peers (needs Linux and Node); ARGS="-help"
	@$(GO) build -o bin/ ./bench
	@bin/bench $(ARGS)

.PHONY: dist
dist: ## Build archives for Linux, macOS and Windows in dist/; VERSION=v1.2.3 names them
	$(GO) run ./internal/release/dist -version "$(VERSION)"

.PHONY: dist-wheels
dist-wheels: ## Build what dist does, and a Python wheel beside each archive (needs python3-build and python3-hatchling)
	$(GO) run ./internal/release/dist -version "$(VERSION)" -python $(PYTHON)

.PHONY: wheel
wheel: $(if $(OTYS),,build) ## Build this machine's Python wheel in dist/ (needs the same); OTYS=bin/otys takes that binary as it is
	@rm -f dist/otys-*.whl
	$(GO) run ./internal/release/dist -version "$(VERSION)" -python $(PYTHON) -wheel-around $(or $(OTYS),bin/otys)

.PHONY: test-python
test-python: $(if $(OTYS),,build) ## Lint the Python package, and test its wheel in fresh environments (needs what sdk/python/check lists)
	sdk/python/check $(or $(OTYS),bin/otys) $(PYTHON) $(TOOLS_PYTHON)

.PHONY: test-release
test-release: ## Try an archive, "go install" and a bot in a module of its own (needs Linux and git)
	$(GO) test -count=1 -tags release ./internal/release

.PHONY: check-promises
check-promises: $(TOOLS)/buf $(TOOLS)/apidiff ## Fail if proto/, pkg/ or sdk/python would break a program written for an earlier release (needs griffe, as in sdk/python/check)
	$(TOOLS)/buf breaking --against $(BASELINE)/proto.binpb.gz
	@for package in $(PUBLIC_PACKAGES); do \
		broken=$$($(TOOLS)/apidiff -incompatible $(BASELINE)/$$(basename $$package).api ./$$package) || exit 1; \
		test -z "$$broken" || { echo "$$package breaks its API:"; echo "$$broken"; exit 1; }; \
	done
	$(TOOLS_PYTHON) sdk/python/promises.py

.PHONY: promises
promises: check-promises ## Add what is new in proto/, pkg/, sdk/python, the command line and observations to the baseline
	$(TOOLS)/buf build --exclude-source-info --output $(BASELINE)/proto.binpb.gz
	for package in $(PUBLIC_PACKAGES); do $(TOOLS)/apidiff -w $(BASELINE)/$$(basename $$package).api ./$$package || exit 1; done
	$(TOOLS_PYTHON) sdk/python/promises.py --update
	$(GO) test ./cmd/otys/internal/cli ./cmd/otys/internal/command/env -run Promised -update

.PHONY: cluster
cluster: build ## Run a cluster on this machine until Ctrl-C (needs PostgreSQL); ARGS="-copies 3"
	@$(GO) run ./internal/testkit/localcluster/up $(ARGS)

.PHONY: test-cluster
test-cluster: ## Run the services' tests on PostgreSQL, the cluster's, and a short fault test (needs PostgreSQL)
	$(GO) run ./internal/testkit/localcluster/withpostgres $(GO) test -tags cluster $(STORE_PACKAGES)
	$(GO) test -tags cluster -count 1 ./internal/e2e/cluster

.PHONY: test-faults
test-faults: ## Run the long fault test, ROUNDS times the short one (needs PostgreSQL)
	$(GO) test -tags cluster -count 1 -timeout 0 -v -run EveryFault ./internal/e2e/cluster -rounds $(ROUNDS)

.PHONY: clean
clean: ## Remove what was built or installed here
	rm -rf bin dist $(TOOLS) tools/node_modules bench/peer/node_modules $(WEB)/node_modules $(WEB)/src/gen

.PHONY: web-client
web-client: $(WEB)/node_modules/.package-lock.json $(TOOLS)/buf
	cd $(WEB) && npm run --silent generate

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund

$(TOOLS)/buf: tools/node_modules/.package-lock.json
	mkdir -p $(TOOLS)
	cp tools/node_modules/@bufbuild/buf-*/bin/buf $@

$(TOOLS)/protoc-gen-go $(TOOLS)/protoc-gen-go-grpc $(TOOLS)/protoc-gen-go-vtproto $(TOOLS)/apidiff: tools/go.mod
	cd tools && $(GO) build -o ../$(TOOLS)/ $$($(GO) list tool | grep '/$(@F)$$')
	touch $@
