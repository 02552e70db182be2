package settings

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/internal/typed"
)

var (
	errShardCount = errors.New("DISCORD_SHARDS must be the total number of shards, from 1 to 65535: " +
		"leave it empty to use the count that Discord recommends")
	errShardIDs = errors.New("DISCORD_SHARD_IDS must be shard numbers or rising ranges, counted from 0, such as 0-3 or 0, 2: " +
		"leave it empty to run every shard")

	rangeMark     = regexp.MustCompile(` *(-|\.\.) *`)
	listSeparator = regexp.MustCompile(`[ ,;]+`)
)

// Shards returns the total number of shards, or 0 if it is left to Discord, and
// those that this process runs, or nil for all. The bot checks that they agree.
func (s Settings) Shards() (count int, ids []int, err error) {
	if text := s.get("DISCORD_SHARDS"); text != "" && !strings.EqualFold(text, "auto") {
		var ok bool
		if count, ok = parseShard(text); !ok || count == 0 {
			return 0, nil, errShardCount
		}
	}
	if text := s.get("DISCORD_SHARD_IDS"); text != "" && !strings.EqualFold(text, "all") {
		ids, err = parseShardIDs(text)
	}
	return count, ids, err
}

func parseShardIDs(text string) (ids []int, err error) {
	var ranges [][2]int
	for _, item := range listSeparator.Split(rangeMark.ReplaceAllString(strings.Trim(typed.Plain(text), typed.Openers+typed.Closers), "-"), -1) {
		if item == "" {
			continue
		}
		ends := strings.SplitN(item, "-", 2)
		first, firstOK := parseShard(ends[0])
		last, lastOK := parseShard(ends[len(ends)-1])
		if !firstOK || !lastOK || last < first {
			return nil, errShardIDs
		}
		ranges = append(ranges, [2]int{first, last})
	}
	if len(ranges) == 0 {
		return nil, errShardIDs
	}
	slices.SortFunc(ranges, func(a, b [2]int) int { return a[0] - b[0] })
	next := 0 // Ranges may overlap.
	for _, ends := range ranges {
		for next = max(next, ends[0]); next <= ends[1]; next++ {
			ids = append(ids, next)
		}
	}
	return ids, nil
}

func parseShard(text string) (number int, ok bool) {
	parsed, err := typed.Uint(text, 16)
	return int(parsed), err == nil
}
