package definition

import (
	"slices"
	"strconv"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/art"
	"github.com/clubcade/clubcade/games/goblins/internal/hunt"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Hunt is the definition of Goblin hunt, the version for a party.
var Hunt = &arcade.Definition{
	Name:     "goblin-hunt",
	Summary:  book.Say("hunt-summary"),
	Seats:    arcade.Seats{Min: hunt.MinPlayers, Max: hunt.MaxPlayers},
	Revision: 1,
	New: func(setup arcade.Setup) (games.Game, error) {
		return hunt.Game{Players: setup.Players, BeatLength: setup.Beat}, nil
	},
	View:      arcade.Typed(huntView),
	HowToPlay: book.Say("hunt-how-to-play"),
	Rules:     book.Say("hunt-rules"),
	Key:       huntKey,
	Icons:     slices.Concat(icons(), look.AllIcons(hunterSprites...), look.AllIcons(crowdSprites...)),
	Film:      func(games.Game) arcade.Artist { return art.NewHunt(huntCaption) },
	RealTime: &arcade.RealTime{
		CanStop:  true,
		Describe: arcade.Typed(describeHunt),
		Closeup:  arcade.Typed(func(state hunt.State) render.Scene { return fieldCloseup(state.Chase()) }),
	},
	Party: arcade.Party{
		Of: Game.Name,
		Computer: func(state games.State, seat games.Seat, seed uint64) games.Move {
			return hunt.Computer(state.(hunt.State), seat, seed)
		},
	},
}

var huntKey = []arcade.Meaning{
	{Sprite: walkingProfessor, Text: book.Say("hunt-key-professor")},
	{Sprite: hunterSprites[0], Text: book.Say("hunt-key-hunter")},
	{Sprite: crowdSprites[0], Text: book.Say("hunt-key-crowd")},
	{Sprite: diamondSprite, Text: book.Say("hunt-key-diamond")},
	{Sprite: goblinSprites["chaser"], Text: book.Say("hunt-key-chaser")},
	{Sprite: goblinSprites["interceptor"], Text: book.Say("hunt-key-interceptor")},
	{Sprite: wallSprite, Text: book.Say("hunt-key-wall")},
}

var (
	// A player is a number, which reads the same as an icon, as emoji and in ASCII, and needs no colour.
	hunterSprites = numberedGoblins()
	// Five hunters can make two crowds at most.
	crowdSprites = []*render.Sprite{
		drawn("heap", art.Heap, "👥", "&", crowdColor),
		drawn("huddle", art.Huddle, "👯", "%", crowdColor),
	}
	crowdColor = look.RGB(0xb46cf0)
)

func numberedGoblins() (sprites []*render.Sprite) {
	for seat := range games.Seat(hunt.MaxPlayers) {
		digit := strconv.Itoa(int(seat) + 1)
		sprites = append(sprites, drawn("p"+digit, art.Hunter(seat), digit+"\uFE0F\u20E3", digit, crowdColor))
	}
	return sprites
}

func huntView(state hunt.State) arcade.View {
	scene := fieldScene(state.Chase())
	crowdOf := drawCrowds(scene, state.Chase())
	view := arcade.View{Title: book.Say("hunt-title"), Note: huntNote(state), Scene: &scene}
	for seat := range games.Seat(state.Players()) {
		view.Sides = append(view.Sides, huntSide(state, seat, crowdOf[seat]))
	}
	return view
}

// drawCrowds marks each cell in which a player's goblin would be hidden, and returns the mark that each seat is under.
func drawCrowds(scene render.Scene, chase goblins.State) map[games.Seat]*render.Sprite {
	crowdOf, unused := map[games.Seat]*render.Sprite{}, crowdSprites
	firstIn := map[*render.Cell]games.Seat{}
	for _, goblin := range chase.Goblins() {
		hunter, ok := goblin.(*hunt.Hunter)
		if !ok {
			continue
		}
		cell := scene.At(hunter.Centre.Square())
		first, shared := firstIn[cell]
		switch {
		case cell == scene.At(chase.Professor().Centre.Square()):
			crowdOf[hunter.Seat] = cell.Sprite
		case !shared:
			firstIn[cell] = hunter.Seat
		case crowdOf[first] == nil:
			crowdOf[first], unused = unused[0], unused[1:]
			fallthrough
		default:
			crowdOf[hunter.Seat], cell.Sprite = crowdOf[first], crowdOf[first]
		}
	}
	return crowdOf
}

func huntSide(state hunt.State, seat games.Seat, crowd *render.Sprite) phrase.Phrase {
	symbol, points := phrase.With("symbol", seatSymbol(seat)), phrase.Number("count", state.Scores()[seat])
	switch {
	case state.Outcome().Over:
	case seat == state.Professor():
		return book.Say("hunt-side-professor", symbol, points, phrase.With("professor", arcade.Symbol(walkingProfessor, render.Plain)))
	case crowd != nil:
		return book.Say("hunt-side-crowded", symbol, points, phrase.With("crowd", arcade.Symbol(crowd, render.Plain)))
	}
	return book.Say("hunt-side", symbol, points)
}

func seatSymbol(seat games.Seat) phrase.Phrase {
	return arcade.Symbol(hunterSprites[seat], render.Plain)
}
