version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  settings:
    depguard:
      rules:
        pure-core:
          files: ["**/core/**", "!$test", "!**/core/language/train/**"] # the trainer is a command
          deny:
            - { pkg: os, desc: "core is pure: the caller reads and writes files" }
            - { pkg: io/ioutil, desc: "core is pure: the caller reads and writes files" }
            - { pkg: net$, desc: "core is pure: no network" }
            - { pkg: net/http, desc: "core is pure: no network" }
            - { pkg: net/rpc, desc: "core is pure: no network" }
            - { pkg: net/smtp, desc: "core is pure: no network" }
            - { pkg: syscall, desc: "core is pure: the bridge to JavaScript lives in wasm/" }
        light-modules:
          files: ["**/wasm/**", "!$test"]
          deny:
            - { pkg: net/http, desc: "it adds 0.8 MB to a WebAssembly module" }
    forbidigo:
      analyze-types: true
      forbid:
        - { pattern: '^time\.(Now|Since|Until|Sleep|After|Tick)$', msg: "core is deterministic: the caller passes the time in" }
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      - { linters: [forbidigo], path-except: ^core/ }
      - { linters: [forbidigo], path: _test\.go$ }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
