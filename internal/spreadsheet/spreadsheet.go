// Package spreadsheet makes what members type safe to put in a CSV file.
package spreadsheet

import "regexp"

// formulaStart looks after semicolons too, where much of Europe's spreadsheets start a cell.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@])`)

// Text keeps a spreadsheet from running a cell as a formula.
func Text(typed string) string { return formulaStart.ReplaceAllString(typed, "$1'$2") }
