package release

import (
	"testing"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/manual"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestManualListsTheSlashCommands(t *testing.T) {
	discord := sandboxtest.Start(t, sandbox.Config{}, sandboxtest.WithoutSchema)
	startBot(t, discord, bot.Config{DatabaseURL: storetest.File(t)})
	var offered []string
	for _, command := range discord.Commands("") {
		path := "/" + command.Name
		if command.Type != sandbox.SlashCommand {
			path = "Apps › " + command.Name
		}
		offered = append(offered, usages(path, command.Options)...)
	}
	manual.CheckReference(t, "../../../docs/commands.md", "/|Apps", offered)
}

// usages has a line for each subcommand or, if there are none, for the command.
func usages(path string, options []sandbox.CommandOption) (lines []string) {
	usage := path
	for _, option := range options {
		switch {
		case option.Type == sandbox.Subcommand || option.Type == sandbox.SubcommandGroup:
			lines = append(lines, usages(path+" "+option.Name, option.Options)...)
		case option.Required:
			usage += " <" + option.Name + ">"
		default:
			usage += " [" + option.Name + "]"
		}
	}
	if lines == nil {
		return []string{usage}
	}
	return lines
}
