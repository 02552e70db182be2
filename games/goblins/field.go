package goblins

import (
	"math/rand/v2"
	"slices"
)

// Field says which cells are walls. The zero Field is open ground.
type Field struct {
	walls [Rows][Columns]bool
}

// Wall reports whether a place is inside a wall.
func (f Field) Wall(place Point) bool {
	column, row := place.Square()
	return f.walls[row-1][column-1]
}

// Build makes a wall of the cell that holds a place.
func (f *Field) Build(place Point) {
	column, row := place.Square()
	f.walls[row-1][column-1] = true
}

// Walls returns the middle of each cell of wall, in reading order.
func (f Field) Walls() (walls []Point) {
	for cell := range Columns * Rows {
		if place := middleOfCell(cell); f.Wall(place) {
			walls = append(walls, place)
		}
	}
	return walls
}

// Allow returns as much of a body's next step, of at most a cell, as the walls let it take.
// It stops in the middle of the cell before a wall, and slides along one that it meets at a slant.
func (f Field) Allow(b Body) Point {
	step, middle := b.Vector, middleOf(b.Centre.Square())
	room := b.Centre.To(middle)
	if f.Wall(middle.Add(Point{X: sign(step.X) * Cell})) {
		step.X = noFurther(step.X, room.X)
	}
	if f.Wall(middle.Add(Point{Y: sign(step.Y) * Cell})) {
		step.Y = noFurther(step.Y, room.Y)
	}
	switch {
	case !f.Wall(b.Centre.Add(step)):
		return step
	case step.X*step.X > step.Y*step.Y: // It has met a corner, and passes on the side that it favours.
		return Point{X: step.X}
	default:
		return Point{Y: step.Y}
	}
}

// noFurther cuts a step short at a limit, and never turns it back.
func noFurther(step, limit int) int { return min(max(limit, min(step, 0)), max(step, 0)) }

func sign(n int) int { return min(max(n, -1), 1) }

const wallsOnField = 5

// RandomField has straight walls of two or three cells, and none on the place
// to keep clear. No two touch, even at a corner, so no ground is ever shut in.
func RandomField(chance rand.Source, keepClear Point) Field {
	var field, tooClose Field
	tooClose.Build(keepClear)
	for built := 0; built < wallsOnField; {
		wall := randomWall(chance)
		if slices.ContainsFunc(wall, tooClose.Wall) {
			continue
		}
		for _, place := range wall {
			field.Build(place)
			for around := range 9 {
				tooClose.Build(place.Add(Point{(around%3 - 1) * Cell, (around/3 - 1) * Cell}))
			}
		}
		built++
	}
	return field
}

func randomWall(chance rand.Source) []Point {
	along := []Point{{X: Cell}, {Y: Cell}}[chance.Uint64()%2]
	wall := []Point{randomPlace(chance)}
	for range 1 + chance.Uint64()%2 {
		wall = append(wall, wall[len(wall)-1].Add(along))
	}
	return wall
}

func randomPlace(chance rand.Source) Point {
	return middleOfCell(int(chance.Uint64() % (Columns * Rows)))
}

// middleOfCell counts cells from 0, in reading order.
func middleOfCell(cell int) Point { return middleOf(cell%Columns+1, cell/Columns+1) }
