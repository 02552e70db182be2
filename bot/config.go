package bot

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/store"
)

// Config is what a bot needs. Only Token is required.
type Config struct {
	// Token is the bot's token, without the "Bot " prefix.
	Token string
	// GuildID, if set, registers the commands in that server alone. The default
	// registers them everywhere.
	GuildID string
	// APIURL is the base of the REST API. The default is Discord's.
	APIURL string
	// DatabaseURL is the path of a SQLite file, or a postgres:// or postgresql://
	// URL. The default is the file clubcade.db in the working directory.
	DatabaseURL string
	// BackupDir, if set, is a folder that gets a copy of the SQLite file each day.
	BackupDir string
	// BackupKeep is how many of those copies are kept. The default is 7.
	BackupKeep int
	// HTTPAddr, if set, is the host:port that serves /healthz and /metrics.
	HTTPAddr string
	// PublicKey, if set, is the application's key in hex. Interactions then come
	// to /interactions at HTTPAddr, which must be set, and the gateway is not
	// used, so Shards and ShardIDs must not be.
	PublicKey string
	// Shards is the number of gateway shards over all of the bot's processes.
	// The default is the number that Discord recommends at the start.
	Shards int
	// ShardIDs are the shards that this process runs, counted from 0. The default
	// is all of them. It needs Shards, and PostgreSQL if it leaves any out.
	ShardIDs []int
	// Games are the games on offer. The default is the built-in ones. Run
	// refuses a list with a game that cannot work.
	Games arcade.List
	// RPSMoves is used wherever a club has not chosen moves of its own. The
	// default is rock, paper and scissors.
	RPSMoves rps.List
	// PrivacyURL, if set, is the address of the host's privacy policy, for /help.
	PrivacyURL string
	// Contact, if set, is where /help tells members to report a problem: a link,
	// an email address or a few words.
	Contact string
	// Log gets the bot's log, which holds no token. The default discards it.
	Log *slog.Logger
	// Out is where the invite links are printed. The default discards them.
	Out io.Writer
	// Dial opens connections to Discord. The default is the network.
	Dial func(ctx context.Context, network, addr string) (net.Conn, error)
}

func (c Config) withDefaults() Config {
	if c.Games == nil {
		c.Games = builtin.Games()
	}
	if len(c.RPSMoves) == 0 {
		c.RPSMoves = rps.Classic()
	}
	if c.Out == nil {
		c.Out = io.Discard
	}
	c.DatabaseURL = cmp.Or(c.DatabaseURL, "clubcade.db")
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	return c
}

// openBackups returns nil if none are wanted.
func (c Config) openBackups() (*store.DailyBackups, error) {
	switch {
	case c.BackupKeep < 0:
		return nil, errors.New("BACKUP_KEEP must be at least 1")
	case c.BackupDir != "":
		return store.OpenDailyBackups(c.DatabaseURL, c.BackupDir, cmp.Or(c.BackupKeep, 7))
	case c.BackupKeep > 0:
		return nil, errors.New("BACKUP_KEEP needs BACKUP_DIR: name a folder for the daily backups, such as backups, or remove BACKUP_KEEP")
	default:
		return nil, nil
	}
}

func (c Config) shards() discord.Shards { return discord.Shards{Count: c.Shards, IDs: c.ShardIDs} }
