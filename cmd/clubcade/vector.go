package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games/vector"
)

func vectorCommand(std console) *cobra.Command {
	printer := &vectorPrinter{out: std.out}
	command := &cobra.Command{Use: "vector", Short: "Calculate with vectors."}
	addToggle(command.PersistentFlags(), &printer.json, "json", "Print x, y, resultant and angle as JSON.")
	command.AddCommand(calcCommand(printer), setResultantCommand(printer), setAngleCommand(printer))
	return command
}

func calcCommand(printer *vectorPrinter) *cobra.Command {
	return &cobra.Command{
		Use:   "calc <expression>...",
		Short: "Add and subtract vectors.",
		Long:  "<expression> is vectors joined by + and -, such as '(3, 4) - 5@30'.",
		RunE: func(_ *cobra.Command, expression []string) error {
			sum, err := vector.Eval(strings.TrimSpace(strings.Join(expression, " ")))
			if err != nil {
				return err
			}
			return printer.print(sum)
		},
	}
}

const aboutVector = "<vector> is a vector, such as '(3, 4)' or 5@30.\n"

func setResultantCommand(printer *vectorPrinter) *cobra.Command {
	return setter{printer, vector.ParseNumber, (*vector.Vector).SetResultant}.attachTo(&cobra.Command{
		Use:   "set-resultant <vector> <magnitude>",
		Short: "Give a vector a new length by changing one component.",
		Long:  aboutVector + "<magnitude> is the new length.",
	})
}

func setAngleCommand(printer *vectorPrinter) *cobra.Command {
	return setter{printer, vector.ParseAngle, (*vector.Vector).SetAngle}.attachTo(&cobra.Command{
		Use:   "set-angle <vector> <angle>",
		Short: "Give a vector a new angle by changing one component.",
		Long:  aboutVector + "<angle> is the new angle, in degrees anticlockwise from +x.",
	})
}

// setter is what the two commands that change a vector have in common.
type setter struct {
	printer *vectorPrinter
	parse   func(text string) (float64, error)
	set     func(v *vector.Vector, value float64, changeH bool) error
}

func (s setter) attachTo(command *cobra.Command) *cobra.Command {
	change := horizontal
	command.Flags().Var(&change, "change", "The component to change.")
	command.RunE = func(_ *cobra.Command, args []string) error { return s.run(args[0], args[1], change) }
	return command
}

func (s setter) run(vectorText, valueText string, change component) error {
	value, err := s.parse(valueText)
	if err != nil {
		return err
	}
	v, err := vector.Eval(strings.TrimSpace(vectorText))
	if err != nil {
		return err
	}
	if err := s.set(&v, value, change == horizontal); err != nil {
		return err
	}
	return s.printer.print(v)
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

type vectorPrinter struct {
	out  io.Writer
	json bool
}

func (p *vectorPrinter) print(v vector.Vector) error {
	if !p.json {
		_, err := fmt.Fprintln(p.out, v.Describe())
		return err
	}
	result := struct {
		X         float64  `json:"x"`
		Y         float64  `json:"y"`
		Resultant float64  `json:"resultant"`
		Angle     *float64 `json:"angle"` // null for the zero vector
	}{X: v.X, Y: v.Y, Resultant: v.Resultant()}
	if angle, err := v.Angle(); err == nil {
		result.Angle = &angle
	}
	return json.NewEncoder(p.out).Encode(result)
}
