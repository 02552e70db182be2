package gateway

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"github.com/segmentio/encoding/json"
)

// A connection is one WebSocket, from Hello to its end. Run's goroutine reads.
// It also writes the introduction; from then on only the heartbeat writes.
type connection struct {
	*client
	socket  *websocket.Conn
	heart   *heart    // nil until Hello
	readyAt time.Time // zero until READY or RESUMED
	helpers sync.WaitGroup
	end     context.CancelCauseFunc // the first cause given is the one reported
	ended   <-chan struct{}
}

// connect serves one connection. It returns when the session became ready, if
// it did, and why the connection ended.
func (c *client) connect(running context.Context) (readyAt time.Time, err error) {
	if !c.session.resumable() {
		if err := c.turn.await(running); err != nil {
			return time.Time{}, err
		}
	}
	socket, err := c.dial(running)
	if err != nil {
		return time.Time{}, err
	}
	ctx, end := context.WithCancelCause(running)
	conn := &connection{client: c, socket: socket, end: end, ended: ctx.Done()}
	conn.helpers.Go(func() {
		<-ctx.Done()
		if running.Err() != nil {
			hangUp(socket, websocket.CloseNormalClosure)
		} else {
			hangUp(socket, closeToResume)
		}
	})

	end(conn.listen(ctx))
	conn.helpers.Wait()
	if !conn.readyAt.IsZero() {
		c.announce(false)
	}
	return conn.readyAt, context.Cause(ctx)
}

func (c *connection) listen(ctx context.Context) error {
	// Until Hello. After that the heartbeat keeps watch, however long the session
	// takes to come: in an outage Discord answers beats, and asks us to wait.
	if err := c.socket.SetReadDeadline(time.Now().Add(handshakeTimeout)); err != nil {
		return err
	}
	var frame bytes.Buffer
	for {
		_, reader, err := c.socket.NextReader()
		if err != nil {
			return err
		}
		frame.Reset()
		if _, err := frame.ReadFrom(reader); err != nil {
			return err
		}
		var event discordgo.Event
		if rest, err := json.Parse(frame.Bytes(), &event, json.DontCopyRawMessage); err != nil || len(rest) > 0 {
			c.Log.Warn("skipped a gateway frame that is not an event", "bytes", frame.Len())
			continue
		}
		if err := c.handle(ctx, &event); err != nil {
			return err
		}
	}
}

// handle acts on one event. An error ends the connection.
func (c *connection) handle(ctx context.Context, event *discordgo.Event) error {
	switch event.Operation {
	case opDispatch:
		return c.dispatch(ctx, event)
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if resumable := string(event.RawData) == "true"; resumable {
			return errReconnect
		}
		return errInvalidSession
	case opHello:
		if c.heart == nil {
			return c.greet(ctx, event.RawData)
		}
	case opHeartbeat:
		if c.heart != nil {
			c.heart.beatNow()
		}
	case opHeartbeatAck:
		if c.heart != nil {
			c.heart.noteAck()
		}
	}
	return nil
}

func (c *connection) greet(ctx context.Context, data json.RawMessage) error {
	var hello struct {
		Milliseconds float64 `json:"heartbeat_interval"`
	}
	err := json.Unmarshal(data, &hello)
	interval := time.Duration(hello.Milliseconds * float64(time.Millisecond))
	if err != nil || interval <= 0 {
		return errors.New("the gateway's Hello gave no heartbeat interval")
	}
	if err := c.introduce(); err != nil {
		return err
	}
	c.heart = newHeart(c.socket, &c.session.sequence)
	c.helpers.Go(func() { c.end(c.heart.run(ctx, interval)) })
	return c.socket.SetReadDeadline(time.Time{})
}
