package piglatin_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/clubcade/clubcade/games/piglatin"
)

// maxSpan is the limit that the package states.
const maxSpan = 64 << 10

var translations = map[string]string{
	"HELLO QUEEN SQUARE":     "ELLOHay EENQUay ARESQUay",
	"don’t y'all c'mon":      "on’tday y'allay onc'may",
	"‘dogs’ rock'n'roll":     "‘ogsday’ ock'n'rollray",
	"the\u0301 n\u0303u ñu":  "e\u0301thay un\u0303ay uñay",
	"ye\u0301 yé y qu Iraq":  "e\u0301yay éyay yay quay Iraqay",
	"qu\u0308e qüe":          "u\u0308eqay üeqay",
	"bær smør straße Việt":   "ærbay ørsmay aßestray iệtVay",
	"**bold** _it_ ||shh||":  "**oldbay** _itay_ ||shhay||",
	"one\r\ntwo\r\n":         "oneay\r\notway\r\n",
	"\ufeffpig":              "\ufeffigpay",
	"pig\xff\xc3pen":         "igpay\xff\xc3enpay",
	"我爱pizza了":               "我爱izzapay了",
	"1️⃣first ℹ️info":        "1️⃣irstfay ℹ️infoay",
	"yes.no wait...what":     "esyay.onay aitway...atwhay",
	"so...www.a.de is.it.":   "osay...www.a.de isay.itay.",
	"note:this <b> me:Do":    "otenay:isthay <bay> emay:oDay",
	"[docs](https://a.b),go": "[ocsday](https://a.b),ogay",
	"(see www.a.de/b_(c))so": "(eesay www.a.de/b_(c))osay",
	"<https://a.b/c>now":     "<https://a.b/c>ownay",
	"mail a.b@c.de, please":  "ailmay a.b@c.de, easeplay",
	"a `b\nc` d":             "aay `bay\ncay` day",
	"a ``b ` c`` d":          "aay ``b ` c`` day",
	"a \\`b\\` c":            "aay \\`bay\\` cay",
	"a ```b``` c":            "aay ```b``` cay",
	"a ```go\nb `c`\n```\nd": "aay ```go\nb `c`\n```\nday",
	"````\n```\nb\n```` c":   "````\n```\nb\n```` cay",
}

var untouched = []string{
	"", "<@42> <@!42> <@&42> <#7>", "<:cat:99> <a:party_cat:99>", "<t:1700000000:R> <t:-5>",
	"</vector set-angle:42> <id:guide>", ":smile::+1::flag_gb: :piñata:", ":D ;-P", "@everyone @here @some.name",
	"HTTPS://EXAMPLE.COM/Path", "steam://run/app", "http://localhost:8080/play", "WWW.example.de",
	"discord.gg/club", "example.com.", "müller.de/x", "my-club.example.org", "first.last+tag@example.co.uk", "mailto:a@example.de",
	"2nd mp3 h2o 1990's 1e5 3.14", "привет γειά שלום 你好 नमस्ते μm", "👩‍👩‍👧 🇬🇧", "```\nnever closed\nat all",
}

// check holds both forms to the same result.
func check(t *testing.T, text, want string) {
	t.Helper()
	if got := piglatin.Translate(text); got != want {
		t.Errorf("Translate(%.60q) = %.60q (%d bytes), want %.60q (%d)", text, got, len(got), want, len(want))
	}
	var out strings.Builder
	if err := piglatin.Copy(&out, iotest.HalfReader(strings.NewReader(text))); err != nil || out.String() != want {
		t.Errorf("Copy(%.60q) = %.60q (%d bytes), %v, want %.60q (%d)", text, &out, out.Len(), err, want, len(want))
	}
}

func TestCases(t *testing.T) {
	table, err := os.ReadFile("testdata/piglatin.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		text, want, _ := strings.Cut(row, "\t")
		check(t, text, want)
	}
}

func TestWhatPeopleType(t *testing.T) {
	for text, want := range translations {
		check(t, text, want)
	}
	for _, text := range untouched {
		check(t, text, text)
	}
}

func TestMaxSpan(t *testing.T) {
	const limit = maxSpan
	o := func(n int) string { return strings.Repeat("o", n) }
	check(t, "b"+o(limit-1), o(limit-1)+"bay")
	check(t, "`"+o(limit-2)+"`", "`"+o(limit-2)+"`")
	check(t, "`"+o(limit-1)+"`", "`"+o(limit-1)+"ay`")
	for _, kept := range []string{
		o(limit + 1),
		o(limit) + "’ệ",
		strings.Repeat("ệ’o", limit),
		"https://a.b/" + strings.Repeat("é/", limit),
		"```" + strings.Repeat("code ", limit) + "```",
	} {
		check(t, kept+" pig", kept+" igpay")
	}
}

func TestLongLineIsCutNowhere(t *testing.T) {
	const text, want = "thé <a:cat:9> `a b` www.a.de ", "éthay <a:cat:9> `a b` www.a.de "
	check(t, strings.Repeat(text, 20_000), strings.Repeat(want, 20_000))
}

func TestCopyAgreesOnLongRandomLines(t *testing.T) {
	pieces := strings.Fields("pig thé qu ’ ` `` ``` \\ : :cat: <a:cat:9> @ www.a.de . \xc3 你 7")
	pieces = append(pieces, " ", " ", " ")
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		var line strings.Builder
		for line.Len() < 5*maxSpan {
			line.WriteString(pieces[random.IntN(len(pieces))])
		}
		check(t, line.String(), piglatin.Translate(line.String()))
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestCopyWritesALineBeforeReadingOn(t *testing.T) {
	steps := []struct{ writtenSoFar, next string }{
		{"", "one `pig\ntw"},
		{"oneay `igpay\n", "o\n```\ncode\n"},
		{"oneay `igpay\notway\n```\ncode\n", ""},
	}
	var out strings.Builder
	err := piglatin.Copy(&out, readerFunc(func(p []byte) (int, error) {
		step := steps[0]
		steps = steps[1:]
		if out.String() != step.writtenSoFar {
			t.Errorf("wrote %q before reading on, want %q", &out, step.writtenSoFar)
		}
		if step.next == "" {
			return 0, io.EOF
		}
		return copy(p, step.next), nil
	}))
	if err != nil {
		t.Error(err)
	}
}

func TestCopyReportsFailures(t *testing.T) {
	broken := errors.New("broken")
	var out strings.Builder
	err := piglatin.Copy(&out, io.MultiReader(strings.NewReader("pig pen"), iotest.ErrReader(broken)))
	if !errors.Is(err, broken) || out.String() != "igpay enpay" {
		t.Errorf("failed read: wrote %q and returned %v", &out, err)
	}

	reader, writer := io.Pipe()
	reader.CloseWithError(broken)
	if err := piglatin.Copy(writer, strings.NewReader("pig")); !errors.Is(err, broken) {
		t.Errorf("failed write: returned %v", err)
	}
}
