package playground

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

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
