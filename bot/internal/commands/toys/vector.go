package toys

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games/vector"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/phrase"
)

var changeOption = interact.OneOf[string]{Name: "change", Help: locale.Say("command.vector.change"), Values: []string{"horizontal", "vertical"}}

func vectorCommand() interact.Command {
	expression := interact.Required(discord.TextOption, "expression", locale.Say("command.vector.expression"))
	magnitude := interact.Required(discord.NumberOption, "magnitude", locale.Say("command.vector.magnitude"))
	angle := interact.Required(discord.NumberOption, "angle", locale.Say("command.vector.angle"))
	return interact.Command{
		Name: "vector",
		Help: locale.Say("command.vector"),
		Subcommands: []interact.Command{
			{Name: "calc", Help: locale.Say("command.vector.calc"), Options: []discord.Option{expression}, Run: calculate},
			vectorSetter("set-resultant", locale.Say("command.vector.set-resultant"), magnitude, vector.ParseNumber, (*vector.Vector).SetResultant),
			vectorSetter("set-angle", locale.Say("command.vector.set-angle"), angle, vector.ParseAngle, (*vector.Vector).SetAngle),
		},
	}
}

func calculate(_ context.Context, req *interact.Request) (interact.Reply, error) {
	expression, err := vector.Parse(req.Text("expression"))
	if err != nil {
		return interact.Reply{}, err
	}
	return showVector(req, expression.Sum, expression.Terms)
}

func vectorSetter(name string, help phrase.Phrase, target discord.Option,
	parse func(string) (float64, error), set func(v *vector.Vector, target float64, changeH bool) error,
) interact.Command {
	given := interact.Required(discord.TextOption, "vector", locale.Say("command.vector.vector"))
	return interact.Command{
		Name:    name,
		Help:    help,
		Options: []discord.Option{given, target, changeOption.Option()},
		Run: func(_ context.Context, req *interact.Request) (interact.Reply, error) {
			change, err := changeOption.Read(req)
			if err != nil {
				return interact.Reply{}, err
			}
			v, err := vector.Eval(req.Text("vector"))
			if err != nil {
				return interact.Reply{}, err
			}
			wanted, err := parse(req.Text(target.Name))
			if err != nil {
				return interact.Reply{}, err
			}
			if err := set(&v, wanted, change != "vertical"); err != nil {
				return interact.Reply{}, err
			}
			return showVector(req, v, []vector.Vector{{X: v.X}, {Y: v.Y}})
		},
	}
}

// showVector gives a vector's figures, and draws the steps that add up to it.
func showVector(req *interact.Request, sum vector.Vector, steps []vector.Vector) (interact.Reply, error) {
	arrows := make([]diagram.Arrow, len(steps))
	for i, step := range steps {
		arrows[i] = diagram.Arrow{DX: step.X, DY: step.Y}
	}
	picture, err := diagram.Arrows(arrows)
	if err != nil {
		return interact.Reply{}, err
	}
	figures := phrase.Markup(sum.Describe())
	reply := req.Say(figures)
	reply.Message.Files = []rest.File{req.Reader.Picture("vectors.png", locale.Say("vector.picture"), picture)}
	reply.WithoutFiles = new(req.Reader.Message(words.Lines(figures, present.PictureNeedsFiles)))
	return reply, nil
}
