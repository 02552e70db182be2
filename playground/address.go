package playground

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const (
	loopback = "127.0.0.1"
	// usualPort lets an open page find the playground again after a restart.
	usualPort = "7272"

	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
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

// guard keeps other sites out. One could post to the playground from its own
// page, which Origin shows, or point its own name at this machine, which Host does.
func guard(asked string, bound net.Addr, next http.Handler) http.Handler {
	askedHost, _, _ := net.SplitHostPort(asked)
	shared := !bound.(*net.TCPAddr).IP.IsLoopback()
	isOurs := func(host string) bool {
		if ip, err := netip.ParseAddr(host); err == nil {
			return shared || ip.IsLoopback()
		}
		return host != "" && (strings.EqualFold(host, "localhost") || strings.EqualFold(host, askedHost))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache")
		origin := r.Header.Get("Origin")
		if !isOurs((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "The playground answers only its own page. Open "+pageURL(bound), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
