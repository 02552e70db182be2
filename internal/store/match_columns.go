package store

import (
	"slices"

	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/match"
)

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

func changingMatchColumns(m *match.Record) []column {
	return append([]column{
		{"options", &m.Rules.Options},
		{"phase", &m.Phase},
		{"ending", &m.Ending},
		{"winner_id", &m.Winner},
		{"verdict", (*verdictJSON)(&m.Verdict)},
		{"players", (*playerList)(&m.Players)},
		{"turns", (*turnLog)(&m.Turns)},
		{"draft", &m.Draft},
		{"solo_language", &m.SoloLanguage},
		{"pressed_at", (*instant)(&m.PressedAt)},
		{"pauses", &m.Pauses},
		{"checked", &m.Checked},
		{"deadline", (*instant)(&m.Deadline)},
		{"thread_id", &m.Thread.ID},
		{"thread_pending", &m.Thread.Pending},
		{"ping_serial", &m.Ping.Serial},
		{"ping_message_id", &m.Ping.Message},
		{"ping_token", &m.Ping.Token.Value},
		{"ping_token_expiry", (*instant)(&m.Ping.Token.Expiry)},
		{"ping_at", (*instant)(&m.Ping.DueAt)},
	}, screenColumns(&m.Screen)...)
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
	return []column{
		{"message_id", &s.Message},
		{"reposts", &s.Reposts},
		{"token", &s.Token.Value},
		{"token_expiry", (*instant)(&s.Token.Expiry)},
		{"can_edit", &s.Access.Edit},
		{"can_attach", &s.Access.Attach},
		{"wanted", &s.Wanted},
		{"shown", &s.Shown},
		{"changed_at", (*instant)(&s.ChangedAt)},
		{"shown_at", (*instant)(&s.ShownAt)},
		{"repaint_at", (*instant)(&s.RepaintAt)},
		{"failures", &s.Failures},
	}
}
