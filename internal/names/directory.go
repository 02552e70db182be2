package names

import (
	"context"
	"hash/maphash"
	"log/slog"
	"maps"
	"sync"

	"github.com/clubcade/clubcade/internal/ids"
)

// Past these bounds a name costs one more read, or waits for its member's next click.
const (
	mostRemembered = 1 << 14
	mostWaiting    = 1024
)

// Table is where names are stored.
type Table interface {
	// Of returns the stored names of some members.
	Of(ctx context.Context, guild ids.Guild, members ...ids.Member) (List, error)
	// Keep stores a name if its member plays in the server, and reports whether they do.
	// It writes nothing if the name is there already.
	Keep(ctx context.Context, guild ids.Guild, member ids.Member, name Name) (bool, error)
}

// Sighting is a name that came with an interaction.
type Sighting struct {
	Guild  ids.Guild
	Member ids.Member
	Name   Name
	// Occasion is the id of the message that was pressed, or else of the interaction.
	// The table is asked once for each. So a game's moves cost nothing, and a member whom
	// another replica has erased is stored again with their next game.
	Occasion string
}

// Directory stores names in the background, and looks them up.
type Directory struct {
	table   Table
	log     *slog.Logger
	waiting chan *Sighting

	mu sync.Mutex
	// A member's latest sighting is either on its way to the table, or stored.
	onTheWay map[ids.Member]Sighting
	// stored has only hashes, of the member and of the sighting, which take a twentieth of the memory.
	stored map[uint64]uint64
}

var seed = maphash.MakeSeed()

func hashes(s Sighting) (member, whole uint64) {
	return maphash.Comparable(seed, s.Member), maphash.Comparable(seed, s)
}

// NewDirectory returns a directory, which stores nothing until it is [Directory.Run].
func NewDirectory(table Table, log *slog.Logger) *Directory {
	return &Directory{
		table: table, log: log, waiting: make(chan *Sighting, mostWaiting),
		onTheWay: map[ids.Member]Sighting{}, stored: map[uint64]uint64{},
	}
}

// During runs answer, in which some names can already be looked up. They are stored
// only afterwards, since the answer may be what makes a member a player, or erases them.
// It never waits for the table.
func (d *Directory) During(seen []Sighting, answer func()) {
	news := d.note(seen)
	answer()
	for _, sighting := range news {
		select {
		case d.waiting <- &sighting:
		default:
			d.settle(sighting, false)
		}
	}
}

// note returns the sightings that are not known to be stored.
func (d *Directory) note(seen []Sighting) (news []Sighting) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, sighting := range seen {
		if member, whole := hashes(sighting); d.stored[member] != whole {
			delete(d.stored, member)
			d.onTheWay[sighting.Member] = sighting
			news = append(news, sighting)
		}
	}
	return news
}

// Run stores names until ctx ends.
func (d *Directory) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case sighting := <-d.waiting:
			kept, err := d.table.Keep(ctx, sighting.Guild, sighting.Member, sighting.Name)
			if err != nil {
				d.log.Warn("a name was not stored", "guild", sighting.Guild, "error", err)
			}
			d.settle(*sighting, kept && err == nil)
		}
	}
}

func (d *Directory) settle(sighting Sighting, stored bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.onTheWay[sighting.Member] != sighting {
		return // A newer one is on its way.
	}
	delete(d.onTheWay, sighting.Member)
	if len(d.stored) >= mostRemembered {
		clear(d.stored)
	}
	if member, whole := hashes(sighting); stored {
		d.stored[member] = whole
	}
}

// Of returns the names that are known of some members. A failure is only
// logged, because whatever shows names can do without them.
func (d *Directory) Of(ctx context.Context, guild ids.Guild, members ...ids.Member) List {
	// These come first, or a name that is stored meanwhile would be in neither place.
	fresh := d.notYetStored(guild, members)
	stored, err := d.table.Of(ctx, guild, members...)
	if err != nil {
		d.log.Warn("names could not be read", "guild", guild, "error", err)
		return fresh
	}
	maps.Copy(stored, fresh)
	return stored
}

func (d *Directory) notYetStored(guild ids.Guild, members []ids.Member) List {
	d.mu.Lock()
	defer d.mu.Unlock()
	fresh := List{}
	for _, member := range members {
		if last, ok := d.onTheWay[member]; ok && last.Guild == guild {
			fresh[member] = last.Name
		}
	}
	return fresh
}
