version: "2"

formatters:
  enable: [gofmt]

linters:
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - funlen
    - gocritic
    - misspell
    - nilerr
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting

  settings:
    # depguard enforces the package dependencies in docs/architecture.md.
    depguard:
      rules:
        domain:
          list-mode: strict
          files: ["**/domain/*.go", "!$test"]
          allow: [cmp, crypto/rand, crypto/sha256, encoding/binary, errors, math, reflect, slices, strconv, strings, time, unicode]
        static:
          list-mode: strict
          files: ["**/static/*.go"]
          allow: [$gostd]
        views:
          list-mode: strict
          files: ["**/views/*.go", "!$test"]
          allow: [cmp, fmt, math, path, regexp, slices, strconv, strings, time, bridge/domain, bridge/static, bridge/views/i18n, github.com/a-h/templ]
        i18n:
          list-mode: strict
          files: ["**/views/i18n/*.go", "!$test"]
          allow: [fmt, slices, strconv, strings, time, bridge/domain]
        web:
          list-mode: lax
          files: ["**/web/*.go", "!$test"]
          deny: [{ pkg: crypto }, { pkg: golang.org/x/crypto }, { pkg: flag }, { pkg: os }, { pkg: html }]
        session:
          list-mode: strict
          files: ["**/web/session/*.go", "!$test"]
          allow: [$gostd, bridge/domain, github.com/gorilla/sessions, golang.org/x/crypto]
        config:
          list-mode: strict
          files: ["**/web/config/*.go", "!$test"]
          allow: [$gostd, golang.org/x/net/idna, golang.org/x/text/encoding/unicode, golang.org/x/text/transform]
        server:
          list-mode: strict
          files: ["**/web/server/*.go", "!$test"]
          allow: [$gostd, golang.org/x/time/rate]
        main:
          list-mode: strict
          files: ["**/main.go"]
          allow: [$gostd, bridge/web]
    forbidigo:
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: the domain and the views must receive the time as a parameter
    funlen:
      lines: 8 # That makes ten with the signature and the closing brace.
      statements: -1
      ignore-comments: false
    revive:
      enable-default-rules: true
      rules:
        - name: argument-limit
          arguments: [3]

  exclusions:
    # Imports in .templ files reach the linter only through the generated code.
    generated: disable
    rules:
      - path: _templ\.go$
        linters: [gocritic, ineffassign, revive, staticcheck, unparam]
      - path-except: ^(domain|views)/
        linters: [forbidigo]
      - path-except: ^domain/
        linters: [funlen]
      - path-except: ^domain/
        text: argument-limit
      - path: _test\.go$
        linters: [funlen]
      - path: _test\.go$
        text: argument-limit
