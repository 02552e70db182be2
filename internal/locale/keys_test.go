package locale_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	pluralForm = regexp.MustCompile(`_(one|other)$`)
	// takesKey also finds a game's own helper, such as sayBoard.
	takesKey = regexp.MustCompile(`(^|\.)([Ss]ay|[Rr]efuse)([A-Z]\w*)?$`)
)

// A call of locale.Say or locale.Refuse uses the host's book. Any other Say or
// Refuse with a literal key uses the nearest en.json, in its folder or above.
func TestEveryKeyIsInItsBookAndEverySentenceIsUsed(t *testing.T) {
	t.Chdir("../..")
	const host = "internal/locale"
	books, sources := map[string]map[string]bool{}, []string{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch path = filepath.ToSlash(path); {
		case err != nil:
			return err
		case entry.Name() == "testdata", entry.Name() == ".git":
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Name() == "en.json":
			books[folder(path)] = readKeys(t, path)
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			sources = append(sources, path)
		}
		return nil
	})
	if err != nil || len(books[host]) == 0 {
		t.Fatalf("the host's book was not found: %v", err)
	}

	for _, path := range sources {
		nearest := folder(path)
		for books[nearest] == nil && nearest != "." {
			nearest = folder(nearest)
		}
		eachKey(t, path, func(key string, ofHost bool) {
			book := nearest
			if ofHost {
				book = host
			}
			if _, found := books[book][key]; found {
				books[book][key] = true
			} else {
				t.Errorf("%s uses %q, which %s/en.json lacks", path, key, book)
			}
		})
	}
	for book, keys := range books {
		for key, used := range keys {
			if !used {
				t.Errorf("%s/en.json has %q, which nothing uses", book, key)
			}
		}
	}
}

func folder(path string) string { return filepath.ToSlash(filepath.Dir(path)) }

// readKeys returns a book's keys, each marked as unused.
func readKeys(t *testing.T, path string) map[string]bool {
	var sentences map[string]string
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &sentences)
	}
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	keys := map[string]bool{}
	for key := range sentences {
		base := pluralForm.ReplaceAllString(key, "")
		if base != key && (sentences[base+"_one"] == "" || sentences[base+"_other"] == "") {
			t.Errorf("%s has only one plural form of %q", path, base)
		}
		keys[base] = false
	}
	return keys
}

func eachKey(t *testing.T, path string, use func(key string, ofHost bool)) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			continue
		}
		name := types.ExprString(call.Fun)
		if !takesKey.MatchString(name) {
			continue
		}
		ofHost := strings.HasPrefix(name, "locale.")
		if literal, ok := call.Args[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
			key, _ := strconv.Unquote(literal.Value)
			if ofHost || !strings.Contains(key, " ") {
				use(key, ofHost)
			}
		} else if ofHost {
			t.Errorf("%s calls %s with a key that is not a string literal", path, name)
		}
	}
}
