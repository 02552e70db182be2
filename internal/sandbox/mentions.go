package sandbox

import (
	"regexp"
	"slices"
)

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users"`
	Roles []string `json:"roles"`
}

var mention = regexp.MustCompile(`<@!?(\d+)>|<@&(\d+)>|@everyone|@here`)

// filter returns the mentions in content that take effect. Without
// allowed_mentions that is users in an interaction's messages, and all elsewhere.
func (a *allowedMentions) filter(content string, viaInteraction bool) []string {
	if a == nil {
		a = &allowedMentions{Parse: []string{"users"}}
		if !viaInteraction {
			a.Parse = append(a.Parse, "roles", "everyone")
		}
	}
	var effective []string
	for _, match := range mention.FindAllStringSubmatch(content, -1) {
		who, allowed := match[0], slices.Contains(a.Parse, "everyone")
		if user := match[1]; user != "" {
			who, allowed = user, slices.Contains(a.Parse, "users") || slices.Contains(a.Users, user)
		} else if role := match[2]; role != "" {
			who, allowed = "&"+role, slices.Contains(a.Parse, "roles") || slices.Contains(a.Roles, role)
		}
		if allowed && !slices.Contains(effective, who) {
			effective = append(effective, who)
		}
	}
	return effective
}

func (f *form) allowedMentions(a *allowedMentions) {
	if a == nil {
		return
	}
	f.count("allowed_mentions.users", len(a.Users), 0, 100)
	f.count("allowed_mentions.roles", len(a.Roles), 0, 100)
	if slices.Contains(a.Parse, "users") && len(a.Users) > 0 || slices.Contains(a.Parse, "roles") && len(a.Roles) > 0 {
		f.fail("allowed_mentions", "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", "A kind in parse excludes a list of that kind.")
	}
}
