package games

// Refusal is an error written for a player: plain sentences that say why
// something cannot be done and what to do instead.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusals that every game shares.
const (
	ErrOver        Refusal = "This game is over."
	ErrNotYourTurn Refusal = "It is not your turn. Wait for the other player to move."
	ErrNoSuchSeat  Refusal = "This game has no such player."
)
