package sandboxtest

import (
	"bytes"
	"context"
	"io"
	"net"
	"os"
	"sync"
	"time"
)

// memoryAddr is in a reserved domain, so that nothing else can answer for it.
type memoryAddr struct{}

func (memoryAddr) Network() string { return "memory" }
func (memoryAddr) String() string  { return "discord.invalid:80" }

type memoryListener struct {
	incoming chan net.Conn
	closed   chan struct{}
	close    func()
}

func newMemoryListener() *memoryListener {
	closed := make(chan struct{})
	return &memoryListener{make(chan net.Conn), closed, sync.OnceFunc(func() { close(closed) })}
}

func (l *memoryListener) connect(ctx context.Context) (net.Conn, error) {
	up, down := newStream(), newStream()
	select {
	case l.incoming <- &memoryConn{in: up, out: down}:
		return &memoryConn{in: down, out: up}, nil
	case <-l.closed:
		return nil, &net.OpError{Op: "dial", Net: "memory", Err: net.ErrClosed}
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *memoryListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.incoming:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *memoryListener) Close() error   { l.close(); return nil }
func (l *memoryListener) Addr() net.Addr { return memoryAddr{} }

// stream is one direction of a connection. Unlike net.Pipe it buffers, as TCP
// does: a writer that blocked while holding a mutex would stop a bubble's clock.
type stream struct {
	mu                          sync.Mutex
	changed                     *sync.Cond
	buffer                      bytes.Buffer
	readerClosed, writerClosed  bool
	readDeadline, writeDeadline time.Time
}

func newStream() *stream {
	s := &stream{}
	s.changed = sync.NewCond(&s.mu)
	return s
}

func (s *stream) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.changed.Broadcast()
}

func (s *stream) waitForChange() {
	if !s.readDeadline.IsZero() {
		alarm := time.AfterFunc(time.Until(s.readDeadline), func() { s.update(func() {}) })
		defer alarm.Stop()
	}
	s.changed.Wait()
}

func passed(deadline time.Time) bool { return !deadline.IsZero() && !time.Now().Before(deadline) }

type memoryConn struct{ in, out *stream }

func (c *memoryConn) Read(p []byte) (int, error) {
	s := c.in
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		switch {
		case s.readerClosed:
			return 0, net.ErrClosed
		case passed(s.readDeadline):
			return 0, os.ErrDeadlineExceeded
		case s.buffer.Len() > 0:
			return s.buffer.Read(p)
		case s.writerClosed:
			return 0, io.EOF
		}
		s.waitForChange()
	}
}

func (c *memoryConn) Write(p []byte) (int, error) {
	s := c.out
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.writerClosed:
		return 0, net.ErrClosed
	case s.readerClosed:
		return 0, io.ErrClosedPipe
	case passed(s.writeDeadline):
		return 0, os.ErrDeadlineExceeded
	}
	s.changed.Broadcast()
	return s.buffer.Write(p)
}

func (c *memoryConn) Close() error {
	c.in.update(func() { c.in.readerClosed = true })
	c.out.update(func() { c.out.writerClosed = true })
	return nil
}

func (c *memoryConn) SetDeadline(t time.Time) error {
	_ = c.SetReadDeadline(t) // never fails
	return c.SetWriteDeadline(t)
}

func (c *memoryConn) SetReadDeadline(t time.Time) error {
	c.in.update(func() { c.in.readDeadline = t })
	return nil
}

func (c *memoryConn) SetWriteDeadline(t time.Time) error {
	c.out.update(func() { c.out.writeDeadline = t })
	return nil
}

func (c *memoryConn) LocalAddr() net.Addr  { return memoryAddr{} }
func (c *memoryConn) RemoteAddr() net.Addr { return memoryAddr{} }
