# make run and make test are all that a newcomer needs. Each sets up whatever is missing.

LINTER_VERSION := v2.16.0
LINTER := bin/tools/golangci-lint-$(LINTER_VERSION)

.PHONY: run test race test-windows build lint bench screenshots package setup

run: setup
	@echo "Building Khatam. The first build takes a few minutes."
	go build -o bin/ ./cmd/khatam
	bin/khatam $(if $(FILE),"$(patsubst ~/%,$$HOME/%,$(FILE))")

test:
	@bash .ci/setup test
	go test -timeout 30m ./...

# The tests that start goroutines. The detector makes SQLite many times slower, so the rest are left out.
race:
	@bash .ci/setup test
	go test -race -run 'Goroutines|AtOnce|StopsABackup|Sweep|Levers|NoLongerWanted' \
		./domain/advice ./persistence ./ui/cli ./ui/window

test-windows:
	@bash .ci/setup windows
	bash .ci/test-windows

build: setup
	go build -o bin/ ./cmd/khatam
	CGO_ENABLED=0 go build -o bin/ ./cmd/khatam-cli

lint: setup $(LINTER)
	go vet -tags probe ./...
	$(LINTER) run

bench:
	@bash .ci/setup screenshots
	bash .ci/bench '$(value ONLY)'

screenshots: build
	@bash .ci/setup screenshots
	bash .ci/screenshots

package: build
	@bash .ci/setup package
	bash .ci/package

setup:
	@bash .ci/setup

$(LINTER):
	GOBIN=$(CURDIR)/bin/tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
	mv bin/tools/golangci-lint $@
