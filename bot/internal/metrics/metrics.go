// Package metrics counts what the bot does, for Prometheus. No metric has a
// label of ours, so none can hold a token or an id.
//
// Prometheus's own client links Protocol Buffers, which would add about 2 MiB
// to the memory of every bot, even one that serves no metrics.
package metrics

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

const countTimeout = 2 * time.Second

// Metrics is one bot's figures, in a set of their own.
type Metrics struct {
	set                 *metrics.Set
	answers, writes     *metrics.PrometheusHistogram
	frames, rateLimited *metrics.Counter
}

// New starts every figure at zero.
func New() *Metrics {
	set := metrics.NewSet()
	return &Metrics{
		set:         set,
		answers:     set.NewPrometheusHistogramExt("clubcade_answer_seconds", []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3}),
		writes:      set.NewPrometheusHistogramExt("clubcade_database_write_seconds", metrics.ExponentialBuckets(.00025, 4, 8)),
		frames:      set.NewCounter("clubcade_frames_painted_total"),
		rateLimited: set.NewCounter("clubcade_rate_limited_total"),
	}
}

// Answered notes how long a first answer took.
func (m *Metrics) Answered(took time.Duration) { m.answers.Update(took.Seconds()) }

// Wrote notes how long a write to the database took.
func (m *Metrics) Wrote(took time.Duration) { m.writes.Update(took.Seconds()) }

// Painted counts a frame.
func (m *Metrics) Painted() { m.frames.Inc() }

// RateLimited counts a 429.
func (m *Metrics) RateLimited() { m.rateLimited.Inc() }

// Handler serves the figures, with those that are only read when asked for.
func (m *Metrics) Handler(countLive func(context.Context) (int, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), countTimeout)
		defer cancel()
		live := math.NaN()
		if count, err := countLive(ctx); err == nil {
			live = float64(count)
		}
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		m.set.WritePrometheus(w)
		metrics.WriteGaugeFloat64(w, "clubcade_live_games", live)
		metrics.WriteProcessMetrics(w)
	})
}
