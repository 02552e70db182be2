package bot_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
)

const showWorking = "Show the working"

func (c *club) calc(expression string) sandbox.Message {
	return c.Run(c.A, "vector calc", sandbox.String("expression", expression))
}

func TestVectorWorkingOutlivesARestart(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		walk := c.calc("3 km west +\n4 km north")
		c.Says(walk, "5.00 km", "53.13° north of west")
		longest := c.calc("(1, 2) +" + strings.Repeat(" ", 986) + "(2, 2)")
		setter := c.Run(c.A, "vector set-angle", sandbox.String("vector", "(3, 4)"), sandbox.String("angle", "30°"), sandbox.String("change", "vertical"))
		c.restart()
		c.Whispers(c.Click(c.B, walk, showWorking), c.B, "quadrant II")
		c.Whispers(c.Click(c.B, longest, showWorking), c.B, "√(3² + 4²)")
		c.Whispers(c.Click(c.B, setter, showWorking), c.B, "3 × tan 30°")
	})
}

func TestVectorWorkingIsAttachedIfItIsLong(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		answer := c.calc(strings.Repeat("12.3456 N @ 33.333 +", 49) + "1 N @ 0")
		if working := c.Click(c.A, answer, showWorking); len(working.Attachments) != 1 {
			t.Errorf("no file came with %q", working.Content)
		}
		c.Inject(sandbox.Fault{Match: hasFiles, Code: sandbox.CodeMissingPermissions})
		c.Whispers(c.Click(c.A, answer, showWorking), c.A, "Attach Files")
	})
}

func TestVectorErrorShowsItsPlace(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.calc("(3, 4) + 5@30 + oops"), c.A, "5@30 + ▸oops")
	})
}
