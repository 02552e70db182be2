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
      # Imports point one way. docs/architecture.md has the picture.
      rules:
        one-tree-speaks-discord:
          files: ["$all", "!**/bot/internal/discord/**"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
        rules-are-pure:
          list-mode: lax
          files: ["**/games/*.go", "**/games/tictactoe/*.go", "**/games/frogger/*.go", "**/games/goblins/*.go", "**/games/connect4/*.go", "**/games/rps/*.go", "**/games/piglatin/*.go", "**/games/vector/*.go", "!$test"]
          allow:
            - github.com/clubcade/clubcade/games
            - github.com/clubcade/clubcade/internal/typed
            - github.com/clubcade/clubcade/phrase
          deny:
            - pkg: github.com/clubcade/clubcade
            - pkg: crypto/rand
            - pkg: net
            - pkg: os
        games-know-no-host:
          list-mode: lax
          files: ["**/games/**", "**/arcade/**", "**/render/**", "**/phrase/**", "!$test"]
          allow:
            - github.com/clubcade/clubcade/arcade
            - github.com/clubcade/clubcade/games
            - github.com/clubcade/clubcade/phrase
            - github.com/clubcade/clubcade/render
            - github.com/clubcade/clubcade/internal/picture
            - github.com/clubcade/clubcade/internal/typed
          deny:
            - pkg: github.com/clubcade/clubcade
        the-host-knows-no-game:
          files: ["$all", "!**/games/**", "!**/cmd/**", "!$test"]
          deny:
            - pkg: github.com/clubcade/clubcade/games/tictactoe
            - pkg: github.com/clubcade/clubcade/games/frogger
            - pkg: github.com/clubcade/clubcade/games/goblins
            - pkg: github.com/clubcade/clubcade/games/connect4
        transitions-are-pure:
          files: ["**/internal/match/**", "**/internal/tournament/**", "!$test"]
          deny:
            - pkg: github.com/clubcade/clubcade/internal/store
            - pkg: github.com/clubcade/clubcade/internal/scheduler
        matches-know-no-tournament:
          files: ["**/internal/match/**", "**/internal/matches/**", "**/internal/display/**", "**/internal/scheduler/**", "!$test"]
          deny:
            - pkg: github.com/clubcade/clubcade/internal/tournament
        the-router-knows-no-feature:
          files: ["**/bot/internal/interact/**", "!$test"]
          deny:
            - pkg: github.com/clubcade/clubcade/bot/internal/commands
            - pkg: github.com/clubcade/clubcade/bot/internal/present
            - pkg: github.com/clubcade/clubcade/internal/match
            - pkg: github.com/clubcade/clubcade/internal/club
            - pkg: github.com/clubcade/clubcade/internal/store
        the-core-knows-no-front-end:
          files: ["**/internal/match/**", "**/internal/matches/**", "**/internal/tournament/**", "**/internal/tournaments/**", "**/internal/display/**", "**/internal/scheduler/**", "**/internal/club/**", "**/internal/jobs/**", "**/internal/store/**", "**/internal/sandbox/**", "!$test"]
          deny:
            - pkg: github.com/clubcade/clubcade/bot$
            - pkg: github.com/clubcade/clubcade/internal/terminal
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
