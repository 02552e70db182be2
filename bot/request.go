package bot

import (
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
)

// tokenLife is a little under Discord's 15 minutes, for the time in transit.
const tokenLife = 14*time.Minute + 30*time.Second

// request is the part of an interaction that we read. discordgo's own type
// drops the install context and fails on components that it does not know.
type request struct {
	ID      string                    `json:"id"`
	Token   string                    `json:"token"`
	Type    discordgo.InteractionType `json:"type"`
	Guild   ids.Guild                 `json:"guild_id"`
	Channel ids.Channel               `json:"channel_id"`
	Data    requestData               `json:"data"`
	Message chatMessage               `json:"message"`

	Place struct {
		Type   discordgo.ChannelType `json:"type"`
		Parent ids.Channel           `json:"parent_id"`
	} `json:"channel"`

	// Member is set in a server, and User anywhere else.
	Member struct {
		User        user  `json:"user"`
		Permissions int64 `json:"permissions,string"`
	} `json:"member"`
	User user `json:"user"`

	AppPermissions *int64 `json:"app_permissions,string"`
	Context        int    `json:"context"`
	InstalledBy    struct {
		Guild string `json:"0"`
		User  string `json:"1"`
	} `json:"authorizing_integration_owners"`

	received time.Time
	// patience runs out when the answer has to be deferred.
	patience *time.Timer
}

// Where an interaction can come from.
const (
	inGuild = iota
	inBotDM
	inOtherDM
)

type requestData struct {
	Name     string   `json:"name"`
	Options  []option `json:"options"`
	TargetID string   `json:"target_id"`
	Resolved struct {
		Users    map[ids.Member]user    `json:"users"`
		Messages map[string]seenMessage `json:"messages"`
	} `json:"resolved"`

	CustomID string   `json:"custom_id"`
	Values   []string `json:"values"`
}

type user struct {
	ID  ids.Member `json:"id"`
	Bot bool       `json:"bot"`
}

type chatMessage struct {
	ID      string `json:"id"`
	Content string `json:"content"`
}

func decodeRequest(payload []byte) (*request, error) {
	req := &request{received: time.Now()}
	return req, json.Unmarshal(payload, req)
}

func (r *request) caller() ids.Member {
	if r.Member.User.ID != "" {
		return r.Member.User.ID
	}
	return r.User.ID
}

func (r *request) interaction() rest.Interaction {
	return rest.Interaction{ID: r.ID, Token: r.Token}
}

func (r *request) token() session.Token {
	return session.Token{Value: r.Token, Expiry: r.received.Add(tokenLife).Truncate(time.Millisecond)}
}

// botIsPresent is false where only a member's own install brought the bot.
func (r *request) botIsPresent() bool {
	return r.Context == inBotDM || r.Context == inGuild && (r.InstalledBy.Guild != "" || r.InstalledBy.User == "")
}

func (r *request) botMay(permission int64) bool {
	return r.AppPermissions == nil || *r.AppPermissions&(permission|discordgo.PermissionAdministrator) != 0
}

// repliesAreHidden is true where Discord makes every reply private.
func (r *request) repliesAreHidden() bool {
	const useExternalApps = 1 << 50
	return r.Guild != "" && !r.botIsPresent() && r.Member.Permissions&(useExternalApps|discordgo.PermissionAdministrator) == 0
}

// expectSlowWork defers the answer in a moment. A handler that refuses at once still needs only one request.
func (r *request) expectSlowWork() {
	if r.patience != nil && r.patience.Stop() {
		r.patience.Reset(deferSlowWorkAfter)
	}
}
