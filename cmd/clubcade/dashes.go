package main

import (
	"regexp"
	"slices"
)

// negative matches -5 and -(3,4), but neither a flag nor "--".
var negative = regexp.MustCompile(`^-+[^-a-zA-Z]`)

// protectDashes keeps cobra from taking text and negative numbers for flags.
func protectDashes(args []string) []string {
	if len(args) < 2 {
		return args
	}
	args = slices.Clone(args)
	switch args[0] {
	case "piglatin":
		asksForHelp := len(args) == 2 && (args[1] == "--help" || args[1] == "-h")
		if !asksForHelp && args[1] != "--" {
			return slices.Insert(args, 1, "--")
		}
	case "vector", "rps", "analyze":
		// Flags may follow, so "--" will not do. These commands ignore a leading space.
		for i, arg := range args {
			if negative.MatchString(arg) {
				args[i] = " " + arg
			}
		}
	}
	return args
}
