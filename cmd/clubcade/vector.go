package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/clubcade/clubcade/games/vector"
)

type vectorCommand struct {
	Calc         calcCommand         `cmd:"" help:"Add and subtract vectors."`
	SetResultant setResultantCommand `cmd:"" help:"Give a vector a new length by changing one component."`
	SetAngle     setAngleCommand     `cmd:"" help:"Give a vector a new angle by changing one component."`

	JSON bool `help:"Print x, y, resultant and angle as JSON."`
}

type calcCommand struct {
	Expression []string `arg:"" help:"Vectors joined by + and -, such as '(3, 4) - 5@30'."`
}

func (c calcCommand) Run(parent *vectorCommand, std console) error {
	sum, err := vector.Eval(strings.TrimSpace(strings.Join(c.Expression, " ")))
	if err != nil {
		return err
	}
	return parent.print(std.out, sum)
}

// setter is what the two commands that change a vector have in common.
type setter struct {
	Vector string `arg:"" help:"A vector, such as '(3, 4)' or 5@30."`
	Change string `enum:"horizontal,vertical" default:"horizontal" help:"The component to change: horizontal or vertical."`
}

type setResultantCommand struct {
	Setter    setter `embed:""`
	Magnitude string `arg:"" help:"The new length."`
}

func (c setResultantCommand) Run(parent *vectorCommand, std console) error {
	magnitude, err := vector.ParseNumber(c.Magnitude)
	if err != nil {
		return err
	}
	changed, err := c.Setter.apply((*vector.Vector).SetResultant, magnitude)
	if err != nil {
		return err
	}
	return parent.print(std.out, changed)
}

type setAngleCommand struct {
	Setter setter `embed:""`
	Angle  string `arg:"" help:"The new angle, in degrees anticlockwise from +x."`
}

func (c setAngleCommand) Run(parent *vectorCommand, std console) error {
	angle, err := vector.ParseAngle(c.Angle)
	if err != nil {
		return err
	}
	changed, err := c.Setter.apply((*vector.Vector).SetAngle, angle)
	if err != nil {
		return err
	}
	return parent.print(std.out, changed)
}

func (s setter) apply(set func(v *vector.Vector, value float64, changeH bool) error, value float64) (vector.Vector, error) {
	v, err := vector.Eval(strings.TrimSpace(s.Vector))
	if err == nil {
		err = set(&v, value, s.Change == "horizontal")
	}
	return v, err
}

func (c *vectorCommand) print(out io.Writer, v vector.Vector) error {
	if !c.JSON {
		_, err := fmt.Fprintln(out, v.Describe())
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
	return json.NewEncoder(out).Encode(result)
}
