package bot

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	errNeedsServer games.Refusal = "That belongs to a club, so it works only in a server. Try it there."
	errModeOfDuel  games.Refusal = "Only the real-time games have modes. Name one as the game, or leave the mode out."
	errNotManager  games.Refusal = "That is for members with the Manage Server permission. Ask one of them."
)

// verdict is what a finished match meant for the club's tables.
func verdict(match *session.Match) string {
	if match.Phase != store.Finished {
		return ""
	}
	text := ""
	switch v := match.Verdict; {
	case v.Rated:
		text = "Ratings: " + strings.Join(each(bothSeats[:], func(seat games.Seat) string {
			return fmt.Sprintf("%s %d → **%s**", mention(match.Member(seat)), v.Before[seat], rating(v.After[seat], v.Provisional[seat]))
		}), " · ")
	case v.Unrated != "":
		text = "Unrated: " + plain(v.Unrated)
	case v.PersonalBest:
		text = "A personal best!"
	}
	return lines(text, "-# Game "+string(match.ID))
}

func rating(points int, provisional bool) string {
	if provisional {
		return strconv.Itoa(points) + "?"
	}
	return strconv.Itoa(points)
}

func record(wins, losses, draws int) string { return fmt.Sprintf("%d–%d–%d", wins, losses, draws) }

// placing escapes its full stop, or Discord would renumber tied ranks as a list.
func placing(rank int, member ids.Member, points string) string {
	return fmt.Sprintf(`%d\. %s **%s**`, rank, mention(member), points)
}

func seasonName(season club.Season) string {
	if numbered := fmt.Sprintf("Season %d", season.Number); season.Name == "" || season.Name == numbered {
		return numbered
	}
	return fmt.Sprintf("Season %d (%s)", season.Number, plain(season.Name))
}

func channelList(channels []ids.Channel) string {
	return strings.Join(each(channels, func(channel ids.Channel) string { return "<#" + string(channel) + ">" }), ", ")
}
