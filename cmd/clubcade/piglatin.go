package main

import (
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/games/piglatin"
)

type piglatinCommand struct {
	Text []string `arg:"" optional:"" help:"The text. Without it, standard input is translated."`
}

func (c piglatinCommand) Run(std console) error {
	if len(c.Text) == 0 {
		return piglatin.Copy(std.out, std.in)
	}
	_, err := fmt.Fprintln(std.out, piglatin.Translate(strings.Join(c.Text, " ")))
	return err
}
