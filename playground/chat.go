package playground

import (
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/sandbox"
)

//go:embed static
var static embed.FS

// chat is the sample server that the page shows.
type chat struct {
	discord  *sandbox.Server
	games    arcade.List
	channels []sandbox.Channel
	roles    []sandbox.Role

	mu      sync.Mutex
	members []sandbox.Member
	latency time.Duration
	// latest holds each member's last interaction, by member id.
	latest map[string]*sandbox.Interaction
}

func newChat(discord *sandbox.Server, games arcade.List) *chat {
	c := &chat{discord: discord, games: games, latest: map[string]*sandbox.Interaction{}}
	c.members = append(c.members, discord.AddMember("Organiser", sandbox.ManagesServer))
	c.growTo(firstMembers)
	for _, name := range []string{"arcade", "club-night"} {
		c.channels = append(c.channels, discord.AddChannel(sandbox.ChannelOptions{Name: name, AppPermissions: sandbox.UsualPermissions | sandbox.CreatePublicThreads}))
	}
	c.roles = []sandbox.Role{
		discord.AddRole(sandbox.Role{Name: "Champion"}),
		discord.AddRole(sandbox.Role{Name: "Moderator", Permissions: sandbox.ManageMessages}),
	}
	return c
}

func (c *chat) routes() http.Handler {
	files, _ := fs.Sub(static, "static") // The name is valid.
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /api/setup", c.serveSetup)
	mux.HandleFunc("GET /api/events", c.asMember(c.serveEvents))
	mux.HandleFunc("GET /api/trace", c.asMember(c.serveTrace))
	mux.HandleFunc("POST /api/act", c.serveAct)
	mux.HandleFunc("GET /files/{message}/{attachment}", c.asMember(c.serveFile))
	mux.HandleFunc("GET /emojis/{id}", c.serveEmoji)
	return mux
}

func (c *chat) member(id string) (sandbox.Member, bool) {
	return first(append(c.everyone(), c.discord.BotUser()), func(m sandbox.Member) bool { return m.ID == id })
}

// places lists the channels and their threads.
func (c *chat) places() []sandbox.Channel {
	places := slices.Clone(c.channels)
	for _, channel := range c.channels {
		places = append(places, c.discord.Threads(channel)...)
	}
	return places
}

func (c *chat) channel(id string) (sandbox.Channel, bool) {
	return first(c.places(), func(channel sandbox.Channel) bool { return channel.ID == id })
}

func first[T any](list []T, matches func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i], true
	}
	return found, false
}

func (c *chat) asMember(serve func(http.ResponseWriter, *http.Request, sandbox.Member)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if member, ok := c.member(r.FormValue("member")); ok {
			serve(w, r, member)
		} else {
			http.Error(w, "There is no such member.", http.StatusNotFound)
		}
	}
}

func writeJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // It fails only if the page has gone.
}
