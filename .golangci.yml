version: "2"
run:
  build-tags: [release, cluster, python]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        engine:
          files: ["**/pkg/otys/**", "!$test"]
          deny:
            - {pkg: github.com/otys-online/otys, desc: the engine imports no other package of ours}
            - {pkg: os, desc: the engine does no I/O}
            - {pkg: net, desc: the engine does no I/O}
            - {pkg: time, desc: the engine has no clock}
        libraries:
          files: ["**/pkg/**", "**/examples/**", "!$test"]
          deny:
            - {pkg: github.com/otys-online/otys/services, desc: a client needs none of the server}
        services:
          files:
            - "**/services/rules/**"
            - "**/services/lobby/**"
            - "**/services/scoring/**"
            - "**/services/bots/**"
            - "**/services/gateway/**"
            - "**/services/internal/**"
            - "!$test"
          deny:
            # A service's own internal packages stay importable; the compiler keeps other services out of them.
            - {pkg: github.com/otys-online/otys/services/rules$, desc: call it over gRPC}
            - {pkg: github.com/otys-online/otys/services/lobby$, desc: call it over gRPC}
            - {pkg: github.com/otys-online/otys/services/scoring$, desc: call it over gRPC}
            - {pkg: github.com/otys-online/otys/services/bots$, desc: call it over gRPC}
            - {pkg: github.com/otys-online/otys/services/gateway$, desc: a service does not know its gateway}
            - {pkg: github.com/otys-online/otys/services/server$, desc: a service does not know how it is wired}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/otys-online/otys]
