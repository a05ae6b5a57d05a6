package main

import (
	"math/rand/v2"
	"slices"
	"strings"
)

var directions = []string{"U", "D"}

// game is the value stored in the session. It implements only the rules that the benchmarks exercise, and has no
// record.
type game struct {
	Solution []string // Solution is the safe direction in each column.
	Steps    []string // Steps holds the directions of the current attempt.
	Attempts int
}

func (g *game) start(length int) bool {
	if length < 3 || length > 20 {
		return false
	}
	*g = game{Solution: make([]string, length), Attempts: 1}
	for column := range g.Solution {
		g.Solution[column] = directions[rand.IntN(len(directions))]
	}
	return true
}

func (g *game) move(direction string) bool {
	if g.phase() != "crossing" || !slices.Contains(directions, direction) {
		return false
	}
	g.Steps = append(g.Steps, direction)
	return true
}

func (g *game) retry() bool {
	if g.phase() != "fallen" {
		return false
	}
	g.Steps = nil
	g.Attempts++
	return true
}

func (g *game) phase() string {
	switch {
	case g.Attempts == 0:
		return "start"
	case !slices.Equal(g.Steps, g.Solution[:len(g.Steps)]):
		return "fallen"
	case len(g.Steps) < len(g.Solution):
		return "crossing"
	}
	return "won"
}

// formatPanel returns O if a step on the panel held, X if it broke, and a space if there was no step.
func (g *game) formatPanel(direction string, column int) string {
	if column >= len(g.Steps) || g.Steps[column] != direction {
		return " "
	}
	if g.Solution[column] != direction {
		return "X"
	}
	return "O"
}

// formatRow returns the line of the text board for direction.
func (g *game) formatRow(direction string) string {
	panels := make([]string, len(g.Steps))
	for column := range panels {
		panels[column] = g.formatPanel(direction, column)
	}
	return "[ " + strings.Join(panels, " | ") + " ]\n"
}
