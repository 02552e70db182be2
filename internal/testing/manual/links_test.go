package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../../.."

var (
	codeBlock   = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ ([^\r\n]+)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestManualLinksResolve(t *testing.T) {
	for _, page := range pages(t, "README.md", "docs/*.md", "examples/*/README.md") {
		for _, target := range found(t, page, link) {
			if strings.Contains(target, "://") {
				continue
			}
			path, anchor, _ := strings.Cut(target, "#")
			file := page
			if path != "" {
				file = filepath.Join(filepath.Dir(page), path)
			}
			if _, err := os.Stat(file); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, target)
			} else if anchor != "" && !slices.Contains(anchors(t, file), anchor) {
				t.Errorf("%s links to %s, and there is no such heading", page, target)
			}
		}
	}
}

func TestManualIsAllInTheIndex(t *testing.T) {
	_, index, _ := strings.Cut(read(t, filepath.Join(root, "README.md")), "## Manual")
	for _, page := range pages(t, "docs/*.md") {
		if !strings.Contains(index, "(docs/"+filepath.Base(page)+")") {
			t.Errorf("the README's index lacks %s", page)
		}
	}
}

func pages(t *testing.T, patterns ...string) (all []string) {
	t.Helper()
	for _, pattern := range patterns {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		if len(paths) == 0 {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		all = append(all, paths...)
	}
	return all
}

// found lists what a pattern captures in a page, outside its blocks of code.
func found(t *testing.T, page string, pattern *regexp.Regexp) (all []string) {
	t.Helper()
	for _, match := range pattern.FindAllStringSubmatch(codeBlock.ReplaceAllString(read(t, page), ""), -1) {
		all = append(all, match[1])
	}
	return all
}

// anchors are made from headings as GitHub makes them.
func anchors(t *testing.T, page string) (all []string) {
	t.Helper()
	for _, title := range found(t, page, heading) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-"))
	}
	return all
}
