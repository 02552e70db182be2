package tournament

// podiumSteps is how many places take a medal.
const podiumSteps = 3

// Place is where a player finished.
type Place struct {
	ID string
	// Number counts from 1, and is shared by players whom no tie-break separates.
	Number int
	// SeasonPoints is 1 for playing, 1 for each player placed behind, and 3, 2 or 1 for a medal.
	SeasonPoints int
}

// Places lists the players, best first. One who is out, or who missed every
// match, has no place. The others move up, except in a knockout.
// A Swiss player with only a bye has missed none.
func (t *Tournament) Places() (places []Place) {
	number, previous := 0, 0
	for _, standing := range t.Standings() {
		excused := t.Format == Swiss && standing.onlyABye()
		if standing.Out || !t.tookPart(standing.ID) && !excused {
			continue
		}
		switch {
		case t.Format == Knockout:
			number = standing.Rank
		case standing.Rank != previous:
			number = len(places) + 1
		}
		places, previous = append(places, Place{ID: standing.ID, Number: number}), standing.Rank
	}
	for i, place := range places {
		places[i].SeasonPoints = 1 + countBehind(places, place) + max(podiumSteps+1-place.Number, 0)
	}
	return places
}

func countBehind(places []Place, ahead Place) (behind int) {
	for _, place := range places {
		if place.Number > ahead.Number {
			behind++
		}
	}
	return behind
}

// Podium lists who takes gold, silver and bronze.
func (t *Tournament) Podium() (steps [podiumSteps][]string) {
	for _, place := range t.Places() {
		if place.Number <= podiumSteps {
			steps[place.Number-1] = append(steps[place.Number-1], place.ID)
		}
	}
	return steps
}
