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
  enable: [depguard, errorlint, forbidigo, gochecksumtype, misspell, nilerr, revive, unconvert, unparam]
  exclusions:
    rules:
      # The Action interface sets this signature, which unparam cannot see.
      - { linters: [unparam], text: '\.apply - result 0 \(error\) is always nil' }
      # Only these read the real clock. Everything else is handed one.
      - { linters: [forbidigo], path: '(app/browser/clock\.go|app/e2e/|static/)' }
  settings:
    misspell:
      ignore-rules: [armour, colour, mosquitto]
    forbidigo:
      forbid: [{ pattern: '^time\.(Now|Since|Sleep|AfterFunc)$', msg: the clock is handed in }]
    # Imports run one way: screen → part → session → kit and play → store and
    # exchange → archive → format and reconcile → engine → redact → names → campaign → journal → rules.
    depguard:
      rules:
        rules:
          files: ["**/rules/**", "!**/app/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: yesand/app, desc: rules know nothing of the app }
            - { pkg: yesand/static, desc: rules know nothing of the app }
            - { pkg: os$, desc: rules do no I/O }
            - { pkg: net, desc: rules do no I/O }
            - { pkg: time$, desc: rules have no clock }
        merge:
          files: ["**/app/merge/**", "!$test"]
          list-mode: strict
          allow: [$gostd]
        picture:
          files: ["**/app/picture/**", "!**/app/ui/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules$, yesand/app/picture]
        journal:
          files: ["**/app/journal/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/merge, yesand/app/picture]
        adventure:
          files: ["**/app/adventure/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/merge, yesand/app/picture, yesand/app/journal]
        campaign:
          files: ["**/app/campaign/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/merge, yesand/app/picture, yesand/app/journal, yesand/app/adventure]
        names:
          files: ["**/app/names/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/picture, yesand/app/journal, yesand/app/adventure, yesand/app/campaign, golang.org/x/text]
        redact:
          files: ["**/app/redact/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/picture, yesand/app/journal, yesand/app/adventure, yesand/app/campaign, yesand/app/names]
        engine:
          files: ["**/app/engine/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/rules
            - yesand/app/merge
            - yesand/app/picture
            - yesand/app/journal
            - yesand/app/adventure
            - yesand/app/campaign
            - yesand/app/names
            - yesand/app/redact
            - yesand/app/text$
        tell:
          files: ["**/app/text/tell/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/rules
            - yesand/app/merge
            - yesand/app/picture
            - yesand/app/journal
            - yesand/app/adventure
            - yesand/app/campaign
            - yesand/app/redact
            - yesand/app/reconcile
            - yesand/app/text$
        search:
          files: ["**/app/search/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/picture, yesand/app/journal, yesand/app/adventure, yesand/app/campaign, yesand/app/names, yesand/app/text]
        format:
          files: ["**/app/format/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/merge, yesand/app/picture, yesand/app/journal, yesand/app/adventure, yesand/app/campaign, yesand/app/engine]
        reconcile:
          files: ["**/app/reconcile/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/rules
            - yesand/app/merge
            - yesand/app/picture
            - yesand/app/journal
            - yesand/app/adventure
            - yesand/app/campaign
            - yesand/app/redact
            - yesand/app/engine
        archive:
          files: ["**/app/archive/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/rules
            - yesand/app/merge
            - yesand/app/picture
            - yesand/app/journal
            - yesand/app/adventure
            - yesand/app/campaign
            - yesand/app/reconcile
            - yesand/app/format
            - yesand/app/text$
        store:
          files: ["**/app/store/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/rules
            - yesand/app/picture
            - yesand/app/journal
            - yesand/app/adventure
            - yesand/app/campaign
            - yesand/app/engine
            - yesand/app/merge
            - yesand/app/reconcile
            - yesand/app/format
            - yesand/app/archive
            - yesand/app/text$
            - yesand/app/deflate
        scenery:
          files: ["**/app/scenery/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules, yesand/app/campaign]
        wire:
          files: ["**/app/wire/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/rules$
            - yesand/app/deflate
            - yesand/app/wire
            - github.com/eclipse/paho.mqtt.golang/packets
        transfer:
          files: ["**/app/transfer/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules$, yesand/app/picture, yesand/app/format, yesand/app/wire$]
        pair:
          files: ["**/app/pair/**", "!**/app/ui/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules$, yesand/app/deflate, yesand/app/picture, yesand/app/wire, yesand/app/live/chunk]
        live:
          files: ["**/app/live/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/app/deflate
            - yesand/rules
            - yesand/app/picture
            - yesand/app/journal
            - yesand/app/adventure
            - yesand/app/campaign
            - yesand/app/redact
            - yesand/app/engine
            - yesand/app/format
            - yesand/app/wire$
            - yesand/app/wire/door
            - yesand/app/live/chunk
            - yesand/app/live/whisper
        exchange:
          files: ["**/app/exchange/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: yesand/app/store, desc: adapters do not know each other }
            - { pkg: yesand/app/browser, desc: adapters do not know each other }
            - { pkg: yesand/app/play, desc: imports point at the game }
            - { pkg: yesand/app/ui, desc: imports point at the game }
        book:
          files: ["**/app/exchange/book/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/rules
            - yesand/app/picture
            - yesand/app/journal
            - yesand/app/adventure
            - yesand/app/campaign
            - yesand/app/text
            - yesand/app/scenery
            - yesand/app/exchange/prose
            - yesand/app/exchange/zipfile
            - yesand/web/css
            - github.com/google/uuid
        play:
          files: ["**/app/play/**", "!**/app/ui/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: yesand/app/browser, desc: play needs no browser }
            - { pkg: yesand/app/ui, desc: imports point at the game }
        browser:
          files: ["**/app/browser/**", "!$test"]
          list-mode: strict
          allow: [$gostd, yesand/rules$, yesand/app/picture, yesand/app/archive, github.com/maxence-charriere/go-app]
        ui:
          files: ["**/app/ui/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: yesand/app/store, desc: the interface reaches data only through play }
            - { pkg: yesand/app/format, desc: the interface reaches data only through play }
            - { pkg: yesand/app/exchange/backup, desc: the interface reaches data only through play }
        screens-and-parts:
          files: ["**/app/ui/screen/**", "**/app/ui/part/**", "**/app/ui/session/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: yesand/app/ui/screen, desc: only the routes import a screen }
        session:
          files: ["**/app/ui/session/**"]
          list-mode: lax
          deny:
            - { pkg: yesand/app/ui/part, desc: "parts use the session, and not the other way" }
        kit:
          files: ["**/app/ui/kit/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - yesand/app/browser
            - yesand/app/text$
            - github.com/maxence-charriere/go-app
            - github.com/boombuler/barcode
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
