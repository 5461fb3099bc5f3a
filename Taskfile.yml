# Run with `task`, or with `go run github.com/go-task/task/v3/cmd/task@v3.54.0`.
version: "3"

tasks:
  default:
    silent: true
    cmd: "{{.TASK_EXE}} --list"
  build:
    desc: Build ./tacet
    cmd: go build ./cmd/tacet
  demo:
    desc: Play the demo and keep serving
    cmd: go run ./cmd/tacet serve --demo
  test:
    desc: Run the tests
    cmd: go test ./... {{.CLI_ARGS}}
  scenarios:
    desc: Run the scenarios, showing each failure as its conversation
    cmd: go run ./cmd/tacet test {{.CLI_ARGS}} integration/scenarios/*.yaml
  accuracy:
    desc: Score the reader on the held-out cases, as totals only
    cmd: go run ./integration/accuracy/score integration/accuracy/heldout/*.yaml
  retrain:
    desc: Retrain the reader's model, with the public corpora in the folder CORPORA
    cmd: processors/read/training/retrain {{.CORPORA}} {{.CLI_ARGS}}
  lint:
    desc: Run go vet, golangci-lint, ruff and mypy
    cmds: [.ci/tools golangci-lint, go vet ./..., .tools/golangci-lint run ./..., .ci/python]
  fmt:
    desc: Format the code
    cmds: [.ci/tools golangci-lint, .tools/golangci-lint fmt ./...]
  schema:
    desc: Rewrite schemas/policy.json from the settings
    cmd: go test ./processors/policy -run TestTheSchemaIsUpToDate -update
  bench:
    desc: Run the Go benchmarks
    cmd: go test ./... -run '^$' -bench . {{.CLI_ARGS}}
  speed:
    desc: Measure the gate beside a bare relay and the usual design
    cmd: go run ./integration/bench {{.CLI_ARGS}}
  faults:
    desc: Run every fault on a cluster over 100,000 drafts, on a new seed, with PLATFORM processes (the default) or containers
    cmd: go test ./integration/faults -run 'NoFault/{{.PLATFORM | default "processes"}}' -v -timeout 1h -drafts 100000 -rate 1000 -takeover 5s -seed {{now | unixEpoch}} {{.CLI_ARGS}}
  fuzz:
    desc: Run every fuzz target for TIME (default 2m) each
    cmd: |
      for package in $(go list ./...); do
        for target in $(go test "$package" -list '^Fuzz' | grep '^Fuzz' || true); do
          go test "$package" -run '^$' -fuzz "^$target\$" -fuzztime {{.TIME | default "2m"}}
        done
      done
  crashes:
    desc: Run the crash test at length, on a new seed
    cmd: go test ./integration -run UnderCrashes -v -events 10000 -seed {{now | unixEpoch}}
  dist:
    desc: Build release archives in dist/, for PLATFORMS (such as linux/amd64) and as VERSION
    cmd: deploy/release
    env:
      PLATFORMS: '{{.PLATFORMS}}'
      VERSION: '{{.VERSION}}'
  ci:
    desc: Run all that CI runs
    cmd: .ci/run
