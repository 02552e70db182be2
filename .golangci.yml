version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    misspell:
      ignore-rules: [cancelled]
    depguard:
      # Imports point one way: cmd → bot or terminal → session → store, render → games.
      rules:
        only-the-bot-speaks-discord:
          files: ["$all", "!**/bot/**"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
        games-are-pure:
          list-mode: lax
          files: ["**/games/**", "!$test"]
          allow: [github.com/clubcade/clubcade/games, github.com/clubcade/clubcade/internal/typed]
          deny:
            - pkg: github.com/clubcade/clubcade
            - pkg: crypto/rand
            - pkg: net
            - pkg: os
        render-and-store-know-only-games:
          list-mode: lax
          files: ["**/render/**", "**/internal/store/**", "!$test"]
          allow:
            - github.com/clubcade/clubcade/games
            - github.com/clubcade/clubcade/render
            - github.com/clubcade/clubcade/internal/store
            - github.com/clubcade/clubcade/internal/picture/pngfile
            - github.com/clubcade/clubcade/internal/picture/typeface
          deny:
            - pkg: github.com/clubcade/clubcade
        the-core-knows-no-front-end:
          files: ["**/internal/session/**", "**/internal/club/**", "**/internal/tournament/**", "**/internal/catalog/**", "**/internal/sandbox/**", "!$test"]
          deny:
            - pkg: github.com/clubcade/clubcade/bot
            - pkg: github.com/clubcade/clubcade/internal/terminal
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
