package arcadetest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

const (
	positionsALevel = 30
	// An opponent that is hurried may give up, with its context's error.
	hurried   = 20 * time.Millisecond
	unhurried = time.Minute
)

func checkOpponent(ctx context.Context, opponent *arcade.Opponent, matches []match) error {
	for _, level := range opponent.Levels {
		if err := checkLevel(ctx, opponent, level, matches); err != nil {
			return fmt.Errorf("level %q: %w", level, err)
		}
	}
	return nil
}

func checkLevel(ctx context.Context, opponent *arcade.Opponent, level string, matches []match) error {
	chance := rand.New(rand.NewPCG(1, 2))
	// Every level has to answer once. The end of a usual game is the quickest to search.
	played, turn, limit := matches[0], len(matches[0].turns)-1, unhurried
	for range positionsALevel {
		position := played.position(turn, played.turns[turn].Seat, level)
		if err := checkMove(ctx, opponent, position, limit); err != nil {
			return fmt.Errorf("as seat %d in round %d of %+v: %w", position.Seat, played.states[turn].Current().Number, played.series.Game, err)
		}
		if opponent.Remark != nil {
			if err := opponent.Remark(played.position(len(played.turns), played.turns[turn].Seat, level)).Check(); err != nil {
				return fmt.Errorf("its Remark: %w", err)
			}
		}
		played = matches[chance.IntN(len(matches))]
		turn, limit = chance.IntN(len(played.turns)), hurried
	}
	return nil
}

// position is what the host tells a computer that has a seat of the series, after so many turns.
func (m match) position(turns int, seat games.Seat, level string) arcade.Position {
	round := m.states[turns].Current()
	position := arcade.Position{State: round.State, Seat: round.Side(seat), Level: level, Seed: m.seed}
	for _, turn := range m.turns[:turns] {
		position.Past = append(position.Past, arcade.PastMove{Move: turn.Move, Own: turn.Seat == seat})
	}
	return position
}

func checkMove(ctx context.Context, opponent *arcade.Opponent, position arcade.Position, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	move, err := opponent.Move(ctx, position)
	if err != nil {
		if limit == hurried && ctx.Err() != nil {
			return nil
		}
		return err
	}
	if _, err := position.State.Play(position.Seat, move); err != nil {
		return fmt.Errorf("its move %q is refused: %w", move, err)
	}
	return nil
}
