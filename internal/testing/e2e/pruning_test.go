package e2e

import (
	"bytes"
	"os"
	"testing"
)

// One call of reflect's Method or MethodByName, as in text/template, makes the linker keep
// every exported method of every type. That costs megabytes of the bot's memory.
func TestTheLinkerDropsUnusedMethods(t *testing.T) {
	program, err := os.ReadFile(*binary)
	if err != nil {
		t.Fatal(err)
	}
	// Even a stripped binary names its functions, for stack traces.
	links := func(function string) bool { return bytes.Contains(program, []byte(function+"\x00")) }
	if !links("reflect.Value.Field") {
		t.Fatal("cannot read the names of the binary's functions")
	}
	for _, function := range []string{"reflect.Value.Method", "reflect.Value.MethodByName"} {
		if links(function) {
			t.Errorf("%s is linked. To see what calls it, look for <ReflectMethod> in the output of\n"+
				"\tgo build -ldflags=-dumpdep ./cmd/clubcade", function)
		}
	}
}
