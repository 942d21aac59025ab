version: "2"

run:
  timeout: 20m
  build-tags: [audit, bench]

formatters:
  enable: [gofmt, golines]
  settings:
    golines: { max-len: 120, reformat-tags: false }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable: [depguard, errorlint, misspell, nilerr, revive, unconvert, unparam]
  exclusions:
    rules:
      # The Action interface sets this signature, which unparam cannot see.
      - { linters: [unparam], text: '\.apply - result 0 \(error\) is always nil' }
  settings:
    misspell:
      ignore-rules: [armour, colour]
    # Imports run one way: ui → store, exchange, browser → campaign → rules.
    depguard:
      rules:
        rules:
          files: ["**/rules/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: yesand/app, desc: rules know nothing of the app }
            - { pkg: yesand/static, desc: rules know nothing of the app }
            - { pkg: os$, desc: rules do no I/O }
            - { pkg: net, desc: rules do no I/O }
            - { pkg: time$, desc: rules have no clock }
        campaign:
          files: ["**/app/campaign/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/campaign, golang.org/x/text]
        store:
          files: ["**/app/store/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/campaign]
        exchange:
          files: ["**/app/exchange/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: yesand/app/store, desc: adapters do not know each other }
            - { pkg: yesand/app/browser, desc: adapters do not know each other }
            - { pkg: yesand/app/ui, desc: imports point at the game }
        browser:
          files: ["**/app/browser/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, github.com/maxence-charriere/go-app]
        go-app:
          files: ["!$test", "!**/app/ui/**", "!**/app/browser/**", "!**/app/main.go", "!**/static/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/maxence-charriere/go-app, desc: "only ui, browser, main and static use go-app" }
        wasm:
          files: ["**/app/**", "**/rules/**", "!$test", "!**/app/e2e/**"]
          list-mode: lax
          deny:
            - { pkg: text/template, desc: too heavy for the wasm }
            - { pkg: html/template, desc: too heavy for the wasm }
            - { pkg: net/http, desc: the app makes no requests }
            - { pkg: syscall/js, desc: JavaScript is called through package browser }
