package main

import (
	"os"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"clubcade": main})
}

func TestScripts(t *testing.T) {
	discord := sandboxtest.Start(t, sandbox.Config{})
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"write": write},
		Setup: func(env *testscript.Env) error {
			env.Setenv("DISCORD_API_URL", discord.APIURL) // No script may reach the real Discord.
			return nil
		},
	})
}

// write is the script command `write FILE TEXT`. TEXT takes Go's escapes, for
// the bytes that a script cannot hold.
func write(script *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	script.Check(err)
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(text), 0o600))
}
