package tournament

// addTieBreaks fills in Buchholz and Sonneborn–Berger, for standings in the order of t.Players.
//
// A Swiss treats unplayed rounds as article 16 of FIDE's Tie-Break Regulations
// does, in the edition of March 2026. Elsewhere a forfeit counts as a game.
func (t *Tournament) addTieBreaks(standings []Standing) {
	if t.IsLeague() {
		t.addLeagueTieBreaks(standings)
		return
	}
	fide, cards := t.Format == Swiss && t.FIDE, t.cards()
	worth := make(map[string]float64, len(standings)) // to their opponents
	for _, s := range standings {
		worth[s.ID] = s.Points
		if fide {
			worth[s.ID] += float64(missedAtTheEnd(s.ID, cards[s.ID])) / 2
		}
	}
	for i := range standings {
		s := &standings[i]
		for _, table := range cards[s.ID] {
			var opposition float64
			switch {
			case table == nil && !fide, table != nil && table.Result == Pending:
				continue
			case !fide:
				opposition = worth[table.Opponent(s.ID)]
			// An unplayed round counts as a game against someone with the player's own score, up to a limit.
			case table == nil || table.Result == Bye:
				opposition = min(s.Points, float64(t.Rounds)/2)
			case table.Forfeit:
				opposition = min(s.Points, worth[table.Opponent(s.ID)])
			default:
				opposition = worth[table.Opponent(s.ID)]
			}
			s.Buchholz += opposition
			s.SonnebornBerger += opposition * share(s.ID, table)
		}
	}
}

// cards gives each player's table in each round so far, or nil where they were not paired.
func (t *Tournament) cards() map[string][]*Table {
	cards := make(map[string][]*Table, len(t.Players))
	for _, player := range t.Players {
		cards[player.ID] = make([]*Table, t.Round)
	}
	for i, table := range t.Tables {
		cards[table.First][table.Round-1] = &t.Tables[i]
		if table.Second != "" {
			cards[table.Second][table.Round-1] = &t.Tables[i]
		}
	}
	return cards
}

// missedAtTheEnd counts the rounds that a player was not paired in, since they were
// last there to play. For their opponents' tie-breaks, these are draws.
func missedAtTheEnd(id string, card []*Table) (missed int) {
	for _, table := range card {
		switch {
		case table == nil:
			missed++
		case !table.Forfeit || table.Winner() == id:
			missed = 0
		}
	}
	return missed
}

// share is how much of a round's point went to a player.
func share(id string, table *Table) float64 {
	switch {
	case table == nil:
		return 0
	case table.Result == Bye, table.Winner() == id:
		return 1
	case table.Result == Drawn:
		return 0.5
	default:
		return 0
	}
}
