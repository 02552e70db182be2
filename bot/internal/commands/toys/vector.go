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

// maxTargetLength leaves room in a message for the longest vector, and for the answer.
const maxTargetLength = 200

func vectorCommand() interact.Command {
	expression := interact.Required(discord.TextOption, "expression", locale.Say("command.vector.expression"))
	return interact.Command{
		Name: "vector",
		Help: locale.Say("command.vector"),
		Subcommands: []interact.Command{
			{Name: string(calc), Help: locale.Say("command.vector.calc"), Options: []discord.Option{expression}, Run: calculate},
			vectorSetter(setResultant, locale.Say("command.vector.set-resultant"), "magnitude", locale.Say("command.vector.magnitude")),
			vectorSetter(setAngle, locale.Say("command.vector.set-angle"), "angle", locale.Say("command.vector.angle")),
		},
	}
}

func calculate(_ context.Context, req *interact.Request) (interact.Reply, error) {
	return showAnswer(req, question{task: calc, expression: req.Text("expression")})
}

func vectorSetter(task vectorTask, help phrase.Phrase, targetName string, targetHelp phrase.Phrase) interact.Command {
	given := interact.Required(discord.TextOption, "vector", locale.Say("command.vector.vector"))
	target := interact.Required(discord.TextOption, targetName, targetHelp)
	target.MaxLength = maxTargetLength
	return interact.Command{
		Name:    string(task),
		Help:    help,
		Options: []discord.Option{given, target, changeOption.Option()},
		Run: func(_ context.Context, req *interact.Request) (interact.Reply, error) {
			change, err := changeOption.Read(req)
			if err != nil {
				return interact.Reply{}, err
			}
			return showAnswer(req, question{task, req.Text("vector"), req.Text(targetName), change})
		},
	}
}

// showAnswer repeats the question, and gives its answer, a diagram and a button for the working.
func showAnswer(req *interact.Request, q question) (interact.Reply, error) {
	solution, err := q.solve()
	if err != nil {
		return interact.Reply{}, err
	}
	text := words.Lines(q.block(), solution.Answer())
	reply := req.Say(text)
	button := req.Reader.Button(workingButton.IDWith(q.task, q.change), locale.Say("vector.show-working"), rest.Secondary, true)
	reply.Message.Components = []rest.Row{{button}}
	if len(solution.Figure.Arrows) == 0 {
		return reply, nil
	}
	picture, description, err := draw(solution.Figure)
	if err != nil {
		return interact.Reply{}, err
	}
	reply.Message.Files = []rest.File{req.Reader.Picture("vectors.png", description, picture)}
	reply.WithoutFiles = new(req.Reader.Message(words.Lines(text, present.PictureNeedsFiles)))
	reply.WithoutFiles.Components = reply.Message.Components
	return reply, nil
}

func draw(figure vector.Figure) (picture []byte, description phrase.Phrase, err error) {
	arrows := make([]diagram.Arrow, len(figure.Arrows))
	for i, arrow := range figure.Arrows {
		arrows[i] = diagramArrow(arrow)
	}
	if figure.Between {
		picture, err = diagram.AngleBetween(arrows[0], arrows[1], figure.Caption)
		return picture, locale.Say("vector.picture-between"), err
	}
	picture, err = diagram.Arrows(arrows, figure.Resultant, figure.Caption)
	return picture, locale.Say("vector.picture"), err
}

func diagramArrow(arrow vector.Arrow) diagram.Arrow {
	drawn := diagram.Arrow{DX: arrow.X, DY: arrow.Y, Label: arrow.Label}
	if arrow.Of != nil {
		drawn.Of = new(diagramArrow(*arrow.Of))
	}
	return drawn
}
