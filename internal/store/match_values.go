package store

import (
	"cmp"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// playerList is stored as member:click:frame:round:flags for each seat, then :intent if there
// is one, with commas between. In the match's own row, the seats cost a move no second statement.
type playerList []match.Player

// flagLetters stand for the flags, in the order of flagsOf.
const flagLetters = "ioec"

func flagsOf(p *match.Player) [len(flagLetters)]*bool {
	return [...]*bool{&p.Invited, &p.Out, &p.Expected, &p.Called}
}

func (l playerList) Value() (driver.Value, error) {
	text := make([]byte, 0, 128)
	for seat := range l {
		player := &l[seat]
		text = append(text, ","+string(player.Member)+":"+string(player.Click)+":"...)
		text = append(strconv.AppendUint(text, uint64(player.Frame), 10), ':')
		text = append(strconv.AppendInt(text, int64(player.Round), 10), ':')
		for i, flag := range flagsOf(player) {
			if *flag {
				text = append(text, flagLetters[i])
			}
		}
		if player.Intent != "" {
			text = append(text, ":"+url.QueryEscape(string(player.Intent))...)
		}
	}
	return strings.TrimPrefix(string(text), ","), nil
}

func (l *playerList) Scan(src any) error {
	var seats []string
	if err := (commaList[string]{&seats}).Scan(src); err != nil {
		return err
	}
	*l = make(playerList, len(seats))
	for seat, text := range seats {
		parts := strings.Split(text, ":")
		if len(parts) != 5 && len(parts) != 6 {
			return fmt.Errorf("seat %d has %d parts", seat, len(parts))
		}
		frame, badFrame := strconv.ParseUint(parts[2], 10, 32)
		round, badRound := strconv.Atoi(parts[3])
		intent, badIntent := url.QueryUnescape(strings.Join(parts[5:], ""))
		if err := cmp.Or(badFrame, badRound, badIntent); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
		player := &(*l)[seat]
		*player = match.Player{Member: ids.Member(parts[0]), Click: ids.Interaction(parts[1]), Frame: uint32(frame), Round: round, Intent: games.Move(intent)}
		for i, flag := range flagsOf(player) {
			*flag = strings.IndexByte(parts[4], flagLetters[i]) >= 0
		}
	}
	return nil
}

// roundAndTable is stored as the two numbers. The first release stored "Round 1, table 2".
type roundAndTable match.Fixture

func (f roundAndTable) Value() (driver.Value, error) {
	if f.Round == 0 && f.Table == 0 {
		return "", nil
	}
	return fmt.Sprint(f.Round, f.Table), nil
}

func (f *roundAndTable) Scan(src any) error {
	text, err := scanned[string](src)
	if text != "" {
		numbers := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
		_, err = fmt.Sscan(strings.Join(numbers, " "), &f.Round, &f.Table)
	}
	return err
}

// unratedCode also reads the English that the first release stored.
type unratedCode match.Unrated

var unratedInEnglish = map[string]match.Unrated{
	"it was against the computer":   match.AgainstComputer,
	"it was not played in a server": match.OutsideServer,
	"a manager voided it":           match.Voided,
	"the loser never moved":         match.LoserNeverMoved,

	"these two have had their 5 rated games of this kind today": match.OverDailyCap,
}

func (u *unratedCode) Scan(src any) error {
	text, err := scanned[string](src)
	*u = unratedCode(cmp.Or(unratedInEnglish[text], match.Unrated(text)))
	return err
}

// turnLog is stored as one line for each turn: the seat, a space and the move.
type turnLog []games.Turn

func (l turnLog) Value() (driver.Value, error) {
	var text strings.Builder
	for _, turn := range l {
		text.WriteString(strconv.Itoa(int(turn.Seat)))
		text.WriteByte(' ')
		text.WriteString(string(turn.Move))
		text.WriteByte('\n')
	}
	return text.String(), nil
}

func (l *turnLog) Scan(src any) error {
	text, err := scanned[string](src)
	if err != nil {
		return err
	}
	*l = nil
	for line := range strings.Lines(text) {
		number, move, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		seat, err := strconv.Atoi(number)
		if err != nil {
			return fmt.Errorf("turn %d: %w", len(*l)+1, err)
		}
		*l = append(*l, games.Turn{Seat: games.Seat(seat), Move: games.Move(move)})
	}
	return nil
}

// verdictJSON is empty until there is a verdict, so that a move pays nothing for it.
type verdictJSON match.Verdict

func (v verdictJSON) Value() (driver.Value, error) {
	if v == (verdictJSON{}) {
		return "", nil
	}
	text, err := json.Marshal(v)
	return string(text), err
}

func (v *verdictJSON) Scan(src any) error {
	text, err := scanned[string](src)
	if *v = (verdictJSON{}); text == "" {
		return err
	}
	if err := json.Unmarshal([]byte(text), v); err != nil {
		return err
	}
	return (*unratedCode)(&v.Unrated).Scan(string(v.Unrated))
}
