version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - funlen
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    funlen:
      lines: 70
      statements: 50
    misspell:
      mode: restricted # comments only: tests misspell on purpose
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: events, state, read, policy, decide, gate and lab, cmd.
    depguard:
      rules:
        events:
          files: ["**/events/**", "**/schemas/**", "!$test"]
          deny:
            - {pkg: github.com/tacet-gate/tacet/state, desc: events sits below state}
            - {pkg: github.com/tacet-gate/tacet/processors, desc: events sits below the processors}
        clients:
          files: ["**/events/*.go", "**/events/wire/**", "**/events/bus/**", "!$test"]
          deny:
            - {pkg: github.com/nats-io/nats-server, desc: a client pulls in no server}
            - {pkg: github.com/tacet-gate/tacet/events/embedded, desc: a client pulls in no server}
        state:
          files: ["**/state/**", "!$test"]
          deny:
            - {pkg: github.com/tacet-gate/tacet/processors, desc: state sits below the processors}
        read:
          files: ["**/processors/read/**", "!$test"]
          deny:
            - {pkg: github.com/tacet-gate/tacet/processors/policy, desc: read sits below policy}
            - {pkg: github.com/tacet-gate/tacet/processors/decide, desc: read sits below decide}
        policy:
          files: ["**/processors/policy/**", "!$test"]
          deny:
            - {pkg: github.com/tacet-gate/tacet/processors/decide, desc: policy sits below decide}
        core:
          files: ["**/processors/decide/**", "!$test"]
          deny:
            - {pkg: os, desc: the core does no I/O}
            - {pkg: net, desc: the core does no I/O}
            - {pkg: math/rand, desc: the core is deterministic}
            - {pkg: github.com/tacet-gate/tacet/events/bus, desc: the core does no I/O}
            - {pkg: github.com/tacet-gate/tacet/processors/gate, desc: decide sits below the gate}
            - {pkg: github.com/tacet-gate/tacet/processors/lab, desc: decide sits below the lab}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go, linters: [funlen]}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tacet-gate/tacet]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
