package main

import (
	"encoding/json"
	"fmt"

	"github.com/clubcade/clubcade/games/vector"
)

type vectorPrinter struct {
	console
	json, steps bool
}

func (p *vectorPrinter) print(solution vector.Solution) error {
	if p.steps {
		to := p.out
		if p.json {
			to = p.err // Standard output stays one JSON object.
		}
		if _, err := fmt.Fprintf(to, "%s\n\n", solution.Working()); err != nil {
			return err
		}
	}
	if p.json {
		return p.printJSON(solution.Value)
	}
	_, err := fmt.Fprintln(p.out, solution.Answer())
	return err
}

func (p *vectorPrinter) printJSON(value vector.Value) error {
	if !value.IsVector {
		return json.NewEncoder(p.out).Encode(struct {
			Value float64 `json:"value"`
		}{value.Number})
	}
	v := value.Vector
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
