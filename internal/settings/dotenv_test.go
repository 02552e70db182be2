package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const secret = "s3cret.t0ken.value"

// load reads a .env with these contents, in an environment that sets nothing.
func load(t *testing.T, contents string) (Settings, error) {
	t.Helper()
	for _, name := range []string{"DISCORD_TOKEN", "DISCORD_GUILD_ID", "DISCORD_API_URL", "DATABASE_URL", "RPS_MOVES"} {
		t.Setenv(name, "")
	}
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func mustLoad(t *testing.T, contents string) Settings {
	t.Helper()
	settings, err := load(t, contents)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("DATABASE_URL=café.db\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct{ file, want string }{
		"no final newline":        {"DATABASE_URL=a.db", "a.db"},
		"byte-order mark":         {"\uFEFFDATABASE_URL=a.db\n", "a.db"},
		"UTF-16":                  {utf16, "café.db"},
		"CRLF":                    {"# note\r\nDATABASE_URL=a.db\r\nB=c\r\n", "a.db"},
		"CR":                      {"# note\rDATABASE_URL=a.db\r", "a.db"},
		"export":                  {"export DATABASE_URL=a.db\n", "a.db"},
		"spaces":                  {"  DATABASE_URL = a.db  \n", "a.db"},
		"quotes":                  {`DATABASE_URL="a # b.db" # note`, "a # b.db"},
		"hash inside a value":     {"DATABASE_URL=a#b.db\n", "a#b.db"},
		"comment for a value":     {"DATABASE_URL= # note\n", "clubcade.db"},
		"two comments":            {"DATABASE_URL=a.db # see # 3\n", "a.db"},
		"empty":                   {"DATABASE_URL=\nB=c\n", "clubcade.db"},
		"dollar":                  {"DATABASE_URL=pa$SWORD\n", "pa$SWORD"},
		"dollar in double quotes": {`DATABASE_URL="pa${S}"`, "pa${S}"},
		"dollar in single quotes": {"DATABASE_URL='pa$SWORD'\n", "pa$SWORD"},
		"Windows path":            {`DATABASE_URL="C:\new\club.db"`, `C:\new\club.db`},
		"another program's lines": {"KEY=\"one\ntwo \\\"2\\\"\"\nDATABASE_URL=a.db\n", "a.db"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := mustLoad(t, test.file).DatabaseURL(); got != test.want {
				t.Errorf("DATABASE_URL = %q, want %q", got, test.want)
			}
		})
	}
}

func TestBrokenFileIsNamedButNotShown(t *testing.T) {
	for name, test := range map[string]struct{ file, want string }{
		"stray line":        {"# note\n\nmy bot!\nDISCORD_TOKEN=" + secret, ".env, line 3:"},
		"stray line, CRLF":  {"A=b\r\nmy bot\r\nDISCORD_TOKEN=" + secret, ".env, line 2:"},
		"open quote":        {"A=b\nDISCORD_TOKEN=\"" + secret + "\n", ".env, line 2:"},
		"nothing but token": {secret, ".env, line 1:"},
		"too large":         {"DISCORD_TOKEN=" + secret + strings.Repeat("\n", maxFileKiB<<10), ".env is larger than 64 KiB"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := load(t, test.file)
			wantSafeError(t, err, test.want)
		})
	}
}

func wantSafeError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
		t.Errorf("error = %v, want one with %q and no secret", err, want)
	}
}

func TestMissingFileIsNoError(t *testing.T) {
	if _, err := Load(filepath.Join(t.TempDir(), ".env")); err != nil {
		t.Error(err)
	}
}

func TestEnvironmentWinsUnlessEmpty(t *testing.T) {
	settings := mustLoad(t, "DATABASE_URL=file.db\n")
	for value, want := range map[string]string{"env.db": "env.db", "": "file.db", "  ": "file.db"} {
		t.Setenv("DATABASE_URL", value)
		if got := settings.DatabaseURL(); got != want {
			t.Errorf("with %q in the environment, DATABASE_URL = %q, want %q", value, got, want)
		}
	}
}

func TestExampleFileSetsNothing(t *testing.T) {
	variables, err := readFile("../../.env.example")
	if _, listed := variables["DISCORD_TOKEN"]; err != nil || !listed {
		t.Fatalf("variables = %v, error = %v, want DISCORD_TOKEN among them", variables, err)
	}
	for name, value := range variables {
		if value != "" {
			t.Errorf("%s = %q, want it empty", name, value)
		}
	}
}
