package bot

import (
	"context"
	"time"
)

const (
	// firstPurge leaves the start to the games that have been waiting.
	firstPurge = 10 * time.Minute
	purgeEvery = 24 * time.Hour
	// backupCheck is how soon a new day is noticed, or a failed backup tried again.
	backupCheck = time.Hour
)

func (b *bot) keepPurging(ctx context.Context) {
	repeat(ctx, firstPurge, purgeEvery, func() {
		if err := b.store.Purge(ctx, time.Now()); err != nil && ctx.Err() == nil {
			b.log.Error("expired tokens and old challenges stay for another day", "error", err)
		}
	})
}

func (b *bot) keepBackingUp(ctx context.Context) {
	repeat(ctx, 0, backupCheck, func() {
		file, err := b.backups.Update(ctx, time.Now())
		if file != "" {
			b.log.Info("the database is backed up", "file", file)
		}
		if err != nil && ctx.Err() == nil {
			b.log.Error("the daily backup failed, and will be tried again in an hour", "error", err)
		}
	})
}

// repeat does a job after a first wait, and then after every pause, until ctx ends.
func repeat(ctx context.Context, first, pause time.Duration, job func()) {
	for wait := first; ; wait = pause {
		select {
		case <-time.After(wait):
			job()
		case <-ctx.Done():
			return
		}
	}
}
