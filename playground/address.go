package playground

import (
	"cmp"
	"errors"
	"fmt"
	"net"
)

const (
	loopback = "127.0.0.1"
	// usualPort lets an open page find the playground again after a restart.
	usualPort = "7272"
)

func listen(addr string) (net.Listener, error) {
	if addr == "" {
		if listener, err := net.Listen("tcp", loopback+":"+usualPort); err == nil {
			return listener, nil
		}
		addr = ":0"
	}
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, err
	}
	addr = net.JoinHostPort(cmp.Or(host, loopback), port)
	listener, err := net.Listen("tcp", addr)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("the playground cannot listen on %s (%w): set HTTP_ADDR to another address, or to :0 for any free port", addr, failure.Err)
	}
	return listener, err
}

func pageURL(addr net.Addr) string {
	if tcp := addr.(*net.TCPAddr); tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://%s:%d", loopback, tcp.Port)
	}
	return "http://" + addr.String()
}
