package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games/vector"
)

func vectorCommand(std console) *cobra.Command {
	printer := &vectorPrinter{console: std}
	command := &cobra.Command{Use: "vector", Short: "Calculate with vectors."}
	addToggle(command.PersistentFlags(), &printer.json, "json", "Print x, y, resultant and angle as JSON, or the value of a number.")
	addToggle(command.PersistentFlags(), &printer.steps, "steps", "Show the working. With --json it goes to standard error.")
	command.AddCommand(calcCommand(printer), setResultantCommand(printer), setAngleCommand(printer))
	return command
}

func calcCommand(printer *vectorPrinter) *cobra.Command {
	return &cobra.Command{
		Use:   "calc <expression>...",
		Short: "Work out sums, multiples, products, lengths and angles.",
		Long:  "<expression> is written as in a textbook: '2(3, 4) - 5@30' or '3 km east + 4 km north'.",
		RunE: func(_ *cobra.Command, expression []string) error {
			result, err := vector.Calculate(strings.TrimSpace(strings.Join(expression, " ")))
			if err != nil {
				return err
			}
			return printer.print(result.Solve())
		},
	}
}

const aboutVector = "<vector> is a vector, such as '(3, 4)' or 5@30.\n"

func setResultantCommand(printer *vectorPrinter) *cobra.Command {
	return setter{printer, vector.Result.SolveResultant}.attachTo(&cobra.Command{
		Use:   "set-resultant <vector> <magnitude>",
		Short: "Give a vector a new length by changing one component.",
		Long:  aboutVector + "<magnitude> is the new length.",
	})
}

func setAngleCommand(printer *vectorPrinter) *cobra.Command {
	return setter{printer, vector.Result.SolveAngle}.attachTo(&cobra.Command{
		Use:   "set-angle <vector> <angle>",
		Short: "Give a vector a new angle by changing one component.",
		Long:  aboutVector + "<angle> is the new angle, anticlockwise from +x, such as 30 (degrees) or pi/6.",
	})
}

// setter is what the two commands that change a vector have in common.
type setter struct {
	printer *vectorPrinter
	solve   func(given vector.Result, target string, changeH bool) (vector.Solution, error)
}

func (s setter) attachTo(command *cobra.Command) *cobra.Command {
	change := horizontal
	command.Flags().Var(&change, "change", "The component to change.")
	command.RunE = func(_ *cobra.Command, args []string) error { return s.run(args[0], args[1], change) }
	return command
}

func (s setter) run(vectorText, valueText string, change component) error {
	given, err := vector.Calculate(strings.TrimSpace(vectorText))
	if err != nil {
		return err
	}
	solution, err := s.solve(given, strings.TrimSpace(valueText), change == horizontal)
	if err != nil {
		return err
	}
	return s.printer.print(solution)
}

type component string

const (
	horizontal component = "horizontal"
	vertical   component = "vertical"
)

func (c *component) Type() string   { return string(horizontal + "|" + vertical) }
func (c *component) String() string { return string(*c) }

func (c *component) Set(text string) error {
	if *c = component(text); *c != horizontal && *c != vertical {
		return fmt.Errorf("%q is neither %s nor %s", text, horizontal, vertical)
	}
	return nil
}
