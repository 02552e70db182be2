package icons

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"image/png"
	"log/slog"
	"maps"
	"runtime/debug"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/render"
)

const (
	// checkEvery is how long it can take to notice that someone has deleted an emoji.
	checkEvery = 5 * time.Minute
	// A refusal, unlike an outage, is unlikely to pass soon.
	retryRefusalAfter = time.Hour
)

// Uploader gives Discord the icons that it lacks. An emoji's name ends in a hash of
// its pixels, so Discord's list is the only record, and replicas need no agreement.
// Nothing is ever changed or deleted: old messages and older replicas still use old art.
type Uploader struct {
	REST  *rest.Client
	Log   *slog.Logger
	Games arcade.List
	Set   *Set

	// names saves painting every icon at each check.
	names map[*render.Icon]string
}

// Run keeps the set true to what Discord has, until ctx ends.
func (u *Uploader) Run(ctx context.Context) {
	u.names = map[*render.Icon]string{}
	if u.Games = u.Games.Where(func(game *arcade.Definition) bool { return len(game.Icons) > 0 }); len(u.Games) == 0 {
		return
	}
	for {
		wait := checkEvery
		if err := u.check(ctx); err != nil && ctx.Err() == nil {
			u.Log.Info("the games' emoji could not be brought up to date, and Unicode stands in for any that are missing", "cause", err)
			if isRefusal(err) {
				wait = retryRefusalAfter
			}
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

func isRefusal(err error) bool {
	return rest.KindOf(err) == rest.Invalid || rest.KindOf(err) == rest.Forbidden
}

// check goes on to the next game if Discord refuses an icon of one.
func (u *Uploader) check(ctx context.Context) (failure error) {
	ids, err := u.REST.Emojis(ctx)
	if err != nil {
		return err
	}
	if len(u.names) == 0 {
		// Painting leaves garbage that an idle bot would be slow to give back.
		defer debug.FreeOSMemory()
	}
	u.show(ids)
	for _, game := range u.Games {
		if err := u.uploadMissing(ctx, game, ids); err != nil {
			if failure = err; !isRefusal(err) {
				break
			}
		}
		u.show(ids)
	}
	return failure
}

func (u *Uploader) uploadMissing(ctx context.Context, game *arcade.Definition, ids map[string]string) error {
	for _, icon := range game.Icons {
		name := u.nameOf(icon)
		if ids[name] != "" {
			continue
		}
		var file bytes.Buffer
		if err := png.Encode(&file, icon.Image()); err != nil {
			return err
		}
		id, err := u.REST.CreateEmoji(ctx, name, file.Bytes())
		if err == nil {
			ids[name] = id
			continue
		}
		// Another replica may have been quicker, or only the answer was lost.
		latest, _ := u.REST.Emojis(ctx)
		if maps.Copy(ids, latest); ids[name] == "" {
			return fmt.Errorf("icon %s: %w", icon.Name, err)
		}
	}
	return nil
}

// show offers all of a game's icons or none, so that no frame is half drawn.
func (u *Uploader) show(ids map[string]string) {
	shown := map[string]Emoji{}
	for _, game := range u.Games {
		own, whole := map[string]Emoji{}, true
		for _, icon := range game.Icons {
			id := ids[u.nameOf(icon)]
			own[icon.Name], whole = NewEmoji(icon.Name, id, icon.Scenery), whole && id != ""
		}
		if whole {
			maps.Copy(shown, own)
		}
	}
	u.Set.Show(shown)
}

func (u *Uploader) nameOf(icon *render.Icon) string {
	if u.names[icon] == "" {
		hash := sha256.Sum256(icon.Image().Pix)
		u.names[icon] = fmt.Sprintf("%s_%x", icon.Name, hash[:6])
	}
	return u.names[icon]
}
