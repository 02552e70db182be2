// Package endpoint takes interactions as Discord's signed HTTP requests.
//
// It answers each with 202 and leaves the real answer to the callback route.
// Discord may apply an answer in the response late, over a newer edit, and
// never says whether it took it.
package endpoint

import (
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxBodyBytes = 1 << 20
	// maxAge bounds how long an overheard request could be sent again. It also
	// applies to the future, and so allows for a clock that is a little off.
	maxAge = time.Minute
)

// Endpoint is the handler for Discord's requests.
type Endpoint struct {
	key  ed25519.PublicKey
	log  *slog.Logger
	take func(payload []byte)

	mu     sync.RWMutex // read-held while take runs
	closed bool
}

// ParseKey reads an application's public key. Its error does not quote the
// text, which may be a token pasted on the wrong line.
func ParseKey(text string) (ed25519.PublicKey, error) {
	key, err := hex.DecodeString(text)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil, errors.New("DISCORD_PUBLIC_KEY must be 64 hexadecimal digits: " +
			"copy Public Key from the application's General Information page")
	}
	return key, nil
}

// New returns an endpoint that hands each genuine interaction to take, which
// must leave the answering to another goroutine.
func New(key ed25519.PublicKey, log *slog.Logger, take func(payload []byte)) *Endpoint {
	return &Endpoint{key: key, log: log, take: take}
}

// Close returns once take is not running and will not be called again.
func (e *Endpoint) Close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.closed = true
}

func (e *Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	payload, status := e.readSigned(w, r)
	if status != http.StatusOK {
		refuse(w, status)
		return
	}
	var head struct {
		Type      discordgo.InteractionType
		ID, Token string
	}
	switch err := json.Unmarshal(payload, &head); {
	case err == nil && head.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`) // nothing hangs on a pong's arrival
	case err != nil || head.Type == 0 || head.ID == "" || head.Token == "":
		refuse(w, http.StatusBadRequest)
	case e.handOver(payload):
		w.WriteHeader(http.StatusAccepted)
	default:
		refuse(w, http.StatusServiceUnavailable)
	}
}

// readSigned returns a body that Discord has just signed, or the status that refuses it.
func (e *Endpoint) readSigned(w http.ResponseWriter, r *http.Request) (body []byte, status int) {
	timestamp := r.Header.Get("X-Signature-Timestamp")
	seconds, timeErr := strconv.ParseInt(timestamp, 10, 64)
	signature, err := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if timeErr != nil || err != nil || len(signature) != ed25519.SignatureSize {
		return nil, http.StatusUnauthorized
	}
	if r.ContentLength > maxBodyBytes {
		return nil, http.StatusRequestEntityTooLarge
	}
	body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, http.StatusRequestEntityTooLarge
	}
	if err != nil {
		return nil, http.StatusBadRequest
	}
	if !ed25519.Verify(e.key, append([]byte(timestamp), body...), signature) {
		return nil, http.StatusUnauthorized
	}
	if age := time.Since(time.Unix(seconds, 0)); age.Abs() > maxAge {
		e.log.Warn("a signed request was refused for its age: check this machine's clock", "age", age.Round(time.Second))
		return nil, http.StatusUnauthorized
	}
	return body, http.StatusOK
}

func (e *Endpoint) handOver(payload []byte) bool {
	e.mu.RLock()
	defer e.mu.RUnlock()
	if !e.closed {
		e.take(payload)
	}
	return !e.closed
}

// refuse also ends the connection, or net/http would first wait for an unread body.
func refuse(w http.ResponseWriter, status int) {
	w.Header().Set("Connection", "close")
	http.Error(w, http.StatusText(status), status)
}
