package store

import "time"

// Screen tracks the message that shows a match.
type Screen struct {
	Message string
	// Reposts counts the messages that were deleted before this one.
	Reposts int
	// Token is the newest interaction token that can edit the message.
	Token       string
	TokenExpiry time.Time
	Access      Access
	// Wanted goes up with every change that should be seen, and Shown follows it.
	Wanted, Shown int64
	// ChangedAt is when the message last went out of date.
	ChangedAt, ShownAt time.Time
	// RepaintAt is zero if the message is up to date or out of reach.
	RepaintAt time.Time
	// Failures counts the paints that have failed in a row.
	Failures int
}

// Access is what the bot may do in a channel without an interaction's help.
type Access struct {
	Edit, Attach bool
}

// Ping tracks the message that notifies a match's called players, as an edit cannot.
type Ping struct {
	// Serial goes up whenever the message has to be replaced or removed.
	Serial int
	// Message is the one that is up now. Token is set if it is an interaction's follow-up.
	Message, Token string
	TokenExpiry    time.Time
	// DueAt is zero while there is nothing to do.
	DueAt time.Time
}
