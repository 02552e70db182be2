package present_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/announcements"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
)

func TestAMorningNamesEachModesWinnersAsText(t *testing.T) {
	news := announcements.News{Announcement: store.Announcement{Kind: store.MorningPost}, Yesterday: []announcements.DailyWinners{{
		Game: "frogger",
		Runs: []club.DailyRow{{Member: "1", Mode: match.Live, Score: 9}, {Member: "2", Mode: match.Live, Score: 9}, {Member: "1", Mode: match.Step, Score: 4}},
	}}}
	post := present.Announcement(words.Reader{}, builtin.Games(), news, names.List{"1": {Display: "*one*"}, "2": {Display: "@everyone"}})[0]
	for _, want := range []string{`🥇 \*one\* and \@everyone · **9** · frogger (live)`, `🥇 \*one\* · **4** · frogger (step)`} {
		if !strings.Contains(post.Content, want) || len(post.Ping) > 0 {
			t.Errorf("want %q and no ping in:\n%s", want, post.Content)
		}
	}
}

func TestALongSeasonGoesOnUnderHeadingsThatDiffer(t *testing.T) {
	const tables, tied = 40, 30
	news := announcements.News{Announcement: store.Announcement{Kind: store.SeasonPost}, Closed: club.Season{Number: 1}}
	for table := range tables {
		var podium club.Podium
		podium.Game = fmt.Sprint("game", table)
		for i := range tied {
			podium.Places = append(podium.Places, store.Placing{Member: ids.Member(fmt.Sprintf("%019d", table*tied+i)), Place: 1})
		}
		news.Podiums = append(news.Podiums, podium)
	}
	headings, shown := map[string]bool{}, 0
	for _, post := range present.Announcement(words.Reader{}, builtin.Games(), news, nil) {
		heading, _, _ := strings.Cut(post.Content, "\n")
		if headings[heading] || len(utf16.Encode([]rune(post.Content))) > 2000 || len(post.Ping) > 100 {
			t.Errorf("too long, or under a heading that was used:\n%s", post.Content)
		}
		headings[heading], shown = true, shown+strings.Count(post.Content, "and 25 others")
	}
	if shown != tables {
		t.Errorf("%d tables of %d are shown", shown, tables)
	}
}
