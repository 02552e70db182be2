package settings

import (
	"slices"
	"testing"
)

func TestShardsAsPeopleTypeThem(t *testing.T) {
	settings := mustLoad(t, "")
	for typed, want := range map[string]int{"": 0, "Auto": 0, "4": 4, "04": 4, `"4"`: 4, "65535": 65535} {
		t.Setenv("DISCORD_SHARDS", typed)
		if got, _, err := settings.Shards(); got != want || err != nil {
			t.Errorf("%q gives %d, %v; want %d", typed, got, err, want)
		}
	}
	for _, test := range []struct {
		want  []int
		typed []string
	}{
		{nil, []string{"", `""`, "ALL"}},
		{[]int{0}, []string{"0", "0-0", "[0]"}},
		{[]int{0, 2}, []string{"0,2", "0, 2", "0 2", "2;0;", "0,\u00a02", "[0, 2]", "“0, 2”", "0,2,2"}},
		{[]int{0, 1, 2, 3}, []string{"0-3", "0 - 3", "0–3", "0—3", "0−3", "0..3", "2-3, 0-2", "0-3,1"}},
		{[]int{1, 4, 5, 10}, []string{"10, 4-5, 1"}},
	} {
		for _, typed := range test.typed {
			t.Setenv("DISCORD_SHARD_IDS", typed)
			if _, got, err := settings.Shards(); !slices.Equal(got, test.want) || err != nil {
				t.Errorf("%q gives %v, %v; want %v", typed, got, err, test.want)
			}
		}
	}
}

func TestWrongShardsAreNamedButNotShown(t *testing.T) {
	for name, values := range map[string][]string{
		"DISCORD_SHARDS":    {"0", "-1", "0-3", "2.5", "1,024", "65536", secret},
		"DISCORD_SHARD_IDS": {"3-0", "-1", "0-", "0-1-2", "0, -2", ",", "[]", "1/4", "0.2", "0-99999999999", secret},
	} {
		for _, value := range values {
			t.Run(name+"="+value, func(t *testing.T) {
				_, _, err := mustLoad(t, name+"="+value).Shards()
				wantSafeError(t, err, name+" must be")
			})
		}
	}
}
