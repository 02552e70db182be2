// Package metrics counts what the bot does, for Prometheus. No metric has a
// label of ours, so none can hold a token or an id.
package metrics

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	countTimeout = 2 * time.Second
	maxScrapes   = 4
)

// Metrics is one bot's figures, in a registry of their own.
type Metrics struct {
	registry            *prometheus.Registry
	answers, writes     prometheus.Histogram
	frames, rateLimited prometheus.Counter
}

// New starts every figure at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	add := promauto.With(registry)
	return &Metrics{
		registry: registry,
		answers: add.NewHistogram(prometheus.HistogramOpts{
			Name:    "clubcade_answer_seconds",
			Help:    "Time from taking an interaction in to having sent its first answer.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3},
		}),
		writes: add.NewHistogram(prometheus.HistogramOpts{
			Name:    "clubcade_database_write_seconds",
			Help:    "Time that a write to the database took, with its wait for a connection.",
			Buckets: prometheus.ExponentialBuckets(.00025, 4, 8),
		}),
		frames: add.NewCounter(prometheus.CounterOpts{
			Name: "clubcade_frames_painted_total",
			Help: "States of a game that were shown, by an answer or by the ticker.",
		}),
		rateLimited: add.NewCounter(prometheus.CounterOpts{
			Name: "clubcade_rate_limited_total",
			Help: "Requests that Discord answered with 429.",
		}),
	}
}

// Answered notes how long a first answer took.
func (m *Metrics) Answered(took time.Duration) { m.answers.Observe(took.Seconds()) }

// Wrote notes how long a write to the database took.
func (m *Metrics) Wrote(took time.Duration) { m.writes.Observe(took.Seconds()) }

// Painted counts a frame.
func (m *Metrics) Painted() { m.frames.Inc() }

// RateLimited counts a 429.
func (m *Metrics) RateLimited() { m.rateLimited.Inc() }

// Handler serves the figures, with those that are only read when asked for.
func (m *Metrics) Handler(countLive func(context.Context) (int, error)) http.Handler {
	live := prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "clubcade_live_games",
		Help: "Games and challenges in the database that have not finished, or NaN if it cannot be read.",
	}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), countTimeout)
		defer cancel()
		count, err := countLive(ctx)
		if err != nil {
			return math.NaN()
		}
		return float64(count)
	})
	onDemand := prometheus.NewRegistry()
	onDemand.MustRegister(live, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return promhttp.HandlerFor(prometheus.Gatherers{m.registry, onDemand}, promhttp.HandlerOpts{MaxRequestsInFlight: maxScrapes})
}
