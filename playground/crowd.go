package playground

import (
	"context"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// firstMembers is how many members the server starts with.
const firstMembers = 5

// memberNames has a name for each member that the server can have.
var memberNames = []string{
	"Organiser", "Blue", "Green", "Red", "Gold", "Amber", "Aqua", "Beige", "Bronze", "Brown",
	"Cherry", "Cobalt", "Copper", "Coral", "Cream", "Crimson", "Cyan", "Ebony", "Emerald", "Indigo",
	"Ivory", "Jade", "Khaki", "Lemon", "Lilac", "Lime", "Magenta", "Maroon", "Mint", "Navy",
	"Ochre", "Olive", "Peach", "Pink", "Plum", "Purple", "Silver", "Teal", "Violet", "Yellow",
}

func (c *chat) everyone() []sandbox.Member {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.members)
}

// roster is the members, as the page gets them.
func (c *chat) roster() (roster []named) {
	for _, member := range c.everyone() {
		roster = append(roster, named{member.ID, member.Name, member.Permissions&sandbox.ManageGuild != 0, member.Locale})
	}
	return roster
}

func (c *chat) setMembers(total int) error {
	if present := len(c.everyone()); total < present || total > len(memberNames) {
		return fmt.Errorf("the server has %d members, and can only grow, up to %d", present, len(memberNames))
	}
	c.growTo(total)
	return nil
}

func (c *chat) setLocale(member sandbox.Member, locale string) error {
	if !slices.Contains(sandbox.Locales(), locale) {
		return fmt.Errorf("there is no language %.20q in Discord", locale)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for i := range c.members {
		if c.members[i].ID == member.ID {
			c.members[i].Locale = locale
		}
	}
	return nil
}

func (c *chat) growTo(total int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.members) < total {
		c.members = append(c.members, c.discord.AddMember(memberNames[len(c.members)]))
	}
}

// repeat has the other members do what one has done, in turn. It stops at the
// first who cannot, as when a full lobby has lost its Join button.
func (c *chat) repeat(ctx context.Context, a act) error {
	leader := a.Member
	for _, member := range c.everyone() {
		if member.ID == leader {
			continue
		}
		a.Member = member.ID
		if _, err := c.perform(ctx, a); err != nil {
			return fmt.Errorf("it stopped at %s: %w", member.Name, err)
		}
	}
	return nil
}
