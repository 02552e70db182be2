package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

// addToggle adds a flag that needs no value. Unlike pflag's own, it also takes =yes and =no.
func addToggle(flags *pflag.FlagSet, on *bool, name, help string) {
	flags.BoolFunc(name, help, func(text string) error {
		switch strings.ToLower(text) {
		case "true", "yes", "1":
			*on = true
		case "false", "no", "0":
			*on = false
		default:
			return fmt.Errorf("%q is neither true nor false", text)
		}
		return nil
	})
}
