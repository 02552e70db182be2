package settings

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// ErrNoToken says that DISCORD_TOKEN is unset, and where to get one.
var ErrNoToken = errors.New(`DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder`)

// Discord is what the bot needs to connect.
type Discord struct {
	Token string
	// GuildID is empty when commands are registered everywhere.
	GuildID string
	// APIURL has no slash at its end.
	APIURL string
	// PublicKey is empty when interactions come by the gateway. The bot checks it.
	PublicKey string
}

// Discord returns the Discord settings, or ErrNoToken. Its errors quote no
// value, because a token is easily pasted on the wrong line.
func (s Settings) Discord() (Discord, error) {
	token, err := parseToken(s.get("DISCORD_TOKEN"))
	if err != nil {
		return Discord{}, err
	}
	guildID := s.get("DISCORD_GUILD_ID")
	if _, err := strconv.ParseUint(guildID, 10, 64); guildID != "" && err != nil {
		return Discord{}, errors.New("DISCORD_GUILD_ID must be one server's ID, all digits: " +
			"turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
	}
	apiURL := cmp.Or(s.get("DISCORD_API_URL"), "https://discord.com/api/v10")
	if !isBaseURL(apiURL) {
		return Discord{}, errors.New("DISCORD_API_URL must be an http:// or https:// address with no ? or # part: " +
			"leave it empty to use Discord's own")
	}
	return Discord{
		Token:     token,
		GuildID:   guildID,
		APIURL:    strings.TrimRight(apiURL, "/"),
		PublicKey: strings.TrimFunc(s.get("DISCORD_PUBLIC_KEY"), isSpaceOrQuote),
	}, nil
}

func isSpaceOrQuote(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Quotation_Mark) }

// parseToken drops what is often pasted with a token: the "Bot " of an HTTP
// header, and quotes.
func parseToken(pasted string) (string, error) {
	words := strings.FieldsFunc(pasted, isSpaceOrQuote)
	if len(words) > 0 && strings.EqualFold(words[0], "Bot") {
		words = words[1:]
	}
	if len(words) == 0 {
		return "", ErrNoToken
	}
	if len(words) > 1 || strings.ContainsFunc(words[0], func(r rune) bool { return r < '!' || r > '~' }) {
		return "", errors.New("DISCORD_TOKEN has a space or another character that no token has: " +
			"copy it again from the application's Bot page")
	}
	return words[0], nil
}

func isBaseURL(address string) bool { return isWebLink(address) && !strings.ContainsAny(address, "?#") }
