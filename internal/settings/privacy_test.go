package settings

import (
	"strings"
	"testing"
)

func TestThePolicysLinkAndTheContactAsPeoplePasteThem(t *testing.T) {
	settings := mustLoad(t, "")
	if link, contact, err := settings.Privacy(); link+contact != "" || err != nil {
		t.Errorf("unset, they are %q, %q, %v", link, contact, err)
	}
	const want = "https://example.org/club?page=privacy#top"
	t.Setenv("SUPPORT_CONTACT", `"Ada,  in room 12"`)
	for _, pasted := range []string{want, `"` + want + `"`, " <" + want + ">\r"} {
		t.Setenv("PRIVACY_URL", pasted)
		if link, contact, err := settings.Privacy(); link != want || contact != "Ada, in room 12" || err != nil {
			t.Errorf("%q gives %q, %q, %v", pasted, link, contact, err)
		}
	}
}

func TestWhatHelpWouldShowIsCheckedButNotQuoted(t *testing.T) {
	for line, want := range map[string]string{
		"PRIVACY_URL=example.org/privacy":             "PRIVACY_URL must be",
		"PRIVACY_URL=https://example.org/my policy":   "PRIVACY_URL must be",
		"PRIVACY_URL=https://example.org/" + secret:   "PRIVACY_URL holds the bot's token",
		"SUPPORT_CONTACT=" + secret:                   "SUPPORT_CONTACT holds the bot's token",
		"SUPPORT_CONTACT=" + strings.Repeat("a", 301): "at most 300",
	} {
		_, _, err := mustLoad(t, "DISCORD_TOKEN="+secret+"\n"+line).Privacy()
		wantSafeError(t, err, want)
	}
}

func TestAContactKeepsTheQuotesThatArePartOfIt(t *testing.T) {
	const want = `Ask for "Ada"`
	t.Setenv("SUPPORT_CONTACT", want)
	if _, contact, err := mustLoad(t, "").Privacy(); contact != want || err != nil {
		t.Errorf("got %q, %v", contact, err)
	}
}
