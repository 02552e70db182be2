package settings

import "testing"

func TestTokenAsPeoplePasteIt(t *testing.T) {
	settings := mustLoad(t, "")
	want := Discord{Token: secret, APIURL: "https://discord.com/api/v10"}
	for _, pasted := range []string{
		secret, " " + secret + "\u00a0\r\n", "Bot " + secret, "bot  " + secret, `"Bot ` + secret + `"`, "“" + secret + "”", `Bot "` + secret + `"`,
	} {
		t.Setenv("DISCORD_TOKEN", pasted)
		if got, err := settings.Discord(); got != want || err != nil {
			t.Errorf("%q gives %+v, %v; want %+v", pasted, got, err, want)
		}
	}
}

func TestEveryDiscordSetting(t *testing.T) {
	got, err := mustLoad(t, "DISCORD_TOKEN=t\nDISCORD_GUILD_ID=42\nDISCORD_PUBLIC_KEY=“5e”\nDISCORD_API_URL=http://127.0.0.1:8080/api/\n").Discord()
	if want := (Discord{Token: "t", GuildID: "42", PublicKey: "5e", APIURL: "http://127.0.0.1:8080/api"}); got != want || err != nil {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestWrongSettingIsNamedButNotShown(t *testing.T) {
	for line, want := range map[string]string{
		"DISCORD_TOKEN=":                              "DISCORD_TOKEN is not set",
		"DISCORD_TOKEN= # paste it here":              "DISCORD_TOKEN is not set",
		"DISCORD_TOKEN=Bot ":                          "DISCORD_TOKEN is not set",
		"DISCORD_TOKEN=s3cret token":                  "DISCORD_TOKEN has a space",
		"DISCORD_TOKEN=s3cret…":                       "DISCORD_TOKEN has a space or another character",
		"DISCORD_GUILD_ID=" + secret:                  "DISCORD_GUILD_ID must be",
		"DISCORD_GUILD_ID=1,2":                        "DISCORD_GUILD_ID must be",
		"DISCORD_API_URL=" + secret:                   "DISCORD_API_URL must be",
		"DISCORD_API_URL=localhost:8080":              "DISCORD_API_URL must be",
		"DISCORD_API_URL=http://a:s3cret@localhost:x": "DISCORD_API_URL must be",
		"DISCORD_API_URL=http://localhost?s3cret":     "DISCORD_API_URL must be",
	} {
		t.Run(line, func(t *testing.T) {
			_, err := mustLoad(t, "DISCORD_TOKEN=t\n"+line).Discord()
			wantSafeError(t, err, want)
		})
	}
}
