package gateway

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/gorilla/websocket"
)

const (
	handshakeTimeout = 15 * time.Second
	writeTimeout     = 5 * time.Second
	goodbyeTimeout   = time.Second
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// address is where to resume, or else where to start afresh.
func (c *client) address(ctx context.Context) (string, error) {
	base := c.session.resumeURL
	if base == "" {
		var err error
		if base, err = c.URL(ctx); err != nil {
			return "", err
		}
	}
	address, err := url.Parse(base)
	if err != nil {
		return "", err
	}
	query := address.Query()
	query.Set("v", "10")
	query.Set("encoding", "json")
	address.RawQuery = query.Encode()
	return address.String(), nil
}

func (c *client) dial(ctx context.Context) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	address, err := c.address(ctx)
	if err != nil {
		return nil, err
	}

	var dialer websocket.Dialer
	open := c.Dial
	if open == nil {
		open, dialer.Proxy = new(net.Dialer).DialContext, http.ProxyFromEnvironment
	}
	// The dialer does not notice a cancelled context while it awaits the upgrade.
	stopWatching := func() bool { return false }
	defer func() { stopWatching() }()
	dialer.NetDialContext = func(_ context.Context, network, addr string) (net.Conn, error) {
		conn, err := open(ctx, network, addr)
		if err == nil {
			stopWatching = context.AfterFunc(ctx, func() { conn.Close() })
		}
		return conn, err
	}

	socket, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // the dialer owns the body
	if err != nil {
		return nil, err
	}
	// By default a close code is echoed, and an echo of 1001 ends the session.
	socket.SetCloseHandler(func(int, string) error { return nil })
	return socket, nil
}

func send[Data any](socket *websocket.Conn, op int, data Data) error {
	if err := socket.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return socket.WriteJSON(struct {
		Op   int  `json:"op"`
		Data Data `json:"d"`
	}{op, data})
}

// hangUp says goodbye, if the other side still listens, and closes the socket.
func hangUp(socket *websocket.Conn, code int) {
	// A write that is stuck has a later deadline; closing the socket ends it too.
	_ = socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(goodbyeTimeout))
	socket.Close()
}
