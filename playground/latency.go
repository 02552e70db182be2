package playground

import (
	"fmt"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

const maxLatency = 5 * time.Second

func (c *chat) setLatency(latency time.Duration) error {
	if latency < 0 || latency > maxLatency {
		return fmt.Errorf("the added latency must be from 0 to %d ms", maxLatency.Milliseconds())
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latency = latency
	c.discord.ClearFaults()
	if latency > 0 {
		c.discord.Inject(sandbox.Fault{Delay: latency, Times: sandbox.Forever})
	}
	return nil
}

func (c *chat) latencyMs() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latency.Milliseconds()
}
