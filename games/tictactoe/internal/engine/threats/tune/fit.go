package main

import (
	"math"
	"math/rand/v2"

	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

// A teacher returns how wrong the weights are about a lesson, as a
// cross-entropy, and adds to slope how that error grows with each weight.
type teacher func(w, slope *threats.Weights, l *lesson) float32

// evaluate returns the mover's log-odds, and the effect of each unit on them.
func evaluate(w *threats.Weights, l *lesson) (score float32, effect [threats.Units]float32) {
	units := w.Bias
	for side, terms := range l.terms {
		for _, t := range terms {
			for u, weight := range &w.Value[side][t.term] {
				units[u] += weight * float32(t.count)
			}
		}
	}
	for u, unit := range units {
		if unit > 0 {
			effect[u] = float32(1 - 2*(2*u/threats.Units))
		}
		score += effect[u] * unit
	}
	return score, effect
}

// teachValue compares the evaluation with the mover's chance.
func teachValue(w, slope *threats.Weights, l *lesson) float32 {
	score, effect := evaluate(w, l)
	chance := logistic(score)
	for u := range effect {
		effect[u] *= chance - l.chance
		slope.Bias[u] += effect[u]
	}
	for side, terms := range l.terms {
		for _, t := range terms {
			row := &slope.Value[side][t.term]
			for u := range row {
				row[u] += effect[u] * float32(t.count)
			}
		}
	}
	return -l.chance*ln(chance) - (1-l.chance)*ln(1-chance)
}

// teachOrder compares the priorities, taken as odds, with the move that was chosen.
func teachOrder(w, slope *threats.Weights, l *lesson) float32 {
	if l.chosen < 0 {
		return 0
	}
	order, orderSlope := &w.Order[0], &slope.Order[0]
	if l.threatened {
		order, orderSlope = &w.Order[1], &slope.Order[1]
	}
	odds := make([]float32, 0, threats.MaxSize*threats.MaxSize)
	var total float32
	for i, option := range l.options {
		var priority float32
		eachWeight(order, option, func(weight *float32) { priority += *weight })
		odds = append(odds, exp(priority))
		total += odds[i]
	}
	for i, option := range l.options {
		excess := odds[i] / total
		if i == l.chosen {
			excess--
		}
		if excess > 1e-4 || excess < 0 { // most moves have no chance, and need no lesson
			eachWeight(orderSlope, option, func(weight *float32) { *weight += excess })
		}
	}
	return -ln(odds[l.chosen] / total)
}

func eachWeight(order *threats.Order, option threats.Option, visit func(*float32)) {
	for side := range 2 {
		visit(&order.Offsets[side][option.Offsets[side]])
		for _, term := range option.Terms[side] {
			visit(&order.Terms[side][term])
		}
	}
}

// fit follows the slope downhill by the method called Adam, in ever smaller steps.
func fit(w *threats.Weights, teach teacher, lessons []lesson, passes int, rate float64, random *rand.Rand) {
	const batchSize = 256
	slope := new(threats.Weights)
	weights, slopes := flatten(w), flatten(slope)
	paces := flatten(paces(lessons))
	mean, square := make([]float64, len(weights)), make([]float64, len(weights))
	steps := passes * len(lessons) / batchSize
	for step := range steps {
		for range batchSize {
			teach(w, slope, &lessons[random.IntN(len(lessons))])
		}
		size := rate * min(float64(step)/200, 1-float64(step)/float64(steps))
		for i, s := range slopes {
			mean[i] += 0.1 * (float64(*s) - mean[i])
			square[i] += 0.01 * (float64(*s**s) - square[i])
			// The constant keeps a weight that is seldom used from leaping.
			*weights[i] -= *paces[i] * float32(size*mean[i]/(math.Sqrt(square[i])+0.05))
			*s = 0
		}
	}
}

// paces slows the weights of terms that are met many times in a position, as
// a step of theirs moves the evaluation that many times as far.
func paces(lessons []lesson) *threats.Weights {
	var squares [2][threats.TermCount]float64
	for _, l := range lessons {
		for side, terms := range l.terms {
			for _, t := range terms {
				squares[side][t.term] += float64(t.count) * float64(t.count)
			}
		}
	}
	w := new(threats.Weights)
	for _, pace := range flatten(w) {
		*pace = 1
	}
	for side := range squares {
		for term, square := range squares[side] {
			for u := range threats.Units {
				w.Value[side][term][u] = float32(1 / math.Sqrt(1+square/float64(len(lessons))))
			}
		}
	}
	return w
}

func meanError(w *threats.Weights, teach teacher, lessons []lesson) (sum float64) {
	ignored := new(threats.Weights)
	for i := range lessons {
		sum += float64(teach(w, ignored, &lessons[i]))
	}
	return sum / float64(len(lessons))
}

// flatten lists every weight.
func flatten(w *threats.Weights) (all []*float32) {
	rows := [][]float32{w.Bias[:]}
	for side := range 2 {
		for term := range w.Value[side] {
			rows = append(rows, w.Value[side][term][:])
		}
		for i := range w.Order {
			rows = append(rows, w.Order[i].Terms[side][:], w.Order[i].Offsets[side][:])
		}
	}
	for _, row := range rows {
		for i := range row {
			all = append(all, &row[i])
		}
	}
	return all
}
