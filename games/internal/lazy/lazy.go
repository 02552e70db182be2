// Package lazy puts off work that a bot which is never asked for it should not pay for at start.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp compiles a pattern when it is first needed.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
