package bot

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/tournament"
)

// decisiveBoard is among the smallest that best play does not draw and that is hard to play perfectly.
var decisiveBoard = tictactoe.Game{Width: 6, Height: 5, Win: 4}

func lobbyStatus(event *session.Event) string {
	draw, warning := event.Draw, ""
	if expectsDraws(event) {
		warning = "⚠️ Careful players draw every game on this board, so luck would settle the podium. The host can switch to a decisive one."
	}
	return lines(warning, roundsPlanned(draw), fmt.Sprintf("Entrants so far: %d. It begins when %s types `/tournament start`. The lobby closes %s.",
		len(draw.Players), mention(event.Host), countdown(event.ExpiresAt)))
}

func roundsPlanned(draw *tournament.Tournament) string {
	switch players := len(draw.Players); {
	case players < 2 && draw.Rounds == 0:
		return "Rounds: as many as the entrants need."
	case players < 2:
		return fmt.Sprintf("Rounds: %d.", draw.Rounds)
	case draw.RoundsIfStarted() < draw.Rounds:
		return fmt.Sprintf("Rounds: %d, not %d, because by then all %d players have met.", draw.RoundsIfStarted(), draw.Rounds, players)
	default:
		return fmt.Sprintf("Rounds: %d.", draw.RoundsIfStarted())
	}
}

// expectsDraws is true of a lobby for a small board on which neither side can force a line.
func expectsDraws(event *session.Event) bool {
	board, ok := event.Game.(tictactoe.Game)
	cells := board.Width * board.Height
	return ok && event.Draw.Phase == tournament.Lobby && (cells == 9 || cells <= 25 && board.Win > 3)
}

func decisiveButton(event *session.Event) rest.Control {
	return rest.Control{
		CustomID: control{match: event.ID, action: useDecisiveBoard}.String(), Style: discordgo.PrimaryButton,
		Label: fmt.Sprintf("Use %d×%d, %d in a row", decisiveBoard.Width, decisiveBoard.Height, decisiveBoard.Win),
	}
}

func (b *bot) pressDecisiveBoard(ctx context.Context, req *request) (reply, error) {
	_, err := b.direct(ctx, req, "changed a tournament's board", func(event *session.Event) error {
		if event.ID != req.control().match {
			return errOldLobby
		}
		return event.ChangeGame(decisiveBoard)
	})
	return whisper("The board is changed. Everyone who has joined is still in."), err
}
