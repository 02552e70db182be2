package exact

const (
	maxTableBits = 19 // 12 MiB of entries
	// Beyond this many marks, mirror images meet too seldom to be worth finding.
	mirroredMarks = 7
)

// key names a position. A cell that is in both sets is dead.
type key struct{ attacker, defender cells }

// entry holds what is proved of a position's distance.
type entry struct {
	key             key
	attackerToMove  bool
	atLeast, atMost uint8
}

// table remembers positions, since many orders of moves lead to each.
// A newcomer takes the slot of whatever was there.
type table struct {
	entries []entry
	shift   int
}

func newTable(cellCount int) table {
	size := min(cellCount, maxTableBits)
	return table{entries: make([]entry, 1<<size), shift: 64 - size}
}

func (t *table) slot(k key) *entry {
	hash := uint64(k.attacker) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32 ^ uint64(k.defender)) * 0xd6e8feb86659fd93
	return &t.entries[hash>>t.shift]
}

func (t *table) load(k key, attackerToMove bool) entry {
	if e := t.slot(k); e.key == k && e.attackerToMove == attackerToMove && e.atMost != 0 {
		return *e
	}
	return entry{key: k, attackerToMove: attackerToMove, atMost: never}
}

// store records the answer of a search to the given depth.
func (t *table) store(e entry, distance, depth int) {
	if distance <= depth {
		e.atMost = uint8(distance)
	} else {
		e.atLeast = uint8(distance)
	}
	*t.slot(e.key) = e
}

// key gives one name to positions that differ only in cells that no line can
// use any more and, early in a game, to mirror images.
func (b *board) key(attacker, defender, live cells) key {
	dead := b.all &^ live
	plain := key{attacker | dead, defender | dead}
	if (attacker | defender).count() > mirroredMarks {
		return plain
	}
	least := plain
	for i := range b.mirrors {
		image := key{b.mirrors[i].apply(plain.attacker), b.mirrors[i].apply(plain.defender)}
		if image.attacker < least.attacker || image.attacker == least.attacker && image.defender < least.defender {
			least = image
		}
	}
	return least
}

// answer returns the distance, if what is known settles a search to depth.
func (e entry) answer(depth int) (int, bool) {
	if int(e.atMost) <= depth {
		return int(e.atMost), true
	}
	return int(e.atLeast), int(e.atLeast) > depth
}
