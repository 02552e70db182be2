package settings

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"
)

const maxShownLength = 300

// Privacy returns the link to the host's privacy policy, and where members can
// report a problem. Either may be empty.
func (s Settings) Privacy() (policyURL, contact string, err error) {
	if policyURL, err = s.shownToMembers("PRIVACY_URL"); err != nil {
		return "", "", err
	}
	policyURL = strings.Trim(policyURL, "<>") // As Discord and mail programs write a link.
	if policyURL != "" && !isWebLink(policyURL) {
		return "", "", errors.New("PRIVACY_URL must be the whole address of a web page, such as https://example.org/privacy")
	}
	contact, err = s.shownToMembers("SUPPORT_CONTACT")
	return policyURL, contact, err
}

// shownToMembers reads a variable that /help will show to anyone.
func (s Settings) shownToMembers(name string) (string, error) {
	value := strings.Join(strings.Fields(s.get(name)), " ")
	if token, err := parseToken(s.get("DISCORD_TOKEN")); err == nil && strings.Contains(value, token) {
		return "", fmt.Errorf("%s holds the bot's token, which /help would show to every member: take it out", name)
	}
	if utf8.RuneCountInString(value) > maxShownLength {
		return "", fmt.Errorf("%s can have at most %d characters: link to a page that says the rest", name, maxShownLength)
	}
	return value, nil
}

func isWebLink(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") &&
		parsed.Hostname() != "" && !strings.ContainsAny(address, " <>")
}
