package faults

import (
	"flag"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

var soakFor = flag.Duration("soak", 20*time.Minute, "how long BenchmarkSoak plays")

const (
	// Each crowd gives way to one with new members and channels, so that
	// anything kept for each of those would pile up.
	roundsPerCrowd = 100
	roundEvery     = 150 * time.Millisecond
	// What still counts as flat.
	memoryGrowth    = 1.1
	extraGoroutines = 4
)

// BenchmarkSoak keeps steady play going, and fails if the bot grows.
func BenchmarkSoak(b *testing.B) {
	discord := sandboxtest.Start(b, sandbox.Config{}, sandboxtest.WithoutSchema)
	bot := startBot(b, discord)
	metrics := bot.url("/metrics")
	chance := rand.New(rand.NewPCG(0, 0))
	champions := discord.AddRole(sandbox.Role{Name: "Champion"})
	newNewsroom(b, discord, discord.GuildID()).set("champion-role", champions.ID)

	var mebibytes, goroutines []float64
	var cpuSeconds float64
	clicks, parties, announcements, pace := 0, 0, 0, time.Tick(roundEvery)
	for b.Loop() {
		for end := time.Now().Add(*soakFor); time.Now().Before(end); {
			// A club has one morning a day, so each crowd's goes to a new server.
			home, abroad := newNewsroom(b, discord, discord.GuildID()), newNewsroom(b, discord, discord.AddGuild())
			abroad.bringMorning()
			home.set("announcements", "here")
			members := newCrowd(b, discord, chance)
			members.seat(pastimes...)
			for round := range roundsPerCrowd {
				<-pace
				members.play(1)
				if round%10 == 0 {
					gauge := scrape(b, metrics)
					mebibytes = append(mebibytes, gauge("process_resident_memory_anon_bytes")/(1<<20))
					goroutines = append(goroutines, gauge("go_goroutines"))
					cpuSeconds = gauge("process_cpu_seconds_total")
				}
			}
			members.finish()
			home.awaitPost("Podium")
			home.closeSeason(champions, members)
			clicks += len(members.sent)
			parties += members.partiesStarted()
			announcements += len(home.posts()) + len(abroad.posts())
		}
	}

	earlyMemory, lateMemory := earlyAndLate(mebibytes)
	earlyGoroutines, lateGoroutines := earlyAndLate(goroutines)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(clicks), "clicks")
	b.ReportMetric(float64(parties), "parties")
	b.ReportMetric(float64(announcements), "announcements")
	b.ReportMetric(cpuSeconds*1000/b.Elapsed().Seconds(), "cpu-ms/s")
	b.ReportMetric(earlyMemory, "early-MiB")
	b.ReportMetric(lateMemory, "late-MiB")
	b.ReportMetric(earlyGoroutines, "early-goroutines")
	b.ReportMetric(lateGoroutines, "late-goroutines")
	if lateMemory > earlyMemory*memoryGrowth || lateGoroutines > earlyGoroutines+extraGoroutines {
		b.Errorf("not flat: from %.1f to %.1f MiB, and from %g to %g goroutines", earlyMemory, lateMemory, earlyGoroutines, lateGoroutines)
	}
	if errors := regexp.MustCompile(`level=ERROR.*`).FindString(bot.output.String()); errors != "" {
		b.Errorf("with no fault injected, the bot logged: %s", errors)
	}
	bot.stop()
}

// partiesStarted counts the lobbies in which Start was pressed.
func (c *crowd) partiesStarted() (count int) {
	for pressed := range c.presses {
		if strings.HasSuffix(pressed.customID, ":start:") {
			count++
		}
	}
	return count
}

// earlyAndLate is the medians of the second and last quarters. In the first, caches fill.
func earlyAndLate(samples []float64) (early, late float64) {
	quarter := len(samples) / 4
	median := func(part []float64) float64 { return slices.Sorted(slices.Values(part))[len(part)/2] }
	return median(samples[quarter : 2*quarter]), median(samples[3*quarter:])
}

// scrape reads /metrics once, and returns a way to look a figure up in it.
func scrape(t testing.TB, url string) (gauge func(name string) float64) {
	response, err := http.Get(url)
	must(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	must(t, err)
	return func(name string) float64 {
		line := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindSubmatch(page)
		if line == nil {
			t.Fatalf("/metrics has no %s", name)
		}
		value, err := strconv.ParseFloat(string(line[1]), 64)
		must(t, err)
		return value
	}
}
