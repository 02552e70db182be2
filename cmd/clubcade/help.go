package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

// printHelp uses no template. text/template calls methods by name, so the linker
// would keep every exported method of every type, at a cost of megabytes.
func printHelp(out io.Writer, command *cobra.Command) error {
	usage := command.UseLine()
	if command.HasSubCommands() {
		usage = command.CommandPath() + " <command> [flags]"
	}
	sections := []string{"Usage: " + usage + "\n", command.Short + "\n"}
	if command.Long != "" {
		sections = append(sections, command.Long+"\n")
	}
	if command.HasSubCommands() {
		sections = append(sections, "Commands:\n"+listCommands(command), "Add --help to a command to see how it is used.\n")
	}
	command.InitDefaultHelpFlag() // It also gathers the inherited flags.
	sections = append(sections, "Flags:\n"+command.Flags().FlagUsages())
	_, err := io.WriteString(out, strings.Join(sections, "\n"))
	return err
}

// listCommands describes every command that runs, at any depth under parent.
func listCommands(parent *cobra.Command) string {
	var list strings.Builder
	for _, command := range parent.Commands() {
		if command.Runnable() {
			fmt.Fprintf(&list, "  %s %s\n      %s\n", parent.CommandPath(), command.Use, command.Short)
		}
		list.WriteString(listCommands(command))
	}
	return list.String()
}
