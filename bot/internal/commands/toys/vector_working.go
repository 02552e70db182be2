package toys

import (
	"context"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games/vector"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// vectorTask is a subcommand of /vector.
type vectorTask string

const (
	calc         vectorTask = "calc"
	setResultant vectorTask = "set-resultant"
	setAngle     vectorTask = "set-angle"
)

// workingButton has the component to change as its argument.
var workingButton = interact.ButtonFor[vectorTask]("working")

// question is what a member asked. It is never stored, and is too long for a button's id. So an
// answer opens with the question in a code block, which has no word of ours in it to be translated.
type question struct {
	task       vectorTask
	expression string
	// target and change are for the setters.
	target, change string
}

func (q question) solve() (vector.Solution, error) {
	given, err := vector.Calculate(q.expression)
	switch {
	case err != nil:
		return vector.Solution{}, err
	case q.task == setResultant:
		return given.SolveResultant(q.target, q.change != "vertical")
	case q.task == setAngle:
		return given.SolveAngle(q.target, q.change != "vertical")
	}
	return given.Solve(), nil
}

// targetPrefixes start the second line of a setter's block.
var targetPrefixes = map[vectorTask]string{setResultant: "\n|R| = ", setAngle: "\nθ = "}

func (q question) block() phrase.Phrase {
	return codeBlock(typed.Plain(q.expression) + targetPrefixes[q.task] + typed.Plain(q.target))
}

// questionIn reads back what block wrote.
func questionIn(content string, task vectorTask, change string) (q question, found bool) {
	content, opened := strings.CutPrefix(content, fence+"\n")
	block, _, closed := strings.Cut(content, "\n"+fence)
	expression, _, _ := strings.Cut(block, "\n")
	return question{task, expression, strings.TrimPrefix(block, expression+targetPrefixes[task]), change}, opened && closed
}

func showWorking(_ context.Context, req *interact.Request, task vectorTask) (interact.Reply, error) {
	q, found := questionIn(req.Message.Content, task, req.Argument())
	if !found {
		return interact.Reply{}, locale.Refuse("vector.working-lost")
	}
	solution, err := q.solve()
	if err != nil {
		return interact.Reply{}, err
	}
	if text := words.Lines(words.Each(solution.Steps, showStep)...); req.Reader.Fits(text) {
		return req.Whisper(text), nil
	}
	reply := req.Whisper(locale.Say("vector.working-attached"))
	text := req.Reader.Plain(solution.Working()) + "\n"
	reply.Message.Files = []rest.File{{Name: "working.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(text)}}
	reply.WithoutFiles = new(req.Private(locale.Say("vector.working-needs-files")))
	return reply, nil
}

func showStep(step vector.Step) phrase.Phrase {
	if len(step.Lines) == 0 {
		return step.Title
	}
	return words.Lines(words.Bold(step.Title), codeBlock(strings.Join(step.Lines, "\n")))
}

const fence = "```"

// codeBlock replaces backticks, which could close the block.
func codeBlock(text string) phrase.Phrase {
	return phrase.Markup(fence + "\n" + strings.ReplaceAll(text, "`", "'") + "\n" + fence)
}
