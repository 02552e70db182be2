// Package terminal plays the games in a terminal: full-screen, or line by line
// from a keyboard or a pipe.
package terminal
