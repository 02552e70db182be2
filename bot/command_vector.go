package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/vector"
	"github.com/clubcade/clubcade/internal/picture/diagram"
)

var changeOption = oneOf[string]{name: "change", help: "The component to change (default horizontal)", values: []string{"horizontal", "vertical"}}

func vectorCommand() command {
	return command{
		name: "vector",
		help: "Work with two-dimensional vectors",
		subcommands: []command{
			{
				name: "calc",
				help: "Add and subtract vectors",
				options: []*discordgo.ApplicationCommandOption{
					required(discordgo.ApplicationCommandOptionString, "expression", "Such as (3, 4) + 5@30 - [1; 2]"),
				},
				run: func(_ context.Context, req *request) (reply, error) {
					expression, err := vector.Parse(req.text("expression"))
					if err != nil {
						return reply{}, err
					}
					return showVector(expression.Sum, expression.Terms)
				},
			},
			vectorSetter("set-resultant", "Change one component to reach a magnitude",
				required(discordgo.ApplicationCommandOptionNumber, "magnitude", "The length wanted"),
				vector.ParseNumber, (*vector.Vector).SetResultant),
			vectorSetter("set-angle", "Change one component to reach an angle",
				required(discordgo.ApplicationCommandOptionNumber, "angle", "Degrees, anticlockwise from +x"),
				vector.ParseAngle, (*vector.Vector).SetAngle),
		},
	}
}

func vectorSetter(name, help string, target *discordgo.ApplicationCommandOption,
	parse func(string) (float64, error), set func(v *vector.Vector, target float64, changeH bool) error,
) command {
	return command{
		name: name,
		help: help,
		options: []*discordgo.ApplicationCommandOption{
			required(discordgo.ApplicationCommandOptionString, "vector", "Such as (3, 4) or 5@30"),
			target,
			changeOption.definition(),
		},
		run: func(_ context.Context, req *request) (reply, error) {
			change, err := changeOption.read(req)
			if err != nil {
				return reply{}, err
			}
			v, err := vector.Eval(req.text("vector"))
			if err != nil {
				return reply{}, err
			}
			wanted, err := parse(req.text(target.Name))
			if err != nil {
				return reply{}, err
			}
			if err := set(&v, wanted, change != "vertical"); err != nil {
				return reply{}, err
			}
			return showVector(v, []vector.Vector{{X: v.X}, {Y: v.Y}})
		},
	}
}

// showVector gives a vector's figures, and draws the steps that add up to it.
func showVector(sum vector.Vector, steps []vector.Vector) (reply, error) {
	arrows := make([]diagram.Arrow, len(steps))
	for i, step := range steps {
		arrows[i] = diagram.Arrow{DX: step.X, DY: step.Y}
	}
	picture, err := diagram.Arrows(arrows)
	if err != nil {
		return reply{}, err
	}
	response := say(sum.Describe())
	response.message.Files = []rest.File{{Name: "vectors.png", ContentType: "image/png", Description: diagramAltText, Data: picture}}
	response.withoutFiles = new(say(sum.Describe() + "\n" + diagramNeedsFiles).message)
	return response, nil
}
