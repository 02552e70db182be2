package sandbox_test

import (
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestResumeReplaysWhatWasMissed(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt  func(*sandbox.Server)
		path, seen string
	}{
		"drop":  {(*sandbox.Server).DropGateway, "closed", "1006"},
		"close": {func(s *sandbox.Server) { s.CloseGateway(4000) }, "closed", "4000"},
		"op 7":  {(*sandbox.Server).RequestReconnect, "op", "7"},
		"op 9":  {func(s *sandbox.Server) { s.InvalidateSession(true) }, "d", "true"},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, unlimited, func(r *rig) {
				c.interrupt(r.Server)
				equal(r.t, r.read().at(c.path), c.seen)
				equal(r.t, r.Gateway().Connected, false)
				missed := r.play()
				equal(r.t, r.resume(1).text("d.id"), missed.ID)
				equal(r.t, r.read().text("t"), "RESUMED")
				equal(r.t, r.AwaitConnected(r.t.Context()), nil)
				stats := r.Gateway()
				equal(r.t, []any{stats.Identifies, stats.Resumes, stats.Dials[0].ResumeURL, stats.Dials[1].ResumeURL}, []any{1, 1, false, true})
			})
		})
	}
}

func TestEndedSessionsCannotBeResumed(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"timed out":   func(r *rig) { r.CloseGateway(4009) },
		"invalidated": func(r *rig) { r.InvalidateSession(false) },
		"closed by the bot": func(r *rig) {
			equal(r.t, r.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")), nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, unlimited, func(r *rig) {
				end(r)
				r.read()
				equal(r.t, failure(r.Command(r.a, r.channel, "play")), sandbox.ErrOffline)
				equal(r.t, r.resume(1).at("op"), "9")
				equal(r.t, r.identify(r.Token(), 1).text("t"), "READY")
				equal(r.t, r.read().text("d.channels.0.id"), r.channel.ID)
			})
		})
	}
}

func TestRefusedLogins(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		equal(r.t, r.resume(99).at("closed"), "4007")
		r.connect()
		equal(r.t, r.identify("wrong", 0).at("closed"), "4004")
		r.connect()
		equal(r.t, r.identify(r.Token(), 1<<15).at("closed"), "4014")
		r.blamed(sandbox.GatewayMisuse, sandbox.Unauthorized, sandbox.GatewayMisuse)
	})
}

func TestTooManyIdentifiesResetTheToken(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		for range 998 {
			r.InvalidateSession(false)
			r.read()
			r.identify(r.Token(), 0)
		}
		equal(r.t, r.call("GET", "/gateway/bot", "").is(200, 0).at("session_start_limit.remaining"), "1")
		r.connect()
		equal(r.t, r.identify(r.Token(), 0).at("closed"), "4004")
		r.post(hello).is(401, 0)
		r.blamed(sandbox.OverQuota, sandbox.Unauthorized)
	})
}

func TestHeartbeats(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		for range 5 {
			time.Sleep(41 * time.Second)
			equal(r.t, r.exchange(1, "1").at("op"), "11")
		}
		equal(r.t, r.read().at("closed"), "1006")

		r.resume(1)
		r.SilenceGateway()
		equal(r.t, r.conn.WriteMessage(websocket.TextMessage, []byte(`{"op":1}`)), nil)
		time.AfterFunc(time.Hour, func() { r.CloseGateway(4000) })
		equal(r.t, r.read().at("closed"), "4000")
	})
}

func TestHandshakeFaults(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.FailHandshakes(sandbox.RefuseUpgrade, sandbox.NoHello, sandbox.ReconnectBeforeHello,
			sandbox.ReconnectMidHandshake, sandbox.InvalidSessionMidHandshake, sandbox.AckMidHandshake)
		equal(r.t, r.dial(r.gatewayURL()), websocket.ErrBadHandshake)
		equal(r.t, r.dial(r.gatewayURL()), nil)
		time.AfterFunc(time.Hour, r.DropGateway)
		equal(r.t, r.read().at("closed"), "1006")
		equal(r.t, r.dial(r.gatewayURL()), nil)
		equal(r.t, r.read().at("op"), "7")
		for _, op := range []string{"7", "9", "11"} {
			r.connect()
			equal(r.t, r.identify(r.Token(), 0).at("op"), op)
		}
		equal(r.t, r.read().text("t"), "READY")
	})
}
