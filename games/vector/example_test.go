package vector_test

import (
	"fmt"

	"github.com/clubcade/clubcade/games/vector"
)

func Example() {
	sum, err := vector.Eval("53 ∠ 20° + 34@63")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(sum.Describe())
	// Output:
	// Horizontal (x): 65.24
	// Vertical (y): 48.42
	// Resultant: 81.25
	// Angle: 36.58°
}

func ExampleVector_SetAngle() {
	v := vector.Vector{X: 3, Y: 4}
	fmt.Println(v.SetAngle(135, false))
	if err := v.SetAngle(135, true); err == nil {
		fmt.Println(v)
	}
	// Output:
	// No vertical component gives an angle of 135°. That angle needs a horizontal component that is negative, and it stays at 3. Choose an angle between -90° and 90°.
	// (-4, 4)
}
