package bot_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// crown makes A the holder of a new champions' role.
func (c newsroom) crown() sandbox.Role {
	c.t.Helper()
	role := c.AddRole(sandbox.Role{Name: "Champion"})
	c.Whispers(c.set("champion-role", "@champion"), c.manager, "role: <@&"+role.ID+">")
	c.beat(c.A, c.B)
	c.closeSeason()
	c.wantHolders(role, c.A.ID)
	return role
}

func (c newsroom) wantHolders(role sandbox.Role, want ...string) {
	c.t.Helper()
	if got := c.Holders(role); !slices.Equal(got, want) {
		c.t.Fatalf("%s is held by %v, want %v", role.Name, got, want)
	}
}

func TestAnUnfitRoleIsRefusedWithItsCause(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		inOneChannel := c.AddRole(sandbox.Role{Name: "Helper"})
		c.AllowRole(c.news, inOneChannel, sandbox.ManageMessages)
		for typed, why := range map[string]string{
			c.AddRole(sandbox.Role{Permissions: sandbox.ManageMessages}).ID:              "moderators'",
			"<@&" + c.AddRole(sandbox.Role{Permissions: sandbox.Administrator}).ID + ">": "moderators'",
			c.AddRole(sandbox.Role{Position: c.BotRole().Position + 1}).ID:               "not below my highest",
			c.AddRole(sandbox.Role{Managed: true}).ID:                                    "is managed",
			"helper": "moderators'", "@everyone": "Everyone has", "nobody": "no such role", c.A.ID: "no such role",
		} {
			c.Whispers(c.set("champion-role", typed), c.manager, why)
		}
		c.Whispers(c.Run(c.manager, "club settings"), c.manager, "role: off")
	})
}

func TestTheRoleMovesThroughACrashAtAnyStep(t *testing.T) {
	for _, method := range []string{http.MethodDelete, http.MethodPut} {
		for name, applied := range map[string]bool{" before": false, " after": true} {
			t.Run(method+name, func(t *testing.T) {
				inNewsroom(t, func(_ *testing.T, c newsroom) {
					role := c.crown()
					c.beat(c.B, c.A)
					c.Inject(sandbox.Fault{Hang: true, AfterApplying: applied, Match: func(r sandbox.Request) bool {
						return r.Method == method && strings.HasSuffix(r.Route, "{role_id}")
					}})
					c.closeSeason()
					c.restart()
					pass(time.Minute)
					c.wantHolders(role, c.B.ID)
					c.wantPosts(c.Channel, "Champions**", 2)
				})
			})
		}
	}
}

func TestARolesFaultIsToldOnceAndLosesNothing(t *testing.T) {
	for told, spoil := range map[string]func(role, bots *sandbox.Role){
		"not below my highest": func(role, bots *sandbox.Role) { role.Position = bots.Position + 1 },
		"Manage Roles":         func(_, bots *sandbox.Role) { bots.Permissions = 0 },
		"moderators'":          func(role, _ *sandbox.Role) { role.Permissions = sandbox.ManageGuild },
	} {
		t.Run(told, func(t *testing.T) {
			inNewsroom(t, func(t *testing.T, c newsroom) {
				role, bots := c.crown(), c.BotRole()
				spoilt, botsSpoilt := role, bots
				spoil(&spoilt, &botsSpoilt)
				c.UpdateRole(spoilt)
				c.UpdateRole(botsSpoilt)
				c.beat(c.B, c.A)
				c.closeSeason()
				c.wantPosts(c.Channel, told, 1)
				c.passDays(3 * time.Hour)
				c.lookIn()
				c.Whispers(c.wantPosts(c.Channel, told, 1)[0], c.manager)
				if slices.Contains(c.Holders(role), c.B.ID) {
					t.Fatal("the role was given")
				}

				c.UpdateRole(role)
				c.UpdateRole(bots)
				pass(time.Hour)
				c.wantHolders(role, c.B.ID)
			})
		})
	}
}

func TestTheRoleFollowsItsSettingAndLeavesAnErasedMember(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		c.DeleteRole(c.crown())
		c.beat(c.B, c.A)
		c.closeSeason()
		c.wantPosts(c.Channel, "role has been deleted", 1)

		role := c.AddRole(sandbox.Role{Name: "Victor"})
		for _, step := range []struct {
			typed   string
			holders []string
		}{{"victor", []string{c.B.ID}}, {"off", nil}, {"victor", []string{c.B.ID}}} {
			c.set("champion-role", step.typed)
			c.wantHolders(role, step.holders...)
		}
		question := c.Run(c.B, "forget-me")
		c.Click(c.B, question, question.Rows[0][0].Label)
		pass(time.Second)
		c.wantHolders(role)
	})
}
