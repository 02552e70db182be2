package main

import (
	"os/exec"
	"strings"
	"testing"
)

// Lip Gloss probes the terminal when it is imported, which every command would pay for.
func TestLipGlossIsNotLinked(t *testing.T) {
	imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(imports), "lipgloss") {
		t.Error("clubcade imports Lip Gloss; draw with github.com/charmbracelet/x/ansi")
	}
}
