package rps

import "strings"

var emoji = map[string]string{
	"rock": "🪨", "paper": "📄", "scissors": "✂️", "spock": "🖖", "lizard": "🦎",
	"stone": "🪨", "fire": "🔥", "water": "💧", "air": "💨", "earth": "🌍", "grass": "🌿",
	"sponge": "🧽", "tree": "🌳", "snake": "🐍", "wolf": "🐺", "dragon": "🐉", "lightning": "⚡",
}

// Emoji pictures a well-known move. For any other name it is empty, since a wrong picture would mislead.
func Emoji(move string) string { return emoji[strings.ToLower(move)] }
