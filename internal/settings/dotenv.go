package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileKiB = 64

// godotenv expands $NAME and \n, which would silently change a password or a
// Windows path. Private-use characters take their place while it parses.
var (
	hide   = strings.NewReplacer("\r\n", "\n", "\r", "\n", `\"`, `\"`, `$`, "\uE000", `\`, "\uE001")
	reveal = strings.NewReplacer("\uE000", `$`, "\uE001", `\`)
)

// unquotedThenComment finds a comment after an empty or unquoted value.
// godotenv keeps it as the value in `KEY= # note`, and part of it in `KEY=a # b # c`.
var unquotedThenComment = regexp.MustCompile(`(?m)^([^=\n]*=(?:[ \t]*[^"'#\s].*?)?)[ \t]+#.*$`)

// readFile returns the variables in a .env file. A missing file has none.
func readFile(path string) (map[string]string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()

	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, maxFileKiB<<10+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileKiB<<10 {
		return nil, fmt.Errorf("%s is larger than %d KiB: it should hold only NAME=value lines", path, maxFileKiB)
	}
	return parse(path, hide.Replace(string(text)))
}

func parse(path, text string) (map[string]string, error) {
	// Without a final newline, godotenv accepts a last line that has no "=".
	text = unquotedThenComment.ReplaceAllString(text, "$1") + "\n"
	if index := slices.IndexFunc(strings.Split(text, "\n"), isMisread); index >= 0 {
		return nil, fmt.Errorf("%s, line %d: the file is in another encoding; save it as UTF-8", path, index+1)
	}
	variables, err := godotenv.Unmarshal(text)
	if err != nil {
		// godotenv's error quotes the rest of the file, token and all.
		return nil, brokenFile(path, text)
	}
	for name, value := range variables {
		variables[name] = reveal.Replace(value)
	}
	return variables, nil
}

// isMisread finds the marks that decoding leaves on text that is not UTF-8. In a comment they do no harm.
func isMisread(line string) bool {
	return strings.ContainsAny(line, "\uFFFD\x00") && !strings.HasPrefix(strings.TrimSpace(line), "#")
}

// brokenFile points at the first line that does not parse on its own.
func brokenFile(path, text string) error {
	index := slices.IndexFunc(slices.Collect(strings.Lines(text)), func(line string) bool {
		_, err := godotenv.Unmarshal(line)
		return err != nil
	})
	return fmt.Errorf("%s, line %d: write NAME=value with any quotes closed, or start a comment with #", path, index+1)
}
