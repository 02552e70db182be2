package store

// turns keeps PostgreSQL's transactions, which wait for locks, from taking every
// connection, and those of one server from taking every turn.
type turns struct {
	all chan struct{}
	// byGuild lets one transaction hold a server's lock and one stand ready.
	// Servers share these by their keys, so that there is a fixed number.
	byGuild [256]chan struct{}
}

func newTurns() *turns {
	t := &turns{all: make(chan struct{}, maxPostgresWriters/2)}
	for i := range t.byGuild {
		t.byGuild[i] = make(chan struct{}, 2)
	}
	return t
}

func (t *turns) ofGuild(key int32) chan struct{} { return t.byGuild[uint8(key)] }

// await returns once there is room in a queue.
func await(queue chan struct{}) (leave func()) {
	queue <- struct{}{}
	return func() { <-queue }
}
