package release

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

var optionTypes = map[sandbox.OptionType]string{
	sandbox.StringOption: "string", sandbox.IntegerOption: "integer", sandbox.BooleanOption: "boolean",
	sandbox.UserOption: "user", sandbox.NumberOption: "number",
}

func TestPromisedSlashCommands(t *testing.T) {
	discord := sandboxtest.Start(t, sandbox.Config{})
	startBot(t, discord, bot.Config{DatabaseURL: storetest.File(t)})
	var offered []string
	for _, command := range discord.Commands("") {
		path := "/" + command.Name
		if command.Type != sandbox.SlashCommand {
			path = fmt.Sprintf("menu %d %q", command.Type, command.Name)
		}
		offered = append(offered, describeCommand(path, command.Options)...)
		if needed := command.DefaultMemberPermissions; needed != nil {
			offered = append(offered, fmt.Sprintf("%s: is for permissions %d", path, *needed))
		} else {
			offered = append(offered, path+": is for everyone")
		}
		for _, context := range command.Contexts {
			offered = append(offered, fmt.Sprintf("%s: is in context %d", path, context))
		}
	}
	CheckList(t, "testdata/slash-commands.txt", offered)
}

// describeCommand puts the required options on the command's own line, because one more breaks it.
func describeCommand(path string, options []sandbox.CommandOption) (lines []string) {
	usage := path
	for _, option := range options {
		if option.Type == sandbox.Subcommand || option.Type == sandbox.SubcommandGroup {
			lines = append(lines, describeCommand(path+" "+option.Name, option.Options)...)
			continue
		}
		if option.Required {
			usage += " <" + option.Name + ">"
		}
		lines = append(lines, fmt.Sprintf("%s: %s takes %s", path, option.Name, describeValues(option)))
		for _, choice := range option.Choices {
			lines = append(lines, fmt.Sprintf("%s: %s may be %s", path, option.Name, choice.Value))
		}
	}
	return append(lines, usage)
}

func describeValues(option sandbox.CommandOption) string {
	words := []string{optionTypes[option.Type]}
	if len(option.Choices) > 0 {
		words = slices.Insert(words, 0, "listed")
	}
	if option.MinValue != nil {
		words = append(words, fmt.Sprint("from ", *option.MinValue))
	}
	if option.MaxValue != nil {
		words = append(words, fmt.Sprint("to ", *option.MaxValue))
	}
	if option.MinLength > 0 || option.MaxLength > 0 {
		words = append(words, fmt.Sprintf("of length %d to %d", option.MinLength, option.MaxLength))
	}
	return strings.Join(words, " ")
}
