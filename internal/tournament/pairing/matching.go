package pairing

import "slices"

// matching always holds one legal way to pair everyone. Pairs are settled one
// at a time, and the others are rearranged to make room.
type matching struct {
	legal   [][]bool
	mate    []int
	settled []bool
}

// newMatching reports false if there is no way to pair everyone.
func newMatching(legal [][]bool) (*matching, bool) {
	m := &matching{legal, slices.Repeat([]int{Nobody}, len(legal)), make([]bool, len(legal))}
	for player := range legal {
		if m.mate[player] == Nobody && !m.augment(player) {
			return nil, false
		}
	}
	return m, true
}

// unsettled lists the players below limit whose pair may still change.
func (m *matching) unsettled(limit int) []int {
	var players []int
	for player, settled := range m.settled[:limit] {
		if !settled {
			players = append(players, player)
		}
	}
	return players
}

// with returns a copy in which a and b are settled as a pair, if that lets
// everyone else be paired too.
func (m *matching) with(a, b int) (*matching, bool) {
	if !m.legal[a][b] {
		return nil, false
	}
	next := &matching{m.legal, slices.Clone(m.mate), slices.Clone(m.settled)}
	next.settled[a], next.settled[b] = true, true
	if m.mate[a] == b {
		return next, true
	}
	next.mate[a], next.mate[b] = b, a
	next.mate[m.mate[a]], next.mate[m.mate[b]] = Nobody, Nobody
	return next, next.augment(m.mate[a])
}

// search is a tree of paths from one unpaired player, whose steps are by turns
// outside and inside the matching: Edmonds' blossom algorithm (1965).
type search struct {
	mate  []int
	from  []int  // the step back towards the root that is not a present pair
	base  []int  // the player who stands for the blossom that each is in
	outer []bool // an even number of steps from the root
	queue []int
}

// augment finds root a mate by shifting pairs along a path that ends at
// another unpaired player. If there is no such path it changes nothing.
func (m *matching) augment(root int) bool {
	size := len(m.mate)
	s := search{mate: m.mate, from: slices.Repeat([]int{Nobody}, size), base: make([]int, size), outer: make([]bool, size)}
	for player := range s.base {
		s.base[player] = player
	}
	s.visit(root)
	for head := 0; head < len(s.queue); head++ {
		player := s.queue[head]
		for next, legal := range m.legal[player] {
			switch {
			case !legal || m.settled[next] || s.base[player] == s.base[next] || m.mate[player] == next:
			case s.outer[next]:
				s.shrink(player, next)
			case s.from[next] == Nobody:
				s.from[next] = player
				if m.mate[next] == Nobody {
					s.shiftPairs(next)
					return true
				}
				s.visit(m.mate[next])
			}
		}
	}
	return false
}

func (s *search) visit(player int) {
	if !s.outer[player] {
		s.outer[player] = true
		s.queue = append(s.queue, player)
	}
}

func (s *search) shiftPairs(end int) {
	for end != Nobody {
		partner := s.from[end]
		freed := s.mate[partner]
		s.mate[end], s.mate[partner] = partner, end
		end = freed
	}
}

// shrink treats the odd cycle that a and b close, a blossom, as one player:
// a path may leave it anywhere by going round the right way.
func (s *search) shrink(a, b int) {
	base := s.commonBase(a, b)
	inBlossom := make([]bool, len(s.mate))
	for _, side := range []Pair{{a, b}, {b, a}} {
		for player, across := side.First, side.Second; s.base[player] != base; player = s.from[across] {
			s.from[player], across = across, s.mate[player]
			inBlossom[s.base[player]], inBlossom[s.base[across]] = true, true
		}
	}
	for player, old := range s.base {
		if inBlossom[old] {
			s.base[player] = base
			s.visit(player)
		}
	}
}

// commonBase is where the paths from a and b to the root join.
func (s *search) commonBase(a, b int) int {
	up := func(player int) int { return s.base[s.from[s.mate[player]]] }
	aboveA := make([]bool, len(s.mate))
	for a = s.base[a]; s.mate[a] != Nobody; a = up(a) {
		aboveA[a] = true
	}
	aboveA[a] = true
	b = s.base[b]
	for !aboveA[b] {
		b = up(b)
	}
	return b
}
