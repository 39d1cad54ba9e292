.DEFAULT_GOAL := help
.PHONY: run build demo dist check-install test lint bench verdicts faults soak mutants dump format schemas models docs baseline help
.NOTPARALLEL:

run: ## Build and start Parlour; pass flags as ARGS="--listen 127.0.0.1:9000"
	@exec scripts/run $(ARGS)

build: ## Build the web app, then target/release/parlour with the app inside
	@scripts/build

demo: ## Build the offline demo, a static site, into web/dist-demo
	@scripts/demo

dist: ## Pack the binary, shell completions, the protos and the chart into an archive
	@scripts/dist

check-install: ## Try `cargo install --git` and the archive; makes a release build, and needs root
	@scripts/check-install

test: ## Run every check: lints, unit tests, real servers and a real browser
	@scripts/test

lint: ## Check formatting, lints and types
	@scripts/lint

bench: ## Run the benchmarks on the release build, beside their peers; some as ARGS="search tables"
	@scripts/bench $(ARGS)

verdicts: ## Check the lab's verdicts on games whose truth is known; some as ARGS="planted luck"
	@scripts/verdicts $(ARGS)

faults: ## Play 200 matches through at least 100 faults, and time how soon play resumes
	@scripts/faults

soak: ## Keep the release build under mixed load for half an hour, and check that it stays flat
	@scripts/soak $(ARGS)

mutants: ## Count the mutants of the rules that tests catch; one crate as ARGS="-p parlour-lawine"
	@scripts/mutants $(ARGS)

format: ## Format the Rust, Python and web sources
	@scripts/format

schemas: ## Write the games' JSON Schemas from their Rust types
	@scripts/schemas

models: ## Train the built-in games' models again, in about ten minutes
	@scripts/models

docs: ## Write the API's reference from the protos
	@scripts/docs

baseline: ## Record the protos of a release, which later ones must not break
	@scripts/baseline

dump: ## Record a database of a release, which later ones must open
	@scripts/dump

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
