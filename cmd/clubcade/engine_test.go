package main

import (
	"strings"
	"testing"
)

func TestEngineTakesAWinAndBlocksOne(t *testing.T) {
	const commands = "START 15\r\nINFO timeout_turn 0\r\n" +
		"BOARD\r\n0,3,1\r\n1,3,1\r\n2,3,1\r\n3,3,1\r\n0,9,2\r\n1,9,2\r\n2,9,2\r\n3,9,2\r\nDONE\r\n" +
		"TAKEBACK 4,3\r\nTAKEBACK 3,3\r\nBEGIN\r\nEND\r\n"
	var out strings.Builder
	if code := run([]string{"engine"}, console{in: strings.NewReader(commands), out: &out, err: &out}); code != 0 {
		t.Errorf("exit code %d", code)
	}
	if want := "OK\n4,3\nOK\nOK\n4,9\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}
