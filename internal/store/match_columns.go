package store

import (
	"slices"

	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/match"
)

// roomForColumns is enough for all the columns of a match that change.
const roomForColumns = 32

func fixedMatchColumns(m *match.Record) []column {
	return append(rulesColumns(&m.Rules), []column{
		{"id", &m.ID},
		{"guild_id", &m.Guild},
		{"channel_id", &m.Channel},
		{"created_at", (*instant)(&m.CreatedAt)},
		{"setup", &m.Rules.Setup},
		{"seed", (*bits)(&m.Rules.Seed)},
		{"mode", &m.Rules.Mode},
		{"level", &m.Rules.Level},
		{"daily", &m.Rules.Daily},
		{"tournament_id", &m.Fixture.Tournament},
		{"serial", &m.Fixture.Serial},
		{"tie_break", &m.Fixture.TieBreak},
		{"caption", (*roundAndTable)(&m.Fixture)},
		{"challenger", &m.Opener},
		{"closes_at", (*instant)(&m.ClosesAt)},
	}...)
}

// The columns that change are in two groups, since most commits need only the
// first. Each is appended to a list, which then need not be allocated.

// appendMoveColumns appends all that an ordinary move or frame changes.
func appendMoveColumns(to []column, m *match.Record) []column {
	return appendPaintColumns(append(to, []column{
		{"players", (*playerList)(&m.Players)},
		{"turns", (*turnLog)(&m.Turns)},
		{"pressed_at", (*instant)(&m.PressedAt)},
		{"deadline", (*instant)(&m.Deadline)},
	}...), &m.Screen)
}

// appendRareColumns appends those that change seldom. Their fields have to be comparable.
func appendRareColumns(to []column, m *match.Record) []column {
	return appendMessageColumns(append(to, []column{
		{"options", &m.Rules.Options},
		{"phase", &m.Phase},
		{"ending", &m.Ending},
		{"winner_id", &m.Winner},
		{"verdict", (*verdictJSON)(&m.Verdict)},
		{"draft", &m.Draft},
		{"solo_language", &m.SoloLanguage},
		{"pauses", &m.Pauses},
		{"checked", &m.Checked},
		{"thread_id", &m.Thread.ID},
		{"thread_pending", &m.Thread.Pending},
		{"ping_serial", &m.Ping.Serial},
		{"ping_message_id", &m.Ping.Message},
		{"ping_token", &m.Ping.Token.Value},
		{"ping_token_expiry", (*instant)(&m.Ping.Token.Expiry)},
		{"ping_at", (*instant)(&m.Ping.DueAt)},
	}...), &m.Screen)
}

func changingMatchColumns(m *match.Record) []column {
	return appendRareColumns(appendMoveColumns(make([]column, 0, roomForColumns), m), m)
}

func matchColumns(m *match.Record) []column {
	return slices.Concat(fixedMatchColumns(m), changingMatchColumns(m), []column{{"version", &m.Version}})
}

// rulesColumns are those that matches and tournaments share.
func rulesColumns(r *match.Rules) []column {
	return []column{
		{"kind", &r.Game},
		{"revision", &r.Revision},
		{"best_of", &r.BestOf},
		{"clock_ms", (*span)(&r.Clock)},
		{"style", &r.Style},
		{"language", &r.Language},
	}
}

func screenColumns(s *display.Screen) []column {
	return appendMessageColumns(appendPaintColumns(nil, s), s)
}

func appendPaintColumns(to []column, s *display.Screen) []column {
	return append(to, []column{
		{"token", &s.Token.Value},
		{"token_expiry", (*instant)(&s.Token.Expiry)},
		{"wanted", &s.Wanted},
		{"shown", &s.Shown},
		{"changed_at", (*instant)(&s.ChangedAt)},
		{"shown_at", (*instant)(&s.ShownAt)},
		{"repaint_at", (*instant)(&s.RepaintAt)},
	}...)
}

func appendMessageColumns(to []column, s *display.Screen) []column {
	return append(to, []column{
		{"message_id", &s.Message},
		{"reposts", &s.Reposts},
		{"can_edit", &s.Access.Edit},
		{"can_attach", &s.Access.Attach},
		{"failures", &s.Failures},
	}...)
}
