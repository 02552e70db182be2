package release

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"log/slog"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestPromisedSettings(t *testing.T) {
	const variable = `^[A-Z][A-Z0-9]*(_[A-Z0-9]+)+$`
	CheckList(t, "testdata/settings.txt", slices.Concat(
		stringsIn(t, "internal/settings", variable), stringsIn(t, "internal/terminal", variable), stringsIn(t, "cmd", variable)))
}

func TestPromisedRoutes(t *testing.T) {
	CheckList(t, "testdata/routes.txt", stringsIn(t, "bot", `^[A-Z]+ /\S*$`))
}

// stringsIn lists the string literals in a folder's code that match a pattern.
// Neither the environment nor a ServeMux can be asked what it is used for.
func stringsIn(t *testing.T, folder, pattern string) (found []string) {
	wanted := regexp.MustCompile(pattern)
	for _, path := range sourceFiles(t, folder) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		must(t, err)
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok {
				if text, err := strconv.Unquote(literal.Value); err == nil && wanted.MatchString(text) {
					found = append(found, text)
				}
			}
		}
	}
	return found
}

func TestPromisedMetrics(t *testing.T) {
	discord, bound := sandboxtest.Start(t, sandbox.Config{}), make(chan string, 1)
	log := slog.NewTextHandler(t.Output(), &slog.HandlerOptions{ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == "addr" {
			bound <- attr.Value.String()
		}
		return attr
	}})
	startBot(t, discord, bot.Config{DatabaseURL: storetest.File(t), HTTPAddr: "127.0.0.1:0", Log: slog.New(log)})
	response, err := http.Get("http://" + <-bound + "/metrics")
	must(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	must(t, err)

	// The go_ and process_ metrics are the library's, and differ between systems.
	ours, labelValue := regexp.MustCompile(`(?m)^clubcade_\w+(\{.*\})?`), regexp.MustCompile(`="[^"]*"`)
	var offered []string
	for _, sample := range ours.FindAllString(string(page), -1) {
		offered = append(offered, labelValue.ReplaceAllString(sample, ""))
	}
	CheckList(t, "testdata/metrics.txt", offered)
}
